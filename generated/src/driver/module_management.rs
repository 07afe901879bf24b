// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Module Management

use super::*;

/// Calls `cuLinkAddData` (Module Management).
///
/// # Parameters
///
/// - `state`
/// - `type_` (`type` in C)
/// - `data`
/// - `size` is the size of `data` in bytes
/// - `name`
/// - `numOptions` is the length of `options` and `option_values`, which must be equal
/// - `options`
/// - `option_values` (`optionValues` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`LinkAddDataError`] has `InvalidValue`, `OutOfMemory`, `InvalidImage`, `NoBinaryForGpu`,
/// `InvalidPtx`, `UnsupportedPtxVersion`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkAddDataError, "cuLinkAddData", [1, 2, 200, 209, 218, 222, 400]);

/// Calls `cuLinkAddFile` (Module Management).
///
/// # Parameters
///
/// - `state`
/// - `type_` (`type` in C)
/// - `path`
/// - `numOptions` is the length of `options` and `option_values`, which must be equal
/// - `options`
/// - `option_values` (`optionValues` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`LinkAddFileError`] has `InvalidValue`, `OutOfMemory`, `InvalidImage`, `NoBinaryForGpu`,
/// `InvalidPtx`, `UnsupportedPtxVersion`, `FileNotFound`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_IMAGE` (200): documented.
    InvalidImage,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_FILE_NOT_FOUND` (301): documented.
    FileNotFound,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkAddFileError, "cuLinkAddFile", [1, 2, 200, 209, 218, 222, 301, 400]);

/// Calls `cuLinkComplete` (Module Management).
///
/// # Parameters
///
/// - `state`
/// - `cubinOut` is the first value returned
/// - `sizeOut` is the second value returned
///
/// # Errors
///
/// [`LinkCompleteError`] has `OutOfMemory`, `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkCompleteError, "cuLinkComplete", [2, 400]);

/// Calls `cuLinkCreate` (Module Management).
///
/// # Parameters
///
/// - `numOptions` is the length of `options`
/// - `options`
/// - `option_values` (`optionValues` in C), a raw pointer because the library uses the memory after the call returns
/// - `stateOut` is the return value
///
/// # Errors
///
/// [`LinkCreateError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `JitCompilerNotFound`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkCreateError, "cuLinkCreate", [1, 2, 3, 4, 201, 221]);

/// Calls `cuLinkDestroy` (Module Management).
///
/// # Parameters
///
/// - `state`
///
/// # Errors
///
/// [`LinkDestroyError`] has `InvalidHandle`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuLinkDestroy")]
#[inline]
pub unsafe fn link_destroy(state: LinkState) -> Result<(), LinkDestroyError> {
    unsafe { call::run(&sys::cuLinkDestroy, (state.as_raw(),)) }
}

/// Why [`link_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum LinkDestroyError {
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(LinkDestroyError, "cuLinkDestroy", [400]);

/// Calls `cuModuleEnumerateFunctions` (Module Management).
///
/// # Parameters
///
/// - `functions` is the return value
/// - `numFunctions` is set so that all of `functions` is returned
/// - `mod_` (`mod` in C)
///
/// # Errors
///
/// [`ModuleEnumerateFunctionsError`] has `InvalidValue`, `InvalidContext`, `InvalidHandle`.
///
/// # Safety
///
/// - `mod_` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_function_count()`], [`func_is_loaded()`],
/// [`func_load()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleEnumerateFunctions(
///     CUfunction *functions,
///     unsigned int numFunctions,
///     CUmodule mod);
/// ```
///
/// [`sys::cuModuleEnumerateFunctions`](static@sys::cuModuleEnumerateFunctions) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleEnumerateFunctions")]
#[inline]
pub unsafe fn module_enumerate_functions(
    mod_: Module,
) -> Result<Vec<Function>, ModuleEnumerateFunctionsError> {
    let mut filled = 0;
    let returned: Result<_, ModuleGetFunctionCountError> = unsafe {
        call::invoke(&sys::cuModuleGetFunctionCount, (&raw mut filled, mod_.as_raw()))
    };
    call::companion::<_, ModuleEnumerateFunctionsError>(returned)?;
    let room = call::Room::new(filled);
    let mut functions = room.buffer::<Function, ModuleEnumerateFunctionsError>()?;
    let num_functions = room.capacity::<u32, ModuleEnumerateFunctionsError>()?;
    let returned: Result<_, ModuleEnumerateFunctionsError> = unsafe {
        call::invoke(
            &sys::cuModuleEnumerateFunctions,
            (functions.as_mut_ptr().cast(), num_functions, mod_.as_raw()),
        )
    };
    call::status(returned)?;
    Ok(functions)
}

/// Why [`module_enumerate_functions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleEnumerateFunctionsError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleEnumerateFunctionsError, "cuModuleEnumerateFunctions", [1, 201, 400]);

/// Calls `cuModuleGetFunction` (Module Management).
///
/// # Parameters
///
/// - `hfunc` is the return value
/// - `hmod`
/// - `name`
///
/// # Errors
///
/// [`ModuleGetFunctionError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `NotFound`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_global()`], [`module_get_tex_ref()`], [`module_load()`], [`module_load_data()`],
/// [`module_load_data_ex()`], [`module_load_fat_binary()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name);
/// ```
///
/// [`sys::cuModuleGetFunction`](static@sys::cuModuleGetFunction) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleGetFunction")]
#[inline]
pub unsafe fn module_get_function(
    hmod: Module,
    name: &CStr,
) -> Result<Function, ModuleGetFunctionError> {
    let mut hfunc = Function::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetFunction,
            (call::pointer(&mut hfunc), hmod.as_raw(), call::pointer(name)),
        )
    };
    call::check(returned, hfunc)
}

/// Why [`module_get_function()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetFunctionError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetFunctionError, "cuModuleGetFunction", [1, 3, 4, 201, 400, 500]);

/// Calls `cuModuleGetFunctionCount` (Module Management).
///
/// # Parameters
///
/// - `count` is the return value
/// - `mod_` (`mod` in C)
///
/// # Errors
///
/// [`ModuleGetFunctionCountError`] has `InvalidValue`, `InvalidHandle`.
///
/// # Safety
///
/// - `mod_` must be live, and not null.
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetFunctionCount(unsigned int *count, CUmodule mod);
/// ```
///
/// [`sys::cuModuleGetFunctionCount`](static@sys::cuModuleGetFunctionCount) is the raw function. It needs version 12.4 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleGetFunctionCount")]
#[inline]
pub unsafe fn module_get_function_count(
    mod_: Module,
) -> Result<u32, ModuleGetFunctionCountError> {
    let mut count = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetFunctionCount,
            (call::pointer(&mut count), mod_.as_raw()),
        )
    };
    call::check(returned, count)
}

/// Why [`module_get_function_count()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetFunctionCountError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): documented.
    InvalidHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetFunctionCountError, "cuModuleGetFunctionCount", [1, 400]);

/// Calls `cuModuleGetGlobal` (Module Management).
///
/// # Parameters
///
/// - `dptr` is the first value returned
/// - `bytes` is the second value returned
/// - `hmod`
/// - `name`
///
/// # Errors
///
/// [`ModuleGetGlobalError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotFound`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_tex_ref()`], [`module_load()`], [`module_load_data()`],
/// [`module_load_data_ex()`], [`module_load_fat_binary()`], [`module_unload()`],
/// [`runtime::get_symbol_address`](crate::runtime::get_symbol_address()),
/// [`runtime::get_symbol_size`](crate::runtime::get_symbol_size())
///
/// # In C
///
/// ```c
/// CUresult cuModuleGetGlobal(
///     CUdeviceptr *dptr,
///     size_t *bytes,
///     CUmodule hmod,
///     const char *name);
/// ```
///
/// [`sys::cuModuleGetGlobal`](static@sys::cuModuleGetGlobal) is the raw function, exported as `cuModuleGetGlobal_v2`. It needs version 3.2 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias("cuModuleGetGlobal", "cuModuleGetGlobal_v2"))]
#[inline]
pub unsafe fn module_get_global(
    hmod: Module,
    name: &CStr,
) -> Result<(DevicePtr, usize), ModuleGetGlobalError> {
    let mut dptr = DevicePtr::default();
    let mut bytes = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleGetGlobal,
            (
                call::pointer(&mut dptr),
                call::pointer(&mut bytes),
                hmod.as_raw(),
                call::pointer(name),
            ),
        )
    };
    call::check(returned, (dptr, bytes))
}

/// Why [`module_get_global()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleGetGlobalError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetGlobalError, "cuModuleGetGlobal", [1, 3, 4, 201, 400, 500]);

/// Calls `cuModuleGetLoadingMode` (Module Management).
///
/// # Parameters
///
/// - `mode` is the return value
///
/// # Errors
///
/// [`ModuleGetLoadingModeError`] has `InvalidValue`, `NotInitialized`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): observed, not documented.
    /// Seen with driver 580.178.04: before cuInit.
    /// Seen with driver 580.178.04: before initialisation, no visible device.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleGetLoadingModeError, "cuModuleGetLoadingMode", [1, 3]);

/// Calls `cuModuleLoad` (Module Management).
///
/// # Parameters
///
/// - `module` is the return value
/// - `fname`
///
/// # Errors
///
/// [`ModuleLoadError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`, `UnsupportedPtxVersion`,
/// `FileNotFound`, `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`, `NotFound`.
///
/// # Safety
///
/// - The file must hold a whole, well-formed image.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_tex_ref()`],
/// [`module_load_data()`], [`module_load_data_ex()`], [`module_load_fat_binary()`],
/// [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoad(CUmodule *module, const char *fname);
/// ```
///
/// [`sys::cuModuleLoad`](static@sys::cuModuleLoad) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_FILE_NOT_FOUND` (301): documented.
    FileNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadError, "cuModuleLoad", [1, 2, 3, 4, 201, 209, 218, 221, 222, 301, 302, 303,
    500]
);

/// Calls `cuModuleLoadData` (Module Management).
///
/// # Parameters
///
/// - `module` is the return value
/// - `image`, a raw pointer because it is an image that gives its own length
///
/// # Errors
///
/// [`ModuleLoadDataError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`.
///
/// # Safety
///
/// - `image` must point to a whole, well-formed image; text must end in a NUL.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_tex_ref()`], [`module_load()`],
/// [`module_load_data_ex()`], [`module_load_fat_binary()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoadData(CUmodule *module, const void *image);
/// ```
///
/// [`sys::cuModuleLoadData`](static@sys::cuModuleLoadData) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleLoadData")]
#[inline]
pub unsafe fn module_load_data(
    image: *const c_void,
) -> Result<Module, ModuleLoadDataError> {
    let mut module = Module::default();
    let returned = unsafe {
        call::invoke(&sys::cuModuleLoadData, (call::pointer(&mut module), image))
    };
    call::check(returned, module)
}

/// Why [`module_load_data()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleLoadDataError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles, null handles.
    InvalidImage,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadDataError, "cuModuleLoadData", [1, 2, 3, 4, 200, 201, 209, 218, 221, 222,
    302, 303]
);

/// Calls `cuModuleLoadDataEx` (Module Management).
///
/// # Parameters
///
/// - `module` is the return value
/// - `image`, a raw pointer because it is an image that gives its own length
/// - `numOptions` is the length of `options` and `option_values`, which must be equal
/// - `options`
/// - `option_values` (`optionValues` in C), a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`ModuleLoadDataExError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`, `Deinitialized`,
/// `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`, `JitCompilerNotFound`,
/// `UnsupportedPtxVersion`, `SharedObjectSymbolNotFound`, `SharedObjectInitFailed`.
///
/// # Safety
///
/// - `image` must point to a whole, well-formed image; text must end in a NUL.
/// - Each pointer in `option_values` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
/// - The JIT option `THREADS_PER_BLOCK` must not be 0.
/// - With `OPTIMIZE_UNUSED_DEVICE_VARIABLES`, the host may use only the variables that `REFERENCED_VARIABLE_NAMES` lists. `GLOBAL_SYMBOL_NAMES` must not give one symbol two addresses.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_tex_ref()`], [`module_load()`],
/// [`module_load_data()`], [`module_load_fat_binary()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoadDataEx(
///     CUmodule *module,
///     const void *image,
///     unsigned int numOptions,
///     CUjit_option *options,
///     void **optionValues);
/// ```
///
/// [`sys::cuModuleLoadDataEx`](static@sys::cuModuleLoadDataEx) is the raw function. It needs version 2.1 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleLoadDataEx")]
#[inline]
pub unsafe fn module_load_data_ex(
    image: *const c_void,
    options: &[JitOption],
    option_values: &mut [*mut c_void],
) -> Result<Module, ModuleLoadDataExError> {
    let num_options = call::length::<
        _,
        ModuleLoadDataExError,
    >(&[Some(options.len()), Some(option_values.len())])?;
    let mut module = Module::default();
    let returned = unsafe {
        call::invoke(
            &sys::cuModuleLoadDataEx,
            (
                call::pointer(&mut module),
                image,
                num_options,
                call::pointer(options),
                call::pointer(option_values),
            ),
        )
    };
    call::check(returned, module)
}

/// Why [`module_load_data_ex()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleLoadDataExError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles, null handles.
    InvalidImage,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadDataExError, "cuModuleLoadDataEx", [1, 2, 3, 4, 200, 201, 209, 218, 221,
    222, 302, 303]
);

/// Calls `cuModuleLoadFatBinary` (Module Management).
///
/// # Parameters
///
/// - `module` is the return value
/// - `fat_cubin` (`fatCubin` in C), a raw pointer because it is an image that gives its own length
///
/// # Errors
///
/// [`ModuleLoadFatBinaryError`] has `InvalidValue`, `OutOfMemory`, `NotInitialized`,
/// `Deinitialized`, `InvalidImage`, `InvalidContext`, `NoBinaryForGpu`, `InvalidPtx`,
/// `JitCompilerNotFound`, `UnsupportedPtxVersion`, `SharedObjectSymbolNotFound`,
/// `SharedObjectInitFailed`, `NotFound`.
///
/// # Safety
///
/// - `fat_cubin` must point to a whole, well-formed image; text must end in a NUL.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_tex_ref()`], [`module_load()`],
/// [`module_load_data()`], [`module_load_data_ex()`], [`module_unload()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleLoadFatBinary(CUmodule *module, const void *fatCubin);
/// ```
///
/// [`sys::cuModuleLoadFatBinary`](static@sys::cuModuleLoadFatBinary) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_OUT_OF_MEMORY` (2): documented.
    OutOfMemory,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_IMAGE` (200): observed, not documented.
    /// Seen with driver 580.178.04: context current.
    /// Seen with driver 580.178.04: bad sizes and values, during stream capture, in an invalidated capture, live handles, null handles.
    InvalidImage,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_NO_BINARY_FOR_GPU` (209): documented.
    NoBinaryForGpu,
    /// `CUDA_ERROR_INVALID_PTX` (218): documented.
    InvalidPtx,
    /// `CUDA_ERROR_JIT_COMPILER_NOT_FOUND` (221): documented.
    JitCompilerNotFound,
    /// `CUDA_ERROR_UNSUPPORTED_PTX_VERSION` (222): documented.
    UnsupportedPtxVersion,
    /// `CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND` (302): documented.
    SharedObjectSymbolNotFound,
    /// `CUDA_ERROR_SHARED_OBJECT_INIT_FAILED` (303): documented.
    SharedObjectInitFailed,
    /// `CUDA_ERROR_NOT_FOUND` (500): documented.
    NotFound,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    ModuleLoadFatBinaryError, "cuModuleLoadFatBinary", [1, 2, 3, 4, 200, 201, 209, 218,
    221, 222, 302, 303, 500]
);

/// Calls `cuModuleUnload` (Module Management).
///
/// # Parameters
///
/// - `hmod`
///
/// # Errors
///
/// [`ModuleUnloadError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`, `InvalidContext`,
/// `InvalidHandle`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `hmod` must be live, and not null.
/// - The module must not be one that the runtime loaded. Nothing may use it, or its functions, variables and references, during the call or after it.
///
/// # See also
///
/// [`module_get_function()`], [`module_get_global()`], [`module_get_tex_ref()`], [`module_load()`],
/// [`module_load_data()`], [`module_load_data_ex()`], [`module_load_fat_binary()`]
///
/// # In C
///
/// ```c
/// CUresult cuModuleUnload(CUmodule hmod);
/// ```
///
/// [`sys::cuModuleUnload`](static@sys::cuModuleUnload) is the raw function. It needs version 2.0 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias = "cuModuleUnload")]
#[inline]
pub unsafe fn module_unload(hmod: Module) -> Result<(), ModuleUnloadError> {
    unsafe { call::run(&sys::cuModuleUnload, (hmod.as_raw(),)) }
}

/// Why [`module_unload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum ModuleUnloadError {
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): documented.
    InvalidContext,
    /// `CUDA_ERROR_INVALID_HANDLE` (400): observed, not documented.
    /// Seen with driver 580.178.04: context current, no current context.
    /// Seen with driver 580.178.04: after a kernel trap, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidHandle,
    /// `CUDA_ERROR_NOT_PERMITTED` (800): documented.
    NotPermitted,
    /// `CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED` (900): observed, not documented.
    /// Seen with driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(ModuleUnloadError, "cuModuleUnload", [1, 3, 4, 201, 400, 800, 900]);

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
