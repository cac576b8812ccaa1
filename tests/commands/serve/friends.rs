//! `run` with `--invite` and with a link, and the script words `link` and `idle`.

use std::{
    io::{Lines, Write},
    process::{ChildStdin, ChildStdout},
};

use super::*;

/// `coverdisk run`, with its script given a few lines at a time.
struct Running {
    child: Child,
    script: Option<ChildStdin>,
    printed: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(arguments: &[&str], data: &Path) -> Running {
        let mut command = Command::new(PROGRAM);
        command.arg("run").args(arguments).args(["--script", "-", "--data-dir"]).arg(data);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (script, printed) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()).lines());
        Running { child, script, printed }
    }

    fn runs(&mut self, lines: &str) -> &mut Self {
        writeln!(self.script.as_ref().unwrap(), "{}", lines.replace("; ", "\n")).unwrap();
        self
    }

    fn prints(&mut self) -> String {
        self.printed.next().unwrap().unwrap()
    }

    fn ends_well(mut self) {
        self.script = None;
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn two_scripts_play_a_whole_game_and_each_files_it() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path(), &[]);
    let mut ann =
        Running::start(&["fourinarow", "--invite", &server.host, "--name", "Zoë"], &data.path().join("a"));
    let link = ann.runs("link").prints();
    assert!(link.starts_with(&format!("http://{}/#friend=", server.host)), "{link}");
    let mut bob = Running::start(&[&format!(" <{link}>")], &data.path().join("b"));
    ann.runs(&format!("{}moves", "idle; type 1; ".repeat(4)));
    bob.runs(&format!("{}idle; moves", "idle; type 2; ".repeat(3)));
    assert_eq!([ann.prints(), bob.prints()], ["1212121"; 2]);
    ann.runs("idle");
    [ann, bob].into_iter().for_each(Running::ends_well);
    for (folder, players) in [("a", ["Zoë", "Friend"]), ("b", ["Zoë", "Person"])] {
        let listed = Command::new(PROGRAM)
            .args(["games", "--json", "--data-dir"])
            .arg(data.path().join(folder))
            .output();
        let game: Value = serde_json::from_slice(&listed.unwrap().stdout).unwrap();
        assert_eq!((&game["players"], &game["result"]), (&json!(players), &json!("yellow")));
    }
}

#[test]
fn a_program_hosts_a_game_and_hosts_it_again_when_it_starts_again() {
    let data = tempfile::tempdir().unwrap();
    let mut ann = Running::start(&["hex", "--listen", "127.0.0.1:0"], &data.path().join("a"));
    let link = ann
        .runs(r#"idle; type ~; idle; click "Host on this network"; until Send your friend; link"#)
        .prints();
    let mut bob = Running::start(&[&link], &data.path().join("b"));
    ann.runs("until has joined; click f6");
    assert_eq!(bob.runs("idle; moves").prints(), "f6");
    drop(ann);

    bob.runs("until NO CARRIER; click a1");
    let mut ann =
        Running::start(&["hex", "--listen", link.split('/').nth(2).unwrap()], &data.path().join("a"));
    bob.runs("idle");
    assert_eq!(ann.runs("idle; moves").prints(), "f6 a1");
}

#[test]
fn a_call_that_cannot_be_made_names_its_cause() {
    let data = tempfile::tempdir().unwrap();
    let server = Served::start(data.path(), &[]);
    let (unknown, short) =
        (format!("{}/#friend=000000000000", server.host), format!("{}/#friend=00", server.host));
    for (arguments, status, cause) in [
        (&["hex", "--invite", "a b"][..], 2, "a server's address is like"),
        (&["menu", "--invite", &server.host], 2, "--invite needs a game"),
        (&[&unknown], 1, "no such game"),
        (&[&short], 1, "cut short or mistyped"),
        (&["coverdisk:#post=game=hex+f6+0000"], 1, "cut short or changed"),
        (&["hex"], 1, "line 1: there is no game with a friend"),
    ] {
        let script = data.path().join("script.txt");
        fs::write(&script, "link\n").unwrap();
        let output =
            Command::new(PROGRAM).arg("run").args(arguments).arg("--script").arg(script).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.contains(cause), "{arguments:?}: {message}");
    }
}
