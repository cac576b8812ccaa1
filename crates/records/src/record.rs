//! One game, checked against the rules, and what was written about it.

use std::cmp::Ordering;

use coverdisk_rules::{
    BadLine, Game, History, MAX_MOVES, Outcome, Position, Setup, Side, for_rules, othello::Othello,
};

use crate::{
    ReadError,
    settings::{self, Author},
    variations::{MoveTree, ROOT, Variation, without_passes},
};

/// A legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    line: String,
    moves: usize,
    played_out: Option<Outcome>,
    /// Whether it was declared a draw, where the moves don't show it.
    drawn: bool,
    /// In thousandths of a disc.
    komi: i32,
    variations: Vec<Variation>,
    source: Source,
    /// What the file says besides the moves.
    pub notes: Notes,
}

/// How a record was read. That is no part of the game, so all sources are equal.
#[derive(Clone, Debug, Default, Eq)]
struct Source {
    line: Option<usize>,
    caveats: Vec<String>,
}

impl PartialEq for Source {
    fn eq(&self, _: &Source) -> bool {
        true
    }
}

/// What a file says about a game. Text that it doesn't give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The players' names, in the order of [`Side::index`].
    pub players: [String; 2],
    /// The comments, one after another.
    pub comment: String,
    /// The side that resigned or ran out of time, where the moves don't show it.
    pub conceded: Option<Side>,
}

impl Notes {
    pub(crate) fn add_comment(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.trim().is_empty() {
            self.comment.push('\n');
        }
        self.comment += comment.trim();
    }
}

impl Record {
    /// The record of a game, with no notes.
    pub fn new<P: Position>(history: &History<P>) -> Record {
        let mut line = history.line();
        let (setup, mut source) = (history.setup(), Source::default());
        if matches!(P::GAME, Game::Four | Game::Tafl)
            && setup.board.is_none()
            && setup.starter == Side::Second
        {
            line = line.replacen(&format!(" starter={}", P::GAME.side_name(Side::Second)), "", 1);
            source
                .caveats
                .push("the first side starts, as it did when this was recorded without a board".into());
        }
        Record {
            game: P::GAME,
            line,
            moves: history.moves().len(),
            played_out: history.position().outcome(),
            drawn: false,
            komi: 0,
            variations: Vec::new(),
            source,
            notes: Notes::default(),
        }
    }

    /// The record of a game line, such as `game=hex size=9 e5 swap`.
    pub fn from_line(line: &str) -> Result<Record, ReadError> {
        let game =
            settings::game_named_in(line).unwrap_or_else(|| Err("the line doesn't name its game".into()));
        for_rules!(game.map_err(ReadError::whole_file)?, P => {
            settings::parse::<P>(line, Setup::default(), Author::Coverdisk).map(|history| Record::new(&history))
        })
        .map_err(ReadError::whole_file)
    }

    /// Which game it is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The game line, as [`History::line`] writes it.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// How many moves were made, passes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The result, unless the game is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        self.played_out
            .or(self.notes.conceded.map(|side| Outcome::Win(!side)))
            .or(self.drawn.then_some(Outcome::Draw))
    }

    /// The discs that black gives white in Othello, which [`Record::outcome`] allows for. It is usually 0.
    pub fn komi(&self) -> f64 {
        f64::from(self.komi) / 1000.0
    }

    /// The game itself. Panics unless `P` is the position of [`Record::game`].
    pub fn history<P: Position>(&self) -> History<P> {
        History::parse(&self.line, Setup::default()).expect("a record holds a legal game of its own kind")
    }

    /// Each side variation, as a game from the same setup. Panics as [`Record::history`] does.
    pub fn variations<P: Position>(&self) -> impl Iterator<Item = History<P>> {
        let game = self.history::<P>();
        let mut moves = without_passes(&game);
        self.variations.iter().map(move |variation| {
            moves.truncate(variation.shared);
            moves.extend(variation.moves::<P::Move>());
            History::from_moves(game.setup().clone(), &moves).expect("a record's variations are legal")
        })
    }

    /// Adds a side variation, given as its moves from the start, up to any that is illegal. Panics as
    /// [`Record::history`] does.
    pub fn add_variation<P: Position>(&mut self, variation: &History<P>) {
        let mut tree = MoveTree::new(&[]);
        for line in self.variations::<P>().chain([variation.clone()]) {
            without_passes(&line).into_iter().fold(ROOT, |node, mv| tree.add(node, mv, None));
        }
        self.variations = tree.check(&self.history::<P>());
    }

    /// The line of the file that the game starts on, if it was read from text.
    pub fn source_line(&self) -> Option<usize> {
        self.source.line
    }

    /// Each way in which this is not quite what the file said, for the person who opened it.
    pub fn caveats(&self) -> &[String] {
        &self.source.caveats
    }

    pub(crate) fn with(self, notes: Notes) -> Record {
        let conceded = notes.conceded.filter(|_| self.played_out.is_none());
        Record { notes: Notes { conceded, ..notes }, ..self }
    }

    /// Takes a result that the moves don't show, such as an agreed draw, unless the game has one already.
    pub fn with_result(mut self, result: Option<Outcome>) -> Record {
        if result.zip(self.outcome()).is_some_and(|(said, found)| said != found) {
            return self
                .with_caveat(Some("the file gives another result than its moves do, and the moves decide"));
        }
        match result.filter(|_| self.outcome().is_none()) {
            Some(Outcome::Win(side)) => self.notes.conceded = Some(!side),
            Some(Outcome::Draw) => self.drawn = self.game != Game::Hex,
            None => {}
        }
        self
    }

    /// Takes the komi that the file gives for a game of Othello, which may be none.
    pub(crate) fn with_komi(mut self, komi: &str) -> Result<Record, String> {
        if komi.is_empty() || self.game != Game::Othello {
            return Ok(self);
        }
        let discs = komi.parse().ok().filter(|discs: &f64| discs.abs() <= 64.0);
        self.komi = (discs.ok_or("the komi must be a number from -64 to 64")? * 1000.0).round() as i32;
        let lead = self.history::<Othello>().position().final_lead(Side::First);
        self.played_out = self.played_out.map(|_| outcome_of_lead(1000 * lead - self.komi));
        Ok(self)
    }

    pub(crate) fn with_variations<P: Position>(
        mut self,
        game: &History<P>,
        mut tree: MoveTree<P::Move>,
    ) -> Record {
        self.variations = tree.check(game);
        let caveat = "a variation ends early, where it sets up a position or breaks a rule";
        self.with_caveat(tree.is_cut.then_some(caveat))
    }

    pub(crate) fn with_caveat(mut self, caveat: Option<impl Into<String>>) -> Record {
        self.source.caveats.extend(caveat.map(Into::into));
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Record {
        self.source.line = Some(line);
        self
    }

    pub(crate) fn is_played_out(&self) -> bool {
        self.played_out.is_some()
    }

    pub(crate) fn is_declared_draw(&self) -> bool {
        !self.is_played_out() && self.outcome() == Some(Outcome::Draw)
    }

    pub(crate) fn variation_list(&self) -> &[Variation] {
        &self.variations
    }

    /// The game and its variations, for writing.
    pub(crate) fn tree<P: Position>(&self, game: &History<P>) -> MoveTree<P::Move> {
        MoveTree::of(&without_passes(game), &self.variations)
    }
}

/// The result when the first side ends this far ahead.
pub(crate) fn outcome_of_lead(lead: i32) -> Outcome {
    match lead.cmp(&0) {
        Ordering::Greater => Outcome::Win(Side::First),
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Win(Side::Second),
    }
}

/// Plays the move that a file numbers `number` and gives to `side`, after any forced pass left out.
pub(crate) fn play_as<P: Position>(
    history: &mut History<P>,
    side: Side,
    mv: P::Move,
    number: usize,
) -> Result<(), BadLine> {
    let illegal = |rule: String| BadLine::Illegal { number, text: mv.to_string(), rule };
    if history.moves().len() >= MAX_MOVES {
        return Err(BadLine::TooLong);
    }
    let position = history.position();
    if position.to_move() != side && position.outcome().is_none() {
        let out_of_turn = || illegal(format!("it is the turn of {}", P::GAME.side_name(!side)));
        let pass = position.forced_pass().ok_or_else(out_of_turn)?;
        history.play(pass).map_err(|rule| illegal(rule.to_string()))?;
    }
    history.play(mv).map_err(|rule| illegal(rule.to_string()))
}
