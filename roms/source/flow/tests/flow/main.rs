//! The flow on this computer, with a host that only keeps notes and an engine that is easy to foresee.

mod analysing;
mod clocks;
mod commands;
mod editing;
mod host;
mod library;
mod playing;
mod practice;
mod rating;
mod reviewing;
mod saving;
mod studying;

use coverdisk_flow::{Choices, Command, Config, FlowEvent, GameFlow, Keeping, Manner, Pause, Player, Switch};
use coverdisk_rules::{Position, Side, four::Four, hex::Hex, othello::Othello};

use self::host::{Notes, TestHost};

const MANNERS: [Manner; 3] = [Manner::Spectrum, Manner::Archimedes, Manner::Amiga];

/// A flow, and what its host has noted.
struct Game<P: Position> {
    flow: GameFlow<P>,
    host: Notes,
    config: Config,
}

impl<P: Position> Game<P> {
    /// A person has the first side, and the computer answers without a pause.
    fn new() -> Self {
        Game::with(|_| {})
    }

    fn between_people() -> Self {
        Game::with(|config| config.usual.players = [Player::Person; 2])
    }

    fn with(change: impl FnOnce(&mut Config)) -> Self {
        let usual = Choices { pace: false, ..Choices::against_computer(P::GAME, Side::First) };
        let mut config =
            Config { manner: Manner::Archimedes, usual, keeping: Keeping::Always, alternates_starter: false };
        change(&mut config);
        Game::open(config, Notes::default())
    }

    fn open(config: Config, host: Notes) -> Self {
        Game {
            flow: GameFlow::open(Box::new(TestHost::<P>::new(host.clone())), config.clone()),
            host,
            config,
        }
    }

    /// The same cartridge at its next run.
    fn restarted(self) -> Self {
        Game::open(self.config, self.host)
    }

    /// Makes the person's moves, and lets the computer answer each.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.flow.play(mv.parse().unwrap()).unwrap_or_else(|refusal| panic!("{mv}: {refusal}"));
            self.wait();
        }
    }

    /// Runs a command, and gives the events that follow from it.
    fn run(&mut self, command: Command) -> Vec<FlowEvent<P>> {
        self.flow.run(command);
        self.wait()
    }

    /// Lets frames go by until the flow has nothing left to do, and gives their events.
    fn wait(&mut self) -> Vec<FlowEvent<P>> {
        let mut events = Vec::new();
        for _ in 0..1000 {
            self.frames(1, Pause::Nothing);
            events.extend(std::iter::from_fn(|| self.flow.next_event()));
            if !self.flow.is_busy(Pause::Nothing) {
                return events;
            }
        }
        panic!("the flow is still busy");
    }

    fn frames(&mut self, count: u32, pause: Pause) {
        for _ in 0..count {
            self.host.borrow_mut().frame += 1;
            self.flow.tick(pause);
        }
    }

    /// The move list that the host was last told.
    fn moves(&self) -> String {
        self.host.borrow().moves.clone()
    }
}
