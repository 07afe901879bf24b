//! Tests of reading pages into a model.

mod bad_input;
mod dialects;
mod member_pages;
mod misnamed;
mod old_doxygen;
mod real_trees;
mod returns;
mod saved_pages;

use std::fs;
use std::path::{Path, PathBuf};

use doxybind::model::{FindingKind, Function, Model};
use tempfile::TempDir;
use test_support::repository;

/// The fixture library in each kind of markup.
const RENDERINGS: [&str; 5] = [
    "doxygen-1.5.8",
    "doxygen-1.9.4",
    "doxygen-1.18",
    "dita",
    "sphinx",
];

fn fixture(rendering: &str) -> PathBuf {
    repository("generator/tests/fixtures/pages").join(rendering)
}

fn read(path: &Path) -> Model {
    doxybind::read_pages(&[path.to_owned()]).unwrap()
}

/// The file name and text of each page of a rendering.
fn pages(rendering: &str) -> Vec<(String, String)> {
    let files = fs::read_dir(fixture(rendering))
        .unwrap()
        .map(Result::unwrap);
    let page = |file: fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            fs::read_to_string(file.path()).unwrap(),
        )
    };
    let mut pages: Vec<_> = files.map(page).collect();
    pages.sort();
    pages
}

fn folder(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// A group's page in Doxygen's markup, with these declarations and descriptions.
fn group_page(title: &str, members: &[(&str, &str)]) -> String {
    let member = |(declaration, text): &(&str, &str)| {
        format!(
            "<div class=memitem><div class=memproto>{declaration}</div><div class=memdoc>{text}</div></div>"
        )
    };
    let members: String = members.iter().map(member).collect();
    format!(
        "<html><body><div class=headertitle>{title}</div><div class=contents>{members}</div></body></html>"
    )
}

fn read_members(members: &[(&str, &str)]) -> Model {
    read(folder([("page.html", group_page("Tools", members))]).path())
}

fn errors(function: &Function) -> Vec<&str> {
    function
        .errors
        .iter()
        .map(|entry| entry.name.as_str())
        .collect()
}

fn findings(model: &Model, kind: FindingKind) -> Vec<String> {
    let found = model.findings.iter().filter(|finding| finding.kind == kind);
    found
        .map(|finding| format!("{}: {}", finding.item, finding.reason))
        .collect()
}
