//! The disk menu: the cover of a magazine, with its disk taped on and the games listed beside it.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

extern crate alloc;

mod cover;
mod demos;
mod disk;
mod list;
mod logo;
mod paint;
mod pictures;
mod tune;

use coverdisk_sdk::{
    Activity, Button, Devices, Event, Labels, Repeat, Stroke, abi::FRAMES_PER_SECOND, cartridge, clock, host,
    video,
};
use list::List;

cartridge!(main, title: "Disk menu", machine: "Coverdisk", origin: "The front of the magazine");

/// How long the menu is left alone before a game shows itself off.
const PATIENCE: u32 = 40 * FRAMES_PER_SECOND;

fn main() {
    let mut menu = Menu { devices: Devices::new(Repeat::SPECTRUM), list: List::new(host::cartridges()) };
    video::unseen(|| {
        paint::set_up_screen();
        cover::draw(menu.list.len());
        menu.show();
    });
    if !demos::is_interval() {
        menu.devices.speaker.play(&tune::theme());
    }
    let mut last_touched = clock::frame();
    loop {
        menu.devices.next_frame(Activity::Waiting);
        while let Some(event) = menu.devices.event() {
            last_touched = clock::frame();
            menu.handle(event);
        }
        if clock::frame() - last_touched >= PATIENCE && menu.list.len() > 0 {
            host::start_cartridge(demos::take_turn(menu.list.len()), true);
        }
    }
}

struct Menu {
    devices: Devices,
    list: List,
}

impl Menu {
    fn handle(&mut self, event: Event) {
        let (chosen, count) = (self.list.chosen(), self.list.len());
        if count == 0 {
            return;
        }
        match event {
            Event::Key(Stroke::Down | Stroke::Right | Stroke::Tab) => self.choose((chosen + 1) % count),
            Event::Key(Stroke::Up | Stroke::Left | Stroke::BackTab) => {
                self.choose((chosen + count - 1) % count)
            }
            Event::Key(Stroke::Home | Stroke::PageUp) => self.choose(0),
            Event::Key(Stroke::End | Stroke::PageDown) => self.choose(count - 1),
            Event::Key(Stroke::Enter | Stroke::Char(' ')) => self.start(chosen),
            Event::Key(Stroke::Char(digit @ '1'..='9')) => self.start(digit as usize - '1' as usize),
            Event::Key(_) => self.devices.speaker.stop(),
            Event::Move(point) if let Some(index) = self.list.entry_at(point) => self.choose(index),
            Event::Press(Button::Left, point) => match self.list.entry_at(point) {
                Some(index) => self.start(index),
                None if disk::AREA.contains(point) => self.start(chosen),
                None if list::MORE.contains(point) => self.choose(self.list.next_page()),
                None => {}
            },
            _ => {}
        }
    }

    fn choose(&mut self, index: usize) {
        if index != self.list.chosen() {
            self.list.choose(index);
            video::unseen(|| self.show());
            if !self.devices.speaker.is_playing() {
                self.devices.speaker.play(&[tune::TICK]);
            }
        }
    }

    /// Slides the disk's shutter open while the drive grunts, then leaves for the game.
    fn start(&mut self, index: usize) {
        if index >= self.list.len() {
            return;
        }
        self.choose(index);
        self.devices.speaker.stop();
        self.devices.speaker.play(&tune::DRIVE);
        for slide in (0..=disk::SHUTTER_TRAVEL).step_by(4) {
            video::unseen(|| disk::draw_shutter(slide));
            self.devices.next_frame(Activity::Busy);
        }
        host::start_cartridge(index, false);
    }

    fn show(&mut self) {
        let mut labels = Labels::default();
        cover::label(&mut labels);
        self.list.draw();
        self.list.label(&mut labels);
        if let Some(entry) = self.list.chosen_entry() {
            disk::write_on_label(self.list.chosen() + 1, entry.title());
            cover::draw_cover_line(entry.picture.cover_line);
        }
        labels.show();
    }
}
