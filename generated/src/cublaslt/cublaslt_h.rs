// Written by doxybind. Do not edit: change the configuration and generate it again.

//! cublasLt.h

use super::*;

/// Creates a handle for the current device. Make one and keep it for many calls.
///
/// Free the result with [`destroy()`].
///
/// # Parameters
///
/// - `lightHandle` is the return value
///
/// # Errors
///
/// [`CreateError`] has `NotInitialized`, `AllocFailed`, `InvalidValue`, `ArchMismatch`,
/// `InternalError`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtCreate(cublasLtHandle_t *lightHandle);
/// ```
///
/// [`sys::cublasLtCreate`](static@sys::cublasLtCreate) is the raw function.
#[doc(alias = "cublasLtCreate")]
#[inline]
pub fn create() -> Result<Handle, CreateError> {
    let mut light_handle = Handle::default();
    let returned = unsafe {
        call::invoke(&sys::cublasLtCreate, (call::pointer(&mut light_handle),))
    };
    call::check(returned, light_handle)
}

/// Why [`create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateError {
    /// CUDA could not be started, as when there is no driver or no GPU.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/in_captures_and_after_a_trap and 1 more.
    NotInitialized,
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): from an override.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateError, "cublasLtCreate", [1, 3, 7, 8, 14]);

/// Destroys a handle made by [`create()`].
///
/// It can block until the device has finished its work.
///
/// # Errors
///
/// [`DestroyError`] has `NotInitialized`, `InvalidValue`, `InternalError`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtDestroy(cublasLtHandle_t lightHandle);
/// ```
///
/// [`sys::cublasLtDestroy`](static@sys::cublasLtDestroy) is the raw function.
#[doc(alias = "cublasLtDestroy")]
#[inline]
pub unsafe fn destroy(light_handle: Handle) -> Result<(), DestroyError> {
    unsafe { call::run(&sys::cublasLtDestroy, (light_handle.as_raw(),)) }
}

/// Why [`destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): from an override.
    NotInitialized,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyError, "cublasLtDestroy", [1, 7, 14]);

/// Forbids the library's host code some CPU instructions, and returns the mask that applied
/// before. It overrides the environment's setting.
///
/// # Parameters
///
/// - `mask`: 1 forbids AVX-512, and 0 forbids nothing.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// unsigned int cublasLtDisableCpuInstructionsSetMask(unsigned int mask);
/// ```
///
/// [`sys::cublasLtDisableCpuInstructionsSetMask`](static@sys::cublasLtDisableCpuInstructionsSetMask) is the raw function.
#[doc(alias = "cublasLtDisableCpuInstructionsSetMask")]
#[inline]
pub unsafe fn disable_cpu_instructions_set_mask(mask: u32) -> Result<u32, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cublasLtDisableCpuInstructionsSetMask, (mask,))
    };
    let returned = returned?;
    Ok(returned)
}

/// Creates default settings for emulated floating-point arithmetic. Attach them to a product with
/// [`MatmulDescAttributes::EMULATION_DESCRIPTOR`].
///
/// Free the result with [`emulation_desc_destroy()`].
///
/// # Parameters
///
/// - `emulationDesc` is the return value
///
/// # Errors
///
/// [`EmulationDescCreateError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtEmulationDescCreate(
///     cublasLtEmulationDesc_t *emulationDesc);
/// ```
///
/// [`sys::cublasLtEmulationDescCreate`](static@sys::cublasLtEmulationDescCreate) is the raw function.
#[doc(alias = "cublasLtEmulationDescCreate")]
#[inline]
pub fn emulation_desc_create() -> Result<EmulationDesc, EmulationDescCreateError> {
    let mut emulation_desc = EmulationDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtEmulationDescCreate,
            (call::pointer(&mut emulation_desc),),
        )
    };
    call::check(returned, emulation_desc)
}

/// Why [`emulation_desc_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EmulationDescCreateError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): documented.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EmulationDescCreateError, "cublasLtEmulationDescCreate", [3, 7, 15]);

/// Destroys an emulation descriptor made by [`emulation_desc_create()`].
///
/// # Errors
///
/// [`EmulationDescDestroyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `emulation_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtEmulationDescDestroy(
///     cublasLtEmulationDesc_t emulationDesc);
/// ```
///
/// [`sys::cublasLtEmulationDescDestroy`](static@sys::cublasLtEmulationDescDestroy) is the raw function.
#[doc(alias = "cublasLtEmulationDescDestroy")]
#[inline]
pub unsafe fn emulation_desc_destroy(
    emulation_desc: EmulationDesc,
) -> Result<(), EmulationDescDestroyError> {
    unsafe { call::run(&sys::cublasLtEmulationDescDestroy, (emulation_desc.as_raw(),)) }
}

/// Why [`emulation_desc_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EmulationDescDestroyError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EmulationDescDestroyError, "cublasLtEmulationDescDestroy", [7]);

/// Reads an attribute of an emulation descriptor.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`EmulationDescGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `emulation_desc` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtEmulationDescGetAttribute(
///     cublasLtEmulationDesc_t emulationDesc,
///     cublasLtEmulationDescAttributes_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtEmulationDescGetAttribute`](static@sys::cublasLtEmulationDescGetAttribute) is the raw function.
#[doc(alias = "cublasLtEmulationDescGetAttribute")]
#[inline]
pub unsafe fn emulation_desc_get_attribute(
    emulation_desc: EmulationDesc,
    attr: EmulationDescAttributes,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), EmulationDescGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtEmulationDescGetAttribute,
            (
                emulation_desc.as_raw(),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`emulation_desc_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EmulationDescGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EmulationDescGetAttributeError, "cublasLtEmulationDescGetAttribute", [7, 15]);

/// Sets up an emulation descriptor in the caller's own memory. It exists for the C header's
/// inline code, so use [`emulation_desc_create()`] instead.
///
/// # Parameters
///
/// - `size`: The size of that memory, in bytes.
///
/// # Errors
///
/// [`EmulationDescInitInternalError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `emulation_desc` must be live, and not null.
/// - The descriptor must point to `size` bytes of the caller's own.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtEmulationDescInit_internal(
///     cublasLtEmulationDesc_t emulationDesc,
///     size_t size);
/// ```
///
/// [`sys::cublasLtEmulationDescInit_internal`](static@sys::cublasLtEmulationDescInit_internal) is the raw function.
#[doc(alias = "cublasLtEmulationDescInit_internal")]
#[inline]
pub unsafe fn emulation_desc_init_internal(
    emulation_desc: EmulationDesc,
    size: usize,
) -> Result<(), EmulationDescInitInternalError> {
    unsafe {
        call::run(
            &sys::cublasLtEmulationDescInit_internal,
            (emulation_desc.as_raw(), size),
        )
    }
}

/// Why [`emulation_desc_init_internal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EmulationDescInitInternalError {
    /// The caller's memory is too small for the descriptor.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EmulationDescInitInternalError, "cublasLtEmulationDescInit_internal", [3, 7, 15]);

/// Sets an attribute of an emulation descriptor.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: The value, on the host, in the attribute's type.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the attribute's type, in bytes.
///
/// # Errors
///
/// [`EmulationDescSetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `emulation_desc` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtEmulationDescSetAttribute(
///     cublasLtEmulationDesc_t emulationDesc,
///     cublasLtEmulationDescAttributes_t attr,
///     const void *buf,
///     size_t sizeInBytes);
/// ```
///
/// [`sys::cublasLtEmulationDescSetAttribute`](static@sys::cublasLtEmulationDescSetAttribute) is the raw function.
#[doc(alias = "cublasLtEmulationDescSetAttribute")]
#[inline]
pub unsafe fn emulation_desc_set_attribute(
    emulation_desc: EmulationDesc,
    attr: EmulationDescAttributes,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), EmulationDescSetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtEmulationDescSetAttribute,
            (emulation_desc.as_raw(), attr.as_raw(), buf, size_in_bytes),
        )
    }
}

/// Why [`emulation_desc_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum EmulationDescSetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(EmulationDescSetAttributeError, "cublasLtEmulationDescSetAttribute", [7, 15]);

/// Returns the version of the CUDA runtime that cuBLASLt uses.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// size_t cublasLtGetCudartVersion(void);
/// ```
///
/// [`sys::cublasLtGetCudartVersion`](static@sys::cublasLtGetCudartVersion) is the raw function.
#[doc(alias = "cublasLtGetCudartVersion")]
#[inline]
pub fn get_cudart_version() -> Result<usize, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cublasLtGetCudartVersion, ())
    };
    let returned = returned?;
    Ok(returned)
}

/// Returns one part of the loaded library's version.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`GetPropertyError`] has `InvalidValue`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtGetProperty(libraryPropertyType type, int *value);
/// ```
///
/// [`sys::cublasLtGetProperty`](static@sys::cublasLtGetProperty) is the raw function.
#[doc(alias = "cublasLtGetProperty")]
#[inline]
pub fn get_property(type_: LibraryPropertyType) -> Result<i32, GetPropertyError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtGetProperty,
            (type_.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`get_property()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPropertyError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPropertyError, "cublasLtGetProperty", [7]);

/// Returns the C name of a status code.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// const char *cublasLtGetStatusName(cublasStatus_t status);
/// ```
///
/// [`sys::cublasLtGetStatusName`](static@sys::cublasLtGetStatusName) is the raw function.
#[doc(alias = "cublasLtGetStatusName")]
#[inline]
pub fn get_status_name(status: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cublasLtGetStatusName, (status.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Returns a short description of a status code.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// const char *cublasLtGetStatusString(cublasStatus_t status);
/// ```
///
/// [`sys::cublasLtGetStatusString`](static@sys::cublasLtGetStatusString) is the raw function.
#[doc(alias = "cublasLtGetStatusString")]
#[inline]
pub fn get_status_string(status: Status) -> Result<String, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cublasLtGetStatusString, (status.as_raw(),))
    };
    let returned = returned?;
    Ok(unsafe { call::copy_string(returned) }.unwrap_or_default())
}

/// Returns the loaded library's version, as `major * 10000 + minor * 100 + patch`.
///
/// # Errors
///
/// Only if the library or this function is missing.
///
/// # In C
///
/// ```c
/// size_t cublasLtGetVersion(void);
/// ```
///
/// [`sys::cublasLtGetVersion`](static@sys::cublasLtGetVersion) is the raw function.
#[doc(alias = "cublasLtGetVersion")]
#[inline]
pub fn get_version() -> Result<usize, LoadError> {
    let returned: Result<_, LoadError> = unsafe {
        call::invoke(&sys::cublasLtGetVersion, ())
    };
    let returned = returned?;
    Ok(returned)
}

/// Creates a layout for a group of matrices that each have their own shape, which arrays on the
/// device give. It is experimental.
///
/// Free the result with [`matrix_layout_destroy()`].
///
/// # Parameters
///
/// - `matLayout` is the return value
/// - `group_count` (`groupCount` in C): How many matrices there are.
/// - `rows_array`: The rows of each matrix, as 32-bit integers unless an attribute widens them.
/// - `cols_array`: The columns of each matrix, as wide as the rows.
/// - `ld_array`: The leading dimension of each matrix, as 32-bit integers unless an attribute widens them.
///
/// # Errors
///
/// [`GroupedMatrixLayoutCreateError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `rows_array` must refer to memory that is live, and large enough for what the call does with it.
/// - `cols_array` must refer to memory that is live, and large enough for what the call does with it.
/// - `ld_array` must refer to memory that is live, and large enough for what the call does with it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtGroupedMatrixLayoutCreate(
///     cublasLtMatrixLayout_t *matLayout,
///     cudaDataType type,
///     int groupCount,
///     const void *rows_array,
///     const void *cols_array,
///     const void *ld_array);
/// ```
///
/// [`sys::cublasLtGroupedMatrixLayoutCreate`](static@sys::cublasLtGroupedMatrixLayoutCreate) is the raw function.
#[doc(alias = "cublasLtGroupedMatrixLayoutCreate")]
#[inline]
pub unsafe fn grouped_matrix_layout_create(
    type_: DataType,
    group_count: i32,
    rows_array: DevicePtr,
    cols_array: DevicePtr,
    ld_array: DevicePtr,
) -> Result<MatrixLayout, GroupedMatrixLayoutCreateError> {
    let mut mat_layout = MatrixLayout::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtGroupedMatrixLayoutCreate,
            (
                call::pointer(&mut mat_layout),
                type_.as_raw(),
                group_count,
                rows_array.as_ptr(),
                cols_array.as_ptr(),
                ld_array.as_ptr(),
            ),
        )
    };
    call::check(returned, mat_layout)
}

/// Why [`grouped_matrix_layout_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GroupedMatrixLayoutCreateError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): documented.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GroupedMatrixLayoutCreateError, "cublasLtGroupedMatrixLayoutCreate", [3, 7, 15]);

/// Sets up a grouped layout in the caller's own memory. It exists for the C header's inline code,
/// so use [`grouped_matrix_layout_create()`] instead.
///
/// # Parameters
///
/// - `size`: The size of that memory, in bytes.
///
/// # Errors
///
/// [`GroupedMatrixLayoutInitInternalError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `mat_layout` must be live, and not null.
/// - `rows_array` must refer to memory that is live, and large enough for what the call does with it.
/// - `cols_array` must refer to memory that is live, and large enough for what the call does with it.
/// - `ld_array` must refer to memory that is live, and large enough for what the call does with it.
/// - The descriptor must point to `size` bytes of the caller's own.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtGroupedMatrixLayoutInit_internal(
///     cublasLtMatrixLayout_t matLayout,
///     size_t size,
///     cudaDataType type,
///     int groupCount,
///     const void *rows_array,
///     const void *cols_array,
///     const void *ld_array);
/// ```
///
/// [`sys::cublasLtGroupedMatrixLayoutInit_internal`](static@sys::cublasLtGroupedMatrixLayoutInit_internal) is the raw function.
#[doc(alias = "cublasLtGroupedMatrixLayoutInit_internal")]
#[inline]
pub unsafe fn grouped_matrix_layout_init_internal(
    mat_layout: MatrixLayout,
    size: usize,
    type_: DataType,
    group_count: i32,
    rows_array: DevicePtr,
    cols_array: DevicePtr,
    ld_array: DevicePtr,
) -> Result<(), GroupedMatrixLayoutInitInternalError> {
    unsafe {
        call::run(
            &sys::cublasLtGroupedMatrixLayoutInit_internal,
            (
                mat_layout.as_raw(),
                size,
                type_.as_raw(),
                group_count,
                rows_array.as_ptr(),
                cols_array.as_ptr(),
                ld_array.as_ptr(),
            ),
        )
    }
}

/// Why [`grouped_matrix_layout_init_internal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GroupedMatrixLayoutInitInternalError {
    /// The caller's memory is too small for the descriptor.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GroupedMatrixLayoutInitInternalError, "cublasLtGroupedMatrixLayoutInit_internal", [3,
    7, 15]
);

/// Returns how many choices of algorithm the library can remember.
///
/// # Parameters
///
/// - `capacity` is the return value
///
/// # Errors
///
/// [`HeuristicsCacheGetCapacityError`] has `InvalidValue`, `InternalError`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtHeuristicsCacheGetCapacity(size_t *capacity);
/// ```
///
/// [`sys::cublasLtHeuristicsCacheGetCapacity`](static@sys::cublasLtHeuristicsCacheGetCapacity) is the raw function.
#[doc(alias = "cublasLtHeuristicsCacheGetCapacity")]
#[inline]
pub fn heuristics_cache_get_capacity() -> Result<
    usize,
    HeuristicsCacheGetCapacityError,
> {
    let mut capacity = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtHeuristicsCacheGetCapacity,
            (call::pointer(&mut capacity),),
        )
    };
    call::check(returned, capacity)
}

/// Why [`heuristics_cache_get_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HeuristicsCacheGetCapacityError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(HeuristicsCacheGetCapacityError, "cublasLtHeuristicsCacheGetCapacity", [7, 14]);

/// Sets how many choices of algorithm the library can remember, which saves it choosing again for
/// a repeated product.
///
/// # Parameters
///
/// - `capacity`: The number of entries. Zero turns the cache off.
///
/// # Errors
///
/// [`HeuristicsCacheSetCapacityError`] has `AllocFailed`, `InvalidValue`, `InternalError`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtHeuristicsCacheSetCapacity(size_t capacity);
/// ```
///
/// [`sys::cublasLtHeuristicsCacheSetCapacity`](static@sys::cublasLtHeuristicsCacheSetCapacity) is the raw function.
#[doc(alias = "cublasLtHeuristicsCacheSetCapacity")]
#[inline]
pub unsafe fn heuristics_cache_set_capacity(
    capacity: usize,
) -> Result<(), HeuristicsCacheSetCapacityError> {
    unsafe { call::run(&sys::cublasLtHeuristicsCacheSetCapacity, (capacity,)) }
}

/// Why [`heuristics_cache_set_capacity()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum HeuristicsCacheSetCapacityError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    HeuristicsCacheSetCapacityError, "cublasLtHeuristicsCacheSetCapacity", [3, 7, 14]
);

/// Turns logging off for the rest of the process. It is experimental.
///
/// # Errors
///
/// [`LoggerForceDisableError`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtLoggerForceDisable(void);
/// ```
///
/// [`sys::cublasLtLoggerForceDisable`](static@sys::cublasLtLoggerForceDisable) is the raw function.
#[doc(alias = "cublasLtLoggerForceDisable")]
#[inline]
pub unsafe fn logger_force_disable() -> Result<(), LoggerForceDisableError> {
    unsafe { call::run(&sys::cublasLtLoggerForceDisable, ()) }
}

/// Why [`logger_force_disable()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LoggerForceDisableError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LoggerForceDisableError, "cublasLtLoggerForceDisable", []);

/// Sends the log to the file at a path, which it creates if need be. It is experimental.
///
/// # Errors
///
/// [`LoggerOpenFileError`] has `InvalidValue`, `InternalError`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtLoggerOpenFile(const char *logFile);
/// ```
///
/// [`sys::cublasLtLoggerOpenFile`](static@sys::cublasLtLoggerOpenFile) is the raw function.
#[doc(alias = "cublasLtLoggerOpenFile")]
#[inline]
pub unsafe fn logger_open_file(log_file: &CStr) -> Result<(), LoggerOpenFileError> {
    unsafe { call::run(&sys::cublasLtLoggerOpenFile, (call::pointer(log_file),)) }
}

/// Why [`logger_open_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LoggerOpenFileError {
    /// The file could not be opened.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LoggerOpenFileError, "cublasLtLoggerOpenFile", [7, 14]);

/// Sets a function that receives each message of the log. It is experimental.
///
/// # Errors
///
/// [`LoggerSetCallbackError`] has `InvalidValue`.
///
/// # Safety
///
/// - `callback` must be sound to call from any thread, for as long as the library keeps it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtLoggerSetCallback(cublasLtLoggerCallback_t callback);
/// ```
///
/// [`sys::cublasLtLoggerSetCallback`](static@sys::cublasLtLoggerSetCallback) is the raw function.
#[doc(alias = "cublasLtLoggerSetCallback")]
#[inline]
pub unsafe fn logger_set_callback(
    callback: LoggerCallback,
) -> Result<(), LoggerSetCallbackError> {
    unsafe { call::run(&sys::cublasLtLoggerSetCallback, (call::twin(callback),)) }
}

/// Why [`logger_set_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LoggerSetCallbackError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LoggerSetCallbackError, "cublasLtLoggerSetCallback", [7]);

/// Sends the log to an open C file. It is experimental.
///
/// # Parameters
///
/// - `file`: It must be writable, and stay open while the log goes to it.
///
/// # Errors
///
/// [`LoggerSetFileError`] has `InvalidValue`.
///
/// # Safety
///
/// - `file` must be live, and not null.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtLoggerSetFile(FILE *file);
/// ```
///
/// [`sys::cublasLtLoggerSetFile`](static@sys::cublasLtLoggerSetFile) is the raw function.
#[doc(alias = "cublasLtLoggerSetFile")]
#[inline]
pub unsafe fn logger_set_file(file: File) -> Result<(), LoggerSetFileError> {
    unsafe { call::run(&sys::cublasLtLoggerSetFile, (file.as_raw(),)) }
}

/// Why [`logger_set_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LoggerSetFileError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LoggerSetFileError, "cublasLtLoggerSetFile", [7]);

/// Sets how much is logged. It is experimental.
///
/// # Parameters
///
/// - `level`: 0 logs nothing. Each level adds a kind: 1 is errors, 2 kernel launches, 3 advice on speed, 4
///   the choice of algorithms and 5 every call.
///
/// # Errors
///
/// [`LoggerSetLevelError`] has `InvalidValue`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtLoggerSetLevel(int level);
/// ```
///
/// [`sys::cublasLtLoggerSetLevel`](static@sys::cublasLtLoggerSetLevel) is the raw function.
#[doc(alias = "cublasLtLoggerSetLevel")]
#[inline]
pub unsafe fn logger_set_level(level: i32) -> Result<(), LoggerSetLevelError> {
    unsafe { call::run(&sys::cublasLtLoggerSetLevel, (level,)) }
}

/// Why [`logger_set_level()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LoggerSetLevelError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LoggerSetLevelError, "cublasLtLoggerSetLevel", [7]);

/// Chooses which kinds of message are logged. It is experimental.
///
/// # Parameters
///
/// - `mask`: A sum of 1 for errors, 2 for kernel launches, 4 for advice on speed, 8 for the choice of
///   algorithms and 16 for every call.
///
/// # Errors
///
/// [`LoggerSetMaskError`] has `InvalidValue`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtLoggerSetMask(int mask);
/// ```
///
/// [`sys::cublasLtLoggerSetMask`](static@sys::cublasLtLoggerSetMask) is the raw function.
#[doc(alias = "cublasLtLoggerSetMask")]
#[inline]
pub unsafe fn logger_set_mask(mask: i32) -> Result<(), LoggerSetMaskError> {
    unsafe { call::run(&sys::cublasLtLoggerSetMask, (mask,)) }
}

/// Why [`logger_set_mask()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LoggerSetMaskError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LoggerSetMaskError, "cublasLtLoggerSetMask", [7]);

/// Computes `D = alpha * op(A) * op(B) + beta * C`, and applies the descriptor's epilogue, such
/// as a bias or an activation. The layouts give each matrix's type, shape and batch.
///
/// It queues work on the stream that it is given.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it may be a host or a device address: Of the descriptor's scale type, and on the host or the device by its pointer mode.
/// - `beta`, a raw pointer because it may be a host or a device address: Of the descriptor's scale type, and on the host or the device by its pointer mode.
/// - `d` (`D` in C): The result. It may be `C` if both have the same layout.
/// - `algo`: An algorithm, usually from [`matmul_algo_get_heuristic()`]. Without one, the library chooses.
/// - `workspace`: Scratch memory on the device, aligned to 256 bytes. It may be null if its size is zero.
/// - `workspace_size_in_bytes` (`workspaceSizeInBytes` in C): The size of the workspace, in bytes. It must cover what the algorithm needs.
///
/// # Errors
///
/// [`MatmulError`] has `NotInitialized`, `AllocFailed`, `InvalidValue`, `ArchMismatch`,
/// `MappingError`, `ExecutionFailed`, `InternalError`, `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - `compute_desc` must be live, and not null.
/// - `alpha` must point to live memory that is large enough, in the space that the other arguments name.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `adesc` must be live, and not null.
/// - `b` must refer to memory that is live, and large enough for what the call does with it.
/// - `bdesc` must be live, and not null.
/// - `beta` must point to live memory that is large enough, in the space that the other arguments name.
/// - `c` must refer to memory that is live, and large enough for what the call does with it.
/// - `cdesc` must be live, and not null.
/// - `d` must refer to memory that is live, and large enough for what the call does with it.
/// - `ddesc` must be live, and not null.
/// - Each array in `algo` must hold its terminator, or as many elements as its count says.
/// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
/// - `stream` must be live, null, or one of its type's constants.
/// - The work goes on after the call returns. Its memory, and that which the descriptors name, must stay valid, and free of conflicting access, until then.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmul(
///     cublasLtHandle_t lightHandle,
///     cublasLtMatmulDesc_t computeDesc,
///     const void *alpha,
///     const void *A,
///     cublasLtMatrixLayout_t Adesc,
///     const void *B,
///     cublasLtMatrixLayout_t Bdesc,
///     const void *beta,
///     const void *C,
///     cublasLtMatrixLayout_t Cdesc,
///     void *D,
///     cublasLtMatrixLayout_t Ddesc,
///     const cublasLtMatmulAlgo_t *algo,
///     void *workspace,
///     size_t workspaceSizeInBytes,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cublasLtMatmul`](static@sys::cublasLtMatmul) is the raw function.
#[doc(alias = "cublasLtMatmul")]
#[inline]
pub unsafe fn matmul(
    light_handle: Handle,
    compute_desc: MatmulDesc,
    alpha: *const c_void,
    a: DevicePtr,
    adesc: MatrixLayout,
    b: DevicePtr,
    bdesc: MatrixLayout,
    beta: *const c_void,
    c: DevicePtr,
    cdesc: MatrixLayout,
    d: DevicePtr,
    ddesc: MatrixLayout,
    algo: Option<&MatmulAlgo>,
    workspace: DevicePtr,
    workspace_size_in_bytes: usize,
    stream: Stream,
) -> Result<(), MatmulError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmul,
            (
                light_handle.as_raw(),
                compute_desc.as_raw(),
                alpha,
                a.as_ptr(),
                adesc.as_raw(),
                b.as_ptr(),
                bdesc.as_raw(),
                beta,
                c.as_ptr(),
                cdesc.as_raw(),
                d.as_mut_ptr(),
                ddesc.as_raw(),
                call::pointer(algo),
                workspace.as_mut_ptr(),
                workspace_size_in_bytes,
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`matmul()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): documented.
    NotInitialized,
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// The layouts, the descriptor and the algorithm disagree, a pointer is null, or the workspace is
    /// too small.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): documented.
    ArchMismatch,
    /// Device memory or the stream could not be used, often after an earlier fault.
    /// `CUBLAS_STATUS_MAPPING_ERROR` (11): from an override.
    MappingError,
    /// A kernel could not be launched or failed, or earlier work left the context unusable.
    /// `CUBLAS_STATUS_EXECUTION_FAILED` (13): documented.
    ExecutionFailed,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulError, "cublasLtMatmul", [1, 3, 7, 8, 11, 13, 14, 15]);

/// Reads one of the capabilities of an algorithm, such as the tiles that it can use.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`MatmulAlgoCapGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - Each array in `algo` must hold its terminator, or as many elements as its count says.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoCapGetAttribute(
///     const cublasLtMatmulAlgo_t *algo,
///     cublasLtMatmulAlgoCapAttributes_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtMatmulAlgoCapGetAttribute`](static@sys::cublasLtMatmulAlgoCapGetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoCapGetAttribute")]
#[inline]
pub unsafe fn matmul_algo_cap_get_attribute(
    algo: &MatmulAlgo,
    attr: MatmulAlgoCapAttributes,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), MatmulAlgoCapGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulAlgoCapGetAttribute,
            (
                call::pointer(algo),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`matmul_algo_cap_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoCapGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/algorithm_that_does_not_fit.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulAlgoCapGetAttributeError, "cublasLtMatmulAlgoCapGetAttribute", [7, 15]);

/// Tests whether an algorithm suits a product on the current device, and returns the workspace
/// that it needs. One that passes can still fail to run, as with badly aligned memory.
///
/// # Parameters
///
/// - `result` is the return value: The workspace size and the number of waves. Its `algo` is not filled in.
///
/// # Errors
///
/// [`MatmulAlgoCheckError`] has `NotInitialized`, `InvalidValue`, `ArchMismatch`, `InternalError`,
/// `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - `operation_desc` must be live, and not null.
/// - `adesc` must be live, and not null.
/// - `bdesc` must be live, and not null.
/// - `cdesc` must be live, and not null.
/// - `ddesc` must be live, and not null.
/// - Each array in `algo` must hold its terminator, or as many elements as its count says.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoCheck(
///     cublasLtHandle_t lightHandle,
///     cublasLtMatmulDesc_t operationDesc,
///     cublasLtMatrixLayout_t Adesc,
///     cublasLtMatrixLayout_t Bdesc,
///     cublasLtMatrixLayout_t Cdesc,
///     cublasLtMatrixLayout_t Ddesc,
///     const cublasLtMatmulAlgo_t *algo,
///     cublasLtMatmulHeuristicResult_t *result);
/// ```
///
/// [`sys::cublasLtMatmulAlgoCheck`](static@sys::cublasLtMatmulAlgoCheck) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoCheck")]
#[inline]
pub unsafe fn matmul_algo_check(
    light_handle: Handle,
    operation_desc: MatmulDesc,
    adesc: MatrixLayout,
    bdesc: MatrixLayout,
    cdesc: MatrixLayout,
    ddesc: MatrixLayout,
    algo: &MatmulAlgo,
) -> Result<MatmulHeuristicResult, MatmulAlgoCheckError> {
    let mut result = MatmulHeuristicResult::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulAlgoCheck,
            (
                light_handle.as_raw(),
                operation_desc.as_raw(),
                adesc.as_raw(),
                bdesc.as_raw(),
                cdesc.as_raw(),
                ddesc.as_raw(),
                call::pointer(algo),
                call::pointer(&mut result),
            ),
        )
    };
    call::check(returned, result)
}

/// Why [`matmul_algo_check()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoCheckError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    NotInitialized,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): documented.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulAlgoCheckError, "cublasLtMatmulAlgoCheck", [1, 7, 8, 14, 15]);

/// Tests an algorithm as [`matmul_algo_check()`] does, and allows for the limits of a stream's
/// context.
///
/// # Parameters
///
/// - `result` is the return value: The workspace size and the number of waves. Its `algo` is not filled in.
///
/// # Errors
///
/// [`MatmulAlgoCheckForStreamError`] has `NotInitialized`, `InvalidValue`, `ArchMismatch`,
/// `InternalError`, `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - `operation_desc` must be live, and not null.
/// - `adesc` must be live, and not null.
/// - `bdesc` must be live, and not null.
/// - `cdesc` must be live, and not null.
/// - `ddesc` must be live, and not null.
/// - Each array in `algo` must hold its terminator, or as many elements as its count says.
/// - `stream` must be live, null, or one of its type's constants.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoCheckForStream(
///     cublasLtHandle_t lightHandle,
///     cublasLtMatmulDesc_t operationDesc,
///     cublasLtMatrixLayout_t Adesc,
///     cublasLtMatrixLayout_t Bdesc,
///     cublasLtMatrixLayout_t Cdesc,
///     cublasLtMatrixLayout_t Ddesc,
///     const cublasLtMatmulAlgo_t *algo,
///     cublasLtMatmulHeuristicResult_t *result,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cublasLtMatmulAlgoCheckForStream`](static@sys::cublasLtMatmulAlgoCheckForStream) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoCheckForStream")]
#[inline]
pub unsafe fn matmul_algo_check_for_stream(
    light_handle: Handle,
    operation_desc: MatmulDesc,
    adesc: MatrixLayout,
    bdesc: MatrixLayout,
    cdesc: MatrixLayout,
    ddesc: MatrixLayout,
    algo: &MatmulAlgo,
    stream: Stream,
) -> Result<MatmulHeuristicResult, MatmulAlgoCheckForStreamError> {
    let mut result = MatmulHeuristicResult::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulAlgoCheckForStream,
            (
                light_handle.as_raw(),
                operation_desc.as_raw(),
                adesc.as_raw(),
                bdesc.as_raw(),
                cdesc.as_raw(),
                ddesc.as_raw(),
                call::pointer(algo),
                call::pointer(&mut result),
                stream.as_raw(),
            ),
        )
    };
    call::check(returned, result)
}

/// Why [`matmul_algo_check_for_stream()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoCheckForStreamError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): from an override.
    NotInitialized,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): documented.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulAlgoCheckForStreamError, "cublasLtMatmulAlgoCheckForStream", [1, 7, 8, 14, 15]
);

/// Reads one of the settings of an algorithm.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`MatmulAlgoConfigGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - Each array in `algo` must hold its terminator, or as many elements as its count says.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoConfigGetAttribute(
///     const cublasLtMatmulAlgo_t *algo,
///     cublasLtMatmulAlgoConfigAttributes_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtMatmulAlgoConfigGetAttribute`](static@sys::cublasLtMatmulAlgoConfigGetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoConfigGetAttribute")]
#[inline]
pub unsafe fn matmul_algo_config_get_attribute(
    algo: &MatmulAlgo,
    attr: MatmulAlgoConfigAttributes,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), MatmulAlgoConfigGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulAlgoConfigGetAttribute,
            (
                call::pointer(algo),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`matmul_algo_config_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoConfigGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulAlgoConfigGetAttributeError, "cublasLtMatmulAlgoConfigGetAttribute", [7, 15]
);

/// Changes one of the settings of an algorithm. [`matmul_algo_check()`] says whether the result
/// is usable.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: The value, on the host, in the attribute's type.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the attribute's type, in bytes.
///
/// # Errors
///
/// [`MatmulAlgoConfigSetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - Each array in `algo` must hold its terminator, or as many elements as its count says.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoConfigSetAttribute(
///     cublasLtMatmulAlgo_t *algo,
///     cublasLtMatmulAlgoConfigAttributes_t attr,
///     const void *buf,
///     size_t sizeInBytes);
/// ```
///
/// [`sys::cublasLtMatmulAlgoConfigSetAttribute`](static@sys::cublasLtMatmulAlgoConfigSetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoConfigSetAttribute")]
#[inline]
pub unsafe fn matmul_algo_config_set_attribute(
    algo: &mut MatmulAlgo,
    attr: MatmulAlgoConfigAttributes,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), MatmulAlgoConfigSetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulAlgoConfigSetAttribute,
            (call::pointer(algo), attr.as_raw(), buf, size_in_bytes),
        )
    }
}

/// Why [`matmul_algo_config_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoConfigSetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulAlgoConfigSetAttributeError, "cublasLtMatmulAlgoConfigSetAttribute", [7, 15]
);

/// Suggests algorithms for a product, within the limits of a preference, and returns how many it
/// found. Check the `state` of one, and give its `algo` to [`matmul()`].
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `heuristic_results_array`
/// - `heuristic_results_array` (`heuristicResultsArray` in C): Receives the candidates, with the one expected to be fastest first. Its length is the most
///   that are wanted, and must not be zero.
/// - `returnAlgoCount` is the return value: How many were written, which can be zero.
///
/// # Errors
///
/// [`MatmulAlgoGetHeuristicError`] has `NotInitialized`, `AllocFailed`, `InvalidValue`,
/// `ArchMismatch`, `InternalError`, `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - `operation_desc` must be live, and not null.
/// - `adesc` must be live, and not null.
/// - `bdesc` must be live, and not null.
/// - `cdesc` must be live, and not null.
/// - `ddesc` must be live, and not null.
/// - `preference` must be live, and not null.
/// - Each array in `heuristic_results_array` must hold its terminator, or as many elements as its count says.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoGetHeuristic(
///     cublasLtHandle_t lightHandle,
///     cublasLtMatmulDesc_t operationDesc,
///     cublasLtMatrixLayout_t Adesc,
///     cublasLtMatrixLayout_t Bdesc,
///     cublasLtMatrixLayout_t Cdesc,
///     cublasLtMatrixLayout_t Ddesc,
///     cublasLtMatmulPreference_t preference,
///     int requestedAlgoCount,
///     cublasLtMatmulHeuristicResult_t heuristicResultsArray[],
///     int *returnAlgoCount);
/// ```
///
/// [`sys::cublasLtMatmulAlgoGetHeuristic`](static@sys::cublasLtMatmulAlgoGetHeuristic) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoGetHeuristic")]
#[inline]
pub unsafe fn matmul_algo_get_heuristic(
    light_handle: Handle,
    operation_desc: MatmulDesc,
    adesc: MatrixLayout,
    bdesc: MatrixLayout,
    cdesc: MatrixLayout,
    ddesc: MatrixLayout,
    preference: MatmulPreference,
    heuristic_results_array: &mut [MatmulHeuristicResult],
) -> Result<i32, MatmulAlgoGetHeuristicError> {
    let requested_algo_count = call::length::<
        _,
        MatmulAlgoGetHeuristicError,
    >(&[Some(heuristic_results_array.len())])?;
    let mut return_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulAlgoGetHeuristic,
            (
                light_handle.as_raw(),
                operation_desc.as_raw(),
                adesc.as_raw(),
                bdesc.as_raw(),
                cdesc.as_raw(),
                ddesc.as_raw(),
                preference.as_raw(),
                requested_algo_count,
                call::pointer(heuristic_results_array),
                call::pointer(&mut return_algo_count),
            ),
        )
    };
    call::check(returned, return_algo_count)
}

/// Why [`matmul_algo_get_heuristic()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoGetHeuristicError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    NotInitialized,
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): from an override.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulAlgoGetHeuristicError, "cublasLtMatmulAlgoGetHeuristic", [1, 3, 7, 8, 14, 15]
);

/// Suggests algorithms for a product as [`matmul_algo_get_heuristic()`] does, and allows for the
/// limits of a stream's context.
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `heuristic_results_array`
/// - `heuristic_results_array` (`heuristicResultsArray` in C): Receives the candidates, with the one expected to be fastest first. Its length is the most
///   that are wanted, and must not be zero.
/// - `returnAlgoCount` is the return value: How many were written, which can be zero.
///
/// # Errors
///
/// [`MatmulAlgoGetHeuristicForStreamError`] has `NotInitialized`, `AllocFailed`, `InvalidValue`,
/// `ArchMismatch`, `InternalError`, `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - `operation_desc` must be live, and not null.
/// - `adesc` must be live, and not null.
/// - `bdesc` must be live, and not null.
/// - `cdesc` must be live, and not null.
/// - `ddesc` must be live, and not null.
/// - `preference` must be live, and not null.
/// - Each array in `heuristic_results_array` must hold its terminator, or as many elements as its count says.
/// - `stream` must be live, null, or one of its type's constants.
/// - An algorithm must be one that this version of the library gave.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoGetHeuristicForStream(
///     cublasLtHandle_t lightHandle,
///     cublasLtMatmulDesc_t operationDesc,
///     cublasLtMatrixLayout_t Adesc,
///     cublasLtMatrixLayout_t Bdesc,
///     cublasLtMatrixLayout_t Cdesc,
///     cublasLtMatrixLayout_t Ddesc,
///     cublasLtMatmulPreference_t preference,
///     int requestedAlgoCount,
///     cublasLtMatmulHeuristicResult_t heuristicResultsArray[],
///     int *returnAlgoCount,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cublasLtMatmulAlgoGetHeuristicForStream`](static@sys::cublasLtMatmulAlgoGetHeuristicForStream) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoGetHeuristicForStream")]
#[inline]
pub unsafe fn matmul_algo_get_heuristic_for_stream(
    light_handle: Handle,
    operation_desc: MatmulDesc,
    adesc: MatrixLayout,
    bdesc: MatrixLayout,
    cdesc: MatrixLayout,
    ddesc: MatrixLayout,
    preference: MatmulPreference,
    heuristic_results_array: &mut [MatmulHeuristicResult],
    stream: Stream,
) -> Result<i32, MatmulAlgoGetHeuristicForStreamError> {
    let requested_algo_count = call::length::<
        _,
        MatmulAlgoGetHeuristicForStreamError,
    >(&[Some(heuristic_results_array.len())])?;
    let mut return_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulAlgoGetHeuristicForStream,
            (
                light_handle.as_raw(),
                operation_desc.as_raw(),
                adesc.as_raw(),
                bdesc.as_raw(),
                cdesc.as_raw(),
                ddesc.as_raw(),
                preference.as_raw(),
                requested_algo_count,
                call::pointer(heuristic_results_array),
                call::pointer(&mut return_algo_count),
                stream.as_raw(),
            ),
        )
    };
    call::check(returned, return_algo_count)
}

/// Why [`matmul_algo_get_heuristic_for_stream()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoGetHeuristicForStreamError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): from an override.
    NotInitialized,
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): from an override.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulAlgoGetHeuristicForStreamError, "cublasLtMatmulAlgoGetHeuristicForStream", [1,
    3, 7, 8, 14, 15]
);

/// Lists the identifiers of the algorithms that may work for a combination of types, for
/// [`matmul_algo_init()`].
///
/// # Parameters
///
/// - `requestedAlgoCount` is the length of `algo_ids_array`
/// - `algo_ids_array` (`algoIdsArray` in C): Receives the identifiers. It must not be empty.
/// - `returnAlgoCount` is the return value: How many were written.
///
/// # Errors
///
/// [`MatmulAlgoGetIdsError`] has `NotInitialized`, `InvalidValue`, `ArchMismatch`, `InternalError`,
/// `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoGetIds(
///     cublasLtHandle_t lightHandle,
///     cublasComputeType_t computeType,
///     cudaDataType_t scaleType,
///     cudaDataType_t Atype,
///     cudaDataType_t Btype,
///     cudaDataType_t Ctype,
///     cudaDataType_t Dtype,
///     int requestedAlgoCount,
///     int algoIdsArray[],
///     int *returnAlgoCount);
/// ```
///
/// [`sys::cublasLtMatmulAlgoGetIds`](static@sys::cublasLtMatmulAlgoGetIds) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoGetIds")]
#[inline]
pub unsafe fn matmul_algo_get_ids(
    light_handle: Handle,
    compute_type: ComputeType,
    scale_type: DataType,
    atype: DataType,
    btype: DataType,
    ctype: DataType,
    dtype: DataType,
    algo_ids_array: &mut [i32],
) -> Result<i32, MatmulAlgoGetIdsError> {
    let requested_algo_count = call::length::<
        _,
        MatmulAlgoGetIdsError,
    >(&[Some(algo_ids_array.len())])?;
    let mut return_algo_count = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulAlgoGetIds,
            (
                light_handle.as_raw(),
                compute_type.as_raw(),
                scale_type.as_raw(),
                atype.as_raw(),
                btype.as_raw(),
                ctype.as_raw(),
                dtype.as_raw(),
                requested_algo_count,
                call::pointer(algo_ids_array),
                call::pointer(&mut return_algo_count),
            ),
        )
    };
    call::check(returned, return_algo_count)
}

/// Why [`matmul_algo_get_ids()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoGetIdsError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    NotInitialized,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): from an override.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/descriptors_that_disagree.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulAlgoGetIdsError, "cublasLtMatmulAlgoGetIds", [1, 7, 8, 14, 15]);

/// Makes an algorithm with default settings from its identifier and the types of a product.
///
/// # Parameters
///
/// - `algo_id` (`algoId` in C): An identifier from [`matmul_algo_get_ids()`].
/// - `algo` is the return value
///
/// # Errors
///
/// [`MatmulAlgoInitError`] has `NotInitialized`, `InvalidValue`, `ArchMismatch`, `InternalError`,
/// `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulAlgoInit(
///     cublasLtHandle_t lightHandle,
///     cublasComputeType_t computeType,
///     cudaDataType_t scaleType,
///     cudaDataType_t Atype,
///     cudaDataType_t Btype,
///     cudaDataType_t Ctype,
///     cudaDataType_t Dtype,
///     int algoId,
///     cublasLtMatmulAlgo_t *algo);
/// ```
///
/// [`sys::cublasLtMatmulAlgoInit`](static@sys::cublasLtMatmulAlgoInit) is the raw function.
#[doc(alias = "cublasLtMatmulAlgoInit")]
#[inline]
pub unsafe fn matmul_algo_init(
    light_handle: Handle,
    compute_type: ComputeType,
    scale_type: DataType,
    atype: DataType,
    btype: DataType,
    ctype: DataType,
    dtype: DataType,
    algo_id: i32,
) -> Result<MatmulAlgo, MatmulAlgoInitError> {
    let mut algo = MatmulAlgo::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulAlgoInit,
            (
                light_handle.as_raw(),
                compute_type.as_raw(),
                scale_type.as_raw(),
                atype.as_raw(),
                btype.as_raw(),
                ctype.as_raw(),
                dtype.as_raw(),
                algo_id,
                call::pointer(&mut algo),
            ),
        )
    };
    call::check(returned, algo)
}

/// Why [`matmul_algo_init()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulAlgoInitError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    NotInitialized,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): from an override.
    ArchMismatch,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulAlgoInitError, "cublasLtMatmulAlgoInit", [1, 7, 8, 14, 15]);

/// Creates the descriptor of a matrix product, with no transposes, no epilogue and scalars on the
/// host.
///
/// Free the result with [`matmul_desc_destroy()`].
///
/// # Parameters
///
/// - `matmulDesc` is the return value
/// - `compute_type` (`computeType` in C): The precision of the arithmetic.
/// - `scale_type` (`scaleType` in C): The type of `alpha` and `beta`.
///
/// # Errors
///
/// [`MatmulDescCreateError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulDescCreate(
///     cublasLtMatmulDesc_t *matmulDesc,
///     cublasComputeType_t computeType,
///     cudaDataType_t scaleType);
/// ```
///
/// [`sys::cublasLtMatmulDescCreate`](static@sys::cublasLtMatmulDescCreate) is the raw function.
#[doc(alias = "cublasLtMatmulDescCreate")]
#[inline]
pub fn matmul_desc_create(
    compute_type: ComputeType,
    scale_type: DataType,
) -> Result<MatmulDesc, MatmulDescCreateError> {
    let mut matmul_desc = MatmulDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatmulDescCreate,
            (call::pointer(&mut matmul_desc), compute_type.as_raw(), scale_type.as_raw()),
        )
    };
    call::check(returned, matmul_desc)
}

/// Why [`matmul_desc_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulDescCreateError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): documented.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulDescCreateError, "cublasLtMatmulDescCreate", [3, 7, 15]);

/// Destroys a product's descriptor made by [`matmul_desc_create()`].
///
/// # Errors
///
/// [`MatmulDescDestroyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `matmul_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t matmulDesc);
/// ```
///
/// [`sys::cublasLtMatmulDescDestroy`](static@sys::cublasLtMatmulDescDestroy) is the raw function.
#[doc(alias = "cublasLtMatmulDescDestroy")]
#[inline]
pub unsafe fn matmul_desc_destroy(
    matmul_desc: MatmulDesc,
) -> Result<(), MatmulDescDestroyError> {
    unsafe { call::run(&sys::cublasLtMatmulDescDestroy, (matmul_desc.as_raw(),)) }
}

/// Why [`matmul_desc_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulDescDestroyError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulDescDestroyError, "cublasLtMatmulDescDestroy", [7]);

/// Reads an attribute of a product's descriptor.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`MatmulDescGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `matmul_desc` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulDescGetAttribute(
///     cublasLtMatmulDesc_t matmulDesc,
///     cublasLtMatmulDescAttributes_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtMatmulDescGetAttribute`](static@sys::cublasLtMatmulDescGetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulDescGetAttribute")]
#[inline]
pub unsafe fn matmul_desc_get_attribute(
    matmul_desc: MatmulDesc,
    attr: MatmulDescAttributes,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), MatmulDescGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulDescGetAttribute,
            (
                matmul_desc.as_raw(),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`matmul_desc_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulDescGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulDescGetAttributeError, "cublasLtMatmulDescGetAttribute", [7, 15]);

/// Sets up a product's descriptor in the caller's own memory. It exists for the C header's inline
/// code, so use [`matmul_desc_create()`] instead.
///
/// # Parameters
///
/// - `size`: The size of that memory, in bytes.
///
/// # Errors
///
/// [`MatmulDescInitInternalError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `matmul_desc` must be live, and not null.
/// - The descriptor must point to `size` bytes of the caller's own.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulDescInit_internal(
///     cublasLtMatmulDesc_t matmulDesc,
///     size_t size,
///     cublasComputeType_t computeType,
///     cudaDataType_t scaleType);
/// ```
///
/// [`sys::cublasLtMatmulDescInit_internal`](static@sys::cublasLtMatmulDescInit_internal) is the raw function.
#[doc(alias = "cublasLtMatmulDescInit_internal")]
#[inline]
pub unsafe fn matmul_desc_init_internal(
    matmul_desc: MatmulDesc,
    size: usize,
    compute_type: ComputeType,
    scale_type: DataType,
) -> Result<(), MatmulDescInitInternalError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulDescInit_internal,
            (matmul_desc.as_raw(), size, compute_type.as_raw(), scale_type.as_raw()),
        )
    }
}

/// Why [`matmul_desc_init_internal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulDescInitInternalError {
    /// The caller's memory is too small for the descriptor.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulDescInitInternalError, "cublasLtMatmulDescInit_internal", [3, 7, 15]);

/// Sets an attribute of a product's descriptor.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: The value, on the host, in the attribute's type.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the attribute's type, in bytes.
///
/// # Errors
///
/// [`MatmulDescSetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `matmul_desc` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulDescSetAttribute(
///     cublasLtMatmulDesc_t matmulDesc,
///     cublasLtMatmulDescAttributes_t attr,
///     const void *buf,
///     size_t sizeInBytes);
/// ```
///
/// [`sys::cublasLtMatmulDescSetAttribute`](static@sys::cublasLtMatmulDescSetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulDescSetAttribute")]
#[inline]
pub unsafe fn matmul_desc_set_attribute(
    matmul_desc: MatmulDesc,
    attr: MatmulDescAttributes,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), MatmulDescSetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulDescSetAttribute,
            (matmul_desc.as_raw(), attr.as_raw(), buf, size_in_bytes),
        )
    }
}

/// Why [`matmul_desc_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulDescSetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulDescSetAttributeError, "cublasLtMatmulDescSetAttribute", [7, 15]);

/// Creates a preference for [`matmul_algo_get_heuristic()`]. It allows no workspace until you set
/// [`MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES`].
///
/// Free the result with [`matmul_preference_destroy()`].
///
/// # Parameters
///
/// - `pref` is the return value
///
/// # Errors
///
/// [`MatmulPreferenceCreateError`] has `AllocFailed`, `InvalidValue`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *pref);
/// ```
///
/// [`sys::cublasLtMatmulPreferenceCreate`](static@sys::cublasLtMatmulPreferenceCreate) is the raw function.
#[doc(alias = "cublasLtMatmulPreferenceCreate")]
#[inline]
pub fn matmul_preference_create() -> Result<
    MatmulPreference,
    MatmulPreferenceCreateError,
> {
    let mut pref = MatmulPreference::default();
    let returned = unsafe {
        call::invoke(&sys::cublasLtMatmulPreferenceCreate, (call::pointer(&mut pref),))
    };
    call::check(returned, pref)
}

/// Why [`matmul_preference_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulPreferenceCreateError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): documented.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulPreferenceCreateError, "cublasLtMatmulPreferenceCreate", [3, 7]);

/// Destroys a search preference made by [`matmul_preference_create()`].
///
/// # Errors
///
/// [`MatmulPreferenceDestroyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `pref` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t pref);
/// ```
///
/// [`sys::cublasLtMatmulPreferenceDestroy`](static@sys::cublasLtMatmulPreferenceDestroy) is the raw function.
#[doc(alias = "cublasLtMatmulPreferenceDestroy")]
#[inline]
pub unsafe fn matmul_preference_destroy(
    pref: MatmulPreference,
) -> Result<(), MatmulPreferenceDestroyError> {
    unsafe { call::run(&sys::cublasLtMatmulPreferenceDestroy, (pref.as_raw(),)) }
}

/// Why [`matmul_preference_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulPreferenceDestroyError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatmulPreferenceDestroyError, "cublasLtMatmulPreferenceDestroy", [7]);

/// Reads an attribute of a search preference.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`MatmulPreferenceGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `pref` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulPreferenceGetAttribute(
///     cublasLtMatmulPreference_t pref,
///     cublasLtMatmulPreferenceAttributes_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtMatmulPreferenceGetAttribute`](static@sys::cublasLtMatmulPreferenceGetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulPreferenceGetAttribute")]
#[inline]
pub unsafe fn matmul_preference_get_attribute(
    pref: MatmulPreference,
    attr: MatmulPreferenceAttributes,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), MatmulPreferenceGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulPreferenceGetAttribute,
            (
                pref.as_raw(),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`matmul_preference_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulPreferenceGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulPreferenceGetAttributeError, "cublasLtMatmulPreferenceGetAttribute", [7, 15]
);

/// Sets up a search preference in the caller's own memory. It exists for the C header's inline
/// code, so use [`matmul_preference_create()`] instead.
///
/// # Parameters
///
/// - `size`: The size of that memory, in bytes.
///
/// # Errors
///
/// [`MatmulPreferenceInitInternalError`] has `AllocFailed`, `InvalidValue`.
///
/// # Safety
///
/// - `pref` must be live, and not null.
/// - The descriptor must point to `size` bytes of the caller's own.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulPreferenceInit_internal(
///     cublasLtMatmulPreference_t pref,
///     size_t size);
/// ```
///
/// [`sys::cublasLtMatmulPreferenceInit_internal`](static@sys::cublasLtMatmulPreferenceInit_internal) is the raw function.
#[doc(alias = "cublasLtMatmulPreferenceInit_internal")]
#[inline]
pub unsafe fn matmul_preference_init_internal(
    pref: MatmulPreference,
    size: usize,
) -> Result<(), MatmulPreferenceInitInternalError> {
    unsafe {
        call::run(&sys::cublasLtMatmulPreferenceInit_internal, (pref.as_raw(), size))
    }
}

/// Why [`matmul_preference_init_internal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulPreferenceInitInternalError {
    /// The caller's memory is too small for the descriptor.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulPreferenceInitInternalError, "cublasLtMatmulPreferenceInit_internal", [3, 7]
);

/// Sets an attribute of a search preference.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: The value, on the host, in the attribute's type.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the attribute's type, in bytes.
///
/// # Errors
///
/// [`MatmulPreferenceSetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `pref` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatmulPreferenceSetAttribute(
///     cublasLtMatmulPreference_t pref,
///     cublasLtMatmulPreferenceAttributes_t attr,
///     const void *buf,
///     size_t sizeInBytes);
/// ```
///
/// [`sys::cublasLtMatmulPreferenceSetAttribute`](static@sys::cublasLtMatmulPreferenceSetAttribute) is the raw function.
#[doc(alias = "cublasLtMatmulPreferenceSetAttribute")]
#[inline]
pub unsafe fn matmul_preference_set_attribute(
    pref: MatmulPreference,
    attr: MatmulPreferenceAttributes,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), MatmulPreferenceSetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatmulPreferenceSetAttribute,
            (pref.as_raw(), attr.as_raw(), buf, size_in_bytes),
        )
    }
}

/// Why [`matmul_preference_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatmulPreferenceSetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatmulPreferenceSetAttributeError, "cublasLtMatmulPreferenceSetAttribute", [7, 15]
);

/// Creates the layout of one column-major matrix. Attributes can change its order or make it a
/// batch.
///
/// Free the result with [`matrix_layout_destroy()`].
///
/// # Parameters
///
/// - `matLayout` is the return value
/// - `rows`: The rows as stored, before any transpose.
/// - `cols`: The columns as stored, before any transpose.
/// - `ld`: The leading dimension, in elements. In column-major order it is at least `rows`.
///
/// # Errors
///
/// [`MatrixLayoutCreateError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixLayoutCreate(
///     cublasLtMatrixLayout_t *matLayout,
///     cudaDataType type,
///     uint64_t rows,
///     uint64_t cols,
///     int64_t ld);
/// ```
///
/// [`sys::cublasLtMatrixLayoutCreate`](static@sys::cublasLtMatrixLayoutCreate) is the raw function.
#[doc(alias = "cublasLtMatrixLayoutCreate")]
#[inline]
pub fn matrix_layout_create(
    type_: DataType,
    rows: u64,
    cols: u64,
    ld: i64,
) -> Result<MatrixLayout, MatrixLayoutCreateError> {
    let mut mat_layout = MatrixLayout::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatrixLayoutCreate,
            (call::pointer(&mut mat_layout), type_.as_raw(), rows, cols, ld),
        )
    };
    call::check(returned, mat_layout)
}

/// Why [`matrix_layout_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixLayoutCreateError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): documented.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixLayoutCreateError, "cublasLtMatrixLayoutCreate", [3, 7, 15]);

/// Destroys a matrix layout made by [`matrix_layout_create()`] or
/// [`grouped_matrix_layout_create()`].
///
/// # Errors
///
/// [`MatrixLayoutDestroyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `mat_layout` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t matLayout);
/// ```
///
/// [`sys::cublasLtMatrixLayoutDestroy`](static@sys::cublasLtMatrixLayoutDestroy) is the raw function.
#[doc(alias = "cublasLtMatrixLayoutDestroy")]
#[inline]
pub unsafe fn matrix_layout_destroy(
    mat_layout: MatrixLayout,
) -> Result<(), MatrixLayoutDestroyError> {
    unsafe { call::run(&sys::cublasLtMatrixLayoutDestroy, (mat_layout.as_raw(),)) }
}

/// Why [`matrix_layout_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixLayoutDestroyError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixLayoutDestroyError, "cublasLtMatrixLayoutDestroy", [7]);

/// Reads an attribute of a matrix layout.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`MatrixLayoutGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `mat_layout` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixLayoutGetAttribute(
///     cublasLtMatrixLayout_t matLayout,
///     cublasLtMatrixLayoutAttribute_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtMatrixLayoutGetAttribute`](static@sys::cublasLtMatrixLayoutGetAttribute) is the raw function.
#[doc(alias = "cublasLtMatrixLayoutGetAttribute")]
#[inline]
pub unsafe fn matrix_layout_get_attribute(
    mat_layout: MatrixLayout,
    attr: MatrixLayoutAttribute,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), MatrixLayoutGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixLayoutGetAttribute,
            (
                mat_layout.as_raw(),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`matrix_layout_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixLayoutGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixLayoutGetAttributeError, "cublasLtMatrixLayoutGetAttribute", [7, 15]);

/// Sets up a matrix layout in the caller's own memory. It exists for the C header's inline code,
/// so use [`matrix_layout_create()`] instead.
///
/// # Parameters
///
/// - `size`: The size of that memory, in bytes.
///
/// # Errors
///
/// [`MatrixLayoutInitInternalError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `mat_layout` must be live, and not null.
/// - The descriptor must point to `size` bytes of the caller's own.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixLayoutInit_internal(
///     cublasLtMatrixLayout_t matLayout,
///     size_t size,
///     cudaDataType type,
///     uint64_t rows,
///     uint64_t cols,
///     int64_t ld);
/// ```
///
/// [`sys::cublasLtMatrixLayoutInit_internal`](static@sys::cublasLtMatrixLayoutInit_internal) is the raw function.
#[doc(alias = "cublasLtMatrixLayoutInit_internal")]
#[inline]
pub unsafe fn matrix_layout_init_internal(
    mat_layout: MatrixLayout,
    size: usize,
    type_: DataType,
    rows: u64,
    cols: u64,
    ld: i64,
) -> Result<(), MatrixLayoutInitInternalError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixLayoutInit_internal,
            (mat_layout.as_raw(), size, type_.as_raw(), rows, cols, ld),
        )
    }
}

/// Why [`matrix_layout_init_internal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixLayoutInitInternalError {
    /// The caller's memory is too small for the descriptor.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixLayoutInitInternalError, "cublasLtMatrixLayoutInit_internal", [3, 7, 15]);

/// Sets an attribute of a matrix layout.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: The value, on the host, in the attribute's type.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the attribute's type, in bytes.
///
/// # Errors
///
/// [`MatrixLayoutSetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `mat_layout` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixLayoutSetAttribute(
///     cublasLtMatrixLayout_t matLayout,
///     cublasLtMatrixLayoutAttribute_t attr,
///     const void *buf,
///     size_t sizeInBytes);
/// ```
///
/// [`sys::cublasLtMatrixLayoutSetAttribute`](static@sys::cublasLtMatrixLayoutSetAttribute) is the raw function.
#[doc(alias = "cublasLtMatrixLayoutSetAttribute")]
#[inline]
pub unsafe fn matrix_layout_set_attribute(
    mat_layout: MatrixLayout,
    attr: MatrixLayoutAttribute,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), MatrixLayoutSetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixLayoutSetAttribute,
            (mat_layout.as_raw(), attr.as_raw(), buf, size_in_bytes),
        )
    }
}

/// Why [`matrix_layout_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixLayoutSetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixLayoutSetAttributeError, "cublasLtMatrixLayoutSetAttribute", [7, 15]);

/// Computes `C = alpha * op(A) + beta * op(B)`, where each matrix has its own layout. Use it to
/// transpose a matrix, or to change its element type or its order in memory.
///
/// It queues work on the stream that it is given.
///
/// # Parameters
///
/// - `alpha`, a raw pointer because it may be a host or a device address: Of the descriptor's scale type, and on the host or the device by its pointer mode.
/// - `beta`, a raw pointer because it may be a host or a device address: Of the descriptor's scale type, and on the host or the device by its pointer mode.
/// - `b` (`B` in C): It may be null, as may its layout, if `beta` is zero.
///
/// # Errors
///
/// [`MatrixTransformError`] has `NotInitialized`, `AllocFailed`, `InvalidValue`, `ArchMismatch`,
/// `MappingError`, `ExecutionFailed`, `InternalError`, `NotSupported`.
///
/// # Safety
///
/// - `light_handle` must be live, and not null.
/// - `transform_desc` must be live, and not null.
/// - `alpha` must point to live memory that is large enough, in the space that the other arguments name.
/// - `a` must refer to memory that is live, and large enough for what the call does with it.
/// - `adesc` must be live, and not null.
/// - `beta` must point to live memory that is large enough, in the space that the other arguments name.
/// - `b` must refer to memory that is live, and large enough for what the call does with it.
/// - `bdesc` must be live, null, or one of its type's constants.
/// - `c` must refer to memory that is live, and large enough for what the call does with it.
/// - `cdesc` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The work goes on after the call returns. Its memory, and that which the descriptors name, must stay valid, and free of conflicting access, until then.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixTransform(
///     cublasLtHandle_t lightHandle,
///     cublasLtMatrixTransformDesc_t transformDesc,
///     const void *alpha,
///     const void *A,
///     cublasLtMatrixLayout_t Adesc,
///     const void *beta,
///     const void *B,
///     cublasLtMatrixLayout_t Bdesc,
///     void *C,
///     cublasLtMatrixLayout_t Cdesc,
///     cudaStream_t stream);
/// ```
///
/// [`sys::cublasLtMatrixTransform`](static@sys::cublasLtMatrixTransform) is the raw function.
#[doc(alias = "cublasLtMatrixTransform")]
#[inline]
pub unsafe fn matrix_transform(
    light_handle: Handle,
    transform_desc: MatrixTransformDesc,
    alpha: *const c_void,
    a: DevicePtr,
    adesc: MatrixLayout,
    beta: *const c_void,
    b: DevicePtr,
    bdesc: MatrixLayout,
    c: DevicePtr,
    cdesc: MatrixLayout,
    stream: Stream,
) -> Result<(), MatrixTransformError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixTransform,
            (
                light_handle.as_raw(),
                transform_desc.as_raw(),
                alpha,
                a.as_ptr(),
                adesc.as_raw(),
                beta,
                b.as_ptr(),
                bdesc.as_raw(),
                c.as_mut_ptr(),
                cdesc.as_raw(),
                stream.as_raw(),
            ),
        )
    }
}

/// Why [`matrix_transform()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixTransformError {
    /// The handle is null, or CUDA or a part of the library could not be started.
    /// `CUBLAS_STATUS_NOT_INITIALIZED` (1): documented.
    NotInitialized,
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): from an override.
    AllocFailed,
    /// An argument is null or out of range, or the arguments disagree with each other.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The GPU is too old for the library, or for these types or this algorithm.
    /// `CUBLAS_STATUS_ARCH_MISMATCH` (8): documented.
    ArchMismatch,
    /// Device memory or the stream could not be used, often after an earlier fault.
    /// `CUBLAS_STATUS_MAPPING_ERROR` (11): from an override.
    MappingError,
    /// A kernel could not be launched or failed, or earlier work left the context unusable.
    /// `CUBLAS_STATUS_EXECUTION_FAILED` (13): documented.
    ExecutionFailed,
    /// A step inside the library failed, often a call to CUDA or to the system.
    /// `CUBLAS_STATUS_INTERNAL_ERROR` (14): from an override.
    InternalError,
    /// No kernel for this GPU has this combination of types, layouts, alignments and options.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixTransformError, "cublasLtMatrixTransform", [1, 3, 7, 8, 11, 13, 14, 15]);

/// Creates a descriptor for [`matrix_transform()`], with no transposes and scalars on the host.
///
/// Free the result with [`matrix_transform_desc_destroy()`].
///
/// # Parameters
///
/// - `transformDesc` is the return value
/// - `scale_type` (`scaleType` in C): The type of `alpha` and `beta`, and of the arithmetic.
///
/// # Errors
///
/// [`MatrixTransformDescCreateError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixTransformDescCreate(
///     cublasLtMatrixTransformDesc_t *transformDesc,
///     cudaDataType scaleType);
/// ```
///
/// [`sys::cublasLtMatrixTransformDescCreate`](static@sys::cublasLtMatrixTransformDescCreate) is the raw function.
#[doc(alias = "cublasLtMatrixTransformDescCreate")]
#[inline]
pub fn matrix_transform_desc_create(
    scale_type: DataType,
) -> Result<MatrixTransformDesc, MatrixTransformDescCreateError> {
    let mut transform_desc = MatrixTransformDesc::default();
    let returned = unsafe {
        call::invoke(
            &sys::cublasLtMatrixTransformDescCreate,
            (call::pointer(&mut transform_desc), scale_type.as_raw()),
        )
    };
    call::check(returned, transform_desc)
}

/// Why [`matrix_transform_desc_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixTransformDescCreateError {
    /// There is not enough memory.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): documented.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixTransformDescCreateError, "cublasLtMatrixTransformDescCreate", [3, 7, 15]);

/// Destroys a transform's descriptor made by [`matrix_transform_desc_create()`].
///
/// # Errors
///
/// [`MatrixTransformDescDestroyError`] has `InvalidValue`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixTransformDescDestroy(
///     cublasLtMatrixTransformDesc_t transformDesc);
/// ```
///
/// [`sys::cublasLtMatrixTransformDescDestroy`](static@sys::cublasLtMatrixTransformDescDestroy) is the raw function.
#[doc(alias = "cublasLtMatrixTransformDescDestroy")]
#[inline]
pub unsafe fn matrix_transform_desc_destroy(
    transform_desc: MatrixTransformDesc,
) -> Result<(), MatrixTransformDescDestroyError> {
    unsafe {
        call::run(&sys::cublasLtMatrixTransformDescDestroy, (transform_desc.as_raw(),))
    }
}

/// Why [`matrix_transform_desc_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixTransformDescDestroyError {
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(MatrixTransformDescDestroyError, "cublasLtMatrixTransformDescDestroy", [7]);

/// Reads an attribute of a transform's descriptor.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: Receives the value, on the host.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the value, in bytes. Zero asks only how large it is.
/// - `size_written` (`sizeWritten` in C): If given, receives the bytes written, or the bytes needed if the size was zero.
///
/// # Errors
///
/// [`MatrixTransformDescGetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixTransformDescGetAttribute(
///     cublasLtMatrixTransformDesc_t transformDesc,
///     cublasLtMatrixTransformDescAttributes_t attr,
///     void *buf,
///     size_t sizeInBytes,
///     size_t *sizeWritten);
/// ```
///
/// [`sys::cublasLtMatrixTransformDescGetAttribute`](static@sys::cublasLtMatrixTransformDescGetAttribute) is the raw function.
#[doc(alias = "cublasLtMatrixTransformDescGetAttribute")]
#[inline]
pub unsafe fn matrix_transform_desc_get_attribute(
    transform_desc: MatrixTransformDesc,
    attr: MatrixTransformDescAttributes,
    buf: *mut c_void,
    size_in_bytes: usize,
    size_written: Option<&mut usize>,
) -> Result<(), MatrixTransformDescGetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixTransformDescGetAttribute,
            (
                transform_desc.as_raw(),
                attr.as_raw(),
                buf,
                size_in_bytes,
                call::pointer(size_written),
            ),
        )
    }
}

/// Why [`matrix_transform_desc_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixTransformDescGetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatrixTransformDescGetAttributeError, "cublasLtMatrixTransformDescGetAttribute", [7,
    15]
);

/// Sets up a transform's descriptor in the caller's own memory. It exists for the C header's
/// inline code, so use [`matrix_transform_desc_create()`] instead.
///
/// # Parameters
///
/// - `size`: The size of that memory, in bytes.
///
/// # Errors
///
/// [`MatrixTransformDescInitInternalError`] has `AllocFailed`, `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - The descriptor must point to `size` bytes of the caller's own.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixTransformDescInit_internal(
///     cublasLtMatrixTransformDesc_t transformDesc,
///     size_t size,
///     cudaDataType scaleType);
/// ```
///
/// [`sys::cublasLtMatrixTransformDescInit_internal`](static@sys::cublasLtMatrixTransformDescInit_internal) is the raw function.
#[doc(alias = "cublasLtMatrixTransformDescInit_internal")]
#[inline]
pub unsafe fn matrix_transform_desc_init_internal(
    transform_desc: MatrixTransformDesc,
    size: usize,
    scale_type: DataType,
) -> Result<(), MatrixTransformDescInitInternalError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixTransformDescInit_internal,
            (transform_desc.as_raw(), size, scale_type.as_raw()),
        )
    }
}

/// Why [`matrix_transform_desc_init_internal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixTransformDescInitInternalError {
    /// The caller's memory is too small for the descriptor.
    /// `CUBLAS_STATUS_ALLOC_FAILED` (3): observed, not documented.
    /// Seen with cublaslt 13.1: mistake libraries/cublaslt/no_visible_device_and_null_descriptors.
    AllocFailed,
    /// An argument is null or out of range.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): from an override.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatrixTransformDescInitInternalError, "cublasLtMatrixTransformDescInit_internal", [3,
    7, 15]
);

/// Sets an attribute of a transform's descriptor.
///
/// # Parameters
///
/// - `buf`, a raw pointer because its type depends on the attribute or option chosen: The value, on the host, in the attribute's type.
/// - `size_in_bytes` (`sizeInBytes` in C): The size of the attribute's type, in bytes.
///
/// # Errors
///
/// [`MatrixTransformDescSetAttributeError`] has `InvalidValue`, `NotSupported`.
///
/// # Safety
///
/// - `transform_desc` must be live, and not null.
/// - `buf` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # In C
///
/// ```c
/// cublasStatus_t cublasLtMatrixTransformDescSetAttribute(
///     cublasLtMatrixTransformDesc_t transformDesc,
///     cublasLtMatrixTransformDescAttributes_t attr,
///     const void *buf,
///     size_t sizeInBytes);
/// ```
///
/// [`sys::cublasLtMatrixTransformDescSetAttribute`](static@sys::cublasLtMatrixTransformDescSetAttribute) is the raw function.
#[doc(alias = "cublasLtMatrixTransformDescSetAttribute")]
#[inline]
pub unsafe fn matrix_transform_desc_set_attribute(
    transform_desc: MatrixTransformDesc,
    attr: MatrixTransformDescAttributes,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), MatrixTransformDescSetAttributeError> {
    unsafe {
        call::run(
            &sys::cublasLtMatrixTransformDescSetAttribute,
            (transform_desc.as_raw(), attr.as_raw(), buf, size_in_bytes),
        )
    }
}

/// Why [`matrix_transform_desc_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum MatrixTransformDescSetAttributeError {
    /// The attribute or its value is not valid, the size is not that of its type, or a pointer is
    /// null.
    /// `CUBLAS_STATUS_INVALID_VALUE` (7): documented.
    InvalidValue,
    /// The library does not offer this type, attribute or value.
    /// `CUBLAS_STATUS_NOT_SUPPORTED` (15): from an override.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    MatrixTransformDescSetAttributeError, "cublasLtMatrixTransformDescSetAttribute", [7,
    15]
);

/// How the matrices of a batch are found.
///
/// The C enum `cublasLtBatchMode_t`.
#[doc(alias = "cublasLtBatchMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct BatchMode(u32);
impl BatchMode {
    /// Each lies a fixed number of elements after the one before.
    ///
    /// `CUBLASLT_BATCH_MODE_STRIDED` in C.
    #[doc(alias = "CUBLASLT_BATCH_MODE_STRIDED")]
    pub const STRIDED: Self = Self(0);
    /// An array on the device holds their addresses.
    ///
    /// `CUBLASLT_BATCH_MODE_POINTER_ARRAY` in C.
    #[doc(alias = "CUBLASLT_BATCH_MODE_POINTER_ARRAY")]
    pub const POINTER_ARRAY: Self = Self(1);
    /// Arrays on the device hold their addresses and their shapes, which may differ. It is
    /// experimental.
    ///
    /// `CUBLASLT_BATCH_MODE_GROUPED` in C.
    #[doc(alias = "CUBLASLT_BATCH_MODE_GROUPED")]
    pub const GROUPED: Self = Self(2);
}
enumeration!(BatchMode, u32, [STRIDED = 0, POINTER_ARRAY = 1, GROUPED = 2]);

/// The shape, in thread blocks, of the clusters in which an algorithm's kernel runs.
///
/// The C enum `cublasLtClusterShape_t`.
#[doc(alias = "cublasLtClusterShape_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ClusterShape(u32);
impl ClusterShape {
    /// The library chooses.
    ///
    /// `CUBLASLT_CLUSTER_SHAPE_AUTO` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_AUTO")]
    pub const AUTO: Self = Self(0);
    /// `CUBLASLT_CLUSTER_SHAPE_1x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x1x1")]
    pub const SHAPE_1X1X1: Self = Self(2);
    /// `CUBLASLT_CLUSTER_SHAPE_2x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x1x1")]
    pub const SHAPE_2X1X1: Self = Self(3);
    /// `CUBLASLT_CLUSTER_SHAPE_4x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_4x1x1")]
    pub const SHAPE_4X1X1: Self = Self(4);
    /// `CUBLASLT_CLUSTER_SHAPE_1x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x2x1")]
    pub const SHAPE_1X2X1: Self = Self(5);
    /// `CUBLASLT_CLUSTER_SHAPE_2x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x2x1")]
    pub const SHAPE_2X2X1: Self = Self(6);
    /// `CUBLASLT_CLUSTER_SHAPE_4x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_4x2x1")]
    pub const SHAPE_4X2X1: Self = Self(7);
    /// `CUBLASLT_CLUSTER_SHAPE_1x4x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x4x1")]
    pub const SHAPE_1X4X1: Self = Self(8);
    /// `CUBLASLT_CLUSTER_SHAPE_2x4x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x4x1")]
    pub const SHAPE_2X4X1: Self = Self(9);
    /// `CUBLASLT_CLUSTER_SHAPE_4x4x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_4x4x1")]
    pub const SHAPE_4X4X1: Self = Self(10);
    /// `CUBLASLT_CLUSTER_SHAPE_8x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_8x1x1")]
    pub const SHAPE_8X1X1: Self = Self(11);
    /// `CUBLASLT_CLUSTER_SHAPE_1x8x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x8x1")]
    pub const SHAPE_1X8X1: Self = Self(12);
    /// `CUBLASLT_CLUSTER_SHAPE_8x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_8x2x1")]
    pub const SHAPE_8X2X1: Self = Self(13);
    /// `CUBLASLT_CLUSTER_SHAPE_2x8x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x8x1")]
    pub const SHAPE_2X8X1: Self = Self(14);
    /// `CUBLASLT_CLUSTER_SHAPE_16x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_16x1x1")]
    pub const SHAPE_16X1X1: Self = Self(15);
    /// `CUBLASLT_CLUSTER_SHAPE_1x16x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x16x1")]
    pub const SHAPE_1X16X1: Self = Self(16);
    /// `CUBLASLT_CLUSTER_SHAPE_3x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_3x1x1")]
    pub const SHAPE_3X1X1: Self = Self(17);
    /// `CUBLASLT_CLUSTER_SHAPE_5x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_5x1x1")]
    pub const SHAPE_5X1X1: Self = Self(18);
    /// `CUBLASLT_CLUSTER_SHAPE_6x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_6x1x1")]
    pub const SHAPE_6X1X1: Self = Self(19);
    /// `CUBLASLT_CLUSTER_SHAPE_7x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_7x1x1")]
    pub const SHAPE_7X1X1: Self = Self(20);
    /// `CUBLASLT_CLUSTER_SHAPE_9x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_9x1x1")]
    pub const SHAPE_9X1X1: Self = Self(21);
    /// `CUBLASLT_CLUSTER_SHAPE_10x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_10x1x1")]
    pub const SHAPE_10X1X1: Self = Self(22);
    /// `CUBLASLT_CLUSTER_SHAPE_11x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_11x1x1")]
    pub const SHAPE_11X1X1: Self = Self(23);
    /// `CUBLASLT_CLUSTER_SHAPE_12x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_12x1x1")]
    pub const SHAPE_12X1X1: Self = Self(24);
    /// `CUBLASLT_CLUSTER_SHAPE_13x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_13x1x1")]
    pub const SHAPE_13X1X1: Self = Self(25);
    /// `CUBLASLT_CLUSTER_SHAPE_14x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_14x1x1")]
    pub const SHAPE_14X1X1: Self = Self(26);
    /// `CUBLASLT_CLUSTER_SHAPE_15x1x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_15x1x1")]
    pub const SHAPE_15X1X1: Self = Self(27);
    /// `CUBLASLT_CLUSTER_SHAPE_3x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_3x2x1")]
    pub const SHAPE_3X2X1: Self = Self(28);
    /// `CUBLASLT_CLUSTER_SHAPE_5x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_5x2x1")]
    pub const SHAPE_5X2X1: Self = Self(29);
    /// `CUBLASLT_CLUSTER_SHAPE_6x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_6x2x1")]
    pub const SHAPE_6X2X1: Self = Self(30);
    /// `CUBLASLT_CLUSTER_SHAPE_7x2x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_7x2x1")]
    pub const SHAPE_7X2X1: Self = Self(31);
    /// `CUBLASLT_CLUSTER_SHAPE_1x3x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x3x1")]
    pub const SHAPE_1X3X1: Self = Self(32);
    /// `CUBLASLT_CLUSTER_SHAPE_2x3x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x3x1")]
    pub const SHAPE_2X3X1: Self = Self(33);
    /// `CUBLASLT_CLUSTER_SHAPE_3x3x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_3x3x1")]
    pub const SHAPE_3X3X1: Self = Self(34);
    /// `CUBLASLT_CLUSTER_SHAPE_4x3x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_4x3x1")]
    pub const SHAPE_4X3X1: Self = Self(35);
    /// `CUBLASLT_CLUSTER_SHAPE_5x3x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_5x3x1")]
    pub const SHAPE_5X3X1: Self = Self(36);
    /// `CUBLASLT_CLUSTER_SHAPE_3x4x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_3x4x1")]
    pub const SHAPE_3X4X1: Self = Self(37);
    /// `CUBLASLT_CLUSTER_SHAPE_1x5x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x5x1")]
    pub const SHAPE_1X5X1: Self = Self(38);
    /// `CUBLASLT_CLUSTER_SHAPE_2x5x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x5x1")]
    pub const SHAPE_2X5X1: Self = Self(39);
    /// `CUBLASLT_CLUSTER_SHAPE_3x5x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_3x5x1")]
    pub const SHAPE_3X5X1: Self = Self(40);
    /// `CUBLASLT_CLUSTER_SHAPE_1x6x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x6x1")]
    pub const SHAPE_1X6X1: Self = Self(41);
    /// `CUBLASLT_CLUSTER_SHAPE_2x6x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x6x1")]
    pub const SHAPE_2X6X1: Self = Self(42);
    /// `CUBLASLT_CLUSTER_SHAPE_1x7x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x7x1")]
    pub const SHAPE_1X7X1: Self = Self(43);
    /// `CUBLASLT_CLUSTER_SHAPE_2x7x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_2x7x1")]
    pub const SHAPE_2X7X1: Self = Self(44);
    /// `CUBLASLT_CLUSTER_SHAPE_1x9x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x9x1")]
    pub const SHAPE_1X9X1: Self = Self(45);
    /// `CUBLASLT_CLUSTER_SHAPE_1x10x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x10x1")]
    pub const SHAPE_1X10X1: Self = Self(46);
    /// `CUBLASLT_CLUSTER_SHAPE_1x11x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x11x1")]
    pub const SHAPE_1X11X1: Self = Self(47);
    /// `CUBLASLT_CLUSTER_SHAPE_1x12x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x12x1")]
    pub const SHAPE_1X12X1: Self = Self(48);
    /// `CUBLASLT_CLUSTER_SHAPE_1x13x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x13x1")]
    pub const SHAPE_1X13X1: Self = Self(49);
    /// `CUBLASLT_CLUSTER_SHAPE_1x14x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x14x1")]
    pub const SHAPE_1X14X1: Self = Self(50);
    /// `CUBLASLT_CLUSTER_SHAPE_1x15x1` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_1x15x1")]
    pub const SHAPE_1X15X1: Self = Self(51);
    /// Marks the end of the list, and is not a choice.
    ///
    /// `CUBLASLT_CLUSTER_SHAPE_END` in C.
    #[doc(alias = "CUBLASLT_CLUSTER_SHAPE_END")]
    pub const END: Self = Self(52);
}
enumeration!(
    ClusterShape, u32, [AUTO = 0, SHAPE_1X1X1 = 2, SHAPE_2X1X1 = 3, SHAPE_4X1X1 = 4,
    SHAPE_1X2X1 = 5, SHAPE_2X2X1 = 6, SHAPE_4X2X1 = 7, SHAPE_1X4X1 = 8, SHAPE_2X4X1 = 9,
    SHAPE_4X4X1 = 10, SHAPE_8X1X1 = 11, SHAPE_1X8X1 = 12, SHAPE_8X2X1 = 13, SHAPE_2X8X1 =
    14, SHAPE_16X1X1 = 15, SHAPE_1X16X1 = 16, SHAPE_3X1X1 = 17, SHAPE_5X1X1 = 18,
    SHAPE_6X1X1 = 19, SHAPE_7X1X1 = 20, SHAPE_9X1X1 = 21, SHAPE_10X1X1 = 22, SHAPE_11X1X1
    = 23, SHAPE_12X1X1 = 24, SHAPE_13X1X1 = 25, SHAPE_14X1X1 = 26, SHAPE_15X1X1 = 27,
    SHAPE_3X2X1 = 28, SHAPE_5X2X1 = 29, SHAPE_6X2X1 = 30, SHAPE_7X2X1 = 31, SHAPE_1X3X1 =
    32, SHAPE_2X3X1 = 33, SHAPE_3X3X1 = 34, SHAPE_4X3X1 = 35, SHAPE_5X3X1 = 36,
    SHAPE_3X4X1 = 37, SHAPE_1X5X1 = 38, SHAPE_2X5X1 = 39, SHAPE_3X5X1 = 40, SHAPE_1X6X1 =
    41, SHAPE_2X6X1 = 42, SHAPE_1X7X1 = 43, SHAPE_2X7X1 = 44, SHAPE_1X9X1 = 45,
    SHAPE_1X10X1 = 46, SHAPE_1X11X1 = 47, SHAPE_1X12X1 = 48, SHAPE_1X13X1 = 49,
    SHAPE_1X14X1 = 50, SHAPE_1X15X1 = 51, END = 52]
);

/// Settings for emulating floating-point arithmetic with narrower types.
/// [`emulation_desc_create()`] makes one.
///
/// The C handle `cublasLtEmulationDesc_t`.
#[doc(alias = "cublasLtEmulationDesc_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct EmulationDesc(*mut sys::cublasLtEmulationDescOpaque_t);
handle!(EmulationDesc, * mut sys::cublasLtEmulationDescOpaque_t);

/// The attributes of an emulation descriptor.
///
/// The C enum `cublasLtEmulationDescAttributes_t`.
#[doc(alias = "cublasLtEmulationDescAttributes_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct EmulationDescAttributes(u32);
impl EmulationDescAttributes {
    /// When to emulate: 0 for the default, 1 where it is faster, and 2 wherever it can be done.
    ///
    /// `CUBLASLT_EMULATION_DESC_STRATEGY` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_EMULATION_DESC_STRATEGY")]
    pub const STRATEGY: Self = Self(0);
    /// The values that must be treated correctly: 1 for infinities plus 2 for NaNs. By default all
    /// must.
    ///
    /// `CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT")]
    pub const SPECIAL_VALUES_SUPPORT: Self = Self(1);
    /// 0, the default, works out how many mantissa bits keep the accuracy. 1 always keeps the
    /// maximum.
    ///
    /// `CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL")]
    pub const FIXEDPOINT_MANTISSA_CONTROL: Self = Self(2);
    /// The most mantissa bits to keep, which the library may round up. Zero lets it choose.
    ///
    /// `CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT")]
    pub const FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: Self = Self(3);
    /// A number to add to the count of mantissa bits that the library works out.
    ///
    /// `CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET")]
    pub const FIXEDPOINT_MANTISSA_BIT_OFFSET: Self = Self(4);
    /// The device address of an `i32` that receives how many mantissa bits were kept, or -1 if
    /// nothing was emulated.
    ///
    /// `CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER` in C.
    #[doc(alias = "CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER")]
    pub const FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: Self = Self(5);
}
enumeration!(
    EmulationDescAttributes, u32, [STRATEGY = 0, SPECIAL_VALUES_SUPPORT = 1,
    FIXEDPOINT_MANTISSA_CONTROL = 2, FIXEDPOINT_MAX_MANTISSA_BIT_COUNT = 3,
    FIXEDPOINT_MANTISSA_BIT_OFFSET = 4, FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER = 5]
);

/// The storage behind an emulation descriptor, [`EmulationDesc`]. Its contents are private to the
/// library.
///
/// The C struct `cublasLtEmulationDescOpaque_t`.
#[doc(alias = "cublasLtEmulationDescOpaque_t")]
#[derive(Debug)]
#[repr(C)]
pub struct EmulationDescOpaque {
    /// `data`, at offset 0.
    pub data: [u64; 8],
}
copy!(EmulationDescOpaque);
zeroed!(EmulationDescOpaque);
layout!(EmulationDescOpaque, size = 64, align = 8);

/// What [`matmul()`] does to a product before storing it. [`MatmulDescAttributes::BIAS_POINTER`]
/// names the bias vector, and [`MatmulDescAttributes::EPILOGUE_AUX_POINTER`] the auxiliary
/// buffer.
///
/// The C enum `cublasLtEpilogue_t`.
#[doc(alias = "cublasLtEpilogue_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Epilogue(u32);
impl Epilogue {
    /// Nothing but scaling and conversion.
    ///
    /// `CUBLASLT_EPILOGUE_DEFAULT` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_DEFAULT")]
    pub const DEFAULT: Self = Self(1);
    /// Replaces negative values with zero.
    ///
    /// `CUBLASLT_EPILOGUE_RELU` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_RELU")]
    pub const RELU: Self = Self(2);
    /// Applies ReLU, and writes its mask of bits to the auxiliary buffer.
    ///
    /// `CUBLASLT_EPILOGUE_RELU_AUX` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_RELU_AUX")]
    pub const RELU_AUX: Self = Self(130);
    /// Adds the bias, which has a value for each row, to every column.
    ///
    /// `CUBLASLT_EPILOGUE_BIAS` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_BIAS")]
    pub const BIAS: Self = Self(4);
    /// Adds the bias, and then applies ReLU.
    ///
    /// `CUBLASLT_EPILOGUE_RELU_BIAS` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_RELU_BIAS")]
    pub const RELU_BIAS: Self = Self(6);
    /// Adds the bias, applies ReLU, and writes its mask of bits to the auxiliary buffer.
    ///
    /// `CUBLASLT_EPILOGUE_RELU_AUX_BIAS` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_RELU_AUX_BIAS")]
    pub const RELU_AUX_BIAS: Self = Self(134);
    /// Applies the gradient of ReLU, from the mask in the auxiliary buffer.
    ///
    /// `CUBLASLT_EPILOGUE_DRELU` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_DRELU")]
    pub const DRELU: Self = Self(136);
    /// Applies the gradient of ReLU from the auxiliary buffer, and writes the bias's gradient to the
    /// bias vector.
    ///
    /// `CUBLASLT_EPILOGUE_DRELU_BGRAD` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_DRELU_BGRAD")]
    pub const DRELU_BGRAD: Self = Self(152);
    /// Applies GELU to each value.
    ///
    /// `CUBLASLT_EPILOGUE_GELU` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_GELU")]
    pub const GELU: Self = Self(32);
    /// Applies GELU, and saves its input in the auxiliary buffer.
    ///
    /// `CUBLASLT_EPILOGUE_GELU_AUX` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_GELU_AUX")]
    pub const GELU_AUX: Self = Self(160);
    /// Adds the bias, and then applies GELU.
    ///
    /// `CUBLASLT_EPILOGUE_GELU_BIAS` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_GELU_BIAS")]
    pub const GELU_BIAS: Self = Self(36);
    /// Adds the bias, applies GELU, and saves its input in the auxiliary buffer.
    ///
    /// `CUBLASLT_EPILOGUE_GELU_AUX_BIAS` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_GELU_AUX_BIAS")]
    pub const GELU_AUX_BIAS: Self = Self(164);
    /// Applies the gradient of GELU, from the input saved in the auxiliary buffer.
    ///
    /// `CUBLASLT_EPILOGUE_DGELU` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_DGELU")]
    pub const DGELU: Self = Self(192);
    /// Applies the gradient of GELU from the auxiliary buffer, and writes the bias's gradient to the
    /// bias vector.
    ///
    /// `CUBLASLT_EPILOGUE_DGELU_BGRAD` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_DGELU_BGRAD")]
    pub const DGELU_BGRAD: Self = Self(208);
    /// Sums `A` over the inner dimension into the bias vector, with a value for each row of `D`.
    ///
    /// `CUBLASLT_EPILOGUE_BGRADA` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_BGRADA")]
    pub const BGRADA: Self = Self(256);
    /// Sums `B` over the inner dimension into the bias vector, with a value for each column of `D`.
    ///
    /// `CUBLASLT_EPILOGUE_BGRADB` in C.
    #[doc(alias = "CUBLASLT_EPILOGUE_BGRADB")]
    pub const BGRADB: Self = Self(512);
}
enumeration!(
    Epilogue, u32, [DEFAULT = 1, RELU = 2, RELU_AUX = 130, BIAS = 4, RELU_BIAS = 6,
    RELU_AUX_BIAS = 134, DRELU = 136, DRELU_BGRAD = 152, GELU = 32, GELU_AUX = 160,
    GELU_BIAS = 36, GELU_AUX_BIAS = 164, DGELU = 192, DGELU_BGRAD = 208, BGRADA = 256,
    BGRADB = 512]
);

/// cuBLASLt's state for one device, from [`create()`]. It holds no stream, since each computation
/// takes one.
///
/// The C handle `cublasLtHandle_t`.
#[doc(alias("cublasLtHandle_t", "cublasLtContext"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Handle(*mut sys::cublasLtContext);
handle!(Handle, * mut sys::cublasLtContext);

/// The width of the integers in a grouped layout's arrays. It is experimental.
///
/// The C enum `cublasLtIntegerWidth_t`.
#[doc(alias = "cublasLtIntegerWidth_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct IntegerWidth(u32);
impl IntegerWidth {
    /// They are `i32`.
    ///
    /// `CUBLASLT_INTEGER_WIDTH_32` in C.
    #[doc(alias = "CUBLASLT_INTEGER_WIDTH_32")]
    pub const WIDTH_32: Self = Self(0);
    /// They are `i64`.
    ///
    /// `CUBLASLT_INTEGER_WIDTH_64` in C.
    #[doc(alias = "CUBLASLT_INTEGER_WIDTH_64")]
    pub const WIDTH_64: Self = Self(1);
}
enumeration!(IntegerWidth, u32, [WIDTH_32 = 0, WIDTH_64 = 1]);

/// A function that receives each message of the log, with its level and the name of the function
/// that it comes from.
///
/// The C type `cublasLtLoggerCallback_t`.
#[doc(alias = "cublasLtLoggerCallback_t")]
pub type LoggerCallback = Option<
    unsafe extern "C" fn(i32, *const c_char, *const c_char),
>;

/// An algorithm for [`matmul()`], with its settings. It is plain data, so a saved copy works
/// again under the same library version.
///
/// The C struct `cublasLtMatmulAlgo_t`.
#[doc(alias = "cublasLtMatmulAlgo_t")]
#[derive(Debug)]
#[repr(C)]
pub struct MatmulAlgo {
    /// `data`, at offset 0.
    pub data: [u64; 8],
}
copy!(MatmulAlgo);
zeroed!(MatmulAlgo);
layout!(MatmulAlgo, size = 64, align = 8);

/// The capabilities of an algorithm, which [`matmul_algo_cap_get_attribute()`] reads.
///
/// The C enum `cublasLtMatmulAlgoCapAttributes_t`.
#[doc(alias = "cublasLtMatmulAlgoCapAttributes_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulAlgoCapAttributes(u32);
impl MatmulAlgoCapAttributes {
    /// Non-zero if it can split the inner dimension.
    ///
    /// `CUBLASLT_ALGO_CAP_SPLITK_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_SPLITK_SUPPORT")]
    pub const SPLITK_SUPPORT: Self = Self(0);
    /// The reduction schemes that it has.
    ///
    /// `CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK` in C.
    /// Its value has the type `ReductionScheme`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK")]
    pub const REDUCTION_SCHEME_MASK: Self = Self(1);
    /// 1 if it has a second way to assign thread blocks to tiles.
    ///
    /// `CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT")]
    pub const CTA_SWIZZLING_SUPPORT: Self = Self(2);
    /// Non-zero if it takes strided batches.
    ///
    /// `CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT")]
    pub const STRIDED_BATCH_SUPPORT: Self = Self(3);
    /// Non-zero if `D` may differ from `C`.
    ///
    /// `CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT")]
    pub const OUT_OF_PLACE_RESULT_SUPPORT: Self = Self(4);
    /// Non-zero if it can update one triangle, as a symmetric or Hermitian update does.
    ///
    /// `CUBLASLT_ALGO_CAP_UPLO_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_UPLO_SUPPORT")]
    pub const UPLO_SUPPORT: Self = Self(5);
    /// The tiles that it can use, as an array of [`MatmulTile`]. Ask for the size first.
    ///
    /// `CUBLASLT_ALGO_CAP_TILE_IDS` in C.
    #[doc(alias = "CUBLASLT_ALGO_CAP_TILE_IDS")]
    pub const TILE_IDS: Self = Self(6);
    /// The highest value of its custom option.
    ///
    /// `CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX")]
    pub const CUSTOM_OPTION_MAX: Self = Self(7);
    /// Zero if it takes only column-major and row-major matrices.
    ///
    /// `CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER")]
    pub const CUSTOM_MEMORY_ORDER: Self = Self(10);
    /// The pointer modes that it accepts.
    ///
    /// `CUBLASLT_ALGO_CAP_POINTER_MODE_MASK` in C.
    /// Its value has the type `PointerModeMask`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_POINTER_MODE_MASK")]
    pub const POINTER_MODE_MASK: Self = Self(11);
    /// The bits of [`Epilogue`] that it can apply.
    ///
    /// `CUBLASLT_ALGO_CAP_EPILOGUE_MASK` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_EPILOGUE_MASK")]
    pub const EPILOGUE_MASK: Self = Self(12);
    /// The stages that it can use, as an array of [`MatmulStages`]. Ask for the size first.
    ///
    /// `CUBLASLT_ALGO_CAP_STAGES_IDS` in C.
    #[doc(alias = "CUBLASLT_ALGO_CAP_STAGES_IDS")]
    pub const STAGES_IDS: Self = Self(13);
    /// Non-zero if leading dimensions may be negative.
    ///
    /// `CUBLASLT_ALGO_CAP_LD_NEGATIVE` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_LD_NEGATIVE")]
    pub const LD_NEGATIVE: Self = Self(14);
    /// How it does its arithmetic, as bits of [`NumericalImplFlags`].
    ///
    /// `CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS")]
    pub const NUMERICAL_IMPL_FLAGS: Self = Self(15);
    /// The alignment that the address and strides of `A` need, in bytes.
    ///
    /// `CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES")]
    pub const MIN_ALIGNMENT_A_BYTES: Self = Self(16);
    /// The alignment that the address and strides of `B` need, in bytes.
    ///
    /// `CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES")]
    pub const MIN_ALIGNMENT_B_BYTES: Self = Self(17);
    /// The alignment that the address and strides of `C` need, in bytes.
    ///
    /// `CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES")]
    pub const MIN_ALIGNMENT_C_BYTES: Self = Self(18);
    /// The alignment that the address and strides of `D` need, in bytes.
    ///
    /// `CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES")]
    pub const MIN_ALIGNMENT_D_BYTES: Self = Self(19);
    /// Non-zero if it takes batches as arrays of addresses.
    ///
    /// `CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT")]
    pub const POINTER_ARRAY_BATCH_SUPPORT: Self = Self(21);
    /// Non-zero if it can emulate floating-point arithmetic.
    ///
    /// `CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT")]
    pub const FLOATING_POINT_EMULATION_SUPPORT: Self = Self(22);
    /// Non-zero if it takes grouped layouts.
    ///
    /// `CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT")]
    pub const POINTER_ARRAY_GROUPED_SUPPORT: Self = Self(23);
}
enumeration!(
    MatmulAlgoCapAttributes, u32, [SPLITK_SUPPORT = 0, REDUCTION_SCHEME_MASK = 1,
    CTA_SWIZZLING_SUPPORT = 2, STRIDED_BATCH_SUPPORT = 3, OUT_OF_PLACE_RESULT_SUPPORT =
    4, UPLO_SUPPORT = 5, TILE_IDS = 6, CUSTOM_OPTION_MAX = 7, CUSTOM_MEMORY_ORDER = 10,
    POINTER_MODE_MASK = 11, EPILOGUE_MASK = 12, STAGES_IDS = 13, LD_NEGATIVE = 14,
    NUMERICAL_IMPL_FLAGS = 15, MIN_ALIGNMENT_A_BYTES = 16, MIN_ALIGNMENT_B_BYTES = 17,
    MIN_ALIGNMENT_C_BYTES = 18, MIN_ALIGNMENT_D_BYTES = 19, POINTER_ARRAY_BATCH_SUPPORT =
    21, FLOATING_POINT_EMULATION_SUPPORT = 22, POINTER_ARRAY_GROUPED_SUPPORT = 23]
);

/// The settings of an algorithm. Its capabilities say which values it accepts.
///
/// The C enum `cublasLtMatmulAlgoConfigAttributes_t`.
#[doc(alias = "cublasLtMatmulAlgoConfigAttributes_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulAlgoConfigAttributes(u32);
impl MatmulAlgoConfigAttributes {
    /// Its identifier, which cannot be set.
    ///
    /// `CUBLASLT_ALGO_CONFIG_ID` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_ID")]
    pub const ID: Self = Self(0);
    /// The size of its tiles.
    ///
    /// `CUBLASLT_ALGO_CONFIG_TILE_ID` in C.
    /// Its value has the type `MatmulTile`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_TILE_ID")]
    pub const TILE_ID: Self = Self(1);
    /// Into how many parallel parts the inner dimension is split, 1 by default.
    ///
    /// `CUBLASLT_ALGO_CONFIG_SPLITK_NUM` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_SPLITK_NUM")]
    pub const SPLITK_NUM: Self = Self(2);
    /// How those parts are added up.
    ///
    /// `CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME` in C.
    /// Its value has the type `ReductionScheme`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME")]
    pub const REDUCTION_SCHEME: Self = Self(3);
    /// 1 chooses the second way to assign thread blocks to tiles, and 0 the usual one.
    ///
    /// `CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING")]
    pub const CTA_SWIZZLING: Self = Self(4);
    /// An option of the algorithm's own, from zero to [`MatmulAlgoCapAttributes::CUSTOM_OPTION_MAX`].
    ///
    /// `CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION")]
    pub const CUSTOM_OPTION: Self = Self(5);
    /// How it buffers its inputs in shared memory.
    ///
    /// `CUBLASLT_ALGO_CONFIG_STAGES_ID` in C.
    /// Its value has the type `MatmulStages`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_STAGES_ID")]
    pub const STAGES_ID: Self = Self(6);
    /// A [`MatmulInnerShape`], in 16 bits.
    ///
    /// `CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID` in C.
    /// Its value has the type `u16`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID")]
    pub const INNER_SHAPE_ID: Self = Self(7);
    /// A [`ClusterShape`], in 16 bits.
    ///
    /// `CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID` in C.
    /// Its value has the type `u16`.
    #[doc(alias = "CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID")]
    pub const CLUSTER_SHAPE_ID: Self = Self(8);
}
enumeration!(
    MatmulAlgoConfigAttributes, u32, [ID = 0, TILE_ID = 1, SPLITK_NUM = 2,
    REDUCTION_SCHEME = 3, CTA_SWIZZLING = 4, CUSTOM_OPTION = 5, STAGES_ID = 6,
    INNER_SHAPE_ID = 7, CLUSTER_SHAPE_ID = 8]
);

/// Whether a product's results must stay the same when the size of the batch changes, and which
/// alignment that may rely on. It is experimental.
///
/// The C flags type `cublasLtMatmulBatchInvarianceFlags_t`.
#[doc(alias = "cublasLtMatmulBatchInvarianceFlags_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulBatchInvarianceFlags(u32);
impl MatmulBatchInvarianceFlags {
    /// They need not.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_DISABLED` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_DISABLED")]
    pub const DISABLED: Self = Self(0x0);
    /// They must, for matrices aligned to 2 bytes.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_ALIGN_2B` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_ALIGN_2B")]
    pub const ALIGN_2B: Self = Self(0x1);
    /// They must, for matrices aligned to 4 bytes.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_ALIGN_4B` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_ALIGN_4B")]
    pub const ALIGN_4B: Self = Self(0x2);
    /// They must, for matrices aligned to 8 bytes.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_ALIGN_8B` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_ALIGN_8B")]
    pub const ALIGN_8B: Self = Self(0x3);
    /// They must, for matrices aligned to 16 bytes.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_ALIGN_16B` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_ALIGN_16B")]
    pub const ALIGN_16B: Self = Self(0x4);
    /// Each call works out the alignment, and results agree among calls that find the same one.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_AUTO` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_AUTO")]
    pub const AUTO: Self = Self(0x8);
    /// The environment variable CUBLAS_BATCH_INVARIANCE_FLAGS decides. This is the default.
    ///
    /// `CUBLASLT_BATCH_INVARIANCE_UNSET` in C.
    #[doc(alias = "CUBLASLT_BATCH_INVARIANCE_UNSET")]
    pub const UNSET: Self = Self(0x8000);
}
flags!(
    MatmulBatchInvarianceFlags, u32, [DISABLED = 0, ALIGN_2B = 1, ALIGN_4B = 2, ALIGN_8B
    = 3, ALIGN_16B = 4, AUTO = 8, UNSET = 32768]
);

/// What a matrix product computes: its precision, transposes, epilogue and scale factors.
/// [`matmul_desc_create()`] makes one.
///
/// The C handle `cublasLtMatmulDesc_t`.
#[doc(alias = "cublasLtMatmulDesc_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MatmulDesc(*mut sys::cublasLtMatmulDescOpaque_t);
handle!(MatmulDesc, * mut sys::cublasLtMatmulDescOpaque_t);

/// The attributes of a product's descriptor.
///
/// The C enum `cublasLtMatmulDescAttributes_t`.
#[doc(alias = "cublasLtMatmulDescAttributes_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulDescAttributes(u32);
impl MatmulDescAttributes {
    /// The precision of the multiplications and sums.
    ///
    /// `CUBLASLT_MATMUL_DESC_COMPUTE_TYPE` in C.
    /// Its value has the type `ComputeType`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_COMPUTE_TYPE")]
    pub const COMPUTE_TYPE: Self = Self(0);
    /// The type of `alpha` and `beta`.
    ///
    /// `CUBLASLT_MATMUL_DESC_SCALE_TYPE` in C.
    /// Its value has the type `DataType`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_SCALE_TYPE")]
    pub const SCALE_TYPE: Self = Self(1);
    /// Where `alpha` and `beta` are, on the host by default.
    ///
    /// `CUBLASLT_MATMUL_DESC_POINTER_MODE` in C.
    /// Its value has the type `PointerMode`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_POINTER_MODE")]
    pub const POINTER_MODE: Self = Self(2);
    /// Whether `A` is transposed. By default it is not.
    ///
    /// `CUBLASLT_MATMUL_DESC_TRANSA` in C.
    /// Its value has the type `Operation`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_TRANSA")]
    pub const TRANSA: Self = Self(3);
    /// Whether `B` is transposed. By default it is not.
    ///
    /// `CUBLASLT_MATMUL_DESC_TRANSB` in C.
    /// Its value has the type `Operation`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_TRANSB")]
    pub const TRANSB: Self = Self(4);
    /// Whether `C` is transposed. Only [`Operation::N`] works.
    ///
    /// `CUBLASLT_MATMUL_DESC_TRANSC` in C.
    /// Its value has the type `Operation`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_TRANSC")]
    pub const TRANSC: Self = Self(5);
    /// Which triangle is used, or the whole matrix by default.
    ///
    /// `CUBLASLT_MATMUL_DESC_FILL_MODE` in C.
    /// Its value has the type `FillMode`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_FILL_MODE")]
    pub const FILL_MODE: Self = Self(6);
    /// What is done to the product before it is stored.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE` in C.
    /// Its value has the type `Epilogue`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE")]
    pub const EPILOGUE: Self = Self(7);
    /// The device address of the bias, or of the vector that receives its gradient.
    ///
    /// `CUBLASLT_MATMUL_DESC_BIAS_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_BIAS_POINTER")]
    pub const BIAS_POINTER: Self = Self(8);
    /// The step from one bias vector of a batch to the next.
    ///
    /// `CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE")]
    pub const BIAS_BATCH_STRIDE: Self = Self(10);
    /// The device address of the auxiliary buffer, which holds ReLU's mask or GELU's input. Set its
    /// leading dimension too.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER")]
    pub const EPILOGUE_AUX_POINTER: Self = Self(11);
    /// The auxiliary buffer's leading dimension, at least the rows of `D`. It is a multiple of 128
    /// bits for ReLU, and of 8 elements for GELU.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD")]
    pub const EPILOGUE_AUX_LD: Self = Self(12);
    /// The step from one auxiliary buffer of a batch to the next. It is a multiple of 128 bits for
    /// ReLU, and of 8 elements for GELU.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE")]
    pub const EPILOGUE_AUX_BATCH_STRIDE: Self = Self(13);
    /// The step from one `alpha` vector of a batch to the next, with
    /// [`PointerMode::ALPHA_DEVICE_VECTOR_BETA_HOST`].
    ///
    /// `CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE")]
    pub const ALPHA_VECTOR_BATCH_STRIDE: Self = Self(14);
    /// How many multiprocessors to plan for. Zero, the default, means all.
    ///
    /// `CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET")]
    pub const SM_COUNT_TARGET: Self = Self(15);
    /// The device address of the scale factors for `A`. Null means 1.
    ///
    /// `CUBLASLT_MATMUL_DESC_A_SCALE_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_A_SCALE_POINTER")]
    pub const A_SCALE_POINTER: Self = Self(17);
    /// The device address of the scale factors for `B`. Null means 1.
    ///
    /// `CUBLASLT_MATMUL_DESC_B_SCALE_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_B_SCALE_POINTER")]
    pub const B_SCALE_POINTER: Self = Self(18);
    /// The device address of the scale factors for `C`. Null means 1.
    ///
    /// `CUBLASLT_MATMUL_DESC_C_SCALE_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_C_SCALE_POINTER")]
    pub const C_SCALE_POINTER: Self = Self(19);
    /// The device address of the scale factors for `D`. Null means 1.
    ///
    /// `CUBLASLT_MATMUL_DESC_D_SCALE_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_D_SCALE_POINTER")]
    pub const D_SCALE_POINTER: Self = Self(20);
    /// A device address that receives the largest magnitude in the result, or null.
    ///
    /// `CUBLASLT_MATMUL_DESC_AMAX_D_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_AMAX_D_POINTER")]
    pub const AMAX_D_POINTER: Self = Self(21);
    /// The type in which GELU's input is saved. Unless it is set, that is usually the type of `D`.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE` in C.
    /// Its value has the type `DataType`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE")]
    pub const EPILOGUE_AUX_DATA_TYPE: Self = Self(22);
    /// The device address of the factor that scales what goes into the auxiliary buffer. Null means 1.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER")]
    pub const EPILOGUE_AUX_SCALE_POINTER: Self = Self(23);
    /// A device address that receives the largest magnitude in the auxiliary buffer, or null.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER")]
    pub const EPILOGUE_AUX_AMAX_POINTER: Self = Self(24);
    /// Non-zero lets a product of 8-bit floats accumulate faster and less accurately. It is off by
    /// default.
    ///
    /// `CUBLASLT_MATMUL_DESC_FAST_ACCUM` in C.
    /// Its value has the type `i8`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_FAST_ACCUM")]
    pub const FAST_ACCUM: Self = Self(25);
    /// The type of the bias. Unless it is set, that is usually the type of `D`.
    ///
    /// `CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE` in C.
    /// Its value has the type `DataType`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE")]
    pub const BIAS_DATA_TYPE: Self = Self(26);
    /// The form of the scale factors for `A`, one `f32` by default.
    ///
    /// `CUBLASLT_MATMUL_DESC_A_SCALE_MODE` in C.
    /// Its value has the type `MatmulMatrixScale`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_A_SCALE_MODE")]
    pub const A_SCALE_MODE: Self = Self(31);
    /// The form of the scale factors for `B`, one `f32` by default.
    ///
    /// `CUBLASLT_MATMUL_DESC_B_SCALE_MODE` in C.
    /// Its value has the type `MatmulMatrixScale`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_B_SCALE_MODE")]
    pub const B_SCALE_MODE: Self = Self(32);
    /// The form of the scale factors for `C`, one `f32` by default.
    ///
    /// `CUBLASLT_MATMUL_DESC_C_SCALE_MODE` in C.
    /// Its value has the type `MatmulMatrixScale`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_C_SCALE_MODE")]
    pub const C_SCALE_MODE: Self = Self(33);
    /// The form of the scale factors for `D`, one `f32` by default.
    ///
    /// `CUBLASLT_MATMUL_DESC_D_SCALE_MODE` in C.
    /// Its value has the type `MatmulMatrixScale`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_D_SCALE_MODE")]
    pub const D_SCALE_MODE: Self = Self(34);
    /// The form of the auxiliary buffer's scale factors.
    ///
    /// `CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE` in C.
    /// Its value has the type `MatmulMatrixScale`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE")]
    pub const EPILOGUE_AUX_SCALE_MODE: Self = Self(35);
    /// A device address that receives the scale factors which the product works out for `D`.
    ///
    /// `CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER")]
    pub const D_OUT_SCALE_POINTER: Self = Self(36);
    /// The form of the scale factors that are written for `D`.
    ///
    /// `CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE` in C.
    /// Its value has the type `MatmulMatrixScale`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE")]
    pub const D_OUT_SCALE_MODE: Self = Self(37);
    /// The [`EmulationDesc`] for emulated arithmetic, or null.
    ///
    /// `CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR` in C.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR")]
    pub const EMULATION_DESCRIPTOR: Self = Self(38);
    /// The step from one `alpha` of a batch to the next. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE")]
    pub const ALPHA_BATCH_STRIDE: Self = Self(39);
    /// The step from one `beta` of a batch to the next. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE")]
    pub const BETA_BATCH_STRIDE: Self = Self(40);
    /// Whether results must stay the same when the size of the batch changes. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS` in C.
    /// Its value has the type `MatmulBatchInvarianceFlags`.
    #[doc(alias = "CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS")]
    pub const BATCH_INVARIANCE_FLAGS: Self = Self(41);
}
enumeration!(
    MatmulDescAttributes, u32, [COMPUTE_TYPE = 0, SCALE_TYPE = 1, POINTER_MODE = 2,
    TRANSA = 3, TRANSB = 4, TRANSC = 5, FILL_MODE = 6, EPILOGUE = 7, BIAS_POINTER = 8,
    BIAS_BATCH_STRIDE = 10, EPILOGUE_AUX_POINTER = 11, EPILOGUE_AUX_LD = 12,
    EPILOGUE_AUX_BATCH_STRIDE = 13, ALPHA_VECTOR_BATCH_STRIDE = 14, SM_COUNT_TARGET = 15,
    A_SCALE_POINTER = 17, B_SCALE_POINTER = 18, C_SCALE_POINTER = 19, D_SCALE_POINTER =
    20, AMAX_D_POINTER = 21, EPILOGUE_AUX_DATA_TYPE = 22, EPILOGUE_AUX_SCALE_POINTER =
    23, EPILOGUE_AUX_AMAX_POINTER = 24, FAST_ACCUM = 25, BIAS_DATA_TYPE = 26,
    A_SCALE_MODE = 31, B_SCALE_MODE = 32, C_SCALE_MODE = 33, D_SCALE_MODE = 34,
    EPILOGUE_AUX_SCALE_MODE = 35, D_OUT_SCALE_POINTER = 36, D_OUT_SCALE_MODE = 37,
    EMULATION_DESCRIPTOR = 38, ALPHA_BATCH_STRIDE = 39, BETA_BATCH_STRIDE = 40,
    BATCH_INVARIANCE_FLAGS = 41]
);

/// The storage behind a product's descriptor, [`MatmulDesc`]. Its contents are private to the
/// library.
///
/// The C struct `cublasLtMatmulDescOpaque_t`.
#[doc(alias = "cublasLtMatmulDescOpaque_t")]
#[derive(Debug)]
#[repr(C)]
pub struct MatmulDescOpaque {
    /// `data`, at offset 0.
    pub data: [u64; 32],
}
copy!(MatmulDescOpaque);
zeroed!(MatmulDescOpaque);
layout!(MatmulDescOpaque, size = 256, align = 8);

/// An algorithm that [`matmul_algo_get_heuristic()`] suggests, with what it needs to run.
///
/// The C struct `cublasLtMatmulHeuristicResult_t`.
#[doc(alias = "cublasLtMatmulHeuristicResult_t")]
#[derive(Debug)]
#[repr(C)]
pub struct MatmulHeuristicResult {
    /// The algorithm, for [`matmul()`].
    ///
    /// `algo`, at offset 0.
    pub algo: MatmulAlgo,
    /// The workspace that it needs, in bytes.
    ///
    /// `workspaceSize`, at offset 64.
    #[doc(alias = "workspaceSize")]
    pub workspace_size: usize,
    /// The other fields mean something only if this is [`Status::SUCCESS`].
    ///
    /// `state`, at offset 72.
    pub state: Status,
    /// How many times over the kernel's blocks fill the GPU.
    ///
    /// `wavesCount`, at offset 76.
    #[doc(alias = "wavesCount")]
    pub waves_count: f32,
    /// Reserved.
    ///
    /// `reserved`, at offset 80.
    pub reserved: [i32; 4],
}
copy!(MatmulHeuristicResult);
zeroed!(MatmulHeuristicResult);
layout!(
    MatmulHeuristicResult, size = 96, align = 8, workspace_size = 64, state = 72,
    waves_count = 76, reserved = 80
);

/// The shape of the multiply-accumulate step inside an algorithm's kernel. It does not change the
/// grid.
///
/// The C enum `cublasLtMatmulInnerShape_t`.
#[doc(alias = "cublasLtMatmulInnerShape_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulInnerShape(u32);
impl MatmulInnerShape {
    /// No shape is named.
    ///
    /// `CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED` in C.
    #[doc(alias = "CUBLASLT_MATMUL_INNER_SHAPE_UNDEFINED")]
    pub const UNDEFINED: Self = Self(0);
    /// `CUBLASLT_MATMUL_INNER_SHAPE_MMA884` in C.
    #[doc(alias = "CUBLASLT_MATMUL_INNER_SHAPE_MMA884")]
    pub const MMA884: Self = Self(1);
    /// `CUBLASLT_MATMUL_INNER_SHAPE_MMA1684` in C.
    #[doc(alias = "CUBLASLT_MATMUL_INNER_SHAPE_MMA1684")]
    pub const MMA1684: Self = Self(2);
    /// `CUBLASLT_MATMUL_INNER_SHAPE_MMA1688` in C.
    #[doc(alias = "CUBLASLT_MATMUL_INNER_SHAPE_MMA1688")]
    pub const MMA1688: Self = Self(3);
    /// `CUBLASLT_MATMUL_INNER_SHAPE_MMA16816` in C.
    #[doc(alias = "CUBLASLT_MATMUL_INNER_SHAPE_MMA16816")]
    pub const MMA16816: Self = Self(4);
    /// Marks the end of the list, and is not a choice.
    ///
    /// `CUBLASLT_MATMUL_INNER_SHAPE_END` in C.
    #[doc(alias = "CUBLASLT_MATMUL_INNER_SHAPE_END")]
    pub const END: Self = Self(5);
}
enumeration!(
    MatmulInnerShape, u32, [UNDEFINED = 0, MMA884 = 1, MMA1684 = 2, MMA1688 = 3, MMA16816
    = 4, END = 5]
);

/// The type of a matrix's scale factors, and how many elements share each one.
///
/// The C enum `cublasLtMatmulMatrixScale_t`.
#[doc(alias = "cublasLtMatmulMatrixScale_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulMatrixScale(u32);
impl MatmulMatrixScale {
    /// One `f32` for the whole matrix.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F")]
    pub const SCALAR_32F: Self = Self(0);
    /// One UE4M3 byte for every 16 elements along the innermost dimension.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3")]
    pub const VEC16_UE4M3: Self = Self(1);
    /// One UE8M0 byte for every 32 elements along the innermost dimension.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0")]
    pub const VEC32_UE8M0: Self = Self(2);
    /// One `f32` for each row of the product, in the case of `A`, or each column, in the case of `B`.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F")]
    pub const OUTER_VEC_32F: Self = Self(3);
    /// One `f32` for every 128 elements along the innermost dimension.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F")]
    pub const VEC128_32F: Self = Self(4);
    /// One `f32` for every block of 128 by 128 elements.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F")]
    pub const BLK128X128_32F: Self = Self(5);
    /// One `f32` for each matrix of a batch. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_PER_BATCH_SCALAR_32F")]
    pub const PER_BATCH_SCALAR_32F: Self = Self(6);
    /// One UE5M3 byte for every 16 elements along the innermost dimension. It needs a Rubin GPU.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3")]
    pub const VEC16_UE5M3: Self = Self(8);
    /// One UE8M0 byte for every 128 elements along `k`, with four in a row packed into a `u32`.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_MN_K4_UE8M0` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_MN_K4_UE8M0")]
    pub const VEC128_MN_K4_UE8M0: Self = Self(12);
    /// One UE8M0 byte for every 32 elements along `k`, with four in a row packed into a `u32`.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_MN_K4_UE8M0` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_MN_K4_UE8M0")]
    pub const VEC32_MN_K4_UE8M0: Self = Self(13);
    /// Marks the end of the list, and is not a choice.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_END` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_END")]
    pub const END: Self = Self(14);
    /// Reserved.
    ///
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_RESERVED` in C.
    #[doc(alias = "CUBLASLT_MATMUL_MATRIX_SCALE_RESERVED")]
    pub const RESERVED: Self = Self(127);
}
enumeration!(
    MatmulMatrixScale, u32, [SCALAR_32F = 0, VEC16_UE4M3 = 1, VEC32_UE8M0 = 2,
    OUTER_VEC_32F = 3, VEC128_32F = 4, BLK128X128_32F = 5, PER_BATCH_SCALAR_32F = 6,
    VEC16_UE5M3 = 8, VEC128_MN_K4_UE8M0 = 12, VEC32_MN_K4_UE8M0 = 13, END = 14, RESERVED
    = 127]
);

/// Limits on the search for an algorithm, such as the size of the workspace.
/// [`matmul_preference_create()`] makes one.
///
/// The C handle `cublasLtMatmulPreference_t`.
#[doc(alias = "cublasLtMatmulPreference_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MatmulPreference(*mut sys::cublasLtMatmulPreferenceOpaque_t);
handle!(MatmulPreference, * mut sys::cublasLtMatmulPreferenceOpaque_t);

/// The attributes of a search preference, which narrow or guide what
/// [`matmul_algo_get_heuristic()`] suggests.
///
/// The C enum `cublasLtMatmulPreferenceAttributes_t`.
#[doc(alias = "cublasLtMatmulPreferenceAttributes_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulPreferenceAttributes(u32);
impl MatmulPreferenceAttributes {
    /// How widely to search, among all algorithms by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_SEARCH_MODE` in C.
    /// Its value has the type `MatmulSearch`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_SEARCH_MODE")]
    pub const SEARCH_MODE: Self = Self(0);
    /// The most workspace that an algorithm may need, in bytes. It is zero by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES")]
    pub const MAX_WORKSPACE_BYTES: Self = Self(1);
    /// The reduction schemes to allow, all by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK` in C.
    /// Its value has the type `ReductionScheme`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK")]
    pub const REDUCTION_SCHEME_MASK: Self = Self(3);
    /// The alignment that `A` is sure to have, in bytes. It is 256 by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES")]
    pub const MIN_ALIGNMENT_A_BYTES: Self = Self(5);
    /// The alignment that `B` is sure to have, in bytes. It is 256 by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES")]
    pub const MIN_ALIGNMENT_B_BYTES: Self = Self(6);
    /// The alignment that `C` is sure to have, in bytes. It is 256 by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES")]
    pub const MIN_ALIGNMENT_C_BYTES: Self = Self(7);
    /// The alignment that `D` is sure to have, in bytes. It is 256 by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES")]
    pub const MIN_ALIGNMENT_D_BYTES: Self = Self(8);
    /// The most waves that an algorithm may take. Zero, the default, sets no limit.
    ///
    /// `CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT` in C.
    /// Its value has the type `f32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT")]
    pub const MAX_WAVES_COUNT: Self = Self(9);
    /// The bits of [`NumericalImplFlags`] to allow, all by default.
    ///
    /// `CUBLASLT_MATMUL_PREF_IMPL_MASK` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_IMPL_MASK")]
    pub const IMPL_MASK: Self = Self(12);
    /// The mean inner dimension of a grouped product. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM")]
    pub const GROUPED_AVERAGE_REDUCTION_DIM: Self = Self(13);
    /// The mean number of rows in a grouped product's results. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS")]
    pub const GROUPED_DESC_D_AVERAGE_ROWS: Self = Self(14);
    /// The mean number of columns in a grouped product's results. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS` in C.
    /// Its value has the type `u32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS")]
    pub const GROUPED_DESC_D_AVERAGE_COLS: Self = Self(15);
    /// Non-zero promises that both factors are one matrix, and an algorithm found that way refuses
    /// any others. It is experimental.
    ///
    /// `CUBLASLT_MATMUL_PREF_A_EQUALS_B` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_MATMUL_PREF_A_EQUALS_B")]
    pub const A_EQUALS_B: Self = Self(16);
}
enumeration!(
    MatmulPreferenceAttributes, u32, [SEARCH_MODE = 0, MAX_WORKSPACE_BYTES = 1,
    REDUCTION_SCHEME_MASK = 3, MIN_ALIGNMENT_A_BYTES = 5, MIN_ALIGNMENT_B_BYTES = 6,
    MIN_ALIGNMENT_C_BYTES = 7, MIN_ALIGNMENT_D_BYTES = 8, MAX_WAVES_COUNT = 9, IMPL_MASK
    = 12, GROUPED_AVERAGE_REDUCTION_DIM = 13, GROUPED_DESC_D_AVERAGE_ROWS = 14,
    GROUPED_DESC_D_AVERAGE_COLS = 15, A_EQUALS_B = 16]
);

/// The storage behind a search preference, [`MatmulPreference`]. Its contents are private to the
/// library.
///
/// The C struct `cublasLtMatmulPreferenceOpaque_t`.
#[doc(alias = "cublasLtMatmulPreferenceOpaque_t")]
#[derive(Debug)]
#[repr(C)]
pub struct MatmulPreferenceOpaque {
    /// `data`, at offset 0.
    pub data: [u64; 12],
}
copy!(MatmulPreferenceOpaque);
zeroed!(MatmulPreferenceOpaque);
layout!(MatmulPreferenceOpaque, size = 96, align = 8);

/// How widely [`matmul_algo_get_heuristic()`] searches.
///
/// The C enum `cublasLtMatmulSearch_t`.
#[doc(alias = "cublasLtMatmulSearch_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulSearch(u32);
impl MatmulSearch {
    /// Among all algorithms.
    ///
    /// `CUBLASLT_SEARCH_BEST_FIT` in C.
    #[doc(alias = "CUBLASLT_SEARCH_BEST_FIT")]
    pub const BEST_FIT: Self = Self(0);
    /// Among the settings of an algorithm that the caller has put in the results beforehand.
    ///
    /// `CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID` in C.
    #[doc(alias = "CUBLASLT_SEARCH_LIMITED_BY_ALGO_ID")]
    pub const LIMITED_BY_ALGO_ID: Self = Self(1);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_02` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_02")]
    pub const RESERVED_02: Self = Self(2);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_03` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_03")]
    pub const RESERVED_03: Self = Self(3);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_04` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_04")]
    pub const RESERVED_04: Self = Self(4);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_05` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_05")]
    pub const RESERVED_05: Self = Self(5);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_06` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_06")]
    pub const RESERVED_06: Self = Self(6);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_07` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_07")]
    pub const RESERVED_07: Self = Self(7);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_08` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_08")]
    pub const RESERVED_08: Self = Self(8);
    /// Reserved.
    ///
    /// `CUBLASLT_SEARCH_RESERVED_09` in C.
    #[doc(alias = "CUBLASLT_SEARCH_RESERVED_09")]
    pub const RESERVED_09: Self = Self(9);
}
enumeration!(
    MatmulSearch, u32, [BEST_FIT = 0, LIMITED_BY_ALGO_ID = 1, RESERVED_02 = 2,
    RESERVED_03 = 3, RESERVED_04 = 4, RESERVED_05 = 5, RESERVED_06 = 6, RESERVED_07 = 7,
    RESERVED_08 = 8, RESERVED_09 = 9]
);

/// How an algorithm buffers its inputs in shared memory. A name gives the size of a stage and
/// then how many there are.
///
/// The C enum `cublasLtMatmulStages_t`.
#[doc(alias = "cublasLtMatmulStages_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulStages(u32);
impl MatmulStages {
    /// No stages are named.
    ///
    /// `CUBLASLT_MATMUL_STAGES_UNDEFINED` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_UNDEFINED")]
    pub const UNDEFINED: Self = Self(0);
    /// `CUBLASLT_MATMUL_STAGES_16x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x1")]
    pub const STAGES_16X1: Self = Self(1);
    /// `CUBLASLT_MATMUL_STAGES_16x2` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x2")]
    pub const STAGES_16X2: Self = Self(2);
    /// `CUBLASLT_MATMUL_STAGES_16x3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x3")]
    pub const STAGES_16X3: Self = Self(3);
    /// `CUBLASLT_MATMUL_STAGES_16x4` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x4")]
    pub const STAGES_16X4: Self = Self(4);
    /// `CUBLASLT_MATMUL_STAGES_16x5` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x5")]
    pub const STAGES_16X5: Self = Self(5);
    /// `CUBLASLT_MATMUL_STAGES_16x6` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x6")]
    pub const STAGES_16X6: Self = Self(6);
    /// `CUBLASLT_MATMUL_STAGES_32x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x1")]
    pub const STAGES_32X1: Self = Self(7);
    /// `CUBLASLT_MATMUL_STAGES_32x2` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x2")]
    pub const STAGES_32X2: Self = Self(8);
    /// `CUBLASLT_MATMUL_STAGES_32x3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x3")]
    pub const STAGES_32X3: Self = Self(9);
    /// `CUBLASLT_MATMUL_STAGES_32x4` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x4")]
    pub const STAGES_32X4: Self = Self(10);
    /// `CUBLASLT_MATMUL_STAGES_32x5` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x5")]
    pub const STAGES_32X5: Self = Self(11);
    /// `CUBLASLT_MATMUL_STAGES_32x6` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x6")]
    pub const STAGES_32X6: Self = Self(12);
    /// `CUBLASLT_MATMUL_STAGES_64x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64x1")]
    pub const STAGES_64X1: Self = Self(13);
    /// `CUBLASLT_MATMUL_STAGES_64x2` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64x2")]
    pub const STAGES_64X2: Self = Self(14);
    /// `CUBLASLT_MATMUL_STAGES_64x3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64x3")]
    pub const STAGES_64X3: Self = Self(15);
    /// `CUBLASLT_MATMUL_STAGES_64x4` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64x4")]
    pub const STAGES_64X4: Self = Self(16);
    /// `CUBLASLT_MATMUL_STAGES_64x5` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64x5")]
    pub const STAGES_64X5: Self = Self(17);
    /// `CUBLASLT_MATMUL_STAGES_64x6` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64x6")]
    pub const STAGES_64X6: Self = Self(18);
    /// `CUBLASLT_MATMUL_STAGES_128x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128x1")]
    pub const STAGES_128X1: Self = Self(19);
    /// `CUBLASLT_MATMUL_STAGES_128x2` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128x2")]
    pub const STAGES_128X2: Self = Self(20);
    /// `CUBLASLT_MATMUL_STAGES_128x3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128x3")]
    pub const STAGES_128X3: Self = Self(21);
    /// `CUBLASLT_MATMUL_STAGES_128x4` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128x4")]
    pub const STAGES_128X4: Self = Self(22);
    /// `CUBLASLT_MATMUL_STAGES_128x5` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128x5")]
    pub const STAGES_128X5: Self = Self(23);
    /// `CUBLASLT_MATMUL_STAGES_128x6` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128x6")]
    pub const STAGES_128X6: Self = Self(24);
    /// `CUBLASLT_MATMUL_STAGES_32x10` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32x10")]
    pub const STAGES_32X10: Self = Self(25);
    /// `CUBLASLT_MATMUL_STAGES_8x4` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_8x4")]
    pub const STAGES_8X4: Self = Self(26);
    /// `CUBLASLT_MATMUL_STAGES_16x10` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16x10")]
    pub const STAGES_16X10: Self = Self(27);
    /// `CUBLASLT_MATMUL_STAGES_8x5` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_8x5")]
    pub const STAGES_8X5: Self = Self(28);
    /// `CUBLASLT_MATMUL_STAGES_8x3` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_8x3")]
    pub const STAGES_8X3: Self = Self(31);
    /// `CUBLASLT_MATMUL_STAGES_8xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_8xAUTO")]
    pub const STAGES_8X_AUTO: Self = Self(32);
    /// `CUBLASLT_MATMUL_STAGES_16xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_16xAUTO")]
    pub const STAGES_16X_AUTO: Self = Self(33);
    /// `CUBLASLT_MATMUL_STAGES_32xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_32xAUTO")]
    pub const STAGES_32X_AUTO: Self = Self(34);
    /// `CUBLASLT_MATMUL_STAGES_64xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_64xAUTO")]
    pub const STAGES_64X_AUTO: Self = Self(35);
    /// `CUBLASLT_MATMUL_STAGES_128xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_128xAUTO")]
    pub const STAGES_128X_AUTO: Self = Self(36);
    /// `CUBLASLT_MATMUL_STAGES_256xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_256xAUTO")]
    pub const STAGES_256X_AUTO: Self = Self(37);
    /// `CUBLASLT_MATMUL_STAGES_768xAUTO` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_768xAUTO")]
    pub const STAGES_768X_AUTO: Self = Self(38);
    /// Marks the end of the list, and is not a choice.
    ///
    /// `CUBLASLT_MATMUL_STAGES_END` in C.
    #[doc(alias = "CUBLASLT_MATMUL_STAGES_END")]
    pub const END: Self = Self(39);
}
enumeration!(
    MatmulStages, u32, [UNDEFINED = 0, STAGES_16X1 = 1, STAGES_16X2 = 2, STAGES_16X3 = 3,
    STAGES_16X4 = 4, STAGES_16X5 = 5, STAGES_16X6 = 6, STAGES_32X1 = 7, STAGES_32X2 = 8,
    STAGES_32X3 = 9, STAGES_32X4 = 10, STAGES_32X5 = 11, STAGES_32X6 = 12, STAGES_64X1 =
    13, STAGES_64X2 = 14, STAGES_64X3 = 15, STAGES_64X4 = 16, STAGES_64X5 = 17,
    STAGES_64X6 = 18, STAGES_128X1 = 19, STAGES_128X2 = 20, STAGES_128X3 = 21,
    STAGES_128X4 = 22, STAGES_128X5 = 23, STAGES_128X6 = 24, STAGES_32X10 = 25,
    STAGES_8X4 = 26, STAGES_16X10 = 27, STAGES_8X5 = 28, STAGES_8X3 = 31, STAGES_8X_AUTO
    = 32, STAGES_16X_AUTO = 33, STAGES_32X_AUTO = 34, STAGES_64X_AUTO = 35,
    STAGES_128X_AUTO = 36, STAGES_256X_AUTO = 37, STAGES_768X_AUTO = 38, END = 39]
);

/// The size, as rows by columns, of the tiles into which an algorithm divides the result.
///
/// The C enum `cublasLtMatmulTile_t`.
#[doc(alias = "cublasLtMatmulTile_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatmulTile(u32);
impl MatmulTile {
    /// No tile is named.
    ///
    /// `CUBLASLT_MATMUL_TILE_UNDEFINED` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_UNDEFINED")]
    pub const UNDEFINED: Self = Self(0);
    /// `CUBLASLT_MATMUL_TILE_8x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x8")]
    pub const TILE_8X8: Self = Self(1);
    /// `CUBLASLT_MATMUL_TILE_8x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x16")]
    pub const TILE_8X16: Self = Self(2);
    /// `CUBLASLT_MATMUL_TILE_16x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x8")]
    pub const TILE_16X8: Self = Self(3);
    /// `CUBLASLT_MATMUL_TILE_8x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x32")]
    pub const TILE_8X32: Self = Self(4);
    /// `CUBLASLT_MATMUL_TILE_16x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x16")]
    pub const TILE_16X16: Self = Self(5);
    /// `CUBLASLT_MATMUL_TILE_32x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x8")]
    pub const TILE_32X8: Self = Self(6);
    /// `CUBLASLT_MATMUL_TILE_8x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x64")]
    pub const TILE_8X64: Self = Self(7);
    /// `CUBLASLT_MATMUL_TILE_16x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x32")]
    pub const TILE_16X32: Self = Self(8);
    /// `CUBLASLT_MATMUL_TILE_32x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x16")]
    pub const TILE_32X16: Self = Self(9);
    /// `CUBLASLT_MATMUL_TILE_64x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x8")]
    pub const TILE_64X8: Self = Self(10);
    /// `CUBLASLT_MATMUL_TILE_32x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x32")]
    pub const TILE_32X32: Self = Self(11);
    /// `CUBLASLT_MATMUL_TILE_32x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x64")]
    pub const TILE_32X64: Self = Self(12);
    /// `CUBLASLT_MATMUL_TILE_64x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x32")]
    pub const TILE_64X32: Self = Self(13);
    /// `CUBLASLT_MATMUL_TILE_32x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x128")]
    pub const TILE_32X128: Self = Self(14);
    /// `CUBLASLT_MATMUL_TILE_64x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x64")]
    pub const TILE_64X64: Self = Self(15);
    /// `CUBLASLT_MATMUL_TILE_128x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x32")]
    pub const TILE_128X32: Self = Self(16);
    /// `CUBLASLT_MATMUL_TILE_64x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x128")]
    pub const TILE_64X128: Self = Self(17);
    /// `CUBLASLT_MATMUL_TILE_128x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x64")]
    pub const TILE_128X64: Self = Self(18);
    /// `CUBLASLT_MATMUL_TILE_64x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x256")]
    pub const TILE_64X256: Self = Self(19);
    /// `CUBLASLT_MATMUL_TILE_128x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x128")]
    pub const TILE_128X128: Self = Self(20);
    /// `CUBLASLT_MATMUL_TILE_256x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x64")]
    pub const TILE_256X64: Self = Self(21);
    /// `CUBLASLT_MATMUL_TILE_64x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x512")]
    pub const TILE_64X512: Self = Self(22);
    /// `CUBLASLT_MATMUL_TILE_128x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x256")]
    pub const TILE_128X256: Self = Self(23);
    /// `CUBLASLT_MATMUL_TILE_256x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x128")]
    pub const TILE_256X128: Self = Self(24);
    /// `CUBLASLT_MATMUL_TILE_512x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x64")]
    pub const TILE_512X64: Self = Self(25);
    /// `CUBLASLT_MATMUL_TILE_64x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x96")]
    pub const TILE_64X96: Self = Self(26);
    /// `CUBLASLT_MATMUL_TILE_96x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x64")]
    pub const TILE_96X64: Self = Self(27);
    /// `CUBLASLT_MATMUL_TILE_96x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x128")]
    pub const TILE_96X128: Self = Self(28);
    /// `CUBLASLT_MATMUL_TILE_128x160` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x160")]
    pub const TILE_128X160: Self = Self(29);
    /// `CUBLASLT_MATMUL_TILE_160x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_160x128")]
    pub const TILE_160X128: Self = Self(30);
    /// `CUBLASLT_MATMUL_TILE_192x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x128")]
    pub const TILE_192X128: Self = Self(31);
    /// `CUBLASLT_MATMUL_TILE_128x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x192")]
    pub const TILE_128X192: Self = Self(32);
    /// `CUBLASLT_MATMUL_TILE_128x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x96")]
    pub const TILE_128X96: Self = Self(33);
    /// `CUBLASLT_MATMUL_TILE_32x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x256")]
    pub const TILE_32X256: Self = Self(34);
    /// `CUBLASLT_MATMUL_TILE_256x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x32")]
    pub const TILE_256X32: Self = Self(35);
    /// `CUBLASLT_MATMUL_TILE_8x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x128")]
    pub const TILE_8X128: Self = Self(36);
    /// `CUBLASLT_MATMUL_TILE_8x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x192")]
    pub const TILE_8X192: Self = Self(37);
    /// `CUBLASLT_MATMUL_TILE_8x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x256")]
    pub const TILE_8X256: Self = Self(38);
    /// `CUBLASLT_MATMUL_TILE_8x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x320")]
    pub const TILE_8X320: Self = Self(39);
    /// `CUBLASLT_MATMUL_TILE_8x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x384")]
    pub const TILE_8X384: Self = Self(40);
    /// `CUBLASLT_MATMUL_TILE_8x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x448")]
    pub const TILE_8X448: Self = Self(41);
    /// `CUBLASLT_MATMUL_TILE_8x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x512")]
    pub const TILE_8X512: Self = Self(42);
    /// `CUBLASLT_MATMUL_TILE_8x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x576")]
    pub const TILE_8X576: Self = Self(43);
    /// `CUBLASLT_MATMUL_TILE_8x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x640")]
    pub const TILE_8X640: Self = Self(44);
    /// `CUBLASLT_MATMUL_TILE_8x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x704")]
    pub const TILE_8X704: Self = Self(45);
    /// `CUBLASLT_MATMUL_TILE_8x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x768")]
    pub const TILE_8X768: Self = Self(46);
    /// `CUBLASLT_MATMUL_TILE_16x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x64")]
    pub const TILE_16X64: Self = Self(47);
    /// `CUBLASLT_MATMUL_TILE_16x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x128")]
    pub const TILE_16X128: Self = Self(48);
    /// `CUBLASLT_MATMUL_TILE_16x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x192")]
    pub const TILE_16X192: Self = Self(49);
    /// `CUBLASLT_MATMUL_TILE_16x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x256")]
    pub const TILE_16X256: Self = Self(50);
    /// `CUBLASLT_MATMUL_TILE_16x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x320")]
    pub const TILE_16X320: Self = Self(51);
    /// `CUBLASLT_MATMUL_TILE_16x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x384")]
    pub const TILE_16X384: Self = Self(52);
    /// `CUBLASLT_MATMUL_TILE_16x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x448")]
    pub const TILE_16X448: Self = Self(53);
    /// `CUBLASLT_MATMUL_TILE_16x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x512")]
    pub const TILE_16X512: Self = Self(54);
    /// `CUBLASLT_MATMUL_TILE_16x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x576")]
    pub const TILE_16X576: Self = Self(55);
    /// `CUBLASLT_MATMUL_TILE_16x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x640")]
    pub const TILE_16X640: Self = Self(56);
    /// `CUBLASLT_MATMUL_TILE_16x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x704")]
    pub const TILE_16X704: Self = Self(57);
    /// `CUBLASLT_MATMUL_TILE_16x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x768")]
    pub const TILE_16X768: Self = Self(58);
    /// `CUBLASLT_MATMUL_TILE_24x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x64")]
    pub const TILE_24X64: Self = Self(59);
    /// `CUBLASLT_MATMUL_TILE_24x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x128")]
    pub const TILE_24X128: Self = Self(60);
    /// `CUBLASLT_MATMUL_TILE_24x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x192")]
    pub const TILE_24X192: Self = Self(61);
    /// `CUBLASLT_MATMUL_TILE_24x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x256")]
    pub const TILE_24X256: Self = Self(62);
    /// `CUBLASLT_MATMUL_TILE_24x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x320")]
    pub const TILE_24X320: Self = Self(63);
    /// `CUBLASLT_MATMUL_TILE_24x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x384")]
    pub const TILE_24X384: Self = Self(64);
    /// `CUBLASLT_MATMUL_TILE_24x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x448")]
    pub const TILE_24X448: Self = Self(65);
    /// `CUBLASLT_MATMUL_TILE_24x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x512")]
    pub const TILE_24X512: Self = Self(66);
    /// `CUBLASLT_MATMUL_TILE_24x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x576")]
    pub const TILE_24X576: Self = Self(67);
    /// `CUBLASLT_MATMUL_TILE_24x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x640")]
    pub const TILE_24X640: Self = Self(68);
    /// `CUBLASLT_MATMUL_TILE_24x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x704")]
    pub const TILE_24X704: Self = Self(69);
    /// `CUBLASLT_MATMUL_TILE_24x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x768")]
    pub const TILE_24X768: Self = Self(70);
    /// `CUBLASLT_MATMUL_TILE_32x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x192")]
    pub const TILE_32X192: Self = Self(71);
    /// `CUBLASLT_MATMUL_TILE_32x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x320")]
    pub const TILE_32X320: Self = Self(72);
    /// `CUBLASLT_MATMUL_TILE_32x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x384")]
    pub const TILE_32X384: Self = Self(73);
    /// `CUBLASLT_MATMUL_TILE_32x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x448")]
    pub const TILE_32X448: Self = Self(74);
    /// `CUBLASLT_MATMUL_TILE_32x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x512")]
    pub const TILE_32X512: Self = Self(75);
    /// `CUBLASLT_MATMUL_TILE_32x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x576")]
    pub const TILE_32X576: Self = Self(76);
    /// `CUBLASLT_MATMUL_TILE_32x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x640")]
    pub const TILE_32X640: Self = Self(77);
    /// `CUBLASLT_MATMUL_TILE_32x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x704")]
    pub const TILE_32X704: Self = Self(78);
    /// `CUBLASLT_MATMUL_TILE_32x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x768")]
    pub const TILE_32X768: Self = Self(79);
    /// `CUBLASLT_MATMUL_TILE_40x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x64")]
    pub const TILE_40X64: Self = Self(80);
    /// `CUBLASLT_MATMUL_TILE_40x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x128")]
    pub const TILE_40X128: Self = Self(81);
    /// `CUBLASLT_MATMUL_TILE_40x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x192")]
    pub const TILE_40X192: Self = Self(82);
    /// `CUBLASLT_MATMUL_TILE_40x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x256")]
    pub const TILE_40X256: Self = Self(83);
    /// `CUBLASLT_MATMUL_TILE_40x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x320")]
    pub const TILE_40X320: Self = Self(84);
    /// `CUBLASLT_MATMUL_TILE_40x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x384")]
    pub const TILE_40X384: Self = Self(85);
    /// `CUBLASLT_MATMUL_TILE_40x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x448")]
    pub const TILE_40X448: Self = Self(86);
    /// `CUBLASLT_MATMUL_TILE_40x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x512")]
    pub const TILE_40X512: Self = Self(87);
    /// `CUBLASLT_MATMUL_TILE_40x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x576")]
    pub const TILE_40X576: Self = Self(88);
    /// `CUBLASLT_MATMUL_TILE_40x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x640")]
    pub const TILE_40X640: Self = Self(89);
    /// `CUBLASLT_MATMUL_TILE_40x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x704")]
    pub const TILE_40X704: Self = Self(90);
    /// `CUBLASLT_MATMUL_TILE_40x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x768")]
    pub const TILE_40X768: Self = Self(91);
    /// `CUBLASLT_MATMUL_TILE_48x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x64")]
    pub const TILE_48X64: Self = Self(92);
    /// `CUBLASLT_MATMUL_TILE_48x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x128")]
    pub const TILE_48X128: Self = Self(93);
    /// `CUBLASLT_MATMUL_TILE_48x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x192")]
    pub const TILE_48X192: Self = Self(94);
    /// `CUBLASLT_MATMUL_TILE_48x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x256")]
    pub const TILE_48X256: Self = Self(95);
    /// `CUBLASLT_MATMUL_TILE_48x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x320")]
    pub const TILE_48X320: Self = Self(96);
    /// `CUBLASLT_MATMUL_TILE_48x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x384")]
    pub const TILE_48X384: Self = Self(97);
    /// `CUBLASLT_MATMUL_TILE_48x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x448")]
    pub const TILE_48X448: Self = Self(98);
    /// `CUBLASLT_MATMUL_TILE_48x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x512")]
    pub const TILE_48X512: Self = Self(99);
    /// `CUBLASLT_MATMUL_TILE_48x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x576")]
    pub const TILE_48X576: Self = Self(100);
    /// `CUBLASLT_MATMUL_TILE_48x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x640")]
    pub const TILE_48X640: Self = Self(101);
    /// `CUBLASLT_MATMUL_TILE_48x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x704")]
    pub const TILE_48X704: Self = Self(102);
    /// `CUBLASLT_MATMUL_TILE_48x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x768")]
    pub const TILE_48X768: Self = Self(103);
    /// `CUBLASLT_MATMUL_TILE_56x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x64")]
    pub const TILE_56X64: Self = Self(104);
    /// `CUBLASLT_MATMUL_TILE_56x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x128")]
    pub const TILE_56X128: Self = Self(105);
    /// `CUBLASLT_MATMUL_TILE_56x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x192")]
    pub const TILE_56X192: Self = Self(106);
    /// `CUBLASLT_MATMUL_TILE_56x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x256")]
    pub const TILE_56X256: Self = Self(107);
    /// `CUBLASLT_MATMUL_TILE_56x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x320")]
    pub const TILE_56X320: Self = Self(108);
    /// `CUBLASLT_MATMUL_TILE_56x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x384")]
    pub const TILE_56X384: Self = Self(109);
    /// `CUBLASLT_MATMUL_TILE_56x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x448")]
    pub const TILE_56X448: Self = Self(110);
    /// `CUBLASLT_MATMUL_TILE_56x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x512")]
    pub const TILE_56X512: Self = Self(111);
    /// `CUBLASLT_MATMUL_TILE_56x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x576")]
    pub const TILE_56X576: Self = Self(112);
    /// `CUBLASLT_MATMUL_TILE_56x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x640")]
    pub const TILE_56X640: Self = Self(113);
    /// `CUBLASLT_MATMUL_TILE_56x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x704")]
    pub const TILE_56X704: Self = Self(114);
    /// `CUBLASLT_MATMUL_TILE_56x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_56x768")]
    pub const TILE_56X768: Self = Self(115);
    /// `CUBLASLT_MATMUL_TILE_64x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x192")]
    pub const TILE_64X192: Self = Self(116);
    /// `CUBLASLT_MATMUL_TILE_64x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x320")]
    pub const TILE_64X320: Self = Self(117);
    /// `CUBLASLT_MATMUL_TILE_64x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x384")]
    pub const TILE_64X384: Self = Self(118);
    /// `CUBLASLT_MATMUL_TILE_64x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x448")]
    pub const TILE_64X448: Self = Self(119);
    /// `CUBLASLT_MATMUL_TILE_64x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x576")]
    pub const TILE_64X576: Self = Self(120);
    /// `CUBLASLT_MATMUL_TILE_64x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x640")]
    pub const TILE_64X640: Self = Self(121);
    /// `CUBLASLT_MATMUL_TILE_64x704` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x704")]
    pub const TILE_64X704: Self = Self(122);
    /// `CUBLASLT_MATMUL_TILE_64x768` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x768")]
    pub const TILE_64X768: Self = Self(123);
    /// `CUBLASLT_MATMUL_TILE_72x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x64")]
    pub const TILE_72X64: Self = Self(124);
    /// `CUBLASLT_MATMUL_TILE_72x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x128")]
    pub const TILE_72X128: Self = Self(125);
    /// `CUBLASLT_MATMUL_TILE_72x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x192")]
    pub const TILE_72X192: Self = Self(126);
    /// `CUBLASLT_MATMUL_TILE_72x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x256")]
    pub const TILE_72X256: Self = Self(127);
    /// `CUBLASLT_MATMUL_TILE_72x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x320")]
    pub const TILE_72X320: Self = Self(128);
    /// `CUBLASLT_MATMUL_TILE_72x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x384")]
    pub const TILE_72X384: Self = Self(129);
    /// `CUBLASLT_MATMUL_TILE_72x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x448")]
    pub const TILE_72X448: Self = Self(130);
    /// `CUBLASLT_MATMUL_TILE_72x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x512")]
    pub const TILE_72X512: Self = Self(131);
    /// `CUBLASLT_MATMUL_TILE_72x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x576")]
    pub const TILE_72X576: Self = Self(132);
    /// `CUBLASLT_MATMUL_TILE_72x640` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_72x640")]
    pub const TILE_72X640: Self = Self(133);
    /// `CUBLASLT_MATMUL_TILE_80x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x64")]
    pub const TILE_80X64: Self = Self(134);
    /// `CUBLASLT_MATMUL_TILE_80x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x128")]
    pub const TILE_80X128: Self = Self(135);
    /// `CUBLASLT_MATMUL_TILE_80x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x192")]
    pub const TILE_80X192: Self = Self(136);
    /// `CUBLASLT_MATMUL_TILE_80x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x256")]
    pub const TILE_80X256: Self = Self(137);
    /// `CUBLASLT_MATMUL_TILE_80x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x320")]
    pub const TILE_80X320: Self = Self(138);
    /// `CUBLASLT_MATMUL_TILE_80x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x384")]
    pub const TILE_80X384: Self = Self(139);
    /// `CUBLASLT_MATMUL_TILE_80x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x448")]
    pub const TILE_80X448: Self = Self(140);
    /// `CUBLASLT_MATMUL_TILE_80x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x512")]
    pub const TILE_80X512: Self = Self(141);
    /// `CUBLASLT_MATMUL_TILE_80x576` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_80x576")]
    pub const TILE_80X576: Self = Self(142);
    /// `CUBLASLT_MATMUL_TILE_88x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x64")]
    pub const TILE_88X64: Self = Self(143);
    /// `CUBLASLT_MATMUL_TILE_88x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x128")]
    pub const TILE_88X128: Self = Self(144);
    /// `CUBLASLT_MATMUL_TILE_88x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x192")]
    pub const TILE_88X192: Self = Self(145);
    /// `CUBLASLT_MATMUL_TILE_88x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x256")]
    pub const TILE_88X256: Self = Self(146);
    /// `CUBLASLT_MATMUL_TILE_88x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x320")]
    pub const TILE_88X320: Self = Self(147);
    /// `CUBLASLT_MATMUL_TILE_88x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x384")]
    pub const TILE_88X384: Self = Self(148);
    /// `CUBLASLT_MATMUL_TILE_88x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x448")]
    pub const TILE_88X448: Self = Self(149);
    /// `CUBLASLT_MATMUL_TILE_88x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_88x512")]
    pub const TILE_88X512: Self = Self(150);
    /// `CUBLASLT_MATMUL_TILE_96x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x192")]
    pub const TILE_96X192: Self = Self(151);
    /// `CUBLASLT_MATMUL_TILE_96x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x256")]
    pub const TILE_96X256: Self = Self(152);
    /// `CUBLASLT_MATMUL_TILE_96x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x320")]
    pub const TILE_96X320: Self = Self(153);
    /// `CUBLASLT_MATMUL_TILE_96x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x384")]
    pub const TILE_96X384: Self = Self(154);
    /// `CUBLASLT_MATMUL_TILE_96x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x448")]
    pub const TILE_96X448: Self = Self(155);
    /// `CUBLASLT_MATMUL_TILE_96x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_96x512")]
    pub const TILE_96X512: Self = Self(156);
    /// `CUBLASLT_MATMUL_TILE_104x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x64")]
    pub const TILE_104X64: Self = Self(157);
    /// `CUBLASLT_MATMUL_TILE_104x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x128")]
    pub const TILE_104X128: Self = Self(158);
    /// `CUBLASLT_MATMUL_TILE_104x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x192")]
    pub const TILE_104X192: Self = Self(159);
    /// `CUBLASLT_MATMUL_TILE_104x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x256")]
    pub const TILE_104X256: Self = Self(160);
    /// `CUBLASLT_MATMUL_TILE_104x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x320")]
    pub const TILE_104X320: Self = Self(161);
    /// `CUBLASLT_MATMUL_TILE_104x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x384")]
    pub const TILE_104X384: Self = Self(162);
    /// `CUBLASLT_MATMUL_TILE_104x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_104x448")]
    pub const TILE_104X448: Self = Self(163);
    /// `CUBLASLT_MATMUL_TILE_112x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_112x64")]
    pub const TILE_112X64: Self = Self(164);
    /// `CUBLASLT_MATMUL_TILE_112x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_112x128")]
    pub const TILE_112X128: Self = Self(165);
    /// `CUBLASLT_MATMUL_TILE_112x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_112x192")]
    pub const TILE_112X192: Self = Self(166);
    /// `CUBLASLT_MATMUL_TILE_112x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_112x256")]
    pub const TILE_112X256: Self = Self(167);
    /// `CUBLASLT_MATMUL_TILE_112x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_112x320")]
    pub const TILE_112X320: Self = Self(168);
    /// `CUBLASLT_MATMUL_TILE_112x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_112x384")]
    pub const TILE_112X384: Self = Self(169);
    /// `CUBLASLT_MATMUL_TILE_120x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_120x64")]
    pub const TILE_120X64: Self = Self(170);
    /// `CUBLASLT_MATMUL_TILE_120x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_120x128")]
    pub const TILE_120X128: Self = Self(171);
    /// `CUBLASLT_MATMUL_TILE_120x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_120x192")]
    pub const TILE_120X192: Self = Self(172);
    /// `CUBLASLT_MATMUL_TILE_120x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_120x256")]
    pub const TILE_120X256: Self = Self(173);
    /// `CUBLASLT_MATMUL_TILE_120x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_120x320")]
    pub const TILE_120X320: Self = Self(174);
    /// `CUBLASLT_MATMUL_TILE_120x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_120x384")]
    pub const TILE_120X384: Self = Self(175);
    /// `CUBLASLT_MATMUL_TILE_128x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x320")]
    pub const TILE_128X320: Self = Self(176);
    /// `CUBLASLT_MATMUL_TILE_128x384` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x384")]
    pub const TILE_128X384: Self = Self(177);
    /// `CUBLASLT_MATMUL_TILE_136x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_136x64")]
    pub const TILE_136X64: Self = Self(178);
    /// `CUBLASLT_MATMUL_TILE_136x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_136x128")]
    pub const TILE_136X128: Self = Self(179);
    /// `CUBLASLT_MATMUL_TILE_136x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_136x192")]
    pub const TILE_136X192: Self = Self(180);
    /// `CUBLASLT_MATMUL_TILE_136x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_136x256")]
    pub const TILE_136X256: Self = Self(181);
    /// `CUBLASLT_MATMUL_TILE_136x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_136x320")]
    pub const TILE_136X320: Self = Self(182);
    /// `CUBLASLT_MATMUL_TILE_144x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_144x64")]
    pub const TILE_144X64: Self = Self(183);
    /// `CUBLASLT_MATMUL_TILE_144x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_144x128")]
    pub const TILE_144X128: Self = Self(184);
    /// `CUBLASLT_MATMUL_TILE_144x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_144x192")]
    pub const TILE_144X192: Self = Self(185);
    /// `CUBLASLT_MATMUL_TILE_144x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_144x256")]
    pub const TILE_144X256: Self = Self(186);
    /// `CUBLASLT_MATMUL_TILE_144x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_144x320")]
    pub const TILE_144X320: Self = Self(187);
    /// `CUBLASLT_MATMUL_TILE_152x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_152x64")]
    pub const TILE_152X64: Self = Self(188);
    /// `CUBLASLT_MATMUL_TILE_152x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_152x128")]
    pub const TILE_152X128: Self = Self(189);
    /// `CUBLASLT_MATMUL_TILE_152x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_152x192")]
    pub const TILE_152X192: Self = Self(190);
    /// `CUBLASLT_MATMUL_TILE_152x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_152x256")]
    pub const TILE_152X256: Self = Self(191);
    /// `CUBLASLT_MATMUL_TILE_152x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_152x320")]
    pub const TILE_152X320: Self = Self(192);
    /// `CUBLASLT_MATMUL_TILE_160x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_160x64")]
    pub const TILE_160X64: Self = Self(193);
    /// `CUBLASLT_MATMUL_TILE_160x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_160x192")]
    pub const TILE_160X192: Self = Self(194);
    /// `CUBLASLT_MATMUL_TILE_160x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_160x256")]
    pub const TILE_160X256: Self = Self(195);
    /// `CUBLASLT_MATMUL_TILE_168x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_168x64")]
    pub const TILE_168X64: Self = Self(196);
    /// `CUBLASLT_MATMUL_TILE_168x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_168x128")]
    pub const TILE_168X128: Self = Self(197);
    /// `CUBLASLT_MATMUL_TILE_168x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_168x192")]
    pub const TILE_168X192: Self = Self(198);
    /// `CUBLASLT_MATMUL_TILE_168x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_168x256")]
    pub const TILE_168X256: Self = Self(199);
    /// `CUBLASLT_MATMUL_TILE_176x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_176x64")]
    pub const TILE_176X64: Self = Self(200);
    /// `CUBLASLT_MATMUL_TILE_176x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_176x128")]
    pub const TILE_176X128: Self = Self(201);
    /// `CUBLASLT_MATMUL_TILE_176x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_176x192")]
    pub const TILE_176X192: Self = Self(202);
    /// `CUBLASLT_MATMUL_TILE_176x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_176x256")]
    pub const TILE_176X256: Self = Self(203);
    /// `CUBLASLT_MATMUL_TILE_184x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_184x64")]
    pub const TILE_184X64: Self = Self(204);
    /// `CUBLASLT_MATMUL_TILE_184x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_184x128")]
    pub const TILE_184X128: Self = Self(205);
    /// `CUBLASLT_MATMUL_TILE_184x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_184x192")]
    pub const TILE_184X192: Self = Self(206);
    /// `CUBLASLT_MATMUL_TILE_184x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_184x256")]
    pub const TILE_184X256: Self = Self(207);
    /// `CUBLASLT_MATMUL_TILE_192x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x64")]
    pub const TILE_192X64: Self = Self(208);
    /// `CUBLASLT_MATMUL_TILE_192x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x192")]
    pub const TILE_192X192: Self = Self(209);
    /// `CUBLASLT_MATMUL_TILE_192x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x256")]
    pub const TILE_192X256: Self = Self(210);
    /// `CUBLASLT_MATMUL_TILE_200x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_200x64")]
    pub const TILE_200X64: Self = Self(211);
    /// `CUBLASLT_MATMUL_TILE_200x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_200x128")]
    pub const TILE_200X128: Self = Self(212);
    /// `CUBLASLT_MATMUL_TILE_200x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_200x192")]
    pub const TILE_200X192: Self = Self(213);
    /// `CUBLASLT_MATMUL_TILE_208x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_208x64")]
    pub const TILE_208X64: Self = Self(214);
    /// `CUBLASLT_MATMUL_TILE_208x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_208x128")]
    pub const TILE_208X128: Self = Self(215);
    /// `CUBLASLT_MATMUL_TILE_208x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_208x192")]
    pub const TILE_208X192: Self = Self(216);
    /// `CUBLASLT_MATMUL_TILE_216x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_216x64")]
    pub const TILE_216X64: Self = Self(217);
    /// `CUBLASLT_MATMUL_TILE_216x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_216x128")]
    pub const TILE_216X128: Self = Self(218);
    /// `CUBLASLT_MATMUL_TILE_216x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_216x192")]
    pub const TILE_216X192: Self = Self(219);
    /// `CUBLASLT_MATMUL_TILE_224x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_224x64")]
    pub const TILE_224X64: Self = Self(220);
    /// `CUBLASLT_MATMUL_TILE_224x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_224x128")]
    pub const TILE_224X128: Self = Self(221);
    /// `CUBLASLT_MATMUL_TILE_224x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_224x192")]
    pub const TILE_224X192: Self = Self(222);
    /// `CUBLASLT_MATMUL_TILE_232x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_232x64")]
    pub const TILE_232X64: Self = Self(223);
    /// `CUBLASLT_MATMUL_TILE_232x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_232x128")]
    pub const TILE_232X128: Self = Self(224);
    /// `CUBLASLT_MATMUL_TILE_232x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_232x192")]
    pub const TILE_232X192: Self = Self(225);
    /// `CUBLASLT_MATMUL_TILE_240x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_240x64")]
    pub const TILE_240X64: Self = Self(226);
    /// `CUBLASLT_MATMUL_TILE_240x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_240x128")]
    pub const TILE_240X128: Self = Self(227);
    /// `CUBLASLT_MATMUL_TILE_240x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_240x192")]
    pub const TILE_240X192: Self = Self(228);
    /// `CUBLASLT_MATMUL_TILE_248x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_248x64")]
    pub const TILE_248X64: Self = Self(229);
    /// `CUBLASLT_MATMUL_TILE_248x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_248x128")]
    pub const TILE_248X128: Self = Self(230);
    /// `CUBLASLT_MATMUL_TILE_248x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_248x192")]
    pub const TILE_248X192: Self = Self(231);
    /// `CUBLASLT_MATMUL_TILE_256x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x192")]
    pub const TILE_256X192: Self = Self(232);
    /// `CUBLASLT_MATMUL_TILE_264x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_264x64")]
    pub const TILE_264X64: Self = Self(233);
    /// `CUBLASLT_MATMUL_TILE_264x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_264x128")]
    pub const TILE_264X128: Self = Self(234);
    /// `CUBLASLT_MATMUL_TILE_272x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_272x64")]
    pub const TILE_272X64: Self = Self(235);
    /// `CUBLASLT_MATMUL_TILE_272x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_272x128")]
    pub const TILE_272X128: Self = Self(236);
    /// `CUBLASLT_MATMUL_TILE_280x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_280x64")]
    pub const TILE_280X64: Self = Self(237);
    /// `CUBLASLT_MATMUL_TILE_280x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_280x128")]
    pub const TILE_280X128: Self = Self(238);
    /// `CUBLASLT_MATMUL_TILE_288x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_288x64")]
    pub const TILE_288X64: Self = Self(239);
    /// `CUBLASLT_MATMUL_TILE_288x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_288x128")]
    pub const TILE_288X128: Self = Self(240);
    /// `CUBLASLT_MATMUL_TILE_296x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_296x64")]
    pub const TILE_296X64: Self = Self(241);
    /// `CUBLASLT_MATMUL_TILE_296x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_296x128")]
    pub const TILE_296X128: Self = Self(242);
    /// `CUBLASLT_MATMUL_TILE_304x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_304x64")]
    pub const TILE_304X64: Self = Self(243);
    /// `CUBLASLT_MATMUL_TILE_304x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_304x128")]
    pub const TILE_304X128: Self = Self(244);
    /// `CUBLASLT_MATMUL_TILE_312x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_312x64")]
    pub const TILE_312X64: Self = Self(245);
    /// `CUBLASLT_MATMUL_TILE_312x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_312x128")]
    pub const TILE_312X128: Self = Self(246);
    /// `CUBLASLT_MATMUL_TILE_320x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x64")]
    pub const TILE_320X64: Self = Self(247);
    /// `CUBLASLT_MATMUL_TILE_320x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x128")]
    pub const TILE_320X128: Self = Self(248);
    /// `CUBLASLT_MATMUL_TILE_328x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_328x64")]
    pub const TILE_328X64: Self = Self(249);
    /// `CUBLASLT_MATMUL_TILE_328x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_328x128")]
    pub const TILE_328X128: Self = Self(250);
    /// `CUBLASLT_MATMUL_TILE_336x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_336x64")]
    pub const TILE_336X64: Self = Self(251);
    /// `CUBLASLT_MATMUL_TILE_336x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_336x128")]
    pub const TILE_336X128: Self = Self(252);
    /// `CUBLASLT_MATMUL_TILE_344x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_344x64")]
    pub const TILE_344X64: Self = Self(253);
    /// `CUBLASLT_MATMUL_TILE_344x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_344x128")]
    pub const TILE_344X128: Self = Self(254);
    /// `CUBLASLT_MATMUL_TILE_352x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_352x64")]
    pub const TILE_352X64: Self = Self(255);
    /// `CUBLASLT_MATMUL_TILE_352x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_352x128")]
    pub const TILE_352X128: Self = Self(256);
    /// `CUBLASLT_MATMUL_TILE_360x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_360x64")]
    pub const TILE_360X64: Self = Self(257);
    /// `CUBLASLT_MATMUL_TILE_360x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_360x128")]
    pub const TILE_360X128: Self = Self(258);
    /// `CUBLASLT_MATMUL_TILE_368x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_368x64")]
    pub const TILE_368X64: Self = Self(259);
    /// `CUBLASLT_MATMUL_TILE_368x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_368x128")]
    pub const TILE_368X128: Self = Self(260);
    /// `CUBLASLT_MATMUL_TILE_376x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_376x64")]
    pub const TILE_376X64: Self = Self(261);
    /// `CUBLASLT_MATMUL_TILE_376x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_376x128")]
    pub const TILE_376X128: Self = Self(262);
    /// `CUBLASLT_MATMUL_TILE_384x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x64")]
    pub const TILE_384X64: Self = Self(263);
    /// `CUBLASLT_MATMUL_TILE_384x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x128")]
    pub const TILE_384X128: Self = Self(264);
    /// `CUBLASLT_MATMUL_TILE_392x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_392x64")]
    pub const TILE_392X64: Self = Self(265);
    /// `CUBLASLT_MATMUL_TILE_400x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_400x64")]
    pub const TILE_400X64: Self = Self(266);
    /// `CUBLASLT_MATMUL_TILE_408x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_408x64")]
    pub const TILE_408X64: Self = Self(267);
    /// `CUBLASLT_MATMUL_TILE_416x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_416x64")]
    pub const TILE_416X64: Self = Self(268);
    /// `CUBLASLT_MATMUL_TILE_424x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_424x64")]
    pub const TILE_424X64: Self = Self(269);
    /// `CUBLASLT_MATMUL_TILE_432x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_432x64")]
    pub const TILE_432X64: Self = Self(270);
    /// `CUBLASLT_MATMUL_TILE_440x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_440x64")]
    pub const TILE_440X64: Self = Self(271);
    /// `CUBLASLT_MATMUL_TILE_448x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x64")]
    pub const TILE_448X64: Self = Self(272);
    /// `CUBLASLT_MATMUL_TILE_456x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_456x64")]
    pub const TILE_456X64: Self = Self(273);
    /// `CUBLASLT_MATMUL_TILE_464x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_464x64")]
    pub const TILE_464X64: Self = Self(274);
    /// `CUBLASLT_MATMUL_TILE_472x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_472x64")]
    pub const TILE_472X64: Self = Self(275);
    /// `CUBLASLT_MATMUL_TILE_480x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_480x64")]
    pub const TILE_480X64: Self = Self(276);
    /// `CUBLASLT_MATMUL_TILE_488x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_488x64")]
    pub const TILE_488X64: Self = Self(277);
    /// `CUBLASLT_MATMUL_TILE_496x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_496x64")]
    pub const TILE_496X64: Self = Self(278);
    /// `CUBLASLT_MATMUL_TILE_504x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_504x64")]
    pub const TILE_504X64: Self = Self(279);
    /// `CUBLASLT_MATMUL_TILE_520x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_520x64")]
    pub const TILE_520X64: Self = Self(280);
    /// `CUBLASLT_MATMUL_TILE_528x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_528x64")]
    pub const TILE_528X64: Self = Self(281);
    /// `CUBLASLT_MATMUL_TILE_536x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_536x64")]
    pub const TILE_536X64: Self = Self(282);
    /// `CUBLASLT_MATMUL_TILE_544x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_544x64")]
    pub const TILE_544X64: Self = Self(283);
    /// `CUBLASLT_MATMUL_TILE_552x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_552x64")]
    pub const TILE_552X64: Self = Self(284);
    /// `CUBLASLT_MATMUL_TILE_560x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_560x64")]
    pub const TILE_560X64: Self = Self(285);
    /// `CUBLASLT_MATMUL_TILE_568x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_568x64")]
    pub const TILE_568X64: Self = Self(286);
    /// `CUBLASLT_MATMUL_TILE_576x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x64")]
    pub const TILE_576X64: Self = Self(287);
    /// `CUBLASLT_MATMUL_TILE_584x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_584x64")]
    pub const TILE_584X64: Self = Self(288);
    /// `CUBLASLT_MATMUL_TILE_592x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_592x64")]
    pub const TILE_592X64: Self = Self(289);
    /// `CUBLASLT_MATMUL_TILE_600x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_600x64")]
    pub const TILE_600X64: Self = Self(290);
    /// `CUBLASLT_MATMUL_TILE_608x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_608x64")]
    pub const TILE_608X64: Self = Self(291);
    /// `CUBLASLT_MATMUL_TILE_616x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_616x64")]
    pub const TILE_616X64: Self = Self(292);
    /// `CUBLASLT_MATMUL_TILE_624x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_624x64")]
    pub const TILE_624X64: Self = Self(293);
    /// `CUBLASLT_MATMUL_TILE_632x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_632x64")]
    pub const TILE_632X64: Self = Self(294);
    /// `CUBLASLT_MATMUL_TILE_640x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x64")]
    pub const TILE_640X64: Self = Self(295);
    /// `CUBLASLT_MATMUL_TILE_648x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_648x64")]
    pub const TILE_648X64: Self = Self(296);
    /// `CUBLASLT_MATMUL_TILE_656x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_656x64")]
    pub const TILE_656X64: Self = Self(297);
    /// `CUBLASLT_MATMUL_TILE_664x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_664x64")]
    pub const TILE_664X64: Self = Self(298);
    /// `CUBLASLT_MATMUL_TILE_672x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_672x64")]
    pub const TILE_672X64: Self = Self(299);
    /// `CUBLASLT_MATMUL_TILE_680x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_680x64")]
    pub const TILE_680X64: Self = Self(300);
    /// `CUBLASLT_MATMUL_TILE_688x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_688x64")]
    pub const TILE_688X64: Self = Self(301);
    /// `CUBLASLT_MATMUL_TILE_696x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_696x64")]
    pub const TILE_696X64: Self = Self(302);
    /// `CUBLASLT_MATMUL_TILE_704x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x64")]
    pub const TILE_704X64: Self = Self(303);
    /// `CUBLASLT_MATMUL_TILE_712x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_712x64")]
    pub const TILE_712X64: Self = Self(304);
    /// `CUBLASLT_MATMUL_TILE_720x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_720x64")]
    pub const TILE_720X64: Self = Self(305);
    /// `CUBLASLT_MATMUL_TILE_728x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_728x64")]
    pub const TILE_728X64: Self = Self(306);
    /// `CUBLASLT_MATMUL_TILE_736x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_736x64")]
    pub const TILE_736X64: Self = Self(307);
    /// `CUBLASLT_MATMUL_TILE_744x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_744x64")]
    pub const TILE_744X64: Self = Self(308);
    /// `CUBLASLT_MATMUL_TILE_752x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_752x64")]
    pub const TILE_752X64: Self = Self(309);
    /// `CUBLASLT_MATMUL_TILE_760x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_760x64")]
    pub const TILE_760X64: Self = Self(310);
    /// `CUBLASLT_MATMUL_TILE_768x64` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x64")]
    pub const TILE_768X64: Self = Self(311);
    /// `CUBLASLT_MATMUL_TILE_64x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x16")]
    pub const TILE_64X16: Self = Self(312);
    /// `CUBLASLT_MATMUL_TILE_64x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x24")]
    pub const TILE_64X24: Self = Self(313);
    /// `CUBLASLT_MATMUL_TILE_64x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x40")]
    pub const TILE_64X40: Self = Self(314);
    /// `CUBLASLT_MATMUL_TILE_64x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x48")]
    pub const TILE_64X48: Self = Self(315);
    /// `CUBLASLT_MATMUL_TILE_64x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x56")]
    pub const TILE_64X56: Self = Self(316);
    /// `CUBLASLT_MATMUL_TILE_64x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x72")]
    pub const TILE_64X72: Self = Self(317);
    /// `CUBLASLT_MATMUL_TILE_64x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x80")]
    pub const TILE_64X80: Self = Self(318);
    /// `CUBLASLT_MATMUL_TILE_64x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x88")]
    pub const TILE_64X88: Self = Self(319);
    /// `CUBLASLT_MATMUL_TILE_64x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x104")]
    pub const TILE_64X104: Self = Self(320);
    /// `CUBLASLT_MATMUL_TILE_64x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x112")]
    pub const TILE_64X112: Self = Self(321);
    /// `CUBLASLT_MATMUL_TILE_64x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x120")]
    pub const TILE_64X120: Self = Self(322);
    /// `CUBLASLT_MATMUL_TILE_64x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x136")]
    pub const TILE_64X136: Self = Self(323);
    /// `CUBLASLT_MATMUL_TILE_64x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x144")]
    pub const TILE_64X144: Self = Self(324);
    /// `CUBLASLT_MATMUL_TILE_64x152` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x152")]
    pub const TILE_64X152: Self = Self(325);
    /// `CUBLASLT_MATMUL_TILE_64x160` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x160")]
    pub const TILE_64X160: Self = Self(326);
    /// `CUBLASLT_MATMUL_TILE_64x168` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x168")]
    pub const TILE_64X168: Self = Self(327);
    /// `CUBLASLT_MATMUL_TILE_64x176` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x176")]
    pub const TILE_64X176: Self = Self(328);
    /// `CUBLASLT_MATMUL_TILE_64x184` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x184")]
    pub const TILE_64X184: Self = Self(329);
    /// `CUBLASLT_MATMUL_TILE_64x200` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x200")]
    pub const TILE_64X200: Self = Self(330);
    /// `CUBLASLT_MATMUL_TILE_64x208` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x208")]
    pub const TILE_64X208: Self = Self(331);
    /// `CUBLASLT_MATMUL_TILE_64x216` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x216")]
    pub const TILE_64X216: Self = Self(332);
    /// `CUBLASLT_MATMUL_TILE_64x224` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x224")]
    pub const TILE_64X224: Self = Self(333);
    /// `CUBLASLT_MATMUL_TILE_64x232` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x232")]
    pub const TILE_64X232: Self = Self(334);
    /// `CUBLASLT_MATMUL_TILE_64x240` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x240")]
    pub const TILE_64X240: Self = Self(335);
    /// `CUBLASLT_MATMUL_TILE_64x248` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x248")]
    pub const TILE_64X248: Self = Self(336);
    /// `CUBLASLT_MATMUL_TILE_64x264` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x264")]
    pub const TILE_64X264: Self = Self(337);
    /// `CUBLASLT_MATMUL_TILE_64x272` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x272")]
    pub const TILE_64X272: Self = Self(338);
    /// `CUBLASLT_MATMUL_TILE_64x280` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x280")]
    pub const TILE_64X280: Self = Self(339);
    /// `CUBLASLT_MATMUL_TILE_64x288` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x288")]
    pub const TILE_64X288: Self = Self(340);
    /// `CUBLASLT_MATMUL_TILE_64x296` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x296")]
    pub const TILE_64X296: Self = Self(341);
    /// `CUBLASLT_MATMUL_TILE_64x304` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x304")]
    pub const TILE_64X304: Self = Self(342);
    /// `CUBLASLT_MATMUL_TILE_64x312` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x312")]
    pub const TILE_64X312: Self = Self(343);
    /// `CUBLASLT_MATMUL_TILE_64x328` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x328")]
    pub const TILE_64X328: Self = Self(344);
    /// `CUBLASLT_MATMUL_TILE_64x336` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x336")]
    pub const TILE_64X336: Self = Self(345);
    /// `CUBLASLT_MATMUL_TILE_64x344` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x344")]
    pub const TILE_64X344: Self = Self(346);
    /// `CUBLASLT_MATMUL_TILE_64x352` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x352")]
    pub const TILE_64X352: Self = Self(347);
    /// `CUBLASLT_MATMUL_TILE_64x360` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x360")]
    pub const TILE_64X360: Self = Self(348);
    /// `CUBLASLT_MATMUL_TILE_64x368` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x368")]
    pub const TILE_64X368: Self = Self(349);
    /// `CUBLASLT_MATMUL_TILE_64x376` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x376")]
    pub const TILE_64X376: Self = Self(350);
    /// `CUBLASLT_MATMUL_TILE_64x392` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x392")]
    pub const TILE_64X392: Self = Self(351);
    /// `CUBLASLT_MATMUL_TILE_64x400` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x400")]
    pub const TILE_64X400: Self = Self(352);
    /// `CUBLASLT_MATMUL_TILE_64x408` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x408")]
    pub const TILE_64X408: Self = Self(353);
    /// `CUBLASLT_MATMUL_TILE_64x416` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x416")]
    pub const TILE_64X416: Self = Self(354);
    /// `CUBLASLT_MATMUL_TILE_64x424` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x424")]
    pub const TILE_64X424: Self = Self(355);
    /// `CUBLASLT_MATMUL_TILE_64x432` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x432")]
    pub const TILE_64X432: Self = Self(356);
    /// `CUBLASLT_MATMUL_TILE_64x440` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x440")]
    pub const TILE_64X440: Self = Self(357);
    /// `CUBLASLT_MATMUL_TILE_64x456` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x456")]
    pub const TILE_64X456: Self = Self(358);
    /// `CUBLASLT_MATMUL_TILE_64x464` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x464")]
    pub const TILE_64X464: Self = Self(359);
    /// `CUBLASLT_MATMUL_TILE_64x472` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x472")]
    pub const TILE_64X472: Self = Self(360);
    /// `CUBLASLT_MATMUL_TILE_64x480` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x480")]
    pub const TILE_64X480: Self = Self(361);
    /// `CUBLASLT_MATMUL_TILE_64x488` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x488")]
    pub const TILE_64X488: Self = Self(362);
    /// `CUBLASLT_MATMUL_TILE_64x496` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x496")]
    pub const TILE_64X496: Self = Self(363);
    /// `CUBLASLT_MATMUL_TILE_64x504` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x504")]
    pub const TILE_64X504: Self = Self(364);
    /// `CUBLASLT_MATMUL_TILE_64x520` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x520")]
    pub const TILE_64X520: Self = Self(365);
    /// `CUBLASLT_MATMUL_TILE_64x528` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x528")]
    pub const TILE_64X528: Self = Self(366);
    /// `CUBLASLT_MATMUL_TILE_64x536` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x536")]
    pub const TILE_64X536: Self = Self(367);
    /// `CUBLASLT_MATMUL_TILE_64x544` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x544")]
    pub const TILE_64X544: Self = Self(368);
    /// `CUBLASLT_MATMUL_TILE_64x552` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x552")]
    pub const TILE_64X552: Self = Self(369);
    /// `CUBLASLT_MATMUL_TILE_64x560` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x560")]
    pub const TILE_64X560: Self = Self(370);
    /// `CUBLASLT_MATMUL_TILE_64x568` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x568")]
    pub const TILE_64X568: Self = Self(371);
    /// `CUBLASLT_MATMUL_TILE_64x584` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x584")]
    pub const TILE_64X584: Self = Self(372);
    /// `CUBLASLT_MATMUL_TILE_64x592` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x592")]
    pub const TILE_64X592: Self = Self(373);
    /// `CUBLASLT_MATMUL_TILE_64x600` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x600")]
    pub const TILE_64X600: Self = Self(374);
    /// `CUBLASLT_MATMUL_TILE_64x608` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x608")]
    pub const TILE_64X608: Self = Self(375);
    /// `CUBLASLT_MATMUL_TILE_64x616` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x616")]
    pub const TILE_64X616: Self = Self(376);
    /// `CUBLASLT_MATMUL_TILE_64x624` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x624")]
    pub const TILE_64X624: Self = Self(377);
    /// `CUBLASLT_MATMUL_TILE_64x632` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x632")]
    pub const TILE_64X632: Self = Self(378);
    /// `CUBLASLT_MATMUL_TILE_64x648` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x648")]
    pub const TILE_64X648: Self = Self(379);
    /// `CUBLASLT_MATMUL_TILE_64x656` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x656")]
    pub const TILE_64X656: Self = Self(380);
    /// `CUBLASLT_MATMUL_TILE_64x664` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x664")]
    pub const TILE_64X664: Self = Self(381);
    /// `CUBLASLT_MATMUL_TILE_64x672` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x672")]
    pub const TILE_64X672: Self = Self(382);
    /// `CUBLASLT_MATMUL_TILE_64x680` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x680")]
    pub const TILE_64X680: Self = Self(383);
    /// `CUBLASLT_MATMUL_TILE_64x688` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x688")]
    pub const TILE_64X688: Self = Self(384);
    /// `CUBLASLT_MATMUL_TILE_64x696` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x696")]
    pub const TILE_64X696: Self = Self(385);
    /// `CUBLASLT_MATMUL_TILE_64x712` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x712")]
    pub const TILE_64X712: Self = Self(386);
    /// `CUBLASLT_MATMUL_TILE_64x720` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x720")]
    pub const TILE_64X720: Self = Self(387);
    /// `CUBLASLT_MATMUL_TILE_64x728` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x728")]
    pub const TILE_64X728: Self = Self(388);
    /// `CUBLASLT_MATMUL_TILE_64x736` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x736")]
    pub const TILE_64X736: Self = Self(389);
    /// `CUBLASLT_MATMUL_TILE_64x744` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x744")]
    pub const TILE_64X744: Self = Self(390);
    /// `CUBLASLT_MATMUL_TILE_64x752` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x752")]
    pub const TILE_64X752: Self = Self(391);
    /// `CUBLASLT_MATMUL_TILE_64x760` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x760")]
    pub const TILE_64X760: Self = Self(392);
    /// `CUBLASLT_MATMUL_TILE_128x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x8")]
    pub const TILE_128X8: Self = Self(393);
    /// `CUBLASLT_MATMUL_TILE_128x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x16")]
    pub const TILE_128X16: Self = Self(394);
    /// `CUBLASLT_MATMUL_TILE_128x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x24")]
    pub const TILE_128X24: Self = Self(395);
    /// `CUBLASLT_MATMUL_TILE_128x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x40")]
    pub const TILE_128X40: Self = Self(396);
    /// `CUBLASLT_MATMUL_TILE_128x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x48")]
    pub const TILE_128X48: Self = Self(397);
    /// `CUBLASLT_MATMUL_TILE_128x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x56")]
    pub const TILE_128X56: Self = Self(398);
    /// `CUBLASLT_MATMUL_TILE_128x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x72")]
    pub const TILE_128X72: Self = Self(399);
    /// `CUBLASLT_MATMUL_TILE_128x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x80")]
    pub const TILE_128X80: Self = Self(400);
    /// `CUBLASLT_MATMUL_TILE_128x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x88")]
    pub const TILE_128X88: Self = Self(401);
    /// `CUBLASLT_MATMUL_TILE_128x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x104")]
    pub const TILE_128X104: Self = Self(402);
    /// `CUBLASLT_MATMUL_TILE_128x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x112")]
    pub const TILE_128X112: Self = Self(403);
    /// `CUBLASLT_MATMUL_TILE_128x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x120")]
    pub const TILE_128X120: Self = Self(404);
    /// `CUBLASLT_MATMUL_TILE_128x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x136")]
    pub const TILE_128X136: Self = Self(405);
    /// `CUBLASLT_MATMUL_TILE_128x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x144")]
    pub const TILE_128X144: Self = Self(406);
    /// `CUBLASLT_MATMUL_TILE_128x152` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x152")]
    pub const TILE_128X152: Self = Self(407);
    /// `CUBLASLT_MATMUL_TILE_128x168` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x168")]
    pub const TILE_128X168: Self = Self(408);
    /// `CUBLASLT_MATMUL_TILE_128x176` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x176")]
    pub const TILE_128X176: Self = Self(409);
    /// `CUBLASLT_MATMUL_TILE_128x184` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x184")]
    pub const TILE_128X184: Self = Self(410);
    /// `CUBLASLT_MATMUL_TILE_128x200` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x200")]
    pub const TILE_128X200: Self = Self(411);
    /// `CUBLASLT_MATMUL_TILE_128x208` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x208")]
    pub const TILE_128X208: Self = Self(412);
    /// `CUBLASLT_MATMUL_TILE_128x216` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x216")]
    pub const TILE_128X216: Self = Self(413);
    /// `CUBLASLT_MATMUL_TILE_128x224` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x224")]
    pub const TILE_128X224: Self = Self(414);
    /// `CUBLASLT_MATMUL_TILE_128x232` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x232")]
    pub const TILE_128X232: Self = Self(415);
    /// `CUBLASLT_MATMUL_TILE_128x240` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x240")]
    pub const TILE_128X240: Self = Self(416);
    /// `CUBLASLT_MATMUL_TILE_128x248` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x248")]
    pub const TILE_128X248: Self = Self(417);
    /// `CUBLASLT_MATMUL_TILE_128x264` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x264")]
    pub const TILE_128X264: Self = Self(418);
    /// `CUBLASLT_MATMUL_TILE_128x272` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x272")]
    pub const TILE_128X272: Self = Self(419);
    /// `CUBLASLT_MATMUL_TILE_128x280` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x280")]
    pub const TILE_128X280: Self = Self(420);
    /// `CUBLASLT_MATMUL_TILE_128x288` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x288")]
    pub const TILE_128X288: Self = Self(421);
    /// `CUBLASLT_MATMUL_TILE_128x296` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x296")]
    pub const TILE_128X296: Self = Self(422);
    /// `CUBLASLT_MATMUL_TILE_128x304` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x304")]
    pub const TILE_128X304: Self = Self(423);
    /// `CUBLASLT_MATMUL_TILE_128x312` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x312")]
    pub const TILE_128X312: Self = Self(424);
    /// `CUBLASLT_MATMUL_TILE_128x328` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x328")]
    pub const TILE_128X328: Self = Self(425);
    /// `CUBLASLT_MATMUL_TILE_128x336` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x336")]
    pub const TILE_128X336: Self = Self(426);
    /// `CUBLASLT_MATMUL_TILE_128x344` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x344")]
    pub const TILE_128X344: Self = Self(427);
    /// `CUBLASLT_MATMUL_TILE_128x352` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x352")]
    pub const TILE_128X352: Self = Self(428);
    /// `CUBLASLT_MATMUL_TILE_128x360` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x360")]
    pub const TILE_128X360: Self = Self(429);
    /// `CUBLASLT_MATMUL_TILE_128x368` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x368")]
    pub const TILE_128X368: Self = Self(430);
    /// `CUBLASLT_MATMUL_TILE_128x376` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x376")]
    pub const TILE_128X376: Self = Self(431);
    /// `CUBLASLT_MATMUL_TILE_128x392` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x392")]
    pub const TILE_128X392: Self = Self(432);
    /// `CUBLASLT_MATMUL_TILE_128x400` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x400")]
    pub const TILE_128X400: Self = Self(433);
    /// `CUBLASLT_MATMUL_TILE_128x408` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x408")]
    pub const TILE_128X408: Self = Self(434);
    /// `CUBLASLT_MATMUL_TILE_128x416` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x416")]
    pub const TILE_128X416: Self = Self(435);
    /// `CUBLASLT_MATMUL_TILE_128x424` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x424")]
    pub const TILE_128X424: Self = Self(436);
    /// `CUBLASLT_MATMUL_TILE_128x432` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x432")]
    pub const TILE_128X432: Self = Self(437);
    /// `CUBLASLT_MATMUL_TILE_128x440` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x440")]
    pub const TILE_128X440: Self = Self(438);
    /// `CUBLASLT_MATMUL_TILE_128x448` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x448")]
    pub const TILE_128X448: Self = Self(439);
    /// `CUBLASLT_MATMUL_TILE_128x456` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x456")]
    pub const TILE_128X456: Self = Self(440);
    /// `CUBLASLT_MATMUL_TILE_128x464` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x464")]
    pub const TILE_128X464: Self = Self(441);
    /// `CUBLASLT_MATMUL_TILE_128x472` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x472")]
    pub const TILE_128X472: Self = Self(442);
    /// `CUBLASLT_MATMUL_TILE_128x480` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x480")]
    pub const TILE_128X480: Self = Self(443);
    /// `CUBLASLT_MATMUL_TILE_128x488` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x488")]
    pub const TILE_128X488: Self = Self(444);
    /// `CUBLASLT_MATMUL_TILE_128x496` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x496")]
    pub const TILE_128X496: Self = Self(445);
    /// `CUBLASLT_MATMUL_TILE_128x504` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x504")]
    pub const TILE_128X504: Self = Self(446);
    /// `CUBLASLT_MATMUL_TILE_128x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x512")]
    pub const TILE_128X512: Self = Self(447);
    /// `CUBLASLT_MATMUL_TILE_192x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x8")]
    pub const TILE_192X8: Self = Self(448);
    /// `CUBLASLT_MATMUL_TILE_192x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x16")]
    pub const TILE_192X16: Self = Self(449);
    /// `CUBLASLT_MATMUL_TILE_192x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x24")]
    pub const TILE_192X24: Self = Self(450);
    /// `CUBLASLT_MATMUL_TILE_192x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x32")]
    pub const TILE_192X32: Self = Self(451);
    /// `CUBLASLT_MATMUL_TILE_192x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x40")]
    pub const TILE_192X40: Self = Self(452);
    /// `CUBLASLT_MATMUL_TILE_192x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x48")]
    pub const TILE_192X48: Self = Self(453);
    /// `CUBLASLT_MATMUL_TILE_192x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x56")]
    pub const TILE_192X56: Self = Self(454);
    /// `CUBLASLT_MATMUL_TILE_192x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x72")]
    pub const TILE_192X72: Self = Self(455);
    /// `CUBLASLT_MATMUL_TILE_192x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x80")]
    pub const TILE_192X80: Self = Self(456);
    /// `CUBLASLT_MATMUL_TILE_192x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x88")]
    pub const TILE_192X88: Self = Self(457);
    /// `CUBLASLT_MATMUL_TILE_192x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x96")]
    pub const TILE_192X96: Self = Self(458);
    /// `CUBLASLT_MATMUL_TILE_192x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x104")]
    pub const TILE_192X104: Self = Self(459);
    /// `CUBLASLT_MATMUL_TILE_192x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x112")]
    pub const TILE_192X112: Self = Self(460);
    /// `CUBLASLT_MATMUL_TILE_192x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x120")]
    pub const TILE_192X120: Self = Self(461);
    /// `CUBLASLT_MATMUL_TILE_192x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x136")]
    pub const TILE_192X136: Self = Self(462);
    /// `CUBLASLT_MATMUL_TILE_192x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x144")]
    pub const TILE_192X144: Self = Self(463);
    /// `CUBLASLT_MATMUL_TILE_192x152` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x152")]
    pub const TILE_192X152: Self = Self(464);
    /// `CUBLASLT_MATMUL_TILE_192x160` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x160")]
    pub const TILE_192X160: Self = Self(465);
    /// `CUBLASLT_MATMUL_TILE_192x168` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x168")]
    pub const TILE_192X168: Self = Self(466);
    /// `CUBLASLT_MATMUL_TILE_192x176` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x176")]
    pub const TILE_192X176: Self = Self(467);
    /// `CUBLASLT_MATMUL_TILE_192x184` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x184")]
    pub const TILE_192X184: Self = Self(468);
    /// `CUBLASLT_MATMUL_TILE_192x200` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x200")]
    pub const TILE_192X200: Self = Self(469);
    /// `CUBLASLT_MATMUL_TILE_192x208` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x208")]
    pub const TILE_192X208: Self = Self(470);
    /// `CUBLASLT_MATMUL_TILE_192x216` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x216")]
    pub const TILE_192X216: Self = Self(471);
    /// `CUBLASLT_MATMUL_TILE_192x224` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x224")]
    pub const TILE_192X224: Self = Self(472);
    /// `CUBLASLT_MATMUL_TILE_192x232` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x232")]
    pub const TILE_192X232: Self = Self(473);
    /// `CUBLASLT_MATMUL_TILE_192x240` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x240")]
    pub const TILE_192X240: Self = Self(474);
    /// `CUBLASLT_MATMUL_TILE_192x248` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x248")]
    pub const TILE_192X248: Self = Self(475);
    /// `CUBLASLT_MATMUL_TILE_192x264` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x264")]
    pub const TILE_192X264: Self = Self(476);
    /// `CUBLASLT_MATMUL_TILE_192x272` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x272")]
    pub const TILE_192X272: Self = Self(477);
    /// `CUBLASLT_MATMUL_TILE_192x280` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x280")]
    pub const TILE_192X280: Self = Self(478);
    /// `CUBLASLT_MATMUL_TILE_192x288` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x288")]
    pub const TILE_192X288: Self = Self(479);
    /// `CUBLASLT_MATMUL_TILE_192x296` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x296")]
    pub const TILE_192X296: Self = Self(480);
    /// `CUBLASLT_MATMUL_TILE_192x304` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x304")]
    pub const TILE_192X304: Self = Self(481);
    /// `CUBLASLT_MATMUL_TILE_192x312` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x312")]
    pub const TILE_192X312: Self = Self(482);
    /// `CUBLASLT_MATMUL_TILE_192x320` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x320")]
    pub const TILE_192X320: Self = Self(483);
    /// `CUBLASLT_MATMUL_TILE_192x328` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x328")]
    pub const TILE_192X328: Self = Self(484);
    /// `CUBLASLT_MATMUL_TILE_192x336` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x336")]
    pub const TILE_192X336: Self = Self(485);
    /// `CUBLASLT_MATMUL_TILE_256x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x8")]
    pub const TILE_256X8: Self = Self(486);
    /// `CUBLASLT_MATMUL_TILE_256x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x16")]
    pub const TILE_256X16: Self = Self(487);
    /// `CUBLASLT_MATMUL_TILE_256x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x24")]
    pub const TILE_256X24: Self = Self(488);
    /// `CUBLASLT_MATMUL_TILE_256x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x40")]
    pub const TILE_256X40: Self = Self(489);
    /// `CUBLASLT_MATMUL_TILE_256x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x48")]
    pub const TILE_256X48: Self = Self(490);
    /// `CUBLASLT_MATMUL_TILE_256x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x56")]
    pub const TILE_256X56: Self = Self(491);
    /// `CUBLASLT_MATMUL_TILE_256x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x72")]
    pub const TILE_256X72: Self = Self(492);
    /// `CUBLASLT_MATMUL_TILE_256x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x80")]
    pub const TILE_256X80: Self = Self(493);
    /// `CUBLASLT_MATMUL_TILE_256x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x88")]
    pub const TILE_256X88: Self = Self(494);
    /// `CUBLASLT_MATMUL_TILE_256x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x96")]
    pub const TILE_256X96: Self = Self(495);
    /// `CUBLASLT_MATMUL_TILE_256x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x104")]
    pub const TILE_256X104: Self = Self(496);
    /// `CUBLASLT_MATMUL_TILE_256x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x112")]
    pub const TILE_256X112: Self = Self(497);
    /// `CUBLASLT_MATMUL_TILE_256x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x120")]
    pub const TILE_256X120: Self = Self(498);
    /// `CUBLASLT_MATMUL_TILE_256x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x136")]
    pub const TILE_256X136: Self = Self(499);
    /// `CUBLASLT_MATMUL_TILE_256x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x144")]
    pub const TILE_256X144: Self = Self(500);
    /// `CUBLASLT_MATMUL_TILE_256x152` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x152")]
    pub const TILE_256X152: Self = Self(501);
    /// `CUBLASLT_MATMUL_TILE_256x160` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x160")]
    pub const TILE_256X160: Self = Self(502);
    /// `CUBLASLT_MATMUL_TILE_256x168` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x168")]
    pub const TILE_256X168: Self = Self(503);
    /// `CUBLASLT_MATMUL_TILE_256x176` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x176")]
    pub const TILE_256X176: Self = Self(504);
    /// `CUBLASLT_MATMUL_TILE_256x184` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x184")]
    pub const TILE_256X184: Self = Self(505);
    /// `CUBLASLT_MATMUL_TILE_256x200` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x200")]
    pub const TILE_256X200: Self = Self(506);
    /// `CUBLASLT_MATMUL_TILE_256x208` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x208")]
    pub const TILE_256X208: Self = Self(507);
    /// `CUBLASLT_MATMUL_TILE_256x216` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x216")]
    pub const TILE_256X216: Self = Self(508);
    /// `CUBLASLT_MATMUL_TILE_256x224` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x224")]
    pub const TILE_256X224: Self = Self(509);
    /// `CUBLASLT_MATMUL_TILE_256x232` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x232")]
    pub const TILE_256X232: Self = Self(510);
    /// `CUBLASLT_MATMUL_TILE_256x240` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x240")]
    pub const TILE_256X240: Self = Self(511);
    /// `CUBLASLT_MATMUL_TILE_256x248` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x248")]
    pub const TILE_256X248: Self = Self(512);
    /// `CUBLASLT_MATMUL_TILE_256x256` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x256")]
    pub const TILE_256X256: Self = Self(513);
    /// `CUBLASLT_MATMUL_TILE_320x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x8")]
    pub const TILE_320X8: Self = Self(514);
    /// `CUBLASLT_MATMUL_TILE_320x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x16")]
    pub const TILE_320X16: Self = Self(515);
    /// `CUBLASLT_MATMUL_TILE_320x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x24")]
    pub const TILE_320X24: Self = Self(516);
    /// `CUBLASLT_MATMUL_TILE_320x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x32")]
    pub const TILE_320X32: Self = Self(517);
    /// `CUBLASLT_MATMUL_TILE_320x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x40")]
    pub const TILE_320X40: Self = Self(518);
    /// `CUBLASLT_MATMUL_TILE_320x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x48")]
    pub const TILE_320X48: Self = Self(519);
    /// `CUBLASLT_MATMUL_TILE_320x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x56")]
    pub const TILE_320X56: Self = Self(520);
    /// `CUBLASLT_MATMUL_TILE_320x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x72")]
    pub const TILE_320X72: Self = Self(521);
    /// `CUBLASLT_MATMUL_TILE_320x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x80")]
    pub const TILE_320X80: Self = Self(522);
    /// `CUBLASLT_MATMUL_TILE_320x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x88")]
    pub const TILE_320X88: Self = Self(523);
    /// `CUBLASLT_MATMUL_TILE_320x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x96")]
    pub const TILE_320X96: Self = Self(524);
    /// `CUBLASLT_MATMUL_TILE_320x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x104")]
    pub const TILE_320X104: Self = Self(525);
    /// `CUBLASLT_MATMUL_TILE_320x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x112")]
    pub const TILE_320X112: Self = Self(526);
    /// `CUBLASLT_MATMUL_TILE_320x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x120")]
    pub const TILE_320X120: Self = Self(527);
    /// `CUBLASLT_MATMUL_TILE_320x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x136")]
    pub const TILE_320X136: Self = Self(528);
    /// `CUBLASLT_MATMUL_TILE_320x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x144")]
    pub const TILE_320X144: Self = Self(529);
    /// `CUBLASLT_MATMUL_TILE_320x152` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x152")]
    pub const TILE_320X152: Self = Self(530);
    /// `CUBLASLT_MATMUL_TILE_320x160` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x160")]
    pub const TILE_320X160: Self = Self(531);
    /// `CUBLASLT_MATMUL_TILE_320x168` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x168")]
    pub const TILE_320X168: Self = Self(532);
    /// `CUBLASLT_MATMUL_TILE_320x176` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x176")]
    pub const TILE_320X176: Self = Self(533);
    /// `CUBLASLT_MATMUL_TILE_320x184` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x184")]
    pub const TILE_320X184: Self = Self(534);
    /// `CUBLASLT_MATMUL_TILE_320x192` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x192")]
    pub const TILE_320X192: Self = Self(535);
    /// `CUBLASLT_MATMUL_TILE_320x200` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_320x200")]
    pub const TILE_320X200: Self = Self(536);
    /// `CUBLASLT_MATMUL_TILE_384x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x8")]
    pub const TILE_384X8: Self = Self(537);
    /// `CUBLASLT_MATMUL_TILE_384x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x16")]
    pub const TILE_384X16: Self = Self(538);
    /// `CUBLASLT_MATMUL_TILE_384x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x24")]
    pub const TILE_384X24: Self = Self(539);
    /// `CUBLASLT_MATMUL_TILE_384x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x32")]
    pub const TILE_384X32: Self = Self(540);
    /// `CUBLASLT_MATMUL_TILE_384x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x40")]
    pub const TILE_384X40: Self = Self(541);
    /// `CUBLASLT_MATMUL_TILE_384x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x48")]
    pub const TILE_384X48: Self = Self(542);
    /// `CUBLASLT_MATMUL_TILE_384x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x56")]
    pub const TILE_384X56: Self = Self(543);
    /// `CUBLASLT_MATMUL_TILE_384x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x72")]
    pub const TILE_384X72: Self = Self(544);
    /// `CUBLASLT_MATMUL_TILE_384x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x80")]
    pub const TILE_384X80: Self = Self(545);
    /// `CUBLASLT_MATMUL_TILE_384x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x88")]
    pub const TILE_384X88: Self = Self(546);
    /// `CUBLASLT_MATMUL_TILE_384x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x96")]
    pub const TILE_384X96: Self = Self(547);
    /// `CUBLASLT_MATMUL_TILE_384x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x104")]
    pub const TILE_384X104: Self = Self(548);
    /// `CUBLASLT_MATMUL_TILE_384x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x112")]
    pub const TILE_384X112: Self = Self(549);
    /// `CUBLASLT_MATMUL_TILE_384x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x120")]
    pub const TILE_384X120: Self = Self(550);
    /// `CUBLASLT_MATMUL_TILE_384x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x136")]
    pub const TILE_384X136: Self = Self(551);
    /// `CUBLASLT_MATMUL_TILE_384x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x144")]
    pub const TILE_384X144: Self = Self(552);
    /// `CUBLASLT_MATMUL_TILE_384x152` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x152")]
    pub const TILE_384X152: Self = Self(553);
    /// `CUBLASLT_MATMUL_TILE_384x160` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x160")]
    pub const TILE_384X160: Self = Self(554);
    /// `CUBLASLT_MATMUL_TILE_384x168` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_384x168")]
    pub const TILE_384X168: Self = Self(555);
    /// `CUBLASLT_MATMUL_TILE_448x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x8")]
    pub const TILE_448X8: Self = Self(556);
    /// `CUBLASLT_MATMUL_TILE_448x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x16")]
    pub const TILE_448X16: Self = Self(557);
    /// `CUBLASLT_MATMUL_TILE_448x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x24")]
    pub const TILE_448X24: Self = Self(558);
    /// `CUBLASLT_MATMUL_TILE_448x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x32")]
    pub const TILE_448X32: Self = Self(559);
    /// `CUBLASLT_MATMUL_TILE_448x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x40")]
    pub const TILE_448X40: Self = Self(560);
    /// `CUBLASLT_MATMUL_TILE_448x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x48")]
    pub const TILE_448X48: Self = Self(561);
    /// `CUBLASLT_MATMUL_TILE_448x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x56")]
    pub const TILE_448X56: Self = Self(562);
    /// `CUBLASLT_MATMUL_TILE_448x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x72")]
    pub const TILE_448X72: Self = Self(563);
    /// `CUBLASLT_MATMUL_TILE_448x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x80")]
    pub const TILE_448X80: Self = Self(564);
    /// `CUBLASLT_MATMUL_TILE_448x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x88")]
    pub const TILE_448X88: Self = Self(565);
    /// `CUBLASLT_MATMUL_TILE_448x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x96")]
    pub const TILE_448X96: Self = Self(566);
    /// `CUBLASLT_MATMUL_TILE_448x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x104")]
    pub const TILE_448X104: Self = Self(567);
    /// `CUBLASLT_MATMUL_TILE_448x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x112")]
    pub const TILE_448X112: Self = Self(568);
    /// `CUBLASLT_MATMUL_TILE_448x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x120")]
    pub const TILE_448X120: Self = Self(569);
    /// `CUBLASLT_MATMUL_TILE_448x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x128")]
    pub const TILE_448X128: Self = Self(570);
    /// `CUBLASLT_MATMUL_TILE_448x136` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x136")]
    pub const TILE_448X136: Self = Self(571);
    /// `CUBLASLT_MATMUL_TILE_448x144` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_448x144")]
    pub const TILE_448X144: Self = Self(572);
    /// `CUBLASLT_MATMUL_TILE_512x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x8")]
    pub const TILE_512X8: Self = Self(573);
    /// `CUBLASLT_MATMUL_TILE_512x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x16")]
    pub const TILE_512X16: Self = Self(574);
    /// `CUBLASLT_MATMUL_TILE_512x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x24")]
    pub const TILE_512X24: Self = Self(575);
    /// `CUBLASLT_MATMUL_TILE_512x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x32")]
    pub const TILE_512X32: Self = Self(576);
    /// `CUBLASLT_MATMUL_TILE_512x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x40")]
    pub const TILE_512X40: Self = Self(577);
    /// `CUBLASLT_MATMUL_TILE_512x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x48")]
    pub const TILE_512X48: Self = Self(578);
    /// `CUBLASLT_MATMUL_TILE_512x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x56")]
    pub const TILE_512X56: Self = Self(579);
    /// `CUBLASLT_MATMUL_TILE_512x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x72")]
    pub const TILE_512X72: Self = Self(580);
    /// `CUBLASLT_MATMUL_TILE_512x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x80")]
    pub const TILE_512X80: Self = Self(581);
    /// `CUBLASLT_MATMUL_TILE_512x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x88")]
    pub const TILE_512X88: Self = Self(582);
    /// `CUBLASLT_MATMUL_TILE_512x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x96")]
    pub const TILE_512X96: Self = Self(583);
    /// `CUBLASLT_MATMUL_TILE_512x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x104")]
    pub const TILE_512X104: Self = Self(584);
    /// `CUBLASLT_MATMUL_TILE_512x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x112")]
    pub const TILE_512X112: Self = Self(585);
    /// `CUBLASLT_MATMUL_TILE_512x120` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x120")]
    pub const TILE_512X120: Self = Self(586);
    /// `CUBLASLT_MATMUL_TILE_512x128` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x128")]
    pub const TILE_512X128: Self = Self(587);
    /// `CUBLASLT_MATMUL_TILE_576x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x8")]
    pub const TILE_576X8: Self = Self(588);
    /// `CUBLASLT_MATMUL_TILE_576x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x16")]
    pub const TILE_576X16: Self = Self(589);
    /// `CUBLASLT_MATMUL_TILE_576x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x24")]
    pub const TILE_576X24: Self = Self(590);
    /// `CUBLASLT_MATMUL_TILE_576x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x32")]
    pub const TILE_576X32: Self = Self(591);
    /// `CUBLASLT_MATMUL_TILE_576x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x40")]
    pub const TILE_576X40: Self = Self(592);
    /// `CUBLASLT_MATMUL_TILE_576x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x48")]
    pub const TILE_576X48: Self = Self(593);
    /// `CUBLASLT_MATMUL_TILE_576x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x56")]
    pub const TILE_576X56: Self = Self(594);
    /// `CUBLASLT_MATMUL_TILE_576x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x72")]
    pub const TILE_576X72: Self = Self(595);
    /// `CUBLASLT_MATMUL_TILE_576x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x80")]
    pub const TILE_576X80: Self = Self(596);
    /// `CUBLASLT_MATMUL_TILE_576x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x88")]
    pub const TILE_576X88: Self = Self(597);
    /// `CUBLASLT_MATMUL_TILE_576x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x96")]
    pub const TILE_576X96: Self = Self(598);
    /// `CUBLASLT_MATMUL_TILE_576x104` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x104")]
    pub const TILE_576X104: Self = Self(599);
    /// `CUBLASLT_MATMUL_TILE_576x112` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_576x112")]
    pub const TILE_576X112: Self = Self(600);
    /// `CUBLASLT_MATMUL_TILE_640x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x8")]
    pub const TILE_640X8: Self = Self(601);
    /// `CUBLASLT_MATMUL_TILE_640x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x16")]
    pub const TILE_640X16: Self = Self(602);
    /// `CUBLASLT_MATMUL_TILE_640x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x24")]
    pub const TILE_640X24: Self = Self(603);
    /// `CUBLASLT_MATMUL_TILE_640x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x32")]
    pub const TILE_640X32: Self = Self(604);
    /// `CUBLASLT_MATMUL_TILE_640x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x40")]
    pub const TILE_640X40: Self = Self(605);
    /// `CUBLASLT_MATMUL_TILE_640x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x48")]
    pub const TILE_640X48: Self = Self(606);
    /// `CUBLASLT_MATMUL_TILE_640x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x56")]
    pub const TILE_640X56: Self = Self(607);
    /// `CUBLASLT_MATMUL_TILE_640x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x72")]
    pub const TILE_640X72: Self = Self(608);
    /// `CUBLASLT_MATMUL_TILE_640x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x80")]
    pub const TILE_640X80: Self = Self(609);
    /// `CUBLASLT_MATMUL_TILE_640x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x88")]
    pub const TILE_640X88: Self = Self(610);
    /// `CUBLASLT_MATMUL_TILE_640x96` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_640x96")]
    pub const TILE_640X96: Self = Self(611);
    /// `CUBLASLT_MATMUL_TILE_704x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x8")]
    pub const TILE_704X8: Self = Self(612);
    /// `CUBLASLT_MATMUL_TILE_704x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x16")]
    pub const TILE_704X16: Self = Self(613);
    /// `CUBLASLT_MATMUL_TILE_704x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x24")]
    pub const TILE_704X24: Self = Self(614);
    /// `CUBLASLT_MATMUL_TILE_704x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x32")]
    pub const TILE_704X32: Self = Self(615);
    /// `CUBLASLT_MATMUL_TILE_704x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x40")]
    pub const TILE_704X40: Self = Self(616);
    /// `CUBLASLT_MATMUL_TILE_704x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x48")]
    pub const TILE_704X48: Self = Self(617);
    /// `CUBLASLT_MATMUL_TILE_704x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x56")]
    pub const TILE_704X56: Self = Self(618);
    /// `CUBLASLT_MATMUL_TILE_704x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x72")]
    pub const TILE_704X72: Self = Self(619);
    /// `CUBLASLT_MATMUL_TILE_704x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x80")]
    pub const TILE_704X80: Self = Self(620);
    /// `CUBLASLT_MATMUL_TILE_704x88` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_704x88")]
    pub const TILE_704X88: Self = Self(621);
    /// `CUBLASLT_MATMUL_TILE_768x8` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x8")]
    pub const TILE_768X8: Self = Self(622);
    /// `CUBLASLT_MATMUL_TILE_768x16` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x16")]
    pub const TILE_768X16: Self = Self(623);
    /// `CUBLASLT_MATMUL_TILE_768x24` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x24")]
    pub const TILE_768X24: Self = Self(624);
    /// `CUBLASLT_MATMUL_TILE_768x32` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x32")]
    pub const TILE_768X32: Self = Self(625);
    /// `CUBLASLT_MATMUL_TILE_768x40` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x40")]
    pub const TILE_768X40: Self = Self(626);
    /// `CUBLASLT_MATMUL_TILE_768x48` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x48")]
    pub const TILE_768X48: Self = Self(627);
    /// `CUBLASLT_MATMUL_TILE_768x56` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x56")]
    pub const TILE_768X56: Self = Self(628);
    /// `CUBLASLT_MATMUL_TILE_768x72` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x72")]
    pub const TILE_768X72: Self = Self(629);
    /// `CUBLASLT_MATMUL_TILE_768x80` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_768x80")]
    pub const TILE_768X80: Self = Self(630);
    /// `CUBLASLT_MATMUL_TILE_256x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x512")]
    pub const TILE_256X512: Self = Self(631);
    /// `CUBLASLT_MATMUL_TILE_256x1024` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x1024")]
    pub const TILE_256X1024: Self = Self(632);
    /// `CUBLASLT_MATMUL_TILE_512x512` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x512")]
    pub const TILE_512X512: Self = Self(633);
    /// `CUBLASLT_MATMUL_TILE_512x1024` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_512x1024")]
    pub const TILE_512X1024: Self = Self(634);
    /// `CUBLASLT_MATMUL_TILE_4x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_4x1")]
    pub const TILE_4X1: Self = Self(635);
    /// `CUBLASLT_MATMUL_TILE_8x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_8x1")]
    pub const TILE_8X1: Self = Self(636);
    /// `CUBLASLT_MATMUL_TILE_16x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_16x1")]
    pub const TILE_16X1: Self = Self(637);
    /// `CUBLASLT_MATMUL_TILE_24x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_24x1")]
    pub const TILE_24X1: Self = Self(638);
    /// `CUBLASLT_MATMUL_TILE_32x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_32x1")]
    pub const TILE_32X1: Self = Self(639);
    /// `CUBLASLT_MATMUL_TILE_40x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_40x1")]
    pub const TILE_40X1: Self = Self(640);
    /// `CUBLASLT_MATMUL_TILE_48x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_48x1")]
    pub const TILE_48X1: Self = Self(641);
    /// `CUBLASLT_MATMUL_TILE_64x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_64x1")]
    pub const TILE_64X1: Self = Self(642);
    /// `CUBLASLT_MATMUL_TILE_128x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_128x1")]
    pub const TILE_128X1: Self = Self(643);
    /// `CUBLASLT_MATMUL_TILE_192x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_192x1")]
    pub const TILE_192X1: Self = Self(644);
    /// `CUBLASLT_MATMUL_TILE_256x1` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_256x1")]
    pub const TILE_256X1: Self = Self(645);
    /// Marks the end of the list, and is not a choice.
    ///
    /// `CUBLASLT_MATMUL_TILE_END` in C.
    #[doc(alias = "CUBLASLT_MATMUL_TILE_END")]
    pub const END: Self = Self(646);
}
enumeration!(
    MatmulTile, u32, [UNDEFINED = 0, TILE_8X8 = 1, TILE_8X16 = 2, TILE_16X8 = 3,
    TILE_8X32 = 4, TILE_16X16 = 5, TILE_32X8 = 6, TILE_8X64 = 7, TILE_16X32 = 8,
    TILE_32X16 = 9, TILE_64X8 = 10, TILE_32X32 = 11, TILE_32X64 = 12, TILE_64X32 = 13,
    TILE_32X128 = 14, TILE_64X64 = 15, TILE_128X32 = 16, TILE_64X128 = 17, TILE_128X64 =
    18, TILE_64X256 = 19, TILE_128X128 = 20, TILE_256X64 = 21, TILE_64X512 = 22,
    TILE_128X256 = 23, TILE_256X128 = 24, TILE_512X64 = 25, TILE_64X96 = 26, TILE_96X64 =
    27, TILE_96X128 = 28, TILE_128X160 = 29, TILE_160X128 = 30, TILE_192X128 = 31,
    TILE_128X192 = 32, TILE_128X96 = 33, TILE_32X256 = 34, TILE_256X32 = 35, TILE_8X128 =
    36, TILE_8X192 = 37, TILE_8X256 = 38, TILE_8X320 = 39, TILE_8X384 = 40, TILE_8X448 =
    41, TILE_8X512 = 42, TILE_8X576 = 43, TILE_8X640 = 44, TILE_8X704 = 45, TILE_8X768 =
    46, TILE_16X64 = 47, TILE_16X128 = 48, TILE_16X192 = 49, TILE_16X256 = 50,
    TILE_16X320 = 51, TILE_16X384 = 52, TILE_16X448 = 53, TILE_16X512 = 54, TILE_16X576 =
    55, TILE_16X640 = 56, TILE_16X704 = 57, TILE_16X768 = 58, TILE_24X64 = 59,
    TILE_24X128 = 60, TILE_24X192 = 61, TILE_24X256 = 62, TILE_24X320 = 63, TILE_24X384 =
    64, TILE_24X448 = 65, TILE_24X512 = 66, TILE_24X576 = 67, TILE_24X640 = 68,
    TILE_24X704 = 69, TILE_24X768 = 70, TILE_32X192 = 71, TILE_32X320 = 72, TILE_32X384 =
    73, TILE_32X448 = 74, TILE_32X512 = 75, TILE_32X576 = 76, TILE_32X640 = 77,
    TILE_32X704 = 78, TILE_32X768 = 79, TILE_40X64 = 80, TILE_40X128 = 81, TILE_40X192 =
    82, TILE_40X256 = 83, TILE_40X320 = 84, TILE_40X384 = 85, TILE_40X448 = 86,
    TILE_40X512 = 87, TILE_40X576 = 88, TILE_40X640 = 89, TILE_40X704 = 90, TILE_40X768 =
    91, TILE_48X64 = 92, TILE_48X128 = 93, TILE_48X192 = 94, TILE_48X256 = 95,
    TILE_48X320 = 96, TILE_48X384 = 97, TILE_48X448 = 98, TILE_48X512 = 99, TILE_48X576 =
    100, TILE_48X640 = 101, TILE_48X704 = 102, TILE_48X768 = 103, TILE_56X64 = 104,
    TILE_56X128 = 105, TILE_56X192 = 106, TILE_56X256 = 107, TILE_56X320 = 108,
    TILE_56X384 = 109, TILE_56X448 = 110, TILE_56X512 = 111, TILE_56X576 = 112,
    TILE_56X640 = 113, TILE_56X704 = 114, TILE_56X768 = 115, TILE_64X192 = 116,
    TILE_64X320 = 117, TILE_64X384 = 118, TILE_64X448 = 119, TILE_64X576 = 120,
    TILE_64X640 = 121, TILE_64X704 = 122, TILE_64X768 = 123, TILE_72X64 = 124,
    TILE_72X128 = 125, TILE_72X192 = 126, TILE_72X256 = 127, TILE_72X320 = 128,
    TILE_72X384 = 129, TILE_72X448 = 130, TILE_72X512 = 131, TILE_72X576 = 132,
    TILE_72X640 = 133, TILE_80X64 = 134, TILE_80X128 = 135, TILE_80X192 = 136,
    TILE_80X256 = 137, TILE_80X320 = 138, TILE_80X384 = 139, TILE_80X448 = 140,
    TILE_80X512 = 141, TILE_80X576 = 142, TILE_88X64 = 143, TILE_88X128 = 144,
    TILE_88X192 = 145, TILE_88X256 = 146, TILE_88X320 = 147, TILE_88X384 = 148,
    TILE_88X448 = 149, TILE_88X512 = 150, TILE_96X192 = 151, TILE_96X256 = 152,
    TILE_96X320 = 153, TILE_96X384 = 154, TILE_96X448 = 155, TILE_96X512 = 156,
    TILE_104X64 = 157, TILE_104X128 = 158, TILE_104X192 = 159, TILE_104X256 = 160,
    TILE_104X320 = 161, TILE_104X384 = 162, TILE_104X448 = 163, TILE_112X64 = 164,
    TILE_112X128 = 165, TILE_112X192 = 166, TILE_112X256 = 167, TILE_112X320 = 168,
    TILE_112X384 = 169, TILE_120X64 = 170, TILE_120X128 = 171, TILE_120X192 = 172,
    TILE_120X256 = 173, TILE_120X320 = 174, TILE_120X384 = 175, TILE_128X320 = 176,
    TILE_128X384 = 177, TILE_136X64 = 178, TILE_136X128 = 179, TILE_136X192 = 180,
    TILE_136X256 = 181, TILE_136X320 = 182, TILE_144X64 = 183, TILE_144X128 = 184,
    TILE_144X192 = 185, TILE_144X256 = 186, TILE_144X320 = 187, TILE_152X64 = 188,
    TILE_152X128 = 189, TILE_152X192 = 190, TILE_152X256 = 191, TILE_152X320 = 192,
    TILE_160X64 = 193, TILE_160X192 = 194, TILE_160X256 = 195, TILE_168X64 = 196,
    TILE_168X128 = 197, TILE_168X192 = 198, TILE_168X256 = 199, TILE_176X64 = 200,
    TILE_176X128 = 201, TILE_176X192 = 202, TILE_176X256 = 203, TILE_184X64 = 204,
    TILE_184X128 = 205, TILE_184X192 = 206, TILE_184X256 = 207, TILE_192X64 = 208,
    TILE_192X192 = 209, TILE_192X256 = 210, TILE_200X64 = 211, TILE_200X128 = 212,
    TILE_200X192 = 213, TILE_208X64 = 214, TILE_208X128 = 215, TILE_208X192 = 216,
    TILE_216X64 = 217, TILE_216X128 = 218, TILE_216X192 = 219, TILE_224X64 = 220,
    TILE_224X128 = 221, TILE_224X192 = 222, TILE_232X64 = 223, TILE_232X128 = 224,
    TILE_232X192 = 225, TILE_240X64 = 226, TILE_240X128 = 227, TILE_240X192 = 228,
    TILE_248X64 = 229, TILE_248X128 = 230, TILE_248X192 = 231, TILE_256X192 = 232,
    TILE_264X64 = 233, TILE_264X128 = 234, TILE_272X64 = 235, TILE_272X128 = 236,
    TILE_280X64 = 237, TILE_280X128 = 238, TILE_288X64 = 239, TILE_288X128 = 240,
    TILE_296X64 = 241, TILE_296X128 = 242, TILE_304X64 = 243, TILE_304X128 = 244,
    TILE_312X64 = 245, TILE_312X128 = 246, TILE_320X64 = 247, TILE_320X128 = 248,
    TILE_328X64 = 249, TILE_328X128 = 250, TILE_336X64 = 251, TILE_336X128 = 252,
    TILE_344X64 = 253, TILE_344X128 = 254, TILE_352X64 = 255, TILE_352X128 = 256,
    TILE_360X64 = 257, TILE_360X128 = 258, TILE_368X64 = 259, TILE_368X128 = 260,
    TILE_376X64 = 261, TILE_376X128 = 262, TILE_384X64 = 263, TILE_384X128 = 264,
    TILE_392X64 = 265, TILE_400X64 = 266, TILE_408X64 = 267, TILE_416X64 = 268,
    TILE_424X64 = 269, TILE_432X64 = 270, TILE_440X64 = 271, TILE_448X64 = 272,
    TILE_456X64 = 273, TILE_464X64 = 274, TILE_472X64 = 275, TILE_480X64 = 276,
    TILE_488X64 = 277, TILE_496X64 = 278, TILE_504X64 = 279, TILE_520X64 = 280,
    TILE_528X64 = 281, TILE_536X64 = 282, TILE_544X64 = 283, TILE_552X64 = 284,
    TILE_560X64 = 285, TILE_568X64 = 286, TILE_576X64 = 287, TILE_584X64 = 288,
    TILE_592X64 = 289, TILE_600X64 = 290, TILE_608X64 = 291, TILE_616X64 = 292,
    TILE_624X64 = 293, TILE_632X64 = 294, TILE_640X64 = 295, TILE_648X64 = 296,
    TILE_656X64 = 297, TILE_664X64 = 298, TILE_672X64 = 299, TILE_680X64 = 300,
    TILE_688X64 = 301, TILE_696X64 = 302, TILE_704X64 = 303, TILE_712X64 = 304,
    TILE_720X64 = 305, TILE_728X64 = 306, TILE_736X64 = 307, TILE_744X64 = 308,
    TILE_752X64 = 309, TILE_760X64 = 310, TILE_768X64 = 311, TILE_64X16 = 312, TILE_64X24
    = 313, TILE_64X40 = 314, TILE_64X48 = 315, TILE_64X56 = 316, TILE_64X72 = 317,
    TILE_64X80 = 318, TILE_64X88 = 319, TILE_64X104 = 320, TILE_64X112 = 321, TILE_64X120
    = 322, TILE_64X136 = 323, TILE_64X144 = 324, TILE_64X152 = 325, TILE_64X160 = 326,
    TILE_64X168 = 327, TILE_64X176 = 328, TILE_64X184 = 329, TILE_64X200 = 330,
    TILE_64X208 = 331, TILE_64X216 = 332, TILE_64X224 = 333, TILE_64X232 = 334,
    TILE_64X240 = 335, TILE_64X248 = 336, TILE_64X264 = 337, TILE_64X272 = 338,
    TILE_64X280 = 339, TILE_64X288 = 340, TILE_64X296 = 341, TILE_64X304 = 342,
    TILE_64X312 = 343, TILE_64X328 = 344, TILE_64X336 = 345, TILE_64X344 = 346,
    TILE_64X352 = 347, TILE_64X360 = 348, TILE_64X368 = 349, TILE_64X376 = 350,
    TILE_64X392 = 351, TILE_64X400 = 352, TILE_64X408 = 353, TILE_64X416 = 354,
    TILE_64X424 = 355, TILE_64X432 = 356, TILE_64X440 = 357, TILE_64X456 = 358,
    TILE_64X464 = 359, TILE_64X472 = 360, TILE_64X480 = 361, TILE_64X488 = 362,
    TILE_64X496 = 363, TILE_64X504 = 364, TILE_64X520 = 365, TILE_64X528 = 366,
    TILE_64X536 = 367, TILE_64X544 = 368, TILE_64X552 = 369, TILE_64X560 = 370,
    TILE_64X568 = 371, TILE_64X584 = 372, TILE_64X592 = 373, TILE_64X600 = 374,
    TILE_64X608 = 375, TILE_64X616 = 376, TILE_64X624 = 377, TILE_64X632 = 378,
    TILE_64X648 = 379, TILE_64X656 = 380, TILE_64X664 = 381, TILE_64X672 = 382,
    TILE_64X680 = 383, TILE_64X688 = 384, TILE_64X696 = 385, TILE_64X712 = 386,
    TILE_64X720 = 387, TILE_64X728 = 388, TILE_64X736 = 389, TILE_64X744 = 390,
    TILE_64X752 = 391, TILE_64X760 = 392, TILE_128X8 = 393, TILE_128X16 = 394,
    TILE_128X24 = 395, TILE_128X40 = 396, TILE_128X48 = 397, TILE_128X56 = 398,
    TILE_128X72 = 399, TILE_128X80 = 400, TILE_128X88 = 401, TILE_128X104 = 402,
    TILE_128X112 = 403, TILE_128X120 = 404, TILE_128X136 = 405, TILE_128X144 = 406,
    TILE_128X152 = 407, TILE_128X168 = 408, TILE_128X176 = 409, TILE_128X184 = 410,
    TILE_128X200 = 411, TILE_128X208 = 412, TILE_128X216 = 413, TILE_128X224 = 414,
    TILE_128X232 = 415, TILE_128X240 = 416, TILE_128X248 = 417, TILE_128X264 = 418,
    TILE_128X272 = 419, TILE_128X280 = 420, TILE_128X288 = 421, TILE_128X296 = 422,
    TILE_128X304 = 423, TILE_128X312 = 424, TILE_128X328 = 425, TILE_128X336 = 426,
    TILE_128X344 = 427, TILE_128X352 = 428, TILE_128X360 = 429, TILE_128X368 = 430,
    TILE_128X376 = 431, TILE_128X392 = 432, TILE_128X400 = 433, TILE_128X408 = 434,
    TILE_128X416 = 435, TILE_128X424 = 436, TILE_128X432 = 437, TILE_128X440 = 438,
    TILE_128X448 = 439, TILE_128X456 = 440, TILE_128X464 = 441, TILE_128X472 = 442,
    TILE_128X480 = 443, TILE_128X488 = 444, TILE_128X496 = 445, TILE_128X504 = 446,
    TILE_128X512 = 447, TILE_192X8 = 448, TILE_192X16 = 449, TILE_192X24 = 450,
    TILE_192X32 = 451, TILE_192X40 = 452, TILE_192X48 = 453, TILE_192X56 = 454,
    TILE_192X72 = 455, TILE_192X80 = 456, TILE_192X88 = 457, TILE_192X96 = 458,
    TILE_192X104 = 459, TILE_192X112 = 460, TILE_192X120 = 461, TILE_192X136 = 462,
    TILE_192X144 = 463, TILE_192X152 = 464, TILE_192X160 = 465, TILE_192X168 = 466,
    TILE_192X176 = 467, TILE_192X184 = 468, TILE_192X200 = 469, TILE_192X208 = 470,
    TILE_192X216 = 471, TILE_192X224 = 472, TILE_192X232 = 473, TILE_192X240 = 474,
    TILE_192X248 = 475, TILE_192X264 = 476, TILE_192X272 = 477, TILE_192X280 = 478,
    TILE_192X288 = 479, TILE_192X296 = 480, TILE_192X304 = 481, TILE_192X312 = 482,
    TILE_192X320 = 483, TILE_192X328 = 484, TILE_192X336 = 485, TILE_256X8 = 486,
    TILE_256X16 = 487, TILE_256X24 = 488, TILE_256X40 = 489, TILE_256X48 = 490,
    TILE_256X56 = 491, TILE_256X72 = 492, TILE_256X80 = 493, TILE_256X88 = 494,
    TILE_256X96 = 495, TILE_256X104 = 496, TILE_256X112 = 497, TILE_256X120 = 498,
    TILE_256X136 = 499, TILE_256X144 = 500, TILE_256X152 = 501, TILE_256X160 = 502,
    TILE_256X168 = 503, TILE_256X176 = 504, TILE_256X184 = 505, TILE_256X200 = 506,
    TILE_256X208 = 507, TILE_256X216 = 508, TILE_256X224 = 509, TILE_256X232 = 510,
    TILE_256X240 = 511, TILE_256X248 = 512, TILE_256X256 = 513, TILE_320X8 = 514,
    TILE_320X16 = 515, TILE_320X24 = 516, TILE_320X32 = 517, TILE_320X40 = 518,
    TILE_320X48 = 519, TILE_320X56 = 520, TILE_320X72 = 521, TILE_320X80 = 522,
    TILE_320X88 = 523, TILE_320X96 = 524, TILE_320X104 = 525, TILE_320X112 = 526,
    TILE_320X120 = 527, TILE_320X136 = 528, TILE_320X144 = 529, TILE_320X152 = 530,
    TILE_320X160 = 531, TILE_320X168 = 532, TILE_320X176 = 533, TILE_320X184 = 534,
    TILE_320X192 = 535, TILE_320X200 = 536, TILE_384X8 = 537, TILE_384X16 = 538,
    TILE_384X24 = 539, TILE_384X32 = 540, TILE_384X40 = 541, TILE_384X48 = 542,
    TILE_384X56 = 543, TILE_384X72 = 544, TILE_384X80 = 545, TILE_384X88 = 546,
    TILE_384X96 = 547, TILE_384X104 = 548, TILE_384X112 = 549, TILE_384X120 = 550,
    TILE_384X136 = 551, TILE_384X144 = 552, TILE_384X152 = 553, TILE_384X160 = 554,
    TILE_384X168 = 555, TILE_448X8 = 556, TILE_448X16 = 557, TILE_448X24 = 558,
    TILE_448X32 = 559, TILE_448X40 = 560, TILE_448X48 = 561, TILE_448X56 = 562,
    TILE_448X72 = 563, TILE_448X80 = 564, TILE_448X88 = 565, TILE_448X96 = 566,
    TILE_448X104 = 567, TILE_448X112 = 568, TILE_448X120 = 569, TILE_448X128 = 570,
    TILE_448X136 = 571, TILE_448X144 = 572, TILE_512X8 = 573, TILE_512X16 = 574,
    TILE_512X24 = 575, TILE_512X32 = 576, TILE_512X40 = 577, TILE_512X48 = 578,
    TILE_512X56 = 579, TILE_512X72 = 580, TILE_512X80 = 581, TILE_512X88 = 582,
    TILE_512X96 = 583, TILE_512X104 = 584, TILE_512X112 = 585, TILE_512X120 = 586,
    TILE_512X128 = 587, TILE_576X8 = 588, TILE_576X16 = 589, TILE_576X24 = 590,
    TILE_576X32 = 591, TILE_576X40 = 592, TILE_576X48 = 593, TILE_576X56 = 594,
    TILE_576X72 = 595, TILE_576X80 = 596, TILE_576X88 = 597, TILE_576X96 = 598,
    TILE_576X104 = 599, TILE_576X112 = 600, TILE_640X8 = 601, TILE_640X16 = 602,
    TILE_640X24 = 603, TILE_640X32 = 604, TILE_640X40 = 605, TILE_640X48 = 606,
    TILE_640X56 = 607, TILE_640X72 = 608, TILE_640X80 = 609, TILE_640X88 = 610,
    TILE_640X96 = 611, TILE_704X8 = 612, TILE_704X16 = 613, TILE_704X24 = 614,
    TILE_704X32 = 615, TILE_704X40 = 616, TILE_704X48 = 617, TILE_704X56 = 618,
    TILE_704X72 = 619, TILE_704X80 = 620, TILE_704X88 = 621, TILE_768X8 = 622,
    TILE_768X16 = 623, TILE_768X24 = 624, TILE_768X32 = 625, TILE_768X40 = 626,
    TILE_768X48 = 627, TILE_768X56 = 628, TILE_768X72 = 629, TILE_768X80 = 630,
    TILE_256X512 = 631, TILE_256X1024 = 632, TILE_512X512 = 633, TILE_512X1024 = 634,
    TILE_4X1 = 635, TILE_8X1 = 636, TILE_16X1 = 637, TILE_24X1 = 638, TILE_32X1 = 639,
    TILE_40X1 = 640, TILE_48X1 = 641, TILE_64X1 = 642, TILE_128X1 = 643, TILE_192X1 =
    644, TILE_256X1 = 645, END = 646]
);

/// How a matrix or a batch lies in memory: its element type, shape, order and strides. It does
/// not hold the matrix's address.
///
/// The C handle `cublasLtMatrixLayout_t`.
#[doc(alias = "cublasLtMatrixLayout_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MatrixLayout(*mut sys::cublasLtMatrixLayoutOpaque_t);
handle!(MatrixLayout, * mut sys::cublasLtMatrixLayoutOpaque_t);

/// The attributes of a matrix layout.
///
/// The C enum `cublasLtMatrixLayoutAttribute_t`.
#[doc(alias = "cublasLtMatrixLayoutAttribute_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatrixLayoutAttribute(u32);
impl MatrixLayoutAttribute {
    /// The type of the elements.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_TYPE` in C.
    /// Its value has the type `DataType`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_TYPE")]
    pub const TYPE: Self = Self(0);
    /// The order in memory, column-major by default.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_ORDER` in C.
    /// Its value has the type `Order`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_ORDER")]
    pub const ORDER: Self = Self(1);
    /// The number of rows, which should usually fit an `i32`.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_ROWS` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_ROWS")]
    pub const ROWS: Self = Self(2);
    /// The number of columns, which should usually fit an `i32`.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_COLS` in C.
    /// Its value has the type `u64`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_COLS")]
    pub const COLS: Self = Self(3);
    /// The leading dimension, in elements.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_LD` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_LD")]
    pub const LD: Self = Self(4);
    /// How many matrices the batch has, 1 by default.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT` in C.
    /// Its value has the type `i32`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT")]
    pub const BATCH_COUNT: Self = Self(5);
    /// The step from one matrix of a strided batch to the next, in elements. For planar complex data,
    /// [`matmul()`] counts real numbers and [`matrix_transform()`] complex ones.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET")]
    pub const STRIDED_BATCH_OFFSET: Self = Self(6);
    /// The distance from the real parts to the imaginary ones, in bytes. Zero, the default, means
    /// that they are interleaved.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET` in C.
    /// Its value has the type `i64`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET")]
    pub const PLANE_OFFSET: Self = Self(7);
    /// How the matrices of a batch are found, by stride unless it is set.
    ///
    /// `CUBLASLT_MATRIX_LAYOUT_BATCH_MODE` in C.
    /// Its value has the type `BatchMode`.
    #[doc(alias = "CUBLASLT_MATRIX_LAYOUT_BATCH_MODE")]
    pub const BATCH_MODE: Self = Self(8);
    /// The device address of each grouped matrix's number of rows.
    ///
    /// `CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY` in C.
    #[doc(alias = "CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY")]
    pub const GROUPED_MATRIX_LAYOUT_ROWS_ARRAY: Self = Self(9);
    /// The device address of each grouped matrix's number of columns.
    ///
    /// `CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY` in C.
    #[doc(alias = "CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY")]
    pub const GROUPED_MATRIX_LAYOUT_COLS_ARRAY: Self = Self(10);
    /// The device address of each grouped matrix's leading dimension.
    ///
    /// `CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY` in C.
    #[doc(alias = "CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY")]
    pub const GROUPED_MATRIX_LAYOUT_LD_ARRAY: Self = Self(11);
    /// The [`IntegerWidth`] of the numbers of rows and columns, 32 bits by default.
    ///
    /// `CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH` in C.
    #[doc(alias = "CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH")]
    pub const GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH: Self = Self(12);
    /// The [`IntegerWidth`] of the leading dimensions, 32 bits by default.
    ///
    /// `CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH` in C.
    #[doc(alias = "CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH")]
    pub const GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH: Self = Self(13);
}
enumeration!(
    MatrixLayoutAttribute, u32, [TYPE = 0, ORDER = 1, ROWS = 2, COLS = 3, LD = 4,
    BATCH_COUNT = 5, STRIDED_BATCH_OFFSET = 6, PLANE_OFFSET = 7, BATCH_MODE = 8,
    GROUPED_MATRIX_LAYOUT_ROWS_ARRAY = 9, GROUPED_MATRIX_LAYOUT_COLS_ARRAY = 10,
    GROUPED_MATRIX_LAYOUT_LD_ARRAY = 11,
    GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH = 12,
    GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH = 13]
);

/// The storage behind a matrix layout, [`MatrixLayout`]. Its contents are private to the library.
///
/// The C struct `cublasLtMatrixLayoutOpaque_t`.
#[doc(alias = "cublasLtMatrixLayoutOpaque_t")]
#[derive(Debug)]
#[repr(C)]
pub struct MatrixLayoutOpaque {
    /// `data`, at offset 0.
    pub data: [u64; 14],
}
copy!(MatrixLayoutOpaque);
zeroed!(MatrixLayoutOpaque);
layout!(MatrixLayoutOpaque, size = 112, align = 8);

/// The scale type, pointer mode and transposes for [`matrix_transform()`].
///
/// The C handle `cublasLtMatrixTransformDesc_t`.
#[doc(alias = "cublasLtMatrixTransformDesc_t")]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct MatrixTransformDesc(*mut sys::cublasLtMatrixTransformDescOpaque_t);
handle!(MatrixTransformDesc, * mut sys::cublasLtMatrixTransformDescOpaque_t);

/// The attributes of a transform's descriptor.
///
/// The C enum `cublasLtMatrixTransformDescAttributes_t`.
#[doc(alias = "cublasLtMatrixTransformDescAttributes_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct MatrixTransformDescAttributes(u32);
impl MatrixTransformDescAttributes {
    /// The type of `alpha` and `beta`, and of the arithmetic.
    ///
    /// `CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE` in C.
    /// Its value has the type `DataType`.
    #[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE")]
    pub const SCALE_TYPE: Self = Self(0);
    /// Where `alpha` and `beta` are, on the host by default.
    ///
    /// `CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE` in C.
    /// Its value has the type `PointerMode`.
    #[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE")]
    pub const POINTER_MODE: Self = Self(1);
    /// Whether `A` is transposed. By default it is not.
    ///
    /// `CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA` in C.
    /// Its value has the type `Operation`.
    #[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA")]
    pub const TRANSA: Self = Self(2);
    /// Whether `B` is transposed. By default it is not.
    ///
    /// `CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB` in C.
    /// Its value has the type `Operation`.
    #[doc(alias = "CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB")]
    pub const TRANSB: Self = Self(3);
}
enumeration!(
    MatrixTransformDescAttributes, u32, [SCALE_TYPE = 0, POINTER_MODE = 1, TRANSA = 2,
    TRANSB = 3]
);

/// The storage behind a transform's descriptor, [`MatrixTransformDesc`]. Its contents are private
/// to the library.
///
/// The C struct `cublasLtMatrixTransformDescOpaque_t`.
#[doc(alias = "cublasLtMatrixTransformDescOpaque_t")]
#[derive(Debug)]
#[repr(C)]
pub struct MatrixTransformDescOpaque {
    /// `data`, at offset 0.
    pub data: [u64; 8],
}
copy!(MatrixTransformDescOpaque);
zeroed!(MatrixTransformDescOpaque);
layout!(MatrixTransformDescOpaque, size = 64, align = 8);

/// Bits that say how an algorithm does its arithmetic: its instructions, its accumulator's type
/// and its inputs' type.
///
/// The C type `cublasLtNumericalImplFlags_t`.
#[doc(alias = "cublasLtNumericalImplFlags_t")]
pub type NumericalImplFlags = u64;

/// The order of a matrix's elements in memory, which also decides what its leading dimension
/// measures.
///
/// The C enum `cublasLtOrder_t`.
#[doc(alias = "cublasLtOrder_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Order(u32);
impl Order {
    /// Column-major. The leading dimension counts the elements from one column to the next.
    ///
    /// `CUBLASLT_ORDER_COL` in C.
    #[doc(alias = "CUBLASLT_ORDER_COL")]
    pub const COL: Self = Self(0);
    /// Row-major. The leading dimension counts the elements from one row to the next.
    ///
    /// `CUBLASLT_ORDER_ROW` in C.
    #[doc(alias = "CUBLASLT_ORDER_ROW")]
    pub const ROW: Self = Self(1);
    /// Panels that are 32 columns wide. The leading dimension counts the elements from one panel to
    /// the next, at least 32 for each row.
    ///
    /// `CUBLASLT_ORDER_COL32` in C.
    #[doc(alias = "CUBLASLT_ORDER_COL32")]
    pub const COL32: Self = Self(2);
    /// Panels of 32 columns, made of interleaved tiles of 8 rows. The leading dimension counts the
    /// elements from one panel to the next.
    ///
    /// `CUBLASLT_ORDER_COL4_4R2_8C` in C.
    #[doc(alias = "CUBLASLT_ORDER_COL4_4R2_8C")]
    pub const COL4_4R2_8C: Self = Self(3);
    /// Panels of 32 columns, made of tiles of 32 permuted rows. The leading dimension counts the
    /// elements from one panel to the next.
    ///
    /// `CUBLASLT_ORDER_COL32_2R_4R4` in C.
    #[doc(alias = "CUBLASLT_ORDER_COL32_2R_4R4")]
    pub const COL32_2R_4R4: Self = Self(4);
}
enumeration!(
    Order, u32, [COL = 0, ROW = 1, COL32 = 2, COL4_4R2_8C = 3, COL32_2R_4R4 = 4]
);

/// Where `alpha` and `beta` are, and whether they are scalars or vectors.
///
/// The C enum `cublasLtPointerMode_t`.
#[doc(alias = "cublasLtPointerMode_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointerMode(u32);
impl PointerMode {
    /// Each is one value on the host.
    ///
    /// `CUBLASLT_POINTER_MODE_HOST` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_HOST")]
    pub const HOST: Self = Self(0);
    /// Each is one value on the device.
    ///
    /// `CUBLASLT_POINTER_MODE_DEVICE` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_DEVICE")]
    pub const DEVICE: Self = Self(1);
    /// Each is a vector on the device, with a value for each row of the result.
    ///
    /// `CUBLASLT_POINTER_MODE_DEVICE_VECTOR` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_DEVICE_VECTOR")]
    pub const DEVICE_VECTOR: Self = Self(2);
    /// `alpha` is a vector on the device, and `beta` counts as zero.
    ///
    /// `CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO")]
    pub const ALPHA_DEVICE_VECTOR_BETA_ZERO: Self = Self(3);
    /// `alpha` is a vector on the device, and `beta` is one value on the host.
    ///
    /// `CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST")]
    pub const ALPHA_DEVICE_VECTOR_BETA_HOST: Self = Self(4);
}
enumeration!(
    PointerMode, u32, [HOST = 0, DEVICE = 1, DEVICE_VECTOR = 2,
    ALPHA_DEVICE_VECTOR_BETA_ZERO = 3, ALPHA_DEVICE_VECTOR_BETA_HOST = 4]
);

/// The pointer modes that an algorithm accepts.
///
/// The C flags type `cublasLtPointerModeMask_t`.
#[doc(alias = "cublasLtPointerModeMask_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct PointerModeMask(u32);
impl PointerModeMask {
    /// It accepts [`PointerMode::HOST`].
    ///
    /// `CUBLASLT_POINTER_MODE_MASK_HOST` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_MASK_HOST")]
    pub const HOST: Self = Self(0x1);
    /// It accepts [`PointerMode::DEVICE`].
    ///
    /// `CUBLASLT_POINTER_MODE_MASK_DEVICE` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_MASK_DEVICE")]
    pub const DEVICE: Self = Self(0x2);
    /// It accepts [`PointerMode::DEVICE_VECTOR`].
    ///
    /// `CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_MASK_DEVICE_VECTOR")]
    pub const DEVICE_VECTOR: Self = Self(0x4);
    /// It accepts [`PointerMode::ALPHA_DEVICE_VECTOR_BETA_ZERO`].
    ///
    /// `CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO")]
    pub const ALPHA_DEVICE_VECTOR_BETA_ZERO: Self = Self(0x8);
    /// It accepts [`PointerMode::ALPHA_DEVICE_VECTOR_BETA_HOST`].
    ///
    /// `CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST` in C.
    #[doc(alias = "CUBLASLT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST")]
    pub const ALPHA_DEVICE_VECTOR_BETA_HOST: Self = Self(0x10);
}
flags!(
    PointerModeMask, u32, [HOST = 1, DEVICE = 2, DEVICE_VECTOR = 4,
    ALPHA_DEVICE_VECTOR_BETA_ZERO = 8, ALPHA_DEVICE_VECTOR_BETA_HOST = 16]
);

/// How the partial sums are added up when an algorithm splits the inner dimension among thread
/// blocks.
///
/// The C flags type `cublasLtReductionScheme_t`.
#[doc(alias = "cublasLtReductionScheme_t")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ReductionScheme(u32);
impl ReductionScheme {
    /// The dimension is not split.
    ///
    /// `CUBLASLT_REDUCTION_SCHEME_NONE` in C.
    #[doc(alias = "CUBLASLT_REDUCTION_SCHEME_NONE")]
    pub const NONE: Self = Self(0x0);
    /// They are added in turn into the output, in its type, with counters in the workspace.
    ///
    /// `CUBLASLT_REDUCTION_SCHEME_INPLACE` in C.
    #[doc(alias = "CUBLASLT_REDUCTION_SCHEME_INPLACE")]
    pub const INPLACE: Self = Self(0x1);
    /// They go to the workspace in the compute type, and a second pass adds them.
    ///
    /// `CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE` in C.
    #[doc(alias = "CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE")]
    pub const COMPUTE_TYPE: Self = Self(0x2);
    /// They go to the workspace in the output's type, and a second pass adds them.
    ///
    /// `CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE` in C.
    #[doc(alias = "CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE")]
    pub const OUTPUT_TYPE: Self = Self(0x4);
    /// All the schemes.
    ///
    /// `CUBLASLT_REDUCTION_SCHEME_MASK` in C.
    #[doc(alias = "CUBLASLT_REDUCTION_SCHEME_MASK")]
    pub const MASK: Self = Self(0x7);
}
flags!(
    ReductionScheme, u32, [NONE = 0, INPLACE = 1, COMPUTE_TYPE = 2, OUTPUT_TYPE = 4, MASK
    = 7]
);

/// The algorithm accumulates in half precision.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F")]
pub const NUMERICAL_IMPL_FLAGS_ACCUMULATOR_16F: u64 = 256;

/// The algorithm accumulates in `f32`.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F")]
pub const NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32F: u64 = 512;

/// The algorithm accumulates in `i32`.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I")]
pub const NUMERICAL_IMPL_FLAGS_ACCUMULATOR_32I: u64 = 2048;

/// The algorithm accumulates in `f64`.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F")]
pub const NUMERICAL_IMPL_FLAGS_ACCUMULATOR_64F: u64 = 1024;

/// All the bits for the accumulator's type.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK")]
pub const NUMERICAL_IMPL_FLAGS_ACCUMULATOR_TYPE_MASK: u64 = 65280;

/// The algorithm uses the tensor cores' double-precision instructions.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_DMMA")]
pub const NUMERICAL_IMPL_FLAGS_DMMA: u64 = 8;

/// The algorithm uses ordinary fused multiply-add instructions.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA")]
pub const NUMERICAL_IMPL_FLAGS_FMA: u64 = 1;

/// The algorithm multiplies complex matrices by Gauss's method of three real products.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_GAUSSIAN")]
pub const NUMERICAL_IMPL_FLAGS_GAUSSIAN: u64 = 4294967296;

/// The algorithm uses the tensor cores' HMMA instructions, for narrow floats.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_HMMA")]
pub const NUMERICAL_IMPL_FLAGS_HMMA: u64 = 2;

/// The algorithm uses the tensor cores' integer instructions.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_IMMA")]
pub const NUMERICAL_IMPL_FLAGS_IMMA: u64 = 4;

/// The algorithm multiplies its inputs as bfloat16.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16BF")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_16BF: u64 = 131072;

/// The algorithm multiplies its inputs as half precision.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_16F")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_16F: u64 = 65536;

/// The algorithm multiplies its inputs as `f32`.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_32F")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_32F: u64 = 524288;

/// The algorithm multiplies its inputs as `f64`.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_64F")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_64F: u64 = 1048576;

/// The algorithm multiplies its inputs as 8-bit E4M3 floats.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_8F_E4M3: u64 = 4194304;

/// The algorithm multiplies its inputs as 8-bit E5M2 floats.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_8F_E5M2: u64 = 8388608;

/// The algorithm multiplies its inputs as `i8`.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_8I")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_8I: u64 = 2097152;

/// The algorithm multiplies its inputs as TF32.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_INPUT_TF32")]
pub const NUMERICAL_IMPL_FLAGS_INPUT_TF32: u64 = 262144;

/// All the bits for the inputs' type.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK")]
pub const NUMERICAL_IMPL_FLAGS_OP_INPUT_TYPE_MASK: u64 = 16711680;

/// All the bits for the kind of instruction.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK")]
pub const NUMERICAL_IMPL_FLAGS_OP_TYPE_MASK: u64 = 255;

/// All the bits for the instructions of tensor cores.
///
/// `CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK` in C.
#[doc(alias = "CUBLASLT_NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK")]
pub const NUMERICAL_IMPL_FLAGS_TENSOR_OP_MASK: u64 = 254;
