//! Planted breaks are seen, and harmless changes are not.

use std::fs;

use release_guard::{Interface, differences};
use test_support::repository;

use crate::{default_toolkit, toy};

fn broken_by(changes: &[(&str, &str)]) -> Vec<String> {
    let found = differences(&toy::with(&[]), &toy::with(changes));
    found.iter().map(|found| found.item.to_string()).collect()
}

#[test]
fn breaks_planted_in_the_committed_crate_fail_the_guard() {
    let plants = [
        (
            "fn init(flags: u32)",
            "fn init(flags: u64)",
            "driver::init()",
        ),
        (
            "pub fn device_get(ordinal",
            "pub unsafe fn device_get(ordinal",
            "driver::device_get()",
        ),
        ("    OutOfMemory,", "", "driver::MemAllocError::OutOfMemory"),
        (
            "OUT_OF_MEMORY: Self = Self(2)",
            "OUT_OF_MEMORY: Self = Self(9)",
            "driver::Status::OUT_OF_MEMORY",
        ),
        (
            "pub struct Uuid {",
            "pub struct Uuid { pub kind: u8,",
            "driver::Uuid",
        ),
        (
            "type Error = StreamDestroyError;",
            "type Error = ();",
            "driver::Stream::Destroy<Api> of runtime",
        ),
        ("nvml = []", "", "Cargo.toml::nvml"),
    ];
    let planted = |path: &str| {
        let text = fs::read_to_string(repository("generated").join(path)).ok()?;
        Some((plants.iter()).fold(text, |text, (from, to, _)| text.replace(from, to)))
    };
    let today = Interface::read(&planted).unwrap();
    let fault = default_toolkit().check(&today).unwrap_err().to_string();
    for (_, _, item) in plants {
        assert!(fault.contains(&format!("item = \"{item}\"")), "{item}");
    }
}

#[test]
fn each_kind_of_break_names_its_item_and_no_other() {
    for (from, to, item) in [
        ("(depth: u32)", "(depth: u64)", "pump::draw()"),
        ("Result<Bucket,", "Result<Option<Bucket>,", "pump::draw()"),
        ("pub fn draw", "pub unsafe fn draw", "pump::draw()"),
        ("pub fn draw", "pub(crate) fn draw", "pump::draw()"),
        ("pub fn draw", "#[cfg(unix)] pub fn draw", "pump::draw()"),
        ("metres: c_uint", "metres: c_int", "pump::sys::well_draw()"),
        ("Empty,", "", "pump::DrawError::Empty"),
        ("Other(i32)", "Other(u32)", "pump::DrawError::Other"),
        ("Winter", "Winter, Spring", "pump::Season"),
        ("0x10", "0x11", "pump::Rope::LONGEST"),
        ("length: u32", "length: u32, pub knots: u8", "pump::Rope"),
        ("Debug, Default", "Debug", "pump::Rope::Default"),
        ("Bucket(u64)", "Bucket(u32)", "pump::Bucket"),
        ("copy!($name);", "", "pump::Bucket::Copy"),
        ("fn is_null", "fn is_none", "pump::Bucket::is_null()"),
        ("Error = DrawError", "Error = ()", "pump::Bucket::Destroy"),
        ("type Error;", "type Error; fn close();", "Destroy"),
        ("pub use shared::Bucket;", "", "Bucket"),
        ("pub use shared::Bucket;", "pub struct Bucket;", "Bucket"),
        (
            "pub use shared::",
            "#[cfg(unix)] pub use shared::",
            "Bucket",
        ),
        ("lifting {}", "lifting { pub fn draw() {} }", "pump::draw()"),
        ("feature = \"pump\"", "feature = \"testing\"", "pump"),
        ("testing = []", "", "Cargo.toml::testing"),
        ("[\"pump\"]", "[]", "Cargo.toml::default::pump"),
    ] {
        assert_eq!(broken_by(&[(from, to)]), [item], "{from} to {to}");
    }
}

#[test]
fn a_change_that_breaks_no_program_passes() {
    let changes: [&[_]; 12] = [
        &[("(depth: u32)", "(metres: u32)")],
        &[("metres: c_uint", "depth: std::ffi::c_uint")],
        &[("pub unsafe fn pour", "pub fn pour")],
        &[("pub fn draw", "#[deprecated] pub const fn draw")],
        &[("Empty,", "Frozen, Empty,")],
        &[("0x10", "16")],
        &[("testing = []", "testing = []\nextra = []")],
        &[("#[cfg(feature = \"pump\")]", "")],
        &[
            ("feature = \"pump\"", "feature = \"part\""),
            ("pump = []", "pump = [\"part\"]\npart = []"),
        ],
        &[("lifting {}", "lifting { pub fn lift() {} }")],
        &[("mod drawing", "mod moved"), ("drawing::*", "moved::*")],
        // A new API shares a type, which is then declared under that API's name.
        &[(
            "pub trait",
            "pub mod crank { pub use crate::Bucket; } pub trait",
        )],
    ];
    for change in changes {
        assert_eq!(broken_by(change), [""; 0], "{change:?}");
    }
}
