//! Asks the coach, as hardware 3 lets it, and says in labels what came of it.
//!
//! | Key | Effect |
//! | --- | --- |
//! | `w` | Asks why a move is good |
//! | `r` | Asks for a review |
//! | `x` | Asks something that the coach doesn't know |
//! | `e` | Ends every question |

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::{format, string::String, vec::Vec};

use coverdisk_sdk::{
    Activity, Devices, Event, Labels, Rect, Repeat, Role, Stroke, cartridge,
    coach::{Question, Stage, Status},
};

cartridge!(main, title: "Hardware 3", machine: "Coverdisk", origin: "A check of the hardware", hardware: 3);

fn main() {
    let (mut devices, mut labels) = (Devices::new(Repeat::SPECTRUM), Labels::default());
    let mut open: Vec<(Question, Status, Vec<u8>)> = Vec::new();
    loop {
        while let Some(event) = devices.event() {
            let question = match event {
                Event::Key(Stroke::Char('w')) => "why 4 game=fourinarow 112233",
                Event::Key(Stroke::Char('r')) => "review - game=hex size=3 a1 b2 a2 c2 c1 a3",
                Event::Key(Stroke::Char('x')) => "weather",
                Event::Key(Stroke::Char('e')) => {
                    open.clear();
                    continue;
                }
                _ => continue,
            };
            open.push((Question::new(question.into()), Status::default(), Vec::new()));
        }
        let mut activity = Activity::Waiting;
        for (row, (question, status, answer)) in (0..).zip(&mut open) {
            if status.stage() == Stage::Working {
                (*status, activity) = (question.poll(answer), Activity::Busy);
            }
            let text = String::from_utf8_lossy(answer);
            let (count, first) = (text.lines().count(), text.lines().next().unwrap_or_default());
            let line = format!("{:?} {}% {count} lines: {first}", status.stage(), status.percent);
            labels.add(Role::Text, &line, Rect::new(0, 8 * row, 256, 8));
        }
        labels.show();
        devices.next_frame(activity);
    }
}
