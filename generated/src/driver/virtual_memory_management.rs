// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Virtual Memory Management

use super::*;

/// Gives up a range of addresses that [`mem_address_reserve()`] set aside.
///
/// # Parameters
///
/// - `ptr`: The very address that the reservation returned.
/// - `size`: The size that was reserved, in bytes.
///
/// # Errors
///
/// [`MemAddressFreeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_address_reserve()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAddressFree(CUdeviceptr ptr, size_t size);
/// ```
///
/// [`sys::cuMemAddressFree`](static@sys::cuMemAddressFree) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemAddressFree")]
#[inline]
pub unsafe fn mem_address_free(
    ptr: DevicePtr,
    size: usize,
) -> Result<(), MemAddressFreeError> {
    unsafe { call::run(&sys::cuMemAddressFree, (ptr.as_raw(), size)) }
}

/// Why [`mem_address_free()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAddressFreeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAddressFreeError, "cuMemAddressFree", [1, 3, 4, 800, 801]);

/// Sets aside a range of virtual addresses, with no memory behind it until [`mem_map()`].
///
/// Free the result with [`mem_address_free()`].
///
/// # Parameters
///
/// - `ptr` is the return value
/// - `size`: The length of the range in bytes, a whole number of host pages.
/// - `alignment`: The alignment in bytes, a power of two, or 0 for the default.
/// - `addr`: A hint for the start, on a host page boundary, or 0 to let the driver choose.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemAddressReserveError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_address_free()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemAddressReserve(
///     CUdeviceptr *ptr,
///     size_t size,
///     size_t alignment,
///     CUdeviceptr addr,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemAddressReserve`](static@sys::cuMemAddressReserve) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemAddressReserve")]
#[inline]
pub unsafe fn mem_address_reserve(
    size: usize,
    alignment: usize,
    addr: DevicePtr,
    flags: u64,
) -> Result<DevicePtr, MemAddressReserveError> {
    let mut ptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemAddressReserve,
            (call::pointer(&mut ptr), size, alignment, addr.as_raw(), flags),
        )
    };
    call::check(returned, ptr)
}

/// Why [`mem_address_reserve()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemAddressReserveError {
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
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemAddressReserveError, "cuMemAddressReserve", [1, 2, 3, 4, 800, 801]);

/// Allocates physical memory on a device or the host, and returns a handle rather than an
/// address. Make it usable with [`mem_map()`] and [`mem_set_access()`].
///
/// Free the result with [`mem_release()`].
///
/// # Parameters
///
/// - `handle` is the return value
/// - `size`: How much to allocate in bytes, a multiple of the minimum from
///   [`mem_get_allocation_granularity()`].
/// - `prop`: Where the memory lives, what it is for and which handle types it can be exported as.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each pointer in `prop` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `prop` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_release()`], [`mem_export_to_shareable_handle()`], [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemCreate(
///     CUmemGenericAllocationHandle *handle,
///     size_t size,
///     const CUmemAllocationProp *prop,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemCreate`](static@sys::cuMemCreate) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemCreate")]
#[inline]
pub unsafe fn mem_create(
    size: usize,
    prop: &MemAllocationProp,
    flags: u64,
) -> Result<MemGenericAllocationHandle, MemCreateError> {
    let mut handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemCreate,
            (call::pointer(&mut handle), size, call::pointer(prop), flags),
        )
    };
    call::check(returned, handle)
}

/// Why [`mem_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemCreateError {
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
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemCreateError, "cuMemCreate", [1, 2, 3, 4, 101, 800, 801]);

/// Makes a handle through which another process, or an API such as Vulkan, can import an
/// allocation. CUDA imports it with [`mem_import_from_shareable_handle()`]. The memory stays
/// allocated while any such handle is open.
///
/// # Parameters
///
/// - `shareable_handle` (`shareableHandle` in C), a raw pointer because it is a handle of the system or of another library: Receives the handle, whose type and size follow from the kind asked for.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemExportToShareableHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `OperatingSystem`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `shareable_handle` must be a live object of the kind that the other arguments name, or room for one.
/// - `handle` must be live.
///
/// # See also
///
/// [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemExportToShareableHandle(
///     void *shareableHandle,
///     CUmemGenericAllocationHandle handle,
///     CUmemAllocationHandleType handleType,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemExportToShareableHandle`](static@sys::cuMemExportToShareableHandle) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemExportToShareableHandle")]
#[inline]
pub unsafe fn mem_export_to_shareable_handle(
    shareable_handle: *mut c_void,
    handle: MemGenericAllocationHandle,
    handle_type: MemAllocationHandleType,
    flags: u64,
) -> Result<(), MemExportToShareableHandleError> {
    unsafe {
        call::run(
            &sys::cuMemExportToShareableHandle,
            (shareable_handle, handle.as_raw(), handle_type.as_raw(), flags),
        )
    }
}

/// Why [`mem_export_to_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemExportToShareableHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemExportToShareableHandleError, "cuMemExportToShareableHandle", [1, 3, 4, 304, 800,
    801]
);

/// Returns what access a device or other location has to a mapped address.
///
/// # Parameters
///
/// - `flags` is the return value
///
/// # Errors
///
/// [`MemGetAccessError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidDevice`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each union in `location` must be initialised in full: start from `Default`, and then set a member.
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_set_access()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAccess(
///     unsigned long long *flags,
///     const CUmemLocation *location,
///     CUdeviceptr ptr);
/// ```
///
/// [`sys::cuMemGetAccess`](static@sys::cuMemGetAccess) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemGetAccess")]
#[inline]
pub unsafe fn mem_get_access(
    location: &MemLocation,
    ptr: DevicePtr,
) -> Result<MemAccessFlags, MemGetAccessError> {
    let mut flags = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAccess,
            (call::pointer(&mut flags), call::pointer(location), ptr.as_raw()),
        )
    };
    call::check(returned, MemAccessFlags::from_raw(flags as _))
}

/// Why [`mem_get_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAccessError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemGetAccessError, "cuMemGetAccess", [1, 3, 4, 101, 800, 801]);

/// Returns the unit for the sizes, alignments and mappings of allocations with given properties.
///
/// # Parameters
///
/// - `granularity` is the return value: The unit, in bytes.
/// - `option`: Whether to give the smallest unit allowed or the recommended one.
///
/// # Errors
///
/// [`MemGetAllocationGranularityError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - Each pointer in `prop` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `prop` must be initialised in full: start from `Default`, and then set a member.
///
/// # See also
///
/// [`mem_create()`], [`mem_map()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAllocationGranularity(
///     size_t *granularity,
///     const CUmemAllocationProp *prop,
///     CUmemAllocationGranularity_flags option);
/// ```
///
/// [`sys::cuMemGetAllocationGranularity`](static@sys::cuMemGetAllocationGranularity) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemGetAllocationGranularity")]
#[inline]
pub unsafe fn mem_get_allocation_granularity(
    prop: &MemAllocationProp,
    option: MemAllocationGranularityFlags,
) -> Result<usize, MemGetAllocationGranularityError> {
    let mut granularity = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAllocationGranularity,
            (call::pointer(&mut granularity), call::pointer(prop), option.as_raw()),
        )
    };
    call::check(returned, granularity)
}

/// Why [`mem_get_allocation_granularity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAllocationGranularityError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetAllocationGranularityError, "cuMemGetAllocationGranularity", [1, 3, 4, 101,
    800, 801]
);

/// Returns the properties of the physical allocation behind a handle.
///
/// # Parameters
///
/// - `prop` is the return value
///
/// # Errors
///
/// [`MemGetAllocationPropertiesFromHandleError`] has `InvalidValue`, `NotInitialized`,
/// `Deinitialized`, `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `handle` must be live.
///
/// # See also
///
/// [`mem_create()`], [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemGetAllocationPropertiesFromHandle(
///     CUmemAllocationProp *prop,
///     CUmemGenericAllocationHandle handle);
/// ```
///
/// [`sys::cuMemGetAllocationPropertiesFromHandle`](static@sys::cuMemGetAllocationPropertiesFromHandle) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemGetAllocationPropertiesFromHandle")]
#[inline]
pub unsafe fn mem_get_allocation_properties_from_handle(
    handle: MemGenericAllocationHandle,
) -> Result<MemAllocationProp, MemGetAllocationPropertiesFromHandleError> {
    let mut prop = MemAllocationProp::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemGetAllocationPropertiesFromHandle,
            (call::pointer(&mut prop), handle.as_raw()),
        )
    };
    call::check(returned, prop)
}

/// Why [`mem_get_allocation_properties_from_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemGetAllocationPropertiesFromHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): from an override.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemGetAllocationPropertiesFromHandleError, "cuMemGetAllocationPropertiesFromHandle",
    [1, 3, 4, 101, 800, 801]
);

/// Opens an allocation that was exported as a shareable handle, ready for [`mem_map()`]. A fabric
/// handle needs both processes to have access to one IMEX channel.
///
/// Free the result with [`mem_release()`].
///
/// # Parameters
///
/// - `handle` is the return value
/// - `os_handle` (`osHandle` in C), a raw pointer because it is a handle of the system or of another library: The shareable handle, such as one from [`mem_export_to_shareable_handle()`].
///
/// # Errors
///
/// [`MemImportFromShareableHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `OperatingSystem`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `os_handle` must be a live object of the kind that the other arguments name, or room for one.
///
/// # See also
///
/// [`mem_export_to_shareable_handle()`], [`mem_map()`], [`mem_release()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemImportFromShareableHandle(
///     CUmemGenericAllocationHandle *handle,
///     void *osHandle,
///     CUmemAllocationHandleType shHandleType);
/// ```
///
/// [`sys::cuMemImportFromShareableHandle`](static@sys::cuMemImportFromShareableHandle) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemImportFromShareableHandle")]
#[inline]
pub unsafe fn mem_import_from_shareable_handle(
    os_handle: *mut c_void,
    sh_handle_type: MemAllocationHandleType,
) -> Result<MemGenericAllocationHandle, MemImportFromShareableHandleError> {
    let mut handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemImportFromShareableHandle,
            (call::pointer(&mut handle), os_handle, sh_handle_type.as_raw()),
        )
    };
    call::check(returned, handle)
}

/// Why [`mem_import_from_shareable_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemImportFromShareableHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The system refused a file, a descriptor or a range of memory.
    /// `CUDA_ERROR_OPERATING_SYSTEM` (304): from an override.
    OperatingSystem,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemImportFromShareableHandleError, "cuMemImportFromShareableHandle", [1, 3, 4, 304,
    800, 801]
);

/// Puts a physical allocation or multicast object behind reserved addresses that are not yet
/// mapped. Nothing can access them until [`mem_set_access()`]. For a multicast object, it waits
/// until the team is complete.
///
/// Undo it with [`mem_unmap()`].
///
/// # Parameters
///
/// - `ptr`: The start of the mapping, aligned to the minimum granularity.
/// - `size`: The length of the mapping in bytes, a multiple of the minimum granularity.
/// - `offset`: Where to start in the allocation, in bytes. For now it has to be 0.
/// - `flags`: Must be 0.
///
/// # Errors
///
/// [`MemMapError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `IllegalState`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - `handle` must be live.
///
/// # See also
///
/// [`mem_unmap()`], [`mem_set_access()`], [`mem_create()`], [`mem_address_reserve()`],
/// [`mem_import_from_shareable_handle()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemMap(
///     CUdeviceptr ptr,
///     size_t size,
///     size_t offset,
///     CUmemGenericAllocationHandle handle,
///     unsigned long long flags);
/// ```
///
/// [`sys::cuMemMap`](static@sys::cuMemMap) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemMap")]
#[inline]
pub unsafe fn mem_map(
    ptr: DevicePtr,
    size: usize,
    offset: usize,
    handle: MemGenericAllocationHandle,
    flags: u64,
) -> Result<(), MemMapError> {
    unsafe {
        call::run(&sys::cuMemMap, (ptr.as_raw(), size, offset, handle.as_raw(), flags))
    }
}

/// Why [`mem_map()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemMapError {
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
    /// Something that the call needs is in the wrong state for it.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): documented.
    IllegalState,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemMapError, "cuMemMap", [1, 2, 3, 4, 101, 401, 800, 801]);

/// Queues the mapping or unmapping of memory behind sparse or deferred-mapping arrays. The memory
/// comes from [`mem_create()`] with [`MEM_CREATE_USAGE_TILE_POOL`], on the stream's device.
///
/// # Parameters
///
/// - `map_info_list` (`mapInfoList` in C): The operations, each naming an array or mipmapped array and, if that is sparse, a region made
///   of whole tiles.
/// - `count` is the length of `map_info_list`
///
/// # Errors
///
/// [`MemMapArrayAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`,
/// `StreamCaptureUnsupported`, `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `map_info_list` that the call reads must be live, or null where its field allows that.
/// - Each union in `map_info_list` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - Nothing may still rely on access that this takes away.
/// - Each array and allocation in the list must stay live until `stream` has done the mapping.
///
/// # See also
///
/// [`mipmapped_array_create()`], [`array_create()`], [`array_3d_create()`], [`mem_create()`],
/// [`array_get_sparse_properties()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemMapArrayAsync(
///     CUarrayMapInfo *mapInfoList,
///     unsigned int count,
///     CUstream hStream);
/// ```
///
/// [`sys::cuMemMapArrayAsync`](static@sys::cuMemMapArrayAsync) is the raw function. It needs version 11.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemMapArrayAsync")]
#[inline]
pub unsafe fn mem_map_array_async(
    map_info_list: &[ArrayMapInfo],
    stream: Stream,
) -> Result<(), MemMapArrayAsyncError> {
    let count = call::length::<_, MemMapArrayAsyncError>(&[Some(map_info_list.len())])?;
    unsafe {
        call::run(
            &sys::cuMemMapArrayAsync,
            (call::pointer(map_info_list), count, stream.as_raw()),
        )
    }
}

/// Why [`mem_map_array_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemMapArrayAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): observed, not documented.
    /// Seen with driver 580.178.04: no context.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The call is not allowed during stream capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemMapArrayAsyncError, "cuMemMapArrayAsync", [1, 3, 4, 201, 400, 709, 800, 900, 901,
    906]
);

/// Returns the handle of the physical allocation mapped at an address, adding a reference to it.
///
/// Free the result with [`mem_release()`].
///
/// # Parameters
///
/// - `handle` is the return value
/// - `addr`: Any address inside a mapping made by [`mem_map()`].
///
/// # Errors
///
/// [`MemRetainAllocationHandleError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `addr` must refer to memory that is live, and large enough for what the call does with it.
///
/// # See also
///
/// [`mem_create()`], [`mem_release()`], [`mem_map()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemRetainAllocationHandle(
///     CUmemGenericAllocationHandle *handle,
///     void *addr);
/// ```
///
/// [`sys::cuMemRetainAllocationHandle`](static@sys::cuMemRetainAllocationHandle) is the raw function. It needs version 11.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemRetainAllocationHandle")]
#[inline]
pub unsafe fn mem_retain_allocation_handle(
    addr: DevicePtr,
) -> Result<MemGenericAllocationHandle, MemRetainAllocationHandleError> {
    let mut handle = MemGenericAllocationHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuMemRetainAllocationHandle,
            (call::pointer(&mut handle), addr.as_mut_ptr()),
        )
    };
    call::check(returned, handle)
}

/// Why [`mem_retain_allocation_handle()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemRetainAllocationHandleError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MemRetainAllocationHandleError, "cuMemRetainAllocationHandle", [1, 3, 4, 800, 801]
);

/// Sets which devices or other locations can read or write a fully mapped range of addresses. A
/// new mapping allows no access until this is called.
///
/// It can block.
///
/// # Parameters
///
/// - `size`: The length of the range, in bytes.
/// - `desc`: Each location to change, with the access that it gets.
/// - `count` is the length of `desc`
///
/// # Errors
///
/// [`MemSetAccessError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `desc` must be initialised in full: start from `Default`, and then set a member.
/// - Nothing may still rely on access that this takes away.
///
/// # See also
///
/// [`mem_create()`], [`mem_map()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemSetAccess(
///     CUdeviceptr ptr,
///     size_t size,
///     const CUmemAccessDesc *desc,
///     size_t count);
/// ```
///
/// [`sys::cuMemSetAccess`](static@sys::cuMemSetAccess) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemSetAccess")]
#[inline]
pub unsafe fn mem_set_access(
    ptr: DevicePtr,
    size: usize,
    desc: &[MemAccessDesc],
) -> Result<(), MemSetAccessError> {
    let count = call::length::<_, MemSetAccessError>(&[Some(desc.len())])?;
    unsafe {
        call::run(&sys::cuMemSetAccess, (ptr.as_raw(), size, call::pointer(desc), count))
    }
}

/// Why [`mem_set_access()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemSetAccessError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): from an override.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// There is no such device, or it cannot do this.
    /// `CUDA_ERROR_INVALID_DEVICE` (101): documented.
    InvalidDevice,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This device, driver or system lacks the feature, or the object cannot be used in this way.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemSetAccessError, "cuMemSetAccess", [1, 2, 3, 4, 101, 800, 801]);

/// Removes a whole mapping made by [`mem_map()`], leaving its addresses reserved. Part of a
/// mapping cannot be removed. The memory is freed if no other mapping or handle refers to it.
///
/// It can block.
///
/// # Parameters
///
/// - `size`: The length of the mapped range, in bytes.
///
/// # Errors
///
/// [`MemUnmapError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `NotPermitted`,
/// `NotSupported`.
///
/// # Safety
///
/// - `ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`mem_create()`], [`mem_address_reserve()`]
///
/// # In C
///
/// ```c
/// CUresult cuMemUnmap(CUdeviceptr ptr, size_t size);
/// ```
///
/// [`sys::cuMemUnmap`](static@sys::cuMemUnmap) is the raw function. It needs version 10.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__VA.html).
#[doc(alias = "cuMemUnmap")]
#[inline]
pub unsafe fn mem_unmap(ptr: DevicePtr, size: usize) -> Result<(), MemUnmapError> {
    unsafe { call::run(&sys::cuMemUnmap, (ptr.as_raw(), size)) }
}

/// Why [`mem_unmap()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MemUnmapError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MemUnmapError, "cuMemUnmap", [1, 3, 4, 800, 801]);
