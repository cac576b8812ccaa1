//! `cargo xtask web`: the static site.

mod cartridge;
mod icons;
mod modules;
mod site;

use std::{
    net::Ipv4Addr,
    path::{Path, PathBuf},
};

use coverdisk_server::{Config, Limits, Server};

use crate::project;
use site::Site;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Serve it on this computer too, until stopped
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes a free one
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Make a page that plays only this: a project from `coverdisk new`, a ROM or an ELF program
    #[arg(long, value_name = "FOLDER|FILE")]
    cartridge: Option<PathBuf>,
    /// Where to put it [default: target/web, or target/web-NAME for a cartridge]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Use the WebAssembly of the last build
    #[arg(long)]
    no_compile: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let root = project::root()?;
    let (disk, usual_name) = match &args.cartridge {
        Some(path) => {
            let cartridge = cartridge::own(&root, path)?;
            let name = format!("web-{}", cartridge.stem);
            (cartridge.disk, name)
        }
        None => (cartridge::built_in(&root)?, "web".into()),
    };
    if !args.no_compile {
        modules::compile(&root)?;
    }
    let folder = args.out.unwrap_or_else(|| root.join("target").join(usual_name));
    let site = Site::assemble(&root, &disk)?;
    site.write(&folder)?;
    println!("The site is in {}", folder.display());
    if args.serve { serve(&folder, args.port) } else { Ok(()) }
}

/// As `coverdisk serve` does, with its games in a temporary folder.
fn serve(site: &Path, port: u16) -> anyhow::Result<()> {
    let games = tempfile::tempdir()?;
    let server = Server::start(Config {
        listen: (Ipv4Addr::LOCALHOST, port).into(),
        site: coverdisk_server::Site::load(site, None)?,
        folder: games.path().into(),
        limits: Limits::default(),
        report: |problem| eprintln!("{problem}"),
    })?;
    println!("Serving it at {}", server.url());
    Err(server.wait())
}
