// Written by doxybind. Do not edit: change the configuration and generate it again.

//! CPU and Memory Affinity

use super::*;

/// Calls `nvmlDeviceClearCpuAffinity` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceClearCpuAffinityError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceClearCpuAffinity(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceClearCpuAffinity`](static@sys::nvmlDeviceClearCpuAffinity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceClearCpuAffinity")]
#[inline]
pub unsafe fn device_clear_cpu_affinity(
    device: Device,
) -> Result<(), DeviceClearCpuAffinityError> {
    unsafe { call::run(&sys::nvmlDeviceClearCpuAffinity, (device.as_raw(),)) }
}

/// Why [`device_clear_cpu_affinity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceClearCpuAffinityError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceClearCpuAffinityError, "nvmlDeviceClearCpuAffinity", [1, 2, 999]);

/// Calls `nvmlDeviceGetAddressingMode` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `mode`
///
/// # Errors
///
/// [`DeviceGetAddressingModeError`] has `InvalidArgument`, `NotSupported`,
/// `ArgumentVersionMismatch`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `mode` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetAddressingMode(
///     nvmlDevice_t device,
///     nvmlDeviceAddressingMode_t *mode);
/// ```
///
/// [`sys::nvmlDeviceGetAddressingMode`](static@sys::nvmlDeviceGetAddressingMode) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetAddressingMode")]
#[inline]
pub unsafe fn device_get_addressing_mode(
    device: Device,
    mode: &mut DeviceAddressingMode,
) -> Result<(), DeviceGetAddressingModeError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetAddressingMode,
            (device.as_raw(), call::pointer(mode)),
        )
    }
}

/// Why [`device_get_addressing_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetAddressingModeError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetAddressingModeError, "nvmlDeviceGetAddressingMode", [2, 3, 25]);

/// Calls `nvmlDeviceGetCpuAffinity` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `cpuSetSize` is the length of `cpu_set`
/// - `cpu_set` (`cpuSet` in C)
///
/// # Errors
///
/// [`DeviceGetCpuAffinityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCpuAffinity(
///     nvmlDevice_t device,
///     unsigned int cpuSetSize,
///     unsigned long *cpuSet);
/// ```
///
/// [`sys::nvmlDeviceGetCpuAffinity`](static@sys::nvmlDeviceGetCpuAffinity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetCpuAffinity")]
#[inline]
pub unsafe fn device_get_cpu_affinity(
    device: Device,
    cpu_set: &mut [c_ulong],
) -> Result<(), DeviceGetCpuAffinityError> {
    let cpu_set_size = call::length::<
        _,
        DeviceGetCpuAffinityError,
    >(&[Some(cpu_set.len())])?;
    unsafe {
        call::run(
            &sys::nvmlDeviceGetCpuAffinity,
            (device.as_raw(), cpu_set_size, call::pointer(cpu_set)),
        )
    }
}

/// Why [`device_get_cpu_affinity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCpuAffinityError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetCpuAffinityError, "nvmlDeviceGetCpuAffinity", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceGetCpuAffinityWithinScope` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `cpuSetSize` is the length of `cpu_set`
/// - `cpu_set` (`cpuSet` in C)
/// - `scope`
///
/// # Errors
///
/// [`DeviceGetCpuAffinityWithinScopeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCpuAffinityWithinScope(
///     nvmlDevice_t device,
///     unsigned int cpuSetSize,
///     unsigned long *cpuSet,
///     nvmlAffinityScope_t scope);
/// ```
///
/// [`sys::nvmlDeviceGetCpuAffinityWithinScope`](static@sys::nvmlDeviceGetCpuAffinityWithinScope) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetCpuAffinityWithinScope")]
#[inline]
pub unsafe fn device_get_cpu_affinity_within_scope(
    device: Device,
    cpu_set: &mut [c_ulong],
    scope: AffinityScope,
) -> Result<(), DeviceGetCpuAffinityWithinScopeError> {
    let cpu_set_size = call::length::<
        _,
        DeviceGetCpuAffinityWithinScopeError,
    >(&[Some(cpu_set.len())])?;
    unsafe {
        call::run(
            &sys::nvmlDeviceGetCpuAffinityWithinScope,
            (device.as_raw(), cpu_set_size, call::pointer(cpu_set), scope),
        )
    }
}

/// Why [`device_get_cpu_affinity_within_scope()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCpuAffinityWithinScopeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetCpuAffinityWithinScopeError, "nvmlDeviceGetCpuAffinityWithinScope", [1, 2,
    3, 15, 999]
);

/// Calls `nvmlDeviceGetMemoryAffinity` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `nodeSetSize` is the length of `node_set`
/// - `node_set` (`nodeSet` in C)
/// - `scope`
///
/// # Errors
///
/// [`DeviceGetMemoryAffinityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetMemoryAffinity(
///     nvmlDevice_t device,
///     unsigned int nodeSetSize,
///     unsigned long *nodeSet,
///     nvmlAffinityScope_t scope);
/// ```
///
/// [`sys::nvmlDeviceGetMemoryAffinity`](static@sys::nvmlDeviceGetMemoryAffinity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetMemoryAffinity")]
#[inline]
pub unsafe fn device_get_memory_affinity(
    device: Device,
    node_set: &mut [c_ulong],
    scope: AffinityScope,
) -> Result<(), DeviceGetMemoryAffinityError> {
    let node_set_size = call::length::<
        _,
        DeviceGetMemoryAffinityError,
    >(&[Some(node_set.len())])?;
    unsafe {
        call::run(
            &sys::nvmlDeviceGetMemoryAffinity,
            (device.as_raw(), node_set_size, call::pointer(node_set), scope),
        )
    }
}

/// Why [`device_get_memory_affinity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetMemoryAffinityError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetMemoryAffinityError, "nvmlDeviceGetMemoryAffinity", [1, 2, 3, 15, 999]);

/// Calls `nvmlDeviceGetNumaNodeId` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `node` is the return value
///
/// # Errors
///
/// [`DeviceGetNumaNodeIdError`] has `InvalidArgument`, `NotSupported`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetNumaNodeId(nvmlDevice_t device, unsigned int *node);
/// ```
///
/// [`sys::nvmlDeviceGetNumaNodeId`](static@sys::nvmlDeviceGetNumaNodeId) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetNumaNodeId")]
#[inline]
pub unsafe fn device_get_numa_node_id(
    device: Device,
) -> Result<u32, DeviceGetNumaNodeIdError> {
    let mut node = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetNumaNodeId,
            (device.as_raw(), call::pointer(&mut node)),
        )
    };
    call::check(returned, node)
}

/// Why [`device_get_numa_node_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetNumaNodeIdError {
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetNumaNodeIdError, "nvmlDeviceGetNumaNodeId", [2, 3]);

/// Calls `nvmlDeviceGetRepairStatus` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `repair_status` (`repairStatus` in C)
///
/// # Errors
///
/// [`DeviceGetRepairStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `repair_status` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetRepairStatus(
///     nvmlDevice_t device,
///     nvmlRepairStatus_t *repairStatus);
/// ```
///
/// [`sys::nvmlDeviceGetRepairStatus`](static@sys::nvmlDeviceGetRepairStatus) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetRepairStatus")]
#[inline]
pub unsafe fn device_get_repair_status(
    device: Device,
    repair_status: &mut RepairStatus,
) -> Result<(), DeviceGetRepairStatusError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetRepairStatus,
            (device.as_raw(), call::pointer(repair_status)),
        )
    }
}

/// Why [`device_get_repair_status()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetRepairStatusError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetRepairStatusError, "nvmlDeviceGetRepairStatus", [1, 2, 3, 25, 999]);

/// Calls `nvmlDeviceGetUnrepairableMemoryFlag_v1` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
/// - `unrepairableMemoryStatus` is the return value
///
/// # Errors
///
/// [`DeviceGetUnrepairableMemoryFlagV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetUnrepairableMemoryFlag_v1(
///     nvmlDevice_t device,
///     nvmlUnrepairableMemoryStatus_v1_t *unrepairableMemoryStatus);
/// ```
///
/// [`sys::nvmlDeviceGetUnrepairableMemoryFlag_v1`](static@sys::nvmlDeviceGetUnrepairableMemoryFlag_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceGetUnrepairableMemoryFlag_v1")]
#[inline]
pub unsafe fn device_get_unrepairable_memory_flag_v1(
    device: Device,
) -> Result<UnrepairableMemoryStatusV1, DeviceGetUnrepairableMemoryFlagV1Error> {
    let mut unrepairable_memory_status = UnrepairableMemoryStatusV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetUnrepairableMemoryFlag_v1,
            (device.as_raw(), call::pointer(&mut unrepairable_memory_status)),
        )
    };
    call::check(returned, unrepairable_memory_status)
}

/// Why [`device_get_unrepairable_memory_flag_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetUnrepairableMemoryFlagV1Error {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetUnrepairableMemoryFlagV1Error, "nvmlDeviceGetUnrepairableMemoryFlag_v1", [1,
    2, 3, 25, 999]
);

/// Calls `nvmlDeviceSetCpuAffinity` (CPU and Memory Affinity).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceSetCpuAffinityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceSetCpuAffinity(nvmlDevice_t device);
/// ```
///
/// [`sys::nvmlDeviceSetCpuAffinity`](static@sys::nvmlDeviceSetCpuAffinity) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlAffinity.html).
#[doc(alias = "nvmlDeviceSetCpuAffinity")]
#[inline]
pub unsafe fn device_set_cpu_affinity(
    device: Device,
) -> Result<(), DeviceSetCpuAffinityError> {
    unsafe { call::run(&sys::nvmlDeviceSetCpuAffinity, (device.as_raw(),)) }
}

/// Why [`device_set_cpu_affinity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetCpuAffinityError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetCpuAffinityError, "nvmlDeviceSetCpuAffinity", [1, 2, 3, 15, 999]);

/// The C type `nvmlAffinityScope_t`.
#[doc(alias = "nvmlAffinityScope_t")]
pub type AffinityScope = u32;

/// `NVML_AFFINITY_SCOPE_NODE` in C.
#[doc(alias = "NVML_AFFINITY_SCOPE_NODE")]
pub const AFFINITY_SCOPE_NODE: i32 = 0;

/// `NVML_AFFINITY_SCOPE_SOCKET` in C.
#[doc(alias = "NVML_AFFINITY_SCOPE_SOCKET")]
pub const AFFINITY_SCOPE_SOCKET: i32 = 1;
