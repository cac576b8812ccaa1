//! Going over a game: the graph, the person's worst moves, and what would have been better.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_rules::{
    Verdict,
    othello::{Move, Othello},
};
use coverdisk_spectrum::{Action, Colour, Stroke};
use coverdisk_table::Review;

use crate::{
    PERSON, Screen, TurnUp,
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
    pub(crate) fn act_in_review(&mut self, action: Action, cursor: char) {
        let Some(review) = self.table.review() else { return };
        let (at, length) = (review.cursor(), review.length());
        match (list(review, cursor).reply(action), action) {
            (Reply::Moved(cursor), _) => self.screen = Screen::Review { cursor },
            (Reply::Closed | Reply::Chosen(BACK), _) => {
                self.table.end_review();
                self.take_up("");
            }
            (Reply::Chosen(PLAY_ON), _) => {
                self.table.play_on();
                self.take_up("Playing on from here.");
            }
            (Reply::Chosen(key), _) => {
                let chosen = worst(review).into_iter().zip(WORST).find(|&(_, its_key)| its_key == key);
                self.table.seek(chosen.map_or(at, |(position, _)| position));
                self.screen = Screen::Review { cursor: key };
            }
            (_, Action::Key(Stroke::Left)) => self.table.seek(at.saturating_sub(1)),
            (_, Action::Key(Stroke::Right)) => self.table.seek(at + 1),
            (_, Action::Key(Stroke::Home)) => self.table.seek(0),
            (_, Action::Key(Stroke::End)) => self.table.seek(length),
            (_, Action::Click { row, column }) if graph::AREA.contains(row, column) => {
                self.table.seek(graph::position_at(column, length));
            }
            _ => {}
        }
    }

    pub(crate) fn show_review(&mut self, cursor: char) {
        let Some(review) = self.table.review() else { return };
        let mut board = Board::after(self.table.shown());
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
        let graph = Graph { chances: review.chances(PERSON), blamed: worst(review), cursor: review.cursor() };
        self.display.show_board(&mut self.zx, board, Some(graph));
        self.display.show_list(&mut self.zx, list(review, cursor));
    }
}

/// The positions in which the person made their worst moves.
fn worst(review: &Review<Othello>) -> Vec<usize> {
    let is_persons = |&position: &usize| review.judged()[position].side == PERSON;
    review.worst(review.length()).into_iter().filter(is_persons).take(WORST.len()).collect()
}

fn list(review: &Review<Othello>, cursor: char) -> List {
    let mut items: Vec<Item> = (worst(review).into_iter().zip(WORST).zip(10..))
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
        _ if !review.is_complete() => format!("Working {}%", 100 * review.judged().len() / review.length()),
        0 => "Well played!".into(),
        _ => "Your worst:".into(),
    };
    items.extend([Item::new(15, PLAY_ON, "Play on"), Item::new(16, BACK, "Back")]);
    let mut heading = commentary(review);
    heading.resize(6, (Colour::Black, String::new()));
    heading.push((Colour::Blue, summary));
    List::new("Review", heading, items, cursor)
}

/// What there is to say about the move that comes next on the board.
fn commentary(review: &Review<Othello>) -> Vec<(Colour, String)> {
    if review.cursor() == review.length() {
        return vec![(Colour::Blue, "The end".into())];
    }
    let mut lines = vec![(Colour::Blue, format!("Move {}/{}", review.cursor() + 1, review.length()))];
    if let Some(next) = review.next_move() {
        let line = |who: &str, mv, score: i16| format!("{who:5}{:3}{score:>+4}", typed(mv));
        let who = if next.side == PERSON { "You" } else { "Me" };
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
