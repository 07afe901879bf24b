//! The crate assumes neither that `char` is signed nor that `long` has 64 bits.

use std::path::Path;

use test_support::{Tier, succeeds};

use crate::support::process::cargo;
use crate::support::{APIS, items, model, repository, sources, string};

/// The Rust type that a C type must keep, if its meaning depends on the target.
fn portable_name(c_type: &str) -> Option<&'static str> {
    let words = c_type.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    match Vec::from_iter(
        words.filter(|word| {
            word.starts_with(char::is_alphabetic) && !["const", "int"].contains(word)
        }),
    )[..]
    {
        ["char"] => Some("c_char"),
        ["long"] => Some("c_long"),
        ["unsigned", "long"] => Some("c_ulong"),
        _ => None,
    }
}

#[test]
fn every_char_and_long_in_a_prototype_keeps_its_portable_name() {
    let mut seen = std::collections::BTreeSet::new();
    for api in APIS {
        let files = sources(&repository(&format!("generated/src/{api}/sys")));
        let code = String::from_iter(files.into_iter().map(|(_, text)| text));
        for function in items(&model(api)["functions"]) {
            for parameter in items(&function["params"]) {
                let Some(expected) = portable_name(string(&parameter["type"])) else {
                    continue;
                };
                let start = code
                    .find(&format!("pub static {}:", string(&function["name"])))
                    .unwrap();
                let declaration = code[start..].split(';').next().unwrap();
                let (_, rest) = declaration
                    .split_once("fn(")
                    .unwrap()
                    .1
                    .split_once(&format!("{}: ", string(&parameter["name"])))
                    .unwrap();
                let rust_type = rest.split([',', ')']).next().unwrap();
                assert!(rust_type.ends_with(expected), "{declaration}");
                seen.insert(expected);
            }
        }
    }
    assert!(
        seen.contains("c_char") && seen.contains("c_ulong"),
        "{seen:?}"
    );
}

/// C's types as no one target has them: `char` as on Arm, and `long` as on Windows.
const OTHER_TARGET: &str = "
#[allow(non_camel_case_types)]
mod ffi {
    pub use std::ffi::*;
    pub type c_char = u8;
    pub type c_long = i32;
    pub type c_ulong = u32;
}
";

/// The standard library of another target may not be installed, so a copy of the crate gets its types.
#[test]
fn the_crate_compiles_with_an_unsigned_char_and_a_32_bit_long() {
    if !Tier::All.admits() {
        return;
    }
    let (original, copy) = (
        repository("generated/src"),
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("cuda-other-target"),
    );
    _ = std::fs::remove_dir_all(copy.join("src"));
    for (path, text) in sources(&original) {
        let path = path.strip_prefix(&original).unwrap();
        let mut text = (text
            .replace("std::ffi::", "crate::ffi::")
            .replace("cfg(not(windows))", "cfg(any())"))
        // `CStr` still has the host's `char`.
        .replace("CStr::from_ptr(string)", "CStr::from_ptr(string.cast())")
        .replace(
            "|string| string.as_ptr()",
            "|string| string.as_ptr().cast()",
        );
        if path == Path::new("lib.rs") {
            text += OTHER_TARGET;
        }
        let path = copy.join("src").join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let manifest = std::fs::read_to_string(repository("generated/Cargo.toml")).unwrap();
    std::fs::write(copy.join("Cargo.toml"), manifest + "\n[workspace]\n").unwrap();
    succeeds(
        cargo(&copy)
            .args(["check", "--all-features"])
            .env("CARGO_INCREMENTAL", "0"),
    );
}
