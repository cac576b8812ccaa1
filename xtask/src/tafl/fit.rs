//! Fits the network to examples, by stochastic gradient descent on cross-entropy.

use std::array;

use coverdisk_engines::tafl::training::{HIDDEN, INPUTS, LOGIT, Network, PLACES, STEPS, features};
use coverdisk_rules::Side;
use fastrand::Rng;

use super::selfplay::Example;

/// The learning rate, which falls evenly from this to nothing.
const FIRST_RATE: f32 = 0.012;
/// How hard each weight in use is pulled towards zero.
const DECAY: f32 = 0.002;

type Row = [f32; HIDDEN];

/// The network in floating point.
///
/// Each value of a measure has its own row, but rare values have few examples. So a measure also has a slope
/// that all its values share, which is folded into their rows at the end.
pub struct Model {
    rows: Vec<Row>,
    slopes: Vec<Row>,
    output: [Row; 2],
}

impl Model {
    /// Starts from random weights, and passes over the examples `epochs` times.
    pub fn fit(examples: &[Example], epochs: usize, rng: &mut Rng) -> Model {
        let mut random_row = |size: f32| -> Row { array::from_fn(|_| size * (2.0 * rng.f32() - 1.0)) };
        let mut model = Model {
            rows: (0..INPUTS).map(|_| random_row(0.03).map(|weight| weight + 0.008)).collect(),
            slopes: (0..(INPUTS - PLACES) / STEPS).map(|_| random_row(0.05)).collect(),
            output: [random_row(1.4); 2],
        };
        let mut order: Vec<&Example> = examples.iter().collect();
        let (mut list, mut left) = (Vec::new(), epochs * examples.len());
        for _ in 0..epochs {
            rng.shuffle(&mut order);
            for example in &order {
                features(&example.board, rng.usize(..8), &mut list);
                model.learn(example, &list, FIRST_RATE * left as f32 / (epochs * examples.len()) as f32);
                left -= 1;
            }
        }
        model
    }

    /// The root mean square error in the Swedes' chance.
    pub fn error(&self, examples: &[Example]) -> f32 {
        let mut list = Vec::new();
        let squares = examples.iter().map(|example| {
            features(&example.board, 0, &mut list);
            (sigmoid(self.logit(&self.hidden(&list), example.board.to_move())) - example.chance).powi(2)
        });
        (squares.sum::<f32>() / examples.len() as f32).sqrt()
    }

    /// The engine's form of these weights, with a soldier worth `soldier` logits.
    pub fn to_network(&self, soldier: f32) -> Network {
        let whole = |weight: f32| (weight * LOGIT as f32).round() as i16;
        let rows = array::from_fn(|feature| self.hidden(&[feature]).map(whole));
        Network {
            soldier: whole(soldier).max(1),
            output: self.output.map(|row| row.map(whole)),
            rows: Box::new(rows),
        }
    }

    fn hidden(&self, features: &[usize]) -> Row {
        let mut hidden = [0.0; HIDDEN];
        for &feature in features {
            add(&mut hidden, &self.rows[feature], 1.0);
            if let Some((measure, size)) = slope_of(feature) {
                add(&mut hidden, &self.slopes[measure], size);
            }
        }
        hidden
    }

    fn logit(&self, hidden: &Row, to_move: Side) -> f32 {
        let weighted = hidden.iter().zip(&self.output[to_move.index()]);
        hidden[0] + weighted.map(|(unit, weight)| unit.clamp(0.0, 1.0) * weight).sum::<f32>()
    }

    fn learn(&mut self, example: &Example, features: &[usize], rate: f32) {
        let (hidden, to_move) = (self.hidden(features), example.board.to_move());
        let step = rate * (example.chance - sigmoid(self.logit(&hidden, to_move)));
        let output = &mut self.output[to_move.index()];
        let mut blame: Row =
            array::from_fn(|n| if (0.0..1.0).contains(&hidden[n]) { output[n] } else { 0.0 });
        blame[0] += 1.0;
        add(output, &hidden.map(|unit| unit.clamp(0.0, 1.0)), step);
        let kept = 1.0 - rate * DECAY;
        for &feature in features {
            let row = &mut self.rows[feature];
            *row = array::from_fn(|n| row[n] * kept + blame[n] * step);
            if let Some((measure, size)) = slope_of(feature) {
                add(&mut self.slopes[measure], &blame, step * size);
            }
        }
    }
}

/// For a feature that is a measure's value: the measure, and how much of its slope applies.
fn slope_of(feature: usize) -> Option<(usize, f32)> {
    let value = feature.checked_sub(PLACES)?;
    Some((value / STEPS, ((value % STEPS) as f32 - 4.0) / 5.0))
}

fn add(sum: &mut Row, row: &Row, times: f32) {
    *sum = array::from_fn(|n| sum[n] + row[n] * times);
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// What a soldier is worth in logits: the slope of the examples' labels against the balance of soldiers.
pub fn soldier_value(examples: &[Example]) -> f32 {
    let point = |Example { board, chance }: &Example| {
        let lead = board.soldiers(Side::First).len() as f64 - board.soldiers(Side::Second).len() as f64;
        let chance = f64::from(chance.clamp(0.02, 0.98));
        (lead, (chance / (1.0 - chance)).ln())
    };
    let mean =
        |of: fn((f64, f64)) -> f64| examples.iter().map(point).map(of).sum::<f64>() / examples.len() as f64;
    let (lead, logit) = (mean(|(x, _)| x), mean(|(_, y)| y));
    ((mean(|(x, y)| x * y) - lead * logit) / (mean(|(x, _)| x * x) - lead * lead)) as f32
}
