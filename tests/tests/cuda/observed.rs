//! A code that a real driver was seen to return has a variant, unless it is fatal and so can come from anywhere.

use cuda_typed::StatusCode;
use serde_json::Value;
use test_support::Folder;

use crate::every_error::{DRIVER, ErrorEnum, RUNTIME, codes};
use crate::support::{items, read_json, repository};

/// Checks a map from function to code to states, and gives the number of pairs in it.
fn check<S: StatusCode>(
    api: &str,
    enums: &[ErrorEnum<S>],
    functions: &Value,
    fatal_too: bool,
) -> usize {
    let codes = codes(api);
    let (mut pairs, mut unnamed) = (0, Vec::new());
    for (function, seen) in functions.as_object().unwrap() {
        let entry = enums.iter().find(|entry| entry.function == function);
        let entry = entry.unwrap_or_else(|| panic!("{function} has no error enum"));
        for code in seen.as_object().unwrap().keys() {
            let status = S::from_code(codes[code]);
            pairs += 1;
            if (fatal_too || !status.is_fatal()) && !entry.names(status) {
                unnamed.push((function, code));
            }
        }
    }
    assert!(unnamed.is_empty(), "these arrive as `Other`: {unnamed:?}");
    pairs
}

fn check_sweeps<S: StatusCode>(api: &str, enums: &[ErrorEnum<S>]) {
    let file = read_json(&repository(&format!("docs-input/observed/{api}.json")));
    let pairs: usize = items(&file["runs"])
        .iter()
        .map(|run| check(api, enums, &run["functions"], false))
        .sum();
    assert!(pairs > 0, "nothing was observed for the {api}");
}

#[test]
fn every_code_observed_from_the_driver_is_named() {
    check_sweeps("driver", DRIVER);
}

#[test]
fn every_code_observed_from_the_runtime_is_named() {
    check_sweeps("runtime", RUNTIME);
}

#[test]
fn every_code_from_an_independent_sweep_is_named() {
    if let Some(pages) = Folder::Pages.path() {
        let file = read_json(&pages.join("../facts/undocumented-errors.json"));
        assert!(check("driver", DRIVER, &file["functions"], true) >= 113);
    }
}
