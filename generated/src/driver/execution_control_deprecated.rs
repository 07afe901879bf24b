// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control \[DEPRECATED\]

use super::*;

/// Calls `cuFuncSetBlockShape` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `x`
/// - `y`
/// - `z`
///
/// # Errors
///
/// [`FuncSetBlockShapeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`func_set_shared_size()`], [`func_set_cache_config()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_seti()`], [`param_setf()`], [`param_setv()`], [`launch()`],
/// [`launch_grid()`], [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetBlockShape(CUfunction hfunc, int x, int y, int z);
/// ```
///
/// [`sys::cuFuncSetBlockShape`](static@sys::cuFuncSetBlockShape) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetBlockShapeError, "cuFuncSetBlockShape", [1, 3, 4, 201, 400]);

/// Calls `cuFuncSetSharedMemConfig` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `config`
///
/// # Errors
///
/// [`FuncSetSharedMemConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`ctx_get_shared_mem_config()`],
/// [`ctx_set_shared_mem_config()`], [`func_get_attribute()`], [`launch_kernel()`],
/// [`runtime::func_set_shared_mem_config`](crate::runtime::func_set_shared_mem_config())
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetSharedMemConfig(CUfunction hfunc, CUsharedconfig config);
/// ```
///
/// [`sys::cuFuncSetSharedMemConfig`](static@sys::cuFuncSetSharedMemConfig) is the raw function. It needs version 4.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetSharedMemConfigError, "cuFuncSetSharedMemConfig", [1, 3, 4, 201, 400]);

/// Calls `cuFuncSetSharedSize` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `bytes`
///
/// # Errors
///
/// [`FuncSetSharedSizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`func_set_block_shape()`], [`func_set_cache_config()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_seti()`], [`param_setf()`], [`param_setv()`], [`launch()`],
/// [`launch_grid()`], [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetSharedSize(CUfunction hfunc, unsigned int bytes);
/// ```
///
/// [`sys::cuFuncSetSharedSize`](static@sys::cuFuncSetSharedSize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetSharedSizeError, "cuFuncSetSharedSize", [1, 3, 4, 201, 400]);

/// Calls `cuLaunch` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `f`
///
/// # Errors
///
/// [`LaunchError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `LaunchFailed`, `StreamCaptureUnsupported`.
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
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_setf()`], [`param_seti()`], [`param_setv()`], [`launch_grid()`],
/// [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunch(CUfunction f);
/// ```
///
/// [`sys::cuLaunch`](static@sys::cuLaunch) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LaunchError, "cuLaunch", [1, 3, 4, 201, 303, 400, 701, 702, 703, 719, 900]);

/// Calls `cuLaunchCooperativeKernelMultiDevice` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `launch_params_list` (`launchParamsList` in C)
/// - `numDevices` is the length of `launch_params_list`
/// - `flags`
///
/// # Errors
///
/// [`LaunchCooperativeKernelMultiDeviceError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`,
/// `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`, `LaunchFailed`,
/// `CooperativeLaunchTooLarge`, `StreamCaptureUnsupported`.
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
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_set_cache_config()`],
/// [`func_get_attribute()`], [`launch_cooperative_kernel()`],
/// `cudaLaunchCooperativeKernelMultiDevice`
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): documented.
    CooperativeLaunchTooLarge,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchCooperativeKernelMultiDeviceError, "cuLaunchCooperativeKernelMultiDevice", [1,
    3, 4, 200, 201, 303, 400, 701, 702, 703, 719, 720, 900]
);

/// Calls `cuLaunchGrid` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `f`
/// - `grid_width`
/// - `grid_height`
///
/// # Errors
///
/// [`LaunchGridError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `LaunchFailed`, `StreamCaptureUnsupported`.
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
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_setf()`], [`param_seti()`], [`param_setv()`], [`launch()`],
/// [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchGrid(CUfunction f, int grid_width, int grid_height);
/// ```
///
/// [`sys::cuLaunchGrid`](static@sys::cuLaunchGrid) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: live handles, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchGridError, "cuLaunchGrid", [1, 3, 4, 201, 303, 400, 701, 702, 703, 719, 900]
);

/// Calls `cuLaunchGridAsync` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `f`
/// - `grid_width`
/// - `grid_height`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`LaunchGridAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `LaunchOutOfResources`, `LaunchTimeout`,
/// `LaunchIncompatibleTexturing`, `LaunchFailed`, `StreamCaptureUnsupported`.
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
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_setf()`], [`param_seti()`], [`param_setv()`], [`launch()`],
/// [`launch_grid()`], [`launch_kernel()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchGridAsyncError, "cuLaunchGridAsync", [1, 3, 4, 201, 303, 400, 701, 702, 703,
    719, 900]
);

/// Calls `cuParamSetSize` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `numbytes`
///
/// # Errors
///
/// [`ParamSetSizeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_setf()`], [`param_seti()`], [`param_setv()`], [`launch()`], [`launch_grid()`],
/// [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSetSize(CUfunction hfunc, unsigned int numbytes);
/// ```
///
/// [`sys::cuParamSetSize`](static@sys::cuParamSetSize) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetSizeError, "cuParamSetSize", [1, 3, 4, 201, 400]);

/// Calls `cuParamSetTexRef` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `texunit`
/// - `tex_ref` (`hTexRef` in C)
///
/// # Errors
///
/// [`ParamSetTexRefError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetTexRefError, "cuParamSetTexRef", [1, 3, 4, 201, 400]);

/// Calls `cuParamSetf` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `offset`
/// - `value`
///
/// # Errors
///
/// [`ParamSetfError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `offset` must lie inside the kernel's parameters.
///
/// # See also
///
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_seti()`], [`param_setv()`], [`launch()`], [`launch_grid()`],
/// [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSetf(CUfunction hfunc, int offset, float value);
/// ```
///
/// [`sys::cuParamSetf`](static@sys::cuParamSetf) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetfError, "cuParamSetf", [1, 3, 4, 201, 400]);

/// Calls `cuParamSeti` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `offset`
/// - `value`
///
/// # Errors
///
/// [`ParamSetiError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `offset` must lie inside the kernel's parameters.
///
/// # See also
///
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_setf()`], [`param_setv()`], [`launch()`], [`launch_grid()`],
/// [`launch_grid_async()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuParamSeti(CUfunction hfunc, int offset, unsigned int value);
/// ```
///
/// [`sys::cuParamSeti`](static@sys::cuParamSeti) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetiError, "cuParamSeti", [1, 3, 4, 201, 400]);

/// Calls `cuParamSetv` (Execution Control \[DEPRECATED\]).
///
/// # Parameters
///
/// - `hfunc`
/// - `offset`
/// - `ptr`
/// - `numbytes` is the size of `ptr` in bytes
///
/// # Errors
///
/// [`ParamSetvError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - `offset` must lie inside the kernel's parameters.
///
/// # See also
///
/// [`func_set_block_shape()`], [`func_set_shared_size()`], [`func_get_attribute()`],
/// [`param_set_size()`], [`param_setf()`], [`param_seti()`], [`launch()`], [`launch_grid()`],
/// [`launch_grid_async()`], [`launch_kernel()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ParamSetvError, "cuParamSetv", [1, 3, 4, 201, 400]);
