// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU Structs

use super::*;

/// The list of vGPUs running in a GPU instance, which [`gpu_instance_get_active_vgpus()`] fills
/// in.
///
/// The C struct `nvmlActiveVgpuInstanceInfo_t`.
#[doc(alias("nvmlActiveVgpuInstanceInfo_t", "nvmlActiveVgpuInstanceInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct ActiveVgpuInstanceInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// How many vGPUs the array has room for. NVML replaces it with the number written, or the number
    /// needed.
    ///
    /// `vgpuCount`, at offset 4.
    #[doc(alias = "vgpuCount")]
    pub vgpu_count: u32,
    /// The caller's array, which receives the running vGPUs.
    ///
    /// `vgpuInstances`, at offset 8.
    #[doc(alias = "vgpuInstances")]
    pub vgpu_instances: *mut VgpuInstance,
}
copy!(ActiveVgpuInstanceInfo);
zeroed!(ActiveVgpuInstanceInfo, version = sys::nvmlActiveVgpuInstanceInfo_v1);
layout!(
    ActiveVgpuInstanceInfo, size = 16, align = 8, vgpu_count = 4, vgpu_instances = 8
);

/// The C type `nvmlActiveVgpuInstanceInfo_v1_t`, which is another name for `ActiveVgpuInstanceInfo`.
#[doc(alias = "nvmlActiveVgpuInstanceInfo_v1_t")]
pub type ActiveVgpuInstanceInfoV1 = ActiveVgpuInstanceInfo;

/// What must be done to bring a GPU back after a fault.
///
/// The C enum `nvmlDeviceGpuRecoveryAction_s`.
#[doc(alias("nvmlDeviceGpuRecoveryAction_s", "nvmlDeviceGpuRecoveryAction_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceGpuRecoveryAction(u32);
impl DeviceGpuRecoveryAction {
    /// `NVML_GPU_RECOVERY_ACTION_NONE` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_NONE")]
    pub const NONE: Self = Self(0);
    /// `NVML_GPU_RECOVERY_ACTION_GPU_RESET` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_GPU_RESET")]
    pub const GPU_RESET: Self = Self(1);
    /// `NVML_GPU_RECOVERY_ACTION_NODE_REBOOT` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_NODE_REBOOT")]
    pub const NODE_REBOOT: Self = Self(2);
    /// Drain the peer-to-peer traffic.
    ///
    /// `NVML_GPU_RECOVERY_ACTION_DRAIN_P2P` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_DRAIN_P2P")]
    pub const DRAIN_P2P: Self = Self(3);
    /// Drain the peer-to-peer traffic, then reset the GPU.
    ///
    /// `NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_DRAIN_AND_RESET")]
    pub const DRAIN_AND_RESET: Self = Self(4);
    /// `NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN")]
    pub const RECOVER_IMEX_DOMAIN: Self = Self(5);
    /// Reset the PCIe bus that the GPU is on.
    ///
    /// `NVML_GPU_RECOVERY_ACTION_BUS_RESET` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_BUS_RESET")]
    pub const BUS_RESET: Self = Self(6);
    /// `NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT` in C.
    #[doc(alias = "NVML_GPU_RECOVERY_ACTION_SYSTEM_REBOOT")]
    pub const SYSTEM_REBOOT: Self = Self(7);
}
enumeration!(
    DeviceGpuRecoveryAction, u32, [NONE = 0, GPU_RESET = 1, NODE_REBOOT = 2, DRAIN_P2P =
    3, DRAIN_AND_RESET = 4, RECOVER_IMEX_DOMAIN = 5, BUS_RESET = 6, SYSTEM_REBOOT = 7]
);

/// One feature of the vGPU software that needs a licence, and the state of that licence.
///
/// The C struct `nvmlGridLicensableFeature_t`.
#[doc(alias("nvmlGridLicensableFeature_t", "nvmlGridLicensableFeature_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GridLicensableFeature {
    /// `featureCode`, at offset 0.
    #[doc(alias = "featureCode")]
    pub feature_code: GridLicenseFeatureCode,
    /// Zero unless the feature holds a licence now.
    ///
    /// `featureState`, at offset 4.
    #[doc(alias = "featureState")]
    pub feature_state: u32,
    /// A deprecated field.
    ///
    /// `licenseInfo`, at offset 8.
    #[doc(alias = "licenseInfo")]
    pub license_info: [c_char; 128],
    /// `productName`, at offset 136.
    #[doc(alias = "productName")]
    pub product_name: [c_char; 128],
    /// Zero unless the feature is turned on.
    ///
    /// `featureEnabled`, at offset 264.
    #[doc(alias = "featureEnabled")]
    pub feature_enabled: u32,
    /// `licenseExpiry`, at offset 268.
    #[doc(alias = "licenseExpiry")]
    pub license_expiry: GridLicenseExpiry,
}
copy!(GridLicensableFeature);
zeroed!(GridLicensableFeature);
layout!(
    GridLicensableFeature, size = 284, align = 4, feature_state = 4, license_info = 8,
    product_name = 136, feature_enabled = 264, license_expiry = 268
);

/// The features of the vGPU software that can be licensed on a device.
///
/// The C struct `nvmlGridLicensableFeatures_t`.
#[doc(alias("nvmlGridLicensableFeatures_t", "nvmlGridLicensableFeatures_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GridLicensableFeatures {
    /// Zero if the system has no vGPU licensing.
    ///
    /// `isGridLicenseSupported`, at offset 0.
    #[doc(alias = "isGridLicenseSupported")]
    pub is_grid_license_supported: i32,
    /// How many entries of the array are filled.
    ///
    /// `licensableFeaturesCount`, at offset 4.
    #[doc(alias = "licensableFeaturesCount")]
    pub licensable_features_count: u32,
    /// `gridLicensableFeatures`, at offset 8.
    #[doc(alias = "gridLicensableFeatures")]
    pub grid_licensable_features: [GridLicensableFeature; 3],
}
copy!(GridLicensableFeatures);
zeroed!(GridLicensableFeatures);
layout!(
    GridLicensableFeatures, size = 860, align = 4, licensable_features_count = 4,
    grid_licensable_features = 8
);

/// The date and time at which the licence of a vGPU software feature runs out.
///
/// The C struct `nvmlGridLicenseExpiry_t`.
#[doc(alias("nvmlGridLicenseExpiry_t", "nvmlGridLicenseExpiry_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct GridLicenseExpiry {
    /// `year`, at offset 0.
    pub year: u32,
    /// `month`, at offset 4.
    pub month: u16,
    /// `day`, at offset 6.
    pub day: u16,
    /// `hour`, at offset 8.
    pub hour: u16,
    /// The minute of the hour.
    ///
    /// `min`, at offset 10.
    pub min: u16,
    /// The second of the minute.
    ///
    /// `sec`, at offset 12.
    pub sec: u16,
    /// Whether the date applies, as a value such as [`GRID_LICENSE_EXPIRY_VALID`] or
    /// [`GRID_LICENSE_EXPIRY_PERMANENT`].
    ///
    /// `status`, at offset 14.
    pub status: u8,
}
copy!(GridLicenseExpiry);
zeroed!(GridLicenseExpiry);
layout!(
    GridLicenseExpiry, size = 16, align = 4, month = 4, day = 6, hour = 8, min = 10, sec
    = 12, status = 14
);

/// The places in a GPU instance where a vGPU of a given type can be created, and the slots it
/// takes.
///
/// The C struct `nvmlVgpuCreatablePlacementInfo_t`.
#[doc(alias("nvmlVgpuCreatablePlacementInfo_t", "nvmlVgpuCreatablePlacementInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuCreatablePlacementInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The vGPU type to ask about. The caller sets it.
    ///
    /// `vgpuTypeId`, at offset 4.
    #[doc(alias = "vgpuTypeId")]
    pub vgpu_type_id: VgpuTypeId,
    /// How many IDs the array has room for. NVML replaces it with the number of placements.
    ///
    /// `count`, at offset 8.
    pub count: u32,
    /// The caller's array, which receives the IDs of the places where such a vGPU can be created now.
    ///
    /// `placementIds`, at offset 16.
    #[doc(alias = "placementIds")]
    pub placement_ids: *mut u32,
    /// How many slots one vGPU of the type takes.
    ///
    /// `placementSize`, at offset 24.
    #[doc(alias = "placementSize")]
    pub placement_size: u32,
}
copy!(VgpuCreatablePlacementInfo);
zeroed!(VgpuCreatablePlacementInfo, version = sys::nvmlVgpuCreatablePlacementInfo_v1);
layout!(
    VgpuCreatablePlacementInfo, size = 32, align = 8, vgpu_type_id = 4, count = 8,
    placement_ids = 16, placement_size = 24
);

/// The C type `nvmlVgpuCreatablePlacementInfo_v1_t`, which is another name for `VgpuCreatablePlacementInfo`.
#[doc(alias = "nvmlVgpuCreatablePlacementInfo_v1_t")]
pub type VgpuCreatablePlacementInfoV1 = VgpuCreatablePlacementInfo;

/// Whether time-sliced vGPUs with different amounts of memory may run side by side. The mode is
/// [`EnableState::ENABLED`] or [`EnableState::DISABLED`].
///
/// The C struct `nvmlVgpuHeterogeneousMode_t`.
#[doc(alias("nvmlVgpuHeterogeneousMode_t", "nvmlVgpuHeterogeneousMode_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuHeterogeneousMode {
    /// `version`, at offset 0.
    pub version: u32,
    /// [`EnableState::ENABLED`] if vGPUs of different memory sizes may be mixed, otherwise
    /// [`EnableState::DISABLED`].
    ///
    /// `mode`, at offset 4.
    pub mode: u32,
}
copy!(VgpuHeterogeneousMode);
zeroed!(VgpuHeterogeneousMode, version = sys::nvmlVgpuHeterogeneousMode_v1);
layout!(VgpuHeterogeneousMode, size = 8, align = 4, mode = 4);

/// The C type `nvmlVgpuHeterogeneousMode_v1_t`, which is another name for `VgpuHeterogeneousMode`.
#[doc(alias = "nvmlVgpuHeterogeneousMode_v1_t")]
pub type VgpuHeterogeneousModeV1 = VgpuHeterogeneousMode;

/// The ID of a running vGPU, as listed by [`device_get_active_vgpus()`].
///
/// The C type `nvmlVgpuInstance_t`.
#[doc(alias = "nvmlVgpuInstance_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct VgpuInstance(u32);
newtype!(VgpuInstance, u32);

/// One vGPU's recent load on a GPU's engines, including the JPEG and optical flow ones.
///
/// The C struct `nvmlVgpuInstanceUtilizationInfo_v1_t`.
#[doc(alias = "nvmlVgpuInstanceUtilizationInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuInstanceUtilizationInfoV1 {
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 0.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// `vgpuInstance`, at offset 8.
    #[doc(alias = "vgpuInstance")]
    pub vgpu_instance: VgpuInstance,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil`, at offset 16.
    #[doc(alias = "smUtil")]
    pub sm_util: Value,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil`, at offset 24.
    #[doc(alias = "memUtil")]
    pub mem_util: Value,
    /// Its use of the video encoder.
    ///
    /// `encUtil`, at offset 32.
    #[doc(alias = "encUtil")]
    pub enc_util: Value,
    /// Its use of the video decoder.
    ///
    /// `decUtil`, at offset 40.
    #[doc(alias = "decUtil")]
    pub dec_util: Value,
    /// Its use of the JPEG decoder.
    ///
    /// `jpgUtil`, at offset 48.
    #[doc(alias = "jpgUtil")]
    pub jpg_util: Value,
    /// Its use of the optical flow accelerator.
    ///
    /// `ofaUtil`, at offset 56.
    #[doc(alias = "ofaUtil")]
    pub ofa_util: Value,
}
copy!(VgpuInstanceUtilizationInfoV1);
zeroed!(VgpuInstanceUtilizationInfoV1);
layout!(
    long VgpuInstanceUtilizationInfoV1, size = 64, align = 8, vgpu_instance = 8, sm_util
    = 16, mem_util = 24, enc_util = 32, dec_util = 40, jpg_util = 48, ofa_util = 56
);

/// One vGPU's recent load on a GPU's multiprocessors, memory, encoder and decoder. Each union
/// holds an unsigned 32-bit number.
///
/// The C struct `nvmlVgpuInstanceUtilizationSample_t`.
#[doc(
    alias("nvmlVgpuInstanceUtilizationSample_t", "nvmlVgpuInstanceUtilizationSample_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuInstanceUtilizationSample {
    /// `vgpuInstance`, at offset 0.
    #[doc(alias = "vgpuInstance")]
    pub vgpu_instance: VgpuInstance,
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 8.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil`, at offset 16.
    #[doc(alias = "smUtil")]
    pub sm_util: Value,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil`, at offset 24.
    #[doc(alias = "memUtil")]
    pub mem_util: Value,
    /// Its use of the video encoder.
    ///
    /// `encUtil`, at offset 32.
    #[doc(alias = "encUtil")]
    pub enc_util: Value,
    /// Its use of the video decoder.
    ///
    /// `decUtil`, at offset 40.
    #[doc(alias = "decUtil")]
    pub dec_util: Value,
}
copy!(VgpuInstanceUtilizationSample);
zeroed!(VgpuInstanceUtilizationSample);
layout!(
    long VgpuInstanceUtilizationSample, size = 48, align = 8, time_stamp = 8, sm_util =
    16, mem_util = 24, enc_util = 32, dec_util = 40
);

/// The list of each vGPU's recent load, which [`device_get_vgpu_instances_utilization_info()`]
/// fills in. Only samples newer than the timestamp that you set, in microseconds, are returned.
///
/// The C struct `nvmlVgpuInstancesUtilizationInfo_t`.
#[doc(
    alias("nvmlVgpuInstancesUtilizationInfo_t", "nvmlVgpuInstancesUtilizationInfo_v1_t")
)]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuInstancesUtilizationInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// Which member of each sample's unions to read. NVML sets it to [`ValueType::UNSIGNED_INT`].
    ///
    /// `sampleValType`, at offset 4.
    #[doc(alias = "sampleValType")]
    pub sample_val_type: ValueType,
    /// How many samples the array has room for. NVML replaces it with the number written, or the
    /// number needed.
    ///
    /// `vgpuInstanceCount`, at offset 8.
    #[doc(alias = "vgpuInstanceCount")]
    pub vgpu_instance_count: u32,
    /// The CPU time after which samples count, in microseconds. Use a timestamp from an earlier
    /// query, or 0 for all that the driver still holds.
    ///
    /// `lastSeenTimeStamp`, at offset 16.
    #[doc(alias = "lastSeenTimeStamp")]
    pub last_seen_time_stamp: u64,
    /// The caller's array, which receives one sample for each vGPU.
    ///
    /// `vgpuUtilArray`, at offset 24.
    #[doc(alias = "vgpuUtilArray")]
    pub vgpu_util_array: *mut VgpuInstanceUtilizationInfoV1,
}
copy!(VgpuInstancesUtilizationInfo);
zeroed!(
    VgpuInstancesUtilizationInfo, version = sys::nvmlVgpuInstancesUtilizationInfo_v1
);
layout!(
    VgpuInstancesUtilizationInfo, size = 32, align = 8, sample_val_type = 4,
    vgpu_instance_count = 8, last_seen_time_stamp = 16, vgpu_util_array = 24
);

/// The C type `nvmlVgpuInstancesUtilizationInfo_v1_t`, which is another name for `VgpuInstancesUtilizationInfo`.
#[doc(alias = "nvmlVgpuInstancesUtilizationInfo_v1_t")]
pub type VgpuInstancesUtilizationInfoV1 = VgpuInstancesUtilizationInfo;

/// The date and time at which a vGPU's licence runs out.
///
/// The C struct `nvmlVgpuLicenseExpiry_t`.
#[doc(alias("nvmlVgpuLicenseExpiry_t", "nvmlVgpuLicenseExpiry_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuLicenseExpiry {
    /// `year`, at offset 0.
    pub year: u32,
    /// `month`, at offset 4.
    pub month: u16,
    /// `day`, at offset 6.
    pub day: u16,
    /// `hour`, at offset 8.
    pub hour: u16,
    /// The minute of the hour.
    ///
    /// `min`, at offset 10.
    pub min: u16,
    /// The second of the minute.
    ///
    /// `sec`, at offset 12.
    pub sec: u16,
    /// Whether the date applies, as a value such as [`GRID_LICENSE_EXPIRY_VALID`] or
    /// [`GRID_LICENSE_EXPIRY_PERMANENT`].
    ///
    /// `status`, at offset 14.
    pub status: u8,
}
copy!(VgpuLicenseExpiry);
zeroed!(VgpuLicenseExpiry);
layout!(
    VgpuLicenseExpiry, size = 16, align = 4, month = 4, day = 6, hour = 8, min = 10, sec
    = 12, status = 14
);

/// Whether a vGPU holds a licence, and until when.
///
/// The C struct `nvmlVgpuLicenseInfo_t`.
#[doc(alias("nvmlVgpuLicenseInfo_t", "nvmlVgpuLicenseInfo_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuLicenseInfo {
    /// `isLicensed`, at offset 0.
    #[doc(alias = "isLicensed")]
    pub is_licensed: u8,
    /// `licenseExpiry`, at offset 4.
    #[doc(alias = "licenseExpiry")]
    pub license_expiry: VgpuLicenseExpiry,
    /// The state of licensing in more detail, such as [`GRID_LICENSE_STATE_LICENSED`].
    ///
    /// `currentState`, at offset 20.
    #[doc(alias = "currentState")]
    pub current_state: u32,
}
copy!(VgpuLicenseInfo);
zeroed!(VgpuLicenseInfo);
layout!(VgpuLicenseInfo, size = 24, align = 4, license_expiry = 4, current_state = 20);

/// The ID of the place that a running vGPU takes up on its GPU.
///
/// The C struct `nvmlVgpuPlacementId_t`.
#[doc(alias("nvmlVgpuPlacementId_t", "nvmlVgpuPlacementId_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuPlacementId {
    /// `version`, at offset 0.
    pub version: u32,
    /// The vGPU's placement, or [`INVALID_VGPU_PLACEMENT_ID`] outside heterogeneous mode.
    ///
    /// `placementId`, at offset 4.
    #[doc(alias = "placementId")]
    pub placement_id: u32,
}
copy!(VgpuPlacementId);
zeroed!(VgpuPlacementId, version = sys::nvmlVgpuPlacementId_v1);
layout!(VgpuPlacementId, size = 8, align = 4, placement_id = 4);

/// The C type `nvmlVgpuPlacementId_v1_t`, which is another name for `VgpuPlacementId`.
#[doc(alias = "nvmlVgpuPlacementId_v1_t")]
pub type VgpuPlacementIdV1 = VgpuPlacementId;

/// The placement IDs of a vGPU type on a GPU, and how many slots the type takes. Choose the mode
/// first: [`VGPU_PGPU_HETEROGENEOUS_MODE`] or else [`VGPU_PGPU_HOMOGENEOUS_MODE`].
///
/// The C struct `nvmlVgpuPlacementList_t`.
#[doc(alias("nvmlVgpuPlacementList_t", "nvmlVgpuPlacementList_v2_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuPlacementList {
    /// `version`, at offset 0.
    pub version: u32,
    /// How many slots one vGPU of the type takes.
    ///
    /// `placementSize`, at offset 4.
    #[doc(alias = "placementSize")]
    pub placement_size: u32,
    /// How many IDs the array has room for. NVML replaces it with the number of placements.
    ///
    /// `count`, at offset 8.
    pub count: u32,
    /// The caller's array, which receives the IDs.
    ///
    /// `placementIds`, at offset 16.
    #[doc(alias = "placementIds")]
    pub placement_ids: *mut u32,
    /// Which placements to list: [`VGPU_PGPU_HETEROGENEOUS_MODE`], the default, or
    /// [`VGPU_PGPU_HOMOGENEOUS_MODE`]. The caller sets it.
    ///
    /// `mode`, at offset 24.
    pub mode: u32,
}
copy!(VgpuPlacementList);
zeroed!(VgpuPlacementList, version = sys::nvmlVgpuPlacementList_v2);
layout!(
    VgpuPlacementList, size = 32, align = 8, placement_size = 4, count = 8, placement_ids
    = 16, mode = 24
);

/// The older form of [`VgpuPlacementList`], which lists placements without a choice of mode.
///
/// The C struct `nvmlVgpuPlacementList_v1_t`.
#[doc(alias = "nvmlVgpuPlacementList_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuPlacementListV1 {
    /// `version`, at offset 0.
    pub version: u32,
    /// The room that one vGPU of the type takes, in slots.
    ///
    /// `placementSize`, at offset 4.
    #[doc(alias = "placementSize")]
    pub placement_size: u32,
    /// How many IDs were returned.
    ///
    /// `count`, at offset 8.
    pub count: u32,
    /// `placementIds`, at offset 16.
    #[doc(alias = "placementIds")]
    pub placement_ids: *mut u32,
}
copy!(VgpuPlacementListV1);
zeroed!(VgpuPlacementListV1, version = sys::nvmlVgpuPlacementList_v1);
layout!(
    VgpuPlacementListV1, size = 24, align = 8, placement_size = 4, count = 8,
    placement_ids = 16
);

/// The C type `nvmlVgpuPlacementList_v2_t`, which is another name for `VgpuPlacementList`.
#[doc(alias = "nvmlVgpuPlacementList_v2_t")]
pub type VgpuPlacementListV2 = VgpuPlacementList;

/// The recent load of one process inside a vGPU guest, including on the JPEG and optical flow
/// engines.
///
/// The C struct `nvmlVgpuProcessUtilizationInfo_v1_t`.
#[doc(alias = "nvmlVgpuProcessUtilizationInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuProcessUtilizationInfoV1 {
    /// The process's name in the guest.
    ///
    /// `processName`, at offset 0.
    #[doc(alias = "processName")]
    pub process_name: [c_char; 64],
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 64.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// `vgpuInstance`, at offset 72.
    #[doc(alias = "vgpuInstance")]
    pub vgpu_instance: VgpuInstance,
    /// The process's ID in the guest.
    ///
    /// `pid`, at offset 76.
    pub pid: u32,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil`, at offset 80.
    #[doc(alias = "smUtil")]
    pub sm_util: u32,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil`, at offset 84.
    #[doc(alias = "memUtil")]
    pub mem_util: u32,
    /// Its use of the video encoder.
    ///
    /// `encUtil`, at offset 88.
    #[doc(alias = "encUtil")]
    pub enc_util: u32,
    /// Its use of the video decoder.
    ///
    /// `decUtil`, at offset 92.
    #[doc(alias = "decUtil")]
    pub dec_util: u32,
    /// Its use of the JPEG decoder.
    ///
    /// `jpgUtil`, at offset 96.
    #[doc(alias = "jpgUtil")]
    pub jpg_util: u32,
    /// Its use of the optical flow accelerator.
    ///
    /// `ofaUtil`, at offset 100.
    #[doc(alias = "ofaUtil")]
    pub ofa_util: u32,
}
copy!(VgpuProcessUtilizationInfoV1);
zeroed!(VgpuProcessUtilizationInfoV1);
layout!(
    VgpuProcessUtilizationInfoV1, size = 104, align = 8, time_stamp = 64, vgpu_instance =
    72, pid = 76, sm_util = 80, mem_util = 84, enc_util = 88, dec_util = 92, jpg_util =
    96, ofa_util = 100
);

/// The recent load of one process inside a vGPU guest on the multiprocessors, memory and video
/// engines.
///
/// The C struct `nvmlVgpuProcessUtilizationSample_t`.
#[doc(
    alias("nvmlVgpuProcessUtilizationSample_t", "nvmlVgpuProcessUtilizationSample_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuProcessUtilizationSample {
    /// `vgpuInstance`, at offset 0.
    #[doc(alias = "vgpuInstance")]
    pub vgpu_instance: VgpuInstance,
    /// The process's ID in the guest.
    ///
    /// `pid`, at offset 4.
    pub pid: u32,
    /// The process's name in the guest.
    ///
    /// `processName`, at offset 8.
    #[doc(alias = "processName")]
    pub process_name: [c_char; 64],
    /// When the sample was taken, by the host clock, in microseconds.
    ///
    /// `timeStamp`, at offset 72.
    #[doc(alias = "timeStamp")]
    pub time_stamp: u64,
    /// Its use of the multiprocessors, for 3D and compute work.
    ///
    /// `smUtil`, at offset 80.
    #[doc(alias = "smUtil")]
    pub sm_util: u32,
    /// Its use of frame buffer memory.
    ///
    /// `memUtil`, at offset 84.
    #[doc(alias = "memUtil")]
    pub mem_util: u32,
    /// Its use of the video encoder.
    ///
    /// `encUtil`, at offset 88.
    #[doc(alias = "encUtil")]
    pub enc_util: u32,
    /// Its use of the video decoder.
    ///
    /// `decUtil`, at offset 92.
    #[doc(alias = "decUtil")]
    pub dec_util: u32,
}
copy!(VgpuProcessUtilizationSample);
zeroed!(VgpuProcessUtilizationSample);
layout!(
    VgpuProcessUtilizationSample, size = 96, align = 8, pid = 4, process_name = 8,
    time_stamp = 72, sm_util = 80, mem_util = 84, enc_util = 88, dec_util = 92
);

/// The list of recent loads of the processes inside a GPU's vGPU guests. Only samples newer than
/// the timestamp that you set, in microseconds, are returned.
///
/// The C struct `nvmlVgpuProcessesUtilizationInfo_t`.
#[doc(
    alias("nvmlVgpuProcessesUtilizationInfo_t", "nvmlVgpuProcessesUtilizationInfo_v1_t")
)]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuProcessesUtilizationInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// How many samples the array has room for. NVML replaces it with the number written, or the
    /// number needed.
    ///
    /// `vgpuProcessCount`, at offset 4.
    #[doc(alias = "vgpuProcessCount")]
    pub vgpu_process_count: u32,
    /// The CPU time after which samples count, in microseconds. Use a timestamp from an earlier
    /// query, or 0 for all that the driver still holds.
    ///
    /// `lastSeenTimeStamp`, at offset 8.
    #[doc(alias = "lastSeenTimeStamp")]
    pub last_seen_time_stamp: u64,
    /// The caller's array, which receives one sample for each guest process that was busy in the
    /// latest sampling period.
    ///
    /// `vgpuProcUtilArray`, at offset 16.
    #[doc(alias = "vgpuProcUtilArray")]
    pub vgpu_proc_util_array: *mut VgpuProcessUtilizationInfoV1,
}
copy!(VgpuProcessesUtilizationInfo);
zeroed!(
    VgpuProcessesUtilizationInfo, version = sys::nvmlVgpuProcessesUtilizationInfo_v1
);
layout!(
    VgpuProcessesUtilizationInfo, size = 24, align = 8, vgpu_process_count = 4,
    last_seen_time_stamp = 8, vgpu_proc_util_array = 16
);

/// The C type `nvmlVgpuProcessesUtilizationInfo_v1_t`, which is another name for `VgpuProcessesUtilizationInfo`.
#[doc(alias = "nvmlVgpuProcessesUtilizationInfo_v1_t")]
pub type VgpuProcessesUtilizationInfoV1 = VgpuProcessesUtilizationInfo;

/// The size of the state that a running vGPU keeps in memory, not counting its frame buffer.
///
/// The C struct `nvmlVgpuRuntimeState_t`.
#[doc(alias("nvmlVgpuRuntimeState_t", "nvmlVgpuRuntimeState_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuRuntimeState {
    /// `version`, at offset 0.
    pub version: u32,
    /// The most data that the vGPU holds in memory in normal running, apart from its frame buffer.
    ///
    /// `size`, at offset 8.
    pub size: u64,
}
copy!(VgpuRuntimeState);
zeroed!(VgpuRuntimeState, version = sys::nvmlVgpuRuntimeState_v1);
layout!(VgpuRuntimeState, size = 16, align = 8, size = 8);

/// The C type `nvmlVgpuRuntimeState_v1_t`, which is another name for `VgpuRuntimeState`.
#[doc(alias = "nvmlVgpuRuntimeState_v1_t")]
pub type VgpuRuntimeStateV1 = VgpuRuntimeState;

/// The policies that a GPU's vGPU scheduler offers, and the ranges of its settings.
///
/// The C struct `nvmlVgpuSchedulerCapabilities_t`.
#[doc(alias("nvmlVgpuSchedulerCapabilities_t", "nvmlVgpuSchedulerCapabilities_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerCapabilities {
    /// The policies on offer, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `supportedSchedulers`, at offset 0.
    #[doc(alias = "supportedSchedulers")]
    pub supported_schedulers: [u32; 3],
    /// The longest time slice, in nanoseconds.
    ///
    /// `maxTimeslice`, at offset 12.
    #[doc(alias = "maxTimeslice")]
    pub max_timeslice: u32,
    /// The shortest time slice, in nanoseconds.
    ///
    /// `minTimeslice`, at offset 16.
    #[doc(alias = "minTimeslice")]
    pub min_timeslice: u32,
    /// Whether adaptive round robin is available.
    ///
    /// `isArrModeSupported`, at offset 20.
    #[doc(alias = "isArrModeSupported")]
    pub is_arr_mode_supported: u32,
    /// The highest frequency that adaptive round robin accepts.
    ///
    /// `maxFrequencyForARR`, at offset 24.
    #[doc(alias = "maxFrequencyForARR")]
    pub max_frequency_for_arr: u32,
    /// The lowest frequency that adaptive round robin accepts.
    ///
    /// `minFrequencyForARR`, at offset 28.
    #[doc(alias = "minFrequencyForARR")]
    pub min_frequency_for_arr: u32,
    /// The highest averaging factor that adaptive round robin accepts.
    ///
    /// `maxAvgFactorForARR`, at offset 32.
    #[doc(alias = "maxAvgFactorForARR")]
    pub max_avg_factor_for_arr: u32,
    /// The lowest averaging factor that adaptive round robin accepts.
    ///
    /// `minAvgFactorForARR`, at offset 36.
    #[doc(alias = "minAvgFactorForARR")]
    pub min_avg_factor_for_arr: u32,
}
copy!(VgpuSchedulerCapabilities);
zeroed!(VgpuSchedulerCapabilities);
layout!(
    VgpuSchedulerCapabilities, size = 40, align = 4, max_timeslice = 12, min_timeslice =
    16, is_arr_mode_supported = 20, max_frequency_for_arr = 24, min_frequency_for_arr =
    28, max_avg_factor_for_arr = 32, min_avg_factor_for_arr = 36
);

/// The policy and settings that a GPU's vGPU scheduler is using. [`VgpuSchedulerStateInfoV2`] is
/// the newer form.
///
/// The C struct `nvmlVgpuSchedulerGetState_t`.
#[doc(alias("nvmlVgpuSchedulerGetState_t", "nvmlVgpuSchedulerGetState_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerGetState {
    /// The policy in force, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `schedulerPolicy`, at offset 0.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// Whether adaptive round robin is on, as a value such as [`VGPU_SCHEDULER_ARR_ENABLE`].
    ///
    /// `arrMode`, at offset 4.
    #[doc(alias = "arrMode")]
    pub arr_mode: u32,
    /// The settings, whose form depends on whether adaptive round robin is on.
    ///
    /// `schedulerParams`, at offset 8.
    #[doc(alias = "schedulerParams")]
    pub scheduler_params: VgpuSchedulerParams,
}
copy!(VgpuSchedulerGetState);
zeroed!(VgpuSchedulerGetState);
layout!(VgpuSchedulerGetState, size = 16, align = 4, arr_mode = 4, scheduler_params = 8);

/// Up to 200 log entries of the vGPU scheduler, with its settings. [`VgpuSchedulerLogInfoV2`] is
/// the newer form.
///
/// The C struct `nvmlVgpuSchedulerLog_t`.
#[doc(alias("nvmlVgpuSchedulerLog_t", "nvmlVgpuSchedulerLog_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerLog {
    /// The engine that the log is for.
    ///
    /// `engineId`, at offset 0.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy in force, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `schedulerPolicy`, at offset 4.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// Whether adaptive round robin is on, as a value such as [`VGPU_SCHEDULER_ARR_ENABLE`].
    ///
    /// `arrMode`, at offset 8.
    #[doc(alias = "arrMode")]
    pub arr_mode: u32,
    /// The settings, whose form depends on whether adaptive round robin is on.
    ///
    /// `schedulerParams`, at offset 12.
    #[doc(alias = "schedulerParams")]
    pub scheduler_params: VgpuSchedulerParams,
    /// How many entries of the array are filled.
    ///
    /// `entriesCount`, at offset 20.
    #[doc(alias = "entriesCount")]
    pub entries_count: u32,
    /// `logEntries`, at offset 24.
    #[doc(alias = "logEntries")]
    pub log_entries: [VgpuSchedulerLogEntry; 200],
}
copy!(VgpuSchedulerLog);
zeroed!(VgpuSchedulerLog);
layout!(
    VgpuSchedulerLog, size = 9624, align = 8, scheduler_policy = 4, arr_mode = 8,
    scheduler_params = 12, entries_count = 20, log_entries = 24
);

/// The vGPU scheduler's record of one turn of a software runlist.
///
/// The C struct `nvmlVgpuSchedulerLogEntry_t`.
#[doc(alias("nvmlVgpuSchedulerLogEntry_t", "nvmlVgpuSchedulerLogEntries_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerLogEntry {
    /// When the runlist was preempted, in nanoseconds.
    ///
    /// `timestamp`, at offset 0.
    pub timestamp: u64,
    /// How long the runlist has run altogether, in nanoseconds.
    ///
    /// `timeRunTotal`, at offset 8.
    #[doc(alias = "timeRunTotal")]
    pub time_run_total: u64,
    /// How long it ran in this turn, in nanoseconds.
    ///
    /// `timeRun`, at offset 16.
    #[doc(alias = "timeRun")]
    pub time_run: u64,
    /// The runlist that the entry is about.
    ///
    /// `swRunlistId`, at offset 24.
    #[doc(alias = "swRunlistId")]
    pub sw_runlist_id: u32,
    /// The time slice that was left after deductions.
    ///
    /// `targetTimeSlice`, at offset 32.
    #[doc(alias = "targetTimeSlice")]
    pub target_time_slice: u64,
    /// The runlist's accumulated preemption time, in nanoseconds.
    ///
    /// `cumulativePreemptionTime`, at offset 40.
    #[doc(alias = "cumulativePreemptionTime")]
    pub cumulative_preemption_time: u64,
}
copy!(VgpuSchedulerLogEntry);
zeroed!(VgpuSchedulerLogEntry);
layout!(
    VgpuSchedulerLogEntry, size = 48, align = 8, time_run_total = 8, time_run = 16,
    sw_runlist_id = 24, target_time_slice = 32, cumulative_preemption_time = 40
);

/// The vGPU scheduler's record of one turn of a software runlist, including the runlist's weight.
///
/// The C struct `nvmlVgpuSchedulerLogEntry_v2_t`.
#[doc(alias = "nvmlVgpuSchedulerLogEntry_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerLogEntryV2 {
    /// When the runlist was preempted, in nanoseconds.
    ///
    /// `timestamp`, at offset 0.
    pub timestamp: u64,
    /// How long the runlist has run altogether, in nanoseconds.
    ///
    /// `timeRunTotal`, at offset 8.
    #[doc(alias = "timeRunTotal")]
    pub time_run_total: u64,
    /// How long it ran in this turn, in nanoseconds.
    ///
    /// `timeRun`, at offset 16.
    #[doc(alias = "timeRun")]
    pub time_run: u64,
    /// The runlist that the entry is about.
    ///
    /// `swRunlistId`, at offset 24.
    #[doc(alias = "swRunlistId")]
    pub sw_runlist_id: u32,
    /// The time slice that was left after deductions.
    ///
    /// `targetTimeSlice`, at offset 32.
    #[doc(alias = "targetTimeSlice")]
    pub target_time_slice: u64,
    /// The runlist's accumulated preemption time, in nanoseconds.
    ///
    /// `cumulativePreemptionTime`, at offset 40.
    #[doc(alias = "cumulativePreemptionTime")]
    pub cumulative_preemption_time: u64,
    /// The weight that the runlist has now.
    ///
    /// `weight`, at offset 48.
    pub weight: u32,
}
copy!(VgpuSchedulerLogEntryV2);
zeroed!(VgpuSchedulerLogEntryV2);
layout!(
    VgpuSchedulerLogEntryV2, size = 56, align = 8, time_run_total = 8, time_run = 16,
    sw_runlist_id = 24, target_time_slice = 32, cumulative_preemption_time = 40, weight =
    48
);

/// The vGPU scheduler's log and settings for an engine that you choose.
/// [`VgpuSchedulerLogInfoV2`] is the newer form.
///
/// The C struct `nvmlVgpuSchedulerLogInfo_t`.
#[doc(alias("nvmlVgpuSchedulerLogInfo_t", "nvmlVgpuSchedulerLogInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerLogInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The engine to ask about, such as [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`]. The caller sets it.
    ///
    /// `engineId`, at offset 4.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy in force, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `schedulerPolicy`, at offset 8.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// Whether adaptive round robin is on, as a value such as [`VGPU_SCHEDULER_ARR_ENABLE`].
    ///
    /// `arrMode`, at offset 12.
    #[doc(alias = "arrMode")]
    pub arr_mode: u32,
    /// The settings, whose form depends on whether adaptive round robin is on.
    ///
    /// `schedulerParams`, at offset 16.
    #[doc(alias = "schedulerParams")]
    pub scheduler_params: VgpuSchedulerParams,
    /// How many entries of the array are filled.
    ///
    /// `entriesCount`, at offset 24.
    #[doc(alias = "entriesCount")]
    pub entries_count: u32,
    /// `logEntries`, at offset 32.
    #[doc(alias = "logEntries")]
    pub log_entries: [VgpuSchedulerLogEntry; 200],
}
copy!(VgpuSchedulerLogInfo);
zeroed!(VgpuSchedulerLogInfo, version = sys::nvmlVgpuSchedulerLogInfo_v1);
layout!(
    VgpuSchedulerLogInfo, size = 9632, align = 8, engine_id = 4, scheduler_policy = 8,
    arr_mode = 12, scheduler_params = 16, entries_count = 24, log_entries = 32
);

/// The C type `nvmlVgpuSchedulerLogInfo_v1_t`, which is another name for `VgpuSchedulerLogInfo`.
#[doc(alias = "nvmlVgpuSchedulerLogInfo_v1_t")]
pub type VgpuSchedulerLogInfoV1 = VgpuSchedulerLogInfo;

/// The vGPU scheduler's log and settings for an engine that you choose, with a weight in each
/// entry.
///
/// The C struct `nvmlVgpuSchedulerLogInfo_v2_t`.
#[doc(alias = "nvmlVgpuSchedulerLogInfo_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerLogInfoV2 {
    /// The engine to ask about, such as [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`]. The caller sets it.
    ///
    /// `engineId`, at offset 0.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy in force, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `schedulerPolicy`, at offset 4.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// The averaging factor with which adaptive round robin corrects time slices, or 0 while nothing
    /// is scheduled.
    ///
    /// `avgFactor`, at offset 8.
    #[doc(alias = "avgFactor")]
    pub avg_factor: u32,
    /// Each runlist's time slice, in nanoseconds, or 0 while nothing is scheduled.
    ///
    /// `timeslice`, at offset 12.
    pub timeslice: u32,
    /// How many entries of the array are filled.
    ///
    /// `entriesCount`, at offset 16.
    #[doc(alias = "entriesCount")]
    pub entries_count: u32,
    /// `logEntries`, at offset 24.
    #[doc(alias = "logEntries")]
    pub log_entries: [VgpuSchedulerLogEntryV2; 200],
}
copy!(VgpuSchedulerLogInfoV2);
zeroed!(VgpuSchedulerLogInfoV2);
layout!(
    VgpuSchedulerLogInfoV2, size = 11224, align = 8, scheduler_policy = 4, avg_factor =
    8, timeslice = 12, entries_count = 16, log_entries = 24
);

/// The vGPU scheduler's present settings, as a union of the forms with and without adaptive round
/// robin.
///
/// The C union `nvmlVgpuSchedulerParams_t`.
#[doc(alias = "nvmlVgpuSchedulerParams_t")]
#[repr(C)]
pub union VgpuSchedulerParams {
    /// The member to read when adaptive round robin is on.
    ///
    /// `vgpuSchedDataWithARR`, at offset 0.
    #[doc(alias = "vgpuSchedDataWithARR")]
    pub vgpu_sched_data_with_arr: VgpuSchedulerParamsVgpuSchedDataWithArr,
    /// The member to read when adaptive round robin is off.
    ///
    /// `vgpuSchedData`, at offset 0.
    #[doc(alias = "vgpuSchedData")]
    pub vgpu_sched_data: VgpuSchedulerParamsVgpuSchedData,
}
copy!(VgpuSchedulerParams);
zeroed!(VgpuSchedulerParams);
opaque_debug!(VgpuSchedulerParams);
layout!(VgpuSchedulerParams, size = 8, align = 4);

/// New settings for the vGPU scheduler, as a union of the forms with and without adaptive round
/// robin.
///
/// The C union `nvmlVgpuSchedulerSetParams_t`.
#[doc(alias = "nvmlVgpuSchedulerSetParams_t")]
#[repr(C)]
pub union VgpuSchedulerSetParams {
    /// The member to fill when adaptive round robin is to be on.
    ///
    /// `vgpuSchedDataWithARR`, at offset 0.
    #[doc(alias = "vgpuSchedDataWithARR")]
    pub vgpu_sched_data_with_arr: VgpuSchedulerSetParamsVgpuSchedDataWithArr,
    /// The member to fill when adaptive round robin is to be off.
    ///
    /// `vgpuSchedData`, at offset 0.
    #[doc(alias = "vgpuSchedData")]
    pub vgpu_sched_data: VgpuSchedulerSetParamsVgpuSchedData,
}
copy!(VgpuSchedulerSetParams);
zeroed!(VgpuSchedulerSetParams);
opaque_debug!(VgpuSchedulerSetParams);
layout!(VgpuSchedulerSetParams, size = 8, align = 4);

/// A new policy and settings for a GPU's vGPU scheduler. [`VgpuSchedulerStateV2`] is the newer
/// form.
///
/// The C struct `nvmlVgpuSchedulerSetState_t`.
#[doc(alias("nvmlVgpuSchedulerSetState_t", "nvmlVgpuSchedulerSetState_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerSetState {
    /// The policy to use, such as [`VGPU_SCHEDULER_POLICY_EQUAL_SHARE`].
    ///
    /// `schedulerPolicy`, at offset 0.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// Whether to use adaptive round robin, as a value such as [`VGPU_SCHEDULER_ARR_ENABLE`].
    ///
    /// `enableARRMode`, at offset 4.
    #[doc(alias = "enableARRMode")]
    pub enable_arr_mode: u32,
    /// The settings, whose form depends on whether adaptive round robin is to be on.
    ///
    /// `schedulerParams`, at offset 8.
    #[doc(alias = "schedulerParams")]
    pub scheduler_params: VgpuSchedulerSetParams,
}
copy!(VgpuSchedulerSetState);
zeroed!(VgpuSchedulerSetState);
layout!(
    VgpuSchedulerSetState, size = 16, align = 4, enable_arr_mode = 4, scheduler_params =
    8
);

/// A new policy and settings for the vGPU scheduler of one engine. [`VgpuSchedulerStateV2`] is
/// the newer form.
///
/// The C struct `nvmlVgpuSchedulerState_t`.
#[doc(alias("nvmlVgpuSchedulerState_t", "nvmlVgpuSchedulerState_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerState {
    /// `version`, at offset 0.
    pub version: u32,
    /// The engine to change, such as [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`].
    ///
    /// `engineId`, at offset 4.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy to use, such as [`VGPU_SCHEDULER_POLICY_EQUAL_SHARE`].
    ///
    /// `schedulerPolicy`, at offset 8.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// Whether to use adaptive round robin, as a value such as [`VGPU_SCHEDULER_ARR_ENABLE`].
    ///
    /// `enableARRMode`, at offset 12.
    #[doc(alias = "enableARRMode")]
    pub enable_arr_mode: u32,
    /// The settings: an averaging factor and a frequency under adaptive round robin, otherwise a time
    /// slice.
    ///
    /// `schedulerParams`, at offset 16.
    #[doc(alias = "schedulerParams")]
    pub scheduler_params: VgpuSchedulerSetParams,
}
copy!(VgpuSchedulerState);
zeroed!(VgpuSchedulerState, version = sys::nvmlVgpuSchedulerState_v1);
layout!(
    VgpuSchedulerState, size = 24, align = 4, engine_id = 4, scheduler_policy = 8,
    enable_arr_mode = 12, scheduler_params = 16
);

/// The policy and settings of the vGPU scheduler for an engine that you choose.
/// [`VgpuSchedulerStateInfoV2`] is the newer form.
///
/// The C struct `nvmlVgpuSchedulerStateInfo_t`.
#[doc(alias("nvmlVgpuSchedulerStateInfo_t", "nvmlVgpuSchedulerStateInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerStateInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// The engine to ask about, such as [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`]. The caller sets it.
    ///
    /// `engineId`, at offset 4.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy in force, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `schedulerPolicy`, at offset 8.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// Whether adaptive round robin is on, as a value such as [`VGPU_SCHEDULER_ARR_ENABLE`].
    ///
    /// `arrMode`, at offset 12.
    #[doc(alias = "arrMode")]
    pub arr_mode: u32,
    /// The settings, whose form depends on whether adaptive round robin is on. They do not apply
    /// under the best-effort policy.
    ///
    /// `schedulerParams`, at offset 16.
    #[doc(alias = "schedulerParams")]
    pub scheduler_params: VgpuSchedulerParams,
}
copy!(VgpuSchedulerStateInfo);
zeroed!(VgpuSchedulerStateInfo, version = sys::nvmlVgpuSchedulerStateInfo_v1);
layout!(
    VgpuSchedulerStateInfo, size = 24, align = 4, engine_id = 4, scheduler_policy = 8,
    arr_mode = 12, scheduler_params = 16
);

/// The C type `nvmlVgpuSchedulerStateInfo_v1_t`, which is another name for `VgpuSchedulerStateInfo`.
#[doc(alias = "nvmlVgpuSchedulerStateInfo_v1_t")]
pub type VgpuSchedulerStateInfoV1 = VgpuSchedulerStateInfo;

/// The vGPU scheduler's policy, averaging factor and time slice for an engine that you choose.
///
/// The C struct `nvmlVgpuSchedulerStateInfo_v2_t`.
#[doc(alias = "nvmlVgpuSchedulerStateInfo_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerStateInfoV2 {
    /// The engine to ask about, such as [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`]. The caller sets it.
    ///
    /// `engineId`, at offset 0.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy in force, such as [`VGPU_SCHEDULER_POLICY_BEST_EFFORT`].
    ///
    /// `schedulerPolicy`, at offset 4.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// The averaging factor with which adaptive round robin corrects time slices, or 0 while nothing
    /// is scheduled.
    ///
    /// `avgFactor`, at offset 8.
    #[doc(alias = "avgFactor")]
    pub avg_factor: u32,
    /// Each runlist's time slice, in nanoseconds, or 0 while nothing is scheduled.
    ///
    /// `timeslice`, at offset 12.
    pub timeslice: u32,
}
copy!(VgpuSchedulerStateInfoV2);
zeroed!(VgpuSchedulerStateInfoV2);
layout!(
    VgpuSchedulerStateInfoV2, size = 16, align = 4, scheduler_policy = 4, avg_factor = 8,
    timeslice = 12
);

/// The C type `nvmlVgpuSchedulerState_v1_t`, which is another name for `VgpuSchedulerState`.
#[doc(alias = "nvmlVgpuSchedulerState_v1_t")]
pub type VgpuSchedulerStateV1 = VgpuSchedulerState;

/// A new policy, averaging factor and frequency for the vGPU scheduler of one engine.
///
/// The C struct `nvmlVgpuSchedulerState_v2_t`.
#[doc(alias = "nvmlVgpuSchedulerState_v2_t")]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuSchedulerStateV2 {
    /// The engine to change, such as [`VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS`].
    ///
    /// `engineId`, at offset 0.
    #[doc(alias = "engineId")]
    pub engine_id: u32,
    /// The policy to use, such as [`VGPU_SCHEDULER_POLICY_EQUAL_SHARE`].
    ///
    /// `schedulerPolicy`, at offset 4.
    #[doc(alias = "schedulerPolicy")]
    pub scheduler_policy: u32,
    /// The averaging factor with which adaptive round robin corrects time slices, or 0 for the
    /// default.
    ///
    /// `avgFactor`, at offset 8.
    #[doc(alias = "avgFactor")]
    pub avg_factor: u32,
    /// The frequency of adaptive round robin, or 0 for the default.
    ///
    /// `frequency`, at offset 12.
    pub frequency: u32,
}
copy!(VgpuSchedulerStateV2);
zeroed!(VgpuSchedulerStateV2);
layout!(
    VgpuSchedulerStateV2, size = 16, align = 4, scheduler_policy = 4, avg_factor = 8,
    frequency = 12
);

/// How much BAR1 memory a vGPU type has, in megabytes.
///
/// The C struct `nvmlVgpuTypeBar1Info_t`.
#[doc(alias("nvmlVgpuTypeBar1Info_t", "nvmlVgpuTypeBar1Info_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuTypeBar1Info {
    /// `version`, at offset 0.
    pub version: u32,
    /// The amount of BAR1 memory, in megabytes.
    ///
    /// `bar1Size`, at offset 8.
    #[doc(alias = "bar1Size")]
    pub bar1_size: u64,
}
copy!(VgpuTypeBar1Info);
zeroed!(VgpuTypeBar1Info, version = sys::nvmlVgpuTypeBar1Info_v1);
layout!(VgpuTypeBar1Info, size = 16, align = 8, bar1_size = 8);

/// The C type `nvmlVgpuTypeBar1Info_v1_t`, which is another name for `VgpuTypeBar1Info`.
#[doc(alias = "nvmlVgpuTypeBar1Info_v1_t")]
pub type VgpuTypeBar1InfoV1 = VgpuTypeBar1Info;

/// The ID of a vGPU type, the profile from which vGPUs are made. [`device_get_supported_vgpus()`]
/// lists those of a GPU.
///
/// The C type `nvmlVgpuTypeId_t`.
#[doc(alias = "nvmlVgpuTypeId_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct VgpuTypeId(u32);
newtype!(VgpuTypeId, u32);

/// The list of vGPU types that [`gpu_instance_get_creatable_vgpus()`] fills in.
///
/// The C struct `nvmlVgpuTypeIdInfo_t`.
#[doc(alias("nvmlVgpuTypeIdInfo_t", "nvmlVgpuTypeIdInfo_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuTypeIdInfo {
    /// `version`, at offset 0.
    pub version: u32,
    /// How many types the array has room for. NVML replaces it with the number written, or the number
    /// needed.
    ///
    /// `vgpuCount`, at offset 4.
    #[doc(alias = "vgpuCount")]
    pub vgpu_count: u32,
    /// The caller's array, which receives the vGPU types that can be created now.
    ///
    /// `vgpuTypeIds`, at offset 8.
    #[doc(alias = "vgpuTypeIds")]
    pub vgpu_type_ids: *mut VgpuTypeId,
}
copy!(VgpuTypeIdInfo);
zeroed!(VgpuTypeIdInfo, version = sys::nvmlVgpuTypeIdInfo_v1);
layout!(VgpuTypeIdInfo, size = 16, align = 8, vgpu_count = 4, vgpu_type_ids = 8);

/// The C type `nvmlVgpuTypeIdInfo_v1_t`, which is another name for `VgpuTypeIdInfo`.
#[doc(alias = "nvmlVgpuTypeIdInfo_v1_t")]
pub type VgpuTypeIdInfoV1 = VgpuTypeIdInfo;

/// How many vGPUs of one type fit in a GPU instance. Set the type before calling
/// [`vgpu_type_get_max_instances_per_gpu_instance()`].
///
/// The C struct `nvmlVgpuTypeMaxInstance_t`.
#[doc(alias("nvmlVgpuTypeMaxInstance_t", "nvmlVgpuTypeMaxInstance_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct VgpuTypeMaxInstance {
    /// `version`, at offset 0.
    pub version: u32,
    /// The vGPU type to ask about, which must be a MIG type. The caller sets it.
    ///
    /// `vgpuTypeId`, at offset 4.
    #[doc(alias = "vgpuTypeId")]
    pub vgpu_type_id: VgpuTypeId,
    /// The most vGPUs of that type that one GPU instance can hold.
    ///
    /// `maxInstancePerGI`, at offset 8.
    #[doc(alias = "maxInstancePerGI")]
    pub max_instance_per_gi: u32,
}
copy!(VgpuTypeMaxInstance);
zeroed!(VgpuTypeMaxInstance, version = sys::nvmlVgpuTypeMaxInstance_v1);
layout!(
    VgpuTypeMaxInstance, size = 12, align = 4, vgpu_type_id = 4, max_instance_per_gi = 8
);

/// The C type `nvmlVgpuTypeMaxInstance_v1_t`, which is another name for `VgpuTypeMaxInstance`.
#[doc(alias = "nvmlVgpuTypeMaxInstance_v1_t")]
pub type VgpuTypeMaxInstanceV1 = VgpuTypeMaxInstance;

/// `NVML_GRID_LICENSE_STATE_LICENSED` in C.
#[doc(alias = "NVML_GRID_LICENSE_STATE_LICENSED")]
pub const GRID_LICENSE_STATE_LICENSED: i32 = 5;

/// `NVML_GRID_LICENSE_STATE_UNINITIALIZED` in C.
#[doc(alias = "NVML_GRID_LICENSE_STATE_UNINITIALIZED")]
pub const GRID_LICENSE_STATE_UNINITIALIZED: i32 = 1;

/// `NVML_GRID_LICENSE_STATE_UNKNOWN` in C.
#[doc(alias = "NVML_GRID_LICENSE_STATE_UNKNOWN")]
pub const GRID_LICENSE_STATE_UNKNOWN: i32 = 0;

/// `NVML_GRID_LICENSE_STATE_UNLICENSED` in C.
#[doc(alias = "NVML_GRID_LICENSE_STATE_UNLICENSED")]
pub const GRID_LICENSE_STATE_UNLICENSED: i32 = 4;

/// `NVML_GRID_LICENSE_STATE_UNLICENSED_RESTRICTED` in C.
#[doc(alias = "NVML_GRID_LICENSE_STATE_UNLICENSED_RESTRICTED")]
pub const GRID_LICENSE_STATE_UNLICENSED_RESTRICTED: i32 = 3;

/// `NVML_GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED` in C.
#[doc(alias = "NVML_GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED")]
pub const GRID_LICENSE_STATE_UNLICENSED_UNRESTRICTED: i32 = 2;

/// `NVML_SCHEDULER_SW_MAX_LOG_ENTRIES` in C.
#[doc(alias = "NVML_SCHEDULER_SW_MAX_LOG_ENTRIES")]
pub const SCHEDULER_SW_MAX_LOG_ENTRIES: i32 = 200;

/// `NVML_SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT` in C.
#[doc(alias = "NVML_SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT")]
pub const SUPPORTED_VGPU_SCHEDULER_POLICY_COUNT: i32 = 3;

/// `NVML_VGPU_SCHEDULER_ARR_DEFAULT` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_ARR_DEFAULT")]
pub const VGPU_SCHEDULER_ARR_DEFAULT: i32 = 0;

/// `NVML_VGPU_SCHEDULER_ARR_DISABLE` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_ARR_DISABLE")]
pub const VGPU_SCHEDULER_ARR_DISABLE: i32 = 1;

/// `NVML_VGPU_SCHEDULER_ARR_ENABLE` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_ARR_ENABLE")]
pub const VGPU_SCHEDULER_ARR_ENABLE: i32 = 2;

/// `NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS")]
pub const VGPU_SCHEDULER_ENGINE_TYPE_GRAPHICS: i32 = 1;

/// `NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC0` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC0")]
pub const VGPU_SCHEDULER_ENGINE_TYPE_NVENC0: i32 = 3;

/// `NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_ENGINE_TYPE_NVENC1")]
pub const VGPU_SCHEDULER_ENGINE_TYPE_NVENC1: i32 = 2;

/// `NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_POLICY_BEST_EFFORT")]
pub const VGPU_SCHEDULER_POLICY_BEST_EFFORT: i32 = 1;

/// `NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_POLICY_EQUAL_SHARE")]
pub const VGPU_SCHEDULER_POLICY_EQUAL_SHARE: i32 = 2;

/// `NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_POLICY_FIXED_SHARE")]
pub const VGPU_SCHEDULER_POLICY_FIXED_SHARE: i32 = 3;

/// `NVML_VGPU_SCHEDULER_POLICY_UNKNOWN` in C.
#[doc(alias = "NVML_VGPU_SCHEDULER_POLICY_UNKNOWN")]
pub const VGPU_SCHEDULER_POLICY_UNKNOWN: i32 = 0;
