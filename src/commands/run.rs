//! `coverdisk run`: the machine with no window or sound device, played by a script.

use std::{
    io::{self, BufRead, Read},
    path::{Path, PathBuf},
};

use anyhow::Context;
use coverdisk_console::{
    Options,
    script::{Camera, MAX_LINE_BYTES, Runner, ScriptError},
};
use coverdisk_display::{Size, Style};
use coverdisk_records::decode_text;
use coverdisk_shell::opened::Purpose;

use super::{input, start::StartFlags};
use crate::stderr::complain;

#[derive(clap::Args)]
#[command(mut_arg("what", |what| what.required(true)))]
pub struct Args {
    #[command(flatten)]
    start: StartFlags,
    /// The commands to run, one a line; `-` is standard input
    #[arg(long, value_name = "FILE")]
    script: PathBuf,
    /// The filter that screenshots go through
    #[arg(long, value_name = "sharp|scanlines|crt|period", default_value_t)]
    display: Style,
    /// The size of screenshots, such as 1920x1080 [default: one that the picture fills]
    #[arg(long, value_name = "WxH")]
    screen: Option<Size>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let options = Options { seed: args.start.seed.or_zero(), ..Options::default() };
    let console = args.start.power_on(options, Purpose::Play)?;
    let mut runner = Runner::new(console, Camera { size: args.screen, ..Camera::default() });
    runner.set_look(args.display.into());
    if args.start.has_friend() {
        runner.connect()?;
    }
    runner.console.notices().iter().for_each(complain);
    for (line, number) in lines(&args.script)?.zip(1..) {
        let place = || format!("{}: line {number}", input::name(&args.script));
        let result = runner.run_line(&line.with_context(place)?, &mut io::stdout());
        runner.console.notices().iter().for_each(complain);
        match result {
            Err(ScriptError::Output(error)) => return Err(error.into()),
            other => other.with_context(place)?,
        }
    }
    Ok(())
}

/// Standard input gives each line as it arrives, unless it is UTF-16, which only a saved file ever is.
fn lines(script: &Path) -> anyhow::Result<Box<dyn Iterator<Item = anyhow::Result<String>>>> {
    if script != "-" || matches!(io::stdin().lock().fill_buf()?, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        let text = decode_text(&input::bytes(script)?).with_context(|| input::name(script))?;
        return Ok(Box::new(io::Cursor::new(text).lines().map(|line| Ok(line?))));
    }
    Ok(Box::new(std::iter::from_fn(|| {
        let mut line = Vec::new();
        let length = io::stdin().lock().take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut line);
        let line = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(&line)).into_owned();
        length.map(|length| (length > 0).then_some(line)).map_err(Into::into).transpose()
    })))
}
