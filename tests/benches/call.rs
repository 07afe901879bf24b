//! Times `cuCtxGetCurrent` through the typed layer, a bare function pointer and cudarc.
//!
//! `cargo xtask bench` builds it without the `testing` feature. It prints the three times in
//! nanoseconds, and then the allocations that the typed calls made.

use std::hint::black_box;
use std::time::Instant;

use cuda_typed::driver::{self, sys};
use test_support::Counting;

const CALLS: u32 = 200_000;
const ROUNDS: usize = 300;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Nanoseconds for one call. Each caller checks the status and uses the output, as a program would.
#[inline(never)]
fn time(call: impl Fn() -> usize) -> f64 {
    let start = Instant::now();
    for _ in 0..CALLS {
        black_box(call());
    }
    start.elapsed().as_secs_f64() * 1e9 / f64::from(CALLS)
}

fn main() -> Result<(), driver::Error> {
    driver::init(0)?;
    let pointer = black_box(sys::cuCtxGetCurrent.get()?);
    let typed = || driver::ctx_get_current().unwrap().as_raw().addr();
    let bare = move || {
        let mut context = std::ptr::null_mut();
        // SAFETY: the output is valid.
        assert!(unsafe { pointer(&raw mut context) } == sys::CUDA_SUCCESS);
        context.addr()
    };
    let cudarc = || {
        cudarc::driver::result::ctx::get_current()
            .unwrap()
            .map_or(0, |context| context.addr())
    };

    // The rounds alternate, so that a slow spell hits all three, and the fastest of each counts.
    let mut best = [time(typed), time(bare), time(cudarc)];
    let mut allocations = 0;
    for _ in 0..ROUNDS {
        let before = ALLOCATOR.count();
        best[0] = best[0].min(time(typed));
        allocations += ALLOCATOR.count() - before;
        best[1] = best[1].min(time(bare));
        best[2] = best[2].min(time(cudarc));
    }
    println!("{} {} {} {allocations}", best[0], best[1], best[2]);
    Ok(())
}
