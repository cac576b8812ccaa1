//! Each machine's voice, measured in the WAV file that a script saves.

use std::f64::consts::TAU;

use coverdisk_abi::keys::Keys;
use coverdisk_console::{Input, Options};

use crate::player::Player;

const RATE: usize = 48_000;
const MILLISECOND: usize = RATE / 1000;
/// A sample this small is silence.
const QUIET: f64 = 40.0;
/// Where the pulses' 32 kHz would fold to, if the speaker let it through.
const CARRIER: f64 = 16_000.0;

/// The sound made while `script` runs, from where it starts to where it ends.
fn heard(player: &mut Player, script: &str) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    let (path, before) = (folder.path().join("sound.wav"), player.runner.sound().len());
    player.run(&format!("{script}; idle; wait 5; wav {}", path.display()));
    let file = std::fs::read(path).unwrap();
    let data = file.windows(4).position(|name| name == b"data").unwrap() + 8;
    let samples =
        file[data..].chunks(2).skip(before).map(|pair| i16::from_le_bytes([pair[0], pair[1]]).into());
    let mut sound: Vec<f64> = samples.skip_while(|sample: &f64| sample.abs() < QUIET).collect();
    sound.truncate(sound.iter().rposition(|sample| sample.abs() >= QUIET).expect("it was silent"));
    sound
}

fn ready(game: &str) -> Player {
    let mut player = Player::of(game);
    player.run("idle");
    player
}

/// The amplitude at one frequency, through a Hann window.
fn strength(sound: &[f64], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (n, sample) in (0..).map(f64::from).zip(sound) {
        let weighted = sample * (1.0 - (TAU * n / sound.len() as f64).cos());
        let (sine, cosine) = (TAU * hertz * n / RATE as f64).sin_cos();
        (real, imaginary) = (real + weighted * cosine, imaginary + weighted * sine);
    }
    2.0 * f64::hypot(real, imaginary) / sound.len() as f64
}

/// The strongest of these frequencies, and its amplitude.
fn peak(sound: &[f64], hertz: impl Iterator<Item = u32>) -> (u32, f64) {
    hertz.map(|hertz| (hertz, strength(sound, hertz.into()))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// How far the cone swings in each stretch of so many milliseconds.
fn envelope(sound: &[f64], milliseconds: usize) -> Vec<f64> {
    let swing = |part: &[f64]| {
        part.iter().fold(f64::MIN, |a, &b| a.max(b)) - part.iter().fold(f64::MAX, |a, &b| a.min(b))
    };
    sound.chunks(milliseconds * MILLISECOND).map(swing).collect()
}

fn decibels(amplitude: f64, reference: f64) -> f64 {
    20.0 * (amplitude / reference).log10()
}

#[test]
fn the_archimedes_bell_is_a_soft_pure_tone_that_dies_away() {
    let bell = heard(&mut ready("hex"), "type z9; key enter");
    let body = &bell[..200 * MILLISECOND];
    let (pitch, tone) = peak(body, (100..2000).step_by(5));
    assert!(pitch.abs_diff(523) < 5, "{pitch} Hz");
    // A square wave's third harmonic is at -10 dB, and a gap in each frame would put a buzz on both sides of the tone.
    let third = decibels(strength(body, 3.0 * 523.0), tone);
    let buzz = decibels(peak(body, [373, 423, 623, 673].into_iter()).1, tone);
    let hiss = decibels(peak(body, (2000..20_000).step_by(125)).1, tone);
    let carrier = decibels(strength(body, CARRIER), tone);
    println!("third {third:.0} dB, buzz {buzz:.0} dB, hiss {hiss:.0} dB, carrier {carrier:.0} dB");
    assert!(third < -40.0 && buzz < -40.0 && hiss < -40.0 && carrier < -50.0);

    let swings = envelope(&bell, 20);
    assert!(envelope(&bell, 1)[0] < swings[0] / 3.0, "it swells");
    assert!((250..450).contains(&(bell.len() / MILLISECOND)), "{swings:?}");
    assert!(swings[..12].is_sorted_by(|a, b| a > b) && swings[10] < swings[0] / 6.0, "{swings:?}");
}

#[test]
fn an_amiga_brick_clacks_then_thuds_and_higher_up_the_column_it_is_higher() {
    let mut player = ready("fourinarow");
    player.run("key amiga+r; idle");
    let mut thud_pitch = || {
        let brick = heard(&mut player, "key 1");
        let swings = envelope(&brick, 10);
        let gap = swings.iter().position(|&swing| swing < QUIET).unwrap();
        let start = (gap..).find(|&index| swings[index] > 1000.0).unwrap();
        let (clack, thud) =
            (&brick[..10 * MILLISECOND], &brick[10 * MILLISECOND * start..][..70 * MILLISECOND]);
        assert!(peak(clack, (400..4000).step_by(100)).0 > 900);
        let (pitch, body) = peak(thud, (60..2000).step_by(5));
        let carrier = decibels(peak(thud, (8000..=20_000).step_by(250)).1, body);
        println!("thud {pitch} Hz, above 8 kHz {carrier:.0} dB");
        assert!((120..300).contains(&pitch) && carrier < -40.0);
        assert!(swings[start + 8] < swings[start + 1] / 3.0, "{swings:?}");
        pitch
    };
    assert!(thud_pitch() < thud_pitch());
}

#[test]
fn the_amigas_drive_seeks_and_clicks_as_it_loads_and_as_it_reads_the_manual() {
    let loading = Player::with("fourinarow", Options { loading: true, ..Options::default() });
    for (mut player, script) in [(loading, "wait 1"), (ready("fourinarow"), "key help")] {
        let drive = heard(&mut player, script);
        let is_loud: Vec<_> = envelope(&drive, 5).iter().map(|&swing| swing > 400.0).collect();
        let bursts: Vec<_> =
            is_loud.chunk_by(|a, b| a == b).filter(|run| run[0]).map(|run| 5 * run.len()).collect();
        assert!(matches!(bursts[..], [60..=100, ..=20, ..=20, ..=20]), "{bursts:?} ms");
        let seek = &drive[..60 * MILLISECOND];
        assert!(decibels(strength(seek, CARRIER), peak(seek, (300..2500).step_by(10)).1) < -35.0);
    }
}

#[test]
fn the_spectrum_keeps_its_square_wave() {
    let mut player = ready("turnup");
    player.run("key y; idle; wait 20; type a1; wait 20");
    let rasp = heard(&mut player, "key enter; wait 20");
    let body = &rasp[20 * MILLISECOND..][..160 * MILLISECOND];
    let (pitch, tone) = peak(body, 50..400);
    assert!(decibels(strength(body, 3.0 * f64::from(pitch)), tone) > -12.0);
}

#[test]
fn a_key_cuts_a_sound_short_and_is_answered_as_soon_as_in_silence() {
    let frames_to_answer = |script: &str| {
        let mut player = ready("hex");
        player.run(script);
        let key = Input::Hold(Keys::named("f").unwrap());
        (player.frames_until(key, |player| player.can_read("Your move: f")), player)
    };
    let (in_silence, _) = frames_to_answer("type z9; key enter; idle");
    let (in_sound, mut player) = frames_to_answer("type z9; key enter");
    assert!(in_sound <= in_silence);
    assert!(player.machine().samples().iter().any(|sample| sample.abs() > 500), "the bell was ringing");
    player.run("wait 2");
    assert!(player.machine().samples().iter().all(|sample| sample.abs() < 40));
}
