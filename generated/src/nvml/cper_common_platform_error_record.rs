// Written by doxybind. Do not edit: change the configuration and generate it again.

//! CPER (Common Platform Error Record)

use super::*;

/// An opaque position in the sequence of Common Platform Error Records (CPER). Start from
/// [`CPER_CURSOR_HANDLE_INIT`].
///
/// The C type `nvmlCPERCursorHandle_t`.
#[doc(alias = "nvmlCPERCursorHandle_t")]
pub type CperCursorHandle = u64;

/// A filter and a position for reading Common Platform Error Records (CPER) over several calls.
/// Hand it back unchanged each time. To use another filter, start again from
/// [`CPER_CURSOR_HANDLE_INIT`].
///
/// The C struct `nvmlCPERCursor_v1_t`.
#[doc(alias = "nvmlCPERCursor_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct CperCursorV1 {
    /// The kinds of record wanted, as [`CperType`] bits.
    ///
    /// `cperTypeMask`, at offset 0.
    #[doc(alias = "cperTypeMask")]
    pub cper_type_mask: u32,
    /// The UUID of the device whose records are wanted.
    ///
    /// `uuid`, at offset 4.
    pub uuid: [c_char; 80],
    /// How far reading has got. Begin with [`CPER_CURSOR_HANDLE_INIT`], then leave it to NVML.
    ///
    /// `handle`, at offset 88.
    pub handle: CperCursorHandle,
}
copy!(CperCursorV1);
zeroed!(CperCursorV1);
layout!(CperCursorV1, size = 96, align = 8, uuid = 4, handle = 88);

/// A source of Common Platform Error Records (CPER), as a bit that can be combined with others.
///
/// The C enum `nvmlCPERType_t`.
#[doc(alias = "nvmlCPERType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CperType(u32);
impl CperType {
    /// `NVML_CPER_ACCESS_TYPE_GPU` in C.
    #[doc(alias = "NVML_CPER_ACCESS_TYPE_GPU")]
    pub const GPU: Self = Self(1);
}
enumeration!(CperType, u32, [GPU = 1]);

/// The cursor and buffer with which [`system_get_cper_v1()`] reads platform error records.
///
/// The C struct `nvmlGetCPER_v1_t`.
#[doc(alias = "nvmlGetCPER_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GetCperV1 {
    /// The filter and the position reached so far.
    ///
    /// `cursor`, at offset 0.
    pub cursor: CperCursorV1,
    /// The caller's space for the records, or null to ask only for their size.
    ///
    /// `buffer`, at offset 96.
    pub buffer: *mut u8,
    /// The buffer's size in bytes before the call, and the size used or needed after it. An answer of 0
    /// means that no records are left.
    ///
    /// `bufferSize`, at offset 104.
    #[doc(alias = "bufferSize")]
    pub buffer_size: u32,
}
copy!(GetCperV1);
zeroed!(GetCperV1);
layout!(GetCperV1, size = 112, align = 8, buffer = 96, buffer_size = 104);

/// `NVML_CPER_CURSOR_HANDLE_INIT` in C.
#[doc(alias = "NVML_CPER_CURSOR_HANDLE_INIT")]
pub const CPER_CURSOR_HANDLE_INIT: CperCursorHandle = 0;
