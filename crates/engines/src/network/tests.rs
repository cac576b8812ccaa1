use fastrand::Rng;

use super::*;

fn random_layer(inputs: usize, outputs: usize, most: f32, rng: &mut Rng) -> Layer {
    let mut floats = |count| (0..count).map(|_| most * (2.0 * rng.f32() - 1.0)).collect();
    Layer { weights: floats(inputs * outputs), biases: floats(outputs) }
}

fn apply(processor: Processor, layer: &ByteLayer<32>, inputs: &[[u8; RUN]; 3]) -> [f32; 32] {
    with_dot!(processor, dot => layer.apply(dot, 1.0, |run| [&inputs[run]])[0])
}

#[test]
fn a_layer_of_bytes_never_overflows_and_is_the_same_on_every_processor() {
    let rng = &mut Rng::with_seed(1);
    for case in 0..40 {
        // Weights of one sign and the largest inputs come nearest to overflowing.
        let mut floats = random_layer(3 * RUN, 32, 1.0, rng);
        let sign = [1.0, -1.0].get(case % 4);
        floats
            .weights
            .iter_mut()
            .for_each(|weight| *weight = sign.map_or(*weight, |sign| weight.abs() * sign));
        let inputs = [(); 3].map(|()| [(); RUN].map(|()| if case % 8 < 4 { 127 } else { rng.u8(..128) }));
        let layer = ByteLayer::<32>::new(&floats);
        let outputs = apply(Processor::Portable, &layer, &inputs);

        let plain = |layer: &Layer| {
            layer.apply::<32>(&Vec::from_iter(inputs.as_flattened().iter().map(|&x| x.into())))
        };
        for ((output, rounded), unrounded) in
            outputs.into_iter().zip(plain(&layer.layer())).zip(plain(&floats))
        {
            assert!((output - rounded).abs() < 0.05 && (output - unrounded).abs() < 70.0, "case {case}");
        }
        for processor in Processor::available() {
            assert_eq!(apply(processor, &layer, &inputs), outputs, "{processor:?}");
        }
    }
}

#[test]
fn a_layer_that_could_overflow_or_is_not_finite_is_refused() {
    let mut file = Vec::new();
    ByteLayer::<16>::new(&random_layer(RUN, 16, 1.0, &mut Rng::with_seed(2))).write(&mut file);
    let reads = |file: &[u8]| Reader::whole(file, b"", |reader| ByteLayer::<16>::read(reader, RUN)).is_some();
    let (weights, floats) = file.split_at(RUN * 16);
    assert!(reads(&file) && !reads(&file[1..]) && !reads(&[&file[..], &[0]].concat()));
    assert!(!reads(&[&[17; RUN * 16], floats].concat()) && reads(&[&[16; RUN * 16], floats].concat()));
    assert!(!reads(&[weights, &f32::NAN.to_le_bytes(), &floats[4..]].concat()));
}

#[test]
fn a_sparse_network_computes_what_its_layers_say() {
    let rng = &mut Rng::with_seed(3);
    let first = Layer { biases: vec![0.5; 128], ..random_layer(40, 128, 0.3, rng) };
    let heads = [(); 2].map(|()| [random_layer(64, HIDDEN, 0.4, rng), random_layer(HIDDEN, 1, 1.0, rng)]);
    let network = SparseNetwork::<128>::new(&first, &heads);
    for case in 0..50 {
        let (features, [hidden, last]) =
            (Vec::from_iter((0..40).filter(|_| rng.u8(..4) == 0)), &heads[case % 2]);
        let inputs: Vec<f32> = (0..40).map(|feature| features.contains(&feature).into()).collect();
        let sums = first.apply::<128>(&inputs).map(|sum| sum.clamp(0.0, 1.0));
        let mut units =
            hidden.apply::<HIDDEN>(&Vec::from_iter((0..64).map(|unit| sums[unit] * sums[64 + unit])));
        rectify(&mut units);
        let (network, features) = (&network, &features);
        let output = |processor| with_dot!(processor, dot => network.output(dot, features, case % 2));
        assert!((output(Processor::Portable) - last.apply::<1>(&units)[0]).abs() < 0.1, "case {case}");
        assert!(Processor::available().all(|processor| output(processor) == output(Processor::Portable)));
    }
}
