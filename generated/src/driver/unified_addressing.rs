// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unified Addressing

use super::*;

/// Tells the driver how a range of managed memory will be used, to guide where its pages live.
/// You can mark it as mostly read, give it a preferred home or name a processor that will access
/// it, and undo each. Setting a home does not itself move any data.
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C): The start of the range: managed memory, or ordinary host memory for devices that can access
///   pageable memory.
/// - `count`: The length of the range in bytes, which is widened to whole CPU pages.
/// - `location`: The preferred home or the accessing processor. It is ignored for read-mostly advice and for
///   clearing a preference.
///
/// # Errors
///
/// [`MemAdviseError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`mem_prefetch_async()`],
/// [`runtime::mem_advise`](crate::runtime::mem_advise())
///
/// # In C
///
/// ```c
/// CUresult cuMemAdvise(
///     CUdeviceptr devPtr,
///     size_t count,
///     CUmem_advise advice,
///     CUmemLocation location);
/// ```
///
/// [`sys::cuMemAdvise`](static@sys::cuMemAdvise) is the raw function, exported as `cuMemAdvise_v2`. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias("cuMemAdvise", "cuMemAdvise_v2"))]
#[inline]
pub unsafe fn mem_advise(
    dev_ptr: DevicePtr,
    count: usize,
    advice: MemAdvise,
    location: MemLocation,
) -> Result<(), MemAdviseError> {
    unsafe {
        call::run(
            &sys::cuMemAdvise,
            (dev_ptr.as_raw(), count, advice.as_raw(), call::twin(location)),
        )
    }
}

/// Why [`mem_advise()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAdviseError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAdviseError, "cuMemAdvise", [1, 3, 4, 101, 800, 801]);

/// Queues dropping the contents of managed ranges and then prefetching the ranges to given
/// places. It does the work of [`mem_discard_batch_async()`] and [`mem_prefetch_batch_async()`]
/// more cheaply. Every device needs concurrent managed access.
///
/// # Parameters
///
/// - `dptrs`: The start of each range.
/// - `sizes`: The length of each range, in bytes.
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C): Destinations, each for a run of consecutive ranges.
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C): For each destination, the index of its first range. The indices start at 0 and strictly rise.
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`: Must be 0.
/// - `stream` (`hStream` in C): Any stream but the legacy null stream.
///
/// # Errors
///
/// [`MemDiscardAndPrefetchBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `prefetch_locs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Nothing may use the ranges while they are discarded, or read them before writing them again.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// CUresult cuMemDiscardAndPrefetchBatchAsync(
///     CUdeviceptr *dptrs,
///     size_t *sizes,
///     size_t count,
///     CUmemLocation *prefetchLocs,
///     size_t *prefetchLocIdxs,
///     size_t numPrefetchLocs,
///     unsigned long long flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemDiscardAndPrefetchBatchAsync`](static@sys::cuMemDiscardAndPrefetchBatchAsync) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuMemDiscardAndPrefetchBatchAsync")]
#[inline]
pub unsafe fn mem_discard_and_prefetch_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    prefetch_locs: &[MemLocation],
    prefetch_loc_idxs: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemDiscardAndPrefetchBatchAsyncError> {
    let count = call::length::<
        _,
        MemDiscardAndPrefetchBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    let num_prefetch_locs = call::length::<
        _,
        MemDiscardAndPrefetchBatchAsyncError,
    >(&[Some(prefetch_locs.len()), Some(prefetch_loc_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cuMemDiscardAndPrefetchBatchAsync,
            (
                call::pointer(dptrs),
                call::pointer(sizes),
                count,
                call::pointer(prefetch_locs),
                call::pointer(prefetch_loc_idxs),
                num_prefetch_locs,
                flags,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_discard_and_prefetch_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemDiscardAndPrefetchBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemDiscardAndPrefetchBatchAsyncError, "cuMemDiscardAndPrefetchBatchAsync", [1, 3, 4,
    101, 201, 400, 709, 800, 801, 900, 901, 906]
);

/// Queues a notice that the contents of managed ranges are no longer needed, which spares
/// migrating them. Reads give arbitrary values until a range is written or prefetched again.
/// Every device needs concurrent managed access.
///
/// # Parameters
///
/// - `dptrs`: The start of each range.
/// - `sizes`: The length of each range, in bytes.
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `flags`: Must be 0.
/// - `stream` (`hStream` in C): Any stream but the legacy null stream.
///
/// # Errors
///
/// [`MemDiscardBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Nothing may use the ranges while they are discarded, or read them before writing them again.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// CUresult cuMemDiscardBatchAsync(
///     CUdeviceptr *dptrs,
///     size_t *sizes,
///     size_t count,
///     unsigned long long flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemDiscardBatchAsync`](static@sys::cuMemDiscardBatchAsync) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuMemDiscardBatchAsync")]
#[inline]
pub unsafe fn mem_discard_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemDiscardBatchAsyncError> {
    let count = call::length::<
        _,
        MemDiscardBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    unsafe {
        call::run(
            &sys::cuMemDiscardBatchAsync,
            (call::pointer(dptrs), call::pointer(sizes), count, flags, stream.as_raw()),
        )
    }
}

/// Why [`mem_discard_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemDiscardBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemDiscardBatchAsyncError, "cuMemDiscardBatchAsync", [1, 3, 4, 201, 400, 709, 800,
    801, 900, 901, 906]
);

/// Reports, by sampling, where each region of a managed or pageable range mostly lives right now.
/// Every device needs concurrent managed access, and registered host memory is not accepted.
///
/// # Parameters
///
/// - `size`: The length of the range, in bytes.
/// - `summary_granularity` (`summaryGranularity` in C): The length of each reported region in bytes, from 1 up to the whole range.
/// - `sampling_granularity` (`samplingGranularity` in C): The distance between samples in bytes, at most a region, or 0 to leave it to the system.
/// - `location` (`location_out` in C): Receives a location for each region, counting a last partial one. Memory that lives nowhere
///   yet gets [`MemLocationType::NONE`].
///
/// # Errors
///
/// [`MemGetLocationInfoError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `location` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// CUresult cuMemGetLocationInfo(
///     CUdeviceptr ptr,
///     size_t size,
///     size_t summaryGranularity,
///     size_t samplingGranularity,
///     CUmemLocation *location_out);
/// ```
///
/// [`sys::cuMemGetLocationInfo`](static@sys::cuMemGetLocationInfo) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuMemGetLocationInfo")]
#[inline]
pub unsafe fn mem_get_location_info(
    ptr: DevicePtr,
    size: usize,
    summary_granularity: usize,
    sampling_granularity: usize,
    location: &mut [MemLocation],
) -> Result<(), MemGetLocationInfoError> {
    unsafe {
        call::run(
            &sys::cuMemGetLocationInfo,
            (
                ptr.as_raw(),
                size,
                summary_granularity,
                sampling_granularity,
                call::pointer(location),
            ),
        )
    }
}

/// Why [`mem_get_location_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetLocationInfoError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetLocationInfoError, "cuMemGetLocationInfo", [1, 3, 4, 101, 800, 801]);

/// Queues the migration of managed memory to a device or the host, ahead of its use there. It
/// affects only speed, and the memory stays usable meanwhile. A destination GPU and the stream's
/// device need concurrent managed access.
///
/// # Parameters
///
/// - `count`: The length of the range in bytes, which is widened to whole CPU pages.
/// - `location`: A device, the host or a host NUMA node.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemPrefetchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`], [`mem_advise()`],
/// [`runtime::mem_prefetch_async`](crate::runtime::mem_prefetch_async())
///
/// # In C
///
/// ```c
/// CUresult cuMemPrefetchAsync(
///     CUdeviceptr devPtr,
///     size_t count,
///     CUmemLocation location,
///     unsigned int flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemPrefetchAsync`](static@sys::cuMemPrefetchAsync) is the raw function, exported as `cuMemPrefetchAsync_v2`. It needs version 12.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias("cuMemPrefetchAsync", "cuMemPrefetchAsync_v2"))]
#[inline]
pub unsafe fn mem_prefetch_async(
    dev_ptr: DevicePtr,
    count: usize,
    location: MemLocation,
    flags: u32,
    stream: Stream,
) -> Result<(), MemPrefetchAsyncError> {
    unsafe {
        call::run(
            &sys::cuMemPrefetchAsync,
            (dev_ptr.as_raw(), count, call::twin(location), flags, stream.as_raw()),
        )
    }
}

/// Why [`mem_prefetch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPrefetchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPrefetchAsyncError, "cuMemPrefetchAsync", [1, 3, 4, 101, 201, 400, 709, 800, 801,
    900, 901, 906]
);

/// Queues the migration of several managed ranges, in any order, each as [`mem_prefetch_async()`]
/// would. Every device needs concurrent managed access.
///
/// # Parameters
///
/// - `dptrs`: The start of each range.
/// - `sizes`: The length of each range, in bytes.
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C): Destinations, each for a run of consecutive ranges.
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C): For each destination, the index of its first range. The indices start at 0 and strictly rise.
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`: Must be 0.
/// - `stream` (`hStream` in C): Any stream but the legacy null stream.
///
/// # Errors
///
/// [`MemPrefetchBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `prefetch_locs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// CUresult cuMemPrefetchBatchAsync(
///     CUdeviceptr *dptrs,
///     size_t *sizes,
///     size_t count,
///     CUmemLocation *prefetchLocs,
///     size_t *prefetchLocIdxs,
///     size_t numPrefetchLocs,
///     unsigned long long flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemPrefetchBatchAsync`](static@sys::cuMemPrefetchBatchAsync) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuMemPrefetchBatchAsync")]
#[inline]
pub unsafe fn mem_prefetch_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    prefetch_locs: &[MemLocation],
    prefetch_loc_idxs: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemPrefetchBatchAsyncError> {
    let count = call::length::<
        _,
        MemPrefetchBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    let num_prefetch_locs = call::length::<
        _,
        MemPrefetchBatchAsyncError,
    >(&[Some(prefetch_locs.len()), Some(prefetch_loc_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cuMemPrefetchBatchAsync,
            (
                call::pointer(dptrs),
                call::pointer(sizes),
                count,
                call::pointer(prefetch_locs),
                call::pointer(prefetch_loc_idxs),
                num_prefetch_locs,
                flags,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_prefetch_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPrefetchBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemPrefetchBatchAsyncError, "cuMemPrefetchBatchAsync", [1, 3, 4, 101, 201, 400, 709,
    800, 801, 900, 901, 906]
);

/// Reads a piece of advice, or the last prefetch target, that holds for a whole range of managed
/// memory. It tells what was asked for, not where the pages are now.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen: Receives the value: a 32-bit integer, a list of them or a [`MemLocationType`], depending on
///   the attribute.
/// - `data_size` (`dataSize` in C): The size of the value's storage, in bytes.
/// - `count`: The length of the range, in bytes.
///
/// # Errors
///
/// [`MemRangeGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_range_get_attributes()`], [`mem_prefetch_async()`], [`mem_advise()`],
/// [`runtime::mem_range_get_attribute`](crate::runtime::mem_range_get_attribute())
///
/// # In C
///
/// ```c
/// CUresult cuMemRangeGetAttribute(
///     void *data,
///     size_t dataSize,
///     CUmem_range_attribute attribute,
///     CUdeviceptr devPtr,
///     size_t count);
/// ```
///
/// [`sys::cuMemRangeGetAttribute`](static@sys::cuMemRangeGetAttribute) is the raw function. It needs version 8.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuMemRangeGetAttribute")]
#[inline]
pub unsafe fn mem_range_get_attribute(
    data: *mut c_void,
    data_size: usize,
    attribute: MemRangeAttribute,
    dev_ptr: DevicePtr,
    count: usize,
) -> Result<(), MemRangeGetAttributeError> {
    unsafe {
        call::run(
            &sys::cuMemRangeGetAttribute,
            (data, data_size, attribute.as_raw(), dev_ptr.as_raw(), count),
        )
    }
}

/// Why [`mem_range_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRangeGetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemRangeGetAttributeError, "cuMemRangeGetAttribute", [1, 3, 4, 101, 201, 709, 800]
);

/// Reads several attributes of a managed range at once, each as [`mem_range_get_attribute()`]
/// would.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen: For each attribute, a pointer to the storage that receives it.
/// - `data_sizes` (`dataSizes` in C): The size of each attribute's storage, in bytes.
/// - `numAttributes` is the length of `data`, `data_sizes` and `attributes`, which must be equal
/// - `count`: The length of the range, in bytes.
///
/// # Errors
///
/// [`MemRangeGetAttributesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - Each pointer in `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_range_get_attribute()`], [`mem_advise()`], [`mem_prefetch_async()`],
/// [`runtime::mem_range_get_attributes`](crate::runtime::mem_range_get_attributes())
///
/// # In C
///
/// ```c
/// CUresult cuMemRangeGetAttributes(
///     void **data,
///     size_t *dataSizes,
///     CUmem_range_attribute *attributes,
///     size_t numAttributes,
///     CUdeviceptr devPtr,
///     size_t count);
/// ```
///
/// [`sys::cuMemRangeGetAttributes`](static@sys::cuMemRangeGetAttributes) is the raw function. It needs version 8.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuMemRangeGetAttributes")]
#[inline]
pub unsafe fn mem_range_get_attributes(
    data: &mut [*mut c_void],
    data_sizes: &[usize],
    attributes: &[MemRangeAttribute],
    dev_ptr: DevicePtr,
    count: usize,
) -> Result<(), MemRangeGetAttributesError> {
    let num_attributes = call::length::<
        _,
        MemRangeGetAttributesError,
    >(&[Some(data.len()), Some(data_sizes.len()), Some(attributes.len())])?;
    unsafe {
        call::run(
            &sys::cuMemRangeGetAttributes,
            (
                call::pointer(data),
                call::pointer(data_sizes),
                call::pointer(attributes),
                num_attributes,
                dev_ptr.as_raw(),
                count,
            ),
        )
    }
}

/// Why [`mem_range_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRangeGetAttributesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemRangeGetAttributesError, "cuMemRangeGetAttributes", [1, 3, 4, 101, 201, 709, 800]
);

/// Reads one fact about the memory at an address, such as its kind, its device or its context. It
/// fails for an address that CUDA does not know.
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, whose type depends on the attribute.
///
/// # Errors
///
/// [`PointerGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`pointer_set_attribute()`], [`mem_alloc()`], [`mem_free()`], [`mem_alloc_host()`],
/// [`runtime::pointer_get_attributes`](crate::runtime::pointer_get_attributes())
///
/// # In C
///
/// ```c
/// CUresult cuPointerGetAttribute(
///     void *data,
///     CUpointer_attribute attribute,
///     CUdeviceptr ptr);
/// ```
///
/// [`sys::cuPointerGetAttribute`](static@sys::cuPointerGetAttribute) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuPointerGetAttribute")]
#[inline]
pub unsafe fn pointer_get_attribute(
    data: *mut c_void,
    attribute: PointerAttribute,
    ptr: DevicePtr,
) -> Result<(), PointerGetAttributeError> {
    unsafe {
        call::run(&sys::cuPointerGetAttribute, (data, attribute.as_raw(), ptr.as_raw()))
    }
}

/// Why [`pointer_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PointerGetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PointerGetAttributeError, "cuPointerGetAttribute", [1, 3, 4, 101, 201, 709, 800]);

/// Reads several facts about the memory at an address in one call. Unlike
/// [`pointer_get_attribute()`], it gives null values for an address that is not a CUDA pointer.
///
/// # Parameters
///
/// - `numAttributes` is the length of `attributes` and `data`, which must be equal
/// - `data`, a raw pointer because its type depends on the attribute or option chosen: For each attribute, a pointer to the storage that receives it.
///
/// # Errors
///
/// [`PointerGetAttributesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - Each pointer in `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`pointer_get_attribute()`], [`pointer_set_attribute()`],
/// [`runtime::pointer_get_attributes`](crate::runtime::pointer_get_attributes())
///
/// # In C
///
/// ```c
/// CUresult cuPointerGetAttributes(
///     unsigned int numAttributes,
///     CUpointer_attribute *attributes,
///     void **data,
///     CUdeviceptr ptr);
/// ```
///
/// [`sys::cuPointerGetAttributes`](static@sys::cuPointerGetAttributes) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuPointerGetAttributes")]
#[inline]
pub unsafe fn pointer_get_attributes(
    attributes: &[PointerAttribute],
    data: &mut [*mut c_void],
    ptr: DevicePtr,
) -> Result<(), PointerGetAttributesError> {
    let num_attributes = call::length::<
        _,
        PointerGetAttributesError,
    >(&[Some(attributes.len()), Some(data.len())])?;
    unsafe {
        call::run(
            &sys::cuPointerGetAttributes,
            (
                num_attributes,
                call::pointer(attributes),
                call::pointer(data),
                ptr.as_raw(),
            ),
        )
    }
}

/// Why [`pointer_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PointerGetAttributesError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    PointerGetAttributesError, "cuPointerGetAttributes", [1, 3, 4, 101, 201, 709, 800]
);

/// Sets whether synchronous memory operations on an allocation always really wait. Turning this
/// on waits for any such operations that are still pending.
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen: Points to an `unsigned int`: 1 for on or 0 for off.
/// - `attribute`: Must be [`PointerAttribute::SYNC_MEMOPS`].
///
/// # Errors
///
/// [`PointerSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`pointer_get_attribute()`], [`pointer_get_attributes()`], [`mem_alloc()`], [`mem_free()`],
/// [`mem_alloc_host()`]
///
/// # In C
///
/// ```c
/// CUresult cuPointerSetAttribute(
///     const void *value,
///     CUpointer_attribute attribute,
///     CUdeviceptr ptr);
/// ```
///
/// [`sys::cuPointerSetAttribute`](static@sys::cuPointerSetAttribute) is the raw function. It needs version 6.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__UNIFIED.html).
#[doc(alias = "cuPointerSetAttribute")]
#[inline]
pub unsafe fn pointer_set_attribute(
    value: *const c_void,
    attribute: PointerAttribute,
    ptr: DevicePtr,
) -> Result<(), PointerSetAttributeError> {
    unsafe {
        call::run(&sys::cuPointerSetAttribute, (value, attribute.as_raw(), ptr.as_raw()))
    }
}

/// Why [`pointer_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum PointerSetAttributeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    PointerSetAttributeError, "cuPointerSetAttribute", [1, 3, 4, 101, 201, 709, 800, 900]
);
