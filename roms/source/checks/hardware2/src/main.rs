//! Uses each thing that hardware 2 adds, and says in labels what came of it. The wheel moves the border's colour.
//!
//! | Key | Effect |
//! | --- | --- |
//! | `m` | Takes 800 KB from the heap |
//! | `s` | Overflows the stack |
//! | `o`, `e` | Starts an open analysis, and ends it |
//! | `t` | Starts an analysis of a tenth of a second |

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::{format, string::String, vec, vec::Vec};
use core::{hint::black_box, time::Duration};

use coverdisk_sdk::{
    Activity, Devices, Event, Labels, Rect, Repeat, Role, Stroke, cartridge,
    search::{Purpose, Search},
    video,
};

cartridge!(main, title: "Hardware 2", machine: "Coverdisk", origin: "A check of the hardware", hardware: 2);

fn main() {
    let (mut devices, mut labels) = (Devices::new(Repeat::SPECTRUM), Labels::default());
    let (mut wheel, mut heap) = (0, Vec::new());
    let (mut open, mut timed) = (None, None);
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
                _ => {}
            }
        }
        video::set_border(wheel.rem_euclid(8) as u8);
        let lines = [
            format!("wheel {wheel}"),
            format!("heap {} KB", size_of_val(black_box(heap.as_slice())) / 1024),
            format!("open {}", describe(open.as_ref())),
            format!("timed {}", describe(timed.as_ref())),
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

fn recurse(depth: u32) -> u32 {
    if depth == 0 { 0 } else { black_box(recurse(depth - 1)) + 1 }
}
