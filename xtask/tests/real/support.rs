//! What the slow tests share.

use std::path::Path;
use std::process::{Command, Output};

use test_support::Folder;
use xtask::{cache, paths, system};

/// Published trees, unpacked, if they are at hand.
pub fn trees<const N: usize>(names: [&str; N]) -> Option<[String; N]> {
    let archives = Folder::Pages.path()?;
    let _lock = cache::lock(Path::new(&scratch("trees"))).unwrap();
    Some(names.map(|name| {
        let archive = archives.join(format!("{name}.tar.xz"));
        let dir = scratch(&format!("trees/{name}"));
        let mut tar = Command::new("tar");
        tar.arg("-xJf").arg(&archive).args(["-C", &dir]);
        cache::fill(dir.as_ref(), &cache::sha256_of(&archive).unwrap(), || {
            system::run(&mut tar)
        })
        .unwrap();
        format!("{dir}/{name}")
    }))
}

/// A folder that outlives the run, so that an unchanged crate is not built again.
pub fn scratch(name: &str) -> String {
    format!("{}/xtask/{name}", env!("CARGO_TARGET_TMPDIR"))
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(arguments).current_dir(paths::root(""));
    command
}

fn texts(output: Output) -> [String; 2] {
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The output and messages of a command that must succeed.
pub fn xtask(arguments: &[&str]) -> [String; 2] {
    let output = command(arguments).output().unwrap();
    let succeeded = output.status.success();
    let texts = texts(output);
    assert!(succeeded, "{arguments:?}:\n{}", texts[1]);
    texts
}

/// Asserts that a command fails, with these words.
pub fn fails(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let code = output.status.code();
    let [_, messages] = texts(output);
    assert!(
        matches!(code, Some(1 | 2)) && messages.contains(words),
        "{code:?}: {messages}"
    );
}

/// Regenerates into a scratch folder, and gives that folder and the messages.
pub fn regen(name: &str, toolkit: &str, pages: &[String]) -> (String, String) {
    let out = scratch(name);
    let mut arguments = vec!["regen", "--toolkit", toolkit, "--out", &out];
    arguments.extend(pages.iter().flat_map(|dir| ["--pages", dir]));
    let [_, messages] = xtask(&arguments);
    (out, messages)
}

/// Builds a crate with every feature and no warning, and verifies it.
pub fn build_and_verify(dir: &str, toolkit: &str) {
    let mut build = system::cargo_in(dir.as_ref());
    let output = build
        .args(["build", "--quiet", "--all-features"])
        .output()
        .unwrap();
    let built = output.status.success();
    let [_, messages] = texts(output);
    let first: Vec<_> = messages.lines().take(60).collect();
    assert!(
        built && !messages.contains("--> src"),
        "{dir}:\n{}",
        first.join("\n")
    );
    xtask(&["verify", "--toolkit", toolkit, "--crate", dir]);
}
