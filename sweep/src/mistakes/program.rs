//! Finds the files of mistakes, and builds a program from each.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::policy::Mistakes;

pub struct Source {
    pub path: PathBuf,
    /// Its path within the policy's folder, or else its file's name, without the extension.
    pub name: String,
}

impl Source {
    /// The chosen files, or all that are under `folder` if there are none.
    pub fn all(chosen: &[PathBuf], folder: &Path) -> Result<Vec<Self>> {
        let mut paths = chosen.to_vec();
        if paths.is_empty() {
            find_c_files(folder, &mut paths)
                .with_context(|| format!("cannot read {}", folder.display()))?;
        }
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let mut named = BTreeMap::new();
        for path in paths {
            let real =
                (path.canonicalize()).with_context(|| format!("cannot read {}", path.display()))?;
            let file_name = Path::new(real.file_name().unwrap_or_default());
            let name = real.strip_prefix(&folder).unwrap_or(file_name);
            let name = name.with_extension("").display().to_string();
            if let Some(other) = named.insert(name, path.clone()) {
                let (other, path) = (other.display(), path.display());
                bail!("{other} and {path} would give their mistakes the same names");
            }
        }
        let sources = named.into_iter().map(|(name, path)| Self { path, name });
        Ok(sources.collect())
    }
}

fn find_c_files(folder: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            find_c_files(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "c") {
            found.push(path);
        }
    }
    Ok(())
}

pub struct Compiler {
    /// They follow the source, as libraries must.
    arguments: Vec<OsString>,
}

impl Compiler {
    /// Programs are linked with the very `files` whose versions name the runs.
    pub fn new(settings: &Mistakes, toolkit: &Path, files: &BTreeMap<String, PathBuf>) -> Self {
        let toolkit = toolkit.to_string_lossy();
        let flags = (settings.flags.iter()).map(|flag| flag.replace("{toolkit}", &toolkit).into());
        let mut arguments = vec!["-I".into(), settings.folder.clone().into()];
        arguments.extend(flags);
        for file in settings.libraries.iter().filter_map(|api| files.get(api)) {
            let mut search = OsString::from("-Wl,-rpath,");
            search.push(file.with_file_name(""));
            arguments.extend([file.into(), search]);
        }
        Self { arguments }
    }

    pub fn build(&self, source: &Source, program: &Path) -> Result<()> {
        let mut compiler = Command::new("cc");
        compiler.arg(&source.path).arg("-o").arg(program);
        let output = compiler.args(&self.arguments).output();
        let output = output.context("cannot run `cc`; the sweep needs a C compiler")?;
        let messages = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`cc` failed:\n{messages}");
        Ok(())
    }
}
