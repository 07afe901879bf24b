// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Memory Management \[DEPRECATED\]

use super::*;

/// Calls `cudaMemcpyArrayToArray` (Memory Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dst`
/// - `w_offset_dst` (`wOffsetDst` in C)
/// - `offset_dst` (`hOffsetDst` in C)
/// - `src`
/// - `w_offset_src` (`wOffsetSrc` in C)
/// - `offset_src` (`hOffsetSrc` in C)
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`MemcpyArrayToArrayError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_to_array()`], [`memcpy_2d_to_array()`],
/// [`memcpy_from_array()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`], [`memcpy_2d_async()`],
/// [`memcpy_to_array_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_from_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_atoa`](crate::driver::memcpy_atoa())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyArrayToArray(
///     cudaArray_t dst,
///     size_t wOffsetDst,
///     size_t hOffsetDst,
///     cudaArray_const_t src,
///     size_t wOffsetSrc,
///     size_t hOffsetSrc,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyArrayToArray`](static@sys::cudaMemcpyArrayToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyArrayToArray")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_array_to_array(
    dst: Array,
    w_offset_dst: usize,
    offset_dst: usize,
    src: Array,
    w_offset_src: usize,
    offset_src: usize,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyArrayToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyArrayToArray,
            (
                dst.as_raw(),
                w_offset_dst,
                offset_dst,
                src.as_raw().cast_const(),
                w_offset_src,
                offset_src,
                count,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_array_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyArrayToArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyArrayToArrayError, "cudaMemcpyArrayToArray", [1, 3, 21, 35, 100, 800]);

/// Calls `cudaMemcpyFromArray` (Memory Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `src`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`MemcpyFromArrayError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_to_array()`], [`memcpy_2d_to_array()`],
/// [`memcpy_2d_from_array()`], [`memcpy_array_to_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`], [`memcpy_2d_async()`],
/// [`memcpy_to_array_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_from_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_atoh`](crate::driver::memcpy_atoh()),
/// [`driver::memcpy_atod`](crate::driver::memcpy_atod())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromArray(
///     void *dst,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyFromArray`](static@sys::cudaMemcpyFromArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyFromArray")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_from_array(
    dst: *mut c_void,
    src: Array,
    w_offset: usize,
    offset: usize,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyFromArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromArray,
            (dst, src.as_raw().cast_const(), w_offset, offset, count, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_from_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyFromArrayError, "cudaMemcpyFromArray", [1, 3, 21, 35, 100, 800]);

/// Calls `cudaMemcpyFromArrayAsync` (Memory Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `count`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyFromArrayAsyncError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_to_array()`], [`memcpy_2d_to_array()`],
/// [`memcpy_from_array()`], [`memcpy_2d_from_array()`], [`memcpy_array_to_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_to_array_async()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`],
/// [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_atoh_async`](crate::driver::memcpy_atoh_async()),
/// [`driver::memcpy_2d_async`](crate::driver::memcpy_2d_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromArrayAsync(
///     void *dst,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t count,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyFromArrayAsync`](static@sys::cudaMemcpyFromArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyFromArrayAsync")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_from_array_async(
    dst: *mut c_void,
    src: Array,
    w_offset: usize,
    offset: usize,
    count: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyFromArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromArrayAsync,
            (
                dst,
                src.as_raw().cast_const(),
                w_offset,
                offset,
                count,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_from_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromArrayAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyFromArrayAsyncError, "cudaMemcpyFromArrayAsync", [1, 3, 21, 35, 100, 800]);

/// Calls `cudaMemcpyToArray` (Memory Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dst`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `src`, a raw pointer because it may be a host or a device address
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`MemcpyToArrayError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_from_array()`],
/// [`memcpy_2d_from_array()`], [`memcpy_array_to_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`], [`memcpy_2d_async()`],
/// [`memcpy_to_array_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_from_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_htoa`](crate::driver::memcpy_htoa()),
/// [`driver::memcpy_dtoa`](crate::driver::memcpy_dtoa())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToArray(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyToArray`](static@sys::cudaMemcpyToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyToArray")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_to_array(
    dst: Array,
    w_offset: usize,
    offset: usize,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyToArray,
            (dst.as_raw(), w_offset, offset, src, count, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyToArrayError, "cudaMemcpyToArray", [1, 3, 21, 35, 100, 400, 800, 906]);

/// Calls `cudaMemcpyToArrayAsync` (Memory Management \[DEPRECATED\]).
///
/// # Parameters
///
/// - `dst`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyToArrayAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`,
/// `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_to_array()`], [`memcpy_2d_to_array()`],
/// [`memcpy_from_array()`], [`memcpy_2d_from_array()`], [`memcpy_array_to_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_from_array_async()`], [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`],
/// [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_htoa_async`](crate::driver::memcpy_htoa_async()),
/// [`driver::memcpy_2d_async`](crate::driver::memcpy_2d_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToArrayAsync(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyToArrayAsync`](static@sys::cudaMemcpyToArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[doc(alias = "cudaMemcpyToArrayAsync")]
#[deprecated]
#[inline]
pub unsafe fn memcpy_to_array_async(
    dst: Array,
    w_offset: usize,
    offset: usize,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyToArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyToArrayAsync,
            (dst.as_raw(), w_offset, offset, src, count, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_to_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToArrayAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyToArrayAsyncError, "cudaMemcpyToArrayAsync", [1, 3, 21, 35, 100, 400, 800, 901]
);
