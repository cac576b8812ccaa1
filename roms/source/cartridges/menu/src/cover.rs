//! The parts of the cover that are printed on it: masthead, flash, cover line and the host's keys.

use alloc::format;

use coverdisk_sdk::{Labels, Point, Rect, Role, host};

use crate::{
    disk, logo,
    paint::{self, *},
};

const MASTHEAD: Rect = Rect::new(0, 0, 640, 120);
const FOOT: Rect = Rect::new(0, 484, 640, 28);
const COVER_LINE: Rect = Rect::new(0, 412, 240, 68);

const SMALL_PRINT: [(&str, Point); 2] =
    [("BOARD GAMES FOR YOUR MICRO", Point::new(16, 8)), ("ISSUE ONE * £1.95", Point::new(488, 8))];

/// The host's keys and what they do, in a window, in a terminal and in RetroArch.
const KEYS: &[(&str, &str)] =
    &[("Enter", "Play"), ("F1", "Help, set-up"), ("F11", "Fullscreen"), ("F10", "Always back here")];
const TERMINAL_KEYS: &[(&str, &str)] = &[("Enter", "Play"), ("F10", "Always back here"), ("Ctrl+C", "Leave")];
const PAD_KEYS: &[(&str, &str)] =
    &[("B", "Play"), ("Y", "Help"), ("X", "Keyboard"), ("Select", "Always back here")];

/// Each key, what it does, and where it is shown.
fn keys() -> impl Iterator<Item = (&'static str, &'static str, i32)> {
    let others = [(host::option::TERMINAL, TERMINAL_KEYS), (host::option::RETROPAD, PAD_KEYS)];
    let keys = others.into_iter().find(|(option, _)| host::is_on(option)).map_or(KEYS, |(_, keys)| keys);
    keys.iter().scan(16, |x, &(key, action)| {
        let next = *x + width(key, BODY) + width(action, BODY) + 48;
        Some((key, action, core::mem::replace(x, next)))
    })
}

/// Draws everything that doesn't depend on which of the `games` is chosen.
pub fn draw(games: usize) {
    PAGE.fill(PAGE.clip, NIGHT);
    fade(Rect::new(0, 132, 640, 120), PURPLE, NAVY);
    fade(Rect::new(0, 252, 640, 156), NAVY, NIGHT);
    draw_masthead();
    disk::draw();
    draw_flash(Point::new(58, 174), games);
    PAGE.fill(FOOT, BLACK);
    for (key, action, x) in keys() {
        let cap = Rect::new(x, FOOT.y + 4, width(key, BODY) + 12, 20);
        rounded(PAGE, cap, 3, SILVER);
        PAGE.text(key, cap.origin() + Point::new(6, 4), BODY, BLACK);
        PAGE.text(action, Point::new(cap.right() + 8, cap.y + 4), BODY, WHITE);
    }
}

/// Labels what [`draw`] drew.
pub fn label(labels: &mut Labels) {
    for (text, at) in SMALL_PRINT {
        labels.add(Role::Text, text, Rect::new(at.x, at.y, width(text, BODY), 16));
    }
    labels.add(Role::Title, "COVERDISK", logo::AREA);
    for (key, action, x) in keys() {
        let text = format!("{key} {action}");
        labels.add(Role::Text, &text, Rect::new(x, FOOT.y + 8, width(&text, BODY) + 12, 16));
    }
}

/// Shouts about the chosen game, under the disk. It has no labels, which would be read in among the list's.
pub fn draw_cover_line([headline, first, second]: [&str; 3]) {
    PAGE.fill(COVER_LINE, NIGHT);
    for (text, size, y, colour) in
        [(headline, HEADLINE, 2, YELLOW), (first, BODY, 30, WHITE), (second, BODY, 48, WHITE)]
    {
        let at = centred(text, size, Point::new(disk::AREA.centre().x, COVER_LINE.y + y));
        shadowed(text, at, size, colour);
    }
}

fn draw_masthead() {
    PAGE.fill(MASTHEAD, RED);
    fade(Rect::new(0, 60, 640, 60), RED, MAROON);
    for (text, at) in SMALL_PRINT {
        PAGE.text(text, at, BODY, CREAM);
    }
    logo::draw();
    for (y, colour) in (MASTHEAD.bottom()..).step_by(4).zip([YELLOW, GREEN, SKY]) {
        PAGE.fill(Rect { y, height: 4, ..MASTHEAD }, colour);
    }
}

/// The starburst that every cover had.
fn draw_flash(centre: Point, games: usize) {
    /// A quarter turn in eighths, as sines out of 100.
    const SINES: [i32; 9] = [0, 20, 38, 56, 71, 83, 92, 98, 100];
    let ray = |step: usize, length: i32| {
        let mut ray = Point::new(SINES[8 - step % 8] * length / 100, SINES[step % 8] * length / 100);
        for _ in 0..step / 8 {
            ray = Point::new(-ray.y, ray.x);
        }
        Point::new(ray.x, ray.y * 7 / 8)
    };
    for (centre, colour) in [(centre + Point::new(4, 4), BLACK), (centre, YELLOW)] {
        for step in (0..32).step_by(2) {
            paint::polygon(
                &[ray(step + 31, 40), ray(step, 54), ray(step + 1, 40)].map(|ray| centre + ray),
                colour,
            );
        }
        rounded(PAGE, Rect::new(centre.x - 41, centre.y - 36, 82, 72), 36, colour);
    }
    let count = format!("{games} GAMES");
    for (text, size, y, colour) in [("FREE", HEADLINE, -22, RED), (&count, BODY, 4, BLACK)] {
        PAGE.text(text, centred(text, size, centre + Point::new(1, y)), size, colour);
    }
}
