//! What is true of every running machine, and may not be of one read from a file.

use std::{fmt::Display, ops::RangeInclusive};

use coverdisk_abi::{CYCLES_PER_FRAME, label::MAX_LABELS, map::VIDEO, search::MAX_SEARCHES};

use super::records::{Clock, Cpu, Saved, State, Text};

/// A slow device can take the cycle past the end of its frame, but not by more frames than this.
const MAX_FRAMES_AHEAD: u64 = 3;

pub fn all(saved: &Saved) -> Result<(), String> {
    cpu(&saved.cpu)?;
    clock(&saved.clock)?;
    text(&saved.text)?;
    within("the number of open searches", saved.searches.open.len(), 0..=MAX_SEARCHES)?;
    let held = saved.video.held.len();
    if held != 0 && held != VIDEO.size as usize {
        return Err(format!("the held picture has {held} bytes, and must have 0 or {}", VIDEO.size));
    }
    match &saved.run.state {
        State::Faulted { reason, .. } => printable("the fault's reason", reason),
        _ => Ok(()),
    }
}

fn cpu(&Cpu { registers: [x0, ..], pc }: &Cpu) -> Result<(), String> {
    if x0 != 0 {
        return Err(format!("register x0 is {x0:#x}, and must be 0"));
    }
    if !pc.is_multiple_of(4) {
        return Err(format!("pc is {pc:#x}, and must be a multiple of 4"));
    }
    Ok(())
}

fn clock(&Clock { cycle, frame, .. }: &Clock) -> Result<(), String> {
    let start_of = |ahead: u64| (u64::from(frame) + ahead) * u64::from(CYCLES_PER_FRAME);
    within(
        format_args!("the cycle in frame {frame}"),
        cycle,
        start_of(0)..=start_of(MAX_FRAMES_AHEAD + 1) - 1,
    )
}

fn text(Text { labels, moves, .. }: &Text) -> Result<(), String> {
    within("the number of labels", labels.len(), 0..=MAX_LABELS as usize)?;
    for label in labels {
        for number in [label.area.x, label.area.y, label.area.width, label.area.height] {
            within("a label's place or size", number, i16::MIN.into()..=i16::MAX.into())?;
        }
        printable("a label's text", &label.text)?;
        printable("a label's detail", &label.detail)?;
    }
    printable("the move list", moves)
}

fn within<T: PartialOrd + Display>(
    what: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} is {value}, and must be from {} to {}", range.start(), range.end()))
}

/// A control character could command a terminal.
fn printable(what: &str, text: &str) -> Result<(), String> {
    match text.chars().find(|character| character.is_control()) {
        Some(control) => Err(format!("{what} holds the control character {control:?}")),
        None => Ok(()),
    }
}
