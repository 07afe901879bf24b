// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::nvrtc::LIBRARY;

/// The C form of [`add_name_expression`](crate::nvrtc::add_name_expression()).
pub static nvrtcAddNameExpression: Symbol<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        name_expression: *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcAddNameExpression", "nvrtcAddNameExpression", None);

/// The C form of [`compile_program`](crate::nvrtc::compile_program()).
pub static nvrtcCompileProgram: Symbol<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        numOptions: c_int,
        options: *const *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcCompileProgram", "nvrtcCompileProgram", None);

/// The C form of [`create_program`](crate::nvrtc::create_program()).
pub static nvrtcCreateProgram: Symbol<
    unsafe extern "C" fn(
        prog: *mut nvrtcProgram,
        src: *const c_char,
        name: *const c_char,
        numHeaders: c_int,
        headers: *const *const c_char,
        includeNames: *const *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcCreateProgram", "nvrtcCreateProgram", None);

/// The C form of [`destroy_program`](crate::nvrtc::destroy_program()).
pub static nvrtcDestroyProgram: Symbol<
    unsafe extern "C" fn(prog: *mut nvrtcProgram) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcDestroyProgram", "nvrtcDestroyProgram", None);

/// The C form of [`get_bundled_headers_info`](crate::nvrtc::get_bundled_headers_info()).
pub static nvrtcGetBundledHeadersInfo: Symbol<
    unsafe extern "C" fn(
        info: *mut nvrtcBundledHeadersInfo,
        errorLog: *mut *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(
    &LIBRARY,
    "nvrtcGetBundledHeadersInfo",
    "nvrtcGetBundledHeadersInfo",
    None,
);

/// The C form of [`get_cubin`](crate::nvrtc::get_cubin()).
pub static nvrtcGetCUBIN: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, cubin: *mut c_char) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetCUBIN", "nvrtcGetCUBIN", None);

/// The C form of [`get_cubin_size`](crate::nvrtc::get_cubin_size()).
pub static nvrtcGetCUBINSize: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, cubinSizeRet: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetCUBINSize", "nvrtcGetCUBINSize", None);

/// The C form of [`get_error_string`](crate::nvrtc::get_error_string()).
pub static nvrtcGetErrorString: Symbol<
    unsafe extern "C" fn(result: nvrtcResult) -> *const c_char,
> = Symbol::new(&LIBRARY, "nvrtcGetErrorString", "nvrtcGetErrorString", None);

/// The C form of [`get_ltoir`](crate::nvrtc::get_ltoir()).
pub static nvrtcGetLTOIR: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, LTOIR: *mut c_char) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetLTOIR", "nvrtcGetLTOIR", None);

/// The C form of [`get_ltoir_size`](crate::nvrtc::get_ltoir_size()).
pub static nvrtcGetLTOIRSize: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, LTOIRSizeRet: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetLTOIRSize", "nvrtcGetLTOIRSize", None);

/// The C form of [`get_lowered_name`](crate::nvrtc::get_lowered_name()).
pub static nvrtcGetLoweredName: Symbol<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        name_expression: *const c_char,
        lowered_name: *mut *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetLoweredName", "nvrtcGetLoweredName", None);

/// The C form of [`get_num_supported_archs`](crate::nvrtc::get_num_supported_archs()).
pub static nvrtcGetNumSupportedArchs: Symbol<
    unsafe extern "C" fn(numArchs: *mut c_int) -> nvrtcResult,
> = Symbol::new(
    &LIBRARY,
    "nvrtcGetNumSupportedArchs",
    "nvrtcGetNumSupportedArchs",
    None,
);

/// The C form of [`get_optix_ir`](crate::nvrtc::get_optix_ir()).
pub static nvrtcGetOptiXIR: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, optixir: *mut c_char) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetOptiXIR", "nvrtcGetOptiXIR", None);

/// The C form of [`get_optix_ir_size`](crate::nvrtc::get_optix_ir_size()).
pub static nvrtcGetOptiXIRSize: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, optixirSizeRet: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetOptiXIRSize", "nvrtcGetOptiXIRSize", None);

/// The C form of [`get_pch_create_status`](crate::nvrtc::get_pch_create_status()).
pub static nvrtcGetPCHCreateStatus: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetPCHCreateStatus", "nvrtcGetPCHCreateStatus", None);

/// The C form of [`get_pch_heap_size`](crate::nvrtc::get_pch_heap_size()).
pub static nvrtcGetPCHHeapSize: Symbol<
    unsafe extern "C" fn(ret: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetPCHHeapSize", "nvrtcGetPCHHeapSize", None);

/// The C form of [`get_pch_heap_size_required`](crate::nvrtc::get_pch_heap_size_required()).
pub static nvrtcGetPCHHeapSizeRequired: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, size: *mut usize) -> nvrtcResult,
> = Symbol::new(
    &LIBRARY,
    "nvrtcGetPCHHeapSizeRequired",
    "nvrtcGetPCHHeapSizeRequired",
    None,
);

/// The C form of [`get_ptx`](crate::nvrtc::get_ptx()).
pub static nvrtcGetPTX: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, ptx: *mut c_char) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetPTX", "nvrtcGetPTX", None);

/// The C form of [`get_ptx_size`](crate::nvrtc::get_ptx_size()).
pub static nvrtcGetPTXSize: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, ptxSizeRet: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetPTXSize", "nvrtcGetPTXSize", None);

/// The C form of [`get_program_log`](crate::nvrtc::get_program_log()).
pub static nvrtcGetProgramLog: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, log: *mut c_char) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetProgramLog", "nvrtcGetProgramLog", None);

/// The C form of [`get_program_log_size`](crate::nvrtc::get_program_log_size()).
pub static nvrtcGetProgramLogSize: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, logSizeRet: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetProgramLogSize", "nvrtcGetProgramLogSize", None);

/// The C form of [`get_supported_archs`](crate::nvrtc::get_supported_archs()).
pub static nvrtcGetSupportedArchs: Symbol<
    unsafe extern "C" fn(supportedArchs: *mut c_int) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetSupportedArchs", "nvrtcGetSupportedArchs", None);

/// The C form of [`get_tile_ir`](crate::nvrtc::get_tile_ir()).
pub static nvrtcGetTileIR: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, TileIR: *mut c_char) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetTileIR", "nvrtcGetTileIR", None);

/// The C form of [`get_tile_ir_size`](crate::nvrtc::get_tile_ir_size()).
pub static nvrtcGetTileIRSize: Symbol<
    unsafe extern "C" fn(prog: nvrtcProgram, TileIRSizeRet: *mut usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcGetTileIRSize", "nvrtcGetTileIRSize", None);

/// The C form of [`install_bundled_headers`](crate::nvrtc::install_bundled_headers()).
pub static nvrtcInstallBundledHeaders: Symbol<
    unsafe extern "C" fn(
        installPath: *const c_char,
        flags: c_uint,
        errorLog: *mut *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(
    &LIBRARY,
    "nvrtcInstallBundledHeaders",
    "nvrtcInstallBundledHeaders",
    None,
);

/// The C form of [`remove_bundled_headers`](crate::nvrtc::remove_bundled_headers()).
pub static nvrtcRemoveBundledHeaders: Symbol<
    unsafe extern "C" fn(
        installPath: *const c_char,
        errorLog: *mut *const c_char,
    ) -> nvrtcResult,
> = Symbol::new(
    &LIBRARY,
    "nvrtcRemoveBundledHeaders",
    "nvrtcRemoveBundledHeaders",
    None,
);

/// The C form of [`set_flow_callback`](crate::nvrtc::set_flow_callback()).
pub static nvrtcSetFlowCallback: Symbol<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>,
        payload: *mut c_void,
    ) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcSetFlowCallback", "nvrtcSetFlowCallback", None);

/// The C form of [`set_pch_heap_size`](crate::nvrtc::set_pch_heap_size()).
pub static nvrtcSetPCHHeapSize: Symbol<
    unsafe extern "C" fn(size: usize) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcSetPCHHeapSize", "nvrtcSetPCHHeapSize", None);

/// The C form of [`version`](crate::nvrtc::version()).
pub static nvrtcVersion: Symbol<
    unsafe extern "C" fn(major: *mut c_int, minor: *mut c_int) -> nvrtcResult,
> = Symbol::new(&LIBRARY, "nvrtcVersion", "nvrtcVersion", None);
