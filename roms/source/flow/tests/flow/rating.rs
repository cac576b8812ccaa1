//! Which games are rated, and how Even match follows them.

use coverdisk_abi::search::even_level;
use coverdisk_coach::{desk::Desk, progress::Progress};
use coverdisk_flow::EVEN_MATCH;

use super::*;

/// The computer always drops in the first column, so these win and lose.
const WIN: &str = "2 2 2 2";
const LOSS: &str = "2 3 7 7";

impl<P: Position> Game<P> {
    pub fn progress(&self) -> Progress {
        self.host.borrow_mut().desk.progress(P::GAME)
    }
}

#[test]
fn a_game_is_rated_once_even_across_a_restart() {
    let mut game = Game::<Four>::new();
    game.play("2 2");
    let mut game = game.restarted();
    game.play("2 2");
    let rated = game.progress();
    assert!(matches!(rated.rating.points[..], [before, after] if after > before));
    game.run(Command::Undo);
    game.play("2");
    assert_eq!(game.progress(), rated);
}

#[test]
fn help_or_a_change_of_opponent_leaves_a_game_unrated_and_only_that_game() {
    let values = Command::Toggle(Switch::Values);
    let helps = [
        &[Command::Hint][..],
        &[values, values],
        &[Command::Undo, Command::Redo],
        &[Command::Analyse, Command::Analyse],
        &[Command::Review, Command::EndReview],
        &[Command::Level(1), Command::Level(5)],
        &[Command::LevelAfterThinking(1)],
    ];
    for commands in helps {
        let mut game = Game::<Four>::new();
        game.play("2 2");
        // No answer is waited for, as a review of so early a position takes seconds.
        game.host.borrow_mut().is_slow = true;
        for &command in commands {
            game.flow.run(command);
            game.frames(1, Pause::Nothing);
        }
        game.host.borrow_mut().is_slow = false;
        let mut game = game.restarted();
        game.play("2 2");
        assert_eq!((game.progress().games.len(), game.progress().rating.results()), (1, 0), "{commands:?}");
        game.run(Command::NewGame);
        game.play(WIN);
        assert_eq!(game.progress().rating.results(), 1, "{commands:?}");
    }
}

#[test]
fn looking_back_and_choosing_the_level_at_the_start_are_not_help() {
    let mut game = Game::<Four>::new();
    game.play("2");
    game.run(Command::Level(2));
    game.play("2");
    game.run(Command::LookBack);
    game.run(Command::EndReview);
    game.play("2 2");
    assert_eq!((game.progress().rating.results(), game.progress().games[0].level), (1, Some(2)));
}

#[test]
fn games_between_people_and_on_other_boards_are_not_rated() {
    let mut game = Game::<Four>::between_people();
    game.play("1 2 1 2 1 2 1");
    assert!(game.flow.outcome().is_some() && game.progress().games.is_empty());
    let mut game = Game::<Hex>::with(|config| config.usual.setup.size = 3);
    game.play("c1 c2 c3");
    assert_eq!((game.progress().games.len(), game.progress().rating.results()), (1, 0));
}

#[test]
fn even_match_follows_the_person_from_game_to_game() {
    let mut game = Game::<Four>::new();
    let levels = [LOSS, WIN, WIN].map(|moves| {
        game.run(Command::EvenMatch);
        let strength = game.progress().even_strength();
        game.play(moves);
        assert_eq!(game.host.borrow().level, even_level(strength));
        even_level(strength)
    });
    assert!(levels[1] < levels[0] && levels[2] > levels[1], "{levels:?}");
    assert_eq!(game.restarted().flow.choices().level, EVEN_MATCH);
}

#[test]
fn it_eases_off_for_someone_who_starts_again_rather_than_lose() {
    let mut game = Game::<Four>::new();
    game.run(Command::EvenMatch);
    let first = game.progress().even_strength();
    game.play("2 3");
    game.run(Command::NewGame);
    assert_eq!(game.progress().even_strength(), first);
    game.host.borrow_mut().is_confident = true;
    game.play("2 3");
    game.run(Command::NewGame);
    assert!(game.progress().even_strength() < first && game.progress().rating.results() == 0);
}

#[test]
fn it_is_suggested_after_two_heavy_losses_and_the_level_stays() {
    let mut game = Game::<Four>::new();
    let suggests =
        |game: &Game<Four>| game.flow.after_game().iter().any(|offer| offer.command == Command::EvenMatch);
    let suggested = [LOSS, WIN, LOSS, LOSS].map(|moves| {
        game.run(Command::NewGame);
        assert!(!suggests(&game));
        game.play(moves);
        suggests(&game)
    });
    assert_eq!((suggested, game.flow.choices().level), ([false, false, false, true], 5));
}

#[test]
fn a_review_keeps_the_person_s_own_mistakes_once() {
    let mut game = Game::<Four>::new();
    game.play(LOSS);
    game.run(Command::Review);
    let progress = game.progress();
    assert!(progress.commonest_mistakes().contains(&("missed-block", 1)));
    assert!(progress.queue.iter().any(|mistake| mistake.line == "game=fourinarow 213171"));
    assert!(progress.queue.iter().all(|mistake| mistake.played != "1"));
    game.run(Command::EndReview);
    game.run(Command::Review);
    assert_eq!(game.progress(), progress);
}
