// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Green Contexts

use super::*;

/// Calls `cuCtxFromGreenCtx` (Green Contexts).
///
/// # Parameters
///
/// - `pContext` is the return value
/// - `ctx` (`hCtx` in C)
///
/// # Errors
///
/// [`CtxFromGreenCtxError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxFromGreenCtx(CUcontext *pContext, CUgreenCtx hCtx);
/// ```
///
/// [`sys::cuCtxFromGreenCtx`](static@sys::cuCtxFromGreenCtx) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuCtxFromGreenCtx")]
#[inline]
pub unsafe fn ctx_from_green_ctx(
    ctx: GreenCtx,
) -> Result<Context, CtxFromGreenCtxError> {
    let mut context = Context::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCtxFromGreenCtx,
            (call::pointer(&mut context), ctx.as_raw()),
        )
    };
    call::check(returned, context)
}

/// Why [`ctx_from_green_ctx()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxFromGreenCtxError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxFromGreenCtxError, "cuCtxFromGreenCtx", [1, 3, 4, 201]);

/// Calls `cuCtxGetDevResource` (Green Contexts).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`CtxGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidResourceType`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`dev_resource_generate_desc()`]
///
/// # In C
///
/// ```c
/// CUresult cuCtxGetDevResource(
///     CUcontext hCtx,
///     CUdevResource *resource,
///     CUdevResourceType type);
/// ```
///
/// [`sys::cuCtxGetDevResource`](static@sys::cuCtxGetDevResource) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuCtxGetDevResource")]
#[inline]
pub unsafe fn ctx_get_dev_resource(
    ctx: Context,
    type_: DevResourceType,
) -> Result<DevResource, CtxGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuCtxGetDevResource,
            (ctx.as_raw(), call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`ctx_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CtxGetDevResourceError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetDevResourceError, "cuCtxGetDevResource", [1, 3, 4, 201, 914]);

/// Calls `cuDevResourceGenerateDesc` (Green Contexts).
///
/// # Parameters
///
/// - `phDesc` is the return value
/// - `resources`
/// - `nbResources` is the length of `resources`
///
/// # Errors
///
/// [`DevResourceGenerateDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidResourceType`, `InvalidResourceConfiguration`.
///
/// # Safety
///
/// - Each pointer in `resources` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `resources` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `resources` must hold its terminator, or as many elements as its count says.
/// - `resources` must not be empty, and each must come unchanged from the library.
///
/// # See also
///
/// [`dev_sm_resource_split_by_count()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevResourceGenerateDesc(
///     CUdevResourceDesc *phDesc,
///     CUdevResource *resources,
///     unsigned int nbResources);
/// ```
///
/// [`sys::cuDevResourceGenerateDesc`](static@sys::cuDevResourceGenerateDesc) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuDevResourceGenerateDesc")]
#[inline]
pub unsafe fn dev_resource_generate_desc(
    resources: &[DevResource],
) -> Result<DevResourceDesc, DevResourceGenerateDescError> {
    let nb_resources = call::length::<
        _,
        DevResourceGenerateDescError,
    >(&[Some(resources.len())])?;
    let mut desc = DevResourceDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDevResourceGenerateDesc,
            (call::pointer(&mut desc), call::pointer(resources), nb_resources),
        )
    };
    call::check(returned, desc)
}

/// Why [`dev_resource_generate_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevResourceGenerateDescError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevResourceGenerateDescError, "cuDevResourceGenerateDesc", [1, 3, 4, 914, 915]);

/// Calls `cuDevSmResourceSplit` (Green Contexts).
///
/// # Parameters
///
/// - `result`
/// - `nbGroups` is the length of `result` and `group_params`, which must be equal
/// - `input`
/// - `remainder`
/// - `flags`
/// - `group_params` (`groupParams` in C)
///
/// # Errors
///
/// [`DevSmResourceSplitError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidResourceType`, `InvalidResourceConfiguration`.
///
/// # Safety
///
/// - Each pointer in `result` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `result` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `result` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `input` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `input` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `input` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `remainder` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `remainder` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `remainder` must hold its terminator, or as many elements as its count says.
/// - `input` must come unchanged from the library.
///
/// # See also
///
/// [`green_ctx_get_dev_resource()`], [`ctx_get_dev_resource()`], [`device_get_dev_resource()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevSmResourceSplit(
///     CUdevResource *result,
///     unsigned int nbGroups,
///     const CUdevResource *input,
///     CUdevResource *remainder,
///     unsigned int flags,
///     CU_DEV_SM_RESOURCE_GROUP_PARAMS *groupParams);
/// ```
///
/// [`sys::cuDevSmResourceSplit`](static@sys::cuDevSmResourceSplit) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuDevSmResourceSplit")]
#[inline]
pub unsafe fn dev_sm_resource_split(
    result: Option<&mut [DevResource]>,
    input: &DevResource,
    remainder: Option<&mut DevResource>,
    flags: u32,
    group_params: &mut [DevSmResourceGroupParams],
) -> Result<(), DevSmResourceSplitError> {
    let nb_groups = call::length::<
        _,
        DevSmResourceSplitError,
    >(&[result.as_ref().map(|slice| slice.len()), Some(group_params.len())])?;
    unsafe {
        call::run(
            &sys::cuDevSmResourceSplit,
            (
                call::pointer(result),
                nb_groups,
                call::pointer(input),
                call::pointer(remainder),
                flags,
                call::pointer(group_params),
            ),
        )
    }
}

/// Why [`dev_sm_resource_split()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevSmResourceSplitError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DevSmResourceSplitError, "cuDevSmResourceSplit", [1, 3, 4, 101, 914, 915]);

/// Calls `cuDevSmResourceSplitByCount` (Green Contexts).
///
/// # Parameters
///
/// - `result`
/// - `nb_groups` (`nbGroups` in C)
/// - `input`
/// - `remainder`
/// - `flags`
/// - `min_count` (`minCount` in C)
///
/// # Errors
///
/// [`DevSmResourceSplitByCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidResourceType`, `InvalidResourceConfiguration`.
///
/// # Safety
///
/// - `result` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each pointer in `result` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `result` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `result` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `input` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `input` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `input` must hold its terminator, or as many elements as its count says.
/// - Each pointer in `remainder` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `remainder` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `remainder` must hold its terminator, or as many elements as its count says.
/// - `input` must come unchanged from the library.
///
/// # See also
///
/// [`green_ctx_get_dev_resource()`], [`ctx_get_dev_resource()`], [`device_get_dev_resource()`]
///
/// # In C
///
/// ```c
/// CUresult cuDevSmResourceSplitByCount(
///     CUdevResource *result,
///     unsigned int *nbGroups,
///     const CUdevResource *input,
///     CUdevResource *remainder,
///     unsigned int flags,
///     unsigned int minCount);
/// ```
///
/// [`sys::cuDevSmResourceSplitByCount`](static@sys::cuDevSmResourceSplitByCount) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuDevSmResourceSplitByCount")]
#[inline]
pub unsafe fn dev_sm_resource_split_by_count(
    result: &mut [DevResource],
    nb_groups: &mut u32,
    input: &DevResource,
    remainder: Option<&mut DevResource>,
    flags: DevSmResourceSplitByCountFlags,
    min_count: u32,
) -> Result<(), DevSmResourceSplitByCountError> {
    unsafe {
        call::run(
            &sys::cuDevSmResourceSplitByCount,
            (
                call::pointer(result),
                call::pointer(nb_groups),
                call::pointer(input),
                call::pointer(remainder),
                flags.as_raw(),
                min_count,
            ),
        )
    }
}

/// Why [`dev_sm_resource_split_by_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevSmResourceSplitByCountError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevSmResourceSplitByCountError, "cuDevSmResourceSplitByCount", [1, 3, 4, 101, 914,
    915]
);

/// Calls `cuDeviceGetDevResource` (Green Contexts).
///
/// # Parameters
///
/// - `device`
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`DeviceGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidResourceType`.
///
/// # See also
///
/// [`dev_resource_generate_desc()`]
///
/// # In C
///
/// ```c
/// CUresult cuDeviceGetDevResource(
///     CUdevice device,
///     CUdevResource *resource,
///     CUdevResourceType type);
/// ```
///
/// [`sys::cuDeviceGetDevResource`](static@sys::cuDeviceGetDevResource) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuDeviceGetDevResource")]
#[inline]
pub fn device_get_dev_resource(
    device: Device,
    type_: DevResourceType,
) -> Result<DevResource, DeviceGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuDeviceGetDevResource,
            (device.as_raw(), call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`device_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDevResourceError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetDevResourceError, "cuDeviceGetDevResource", [1, 3, 4, 101, 914]);

/// Calls `cuGreenCtxCreate` (Green Contexts).
///
/// # Parameters
///
/// - `phCtx` is the return value
/// - `desc`
/// - `dev`
/// - `flags`
///
/// # Errors
///
/// [`GreenCtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotSupported`.
///
/// # Safety
///
/// - `desc` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_destroy()`], [`ctx_from_green_ctx()`], [`ctx_set_current()`], [`ctx_push_current()`],
/// [`dev_resource_generate_desc()`], [`device_primary_ctx_retain()`], [`ctx_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxCreate(
///     CUgreenCtx *phCtx,
///     CUdevResourceDesc desc,
///     CUdevice dev,
///     unsigned int flags);
/// ```
///
/// [`sys::cuGreenCtxCreate`](static@sys::cuGreenCtxCreate) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxCreate")]
#[inline]
pub unsafe fn green_ctx_create(
    desc: DevResourceDesc,
    dev: Device,
    flags: GreenCtxCreateFlags,
) -> Result<GreenCtx, GreenCtxCreateError> {
    let mut ctx = GreenCtx::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGreenCtxCreate,
            (call::pointer(&mut ctx), desc.as_raw(), dev.as_raw(), flags.as_raw()),
        )
    };
    call::check(returned, ctx)
}

/// Why [`green_ctx_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxCreateError, "cuGreenCtxCreate", [1, 2, 3, 4, 101, 801]);

/// Calls `cuGreenCtxDestroy` (Green Contexts).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
///
/// # Errors
///
/// [`GreenCtxDestroyError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`green_ctx_create()`], [`ctx_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxDestroy(CUgreenCtx hCtx);
/// ```
///
/// [`sys::cuGreenCtxDestroy`](static@sys::cuGreenCtxDestroy) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxDestroy")]
#[inline]
pub unsafe fn green_ctx_destroy(ctx: GreenCtx) -> Result<(), GreenCtxDestroyError> {
    unsafe { call::run(&sys::cuGreenCtxDestroy, (ctx.as_raw(),)) }
}

/// Why [`green_ctx_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxDestroyError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxDestroyError, "cuGreenCtxDestroy", [3, 4, 201, 709]);

/// Calls `cuGreenCtxGetDevResource` (Green Contexts).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`GreenCtxGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidResourceType`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`dev_resource_generate_desc()`]
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxGetDevResource(
///     CUgreenCtx hCtx,
///     CUdevResource *resource,
///     CUdevResourceType type);
/// ```
///
/// [`sys::cuGreenCtxGetDevResource`](static@sys::cuGreenCtxGetDevResource) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxGetDevResource")]
#[inline]
pub unsafe fn green_ctx_get_dev_resource(
    ctx: GreenCtx,
    type_: DevResourceType,
) -> Result<DevResource, GreenCtxGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGreenCtxGetDevResource,
            (ctx.as_raw(), call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`green_ctx_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxGetDevResourceError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxGetDevResourceError, "cuGreenCtxGetDevResource", [1, 3, 4, 201, 914]);

/// Calls `cuGreenCtxGetId` (Green Contexts).
///
/// # Parameters
///
/// - `green_ctx` (`greenCtx` in C)
/// - `greenCtxId` is the return value
///
/// # Errors
///
/// [`GreenCtxGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`.
///
/// # Safety
///
/// - `green_ctx` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`green_ctx_create()`], [`green_ctx_destroy()`], [`ctx_get_id()`]
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxGetId(CUgreenCtx greenCtx, unsigned long long *greenCtxId);
/// ```
///
/// [`sys::cuGreenCtxGetId`](static@sys::cuGreenCtxGetId) is the raw function. It needs version 12.9 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxGetId")]
#[inline]
pub unsafe fn green_ctx_get_id(green_ctx: GreenCtx) -> Result<u64, GreenCtxGetIdError> {
    let mut green_ctx_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGreenCtxGetId,
            (green_ctx.as_raw(), call::pointer(&mut green_ctx_id)),
        )
    };
    call::check(returned, green_ctx_id)
}

/// Why [`green_ctx_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxGetIdError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxGetIdError, "cuGreenCtxGetId", [1, 3, 4, 201, 709]);

/// Calls `cuGreenCtxRecordEvent` (Green Contexts).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
/// - `event` (`hEvent` in C)
///
/// # Errors
///
/// [`GreenCtxRecordEventError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_wait_event()`], [`event_record()`], [`ctx_record_event()`], [`ctx_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxRecordEvent(CUgreenCtx hCtx, CUevent hEvent);
/// ```
///
/// [`sys::cuGreenCtxRecordEvent`](static@sys::cuGreenCtxRecordEvent) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxRecordEvent")]
#[inline]
pub unsafe fn green_ctx_record_event(
    ctx: GreenCtx,
    event: Event,
) -> Result<(), GreenCtxRecordEventError> {
    unsafe { call::run(&sys::cuGreenCtxRecordEvent, (ctx.as_raw(), event.as_raw())) }
}

/// Why [`green_ctx_record_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxRecordEventError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxRecordEventError, "cuGreenCtxRecordEvent", [3, 4, 201, 400, 900]);

/// Calls `cuGreenCtxStreamCreate` (Green Contexts).
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `green_ctx` (`greenCtx` in C)
/// - `flags`
/// - `priority`
///
/// # Errors
///
/// [`GreenCtxStreamCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`.
///
/// # Safety
///
/// - `green_ctx` must be live, and not null.
///
/// # See also
///
/// [`stream_destroy()`], [`green_ctx_create()`], [`stream_create()`], [`stream_get_priority()`],
/// [`ctx_get_stream_priority_range()`], [`stream_get_flags()`], [`stream_get_device()`],
/// [`stream_wait_event()`], [`stream_query()`], [`stream_synchronize()`], [`stream_add_callback()`],
/// [`runtime::stream_create_with_priority`](crate::runtime::stream_create_with_priority())
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxStreamCreate(
///     CUstream *phStream,
///     CUgreenCtx greenCtx,
///     unsigned int flags,
///     int priority);
/// ```
///
/// [`sys::cuGreenCtxStreamCreate`](static@sys::cuGreenCtxStreamCreate) is the raw function. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxStreamCreate")]
#[inline]
pub unsafe fn green_ctx_stream_create(
    green_ctx: GreenCtx,
    flags: StreamFlags,
    priority: i32,
) -> Result<Stream, GreenCtxStreamCreateError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuGreenCtxStreamCreate,
            (call::pointer(&mut stream), green_ctx.as_raw(), flags.as_raw(), priority),
        )
    };
    call::check(returned, stream)
}

/// Why [`green_ctx_stream_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxStreamCreateError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxStreamCreateError, "cuGreenCtxStreamCreate", [1, 2, 3, 4, 201]);

/// Calls `cuGreenCtxWaitEvent` (Green Contexts).
///
/// # Parameters
///
/// - `ctx` (`hCtx` in C)
/// - `event` (`hEvent` in C)
///
/// # Errors
///
/// [`GreenCtxWaitEventError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_record_event()`], [`stream_wait_event()`], [`ctx_record_event()`],
/// [`ctx_wait_event()`]
///
/// # In C
///
/// ```c
/// CUresult cuGreenCtxWaitEvent(CUgreenCtx hCtx, CUevent hEvent);
/// ```
///
/// [`sys::cuGreenCtxWaitEvent`](static@sys::cuGreenCtxWaitEvent) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxWaitEvent")]
#[inline]
pub unsafe fn green_ctx_wait_event(
    ctx: GreenCtx,
    event: Event,
) -> Result<(), GreenCtxWaitEventError> {
    unsafe { call::run(&sys::cuGreenCtxWaitEvent, (ctx.as_raw(), event.as_raw())) }
}

/// Why [`green_ctx_wait_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxWaitEventError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxWaitEventError, "cuGreenCtxWaitEvent", [3, 4, 201, 400, 900]);

/// Calls `cuStreamGetDevResource` (Green Contexts).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`StreamGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `InvalidResourceType`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`green_ctx_create()`], [`green_ctx_stream_create()`], [`stream_create()`],
/// [`dev_sm_resource_split_by_count()`], [`dev_resource_generate_desc()`],
/// [`runtime::stream_get_dev_resource`](crate::runtime::stream_get_dev_resource())
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetDevResource(
///     CUstream hStream,
///     CUdevResource *resource,
///     CUdevResourceType type);
/// ```
///
/// [`sys::cuStreamGetDevResource`](static@sys::cuStreamGetDevResource) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuStreamGetDevResource")]
#[inline]
pub unsafe fn stream_get_dev_resource(
    stream: Stream,
    type_: DevResourceType,
) -> Result<DevResource, StreamGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetDevResource,
            (stream.as_raw(), call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`stream_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetDevResourceError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetDevResourceError, "cuStreamGetDevResource", [1, 3, 4, 400, 914]);

/// Calls `cuStreamGetGreenCtx` (Green Contexts).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `phCtx` is the return value
///
/// # Errors
///
/// [`StreamGetGreenCtxError`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_destroy()`], [`stream_create()`], [`stream_create_with_priority()`],
/// [`stream_get_ctx()`], [`green_ctx_stream_create()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`stream_get_device()`], [`stream_wait_event()`], [`stream_query()`],
/// [`stream_synchronize()`], [`stream_add_callback()`],
/// [`runtime::stream_create`](crate::runtime::stream_create()),
/// [`runtime::stream_create_with_flags`](crate::runtime::stream_create_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetGreenCtx(CUstream hStream, CUgreenCtx *phCtx);
/// ```
///
/// [`sys::cuStreamGetGreenCtx`](static@sys::cuStreamGetGreenCtx) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuStreamGetGreenCtx")]
#[inline]
pub unsafe fn stream_get_green_ctx(
    stream: Stream,
) -> Result<GreenCtx, StreamGetGreenCtxError> {
    let mut ctx = GreenCtx::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuStreamGetGreenCtx,
            (stream.as_raw(), call::pointer(&mut ctx)),
        )
    };
    call::check(returned, ctx)
}

/// Why [`stream_get_green_ctx()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetGreenCtxError {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(StreamGetGreenCtxError, "cuStreamGetGreenCtx", [3, 4, 201, 400, 901, 906]);

/// The C struct `CUdevResource`.
#[doc(alias("CUdevResource", "CUdevResource_v1", "CUdevResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevResource {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: DevResourceType,
    /// `_internal_padding`, at offset 4.
    #[doc(alias = "_internal_padding")]
    pub internal_padding: [u8; 92],
    /// `__anon1`, at offset 96.
    pub anon1: DevResourceAnon1,
    /// `nextResource`, at offset 136.
    #[doc(alias = "nextResource")]
    pub next_resource: *mut DevResource,
}
copy!(DevResource);
zeroed!(DevResource);
anonymous!(DevResource, anon1, DevResourceAnon1);
layout!(
    DevResource, size = 144, align = 8, internal_padding = 4, anon1 = 96, next_resource =
    136
);

/// The C enum `CUdevResourceType`.
#[doc(alias = "CUdevResourceType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevResourceType(u32);
impl DevResourceType {
    /// `CU_DEV_RESOURCE_TYPE_INVALID` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// `CU_DEV_RESOURCE_TYPE_SM` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_SM")]
    pub const SM: Self = Self(1);
    /// `CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG")]
    pub const WORKQUEUE_CONFIG: Self = Self(1000);
    /// `CU_DEV_RESOURCE_TYPE_WORKQUEUE` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_WORKQUEUE")]
    pub const WORKQUEUE: Self = Self(10000);
}
enumeration!(
    DevResourceType, u32, [INVALID = 0, SM = 1, WORKQUEUE_CONFIG = 1000, WORKQUEUE =
    10000]
);

/// The C type `CUdevResource_v1`.
#[doc(alias = "CUdevResource_v1")]
pub type DevResourceV1 = DevResource;

/// The C struct `CUdevSmResource`.
#[doc(alias("CUdevSmResource", "CUdevSmResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResource {
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// `minSmPartitionSize`, at offset 4.
    #[doc(alias = "minSmPartitionSize")]
    pub min_sm_partition_size: u32,
    /// `smCoscheduledAlignment`, at offset 8.
    #[doc(alias = "smCoscheduledAlignment")]
    pub sm_coscheduled_alignment: u32,
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// `localityDomainId`, at offset 16.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u32,
}
copy!(DevSmResource);
zeroed!(DevSmResource);
layout!(
    DevSmResource, size = 20, align = 4, min_sm_partition_size = 4,
    sm_coscheduled_alignment = 8, flags = 12, locality_domain_id = 16
);

/// The C flags type `CUdevSmResourceGroup_flags`.
#[doc(alias = "CUdevSmResourceGroup_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceGroupFlags(u32);
impl DevSmResourceGroupFlags {
    /// `CU_DEV_SM_RESOURCE_GROUP_DEFAULT` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// `CU_DEV_SM_RESOURCE_GROUP_BACKFILL` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_BACKFILL")]
    pub const BACKFILL: Self = Self(0x1);
    /// `CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(0x2);
    /// `CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS")]
    pub const LOCALITY_DOMAIN_SUPPLEMENTAL_SMS: Self = Self(0x4);
}
flags!(
    DevSmResourceGroupFlags, u32, [DEFAULT = 0, BACKFILL = 1, LOCALITY_DOMAIN_ID = 2,
    LOCALITY_DOMAIN_SUPPLEMENTAL_SMS = 4]
);

/// The C struct `CU_DEV_SM_RESOURCE_GROUP_PARAMS`.
#[doc(alias("CU_DEV_SM_RESOURCE_GROUP_PARAMS", "CU_DEV_SM_RESOURCE_GROUP_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResourceGroupParams {
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// `coscheduledSmCount`, at offset 4.
    #[doc(alias = "coscheduledSmCount")]
    pub coscheduled_sm_count: u32,
    /// `preferredCoscheduledSmCount`, at offset 8.
    #[doc(alias = "preferredCoscheduledSmCount")]
    pub preferred_coscheduled_sm_count: u32,
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// `localityDomainId`, at offset 16.
    #[doc(alias = "localityDomainId")]
    pub locality_domain_id: u32,
    /// `reserved`, at offset 20.
    pub reserved: [u32; 11],
}
copy!(DevSmResourceGroupParams);
zeroed!(DevSmResourceGroupParams);
layout!(
    DevSmResourceGroupParams, size = 64, align = 4, coscheduled_sm_count = 4,
    preferred_coscheduled_sm_count = 8, flags = 12, locality_domain_id = 16, reserved =
    20
);

/// The C flags type `CUdevSmResourceSplitByCount_flags`.
#[doc(alias = "CUdevSmResourceSplitByCount_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceSplitByCountFlags(u32);
impl DevSmResourceSplitByCountFlags {
    /// `CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING")]
    pub const IGNORE_SM_COSCHEDULING: Self = Self(0x1);
    /// `CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE")]
    pub const MAX_POTENTIAL_CLUSTER_SIZE: Self = Self(0x2);
}
flags!(
    DevSmResourceSplitByCountFlags, u32, [IGNORE_SM_COSCHEDULING = 1,
    MAX_POTENTIAL_CLUSTER_SIZE = 2]
);

/// The C struct `CUdevWorkqueueConfigResource`.
#[doc(alias("CUdevWorkqueueConfigResource", "CUdevWorkqueueConfigResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevWorkqueueConfigResource {
    /// `device`, at offset 0.
    pub device: Device,
    /// `wqConcurrencyLimit`, at offset 4.
    #[doc(alias = "wqConcurrencyLimit")]
    pub wq_concurrency_limit: u32,
    /// `sharingScope`, at offset 8.
    #[doc(alias = "sharingScope")]
    pub sharing_scope: DevWorkqueueConfigScope,
}
copy!(DevWorkqueueConfigResource);
zeroed!(DevWorkqueueConfigResource);
layout!(
    DevWorkqueueConfigResource, size = 12, align = 4, wq_concurrency_limit = 4,
    sharing_scope = 8
);

/// The C enum `CUdevWorkqueueConfigScope`.
#[doc(alias = "CUdevWorkqueueConfigScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevWorkqueueConfigScope(u32);
impl DevWorkqueueConfigScope {
    /// `CU_WORKQUEUE_SCOPE_DEVICE_CTX` in C.
    #[doc(alias = "CU_WORKQUEUE_SCOPE_DEVICE_CTX")]
    pub const DEVICE_CTX: Self = Self(0);
    /// `CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED` in C.
    #[doc(alias = "CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED")]
    pub const GREEN_CTX_BALANCED: Self = Self(1);
}
enumeration!(DevWorkqueueConfigScope, u32, [DEVICE_CTX = 0, GREEN_CTX_BALANCED = 1]);

/// The C struct `CUdevWorkqueueResource`.
#[doc(alias("CUdevWorkqueueResource", "CUdevWorkqueueResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevWorkqueueResource {
    /// `reserved`, at offset 0.
    pub reserved: [u8; 40],
}
copy!(DevWorkqueueResource);
zeroed!(DevWorkqueueResource);
layout!(DevWorkqueueResource, size = 40, align = 1);

/// The C flags type `CUgreenCtxCreate_flags`.
#[doc(alias = "CUgreenCtxCreate_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GreenCtxCreateFlags(u32);
impl GreenCtxCreateFlags {
    /// `CU_GREEN_CTX_NONE` in C.
    #[doc(alias = "CU_GREEN_CTX_NONE")]
    pub const NONE: Self = Self(0x0);
    /// `CU_GREEN_CTX_DEFAULT_STREAM` in C.
    #[doc(alias = "CU_GREEN_CTX_DEFAULT_STREAM")]
    pub const DEFAULT_STREAM: Self = Self(0x1);
}
flags!(GreenCtxCreateFlags, u32, [NONE = 0, DEFAULT_STREAM = 1]);

/// `CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY` in C.
#[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY")]
pub const DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: u32 = 4294967295;
