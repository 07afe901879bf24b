// Written by doxybind. Do not edit: change the configuration and generate it again.

//! CPU and Memory Affinity

use super::*;

/// Removes every CPU binding from the calling thread. Linux only.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceClearCpuAffinityError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): from an override.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceClearCpuAffinityError, "nvmlDeviceClearCpuAffinity", [1, 2, 3, 15, 999]);

/// Reads how a GPU reaches ordinary host allocations: through HMM, through ATS or by neither. HMM
/// mirrors the CPU's page tables in software, whereas ATS in effect shares them. Needs Linux, and
/// Turing or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetAddressingModeError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetAddressingModeError, "nvmlDeviceGetAddressingMode", [1, 2, 3, 15, 25, 999]
);

/// Fills a bit mask with the CPUs that best suit a GPU. It does the same as
/// [`device_get_cpu_affinity_within_scope()`] at node scope. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `cpuSetSize` is the length of `cpu_set`
/// - `cpu_set` (`cpuSet` in C): Receives one bit for each CPU: 64 to an element on a 64-bit machine, 32 on a 32-bit one.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetCpuAffinityError, "nvmlDeviceGetCpuAffinity", [1, 2, 3, 15, 999]);

/// Fills a bit mask with the CPUs that best suit a GPU, within its NUMA node or its socket. If
/// the machine has no such scope, the GPU's nearest ancestor that is not an I/O device is used.
/// Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `cpuSetSize` is the length of `cpu_set`
/// - `cpu_set` (`cpuSet` in C): Receives one bit for each CPU: 64 to an element on a 64-bit machine, 32 on a 32-bit one.
/// - `scope`: Whether to look within the node or the socket.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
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

/// Fills a bit mask with the NUMA nodes whose memory best suits a GPU. If the machine lacks the
/// chosen scope, the GPU's nearest ancestor that is not an I/O device is used. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `nodeSetSize` is the length of `node_set`
/// - `node_set` (`nodeSet` in C): Receives one bit for each NUMA node: 64 to an element on a 64-bit machine, 32 on a 32-bit one.
/// - `scope`: Whether to look within the node or the socket.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetMemoryAffinityError, "nvmlDeviceGetMemoryAffinity", [1, 2, 3, 15, 999]);

/// Returns a GPU's own NUMA node ID, on platforms that treat each GPU as a node. For the nodes
/// near a GPU, use [`device_get_memory_affinity()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `node` is the return value
///
/// # Errors
///
/// [`DeviceGetNumaNodeIdError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `GpuIsLost`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): observed, not documented.
    /// Seen with nvml 580.178.04: after shutdown, before initialisation.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): from an override.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetNumaNodeIdError, "nvmlDeviceGetNumaNodeId", [1, 2, 3, 15, 999]);

/// Reads the state of TPC and channel repairs on a GPU. Needs Ampere or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetRepairStatusError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetRepairStatusError, "nvmlDeviceGetRepairStatus", [1, 2, 3, 15, 25, 999]);

/// Tells whether a GPU is flagged as having memory that cannot be repaired. Needs Hopper or
/// later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `unrepairableMemoryStatus` is the return value
///
/// # Errors
///
/// [`DeviceGetUnrepairableMemoryFlagV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetUnrepairableMemoryFlagV1Error, "nvmlDeviceGetUnrepairableMemoryFlag_v1", [1,
    2, 3, 15, 25, 999]
);

/// Binds the calling thread to the CPUs that best suit a GPU, as [`device_get_cpu_affinity()`]
/// gives them. It handles at most 1024 processors. Linux only.
///
/// It needs [`init()`] first.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlAffinity.html).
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
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceSetCpuAffinityError, "nvmlDeviceSetCpuAffinity", [1, 2, 3, 15, 999]);

/// The reach of a CPU or memory affinity query: a NUMA node or a processor socket. The values are
/// [`AFFINITY_SCOPE_NODE`] and [`AFFINITY_SCOPE_SOCKET`].
///
/// The C type `nvmlAffinityScope_t`.
#[doc(alias = "nvmlAffinityScope_t")]
pub type AffinityScope = u32;

/// `NVML_AFFINITY_SCOPE_NODE` in C.
#[doc(alias = "NVML_AFFINITY_SCOPE_NODE")]
pub const AFFINITY_SCOPE_NODE: i32 = 0;

/// `NVML_AFFINITY_SCOPE_SOCKET` in C.
#[doc(alias = "NVML_AFFINITY_SCOPE_SOCKET")]
pub const AFFINITY_SCOPE_SOCKET: i32 = 1;
