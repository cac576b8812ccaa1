//! Whatever the person does, no game of two or more moves and no score becomes unrecoverable.

use coverdisk_abi::{
    keys::{Button, Keys},
    label::Role,
};
use coverdisk_console::Input;
use coverdisk_machine::State;
use coverdisk_rules::{History, Position, Setup, four::Four, hex::Hex, othello::Othello, tafl::Tafl};
use fastrand::Rng;

use crate::{
    host_keys::{Person, score_in},
    player::random_inputs,
};

/// Taking back this many moves and playing another corrects a game, and doesn't leave it.
const TAKE_BACK: usize = 2;

/// Follows the cartridge's store, and checks each change in it.
struct Auditor<P: Position> {
    saved: String,
    /// The game with any moves that have been undone.
    furthest: History<P>,
    games_left: u32,
    scores_taken_back: u32,
}

impl<P: Position> Auditor<P> {
    fn check(&mut self, person: &mut Person) {
        let console = person.console();
        assert_eq!(*console.machine().state(), State::Running);
        let is_the_game = console.cartridge_name() == P::GAME.name() && !console.is_demo();
        let Some(store) = console.machine().settled_store().filter(|_| is_the_game) else { return };
        let length = usize::from(u16::from_le_bytes([store[0], store[1]]));
        let saved = str::from_utf8(&store[2..][..length]).unwrap().to_owned();
        if saved == self.saved {
            return;
        }
        let before = std::mem::replace(&mut self.saved, saved);
        let is_displaced = |person: &mut Person| {
            person.files("stores", "before-snapshot").iter().any(|file| file.contains(&before))
        };
        if score_in(&self.saved) < score_in(&before) {
            self.scores_taken_back += 1;
            assert!(is_displaced(person), "a score is lost from\n{before}\nto\n{}", self.saved);
        }

        let (old, new) = (game_in::<P>(&before), game_in::<P>(&self.saved));
        let can_redo = self.saved.lines().any(|line| line.starts_with("redo ") && line != "redo ");
        if can_redo && begins(&self.furthest, &new) {
            return;
        }
        let left = std::mem::replace(&mut self.furthest, new);
        let is_corrected = left.moves().len() <= old.moves().len() + TAKE_BACK
            && self.furthest.moves().len() > old.moves().len()
            && begins(&self.furthest, &old);
        if left.moves().len() >= 2 && !begins(&self.furthest, &left) && !is_corrected {
            self.games_left += 1;
            let records = person.files("records", P::GAME.name());
            let lines = records.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
            let mut filed = lines.map(|line| History::<P>::parse(line, Setup::default()).unwrap());
            let is_kept = filed.any(|game| begins(&game, &left)) || is_displaced(person);
            assert!(is_kept, "{} is lost from\n{before}\nto\n{}", left.line(), self.saved);
        }
    }
}

fn game_in<P: Position>(saved: &str) -> History<P> {
    let line = saved.lines().find_map(|line| line.strip_prefix("game "));
    History::parse(line.unwrap_or_default(), Setup::default()).unwrap()
}

fn begins<P: Position>(game: &History<P>, start: &History<P>) -> bool {
    game.setup() == start.setup() && game.moves().starts_with(start.moves())
}

/// A random game without its last move, and that move.
fn nearly_over<P: Position>(random: &mut Rng) -> (History<P>, P::Move) {
    let mut game = History::<P>::new(Setup { size: 5, ..Setup::default() }).unwrap();
    while game.position().outcome().is_none() {
        game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
    }
    let last = *game.moves().last().unwrap();
    game.undo();
    (game, last)
}

/// Clicks or drags a move, and says yes in case it is asked about.
fn enter(person: &mut Person, mv: &str) {
    let console = person.console();
    let labels = console.machine().labels().visible();
    let place = |name| {
        let is_place = |role| matches!(role, Role::Cell | Role::Column);
        labels.iter().find(|label| is_place(label.role) && label.text == name).map(|it| it.area.centre())
    };
    let (from, to) = mv.split_once('-').unwrap_or((mv, mv));
    if let Some((from, to)) = place(from).zip(place(to)) {
        let (press, lift) = (Input::Press(Button::Left), Input::Lift(Button::Left));
        [Input::Point(from), press, Input::Point(to), lift].into_iter().for_each(|it| console.send(it));
        console.tap(Keys::named("y").unwrap());
    }
}

fn nothing_is_lost<P: Position>() {
    let (mut person, mut random) = (Person::at(P::GAME.name()), Rng::with_seed(1));
    let mut auditor =
        Auditor::<P> { saved: String::new(), furthest: game_in(""), games_left: 0, scores_taken_back: 0 };
    let mut last_move = None;
    for _ in 0..400 {
        match (last_move.take(), random.u8(..24)) {
            (Some(mv), _) => enter(&mut person, &format!("{mv}")),
            (_, 0 | 1) => person.hold("F5", 0),
            (_, 2 | 3) => person.hold("F9", 0),
            (_, 4) => person.hold("Shift+F9", 0),
            (_, 5 | 6) => person.hold("F6", random.u32(..200)),
            (_, 7) => person.hold("F10", 0),
            (_, 8) => person.restart(),
            (_, 9 | 10) => {
                let (game, mv) = nearly_over::<P>(&mut random);
                person.console().open_record(game.line());
                last_move = Some(mv);
            }
            (_, 11..15) => {
                let moves = game_in::<P>(&auditor.saved).position().legal_moves();
                random.choice(moves).into_iter().for_each(|mv| enter(&mut person, &mv.to_string()));
            }
            _ => {
                let inputs = random_inputs(person.console().machine(), &mut random);
                inputs.into_iter().for_each(|input| person.console().send(input));
            }
        }
        // Mostly the person waits to see what happens, and sometimes not.
        for _ in 0..if last_move.is_none() && random.u8(..4) == 0 { 2 } else { 150 } {
            person.frame();
            auditor.check(&mut person);
            if person.console().is_idle() {
                break;
            }
        }
        let console = person.console();
        if console.cartridge_name() != P::GAME.name() && random.bool() {
            console.insert(console.disk().find(P::GAME.name()).unwrap().clone());
        }
    }
    let Auditor { games_left, scores_taken_back, .. } = auditor;
    assert!(
        games_left > 10 && scores_taken_back > 0,
        "too little happened: {games_left}, {scores_taken_back}"
    );
}

#[test]
fn in_turn_up() {
    nothing_is_lost::<Othello>();
}

#[test]
fn in_hex() {
    nothing_is_lost::<Hex>();
}

#[test]
fn in_hneftafl() {
    nothing_is_lost::<Tafl>();
}

#[test]
fn in_fourinarow() {
    nothing_is_lost::<Four>();
}
