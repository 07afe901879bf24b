// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control \[DEPRECATED\]

use super::*;

/// Calls `cuFuncSetBlockShape` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`FuncSetBlockShapeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`func_set_shared_size()`], [`func_set_cache_config()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetBlockShape(CUfunction hfunc, int x, int y, int z);
/// ```
///
/// [`sys::cuFuncSetBlockShape`](static@sys::cuFuncSetBlockShape) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuFuncSetBlockShape")]
#[deprecated]
#[inline]
pub unsafe fn func_set_block_shape(
    hfunc: Function,
    x: i32,
    y: i32,
    z: i32,
) -> Result<(), FuncSetBlockShapeError> {
    unsafe { call::run(&sys::cuFuncSetBlockShape, (hfunc.as_raw(), x, y, z)) }
}

/// Why [`func_set_block_shape()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetBlockShapeError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetBlockShapeError, "cuFuncSetBlockShape", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuFuncSetSharedMemConfig` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`FuncSetSharedMemConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_get_attribute()`],
/// [`launch_kernel()`],
/// [`runtime::func_set_shared_mem_config`](crate::runtime::func_set_shared_mem_config())
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetSharedMemConfig(CUfunction hfunc, CUsharedconfig config);
/// ```
///
/// [`sys::cuFuncSetSharedMemConfig`](static@sys::cuFuncSetSharedMemConfig) is the raw function. It needs version 4.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuFuncSetSharedMemConfig")]
#[deprecated]
#[inline]
pub unsafe fn func_set_shared_mem_config(
    hfunc: Function,
    config: SharedConfig,
) -> Result<(), FuncSetSharedMemConfigError> {
    unsafe {
        call::run(&sys::cuFuncSetSharedMemConfig, (hfunc.as_raw(), config.as_raw()))
    }
}

/// Why [`func_set_shared_mem_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetSharedMemConfigError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    InvalidHandle,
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
error!(
    FuncSetSharedMemConfigError, "cuFuncSetSharedMemConfig", [1, 3, 4, 201, 400, 709,
    800]
);

/// Calls `cuFuncSetSharedSize` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `bytes`: In bytes.
///
/// # Errors
///
/// [`FuncSetSharedSizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`func_set_block_shape()`], [`func_set_cache_config()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetSharedSize(CUfunction hfunc, unsigned int bytes);
/// ```
///
/// [`sys::cuFuncSetSharedSize`](static@sys::cuFuncSetSharedSize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuFuncSetSharedSize")]
#[deprecated]
#[inline]
pub unsafe fn func_set_shared_size(
    hfunc: Function,
    bytes: u32,
) -> Result<(), FuncSetSharedSizeError> {
    unsafe { call::run(&sys::cuFuncSetSharedSize, (hfunc.as_raw(), bytes)) }
}

/// Why [`func_set_shared_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetSharedSizeError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetSharedSizeError, "cuFuncSetSharedSize", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuLaunch` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`LaunchError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`, `LaunchOutOfResources`,
/// `LaunchTimeout`, `LaunchIncompatibleTexturing`, `ContextIsDestroyed`, `LaunchFailed`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `f` must be live, and not null.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
/// - The block shape, shared memory size and parameters of `f` must all have been set, and set again since any launch of it that took them as arguments.
///
/// # See also
///
/// [`func_get_attribute()`], [`param_setf()`], [`launch_grid()`], [`launch_grid_async()`],
/// [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunch(CUfunction f);
/// ```
///
/// [`sys::cuLaunch`](static@sys::cuLaunch) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuLaunch")]
#[deprecated]
#[inline]
pub unsafe fn launch(f: Function) -> Result<(), LaunchError> {
    unsafe { call::run(&sys::cuLaunch, (f.as_raw(),)) }
}

/// Why [`launch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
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
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, null handles.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchError, "cuLaunch", [1, 2, 3, 4, 201, 303, 400, 701, 702, 703, 709, 719, 800,
    900, 912]
);

/// Calls `cuLaunchCooperativeKernelMultiDevice` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `numDevices` is the length of `launch_params_list`
///
/// # Errors
///
/// [`LaunchCooperativeKernelMultiDeviceError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`,
/// `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`, `ContextIsDestroyed`,
/// `LaunchFailed`, `CooperativeLaunchTooLarge`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `InvalidClusterSize`.
///
/// # Safety
///
/// - Each handle in `launch_params_list` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `launch_params_list` must be valid for as long as, and in the way that, the library uses it.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - No stream in the list may be null or another default stream.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_get_attribute()`],
/// [`launch_cooperative_kernel()`], `cudaLaunchCooperativeKernelMultiDevice`
///
/// # In C
///
/// ```c
/// CUresult cuLaunchCooperativeKernelMultiDevice(
///     CUDA_LAUNCH_PARAMS *launchParamsList,
///     unsigned int numDevices,
///     unsigned int flags);
/// ```
///
/// [`sys::cuLaunchCooperativeKernelMultiDevice`](static@sys::cuLaunchCooperativeKernelMultiDevice) is the raw function. It needs version 9.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuLaunchCooperativeKernelMultiDevice")]
#[deprecated]
#[inline]
pub unsafe fn launch_cooperative_kernel_multi_device(
    launch_params_list: &[LaunchParams],
    flags: CooperativeLaunchFlags,
) -> Result<(), LaunchCooperativeKernelMultiDeviceError> {
    let num_devices = call::length::<
        _,
        LaunchCooperativeKernelMultiDeviceError,
    >(&[Some(launch_params_list.len())])?;
    unsafe {
        call::run(
            &sys::cuLaunchCooperativeKernelMultiDevice,
            (call::pointer(launch_params_list), num_devices, flags.as_raw()),
        )
    }
}

/// Why [`launch_cooperative_kernel_multi_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchCooperativeKernelMultiDeviceError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The device code or module is not valid.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// A cooperative launch has more blocks than can run at once.
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): documented.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchCooperativeKernelMultiDeviceError, "cuLaunchCooperativeKernelMultiDevice", [1,
    2, 3, 4, 200, 201, 303, 400, 701, 702, 703, 709, 719, 720, 800, 900, 912]
);

/// Calls `cuLaunchGrid` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`LaunchGridError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`, `LaunchOutOfResources`,
/// `LaunchTimeout`, `LaunchIncompatibleTexturing`, `ContextIsDestroyed`, `LaunchFailed`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `InvalidClusterSize`.
///
/// # Safety
///
/// - `f` must be live, and not null.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
/// - The block shape, shared memory size and parameters of `f` must all have been set, and set again since any launch of it that took them as arguments.
///
/// # See also
///
/// [`func_get_attribute()`], [`param_setf()`], [`launch()`], [`launch_grid_async()`],
/// [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchGrid(CUfunction f, int grid_width, int grid_height);
/// ```
///
/// [`sys::cuLaunchGrid`](static@sys::cuLaunchGrid) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuLaunchGrid")]
#[deprecated]
#[inline]
pub unsafe fn launch_grid(
    f: Function,
    grid_width: i32,
    grid_height: i32,
) -> Result<(), LaunchGridError> {
    unsafe { call::run(&sys::cuLaunchGrid, (f.as_raw(), grid_width, grid_height)) }
}

/// Why [`launch_grid()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchGridError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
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
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, null handles.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchGridError, "cuLaunchGrid", [1, 2, 3, 4, 201, 303, 400, 701, 702, 703, 709, 719,
    800, 900, 912]
);

/// Calls `cuLaunchGridAsync` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`LaunchGridAsyncError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`, `LaunchOutOfResources`,
/// `LaunchTimeout`, `LaunchIncompatibleTexturing`, `ContextIsDestroyed`, `LaunchFailed`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`,
/// `InvalidClusterSize`.
///
/// # Safety
///
/// - `f` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
/// - The block shape, shared memory size and parameters of `f` must all have been set, and set again since any launch of it that took them as arguments.
///
/// # See also
///
/// [`func_get_attribute()`], [`param_setf()`], [`launch()`], [`launch_grid()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchGridAsync(
///     CUfunction f,
///     int grid_width,
///     int grid_height,
///     CUstream hStream);
/// ```
///
/// [`sys::cuLaunchGridAsync`](static@sys::cuLaunchGridAsync) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuLaunchGridAsync")]
#[deprecated]
#[inline]
pub unsafe fn launch_grid_async(
    f: Function,
    grid_width: i32,
    grid_height: i32,
    stream: Stream,
) -> Result<(), LaunchGridAsyncError> {
    unsafe {
        call::run(
            &sys::cuLaunchGridAsync,
            (f.as_raw(), grid_width, grid_height, stream.as_raw()),
        )
    }
}

/// Why [`launch_grid_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchGridAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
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
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// A kernel overran the device's time limit; see [`DeviceAttribute::KERNEL_EXEC_TIMEOUT`].
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): from an override.
    InvalidClusterSize,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchGridAsyncError, "cuLaunchGridAsync", [1, 2, 3, 4, 201, 303, 400, 701, 702, 703,
    709, 719, 800, 900, 901, 906, 912]
);

/// Calls `cuParamSetSize` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `numbytes`: In bytes.
///
/// # Errors
///
/// [`ParamSetSizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`func_set_shared_size()`], [`func_get_attribute()`], [`param_setf()`], [`param_seti()`],
/// [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSetSize(CUfunction hfunc, unsigned int numbytes);
/// ```
///
/// [`sys::cuParamSetSize`](static@sys::cuParamSetSize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuParamSetSize")]
#[deprecated]
#[inline]
pub unsafe fn param_set_size(
    hfunc: Function,
    numbytes: u32,
) -> Result<(), ParamSetSizeError> {
    unsafe { call::run(&sys::cuParamSetSize, (hfunc.as_raw(), numbytes)) }
}

/// Why [`param_set_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamSetSizeError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetSizeError, "cuParamSetSize", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuParamSetTexRef` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`ParamSetTexRefError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `tex_ref` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuParamSetTexRef(CUfunction hfunc, int texunit, CUtexref hTexRef);
/// ```
///
/// [`sys::cuParamSetTexRef`](static@sys::cuParamSetTexRef) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuParamSetTexRef")]
#[deprecated]
#[inline]
pub unsafe fn param_set_tex_ref(
    hfunc: Function,
    texunit: i32,
    tex_ref: TexRef,
) -> Result<(), ParamSetTexRefError> {
    unsafe {
        call::run(&sys::cuParamSetTexRef, (hfunc.as_raw(), texunit, tex_ref.as_raw()))
    }
}

/// Why [`param_set_tex_ref()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamSetTexRefError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetTexRefError, "cuParamSetTexRef", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuParamSetf` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`ParamSetfError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `offset` must lie inside the kernel's parameters.
///
/// # See also
///
/// [`func_get_attribute()`], [`param_set_size()`], [`param_seti()`], [`param_setv()`],
/// [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSetf(CUfunction hfunc, int offset, float value);
/// ```
///
/// [`sys::cuParamSetf`](static@sys::cuParamSetf) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuParamSetf")]
#[deprecated]
#[inline]
pub unsafe fn param_setf(
    hfunc: Function,
    offset: i32,
    value: f32,
) -> Result<(), ParamSetfError> {
    unsafe { call::run(&sys::cuParamSetf, (hfunc.as_raw(), offset, value)) }
}

/// Why [`param_setf()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamSetfError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetfError, "cuParamSetf", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuParamSeti` (Execution Control \[DEPRECATED\]).
///
/// # Errors
///
/// [`ParamSetiError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `offset` must lie inside the kernel's parameters.
///
/// # See also
///
/// [`func_get_attribute()`], [`param_set_size()`], [`param_setf()`], [`param_setv()`],
/// [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSeti(CUfunction hfunc, int offset, unsigned int value);
/// ```
///
/// [`sys::cuParamSeti`](static@sys::cuParamSeti) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuParamSeti")]
#[deprecated]
#[inline]
pub unsafe fn param_seti(
    hfunc: Function,
    offset: i32,
    value: u32,
) -> Result<(), ParamSetiError> {
    unsafe { call::run(&sys::cuParamSeti, (hfunc.as_raw(), offset, value)) }
}

/// Why [`param_seti()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamSetiError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetiError, "cuParamSeti", [1, 3, 4, 201, 400, 709, 800]);

/// Calls `cuParamSetv` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `numbytes` is the size of `ptr` in bytes
///
/// # Errors
///
/// [`ParamSetvError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `offset` must lie inside the kernel's parameters.
///
/// # See also
///
/// [`func_get_attribute()`], [`param_set_size()`], [`param_setf()`], [`param_seti()`],
/// [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSetv(
///     CUfunction hfunc,
///     int offset,
///     void *ptr,
///     unsigned int numbytes);
/// ```
///
/// [`sys::cuParamSetv`](static@sys::cuParamSetv) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC__DEPRECATED.html).
#[doc(alias = "cuParamSetv")]
#[deprecated]
#[inline]
pub unsafe fn param_setv(
    hfunc: Function,
    offset: i32,
    ptr: &[impl Pod],
) -> Result<(), ParamSetvError> {
    let numbytes = call::length::<_, ParamSetvError>(&[Some(size_of_val(ptr))])?;
    unsafe {
        call::run(
            &sys::cuParamSetv,
            (hfunc.as_raw(), offset, call::pointer(ptr), numbytes),
        )
    }
}

/// Why [`param_setv()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ParamSetvError {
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetvError, "cuParamSetv", [1, 3, 4, 201, 400, 709, 800]);
