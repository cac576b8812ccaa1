//! `cargo xtask bench web`: the site in Chromium, against the same work done natively in the same run.

use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, ensure};
use coverdisk_abi::search::Purpose;
use coverdisk_console::{InlineSearcher, Searcher};
use coverdisk_machine::{Query, Question};
use coverdisk_rules::{Game, Setup, for_rules};
use cpu_time::ThreadTime;
use fastrand::Rng;
use serde_json::{Value, json};

use super::{
    cancel::random_game,
    machine::{Target, interpreter, show},
};
use crate::{project, web};

/// Enough to leave the opening books.
const RANDOM_MOVES: usize = 8;
const POSITIONS: usize = 3;
/// Each piece of work is done this often on each side in turn, and the fastest counts.
const TRIES: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Measure the site that is in target/web, without building it
    #[arg(long)]
    no_build: bool,
}

/// `web/bench/main.js`, which answers each line of JSON with another.
struct Browser {
    tasks: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Browser {
    fn ask(&mut self, task: &Value) -> anyhow::Result<Value> {
        writeln!(self.tasks, "{task}")?;
        let mut line = String::new();
        ensure!(
            self.answers.read_line(&mut line)? > 0,
            "the browser's half stopped. It needs Chromium, and `npm ci` in web/"
        );
        Ok(serde_json::from_str(&line)?)
    }

    /// The processor's seconds for the same work, natively and in the browser, and the result that both gave.
    fn compare(
        &mut self,
        task: &Value,
        work: impl Fn() -> anyhow::Result<u32>,
    ) -> anyhow::Result<([f64; 2], u32)> {
        let (mut native, mut browser, mut result) = (f64::MAX, f64::MAX, 0);
        for _ in 0..TRIES {
            let started = ThreadTime::now();
            result = work()?;
            native = native.min(started.elapsed().as_secs_f64());
            let answer = self.ask(task)?;
            ensure!(answer["result"] == result, "the browser's result is {}, not {result}", answer["result"]);
            browser = browser.min(answer["seconds"].as_f64().context("the browser gave no time")?);
        }
        Ok(([native, browser], result))
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if !args.no_build {
        web::run(web::Args::default())?;
    }
    let mut node = Command::new("node");
    node.arg("web/bench/main.js").current_dir(project::root()?).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = node.spawn().context("can't run node")?;
    let (tasks, answers) = child.stdin.take().zip(child.stdout.take()).context("it has both pipes")?;
    let measured = measure(Browser { tasks, answers: BufReader::new(answers) });
    child.wait()?;
    measured
}

fn measure(mut browser: Browser) -> anyhow::Result<()> {
    let program = interpreter::program_file();
    let (seconds, _) = browser.compare(&json!({ "program": program }), || interpreter::run(&program))?;
    show_speeds(
        "interpreter",
        interpreter::millions_of_instructions()?,
        seconds,
        "million instructions/s",
        0.33,
    );
    for game in Game::ALL {
        let (mut rng, mut nodes, mut total) = (Rng::with_seed(1), 0.0, [0.0; 2]);
        for _ in 0..POSITIONS {
            let line =
                for_rules!(game, P => random_game::<P>(Setup::default(), RANDOM_MOVES, &mut rng)?.line());
            let query = Query::from(Question {
                game: line,
                purpose: Purpose::Play,
                level: game.top_level(),
                switches: 0,
                seed: 0,
            });
            let search = || {
                Ok(InlineSearcher::default().search(0, &query).map_err(anyhow::Error::msg)?.progress.nodes)
            };
            let (seconds, count) = browser.compare(&json!({ "query": query }), search)?;
            (nodes, total) = (nodes + f64::from(count), [total[0] + seconds[0], total[1] + seconds[1]]);
        }
        show_speeds(game.name(), nodes / 1e3, total, "thousand nodes/s", 0.4);
    }

    let mut figure = |name: &str, task: Value, unit: &str, target| {
        show(name, browser.ask(&task)?.as_f64().context("the browser gave no figure")?, unit, target);
        anyhow::Ok(())
    };
    figure(
        "transferred before the menu plays",
        json!({ "figure": "kilobytes" }),
        "kB",
        Target::Under(1000.0),
    )?;
    figure("until it plays, at 10 Mbit/s", json!({ "figure": "loading" }), "s", Target::Under(2.0))?;
    for game in Game::ALL {
        let task = |figure| json!({ "figure": figure, "game": game.name() });
        figure(
            &format!("{game} thinking, the page's thread"),
            task("frameCost"),
            "ms a frame",
            Target::None,
        )?;
        figure("  throttled 4 times", task("frameRate"), "frames/s", Target::AtLeast(49.5))?;
    }
    figure("run or drawn in a hidden tab", json!({ "figure": "hidden" }), "frames in 3 s", Target::Under(1.0))
}

fn show_speeds(name: &str, amount: f64, [native, browser]: [f64; 2], unit: &str, least_ratio: f64) {
    show(&format!("{name}, native"), amount / native, unit, Target::None);
    show("  in the browser", amount / browser, unit, Target::None);
    show("  browser/native", native / browser, "x", Target::AtLeast(least_ratio));
}
