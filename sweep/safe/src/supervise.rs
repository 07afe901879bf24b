//! Runs each job in a child process, and notices a crash or a hang.

use std::collections::VecDeque;
use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::Options;
use crate::journal::{self, Tally};
use crate::methods::Rules;
use crate::report::{Fault, Report};

/// A child that prints nothing for this long beyond its `--seconds` is taken to hang.
const PATIENCE: Duration = Duration::from_secs(30);

/// The methods of one child. Starting a real library can take seconds.
const BATCH: usize = 24;

#[derive(clap::Args)]
pub struct Plan {
    /// Where to save the results.
    #[arg(long, default_value = "target/sweep-safe.json")]
    results: PathBuf,
    /// The most children at once.
    #[arg(long, default_value_t = 6)]
    jobs: usize,
    /// The number of sequences. Every second one has four threads.
    #[arg(long, default_value_t = 12)]
    sequences: u64,
    /// The number of races with `nvmlShutdown`. On driver 580, each of them hangs.
    #[arg(long, default_value_t = 0)]
    races: u64,
    /// The `--seconds` of a sequence or a race.
    #[arg(long, default_value_t = 8.0)]
    sequence_seconds: f64,
    /// The time after which every job is stopped. Those that have not ended are reported.
    #[arg(long, default_value_t = 600.0)]
    total_seconds: f64,
}

struct Job {
    command: String,
    methods: Vec<&'static str>,
    seed: u64,
    seconds: f64,
}

impl Job {
    fn arguments(&self, rounds: usize) -> String {
        let (seed, seconds) = (self.seed, self.seconds);
        let command = [&[&*self.command], &*self.methods].concat().join(" ");
        format!("{command} --seed {seed} --rounds {rounds} --seconds {seconds}")
    }

    /// The same for each method alone, so that one which crashes does not hide the others.
    fn split(&self) -> impl Iterator<Item = Self> {
        let methods = self.methods.iter().filter(|_| self.methods.len() > 1);
        methods.map(|method| Self {
            command: self.command.clone(),
            methods: vec![method],
            ..*self
        })
    }
}

pub fn run(options: &Options, plan: &Plan, rules: Rules) -> Result<()> {
    let deadline = Instant::now() + Duration::from_secs_f64(plan.total_seconds);
    let queue = Mutex::new(jobs(options, plan, rules));
    let found = Mutex::new((Tally::new(), Vec::new()));
    let work = || {
        while Instant::now() < deadline
            && let Some(job) = { queue.lock().unwrap().pop_front() }
        {
            let (arguments, began) = (job.arguments(options.rounds), Instant::now());
            let patience = PATIENCE + Duration::from_secs_f64(job.seconds);
            let (journal, trouble) = child(options, rules, &arguments, patience, deadline)?;
            let (tally, faults) = &mut *found.lock().unwrap();
            let calls = journal::read(&journal, tally);
            eprintln!("{:.1?}: {arguments:.70}", began.elapsed());
            if let Some(ending) = trouble {
                eprintln!("{ending} in {calls:#?}");
                queue.lock().unwrap().extend(job.split());
                faults.push(Fault {
                    job: arguments,
                    ending,
                    calls,
                });
            }
        }
        anyhow::Ok(())
    };
    std::thread::scope(|scope| {
        let workers = Vec::from_iter((0..plan.jobs).map(|_| scope.spawn(work)));
        workers.into_iter().try_for_each(|it| it.join().unwrap())
    })?;

    let (tally, mut faults) = found.into_inner()?;
    faults.extend(queue.into_inner()?.iter().map(|job| Fault {
        job: job.arguments(options.rounds),
        ending: "not started in time".to_owned(),
        calls: Vec::new(),
    }));
    let is_clean = faults.is_empty();
    let report = serde_json::to_string_pretty(&Report::new(rules, &tally, faults))?;
    std::fs::write(&plan.results, report + "\n")?;
    ensure!(is_clean, "see the faults in {}", plan.results.display());
    Ok(())
}

fn jobs(options: &Options, plan: &Plan, rules: Rules) -> VecDeque<Job> {
    let allowed = rules.methods().filter(|method| rules.allows(method));
    let names = Vec::from_iter(allowed.map(|method| method.name));
    let batches = names.chunks(BATCH);
    let batches = batches.map(|names| ("methods".to_owned(), names.to_vec(), options.seconds));
    let races = (0..plan.races).map(|_| "shutdown".to_owned());
    let sequences = (0..plan.sequences).map(|it| format!("sequence --threads {}", 1 + it % 2 * 3));
    let others = (races.chain(sequences)).map(|it| (it, Vec::new(), plan.sequence_seconds));
    let jobs = batches.chain(others).zip(options.seed..);
    VecDeque::from_iter(jobs.map(|((command, methods, seconds), seed)| Job {
        command,
        methods,
        seed,
        seconds,
    }))
}

/// The job's journal, and how it ended unless that was well.
fn child(
    options: &Options,
    rules: Rules,
    job: &str,
    patience: Duration,
    deadline: Instant,
) -> Result<(String, Option<String>)> {
    let mut file = tempfile::tempfile()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(job.split(' ')).stdout(file.try_clone()?);
    command.args(["--api", &rules.apis.join(",")]);
    command.arg("--policy").arg(&options.policy);
    command.envs(rules.policy.iter().flat_map(|policy| &policy.environment));
    if let Some(library) = &options.stand_ins {
        command.arg("--stand-ins").arg(library);
    }
    let mut child = command.spawn()?;
    let (mut length, mut last_growth) = (0, Instant::now());
    let trouble = loop {
        if let Some(status) = child.try_wait()? {
            break (!status.success()).then(|| status.to_string());
        }
        if file.metadata()?.len() > length {
            (length, last_growth) = (file.metadata()?.len(), Instant::now());
        }
        let hangs = last_growth.elapsed() > patience;
        if hangs || Instant::now() > deadline {
            child.kill()?;
            child.wait()?;
            break Some(if hangs { "hang" } else { "not ended in time" }.to_owned());
        }
        std::thread::sleep(Duration::from_millis(5));
    };
    let mut journal = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut journal)?;
    Ok((String::from_utf8_lossy(&journal).into_owned(), trouble))
}
