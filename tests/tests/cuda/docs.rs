//! What the doc comments of typed functions tell a reader who knows the C function.

use std::collections::HashMap;

use crate::support::{APIS, items, model, repository, sources, string, typed_functions};

/// The doc comment of each typed function of an API, by its Rust name.
pub fn function_docs(api: &str) -> HashMap<String, String> {
    let files = sources(&repository(&format!("generated/src/{api}")));
    let (mut docs, mut comment) = (HashMap::new(), String::new());
    for (_, text) in files
        .iter()
        .filter(|(path, _)| !path.ends_with("testing.rs"))
    {
        for line in text.lines() {
            if let Some(text) = line.strip_prefix("///") {
                comment.extend([text.trim(), "\n"]);
            } else if let Some(rest) = line
                .strip_prefix("pub fn ")
                .or(line.strip_prefix("pub unsafe fn "))
            {
                docs.insert(
                    rest.split(['(', '<']).next().unwrap().to_owned(),
                    std::mem::take(&mut comment),
                );
            } else if line.is_empty() {
                comment.clear();
            }
        }
    }
    docs
}

pub fn section<'d>(docs: &'d str, title: &str) -> &'d str {
    let body = docs
        .split_once(&format!("# {title}\n"))
        .map_or("", |(_, rest)| rest);
    body.split("\n# ").next().unwrap()
}

#[test]
fn docs_say_what_became_of_a_parameter() {
    let docs = function_docs("driver");
    for (function, sentence) in [
        ("mem_alloc", "`dptr` is the return value"),
        ("graph_get_nodes", "`numNodes` is set so that"),
        (
            "graph_add_dependencies",
            "`numDependencies` is the length of `from`",
        ),
    ] {
        assert!(docs[function].contains(sentence), "{}", docs[function]);
    }
}

#[test]
fn docs_explain_every_parameter_that_the_signature_lost() {
    let mut lost = 0;
    for api in APIS {
        let docs = function_docs(api);
        for function in typed_functions(&model(api)) {
            let explained = section(&docs[string(&function["rust"]["name"])], "Parameters");
            for parameter in items(&function["params"]) {
                if let Some("output" | "count" | "list" | "text" | "borrowed_list") =
                    parameter["decision"]["shape"].as_str()
                {
                    let opening = format!("- `{}` is ", string(&parameter["name"]));
                    assert!(
                        explained.contains(&opening),
                        "{}: {opening}\n{explained}",
                        function["name"]
                    );
                    lost += 1;
                }
            }
        }
    }
    assert!(lost > 500, "only {lost} parameters were checked");
}

#[test]
fn every_unsafe_function_states_its_conditions() {
    for api in APIS {
        let docs = function_docs(api);
        for function in typed_functions(&model(api)) {
            let conditions = section(&docs[string(&function["rust"]["name"])], "Safety");
            let is_unsafe = string(&function["rust"]["signature"]).starts_with("unsafe");
            assert_eq!(
                is_unsafe,
                !conditions.trim().is_empty(),
                "{}",
                function["name"]
            );
        }
    }
}

#[test]
fn an_attribute_value_has_its_rule_among_the_conditions() {
    let docs = function_docs("driver");
    for function in [
        "pointer_get_attribute",
        "mem_pool_get_attribute",
        "mem_pool_set_attribute",
    ] {
        let conditions = section(&docs[function], "Safety");
        assert!(
            conditions.contains("type") && conditions.contains("attribute"),
            "{conditions}"
        );
    }
}

#[test]
fn a_condition_stands_on_every_route_to_a_call() {
    let rows = [
        (
            "THREADS_PER_BLOCK",
            "library_load_data library_load_from_file",
        ),
        (
            "must not be the graph that holds its node",
            "graph_add_node graph_node_set_params",
        ),
        ("must own the `count` references", "user_object_release"),
        ("must not overlap", "memcpy_3d"),
        ("their graphics API must not use", "graphics_map_resources"),
        ("only one fence", "signal_external_semaphores_async"),
        (
            "initialised in full",
            "mem_get_default_mem_pool mem_get_mem_pool",
        ),
    ];
    let of_the_driver = [
        (
            "runs after the call returns",
            "stream_write_value32 stream_wait_value64",
        ),
        ("until that has run", "stream_batch_mem_op"),
        ("does not wait for work", "mem_free"),
        ("exactly those of an earlier bind", "multicast_unbind"),
        (
            "one of `exec_affinity_params` and `cig_params`",
            "ctx_create",
        ),
        ("that the runtime loaded", "module_unload"),
        ("submitted only once", "stream_begin_capture_to_cig"),
    ];
    let of_nvml = [("`device` must be live, and not null", "device_get_name")];
    for (api, rows) in [
        ("runtime", &rows[..]),
        ("driver", &[rows, of_the_driver].concat()),
        ("nvml", &of_nvml),
        (
            "nvjitlink",
            &[("Only the thread that created", "destroy complete")],
        ),
        (
            "cudnn",
            &[
                (
                    "must have been set",
                    "get_activation_descriptor get_convolution2d_forward_output_dim",
                ),
                ("at most 8 dimensions", "set_tensor_nd_descriptor_ex"),
            ],
        ),
    ] {
        let docs = function_docs(api);
        for (condition, functions) in rows {
            for function in functions.split(' ') {
                let conditions = section(&docs[function], "Safety");
                assert!(
                    conditions.contains(condition),
                    "{api}::{function}: {conditions}"
                );
            }
        }
    }
}

#[test]
fn the_programs_in_the_manual_are_examples_that_run_on_a_gpu() {
    let read = |path| std::fs::read_to_string(repository(path)).unwrap();
    for (page, example) in [
        ("README.md", "tests/examples/scale.rs"),
        ("docs/libraries.md", "tests/examples/product.rs"),
    ] {
        let example = read(example);
        let (_, program) = example.split_once("\n\n").unwrap();
        assert!(
            read(page).contains(&program.replace("#[rustfmt::skip]\n", "")),
            "{page}"
        );
    }
}
