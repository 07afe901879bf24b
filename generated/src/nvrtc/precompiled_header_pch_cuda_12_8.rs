// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Precompiled header (PCH) (CUDA 12.8+)

use super::*;

/// Succeeds if a program's last compilation made a precompiled header, and otherwise says why
/// not. If the heap ran out, enlarge it with [`set_pch_heap_size()`] and compile a new program.
///
/// # Errors
///
/// [`GetPchCreateStatusError`] has `InvalidInput`, `InvalidProgram`, `NoPchCreateAttempted`,
/// `PchCreateHeapExhausted`, `PchCreate`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram prog);
/// ```
///
/// [`sys::nvrtcGetPCHCreateStatus`](static@sys::nvrtcGetPCHCreateStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetPCHCreateStatus")]
#[inline]
pub unsafe fn get_pch_create_status(
    prog: Program,
) -> Result<(), GetPchCreateStatusError> {
    unsafe { call::run(&sys::nvrtcGetPCHCreateStatus, (prog.as_raw(),)) }
}

/// Why [`get_pch_create_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPchCreateStatusError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): from an override.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// The compiler did not try to make a precompiled header: none was asked for, or in automatic
    /// mode it decided against one.
    /// The last compilation made no precompiled header.
    /// `NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED` (13): documented.
    NoPchCreateAttempted,
    /// The heap was too small to make a precompiled header.
    /// The last compilation made no precompiled header.
    /// `NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED` (14): documented.
    PchCreateHeapExhausted,
    /// An error stopped the compiler from making a precompiled header.
    /// The last compilation made no precompiled header.
    /// `NVRTC_ERROR_PCH_CREATE` (15): documented.
    PchCreate,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPchCreateStatusError, "nvrtcGetPCHCreateStatus", [3, 4, 13, 14, 15]);

/// Returns how large the heap for precompiled headers is at present.
///
/// # Parameters
///
/// - `ret` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetPchHeapSizeError`] has `InvalidInput`.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetPCHHeapSize(size_t *ret);
/// ```
///
/// [`sys::nvrtcGetPCHHeapSize`](static@sys::nvrtcGetPCHHeapSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetPCHHeapSize")]
#[inline]
pub fn get_pch_heap_size() -> Result<usize, GetPchHeapSizeError> {
    let mut ret = usize::default();
    let returned = unsafe {
        call::invoke(&sys::nvrtcGetPCHHeapSize, (call::pointer(&mut ret),))
    };
    call::check(returned, ret)
}

/// Why [`get_pch_heap_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPchHeapSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPchHeapSizeError, "nvrtcGetPCHHeapSize", [3]);

/// Returns how large a heap a program's precompiled header needs. The figure is valid only if
/// [`get_pch_create_status()`] reported success or an exhausted heap.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetPchHeapSizeRequiredError`] has `InvalidInput`, `InvalidProgram`, `NoPchCreateAttempted`,
/// `PchCreateHeapExhausted`, `PchCreate`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram prog, size_t *size);
/// ```
///
/// [`sys::nvrtcGetPCHHeapSizeRequired`](static@sys::nvrtcGetPCHHeapSizeRequired) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetPCHHeapSizeRequired")]
#[inline]
pub unsafe fn get_pch_heap_size_required(
    prog: Program,
) -> Result<usize, GetPchHeapSizeRequiredError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetPCHHeapSizeRequired,
            (prog.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_pch_heap_size_required()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPchHeapSizeRequiredError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// The compiler did not try to make a precompiled header: none was asked for, or in automatic
    /// mode it decided against one.
    /// The last compilation made no precompiled header.
    /// `NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED` (13): from an override.
    NoPchCreateAttempted,
    /// The heap was too small to make a precompiled header.
    /// The last compilation made no precompiled header.
    /// `NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED` (14): documented.
    PchCreateHeapExhausted,
    /// An error stopped the compiler from making a precompiled header.
    /// The last compilation made no precompiled header.
    /// `NVRTC_ERROR_PCH_CREATE` (15): from an override.
    PchCreate,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPchHeapSizeRequiredError, "nvrtcGetPCHHeapSizeRequired", [3, 4, 13, 14, 15]);

/// Resizes the heap for precompiled headers, freeing and replacing any that already exists.
///
/// # Parameters
///
/// - `size`: The size wanted, in bytes. It may be rounded up, for example to whole pages.
///
/// # Errors
///
/// [`SetPchHeapSizeError`] has `InvalidInput`.
///
/// # Safety
///
/// - This frees the heap of precompiled headers, so no compilation may be running.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcSetPCHHeapSize(size_t size);
/// ```
///
/// [`sys::nvrtcSetPCHHeapSize`](static@sys::nvrtcSetPCHHeapSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcSetPCHHeapSize")]
#[inline]
pub unsafe fn set_pch_heap_size(size: usize) -> Result<(), SetPchHeapSizeError> {
    unsafe { call::run(&sys::nvrtcSetPCHHeapSize, (size,)) }
}

/// Why [`set_pch_heap_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetPchHeapSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): from an override.
    InvalidInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetPchHeapSizeError, "nvrtcSetPCHHeapSize", [3]);
