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

/// Like [`escape`], for text that a `}` would end. It writes `\u(..)`.
pub fn escape_in_braces(text: &str) -> String {
    let escaped = text.chars().map(|c| escape(c.encode_utf8(&mut [0; 4]), &['}']));
    escaped.map(|c| c.replace("u{", "u(").replace('}', ")")).collect()
}

/// Undoes both. A backslash that starts no escape stands for itself.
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
            let rest = text.strip_prefix('u')?.strip_prefix(['{', '('])?;
            let end = rest.bytes().take(7).position(|byte| matches!(byte, b'}' | b')'))?;
            Some((char::from_u32(u32::from_str_radix(&rest[..end], 16).ok()?)?, &rest[end + 1..]))
        }
    }
}
