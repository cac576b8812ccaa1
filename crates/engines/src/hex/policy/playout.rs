//! Playing a game out to a full board, by a policy learnt from self-play.
//!
//! Each move either answers the last one on a neighbouring cell, which is how bridges and edge templates are
//! saved, or goes to a random cell whose surroundings look worth a stone.

use coverdisk_rules::Side;
use fastrand::Rng;

use super::exp;
use crate::hex::board::{BRIDGES, Board, Grid, RING, SPOTS, Spot, Step, mirrored};

/// Each side's view of a cell's neighbours, and of the cells a bridge away.
const VIEWS: [[[Step; 6]; 2]; 2] = [[RING, BRIDGES], [mirrored(RING), mirrored(BRIDGES)]];
const POWERS_OF_THREE: [usize; 6] = [1, 3, 9, 27, 81, 243];
/// Room for a code of six cells, each empty (0), the mover's (1) or the other side's (2).
const CODES: usize = 1024;
/// Places on the board, by their distances from the edges.
const ZONES: usize = 81;
/// Random cells that a move may turn down.
const REFUSALS: usize = 3;

/// The tables of the policy, in the order that they are stored. Each entry has a weight for each of six turns.
#[derive(Clone, Copy)]
enum Table {
    /// By the neighbours of the move answered.
    AroundLast,
    /// By the neighbours of the answer.
    AroundAnswer,
    /// By the cells a bridge from the answer.
    BeyondAnswer,
    /// By the zone of the move answered.
    Zone,
    /// For a random cell: the first three weights go by its neighbours, the cells beyond and its zone.
    Elsewhere,
}

const fn entry(table: Table, code: usize) -> usize {
    (table as usize * CODES + code % CODES) * 6
}

/// The odds that playouts choose their moves by.
#[derive(Clone)]
pub struct PlayoutPolicy {
    logs: Vec<f32>,
    odds: Box<[f32; PlayoutPolicy::SIZE]>,
}

impl PlayoutPolicy {
    /// How many weights there are.
    pub const SIZE: usize = 5 * CODES * 6;

    /// A policy with these logarithms of their odds.
    pub fn new(logs: Vec<f32>) -> PlayoutPolicy {
        let mut odds: Box<[f32]> = logs.iter().map(|&log| exp(log)).collect();
        for code in 0..CODES {
            for turn in (0..6).filter(|&turn| !(code / POWERS_OF_THREE[turn]).is_multiple_of(3)) {
                odds[entry(Table::AroundLast, code) + turn] = 0.0;
            }
        }
        PlayoutPolicy { logs, odds: odds.try_into().expect("there is a logarithm for every weight") }
    }

    /// The logarithms of the odds.
    pub fn logs(&self) -> &[f32] {
        &self.logs
    }

    /// The weight that means the same as `index` on a board turned half way round.
    pub fn twin(index: usize) -> usize {
        let (table, code, turn) = (index / 6 / CODES, index / 6 % CODES, index % 6);
        let elsewhere = table == Table::Elsewhere as usize;
        let zoned = table == Table::Zone as usize || elsewhere && turn == 2;
        let code = match code {
            ..ZONES if zoned => ZONES - 1 - code,
            ..729 if !zoned => code % 27 * 27 + code / 27,
            _ => code,
        };
        (table * CODES + code) * 6 + if elsewhere { turn } else { (turn + 3) % 6 }
    }
}

/// Is told how each move of a playout was chosen.
pub trait ChoiceRecorder {
    /// The product of `weights` gave an option of `side` this `chance`, and it was `taken` or not.
    fn record(&mut self, side: Side, weights: &[usize], chance: f32, taken: bool);
}

impl ChoiceRecorder for () {
    #[inline(always)]
    fn record(&mut self, _: Side, _: &[usize], _: f32, _: bool) {}
}

/// A board that keeps the patterns round each cell up to date.
#[derive(Clone)]
pub struct Playout {
    pub board: Board,
    /// Four codes of 16 bits: the neighbours and the cells beyond as blue sees them, then as red does.
    codes: Grid<u64>,
    zones: Grid<[u8; 2]>,
    empties: [Spot; SPOTS],
    empty_count: usize,
    /// Where each empty cell stands in `empties`.
    places: Grid<u16>,
}

/// For each colour of stone, what it adds to the codes of the twelve cells round it.
const MARKS: [[(Step, u64); 12]; 2] = {
    let mut marks = [[(0, 0); 12]; 2];
    let mut count = 0;
    while count < 2 * 12 * 12 {
        let (stone, cell, viewer, seen) = (count / 144, count / 12 % 12, count / 6 % 2, count % 6);
        let (distance, step) = (cell / 6, VIEWS[0][cell / 6][cell % 6]);
        if VIEWS[viewer][distance][seen] == step {
            let digit = if stone == viewer { 1 } else { 2 } * POWERS_OF_THREE[seen] as u64;
            marks[stone][cell] = (-step, marks[stone][cell].1 + (digit << (32 * viewer + 16 * distance)));
        }
        count += 1;
    }
    marks
};

impl Playout {
    pub fn new(board: &Board) -> Playout {
        let (mut codes, mut zones, mut places) = (Grid::filled(0), Grid::filled([0; 2]), Grid::filled(0));
        let band = |line: i16| match board.size - 1 - line {
            beyond if line < beyond => line.min(4),
            beyond if line > beyond => 8 - beyond.min(4),
            _ => 4,
        };
        for spot in board.cells() {
            let mark = |cell: usize| {
                let stone = board.stones[spot.offset(-MARKS[0][cell].0)];
                stone.map_or(0, |side| MARKS[side.index()][cell].1)
            };
            codes[spot] = (0..12).map(mark).sum();
            zones[spot] =
                Side::BOTH.map(|side| spot.seen_by(side)).map(|(x, y)| (9 * band(y) + band(x)) as u8);
        }
        let (mut empties, mut empty_count) = ([Spot::default(); SPOTS], 0);
        for spot in board.empties() {
            (empties[empty_count], places[spot]) = (spot, empty_count as u16);
            empty_count += 1;
        }
        Playout { board: board.clone(), codes, zones, empties, empty_count, places }
    }

    /// Adds a stone without passing the turn.
    #[inline(always)]
    pub fn put(&mut self, spot: Spot, side: Side) {
        self.board.stones[spot] = Some(side);
        for &(step, mark) in &MARKS[side.index()] {
            self.codes[spot.offset(step)] += mark;
        }
        self.empty_count -= 1;
        let (moved, place) = (self.empties[self.empty_count % SPOTS], self.places[spot]);
        (self.empties[usize::from(place) % SPOTS], self.places[moved]) = (moved, place);
    }

    /// Places the mover's stone and passes the turn.
    pub fn play(&mut self, spot: Spot) {
        self.put(spot, self.board.mover);
        self.board.mover = !self.board.mover;
    }

    /// Fills the board, starting with an answer to `last`, and names the winner.
    pub fn finish(
        &mut self,
        mut last: Option<Spot>,
        policy: &PlayoutPolicy,
        rng: &mut Rng,
        recorder: &mut impl ChoiceRecorder,
    ) -> Side {
        if self.board.mover == Side::Second {
            last = self.turn::<1>(last, policy, rng, recorder);
        }
        while self.empty_count > 0 {
            last = self.turn::<0>(last, policy, rng, recorder);
            last = self.turn::<1>(last, policy, rng, recorder);
        }
        self.board.winner_when_full()
    }

    #[inline(always)]
    fn turn<const SIDE: usize>(
        &mut self,
        last: Option<Spot>,
        policy: &PlayoutPolicy,
        rng: &mut Rng,
        recorder: &mut impl ChoiceRecorder,
    ) -> Option<Spot> {
        if self.empty_count == 0 {
            return None;
        }
        let spot = if let Some(last) = last
            && let Some(answer) = self.answer::<SIDE>(last, policy, rng, recorder)
        {
            answer
        } else {
            self.elsewhere::<SIDE>(policy, rng, recorder)
        };
        self.put(spot, Side::BOTH[SIDE]);
        Some(spot)
    }

    /// The codes of the neighbours of `spot` and of the cells beyond.
    #[inline(always)]
    fn codes<const SIDE: usize>(&self, spot: Spot) -> [usize; 2] {
        [0, 16].map(|shift| (self.codes[spot] >> (32 * SIDE + shift)) as usize)
    }

    /// A neighbour of `last`, each by its odds against playing elsewhere.
    #[inline(always)]
    fn answer<const SIDE: usize>(
        &self,
        last: Spot,
        policy: &PlayoutPolicy,
        rng: &mut Rng,
        recorder: &mut impl ChoiceRecorder,
    ) -> Option<Spot> {
        let around_last = entry(Table::AroundLast, self.codes::<SIDE>(last)[0]);
        let zone = entry(Table::Zone, self.zones[last][SIDE].into());
        let weights = |turn: usize| {
            let [around, beyond] = self.codes::<SIDE>(last.offset(VIEWS[SIDE][0][turn]));
            let (around, beyond) = (entry(Table::AroundAnswer, around), entry(Table::BeyondAnswer, beyond));
            [around_last + turn, zone + turn, around + turn, beyond + turn]
        };
        let (mut odds, mut running, mut total) = ([0.0; 6], [0.0; 6], 0.0);
        for turn in 0..6 {
            let [a, b, c, d] = weights(turn);
            odds[turn] = (policy.odds[a] * policy.odds[b]) * (policy.odds[c] * policy.odds[d]);
            total += odds[turn];
            running[turn] = total;
        }
        let draw = fraction(rng.u32(..)) * (total + 1.0);
        let chosen = running.iter().map(|&sum| usize::from(sum <= draw)).sum::<usize>();
        for turn in (0..6).filter(|&turn| odds[turn] > 0.0) {
            recorder.record(Side::BOTH[SIDE], &weights(turn), odds[turn] / (total + 1.0), turn == chosen);
        }
        VIEWS[SIDE][0].get(chosen).map(|&step| last.offset(step))
    }

    /// A random empty cell, which may be turned down for another.
    #[inline(always)]
    fn elsewhere<const SIDE: usize>(
        &self,
        policy: &PlayoutPolicy,
        rng: &mut Rng,
        recorder: &mut impl ChoiceRecorder,
    ) -> Spot {
        let mut refusals = 0;
        loop {
            let random = rng.u64(..);
            let spot = self.empties[(((random >> 32) * self.empty_count as u64) >> 32) as usize % SPOTS];
            if refusals == REFUSALS {
                return spot;
            }
            let [around, beyond] = self.codes::<SIDE>(spot);
            let zone = usize::from(self.zones[spot][SIDE]);
            let weights = [
                entry(Table::Elsewhere, around),
                entry(Table::Elsewhere, beyond) + 1,
                entry(Table::Elsewhere, zone) + 2,
            ];
            let odds = policy.odds[weights[0]] * policy.odds[weights[1]] * policy.odds[weights[2]];
            let taken = fraction(random as u32) * (odds + 1.0) < odds;
            recorder.record(Side::BOTH[SIDE], &weights, odds / (odds + 1.0), taken);
            if taken {
                return spot;
            }
            refusals += 1;
        }
    }
}

/// Random bits as a number from 0 up to 1.
#[inline(always)]
fn fraction(random: u32) -> f32 {
    (random >> 8) as f32 / (1 << 24) as f32
}
