//! Renders a toolkit's headers with Doxygen, into `docs-input/pages/<toolkit>/<api>/`.

mod commands;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use doxybind::model::Finding;

use crate::system::{self, Access};
use crate::toolkit::Toolkit;
use crate::{cache, paths};

/// The rendered pages of a toolkit. No other run changes them while this lives.
pub struct Pages {
    /// The folder of each API.
    pub dirs: BTreeMap<String, Vec<PathBuf>>,
    /// Each API's comment commands that nothing defines.
    pub findings: BTreeMap<String, Vec<Finding>>,
    _lock: File,
}

/// Renders each API alone, given its name and headers, unless its pages are up to date.
pub fn render(toolkit: &Toolkit, apis: &[(&str, Vec<&String>)], access: Access) -> Result<Pages> {
    let folder = paths::root("docs-input/pages").join(&toolkit.label);
    let lock = cache::lock(&folder)?;
    let jobs = apis
        .iter()
        .map(|(api, headers)| Job::new(toolkit, api, headers, folder.join(api)));
    let jobs = jobs.collect::<Result<Vec<_>>>()?;

    // Pages from any Doxygen will do where there is none to make new ones.
    if Doxygen::find()?.is_some() || !jobs.iter().all(Job::was_done) {
        let doxygen = &Doxygen::require(access)?;
        std::thread::scope(|scope| {
            let running: Vec<_> = jobs
                .iter()
                .map(|job| scope.spawn(|| job.run(doxygen)))
                .collect();
            running
                .into_iter()
                .try_for_each(|job| job.join().expect("rendering does not panic"))
        })?;
    }
    Ok(Pages {
        dirs: jobs
            .iter()
            .map(|job| (job.api.clone(), vec![job.dir.clone()]))
            .collect(),
        findings: jobs
            .into_iter()
            .map(|job| (job.api, job.findings))
            .collect(),
        _lock: lock,
    })
}

/// The Doxygen program: the one that `DOXYGEN` names, or the one on the path.
pub struct Doxygen {
    program: PathBuf,
    /// What it says its version is.
    pub version: String,
}

impl Doxygen {
    /// Finds it, if it is installed.
    pub fn find() -> Result<Option<Self>> {
        let mut program = PathBuf::from(system::program("DOXYGEN", "doxygen"));
        if program.components().count() > 1 {
            program = std::path::absolute(program)?;
        }
        match system::output(Command::new(&program).arg("--version")) {
            Ok(version) => {
                let version = version.split_whitespace().next().unwrap_or("").to_owned();
                Ok(Some(Self { program, version }))
            }
            Err(_) if program == Path::new("doxygen") => Ok(None),
            Err(cause) => Err(cause.context("DOXYGEN names no working program")),
        }
    }

    /// Finds it, or installs it, or says how to.
    pub fn require(access: Access) -> Result<Self> {
        if let Some(doxygen) = Self::find()? {
            return Ok(doxygen);
        }
        system::install(&["doxygen"], access)?;
        Self::find()?.context("Doxygen was installed but is not on the path; name it in DOXYGEN")
    }
}

/// The rendering of one API.
struct Job {
    api: String,
    dir: PathBuf,
    settings: String,
    /// A hash of all that the pages depend on, except Doxygen itself.
    inputs: String,
    findings: Vec<Finding>,
}

impl Job {
    fn new(toolkit: &Toolkit, api: &str, headers: &[&String], dir: PathBuf) -> Result<Self> {
        let headers: Vec<_> = headers
            .iter()
            .map(|name| toolkit.include().join(name))
            .collect();
        let texts = headers.iter().map(|path| cache::read_text(path));
        let text = texts.collect::<Result<Vec<_>>>()?.join("\n");
        let doxyfile = cache::read_text(&paths::root("docs-input/Doxyfile"))?;
        let filter = cache::read_text(&paths::root("docs-input/comments.awk"))?;
        let unknown = commands::unknown(&text, &doxyfile)?;

        let mut lines = vec![doxyfile, format!("OUTPUT_DIRECTORY = {}", quoted(&dir)?)];
        for header in &headers {
            lines.push(format!("INPUT += {}", quoted(header)?));
        }
        lines.extend(
            toolkit
                .version
                .map(|number| format!("PREDEFINED += __CUDART_API_VERSION={number}")),
        );
        lines.extend(unknown.iter().map(commands::Unknown::alias));
        let settings = lines.join("\n") + "\n";
        Ok(Self {
            api: api.to_owned(),
            inputs: cache::sha256([&*settings, &filter, &text].concat()),
            findings: unknown.iter().map(commands::Unknown::finding).collect(),
            dir,
            settings,
        })
    }

    fn was_done(&self) -> bool {
        cache::stamp(&self.dir).is_some_and(|stamp| stamp.starts_with(&self.inputs))
    }

    fn run(&self, doxygen: &Doxygen) -> Result<()> {
        let Self { api, dir, .. } = self;
        cache::fill(dir, &format!("{} {}", self.inputs, doxygen.version), || {
            tell!("Rendering the {api} pages with Doxygen {}", doxygen.version);
            let settings = dir.join(".doxyfile");
            fs::write(&settings, &self.settings)?;
            let mut command = Command::new(&doxygen.program);
            system::output(
                command
                    .arg(&settings)
                    .current_dir(paths::root("docs-input")),
            )?;
            let is_group =
                |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("group");
            ensure!(
                dir.read_dir()?.flatten().any(is_group),
                "Doxygen found no group: the headers have lost their comments, or `awk` is missing"
            );
            Ok(())
        })
        .with_context(|| format!("cannot render the {api} pages"))
    }
}

/// A path as a Doxyfile takes it. Doxygen also hands it to a shell, between double quotes.
fn quoted(path: &Path) -> Result<String> {
    match path.to_str() {
        Some(text) if !text.contains(['"', '$', '`', '\n']) => Ok(format!("\"{text}\"")),
        _ => bail!(
            "{}: Doxygen takes only a Unicode path without \", $ or `",
            path.display()
        ),
    }
}
