//! Glicko-2 ratings, with each game or puzzle as a rating period.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::Score;

/// How far out the computer's rating or a puzzle's may be.
const OPPONENT_DEVIATION: f64 = 50.0;
/// People improve, so a rating never settles: an even game always moves it by some 20 points.
const LEAST_DEVIATION: f64 = 85.0;
/// From one result, Glicko-2 grows as sure as if the opponent had been a close match. But a run of wins or of losses
/// says only that the rating is still on its way, so it stays this unsure until a newcomer has had both.
const FIRST_DEVIATION: f64 = 450.0;
/// Likewise, each result of a later run beyond this many widens the deviation, by so much, up to a limit.
const ORDINARY_RUN: u32 = 3;
const WIDENING: f64 = 1.2;
const WIDEST_AFTER_RUN: f64 = 250.0;
/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 150.0;
/// No run of results takes a rating outside these.
const BOUNDS: (f64, f64) = (0.0, 4000.0);

/// An estimate of strength. Being 400 points ahead makes a win ten times as likely as a loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    results: u32,
    /// The last result, and how many times in a row it has come.
    run: (Score, u32),
}

impl Rating {
    /// A newcomer's, which is only a guess.
    pub fn new(points: i16) -> Rating {
        let glicko =
            Glicko2Rating { rating: points.into(), deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
        Rating { glicko, results: 0, run: (0.5, 0) }
    }

    /// The rating itself.
    pub fn points(&self) -> i16 {
        self.glicko.rating.round() as i16
    }

    /// Whether it rests on too few results to be trusted.
    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// Takes in one result.
    pub fn update(&mut self, opponent: i16, score: Score) {
        let opponent =
            Glicko2Rating { rating: opponent.into(), deviation: OPPONENT_DEVIATION, ..self.glicko };
        let outcome = match score {
            1.0 => Outcomes::WIN,
            0.0 => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        let (mut next, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        self.results += 1;
        self.run = (score, if score == self.run.0 { self.run.1 + 1 } else { 1 });
        let least = match self.run {
            (0.5, _) => LEAST_DEVIATION,
            (_, length) if length == self.results => FIRST_DEVIATION,
            (_, length) if length > ORDINARY_RUN => (self.glicko.deviation * WIDENING).min(WIDEST_AFTER_RUN),
            _ => LEAST_DEVIATION,
        };
        next.deviation = next.deviation.max(least).min(FIRST_DEVIATION);
        next.rating = next.rating.clamp(BOUNDS.0, BOUNDS.1);
        self.glicko = next;
    }
}

/// A rating, and what it has been.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingHistory {
    /// What it is now.
    pub now: Rating,
    /// Its points at first, and after each result.
    pub points: Vec<i16>,
}

impl RatingHistory {
    pub(super) fn new(points: i16) -> Self {
        RatingHistory { now: Rating::new(points), points: vec![points] }
    }

    /// How many results it rests on.
    pub fn results(&self) -> usize {
        self.points.len() - 1
    }

    pub(super) fn update(&mut self, opponent: i16, score: Score) {
        self.now.update(opponent, score);
        self.points.push(self.now.points());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expected_score(lead: f64) -> Score {
        1.0 / (1.0 + 10f64.powf(-lead / 400.0))
    }

    #[test]
    fn ten_even_games_find_a_strength_far_from_the_first_guess() {
        let mut random = fastrand::Rng::with_seed(1);
        for strength in [200.0, 1000.0, 2400.0] {
            let mut error = || {
                let mut rating = Rating::new(800);
                for _ in 0..10 {
                    let wins = random.f64() < expected_score(strength - f64::from(rating.points()));
                    rating.update(rating.points(), f64::from(wins));
                }
                (f64::from(rating.points()) - strength).abs()
            };
            let mean = (0..200).map(|_| error()).sum::<f64>() / 200.0;
            assert!(mean < 200.0, "at {strength} it is {mean} out");
        }
    }

    #[test]
    fn losing_to_a_far_stronger_level_says_little() {
        let mut rating = Rating::new(800);
        (0..5).for_each(|_| rating.update(2200, 0.0));
        assert!((790..=800).contains(&rating.points()) && rating.is_provisional(), "{rating:?}");
    }
}
