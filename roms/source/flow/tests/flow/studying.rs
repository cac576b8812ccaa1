//! An opened game is left as it is until the person says otherwise.

use coverdisk_flow::Ending;

use super::*;

const USUAL: [Player; 2] = [Player::Person, Player::Computer];

impl Game<Four> {
    fn opens(&mut self, purpose: &'static str, moves: &str) {
        self.host.borrow_mut().options = vec![("opened", purpose)];
        self.host.borrow_mut().opened = Some(format!("game=fourinarow {moves}"));
        self.wait();
    }
}

fn studying(moves: &str, keeping: Keeping) -> Game<Four> {
    let mut game = Game::with(|config| config.keeping = keeping);
    game.opens("study", moves);
    game
}

#[test]
fn the_computer_waits_for_play_on_even_after_a_restart() {
    for keeping in [Keeping::Always, Keeping::OnRequest] {
        let mut game = studying("445", keeping).restarted();
        game.wait();
        game.play("3 2");
        assert_eq!(game.moves(), "44532");
        assert!(game.flow.more_items().any(|item| item.command == Command::PlayOn));
        game.run(Command::PlayOn);
        assert_eq!((game.moves().len(), game.flow.choices().players), (6, USUAL));
        assert!(game.flow.more_items().all(|item| item.command != Command::PlayOn));
    }
}

#[test]
fn the_next_game_has_the_usual_players_however_many_were_studied() {
    for keeping in [Keeping::Always, Keeping::OnRequest] {
        let mut game = studying("445", keeping);
        game.opens("study", "12");
        game.run(Command::Undo);
        game.run(Command::NewGame);
        assert_eq!(game.flow.choices().players, USUAL);
        assert_eq!(game.host.borrow().filed, [""; 0]);
    }
}

#[test]
fn undo_brings_back_the_displaced_game_with_its_players() {
    let mut game = Game::<Four>::new();
    game.play("4");
    game.opens("study", "7");
    game.run(Command::Undo);
    game.run(Command::Undo);
    assert_eq!((game.moves(), game.flow.choices().players), ("41".into(), USUAL));
}

#[test]
fn nobody_gloats_over_a_lost_or_resigned_game_or_counts_it() {
    for moves in ["12121272", "1212 resign"] {
        let game = studying(moves, Keeping::Always);
        assert_eq!(game.flow.ending(), Some(Ending::Won(Side::Second)));
        assert_eq!(game.flow.scores().wins(Side::Second), 0);
    }
}

#[test]
fn leaving_the_review_of_an_opened_game_goes_on_with_the_study() {
    let mut game = Game::<Four>::new();
    game.opens("review", "445");
    assert!(game.flow.review().is_some());
    game.run(Command::EndReview);
    assert_eq!(game.moves(), "445");
}

#[test]
fn a_file_of_many_games_leaves_the_present_one_alone() {
    let mut game = Game::<Four>::new();
    game.play("4");
    game.opens("list", "77");
    assert!(game.flow.library().is_some());
    assert_eq!(game.moves(), "41");
}
