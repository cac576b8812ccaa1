use super::*;
use crate::hex::policy::{circuit::lead, input::Input, network::Network};

/// Examples from the middle of a short game, with virtual connections and without.
fn some_examples(seed: u64) -> Vec<Example> {
    let (samples, mut finder) =
        (Game::play(Weights::built_in(), 60, seed).samples(), ConnectionFinder::default());
    samples.iter().skip(4).step_by(5).flat_map(|sample| example::examples(sample, &mut finder)).collect()
}

fn log_likelihood(value: f32, chance: f32) -> f32 {
    value * chance.ln() + (1.0 - value) * (1.0 - chance).ln()
}

/// Compares `gradient` with what a small step along them, each way, does to `score`.
#[track_caller]
fn assert_is_gradient(weights: &[f32], gradient: &[f32], score: impl Fn(Vec<f32>) -> f32) {
    const STEP: f32 = 0.005;
    let length = gradient.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
    let moved =
        |by: f32| score(weights.iter().zip(gradient).map(|(w, slope)| w + by * slope / length).collect());
    let measured = (moved(STEP) - moved(-STEP)) / (2.0 * STEP);
    assert!((measured / length - 1.0).abs() < 0.1, "{measured} against {length}");
}

#[test]
fn the_power_in_a_circuit_is_the_gradient_of_its_fit() {
    let wiring = &Weights::built_in().wiring;
    for example in (1..4).flat_map(some_examples) {
        let (example, mut gradient) = (Example { value: 0.0, ..example }, vec![0.0; Wiring::SIZE]);
        wiring::add_gradient(wiring, &example, &mut gradient);
        assert_is_gradient(&wiring.logs, &gradient, |logs| {
            let [own, other] = Wiring { logs }.flows(&example.patterns).map(|flow| flow.total);
            log_likelihood(example.value, 1.0 / (1.0 + (-wiring::STEEPNESS * lead(own, other)).exp()))
        });
    }
}

#[test]
fn the_network_learns_along_the_gradient_of_its_fit() {
    let Weights { wiring, network, .. } = Weights::built_in();
    for example in (1..4).flat_map(some_examples) {
        let (example, mut gradient) = (Example { value: 0.0, ..example }, vec![0.0; Network::SIZE]);
        let with_inputs = (&example, Input::new(&example.patterns, wiring));
        network::add_gradient(network, &with_inputs, &mut gradient);
        assert_is_gradient(&network.weights, &gradient, |weights| {
            let prediction = Network { weights }.predict(&with_inputs.1);
            let moves: f32 =
                example.shares.iter().zip(prediction.priors).map(|(share, prior)| share * prior.ln()).sum();
            moves + network::VALUE_WEIGHT * log_likelihood(example.value, prediction.chance)
        });
    }
}

#[test]
fn the_network_gives_the_same_bits_with_wide_vectors_and_without() {
    let Weights { wiring, network, .. } = Weights::built_in();
    let inputs: Vec<_> =
        (1..6).flat_map(some_examples).map(|example| Input::new(&example.patterns, wiring)).collect();
    assert!(inputs.len() > 20);
    inputs.iter().for_each(|input| assert_eq!(network.predict(input), network.predict_portably(input)));
}
