//! The players, the figures and the slider at the right of the board, and the clocks beneath it.

use alloc::{borrow::Cow, format, string::ToString, vec::Vec};

use amiga::{
    draw::{self, Relief},
    pen::{BLUE, WHITE},
};
use coverdisk_flow::{Command, EVEN_MATCH, Player, Thought};
use coverdisk_rules::{Position, Side, four::Column};
use coverdisk_sdk::{
    Labels, Point, Rect, Role,
    blitter::Canvas,
    search::{Proof, Value},
};

use super::{Figure, Part, name, small_brick};
use crate::{Flow, action::Action, menus::LEVELS};

const FIGURES: Rect = Rect::new(370, 38, 164, 128);
const LEFT: i32 = FIGURES.x + 8;
const RIGHT: i32 = FIGURES.right() - 8;
const SLIDER: Rect = Rect::new(FIGURES.x, 173, 94, 11);
const CLOCK: Rect = Rect::new(6, 209, 260, 15);
/// What the original's table gives for four in a row.
const FOUR: i16 = 10_000;

type Words = Cow<'static, str>;

/// Adds the same number of parts whatever the position, so that only those that change are repainted.
pub fn describe(flow: &Flow, last_mover: Option<Player>, parts: &mut Vec<Part>) {
    for side in Side::BOTH {
        describe_player(flow, side, parts);
    }
    let turn: Words = match Side::BOTH.into_iter().find(|&side| flow.side(side).is_to_move) {
        None => "Game over".into(),
        Some(side) => ["Yellow to move", "Red to move"][side.index()].into(),
    };
    let centred = |words: &str, y| Point::new(FIGURES.centre().x - draw::width(words) / 2, FIGURES.y + y);
    let gauge = Figure::Gauge(flow.thinking().map_or(0, |thought| thought.percent));
    parts.extend([
        Part::bevel(FIGURES, Relief::Sunk),
        Part::coloured_text(centred(&turn, 6), turn, WHITE),
        Part::picture(Rect::new(LEFT, FIGURES.y + 19, RIGHT - LEFT, 11), gauge),
    ]);

    let thought = flow.thinking().filter(|thought| !thought.line.is_empty()).or(flow.last_thought());
    let thought = thought.filter(|_| flow.review().is_none());
    let figure = |of: fn(&Thought<Column>) -> Words| thought.map_or("-".into(), of);
    let (level, level_name) = match flow.choices().level {
        EVEN_MATCH => (0, "Even"),
        level => (level - 1, LEVELS[usize::from(level - 1)]),
    };
    let rows = [
        ("Eval", figure(|thought| eval(thought.value).to_string().into())),
        ("Level", level_name.into()),
        ("Depth", figure(|thought| thought.depth.to_string().into())),
        ("Positions", figure(positions)),
        ("Last brick", flow.shown().moves().last().map_or("-".into(), |column| column.to_string().into())),
    ];
    for ((name, value), row) in rows.into_iter().zip(0..) {
        let y = FIGURES.y + 39 + 13 * row;
        parts.push(Part::text(Point::new(LEFT, y), name));
        parts.push(Part::text(Point::new(RIGHT - draw::width(&value), y), value));
    }

    let caption = if level_name.len() > 2 { level_name.into() } else { format!("Level {level_name}") };
    let forecast = forecast(flow, last_mover).unwrap_or_default();
    parts.extend([
        Part::bevel(Rect::new(LEFT, FIGURES.y + 107, RIGHT - LEFT, 2), Relief::Sunk),
        Part::message(centred(&forecast, 114), forecast, WHITE),
        Part::slider(SLIDER, "Search level", level_name.into(), level, LEVELS.len() as u8, Action::Slider),
        Part::picture(Rect::new(SLIDER.right() + 6, SLIDER.y + 2, 64, 8), Figure::Echo(caption)),
    ]);
}

fn describe_player(flow: &Flow, side: Side, parts: &mut Vec<Part>) {
    let player = if flow.side(side).player == Player::Person { "Human" } else { "Amiga" };
    let choice = format!("{:.7}", flow.player_name(side).unwrap_or(player));
    let gadget = Rect::new(FIGURES.right() - 84, 4 + 16 * side.index() as i32, 84, 14);
    let clock = CLOCK.moved(Point::new((CLOCK.width + 8) * side.index() as i32, 0));
    let seconds = flow.side(side).seconds;
    let time = match flow.side(side).time_left() {
        Some(time) => time + " left",
        None => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    parts.extend([
        Part::image(Point::new(FIGURES.x, gadget.y + 2), small_brick(side)),
        Part::text(Point::new(FIGURES.x + 24, gadget.y + 3), name(side)),
        Part::cycle(gadget, choice, Command::TogglePlayer(side).into()),
    ]);
    if flow.why().is_some() {
        return;
    }
    parts.extend([
        Part::bevel(clock, Relief::Sunk),
        Part::image(clock.origin() + Point::new(8, 3), small_brick(side)),
        Part::text(clock.origin() + Point::new(32, 4), ["Yellow's time", "Red's time"][side.index()]),
        Part::text(Point::new(clock.right() - 8 - draw::width(&time), clock.y + 4), time),
    ]);
}

/// A proved value is scored by how soon the game ends, which the forecast says better.
fn eval(value: Value) -> i16 {
    match value.proof() {
        Proof::Win => FOUR,
        Proof::Loss => -FOUR,
        Proof::Draw | Proof::Unknown => value.score,
    }
}

fn positions(thought: &Thought<Column>) -> Words {
    match thought.nodes {
        _ if thought.pondered => "pondered".into(),
        nodes @ ..10_000_000 => nodes.to_string().into(),
        nodes => format!("{}M", nodes / 1_000_000).into(),
    }
}

/// Who wins and in how many moves of their own, if the Amiga has proved it of the position on the board.
fn forecast(flow: &Flow, last_mover: Option<Player>) -> Option<Words> {
    let mover = flow.turn().map(|_| flow.position().to_move())?;
    let (thinker, value, played) = match flow.thinking() {
        Some(thought) => (mover, thought.value, 0),
        None if last_mover == Some(Player::Computer) => (!mover, flow.last_thought()?.value, 1),
        None => return None,
    };
    let winner = match value.proof() {
        Proof::Win => thinker,
        Proof::Loss => !thinker,
        Proof::Draw => return Some("Best play draws".into()),
        Proof::Unknown => return None,
    };
    Some(match value.plies.saturating_sub(played) {
        0 => format!("{} can win", name(winner)).into(),
        plies => format!("{} wins in {}", name(winner), plies.div_ceil(2)).into(),
    })
}

pub fn paint_gauge(canvas: Canvas, area: Rect, percent: u8) {
    draw::bevel(canvas, area, Relief::Sunk);
    let inside = area.inset(4, 2);
    canvas.fill(Rect { width: inside.width * i32::from(percent) / 100, ..inside }, BLUE);
}

pub fn label_gauge(labels: &mut Labels, area: Rect, percent: u8) {
    if percent > 0 {
        labels.add(Role::Text, &format!("Thinking {percent}%"), area);
    }
}
