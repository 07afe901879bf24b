// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Library Management

use super::*;

/// Returns a property of a library kernel on a given device, such as its register count.
///
/// # Parameters
///
/// - `pi` is the return value: The value, whose meaning and unit depend on the attribute.
///
/// # Errors
///
/// [`KernelGetAttributeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`kernel_set_attribute()`], [`library_get_kernel()`], [`launch_kernel()`],
/// [`kernel_get_function()`], [`func_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetAttribute(
///     int *pi,
///     CUfunction_attribute attrib,
///     CUkernel kernel,
///     CUdevice dev);
/// ```
///
/// [`sys::cuKernelGetAttribute`](static@sys::cuKernelGetAttribute) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelGetAttribute")]
#[inline]
pub unsafe fn kernel_get_attribute(
    attrib: FunctionAttribute,
    kernel: Kernel,
    dev: Device,
) -> Result<i32, KernelGetAttributeError> {
    let mut pi = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuKernelGetAttribute,
            (call::pointer(&mut pi), attrib.as_raw(), kernel.as_raw(), dev.as_raw()),
        )
    };
    call::check(returned, pi)
}

/// Why [`kernel_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelGetAttributeError {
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
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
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
    KernelGetAttributeError, "cuKernelGetAttribute", [1, 2, 3, 4, 101, 200, 201, 209,
    218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns the function that a library kernel becomes in the current context.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pFunc` is the return value
///
/// # Errors
///
/// [`KernelGetFunctionError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_unload()`], [`library_get_kernel()`],
/// [`library_get_module()`], [`module_get_function()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetFunction(CUfunction *pFunc, CUkernel kernel);
/// ```
///
/// [`sys::cuKernelGetFunction`](static@sys::cuKernelGetFunction) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelGetFunction")]
#[inline]
pub unsafe fn kernel_get_function(
    kernel: Kernel,
) -> Result<Function, KernelGetFunctionError> {
    let mut func = Function::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuKernelGetFunction,
            (call::pointer(&mut func), kernel.as_raw()),
        )
    };
    call::check(returned, func)
}

/// Why [`kernel_get_function()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelGetFunctionError {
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
    /// `CUDA_ERROR_INVALID_IMAGE` (200): from an override.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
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
    KernelGetFunctionError, "cuKernelGetFunction", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns the library that contains a kernel.
///
/// # Parameters
///
/// - `pLib` is the return value
///
/// # Errors
///
/// [`KernelGetLibraryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetLibrary(CUlibrary *pLib, CUkernel kernel);
/// ```
///
/// [`sys::cuKernelGetLibrary`](static@sys::cuKernelGetLibrary) is the raw function. It needs version 12.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelGetLibrary")]
#[inline]
pub unsafe fn kernel_get_library(
    kernel: Kernel,
) -> Result<Library, KernelGetLibraryError> {
    let mut lib = Library::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuKernelGetLibrary,
            (call::pointer(&mut lib), kernel.as_raw()),
        )
    };
    call::check(returned, lib)
}

/// Why [`kernel_get_library()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelGetLibraryError {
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
error!(KernelGetLibraryError, "cuKernelGetLibrary", [1, 3, 4, 201, 400, 500, 709, 800]);

/// Returns a library kernel's name, which may be mangled unless it was declared `extern "C"`.
///
/// # Parameters
///
/// - `name` is copied into the return value
///
/// # Errors
///
/// [`KernelGetNameError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `hfunc` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetName(const char **name, CUkernel hfunc);
/// ```
///
/// [`sys::cuKernelGetName`](static@sys::cuKernelGetName) is the raw function. It needs version 12.3 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelGetName")]
#[inline]
pub unsafe fn kernel_get_name(hfunc: Kernel) -> Result<String, KernelGetNameError> {
    let mut name = std::ptr::null::<c_char>();
    let returned: Result<_, KernelGetNameError> = unsafe {
        call::invoke(&sys::cuKernelGetName, (call::pointer(&mut name), hfunc.as_raw()))
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(name) }.unwrap_or_default())
}

/// Why [`kernel_get_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelGetNameError {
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
error!(KernelGetNameError, "cuKernelGetName", [1, 3, 4, 201, 400, 709, 800]);

/// Returns how many arguments a library kernel takes.
///
/// # Parameters
///
/// - `paramCount` is the return value
///
/// # Errors
///
/// [`KernelGetParamCountError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`kernel_get_param_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetParamCount(CUkernel kernel, size_t *paramCount);
/// ```
///
/// [`sys::cuKernelGetParamCount`](static@sys::cuKernelGetParamCount) is the raw function. It needs version 13.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelGetParamCount")]
#[inline]
pub unsafe fn kernel_get_param_count(
    kernel: Kernel,
) -> Result<usize, KernelGetParamCountError> {
    let mut param_count = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuKernelGetParamCount,
            (kernel.as_raw(), call::pointer(&mut param_count)),
        )
    };
    call::check(returned, param_count)
}

/// Why [`kernel_get_param_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelGetParamCountError {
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
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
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
    KernelGetParamCountError, "cuKernelGetParamCount", [1, 2, 3, 4, 200, 201, 209, 218,
    221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns where one argument of a library kernel lies in the device's argument block, and its
/// size.
///
/// # Parameters
///
/// - `param_index` (`paramIndex` in C): The argument's position, counted from 0.
/// - `paramOffset` is the first value returned: The argument's distance from the start of the block, in bytes.
/// - `paramSize` is the second value returned: The argument's size, in bytes.
///
/// # Errors
///
/// [`KernelGetParamInfoError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`func_get_param_info()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetParamInfo(
///     CUkernel kernel,
///     size_t paramIndex,
///     size_t *paramOffset,
///     size_t *paramSize);
/// ```
///
/// [`sys::cuKernelGetParamInfo`](static@sys::cuKernelGetParamInfo) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelGetParamInfo")]
#[inline]
pub unsafe fn kernel_get_param_info(
    kernel: Kernel,
    param_index: usize,
) -> Result<(usize, usize), KernelGetParamInfoError> {
    let mut param_offset = usize::default();
    let mut param_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuKernelGetParamInfo,
            (
                kernel.as_raw(),
                param_index,
                call::pointer(&mut param_offset),
                call::pointer(&mut param_size),
            ),
        )
    };
    call::check(returned, (param_offset, param_size))
}

/// Why [`kernel_get_param_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelGetParamInfoError {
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
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/library_with_no_context.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_never_linked.
    NotFound,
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
error!(
    KernelGetParamInfoError, "cuKernelGetParamInfo", [1, 2, 3, 4, 200, 201, 209, 218,
    221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Changes a setting of a library kernel across a whole device, such as its shared memory limit.
/// A value from [`func_set_attribute()`] wins, whichever call came first.
///
/// # Parameters
///
/// - `val`: The new value: bytes for the shared memory limit, percent for the carveout, blocks for a
///   cluster dimension, otherwise a switch or an enumerator.
///
/// # Errors
///
/// [`KernelSetAttributeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
/// - Each enum argument must be one of its type's constants.
///
/// # See also
///
/// [`kernel_get_attribute()`], [`library_get_kernel()`], [`launch_kernel()`],
/// [`kernel_get_function()`], [`func_set_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelSetAttribute(
///     CUfunction_attribute attrib,
///     int val,
///     CUkernel kernel,
///     CUdevice dev);
/// ```
///
/// [`sys::cuKernelSetAttribute`](static@sys::cuKernelSetAttribute) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelSetAttribute")]
#[inline]
pub unsafe fn kernel_set_attribute(
    attrib: FunctionAttribute,
    val: i32,
    kernel: Kernel,
    dev: Device,
) -> Result<(), KernelSetAttributeError> {
    unsafe {
        call::run(
            &sys::cuKernelSetAttribute,
            (attrib.as_raw(), val, kernel.as_raw(), dev.as_raw()),
        )
    }
}

/// Why [`kernel_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelSetAttributeError {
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
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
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
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    KernelSetAttributeError, "cuKernelSetAttribute", [1, 2, 3, 4, 101, 200, 201, 209,
    218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Sets how a library kernel would like a device to split on-chip memory between L1 and shared
/// memory. This hint overrides the context's, but gives way to [`func_set_cache_config()`]
/// whichever call came first.
///
/// # Errors
///
/// [`KernelSetCacheConfigError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`library_get_kernel()`], [`kernel_get_function()`], [`func_set_cache_config()`],
/// [`ctx_set_cache_config()`], [`launch_kernel()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelSetCacheConfig(
///     CUkernel kernel,
///     CUfunc_cache config,
///     CUdevice dev);
/// ```
///
/// [`sys::cuKernelSetCacheConfig`](static@sys::cuKernelSetCacheConfig) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuKernelSetCacheConfig")]
#[inline]
pub unsafe fn kernel_set_cache_config(
    kernel: Kernel,
    config: FuncCache,
    dev: Device,
) -> Result<(), KernelSetCacheConfigError> {
    unsafe {
        call::run(
            &sys::cuKernelSetCacheConfig,
            (kernel.as_raw(), config.as_raw(), dev.as_raw()),
        )
    }
}

/// Why [`kernel_set_cache_config()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelSetCacheConfigError {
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
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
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
    KernelSetCacheConfigError, "cuKernelSetCacheConfig", [1, 2, 3, 4, 101, 200, 201, 209,
    218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns the kernels in a library. Their handles last until the library is unloaded.
///
/// # Parameters
///
/// - `kernels` is the return value
/// - `numKernels` is set so that all of `kernels` is returned
///
/// # Errors
///
/// [`LibraryEnumerateKernelsError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `lib` must be live, and not null.
///
/// # See also
///
/// [`library_get_kernel_count()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryEnumerateKernels(
///     CUkernel *kernels,
///     unsigned int numKernels,
///     CUlibrary lib);
/// ```
///
/// [`sys::cuLibraryEnumerateKernels`](static@sys::cuLibraryEnumerateKernels) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryEnumerateKernels")]
#[inline]
pub unsafe fn library_enumerate_kernels(
    lib: Library,
) -> Result<Vec<Kernel>, LibraryEnumerateKernelsError> {
    let mut filled = 0;
    let returned: Result<_, LibraryGetKernelCountError> = unsafe {
        call::invoke(&sys::cuLibraryGetKernelCount, (&raw mut filled, lib.as_raw()))
    };
    call::companion::<_, LibraryEnumerateKernelsError>(returned)?;
    let room = call::Room::new(filled);
    let mut kernels = room.buffer::<Kernel, LibraryEnumerateKernelsError>()?;
    let num_kernels = room.capacity::<u32, LibraryEnumerateKernelsError>()?;
    let returned: Result<_, LibraryEnumerateKernelsError> = unsafe {
        call::invoke(
            &sys::cuLibraryEnumerateKernels,
            (kernels.as_mut_ptr().cast(), num_kernels, lib.as_raw()),
        )
    };
    call::status(returned)?;
    Ok(kernels)
}

/// Why [`library_enumerate_kernels()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryEnumerateKernelsError {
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
    LibraryEnumerateKernelsError, "cuLibraryEnumerateKernels", [1, 2, 3, 4, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a library's global variable by name, and returns its address and size in the current
/// context.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned: The variable's size, in bytes.
///
/// # Errors
///
/// [`LibraryGetGlobalError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_module()`], [`module_get_global()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryGetGlobal(
///     CUdeviceptr *dptr,
///     size_t *bytes,
///     CUlibrary library,
///     const char *name);
/// ```
///
/// [`sys::cuLibraryGetGlobal`](static@sys::cuLibraryGetGlobal) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryGetGlobal")]
#[inline]
pub unsafe fn library_get_global(
    library: Library,
    name: &CStr,
) -> Result<(DevicePtr, usize), LibraryGetGlobalError> {
    let mut dptr = DevicePtr::default();
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryGetGlobal,
            (
                call::pointer(&mut dptr),
                call::pointer(&mut bytes),
                library.as_raw(),
                call::pointer(name),
            ),
        )
    };
    call::check(returned, (dptr, bytes))
}

/// Why [`library_get_global()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetGlobalError {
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
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu and 1 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_jit/cubin_of_older_gpu_loaded_lazily.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_for_another_gpu and 1 more.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/broken_library_surveyed and 2 more.
    /// Seen with driver 580.178.04: mistake driver/loading/faults_under_eager_loading and 3 more.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/future_library_surveyed.
    /// Seen with driver 580.178.04: mistake driver/loading/faults_under_eager_loading and 1 more.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/ptx_with_jit_switched_off.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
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
    LibraryGetGlobalError, "cuLibraryGetGlobal", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a kernel in a library by name.
///
/// # Parameters
///
/// - `pKernel` is the return value
///
/// # Errors
///
/// [`LibraryGetKernelError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_unload()`], [`kernel_get_function()`],
/// [`library_get_module()`], [`module_get_function()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryGetKernel(
///     CUkernel *pKernel,
///     CUlibrary library,
///     const char *name);
/// ```
///
/// [`sys::cuLibraryGetKernel`](static@sys::cuLibraryGetKernel) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryGetKernel")]
#[inline]
pub unsafe fn library_get_kernel(
    library: Library,
    name: &CStr,
) -> Result<Kernel, LibraryGetKernelError> {
    let mut kernel = Kernel::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryGetKernel,
            (call::pointer(&mut kernel), library.as_raw(), call::pointer(name)),
        )
    };
    call::check(returned, kernel)
}

/// Why [`library_get_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetKernelError {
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
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu and 1 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_jit/cubin_of_older_gpu_loaded_lazily.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_for_another_gpu and 2 more.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/broken_library_surveyed and 4 more.
    /// Seen with driver 580.178.04: mistake driver/loading/faults_before_any_context and 4 more.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/future_library_surveyed.
    /// Seen with driver 580.178.04: mistake driver/loading/faults_before_any_context and 2 more.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/ptx_with_jit_switched_off.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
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
    /// Nothing has this name or address.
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
error!(
    LibraryGetKernelError, "cuLibraryGetKernel", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns how many kernels a library holds.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`LibraryGetKernelCountError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `lib` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuLibraryGetKernelCount(unsigned int *count, CUlibrary lib);
/// ```
///
/// [`sys::cuLibraryGetKernelCount`](static@sys::cuLibraryGetKernelCount) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryGetKernelCount")]
#[inline]
pub unsafe fn library_get_kernel_count(
    lib: Library,
) -> Result<u32, LibraryGetKernelCountError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryGetKernelCount,
            (call::pointer(&mut count), lib.as_raw()),
        )
    };
    call::check(returned, count)
}

/// Why [`library_get_kernel_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetKernelCountError {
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
    LibraryGetKernelCountError, "cuLibraryGetKernelCount", [1, 2, 3, 4, 200, 201, 209,
    218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a library's managed variable by name, and returns its address and size. All devices
/// share the one variable.
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned: The variable's size, in bytes.
///
/// # Errors
///
/// [`LibraryGetManagedError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryGetManaged(
///     CUdeviceptr *dptr,
///     size_t *bytes,
///     CUlibrary library,
///     const char *name);
/// ```
///
/// [`sys::cuLibraryGetManaged`](static@sys::cuLibraryGetManaged) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryGetManaged")]
#[inline]
pub unsafe fn library_get_managed(
    library: Library,
    name: &CStr,
) -> Result<(DevicePtr, usize), LibraryGetManagedError> {
    let mut dptr = DevicePtr::default();
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryGetManaged,
            (
                call::pointer(&mut dptr),
                call::pointer(&mut bytes),
                library.as_raw(),
                call::pointer(name),
            ),
        )
    };
    call::check(returned, (dptr, bytes))
}

/// Why [`library_get_managed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetManagedError {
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
    /// Nothing has this name or address.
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
error!(
    LibraryGetManagedError, "cuLibraryGetManaged", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns the module that holds a library's code in the current context. [`module_unload()`]
/// refuses such a module.
///
/// It needs a current context.
///
/// # Parameters
///
/// - `pMod` is the return value
///
/// # Errors
///
/// [`LibraryGetModuleError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidHandle`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`module_get_function()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryGetModule(CUmodule *pMod, CUlibrary library);
/// ```
///
/// [`sys::cuLibraryGetModule`](static@sys::cuLibraryGetModule) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryGetModule")]
#[inline]
pub unsafe fn library_get_module(
    library: Library,
) -> Result<Module, LibraryGetModuleError> {
    let mut mod_ = Module::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryGetModule,
            (call::pointer(&mut mod_), library.as_raw()),
        )
    };
    call::check(returned, mod_)
}

/// Why [`library_get_module()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetModuleError {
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
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/compiler_aimed_at_another_gpu and 1 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_for_another_gpu and 1 more.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/loading/broken_library_noticed_late and 3 more.
    /// Seen with driver 580.178.04: mistake driver/loading/faults_under_eager_loading and 3 more.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): from an override.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/future_library_surveyed.
    /// Seen with driver 580.178.04: mistake driver/loading/faults_under_eager_loading and 1 more.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/ptx_with_jit_switched_off.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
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
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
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
    LibraryGetModuleError, "cuLibraryGetModule", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a library's unified function by name and returns a pointer to it. This may fail unless
/// some device has [`DeviceAttribute::UNIFIED_FUNCTION_POINTERS`].
///
/// # Parameters
///
/// - `fptr` is the return value
///
/// # Errors
///
/// [`LibraryGetUnifiedFunctionError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryGetUnifiedFunction(
///     void **fptr,
///     CUlibrary library,
///     const char *symbol);
/// ```
///
/// [`sys::cuLibraryGetUnifiedFunction`](static@sys::cuLibraryGetUnifiedFunction) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryGetUnifiedFunction")]
#[inline]
pub unsafe fn library_get_unified_function(
    library: Library,
    symbol: &CStr,
) -> Result<*mut c_void, LibraryGetUnifiedFunctionError> {
    let mut fptr = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryGetUnifiedFunction,
            (call::pointer(&mut fptr), library.as_raw(), call::pointer(symbol)),
        )
    };
    call::check(returned, fptr)
}

/// Why [`library_get_unified_function()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetUnifiedFunctionError {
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
    /// Nothing has this name or address.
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
error!(
    LibraryGetUnifiedFunctionError, "cuLibraryGetUnifiedFunction", [1, 2, 3, 4, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Loads GPU code from memory as a library that every context can use. Eager loading puts it in
/// all present and future contexts at once, whereas lazy loading waits until a context needs it.
///
/// Free the result with [`library_unload()`].
///
/// # Parameters
///
/// - `library` is the return value
/// - `code`, a raw pointer because it is an image that gives its own length: A cubin, a fatbin, Tile IR, or PTX text that ends in a zero byte.
/// - `jit_options_values` (`jitOptionsValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each JIT option. Options that report something write it back here.
/// - `numJitOptions` is the length of `jit_options` and `jit_options_values`, which must be equal
/// - `library_option_values` (`libraryOptionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each library option.
/// - `numLibraryOptions` is the length of `library_options` and `library_option_values`, which must be equal
///
/// # Errors
///
/// [`LibraryLoadDataError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `JitCompilationDisabled`, `UnsupportedDevsideSync`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `NotFound`, `NotPermitted`,
/// `NotSupported`, `CdpNotSupported`, `CdpVersionMismatch`.
///
/// # Safety
///
/// - `code` must point to a whole, well-formed image; text must end in a NUL.
/// - Each pointer in `jit_options_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - Each pointer in `library_option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - If an option says that `code` is preserved, it must outlive the library.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`library_load_from_file()`], [`library_unload()`], [`module_load()`], [`module_load_data()`],
/// [`module_load_data_ex()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryLoadData(
///     CUlibrary *library,
///     const void *code,
///     CUjit_option *jitOptions,
///     void **jitOptionsValues,
///     unsigned int numJitOptions,
///     CUlibraryOption *libraryOptions,
///     void **libraryOptionValues,
///     unsigned int numLibraryOptions);
/// ```
///
/// [`sys::cuLibraryLoadData`](static@sys::cuLibraryLoadData) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryLoadData")]
#[inline]
pub unsafe fn library_load_data(
    code: *const c_void,
    jit_options: &[JitOption],
    jit_options_values: &mut [*mut c_void],
    library_options: &[LibraryOption],
    library_option_values: &mut [*mut c_void],
) -> Result<Library, LibraryLoadDataError> {
    let num_jit_options = call::length::<
        _,
        LibraryLoadDataError,
    >(&[Some(jit_options.len()), Some(jit_options_values.len())])?;
    let num_library_options = call::length::<
        _,
        LibraryLoadDataError,
    >(&[Some(library_options.len()), Some(library_option_values.len())])?;
    let mut library = Library::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryLoadData,
            (
                call::pointer(&mut library),
                code,
                call::pointer(jit_options),
                call::pointer(jit_options_values),
                num_jit_options,
                call::pointer(library_options),
                call::pointer(library_option_values),
                num_library_options,
            ),
        )
    };
    call::check(returned, library)
}

/// Why [`library_load_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryLoadDataError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_cut_short.
    InvalidImage,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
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
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadDataError, "cuLibraryLoadData", [1, 2, 3, 4, 200, 209, 218, 221, 222, 223,
    225, 227, 300, 302, 303, 500, 800, 801, 811, 812]
);

/// Loads GPU code from a file as a library that every context can use. Eager loading puts it in
/// all present and future contexts at once, whereas lazy loading waits until a context needs it.
///
/// Free the result with [`library_unload()`].
///
/// # Parameters
///
/// - `library` is the return value
/// - `file_name` (`fileName` in C): The path of a cubin, fatbin, PTX or Tile IR file.
/// - `jit_options_values` (`jitOptionsValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each JIT option. Options that report something write it back here.
/// - `numJitOptions` is the length of `jit_options` and `jit_options_values`, which must be equal
/// - `library_option_values` (`libraryOptionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each library option.
/// - `numLibraryOptions` is the length of `library_options` and `library_option_values`, which must be equal
///
/// # Errors
///
/// [`LibraryLoadFromFileError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `FileNotFound`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `NotFound`, `NotPermitted`, `NotSupported`, `CdpNotSupported`,
/// `CdpVersionMismatch`.
///
/// # Safety
///
/// - Each pointer in `jit_options_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - Each pointer in `library_option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - The file must hold a whole, well-formed image.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`library_load_data()`], [`library_unload()`], [`module_load()`], [`module_load_data()`],
/// [`module_load_data_ex()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryLoadFromFile(
///     CUlibrary *library,
///     const char *fileName,
///     CUjit_option *jitOptions,
///     void **jitOptionsValues,
///     unsigned int numJitOptions,
///     CUlibraryOption *libraryOptions,
///     void **libraryOptionValues,
///     unsigned int numLibraryOptions);
/// ```
///
/// [`sys::cuLibraryLoadFromFile`](static@sys::cuLibraryLoadFromFile) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryLoadFromFile")]
#[inline]
pub unsafe fn library_load_from_file(
    file_name: &CStr,
    jit_options: &[JitOption],
    jit_options_values: &mut [*mut c_void],
    library_options: &[LibraryOption],
    library_option_values: &mut [*mut c_void],
) -> Result<Library, LibraryLoadFromFileError> {
    let num_jit_options = call::length::<
        _,
        LibraryLoadFromFileError,
    >(&[Some(jit_options.len()), Some(jit_options_values.len())])?;
    let num_library_options = call::length::<
        _,
        LibraryLoadFromFileError,
    >(&[Some(library_options.len()), Some(library_option_values.len())])?;
    let mut library = Library::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLibraryLoadFromFile,
            (
                call::pointer(&mut library),
                call::pointer(file_name),
                call::pointer(jit_options),
                call::pointer(jit_options_values),
                num_jit_options,
                call::pointer(library_options),
                call::pointer(library_option_values),
                num_library_options,
            ),
        )
    };
    call::check(returned, library)
}

/// Why [`library_load_from_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryLoadFromFileError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_cut_short.
    InvalidImage,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): from an override.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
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
    /// There is no file at this path.
    /// `CUDA_ERROR_FILE_NOT_FOUND` (301): observed, not documented.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, during stream capture, in an invalidated capture, live handles, mistake independent/loading/library_path_wrong, no context, null handles.
    /// Seen with driver 580.178.04: context destroyed by another thread, mistake driver/loading/file_that_is_not_there.
    FileNotFound,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadFromFileError, "cuLibraryLoadFromFile", [1, 2, 3, 4, 200, 209, 218, 221,
    222, 223, 225, 227, 300, 301, 302, 303, 500, 800, 801, 811, 812]
);
