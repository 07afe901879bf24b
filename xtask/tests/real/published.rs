//! Crates made from pages as NVIDIA published them.

use std::path::Path;

use doxybind::model::{ErrorSource, FindingKind, Model};
use syn::{Expr, Item, Lit};
use test_support::Tier;
use walkdir::WalkDir;
use xtask::cache::read_text;
use xtask::generate::{Models, stored_models};

use crate::support::{self, build_and_verify, regen};

const PEER_AND_GL: [(&str, &str); 5] = [
    ("driver", "cuCtxEnablePeerAccess"),
    ("driver", "cuCtxDisablePeerAccess"),
    ("driver", "cuDeviceCanAccessPeer"),
    ("runtime", "cudaDeviceCanAccessPeer"),
    ("runtime", "cudaGLGetDevices"),
];

/// Published trees, if the toolkit whose headers they need may be fetched.
fn trees<const N: usize>(names: [&str; N]) -> Option<[String; N]> {
    Tier::All.admits().then(|| support::trees(names))?
}

fn make(name: &str, pages: &[String]) -> (String, Models) {
    let (dir, _) = regen(name, "11.8", pages);
    build_and_verify(&dir, "11.8");
    let models = stored_models(dir.as_ref()).unwrap();
    (dir, models)
}

fn is_bound(model: &Model, name: &str) -> bool {
    model
        .function(name)
        .is_some_and(|function| function.rust.is_some())
}

/// The doc comment of a function of the driver's typed layer.
fn doc_comment(dir: &str, name: &str) -> String {
    let files = WalkDir::new(Path::new(dir).join("src/driver"))
        .into_iter()
        .flatten();
    let texts = files.filter_map(|entry| read_text(entry.path()).ok());
    let texts = texts.filter(|text| text.contains(&format!("fn {name}(")));
    let mut items = texts.flat_map(|text| syn::parse_file(&text).unwrap().items);
    let function = items.find_map(|item| match item {
        Item::Fn(function) if function.sig.ident == name => Some(function),
        _ => None,
    });
    let lines = function.unwrap().attrs.into_iter().filter_map(|attribute| {
        match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(syn::ExprLit {
                lit: Lit::Str(line),
                ..
            }) => Some(line.value()),
            _ => None,
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// What both copies of the 4.1 manual must give. Returns the doc comment of `cuCtxCreate`.
fn check_4_1(dir: &str, models: &Models) -> String {
    for (api, name) in PEER_AND_GL {
        assert!(is_bound(&models[api], name), "{name}");
    }
    let create = models["driver"].function("cuCtxCreate").unwrap();
    let documented = create
        .errors
        .iter()
        .filter(|entry| entry.source == ErrorSource::Documented);
    assert_eq!(documented.clone().count(), 7);

    let docs = doc_comment(dir, "ctx_create");
    let is_list_item = |flag: &str| {
        let mut lines = docs.lines().map(str::trim_start);
        lines.any(|line| line.starts_with(['-', '*']) && line.contains(flag))
    };
    for flag in ["SCHED_AUTO", "SCHED_SPIN", "SCHED_YIELD", "MAP_HOST"] {
        assert!(is_list_item(flag), "{flag}:\n{docs}");
    }
    let texts = create
        .params
        .iter()
        .map(|param| &param.text)
        .chain(&create.docs.notes);
    assert_eq!(texts.clone().count(), 4);
    for text in texts {
        let last_word = text.words().last().unwrap();
        assert!(docs.contains(last_word), "{text}:\n{docs}");
    }
    docs
}

#[test]
fn the_11_4_2_reference_builds_with_the_11_8_headers() {
    let Some(pages) = trees(["cuda-11.4.2-driver", "cuda-11.4.2-runtime"]) else {
        return;
    };
    let (dir, models) = make("11.4.2", &pages);
    let report = read_text(&Path::new(&dir).join("REPORT.md")).unwrap();
    // Each function that returns a status is bound or, like those for Direct3D, reported.
    for (api, prefix, documented) in [("driver", "cu", 380), ("runtime", "cuda", 343)] {
        let model = &models[api];
        let bound = model
            .functions
            .iter()
            .filter(|function| function.rust.is_some())
            .count();
        let left_out = model
            .findings
            .iter()
            .filter(|f| f.kind == FindingKind::LeftOut && f.item.starts_with(prefix));
        assert!(bound > documented * 3 / 4, "{api}: {bound}");
        assert!(bound + left_out.count() >= documented, "{api}");
    }
    assert!(report.contains("cuD3D11CtxCreate") || report.contains("cudaD3D11GetDevice"));
}

#[test]
fn the_4_1_manual_builds() {
    let Some(pages) = trees(["cuda-4.1"]) else {
        return;
    };
    let (dir, models) = make("4.1", &pages);
    let docs = check_4_1(&dir, &models);
    assert!(
        docs.contains("[`ctx_destroy`]") || docs.contains("[`cuCtxDestroy`]"),
        "{docs}"
    );

    let format = models["driver"]
        .enums
        .iter()
        .find(|item| item.name == "CUarray_format_enum")
        .unwrap();
    let half = format
        .variants
        .iter()
        .find(|variant| variant.name == "CU_AD_FORMAT_HALF")
        .unwrap();
    assert_eq!((half.value, half.rust.as_deref()), (Some(16), Some("HALF")));

    let report = read_text(&Path::new(&dir).join("REPORT.md")).unwrap();
    let template = "`cudaBindTexture`: a C++";
    for left_out in [
        "`sinf`",
        template,
        "`cuD3D9CtxCreate`",
        "`cudaD3D11GetDevice`",
        "`__fadd_rn`",
    ] {
        assert!(report.contains(left_out), "{left_out}");
    }
}

#[test]
fn five_saved_pages_of_the_4_1_manual_build() {
    let Some(pages) = trees(["cuda-4.1-saved"]) else {
        return;
    };
    let (dir, models) = make("4.1-saved", &pages);
    let on_pages = models.values().flat_map(|model| {
        let findings = model.findings.iter();
        let bare = Vec::from_iter(findings.filter(|it| it.kind == FindingKind::Undocumented));
        (model.functions.iter()).filter(move |it| bare.iter().all(|bare| bare.item != it.symbol))
    });
    assert_eq!(on_pages.count(), 6);
    let docs = check_4_1(&dir, &models);
    // These pages do not describe it, so it comes from the headers alone.
    assert!(is_bound(&models["driver"], "cuCtxDestroy"));
    assert!(docs.contains("[`ctx_destroy()`]"), "{docs}");
}
