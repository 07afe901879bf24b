//! Pages without headers, pages that contradict their headers, and pages that refer to themselves.

use doxybind::Inputs;
use tempfile::TempDir;

use crate::{generate, loom_config, on_crate, one_page, succeeds};

/// The report on a page, once its crate has been seen to build.
fn report(members: &[(&str, &str)], header: Option<&str>) -> String {
    let (input, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (files, _) = generate(one_page(input.path(), members, header), &Inputs::default()).unwrap();
    files.write(out.path()).unwrap();
    assert!(files.iter().all(|(path, _)| !path.contains("..")));
    succeeds(on_crate("rustc", "t", out.path()).arg("--emit=metadata"));
    files.get("REPORT.md").unwrap().to_owned()
}

#[test]
fn without_headers_records_are_opaque_and_the_abi_is_called_unverified() {
    let (files, _) = generate(
        loom_config().replace("headers = [\"loom.h\"]", ""),
        &Inputs::default(),
    )
    .unwrap();
    for path in ["REPORT.md", "src/lib.rs", "src/loom/mod.rs"] {
        assert!(
            files.get(path).unwrap().contains("ABI is unverified"),
            "{path}"
        );
    }
    assert!(
        !files
            .get("src/loom/sys/types.rs")
            .unwrap()
            .contains("pub metres")
    );
    assert!(
        files
            .get("src/loom/weaving.rs")
            .unwrap()
            .contains("yarns: *mut Yarn")
    );
    let folder = TempDir::new().unwrap();
    files.write(folder.path()).unwrap();
    succeeds(on_crate("rustc", "loom", folder.path()).arg("--emit=metadata"));
}

#[test]
fn an_enum_with_no_values_is_reported_and_never_numbered() {
    let values = "<table class=fieldtable><tr><td class=fieldname>T_LOW</td><td class=fielddoc>Low.</td></tr></table>";
    let input = TempDir::new().unwrap();
    let config = one_page(
        input.path(),
        &[
            ("enum t_level", values),
            ("void t_set(enum t_level level)", "Sets."),
        ],
        None,
    );
    let (files, _) = generate(config, &Inputs::default()).unwrap();
    assert!(
        files
            .get("REPORT.md")
            .unwrap()
            .contains("`t_level`: no input gives the values")
    );
    assert!(files.iter().all(|(_, text)| !text.contains("LOW:")));
}

#[test]
fn a_function_whose_parameters_differ_is_left_out() {
    let members = [
        ("int t_add(int a)", "Adds."),
        ("typedef int t_size", "A size."),
        ("void t_stop(void)", "Stops."),
    ];
    let report = report(
        &members,
        Some("int t_add(int a, int b); typedef long long t_size; void t_stop(void);"),
    );
    assert!(
        report.contains("`t_add`: its parameters differ"),
        "{report}"
    );
    assert!(
        report.contains("`t_size`: the pages have `int` and the headers `long long`"),
        "{report}"
    );
}

#[test]
fn typedefs_and_macros_that_refer_to_themselves_are_reported() {
    let members = [
        ("typedef t_b *t_a", "A."),
        ("typedef t_a *t_b", "B."),
        ("#define T_SELF (T_SELF + 1)", "Itself."),
        ("void t_use(t_a a)", "Uses."),
        ("void t_stop(void)", "Stops."),
    ];
    let report = report(&members, None);
    for line in [
        "`t_a`: left out: it refers to itself",
        "`T_SELF`: no input shows it to be a constant",
        "`t_use`: no input defines `t_a`",
    ] {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn typedefs_that_double_at_each_step_are_refused() {
    let doubling = (1..60).map(|n| format!("typedef void (*t_f{n})(t_f{0} a, t_f{0} b)", n - 1));
    let declarations: Vec<_> = doubling
        .chain([
            "typedef int t_f0".to_owned(),
            "void t_stop(void)".to_owned(),
        ])
        .collect();
    let members: Vec<_> = declarations
        .iter()
        .map(|declaration| (declaration.as_str(), "Text."))
        .collect();
    assert!(
        report(&members, None)
            .contains("`t_f59`: left out: it refers to itself, or nests too deeply")
    );
}

#[test]
fn keywords_digits_and_the_crates_own_names_become_valid_identifiers() {
    let members = [
        ("int t_match(int self, int returned, int type)", "Matches."),
        ("int t_3d(int)", "Draws."),
        ("void t_load(void)", "Loads."),
        ("typedef int t_option", "An option."),
        ("typedef int t_status", "A status."),
    ];
    assert!(report(&members, None).contains("bound 3 functions, 2 types"));
}

#[test]
fn a_header_that_the_compiler_rejects_is_an_error() {
    let input = TempDir::new().unwrap();
    let config = one_page(
        input.path(),
        &[("void t_stop(void)", "Stops.")],
        Some("#include <no_such_file.h>"),
    );
    let message = generate(config, &Inputs::default()).err().unwrap();
    assert!(
        message.contains("t.h") && message.contains("no_such_file.h"),
        "{message}"
    );
}
