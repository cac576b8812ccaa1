//! The referee's thread, and what the connections send it.

use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Instant, SystemTime},
};

use coverdisk_friend::{Refusal, Reply, Request};
use tokio::sync::mpsc::{Receiver, Sender};

use super::{ConnectionId, Referee};
use crate::{Limits, WAITING_REQUESTS, database::Database};

pub enum Event {
    /// With where its replies go. The referee closes a connection by dropping that.
    Opened(ConnectionId, Sender<String>),
    Request(ConnectionId, Option<IpAddr>, Box<Request>),
    Closed(ConnectionId),
    Tick,
}

/// Runs until the network has gone.
pub fn run(database: Database, limits: Limits, report: fn(&str), mut inbox: Receiver<Event>) {
    // Setting the system's clock must not run out a player's.
    let (date, started) = (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now());
    let now = || (date + started.elapsed()).as_millis() as u64;
    let mut referee = Referee::new(database, limits, report, now());
    let (mut outboxes, mut events) = (HashMap::new(), Vec::new());
    // All that came while the disk was busy shares the next wait for it.
    while inbox.blocking_recv_many(&mut events, WAITING_REQUESTS) > 0 {
        for event in events.drain(..) {
            match event {
                Event::Opened(connection, outbox) => _ = outboxes.insert(connection, outbox),
                Event::Request(from, address, request) if outboxes.contains_key(&from) => {
                    referee.request(from, address, *request, now())
                }
                Event::Request(..) => {}
                Event::Closed(connection) => {
                    outboxes.remove(&connection);
                    referee.leave(connection);
                }
                Event::Tick => referee.tick(now()),
            }
        }
        for (to, reply) in referee.commit(now()) {
            // One that can't keep up is closed, and gets the whole game when it calls again.
            let is_sent = outboxes.get(&to).is_some_and(|outbox| outbox.try_send(reply.write()).is_ok());
            if !is_sent || matches!(reply, Reply::Refused(Refusal { number: None, .. })) {
                outboxes.remove(&to);
            }
        }
    }
}
