//! Times methods of the safe layer beside the typed calls that they make.
//!
//! `cargo xtask bench` builds it without the `testing` feature. Each line has a name, and the two
//! times in nanoseconds.

use std::hint::black_box;
use std::time::Instant;

use cuda_typed::driver::safe::{Driver, mem_pool_attribute::ReleaseThreshold};
use cuda_typed::driver::{self, MemPoolAttribute, StreamFlags};
use cuda_typed::nvml::{self, safe::Nvml};

const CALLS: u32 = 20_000;
const ROUNDS: usize = 200;

#[inline(never)]
fn time<T>(call: impl Fn() -> T) -> f64 {
    let start = Instant::now();
    for _ in 0..CALLS {
        black_box(call());
    }
    start.elapsed().as_secs_f64() * 1e9 / f64::from(CALLS)
}

/// The rounds alternate, so that a slow spell hits both, and the fastest of each counts.
fn compare<T>(name: &str, method: impl Fn() -> T, typed: impl Fn() -> T) {
    let mut best = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        best = [best[0].min(time(&method)), best[1].min(time(&typed))];
    }
    println!("{name}\t{}\t{}", best[0], best[1]);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gpu = Nvml::new()?.device_by_index(0)?;
    let handle = gpu.handle();
    compare(
        "A method with no step",
        || black_box(&gpu).minor_number().unwrap(),
        // SAFETY: `gpu` keeps it live.
        || unsafe { nvml::device_get_minor_number(*black_box(&handle)) }.unwrap(),
    );

    let device = Driver::new()?.device(0)?;
    let pool = device.default_mem_pool()?;
    let handle = pool.handle();
    let typed = || {
        let (mut value, key) = (0_u64, MemPoolAttribute::RELEASE_THRESHOLD);
        // SAFETY: `pool` keeps it live, and the value has the attribute's type.
        unsafe {
            driver::mem_pool_get_attribute(*black_box(&handle), key, (&raw mut value).cast())
        }
        .unwrap();
        value
    };
    let method = || black_box(&pool).get(ReleaseThreshold).unwrap();
    compare("A typed attribute", method, typed);

    let context = device.primary_context()?;
    let stream = context.stream_create(StreamFlags::empty())?;
    let handles = (context.handle(), stream.handle());
    // SAFETY: `stream` keeps both live.
    let typed = || unsafe {
        let (context, stream) = *black_box(&handles);
        let must_enter = driver::ctx_get_current().unwrap() != context;
        if must_enter {
            driver::ctx_push_current(context).unwrap();
        }
        let priority = driver::stream_get_priority(stream).unwrap();
        if must_enter {
            driver::ctx_pop_current().unwrap();
        }
        priority
    };
    let method = || black_box(&stream).priority().unwrap();
    if driver::ctx_get_current()? != context.handle() {
        compare("A method that must push its context", method, typed);
        // SAFETY: a primary context of this layer is never released.
        unsafe { driver::ctx_set_current(context.handle()) }?;
    }
    compare("A method whose context is current", method, typed);
    Ok(())
}
