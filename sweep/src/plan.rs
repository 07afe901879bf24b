//! Turns the policy and the models into jobs, runs them, and gathers their results.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use crate::api::Api;
use crate::arguments::{Case, Cases};
use crate::job::{Call, Job};
use crate::machine::Machine;
use crate::policy::{Policy, State};
use crate::results::{Crash, EXTREMES, Run};
use crate::script;
use crate::supervise::{self, Progress};

#[derive(clap::Args)]
pub struct Limits {
    /// How many child processes run at once.
    #[arg(long, default_value_t = 6)]
    jobs: usize,
    /// After how many seconds a call counts as hung.
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
    call_seconds: u32,
    /// Start no process after this many seconds, and keep what there is.
    #[arg(long)]
    total_seconds: Option<u32>,
    /// Sweep only this state. May be repeated.
    #[arg(long)]
    state: Vec<String>,
    /// Sweep only this API. May be repeated.
    #[arg(long)]
    api: Vec<String>,
}

struct Batch<'a> {
    api: &'a Api,
    state: &'a State,
    job: Job,
    /// For each call, its arguments and whether they are among the extremes.
    cases: Vec<(Case, bool)>,
}

struct Planner<'a> {
    policy: &'a Policy,
    apis: &'a [Api],
    /// What every job has in common.
    blank: Job,
}

/// One run for each API whose library loads.
pub fn sweep(policy: &Policy, apis: &[Api], limits: &Limits) -> Result<Vec<Run>> {
    for name in &limits.state {
        let exists = policy.states.iter().any(|state| state.name == *name);
        anyhow::ensure!(exists, "the policy has no state `{name}`");
    }
    for name in &limits.api {
        Api::find(apis, name)?;
    }
    let total = limits.total_seconds.map(u64::from).map(Duration::from_secs);
    let deadline = total.map(|total| Instant::now() + total);
    let machine = Machine::probe(policy, apis, &policy.environment, limits.call_seconds)?;
    let planner = Planner {
        policy,
        apis,
        blank: machine.blank_job,
    };
    let mut runs = machine.runs;
    runs.retain(|name, _| limits.api.is_empty() || limits.api.contains(name));
    let mut batches = Vec::new();
    for run in runs.values_mut() {
        let api = Api::find(apis, &run.api)?;
        let names = api.model.functions.iter().map(|f| f.name.clone());
        run.denied = names.filter(|name| policy.denies(name)).collect();
        batches.extend(planner.batches(api, &limits.state)?);
    }
    // In the policy's order, so that a time limit costs the last states.
    batches.sort_by_key(|batch| {
        policy
            .states
            .iter()
            .position(|s| std::ptr::eq(s, batch.state))
    });

    let run = |(index, batch): (usize, &Batch<'_>)| {
        let mut environment = policy.environment.clone();
        environment.extend(batch.state.environment.clone());
        let started = Instant::now();
        let progress = supervise::run(&batch.job, &environment, deadline)?;
        if progress.facts.is_some() {
            let (api, state, seconds) = (
                &batch.api.name,
                &batch.state.name,
                started.elapsed().as_secs(),
            );
            let (calls, processes) = (progress.outcomes.len(), progress.processes);
            eprintln!("{api}, {state}: {calls} calls in {processes} processes, {seconds} s");
        }
        Ok((index, progress))
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(limits.jobs)
        .build()?;
    let finished: Result<BTreeMap<_, _>> =
        pool.install(|| batches.iter().enumerate().par_bridge().map(run).collect());
    for (batch, progress) in batches.iter().zip(finished?.into_values()) {
        if let Some(run) = runs.get_mut(&batch.api.name) {
            batch.record(progress, run);
        }
    }
    Ok(runs.into_values().collect())
}

impl<'a> Planner<'a> {
    fn batches(&self, api: &'a Api, wanted: &[String]) -> Result<Vec<Batch<'a>>> {
        let policy = self.policy;
        let functions: Vec<_> = (api.model.functions.iter())
            .filter(|function| !policy.denies(&function.name))
            .map(|function| (function, Cases::new(function, api, policy)))
            .collect();
        let states = (policy.states.iter())
            .filter(|state| state.is_of(&api.name))
            .filter(|state| wanted.is_empty() || wanted.contains(&state.name));
        let mut batches = Vec::new();
        for state in states {
            let mut planned = Vec::new();
            for (function, cases) in &functions {
                let ordinary = state.arguments.iter().flat_map(|set| cases.of(*set));
                let extremes = state
                    .extremes
                    .then(|| cases.extremes())
                    .into_iter()
                    .flatten();
                let all =
                    (ordinary.map(|case| (case, false))).chain(extremes.map(|case| (case, true)));
                planned.extend(all.map(|(case, extreme)| {
                    let call = Call {
                        api: api.name.clone(),
                        function: function.name.clone(),
                        symbol: function.symbol.clone(),
                        arguments: case.arguments.clone(),
                        releases: policy.releases.matches(&function.name),
                    };
                    (call, (case, extreme))
                }));
            }
            // Safe calls have processes to themselves, so no unsafe call is behind their crashes.
            let (safe, other): (Vec<_>, Vec<_>) =
                planned.into_iter().partition(|(_, (case, _))| case.safe);
            let size = state.batch.get();
            for chunk in safe.chunks(size).chain(other.chunks(size)) {
                let (mut job, cases);
                job = self.job(api, state)?;
                (job.calls, cases) = chunk.iter().cloned().unzip();
                batches.push(Batch {
                    api,
                    state,
                    job,
                    cases,
                });
            }
        }
        Ok(batches)
    }

    fn job(&self, api: &Api, state: &State) -> Result<Job> {
        let (policy, apis) = (self.policy, self.apis);
        let common = &policy.apis[&api.name];
        let start = common.start.iter().filter(|_| state.started);
        let mut job = Job {
            enter: script::steps(start.chain(&state.enter), policy, apis)?,
            before: script::steps(&state.before, policy, apis)?,
            after: script::steps(state.after.iter().chain(&common.after), policy, apis)?,
            holds: script::steps(&state.holds, policy, apis)?,
            ..self.blank.clone()
        };
        for (name, handle) in policy.handles.iter().filter(|_| state.live) {
            let steps = script::steps(&handle.make, policy, apis)?;
            job.handles.insert(name.clone(), steps);
        }
        Ok(job)
    }
}

impl Batch<'_> {
    fn record(&self, progress: Progress, run: &mut Run) {
        let state = &self.state.name;
        let summary = run.states.entry(state.clone()).or_default();
        summary.stopped = summary.stopped.take().or(progress.stopped);
        summary.missing_handles.extend(progress.missing_handles);
        summary.calls += progress.outcomes.iter().filter(|o| !o.missing).count();
        let planned = self.job.calls.iter().zip(&self.cases);
        for ((call, (case, extreme)), outcome) in planned.zip(progress.outcomes) {
            let function = call.function.clone();
            if outcome.missing {
                run.missing.insert(function);
                continue;
            }
            if let Some(code) = outcome.code.filter(|code| *code != 0) {
                let state = if *extreme { EXTREMES } else { state };
                run.add_failure(&function, self.api.code_name(code), state);
            }
            if let Some(end) = outcome.death {
                run.crashes.entry(function).or_default().insert(Crash {
                    state: state.clone(),
                    arguments: case.label.clone(),
                    end,
                    safe: case.safe,
                });
            }
        }
    }
}
