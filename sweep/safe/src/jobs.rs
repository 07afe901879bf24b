//! The three kinds of work that a process does.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cuda_typed::nvml::{self, safe::Nvml};
use fastrand::Rng;

use crate::Options;
use crate::call::World;
use crate::journal::{self, Entry, FAILED, SUCCEEDED};
use crate::methods::Rules;

/// Calls each of the methods with each of its keys, and then for as long as the options say.
pub fn methods(options: &Options, rules: Rules, names: &[String]) -> Result<()> {
    let world = World::new(rules);
    for name in names {
        let is_allowed = world.methods.iter().any(|method| method.name == name);
        ensure!(is_allowed, "`{name}` is no method, or the policy denies it");
    }
    let rng = &mut Rng::with_seed(options.seed);
    for method in &world.methods {
        if !names.is_empty() && !names.iter().any(|name| name == method.name) {
            continue;
        }
        // The clock starts after the first pass, which initialises the library.
        (method.cases.iter()).for_each(|case| world.call(method, case, rng));
        for (case, ()) in method.cases.iter().cycle().zip(rounds(options)) {
            // These vary the receiver, as by compiling a program or by making another array.
            if method.is_mutating && rng.bool() {
                world.call_any(rng, |it| it.owner == method.owner && it.is_mutating);
            }
            if rng.u8(..) == 0 {
                world.pool.drop_one(method.owner, rng);
            }
            world.call(method, case, rng);
        }
    }
    world.end(rng);
    Ok(())
}

/// Has each thread make, use and drop the same resources. With one thread, the order is the seed's.
pub fn sequence(options: &Options, rules: Rules, threads: u64) {
    let world = World::new(rules);
    let owners = BTreeSet::from_iter(world.methods.iter().map(|method| method.owner));
    let steps = |mut rng: Rng| {
        for () in rounds(options) {
            // The type comes first, or most calls would go to NVML's devices.
            let owner = *rng.choice(&owners).unwrap();
            match rng.u8(..8) {
                0 | 1 => _ = world.pool.drop_any(&mut rng),
                2 | 3 => world.call_any(&mut rng, |it| it.gives == Some(owner)),
                _ => world.call_any(&mut rng, |it| it.owner == owner),
            }
        }
    };
    let rng = &mut Rng::with_seed(options.seed);
    std::thread::scope(|scope| {
        for rng in (0..threads).map(|_| rng.fork()) {
            scope.spawn(|| steps(rng));
        }
    });
    world.end(rng);
}

/// Makes a call, and says whether it succeeded.
type Attempt = fn() -> bool;

/// Other threads call and pause in turn for this long, so that they cannot starve a shutdown.
const BURST: Duration = Duration::from_millis(2);

/// Races `nvmlShutdown` with functions that are safe without an `Nvml`.
pub fn shutdown(options: &Options) {
    let _entry = Entry::open("shutdown", "");
    let repeat = |name, call: Attempt, goes_on: &mut dyn FnMut() -> bool| {
        let mut counts = [0; 2];
        while goes_on() {
            counts[usize::from(call())] += 1;
        }
        journal::count(name, FAILED, counts[0]);
        journal::count(name, SUCCEEDED, counts[1]);
    };
    let readers: [(&str, Attempt); 2] = [
        ("race: device_get_count", || {
            nvml::device_get_count().is_ok()
        }),
        ("race: system_get_driver_version", || {
            nvml::system_get_driver_version().is_ok()
        }),
    ];
    let is_over = &std::sync::OnceLock::new();
    std::thread::scope(|scope| {
        for (name, call) in readers {
            let mut burst = Instant::now();
            let mut goes_on = move || {
                if burst.elapsed() > BURST {
                    std::thread::sleep(BURST);
                    burst = Instant::now();
                }
                is_over.get().is_none()
            };
            scope.spawn(move || repeat(name, call, &mut goes_on));
        }
        let (mut rounds, call) = (rounds(options), || Nvml::new().is_ok());
        repeat("race: last Nvml", call, &mut || rounds.next().is_some());
        is_over.get_or_init(|| ());
    });
}

fn rounds(options: &Options) -> impl Iterator<Item = ()> {
    let start = Instant::now();
    std::iter::repeat_n((), options.rounds)
        .take_while(move |()| start.elapsed().as_secs_f64() < options.seconds)
}
