//! Each construct of C. Where a value or a layout matters, a program exchanges it with C.

use std::process::Command;

use test_support::succeeds;

use crate::library::{BOTH, Crate, Library, check};

/// Asserts that each function's docs have this text.
#[track_caller]
fn documents(bound: &Crate<'_>, texts: &[(&str, &str)]) {
    for (name, text) in texts {
        let docs = &bound.model.function(name).unwrap().docs;
        let all = [docs.brief.as_str(), docs.text.as_str()].concat();
        assert!(all.contains(text), "{name}: {all}");
    }
}

#[test]
fn the_alignment_of_a_typedef_is_kept_or_reported() {
    check("aligned-typedef", &BOTH, |bound, _| {
        let lines = [
            "`zz_counter`: C aligns it to 64 bytes",
            "`zz_tag`: C aligns it to 64 bytes",
        ];
        bound.says("REPORT.md", &lines).runs();
    });
}

#[test]
fn an_array_parameter_keeps_its_const_and_its_length() {
    check("array-static-const", &BOTH, |bound, _| {
        let types = ["m: *const [f32; 3]", "grid: *mut [f64; 0]"];
        bound
            .has(&["digest: fn(&mut [u8; 32]) -> ()"])
            .says("src/zz/sys/functions.rs", &types);
    });
}

#[test]
fn an_attribute_loses_no_function_and_no_layout() {
    check("attributes", &BOTH, |bound, _| {
        let texts = [
            ("zz_front", "Visible"),
            ("zz_middle", "Middle"),
            ("zz_back", "Back"),
            ("zz_on_fatal", "Sets"),
        ];
        documents(bound, &texts);
        let report = bound.file("REPORT.md");
        assert!(
            !report.contains("visibility") && !report.contains("aligned"),
            "{report}"
        );
        bound.runs();
    });
}

#[test]
fn an_export_macro_loses_no_function() {
    check("export-macro-loses-functions", &BOTH, |bound, _| {
        documents(
            bound,
            &[
                ("zork_heat", "Heats"),
                ("zork_cool", "Cools"),
                ("zork_warm", "Warms"),
            ],
        );
    });
}

#[test]
fn a_function_with_no_return_type_keeps_its_page() {
    check("no-return-type-loses-page", &BOTH, |bound, _| {
        documents(
            bound.has(&["heat: fn(i32, i32) -> i32"]),
            &[("zork_heat", "Heats")],
        );
        let function = bound.model.function("zork_heat").unwrap();
        assert!(function.docs.returns.as_str().contains("ZORK_EBAD"));
    });
}

#[test]
fn bit_fields_and_packed_records_cross_to_c() {
    check("bitfields", &BOTH, |bound, _| bound.runs());
}

#[test]
fn a_macro_has_the_type_and_the_value_that_c_gives_it() {
    for name in ["macro-literals", "float-suffix", "macro-shadows-enumerator"] {
        check(name, &BOTH, |bound, _| bound.runs());
    }
}

#[test]
fn a_constant_that_is_nearly_pi_passes_clippy() {
    check("clippy-approx-constant", &BOTH, |bound, _| {
        assert!(
            bound
                .source()
                .contains("HALF_TURN: f64 = 3.141592653589793;")
        );
    });
}

#[test]
fn variables_are_statics_and_constants() {
    check("globals-inline", &BOTH, |bound, _| {
        let docs = ["/// Verbosity."];
        bound
            .says("src/zz/sys/variables.rs", &docs)
            .says("REPORT.md", &["it needs `shim = true`"])
            .runs();
    });
}

#[test]
fn format_2_binds_a_function_that_no_page_has() {
    check("header-only-function-dropped", &BOTH, |bound, format| {
        assert_eq!(bound.model.function("zork_cool").is_some(), format == 2);
        assert!(bound.model.function("zork_vlog").is_some());
        bound.says("src/zork/sys/variables.rs", &["zork_colour_names"]);
        bound.says("src/zork/sys/types.rs", &["pub at: u64", "fn set_kind("]);
    });
}

#[test]
fn only_what_rust_cannot_pass_is_left_out() {
    check("odd-scalars", &BOTH, |bound, _| {
        let reason = "### Left out (1)\n\n- `zz_half`: it passes `long double` by value";
        bound.says("REPORT.md", &[reason]).runs();
    });
}

#[test]
fn every_other_construct_is_bound_or_has_its_true_reason() {
    check("every-construct", &[2], |bound, _| {
        let reasons = [
            "### Left out (16)",
            "`ZZ_BUILT`: it is a macro that is not a constant",
            "`ZZ_REMOVED`: it is a macro that is not a constant",
            "`zz_foreign`: its declaration in the headers cannot be used: it has the attribute `ms_abi`",
            "`zz_head`: it passes `struct zz_tailed` by value",
            "`zz_moded`: its declaration in the headers cannot be used",
            "`zz_network`: opaque: its fields are big-endian",
            "`zz_old`: its declaration in the headers cannot be used: it is a definition in the old style",
            "`zz_pair`: it ends in a flexible array",
            "`zz_row`: it is an inline function",
            "`ZZ_BROKEN`: it is a macro that is not a constant",
            "`ZZ_FIRST_ROW`: it is a macro that is not a constant",
            "`ZZ_OPEN`: it is a macro that is not a constant",
            "`ZZ_WEIGHTS`: it is an initialiser whose type is not known",
            "`zz_last`: it is thread-local",
            "`zz_negate`: it passes `zz_lanes` by value",
            "`zz_private`: it is a `static` variable",
            "`zz_sum`: it passes `struct zz_spread` by value, and its padding",
        ];
        bound.has(&["late: fn(i32, f64) -> i32", "none: fn() -> i32"]);
        bound.says("REPORT.md", &reasons).runs();
    });
}

#[test]
fn clang_gives_the_crate_that_gcc_gives() {
    for name in [
        "aligned-typedef",
        "bitfields",
        "globals-inline",
        "macro-literals",
    ] {
        let Some(library) = Library::rendered(name) else {
            return;
        };
        for (compiler, line) in [
            ("gcc", "generate"),
            ("clang", "generate --check"),
            ("clang", "verify"),
        ] {
            let mut doxybind = Command::new(env!("CARGO_BIN_EXE_doxybind"));
            doxybind
                .args(line.split(' '))
                .args(["bind.toml", "--out", "out"]);
            succeeds(doxybind.env("CC", compiler).current_dir(&library.0));
        }
    }
}
