// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Occupancy

use super::*;

/// Returns the most dynamic shared memory a block can have if a multiprocessor is to hold so many
/// blocks.
///
/// # Parameters
///
/// - `dynamicSmemSize` is the return value: The amount for each block, in bytes.
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `num_blocks` (`numBlocks` in C): How many blocks each multiprocessor should hold.
/// - `block_size` (`blockSize` in C): The size of a block, in threads.
///
/// # Errors
///
/// [`OccupancyAvailableDynamicSmemPerBlockError`] has `InvalidValue`, `OutOfMemory`,
/// `NotInitialized`, `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `FunctionNotLoaded`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyAvailableDynamicSMemPerBlock(
///     size_t *dynamicSmemSize,
///     CUfunction func,
///     int numBlocks,
///     int blockSize);
/// ```
///
/// [`sys::cuOccupancyAvailableDynamicSMemPerBlock`](static@sys::cuOccupancyAvailableDynamicSMemPerBlock) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyAvailableDynamicSMemPerBlock")]
#[inline]
pub unsafe fn occupancy_available_dynamic_smem_per_block(
    func: Function,
    num_blocks: i32,
    block_size: i32,
) -> Result<usize, OccupancyAvailableDynamicSmemPerBlockError> {
    let mut dynamic_smem_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyAvailableDynamicSMemPerBlock,
            (
                call::pointer(&mut dynamic_smem_size),
                func.as_raw(),
                num_blocks,
                block_size,
            ),
        )
    };
    call::check(returned, dynamic_smem_size)
}

/// Why [`occupancy_available_dynamic_smem_per_block()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyAvailableDynamicSmemPerBlockError {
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
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: live handles, mistake independent/odd_graphs/occupancy_of_missing_function, null handles.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyAvailableDynamicSmemPerBlockError,
    "cuOccupancyAvailableDynamicSMemPerBlock", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222,
    223, 227, 300, 400, 500, 709, 800, 913, 999]
);

/// Returns how many blocks of a kernel fit on one multiprocessor, with a say in how caching is
/// counted.
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `block_size` (`blockSize` in C): The planned size of a block, in threads.
/// - `dynamic_smem_size` (`dynamicSMemSize` in C): The planned dynamic shared memory of each block, in bytes.
/// - `flags`: If no block fits with global caching on, the default counts as though it were off.
///   [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`] gives 0 instead.
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError`] has `InvalidValue`, `OutOfMemory`,
/// `NotInitialized`, `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `FunctionNotLoaded`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
///
/// # See also
///
/// [`runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::runtime::occupancy_max_active_blocks_per_multiprocessor_with_flags())
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
///     int *numBlocks,
///     CUfunction func,
///     int blockSize,
///     size_t dynamicSMemSize,
///     unsigned int flags);
/// ```
///
/// [`sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags`](static@sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
#[inline]
pub unsafe fn occupancy_max_active_blocks_per_multiprocessor_with_flags(
    func: Function,
    block_size: i32,
    dynamic_smem_size: usize,
    flags: OccupancyFlags,
) -> Result<i32, OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError> {
    let mut num_blocks = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
            (
                call::pointer(&mut num_blocks),
                func.as_raw(),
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
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError,
    "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", [1, 2, 3, 4, 200, 201, 209,
    218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 913, 999]
);

/// Returns how many clusters of a kernel could be on the device at once. A real launch may reach
/// fewer.
///
/// # Parameters
///
/// - `numClusters` is the return value
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `config`: The planned launch. It has to give a cluster size unless the kernel fixes one, and may not
///   contradict the kernel's.
///
/// # Errors
///
/// [`OccupancyMaxActiveClustersError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureInvalidated`, `InvalidClusterSize`, `FunctionNotLoaded`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`func_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxActiveClusters(
///     int *numClusters,
///     CUfunction func,
///     const CUlaunchConfig *config);
/// ```
///
/// [`sys::cuOccupancyMaxActiveClusters`](static@sys::cuOccupancyMaxActiveClusters) is the raw function. It needs version 11.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxActiveClusters")]
#[inline]
pub unsafe fn occupancy_max_active_clusters(
    func: Function,
    config: &LaunchConfig,
) -> Result<i32, OccupancyMaxActiveClustersError> {
    let mut num_clusters = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxActiveClusters,
            (call::pointer(&mut num_clusters), func.as_raw(), call::pointer(config)),
        )
    };
    call::check(returned, num_clusters)
}

/// Why [`occupancy_max_active_clusters()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxActiveClustersError {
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
    /// An earlier error spoiled the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): documented.
    InvalidClusterSize,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveClustersError, "cuOccupancyMaxActiveClusters", [1, 2, 3, 4, 200,
    201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 901, 912, 913, 999]
);

/// Suggests launch sizes as [`occupancy_max_potential_block_size()`] does, and can insist on
/// global caching.
///
/// # Parameters
///
/// - `minGridSize` is the first value returned: The smallest grid that reaches the highest occupancy, in blocks.
/// - `blockSize` is the second value returned: The suggested size of a block, in threads.
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `block_size_to_dynamic_smem_size` (`blockSizeToDynamicSMemSize` in C): An optional callback that turns a block size into the bytes of dynamic shared memory it needs.
/// - `dynamic_smem_size` (`dynamicSMemSize` in C): A fixed amount of dynamic shared memory for each block, in bytes. It is ignored if there is a
///   callback.
/// - `block_size_limit` (`blockSizeLimit` in C): The largest block to consider, in threads, or 0 for as large as the device and kernel allow.
/// - `flags`: The default, or [`OccupancyFlags::DISABLE_CACHING_OVERRIDE`] to keep global caching possible
///   even if occupancy suffers.
///
/// # Errors
///
/// [`OccupancyMaxPotentialBlockSizeWithFlagsError`] has `InvalidValue`, `OutOfMemory`,
/// `NotInitialized`, `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`,
/// `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `FunctionNotLoaded`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - `block_size_to_dynamic_smem_size` must be sound to call from any thread, for as long as the library keeps it.
///
/// # See also
///
/// `cudaOccupancyMaxPotentialBlockSizeWithFlags`
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(
///     int *minGridSize,
///     int *blockSize,
///     CUfunction func,
///     CUoccupancyB2DSize blockSizeToDynamicSMemSize,
///     size_t dynamicSMemSize,
///     int blockSizeLimit,
///     unsigned int flags);
/// ```
///
/// [`sys::cuOccupancyMaxPotentialBlockSizeWithFlags`](static@sys::cuOccupancyMaxPotentialBlockSizeWithFlags) is the raw function. It needs version 7.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxPotentialBlockSizeWithFlags")]
#[inline]
pub unsafe fn occupancy_max_potential_block_size_with_flags(
    func: Function,
    block_size_to_dynamic_smem_size: OccupancyB2dSize,
    dynamic_smem_size: usize,
    block_size_limit: i32,
    flags: OccupancyFlags,
) -> Result<(i32, i32), OccupancyMaxPotentialBlockSizeWithFlagsError> {
    let mut min_grid_size = i32::default();
    let mut block_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxPotentialBlockSizeWithFlags,
            (
                call::pointer(&mut min_grid_size),
                call::pointer(&mut block_size),
                func.as_raw(),
                call::twin(block_size_to_dynamic_smem_size),
                dynamic_smem_size,
                block_size_limit,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, (min_grid_size, block_size))
}

/// Why [`occupancy_max_potential_block_size_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxPotentialBlockSizeWithFlagsError {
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
    /// `CUDA_ERROR_INVALID_SOURCE` (300): from an override.
    InvalidSource,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture, live handles, null handles.
    InvalidHandle,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialBlockSizeWithFlagsError,
    "cuOccupancyMaxPotentialBlockSizeWithFlags", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 223, 227, 300, 400, 500, 709, 800, 913, 999]
);

/// Returns the largest cluster with which a kernel can be launched, or the size it insists on.
/// The answer holds on future hardware too, unless the kernel allows non-portable sizes.
///
/// # Parameters
///
/// - `clusterSize` is the return value: The size of the cluster, in blocks.
/// - `func`: The function, or a [`Kernel`] cast to one.
/// - `config`: The planned launch, whose cluster dimensions are ignored.
///
/// # Errors
///
/// [`OccupancyMaxPotentialClusterSizeError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `InvalidHandle`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `StreamCaptureInvalidated`, `InvalidClusterSize`, `FunctionNotLoaded`, `Unknown`.
///
/// # Safety
///
/// - `func` must be live, and not null.
/// - Each handle in `config` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `config` must be valid for as long as, and in the way that, the library uses it.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`runtime::func_get_attributes`](crate::runtime::func_get_attributes()),
/// [`func_get_attribute()`]
///
/// # In C
///
/// ```c
/// CUresult cuOccupancyMaxPotentialClusterSize(
///     int *clusterSize,
///     CUfunction func,
///     const CUlaunchConfig *config);
/// ```
///
/// [`sys::cuOccupancyMaxPotentialClusterSize`](static@sys::cuOccupancyMaxPotentialClusterSize) is the raw function. It needs version 11.8 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__OCCUPANCY.html).
#[doc(alias = "cuOccupancyMaxPotentialClusterSize")]
#[inline]
pub unsafe fn occupancy_max_potential_cluster_size(
    func: Function,
    config: &LaunchConfig,
) -> Result<i32, OccupancyMaxPotentialClusterSizeError> {
    let mut cluster_size = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuOccupancyMaxPotentialClusterSize,
            (call::pointer(&mut cluster_size), func.as_raw(), call::pointer(config)),
        )
    };
    call::check(returned, cluster_size)
}

/// Why [`occupancy_max_potential_cluster_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum OccupancyMaxPotentialClusterSizeError {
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
    /// An earlier error spoiled the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): observed, not documented.
    /// Seen with driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// The cluster is too large, does not divide the grid, or is not the one that the kernel demands.
    /// `CUDA_ERROR_INVALID_CLUSTER_SIZE` (912): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/launches/cluster_size_left_out and 3 more.
    InvalidClusterSize,
    /// The function came from an enumeration, and has not been loaded with [`func_load()`].
    /// `CUDA_ERROR_FUNCTION_NOT_LOADED` (913): from an override.
    FunctionNotLoaded,
    /// The driver failed internally, for no known reason.
    /// `CUDA_ERROR_UNKNOWN` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialClusterSizeError, "cuOccupancyMaxPotentialClusterSize", [1, 2,
    3, 4, 200, 201, 209, 218, 221, 222, 223, 227, 300, 400, 500, 709, 800, 901, 912, 913,
    999]
);
