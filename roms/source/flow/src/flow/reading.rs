//! Reading the coach's articles: which is open, and the reader's place on its page.

use alloc::{boxed::Box, string::String, vec::Vec};

use coverdisk_abi::keys::Stroke;
use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{Article, Asked, Command, Mark, Page, PageCommand, Sheet, Turn};

/// The articles that are open, and the page of the last.
pub struct Magazine<P: Position> {
    /// Each with the reader's place in it, as it was when another opened over it.
    articles: Vec<(Box<dyn Article<P>>, Option<Sheet>)>,
    pub showing: Option<(Page, Sheet)>,
}

impl<P: Position> Default for Magazine<P> {
    fn default() -> Self {
        Magazine { articles: Vec::new(), showing: None }
    }
}

impl<P: Position> GameFlow<P> {
    /// What shows of the coach's page, while one is open.
    pub fn sheet(&self) -> Option<&Sheet> {
        self.magazine.showing.as_ref().map(|(_, sheet)| sheet)
    }

    /// What a key asks of that page. Beside an open board, most are left for the board.
    pub fn page_command(&self, stroke: Stroke) -> Option<Command> {
        let (page, sheet) = self.magazine.showing.as_ref()?;
        Some(Command::Page(match (stroke, sheet.focus) {
            _ if let Some(choice) = page.choice_for(stroke) => PageCommand::Choose(choice),
            (Stroke::Escape, _) => PageCommand::Back,
            (Stroke::Tab, _) | (Stroke::Down | Stroke::Right, Some(_)) => PageCommand::Focus(1),
            (Stroke::BackTab, _) | (Stroke::Up | Stroke::Left, Some(_)) => PageCommand::Focus(-1),
            (Stroke::PageDown, _) => PageCommand::Turn(1),
            (Stroke::PageUp, _) => PageCommand::Turn(-1),
            (Stroke::Enter | Stroke::Char(' '), Some(focus)) => focus,
            _ => return None,
        }))
    }

    /// What a line under the board should say while that page has stopped play.
    pub fn page_message(&self) -> Option<&'static str> {
        self.is_reading().then_some("Enter chooses, and Escape goes back.")
    }

    /// Puts a question to the coach.
    pub fn ask(&self, question: impl Into<String>) -> Asked {
        Asked::new(&*self.host, question.into())
    }

    /// The answer to a question that the coach answers at once, or why there is none.
    pub fn tell(&self, question: impl Into<String>) -> Result<String, String> {
        // A long answer comes in pieces, but one that takes work must not be waited for here.
        let mut asked = self.ask(question);
        while asked.poll().is_none() && asked.percent() == 100 {}
        asked.poll().unwrap_or(Err("The coach is busy.")).map(String::from).map_err(String::from)
    }

    /// Stops play, and opens an article in place of any others.
    pub fn open_article(&mut self, article: Box<dyn Article<P>>) {
        self.magazine = Magazine::default();
        self.follow(Turn::Open(article));
    }

    pub(crate) fn use_page(&mut self, command: PageCommand) {
        let manner = self.manner();
        let Some((page, sheet)) = &mut self.magazine.showing else { return };
        match command {
            PageCommand::Choose(choice) if page.offers(choice) => {
                sheet.focus = Some(command).filter(|_| !sheet.is_open);
                return self.with_article(|article, flow| article.choose(flow, choice));
            }
            PageCommand::Choose(_) => return,
            PageCommand::Back => return self.with_article(|_, _| Turn::Back),
            PageCommand::Leave => return self.leave_coach(),
            PageCommand::Focus(steps) => sheet.move_focus(steps),
            PageCommand::Turn(sheets) => {
                let number = (sheet.number as isize + sheets).rem_euclid(sheet.count as isize);
                *sheet = Sheet::of(page, manner, number as usize);
            }
        }
        self.emit(FlowEvent::PageChanged);
    }

    /// Closes every article, and puts the person's game back on the board.
    pub(crate) fn leave_coach(&mut self) {
        self.magazine.articles.clear();
        self.return_board();
        if self.magazine.showing.take().is_some() {
            self.emit(FlowEvent::PageChanged);
        }
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        match &self.magazine.showing {
            Some((page, _)) => &page.marks,
            None => self.why().map_or(&[], |why| &why.marks),
        }
    }

    /// Whether a page is open, with no move to be made beside it.
    pub(super) fn is_reading(&self) -> bool {
        self.sheet().is_some_and(|sheet| !sheet.is_open)
    }

    pub(super) fn is_coach_busy(&self) -> bool {
        self.magazine.articles.last().is_some_and(|(article, _)| article.is_busy())
    }

    /// Lends the flow to the open article, and follows where that leads.
    pub(super) fn with_article(&mut self, act: impl FnOnce(&mut dyn Article<P>, &mut Self) -> Turn<P>) {
        let Some((mut article, _)) = self.magazine.articles.pop() else { return };
        let turn = act(&mut *article, self);
        // A command that it ran may have gone back to the game.
        if self.magazine.showing.is_some() {
            self.magazine.articles.push((article, None));
            self.follow(turn);
        }
    }

    fn follow(&mut self, turn: Turn<P>) {
        let Magazine { articles, showing } = &mut self.magazine;
        let mut place = None;
        match turn {
            Turn::Stay => {}
            Turn::Open(mut article) => {
                let left = showing.take().map(|(_, sheet)| sheet);
                articles.last_mut().into_iter().zip([left]).for_each(|(open, left)| open.1 = left);
                article.opened(self);
                self.magazine.articles.push((article, None));
            }
            Turn::Replace(mut article) => {
                (_, *showing) = (articles.pop(), None);
                article.opened(self);
                self.magazine.articles.push((article, None));
            }
            Turn::Back if articles.len() > 1 => {
                articles.pop();
                let (mut article, left) = articles.pop().expect("there were two");
                article.resumed(self);
                self.magazine.articles.push((article, None));
                (place, self.magazine.showing) = (left, None);
            }
            Turn::Back | Turn::Leave => return self.leave_coach(),
        }
        self.show_page(place);
    }

    /// Makes the open article's page afresh. The reader keeps their `place`, or the one that they have.
    fn show_page(&mut self, place: Option<Sheet>) {
        let page_of = |flow: &Self| flow.magazine.articles.last().map(|(article, _)| article.page(flow));
        let Some(mut page) = page_of(self) else { return };
        if !page.is_panel && self.has_lent_board() {
            self.return_board();
            page = page_of(self).unwrap_or(page);
        }
        let before = self.magazine.showing.take();
        let place =
            before.as_ref().filter(|(old, _)| page.continues(old)).map(|(_, sheet)| sheet).or(place.as_ref());
        let mut sheet = Sheet::of(&page, self.manner(), place.map_or(0, |place| place.number));
        // Where `Back` was all there was, the reader never chose to be on it.
        let place = place.filter(|place| place.commands().count() > 1);
        if let Some(focus) =
            place.and_then(|place| place.focus).filter(|&focus| sheet.commands().any(|own| own == focus))
        {
            sheet.focus = Some(focus);
        }
        self.magazine.showing = Some((page, sheet));
        if self.magazine.showing != before {
            self.interrupt();
            self.emit(FlowEvent::PageChanged);
        }
    }
}
