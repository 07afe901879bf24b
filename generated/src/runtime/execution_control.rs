// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Execution Control

use super::*;

/// Returns a kernel's properties, such as its largest block size. Some depend on the current
/// device.
///
/// # Parameters
///
/// - `attr` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
///
/// # Errors
///
/// [`FuncGetAttributesError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`func_set_cache_config()`], [`launch_kernel()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): from an override.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): from an override.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncGetAttributesError, "cudaFuncGetAttributes", [1, 2, 3, 4, 35, 98, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns the name of a kernel, which may be mangled unless it has C linkage.
///
/// # Parameters
///
/// - `name` is copied into the return value
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
///
/// # Errors
///
/// [`FuncGetNameError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaFuncGetName`](static@sys::cudaFuncGetName) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_inspects_host_function.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FuncGetNameError, "cudaFuncGetName", [1, 3, 4, 35, 98, 100, 201, 400, 709, 800]);

/// Returns how many parameters a kernel takes.
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `paramCount` is the return value
///
/// # Errors
///
/// [`FuncGetParamCountError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `DeviceUninitialized`, `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaFuncGetParamCount`](static@sys::cudaFuncGetParamCount) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture, live handles.
    CallRequiresNewerDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncGetParamCountError, "cudaFuncGetParamCount", [1, 3, 4, 35, 36, 98, 100, 201, 400,
    709, 800]
);

/// Returns where one parameter lies in a kernel's argument block on the device, and how big it
/// is. Device code needs this to update a kernel node's arguments.
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `param_index` (`paramIndex` in C): The parameter's position, counted from 0.
/// - `paramOffset` is the first value returned: Its offset in the argument block, in bytes.
/// - `paramSize` is the second value returned: Its size, in bytes.
///
/// # Errors
///
/// [`FuncGetParamInfoError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaFuncGetParamInfo`](static@sys::cudaFuncGetParamInfo) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_inspects_host_function.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncGetParamInfoError, "cudaFuncGetParamInfo", [1, 3, 4, 35, 98, 100, 201, 400, 709,
    800]
);

/// Changes one setting of a kernel, such as its cap on dynamic shared memory or its cluster size.
/// Cluster dimensions fixed at compile time cannot be changed.
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `value`: The new value: bytes for dynamic shared memory, percent for the carveout, blocks for a cluster
///   dimension.
///
/// # Errors
///
/// [`FuncSetAttributeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): from an override.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncSetAttributeError, "cudaFuncSetAttribute", [1, 2, 3, 4, 35, 98, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Sets how one kernel would like on-chip memory split between L1 cache and shared memory. It is
/// a hint, and switching between preferences can make the device synchronise.
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol. A [`Kernel`] is not accepted: set its carveout with
///   [`func_set_attribute()`] instead.
///
/// # Errors
///
/// [`FuncSetCacheConfigError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`func_get_attributes()`], [`launch_kernel()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_inspects_host_function.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FuncSetCacheConfigError, "cudaFuncSetCacheConfig", [1, 3, 4, 35, 98, 100, 201, 400,
    709, 800]
);

/// Queues a kernel whose blocks can synchronise with one another while they run. The device needs
/// [`DeviceAttr::COOPERATIVE_LAUNCH`], and the kernel cannot use dynamic parallelism. The grid is
/// limited to the result of [`occupancy_max_active_blocks_per_multiprocessor()`] for each
/// multiprocessor.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `grid_dim` (`gridDim` in C): The size of the grid, in blocks.
/// - `block_dim` (`blockDim` in C): The size of a block, in threads.
/// - `args`, a raw pointer because it holds arguments of any number and type: An array with one pointer per kernel parameter, each to the value to pass.
/// - `shared_mem` (`sharedMem` in C): The dynamic shared memory for each block, in bytes.
///
/// # Errors
///
/// [`LaunchCooperativeKernelError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `UnsupportedDevSideSync`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`,
/// `ContextIsDestroyed`, `LaunchFailure`, `CooperativeLaunchTooLarge`, `NotPermitted`,
/// `NotSupported`, `CdpNotSupported`, `CdpVersionMismatch`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `InvalidClusterSize`, `StreamDetached`, `GraphRecaptureFailure`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/beyond_launch_bounds and 3 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/cooperative_block_beyond_bounds.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): from an override.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): from an override.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): from an override.
    JitCompilationDisabled,
    /// The PTX being compiled synchronises the device from a kernel, which is not supported here.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorUnsupportedDevSideSync` (225): from an override.
    UnsupportedDevSideSync,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectSymbolNotFound` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `cudaErrorLaunchIncompatibleTexturing` (703): from an override.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// A cooperative launch has more blocks than can run at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): documented.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_cooperative_launch_splits_cluster.
    InvalidClusterSize,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchCooperativeKernelError, "cudaLaunchCooperativeKernel", [1, 2, 3, 4, 9, 35, 98,
    100, 200, 201, 209, 218, 221, 222, 223, 225, 227, 300, 302, 303, 400, 500, 701, 702,
    703, 709, 719, 720, 800, 801, 811, 812, 901, 906, 912, 917, 918]
);

/// Queues a CPU callback on a stream: it runs after earlier work, and later work waits for it. It
/// must not call CUDA, and is skipped if the context has hit an error.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data: A pointer handed to the callback.
///
/// # Errors
///
/// [`LaunchHostFuncError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `ContextIsDestroyed`, `NotPermitted`, `NotSupported`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `StreamDetached`, `GraphRecaptureFailure`.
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
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`driver::launch_host_func`](crate::driver::launch_host_func())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_legacy_work_during_capture.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchHostFuncError, "cudaLaunchHostFunc", [1, 3, 4, 35, 100, 201, 400, 709, 800,
    801, 901, 906, 917, 918]
);

/// Queues a CPU callback on a stream like [`launch_host_func()`], with a choice of
/// synchronisation mode. The callback must not call CUDA, and is skipped if the context has hit
/// an error.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `user_data` (`userData` in C), a raw pointer because it is opaque user data: A pointer handed to the callback.
///
/// # Errors
///
/// [`LaunchHostFuncV2Error`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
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
/// [`stream_create()`], [`stream_query()`], [`stream_synchronize()`], [`stream_destroy()`],
/// [`driver::launch_host_func`](crate::driver::launch_host_func())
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
/// [`sys::cudaLaunchHostFunc_v2`](static@sys::cudaLaunchHostFunc_v2) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): from an override.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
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
    /// This system or device cannot perform the operation.
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): from an override.
    StreamCaptureImplicit,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchHostFuncV2Error, "cudaLaunchHostFunc_v2", [1, 3, 4, 35, 36, 100, 201, 400, 709,
    800, 801, 901, 906, 917, 918]
);

/// Queues a kernel on a stream, to run as a grid of thread blocks.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `grid_dim` (`gridDim` in C): The size of the grid, in blocks.
/// - `block_dim` (`blockDim` in C): The size of a block, in threads.
/// - `args`, a raw pointer because it holds arguments of any number and type: An array with one pointer per kernel parameter, each to the value to pass.
/// - `shared_mem` (`sharedMem` in C): The dynamic shared memory for each block, in bytes.
///
/// # Errors
///
/// [`LaunchKernelError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `UnsupportedDevSideSync`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`,
/// `ContextIsDestroyed`, `LaunchFailure`, `NotPermitted`, `CdpNotSupported`, `CdpVersionMismatch`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`, `InvalidClusterSize`, `StreamDetached`,
/// `GraphRecaptureFailure`.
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
/// [`driver::launch_kernel`](crate::driver::launch_kernel())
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/beyond_launch_bounds and 4 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/grid_rounded_down_to_nothing.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// The PTX being compiled synchronises the device from a kernel, which is not supported here.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorUnsupportedDevSideSync` (225): from an override.
    UnsupportedDevSideSync,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectSymbolNotFound` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/runtime/host_function_launched.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `cudaErrorLaunchIncompatibleTexturing` (703): from an override.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/grid_splits_a_cluster.
    InvalidClusterSize,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchKernelError, "cudaLaunchKernel", [1, 2, 3, 4, 9, 35, 98, 100, 200, 201, 209,
    218, 221, 222, 223, 225, 227, 300, 302, 303, 400, 500, 701, 702, 703, 709, 719, 800,
    811, 812, 901, 906, 912, 917, 918]
);

/// Queues a kernel like [`launch_kernel()`], from a configuration that can also carry launch
/// attributes.
///
/// It queues work on a stream, and is allowed during stream capture, which records it.
///
/// # Parameters
///
/// - `config`: The grid and block sizes, dynamic shared memory, stream and attributes.
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `args`, a raw pointer because it holds arguments of any number and type: An array with one pointer per kernel parameter, each to the value to pass.
///
/// # Errors
///
/// [`LaunchKernelExCError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InvalidConfiguration`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `UnsupportedDevSideSync`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `LaunchOutOfResources`, `LaunchTimeout`, `LaunchIncompatibleTexturing`,
/// `ContextIsDestroyed`, `LaunchFailure`, `CooperativeLaunchTooLarge`, `NotPermitted`,
/// `NotSupported`, `CdpNotSupported`, `CdpVersionMismatch`, `StreamCaptureInvalidated`,
/// `StreamCaptureImplicit`, `InvalidClusterSize`, `StreamDetached`, `GraphRecaptureFailure`.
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
/// [`sys::cudaLaunchKernelExC`](static@sys::cudaLaunchKernelExC) is the raw function. It needs version 11.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__EXECUTION.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/beyond_launch_bounds and 4 more.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/calls_at_exit.
    CudartUnloading,
    /// The grid, the block or the shared memory is beyond what the device allows.
    /// `cudaErrorInvalidConfiguration` (9): documented.
    InvalidConfiguration,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// The address is not that of a kernel.
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/contexts/destroyed_by_another_thread.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): documented.
    JitCompilationDisabled,
    /// The PTX being compiled synchronises the device from a kernel, which is not supported here.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorUnsupportedDevSideSync` (225): from an override.
    UnsupportedDevSideSync,
    /// The loader is too old for the fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInsufficientLoaderVersion` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidSource` (300): from an override.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectSymbolNotFound` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/host_function_as_a_kernel.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_launches_function_of_driver_context.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_never_linked.
    SymbolNotFound,
    /// A block needs more registers than there are, or the arguments do not fit the kernel.
    /// `cudaErrorLaunchOutOfResources` (701): documented.
    LaunchOutOfResources,
    /// A kernel outran the time limit that [`DeviceAttr::KERNEL_EXEC_TIMEOUT`] indicates.
    /// `cudaErrorLaunchTimeout` (702): documented.
    LaunchTimeout,
    /// The kernel mixes ways of reading textures.
    /// `cudaErrorLaunchIncompatibleTexturing` (703): from an override.
    LaunchIncompatibleTexturing,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// A kernel faulted, often through a bad pointer or by overrunning shared memory.
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// A cooperative launch has more blocks than can run at once.
    /// `cudaErrorCooperativeLaunchTooLarge` (720): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cooperative_grid_too_large.
    CooperativeLaunchTooLarge,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `cudaErrorNotSupported` (801): from an override.
    NotSupported,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// An earlier error has spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_after_a_spoilt_capture.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_replay/runtime_goes_on_in_spoilt_capture.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/captures/work_on_the_legacy_stream.
    StreamCaptureImplicit,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cluster_too_large and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_cluster_of_sixteen_without_opting_in.
    InvalidClusterSize,
    /// The stream's green context has been destroyed.
    /// `cudaErrorStreamDetached` (917): from an override.
    StreamDetached,
    /// During a recapture, the work did not match the graph.
    /// `cudaErrorGraphRecaptureFailure` (918): from an override.
    GraphRecaptureFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LaunchKernelExCError, "cudaLaunchKernelExC", [1, 2, 3, 4, 9, 35, 98, 100, 200, 201,
    209, 218, 221, 222, 223, 225, 227, 300, 302, 303, 400, 500, 701, 702, 703, 709, 719,
    720, 800, 801, 811, 812, 901, 906, 912, 917, 918]
);
