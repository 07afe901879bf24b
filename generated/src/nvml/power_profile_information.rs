// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Power Profile Information

use super::*;

/// Calls `nvmlDeviceWorkloadPowerProfileClearRequestedProfiles` (Power Profile Information).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceWorkloadPowerProfileClearRequestedProfilesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `requested_profiles` must stay as `Default` sets it.
/// - Each array in `requested_profiles` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceWorkloadPowerProfileClearRequestedProfiles(
///     nvmlDevice_t device,
///     nvmlWorkloadPowerProfileRequestedProfiles_t *requestedProfiles);
/// ```
///
/// [`sys::nvmlDeviceWorkloadPowerProfileClearRequestedProfiles`](static@sys::nvmlDeviceWorkloadPowerProfileClearRequestedProfiles) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerProfiles.html).
#[doc(alias = "nvmlDeviceWorkloadPowerProfileClearRequestedProfiles")]
#[deprecated]
#[inline]
pub unsafe fn device_workload_power_profile_clear_requested_profiles(
    device: Device,
    requested_profiles: &WorkloadPowerProfileRequestedProfiles,
) -> Result<(), DeviceWorkloadPowerProfileClearRequestedProfilesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceWorkloadPowerProfileClearRequestedProfiles,
            (device.as_raw(), call::pointer(requested_profiles)),
        )
    }
}

/// Why [`device_workload_power_profile_clear_requested_profiles()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceWorkloadPowerProfileClearRequestedProfilesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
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
    DeviceWorkloadPowerProfileClearRequestedProfilesError,
    "nvmlDeviceWorkloadPowerProfileClearRequestedProfiles", [1, 2, 3, 4, 15, 25, 999]
);

/// Reads which workload power profiles a GPU supports, which are requested and which are in
/// force. Needs Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceWorkloadPowerProfileGetCurrentProfilesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `current_profiles` must stay as `Default` sets it.
/// - Each array in `current_profiles` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceWorkloadPowerProfileGetCurrentProfiles(
///     nvmlDevice_t device,
///     nvmlWorkloadPowerProfileCurrentProfiles_t *currentProfiles);
/// ```
///
/// [`sys::nvmlDeviceWorkloadPowerProfileGetCurrentProfiles`](static@sys::nvmlDeviceWorkloadPowerProfileGetCurrentProfiles) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerProfiles.html).
#[doc(alias = "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles")]
#[inline]
pub unsafe fn device_workload_power_profile_get_current_profiles(
    device: Device,
    current_profiles: &mut WorkloadPowerProfileCurrentProfiles,
) -> Result<(), DeviceWorkloadPowerProfileGetCurrentProfilesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceWorkloadPowerProfileGetCurrentProfiles,
            (device.as_raw(), call::pointer(current_profiles)),
        )
    }
}

/// Why [`device_workload_power_profile_get_current_profiles()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceWorkloadPowerProfileGetCurrentProfilesError {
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
    DeviceWorkloadPowerProfileGetCurrentProfilesError,
    "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles", [1, 2, 3, 15, 25, 999]
);

/// Reads a GPU's workload power profiles, each with its priority and the profiles it conflicts
/// with. A smaller number means a higher priority. Needs Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceWorkloadPowerProfileGetProfilesInfoError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `InsufficientSize`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `profiles_info` must stay as `Default` sets it.
/// - Each array in `profiles_info` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceWorkloadPowerProfileGetProfilesInfo(
///     nvmlDevice_t device,
///     nvmlWorkloadPowerProfileProfilesInfo_t *profilesInfo);
/// ```
///
/// [`sys::nvmlDeviceWorkloadPowerProfileGetProfilesInfo`](static@sys::nvmlDeviceWorkloadPowerProfileGetProfilesInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerProfiles.html).
#[doc(alias = "nvmlDeviceWorkloadPowerProfileGetProfilesInfo")]
#[inline]
pub unsafe fn device_workload_power_profile_get_profiles_info(
    device: Device,
    profiles_info: &mut WorkloadPowerProfileProfilesInfo,
) -> Result<(), DeviceWorkloadPowerProfileGetProfilesInfoError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceWorkloadPowerProfileGetProfilesInfo,
            (device.as_raw(), call::pointer(profiles_info)),
        )
    }
}

/// Why [`device_workload_power_profile_get_profiles_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceWorkloadPowerProfileGetProfilesInfoError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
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
    DeviceWorkloadPowerProfileGetProfilesInfoError,
    "nvmlDeviceWorkloadPowerProfileGetProfilesInfo", [1, 2, 3, 7, 15, 25, 999]
);

/// Calls `nvmlDeviceWorkloadPowerProfileSetRequestedProfiles` (Power Profile Information).
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceWorkloadPowerProfileSetRequestedProfilesError`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `requested_profiles` must stay as `Default` sets it.
/// - Each array in `requested_profiles` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceWorkloadPowerProfileSetRequestedProfiles(
///     nvmlDevice_t device,
///     nvmlWorkloadPowerProfileRequestedProfiles_t *requestedProfiles);
/// ```
///
/// [`sys::nvmlDeviceWorkloadPowerProfileSetRequestedProfiles`](static@sys::nvmlDeviceWorkloadPowerProfileSetRequestedProfiles) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerProfiles.html).
#[doc(alias = "nvmlDeviceWorkloadPowerProfileSetRequestedProfiles")]
#[deprecated]
#[inline]
pub unsafe fn device_workload_power_profile_set_requested_profiles(
    device: Device,
    requested_profiles: &WorkloadPowerProfileRequestedProfiles,
) -> Result<(), DeviceWorkloadPowerProfileSetRequestedProfilesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceWorkloadPowerProfileSetRequestedProfiles,
            (device.as_raw(), call::pointer(requested_profiles)),
        )
    }
}

/// Why [`device_workload_power_profile_set_requested_profiles()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceWorkloadPowerProfileSetRequestedProfilesError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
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
    DeviceWorkloadPowerProfileSetRequestedProfilesError,
    "nvmlDeviceWorkloadPowerProfileSetRequestedProfiles", [1, 2, 3, 4, 15, 25, 999]
);

/// Adds to, removes from or replaces the workload power profiles requested for a GPU. Needs
/// Blackwell or later, and either root or NVIDIA's WPPS capability.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `update_profiles` (`updateProfiles` in C): The operation, and a mask with one bit for each profile that it applies to.
///
/// # Errors
///
/// [`DeviceWorkloadPowerProfileUpdateProfilesV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each array in `update_profiles` must hold its terminator, or as many elements as its count says.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1(
///     nvmlDevice_t device,
///     nvmlWorkloadPowerProfileUpdateProfiles_v1_t *updateProfiles);
/// ```
///
/// [`sys::nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1`](static@sys::nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlPowerProfiles.html).
#[doc(alias = "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1")]
#[inline]
pub unsafe fn device_workload_power_profile_update_profiles_v1(
    device: Device,
    update_profiles: &WorkloadPowerProfileUpdateProfilesV1,
) -> Result<(), DeviceWorkloadPowerProfileUpdateProfilesV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1,
            (device.as_raw(), call::pointer(update_profiles)),
        )
    }
}

/// Why [`device_workload_power_profile_update_profiles_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceWorkloadPowerProfileUpdateProfilesV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): from an override.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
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
    DeviceWorkloadPowerProfileUpdateProfilesV1Error,
    "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1", [1, 2, 3, 4, 15, 25, 999]
);

/// How an update changes the set of workload power profiles that have been requested.
///
/// The C enum `nvmlPowerProfileOperation_t`.
#[doc(alias = "nvmlPowerProfileOperation_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PowerProfileOperation(u32);
impl PowerProfileOperation {
    /// The given profiles are withdrawn, and the others stay.
    ///
    /// `NVML_POWER_PROFILE_OPERATION_CLEAR` in C.
    #[doc(alias = "NVML_POWER_PROFILE_OPERATION_CLEAR")]
    pub const CLEAR: Self = Self(0);
    /// The given profiles join those already requested.
    ///
    /// `NVML_POWER_PROFILE_OPERATION_SET` in C.
    #[doc(alias = "NVML_POWER_PROFILE_OPERATION_SET")]
    pub const SET: Self = Self(1);
    /// The given profiles replace all earlier requests.
    ///
    /// `NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_OPERATION_SET_AND_OVERWRITE")]
    pub const SET_AND_OVERWRITE: Self = Self(2);
    /// The number of operations, and not one itself.
    ///
    /// `NVML_POWER_PROFILE_OPERATION_MAX` in C.
    #[doc(alias = "NVML_POWER_PROFILE_OPERATION_MAX")]
    pub const MAX: Self = Self(3);
}
enumeration!(
    PowerProfileOperation, u32, [CLEAR = 0, SET = 1, SET_AND_OVERWRITE = 2, MAX = 3]
);

/// A power profile suited to one kind of workload, such as training or inference.
///
/// The C enum `nvmlPowerProfileType_t`.
#[doc(alias = "nvmlPowerProfileType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PowerProfileType(u32);
impl PowerProfileType {
    /// `NVML_POWER_PROFILE_MAX_P` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MAX_P")]
    pub const MAX_P: Self = Self(0);
    /// `NVML_POWER_PROFILE_MAX_Q` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MAX_Q")]
    pub const MAX_Q: Self = Self(1);
    /// `NVML_POWER_PROFILE_COMPUTE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_COMPUTE")]
    pub const COMPUTE: Self = Self(2);
    /// `NVML_POWER_PROFILE_MEMORY_BOUND` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MEMORY_BOUND")]
    pub const MEMORY_BOUND: Self = Self(3);
    /// `NVML_POWER_PROFILE_NETWORK` in C.
    #[doc(alias = "NVML_POWER_PROFILE_NETWORK")]
    pub const NETWORK: Self = Self(4);
    /// `NVML_POWER_PROFILE_BALANCED` in C.
    #[doc(alias = "NVML_POWER_PROFILE_BALANCED")]
    pub const BALANCED: Self = Self(5);
    /// `NVML_POWER_PROFILE_LLM_INFERENCE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_LLM_INFERENCE")]
    pub const LLM_INFERENCE: Self = Self(6);
    /// `NVML_POWER_PROFILE_LLM_TRAINING` in C.
    #[doc(alias = "NVML_POWER_PROFILE_LLM_TRAINING")]
    pub const LLM_TRAINING: Self = Self(7);
    /// `NVML_POWER_PROFILE_RBM` in C.
    #[doc(alias = "NVML_POWER_PROFILE_RBM")]
    pub const RBM: Self = Self(8);
    /// `NVML_POWER_PROFILE_DCPCIE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_DCPCIE")]
    pub const DCPCIE: Self = Self(9);
    /// `NVML_POWER_PROFILE_HMMA_SPARSE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_HMMA_SPARSE")]
    pub const HMMA_SPARSE: Self = Self(10);
    /// `NVML_POWER_PROFILE_HMMA_DENSE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_HMMA_DENSE")]
    pub const HMMA_DENSE: Self = Self(11);
    /// `NVML_POWER_PROFILE_SYNC_BALANCED` in C.
    #[doc(alias = "NVML_POWER_PROFILE_SYNC_BALANCED")]
    pub const SYNC_BALANCED: Self = Self(12);
    /// `NVML_POWER_PROFILE_HPC` in C.
    #[doc(alias = "NVML_POWER_PROFILE_HPC")]
    pub const HPC: Self = Self(13);
    /// `NVML_POWER_PROFILE_MIG` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MIG")]
    pub const MIG: Self = Self(14);
    /// `NVML_POWER_PROFILE_MAX_Q_1` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MAX_Q_1")]
    pub const MAX_Q_1: Self = Self(15);
    /// `NVML_POWER_PROFILE_NETWORK_BOUND` in C.
    #[doc(alias = "NVML_POWER_PROFILE_NETWORK_BOUND")]
    pub const NETWORK_BOUND: Self = Self(16);
    /// `NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE")]
    pub const HIGH_THROUGHPUT_INFERENCE: Self = Self(17);
    /// `NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE")]
    pub const MEDIUM_THROUGHPUT_INFERENCE: Self = Self(18);
    /// `NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_LOW_LATENCY_INFERENCE")]
    pub const LOW_LATENCY_INFERENCE: Self = Self(19);
    /// `NVML_POWER_PROFILE_TRAINING` in C.
    #[doc(alias = "NVML_POWER_PROFILE_TRAINING")]
    pub const TRAINING: Self = Self(20);
    /// `NVML_POWER_PROFILE_INFERENCE` in C.
    #[doc(alias = "NVML_POWER_PROFILE_INFERENCE")]
    pub const INFERENCE: Self = Self(21);
    /// `NVML_POWER_PROFILE_MAX_Q_2` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MAX_Q_2")]
    pub const MAX_Q_2: Self = Self(22);
    /// `NVML_POWER_PROFILE_MAX_Q_3` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MAX_Q_3")]
    pub const MAX_Q_3: Self = Self(23);
    /// `NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND` in C.
    #[doc(alias = "NVML_POWER_PROFILE_LOW_PRIORITY_BACKGROUND")]
    pub const LOW_PRIORITY_BACKGROUND: Self = Self(24);
    /// The number of profiles, and not one itself.
    ///
    /// `NVML_POWER_PROFILE_MAX` in C.
    #[doc(alias = "NVML_POWER_PROFILE_MAX")]
    pub const MAX: Self = Self(25);
}
enumeration!(
    PowerProfileType, u32, [MAX_P = 0, MAX_Q = 1, COMPUTE = 2, MEMORY_BOUND = 3, NETWORK
    = 4, BALANCED = 5, LLM_INFERENCE = 6, LLM_TRAINING = 7, RBM = 8, DCPCIE = 9,
    HMMA_SPARSE = 10, HMMA_DENSE = 11, SYNC_BALANCED = 12, HPC = 13, MIG = 14, MAX_Q_1 =
    15, NETWORK_BOUND = 16, HIGH_THROUGHPUT_INFERENCE = 17, MEDIUM_THROUGHPUT_INFERENCE =
    18, LOW_LATENCY_INFERENCE = 19, TRAINING = 20, INFERENCE = 21, MAX_Q_2 = 22, MAX_Q_3
    = 23, LOW_PRIORITY_BACKGROUND = 24, MAX = 25]
);

/// Three masks of workload power profiles: the valid ones, the requested ones and those in force.
/// The last two can differ, since conflicts between requests are settled first.
///
/// The C struct `nvmlWorkloadPowerProfileCurrentProfiles_t`.
#[doc(
    alias(
        "nvmlWorkloadPowerProfileCurrentProfiles_t",
        "nvmlWorkloadPowerProfileCurrentProfiles_v1_t"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct WorkloadPowerProfileCurrentProfiles {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profiles that the GPU supports, one bit for each.
    ///
    /// `perfProfilesMask`, at offset 4.
    #[doc(alias = "perfProfilesMask")]
    pub perf_profiles_mask: Mask255,
    /// The profiles that have been asked for, one bit for each.
    ///
    /// `requestedProfilesMask`, at offset 36.
    #[doc(alias = "requestedProfilesMask")]
    pub requested_profiles_mask: Mask255,
    /// The profiles in force once conflicts between the requests are settled, one bit for each.
    ///
    /// `enforcedProfilesMask`, at offset 68.
    #[doc(alias = "enforcedProfilesMask")]
    pub enforced_profiles_mask: Mask255,
}
copy!(WorkloadPowerProfileCurrentProfiles);
zeroed!(
    WorkloadPowerProfileCurrentProfiles, version =
    sys::nvmlWorkloadPowerProfileCurrentProfiles_v1
);
layout!(
    WorkloadPowerProfileCurrentProfiles, size = 100, align = 4, perf_profiles_mask = 4,
    requested_profiles_mask = 36, enforced_profiles_mask = 68
);

/// The C type `nvmlWorkloadPowerProfileCurrentProfiles_v1_t`, which is another name for `WorkloadPowerProfileCurrentProfiles`.
#[doc(alias = "nvmlWorkloadPowerProfileCurrentProfiles_v1_t")]
pub type WorkloadPowerProfileCurrentProfilesV1 = WorkloadPowerProfileCurrentProfiles;

/// The ID and priority of one workload power profile, with a mask of the profiles that it
/// conflicts with.
///
/// The C struct `nvmlWorkloadPowerProfileInfo_t`.
#[doc(alias("nvmlWorkloadPowerProfileInfo_t", "nvmlWorkloadPowerProfileInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct WorkloadPowerProfileInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The ID that says what the profile is for, such as compute, memory or Max-Q.
    ///
    /// `profileId`, at offset 4.
    #[doc(alias = "profileId")]
    pub profile_id: u32,
    /// The profile's rank, in which a smaller number comes first.
    ///
    /// `priority`, at offset 8.
    pub priority: u32,
    /// The profiles that cannot be active together with this one, one bit for each.
    ///
    /// `conflictingMask`, at offset 12.
    #[doc(alias = "conflictingMask")]
    pub conflicting_mask: Mask255,
}
copy!(WorkloadPowerProfileInfo);
zeroed!(WorkloadPowerProfileInfo, version = sys::nvmlWorkloadPowerProfileInfo_v1);
layout!(
    WorkloadPowerProfileInfo, size = 44, align = 4, profile_id = 4, priority = 8,
    conflicting_mask = 12
);

/// The C type `nvmlWorkloadPowerProfileInfo_v1_t`, which is another name for `WorkloadPowerProfileInfo`.
#[doc(alias = "nvmlWorkloadPowerProfileInfo_v1_t")]
pub type WorkloadPowerProfileInfoV1 = WorkloadPowerProfileInfo;

/// The workload power profiles that a GPU offers: a mask of the valid ones and the details of
/// each.
///
/// The C struct `nvmlWorkloadPowerProfileProfilesInfo_t`.
#[doc(
    alias(
        "nvmlWorkloadPowerProfileProfilesInfo_t",
        "nvmlWorkloadPowerProfileProfilesInfo_v1_t"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct WorkloadPowerProfileProfilesInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profiles that the GPU supports, one bit for each.
    ///
    /// `perfProfilesMask`, at offset 4.
    #[doc(alias = "perfProfilesMask")]
    pub perf_profiles_mask: Mask255,
    /// The ID, priority and conflicts of each supported profile.
    ///
    /// `perfProfile`, at offset 36.
    #[doc(alias = "perfProfile")]
    pub perf_profile: [WorkloadPowerProfileInfo; 255],
}
copy!(WorkloadPowerProfileProfilesInfo);
zeroed!(
    WorkloadPowerProfileProfilesInfo, version =
    sys::nvmlWorkloadPowerProfileProfilesInfo_v1
);
layout!(
    WorkloadPowerProfileProfilesInfo, size = 11256, align = 4, perf_profiles_mask = 4,
    perf_profile = 36
);

/// The C type `nvmlWorkloadPowerProfileProfilesInfo_v1_t`, which is another name for `WorkloadPowerProfileProfilesInfo`.
#[doc(alias = "nvmlWorkloadPowerProfileProfilesInfo_v1_t")]
pub type WorkloadPowerProfileProfilesInfoV1 = WorkloadPowerProfileProfilesInfo;

/// A mask of the workload power profiles to request or withdraw, with one bit for each profile.
///
/// The C struct `nvmlWorkloadPowerProfileRequestedProfiles_t`.
#[doc(
    alias(
        "nvmlWorkloadPowerProfileRequestedProfiles_t",
        "nvmlWorkloadPowerProfileRequestedProfiles_v1_t"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct WorkloadPowerProfileRequestedProfiles {
    /// `version`, at offset 0.
    pub version: u32,
    /// The profiles to add to the present requests or remove from them. Bit n stands for the profile
    /// with index n.
    ///
    /// `requestedProfilesMask`, at offset 4.
    #[doc(alias = "requestedProfilesMask")]
    pub requested_profiles_mask: Mask255,
}
copy!(WorkloadPowerProfileRequestedProfiles);
zeroed!(
    WorkloadPowerProfileRequestedProfiles, version =
    sys::nvmlWorkloadPowerProfileRequestedProfiles_v1
);
layout!(
    WorkloadPowerProfileRequestedProfiles, size = 36, align = 4, requested_profiles_mask
    = 4
);

/// The C type `nvmlWorkloadPowerProfileRequestedProfiles_v1_t`, which is another name for `WorkloadPowerProfileRequestedProfiles`.
#[doc(alias = "nvmlWorkloadPowerProfileRequestedProfiles_v1_t")]
pub type WorkloadPowerProfileRequestedProfilesV1 = WorkloadPowerProfileRequestedProfiles;

/// A change to the workload power profiles requested for a GPU.
///
/// The C struct `nvmlWorkloadPowerProfileUpdateProfiles_v1_t`.
#[doc(alias = "nvmlWorkloadPowerProfileUpdateProfiles_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct WorkloadPowerProfileUpdateProfilesV1 {
    /// Whether to add the given profiles, withdraw them or put them in place of all others.
    ///
    /// `operation`, at offset 0.
    pub operation: PowerProfileOperation,
    /// The profiles concerned, with one bit for each profile's index.
    ///
    /// `updateProfilesMask`, at offset 4.
    #[doc(alias = "updateProfilesMask")]
    pub update_profiles_mask: Mask255,
}
copy!(WorkloadPowerProfileUpdateProfilesV1);
zeroed!(WorkloadPowerProfileUpdateProfilesV1);
layout!(
    WorkloadPowerProfileUpdateProfilesV1, size = 36, align = 4, update_profiles_mask = 4
);

/// `NVML_WORKLOAD_POWER_MAX_PROFILES` in C.
#[doc(alias = "NVML_WORKLOAD_POWER_MAX_PROFILES")]
pub const WORKLOAD_POWER_MAX_PROFILES: i32 = 255;

/// `nvmlWorkloadPowerProfileUpdateProfiles_v1` in C.
#[doc(alias = "nvmlWorkloadPowerProfileUpdateProfiles_v1")]
pub const WORKLOAD_POWER_PROFILE_UPDATE_PROFILES_V1: u32 = 16777252;
