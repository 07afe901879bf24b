//! Published manuals, which are not ours to commit. `DOXYBIND_PAGES` names a folder of them.

use std::path::Path;
use std::process::Command;

use doxybind::model::{ErrorList, FindingKind, Function, Model};
use test_support::{Folder, Tier, succeeds};

use crate::{errors, findings, read};

fn unpacked(name: &str) -> Option<tempfile::TempDir> {
    let archive = Folder::Pages.path()?.join(format!("{name}.tar.xz"));
    let folder = tempfile::tempdir().unwrap();
    let mut tar = Command::new("tar");
    succeeds(tar.arg("-xJf").arg(archive).arg("-C").arg(folder.path()));
    Some(folder)
}

fn read_cleanly(path: &Path) -> Model {
    let model = read(path);
    assert_eq!(findings(&model, FindingKind::Warning), [""; 0]);
    model
}

fn tree(name: &str) -> Option<Model> {
    unpacked(name).map(|folder| read_cleanly(folder.path()))
}

/// The manual in one of Debian's `-doc` packages.
fn installed(package: &str, folder: &str) -> Option<Model> {
    let path = Path::new("/usr/share/doc").join(folder);
    if !path.join("index.html").exists() {
        Tier::Everyday.lacks(&format!("needs the manual in {package}"));
        return None;
    }
    Some(read_cleanly(&path))
}

fn returning<'m>(model: &'m Model, status: &str) -> Vec<&'m Function> {
    model
        .functions
        .iter()
        .filter(|function| function.returns.to_string() == status)
        .collect()
}

#[test]
fn cuda_4_1_and_its_saved_pages() {
    let (Some(model), Some(saved)) = (tree("cuda-4.1"), tree("cuda-4.1-saved")) else {
        return;
    };
    let (driver, runtime) = (
        returning(&model, "CUresult"),
        returning(&model, "cudaError_t"),
    );
    assert_eq!((driver.len(), runtime.len()), (202, 170));
    let all = || driver.iter().chain(&runtime);
    assert!(all().all(|function| function.error_list == ErrorList::Listed));
    assert_eq!(
        all().map(|function| function.errors.len()).sum::<usize>(),
        1357
    );
    let format = model
        .enums
        .iter()
        .find(|item| item.name == "CUarray_format_enum")
        .unwrap();
    let half = format
        .variants
        .iter()
        .find(|variant| variant.name == "CU_AD_FORMAT_HALF")
        .unwrap();
    assert_eq!(half.value, Some(16));
    assert!(
        findings(&model, FindingKind::LeftOut)
            .contains(&"acosf: it runs only on a device".to_owned())
    );

    assert_eq!(saved.functions.len(), 6);
    let (unknown, described): (Vec<_>, Vec<_>) = saved
        .functions
        .iter()
        .partition(|function| function.error_list == ErrorList::Unknown);
    assert_eq!(unknown.len(), 3);
    for function in described {
        let mut clean = model.function(&function.name).unwrap().clone();
        // The summary line is on the group's page, which was not saved.
        clean.docs.brief = Default::default();
        assert_eq!(*function, clean);
    }
    assert_eq!(saved.function("cuCtxCreate").unwrap().errors.len(), 7);
    assert!(saved.typedefs.len() == 1 && model.typedefs.contains(&saved.typedefs[0]));
}

#[test]
fn cuda_11_4_through_dita() {
    let (Some(driver), Some(runtime)) = (tree("cuda-11.4.2-driver"), tree("cuda-11.4.2-runtime"))
    else {
        return;
    };
    assert_eq!(returning(&driver, "CUresult").len(), 380);
    assert_eq!(returning(&runtime, "cudaError_t").len(), 343);
    let codes = &driver
        .enums
        .iter()
        .find(|item| item.name == "CUresult")
        .unwrap()
        .variants;
    for code in driver.functions.iter().flat_map(errors) {
        assert!(codes.iter().any(|variant| variant.name == code), "{code}");
    }
    assert_eq!(
        errors(runtime.function("cudaDeviceCanAccessPeer").unwrap()),
        ["cudaErrorInvalidDevice"]
    );
    assert_eq!(runtime.function("cudaEventCreate").unwrap().params.len(), 1);
}

#[test]
fn cupti_through_sphinx() {
    let Some(model) = tree("cupti-12.6-sphinx") else {
        return;
    };
    let function = model.function("cuptiGetResultString").unwrap();
    assert_eq!(function.group.as_deref(), Some("CUPTI_RESULT_API"));
    assert_eq!(errors(function), ["CUPTI_ERROR_INVALID_PARAMETER"]);
    assert!(!function.errors[0].condition.is_empty() && !function.params[1].text.is_empty());
    let result = model
        .enums
        .iter()
        .find(|item| item.name == "CUptiResult")
        .unwrap();
    assert!(
        result.variants.len() > 30
            && result
                .variants
                .iter()
                .all(|variant| variant.value.is_none())
    );
}

#[test]
fn hwloc_loses_nothing_in_silence() {
    // Found without the reader: these versions of Doxygen name each member in a comment.
    let member = regex::Regex::new(r#"doxytag: member="(?:[^"]*::)?(\w+)""#).unwrap();
    for name in ["hwloc-0.9.2-dox1.6.1", "hwloc-1.4.1-dox1.7.6.1"] {
        let Some(folder) = unpacked(name) else {
            continue;
        };
        let json = serde_json::to_string(&read_cleanly(folder.path())).unwrap();
        let mut members = 0;
        for page in std::fs::read_dir(folder.path().join(name)).unwrap() {
            for found in
                member.captures_iter(&std::fs::read_to_string(page.unwrap().path()).unwrap())
            {
                let is_under = |key| json.contains(&format!(r#""{key}":"{}""#, &found[1]));
                assert!(
                    is_under("name") || is_under("item"),
                    "{name}: {}",
                    &found[1]
                );
                members += 1;
            }
        }
        assert!(members > 100, "{name}: {members}");
    }
}

#[test]
fn theora_is_the_same_under_two_versions_of_doxygen() {
    let Some(old) = tree("theora-1.1.1-dox1.8.5") else {
        return;
    };
    assert_eq!(old.functions.len(), 54);
    assert!(errors(old.function("th_decode_headerin").unwrap()).contains(&"TH_EBADHEADER"));
    let Some(new) = installed("libtheora-doc", "libtheora-dev/html") else {
        return;
    };
    let facts = |model: &Model| {
        let facts = |function: &Function| {
            (
                function.prototype(),
                function.errors.clone(),
                function.successes.clone(),
            )
        };
        model.functions.iter().map(facts).collect::<Vec<_>>()
    };
    assert_eq!(facts(&old), facts(&new));
}

#[test]
fn libusb_and_opus() {
    if let Some(usb) = installed("libusb-1.0-doc", "libusb-1.0-doc/api-1.0") {
        let open = usb.function("libusb_open").unwrap();
        assert_eq!(
            errors(open),
            [
                "LIBUSB_ERROR_NO_MEM",
                "LIBUSB_ERROR_ACCESS",
                "LIBUSB_ERROR_NO_DEVICE"
            ]
        );
    }
    if let Some(opus) = installed("libopus-doc", "libopus-dev/html") {
        let frames = opus.function("opus_packet_get_nb_frames").unwrap();
        assert_eq!(errors(frames), ["OPUS_BAD_ARG", "OPUS_INVALID_PACKET"]);
        assert_eq!(
            opus.function("opus_decode").unwrap().params[3].direction,
            Some(doxybind::model::Direction::Out)
        );
    }
}
