use std::fs;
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

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).unwrap().modified().unwrap()
}

fn backdate(path: &Path) {
    let file = fs::File::open(path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

/// Stops a run at each of its steps in turn, and then runs again with `next`.
fn interrupt_everywhere(stop: fn() -> io::Result<()>, next: &Files) {
    let sources = |dir: &Path| {
        let mut tree = tree(dir);
        tree.retain(|path, _| !path.starts_with(".doxybind"));
        tree
    };
    let (before, after) = (sources(&used(&old()).1), sources(&used(&new()).1));
    let whole = tree(used(next).0.path());
    let mut outcomes = BTreeSet::new();
    for last in 0.. {
        let (parent, dir) = used(&old());
        let mut steps = 0..last;
        let mut step = || steps.next().map_or_else(stop, |_| Ok(()));
        let run = catch_unwind(AssertUnwindSafe(|| new().write_in_steps(&dir, &mut step)));
        if matches!(run, Ok(Ok(_))) {
            break;
        }
        outcomes.insert(match sources(&dir) {
            left if left == before => "old",
            left if left == after => "new",
            left if left["src/lib.rs"].starts_with("compile_error!") => "guarded",
            left => panic!("a mixture after step {last}: {left:?}"),
        });
        next.write(&dir).unwrap();
        assert_eq!(tree(parent.path()), whole, "leftovers after step {last}");
    }
    assert_eq!(outcomes, ["old", "guarded", "new"].into());
}

#[test]
fn a_killed_run_leaves_no_mixture_that_compiles() {
    for next in [old(), new()] {
        // Nothing is cleaned up on drop, so unwinding leaves what a kill would.
        interrupt_everywhere(|| resume_unwind(Box::new(())), &next);
    }
}

#[test]
fn a_failed_run_leaves_no_mixture_that_compiles() {
    interrupt_everywhere(|| Err(io::ErrorKind::StorageFull.into()), &new());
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
fn a_file_saved_at_any_step_survives_even_in_the_place_of_a_new_one() {
    let mut refusals = 0;
    for moment in 0.. {
        let (_parent, dir) = used(&old());
        let (lock, rival) = (dir.join("Cargo.lock"), dir.join("src/new/b.rs"));
        let (mut steps, mut was_first) = (0, false);
        let mut step = || {
            if steps == moment {
                fs::write(dir.join("draft"), "saved")?;
                fs::rename(dir.join("draft"), &lock)?;
                fs::create_dir_all(dir.join("src/new"))?;
                was_first = fs::File::create_new(&rival).is_ok();
            }
            steps += 1;
            Ok(())
        };
        let outcome = new().write_in_steps(&dir, &mut step);
        if steps <= moment {
            break;
        }
        assert_eq!(fs::read_to_string(&lock).unwrap(), "saved");
        assert_eq!(outcome.is_err(), was_first, "at step {moment}");
        if was_first {
            refusals += 1;
            assert!(new().write(&dir).is_err());
            assert_eq!(fs::read_to_string(&rival).unwrap(), "");
            fs::remove_file(&rival).unwrap();
            new().write(&dir).unwrap();
        }
        assert!(new().check(&dir).unwrap().is_empty());
    }
    assert!(refusals > 0);
}

#[test]
fn a_checkout_with_carriage_returns_is_up_to_date() {
    let files = files(&[("src/lib.rs", "one\ntwo\n")]);
    let (_parent, dir) = used(&files);
    for (path, text) in tree(&dir) {
        fs::write(dir.join(path), text.replace('\n', "\r\n")).unwrap();
    }
    assert_eq!(files.check(&dir).unwrap(), Changes::default());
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
