// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::nvjitlink::LIBRARY;

/// The C form of [`add_data`](crate::nvjitlink::add_data()).
pub static nvJitLinkAddData: Symbol<
    unsafe extern "C" fn(
        handle: nvJitLinkHandle,
        inputType: nvJitLinkInputType,
        data: *const c_void,
        size: usize,
        name: *const c_char,
    ) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkAddData", "nvJitLinkAddData", None);

/// The C form of [`add_file`](crate::nvjitlink::add_file()).
pub static nvJitLinkAddFile: Symbol<
    unsafe extern "C" fn(
        handle: nvJitLinkHandle,
        inputType: nvJitLinkInputType,
        fileName: *const c_char,
    ) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkAddFile", "nvJitLinkAddFile", None);

/// The C form of [`complete`](crate::nvjitlink::complete()).
pub static nvJitLinkComplete: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkComplete", "nvJitLinkComplete", None);

/// The C form of [`create`](crate::nvjitlink::create()).
pub static nvJitLinkCreate: Symbol<
    unsafe extern "C" fn(
        handle: *mut nvJitLinkHandle,
        numOptions: u32,
        options: *mut *const c_char,
    ) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkCreate", "nvJitLinkCreate", None);

/// The C form of [`destroy`](crate::nvjitlink::destroy()).
pub static nvJitLinkDestroy: Symbol<
    unsafe extern "C" fn(handle: *mut nvJitLinkHandle) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkDestroy", "nvJitLinkDestroy", None);

/// The C form of [`get_error_log`](crate::nvjitlink::get_error_log()).
pub static nvJitLinkGetErrorLog: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, log: *mut c_char) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetErrorLog", "nvJitLinkGetErrorLog", None);

/// The C form of [`get_error_log_size`](crate::nvjitlink::get_error_log_size()).
pub static nvJitLinkGetErrorLogSize: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetErrorLogSize", "nvJitLinkGetErrorLogSize", None);

/// The C form of [`get_info_log`](crate::nvjitlink::get_info_log()).
pub static nvJitLinkGetInfoLog: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, log: *mut c_char) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetInfoLog", "nvJitLinkGetInfoLog", None);

/// The C form of [`get_info_log_size`](crate::nvjitlink::get_info_log_size()).
pub static nvJitLinkGetInfoLogSize: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetInfoLogSize", "nvJitLinkGetInfoLogSize", None);

/// The C form of [`get_linked_cubin`](crate::nvjitlink::get_linked_cubin()).
pub static nvJitLinkGetLinkedCubin: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, cubin: *mut c_void) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetLinkedCubin", "nvJitLinkGetLinkedCubin", None);

/// The C form of [`get_linked_cubin_size`](crate::nvjitlink::get_linked_cubin_size()).
pub static nvJitLinkGetLinkedCubinSize: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
> = Symbol::new(
    &LIBRARY,
    "nvJitLinkGetLinkedCubinSize",
    "nvJitLinkGetLinkedCubinSize",
    None,
);

/// The C form of [`get_linked_ltoir`](crate::nvjitlink::get_linked_ltoir()).
pub static nvJitLinkGetLinkedLTOIR: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, ltoir: *mut c_void) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetLinkedLTOIR", "nvJitLinkGetLinkedLTOIR", None);

/// The C form of [`get_linked_ltoir_size`](crate::nvjitlink::get_linked_ltoir_size()).
pub static nvJitLinkGetLinkedLTOIRSize: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
> = Symbol::new(
    &LIBRARY,
    "nvJitLinkGetLinkedLTOIRSize",
    "nvJitLinkGetLinkedLTOIRSize",
    None,
);

/// The C form of [`get_linked_ptx`](crate::nvjitlink::get_linked_ptx()).
pub static nvJitLinkGetLinkedPtx: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, ptx: *mut c_char) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkGetLinkedPtx", "nvJitLinkGetLinkedPtx", None);

/// The C form of [`get_linked_ptx_size`](crate::nvjitlink::get_linked_ptx_size()).
pub static nvJitLinkGetLinkedPtxSize: Symbol<
    unsafe extern "C" fn(handle: nvJitLinkHandle, size: *mut usize) -> nvJitLinkResult,
> = Symbol::new(
    &LIBRARY,
    "nvJitLinkGetLinkedPtxSize",
    "nvJitLinkGetLinkedPtxSize",
    None,
);

/// The C form of [`version`](crate::nvjitlink::version()).
pub static nvJitLinkVersion: Symbol<
    unsafe extern "C" fn(major: *mut c_uint, minor: *mut c_uint) -> nvJitLinkResult,
> = Symbol::new(&LIBRARY, "nvJitLinkVersion", "nvJitLinkVersion", None);
