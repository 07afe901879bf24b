//! Random records and macros, on which Rust and the C compiler must agree.

mod macros;
mod records;

use proptest::test_runner::{Config, RngSeed, TestRunner};

const CONFIG: &str = "package.name = 'zz'\n[[api]]\nname = 'zz'\npages = []\nheaders = ['lib.h']
include_dirs = ['.']\nlibrary.link = 'zz'\n";

/// A case builds a crate, so it is a whole header. `PROPTEST_CASES` asks for more than the first.
fn runner() -> TestRunner {
    let cases = std::env::var("PROPTEST_CASES").map_or(1, |cases| cases.parse().unwrap());
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    })
}
