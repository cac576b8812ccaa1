use super::*;
use crate::hex::policy::{circuit::lead, network::Network, view::View};

/// Lessons from the middle of a short game, with virtual connections and without.
fn some_lessons(seed: u64) -> Vec<Lesson> {
    let (samples, mut student) = (Game::play(Weights::built_in(), 60, seed).samples(), Student::default());
    samples.iter().skip(4).step_by(5).flat_map(|sample| lesson::lessons(sample, &mut student)).collect()
}

fn log_likelihood(value: f32, chance: f32) -> f32 {
    value * chance.ln() + (1.0 - value) * (1.0 - chance).ln()
}

/// Compares `slopes` with what a small step along them, each way, does to `score`.
#[track_caller]
fn assert_is_gradient(weights: &[f32], slopes: &[f32], score: impl Fn(Vec<f32>) -> f32) {
    const STEP: f32 = 0.005;
    let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
    let moved =
        |by: f32| score(weights.iter().zip(slopes).map(|(w, slope)| w + by * slope / length).collect());
    let measured = (moved(STEP) - moved(-STEP)) / (2.0 * STEP);
    assert!((measured / length - 1.0).abs() < 0.1, "{measured} against {length}");
}

#[test]
fn the_heat_in_a_circuit_is_the_gradient_of_its_fit() {
    let wiring = &Weights::built_in().wiring;
    for lesson in (1..4).flat_map(some_lessons) {
        let (lesson, mut slopes) = (Lesson { value: 0.0, ..lesson }, vec![0.0; Wiring::SIZE]);
        wiring::add_slopes(wiring, &lesson, &mut slopes);
        assert_is_gradient(&wiring.logs, &slopes, |logs| {
            let [own, other] = Wiring { logs }.flows(&lesson.sight).map(|flow| flow.total);
            log_likelihood(lesson.value, 1.0 / (1.0 + (-wiring::STEEPNESS * lead(own, other)).exp()))
        });
    }
}

#[test]
fn the_network_learns_along_the_gradient_of_its_fit() {
    let Weights { wiring, network, .. } = Weights::built_in();
    for lesson in (1..4).flat_map(some_lessons) {
        let (lesson, mut slopes) = (Lesson { value: 0.0, ..lesson }, vec![0.0; Network::SIZE]);
        let viewed = (&lesson, View::new(&lesson.sight, wiring));
        network::add_slopes(network, &viewed, &mut slopes);
        assert_is_gradient(&network.weights, &slopes, |weights| {
            let opinion = Network { weights }.judge(&viewed.1);
            let moves: f32 =
                lesson.shares.iter().zip(opinion.priors).map(|(share, prior)| share * prior.ln()).sum();
            moves + network::VALUE_WEIGHT * log_likelihood(lesson.value, opinion.chance)
        });
    }
}

#[test]
fn the_network_gives_the_same_bits_with_wide_vectors_and_without() {
    let Weights { wiring, network, .. } = Weights::built_in();
    let views: Vec<_> =
        (1..6).flat_map(some_lessons).map(|lesson| View::new(&lesson.sight, wiring)).collect();
    assert!(views.len() > 20);
    views.iter().for_each(|view| assert_eq!(network.judge(view), network.judge_portably(view)));
}
