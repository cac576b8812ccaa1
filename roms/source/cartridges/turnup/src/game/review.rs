//! Going over a game: the graph, the person's worst moves, and what would have been better.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_flow::{Command, Review};
use coverdisk_rules::{
    Side, Verdict,
    othello::{Move, Othello},
};
use coverdisk_spectrum::{Action, Colour};

use super::{Screen, TurnUp};
use crate::{
    remarks,
    view::{
        board::{Board, Face, Tint},
        graph::{self, Graph},
        list::{Item, List, Reply},
        typed,
    },
};

const PLAY_ON: char = 'p';
const BACK: char = 'b';
const WHY: char = 'w';
/// The cells of the bar that shows how much has been judged.
const BAR_WIDTH: usize = 12;
const WORST: [char; 3] = ['1', '2', '3'];

impl TurnUp {
    /// Whether the review has ended while it still has the screen.
    pub(super) fn is_review_lost(&self) -> bool {
        matches!(self.screen, Screen::Review { .. })
            && self.flow.review().is_none()
            && self.flow.sheet().is_none()
    }

    pub(super) fn act_in_review(&mut self, action: Action, cursor: char) {
        let Some(review) = self.flow.review() else { return };
        match (self.review_list(review, cursor).reply(action), action) {
            (Reply::Moved(cursor), _) => self.screen = Screen::Review { cursor },
            (Reply::Closed | Reply::Chosen(BACK), _) => self.run(Command::EndReview),
            (Reply::Chosen(PLAY_ON), _) => self.run(Command::PlayOn),
            (Reply::Chosen(WHY), _) => self.run(Command::Why),
            (Reply::Chosen(key), _) => {
                let chosen = self.flow.listed_moves().into_iter().zip(WORST).find(|&(_, own)| own == key);
                self.run(Command::Seek(chosen.map_or(review.cursor(), |(position, _)| position)));
                self.screen = Screen::Review { cursor: key };
            }
            (_, Action::Key(stroke)) if let Some(command) = self.flow.review_command(stroke) => {
                self.run(command)
            }
            (_, Action::Click { row, column }) if graph::AREA.contains(row, column) => {
                self.run(Command::Seek(graph::position_at(column, review.length())));
            }
            _ => {}
        }
    }

    pub(super) fn show_review(&mut self, cursor: char) {
        let Some(review) = self.flow.review() else { return };
        let mut board = Board::after(self.flow.shown());
        if let Some(next) = review.next_move() {
            let mut mark = |mv: Move, face, tint| {
                if let Some(look) = mv.square().map(|square| board.at(square)) {
                    (look.face, look.tint) = (face, tint);
                }
            };
            if next.best_value.score > next.value.score {
                mark(next.best, Face::Sign('!'), Some(Tint::Advised));
            }
            match next.verdict {
                Verdict::Fine => mark(next.played, Face::Ghost, None),
                _ => mark(next.played, Face::Sign('?'), Some(Tint::Blamed)),
            }
        }
        let board = self.as_chosen(board);
        let chances = review.chances(self.person().unwrap_or(Side::Second));
        let graph = Graph {
            title: if self.person().is_some() { "Your chances" } else { "White's odds" },
            chances,
            blamed: self.flow.listed_moves(),
            cursor: review.cursor(),
            reason: self.flow.why().map(|why| why.lines(32, graph::REASON_ROWS)).unwrap_or_default(),
        };
        let list = self.review_list(review, cursor);
        self.display.show_board(&mut self.zx, board, Some(graph));
        self.display.show_list(&mut self.zx, list);
    }

    fn review_list(&self, review: &Review<Othello>, cursor: char) -> List {
        let mut items: Vec<Item> = (self.flow.listed_moves().into_iter().zip(WORST).zip(10..))
            .filter_map(|((position, key), row)| {
                let judged = review.judged(position)?;
                // A person is shown only their own, which need no colour.
                let link = if self.person().is_some() { "at" } else { ["Bl", "Wh"][judged.side.index()] };
                let text =
                    format!("{:2}{:2} {link} {}", typed(judged.played), judged.verdict.mark(), position + 1);
                Some(Item::new(row, key, &text))
            })
            .collect();
        let summary = match items.len() {
            _ if !review.is_complete() => format!("Working {}%", review.percent()),
            0 => "Well played!".into(),
            _ if self.person().is_none() => "The worst:".into(),
            _ => "Your worst:".into(),
        };
        let mut why = Item::new(16, WHY, self.flow.item(Command::Why).text);
        why.is_enabled = self.flow.can_run(Command::Why);
        items.extend([Item::new(14, PLAY_ON, "Play on"), Item::new(15, BACK, "Back"), why]);
        let mut heading = commentary(review, self.person(), self.flow.reviewed_sides());
        heading.resize(6, (Colour::Black, String::new()));
        let done = if review.is_complete() { 0 } else { usize::from(review.percent()) * BAR_WIDTH / 100 };
        heading.extend([(Colour::Blue, summary), (Colour::Green, "▀".repeat(done))]);
        List::new("Review", heading, items, cursor)
    }
}

/// What there is to say about the move that comes next on the board, or after the last about both sides.
fn commentary(review: &Review<Othello>, person: Option<Side>, sides: [Side; 2]) -> Vec<(Colour, String)> {
    if review.cursor() == review.length() {
        let accuracy = |side| {
            let figure = review.accuracy(side).map_or("-".into(), |accuracy| format!("{accuracy}%"));
            (Colour::Black, format!("{:8}{figure:>4}", remarks::name(side, person)))
        };
        let heading = ["The end", "", "Accuracy"].map(|line| (Colour::Blue, line.into()));
        return heading.into_iter().chain(sides.map(accuracy)).collect();
    }
    let mut lines = vec![(Colour::Blue, format!("Move {}/{}", review.cursor() + 1, review.length()))];
    if let Some(next) = review.next_move() {
        let line = |who: &str, mv, score: i16| format!("{who:6}{:2}{score:>+4}", typed(mv));
        let who = remarks::name(next.side, person);
        lines.push((Colour::Black, String::new()));
        lines.push((Colour::Black, line(who, next.played, next.value.score)));
        if next.best_value.score > next.value.score {
            lines.push((Colour::Black, line("Best", next.best, next.best_value.score)));
        }
        if next.verdict != Verdict::Fine {
            lines.push((Colour::Red, format!("{}!", next.verdict).to_ascii_uppercase()));
        }
    }
    lines
}
