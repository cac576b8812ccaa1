//! Whole screens of reading: the rules, the controls, the shortcuts and the scores.

use coverdisk_flow::{GameFlow, Tally};
use coverdisk_rules::{Side, othello::Othello};
use coverdisk_spectrum::{Area, Colour::*, Spectrum, Stroke, Style, sdk::Role};

use crate::art::{
    self, CARD,
    counters::{self, BAIZE, GHOST, LATTICE},
};

const PAGE: Area = Area::new(0, 0, 22, 32);

/// Which screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Rules,
    Controls,
    Shortcuts,
    Scores,
}

const CONTROLS: [(&str, &str); 8] = [
    ("E3 ENTER", "Offer a move"),
    ("Y or N", "Go on, or not"),
    ("M ENTER", "Miss a turn when\nyou can't go"),
    ("DELETE", "Rub out"),
    ("Arrows", "Point, then press\nENTER to choose"),
    ("Mouse", "Click a square,\nthen click again"),
    ("BREAK", "The menu (Escape)"),
    ("F10", "Back to the disk"),
];

impl Page {
    pub fn draw(self, zx: &mut Spectrum, flow: &GameFlow<Othello>) {
        let title = match self {
            Page::Rules => "The rules",
            Page::Controls => "The controls",
            Page::Shortcuts => "The shortcuts",
            Page::Scores => "Your scores",
        };
        art::card(zx, PAGE, title);
        zx.begin_panel(Role::Window, title, Area::SCREEN);
        zx.style(CARD);
        match self {
            Page::Rules => draw_rules(zx),
            Page::Controls => draw_controls(zx),
            Page::Shortcuts => draw_shortcuts(zx, flow),
            Page::Scores => draw_scores(zx, flow),
        }
        zx.style(Style::PLAIN);
        art::outline(zx, PAGE);
        zx.at(23, 0).button(Stroke::Enter).print("Press any key to go back");
    }
}

fn draw_rules(zx: &mut Spectrum) {
    zx.at(2, 1).wrap(
        30,
        "Put a counter down so that it traps a line of mine, across, down or slantwise, against another of \
         yours. All that it traps turn over.",
    );
    let (black, white) = (Side::First, Side::Second);
    for (left, squares) in [(4, &[white, black, black][..]), (20, &[white; 4])] {
        for (column, &side) in (left..).step_by(2).zip(squares) {
            counters::print(zx, 8, column, Some(side));
        }
    }
    (LATTICE | GHOST).print(zx, 8, 10, BAIZE.paper(Yellow).bright());
    zx.paint(Area::new(8, 14, 2, 4), CARD, |x, y| {
        let off_centre = (2 * y - 15).abs() / 2;
        (4..22).contains(&x) && off_centre == 0 || (22..28 - off_centre).contains(&x)
    });
    zx.at(11, 1)
        .wrap(30, "Every move must trap one at least. With no such move, you miss your turn.")
        .print('\n')
        .wrap(30, "When neither of us can go, whoever has more counters wins.")
        .print('\n')
        .ink(Blue)
        .wrap(30, "Tip: a counter in a corner can never be turned.");
}

fn draw_controls(zx: &mut Spectrum) {
    let mut row = 2;
    for (key, action) in CONTROLS {
        zx.at(row, 2).ink(Blue).print(key);
        zx.at(row, 12).print(action);
        row += action.lines().count() as i32 + 1;
    }
}

fn draw_shortcuts(zx: &mut Spectrum, flow: &GameFlow<Othello>) {
    zx.at(2, 2).print("These work with no menu open,\nin every game on the disk.");
    let pitch = if flow.shortcuts().count() <= 16 { 2 } else { 1 };
    for (index, (sign, command)) in (0..).zip(flow.shortcuts()) {
        // A name that is too long for its column is known by its first word.
        let text = flow.item(command).text;
        let text = text.split_once(' ').filter(|_| text.len() > 12).map_or(text, |(first, _)| first);
        let pen = zx.at(5 + index / 2 * pitch, 2 + 15 * (index % 2));
        pen.ink(Blue).print(sign).ink(Black).print(' ').print(text);
    }
}

fn draw_scores(zx: &mut Spectrum, flow: &GameFlow<Othello>) {
    zx.at(2, 3).ink(Blue).print("Level    Won   Lost  Drawn");
    for (level, Tally { wins, losses, draws }) in flow.tallies() {
        zx.at(2 + 2 * i32::from(level), 5)
            .ink(Blue)
            .print(level)
            .ink(Black)
            .print(format_args!("{wins:9}{losses:7}{draws:7}"));
    }
}
