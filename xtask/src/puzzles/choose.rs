//! Making a collection from the candidates, with as even a spread of themes and ratings as they allow.

use std::{collections::BTreeMap, fmt::Display, path::Path};

use anyhow::ensure;
use coverdisk_coach::{puzzles::Puzzle, why::Coached};
use coverdisk_rules::{History, Position, Setup};

use super::{symmetry::key, theme::theme};
use crate::project::save;

const HEADING: &str =
    "# Written by `cargo xtask puzzles choose`: rating | theme | goal | solution | game line\n";
/// Ratings are spread over bands of this width.
const BAND: u16 = 200;
/// Boards that differ in fewer cells than this would seem the same puzzle.
const LEAST_DIFFERENCE: usize = 5;

pub fn run<E: Coached>(candidates: Vec<Puzzle>, count: usize, path: &Path) -> anyhow::Result<()> {
    let (mut boards, mut groups) = (Vec::<Vec<u8>>::new(), BTreeMap::<_, Vec<Puzzle>>::new());
    for mut puzzle in candidates {
        let game = History::<E::Position>::parse(&puzzle.line, Setup::default())?;
        let board = key(game.position());
        if boards.iter().all(|known| are_far_apart(known, &board)) {
            boards.push(board);
            puzzle.theme = theme::<E>(&game, puzzle.solution[0].parse()?);
            groups.entry((puzzle.theme.code(), puzzle.rating / BAND)).or_default().push(puzzle);
        }
    }
    ensure!(boards.len() >= count, "there are only {} distinct candidates: mine more", boards.len());
    // Every group's first, then every group's second, and so on.
    let mut ranked: Vec<_> = groups.into_values().flat_map(|group| group.into_iter().enumerate()).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut chosen: Vec<Puzzle> = ranked.into_iter().take(count).map(|(_, puzzle)| puzzle).collect();
    chosen.sort_by_key(|puzzle| puzzle.rating);

    println!("{}: {count} of {} distinct candidates", E::Position::GAME, boards.len());
    print_counts(chosen.iter().map(|puzzle| puzzle.theme.code()));
    print_counts(chosen.iter().map(|puzzle| puzzle.rating / BAND * BAND));
    print_counts(chosen.iter().map(|puzzle| puzzle.goal.to_string()));
    let lines: String = chosen.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    save(path, [HEADING, &lines].concat().as_bytes())
}

fn are_far_apart(one: &[u8], other: &[u8]) -> bool {
    let mut differences = one.iter().zip(other).filter(|(one, other)| one != other);
    one.len() != other.len() || differences.nth(LEAST_DIFFERENCE - 1).is_some()
}

fn print_counts<T: Ord + Display>(items: impl Iterator<Item = T>) {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let counts: Vec<String> = counts.iter().map(|(item, count)| format!("{item}: {count}")).collect();
    println!("  {}", counts.join(", "));
}
