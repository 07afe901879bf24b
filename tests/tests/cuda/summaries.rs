//! What the committed crate says of each item, in the project's own words.

use crate::docs::{function_docs, section};
use crate::support::{APIS, items, model, repository, sources, string, typed_functions};

#[test]
fn every_function_that_is_not_deprecated_has_a_summary() {
    for api in APIS {
        let (docs, model) = (function_docs(api), model(api));
        let current = typed_functions(&model);
        let names = current.filter(|it| it["docs"]["deprecated"].is_null());
        let names = names.map(|function| string(&function["rust"]["name"]));
        let bare = Vec::from_iter(names.filter(|name| docs[*name].starts_with("Calls `")));
        assert_eq!(bare, [""; 0]);
    }
}

#[test]
fn no_type_or_status_code_opens_with_its_c_name() {
    let mut bare = Vec::new();
    for (path, text) in sources(&repository("generated/src")) {
        if path.components().any(|part| part.as_os_str() == "sys") {
            continue;
        }
        let lines = Vec::from_iter(text.lines().map(str::trim));
        for pair in lines.windows(2).filter(|pair| !pair[0].starts_with("///")) {
            let is_type = ["struct", "union", "enum", "handle"]
                .iter()
                .any(|noun| pair[1].starts_with(&format!("/// The C {noun} `")));
            let is_code = path.ends_with("status.rs") && pair[1].starts_with("/// `");
            bare.extend((is_type || is_code).then(|| pair[1].to_owned()));
        }
    }
    assert_eq!(bare, [""; 0]);
}

#[test]
fn docs_give_the_facts_that_users_look_for() {
    for (api, function, fact) in [
        ("driver", "mem_alloc", "Free the result with [`mem_free()`]"),
        ("driver", "mem_alloc", "needs a current context"),
        ("driver", "mem_alloc", "not allowed during a stream capture"),
        ("driver", "stream_synchronize", "It blocks"),
        (
            "driver",
            "launch_kernel",
            "is allowed during stream capture",
        ),
        ("driver", "event_elapsed_time", "milliseconds"),
        ("runtime", "malloc", "Free the result with [`free()`]"),
        ("nvml", "device_get_power_usage", "milliwatts"),
    ] {
        let docs = function_docs(api)[function].replace('\n', " ");
        assert!(docs.contains(fact), "{function}: {docs}");
    }
}

#[test]
fn thirty_functions_have_an_example_and_none_has_a_long_list_of_others() {
    let docs = Vec::from_iter(APIS.into_iter().flat_map(function_docs));
    let examples = docs.iter().filter(|(_, docs)| docs.contains("# Examples"));
    assert!(examples.count() >= 30);
    for (function, docs) in &docs {
        assert!(
            section(docs, "See also").split(',').count() <= 5,
            "{function}"
        );
    }
}

#[test]
fn the_version_needed_is_that_of_the_first_header_with_the_symbol() {
    let model = model("driver");
    for (name, since) in [
        ("cuGreenCtxGetId", "13.0"),
        ("cuLaunchHostFunc_v2", "13.2"),
        ("cuStreamBeginCaptureToCig", "13.2"),
        ("cuStreamEndCaptureToCig", "13.2"),
        ("cuInit", "2.0"),
    ] {
        let function = items(&model["functions"])
            .iter()
            .find(|it| it["name"] == name);
        assert_eq!(function.expect(name)["since"], since, "{name}");
    }
}

#[test]
fn links_lead_to_where_the_reference_is_now() {
    for (api, function, folder) in [
        ("driver", "mem_alloc", "/cuda-driver-api/cuda_driver_api/"),
        ("runtime", "malloc", "/cuda-runtime-api/cuda_runtime_api/"),
        ("nvml", "device_get_name", "/nvml-api/latest/api/"),
    ] {
        assert!(function_docs(api)[function].contains(folder), "{function}");
    }
}

#[test]
fn a_row_offset_keeps_its_letter() {
    let sources = sources(&repository("generated/src/runtime"));
    let count = |name| (sources.iter().map(|(_, text)| text.matches(name).count())).sum::<usize>();
    assert!(count("w_offset: usize") > 0);
    assert_eq!(count("w_offset: usize"), count("h_offset: usize"));
}
