//! Builds files of mistakes, makes each mistake in a process, and records it as a state.
//!
//! `mistakes/mistake.h` is the other side: it says how a built file is run and what it prints.

mod process;
mod program;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::api::Api;
use crate::machine::Machine;
use crate::policy::{Mistakes, Policy};
use crate::results::{MISTAKE, Run, Summary};
use process::{Ending, Launcher, Outcome};
use program::{Compiler, Source};

#[derive(clap::Args)]
pub struct Options {
    /// The files of mistakes. By default, every `.c` file under the policy's folder.
    #[arg(value_name = "FILE.c")]
    files: Vec<PathBuf>,
    /// The toolkit's folder, for headers and libraries. By default, the policy's.
    #[arg(long, value_name = "FOLDER")]
    toolkit: Option<PathBuf>,
    /// How many processes run at once.
    #[arg(long, default_value_t = 6)]
    jobs: usize,
    /// After how many seconds a mistake counts as hung.
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

pub struct Made {
    /// One for each API whose library loads.
    pub runs: Vec<Run>,
    /// The files that gave no program. The others' mistakes are made all the same.
    pub unbuilt: Vec<String>,
}

pub fn make(policy: &Policy, apis: &[Api], options: &Options) -> Result<Made> {
    let settings = (policy.mistakes.as_ref()).context("the policy has no `mistakes`")?;
    let sources = Source::all(&options.files, &settings.folder)?;
    let toolkit = match &options.toolkit {
        Some(folder) => (folder.canonicalize())
            .with_context(|| format!("cannot read the toolkit {}", folder.display()))?,
        None => std::path::absolute(&settings.toolkit)?,
    };
    let environment = environment(policy, settings, &toolkit)?;
    let mut machine = Machine::probe(policy, apis, &environment, options.seconds)?;
    let compiler = Compiler::new(settings, &toolkit, &machine.files);
    let launcher = Launcher {
        environment,
        limit: Duration::from_secs(options.seconds.into()),
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.jobs)
        .build()?;

    let build = |(index, source): (usize, &Source)| {
        let program = machine.folder.path().join(format!("mistakes-{index}"));
        compiler.build(source, &program)?;
        anyhow::Ok((launcher.list(&program)?, program))
    };
    let built: Vec<_> = pool.install(|| sources.par_iter().enumerate().map(build).collect());
    let (mut mistakes, mut unbuilt) = (Vec::new(), Vec::new());
    for (source, built) in sources.iter().zip(&built) {
        match built {
            Ok((names, program)) => mistakes.extend(names.iter().map(|n| (source, program, n))),
            Err(cause) => {
                eprintln!("{}: {cause:#}", source.path.display());
                unbuilt.push(source.path.display().to_string());
            }
        }
    }
    ensure!(!mistakes.is_empty(), "no mistake could be built");

    let outcomes: Result<BTreeMap<_, _>> = pool.install(|| {
        let made = mistakes.iter().par_bridge().map(|(source, program, name)| {
            let state = format!("{MISTAKE}{}/{name}", source.name);
            Ok((state, launcher.make(program, name)?))
        });
        made.collect()
    });
    let outcomes = outcomes?;
    let mut remarked = 0;
    for (state, outcome) in &outcomes {
        let remarks = record(state, outcome, apis, &mut machine.runs);
        remarked += usize::from(!remarks.is_empty());
        for remark in remarks {
            println!("{state}: {remark}");
        }
    }
    println!("{} mistakes, {remarked} of them reported", outcomes.len());
    let runs = machine.runs.into_values().collect();
    Ok(Made { runs, unbuilt })
}

/// The policy's environment, in which the toolkit's libraries are found before any others.
fn environment(
    policy: &Policy,
    settings: &Mistakes,
    toolkit: &Path,
) -> Result<BTreeMap<String, String>> {
    const SEARCH_PATH: &str = "LD_LIBRARY_PATH";
    let mut environment = policy.environment.clone();
    let inherited = (environment.remove(SEARCH_PATH)).or_else(|| std::env::var(SEARCH_PATH).ok());
    let folders = (settings.library_folders.iter()).map(|folder| toolkit.join(folder));
    let path =
        std::env::join_paths(folders.chain(inherited.iter().flat_map(std::env::split_paths)))?;
    environment.insert(SEARCH_PATH.to_owned(), path.to_string_lossy().into_owned());
    Ok(environment)
}

/// Adds one mistake to the runs, and gives what its author should know of it.
fn record(
    state: &str,
    outcome: &Outcome,
    apis: &[Api],
    runs: &mut BTreeMap<String, Run>,
) -> BTreeSet<String> {
    let last = match outcome.failures.last() {
        Some((name, code)) => format!(" after `{name}` returned {code}"),
        None => String::new(),
    };
    let stopped = match &outcome.ending {
        Ending::Finished => None,
        Ending::Unprepared => Some(format!("it could not be prepared{last}")),
        Ending::Hung => Some(format!("it hung{last}")),
        Ending::Crashed(end) => Some(format!("it crashed ({end}){last}")),
    };
    let mut remarks = BTreeSet::from_iter(stopped.clone());
    if stopped.is_none() && outcome.failures.is_empty() {
        remarks.insert("it failed nowhere".to_owned());
    }
    // Every run has the state, so that an update forgets a code that the mistake no longer gives.
    for run in runs.values_mut() {
        let summary = Summary {
            stopped: stopped.clone(),
            ..Summary::default()
        };
        run.states.insert(state.to_owned(), summary);
    }
    for (name, code) in &outcome.failures {
        let found = (apis.iter()).find_map(|api| Some((api, api.status_function(name)?)));
        let Some((api, function)) = found else {
            remarks.insert(format!(
                "`{name}` is left out, since no model has it return a status"
            ));
            continue;
        };
        let Some(run) = runs.get_mut(&api.name) else {
            remarks.insert(format!(
                "`{name}` is left out, since its library's version is unknown"
            ));
            continue;
        };
        run.states.entry(state.to_owned()).or_default().calls += 1;
        run.add_failure(&function.name, api.code_name(*code), state);
    }
    remarks
}
