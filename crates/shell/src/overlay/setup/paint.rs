//! Drawing the set-up screen.

use coverdisk_abi::{Point, Rect};
use coverdisk_fonts::{Glyph, sheet};

use super::{Page, Part, Question, Row, SetupView, SlotButton};
use crate::{
    canvas::{
        Align, BLACK, CASE, CYAN, Canvas, Colour, DIM, Font, GREEN, GREY, LINE, RUBBER, SHADE, WHITE, YELLOW,
    },
    overlay::parts::{arrow, key, small_key},
    settings::table::{Kind, Setting},
    slots::{Slot, THUMBNAIL},
};

const SIGNS: [Glyph; 3] = sheet(
    "##...##. ....#... ..#.....
     ###.###. ...##... ..##....
     .#####.. ..###... ..###...
     ..###... .####... ..####..
     .#####.. ..###... ..###...
     ###.###. ...##... ..##....
     ##...##. ....#... ..#.....
     ........ ........ ........",
);
const CROSS: usize = 0;
const LESS: usize = 1;
const MORE: usize = 2;

fn sign(canvas: &mut Canvas, area: Rect, sign: usize, colour: Colour) {
    canvas.glyph(area.centre() - Point::new(3, 3), &SIGNS[sign], 1, colour);
}

/// A block of this size at the right of a row.
fn at_right(row: Rect, width: i32, height: i32) -> Rect {
    Rect::new(row.right() - width - 4, row.y + (row.height - height) / 2, width, height)
}

impl SetupView {
    pub(in crate::overlay) fn paint(&self, canvas: &mut Canvas) {
        let frame = &self.frame;
        if frame.is_docked {
            canvas.fill(frame.panel, BLACK);
        }
        canvas.plate(frame.panel, if frame.is_docked { SHADE } else { GREY }, CASE);
        self.paint_title(canvas);
        self.paint_tabs(canvas);
        frame.shown.clone().for_each(|n| self.paint_row(canvas, n));

        canvas.fill(Rect { height: 1, ..frame.help }, SHADE);
        let ink = if self.setup.message.is_some() { YELLOW } else { GREY };
        let lines = Font::Plain.wrap(&self.help(), frame.help.width, (frame.help.height / LINE) as usize);
        for (n, line) in (0..).zip(&lines) {
            canvas.words(
                Rect { y: frame.help.y + 2 + n * LINE, height: LINE, ..frame.help },
                Align::Left,
                line,
                ink,
            );
        }
        if let Some(area) = frame.hints {
            self.paint_hints(canvas, area);
        }
    }

    fn paint_title(&self, canvas: &mut Canvas) {
        let (frame, rows) = (&self.frame, self.rows.len());
        canvas.fill(frame.title, BLACK);
        canvas.rainbow(Rect { width: frame.in_title(2).x - frame.title.x - 4, ..frame.title }, 9);
        canvas.text(Point::new(frame.title.x + 9, frame.title.centre().y - 4), "SET-UP", WHITE);
        sign(canvas, frame.area_of(Part::Close), CROSS, WHITE);
        if frame.shown.len() < rows {
            for (by, name, has_more) in
                [(-1, "up", frame.shown.start > 0), (1, "down", frame.shown.end < rows)]
            {
                arrow(canvas, frame.area_of(Part::Scroll(by)), name, if has_more { WHITE } else { SHADE });
            }
            let bar = Rect { x: frame.list.right() + 1, width: 2, ..frame.list };
            let [from, to] =
                [frame.shown.start, frame.shown.end].map(|n| n as i32 * bar.height / rows as i32);
            canvas.fill(bar, SHADE);
            canvas.fill(Rect { y: bar.y + from, height: to - from, ..bar }, GREY);
        }
    }

    fn paint_tabs(&self, canvas: &mut Canvas) {
        canvas.fill(self.frame.tabs, SHADE);
        for page in Page::ALL {
            let area = self.frame.area_of(Part::Tab(page));
            let (paper, ink) = match self.setup.chosen {
                _ if page != self.setup.page => (SHADE, WHITE),
                None => (CYAN, BLACK),
                Some(_) => (CASE, YELLOW),
            };
            canvas.fill(area, paper);
            canvas.words(area, Align::Centre, &format!("{page:?}"), ink);
        }
    }

    fn paint_row(&self, canvas: &mut Canvas, n: usize) {
        let (row, area, is_chosen) =
            (self.rows[n], self.frame.area_of(Part::Row(n)), self.setup.chosen == Some(n));
        let is_asking = is_chosen && self.setup.question.is_some();
        let (paper, ink) = match (is_chosen, row.is_enabled(&self.settings)) {
            (true, _) if matches!(row, Row::Slot(_)) => (SHADE, WHITE),
            (true, true) => (if is_asking { YELLOW } else { CYAN }, BLACK),
            (true, false) => (SHADE, GREY),
            (false, true) => (CASE, if row == Row::Reset { YELLOW } else { WHITE }),
            (false, false) => (CASE, DIM),
        };
        canvas.fill_rounded(area, paper);
        match row {
            Row::Slot(slot) => return self.paint_slot(canvas, n, self.slot(slot)),
            Row::Setting(setting) => self.paint_setting(canvas, n, setting, ink),
            Row::Job(_) if is_asking => canvas.words(area.inset(4, 0), Align::Right, "Press...", ink),
            Row::Job(job) => match job.binding(&self.settings) {
                Some(name) => {
                    let cap = at_right(area, (Font::Plain.width_of(&name) + 10).max(34), 11);
                    key(canvas, cap, RUBBER);
                    canvas.words(cap, Align::Centre, &name, WHITE);
                }
                None => canvas.words(area.inset(6, 0), Align::Right, "none", DIM),
            },
            Row::Reset if is_asking => canvas.words(area.inset(4, 0), Align::Right, "Sure?", ink),
            Row::Reset => {}
        }
        canvas.words(area.inset(4, 0), Align::Left, &row.words(), ink);
    }

    fn paint_setting(&self, canvas: &mut Canvas, n: usize, setting: &Setting, ink: Colour) {
        let (frame, value) = (&self.frame, (setting.get)(&self.settings));
        let row = frame.area_of(Part::Row(n));
        match setting.kind {
            Kind::Switch | Kind::Inverted => {
                let (is_on, switch) = (setting.is_on(&self.settings), at_right(row, 22, 11));
                canvas.plate(switch, BLACK, if is_on { GREEN } else { DIM });
                canvas.fill(Rect::new(switch.x + if is_on { 12 } else { 2 }, switch.y + 2, 8, 7), WHITE);
                canvas.words(row.inset(32, 0), Align::Right, if is_on { "on" } else { "off" }, ink);
                return;
            }
            Kind::Choice(names) => {
                canvas.words(frame.area_of(Part::Track(n)), Align::Centre, names[usize::from(value)], ink);
            }
            Kind::Percentage { most, .. } => {
                let groove = frame.groove(n);
                let filled = Rect { width: groove.width * i32::from(value) / i32::from(most), ..groove };
                canvas.fill(groove.inset(0, 1), if ink == BLACK { BLACK } else { DIM });
                canvas.fill(filled, if ink == WHITE { GREEN } else { ink });
                canvas.fill_rounded(Rect::new(filled.right() - 2, groove.y - 3, 5, 9), ink);
                canvas.words(row.inset(4, 0), Align::Right, &format!("{value}%"), ink);
            }
        }
        for (is_up, shape) in [(false, LESS), (true, MORE)] {
            sign(canvas, frame.area_of(Part::Step(n, is_up)), shape, if ink == WHITE { GREY } else { ink });
        }
    }

    fn paint_slot(&self, canvas: &mut Canvas, n: usize, slot: &Slot) {
        let row = self.frame.area_of(Part::Row(n));
        let picture = Rect::new(row.x + 3, row.y + 3, THUMBNAIL * 4 / 3, THUMBNAIL);
        canvas.plate(picture.inset(-1, -1), DIM, BLACK);
        match slot {
            Slot::Full(saved) => {
                canvas.paste(
                    picture.origin() + Point::new((picture.width - saved.thumbnail.width) / 2, 0),
                    &saved.thumbnail,
                );
            }
            Slot::Unreadable(_) => canvas.words(picture, Align::Centre, "?", YELLOW),
            Slot::Empty => {}
        }
        let heading = Rect::new(row.x + 62, row.y + 4, row.width - 66, LINE);
        canvas.words(heading, Align::Left, &(n + 1).to_string(), YELLOW);
        canvas.words(
            heading.inset(13, 0),
            Align::Left,
            slot.words(),
            if *slot == Slot::Empty { GREY } else { WHITE },
        );
        for button in SlotButton::ALL {
            let is_chosen = (self.setup.chosen, self.setup.button) == (Some(n), button);
            let is_asking = is_chosen && self.setup.question.is_some();
            let (paper, ink) = match (is_chosen, button.works_on(slot)) {
                _ if is_asking => (YELLOW, BLACK),
                (true, true) => (CYAN, BLACK),
                (true, false) => (DIM, GREY),
                (false, true) => (RUBBER, WHITE),
                (false, false) => (0xFF22_2228, DIM),
            };
            let area = self.frame.area_of(Part::Button(n, button)).inset(2, 5).moved(Point::new(0, -1));
            key(canvas, area, paper);
            canvas.words(
                area,
                Align::Centre,
                &if is_asking { "Sure?".into() } else { format!("{button:?}") },
                ink,
            );
        }
    }

    fn paint_hints(&self, canvas: &mut Canvas, area: Rect) {
        let hints: &[(&str, &str)] = match (self.setup.question, self.setup.is_on_pad) {
            (Some(Question::Binding), true) if self.setup.page == Page::Pad => &[],
            (Some(Question::Binding), true) => &[("B", "cancel")],
            (Some(Question::Binding), false) => &[("Esc", "cancel"), ("Backspace", "none")],
            (_, true) => &[("←→", "change"), ("A", "choose"), ("LB RB", "page"), ("B", "close")],
            (_, false) => &[("←→", "change"), ("Enter", "choose"), ("Tab", "page"), ("Esc", "close")],
        };
        canvas.fill(area, BLACK);
        let mut x = area.x + 7;
        for (name, words) in hints {
            let cap = Rect::new(x, area.y + 3, Font::Small.width_of(name) + 8, 9);
            small_key(canvas, cap, name);
            canvas.write(Font::Small, Rect { x: cap.right() + 4, ..cap }, Align::Left, words, GREY);
            x = cap.right() + Font::Small.width_of(words) + 18;
        }
    }
}
