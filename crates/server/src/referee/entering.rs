//! Who is let into a room, and in which seat.

use std::net::IpAddr;

use coverdisk_friend::{Cause, Entry, Hello, Refusal, RoomId};

use super::{ConnectionId, OpenRoom, Referee};
use crate::room::{Room, TokenHash};

const MAX_CONNECTIONS_A_SEAT: usize = 4;

impl Referee {
    pub(super) fn enter(
        &mut self,
        from: ConnectionId,
        address: Option<IpAddr>,
        hello: Hello,
        now: u64,
    ) -> Result<(), Refusal> {
        let (id, token) = (hello.room.clone(), TokenHash::from(&hello.token));
        let mut open = match self.rooms.remove(&id) {
            Some(open) => open,
            None => OpenRoom { room: self.load_or_make(&hello, address, now)?, connections: Vec::new() },
        };
        if open.room.check_time(now) {
            self.to_store.insert(id.clone());
        }
        let admitted = self.admit(&mut open, &hello, &token);
        if admitted.is_ok() {
            open.connections.push((from, token));
            self.room_of.insert(from, id.clone());
        }
        // Those who are there hear nothing of a refused caller. An empty room is closed by being told.
        if admitted.is_ok() || open.connections.is_empty() {
            self.to_tell.insert(id.clone());
        }
        self.rooms.insert(id, open);
        admitted
    }

    fn admit(&mut self, open: &mut OpenRoom, hello: &Hello, token: &TokenHash) -> Result<(), Refusal> {
        let OpenRoom { room, connections } = open;
        let own = connections.iter().filter(|(_, other)| other == token);
        if room.seat_of(token).is_some() {
            // A player's oldest connection makes way, as it is likely to be one that died unnoticed.
            if let Some(&(oldest, _)) = own.rev().nth(MAX_CONNECTIONS_A_SEAT - 1) {
                connections.retain(|(it, _)| *it != oldest);
                self.room_of.remove(&oldest);
                self.refusals
                    .push((oldest, Refusal::new(Cause::Full, "This game is open in too many places.")));
            }
            return Ok(());
        }
        let Entry::Join { name } = &hello.entry else {
            return Err(Refusal::new(Cause::WrongToken, "You have no seat in this game."));
        };
        if let Some(seat) = room.free_seat() {
            room.give(seat, name, token.clone());
            self.to_store.insert(hello.room.clone());
        } else if connections.iter().filter(|(_, it)| room.seat_of(it).is_none()).count()
            >= self.limits.watchers
        {
            return Err(Refusal::new(Cause::Full, "Both seats are taken, and no more can watch."));
        }
        Ok(())
    }

    fn load_or_make(&mut self, hello: &Hello, address: Option<IpAddr>, now: u64) -> Result<Room, Refusal> {
        match (self.load(&hello.room)?, &hello.entry) {
            (Some(room), _) => Ok(room),
            (None, Entry::Invite { name, terms }) => {
                self.count_invitation(address)?;
                let room = Room::new(terms, name, (&hello.token).into(), now)?;
                self.stored_rooms += 1;
                self.to_store.insert(hello.room.clone());
                Ok(room)
            }
            (None, _) => {
                let text = format!("There is no such game. Games are kept for {} days.", self.limits.days);
                Err(Refusal::new(Cause::NoRoom, text))
            }
        }
    }

    fn load(&self, id: &RoomId) -> Result<Option<Room>, Refusal> {
        let restore = |stored| Room::restore(stored, self.started);
        self.database.load(id).and_then(|stored| stored.map(restore).transpose()).map_err(|error| {
            (self.report)(&format!("can't read game {}: {error:#}", id.as_str()));
            Refusal::new(Cause::Unavailable, "The server can't read the game.")
        })
    }

    fn count_invitation(&mut self, address: Option<IpAddr>) -> Result<(), Refusal> {
        if self.stored_rooms >= self.limits.rooms {
            return Err(Refusal::new(Cause::Full, "The server has all the games that it can keep."));
        }
        if let Some(address) = address {
            let count = self.invitations_this_hour.entry(address).or_default();
            if *count >= self.limits.invitations_an_hour {
                return Err(Refusal::new(Cause::Full, "That is too many invitations: try again in an hour."));
            }
            *count += 1;
        }
        Ok(())
    }
}
