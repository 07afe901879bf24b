// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Library Management

use super::*;

/// Calls `cuKernelGetAttribute` (Library Management).
///
/// # Parameters
///
/// - `pi` is the return value
/// - `attrib`
/// - `kernel`
/// - `dev`
///
/// # Errors
///
/// [`KernelGetAttributeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidHandle`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`kernel_set_attribute()`], [`library_get_kernel()`], [`launch_kernel()`],
/// [`kernel_get_function()`], [`library_get_module()`], [`module_get_function()`],
/// [`func_get_attribute()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelGetAttributeError, "cuKernelGetAttribute", [1, 3, 4, 101, 400]);

/// Calls `cuKernelGetFunction` (Library Management).
///
/// # Parameters
///
/// - `pFunc` is the return value
/// - `kernel`
///
/// # Errors
///
/// [`KernelGetFunctionError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_kernel()`], [`library_get_module()`], [`module_get_function()`]
///
/// # In C
///
/// ```c
/// CUresult cuKernelGetFunction(CUfunction *pFunc, CUkernel kernel);
/// ```
///
/// [`sys::cuKernelGetFunction`](static@sys::cuKernelGetFunction) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelGetFunctionError, "cuKernelGetFunction", [1, 3, 4, 201, 400, 500, 709]);

/// Calls `cuKernelGetLibrary` (Library Management).
///
/// # Parameters
///
/// - `pLib` is the return value
/// - `kernel`
///
/// # Errors
///
/// [`KernelGetLibraryError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidHandle`,
/// `NotFound`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelGetLibraryError, "cuKernelGetLibrary", [1, 3, 4, 400, 500]);

/// Calls `cuKernelGetName` (Library Management).
///
/// # Parameters
///
/// - `name` is copied into the return value
/// - `hfunc`
///
/// # Errors
///
/// [`KernelGetNameError`] has `InvalidValue`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelGetNameError, "cuKernelGetName", [1]);

/// Calls `cuKernelGetParamCount` (Library Management).
///
/// # Parameters
///
/// - `kernel`
/// - `paramCount` is the return value
///
/// # Errors
///
/// [`KernelGetParamCountError`] has `InvalidValue`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelGetParamCountError, "cuKernelGetParamCount", [1]);

/// Calls `cuKernelGetParamInfo` (Library Management).
///
/// # Parameters
///
/// - `kernel`
/// - `param_index` (`paramIndex` in C)
/// - `paramOffset` is the first value returned
/// - `paramSize` is the second value returned
///
/// # Errors
///
/// [`KernelGetParamInfoError`] has `InvalidValue`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelGetParamInfoError, "cuKernelGetParamInfo", [1]);

/// Calls `cuKernelSetAttribute` (Library Management).
///
/// # Parameters
///
/// - `attrib`
/// - `val`
/// - `kernel`
/// - `dev`
///
/// # Errors
///
/// [`KernelSetAttributeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `InvalidHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
/// - Each enum argument must be one of its type's constants.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`kernel_get_attribute()`], [`library_get_kernel()`], [`launch_kernel()`],
/// [`kernel_get_function()`], [`library_get_module()`], [`module_get_function()`],
/// [`func_set_attribute()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelSetAttributeError, "cuKernelSetAttribute", [1, 2, 3, 4, 101, 400, 800]);

/// Calls `cuKernelSetCacheConfig` (Library Management).
///
/// # Parameters
///
/// - `kernel`
/// - `config`
/// - `dev`
///
/// # Errors
///
/// [`KernelSetCacheConfigError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `InvalidHandle`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_kernel()`], [`kernel_get_function()`], [`library_get_module()`],
/// [`module_get_function()`], [`func_set_cache_config()`], [`ctx_set_cache_config()`],
/// [`launch_kernel()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(KernelSetCacheConfigError, "cuKernelSetCacheConfig", [1, 2, 3, 4, 101, 400]);

/// Calls `cuLibraryEnumerateKernels` (Library Management).
///
/// # Parameters
///
/// - `kernels` is the return value
/// - `numKernels` is set so that all of `kernels` is returned
/// - `lib`
///
/// # Errors
///
/// [`LibraryEnumerateKernelsError`] has `InvalidValue`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryEnumerateKernelsError, "cuLibraryEnumerateKernels", [1, 400]);

/// Calls `cuLibraryGetGlobal` (Library Management).
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned
/// - `library`
/// - `name`
///
/// # Errors
///
/// [`LibraryGetGlobalError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetGlobalError, "cuLibraryGetGlobal", [1, 3, 4, 201, 400, 500, 709]);

/// Calls `cuLibraryGetKernel` (Library Management).
///
/// # Parameters
///
/// - `pKernel` is the return value
/// - `library`
/// - `name`
///
/// # Errors
///
/// [`LibraryGetKernelError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidHandle`,
/// `NotFound`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`kernel_get_function()`], [`library_get_module()`], [`module_get_function()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetKernelError, "cuLibraryGetKernel", [1, 3, 4, 400, 500]);

/// Calls `cuLibraryGetKernelCount` (Library Management).
///
/// # Parameters
///
/// - `count` is the return value
/// - `lib`
///
/// # Errors
///
/// [`LibraryGetKernelCountError`] has `InvalidValue`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetKernelCountError, "cuLibraryGetKernelCount", [1, 400]);

/// Calls `cuLibraryGetManaged` (Library Management).
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned
/// - `library`
/// - `name`
///
/// # Errors
///
/// [`LibraryGetManagedError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `NotFound`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetManagedError, "cuLibraryGetManaged", [1, 3, 4, 400, 500]);

/// Calls `cuLibraryGetModule` (Library Management).
///
/// # Parameters
///
/// - `pMod` is the return value
/// - `library`
///
/// # Errors
///
/// [`LibraryGetModuleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetModuleError, "cuLibraryGetModule", [1, 3, 4, 201, 400, 500, 709]);

/// Calls `cuLibraryGetUnifiedFunction` (Library Management).
///
/// # Parameters
///
/// - `fptr` is the return value
/// - `library`
/// - `symbol`
///
/// # Errors
///
/// [`LibraryGetUnifiedFunctionError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidHandle`, `NotFound`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryGetUnifiedFunctionError, "cuLibraryGetUnifiedFunction", [1, 3, 4, 400, 500]
);

/// Calls `cuLibraryLoadData` (Library Management).
///
/// # Parameters
///
/// - `library` is the return value
/// - `code`, a raw pointer because it is an image that gives its own length
/// - `jit_options` (`jitOptions` in C)
/// - `jit_options_values` (`jitOptionsValues` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `numJitOptions` is the length of `jit_options` and `jit_options_values`, which must be equal
/// - `library_options` (`libraryOptions` in C)
/// - `library_option_values` (`libraryOptionValues` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `numLibraryOptions` is the length of `library_options` and `library_option_values`, which must be equal
///
/// # Errors
///
/// [`LibraryLoadDataError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadDataError, "cuLibraryLoadData", [1, 2, 3, 4, 209, 218, 221, 222, 302, 303,
    801]
);

/// Calls `cuLibraryLoadFromFile` (Library Management).
///
/// # Parameters
///
/// - `library` is the return value
/// - `file_name` (`fileName` in C)
/// - `jit_options` (`jitOptions` in C)
/// - `jit_options_values` (`jitOptionsValues` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `numJitOptions` is the length of `jit_options` and `jit_options_values`, which must be equal
/// - `library_options` (`libraryOptions` in C)
/// - `library_option_values` (`libraryOptionValues` in C), a raw pointer because its type depends on the attribute or option chosen
/// - `numLibraryOptions` is the length of `library_options` and `library_option_values`, which must be equal
///
/// # Errors
///
/// [`LibraryLoadFromFileError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `FileNotFound`, `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_FILE_NOT_FOUND` (301): observed, not documented.
    /// Seen with driver 580.178.04: after a kernel trap, bad sizes and values, during stream capture, in an invalidated capture, live handles, no context, null handles.
    FileNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadFromFileError, "cuLibraryLoadFromFile", [1, 2, 3, 4, 209, 218, 221, 222,
    301, 302, 303, 801]
);

/// Calls `cuLibraryUnload` (Library Management).
///
/// # Parameters
///
/// - `library`
///
/// # Errors
///
/// [`LibraryUnloadError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidHandle`,
/// `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `library` must be live, and not null.
/// - The library must not be one that the runtime loaded for itself. Nothing may use it, or its kernels and variables, during the call or after it.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuLibraryUnload(CUlibrary library);
/// ```
///
/// [`sys::cuLibraryUnload`](static@sys::cuLibraryUnload) is the raw function. It needs version 12.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LIBRARY.html).
#[doc(alias = "cuLibraryUnload")]
#[inline]
pub unsafe fn library_unload(library: Library) -> Result<(), LibraryUnloadError> {
    unsafe { call::run(&sys::cuLibraryUnload, (library.as_raw(),)) }
}

/// Why [`library_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryUnloadError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit, context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, no visible device, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryUnloadError, "cuLibraryUnload", [1, 3, 4, 400, 900]);
