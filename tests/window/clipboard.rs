//! The clipboard, with another program at its other end.

use std::{fs, process::Stdio};

use crate::{
    desktop::{Running, wait_for},
    player::Player,
};

impl Player {
    fn clipboard(&self) -> String {
        let output =
            self.desktop.command("xclip").args(["-selection", "clipboard", "-out"]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// The text is on the clipboard for as long as the program is running.
    fn copies_elsewhere(&self, text: &str) -> Running {
        fs::write(self.desktop.path("copied.txt"), text).unwrap();
        let mut xclip = self.desktop.command("xclip");
        xclip
            .args(["-selection", "clipboard", "-quiet", "copied.txt"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let running = Running(xclip.spawn().unwrap());
        wait_for("the copy", || (self.clipboard() == text).then_some(())).unwrap();
        running
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn ctrl_v_opens_a_game_for_study_and_ctrl_c_copies_it() {
    let mut player = Player::new("fourinarow");
    player.when(|_| true);
    let _owner = player.copies_elsewhere("(;FF[4]GM[11]SZ[7]PB[Åsa]\n;B[c3])");
    player.xdotool("key ctrl+v");
    assert_eq!(player.reads("opened for study").moves(), "c3");
    player.xdotool("key ctrl+c");
    wait_for("the game", || (player.clipboard() == "game=hex size=7 swap=off c3").then_some(())).unwrap();

    let _owner = player.copies_elsewhere("See you at eight");
    player.xdotool("key ctrl+v");
    let errors = || fs::read_to_string(player.desktop.path("errors")).ok();
    wait_for("a message", || errors().filter(|said| said.contains("the pasted text is not a game"))).unwrap();
    assert_eq!(player.machine().moves(), "c3");
    player.leave();
}
