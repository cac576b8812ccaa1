//! Stand-ins for people. They know only the rules, and share no code with the levels or with Even match.

use coverdisk_coach::even::Sighted;
use coverdisk_rules::{
    Move, Outcome, Position, Side,
    four::{Column, Four},
    hex::Hex,
    othello::{self, Othello},
    tafl::{Board, EDGE, Tafl},
};
use fastrand::Rng;

/// The plies after which a playout of Hneftafl is given to whoever has taken more.
const TAFL_PLAYOUT: usize = 6;
const TAFL_WIN: i32 = 10_000;
/// Othello's corners, and the squares diagonally next to them.
const CORNERS: u64 = 0x8100_0000_0000_0081;
const X_SQUARES: u64 = 0x0042_0000_0000_4200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    /// Plays any legal move.
    Random,
    /// Takes a win and stops one, and otherwise goes by a few random playouts.
    Casual,
    /// The same, with a great many. In Hneftafl, where they say little, it searches instead.
    Keen,
}

/// A game that can be played out at random.
pub trait Simulated: Sighted {
    /// The playouts for a casual player's move.
    const PLAYOUTS: usize;

    /// A keen player's choice among `moves`.
    fn keen_choice(&self, moves: Vec<Self::Move>, random: &mut Rng) -> Self::Move;

    /// Plays to the end, and gives the first side's score.
    fn play_out(self, random: &mut Rng) -> f32;

    /// Whether the side to move can win with this move.
    fn has_win(&self) -> bool {
        self.legal_moves()
            .into_iter()
            .any(|mv| after(self, mv).outcome() == Some(Outcome::Win(self.to_move())))
    }

    /// The best of `moves`, by successive halving: the worse half are dropped after each share of the playouts.
    fn best(&self, moves: Vec<Self::Move>, playouts: usize, random: &mut Rng) -> Self::Move {
        let mut scored: Vec<_> = moves.into_iter().map(|mv| (mv, 0.0)).collect();
        scored.truncate(playouts / 2);
        let share = playouts / (scored.len().ilog2() as usize + 1);
        while scored.len() > 1 {
            let each = (share / scored.len()).max(1);
            for (mv, total) in &mut scored {
                let next = after(self, *mv);
                *total +=
                    (0..each).map(|_| for_side(self.to_move(), next.clone().play_out(random))).sum::<f32>();
            }
            scored.sort_by(|a, b| b.1.total_cmp(&a.1));
            scored.truncate(scored.len().div_ceil(2));
        }
        scored[0].0
    }
}

impl Person {
    pub const ALL: [Person; 3] = [Person::Random, Person::Casual, Person::Keen];

    pub fn choose<P: Simulated>(self, position: &P, random: &mut Rng) -> P::Move {
        let mut moves = position.legal_moves();
        random.shuffle(&mut moves);
        if self == Person::Random {
            return moves[0];
        }
        let wins = |&&mv: &&P::Move| after(position, mv).outcome() == Some(Outcome::Win(position.to_move()));
        if let Some(&mv) = moves.iter().find(wins) {
            return mv;
        }
        let safe: Vec<_> = moves.iter().copied().filter(|&mv| !after(position, mv).has_win()).collect();
        let moves = if safe.is_empty() { moves } else { safe };
        if self == Person::Keen {
            position.keen_choice(moves, random)
        } else {
            position.best(moves, P::PLAYOUTS, random)
        }
    }
}

fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = position.clone();
    next.play(mv).expect("a listed move is legal");
    next
}

fn first_side_s_score(outcome: Option<Outcome>) -> f32 {
    match outcome {
        Some(Outcome::Win(winner)) => f32::from(winner == Side::First),
        Some(Outcome::Draw) | None => 0.5,
    }
}

fn for_side(side: Side, first_side_s: f32) -> f32 {
    if side == Side::First { first_side_s } else { 1.0 - first_side_s }
}

impl Simulated for Four {
    const PLAYOUTS: usize = 8;

    fn keen_choice(&self, moves: Vec<Self::Move>, random: &mut Rng) -> Self::Move {
        self.best(moves, 1500, random)
    }

    fn play_out(mut self, random: &mut Rng) -> f32 {
        while self.outcome().is_none() {
            // A full column refuses the brick, and another is tried.
            let _ = self.play(Column::ALL[random.usize(..Column::ALL.len())]);
        }
        first_side_s_score(self.outcome())
    }
}

impl Simulated for Othello {
    const PLAYOUTS: usize = 20;

    fn keen_choice(&self, moves: Vec<Self::Move>, random: &mut Rng) -> Self::Move {
        self.best(moves, 800, random)
    }

    fn play_out(mut self, random: &mut Rng) -> f32 {
        while self.outcome().is_none() {
            // Both sides take a corner if they can, and keep off the squares that lead to one.
            let all = self.playable().bits();
            let liked = [all & CORNERS, all & !X_SQUARES].into_iter().find(|&squares| squares != 0);
            let mut playable = othello::Squares::from_bits(liked.unwrap_or(all));
            let square = playable.nth(random.usize(..playable.bits().count_ones().max(1) as usize));
            self.play(square.map_or(othello::Move::Pass, othello::Move::Place)).expect("it is playable");
        }
        first_side_s_score(self.outcome())
    }
}

impl Simulated for Tafl {
    const PLAYOUTS: usize = 4;

    fn keen_choice(&self, moves: Vec<Self::Move>, _: &mut Rng) -> Self::Move {
        let mut best = (moves[0], -TAFL_WIN - 1);
        for mv in moves {
            let score = -tafl_search(&self.board().after(mv), 2, -TAFL_WIN, -best.1);
            best = if score > best.1 { (mv, score) } else { best };
        }
        best.0
    }

    fn play_out(self, random: &mut Rng) -> f32 {
        if self.outcome().is_some() {
            return first_side_s_score(self.outcome());
        }
        let (mut board, mut moves) = (*self.board(), Vec::with_capacity(128));
        for _ in 0..TAFL_PLAYOUT {
            if board.to_move() == Side::First && board.chief().is_some_and(|at| board.reach(at).meets(EDGE)) {
                return 1.0;
            }
            moves.clear();
            moves.extend(board.moves());
            // Of a few moves drawn at random, it makes one that takes something.
            let drawn = (0..8).map(|_| moves[random.usize(..moves.len())]);
            board = board.after(drawn.max_by_key(|&mv| board.captures(mv).len()).expect("some were drawn"));
            if let Some(ending) = board.ending() {
                return first_side_s_score(Some(ending.outcome()));
            }
        }
        let [swedes, muskovits] = Side::BOTH.map(|side| board.soldiers(side).len() as f32);
        0.5 + (2.0 * swedes - muskovits) / 16.0
    }

    fn has_win(&self) -> bool {
        let board = self.board();
        match (self.outcome(), board.chief()) {
            (None, Some(chief)) if board.to_move() == Side::First => board.reach(chief).meets(EDGE),
            (None, Some(_)) => board
                .moves()
                .any(|mv| board.fatal_squares().contains(mv.to) && board.after(mv).chief().is_none()),
            _ => false,
        }
    }
}

/// Alpha-beta for the side to move, which counts soldiers and the chief's room.
fn tafl_search(board: &Board, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    let Some(chief) = board.chief().filter(|_| board.ending().is_none()) else { return -TAFL_WIN };
    let (room, is_swedish) = (board.reach(chief), board.to_move() == Side::First);
    let roads = (room & EDGE).count();
    if roads > usize::from(!is_swedish) {
        return if is_swedish { TAFL_WIN - 1 } else { 2 - TAFL_WIN };
    }
    if depth == 0 {
        let [swedes, muskovits] = Side::BOTH.map(|side| board.soldiers(side).len() as i32);
        return (20 * swedes - 12 * muskovits + room.len() as i32) * if is_swedish { 1 } else { -1 };
    }
    for mv in board.moves() {
        alpha = alpha.max(-tafl_search(&board.after(mv), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

impl Simulated for Hex {
    const PLAYOUTS: usize = 10;

    fn keen_choice(&self, moves: Vec<Self::Move>, random: &mut Rng) -> Self::Move {
        self.best(moves, 400, random)
    }

    fn play_out(mut self, random: &mut Rng) -> f32 {
        let mut moves = self.legal_moves();
        random.shuffle(&mut moves);
        // Once the game is won the rest are refused.
        moves.into_iter().for_each(|mv| _ = self.play(mv));
        first_side_s_score(self.outcome())
    }

    /// Stopping a win is left to the playouts, as one that can be seen in Hex can seldom be stopped.
    fn has_win(&self) -> bool {
        false
    }

    /// The order of Hex's moves doesn't matter, so each playout counts for every cell that the mover got.
    fn best(&self, mut moves: Vec<Self::Move>, playouts: usize, random: &mut Rng) -> Self::Move {
        let mut tallies = std::collections::HashMap::<u16, [f32; 2]>::new();
        for _ in 0..playouts {
            random.shuffle(&mut moves);
            let mut end = self.clone();
            moves.iter().for_each(|&mv| _ = end.play(mv));
            let score = for_side(self.to_move(), first_side_s_score(end.outcome()));
            for mv in moves.iter().step_by(2) {
                let [points, games] = tallies.entry(mv.code()).or_default();
                (*points, *games) = (*points + score, *games + 1.0);
            }
        }
        let mean = |mv: &Self::Move| {
            tallies.get(&mv.code()).map_or(0.5, |[points, games]| (points + 0.5) / (games + 1.0))
        };
        moves.into_iter().max_by(|a, b| mean(a).total_cmp(&mean(b))).expect("the game is not over")
    }
}
