// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Context Management

use super::*;

/// Bundles device resources into the descriptor that [`green_ctx_create()`] takes.
///
/// # Parameters
///
/// - `phDesc` is the return value
/// - `resources`: Resources of one device. Several multiprocessor sets must come from a single split and have
///   equal co-scheduling alignment.
/// - `nbResources` is the length of `resources`
///
/// # Errors
///
/// [`DevResourceGenerateDescError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `NotPermitted`,
/// `NotSupported`, `InvalidResourceType`, `InvalidResourceConfiguration`.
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
/// [`sys::cudaDevResourceGenerateDesc`](static@sys::cudaDevResourceGenerateDesc) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A resource is of the wrong kind for the operation.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// The resources are too few for the operation, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceConfiguration` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevResourceGenerateDescError, "cudaDevResourceGenerateDesc", [1, 2, 3, 4, 35, 36,
    100, 800, 801, 914, 915]
);

/// Divides a set of multiprocessors into groups, each with its own size and co-scheduling needs.
/// Groups are filled in order, and unlike in [`dev_sm_resource_split_by_count()`], sizes are not
/// rounded up for you.
///
/// # Parameters
///
/// - `result`: Receives one resource per group. Leave it out to have only the group requests filled in.
/// - `nbGroups` is the length of `result` and `group_params`, which must be equal
/// - `input`: The multiprocessor resource to divide.
/// - `remainder`: If given, receives the multiprocessors left over, with no promise of co-scheduling.
/// - `flags`: Must be zero.
/// - `group_params` (`groupParams` in C): One request per group. A multiprocessor count of zero is replaced by the number found to fit.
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
/// [`sys::cudaDevSmResourceSplit`](static@sys::cudaDevSmResourceSplit) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A resource is of the wrong kind for the operation.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// The resources are too few for the operation, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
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

/// Divides a set of multiprocessors into equal, disjoint groups of at least a given size.
/// Alignment can make the groups larger and fewer than asked. To divide a group again, first make
/// a green context from it.
///
/// # Parameters
///
/// - `result`: Receives the groups.
/// - `nb_groups` (`nbGroups` in C): On entry, the number of groups wanted, for which there must be room. On return, the number
///   made.
/// - `input`: A multiprocessor resource from [`device_get_dev_resource()`] or
///   [`execution_ctx_get_dev_resource()`].
/// - `remaining`: If given, receives the multiprocessors left over, which lack the groups' guarantees.
/// - `flags`: Options that favour finer groups or larger clusters. Empty gives the default.
/// - `min_count` (`minCount` in C): The smallest acceptable group, in multiprocessors.
///
/// # Errors
///
/// [`DevSmResourceSplitByCountError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `NotPermitted`, `NotSupported`,
/// `InvalidResourceType`, `InvalidResourceConfiguration`.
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
/// [`sys::cudaDevSmResourceSplitByCount`](static@sys::cudaDevSmResourceSplitByCount) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A resource is of the wrong kind for the operation.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// The resources are too few for the operation, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceConfiguration` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevSmResourceSplitByCountError, "cudaDevSmResourceSplitByCount", [1, 3, 4, 35, 36,
    100, 800, 801, 914, 915]
);

/// Returns a device's resources of one kind, such as its multiprocessors, ready to divide or
/// configure.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`DeviceGetDevResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`,
/// `NotSupported`, `InvalidResourceType`.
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
/// [`sys::cudaDeviceGetDevResource`](static@sys::cudaDeviceGetDevResource) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The operation is forbidden, for example from within a stream callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// There is no resource of this kind.
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetDevResourceError, "cudaDeviceGetDevResource", [1, 3, 4, 35, 36, 100, 101,
    800, 801, 914]
);

/// Returns a device's primary context as an execution context. Never pass it to
/// [`execution_ctx_destroy()`].
///
/// # Parameters
///
/// - `ctx` is the return value
///
/// # Errors
///
/// [`DeviceGetExecutionCtxError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `InvalidDevice`.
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
/// [`sys::cudaDeviceGetExecutionCtx`](static@sys::cudaDeviceGetExecutionCtx) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetExecutionCtxError, "cudaDeviceGetExecutionCtx", [1, 3, 4, 35, 36, 100, 101]
);

/// Destroys a context made by [`green_ctx_create()`] and gives up its resources. Its streams
/// become unusable but are not destroyed, so they still need [`stream_destroy()`].
///
/// # Errors
///
/// [`ExecutionCtxDestroyError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaExecutionCtxDestroy`](static@sys::cudaExecutionCtxDestroy) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxDestroyError, "cudaExecutionCtxDestroy", [1, 3, 4, 35, 36, 100, 201, 400,
    709, 800]
);

/// Returns the resources of one kind that an execution context can use.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`ExecutionCtxGetDevResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `InvalidResourceType`.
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
/// [`sys::cudaExecutionCtxGetDevResource`](static@sys::cudaExecutionCtxGetDevResource) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// There is no resource of this kind.
    /// `cudaErrorInvalidResourceType` (914): from an override.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxGetDevResourceError, "cudaExecutionCtxGetDevResource", [1, 3, 4, 35, 36,
    100, 201, 400, 709, 800, 801, 914]
);

/// Returns the device that an execution context belongs to.
///
/// # Parameters
///
/// - `device` is the return value
///
/// # Errors
///
/// [`ExecutionCtxGetDeviceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaExecutionCtxGetDevice`](static@sys::cudaExecutionCtxGetDevice) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxGetDeviceError, "cudaExecutionCtxGetDevice", [1, 3, 4, 35, 36, 100, 201,
    400, 709, 800]
);

/// Returns a number that identifies an execution context and is not reused while the program
/// runs.
///
/// # Parameters
///
/// - `ctxId` is the return value
///
/// # Errors
///
/// [`ExecutionCtxGetIdError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaExecutionCtxGetId`](static@sys::cudaExecutionCtxGetId) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxGetIdError, "cudaExecutionCtxGetId", [1, 3, 4, 35, 36, 100, 201, 400,
    709, 800]
);

/// Makes an event stand for all the work submitted to an execution context so far. For a primary
/// context, that includes the device's green contexts. If one of the context's streams is
/// capturing, the call fails and spoils the capture.
///
/// # Parameters
///
/// - `event`: An event of the same device as the context.
///
/// # Errors
///
/// [`ExecutionCtxRecordEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// [`sys::cudaExecutionCtxRecordEvent`](static@sys::cudaExecutionCtxRecordEvent) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxRecordEventError, "cudaExecutionCtxRecordEvent", [1, 3, 4, 35, 36, 100,
    201, 400, 709, 800, 900]
);

/// Creates a stream whose work runs on an execution context's resources.
///
/// Free the result with [`stream_destroy()`].
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `flags`: [`StreamFlags::NON_BLOCKING`] avoids implicit synchronisation with the default stream. A green
///   context's streams always behave so.
/// - `priority`: A scheduling hint for kernels: lower is more urgent, and 0 is the default. It is clamped to
///   [`device_get_stream_priority_range()`].
///
/// # Errors
///
/// [`ExecutionCtxStreamCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `ctx` must be live, and not null.
///
/// # See also
///
/// [`stream_destroy()`], [`green_ctx_create()`], [`stream_get_flags()`], [`stream_query()`],
/// [`stream_synchronize()`]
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
/// [`sys::cudaExecutionCtxStreamCreate`](static@sys::cudaExecutionCtxStreamCreate) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// Memory, or some other resource that the call needs, has run out.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxStreamCreateError, "cudaExecutionCtxStreamCreate", [1, 2, 3, 4, 35, 36,
    100, 201, 400, 709, 800]
);

/// Waits until all work in an execution context has finished. For a primary context, it also
/// waits for the device's green contexts.
///
/// It blocks until that work is done.
///
/// # Errors
///
/// [`ExecutionCtxSynchronizeError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `EccUncorrectable`, `NvlinkUncorrectable`, `InvalidResourceHandle`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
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
/// [`sys::cudaExecutionCtxSynchronize`](static@sys::cudaExecutionCtxSynchronize) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from an override.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// A memory error occurred that ECC could not repair.
    /// The hardware found corrupted data while the work ran.
    /// `cudaErrorECCUncorrectable` (214): from an override.
    EccUncorrectable,
    /// NVLink had an error that could not be repaired.
    /// The hardware found corrupted data while the work ran.
    /// `cudaErrorNvlinkUncorrectable` (220): from an override.
    NvlinkUncorrectable,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxSynchronizeError, "cudaExecutionCtxSynchronize", [1, 3, 4, 35, 36, 100,
    201, 214, 220, 400, 709, 800, 900]
);

/// Holds back an execution context's later work until an event completes, without blocking the
/// caller. For a primary context, the device's green contexts wait too. It fails if the event or
/// one of the context's streams is part of a capture.
///
/// # Parameters
///
/// - `event`: The event, which may belong to another context or device.
///
/// # Errors
///
/// [`ExecutionCtxWaitEventError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureMerge`, `StreamCaptureIsolation`, `CapturedEvent`.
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
/// [`sys::cudaExecutionCtxWaitEvent`](static@sys::cudaExecutionCtxWaitEvent) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): documented.
    StreamCaptureUnsupported,
    /// The call would join two separate captures into one.
    /// The event and the stream are not in the same capture.
    /// `cudaErrorStreamCaptureMerge` (902): from an override.
    StreamCaptureMerge,
    /// The call would create a dependency between work inside a capture and work outside it.
    /// The event and the stream are not in the same capture.
    /// `cudaErrorStreamCaptureIsolation` (905): from an override.
    StreamCaptureIsolation,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `cudaErrorCapturedEvent` (907): from an override.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ExecutionCtxWaitEventError, "cudaExecutionCtxWaitEvent", [1, 3, 4, 35, 36, 100, 201,
    400, 709, 800, 900, 902, 905, 907]
);

/// Creates a green context, which runs work on a chosen share of a device's resources. It has no
/// default stream, so make one with [`execution_ctx_stream_create()`]. Calling [`init_device()`]
/// first saves setting up the primary context again each time.
///
/// Free the result with [`execution_ctx_destroy()`].
///
/// # Parameters
///
/// - `phCtx` is the return value
/// - `desc`: The resources, from [`dev_resource_generate_desc()`].
/// - `flags`: Must be zero.
///
/// # Errors
///
/// [`GreenCtxCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `DevicesUnavailable`,
/// `IncompatibleDriverContext`, `NoDevice`, `InvalidDevice`, `DeviceNotLicensed`, `NotPermitted`,
/// `NotSupported`, `InvalidResourceType`, `InvalidResourceConfiguration`.
///
/// # Safety
///
/// - `desc` must be live, and not null.
///
/// # See also
///
/// [`device_get_dev_resource()`], [`execution_ctx_get_dev_resource()`], [`execution_ctx_destroy()`],
/// [`init_device()`], [`execution_ctx_stream_create()`]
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
/// [`sys::cudaGreenCtxCreate`](static@sys::cudaGreenCtxCreate) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// No device can take work now.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDevicesUnavailable` (46): from an override.
    DevicesUnavailable,
    /// The current context was made through the driver API, in a way that the runtime cannot use.
    /// `cudaErrorIncompatibleDriverContext` (49): from an override.
    IncompatibleDriverContext,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// The device lacks a valid GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `cudaErrorDeviceNotLicensed` (102): from an override.
    DeviceNotLicensed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// A resource is of the wrong kind for the operation.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceType` (914): from an override.
    InvalidResourceType,
    /// The resources are too few for the operation, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `cudaErrorInvalidResourceConfiguration` (915): from an override.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GreenCtxCreateError, "cudaGreenCtxCreate", [1, 2, 3, 4, 35, 36, 46, 49, 100, 101,
    102, 800, 801, 914, 915]
);

/// Returns the resources of one kind that a stream can use. Work queues and their configuration
/// cannot be queried this way.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`StreamGetDevResourceError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `InvalidResourceType`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`execution_ctx_stream_create()`], [`stream_create()`], [`dev_sm_resource_split()`],
/// [`dev_resource_generate_desc()`],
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
/// [`sys::cudaStreamGetDevResource`](static@sys::cudaStreamGetDevResource) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION__CONTEXT.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): documented.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): documented.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// There is no resource of this kind.
    /// `cudaErrorInvalidResourceType` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetDevResourceError, "cudaStreamGetDevResource", [1, 3, 4, 35, 36, 100, 201,
    400, 709, 800, 901, 906, 914]
);
