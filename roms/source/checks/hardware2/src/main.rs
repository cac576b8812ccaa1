//! Uses each thing that hardware 2 adds, and says in labels what came of it. The wheel moves the border's colour.
//!
//! | Key | Effect |
//! | --- | --- |
//! | `m` | Takes 800 KB from the heap |
//! | `s` | Overflows the stack |
//! | `o`, `e` | Starts an open analysis, and ends it |
//! | `t` | Starts an analysis of a tenth of a second |
//! | `l` | Files a game, and lists the library |

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::{format, string::String, vec, vec::Vec};
use core::{hint::black_box, time::Duration};

use coverdisk_sdk::{
    Activity, Devices, Event, Labels, Rect, Repeat, Role, Stroke, cartridge,
    library::{self, Source},
    search::{Purpose, Search},
    video,
};

cartridge!(main, title: "Hardware 2", machine: "Coverdisk", origin: "A check of the hardware", hardware: 2);

fn main() {
    let (mut devices, mut labels) = (Devices::new(Repeat::SPECTRUM), Labels::default());
    let (mut wheel, mut heap) = (0, Vec::new());
    let (mut open, mut timed) = (None, None);
    let mut listed = String::from("unread");
    let analyse = |time| Some(Search::start_timed("game=hneftafl", Purpose::Analyse, 1, 0, 0, time));
    loop {
        wheel += devices.take_wheel();
        while let Some(event) = devices.event() {
            match event {
                Event::Key(Stroke::Char('m')) => heap = vec![0x0707_0707u32; 200 * 1024],
                Event::Key(Stroke::Char('s')) => _ = recurse(black_box(u32::MAX)),
                Event::Key(Stroke::Char('o')) => open = analyse(None),
                Event::Key(Stroke::Char('e')) => open = None,
                Event::Key(Stroke::Char('t')) => timed = analyse(Some(Duration::from_millis(100))),
                Event::Key(Stroke::Char('l')) => listed = file_and_list(),
                _ => {}
            }
        }
        video::set_border(wheel.rem_euclid(8) as u8);
        let lines = [
            format!("wheel {wheel}"),
            format!("heap {} KB", size_of_val(black_box(heap.as_slice())) / 1024),
            format!("open {}", describe(open.as_ref())),
            format!("timed {}", describe(timed.as_ref())),
            format!("library {listed}"),
        ];
        for (row, line) in (0..).zip(&lines) {
            labels.add(Role::Text, line, Rect::new(0, 8 * row, 256, 8));
        }
        labels.show();
        devices.next_frame(Activity::Waiting);
    }
}

fn describe(search: Option<&Search>) -> String {
    let Some(search) = search else { return "none".into() };
    let progress = search.poll();
    let state = if progress.finished == 1 { "finished" } else { "running" };
    format!("{state} {} moves {} nodes", search.move_values().len(), progress.nodes)
}

fn file_and_list() -> String {
    library::file_game("game=hex size=5 a1 b2", [3, 4], [0, 2]);
    match library::list(Source::Library, 0, 4) {
        Ok((page, entries)) => format!("{} games, {} listed", page.games, entries.len()),
        Err(reason) => format!("refused: {reason}"),
    }
}

fn recurse(depth: u32) -> u32 {
    if depth == 0 { 0 } else { black_box(recurse(depth - 1)) + 1 }
}
