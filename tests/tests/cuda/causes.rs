//! The variants that follow from causes, and from error lists that are hard to read.

use cuda_typed::{driver, nvml, runtime};

use crate::docs::{function_docs, section};
use crate::every_error::{DRIVER, NVML, NVRTC, RUNTIME};
use crate::support::{APIS, items, model, repository};

#[test]
fn a_function_has_the_codes_whose_causes_it_can_meet() {
    let model = model("driver");
    // The sweep calls none of these, so only a rule can have given the code.
    for (name, code) in [
        ("cuLibraryGetManaged", "CUDA_ERROR_INVALID_PTX"),
        (
            "cuLaunchCooperativeKernelMultiDevice",
            "CUDA_ERROR_INVALID_CLUSTER_SIZE",
        ),
        ("cuMemAllocManaged", "CUDA_ERROR_CONTEXT_IS_DESTROYED"),
    ] {
        let function = items(&model["functions"])
            .iter()
            .find(|it| it["name"] == name);
        let errors = items(&function.unwrap()["errors"]);
        let entry = errors.iter().find(|it| it["name"] == code).expect(code);
        assert_eq!(entry["source"], "override", "{name}: {code}");
    }
}

#[test]
fn every_code_has_a_rule_or_a_reason() {
    let report = std::fs::read_to_string(repository("generated/REPORT.md")).unwrap();
    assert!(!report.contains("has no cause"));
    // No function of NVTX can fail.
    for api in APIS.into_iter().filter(|api| *api != "nvtx") {
        assert!(repository(&format!("docs-input/causes/{api}.toml")).exists());
    }
}

#[test]
fn every_nvml_getter_can_be_called_too_early() {
    let getters = NVML
        .iter()
        .filter(|entry| entry.function.starts_with("nvmlDeviceGet"));
    let lacking = getters.filter(|entry| !entry.names(nvml::Status::UNINITIALIZED));
    assert_eq!(Vec::from_iter(lacking.map(|entry| entry.function)), [""; 0]);
    assert!(NVML.iter().all(|entry| !entry.known.is_empty()));
}

#[test]
fn the_median_enum_has_at_most_twelve_named_variants() {
    let driver = Vec::from_iter(DRIVER.iter().map(|entry| entry.known.len()));
    let runtime = Vec::from_iter(RUNTIME.iter().map(|entry| entry.known.len()));
    let nvrtc = Vec::from_iter(NVRTC.iter().map(|entry| entry.known.len()));
    let nvml = Vec::from_iter(NVML.iter().map(|entry| entry.known.len()));
    for mut sizes in [driver, runtime, nvrtc, nvml] {
        sizes.sort_unstable();
        let median = sizes[sizes.len() / 2];
        assert!(median <= 12, "{median}");
    }
}

#[test]
fn a_list_with_a_slip_in_its_comment_is_read_whole() {
    for (api, name, code) in [
        (
            "driver",
            "cuDeviceGetNvSciSyncAttributes",
            "CUDA_ERROR_OUT_OF_MEMORY",
        ),
        (
            "runtime",
            "cudaDeviceGetNvSciSyncAttributes",
            "cudaErrorMemoryAllocation",
        ),
        (
            "nvml",
            "nvmlDeviceSetFanSpeed_v2",
            "NVML_ERROR_NOT_SUPPORTED",
        ),
        ("nvml", "nvmlDeviceSetFanSpeed_v2", "NVML_ERROR_UNKNOWN"),
    ] {
        let model = model(api);
        let function = items(&model["functions"])
            .iter()
            .find(|it| it["name"] == name);
        let errors = items(&function.unwrap()["errors"]);
        let is_documented =
            |it: &serde_json::Value| it["name"] == code && it["source"] == "documented";
        assert!(errors.iter().any(is_documented), "{name}: {errors:?}");
    }
}

#[test]
fn a_released_variant_that_is_never_returned_stays_and_says_so() {
    let status = driver::EventDestroyError::NotReady.status();
    assert_eq!(status, Some(driver::Status::NOT_READY));
    assert!(runtime::EventDestroyError::NotReady.status().is_some());
    for api in ["driver", "runtime"] {
        let docs = function_docs(api);
        let errors = section(&docs["event_destroy"], "Errors");
        assert!(errors.contains("`InvalidValue`") || errors.contains("`InvalidHandle`"));
        assert!(!errors.contains("NotReady"), "{errors}");
    }
}
