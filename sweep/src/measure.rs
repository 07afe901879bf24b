//! Measures how well the codes collected in some states cover those returned in others.
//!
//! The model's own `observed` entries never count, since they may come from any state.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use doxybind::model::ErrorSource;

use crate::api::Api;
use crate::results::{EXTREMES, MISTAKE, Run};

/// A code that a function returned, over all runs.
struct Pair<'a> {
    states: BTreeSet<&'a str>,
    fatal: bool,
    /// How the model knows of it, apart from observation.
    source: Option<ErrorSource>,
}

type Pairs<'a> = BTreeMap<(&'a str, &'a str), Pair<'a>>;

/// What an error enum is built from.
#[derive(Clone, Copy)]
enum Knowledge {
    Documented,
    Unobserved,
    Collected,
}

/// Of the functions that failed, those that gave an unknown code that is not fatal.
struct Share {
    other: usize,
    failing: usize,
}

/// Prints a table for one API.
pub fn print(api: &Api, runs: &[Run], held_back: &[String]) {
    let pairs = pairs(api, runs);
    if pairs.is_empty() {
        return;
    }
    let held_back: Vec<_> = held_back.iter().map(String::as_str).collect();
    let row = |title: &str, measured: &[&str]| {
        let [documented, unobserved, collected] = [
            Knowledge::Documented,
            Knowledge::Unobserved,
            Knowledge::Collected,
        ]
        .map(|knowledge| share(&pairs, measured, knowledge));
        let failing = collected.failing;
        println!("| {title} | {failing} | {documented} | {unobserved} | {collected} |");
    };
    println!(
        "| Held back ({}) | Functions that fail | Documented alone | With notes | With the other states |",
        api.name
    );
    println!("|---|---|---|---|---|");
    row("The fixed split", &held_back);
    let states: BTreeSet<_> = pairs.values().flat_map(|pair| &pair.states).collect();
    // Mistakes are collected from, but each is too small for a row.
    for state in states.into_iter().filter(|s| !s.starts_with(MISTAKE)) {
        row(state, &[state]);
    }
    let mut missed = BTreeMap::<_, usize>::new();
    for ((_, code), pair) in &pairs {
        if pair.lands_in_other(&held_back, Knowledge::Collected) {
            *missed.entry(code).or_default() += 1;
        }
    }
    let missed: Vec<_> = missed
        .iter()
        .map(|(code, n)| format!("{code} ({n})"))
        .collect();
    println!("\nMissed in the fixed split: {}\n", missed.join(", "));
}

fn pairs<'a>(api: &Api, runs: &'a [Run]) -> Pairs<'a> {
    let mut pairs = Pairs::new();
    let runs = runs.iter().filter(|run| run.api == api.name);
    for (name, codes) in runs.flat_map(|run| &run.failures) {
        let errors = api.model.function(name).map_or(&[][..], |f| &f.errors);
        for (code, states) in codes {
            let source = errors.iter().find(|e| e.name == *code).map(|e| e.source);
            let pair = pairs.entry((name, code)).or_insert(Pair {
                states: BTreeSet::new(),
                fatal: api.is_fatal(code),
                source: source.filter(|source| *source != ErrorSource::Observed),
            });
            // The extremes repeat the arguments of other states, so they would leak those.
            let states = states.iter().map(String::as_str);
            pair.states
                .extend(states.filter(|state| *state != EXTREMES));
        }
    }
    pairs
}

fn share(pairs: &Pairs<'_>, measured: &[&str], knowledge: Knowledge) -> Share {
    let functions = |counts: &dyn Fn(&Pair<'_>) -> bool| {
        let counted = pairs.iter().filter(|(_, pair)| counts(pair));
        let names: BTreeSet<_> = counted.map(|((function, _), _)| function).collect();
        names.len()
    };
    Share {
        other: functions(&|pair| pair.lands_in_other(measured, knowledge)),
        failing: functions(&|pair| pair.is_seen_in(measured)),
    }
}

impl Pair<'_> {
    fn is_seen_in(&self, states: &[&str]) -> bool {
        self.states.iter().any(|state| states.contains(state))
    }

    fn lands_in_other(&self, measured: &[&str], knowledge: Knowledge) -> bool {
        let collected = self.states.iter().any(|state| !measured.contains(state));
        let known = match knowledge {
            Knowledge::Documented => self.source == Some(ErrorSource::Documented),
            Knowledge::Unobserved => self.source.is_some(),
            Knowledge::Collected => self.source.is_some() || collected,
        };
        self.is_seen_in(measured) && !known && !self.fatal
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.failing == 0 {
            return f.write_str("-");
        }
        let percent = 100.0 * self.other as f64 / self.failing as f64;
        write!(f, "{} ({percent:.1}%)", self.other)
    }
}
