// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control

use super::*;

/// Calls `cuFuncGetAttribute` (Execution Control).
///
/// # Parameters
///
/// - `pi` is the return value
/// - `attrib`
/// - `hfunc`
///
/// # Errors
///
/// [`FuncGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `FunctionNotLoaded`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_set_cache_config()`],
/// [`launch_kernel()`], [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`runtime::func_set_attribute`](crate::runtime::func_set_attribute()), [`func_is_loaded()`],
/// [`func_load()`], [`kernel_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetAttribute(
///     int *pi,
///     CUfunction_attribute attrib,
///     CUfunction hfunc);
/// ```
///
/// [`sys::cuFuncGetAttribute`](static@sys::cuFuncGetAttribute) is the raw function. It needs version 2.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetAttribute")]
#[inline]
pub unsafe fn func_get_attribute(
    attrib: FunctionAttribute,
    hfunc: Function,
) -> Result<i32, FuncGetAttributeError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuFuncGetAttribute,
            (call::pointer(&mut pi), attrib.as_raw(), hfunc.as_raw()),
        )
    };
    call::check(returned, pi)
}

/// Why [`func_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetAttributeError {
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
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): documented.
    FunctionNotLoaded,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetAttributeError, "cuFuncGetAttribute", [1, 3, 4, 201, 400, 913]);

/// Calls `cuFuncGetModule` (Execution Control).
///
/// # Parameters
///
/// - `hmod` is the return value
/// - `hfunc`
///
/// # Errors
///
/// [`FuncGetModuleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `NotFound`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetModule(CUmodule *hmod, CUfunction hfunc);
/// ```
///
/// [`sys::cuFuncGetModule`](static@sys::cuFuncGetModule) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetModule")]
#[inline]
pub unsafe fn func_get_module(hfunc: Function) -> Result<Module, FuncGetModuleError> {
    let mut hmod = Module::default();
    let returned = unsafe {
        call::invoke(&sys::cuFuncGetModule, (call::pointer(&mut hmod), hfunc.as_raw()))
    };
    call::check(returned, hmod)
}

/// Why [`func_get_module()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetModuleError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetModuleError, "cuFuncGetModule", [1, 3, 4, 201, 500]);

/// Calls `cuFuncGetName` (Execution Control).
///
/// # Parameters
///
/// - `name` is copied into the return value
/// - `hfunc`
///
/// # Errors
///
/// [`FuncGetNameError`] has `InvalidValue`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetName(const char **name, CUfunction hfunc);
/// ```
///
/// [`sys::cuFuncGetName`](static@sys::cuFuncGetName) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetName")]
#[inline]
pub unsafe fn func_get_name(hfunc: Function) -> Result<String, FuncGetNameError> {
    let mut name = std::ptr::null::<c_char>();
    let returned: Result<_, FuncGetNameError> = unsafe {
        call::invoke(&sys::cuFuncGetName, (call::pointer(&mut name), hfunc.as_raw()))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(name) }.unwrap_or_default())
}

/// Why [`func_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetNameError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetNameError, "cuFuncGetName", [1]);

/// Calls `cuFuncGetParamCount` (Execution Control).
///
/// # Parameters
///
/// - `func`
/// - `paramCount` is the return value
///
/// # Errors
///
/// [`FuncGetParamCountError`] has `InvalidValue`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # See also
///
/// [`func_get_param_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetParamCount(CUfunction func, size_t *paramCount);
/// ```
///
/// [`sys::cuFuncGetParamCount`](static@sys::cuFuncGetParamCount) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetParamCount")]
#[inline]
pub unsafe fn func_get_param_count(
    func: Function,
) -> Result<usize, FuncGetParamCountError> {
    let mut param_count = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuFuncGetParamCount,
            (func.as_raw(), call::pointer(&mut param_count)),
        )
    };
    call::check(returned, param_count)
}

/// Why [`func_get_param_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetParamCountError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetParamCountError, "cuFuncGetParamCount", [1]);

/// Calls `cuFuncGetParamInfo` (Execution Control).
///
/// # Parameters
///
/// - `func`
/// - `param_index` (`paramIndex` in C)
/// - `paramOffset` is the first value returned
/// - `paramSize` is the second value returned
///
/// # Errors
///
/// [`FuncGetParamInfoError`] has `InvalidValue`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # See also
///
/// [`kernel_get_param_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncGetParamInfo(
///     CUfunction func,
///     size_t paramIndex,
///     size_t *paramOffset,
///     size_t *paramSize);
/// ```
///
/// [`sys::cuFuncGetParamInfo`](static@sys::cuFuncGetParamInfo) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncGetParamInfo")]
#[inline]
pub unsafe fn func_get_param_info(
    func: Function,
    param_index: usize,
) -> Result<(usize, usize), FuncGetParamInfoError> {
    let mut param_offset = usize::default();
    let mut param_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuFuncGetParamInfo,
            (
                func.as_raw(),
                param_index,
                call::pointer(&mut param_offset),
                call::pointer(&mut param_size),
            ),
        )
    };
    call::check(returned, (param_offset, param_size))
}

/// Why [`func_get_param_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetParamInfoError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetParamInfoError, "cuFuncGetParamInfo", [1]);

/// Calls `cuFuncIsLoaded` (Execution Control).
///
/// # Parameters
///
/// - `state` is the return value
/// - `function`
///
/// # Errors
///
/// [`FuncIsLoadedError`] has `InvalidValue`, `InvalidHandle`.
///
/// # Safety
///
/// - `function` must be live, and not null.
///
/// # See also
///
/// [`func_load()`], [`module_enumerate_functions()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncIsLoaded(CUfunctionLoadingState *state, CUfunction function);
/// ```
///
/// [`sys::cuFuncIsLoaded`](static@sys::cuFuncIsLoaded) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncIsLoaded")]
#[inline]
pub unsafe fn func_is_loaded(
    function: Function,
) -> Result<FunctionLoadingState, FuncIsLoadedError> {
    let mut state = FunctionLoadingState::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuFuncIsLoaded,
            (call::pointer(&mut state), function.as_raw()),
        )
    };
    call::check(returned, state)
}

/// Why [`func_is_loaded()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncIsLoadedError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncIsLoadedError, "cuFuncIsLoaded", [1, 400]);

/// Calls `cuFuncLoad` (Execution Control).
///
/// # Parameters
///
/// - `function`
///
/// # Errors
///
/// [`FuncLoadError`] has `InvalidValue`, `InvalidHandle`.
///
/// # Safety
///
/// - `function` must be live, and not null.
///
/// # See also
///
/// [`module_enumerate_functions()`], [`func_is_loaded()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncLoad(CUfunction function);
/// ```
///
/// [`sys::cuFuncLoad`](static@sys::cuFuncLoad) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncLoad")]
#[inline]
pub unsafe fn func_load(function: Function) -> Result<(), FuncLoadError> {
    unsafe { call::run(&sys::cuFuncLoad, (function.as_raw(),)) }
}

/// Why [`func_load()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncLoadError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncLoadError, "cuFuncLoad", [1, 400]);

/// Calls `cuFuncSetAttribute` (Execution Control).
///
/// # Parameters
///
/// - `hfunc`
/// - `attrib`
/// - `value`
///
/// # Errors
///
/// [`FuncSetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
/// - Each enum argument must be one of its type's constants.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_set_cache_config()`],
/// [`launch_kernel()`], [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`runtime::func_set_attribute`](crate::runtime::func_set_attribute()),
/// [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetAttribute(
///     CUfunction hfunc,
///     CUfunction_attribute attrib,
///     int value);
/// ```
///
/// [`sys::cuFuncSetAttribute`](static@sys::cuFuncSetAttribute) is the raw function. It needs version 9.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncSetAttribute")]
#[inline]
pub unsafe fn func_set_attribute(
    hfunc: Function,
    attrib: FunctionAttribute,
    value: i32,
) -> Result<(), FuncSetAttributeError> {
    unsafe {
        call::run(&sys::cuFuncSetAttribute, (hfunc.as_raw(), attrib.as_raw(), value))
    }
}

/// Why [`func_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetAttributeError {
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
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetAttributeError, "cuFuncSetAttribute", [1, 3, 4, 201, 400, 800]);

/// Calls `cuFuncSetCacheConfig` (Execution Control).
///
/// # Parameters
///
/// - `hfunc`
/// - `config`
///
/// # Errors
///
/// [`FuncSetCacheConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_get_attribute()`],
/// [`launch_kernel()`], [`runtime::func_set_cache_config`](crate::runtime::func_set_cache_config()),
/// [`kernel_set_cache_config()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetCacheConfig(CUfunction hfunc, CUfunc_cache config);
/// ```
///
/// [`sys::cuFuncSetCacheConfig`](static@sys::cuFuncSetCacheConfig) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncSetCacheConfig")]
#[inline]
pub unsafe fn func_set_cache_config(
    hfunc: Function,
    config: FuncCache,
) -> Result<(), FuncSetCacheConfigError> {
    unsafe { call::run(&sys::cuFuncSetCacheConfig, (hfunc.as_raw(), config.as_raw())) }
}

/// Why [`func_set_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetCacheConfigError {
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
error!(FuncSetCacheConfigError, "cuFuncSetCacheConfig", [1, 3, 4, 201, 400]);

/// Calls `cuLaunchCooperativeKernel` (Execution Control).
///
/// # Parameters
///
/// - `f`
/// - `grid_dim_x` (`gridDimX` in C)
/// - `grid_dim_y` (`gridDimY` in C)
/// - `grid_dim_z` (`gridDimZ` in C)
/// - `block_dim_x` (`blockDimX` in C)
/// - `block_dim_y` (`blockDimY` in C)
/// - `block_dim_z` (`blockDimZ` in C)
/// - `shared_mem_bytes` (`sharedMemBytes` in C)
/// - `stream` (`hStream` in C)
/// - `kernel_params` (`kernelParams` in C), a raw pointer because it holds arguments of any number and type
///
/// # Errors
///
/// [`LaunchCooperativeKernelError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`, `NotFound`,
/// `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`, `LaunchFailed`,
/// `CooperativeLaunchTooLarge`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `f` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_set_cache_config()`],
/// [`func_get_attribute()`], [`launch_cooperative_kernel_multi_device()`],
/// [`runtime::launch_cooperative_kernel`](crate::runtime::launch_cooperative_kernel()),
/// [`library_get_kernel()`], [`kernel_set_cache_config()`], [`kernel_get_attribute()`],
/// [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchCooperativeKernel(
///     CUfunction f,
///     unsigned int gridDimX,
///     unsigned int gridDimY,
///     unsigned int gridDimZ,
///     unsigned int blockDimX,
///     unsigned int blockDimY,
///     unsigned int blockDimZ,
///     unsigned int sharedMemBytes,
///     CUstream hStream,
///     void **kernelParams);
/// ```
///
/// [`sys::cuLaunchCooperativeKernel`](static@sys::cuLaunchCooperativeKernel) is the raw function. It needs version 9.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchCooperativeKernel")]
#[inline]
pub unsafe fn launch_cooperative_kernel(
    f: Function,
    grid_dim_x: u32,
    grid_dim_y: u32,
    grid_dim_z: u32,
    block_dim_x: u32,
    block_dim_y: u32,
    block_dim_z: u32,
    shared_mem_bytes: u32,
    stream: Stream,
    kernel_params: *mut *mut c_void,
) -> Result<(), LaunchCooperativeKernelError> {
    unsafe {
        call::run(
            &sys::cuLaunchCooperativeKernel,
            (
                f.as_raw(),
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream.as_raw(),
                kernel_params.cast(),
            ),
        )
    }
}

/// Why [`launch_cooperative_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchCooperativeKernelError {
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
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
error!(
    LaunchCooperativeKernelError, "cuLaunchCooperativeKernel", [1, 3, 4, 200, 201, 303,
    400, 500, 701, 702, 703, 719, 720, 901, 906]
);

/// Calls `cuLaunchHostFunc` (Execution Control).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `fn_` (`fn` in C)
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data
///
/// # Errors
///
/// [`LaunchHostFuncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotSupported`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `fn_` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must be what the callback expects, on any thread, for as long as the library may call it.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_wait_event()`],
/// [`stream_destroy()`], [`mem_alloc_managed()`], [`stream_attach_mem_async()`],
/// [`stream_add_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData);
/// ```
///
/// [`sys::cuLaunchHostFunc`](static@sys::cuLaunchHostFunc) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchHostFunc")]
#[inline]
pub unsafe fn launch_host_func(
    stream: Stream,
    fn_: HostFn,
    user_data: *mut c_void,
) -> Result<(), LaunchHostFuncError> {
    unsafe {
        call::run(&sys::cuLaunchHostFunc, (stream.as_raw(), call::twin(fn_), user_data))
    }
}

/// Why [`launch_host_func()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchHostFuncError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, no visible device, null handles.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LaunchHostFuncError, "cuLaunchHostFunc", [1, 3, 4, 201, 400, 801]);

/// Calls `cuLaunchHostFunc_v2` (Execution Control).
///
/// # Parameters
///
/// - `stream` (`hStream` in C)
/// - `fn_` (`fn` in C)
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data
/// - `sync_mode` (`syncMode` in C)
///
/// # Errors
///
/// [`LaunchHostFuncV2Error`] has `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotSupported`.
///
/// # Safety
///
/// - `stream` must be live, null, or one of its type's constants.
/// - `fn_` must be sound to call from any thread, for as long as the library keeps it.
/// - `user_data` must be what the callback expects, on any thread, for as long as the library may call it.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_wait_event()`],
/// [`stream_destroy()`], [`mem_alloc_managed()`], [`stream_attach_mem_async()`],
/// [`stream_add_callback()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchHostFunc_v2(
///     CUstream hStream,
///     CUhostFn fn,
///     void *userData,
///     unsigned int syncMode);
/// ```
///
/// [`sys::cuLaunchHostFunc_v2`](static@sys::cuLaunchHostFunc_v2) is the raw function. It needs version 13.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchHostFunc_v2")]
#[inline]
pub unsafe fn launch_host_func_v2(
    stream: Stream,
    fn_: HostFn,
    user_data: *mut c_void,
    sync_mode: HostTaskSyncMode,
) -> Result<(), LaunchHostFuncV2Error> {
    unsafe {
        call::run(
            &sys::cuLaunchHostFunc_v2,
            (stream.as_raw(), call::twin(fn_), user_data, sync_mode.as_raw()),
        )
    }
}

/// Why [`launch_host_func_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchHostFuncV2Error {
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LaunchHostFuncV2Error, "cuLaunchHostFunc_v2", [3, 4, 201, 400, 801]);

/// Calls `cuLaunchKernel` (Execution Control).
///
/// # Parameters
///
/// - `f`
/// - `grid_dim_x` (`gridDimX` in C)
/// - `grid_dim_y` (`gridDimY` in C)
/// - `grid_dim_z` (`gridDimZ` in C)
/// - `block_dim_x` (`blockDimX` in C)
/// - `block_dim_y` (`blockDimY` in C)
/// - `block_dim_z` (`blockDimZ` in C)
/// - `shared_mem_bytes` (`sharedMemBytes` in C)
/// - `stream` (`hStream` in C)
/// - `kernel_params` (`kernelParams` in C), a raw pointer because it holds arguments of any number and type
/// - `extra`, a raw pointer because it holds arguments of any number and type
///
/// # Errors
///
/// [`LaunchKernelError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidImage`,
/// `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`, `NotFound`, `LaunchOutOfResources`,
/// `LaunchTimeout`, `LaunchIncompatibleTexturing`, `LaunchFailed`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `f` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
/// - `extra` must be null where the function allows it, or point to arguments of the right number and types.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_set_cache_config()`],
/// [`func_get_attribute()`], [`runtime::launch_kernel`](crate::runtime::launch_kernel()),
/// [`library_get_kernel()`], [`kernel_set_cache_config()`], [`kernel_get_attribute()`],
/// [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchKernel(
///     CUfunction f,
///     unsigned int gridDimX,
///     unsigned int gridDimY,
///     unsigned int gridDimZ,
///     unsigned int blockDimX,
///     unsigned int blockDimY,
///     unsigned int blockDimZ,
///     unsigned int sharedMemBytes,
///     CUstream hStream,
///     void **kernelParams,
///     void **extra);
/// ```
///
/// [`sys::cuLaunchKernel`](static@sys::cuLaunchKernel) is the raw function. It needs version 4.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchKernel")]
#[inline]
pub unsafe fn launch_kernel(
    f: Function,
    grid_dim_x: u32,
    grid_dim_y: u32,
    grid_dim_z: u32,
    block_dim_x: u32,
    block_dim_y: u32,
    block_dim_z: u32,
    shared_mem_bytes: u32,
    stream: Stream,
    kernel_params: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<(), LaunchKernelError> {
    unsafe {
        call::run(
            &sys::cuLaunchKernel,
            (
                f.as_raw(),
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream.as_raw(),
                kernel_params.cast(),
                extra.cast(),
            ),
        )
    }
}

/// Why [`launch_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchKernelError {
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// `CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES` (701): documented.
    LaunchOutOfResources,
    /// `CUDA_ERROR_LAUNCH_TIMEOUT` (702): documented.
    LaunchTimeout,
    /// `CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING` (703): documented.
    LaunchIncompatibleTexturing,
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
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
error!(
    LaunchKernelError, "cuLaunchKernel", [1, 3, 4, 200, 201, 303, 400, 500, 701, 702,
    703, 719, 901, 906]
);

/// Calls `cuLaunchKernelEx` (Execution Control).
///
/// # Parameters
///
/// - `config`
/// - `f`
/// - `kernel_params` (`kernelParams` in C), a raw pointer because it holds arguments of any number and type
/// - `extra`, a raw pointer because it holds arguments of any number and type
///
/// # Errors
///
/// [`LaunchKernelExError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidImage`,
/// `InvalidContext`, `SharedObjectInitFailed`, `InvalidHandle`, `NotFound`, `LaunchOutOfResources`,
/// `LaunchTimeout`, `LaunchIncompatibleTexturing`, `LaunchFailed`, `CooperativeLaunchTooLarge`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - `f` must be live, and not null.
/// - `kernel_params` must be null where the function allows it, or point to arguments of the right number and types.
/// - `extra` must be null where the function allows it, or point to arguments of the right number and types.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_set_cache_config()`],
/// [`func_get_attribute()`], [`runtime::launch_kernel`](crate::runtime::launch_kernel()),
/// `cudaLaunchKernelEx`, [`library_get_kernel()`], [`kernel_set_cache_config()`],
/// [`kernel_get_attribute()`], [`kernel_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchKernelEx(
///     const CUlaunchConfig *config,
///     CUfunction f,
///     void **kernelParams,
///     void **extra);
/// ```
///
/// [`sys::cuLaunchKernelEx`](static@sys::cuLaunchKernelEx) is the raw function. It needs version 11.6 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[doc(alias = "cuLaunchKernelEx")]
#[inline]
pub unsafe fn launch_kernel_ex(
    config: &LaunchConfig,
    f: Function,
    kernel_params: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<(), LaunchKernelExError> {
    unsafe {
        call::run(
            &sys::cuLaunchKernelEx,
            (call::pointer(config), f.as_raw(), kernel_params.cast(), extra.cast()),
        )
    }
}

/// Why [`launch_kernel_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchKernelExError {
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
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
error!(
    LaunchKernelExError, "cuLaunchKernelEx", [1, 3, 4, 200, 201, 303, 400, 500, 701, 702,
    703, 719, 720, 901, 906]
);

/// The C enum `CUfunctionLoadingState`.
#[doc(alias("CUfunctionLoadingState", "CUfunctionLoadingState_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FunctionLoadingState(u32);
impl FunctionLoadingState {
    /// `CU_FUNCTION_LOADING_STATE_UNLOADED` in C.
    #[doc(alias = "CU_FUNCTION_LOADING_STATE_UNLOADED")]
    pub const UNLOADED: Self = Self(0);
    /// `CU_FUNCTION_LOADING_STATE_LOADED` in C.
    #[doc(alias = "CU_FUNCTION_LOADING_STATE_LOADED")]
    pub const LOADED: Self = Self(1);
    /// `CU_FUNCTION_LOADING_STATE_MAX` in C.
    #[doc(alias = "CU_FUNCTION_LOADING_STATE_MAX")]
    pub const MAX: Self = Self(2);
}
enumeration!(FunctionLoadingState, u32, [UNLOADED = 0, LOADED = 1, MAX = 2]);
