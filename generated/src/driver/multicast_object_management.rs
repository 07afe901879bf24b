// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Multicast Object Management

use super::*;

/// Calls `cuMulticastAddDevice` (Multicast Object Management).
///
/// # Parameters
///
/// - `mc_handle` (`mcHandle` in C)
/// - `dev`
///
/// # Errors
///
/// [`MulticastAddDeviceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `mc_handle` must be live.
///
/// # See also
///
/// [`multicast_create()`], [`multicast_bind_mem()`], [`multicast_bind_addr()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastAddDevice(
///     CUmemGenericAllocationHandle mcHandle,
///     CUdevice dev);
/// ```
///
/// [`sys::cuMulticastAddDevice`](static@sys::cuMulticastAddDevice) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastAddDevice")]
#[inline]
pub unsafe fn multicast_add_device(
    mc_handle: MemGenericAllocationHandle,
    dev: Device,
) -> Result<(), MulticastAddDeviceError> {
    unsafe { call::run(&sys::cuMulticastAddDevice, (mc_handle.as_raw(), dev.as_raw())) }
}

/// Why [`multicast_add_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastAddDeviceError {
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
error!(MulticastAddDeviceError, "cuMulticastAddDevice", [1, 2, 3, 4, 101, 800, 801]);

/// Calls `cuMulticastBindAddr` (Multicast Object Management).
///
/// # Parameters
///
/// - `mc_handle` (`mcHandle` in C)
/// - `mc_offset` (`mcOffset` in C)
/// - `memptr`
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`MulticastBindAddrError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `MulticastResourceFull`, `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`.
///
/// # Safety
///
/// - `mc_handle` must be live.
/// - `memptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`multicast_create()`], [`multicast_add_device()`], [`mem_create()`],
/// [`multicast_bind_addr_v2()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastBindAddr(
///     CUmemGenericAllocationHandle mcHandle,
///     size_t mcOffset,
///     CUdeviceptr memptr,
///     size_t size,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMulticastBindAddr`](static@sys::cuMulticastBindAddr) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastBindAddr")]
#[inline]
pub unsafe fn multicast_bind_addr(
    mc_handle: MemGenericAllocationHandle,
    mc_offset: usize,
    memptr: DevicePtr,
    size: usize,
    flags: u64,
) -> Result<(), MulticastBindAddrError> {
    unsafe {
        call::run(
            &sys::cuMulticastBindAddr,
            (mc_handle.as_raw(), mc_offset, memptr.as_raw(), size, flags),
        )
    }
}

/// Why [`multicast_bind_addr()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastBindAddrError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_SYSTEM_NOT_READY` (802): documented.
    SystemNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MulticastBindAddrError, "cuMulticastBindAddr", [1, 2, 3, 4, 47, 101, 401, 800, 801,
    802]
);

/// Calls `cuMulticastBindAddr_v2` (Multicast Object Management).
///
/// # Parameters
///
/// - `mc_handle` (`mcHandle` in C)
/// - `dev`
/// - `mc_offset` (`mcOffset` in C)
/// - `memptr`
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`MulticastBindAddrV2Error`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `MulticastResourceFull`, `InvalidDevice`, `IllegalState`, `NotPermitted`,
/// `NotSupported`, `SystemNotReady`.
///
/// # Safety
///
/// - `mc_handle` must be live.
/// - `memptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`multicast_create()`], [`multicast_add_device()`], [`mem_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastBindAddr_v2(
///     CUmemGenericAllocationHandle mcHandle,
///     CUdevice dev,
///     size_t mcOffset,
///     CUdeviceptr memptr,
///     size_t size,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMulticastBindAddr_v2`](static@sys::cuMulticastBindAddr_v2) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastBindAddr_v2")]
#[inline]
pub unsafe fn multicast_bind_addr_v2(
    mc_handle: MemGenericAllocationHandle,
    dev: Device,
    mc_offset: usize,
    memptr: DevicePtr,
    size: usize,
    flags: u64,
) -> Result<(), MulticastBindAddrV2Error> {
    unsafe {
        call::run(
            &sys::cuMulticastBindAddr_v2,
            (mc_handle.as_raw(), dev.as_raw(), mc_offset, memptr.as_raw(), size, flags),
        )
    }
}

/// Why [`multicast_bind_addr_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastBindAddrV2Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_SYSTEM_NOT_READY` (802): documented.
    SystemNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MulticastBindAddrV2Error, "cuMulticastBindAddr_v2", [1, 2, 3, 4, 47, 101, 401, 800,
    801, 802]
);

/// Calls `cuMulticastBindMem` (Multicast Object Management).
///
/// # Parameters
///
/// - `mc_handle` (`mcHandle` in C)
/// - `mc_offset` (`mcOffset` in C)
/// - `mem_handle` (`memHandle` in C)
/// - `mem_offset` (`memOffset` in C)
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`MulticastBindMemError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `MulticastResourceFull`, `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`.
///
/// # Safety
///
/// - `mc_handle` must be live.
/// - `mem_handle` must be live.
///
/// # See also
///
/// [`multicast_create()`], [`multicast_add_device()`], [`mem_create()`],
/// [`multicast_bind_mem_v2()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastBindMem(
///     CUmemGenericAllocationHandle mcHandle,
///     size_t mcOffset,
///     CUmemGenericAllocationHandle memHandle,
///     size_t memOffset,
///     size_t size,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMulticastBindMem`](static@sys::cuMulticastBindMem) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastBindMem")]
#[inline]
pub unsafe fn multicast_bind_mem(
    mc_handle: MemGenericAllocationHandle,
    mc_offset: usize,
    mem_handle: MemGenericAllocationHandle,
    mem_offset: usize,
    size: usize,
    flags: u64,
) -> Result<(), MulticastBindMemError> {
    unsafe {
        call::run(
            &sys::cuMulticastBindMem,
            (mc_handle.as_raw(), mc_offset, mem_handle.as_raw(), mem_offset, size, flags),
        )
    }
}

/// Why [`multicast_bind_mem()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastBindMemError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_SYSTEM_NOT_READY` (802): documented.
    SystemNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MulticastBindMemError, "cuMulticastBindMem", [1, 2, 3, 4, 47, 101, 401, 800, 801,
    802]
);

/// Calls `cuMulticastBindMem_v2` (Multicast Object Management).
///
/// # Parameters
///
/// - `mc_handle` (`mcHandle` in C)
/// - `dev`
/// - `mc_offset` (`mcOffset` in C)
/// - `mem_handle` (`memHandle` in C)
/// - `mem_offset` (`memOffset` in C)
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`MulticastBindMemV2Error`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `MulticastResourceFull`, `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`.
///
/// # Safety
///
/// - `mc_handle` must be live.
/// - `mem_handle` must be live.
///
/// # See also
///
/// [`multicast_create()`], [`multicast_add_device()`], [`mem_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastBindMem_v2(
///     CUmemGenericAllocationHandle mcHandle,
///     CUdevice dev,
///     size_t mcOffset,
///     CUmemGenericAllocationHandle memHandle,
///     size_t memOffset,
///     size_t size,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMulticastBindMem_v2`](static@sys::cuMulticastBindMem_v2) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastBindMem_v2")]
#[inline]
pub unsafe fn multicast_bind_mem_v2(
    mc_handle: MemGenericAllocationHandle,
    dev: Device,
    mc_offset: usize,
    mem_handle: MemGenericAllocationHandle,
    mem_offset: usize,
    size: usize,
    flags: u64,
) -> Result<(), MulticastBindMemV2Error> {
    unsafe {
        call::run(
            &sys::cuMulticastBindMem_v2,
            (
                mc_handle.as_raw(),
                dev.as_raw(),
                mc_offset,
                mem_handle.as_raw(),
                mem_offset,
                size,
                flags,
            ),
        )
    }
}

/// Why [`multicast_bind_mem_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastBindMemV2Error {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// `CUDA_ERROR_SYSTEM_NOT_READY` (802): documented.
    SystemNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MulticastBindMemV2Error, "cuMulticastBindMem_v2", [1, 2, 3, 4, 47, 101, 401, 800,
    801, 802]
);

/// Calls `cuMulticastCreate` (Multicast Object Management).
///
/// # Parameters
///
/// - `mcHandle` is the return value
/// - `prop`
///
/// # Errors
///
/// [`MulticastCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # See also
///
/// [`multicast_add_device()`], [`multicast_bind_mem()`], [`multicast_bind_addr()`],
/// [`multicast_unbind()`], [`mem_create()`], [`mem_release()`],
/// [`mem_export_to_shareable_handle()`], [`mem_import_from_shareable_handle()`],
/// [`multicast_bind_addr_v2()`], [`multicast_bind_mem_v2()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastCreate(
///     CUmemGenericAllocationHandle *mcHandle,
///     const CUmulticastObjectProp *prop);
/// ```
///
/// [`sys::cuMulticastCreate`](static@sys::cuMulticastCreate) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastCreate")]
#[inline]
pub unsafe fn multicast_create(
    prop: &MulticastObjectProp,
) -> Result<MemGenericAllocationHandle, MulticastCreateError> {
    let mut mc_handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMulticastCreate,
            (call::pointer(&mut mc_handle), call::pointer(prop)),
        )
    };
    call::check(returned, mc_handle)
}

/// Why [`multicast_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastCreateError {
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
error!(MulticastCreateError, "cuMulticastCreate", [1, 2, 3, 4, 101, 800, 801]);

/// Calls `cuMulticastGetGranularity` (Multicast Object Management).
///
/// # Parameters
///
/// - `granularity` is the return value
/// - `prop`
/// - `option`
///
/// # Errors
///
/// [`MulticastGetGranularityError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # See also
///
/// [`multicast_create()`], [`multicast_bind_mem()`], [`multicast_bind_addr()`],
/// [`multicast_unbind()`], [`multicast_bind_mem_v2()`], [`multicast_bind_addr_v2()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastGetGranularity(
///     size_t *granularity,
///     const CUmulticastObjectProp *prop,
///     CUmulticastGranularity_flags option);
/// ```
///
/// [`sys::cuMulticastGetGranularity`](static@sys::cuMulticastGetGranularity) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastGetGranularity")]
#[inline]
pub unsafe fn multicast_get_granularity(
    prop: &MulticastObjectProp,
    option: MulticastGranularityFlags,
) -> Result<usize, MulticastGetGranularityError> {
    let mut granularity = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMulticastGetGranularity,
            (call::pointer(&mut granularity), call::pointer(prop), option.as_raw()),
        )
    };
    call::check(returned, granularity)
}

/// Why [`multicast_get_granularity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastGetGranularityError {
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
error!(MulticastGetGranularityError, "cuMulticastGetGranularity", [1, 3, 4, 800, 801]);

/// Calls `cuMulticastUnbind` (Multicast Object Management).
///
/// # Parameters
///
/// - `mc_handle` (`mcHandle` in C)
/// - `dev`
/// - `mc_offset` (`mcOffset` in C)
/// - `size`
///
/// # Errors
///
/// [`MulticastUnbindError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `mc_handle` must be live.
/// - Nothing may still rely on access that this takes away.
/// - `mc_offset` and `size` must be exactly those of an earlier bind.
///
/// # See also
///
/// [`multicast_bind_mem()`], [`multicast_bind_addr()`], [`multicast_bind_mem_v2()`],
/// [`multicast_bind_addr_v2()`]
///
/// # In C
///
/// ```c
/// CUresult cuMulticastUnbind(
///     CUmemGenericAllocationHandle mcHandle,
///     CUdevice dev,
///     size_t mcOffset,
///     size_t size);
/// ```
///
/// [`sys::cuMulticastUnbind`](static@sys::cuMulticastUnbind) is the raw function. It needs version 12.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MULTICAST.html).
#[doc(alias = "cuMulticastUnbind")]
#[inline]
pub unsafe fn multicast_unbind(
    mc_handle: MemGenericAllocationHandle,
    dev: Device,
    mc_offset: usize,
    size: usize,
) -> Result<(), MulticastUnbindError> {
    unsafe {
        call::run(
            &sys::cuMulticastUnbind,
            (mc_handle.as_raw(), dev.as_raw(), mc_offset, size),
        )
    }
}

/// Why [`multicast_unbind()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MulticastUnbindError {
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
error!(MulticastUnbindError, "cuMulticastUnbind", [1, 3, 4, 101, 800, 801]);
