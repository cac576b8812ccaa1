//! Writing a cartridge as an outsider does: the starter project, the tutorial, and the example in C.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use coverdisk_abi::{keys::Keys, video::spectrum::PAPER};
use coverdisk_console::{
    Console, Options,
    script::{Camera, Runner},
};
use coverdisk_machine::Rom;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

#[track_caller]
fn run(command: &mut Command) {
    let output = command.output().unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?}\n{out}\n{err}");
}

fn coverdisk() -> Command {
    Command::new(env!("CARGO_BIN_EXE_coverdisk"))
}

fn cargo(project: &Path, arguments: &str) {
    let mut cargo = Command::new(env!("CARGO"));
    // Where rustup can't add the target, as `cargo xtask roms` does.
    if let Some(prefix) = env::var_os("RUST_SRC_PREFIX") {
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_STD", "core,alloc");
        cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", Path::new(&prefix).join("lib/rustlib/src/rust/library"));
    }
    run(cargo.args(arguments.split(' ')).current_dir(project).env_remove("CARGO_TARGET_DIR"));
}

fn build(project: &Path) -> PathBuf {
    for arguments in
        ["fmt --package catch --check", "clippy --release --no-deps -- -D warnings", "build --release"]
    {
        cargo(project, arguments);
    }
    project.join("target/riscv32im-unknown-none-elf/release/catch")
}

fn switch_on(program: &Path, options: Options) -> Runner {
    let disk = coverdisk::disk();
    let cartridge = disk.guest("test", Rom::load(&fs::read(program).unwrap()).unwrap());
    Runner::new(Console::new(disk, cartridge, options), Camera::default())
}

#[track_caller]
fn play(runner: &mut Runner, script: &str) -> String {
    let mut printed = Vec::new();
    script.split(';').for_each(|line| runner.run_line(line, &mut printed).unwrap());
    String::from_utf8(printed).unwrap()
}

/// The character column in which a colour shows, below the top row.
fn column_of(runner: &Runner, colour: u8) -> Option<i32> {
    let picture = runner.console.machine().picture();
    let at = picture.pixels.iter().skip(320 * (PAPER.y as usize + 8)).position(|&pixel| pixel == colour)?;
    Some((at as i32 % 320 - PAPER.x) / 8)
}

#[test]
fn new_refuses_a_bad_name_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let new = |name| coverdisk().args(["new", name]).current_dir(&folder).output().unwrap();
    assert!(new("snake").status.success());
    fs::write(folder.path().join("snake/src/main.rs"), "mine").unwrap();
    for (name, cause) in
        [("snake", "already there"), ("my game", "won't do"), ("2048", "won't do"), ("core", "built with")]
    {
        let refusal = new(name);
        assert!(
            refusal.status.code() == Some(1) && String::from_utf8_lossy(&refusal.stderr).contains(cause),
            "{refusal:?}"
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("snake/src/main.rs")).unwrap(), "mine");
}

#[test]
#[ignore = "needs Rust's riscv32im-unknown-none-elf target"]
fn the_starter_and_each_step_of_the_tutorial_build_and_play() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path().join("catch");
    run(coverdisk().arg("new").arg(&project));
    let rom = folder.path().join("catch.rom");
    run(coverdisk().arg("seal").arg(build(&project)).arg(&rom));
    let mut starter = switch_on(&rom, Options::default());
    assert!(play(&mut starter, "idle; key left; key up; idle; text").contains("Steps: 2"));
    assert_eq!(starter.console.machine().rom().title(), "catch");

    let tutorial = fs::read_to_string(Path::new(PROJECT).join("docs/tutorial.md")).unwrap();
    let listings: Vec<_> =
        tutorial.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let built = |listing: &str| {
        fs::write(project.join("src/main.rs"), listing).unwrap();
        switch_on(&build(&project), Options::default())
    };
    let [mut first, mut second, mut game] = <[&str; 3]>::try_from(listings.as_slice()).unwrap().map(built);
    assert!(play(&mut first, "idle; key a; idle; text").contains("Mind the apples!"));
    assert!(first.sound().iter().filter(|&&sample| sample != 0).count() > 9000);
    assert!(play(&mut second, "idle; key left; key left; idle; text").contains("Column 14"));

    const BLUE: u8 = 1;
    const RED: u8 = 2;
    for _ in 0..60 {
        play(&mut game, "wait 7");
        if let (Some(apple), Some(basket)) = (column_of(&game, RED), column_of(&game, BLUE))
            && apple != basket
        {
            game.console.tap(Keys::named(if apple < basket { "left" } else { "right" }).unwrap());
        }
    }
    assert!(play(&mut game, "text").contains("Apples: 3"));
    play(&mut game, "until Splat!; key enter; until Apples: 0");

    let mut panicking =
        built(&listings[0].replace("zx.beep(0.2, 12)", "assert!(zx.point(0, 0), \"no ink\")"));
    let fault = panicking.run_line("key a", &mut Vec::new()).unwrap_err().to_string();
    assert!(fault.contains("no ink (src/main.rs:"), "{fault}");
    assert!(panicking.console.machine().labels().text().iter().any(|line| line.contains("no ink")));
}

#[test]
#[ignore = "needs riscv64-unknown-elf-gcc"]
fn the_example_in_c_builds_as_its_comment_says_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["organ.c", "organ.ld"] {
        fs::copy(Path::new(PROJECT).join("examples/c").join(file), folder.path().join(file)).unwrap();
    }
    let source = fs::read_to_string(folder.path().join("organ.c")).unwrap();
    let mut words = source.lines().find(|line| line.contains("-gcc ")).unwrap().split_whitespace().skip(1);
    run(Command::new(words.next().unwrap())
        .args(words)
        .args(["-Wall", "-Wextra", "-Werror"])
        .current_dir(&folder));

    let options = || Options { data_dir: Some(folder.path().into()), ..Options::default() };
    let mut organ = switch_on(&folder.path().join("organ.elf"), options());
    assert_eq!(play(&mut organ, "idle; key h; idle; text"), "Note 01: A\n\n");
    let sound = organ.sound();
    let rises = sound.windows(2).filter(|pair| pair[0] < 2000 && pair[1] >= 2000).count();
    assert_eq!(rises, 440 / 4, "a quarter of a second at 440 Hz");

    let mut again = switch_on(&folder.path().join("organ.elf"), options());
    assert_eq!(play(&mut again, "key a; idle; text"), "Note 02: C\n\n");
}
