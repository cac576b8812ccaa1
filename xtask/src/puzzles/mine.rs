//! Finding the positions of a game in which just one move will do.

use std::{
    fs::{self, File},
    io::Write,
    ops::RangeInclusive,
    path::Path,
};

use coverdisk_coach::{
    proof::{Goal, Prover, after, toughest_reply},
    puzzles::Puzzle,
    why::Reason,
};
use coverdisk_engines::MoveOf;
use coverdisk_rules::{Game, History, Position};
use fastrand::Rng;

use super::{difficulty::rating, selfplay};
use crate::project::save;

/// The comment that ends each game's candidates, with that game's number.
const AFTER_GAME: &str = "# after game ";
/// Two candidates from one game are at least this many moves apart, so that neither gives the other away.
const SPACING: usize = 7;
/// Fewer moves than this would make guessing too easy.
const FEWEST_CHOICES: usize = 4;
/// One in this many of the positions with a win at once, or the threat of one, is looked at. They are very common.
const OBVIOUS_KEPT: u8 = 8;
/// The most moves that the person is asked for.
const LONGEST_SOLUTION: usize = 4;
/// A solution goes on only while the person has no more right moves than this.
const MOST_ANSWERS: usize = 2;
/// The longest win, and the longest defence, that a Hneftafl puzzle asks for.
const LONGEST_WIN: u8 = 3;
const LONGEST_DEFENCE: u8 = 2;

pub fn run<E: Prover>(pool: &Path, wanted: usize, seed: u64) -> anyhow::Result<()> {
    if !pool.exists() {
        save(pool, b"")?;
    }
    let known = fs::read_to_string(pool)?;
    let mut count = known.lines().filter(|line| !line.starts_with('#')).count();
    let mut number: u64 =
        known.lines().rev().find_map(|line| line.strip_prefix(AFTER_GAME)).unwrap_or("0").parse()?;
    let mut file = File::options().append(true).open(pool)?;
    while count < wanted {
        number += 1;
        let found = in_one_game::<E>(&mut Rng::with_seed(seed << 32 | number));
        count += found.len();
        let lines: String = found.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        file.write_all(format!("{lines}{AFTER_GAME}{number}\n").as_bytes())?;
    }
    println!("{}: {count} candidates from {number} games", E::Position::GAME);
    Ok(())
}

/// After how many moves a game is looked at: late enough to be proved quickly, and to be worked out by a person.
fn stretch<P: Position>(game: &History<P>) -> RangeInclusive<usize> {
    let length = game.moves().len();
    match P::GAME {
        Game::Othello => 47..=55,
        Game::Hex => usize::from(game.setup().size).pow(2) / 2 - 9..=length,
        Game::Tafl => length.saturating_sub(12)..=length,
        Game::Four => 14..=34,
    }
}

fn in_one_game<E: Prover>(rng: &mut Rng) -> Vec<Puzzle> {
    let (whole, mut prover) = (selfplay::play::<E>(rng), E::default());
    let mut cursors: Vec<usize> = stretch(&whole).filter(|&cursor| cursor < whole.moves().len()).collect();
    rng.shuffle(&mut cursors);
    let (mut found, mut taken) = (Vec::new(), Vec::<usize>::new());
    for cursor in cursors {
        if taken.iter().any(|other| other.abs_diff(cursor) < SPACING) {
            continue;
        }
        let mut game = whole.clone();
        game.truncate(cursor);
        if is_obvious::<E>(game.position()) && rng.u8(..OBVIOUS_KEPT) > 0 {
            continue;
        }
        if let Some(puzzle) = puzzle(&mut prover, &game) {
            found.push(puzzle);
            taken.push(cursor);
        }
    }
    found
}

/// Whether the mover can win at once, or would lose at once by most moves.
fn is_obvious<E: Prover>(position: &E::Position) -> bool {
    let (side, moves) = (position.to_move(), position.legal_moves());
    let holds = |&mv: &MoveOf<E>| E::moves_to_win(&after(position, mv), !side, 1).is_none();
    E::moves_to_win(position, side, 1).is_some() || moves.into_iter().filter(holds).nth(1).is_none()
}

fn puzzle<E: Prover>(prover: &mut E, game: &History<E::Position>) -> Option<Puzzle> {
    if game.position().legal_moves().len() < FEWEST_CHOICES {
        return None;
    }
    let (goal, first) = task(prover, game.position())?;
    let solution = solution(prover, game.position(), goal, first);
    // A stated number of moves is played out in full.
    if goal.moves().is_some_and(|moves| solution.len() != 2 * usize::from(moves) - 1) {
        return None;
    }
    let rating = rating(prover, game, goal, &solution);
    let solution = solution.iter().map(ToString::to_string).collect();
    Some(Puzzle { rating, theme: Reason::OnlyMove, goal, solution, line: game.line() })
}

/// The best that the mover can do, if only one move does it.
fn task<E: Prover>(prover: &mut E, position: &E::Position) -> Option<(Goal, MoveOf<E>)> {
    let side = position.to_move();
    match prover.result(position, side) {
        Some(1..) => return only_answer(prover, position, Goal::Win),
        Some(0) => return only_answer(prover, position, Goal::Draw),
        Some(_) => return None,
        None => {}
    }
    if let Some(moves) = E::moves_to_win(position, side, LONGEST_WIN) {
        return only_answer(prover, position, Goal::WinIn(moves));
    }
    let (goal, mv) =
        (1..=LONGEST_DEFENCE).find_map(|moves| only_answer(prover, position, Goal::HoldOut(moves)))?;
    // A defence that only puts off the end by a move is not worth finding.
    Goal::HoldOut(LONGEST_DEFENCE + 1).is_met_by(prover, position, mv).then_some((goal, mv))
}

fn only_answer<E: Prover>(prover: &mut E, position: &E::Position, goal: Goal) -> Option<(Goal, MoveOf<E>)> {
    let mut answers = goal.answers(prover, position);
    answers.next().filter(|_| answers.next().is_none()).map(|mv| (goal, mv))
}

/// `first`, and then the toughest replies with their answers, for as long as those take some finding.
fn solution<E: Prover>(
    prover: &mut E,
    start: &E::Position,
    mut goal: Goal,
    first: MoveOf<E>,
) -> Vec<MoveOf<E>> {
    let (mut line, mut position) = (vec![first], after(start, first));
    while line.len() < 2 * LONGEST_SOLUTION - 1
        && let Some(next) = goal.next()
        && let Some(reply) = toughest_reply(prover, &position, next)
    {
        (goal, position) = (next, after(&position, reply));
        let Some(answer) = next_answer(prover, &position, goal) else { break };
        position = after(&position, answer);
        line.extend([reply, answer]);
    }
    line
}

fn next_answer<E: Prover>(prover: &mut E, position: &E::Position, goal: Goal) -> Option<MoveOf<E>> {
    let choices = position.legal_moves().len();
    if let Some(win) = Goal::WinIn(1).answers(prover, position).next() {
        return position.forced_pass().is_none().then_some(win);
    }
    let answers: Vec<_> = goal.answers(prover, position).take(MOST_ANSWERS + 1).collect();
    let takes_finding = answers.len() <= MOST_ANSWERS && answers.len() < choices;
    answers.first().copied().filter(|_| takes_finding)
}
