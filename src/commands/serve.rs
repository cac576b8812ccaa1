//! `coverdisk serve`: the web page, and games between friends.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use anyhow::Context;
use clap::builder::RangedU64ValueParser;
use coverdisk_server::{Config, DEFAULT_PORT, Limits, Server, Site};

use crate::{native::Folders, stderr::complain};

#[derive(clap::Args)]
pub struct Args {
    /// An address, a port, or both; 0.0.0.0 lets in the rest of the network, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// The web page's folder [default: the one that came with the program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The folder that keeps the games, in `server`
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// How many connections may be open at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
    max_connections: usize,
    /// How many games may be kept
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    max_games: u64,
    /// How many days a game is kept after its last move
    #[arg(long, value_name = "N", default_value_t = Limits::default().days)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: u32,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let data =
        Folders::find(args.data_dir.as_deref()).context("there is no home folder: use --data-dir")?.data;
    let site = args.site.map_or_else(Site::beside_program, |folder| Site::load(&folder, Some(&data)))?;
    let has_the_page = site.has_the_page();
    let limits = Limits {
        connections: args.max_connections,
        rooms: args.max_games,
        days: args.keep_days,
        ..Limits::default()
    };
    let report = |problem: &str| complain(problem);
    let server =
        Server::start(Config { listen: args.listen, site, folder: data.join("server"), limits, report })?;
    writeln!(io::stdout(), "Serving at {}", server.url())?;
    if !has_the_page {
        complain("there is no web page, so only the program can join: run `cargo xtask web`, or give --site");
    }
    Err(server.wait())
}

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.strip_prefix("http://").unwrap_or(text).trim_end_matches('/');
    if let Ok(port) = text.trim_start_matches(':').parse::<u16>()
        && !text.starts_with("::")
    {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    } else if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok((ip, DEFAULT_PORT).into());
    }
    let found =
        if text.contains(':') { text.to_socket_addrs() } else { (text, DEFAULT_PORT).to_socket_addrs() };
    let first = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.ok_or("it should be like 127.0.0.1:8464, 0.0.0.0 or 8464")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_loopback_unless_another_is_named() {
        for (typed, meant) in [
            ("80", "127.0.0.1:80"),
            (":0", "127.0.0.1:0"),
            ("0.0.0.0", "0.0.0.0:8464"),
            ("::1", "[::1]:8464"),
            ("[::1]:5", "[::1]:5"),
            ("http://localhost:9/", "127.0.0.1:9"),
        ] {
            assert_eq!(address(typed).unwrap().to_string(), meant);
        }
    }
}
