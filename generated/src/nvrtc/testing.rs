// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`add_name_expression`](crate::nvrtc::add_name_expression()).
#[inline]
pub fn add_name_expression() -> Mock<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        name_expression: *const c_char,
    ) -> nvrtcResult,
    super::AddNameExpressionError,
> {
    Mock::new(&sys::nvrtcAddNameExpression)
}

/// The mock of [`compile_program`](crate::nvrtc::compile_program()).
#[inline]
pub fn compile_program() -> Mock<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        numOptions: c_int,
        options: *const *const c_char,
    ) -> nvrtcResult,
    super::CompileProgramError,
> {
    Mock::new(&sys::nvrtcCompileProgram)
}

/// The mock of [`create_program`](crate::nvrtc::create_program()).
#[inline]
pub fn create_program() -> Mock<
    unsafe extern "C" fn(
        prog: *mut nvrtcProgram,
        src: *const c_char,
        name: *const c_char,
        numHeaders: c_int,
        headers: *const *const c_char,
        includeNames: *const *const c_char,
    ) -> nvrtcResult,
    super::CreateProgramError,
> {
    Mock::new(&sys::nvrtcCreateProgram)
}

/// The mock of [`destroy_program`](crate::nvrtc::destroy_program()).
#[inline]
pub fn destroy_program() -> Mock<
    unsafe extern "C" fn(prog: *mut nvrtcProgram) -> nvrtcResult,
    super::DestroyProgramError,
> {
    Mock::new(&sys::nvrtcDestroyProgram)
}

/// The mock of [`get_bundled_headers_info`](crate::nvrtc::get_bundled_headers_info()).
#[inline]
pub fn get_bundled_headers_info() -> Mock<
    unsafe extern "C" fn(
        info: *mut nvrtcBundledHeadersInfo,
        errorLog: *mut *const c_char,
    ) -> nvrtcResult,
    super::GetBundledHeadersInfoError,
> {
    Mock::new(&sys::nvrtcGetBundledHeadersInfo)
}

/// The mock of [`get_cubin`](crate::nvrtc::get_cubin()).
#[inline]
pub fn get_cubin() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, cubin: *mut c_char) -> nvrtcResult,
    super::GetCubinError,
> {
    Mock::new(&sys::nvrtcGetCUBIN)
}

/// The mock of [`get_cubin_size`](crate::nvrtc::get_cubin_size()).
#[inline]
pub fn get_cubin_size() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, cubinSizeRet: *mut usize) -> nvrtcResult,
    super::GetCubinSizeError,
> {
    Mock::new(&sys::nvrtcGetCUBINSize)
}

/// The mock of [`get_error_string`](crate::nvrtc::get_error_string()).
#[inline]
pub fn get_error_string() -> Mock<
    unsafe extern "C" fn(result: nvrtcResult) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::nvrtcGetErrorString)
}

/// The mock of [`get_ltoir`](crate::nvrtc::get_ltoir()).
#[inline]
pub fn get_ltoir() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, LTOIR: *mut c_char) -> nvrtcResult,
    super::GetLtoirError,
> {
    Mock::new(&sys::nvrtcGetLTOIR)
}

/// The mock of [`get_ltoir_size`](crate::nvrtc::get_ltoir_size()).
#[inline]
pub fn get_ltoir_size() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, LTOIRSizeRet: *mut usize) -> nvrtcResult,
    super::GetLtoirSizeError,
> {
    Mock::new(&sys::nvrtcGetLTOIRSize)
}

/// The mock of [`get_lowered_name`](crate::nvrtc::get_lowered_name()).
#[inline]
pub fn get_lowered_name() -> Mock<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        name_expression: *const c_char,
        lowered_name: *mut *const c_char,
    ) -> nvrtcResult,
    super::GetLoweredNameError,
> {
    Mock::new(&sys::nvrtcGetLoweredName)
}

/// The mock of [`get_num_supported_archs`](crate::nvrtc::get_num_supported_archs()).
#[inline]
pub fn get_num_supported_archs() -> Mock<
    unsafe extern "C" fn(numArchs: *mut c_int) -> nvrtcResult,
    super::GetNumSupportedArchsError,
> {
    Mock::new(&sys::nvrtcGetNumSupportedArchs)
}

/// The mock of [`get_optix_ir`](crate::nvrtc::get_optix_ir()).
#[inline]
pub fn get_optix_ir() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, optixir: *mut c_char) -> nvrtcResult,
    super::GetOptixIrError,
> {
    Mock::new(&sys::nvrtcGetOptiXIR)
}

/// The mock of [`get_optix_ir_size`](crate::nvrtc::get_optix_ir_size()).
#[inline]
pub fn get_optix_ir_size() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, optixirSizeRet: *mut usize) -> nvrtcResult,
    super::GetOptixIrSizeError,
> {
    Mock::new(&sys::nvrtcGetOptiXIRSize)
}

/// The mock of [`get_pch_create_status`](crate::nvrtc::get_pch_create_status()).
#[inline]
pub fn get_pch_create_status() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram) -> nvrtcResult,
    super::GetPchCreateStatusError,
> {
    Mock::new(&sys::nvrtcGetPCHCreateStatus)
}

/// The mock of [`get_pch_heap_size`](crate::nvrtc::get_pch_heap_size()).
#[inline]
pub fn get_pch_heap_size() -> Mock<
    unsafe extern "C" fn(ret: *mut usize) -> nvrtcResult,
    super::GetPchHeapSizeError,
> {
    Mock::new(&sys::nvrtcGetPCHHeapSize)
}

/// The mock of [`get_pch_heap_size_required`](crate::nvrtc::get_pch_heap_size_required()).
#[inline]
pub fn get_pch_heap_size_required() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, size: *mut usize) -> nvrtcResult,
    super::GetPchHeapSizeRequiredError,
> {
    Mock::new(&sys::nvrtcGetPCHHeapSizeRequired)
}

/// The mock of [`get_ptx`](crate::nvrtc::get_ptx()).
#[inline]
pub fn get_ptx() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, ptx: *mut c_char) -> nvrtcResult,
    super::GetPtxError,
> {
    Mock::new(&sys::nvrtcGetPTX)
}

/// The mock of [`get_ptx_size`](crate::nvrtc::get_ptx_size()).
#[inline]
pub fn get_ptx_size() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, ptxSizeRet: *mut usize) -> nvrtcResult,
    super::GetPtxSizeError,
> {
    Mock::new(&sys::nvrtcGetPTXSize)
}

/// The mock of [`get_program_log`](crate::nvrtc::get_program_log()).
#[inline]
pub fn get_program_log() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, log: *mut c_char) -> nvrtcResult,
    super::GetProgramLogError,
> {
    Mock::new(&sys::nvrtcGetProgramLog)
}

/// The mock of [`get_program_log_size`](crate::nvrtc::get_program_log_size()).
#[inline]
pub fn get_program_log_size() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, logSizeRet: *mut usize) -> nvrtcResult,
    super::GetProgramLogSizeError,
> {
    Mock::new(&sys::nvrtcGetProgramLogSize)
}

/// The mock of [`get_supported_archs`](crate::nvrtc::get_supported_archs()).
#[inline]
pub fn get_supported_archs() -> Mock<
    unsafe extern "C" fn(supportedArchs: *mut c_int) -> nvrtcResult,
    super::GetSupportedArchsError,
> {
    Mock::new(&sys::nvrtcGetSupportedArchs)
}

/// The mock of [`get_tile_ir`](crate::nvrtc::get_tile_ir()).
#[inline]
pub fn get_tile_ir() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, TileIR: *mut c_char) -> nvrtcResult,
    super::GetTileIrError,
> {
    Mock::new(&sys::nvrtcGetTileIR)
}

/// The mock of [`get_tile_ir_size`](crate::nvrtc::get_tile_ir_size()).
#[inline]
pub fn get_tile_ir_size() -> Mock<
    unsafe extern "C" fn(prog: nvrtcProgram, TileIRSizeRet: *mut usize) -> nvrtcResult,
    super::GetTileIrSizeError,
> {
    Mock::new(&sys::nvrtcGetTileIRSize)
}

/// The mock of [`install_bundled_headers`](crate::nvrtc::install_bundled_headers()).
#[inline]
pub fn install_bundled_headers() -> Mock<
    unsafe extern "C" fn(
        installPath: *const c_char,
        flags: c_uint,
        errorLog: *mut *const c_char,
    ) -> nvrtcResult,
    super::InstallBundledHeadersError,
> {
    Mock::new(&sys::nvrtcInstallBundledHeaders)
}

/// The mock of [`remove_bundled_headers`](crate::nvrtc::remove_bundled_headers()).
#[inline]
pub fn remove_bundled_headers() -> Mock<
    unsafe extern "C" fn(
        installPath: *const c_char,
        errorLog: *mut *const c_char,
    ) -> nvrtcResult,
    super::RemoveBundledHeadersError,
> {
    Mock::new(&sys::nvrtcRemoveBundledHeaders)
}

/// The mock of [`set_flow_callback`](crate::nvrtc::set_flow_callback()).
#[inline]
pub fn set_flow_callback() -> Mock<
    unsafe extern "C" fn(
        prog: nvrtcProgram,
        callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>,
        payload: *mut c_void,
    ) -> nvrtcResult,
    super::SetFlowCallbackError,
> {
    Mock::new(&sys::nvrtcSetFlowCallback)
}

/// The mock of [`set_pch_heap_size`](crate::nvrtc::set_pch_heap_size()).
#[inline]
pub fn set_pch_heap_size() -> Mock<
    unsafe extern "C" fn(size: usize) -> nvrtcResult,
    super::SetPchHeapSizeError,
> {
    Mock::new(&sys::nvrtcSetPCHHeapSize)
}

/// The mock of [`version`](crate::nvrtc::version()).
#[inline]
pub fn version() -> Mock<
    unsafe extern "C" fn(major: *mut c_int, minor: *mut c_int) -> nvrtcResult,
    super::VersionError,
> {
    Mock::new(&sys::nvrtcVersion)
}
