//! Where things are in the repository.

use std::path::{Path, PathBuf};

/// A path from the repository's root.
pub fn root(relative: &str) -> PathBuf {
    // Cargo's value at run time is right even in a checkout that was moved after it was built.
    let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let package = package.filter(|package| package.ends_with("xtask"));
    let package = package
        .as_deref()
        .unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR")));
    package.parent().unwrap_or(package).join(relative)
}

/// The committed crate.
pub fn generated() -> PathBuf {
    root("generated")
}

/// The edition with NVIDIA's prose.
pub fn documented() -> PathBuf {
    root("target/documented")
}

/// The configuration of `cuda-typed`.
pub fn config() -> PathBuf {
    root("docs-input/cuda.toml")
}
