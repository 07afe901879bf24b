// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Linking

use super::*;

/// Gives a linker one input from host memory.
///
/// # Parameters
///
/// - `data`: The whole input. PTX must end in a NUL.
/// - `size` is the size of `data` in bytes
/// - `name`: What to call the input in messages.
///
/// # Errors
///
/// [`AddDataError`] has `InvalidInput`, `PtxCompile`, `NvvmCompile`, `Internal`,
/// `UnrecognizedInput`, `Finalize`, `NullInput`, `IncompatibleOptions`, `IncorrectInputType`,
/// `ArchMismatch`, `OutdatedLibrary`, `MissingFatbin`, `UnrecognizedArch`, `UnsupportedArch`,
/// `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - The input must be whole, as a compiler wrote it, since the linker trusts the lengths in it. PTX in memory must end in a NUL.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// PTX did not compile.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_PTX_COMPILE` (4): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    PtxCompile,
    /// Intermediate code for link-time optimisation did not compile.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_NVVM_COMPILE` (5): from an override.
    NvvmCompile,
    /// The inputs could not be read or linked, or the linker itself failed. [`get_error_log()`] says
    /// how.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The linker could not tell what format an input has.
    /// The input's format is unknown, or is not the one that was stated.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_INPUT` (8): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    UnrecognizedInput,
    /// The last stage of making machine code failed.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_FINALIZE` (9): from an override.
    Finalize,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// The options conflict with each other, or with those that an input was built with.
    /// `NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS` (11): from an override.
    IncompatibleOptions,
    /// An input does not have the format that was stated for it.
    /// The input's format is unknown, or is not the one that was stated.
    /// `NVJITLINK_ERROR_INCORRECT_INPUT_TYPE` (12): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments and 1 more.
    IncorrectInputType,
    /// An input was built for an architecture that does not fit the target.
    /// An input has no device code that fits the target.
    /// `NVJITLINK_ERROR_ARCH_MISMATCH` (13): from an override.
    ArchMismatch,
    /// The versions of the linker and of an input do not fit.
    /// `NVJITLINK_ERROR_OUTDATED_LIBRARY` (14): from an override.
    OutdatedLibrary,
    /// A bundle of device code (fatbin) was expected and not found.
    /// An input has no device code that fits the target.
    /// `NVJITLINK_ERROR_MISSING_FATBIN` (15): from an override.
    MissingFatbin,
    /// The value of `-arch` is no architecture that the linker knows.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_ARCH` (16): from an override.
    UnrecognizedArch,
    /// This linker cannot make code for the architecture in `-arch`.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNSUPPORTED_ARCH` (17): from an override.
    UnsupportedArch,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    AddDataError, "nvJitLinkAddData", [3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
    18]
);

/// Gives a linker one input from a file.
///
/// # Parameters
///
/// - `file_name` (`fileName` in C): The file's path.
///
/// # Errors
///
/// [`AddFileError`] has `InvalidInput`, `PtxCompile`, `NvvmCompile`, `Internal`,
/// `UnrecognizedInput`, `Finalize`, `NullInput`, `IncompatibleOptions`, `IncorrectInputType`,
/// `ArchMismatch`, `OutdatedLibrary`, `MissingFatbin`, `UnrecognizedArch`, `UnsupportedArch`,
/// `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - The input must be whole, as a compiler wrote it, since the linker trusts the lengths in it. PTX in memory must end in a NUL.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// PTX did not compile.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_PTX_COMPILE` (4): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    PtxCompile,
    /// Intermediate code for link-time optimisation did not compile.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_NVVM_COMPILE` (5): from an override.
    NvvmCompile,
    /// The inputs could not be read or linked, or the linker itself failed. [`get_error_log()`] says
    /// how.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The linker could not tell what format an input has.
    /// The input's format is unknown, or is not the one that was stated.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_INPUT` (8): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    UnrecognizedInput,
    /// The last stage of making machine code failed.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_FINALIZE` (9): from an override.
    Finalize,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// The options conflict with each other, or with those that an input was built with.
    /// `NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS` (11): from an override.
    IncompatibleOptions,
    /// An input does not have the format that was stated for it.
    /// The input's format is unknown, or is not the one that was stated.
    /// `NVJITLINK_ERROR_INCORRECT_INPUT_TYPE` (12): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    IncorrectInputType,
    /// An input was built for an architecture that does not fit the target.
    /// An input has no device code that fits the target.
    /// `NVJITLINK_ERROR_ARCH_MISMATCH` (13): from an override.
    ArchMismatch,
    /// The versions of the linker and of an input do not fit.
    /// `NVJITLINK_ERROR_OUTDATED_LIBRARY` (14): from an override.
    OutdatedLibrary,
    /// A bundle of device code (fatbin) was expected and not found.
    /// An input has no device code that fits the target.
    /// `NVJITLINK_ERROR_MISSING_FATBIN` (15): from an override.
    MissingFatbin,
    /// The value of `-arch` is no architecture that the linker knows.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_ARCH` (16): from an override.
    UnrecognizedArch,
    /// This linker cannot make code for the architecture in `-arch`.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNSUPPORTED_ARCH` (17): from an override.
    UnsupportedArch,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    AddFileError, "nvJitLinkAddFile", [3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
    18]
);

/// Links the inputs that were added, compiling any that still need it. If it fails,
/// [`get_error_log()`] says why.
///
/// It blocks until the linker has finished, and needs no GPU.
///
/// # Errors
///
/// [`CompleteError`] has `InvalidInput`, `PtxCompile`, `NvvmCompile`, `Internal`, `Threadpool`,
/// `Finalize`, `NullInput`, `IncompatibleOptions`, `IncorrectInputType`, `ArchMismatch`,
/// `OutdatedLibrary`, `MissingFatbin`, `UnrecognizedArch`, `UnsupportedArch`, `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// PTX did not compile.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_PTX_COMPILE` (4): from an override.
    PtxCompile,
    /// Intermediate code for link-time optimisation did not compile.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_NVVM_COMPILE` (5): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    NvvmCompile,
    /// The inputs could not be read or linked, or the linker itself failed. [`get_error_log()`] says
    /// how.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The threads for split compilation could not be started or used.
    /// `NVJITLINK_ERROR_THREADPOOL` (7): from an override.
    Threadpool,
    /// The last stage of making machine code failed.
    /// An input could not be turned into machine code. [`get_error_log()`] says why.
    /// `NVJITLINK_ERROR_FINALIZE` (9): from an override.
    Finalize,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// The options conflict with each other, or with those that an input was built with.
    /// `NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS` (11): from an override.
    IncompatibleOptions,
    /// An input does not have the format that was stated for it.
    /// `NVJITLINK_ERROR_INCORRECT_INPUT_TYPE` (12): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/inputs_that_do_not_link.
    IncorrectInputType,
    /// An input was built for an architecture that does not fit the target.
    /// An input has no device code that fits the target.
    /// `NVJITLINK_ERROR_ARCH_MISMATCH` (13): from an override.
    ArchMismatch,
    /// The versions of the linker and of an input do not fit.
    /// `NVJITLINK_ERROR_OUTDATED_LIBRARY` (14): from an override.
    OutdatedLibrary,
    /// A bundle of device code (fatbin) was expected and not found.
    /// An input has no device code that fits the target.
    /// `NVJITLINK_ERROR_MISSING_FATBIN` (15): from an override.
    MissingFatbin,
    /// The value of `-arch` is no architecture that the linker knows.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_ARCH` (16): from an override.
    UnrecognizedArch,
    /// This linker cannot make code for the architecture in `-arch`.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNSUPPORTED_ARCH` (17): from an override.
    UnsupportedArch,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): from an override.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CompleteError, "nvJitLinkComplete", [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16,
    17, 18]
);

/// Makes a linker with the given options, ready for inputs.
///
/// Free the result with [`destroy()`].
///
/// # Parameters
///
/// - `handle` is the return value
/// - `numOptions` is the length of `options`
/// - `options`: One option to a string. The target is required, as in `-arch=sm_90`, and `-lto` turns on
///   link-time optimisation.
///
/// # Errors
///
/// [`CreateError`] has `UnrecognizedOption`, `MissingArch`, `InvalidInput`, `Internal`,
/// `Threadpool`, `NullInput`, `IncompatibleOptions`, `UnrecognizedArch`, `UnsupportedArch`,
/// `LtoNotEnabled`.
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
    /// An option is not a known one.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_OPTION` (1): documented.
    UnrecognizedOption,
    /// No option gives `-arch`.
    /// `NVJITLINK_ERROR_MISSING_ARCH` (2): documented.
    MissingArch,
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The threads for split compilation could not be started or used.
    /// `NVJITLINK_ERROR_THREADPOOL` (7): from an override.
    Threadpool,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// The options conflict with each other, or with those that an input was built with.
    /// `NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS` (11): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    IncompatibleOptions,
    /// The value of `-arch` is no architecture that the linker knows.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNRECOGNIZED_ARCH` (16): from an override.
    UnrecognizedArch,
    /// This linker cannot make code for the architecture in `-arch`.
    /// The linker does not know the architecture, or cannot make code for it.
    /// `NVJITLINK_ERROR_UNSUPPORTED_ARCH` (17): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    UnsupportedArch,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): from an override.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateError, "nvJitLinkCreate", [1, 2, 3, 6, 7, 10, 11, 16, 17, 18]);

/// Releases a linker with its results and logs, and makes the handle null.
///
/// # Errors
///
/// [`DestroyError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - Each handle in `handle` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyError, "nvJitLinkDestroy", [3, 6, 10]);

/// Returns a linker's error messages.
///
/// # Parameters
///
/// - `log` is the return value
///
/// # Errors
///
/// [`GetErrorLogError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetErrorLogError, "nvJitLinkGetErrorLog", [3, 6, 10]);

/// Returns the size of a linker's error messages.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetErrorLogSizeError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetErrorLogSizeError, "nvJitLinkGetErrorLogSize", [3, 6, 10]);

/// Returns a linker's other messages, such as those that `-verbose` and `-time` ask for.
///
/// # Parameters
///
/// - `log` is the return value
///
/// # Errors
///
/// [`GetInfoLogError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetInfoLogError, "nvJitLinkGetInfoLog", [3, 6, 10]);

/// Returns the size of the text that [`get_info_log()`] gives.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetInfoLogSizeError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetInfoLogSizeError, "nvJitLinkGetInfoLogSize", [3, 6, 10]);

/// Returns the machine code (cubin) that [`complete()`] made, ready to load as a module.
///
/// # Parameters
///
/// - `cubin` is the return value
///
/// # Errors
///
/// [`GetLinkedCubinError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input was not acceptable.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedCubinError, "nvJitLinkGetLinkedCubin", [3, 6, 10]);

/// Returns the size of the machine code (cubin) that [`complete()`] made.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetLinkedCubinSizeError`] has `InvalidInput`, `Internal`, `NullInput`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input was not acceptable.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedCubinSizeError, "nvJitLinkGetLinkedCubinSize", [3, 6, 10]);

/// Returns the linked program as intermediate code for link-time optimisation, wrapped in
/// NVIDIA's container. It needs the option `-lto`.
///
/// # Parameters
///
/// - `ltoir` is the return value
///
/// # Errors
///
/// [`GetLinkedLtoirError`] has `InvalidInput`, `Internal`, `NullInput`, `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input was not acceptable.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): from an override.
    NullInput,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): from an override.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedLtoirError, "nvJitLinkGetLinkedLTOIR", [3, 6, 10, 18]);

/// Returns the size of the code that [`get_linked_ltoir()`] gives.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetLinkedLtoirSizeError`] has `InvalidInput`, `Internal`, `NullInput`, `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input was not acceptable.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): from an override.
    NullInput,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): from an override.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedLtoirSizeError, "nvJitLinkGetLinkedLTOIRSize", [3, 6, 10, 18]);

/// Returns the linked program as PTX text. It needs the options `-lto` and `-ptx`.
///
/// # Parameters
///
/// - `ptx` is the return value
///
/// # Errors
///
/// [`GetLinkedPtxError`] has `InvalidInput`, `Internal`, `NullInput`, `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input was not acceptable.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): from an override.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedPtxError, "nvJitLinkGetLinkedPtx", [3, 6, 10, 18]);

/// Returns the size of the text that [`get_linked_ptx()`] gives.
///
/// # Parameters
///
/// - `size` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetLinkedPtxSizeError`] has `InvalidInput`, `Internal`, `NullInput`, `LtoNotEnabled`.
///
/// # Safety
///
/// - `handle` must be live, and not null.
/// - C must write no more than one value to `size`, as is usual in this API.
/// - Only the thread that created the linker may use or destroy it.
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
    /// An argument or an input was not acceptable.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// The link has not been completed, or made no result of this kind.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// An option, an input or the result that was asked for needs `-lto`.
    /// `NVJITLINK_ERROR_LTO_NOT_ENABLED` (18): from an override.
    LtoNotEnabled,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLinkedPtxSizeError, "nvJitLinkGetLinkedPtxSize", [3, 6, 10, 18]);

/// Returns nvJitLink's own version, as a major and a minor number.
///
/// # Parameters
///
/// - `major` is the first value returned
/// - `minor` is the second value returned
///
/// # Errors
///
/// [`VersionError`] has `InvalidInput`, `Internal`, `NullInput`.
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
    /// An argument or an input is not acceptable.
    /// `NVJITLINK_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The linker failed in a way that has no code of its own.
    /// `NVJITLINK_ERROR_INTERNAL` (6): documented.
    Internal,
    /// The handle or a pointer is null.
    /// `NVJITLINK_ERROR_NULL_INPUT` (10): observed, not documented.
    /// Seen with nvjitlink 13.0.88: mistake libraries/nvjitlink/bad_options_and_null_arguments.
    NullInput,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(VersionError, "nvJitLinkVersion", [3, 6, 10]);

/// A handle to one link, with its options, inputs and results. Make it with [`create()`] and
/// release it with [`destroy()`].
///
/// The C handle `nvJitLinkHandle`.
#[doc(alias("nvJitLinkHandle", "nvJitLink"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Handle(*mut sys::nvJitLink);
handle!(Handle, * mut sys::nvJitLink);

/// The format of an input to the linker.
///
/// The C enum `nvJitLinkInputType`.
#[doc(alias = "nvJitLinkInputType")]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct InputType(u32);
impl InputType {
    /// Not a valid format.
    ///
    /// `NVJITLINK_INPUT_NONE` in C.
    #[doc(alias = "NVJITLINK_INPUT_NONE")]
    pub const NONE: Self = Self(0);
    /// Machine code for one architecture.
    ///
    /// `NVJITLINK_INPUT_CUBIN` in C.
    #[doc(alias = "NVJITLINK_INPUT_CUBIN")]
    pub const CUBIN: Self = Self(1);
    /// PTX assembly text.
    ///
    /// `NVJITLINK_INPUT_PTX` in C.
    #[doc(alias = "NVJITLINK_INPUT_PTX")]
    pub const PTX: Self = Self(2);
    /// Intermediate code for link-time optimisation, which needs the option `-lto`.
    ///
    /// `NVJITLINK_INPUT_LTOIR` in C.
    #[doc(alias = "NVJITLINK_INPUT_LTOIR")]
    pub const LTOIR: Self = Self(3);
    /// A bundle of device code for several targets.
    ///
    /// `NVJITLINK_INPUT_FATBIN` in C.
    #[doc(alias = "NVJITLINK_INPUT_FATBIN")]
    pub const FATBIN: Self = Self(4);
    /// An object file for the host, with device code in it.
    ///
    /// `NVJITLINK_INPUT_OBJECT` in C.
    #[doc(alias = "NVJITLINK_INPUT_OBJECT")]
    pub const OBJECT: Self = Self(5);
    /// A library for the host, with device code in it.
    ///
    /// `NVJITLINK_INPUT_LIBRARY` in C.
    #[doc(alias = "NVJITLINK_INPUT_LIBRARY")]
    pub const LIBRARY: Self = Self(6);
    /// An index file.
    ///
    /// `NVJITLINK_INPUT_INDEX` in C.
    #[doc(alias = "NVJITLINK_INPUT_INDEX")]
    pub const INDEX: Self = Self(7);
    /// The linker works the format out from the input.
    ///
    /// `NVJITLINK_INPUT_ANY` in C.
    #[doc(alias = "NVJITLINK_INPUT_ANY")]
    pub const ANY: Self = Self(10);
}
enumeration!(
    InputType, u32, [NONE = 0, CUBIN = 1, PTX = 2, LTOIR = 3, FATBIN = 4, OBJECT = 5,
    LIBRARY = 6, INDEX = 7, ANY = 10]
);
