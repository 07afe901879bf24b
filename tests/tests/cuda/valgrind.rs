//! The tests that pass memory to a stand-in, again under valgrind.

use std::process::Command;

use test_support::Tier;

use crate::support::process::run;

const TOPICS: [&str; 7] = [
    "errors::",
    "kernels::",
    "lists::",
    "owners::",
    "safe_layer::",
    "shapes::",
    "text::",
];

#[test]
fn every_shape_and_owner_is_clean() {
    if !Tier::Everyday.admits() {
        return;
    }
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--error-exitcode=1", "--leak-check=full"]);
    // The standard library keeps a thread's handle through a pointer into the middle of it.
    valgrind.args([
        "--errors-for-leak-kinds=definite,indirect",
        "--show-leak-kinds=definite,indirect",
    ]);
    let (clean, output) = run(valgrind.arg(std::env::current_exe().unwrap()).args(TOPICS));
    assert!(
        clean && output.contains("ERROR SUMMARY: 0 errors"),
        "{output}"
    );
    for topic in TOPICS {
        assert!(
            output.contains(&format!("test {topic}")),
            "nothing in {topic} ran:\n{output}"
        );
    }
}
