//! An engine that is driven by GTP.

use std::{
    io::{self, BufRead, Write},
    time::Instant,
};

use coverdisk_engines::{Budget, Control, Engine, MoveOf, Purpose, Report, Request};
use coverdisk_records::change_setting;
use coverdisk_rules::{Game, History, Position, Setup, Side};

use super::{
    analysis,
    board::Board,
    clock::{Clock, TimeSettings},
    framing::{Reply, answer_commands},
    words::{self, number, seconds},
};

/// Each command, and how its arguments are written.
const COMMANDS: &[(&str, &str)] = &[
    ("protocol_version", ""),
    ("name", ""),
    ("version", ""),
    ("known_command", "COMMAND"),
    ("list_commands", ""),
    ("quit", ""),
    ("boardsize", "SIZE [HEIGHT]"),
    ("clear_board", ""),
    ("komi", "POINTS"),
    ("play", "COLOR MOVE"),
    ("genmove", "COLOR"),
    ("reg_genmove", "COLOR"),
    ("undo", ""),
    ("showboard", ""),
    ("final_score", ""),
    ("time_settings", "MAIN_SECONDS PERIOD_SECONDS PERIOD_MOVES"),
    ("time_left", "COLOR SECONDS MOVES"),
    ("all_legal_moves", "[COLOR]"),
    ("hexgui-analyze_commands", ""),
    ("coverdisk-values", "[COLOR]"),
    ("coverdisk-field", "[COLOR]"),
    ("coverdisk-line", "[COLOR]"),
    ("coverdisk-evaluate", "[COLOR]"),
    ("coverdisk-game", ""),
    ("coverdisk-set", "NAME VALUE"),
];

/// How a [`Server`] plays until its controller says otherwise.
#[derive(Clone, Debug)]
pub struct Settings {
    /// What each game starts from.
    pub setup: Setup,
    /// What `genmove` asks the engine. A time given here is a limit even when the clock allows more.
    pub request: Request,
}

/// An engine behind GTP.
pub struct Server<E: Engine> {
    engine: E,
    settings: Settings,
    board: Board<E::Position>,
    time_settings: TimeSettings,
    clocks: [Option<Clock>; 2],
    /// HexGui doesn't notice a win, and shows and later undoes a stone even if it was refused.
    controller_is_hexgui: bool,
}

impl<E: Engine> Server<E> {
    const GAME: Game = E::Position::GAME;

    /// A server with an empty board, or the reason that the setup makes none.
    pub fn new(settings: Settings) -> Result<Self, String> {
        let board = Board::new(settings.setup.clone())?;
        let time_settings = TimeSettings::default();
        Ok(Server {
            engine: E::default(),
            settings,
            board,
            time_settings,
            clocks: [None; 2],
            controller_is_hexgui: false,
        })
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(&mut self, input: impl BufRead, output: impl Write) -> io::Result<()> {
        answer_commands(input, output, |command, arguments| self.execute(command, arguments))
    }

    fn execute(&mut self, command: &str, arguments: &[&str]) -> Reply {
        let side = |word| words::side(Self::GAME, word);
        let usage = |name: &str| COMMANDS.iter().find(|known| known.0 == name).map(|known| known.1);
        match (command, arguments) {
            ("protocol_version", []) => Ok("2".into()),
            ("name", []) => Ok("Coverdisk".into()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => Ok(usage(name).is_some().to_string()),
            ("list_commands", []) => Ok(COMMANDS.iter().map(|known| known.0).collect::<Vec<_>>().join("\n")),
            ("quit", _) => Ok(String::new()),
            ("boardsize", [size]) => self.resize(number(size)?, None),
            ("boardsize", [width, height]) => self.resize(number(width)?, Some(number(height)?)),
            ("clear_board", []) => self.restart(self.settings.setup.clone()),
            ("komi", [points]) => number::<f32>(points).map(|_| String::new()),
            ("play", [colour, mv]) if self.controller_is_hexgui => {
                self.board.play_on(side(colour)?, mv).map(|()| String::new())
            }
            ("play", [colour, mv]) => self.board.play(side(colour)?, mv).map(|()| String::new()),
            ("genmove", [colour]) => self.generate(side(colour)?),
            ("reg_genmove", [colour]) => self.choose(side(colour)?),
            ("undo", []) => self.board.undo().then(String::new).ok_or_else(|| "cannot undo".into()),
            ("showboard", []) => Ok(self.board.diagram()),
            ("final_score", []) => self.board.final_score(),
            ("time_settings", [main, period, moves]) => {
                let (main, period, period_moves) = (seconds(main)?, seconds(period)?, number(moves)?);
                self.time_settings = TimeSettings { main, period, period_moves };
                self.clocks = [Clock::new(self.time_settings); 2];
                Ok(String::new())
            }
            // HexGui leaves the number of moves out.
            ("time_left", [colour, left, moves @ ..]) if moves.len() <= 1 => {
                let moves = moves.first().map_or(Ok(0), |moves| number(moves))?;
                let clock = Clock::showing(self.time_settings, seconds(left)?, moves);
                self.clocks[side(colour)?.index()] = Some(clock);
                Ok(String::new())
            }
            ("all_legal_moves", [] | [_]) => {
                Ok(analysis::list(&self.seen_by(arguments)?.position().legal_moves()))
            }
            ("hexgui-analyze_commands", []) => {
                self.controller_is_hexgui = true;
                Ok(analysis::MENU.into())
            }
            ("coverdisk-values", [] | [_]) => {
                Ok(analysis::values(&self.analyse(Purpose::Analyse, arguments)?))
            }
            ("coverdisk-field", [] | [_]) => Ok(analysis::field(&self.analyse(Purpose::Field, arguments)?)),
            ("coverdisk-line", [] | [_]) => {
                Ok(analysis::list(&self.analyse(Purpose::Analyse, arguments)?.line))
            }
            ("coverdisk-evaluate", [] | [_]) => {
                Ok(analysis::evaluation(&self.analyse(Purpose::Analyse, arguments)?))
            }
            ("coverdisk-game", []) => Ok(self.board.game().line()),
            ("coverdisk-set", [name, value]) => {
                let mut setup = self.settings.setup.clone();
                change_setting(&mut setup, Self::GAME, name, value).map_err(|bad| bad.to_string())?;
                self.restart(setup)
            }
            _ => Err(match usage(command) {
                Some(usage) => format!("syntax error: expected {command} {usage}").trim_end().into(),
                None => "unknown command".into(),
            }),
        }
    }

    fn resize(&mut self, width: u32, height: Option<u32>) -> Reply {
        let fits = match Self::GAME {
            Game::Othello => width == 8 && height.is_none_or(|height| height == 8),
            Game::Hex => (3..=19).contains(&width) && height.is_none_or(|height| height == width),
            Game::Tafl => width == 9 && height.is_none_or(|height| height == 9),
            Game::Four => width == 7 && height.is_none_or(|height| height == 6),
        };
        if !fits {
            return Err("unacceptable size".into());
        }
        let mut setup = Setup { size: width as u8, board: None, ..self.settings.setup.clone() };
        // In two of the games the second side can start only from a board, which this puts back.
        let starter = Self::GAME.side_name(setup.starter);
        change_setting(&mut setup, Self::GAME, "starter", starter).map_err(|bad| bad.to_string())?;
        self.restart(setup)
    }

    fn restart(&mut self, setup: Setup) -> Reply {
        self.board = Board::new(setup.clone())?;
        self.settings.setup = setup;
        self.clocks = [Clock::new(self.time_settings); 2];
        Ok(String::new())
    }

    fn generate(&mut self, side: Side) -> Reply {
        let started = Instant::now();
        let word = self.choose(side)?;
        self.board.play_own(side, &word)?;
        if let Some(clock) = &mut self.clocks[side.index()] {
            clock.spend(started.elapsed());
        }
        Ok(word)
    }

    fn choose(&mut self, side: Side) -> Reply {
        let game = self.board.turn_of(side)?;
        if game.position().outcome().is_some() {
            return match Self::GAME {
                Game::Othello => Ok("pass".into()),
                Game::Hex => Ok("resign".into()),
                Game::Tafl | Game::Four => Err("the game is over".into()),
            };
        }
        let mut request = self.settings.request;
        if let Some(clock) = self.clocks[side.index()] {
            let allowance = clock.allowance(self.board.moves_to_go());
            request.budget = Budget::Time(match request.budget {
                Budget::Time(limit) => limit.min(allowance),
                Budget::Usual | Budget::Nodes => allowance,
            });
        }
        let report = self.engine.search(&game, &request, &Control::default());
        report.best().map(words::write_move).ok_or_else(|| "the engine found no move".into())
    }

    /// The game for the colour that `arguments` name, or else as it stands.
    fn seen_by(&self, arguments: &[&str]) -> Result<History<E::Position>, String> {
        match arguments.first() {
            Some(colour) => self.board.turn_of(words::side(Self::GAME, colour)?),
            None => Ok(self.board.game().clone()),
        }
    }

    fn analyse(&mut self, purpose: Purpose, arguments: &[&str]) -> Result<Report<MoveOf<E>>, String> {
        let game = self.seen_by(arguments)?;
        if game.position().outcome().is_some() {
            return Err("the game is over".into());
        }
        Ok(self.engine.search(&game, &Request { purpose, ..self.settings.request }, &Control::default()))
    }
}
