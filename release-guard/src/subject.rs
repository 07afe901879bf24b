//! The crates whose interfaces are recorded, and how each is generated today.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use doxybind::{Bindings, Config, Edition, Inputs};
use serde::{Deserialize, Deserializer, de};
use xtask::generate::Sources;
use xtask::system::{self, Access};
use xtask::toolkit::{self, Toolkit};
use xtask::{cache, paths};

use crate::{Corrections, Interface, Record, released};

/// The toolkit that was the default when CUDA's configuration was in format 1.
const FORMAT_1_TOOLKIT: &str = "13.5";

/// A generated crate whose interface is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// `cuda-typed` for a pinned toolkit, from today's configuration.
    Toolkit(&'static str),
    /// `cuda-typed` from the frozen copy of its configuration in format 1.
    CudaFormat1,
    /// The generator's own fixture library.
    Loom,
    /// A library whose pages and headers are in Debian's packages.
    Debian(&'static str),
    /// CUPTI, from its published pages.
    Cupti,
}

impl Subject {
    /// Every one.
    pub const ALL: [Self; 10] = [
        Self::Toolkit("11.8"),
        Self::Toolkit("12.9"),
        Self::Toolkit("13.0"),
        Self::Toolkit("13.5"),
        Self::CudaFormat1,
        Self::Loom,
        Self::Debian("libusb"),
        Self::Debian("opus"),
        Self::Debian("theora"),
        Self::Cupti,
    ];

    /// Its name in records and corrections.
    pub fn name(self) -> &'static str {
        match self {
            Self::Toolkit(name) | Self::Debian(name) => name,
            Self::CudaFormat1 => "format-1",
            Self::Loom => "loom",
            Self::Cupti => "cupti",
        }
    }

    /// The file that has its released interface.
    pub fn record_file(self) -> PathBuf {
        let name = match self {
            Self::Toolkit(_) | Self::CudaFormat1 => "cuda-typed",
            _ => self.name(),
        };
        released(&format!("interfaces/{name}.txt"))
    }

    /// The configuration that it is generated from.
    pub fn configuration(self) -> PathBuf {
        match self {
            Self::Toolkit(_) => paths::config(),
            Self::CudaFormat1 => released("configurations/cuda/cuda.toml"),
            _ => released(&format!("configurations/{self}.toml")),
        }
    }

    /// The interface that it had in the release.
    pub fn released(self) -> Result<Interface> {
        let interface = Record::load(self)?.0.remove(&self);
        interface.with_context(|| format!("{} lacks `{self}`", self.record_file().display()))
    }

    /// Fails unless `today` has every released item, as released or as corrected.
    pub fn check(self, today: &Interface) -> Result<()> {
        Corrections::load()?.check(self, &self.released()?, today)
    }

    /// Generates it in memory. CUPTI needs `archives`, the folder of published documentation trees.
    pub fn generate(self, archives: Option<&Path>) -> Result<Interface> {
        let access = Access::default();
        match self {
            Self::Toolkit(release) => {
                let toolkit = Toolkit::get(Some(release), access)?;
                interface_of(&Sources::gather(&toolkit, &[], access)?.bind()?)
            }
            Self::CudaFormat1 => {
                let toolkit = Toolkit::get(Some(FORMAT_1_TOOLKIT), access)?;
                let pages = Sources::gather(&toolkit, &[], access)?.rendered;
                let pages = pages.context("the toolkit's pages were not rendered")?;
                self.bind(Inputs {
                    version: toolkit.release(),
                    include_dirs: toolkit.include_dirs(),
                    introduced: toolkit.introduced()?,
                    pages: pages.dirs.clone(),
                    ..Inputs::default()
                })
            }
            Self::Loom => {
                let fixture = paths::root("generator/tests/fixtures/loom");
                self.bind(self.inputs(fixture.join("pages"), fixture))
            }
            Self::Debian(_) => self.bind(Inputs::default()),
            Self::Cupti => {
                let archives = archives.context("CUPTI needs the published pages")?;
                let pages = tempfile::tempdir()?;
                let mut tar = Command::new("tar");
                tar.arg("-xJf")
                    .arg(archives.join("cupti-12.6-sphinx.tar.xz"));
                system::run(tar.arg("-C").arg(pages.path()))?;
                let include = toolkit::cupti(access)?.join("include");
                self.bind(self.inputs(pages.path().to_owned(), include))
            }
        }
    }

    /// The inputs of a crate with one API, which has the crate's name.
    fn inputs(self, pages: PathBuf, include: PathBuf) -> Inputs {
        Inputs {
            pages: [(self.name().to_owned(), vec![pages])].into(),
            include_dirs: vec![include],
            ..Inputs::default()
        }
    }

    /// Each of these configurations passed `--strict` in the release, and so must still.
    fn bind(self, mut inputs: Inputs) -> Result<Interface> {
        inputs.strict = true;
        let config = Config::load(&self.configuration())?;
        interface_of(&Bindings::new(&config, &inputs)?)
    }
}

fn interface_of(bindings: &Bindings) -> Result<Interface> {
    let files = bindings.emit(Edition::Facts)?;
    Interface::read(&|path| files.get(path).map(str::to_owned))
}

impl Interface {
    /// Reads the crate in `generated/`.
    pub fn committed() -> Result<Self> {
        Self::read(&|path| cache::read_text(&paths::generated().join(path)).ok())
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Subject {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|subject| subject.name() == name);
        found.with_context(|| {
            let known = Self::ALL.map(Self::name).join(", ");
            format!("`{name}` is none of the guarded crates: {known}")
        })
    }
}

impl<'de> Deserialize<'de> for Subject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(de::Error::custom)
    }
}
