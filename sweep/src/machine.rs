//! Finds out which libraries and which GPU this machine has, since they name each run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use tempfile::TempDir;

use crate::api::Api;
use crate::job::{Facts, Job};
use crate::policy::{ApiPolicy, Policy};
use crate::results::Run;
use crate::{script, supervise, thunks};

pub struct Machine {
    /// What every job has in common.
    pub blank_job: Job,
    /// For each API whose library loads, a run with its name and nothing else.
    pub runs: BTreeMap<String, Run>,
    /// The file that was loaded for each of those.
    pub files: BTreeMap<String, PathBuf>,
    /// Holds the thunks for as long as jobs need them.
    pub folder: TempDir,
}

impl Machine {
    pub fn probe(
        policy: &Policy,
        apis: &[Api],
        environment: &BTreeMap<String, String>,
        seconds_per_call: u32,
    ) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let libraries = apis.iter().map(|a| (a.name.clone(), a.libraries.clone()));
        let blank_job = Job {
            thunks: thunks::build(policy, apis, folder.path())?,
            libraries: libraries.collect(),
            seconds_per_call,
            ..Job::default()
        };
        // Steps that fail find out nothing.
        let ask = |steps: &[String]| {
            let mut job = blank_job.clone();
            job.enter = script::steps(steps, policy, apis)?;
            let progress = supervise::run(&job, environment, None)?;
            anyhow::Ok(progress.facts.unwrap_or_default())
        };
        let gpu = ask(&policy.gpu)?;
        let gpu = gpu.texts.get("name").map_or("none", String::as_str);
        let (mut versions, mut files) = (BTreeMap::new(), BTreeMap::new());
        for (name, api) in &policy.apis {
            let mut facts = ask(api.version.all())?;
            match version(name, api, &facts) {
                Some(version) => _ = versions.insert(name, format!("{name} {version}")),
                None => eprintln!("{name}: not swept, since its library does not load"),
            }
            files.extend(facts.files.remove_entry(name));
        }
        let runs = versions.iter().map(|(&name, version)| {
            let beneath = policy.apis[name].on.as_ref();
            let run = Run {
                api: name.clone(),
                library: match beneath.and_then(|name| versions.get(name)) {
                    Some(beneath) => format!("{version} on {beneath}"),
                    None => version.clone(),
                },
                gpu: gpu.to_owned(),
                ..Run::default()
            };
            (name.clone(), run)
        });
        Ok(Self {
            runs: runs.collect(),
            blank_job,
            files,
            folder,
        })
    }
}

/// The version in the library's file name, if that has all three parts; else the one it reports.
fn version(api: &str, policy: &ApiPolicy, facts: &Facts) -> Option<String> {
    let (large, small) = (policy.version_units).map_or((1000, 10), |(large, small)| {
        (large.get().into(), small.get().into())
    });
    let number = |name| facts.numbers.get(name).copied();
    let (major, minor) = match number("version") {
        Some(version) => (version / large, version % large / small),
        None => (number("major")?, number("minor")?),
    };
    let file = facts
        .files
        .get(api)
        .and_then(|file| file.file_name()?.to_str());
    Some(match file.and_then(|file| file.split_once(".so.")) {
        Some((_, version)) if version.split('.').count() == 3 => version.to_owned(),
        _ => format!("{major}.{minor}"),
    })
}
