//! `coverdisk convert`: writes records for other programs, or other programs' records as game lines.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use coverdisk_records::{Notation, write_as};

use super::input::RecordFiles;
use crate::stderr::complain;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: RecordFiles,
    /// plain (any game), sgf or hexworld (Hex), pgn or ggf (Turn Up), or opentafl (Hneftafl)
    #[arg(long, value_name = "FORMAT", default_value_t = Notation::Plain)]
    to: Notation,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut records = Vec::new();
    let complaints = args.records.for_each(|record| {
        records.push(record);
        Ok(())
    })?;
    if !records.is_empty() {
        io::stdout().write_all(write_as(&records, args.to)?.as_bytes())?;
    }
    for caveat in records.iter().flat_map(|record| args.to.caveats(record)).collect::<BTreeSet<_>>() {
        complain(format!("note: {caveat}"));
    }
    complaints.verdict()
}
