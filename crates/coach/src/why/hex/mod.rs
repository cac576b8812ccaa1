//! Hex's reasons, for every size of board.

mod ladder;
mod shapes;

use coverdisk_engines::{
    Purpose,
    hex::{HexEngine, sure_connection},
};
use coverdisk_rules::{
    Position, Side,
    hex::{Cell, Hex, Move},
};

use self::{
    ladder::{Ladder, ladders},
    shapes::{Edge, Routes, bridges, chain, free_template, is_dead, reaches, stones, templates, touches},
};
use super::{
    Coached, Effort, Explanation, Reason, Role, Rule,
    any_game::{self, USUAL_LINE},
    choice::after,
    explanation::Place,
    words::{counted, listed},
};

type Choice<'a> = super::Choice<'a, HexEngine>;
type Found = super::Found<HexEngine>;

/// How far a line is followed to see a ladder.
const LADDER_LINE: usize = 7;
/// The most cells that a sentence names one by one.
const FEW_CELLS: usize = 4;

impl Coached for HexEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(resigns_early),
        Rule::Fault(opens_too_well),
        Rule::Merit(swaps),
        Rule::Fault(leaves_bridge_broken),
        Rule::Hint(mends_bridge),
        Rule::Fault(plays_dead_cell),
        Rule::Merit(answers_intrusion),
        Rule::Merit(follows_ladder),
        Rule::Fault(any_game::allows_forced_win),
        Rule::Merit(any_game::forces_win),
        Rule::Fault(misses_must_play),
        Rule::Merit(connects),
        Rule::Fault(allows_connection),
        Rule::Hint(defends_must_play),
        Rule::Fault(allows_ladder),
        Rule::Merit(links_chains),
        Rule::Fault(allows_link),
        Rule::Merit(makes_template),
        Rule::Fault(allows_template),
        Rule::Fault(any_game::changes_distance),
        Rule::Fault(is_on_rim),
        Rule::Fault(is_off_route),
        Rule::Merit(makes_bridge),
        Rule::Hint(is_on_both_routes),
    ];
    const PURPOSE: Purpose = Purpose::Play;
    const SHORT_WIN: u8 = 5;

    fn share(hex: &Hex, effort: Effort) -> f64 {
        // A playout takes longer on a large board.
        let scale = (121.0 / f64::from(hex.size()).powi(2)).min(1.0);
        scale * if effort == Effort::Full { 0.2 } else { 0.02 }
    }

    fn name(mv: Move) -> String {
        if mv == Move::Swap { "the swap".into() } else { mv.to_string() }
    }

    fn cells(_: &Hex, mv: Move) -> Vec<(u8, u8)> {
        Vec::from_iter(cell(mv).map(Place::place))
    }

    fn win(hex: &Hex, mv: Move) -> Explanation<Move> {
        let [from, to] = Edge::both(hex.to_move()).map(Edge::name);
        let found = Explanation::new(None, format!("join {from} to {to} at {mv}"), vec![mv]);
        found.showing(Role::Target, cell(mv)).showing(Role::Piece, after(hex, mv).winning_chain())
    }
}

fn cell(mv: Move) -> Option<Cell> {
    if let Move::Place(cell) = mv { Some(cell) } else { None }
}

fn resigns_early(played: &Choice, better: &Choice) -> Found {
    (played.mv == Move::Resign).then(|| {
        let text = format!("{} gave up too soon: {better} still gave good chances.", played.mover());
        Explanation::new(None, text, better.line(USUAL_LINE))
    })
}

fn opens_too_well(played: &Choice, better: &Choice) -> Found {
    (played.reply()? == Move::Swap).then(|| {
        let text = format!(
            "{played} is so strong a start that {} takes it over by the swap. {better} is fairer.",
            played.other()
        );
        Explanation::new(Reason::Swap, text, played.line(2))
    })
}

fn swaps(choice: &Choice) -> Found {
    let first = stones(choice.before(), !choice.side()).next().filter(|_| choice.mv == Move::Swap)?;
    let text = format!("takes over {first}, a first stone that is worth more than the next move");
    Some(Explanation::new(Reason::Swap, text, choice.line(2)).showing(Role::Target, [first]))
}

/// The bridge that the move completes after the other side has taken one of its two cells: its ends, and that cell.
fn broken_bridge(choice: &Choice) -> Option<([Cell; 2], Cell)> {
    let (hex, side, gap) = (choice.before(), choice.side(), cell(choice.mv)?);
    gap.neighbours(hex.size()).filter(|&end| hex.stone(end) == Some(side)).find_map(|end| {
        bridges(end, hex.size()).find_map(|(far, between)| {
            let intruder = between.into_iter().find(|&cell| hex.stone(cell) == Some(!side))?;
            let is_broken =
                between.contains(&gap) && hex.stone(far) == Some(side) && !chain(hex, end).contains(&far);
            is_broken.then_some(([end, far], intruder))
        })
    })
}

fn leaves_bridge_broken(played: &Choice, better: &Choice) -> Found {
    let ([one, other], intruder) = broken_bridge(better)?;
    if chain(played.after(), one).contains(&other) {
        return None;
    }
    let name = played.other();
    let text = format!(
        "{name} is in the bridge from {one} to {other}, and can now cut it at {better}. Playing there kept it whole."
    );
    let found = Explanation::new(Reason::Bridge, text, played.line_after(&[better.mv], 2));
    Some(found.showing(Role::Piece, [one, other]).showing(Role::Target, [intruder]))
}

fn mends_bridge(choice: &Choice) -> Found {
    let ([one, other], intruder) = broken_bridge(choice)?;
    let text = format!("joins {one} to {other}. {} has the bridge's other cell, {intruder}", choice.other());
    let found = Explanation::new(Reason::Bridge, text, choice.line(2));
    Some(found.showing(Role::Piece, [one, other]).showing(Role::Target, [intruder]))
}

fn plays_dead_cell(played: &Choice, better: &Choice) -> Found {
    let hex = played.before();
    let dead = cell(played.mv).filter(|&cell| is_dead(hex, cell))?;
    let text = format!(
        "{dead} is a dead cell: with what is round it, no chain could ever need it. Better was {better}."
    );
    let around = dead.neighbours(hex.size()).filter(|&cell| hex.stone(cell).is_some());
    Some(Explanation::new(Reason::DeadCell, text, played.line(2)).showing(Role::Piece, around))
}

fn empty(hex: &Hex, cells: Vec<Cell>) -> impl Iterator<Item = Cell> {
    cells.into_iter().filter(|&cell| hex.stone(cell).is_none())
}

/// The last stone went into one of the mover's edge templates, and the move answers inside it.
fn answers_intrusion(choice: &Choice) -> Found {
    let (hex, side, answer) = (choice.before(), choice.side(), cell(choice.mv)?);
    let intruder = cell(*choice.game.moves().last()?)?;
    stones(hex, side).flat_map(|stone| Edge::both(side).map(|edge| (stone, edge))).find_map(
        |(stone, edge)| {
            let template = templates(stone, edge, hex.size()).find(|cells| {
                cells.contains(&answer)
                    && cells.iter().filter(|&&cell| hex.stone(cell) == Some(!side)).eq([&intruder])
            })?;
            let is_linked = links(choice.after(), answer).contains(&stone);
            (is_linked && !reaches(hex, stone, edge) && reaches(choice.after(), answer, edge)).then(|| {
                let text = format!(
                    "answers {intruder} inside the edge template, and keeps {stone} linked to the {}",
                    edge.name()
                );
                let found = Explanation::new(Reason::EdgeTemplate, text, choice.line(2))
                    .showing(Role::Piece, [stone]);
                found.showing(Role::Target, [intruder]).showing(Role::Area, empty(hex, template))
            })
        },
    )
}

/// The stones of the same colour that touch `stone` or are an unbroken bridge away.
fn links(hex: &Hex, stone: Cell) -> Vec<Cell> {
    let whole = bridges(stone, hex.size())
        .filter(|(_, between)| between.iter().all(|&cell| hex.stone(cell).is_none()));
    let near = stone.neighbours(hex.size()).chain(whole.map(|(far, _)| far));
    near.filter(|&cell| hex.stone(cell) == hex.stone(stone)).collect()
}

/// The stones that `stone` reaches by touching and by bridges.
fn group(hex: &Hex, stone: Cell) -> Vec<Cell> {
    let (mut group, mut done) = (vec![stone], 0);
    while let Some(&cell) = group.get(done) {
        let new: Vec<_> = links(hex, cell).into_iter().filter(|next| !group.contains(next)).collect();
        group.extend(new);
        done += 1;
    }
    group
}

/// Two stones of separate groups on `before` that the `new` stone links on `after`.
fn linked_pair(before: &Hex, after: &Hex, new: Cell) -> Option<[Cell; 2]> {
    let ends = links(after, new);
    let first = group(before, *ends.first()?);
    Some([ends[0], *ends.iter().find(|end| !first.contains(end))?])
}

/// The empty cells of the bridges between `stone` and `ends`.
fn spans(hex: &Hex, stone: Cell, ends: &[Cell]) -> Vec<Cell> {
    bridges(stone, hex.size())
        .filter(|(far, _)| ends.contains(far))
        .flat_map(|(_, between)| between)
        .collect()
}

fn links_chains(choice: &Choice) -> Found {
    let new = cell(choice.mv)?;
    let ends = linked_pair(choice.before(), choice.after(), new)?;
    let spans = spans(choice.after(), new, &ends);
    let (reason, how) =
        if spans.is_empty() { (Reason::Connection, "") } else { (Reason::Bridge, ", bridging the gap") };
    let found = Explanation::new(reason, format!("links {} to {}{how}", ends[0], ends[1]), choice.line(4));
    Some(found.showing(Role::Piece, ends).showing(Role::Area, spans))
}

/// The best answer links two groups, which it couldn't after the better move.
fn allows_link(played: &Choice, better: &Choice) -> Found {
    let (reply, hex) = (played.reply()?, played.after());
    let (new, linked) = (cell(reply)?, after(hex, reply));
    let ends = linked_pair(hex, &linked, new)?;
    let spans = spans(&linked, new, &ends);
    cell(better.mv).filter(|cell| *cell == new || spans.contains(cell))?;
    let (other, [one, far]) = (played.other(), ends);
    let text =
        format!("Now {other} can link {one} to {far} by playing {new}. {better} would have come between.");
    let reason = if spans.is_empty() { Reason::Connection } else { Reason::Bridge };
    let found = Explanation::new(reason, text, played.line(4)).showing(Role::Piece, ends);
    Some(found.showing(Role::Target, [new]).showing(Role::Area, spans))
}

/// The stone is a bridge away from another, and takes its group nearer to an edge.
fn makes_bridge(choice: &Choice) -> Found {
    let (hex, new) = (choice.after(), cell(choice.mv)?);
    let end = links(hex, new).into_iter().find(|&end| !chain(hex, new).contains(&end))?;
    let is_nearer = |edge: &Edge| {
        group(choice.before(), end)
            .iter()
            .all(|&cell| edge.distance(new, hex.size()) < edge.distance(cell, hex.size()))
    };
    let (edge, spans) = (Edge::both(choice.side()).into_iter().find(is_nearer)?, spans(hex, new, &[end]));
    let text = format!(
        "makes a bridge from {end} towards the {}: if one cell between is taken, the other joins them",
        edge.name()
    );
    Some(
        Explanation::new(Reason::Bridge, text, choice.line(4))
            .showing(Role::Piece, [end])
            .showing(Role::Area, spans),
    )
}

/// A template from the `new` stone to an edge that its group didn't reach before.
fn new_template(before: &Hex, after: &Hex, new: Cell) -> Option<(Edge, Vec<Cell>)> {
    Edge::both(after.stone(new)?).into_iter().find_map(|edge| {
        let had_it = group(after, new).into_iter().any(|stone| stone != new && reaches(before, stone, edge));
        Some((edge, free_template(after, new, edge).filter(|_| !had_it && !touches(after, new, edge))?))
    })
}

fn makes_template(choice: &Choice) -> Found {
    let (edge, template) = new_template(choice.before(), choice.after(), cell(choice.mv)?)?;
    let text = format!("makes an edge template: {} can't keep it from the {}", choice.other(), edge.name());
    Some(
        Explanation::new(Reason::EdgeTemplate, text, choice.line(4))
            .showing(Role::Area, empty(choice.before(), template)),
    )
}

fn allows_template(played: &Choice, better: &Choice) -> Found {
    let (reply, hex) = (played.reply()?, played.after());
    let new = cell(reply)?;
    let (edge, template) = new_template(hex, &after(hex, reply), new)?;
    cell(better.mv).filter(|cell| *cell == new || template.contains(cell))?;
    let (other, edge) = (played.other(), edge.name());
    let text = format!(
        "Now {other} can play {new}, an edge template that can't be kept from the {edge}. {better} was in its way."
    );
    let found = Explanation::new(Reason::EdgeTemplate, text, played.line(4)).showing(Role::Target, [new]);
    Some(found.showing(Role::Area, empty(hex, template)))
}

/// The stones of the last `recent` moves and of `line`, and the ladders among them.
fn ladders_in(choice: &Choice, recent: usize, line: &[Move]) -> (Vec<Cell>, Vec<Ladder>) {
    let moves = choice.game.moves();
    let stones: Vec<_> = moves[moves.len() - recent..].iter().chain(line).map_while(|&mv| cell(mv)).collect();
    let first = if recent % 2 == 0 { choice.side() } else { !choice.side() };
    let found = ladders(&stones, first, choice.before().size()).collect();
    (stones, found)
}

/// The move is a push or a block in a ladder.
fn follows_ladder(choice: &Choice) -> Found {
    let (recent, line) = (choice.game.moves().len().min(3), choice.line(4));
    let (stones, found) = ladders_in(choice, recent, &line);
    let Ladder { edge, plies } = found.into_iter().find(|ladder| ladder.plies.contains(&recent))?;
    let text = if edge.side == choice.side() {
        format!("pushes a ladder along the {} edge. {} must block at each step", edge.name(), choice.other())
    } else {
        format!(
            "blocks {}'s ladder along the {} edge. Each push must be answered",
            choice.other(),
            edge.name()
        )
    };
    let (placed, to_come) = (&stones[plies.start..recent], &stones[recent..plies.end]);
    let found = Explanation::new(Reason::Ladder, text, line).showing(Role::Piece, placed.iter().copied());
    Some(found.showing(Role::Area, to_come.iter().copied()))
}

fn allows_ladder(played: &Choice, better: &Choice) -> Found {
    let against = |choice: &Choice| {
        let line = choice.line(LADDER_LINE);
        let (stones, found) = ladders_in(choice, 0, &line);
        Some((found.into_iter().find(|ladder| ladder.edge.side != choice.side())?, stones, line))
    };
    let (Ladder { edge, plies }, stones, line) = against(played).filter(|_| against(better).is_none())?;
    let (other, start, mover) = (played.other(), stones[plies.start], played.mover());
    let text = format!(
        "This lets {other} start a ladder at {start}, along the {} edge, with {mover} blocking each step. Better was {better}.",
        edge.name()
    );
    Some(Explanation::new(Reason::Ladder, text, line).showing(Role::Area, stones[plies].iter().copied()))
}

/// The cells within which `side` is sure to win if `mover` goes next.
fn sure_win(hex: &Hex, side: Side, mover: Side) -> Option<Vec<Cell>> {
    let is_plain = hex.outcome().is_none() && !hex.can_swap() && !hex.swap_follows();
    is_plain.then(|| sure_connection(hex, side, mover))?
}

/// The cells outside which every move is sure to lose, if the other side threatens to win.
fn must_play(choice: &Choice) -> Option<Vec<Cell>> {
    let (hex, other) = (choice.before(), !choice.side());
    let mut region = sure_win(hex, other, other)?;
    // A win after one defence also refutes every defence that stays out of its way.
    for defence in region.clone() {
        if region.contains(&defence)
            && let Some(needed) = sure_win(&after(hex, Move::Place(defence)), other, other)
        {
            region.retain(|cell| needed.contains(cell));
        }
    }
    cell(choice.mv).is_some_and(|cell| region.contains(&cell)).then_some(region)
}

fn misses_must_play(played: &Choice, better: &Choice) -> Found {
    let region = must_play(better)?;
    cell(played.mv).filter(|cell| !region.contains(cell))?;
    let place = match region.len() {
        ..=FEW_CELLS => listed(&region, "or"),
        count => format!("one of {count} cells, such as {better}"),
    };
    let text =
        format!("{} was about to make a link that can't be cut. The only hope was {place}.", played.other());
    Some(Explanation::new(Reason::MustPlay, text, played.line(USUAL_LINE)).showing(Role::Area, region))
}

fn defends_must_play(choice: &Choice) -> Found {
    let region = must_play(choice)?;
    let which = match region.len() {
        1 => "the only cell".into(),
        count => format!("one of only {count} cells"),
    };
    let text = format!("is {which} that might stop {} from making a link that can't be cut", choice.other());
    Some(Explanation::new(Reason::MustPlay, text, choice.line(USUAL_LINE)).showing(Role::Area, region))
}

fn across(side: Side) -> String {
    listed(Edge::both(side).map(Edge::name), "to")
}

fn connects(choice: &Choice) -> Found {
    let needed = sure_win(choice.after(), choice.side(), !choice.side())?;
    let text = format!(
        "makes a link from {} that can't be cut: every try by {} has an answer",
        across(choice.side()),
        choice.other()
    );
    Some(Explanation::new(Reason::Connection, text, choice.line(USUAL_LINE)).showing(Role::Area, needed))
}

fn allows_connection(played: &Choice, better: &Choice) -> Found {
    let (other, reply) = (!played.side(), played.reply()?);
    let needed =
        sure_win(&after(played.after(), reply), other, !other).filter(|_| better.value.chance > 0)?;
    let text = format!(
        "Now {reply} gives {} a link from {} that can't be cut. Better was {better}.",
        played.other(),
        across(other)
    );
    let found = Explanation::new(Reason::Connection, text, played.line(USUAL_LINE));
    Some(found.showing(Role::Target, cell(reply)).showing(Role::Area, needed))
}

/// A lone stone on the outermost ring, when the better one is well inside.
fn is_on_rim(played: &Choice, better: &Choice) -> Found {
    let (hex, lone) = (played.before(), cell(played.mv)?);
    let ring =
        |cell| Side::BOTH.into_iter().flat_map(Edge::both).map(|edge| edge.distance(cell, hex.size())).min();
    let is_alone = lone.neighbours(hex.size()).all(|next| hex.stone(next).is_none());
    (is_alone && ring(lone)? == 0 && ring(cell(better.mv)?)? >= (hex.size() / 2).min(2)).then(|| {
        let text = format!(
            "A lone stone on the rim is easy to go round. Nearer the middle, {better} has room on every side."
        );
        Explanation::new(Reason::Centre, text, played.line(4))
    })
}

fn is_off_route(played: &Choice, better: &Choice) -> Found {
    let (hex, away, near) = (played.before(), cell(played.mv)?, cell(better.mv)?);
    [(!played.side(), played.other(), "stands in"), (played.side(), played.mover(), "builds")].into_iter().find_map(|(side, name, verb)| {
        let routes = Routes::new(hex, side);
        (routes.detour(near) == 0 && routes.detour(away) > 0).then(|| {
            let stones = counted(routes.length.into(), "stone");
            let text = format!("{name}'s shortest way across needs {stones}. {near} {verb} it, and {away} is off to one side.");
            Explanation::new(Reason::Route, text, played.line(4)).showing(Role::Area, routes.through(hex, near))
        })
    })
}

fn is_on_both_routes(choice: &Choice) -> Found {
    let (hex, new) = (choice.before(), cell(choice.mv)?);
    let [own, other] = [choice.side(), !choice.side()].map(|side| Routes::new(hex, side));
    (other.detour(new) == 0).then(|| {
        let also = if own.detour(new) == 0 {
            format!(", and builds {}'s own", choice.mover())
        } else {
            String::new()
        };
        let text = format!("stands in {}'s shortest way across{also}", choice.other());
        Explanation::new(Reason::Route, text, choice.line(4)).showing(Role::Area, other.through(hex, new))
    })
}
