//! The server that carries games between friends, and serves the web page.
//!
//! It is two threads. One does all the networking, with a task for each connection. The other is the referee, which
//! owns the games and the database, and so needs no lock.
//!
//! This crate is internal: programs should run `coverdisk serve`, and rely on the protocol in `docs/server.md`.

#![forbid(unsafe_code)]

mod database;
mod limits;
mod network;
mod referee;
mod room;
mod site;

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    thread::{self, JoinHandle},
};

use anyhow::{Context, anyhow};
use tokio::sync::{mpsc, oneshot};

use database::Database;
pub use limits::{Limits, raise_file_limit};
use network::Network;
#[cfg(feature = "fuzzing")]
pub use referee::Referee;
pub use site::Site;

/// The port that a server takes unless it is given another.
pub const DEFAULT_PORT: u16 = 8464;
/// How many requests may wait for the referee before connections are read no further.
const WAITING_REQUESTS: usize = 4096;

/// What a server starts with.
pub struct Config {
    /// Port 0 takes a free one.
    pub listen: SocketAddr,
    /// The files to serve.
    pub site: Site,
    /// Where the database is, or is to be made.
    pub folder: PathBuf,
    /// What it refuses to go past.
    pub limits: Limits,
    /// Tells whoever runs it of trouble, such as a full disk.
    pub report: fn(&str),
}

/// A running server. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    /// Opens the database and starts listening.
    pub fn start(config: Config) -> anyhow::Result<Server> {
        let Config { listen, site, folder, limits, report } = config;
        let network = Network::listen(listen).with_context(|| format!("can't listen on {listen}"))?;
        let (address, database) = (network.address()?, Database::open(&folder)?);
        let (requests, inbox) = mpsc::channel(WAITING_REQUESTS);
        let (stop, stopped) = oneshot::channel();
        let network = move || network.run(site, limits, requests, stopped);
        let referee = move || referee::run(database, limits, report, inbox);
        let threads = vec![
            thread::Builder::new().name("network".into()).spawn(network)?,
            thread::Builder::new().name("referee".into()).spawn(referee)?,
        ];
        Ok(Server { address, stop: Some(stop), threads })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address to give others. On all interfaces, it is this computer's on its own network.
    pub fn url(&self) -> String {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified()).unwrap_or_else(own_address);
        format!("http://{}/", SocketAddr::new(ip, self.address.port()))
    }

    /// Serves until the process ends. It returns only if the server breaks down.
    pub fn wait(mut self) -> anyhow::Error {
        let _ = self.threads.pop().map(JoinHandle::join);
        anyhow!("the server has stopped, and every acknowledged move is stored")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.take();
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

/// Home routers give out 192.168 or 10, while containers' bridges take 172.
fn own_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    let rank = |ip: &Ipv4Addr| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10);
    usable.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST).into()
}
