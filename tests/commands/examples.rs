//! The examples in the README and under `docs/`, run by a shell as they stand.
#![cfg(unix)]

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use crate::PROGRAM;

fn pages(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { pages(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The text of each block that is fenced as `language`, with its page.
fn blocks(language: &str) -> Vec<(PathBuf, String)> {
    let mut blocks = Vec::new();
    for page in pages(Path::new("docs")).into_iter().chain(["README.md".into()]) {
        for rest in fs::read_to_string(&page).unwrap().split(&format!("```{language}\n")).skip(1) {
            blocks.push((page.clone(), rest.split("```").next().unwrap().to_owned()));
        }
    }
    blocks
}

/// Runs a command line in `folder`, with its messages among its output as on a terminal.
fn shell(line: &str, folder: &Path) -> Output {
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", path).current_dir(folder);
    shell.stdin(Stdio::null()).output().unwrap()
}

#[test]
fn each_console_example_prints_what_its_page_shows() {
    let examples = blocks("console");
    assert!(!examples.is_empty());
    for (page, example) in examples {
        let folder = tempfile::tempdir().unwrap();
        let transcript: String = (example.lines().filter_map(|line| line.strip_prefix("$ ")))
            .map(|line| format!("$ {line}\n{}", String::from_utf8_lossy(&shell(line, folder.path()).stdout)))
            .collect();
        assert!(
            transcript == example,
            "{} shows\n{example}but the program gives\n{transcript}",
            page.display()
        );
    }
}

/// These open windows, need other programs or run for hours, so `--help` stops each once its flags are read.
#[test]
fn each_other_example_has_only_flags_that_the_program_takes() {
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    for (page, example) in blocks("sh") {
        for line in example.replace("\\\n", " ").lines() {
            let command =
                line.split(" #").next().unwrap().split(" | ").find(|part| part.starts_with("coverdisk "));
            let Some(command) = command else { continue };
            let ended = shell(&format!("{} --help", command.split(" && ").next().unwrap()), folder.path());
            assert!(
                ended.status.success(),
                "{}: {line}\n{}",
                page.display(),
                String::from_utf8_lossy(&ended.stdout)
            );
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn the_script_of_the_readmes_animation_runs_and_makes_a_small_file() {
    let (folder, path) = (tempfile::tempdir().unwrap(), "docs/pictures/play.txt");
    for place in ["target", "docs/pictures"] {
        fs::create_dir_all(folder.path().join(place)).unwrap();
    }
    fs::copy(path, folder.path().join(path)).unwrap();
    let script = fs::read_to_string(path).unwrap();
    let arguments = script.lines().find_map(|line| line.split_once("cargo run --release -- ")).unwrap().1;
    let ended = shell(&format!("coverdisk {arguments}"), folder.path());
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stdout));
    let bytes = fs::metadata(folder.path().join("docs/pictures/play.gif")).unwrap().len();
    assert!((50_000..300_000).contains(&bytes), "{bytes} bytes");
}
