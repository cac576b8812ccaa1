//! The card of the host's keys. It is a menu too, so that a mouse or a gamepad can do all that they do.

use coverdisk_abi::{
    Point, Rect,
    label::{Role, flag},
};
use coverdisk_machine::Label;

use super::parts::{self, label, small_key};
use crate::{
    bindings::Bindable,
    canvas::{Align, BLACK, CASE, CYAN, Canvas, Font, GREY, SHADE, WHITE, YELLOW},
    command::{Action, Command, Feature},
    gamepad::Meaning,
    settings::Settings,
    shortcut::Shortcut,
};

const WIDTH: i32 = 408;
const TITLE: i32 = 20;
const LINE: i32 = 14;
const KEYS_WIDTH: i32 = 232;
const RIGHT: i32 = KEYS_WIDTH + 24;
const HEADINGS: i32 = TITLE + 20;
const FOOT: i32 = 26;
const HEIGHT: i32 = HEADINGS + (Shortcut::JOBS.len() as i32 + 1) * LINE + FOOT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The item that Enter would choose.
    pub chosen: usize,
    pub settings: Settings,
    pub lacks: &'static [Feature],
}

/// A line on the left of the card, or a button on its right.
pub struct Item {
    pub command: Command,
    words: String,
    keys: String,
    /// From the card's top left corner.
    area: Rect,
}

impl Item {
    fn is_button(&self) -> bool {
        self.area.x >= RIGHT
    }
}

fn area(room: Rect) -> Rect {
    Rect::new((room.width - WIDTH) / 2, (room.height - HEIGHT) / 2, WIDTH, HEIGHT)
}

impl Card {
    pub fn items(&self) -> Vec<Item> {
        let Settings { display, mute, fullscreen, keys, .. } = self.settings;
        let jobs = Shortcut::JOBS.iter().enumerate().map(|(n, job)| {
            let words = match job.meaning {
                Command::Card => "Close this card".into(),
                Command::Act(Action::NextDisplay) => format!("{}: {display}", job.words),
                Command::Act(Action::Mute) => format!("{}: {}", job.words, if mute { "off" } else { "on" }),
                Command::Fullscreen if fullscreen => "Leave fullscreen".into(),
                _ => job.words.into(),
            };
            (job.meaning, words, keys.get(n).map(|key| key.to_string()).unwrap_or_default())
        });
        let lines = jobs.chain([(Command::Quit, "Switch off".into(), "Alt+F4".into())]);
        let lines = (0..).zip(lines.filter(|(command, ..)| command.works_without(self.lacks)));
        let lines = lines.map(|(n, line)| (line, Rect::new(6, HEADINGS + n * LINE, KEYS_WIDTH, LINE)));
        let buttons = [(Command::SetUp, "Set-up", "Ctrl+,"), (Command::Snapshots, "Snapshots", "")];
        let buttons = (0..).zip(buttons).filter(|(_, (command, ..))| command.works_without(self.lacks));
        let buttons = buttons.map(|(n, (command, words, keys))| {
            let area = Rect::new(RIGHT, HEADINGS + 10 * LINE + 8 + 24 * n, WIDTH - RIGHT - 12, 20);
            ((command, words.into(), keys.into()), area)
        });
        lines
            .chain(buttons)
            .map(|((command, words, keys), area)| Item { command, words, keys, area })
            .collect()
    }

    /// On an overlay that fills `room`.
    pub fn item_at(&self, room: Rect, point: Point) -> Option<usize> {
        self.items().iter().position(|item| item.area.moved(area(room).origin()).contains(point))
    }

    /// The item above or below the chosen one, going round in its own column.
    pub fn next_down(&self, by: i32) -> usize {
        let items = self.items();
        let lines = items.iter().filter(|item| !item.is_button()).count();
        let column = if self.chosen < lines { 0..lines } else { lines..items.len() };
        column.start + ((self.chosen - column.start) as i32 + by).rem_euclid(column.len() as i32) as usize
    }

    /// The first item of the other column.
    pub fn next_across(&self) -> usize {
        let items = self.items();
        items
            .iter()
            .position(|item| item.is_button() != items[self.chosen].is_button())
            .unwrap_or(self.chosen)
    }

    /// The gamepad's buttons, and what they do.
    fn gamepad(&self) -> [(String, &'static str); 10] {
        use coverdisk_abi::keys::Button::{Left, Right};
        let names = |meanings: &[Meaning]| {
            let buttons = meanings.iter().filter_map(|&meaning| self.settings.gamepad.control_for(meaning));
            buttons.map(|button| button.to_string()).collect::<Vec<_>>().join(" ")
        };
        let arrows = names(&["up", "down", "left", "right"].map(Meaning::Chord));
        [
            (if arrows == "Up Down Left Right" { "Pad" } else { "Moved" }.into(), "Arrows"),
            (names(&[Meaning::Chord("enter")]), "Enter"),
            (names(&[Meaning::Chord("escape")]), "Escape"),
            (names(&[Meaning::Host(Command::Card)]), "This card"),
            (names(&[Meaning::Host(Command::Keyboard)]), "Keyboard"),
            (names(&["caps+tab", "tab"].map(Meaning::Chord)), "Tab"),
            (names(&[Meaning::Chord("menu")]), "Game's menu"),
            (names(&[Meaning::Chord("f10")]), "Disk menu"),
            ("Stick".into(), "Mouse"),
            (names(&[Left, Right].map(Meaning::Mouse)), "Its buttons"),
        ]
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let (card, items, gamepad) = (area(canvas.area()), self.items(), self.gamepad());
        let line_at = |x, y| Rect::new(card.x + x, card.y + y, WIDTH - 2 * x, LINE);
        canvas.plate(card, GREY, CASE);
        let title = Rect::new(card.x + 1, card.y + 1, WIDTH - 2, TITLE);
        canvas.fill(title, BLACK);
        canvas.rainbow(title.inset(12, 0), 9);
        let after = canvas.text(card.origin() + Point::new(10, 7), "COVERDISK ", WHITE);
        canvas.text(after, env!("CARGO_PKG_VERSION"), GREY);

        canvas.words(line_at(10, TITLE + 5), Align::Left, "Keys", YELLOW);
        let cap_width = cap_width_for(items.iter().map(|item| &item.keys));
        for (n, item) in items.iter().enumerate() {
            let (area, is_chosen) = (item.area.moved(card.origin()), n == self.chosen);
            let cap = Rect::new(area.x + 4, area.y + (area.height - 9) / 2, cap_width, 9);
            let (cap, words) = if item.is_button() {
                parts::key(canvas, area, if is_chosen { CYAN } else { YELLOW });
                (Rect { x: area.right() - 36, width: 31, ..cap }, area.inset(8, 0))
            } else {
                canvas.fill_rounded(area, if is_chosen { CYAN } else { CASE });
                (cap, Rect { x: cap.right() + 7, ..area })
            };
            if !item.keys.is_empty() {
                small_key(canvas, cap, &item.keys);
            }
            canvas.words(
                words,
                Align::Left,
                &item.words,
                if is_chosen || item.is_button() { BLACK } else { WHITE },
            );
        }

        canvas.fill(Rect::new(card.x + RIGHT - 11, card.y + TITLE + 8, 1, HEIGHT - TITLE - FOOT - 8), SHADE);
        canvas.words(line_at(RIGHT, TITLE + 5), Align::Left, "Gamepad", YELLOW);
        let cap_width = cap_width_for(gamepad.iter().map(|(buttons, _)| buttons));
        for (n, (buttons, words)) in (0..).zip(&gamepad) {
            let line = line_at(RIGHT, HEADINGS + n * LINE);
            if !buttons.is_empty() {
                small_key(canvas, Rect::new(line.x, line.y + 2, cap_width, 9), buttons);
            }
            canvas.words(line.moved(Point::new(cap_width + 7, 0)), Align::Left, words, WHITE);
        }

        let foot = "Ctrl or Cmd is the Amiga key. With / it shows this card";
        canvas.words(line_at(0, HEIGHT - 20), Align::Centre, foot, GREY);
    }

    pub(super) fn labels(&self, room: Rect) -> Vec<Label> {
        let items = self.items().into_iter().enumerate().map(|(n, item)| {
            let place = item.area.moved(area(room).origin());
            Label {
                detail: item.keys,
                ..label(Role::MenuItem, item.words, place, &[(flag::FOCUSED, n == self.chosen)])
            }
        });
        [label(Role::Menu, "Coverdisk's keys", room, &[])].into_iter().chain(items).collect()
    }
}

fn cap_width_for<'a>(names: impl Iterator<Item = &'a String>) -> i32 {
    names.map(|name| Font::Small.width_of(name) + 6).fold(29, i32::max)
}
