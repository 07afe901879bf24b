//! Counts the distinct failures in saved results, and lists those that have no variant.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::api::Api;
use crate::results::{Run, abridge};

/// For each function and code, the states that gave it.
type Pairs<'a> = BTreeMap<(&'a str, &'a str), BTreeSet<&'a str>>;

pub fn print(apis: &[Api], runs: &[Run]) -> Result<()> {
    let mut by_api = BTreeMap::<_, Pairs<'_>>::new();
    for run in runs {
        let api = Api::find(apis, &run.api)?;
        let pairs = by_api.entry(&run.api).or_default();
        for (function, codes) in &run.failures {
            for (code, states) in codes {
                if !api.is_fatal(code) && api.is_failure(function, code) {
                    let all = pairs.entry((function, code)).or_default();
                    all.extend(states.iter().map(String::as_str));
                }
            }
        }
    }
    let (mut all_failures, mut all_gaps) = (0, 0);
    for (name, mut pairs) in by_api {
        let api = Api::find(apis, name)?;
        let failures = pairs.len();
        pairs.retain(|(function, code), _| !api.has_variant(function, code));
        println!("{name}: {}", tally(failures, pairs.len()));
        for ((function, code), states) in &pairs {
            println!("  {function} {code} ({})", abridge(states.iter().copied()));
        }
        all_failures += failures;
        all_gaps += pairs.len();
    }
    println!("in all: {}", tally(all_failures, all_gaps));
    Ok(())
}

fn tally(failures: usize, gaps: usize) -> String {
    let percent = 100.0 * gaps as f64 / failures.max(1) as f64;
    format!("{failures} distinct failures, {gaps} with no variant ({percent:.1}%)")
}
