use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::time::SystemTime;

use tempfile::TempDir;

use super::*;

type Tree = BTreeMap<String, String>;

fn files(entries: &[(&str, &str)]) -> Files {
    let mut files = Files::new();
    for (path, text) in entries {
        files.insert(*path, *text).unwrap();
    }
    files
}

fn old() -> Files {
    files(&[
        ("Cargo.toml", "1"),
        ("src/lib.rs", "1"),
        ("src/same.rs", ""),
        ("src/old/a.rs", "1"),
    ])
}

fn new() -> Files {
    files(&[
        ("Cargo.toml", "2"),
        ("src/lib.rs", "2"),
        ("src/same.rs", ""),
        ("src/new/b.rs", "2"),
    ])
}

/// A crate that its user has built.
fn used(files: &Files) -> (TempDir, PathBuf) {
    let parent = TempDir::new().unwrap();
    let dir = parent.path().join("my crate");
    files.write(&dir).unwrap();
    fs::create_dir_all(dir.join("target/debug")).unwrap();
    fs::write(dir.join("target/debug/app"), "built").unwrap();
    fs::write(dir.join("Cargo.lock"), "locked").unwrap();
    (parent, dir)
}

fn tree(dir: &Path) -> Tree {
    let entries = WalkDir::new(dir).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    let read = files.map(|entry| {
        let name = entry.path().strip_prefix(dir).unwrap().to_str().unwrap();
        (name.to_owned(), fs::read_to_string(entry.path()).unwrap())
    });
    read.collect()
}

fn visible(dir: &Path) -> Tree {
    let mut tree = tree(dir);
    tree.retain(|path, _| !path.starts_with(".doxybind-new"));
    tree
}

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).unwrap().modified().unwrap()
}

fn backdate(path: &Path) {
    let file = fs::File::open(path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

/// Stops a run at each of its steps in turn, and then runs again.
fn interrupt_everywhere(stop: fn() -> io::Result<()>) {
    let (before, after) = (tree(&used(&old()).1), tree(&used(&new()).1));
    let whole = tree(used(&new()).0.path());
    let (mut left_old, mut left_new) = (0, 0);
    for last in 0.. {
        let (parent, dir) = used(&old());
        let mut steps = 0..last;
        let mut step = || steps.next().map_or_else(stop, |_| Ok(()));
        let run = catch_unwind(AssertUnwindSafe(|| new().write_in_steps(&dir, &mut step)));
        if matches!(run, Ok(Ok(_))) {
            break;
        }
        if visible(&dir) == before {
            left_old += 1;
        } else {
            assert_eq!(visible(&dir), after, "a mixture after step {last}");
            left_new += 1;
        }
        new().write(&dir).unwrap();
        assert_eq!(tree(parent.path()), whole, "leftovers after step {last}");
    }
    assert!(left_old > 0 && left_new > 0);
}

#[test]
fn a_killed_run_leaves_the_old_crate_or_the_new() {
    // Nothing is cleaned up on drop, so unwinding leaves what a kill would.
    interrupt_everywhere(|| resume_unwind(Box::new(())));
}

#[test]
fn a_full_disk_leaves_the_old_crate_or_the_new() {
    interrupt_everywhere(|| Err(io::ErrorKind::StorageFull.into()));
}

#[test]
fn a_system_that_cannot_exchange_folders_still_gets_the_new_crate() {
    let (parent, dir) = used(&old());
    let double = parent.path().join(".my crate.doxybind-double");
    let mut refused = false;
    let mut step = || {
        if double.exists() && !std::mem::replace(&mut refused, true) {
            return Err(io::ErrorKind::CrossesDevices.into());
        }
        Ok(())
    };
    new().write_in_steps(&dir, &mut step).unwrap();
    assert!(refused);
    assert_eq!(tree(parent.path()), tree(used(&new()).0.path()));
}

#[test]
fn runs_at_once_take_turns() {
    let (parent, dir) = used(&old());
    std::thread::scope(|scope| {
        for files in [old(), new(), old(), new()] {
            let dir = &dir;
            scope.spawn(move || (0..20).for_each(|_| drop(files.write(dir).unwrap())));
        }
    });
    let either = [old(), new()].map(|files| tree(used(&files).0.path()));
    assert!(either.contains(&tree(parent.path())));
}

#[test]
fn check_reports_what_write_then_does() {
    let (_parent, dir) = used(&old());
    let before = tree(&dir);
    let found = new().check(&dir).unwrap();
    assert_eq!(tree(&dir), before);
    assert_eq!(
        found.to_string(),
        "changed: Cargo.toml\nchanged: src/lib.rs\nchanged: .doxybind-files\n\
         missing: src/new/b.rs\nstale: src/old/a.rs"
    );
    assert_eq!(new().write(&dir).unwrap(), found);
    assert!(new().check(&dir).unwrap().is_empty());
    assert!(!dir.join("src/old").exists());
}

#[test]
fn files_that_are_right_are_not_touched() {
    let (parent, dir) = used(&old());
    let paths = [parent.path(), &dir, &dir.join("src/same.rs")];
    paths.into_iter().for_each(backdate);
    assert!(old().write(&dir).unwrap().is_empty());
    assert_eq!(paths.map(modified), [SystemTime::UNIX_EPOCH; 3]);
    new().write(&dir).unwrap();
    assert_eq!(modified(paths[2]), SystemTime::UNIX_EPOCH);
}

#[test]
fn a_stray_source_fails_the_check_and_survives_a_write() {
    let (_parent, dir) = used(&old());
    fs::write(dir.join("src/old/mine.rs"), "mine").unwrap();
    fs::write(dir.join("build.rs"), "mine").unwrap();
    new().write(&dir).unwrap();
    let found = new().check(&dir).unwrap();
    assert_eq!(found.stray, ["build.rs", "src/old/mine.rs"]);
    assert!(!found.is_empty());
}

#[test]
fn a_file_saved_during_a_run_survives() {
    let (_parent, dir) = used(&old());
    let mut saved = Vec::new();
    let mut step = || {
        saved.push(dir.join(format!("note-{}", saved.len())));
        // A walk may see each new file and take another step for it.
        saved.truncate(200);
        fs::write(&saved[saved.len() - 1], "mine")
    };
    new().write_in_steps(&dir, &mut step).unwrap();
    assert!(saved.iter().all(|path| path.exists()));
}

#[test]
fn someone_elses_file_is_not_replaced() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("Cargo.toml"), "mine").unwrap();
    let message = new().write(&dir).unwrap_err().to_string();
    assert!(message.contains("Cargo.toml: doxybind did not write"));
    assert_eq!(
        tree(dir.path()),
        [("Cargo.toml".into(), "mine".into())].into()
    );
}

#[test]
fn no_path_leads_out_of_the_folder() {
    for path in [
        "",
        "/a",
        "../a",
        "a/../../b",
        "a//b",
        "a\\b",
        "C:a",
        "a\nb",
        MANIFEST,
    ] {
        assert!(Files::new().insert(path, "").is_err(), "{path:?}");
    }
    let (parent, dir) = used(&old());
    fs::write(parent.path().join("outside"), "mine").unwrap();
    fs::write(dir.join(MANIFEST), "../outside\n").unwrap();
    assert!(old().write(&dir).is_err());
    assert!(parent.path().join("outside").exists());
}

#[cfg(unix)]
#[test]
fn a_link_is_not_written_through() {
    let (dir, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    std::os::unix::fs::symlink(&elsewhere, dir.path().join("src")).unwrap();
    assert!(new().write(&dir).unwrap_err().to_string().contains("link"));
    assert!(tree(elsewhere.path()).is_empty());
}

#[cfg(unix)]
#[test]
fn the_folder_keeps_its_identity() {
    use std::os::unix::fs::MetadataExt;
    let (_parent, dir) = used(&old());
    let inode = fs::metadata(&dir).unwrap().ino();
    new().write(&dir).unwrap();
    assert_eq!(fs::metadata(&dir).unwrap().ino(), inode);
}
