//! Runs one job, starting a new child whenever the last one died or lost its state.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Instant;

use anyhow::Result;

use crate::job::{Event, Facts, Job};

#[derive(Default)]
pub struct Progress {
    /// One for each call that was reached, in order.
    pub outcomes: Vec<Outcome>,
    /// Present once a child has entered the state.
    pub facts: Option<Facts>,
    /// Why the other calls were not reached.
    pub stopped: Option<String>,
    pub missing_handles: BTreeSet<String>,
    pub processes: usize,
}

#[derive(Default)]
pub struct Outcome {
    pub missing: bool,
    pub code: Option<i64>,
    /// How the process ended during the call, or in the steps after it.
    pub death: Option<String>,
}

pub const HANG: &str = "hang";

pub fn run(
    job: &Job,
    environment: &BTreeMap<String, String>,
    deadline: Option<Instant>,
) -> Result<Progress> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("job.json");
    std::fs::write(&file, serde_json::to_vec(job)?)?;
    let mut progress = Progress::default();
    loop {
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            progress.stopped = Some("the time ran out".to_owned());
            return Ok(progress);
        }
        let first = progress.outcomes.len();
        let mut child = Command::new(std::env::current_exe()?);
        child.arg("child").arg(&file).arg(first.to_string());
        let output = child.envs(environment).current_dir(&folder).output()?;
        let ending = progress.read(&output.stdout, output.status);
        if progress.facts.is_some() && progress.outcomes.len() == job.calls.len() {
            return Ok(progress);
        }
        if progress.outcomes.len() == first {
            progress.stopped = Some(ending);
            return Ok(progress);
        }
    }
}

impl Progress {
    /// Takes in one child's output, and says why it ended.
    fn read(&mut self, output: &[u8], status: ExitStatus) -> String {
        self.processes += 1;
        let mut current: Option<Outcome> = None;
        let mut lost = None;
        // Lines that are not events are the library's.
        let lines = output.split(|byte| *byte == b'\n');
        for event in lines.filter_map(|line| serde_json::from_slice(line).ok()) {
            match event {
                Event::Entered(facts) => self.facts = Some(facts),
                Event::Lost(cause) => lost = Some(cause),
                Event::NoHandle(cause) => _ = self.missing_handles.insert(cause),
                Event::Calling => current = Some(Outcome::default()),
                Event::Returned(code) => current.get_or_insert_default().code = Some(code),
                Event::Settled => self.outcomes.extend(current.take()),
                Event::Missing => self.outcomes.push(Outcome {
                    missing: true,
                    ..Outcome::default()
                }),
            }
        }
        let death = match status.signal() {
            Some(libc::SIGALRM) => HANG.to_owned(),
            Some(signal) => format!("signal {signal}"),
            None => status.to_string(),
        };
        if let Some(mut outcome) = current {
            outcome.death = lost.is_none().then(|| death.clone());
            self.outcomes.push(outcome);
        }
        lost.unwrap_or(death)
    }
}
