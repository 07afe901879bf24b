//! How `regen` and `verify` treat unusual toolkits, mistakes and faults.

use std::fs;
use std::path::Path;

use doxybind::model::ErrorSource;
use tempfile::TempDir;
use test_support::Tier;
use walkdir::WalkDir;
use xtask::generate::stored_models;
use xtask::{cache, paths};

use crate::support::{command, fails, scratch, xtask};

/// One function of a toolkit from the future, whose comment uses a new command.
const HEADER: &str = r"
#define CUDA_VERSION 14020
/** \defgroup CUDA_TYPES Types
 * @{ */
/** A status. */
typedef enum cudaError_enum {
    CUDA_SUCCESS = 0, CUDA_ERROR_INVALID_VALUE = 1, CUDA_ERROR_NOT_READY = 600, CUDA_ERROR_TEAPOT = 418
} CUresult;
/** @} */
/** \defgroup CUDA_TEA Tea
 * @{ */
/**
 * \brief Brews.
 * \param cups - How many
 * \return
 * ::CUDA_SUCCESS,
 * ::CUDA_ERROR_INVALID_VALUE,
 * ::CUDA_ERROR_TEAPOT
 * \note_kettle
 */
CUresult cuTeaBrew(int cups);
/** @} */
";

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn mistakes_get_a_message() {
    let empty = TempDir::new().unwrap();
    let dir = text(empty.path());
    fails(&mut command(&["regen", "--pages", dir]), "--toolkit");
    fails(
        &mut command(&["regen", "--toolkit", dir]),
        "nor a folder that holds include/",
    );
    fails(
        &mut command(&["regen", "--toolkit", "9.2"]),
        "has no wheels",
    );
    fails(
        &mut command(&["regen", "--toolkit", "13.99", "--offline"]),
        "never downloaded",
    );
    fails(
        &mut command(&["regen", "--out", "generated"]),
        "NVIDIA's text",
    );
    fails(
        &mut command(&["diff", "absent.json", "13.5"]),
        "absent.json",
    );
    fs::create_dir(empty.path().join("include")).unwrap();
    fails(
        &mut command(&["regen", "--toolkit", dir]),
        "none of CUDA's API headers",
    );
}

#[test]
fn a_folder_with_one_new_header_regenerates_and_its_update_is_summed_up() {
    if !Tier::Everyday.admits() {
        return;
    }
    let (toolkit, out) = (scratch("a toolkit é"), TempDir::new().unwrap());
    let header = Path::new(&toolkit).join("include/cuda.h");
    fs::create_dir_all(header.parent().unwrap()).unwrap();
    fs::write(&header, HEADER).unwrap();
    let regen = ["regen", "--toolkit", &toolkit, "--out", text(out.path())];
    let [_, messages] = xtask(&regen);
    assert!(
        messages.contains("runtime") && messages.contains("skipped"),
        "{messages}"
    );

    let models = stored_models(out.path()).unwrap();
    assert_eq!(Vec::from_iter(models.keys()), ["driver"]);
    assert_eq!(models["driver"].version.as_deref(), Some("14.2"));
    let brew = models["driver"].function("cuTeaBrew").unwrap();
    let errors = brew
        .errors
        .iter()
        .filter(|entry| entry.source == ErrorSource::Documented);
    assert_eq!(
        Vec::from_iter(errors.map(|entry| &entry.name)),
        ["CUDA_ERROR_INVALID_VALUE", "CUDA_ERROR_TEAPOT"]
    );
    assert_eq!(brew.docs.notes.len(), 1);
    assert!(
        cache::read_text(&out.path().join("REPORT.md"))
            .unwrap()
            .contains("note_kettle")
    );

    fs::write(&header, HEADER.replace("int cups", "float cups")).unwrap();
    fails(command(&regen).env("DOXYGEN", "/absent/doxygen"), "DOXYGEN");
    fails(
        command(&regen)
            .env_remove("DOXYGEN")
            .env("PATH", out.path()),
        "missing: doxygen",
    );
    fails(command(&regen).arg("--check"), "changed: model/driver.json");
    let [_, messages] = xtask(&regen);
    assert!(
        messages.contains("Breaking: `driver::tea_brew`"),
        "{messages}"
    );
    xtask(&[&regen[..], &["--check"]].concat());
}

#[test]
fn verify_catches_faults_planted_in_the_committed_crate() {
    if !Tier::Everyday.admits() {
        return;
    }
    let faults = [
        ("\"cuMemAlloc_v2\"", "\"cuMemAlloc\"", "cuMemAlloc: symbol"),
        ("bytesize: usize", "bytesize: u32", "cuMemAlloc: prototype"),
        (
            "CU_AD_FORMAT_HALF: CUarray_format_enum = ",
            "CU_AD_FORMAT_HALF: CUarray_format_enum = 1 + ",
            "CU_AD_FORMAT_HALF: value",
        ),
        (
            "pub srcXInBytes: usize",
            "pub srcXInBytes: [usize; 2]",
            "CUDA_MEMCPY2D_st.srcY: offset",
        ),
    ];
    let copy = TempDir::new().unwrap();
    let sources = WalkDir::new(paths::generated().join("src"))
        .into_iter()
        .flatten();
    for entry in sources.filter(|entry| entry.path().is_file()) {
        let source = cache::read_text(entry.path()).unwrap();
        let source = faults.iter().fold(source, |source, (right, wrong, _)| {
            source.replace(right, wrong)
        });
        let path = copy
            .path()
            .join(entry.path().strip_prefix(paths::generated()).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    let output = command(&["verify", "--crate", text(copy.path())])
        .output()
        .unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    for (.., message) in faults {
        assert!(messages.contains(message), "{message}:\n{messages}");
    }
}
