//! Which words of a Returns section are codes.

use doxybind::model::Function;

use crate::{errors, fixture, read, read_members};

fn function(returns: &str) -> Function {
    let section = format!("<dl class='section return'><dt>Returns</dt><dd>{returns}</dd></dl>");
    let model = read_members(&[
        ("libResult libRun(int maxSize)", &section),
        ("void libReset(void)", ""),
        (
            "enum libResult { libSuccess = 0, libBusy, libErrorGone }",
            "",
        ),
        ("enum libMode { LIB_MODE_FAST, LIB_MODE_SLOW }", ""),
        ("typedef int LIB_HANDLE", ""),
    ]);
    model.function("libRun").unwrap().clone()
}

fn conditions(function: &Function) -> Vec<(&str, &str)> {
    function
        .errors
        .iter()
        .map(|entry| (&*entry.name, entry.condition.as_str()))
        .collect()
}

#[test]
fn lists_and_tables_give_each_code_its_condition() {
    for rendering in ["doxygen-1.9.4", "sphinx"] {
        let model = read(&fixture(rendering));
        let fire = model.function("kiln_fire").unwrap();
        assert_eq!(fire.successes, ["0"]);
        assert_eq!(
            conditions(fire),
            [
                ("KILN_ERROR_DOOR", "The door is open."),
                ("KILN_ERROR_RANGE", "A step is too hot.")
            ]
        );
        assert!(
            fire.docs
                .returns
                .as_str()
                .starts_with("- `0`: The firing began.\n")
        );
        assert_eq!(
            conditions(model.function("kiln_watch").unwrap()),
            [
                (
                    "KILN_ERROR_BUSY",
                    "if another watcher is set, as `kiln_open()` may do"
                ),
                ("KILN_ERROR_RANGE", "if `watcher` is NULL"),
            ]
        );
    }
}

#[test]
fn conditions_within_one_line_are_told_apart() {
    let run = function(
        "libSuccess, libBusy (try later), libErrorGone if closed; libErrorLate, libBusy (or never)",
    );
    assert_eq!(
        conditions(&run),
        [
            ("libBusy", "try later; or never"),
            ("libErrorGone", "if closed"),
            ("libErrorLate", "")
        ]
    );
    assert_eq!(run.successes, ["libSuccess"]);
}

#[test]
fn a_code_with_its_own_condition_ends_the_one_before() {
    for (returns, expected) in [
        (
            "LIB_OK if it worked, or LIB_FULL if not",
            &[("LIB_FULL", "if not")][..],
        ),
        (
            "LIB_OK on success or LIB_FULL on failure",
            &[("LIB_FULL", "on failure")],
        ),
        (
            "LIB_OK if it worked. Otherwise LIB_FULL.",
            &[("LIB_FULL", "")],
        ),
        (
            "LIB_GONE if closed, and LIB_FULL when it is full",
            &[("LIB_GONE", "if closed"), ("LIB_FULL", "when it is full")],
        ),
    ] {
        assert_eq!(conditions(&function(returns)), expected, "{returns}");
    }
    let values = "libBusy if the mode is LIB_MODE_FAST, or LIB_MODE_SLOW when it is hot";
    assert_eq!(errors(&function(values)), ["libBusy"]);
}

#[test]
fn other_names_are_not_codes() {
    let run = function(
        "<ul><li>libBusy if maxSize is NULL, the mode is LIB_MODE_FAST or libReset() is running\
         <li>another LIB_ERROR code in a libResult, a size_t or a LIB_HANDLE, as from libReset</ul>",
    );
    assert_eq!(errors(&run), ["libBusy"]);
}

#[test]
fn a_code_counts_when_misspelt_mislinked_or_in_a_sentence() {
    assert_eq!(
        errors(&function("libSuccess, libBussy, LIB_E_NEW")),
        ["libBussy", "LIB_E_NEW"]
    );
    assert_eq!(
        errors(&function("<a class=el href='#libResult'>libErrorGone</a>")),
        ["libErrorGone"]
    );
    let run = function("0 on success, or LIB_E_FULL when there is no room");
    assert_eq!(
        (errors(&run), &run.successes[..]),
        (vec!["LIB_E_FULL"], &["0".to_owned()][..])
    );
}

#[test]
fn a_list_that_a_slip_left_in_the_description_is_taken_back() {
    let empty = "<dl class='section return'><dt>Returns</dt><dd></dd></dl>";
    let (list, prose) = (
        "<p>libSuccess, libErrorGone</p>",
        "<p>It may see libErrorGone.</p>",
    );
    for (text, expected) in [
        (format!("<p>Runs.</p>{empty}{list}"), &["libErrorGone"][..]),
        (
            format!("<p>Runs.</p><p>return</p>{list}"),
            &["libErrorGone"],
        ),
        (format!("<p>Runs.</p>{empty}{prose}"), &[]),
        (format!("<p>Runs.</p>{list}"), &[]),
    ] {
        let codes = ("enum libResult { libSuccess = 0, libErrorGone }", "");
        let model = read_members(&[("libResult libRun(void)", &text), codes]);
        assert_eq!(
            errors(model.function("libRun").unwrap()),
            expected,
            "{text}"
        );
    }
}
