// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Occupancy

use super::*;

/// Calls `cudaOccupancyAvailableDynamicSMemPerBlock` (Occupancy).
///
/// # Parameters
///
/// - `dynamicSmemSize` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `num_blocks` (`numBlocks` in C)
/// - `block_size` (`blockSize` in C)
///
/// # Errors
///
/// [`OccupancyAvailableDynamicSmemPerBlockError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`, `NotPermitted`,
/// `Unknown`.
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
/// `cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags`,
/// [`occupancy_available_dynamic_smem_per_block()`]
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyAvailableDynamicSmemPerBlockError,
    "cudaOccupancyAvailableDynamicSMemPerBlock", [1, 3, 35, 98, 100, 101, 800, 999]
);

/// Calls `cudaOccupancyMaxActiveBlocksPerMultiprocessor` (Occupancy).
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `block_size` (`blockSize` in C)
/// - `dynamic_smem_size` (`dynamicSMemSize` in C)
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `InvalidDevice`, `NotPermitted`,
/// `Unknown`.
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
/// `cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags`,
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorError,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor", [1, 3, 35, 98, 100, 101, 800, 999]
);

/// Calls `cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags` (Occupancy).
///
/// # Parameters
///
/// - `numBlocks` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `block_size` (`blockSize` in C)
/// - `dynamic_smem_size` (`dynamicSMemSize` in C)
/// - `flags`
///
/// # Errors
///
/// [`OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError`] has `InvalidValue`,
/// `InitializationError`, `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`, `Unknown`.
///
/// # Safety
///
/// - `func` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`occupancy_max_active_blocks_per_multiprocessor()`], `cudaOccupancyMaxPotentialBlockSize`,
/// `cudaOccupancyMaxPotentialBlockSizeWithFlags`, `cudaOccupancyMaxPotentialBlockSizeVariableSMem`,
/// `cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags`,
/// [`occupancy_available_dynamic_smem_per_block()`],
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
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
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", [1, 3, 35, 98, 100, 101,
    800, 999]
);

/// Calls `cudaOccupancyMaxActiveClusters` (Occupancy).
///
/// # Parameters
///
/// - `numClusters` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `launch_config` (`launchConfig` in C)
///
/// # Errors
///
/// [`OccupancyMaxActiveClustersError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `InvalidClusterSize`, `Unknown`.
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
/// [`func_get_attributes()`], [`occupancy_max_active_clusters()`],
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
/// [`sys::cudaOccupancyMaxActiveClusters`](static@sys::cudaOccupancyMaxActiveClusters) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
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
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorInvalidClusterSize` (912): documented.
    InvalidClusterSize,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxActiveClustersError, "cudaOccupancyMaxActiveClusters", [1, 3, 35, 98,
    100, 800, 901, 912, 999]
);

/// Calls `cudaOccupancyMaxPotentialClusterSize` (Occupancy).
///
/// # Parameters
///
/// - `clusterSize` is the return value
/// - `func`, a raw pointer because it is the address of a function or variable
/// - `launch_config` (`launchConfig` in C)
///
/// # Errors
///
/// [`OccupancyMaxPotentialClusterSizeError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureInvalidated`, `Unknown`.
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
/// [`func_get_attributes()`], [`occupancy_max_potential_cluster_size()`],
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
/// [`sys::cudaOccupancyMaxPotentialClusterSize`](static@sys::cudaOccupancyMaxPotentialClusterSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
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
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// `cudaErrorUnknown` (999): documented.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    OccupancyMaxPotentialClusterSizeError, "cudaOccupancyMaxPotentialClusterSize", [1, 3,
    35, 98, 100, 800, 901, 999]
);
