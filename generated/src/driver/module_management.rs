// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Module Management

use super::*;

/// Adds code held in memory to a link. The data is not needed after the call. LTO-IR is accepted
/// only from toolkits older than CUDA 12.0.
///
/// # Parameters
///
/// - `data`: The code. PTX has to end in a zero byte.
/// - `size` is the size of `data` in bytes
/// - `name`: What to call this input in the logs.
/// - `numOptions` is the length of `options` and `option_values`, which must be equal
/// - `options`: Compiler options that override the link's for this input. Target, log buffer and timing
///   options are not allowed.
/// - `option_values` (`optionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each option, cast to a pointer.
///
/// # Errors
///
/// [`LinkAddDataError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `IllegalState`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `CdpNotSupported`, `CdpVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `state` must be live, and not null.
/// - Each pointer in `option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - `data` must be a whole, well-formed image; text must end in a NUL.
/// - Each enum argument must be one of its type's constants.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`link_create()`], [`link_add_file()`], [`link_complete()`], [`link_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuLinkAddData(
///     CUlinkState state,
///     CUjitInputType type,
///     void *data,
///     size_t size,
///     const char *name,
///     unsigned int numOptions,
///     CUjit_option *options,
///     void **optionValues);
/// ```
///
/// [`sys::cuLinkAddData`](static@sys::cuLinkAddData) is the raw function, exported as `cuLinkAddData_v2`. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias("cuLinkAddData", "cuLinkAddData_v2"))]
#[inline]
pub unsafe fn link_add_data(
    state: LinkState,
    type_: JitInputType,
    data: &[impl Pod],
    name: Option<&CStr>,
    options: &[JitOption],
    option_values: &mut [*mut c_void],
) -> Result<(), LinkAddDataError> {
    let size = call::length::<_, LinkAddDataError>(&[Some(size_of_val(data))])?;
    let num_options = call::length::<
        _,
        LinkAddDataError,
    >(&[Some(options.len()), Some(option_values.len())])?;
    unsafe {
        call::run(
            &sys::cuLinkAddData,
            (
                state.as_raw(),
                type_.as_raw(),
                call::pointer(data),
                size,
                call::pointer(name),
                num_options,
                call::pointer(options),
                call::pointer(option_values),
            ),
        )
    }
}

/// Why [`link_add_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LinkAddDataError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_the_wrong_kind.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/same_ptx_linked_twice.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_one_file_twice.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): from an override.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// The linker failed. Its log says why.
    /// `CUDA_ERROR_UNKNOWN` (999): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_the_wrong_kind.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LinkAddDataError, "cuLinkAddData", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223,
    225, 227, 300, 302, 303, 400, 401, 500, 709, 800, 811, 812, 999]
);

/// Adds the code in a file to a link, as [`link_add_data()`] does for code in memory.
///
/// # Parameters
///
/// - `numOptions` is the length of `options` and `option_values`, which must be equal
/// - `options`: Compiler options that override the link's for this input. Target, log buffer and timing
///   options are not allowed.
/// - `option_values` (`optionValues` in C), a raw pointer because its type depends on the attribute or option chosen: One value for each option, cast to a pointer.
///
/// # Errors
///
/// [`LinkAddFileError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `FileNotFound`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `IllegalState`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `CdpNotSupported`, `CdpVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `state` must be live, and not null.
/// - Each pointer in `option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - The file must hold a whole, well-formed image.
/// - Each enum argument must be one of its type's constants.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`link_create()`], [`link_add_data()`], [`link_complete()`], [`link_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuLinkAddFile(
///     CUlinkState state,
///     CUjitInputType type,
///     const char *path,
///     unsigned int numOptions,
///     CUjit_option *options,
///     void **optionValues);
/// ```
///
/// [`sys::cuLinkAddFile`](static@sys::cuLinkAddFile) is the raw function, exported as `cuLinkAddFile_v2`. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias("cuLinkAddFile", "cuLinkAddFile_v2"))]
#[inline]
pub unsafe fn link_add_file(
    state: LinkState,
    type_: JitInputType,
    path: &CStr,
    options: &[JitOption],
    option_values: &mut [*mut c_void],
) -> Result<(), LinkAddFileError> {
    let num_options = call::length::<
        _,
        LinkAddFileError,
    >(&[Some(options.len()), Some(option_values.len())])?;
    unsafe {
        call::run(
            &sys::cuLinkAddFile,
            (
                state.as_raw(),
                type_.as_raw(),
                call::pointer(path),
                num_options,
                call::pointer(options),
                call::pointer(option_values),
            ),
        )
    }
}

/// Why [`link_add_file()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LinkAddFileError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_the_wrong_kind.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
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
    /// There is no file at this path.
    /// `CUDA_ERROR_FILE_NOT_FOUND` (301): documented.
    FileNotFound,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): from an override.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// The linker failed. Its log says why.
    /// `CUDA_ERROR_UNKNOWN` (999): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/host_executable_loaded_as_device_code.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_the_wrong_kind.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LinkAddFileError, "cuLinkAddFile", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223,
    225, 227, 300, 301, 302, 303, 400, 401, 500, 709, 800, 811, 812, 999]
);

/// Links the inputs added so far and returns the resulting cubin. The link owns it, so pass it to
/// [`module_load_data()`] before calling [`link_destroy()`].
///
/// # Parameters
///
/// - `cubinOut` is the first value returned
/// - `sizeOut` is the second value returned: The cubin's size, in bytes.
///
/// # Errors
///
/// [`LinkCompleteError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `InvalidHandle`, `IllegalState`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `CdpNotSupported`, `CdpVersionMismatch`, `Unknown`.
///
/// # Safety
///
/// - `state` must be live, and not null.
///
/// # See also
///
/// [`link_create()`], [`link_add_data()`], [`link_add_file()`], [`link_destroy()`],
/// [`module_load_data()`]
///
/// # In C
///
/// ```c
/// CUresult cuLinkComplete(CUlinkState state, void **cubinOut, size_t *sizeOut);
/// ```
///
/// [`sys::cuLinkComplete`](static@sys::cuLinkComplete) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuLinkComplete")]
#[inline]
pub unsafe fn link_complete(
    state: LinkState,
) -> Result<(*mut c_void, usize), LinkCompleteError> {
    let mut cubin = <*mut c_void>::default();
    let mut size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLinkComplete,
            (state.as_raw(), call::pointer(&mut cubin), call::pointer(&mut size)),
        )
    };
    call::check(returned, (cubin, size))
}

/// Why [`link_complete()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LinkCompleteError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// There is not enough memory, or address space, for what it has to allocate.
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_the_wrong_kind.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_cut_short and 2 more.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): from an override.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/linker_given_the_wrong_kind.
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
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
    /// The loader is too old for this fat binary.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INSUFFICIENT_LOADER_VERSION` (227): from an override.
    InsufficientLoaderVersion,
    /// The kernel's source is faulty, for instance it does not compile or link.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_SOURCE` (300): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/loading/link_misses_a_function and 1 more.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_never_linked and 1 more.
    InvalidSource,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): from an override.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): from an override.
    SharedObjectInitFailed,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The object is not in the state that this needs, as when a stream is not capturing, or is
    /// already.
    /// `CUDA_ERROR_ILLEGAL_STATE` (401): from an override.
    IllegalState,
    /// Nothing has this name or address.
    /// `CUDA_ERROR_NOT_FOUND` (500): from an override.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// The linker failed. Its log says why.
    /// `CUDA_ERROR_UNKNOWN` (999): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_an_unresolved_call.
    Unknown,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    LinkCompleteError, "cuLinkComplete", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223,
    225, 227, 300, 302, 303, 400, 401, 500, 709, 800, 811, 812, 999]
);

/// Starts a run-time link, to which [`link_add_data()`] and [`link_add_file()`] add relocatable
/// device code.
///
/// Free the result with [`link_destroy()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `numOptions` is the length of `options`
/// - `options`: Options for the linker, and for compiling any PTX inputs.
/// - `option_values` (`optionValues` in C), a raw pointer because the library uses the memory after the call returns: One value for each option, cast to a pointer. Output options, such as logs, keep writing
///   through it until the link is destroyed.
/// - `stateOut` is the return value
///
/// # Errors
///
/// [`LinkCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `JitCompilerNotFound`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `option_values` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `option_values` must hold one value of the right type for each option, and outlive the linker.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`link_add_data()`], [`link_add_file()`], [`link_complete()`], [`link_destroy()`]
///
/// # In C
///
/// ```c
/// CUresult cuLinkCreate(
///     unsigned int numOptions,
///     CUjit_option *options,
///     void **optionValues,
///     CUlinkState *stateOut);
/// ```
///
/// [`sys::cuLinkCreate`](static@sys::cuLinkCreate) is the raw function, exported as `cuLinkCreate_v2`. It needs version 6.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias("cuLinkCreate", "cuLinkCreate_v2"))]
#[inline]
pub unsafe fn link_create(
    options: &[JitOption],
    option_values: *mut *mut c_void,
) -> Result<LinkState, LinkCreateError> {
    let num_options = call::length::<_, LinkCreateError>(&[Some(options.len())])?;
    let mut state = LinkState::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuLinkCreate,
            (
                num_options,
                call::pointer(options),
                option_values.cast(),
                call::pointer(&mut state),
            ),
        )
    };
    call::check(returned, state)
}

/// Why [`link_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LinkCreateError {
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
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// The library that compiles PTX is missing.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkCreateError, "cuLinkCreate", [1, 2, 3, 4, 201, 221, 709, 800]);

/// Frees a link, along with any cubin that [`link_complete()`] returned from it.
///
/// # Errors
///
/// [`LinkDestroyError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`.
///
/// # Safety
///
/// - `state` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`link_create()`]
///
/// # In C
///
/// ```c
/// CUresult cuLinkDestroy(CUlinkState state);
/// ```
///
/// [`sys::cuLinkDestroy`](static@sys::cuLinkDestroy) is the raw function. It needs version 5.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuLinkDestroy")]
#[inline]
pub unsafe fn link_destroy(state: LinkState) -> Result<(), LinkDestroyError> {
    unsafe { call::run(&sys::cuLinkDestroy, (state.as_raw(),)) }
}

/// Why [`link_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LinkDestroyError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): from an override.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): from an override.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkDestroyError, "cuLinkDestroy", [1, 3, 4, 201, 400, 709, 800]);

/// Returns whether modules load lazily or eagerly, which the `CUDA_MODULE_LOADING` environment
/// variable sets.
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`ModuleGetLoadingModeError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotPermitted`.
///
/// # See also
///
/// [`module_load()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *mode);
/// ```
///
/// [`sys::cuModuleGetLoadingMode`](static@sys::cuModuleGetLoadingMode) is the raw function. It needs version 11.7 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleGetLoadingMode")]
#[inline]
pub fn module_get_loading_mode() -> Result<
    ModuleLoadingMode,
    ModuleGetLoadingModeError,
> {
    let mut mode = ModuleLoadingMode::default();
    let returned = unsafe {
        call::invoke(&sys::cuModuleGetLoadingMode, (call::pointer(&mut mode),))
    };
    call::check(returned, mode)
}

/// Why [`module_get_loading_mode()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetLoadingModeError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): from an override.
    Deinitialized,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetLoadingModeError, "cuModuleGetLoadingMode", [1, 3, 4, 800]);

/// Loads a cubin, fatbin, PTX or Tile IR file as a module of the current context.
///
/// Free the result with [`module_unload()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `module` is the return value
/// - `fname`: The path of the file.
///
/// # Errors
///
/// [`ModuleLoadError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `JitCompilationDisabled`, `UnsupportedDevsideSync`,
/// `InsufficientLoaderVersion`, `InvalidSource`, `FileNotFound`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `NotFound`, `ContextIsDestroyed`, `NotPermitted`, `CdpNotSupported`,
/// `CdpVersionMismatch`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - The file must hold a whole, well-formed image.
///
/// # See also
///
/// [`module_get_function()`], [`module_load_data()`], [`module_load_data_ex()`],
/// [`module_load_fat_binary()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoad(CUmodule *module, const char *fname);
/// ```
///
/// [`sys::cuModuleLoad`](static@sys::cuModuleLoad) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleLoad")]
#[inline]
pub unsafe fn module_load(fname: &CStr) -> Result<Module, ModuleLoadError> {
    let mut module = Module::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleLoad,
            (call::pointer(&mut module), call::pointer(fname)),
        )
    };
    call::check(returned, module)
}

/// Why [`module_load()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleLoadError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: mistake independent/odd_lazy/host_executable_loaded_as_device_code.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_cut_short and 1 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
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
    /// There is no file at this path.
    /// `CUDA_ERROR_FILE_NOT_FOUND` (301): documented.
    FileNotFound,
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadError, "cuModuleLoad", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222, 223, 225,
    227, 300, 301, 302, 303, 500, 709, 800, 811, 812, 900]
);

/// Loads a fat binary, the same code built for several architectures, as a module of the current
/// context.
///
/// Free the result with [`module_unload()`].
/// It needs a current context.
///
/// # Parameters
///
/// - `module` is the return value
/// - `fat_cubin` (`fatCubin` in C), a raw pointer because it is an image that gives its own length: The fat binary in memory, as made by `nvcc -fatbin`.
///
/// # Errors
///
/// [`ModuleLoadFatBinaryError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `JitCompilationDisabled`,
/// `UnsupportedDevsideSync`, `InsufficientLoaderVersion`, `InvalidSource`,
/// `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `NotFound`, `ContextIsDestroyed`,
/// `NotPermitted`, `CdpNotSupported`, `CdpVersionMismatch`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `fat_cubin` must point to a whole, well-formed image; text must end in a NUL.
///
/// # See also
///
/// [`module_get_function()`], [`module_load()`], [`module_load_data()`], [`module_load_data_ex()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoadFatBinary(CUmodule *module, const void *fatCubin);
/// ```
///
/// [`sys::cuModuleLoadFatBinary`](static@sys::cuModuleLoadFatBinary) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleLoadFatBinary")]
#[inline]
pub unsafe fn module_load_fat_binary(
    fat_cubin: *const c_void,
) -> Result<Module, ModuleLoadFatBinaryError> {
    let mut module = Module::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleLoadFatBinary,
            (call::pointer(&mut module), fat_cubin),
        )
    };
    call::check(returned, module)
}

/// Why [`module_load_fat_binary()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleLoadFatBinaryError {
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
    /// The device code or module is not valid.
    /// It had to load code, which is damaged, does not link, or is in a form that the driver does not
    /// know.
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles, mistake independent/loading/fat_binary_never_read, null handles.
    /// Seen with driver 580.178.04: mistake driver/loading/cubin_cut_short and 1 more.
    InvalidImage,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// It had to load code, which was not built for this GPU.
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// The PTX did not compile.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// The library that compiles PTX is missing.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// The driver does not support the toolchain that made the PTX, typically because the driver is
    /// older.
    /// It had to load PTX, which this driver cannot compile.
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// PTX had to be compiled, but JIT compilation is turned off.
    /// It had to load PTX, and the driver's compiler is missing or turned off.
    /// `CUDA_ERROR_JIT_COMPILATION_DISABLED` (223): observed, not documented.
    /// Seen with driver 580.178.04: mistake driver/loading/ptx_with_the_compiler_off.
    JitCompilationDisabled,
    /// The PTX calls [`runtime::device_synchronize`](crate::runtime::device_synchronize()) from
    /// device code, where that is not supported.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC` (225): from an override.
    UnsupportedDevsideSync,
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
    /// A reference to a shared object could not be resolved.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// A shared object could not be initialised.
    /// The code could not be linked or initialised.
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// It had to load code, which uses a name that nothing defines.
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): observed, not documented.
    /// Seen with driver 580.178.04: context destroyed by another thread.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// The module needs dynamic parallelism, which this set-up (MPS, for one) does not offer.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_NOT_SUPPORTED` (811): from an override.
    CdpNotSupported,
    /// The module mixes versions of dynamic parallelism that cannot work together.
    /// The code launches kernels from the device, in a way that cannot work here.
    /// `CUDA_ERROR_CDP_VERSION_MISMATCH` (812): from an override.
    CdpVersionMismatch,
    /// A stream capture is under way that does not allow this call. The capture is now spoilt.
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): from an override.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadFatBinaryError, "cuModuleLoadFatBinary", [1, 2, 3, 4, 200, 201, 209, 218,
    221, 222, 223, 225, 227, 300, 302, 303, 500, 709, 800, 811, 812, 900]
);

/// Whether kernels are loaded up front or only when needed, as [`module_get_loading_mode()`]
/// reports.
///
/// The C enum `CUmoduleLoadingMode`.
#[doc(alias("CUmoduleLoadingMode", "CUmoduleLoadingMode_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct ModuleLoadingMode(u32);
impl ModuleLoadingMode {
    /// `CU_MODULE_EAGER_LOADING` in C.
    #[doc(alias = "CU_MODULE_EAGER_LOADING")]
    pub const EAGER_LOADING: Self = Self(1);
    /// `CU_MODULE_LAZY_LOADING` in C.
    #[doc(alias = "CU_MODULE_LAZY_LOADING")]
    pub const LAZY_LOADING: Self = Self(2);
}
enumeration!(ModuleLoadingMode, u32, [EAGER_LOADING = 1, LAZY_LOADING = 2]);
