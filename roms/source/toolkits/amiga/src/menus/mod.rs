//! The menu strip: by a held button, by clicks, or by keys.

mod layout;

use alloc::vec::Vec;

use coverdisk_sdk::{Button, Event, Point, Stroke};
use desktop::{Menu, MenuCursor, Outcome};

pub use self::layout::BAR;

/// The menus, and how far the person has got in them.
pub struct Strip<A> {
    pub menus: Vec<Menu<A>>,
    /// The menu that Left leads to from the first, if that is not the last.
    pub before_first: Option<usize>,
    /// Whether the screen bar has become the strip.
    is_up: bool,
    dropped: Option<usize>,
    cursor: MenuCursor,
    /// The button that is down, and where it went down.
    held: Option<(Button, Point)>,
}

/// What the strip made of an event.
pub enum Reply<A> {
    /// It is for the windows.
    Passed,
    Taken,
    Chosen(A),
}

impl<A: Copy> Strip<A> {
    pub fn new() -> Self {
        Strip {
            menus: Vec::new(),
            before_first: None,
            is_up: false,
            dropped: None,
            cursor: MenuCursor::default(),
            held: None,
        }
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    /// Drops a menu, with its first item ready for Enter.
    pub fn open_by_key(&mut self, index: usize) {
        let Some(menu) = self.menus.get(index) else { return };
        (self.is_up, self.dropped, self.cursor) = (true, Some(index), MenuCursor::default());
        self.cursor.key(menu, Stroke::Down);
    }

    pub fn handle(&mut self, event: Event) -> Reply<A> {
        match event {
            Event::Key(stroke) => return self.key(stroke),
            Event::Press(button, at) => {
                let is_on_menus = self.title_at(at).is_some() || self.frame().is_some_and(|f| f.contains(at));
                if button == Button::Left && !is_on_menus {
                    return self.dismiss();
                }
                (self.is_up, self.held) = (true, Some((button, at)));
                self.follow(at);
            }
            _ if !self.is_up => return Reply::Passed,
            Event::Move(at) => self.follow(at),
            Event::Release(button, at) => {
                if let Some((_, start)) = self.held.take_if(|&mut (held, _)| held == button) {
                    return self.release(start, at);
                }
            }
        }
        Reply::Taken
    }

    fn release(&mut self, start: Point, end: Point) -> Reply<A> {
        self.follow(end);
        let item = self.menu().and_then(|menu| self.cursor.item(menu));
        if let Some(action) = item.and_then(|item| item.action) {
            self.close();
            return Reply::Chosen(action);
        }
        // A click leaves the menus up, for people who can't hold a button while they move.
        let is_click = match self.title_at(end) {
            Some(title) => self.title_at(start) == Some(title),
            None => start == end && self.frame().is_none_or(|frame| frame.contains(end)),
        };
        if !is_click {
            self.close();
        }
        Reply::Taken
    }

    fn key(&mut self, stroke: Stroke) -> Reply<A> {
        if let Some(item) = self.menus.iter().find_map(|menu| menu.item_for(stroke)) {
            let action = item.action.filter(|_| item.is_enabled);
            self.close();
            return action.map_or(Reply::Taken, Reply::Chosen);
        }
        let Some(index) = self.dropped else {
            match stroke {
                Stroke::Menu => self.open_by_key(0),
                Stroke::Escape if self.is_up => self.close(),
                _ => return self.dismiss(),
            }
            return Reply::Taken;
        };
        let (count, outcome) =
            (self.menus.len(), self.menus.get(index).map(|menu| self.cursor.key(menu, stroke)));
        match (outcome, stroke) {
            (Some(Outcome::Chosen(action)), _) => {
                self.close();
                return Reply::Chosen(action);
            }
            (None | Some(Outcome::Closed), _) => self.close(),
            (Some(Outcome::Ignored), Stroke::Char(typed)) => return self.choose_named(typed),
            (_, Stroke::Left) => {
                self.open_by_key(index.checked_sub(1).or(self.before_first).unwrap_or(count).min(count - 1))
            }
            (_, Stroke::Right) => self.open_by_key((index + 1) % count),
            _ => {}
        }
        Reply::Taken
    }

    /// Chooses the item whose whole text is `typed`, or else gets out of the way of the typing.
    fn choose_named(&mut self, typed: char) -> Reply<A> {
        let item = self.menu().and_then(|menu| menu.items.iter().find(|item| item.text.chars().eq([typed])));
        let reply = item.filter(|item| item.is_enabled).and_then(|item| item.action);
        self.close();
        reply.map_or(Reply::Passed, Reply::Chosen)
    }

    fn follow(&mut self, pointer: Point) {
        self.dropped = self.title_at(pointer).or(self.dropped);
        let item = self.rows().position(|(item, row)| item.is_enabled && row.contains(pointer));
        self.cursor.point_at(0, item);
    }

    /// Closes for something else, which goes no further if a menu was in its way.
    fn dismiss(&mut self) -> Reply<A> {
        let reply = if self.dropped.is_some() { Reply::Taken } else { Reply::Passed };
        self.close();
        reply
    }

    fn close(&mut self) {
        (self.is_up, self.dropped, self.held) = (false, None, None);
    }

    fn menu(&self) -> Option<&Menu<A>> {
        self.menus.get(self.dropped?)
    }
}
