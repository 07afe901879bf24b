// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control

use super::*;

/// Calls `cudaFuncGetAttributes` (Execution Control).
///
/// # Parameters
///
/// - `attr` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`FuncGetAttributesError`] has `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`func_set_cache_config()`], [`func_get_attributes()`], [`launch_kernel()`],
/// [`driver::func_get_attribute`](crate::driver::func_get_attribute())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncGetAttributes(
///     struct cudaFuncAttributes *attr,
///     const void *func);
/// ```
///
/// [`sys::cudaFuncGetAttributes`](static@sys::cudaFuncGetAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaFuncGetAttributes")]
#[inline]
pub unsafe fn func_get_attributes(
    func: *const c_void,
) -> Result<FuncAttributes, FuncGetAttributesError> {
    let mut attr = FuncAttributes::default();
    let returned = unsafe {
        call::invoke(&sys::cudaFuncGetAttributes, (call::pointer(&mut attr), func))
    };
    call::check(returned, attr)
}

/// Why [`func_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetAttributesError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetAttributesError, "cudaFuncGetAttributes", [3, 35, 98, 100, 800]);

/// Calls `cudaFuncGetName` (Execution Control).
///
/// # Parameters
///
/// - `name` is copied into the return value
/// - `func`, a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`FuncGetNameError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncGetName(const char **name, const void *func);
/// ```
///
/// [`sys::cudaFuncGetName`](static@sys::cudaFuncGetName) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaFuncGetName")]
#[inline]
pub unsafe fn func_get_name(func: *const c_void) -> Result<String, FuncGetNameError> {
    let mut name = std::ptr::null::<c_char>();
    let returned: Result<_, FuncGetNameError> = unsafe {
        call::invoke(&sys::cudaFuncGetName, (call::pointer(&mut name), func))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(name) }.unwrap_or_default())
}

/// Why [`func_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetNameError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetNameError, "cudaFuncGetName", [1, 3, 35, 98, 100, 800]);

/// Calls `cudaFuncGetParamCount` (Execution Control).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `paramCount` is the return value
///
/// # Errors
///
/// [`FuncGetParamCountError`] has `InvalidValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `InvalidDeviceFunction`, `NoDevice`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncGetParamCount(const void *func, size_t *paramCount);
/// ```
///
/// [`sys::cudaFuncGetParamCount`](static@sys::cudaFuncGetParamCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaFuncGetParamCount")]
#[inline]
pub unsafe fn func_get_param_count(
    func: *const c_void,
) -> Result<usize, FuncGetParamCountError> {
    let mut param_count = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaFuncGetParamCount,
            (func, call::pointer(&mut param_count)),
        )
    };
    call::check(returned, param_count)
}

/// Why [`func_get_param_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncGetParamCountError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture, live handles.
    CallRequiresNewerDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetParamCountError, "cudaFuncGetParamCount", [1, 35, 36, 98, 100]);

/// Calls `cudaFuncGetParamInfo` (Execution Control).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `param_index` (`paramIndex` in C)
/// - `paramOffset` is the first value returned
/// - `paramSize` is the second value returned
///
/// # Errors
///
/// [`FuncGetParamInfoError`] has `InvalidValue`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncGetParamInfo(
///     const void *func,
///     size_t paramIndex,
///     size_t *paramOffset,
///     size_t *paramSize);
/// ```
///
/// [`sys::cudaFuncGetParamInfo`](static@sys::cudaFuncGetParamInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaFuncGetParamInfo")]
#[inline]
pub unsafe fn func_get_param_info(
    func: *const c_void,
    param_index: usize,
) -> Result<(usize, usize), FuncGetParamInfoError> {
    let mut param_offset = usize::default();
    let mut param_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaFuncGetParamInfo,
            (
                func,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetParamInfoError, "cudaFuncGetParamInfo", [1, 35, 98, 100]);

/// Calls `cudaFuncSetAttribute` (Execution Control).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `attr`
/// - `value`
///
/// # Errors
///
/// [`FuncSetAttributeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
/// - Each enum argument must be one of its type's constants.
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncSetAttribute(
///     const void *func,
///     enum cudaFuncAttribute attr,
///     int value);
/// ```
///
/// [`sys::cudaFuncSetAttribute`](static@sys::cudaFuncSetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaFuncSetAttribute")]
#[inline]
pub unsafe fn func_set_attribute(
    func: *const c_void,
    attr: FuncAttribute,
    value: i32,
) -> Result<(), FuncSetAttributeError> {
    unsafe { call::run(&sys::cudaFuncSetAttribute, (func, attr.as_raw(), value)) }
}

/// Why [`func_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetAttributeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetAttributeError, "cudaFuncSetAttribute", [1, 3, 35, 98, 100, 800]);

/// Calls `cudaFuncSetCacheConfig` (Execution Control).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `cache_config` (`cacheConfig` in C)
///
/// # Errors
///
/// [`FuncSetCacheConfigError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`func_set_cache_config()`], [`func_get_attributes()`], [`launch_kernel()`],
/// [`driver::func_set_cache_config`](crate::driver::func_set_cache_config())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFuncSetCacheConfig(
///     const void *func,
///     enum cudaFuncCache cacheConfig);
/// ```
///
/// [`sys::cudaFuncSetCacheConfig`](static@sys::cudaFuncSetCacheConfig) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaFuncSetCacheConfig")]
#[inline]
pub unsafe fn func_set_cache_config(
    func: *const c_void,
    cache_config: FuncCache,
) -> Result<(), FuncSetCacheConfigError> {
    unsafe { call::run(&sys::cudaFuncSetCacheConfig, (func, cache_config.as_raw())) }
}

/// Why [`func_set_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncSetCacheConfigError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncSetCacheConfigError, "cudaFuncSetCacheConfig", [1, 3, 35, 98, 100, 800]);

/// Calls `cudaLaunchCooperativeKernel` (Execution Control).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `grid_dim` (`gridDim` in C)
/// - `block_dim` (`blockDim` in C)
/// - `args`, a raw pointer because it holds arguments of any number and type
/// - `shared_mem` (`sharedMem` in C)
/// - `stream`
///
/// # Errors
///
/// [`LaunchCooperativeKernelError`] has `InvalidValue`, `InitializationError`,
/// `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `SharedObjectInitFailed`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchFailure`,
/// `CooperativeLaunchTooLarge`, `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
/// - `args` must be null where the function allows it, or point to arguments of the right number and types.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`launch_cooperative_kernel()`],
/// [`driver::launch_cooperative_kernel`](crate::driver::launch_cooperative_kernel())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLaunchCooperativeKernel(
///     const void *func,
///     dim3 gridDim,
///     dim3 blockDim,
///     void **args,
///     size_t sharedMem,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaLaunchCooperativeKernel`](static@sys::cudaLaunchCooperativeKernel) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaLaunchCooperativeKernel")]
#[inline]
pub unsafe fn launch_cooperative_kernel(
    func: *const c_void,
    grid_dim: Dim3,
    block_dim: Dim3,
    args: *mut *mut c_void,
    shared_mem: usize,
    stream: Stream,
) -> Result<(), LaunchCooperativeKernelError> {
    unsafe {
        call::run(
            &sys::cudaLaunchCooperativeKernel,
            (
                func,
                call::twin(grid_dim),
                call::twin(block_dim),
                args.cast(),
                shared_mem,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`launch_cooperative_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchCooperativeKernelError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorCooperativeLaunchTooLarge` (720): documented.
    CooperativeLaunchTooLarge,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchCooperativeKernelError, "cudaLaunchCooperativeKernel", [1, 3, 9, 35, 98, 100,
    303, 701, 702, 719, 720, 800, 901]
);

/// Calls `cudaLaunchHostFunc` (Execution Control).
///
/// # Parameters
///
/// - `stream`
/// - `fn_` (`fn` in C)
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data
///
/// # Errors
///
/// [`LaunchHostFuncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `NotSupported`.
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
/// [`stream_destroy()`], [`malloc_managed()`], [`stream_attach_mem_async()`],
/// [`stream_add_callback()`], [`driver::launch_host_func`](crate::driver::launch_host_func())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLaunchHostFunc(
///     cudaStream_t stream,
///     cudaHostFn_t fn,
///     void *userData);
/// ```
///
/// [`sys::cudaLaunchHostFunc`](static@sys::cudaLaunchHostFunc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaLaunchHostFunc")]
#[inline]
pub unsafe fn launch_host_func(
    stream: Stream,
    fn_: HostFn,
    user_data: *mut c_void,
) -> Result<(), LaunchHostFuncError> {
    unsafe {
        call::run(
            &sys::cudaLaunchHostFunc,
            (stream.as_raw(), call::twin(fn_), user_data),
        )
    }
}

/// Why [`launch_host_func()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchHostFuncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LaunchHostFuncError, "cudaLaunchHostFunc", [1, 3, 35, 100, 400, 800, 801]);

/// Calls `cudaLaunchHostFunc_v2` (Execution Control).
///
/// # Parameters
///
/// - `stream`
/// - `fn_` (`fn` in C)
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data
/// - `sync_mode` (`syncMode` in C)
///
/// # Errors
///
/// [`LaunchHostFuncV2Error`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `CallRequiresNewerDriver`, `NoDevice`, `InvalidResourceHandle`, `NotPermitted`, `NotSupported`.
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
/// [`stream_destroy()`], [`malloc_managed()`], [`stream_attach_mem_async()`],
/// [`stream_add_callback()`], [`driver::launch_host_func`](crate::driver::launch_host_func())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLaunchHostFunc_v2(
///     cudaStream_t stream,
///     cudaHostFn_t fn,
///     void *userData,
///     unsigned int syncMode);
/// ```
///
/// [`sys::cudaLaunchHostFunc_v2`](static@sys::cudaLaunchHostFunc_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaLaunchHostFunc_v2")]
#[inline]
pub unsafe fn launch_host_func_v2(
    stream: Stream,
    fn_: HostFn,
    user_data: *mut c_void,
    sync_mode: HostTaskSyncMode,
) -> Result<(), LaunchHostFuncV2Error> {
    unsafe {
        call::run(
            &sys::cudaLaunchHostFunc_v2,
            (stream.as_raw(), call::twin(fn_), user_data, sync_mode.as_raw()),
        )
    }
}

/// Why [`launch_host_func_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchHostFuncV2Error {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchHostFuncV2Error, "cudaLaunchHostFunc_v2", [1, 3, 35, 36, 100, 400, 800, 801]
);

/// Calls `cudaLaunchKernel` (Execution Control).
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `grid_dim` (`gridDim` in C)
/// - `block_dim` (`blockDim` in C)
/// - `args`, a raw pointer because it holds arguments of any number and type
/// - `shared_mem` (`sharedMem` in C)
/// - `stream`
///
/// # Errors
///
/// [`LaunchKernelError`] has `InvalidValue`, `InitializationError`, `InvalidConfiguration`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `NoKernelImageForDevice`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `SharedObjectInitFailed`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchFailure`,
/// `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
/// - `args` must be null where the function allows it, or point to arguments of the right number and types.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`launch_kernel()`], [`driver::launch_kernel`](crate::driver::launch_kernel())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLaunchKernel(
///     const void *func,
///     dim3 gridDim,
///     dim3 blockDim,
///     void **args,
///     size_t sharedMem,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaLaunchKernel`](static@sys::cudaLaunchKernel) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaLaunchKernel")]
#[inline]
pub unsafe fn launch_kernel(
    func: *const c_void,
    grid_dim: Dim3,
    block_dim: Dim3,
    args: *mut *mut c_void,
    shared_mem: usize,
    stream: Stream,
) -> Result<(), LaunchKernelError> {
    unsafe {
        call::run(
            &sys::cudaLaunchKernel,
            (
                func,
                call::twin(grid_dim),
                call::twin(block_dim),
                args.cast(),
                shared_mem,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`launch_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchKernelError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchKernelError, "cudaLaunchKernel", [1, 3, 9, 35, 98, 100, 209, 218, 221, 222,
    223, 303, 701, 702, 719, 800, 901]
);

/// Calls `cudaLaunchKernelExC` (Execution Control).
///
/// # Parameters
///
/// - `config`
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `args`, a raw pointer because it holds arguments of any number and type
///
/// # Errors
///
/// [`LaunchKernelExCError`] has `InvalidValue`, `InitializationError`, `InvalidConfiguration`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `NoKernelImageForDevice`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `SharedObjectInitFailed`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchFailure`,
/// `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - `func` must be the address of a function or variable that the library knows.
/// - `args` must be null where the function allows it, or point to arguments of the right number and types.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// `cudaLaunchKernelEx`, [`LaunchConfig`],
/// [`driver::launch_kernel_ex`](crate::driver::launch_kernel_ex())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLaunchKernelExC(
///     const cudaLaunchConfig_t *config,
///     const void *func,
///     void **args);
/// ```
///
/// [`sys::cudaLaunchKernelExC`](static@sys::cudaLaunchKernelExC) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias = "cudaLaunchKernelExC")]
#[inline]
pub unsafe fn launch_kernel_ex_c(
    config: &LaunchConfig,
    func: *const c_void,
    args: *mut *mut c_void,
) -> Result<(), LaunchKernelExCError> {
    unsafe {
        call::run(&sys::cudaLaunchKernelExC, (call::pointer(config), func, args.cast()))
    }
}

/// Why [`launch_kernel_ex_c()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LaunchKernelExCError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchKernelExCError, "cudaLaunchKernelExC", [1, 3, 9, 35, 98, 100, 209, 218, 221,
    222, 223, 303, 701, 702, 719, 800, 901]
);
