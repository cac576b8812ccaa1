//! The parts of the screen. Each is a plain value that can draw itself, and none changes the game.

pub mod advice;
pub mod board;
pub mod catalogue;
pub mod graph;
pub mod list;
pub mod magazine;
pub mod opening;
pub mod pages;
pub mod panel;
pub mod prompt;

use alloc::string::String;

use advice::Advice;
use board::Board;
use catalogue::Catalogue;
use coverdisk_flow::GameFlow;
use coverdisk_rules::othello::{Move, Othello};
use coverdisk_spectrum::{Area, Spectrum, Style};
use graph::Graph;
use list::List;
use magazine::Magazine;
use opening::Opening;
use pages::Page;
use panel::Panel;
use prompt::{News, Prompt};

/// The rows under the board.
const UNDER_BOARD: Area = Area::new(18, 0, 6, 32);

/// A move as the person would type it.
pub fn typed(mv: Move) -> String {
    mv.square().map_or("M".into(), |square| board::name(square).map(char::from).iter().collect())
}

/// What is on the screen, so that only what changes is drawn. A new one starts from a clear screen.
#[derive(Default)]
pub struct Display {
    opening: Option<Opening>,
    page: Option<Page>,
    catalogue: Option<Catalogue>,
    magazine: Option<Magazine>,
    board: Option<Board>,
    /// The panel and a list share a place, as do the graph and the news with its prompt.
    panel: Option<Panel>,
    list: Option<List>,
    graph: Option<Graph>,
    news: Option<(News, String)>,
    prompt: Option<Prompt>,
    advice: Option<Advice>,
}

impl Display {
    pub fn show_opening(&mut self, zx: &mut Spectrum, opening: Opening) {
        if self.opening.is_none() {
            zx.cls();
        }
        update(&mut self.opening, opening, |opening, before| opening.draw(zx, before));
    }

    pub fn show_page(&mut self, zx: &mut Spectrum, page: Page, flow: &GameFlow<Othello>) {
        update(&mut self.page, page, |page, _| {
            zx.cls();
            page.draw(zx, flow);
        });
    }

    pub fn show_catalogue(&mut self, zx: &mut Spectrum, catalogue: Catalogue) {
        update(&mut self.catalogue, catalogue, |catalogue, _| catalogue.draw(zx));
    }

    pub fn show_magazine(&mut self, zx: &mut Spectrum, magazine: Magazine) {
        update(&mut self.magazine, magazine, |magazine, before| magazine.draw(zx, before));
    }

    /// Shows the board, and under it the review's graph if there is one.
    pub fn show_board(&mut self, zx: &mut Spectrum, board: Board, graph: Option<Graph>) {
        if self.board.is_none() || self.graph.is_some() && graph.is_none() {
            zx.clear(UNDER_BOARD, Style::PLAIN);
        }
        // The labels wait for the counters to settle.
        if (self.board.as_ref() != Some(&board) || self.graph != graph) && !board.is_unsettled() {
            let (board, graph) = (board.clone(), graph.clone());
            zx.describe(move |labels| {
                board.label(labels);
                graph.iter().for_each(|graph| graph.label(labels));
            });
        }
        update(&mut self.board, board, |board, before| board.draw(zx, before));
        match graph {
            Some(graph) => {
                (self.news, self.prompt, self.advice) = (None, None, None);
                update(&mut self.graph, graph, |graph, before| graph.draw(zx, before));
            }
            None => self.graph = None,
        }
    }

    pub fn show_panel(&mut self, zx: &mut Spectrum, panel: Panel) {
        self.list = None;
        zx.end_panel();
        update(&mut self.panel, panel, |panel, before| panel.draw(zx, before));
    }

    pub fn show_list(&mut self, zx: &mut Spectrum, list: List) {
        self.panel = None;
        update(&mut self.list, list, |list, before| list.draw(zx, before));
    }

    pub fn show_talk(&mut self, zx: &mut Spectrum, news: News, prompt: Prompt, advice: Option<Advice>) {
        if self.advice != advice {
            zx.clear(UNDER_BOARD, Style::PLAIN);
            (self.news, self.prompt) = (None, None);
        }
        update(&mut self.news, (news, prompt.lead().into()), |(news, lead), _| news.draw(zx, lead));
        update(&mut self.prompt, prompt, |prompt, _| prompt.draw(zx));
        // It lies over parts of both.
        advice.iter().for_each(|advice| advice.draw(zx));
        self.advice = advice;
    }
}

/// Calls `draw` with `view` and the one `shown` before it, unless they are the same.
fn update<T: PartialEq>(shown: &mut Option<T>, view: T, draw: impl FnOnce(&T, Option<&T>)) {
    if shown.as_ref() != Some(&view) {
        draw(&view, shown.as_ref());
        *shown = Some(view);
    }
}
