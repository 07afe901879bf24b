//! `cargo xtask regen`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use doxybind::{Bindings, Edition};
use walkdir::WalkDir;

use crate::generate::{self, Sources};
use crate::system::{self, Access};
use crate::toolkit::{Pins, Toolkit};
use crate::{cache, paths};

/// What to generate from, and where to.
#[derive(Default, clap::Args)]
pub struct Args {
    /// Write nothing, and fail if the crate is not up to date
    #[arg(long)]
    pub check: bool,
    /// A release of CUDA, or a folder that holds include/
    #[arg(long, value_name = "VERSION|DIR")]
    pub toolkit: Option<String>,
    /// Read this HTML instead of rendering the headers; may be repeated
    #[arg(long, value_name = "DIR", requires_all = ["toolkit", "out"])]
    pub pages: Vec<PathBuf>,
    /// Write a crate with NVIDIA's text there, and leave generated/ alone
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Give that crate another name, so that one program can depend on those of two toolkits
    #[arg(long, requires = "out")]
    pub name: Option<String>,
    /// What may be fetched.
    #[command(flatten)]
    pub access: Access,
}

/// Writes or checks the crate.
pub fn run(args: &Args) -> Result<()> {
    let generated = paths::generated();
    if let Some(out) = &args.out {
        let is_committed = resolved(out)?.starts_with(resolved(&generated)?);
        ensure!(
            !is_committed,
            "--out would put NVIDIA's text in generated/; leave it out to regenerate that"
        );
    }
    let toolkit = Toolkit::get(args.toolkit.as_deref(), args.access)?;
    let mut sources = Sources::gather(&toolkit, &args.pages, args.access)?;
    if let Some(name) = &args.name {
        sources = sources.renamed(name)?;
    }
    match &args.out {
        Some(out) if args.check => check(&sources.bind()?, Edition::Prose, out),
        None if args.check => check(&sources.bind()?, Edition::Facts, &generated),
        Some(out) => write(&sources.bind()?, Edition::Prose, out),
        None => write_both_editions(&toolkit, &sources),
    }
}

/// A path with its links followed, as far as it exists.
fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let real = |start: &Path| {
        Some(
            start
                .canonicalize()
                .ok()?
                .join(path.strip_prefix(start).ok()?),
        )
    };
    Ok(path
        .ancestors()
        .find_map(real)
        .unwrap_or_else(|| path.clone()))
}

fn check(bindings: &Bindings, edition: Edition, dir: &Path) -> Result<()> {
    let changes = bindings.emit(edition)?.check(dir)?;
    ensure!(
        changes.is_empty(),
        "{} is not what `cargo xtask regen` writes:\n{changes}",
        dir.display()
    );
    tell!("{} is up to date", dir.display());
    Ok(())
}

fn write(bindings: &Bindings, edition: Edition, dir: &Path) -> Result<()> {
    // Models that are absent or damaged leave nothing to compare with, and are about to be replaced.
    let before = generate::stored_models(dir).ok();
    let changes = bindings.emit(edition)?.write(dir)?;
    tell!("{}", bindings.summary().trim_end());
    match (
        changes.changed.len() + changes.missing.len(),
        changes.stale.len(),
    ) {
        (0, 0) => tell!("{} is up to date", dir.display()),
        (written, removed) => tell!(
            "{}: files written {written}, removed {removed}",
            dir.display()
        ),
    }

    let diff = before.map(|before| super::diff::between(&before, &generate::models(bindings)));
    if let Some(diff) = diff.filter(|diff| !diff.is_empty()) {
        let path = paths::root("target/changes.md");
        fs::create_dir_all(paths::root("target"))?;
        fs::write(&path, diff.to_markdown())?;
        tell!(
            "\n{}\nThe whole list is in {}",
            diff.summary(),
            path.display()
        );
    }
    let review = bindings.review();
    let advice = if review.is_empty() {
        ""
    } else {
        " Run `cargo xtask review` with the same toolkit."
    };
    tell!("{}{advice}", review.summary());
    Ok(())
}

fn write_both_editions(toolkit: &Toolkit, sources: &Sources) -> Result<()> {
    // Two runs for different toolkits must not leave one edition each.
    let state = paths::root("target/regen");
    let _lock = cache::lock(&state)?;
    let last_run = state.join("last-run");
    // The files of a toolkit in someone's folder can change without our knowing.
    let is_ours = toolkit.dir.starts_with(paths::root("target"));
    let inputs = inputs_hash(toolkit, sources)?;
    if is_ours && fs::read_to_string(&last_run).ok() == Some(inputs.clone() + &outputs_hash()?) {
        tell!("{} is up to date", paths::generated().display());
        return Ok(());
    }

    let bindings = sources.bind()?;
    bindings.emit(Edition::Prose)?.write(paths::documented())?;
    let default = Pins::load()?.default;
    if toolkit.label != default {
        tell!(
            "note: `default` in docs-input/toolkits.toml is still {default}, and a plain regen goes back to it"
        );
    }
    write(&bindings, Edition::Facts, &paths::generated())?;
    Ok(fs::write(last_run, inputs + &outputs_hash()?)?)
}

/// Stands for this program, the C compiler, and all that they read.
fn inputs_hash(toolkit: &Toolkit, sources: &Sources) -> Result<String> {
    let program = std::env::current_exe()?.metadata()?.modified()?;
    let mut compiler = doxybind::c_compiler();
    let version = system::output(compiler.arg("--version")).ok();
    let pages = sources
        .rendered
        .iter()
        .flat_map(|pages| pages.dirs.values().flatten());
    let stamps: Vec<_> = pages
        .chain([&toolkit.dir])
        .map(|dir| cache::stamp(dir))
        .collect();
    let pages = paths::root("docs-input/pages");
    let entries = WalkDir::new(paths::root("docs-input"))
        .sort_by_file_name()
        .into_iter();
    let settings = entries
        .filter_entry(|entry| entry.path() != pages)
        .flatten();
    let licences = ["LICENSE-APACHE", "LICENSE-MIT"].map(paths::root);
    let settings = files_hash(settings.map(walkdir::DirEntry::into_path).chain(licences))?;
    Ok(cache::sha256(format!(
        "{:?}",
        (program, compiler, version, stamps, settings)
    )))
}

/// Stands for the generated files of both editions, and for no file of the user's beside them.
fn outputs_hash() -> Result<String> {
    let mut files = Vec::new();
    for dir in [paths::generated(), paths::documented()] {
        let manifest = dir.join(".doxybind-files");
        let listed = fs::read_to_string(&manifest).unwrap_or_default();
        files.extend(listed.lines().map(|path| dir.join(path)).chain([manifest]));
    }
    files_hash(files)
}

/// A hash of the names and contents of those of `paths` that are files.
fn files_hash(paths: impl IntoIterator<Item = PathBuf>) -> Result<String> {
    let mut list = String::new();
    for path in paths.into_iter().filter(|path| path.is_file()) {
        list += &format!("{} {}\n", cache::sha256_of(&path)?, path.display());
    }
    Ok(cache::sha256(list))
}
