//! What a job prints: a line before each call and one after, so that a crash names its calls.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

pub const SUCCEEDED: &str = "succeeded";
pub const FAILED: &str = "failed";
/// The library lacks the function.
pub const MISSING: &str = "missing";

/// A call that is under way until this drops.
pub struct Entry {
    id: u64,
    pub outcome: &'static str,
}

impl Entry {
    pub fn open(name: &str, arguments: &str) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        println!("{id}\t{name}\t{arguments}");
        let outcome = SUCCEEDED;
        Self { id, outcome }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        println!("{}\t{}", self.id, self.outcome);
    }
}

/// Records calls that are too quick and too many for a line each.
pub fn count(name: &str, outcome: &str, count: u64) {
    println!("count\t{name}\t{outcome}\t{count}");
}

/// The number of calls by name, and then by outcome.
pub type Tally = BTreeMap<String, BTreeMap<String, u64>>;

/// Adds the calls that ended to `tally`, and gives those that did not.
pub fn read(journal: &str, tally: &mut Tally) -> Vec<String> {
    let mut open = BTreeMap::new();
    let mut add = |name: &str, outcome: &str, count| {
        let outcomes = tally.entry(name.to_owned()).or_default();
        *outcomes.entry(outcome.to_owned()).or_default() += count;
    };
    for line in journal.lines() {
        match Vec::from_iter(line.split('\t'))[..] {
            ["count", name, outcome, count] => add(name, outcome, count.parse().unwrap_or(0)),
            [id, name, arguments] => _ = open.insert(id, (name, arguments)),
            [id, outcome] if let Some((name, _)) = open.remove(id) => add(name, outcome, 1),
            _ => {}
        }
    }
    let calls = open.into_values();
    Vec::from_iter(calls.map(|(name, arguments)| format!("{name}({arguments})")))
}
