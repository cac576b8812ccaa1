//! One WebSocket: holds it to the limits on messages, and passes them to and from the referee.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use coverdisk_friend::{Cause, MAX_MESSAGE_BYTES, MESSAGES_A_SECOND, Refusal, Reply, Request};
use tokio::{
    select,
    sync::mpsc::{self, Receiver, Sender},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::admission::Place;
use crate::referee::Event;

const HELLO_PATIENCE: Duration = Duration::from_secs(10);
/// Programs ping every five seconds, so one that is silent for this long is asleep or gone.
const SILENCE: Duration = Duration::from_secs(20);
const SEND_PATIENCE: Duration = Duration::from_secs(10);
/// Closing with input unread resets the connection, which could discard our last words before they are read.
const LINGER: Duration = Duration::from_millis(500);
/// As many as one burst of requests can cause.
const WAITING_REPLIES: usize = 2 * MESSAGES_A_SECOND as usize + 2;

pub async fn run(mut socket: WebSocket, place: Arc<Place>, referee: Sender<Event>) {
    let (outbox, replies) = mpsc::channel(WAITING_REPLIES);
    let _ = referee.send(Event::Opened(place.id, outbox)).await;
    let ended = relay(&mut socket, &place, &referee, replies).await;
    let _ = referee.send(Event::Closed(place.id)).await;
    match ended {
        Ended::Gone => return,
        Ended::Refused(refusal) => _ = send(&mut socket, Reply::Refused(refusal).write().into()).await,
        Ended::ByReferee => {}
    }
    if send(&mut socket, Message::Close(None)).await {
        sleep(LINGER).await;
    }
}

enum Ended {
    Gone,
    Refused(Refusal),
    ByReferee,
}

async fn relay(
    socket: &mut WebSocket,
    place: &Place,
    referee: &Sender<Event>,
    mut replies: Receiver<String>,
) -> Ended {
    let (mut deadline, mut rate) = (Instant::now() + HELLO_PATIENCE, Rate::new());
    let mut has_asked = false;
    loop {
        let reply = select! {
            biased;
            reply = replies.recv() => match reply {
                Some(reply) => reply,
                None => return Ended::ByReferee,
            },
            message = socket.recv() => {
                let request = match read(message, &mut rate) {
                    Ok(request) => request,
                    Err(ended) => return ended,
                };
                has_asked |= request.as_ref().is_some_and(|request| *request != Request::Ping);
                if has_asked {
                    deadline = Instant::now() + SILENCE;
                }
                match request {
                    Some(Request::Ping) => Reply::Pong.write(),
                    Some(request) => {
                        let _ = referee.send(Event::Request(place.id, place.address(), Box::new(request))).await;
                        continue;
                    }
                    None => continue,
                }
            }
            () = sleep_until(deadline) => return Ended::Gone,
        };
        if !send(socket, reply.into()).await {
            return Ended::Gone;
        }
    }
}

/// `None` is a message of the WebSocket's own, which it has answered.
fn read(message: Option<Result<Message, axum::Error>>, rate: &mut Rate) -> Result<Option<Request>, Ended> {
    let refuse = |cause, text: String| Err(Ended::Refused(Refusal::new(cause, text)));
    if !rate.allows_another() {
        return refuse(Cause::TooFast, format!("That is more than {MESSAGES_A_SECOND} messages a second."));
    }
    match message.ok_or(Ended::Gone)? {
        Ok(Message::Text(text)) => Request::read(&text).map(Some).map_err(Ended::Refused),
        Ok(Message::Binary(_)) => refuse(Cause::Unreadable, "A message must be text.".into()),
        Ok(_) => Ok(None),
        Err(error) => match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                refuse(Cause::TooLarge, format!("A message may have at most {MAX_MESSAGE_BYTES} bytes."))
            }
            _ => Err(Ended::Gone),
        },
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(SEND_PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

/// The generic cell rate algorithm: each message puts off the time at which the connection is owed its full burst.
struct Rate {
    rested_at: Instant,
}

impl Rate {
    const BURST: Duration = Duration::from_secs(2);

    fn new() -> Rate {
        Rate { rested_at: Instant::now() }
    }

    fn allows_another(&mut self) -> bool {
        let now = Instant::now();
        self.rested_at = self.rested_at.max(now) + Duration::from_secs(1) / MESSAGES_A_SECOND;
        self.rested_at <= now + Rate::BURST
    }
}
