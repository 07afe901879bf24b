// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Memory Management

use super::*;

/// Calls `cudaArrayGetInfo` (Memory Management).
///
/// # Parameters
///
/// - `desc` is the field `desc` of the return value
/// - `extent` is the field `extent` of the return value
/// - `flags` is the field `flags` of the return value
/// - `array`
///
/// # Errors
///
/// [`ArrayGetInfoError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`driver::array_get_descriptor`](crate::driver::array_get_descriptor()),
/// [`driver::array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor())
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetInfo(
///     struct cudaChannelFormatDesc *desc,
///     struct cudaExtent *extent,
///     unsigned int *flags,
///     cudaArray_t array);
/// ```
///
/// [`sys::cudaArrayGetInfo`](static@sys::cudaArrayGetInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetInfo")]
#[inline]
pub unsafe fn array_get_info(
    array: Array,
) -> Result<ArrayGetInfoOutput, ArrayGetInfoError> {
    let mut desc = ChannelFormatDesc::default();
    let mut extent = Extent::default();
    let mut flags = ArrayFlags::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetInfo,
            (
                call::pointer(&mut desc),
                call::pointer(&mut extent),
                call::pointer(&mut flags),
                array.as_raw(),
            ),
        )
    };
    call::check(
        returned,
        ArrayGetInfoOutput {
            desc,
            extent,
            flags,
        },
    )
}

/// What [`array_get_info()`] gives back.
#[derive(Clone, Debug)]
pub struct ArrayGetInfoOutput {
    /// `desc` in C.
    pub desc: ChannelFormatDesc,
    /// `extent` in C.
    pub extent: Extent,
    /// `flags` in C.
    pub flags: ArrayFlags,
}

/// Why [`array_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetInfoError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ArrayGetInfoError, "cudaArrayGetInfo", [1, 3, 35, 100, 400, 800]);

/// Calls `cudaArrayGetMemoryRequirements` (Memory Management).
///
/// # Parameters
///
/// - `memoryRequirements` is the return value
/// - `array`
/// - `device`
///
/// # Errors
///
/// [`ArrayGetMemoryRequirementsError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_get_memory_requirements()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetMemoryRequirements(
///     struct cudaArrayMemoryRequirements *memoryRequirements,
///     cudaArray_t array,
///     int device);
/// ```
///
/// [`sys::cudaArrayGetMemoryRequirements`](static@sys::cudaArrayGetMemoryRequirements) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetMemoryRequirements")]
#[inline]
pub unsafe fn array_get_memory_requirements(
    array: Array,
    device: i32,
) -> Result<ArrayMemoryRequirements, ArrayGetMemoryRequirementsError> {
    let mut memory_requirements = ArrayMemoryRequirements::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetMemoryRequirements,
            (call::pointer(&mut memory_requirements), array.as_raw(), device),
        )
    };
    call::check(returned, memory_requirements)
}

/// Why [`array_get_memory_requirements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetMemoryRequirementsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ArrayGetMemoryRequirementsError, "cudaArrayGetMemoryRequirements", [1, 35, 100]);

/// Calls `cudaArrayGetPlane` (Memory Management).
///
/// # Parameters
///
/// - `pPlaneArray` is the return value
/// - `array` (`hArray` in C)
/// - `plane_idx` (`planeIdx` in C)
///
/// # Errors
///
/// [`ArrayGetPlaneError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`driver::array_get_plane`](crate::driver::array_get_plane())
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetPlane(
///     cudaArray_t *pPlaneArray,
///     cudaArray_t hArray,
///     unsigned int planeIdx);
/// ```
///
/// [`sys::cudaArrayGetPlane`](static@sys::cudaArrayGetPlane) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetPlane")]
#[inline]
pub unsafe fn array_get_plane(
    array: Array,
    plane_idx: u32,
) -> Result<Array, ArrayGetPlaneError> {
    let mut plane_array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetPlane,
            (call::pointer(&mut plane_array), array.as_raw(), plane_idx),
        )
    };
    call::check(returned, plane_array)
}

/// Why [`array_get_plane()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetPlaneError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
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
error!(ArrayGetPlaneError, "cudaArrayGetPlane", [1, 35, 100, 400]);

/// Calls `cudaArrayGetSparseProperties` (Memory Management).
///
/// # Parameters
///
/// - `sparseProperties` is the return value
/// - `array`
///
/// # Errors
///
/// [`ArrayGetSparsePropertiesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `array` must be live, and not null.
///
/// # See also
///
/// [`mipmapped_array_get_sparse_properties()`],
/// [`driver::mem_map_array_async`](crate::driver::mem_map_array_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaArrayGetSparseProperties(
///     struct cudaArraySparseProperties *sparseProperties,
///     cudaArray_t array);
/// ```
///
/// [`sys::cudaArrayGetSparseProperties`](static@sys::cudaArrayGetSparseProperties) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaArrayGetSparseProperties")]
#[inline]
pub unsafe fn array_get_sparse_properties(
    array: Array,
) -> Result<ArraySparseProperties, ArrayGetSparsePropertiesError> {
    let mut sparse_properties = ArraySparseProperties::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaArrayGetSparseProperties,
            (call::pointer(&mut sparse_properties), array.as_raw()),
        )
    };
    call::check(returned, sparse_properties)
}

/// Why [`array_get_sparse_properties()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ArrayGetSparsePropertiesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ArrayGetSparsePropertiesError, "cudaArrayGetSparseProperties", [1, 35, 100]);

/// Calls `cudaFree` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
///
/// # Errors
///
/// [`FreeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - This does not wait for work that uses memory from a pool, so all such work must have finished. Nothing may use the memory during the call or after it, in this process or in one that imported it.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`malloc_managed()`], [`malloc_array()`], [`free_array()`],
/// [`malloc_async()`], [`malloc_from_pool_async()`], [`malloc_host()`], [`free_host()`],
/// [`malloc_3d()`], [`malloc_3d_array()`], [`free_async()`], [`host_alloc()`],
/// [`driver::mem_free`](crate::driver::mem_free())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFree(void *devPtr);
/// ```
///
/// [`sys::cudaFree`](static@sys::cudaFree) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFree")]
#[inline]
pub unsafe fn free(dev_ptr: DevicePtr) -> Result<(), FreeError> {
    unsafe { call::run(&sys::cudaFree, (dev_ptr.as_mut_ptr(),)) }
}

/// Why [`free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FreeError, "cudaFree", [1, 3, 35, 100, 800, 900]);

/// Calls `cudaFreeArray` (Memory Management).
///
/// # Parameters
///
/// - `array`
///
/// # Errors
///
/// [`FreeArrayError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `array` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free()`], [`malloc_array()`], [`malloc_host()`],
/// [`free_host()`], [`host_alloc()`], [`driver::array_destroy`](crate::driver::array_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeArray(cudaArray_t array);
/// ```
///
/// [`sys::cudaFreeArray`](static@sys::cudaFreeArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFreeArray")]
#[inline]
pub unsafe fn free_array(array: Array) -> Result<(), FreeArrayError> {
    unsafe { call::run(&sys::cudaFreeArray, (array.as_raw(),)) }
}

/// Why [`free_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FreeArrayError, "cudaFreeArray", [1, 3, 35, 100, 800, 900]);

/// Calls `cudaFreeHost` (Memory Management).
///
/// # Parameters
///
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`FreeHostError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free()`], [`malloc_array()`], [`free_array()`],
/// [`malloc_host()`], [`malloc_3d()`], [`malloc_3d_array()`], [`host_alloc()`],
/// [`driver::mem_free_host`](crate::driver::mem_free_host())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeHost(void *ptr);
/// ```
///
/// [`sys::cudaFreeHost`](static@sys::cudaFreeHost) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFreeHost")]
#[inline]
pub unsafe fn free_host(ptr: *mut c_void) -> Result<(), FreeHostError> {
    unsafe { call::run(&sys::cudaFreeHost, (ptr,)) }
}

/// Why [`free_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeHostError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FreeHostError, "cudaFreeHost", [1, 3, 35, 100, 800, 900]);

/// Calls `cudaFreeMipmappedArray` (Memory Management).
///
/// # Parameters
///
/// - `mipmapped_array` (`mipmappedArray` in C)
///
/// # Errors
///
/// [`FreeMipmappedArrayError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmapped_array` must be live, null, or one of its type's constants.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free()`], [`malloc_array()`], [`malloc_host()`],
/// [`free_host()`], [`host_alloc()`],
/// [`driver::mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray);
/// ```
///
/// [`sys::cudaFreeMipmappedArray`](static@sys::cudaFreeMipmappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaFreeMipmappedArray")]
#[inline]
pub unsafe fn free_mipmapped_array(
    mipmapped_array: MipmappedArray,
) -> Result<(), FreeMipmappedArrayError> {
    unsafe { call::run(&sys::cudaFreeMipmappedArray, (mipmapped_array.as_raw(),)) }
}

/// Why [`free_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FreeMipmappedArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FreeMipmappedArrayError, "cudaFreeMipmappedArray", [1, 3, 35, 100, 800]);

/// Calls `cudaGetMipmappedArrayLevel` (Memory Management).
///
/// # Parameters
///
/// - `levelArray` is the return value
/// - `mipmapped_array` (`mipmappedArray` in C)
/// - `level`
///
/// # Errors
///
/// [`GetMipmappedArrayLevelError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidResourceHandle`, `NotPermitted`.
///
/// # Safety
///
/// - `mipmapped_array` must be live, and not null.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc()`], [`malloc_pitch()`], [`free()`], [`free_array()`],
/// [`malloc_host()`], [`free_host()`], [`host_alloc()`], `make_cudaExtent`,
/// [`driver::mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetMipmappedArrayLevel(
///     cudaArray_t *levelArray,
///     cudaMipmappedArray_const_t mipmappedArray,
///     unsigned int level);
/// ```
///
/// [`sys::cudaGetMipmappedArrayLevel`](static@sys::cudaGetMipmappedArrayLevel) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaGetMipmappedArrayLevel")]
#[inline]
pub unsafe fn get_mipmapped_array_level(
    mipmapped_array: MipmappedArray,
    level: u32,
) -> Result<Array, GetMipmappedArrayLevelError> {
    let mut level_array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGetMipmappedArrayLevel,
            (
                call::pointer(&mut level_array),
                mipmapped_array.as_raw().cast_const(),
                level,
            ),
        )
    };
    call::check(returned, level_array)
}

/// Why [`get_mipmapped_array_level()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetMipmappedArrayLevelError {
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
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GetMipmappedArrayLevelError, "cudaGetMipmappedArrayLevel", [1, 3, 35, 100, 400, 800]
);

/// Calls `cudaGetSymbolAddress` (Memory Management).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `symbol`, a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`GetSymbolAddressError`] has `InitializationError`, `InvalidSymbol`, `InsufficientDriver`,
/// `NoDevice`, `NoKernelImageForDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`get_symbol_address()`], [`get_symbol_size()`],
/// [`driver::module_get_global`](crate::driver::module_get_global())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetSymbolAddress(void **devPtr, const void *symbol);
/// ```
///
/// [`sys::cudaGetSymbolAddress`](static@sys::cudaGetSymbolAddress) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaGetSymbolAddress")]
#[inline]
pub unsafe fn get_symbol_address(
    symbol: *const c_void,
) -> Result<DevicePtr, GetSymbolAddressError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetSymbolAddress, (call::pointer(&mut dev_ptr), symbol))
    };
    call::check(returned, dev_ptr)
}

/// Why [`get_symbol_address()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSymbolAddressError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSymbolAddressError, "cudaGetSymbolAddress", [3, 13, 35, 100, 209, 800]);

/// Calls `cudaGetSymbolSize` (Memory Management).
///
/// # Parameters
///
/// - `size` is the return value
/// - `symbol`, a raw pointer because it is the address of a function or variable
///
/// # Errors
///
/// [`GetSymbolSizeError`] has `InitializationError`, `InvalidSymbol`, `InsufficientDriver`,
/// `NoDevice`, `NoKernelImageForDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
///
/// # See also
///
/// [`get_symbol_address()`], [`get_symbol_size()`],
/// [`driver::module_get_global`](crate::driver::module_get_global())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol);
/// ```
///
/// [`sys::cudaGetSymbolSize`](static@sys::cudaGetSymbolSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaGetSymbolSize")]
#[inline]
pub unsafe fn get_symbol_size(
    symbol: *const c_void,
) -> Result<usize, GetSymbolSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGetSymbolSize, (call::pointer(&mut size), symbol))
    };
    call::check(returned, size)
}

/// Why [`get_symbol_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetSymbolSizeError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetSymbolSizeError, "cudaGetSymbolSize", [3, 13, 35, 100, 209, 800]);

/// Calls `cudaHostAlloc` (Memory Management).
///
/// # Parameters
///
/// - `pHost` is the return value
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`HostAllocError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # See also
///
/// [`set_device_flags()`], [`malloc_host()`], [`free_host()`], [`get_device_flags()`],
/// [`driver::mem_host_alloc`](crate::driver::mem_host_alloc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned int flags);
/// ```
///
/// [`sys::cudaHostAlloc`](static@sys::cudaHostAlloc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostAlloc")]
#[inline]
pub fn host_alloc(
    size: usize,
    flags: HostAllocFlags,
) -> Result<*mut c_void, HostAllocError> {
    let mut host = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaHostAlloc,
            (call::pointer(&mut host), size, flags.as_raw()),
        )
    };
    call::check(returned, host)
}

/// Why [`host_alloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostAllocError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(HostAllocError, "cudaHostAlloc", [1, 2, 3, 35, 100, 800, 900, 911]);

/// Calls `cudaHostGetDevicePointer` (Memory Management).
///
/// # Parameters
///
/// - `pDevice` is the return value
/// - `host` (`pHost` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `flags`
///
/// # Errors
///
/// [`HostGetDevicePointerError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `host` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`set_device_flags()`], [`host_alloc()`],
/// [`driver::mem_host_get_device_pointer`](crate::driver::mem_host_get_device_pointer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostGetDevicePointer(
///     void **pDevice,
///     void *pHost,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaHostGetDevicePointer`](static@sys::cudaHostGetDevicePointer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostGetDevicePointer")]
#[inline]
pub unsafe fn host_get_device_pointer(
    host: *mut c_void,
    flags: u32,
) -> Result<DevicePtr, HostGetDevicePointerError> {
    let mut device = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaHostGetDevicePointer,
            (call::pointer(&mut device), host, flags),
        )
    };
    call::check(returned, device)
}

/// Why [`host_get_device_pointer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostGetDevicePointerError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(HostGetDevicePointerError, "cudaHostGetDevicePointer", [1, 2, 3, 35, 100, 800]);

/// Calls `cudaHostGetFlags` (Memory Management).
///
/// # Parameters
///
/// - `pFlags` is the return value
/// - `host` (`pHost` in C), a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`HostGetFlagsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `host` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`host_alloc()`], [`driver::mem_host_get_flags`](crate::driver::mem_host_get_flags())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostGetFlags(unsigned int *pFlags, void *pHost);
/// ```
///
/// [`sys::cudaHostGetFlags`](static@sys::cudaHostGetFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostGetFlags")]
#[inline]
pub unsafe fn host_get_flags(
    host: *mut c_void,
) -> Result<HostAllocFlags, HostGetFlagsError> {
    let mut flags = HostAllocFlags::default();
    let returned = unsafe {
        call::invoke(&sys::cudaHostGetFlags, (call::pointer(&mut flags), host))
    };
    call::check(returned, flags)
}

/// Why [`host_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostGetFlagsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(HostGetFlagsError, "cudaHostGetFlags", [1, 3, 35, 100, 800]);

/// Calls `cudaHostRegister` (Memory Management).
///
/// # Parameters
///
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`HostRegisterError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `HostMemoryAlreadyRegistered`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
///
/// # See also
///
/// [`host_unregister()`], [`host_get_flags()`], [`host_get_device_pointer()`],
/// [`driver::mem_host_register`](crate::driver::mem_host_register())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostRegister(void *ptr, size_t size, unsigned int flags);
/// ```
///
/// [`sys::cudaHostRegister`](static@sys::cudaHostRegister) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostRegister")]
#[inline]
pub unsafe fn host_register(
    ptr: *mut c_void,
    size: usize,
    flags: HostRegisterFlags,
) -> Result<(), HostRegisterError> {
    unsafe { call::run(&sys::cudaHostRegister, (ptr, size, flags.as_raw())) }
}

/// Why [`host_register()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostRegisterError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorHostMemoryAlreadyRegistered` (712): documented.
    HostMemoryAlreadyRegistered,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    HostRegisterError, "cudaHostRegister", [1, 2, 3, 35, 100, 712, 800, 801, 900, 911]
);

/// Calls `cudaHostUnregister` (Memory Management).
///
/// # Parameters
///
/// - `ptr`, a raw pointer because it is memory that is allocated, kept or looked up, rather than read once
///
/// # Errors
///
/// [`HostUnregisterError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `HostMemoryNotRegistered`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `ptr` must point to live memory of the kind that this function expects, for as long as the library uses it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`host_unregister()`], [`driver::mem_host_unregister`](crate::driver::mem_host_unregister())
///
/// # In C
///
/// ```c
/// cudaError_t cudaHostUnregister(void *ptr);
/// ```
///
/// [`sys::cudaHostUnregister`](static@sys::cudaHostUnregister) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaHostUnregister")]
#[inline]
pub unsafe fn host_unregister(ptr: *mut c_void) -> Result<(), HostUnregisterError> {
    unsafe { call::run(&sys::cudaHostUnregister, (ptr,)) }
}

/// Why [`host_unregister()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HostUnregisterError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorHostMemoryNotRegistered` (713): documented.
    HostMemoryNotRegistered,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(HostUnregisterError, "cudaHostUnregister", [1, 3, 35, 100, 713, 800, 900]);

/// Calls `cudaMalloc` (Memory Management).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `size`
///
/// # Errors
///
/// [`MallocError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # See also
///
/// [`malloc_pitch()`], [`free()`], [`malloc_array()`], [`free_array()`], [`malloc_3d()`],
/// [`malloc_3d_array()`], [`malloc_host()`], [`free_host()`], [`host_alloc()`],
/// [`driver::mem_alloc`](crate::driver::mem_alloc())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMalloc(void **devPtr, size_t size);
/// ```
///
/// [`sys::cudaMalloc`](static@sys::cudaMalloc) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMalloc")]
#[inline]
pub fn malloc(size: usize) -> Result<DevicePtr, MallocError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(&sys::cudaMalloc, (call::pointer(&mut dev_ptr), size))
    };
    call::check(returned, dev_ptr)
}

/// Why [`malloc()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocError, "cudaMalloc", [1, 2, 3, 35, 100, 800, 900, 911]);

/// Calls `cudaMalloc3D` (Memory Management).
///
/// # Parameters
///
/// - `pitchedDevPtr` is the return value
/// - `extent`
///
/// # Errors
///
/// [`Malloc3dError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_pitch()`], [`free()`], [`memcpy_3d()`], [`memset_3d()`], [`malloc_3d_array()`],
/// [`malloc_array()`], [`free_array()`], [`malloc_host()`], [`free_host()`], [`host_alloc()`],
/// `make_cudaPitchedPtr`, `make_cudaExtent`,
/// [`driver::mem_alloc_pitch`](crate::driver::mem_alloc_pitch())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMalloc3D(
///     struct cudaPitchedPtr *pitchedDevPtr,
///     struct cudaExtent extent);
/// ```
///
/// [`sys::cudaMalloc3D`](static@sys::cudaMalloc3D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMalloc3D")]
#[inline]
pub fn malloc_3d(extent: Extent) -> Result<PitchedPtr, Malloc3dError> {
    let mut pitched_dev_ptr = PitchedPtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMalloc3D,
            (call::pointer(&mut pitched_dev_ptr), call::twin(extent)),
        )
    };
    call::check(returned, pitched_dev_ptr)
}

/// Why [`malloc_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Malloc3dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Malloc3dError, "cudaMalloc3D", [1, 2, 3, 35, 100, 800, 900]);

/// Calls `cudaMalloc3DArray` (Memory Management).
///
/// # Parameters
///
/// - `array` is the return value
/// - `desc`
/// - `extent`
/// - `flags`
///
/// # Errors
///
/// [`Malloc3dArrayError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc()`], [`malloc_pitch()`], [`free()`], [`free_array()`],
/// [`malloc_host()`], [`free_host()`], [`host_alloc()`], `make_cudaExtent`,
/// [`driver::array_3d_create`](crate::driver::array_3d_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMalloc3DArray(
///     cudaArray_t *array,
///     const struct cudaChannelFormatDesc *desc,
///     struct cudaExtent extent,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMalloc3DArray`](static@sys::cudaMalloc3DArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMalloc3DArray")]
#[inline]
pub fn malloc_3d_array(
    desc: &ChannelFormatDesc,
    extent: Extent,
    flags: ArrayFlags,
) -> Result<Array, Malloc3dArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMalloc3DArray,
            (
                call::pointer(&mut array),
                call::pointer(desc),
                call::twin(extent),
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, array)
}

/// Why [`malloc_3d_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Malloc3dArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    InvalidChannelDescriptor,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Malloc3dArrayError, "cudaMalloc3DArray", [1, 2, 3, 20, 35, 100, 800, 900]);

/// Calls `cudaMallocArray` (Memory Management).
///
/// # Parameters
///
/// - `array` is the return value
/// - `desc`
/// - `width`
/// - `height`
/// - `flags`
///
/// # Errors
///
/// [`MallocArrayError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`free()`], [`free_array()`], [`malloc_host()`],
/// [`free_host()`], [`malloc_3d()`], [`malloc_3d_array()`], [`host_alloc()`],
/// [`driver::array_create`](crate::driver::array_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocArray(
///     cudaArray_t *array,
///     const struct cudaChannelFormatDesc *desc,
///     size_t width,
///     size_t height,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMallocArray`](static@sys::cudaMallocArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocArray")]
#[inline]
pub fn malloc_array(
    desc: &ChannelFormatDesc,
    width: usize,
    height: usize,
    flags: ArrayFlags,
) -> Result<Array, MallocArrayError> {
    let mut array = Array::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocArray,
            (
                call::pointer(&mut array),
                call::pointer(desc),
                width,
                height,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, array)
}

/// Why [`malloc_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    InvalidChannelDescriptor,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocArrayError, "cudaMallocArray", [1, 2, 3, 20, 35, 100, 800, 900]);

/// Calls `cudaMallocHost` (Memory Management).
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`
///
/// # Errors
///
/// [`MallocHostError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`, `ExternalDevice`.
///
/// # See also
///
/// [`malloc()`], [`malloc_pitch()`], [`malloc_array()`], [`malloc_3d()`], [`malloc_3d_array()`],
/// [`host_alloc()`], [`free()`], [`free_array()`], [`malloc_host()`], [`free_host()`],
/// [`driver::mem_alloc_host`](crate::driver::mem_alloc_host())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocHost(void **ptr, size_t size);
/// ```
///
/// [`sys::cudaMallocHost`](static@sys::cudaMallocHost) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocHost")]
#[inline]
pub fn malloc_host(size: usize) -> Result<*mut c_void, MallocHostError> {
    let mut ptr = <*mut c_void>::default();
    let returned = unsafe {
        call::invoke(&sys::cudaMallocHost, (call::pointer(&mut ptr), size))
    };
    call::check(returned, ptr)
}

/// Why [`malloc_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocHostError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorExternalDevice` (911): documented.
    ExternalDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocHostError, "cudaMallocHost", [1, 2, 3, 35, 100, 800, 900, 911]);

/// Calls `cudaMallocManaged` (Memory Management).
///
/// # Parameters
///
/// - `devPtr` is the return value
/// - `size`
/// - `flags`
///
/// # Errors
///
/// [`MallocManagedError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # See also
///
/// [`malloc_pitch()`], [`free()`], [`malloc_array()`], [`free_array()`], [`malloc_3d()`],
/// [`malloc_3d_array()`], [`malloc_host()`], [`free_host()`], [`host_alloc()`],
/// [`device_get_attribute()`], [`stream_attach_mem_async()`],
/// [`driver::mem_alloc_managed`](crate::driver::mem_alloc_managed())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned int flags);
/// ```
///
/// [`sys::cudaMallocManaged`](static@sys::cudaMallocManaged) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocManaged")]
#[inline]
pub fn malloc_managed(
    size: usize,
    flags: MemAttachFlags,
) -> Result<DevicePtr, MallocManagedError> {
    let mut dev_ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocManaged,
            (call::pointer(&mut dev_ptr), size, flags.as_raw()),
        )
    };
    call::check(returned, dev_ptr)
}

/// Why [`malloc_managed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocManagedError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): from a note.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocManagedError, "cudaMallocManaged", [1, 2, 3, 35, 100, 101, 800, 801]);

/// Calls `cudaMallocMipmappedArray` (Memory Management).
///
/// # Parameters
///
/// - `mipmappedArray` is the return value
/// - `desc`
/// - `extent`
/// - `num_levels` (`numLevels` in C)
/// - `flags`
///
/// # Errors
///
/// [`MallocMipmappedArrayError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InvalidChannelDescriptor`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc()`], [`malloc_pitch()`], [`free()`], [`free_array()`],
/// [`malloc_host()`], [`free_host()`], [`host_alloc()`], `make_cudaExtent`,
/// [`driver::mipmapped_array_create`](crate::driver::mipmapped_array_create())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocMipmappedArray(
///     cudaMipmappedArray_t *mipmappedArray,
///     const struct cudaChannelFormatDesc *desc,
///     struct cudaExtent extent,
///     unsigned int numLevels,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaMallocMipmappedArray`](static@sys::cudaMallocMipmappedArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocMipmappedArray")]
#[inline]
pub fn malloc_mipmapped_array(
    desc: &ChannelFormatDesc,
    extent: Extent,
    num_levels: u32,
    flags: ArrayFlags,
) -> Result<MipmappedArray, MallocMipmappedArrayError> {
    let mut mipmapped_array = MipmappedArray::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocMipmappedArray,
            (
                call::pointer(&mut mipmapped_array),
                call::pointer(desc),
                call::twin(extent),
                num_levels,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, mipmapped_array)
}

/// Why [`malloc_mipmapped_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocMipmappedArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidChannelDescriptor` (20): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values, live handles.
    InvalidChannelDescriptor,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MallocMipmappedArrayError, "cudaMallocMipmappedArray", [1, 2, 3, 20, 35, 100, 800,
    900]
);

/// Calls `cudaMallocPitch` (Memory Management).
///
/// # Parameters
///
/// - `devPtr` is the first value returned
/// - `pitch` is the second value returned
/// - `width`
/// - `height`
///
/// # Errors
///
/// [`MallocPitchError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # See also
///
/// [`malloc()`], [`free()`], [`malloc_array()`], [`free_array()`], [`malloc_host()`],
/// [`free_host()`], [`malloc_3d()`], [`malloc_3d_array()`], [`host_alloc()`],
/// [`driver::mem_alloc_pitch`](crate::driver::mem_alloc_pitch())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMallocPitch(
///     void **devPtr,
///     size_t *pitch,
///     size_t width,
///     size_t height);
/// ```
///
/// [`sys::cudaMallocPitch`](static@sys::cudaMallocPitch) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMallocPitch")]
#[inline]
pub fn malloc_pitch(
    width: usize,
    height: usize,
) -> Result<(DevicePtr, usize), MallocPitchError> {
    let mut dev_ptr = DevicePtr::default();
    let mut pitch = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMallocPitch,
            (call::pointer(&mut dev_ptr), call::pointer(&mut pitch), width, height),
        )
    };
    call::check(returned, (dev_ptr, pitch))
}

/// Why [`malloc_pitch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MallocPitchError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MallocPitchError, "cudaMallocPitch", [1, 2, 3, 35, 100, 800, 900]);

/// Calls `cudaMemAdvise` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
/// - `advice`
/// - `location`
///
/// # Errors
///
/// [`MemAdviseError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`],
/// [`mem_prefetch_async()`], [`driver::mem_advise`](crate::driver::mem_advise())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemAdvise(
///     const void *devPtr,
///     size_t count,
///     enum cudaMemoryAdvise advice,
///     struct cudaMemLocation location);
/// ```
///
/// [`sys::cudaMemAdvise`](static@sys::cudaMemAdvise) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemAdvise")]
#[inline]
pub unsafe fn mem_advise(
    dev_ptr: DevicePtr,
    count: usize,
    advice: MemoryAdvise,
    location: MemLocation,
) -> Result<(), MemAdviseError> {
    unsafe {
        call::run(
            &sys::cudaMemAdvise,
            (dev_ptr.as_ptr(), count, advice.as_raw(), call::twin(location)),
        )
    }
}

/// Why [`mem_advise()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAdviseError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAdviseError, "cudaMemAdvise", [1, 3, 35, 100, 101, 800, 801]);

/// Calls `cudaMemDiscardAndPrefetchBatchAsync` (Memory Management).
///
/// # Parameters
///
/// - `dptrs`
/// - `sizes`
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C)
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C)
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`
/// - `stream`
///
/// # Errors
///
/// [`MemDiscardAndPrefetchBatchAsyncError`] has `InvalidValue`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `prefetch_locs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Nothing may use the ranges while they are discarded, or read them before writing them again.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemDiscardAndPrefetchBatchAsync(
///     void **dptrs,
///     size_t *sizes,
///     size_t count,
///     struct cudaMemLocation *prefetchLocs,
///     size_t *prefetchLocIdxs,
///     size_t numPrefetchLocs,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemDiscardAndPrefetchBatchAsync`](static@sys::cudaMemDiscardAndPrefetchBatchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemDiscardAndPrefetchBatchAsync")]
#[inline]
pub unsafe fn mem_discard_and_prefetch_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    prefetch_locs: &[MemLocation],
    prefetch_loc_idxs: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemDiscardAndPrefetchBatchAsyncError> {
    let count = call::length::<
        _,
        MemDiscardAndPrefetchBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    let num_prefetch_locs = call::length::<
        _,
        MemDiscardAndPrefetchBatchAsyncError,
    >(&[Some(prefetch_locs.len()), Some(prefetch_loc_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemDiscardAndPrefetchBatchAsync,
            (
                call::pointer(dptrs),
                call::pointer(sizes),
                count,
                call::pointer(prefetch_locs),
                call::pointer(prefetch_loc_idxs),
                num_prefetch_locs,
                flags,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_discard_and_prefetch_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemDiscardAndPrefetchBatchAsyncError {
    /// `cudaErrorInvalidValue` (1): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemDiscardAndPrefetchBatchAsyncError, "cudaMemDiscardAndPrefetchBatchAsync", [1]);

/// Calls `cudaMemDiscardBatchAsync` (Memory Management).
///
/// # Parameters
///
/// - `dptrs`
/// - `sizes`
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `flags`
/// - `stream`
///
/// # Errors
///
/// [`MemDiscardBatchAsyncError`] has `InvalidValue`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Nothing may use the ranges while they are discarded, or read them before writing them again.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemDiscardBatchAsync(
///     void **dptrs,
///     size_t *sizes,
///     size_t count,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemDiscardBatchAsync`](static@sys::cudaMemDiscardBatchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemDiscardBatchAsync")]
#[inline]
pub unsafe fn mem_discard_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemDiscardBatchAsyncError> {
    let count = call::length::<
        _,
        MemDiscardBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemDiscardBatchAsync,
            (call::pointer(dptrs), call::pointer(sizes), count, flags, stream.as_raw()),
        )
    }
}

/// Why [`mem_discard_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemDiscardBatchAsyncError {
    /// `cudaErrorInvalidValue` (1): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemDiscardBatchAsyncError, "cudaMemDiscardBatchAsync", [1]);

/// Calls `cudaMemGetInfo` (Memory Management).
///
/// # Parameters
///
/// - `free` is the first value returned
/// - `total` is the second value returned
///
/// # Errors
///
/// [`MemGetInfoError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `LaunchFailure`, `NotPermitted`.
///
/// # See also
///
/// [`driver::mem_get_info`](crate::driver::mem_get_info())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
/// ```
///
/// [`sys::cudaMemGetInfo`](static@sys::cudaMemGetInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemGetInfo")]
#[inline]
pub fn mem_get_info() -> Result<(usize, usize), MemGetInfoError> {
    let mut free = usize::default();
    let mut total = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMemGetInfo,
            (call::pointer(&mut free), call::pointer(&mut total)),
        )
    };
    call::check(returned, (free, total))
}

/// Why [`mem_get_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetInfoError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorLaunchFailure` (719): documented.
    LaunchFailure,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetInfoError, "cudaMemGetInfo", [1, 3, 35, 100, 719, 800]);

/// Calls `cudaMemGetLocationInfo` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `size`
/// - `summary_granularity` (`summaryGranularity` in C)
/// - `sampling_granularity` (`samplingGranularity` in C)
/// - `location` (`location_out` in C)
///
/// # Errors
///
/// [`MemGetLocationInfoError`] has `InvalidValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `NoDevice`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `location` must have as many elements as the function reads or writes, which cannot be checked.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemGetLocationInfo(
///     void *devPtr,
///     size_t size,
///     size_t summaryGranularity,
///     size_t samplingGranularity,
///     struct cudaMemLocation *location_out);
/// ```
///
/// [`sys::cudaMemGetLocationInfo`](static@sys::cudaMemGetLocationInfo) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemGetLocationInfo")]
#[inline]
pub unsafe fn mem_get_location_info(
    dev_ptr: DevicePtr,
    size: usize,
    summary_granularity: usize,
    sampling_granularity: usize,
    location: &mut [MemLocation],
) -> Result<(), MemGetLocationInfoError> {
    unsafe {
        call::run(
            &sys::cudaMemGetLocationInfo,
            (
                dev_ptr.as_mut_ptr(),
                size,
                summary_granularity,
                sampling_granularity,
                call::pointer(location),
            ),
        )
    }
}

/// Why [`mem_get_location_info()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetLocationInfoError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetLocationInfoError, "cudaMemGetLocationInfo", [1, 35, 36, 100, 801]);

/// Calls `cudaMemPrefetchAsync` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
/// - `location`
/// - `flags`
/// - `stream`
///
/// # Errors
///
/// [`MemPrefetchAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`],
/// [`mem_advise()`], [`driver::mem_prefetch_async`](crate::driver::mem_prefetch_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPrefetchAsync(
///     const void *devPtr,
///     size_t count,
///     struct cudaMemLocation location,
///     unsigned int flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemPrefetchAsync`](static@sys::cudaMemPrefetchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemPrefetchAsync")]
#[inline]
pub unsafe fn mem_prefetch_async(
    dev_ptr: DevicePtr,
    count: usize,
    location: MemLocation,
    flags: u32,
    stream: Stream,
) -> Result<(), MemPrefetchAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemPrefetchAsync,
            (dev_ptr.as_ptr(), count, call::twin(location), flags, stream.as_raw()),
        )
    }
}

/// Why [`mem_prefetch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPrefetchAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPrefetchAsyncError, "cudaMemPrefetchAsync", [1, 3, 35, 100, 101, 800, 801]);

/// Calls `cudaMemPrefetchBatchAsync` (Memory Management).
///
/// # Parameters
///
/// - `dptrs`
/// - `sizes`
/// - `count` is the length of `dptrs` and `sizes`, which must be equal
/// - `prefetch_locs` (`prefetchLocs` in C)
/// - `prefetch_loc_idxs` (`prefetchLocIdxs` in C)
/// - `numPrefetchLocs` is the length of `prefetch_locs` and `prefetch_loc_idxs`, which must be equal
/// - `flags`
/// - `stream`
///
/// # Errors
///
/// [`MemPrefetchBatchAsyncError`] has `InvalidValue`.
///
/// # Safety
///
/// - Each address in `dptrs` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `prefetch_locs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemPrefetchBatchAsync(
///     void **dptrs,
///     size_t *sizes,
///     size_t count,
///     struct cudaMemLocation *prefetchLocs,
///     size_t *prefetchLocIdxs,
///     size_t numPrefetchLocs,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemPrefetchBatchAsync`](static@sys::cudaMemPrefetchBatchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemPrefetchBatchAsync")]
#[inline]
pub unsafe fn mem_prefetch_batch_async(
    dptrs: &[DevicePtr],
    sizes: &[usize],
    prefetch_locs: &[MemLocation],
    prefetch_loc_idxs: &[usize],
    flags: u64,
    stream: Stream,
) -> Result<(), MemPrefetchBatchAsyncError> {
    let count = call::length::<
        _,
        MemPrefetchBatchAsyncError,
    >(&[Some(dptrs.len()), Some(sizes.len())])?;
    let num_prefetch_locs = call::length::<
        _,
        MemPrefetchBatchAsyncError,
    >(&[Some(prefetch_locs.len()), Some(prefetch_loc_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemPrefetchBatchAsync,
            (
                call::pointer(dptrs),
                call::pointer(sizes),
                count,
                call::pointer(prefetch_locs),
                call::pointer(prefetch_loc_idxs),
                num_prefetch_locs,
                flags,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`mem_prefetch_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemPrefetchBatchAsyncError {
    /// `cudaErrorInvalidValue` (1): returned when a length is refused.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemPrefetchBatchAsyncError, "cudaMemPrefetchBatchAsync", [1]);

/// Calls `cudaMemRangeGetAttribute` (Memory Management).
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen
/// - `data_size` (`dataSize` in C)
/// - `attribute`
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
///
/// # Errors
///
/// [`MemRangeGetAttributeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_range_get_attributes()`], [`mem_prefetch_async()`], [`mem_advise()`],
/// [`driver::mem_range_get_attribute`](crate::driver::mem_range_get_attribute())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemRangeGetAttribute(
///     void *data,
///     size_t dataSize,
///     enum cudaMemRangeAttribute attribute,
///     const void *devPtr,
///     size_t count);
/// ```
///
/// [`sys::cudaMemRangeGetAttribute`](static@sys::cudaMemRangeGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemRangeGetAttribute")]
#[inline]
pub unsafe fn mem_range_get_attribute(
    data: *mut c_void,
    data_size: usize,
    attribute: MemRangeAttribute,
    dev_ptr: DevicePtr,
    count: usize,
) -> Result<(), MemRangeGetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaMemRangeGetAttribute,
            (data, data_size, attribute.as_raw(), dev_ptr.as_ptr(), count),
        )
    }
}

/// Why [`mem_range_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRangeGetAttributeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context.
    DeviceUninitialized,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemRangeGetAttributeError, "cudaMemRangeGetAttribute", [1, 3, 35, 100, 201, 800]);

/// Calls `cudaMemRangeGetAttributes` (Memory Management).
///
/// # Parameters
///
/// - `data`, a raw pointer because its type depends on the attribute or option chosen
/// - `data_sizes` (`dataSizes` in C)
/// - `attributes`
/// - `numAttributes` is the length of `data`, `data_sizes` and `attributes`, which must be equal
/// - `dev_ptr` (`devPtr` in C)
/// - `count`
///
/// # Errors
///
/// [`MemRangeGetAttributesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `DeviceUninitialized`, `NotPermitted`.
///
/// # Safety
///
/// - Each pointer in `data` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_range_get_attribute()`], [`mem_advise()`], [`mem_prefetch_async()`],
/// [`driver::mem_range_get_attributes`](crate::driver::mem_range_get_attributes())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemRangeGetAttributes(
///     void **data,
///     size_t *dataSizes,
///     enum cudaMemRangeAttribute *attributes,
///     size_t numAttributes,
///     const void *devPtr,
///     size_t count);
/// ```
///
/// [`sys::cudaMemRangeGetAttributes`](static@sys::cudaMemRangeGetAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemRangeGetAttributes")]
#[inline]
pub unsafe fn mem_range_get_attributes(
    data: &mut [*mut c_void],
    data_sizes: &[usize],
    attributes: &[MemRangeAttribute],
    dev_ptr: DevicePtr,
    count: usize,
) -> Result<(), MemRangeGetAttributesError> {
    let num_attributes = call::length::<
        _,
        MemRangeGetAttributesError,
    >(&[Some(data.len()), Some(data_sizes.len()), Some(attributes.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemRangeGetAttributes,
            (
                call::pointer(data),
                call::pointer(data_sizes),
                call::pointer(attributes),
                num_attributes,
                dev_ptr.as_ptr(),
                count,
            ),
        )
    }
}

/// Why [`mem_range_get_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRangeGetAttributesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: before initialisation, no context.
    DeviceUninitialized,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemRangeGetAttributesError, "cudaMemRangeGetAttributes", [1, 3, 35, 100, 201, 800]
);

/// Calls `cudaMemcpy` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `src`, a raw pointer because it may be a host or a device address
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`MemcpyError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_dtoh`](crate::driver::memcpy_dtoh()),
/// [`driver::memcpy_htod`](crate::driver::memcpy_htod()),
/// [`driver::memcpy_dtod`](crate::driver::memcpy_dtod()),
/// [`driver::memcpy`](crate::driver::memcpy())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy(
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy`](static@sys::cudaMemcpy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy")]
#[inline]
pub unsafe fn memcpy(
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyError> {
    unsafe { call::run(&sys::cudaMemcpy, (dst, src, count, kind.as_raw())) }
}

/// Why [`memcpy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyError, "cudaMemcpy", [1, 3, 21, 35, 100, 800, 906]);

/// Calls `cudaMemcpy2D` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `dpitch`
/// - `src`, a raw pointer because it may be a host or a device address
/// - `spitch`
/// - `width`
/// - `height`
/// - `kind`
///
/// # Errors
///
/// [`Memcpy2dError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_2d`](crate::driver::memcpy_2d()),
/// [`driver::memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2D(
///     void *dst,
///     size_t dpitch,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2D`](static@sys::cudaMemcpy2D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2D")]
#[inline]
pub unsafe fn memcpy_2d(
    dst: *mut c_void,
    dpitch: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2D,
            (dst, dpitch, src, spitch, width, height, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy2dError, "cudaMemcpy2D", [1, 3, 12, 21, 35, 100, 800, 906]);

/// Calls `cudaMemcpy2DArrayToArray` (Memory Management).
///
/// # Parameters
///
/// - `dst`
/// - `w_offset_dst` (`wOffsetDst` in C)
/// - `offset_dst` (`hOffsetDst` in C)
/// - `src`
/// - `w_offset_src` (`wOffsetSrc` in C)
/// - `offset_src` (`hOffsetSrc` in C)
/// - `width`
/// - `height`
/// - `kind`
///
/// # Errors
///
/// [`Memcpy2dArrayToArrayError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`], [`memcpy_2d_async()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`],
/// [`memcpy_from_symbol_async()`], [`driver::memcpy_2d`](crate::driver::memcpy_2d()),
/// [`driver::memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DArrayToArray(
///     cudaArray_t dst,
///     size_t wOffsetDst,
///     size_t hOffsetDst,
///     cudaArray_const_t src,
///     size_t wOffsetSrc,
///     size_t hOffsetSrc,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2DArrayToArray`](static@sys::cudaMemcpy2DArrayToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DArrayToArray")]
#[inline]
pub unsafe fn memcpy_2d_array_to_array(
    dst: Array,
    w_offset_dst: usize,
    offset_dst: usize,
    src: Array,
    w_offset_src: usize,
    offset_src: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dArrayToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DArrayToArray,
            (
                dst.as_raw(),
                w_offset_dst,
                offset_dst,
                src.as_raw().cast_const(),
                w_offset_src,
                offset_src,
                width,
                height,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_array_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dArrayToArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy2dArrayToArrayError, "cudaMemcpy2DArrayToArray", [1, 3, 21, 35, 100, 800]);

/// Calls `cudaMemcpy2DAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `dpitch`
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `spitch`
/// - `width`
/// - `height`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy2dAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_2d_async`](crate::driver::memcpy_2d_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DAsync(
///     void *dst,
///     size_t dpitch,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy2DAsync`](static@sys::cudaMemcpy2DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DAsync")]
#[inline]
pub unsafe fn memcpy_2d_async(
    dst: *mut c_void,
    dpitch: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), Memcpy2dAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DAsync,
            (dst, dpitch, src, spitch, width, height, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_2d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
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
error!(Memcpy2dAsyncError, "cudaMemcpy2DAsync", [1, 3, 12, 21, 35, 100, 800, 901]);

/// Calls `cudaMemcpy2DFromArray` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `dpitch`
/// - `src`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `width`
/// - `height`
/// - `kind`
///
/// # Errors
///
/// [`Memcpy2dFromArrayError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `src` must be live, and not null.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`], [`memcpy_2d_async()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`],
/// [`memcpy_from_symbol_async()`], [`driver::memcpy_2d`](crate::driver::memcpy_2d()),
/// [`driver::memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DFromArray(
///     void *dst,
///     size_t dpitch,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2DFromArray`](static@sys::cudaMemcpy2DFromArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DFromArray")]
#[inline]
pub unsafe fn memcpy_2d_from_array(
    dst: *mut c_void,
    dpitch: usize,
    src: Array,
    w_offset: usize,
    offset: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dFromArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DFromArray,
            (
                dst,
                dpitch,
                src.as_raw().cast_const(),
                w_offset,
                offset,
                width,
                height,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_from_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dFromArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy2dFromArrayError, "cudaMemcpy2DFromArray", [1, 3, 12, 21, 35, 100, 800]);

/// Calls `cudaMemcpy2DFromArrayAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `dpitch`
/// - `src`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `width`
/// - `height`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy2dFromArrayAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DFromArrayAsync(
///     void *dst,
///     size_t dpitch,
///     cudaArray_const_t src,
///     size_t wOffset,
///     size_t hOffset,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy2DFromArrayAsync`](static@sys::cudaMemcpy2DFromArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DFromArrayAsync")]
#[inline]
pub unsafe fn memcpy_2d_from_array_async(
    dst: *mut c_void,
    dpitch: usize,
    src: Array,
    w_offset: usize,
    offset: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), Memcpy2dFromArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DFromArrayAsync,
            (
                dst,
                dpitch,
                src.as_raw().cast_const(),
                w_offset,
                offset,
                width,
                height,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_from_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dFromArrayAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dFromArrayAsyncError, "cudaMemcpy2DFromArrayAsync", [1, 3, 12, 21, 35, 100,
    800]
);

/// Calls `cudaMemcpy2DToArray` (Memory Management).
///
/// # Parameters
///
/// - `dst`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `src`, a raw pointer because it may be a host or a device address
/// - `spitch`
/// - `width`
/// - `height`
/// - `kind`
///
/// # Errors
///
/// [`Memcpy2dToArrayError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`,
/// `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_from_array()`], [`memcpy_2d_array_to_array()`],
/// [`memcpy_to_symbol()`], [`memcpy_from_symbol()`], [`memcpy_async()`], [`memcpy_2d_async()`],
/// [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`],
/// [`memcpy_from_symbol_async()`], [`driver::memcpy_2d`](crate::driver::memcpy_2d()),
/// [`driver::memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DToArray(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpy2DToArray`](static@sys::cudaMemcpy2DToArray) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DToArray")]
#[inline]
pub unsafe fn memcpy_2d_to_array(
    dst: Array,
    w_offset: usize,
    offset: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
) -> Result<(), Memcpy2dToArrayError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DToArray,
            (dst.as_raw(), w_offset, offset, src, spitch, width, height, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_2d_to_array()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dToArrayError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy2dToArrayError, "cudaMemcpy2DToArray", [1, 3, 12, 21, 35, 100, 400, 800, 906]
);

/// Calls `cudaMemcpy2DToArrayAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`
/// - `w_offset` (`wOffset` in C)
/// - `offset` (`hOffset` in C)
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `spitch`
/// - `width`
/// - `height`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy2dToArrayAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `InvalidResourceHandle`,
/// `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy2DToArrayAsync(
///     cudaArray_t dst,
///     size_t wOffset,
///     size_t hOffset,
///     const void *src,
///     size_t spitch,
///     size_t width,
///     size_t height,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy2DToArrayAsync`](static@sys::cudaMemcpy2DToArrayAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy2DToArrayAsync")]
#[inline]
pub unsafe fn memcpy_2d_to_array_async(
    dst: Array,
    w_offset: usize,
    offset: usize,
    src: *const c_void,
    spitch: usize,
    width: usize,
    height: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), Memcpy2dToArrayAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy2DToArrayAsync,
            (
                dst.as_raw(),
                w_offset,
                offset,
                src,
                spitch,
                width,
                height,
                kind.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_2d_to_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy2dToArrayAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, live handles, no context, null handles.
    InvalidResourceHandle,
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
    Memcpy2dToArrayAsyncError, "cudaMemcpy2DToArrayAsync", [1, 3, 12, 21, 35, 100, 400,
    800, 901]
);

/// Calls `cudaMemcpy3D` (Memory Management).
///
/// # Parameters
///
/// - `p`
///
/// # Errors
///
/// [`Memcpy3dError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc_3d_array()`], [`memset_3d()`], [`memcpy_3d_async()`], [`memcpy()`],
/// [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// `make_cudaExtent`, `make_cudaPos`, [`driver::memcpy_3d`](crate::driver::memcpy_3d())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms *p);
/// ```
///
/// [`sys::cudaMemcpy3D`](static@sys::cudaMemcpy3D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3D")]
#[inline]
pub unsafe fn memcpy_3d(p: &Memcpy3dParms) -> Result<(), Memcpy3dError> {
    unsafe { call::run(&sys::cudaMemcpy3D, (call::pointer(p),)) }
}

/// Why [`memcpy_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy3dError, "cudaMemcpy3D", [1, 3, 12, 21, 35, 100, 800, 906]);

/// Calls `cudaMemcpy3DAsync` (Memory Management).
///
/// # Parameters
///
/// - `p`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy3dAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`malloc_3d()`], [`malloc_3d_array()`], [`memset_3d()`], [`memcpy_3d()`], [`memcpy()`],
/// [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// `make_cudaExtent`, `make_cudaPos`, [`driver::memcpy_3d_async`](crate::driver::memcpy_3d_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DAsync(
///     const struct cudaMemcpy3DParms *p,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DAsync`](static@sys::cudaMemcpy3DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DAsync")]
#[inline]
pub unsafe fn memcpy_3d_async(
    p: &Memcpy3dParms,
    stream: Stream,
) -> Result<(), Memcpy3dAsyncError> {
    unsafe { call::run(&sys::cudaMemcpy3DAsync, (call::pointer(p), stream.as_raw())) }
}

/// Why [`memcpy_3d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy3dAsyncError, "cudaMemcpy3DAsync", [1, 3, 12, 21, 35, 100, 800, 906]);

/// Calls `cudaMemcpy3DBatchAsync` (Memory Management).
///
/// # Parameters
///
/// - `numOps` is the length of `op_list`
/// - `op_list` (`opList` in C)
/// - `flags`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy3dBatchAsyncError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - Each handle in `op_list` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `op_list` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `op_list` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - `stream` must not be null or the legacy default stream.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Each operand of a copy must fill the member of its union that `type_` names.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DBatchAsync(
///     size_t numOps,
///     struct cudaMemcpy3DBatchOp *opList,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DBatchAsync`](static@sys::cudaMemcpy3DBatchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DBatchAsync")]
#[inline]
pub unsafe fn memcpy_3d_batch_async(
    op_list: &[Memcpy3dBatchOp],
    flags: u64,
    stream: Stream,
) -> Result<(), Memcpy3dBatchAsyncError> {
    let num_ops = call::length::<_, Memcpy3dBatchAsyncError>(&[Some(op_list.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemcpy3DBatchAsync,
            (num_ops, call::pointer(op_list), flags, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_3d_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dBatchAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy3dBatchAsyncError, "cudaMemcpy3DBatchAsync", [1, 35, 100, 900, 901]);

/// Calls `cudaMemcpy3DPeer` (Memory Management).
///
/// # Parameters
///
/// - `p`
///
/// # Errors
///
/// [`Memcpy3dPeerError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_peer_async()`],
/// [`memcpy_3d_peer_async()`], [`driver::memcpy_3d_peer`](crate::driver::memcpy_3d_peer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms *p);
/// ```
///
/// [`sys::cudaMemcpy3DPeer`](static@sys::cudaMemcpy3DPeer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DPeer")]
#[inline]
pub unsafe fn memcpy_3d_peer(p: &Memcpy3dPeerParms) -> Result<(), Memcpy3dPeerError> {
    unsafe { call::run(&sys::cudaMemcpy3DPeer, (call::pointer(p),)) }
}

/// Why [`memcpy_3d_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dPeerError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memcpy3dPeerError, "cudaMemcpy3DPeer", [1, 3, 12, 35, 100, 101, 800, 906]);

/// Calls `cudaMemcpy3DPeerAsync` (Memory Management).
///
/// # Parameters
///
/// - `p`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy3dPeerAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidPitchValue`,
/// `InsufficientDriver`, `NoDevice`, `InvalidDevice`, `NotPermitted`, `StreamCaptureUnsupported`,
/// `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `p` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `p` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_peer_async()`],
/// [`memcpy_3d_peer_async()`],
/// [`driver::memcpy_3d_peer_async`](crate::driver::memcpy_3d_peer_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DPeerAsync(
///     const struct cudaMemcpy3DPeerParms *p,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DPeerAsync`](static@sys::cudaMemcpy3DPeerAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DPeerAsync")]
#[inline]
pub unsafe fn memcpy_3d_peer_async(
    p: &Memcpy3dPeerParms,
    stream: Stream,
) -> Result<(), Memcpy3dPeerAsyncError> {
    unsafe {
        call::run(&sys::cudaMemcpy3DPeerAsync, (call::pointer(p), stream.as_raw()))
    }
}

/// Why [`memcpy_3d_peer_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dPeerAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidPitchValue` (12): documented.
    InvalidPitchValue,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dPeerAsyncError, "cudaMemcpy3DPeerAsync", [1, 3, 12, 35, 100, 101, 800, 900,
    906]
);

/// Calls `cudaMemcpy3DWithAttributesAsync` (Memory Management).
///
/// # Parameters
///
/// - `op`
/// - `flags`
/// - `stream`
///
/// # Errors
///
/// [`Memcpy3dWithAttributesAsyncError`] has `InvalidValue`, `InsufficientDriver`,
/// `CallRequiresNewerDriver`, `NoDevice`.
///
/// # Safety
///
/// - Each handle in `op` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `op` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `op` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - Each array that the work uses must stay live, and free of conflicting access, until it ends.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Each operand of a copy must fill the member of its union that `type_` names.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`memcpy_3d_batch_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpy3DWithAttributesAsync(
///     struct cudaMemcpy3DBatchOp *op,
///     unsigned long long flags,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpy3DWithAttributesAsync`](static@sys::cudaMemcpy3DWithAttributesAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpy3DWithAttributesAsync")]
#[inline]
pub unsafe fn memcpy_3d_with_attributes_async(
    op: &Memcpy3dBatchOp,
    flags: u64,
    stream: Stream,
) -> Result<(), Memcpy3dWithAttributesAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpy3DWithAttributesAsync,
            (call::pointer(op), flags, stream.as_raw()),
        )
    }
}

/// Why [`memcpy_3d_with_attributes_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memcpy3dWithAttributesAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    Memcpy3dWithAttributesAsyncError, "cudaMemcpy3DWithAttributesAsync", [1, 35, 36, 100]
);

/// Calls `cudaMemcpyAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_async`](crate::driver::memcpy_async()),
/// [`driver::memcpy_dtoh_async`](crate::driver::memcpy_dtoh_async()),
/// [`driver::memcpy_htod_async`](crate::driver::memcpy_htod_async()),
/// [`driver::memcpy_dtod_async`](crate::driver::memcpy_dtod_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyAsync(
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyAsync`](static@sys::cudaMemcpyAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyAsync")]
#[inline]
pub unsafe fn memcpy_async(
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyAsync,
            (dst, src, count, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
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
error!(MemcpyAsyncError, "cudaMemcpyAsync", [1, 3, 21, 35, 100, 800, 901]);

/// Calls `cudaMemcpyBatchAsync` (Memory Management).
///
/// # Parameters
///
/// - `dsts`, a raw pointer because the library uses the memory after the call returns
/// - `srcs`, a raw pointer because the library uses the memory after the call returns
/// - `sizes`
/// - `count` is the length of `dsts`, `srcs` and `sizes`, which must be equal
/// - `attrs`
/// - `attrs_idxs` (`attrsIdxs` in C)
/// - `numAttrs` is the length of `attrs` and `attrs_idxs`, which must be equal
/// - `stream`
///
/// # Errors
///
/// [`MemcpyBatchAsyncError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - Each pointer in `dsts` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each pointer in `srcs` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each union in `attrs` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The indices must start at 0, rise, and stay below the number of operations.
/// - `stream` must not be null or the legacy default stream.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyBatchAsync(
///     void *const *dsts,
///     const void *const *srcs,
///     const size_t *sizes,
///     size_t count,
///     struct cudaMemcpyAttributes *attrs,
///     size_t *attrsIdxs,
///     size_t numAttrs,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyBatchAsync`](static@sys::cudaMemcpyBatchAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyBatchAsync")]
#[inline]
pub unsafe fn memcpy_batch_async(
    dsts: &[*mut c_void],
    srcs: &[*const c_void],
    sizes: &[usize],
    attrs: &[MemcpyAttributes],
    attrs_idxs: &[usize],
    stream: Stream,
) -> Result<(), MemcpyBatchAsyncError> {
    let count = call::length::<
        _,
        MemcpyBatchAsyncError,
    >(&[Some(dsts.len()), Some(srcs.len()), Some(sizes.len())])?;
    let num_attrs = call::length::<
        _,
        MemcpyBatchAsyncError,
    >(&[Some(attrs.len()), Some(attrs_idxs.len())])?;
    unsafe {
        call::run(
            &sys::cudaMemcpyBatchAsync,
            (
                call::pointer(dsts),
                call::pointer(srcs),
                call::pointer(sizes),
                count,
                call::pointer(attrs),
                call::pointer(attrs_idxs),
                num_attrs,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyBatchAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorStreamCaptureInvalidated` (901): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: in an invalidated capture.
    StreamCaptureInvalidated,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyBatchAsyncError, "cudaMemcpyBatchAsync", [1, 35, 100, 901]);

/// Calls `cudaMemcpyFromSymbol` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because it may be a host or a device address
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`MemcpyFromSymbolError`] has `InvalidValue`, `InitializationError`, `InvalidSymbol`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NoKernelImageForDevice`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `dst` must point to live memory that is large enough, in the space that the other arguments name.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_async()`],
/// [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy`](crate::driver::memcpy()),
/// [`driver::memcpy_dtoh`](crate::driver::memcpy_dtoh()),
/// [`driver::memcpy_dtod`](crate::driver::memcpy_dtod())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromSymbol(
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyFromSymbol`](static@sys::cudaMemcpyFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyFromSymbol")]
#[inline]
pub unsafe fn memcpy_from_symbol(
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyFromSymbolError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromSymbol,
            (dst, symbol, count, offset, kind.as_raw()),
        )
    }
}

/// Why [`memcpy_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyFromSymbolError, "cudaMemcpyFromSymbol", [1, 3, 13, 21, 35, 100, 209, 800]);

/// Calls `cudaMemcpyFromSymbolAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`
/// - `offset`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyFromSymbolAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidSymbol`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NoKernelImageForDevice`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_to_symbol_async()`],
/// [`driver::memcpy_async`](crate::driver::memcpy_async()),
/// [`driver::memcpy_dtoh_async`](crate::driver::memcpy_dtoh_async()),
/// [`driver::memcpy_dtod_async`](crate::driver::memcpy_dtod_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyFromSymbolAsync(
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyFromSymbolAsync`](static@sys::cudaMemcpyFromSymbolAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyFromSymbolAsync")]
#[inline]
pub unsafe fn memcpy_from_symbol_async(
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyFromSymbolAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyFromSymbolAsync,
            (dst, symbol, count, offset, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_from_symbol_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyFromSymbolAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyFromSymbolAsyncError, "cudaMemcpyFromSymbolAsync", [1, 3, 13, 21, 35, 100, 209,
    800]
);

/// Calls `cudaMemcpyPeer` (Memory Management).
///
/// # Parameters
///
/// - `dst`
/// - `dst_device` (`dstDevice` in C)
/// - `src`
/// - `src_device` (`srcDevice` in C)
/// - `count`
///
/// # Errors
///
/// [`MemcpyPeerError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dst` must refer to memory that is live, and large enough for what the call does with it.
/// - `src` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_async()`], [`memcpy_peer_async()`], [`memcpy_3d_peer_async()`],
/// [`driver::memcpy_peer`](crate::driver::memcpy_peer())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyPeer(
///     void *dst,
///     int dstDevice,
///     const void *src,
///     int srcDevice,
///     size_t count);
/// ```
///
/// [`sys::cudaMemcpyPeer`](static@sys::cudaMemcpyPeer) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyPeer")]
#[inline]
pub unsafe fn memcpy_peer(
    dst: DevicePtr,
    dst_device: i32,
    src: DevicePtr,
    src_device: i32,
    count: usize,
) -> Result<(), MemcpyPeerError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyPeer,
            (dst.as_mut_ptr(), dst_device, src.as_ptr(), src_device, count),
        )
    }
}

/// Why [`memcpy_peer()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyPeerError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyPeerError, "cudaMemcpyPeer", [1, 3, 35, 100, 101, 800, 906]);

/// Calls `cudaMemcpyPeerAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`
/// - `dst_device` (`dstDevice` in C)
/// - `src`
/// - `src_device` (`srcDevice` in C)
/// - `count`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyPeerAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `dst` must refer to memory that is live, and large enough for what the call does with it.
/// - `src` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_peer()`], [`memcpy_async()`], [`memcpy_3d_peer_async()`],
/// [`driver::memcpy_peer_async`](crate::driver::memcpy_peer_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyPeerAsync(
///     void *dst,
///     int dstDevice,
///     const void *src,
///     int srcDevice,
///     size_t count,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyPeerAsync`](static@sys::cudaMemcpyPeerAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyPeerAsync")]
#[inline]
pub unsafe fn memcpy_peer_async(
    dst: DevicePtr,
    dst_device: i32,
    src: DevicePtr,
    src_device: i32,
    count: usize,
    stream: Stream,
) -> Result<(), MemcpyPeerAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyPeerAsync,
            (
                dst.as_mut_ptr(),
                dst_device,
                src.as_ptr(),
                src_device,
                count,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`memcpy_peer_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyPeerAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyPeerAsyncError, "cudaMemcpyPeerAsync", [1, 3, 35, 100, 101, 800, 900]);

/// Calls `cudaMemcpyToSymbol` (Memory Management).
///
/// # Parameters
///
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because it may be a host or a device address
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`MemcpyToSymbolError`] has `InvalidValue`, `InitializationError`, `InvalidSymbol`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NoKernelImageForDevice`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to live memory that is large enough, in the space that the other arguments name.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_from_symbol()`], [`memcpy_async()`],
/// [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`], [`memcpy_2d_from_array_async()`],
/// [`memcpy_to_symbol_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy`](crate::driver::memcpy()),
/// [`driver::memcpy_htod`](crate::driver::memcpy_htod()),
/// [`driver::memcpy_dtod`](crate::driver::memcpy_dtod())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToSymbol(
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaMemcpyToSymbol`](static@sys::cudaMemcpyToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyToSymbol")]
#[inline]
pub unsafe fn memcpy_to_symbol(
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), MemcpyToSymbolError> {
    unsafe {
        call::run(&sys::cudaMemcpyToSymbol, (symbol, src, count, offset, kind.as_raw()))
    }
}

/// Why [`memcpy_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemcpyToSymbolError, "cudaMemcpyToSymbol", [1, 3, 13, 21, 35, 100, 209, 800]);

/// Calls `cudaMemcpyToSymbolAsync` (Memory Management).
///
/// # Parameters
///
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `offset`
/// - `kind`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyToSymbolAsyncError`] has `InvalidValue`, `InitializationError`, `InvalidSymbol`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NoKernelImageForDevice`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `stream` must be live, null, or one of its type's constants.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`memcpy_2d()`], [`memcpy_2d_to_array()`], [`memcpy_2d_from_array()`],
/// [`memcpy_2d_array_to_array()`], [`memcpy_to_symbol()`], [`memcpy_from_symbol()`],
/// [`memcpy_async()`], [`memcpy_2d_async()`], [`memcpy_2d_to_array_async()`],
/// [`memcpy_2d_from_array_async()`], [`memcpy_from_symbol_async()`],
/// [`driver::memcpy_async`](crate::driver::memcpy_async()),
/// [`driver::memcpy_htod_async`](crate::driver::memcpy_htod_async()),
/// [`driver::memcpy_dtod_async`](crate::driver::memcpy_dtod_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyToSymbolAsync(
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyToSymbolAsync`](static@sys::cudaMemcpyToSymbolAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyToSymbolAsync")]
#[inline]
pub unsafe fn memcpy_to_symbol_async(
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
    stream: Stream,
) -> Result<(), MemcpyToSymbolAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyToSymbolAsync,
            (symbol, src, count, offset, kind.as_raw(), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_to_symbol_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyToSymbolAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): documented.
    InvalidSymbol,
    /// `cudaErrorInvalidMemcpyDirection` (21): documented.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNoKernelImageForDevice` (209): documented.
    NoKernelImageForDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyToSymbolAsyncError, "cudaMemcpyToSymbolAsync", [1, 3, 13, 21, 35, 100, 209,
    800]
);

/// Calls `cudaMemcpyWithAttributesAsync` (Memory Management).
///
/// # Parameters
///
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `size`
/// - `attr`
/// - `stream`
///
/// # Errors
///
/// [`MemcpyWithAttributesAsyncError`] has `InvalidValue`, `InsufficientDriver`,
/// `CallRequiresNewerDriver`, `NoDevice`.
///
/// # Safety
///
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - Each union in `attr` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - What a copy reads must not overlap what it writes.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`memcpy_batch_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemcpyWithAttributesAsync(
///     void *dst,
///     const void *src,
///     size_t size,
///     struct cudaMemcpyAttributes *attr,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemcpyWithAttributesAsync`](static@sys::cudaMemcpyWithAttributesAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemcpyWithAttributesAsync")]
#[inline]
pub unsafe fn memcpy_with_attributes_async(
    dst: *mut c_void,
    src: *const c_void,
    size: usize,
    attr: &MemcpyAttributes,
    stream: Stream,
) -> Result<(), MemcpyWithAttributesAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemcpyWithAttributesAsync,
            (dst, src, size, call::pointer(attr), stream.as_raw()),
        )
    }
}

/// Why [`memcpy_with_attributes_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemcpyWithAttributesAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad ordinals, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemcpyWithAttributesAsyncError, "cudaMemcpyWithAttributesAsync", [1, 35, 36, 100]
);

/// Calls `cudaMemset` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `value`
/// - `count`
///
/// # Errors
///
/// [`MemsetError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`driver::memset_d8`](crate::driver::memset_d8()),
/// [`driver::memset_d16`](crate::driver::memset_d16()),
/// [`driver::memset_d32`](crate::driver::memset_d32())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset(void *devPtr, int value, size_t count);
/// ```
///
/// [`sys::cudaMemset`](static@sys::cudaMemset) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset")]
#[inline]
pub unsafe fn memset(
    dev_ptr: DevicePtr,
    value: i32,
    count: usize,
) -> Result<(), MemsetError> {
    unsafe { call::run(&sys::cudaMemset, (dev_ptr.as_mut_ptr(), value, count)) }
}

/// Why [`memset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemsetError, "cudaMemset", [1, 3, 35, 100, 800, 906]);

/// Calls `cudaMemset2D` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `pitch`
/// - `value`
/// - `width`
/// - `height`
///
/// # Errors
///
/// [`Memset2dError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset()`], [`memset_3d()`], [`memset_async()`], [`memset_2d_async()`], [`memset_3d_async()`],
/// [`driver::memset_d2d8`](crate::driver::memset_d2d8()),
/// [`driver::memset_d2d16`](crate::driver::memset_d2d16()),
/// [`driver::memset_d2d32`](crate::driver::memset_d2d32())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset2D(
///     void *devPtr,
///     size_t pitch,
///     int value,
///     size_t width,
///     size_t height);
/// ```
///
/// [`sys::cudaMemset2D`](static@sys::cudaMemset2D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset2D")]
#[inline]
pub unsafe fn memset_2d(
    dev_ptr: DevicePtr,
    pitch: usize,
    value: i32,
    width: usize,
    height: usize,
) -> Result<(), Memset2dError> {
    unsafe {
        call::run(
            &sys::cudaMemset2D,
            (dev_ptr.as_mut_ptr(), pitch, value, width, height),
        )
    }
}

/// Why [`memset_2d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset2dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memset2dError, "cudaMemset2D", [1, 3, 35, 100, 800, 906]);

/// Calls `cudaMemset2DAsync` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `pitch`
/// - `value`
/// - `width`
/// - `height`
/// - `stream`
///
/// # Errors
///
/// [`Memset2dAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_3d()`], [`memset_async()`], [`memset_3d_async()`],
/// [`driver::memset_d2d8_async`](crate::driver::memset_d2d8_async()),
/// [`driver::memset_d2d16_async`](crate::driver::memset_d2d16_async()),
/// [`driver::memset_d2d32_async`](crate::driver::memset_d2d32_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset2DAsync(
///     void *devPtr,
///     size_t pitch,
///     int value,
///     size_t width,
///     size_t height,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemset2DAsync`](static@sys::cudaMemset2DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset2DAsync")]
#[inline]
pub unsafe fn memset_2d_async(
    dev_ptr: DevicePtr,
    pitch: usize,
    value: i32,
    width: usize,
    height: usize,
    stream: Stream,
) -> Result<(), Memset2dAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemset2DAsync,
            (dev_ptr.as_mut_ptr(), pitch, value, width, height, stream.as_raw()),
        )
    }
}

/// Why [`memset_2d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset2dAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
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
error!(Memset2dAsyncError, "cudaMemset2DAsync", [1, 3, 35, 100, 800, 901]);

/// Calls `cudaMemset3D` (Memory Management).
///
/// # Parameters
///
/// - `pitched_dev_ptr` (`pitchedDevPtr` in C)
/// - `value`
/// - `extent`
///
/// # Errors
///
/// [`Memset3dError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each pointer in `pitched_dev_ptr` must be valid for as long as, and in the way that, the library uses it.
/// - The call can return before the device has finished. The device memory and arrays that it uses must stay valid, and free of conflicting access, until the work ends.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_async()`], [`memset_2d_async()`], [`memset_3d_async()`],
/// [`malloc_3d()`], `make_cudaPitchedPtr`, `make_cudaExtent`
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset3D(
///     struct cudaPitchedPtr pitchedDevPtr,
///     int value,
///     struct cudaExtent extent);
/// ```
///
/// [`sys::cudaMemset3D`](static@sys::cudaMemset3D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset3D")]
#[inline]
pub unsafe fn memset_3d(
    pitched_dev_ptr: PitchedPtr,
    value: i32,
    extent: Extent,
) -> Result<(), Memset3dError> {
    unsafe {
        call::run(
            &sys::cudaMemset3D,
            (call::twin(pitched_dev_ptr), value, call::twin(extent)),
        )
    }
}

/// Why [`memset_3d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset3dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(Memset3dError, "cudaMemset3D", [1, 3, 35, 100, 800, 906]);

/// Calls `cudaMemset3DAsync` (Memory Management).
///
/// # Parameters
///
/// - `pitched_dev_ptr` (`pitchedDevPtr` in C)
/// - `value`
/// - `extent`
/// - `stream`
///
/// # Errors
///
/// [`Memset3dAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - Each pointer in `pitched_dev_ptr` must be valid for as long as, and in the way that, the library uses it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_3d()`], [`memset_async()`], [`memset_2d_async()`],
/// [`malloc_3d()`], `make_cudaPitchedPtr`, `make_cudaExtent`
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemset3DAsync(
///     struct cudaPitchedPtr pitchedDevPtr,
///     int value,
///     struct cudaExtent extent,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemset3DAsync`](static@sys::cudaMemset3DAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemset3DAsync")]
#[inline]
pub unsafe fn memset_3d_async(
    pitched_dev_ptr: PitchedPtr,
    value: i32,
    extent: Extent,
    stream: Stream,
) -> Result<(), Memset3dAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemset3DAsync,
            (call::twin(pitched_dev_ptr), value, call::twin(extent), stream.as_raw()),
        )
    }
}

/// Why [`memset_3d_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum Memset3dAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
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
error!(Memset3dAsyncError, "cudaMemset3DAsync", [1, 3, 35, 100, 800, 901]);

/// Calls `cudaMemsetAsync` (Memory Management).
///
/// # Parameters
///
/// - `dev_ptr` (`devPtr` in C)
/// - `value`
/// - `count`
/// - `stream`
///
/// # Errors
///
/// [`MemsetAsyncError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureInvalidated`.
///
/// # Safety
///
/// - `dev_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
///
/// # See also
///
/// [`memset()`], [`memset_2d()`], [`memset_3d()`], [`memset_2d_async()`], [`memset_3d_async()`],
/// [`driver::memset_d8_async`](crate::driver::memset_d8_async()),
/// [`driver::memset_d16_async`](crate::driver::memset_d16_async()),
/// [`driver::memset_d32_async`](crate::driver::memset_d32_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMemsetAsync(
///     void *devPtr,
///     int value,
///     size_t count,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cudaMemsetAsync`](static@sys::cudaMemsetAsync) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMemsetAsync")]
#[inline]
pub unsafe fn memset_async(
    dev_ptr: DevicePtr,
    value: i32,
    count: usize,
    stream: Stream,
) -> Result<(), MemsetAsyncError> {
    unsafe {
        call::run(
            &sys::cudaMemsetAsync,
            (dev_ptr.as_mut_ptr(), value, count, stream.as_raw()),
        )
    }
}

/// Why [`memset_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemsetAsyncError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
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
error!(MemsetAsyncError, "cudaMemsetAsync", [1, 3, 35, 100, 800, 901]);

/// Calls `cudaMipmappedArrayGetMemoryRequirements` (Memory Management).
///
/// # Parameters
///
/// - `memoryRequirements` is the return value
/// - `mipmap`
/// - `device`
///
/// # Errors
///
/// [`MipmappedArrayGetMemoryRequirementsError`] has `InvalidValue`, `InsufficientDriver`,
/// `NoDevice`.
///
/// # Safety
///
/// - `mipmap` must be live, and not null.
///
/// # See also
///
/// [`array_get_memory_requirements()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaMipmappedArrayGetMemoryRequirements(
///     struct cudaArrayMemoryRequirements *memoryRequirements,
///     cudaMipmappedArray_t mipmap,
///     int device);
/// ```
///
/// [`sys::cudaMipmappedArrayGetMemoryRequirements`](static@sys::cudaMipmappedArrayGetMemoryRequirements) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMipmappedArrayGetMemoryRequirements")]
#[inline]
pub unsafe fn mipmapped_array_get_memory_requirements(
    mipmap: MipmappedArray,
    device: i32,
) -> Result<ArrayMemoryRequirements, MipmappedArrayGetMemoryRequirementsError> {
    let mut memory_requirements = ArrayMemoryRequirements::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMipmappedArrayGetMemoryRequirements,
            (call::pointer(&mut memory_requirements), mipmap.as_raw(), device),
        )
    };
    call::check(returned, memory_requirements)
}

/// Why [`mipmapped_array_get_memory_requirements()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayGetMemoryRequirementsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MipmappedArrayGetMemoryRequirementsError, "cudaMipmappedArrayGetMemoryRequirements",
    [1, 35, 100]
);

/// Calls `cudaMipmappedArrayGetSparseProperties` (Memory Management).
///
/// # Parameters
///
/// - `sparseProperties` is the return value
/// - `mipmap`
///
/// # Errors
///
/// [`MipmappedArrayGetSparsePropertiesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `mipmap` must be live, and not null.
///
/// # See also
///
/// [`array_get_sparse_properties()`],
/// [`driver::mem_map_array_async`](crate::driver::mem_map_array_async())
///
/// # In C
///
/// ```c
/// cudaError_t cudaMipmappedArrayGetSparseProperties(
///     struct cudaArraySparseProperties *sparseProperties,
///     cudaMipmappedArray_t mipmap);
/// ```
///
/// [`sys::cudaMipmappedArrayGetSparseProperties`](static@sys::cudaMipmappedArrayGetSparseProperties) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY.html).
#[doc(alias = "cudaMipmappedArrayGetSparseProperties")]
#[inline]
pub unsafe fn mipmapped_array_get_sparse_properties(
    mipmap: MipmappedArray,
) -> Result<ArraySparseProperties, MipmappedArrayGetSparsePropertiesError> {
    let mut sparse_properties = ArraySparseProperties::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaMipmappedArrayGetSparseProperties,
            (call::pointer(&mut sparse_properties), mipmap.as_raw()),
        )
    };
    call::check(returned, sparse_properties)
}

/// Why [`mipmapped_array_get_sparse_properties()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MipmappedArrayGetSparsePropertiesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MipmappedArrayGetSparsePropertiesError, "cudaMipmappedArrayGetSparseProperties", [1,
    35, 100]
);
