// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Library Management

use super::*;

/// Changes one setting of a kernel across a whole device. A value from [`func_set_attribute()`]
/// always wins, whichever was set first. It takes stricter locks, so call it at start-up rather
/// than for each launch.
///
/// # Parameters
///
/// - `value`: The new value: bytes for dynamic shared memory, percent for the carveout, blocks for a cluster
///   dimension.
///
/// # Errors
///
/// [`KernelSetAttributeForDeviceError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidDevice`, `InvalidKernelImage`, `DeviceUninitialized`,
/// `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `kernel` must be live, and not null.
/// - Each enum argument must be one of its type's constants.
///
/// # See also
///
/// [`library_unload()`], [`library_get_kernel()`], [`launch_kernel()`], [`func_set_attribute()`],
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
/// [`sys::cudaKernelSetAttributeForDevice`](static@sys::cudaKernelSetAttributeForDevice) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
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
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// There is no such device, or it cannot do this.
    /// `cudaErrorInvalidDevice` (101): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad ordinals.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_kernel_tuned_for_missing_device.
    InvalidDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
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
    KernelSetAttributeForDeviceError, "cudaKernelSetAttributeForDevice", [1, 2, 3, 4, 35,
    98, 100, 101, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Lists a library's kernels. The handles last until the library is unloaded.
///
/// # Parameters
///
/// - `kernels` is the return value
/// - `numKernels` is set so that all of `kernels` is returned
///
/// # Errors
///
/// [`LibraryEnumerateKernelsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaLibraryEnumerateKernels`](static@sys::cudaLibraryEnumerateKernels) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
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
    LibraryEnumerateKernelsError, "cudaLibraryEnumerateKernels", [1, 2, 3, 4, 35, 36,
    100, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a library's global variable by name, and returns its address on the current device and
/// its size. The address is not a symbol, so [`memcpy_to_symbol()`] and the like do not take it.
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned: The size of the variable, in bytes.
///
/// # Errors
///
/// [`LibraryGetGlobalError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaLibraryGetGlobal`](static@sys::cudaLibraryGetGlobal) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/source_in_place_of_ptx.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_for_another_gpu and 1 more.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/faults_under_eager_loading and 3 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_uses_broken_ptx and 1 more.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/faults_under_eager_loading and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_uses_future_ptx.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/ptx_with_the_compiler_off.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_uses_ptx_without_jit.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Nothing has this name.
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): documented.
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
    LibraryGetGlobalError, "cudaLibraryGetGlobal", [1, 2, 3, 4, 35, 36, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a kernel in a library by name.
///
/// # Parameters
///
/// - `pKernel` is the return value
///
/// # Errors
///
/// [`LibraryGetKernelError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaLibraryGetKernel`](static@sys::cudaLibraryGetKernel) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/source_in_place_of_ptx.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// It had to load code, which was not built for this GPU.
    /// `cudaErrorNoKernelImageForDevice` (209): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_for_another_gpu and 1 more.
    NoKernelImageForDevice,
    /// PTX failed to compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorInvalidPtx` (218): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/faults_under_eager_loading and 3 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_uses_broken_ptx and 1 more.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilerNotFound` (221): from an override.
    JitCompilerNotFound,
    /// The driver cannot accept PTX from this toolchain, usually because the compiler is newer than
    /// the driver.
    /// It had to load PTX, which this driver cannot compile.
    /// `cudaErrorUnsupportedPtxVersion` (222): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/faults_under_eager_loading and 1 more.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_uses_future_ptx.
    UnsupportedPtxVersion,
    /// PTX has to be compiled, but compiling at run time is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `cudaErrorJitCompilationDisabled` (223): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/ptx_with_the_compiler_off.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_uses_ptx_without_jit.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Nothing has this name.
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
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
    LibraryGetKernelError, "cudaLibraryGetKernel", [1, 2, 3, 4, 35, 36, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Returns how many kernels a library holds.
///
/// # Parameters
///
/// - `count` is the return value
///
/// # Errors
///
/// [`LibraryGetKernelCountError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaLibraryGetKernelCount`](static@sys::cudaLibraryGetKernelCount) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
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
    LibraryGetKernelCountError, "cudaLibraryGetKernelCount", [1, 2, 3, 4, 35, 36, 100,
    200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a library's managed variable by name, and returns its address and size. All devices
/// share the one copy. The address is not a symbol, so [`memcpy_to_symbol()`] and the like do not
/// take it.
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned: The size of the variable, in bytes.
///
/// # Errors
///
/// [`LibraryGetManagedError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaLibraryGetManaged`](static@sys::cudaLibraryGetManaged) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): from an override.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): from an override.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Nothing has this name.
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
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
    LibraryGetManagedError, "cudaLibraryGetManaged", [1, 2, 3, 4, 35, 36, 100, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Finds a library's unified function by name and returns its address. It may fail if no device
/// supports unified function pointers.
///
/// # Parameters
///
/// - `fptr` is the return value
///
/// # Errors
///
/// [`LibraryGetUnifiedFunctionError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`.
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
/// [`sys::cudaLibraryGetUnifiedFunction`](static@sys::cudaLibraryGetUnifiedFunction) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): from an override.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): from an override.
    InvalidKernelImage,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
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
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Nothing has this name.
    /// `cudaErrorSymbolNotFound` (500): documented.
    SymbolNotFound,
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
    LibraryGetUnifiedFunctionError, "cudaLibraryGetUnifiedFunction", [1, 2, 3, 4, 35, 36,
    100, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800]
);

/// Loads a library of device code from memory. The module loading mode decides whether it enters
/// every context at once, or each one on first need.
///
/// Free the result with [`library_unload()`].
///
/// # Parameters
///
/// - `library` is the return value
/// - `code`, a raw pointer because it is an image that gives its own length: A cubin, a fatbin, Tile IR, or PTX text that ends in a NUL.
/// - `jit_options_values` (`jitOptionsValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value per JIT option. Options that report something write it here.
/// - `numJitOptions` is the length of `jit_options` and `jit_options_values`, which must be equal
/// - `library_option_values` (`libraryOptionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value per library option.
/// - `numLibraryOptions` is the length of `library_options` and `library_option_values`, which must be equal
///
/// # Errors
///
/// [`LibraryLoadDataError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevSideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `SymbolNotFound`, `CdpNotSupported`, `CdpVersionMismatch`.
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
/// [`sys::cudaLibraryLoadData`](static@sys::cudaLibraryLoadData) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_cut_short.
    InvalidKernelImage,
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
    /// `cudaErrorSharedObjectSymbolNotFound` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadDataError, "cudaLibraryLoadData", [1, 2, 3, 4, 35, 36, 100, 200, 209, 218,
    221, 222, 223, 225, 227, 300, 302, 303, 500, 811, 812]
);

/// Loads a library of device code from a cubin, fatbin, PTX or Tile IR file. The module loading
/// mode decides whether it enters every context at once, or each one on first need.
///
/// Free the result with [`library_unload()`].
///
/// # Parameters
///
/// - `library` is the return value
/// - `jit_options_values` (`jitOptionsValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value per JIT option. Options that report something write it here.
/// - `numJitOptions` is the length of `jit_options` and `jit_options_values`, which must be equal
/// - `library_option_values` (`libraryOptionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value per library option.
/// - `numLibraryOptions` is the length of `library_options` and `library_option_values`, which must be equal
///
/// # Errors
///
/// [`LibraryLoadFromFileError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`,
/// `InvalidKernelImage`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevSideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `FileNotFound`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `SymbolNotFound`, `CdpNotSupported`, `CdpVersionMismatch`.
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
/// [`sys::cudaLibraryLoadFromFile`](static@sys::cudaLibraryLoadFromFile) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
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
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The image of the device code is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `cudaErrorInvalidKernelImage` (200): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/cubin_cut_short.
    InvalidKernelImage,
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
    /// There is no file at this path.
    /// `cudaErrorFileNotFound` (301): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/loading/files_and_names_that_are_not_there.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake independent/odd_mixed/runtime_library_file_missing.
    FileNotFound,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectSymbolNotFound` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `cudaErrorSharedObjectInitFailed` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The program launches kernels from kernels (dynamic parallelism) in a setup that cannot, such
    /// as MPS.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpNotSupported` (811): from an override.
    CdpNotSupported,
    /// The program mixes versions of dynamic parallelism in a way that does not work.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `cudaErrorCdpVersionMismatch` (812): from an override.
    CdpVersionMismatch,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryLoadFromFileError, "cudaLibraryLoadFromFile", [1, 2, 3, 4, 35, 36, 100, 200,
    209, 218, 221, 222, 223, 225, 227, 300, 301, 302, 303, 500, 811, 812]
);

/// Unloads a library, after which its kernel handles are invalid.
///
/// It is not allowed during a stream capture in the global mode.
///
/// # Errors
///
/// [`LibraryUnloadError`] has `InvalidValue`, `InitializationError`, `CudartUnloading`,
/// `InsufficientDriver`, `CallRequiresNewerDriver`, `NoDevice`, `DeviceUninitialized`,
/// `InvalidResourceHandle`, `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureUnsupported`.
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
/// [`sys::cudaLibraryUnload`](static@sys::cudaLibraryUnload) is the raw function. It needs version 12.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__LIBRARY.html).
#[doc(alias = "cudaLibraryUnload")]
#[inline]
pub unsafe fn library_unload(library: Library) -> Result<(), LibraryUnloadError> {
    unsafe { call::run(&sys::cudaLibraryUnload, (library.as_raw(),)) }
}

/// Why [`library_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LibraryUnloadError {
    /// An argument is out of range, or does not suit the others.
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// CUDA could not start, as in the child of a `fork`.
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// The process is ending, and the runtime has shut down.
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// There is no driver, or it is too old for this runtime.
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// The driver is older than this function.
    /// `cudaErrorCallRequiresNewerDriver` (36): from an override.
    CallRequiresNewerDriver,
    /// This process can see no GPU.
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// The thread's context, or a handle's, is gone.
    /// `cudaErrorDeviceUninitialized` (201): from an override.
    DeviceUninitialized,
    /// A handle is null or destroyed, belongs to another device or context, or is of the wrong kind.
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    /// Seen with runtime 13.5 on driver 580.178.04: context destroyed by another thread.
    InvalidResourceHandle,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from an override.
    NotPermitted,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LibraryUnloadError, "cudaLibraryUnload", [1, 3, 4, 35, 36, 100, 201, 400, 709, 800,
    900]
);
