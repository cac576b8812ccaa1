use std::fs;

use candle_core::{Device, Tensor, Var};
use clap::Parser;
use coverdisk_engines::hex::learn::resnet::{self, CHANNELS, Record, ResNet, TAPS};
use fastrand::Rng;

use crate::{
    Args,
    batch::Batch,
    convolution::{by_gathering, convolve},
    model::Model,
    run,
};

fn random(shape: &[usize], most: f32, rng: &mut Rng) -> Var {
    let values = (0..shape.iter().product()).map(|_: usize| most * (2.0 * rng.f32() - 1.0));
    Var::from_vec(values.collect(), shape, &Device::Cpu).unwrap()
}

fn length(tensor: &Tensor) -> f32 {
    tensor.sqr().unwrap().sum_all().unwrap().to_scalar::<f32>().unwrap().sqrt()
}

#[test]
fn the_fused_convolution_and_its_gradients_match_the_plain_ones() {
    let rng = &mut Rng::with_seed(1);
    for size in [5, 8, 19] {
        let inputs = random(&[4, size * size, CHANNELS], 5.0, rng);
        let (weights, biases) =
            (random(&[TAPS.len() * CHANNELS, CHANNELS], 0.2, rng), random(&[CHANNELS], 1.0, rng));
        let wanted = random(inputs.dims(), 1.0, rng);
        let [fused, plain] = [convolve, by_gathering].map(|method| {
            let outputs = method(&inputs, &weights, &biases, size).unwrap();
            let slopes = (&outputs * wanted.as_tensor()).unwrap().sum_all().unwrap().backward().unwrap();
            let slope = |variable: &Var| slopes.get(variable).unwrap().clone();
            [outputs, slope(&inputs), slope(&weights), slope(&biases)]
        });
        for (part, (fused, plain)) in fused.iter().zip(&plain).enumerate() {
            assert!(length(&(fused - plain).unwrap()) < 0.01 * length(plain), "part {part} on size {size}");
        }
    }
}

#[test]
fn the_model_computes_what_the_engine_does() {
    let (resnet, device) = (ResNet::built_in(), &Device::Cpu);
    let record = Record::new(&resnet::play(resnet, 9, 4, 1));
    let examples: Vec<_> = (0..4).map(|number| record.example(number, number == 1).unwrap()).collect();
    let model = Model::new(&resnet.layers(), device).unwrap();
    let outputs = model.forward(&Batch::new(&examples, device).unwrap()).unwrap();
    let (policies, values) =
        (outputs.policy.to_vec2::<f32>().unwrap(), outputs.value.to_vec2::<f32>().unwrap());
    for ((example, policy), value) in examples.iter().zip(policies).zip(values) {
        let engine = resnet.evaluate(&example.planes);
        assert!((engine.value - value[0]).abs() < 0.1);
        assert!(engine.policy.iter().zip(policy).all(|(engine, model)| (engine - model).abs() < 0.3));
    }
}

#[test]
fn a_run_that_was_killed_ends_with_the_same_weights_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let train = |threads: &str| {
        let line = "train --untrained --blocks 2 --rounds 2 --games 4 --sizes 6,7 --visits 4 --threads";
        let mut args = Args::parse_from(line.split(' ').chain([threads])).training;
        (args.dir, args.out) = (path(""), path("out.bin"));
        run::train(&args, &Device::Cpu).unwrap();
        fs::read(args.out).unwrap()
    };
    let unbroken = train("2");
    assert!(unbroken != fs::read(path("weights-1.bin")).unwrap());
    let games = fs::read(path("games-2.txt")).unwrap();
    fs::write(path("games-2.txt"), &games[..games.len() / 2]).unwrap();
    fs::remove_file(path("weights-2.bin")).unwrap();
    assert!(train("1") == unbroken);
}
