//! Another program as a player.

use std::time::Duration;

use coverdisk_rules::{Game, History, Position, Setup};

use super::{
    Conditions, ContestError,
    player::{Answer, Player},
};
use crate::gtp::{
    client::{Client, Fault},
    words,
};

/// A GTP program, started again for the next game whenever it fails.
pub struct Peer {
    command: Vec<String>,
    conditions: Conditions,
    client: Option<Client>,
    /// The commands that it says it knows.
    known: String,
    /// How many of this game's moves it has heard or made.
    told: usize,
}

impl Peer {
    pub fn new(command: Vec<String>, conditions: Conditions) -> Peer {
        Peer { command, conditions, client: None, known: String::new(), told: 0 }
    }

    fn prepare(&mut self, game: Game, setup: &Setup) -> Result<(), Box<dyn std::error::Error>> {
        let mut client = match self.client.take() {
            Some(client) => client,
            None => {
                let timeout = self.conditions.patience + self.conditions.time.unwrap_or_default();
                let mut client = Client::start(&self.command[0], &self.command[1..], timeout)?;
                self.known = client.ask_optional("list_commands")?.unwrap_or_default();
                client
            }
        };
        let knows = |command| self.known.split_whitespace().any(|known| known == command);
        match game {
            Game::Hex if client.ask_optional(&format!("boardsize {}", setup.size))?.is_none() => {
                client.ask(&format!("boardsize {0} {0}", setup.size))?;
            }
            Game::Othello => drop(client.ask_optional("boardsize 8")?),
            Game::Tafl if knows("coverdisk-set") => {
                client.ask(&format!("coverdisk-set rules {}", setup.rules))?;
            }
            _ => {}
        }
        client.ask("clear_board")?;
        let seconds = self.conditions.time.as_ref().map(Duration::as_secs_f64);
        // MoHex takes its time and threads as parameters of its own.
        if knows("param_mohex") {
            let time = seconds.map(|seconds| format!("max_time {seconds}"));
            for parameter in
                time.into_iter().chain(self.conditions.threads.map(|n| format!("num_threads {n}")))
            {
                client.ask(&format!("param_mohex {parameter}"))?;
            }
        } else if let Some(seconds) = seconds {
            client.ask_optional(&format!("time_settings 0 {seconds} 1"))?;
        }
        (self.client, self.told) = (Some(client), 0);
        Ok(())
    }

    fn generate<P: Position>(&mut self, game: &History<P>) -> Result<String, Fault> {
        let client = self.client.as_mut().expect("a player that failed is not asked again in that game");
        let colour = |position: &P| words::colour(P::GAME, position.to_move());
        for (before, mv) in game.steps().skip(self.told) {
            let command = format!("play {} {}", colour(&before), words::write_move(mv));
            // Some Othello programs need to hear of a pass, and others, such as gtp-rhino, refuse it.
            if before.forced_pass() == Some(mv) {
                client.ask_optional(&command)?;
            } else {
                client.ask(&command)?;
            }
        }
        self.told = game.moves().len() + 1;
        client.ask(&format!("genmove {}", colour(game.position())))
    }
}

impl<P: Position> Player<P> for Peer {
    fn begin(&mut self, setup: &Setup, _seed: u64) -> Result<(), ContestError> {
        let was_running = self.client.is_some();
        let mut prepared = self.prepare(P::GAME, setup);
        if prepared.is_err() && was_running {
            // It died after its last move, so it is started again.
            prepared = self.prepare(P::GAME, setup);
        }
        prepared.map_err(|cause| ContestError::Player {
            player: self.command.join(" "),
            cause: cause.to_string(),
        })
    }

    fn answer(&mut self, game: &History<P>) -> Answer<P> {
        match self.generate(game) {
            Ok(word) if word.eq_ignore_ascii_case("resign") => Answer::Resign,
            Ok(word) => match words::read_move(&word) {
                Ok(mv) => Answer::Move { mv, proved_winner: None },
                Err(cause) => Answer::Fault(cause.to_string()),
            },
            Err(fault) => {
                self.client = None;
                Answer::Fault(fault.to_string())
            }
        }
    }
}
