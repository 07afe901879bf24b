// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Program`](crate::nvrtc::Program).
#[repr(C)]
pub struct _nvrtcProgram {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`BundledHeadersInfo`](crate::nvrtc::BundledHeadersInfo).
#[repr(C)]
pub struct nvrtcBundledHeadersInfo {
    /// At offset 0.
    pub available: c_int,
    /// At offset 8.
    pub compressedSize: usize,
    /// At offset 16.
    pub uncompressedSize: usize,
    /// At offset 24.
    pub cudaVersionMajor: c_int,
    /// At offset 28.
    pub cudaVersionMinor: c_int,
    /// At offset 32.
    pub numFiles: c_uint,
}
copy!(nvrtcBundledHeadersInfo);
layout!(
    nvrtcBundledHeadersInfo, size = 40, align = 8, compressedSize = 8, uncompressedSize =
    16, cudaVersionMajor = 24, cudaVersionMinor = 28, numFiles = 32
);

/// The C form of [`Program`](crate::nvrtc::Program).
pub type nvrtcProgram = *mut _nvrtcProgram;

/// The C form of [`Status`](crate::nvrtc::Status).
pub type nvrtcResult = c_uint;
