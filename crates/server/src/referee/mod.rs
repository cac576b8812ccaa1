//! Keeps the rooms that have someone in them, and answers their requests.
//!
//! Requests change rooms in memory. [`Referee::commit`] then stores them all together, and only it gives replies, so
//! nobody hears of a move that isn't on the disk.

mod entering;
#[cfg(test)]
mod tests;
mod thread;

use std::{
    collections::{HashMap, HashSet},
    mem,
    net::IpAddr,
};

use coverdisk_friend::{Act, Cause, Refusal, Reply, Request, RoomId};

use crate::{
    Limits,
    database::Database,
    room::{Room, TokenHash},
};
pub use thread::{Event, run};

const HOUR_MS: u64 = 3600 * 1000;

/// A connection's number, which is never used again.
pub type ConnectionId = u64;

struct OpenRoom {
    room: Room,
    connections: Vec<(ConnectionId, TokenHash)>,
}

/// The games, apart from any network. Times are milliseconds since 1970.
pub struct Referee {
    database: Database,
    limits: Limits,
    report: fn(&str),
    is_failing: bool,
    started: u64,
    next_expiry: u64,
    stored_rooms: u64,
    invitations_this_hour: HashMap<IpAddr, u32>,
    rooms: HashMap<RoomId, OpenRoom>,
    room_of: HashMap<ConnectionId, RoomId>,
    to_store: HashSet<RoomId>,
    to_tell: HashSet<RoomId>,
    refusals: Vec<(ConnectionId, Refusal)>,
}

impl Referee {
    fn new(database: Database, limits: Limits, report: fn(&str), now: u64) -> Referee {
        let mut referee = Referee {
            database,
            limits,
            report,
            is_failing: false,
            started: now,
            next_expiry: now,
            stored_rooms: 0,
            invitations_this_hour: HashMap::new(),
            rooms: HashMap::new(),
            room_of: HashMap::new(),
            to_store: HashSet::new(),
            to_tell: HashSet::new(),
            refusals: Vec::new(),
        };
        referee.tick(now);
        referee
    }

    /// One with no files, started at time 0.
    #[cfg(any(test, feature = "fuzzing"))]
    pub fn in_memory(limits: Limits) -> Referee {
        Referee::new(Database::in_memory().expect("there is memory"), limits, |_| {}, 0)
    }

    /// Takes a request. `address` is `None` for this computer.
    pub fn request(&mut self, from: ConnectionId, address: Option<IpAddr>, request: Request, now: u64) {
        let done = match (request, self.room_of.get(&from).cloned()) {
            (Request::Ping, _) => Ok(()),
            (Request::Hello(hello), None) => self.enter(from, address, hello, now),
            (Request::Act { number, act }, Some(id)) => self
                .act(from, id, number, &act, now)
                .map_err(|refusal| Refusal { number: Some(number), ..refusal }),
            _ => Err(Refusal::new(Cause::Unreadable, "Say hello first, and once.")),
        };
        if let Err(refusal) = done {
            if refusal.number.is_none() {
                self.leave(from);
            }
            self.refusals.push((from, refusal));
        }
    }

    fn act(
        &mut self,
        from: ConnectionId,
        id: RoomId,
        number: u32,
        act: &Act,
        now: u64,
    ) -> Result<(), Refusal> {
        let OpenRoom { room, connections } =
            self.rooms.get_mut(&id).expect("a room is open while it is used");
        let seat = connections.iter().find(|(it, _)| *it == from).and_then(|(_, token)| room.seat_of(token));
        let seat = seat.ok_or_else(|| Refusal::new(Cause::Watching, "You are only watching."))?;
        let ran_out = room.check_time(now);
        let done = room.act(seat, number, act, now);
        if ran_out || done.is_ok() {
            self.to_store.insert(id);
        }
        done
    }

    /// A connection has closed.
    pub fn leave(&mut self, connection: ConnectionId) {
        if let Some(id) = self.room_of.remove(&connection) {
            self.rooms
                .entry(id.clone())
                .and_modify(|open| open.connections.retain(|(it, _)| *it != connection));
            self.to_tell.insert(id);
        }
    }

    /// Ends the games whose time is up, and each hour deletes the old ones.
    pub fn tick(&mut self, now: u64) {
        let ended =
            self.rooms.iter_mut().filter_map(|(id, open)| open.room.check_time(now).then(|| id.clone()));
        self.to_store.extend(ended);
        if now >= self.next_expiry {
            self.next_expiry = now + HOUR_MS;
            self.invitations_this_hour.clear();
            match self.database.expire(now.saturating_sub(u64::from(self.limits.days) * 24 * HOUR_MS)) {
                Ok(count) => self.stored_rooms = count,
                Err(error) => (self.report)(&format!("can't delete old games: {error:#}")),
            }
        }
    }

    /// Stores what has changed, and gives the replies. A refusal that names no act is its connection's last.
    pub fn commit(&mut self, now: u64) -> Vec<(ConnectionId, Reply)> {
        self.store(now);
        let mut replies = Vec::new();
        for id in mem::take(&mut self.to_tell) {
            let Some(OpenRoom { room, connections }) = self.rooms.get(&id) else { continue };
            let seats: Vec<_> = connections.iter().map(|(_, token)| room.seat_of(token)).collect();
            let game = room.state(&seats, now);
            let told = connections.iter().zip(seats);
            replies.extend(told.map(|((to, _), seat)| (*to, Reply::State { seat, game: game.clone() })));
            if connections.is_empty() {
                self.rooms.remove(&id);
            }
        }
        replies.extend(self.refusals.drain(..).map(|(to, refusal)| (to, Reply::Refused(refusal))));
        replies
    }

    fn store(&mut self, now: u64) {
        let changed = mem::take(&mut self.to_store);
        if changed.is_empty() {
            return;
        }
        let stored = self.database.store(changed.iter().map(|id| (id, self.rooms[id].room.stored())), now);
        let was_failing = mem::replace(&mut self.is_failing, stored.is_err());
        let Err(error) = stored else { return self.to_tell.extend(changed) };
        if !was_failing {
            (self.report)(&format!("can't store games, so they wait: {error:#}"));
        }
        // Those rooms go back to what is on the disk. Their players call again, and repeat what they did.
        for (connection, _) in
            changed.iter().filter_map(|id| self.rooms.remove(id)).flat_map(|it| it.connections)
        {
            self.room_of.remove(&connection);
            self.refusals.retain(|(to, _)| *to != connection);
            self.refusals
                .push((connection, Refusal::new(Cause::Unavailable, "The server can't store the game.")));
        }
    }
}
