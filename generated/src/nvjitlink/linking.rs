// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Linking

use super::*;

/// Calls `nvJitLinkAddData` (Linking).
///
/// # Parameters
///
/// - `size` is the size of `data` in bytes
///
/// # Errors
///
/// [`AddDataError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - The input must be whole, as a compiler wrote it, since the linker trusts the lengths in it. PTX in memory must end in a NUL.
/// - No other thread may use the linker during the call.
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkAddData(
///     nvJitLinkHandle handle,
///     nvJitLinkInputType inputType,
///     const void *data,
///     size_t size,
///     const char *name);
/// ```
///
/// [`sys::nvJitLinkAddData`](static@sys::nvJitLinkAddData) is the raw function.
#[doc(alias = "nvJitLinkAddData")]
#[inline]
pub unsafe fn add_data(
    handle: Handle,
    input_type: InputType,
    data: &[impl Pod],
    name: Option<&CStr>,
) -> Result<(), AddDataError> {
    let size = call::length::<_, AddDataError>(&[Some(size_of_val(data))])?;
    unsafe {
        call::run(
            &sys::nvJitLinkAddData,
            (
                handle.as_raw(),
                input_type.as_raw(),
                call::pointer(data),
                size,
                call::pointer(name),
            ),
        )
    }
}

/// Why [`add_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AddDataError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AddDataError, "nvJitLinkAddData", [3, 6]);

/// Calls `nvJitLinkAddFile` (Linking).
///
/// # Errors
///
/// [`AddFileError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - The input must be whole, as a compiler wrote it, since the linker trusts the lengths in it. PTX in memory must end in a NUL.
/// - No other thread may use the linker during the call.
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkAddFile(
///     nvJitLinkHandle handle,
///     nvJitLinkInputType inputType,
///     const char *fileName);
/// ```
///
/// [`sys::nvJitLinkAddFile`](static@sys::nvJitLinkAddFile) is the raw function.
#[doc(alias = "nvJitLinkAddFile")]
#[inline]
pub unsafe fn add_file(
    handle: Handle,
    input_type: InputType,
    file_name: &CStr,
) -> Result<(), AddFileError> {
    unsafe {
        call::run(
            &sys::nvJitLinkAddFile,
            (handle.as_raw(), input_type.as_raw(), call::pointer(file_name)),
        )
    }
}

/// Why [`add_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AddFileError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AddFileError, "nvJitLinkAddFile", [3, 6]);

/// Calls `nvJitLinkComplete` (Linking).
///
/// # Errors
///
/// [`CompleteError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - No other thread may use the linker during the call.
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkComplete(nvJitLinkHandle handle);
/// ```
///
/// [`sys::nvJitLinkComplete`](static@sys::nvJitLinkComplete) is the raw function.
#[doc(alias = "nvJitLinkComplete")]
#[inline]
pub unsafe fn complete(handle: Handle) -> Result<(), CompleteError> {
    unsafe { call::run(&sys::nvJitLinkComplete, (handle.as_raw(),)) }
}

/// Why [`complete()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CompleteError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CompleteError, "nvJitLinkComplete", [3, 6]);

/// Calls `nvJitLinkCreate` (Linking).
///
/// # Parameters
///
/// - `handle` is the return value
/// - `numOptions` is the length of `options`
///
/// # Errors
///
/// [`CreateError`] has `UnrecognizedOption`, `MissingArch`, `InvalidInput`, `Internal`.
///
/// # See also
///
/// [`destroy()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkCreate(
///     nvJitLinkHandle *handle,
///     uint32_t numOptions,
///     const char **options);
/// ```
///
/// [`sys::nvJitLinkCreate`](static@sys::nvJitLinkCreate) is the raw function.
#[doc(alias = "nvJitLinkCreate")]
#[inline]
pub fn create(options: &[&CStr]) -> Result<Handle, CreateError> {
    let num_options = call::length::<_, CreateError>(&[Some(options.len())])?;
    let options = call::strings(options);
    let mut handle = Handle::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkCreate,
            (call::pointer(&mut handle), num_options, call::pointer(options.as_slice())),
        )
    };
    call::check(returned, handle)
}

/// Why [`create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateError {
    /// `NVJITLINK_ERROR_UNRECOGNIZED_OPTION` (1): documented.
    UnrecognizedOption,
    /// `NVJITLINK_ERROR_MISSING_ARCH` (2): documented.
    MissingArch,
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateError, "nvJitLinkCreate", [1, 2, 3, 6]);

/// Calls `nvJitLinkDestroy` (Linking).
///
/// # Errors
///
/// [`DestroyError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - Each handle in `handle` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`create()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkDestroy(nvJitLinkHandle *handle);
/// ```
///
/// [`sys::nvJitLinkDestroy`](static@sys::nvJitLinkDestroy) is the raw function.
#[doc(alias = "nvJitLinkDestroy")]
#[inline]
pub unsafe fn destroy(handle: &mut Handle) -> Result<(), DestroyError> {
    unsafe { call::run(&sys::nvJitLinkDestroy, (call::pointer(handle),)) }
}

/// Why [`destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyError, "nvJitLinkDestroy", [3, 6]);

/// Calls `nvJitLinkGetErrorLog` (Linking).
///
/// # Parameters
///
/// - `log` is the return value
///
/// # Errors
///
/// [`GetErrorLogError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_error_log_size()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetErrorLog(nvJitLinkHandle handle, char *log);
/// ```
///
/// [`sys::nvJitLinkGetErrorLog`](static@sys::nvJitLinkGetErrorLog) is the raw function.
#[doc(alias = "nvJitLinkGetErrorLog")]
#[inline]
pub unsafe fn get_error_log(handle: Handle) -> Result<String, GetErrorLogError> {
    let mut filled = 0;
    let returned: Result<_, GetErrorLogSizeError> = unsafe {
        call::invoke(&sys::nvJitLinkGetErrorLogSize, (handle.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetErrorLogError>(returned)?;
    let room = call::Room::new(filled);
    let mut log = room.buffer::<u8, GetErrorLogError>()?;
    let returned: Result<_, GetErrorLogError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetErrorLog,
            (handle.as_raw(), log.as_mut_ptr().cast()),
        )
    };
    call::status(returned)?;
    Ok(call::into_text(&log))
}

/// Why [`get_error_log()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetErrorLogError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetErrorLogError, "nvJitLinkGetErrorLog", [3, 6]);

/// Calls `nvJitLinkGetErrorLogSize` (Linking).
///
/// # Parameters
///
/// - `size` is the return value
///
/// # Errors
///
/// [`GetErrorLogSizeError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_error_log()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetErrorLogSize(nvJitLinkHandle handle, size_t *size);
/// ```
///
/// [`sys::nvJitLinkGetErrorLogSize`](static@sys::nvJitLinkGetErrorLogSize) is the raw function.
#[doc(alias = "nvJitLinkGetErrorLogSize")]
#[inline]
pub unsafe fn get_error_log_size(handle: Handle) -> Result<usize, GetErrorLogSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkGetErrorLogSize,
            (handle.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_error_log_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetErrorLogSizeError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetErrorLogSizeError, "nvJitLinkGetErrorLogSize", [3, 6]);

/// Calls `nvJitLinkGetInfoLog` (Linking).
///
/// # Parameters
///
/// - `log` is the return value
///
/// # Errors
///
/// [`GetInfoLogError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_info_log_size()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetInfoLog(nvJitLinkHandle handle, char *log);
/// ```
///
/// [`sys::nvJitLinkGetInfoLog`](static@sys::nvJitLinkGetInfoLog) is the raw function.
#[doc(alias = "nvJitLinkGetInfoLog")]
#[inline]
pub unsafe fn get_info_log(handle: Handle) -> Result<String, GetInfoLogError> {
    let mut filled = 0;
    let returned: Result<_, GetInfoLogSizeError> = unsafe {
        call::invoke(&sys::nvJitLinkGetInfoLogSize, (handle.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetInfoLogError>(returned)?;
    let room = call::Room::new(filled);
    let mut log = room.buffer::<u8, GetInfoLogError>()?;
    let returned: Result<_, GetInfoLogError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetInfoLog,
            (handle.as_raw(), log.as_mut_ptr().cast()),
        )
    };
    call::status(returned)?;
    Ok(call::into_text(&log))
}

/// Why [`get_info_log()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetInfoLogError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetInfoLogError, "nvJitLinkGetInfoLog", [3, 6]);

/// Calls `nvJitLinkGetInfoLogSize` (Linking).
///
/// # Parameters
///
/// - `size` is the return value
///
/// # Errors
///
/// [`GetInfoLogSizeError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_info_log()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetInfoLogSize(nvJitLinkHandle handle, size_t *size);
/// ```
///
/// [`sys::nvJitLinkGetInfoLogSize`](static@sys::nvJitLinkGetInfoLogSize) is the raw function.
#[doc(alias = "nvJitLinkGetInfoLogSize")]
#[inline]
pub unsafe fn get_info_log_size(handle: Handle) -> Result<usize, GetInfoLogSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkGetInfoLogSize,
            (handle.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_info_log_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetInfoLogSizeError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetInfoLogSizeError, "nvJitLinkGetInfoLogSize", [3, 6]);

/// Calls `nvJitLinkGetLinkedCubin` (Linking).
///
/// # Parameters
///
/// - `cubin` is the return value
///
/// # Errors
///
/// [`GetLinkedCubinError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_linked_cubin_size()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetLinkedCubin(nvJitLinkHandle handle, void *cubin);
/// ```
///
/// [`sys::nvJitLinkGetLinkedCubin`](static@sys::nvJitLinkGetLinkedCubin) is the raw function.
#[doc(alias = "nvJitLinkGetLinkedCubin")]
#[inline]
pub unsafe fn get_linked_cubin(handle: Handle) -> Result<Vec<u8>, GetLinkedCubinError> {
    let mut filled = 0;
    let returned: Result<_, GetLinkedCubinSizeError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedCubinSize,
            (handle.as_raw(), &raw mut filled),
        )
    };
    call::companion::<_, GetLinkedCubinError>(returned)?;
    let room = call::Room::new(filled);
    let mut cubin = room.buffer::<u8, GetLinkedCubinError>()?;
    let returned: Result<_, GetLinkedCubinError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedCubin,
            (handle.as_raw(), cubin.as_mut_ptr().cast()),
        )
    };
    call::status(returned)?;
    Ok(cubin)
}

/// Why [`get_linked_cubin()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLinkedCubinError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedCubinError, "nvJitLinkGetLinkedCubin", [3, 6]);

/// Calls `nvJitLinkGetLinkedCubinSize` (Linking).
///
/// # Parameters
///
/// - `size` is the return value
///
/// # Errors
///
/// [`GetLinkedCubinSizeError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_linked_cubin()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetLinkedCubinSize(
///     nvJitLinkHandle handle,
///     size_t *size);
/// ```
///
/// [`sys::nvJitLinkGetLinkedCubinSize`](static@sys::nvJitLinkGetLinkedCubinSize) is the raw function.
#[doc(alias = "nvJitLinkGetLinkedCubinSize")]
#[inline]
pub unsafe fn get_linked_cubin_size(
    handle: Handle,
) -> Result<usize, GetLinkedCubinSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedCubinSize,
            (handle.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_linked_cubin_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLinkedCubinSizeError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedCubinSizeError, "nvJitLinkGetLinkedCubinSize", [3, 6]);

/// Calls `nvJitLinkGetLinkedLTOIR` (Linking).
///
/// # Parameters
///
/// - `ltoir` is the return value
///
/// # Errors
///
/// [`GetLinkedLtoirError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_linked_ltoir_size()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetLinkedLTOIR(nvJitLinkHandle handle, void *ltoir);
/// ```
///
/// [`sys::nvJitLinkGetLinkedLTOIR`](static@sys::nvJitLinkGetLinkedLTOIR) is the raw function.
#[doc(alias = "nvJitLinkGetLinkedLTOIR")]
#[inline]
pub unsafe fn get_linked_ltoir(handle: Handle) -> Result<Vec<u8>, GetLinkedLtoirError> {
    let mut filled = 0;
    let returned: Result<_, GetLinkedLtoirSizeError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedLTOIRSize,
            (handle.as_raw(), &raw mut filled),
        )
    };
    call::companion::<_, GetLinkedLtoirError>(returned)?;
    let room = call::Room::new(filled);
    let mut ltoir = room.buffer::<u8, GetLinkedLtoirError>()?;
    let returned: Result<_, GetLinkedLtoirError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedLTOIR,
            (handle.as_raw(), ltoir.as_mut_ptr().cast()),
        )
    };
    call::status(returned)?;
    Ok(ltoir)
}

/// Why [`get_linked_ltoir()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLinkedLtoirError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedLtoirError, "nvJitLinkGetLinkedLTOIR", [3, 6]);

/// Calls `nvJitLinkGetLinkedLTOIRSize` (Linking).
///
/// # Parameters
///
/// - `size` is the return value
///
/// # Errors
///
/// [`GetLinkedLtoirSizeError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_linked_ltoir()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetLinkedLTOIRSize(
///     nvJitLinkHandle handle,
///     size_t *size);
/// ```
///
/// [`sys::nvJitLinkGetLinkedLTOIRSize`](static@sys::nvJitLinkGetLinkedLTOIRSize) is the raw function.
#[doc(alias = "nvJitLinkGetLinkedLTOIRSize")]
#[inline]
pub unsafe fn get_linked_ltoir_size(
    handle: Handle,
) -> Result<usize, GetLinkedLtoirSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedLTOIRSize,
            (handle.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_linked_ltoir_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLinkedLtoirSizeError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedLtoirSizeError, "nvJitLinkGetLinkedLTOIRSize", [3, 6]);

/// Calls `nvJitLinkGetLinkedPtx` (Linking).
///
/// # Parameters
///
/// - `ptx` is the return value
///
/// # Errors
///
/// [`GetLinkedPtxError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_linked_ptx_size()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetLinkedPtx(nvJitLinkHandle handle, char *ptx);
/// ```
///
/// [`sys::nvJitLinkGetLinkedPtx`](static@sys::nvJitLinkGetLinkedPtx) is the raw function.
#[doc(alias = "nvJitLinkGetLinkedPtx")]
#[inline]
pub unsafe fn get_linked_ptx(handle: Handle) -> Result<String, GetLinkedPtxError> {
    let mut filled = 0;
    let returned: Result<_, GetLinkedPtxSizeError> = unsafe {
        call::invoke(&sys::nvJitLinkGetLinkedPtxSize, (handle.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetLinkedPtxError>(returned)?;
    let room = call::Room::new(filled);
    let mut ptx = room.buffer::<u8, GetLinkedPtxError>()?;
    let returned: Result<_, GetLinkedPtxError> = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedPtx,
            (handle.as_raw(), ptx.as_mut_ptr().cast()),
        )
    };
    call::status(returned)?;
    Ok(call::into_text(&ptx))
}

/// Why [`get_linked_ptx()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLinkedPtxError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedPtxError, "nvJitLinkGetLinkedPtx", [3, 6]);

/// Calls `nvJitLinkGetLinkedPtxSize` (Linking).
///
/// # Parameters
///
/// - `size` is the return value
///
/// # Errors
///
/// [`GetLinkedPtxSizeError`] has `InvalidInput`, `Internal`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - No other thread may use the linker during the call.
///
/// # See also
///
/// [`get_linked_ptx()`]
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkGetLinkedPtxSize(nvJitLinkHandle handle, size_t *size);
/// ```
///
/// [`sys::nvJitLinkGetLinkedPtxSize`](static@sys::nvJitLinkGetLinkedPtxSize) is the raw function.
#[doc(alias = "nvJitLinkGetLinkedPtxSize")]
#[inline]
pub unsafe fn get_linked_ptx_size(
    handle: Handle,
) -> Result<usize, GetLinkedPtxSizeError> {
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkGetLinkedPtxSize,
            (handle.as_raw(), call::pointer(&mut size)),
        )
    };
    call::check(returned, size)
}

/// Why [`get_linked_ptx_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLinkedPtxSizeError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedPtxSizeError, "nvJitLinkGetLinkedPtxSize", [3, 6]);

/// Calls `nvJitLinkVersion` (Linking).
///
/// # Parameters
///
/// - `major` is the first value returned
/// - `minor` is the second value returned
///
/// # Errors
///
/// [`VersionError`] has `InvalidInput`, `Internal`.
///
/// # In C
///
/// ```c
/// nvJitLinkResult nvJitLinkVersion(unsigned int *major, unsigned int *minor);
/// ```
///
/// [`sys::nvJitLinkVersion`](static@sys::nvJitLinkVersion) is the raw function.
#[doc(alias = "nvJitLinkVersion")]
#[inline]
pub fn version() -> Result<(u32, u32), VersionError> {
    let mut major = u32::default();
    let mut minor = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvJitLinkVersion,
            (call::pointer(&mut major), call::pointer(&mut minor)),
        )
    };
    call::check(returned, (major, minor))
}

/// Why [`version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum VersionError {
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VersionError, "nvJitLinkVersion", [3, 6]);

/// The C handle `nvJitLinkHandle`.
#[doc(alias("nvJitLinkHandle", "nvJitLink"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Handle(*mut sys::nvJitLink);
handle!(Handle, * mut sys::nvJitLink);

/// The C enum `nvJitLinkInputType`.
#[doc(alias = "nvJitLinkInputType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct InputType(u32);
impl InputType {
    /// `NVJITLINK_INPUT_NONE` in C.
    #[doc(alias = "NVJITLINK_INPUT_NONE")]
    pub const NONE: Self = Self(0);
    /// `NVJITLINK_INPUT_CUBIN` in C.
    #[doc(alias = "NVJITLINK_INPUT_CUBIN")]
    pub const CUBIN: Self = Self(1);
    /// `NVJITLINK_INPUT_PTX` in C.
    #[doc(alias = "NVJITLINK_INPUT_PTX")]
    pub const PTX: Self = Self(2);
    /// `NVJITLINK_INPUT_LTOIR` in C.
    #[doc(alias = "NVJITLINK_INPUT_LTOIR")]
    pub const LTOIR: Self = Self(3);
    /// `NVJITLINK_INPUT_FATBIN` in C.
    #[doc(alias = "NVJITLINK_INPUT_FATBIN")]
    pub const FATBIN: Self = Self(4);
    /// `NVJITLINK_INPUT_OBJECT` in C.
    #[doc(alias = "NVJITLINK_INPUT_OBJECT")]
    pub const OBJECT: Self = Self(5);
    /// `NVJITLINK_INPUT_LIBRARY` in C.
    #[doc(alias = "NVJITLINK_INPUT_LIBRARY")]
    pub const LIBRARY: Self = Self(6);
    /// `NVJITLINK_INPUT_INDEX` in C.
    #[doc(alias = "NVJITLINK_INPUT_INDEX")]
    pub const INDEX: Self = Self(7);
    /// `NVJITLINK_INPUT_ANY` in C.
    #[doc(alias = "NVJITLINK_INPUT_ANY")]
    pub const ANY: Self = Self(10);
}
enumeration!(
    InputType, u32, [NONE = 0, CUBIN = 1, PTX = 2, LTOIR = 3, FATBIN = 4, OBJECT = 5,
    LIBRARY = 6, INDEX = 7, ANY = 10]
);
