//! The data of the `inference` example, and the same steps on the CPU.

use half::f16;

pub const ROWS: u32 = 16;
pub const WIDTH: u32 = 64;
/// A row of this many `f32`s takes 64 KB of shared memory.
pub const CLASSES: u32 = 16_384;

fn noise(seed: u64, len: u32, size: f32) -> Vec<f16> {
    let mut random = fastrand::Rng::with_seed(seed);
    Vec::from_iter((0..len).map(|_| f16::from_f32((random.f32() - 0.5) * size)))
}

pub fn weights() -> Vec<f16> {
    noise(0, WIDTH * CLASSES, 1.0)
}

pub fn input(request: u64) -> Vec<f16> {
    noise(request + 1, ROWS * WIDTH, 20.0)
}

/// Panics unless each of the GPU's probabilities is within 1% of the CPU's.
pub fn check(request: u64, probabilities: &[f32]) {
    let (weights, input, classes) = (weights(), input(request), CLASSES as usize);
    assert_eq!(probabilities.len(), ROWS as usize * classes);
    for (row, found) in input
        .chunks(WIDTH as usize)
        .zip(probabilities.chunks(classes))
    {
        let root = (row.iter().map(|x| x.to_f64().powi(2)).sum::<f64>() / f64::from(WIDTH)).sqrt();
        let mut scores = vec![0.0; classes];
        for (x, weights) in row.iter().zip(weights.chunks(classes)) {
            let x = x.to_f64() / root;
            (scores.iter_mut().zip(weights))
                .for_each(|(score, weight)| *score += x * weight.to_f64());
        }
        let sum: f64 = scores.iter().map(|score| score.exp()).sum();
        for (score, found) in scores.iter().zip(found) {
            let ratio = f64::from(*found) * sum / score.exp();
            assert!(
                (ratio - 1.0).abs() < 0.01,
                "request {request} is off by a factor of {ratio}"
            );
        }
    }
    println!("request {request} agrees with the CPU");
}
