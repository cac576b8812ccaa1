//! `coverdisk completions` and `coverdisk manual`: the command line, described for shells and for `man`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

#[derive(clap::Args)]
pub struct CompletionArgs {
    /// The shell to complete commands in
    shell: Shell,
}

pub fn completions(args: CompletionArgs, mut program: Command) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "coverdisk", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command.
pub fn manual(program: Command) -> anyhow::Result<()> {
    let mut output = io::stdout();
    let page = Man::new(program.clone());
    page.render_title(&mut output)?;
    page.render_name_section(&mut output)?;
    page.render_synopsis_section(&mut output)?;
    page.render_options_section(&mut output)?;
    for command in program.get_subcommands() {
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        writeln!(
            output,
            ".SH \"coverdisk {}\"\n{}",
            command.get_name(),
            command.get_about().unwrap_or_default()
        )?;
        for line in String::from_utf8_lossy(&options).lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(output, "{line}")?;
        }
    }
    Ok(())
}
