//! Runs the command on a stand-in library, which needs no GPU.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use test_support::{repository, succeeds};

/// A copy of `stand-in/`, with its library built.
struct Toy(TempDir);

impl Toy {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = repository("sweep/tests/stand-in");
        for file in fs::read_dir(source).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "library.c", "-o", "libtoy.so.2"]);
        succeeds(cc.current_dir(&folder));
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sweep"));
        command.args(["--policy", "policy.toml"]).args(arguments);
        command.env("TOY_TRACE", self.0.path().join("trace"));
        command.env("LD_LIBRARY_PATH", self.0.path());
        command.current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &[&str]) -> Command {
        let mut command =
            self.command(&["run", "--results", "results.json", "--call-seconds", "2"]);
        command.args(arguments);
        command
    }

    fn text(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn runs(&self, file: &str) -> Value {
        serde_json::from_str::<Value>(&self.text(file)).unwrap()["runs"].take()
    }

    fn write(&self, file: &str, content: impl ToString) {
        fs::write(self.0.path().join(file), content.to_string()).unwrap();
    }
}

fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn results(states: Value, failures: Value) -> Value {
    json!({"runs": [{
        "api": "toy", "library": "toy 2.1", "gpu": "Toy", "denied": [], "missing": [], "crashes": {},
        "states": states, "failures": failures,
    }]})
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
    assert!(
        !toy.0.path().join("trace").exists(),
        "{}",
        toy.text("trace")
    );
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
    assert!(!toy.0.path().join("trace").exists());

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
    assert!(!toy.0.path().join("observed.json").exists());
}
