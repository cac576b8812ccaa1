//! A question in a window of its own: some text, perhaps a number or some words to type, and one or two buttons.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use coverdisk_sdk::{Point, Rect, Sprite, Stroke};
use desktop::Field;

use crate::{
    BAR_HEIGHT, NewWindow, Part, SCREEN,
    draw::{self, Relief},
    look::{Face, Look},
    part::Effect,
    pen::{BLACK, WHITE},
};

const LINE_HEIGHT: i32 = 9;
const BUTTON: Point = Point::new(80, 14);
const MARGIN: Point = Point::new(8, 4);
const PADDING: Point = Point::new(16, 6);
const DIGITS: usize = 4;
const LARGEST: u32 = 10u32.pow(DIGITS as u32) - 1;
/// The room for a number's field and for a complaint beneath it.
const FIELD_ROOM: i32 = 30;

/// What to ask, and the action `A` that yes stands for.
pub struct Requester<A> {
    title: &'static str,
    text: String,
    picture: Option<&'static Sprite<'static>>,
    yes: &'static str,
    pub(crate) action: Option<A>,
    field: Option<Field>,
    /// The most characters that the field takes, when it is for words and not a number.
    letters: Option<usize>,
    complaint: &'static str,
}

impl<A> Requester<A> {
    /// Lines of `text` to be read, with one button.
    pub fn notice(title: &'static str, text: impl Into<String>) -> Self {
        Requester {
            title,
            text: text.into(),
            picture: None,
            yes: "OK",
            action: None,
            field: None,
            letters: None,
            complaint: "",
        }
    }

    /// A question with a button called `yes`, and Cancel.
    pub fn question(title: &'static str, text: impl Into<String>, yes: &'static str, action: A) -> Self {
        Requester { yes, action: Some(action), ..Requester::notice(title, text) }
    }

    /// Asks for a whole number, which comes back as [`Message::Number`](crate::Message::Number).
    pub fn number(title: &'static str, text: impl Into<String>, suggestion: u32, action: A) -> Self {
        let field = Some(Field::new(&suggestion.to_string(), DIGITS));
        Requester { field, ..Requester::question(title, text, "OK", action) }
    }

    /// Asks for up to so many `letters`, which come back as [`Message::Words`](crate::Message::Words).
    pub fn words(title: &'static str, text: &str, suggestion: &str, letters: usize, action: A) -> Self {
        let field = Some(Field::new(suggestion, letters));
        Requester { field, letters: Some(letters), ..Requester::question(title, text, "OK", action) }
    }

    /// What has been typed, if it asks for words.
    pub(crate) fn typed_words(&self) -> Option<&str> {
        self.letters.and(self.field.as_ref()).map(Field::text)
    }

    /// The same, with a picture beside the text.
    pub fn illustrated(self, picture: &'static Sprite) -> Self {
        Requester { picture: Some(picture), ..self }
    }

    /// Follows a key that is for the field, and says whether it was one.
    pub(crate) fn edit(&mut self, stroke: Stroke) -> bool {
        let Some(field) = &mut self.field else { return false };
        if self.letters.is_some() {
            return field.key(stroke);
        }
        let number = field.text().parse().unwrap_or(0u32);
        self.complaint = "";
        match stroke {
            Stroke::Char(typed) if !typed.is_ascii_digit() => self.complaint = "Digits only, please.",
            Stroke::Up => *field = Field::new(&format!("{}", (number + 1).min(LARGEST)), DIGITS),
            Stroke::Down => *field = Field::new(&format!("{}", number.saturating_sub(1).max(1)), DIGITS),
            Stroke::Backspace if field.is_selected() => *field = Field::new("", DIGITS),
            _ => return field.key(stroke),
        }
        // Otherwise a word and Enter would agree to a number that nobody typed.
        if self.is_complaining() && self.field.as_ref().is_some_and(Field::is_selected) {
            self.field = Some(Field::new("", DIGITS));
        }
        true
    }

    pub(crate) fn is_complaining(&self) -> bool {
        !self.complaint.is_empty()
    }

    /// The number, if it asks for one. With none typed it complains instead.
    pub(crate) fn answer(&mut self) -> Option<Option<u32>> {
        let (Some(field), None) = (&self.field, self.letters) else { return Some(None) };
        let number = field.text().parse().ok();
        self.complaint = if number.is_none() { "Type a number first." } else { "" };
        number.map(Some)
    }

    /// Its window, in the middle of the screen.
    pub(crate) fn window(&self) -> NewWindow {
        let panel = self.panel();
        let (width, height) =
            (panel.right() + MARGIN.x + 8, panel.bottom() + BUTTON.y + 2 * MARGIN.y + BAR_HEIGHT + 2);
        NewWindow::plain(
            self.title,
            Rect::new((SCREEN.width - width) / 2, (SCREEN.height - height) / 2, width, height),
        )
    }

    pub(crate) fn parts<P>(&self) -> Vec<Part<A, P>> {
        let panel = self.panel();
        let buttons = Rect::new(panel.x, panel.bottom() + MARGIN.y, panel.width, BUTTON.y);
        let mut parts = vec![
            Part::new(panel.union(buttons).inset(-MARGIN.x, -MARGIN.y), Look::Chequer(WHITE)),
            Part::bevel(panel, Relief::Sunk),
        ];
        let button = |x, text: &'static str, answer| {
            let area = Rect { x, width: BUTTON.x, ..buttons };
            Part::new(area, Look::Button(text.into(), Face::Plain)).with(Effect::Answer(answer))
        };
        let mut at = panel.origin() + PADDING;
        parts.extend(self.picture.map(|picture| Part::image(at, picture)));
        at.x += self.picture_room();
        for line in self.text.lines() {
            parts.push(Part::text(at, String::from(line)));
            at.y += LINE_HEIGHT;
        }
        if let Some(field) = &self.field {
            let width = self.field_width();
            let area = Rect::new(panel.centre().x - width / 2, at.y + 4, width, 14);
            parts.push(Part::new(
                area,
                Look::Field(if self.letters.is_some() { "Name" } else { "Number" }, field.clone()),
            ));
            let below = Point::new(panel.centre().x - draw::width(self.complaint) / 2, area.bottom() + 4);
            parts.push(Part::message(below, self.complaint, BLACK));
        }
        if self.action.is_some() {
            parts.extend([
                button(buttons.x, self.yes, true),
                button(buttons.right() - BUTTON.x, "Cancel", false),
            ]);
        } else {
            parts.push(button(buttons.centre().x - BUTTON.x / 2, self.yes, true));
        }
        parts
    }

    fn panel(&self) -> Rect {
        let width = self.text.lines().map(draw::width).max().unwrap_or(0) + self.picture_room();
        let height =
            LINE_HEIGHT * self.text.lines().count() as i32 + self.field.as_ref().map_or(0, |_| FIELD_ROOM);
        let height = height.max(self.picture.map_or(0, Sprite::height));
        Rect::new(
            MARGIN.x,
            MARGIN.y,
            width.max(2 * BUTTON.x).max(self.field_width()) + 2 * PADDING.x,
            height + 2 * PADDING.y - 1,
        )
    }

    fn field_width(&self) -> i32 {
        8 * self.letters.unwrap_or(DIGITS) as i32 + 20
    }

    fn picture_room(&self) -> i32 {
        self.picture.map_or(0, |picture| picture.width + PADDING.x)
    }
}
