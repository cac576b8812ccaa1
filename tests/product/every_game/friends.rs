//! Playing a friend, through a real server on loopback and by post.

#[path = "../../../src/native/sockets.rs"]
mod sockets;

use std::{net::SocketAddr, path::Path, process::Command, time::Duration};

use coverdisk_console::{Catalogue, ClipboardCommand, Rewind};
use coverdisk_display::{Filter, Renderer, Size};
use coverdisk_friend::{Event, Modem, Network, Phrase};
use coverdisk_server::{Config, Limits, Server, Site};
use tempfile::TempDir;

use self::sockets::Sockets;
use super::*;

/// Two moves in each game, as scripts make them.
const OPENINGS: [[&str; 2]; 4] = [
    ["type d3; key enter; type y", "type c3; key enter; type y"],
    ["click c3", "click b2"],
    ["drag e3 h3", "drag a4 c4"],
    ["type 4", "type 5"],
];

/// A network on which `pi` is the test's server and nothing is secret, so that a link's picture never changes.
struct Home {
    sockets: Sockets,
    server: SocketAddr,
    random: fastrand::Rng,
}

impl Network for Home {
    fn open(&mut self, url: &str) {
        assert_eq!(url, "ws://pi.local:8464/play", "nobody named that");
        self.sockets.open(&format!("ws://{}/play", self.server));
    }

    fn send(&mut self, text: &str) {
        self.sockets.send(text);
    }

    fn close(&mut self) {
        self.sockets.close();
    }

    fn next_event(&mut self) -> Option<Event> {
        self.sockets.next_event()
    }

    /// Past a minute, frames take no time, so that a script that waits in vain soon says what is on the screen.
    fn wait(&mut self) {
        if self.now() < Duration::from_secs(60) {
            self.sockets.wait();
        }
    }

    fn now(&self) -> Duration {
        self.sockets.now()
    }

    fn random(&mut self, bytes: &mut [u8]) {
        self.random.fill(bytes);
    }
}

/// A server, and a folder for it and for each person.
struct Evening {
    server: Option<Server>,
    address: SocketAddr,
    folder: TempDir,
}

impl Evening {
    fn new() -> Evening {
        let (address, folder) = (([127, 0, 0, 1], 0).into(), tempfile::tempdir().unwrap());
        let mut evening = Evening { server: None, address, folder };
        evening.start_server();
        evening
    }

    fn start_server(&mut self) {
        let (folder, limits) = (self.folder.path().join("server"), Limits::default());
        let config = Config {
            listen: self.address,
            site: Site::beside_program().unwrap(),
            folder,
            limits,
            report: |_| {},
        };
        self.address = self.server.insert(Server::start(config).unwrap()).address();
    }

    fn person(&self, name: &str, cartridge: &str) -> Player {
        let data_dir = Some(self.folder.path().join(name));
        let mut player = Player::with(cartridge, Options { data_dir, size: Some(5), ..Game::options() });
        let random = fastrand::Rng::with_seed(name.bytes().map(u64::from).sum());
        let network = Home { sockets: Sockets::new(None), server: self.address, random };
        player.runner.console.plug_in(Box::new(Modem::new(network)));
        player.runner.console.set_name(name);
        player
    }

    /// Ann, who is to move, and Bob.
    fn pair(&self, game: &str) -> [Player; 2] {
        let mut ann = self.person("Ann", game);
        ann.runner.console.invite(
            "pi.local:8464",
            game.parse().unwrap(),
            &Setup { size: 5, ..Setup::default() },
        );
        let bob = self.joining("Bob", &ann.run("link"));
        ann.run("until has joined; idle");
        [ann, bob]
    }

    fn joining(&self, name: &str, link: &str) -> Player {
        let mut player = self.person(name, "menu");
        player.run(&format!("paste {link}"));
        player
    }

    /// Each of a person's filed games.
    fn filed(&self, name: &str) -> Vec<([String; 2], Option<Outcome>)> {
        let catalogue = Catalogue::of_folder(&self.folder.path().join(name), None);
        catalogue
            .games()
            .iter()
            .map(|game| (game.record().notes.players.clone(), game.record().outcome()))
            .collect()
    }
}

impl Player {
    /// Chooses from the modem's page.
    fn asks(&mut self, row: &str) {
        self.run(&format!(r#"type ~; click "{row}"; wait 10"#));
    }

    fn game_length(&self) -> usize {
        self.runner.console.stored_game().unwrap().moves()
    }

    fn picture_is(&mut self, game: &Game, screen: &str) {
        self.run("point 900,900; wait 3");
        // Hneftafl's pages are Hex's, and the Amiga's board shows how long the test has taken.
        if game.name != "hneftafl" && !matches!((game.name, screen), ("fourinarow", "offer" | "won")) {
            self.looks_like(&format!("friend/{}-{screen}", game.name));
        }
    }
}

#[test]
fn a_friend_is_invited_from_the_menu_and_joins_by_the_link() {
    for (game, [first, second]) in GAMES.iter().zip(OPENINGS) {
        let evening = Evening::new();
        let mut ann = evening.person("Ann", game.name);
        ann.run(r#"idle; type ~; idle; click "Clock"; click "Clock"; click "Clock"; idle"#);
        ann.picture_is(game, "inviting");
        ann.run(r#"click "Invite on a server"; type pi.local:99999; key enter; idle"#);
        ann.sees("A server's address is like");
        ann.run(r#"click "Clear"; type pi.local:8464; click "Done"; until CONNECT"#);
        ann.picture_is(game, "connect");
        assert!(
            ann.runner.sound().iter().filter(|sample| sample.abs() > 1000).count() > 2000,
            "it dials aloud"
        );
        ann.run("until Send your friend this link");
        ann.picture_is(game, "link");
        ann.run(r#"click "Copy link""#);
        assert_eq!(ann.runner.console.take_clipboard_command(), Some(ClipboardCommand::CopyLink));

        let mut bob = evening.joining("Bob", &ann.run("link"));
        assert_eq!(bob.runner.console.cartridge_name(), game.name);
        ann.run(&format!("until Bob has joined. Your move.; {first}; until Bob to move; wait 40"));
        ann.picture_is(game, "playing");
        ann.run(second);
        bob.run(&format!("idle; {second}; until Ann to move"));
        ann.run("idle; until 4:59");
        assert_eq!((ann.game_length(), ann.moves()), (2, bob.moves()));
    }
}

#[test]
fn friends_take_back_talk_resign_and_have_a_rematch_while_another_watches() {
    for (game, [first, second]) in GAMES.iter().zip(OPENINGS) {
        let evening = Evening::new();
        let [mut ann, mut bob] = evening.pair(game.name);
        let mut cat = evening.joining("Cat", &ann.run("link"));
        cat.run(&format!("until You are watching; {first}; wait 5"));
        ann.run(&format!("{first}; until Bob to move"));
        bob.run("idle");
        ann.run("type <; until You ask to take back");
        bob.run("until Ann asks to take back; idle");
        bob.picture_is(game, "offer");
        bob.run(r#"click "Accept"; until taken back"#);
        ann.run(&format!("idle; until taken back; {first}; until Bob to move"));
        bob.run(&format!("idle; {second}; until Ann to move; wait 25; type ~"));
        bob.picture_is(game, "call");
        bob.run(r#"click "Say something"; click "Nice move"; until You say"#);
        ann.run("until Bob says: Nice move");

        bob.asks("Resign");
        ann.run("until Bob resigned. You win!; idle");
        ann.picture_is(game, "won");
        cat.run("idle; until Bob resigned. Ann wins!");
        assert_eq!((cat.game_length(), cat.moves()), (2, ann.moves()));
        ann.run(r#"click "Rematch"; until You offer a rematch"#);
        bob.run(r#"until Ann offers a rematch; click "Rematch"; until Rematch. You play; idle"#);
        bob.run(&format!("{first}; until Ann to move"));
        ann.run("until Your move; idle");
        assert_eq!(ann.game_length(), 1);
        let won = [(["Ann", "Bob"].map(String::from), Some(Outcome::Win(Side::First)))];
        assert_eq!(
            [evening.filed("Ann"), evening.filed("Bob"), evening.filed("Cat")],
            [won.to_vec(), won.to_vec(), vec![]]
        );
    }
}

#[test]
fn every_phrase_on_the_page_is_one_that_the_server_knows() {
    let evening = Evening::new();
    let [mut ann, mut bob] = evening.pair("hex");
    for phrase in Phrase::ALL.map(Phrase::text) {
        ann.run(&format!(r#"type ~; click "Say something"; click "{phrase}"; until You say: {phrase}"#));
        bob.run(&format!("until Ann says: {phrase}"));
    }
}

#[test]
fn help_and_going_back_are_off_until_the_game_is_drawn_and_then_it_is_reviewed() {
    let evening = Evening::new();
    let mut earlier = Player::of("fourinarow");
    earlier.run("idle");
    let ([mut ann, mut bob], mut rewind) = (evening.pair("fourinarow"), Rewind::default());
    ann.run("type 4; until Bob to move");
    bob.run("idle; type 4; until Ann to move");
    ann.run("idle; point 900,900; wait 5");
    let before = ann.picture().pixels.clone();
    for sign in "!$=^_#>:".chars() {
        ann.run(&format!(r#"type "{sign}"; idle"#));
        rewind.remember(&ann.runner.console);
    }
    let board = |pixels: &[u8]| pixels[..pixels.len() * 3 / 4].to_vec();
    assert!(board(&ann.picture().pixels) == board(&before), "{}", ann.text());
    assert!(!rewind.step_back(&mut ann.runner.console));
    ann.runner.console.restore(earlier.runner.console.snapshot());
    ann.run("paste 123; idle");
    assert_eq!((ann.runner.console.notices().len(), ann.moves().as_str()), (2, "44"));
    let save = format!("save {}", evening.folder.path().join("never").display());
    assert!(ann.runner.run_line(&save, &mut Vec::new()).unwrap_err().to_string().contains("must wait"));

    ann.asks("Offer a draw");
    bob.run(r#"until Ann offers a draw; click "Decline"; until The offer is off"#);
    ann.run("until The offer is off");
    bob.asks("Offer a draw");
    ann.run(r#"until Bob offers a draw; click "Accept"; until A draw is agreed; type =; idle"#);
    assert!(ann.has_label(Role::Window, "Review"), "{}", ann.text());
    assert_eq!(evening.filed("Ann")[0].1, Some(Outcome::Draw));
    ann.run(&save);
}

#[test]
fn a_game_goes_on_after_the_server_and_a_program_start_again() {
    for (game, [first, second]) in GAMES.iter().zip(OPENINGS).take(2) {
        let mut evening = Evening::new();
        let [mut ann, bob] = evening.pair(game.name);
        drop(bob);
        ann.run("until Bob is away");
        evening.server = None;
        ann.run(&format!("until NO CARRIER; {first}; wait 60"));
        evening.start_server();
        ann.run("until CONNECT");
        let mut bob = evening.person("Bob", game.name);
        bob.run(&format!("idle; {second}; until Ann to move"));
        ann.run("idle");
        assert_eq!((ann.game_length(), ann.moves()), (2, bob.moves()));

        bob.asks("Hang up");
        ann.run("until Bob is away");
        bob.asks("Back to the last game");
        ann.run("until Bob is back");
    }
}

#[test]
fn a_recording_replays_what_the_friend_did_and_dials_nowhere() {
    let evening = Evening::new();
    let ([mut ann, mut bob], file) = (evening.pair("hex"), evening.folder.path().join("play.txt"));
    ann.runner.console.record(fs::File::create(&file).unwrap());
    ann.run("click c3");
    bob.run(r#"idle; click b2; type ~; click "Say something"; click "Oops!"; until You say"#);
    ann.run("until Bob says: Oops!; click d4; wait 30");
    ann.runner.console.finish_recording().unwrap();
    bob.run("idle");

    let mut replay = evening.person("Dan", "menu");
    replay.run(&fs::read_to_string(file).unwrap());
    assert!(replay.picture() == ann.picture(), "{}", replay.text());
    assert_eq!(replay.runner.console.link(), None);
}

#[test]
fn a_snapshot_cannot_name_a_server() {
    let mut stranger = Player::of("hex");
    let evening = Evening::new();
    let mut ann = evening.person("Ann", "hex");
    stranger.run("idle");
    ann.runner.console.restore(stranger.runner.console.snapshot());
    ann.run(r#"type ~; idle; click "Invite on a server"; type elsewhere; key enter; idle; wait 10"#);
    assert!(ann.runner.console.notices().iter().any(|notice| notice.contains("can't name a server")));
    stranger.run("type ~; idle");
    stranger.sees("This machine has no modem");
}

#[test]
fn a_game_by_post_needs_no_server() {
    for (game, [first, second]) in GAMES.iter().zip(OPENINGS) {
        let mut evening = Evening::new();
        evening.server = None;
        let mut ann = evening.person("Ann", game.name);
        ann.run(&format!(r#"idle; type ~; idle; click "Play by post"; until By post; {first}; idle"#));
        ann.picture_is(game, "post");
        let (link, mut bob) = (ann.run("link"), evening.person("Bob", "menu"));
        bob.run(&format!("paste {link}; idle; type !; idle; {second}; idle"));
        let reply = bob.run("link");
        drop(ann);

        let mut ann = evening.person("Ann", game.name);
        ann.run(&format!("idle; until Post the link; paste {}; idle", &reply[..reply.len() - 3]));
        ann.sees("The link is cut short");
        ann.run(&format!("paste {reply}; idle"));
        assert_eq!((ann.game_length(), ann.moves()), (2, bob.moves()));
        ann.asks("Resign");
        bob.run(&format!("paste {}; idle", ann.run("link")));
        bob.sees("You win!");
        assert_eq!(
            evening.filed("Bob"),
            [(["Friend", "Bob"].map(String::from), Some(Outcome::Win(Side::Second)))]
        );
    }
}

/// A full-HD screen as a PGM file, from a camera that is too far away to see the scanlines: it has half as many pixels.
fn photograph(player: &Player, filter: Filter) -> Vec<u8> {
    const SIZE: Size = Size { width: 1920, height: 1080 };
    let mut file = Vec::new();
    Renderer::screenshot(&player.picture(), filter, SIZE).write_png(&mut file).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut colours = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut colours).unwrap().color_type.samples();
    let (width, height) = (SIZE.width as usize / 2, SIZE.height as usize / 2);
    let green = |x: usize, y: usize| colours[(y * 2 * width + x) * channels + 1] / 4;
    let pixel = |n: usize| (0..4).map(|part| green(n % width * 2 + part % 2, n / width * 2 + part / 2)).sum();
    format!("P5 {width} {height} 255\n").bytes().chain((0..width * height).map(pixel)).collect()
}

#[test]
#[ignore = "needs zbarimg"]
fn zbarimg_reads_each_machines_qr_code_through_each_filter() {
    let read = |picture: &Path| {
        let output = Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(picture).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    for game in &GAMES {
        let evening = Evening::new();
        let (mut ann, picture) = (evening.person("Ann", game.name), evening.folder.path().join("link.pgm"));
        ann.run(r#"idle; type ~; idle; click "Invite on a server"; type pi.local:8464; key enter"#);
        let link = ann.run("until Send your friend; point 900,900; wait 5; link");
        for filter in [Filter::Sharp, Filter::Scanlines, Filter::Crt] {
            fs::write(&picture, photograph(&ann, filter)).unwrap();
            assert_eq!(read(&picture), link, "{} through {filter}", game.name);
        }
    }
}
