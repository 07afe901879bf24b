//! A correction excuses one exact change, and nothing else.

use release_guard::{Corrections, Subject};

use crate::toy;

const MADE_UNSAFE: (&str, &str) = ("pub fn draw", "pub unsafe fn draw");

const CORRECTION: &str = r#"
[[correction]]
crates = ["loom"]
item = "pump::draw()"
now = "unsafe fn(u32) -> Result<Bucket, DrawError>"
reason = "It reads past the end of the rope."
"#;

fn check(corrections: &str, changes: &[(&str, &str)]) -> Result<(), String> {
    let check = |corrections: Corrections| {
        corrections.check(Subject::Loom, &toy::with(&[]), &toy::with(changes))
    };
    let outcome = Corrections::parse(corrections).and_then(check);
    outcome.map_err(|fault| fault.to_string())
}

#[track_caller]
fn assert_fails(corrections: &str, changes: &[(&str, &str)], words: &str) {
    let fault = check(corrections, changes).unwrap_err();
    assert!(fault.contains(words), "{fault}");
}

#[test]
fn a_listed_change_passes() {
    assert_eq!(check(CORRECTION, &[MADE_UNSAFE]), Ok(()));
}

#[test]
fn a_correction_covers_no_other_form_item_or_crate() {
    let wider = ("(depth: u32)", "(depth: u64)");
    assert_fails(CORRECTION, &[MADE_UNSAFE, wider], "now = \"unsafe fn(u64)");
    assert_fails(CORRECTION, &[MADE_UNSAFE, ("Empty,", "")], "::Empty");
    let for_opus = CORRECTION.replace("loom", "opus");
    assert_fails(&for_opus, &[MADE_UNSAFE], "item = \"pump::draw()\"");
}

#[test]
fn a_stale_correction_fails() {
    assert_fails(CORRECTION, &[], "`pump::draw()` matches no change");
}

#[test]
fn a_correction_must_name_known_crates() {
    let misspelt = CORRECTION.replace("loom", "lome");
    assert_fails(&misspelt, &[], "`lome` is none of the guarded crates");
    assert_fails(&CORRECTION.replace("\"loom\"", ""), &[], "names no crate");
}

#[test]
fn the_entries_that_a_failure_prints_need_only_their_reasons() {
    let changes = [
        MADE_UNSAFE,
        ("metres: c_uint", "metres: c_int"),
        ("pub enum DrawError", "enum DrawError"),
    ];
    let fault = check("", &changes).unwrap_err();
    let entries = &fault[fault.find("[[correction]]").unwrap()..];
    assert_eq!(entries.matches("[[correction]]").count(), 3, "{entries}");
    assert_fails(entries, &changes, "has no reason");
    let entries = entries.replace("reason = \"\"", "reason = \"It was wrong.\"");
    assert_eq!(check(&entries, &changes), Ok(()));
}
