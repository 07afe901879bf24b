//! Holds the committed policy against the committed models.

use std::path::Path;

use crate::api::Api;
use crate::policy::Policy;
use crate::script;

fn cuda() -> Policy {
    Policy::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cuda.toml")).unwrap()
}

#[test]
fn whole_families_are_denied() {
    let policy = cuda();
    let denied = "cudaDeviceReset cuDevicePrimaryCtxReset cuDevicePrimaryCtxSetFlags \
        cudaSetDeviceFlags cuCtxSetLimit cuDeviceSetGraphMemAttribute cuStreamSetAttribute \
        cuCheckpointProcessLock cuCoredumpSetAttribute cudaMallocManaged cuMemAdvise \
        cuMemPrefetchAsync cuMemDiscardBatchAsync cuProfilerStart cuIpcGetMemHandle \
        cuMulticastCreate cuLogicalEndpointCreate cuLogsDumpToFile cudaGraphDebugDotPrint \
        nvrtcInstallBundledHeaders nvrtcRemoveBundledHeaders cuDeviceSetTomorrow \
        cuFabricTomorrow cuMpsTomorrow";
    for name in denied.split_whitespace() {
        assert!(policy.denies(name), "{name}");
    }
    assert!(!policy.denies("cuMemAlloc") && !policy.denies("cudaSetDevice"));
}

/// The words of a name in camel case.
fn words(name: &str) -> Vec<&str> {
    let starts = name.match_indices(|c: char| c.is_ascii_uppercase() || c == '_');
    let bounds: Vec<_> = starts.map(|(at, _)| at).chain([name.len()]).collect();
    bounds.windows(2).map(|at| &name[at[0]..at[1]]).collect()
}

#[test]
fn of_nvml_only_listed_getters_are_called() {
    let policy = cuda();
    let apis = Api::load_all(&policy).unwrap();
    let functions = &Api::find(&apis, "nvml").unwrap().model.functions;
    let changes = "Set Setup Reset Clear Create Destroy Remove Modify Update Activate Freeze \
        Lock Register Discover Validate Force Unload Write Alloc Free Wait";
    let others = [
        "nvmlInit",
        "nvmlShutdown",
        "nvmlErrorString",
        "nvmlDeviceOnSameBoard",
    ];
    let allowed: Vec<_> = functions
        .iter()
        .filter(|f| !policy.denies(&f.name))
        .collect();
    assert!(allowed.len() > 200);
    for function in allowed {
        // The symbol is what is called.
        for name in [&function.name, &function.symbol] {
            let has = |verb| words(name).contains(&verb);
            let reads = ["Get", "Query", "Is"].into_iter().any(has);
            assert!(reads || others.contains(&function.name.as_str()), "{name}");
            // Its last word is a noun.
            let is_set_of_gpus = name == "nvmlSystemGetTopologyGpuSet";
            assert!(
                is_set_of_gpus || !changes.split_whitespace().any(has),
                "{name}"
            );
        }
    }
    // With no wildcard, a function of a later toolkit is denied whatever it is named.
    for pattern in policy.only_call.iter().flat_map(|list| &list.functions.0) {
        assert!(!pattern.contains(['*', '?', '[', '!']), "{pattern}");
    }
    assert!(policy.denies("nvmlDeviceGetTomorrow"));
}

/// A mistake is a program, so nothing but this keeps it from what could outlast its process.
#[test]
fn no_mistake_names_an_unlisted_function_or_managed_memory() {
    let policy = cuda();
    let apis = Api::load_all(&policy).unwrap();
    let mut paths = vec![policy.mistakes.as_ref().unwrap().folder.clone()];
    while let Some(path) = paths.pop() {
        if let Ok(entries) = path.read_dir() {
            paths.extend(entries.map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let names = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        for name in names.collect::<std::collections::BTreeSet<_>>() {
            if let Some(function) = apis.iter().find_map(|api| api.status_function(name)) {
                let is_unlisted = policy
                    .only_call
                    .iter()
                    .any(|list| list.omits(&function.name));
                let is_managed = name.to_lowercase().contains("allocmanaged");
                assert!(!is_unlisted && !is_managed, "{}: {name}", path.display());
            }
        }
    }
}

#[test]
fn every_step_fits_the_committed_models() {
    let policy = cuda();
    let apis = Api::load_all(&policy).unwrap();
    let states = policy.states.iter();
    let lists = (states.flat_map(|s| [&s.enter, &s.before, &s.after, &s.holds]))
        .chain(
            policy
                .apis
                .values()
                .flat_map(|api| [&api.start, &api.after]),
        )
        .chain(policy.handles.values().map(|handle| &handle.make));
    let versions = policy.apis.values().flat_map(|api| api.version.all());
    let lines = lists.flatten().chain(versions).chain(&policy.gpu);
    script::steps(lines, &policy, &apis).unwrap();
}
