//! The list of cartridges, a page of four at a time.

use alloc::{format, vec::Vec};

use coverdisk_sdk::{
    Labels, Point, Rect, Role,
    abi::header::{self, Header},
    flag,
};

use crate::{
    paint::*,
    pictures::{self, Picture},
};

const PER_PAGE: usize = 4;
const FIRST_CARD: Rect = Rect::new(244, 140, 386, 80);
const CARD_PITCH: i32 = 86;
/// The width of a card's words.
const MEASURE: i32 = 272;

/// The tab that turns the page, when there is more than one.
pub const MORE: Rect = Rect::new(124, 136, 112, 22);

/// One cartridge.
pub struct Entry {
    header: Header,
    pub picture: &'static Picture,
}

impl Entry {
    pub fn title(&self) -> &str {
        header::text(&self.header.title)
    }

    /// Its kind and its machine, then its origin on up to two lines, each with its place on `card`.
    fn details(&self, card: Rect) -> impl Iterator<Item = (&str, Point)> {
        let origin = header::text(&self.header.origin);
        let fitting = cropped(origin, BODY, MEASURE);
        let split = match (fitting.rfind(", "), fitting.rfind(' ')) {
            _ if fitting == origin => origin.len(),
            (Some(comma), _) if width(&origin[comma + 2..], BODY) <= MEASURE => comma + 1,
            (_, space) => space.unwrap_or(fitting.len()),
        };
        let (kind, machine) = (self.picture.kind, header::text(&self.header.machine));
        let indent = if kind.is_empty() { 0 } else { width(kind, BODY) + 16 };
        let lines = [
            (kind, 0, 26),
            (machine, indent, 26),
            (&origin[..split], 0, 44),
            (origin[split..].trim_start(), 0, 62),
        ];
        lines.into_iter().map(move |(line, x, y)| {
            (cropped(line, BODY, MEASURE - x), card.origin() + Point::new(110 + x, y))
        })
    }
}

pub struct List {
    entries: Vec<Entry>,
    chosen: usize,
    /// Which was chosen when the list was last drawn.
    drawn: Option<usize>,
}

impl List {
    pub fn new(headers: impl Iterator<Item = Header>) -> Self {
        let entry = |header: Header| Entry { picture: pictures::of(header::text(&header.title)), header };
        List { entries: headers.map(entry).collect(), chosen: 0, drawn: None }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn chosen_entry(&self) -> Option<&Entry> {
        self.entries.get(self.chosen)
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index;
    }

    /// The first entry of the next page, or the chosen one when there is only one page.
    pub fn next_page(&self) -> usize {
        match self.len().div_ceil(PER_PAGE) {
            ..=1 => self.chosen,
            pages => (self.chosen / PER_PAGE + 1) % pages * PER_PAGE,
        }
    }

    pub fn entry_at(&self, point: Point) -> Option<usize> {
        self.page().find(|&(index, card)| index < self.len() && card.contains(point)).map(|(index, _)| index)
    }

    /// Draws the cards that have changed.
    pub fn draw(&mut self) {
        let before =
            self.drawn.replace(self.chosen).filter(|before| before / PER_PAGE == self.chosen / PER_PAGE);
        for (index, card) in self.page() {
            if before.is_none() {
                rounded(PAGE, card, 6, NIGHT);
                if let Some(entry) = self.entries.get(index) {
                    entry.picture.draw(card.origin() + Point::new(4, 4));
                }
            }
            if index < self.len() && (before.is_none_or(|before| before == index) || index == self.chosen) {
                self.draw_words(index, card);
            }
        }
        if self.len() > PER_PAGE {
            rounded(PAGE, MORE, 4, SILVER);
            PAGE.text("More games >", MORE.origin() + Point::new(8, 4), BODY, BLACK);
        }
    }

    pub fn label(&self, labels: &mut Labels) {
        for (index, card) in self.page() {
            let Some(entry) = self.entries.get(index) else { break };
            let area = Rect::new(card.x + 110, card.y + 6, width(entry.title(), HEADING).min(MEASURE), 16);
            let item =
                labels.add(Role::MenuItem, entry.title(), area).flag(flag::FOCUSED, index == self.chosen);
            item.detail(&format!("{}", index + 1));
            for (line, at) in entry.details(card).filter(|(line, _)| !line.is_empty()) {
                labels.add(Role::Text, line, Rect::new(at.x, at.y, width(line, BODY), 16));
            }
        }
        if self.len() > PER_PAGE {
            labels.add(Role::Button, "More games", MORE);
        }
    }

    /// The index and the place of each card on the chosen entry's page.
    fn page(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let cards = (0..PER_PAGE as i32).map(|slot| FIRST_CARD.moved(Point::new(0, slot * CARD_PITCH)));
        (self.chosen / PER_PAGE * PER_PAGE..).zip(cards)
    }

    /// Draws all of a card but its picture, which is slow and stays the same.
    fn draw_words(&self, index: usize, card: Rect) {
        let entry = &self.entries[index];
        let (paper, [title, kind, machine, origin]) = if index == self.chosen {
            (YELLOW, [BLACK, MAROON, BLUE, BLACK])
        } else {
            (BLACK, [WHITE, YELLOW, SKY, SILVER])
        };
        let picture = Rect::new(card.x + 4, card.y + 4, pictures::SIZE.x, pictures::SIZE.y);
        for side in [
            Rect { height: 4, ..card },
            Rect { y: picture.bottom(), ..card },
            Rect { width: 4, ..card },
            Rect { x: picture.right(), ..card },
        ] {
            rounded(PAGE.within(side), card, 6, paper);
        }
        PAGE.text(
            cropped(entry.title(), HEADING, MEASURE - 32),
            card.origin() + Point::new(110, 8),
            HEADING,
            title,
        );
        for ((line, at), colour) in entry.details(card).zip([kind, machine, origin, origin]) {
            PAGE.text(line, at, BODY, colour);
        }
        if index < 9 {
            let key = Rect::new(card.right() - 28, card.y + 6, 22, 22);
            rounded(PAGE, key, 4, if index == self.chosen { RED } else { NAVY });
            PAGE.text(&format!("{}", index + 1), key.origin() + Point::new(4, 4), HEADING, WHITE);
        }
    }
}
