//! Lessons, puzzles and mistakes, with the real coach.

use coverdisk_coach::{
    lessons::course,
    puzzles::{Puzzle, collection},
};
use coverdisk_flow::{Command, Line, Manner, PageCommand, Player, Sheet};
use coverdisk_rules::{History, Position, Setup, four::Four, hex::Hex, othello::Othello, tafl::Tafl};

use crate::Game;

impl<P: Position> Game<P> {
    fn at_contents(manner: Manner) -> Self {
        let mut game = Game::with(|config| config.manner = manner);
        game.run(Command::Coach);
        game
    }

    /// Whatever the coach says beside the board must show at once, and whole.
    #[track_caller]
    fn panel(&self) -> &Sheet {
        let sheet = self.flow.sheet().expect("a page is open");
        assert!(!sheet.is_panel || sheet.count == 1 && sheet.heading.len() <= 22, "{sheet:#?}");
        sheet
    }

    #[track_caller]
    fn words(&self) -> String {
        let words = self.panel().lines.iter().map(|(_, line)| match line {
            Line::Text(lines) => lines.join(" "),
            Line::Row { text, detail, .. } => format!("{text}: {detail}."),
            _ => String::new(),
        });
        format!("{}: {}", self.panel().heading, Vec::from_iter(words).join(" "))
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.words().contains(words), "{words:?} is not in {:?}", self.words());
    }

    /// Chooses a row or a button.
    #[track_caller]
    fn pick(&mut self, wanted: &str) {
        let sheet = self.panel();
        let rows = sheet.lines.iter().filter_map(|(_, line)| match line {
            Line::Row { text, command, .. } => Some((text, (*command)?)),
            _ => None,
        });
        let mut all = rows.chain(sheet.buttons.iter().map(|button| (&button.text, button.command)));
        let (_, command) = all.find(|(text, _)| *text == wanted).unwrap_or_else(|| panic!("{sheet:#?}"));
        drop(all);
        self.run(Command::Page(command));
    }

    /// Makes the person's moves of a solution.
    #[track_caller]
    fn solve(&mut self, solution: &[String]) {
        solution.iter().step_by(2).for_each(|mv| self.play(mv));
    }

    /// Tries up to `count` moves that are not among the `answers`. Each must be refused, and taken back.
    #[track_caller]
    fn go_wrong(&mut self, answers: &[String], count: usize) {
        let (start, moves) = (self.flow.game().line(), self.flow.position().legal_moves());
        for mv in moves.iter().map(ToString::to_string).filter(|mv| !answers.contains(mv)).take(count) {
            self.play(&mv);
            assert_eq!(self.panel().focus, Some(self.panel().buttons[0].command));
            self.pick("Try again");
            assert_eq!(self.flow.game().line(), start);
        }
    }

    fn puzzle(&self) -> &'static Puzzle {
        let line = self.flow.game().line();
        collection(P::GAME).iter().find(|puzzle| puzzle.line == line).expect("a puzzle is on the board")
    }
}

fn take_every_lesson<P: Position>(manner: Manner) {
    let mut game = Game::<P>::at_contents(manner);
    game.pick("Lessons");
    for lesson in course(P::GAME) {
        game.pick(&lesson.title);
        for step in &lesson.steps {
            assert_eq!(
                game.flow.game().line(),
                History::<P>::parse(&step.line, Setup::default()).unwrap().line()
            );
            game.says(&step.say);
            assert_eq!(game.flow.board().marks.len(), step.note.len() + step.target.len());
            if !step.hint.is_empty() {
                game.go_wrong(&step.answers, usize::MAX);
                game.pick("Hint");
                game.says(&step.hint);
            }
            game.solve(&step.solution());
            game.says(&step.right);
            game.pick("Next");
        }
        game.says(&format!("{}: done", lesson.title));
    }
    assert_eq!(game.progress().lessons.len(), course(P::GAME).len());
    assert!(game.host.borrow().filed.is_empty());
    assert_eq!(game.restarted().flow.game().line(), Game::<P>::new().flow.game().line());
}

#[test]
fn every_lesson_can_be_taken_with_every_wrong_move_refused() {
    take_every_lesson::<Othello>(Manner::Spectrum);
    take_every_lesson::<Hex>(Manner::Archimedes);
    take_every_lesson::<Tafl>(Manner::Archimedes);
    take_every_lesson::<Four>(Manner::Amiga);
}

#[test]
fn another_right_move_is_played_out_to_the_win() {
    let mut game = Game::<Four>::at_contents(Manner::Amiga);
    game.pick("Lessons");
    game.pick("An open three");
    game.play("2");
    game.says("find the next move");
    let end = if game.flow.game().line().ends_with('1') { "5" } else { "1" };
    game.play(end);
    game.says("Right!");
    assert!(game.flow.position().outcome().is_some());
}

fn solve_some_puzzles<P: Position>(manner: Manner) {
    let (mut game, mut difficulties) = (Game::<P>::at_contents(manner), Vec::new());
    game.pick("Puzzles");
    for is_clean in [true, true, true, false, false] {
        let (puzzle, before) = (game.puzzle(), game.progress().puzzle_rating.now.points());
        game.go_wrong(&puzzle.solution[..1], if is_clean { 0 } else { 3 });
        game.solve(&puzzle.solution);
        let after = game.progress().puzzle_rating.now.points();
        assert_eq!(after > before, is_clean);
        game.says(&format!("Your rating is now {after} ({:+})", after - before));
        difficulties.push(puzzle.rating);
        game.pick("Next");
    }
    assert!(difficulties[0] < difficulties[3] && game.progress().puzzles.len() == 5, "{difficulties:?}");
}

#[test]
fn puzzles_follow_a_rating_that_only_the_first_try_moves() {
    solve_some_puzzles::<Othello>(Manner::Spectrum);
    solve_some_puzzles::<Hex>(Manner::Archimedes);
    solve_some_puzzles::<Tafl>(Manner::Archimedes);
    solve_some_puzzles::<Four>(Manner::Amiga);
}

#[test]
fn the_answer_is_shown_and_explained_and_then_the_game_comes_back() {
    let mut game = Game::<Four>::new();
    game.play("4 4");
    let own = game.flow.game().line();
    game.run(Command::Coach);
    game.pick("Choose a theme");
    game.pick("Double threat");
    let puzzle = game.puzzle();
    assert_eq!(puzzle.theme.code(), "double-threat");
    ["Hint", "Answer"].into_iter().for_each(|button| game.pick(button));
    let solved = format!("{}{}", puzzle.line, puzzle.solution.concat());
    assert_eq!(game.flow.game().line(), solved);
    game.pick("Why");
    game.says("Why it works");
    game.pick("Back");
    assert_eq!(game.flow.game().line(), solved);
    game.pick("Next");
    game.solve(&game.puzzle().solution);
    game.pick("Back");
    game.says("Double threat: 1 of");
    game.run(Command::Page(PageCommand::Leave));
    assert_eq!((game.flow.game().line(), game.flow.turn()), (own, Some(Player::Person)));
}

#[test]
fn each_day_has_its_own_puzzle_and_a_run_of_them_is_counted() {
    let mut game = Game::<Hex>::new();
    let mut solve_on = |day| {
        game.host.borrow_mut().desk.today = day;
        game.run(Command::Coach);
        game.pick("Puzzle of the day");
        let puzzle = game.puzzle();
        game.solve(&puzzle.solution);
        (puzzle, game.words().contains("2 days in a row"))
    };
    let [first, again, second] = [20_000, 20_000, 20_001].map(&mut solve_on);
    assert!(first == again && first.0 != second.0 && !first.1 && second.1);
    game.pick("Back");
    game.says("Puzzle of the day: solved");
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right_unaided() {
    let mut game = Game::<Four>::new();
    // The computer stacks column 1, and the fourth move fails to block it.
    game.play("4 4 5 7");
    game.run(Command::Retry);
    while !game.words().contains("played column 7") {
        game.pick("Hint");
        game.pick("Answer");
        game.pick("Next");
    }
    game.play("7");
    game.says("That is what you played. Red can win at once with column 1.");
    game.pick("Try again");
    game.play("1");
    game.pick("Next");
    game.says("You put 0 of");

    let mut game = game.restarted();
    let waiting = game.progress().queue;
    game.run(Command::Coach);
    game.says(&format!("My mistakes: {} waiting", waiting.len()));
    game.pick("My mistakes");
    game.pick("Hint");
    game.play(waiting[0].better.as_ref().unwrap());
    game.says("This one will come back");
    for mistake in waiting[1..].iter().chain(&waiting[..1]) {
        game.pick("Next");
        assert_eq!(game.flow.game().line(), mistake.line);
        game.play(mistake.better.as_ref().unwrap());
    }
    game.pick("Next");
    game.says("You have put every mistake right");
    assert!(game.progress().queue.is_empty());
}

#[test]
fn a_question_that_makes_no_sense_is_refused_with_its_cause() {
    let game = Game::<Hex>::new();
    let refusal = |question: &str| game.flow.ask(question).poll().unwrap().unwrap_err().to_owned();
    for (question, cause) in [
        ("practice lessons chess", "chess"),
        ("practice lesson hex origami", "no such lesson"),
        ("practice tried hex 1 many", "many"),
        ("practice puzzle hex corner -", "no puzzle with that theme"),
        ("practice try hex puzzle:0 a1 game=hex size=19", "no such exercise"),
        ("practice try hex puzzle:0 a1,a1 game=hex", "can't be played"),
    ] {
        assert!(refusal(question).contains(cause), "{question}: {}", refusal(question));
    }
}
