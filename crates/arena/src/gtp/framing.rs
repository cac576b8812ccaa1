//! GTP's lines: commands in, and numbered answers out.

use std::io::{self, BufRead, Read, Write};

/// The longest command, in bytes.
const MAX_LINE: u64 = 4096;

/// A command's answer, or why it failed.
pub type Reply = Result<String, String>;

/// Has `execute` answer each command, given in lower case with its arguments, until `quit` or the end of the input.
pub fn answer_commands(
    mut input: impl BufRead,
    mut output: impl Write,
    mut execute: impl FnMut(&str, &[&str]) -> Reply,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    while input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)? > 0 {
        let too_long = bytes.len() as u64 == MAX_LINE && bytes.last() != Some(&b'\n');
        if too_long {
            input.skip_until(b'\n')?;
        }
        let line = clean(&String::from_utf8_lossy(&bytes));
        let cut_short = too_long && !bytes.contains(&b'#');
        bytes.clear();
        let mut words = line.split_whitespace().peekable();
        if words.peek().is_none() {
            continue;
        }
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default();
        let command = words.next().unwrap_or_default().to_ascii_lowercase();
        let reply = match cut_short {
            true => Err(format!("a command may be at most {MAX_LINE} bytes long")),
            false => execute(&command, &words.collect::<Vec<_>>()),
        };
        match &reply {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            Err(cause) => write!(output, "?{id} {cause}\n\n")?,
        }
        output.flush()?;
        if command == "quit" && reply.is_ok() {
            break;
        }
    }
    Ok(())
}

/// GTP's preprocessing: no comment and no control characters, but tabs still part words.
fn clean(line: &str) -> String {
    let kept = |c: &char| *c == '\t' || !(c.is_control() || *c == '\u{feff}');
    line.chars().take_while(|&c| c != '#').filter(kept).collect()
}
