// Written by doxybind. Do not edit: change the configuration and generate it again.

//! vGPU Enums

use super::*;

/// A vGPU feature of a physical GPU, for [`device_get_vgpu_capabilities()`]. A few can also be
/// changed with [`device_set_vgpu_capabilities()`].
///
/// The C enum `nvmlDeviceVgpuCapability_t`.
#[doc(alias("nvmlDeviceVgpuCapability_t", "nvmlDeviceVgpuCapability_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceVgpuCapability(u32);
impl DeviceVgpuCapability {
    /// Whether a setup with several vGPUs may use fractional profiles.
    ///
    /// `NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU")]
    pub const FRACTIONAL_MULTI_VGPU: Self = Self(0);
    /// Whether time-sliced profiles of different types can run side by side.
    ///
    /// `NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES")]
    pub const HETEROGENEOUS_TIMESLICE_PROFILES: Self = Self(1);
    /// Whether time-sliced profiles with different amounts of memory can run side by side.
    ///
    /// `NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES")]
    pub const HETEROGENEOUS_TIMESLICE_SIZES: Self = Self(2);
    /// The rate to expect when reading the device buffer, in megabytes a second.
    ///
    /// `NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW")]
    pub const READ_DEVICE_BUFFER_BW: Self = Self(3);
    /// The rate to expect when writing the device buffer, in megabytes a second.
    ///
    /// `NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW")]
    pub const WRITE_DEVICE_BUFFER_BW: Self = Self(4);
    /// Whether migration data can be streamed.
    ///
    /// `NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING")]
    pub const DEVICE_STREAMING: Self = Self(5);
    /// Whether mini-quarter profiles are supported. This one can be set.
    ///
    /// `NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU")]
    pub const MINI_QUARTER_GPU: Self = Self(6);
    /// Whether compute media engine profiles are supported. This one can be set.
    ///
    /// `NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU")]
    pub const COMPUTE_MEDIA_ENGINE_GPU: Self = Self(7);
    /// Whether warm updates and FSR are possible.
    ///
    /// `NVML_DEVICE_VGPU_CAP_WARM_UPDATE` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_WARM_UPDATE")]
    pub const WARM_UPDATE: Self = Self(8);
    /// Whether placements can be reported for time-sliced profiles with equal amounts of memory.
    ///
    /// `NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS")]
    pub const HOMOGENEOUS_PLACEMENTS: Self = Self(9);
    /// Whether time-sliced vGPUs can run on MIG.
    ///
    /// `NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED")]
    pub const MIG_TIMESLICING_SUPPORTED: Self = Self(10);
    /// Whether time-sliced mode on MIG is reported. Setting it changes only the reporting, not the
    /// behaviour.
    ///
    /// `NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED")]
    pub const MIG_TIMESLICING_ENABLED: Self = Self(11);
    /// `NVML_DEVICE_VGPU_CAP_UVM_STUN` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_UVM_STUN")]
    pub const UVM_STUN: Self = Self(12);
    /// `NVML_DEVICE_VGPU_CAP_COUNT` in C.
    #[doc(alias = "NVML_DEVICE_VGPU_CAP_COUNT")]
    pub const COUNT: Self = Self(13);
}
enumeration!(
    DeviceVgpuCapability, u32, [FRACTIONAL_MULTI_VGPU = 0,
    HETEROGENEOUS_TIMESLICE_PROFILES = 1, HETEROGENEOUS_TIMESLICE_SIZES = 2,
    READ_DEVICE_BUFFER_BW = 3, WRITE_DEVICE_BUFFER_BW = 4, DEVICE_STREAMING = 5,
    MINI_QUARTER_GPU = 6, COMPUTE_MEDIA_ENGINE_GPU = 7, WARM_UPDATE = 8,
    HOMOGENEOUS_PLACEMENTS = 9, MIG_TIMESLICING_SUPPORTED = 10, MIG_TIMESLICING_ENABLED =
    11, UVM_STUN = 12, COUNT = 13]
);

/// Whether and how a GPU is virtualised.
///
/// The C enum `nvmlGpuVirtualizationMode`.
#[doc(alias("nvmlGpuVirtualizationMode", "nvmlGpuVirtualizationMode_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuVirtualizationMode(u32);
impl GpuVirtualizationMode {
    /// The GPU runs on bare metal.
    ///
    /// `NVML_GPU_VIRTUALIZATION_MODE_NONE` in C.
    #[doc(alias = "NVML_GPU_VIRTUALIZATION_MODE_NONE")]
    pub const NONE: Self = Self(0);
    /// The GPU is passed through to a virtual machine.
    ///
    /// `NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH` in C.
    #[doc(alias = "NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH")]
    pub const PASSTHROUGH: Self = Self(1);
    /// The device is a vGPU, seen from inside a guest.
    ///
    /// `NVML_GPU_VIRTUALIZATION_MODE_VGPU` in C.
    #[doc(alias = "NVML_GPU_VIRTUALIZATION_MODE_VGPU")]
    pub const VGPU: Self = Self(2);
    /// The GPU belongs to a hypervisor that shares it as vGPUs.
    ///
    /// `NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU` in C.
    #[doc(alias = "NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU")]
    pub const HOST_VGPU: Self = Self(3);
    /// The GPU belongs to a hypervisor that shares it through vSGA.
    ///
    /// `NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA` in C.
    #[doc(alias = "NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA")]
    pub const HOST_VSGA: Self = Self(4);
}
enumeration!(
    GpuVirtualizationMode, u32, [NONE = 0, PASSTHROUGH = 1, VGPU = 2, HOST_VGPU = 3,
    HOST_VSGA = 4]
);

/// A feature of the vGPU software for which a licence can be held.
///
/// The C enum `nvmlGridLicenseFeatureCode_t`.
#[doc(alias = "nvmlGridLicenseFeatureCode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GridLicenseFeatureCode(u32);
impl GridLicenseFeatureCode {
    /// `NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVML_GRID_LICENSE_FEATURE_CODE_VGPU` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_VGPU")]
    pub const VGPU: Self = Self(1);
    /// `NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_NVIDIA_RTX")]
    pub const NVIDIA_RTX: Self = Self(2);
    /// A deprecated name for [`GridLicenseFeatureCode::NVIDIA_RTX`].
    ///
    /// `NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_VWORKSTATION")]
    pub const VWORKSTATION: Self = Self(2);
    /// `NVML_GRID_LICENSE_FEATURE_CODE_GAMING` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_GAMING")]
    pub const GAMING: Self = Self(3);
    /// `NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_COMPUTE")]
    pub const COMPUTE: Self = Self(4);
    /// `NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV` in C.
    #[doc(alias = "NVML_GRID_LICENSE_FEATURE_CODE_VGAMEDEV")]
    pub const VGAMEDEV: Self = Self(5);
}
enumeration!(
    GridLicenseFeatureCode, u32, [UNKNOWN = 0, VGPU = 1, NVIDIA_RTX = 2, VWORKSTATION =
    2, GAMING = 3, COMPUTE = 4, VGAMEDEV = 5]
);

/// Whether a host provides its vGPUs through SR-IOV.
///
/// The C enum `nvmlHostVgpuMode_t`.
#[doc(alias("nvmlHostVgpuMode_t", "nvmlHostVgpuMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct HostVgpuMode(u32);
impl HostVgpuMode {
    /// `NVML_HOST_VGPU_MODE_NON_SRIOV` in C.
    #[doc(alias = "NVML_HOST_VGPU_MODE_NON_SRIOV")]
    pub const NON_SRIOV: Self = Self(0);
    /// `NVML_HOST_VGPU_MODE_SRIOV` in C.
    #[doc(alias = "NVML_HOST_VGPU_MODE_SRIOV")]
    pub const SRIOV: Self = Self(1);
}
enumeration!(HostVgpuMode, u32, [NON_SRIOV = 0, SRIOV = 1]);

/// An ability or a restriction of a vGPU type, which [`vgpu_type_get_capabilities()`] can test
/// for.
///
/// The C enum `nvmlVgpuCapability_t`.
#[doc(alias("nvmlVgpuCapability_t", "nvmlVgpuCapability_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuCapability(u32);
impl VgpuCapability {
    /// It can reach peers through NVLink.
    ///
    /// `NVML_VGPU_CAP_NVLINK_P2P` in C.
    #[doc(alias = "NVML_VGPU_CAP_NVLINK_P2P")]
    pub const NVLINK_P2P: Self = Self(0);
    /// It can use GPUDirect.
    ///
    /// `NVML_VGPU_CAP_GPUDIRECT` in C.
    #[doc(alias = "NVML_VGPU_CAP_GPUDIRECT")]
    pub const GPUDIRECT: Self = Self(1);
    /// It cannot share a virtual machine with other profiles.
    ///
    /// `NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE` in C.
    #[doc(alias = "NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE")]
    pub const MULTI_VGPU_EXCLUSIVE: Self = Self(2);
    /// It cannot share a GPU with profiles of another type.
    ///
    /// `NVML_VGPU_CAP_EXCLUSIVE_TYPE` in C.
    #[doc(alias = "NVML_VGPU_CAP_EXCLUSIVE_TYPE")]
    pub const EXCLUSIVE_TYPE: Self = Self(3);
    /// It cannot share a GPU with profiles of another size.
    ///
    /// `NVML_VGPU_CAP_EXCLUSIVE_SIZE` in C.
    #[doc(alias = "NVML_VGPU_CAP_EXCLUSIVE_SIZE")]
    pub const EXCLUSIVE_SIZE: Self = Self(4);
    /// `NVML_VGPU_CAP_COUNT` in C.
    #[doc(alias = "NVML_VGPU_CAP_COUNT")]
    pub const COUNT: Self = Self(5);
}
enumeration!(
    VgpuCapability, u32, [NVLINK_P2P = 0, GPUDIRECT = 1, MULTI_VGPU_EXCLUSIVE = 2,
    EXCLUSIVE_TYPE = 3, EXCLUSIVE_SIZE = 4, COUNT = 5]
);

/// An ability of the vGPU driver, which [`get_vgpu_driver_capabilities()`] can test for.
///
/// The C enum `nvmlVgpuDriverCapability_t`.
#[doc(alias("nvmlVgpuDriverCapability_t", "nvmlVgpuDriverCapability_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuDriverCapability(u32);
impl VgpuDriverCapability {
    /// One guest may hold vGPUs of different profiles.
    ///
    /// `NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU` in C.
    #[doc(alias = "NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU")]
    pub const HETEROGENEOUS_MULTI_VGPU: Self = Self(0);
    /// The host's driver supports FSR and can be updated while guests stay alive.
    ///
    /// `NVML_VGPU_DRIVER_CAP_WARM_UPDATE` in C.
    #[doc(alias = "NVML_VGPU_DRIVER_CAP_WARM_UPDATE")]
    pub const WARM_UPDATE: Self = Self(1);
    /// `NVML_VGPU_DRIVER_CAP_COUNT` in C.
    #[doc(alias = "NVML_VGPU_DRIVER_CAP_COUNT")]
    pub const COUNT: Self = Self(2);
}
enumeration!(
    VgpuDriverCapability, u32, [HETEROGENEOUS_MULTI_VGPU = 0, WARM_UPDATE = 1, COUNT = 2]
);

/// Whether the parts of a vGPU's metadata that depend on the guest have been filled in.
///
/// The C enum `nvmlVgpuGuestInfoState_t`.
#[doc(alias("nvmlVgpuGuestInfoState_t", "nvmlVgpuGuestInfoState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuGuestInfoState(u32);
impl VgpuGuestInfoState {
    /// `NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED` in C.
    #[doc(alias = "NVML_VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED")]
    pub const UNINITIALIZED: Self = Self(0);
    /// `NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED` in C.
    #[doc(alias = "NVML_VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED")]
    pub const INITIALIZED: Self = Self(1);
}
enumeration!(VgpuGuestInfoState, u32, [UNINITIALIZED = 0, INITIALIZED = 1]);

/// Whether the ID of a virtual machine is a domain ID or a UUID.
///
/// The C enum `nvmlVgpuVmIdType`.
#[doc(alias("nvmlVgpuVmIdType", "nvmlVgpuVmIdType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct VgpuVmIdType(u32);
impl VgpuVmIdType {
    /// `NVML_VGPU_VM_ID_DOMAIN_ID` in C.
    #[doc(alias = "NVML_VGPU_VM_ID_DOMAIN_ID")]
    pub const DOMAIN_ID: Self = Self(0);
    /// `NVML_VGPU_VM_ID_UUID` in C.
    #[doc(alias = "NVML_VGPU_VM_ID_UUID")]
    pub const UUID: Self = Self(1);
}
enumeration!(VgpuVmIdType, u32, [DOMAIN_ID = 0, UUID = 1]);

/// `NVML_GRID_LICENSE_EXPIRY_INVALID` in C.
#[doc(alias = "NVML_GRID_LICENSE_EXPIRY_INVALID")]
pub const GRID_LICENSE_EXPIRY_INVALID: i32 = 1;

/// `NVML_GRID_LICENSE_EXPIRY_NOT_APPLICABLE` in C.
#[doc(alias = "NVML_GRID_LICENSE_EXPIRY_NOT_APPLICABLE")]
pub const GRID_LICENSE_EXPIRY_NOT_APPLICABLE: i32 = 3;

/// `NVML_GRID_LICENSE_EXPIRY_NOT_AVAILABLE` in C.
#[doc(alias = "NVML_GRID_LICENSE_EXPIRY_NOT_AVAILABLE")]
pub const GRID_LICENSE_EXPIRY_NOT_AVAILABLE: i32 = 0;

/// `NVML_GRID_LICENSE_EXPIRY_PERMANENT` in C.
#[doc(alias = "NVML_GRID_LICENSE_EXPIRY_PERMANENT")]
pub const GRID_LICENSE_EXPIRY_PERMANENT: i32 = 4;

/// `NVML_GRID_LICENSE_EXPIRY_VALID` in C.
#[doc(alias = "NVML_GRID_LICENSE_EXPIRY_VALID")]
pub const GRID_LICENSE_EXPIRY_VALID: i32 = 2;
