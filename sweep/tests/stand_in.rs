//! Runs the command on a stand-in library, which needs no GPU.
#![cfg(target_os = "linux")]

mod toy;

use std::process::Command;

use serde_json::json;
use test_support::succeeds;
use toy::{Toy, fails, results};

impl Toy {
    fn run(&self, arguments: &[&str]) -> Command {
        let mut command =
            self.command(&["run", "--results", "results.json", "--call-seconds", "2"]);
        command.args(arguments);
        command
    }
}

#[test]
fn a_sweep_outlives_crashes_hangs_and_lost_states() {
    let toy = Toy::new();
    let summary = succeeds(toy.run(&[]));
    assert!(
        summary.contains("out of reach: not swept, since `toyAwake` returned 2"),
        "{summary}"
    );
    let expected = json!([{
        "library": "toy 2.1",
        "gpu": "Toy",
        // Neither the documented, the noted nor the fatal code is here, and the observed one stays.
        "functions": {
            "toyFit": {"FULL": ["asleep", "bad"]},
            "toyHang": {"ASLEEP": ["asleep"]},
            "toyName": {"ORDINAL": ["bad"]},
            "toyPeek": {"FULL": ["bad"], "HANDLE": ["asleep", "awake"]},
            "toySum": {"VALUE": ["awake"]},
            // It follows the calls that leave each state.
            "toyWipe": {"ASLEEP": ["asleep"]},
        },
        "crashes": {
            "toyCrash": {"signal 9": ["awake", "bad"]},
            "toyHang": {"hang": ["awake", "bad"]},
            // Safe functions, but on arguments that their wrappers never pass.
            "toyName": {"signal 6": ["awake"]},
            "toySum": {"signal 6": ["awake"]},
        },
    }]);
    assert_eq!(toy.runs("observed.json"), expected);
    let run = &toy.runs("results.json")[0];
    assert_eq!(run["missing"], json!(["toyAbsent"]));
    assert_eq!(run["denied"], json!(["toyResetAll"]));
    assert!(!toy.path("trace").exists(), "{}", toy.text("trace"));
}

#[test]
fn only_the_policy_keeps_a_function_from_being_called() {
    let toy = Toy::new();
    let policy = toy.text("policy.toml");
    toy.write(
        "policy.toml",
        policy.replace("[\"toyWake\"]", "[\"toyResetAll\"]"),
    );
    assert!(fails(&mut toy.run(&[])).contains("`never_call` denies `toyResetAll`"));
    assert!(!toy.path("trace").exists());

    toy.write("policy.toml", policy.replace("*Reset*", "*Nothing*"));
    succeeds(toy.run(&["--state", "asleep"]));
    assert_eq!(toy.text("trace"), "reset\n");
}

#[test]
fn a_crash_that_safe_code_can_reach_fails_the_sweep() {
    let toy = Toy::new();
    let message = fails(toy.run(&["--state", "asleep"]).env("TOY_FRAGILE", "1"));
    assert!(
        message.contains("toyName (asleep; usual, device = -1): signal 6"),
        "{message}"
    );
    fails(&mut toy.command(&["update", "results.json"]));

    toy.write(
        "toy.json",
        toy.text("toy.json")
            .replace("\"fn(i32)", "\"unsafe fn(i32)"),
    );
    succeeds(toy.command(&["update", "results.json"]));
}

#[test]
fn an_update_replaces_only_the_finished_states_of_its_own_run() {
    let toy = Toy::new();
    let older = json!({"library": "toy 1.0", "gpu": "Toy", "by": "hand", "functions": {"toyFit": {"VALUE": ["awake"]}}});
    let stale = json!({"library": "toy 2.1", "gpu": "Toy", "functions": {
        "toyFit": {"VALUE": ["awake"]},
        "toySum": {"VALUE": ["asleep", "awake", "bad"]},
    }});
    toy.write("observed.json", json!({"runs": [older, stale]}));
    let states = json!({"awake": {"calls": 9}, "bad": {"calls": 1, "stopped": "the time ran out"}});
    toy.write(
        "new.json",
        results(states, json!({"toyPeek": {"FULL": ["bad"], "77": ["bad"]}})),
    );
    succeeds(toy.command(&["update", "new.json"]));
    let runs = toy.runs("observed.json");
    assert_eq!(runs[0], older);
    let expected = json!({"toyPeek": {"FULL": ["bad"]}, "toySum": {"VALUE": ["asleep", "bad"]}});
    assert_eq!(runs[1]["functions"], expected);

    let once = toy.text("observed.json");
    assert!(
        once.contains("\n    \"toyPeek\": {\"FULL\":[\"bad\"]},\n"),
        "{once}"
    );
    succeeds(toy.command(&["update", "new.json"]));
    assert_eq!(toy.text("observed.json"), once);

    toy.write("observed.json", "{\"runs\": [");
    assert!(fails(&mut toy.command(&["update", "new.json"])).contains("observed.json"));
    assert_eq!(toy.text("observed.json"), "{\"runs\": [");
}

#[test]
fn the_measure_counts_functions_with_a_code_that_was_not_collected() {
    let toy = Toy::new();
    let failures = json!({
        "toyAwake": {"ASLEEP": ["awake"]},                  // documented
        "toyCrash": {"ASLEEP": ["awake"]},                  // in a note
        "toyLose": {"LOST": ["bad"]},                       // fatal
        "toyFit": {"FULL": ["asleep", "bad"]},              // collected
        "toyWipe": {"ASLEEP": ["asleep"]},                  // does not fail when held back
        "toyHang": {"ASLEEP": ["awake"]},                   // missed, though the model has observed it
        "toyName": {"ORDINAL": ["bad", "extreme arguments"]}, // missed
        "toyPeek": {"FULL": ["bad"], "HANDLE": ["awake", "bad"]}, // missed twice, counted once
    });
    toy.write("new.json", results(json!({}), failures));
    let table = succeeds(toy.command(&["measure", "new.json"]));
    for line in [
        "| The fixed split | 7 | 5 (71.4%) | 4 (57.1%) | 3 (42.9%) |",
        "| awake | 4 | 3 (75.0%) | 2 (50.0%) | 1 (25.0%) |",
        "ASLEEP (1), FULL (1), HANDLE (1), ORDINAL (1)",
    ] {
        assert!(table.contains(line), "{table}");
    }
}

#[test]
fn a_machine_without_the_library_changes_no_file() {
    let toy = Toy::new();
    let message = fails(toy.run(&[]).env_remove("LD_LIBRARY_PATH"));
    assert!(message.contains("nothing could be swept"), "{message}");
    assert!(!toy.path("observed.json").exists());
}

#[test]
fn an_allow_list_denies_the_rest_of_its_family() {
    let toy = Toy::new();
    let list =
        "only_call = [{ for = [\"toy*\"], functions = [\"toy{Awake,Name,Open,Version,Wake}\"] }]\n";
    let policy = list.to_owned() + &toy.text("policy.toml").replace("*Reset*", "*Nothing*");
    toy.write("policy.toml", &policy);
    succeeds(toy.run(&["--api", "toy"]));
    assert!(!toy.path("trace").exists());
    let denied = toy.runs("results.json")[0]["denied"].take();
    assert_eq!(denied.as_array().unwrap().len(), 10);

    toy.write(
        "policy.toml",
        policy.replace("[\"toyWake\"]", "[\"toyResetAll\"]"),
    );
    assert!(fails(&mut toy.run(&[])).contains("`only_call` denies `toyResetAll`"));
    assert!(fails(&mut toy.run(&["--api", "other"])).contains("no API `other`"));
}

#[test]
fn a_step_can_be_made_on_another_thread() {
    let toy = Toy::new();
    let states = r#"
        [[states]]
        name = "here"
        only = ["toy"]
        arguments = ["usual"]
        enter = ["toyOpen &Drawer", "toyPeek Drawer = FULL"]
        holds = ["toyAwake = ASLEEP"]

        [[states]]
        name = "elsewhere"
        arguments = ["usual"]
        enter = ["thread: toyOpen &Drawer", "toyPeek Drawer = FULL"]
    "#;
    toy.write("policy.toml", toy.text("policy.toml") + states);
    let summary = succeeds(toy.run(&["--state", "here", "--state", "elsewhere"]));
    assert!(
        summary.contains("elsewhere: not swept, since `toyPeek` returned 5"),
        "{summary}"
    );
    assert!(!summary.contains("  here: not swept"), "{summary}");
}

#[test]
fn a_size_tag_holds_the_size_of_its_record() {
    let toy = Toy::new();
    // `toyFit` fails when `high` is 1, and its record has 24 bytes.
    for (plus, is_hit) in [(-23, true), (1, false)] {
        let tags = format!("size_tags = [{{ for = [\"Box.high\"], plus = [{plus}] }}]\n");
        let policy = toy.text("policy.toml");
        toy.write("policy.toml", tags + &policy);
        succeeds(toy.run(&["--state", "asleep"]));
        assert_eq!(
            toy.runs("results.json")[0]["failures"]["toyFit"].is_object(),
            is_hit
        );
        toy.write("policy.toml", policy);
    }
}
