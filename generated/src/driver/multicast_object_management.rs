// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Multicast Object Management

use super::*;

/// Adds a device to a multicast object's team for the rest of the object's life. The members have
/// to share a clique. Binding and mapping wait until the team is complete.
///
/// # Errors
///
/// [`MulticastAddDeviceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The fabric between the GPUs is still starting.
    /// `CUDA_ERROR_FABRIC_NOT_READY` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MulticastAddDeviceError, "cuMulticastAddDevice", [1, 2, 3, 4, 101, 800, 801, 919]
);

/// Backs part of a multicast object with a team member's memory, given by its address. It waits
/// until the team is complete. The address, offset and size are multiples of the minimum from
/// [`multicast_get_granularity()`].
///
/// Undo it with [`multicast_unbind()`].
/// It can block.
///
/// # Parameters
///
/// - `mc_offset` (`mcOffset` in C): Where the binding starts in the multicast object, in bytes.
/// - `memptr`: The mapped address of memory from [`mem_create()`] or the stream-ordered allocator. From Rubin
///   on, 256-byte alignment can be enough.
/// - `size`: How much to bind, in bytes.
/// - `flags`: Must be 0.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The hardware has no room for another binding.
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Something that the call needs is in the wrong state for it.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The system cannot take CUDA work yet.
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

/// Binds memory by address as [`multicast_bind_addr()`] does, but for a named device. This also
/// allows host memory on that device's nearest NUMA node.
///
/// Undo it with [`multicast_unbind()`].
/// It can block.
///
/// # Parameters
///
/// - `dev`: The team member that the binding is for, and on which device memory has to live.
/// - `mc_offset` (`mcOffset` in C): Where the binding starts in the multicast object, in bytes.
/// - `memptr`: The mapped address of memory from [`mem_create()`] or the stream-ordered allocator. From Rubin
///   on, 256-byte alignment can be enough.
/// - `size`: How much to bind, in bytes.
/// - `flags`: Must be 0.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The hardware has no room for another binding.
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Something that the call needs is in the wrong state for it.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The system cannot take CUDA work yet.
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

/// Backs part of a multicast object with a team member's memory, given by its [`mem_create()`]
/// handle. It waits until the team is complete. Both offsets and the size are multiples of the
/// minimum from [`multicast_get_granularity()`].
///
/// Undo it with [`multicast_unbind()`].
/// It can block.
///
/// # Parameters
///
/// - `mc_offset` (`mcOffset` in C): Where the binding starts in the multicast object, in bytes.
/// - `mem_offset` (`memOffset` in C): Where the binding starts in the allocation, in bytes. From Rubin on, a multiple of 256 can be
///   enough.
/// - `size`: How much to bind, in bytes.
/// - `flags`: Must be 0.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The hardware has no room for another binding.
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Something that the call needs is in the wrong state for it.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The system cannot take CUDA work yet.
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

/// Binds memory by handle as [`multicast_bind_mem()`] does, but for a named device. This also
/// allows host memory on that device's nearest NUMA node.
///
/// Undo it with [`multicast_unbind()`].
/// It can block.
///
/// # Parameters
///
/// - `dev`: The team member that the binding is for, and on which device memory has to live.
/// - `mc_offset` (`mcOffset` in C): Where the binding starts in the multicast object, in bytes.
/// - `mem_offset` (`memOffset` in C): Where the binding starts in the allocation, in bytes. From Rubin on, a multiple of 256 can be
///   enough.
/// - `size`: How much to bind, in bytes.
/// - `flags`: Must be 0.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The hardware has no room for another binding.
    /// `CUDA_ERROR_MULTICAST_RESOURCE_FULL` (47): documented.
    MulticastResourceFull,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Something that the call needs is in the wrong state for it.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The system cannot take CUDA work yet.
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

/// Creates a multicast object for a team of a given size. Add all its devices with
/// [`multicast_add_device()`] before binding or mapping it.
///
/// Free the result with [`mem_release()`].
///
/// # Parameters
///
/// - `mcHandle` is the return value
/// - `prop`: The team size, the handle types for export, and the bytes bindable on each device, a multiple
///   of the minimum from [`multicast_get_granularity()`].
///
/// # Errors
///
/// [`MulticastCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # See also
///
/// [`multicast_add_device()`], [`multicast_bind_mem()`], [`multicast_bind_addr()`],
/// [`multicast_unbind()`], [`mem_create()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The fabric between the GPUs is still starting.
    /// `CUDA_ERROR_FABRIC_NOT_READY` (919): from an override.
    FabricNotReady,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MulticastCreateError, "cuMulticastCreate", [1, 2, 3, 4, 101, 800, 801, 919]);

/// Returns the unit to which a multicast object's size, binding offsets and mappings are aligned.
///
/// # Parameters
///
/// - `granularity` is the return value: The unit, in bytes.
/// - `option`: Whether to give the smallest unit allowed or the one that performs best.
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
/// [`multicast_unbind()`], [`multicast_bind_mem_v2()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MulticastGetGranularityError, "cuMulticastGetGranularity", [1, 3, 4, 800, 801]);

/// Detaches a device's memory from a multicast object. Give the same offset and size as when it
/// was bound.
///
/// # Parameters
///
/// - `mc_offset` (`mcOffset` in C): Where the binding starts in the multicast object, in bytes.
/// - `size`: The length of the binding, in bytes.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MULTICAST.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MulticastUnbindError, "cuMulticastUnbind", [1, 3, 4, 101, 800, 801]);
