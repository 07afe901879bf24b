//! The command under real kills, on a full disk, and in other odd surroundings.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use test_support::{NotRun, Tier, succeeds};

use crate::{loom_config, on_crate, one_page};

const DOXYBIND: &str = env!("CARGO_BIN_EXE_doxybind");

/// A folder with two configurations, `old.toml` and `new.toml`, whose crates differ in many files.
fn project() -> TempDir {
    let folder = TempDir::new().unwrap();
    let renamed = loom_config().replace("[[api]]\nname = \"loom\"", "[[api]]\nname = \"frame\"");
    assert_ne!(renamed, loom_config());
    fs::write(folder.path().join("old.toml"), loom_config()).unwrap();
    fs::write(folder.path().join("new.toml"), renamed).unwrap();
    folder
}

fn generate(folder: &Path, config: &str) -> Command {
    let mut command = Command::new(DOXYBIND);
    command
        .current_dir(folder)
        .args(["generate", config, "--out", "out"]);
    command
}

fn is_current(folder: &Path, config: &str) -> bool {
    generate(folder, config)
        .arg("--check")
        .output()
        .unwrap()
        .status
        .success()
}

#[test]
fn a_killed_run_changes_no_file_of_the_users_and_leaves_no_mixture() {
    let project = project();
    let (folder, out) = (project.path(), project.path().join("out"));
    succeeds(generate(folder, "old.toml"));
    fs::create_dir(out.join("target")).unwrap();
    fs::write(out.join("target/built"), "built").unwrap();
    let identity = || {
        ["", "target/built"]
            .map(|path| fs::metadata(out.join(path)).unwrap())
            .map(|it| (it.ino(), it.is_file() && it.nlink() > 1))
    };
    let (before, mut cut_short) = (identity(), 0);

    for round in 0..12 {
        let mut run = generate(folder, "new.toml")
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // Half of the kills aim at the staging, and half at the renames.
        let sign = out.join([".doxybind-new", ".doxybind-new/.doxybind-files"][round % 2]);
        while !sign.exists() && run.try_wait().unwrap().is_none() {}
        fs::write(out.join("draft"), round.to_string()).unwrap();
        fs::rename(out.join("draft"), out.join("notes")).unwrap();
        std::thread::sleep(Duration::from_micros(40 * round as u64));
        run.kill().unwrap();
        run.wait().unwrap();
        cut_short += usize::from(out.join(".doxybind-new").exists());

        let root = fs::read_to_string(out.join("src/lib.rs")).unwrap();
        let api = if root.contains("mod frame") {
            "frame"
        } else {
            "loom"
        };
        let built = on_crate("rustc", api, &out)
            .args(["--emit=metadata", "--out-dir=target"])
            .output()
            .unwrap();
        let messages = String::from_utf8_lossy(&built.stderr);
        assert!(
            built.status.success() || messages.contains("generates it again"),
            "{messages}"
        );

        succeeds(generate(folder, "old.toml"));
        assert!(is_current(folder, "old.toml") && !out.join(".doxybind-new").exists());
        assert_eq!(
            fs::read_to_string(out.join("notes")).unwrap(),
            round.to_string()
        );
        assert_eq!(identity(), before);
    }
    if cut_short == 0 {
        NotRun::on_this_machine("no kill came before its run had ended");
    }
}

#[test]
fn a_full_disk_leaves_the_old_crate_and_the_users_files() {
    let project = project();
    let in_small_disk = |script: &str| {
        let script = format!("mkdir -p out && mount -t tmpfs -o size=2m disk out && {script}");
        let mut shell = Command::new("unshare");
        shell.args(["--map-root-user", "--mount", "sh", "-ec", &script, DOXYBIND]);
        shell.current_dir(&project).output()
    };
    if !in_small_disk("true").is_ok_and(|output| output.status.success()) {
        return NotRun::on_this_machine("cannot mount a small file system");
    }
    let script = r#"
        "$0" generate old.toml --out out
        echo mine > out/notes
        for room in 0 20 60; do
            cat /dev/zero > out/ballast || truncate -s -${room}K out/ballast
            if "$0" generate new.toml --out out; then exit 1; fi
            "$0" generate old.toml --out out --check
            test ! -e out/.doxybind-new
        done
        rm out/ballast
        "$0" generate new.toml --out out
        cat out/notes"#;
    let output = in_small_disk(script).unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && output.stdout == b"mine\n",
        "{messages}"
    );
    assert_eq!(
        messages.matches("error: out: No space left").count(),
        3,
        "{messages}"
    );
}

#[test]
fn a_standard_error_that_takes_nothing_does_not_stop_the_run() {
    let (_, closed) = std::io::pipe().unwrap();
    let full = File::options().write(true).open("/dev/full").unwrap();
    for stderr in [Stdio::from(closed), full.into()] {
        let project = project();
        let status = generate(project.path(), "old.toml").stderr(stderr).status();
        assert!(status.unwrap().success() && is_current(project.path(), "old.toml"));
    }
}

#[test]
fn cc_may_be_a_command_line_or_a_path_with_spaces() {
    let project = project();
    succeeds(generate(project.path(), "old.toml"));
    let spaced = project.path().join("my cc");
    std::os::unix::fs::symlink("/usr/bin/cc", &spaced).unwrap();
    let spaced = spaced.to_str().unwrap();
    for cc in ["env cc -O1", "", spaced, &format!("'{spaced}' -O1")] {
        succeeds(
            generate(project.path(), "old.toml")
                .arg("--check")
                .env("CC", cc),
        );
    }
}

#[test]
fn the_time_for_an_enum_grows_in_step_with_its_values() {
    if !Tier::All.admits() {
        return;
    }
    let seconds = |count: usize| {
        let folder = TempDir::new().unwrap();
        let names = Vec::from_iter((0..count).map(|index| format!("T_KIND_{index}")));
        let rows = names.iter().map(|name| {
            format!("<tr><td class=fieldname>{name}</td><td class=fielddoc></td></tr>")
        });
        let table = format!(
            "<table class=fieldtable><tr><th>Enumerator</th></tr>{}</table>",
            String::from_iter(rows)
        );
        let header = format!("enum t_kind {{ {} }};", names.join(",\n"));
        let config = one_page(folder.path(), &[("enum t_kind", &table)], Some(&header));
        fs::write(folder.path().join("t.toml"), config).unwrap();
        // Other tests take the processors in turns, so only the time that it used counts.
        let mut shell = Command::new("bash");
        shell.args([
            "-c",
            "TIMEFORMAT=%U; { time \"$0\" generate t.toml --out out 2>log; } 2>&1",
            DOXYBIND,
        ]);
        succeeds(shell.current_dir(&folder))
            .trim()
            .parse::<f64>()
            .unwrap()
    };
    let (few, many) = (seconds(7_000), seconds(70_000));
    assert!(many < 18.0 * few, "{few} s and {many} s");
}
