//! People's text on one line, where nothing in it can be taken for anything else.

/// Writes a line break as `\n`, a backslash as `\\`, and as `\u{..}` any of `special`, other control
/// characters and odd spaces.
pub fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\n' | '\\' => escaped.extend(c.escape_default()),
            _ if c.is_control() || (c.is_whitespace() && c != ' ') || special.contains(&c) => {
                escaped.extend(c.escape_unicode());
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Undoes [`escape`]. A backslash that starts no escape stands for itself.
pub fn unescape(mut escaped: &str) -> String {
    let mut text = String::new();
    while let Some((plain, rest)) = escaped.split_once('\\') {
        let (c, rest) = after_backslash(rest).unwrap_or(('\\', rest));
        text += plain;
        text.push(c);
        escaped = rest;
    }
    text + escaped
}

fn after_backslash(text: &str) -> Option<(char, &str)> {
    match text.split_at_checked(1)? {
        ("n", rest) => Some(('\n', rest)),
        ("\\", rest) => Some(('\\', rest)),
        ("\"", rest) => Some(('"', rest)),
        _ => {
            let rest = text.strip_prefix("u{")?;
            let end = rest.bytes().take(7).position(|byte| byte == b'}')?;
            Some((char::from_u32(u32::from_str_radix(&rest[..end], 16).ok()?)?, &rest[end + 1..]))
        }
    }
}
