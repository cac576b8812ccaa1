//! `coverdisk convert`: writes records for other programs, or other programs' records as game lines.

use std::io::{self, Write};

use coverdisk_records::Format;

use super::input::RecordFiles;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: RecordFiles,
    /// plain (any game), sgf (Hex), ggf (Turn Up) or opentafl (Hneftafl)
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Plain)]
    to: Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut records = Vec::new();
    let complaints = args.records.for_each(|record| {
        records.push(record);
        Ok(())
    })?;
    if !records.is_empty() {
        io::stdout().write_all(coverdisk_records::write(&records, args.to)?.as_bytes())?;
    }
    complaints.verdict()
}
