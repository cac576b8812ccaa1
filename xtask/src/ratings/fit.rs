//! The ratings that best explain a tournament: Bradley and Terry's model, fitted by Zermelo's iteration.

/// Each pair that has met is also given this much of a drawn game, so that a clean sweep has a finite rating.
const PRIOR_GAMES: f64 = 0.5;
const ITERATIONS: usize = 5000;

/// The points that each player has taken from each other.
pub struct Results(Vec<Vec<f64>>);

impl Results {
    pub fn new(players: usize) -> Self {
        Results(vec![vec![0.0; players]; players])
    }

    /// `score` is the first player's.
    pub fn add(&mut self, first: usize, second: usize, score: f64) {
        self.0[first][second] += score;
        self.0[second][first] += 1.0 - score;
    }

    /// A player's games, and its mean score in them.
    pub fn record(&self, player: usize) -> (u32, f64) {
        let games: f64 = (0..self.0.len()).map(|other| self.games(player, other)).sum();
        (games as u32, self.0[player].iter().sum::<f64>() / games)
    }

    fn games(&self, first: usize, second: usize) -> f64 {
        self.0[first][second] + self.0[second][first]
    }

    /// How many rating points each player is above player 0, if it has played.
    pub fn fit(&self) -> Vec<Option<f64>> {
        let players = 0..self.0.len();
        let mut strengths = vec![1.0; players.len()];
        for player in players.clone().cycle().take(ITERATIONS * players.len()) {
            let (mut points, mut weight) = (0.0, 0.0);
            for other in players.clone().filter(|&other| self.games(player, other) > 0.0) {
                points += self.0[player][other] + PRIOR_GAMES / 2.0;
                weight += (self.games(player, other) + PRIOR_GAMES) / (strengths[player] + strengths[other]);
            }
            strengths[player] = points / weight;
        }
        let rating =
            |strength: &f64| Some(400.0 * (strength / strengths[0]).log10()).filter(|it| it.is_finite());
        strengths.iter().map(rating).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_wins_to_one_is_400_points() {
        let mut results = Results::new(4);
        for game in 0..2200 {
            results.add(1 + game % 2, game % 2, f64::from(game % 11 != 0));
        }
        let tens = results.fit().into_iter().map(|rating| rating.map(|it| (it / 10.0).round() as i32));
        assert_eq!(tens.collect::<Vec<_>>(), [Some(0), Some(40), Some(80), None]);
    }
}
