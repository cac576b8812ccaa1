//! Going through the library.

use bytemuck::Zeroable;
use coverdisk_abi::library::{Action, Entry, Page};
use coverdisk_flow::Browse;

use super::*;

/// A library in which a game is only a number: its id, and how many moves it has.
#[derive(Default)]
pub struct TestLibrary {
    pub games: Vec<u32>,
    deleted: Vec<(usize, u32)>,
    files_left: u32,
    is_refusing: bool,
}

impl TestLibrary {
    pub fn list(&mut self, first: usize, count: usize) -> Result<(Page, Vec<Entry>), String> {
        self.act(Action::List, 0)?;
        self.files_left = self.files_left.saturating_sub(1);
        let (games, deleted) = (self.games.len() as u32, self.deleted.len() as u32);
        let entry = |&number: &u32| Entry { id: [number, 0], moves: number, ..Entry::zeroed() };
        let entries = self.games.iter().skip(first).take(count).map(entry).collect();
        Ok((Page { games, deleted, files_left: self.files_left, ..Page::zeroed() }, entries))
    }

    pub fn act(&mut self, action: Action, game: u32) -> Result<String, String> {
        match (action, self.games.iter().position(|&own| own == game)) {
            _ if self.is_refusing => return Err("Not for you.".into()),
            (Action::Delete, Some(place)) => self.deleted.push((place, self.games.remove(place))),
            (Action::Undelete, _) => {
                self.deleted.pop().into_iter().for_each(|(at, it)| self.games.insert(at, it))
            }
            (Action::Open, None) => return Err("It has gone.".into()),
            _ => {}
        }
        Ok(String::new())
    }
}

/// With games numbered from 1, twelve to a page.
fn browsing(games: u32) -> Game<Four> {
    let mut game = Game::new();
    game.host.borrow_mut().library.games = (1..=games).collect();
    game.run(Command::Library);
    game
}

impl Game<Four> {
    /// Gives the number of the game that is then selected, and where its page is.
    fn browse(&mut self, browse: Browse) -> (u32, String) {
        self.run(Command::Browse(browse));
        let library = self.flow.library().expect("it is open");
        (library.selected().map_or(0, |game| game.moves), library.place())
    }
}

#[test]
fn the_selection_turns_the_pages_and_stops_at_the_ends() {
    let mut game = browsing(25);
    assert_eq!(game.browse(Browse::Move(-1)), (1, "1-12 of 25".into()));
    assert_eq!(game.browse(Browse::Move(12)), (13, "13-24 of 25".into()));
    assert_eq!(game.browse(Browse::Move(3)), (16, "13-24 of 25".into()));
    assert_eq!(game.browse(Browse::Page(1)), (25, "25-25 of 25".into()));
    assert!(!game.flow.can_run(Command::Browse(Browse::Page(1))));
    assert_eq!(game.browse(Browse::Move(isize::MIN)).0, 1);
}

#[test]
fn deleting_a_page_s_only_game_goes_back_a_page_and_undo_brings_it_back() {
    let mut game = browsing(13);
    game.play("4");
    game.browse(Browse::Move(isize::MAX));
    assert_eq!(game.browse(Browse::Delete), (12, "12 games".into()));
    game.run(Command::Undo);
    assert_eq!((game.host.borrow().library.games.len(), game.moves().len()), (13, 2));
    game.run(Command::Undo);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_game_that_is_filed_meanwhile_leaves_the_selection_on_its_game() {
    let mut game = browsing(5);
    game.browse(Browse::Move(2));
    game.play("4");
    game.run(Command::Resign);
    assert_eq!(game.browse(Browse::Move(0)), (3, "6 games".into()));
}

#[test]
fn a_game_is_filed_with_its_levels_and_times() {
    let mut game = Game::<Four>::with(|config| config.usual.level = 3);
    game.frames(160, Pause::Nothing);
    game.play("4");
    game.run(Command::NewGame);
    assert_eq!(game.host.borrow().filed_with, [[3, 0], [0, 3]]);
}

#[test]
fn a_large_library_is_read_over_several_frames_even_in_a_pause() {
    let mut game = Game::<Four>::new();
    game.host.borrow_mut().library.files_left = 5;
    game.flow.run(Command::Library);
    assert_eq!(game.flow.library().unwrap().message(), "Reading...");
    assert!(game.flow.is_busy(Pause::Everything));
    game.frames(4, Pause::Everything);
    assert!(!game.flow.is_busy(Pause::Everything));
    assert!(game.flow.library().unwrap().message().starts_with("No games yet"));
}

#[test]
fn a_refusal_is_shown_and_leaves_the_library_open() {
    let mut game = browsing(2);
    game.host.borrow_mut().library.games.remove(0);
    assert_eq!(game.browse(Browse::Open), (2, "1 game".into()));
    assert_eq!(game.flow.library().unwrap().message(), "It has gone.");

    game.host.borrow_mut().library.is_refusing = true;
    game.run(Command::Library);
    let library = game.flow.library().unwrap();
    assert_eq!(library.message(), "Not for you.");
    assert!(library.buttons().iter().all(|button| !button.is_enabled));
}
