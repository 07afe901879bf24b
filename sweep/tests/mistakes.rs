//! Runs `mistakes` and `gaps` on a stand-in library, which needs no GPU.
#![cfg(target_os = "linux")]

mod toy;

use std::fs;
use std::process::Command;

use serde_json::json;
use test_support::succeeds;
use toy::{Toy, fails, results};

fn mistakes(toy: &Toy, arguments: &[&str]) -> Command {
    let mut command = toy.command(&["mistakes", "--results", "results.json", "--seconds", "2"]);
    command.args(arguments);
    command
}

#[test]
fn every_mistake_is_made_and_the_odd_ones_are_reported() {
    let toy = Toy::new();
    let expected = "\
mistake drawers/crash: it crashed (signal 9) after `toyPeek` returned 5
mistake drawers/hang: it hung
mistake drawers/harmless: it failed nowhere
mistake drawers/unknown_function: `helper` is left out, since no model has it return a status
mistake drawers/unprepared: it could not be prepared after `toyAwake` returned 2
10 mistakes, 5 of them reported
";
    assert_eq!(succeeds(mistakes(&toy, &[])), expected);

    let run = &toy.runs("results.json")[0];
    assert_eq!(run["library"], "toy 2.1");
    let lost = json!({"LOST": ["mistake drawers/fatal_and_noisy"]});
    assert_eq!(run["failures"]["toyLose"], lost);
    // Neither the documented nor the fatal code is here, and three mistakes take one name's room.
    let expected = json!({
        "toyPeek": {"HANDLE": ["mistake deeper/sums/peek_again and 2 more"]},
        "toySum": {"VALUE": ["mistake deeper/sums/empty_sum"]},
        "toyWake": {"FULL": ["mistake deeper/sums/by_symbol"]},
    });
    assert_eq!(toy.runs("observed.json")[0]["functions"], expected);

    let once = toy.text("observed.json");
    succeeds(toy.command(&["update", "results.json"]));
    assert_eq!(toy.text("observed.json"), once);
}

#[test]
fn a_code_stays_for_as_long_as_any_state_gives_it() {
    let toy = Toy::new();
    let functions = || toy.runs("observed.json")[0]["functions"].take();
    let earlier = json!({"toyPeek": {"HANDLE": ["asleep", "mistake a/first", "mistake z/last"]}});
    toy.write("earlier.json", results(json!({}), earlier));
    succeeds(toy.command(&["update", "earlier.json"]));
    succeeds(mistakes(&toy, &["mistakes/deeper/sums.c"]));
    assert!(functions()["toySum"].is_object());

    succeeds(mistakes(&toy, &["mistakes/deeper/sums.c"]).env("TOY_MENDED", "1"));
    assert!(functions()["toySum"].is_null());

    let finished =
        json!({"mistake a/first": {"calls": 0}, "mistake deeper/sums/peek_again": {"calls": 0}});
    toy.write("later.json", results(finished, json!({})));
    succeeds(toy.command(&["update", "later.json"]));
    assert_eq!(
        functions()["toyPeek"]["HANDLE"],
        json!(["asleep", "mistake z/last"])
    );
}

#[test]
fn a_file_that_does_not_build_fails_the_command_and_costs_no_other() {
    let toy = Toy::new();
    toy.write("broken.c", "nonsense");
    toy.write("outside.c", toy.text("mistakes/deeper/sums.c"));
    let message = fails(&mut mistakes(&toy, &["broken.c", "outside.c"]));
    assert!(message.contains("not built: broken.c"), "{message}");
    assert!(
        toy.text("observed.json")
            .contains("mistake outside/empty_sum")
    );

    let message = fails(&mut mistakes(&toy, &["absent.c"]));
    assert!(message.contains("cannot read absent.c"), "{message}");
    toy.write("drawers.c", "");
    let message = fails(&mut mistakes(&toy, &["drawers.c", "mistakes/drawers.c"]));
    assert!(message.contains("the same names"), "{message}");
}

#[test]
fn the_toolkit_gives_the_headers_and_the_library() {
    let toy = Toy::new();
    fs::rename(toy.path("toolkit"), toy.path("other")).unwrap();
    fs::create_dir(toy.path("other/lib")).unwrap();
    fs::rename(toy.path("libtoy.so.2"), toy.path("other/lib/libtoy.so.2")).unwrap();
    let message = fails(&mut mistakes(&toy, &[]));
    assert!(message.contains("no mistake could be built"), "{message}");
    assert!(!toy.path("observed.json").exists());
    succeeds(mistakes(
        &toy,
        &["--toolkit", "other", "mistakes/deeper/sums.c"],
    ));
}

#[test]
fn gaps_are_distinct_failures_that_have_no_variant() {
    let toy = Toy::new();
    let failures = json!({
        "toyAwake": {"ASLEEP": ["a"], "BUSY": ["a"]}, // documented; a query's `Ok(false)`
        "toyCrash": {"ASLEEP": ["a"]},                // in a note
        "toyHang": {"ASLEEP": ["a"]},                 // observed
        "toyLose": {"LOST": ["a"]},                   // fatal
        "toyPeek": {"BUSY": ["a", "b"], "77": ["b"]}, // no query; no such code
    });
    toy.write("new.json", results(json!({}), failures));
    let expected = "\
toy: 5 distinct failures, 2 with no variant (40.0%)
  toyPeek 77 (b)
  toyPeek BUSY (a and 1 more)
in all: 5 distinct failures, 2 with no variant (40.0%)
";
    assert_eq!(
        succeeds(toy.command(&["gaps", "new.json", "new.json"])),
        expected
    );
    assert!(!toy.path("observed.json").exists());
}
