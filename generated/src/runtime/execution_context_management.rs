// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Context Management

use super::*;

/// Calls `cudaDevResourceGenerateDesc` (Execution Context Management).
///
/// # Parameters
///
/// - `phDesc` is the return value
/// - `resources`
/// - `nbResources` is the length of `resources`
///
/// # Errors
///
/// [`DevResourceGenerateDescError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`,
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
/// [`driver::dev_resource_generate_desc`](crate::driver::dev_resource_generate_desc()),
/// [`device_get_dev_resource()`], [`execution_ctx_get_dev_resource()`], [`dev_sm_resource_split()`],
/// [`green_ctx_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDevResourceGenerateDesc(
///     cudaDevResourceDesc_t *phDesc,
///     cudaDevResource *resources,
///     unsigned int nbResources);
/// ```
///
/// [`sys::cudaDevResourceGenerateDesc`](static@sys::cudaDevResourceGenerateDesc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaDevResourceGenerateDesc")]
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
            &sys::cudaDevResourceGenerateDesc,
            (call::pointer(&mut desc), call::pointer(resources), nb_resources),
        )
    };
    call::check(returned, desc)
}

/// Why [`dev_resource_generate_desc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DevResourceGenerateDescError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// `cudaErrorInvalidResourceConfiguration` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevResourceGenerateDescError, "cudaDevResourceGenerateDesc", [1, 2, 3, 4, 35, 100,
    800, 801, 914, 915]
);

/// Calls `cudaDevSmResourceSplit` (Execution Context Management).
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
/// [`DevSmResourceSplitError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `NotPermitted`, `NotSupported`,
/// `InvalidResourceType`, `InvalidResourceConfiguration`.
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
/// [`driver::dev_sm_resource_split`](crate::driver::dev_sm_resource_split()),
/// [`device_get_dev_resource()`], [`execution_ctx_get_dev_resource()`],
/// [`dev_resource_generate_desc()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDevSmResourceSplit(
///     cudaDevResource *result,
///     unsigned int nbGroups,
///     const cudaDevResource *input,
///     cudaDevResource *remainder,
///     unsigned int flags,
///     cudaDevSmResourceGroupParams *groupParams);
/// ```
///
/// [`sys::cudaDevSmResourceSplit`](static@sys::cudaDevSmResourceSplit) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaDevSmResourceSplit")]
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
            &sys::cudaDevSmResourceSplit,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// `cudaErrorInvalidResourceConfiguration` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevSmResourceSplitError, "cudaDevSmResourceSplit", [1, 3, 4, 35, 36, 100, 800, 801,
    914, 915]
);

/// Calls `cudaDevSmResourceSplitByCount` (Execution Context Management).
///
/// # Parameters
///
/// - `result`
/// - `nb_groups` (`nbGroups` in C)
/// - `input`
/// - `remaining`
/// - `flags`
/// - `min_count` (`minCount` in C)
///
/// # Errors
///
/// [`DevSmResourceSplitByCountError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`, `InvalidResourceType`,
/// `InvalidResourceConfiguration`.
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
/// - Each pointer in `remaining` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `remaining` must be initialised in full: start from `Default`, and then set a member.
/// - Each array in `remaining` must hold its terminator, or as many elements as its count says.
/// - `input` must come unchanged from the library.
///
/// # See also
///
/// [`driver::dev_sm_resource_split_by_count`](crate::driver::dev_sm_resource_split_by_count()),
/// [`device_get_dev_resource()`], [`execution_ctx_get_dev_resource()`],
/// [`dev_resource_generate_desc()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDevSmResourceSplitByCount(
///     cudaDevResource *result,
///     unsigned int *nbGroups,
///     const cudaDevResource *input,
///     cudaDevResource *remaining,
///     unsigned int flags,
///     unsigned int minCount);
/// ```
///
/// [`sys::cudaDevSmResourceSplitByCount`](static@sys::cudaDevSmResourceSplitByCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaDevSmResourceSplitByCount")]
#[inline]
pub unsafe fn dev_sm_resource_split_by_count(
    result: &mut [DevResource],
    nb_groups: &mut u32,
    input: &DevResource,
    remaining: Option<&mut DevResource>,
    flags: DevSmResourceSplitByCountFlags,
    min_count: u32,
) -> Result<(), DevSmResourceSplitByCountError> {
    unsafe {
        call::run(
            &sys::cudaDevSmResourceSplitByCount,
            (
                call::pointer(result),
                call::pointer(nb_groups),
                call::pointer(input),
                call::pointer(remaining),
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// `cudaErrorInvalidResourceConfiguration` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevSmResourceSplitByCountError, "cudaDevSmResourceSplitByCount", [1, 3, 4, 35, 100,
    800, 801, 914, 915]
);

/// Calls `cudaDeviceGetDevResource` (Execution Context Management).
///
/// # Parameters
///
/// - `device`
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`DeviceGetDevResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`,
/// `InvalidResourceType`.
///
/// # See also
///
/// [`driver::device_get_dev_resource`](crate::driver::device_get_dev_resource()),
/// [`execution_ctx_get_dev_resource()`], [`dev_sm_resource_split()`],
/// [`dev_resource_generate_desc()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetDevResource(
///     int device,
///     cudaDevResource *resource,
///     enum cudaDevResourceType type);
/// ```
///
/// [`sys::cudaDeviceGetDevResource`](static@sys::cudaDeviceGetDevResource) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaDeviceGetDevResource")]
#[inline]
pub fn device_get_dev_resource(
    device: i32,
    type_: DevResourceType,
) -> Result<DevResource, DeviceGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaDeviceGetDevResource,
            (device, call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`device_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetDevResourceError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetDevResourceError, "cudaDeviceGetDevResource", [1, 3, 4, 35, 100, 101, 800,
    801, 914]
);

/// Calls `cudaDeviceGetExecutionCtx` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx` is the return value
/// - `device`
///
/// # Errors
///
/// [`DeviceGetExecutionCtxError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`.
///
/// # See also
///
/// [`execution_ctx_get_device()`], [`execution_ctx_get_id()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetExecutionCtx(cudaExecutionContext_t *ctx, int device);
/// ```
///
/// [`sys::cudaDeviceGetExecutionCtx`](static@sys::cudaDeviceGetExecutionCtx) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaDeviceGetExecutionCtx")]
#[inline]
pub fn device_get_execution_ctx(
    device: i32,
) -> Result<ExecutionContext, DeviceGetExecutionCtxError> {
    let mut ctx = ExecutionContext::default();
    let returned = unsafe {
        call::invoke(&sys::cudaDeviceGetExecutionCtx, (call::pointer(&mut ctx), device))
    };
    call::check(returned, ctx)
}

/// Why [`device_get_execution_ctx()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetExecutionCtxError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetExecutionCtxError, "cudaDeviceGetExecutionCtx", [1, 35, 100, 101]);

/// Calls `cudaExecutionCtxDestroy` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`ExecutionCtxDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - The context must come from `green_ctx_create`, so it must not be a device's primary one. Nothing may use it during the call or after it.
///
/// # See also
///
/// [`green_ctx_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxDestroy(cudaExecutionContext_t ctx);
/// ```
///
/// [`sys::cudaExecutionCtxDestroy`](static@sys::cudaExecutionCtxDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxDestroy")]
#[inline]
pub unsafe fn execution_ctx_destroy(
    ctx: ExecutionContext,
) -> Result<(), ExecutionCtxDestroyError> {
    unsafe { call::run(&sys::cudaExecutionCtxDestroy, (ctx.as_raw(),)) }
}

/// Why [`execution_ctx_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxDestroyError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecutionCtxDestroyError, "cudaExecutionCtxDestroy", [1, 3, 4, 35, 100, 800]);

/// Calls `cudaExecutionCtxGetDevResource` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx`
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`ExecutionCtxGetDevResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`device_get_dev_resource()`], [`dev_sm_resource_split()`], [`dev_resource_generate_desc()`],
/// [`green_ctx_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxGetDevResource(
///     cudaExecutionContext_t ctx,
///     cudaDevResource *resource,
///     enum cudaDevResourceType type);
/// ```
///
/// [`sys::cudaExecutionCtxGetDevResource`](static@sys::cudaExecutionCtxGetDevResource) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxGetDevResource")]
#[inline]
pub unsafe fn execution_ctx_get_dev_resource(
    ctx: ExecutionContext,
    type_: DevResourceType,
) -> Result<DevResource, ExecutionCtxGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaExecutionCtxGetDevResource,
            (ctx.as_raw(), call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`execution_ctx_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxGetDevResourceError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxGetDevResourceError, "cudaExecutionCtxGetDevResource", [1, 3, 4, 35, 100,
    800, 801]
);

/// Calls `cudaExecutionCtxGetDevice` (Execution Context Management).
///
/// # Parameters
///
/// - `device` is the return value
/// - `ctx`
///
/// # Errors
///
/// [`ExecutionCtxGetDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_create()`], [`execution_ctx_destroy()`],
/// [`driver::ctx_get_device`](crate::driver::ctx_get_device())
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxGetDevice(int *device, cudaExecutionContext_t ctx);
/// ```
///
/// [`sys::cudaExecutionCtxGetDevice`](static@sys::cudaExecutionCtxGetDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxGetDevice")]
#[inline]
pub unsafe fn execution_ctx_get_device(
    ctx: ExecutionContext,
) -> Result<i32, ExecutionCtxGetDeviceError> {
    let mut device = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaExecutionCtxGetDevice,
            (call::pointer(&mut device), ctx.as_raw()),
        )
    };
    call::check(returned, device)
}

/// Why [`execution_ctx_get_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxGetDeviceError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecutionCtxGetDeviceError, "cudaExecutionCtxGetDevice", [1, 3, 4, 35, 100, 800]);

/// Calls `cudaExecutionCtxGetId` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx`
/// - `ctxId` is the return value
///
/// # Errors
///
/// [`ExecutionCtxGetIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_create()`], [`execution_ctx_destroy()`], [`execution_ctx_get_device()`],
/// [`driver::ctx_get_id`](crate::driver::ctx_get_id())
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxGetId(
///     cudaExecutionContext_t ctx,
///     unsigned long long *ctxId);
/// ```
///
/// [`sys::cudaExecutionCtxGetId`](static@sys::cudaExecutionCtxGetId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxGetId")]
#[inline]
pub unsafe fn execution_ctx_get_id(
    ctx: ExecutionContext,
) -> Result<u64, ExecutionCtxGetIdError> {
    let mut ctx_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaExecutionCtxGetId,
            (ctx.as_raw(), call::pointer(&mut ctx_id)),
        )
    };
    call::check(returned, ctx_id)
}

/// Why [`execution_ctx_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxGetIdError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ExecutionCtxGetIdError, "cudaExecutionCtxGetId", [1, 3, 4, 35, 100, 800]);

/// Calls `cudaExecutionCtxRecordEvent` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx`
/// - `event`
///
/// # Errors
///
/// [`ExecutionCtxRecordEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`event_record()`], [`execution_ctx_wait_event()`],
/// [`driver::ctx_record_event`](crate::driver::ctx_record_event()),
/// [`driver::green_ctx_record_event`](crate::driver::green_ctx_record_event())
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxRecordEvent(
///     cudaExecutionContext_t ctx,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaExecutionCtxRecordEvent`](static@sys::cudaExecutionCtxRecordEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxRecordEvent")]
#[inline]
pub unsafe fn execution_ctx_record_event(
    ctx: ExecutionContext,
    event: Event,
) -> Result<(), ExecutionCtxRecordEventError> {
    unsafe {
        call::run(&sys::cudaExecutionCtxRecordEvent, (ctx.as_raw(), event.as_raw()))
    }
}

/// Why [`execution_ctx_record_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxRecordEventError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxRecordEventError, "cudaExecutionCtxRecordEvent", [1, 3, 4, 35, 100, 400,
    800, 900]
);

/// Calls `cudaExecutionCtxStreamCreate` (Execution Context Management).
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `ctx`
/// - `flags`
/// - `priority`
///
/// # Errors
///
/// [`ExecutionCtxStreamCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`stream_destroy()`], [`green_ctx_create()`], [`device_get_stream_priority_range()`],
/// [`stream_get_flags()`], [`stream_get_priority()`], [`stream_get_device()`],
/// [`stream_get_dev_resource()`], [`launch_kernel()`], [`event_record()`], [`stream_wait_event()`],
/// [`stream_query()`], [`stream_synchronize()`], [`stream_add_callback()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxStreamCreate(
///     cudaStream_t *phStream,
///     cudaExecutionContext_t ctx,
///     unsigned int flags,
///     int priority);
/// ```
///
/// [`sys::cudaExecutionCtxStreamCreate`](static@sys::cudaExecutionCtxStreamCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxStreamCreate")]
#[inline]
pub unsafe fn execution_ctx_stream_create(
    ctx: ExecutionContext,
    flags: StreamFlags,
    priority: i32,
) -> Result<Stream, ExecutionCtxStreamCreateError> {
    let mut stream = Stream::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaExecutionCtxStreamCreate,
            (call::pointer(&mut stream), ctx.as_raw(), flags.as_raw(), priority),
        )
    };
    call::check(returned, stream)
}

/// Why [`execution_ctx_stream_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxStreamCreateError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxStreamCreateError, "cudaExecutionCtxStreamCreate", [1, 2, 3, 4, 35, 100,
    800]
);

/// Calls `cudaExecutionCtxSynchronize` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx`
///
/// # Errors
///
/// [`ExecutionCtxSynchronizeError`] has `InvalidValue`, `CudartUnloading`, `InsufficientDriver`,
/// `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_create()`], [`execution_ctx_destroy()`], [`device_synchronize()`],
/// [`driver::ctx_synchronize_v2`](crate::driver::ctx_synchronize_v2())
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxSynchronize(cudaExecutionContext_t ctx);
/// ```
///
/// [`sys::cudaExecutionCtxSynchronize`](static@sys::cudaExecutionCtxSynchronize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxSynchronize")]
#[inline]
pub unsafe fn execution_ctx_synchronize(
    ctx: ExecutionContext,
) -> Result<(), ExecutionCtxSynchronizeError> {
    unsafe { call::run(&sys::cudaExecutionCtxSynchronize, (ctx.as_raw(),)) }
}

/// Why [`execution_ctx_synchronize()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxSynchronizeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxSynchronizeError, "cudaExecutionCtxSynchronize", [1, 4, 35, 100, 201,
    800]
);

/// Calls `cudaExecutionCtxWaitEvent` (Execution Context Management).
///
/// # Parameters
///
/// - `ctx`
/// - `event`
///
/// # Errors
///
/// [`ExecutionCtxWaitEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
/// - `event` must be live, and not null.
///
/// # See also
///
/// [`execution_ctx_record_event()`], [`stream_wait_event()`],
/// [`driver::ctx_wait_event`](crate::driver::ctx_wait_event()),
/// [`driver::green_ctx_wait_event`](crate::driver::green_ctx_wait_event())
///
/// # In C
///
/// ```c
/// cudaError_t cudaExecutionCtxWaitEvent(
///     cudaExecutionContext_t ctx,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaExecutionCtxWaitEvent`](static@sys::cudaExecutionCtxWaitEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaExecutionCtxWaitEvent")]
#[inline]
pub unsafe fn execution_ctx_wait_event(
    ctx: ExecutionContext,
    event: Event,
) -> Result<(), ExecutionCtxWaitEventError> {
    unsafe { call::run(&sys::cudaExecutionCtxWaitEvent, (ctx.as_raw(), event.as_raw())) }
}

/// Why [`execution_ctx_wait_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ExecutionCtxWaitEventError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxWaitEventError, "cudaExecutionCtxWaitEvent", [1, 3, 4, 35, 100, 400, 800,
    900]
);

/// Calls `cudaGreenCtxCreate` (Execution Context Management).
///
/// # Parameters
///
/// - `phCtx` is the return value
/// - `desc`
/// - `device`
/// - `flags`
///
/// # Errors
///
/// [`GreenCtxCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `desc` must be live, and not null.
///
/// # See also
///
/// [`device_get_dev_resource()`], [`dev_sm_resource_split()`], [`dev_resource_generate_desc()`],
/// [`execution_ctx_get_dev_resource()`], [`execution_ctx_destroy()`], [`init_device()`],
/// [`execution_ctx_stream_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGreenCtxCreate(
///     cudaExecutionContext_t *phCtx,
///     cudaDevResourceDesc_t desc,
///     int device,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGreenCtxCreate`](static@sys::cudaGreenCtxCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaGreenCtxCreate")]
#[inline]
pub unsafe fn green_ctx_create(
    desc: DevResourceDesc,
    device: i32,
    flags: u32,
) -> Result<ExecutionContext, GreenCtxCreateError> {
    let mut ctx = ExecutionContext::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGreenCtxCreate,
            (call::pointer(&mut ctx), desc.as_raw(), device, flags),
        )
    };
    call::check(returned, ctx)
}

/// Why [`green_ctx_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxCreateError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxCreateError, "cudaGreenCtxCreate", [1, 2, 3, 4, 35, 100, 101, 800, 801]);

/// Calls `cudaStreamGetDevResource` (Execution Context Management).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `resource` is the return value
/// - `type_` (`type` in C)
///
/// # Errors
///
/// [`StreamGetDevResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `NotPermitted`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `InvalidResourceType`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`green_ctx_create()`], [`execution_ctx_stream_create()`], [`stream_create()`],
/// [`dev_sm_resource_split()`], [`dev_resource_generate_desc()`],
/// [`driver::stream_get_dev_resource`](crate::driver::stream_get_dev_resource())
///
/// # In C
///
/// ```c
/// cudaError_t cudaStreamGetDevResource(
///     cudaStream_t hStream,
///     cudaDevResource *resource,
///     enum cudaDevResourceType type);
/// ```
///
/// [`sys::cudaStreamGetDevResource`](static@sys::cudaStreamGetDevResource) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias = "cudaStreamGetDevResource")]
#[inline]
pub unsafe fn stream_get_dev_resource(
    stream: Stream,
    type_: DevResourceType,
) -> Result<DevResource, StreamGetDevResourceError> {
    let mut resource = DevResource::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaStreamGetDevResource,
            (stream.as_raw(), call::pointer(&mut resource), type_.as_raw()),
        )
    };
    call::check(returned, resource)
}

/// Why [`stream_get_dev_resource()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum StreamGetDevResourceError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): documented.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetDevResourceError, "cudaStreamGetDevResource", [1, 3, 4, 35, 36, 100, 201,
    400, 800, 901, 906, 914]
);
