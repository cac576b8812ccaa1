//! A program's side of a game with a friend. It has no socket or clock of its own, so every front end shares it.
//!
//! Call [`Call::poll`] often, and carry out its orders. Tell it what the socket does, but nothing of a socket that it
//! has ordered closed. Times are from any one start, and never go back.

#[cfg(test)]
mod tests;

use std::{collections::VecDeque, time::Duration};

use coverdisk_records::Record;

use crate::{
    Act, Cause, Entry, GameState, Hello, Link, MESSAGES_A_SECOND, Refusal, Reply, Request, Seat, Terms,
    Token, VERSION, clean_name, protocol::one_line,
};

/// After this long with nothing to say, show the server that we are here, and see that it is.
const PING_AFTER: Duration = Duration::from_secs(5);
/// After this long with no answer, the connection is taken to be lost.
const PATIENCE: Duration = Duration::from_secs(8);
/// A new call to a server that never answers is given up, as its address is likely to be wrong.
const FIRST_CALL_PATIENCE: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// A little slower than a server allows.
const BETWEEN_ACTS: Duration = Duration::from_millis(1250 / MESSAGES_A_SECOND as u64);
const MAX_WAITING_ACTS: usize = 16;
const MAX_REFUSAL_CHARS: usize = 160;

/// What the front end must do with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Open a WebSocket to this address.
    Open(String),
    /// Send this text.
    Send(String),
    /// Close it.
    Close,
}

/// How a call is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<'a> {
    /// The server has yet to answer.
    Dialling,
    /// The game is up to date.
    Connected,
    /// The connection was lost, and is being made again.
    Redialling,
    /// It is over, for this reason.
    Failed(&'a Refusal),
}

#[derive(Clone, Debug)]
enum Phase {
    Closed { until: Duration },
    Opening,
    Opened,
    Greeted,
    Connected,
    Failed(Refusal),
}

/// One person's connection to a room, kept up through any number of sockets.
#[derive(Clone, Debug)]
pub struct Call {
    link: Link,
    hello: Hello,
    phase: Phase,
    must_close: bool,
    started: Option<Duration>,
    pause: Duration,
    /// When the oldest request that is still unanswered went out.
    asked: Option<Duration>,
    spoke: Duration,
    seat: Option<Seat>,
    /// With the time that it came.
    game: Option<(GameState, Duration)>,
    /// Acts that aren't acknowledged. They go one at a time.
    waiting: VecDeque<Act>,
    /// The first one's number, once it has been sent on any socket.
    number: Option<u32>,
    is_sent: bool,
    next_act: Duration,
    refusal: Option<Refusal>,
}

impl Call {
    /// Opens the link's room, which should be a new one.
    pub fn invite(link: Link, token: Token, name: &str, terms: Terms) -> Call {
        Call::new(link, token, Entry::Invite { name: clean_name(name), terms })
    }

    /// Comes back to the token's seat if it has one, or takes the free seat, or watches.
    pub fn join(link: Link, token: Token, name: &str) -> Call {
        Call::new(link, token, Entry::Join { name: clean_name(name) })
    }

    /// Comes back to a seat, however long the server takes to answer.
    pub fn resume(link: Link, token: Token) -> Call {
        Call::new(link, token, Entry::Resume)
    }

    fn new(link: Link, token: Token, entry: Entry) -> Call {
        Call {
            hello: Hello { version: VERSION, room: link.room.clone(), token, entry },
            link,
            phase: Phase::Closed { until: Duration::ZERO },
            must_close: false,
            started: None,
            pause: FIRST_PAUSE,
            asked: None,
            spoke: Duration::ZERO,
            seat: None,
            game: None,
            waiting: VecDeque::new(),
            number: None,
            is_sent: false,
            next_act: Duration::ZERO,
            refusal: None,
        }
    }

    /// What a friend joins by.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// Keep it before the first [`Call::poll`], or a crash could leave the seat to nobody.
    pub fn token(&self) -> &Token {
        &self.hello.token
    }

    /// How it is going.
    pub fn status(&self) -> Status<'_> {
        match &self.phase {
            Phase::Connected => Status::Connected,
            Phase::Failed(refusal) => Status::Failed(refusal),
            _ if self.game.is_some() => Status::Redialling,
            _ => Status::Dialling,
        }
    }

    /// This person's. A watcher has none.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The game as the server last told it. Its line is legal, and its names are clean.
    pub fn game(&self) -> Option<&GameState> {
        self.game.as_ref().map(|(game, _)| game)
    }

    /// What a seat's clock shows.
    pub fn time_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        let (game, told) = self.game.as_ref()?;
        let clock = game.clock?;
        let used =
            if clock.running && game.to_move == seat { now.saturating_sub(*told) } else { Duration::ZERO };
        Some(Duration::from_millis(clock.left_ms[seat.index()]).saturating_sub(used))
    }

    /// The acts that the server has yet to acknowledge or refuse, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = &Act> {
        self.waiting.iter()
    }

    /// Makes a move in the position of [`Call::game`].
    pub fn play(&mut self, text: &str) {
        let step = self.game().map_or(0, |game| game.step);
        self.act(Act::Move { step, text: text.into() });
    }

    /// Does something, exactly once, as soon as there is a connection.
    pub fn act(&mut self, act: Act) {
        if self.waiting.len() < MAX_WAITING_ACTS {
            self.waiting.push_back(act);
        } else {
            self.refusal = Some(Refusal::new(Cause::TooFast, "Wait for the server to answer."));
        }
    }

    /// Why the latest refused act was refused. It is given once.
    pub fn take_refusal(&mut self) -> Option<Refusal> {
        self.refusal.take()
    }

    /// The next thing to do, if anything is due.
    pub fn poll(&mut self, now: Duration) -> Option<Order> {
        self.started.get_or_insert(now);
        if self.asked.is_some_and(|asked| now >= asked + PATIENCE) {
            self.closed("no answer", now);
            self.must_close = true;
        }
        if std::mem::take(&mut self.must_close) {
            return Some(Order::Close);
        }
        let request = match self.phase {
            Phase::Closed { until } if now >= until => {
                (self.phase, self.asked) = (Phase::Opening, Some(now));
                return Some(Order::Open(self.link.server.socket_url()));
            }
            Phase::Opened => {
                self.phase = Phase::Greeted;
                Request::Hello(self.hello.clone())
            }
            Phase::Connected => self.next_request(now)?,
            _ => return None,
        };
        self.asked.get_or_insert(now);
        self.spoke = now;
        Some(Order::Send(request.write()))
    }

    fn next_request(&mut self, now: Duration) -> Option<Request> {
        if let Some(act) = self.waiting.front().filter(|_| !self.is_sent && now >= self.next_act).cloned() {
            let next = self.acts_stored().saturating_add(1);
            (self.is_sent, self.next_act) = (true, now + BETWEEN_ACTS);
            return Some(Request::Act { number: *self.number.get_or_insert(next), act });
        }
        (self.asked.is_none() && now >= self.spoke + PING_AFTER).then_some(Request::Ping)
    }

    fn acts_stored(&self) -> u32 {
        self.game().zip(self.seat).and_then(|(game, seat)| game.player(seat)).map_or(0, |player| player.acts)
    }

    /// The socket has opened.
    pub fn opened(&mut self) {
        if matches!(self.phase, Phase::Opening) {
            self.phase = Phase::Opened;
        }
    }

    /// The socket has closed, or failed to open, for this reason.
    pub fn closed(&mut self, why: &str, now: Duration) {
        if matches!(self.phase, Phase::Failed(_) | Phase::Closed { .. }) {
            return;
        }
        (self.asked, self.is_sent) = (None, false);
        let is_new = self.game.is_none() && self.hello.entry != Entry::Resume;
        if is_new && self.started.is_some_and(|started| now >= started + FIRST_CALL_PATIENCE) {
            let text = format!("Can't reach {}: {why}.", self.link.server.host());
            self.phase = Phase::Failed(Refusal::new(Cause::Unavailable, one_line(&text, MAX_REFUSAL_CHARS)));
        } else {
            self.phase = Phase::Closed { until: now + self.pause };
            self.pause = (self.pause * 2).min(LONGEST_PAUSE);
        }
    }

    /// The socket has given a message.
    pub fn received(&mut self, text: &str, now: Duration) {
        if !matches!(self.phase, Phase::Greeted | Phase::Connected) {
            return;
        }
        self.asked = None;
        match Reply::read(text) {
            Some(Reply::State { seat, game }) if Record::from_line(&game.line).is_ok() => {
                self.take_state(seat, game, now)
            }
            Some(Reply::Refused(refusal)) => self
                .take_refused(Refusal { text: one_line(&refusal.text, MAX_REFUSAL_CHARS), ..refusal }, now),
            Some(Reply::Pong) => {}
            _ => self.fail(Refusal::new(Cause::Unreadable, "The server's answer is not Coverdisk's.")),
        }
    }

    fn take_state(&mut self, seat: Option<Seat>, mut game: GameState, now: Duration) {
        for player in game.players.iter_mut().flatten() {
            player.name = clean_name(&player.name);
        }
        (self.phase, self.pause) = (Phase::Connected, FIRST_PAUSE);
        (self.seat, self.game) = (seat, Some((game, now)));
        if seat.is_some() {
            self.hello.entry = Entry::Resume;
        }
        if self.number.is_some_and(|number| number <= self.acts_stored()) {
            self.finish_act();
        }
    }

    fn take_refused(&mut self, refusal: Refusal, now: Duration) {
        let may_pass = matches!(refusal.cause, Cause::TooFast | Cause::Unavailable);
        if refusal.number.is_some() {
            if refusal.number == self.number {
                self.finish_act();
                self.refusal = Some(refusal);
            }
        } else if may_pass {
            self.pause = LONGEST_PAUSE;
            self.closed(refusal.text.trim_end_matches('.'), now);
            (self.must_close, self.refusal) = (true, Some(refusal));
        } else {
            self.fail(refusal);
        }
    }

    fn finish_act(&mut self) {
        self.waiting.pop_front();
        (self.number, self.is_sent) = (None, false);
    }

    fn fail(&mut self, refusal: Refusal) {
        (self.phase, self.must_close) = (Phase::Failed(refusal), true);
    }
}
