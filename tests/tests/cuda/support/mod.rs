//! What the topics share: the generated crate's files, and made-up handles.

pub mod process;
pub mod stand_in;

use std::path::{Path, PathBuf};

use serde_json::Value;
pub use test_support::repository;

#[rustfmt::skip]
pub const APIS: [&str; 12] = [
    "driver", "runtime", "nvrtc", "nvml",
    "cublas", "cublaslt", "cudnn", "cufft", "curand", "nccl", "nvjitlink", "nvtx",
];

/// A handle of the given type with a number that a stand-in prints.
macro_rules! handle {
    ($type:ty, $number:expr) => {
        <$type>::from_raw(std::ptr::without_provenance_mut($number))
    };
}
pub(crate) use handle;

pub fn read_json(path: &Path) -> Value {
    let bytes = std::fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    serde_json::from_slice(&bytes).unwrap()
}

pub fn model(api: &str) -> Value {
    read_json(&repository(&format!("generated/model/{api}.json")))
}

/// The elements of an array in a model, which leaves an empty one out.
pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// The functions of a model that are in the typed layer.
pub fn typed_functions(model: &Value) -> impl Iterator<Item = &Value> {
    items(&model["functions"]).iter().filter(|it| is_typed(it))
}

pub fn is_typed(function: &Value) -> bool {
    !function["rust"]["signature"].is_null()
}

pub fn string(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no string"))
}

/// Every file under a folder, with its text.
pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = walkdir::WalkDir::new(folder)
        .into_iter()
        .map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files
        .map(|file| {
            (
                file.path().to_owned(),
                std::fs::read_to_string(file.path()).unwrap(),
            )
        })
        .collect()
}
