//! Snapshots, rewinding, recordings and animated pictures.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    thread,
    time::Duration,
};

use coverdisk_console::{Console, Options, Rewind, Snapshot, Thinking};
use coverdisk_display::{Size, indexed};

use crate::player::Player;

/// Each cartridge, and input that gets it moving, thinking and sounding. Queued input runs no frames.
const OPENINGS: [(&str, &str); 5] = [
    ("menu", "down down up"),
    ("turnup", "y e 3 enter y escape escape"),
    ("hex", "right enter left left enter"),
    ("hneftafl", "up up up enter left enter menu down"),
    ("fourinarow", "4 4 escape down"),
];

fn tap_all(console: &mut Console, keys: &str) {
    keys.split(' ').for_each(|name| console.tap(coverdisk_abi::keys::Keys::named(name).unwrap()));
}

/// Runs a frame, and gives a fingerprint of its picture and sound.
fn frame(console: &mut Console) -> u64 {
    console.run_frame();
    let (picture, mut hasher) = (console.machine().picture(), DefaultHasher::new());
    (crc32fast::hash(&picture.pixels), picture.palette, console.machine().samples()).hash(&mut hasher);
    hasher.finish()
}

#[test]
fn a_snapshot_from_any_frame_continues_to_the_same_pictures_and_sound() {
    const FRAMES: usize = 160;
    let mut random = fastrand::Rng::with_seed(1);
    for (name, keys) in OPENINGS {
        let mut console =
            Player::with(name, Options { seed: random.u64(..), ..Options::default() }).runner.console;
        tap_all(&mut console, keys);
        let moments = [0, 1, random.usize(2..20), random.usize(20..60), random.usize(60..120)];
        let (mut files, mut original) = (Vec::new(), Vec::new());
        for now in 0..FRAMES {
            files.extend(moments.contains(&now).then(|| console.snapshot().to_bytes()));
            original.push(frame(&mut console));
        }
        assert!(
            original.windows(2).filter(|pair| pair[0] != pair[1]).count() > 3,
            "{name} should be doing something"
        );
        for (file, from) in files.iter().zip(moments) {
            let mut other = Player::of("menu").runner.console;
            other.restore(Snapshot::from_bytes(file).unwrap());
            let continued: Vec<u64> = (from..FRAMES).map(|_| frame(&mut other)).collect();
            assert!(continued == original[from..], "{name} from frame {from}");
        }
    }
}

const BRIEFLY: Duration = Duration::from_millis(60);

fn live(time: Duration) -> Options {
    let thinking = Thinking::Live { threads: 1, time: Some(time) };
    Options { level: Some("4".into()), thinking, pace: false, seed: 7, ..Options::default() }
}

/// Runs frames, at something like their real speed, until `count` moves have been made.
fn play_live(console: &mut Console, count: usize) -> Vec<u64> {
    let mut frames = Vec::new();
    while console.machine().moves().split_whitespace().count() < count {
        frames.push(frame(console));
        thread::sleep(Duration::from_millis(2));
        assert!(frames.len() < 60_000, "the move never came");
    }
    frames
}

#[test]
fn a_snapshot_in_mid_think_goes_on_thinking() {
    let mut console = Player::with("hex", live(Duration::from_secs(600))).runner.console;
    tap_all(&mut console, "right enter");
    play_live(&mut console, 1);
    let file = console.snapshot().to_bytes();
    drop(console);
    let mut other = Player::with("menu", live(BRIEFLY)).runner.console;
    other.restore(Snapshot::from_bytes(&file).unwrap());
    assert_eq!(other.machine().moves().split(' ').count(), 1);
    play_live(&mut other, 2);
}

#[test]
fn a_recording_of_live_play_replays_to_the_same_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("recording.txt");
    let mut player = Player::with("menu", live(BRIEFLY));
    player.runner.console.record(fs::File::create(&path).unwrap());
    player.run("idle; key 2; until Blue to play; click f6");
    play_live(&mut player.runner.console, 2);
    // The computer's move depends on the clock, and may be anywhere.
    player.run(if player.moves() == "f6 a1" { "idle; click b1" } else { "idle; click a1" });
    play_live(&mut player.runner.console, 4);
    player.run("wait 10; click c3 middle; point 300,200");
    player.runner.console.finish_recording().unwrap();

    let mut replay = Player::of("menu");
    replay.run(&fs::read_to_string(path).unwrap());
    assert_eq!((replay.moves(), replay.machine().cycle()), (player.moves(), player.machine().cycle()));
    assert!(replay.picture() == player.picture());
}

#[test]
fn rewinding_takes_moves_back_and_skips_the_waiting() {
    let (mut console, mut rewind) = (Player::of("fourinarow").runner.console, Rewind::default());
    for column in ["1", "7"] {
        tap_all(&mut console, column);
        for _ in 0..1000 {
            console.run_frame();
            rewind.remember(&console);
        }
    }
    assert_eq!(console.machine().moves().len(), 4);
    let frames =
        (1..).find(|_| !rewind.step_back(&mut console) || console.machine().moves().len() == 1).unwrap();
    assert!(
        console.machine().moves() == "1" && frames < 300,
        "{:?} after {frames} frames",
        console.machine().moves()
    );
    (0..200).for_each(|_| console.run_frame());
    assert_eq!(console.machine().moves().len(), 2, "the computer answers again");
}

#[test]
fn an_animated_picture_lasts_as_long_as_the_play_did() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("drop.gif");
    Player::of("fourinarow")
        .run(&format!("idle; animate {}; queue hold 4; queue release 4; wait 50; animate", path.display()));
    let decoder = gif::DecodeOptions::new().read_info(fs::File::open(path).unwrap()).unwrap();
    let delays: Vec<u16> = decoder.into_iter().map(|frame| frame.unwrap().delay).collect();
    assert!(delays.len() > 5 && delays.iter().sum::<u16>() == 100, "{delays:?}");
}

#[test]
fn an_animations_frames_hold_only_what_changed_and_add_up_to_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("drop.gif");
    let mut player = Player::of("fourinarow");
    player.run(&format!("idle; animate {}; click 4; idle; animate", path.display()));
    let (mut screen, mut narrowest) = (vec![0; 640 * 512], 640);
    for frame in gif::DecodeOptions::new().read_info(fs::File::open(path).unwrap()).unwrap() {
        let frame = frame.unwrap();
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (pixel, &colour) in screen[640 * y + usize::from(frame.left)..].iter_mut().zip(row) {
                *pixel = if frame.transparent == Some(colour) { *pixel } else { colour };
            }
        }
        narrowest = narrowest.min(frame.width);
    }
    assert!(screen == indexed::resized(&player.picture(), Size { width: 640, height: 512 }));
    assert!(narrowest < 100);
}
