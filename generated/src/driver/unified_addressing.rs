// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Unified Addressing

use super::*;

/// Calls `cuMemAdvise` (Unified Addressing).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
/// - `advice`
/// - `location`
///
/// # Errors
///
/// [`MemAdviseError`] has `InvalidValue`, `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`],
/// [`mem_prefetch_async()`], [`runtime::mem_advise`](crate::runtime::mem_advise())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAdviseError, "cuMemAdvise", [1, 101, 801]);

/// Calls `cuMemDiscardAndPrefetchBatchAsync` (Unified Addressing).
///
/// # Parameters
///
/// - `dptrs`
/// - `sizes`
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C)
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C)
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemDiscardAndPrefetchBatchAsyncError`] has `InvalidValue`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemDiscardAndPrefetchBatchAsyncError, "cuMemDiscardAndPrefetchBatchAsync", [1]);

/// Calls `cuMemDiscardBatchAsync` (Unified Addressing).
///
/// # Parameters
///
/// - `dptrs`
/// - `sizes`
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `flags`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemDiscardBatchAsyncError`] has `InvalidValue`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemDiscardBatchAsyncError, "cuMemDiscardBatchAsync", [1]);

/// Calls `cuMemGetLocationInfo` (Unified Addressing).
///
/// # Parameters
///
/// - `ptr`
/// - `size`
/// - `summary_granularity` (`summaryGranularity` in C)
/// - `sampling_granularity` (`samplingGranularity` in C)
/// - `location` (`location_out` in C)
///
/// # Errors
///
/// [`MemGetLocationInfoError`] has `InvalidValue`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetLocationInfoError, "cuMemGetLocationInfo", [1, 801]);

/// Calls `cuMemPrefetchAsync` (Unified Addressing).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
/// - `location`
/// - `flags`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemPrefetchAsyncError`] has `InvalidValue`, `InvalidDevice`, `NotSupported`.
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
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`],
/// [`mem_advise()`], [`runtime::mem_prefetch_async`](crate::runtime::mem_prefetch_async())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPrefetchAsyncError, "cuMemPrefetchAsync", [1, 101, 801]);

/// Calls `cuMemPrefetchBatchAsync` (Unified Addressing).
///
/// # Parameters
///
/// - `dptrs`
/// - `sizes`
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C)
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C)
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemPrefetchBatchAsyncError`] has `InvalidValue`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPrefetchBatchAsyncError, "cuMemPrefetchBatchAsync", [1]);

/// Calls `cuMemRangeGetAttribute` (Unified Addressing).
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen
/// - `data_size` (`dataSize` in C)
/// - `attribute`
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
///
/// # Errors
///
/// [`MemRangeGetAttributeError`] has `InvalidValue`, `NotInitialized`, `InvalidDevice`,
/// `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no current context.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemRangeGetAttributeError, "cuMemRangeGetAttribute", [1, 3, 101, 201]);

/// Calls `cuMemRangeGetAttributes` (Unified Addressing).
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen
/// - `data_sizes` (`dataSizes` in C)
/// - `attributes`
/// - `numAttributes` is the length of `data`, `data_sizes` and `attributes`, which must be equal
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
///
/// # Errors
///
/// [`MemRangeGetAttributesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemRangeGetAttributesError, "cuMemRangeGetAttributes", [1, 3, 4, 101, 201]);

/// Calls `cuPointerGetAttribute` (Unified Addressing).
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen
/// - `attribute`
/// - `ptr`
///
/// # Errors
///
/// [`PointerGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`.
///
/// # Safety
///
/// - `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`pointer_set_attribute()`], [`mem_alloc()`], [`mem_free()`], [`mem_alloc_host()`],
/// [`mem_free_host()`], [`mem_host_alloc()`], [`mem_host_register()`], [`mem_host_unregister()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PointerGetAttributeError, "cuPointerGetAttribute", [1, 3, 4, 101, 201]);

/// Calls `cuPointerGetAttributes` (Unified Addressing).
///
/// # Parameters
///
/// - `numAttributes` is the length of `attributes` and `data`, which must be equal
/// - `attributes`
/// - `data`, a raw pointer because its type depends on the attribute or option chosen
/// - `ptr`
///
/// # Errors
///
/// [`PointerGetAttributesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PointerGetAttributesError, "cuPointerGetAttributes", [1, 3, 4, 101, 201]);

/// Calls `cuPointerSetAttribute` (Unified Addressing).
///
/// # Parameters
///
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
/// - `attribute`
/// - `ptr`
///
/// # Errors
///
/// [`PointerSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`pointer_get_attribute()`], [`pointer_get_attributes()`], [`mem_alloc()`], [`mem_free()`],
/// [`mem_alloc_host()`], [`mem_free_host()`], [`mem_host_alloc()`], [`mem_host_register()`],
/// [`mem_host_unregister()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__UNIFIED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(PointerSetAttributeError, "cuPointerSetAttribute", [1, 3, 4, 101, 201, 900]);
