// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Other

use super::*;

/// Reads a GPU's capabilities into a versioned structure.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceGetCapabilitiesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each `version` in `caps` must stay as `Default` sets it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetCapabilities(
///     nvmlDevice_t device,
///     nvmlDeviceCapabilities_t *caps);
/// ```
///
/// [`sys::nvmlDeviceGetCapabilities`](static@sys::nvmlDeviceGetCapabilities) is the raw function.
#[doc(alias = "nvmlDeviceGetCapabilities")]
#[inline]
pub unsafe fn device_get_capabilities(
    device: Device,
    caps: &mut DeviceCapabilities,
) -> Result<(), DeviceGetCapabilitiesError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceGetCapabilities,
            (device.as_raw(), call::pointer(caps)),
        )
    }
}

/// Why [`device_get_capabilities()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetCapabilitiesError {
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
error!(DeviceGetCapabilitiesError, "nvmlDeviceGetCapabilities", [1, 2, 3, 15, 25, 999]);

/// A mask of a GPU's capabilities, such as [`DEV_CAP_EGM`] for extended GPU memory.
///
/// The C struct `nvmlDeviceCapabilities_t`.
#[doc(alias("nvmlDeviceCapabilities_t", "nvmlDeviceCapabilities_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct DeviceCapabilities {
    /// `version`, at offset 0.
    pub version: u32,
    /// One bit for each capability that the GPU has, such as [`DEV_CAP_EGM`].
    ///
    /// `capMask`, at offset 4.
    #[doc(alias = "capMask")]
    pub cap_mask: u32,
}
copy!(DeviceCapabilities);
zeroed!(DeviceCapabilities, version = sys::nvmlDeviceCapabilities_v1);
layout!(DeviceCapabilities, size = 8, align = 4, cap_mask = 4);

/// The C type `nvmlDeviceCapabilities_v1_t`, which is another name for `DeviceCapabilities`.
#[doc(alias = "nvmlDeviceCapabilities_v1_t")]
pub type DeviceCapabilitiesV1 = DeviceCapabilities;

/// The timeout for [`event_set_wait_v3()`] and the event that it delivers. Check the format
/// first, since classic and structured events fill different fields. One incident may arrive once
/// in each format.
///
/// The C struct `nvmlEventSetWait_v3_t`.
#[doc(alias = "nvmlEventSetWait_v3_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetWaitV3 {
    /// The longest wait, in milliseconds. The caller sets it.
    ///
    /// `timeoutMs`, at offset 0.
    #[doc(alias = "timeoutMs")]
    pub timeout_ms: u32,
    /// The event's format, as a [`EventDataType`] value.
    ///
    /// `dataType`, at offset 4.
    #[doc(alias = "dataType")]
    pub data_type: u32,
    /// The UUID of the affected GPU, or empty if it is not known.
    ///
    /// `uuid`, at offset 8.
    pub uuid: [c_char; 96],
    /// The signature of the module that raised a structured event. It may lack a closing NUL, and is
    /// empty for a classic event.
    ///
    /// `sourceModule`, at offset 104.
    #[doc(alias = "sourceModule")]
    pub source_module: [c_char; 16],
    /// The bit of a classic event. A structured event has [`EventTypes::NONE`] here.
    ///
    /// `eventType`, at offset 120.
    #[doc(alias = "eventType")]
    pub event_type: u64,
    /// The code of an Xid error, otherwise 0.
    ///
    /// `eventData`, at offset 128.
    #[doc(alias = "eventData")]
    pub event_data: u64,
    /// The ID of the group that a structured event belongs to.
    ///
    /// `groupCursor`, at offset 136.
    #[doc(alias = "groupCursor")]
    pub group_cursor: u64,
    /// The sequence ID of a structured event.
    ///
    /// `instanceId`, at offset 144.
    #[doc(alias = "instanceId")]
    pub instance_id: u64,
    /// When the event happened, in microseconds, or 0 if that is not known.
    ///
    /// `timestampUsec`, at offset 152.
    #[doc(alias = "timestampUsec")]
    pub timestamp_usec: u64,
    /// The trace that a structured event belongs to.
    ///
    /// `traceId`, at offset 160.
    #[doc(alias = "traceId")]
    pub trace_id: u64,
    /// The MIG GPU instance of a classic event, or [`GPU_INSTANCE_ID_ANY`] if there is none.
    ///
    /// `gpuInstanceId`, at offset 168.
    #[doc(alias = "gpuInstanceId")]
    pub gpu_instance_id: u32,
    /// The MIG compute instance of a classic event, or [`COMPUTE_INSTANCE_ID_ANY`] if there is none.
    ///
    /// `computeInstanceId`, at offset 172.
    #[doc(alias = "computeInstanceId")]
    pub compute_instance_id: u32,
    /// How grave a structured event is, as a [`OperationalEventSeverity`] value or a newer one.
    ///
    /// `severity`, at offset 176.
    pub severity: u32,
    /// A structured event's category, in its source's numbering.
    ///
    /// `categoryId`, at offset 180.
    #[doc(alias = "categoryId")]
    pub category_id: u32,
    /// A structured event's code, whose meaning depends on the module that raised it.
    ///
    /// `moduleEventCode`, at offset 184.
    #[doc(alias = "moduleEventCode")]
    pub module_event_code: u32,
    /// The ID of a structured event's scope.
    ///
    /// `scope`, at offset 188.
    pub scope: u32,
    /// The ID of whatever originated a structured event.
    ///
    /// `originator`, at offset 192.
    pub originator: u32,
    /// Which instance of the module a structured event concerns.
    ///
    /// `moduleInstance`, at offset 196.
    #[doc(alias = "moduleInstance")]
    pub module_instance: u32,
    /// `chipletId`, at offset 200.
    #[doc(alias = "chipletId")]
    pub chiplet_id: u32,
    /// A structured event's level, as a [`GpuOperationalEventLogLevel`] value or a newer one.
    ///
    /// `logLevel`, at offset 204.
    #[doc(alias = "logLevel")]
    pub log_level: u32,
    /// A structured event's flags, such as [`OPERATIONAL_EVENT_ATTR_UNCONTAINED`]. Unknown bits may
    /// be set.
    ///
    /// `attributes`, at offset 208.
    pub attributes: u32,
    /// The length of the related Common Platform Error Record, in bytes, or 0 if it is not known.
    ///
    /// `groupCperSize`, at offset 212.
    #[doc(alias = "groupCperSize")]
    pub group_cper_size: u32,
    /// The flags of a structured event's group, such as [`OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED`].
    /// Unknown bits may be set.
    ///
    /// `groupAttributes`, at offset 216.
    #[doc(alias = "groupAttributes")]
    pub group_attributes: u32,
    /// How many events the group holds. It is 0 for a classic event.
    ///
    /// `groupSize`, at offset 220.
    #[doc(alias = "groupSize")]
    pub group_size: u8,
    /// A structured event's place in its group, counting from 0.
    ///
    /// `groupIndex`, at offset 221.
    #[doc(alias = "groupIndex")]
    pub group_index: u8,
}
copy!(EventSetWaitV3);
zeroed!(EventSetWaitV3);
layout!(
    EventSetWaitV3, size = 224, align = 8, data_type = 4, uuid = 8, source_module = 104,
    event_type = 120, event_data = 128, group_cursor = 136, instance_id = 144,
    timestamp_usec = 152, trace_id = 160, gpu_instance_id = 168, compute_instance_id =
    172, severity = 176, category_id = 180, module_event_code = 184, scope = 188,
    originator = 192, module_instance = 196, chiplet_id = 200, log_level = 204,
    attributes = 208, group_cper_size = 212, group_attributes = 216, group_size = 220,
    group_index = 221
);

/// The GPU whose structured operational events you want, and the filters to apply. Left at zero,
/// the filters let every event through.
///
/// The C struct `nvmlGpuOperationalEventConfig_v1_t`.
#[doc(
    alias("nvmlGpuOperationalEventConfig_v1_t", "nvmlGpuOperationalEventConfig_v1_st")
)]
#[derive(Debug)]
#[repr(C)]
pub struct GpuOperationalEventConfigV1 {
    /// The GPU's UUID, as text that begins with `GPU-` and ends with a NUL.
    ///
    /// `uuid`, at offset 0.
    pub uuid: [c_char; 96],
    /// The lowest [`GpuOperationalEventLogLevel`] to deliver, or 0 for all.
    ///
    /// `minLogLevel`, at offset 96.
    #[doc(alias = "minLogLevel")]
    pub min_log_level: u32,
    /// The lowest [`OperationalEventSeverity`] to deliver, or 0 for all.
    ///
    /// `minSeverity`, at offset 100.
    #[doc(alias = "minSeverity")]
    pub min_severity: u32,
}
copy!(GpuOperationalEventConfigV1);
zeroed!(GpuOperationalEventConfigV1);
layout!(
    GpuOperationalEventConfigV1, size = 104, align = 4, min_log_level = 96, min_severity
    = 100
);

/// A set of 255 bits, used to pick out workload power profiles.
///
/// The C struct `nvmlMask255_t`.
#[doc(alias = "nvmlMask255_t")]
#[derive(Debug)]
#[repr(C)]
pub struct Mask255 {
    /// The bits, 32 to a word: bit n is bit `n % 32` of word `n / 32`.
    ///
    /// `mask`, at offset 0.
    pub mask: [u32; 8],
}
copy!(Mask255);
zeroed!(Mask255);
layout!(Mask255, size = 32, align = 4);

/// `NVML_255_MASK_BITS_PER_ELEM` in C.
#[doc(alias = "NVML_255_MASK_BITS_PER_ELEM")]
pub const _255_MASK_BITS_PER_ELEM: i32 = 32;

/// `NVML_255_MASK_NUM_ELEMS` in C.
#[doc(alias = "NVML_255_MASK_NUM_ELEMS")]
pub const _255_MASK_NUM_ELEMS: i32 = 8;

/// `NVML_DEV_CAP_EGM` in C.
#[doc(alias = "NVML_DEV_CAP_EGM")]
pub const DEV_CAP_EGM: i32 = 1;
