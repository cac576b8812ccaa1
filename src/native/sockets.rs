//! The modem's network on this computer: a WebSocket, and a server for `Host on this network`.
//!
//! Finding the host and shaking hands can take seconds, so they have a thread. After that the socket never blocks.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind},
    net::{SocketAddr, TcpStream, ToSocketAddrs},
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use coverdisk_friend::{Event, Network};
use coverdisk_server::{Config, Limits, Server, Site};
use tungstenite::{
    Error, HandshakeError, Message, WebSocket, client::IntoClientRequest, protocol::WebSocketConfig,
    stream::MaybeTlsStream,
};

/// For each of a host's addresses, and for each step of the handshake.
const PATIENCE: Duration = Duration::from_secs(4);
/// Several times the state of the longest game.
const MAX_MESSAGE_BYTES: usize = 256 * 1024;
const FRAME: Duration = Duration::from_millis(20);
const LOOKS_IN_A_FRAME: u32 = 5;

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

enum Line {
    Closed,
    Opening(Receiver<Result<Socket, String>>),
    Open(Box<Socket>),
}

pub struct Sockets {
    line: Line,
    events: VecDeque<Event>,
    start: Instant,
    /// Where a server would listen, and the data folder that it would keep its games in.
    hosting: Option<(SocketAddr, PathBuf)>,
    server: Option<Server>,
}

impl Sockets {
    pub fn new(hosting: Option<(SocketAddr, PathBuf)>) -> Self {
        Sockets { line: Line::Closed, events: VecDeque::new(), start: Instant::now(), hosting, server: None }
    }

    /// Takes in the next thing that has happened, if anything has.
    fn look(&mut self) {
        match &mut self.line {
            Line::Closed => {}
            Line::Opening(opening) => match opening.try_recv() {
                Ok(Ok(socket)) => {
                    self.line = Line::Open(socket.into());
                    self.events.push_back(Event::Opened);
                }
                Ok(Err(why)) => self.lose(why),
                Err(_) => {}
            },
            // Reading also sends whatever an earlier write had to leave.
            Line::Open(socket) => match socket.flush().or_else(unless_blocked).and_then(|()| socket.read()) {
                Ok(Message::Text(text)) => self.events.push_back(Event::Received(text.as_str().into())),
                Ok(Message::Close(_)) => self.lose("it hung up".into()),
                Ok(_) => {}
                Err(error) => self.check(Err(error)),
            },
        }
    }

    fn check(&mut self, result: Result<(), Error>) {
        if let Err(error) = result.or_else(unless_blocked) {
            self.lose(describe(error));
        }
    }

    fn lose(&mut self, why: String) {
        self.line = Line::Closed;
        self.events.push_back(Event::Closed(why));
    }
}

impl Network for Sockets {
    fn open(&mut self, url: &str) {
        self.close();
        let ((sender, opening), url) = (channel(), url.to_owned());
        thread::spawn(move || _ = sender.send(connect(&url).map_err(describe)));
        self.line = Line::Opening(opening);
    }

    fn send(&mut self, text: &str) {
        if let Line::Open(socket) = &mut self.line {
            let sent = socket.send(Message::text(text));
            self.check(sent);
        }
    }

    fn close(&mut self) {
        if let Line::Open(mut socket) = std::mem::replace(&mut self.line, Line::Closed) {
            let _ = socket.close(None);
        }
        self.events.clear();
    }

    fn next_event(&mut self) -> Option<Event> {
        if self.events.is_empty() {
            self.look();
        }
        self.events.pop_front()
    }

    fn wait(&mut self) {
        for _ in 0..LOOKS_IN_A_FRAME {
            self.look();
            if !self.events.is_empty() {
                return;
            }
            thread::sleep(FRAME / LOOKS_IN_A_FRAME);
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn random(&mut self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the system has a source of randomness");
    }

    fn can_host(&self) -> bool {
        self.hosting.is_some()
    }

    fn host(&mut self) -> Result<String, String> {
        let (listen, data) = self.hosting.as_ref().ok_or("Hosting needs a data folder.")?;
        let start = || {
            // A player whose game can't be stored is told so by the server's refusal.
            let (site, folder, report) = (Site::beside_program()?, data.join("server"), |_: &str| {});
            Server::start(Config { listen: *listen, site, folder, limits: Limits::default(), report })
        };
        let server =
            self.server.take().map_or_else(start, Ok).map_err(|error| format!("Can't host: {error:#}."))?;
        Ok(self.server.insert(server).url())
    }
}

/// Unlike `tungstenite::connect`, this follows no redirection, which would lead somewhere that nobody named.
fn connect(url: &str) -> Result<Socket, Error> {
    let request = url.into_client_request()?;
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let port = request.uri().port_u16().unwrap_or(if url.starts_with("wss:") { 443 } else { 80 });
    let unknown = || io::Error::other("there is no such computer");
    let addresses = (host, port).to_socket_addrs().map_err(|_| unknown())?;
    let attempt =
        |last: io::Result<_>, address| last.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    let stream = addresses.fold(Err(unknown()), attempt)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let limit = Some(MAX_MESSAGE_BYTES);
    let config =
        WebSocketConfig::default().max_message_size(limit).max_frame_size(limit).read_buffer_size(4096);
    let (socket, _) = tungstenite::client_tls_with_config(request, stream, Some(config), None).map_err(
        |error| match error {
            HandshakeError::Failure(error) => error,
            HandshakeError::Interrupted(_) => io::Error::from(ErrorKind::TimedOut).into(),
        },
    )?;
    match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => stream.set_nonblocking(true)?,
        MaybeTlsStream::Rustls(secure) => secure.sock.set_nonblocking(true)?,
        _ => unreachable!("rustls is the only TLS that is built in"),
    }
    Ok(socket)
}

fn unless_blocked(error: Error) -> Result<(), Error> {
    match error {
        Error::Io(error) if error.kind() == ErrorKind::WouldBlock => Ok(()),
        other => Err(other),
    }
}

fn describe(error: Error) -> String {
    match error {
        Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
            "no server is running there".into()
        }
        Error::Io(error) if error.kind() == ErrorKind::TimedOut => "no answer".into(),
        Error::Io(error) => error.to_string(),
        Error::Http(response) => format!("it answers {}, and not as Coverdisk's server", response.status()),
        other => other.to_string(),
    }
}
