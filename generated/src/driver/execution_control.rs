// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control

use super::*;

/// Returns the module that contains a function. It may be one that the CUDA runtime loaded and
/// still owns.
///
/// # Parameters
///
/// - `hmod` is the return value
///
/// # Errors
///
/// [`FuncGetModuleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// No function, variable, texture or surface has that name.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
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
error!(FuncGetModuleError, "cuFuncGetModule", [1, 3, 4, 201, 400, 500, 709, 800]);

/// Returns how many arguments a kernel function takes.
///
/// # Parameters
///
/// - `paramCount` is the return value
///
/// # Errors
///
/// [`FuncGetParamCountError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
error!(FuncGetParamCountError, "cuFuncGetParamCount", [1, 3, 4, 201, 400, 709, 800]);

/// Returns whether a function has been fully loaded yet.
///
/// # Parameters
///
/// - `state` is the return value
///
/// # Errors
///
/// [`FuncIsLoadedError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncIsLoadedError, "cuFuncIsLoaded", [1, 3, 4, 201, 400, 709, 800]);

/// Finishes loading a function now, and does nothing if it is already loaded.
///
/// # Errors
///
/// [`FuncLoadError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
#[doc(alias = "cuFuncLoad")]
#[inline]
pub unsafe fn func_load(function: Function) -> Result<(), FuncLoadError> {
    unsafe { call::run(&sys::cuFuncLoad, (function.as_raw(),)) }
}

/// Why [`func_load()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FuncLoadError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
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
    FuncLoadError, "cuFuncLoad", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223, 227,
    300, 400, 500, 709, 800]
);

/// Sets how a kernel would like to split on-chip memory between L1 and shared memory. This hint
/// overrides the context's unless it is [`FuncCache::PREFER_NONE`]. Switching between kernels
/// with different preferences may make the device synchronise.
///
/// # Errors
///
/// [`FuncSetCacheConfigError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `FunctionNotLoaded`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # See also
///
/// [`ctx_get_cache_config()`], [`ctx_set_cache_config()`], [`func_get_attribute()`],
/// [`runtime::func_set_cache_config`](crate::runtime::func_set_cache_config()),
/// [`kernel_set_cache_config()`]
///
/// # In C
///
/// ```c
/// CUresult cuFuncSetCacheConfig(CUfunction hfunc, CUfunc_cache config);
/// ```
///
/// [`sys::cuFuncSetCacheConfig`](static@sys::cuFuncSetCacheConfig) is the raw function. It needs version 3.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncSetCacheConfigError, "cuFuncSetCacheConfig", [1, 3, 4, 201, 400, 709, 800, 913]
);

/// Queues a kernel whose blocks can synchronise with one another while they run. The device needs
/// [`DeviceAttribute::COOPERATIVE_LAUNCH`], and the whole grid has to fit on it at once: see
/// [`occupancy_max_active_blocks_per_multiprocessor()`]. Dynamic parallelism is not allowed.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `f`: The function to run, or a [`Kernel`] cast to a function.
/// - `grid_dim_x` (`gridDimX` in C): The grid's width, in blocks.
/// - `grid_dim_y` (`gridDimY` in C): The grid's height, in blocks.
/// - `grid_dim_z` (`gridDimZ` in C): The grid's depth, in blocks.
/// - `block_dim_x` (`blockDimX` in C): A block's width, in threads.
/// - `block_dim_y` (`blockDimY` in C): A block's height, in threads.
/// - `block_dim_z` (`blockDimZ` in C): A block's depth, in threads.
/// - `shared_mem_bytes` (`sharedMemBytes` in C): The dynamic shared memory that each block gets, in bytes.
/// - `kernel_params` (`kernelParams` in C), a raw pointer because it holds arguments of any number and type: An array with one pointer for each kernel argument, from which its value is copied.
///
/// # Errors
///
/// [`LaunchCooperativeKernelError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SharedObjectInitFailed`, `InvalidHandle`,
/// `NotFound`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`,
/// `ContextIsDestroyed`, `LaunchFailed`, `CooperativeLaunchTooLarge`, `NotPermitted`,
/// `NotSupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `InvalidClusterSize`,
/// `StreamDetached`, `GraphRecaptureFailure`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): from an override.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu.
    InvalidSource,
    /// A shared object could not be initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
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
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// A kernel crashed, often on a bad pointer or an overrun of shared memory.
    /// `CUDA_ERROR_LAUNCH_FAILED` (719): documented.
    LaunchFailed,
    /// A cooperative launch has more blocks than can run at once.
    /// `CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE` (720): documented.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/contexts/queueing_from_a_host_function.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): from an override.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_graphs/cooperative_grid_splits_a_cluster.
    /// Seen with driver 580.178.04: mistake driver/launches/cluster_size_left_out and 1 more.
    InvalidClusterSize,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchCooperativeKernelError, "cuLaunchCooperativeKernel", [1, 2, 3, 4, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 303, 400, 500, 701, 702, 703, 709, 719, 720, 800,
    801, 901, 906, 912, 917, 918]
);

/// Queues a call to a host function, which runs after the stream's earlier work and holds up
/// later work. The function may not call CUDA. It is skipped if the context has met an error,
/// unlike with [`stream_add_callback()`].
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data: A pointer that is handed to the host function.
///
/// # Errors
///
/// [`LaunchHostFuncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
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
/// [`stream_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData);
/// ```
///
/// [`sys::cuLaunchHostFunc`](static@sys::cuLaunchHostFunc) is the raw function. It needs version 10.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): observed, not documented.
    /// Seen with driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, no visible device, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread.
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
    /// Seen with driver 580.178.04: mistake independent/odd_owners/context_destroyed_under_a_thread.
    /// Seen with driver 580.178.04: mistake driver/contexts/destroyed_by_another_thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_captures/work_goes_on_in_spoilt_capture.
    /// Seen with driver 580.178.04: mistake driver/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchHostFuncError, "cuLaunchHostFunc", [1, 3, 4, 201, 400, 709, 800, 801, 901, 906,
    917, 918]
);

/// Queues a call to a host function as [`launch_host_func()`] does, with a choice of
/// synchronisation mode. The function may not call CUDA, and is skipped if the context has met an
/// error.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data: A pointer that is handed to the host function.
///
/// # Errors
///
/// [`LaunchHostFuncV2Error`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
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
/// [`stream_destroy()`]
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
/// [`sys::cuLaunchHostFunc_v2`](static@sys::cuLaunchHostFunc_v2) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__EXEC.html).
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
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `CUDA_ERROR_STREAM_DETACHED` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `CUDA_ERROR_GRAPH_RECAPTURE_FAILURE` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchHostFuncV2Error, "cuLaunchHostFunc_v2", [1, 3, 4, 201, 400, 709, 800, 801, 901,
    906, 917, 918]
);

/// Whether a kernel has been loaded yet, as [`func_is_loaded()`] reports.
///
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
