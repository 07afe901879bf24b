// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Fabric Clique Information

use super::*;

/// Returns how many fabric cliques a device belongs to.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`DeviceGetCliqueCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetCliqueCount(size_t *count, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetCliqueCount`](static@sys::cuDeviceGetCliqueCount) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CLIQUE.html).
#[doc(alias = "cuDeviceGetCliqueCount")]
#[inline]
pub fn device_get_clique_count(dev: Device) -> Result<usize, DeviceGetCliqueCountError> {
    let mut count = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetCliqueCount,
            (call::pointer(&mut count), dev.as_raw()),
        )
    };
    call::check(returned, count)
}

/// Why [`device_get_clique_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCliqueCountError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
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
    DeviceGetCliqueCountError, "cuDeviceGetCliqueCount", [1, 3, 4, 101, 800, 801, 919]
);

/// Returns a description of each fabric clique that a device belongs to.
///
/// # Parameters
///
/// - `cliqueInfo` is the return value
/// - `count` is set so that all of `clique_info` is returned
///
/// # Errors
///
/// [`DeviceGetCliqueInfoError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetCliqueInfo(
///     CUcliqueInfo *cliqueInfo,
///     size_t *count,
///     CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetCliqueInfo`](static@sys::cuDeviceGetCliqueInfo) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CLIQUE.html).
#[doc(alias = "cuDeviceGetCliqueInfo")]
#[inline]
pub fn device_get_clique_info(
    dev: Device,
) -> Result<Vec<CliqueInfo>, DeviceGetCliqueInfoError> {
    let mut filled = 0;
    let returned: Result<_, DeviceGetCliqueCountError> = unsafe {
        call::invoke(&sys::cuDeviceGetCliqueCount, (&raw mut filled, dev.as_raw()))
    };
    call::companion::<_, DeviceGetCliqueInfoError>(returned)?;
    let room = call::Room::new(filled);
    let mut clique_info = room.buffer::<CliqueInfo, DeviceGetCliqueInfoError>()?;
    let mut count = room.capacity::<usize, DeviceGetCliqueInfoError>()?;
    let returned: Result<_, DeviceGetCliqueInfoError> = unsafe {
        call::invoke(
            &sys::cuDeviceGetCliqueInfo,
            (clique_info.as_mut_ptr().cast(), call::pointer(&mut count), dev.as_raw()),
        )
    };
    call::status(returned)?;
    clique_info.truncate(call::Integer::elements(count));
    Ok(clique_info)
}

/// Why [`device_get_clique_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCliqueInfoError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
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
error!(DeviceGetCliqueInfoError, "cuDeviceGetCliqueInfo", [1, 3, 4, 101, 800, 801, 919]);

/// Returns the UUID of a device's fabric cluster.
///
/// # Parameters
///
/// - `uuid` is the return value
///
/// # Errors
///
/// [`DeviceGetFabricClusterUuidError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `FabricNotReady`.
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetFabricClusterUuid(CUuuid *uuid, CUdevice dev);
/// ```
///
/// [`sys::cuDeviceGetFabricClusterUuid`](static@sys::cuDeviceGetFabricClusterUuid) is the raw function. It needs version 13.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__CLIQUE.html).
#[doc(alias = "cuDeviceGetFabricClusterUuid")]
#[inline]
pub fn device_get_fabric_cluster_uuid(
    dev: Device,
) -> Result<Uuid, DeviceGetFabricClusterUuidError> {
    let mut uuid = Uuid::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetFabricClusterUuid,
            (call::pointer(&mut uuid), dev.as_raw()),
        )
    };
    call::check(returned, uuid)
}

/// Why [`device_get_fabric_cluster_uuid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetFabricClusterUuidError {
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
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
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
    DeviceGetFabricClusterUuidError, "cuDeviceGetFabricClusterUuid", [1, 3, 4, 101, 800,
    801, 919]
);

/// The kind and ID of a fabric clique to which a device belongs, from
/// [`device_get_clique_info()`].
///
/// The C struct `CUcliqueInfo`.
#[doc(alias("CUcliqueInfo", "CUcliqueInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct CliqueInfo {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: CliqueType,
    /// `id`, at offset 4.
    pub id: u32,
}
copy!(CliqueInfo);
zeroed!(CliqueInfo);
layout!(CliqueInfo, size = 8, align = 4, id = 4);

/// The kind of a fabric clique: unicast or multicast, through pointers or logical endpoints.
///
/// The C enum `CUcliqueType`.
#[doc(alias("CUcliqueType", "CUcliqueType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct CliqueType(u32);
impl CliqueType {
    /// `CU_CLIQUE_TYPE_UNICAST_POINTER` in C.
    #[doc(alias = "CU_CLIQUE_TYPE_UNICAST_POINTER")]
    pub const UNICAST_POINTER: Self = Self(0);
    /// `CU_CLIQUE_TYPE_MULTICAST_POINTER` in C.
    #[doc(alias = "CU_CLIQUE_TYPE_MULTICAST_POINTER")]
    pub const MULTICAST_POINTER: Self = Self(1);
    /// `CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT` in C.
    #[doc(alias = "CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT")]
    pub const UNICAST_LOGICAL_ENDPOINT: Self = Self(2);
    /// `CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT` in C.
    #[doc(alias = "CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT")]
    pub const MULTICAST_LOGICAL_ENDPOINT: Self = Self(3);
}
enumeration!(
    CliqueType, u32, [UNICAST_POINTER = 0, MULTICAST_POINTER = 1,
    UNICAST_LOGICAL_ENDPOINT = 2, MULTICAST_LOGICAL_ENDPOINT = 3]
);
