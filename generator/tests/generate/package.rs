//! What a configuration puts into the crate as it is: its texts, extensions and documents.

use std::fs;

use doxybind::{Bindings, Config, Edition, Files, Inputs};
use tempfile::TempDir;
use test_support::succeeds;

use crate::{on_crate, one_page};

/// A crate of one function, written to `out` in the folder. `keys` go before and after its API.
fn generate(files: &[(&str, &str)], keys: [&str; 2], name: &str) -> (TempDir, Files) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let members = [("void t_tick(void)", "Ticks.")];
    let api = one_page(folder.path(), &members, Some("void t_tick(void);"));
    let path = folder.path().join("t.toml");
    fs::write(&path, format!("{}\n{api}{}", keys[0], keys[1])).unwrap();
    let config = Config::load(&path).unwrap().renamed(name).unwrap();
    let bindings = Bindings::new(&config, &Inputs::default()).unwrap();
    let files = bindings.emit(Edition::Prose).unwrap();
    files.write(folder.path().join("out")).unwrap();
    (folder, files)
}

#[test]
fn text_from_the_configuration_stays_text() {
    let text = r"a)\n\n    indented();\n\n```\nfenced();\n```\n[link] <b> \u202E\r# heading";
    let api = format!(
        "title = \"{text}\"\ndocs_url = \"https://example.org/{text}\"\n\
         overrides.functions = [{{ match = 't_tick', unsafe = \"{text}\" }}]"
    );
    let (folder, _) = generate(
        &[],
        [&format!("package.description = \"{text}\""), &api],
        "t",
    );
    let rustdoc = || on_crate("rustdoc", "t", &folder.path().join("out"));
    succeeds(rustdoc());
    let listed = succeeds(rustdoc().args(["--test", "--test-args=--list"]));
    assert!(listed.contains("0 tests"), "{listed}");
}

#[test]
fn a_description_keeps_its_lines_dashes_and_accents() {
    let description =
        "package.description = \"Cafe\u{301} \u{2014} th\u{e9}\\nfor two\\n\\n- and more\"";
    let (_, files) = generate(&[], [description, "title = 'Na\u{ef}ve \u{2013} API'"], "t");
    let root = files.get("src/lib.rs").unwrap();
    let expected = "//! Cafe\u{301} \u{2014} th\u{e9}\n//! for two\n//!\n//! \\- and more\n";
    assert!(
        root.contains(expected) && root.contains("Na\u{ef}ve \u{2013} API"),
        "{root}"
    );
}

#[test]
fn a_crate_of_one_api_compiles_where_its_extensions_share_names() {
    let files = [
        (
            "root/holder.rs",
            "/// Holds.\npub struct Holder<T, A>(pub T, pub A);\n/// Ours.\npub fn tick() {}",
        ),
        (
            "api/holder.rs",
            "/// This API's.\npub type Holder<T> = crate::Holder<T, ()>;",
        ),
    ];
    for (format, name) in [(1, "t"), (2, "clock"), (2, "t")] {
        let package = format!("format = {format}\npackage.extensions = ['root/holder.rs']");
        let (folder, _) = generate(
            &files,
            [&package, "extensions = [{ file = 'api/holder.rs' }]"],
            name,
        );
        let mut rustc = on_crate("rustc", "t", &folder.path().join("out"));
        // What the root hides in a crate with no public module is unused, and doxybind says so.
        let is_flat = (format, name) == (2, "t");
        succeeds(
            rustc
                .arg("--emit=metadata")
                .args(is_flat.then_some("-Adead-code")),
        );
    }
}

#[test]
fn documents_are_copied_and_follow_the_crates_name() {
    let files = [("docs/README.md", "use t::tick;\r\nlet it = Not::t;\r\n")];
    let (_, files) = generate(&files, ["package.files = ['docs/README.md']", ""], "t-2");
    assert_eq!(
        files.get("README.md"),
        Some("use t_2::tick;\nlet it = Not::t;\n")
    );
    assert!(files.get("Cargo.toml").unwrap().contains("name = \"t-2\""));
}
