//! The fixture's crate: how it reads, and that it builds, documents and runs.

use std::fs;
use std::process::Command;

use doxybind::{Bindings, Config, Edition, Inputs};
use tempfile::TempDir;

use crate::{generate, loom, loom_config, on_crate, succeeds};

/// Set `UPDATE_GOLDEN` to accept a change, and then read the diff.
#[test]
fn the_crate_reads_as_recorded() {
    let (files, _) = generate(loom_config(), &Inputs::default()).unwrap();
    for path in [
        "REPORT.md",
        "src/loom/weaving.rs",
        "src/loom/data_types.rs",
        "src/loom/sys/functions.rs",
    ] {
        let golden = loom("golden").join(path.replace('/', "-"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            fs::write(&golden, files.get(path).unwrap()).unwrap();
        }
        assert!(
            files.get(path).unwrap() == fs::read_to_string(golden).unwrap(),
            "{path} changed"
        );
    }
}

#[test]
fn the_crate_links_and_calls_the_library() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    generate(loom_config(), &Inputs::default())
        .unwrap()
        .0
        .write(folder)
        .unwrap();
    succeeds(
        Command::new("cc")
            .current_dir(folder)
            .args(["-c", "-fPIC"])
            .arg(loom("loom.c")),
    );
    succeeds(
        Command::new("ar")
            .current_dir(folder)
            .args(["rcs", "libloom.a", "loom.o"]),
    );
    succeeds(&mut on_crate("clippy-driver", "loom", folder));
    succeeds(
        Command::new("rustc")
            .current_dir(folder)
            .args(["--edition=2024", "-L.", "--extern=loom=libloom.rlib"])
            .arg(loom("use_loom.rs")),
    );
    succeeds(&mut Command::new(folder.join("use_loom")));
}

#[test]
fn page_text_is_no_doctest_no_broken_link_and_no_html() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    generate(loom_config(), &Inputs::default())
        .unwrap()
        .0
        .write(folder)
        .unwrap();
    succeeds(&mut on_crate("rustdoc", "loom", folder));
    let tests = succeeds(on_crate("rustdoc", "loom", folder).arg("--test"));
    assert!(tests.contains("running 0 tests"), "{tests}");
    let page = fs::read_to_string(folder.join("doc/loom/loom/fn.weave_rows.html")).unwrap();
    assert!(page.contains("&lt;script&gt;alert") && !page.contains("<script>alert"));
    assert!(page.contains("[x](y)") && page.contains("this is not a doctest"));
}

#[test]
fn the_editions_differ_only_in_their_comments() {
    let config = Config::load(&loom("loom.toml")).unwrap();
    let bindings = Bindings::new(&config, &Inputs::default()).unwrap();
    let [prose, facts] =
        [Edition::Prose, Edition::Facts].map(|edition| bindings.emit(edition).unwrap());
    let code = |text: &str| {
        text.lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<String>()
    };
    for (path, text) in facts.iter() {
        assert!(
            !text.contains("Only one program") && !text.contains("crosses itself"),
            "{path} has page text"
        );
        assert!(
            !path.ends_with(".rs") || code(text) == code(prose.get(path).unwrap()),
            "{path} differs"
        );
    }
    assert!(
        prose
            .get("model/loom.json")
            .unwrap()
            .contains("crosses itself")
    );
}
