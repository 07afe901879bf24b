//! Runs a built file of mistakes within a time limit, and reads what it printed.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// The status with which `NEED` ends a program.
const UNPREPARED: i32 = 3;

pub struct Launcher {
    pub environment: BTreeMap<String, String>,
    pub limit: Duration,
}

pub struct Outcome {
    /// Each function that failed, as the source spells it, and its code.
    pub failures: Vec<(String, i64)>,
    pub ending: Ending,
}

#[derive(PartialEq)]
pub enum Ending {
    Finished,
    Unprepared,
    Hung,
    /// With the signal or the exit status.
    Crashed(String),
}

impl Launcher {
    /// The names of a program's mistakes.
    pub fn list(&self, program: &Path) -> Result<Vec<String>> {
        let (output, ending) = self.run(program, None)?;
        ensure!(
            ending == Ending::Finished,
            "the program does not list its mistakes"
        );
        ensure!(!output.is_empty(), "the file has no mistake");
        Ok(output.lines().map(str::to_owned).collect())
    }

    pub fn make(&self, program: &Path, name: &str) -> Result<Outcome> {
        let (output, ending) = self.run(program, Some(name))?;
        let failures = output.lines().filter_map(failure).collect();
        Ok(Outcome { failures, ending })
    }

    fn run(&self, program: &Path, name: Option<&str>) -> Result<(String, Ending)> {
        let folder = tempfile::tempdir()?;
        // A pipe would stay open for as long as a process that the mistake forked.
        let output = tempfile::NamedTempFile::new()?;
        let mut command = Command::new(program);
        command.args(name).envs(&self.environment);
        command.current_dir(&folder).stdin(Stdio::null());
        command.stdout(File::create(&output)?).stderr(Stdio::null());
        // SAFETY: the closure makes one system call, and neither locks nor allocates.
        unsafe {
            command.pre_exec(|| {
                crate::child::forbid_core_dumps();
                Ok(())
            })
        };
        let ending = self.wait(command.spawn()?)?;
        let output = std::fs::read(output)?;
        Ok((String::from_utf8_lossy(&output).into_owned(), ending))
    }

    fn wait(&self, mut child: Child) -> Result<Ending> {
        let started = Instant::now();
        while started.elapsed() < self.limit {
            if let Some(status) = child.try_wait()? {
                return Ok(ending(status));
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        child.kill()?;
        child.wait()?;
        Ok(Ending::Hung)
    }
}

fn ending(status: ExitStatus) -> Ending {
    match (status.code(), status.signal()) {
        (Some(0), _) => Ending::Finished,
        (Some(UNPREPARED), _) => Ending::Unprepared,
        (_, Some(signal)) => Ending::Crashed(format!("signal {signal}")),
        _ => Ending::Crashed(status.to_string()),
    }
}

/// Reads `failed FUNCTION CODE`, which may follow a line that the library left unfinished.
fn failure(line: &str) -> Option<(String, i64)> {
    let (name, code) = line.rsplit_once("failed ")?.1.split_once(' ')?;
    Some((name.to_owned(), code.parse().ok()?))
}
