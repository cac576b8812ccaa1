//! Cutting a terminal's bytes into whole characters and escape sequences, however they were split on the way.

use std::time::Duration;

use super::Event;

const ESC: u8 = 0x1B;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How long to wait for the rest of a sequence: briefly if it is a key as it stands, as Escape is.
const WAIT_AFTER_A_KEY: Duration = Duration::from_millis(30);
const WAIT_FOR_THE_REST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Event> {
        self.unfinished.extend(bytes);
        let (mut rest, mut events) = (self.unfinished.as_slice(), Vec::new());
        while let Some(first) = length_of_first(rest).and_then(|length| rest.split_off(..length)) {
            events.extend(decode(first));
        }
        self.unfinished = rest.to_vec();
        events
    }

    /// Stops waiting for the rest of a sequence, if `silence` is long enough.
    pub fn after_silence(&mut self, silence: Duration) -> Option<Event> {
        let is_a_key = matches!(self.unfinished[..], [ESC] | [ESC, _]);
        if silence < if is_a_key { WAIT_AFTER_A_KEY } else { WAIT_FOR_THE_REST } {
            return None;
        }
        decode(&std::mem::take(&mut self.unfinished)).filter(|_| is_a_key)
    }
}

/// The length of the first character or sequence, once there is enough of it to tell.
fn length_of_first(bytes: &[u8]) -> Option<usize> {
    let end_from = |start: usize, is_last: fn(&u8) -> bool| {
        let place = start + bytes[start..].iter().position(|byte| *byte == ESC || is_last(byte))?;
        Some(place + usize::from(bytes[place] != ESC))
    };
    match bytes {
        [] | [ESC] | [ESC, b'_' | b'P' | b']'] => None,
        [ESC, ESC, ..] => Some(1),
        _ if bytes.starts_with(PASTE_START) => {
            Some(bytes.windows(PASTE_END.len()).position(|part| part == PASTE_END)? + PASTE_END.len())
        }
        // The oldest kind of mouse report, and the Linux console's F1 to F5.
        [ESC, b'[', b'M', ..] => Some(6),
        [ESC, b'[', b'[', ..] => Some(4),
        // rxvt ends some keys with a dollar sign.
        [ESC, b'[' | b'O', ..] => end_from(2, |byte| !(b' '..=b'?').contains(byte) || *byte == b'$'),
        // An answer that is a string ends with a bell, or with ESC and a backslash.
        [ESC, b'_', b'G', ..] | [ESC, b'P' | b']', b'!'..=b'?', ..] => {
            let end = end_from(2, |byte| byte.is_ascii_control())?;
            if bytes[end - 1].is_ascii_control() {
                return Some(end);
            }
            Some(if *bytes.get(end + 1)? == b'\\' { end + 2 } else { end })
        }
        [ESC, rest @ ..] => Some(1 + length_of_first(rest)?),
        [first, rest @ ..] => {
            let following = (first.leading_ones() as usize).saturating_sub(1).min(3);
            let is_cut_short = rest.iter().take(following).any(|byte| byte.leading_ones() != 1);
            Some(if is_cut_short { 1 } else { 1 + following })
        }
    }
}

fn decode(sequence: &[u8]) -> Option<Event> {
    match sequence {
        [ESC, b'_' | b'P' | b']', _, ..] | [ESC, b'[', b'?' | b'>', ..] => {
            Some(Event::Reply(String::from_utf8_lossy(sequence).into()))
        }
        // terminput counts a mouse's place from 1, and overflows on the 0 that some terminals send at the edge.
        [ESC, b'[', .., b'M' | b'm'] if has_a_zero_place(sequence) => None,
        _ => Event::of(terminput::Event::parse_from(sequence).ok()??),
    }
}

fn has_a_zero_place(report: &[u8]) -> bool {
    let mut places = report[..report.len() - 1].split(|&byte| byte == b';').skip(1);
    places.any(|digits| digits.iter().all(|&digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use terminput::{KeyCode, KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn bytes_mean_the_same_wherever_they_are_split() {
        let bytes =
            "é\x1b_Gi=31;OK\x1b\\\x1b[1;5D\x1b[?2;0;1000;1000S\x1b[200~a\x1bb\x1b[201~\x1b\x1bn\x1bOQ"
                .as_bytes();
        let key = |code, modifiers| Event::Key(KeyEvent::new(code).modifiers(modifiers));
        let expected = [
            key(KeyCode::Char('é'), KeyModifiers::NONE),
            Event::Reply("\x1b_Gi=31;OK\x1b\\".into()),
            key(KeyCode::Left, KeyModifiers::CTRL),
            Event::Reply("\x1b[?2;0;1000;1000S".into()),
            Event::Paste("a\x1bb".into()),
            key(KeyCode::Esc, KeyModifiers::NONE),
            key(KeyCode::Char('n'), KeyModifiers::ALT),
            key(KeyCode::F(2), KeyModifiers::NONE),
        ];
        for size in 1..=bytes.len() {
            let mut decoder = Decoder::default();
            assert_eq!(bytes.chunks(size).flat_map(|part| decoder.push(part)).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn after_any_noise_and_a_silence_the_next_key_is_read() {
        let parts: Vec<_> =
            b"\x1b \x1b[ \x1b[< \x1bO \x1b_G \x1bP \x1b\\ 0 1 35 200 ; ~ M m u ? \xc3 \xf0 \xa9 \x07"
                .split(|&byte| byte == b' ')
                .collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut decoder = Decoder::default();
            for _ in 0..random.usize(1..12) {
                decoder.push(parts[random.usize(..parts.len())]);
            }
            decoder.after_silence(WAIT_FOR_THE_REST);
            assert_eq!(decoder.push(b"x"), [Event::Key(KeyCode::Char('x').into())]);
        }
    }
}
