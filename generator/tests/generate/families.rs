//! Libraries in one crate that share types, and each have a version of their own.

use std::fs;
use std::process::Command;

use doxybind::{Bindings, Config, Edition, Inputs};
use test_support::succeeds;

use crate::library::Library;

const COMMON: &str = "typedef enum { KIT_OK, KIT_BAD } kit_status;
typedef enum { KIT_MINOR, KIT_MAJOR = 7 } kit_property;
typedef enum { KIT_RED, KIT_BLUE } kit_colour;
typedef enum { KIT_LEFT, KIT_RIGHT } kit_side;
";

const HEADER: &str = "#include <common.h>
#define NAME_MAJOR (VERSION)
#define NAME_MINOR 1U
kit_status NAME_property(kit_property property, int *value);
kit_status NAME_paint(kit_colour colour);
";

const SOURCE: &str =
    "int NAME_property(int property, int *value) { *value = property == 7 ? 3 : 99; return 0; }
int NAME_paint(int colour) { return colour; }
";

const API: &str = "[[api]]
name = 'NAME'
default = false
pages = []
headers = ['NAME.h']
own_headers = []
include_dirs = ['.']
prefixes = ['NAME_', 'kit_', 'KIT_']
version_macros = ['NAME_MAJOR', 'NAME_MINOR']
further_types = ['kit_side']
status = { type = 'kit_status', success = ['KIT_OK'] }
library.linux = ['./libNAME.so.{major}']
library.version_check = { function = 'NAME_property', property = 7 }
";

/// Both libraries say that they have version 3, which the headers of only `pen` do.
const PROGRAM: &str = r#"fn main() {
    let side: kit::ink::Side = kit::pen::Side::RIGHT;
    let colour: kit::ink::Colour = kit::pen::Colour::BLUE;
    let error: kit::ink::Error = kit::pen::paint(colour).unwrap_err().into();
    assert_eq!((error.status(), side.as_raw()), (Some(kit::ink::Status::BAD), 1));
    let message = kit::ink::load().unwrap_err().to_string();
    assert!(message.contains("libink.so.4") && message.contains("version 3"), "{message}");
}"#;

fn kit(edit: impl Fn(String) -> String) -> (Library, Config) {
    let library = Library::of(&[("common.h", COMMON)]);
    let mut config = "format = 2\npackage.name = 'kit'\n".to_owned();
    for (name, version) in [("pen", "3"), ("ink", "4")] {
        let filled = |text: &str| text.replace("NAME", name).replace("VERSION", version);
        library.write(&format!("{name}.h"), &filled(HEADER));
        library.write(&format!("{name}.c"), &filled(SOURCE));
        config += &filled(API);
    }
    library.write("kit.toml", &edit(config));
    let config = Config::load(&library.0.path().join("kit.toml"));
    (library, config.unwrap())
}

#[test]
fn types_are_one_and_versions_are_apart() {
    let (library, config) = kit(|config| config);
    let (folder, bindings) = (
        library.0.path(),
        Bindings::new(&config, &Inputs::default()).unwrap(),
    );
    let versions = bindings
        .models()
        .map(|(_, model)| model.version.clone().unwrap());
    assert_eq!(Vec::from_iter(versions), ["3.1", "4.1"]);
    fs::create_dir(folder.join("kit")).unwrap();
    (bindings
        .emit(Edition::Prose)
        .unwrap()
        .write(folder.join("kit")))
    .unwrap();
    library.write("kit/examples/main.rs", PROGRAM);
    let run = |line: &str| {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .env("RUSTFLAGS", "-Dwarnings")
            .env_remove("CARGO_TARGET_DIR");
        succeeds(command.current_dir(folder.join("kit")));
    };
    for features in ["", "pen", "ink"] {
        run(&format!("cargo clippy --offline --features={features}"));
    }
    run("cc -shared -fPIC ../pen.c -o libpen.so.3");
    run("cc -shared -fPIC ../ink.c -o libink.so.4");
    run("cargo run --offline --features=pen,ink --example main");
}

#[test]
fn a_key_that_names_nothing_is_a_fault() {
    for (right, wrong, cause) in [
        ("'ink_MINOR'", "'ink_PATCH'", "as a plain number"),
        ("'kit_side'", "'kit_edge'", "define no type `kit_edge`"),
        (", property = 7", "", "give the `property`"),
        ("'pen_property'", "'pen_paint'", "cannot check the version"),
    ] {
        let (_library, config) = kit(|config| config.replace(right, wrong));
        let said = match Bindings::new(&config, &Inputs::default()) {
            Ok(bindings) => bindings.warnings().concat(),
            Err(error) => error.to_string(),
        };
        assert!(
            said.contains(cause) && said.contains("kit.toml:"),
            "{wrong}: {said}"
        );
    }
}

#[test]
fn a_pointer_to_a_known_record_is_a_handle_where_an_override_says_so() {
    let header = "typedef struct { long opaque[8]; } pen_room;\ntypedef pen_room *pen_layout;\nint pen_use(pen_layout layout);";
    let config = "package.name = 'pen'\n[[api]]\nname = 'pen'\npages = []\nheaders = ['pen.h']\ninclude_dirs = ['.']\nprefixes = ['pen_']\nlibrary.link = 'pen'\n";
    for (overrides, is_handle) in [
        ("", false),
        (
            "overrides.types = [{ match = 'pen_layout', as = 'handle' }]",
            true,
        ),
    ] {
        let library = Library::of(&[
            ("pen.h", header),
            ("bind.toml", &[config, overrides].concat()),
        ]);
        let source = library.bound(2).source();
        assert_eq!(
            source.contains("`layout` must be live"),
            is_handle,
            "{source}"
        );
    }
}
