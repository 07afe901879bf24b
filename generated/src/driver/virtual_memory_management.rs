// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Virtual Memory Management

use super::*;

/// Calls `cuMemAddressFree` (Virtual Memory Management).
///
/// # Parameters
///
/// - `ptr`
/// - `size`
///
/// # Errors
///
/// [`MemAddressFreeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_address_reserve()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAddressFree(CUdeviceptr ptr, size_t size);
/// ```
///
/// [`sys::cuMemAddressFree`](static@sys::cuMemAddressFree) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemAddressFree")]
#[inline]
pub unsafe fn mem_address_free(
    ptr: DevicePtr,
    size: usize,
) -> Result<(), MemAddressFreeError> {
    unsafe { call::run(&sys::cuMemAddressFree, (ptr.as_raw(), size)) }
}

/// Why [`mem_address_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAddressFreeError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAddressFreeError, "cuMemAddressFree", [1, 3, 4, 800, 801]);

/// Calls `cuMemAddressReserve` (Virtual Memory Management).
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`
/// - `alignment`
/// - `addr`
/// - `flags`
///
/// # Errors
///
/// [`MemAddressReserveError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_address_free()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAddressReserve(
///     CUdeviceptr *ptr,
///     size_t size,
///     size_t alignment,
///     CUdeviceptr addr,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemAddressReserve`](static@sys::cuMemAddressReserve) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemAddressReserve")]
#[inline]
pub unsafe fn mem_address_reserve(
    size: usize,
    alignment: usize,
    addr: DevicePtr,
    flags: u64,
) -> Result<DevicePtr, MemAddressReserveError> {
    let mut ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAddressReserve,
            (call::pointer(&mut ptr), size, alignment, addr.as_raw(), flags),
        )
    };
    call::check(returned, ptr)
}

/// Why [`mem_address_reserve()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAddressReserveError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAddressReserveError, "cuMemAddressReserve", [1, 2, 3, 4, 800, 801]);

/// Calls `cuMemCreate` (Virtual Memory Management).
///
/// # Parameters
///
/// - `handle` is the return value
/// - `size`
/// - `prop`
/// - `flags`
///
/// # Errors
///
/// [`MemCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each pointer in `prop` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `prop` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_release()`], [`mem_export_to_shareable_handle()`], [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemCreate(
///     CUmemGenericAllocationHandle *handle,
///     size_t size,
///     const CUmemAllocationProp *prop,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemCreate`](static@sys::cuMemCreate) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemCreate")]
#[inline]
pub unsafe fn mem_create(
    size: usize,
    prop: &MemAllocationProp,
    flags: u64,
) -> Result<MemGenericAllocationHandle, MemCreateError> {
    let mut handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemCreate,
            (call::pointer(&mut handle), size, call::pointer(prop), flags),
        )
    };
    call::check(returned, handle)
}

/// Why [`mem_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemCreateError, "cuMemCreate", [1, 2, 3, 4, 101, 800, 801]);

/// Calls `cuMemExportToShareableHandle` (Virtual Memory Management).
///
/// # Parameters
///
/// - `shareable_handle` (`shareableHandle` in C), a raw pointer because it is a handle of the system or of another library
/// - `handle`
/// - `handle_type` (`handleType` in C)
/// - `flags`
///
/// # Errors
///
/// [`MemExportToShareableHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `shareable_handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `handle` must be live.
///
/// # See also
///
/// [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemExportToShareableHandle(
///     void *shareableHandle,
///     CUmemGenericAllocationHandle handle,
///     CUmemAllocationHandleType handleType,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemExportToShareableHandle`](static@sys::cuMemExportToShareableHandle) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemExportToShareableHandle")]
#[inline]
pub unsafe fn mem_export_to_shareable_handle(
    shareable_handle: *mut c_void,
    handle: MemGenericAllocationHandle,
    handle_type: MemAllocationHandleType,
    flags: u64,
) -> Result<(), MemExportToShareableHandleError> {
    unsafe {
        call::run(
            &sys::cuMemExportToShareableHandle,
            (shareable_handle, handle.as_raw(), handle_type.as_raw(), flags),
        )
    }
}

/// Why [`mem_export_to_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemExportToShareableHandleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemExportToShareableHandleError, "cuMemExportToShareableHandle", [1, 3, 4, 800, 801]
);

/// Calls `cuMemGetAccess` (Virtual Memory Management).
///
/// # Parameters
///
/// - `flags` is the return value
/// - `location`
/// - `ptr`
///
/// # Errors
///
/// [`MemGetAccessError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_set_access()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAccess(
///     unsigned long long *flags,
///     const CUmemLocation *location,
///     CUdeviceptr ptr);
/// ```
///
/// [`sys::cuMemGetAccess`](static@sys::cuMemGetAccess) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemGetAccess")]
#[inline]
pub unsafe fn mem_get_access(
    location: &MemLocation,
    ptr: DevicePtr,
) -> Result<MemAccessFlags, MemGetAccessError> {
    let mut flags = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAccess,
            (call::pointer(&mut flags), call::pointer(location), ptr.as_raw()),
        )
    };
    call::check(returned, MemAccessFlags::from_raw(flags as _))
}

/// Why [`mem_get_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAccessError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetAccessError, "cuMemGetAccess", [1, 3, 4, 101, 800, 801]);

/// Calls `cuMemGetAllocationGranularity` (Virtual Memory Management).
///
/// # Parameters
///
/// - `granularity` is the return value
/// - `prop`
/// - `option`
///
/// # Errors
///
/// [`MemGetAllocationGranularityError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each pointer in `prop` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `prop` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_create()`], [`mem_map()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAllocationGranularity(
///     size_t *granularity,
///     const CUmemAllocationProp *prop,
///     CUmemAllocationGranularity_flags option);
/// ```
///
/// [`sys::cuMemGetAllocationGranularity`](static@sys::cuMemGetAllocationGranularity) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemGetAllocationGranularity")]
#[inline]
pub unsafe fn mem_get_allocation_granularity(
    prop: &MemAllocationProp,
    option: MemAllocationGranularityFlags,
) -> Result<usize, MemGetAllocationGranularityError> {
    let mut granularity = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAllocationGranularity,
            (call::pointer(&mut granularity), call::pointer(prop), option.as_raw()),
        )
    };
    call::check(returned, granularity)
}

/// Why [`mem_get_allocation_granularity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAllocationGranularityError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetAllocationGranularityError, "cuMemGetAllocationGranularity", [1, 3, 4, 800,
    801]
);

/// Calls `cuMemGetAllocationPropertiesFromHandle` (Virtual Memory Management).
///
/// # Parameters
///
/// - `prop` is the return value
/// - `handle`
///
/// # Errors
///
/// [`MemGetAllocationPropertiesFromHandleError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must be live.
///
/// # See also
///
/// [`mem_create()`], [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAllocationPropertiesFromHandle(
///     CUmemAllocationProp *prop,
///     CUmemGenericAllocationHandle handle);
/// ```
///
/// [`sys::cuMemGetAllocationPropertiesFromHandle`](static@sys::cuMemGetAllocationPropertiesFromHandle) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemGetAllocationPropertiesFromHandle")]
#[inline]
pub unsafe fn mem_get_allocation_properties_from_handle(
    handle: MemGenericAllocationHandle,
) -> Result<MemAllocationProp, MemGetAllocationPropertiesFromHandleError> {
    let mut prop = MemAllocationProp::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAllocationPropertiesFromHandle,
            (call::pointer(&mut prop), handle.as_raw()),
        )
    };
    call::check(returned, prop)
}

/// Why [`mem_get_allocation_properties_from_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAllocationPropertiesFromHandleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetAllocationPropertiesFromHandleError, "cuMemGetAllocationPropertiesFromHandle",
    [1, 3, 4, 800, 801]
);

/// Calls `cuMemImportFromShareableHandle` (Virtual Memory Management).
///
/// # Parameters
///
/// - `handle` is the return value
/// - `os_handle` (`osHandle` in C), a raw pointer because it is a handle of the system or of another library
/// - `sh_handle_type` (`shHandleType` in C)
///
/// # Errors
///
/// [`MemImportFromShareableHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `os_handle` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`mem_export_to_shareable_handle()`], [`mem_map()`], [`mem_release()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemImportFromShareableHandle(
///     CUmemGenericAllocationHandle *handle,
///     void *osHandle,
///     CUmemAllocationHandleType shHandleType);
/// ```
///
/// [`sys::cuMemImportFromShareableHandle`](static@sys::cuMemImportFromShareableHandle) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemImportFromShareableHandle")]
#[inline]
pub unsafe fn mem_import_from_shareable_handle(
    os_handle: *mut c_void,
    sh_handle_type: MemAllocationHandleType,
) -> Result<MemGenericAllocationHandle, MemImportFromShareableHandleError> {
    let mut handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemImportFromShareableHandle,
            (call::pointer(&mut handle), os_handle, sh_handle_type.as_raw()),
        )
    };
    call::check(returned, handle)
}

/// Why [`mem_import_from_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemImportFromShareableHandleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemImportFromShareableHandleError, "cuMemImportFromShareableHandle", [1, 3, 4, 800,
    801]
);

/// Calls `cuMemMap` (Virtual Memory Management).
///
/// # Parameters
///
/// - `ptr`
/// - `size`
/// - `offset`
/// - `handle`
/// - `flags`
///
/// # Errors
///
/// [`MemMapError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `handle` must be live.
///
/// # See also
///
/// [`mem_unmap()`], [`mem_set_access()`], [`mem_create()`], [`mem_address_reserve()`],
/// [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemMap(
///     CUdeviceptr ptr,
///     size_t size,
///     size_t offset,
///     CUmemGenericAllocationHandle handle,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemMap`](static@sys::cuMemMap) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemMap")]
#[inline]
pub unsafe fn mem_map(
    ptr: DevicePtr,
    size: usize,
    offset: usize,
    handle: MemGenericAllocationHandle,
    flags: u64,
) -> Result<(), MemMapError> {
    unsafe {
        call::run(&sys::cuMemMap, (ptr.as_raw(), size, offset, handle.as_raw(), flags))
    }
}

/// Why [`mem_map()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemMapError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemMapError, "cuMemMap", [1, 2, 3, 4, 101, 401, 800, 801]);

/// Calls `cuMemMapArrayAsync` (Virtual Memory Management).
///
/// # Parameters
///
/// - `map_info_list` (`mapInfoList` in C)
/// - `count` is the length of `map_info_list`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`MemMapArrayAsyncError`] has `InvalidValue`, `NotInitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - Each handle in `map_info_list` that the call reads must be live, or null where its field allows that.
/// - Each union in `map_info_list` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - Nothing may still rely on access that this takes away.
/// - Each array and allocation in the list must stay live until `stream` has done the mapping.
///
/// # See also
///
/// [`mipmapped_array_create()`], [`array_create()`], [`array_3d_create()`], [`mem_create()`],
/// [`array_get_sparse_properties()`], [`mipmapped_array_get_sparse_properties()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemMapArrayAsync(
///     CUarrayMapInfo *mapInfoList,
///     unsigned int count,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemMapArrayAsync`](static@sys::cuMemMapArrayAsync) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemMapArrayAsync")]
#[inline]
pub unsafe fn mem_map_array_async(
    map_info_list: &[ArrayMapInfo],
    stream: Stream,
) -> Result<(), MemMapArrayAsyncError> {
    let count = call::length::<_, MemMapArrayAsyncError>(&[Some(map_info_list.len())])?;
    unsafe {
        call::run(
            &sys::cuMemMapArrayAsync,
            (call::pointer(map_info_list), count, stream.as_raw()),
        )
    }
}

/// Why [`mem_map_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemMapArrayAsyncError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemMapArrayAsyncError, "cuMemMapArrayAsync", [1, 3, 201, 400, 900]);

/// Calls `cuMemRelease` (Virtual Memory Management).
///
/// # Parameters
///
/// - `handle`
///
/// # Errors
///
/// [`MemReleaseError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `handle` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemRelease(CUmemGenericAllocationHandle handle);
/// ```
///
/// [`sys::cuMemRelease`](static@sys::cuMemRelease) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemRelease")]
#[inline]
pub unsafe fn mem_release(
    handle: MemGenericAllocationHandle,
) -> Result<(), MemReleaseError> {
    unsafe { call::run(&sys::cuMemRelease, (handle.as_raw(),)) }
}

/// Why [`mem_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemReleaseError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemReleaseError, "cuMemRelease", [1, 3, 4, 800, 801]);

/// Calls `cuMemRetainAllocationHandle` (Virtual Memory Management).
///
/// # Parameters
///
/// - `handle` is the return value
/// - `addr`
///
/// # Errors
///
/// [`MemRetainAllocationHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_create()`], [`mem_release()`], [`mem_map()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemRetainAllocationHandle(
///     CUmemGenericAllocationHandle *handle,
///     void *addr);
/// ```
///
/// [`sys::cuMemRetainAllocationHandle`](static@sys::cuMemRetainAllocationHandle) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemRetainAllocationHandle")]
#[inline]
pub unsafe fn mem_retain_allocation_handle(
    addr: DevicePtr,
) -> Result<MemGenericAllocationHandle, MemRetainAllocationHandleError> {
    let mut handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemRetainAllocationHandle,
            (call::pointer(&mut handle), addr.as_mut_ptr()),
        )
    };
    call::check(returned, handle)
}

/// Why [`mem_retain_allocation_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRetainAllocationHandleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemRetainAllocationHandleError, "cuMemRetainAllocationHandle", [1, 3, 4, 800, 801]
);

/// Calls `cuMemSetAccess` (Virtual Memory Management).
///
/// # Parameters
///
/// - `ptr`
/// - `size`
/// - `desc`
/// - `count` is the length of `desc`
///
/// # Errors
///
/// [`MemSetAccessError`] has `InvalidValue`, `NotInitialized`, `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `desc` must be initialised in full: start from `Default`, and then set a member.
/// - Nothing may still rely on access that this takes away.
///
/// # See also
///
/// [`mem_set_access()`], [`mem_create()`], [`mem_map()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemSetAccess(
///     CUdeviceptr ptr,
///     size_t size,
///     const CUmemAccessDesc *desc,
///     size_t count);
/// ```
///
/// [`sys::cuMemSetAccess`](static@sys::cuMemSetAccess) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemSetAccess")]
#[inline]
pub unsafe fn mem_set_access(
    ptr: DevicePtr,
    size: usize,
    desc: &[MemAccessDesc],
) -> Result<(), MemSetAccessError> {
    let count = call::length::<_, MemSetAccessError>(&[Some(desc.len())])?;
    unsafe {
        call::run(&sys::cuMemSetAccess, (ptr.as_raw(), size, call::pointer(desc), count))
    }
}

/// Why [`mem_set_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemSetAccessError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemSetAccessError, "cuMemSetAccess", [1, 3, 101, 801]);

/// Calls `cuMemUnmap` (Virtual Memory Management).
///
/// # Parameters
///
/// - `ptr`
/// - `size`
///
/// # Errors
///
/// [`MemUnmapError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_create()`], [`mem_address_reserve()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemUnmap(CUdeviceptr ptr, size_t size);
/// ```
///
/// [`sys::cuMemUnmap`](static@sys::cuMemUnmap) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VA.html).
#[doc(alias = "cuMemUnmap")]
#[inline]
pub unsafe fn mem_unmap(ptr: DevicePtr, size: usize) -> Result<(), MemUnmapError> {
    unsafe { call::run(&sys::cuMemUnmap, (ptr.as_raw(), size)) }
}

/// Why [`mem_unmap()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemUnmapError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemUnmapError, "cuMemUnmap", [1, 3, 4, 800, 801]);
