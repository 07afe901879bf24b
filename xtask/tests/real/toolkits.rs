//! Every pinned toolkit, and one that is not.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;

use doxybind::model::{Model, Type};
use serde_json::Value;
use test_support::{Folder, Tier, succeeds};
use xtask::generate::{Models, stored_models};
use xtask::system::{self, Access};
use xtask::toolkit::{Pins, Toolkit};
use xtask::{cache, paths};

use crate::support::{build_and_verify, regen, scratch, xtask};

/// The crate of each pinned toolkit, all of whose guesses must have been confirmed.
pub fn pinned() -> &'static BTreeMap<String, String> {
    static CRATES: OnceLock<BTreeMap<String, String>> = OnceLock::new();
    let versions = Pins::load().unwrap().toolkits.into_keys();
    let generate = |version: String| {
        let (dir, messages) = regen(&version, &version, &[]);
        let is_read = messages.contains("No guess waits for review.");
        assert!(is_read, "{version}: {messages}");
        (version, dir)
    };
    CRATES.get_or_init(|| versions.map(generate).collect())
}

fn models(dir: &str) -> Models {
    let models = stored_models(dir.as_ref()).unwrap();
    let expected = match models["driver"].version.as_deref() {
        Some("11.8") => "driver nvml nvrtc runtime",
        _ => "cublas cublaslt cudnn cufft curand driver nccl nvjitlink nvml nvrtc nvtx runtime",
    };
    assert_eq!(Vec::from_iter(models.keys().cloned()).join(" "), expected);
    models
}

#[test]
fn each_pinned_toolkit_builds_and_verifies() {
    if !Tier::All.admits() {
        return;
    }
    for (version, dir) in pinned() {
        let driver = &models(dir)["driver"];
        assert_eq!(driver.version.as_ref(), Some(version));
        assert_eq!(
            driver.function("cuMemAlloc").unwrap().since.as_deref(),
            Some("3.2")
        );
        build_and_verify(dir, version);
    }
}

#[test]
fn the_gpu_module_passes_its_tests_in_the_crate_for_12_9() {
    if !Tier::All.admits() {
        return;
    }
    let (tests, dir) = (paths::root("tests"), PathBuf::from(scratch("gpu-12.9")));
    let mut manifest: toml::Table = cache::read_text(&tests.join("Cargo.toml"))
        .unwrap()
        .parse()
        .unwrap();
    let mut dependencies = manifest.remove("dev-dependencies").unwrap();
    let text = |path: PathBuf| toml::Value::from(path.to_str().unwrap());
    dependencies.as_table_mut().unwrap().remove("doxybind");
    dependencies["test-support"]["path"] = text(paths::root("test-support"));
    let (source, generated) = (
        text(tests.join("tests/gpu_layer/main.rs")),
        &pinned()["12.9"],
    );
    let manifest = toml::toml! {
        package = { name = "gpu-tests", edition = "2024" }
        workspace = {}
        test = [{ name = "gpu_layer", path = source }]
        dev-dependencies = dependencies
        [dependencies.cuda-typed]
        path = (generated.as_str())
        default-features = false
        features = ["bytemuck", "driver", "gpu", "half", "nvrtc", "testing", "cublas", "cublaslt", "cudnn", "cufft", "curand", "nccl", "nvjitlink", "nvtx"]
    };
    fs::create_dir_all(&dir).unwrap();
    fs::write(dir.join("Cargo.toml"), manifest.to_string()).unwrap();
    fs::copy(paths::root("Cargo.lock"), dir.join("Cargo.lock")).unwrap();
    let toolkit = Toolkit::get(Some("12.9"), Access::default()).unwrap();
    let mut cargo = system::cargo_in(&dir);
    let output = succeeds(
        cargo
            .args(["test", "--offline"])
            .env(Folder::Toolkit.variable(), toolkit.dir),
    );
    assert!(
        output.contains("random_programs_agree_with_the_model ... ok"),
        "{output}"
    );
}

#[test]
fn a_toolkit_that_nobody_pinned_builds_and_verifies() {
    if !Tier::All.admits() {
        return;
    }
    let (dir, messages) = regen("13.3", "13.3", &[]);
    let pin = "[toolkits.\"13.3\"]\n\"nvidia_cuda_crt-13.3.";
    assert!(messages.contains(pin), "{messages}");
    assert_eq!(models(&dir)["runtime"].version.as_deref(), Some("13.3"));
    build_and_verify(&dir, "13.3");
}

#[test]
fn the_diff_from_12_9_to_13_5_shows_what_is_known_to_have_changed() {
    if !Tier::All.admits() {
        return;
    }
    let [json, _] = xtask(&["diff", "12.9", "13.5", "--json"]);
    let json: Value = serde_json::from_str(&json).unwrap();
    let changes = json["changes"].as_array().unwrap();
    let details = |change: &Value| change["details"].as_array().unwrap().clone();
    let detail = |name: &str, aspect: &str| {
        let of_item = changes.iter().filter(|change| change["name"] == name);
        let found = of_item
            .flat_map(details)
            .find(|detail| detail["aspect"] == aspect);
        let found = found.unwrap_or_else(|| panic!("no change to the {aspect} of {name}"));
        ["old", "new"].map(|side| found[side].as_str().unwrap().to_owned())
    };
    assert_eq!(
        detail("cuCtxCreate", "symbol"),
        ["cuCtxCreate_v2", "cuCtxCreate_v4"]
    );
    assert_eq!(
        detail("cuCtxCreate", "prototype").map(|text| text.contains("ctxCreateParams")),
        [false, true]
    );
    assert_eq!(detail("cudaDeviceProp", "size"), ["1032", "1008"]);
    assert_eq!(detail("CUtensorMap_st", "alignment"), ["64", "128"]);
    assert!(
        changes
            .iter()
            .flat_map(details)
            .any(|detail| detail["aspect"] == "error")
    );

    let [markdown, _] = xtask(&["diff", &pinned()["12.9"], &pinned()["13.5"]]);
    let (breaking, _) = markdown.split_once("## Compatible").unwrap();
    assert!(breaking.contains("- `driver::ctx_create` (`cuCtxCreate`)"));
}

/// A record's typedefs that have no version in their names. C moves these from one version of a
/// record to the next, which changes both, and the Rust name goes along.
fn plain_names<'a>(model: &'a Model, record: &'a str) -> Vec<&'a str> {
    let typedefs: HashMap<_, _> = model
        .typedefs
        .iter()
        .map(|item| (item.name.as_str(), &item.ty))
        .collect();
    let target = |name: &&'a str| match typedefs.get(name)? {
        Type::Named(next) | Type::Tagged(_, next) if next != name => Some(next.as_str()),
        _ => None,
    };
    let names = model.typedefs.iter().map(|item| item.name.as_str());
    let plain = names.filter(|name| !name.contains("_v"));
    plain
        .filter(|name| std::iter::successors(Some(*name), target).any(|name| name == record))
        .collect()
}

/// The Rust name of each item and member, by what it is in C.
fn rust_names(model: &Model) -> BTreeMap<String, String> {
    let mut names = BTreeMap::new();
    let mut add =
        |c: String, rust: Option<&String>| names.extend(rust.map(|rust| (c, rust.clone())));
    for item in &model.functions {
        add(
            format!("{} as {}", item.name, item.symbol),
            item.rust.as_ref().map(|rust| &rust.name),
        );
    }
    for item in &model.enums {
        add(
            format!("enum {}", item.name),
            item.rust.as_ref().map(|rust| &rust.name),
        );
        item.variants
            .iter()
            .for_each(|variant| add(variant.name.clone(), variant.rust.as_ref()));
    }
    for item in &model.records {
        add(
            format!(
                "struct {} as {:?}",
                item.name,
                plain_names(model, &item.name)
            ),
            item.rust.as_ref().map(|rust| &rust.name),
        );
        item.fields
            .iter()
            .for_each(|field| add(format!("{}.{}", item.name, field.name), field.rust.as_ref()));
    }
    for item in &model.typedefs {
        add(
            item.ty.declare(&item.name),
            item.rust.as_ref().map(|rust| &rust.name),
        );
    }
    for item in &model.macros {
        add(
            format!("#define {}", item.name),
            item.rust.as_ref().map(|rust| &rust.name),
        );
    }
    names
}

#[test]
fn an_item_keeps_its_rust_name_in_every_toolkit() {
    if !Tier::All.admits() {
        return;
    }
    let (mut first_seen, mut moved, mut compared) = (BTreeMap::new(), Vec::new(), 0);
    for (version, dir) in pinned() {
        for (api, model) in models(dir) {
            for (c, rust) in rust_names(&model) {
                let (since, first) = first_seen
                    .entry((api.clone(), c.clone()))
                    .or_insert((version, rust.clone()));
                compared += usize::from(*since != version);
                if *first != rust {
                    moved.push(format!(
                        "{api}: {c} is {first} in {since} and {rust} in {version}"
                    ));
                }
            }
        }
    }
    assert!(compared > 10_000, "only {compared} names were compared");
    assert!(moved.is_empty(), "{}", moved.join("\n"));
}
