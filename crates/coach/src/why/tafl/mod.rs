//! Hneftafl's reasons, for both rule sets.

mod roads;

use coverdisk_engines::{Purpose, Value, tafl::TaflEngine};
use coverdisk_rules::{
    Outcome, Position, Side,
    tafl::{Board, Ending, Move, Square, Squares, Tafl},
};

use self::roads::{crossed, exits, roads, shortest_way};
use super::{
    Coached, Effort, Explanation, Reason, Role, Rule,
    any_game::{self, USUAL_LINE},
    choice::after,
    explanation::Place,
    winning_moves,
    words::{capitalised, listed},
};

type Choice<'a> = super::Choice<'a, TaflEngine>;
type Found = super::Found<TaflEngine>;

const SWEDES: Side = Side::First;
const MUSKOVITS: Side = Side::Second;
/// A way to the edge of more moves than this is too long to be a danger.
const SHORT_WAY: usize = 3;
/// How far a line is followed to see where the chief goes.
const CHIEF_LINE: usize = 8;

impl Coached for TaflEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(allows_two_roads),
        Rule::Merit(makes_two_roads),
        Rule::Fault(any_game::allows_forced_win),
        Rule::Merit(any_game::forces_win),
        Rule::Fault(repeats),
        Rule::Fault(leaves_piece),
        Rule::Merit(takes_piece),
        Rule::Fault(allows_open_road),
        Rule::Merit(opens_road),
        Rule::Fault(endangers_chief),
        Rule::Merit(threatens_chief),
        Rule::Fault(leaves_gap),
        Rule::Fault(lets_chief_through),
        Rule::Fault(loses_way_out),
        Rule::Hint(saves_piece),
        Rule::Hint(closes_gap),
        Rule::Merit(heads_for_gap),
        Rule::Fault(loses_piece_later),
        Rule::Merit(wins_piece_later),
        Rule::Fault(any_game::changes_distance),
    ];
    const PURPOSE: Purpose = Purpose::Play;
    const SHORT_WIN: u8 = 5;

    fn share(_: &Tafl, effort: Effort) -> f64 {
        match effort {
            Effort::Full => 0.25,
            Effort::Quick => 0.025,
        }
    }

    fn cells(_: &Tafl, mv: Move) -> Vec<(u8, u8)> {
        vec![mv.from.place(), mv.to.place()]
    }

    fn win(position: &Tafl, mv: Move) -> Explanation<Move> {
        let (text, chief_role) = match after(position, mv).ending() {
            Some(Ending::Escape) => (format!("run the chief down the open road to {}", mv.to), Role::Piece),
            Some(Ending::ChiefTaken) => (format!("take the chief with {mv}"), Role::Target),
            _ => (format!("leave the other side no move with {mv}"), Role::Piece),
        };
        let found = Explanation::new(None, text, vec![mv]).showing(chief_role, position.board().chief());
        found.showing(Role::Piece, [mv.from]).showing(Role::Target, [mv.to]).showing(Role::Area, crossed(mv))
    }

    /// A soldier's worth makes a slip. Forced results have no such score.
    fn margin_lost(best: Value, played: Value) -> Option<u16> {
        let lost = (i32::from(best.score) - i32::from(played.score)).clamp(0, 150) as u16;
        (best.proof.is_none() && played.proof.is_none()).then_some(lost * 4 / 5)
    }
}

/// `explanation`, pointing at the chief and his open roads on `board`.
fn showing_roads(explanation: Explanation<Move>, board: &Board) -> Explanation<Move> {
    explanation
        .showing(Role::Piece, board.chief())
        .showing(Role::Target, exits(board))
        .showing(Role::Area, roads(board))
}

/// An answer and the escape that follows it, if the chief has two roads and no answer stops both.
fn escape_by_two_roads(position: &Tafl) -> Option<[Move; 2]> {
    if position.to_move() != MUSKOVITS || exits(position.board()).len() < 2 {
        return None;
    }
    let escape = |answer| Some([answer, *winning_moves(&after(position, answer)).first()?]);
    let lines: Vec<_> = position.legal_moves().into_iter().map(escape).collect::<Option<_>>()?;
    lines.into_iter().max_by_key(|[answer, _]| roads(position.board()).contains(answer.to))
}

fn find_two_roads(position: &Tafl) -> Option<[Move; 3]> {
    position.legal_moves().into_iter().find_map(|mv| {
        let [answer, escape] = escape_by_two_roads(&after(position, mv))?;
        Some([mv, answer, escape])
    })
}

fn two_exits(board: &Board) -> String {
    listed(exits(board).take(2), "and")
}

fn allows_two_roads(played: &Choice, better: &Choice) -> Found {
    let rest = find_two_roads(played.after()).filter(|_| find_two_roads(better.after()).is_none())?;
    let board = played.after().board().after(rest[0]);
    let (reply, exits) = (rest[0], two_exits(&board));
    let text = format!(
        "Now {reply} gives the chief two roads, to {exits}, and only one can be closed. Better was {better}."
    );
    Some(showing_roads(Explanation::new(Reason::TwoRoads, text, [&[played.mv], &rest[..]].concat()), &board))
}

fn makes_two_roads(choice: &Choice) -> Found {
    let ([answer, escape], board) = (escape_by_two_roads(choice.after())?, choice.after().board());
    let text = format!("gives the chief two roads, to {}. Only one can be closed", two_exits(board));
    Some(showing_roads(Explanation::new(Reason::TwoRoads, text, vec![choice.mv, answer, escape]), board))
}

fn repeats(played: &Choice, better: &Choice) -> Found {
    (played.after().outcome() == Some(Outcome::Draw)).then(|| {
        let text =
            format!("This repeats the position and draws the game, when {better} gave good chances to win.");
        Explanation::new(Reason::Repetition, text, better.line(USUAL_LINE))
    })
}

/// The board after the move and its best answer, with that answer.
fn answered(choice: &Choice) -> Option<(Move, Board)> {
    choice.reply().map(|reply| (reply, choice.after().board().after(reply)))
}

fn allows_open_road(played: &Choice, better: &Choice) -> Found {
    let opened = |choice: &Choice| answered(choice).filter(|(_, board)| !exits(board).is_empty());
    let (reply, board) = opened(played).filter(|_| played.side() == MUSKOVITS && opened(better).is_none())?;
    let exit = exits(&board).next()?;
    let text = format!(
        "Now {reply} opens a road for the chief to {exit}, and the Muskovits must rush to close it. Better was {better}."
    );
    Some(showing_roads(Explanation::new(Reason::OpenRoad, text, played.line(USUAL_LINE)), &board))
}

fn opens_road(choice: &Choice) -> Found {
    let board = choice.after().board();
    let exit = exits(board)
        .next()
        .filter(|_| choice.side() == SWEDES && exits(choice.before().board()).is_empty())?;
    let text = format!("opens a road for the chief to {exit}. The Muskovits must close it at once");
    Some(showing_roads(Explanation::new(Reason::OpenRoad, text, choice.line(USUAL_LINE)), board))
}

/// The move by which the Muskovits would take the chief, if the Swedes didn't move first.
fn threat_to_chief(board: &Board) -> Option<Move> {
    let passed = board.passed();
    let is_live = board.to_move() == SWEDES && board.ending().is_none() && exits(board).is_empty();
    passed.moves().find(|&mv| is_live && passed.after(mv).chief().is_none())
}

fn endangers_chief(played: &Choice, better: &Choice) -> Found {
    let (reply, board) = answered(played)?;
    let threat = threat_to_chief(&board)?;
    answered(better).is_none_or(|(_, board)| threat_to_chief(&board).is_none()).then(|| {
        let text =
            format!("Now {reply} threatens to take the chief from {}. Better was {better}.", threat.to);
        let found = Explanation::new(Reason::ChiefInDanger, text, played.line(USUAL_LINE));
        found.showing(Role::Target, board.chief()).showing(Role::Area, [reply.to, threat.to])
    })
}

fn threatens_chief(choice: &Choice) -> Found {
    let board = choice.after().board();
    let threat = threat_to_chief(board)?;
    let found = Explanation::new(
        Reason::ChiefInDanger,
        format!("threatens to take the chief with {threat}"),
        choice.line(USUAL_LINE),
    );
    Some(found.showing(Role::Target, board.chief()).showing(Role::Area, crossed(threat)))
}

/// How many more soldiers the mover takes than it loses in `line`.
fn gain(choice: &Choice, line: &[Move]) -> isize {
    let lead = |board: &Board| {
        board.soldiers(choice.side()).len() as isize - board.soldiers(!choice.side()).len() as isize
    };
    lead(choice.after_line(line).board()) - lead(choice.before().board())
}

/// The first move from `ply` on, by the side that makes that one, that takes soldiers: its place and their squares.
fn first_capture(choice: &Choice, line: &[Move], ply: usize) -> Option<(usize, Squares)> {
    (ply..line.len()).step_by(2).find_map(|ply| {
        let position = choice.after_line(&line[..ply]);
        let taken = position.captures(line[ply]) & position.board().soldiers(!position.to_move());
        (!taken.is_empty()).then_some((ply, taken))
    })
}

fn pieces_on(squares: Squares) -> String {
    format!("the piece{} on {}", if squares.len() == 1 { "" } else { "s" }, listed(squares, "and"))
}

/// The line, and where in it the other side takes something, if `played` comes out with fewer soldiers than `better`.
fn lost_piece(played: &Choice, better: &Choice, plies: usize) -> Option<(Vec<Move>, usize, Squares)> {
    let line = played.line(plies);
    let (ply, taken) = first_capture(played, &line, 1)?;
    (gain(played, &line) < gain(better, &better.line(plies)).min(0)).then_some((line, ply, taken))
}

fn leaves_piece(played: &Choice, better: &Choice) -> Found {
    let (line, _, taken) = lost_piece(played, better, 3).filter(|&(_, ply, _)| ply == 1)?;
    let text = format!("This leaves {} to be taken by {}. Better was {better}.", pieces_on(taken), line[1]);
    let path = crossed(line[1]);
    Some(Explanation::new(Reason::Capture, text, line).showing(Role::Target, taken).showing(Role::Area, path))
}

fn loses_piece_later(played: &Choice, better: &Choice) -> Found {
    let (line, ply, taken) = lost_piece(played, better, 7)?;
    let (other, piece) = (capitalised(&played.other()), pieces_on(taken));
    let text = if ply == 1 {
        format!("{other} can now take {piece} with {}, and come out ahead. Better was {better}.", line[1])
    } else {
        format!("{other} can now start with {} and go on to take {piece}. Better was {better}.", line[1])
    };
    Some(Explanation::new(Reason::Capture, text, line).showing(Role::Target, taken))
}

fn takes_piece(choice: &Choice) -> Found {
    let (_, taken) = first_capture(choice, &[choice.mv], 0)?;
    let found = Explanation::new(Reason::Capture, format!("takes {}", pieces_on(taken)), choice.line(3));
    Some(found.showing(Role::Target, taken))
}

fn wins_piece_later(choice: &Choice) -> Found {
    let line = choice.line(6);
    let (ply, taken) =
        first_capture(choice, &line, 0).filter(|&(ply, _)| ply > 0 && gain(choice, &line) > 0)?;
    let text = format!("leads to {}, taking {}", line[ply], pieces_on(taken));
    Some(Explanation::new(Reason::Capture, text, line).showing(Role::Target, taken))
}

fn saves_piece(choice: &Choice) -> Found {
    let in_danger = |board: Board| board.moves().fold(Squares::NONE, |all, mv| all | board.captures(mv));
    let board = choice.before().board();
    let saved = in_danger(board.passed()) & board.soldiers(choice.side());
    (!saved.is_empty() && in_danger(*choice.after().board()).is_empty()).then(|| {
        let text = format!("saves {} from being taken", pieces_on(saved));
        Explanation::new(Reason::Capture, text, choice.line(2)).showing(Role::Target, saved)
    })
}

/// The chief's shortest way out on `board`, if it is short and `otherwise` has none as short.
fn shorter_way(board: &Board, otherwise: &Board) -> Option<Vec<Move>> {
    let way = shortest_way(board).filter(|way| (2..=SHORT_WAY).contains(&way.len()))?;
    shortest_way(otherwise).is_none_or(|other| other.len() > way.len()).then_some(way)
}

fn squares_of(way: &[Move]) -> Squares {
    way.iter().fold(Squares::NONE, |all, &mv| all | crossed(mv))
}

fn gap(text: String, line: Vec<Move>, gap: Option<Square>, way: &[Move]) -> Found {
    let found = Explanation::new(Reason::Gap, text, line).showing(Role::Piece, way.first().map(|mv| mv.from));
    Some(found.showing(Role::Target, gap).showing(Role::Area, squares_of(way)))
}

/// The square of `way` that the Muskovits would have held after `better`, in a sentence's opening words.
fn hole(way: &[Move], played: &Choice, better: &Choice) -> Option<(Square, String)> {
    let held = better.after().board().soldiers(MUSKOVITS) - played.after().board().soldiers(MUSKOVITS);
    let square = (squares_of(way) & held).next().filter(|_| played.side() == MUSKOVITS)?;
    let verb = if square == played.mv.from { "opens" } else { "leaves" };
    Some((square, format!("This {verb} a gap in the wall at {square}")))
}

fn leaves_gap(played: &Choice, better: &Choice) -> Found {
    let way = shorter_way(played.after().board(), better.after().board())?;
    let (square, opening) = hole(&way, played, better)?;
    let text =
        format!("{opening}: the chief is {} moves from the edge that way. Better was {better}.", way.len());
    gap(text, played.line(USUAL_LINE), Some(square), &way)
}

/// The chief's own moves in `line`.
fn chief_moves(choice: &Choice, line: &[Move]) -> Vec<Move> {
    let mut chief = choice.before().board().chief();
    line.iter()
        .copied()
        .filter(|mv| chief.as_mut().filter(|at| **at == mv.from).map(|at| *at = mv.to).is_some())
        .collect()
}

fn lets_chief_through(played: &Choice, better: &Choice) -> Found {
    let line = (played.side() == MUSKOVITS).then(|| played.line(CHIEF_LINE))?;
    let way = chief_moves(played, &line);
    let (square, opening) = hole(&way, played, better)?;
    gap(format!("{opening}, and the chief goes through it. Better was {better}."), line, Some(square), &way)
}

fn closes_gap(choice: &Choice) -> Found {
    let way = shorter_way(choice.before().board(), choice.after().board())?;
    (choice.side() == MUSKOVITS && squares_of(&way).contains(choice.mv.to)).then(|| {
        let text = format!(
            "closes a gap in the wall, through which the chief was {} moves from the edge",
            way.len()
        );
        gap(text, choice.line(USUAL_LINE), None, &way)
    })?
}

/// The Swedes' move leaves the chief further from the edge than the better one, both now and after the answers.
fn loses_way_out(played: &Choice, better: &Choice) -> Found {
    let way =
        shorter_way(better.after().board(), played.after().board()).filter(|_| played.side() == SWEDES)?;
    let exit = way.last()?.to;
    let text = format!(
        "Better was {better}, which leaves the chief {} moves from the edge, through a gap towards {exit}.",
        way.len()
    );
    gap(text, better.line(USUAL_LINE), Some(exit), &way)
}

/// The chief moves, and comes nearer the edge.
fn heads_for_gap(choice: &Choice) -> Found {
    let way =
        shorter_way(choice.after().board(), choice.before().board()).filter(|_| choice.side() == SWEDES)?;
    let exit = way.last()?.to;
    let text =
        format!("brings the chief within {} moves of the edge, through a gap towards {exit}", way.len());
    gap(text, choice.line(USUAL_LINE), Some(exit), &way)
}
