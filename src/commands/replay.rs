//! `coverdisk replay`: checks records against the rules.

use std::io::{self, Write};

use coverdisk_records::Record;
use coverdisk_rules::{Game, Outcome, Side, othello::Othello};

use super::input::RecordFiles;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: RecordFiles,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    args.records.for_each(|record| Ok(writeln!(io::stdout(), "{}", summary(&record))?))?.verdict()
}

/// The winner's name, `draw` or `unfinished`, and then the details: `black (41-23, 60 moves)`.
pub fn summary(record: &Record) -> String {
    let game = record.game();
    let result = match record.outcome() {
        Some(Outcome::Win(side)) => game.side_name(side),
        Some(Outcome::Draw) => "draw",
        None => "unfinished",
    };
    let mut details = Vec::new();
    if game == Game::Othello {
        let history = record.history::<Othello>();
        let [black, white] = Side::BOTH.map(|side| history.position().count(side));
        details.push(format!("{black}-{white}"));
    }
    details.push(format!("{} move{}", record.moves(), if record.moves() == 1 { "" } else { "s" }));
    details.extend((record.komi() != 0.0).then(|| format!("komi {}", record.komi())));
    details.extend(record.notes.conceded.map(|side| format!("{} conceded", game.side_name(side))));
    format!("{result} ({})", details.join(", "))
}
