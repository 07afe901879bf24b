// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Green Contexts

use super::*;

/// Returns a context handle that stands for a green context, for calls such as
/// [`ctx_set_current()`]. It lives as long as the green context and needs no release of its own.
///
/// # Parameters
///
/// - `pContext` is the return value
///
/// # Errors
///
/// [`CtxFromGreenCtxError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxFromGreenCtxError, "cuCtxFromGreenCtx", [1, 3, 4, 201, 709, 800]);

/// Returns the resources of one kind, such as multiprocessors, that a context can use.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`CtxGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `InvalidResourceType`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_owners/primary_context_inspected_after_release.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// There is no resource of this kind.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CtxGetDevResourceError, "cuCtxGetDevResource", [1, 3, 4, 201, 709, 800, 914]);

/// Bundles resources into the descriptor that [`green_ctx_create()`] needs. The descriptor lasts
/// until the process ends.
///
/// # Parameters
///
/// - `phDesc` is the return value
/// - `resources`: Resources of a single device. Several multiprocessor groups have to come from one split and
///   agree in alignment and locality domain.
/// - `nbResources` is the length of `resources`
///
/// # Errors
///
/// [`DevResourceGenerateDescError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `InvalidResourceType`, `InvalidResourceConfiguration`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// A resource is of the wrong kind for the call.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// The resources given are too few for the request, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevResourceGenerateDescError, "cuDevResourceGenerateDesc", [1, 3, 4, 800, 914, 915]
);

/// Divides a set of multiprocessors into groups, each with its own size and co-scheduling. Groups
/// are filled in order, and sizes are not rounded for you. A size of 0 asks the driver to work
/// out what fits and write it back.
///
/// # Parameters
///
/// - `result`: Receives the groups, or `None` to find out their sizes only.
/// - `nbGroups` is the length of `result` and `group_params`, which must be equal
/// - `input`: The multiprocessor resource of a device, context or green context.
/// - `remainder`: If given, receives the multiprocessors left over, with no promise of co-scheduling.
/// - `flags`: Must be 0.
/// - `group_params` (`groupParams` in C): What each group needs. A multiprocessor count has to be even and, without backfill, a multiple
///   of the co-scheduled count.
///
/// # Errors
///
/// [`DevSmResourceSplitError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `InvalidResourceType`,
/// `InvalidResourceConfiguration`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A resource is of the wrong kind for the call.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// The resources given are too few for the request, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevSmResourceSplitError, "cuDevSmResourceSplit", [1, 3, 4, 101, 800, 801, 914, 915]
);

/// Divides a set of multiprocessors into equal groups of at least a given size. Hardware
/// alignment may yield fewer, larger groups than plain division would. To split a group further,
/// first make a green context from it.
///
/// # Parameters
///
/// - `result`: Receives the groups.
/// - `nb_groups` (`nbGroups` in C): On entry, how many groups are wanted; on return, how many were made.
/// - `input`: The multiprocessor resource of a device, context or green context.
/// - `remainder`: If given, receives the multiprocessors left over, which lack the groups' guarantees.
/// - `flags`: None by default. One flag allows finer groups at the cost of large clusters, and another
///   favours the largest clusters.
/// - `min_count` (`minCount` in C): The fewest multiprocessors that a group may have.
///
/// # Errors
///
/// [`DevSmResourceSplitByCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`, `InvalidResourceType`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// No device has that ordinal, or the request does not suit that device.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A resource is of the wrong kind for the call.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// The resources given are too few for the request, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): documented.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DevSmResourceSplitByCountError, "cuDevSmResourceSplitByCount", [1, 3, 4, 101, 800,
    801, 914, 915]
);

/// Returns all of a device's resources of one kind, ready to be divided among green contexts.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`DeviceGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `InvalidResourceType`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// There is no resource of this kind.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGetDevResourceError, "cuDeviceGetDevResource", [1, 3, 4, 101, 800, 914]);

/// Creates a green context that runs on the resources in a descriptor, without making it current.
/// It holds on to the device's primary context, so retain that first to avoid starting it up
/// again and again.
///
/// Free the result with [`green_ctx_destroy()`].
///
/// # Parameters
///
/// - `phCtx` is the return value
/// - `desc`: A descriptor from [`dev_resource_generate_desc()`].
/// - `flags`: [`GreenCtxCreateFlags::DEFAULT_STREAM`] to give it a default stream, or
///   [`GreenCtxCreateFlags::NONE`].
///
/// # Errors
///
/// [`GreenCtxCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `DeviceUnavailable`, `InvalidDevice`, `DeviceNotLicensed`, `NotPermitted`, `NotSupported`,
/// `InvalidResourceType`, `InvalidResourceConfiguration`.
///
/// # Safety
///
/// - `desc` must be live, and not null.
///
/// # See also
///
/// [`green_ctx_destroy()`], [`ctx_from_green_ctx()`], [`ctx_set_current()`], [`ctx_push_current()`],
/// [`ctx_create()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device cannot be used right now, often because its compute mode is exclusive or
    /// prohibited.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_UNAVAILABLE` (46): from an override.
    DeviceUnavailable,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The device lacks its GRID licence.
    /// The device may not be used, because of its compute mode or its licence.
    /// `CUDA_ERROR_DEVICE_NOT_LICENSED` (102): from an override.
    DeviceNotLicensed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// A resource is of the wrong kind for the call.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): from an override.
    InvalidResourceType,
    /// The resources given are too few for the request, or do not suit it.
    /// The resources are of the wrong kind, or cannot be divided or joined in this way.
    /// `CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION` (915): from an override.
    InvalidResourceConfiguration,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GreenCtxCreateError, "cuGreenCtxCreate", [1, 2, 3, 4, 46, 101, 102, 800, 801, 914,
    915]
);

/// Destroys a green context, giving up its resources and its hold on the primary context. Its
/// streams stop working, but each still needs [`stream_destroy()`].
///
/// # Errors
///
/// [`GreenCtxDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
#[doc(alias = "cuGreenCtxDestroy")]
#[inline]
pub unsafe fn green_ctx_destroy(ctx: GreenCtx) -> Result<(), GreenCtxDestroyError> {
    unsafe { call::run(&sys::cuGreenCtxDestroy, (ctx.as_raw(),)) }
}

/// Why [`green_ctx_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GreenCtxDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxDestroyError, "cuGreenCtxDestroy", [1, 3, 4, 201, 709, 800, 801]);

/// Returns the resources of one kind, such as multiprocessors, that a green context can use.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`GreenCtxGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `InvalidResourceType`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// There is no resource of this kind.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GreenCtxGetDevResourceError, "cuGreenCtxGetDevResource", [1, 3, 4, 201, 709, 800,
    801, 914]
);

/// Returns a number that identifies a green context and is not reused while the program runs.
///
/// # Parameters
///
/// - `green_ctx` (`greenCtx` in C): The green context to ask about, or null if it is the current context.
/// - `greenCtxId` is the return value
///
/// # Errors
///
/// [`GreenCtxGetIdError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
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
/// [`sys::cuGreenCtxGetId`](static@sys::cuGreenCtxGetId) is the raw function. It needs version 13.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GreenCtxGetIdError, "cuGreenCtxGetId", [1, 3, 4, 201, 709, 800, 801]);

/// Records in an event all the work submitted to a green context so far. The two have to share a
/// primary context. It fails, and spoils the capture, if one of the green context's streams is
/// being captured.
///
/// # Errors
///
/// [`GreenCtxRecordEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GreenCtxRecordEventError, "cuGreenCtxRecordEvent", [1, 3, 4, 201, 400, 709, 800, 801,
    900]
);

/// Creates a stream in a given green context, whichever context is current.
///
/// Free the result with [`stream_destroy()`].
///
/// # Parameters
///
/// - `phStream` is the return value
/// - `flags`: Must be [`StreamFlags::NON_BLOCKING`].
/// - `priority`: A scheduling hint for kernels: 0 is the default and smaller is more urgent. It is clamped to
///   the range from [`ctx_get_stream_priority_range()`].
///
/// # Errors
///
/// [`GreenCtxStreamCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidContext`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `green_ctx` must be live, and not null.
///
/// # See also
///
/// [`stream_destroy()`], [`green_ctx_create()`], [`stream_create()`],
/// [`ctx_get_stream_priority_range()`], [`stream_query()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There was too little memory, or too little of some other resource.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GreenCtxStreamCreateError, "cuGreenCtxStreamCreate", [1, 2, 3, 4, 201, 709, 800, 801]
);

/// Holds back all later work in a green context until an event completes, without blocking the
/// caller. The event may belong to another context or device. Neither may be part of a stream
/// capture.
///
/// # Errors
///
/// [`GreenCtxWaitEventError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `StreamCaptureMerge`, `StreamCaptureIsolation`, `CapturedEvent`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): documented.
    StreamCaptureUnsupported,
    /// The call would have joined two separate captures.
    /// The event and the stream are not in the same capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_MERGE` (902): from an override.
    StreamCaptureMerge,
    /// The call would have made a dependency between captured work and work outside the capture.
    /// The event and the stream are not in the same capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_ISOLATION` (905): from an override.
    StreamCaptureIsolation,
    /// The event was last recorded during a capture, so it stands for no real work.
    /// `CUDA_ERROR_CAPTURED_EVENT` (907): from an override.
    CapturedEvent,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GreenCtxWaitEventError, "cuGreenCtxWaitEvent", [1, 3, 4, 201, 400, 709, 800, 801,
    900, 902, 905, 907]
);

/// Returns the resources of one kind that a stream can use. Work queue kinds are not accepted.
///
/// # Parameters
///
/// - `resource` is the return value
///
/// # Errors
///
/// [`StreamGetDevResourceError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `InvalidResourceType`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`green_ctx_stream_create()`], [`stream_create()`], [`dev_sm_resource_split_by_count()`],
/// [`dev_resource_generate_desc()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// There is no resource of this kind.
    /// `CUDA_ERROR_INVALID_RESOURCE_TYPE` (914): documented.
    InvalidResourceType,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetDevResourceError, "cuStreamGetDevResource", [1, 3, 4, 201, 400, 709, 800,
    901, 906, 914]
);

/// Returns the green context that a stream belongs to, or a null handle if there is none. For a
/// default stream the answer depends on the current context.
///
/// # Parameters
///
/// - `phCtx` is the return value
///
/// # Errors
///
/// [`StreamGetGreenCtxError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
///
/// # See also
///
/// [`stream_get_ctx()`], [`green_ctx_stream_create()`], [`stream_get_priority()`],
/// [`stream_get_flags()`], [`stream_get_device()`]
///
/// # In C
///
/// ```c
/// CUresult cuStreamGetGreenCtx(CUstream hStream, CUgreenCtx *phCtx);
/// ```
///
/// [`sys::cuStreamGetGreenCtx`](static@sys::cuStreamGetGreenCtx) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__GREEN__CONTEXTS.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    StreamGetGreenCtxError, "cuStreamGetGreenCtx", [1, 3, 4, 201, 400, 709, 800, 901,
    906]
);

/// A share of a device, either multiprocessors or work queues, from which green contexts are
/// built. Get one from [`device_get_dev_resource()`] or by splitting another.
///
/// The C struct `CUdevResource`.
#[doc(alias("CUdevResource", "CUdevResource_v1", "CUdevResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevResource {
    /// Which member of the union is valid.
    ///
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

/// The kind of thing that a [`DevResource`] describes.
///
/// The C enum `CUdevResourceType`.
#[doc(alias = "CUdevResourceType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevResourceType(u32);
impl DevResourceType {
    /// Nothing: the resource cannot be used.
    ///
    /// `CU_DEV_RESOURCE_TYPE_INVALID` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_INVALID")]
    pub const INVALID: Self = Self(0);
    /// A set of streaming multiprocessors.
    ///
    /// `CU_DEV_RESOURCE_TYPE_SM` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_SM")]
    pub const SM: Self = Self(1);
    /// Settings for work queues.
    ///
    /// `CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG")]
    pub const WORKQUEUE_CONFIG: Self = Self(1000);
    /// A work queue that already exists.
    ///
    /// `CU_DEV_RESOURCE_TYPE_WORKQUEUE` in C.
    #[doc(alias = "CU_DEV_RESOURCE_TYPE_WORKQUEUE")]
    pub const WORKQUEUE: Self = Self(10000);
}
enumeration!(
    DevResourceType, u32, [INVALID = 0, SM = 1, WORKQUEUE_CONFIG = 1000, WORKQUEUE =
    10000]
);

/// The C type `CUdevResource_v1`, which is another name for `DevResource`.
#[doc(alias = "CUdevResource_v1")]
pub type DevResourceV1 = DevResource;

/// A description of a set of streaming multiprocessors. The driver fills it in, and you should
/// only read it.
///
/// The C struct `CUdevSmResource`.
#[doc(alias("CUdevSmResource", "CUdevSmResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResource {
    /// How many multiprocessors the set has.
    ///
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// The smallest size of a partition, in multiprocessors.
    ///
    /// `minSmPartitionSize`, at offset 4.
    #[doc(alias = "minSmPartitionSize")]
    pub min_sm_partition_size: u32,
    /// How many multiprocessors are sure to be scheduled together on one processing cluster. Without
    /// backfill, the set's size is a multiple of this.
    ///
    /// `smCoscheduledAlignment`, at offset 8.
    #[doc(alias = "smCoscheduledAlignment")]
    pub sm_coscheduled_alignment: u32,
    /// A mask of [`DevSmResourceGroupFlags`].
    ///
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// The set's locality domain, if [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID`] is among the
    /// flags. Backfill can add multiprocessors from other domains.
    ///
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

/// Options for how [`dev_sm_resource_split()`] picks the multiprocessors of one group.
///
/// The C flags type `CUdevSmResourceGroup_flags`.
#[doc(alias = "CUdevSmResourceGroup_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceGroupFlags(u32);
impl DevSmResourceGroupFlags {
    /// `CU_DEV_SM_RESOURCE_GROUP_DEFAULT` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_DEFAULT")]
    pub const DEFAULT: Self = Self(0x0);
    /// Relaxes the constraints where needed, topping the group up with other multiprocessors to reach
    /// the requested count.
    ///
    /// `CU_DEV_SM_RESOURCE_GROUP_BACKFILL` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_BACKFILL")]
    pub const BACKFILL: Self = Self(0x1);
    /// Takes the multiprocessors from the locality domain that the group names.
    ///
    /// `CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID")]
    pub const LOCALITY_DOMAIN_ID: Self = Self(0x2);
    /// Together with the locality domain flag, allows more of the domain's multiprocessors than
    /// [`DeviceAttribute::LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT`] reports.
    ///
    /// `CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS")]
    pub const LOCALITY_DOMAIN_SUPPLEMENTAL_SMS: Self = Self(0x4);
}
flags!(
    DevSmResourceGroupFlags, u32, [DEFAULT = 0, BACKFILL = 1, LOCALITY_DOMAIN_ID = 2,
    LOCALITY_DOMAIN_SUPPLEMENTAL_SMS = 4]
);

/// A request for one group of multiprocessors in [`dev_sm_resource_split()`]. Start from a zeroed
/// value.
///
/// The C struct `CU_DEV_SM_RESOURCE_GROUP_PARAMS`.
#[doc(alias("CU_DEV_SM_RESOURCE_GROUP_PARAMS", "CU_DEV_SM_RESOURCE_GROUP_PARAMS_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevSmResourceGroupParams {
    /// How many multiprocessors the group gets: an even number and, without backfill, a multiple of
    /// the co-scheduled count. With zero, the driver works out the count and writes it here.
    ///
    /// `smCount`, at offset 0.
    #[doc(alias = "smCount")]
    pub sm_count: u32,
    /// How many multiprocessors are scheduled together so that clusters can run on them. Zero picks
    /// the default, which is 8 from compute capability 9.0 and 2 before it.
    ///
    /// `coscheduledSmCount`, at offset 4.
    #[doc(alias = "coscheduledSmCount")]
    pub coscheduled_sm_count: u32,
    /// A larger size, in multiprocessors, into which co-scheduled sets are merged where possible.
    ///
    /// `preferredCoscheduledSmCount`, at offset 8.
    #[doc(alias = "preferredCoscheduledSmCount")]
    pub preferred_coscheduled_sm_count: u32,
    /// A mask of [`DevSmResourceGroupFlags`].
    ///
    /// `flags`, at offset 12.
    pub flags: DevSmResourceGroupFlags,
    /// The locality domain to draw from, if [`DevSmResourceGroupFlags::LOCALITY_DOMAIN_ID`] is among
    /// the flags.
    ///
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

/// Options for how [`dev_sm_resource_split_by_count()`] divides multiprocessors.
///
/// The C flags type `CUdevSmResourceSplitByCount_flags`.
#[doc(alias = "CUdevSmResourceSplitByCount_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevSmResourceSplitByCountFlags(u32);
impl DevSmResourceSplitByCountFlags {
    /// Disregards the hardware's grouping. This allows finer partitions but gives up features such as
    /// large clusters.
    ///
    /// `CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING")]
    pub const IGNORE_SM_COSCHEDULING: Self = Self(0x1);
    /// Aims for groups that can run the largest clusters. It needs compute capability 9.0 or later.
    ///
    /// `CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE` in C.
    #[doc(alias = "CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE")]
    pub const MAX_POTENTIAL_CLUSTER_SIZE: Self = Self(0x2);
}
flags!(
    DevSmResourceSplitByCountFlags, u32, [IGNORE_SM_COSCHEDULING = 1,
    MAX_POTENTIAL_CLUSTER_SIZE = 2]
);

/// The work queue settings that a green context is to have.
///
/// The C struct `CUdevWorkqueueConfigResource`.
#[doc(alias("CUdevWorkqueueConfigResource", "CUdevWorkqueueConfigResource_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct DevWorkqueueConfigResource {
    /// `device`, at offset 0.
    pub device: Device,
    /// The most stream-ordered workloads that you expect to run at once.
    ///
    /// `wqConcurrencyLimit`, at offset 4.
    #[doc(alias = "wqConcurrencyLimit")]
    pub wq_concurrency_limit: u32,
    /// How the queues are shared with other contexts.
    ///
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

/// How a green context shares work queues with other contexts.
///
/// The C enum `CUdevWorkqueueConfigScope`.
#[doc(alias = "CUdevWorkqueueConfigScope")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevWorkqueueConfigScope(u32);
impl DevWorkqueueConfigScope {
    /// It uses all the queues that contexts have in common. This is the default.
    ///
    /// `CU_WORKQUEUE_SCOPE_DEVICE_CTX` in C.
    #[doc(alias = "CU_WORKQUEUE_SCOPE_DEVICE_CTX")]
    pub const DEVICE_CTX: Self = Self(0);
    /// Where it can, it keeps clear of the queues of other green contexts that have this scope.
    ///
    /// `CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED` in C.
    #[doc(alias = "CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED")]
    pub const GREEN_CTX_BALANCED: Self = Self(1);
}
enumeration!(DevWorkqueueConfigScope, u32, [DEVICE_CTX = 0, GREEN_CTX_BALANCED = 1]);

/// An opaque reference to a work queue resource that already exists.
///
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

/// Options for [`green_ctx_create()`].
///
/// The C flags type `CUgreenCtxCreate_flags`.
#[doc(alias = "CUgreenCtxCreate_flags")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct GreenCtxCreateFlags(u32);
impl GreenCtxCreateFlags {
    /// `CU_GREEN_CTX_NONE` in C.
    #[doc(alias = "CU_GREEN_CTX_NONE")]
    pub const NONE: Self = Self(0x0);
    /// Gives the green context a default stream of its own.
    ///
    /// `CU_GREEN_CTX_DEFAULT_STREAM` in C.
    #[doc(alias = "CU_GREEN_CTX_DEFAULT_STREAM")]
    pub const DEFAULT_STREAM: Self = Self(0x1);
}
flags!(GreenCtxCreateFlags, u32, [NONE = 0, DEFAULT_STREAM = 1]);

/// `CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY` in C.
#[doc(alias = "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY")]
pub const DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY: u32 = 4294967295;
