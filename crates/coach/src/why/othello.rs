//! Othello's reasons. Its sentences say "counter", as Turn Up does.

use coverdisk_engines::{
    Purpose, Value,
    othello::{OthelloEngine, stable_discs},
};
use coverdisk_rules::{
    Position, Side,
    othello::{Move, Othello, Square, Squares},
};

use super::{
    Coached, Effort, Explanation, LONGEST_LINE, Reason, Role, Rule,
    any_game::{self, USUAL_LINE},
    explanation::Place,
    words::counted,
};

type Choice<'a> = super::Choice<'a, OthelloEngine>;
type Found = super::Found<OthelloEngine>;

const CORNERS: u64 = 0x8100_0000_0000_0081;
/// With no more empty squares than this, a line is played out exactly to the end.
const ENDGAME: usize = 16;
/// The most squares that count as one region.
const SMALL_REGION: usize = 6;
/// How far a line is followed to see who gets a corner.
const CORNER_LINE: usize = 16;
/// The least differences that are reasons.
const MORE_STABLE: usize = 3;
const MORE_MOVES: usize = 3;
/// What a disc is worth once the game is decided: six make a slip, and fifteen a mistake.
const DISC: u16 = 14;

impl Coached for OthelloEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(gives_corner),
        Rule::Merit(takes_corner),
        Rule::Fault(plays_beside_corner),
        Rule::Fault(runs_out_of_moves),
        Rule::Merit(forces_pass),
        Rule::Fault(gives_last_move),
        Rule::Merit(makes_stable),
        Rule::Fault(gives_stable),
        Rule::Fault(loses_mobility),
        Rule::Fault(loses_corner_later),
        Rule::Hint(takes_last_move),
        Rule::Hint(leaves_fewest_moves),
        Rule::Hint(any_game::is_only_move),
        Rule::Fault(loses_discs),
    ];
    const PURPOSE: Purpose = Purpose::Analyse;
    const SHORT_WIN: u8 = 0;

    fn share(position: &Othello, effort: Effort) -> f64 {
        match effort {
            Effort::Full => 0.25,
            Effort::Quick if position.empty().len() <= ENDGAME => 0.25,
            Effort::Quick => 0.005,
        }
    }

    fn cells(_: &Othello, mv: Move) -> Vec<(u8, u8)> {
        Vec::from_iter(mv.square().map(Place::place))
    }

    fn win(_: &Othello, mv: Move) -> Explanation<Move> {
        Explanation::new(None, format!("end the game with {mv}"), vec![mv]).showing(Role::Target, mv.square())
    }

    fn margin_lost(best: Value, played: Value) -> Option<u16> {
        Some(DISC * (best.score - played.score).max(0).unsigned_abs())
    }
}

/// The squares that touch any of `bits`, and those themselves.
fn grown(bits: u64) -> u64 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let rows = bits | (bits & !COLUMN_A) >> 1 | (bits << 1 & !COLUMN_A);
    rows | rows << 8 | rows >> 8
}

/// The empty corner that the move touches.
fn corner_beside(choice: &Choice) -> Option<Square> {
    Squares::from_bits(grown(choice.mv.square()?.bit()) & CORNERS & choice.after().empty().bits()).next()
}

/// Where in `line` the side that answers its first move plays on `square`.
fn taken_by_other(line: &[Move], square: Square) -> Option<usize> {
    line.iter().position(|&mv| mv == Move::Place(square)).filter(|ply| ply % 2 == 1)
}

/// The other side can take a corner at once, and taking it keeps at least half of what the move lost.
fn gives_corner(played: &Choice, better: &Choice) -> Found {
    let opened = played.after().playable().bits() & !better.after().playable().bits() & CORNERS;
    let halfway = (better.value.score + played.value.score) / 2;
    let replies = played.replies().moves.into_iter().filter(|reply| -reply.value.score <= halfway);
    let corner = replies.filter_map(|reply| reply.mv.square()).find(|square| square.bit() & opened != 0)?;
    let text = format!(
        "This lets {} take the corner {corner}, where a counter can never be turned. After {better} it is out of reach.",
        played.other()
    );
    let line = played.line_after(&[Move::Place(corner)], 4);
    Some(Explanation::new(Reason::Corner, text, line).showing(Role::Target, [corner]))
}

fn takes_corner(choice: &Choice) -> Found {
    choice.mv.square().filter(|square| square.bit() & CORNERS != 0)?;
    let text = "takes a corner, where a counter can never be turned";
    Some(Explanation::new(Reason::Corner, text, choice.line(4)))
}

/// The line up to where the other side takes `corner`, if it does so after `played` but not after `better`.
fn line_to_corner(played: &Choice, better: &Choice, corner: Square) -> Option<Vec<Move>> {
    let mut line = played.line(CORNER_LINE);
    line.truncate(taken_by_other(&line, corner)? + 1);
    taken_by_other(&better.line(CORNER_LINE), corner).is_none().then_some(line)
}

fn plays_beside_corner(played: &Choice, better: &Choice) -> Found {
    let corner = corner_beside(played).filter(|&corner| corner_beside(better) != Some(corner))?;
    let line = line_to_corner(played, better, corner)?;
    let text = format!(
        "{played} is next to the empty corner {corner}, and gives {} a way to reach it. Better was {better}.",
        played.other()
    );
    Some(Explanation::new(Reason::BesideCorner, text, line).showing(Role::Target, [corner]))
}

fn loses_corner_later(played: &Choice, better: &Choice) -> Found {
    let corners = Squares::from_bits(CORNERS & played.after().empty().bits());
    let lines = corners.filter_map(|corner| Some((corner, line_to_corner(played, better, corner)?)));
    let (corner, line) = lines.min_by_key(|(_, line)| line.len()).filter(|(_, line)| line.len() <= 8)?;
    let (other, moves) = (played.other(), counted(line.len() / 2, "move"));
    let text =
        format!("With best play, {other} now wins the corner {corner} in {moves}. Better was {better}.");
    Some(Explanation::new(Reason::Corner, text, line).showing(Role::Target, [corner]))
}

/// The stable discs that `side` gains by the end of `line`.
fn new_stable(choice: &Choice, line: &[Move], side: Side) -> Squares {
    let stable = |position: &Othello| stable_discs(position, side).bits();
    Squares::from_bits(stable(&choice.after_line(line)) & !stable(choice.before()))
}

fn makes_stable(choice: &Choice) -> Found {
    let stable = new_stable(choice, &[choice.mv], choice.side());
    (stable.len() >= MORE_STABLE).then(|| {
        let text = format!(
            "gives {} {} stable counters: ones that can never be turned",
            choice.mover(),
            stable.len()
        );
        Explanation::new(Reason::StableDiscs, text, choice.line(4)).showing(Role::Piece, stable)
    })
}

fn gives_stable(played: &Choice, better: &Choice) -> Found {
    let other = !played.side();
    [2, 4].into_iter().find_map(|plies| {
        let line = played.line(plies);
        let stable = new_stable(played, &line, other);
        (stable.len() >= new_stable(better, &better.line(plies), other).len() + MORE_STABLE).then(|| {
            let (name, count, last) = (played.other(), stable.len(), line[line.len() - 1]);
            let text = format!(
                "This leads to {last}, and {count} stable counters for {name}: ones that can never be turned. Better was {better}."
            );
            Explanation::new(Reason::StableDiscs, text, line).showing(Role::Target, stable)
        })
    })
}

/// The squares open to the mover after the move and its best answer.
fn next_moves(choice: &Choice) -> Option<Squares> {
    let position = choice.after_line(&[choice.mv, choice.reply()?]);
    position.outcome().is_none().then(|| position.playable())
}

fn runs_out_of_moves(played: &Choice, better: &Choice) -> Found {
    let (left, instead) = (next_moves(played)?.len(), next_moves(better)?.len());
    (left <= 2 && instead >= left + MORE_MOVES - usize::from(left == 0)).then(|| few_moves(played, better))?
}

fn few_moves(played: &Choice, better: &Choice) -> Found {
    let (left, instead) = (next_moves(played)?, next_moves(better)?.len());
    let (reply, mover) = (played.reply()?, played.mover());
    let state = match left.len() {
        0 => "has no move and must pass".into(),
        count => format!("has only {} to choose from", counted(count, "move")),
    };
    let text = format!("After the answer {reply}, {mover} {state}. {better} would have kept {instead}.");
    Some(Explanation::new(Reason::Mobility, text, played.line(4)).showing(Role::Area, left))
}

/// The move leaves one side with more choice, or the other with less, and the other count doesn't make up for it.
fn loses_mobility(played: &Choice, better: &Choice) -> Found {
    let (given, instead) = (played.after().playable(), better.after().playable().len());
    let more = given.len() as isize - instead as isize;
    let fewer = next_moves(better)?.len() as isize - next_moves(played)?.len() as isize;
    if more + fewer < MORE_MOVES as isize || more.max(fewer) < 2 {
        return None;
    }
    if fewer > more {
        return few_moves(played, better);
    }
    let text = format!(
        "This gives {} {} moves to choose from, where {better} allows {instead}. A side short of moves must soon play a bad one.",
        played.other(),
        given.len()
    );
    Some(Explanation::new(Reason::Mobility, text, played.line(4)).showing(Role::Area, given))
}

fn forces_pass(choice: &Choice) -> Found {
    choice.after().forced_pass()?;
    let text = format!("leaves {} with no move, so {} goes again", choice.other(), choice.mover());
    Some(Explanation::new(Reason::Mobility, text, choice.line(4)))
}

fn leaves_fewest_moves(choice: &Choice) -> Found {
    let replies = |mv| choice.after_line(&[mv]).playable();
    let (left, rivals) = (replies(choice.mv), choice.before().legal_moves());
    let most = rivals.iter().map(|&mv| replies(mv).len()).max()?;
    let is_fewest = rivals.iter().all(|&mv| replies(mv).len() >= left.len());
    (is_fewest && most >= left.len() + 2 && !left.is_empty()).then(|| {
        let moves = counted(left.len(), "move");
        let text = format!(
            "keeps {} down to {moves}. A side short of moves must soon play a bad one",
            choice.other()
        );
        Explanation::new(Reason::Mobility, text, choice.line(4)).showing(Role::Area, left)
    })
}

/// The small patch of empty squares that the move is in, near the end of the game.
fn region(choice: &Choice) -> Option<Squares> {
    let empty = choice.before().empty();
    let grow = |&region: &u64| Some(grown(region) & empty.bits()).filter(|&wider| wider != region);
    let region = Squares::from_bits(std::iter::successors(Some(choice.mv.square()?.bit()), grow).last()?);
    (empty.len() <= ENDGAME && region.len() <= SMALL_REGION && region != empty).then_some(region)
}

/// The line up to the move that fills `region`. It is the mover's if the line's length is odd.
fn line_filling(choice: &Choice, region: &Squares) -> Option<Vec<Move>> {
    let mut line = choice.line(LONGEST_LINE);
    let is_inside = |mv: &Move| mv.square().is_some_and(|square| region.contains(square));
    line.truncate(line.iter().rposition(is_inside)? + 1);
    (line.iter().filter(|mv| is_inside(mv)).count() == region.len()).then_some(line)
}

fn gives_last_move(played: &Choice, better: &Choice) -> Found {
    [played, better].into_iter().filter_map(region).find_map(|region| {
        let (line, instead) = (line_filling(played, &region)?, line_filling(better, &region)?);
        (line.len() % 2 == 0 && instead.len() % 2 == 1).then(|| {
            let (other, mover, last) = (played.other(), played.mover(), line[line.len() - 1]);
            let text = format!(
                "Now {other} gets the last move in the gap at {last}, and keeps what it turns. After {better}, {mover} does."
            );
            Explanation::new(Reason::LastMove, text, line).showing(Role::Area, region)
        })
    })
}

fn takes_last_move(choice: &Choice) -> Found {
    let region = region(choice).filter(|region| region.len() % 2 == 1)?;
    let line = line_filling(choice, &region).filter(|line| line.len() % 2 == 1)?;
    let text = format!(
        "gets the last move in a gap of {}, so there is no answer there",
        counted(region.len(), "square")
    );
    Some(Explanation::new(Reason::LastMove, text, line).showing(Role::Area, region))
}

/// The result is proved to be the same, but not the margin.
fn loses_discs(played: &Choice, better: &Choice) -> Found {
    (played.value.proof.is_some()
        && played.value.chance == better.value.chance
        && better.value.proof.is_some())
    .then(|| {
        let (now, instead) = (played.value.score.abs(), better.value.score.abs());
        let verb = if played.value.chance == 0 { "loses" } else { "wins" };
        let text = format!(
            "With best play {} now {verb} by {now} counters. After {better} it is by {instead}.",
            played.mover()
        );
        let plies = if played.before().empty().len() <= ENDGAME { LONGEST_LINE } else { USUAL_LINE };
        Explanation::new(Reason::Discs, text, played.line(plies))
    })
}
