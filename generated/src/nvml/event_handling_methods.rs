// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Handling Methods

use super::*;

/// Returns the kinds of event that a GPU can report. On Windows there are none.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `eventTypes` is the return value
///
/// # Errors
///
/// [`DeviceGetSupportedEventTypesError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
///
/// # See also
///
/// [`device_register_events()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceGetSupportedEventTypes(
///     nvmlDevice_t device,
///     unsigned long long *eventTypes);
/// ```
///
/// [`sys::nvmlDeviceGetSupportedEventTypes`](static@sys::nvmlDeviceGetSupportedEventTypes) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlDeviceGetSupportedEventTypes")]
#[inline]
pub unsafe fn device_get_supported_event_types(
    device: Device,
) -> Result<EventTypes, DeviceGetSupportedEventTypesError> {
    let mut event_types = EventTypes::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlDeviceGetSupportedEventTypes,
            (device.as_raw(), call::pointer(&mut event_types)),
        )
    };
    call::check(returned, event_types)
}

/// Why [`device_get_supported_event_types()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetSupportedEventTypesError {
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
    DeviceGetSupportedEventTypesError, "nvmlDeviceGetSupportedEventTypes", [1, 2, 3, 15,
    999]
);

/// Subscribes an event set to chosen kinds of event from a GPU, from now on. If any kind is
/// unsupported, none is added, so check [`device_get_supported_event_types()`] first. Linux only.
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`DeviceRegisterEventsError`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `device` must be live, and not null.
/// - `set` must be live, and not null.
/// - No other thread may use the event set during the call.
/// - If this fails with `Unknown`, the event set must not be used again, except to free it.
///
/// # See also
///
/// [`device_get_supported_event_types()`], [`event_set_wait()`], [`event_set_free()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlDeviceRegisterEvents(
///     nvmlDevice_t device,
///     unsigned long long eventTypes,
///     nvmlEventSet_t set);
/// ```
///
/// [`sys::nvmlDeviceRegisterEvents`](static@sys::nvmlDeviceRegisterEvents) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlDeviceRegisterEvents")]
#[inline]
pub unsafe fn device_register_events(
    device: Device,
    event_types: EventTypes,
    set: EventSet,
) -> Result<(), DeviceRegisterEventsError> {
    unsafe {
        call::run(
            &sys::nvmlDeviceRegisterEvents,
            (device.as_raw(), event_types.as_raw(), set.as_raw()),
        )
    }
}

/// Why [`device_register_events()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceRegisterEventsError {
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
error!(DeviceRegisterEventsError, "nvmlDeviceRegisterEvents", [1, 2, 3, 15, 999]);

/// Creates an event set with no subscriptions. Add some with [`device_register_events()`].
///
/// Free the result with [`event_set_free()`].
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `set` is the return value
///
/// # Errors
///
/// [`EventSetCreateError`] has `Uninitialized`, `InvalidArgument`, `Memory`, `Unknown`.
///
/// # See also
///
/// [`event_set_free()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetCreate(nvmlEventSet_t *set);
/// ```
///
/// [`sys::nvmlEventSetCreate`](static@sys::nvmlEventSetCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetCreate")]
#[inline]
pub fn event_set_create() -> Result<EventSet, EventSetCreateError> {
    let mut set = EventSet::default();
    let returned = unsafe {
        call::invoke(&sys::nvmlEventSetCreate, (call::pointer(&mut set),))
    };
    call::check(returned, set)
}

/// Why [`event_set_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetCreateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// There is not enough host memory.
    /// `NVML_ERROR_MEMORY` (20): from an override.
    Memory,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventSetCreateError, "nvmlEventSetCreate", [1, 2, 20, 999]);

/// Destroys an event set made by [`event_set_create()`].
///
/// It needs [`init()`] first.
///
/// # Errors
///
/// [`EventSetFreeError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`device_register_events()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetFree(nvmlEventSet_t set);
/// ```
///
/// [`sys::nvmlEventSetFree`](static@sys::nvmlEventSetFree) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetFree")]
#[inline]
pub unsafe fn event_set_free(set: EventSet) -> Result<(), EventSetFreeError> {
    unsafe { call::run(&sys::nvmlEventSetFree, (set.as_raw(),)) }
}

/// Why [`event_set_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetFreeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): from an override.
    InvalidArgument,
    /// The driver failed, and did not say why.
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventSetFreeError, "nvmlEventSetFree", [1, 2, 999]);

/// Returns how many context records came with the last event that [`event_set_wait_v3()`] took
/// from a set. Needs Linux, and Turing or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `params` is the return value
///
/// # Errors
///
/// [`EventSetGetContextCountV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`event_set_wait_v3()`], [`event_set_get_context_info_v1()`],
/// [`event_set_get_context_data_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetGetContextCount_v1(
///     nvmlEventSet_t set,
///     nvmlEventSetGetContextCount_v1_t *params);
/// ```
///
/// [`sys::nvmlEventSetGetContextCount_v1`](static@sys::nvmlEventSetGetContextCount_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetGetContextCount_v1")]
#[inline]
pub unsafe fn event_set_get_context_count_v1(
    set: EventSet,
) -> Result<EventSetGetContextCountV1, EventSetGetContextCountV1Error> {
    let mut params = EventSetGetContextCountV1::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlEventSetGetContextCount_v1,
            (set.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`event_set_get_context_count_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetGetContextCountV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matched what was looked for.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    EventSetGetContextCountV1Error, "nvmlEventSetGetContextCount_v1", [1, 2, 3, 6, 25,
    999]
);

/// Copies out the raw bytes of one context record of the last event from [`event_set_wait_v3()`].
/// [`event_set_get_context_info_v1()`] gives the size. Needs Linux, and Turing or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `params`: The record's index, counted from zero, with the buffer to fill and its size in bytes.
///
/// # Errors
///
/// [`EventSetGetContextDataV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - Each pointer in `params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`event_set_wait_v3()`], [`event_set_get_context_count_v1()`],
/// [`event_set_get_context_info_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetGetContextData_v1(
///     nvmlEventSet_t set,
///     nvmlEventSetGetContextData_v1_t *params);
/// ```
///
/// [`sys::nvmlEventSetGetContextData_v1`](static@sys::nvmlEventSetGetContextData_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetGetContextData_v1")]
#[inline]
pub unsafe fn event_set_get_context_data_v1(
    set: EventSet,
    params: &mut EventSetGetContextDataV1,
) -> Result<(), EventSetGetContextDataV1Error> {
    unsafe {
        call::run(
            &sys::nvmlEventSetGetContextData_v1,
            (set.as_raw(), call::pointer(params)),
        )
    }
}

/// Why [`event_set_get_context_data_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetGetContextDataV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matched what was looked for.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// A buffer is too small for the answer.
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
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
    EventSetGetContextDataV1Error, "nvmlEventSetGetContextData_v1", [1, 2, 3, 6, 7, 25,
    999]
);

/// Reads the type, size and format of one context record of the last event from
/// [`event_set_wait_v3()`]. Needs Linux, and Turing or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `params`: Names the record by its index, counted from zero, and receives the description.
///
/// # Errors
///
/// [`EventSetGetContextInfoV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`EventSetGetContextInfoV1`], [`event_set_get_context_count_v1()`],
/// [`event_set_get_context_data_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetGetContextInfo_v1(
///     nvmlEventSet_t set,
///     nvmlEventSetGetContextInfo_v1_t *params);
/// ```
///
/// [`sys::nvmlEventSetGetContextInfo_v1`](static@sys::nvmlEventSetGetContextInfo_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetGetContextInfo_v1")]
#[inline]
pub unsafe fn event_set_get_context_info_v1(
    set: EventSet,
    params: &mut EventSetGetContextInfoV1,
) -> Result<(), EventSetGetContextInfoV1Error> {
    unsafe {
        call::run(
            &sys::nvmlEventSetGetContextInfo_v1,
            (set.as_raw(), call::pointer(params)),
        )
    }
}

/// Why [`event_set_get_context_info_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetGetContextInfoV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matched what was looked for.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    EventSetGetContextInfoV1Error, "nvmlEventSetGetContextInfo_v1", [1, 2, 3, 6, 25, 999]
);

/// Reads the Xid code in one context record of the last event from [`event_set_wait_v3()`]. The
/// record must be of the legacy Xid type. Needs Linux, and Turing or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `params`: Names the record by its index, counted from zero, and receives the code.
///
/// # Errors
///
/// [`EventSetGetGpuOperationalEventContextLegacyXidV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NotFound`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`EventSetGetGpuOperationalEventContextLegacyXidV1`], [`event_set_get_context_info_v1()`],
/// [`event_set_get_context_data_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1(
///     nvmlEventSet_t set,
///     nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t *params);
/// ```
///
/// [`sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1`](static@sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1")]
#[inline]
pub unsafe fn event_set_get_gpu_operational_event_context_legacy_xid_v1(
    set: EventSet,
    params: &mut EventSetGetGpuOperationalEventContextLegacyXidV1,
) -> Result<(), EventSetGetGpuOperationalEventContextLegacyXidV1Error> {
    unsafe {
        call::run(
            &sys::nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1,
            (set.as_raw(), call::pointer(params)),
        )
    }
}

/// Why [`event_set_get_gpu_operational_event_context_legacy_xid_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetGetGpuOperationalEventContextLegacyXidV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// Nothing matched what was looked for.
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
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
    EventSetGetGpuOperationalEventContextLegacyXidV1Error,
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1", [1, 2, 3, 6, 25, 999]
);

/// Subscribes an event set to a GPU's structured operational events, which
/// [`event_set_wait_v3()`] delivers. If the set also uses [`device_register_events()`], one
/// incident may arrive in both forms. Needs Linux, and Turing or later.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `config`: The GPU's UUID, and the lowest log level and severity to report.
///
/// # Errors
///
/// [`EventSetRegisterGpuOperationalEventsV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `InsufficientResources`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - `event_set` must be live, and not null.
/// - Each array in `config` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`GpuOperationalEventConfigV1`], [`event_set_wait_v3()`], [`event_set_free()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetRegisterGpuOperationalEvents_v1(
///     nvmlEventSet_t eventSet,
///     const nvmlGpuOperationalEventConfig_v1_t *config);
/// ```
///
/// [`sys::nvmlEventSetRegisterGpuOperationalEvents_v1`](static@sys::nvmlEventSetRegisterGpuOperationalEvents_v1) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetRegisterGpuOperationalEvents_v1")]
#[inline]
pub unsafe fn event_set_register_gpu_operational_events_v1(
    event_set: EventSet,
    config: &GpuOperationalEventConfigV1,
) -> Result<(), EventSetRegisterGpuOperationalEventsV1Error> {
    unsafe {
        call::run(
            &sys::nvmlEventSetRegisterGpuOperationalEvents_v1,
            (event_set.as_raw(), call::pointer(config)),
        )
    }
}

/// Why [`event_set_register_gpu_operational_events_v1()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetRegisterGpuOperationalEventsV1Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// The user lacks the rights for this call.
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// The GPU can no longer be reached, for example because it dropped off the bus.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// Some vital resource that is not memory has run out.
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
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
    EventSetRegisterGpuOperationalEventsV1Error,
    "nvmlEventSetRegisterGpuOperationalEvents_v1", [1, 2, 3, 4, 15, 23, 25, 999]
);

/// Waits for the next event in a set, up to a time limit. An interrupt can end the wait early,
/// and is reported as a timeout. In MIG mode, an unprivileged caller sees only events that affect
/// the whole GPU.
///
/// It blocks until an event comes or the time is up.
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `data` is the return value
/// - `timeoutms`: The longest time to wait, in milliseconds.
///
/// # Errors
///
/// [`EventSetWaitError`] has `Uninitialized`, `InvalidArgument`, `Timeout`, `GpuIsLost`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`device_register_events()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetWait(
///     nvmlEventSet_t set,
///     nvmlEventData_t *data,
///     unsigned int timeoutms);
/// ```
///
/// [`sys::nvmlEventSetWait`](static@sys::nvmlEventSetWait) is the raw function, exported as `nvmlEventSetWait_v2`.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias("nvmlEventSetWait", "nvmlEventSetWait_v2"))]
#[inline]
pub unsafe fn event_set_wait(
    set: EventSet,
    timeoutms: u32,
) -> Result<EventData, EventSetWaitError> {
    let mut data = EventData::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvmlEventSetWait,
            (set.as_raw(), call::pointer(&mut data), timeoutms),
        )
    };
    call::check(returned, data)
}

/// Why [`event_set_wait()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetWaitError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// No event came in time.
    /// `NVML_ERROR_TIMEOUT` (10): documented.
    Timeout,
    /// The GPU can no longer be reached, for example because it dropped off the bus.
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
error!(EventSetWaitError, "nvmlEventSetWait", [1, 2, 10, 15, 999]);

/// Waits for the next event in a set, whether a classic one or a structured operational one.
/// Check the data type in the result to see which came; its context records last until the next
/// successful wait. Needs Linux, and Turing or later.
///
/// It blocks until an event comes or the time is up.
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `params`: Supplies the time limit in milliseconds, and receives the event.
///
/// # Errors
///
/// [`EventSetWaitV3Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Timeout`,
/// `GpuIsLost`, `Memory`, `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `set` must be live, and not null.
/// - Each array in `params` must hold its terminator, or as many elements as its count says.
/// - No other thread may use the event set during the call.
///
/// # See also
///
/// [`EventSetWaitV3`], [`device_register_events()`],
/// [`event_set_register_gpu_operational_events_v1()`], [`event_set_get_context_count_v1()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlEventSetWait_v3(
///     nvmlEventSet_t set,
///     nvmlEventSetWait_v3_t *params);
/// ```
///
/// [`sys::nvmlEventSetWait_v3`](static@sys::nvmlEventSetWait_v3) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetWait_v3")]
#[inline]
pub unsafe fn event_set_wait_v3(
    set: EventSet,
    params: &mut EventSetWaitV3,
) -> Result<(), EventSetWaitV3Error> {
    unsafe {
        call::run(&sys::nvmlEventSetWait_v3, (set.as_raw(), call::pointer(params)))
    }
}

/// Why [`event_set_wait_v3()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetWaitV3Error {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// This device does not offer the feature.
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// No event came in time.
    /// `NVML_ERROR_TIMEOUT` (10): documented.
    Timeout,
    /// The GPU can no longer be reached, for example because it dropped off the bus.
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// There was not enough memory for the call.
    /// `NVML_ERROR_MEMORY` (20): documented.
    Memory,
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
error!(EventSetWaitV3Error, "nvmlEventSetWait_v3", [1, 2, 3, 10, 15, 20, 25, 999]);

/// Creates a set for system events, with no subscriptions. Add some with
/// [`system_register_events()`].
///
/// Undo it with [`system_event_set_free()`].
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `request`: Receives the new set.
///
/// # Errors
///
/// [`SystemEventSetCreateError`] has `Uninitialized`, `InvalidArgument`, `Memory`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `request` that the call reads must be live, or null where its field allows that.
/// - Each `version` in `request` must stay as `Default` sets it.
///
/// # See also
///
/// [`system_event_set_free()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemEventSetCreate(
///     nvmlSystemEventSetCreateRequest_t *request);
/// ```
///
/// [`sys::nvmlSystemEventSetCreate`](static@sys::nvmlSystemEventSetCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlSystemEventSetCreate")]
#[inline]
pub unsafe fn system_event_set_create(
    request: &mut SystemEventSetCreateRequest,
) -> Result<(), SystemEventSetCreateError> {
    unsafe { call::run(&sys::nvmlSystemEventSetCreate, (call::pointer(request),)) }
}

/// Why [`system_event_set_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemEventSetCreateError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// There is not enough host memory.
    /// `NVML_ERROR_MEMORY` (20): from an override.
    Memory,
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
error!(SystemEventSetCreateError, "nvmlSystemEventSetCreate", [1, 2, 20, 25, 999]);

/// Destroys a set made by [`system_event_set_create()`].
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `request`: Names the set.
///
/// # Errors
///
/// [`SystemEventSetFreeError`] has `Uninitialized`, `InvalidArgument`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - Each handle in `request` that the call reads must be live, or null where its field allows that.
/// - Each `version` in `request` must stay as `Default` sets it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`device_register_events()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemEventSetFree(nvmlSystemEventSetFreeRequest_t *request);
/// ```
///
/// [`sys::nvmlSystemEventSetFree`](static@sys::nvmlSystemEventSetFree) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlSystemEventSetFree")]
#[inline]
pub unsafe fn system_event_set_free(
    request: &mut SystemEventSetFreeRequest,
) -> Result<(), SystemEventSetFreeError> {
    unsafe { call::run(&sys::nvmlSystemEventSetFree, (call::pointer(request),)) }
}

/// Why [`system_event_set_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemEventSetFreeError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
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
error!(SystemEventSetFreeError, "nvmlSystemEventSetFree", [1, 2, 25, 999]);

/// Waits for system events in a set, up to a time limit. An interrupt can end the wait early. If
/// the events fill the buffer, call again, as more may be waiting.
///
/// It blocks until an event comes or the time is up.
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `request`: Supplies the set, the time limit in milliseconds and the buffer for the events.
///
/// # Errors
///
/// [`SystemEventSetWaitError`] has `Uninitialized`, `InvalidArgument`, `Timeout`,
/// `ArgumentVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - Each handle in `request` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `request` must be valid for as long as, and in the way that, the library uses it.
/// - Each `version` in `request` must stay as `Default` sets it.
///
/// # See also
///
/// `nvmlSystemEventType`, [`system_register_events()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemEventSetWait(nvmlSystemEventSetWaitRequest_t *request);
/// ```
///
/// [`sys::nvmlSystemEventSetWait`](static@sys::nvmlSystemEventSetWait) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlSystemEventSetWait")]
#[inline]
pub unsafe fn system_event_set_wait(
    request: &mut SystemEventSetWaitRequest,
) -> Result<(), SystemEventSetWaitError> {
    unsafe { call::run(&sys::nvmlSystemEventSetWait, (call::pointer(request),)) }
}

/// Why [`system_event_set_wait()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemEventSetWaitError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// No event came in time.
    /// `NVML_ERROR_TIMEOUT` (10): documented.
    Timeout,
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
error!(SystemEventSetWaitError, "nvmlSystemEventSetWait", [1, 2, 10, 25, 999]);

/// Subscribes a system event set to chosen kinds of event, from now on. Collect them with
/// [`system_event_set_wait()`]. Linux only.
///
/// It needs [`init()`] first.
///
/// # Parameters
///
/// - `request`: Names the set and the kinds of event.
///
/// # Errors
///
/// [`SystemRegisterEventsError`] has `Uninitialized`, `InvalidArgument`, `ArgumentVersionMismatch`,
/// `Unknown`.
///
/// # Safety
///
/// - Each handle in `request` that the call reads must be live, or null where its field allows that.
/// - Each `version` in `request` must stay as `Default` sets it.
/// - If this fails with `Unknown`, the event set must not be used again, except to free it.
///
/// # See also
///
/// `nvmlSystemEventType`, [`system_event_set_wait()`], [`event_set_free()`]
///
/// # In C
///
/// ```c
/// nvmlReturn_t nvmlSystemRegisterEvents(nvmlSystemRegisterEventRequest_t *request);
/// ```
///
/// [`sys::nvmlSystemRegisterEvents`](static@sys::nvmlSystemRegisterEvents) is the raw function.
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/latest/api/group__nvmlEvents.html).
#[doc(alias = "nvmlSystemRegisterEvents")]
#[inline]
pub unsafe fn system_register_events(
    request: &SystemRegisterEventRequest,
) -> Result<(), SystemRegisterEventsError> {
    unsafe { call::run(&sys::nvmlSystemRegisterEvents, (call::pointer(request),)) }
}

/// Why [`system_register_events()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SystemRegisterEventsError {
    /// [`init()`] has not succeeded, or the library has been shut down again.
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// A handle is not valid, or an argument is out of range.
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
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
error!(SystemRegisterEventsError, "nvmlSystemRegisterEvents", [1, 2, 25, 999]);

/// An event that [`event_set_wait()`] delivered: what happened, and on which GPU.
///
/// The C struct `nvmlEventData_t`.
#[doc(alias("nvmlEventData_t", "nvmlEventData_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EventData {
    /// `device`, at offset 0.
    pub device: Device,
    /// The bit for the kind of event, such as [`EventTypes::XID_CRITICAL_ERROR`].
    ///
    /// `eventType`, at offset 8.
    #[doc(alias = "eventType")]
    pub event_type: EventTypes,
    /// For an Xid error, its code, or 999 if the code is unknown. It is 0 for other events.
    ///
    /// `eventData`, at offset 16.
    #[doc(alias = "eventData")]
    pub event_data: u64,
    /// The MIG GPU instance to which an Xid error was traced, or 0xFFFFFFFF if there is none.
    ///
    /// `gpuInstanceId`, at offset 24.
    #[doc(alias = "gpuInstanceId")]
    pub gpu_instance_id: u32,
    /// The MIG compute instance to which an Xid error was traced, or 0xFFFFFFFF if there is none.
    ///
    /// `computeInstanceId`, at offset 28.
    #[doc(alias = "computeInstanceId")]
    pub compute_instance_id: u32,
}
copy!(EventData);
zeroed!(EventData);
layout!(
    EventData, size = 32, align = 8, event_type = 8, event_data = 16, gpu_instance_id =
    24, compute_instance_id = 28
);

/// Which of two formats an event from [`event_set_wait_v3()`] is in.
///
/// The C enum `nvmlEventDataType_t`.
#[doc(alias = "nvmlEventDataType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventDataType(u32);
impl EventDataType {
    /// A classic event, identified by an event bit.
    ///
    /// `NVML_EVENT_DATA_TYPE_NVML_EVENT` in C.
    #[doc(alias = "NVML_EVENT_DATA_TYPE_NVML_EVENT")]
    pub const NVML_EVENT: Self = Self(0);
    /// An operational event, with structured details.
    ///
    /// `NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT` in C.
    #[doc(alias = "NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT")]
    pub const GPU_OPERATIONAL_EVENT: Self = Self(1);
}
enumeration!(EventDataType, u32, [NVML_EVENT = 0, GPU_OPERATIONAL_EVENT = 1]);

/// A handle to a set of GPU events that can be waited for together. Make one with
/// [`event_set_create()`] and release it with [`event_set_free()`].
///
/// The C handle `nvmlEventSet_t`.
#[doc(alias("nvmlEventSet_t", "nvmlEventSet_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct EventSet(*mut sys::nvmlEventSet_st);
handle!(EventSet, * mut sys::nvmlEventSet_st);

/// How many context records came with an event set's latest event.
///
/// The C struct `nvmlEventSetGetContextCount_v1_t`.
#[doc(alias = "nvmlEventSetGetContextCount_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetContextCountV1 {
    /// `count`, at offset 0.
    pub count: u32,
}
copy!(EventSetGetContextCountV1);
zeroed!(EventSetGetContextCountV1);
layout!(EventSetGetContextCountV1, size = 4, align = 4);

/// A request for the raw bytes of one context record of an event set's latest event.
///
/// The C struct `nvmlEventSetGetContextData_v1_t`.
#[doc(alias = "nvmlEventSetGetContextData_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetContextDataV1 {
    /// The caller's buffer for the bytes, which may be left out.
    ///
    /// `data`, at offset 0.
    pub data: *mut c_void,
    /// Which record to read, counting from 0.
    ///
    /// `index`, at offset 8.
    pub index: u32,
    /// The buffer's size in bytes before the call, and the size used or needed after it.
    ///
    /// `dataSize`, at offset 12.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
}
copy!(EventSetGetContextDataV1);
zeroed!(EventSetGetContextDataV1);
layout!(EventSetGetContextDataV1, size = 16, align = 8, index = 8, data_size = 12);

/// The kind, size and format of one context record of an event set's latest event.
///
/// The C struct `nvmlEventSetGetContextInfo_v1_t`.
#[doc(alias = "nvmlEventSetGetContextInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetContextInfoV1 {
    /// Which record to describe, counting from 0. The caller sets it.
    ///
    /// `index`, at offset 0.
    pub index: u32,
    /// How NVML understands the record, as a [`GpuOperationalEventContextType`] value.
    ///
    /// `nvmlGpuOperationalEventContextType`, at offset 4.
    #[doc(alias = "nvmlGpuOperationalEventContextType")]
    pub nvml_gpu_operational_event_context_type: u32,
    /// The kind of record, in the numbering of the event's source.
    ///
    /// `sourceEventContextType`, at offset 8.
    #[doc(alias = "sourceEventContextType")]
    pub source_event_context_type: u32,
    /// The length of the record's data without padding, in bytes.
    ///
    /// `dataSize`, at offset 12.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
    /// The version of the source's format for this kind of record.
    ///
    /// `dataFormatVersion`, at offset 16.
    #[doc(alias = "dataFormatVersion")]
    pub data_format_version: u16,
}
copy!(EventSetGetContextInfoV1);
zeroed!(EventSetGetContextInfoV1);
layout!(
    EventSetGetContextInfoV1, size = 20, align = 4,
    nvml_gpu_operational_event_context_type = 4, source_event_context_type = 8, data_size
    = 12, data_format_version = 16
);

/// A request for the classic Xid code held in a context record of an operational event.
///
/// The C struct `nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t`.
#[doc(alias = "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetGpuOperationalEventContextLegacyXidV1 {
    /// Which record to decode, counting from 0. The caller sets it.
    ///
    /// `index`, at offset 0.
    pub index: u32,
    /// The Xid code that was found.
    ///
    /// `xidCode`, at offset 4.
    #[doc(alias = "xidCode")]
    pub xid_code: u32,
}
copy!(EventSetGetGpuOperationalEventContextLegacyXidV1);
zeroed!(EventSetGetGpuOperationalEventContextLegacyXidV1);
layout!(
    EventSetGetGpuOperationalEventContextLegacyXidV1, size = 8, align = 4, xid_code = 4
);

/// What NVML can make of a context record that came with an operational event.
///
/// The C enum `nvmlGpuOperationalEventContextType_t`.
#[doc(alias = "nvmlGpuOperationalEventContextType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuOperationalEventContextType(u32);
impl GpuOperationalEventContextType {
    /// NVML offers no public way to decode the record.
    ///
    /// `NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// The record holds an Xid code, which
    /// [`event_set_get_gpu_operational_event_context_legacy_xid_v1()`] extracts.
    ///
    /// `NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID")]
    pub const LEGACY_XID: Self = Self(1);
}
enumeration!(GpuOperationalEventContextType, u32, [UNKNOWN = 0, LEGACY_XID = 1]);

/// The log level of an operational event, or the lowest level that a subscription delivers. A
/// higher level lets fewer events through. Be ready for events with levels not listed here.
///
/// The C enum `nvmlGpuOperationalEventLogLevel_t`.
#[doc(alias = "nvmlGpuOperationalEventLogLevel_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuOperationalEventLogLevel(u32);
impl GpuOperationalEventLogLevel {
    /// As a filter, it lets every level through.
    ///
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL")]
    pub const ALL: Self = Self(0);
    /// Measurements, which come in large numbers.
    ///
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY")]
    pub const TELEMETRY: Self = Self(10);
    /// Events meant for diagnosis.
    ///
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_DIAG")]
    pub const DIAG: Self = Self(20);
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_NOTICE")]
    pub const NOTICE: Self = Self(30);
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_WARNING")]
    pub const WARNING: Self = Self(40);
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ERROR")]
    pub const ERROR: Self = Self(50);
}
enumeration!(
    GpuOperationalEventLogLevel, u32, [ALL = 0, TELEMETRY = 10, DIAG = 20, NOTICE = 30,
    WARNING = 40, ERROR = 50]
);

/// How grave an operational event is, or the lowest severity that a subscription delivers. A
/// higher severity lets fewer events through. Be ready for events with values not listed here.
///
/// The C enum `nvmlOperationalEventSeverity_t`.
#[doc(alias = "nvmlOperationalEventSeverity_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OperationalEventSeverity(u32);
impl OperationalEventSeverity {
    /// As a filter, it lets every severity through.
    ///
    /// `NVML_OPERATIONAL_EVENT_SEVERITY_ALL` in C.
    #[doc(alias = "NVML_OPERATIONAL_EVENT_SEVERITY_ALL")]
    pub const ALL: Self = Self(0);
    /// `NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL` in C.
    #[doc(alias = "NVML_OPERATIONAL_EVENT_SEVERITY_INFORMATIONAL")]
    pub const INFORMATIONAL: Self = Self(10);
    /// `NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED` in C.
    #[doc(alias = "NVML_OPERATIONAL_EVENT_SEVERITY_CORRECTED")]
    pub const CORRECTED: Self = Self(20);
    /// `NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE` in C.
    #[doc(alias = "NVML_OPERATIONAL_EVENT_SEVERITY_RECOVERABLE")]
    pub const RECOVERABLE: Self = Self(30);
    /// `NVML_OPERATIONAL_EVENT_SEVERITY_FATAL` in C.
    #[doc(alias = "NVML_OPERATIONAL_EVENT_SEVERITY_FATAL")]
    pub const FATAL: Self = Self(40);
}
enumeration!(
    OperationalEventSeverity, u32, [ALL = 0, INFORMATIONAL = 10, CORRECTED = 20,
    RECOVERABLE = 30, FATAL = 40]
);

/// One system event, such as the driver binding to a GPU, and the GPU that it concerns.
///
/// The C struct `nvmlSystemEventData_v1_t`.
#[doc(alias = "nvmlSystemEventData_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventDataV1 {
    /// What happened, such as [`SYSTEM_EVENT_TYPE_GPU_DRIVER_BIND`].
    ///
    /// `eventType`, at offset 0.
    #[doc(alias = "eventType")]
    pub event_type: u64,
    /// The GPU, identified in PCI form.
    ///
    /// `gpuId`, at offset 8.
    #[doc(alias = "gpuId")]
    pub gpu_id: u32,
}
copy!(SystemEventDataV1);
zeroed!(SystemEventDataV1);
layout!(SystemEventDataV1, size = 16, align = 8, gpu_id = 8);

/// A handle to a set of system-wide events that can be waited for together. Make one with
/// [`system_event_set_create()`] and release it with [`system_event_set_free()`].
///
/// The C handle `nvmlSystemEventSet_t`.
#[doc(alias("nvmlSystemEventSet_t", "nvmlSystemEventSet_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SystemEventSet(*mut sys::nvmlSystemEventSet_st);
handle!(SystemEventSet, * mut sys::nvmlSystemEventSet_st);

/// The argument of [`system_event_set_create()`], which receives the new set's handle.
///
/// The C struct `nvmlSystemEventSetCreateRequest_t`.
#[doc(
    alias("nvmlSystemEventSetCreateRequest_t", "nvmlSystemEventSetCreateRequest_v1_t")
)]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventSetCreateRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// The new, empty set, which NVML writes. Release it with [`system_event_set_free()`].
    ///
    /// `set`, at offset 8.
    pub set: SystemEventSet,
}
copy!(SystemEventSetCreateRequest);
zeroed!(SystemEventSetCreateRequest, version = sys::nvmlSystemEventSetCreateRequest_v1);
layout!(SystemEventSetCreateRequest, size = 16, align = 8, set = 8);

/// The C type `nvmlSystemEventSetCreateRequest_v1_t`, which is another name for `SystemEventSetCreateRequest`.
#[doc(alias = "nvmlSystemEventSetCreateRequest_v1_t")]
pub type SystemEventSetCreateRequestV1 = SystemEventSetCreateRequest;

/// The argument of [`system_event_set_free()`], which names the set to release.
///
/// The C struct `nvmlSystemEventSetFreeRequest_t`.
#[doc(alias("nvmlSystemEventSetFreeRequest_t", "nvmlSystemEventSetFreeRequest_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventSetFreeRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// The set to release, which came from [`system_event_set_create()`].
    ///
    /// `set`, at offset 8.
    pub set: SystemEventSet,
}
copy!(SystemEventSetFreeRequest);
zeroed!(SystemEventSetFreeRequest, version = sys::nvmlSystemEventSetFreeRequest_v1);
layout!(SystemEventSetFreeRequest, size = 16, align = 8, set = 8);

/// The C type `nvmlSystemEventSetFreeRequest_v1_t`, which is another name for `SystemEventSetFreeRequest`.
#[doc(alias = "nvmlSystemEventSetFreeRequest_v1_t")]
pub type SystemEventSetFreeRequestV1 = SystemEventSetFreeRequest;

/// The set, the timeout and the array for events that [`system_event_set_wait()`] takes. The
/// timeout is in milliseconds, and 0 means not to wait. If the array comes back full, more events
/// may be pending.
///
/// The C struct `nvmlSystemEventSetWaitRequest_t`.
#[doc(alias("nvmlSystemEventSetWaitRequest_t", "nvmlSystemEventSetWaitRequest_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventSetWaitRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// The longest time to wait, in milliseconds, or 0 not to wait.
    ///
    /// `timeoutms`, at offset 4.
    pub timeoutms: u32,
    /// `set`, at offset 8.
    pub set: SystemEventSet,
    /// The caller's array, which receives the events.
    ///
    /// `data`, at offset 16.
    pub data: *mut SystemEventDataV1,
    /// How many events the array has room for.
    ///
    /// `dataSize`, at offset 24.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
    /// How many events NVML wrote. If they fill the array, call again in case there are more.
    ///
    /// `numEvent`, at offset 28.
    #[doc(alias = "numEvent")]
    pub num_event: u32,
}
copy!(SystemEventSetWaitRequest);
zeroed!(SystemEventSetWaitRequest, version = sys::nvmlSystemEventSetWaitRequest_v1);
layout!(
    SystemEventSetWaitRequest, size = 32, align = 8, timeoutms = 4, set = 8, data = 16,
    data_size = 24, num_event = 28
);

/// The C type `nvmlSystemEventSetWaitRequest_v1_t`, which is another name for `SystemEventSetWaitRequest`.
#[doc(alias = "nvmlSystemEventSetWaitRequest_v1_t")]
pub type SystemEventSetWaitRequestV1 = SystemEventSetWaitRequest;

/// A mask of the system events to record, and the set that [`system_register_events()`] adds them
/// to.
///
/// The C struct `nvmlSystemRegisterEventRequest_t`.
#[doc(alias("nvmlSystemRegisterEventRequest_t", "nvmlSystemRegisterEventRequest_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemRegisterEventRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// The events to record, as a mask of [`SYSTEM_EVENT_TYPE_GPU_DRIVER_BIND`],
    /// [`SYSTEM_EVENT_TYPE_GPU_DRIVER_UNBIND`] or both.
    ///
    /// `eventTypes`, at offset 8.
    #[doc(alias = "eventTypes")]
    pub event_types: u64,
    /// The set that is to collect them.
    ///
    /// `set`, at offset 16.
    pub set: SystemEventSet,
}
copy!(SystemRegisterEventRequest);
zeroed!(SystemRegisterEventRequest, version = sys::nvmlSystemRegisterEventRequest_v1);
layout!(SystemRegisterEventRequest, size = 24, align = 8, event_types = 8, set = 16);

/// The C type `nvmlSystemRegisterEventRequest_v1_t`, which is another name for `SystemRegisterEventRequest`.
#[doc(alias = "nvmlSystemRegisterEventRequest_v1_t")]
pub type SystemRegisterEventRequestV1 = SystemRegisterEventRequest;

/// `NVML_COMPUTE_INSTANCE_ID_ANY` in C.
#[doc(alias = "NVML_COMPUTE_INSTANCE_ID_ANY")]
pub const COMPUTE_INSTANCE_ID_ANY: u32 = 4294967295;

/// `NVML_GPU_INSTANCE_ID_ANY` in C.
#[doc(alias = "NVML_GPU_INSTANCE_ID_ANY")]
pub const GPU_INSTANCE_ID_ANY: u32 = 4294967295;

/// `NVML_OPERATIONAL_EVENT_ATTR_COMPONENT_RESET` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_COMPONENT_RESET")]
pub const OPERATIONAL_EVENT_ATTR_COMPONENT_RESET: u32 = 8;

/// `NVML_OPERATIONAL_EVENT_ATTR_LATENT` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_LATENT")]
pub const OPERATIONAL_EVENT_ATTR_LATENT: u32 = 2;

/// `NVML_OPERATIONAL_EVENT_ATTR_OVERFLOW` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_OVERFLOW")]
pub const OPERATIONAL_EVENT_ATTR_OVERFLOW: u32 = 64;

/// `NVML_OPERATIONAL_EVENT_ATTR_PRIMARY` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_PRIMARY")]
pub const OPERATIONAL_EVENT_ATTR_PRIMARY: u32 = 32;

/// `NVML_OPERATIONAL_EVENT_ATTR_PROPAGATED` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_PROPAGATED")]
pub const OPERATIONAL_EVENT_ATTR_PROPAGATED: u32 = 4;

/// `NVML_OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED")]
pub const OPERATIONAL_EVENT_ATTR_THRESHOLD_EXCEEDED: u32 = 16;

/// `NVML_OPERATIONAL_EVENT_ATTR_UNCONTAINED` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_ATTR_UNCONTAINED")]
pub const OPERATIONAL_EVENT_ATTR_UNCONTAINED: u32 = 1;

/// `NVML_OPERATIONAL_EVENT_GROUP_ATTR_PREVERR` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_GROUP_ATTR_PREVERR")]
pub const OPERATIONAL_EVENT_GROUP_ATTR_PREVERR: u32 = 2;

/// `NVML_OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED")]
pub const OPERATIONAL_EVENT_GROUP_ATTR_RECOVERED: u32 = 1;

/// `NVML_OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED` in C.
#[doc(alias = "NVML_OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED")]
pub const OPERATIONAL_EVENT_GROUP_ATTR_SIMULATED: u32 = 4;

/// `nvmlSystemEventTypeCount` in C.
#[doc(alias = "nvmlSystemEventTypeCount")]
pub const SYSTEM_EVENT_TYPE_COUNT: i32 = 2;

/// `nvmlSystemEventTypeGpuDriverBind` in C.
#[doc(alias = "nvmlSystemEventTypeGpuDriverBind")]
pub const SYSTEM_EVENT_TYPE_GPU_DRIVER_BIND: i64 = 2;

/// `nvmlSystemEventTypeGpuDriverUnbind` in C.
#[doc(alias = "nvmlSystemEventTypeGpuDriverUnbind")]
pub const SYSTEM_EVENT_TYPE_GPU_DRIVER_UNBIND: i64 = 1;
