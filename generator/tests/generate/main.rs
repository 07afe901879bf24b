//! Tests of the whole generator, on a small library of our own.

mod causes;
mod clashes;
mod commands;
mod configuration;
mod constructs;
mod conventions;
mod diagnostics;
mod families;
mod features;
mod golden;
mod headers_alone;
mod inline_sources;
mod libraries;
mod library;
mod odd_headers;
mod package;
mod pages_alone;
mod proposals;
mod random_c;
mod review;
mod safe_layer;
mod sentences;
mod shapes;
mod summaries;
mod surroundings;
mod typed_layer;
mod vocabulary;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use doxybind::{Bindings, Config, Edition, Files, Inputs};
use tempfile::TempDir;
use test_support::{repository, succeeds};

fn loom(file: &str) -> PathBuf {
    repository("generator/tests/fixtures/loom").join(file)
}

/// The fixture's configuration, with paths that hold from any folder.
fn loom_config() -> String {
    let quoted = |file| toml::Value::from(loom(file).to_str().unwrap()).to_string();
    let text = fs::read_to_string(loom("loom.toml")).unwrap();
    text.replace("\"pages\"", &quoted("pages"))
        .replace("\".\"", &quoted(""))
}

/// The crate for a configuration, with the warnings; or the error's message.
fn generate(config: impl AsRef<[u8]>, inputs: &Inputs) -> Result<(Files, Vec<String>), String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("bindings.toml");
    fs::write(&path, config).unwrap();
    let run = || {
        let config = Config::load(&path)?;
        let bindings = Bindings::new(&config, inputs)?;
        Ok((bindings.emit(Edition::Prose)?, bindings.warnings()))
    };
    run().map_err(|error: doxybind::Error| error.to_string())
}

/// A configuration for one page with these declarations and descriptions, and for `header` if any.
fn one_page(folder: &Path, members: &[(&str, &str)], header: Option<&str>) -> String {
    let member = |(declaration, text): &(&str, &str)| {
        format!(
            "<div class=memitem><div class=memproto>{declaration}</div><div class=memdoc>{text}</div></div>"
        )
    };
    let members: String = members.iter().map(member).collect();
    let page = format!(
        "<html><body><div class=headertitle>../../Tools</div><div class=contents>{members}</div></body></html>"
    );
    fs::write(folder.join("page.html"), page).unwrap();
    fs::write(folder.join("t.h"), header.unwrap_or_default()).unwrap();
    let headers = header.map_or("[]", |_| "['t.h']");
    let folder = folder.display();
    format!(
        "package.name = 't'\n[[api]]\nname = 't'\npages = ['{folder}']\ninclude_dirs = ['{folder}']\nheaders = {headers}\nprefixes = ['t_']\nlibrary.link = 't'\n"
    )
}

/// The doc comment of the first line outside `sys` and `testing` that holds `item`.
fn docs_of(files: &Files, item: &str) -> String {
    let is_typed = |path: &str| !path.contains("/sys/") && !path.contains("testing");
    let sources = (files.iter()).filter(|(path, _)| path.starts_with("src/t/") && is_typed(path));
    let mut docs = String::new();
    for line in sources.flat_map(|(_, text)| text.lines().map(str::trim)) {
        if let Some(text) = line.strip_prefix("///") {
            docs.extend([text.trim(), "\n"]);
        } else if line.contains(item) {
            return docs;
        } else if !line.starts_with("#[") {
            docs.clear();
        }
    }
    panic!("the crate has no `{item}`");
}

/// `tool` (rustc, rustdoc or clippy-driver) on the crate in `folder`, with warnings denied.
fn on_crate(tool: &str, name: &str, folder: &Path) -> Command {
    let mut command = Command::new(tool);
    command.current_dir(folder).args([
        "src/lib.rs",
        "--edition=2024",
        "--crate-type=lib",
        "-Dwarnings",
        "-Wmissing-docs",
    ]);
    command.args([
        "--crate-name",
        name,
        "--cfg",
        &format!("feature=\"{name}\""),
        "--cfg",
        "feature=\"testing\"",
        "--cfg",
        "feature=\"safe\"",
    ]);
    command
}
