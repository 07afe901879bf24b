//! A code that a real driver was seen to return has a variant, unless it is fatal and so can come from anywhere.

use cuda_typed::StatusCode;
use serde_json::Value;
use test_support::Folder;

use crate::every_error::{CUBLAS, CUBLASLT, CUDNN, CUFFT, CURAND, NCCL, NVJITLINK};
use crate::every_error::{DRIVER, ErrorEnum, NVML, NVRTC, RUNTIME, codes};
use crate::support::{is_typed, items, model, read_json, repository, sources};

/// Checks a map from function to code to states, and gives the number of pairs in it.
fn check<S: StatusCode>(
    api: &str,
    enums: &[ErrorEnum<S>],
    functions: &Value,
    fatal_too: bool,
) -> usize {
    let (codes, model) = (codes(api), model(api));
    let is_raw = |name: &str| {
        let function = items(&model["functions"])
            .iter()
            .find(|it| it["name"] == name);
        function.is_some_and(|it| !is_typed(it))
    };
    let (mut pairs, mut unnamed) = (0, Vec::new());
    for (function, seen) in functions.as_object().into_iter().flatten() {
        // A function that is only in `sys` returns the status itself.
        if is_raw(function) {
            continue;
        }
        let entry = enums.iter().find(|entry| entry.function == function);
        let entry = entry.unwrap_or_else(|| panic!("{function} has no error enum"));
        for code in seen.as_object().unwrap().keys() {
            let status = S::from_code(codes[code]);
            pairs += 1;
            // A query gives `Ok(false)` for it.
            let is_answer = function.ends_with("Query") && code.to_uppercase().ends_with("READY");
            if (fatal_too || !status.is_fatal()) && !is_answer && !entry.names(status) {
                unnamed.push((function, code));
            }
        }
    }
    assert!(unnamed.is_empty(), "these arrive as `Other`: {unnamed:?}");
    pairs
}

/// Checks the observed file of an API, and every saved result of the sweep.
fn check_sweeps<S: StatusCode>(api: &str, enums: &[ErrorEnum<S>]) {
    let observed = read_json(&repository(&format!("docs-input/observed/{api}.json")));
    for run in items(&observed["runs"]) {
        check(api, enums, &run["functions"], false);
    }
    let mut pairs = 0;
    for (path, _) in sources(&repository("sweep/results")) {
        let results = read_json(&path);
        let runs = items(&results["runs"])
            .iter()
            .filter(|run| run["api"] == api);
        pairs += runs
            .map(|run| check(api, enums, &run["failures"], false))
            .sum::<usize>();
    }
    assert!(pairs > 0, "nothing was observed for {api}");
}

#[test]
fn every_code_that_a_real_library_returned_is_named() {
    check_sweeps("driver", DRIVER);
    check_sweeps("runtime", RUNTIME);
    check_sweeps("nvrtc", NVRTC);
    check_sweeps("nvml", NVML);
    check_sweeps("cublas", CUBLAS);
    check_sweeps("cublaslt", CUBLASLT);
    check_sweeps("cudnn", CUDNN);
    check_sweeps("cufft", CUFFT);
    check_sweeps("curand", CURAND);
    check_sweeps("nccl", NCCL);
    check_sweeps("nvjitlink", NVJITLINK);
}

#[test]
fn every_code_from_an_independent_sweep_is_named() {
    if let Some(pages) = Folder::Pages.path() {
        let file = read_json(&pages.join("../facts/undocumented-errors.json"));
        assert!(check("driver", DRIVER, &file["functions"], true) >= 113);
    }
}
