//! What a test may need beyond the repository. `cargo xtask test` provides each through a variable.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::NotRun;

/// How much a test may ask of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Doxygen, the Debian packages and the default toolkit, as in `cargo xtask test`.
    Everyday,
    /// Those, and also other toolkits, installing and other platforms, as in `cargo xtask test --all`.
    All,
}

impl Tier {
    /// The variable that turns it on.
    pub const fn variable(self) -> &'static str {
        match self {
            Self::Everyday => "DOXYBIND_EVERYDAY_TESTS",
            Self::All => "DOXYBIND_SYSTEM_TESTS",
        }
    }

    /// Whether the current test may go on. If not, it is recorded as not run.
    #[must_use]
    pub fn admits(self) -> bool {
        let is_on = [self, Self::All]
            .iter()
            .any(|tier| value(tier.variable()).is_some());
        if !is_on {
            self.lacks(match self {
                Self::Everyday => "needs `cargo xtask test`",
                Self::All => "needs `cargo xtask test --all`",
            });
        }
        is_on
    }

    /// Records that the current test lacks something that this tier provides.
    pub fn lacks(self, reason: &str) {
        NotRun::record(Some(self.variable()), reason);
    }
}

/// A folder of inputs that are not ours to commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    /// The default toolkit, with its libraries.
    Toolkit,
    /// CUPTI's headers.
    Cupti,
    /// The oldest Rust that `cuda-typed` supports, with the standard library for Arm and Windows.
    OldestRust,
    /// Published documentation trees, as `.tar.xz` archives.
    Pages,
}

impl Folder {
    /// The variable that names it.
    pub const fn variable(self) -> &'static str {
        match self {
            Self::Toolkit => "CUDA_TYPED_TOOLKIT",
            Self::Cupti => "DOXYBIND_CUPTI",
            Self::OldestRust => "DOXYBIND_OLDEST_RUST",
            Self::Pages => "DOXYBIND_PAGES",
        }
    }

    /// Its path. If there is none, the current test is recorded as not run.
    #[must_use]
    pub fn path(self) -> Option<PathBuf> {
        let variable = self.variable();
        let path = value(variable).map(PathBuf::from);
        if path.is_none() {
            NotRun::record(Some(variable), &format!("needs {variable}"));
        }
        path
    }
}

fn value(variable: &str) -> Option<OsString> {
    std::env::var_os(variable).filter(|value| !value.is_empty())
}
