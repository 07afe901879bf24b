//! The headers of cuBLAS and the other libraries, whose wheels are too large to download.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex::Regex;
use zip::ZipArchive;

use super::index::Index;
use super::pins::{Pin, Release};
use super::wheels::{Request, Source, Store};
use crate::cache;

/// The package whose requirements say which version of each library a release has.
const RELEASE_PACKAGE: &str = "cuda-toolkit";

/// The text of each header, by its path under `include/`.
type Headers = BTreeMap<String, Vec<u8>>;

impl<S: Source> Store<S> {
    /// A folder for each wheel, with its headers. `pin` has the hash of each one's headers.
    pub(super) fn headers(&self, pin: &Pin) -> Result<Vec<PathBuf>> {
        let folder = |(file, hash): (&String, &String)| {
            let (request, dir) = (
                Request::for_file(file)?,
                self.dir.join("headers").join(file),
            );
            cache::fill(&dir, hash, || {
                ensure!(
                    !self.offline,
                    "--offline: the headers of {file} were never downloaded"
                );
                let headers = self.fetch_headers(file, &request)?;
                let found = digest(&headers);
                ensure!(
                    found.eq_ignore_ascii_case(hash),
                    "the headers of {file} have the wrong hash, and are not used\n  pinned: {hash}\n  found:  {found}"
                );
                save(&headers, &dir)
            })?;
            Ok(dir)
        };
        pin.iter().map(folder).collect()
    }

    /// Finds the libraries that go with a release, once, and remembers them under `label`.
    pub(super) fn resolve_libraries(
        &self,
        label: &str,
        release: &Release,
        packages: &[String],
    ) -> Result<Pin> {
        self.remembered(&format!("{label}.libraries"), release, || {
            let (index, mut pin) = (Index::new(&self.source.settings()?)?, Pin::new());
            let requirements = self.requirements(release)?;
            for package in packages {
                let wanted = Regex::new(&format!(r"(?m)^Requires-Dist: {package}(?:<[0-9]+,>=|==)([0-9.]*[0-9])"))?;
                let version = wanted.captures(&requirements).map(|it| it[1].to_owned());
                let files = index.files(package).unwrap_or_default().into_keys();
                // cuDNN and NCCL have releases of their own, of which the newest is taken.
                let is_apart = !requirements.is_empty() && !requirements.contains(package.as_str());
                let fits = |file: &String| is_apart || file.split('-').nth(1) == version.as_deref();
                let files = files.filter(|it| it.contains("linux") && it.ends_with("x86_64.whl")).filter(fits);
                let Some(file) = files.max_by_key(|file| version_of(file)) else {
                    tell!("note: pip's index has no {package} for CUDA {release}, so its headers are absent");
                    continue;
                };
                let headers = self.fetch_headers(&file, &Request::for_file(&file)?)?;
                let (dir, hash) = (self.dir.join("headers").join(&file), digest(&headers));
                cache::fill(&dir, &hash, || save(&headers, &dir))?;
                pin.insert(file, hash);
            }
            Ok(pin)
        })
    }

    /// The metadata of the release's package, or nothing if it has none.
    fn requirements(&self, release: &Release) -> Result<String> {
        let (scratch, mut text) = (tempfile::tempdir_in(&self.dir)?, String::new());
        let request = Request {
            requirement: release.requirement(RELEASE_PACKAGE, false),
            platforms: Vec::new(),
        };
        if self.source.download(&request, scratch.path(), true)? {
            let mut archive = ZipArchive::new(only_file(scratch.path())?)?;
            let name = archive
                .file_names()
                .flatten()
                .find(|name| name.ends_with("/METADATA"));
            let name = name.context("a wheel has no METADATA")?.into_owned();
            archive.by_name(&name)?.read_to_string(&mut text)?;
        }
        Ok(text)
    }

    fn fetch_headers(&self, file: &str, request: &Request) -> Result<Headers> {
        tell!("Fetching the headers of {}", request.requirement);
        let in_parts = || {
            let index = Index::new(&self.source.settings()?)?;
            let files = index.files(request.package())?;
            read_headers(index.open(files.get(file).context("pip's index does not list it")?)?)
        };
        in_parts()
            .or_else(|_| in_parts())
            .or_else(|cause: anyhow::Error| {
                // pip also knows folders of wheels, keyrings, and servers that give only whole files.
                tell!("That failed ({cause:#}), so pip downloads the whole wheel");
                let scratch = tempfile::tempdir_in(&self.dir)?;
                let is_found = self.source.download(request, scratch.path(), true)?;
                ensure!(is_found, "pip has no {}", request.requirement);
                read_headers(only_file(scratch.path())?)
                    .with_context(|| format!("{file} is damaged"))
            })
    }
}

fn only_file(folder: &Path) -> Result<BufReader<File>> {
    let entry = fs::read_dir(folder)?
        .next()
        .context("pip saved no file")??;
    Ok(BufReader::new(File::open(entry.path())?))
}

fn version_of(file: &str) -> Vec<u64> {
    let parts = file.split('-').nth(1).unwrap_or_default().split('.');
    parts.map(|part| part.parse().unwrap_or(0)).collect()
}

/// Of CCCL's thousands of headers, C needs only those in `nv/`.
fn is_wanted(path: &str) -> bool {
    let is_cpp_library = ["cccl/", "cub/", "cuda/", "thrust/"]
        .iter()
        .any(|it| path.starts_with(it));
    !is_cpp_library && !path.ends_with(".py") && !path.ends_with('/')
}

fn read_headers(wheel: impl Read + Seek) -> Result<Headers> {
    let (mut archive, mut headers) = (ZipArchive::new(wheel)?, Headers::new());
    for index in 0..archive.len() {
        let name = archive
            .name_for_index(index)
            .transpose()?
            .unwrap_or_default();
        let Some(path) = name
            .split_once("/include/")
            .map(|it| it.1.to_owned())
            .filter(|it| is_wanted(it))
        else {
            continue;
        };
        let mut entry = archive.by_index(index)?;
        let is_inside = Path::new(&path)
            .components()
            .all(|it| matches!(it, std::path::Component::Normal(_)));
        ensure!(is_inside, "a path in it leads outside");
        entry.read_to_end(headers.entry(path).or_default())?;
    }
    Ok(headers)
}

/// The SHA-256 of what `sha256sum` prints for the headers, in the order of their paths.
fn digest(headers: &Headers) -> String {
    let lines = headers
        .iter()
        .map(|(path, text)| format!("{}  {path}\n", cache::sha256(text)));
    cache::sha256(String::from_iter(lines))
}

fn save(headers: &Headers, dir: &Path) -> Result<()> {
    for (path, text) in headers {
        let path = dir.join("include").join(path);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, text)?;
    }
    Ok(())
}
