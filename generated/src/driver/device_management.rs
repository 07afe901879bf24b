// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Device Management

use super::*;

/// Calls `cuDeviceGet` (Device Management).
///
/// # Parameters
///
/// - `device` is the return value
/// - `ordinal`
///
/// # Errors
///
/// [`DeviceGetError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get_luid()`], [`device_total_mem()`], [`device_get_exec_affinity_support()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGet(CUdevice *device, int ordinal);
/// ```
///
/// [`sys::cuDeviceGet`](static@sys::cuDeviceGet) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGet")]
#[inline]
pub fn device_get(ordinal: i32) -> Result<Device, DeviceGetError> {
    let mut device = Device::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGet, (call::pointer(&mut device), ordinal))
    };
    call::check(returned, device)
}

/// Why [`device_get()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetError {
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
error!(DeviceGetError, "cuDeviceGet", [1, 3, 4, 101, 201]);

/// Calls `cuDeviceGetAttribute` (Device Management).
///
/// # Parameters
///
/// - `pi` is the return value
/// - `attrib`
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`.
///
/// # See also
///
/// [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`], [`device_get()`],
/// [`device_total_mem()`], [`device_get_exec_affinity_support()`],
/// [`runtime::device_get_attribute`](crate::runtime::device_get_attribute()),
/// [`runtime::get_device_properties`](crate::runtime::get_device_properties())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetAttribute`](static@sys::cuDeviceGetAttribute) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetAttribute")]
#[inline]
pub fn device_get_attribute(
    attrib: DeviceAttribute,
    dev: Device,
) -> Result<i32, DeviceGetAttributeError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetAttribute,
            (call::pointer(&mut pi), attrib.as_raw(), dev.as_raw()),
        )
    };
    call::check(returned, pi)
}

/// Why [`device_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAttributeError {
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
error!(DeviceGetAttributeError, "cuDeviceGetAttribute", [1, 3, 4, 101, 201]);

/// Calls `cuDeviceGetCount` (Device Management).
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_name()`], [`device_get_uuid()`], [`device_get_luid()`],
/// [`device_get()`], [`device_total_mem()`], [`device_get_exec_affinity_support()`],
/// [`runtime::get_device_count`](crate::runtime::get_device_count())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetCount(int *count);
/// ```
///
/// [`sys::cuDeviceGetCount`](static@sys::cuDeviceGetCount) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetCount")]
#[inline]
pub fn device_get_count() -> Result<i32, DeviceGetCountError> {
    let mut count = i32::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGetCount, (call::pointer(&mut count),))
    };
    call::check(returned, count)
}

/// Why [`device_get_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCountError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetCountError, "cuDeviceGetCount", [1, 3, 4, 201]);

/// Calls `cuDeviceGetDefaultMemPool` (Device Management).
///
/// # Parameters
///
/// - `pool_out` is the return value
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetDefaultMemPoolError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotSupported`.
///
/// # See also
///
/// [`mem_alloc_async()`], [`mem_pool_trim_to()`], [`mem_pool_get_attribute()`],
/// [`mem_pool_set_attribute()`], [`mem_pool_set_access()`], [`device_get_mem_pool()`],
/// [`mem_pool_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool_out, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetDefaultMemPool`](static@sys::cuDeviceGetDefaultMemPool) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetDefaultMemPool")]
#[inline]
pub fn device_get_default_mem_pool(
    dev: Device,
) -> Result<MemoryPool, DeviceGetDefaultMemPoolError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetDefaultMemPool,
            (call::pointer(&mut pool), dev.as_raw()),
        )
    };
    call::check(returned, pool)
}

/// Why [`device_get_default_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDefaultMemPoolError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetDefaultMemPoolError, "cuDeviceGetDefaultMemPool", [1, 3, 4, 101, 801]);

/// Calls `cuDeviceGetExecAffinitySupport` (Device Management).
///
/// # Parameters
///
/// - `pi` is the return value
/// - `type_` (`type` in C)
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetExecAffinitySupportError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`], [`device_total_mem()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetExecAffinitySupport(
///     int *pi,
///     CUexecAffinityType type,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetExecAffinitySupport`](static@sys::cuDeviceGetExecAffinitySupport) is the raw function. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetExecAffinitySupport")]
#[inline]
pub fn device_get_exec_affinity_support(
    type_: ExecAffinityType,
    dev: Device,
) -> Result<bool, DeviceGetExecAffinitySupportError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetExecAffinitySupport,
            (call::pointer(&mut pi), type_.as_raw(), dev.as_raw()),
        )
    };
    call::check(returned, pi != 0)
}

/// Why [`device_get_exec_affinity_support()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetExecAffinitySupportError {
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
error!(
    DeviceGetExecAffinitySupportError, "cuDeviceGetExecAffinitySupport", [1, 3, 4, 101,
    201]
);

/// Calls `cuDeviceGetHostAtomicCapabilities` (Device Management).
///
/// # Parameters
///
/// - `capabilities`
/// - `operations`
/// - `count` is the length of `capabilities` and `operations`, which must be equal
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetHostAtomicCapabilitiesError`] has `InvalidValue`, `NotInitialized`, `InvalidDevice`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_p2p_atomic_capabilities()`],
/// `cudaDeviceGeHostAtomicCapabilities`
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetHostAtomicCapabilities(
///     unsigned int *capabilities,
///     const CUatomicOperation *operations,
///     unsigned int count,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetHostAtomicCapabilities`](static@sys::cuDeviceGetHostAtomicCapabilities) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetHostAtomicCapabilities")]
#[inline]
pub fn device_get_host_atomic_capabilities(
    capabilities: &mut [AtomicOperationCapability],
    operations: &[AtomicOperation],
    dev: Device,
) -> Result<(), DeviceGetHostAtomicCapabilitiesError> {
    let count = call::length::<
        _,
        DeviceGetHostAtomicCapabilitiesError,
    >(&[Some(capabilities.len()), Some(operations.len())])?;
    unsafe {
        call::run(
            &sys::cuDeviceGetHostAtomicCapabilities,
            (call::pointer(capabilities), call::pointer(operations), count, dev.as_raw()),
        )
    }
}

/// Why [`device_get_host_atomic_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetHostAtomicCapabilitiesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetHostAtomicCapabilitiesError, "cuDeviceGetHostAtomicCapabilities", [1, 3,
    101]
);

/// Calls `cuDeviceGetLuid` (Device Management).
///
/// # Parameters
///
/// - `luid` is the first value returned
/// - `deviceNodeMask` is the second value returned
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetLuidError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotSupported`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get()`],
/// [`device_total_mem()`], [`device_get_exec_affinity_support()`],
/// [`runtime::get_device_properties`](crate::runtime::get_device_properties())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetLuid(char *luid, unsigned int *deviceNodeMask, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetLuid`](static@sys::cuDeviceGetLuid) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetLuid")]
#[inline]
pub fn device_get_luid(dev: Device) -> Result<([u8; 8], u32), DeviceGetLuidError> {
    let mut luid = [u8::default(); 8];
    let mut device_node_mask = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetLuid,
            (
                call::pointer(&mut luid),
                call::pointer(&mut device_node_mask),
                dev.as_raw(),
            ),
        )
    };
    call::check(returned, (luid, device_node_mask))
}

/// Why [`device_get_luid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetLuidError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetLuidError, "cuDeviceGetLuid", [1, 3, 4, 101, 801]);

/// Calls `cuDeviceGetMemPool` (Device Management).
///
/// # Parameters
///
/// - `pool` is the return value
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetMemPoolError`] has `InvalidValue`, `NotInitialized`.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`mem_pool_create()`], [`device_set_mem_pool()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetMemPool`](static@sys::cuDeviceGetMemPool) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetMemPool")]
#[inline]
pub fn device_get_mem_pool(dev: Device) -> Result<MemoryPool, DeviceGetMemPoolError> {
    let mut pool = MemoryPool::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGetMemPool, (call::pointer(&mut pool), dev.as_raw()))
    };
    call::check(returned, pool)
}

/// Why [`device_get_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemPoolError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetMemPoolError, "cuDeviceGetMemPool", [1, 3]);

/// Calls `cuDeviceGetName` (Device Management).
///
/// # Parameters
///
/// - `name` is the return value
/// - `len` is set so that all of `name` is returned
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetNameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_uuid()`], [`device_get_luid()`], [`device_get_count()`],
/// [`device_get()`], [`device_total_mem()`], [`device_get_exec_affinity_support()`],
/// [`runtime::get_device_properties`](crate::runtime::get_device_properties())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetName(char *name, int len, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetName`](static@sys::cuDeviceGetName) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetName")]
#[inline]
pub fn device_get_name(dev: Device) -> Result<String, DeviceGetNameError> {
    let mut room = call::Room::new(256);
    loop {
        let mut name = room.buffer::<u8, DeviceGetNameError>()?;
        let len = room.capacity::<i32, DeviceGetNameError>()?;
        let returned: Result<_, DeviceGetNameError> = unsafe {
            call::invoke(
                &sys::cuDeviceGetName,
                (call::pointer(name.as_mut_slice()), len, dev.as_raw()),
            )
        };
        let filled = call::text_length(&name);
        if room.sufficed(call::check(returned, ()), filled)? {
            return Ok(call::into_text(&name));
        }
    }
}

/// Why [`device_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNameError {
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
error!(DeviceGetNameError, "cuDeviceGetName", [1, 3, 4, 101, 201]);

/// Calls `cuDeviceGetNvSciSyncAttributes` (Device Management).
///
/// # Parameters
///
/// - `nv_sci_sync_attr_list` (`nvSciSyncAttrList` in C), a raw pointer because it is a handle of the system or of another library
/// - `dev`
/// - `flags`
///
/// # Errors
///
/// [`DeviceGetNvsciSyncAttributesError`] has `InvalidValue`, `NotInitialized`, `InvalidHandle`.
///
/// # Safety
///
/// - `nv_sci_sync_attr_list` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`import_external_semaphore()`], [`destroy_external_semaphore()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetNvSciSyncAttributes(
///     void *nvSciSyncAttrList,
///     CUdevice dev,
///     int flags);
/// ```
///
/// [`sys::cuDeviceGetNvSciSyncAttributes`](static@sys::cuDeviceGetNvSciSyncAttributes) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetNvSciSyncAttributes")]
#[inline]
pub unsafe fn device_get_nvsci_sync_attributes(
    nv_sci_sync_attr_list: *mut c_void,
    dev: Device,
    flags: NvSciSyncAttrFlags,
) -> Result<(), DeviceGetNvsciSyncAttributesError> {
    unsafe {
        call::run(
            &sys::cuDeviceGetNvSciSyncAttributes,
            (nv_sci_sync_attr_list, dev.as_raw(), flags.as_raw() as _),
        )
    }
}

/// Why [`device_get_nvsci_sync_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNvsciSyncAttributesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): from a note.
    /// Seen with driver 580.178.04: context current, no current context.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from a note.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetNvsciSyncAttributesError, "cuDeviceGetNvSciSyncAttributes", [1, 3, 400]);

/// Calls `cuDeviceGetTexture1DLinearMaxWidth` (Device Management).
///
/// # Parameters
///
/// - `maxWidthInElements` is the return value
/// - `format`
/// - `num_channels` (`numChannels` in C)
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetTexture1dLinearMaxWidthError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidContext`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`], [`runtime::mem_get_info`](crate::runtime::mem_get_info()),
/// [`device_total_mem()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetTexture1DLinearMaxWidth(
///     size_t *maxWidthInElements,
///     CUarray_format format,
///     unsigned int numChannels,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetTexture1DLinearMaxWidth`](static@sys::cuDeviceGetTexture1DLinearMaxWidth) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceGetTexture1DLinearMaxWidth")]
#[inline]
pub fn device_get_texture_1d_linear_max_width(
    format: ArrayFormat,
    num_channels: u32,
    dev: Device,
) -> Result<usize, DeviceGetTexture1dLinearMaxWidthError> {
    let mut max_width_in_elements = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetTexture1DLinearMaxWidth,
            (
                call::pointer(&mut max_width_in_elements),
                format.as_raw(),
                num_channels,
                dev.as_raw(),
            ),
        )
    };
    call::check(returned, max_width_in_elements)
}

/// Why [`device_get_texture_1d_linear_max_width()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetTexture1dLinearMaxWidthError {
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
error!(
    DeviceGetTexture1dLinearMaxWidthError, "cuDeviceGetTexture1DLinearMaxWidth", [1, 3,
    4, 101, 201]
);

/// Calls `cuDeviceGetUuid` (Device Management).
///
/// # Parameters
///
/// - `uuid` is the return value
/// - `dev`
///
/// # Errors
///
/// [`DeviceGetUuidError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_luid()`],
/// [`device_get()`], [`device_total_mem()`],
/// [`runtime::get_device_properties`](crate::runtime::get_device_properties())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetUuid`](static@sys::cuDeviceGetUuid) is the raw function, exported as `cuDeviceGetUuid_v2`. It needs version 11.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceGetUuid", "cuDeviceGetUuid_v2"))]
#[inline]
pub fn device_get_uuid(dev: Device) -> Result<Uuid, DeviceGetUuidError> {
    let mut uuid = Uuid::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceGetUuid, (call::pointer(&mut uuid), dev.as_raw()))
    };
    call::check(returned, uuid)
}

/// Why [`device_get_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetUuidError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetUuidError, "cuDeviceGetUuid", [1, 3, 4, 101]);

/// Calls `cuDeviceSetMemPool` (Device Management).
///
/// # Parameters
///
/// - `dev`
/// - `pool`
///
/// # Errors
///
/// [`DeviceSetMemPoolError`] has `InvalidValue`, `NotInitialized`.
///
/// # Safety
///
/// - `pool` must be live, and not null.
///
/// # See also
///
/// [`device_get_default_mem_pool()`], [`device_get_mem_pool()`], [`mem_pool_create()`],
/// [`mem_pool_destroy()`], [`mem_alloc_from_pool_async()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceSetMemPool(CUdevice dev, CUmemoryPool pool);
/// ```
///
/// [`sys::cuDeviceSetMemPool`](static@sys::cuDeviceSetMemPool) is the raw function. It needs version 11.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuDeviceSetMemPool")]
#[inline]
pub unsafe fn device_set_mem_pool(
    dev: Device,
    pool: MemoryPool,
) -> Result<(), DeviceSetMemPoolError> {
    unsafe { call::run(&sys::cuDeviceSetMemPool, (dev.as_raw(), pool.as_raw())) }
}

/// Why [`device_set_mem_pool()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetMemPoolError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetMemPoolError, "cuDeviceSetMemPool", [1, 3]);

/// Calls `cuDeviceTotalMem` (Device Management).
///
/// # Parameters
///
/// - `bytes` is the return value
/// - `dev`
///
/// # Errors
///
/// [`DeviceTotalMemError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `InvalidContext`.
///
/// # See also
///
/// [`device_get_attribute()`], [`device_get_count()`], [`device_get_name()`], [`device_get_uuid()`],
/// [`device_get()`], [`device_get_exec_affinity_support()`],
/// [`runtime::mem_get_info`](crate::runtime::mem_get_info())
///
/// # In C
///
/// ```c
/// CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceTotalMem`](static@sys::cuDeviceTotalMem) is the raw function, exported as `cuDeviceTotalMem_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias("cuDeviceTotalMem", "cuDeviceTotalMem_v2"))]
#[inline]
pub fn device_total_mem(dev: Device) -> Result<usize, DeviceTotalMemError> {
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(&sys::cuDeviceTotalMem, (call::pointer(&mut bytes), dev.as_raw()))
    };
    call::check(returned, bytes)
}

/// Why [`device_total_mem()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceTotalMemError {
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
error!(DeviceTotalMemError, "cuDeviceTotalMem", [1, 3, 4, 101, 201]);

/// Calls `cuFlushGPUDirectRDMAWrites` (Device Management).
///
/// # Parameters
///
/// - `target`
/// - `scope`
///
/// # Errors
///
/// [`FlushGpuDirectRdmaWritesError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`.
///
/// # In C
///
/// ```c
/// CUresult cuFlushGPUDirectRDMAWrites(
///     CUflushGPUDirectRDMAWritesTarget target,
///     CUflushGPUDirectRDMAWritesScope scope);
/// ```
///
/// [`sys::cuFlushGPUDirectRDMAWrites`](static@sys::cuFlushGPUDirectRDMAWrites) is the raw function. It needs version 11.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
#[doc(alias = "cuFlushGPUDirectRDMAWrites")]
#[inline]
pub fn flush_gpu_direct_rdma_writes(
    target: FlushGpuDirectRdmaWritesTarget,
    scope: FlushGpuDirectRdmaWritesScope,
) -> Result<(), FlushGpuDirectRdmaWritesError> {
    unsafe {
        call::run(&sys::cuFlushGPUDirectRDMAWrites, (target.as_raw(), scope.as_raw()))
    }
}

/// Why [`flush_gpu_direct_rdma_writes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FlushGpuDirectRdmaWritesError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FlushGpuDirectRdmaWritesError, "cuFlushGPUDirectRDMAWrites", [1, 3, 4, 201]);
