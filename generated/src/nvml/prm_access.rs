// Written by doxybind. Do not edit: change the configuration and generate it again.

//! PRM Access

use super::*;

/// Reads several of a GPU's PRM counters in one call. Needs Linux, and Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `counter_list` (`counterList` in C): Names each counter and its port, and receives the values.
///
/// # Errors
///
/// [`DeviceReadPrmCountersV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each pointer in `counter_list` must be valid for as long as, and in the way that, the library uses it.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceReadPRMCounters_v1(
///     nvmlDevice_t device,
///     nvmlPRMCounterList_v1_t *counterList);
/// ```
///
/// [`sys::nvmlDeviceReadPRMCounters_v1`](static@sys::nvmlDeviceReadPRMCounters_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGPUPRMAccess.html).
#[doc(alias = "nvmlDeviceReadPRMCounters_v1")]
#[inline]
pub unsafe fn device_read_prm_counters_v1(
    device: Device,
    counter_list: &mut PrmCounterListV1,
) -> Result<(), DeviceReadPrmCountersV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceReadPRMCounters_v1,
            (device.as_raw(), call::pointer(counter_list)),
        )
    }
}

/// Why [`device_read_prm_counters_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceReadPrmCountersV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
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
    DeviceReadPrmCountersV1Error, "nvmlDeviceReadPRMCounters_v1", [1, 2, 3, 4, 15, 25,
    999]
);

/// Sends a raw request that reads or writes one of a GPU's PRM registers. Needs Linux, and
/// Blackwell or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `buffer`: Holds the request, and after a read the register's contents. Both are big-endian
///   type-length-value data.
///
/// # Errors
///
/// [`DeviceReadWritePrmV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NoPermission`, `GpuIsLost`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - Each array in `buffer` must hold its terminator, or as many elements as its count says.
/// - `buffer.data_size` must not exceed the length of its data.
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceReadWritePRM_v1(
///     nvmlDevice_t device,
///     nvmlPRMTLV_v1_t *buffer);
/// ```
///
/// [`sys::nvmlDeviceReadWritePRM_v1`](static@sys::nvmlDeviceReadWritePRM_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlGPUPRMAccess.html).
#[doc(alias = "nvmlDeviceReadWritePRM_v1")]
#[inline]
pub unsafe fn device_read_write_prm_v1(
    device: Device,
    buffer: &mut PrmTlvV1,
) -> Result<(), DeviceReadWritePrmV1Error> {
    unsafe {
        call::run(
            &sys::nvmlDeviceReadWritePRM_v1,
            (device.as_raw(), call::pointer(buffer)),
        )
    }
}

/// Why [`device_read_write_prm_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceReadWritePrmV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): from an override.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This GPU, or the mode that it is in, does not have the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// This user, or this container, lacks the right to do it.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU no longer answers.
    /// `NVML_ERROR_GPU_IS_LOST` (15): from an override.
    GpuIsLost,
    /// The driver does not know this version of the record.
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): from an override.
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
    DeviceReadWritePrmV1Error, "nvmlDeviceReadWritePRM_v1", [1, 2, 3, 4, 15, 25, 999]
);

/// A port counter in the PRM registers, which [`device_read_prm_counters_v1()`] can read. They
/// cover link failures, recoveries, waits to transmit and PLR traffic.
///
/// The C enum `nvmlPRMCounterId_t`.
#[doc(alias = "nvmlPRMCounterId_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PrmCounterId(u32);
impl PrmCounterId {
    /// A placeholder that names no counter.
    ///
    /// `NVML_PRM_COUNTER_ID_NONE` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_NONE")]
    pub const NONE: Self = Self(0);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS")]
    pub const PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS: Self = Self(1);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS"
    )]
    pub const PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS: Self = Self(2);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS"
    )]
    pub const PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS: Self = Self(101);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY")]
    pub const PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY: Self = Self(102);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES"
    )]
    pub const PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES: Self = Self(103);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY"
    )]
    pub const PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY: Self = Self(
        104,
    );
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY"
    )]
    pub const PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY: Self = Self(
        105,
    );
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT"
    )]
    pub const PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT: Self = Self(106);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT"
    )]
    pub const PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT: Self = Self(
        107,
    );
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT"
    )]
    pub const PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT: Self = Self(108);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS"
    )]
    pub const PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS: Self = Self(
        109,
    );
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME"
    )]
    pub const PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME: Self = Self(110);
    /// `NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME` in C.
    #[doc(
        alias = "NVML_PRM_COUNTER_ID_PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME"
    )]
    pub const PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME: Self = Self(111);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT")]
    pub const PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT: Self = Self(201);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODES")]
    pub const PPCNT_PLR_RCV_CODES: Self = Self(301);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_CODE_ERR")]
    pub const PPCNT_PLR_RCV_CODE_ERR: Self = Self(302);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_RCV_UNCORRECTABLE_CODE")]
    pub const PPCNT_PLR_RCV_UNCORRECTABLE_CODE: Self = Self(303);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_CODES")]
    pub const PPCNT_PLR_XMIT_CODES: Self = Self(304);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_CODES")]
    pub const PPCNT_PLR_XMIT_RETRY_CODES: Self = Self(305);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_XMIT_RETRY_EVENTS")]
    pub const PPCNT_PLR_XMIT_RETRY_EVENTS: Self = Self(306);
    /// `NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPCNT_PLR_SYNC_EVENTS")]
    pub const PPCNT_PLR_SYNC_EVENTS: Self = Self(307);
    /// `NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY` in C.
    #[doc(alias = "NVML_PRM_COUNTER_ID_PPRM_OPER_RECOVERY")]
    pub const PPRM_OPER_RECOVERY: Self = Self(1001);
}
enumeration!(
    PrmCounterId, u32, [NONE = 0, PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS = 1,
    PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS = 2,
    PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS = 101,
    PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY = 102,
    PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES = 103,
    PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY = 104,
    PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY = 105,
    PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT = 106,
    PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT = 107,
    PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT = 108,
    PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS = 109,
    PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME = 110,
    PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME = 111,
    PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT = 201, PPCNT_PLR_RCV_CODES = 301,
    PPCNT_PLR_RCV_CODE_ERR = 302, PPCNT_PLR_RCV_UNCORRECTABLE_CODE = 303,
    PPCNT_PLR_XMIT_CODES = 304, PPCNT_PLR_XMIT_RETRY_CODES = 305,
    PPCNT_PLR_XMIT_RETRY_EVENTS = 306, PPCNT_PLR_SYNC_EVENTS = 307, PPRM_OPER_RECOVERY =
    1001]
);

/// The local port on which a PRM counter is to be read.
///
/// The C struct `nvmlPRMCounterInput_v1_t`.
#[doc(alias = "nvmlPRMCounterInput_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PrmCounterInputV1 {
    /// `localPort`, at offset 0.
    #[doc(alias = "localPort")]
    pub local_port: u32,
}
copy!(PrmCounterInputV1);
zeroed!(PrmCounterInputV1);
layout!(PrmCounterInputV1, size = 4, align = 4);

/// The PRM counters to read in one call of [`device_read_prm_counters_v1()`].
///
/// The C struct `nvmlPRMCounterList_v1_t`.
#[doc(alias = "nvmlPRMCounterList_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PrmCounterListV1 {
    /// How many counters the array holds.
    ///
    /// `numCounters`, at offset 0.
    #[doc(alias = "numCounters")]
    pub num_counters: u32,
    /// `counters`, at offset 8.
    pub counters: *mut PrmCounterV1,
}
copy!(PrmCounterListV1);
zeroed!(PrmCounterListV1);
layout!(PrmCounterListV1, size = 16, align = 8, counters = 8);

/// A request for one PRM counter on one port, and its answer.
///
/// The C struct `nvmlPRMCounter_v1_t`.
#[doc(alias = "nvmlPRMCounter_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PrmCounterV1 {
    /// The counter wanted, as a [`PrmCounterId`] value.
    ///
    /// `counterId`, at offset 0.
    #[doc(alias = "counterId")]
    pub counter_id: u32,
    /// The port to read it on.
    ///
    /// `inData`, at offset 4.
    #[doc(alias = "inData")]
    pub in_data: PrmCounterInputV1,
    /// `counterValue`, at offset 8.
    #[doc(alias = "counterValue")]
    pub counter_value: PrmCounterValueV1,
}
copy!(PrmCounterV1);
zeroed!(PrmCounterV1);
layout!(long PrmCounterV1, size = 24, align = 8, in_data = 4, counter_value = 8);

/// The result of reading one PRM counter: a status and a typed value.
///
/// The C struct `nvmlPRMCounterValue_v1_t`.
#[doc(alias = "nvmlPRMCounterValue_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PrmCounterValueV1 {
    /// Whether this counter could be read.
    ///
    /// `status`, at offset 0.
    pub status: Status,
    /// Which member of the value's union is filled.
    ///
    /// `outputType`, at offset 4.
    #[doc(alias = "outputType")]
    pub output_type: ValueType,
    /// `outputValue`, at offset 8.
    #[doc(alias = "outputValue")]
    pub output_value: Value,
}
copy!(PrmCounterValueV1);
zeroed!(PrmCounterValueV1);
layout!(long PrmCounterValueV1, size = 16, align = 8, output_type = 4, output_value = 8);

/// A command that reads or writes a PRM register, and the reply to it. Both are type-length-value (TLV)
/// data with the bytes in network order.
///
/// The C struct `nvmlPRMTLV_v1_t`.
#[doc(alias = "nvmlPRMTLV_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct PrmTlvV1 {
    /// The length of the command, in bytes.
    ///
    /// `dataSize`, at offset 0.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
    /// The command's outcome, which NVML writes.
    ///
    /// `status`, at offset 4.
    pub status: u32,
    /// `__anon1`, at offset 8.
    pub anon1: PrmTlvV1Data,
}
copy!(PrmTlvV1);
zeroed!(PrmTlvV1);
anonymous!(PrmTlvV1, anon1, PrmTlvV1Data);
layout!(PrmTlvV1, size = 504, align = 4, status = 4, anon1 = 8);

/// `NVML_PRM_DATA_MAX_SIZE` in C.
#[doc(alias = "NVML_PRM_DATA_MAX_SIZE")]
pub const PRM_DATA_MAX_SIZE: i32 = 496;
