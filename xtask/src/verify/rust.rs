//! Puts questions to rustc.
//!
//! The probe holds the module's declarations and nothing else of the crate, whose own layout
//! assertions would stop the build at the first difference.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::Item;

use super::source::Sys;
use crate::system;

/// How the probe prints. It must match `c.rs`.
const PROGRAM: &str = r#"
enum Fact {
    Integer(i128),
    Float(f64),
    Address(*const ()),
    Text(&'static core::ffi::CStr),
}

fn main() {
    for fact in sys::VERIFY_FACTS {
        match fact {
            Fact::Integer(value) => print!("{value}"),
            Fact::Float(value) => print!("{:#018x}", value.to_bits()),
            Fact::Address(pointer) => print!("{}", pointer.addr()),
            Fact::Text(text) => text.to_bytes().iter().for_each(|&byte| match byte {
                b' '..=b'~' => print!("{}", char::from(byte)),
                _ => print!("\\x{byte:02x}"),
            }),
        }
        println!();
    }
}
"#;

/// The value of each fact, which is a variant of `Fact` with its expression.
pub(super) fn answer<'a>(sys: &Sys, facts: impl Iterator<Item = &'a str>) -> Result<Vec<String>> {
    let items = sys.items.values().map(|item| {
        let is_record = matches!(item, Item::Struct(_) | Item::Union(_));
        let derive = if is_record {
            "#[derive(Clone, Copy)]"
        } else {
            ""
        };
        format!("{derive} {}\n", item.to_token_stream())
    });
    let facts: String = facts
        .map(|fact| format!("crate::Fact::{fact},\n"))
        .collect();
    let source = format!(
        "{PROGRAM} mod sys {{ use core::{{ffi::*, marker::*, mem, ptr}};\n{}\
         pub const VERIFY_FACTS: &[crate::Fact] = &[{facts}]; }}",
        items.collect::<String>()
    );
    let scratch = tempfile::tempdir()?;
    let (file, program) = (
        scratch.path().join("probe.rs"),
        scratch.path().join("probe"),
    );
    fs::write(&file, source)?;
    let mut rustc = Command::new(system::program("RUSTC", "rustc"));
    rustc.args([
        "--edition=2024",
        "--cap-lints=allow",
        "--error-format=short",
        "-o",
    ]);
    system::output(rustc.arg(&program).arg(&file)).context("its declarations do not compile")?;
    Ok(system::output(&mut Command::new(program))?
        .lines()
        .map(str::to_owned)
        .collect())
}
