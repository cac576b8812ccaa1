//! The card of the host's keys. It is a menu too, so that a mouse or a gamepad can do all that they do.

use coverdisk_abi::{Point, Rect};

use crate::{
    canvas::{BLACK, CASE, CYAN, Canvas, GREY, SHADE, WHITE, YELLOW, width_of},
    command::{Action, Command, HOST_KEYS},
    settings::Settings,
};

const WIDTH: i32 = 408;
const TITLE: i32 = 20;
const LINE: i32 = 14;
const KEYS_WIDTH: i32 = 232;
const HEADINGS: i32 = TITLE + 20;
const FOOT: i32 = 26;
const HEIGHT: i32 = HEADINGS + HOST_KEYS.len() as i32 * LINE + FOOT;

const GAMEPAD: [(&str, &str); 10] = [
    ("Pad", "Arrows"),
    ("A", "Enter"),
    ("B", "Escape"),
    ("X", "This card"),
    ("Y", "Keyboard"),
    ("L R", "Tab"),
    ("Start", "Game's menu"),
    ("Select", "Disk menu"),
    ("Stick", "Mouse"),
    ("RT LT", "Its buttons"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The line of [`HOST_KEYS`] that Enter would choose.
    pub chosen: usize,
    pub settings: Settings,
}

fn area(room: Rect) -> Rect {
    Rect::new((room.width - WIDTH) / 2, (room.height - HEIGHT) / 2, WIDTH, HEIGHT)
}

/// Where a line lies, on an overlay that fills `room`.
pub fn line_area(room: Rect, line: usize) -> Rect {
    Rect::new(6, HEADINGS + line as i32 * LINE, KEYS_WIDTH, LINE).moved(area(room).origin())
}

pub fn line_at(room: Rect, point: Point) -> Option<usize> {
    (0..HOST_KEYS.len()).find(|&line| line_area(room, line).contains(point))
}

impl Card {
    /// What a line says, with its setting if it has one.
    pub fn words(&self, line: usize) -> String {
        let words = HOST_KEYS[line].words;
        match HOST_KEYS[line].command {
            Command::Act(Action::NextDisplay) => format!("{words}: {}", self.settings.display),
            Command::Act(Action::Mute) => {
                format!("{words}: {}", if self.settings.mute { "off" } else { "on" })
            }
            Command::Fullscreen if self.settings.fullscreen => "Leave fullscreen".into(),
            _ => words.into(),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let (room, card) = (canvas.area(), area(canvas.area()));
        let at = |x, y| card.origin() + Point::new(x, y);
        canvas.plate(card, GREY, CASE);
        let title = Rect::new(card.x + 1, card.y + 1, WIDTH - 2, TITLE);
        canvas.fill(title, BLACK);
        canvas.rainbow(title.inset(12, 0), 9);
        let after = canvas.text(at(10, 7), "COVERDISK ", WHITE);
        canvas.text(after, env!("CARGO_PKG_VERSION"), GREY);

        canvas.text(at(10, TITLE + 8), "Keys", YELLOW);
        for (line, host_key) in HOST_KEYS.iter().enumerate() {
            let (area, is_chosen) = (line_area(room, line), line == self.chosen);
            if is_chosen {
                canvas.fill_rounded(area, CYAN);
            }
            paint_cap(canvas, area.origin() + Point::new(4, 2), 35, host_key.name);
            canvas.text(
                area.origin() + Point::new(46, 3),
                &self.words(line),
                if is_chosen { BLACK } else { WHITE },
            );
        }

        let left = KEYS_WIDTH + 24;
        canvas.fill(Rect::new(card.x + left - 11, card.y + TITLE + 8, 1, HEIGHT - TITLE - FOOT - 8), SHADE);
        canvas.text(at(left, TITLE + 8), "Gamepad", YELLOW);
        for (n, (button, words)) in (0..).zip(GAMEPAD) {
            paint_cap(canvas, at(left, HEADINGS + n * LINE + 2), 29, button);
            canvas.text(at(left + 36, HEADINGS + n * LINE + 3), words, WHITE);
        }

        let foot = "Ctrl or Cmd is the Amiga key";
        canvas.text(at((WIDTH - width_of(foot)) / 2, HEIGHT - 16), foot, GREY);
    }
}

fn paint_cap(canvas: &mut Canvas, at: Point, width: i32, name: &str) {
    let cap = Rect::new(at.x, at.y, width, 9);
    canvas.fill_rounded(cap.moved(Point::new(0, 1)), BLACK);
    canvas.fill_rounded(cap, super::keyboard::RUBBER);
    canvas.small_text(cap, name, WHITE);
}
