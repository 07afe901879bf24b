//! CUPTI, from its Sphinx pages, with its headers and without.

use std::fs;
use std::process::Command;

use tempfile::TempDir;
use test_support::{Folder, Tier, succeeds};

use crate::installing;
use crate::project::{assert_clean, fixture, generate};

#[test]
fn the_installed_command_binds_it() {
    if !Tier::All.admits() {
        return;
    }
    let (Some(archives), Some(cupti)) = (Folder::Pages.path(), Folder::Cupti.path()) else {
        return;
    };
    let pages = TempDir::new().unwrap();
    succeeds(
        Command::new("tar")
            .current_dir(pages.path())
            .arg("-xJf")
            .arg(archives.join("cupti-12.6-sphinx.tar.xz")),
    );
    let inputs = format!(
        "[[api]]\npages = ['{}']\ninclude_dirs = ['{}/include']",
        pages.path().display(),
        cupti.display()
    );
    let config = fixture("cupti.toml").replace("[[api]]", &inputs);
    let status =
        |folder: &TempDir| fs::read_to_string(folder.path().join("src/cupti/status.rs")).unwrap();
    let bind = |config: &str| {
        let folder = generate(&installing::commands().from_git, config);
        assert_clean(folder.path());
        folder
    };
    assert!(status(&bind(&config)).contains("pub const INVALID_PARAMETER: Self = Self(1);"));

    let (start, end) = (
        config.find("headers = [").unwrap(),
        config.find("[api.library]").unwrap(),
    );
    let without_headers = bind(&[&config[..start], &config[end..]].concat());
    let report = fs::read_to_string(without_headers.path().join("REPORT.md")).unwrap();
    assert!(report.contains("`CUptiResult`: no input gives the values"));
    assert!(!status(&without_headers).contains("INVALID_PARAMETER"));
}
