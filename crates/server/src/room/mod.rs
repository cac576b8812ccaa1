//! Two seats, a game and its clocks. Times are milliseconds since 1970.

mod acts;
mod board;
#[cfg(test)]
mod tests;

use coverdisk_friend::{
    Cause, Clock, End, Ending, GameState, Player, Refusal, Seat, Terms, TimeControl, Token, clean_name,
};
use coverdisk_rules::{MAX_MOVES, Outcome};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use board::Board;

const MAX_SECONDS: u32 = 14 * 24 * 3600;
const MAX_INCREMENT: u32 = 24 * 3600;

/// A token's SHA-256, so that a copy of the database gives nobody a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl From<&Token> for TokenHash {
    fn from(token: &Token) -> TokenHash {
        let hash = digest(&SHA256, token.as_str().as_bytes());
        TokenHash(hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// What the database holds of a room. A change to it, or to [`GameState`], is a new version of the database.
#[derive(Serialize, Deserialize)]
pub struct StoredRoom {
    /// The line that each round starts from, and how many moves it has.
    start: (String, usize),
    tokens: [Option<TokenHash>; 2],
    /// Its clocks are as they stood when the turn began.
    game: GameState,
    turn_began: u64,
}

pub struct Room {
    stored: StoredRoom,
    board: Box<dyn Board>,
}

impl Room {
    pub fn new(terms: &Terms, name: &str, token: TokenHash, now: u64) -> Result<Room, Refusal> {
        let illegal = |text: String| Refusal::new(Cause::Illegal, text);
        let board =
            board::from_line(&terms.line).map_err(|why| illegal(format!("That is no game: {why}.")))?;
        if board.outcome().is_some() || board.moves() >= MAX_MOVES - 1 {
            return Err(illegal("That game is over already.".into()));
        }
        if terms
            .clock
            .is_some_and(|it| !(1..=MAX_SECONDS).contains(&it.seconds) || it.increment > MAX_INCREMENT)
        {
            return Err(illegal("A clock has from a second to 14 days, and adds at most a day.".into()));
        }
        let to_move = board.to_move().into();
        let game = GameState {
            round: 1,
            step: 0,
            line: board.line(),
            to_move,
            players: [None, None],
            watchers: 0,
            clock: terms.clock.map(full_clock),
            offer: None,
            said: None,
            end: None,
        };
        let stored =
            StoredRoom { start: (board.line(), board.moves()), tokens: [None, None], game, turn_began: now };
        let mut room = Room { stored, board };
        room.give(terms.seat.unwrap_or(to_move), name, token);
        Ok(room)
    }

    /// Nobody pays for a server's absence: a turn that began before `server_started` begins again then.
    pub fn restore(mut stored: StoredRoom, server_started: u64) -> anyhow::Result<Room> {
        stored.turn_began = stored.turn_began.max(server_started);
        Ok(Room { board: board::from_line(&stored.game.line).map_err(anyhow::Error::msg)?, stored })
    }

    pub fn stored(&self) -> &StoredRoom {
        &self.stored
    }

    pub fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.stored.tokens[seat.index()].as_ref() == Some(token))
    }

    pub fn free_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.stored.tokens[seat.index()].is_none())
    }

    pub fn give(&mut self, seat: Seat, name: &str, token: TokenHash) {
        self.stored.tokens[seat.index()] = Some(token);
        self.stored.game.players[seat.index()] =
            Some(Player { name: clean_name(name), present: false, acts: 0 });
    }

    /// The game as it is now, given the seat of each connection.
    pub fn state(&self, connected: &[Option<Seat>], now: u64) -> GameState {
        let mut game = self.stored.game.clone();
        game.clock = self.clock_at(now);
        game.watchers = connected.iter().filter(|seat| seat.is_none()).count() as u32;
        for (player, seat) in game.players.iter_mut().zip(Seat::BOTH) {
            if let Some(player) = player {
                player.present = connected.contains(&Some(seat));
            }
        }
        game
    }

    /// Ends the game if the mover's time has run out, and says whether it did.
    pub fn check_time(&mut self, now: u64) -> bool {
        let mover = self.stored.game.to_move;
        let is_up =
            self.clock_at(now).is_some_and(|clock| clock.running && clock.left_ms[mover.index()] == 0);
        if is_up {
            self.finish(End { winner: Some(!mover), by: Ending::Time }, now);
        }
        is_up
    }

    fn clock_at(&self, now: u64) -> Option<Clock> {
        let mut clock = self.stored.game.clock?;
        if clock.running {
            let left = &mut clock.left_ms[self.stored.game.to_move.index()];
            *left = left.saturating_sub(now.saturating_sub(self.stored.turn_began));
        }
        Some(clock)
    }

    fn stop_clock(&mut self, now: u64) {
        self.stored.game.clock = self.clock_at(now).map(|clock| Clock { running: false, ..clock });
    }

    fn finish(&mut self, end: End, now: u64) {
        self.stop_clock(now);
        (self.stored.game.end, self.stored.game.offer) = (Some(end), None);
    }

    /// Takes up the board's new position.
    fn begin_turn(&mut self, now: u64) {
        self.stop_clock(now);
        let StoredRoom { start: (_, given), game, turn_began, .. } = &mut self.stored;
        (game.line, game.to_move, *turn_began) = (self.board.line(), self.board.to_move().into(), now);
        game.step = game.step.wrapping_add(1);
        if let Some(clock) = &mut game.clock {
            clock.running = self.board.moves() >= *given + 2 && game.players.iter().all(Option::is_some);
        }
        match self.board.outcome() {
            Some(Outcome::Win(side)) => self.finish(End { winner: Some(side.into()), by: Ending::Play }, now),
            Some(Outcome::Draw) => self.finish(End { winner: None, by: Ending::Play }, now),
            None if self.board.moves() >= MAX_MOVES => {
                self.finish(End { winner: None, by: Ending::Length }, now)
            }
            None => {}
        }
    }
}

fn full_clock(control: TimeControl) -> Clock {
    Clock { control, left_ms: [u64::from(control.seconds) * 1000; 2], running: false }
}
