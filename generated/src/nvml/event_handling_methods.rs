// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Event Handling Methods

use super::*;

/// Calls `nvmlDeviceGetSupportedEventTypes` (Event Handling Methods).
///
/// # Parameters
///
/// - `device`
/// - `eventTypes` is the return value
///
/// # Errors
///
/// [`DeviceGetSupportedEventTypesError`] has `Uninitialized`, `InvalidArgument`, `GpuIsLost`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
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
    DeviceGetSupportedEventTypesError, "nvmlDeviceGetSupportedEventTypes", [1, 2, 15,
    999]
);

/// Calls `nvmlDeviceRegisterEvents` (Event Handling Methods).
///
/// # Parameters
///
/// - `device`
/// - `event_types` (`eventTypes` in C)
/// - `set`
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
error!(DeviceRegisterEventsError, "nvmlDeviceRegisterEvents", [1, 2, 3, 15, 999]);

/// Calls `nvmlEventSetCreate` (Event Handling Methods).
///
/// # Parameters
///
/// - `set` is the return value
///
/// # Errors
///
/// [`EventSetCreateError`] has `Uninitialized`, `InvalidArgument`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
error!(EventSetCreateError, "nvmlEventSetCreate", [1, 2, 999]);

/// Calls `nvmlEventSetFree` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
///
/// # Errors
///
/// [`EventSetFreeError`] has `Uninitialized`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
#[doc(alias = "nvmlEventSetFree")]
#[inline]
pub unsafe fn event_set_free(set: EventSet) -> Result<(), EventSetFreeError> {
    unsafe { call::run(&sys::nvmlEventSetFree, (set.as_raw(),)) }
}

/// Why [`event_set_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EventSetFreeError {
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventSetFreeError, "nvmlEventSetFree", [1, 999]);

/// Calls `nvmlEventSetGetContextCount_v1` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
/// - `params` is the return value
///
/// # Errors
///
/// [`EventSetGetContextCountV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSetGetContextCountV1Error, "nvmlEventSetGetContextCount_v1", [1, 2, 3, 6, 999]
);

/// Calls `nvmlEventSetGetContextData_v1` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
/// - `params`
///
/// # Errors
///
/// [`EventSetGetContextDataV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `InsufficientSize`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_INSUFFICIENT_SIZE` (7): documented.
    InsufficientSize,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSetGetContextDataV1Error, "nvmlEventSetGetContextData_v1", [1, 2, 3, 6, 7, 999]
);

/// Calls `nvmlEventSetGetContextInfo_v1` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
/// - `params`
///
/// # Errors
///
/// [`EventSetGetContextInfoV1Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`,
/// `NotFound`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSetGetContextInfoV1Error, "nvmlEventSetGetContextInfo_v1", [1, 2, 3, 6, 999]
);

/// Calls `nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
/// - `params`
///
/// # Errors
///
/// [`EventSetGetGpuOperationalEventContextLegacyXidV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NotFound`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NOT_FOUND` (6): documented.
    NotFound,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSetGetGpuOperationalEventContextLegacyXidV1Error,
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1", [1, 2, 3, 6, 999]
);

/// Calls `nvmlEventSetRegisterGpuOperationalEvents_v1` (Event Handling Methods).
///
/// # Parameters
///
/// - `event_set` (`eventSet` in C)
/// - `config`
///
/// # Errors
///
/// [`EventSetRegisterGpuOperationalEventsV1Error`] has `Uninitialized`, `InvalidArgument`,
/// `NotSupported`, `NoPermission`, `GpuIsLost`, `InsufficientResources`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_NO_PERMISSION` (4): documented.
    NoPermission,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_INSUFFICIENT_RESOURCES` (23): documented.
    InsufficientResources,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    EventSetRegisterGpuOperationalEventsV1Error,
    "nvmlEventSetRegisterGpuOperationalEvents_v1", [1, 2, 3, 4, 15, 23, 999]
);

/// Calls `nvmlEventSetWait` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
/// - `data` is the return value
/// - `timeoutms`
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_TIMEOUT` (10): documented.
    Timeout,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventSetWaitError, "nvmlEventSetWait", [1, 2, 10, 15, 999]);

/// Calls `nvmlEventSetWait_v3` (Event Handling Methods).
///
/// # Parameters
///
/// - `set`
/// - `params`
///
/// # Errors
///
/// [`EventSetWaitV3Error`] has `Uninitialized`, `InvalidArgument`, `NotSupported`, `Timeout`,
/// `GpuIsLost`, `Memory`, `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_NOT_SUPPORTED` (3): documented.
    NotSupported,
    /// `NVML_ERROR_TIMEOUT` (10): documented.
    Timeout,
    /// `NVML_ERROR_GPU_IS_LOST` (15): documented.
    GpuIsLost,
    /// `NVML_ERROR_MEMORY` (20): documented.
    Memory,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EventSetWaitV3Error, "nvmlEventSetWait_v3", [1, 2, 3, 10, 15, 20, 999]);

/// Calls `nvmlSystemEventSetCreate` (Event Handling Methods).
///
/// # Parameters
///
/// - `request`
///
/// # Errors
///
/// [`SystemEventSetCreateError`] has `Uninitialized`, `InvalidArgument`, `ArgumentVersionMismatch`,
/// `Unknown`.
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemEventSetCreateError, "nvmlSystemEventSetCreate", [1, 2, 25, 999]);

/// Calls `nvmlSystemEventSetFree` (Event Handling Methods).
///
/// # Parameters
///
/// - `request`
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemEventSetFreeError, "nvmlSystemEventSetFree", [1, 2, 25, 999]);

/// Calls `nvmlSystemEventSetWait` (Event Handling Methods).
///
/// # Parameters
///
/// - `request`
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_TIMEOUT` (10): documented.
    Timeout,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemEventSetWaitError, "nvmlSystemEventSetWait", [1, 2, 10, 25, 999]);

/// Calls `nvmlSystemRegisterEvents` (Event Handling Methods).
///
/// # Parameters
///
/// - `request`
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
/// See [the reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlEvents.html).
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
    /// `NVML_ERROR_UNINITIALIZED` (1): documented.
    Uninitialized,
    /// `NVML_ERROR_INVALID_ARGUMENT` (2): documented.
    InvalidArgument,
    /// `NVML_ERROR_ARGUMENT_VERSION_MISMATCH` (25): documented.
    ArgumentVersionMismatch,
    /// `NVML_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SystemRegisterEventsError, "nvmlSystemRegisterEvents", [1, 2, 25, 999]);

/// The C struct `nvmlEventData_t`.
#[doc(alias("nvmlEventData_t", "nvmlEventData_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct EventData {
    /// `device`, at offset 0.
    pub device: Device,
    /// `eventType`, at offset 8.
    #[doc(alias = "eventType")]
    pub event_type: EventTypes,
    /// `eventData`, at offset 16.
    #[doc(alias = "eventData")]
    pub event_data: u64,
    /// `gpuInstanceId`, at offset 24.
    #[doc(alias = "gpuInstanceId")]
    pub gpu_instance_id: u32,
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

/// The C enum `nvmlEventDataType_t`.
#[doc(alias = "nvmlEventDataType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventDataType(u32);
impl EventDataType {
    /// `NVML_EVENT_DATA_TYPE_NVML_EVENT` in C.
    #[doc(alias = "NVML_EVENT_DATA_TYPE_NVML_EVENT")]
    pub const NVML_EVENT: Self = Self(0);
    /// `NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT` in C.
    #[doc(alias = "NVML_EVENT_DATA_TYPE_GPU_OPERATIONAL_EVENT")]
    pub const GPU_OPERATIONAL_EVENT: Self = Self(1);
}
enumeration!(EventDataType, u32, [NVML_EVENT = 0, GPU_OPERATIONAL_EVENT = 1]);

/// The C handle `nvmlEventSet_t`.
#[doc(alias("nvmlEventSet_t", "nvmlEventSet_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct EventSet(*mut sys::nvmlEventSet_st);
handle!(EventSet, * mut sys::nvmlEventSet_st);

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

/// The C struct `nvmlEventSetGetContextData_v1_t`.
#[doc(alias = "nvmlEventSetGetContextData_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetContextDataV1 {
    /// `data`, at offset 0.
    pub data: *mut c_void,
    /// `index`, at offset 8.
    pub index: u32,
    /// `dataSize`, at offset 12.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
}
copy!(EventSetGetContextDataV1);
zeroed!(EventSetGetContextDataV1);
layout!(EventSetGetContextDataV1, size = 16, align = 8, index = 8, data_size = 12);

/// The C struct `nvmlEventSetGetContextInfo_v1_t`.
#[doc(alias = "nvmlEventSetGetContextInfo_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetContextInfoV1 {
    /// `index`, at offset 0.
    pub index: u32,
    /// `nvmlGpuOperationalEventContextType`, at offset 4.
    #[doc(alias = "nvmlGpuOperationalEventContextType")]
    pub nvml_gpu_operational_event_context_type: u32,
    /// `sourceEventContextType`, at offset 8.
    #[doc(alias = "sourceEventContextType")]
    pub source_event_context_type: u32,
    /// `dataSize`, at offset 12.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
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

/// The C struct `nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t`.
#[doc(alias = "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EventSetGetGpuOperationalEventContextLegacyXidV1 {
    /// `index`, at offset 0.
    pub index: u32,
    /// `xidCode`, at offset 4.
    #[doc(alias = "xidCode")]
    pub xid_code: u32,
}
copy!(EventSetGetGpuOperationalEventContextLegacyXidV1);
zeroed!(EventSetGetGpuOperationalEventContextLegacyXidV1);
layout!(
    EventSetGetGpuOperationalEventContextLegacyXidV1, size = 8, align = 4, xid_code = 4
);

/// The C enum `nvmlGpuOperationalEventContextType_t`.
#[doc(alias = "nvmlGpuOperationalEventContextType_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuOperationalEventContextType(u32);
impl GpuOperationalEventContextType {
    /// `NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_UNKNOWN")]
    pub const UNKNOWN: Self = Self(0);
    /// `NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_CONTEXT_TYPE_LEGACY_XID")]
    pub const LEGACY_XID: Self = Self(1);
}
enumeration!(GpuOperationalEventContextType, u32, [UNKNOWN = 0, LEGACY_XID = 1]);

/// The C enum `nvmlGpuOperationalEventLogLevel_t`.
#[doc(alias = "nvmlGpuOperationalEventLogLevel_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GpuOperationalEventLogLevel(u32);
impl GpuOperationalEventLogLevel {
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_ALL")]
    pub const ALL: Self = Self(0);
    /// `NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY` in C.
    #[doc(alias = "NVML_GPU_OPERATIONAL_EVENT_LOG_LEVEL_TELEMETRY")]
    pub const TELEMETRY: Self = Self(10);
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

/// The C enum `nvmlOperationalEventSeverity_t`.
#[doc(alias = "nvmlOperationalEventSeverity_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct OperationalEventSeverity(u32);
impl OperationalEventSeverity {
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

/// The C struct `nvmlSystemEventData_v1_t`.
#[doc(alias = "nvmlSystemEventData_v1_t")]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventDataV1 {
    /// `eventType`, at offset 0.
    #[doc(alias = "eventType")]
    pub event_type: u64,
    /// `gpuId`, at offset 8.
    #[doc(alias = "gpuId")]
    pub gpu_id: u32,
}
copy!(SystemEventDataV1);
zeroed!(SystemEventDataV1);
layout!(SystemEventDataV1, size = 16, align = 8, gpu_id = 8);

/// The C handle `nvmlSystemEventSet_t`.
#[doc(alias("nvmlSystemEventSet_t", "nvmlSystemEventSet_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct SystemEventSet(*mut sys::nvmlSystemEventSet_st);
handle!(SystemEventSet, * mut sys::nvmlSystemEventSet_st);

/// The C struct `nvmlSystemEventSetCreateRequest_t`.
#[doc(
    alias("nvmlSystemEventSetCreateRequest_t", "nvmlSystemEventSetCreateRequest_v1_t")
)]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventSetCreateRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// `set`, at offset 8.
    pub set: SystemEventSet,
}
copy!(SystemEventSetCreateRequest);
zeroed!(SystemEventSetCreateRequest, version = sys::nvmlSystemEventSetCreateRequest_v1);
layout!(SystemEventSetCreateRequest, size = 16, align = 8, set = 8);

/// The C type `nvmlSystemEventSetCreateRequest_v1_t`.
#[doc(alias = "nvmlSystemEventSetCreateRequest_v1_t")]
pub type SystemEventSetCreateRequestV1 = SystemEventSetCreateRequest;

/// The C struct `nvmlSystemEventSetFreeRequest_t`.
#[doc(alias("nvmlSystemEventSetFreeRequest_t", "nvmlSystemEventSetFreeRequest_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventSetFreeRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// `set`, at offset 8.
    pub set: SystemEventSet,
}
copy!(SystemEventSetFreeRequest);
zeroed!(SystemEventSetFreeRequest, version = sys::nvmlSystemEventSetFreeRequest_v1);
layout!(SystemEventSetFreeRequest, size = 16, align = 8, set = 8);

/// The C type `nvmlSystemEventSetFreeRequest_v1_t`.
#[doc(alias = "nvmlSystemEventSetFreeRequest_v1_t")]
pub type SystemEventSetFreeRequestV1 = SystemEventSetFreeRequest;

/// The C struct `nvmlSystemEventSetWaitRequest_t`.
#[doc(alias("nvmlSystemEventSetWaitRequest_t", "nvmlSystemEventSetWaitRequest_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemEventSetWaitRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// `timeoutms`, at offset 4.
    pub timeoutms: u32,
    /// `set`, at offset 8.
    pub set: SystemEventSet,
    /// `data`, at offset 16.
    pub data: *mut SystemEventDataV1,
    /// `dataSize`, at offset 24.
    #[doc(alias = "dataSize")]
    pub data_size: u32,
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

/// The C type `nvmlSystemEventSetWaitRequest_v1_t`.
#[doc(alias = "nvmlSystemEventSetWaitRequest_v1_t")]
pub type SystemEventSetWaitRequestV1 = SystemEventSetWaitRequest;

/// The C struct `nvmlSystemRegisterEventRequest_t`.
#[doc(alias("nvmlSystemRegisterEventRequest_t", "nvmlSystemRegisterEventRequest_v1_t"))]
#[derive(Debug)]
#[repr(C)]
pub struct SystemRegisterEventRequest {
    /// `version`, at offset 0.
    pub version: u32,
    /// `eventTypes`, at offset 8.
    #[doc(alias = "eventTypes")]
    pub event_types: u64,
    /// `set`, at offset 16.
    pub set: SystemEventSet,
}
copy!(SystemRegisterEventRequest);
zeroed!(SystemRegisterEventRequest, version = sys::nvmlSystemRegisterEventRequest_v1);
layout!(SystemRegisterEventRequest, size = 24, align = 8, event_types = 8, set = 16);

/// The C type `nvmlSystemRegisterEventRequest_v1_t`.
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
