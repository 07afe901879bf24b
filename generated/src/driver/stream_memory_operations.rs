// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Stream Memory Operations

use super::*;

/// Calls `cuStreamBatchMemOp` (Stream Memory Operations).
///
/// # Parameters
///
/// - `stream`
/// - `count` is the length of `param_array`
/// - `param_array` (`paramArray` in C)
/// - `flags`
///
/// # Errors
///
/// [`StreamBatchMemOpError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`, `NotSupported`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - Each address in `param_array` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `param_array` must be initialised in full: start from `Default`, and then set a member.
/// - The memory at the address of each wait, write or other memory operation must stay valid until that has run, and must not be managed memory.
///
/// # See also
///
/// [`stream_wait_value32()`], [`stream_wait_value64()`], [`stream_write_value32()`],
/// [`stream_write_value64()`], [`mem_host_register()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamBatchMemOp(
///     CUstream stream,
///     unsigned int count,
///     CUstreamBatchMemOpParams *paramArray,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamBatchMemOp`](static@sys::cuStreamBatchMemOp) is the raw function, exported as `cuStreamBatchMemOp_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamBatchMemOp", "cuStreamBatchMemOp_v2"))]
#[inline]
pub unsafe fn stream_batch_mem_op(
    stream: Stream,
    param_array: &[StreamBatchMemOpParams],
    flags: u32,
) -> Result<(), StreamBatchMemOpError> {
    let count = call::length::<_, StreamBatchMemOpError>(&[Some(param_array.len())])?;
    unsafe {
        call::run(
            &sys::cuStreamBatchMemOp,
            (stream.as_raw(), count, call::pointer(param_array), flags),
        )
    }
}

/// Why [`stream_batch_mem_op()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamBatchMemOpError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamBatchMemOpError, "cuStreamBatchMemOp", [1, 3, 201, 801, 906]);

/// Calls `cuStreamWaitValue32` (Stream Memory Operations).
///
/// # Parameters
///
/// - `stream`
/// - `addr`
/// - `value`
/// - `flags`
///
/// # Errors
///
/// [`StreamWaitValue32Error`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `NotSupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_wait_value64()`], [`stream_write_value32()`], [`stream_write_value64()`],
/// [`stream_batch_mem_op()`], [`mem_host_register()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWaitValue32(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint32_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWaitValue32`](static@sys::cuStreamWaitValue32) is the raw function, exported as `cuStreamWaitValue32_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWaitValue32", "cuStreamWaitValue32_v2"))]
#[inline]
pub unsafe fn stream_wait_value32(
    stream: Stream,
    addr: DevicePtr,
    value: u32,
    flags: StreamWaitValueFlags,
) -> Result<(), StreamWaitValue32Error> {
    unsafe {
        call::run(
            &sys::cuStreamWaitValue32,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_value32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitValue32Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamWaitValue32Error, "cuStreamWaitValue32", [1, 3, 201, 801, 906]);

/// Calls `cuStreamWaitValue64` (Stream Memory Operations).
///
/// # Parameters
///
/// - `stream`
/// - `addr`
/// - `value`
/// - `flags`
///
/// # Errors
///
/// [`StreamWaitValue64Error`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `NotSupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_wait_value32()`], [`stream_write_value32()`], [`stream_write_value64()`],
/// [`stream_batch_mem_op()`], [`mem_host_register()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWaitValue64(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint64_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWaitValue64`](static@sys::cuStreamWaitValue64) is the raw function, exported as `cuStreamWaitValue64_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWaitValue64", "cuStreamWaitValue64_v2"))]
#[inline]
pub unsafe fn stream_wait_value64(
    stream: Stream,
    addr: DevicePtr,
    value: u64,
    flags: StreamWaitValueFlags,
) -> Result<(), StreamWaitValue64Error> {
    unsafe {
        call::run(
            &sys::cuStreamWaitValue64,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_wait_value64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWaitValue64Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamWaitValue64Error, "cuStreamWaitValue64", [1, 3, 201, 801, 906]);

/// Calls `cuStreamWriteValue32` (Stream Memory Operations).
///
/// # Parameters
///
/// - `stream`
/// - `addr`
/// - `value`
/// - `flags`
///
/// # Errors
///
/// [`StreamWriteValue32Error`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_write_value64()`], [`stream_wait_value32()`], [`stream_wait_value64()`],
/// [`stream_batch_mem_op()`], [`mem_host_register()`], [`event_record()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWriteValue32(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint32_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWriteValue32`](static@sys::cuStreamWriteValue32) is the raw function, exported as `cuStreamWriteValue32_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWriteValue32", "cuStreamWriteValue32_v2"))]
#[inline]
pub unsafe fn stream_write_value32(
    stream: Stream,
    addr: DevicePtr,
    value: u32,
    flags: StreamWriteValueFlags,
) -> Result<(), StreamWriteValue32Error> {
    unsafe {
        call::run(
            &sys::cuStreamWriteValue32,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_write_value32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWriteValue32Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamWriteValue32Error, "cuStreamWriteValue32", [1, 3, 201, 801, 901, 906]);

/// Calls `cuStreamWriteValue64` (Stream Memory Operations).
///
/// # Parameters
///
/// - `stream`
/// - `addr`
/// - `value`
/// - `flags`
///
/// # Errors
///
/// [`StreamWriteValue64Error`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
/// - The operation runs after the call returns. The memory at `addr` must stay valid until then, and must not be managed memory.
///
/// # See also
///
/// [`stream_write_value32()`], [`stream_wait_value32()`], [`stream_wait_value64()`],
/// [`stream_batch_mem_op()`], [`mem_host_register()`], [`event_record()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamWriteValue64(
///     CUstream stream,
///     CUdeviceptr addr,
///     cuuint64_t value,
///     unsigned int flags);
/// ```
///
/// [`sys::cuStreamWriteValue64`](static@sys::cuStreamWriteValue64) is the raw function, exported as `cuStreamWriteValue64_v2`. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEMOP.html).
#[doc(alias("cuStreamWriteValue64", "cuStreamWriteValue64_v2"))]
#[inline]
pub unsafe fn stream_write_value64(
    stream: Stream,
    addr: DevicePtr,
    value: u64,
    flags: StreamWriteValueFlags,
) -> Result<(), StreamWriteValue64Error> {
    unsafe {
        call::run(
            &sys::cuStreamWriteValue64,
            (stream.as_raw(), addr.as_raw(), value, flags.as_raw()),
        )
    }
}

/// Why [`stream_write_value64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamWriteValue64Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamWriteValue64Error, "cuStreamWriteValue64", [1, 3, 201, 801, 901, 906]);
