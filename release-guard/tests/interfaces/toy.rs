//! A small crate in the generator's style, in which tests plant changes.

use release_guard::Interface;

const MANIFEST: &str = r#"
[package]
name = "well"

[features]
default = ["pump"]
pump = []
testing = []
"#;

const ROOT: &str = r#"
macro_rules! copy {
    ($name:ident) => { impl Copy for $name {} };
}
macro_rules! handle {
    ($name:ident) => {
        copy!($name);
        impl $name { pub const fn is_null(self) -> bool { self.0 == 0 } }
    };
}
mod shared {
    #[repr(transparent)]
    pub struct Bucket(u64);
    handle!(Bucket);
}
#[cfg(feature = "pump")]
pub mod pump;
pub use shared::Bucket;
pub trait Destroy { type Error; }
"#;

const PUMP: &str = r#"
mod drawing {
    use super::*;
    pub fn draw(depth: u32) -> Result<Bucket, DrawError> {}
    pub unsafe fn pour(bucket: Bucket) {}
    #[non_exhaustive]
    pub enum DrawError { Dry, Empty, Other(i32) }
    pub enum Season { Summer, Winter }
    #[derive(Debug, Default)]
    pub struct Rope { pub length: u32 }
    impl Rope { pub const LONGEST: u32 = 0x10; }
}
mod lifting {}
pub mod sys {
    pub static well_draw: Symbol<unsafe extern "C" fn(metres: c_uint) -> c_int> = Symbol::new();
}
pub use drawing::*;
pub use lifting::*;
pub use crate::shared::Bucket;
impl crate::Destroy for Bucket { type Error = DrawError; }
"#;

/// The crate's interface, once each text is replaced.
pub fn with(changes: &[(&str, &str)]) -> Interface {
    let files = [
        ("Cargo.toml", MANIFEST),
        ("src/lib.rs", ROOT),
        ("src/pump.rs", PUMP),
    ];
    for (from, _) in changes {
        let count = files.map(|(_, text)| text.matches(from).count());
        assert_eq!(count.iter().sum::<usize>(), 1, "{from}");
    }
    let changed = |wanted: &str| {
        let (_, text) = files.iter().find(|(path, _)| *path == wanted)?;
        let replace = |text: String, (from, to): &(&str, &str)| text.replace(from, to);
        Some(changes.iter().fold((*text).to_owned(), replace))
    };
    Interface::read(&changed).unwrap()
}
