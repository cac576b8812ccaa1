//! Adding events up.

use std::collections::{BTreeMap, BTreeSet};

use coverdisk_rules::Game;

use super::{Entry, Event, GameResult, Mistake, PlayedGame, Rating, RatingHistory, fingerprint};

/// A newcomer's rating in a game, and at its puzzles.
const FIRST_RATING: i16 = 800;
const FIRST_PUZZLE_RATING: i16 = 1000;

/// Where the person stands in one of the games.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// From fair games against the computer.
    pub rating: RatingHistory,
    /// Those games and the unfair ones, each once, the oldest first.
    pub games: Vec<PlayedGame>,
    /// From the first try at each puzzle.
    pub puzzle_rating: RatingHistory,
    /// The id of each puzzle that has been tried, and whether it has ever been solved.
    pub puzzles: BTreeMap<u64, bool>,
    /// The days whose puzzles have been solved.
    pub days: BTreeSet<u32>,
    /// The names of the lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The mistakes that have yet to be put right, the next to try first. No two have the same line.
    pub queue: Vec<Mistake>,
    /// How many mistakes there have been for each reason's code.
    reasons: BTreeMap<String, u32>,
    /// What Even match follows: the rating, but with its own games counted even when they were not fair.
    with_help: Rating,
}

impl Progress {
    /// Adds up the entries that are about `game`. They must be in order.
    pub fn of<'a>(game: Game, entries: impl IntoIterator<Item = &'a Entry>) -> Progress {
        let mut progress = Progress {
            rating: RatingHistory::new(FIRST_RATING),
            games: Vec::new(),
            puzzle_rating: RatingHistory::new(FIRST_PUZZLE_RATING),
            puzzles: BTreeMap::new(),
            days: BTreeSet::new(),
            lessons: BTreeSet::new(),
            queue: Vec::new(),
            reasons: BTreeMap::new(),
            with_help: Rating::new(FIRST_RATING),
        };
        let (mut ended, mut gone_back, mut mistakes) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for entry in entries.into_iter().filter(|entry| entry.game == game.name()) {
            match &entry.event {
                Event::Played(played) if ended.insert(played.id) => {
                    let is_fair = played.is_fair && !gone_back.contains(&played.id);
                    progress.add_game(PlayedGame { is_fair, ..*played });
                }
                Event::WentBack(id) => _ = gone_back.insert(*id),
                &Event::Puzzle { id, rating, is_solved } => progress.add_puzzle(id, rating, is_solved),
                Event::Daily(day) => _ = progress.days.insert(*day),
                Event::Lesson(name) => _ = progress.lessons.insert(name.clone()),
                Event::Mistake(mistake) if mistakes.insert((mistake.of_game, fingerprint(&mistake.line))) => {
                    progress.add_mistake(mistake);
                }
                &Event::Retried { id, is_solved } => progress.retry(id, is_solved),
                Event::Played(_) | Event::Mistake(_) => {}
            }
        }
        progress
    }

    /// The rating at which Even match should play the next game.
    pub fn even_strength(&self) -> i16 {
        self.with_help.points()
    }

    /// How many days' puzzles have been solved in a row, up to today or else yesterday.
    pub fn days_in_a_row(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }

    /// Each reason's code with its count of mistakes, the commonest first.
    pub fn commonest_mistakes(&self) -> Vec<(&str, u32)> {
        let mut counts: Vec<_> = self.reasons.iter().map(|(code, &count)| (code.as_str(), count)).collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// Whether to suggest Even match: after every second heavy loss in a row to the levels.
    pub fn suggests_even_match(&self) -> bool {
        let is_rout = |game: &&PlayedGame| game.level.is_some() && game.result == GameResult::HeavyLoss;
        let routs = self.games.iter().rev().take_while(is_rout).count();
        routs > 0 && routs % 2 == 0
    }

    fn add_game(&mut self, game: PlayedGame) {
        if game.is_fair {
            self.rating.update(game.opponent, game.result.score());
        }
        if game.is_fair || game.level.is_none() {
            self.with_help.update(game.opponent, game.result.score());
        }
        self.games.push(game);
    }

    fn add_puzzle(&mut self, id: u64, rating: i16, is_solved: bool) {
        if !self.puzzles.contains_key(&id) {
            self.puzzle_rating.update(rating, is_solved.into());
        }
        *self.puzzles.entry(id).or_default() |= is_solved;
    }

    fn add_mistake(&mut self, mistake: &Mistake) {
        if let Some(code) = &mistake.reason {
            *self.reasons.entry(code.clone()).or_default() += 1;
        }
        if mistake.better.is_some() && self.queue.iter().all(|queued| queued.line != mistake.line) {
            self.queue.push(mistake.clone());
        }
    }

    fn retry(&mut self, id: u64, is_solved: bool) {
        if let Some(place) = self.queue.iter().position(|mistake| fingerprint(&mistake.line) == id) {
            let mistake = self.queue.remove(place);
            self.queue.extend((!is_solved).then_some(mistake));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(events: impl IntoIterator<Item = Event>) -> Progress {
        let entry = |event| Entry { milliseconds: 0, game: "hex".into(), event };
        Progress::of(Game::Hex, &events.into_iter().map(entry).collect::<Vec<_>>())
    }

    fn played(id: u64, level: Option<u8>, result: GameResult, is_fair: bool) -> Event {
        Event::Played(PlayedGame { id, level, opponent: FIRST_RATING, result, is_fair })
    }

    #[test]
    fn only_a_game_s_first_ending_counts() {
        let loss = played(1, Some(2), GameResult::Loss, true);
        let once = after([loss.clone()]);
        assert!(once.rating.now.points() < FIRST_RATING);
        assert_eq!(after([loss, Event::WentBack(1), played(1, Some(2), GameResult::Win, true)]), once);
    }

    #[test]
    fn an_unfair_game_moves_even_match_but_not_the_rating() {
        let helped = after([played(1, None, GameResult::Win, false)]);
        assert_eq!(after([Event::WentBack(1), played(1, None, GameResult::Win, true)]), helped);
        assert!(helped.rating.points == [FIRST_RATING] && helped.even_strength() > FIRST_RATING);
        assert_eq!(after([played(1, Some(5), GameResult::Win, false)]).even_strength(), FIRST_RATING);
    }

    #[test]
    fn even_match_is_suggested_after_every_second_heavy_loss_to_a_level() {
        let suggests = |games: u64, level| {
            after((0..games).map(|id| played(id, level, GameResult::HeavyLoss, true))).suggests_even_match()
        };
        assert_eq!([0, 1, 2, 3, 4].map(|games| suggests(games, Some(5))), [false, false, true, false, true]);
        assert!(!suggests(2, None));
    }

    #[test]
    fn a_run_of_days_lasts_until_one_is_missed() {
        let progress = after([3, 5, 6].map(Event::Daily));
        assert_eq!([6, 7, 8].map(|today| progress.days_in_a_row(today)), [2, 2, 0]);
    }

    #[test]
    fn a_puzzle_is_rated_once() {
        let progress = after([false, true].map(|is_solved| Event::Puzzle { id: 7, rating: 900, is_solved }));
        assert!(progress.puzzle_rating.results() == 1 && progress.puzzles[&7]);
        assert!(progress.puzzle_rating.now.points() < FIRST_PUZZLE_RATING);
    }

    #[test]
    fn a_mistake_counts_once_for_its_game_and_comes_back_until_it_is_solved() {
        let mistake = |of_game, line: &str, reason: &str| {
            let (better, reason) = (Some("b2".into()), Some(reason.into()));
            Event::Mistake(Mistake { of_game, line: line.into(), played: "a1".into(), better, reason })
        };
        let made = [mistake(1, "x", "bridge"), mistake(1, "y", "ladder"), mistake(1, "x", "bridge")];
        let made = [&made[..], &[mistake(2, "y", "ladder")]].concat();
        assert_eq!(after(made.clone()).commonest_mistakes(), [("ladder", 2), ("bridge", 1)]);
        let queue = |is_solved| {
            let retried = Event::Retried { id: fingerprint("x"), is_solved };
            let queue = after(made.iter().cloned().chain([retried])).queue;
            queue.into_iter().map(|mistake| mistake.line).collect::<String>()
        };
        assert_eq!([false, true].map(queue), ["yx", "y"]);
    }
}
