//! Turns `--toolkit` into a folder of headers.

mod derived;
mod index;
mod introduced;
mod libraries;
mod pins;
mod pip;
mod wheels;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex::Regex;

pub use pins::Pins;

use crate::system::Access;
use crate::{cache, paths};
use pins::{Pin, Release};
use wheels::Store;

/// A CUDA toolkit on this machine.
#[derive(Debug)]
pub struct Toolkit {
    /// A name for its caches.
    pub label: String,
    /// The folder that holds `include/`.
    pub dir: PathBuf,
    /// The folders of the headers that we derive, of its own, and of its further libraries'.
    includes: Vec<PathBuf>,
    /// Its version as the headers give it, such as 13050.
    pub version: Option<u32>,
    /// Whether `docs-input/toolkits.toml` pins it.
    pub pinned: bool,
}

impl Toolkit {
    /// Finds or fetches a release or folder; with none, the default.
    pub fn get(wanted: Option<&str>, access: Access) -> Result<Self> {
        let pins = Pins::load()?;
        let wanted = wanted.unwrap_or(&pins.default);
        if let Some(pin) = pins.toolkits.get(wanted) {
            let libraries = pins.libraries.get(wanted).cloned().unwrap_or_default();
            return Self::new(
                wanted,
                store(access).unpack(wanted, pin)?,
                &libraries,
                true,
                access,
            );
        }
        if let Some(release) = Release::parse(wanted) {
            let store = store(access);
            let pin = store.resolve(wanted, &release, pins.packages(&release)?)?;
            let libraries =
                store.resolve_libraries(wanted, &release, &pins.library_packages(&release))?;
            tell!(
                "CUDA {wanted} is not pinned. To pin it, add this to docs-input/toolkits.toml:\n"
            );
            tell!("[toolkits.\"{wanted}\"]\n{}", toml::to_string(&pin)?);
            tell!("[libraries.\"{wanted}\"]\n{}", toml::to_string(&libraries)?);
            return Self::new(
                wanted,
                store.unpack(wanted, &pin)?,
                &libraries,
                false,
                access,
            );
        }
        let known = Vec::from_iter(pins.toolkits.keys().map(String::as_str)).join(", ");
        ensure!(
            Path::new(wanted).join("include").is_dir(),
            "--toolkit {wanted}: this is neither a release, such as {known}, nor a folder that holds include/"
        );
        let dir = Path::new(wanted)
            .canonicalize()
            .with_context(|| wanted.to_owned())?;
        let hash = cache::sha256(dir.as_os_str().as_encoded_bytes());
        Self::new(
            &format!("folder-{}", &hash[..8]),
            dir,
            &Pin::new(),
            false,
            access,
        )
    }

    fn new(
        label: &str,
        dir: PathBuf,
        libraries: &Pin,
        pinned: bool,
        access: Access,
    ) -> Result<Self> {
        let store = store(access);
        let _lock = cache::lock(&store.dir)?;
        let folders = [vec![dir.clone()], store.headers(libraries)?].concat();
        let mut includes = Vec::from_iter(folders.iter().map(|it| it.join("include")));
        includes.insert(
            0,
            derived::derive(&includes, store.dir.join("derived").join(label))?,
        );

        let definition = Regex::new(r"(?m)^\s*#\s*define\s+CUDA(?:RT)?_VERSION\s+([0-9]+)")?;
        let headers = ["cuda.h", "cuda_runtime_api.h"].map(|name| dir.join("include").join(name));
        let mut texts = headers
            .iter()
            .filter_map(|path| cache::read_text(path).ok());
        let version = texts.find_map(|text| definition.captures(&text)?[1].parse().ok());
        Ok(Self {
            label: label.to_owned(),
            dir,
            includes,
            version,
            pinned,
        })
    }

    /// The folder of its headers.
    pub fn include(&self) -> PathBuf {
        self.dir.join("include")
    }

    /// Its headers, those of its further libraries, and then the stand-ins for other vendors' headers.
    pub fn include_dirs(&self) -> Vec<PathBuf> {
        [&self.includes[..], &[paths::root("docs-input/include")]].concat()
    }

    /// The folders of the further libraries' headers, where those came from wheels.
    pub fn library_includes(&self) -> &[PathBuf] {
        &self.includes[2..]
    }

    /// Whether it has this header.
    pub fn has(&self, header: &str) -> bool {
        self.include().join(header).is_file()
    }

    /// Its version as people write it, such as `13.5`.
    pub fn release(&self) -> Option<String> {
        self.version.map(dotted)
    }

    /// The version that introduced each symbol of the driver and the runtime, where it is known.
    pub fn introduced(&self) -> Result<BTreeMap<String, String>> {
        introduced::read(&self.include())
    }
}

/// A folder whose `include/` has CUPTI's headers beside those of a toolkit that they compile with.
pub fn cupti(access: Access) -> Result<PathBuf> {
    let mut pins = Pins::load()?;
    let mut pin: Pin = pins
        .toolkits
        .remove("12.9")
        .context("CUPTI needs the pin of 12.9")?;
    pin.retain(|file, _| file.contains("_runtime_") || file.contains("_nvcc_"));
    pin.append(&mut pins.cupti);
    store(access).unpack("cupti", &pin)
}

/// A folder that has a pinned release's runtime and NVRTC as pip would install them.
///
/// `platform` is a key of `platforms` in the pins, or `None` for x86-64 Linux.
pub fn site_packages(platform: Option<&str>, release: &str, access: Access) -> Result<PathBuf> {
    let pins = Pins::load()?;
    let releases = platform.map_or(Some(&pins.toolkits), |name| pins.platforms.get(name));
    let label = format!("site-packages-{}-{release}", platform.unwrap_or("linux"));
    let pin = releases.and_then(|releases| releases.get(release));
    let mut pin = pin
        .with_context(|| format!("no wheels are pinned for {label}"))?
        .clone();
    pin.retain(|file, _| file.contains("_runtime") || file.contains("_nvrtc"));
    store(access).unpack_as(&label, &pin, wheels::as_installed)
}

/// Fetches the runtime's wheel of each of `releases`, and records the symbols that each introduced.
pub fn record_introduced(access: Access) -> Result<()> {
    let (pins, store) = (Pins::load()?, store(access));
    let fetch = |version: &String| {
        let release =
            Release::parse(version).with_context(|| format!("`{version}` is no release"))?;
        let label = format!("runtime-{version}");
        let pin = store.resolve(&label, &release, &pins.packages(&release)?[..1])?;
        Ok((version.clone(), store.unpack(&label, &pin)?.join("include")))
    };
    introduced::record(
        &pins
            .releases
            .iter()
            .map(fetch)
            .collect::<Result<Vec<_>>>()?,
    )
}

fn store(access: Access) -> Store<pip::Pip> {
    Store {
        dir: paths::root("target/toolkits"),
        source: pip::Pip,
        offline: access.offline,
    }
}

fn dotted(version: u32) -> String {
    format!("{}.{}", version / 1000, version % 1000 / 10)
}
