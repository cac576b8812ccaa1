//! `coverdisk games`: the person's filed games, newest first.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::Context;
use coverdisk_console::{Catalogue, ListedGame};
use coverdisk_rules::Game;
use serde::Serialize;

use crate::{native::Folders, stderr::complain};

#[derive(clap::Args)]
pub struct Args {
    /// Only this one: turnup, hex, hneftafl or fourinarow
    game: Option<Game>,
    /// The folder for settings, scores, games in progress and records
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
}

/// What `--json` says of a game.
#[derive(Serialize)]
struct Described<'a> {
    game: &'a str,
    line: &'a str,
    date: Option<String>,
    players: [String; 2],
    result: &'a str,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let folders =
        Folders::find(args.data_dir.as_deref()).context("there is no home folder: use --data-dir")?;
    let catalogue = Catalogue::of_folder(&folders.data, args.game);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for game in catalogue.games() {
        writeln!(output, "{}", if args.json { json(game)? } else { row(game) })?;
    }
    output.flush()?;
    catalogue.problems().iter().for_each(complain);
    Ok(())
}

fn json(game: &ListedGame) -> serde_json::Result<String> {
    let (record, players) = (game.record(), game.sides().map(|side| game.player(side)));
    let (name, line) = (record.game().name(), record.line());
    serde_json::to_string(&Described { game: name, line, date: game.date(), players, result: game.result() })
}

/// `2026-12-29 05:06  hex         black        25 moves  Person 1:35 v Computer (level 3) 0:12  "My first win"`
fn row(game: &ListedGame) -> String {
    let [starter, other] = game.sides().map(|side| {
        let time = game.seconds(side).map(|seconds| format!(" {}:{:02}", seconds / 60, seconds % 60));
        game.player(side) + &time.unwrap_or_default()
    });
    let (date, record) = (game.short_date().unwrap_or_else(|| "no date".into()), game.record());
    let (kind, result, moves) = (record.game().name(), game.result(), record.moves());
    let unit = if moves == 1 { "move" } else { "moves" };
    let name = if game.name().is_empty() { String::new() } else { format!("  \"{}\"", game.name()) };
    // A name in a file must not command the terminal.
    format!("{date:16}  {kind:10}  {result:10} {moves:4} {unit:5}  {starter} v {other}{name}")
        .replace(char::is_control, " ")
}
