//! Runs test programs, and tells the tests that passed from those that did not run.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use regex::Regex;
use test_support::NotRun;

use super::inputs::Inputs;
use crate::cache;

/// What became of the tests. It prints as their counts, and then each that did not run.
#[derive(Default)]
pub struct Tally {
    /// As the harness counts, for which a test that returns early has passed.
    reported_passed: usize,
    failed: usize,
    ignored: usize,
    not_run: BTreeSet<NotRun>,
}

impl Tally {
    /// Runs a test command, and fails if it does or if a test did not use an input that it was given.
    pub fn run(&mut self, tests: &mut Command, inputs: &Inputs) -> Result<()> {
        let log = tempfile::NamedTempFile::new()?;
        tests.envs(inputs).env(NotRun::LOG, log.path());
        let mut child = tests
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot run the tests")?;
        let counts = Regex::new(r"^test result: .* (\d+) passed; (\d+) failed; (\d+) ignored;")?;
        for line in BufReader::new(child.stdout.take().expect("it is piped")).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            println!("{line}");
            if let Some(found) = counts.captures(&line) {
                self.reported_passed += found[1].parse::<usize>()?;
                self.failed += found[2].parse::<usize>()?;
                self.ignored += found[3].parse::<usize>()?;
            }
        }
        let status = child.wait()?;

        let mut unused = String::new();
        for line in cache::read_text(log.path())?.lines() {
            let entry = NotRun::parse(line).with_context(|| format!("a bad record: {line}"))?;
            let gate = entry.gate.as_deref();
            if gate.is_some_and(|gate| inputs.contains_key(gate)) {
                unused += &format!("\n  {}: {}", entry.test, entry.reason);
            }
            self.not_run.insert(entry);
        }
        ensure!(
            unused.is_empty(),
            "these tests did not run, although their inputs were provided:{unused}"
        );
        ensure!(status.success(), "the tests failed ({status})");
        Ok(())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut by_reason = BTreeMap::<_, BTreeSet<_>>::new();
        for NotRun { test, reason, .. } in &self.not_run {
            by_reason.entry(reason).or_default().insert(test);
        }
        let not_run = BTreeSet::from_iter(by_reason.values().flatten()).len();
        writeln!(
            f,
            "Tests: {} passed, {} failed, {} ignored, {not_run} not run",
            self.reported_passed.saturating_sub(not_run),
            self.failed,
            self.ignored
        )?;
        for (reason, tests) in by_reason {
            writeln!(f, "not run  {reason}")?;
            for test in tests {
                writeln!(f, "           {test}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use test_support::{Folder, Tier};

    use super::*;

    const SAMPLE: &str = "XTASK_TALLY_SAMPLE";

    /// Does nothing, but in the process that `tally` starts, where it behaves as that asks.
    #[test]
    fn sample() {
        match std::env::var(SAMPLE).as_deref() {
            Ok("pages") => drop([Folder::Pages.path(), Folder::Pages.path()]),
            Ok("everyday") => drop(Tier::Everyday.admits()),
            Ok("all") => drop(Tier::All.admits()),
            Ok("manual") => Tier::Everyday.lacks("needs a manual"),
            Ok("machine") => NotRun::on_this_machine("needs another machine"),
            Ok("failure") => panic!("as asked"),
            _ => {}
        }
    }

    /// The verdict and the summary of `sample` under the real harness, with these gates open.
    fn tally(behaviour: &str, gates: &[&'static str]) -> (Result<()>, String) {
        let mut tests = Command::new(std::env::current_exe().unwrap());
        tests.env_clear().env(SAMPLE, behaviour);
        tests.args(["--exact", "tasks::test::tally::tests::sample"]);
        let inputs = gates.iter().map(|gate| (*gate, "1".into())).collect();
        let mut tally = Tally::default();
        (tally.run(&mut tests, &inputs), tally.to_string())
    }

    #[test]
    fn a_test_that_lacks_its_input_is_listed_once_and_has_not_passed() {
        let everyday = [Tier::Everyday.variable()];
        for (behaviour, gates, reason) in [
            ("pages", &everyday[..], "needs DOXYBIND_PAGES"),
            ("all", &everyday, "needs `cargo xtask test --all`"),
            ("machine", &everyday, "needs another machine"),
            ("manual", &[], "needs a manual"),
        ] {
            let (verdict, summary) = tally(behaviour, gates);
            verdict.unwrap();
            assert_eq!(
                Vec::from_iter(summary.lines().map(str::trim_start)),
                [
                    "Tests: 0 passed, 0 failed, 0 ignored, 1 not run",
                    &format!("not run  {reason}"),
                    "xtask tasks::test::tally::tests::sample"
                ]
            );
        }
    }

    #[test]
    fn a_test_that_has_its_input_passes() {
        for (behaviour, gate) in [
            ("pages", Folder::Pages.variable()),
            ("everyday", Tier::Everyday.variable()),
            ("everyday", Tier::All.variable()),
            ("all", Tier::All.variable()),
        ] {
            let (verdict, summary) = tally(behaviour, &[gate]);
            verdict.unwrap();
            assert_eq!(summary, "Tests: 1 passed, 0 failed, 0 ignored, 0 not run\n");
        }
    }

    #[test]
    fn a_test_that_does_not_use_its_input_fails_the_run() {
        let (verdict, _) = tally("manual", &[Tier::Everyday.variable()]);
        let message = verdict.unwrap_err().to_string();
        assert!(message.ends_with("sample: needs a manual"), "{message}");
    }

    #[test]
    fn a_test_that_fails_fails_the_run() {
        let (verdict, summary) = tally("failure", &[]);
        verdict.unwrap_err();
        assert_eq!(summary, "Tests: 0 passed, 1 failed, 0 ignored, 0 not run\n");
    }
}
