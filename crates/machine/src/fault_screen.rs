//! The screen that says why a cartridge has stopped.

use coverdisk_abi::{
    label::Role,
    map::VIDEO,
    register::BORDER,
    video::spectrum::{ATTRIBUTES, BRIGHT, attribute_offset, bitmap_offset, cells},
};

use crate::{Fault, Label, Labels, bus::Bus, devices::video::Video};

const RED: u8 = 2;
const WHITE_ON_BLACK: u8 = 7;
const YELLOW_ON_BLACK: u8 = 6;
const HEADING: u8 = BRIGHT | RED << 3 | 7;
const COLUMNS: usize = 30;

impl Fault {
    /// Takes over the screen, and gives the labels for what it drew.
    pub(crate) fn show(&self, title: &str, bus: &mut Bus) -> Labels {
        bus.video = Video::default();
        bus.video.write(BORDER, RED, 0, &bus.memory).expect("the border takes any colour");
        let video = bus.memory.region_mut(VIDEO);
        video[..ATTRIBUTES].fill(0);
        video[ATTRIBUTES..attribute_offset(0, 24)].fill(WHITE_ON_BLACK);

        let mut lines =
            vec![(1, HEADING, "Cartridge fault".to_owned()), (3, YELLOW_ON_BLACK, title.to_owned())];
        let reason = textwrap::wrap(&self.reason, COLUMNS);
        lines
            .extend((5..18).zip(reason).map(|(row, line)| (row, BRIGHT | WHITE_ON_BLACK, line.into_owned())));
        lines.push((19, WHITE_ON_BLACK, format!("Stopped at {:#07x}", self.pc)));
        lines.push((22, YELLOW_ON_BLACK, "F10 goes to the disk menu".to_owned()));
        for (row, attribute, text) in &lines {
            video[attribute_offset(0, *row)..][..32].fill(*attribute);
            for (column, character) in (1..32).zip(text.chars()) {
                for (y, bits) in (8 * row..).zip(coverdisk_fonts::SYSTEM[coverdisk_fonts::index(character)]) {
                    video[bitmap_offset(column, y)] = bits;
                }
            }
        }
        let label = |(row, _, text): (usize, u8, String)| {
            Label::new(Role::Message, text, cells(1, row as i32, 30, 1))
        };
        lines.into_iter().map(label).collect()
    }
}
