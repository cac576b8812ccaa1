use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    rc::Rc,
    time::Duration,
};

use super::*;
use crate::{End, Ending, Entry, GameState, Hello, Player, Reply, Request, Seat};

const FILE: &str = "friends.json";
const VERSION_1: &str = include_str!("../../../../tests/fixtures/friends-1/friends.json");

#[derive(Default)]
struct Wire {
    opened: Vec<String>,
    sent: Vec<Request>,
    events: VecDeque<Event>,
    randoms: u8,
}

impl Network for Rc<RefCell<Wire>> {
    fn open(&mut self, url: &str) {
        self.borrow_mut().opened.push(url.into());
        self.borrow_mut().events.push_back(Event::Opened);
    }

    fn send(&mut self, text: &str) {
        self.borrow_mut().sent.push(Request::read(text).unwrap());
    }

    fn close(&mut self) {
        self.borrow_mut().events.clear();
    }

    fn next_event(&mut self) -> Option<Event> {
        self.borrow_mut().events.pop_front()
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn random(&mut self, bytes: &mut [u8]) {
        self.borrow_mut().randoms += 1;
        bytes.fill(self.borrow().randoms);
    }
}

impl Files for HashMap<String, Vec<u8>> {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.insert(name.into(), bytes);
    }

    fn set_aside(&mut self, name: &str, cause: &str) -> Result<String, String> {
        let bytes = self.remove(name).unwrap();
        self.insert(format!("{name}.damaged"), bytes);
        Ok(cause.into())
    }
}

/// A program's modem, with its files and the far end of its socket.
struct Rig {
    modem: Modem<Rc<RefCell<Wire>>>,
    wire: Rc<RefCell<Wire>>,
    files: HashMap<String, Vec<u8>>,
    report: String,
}

impl Rig {
    fn with(file: Option<&[u8]>) -> Rig {
        let (wire, files) =
            (Rc::default(), file.map(|file| (FILE.into(), file.into())).into_iter().collect());
        Rig { modem: Modem::new(Rc::clone(&wire)), wire, files, report: String::new() }
    }

    fn restarted(&self) -> Rig {
        Rig::with(Some(&self.files[FILE]))
    }

    fn run(&mut self, commands: &str) -> &mut Self {
        commands.split_terminator("; ").for_each(|command| self.modem.command(command, &mut self.files));
        for _ in 0..2 {
            self.modem.poll(&mut self.files).into_iter().for_each(|report| self.report = report);
        }
        self
    }

    /// The server says that Ann, in the first seat, and `friend` have reached this game.
    fn hears(&mut self, line: &str, friend: &str, end: Option<End>) -> &mut Self {
        let player = |name: &str| Some(Player { name: name.into(), present: true, acts: 0 });
        let game = GameState {
            round: 1,
            step: 7,
            line: line.into(),
            to_move: Seat::First,
            players: [player("Ann"), player(friend)],
            watchers: 0,
            clock: None,
            offer: None,
            said: None,
            end,
        };
        let reply = Reply::State { seat: Some(Seat::First), game };
        self.wire.borrow_mut().events.push_back(Event::Received(reply.write()));
        self.run("")
    }

    fn hello(&self) -> Hello {
        let Some(Request::Hello(hello)) = self.wire.borrow().sent.first().cloned() else {
            panic!("no hello")
        };
        hello
    }

    fn has(&self, line: &str) -> bool {
        self.report.lines().any(|own| own == line)
    }
}

const INVITE: &str = "cartridge fourinarow; name Ann; server pi:8464; invite first - game=fourinarow";

#[test]
fn a_seat_is_kept_before_dialling_and_only_its_own_cartridge_goes_back_to_it() {
    let mut rig = Rig::with(None);
    INVITE.split("; ").for_each(|command| rig.modem.command(command, &mut rig.files));
    let file = String::from_utf8(rig.files[FILE].clone()).unwrap();
    assert!(rig.wire.borrow().opened.is_empty());
    assert!(file.contains(rig.run("").hello().token.as_str()));
    rig.hears("game=fourinarow 44", "Bob", None);

    let mut later = rig.restarted();
    assert!(later.run("cartridge menu; cartridge hex").wire.borrow().opened.is_empty());
    assert_eq!(later.run("cartridge fourinarow").hello(), Hello { entry: Entry::Resume, ..rig.hello() });

    let mut after_hanging_up = later.run("hang-up").restarted();
    assert!(after_hanging_up.run("cartridge fourinarow").wire.borrow().opened.is_empty());
    assert_eq!(after_hanging_up.run("resume").hello().token, rig.hello().token);
}

#[test]
fn a_move_shows_before_the_server_has_it_unless_it_was_chosen_on_another_board() {
    for (command, line) in [("move 7 5", "line game=fourinarow 445"), ("move 6 5", "line game=fourinarow 44")]
    {
        let mut rig = Rig::with(None);
        rig.run(INVITE).hears("game=fourinarow 44", "Bob", None).run(command);
        assert!(rig.has(line) && rig.has("sending"), "{}", rig.report);
    }
}

#[test]
fn a_finished_game_is_filed_once_with_names_that_stay_text() {
    let (mut rig, draw) = (Rig::with(None), Some(End { winner: None, by: Ending::Agreement }));
    rig.run(INVITE).hears("game=fourinarow 44", "B\nend first\u{1b}[2J", draw);
    assert!(rig.has("second here B end first[2J") && rig.has("end draw agreement"), "{}", rig.report);
    let expected = "# yellow: Ann\n# red: B end first[2J\n# result: draw\ngame=fourinarow 44\n";
    assert!(rig.modem.take_record().unwrap().ends_with(expected));
    let mut later = rig.restarted();
    later.run("cartridge fourinarow; resume").hears("game=fourinarow 44", "Bob", draw);
    assert_eq!((later.has("end draw agreement"), later.modem.take_record()), (true, None));
}

#[test]
fn no_commands_dial_anywhere_but_the_server_that_was_named() {
    let mut random = fastrand::Rng::with_seed(1);
    let words = "invite host post join resume move resign offer accept say hang-up cartridge wake first random - \
                 60+1 0 4 draw hex game=hex game=fourinarow #post= #friend= é";
    let words: Vec<_> = words.split(' ').collect();
    for server in [None, Some("pi")] {
        let mut rig = Rig::with(None);
        server.into_iter().for_each(|server| _ = rig.run(&format!("server {server}")));
        for _ in 0..3000 {
            let line: Vec<_> = (0..random.usize(1..5)).map(|_| *random.choice(&words).unwrap()).collect();
            rig.wire.borrow_mut().randoms %= 200;
            rig.run(&line.join(" "));
        }
        rig.run("invite first - game=hex");
        let mut opened = rig.wire.take().opened;
        opened.dedup();
        assert_eq!(opened, Vec::from_iter(server.map(|server| format!("ws://{server}/play"))));
    }
}

#[test]
fn the_first_version_of_the_file_opens_whole() {
    let mut rig = Rig::with(Some(VERSION_1.as_bytes()));
    assert_eq!(rig.run("cartridge hex").hello().token.as_str(), "0123456789abcdef0123456789abcdef");
    assert!(rig.has("name Zoë") && rig.has("server https://example.org/games/"), "{}", rig.report);
    assert_eq!(rig.wire.borrow().opened, ["wss://example.org/games/play"]);
    rig.run("cartridge fourinarow");
    assert!(
        rig.has("line game=fourinarow 4") && rig.has("side first") && rig.has("unsent"),
        "{}",
        rig.report
    );
}

#[test]
fn a_file_that_cannot_be_used_is_kept_and_play_goes_on() {
    let later = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    for (file, kept_as, cause) in
        [(&*later, FILE, "later Coverdisk"), (&VERSION_1[..99], "friends.json.damaged", "damaged")]
    {
        let mut rig = Rig::with(Some(file.as_bytes()));
        rig.run(INVITE).hears("game=fourinarow", "Bob", None);
        assert!(rig.has("stage connected") && rig.report.contains(cause), "{}", rig.report);
        assert_eq!(rig.files[kept_as], file.as_bytes());
    }
}
