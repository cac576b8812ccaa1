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
const WORST: [char; 3] = ['1', '2', '3'];

impl TurnUp {
    pub(super) fn act_in_review(&mut self, action: Action, cursor: char) {
        let Some(review) = self.flow.review() else { return };
        match (self.review_list(review, cursor).reply(action), action) {
            (Reply::Moved(cursor), _) => self.screen = Screen::Review { cursor },
            (Reply::Closed | Reply::Chosen(BACK), _) => self.run(Command::EndReview),
            (Reply::Chosen(PLAY_ON), _) => self.run(Command::PlayOn),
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
        let mut board = self.as_chosen(Board::after(self.flow.shown()));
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
        let chances = review.chances(self.person().unwrap_or(Side::Second));
        let graph = Graph {
            title: if self.person().is_some() { "Your chances" } else { "White's odds" },
            chances,
            blamed: self.flow.listed_moves(),
            cursor: review.cursor(),
        };
        let list = self.review_list(review, cursor);
        self.display.show_board(&mut self.zx, board, Some(graph));
        self.display.show_list(&mut self.zx, list);
    }

    fn review_list(&self, review: &Review<Othello>, cursor: char) -> List {
        let mut items: Vec<Item> = (self.flow.listed_moves().into_iter().zip(WORST).zip(10..))
            .map(|((position, key), row)| {
                let judged = &review.judged()[position];
                Item::new(
                    row,
                    key,
                    &format!("{:2}{:2} at {}", typed(judged.played), judged.verdict.mark(), position + 1),
                )
            })
            .collect();
        let summary = match items.len() {
            _ if !review.is_complete() => {
                format!("Working {}%", 100 * review.judged().len() / review.length())
            }
            0 => "Well played!".into(),
            _ if self.person().is_none() => "The worst:".into(),
            _ => "Your worst:".into(),
        };
        items.extend([Item::new(15, PLAY_ON, "Play on"), Item::new(16, BACK, "Back")]);
        let mut heading = commentary(review, self.person());
        heading.resize(6, (Colour::Black, String::new()));
        heading.push((Colour::Blue, summary));
        List::new("Review", heading, items, cursor)
    }
}

/// What there is to say about the move that comes next on the board.
fn commentary(review: &Review<Othello>, person: Option<Side>) -> Vec<(Colour, String)> {
    if review.cursor() == review.length() {
        return vec![(Colour::Blue, "The end".into())];
    }
    let mut lines = vec![(Colour::Blue, format!("Move {}/{}", review.cursor() + 1, review.length()))];
    if let Some(next) = review.next_move() {
        let line = |who: &str, mv, score: i16| format!("{who:5}{:3}{score:>+4}", typed(mv));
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
