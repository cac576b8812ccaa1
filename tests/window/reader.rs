//! What a screen reader hears, over AT-SPI on a bus of the test's own.

use std::{
    fs::{self, File},
    process::Stdio,
};

use crate::{
    desktop::{Desktop, Running, wait_for},
    player::{Player, SCREEN},
};

struct Listener {
    player: Player,
    _services: [Running; 3],
}

impl Listener {
    fn new(arguments: &str) -> Listener {
        let desktop = Desktop::start(SCREEN).unwrap();
        let address = format!("unix:path={}", desktop.path("bus").display());
        let start = |program: &str, arguments: &[&str], output: &str| {
            let mut command = desktop.command(program);
            command
                .args(arguments)
                .env("DBUS_SESSION_BUS_ADDRESS", &address)
                .env("GSETTINGS_BACKEND", "memory");
            command.stdout(File::create(desktop.path(output)).unwrap()).stderr(Stdio::null());
            Running(command.spawn().expect(program))
        };
        let has_printed = |output| fs::metadata(desktop.path(output)).ok().filter(|file| file.len() > 0);

        let bus = start("dbus-daemon", &["--session", "--print-address", "--address", &address], "address");
        wait_for("the bus", || has_printed("address")).unwrap();
        let launcher =
            start("/usr/libexec/at-spi-bus-launcher", &["--launch-immediately", "--a11y=1"], "log");
        wait_for("the reader's bus", || fs::read_dir(desktop.path("at-spi")).ok()?.next()).unwrap().unwrap();
        let reader = start("/usr/bin/python3", &["-c", include_str!("reader.py")], "spoken");
        wait_for("the reader", || has_printed("spoken")).unwrap();

        let player = Player::at(desktop, &format!("{arguments} --mute"));
        player.when(|_| true);
        Listener { player, _services: [reader, launcher, bus] }
    }

    /// Presses keys, and waits for `words` to be the last thing said.
    #[track_caller]
    fn hears(&self, keys: &str, words: &str) {
        self.player.xdotool(&format!("key {keys}"));
        let spoken = || fs::read_to_string(self.player.desktop.path("spoken")).unwrap();
        let heard = wait_for(words, || spoken().trim_end().ends_with(words).then_some(()));
        heard.unwrap_or_else(|error| panic!("{error}:\n{}", spoken()));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, at-spi2-core and pyatspi"]
fn in_four_in_a_row_the_focus_follows_tab_and_the_slider_has_a_value() {
    let listener = Listener::new("fourinarow --level 9");
    let player = &listener.player;
    let before = player.machine();
    player.xdotool(&player.to_cell(&before, "column 4 row 1"));
    // A key in the same frame as the pointer's move could be taken first.
    player.when(|machine| machine.mouse() != before.mouse());
    listener.hears("Left", "push button: Column 3, empty");
    listener.hears("shift+Tab", "slider: Search level = 9");
    listener.hears("Right", "slider: Search level = 10");
    listener.hears("Right", "slider: Search level, Perfect");
    listener.hears("Left", "slider: Search level = 10");
    listener.hears("Escape", "push button: Column 3, empty");
    listener.hears("Tab", "push button: Human");
    listener.hears("shift+F1", "dialog: FourInaRow: Contents");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, at-spi2-core and pyatspi"]
fn a_field_says_what_it_holds() {
    let listener = Listener::new("hex");
    listener.hears("ctrl+o", "push button: OK");
    listener.hears(&["shift+Tab"; 6].join(" "), "entry: Board size = 11");
    listener.hears("BackSpace 3", "entry: Board size = 13");
}
