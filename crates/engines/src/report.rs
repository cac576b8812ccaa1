//! What an engine answers.

/// What a search has found, so far or in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<M> {
    /// The best line, which starts with the move to play.
    pub line: Vec<M>,
    /// The value of that line to the side to move.
    pub value: Value,
    /// Plies searched.
    pub depth: u8,
    /// Positions visited, or games played out.
    pub nodes: u64,
    /// How much of the search is done, from 0 to 100.
    pub percent: u8,
    /// For every purpose but playing, an entry for each move. An analysis lists the best first, and leaves out
    /// any that it has not yet valued.
    pub moves: Vec<MoveValue<M>>,
    /// Lines in the order that they were searched, when a trace was asked for.
    pub trace: Vec<TraceStep<M>>,
}

impl<M: Copy> Report<M> {
    /// The move to play.
    pub fn best(&self) -> Option<M> {
        self.line.first().copied()
    }
}

impl<M> Default for Report<M> {
    fn default() -> Self {
        let (line, moves, trace) = (Vec::new(), Vec::new(), Vec::new());
        Report { line, value: Value::EVEN, depth: 0, nodes: 0, percent: 0, moves, trace }
    }
}

/// What a position or a move is worth to the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// In the game's own unit: discs in Othello, thousandths above an even chance in Hex, hundredths of a
    /// soldier in Hneftafl; in FourInaRow the original's points, or the solver's value when proved.
    pub score: i16,
    /// The expected result on a scale common to all games: 0 is lost, 500 even and 1000 won.
    pub chance: u16,
    /// What is known for certain.
    pub proof: Option<Proof>,
}

impl Value {
    /// Neither side is known to be better off.
    pub const EVEN: Value = Value { score: 0, chance: 500, proof: None };

    /// A guess, in a game where being `scale` ahead makes winning e times as likely as losing.
    pub fn estimate(score: i32, scale: f32) -> Value {
        let chance = 1000.0 / (1.0 + (-score as f32 / scale).exp());
        Value { score: narrow(score), chance: (chance.round() as u16).clamp(1, 999), proof: None }
    }

    /// A certainty.
    pub fn proved(score: i32, proof: Proof) -> Value {
        let chance = match proof {
            Proof::Win { .. } => 1000,
            Proof::Draw => 500,
            Proof::Loss { .. } => 0,
        };
        Value { score: narrow(score), chance, proof: Some(proof) }
    }
}

fn narrow(score: i32) -> i16 {
    score.clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16
}

/// The result of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The side to move wins.
    Win {
        /// Moves by both sides until the game ends, when that is known.
        plies: Option<u8>,
    },
    /// Neither side wins.
    Draw,
    /// The side to move loses.
    Loss {
        /// Moves by both sides until the game ends, when that is known.
        plies: Option<u8>,
    },
}

/// One legal move and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue<M> {
    /// The move.
    pub mv: M,
    /// Its value to the side that makes it.
    pub value: Value,
    /// The other side's best answer, when that is known.
    pub reply: Option<M>,
}

/// One line that a search looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceStep<M> {
    /// The moves from the position searched.
    pub line: Vec<M>,
    /// Their value to the side that the search is for.
    pub score: i16,
}
