//! The stand-in library, in a folder of its own for each test.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use test_support::{repository, succeeds};

/// A copy of `stand-in/`, with its library built.
pub struct Toy(TempDir);

impl Toy {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut copy = Command::new("cp");
        copy.arg("-R")
            .arg(repository("sweep/tests/stand-in").join("."));
        succeeds(copy.arg(folder.path()));
        let frame = repository("sweep/mistakes/mistake.h");
        fs::copy(frame, folder.path().join("mistakes/mistake.h")).unwrap();
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "library.c", "-o", "libtoy.so.2"]);
        succeeds(cc.current_dir(&folder));
        Self(folder)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sweep"));
        command.args(["--policy", "policy.toml"]).args(arguments);
        command.env("TOY_TRACE", self.path("trace"));
        command.env("LD_LIBRARY_PATH", self.0.path());
        command.current_dir(&self.0);
        command
    }

    pub fn text(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn runs(&self, file: &str) -> Value {
        serde_json::from_str::<Value>(&self.text(file)).unwrap()["runs"].take()
    }

    pub fn write(&self, file: &str, content: impl ToString) {
        fs::write(self.path(file), content.to_string()).unwrap();
    }
}

pub fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

pub fn results(states: Value, failures: Value) -> Value {
    json!({"runs": [{
        "api": "toy", "library": "toy 2.1", "gpu": "Toy", "denied": [], "missing": [], "crashes": {},
        "states": states, "failures": failures,
    }]})
}
