//! Fetches wheels, checks their hashes, and merges their headers and libraries into one folder.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use super::pins::{Pin, Release};
use crate::cache;

/// For a release that is not pinned. pip takes each tag to cover the older ones with a year.
const PLATFORMS: [&str; 4] = [
    "manylinux2014_x86_64",
    "manylinux_2_25_x86_64",
    "manylinux_2_27_x86_64",
    "manylinux_2_28_x86_64",
];

/// Where wheels come from.
pub(super) trait Source {
    /// Puts one wheel into a folder. False means that the package has no such version.
    fn download(&self, request: &Request, into: &Path, use_cache: bool) -> Result<bool>;

    /// Which index it uses, and how, as `pip config list` prints that.
    fn settings(&self) -> Result<String>;
}

pub(super) struct Request {
    pub requirement: String,
    pub platforms: Vec<String>,
}

impl Request {
    pub fn package(&self) -> &str {
        self.requirement.split('=').next().unwrap_or_default()
    }

    pub fn for_file(file: &str) -> Result<Self> {
        let stem = file
            .strip_suffix(".whl")
            .filter(|stem| !stem.contains(['/', '\\']));
        let [name, version, .., platforms] = stem.unwrap_or("").split('-').collect::<Vec<_>>()[..]
        else {
            bail!("the pin `{file}` is not the file name of a wheel");
        };
        Ok(Self {
            requirement: format!("{}=={version}", name.replace('_', "-")),
            platforms: platforms.split('.').map(str::to_owned).collect(),
        })
    }
}

/// The cache of wheels and unpacked toolkits.
pub(super) struct Store<S> {
    pub dir: PathBuf,
    pub source: S,
    pub offline: bool,
}

impl<S: Source> Store<S> {
    /// The folder with `include/` and `lib/` from these wheels.
    pub(super) fn unpack(&self, label: &str, pin: &Pin) -> Result<PathBuf> {
        self.unpack_as(label, pin, as_toolkit)
    }

    /// The folder with the files of these wheels, where `layout` puts them.
    pub(super) fn unpack_as(&self, label: &str, pin: &Pin, layout: Layout) -> Result<PathBuf> {
        let _lock = cache::lock(&self.dir)?;
        let dir = self.dir.join(label);
        let inputs = toml::to_string(pin)?;
        if cache::stamp(&dir).as_ref() != Some(&inputs) {
            let wheels = self.wheels(pin)?;
            tell!("Unpacking {label} into {}", dir.display());
            cache::fill(&dir, &inputs, || {
                wheels.iter().try_for_each(|wheel| {
                    extract(wheel, &dir, layout)
                        .with_context(|| format!("cannot unpack {}", wheel.display()))
                })
            })?;
        }
        Ok(dir)
    }

    /// Finds the newest wheels of a release, once, and remembers them under `label`.
    pub(super) fn resolve(
        &self,
        label: &str,
        release: &Release,
        packages: &[String],
    ) -> Result<Pin> {
        self.remembered(label, release, || self.newest(release, packages))
    }

    /// What `find` gave for this label, the first time.
    pub(super) fn remembered(
        &self,
        label: &str,
        release: &Release,
        find: impl FnOnce() -> Result<Pin>,
    ) -> Result<Pin> {
        let _lock = cache::lock(&self.dir)?;
        let record = self.dir.join(format!("{label}.toml"));
        if let Ok(text) = fs::read_to_string(&record) {
            return toml::from_str(&text).with_context(|| record.display().to_string());
        }
        ensure!(
            !self.offline,
            "--offline: the wheels of CUDA {release} were never downloaded"
        );
        let (pin, draft) = (find()?, record.with_extension("new"));
        fs::write(&draft, toml::to_string(&pin)?)?;
        fs::rename(draft, record)?;
        Ok(pin)
    }

    fn newest(&self, release: &Release, packages: &[String]) -> Result<Pin> {
        let mut pin = Pin::new();
        for (index, package) in packages.iter().enumerate() {
            let request = Request {
                requirement: release.requirement(package, index == 0),
                platforms: PLATFORMS.map(str::to_owned).into(),
            };
            match self.download(&request, None)? {
                Some((file, hash)) => drop(pin.insert(file, hash)),
                None if index == 0 => bail!(
                    "CUDA {release} is not published: pip has no {}",
                    request.requirement
                ),
                None => tell!(
                    "note: pip has no {}, so its headers are absent",
                    request.requirement
                ),
            }
        }
        Ok(pin)
    }

    fn wheel(&self, file: &str) -> PathBuf {
        self.dir.join("wheels").join(file)
    }

    fn wheels(&self, pin: &Pin) -> Result<Vec<PathBuf>> {
        let is_whole = |file, hash: &str| {
            cache::sha256_of(&self.wheel(file)).is_ok_and(|found| found.eq_ignore_ascii_case(hash))
        };
        let wanted: Vec<_> = pin
            .iter()
            .filter(|(file, hash)| !is_whole(file, hash))
            .collect();
        if self.offline && !wanted.is_empty() {
            let list: String = wanted
                .iter()
                .map(|(file, _)| format!("\n  {file}"))
                .collect();
            bail!(
                "--offline: these are missing from {}, or damaged:{list}",
                self.wheel("").display()
            );
        }
        for (file, hash) in wanted {
            let request = Request::for_file(file)?;
            let (found, _) = (self.download(&request, Some(hash))?)
                .with_context(|| format!("pip has no {}", request.requirement))?;
            fs::rename(self.wheel(&found), self.wheel(file))?;
        }
        Ok(pin.keys().map(|file| self.wheel(file)).collect())
    }

    /// The name and hash of the wheel that is now in the cache.
    fn download(&self, request: &Request, hash: Option<&str>) -> Result<Option<(String, String)>> {
        tell!("Downloading {}", request.requirement);
        self.attempt(request, hash, true).or_else(|_| {
            tell!("That failed; downloading {} again", request.requirement);
            let outcome = self.attempt(request, hash, false);
            outcome.with_context(|| format!("cannot get {}", request.requirement))
        })
    }

    fn attempt(
        &self,
        request: &Request,
        pinned: Option<&str>,
        use_cache: bool,
    ) -> Result<Option<(String, String)>> {
        fs::create_dir_all(self.wheel(""))?;
        let scratch = tempfile::tempdir_in(&self.dir)?;
        if !self.source.download(request, scratch.path(), use_cache)? {
            return Ok(None);
        }
        let entry = fs::read_dir(&scratch)?
            .next()
            .context("pip saved no file")??;
        let file = entry.file_name().to_string_lossy().into_owned();
        let hash = cache::sha256_of(&entry.path())?;
        if let Some(pinned) = pinned.filter(|pinned| !pinned.eq_ignore_ascii_case(&hash)) {
            bail!(
                "{file} has the wrong hash, and is not used\n  pinned: {pinned}\n  found:  {hash}"
            );
        }
        ZipArchive::new(File::open(entry.path())?).with_context(|| format!("{file} is damaged"))?;
        fs::rename(entry.path(), self.wheel(&file))?;
        Ok(Some((file, hash)))
    }
}

/// Where a file of a wheel goes, if it is wanted.
type Layout = fn(&Path) -> Option<PathBuf>;

/// Takes the headers and shared libraries, which lie under `nvidia/<package>/`.
fn as_toolkit(name: &Path) -> Option<PathBuf> {
    let path: PathBuf = name.components().skip(2).collect();
    let is_library = path.starts_with("lib") && path.to_string_lossy().contains(".so");
    (path.starts_with("include") || is_library).then_some(path)
}

/// Leaves the libraries where the wheel has them. NVRTC's second build, `.alt`, is large and unused.
pub(super) fn as_installed(name: &Path) -> Option<PathBuf> {
    let file = name.file_name()?.to_str()?;
    let is_library = [".so", ".dll", "libcudart_static.a"]
        .iter()
        .any(|mark| file.contains(mark));
    (is_library && !file.contains(".alt.")).then(|| name.to_owned())
}

fn extract(wheel: &Path, into: &Path, layout: Layout) -> Result<()> {
    let mut archive = ZipArchive::new(io::BufReader::new(File::open(wheel)?))?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = entry
            .enclosed_name()
            .context("a path in it leads outside")?;
        if let Some(path) = layout(&name).filter(|_| !entry.is_dir()) {
            let path = into.join(path);
            fs::create_dir_all(path.parent().unwrap_or(into))?;
            io::copy(&mut entry, &mut File::create(path)?)?;
        }
    }
    Ok(())
}
