//! The game as a GTP controller sees it, where every move names its side.

use coverdisk_rules::{Game, History, MAX_MOVES, Outcome, Position, Setup, Side, hex::Cell};

use super::{framing::Reply, words};

/// A game, and how it stood before each command that changed it.
pub struct Board<P: Position> {
    game: History<P>,
    earlier: Vec<History<P>>,
}

impl<P: Position> Board<P> {
    pub fn new(setup: Setup) -> Result<Self, String> {
        Ok(Board { game: History::new(setup).map_err(|bad| bad.to_string())?, earlier: Vec::new() })
    }

    pub fn game(&self) -> &History<P> {
        &self.game
    }

    /// The game with `side` to move. A forced pass may have been left out, and Hex takes its colours in
    /// any order, since HexGui sets positions up that way.
    pub fn turn_of(&self, side: Side) -> Result<History<P>, String> {
        let mut game = self.game.clone();
        let position = self.game.position();
        if position.to_move() == side || position.outcome().is_some() {
            return Ok(game);
        }
        if let Some(pass) = position.forced_pass() {
            game.play(pass).map_err(|rule| rule.to_string())?;
            return Ok(game);
        }
        let setup = match position.as_setup() {
            _ if game.moves().is_empty() && matches!(P::GAME, Game::Othello | Game::Hex) => {
                game.setup().clone()
            }
            Some(setup) => setup,
            None => return Err(format!("it is the turn of {}", P::GAME.side_name(!side))),
        };
        History::new(Setup { starter: side, ..setup }).map_err(|bad| bad.to_string())
    }

    /// Takes the turn that the controller names for `side`, or changes nothing and says why not.
    pub fn play(&mut self, side: Side, word: &str) -> Result<(), String> {
        let over = self.game.position().outcome().is_some();
        match (P::GAME, word.to_ascii_lowercase().as_str()) {
            // Controllers end a game of Othello with two passes; and changing sides moves no stone.
            (Game::Othello, "pass") | (Game::Hex, "resign") if over => self.skip(),
            (Game::Hex, "swap-sides") => self.skip(),
            _ => {
                let mv = words::read_move(word).map_err(|cause| format!("invalid move: {cause}"))?;
                let made = self.turn_told(side).and_then(|game| self.make(game, mv));
                made.map_err(|rule| format!("illegal move: {rule}"))
            }
        }
    }

    /// Takes the turn that the engine chose. Resigning is no turn, since no `undo` is sent for it.
    pub fn play_own(&mut self, side: Side, word: &str) -> Result<(), String> {
        match word {
            "resign" => Ok(()),
            "pass" => self.play(side, word),
            _ => self.make(self.turn_of(side)?, words::read_move(word).map_err(|cause| cause.to_string())?),
        }
    }

    /// Like [`Board::play`], but a stone may be added to a game of Hex that is already won.
    pub fn play_on(&mut self, side: Side, word: &str) -> Result<(), String> {
        let position = self.game.position();
        match (position.outcome().and_then(|_| position.as_setup()), word.parse::<Cell>()) {
            (Some(mut setup), Ok(cell)) if cell.fits(setup.size) => {
                let index = usize::from(cell.row()) * usize::from(setup.size) + usize::from(cell.column());
                let cells = setup.board.get_or_insert_default();
                if cells.as_bytes()[index] != b'-' {
                    return Err("illegal move: the cell is already taken".into());
                }
                cells.replace_range(index..=index, ["X", "O"][side.index()]);
                self.advance(History::new(Setup { starter: !side, ..setup }).map_err(|bad| bad.to_string())?)
            }
            _ => self.play(side, word),
        }
    }

    /// The game in which the controller moves for `side`. HexGui tells of a swap by clearing the board and
    /// playing the other colour's stone, so a first stone out of turn can't be swapped.
    fn turn_told(&self, side: Side) -> Result<History<P>, String> {
        let game = self.turn_of(side)?;
        if game.setup().swap && side != self.game.position().to_move() && game.moves().is_empty() {
            return History::new(Setup { swap: false, ..game.setup().clone() })
                .map_err(|bad| bad.to_string());
        }
        Ok(game)
    }

    fn make(&mut self, mut game: History<P>, mv: P::Move) -> Result<(), String> {
        if words::is_swap(mv) && !game.setup().swap {
            // Whether there is a swap rule is for the controller to know.
            let setup = Setup { swap: true, ..game.setup().clone() };
            game = History::from_moves(setup, game.moves()).map_err(|bad| bad.to_string())?;
        }
        game.play(mv).map_err(|rule| rule.to_string())?;
        self.advance(game)
    }

    /// Takes a turn that changes nothing on the board, but that `undo` counts.
    fn skip(&mut self) -> Result<(), String> {
        self.advance(self.game.clone())
    }

    /// Takes back the last turn, if there was one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|game| self.game = game).is_some()
    }

    /// A cautious guess at how many more moves one side will make.
    pub fn moves_to_go(&self) -> u32 {
        let (usual_length, least) = match P::GAME {
            Game::Othello => (60, 4),
            Game::Hex => (usize::from(self.game.setup().size).pow(2) / 2, 10),
            Game::Tafl => (60, 20),
            Game::Four => (42, 4),
        };
        (usual_length.saturating_sub(self.earlier.len()) / 2).max(least) as u32
    }

    /// The answer to `showboard`.
    pub fn diagram(&self) -> String {
        // An empty line would end the answer.
        let diagram = self.game.position().to_string();
        diagram.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| ["\n", line]).collect()
    }

    /// The result, such as `B+12`.
    pub fn final_score(&self) -> Reply {
        let position = self.game.position();
        let Outcome::Win(winner) = position.outcome().ok_or("cannot score: the game is not over")? else {
            return Ok("0".into());
        };
        let letter = if winner == words::black(P::GAME) { 'B' } else { 'W' };
        Ok(format!("{letter}+{}", position.margin().map(|margin| margin.to_string()).unwrap_or_default()))
    }

    fn advance(&mut self, game: History<P>) -> Result<(), String> {
        if self.earlier.len() == MAX_MOVES {
            return Err(format!("a game may have at most {MAX_MOVES} moves"));
        }
        self.earlier.push(std::mem::replace(&mut self.game, game));
        Ok(())
    }
}
