//! A server's address, and the link that a friend joins by: `http://192.168.1.20:8464/#friend=k3v9x0qm7d2a`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::SOCKET_PATH;

const MAX_ADDRESS_BYTES: usize = 200;
/// After the `#`, so that it stays out of proxies' logs, and a chat program's preview takes no seat.
const MARKER: &str = "friend=";
/// Crockford's base 32, which has no letter that looks like a digit.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;

/// Why text is not an address or a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    /// It names no server.
    #[error("a server's address is like 192.168.1.20:8464 or https://example.org/games")]
    Address,
    /// It has no `#friend=`.
    #[error("a friend's link ends in #friend= and twelve letters and digits")]
    NoRoom,
    /// What follows `#friend=` is wrong.
    #[error("the link is cut short or mistyped: it should end in twelve letters and digits")]
    Room,
}

/// Where a server is. It displays as its site's address, with a final `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    is_secure: bool,
    /// The host, any port and any folder, with no final `/`.
    place: String,
}

impl Server {
    /// The address of its WebSocket.
    pub fn socket_url(&self) -> String {
        format!("{}://{}{SOCKET_PATH}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }

    /// The host and any port, to show to a person.
    pub fn host(&self) -> &str {
        self.place.split('/').next().unwrap_or_default()
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}/", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

impl FromStr for Server {
    type Err = BadLink;

    /// Takes an address as it is typed, or copied from a browser.
    fn from_str(text: &str) -> Result<Server, BadLink> {
        let text = unwrapped(text).split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(BadLink::Address),
        };
        let rest = rest.strip_suffix("/index.html").unwrap_or(rest).trim_end_matches('/');
        let (host, folder) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_folder = folder.chars().all(|c| c.is_ascii_alphanumeric() || "/-._~%".contains(c));
        if !is_host(host) || !is_folder || rest.len() > MAX_ADDRESS_BYTES {
            return Err(BadLink::Address);
        }
        Ok(Server { is_secure, place: host.to_ascii_lowercase() + folder })
    }
}

/// A name or a number, and perhaps a port. There is no `user@`, which could pass one host off as another.
fn is_host(host: &str) -> bool {
    let (name, port) = host.rsplit_once(':').filter(|_| !host.ends_with(']')).unwrap_or((host, "80"));
    let is_name = match name.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
        Some(number) => number.parse::<std::net::Ipv6Addr>().is_ok(),
        None => {
            name.starts_with(|c: char| c.is_ascii_alphanumeric())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
        }
    };
    is_name && !port.starts_with('+') && port.parse::<u16>().is_ok_and(|port| port > 0)
}

/// Without the spaces, brackets, quotes and full stop that a link is copied with.
pub(crate) fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'“”‘’.,!\u{feff}\u{200b}".contains(c))
}

/// A room's name on its server: 60 random bits, so that only those with the link find it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomId(String);

impl RoomId {
    /// `random` must come from the system, and never from a game's seed.
    pub fn new(random: [u8; ID_LENGTH]) -> RoomId {
        RoomId(random.iter().map(|&byte| char::from(DIGITS[usize::from(byte % 32)])).collect())
    }

    /// The letters and digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for RoomId {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<RoomId, BadLink> {
        let id = text.to_ascii_lowercase().replace(['i', 'l'], "1").replace('o', "0");
        let is_id = id.len() == ID_LENGTH && id.bytes().all(|byte| DIGITS.contains(&byte));
        is_id.then_some(RoomId(id)).ok_or(BadLink::Room)
    }
}

impl TryFrom<String> for RoomId {
    type Error = BadLink;

    fn try_from(text: String) -> Result<RoomId, BadLink> {
        text.parse()
    }
}

/// An invitation. It holds no token, so it can be shown to anyone who may watch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The server that carries the game.
    pub server: Server,
    /// Where the two players and their watchers meet, for a game and its rematches.
    pub room: RoomId,
}

impl Link {
    /// Whether `text` is meant as such a link, though it may be mistyped.
    pub fn is_intended(text: &str) -> bool {
        text.to_ascii_lowercase().replace("%3d", "=").contains(&format!("#{MARKER}"))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{MARKER}{}", self.server, self.room.0)
    }
}

impl FromStr for Link {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Link, BadLink> {
        let (server, fragment) = unwrapped(text).split_once('#').ok_or(BadLink::NoRoom)?;
        let fragment = fragment.to_ascii_lowercase().replace("%3d", "=");
        let room = fragment.strip_prefix(MARKER).ok_or(BadLink::NoRoom)?;
        Ok(Link { server: server.parse()?, room: room.parse()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_give_it() {
        for (typed, socket) in [
            ("192.168.1.20:8464", "ws://192.168.1.20:8464/play"),
            (" HTTP://Pi.local:8464/\r\n", "ws://pi.local:8464/play"),
            ("https://example.org/Games/index.html?mute#hex", "wss://example.org/Games/play"),
            ("[::1]:80", "ws://[::1]:80/play"),
            ("[::1]", "ws://[::1]/play"),
        ] {
            assert_eq!(typed.parse::<Server>().unwrap().socket_url(), socket);
        }
        for typed in
            ["", "ftp://a", "a:b", "a:70000", "a:0", "http://a@b/", "a b", "a/<b>", "::1", "-a", "/a"]
        {
            assert_eq!(typed.parse::<Server>(), Err(BadLink::Address), "{typed}");
        }
    }

    #[test]
    fn a_link_is_read_as_people_copy_it() {
        let clean = "http://pi:8464/#friend=k3v9x0qm7d21";
        for copied in [clean, "<http://pi:8464/#friend=k3v9x0qm7d21>.\n", "PI:8464?a=b#FRIEND%3DK3V9XOQM7D2L"]
        {
            assert!(Link::is_intended(copied));
            assert_eq!(copied.parse::<Link>().unwrap().to_string(), clean);
        }
        assert_eq!(clean[..30].parse::<Link>(), Err(BadLink::Room));
        assert_eq!("http://pi/#hex".parse::<Link>(), Err(BadLink::NoRoom));
    }

    #[test]
    fn whatever_is_read_as_a_link_is_written_as_the_same_link() {
        let mut random = fastrand::Rng::with_seed(1);
        let parts = ["http://", "https://", "a", "B", ".", ":", "8", "/", "[::1]", "?", "%", "é", " ", "@"];
        let mut links = 0;
        for _ in 0..20_000 {
            let server: String = (0..random.usize(1..6)).map(|_| random.choice(parts).unwrap()).collect();
            let room = RoomId::new(std::array::from_fn(|_| random.u8(..)));
            if let Ok(link) = format!("{server}#friend={}", room.as_str()).parse::<Link>() {
                assert_eq!((&link.room, link.to_string().parse()), (&room, Ok(link.clone())), "{server}");
                links += 1;
            }
        }
        assert!(links > 1000, "{links}");
    }
}
