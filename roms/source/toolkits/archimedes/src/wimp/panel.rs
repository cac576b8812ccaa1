//! What the Wimp remembers of each thing on the screen.

use alloc::vec::Vec;

use coverdisk_sdk::Rect;

use super::Template;
use crate::{Icon, Look};

/// Anything in the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane<W> {
    Bar,
    Window(W),
    /// A menu, this many submenus in.
    Menu(usize),
    Error,
}

/// What a pane shows.
pub struct Panel<W, A> {
    pub pane: Pane<W>,
    pub template: Template,
    pub icons: Vec<Icon<A>>,
    /// The icon that the keyboard is on.
    pub cursor: Option<A>,
    /// The frame to go back to from full size.
    pub before_toggle: Option<Rect>,
}

impl<W, A: Copy + PartialEq> Panel<W, A> {
    /// The icons that can be used, with what each does.
    pub fn usable(&self) -> impl DoubleEndedIterator<Item = (A, &Icon<A>)> {
        self.icons.iter().filter(|icon| icon.is_enabled).filter_map(|icon| Some((icon.action?, icon)))
    }

    /// Those of them that the keyboard's cursor stops at.
    pub fn stops(&self) -> impl Iterator<Item = (A, &Icon<A>)> {
        self.usable().filter(|(_, icon)| icon.takes_cursor)
    }

    pub fn icon_doing(&self, action: Option<A>) -> Option<&Icon<A>> {
        self.icons.iter().find(|icon| action.is_some() && icon.action == action)
    }

    pub fn find(&self, wanted: impl Fn(&Look<A>) -> bool) -> Option<&Icon<A>> {
        self.icons.iter().find(|icon| wanted(&icon.look))
    }
}
