//! However the program is asked to end, it finishes its files first.

use std::fs::{self, File};

use rustix::process::{Pid, Signal, kill_process};

use crate::{
    desktop::{Desktop, Running, wait_for},
    player::{PROGRAM, Player, SCREEN},
};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_signal_leaves_the_recording_and_the_gif_whole() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut player = Player::new("fourinarow --record play.txt");
        player.when(|_| true);
        player.xdotool("key F7 4");
        player.when(|machine| machine.moves().starts_with('4'));
        kill_process(Pid::from_child(&player.program.0), signal).unwrap();
        let status = wait_for("the end", || player.program.0.try_wait().unwrap()).unwrap();
        assert!(status.success(), "{status}");

        assert!(fs::read_to_string(player.desktop.path("play.txt")).unwrap().contains("queue hold 4"));
        let gif = fs::read_dir(player.desktop.path("data/pictures")).unwrap().next().unwrap().unwrap();
        let frames = gif::Decoder::new(File::open(gif.path()).unwrap()).unwrap().into_iter();
        assert!(frames.map(Result::unwrap).count() > 1);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn under_nohup_play_goes_on_after_a_hangup() {
    let desktop = Desktop::start(SCREEN).unwrap();
    let mut nohup = desktop.command("nohup");
    nohup.args([PROGRAM, "hex", "--mute", "--data-dir", "data"]);
    let program = Running(nohup.stdout(File::create(desktop.path("output")).unwrap()).spawn().unwrap());
    let window = desktop.window(".-.Coverdisk$").unwrap();
    let player = Player { area: desktop.area_of(&window).unwrap(), program, desktop, window };
    kill_process(Pid::from_child(&player.program.0), Signal::HUP).unwrap();
    let frame = player.machine().frame();
    player.when(|machine| machine.frame() > frame + 10);
}
