//! The safe layer, on a library that is nothing like CUDA.

use std::fs;
use std::process::Command;

use doxybind::{Bindings, Config, Edition, Inputs};
use test_support::{assert_refused, succeeds};

use crate::library::{BOTH, Library, check};

const FIXTURE: &str = "safe-layer";
const HAZARDS: &str = "safe-hazards";

#[test]
fn a_program_with_no_unsafe_uses_every_part_and_is_clean_under_valgrind() {
    check(FIXTURE, &BOTH, |bound, _| bound.runs_under_valgrind());
}

#[test]
fn what_no_single_argument_shows_is_still_prevented() {
    check(HAZARDS, &BOTH, |bound, _| bound.runs());
}

#[test]
fn what_could_do_harm_does_not_compile() {
    for fixture in [FIXTURE, HAZARDS] {
        check(fixture, &[2], |bound, _| {
            let (source, said) = bound.compiles("refused.rs");
            assert_refused(&source, &said);
        });
    }
}

#[test]
fn the_report_gives_each_other_function_its_obstacle() {
    check(FIXTURE, &[2], |bound, _| {
        bound.says(
            "REPORT.md",
            &[
                "`mill_wheel_unread`: the types meet its conditions, but it is not listed as read",
                "`mill_wheel_pour`: `grain` must ",
                "`mill_jam`: it is safe in the typed layer, and is not listed as read",
                "`MILL_DIAL_SECRET`: it has no key, since nothing gives the type of its value",
            ],
        );
        let report = bound.file("REPORT.md");
        let (_, obstacles) = report.split_once("no safe method").unwrap();
        let obstacles = obstacles.split("\n### ").next().unwrap();
        assert!(!obstacles.contains("mill_wheel_get_size") && !obstacles.contains("mill_stop"));
    });
}

/// The fixture's crate after an edit of its configuration, or the message.
fn edited(library: &Library, edits: &[(&str, &str)]) -> Result<doxybind::Files, String> {
    let mut text = fs::read_to_string(library.0.path().join("bind.toml")).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replacen(old, new, 1);
    }
    library.write("edited.toml", &format!("format = 2\n{text}"));
    let run = || {
        let config = Config::load(&library.0.path().join("edited.toml"))?;
        Bindings::new(&config, &Inputs::default())?.emit(Edition::Prose)
    };
    run().map_err(|error: doxybind::Error| error.to_string())
}

/// Asserts that each edit, from the first text to the second, gives a message with the third.
fn assert_each_refused(fixture: &str, cases: &[(&str, &str, &str)]) {
    let Some(library) = Library::rendered(fixture) else {
        return;
    };
    for (old, new, cause) in cases {
        let Err(message) = edited(&library, &[(old, new)]) else {
            panic!("`{new}` was accepted in the place of `{old}`");
        };
        assert!(
            message.contains(cause) && message.contains("edited.toml:"),
            "{new}: {message}"
        );
    }
}

#[test]
fn a_statement_that_cannot_hold_is_refused_with_its_cause_and_its_line() {
    #[rustfmt::skip]
    let cases = [
        ("name = \"Blade\"", "name = \"Wheel\"", "already has a use for `Wheel`"),
        ("name = \"Blade\"", "name = \"a b\"", "`a b` is not a Rust identifier"),
        ("handle = \"mill_blade\"", "handle = \"mill_blad\"", "no known C type; did you mean `mill_blade`?"),
        ("handle = \"mill_blade\"", "handle = \"int\"", "`int` is no handle"),
        ("parent = \"Book\"", "parent = \"Sieve\"", "its parent is `exclusive`"),
        ("parent = \"Book\"", "parent = \"Book\"\nthreads = \"shared\"", "its parent is `local`"),
        ("name = \"Book\"", "name = \"Book\"\nparent = \"Page\"", "a parent comes before its children"),
        ("destroy = \"mill_book_close\"", "", "nothing destroys it"),
        ("destroy = \"mill_book_close\"", "destroy = \"mill_page_free\"", "takes `page`, which is no handle that the type has"),
        ("remembers = [\"layers\"]", "remembers = [\"holes\"]", "has an integer `holes`"),
        ("meets = [\"No other thread\"]", "meets = [\"\"]", "nothing meets the condition \"No other thread may use the sieve.\""),
        ("page_get_number,", "page_free,", "it destroys a `Page`"),
        (", ends_nothing = true", "", "say `ends_nothing = true`"),
        (", unsafe = true", "", "`grain` can cause undefined behaviour"),
        ("handfuls * layers\"", "handfuls * layer\"", "cannot have the length `layer`"),
        ("handfuls * layers\"", "handfuls / 0; panic!()\"", "cannot have the length"),
        ("handfuls = { max", "handful = { max", "takes no `handful`; did you mean `handfuls`?"),
        ("handfuls = { max = 9 }", "handfuls = { value = 9999999999 }", "cannot"),
        ("otherwise = 1, ", "", "give `otherwise`"),
        ("same_thread = true, ", "", "can be `owned` only with `same_thread`"),
        (", args.why = \"string\"", "", "would dangle in a `deferred` closure"),
        ("MILL_KIND_TONS = \"tons\"", "MILL_KIND_NAME = \"name\"", "`name` can cause undefined behaviour"),
        ("MILL_KIND_TONS = \"tons\"", "MILL_KIND_TONS = \"ton\"", "has no member `ton`"),
        (", zero = \"note\"", "", "its field `note` has no safe form"),
        ("\"unsigned long long\" =", "\"char *\" =", "so it cannot be `settable`"),
        ("short =", "void =", "`void` has no size"),
        ("name = \"mill\"\nheaders", "name = \"safe\"\nheaders", "`safe` is the feature of the safe layer"),
        ("name = \"Blade\"", "name = \"u8\"", "so write it as `U8`"),
        ("name = \"Blade\"", "name = \"Fn\"", "already has a use for `Fn`"),
        ("ends_nothing = true", "ends_nothing = true, rename = \"Reset\"", "so write it as `reset`"),
        (", params.kind = \"tag\"", "", "say `tag`"),
        ("reentrant = true, otherwise = -1", "otherwise = -1", "must be `deferred`, or else `reentrant`"),
        ("borrow = \"mill_wheel_get_blade\"\nthreads = \"shared\"", "borrow = \"mill_wheel_get_blade\"", "two threads could use the `Blade`"),
    ];
    assert_each_refused(FIXTURE, &cases);
}

#[test]
fn a_statement_that_would_let_safe_code_do_harm_is_refused() {
    let deep = format!("{}count{}", "(".repeat(3000), ")".repeat(3000));
    #[rustfmt::skip]
    let cases = [
        (", params.size_of = \"size\"", "", "`size_of` could be the size of the value"),
        ("otherwise = 0", "otherwise = 0, reentrant = true", "could undo the step before this call"),
        ("otherwise = 0", "otherwise = 2", "cannot hold the number 2"),
        ("\"dock_again\",", "{ match = \"dock_crane_twin\", params.port = \"other\" },", "any could be the parent"),
        ("\"dock_again\",", "\"dock_ticket_return\",", "it destroys a `Ticket`"),
        ("step.before", "borrow = \"dock_survey\"\nstep.before", "more than one `create` or `borrow`"),
        ("step.before", "invalid = 0\nstep.before", "only an integer handle"),
        ("parent = \"Port\"", "threads = \"exclusive\"", "say `copies = true`"),
        ("parent = \"Port\"", "parent = \"Crane\"", "it cannot be its own parent"),
        ("offset + count", &deep, "more than 120 characters"),
    ];
    assert_each_refused(HAZARDS, &cases);
}

#[test]
fn a_method_that_waits_for_a_review_does_not_stop_the_review() {
    let Some(library) = Library::rendered(FIXTURE) else {
        return;
    };
    let header = fs::read_to_string(library.0.path().join("lib.h")).unwrap();
    let warned =
        "/** Using it after this is undefined behaviour. */ void mill_burn(mill_book *book);";
    library.write("lib.h", &format!("{header}\n{warned}\n"));
    library.render("");
    let message = edited(&library, &[("mill_book_close", "mill_burn")]).unwrap_err();
    assert!(message.contains("run `doxybind review`"), "{message}");
    let mut review = Command::new(env!("CARGO_BIN_EXE_doxybind"));
    let listed = succeeds(
        review
            .arg("review")
            .arg(library.0.path().join("edited.toml")),
    );
    assert!(listed.contains("item = \"mill_burn\""), "{listed}");
}

#[test]
fn in_another_version_what_does_not_apply_is_only_left_out() {
    let Some(library) = Library::rendered(FIXTURE) else {
        return;
    };
    let edits = [
        ("[api.safe]\n", "[api.safe]\nversion = \"9.9\"\n"),
        ("handle = \"mill_book\"", "handle = \"mill_ledger\""),
        ("handfuls = { max", "renamed = { max"),
    ];
    let files = edited(&library, &edits).unwrap();
    let file = |path: &str| {
        files
            .iter()
            .find(|(other, _)| *other == path)
            .map(|(_, text)| text)
    };
    assert!(
        file("src/mill/safe/book.rs")
            .or(file("src/mill/safe/page.rs"))
            .is_none()
    );
    let sieve = file("src/mill/safe/sieve.rs").unwrap();
    assert!(sieve.contains("fn shake") && !sieve.contains("fn fill"));
    assert!(
        file("REPORT.md")
            .unwrap()
            .contains("`Book`: not in the safe layer")
    );
}

#[test]
fn nothing_is_a_method_once_its_library_is_left_out() {
    let Some(library) = Library::rendered(FIXTURE) else {
        return;
    };
    let edits = [
        ("[api.safe]\n", "[api.safe]\nversion = \"9.9\"\n"),
        (
            "name = \"Mill\"",
            "name = \"Mill\"\nstep.before = \"mill_gone\"",
        ),
    ];
    let files = edited(&library, &edits).unwrap();
    let layer = files.iter().filter(|(path, _)| path.contains("/safe/"));
    let mut paths = Vec::from_iter(layer.map(|(path, _)| path.rsplit('/').next().unwrap()));
    paths.sort();
    assert_eq!(paths, ["dial.rs", "forms.rs", "mod.rs"]);
}

#[test]
fn a_crate_with_no_safe_table_has_no_trace_of_the_layer() {
    let config = crate::loom_config();
    let (files, _) = crate::generate(config, &Inputs::default()).unwrap();
    for (path, text) in files.iter() {
        assert!(
            !path.contains("safe") && !path.contains("closure"),
            "{path}"
        );
        assert!(
            !text.contains("feature = \"safe\"") && !text.contains("\nsafe = "),
            "{path}"
        );
    }
}
