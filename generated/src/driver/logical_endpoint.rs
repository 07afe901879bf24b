// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Logical Endpoint

use super::*;

/// Enrols a device in the team behind a multicast endpoint, for as long as the endpoint exists.
/// The members have to share a clique, and all have to join before memory is bound.
///
/// # Errors
///
/// [`LogicalEndpointAddDeviceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `le_id` must be live.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_export()`], [`logical_endpoint_import()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointAddDevice(CUlogicalEndpointId leId, CUdevice dev);
/// ```
///
/// [`sys::cuLogicalEndpointAddDevice`](static@sys::cuLogicalEndpointAddDevice) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointAddDevice")]
#[inline]
pub unsafe fn logical_endpoint_add_device(
    le_id: LogicalEndpointId,
    dev: Device,
) -> Result<(), LogicalEndpointAddDeviceError> {
    unsafe {
        call::run(&sys::cuLogicalEndpointAddDevice, (le_id.as_raw(), dev.as_raw()))
    }
}

/// Why [`logical_endpoint_add_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointAddDeviceError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from a note.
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
error!(
    LogicalEndpointAddDeviceError, "cuLogicalEndpointAddDevice", [1, 3, 4, 101, 800, 801]
);

/// Backs part of a logical endpoint with memory given by its address.
/// [`logical_endpoint_query()`] has to have reported the endpoint ready. The address, offset and
/// size are multiples of the alignment from [`logical_endpoint_get_limits()`].
///
/// Undo it with [`logical_endpoint_unbind()`].
///
/// # Parameters
///
/// - `dev`: The endpoint's owner or a team member. The memory has to be on it or on its nearest host NUMA
///   node.
/// - `offset`: Where the binding starts in the endpoint, in bytes.
/// - `ptr`: The mapped address of memory from [`mem_create()`] or the stream-ordered allocator.
/// - `size`: How much to bind, in bytes.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`LogicalEndpointBindAddrError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`.
///
/// # Safety
///
/// - `le_id` must be live.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Until `logical_endpoint_query` has said that the endpoint is ready, no memory may be bound to it, and no kernel or copy may use it.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_bind_mem()`],
/// [`logical_endpoint_unbind()`], [`logical_endpoint_export()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointBindAddr(
///     CUlogicalEndpointId leId,
///     CUdevice dev,
///     cuuint64_t offset,
///     void *ptr,
///     cuuint64_t size,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuLogicalEndpointBindAddr`](static@sys::cuLogicalEndpointBindAddr) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointBindAddr")]
#[inline]
pub unsafe fn logical_endpoint_bind_addr(
    le_id: LogicalEndpointId,
    dev: Device,
    offset: u64,
    ptr: DevicePtr,
    size: u64,
    flags: u64,
) -> Result<(), LogicalEndpointBindAddrError> {
    unsafe {
        call::run(
            &sys::cuLogicalEndpointBindAddr,
            (le_id.as_raw(), dev.as_raw(), offset, ptr.as_mut_ptr(), size, flags),
        )
    }
}

/// Why [`logical_endpoint_bind_addr()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointBindAddrError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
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
    LogicalEndpointBindAddrError, "cuLogicalEndpointBindAddr", [1, 2, 3, 4, 101, 401,
    800, 801, 802]
);

/// Backs part of a logical endpoint with memory given by its [`mem_create()`] handle.
/// [`logical_endpoint_query()`] has to have reported the endpoint ready. Both offsets and the
/// size are multiples of the alignment from [`logical_endpoint_get_limits()`].
///
/// Undo it with [`logical_endpoint_unbind()`].
///
/// # Parameters
///
/// - `dev`: The endpoint's owner or a team member. The memory has to be on it or on its nearest host NUMA
///   node.
/// - `offset`: Where the binding starts in the endpoint, in bytes.
/// - `mem_offset` (`memOffset` in C): Where the binding starts in the allocation, in bytes.
/// - `size`: How much to bind, in bytes.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`LogicalEndpointBindMemError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`.
///
/// # Safety
///
/// - `le_id` must be live.
/// - `mem_handle` must be live.
/// - Until `logical_endpoint_query` has said that the endpoint is ready, no memory may be bound to it, and no kernel or copy may use it.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_bind_addr()`],
/// [`logical_endpoint_unbind()`], [`logical_endpoint_export()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointBindMem(
///     CUlogicalEndpointId leId,
///     CUdevice dev,
///     cuuint64_t offset,
///     CUmemGenericAllocationHandle memHandle,
///     cuuint64_t memOffset,
///     cuuint64_t size,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuLogicalEndpointBindMem`](static@sys::cuLogicalEndpointBindMem) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointBindMem")]
#[inline]
pub unsafe fn logical_endpoint_bind_mem(
    le_id: LogicalEndpointId,
    dev: Device,
    offset: u64,
    mem_handle: MemGenericAllocationHandle,
    mem_offset: u64,
    size: u64,
    flags: u64,
) -> Result<(), LogicalEndpointBindMemError> {
    unsafe {
        call::run(
            &sys::cuLogicalEndpointBindMem,
            (
                le_id.as_raw(),
                dev.as_raw(),
                offset,
                mem_handle.as_raw(),
                mem_offset,
                size,
                flags,
            ),
        )
    }
}

/// Why [`logical_endpoint_bind_mem()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointBindMemError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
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
    LogicalEndpointBindMemError, "cuLogicalEndpointBindMem", [1, 2, 3, 4, 101, 401, 800,
    801, 802]
);

/// Creates a unicast or multicast logical endpoint under a reserved ID. It is usable only once
/// [`logical_endpoint_query()`] reports it ready.
///
/// Undo it with [`logical_endpoint_destroy()`].
///
/// # Parameters
///
/// - `le_id` (`leId` in C): An ID from [`logical_endpoint_id_reserve()`].
/// - `prop`: The endpoint's kind, its owner or team size, and a size that keeps to
///   [`logical_endpoint_get_limits()`].
///
/// # Errors
///
/// [`LogicalEndpointCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
///
/// # Safety
///
/// - `le_id` must be live.
/// - Until `logical_endpoint_query` has said that the endpoint is ready, no memory may be bound to it, and no kernel or copy may use it.
///
/// # See also
///
/// [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`], [`logical_endpoint_export()`],
/// [`logical_endpoint_import()`], [`logical_endpoint_query()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointCreate(
///     CUlogicalEndpointId leId,
///     const CUlogicalEndpointProp *prop);
/// ```
///
/// [`sys::cuLogicalEndpointCreate`](static@sys::cuLogicalEndpointCreate) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointCreate")]
#[inline]
pub unsafe fn logical_endpoint_create(
    le_id: LogicalEndpointId,
    prop: &LogicalEndpointProp,
) -> Result<(), LogicalEndpointCreateError> {
    unsafe {
        call::run(&sys::cuLogicalEndpointCreate, (le_id.as_raw(), call::pointer(prop)))
    }
}

/// Why [`logical_endpoint_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointCreateError {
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
    LogicalEndpointCreateError, "cuLogicalEndpointCreate", [1, 2, 3, 4, 800, 801, 919]
);

/// Detaches a logical endpoint from its ID and unbinds the memory that this process bound to it.
/// The endpoint itself goes with its last reference.
///
/// # Errors
///
/// [`LogicalEndpointDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `le_id` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_unbind()`], [`logical_endpoint_export()`],
/// [`logical_endpoint_import()`], [`logical_endpoint_query()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointDestroy(CUlogicalEndpointId leId);
/// ```
///
/// [`sys::cuLogicalEndpointDestroy`](static@sys::cuLogicalEndpointDestroy) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointDestroy")]
#[inline]
pub unsafe fn logical_endpoint_destroy(
    le_id: LogicalEndpointId,
) -> Result<(), LogicalEndpointDestroyError> {
    unsafe { call::run(&sys::cuLogicalEndpointDestroy, (le_id.as_raw(),)) }
}

/// Why [`logical_endpoint_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointDestroyError {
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
error!(LogicalEndpointDestroyError, "cuLogicalEndpointDestroy", [1, 3, 4, 800, 801]);

/// Makes a handle for a logical endpoint that another process can pass to
/// [`logical_endpoint_import()`].
///
/// # Parameters
///
/// - `handle`, a raw pointer because it is a handle of the system or of another library: Receives the handle, whose type and size follow from the kind asked for.
///
/// # Errors
///
/// [`LogicalEndpointExportError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `le_id` must be live.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_import()`], [`logical_endpoint_query()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointExport(
///     void *handle,
///     CUlogicalEndpointId leId,
///     CUlogicalEndpointIpcHandleType handleType);
/// ```
///
/// [`sys::cuLogicalEndpointExport`](static@sys::cuLogicalEndpointExport) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointExport")]
#[inline]
pub unsafe fn logical_endpoint_export(
    handle: *mut c_void,
    le_id: LogicalEndpointId,
    handle_type: LogicalEndpointIpcHandleType,
) -> Result<(), LogicalEndpointExportError> {
    unsafe {
        call::run(
            &sys::cuLogicalEndpointExport,
            (handle, le_id.as_raw(), handle_type.as_raw()),
        )
    }
}

/// Why [`logical_endpoint_export()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointExportError {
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
error!(LogicalEndpointExportError, "cuLogicalEndpointExport", [1, 2, 3, 4, 800, 801]);

/// Returns the alignment and the size limit for a logical endpoint with given properties.
///
/// # Parameters
///
/// - `bindAlignment` is the first value returned: The unit of which sizes and binding offsets have to be multiples, in bytes.
/// - `maxSize` is the second value returned: The most that the endpoint can span, in bytes.
///
/// # Errors
///
/// [`LogicalEndpointGetLimitsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `IllegalState`, `NotPermitted`, `NotSupported`, `SystemNotReady`.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_export()`], [`logical_endpoint_import()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointGetLimits(
///     cuuint64_t *bindAlignment,
///     cuuint64_t *maxSize,
///     const CUlogicalEndpointProp *prop);
/// ```
///
/// [`sys::cuLogicalEndpointGetLimits`](static@sys::cuLogicalEndpointGetLimits) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointGetLimits")]
#[inline]
pub fn logical_endpoint_get_limits(
    prop: &LogicalEndpointProp,
) -> Result<(u64, u64), LogicalEndpointGetLimitsError> {
    let mut bind_alignment = u64::default();
    let mut max_size = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLogicalEndpointGetLimits,
            (
                call::pointer(&mut bind_alignment),
                call::pointer(&mut max_size),
                call::pointer(prop),
            ),
        )
    };
    call::check(returned, (bind_alignment, max_size))
}

/// Why [`logical_endpoint_get_limits()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointGetLimitsError {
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
    LogicalEndpointGetLimitsError, "cuLogicalEndpointGetLimits", [1, 2, 3, 4, 401, 800,
    801, 802]
);

/// Gives back a run of reserved logical endpoint IDs. Destroy their endpoints first.
///
/// # Parameters
///
/// - `base_le_id` (`baseLeId` in C): The first ID of the run.
/// - `count`: How many IDs to give back.
///
/// # Errors
///
/// [`LogicalEndpointIdReleaseError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `base_le_id` must be live.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_export()`], [`logical_endpoint_import()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointIdRelease(
///     CUlogicalEndpointId baseLeId,
///     cuuint32_t count);
/// ```
///
/// [`sys::cuLogicalEndpointIdRelease`](static@sys::cuLogicalEndpointIdRelease) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointIdRelease")]
#[inline]
pub unsafe fn logical_endpoint_id_release(
    base_le_id: LogicalEndpointId,
    count: u32,
) -> Result<(), LogicalEndpointIdReleaseError> {
    unsafe { call::run(&sys::cuLogicalEndpointIdRelease, (base_le_id.as_raw(), count)) }
}

/// Why [`logical_endpoint_id_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointIdReleaseError {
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
error!(
    LogicalEndpointIdReleaseError, "cuLogicalEndpointIdRelease", [1, 2, 3, 4, 800, 801]
);

/// Sets aside consecutive IDs under which to create or import logical endpoints, and returns the
/// first.
///
/// Free the result with [`logical_endpoint_id_release()`].
///
/// # Parameters
///
/// - `baseLeId` is the return value
/// - `count`: How many IDs to set aside.
///
/// # Errors
///
/// [`LogicalEndpointIdReserveError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_export()`], [`logical_endpoint_import()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointIdReserve(
///     CUlogicalEndpointId *baseLeId,
///     cuuint32_t count);
/// ```
///
/// [`sys::cuLogicalEndpointIdReserve`](static@sys::cuLogicalEndpointIdReserve) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointIdReserve")]
#[inline]
pub fn logical_endpoint_id_reserve(
    count: u32,
) -> Result<LogicalEndpointId, LogicalEndpointIdReserveError> {
    let mut base_le_id = LogicalEndpointId::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLogicalEndpointIdReserve,
            (call::pointer(&mut base_le_id), count),
        )
    };
    call::check(returned, base_le_id)
}

/// Why [`logical_endpoint_id_reserve()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointIdReserveError {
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
error!(
    LogicalEndpointIdReserveError, "cuLogicalEndpointIdReserve", [1, 2, 3, 4, 800, 801]
);

/// Opens a logical endpoint that another process exported, under an ID reserved in this process.
///
/// Undo it with [`logical_endpoint_destroy()`].
///
/// # Parameters
///
/// - `le_id` (`leId` in C): An ID from [`logical_endpoint_id_reserve()`].
/// - `handle`, a raw pointer because it is a handle of the system or of another library: The handle that [`logical_endpoint_export()`] made.
///
/// # Errors
///
/// [`LogicalEndpointImportError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
///
/// # Safety
///
/// - `le_id` must be live.
/// - `handle` must be a live object of the kind that the other arguments name, or room for one.
/// - Until `logical_endpoint_query` has said that the endpoint is ready, no memory may be bound to it, and no kernel or copy may use it.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_export()`], [`logical_endpoint_query()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointImport(
///     CUlogicalEndpointId leId,
///     const void *handle,
///     CUlogicalEndpointIpcHandleType handleType);
/// ```
///
/// [`sys::cuLogicalEndpointImport`](static@sys::cuLogicalEndpointImport) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointImport")]
#[inline]
pub unsafe fn logical_endpoint_import(
    le_id: LogicalEndpointId,
    handle: *const c_void,
    handle_type: LogicalEndpointIpcHandleType,
) -> Result<(), LogicalEndpointImportError> {
    unsafe {
        call::run(
            &sys::cuLogicalEndpointImport,
            (le_id.as_raw(), handle, handle_type.as_raw()),
        )
    }
}

/// Why [`logical_endpoint_import()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointImportError {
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
    LogicalEndpointImportError, "cuLogicalEndpointImport", [1, 2, 3, 4, 800, 801, 919]
);

/// Returns whether every logical endpoint in a run of IDs is ready, without waiting. Use an
/// endpoint only after this has reported true for it.
///
/// # Parameters
///
/// - `le_id` (`leId` in C): The first ID of the run.
/// - `count`: How many IDs to check.
/// - `queryStatus` is the return value
///
/// # Errors
///
/// [`LogicalEndpointQueryError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `IllegalState`, `NotPermitted`, `NotSupported`, `SystemNotReady`.
///
/// # Safety
///
/// - `le_id` must be live.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_unbind()`],
/// [`logical_endpoint_export()`], [`logical_endpoint_import()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointQuery(
///     CUlogicalEndpointId leId,
///     cuuint32_t count,
///     int *queryStatus);
/// ```
///
/// [`sys::cuLogicalEndpointQuery`](static@sys::cuLogicalEndpointQuery) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointQuery")]
#[inline]
pub unsafe fn logical_endpoint_query(
    le_id: LogicalEndpointId,
    count: u32,
) -> Result<bool, LogicalEndpointQueryError> {
    let mut query_status = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLogicalEndpointQuery,
            (le_id.as_raw(), count, call::pointer(&mut query_status)),
        )
    };
    call::check(returned, query_status != 0)
}

/// Why [`logical_endpoint_query()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointQueryError {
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
    LogicalEndpointQueryError, "cuLogicalEndpointQuery", [1, 2, 3, 4, 401, 800, 801, 802]
);

/// Detaches a device's memory from a range of a logical endpoint. The range has to cover one or
/// more earlier bindings exactly.
///
/// # Parameters
///
/// - `offset`: Where the range starts in the endpoint, in bytes.
/// - `size`: The length of the range, in bytes.
///
/// # Errors
///
/// [`LogicalEndpointUnbindError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`,
/// `SystemNotReady`.
///
/// # Safety
///
/// - `le_id` must be live.
/// - Nothing may still rely on access that this takes away.
/// - The range must start where a binding does, and hold only whole bindings.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_destroy()`], [`logical_endpoint_export()`],
/// [`logical_endpoint_import()`], [`logical_endpoint_query()`]
///
/// # In C
///
/// ```c
/// CUresult cuLogicalEndpointUnbind(
///     CUlogicalEndpointId leId,
///     CUdevice dev,
///     cuuint64_t offset,
///     cuuint64_t size);
/// ```
///
/// [`sys::cuLogicalEndpointUnbind`](static@sys::cuLogicalEndpointUnbind) is the raw function. It needs version 13.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LOGICAL__ENDPOINT.html).
#[doc(alias = "cuLogicalEndpointUnbind")]
#[inline]
pub unsafe fn logical_endpoint_unbind(
    le_id: LogicalEndpointId,
    dev: Device,
    offset: u64,
    size: u64,
) -> Result<(), LogicalEndpointUnbindError> {
    unsafe {
        call::run(
            &sys::cuLogicalEndpointUnbind,
            (le_id.as_raw(), dev.as_raw(), offset, size),
        )
    }
}

/// Why [`logical_endpoint_unbind()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LogicalEndpointUnbindError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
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
    LogicalEndpointUnbindError, "cuLogicalEndpointUnbind", [1, 2, 3, 4, 101, 401, 800,
    801, 802]
);

/// A token that shares a logical endpoint over the fabric. Make it with
/// [`logical_endpoint_export()`] and open it with [`logical_endpoint_import()`].
///
/// The C struct `CUlogicalEndpointFabricHandle`.
#[doc(alias("CUlogicalEndpointFabricHandle", "CUlogicalEndpointFabricHandle_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct LogicalEndpointFabricHandle {
    /// `data`, at offset 0.
    pub data: [u8; 64],
}
copy!(LogicalEndpointFabricHandle);
zeroed!(LogicalEndpointFabricHandle);
layout!(LogicalEndpointFabricHandle, size = 64, align = 1);

/// Options for creating a logical endpoint.
///
/// The C flags type `CUlogicalEndpointFlag`.
#[doc(alias("CUlogicalEndpointFlag", "CUlogicalEndpointFlag_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LogicalEndpointFlag(u32);
impl LogicalEndpointFlag {
    /// `CU_LOGICAL_ENDPOINT_FLAG_NONE` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_FLAG_NONE")]
    pub const NONE: Self = Self(0x0);
    /// Declares that the endpoint will be used for counted operations.
    ///
    /// `CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS")]
    pub const COUNTED_OPS: Self = Self(0x1);
}
flags!(LogicalEndpointFlag, u32, [NONE = 0, COUNTED_OPS = 1]);

/// The number that identifies a logical endpoint. Reserve it with
/// [`logical_endpoint_id_reserve()`] before you create or import the endpoint.
///
/// The C handle `CUlogicalEndpointId`.
#[doc(alias = "CUlogicalEndpointId")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct LogicalEndpointId(u32);
newtype!(LogicalEndpointId, u32);

/// The kind of handle through which a logical endpoint can be shared with other processes.
///
/// The C flags type `CUlogicalEndpointIpcHandleType`.
#[doc(alias("CUlogicalEndpointIpcHandleType", "CUlogicalEndpointIpcHandleType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LogicalEndpointIpcHandleType(u32);
impl LogicalEndpointIpcHandleType {
    /// The endpoint cannot be exported.
    ///
    /// `CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE")]
    pub const NONE: Self = Self(0x0);
    /// The endpoint can be exported as a [`LogicalEndpointFabricHandle`].
    ///
    /// `CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC")]
    pub const FABRIC: Self = Self(0x1);
}
flags!(LogicalEndpointIpcHandleType, u32, [NONE = 0, FABRIC = 1]);

/// The kind, size and sharing options of a logical endpoint, for [`logical_endpoint_create()`].
///
/// The C struct `CUlogicalEndpointProp_struct`.
#[doc(alias("CUlogicalEndpointProp_struct", "CUlogicalEndpointProp"))]
#[derive(Debug)]
#[repr(C)]
pub struct LogicalEndpointProp {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: LogicalEndpointType,
    /// `__anon1`, at offset 4.
    pub anon1: LogicalEndpointPropAnon1,
    /// How much memory each device can bind, in bytes. It must respect the alignment and the maximum
    /// from [`logical_endpoint_get_limits()`].
    ///
    /// `size`, at offset 8.
    pub size: u64,
    /// The ways in which it can be exported, as a mask of [`LogicalEndpointIpcHandleType`].
    ///
    /// `ipcHandleTypes`, at offset 16.
    #[doc(alias = "ipcHandleTypes")]
    pub ipc_handle_types: LogicalEndpointIpcHandleType,
    /// A mask of [`LogicalEndpointFlag`].
    ///
    /// `flags`, at offset 20.
    pub flags: LogicalEndpointFlag,
}
copy!(LogicalEndpointProp);
zeroed!(LogicalEndpointProp);
anonymous!(LogicalEndpointProp, anon1, LogicalEndpointPropAnon1);
layout!(
    LogicalEndpointProp, size = 24, align = 8, anon1 = 4, size = 8, ipc_handle_types =
    16, flags = 20
);

/// Whether a logical endpoint belongs to one device (unicast) or to a team of devices (multicast).
///
/// The C enum `CUlogicalEndpointType`.
#[doc(alias("CUlogicalEndpointType", "CUlogicalEndpointType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct LogicalEndpointType(u32);
impl LogicalEndpointType {
    /// `CU_LOGICAL_ENDPOINT_TYPE_INVALID` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// `CU_LOGICAL_ENDPOINT_TYPE_UNICAST` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_TYPE_UNICAST")]
    pub const UNICAST: Self = Self(1);
    /// `CU_LOGICAL_ENDPOINT_TYPE_MULTICAST` in C.
    #[doc(alias = "CU_LOGICAL_ENDPOINT_TYPE_MULTICAST")]
    pub const MULTICAST: Self = Self(2);
}
enumeration!(LogicalEndpointType, u32, [INVALID = 0, UNICAST = 1, MULTICAST = 2]);
