//! Puts questions to rustc.
//!
//! The probe holds the module's declarations and nothing else of the crate, whose own layout
//! assertions would stop the build at the first difference.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::Item;

use super::output;
use super::source::Sys;

/// How the probe prints. It must match `c.rs`.
const PROGRAM: &str = r#"
enum Fact {
    Integer(i128),
    Float(f64),
    Address(*const ()),
    Text(&'static core::ffi::CStr),
    Pointer(*const core::ffi::c_char),
    /// The offset of a record, and its bytes with one bit-field full, and whether that is then negative.
    Bits(usize, fn() -> (Vec<u8>, bool)),
}

fn filled<T>(fill: fn(&mut T) -> bool) -> (Vec<u8>, bool) {
    let mut record = core::mem::MaybeUninit::<T>::zeroed();
    let is_signed = fill(unsafe { &mut *record.as_mut_ptr() });
    (unsafe { core::slice::from_raw_parts(record.as_ptr().cast(), size_of::<T>()) }.to_vec(), is_signed)
}

fn text(text: &core::ffi::CStr) {
    text.to_bytes().iter().for_each(|&byte| match byte {
        b' '..=b'~' => print!("{}", char::from(byte)),
        _ => print!("\\x{byte:02x}"),
    });
}

fn main() {
    for fact in sys::VERIFY_FACTS {
        match fact {
            Fact::Integer(value) => print!("{value}"),
            Fact::Float(value) if value.is_nan() => print!("NaN"),
            Fact::Float(value) => print!("{:#018x}", value.to_bits()),
            Fact::Address(pointer) => print!("{}", pointer.addr()),
            Fact::Text(value) => text(value),
            Fact::Pointer(pointer) if pointer.addr().wrapping_add(4096) < 8192 => print!("{}", pointer.addr()),
            Fact::Pointer(pointer) => text(unsafe { core::ffi::CStr::from_ptr(*pointer) }),
            Fact::Bits(offset, fill) => {
                let (bytes, is_signed) = fill();
                let set = Vec::from_iter((0..bytes.len() * 8).filter(|bit| bytes[bit / 8] >> (bit % 8) & 1 == 1));
                let sign = if is_signed { "signed" } else { "unsigned" };
                print!("{} bits from {}, {sign}", set.len(), offset * 8 + set.first().unwrap_or(&0));
            }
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
        .map(|fact| format!("super::Fact::{fact},\n"))
        .collect();
    let methods = sys
        .methods
        .values()
        .map(|item| item.to_token_stream().to_string());
    let support = (sys.support.as_ref()).map(|text| {
        format!(
            "pub use support::fields::Unaligned; mod support {{ pub mod fields {{\n{text} }} }}"
        )
    });
    let source = format!(
        "{PROGRAM} {} mod sys {{ use core::{{ffi::*, marker::*, mem, ptr}};\n{}\
         pub const VERIFY_FACTS: &[super::Fact] = &[{facts}]; }}",
        support.unwrap_or_default(),
        items.chain(methods).collect::<String>()
    );
    let scratch = tempfile::tempdir()?;
    let (file, program) = (
        scratch.path().join("probe.rs"),
        scratch.path().join("probe"),
    );
    fs::write(&file, source)?;
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "--edition=2024",
        "--cap-lints=allow",
        "--error-format=short",
        "-o",
    ]);
    output(rustc.arg(&program).arg(&file)).context("its declarations do not compile")?;
    Ok(output(&mut Command::new(program))?
        .lines()
        .map(str::to_owned)
        .collect())
}
