// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Types that are compiled with any API that uses them.

use super::*;

/// Chooses which part of its version a maths library reports.
///
/// The C enum `libraryPropertyType`.
#[doc(alias("libraryPropertyType", "libraryPropertyType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LibraryPropertyType(u32);
impl LibraryPropertyType {
    /// `MAJOR_VERSION` in C.
    pub const MAJOR_VERSION: Self = Self(0);
    /// `MINOR_VERSION` in C.
    pub const MINOR_VERSION: Self = Self(1);
    /// `PATCH_LEVEL` in C.
    pub const PATCH_LEVEL: Self = Self(2);
}
enumeration!(
    LibraryPropertyType, u32, [MAJOR_VERSION = 0, MINOR_VERSION = 1, PATCH_LEVEL = 2]
);
