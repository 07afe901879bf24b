// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Occupancy

use super::*;

/// Returns the most dynamic shared memory a block can use if a given number are to share a
/// multiprocessor.
///
/// # Parameters
///
/// - `dynamicSmemSize` is the return value: The limit for each block, in bytes.
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `num_blocks` (`numBlocks` in C): How many blocks must fit on one multiprocessor.
/// - `block_size` (`blockSize` in C): The size of a block, in threads.
///
/// # Errors
///
/// [`OccupancyAvailableDynamicSmemPerBlockError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidDevice`, `InvalidKernelImage`, `DeviceUninitialized`,
/// `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`occupancy_max_active_blocks_per_multiprocessor_with_flags()`],
/// `cudaOccupancyMaxPotentialBlockSize`, `cudaOccupancyMaxPotentialBlockSizeWithFlags`,
/// `cudaOccupancyMaxPotentialBlockSizeVariableSMem`,
/// `cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags`
///
/// # In C
///
/// ```c
/// cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(
///     size_t *dynamicSmemSize,
///     const void *func,
///     int numBlocks,
///     int blockSize);
/// ```
///
/// [`sys::cudaOccupancyAvailableDynamicSMemPerBlock`](static@sys::cudaOccupancyAvailableDynamicSMemPerBlock) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OCCUPANCY.html).
#[doc(alias = "cudaOccupancyAvailableDynamicSMemPerBlock")]
#[inline]
pub unsafe fn occupancy_available_dynamic_smem_per_block(
    func: *const c_void,
    num_blocks: i32,
    block_size: i32,
) -> Result<usize, OccupancyAvailableDynamicSmemPerBlockError> {
    let mut dynamic_smem_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaOccupancyAvailableDynamicSMemPerBlock,
            (call::pointer(&mut dynamic_smem_size), func, num_blocks, block_size),
        )
    };
    call::check(returned, dynamic_smem_size)
}

/// Why [`occupancy_available_dynamic_smem_per_block()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyAvailableDynamicSmemPerBlockError {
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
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
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyAvailableDynamicSmemPerBlockError,
    "cudaOccupancyAvailableDynamicSMemPerBlock", [1, 2, 3, 4, 35, 98, 100, 101, 200, 201,
    209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 999]
);

/// Returns how many blocks of a kernel can be resident on one multiprocessor at once.
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `block_size` (`blockSize` in C): The size of a block, in threads.
/// - `dynamic_smem_size` (`dynamicSMemSize` in C): The dynamic shared memory for each block, in bytes.
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidDevice`, `InvalidKernelImage`, `DeviceUninitialized`,
/// `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`,
/// `SymbolNotFound`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`occupancy_max_active_blocks_per_multiprocessor_with_flags()`],
/// `cudaOccupancyMaxPotentialBlockSize`, `cudaOccupancyMaxPotentialBlockSizeWithFlags`,
/// [`occupancy_available_dynamic_smem_per_block()`],
/// [`driver::occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor())
///
/// # In C
///
/// ```c
/// cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
///     int *numBlocks,
///     const void *func,
///     int blockSize,
///     size_t dynamicSMemSize);
/// ```
///
/// [`sys::cudaOccupancyMaxActiveBlocksPerMultiprocessor`](static@sys::cudaOccupancyMaxActiveBlocksPerMultiprocessor) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OCCUPANCY.html).
#[doc(alias = "cudaOccupancyMaxActiveBlocksPerMultiprocessor")]
#[inline]
pub unsafe fn occupancy_max_active_blocks_per_multiprocessor(
    func: *const c_void,
    block_size: i32,
    dynamic_smem_size: usize,
) -> Result<i32, OccupancyMaxActiveBlocksPerMultiprocessorError> {
    let mut num_blocks = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaOccupancyMaxActiveBlocksPerMultiprocessor,
            (call::pointer(&mut num_blocks), func, block_size, dynamic_smem_size),
        )
    };
    call::check(returned, num_blocks)
}

/// Why [`occupancy_max_active_blocks_per_multiprocessor()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveBlocksPerMultiprocessorError {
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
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
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorError,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor", [1, 2, 3, 4, 35, 98, 100, 101, 200,
    201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 999]
);

/// Returns how many blocks of a kernel fit on one multiprocessor, with a say in how caching
/// counts. By default, if global caching would let no block fit, the answer assumes that caching
/// is off.
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `block_size` (`blockSize` in C): The size of a block, in threads.
/// - `dynamic_smem_size` (`dynamicSMemSize` in C): The dynamic shared memory for each block, in bytes.
/// - `flags`: [`OccupancyFlags::DEFAULT`], or [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`] to get 0 when
///   caching lets no block fit.
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError`] has `InvalidValue`,
/// `MemoryAllocation`, `InitializationError`, `CudartUnloading`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`, `InvalidKernelImage`,
/// `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `InvalidResourceHandle`, `SymbolNotFound`, `ContextIsDestroyed`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`occupancy_max_active_blocks_per_multiprocessor()`], `cudaOccupancyMaxPotentialBlockSize`,
/// `cudaOccupancyMaxPotentialBlockSizeWithFlags`,
/// `cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags`,
/// [`driver::occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::driver::occupancy_max_active_blocks_per_multiprocessor_with_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
///     int *numBlocks,
///     const void *func,
///     int blockSize,
///     size_t dynamicSMemSize,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags`](static@sys::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OCCUPANCY.html).
#[doc(alias = "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
#[inline]
pub unsafe fn occupancy_max_active_blocks_per_multiprocessor_with_flags(
    func: *const c_void,
    block_size: i32,
    dynamic_smem_size: usize,
    flags: OccupancyFlags,
) -> Result<i32, OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError> {
    let mut num_blocks = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
            (
                call::pointer(&mut num_blocks),
                func,
                block_size,
                dynamic_smem_size,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, num_blocks)
}

/// Why [`occupancy_max_active_blocks_per_multiprocessor_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError {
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
    /// No device has that ordinal, or the request makes no sense for that device.
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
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
    /// `cudaErrorInvalidResourceHandle` (400): from an override.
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
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", [1, 2, 3, 4, 35, 98, 100,
    101, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 999]
);

/// Returns how many clusters of a kernel could be resident on the device at once. A real launch
/// may reach fewer.
///
/// # Parameters
///
/// - `numClusters` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `launch_config` (`launchConfig` in C): The intended launch. It must give a cluster size unless the kernel requires one, and must not
///   contradict that.
///
/// # Errors
///
/// [`OccupancyMaxActiveClustersError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `InvalidClusterSize`,
/// `Unknown`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
/// - Each handle in `launch_config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `launch_config` must be valid for as long as, and in the way that, the library uses it.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`func_get_attributes()`],
/// [`driver::occupancy_max_active_clusters`](crate::driver::occupancy_max_active_clusters())
///
/// # In C
///
/// ```c
/// cudaError_t cudaOccupancyMaxActiveClusters(
///     int *numClusters,
///     const void *func,
///     const cudaLaunchConfig_t *launchConfig);
/// ```
///
/// [`sys::cudaOccupancyMaxActiveClusters`](static@sys::cudaOccupancyMaxActiveClusters) is the raw function. It needs version 11.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OCCUPANCY.html).
#[doc(alias = "cudaOccupancyMaxActiveClusters")]
#[inline]
pub unsafe fn occupancy_max_active_clusters(
    func: *const c_void,
    launch_config: &LaunchConfig,
) -> Result<i32, OccupancyMaxActiveClustersError> {
    let mut num_clusters = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaOccupancyMaxActiveClusters,
            (call::pointer(&mut num_clusters), func, call::pointer(launch_config)),
        )
    };
    call::check(returned, num_clusters)
}

/// Why [`occupancy_max_active_clusters()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveClustersError {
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
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): documented.
    InvalidClusterSize,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveClustersError, "cudaOccupancyMaxActiveClusters", [1, 2, 3, 4, 35,
    98, 100, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 901, 912,
    999]
);

/// Returns the largest cluster with which a kernel can be launched. The size is portable unless
/// the kernel allows non-portable ones. A kernel that requires a size reports that size.
///
/// # Parameters
///
/// - `clusterSize` is the return value: The size of the cluster, in blocks.
/// - `func`, a raw pointer because it is the address of a function or variable: The kernel's symbol, or a [`Kernel`] cast to a pointer.
/// - `launch_config` (`launchConfig` in C): The intended launch, whose cluster dimensions are not looked at.
///
/// # Errors
///
/// [`OccupancyMaxPotentialClusterSizeError`] has `InvalidValue`, `MemoryAllocation`,
/// `InitializationError`, `CudartUnloading`, `InsufficientDriver`, `InvalidDeviceFunction`,
/// `NoDevice`, `InvalidKernelImage`, `DeviceUninitialized`, `NoKernelImageForDevice`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidResourceHandle`, `SymbolNotFound`,
/// `ContextIsDestroyed`, `NotPermitted`, `StreamCaptureInvalidated`, `InvalidClusterSize`,
/// `Unknown`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
/// - Each handle in `launch_config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `launch_config` must be valid for as long as, and in the way that, the library uses it.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`func_get_attributes()`],
/// [`driver::occupancy_max_potential_cluster_size`](crate::driver::occupancy_max_potential_cluster_size())
///
/// # In C
///
/// ```c
/// cudaError_t cudaOccupancyMaxPotentialClusterSize(
///     int *clusterSize,
///     const void *func,
///     const cudaLaunchConfig_t *launchConfig);
/// ```
///
/// [`sys::cudaOccupancyMaxPotentialClusterSize`](static@sys::cudaOccupancyMaxPotentialClusterSize) is the raw function. It needs version 11.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__OCCUPANCY.html).
#[doc(alias = "cudaOccupancyMaxPotentialClusterSize")]
#[inline]
pub unsafe fn occupancy_max_potential_cluster_size(
    func: *const c_void,
    launch_config: &LaunchConfig,
) -> Result<i32, OccupancyMaxPotentialClusterSizeError> {
    let mut cluster_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaOccupancyMaxPotentialClusterSize,
            (call::pointer(&mut cluster_size), func, call::pointer(launch_config)),
        )
    };
    call::check(returned, cluster_size)
}

/// Why [`occupancy_max_potential_cluster_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxPotentialClusterSizeError {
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
    /// `cudaErrorSymbolNotFound` (500): from an override.
    SymbolNotFound,
    /// The context has been destroyed, perhaps by another thread or through the driver API.
    /// `cudaErrorContextIsDestroyed` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// An earlier error spoilt the stream's capture.
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `cudaErrorInvalidClusterSize` (912): observed, not documented.
    /// Seen with runtime 13.0.96 on driver 580.178.04: mistake runtime/launches/cluster_too_large and 1 more.
    InvalidClusterSize,
    /// Something went wrong inside CUDA, with no further detail.
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialClusterSizeError, "cudaOccupancyMaxPotentialClusterSize", [1, 2,
    3, 4, 35, 98, 100, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800,
    901, 912, 999]
);
