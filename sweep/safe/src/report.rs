//! The saved results.

use std::collections::BTreeMap;

use cuda_typed::nvml::safe::Nvml;
use serde::Serialize;

use crate::journal::{FAILED, MISSING, SUCCEEDED, Tally};
use crate::methods::Rules;

/// A job that crashed, hung or never ran.
#[derive(Serialize)]
pub struct Fault {
    /// The arguments with which this program runs the job again.
    pub job: String,
    pub ending: String,
    /// Those that were under way.
    pub calls: Vec<String>,
}

#[derive(Serialize)]
pub struct Report {
    machine: Option<String>,
    arguments: String,
    /// The calls of methods that returned, in all jobs.
    calls: u64,
    /// The number of methods by what became of them.
    methods: BTreeMap<&'static str, usize>,
    /// The outcomes of what is no method: drops, and the calls in races.
    other_calls: Tally,
    faults: Vec<Fault>,
    /// The methods that never succeeded, by the reason and then by type.
    unproven: BTreeMap<&'static str, BTreeMap<&'static str, String>>,
}

impl Report {
    pub fn new(rules: Rules, tally: &Tally, faults: Vec<Fault>) -> Self {
        let mut report = Self {
            machine: machine(),
            arguments: Vec::from_iter(std::env::args().skip(1)).join(" "),
            calls: 0,
            methods: BTreeMap::new(),
            other_calls: tally.clone(),
            faults,
            unproven: BTreeMap::new(),
        };
        for method in rules.methods() {
            let outcomes = report.other_calls.remove(method.name).unwrap_or_default();
            report.calls += outcomes.values().sum::<u64>();
            let names_it = |fault: &Fault| fault.job.split(' ').any(|word| word == method.name);
            let verdict = match () {
                () if !rules.allows(method) => "denied",
                () if outcomes.contains_key(SUCCEEDED) => SUCCEEDED,
                () if outcomes.contains_key(MISSING) => "missing from the library",
                () if outcomes.contains_key(FAILED) => "always failed",
                () if report.faults.iter().any(names_it) => "in a fault",
                () => "no receiver",
            };
            *report.methods.entry(verdict).or_default() += 1;
            if verdict != SUCCEEDED {
                let types = report.unproven.entry(verdict).or_default();
                let names = types.entry(method.owner).or_default();
                let name = method.name.rsplit(':').next().unwrap_or_default();
                *names = format!("{names} {name}").trim_start().to_owned();
            }
        }
        report
    }
}

fn machine() -> Option<String> {
    let nvml = Nvml::new().ok()?;
    let gpu = nvml.device_by_index(0).ok()?.name().ok()?;
    let driver = nvml.system_driver_version().ok()?;
    Some(format!("{gpu}, driver {driver}"))
}
