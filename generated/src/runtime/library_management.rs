// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Library Management

use super::*;

/// Calls `cudaKernelSetAttributeForDevice` (Library Management).
///
/// # Parameters
///
/// - `kernel`
/// - `attr`
/// - `value`
/// - `device`
///
/// # Errors
///
/// [`KernelSetAttributeForDeviceError`] has `InvalidValue`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`, `InvalidResourceHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
/// - Each enum argument must be one of its type's constants.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_kernel()`], [`launch_kernel()`], [`func_set_attribute()`],
/// [`driver::kernel_set_attribute`](crate::driver::kernel_set_attribute())
///
/// # In C
///
/// ```c
/// cudaError_t cudaKernelSetAttributeForDevice(
///     cudaKernel_t kernel,
///     enum cudaFuncAttribute attr,
///     int value,
///     int device);
/// ```
///
/// [`sys::cudaKernelSetAttributeForDevice`](static@sys::cudaKernelSetAttributeForDevice) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaKernelSetAttributeForDevice")]
#[inline]
pub unsafe fn kernel_set_attribute_for_device(
    kernel: Kernel,
    attr: FuncAttribute,
    value: i32,
    device: i32,
) -> Result<(), KernelSetAttributeForDeviceError> {
    unsafe {
        call::run(
            &sys::cudaKernelSetAttributeForDevice,
            (kernel.as_raw(), attr.as_raw(), value, device),
        )
    }
}

/// Why [`kernel_set_attribute_for_device()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum KernelSetAttributeForDeviceError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad ordinals.
    InvalidDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    KernelSetAttributeForDeviceError, "cudaKernelSetAttributeForDevice", [1, 35, 98, 100,
    101, 400, 800]
);

/// Calls `cudaLibraryEnumerateKernels` (Library Management).
///
/// # Parameters
///
/// - `kernels` is the return value
/// - `numKernels` is set so that all of `kernels` is returned
/// - `lib`
///
/// # Errors
///
/// [`LibraryEnumerateKernelsError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`.
///
/// # Safety
///
/// - `lib` must be live, and not null.
///
/// # See also
///
/// [`library_get_kernel_count()`],
/// [`driver::library_enumerate_kernels`](crate::driver::library_enumerate_kernels())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryEnumerateKernels(
///     cudaKernel_t *kernels,
///     unsigned int numKernels,
///     cudaLibrary_t lib);
/// ```
///
/// [`sys::cudaLibraryEnumerateKernels`](static@sys::cudaLibraryEnumerateKernels) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryEnumerateKernels")]
#[inline]
pub unsafe fn library_enumerate_kernels(
    lib: Library,
) -> Result<Vec<Kernel>, LibraryEnumerateKernelsError> {
    let mut filled = 0;
    let returned: Result<_, LibraryGetKernelCountError> = unsafe {
        call::invoke(&sys::cudaLibraryGetKernelCount, (&raw mut filled, lib.as_raw()))
    };
    call::companion::<_, LibraryEnumerateKernelsError>(returned)?;
    let room = call::Room::new(filled);
    let mut kernels = room.buffer::<Kernel, LibraryEnumerateKernelsError>()?;
    let num_kernels = room.capacity::<u32, LibraryEnumerateKernelsError>()?;
    let returned: Result<_, LibraryEnumerateKernelsError> = unsafe {
        call::invoke(
            &sys::cudaLibraryEnumerateKernels,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryEnumerateKernelsError, "cudaLibraryEnumerateKernels", [1, 3, 4, 35, 100, 400]
);

/// Calls `cudaLibraryGetGlobal` (Library Management).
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
/// [`LibraryGetGlobalError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `DeviceUninitialized`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `ContextIsDestroyed`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_managed()`], [`driver::library_get_global`](crate::driver::library_get_global())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryGetGlobal(
///     void **dptr,
///     size_t *bytes,
///     cudaLibrary_t library,
///     const char *name);
/// ```
///
/// [`sys::cudaLibraryGetGlobal`](static@sys::cudaLibraryGetGlobal) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryGetGlobal")]
#[inline]
pub unsafe fn library_get_global(
    library: Library,
    name: &CStr,
) -> Result<(DevicePtr, usize), LibraryGetGlobalError> {
    let mut dptr = DevicePtr::default();
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaLibraryGetGlobal,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
    /// `cudaErrorContextIsDestroyed` (709): documented.
    ContextIsDestroyed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryGetGlobalError, "cudaLibraryGetGlobal", [1, 3, 4, 35, 100, 201, 400, 500, 709]
);

/// Calls `cudaLibraryGetKernel` (Library Management).
///
/// # Parameters
///
/// - `pKernel` is the return value
/// - `library`
/// - `name`
///
/// # Errors
///
/// [`LibraryGetKernelError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `SymbolNotFound`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`driver::library_get_kernel`](crate::driver::library_get_kernel())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryGetKernel(
///     cudaKernel_t *pKernel,
///     cudaLibrary_t library,
///     const char *name);
/// ```
///
/// [`sys::cudaLibraryGetKernel`](static@sys::cudaLibraryGetKernel) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryGetKernel")]
#[inline]
pub unsafe fn library_get_kernel(
    library: Library,
    name: &CStr,
) -> Result<Kernel, LibraryGetKernelError> {
    let mut kernel = Kernel::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaLibraryGetKernel,
            (call::pointer(&mut kernel), library.as_raw(), call::pointer(name)),
        )
    };
    call::check(returned, kernel)
}

/// Why [`library_get_kernel()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetKernelError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetKernelError, "cudaLibraryGetKernel", [1, 3, 4, 35, 100, 400, 500]);

/// Calls `cudaLibraryGetKernelCount` (Library Management).
///
/// # Parameters
///
/// - `count` is the return value
/// - `lib`
///
/// # Errors
///
/// [`LibraryGetKernelCountError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`.
///
/// # Safety
///
/// - `lib` must be live, and not null.
///
/// # See also
///
/// [`library_enumerate_kernels()`], [`library_load_from_file()`], [`library_load_data()`],
/// [`driver::library_get_kernel_count`](crate::driver::library_get_kernel_count())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryGetKernelCount(unsigned int *count, cudaLibrary_t lib);
/// ```
///
/// [`sys::cudaLibraryGetKernelCount`](static@sys::cudaLibraryGetKernelCount) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryGetKernelCount")]
#[inline]
pub unsafe fn library_get_kernel_count(
    lib: Library,
) -> Result<u32, LibraryGetKernelCountError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaLibraryGetKernelCount,
            (call::pointer(&mut count), lib.as_raw()),
        )
    };
    call::check(returned, count)
}

/// Why [`library_get_kernel_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetKernelCountError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetKernelCountError, "cudaLibraryGetKernelCount", [1, 3, 4, 35, 100, 400]);

/// Calls `cudaLibraryGetManaged` (Library Management).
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
/// [`LibraryGetManagedError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InvalidResourceHandle`, `SymbolNotFound`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`library_get_global()`], [`driver::library_get_managed`](crate::driver::library_get_managed())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryGetManaged(
///     void **dptr,
///     size_t *bytes,
///     cudaLibrary_t library,
///     const char *name);
/// ```
///
/// [`sys::cudaLibraryGetManaged`](static@sys::cudaLibraryGetManaged) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryGetManaged")]
#[inline]
pub unsafe fn library_get_managed(
    library: Library,
    name: &CStr,
) -> Result<(DevicePtr, usize), LibraryGetManagedError> {
    let mut dptr = DevicePtr::default();
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaLibraryGetManaged,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryGetManagedError, "cudaLibraryGetManaged", [1, 3, 4, 400, 500]);

/// Calls `cudaLibraryGetUnifiedFunction` (Library Management).
///
/// # Parameters
///
/// - `fptr` is the return value
/// - `library`
/// - `symbol`
///
/// # Errors
///
/// [`LibraryGetUnifiedFunctionError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `SymbolNotFound`.
///
/// # Safety
///
/// - `library` must be live, and not null.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`], [`library_unload()`],
/// [`driver::library_get_unified_function`](crate::driver::library_get_unified_function())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryGetUnifiedFunction(
///     void **fptr,
///     cudaLibrary_t library,
///     const char *symbol);
/// ```
///
/// [`sys::cudaLibraryGetUnifiedFunction`](static@sys::cudaLibraryGetUnifiedFunction) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryGetUnifiedFunction")]
#[inline]
pub unsafe fn library_get_unified_function(
    library: Library,
    symbol: &CStr,
) -> Result<*mut c_void, LibraryGetUnifiedFunctionError> {
    let mut fptr = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaLibraryGetUnifiedFunction,
            (call::pointer(&mut fptr), library.as_raw(), call::pointer(symbol)),
        )
    };
    call::check(returned, fptr)
}

/// Why [`library_get_unified_function()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryGetUnifiedFunctionError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryGetUnifiedFunctionError, "cudaLibraryGetUnifiedFunction", [1, 3, 4, 35, 100,
    400, 500]
);

/// Calls `cudaLibraryLoadData` (Library Management).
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
/// [`LibraryLoadDataError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`.
///
/// # Safety
///
/// - `code` must point to a whole, well-formed image; text must end in a NUL.
/// - Each pointer in `jit_options_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - Each pointer in `library_option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - If an option says that `code` is preserved, it must outlive the library.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
///
/// # See also
///
/// [`library_load_from_file()`], [`library_unload()`],
/// [`driver::library_load_data`](crate::driver::library_load_data())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryLoadData(
///     cudaLibrary_t *library,
///     const void *code,
///     enum cudaJitOption *jitOptions,
///     void **jitOptionsValues,
///     unsigned int numJitOptions,
///     enum cudaLibraryOption *libraryOptions,
///     void **libraryOptionValues,
///     unsigned int numLibraryOptions);
/// ```
///
/// [`sys::cudaLibraryLoadData`](static@sys::cudaLibraryLoadData) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryLoadData")]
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
            &sys::cudaLibraryLoadData,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// `cudaErrorSharedObjectSymbolNotFound` (302): documented.
    SharedObjectSymbolNotFound,
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadDataError, "cudaLibraryLoadData", [1, 2, 3, 4, 35, 100, 209, 218, 221,
    222, 302, 303]
);

/// Calls `cudaLibraryLoadFromFile` (Library Management).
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
/// [`LibraryLoadFromFileError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `FileNotFound`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`.
///
/// # Safety
///
/// - Each pointer in `jit_options_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - Each pointer in `library_option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - The file must hold a whole, well-formed image.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
///
/// # See also
///
/// [`library_load_data()`], [`library_unload()`],
/// [`driver::library_load_from_file`](crate::driver::library_load_from_file())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryLoadFromFile(
///     cudaLibrary_t *library,
///     const char *fileName,
///     enum cudaJitOption *jitOptions,
///     void **jitOptionsValues,
///     unsigned int numJitOptions,
///     enum cudaLibraryOption *libraryOptions,
///     void **libraryOptionValues,
///     unsigned int numLibraryOptions);
/// ```
///
/// [`sys::cudaLibraryLoadFromFile`](static@sys::cudaLibraryLoadFromFile) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryLoadFromFile")]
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
            &sys::cudaLibraryLoadFromFile,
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
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorInvalidPtx` (218): documented.
    InvalidPtx,
    /// `cudaErrorJitCompilerNotFound` (221): documented.
    JitCompilerNotFound,
    /// `cudaErrorUnsupportedPtxVersion` (222): documented.
    UnsupportedPtxVersion,
    /// `cudaErrorFileNotFound` (301): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    FileNotFound,
    /// `cudaErrorSharedObjectSymbolNotFound` (302): documented.
    SharedObjectSymbolNotFound,
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadFromFileError, "cudaLibraryLoadFromFile", [1, 2, 3, 4, 35, 100, 209, 218,
    221, 222, 301, 302, 303]
);

/// Calls `cudaLibraryUnload` (Library Management).
///
/// # Parameters
///
/// - `library`
///
/// # Errors
///
/// [`LibraryUnloadError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `library` must be live, and not null.
/// - The library must not be one that the runtime loaded for itself. Nothing may use it, or its kernels and variables, during the call or after it.
///
/// # See also
///
/// [`library_load_data()`], [`library_load_from_file()`],
/// [`driver::library_unload`](crate::driver::library_unload())
///
/// # In C
///
/// ```c
/// cudaError_t cudaLibraryUnload(cudaLibrary_t library);
/// ```
///
/// [`sys::cudaLibraryUnload`](static@sys::cudaLibraryUnload) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryUnload")]
#[inline]
pub unsafe fn library_unload(library: Library) -> Result<(), LibraryUnloadError> {
    unsafe { call::run(&sys::cudaLibraryUnload, (library.as_raw(),)) }
}

/// Why [`library_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryUnloadError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LibraryUnloadError, "cudaLibraryUnload", [1, 3, 4, 35, 100, 400, 900]);
