// Written by doxybind. Do not edit: change the configuration and generate it again.

//! CPER (Common Platform Error Record)

use super::*;

/// The C type `nvmlCPERCursorHandle_t`.
#[doc(alias = "nvmlCPERCursorHandle_t")]
pub type CperCursorHandle = u64;

/// The C struct `nvmlCPERCursor_v1_t`.
#[doc(alias = "nvmlCPERCursor_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct CperCursorV1 {
    /// `cperTypeMask`, at offset 0.
    #[doc(alias = "cperTypeMask")]
    pub cper_type_mask: u32,
    /// `uuid`, at offset 4.
    pub uuid: [c_char; 80],
    /// `handle`, at offset 88.
    pub handle: CperCursorHandle,
}
copy!(CperCursorV1);
zeroed!(CperCursorV1);
layout!(CperCursorV1, size = 96, align = 8, uuid = 4, handle = 88);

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

/// The C struct `nvmlGetCPER_v1_t`.
#[doc(alias = "nvmlGetCPER_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct GetCperV1 {
    /// `cursor`, at offset 0.
    pub cursor: CperCursorV1,
    /// `buffer`, at offset 96.
    pub buffer: *mut u8,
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
