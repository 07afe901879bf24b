// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`create`](crate::cublaslt::create()).
#[inline]
pub fn create() -> Mock<
    unsafe extern "C" fn(lightHandle: *mut cublasLtHandle_t) -> cublasStatus_t,
    super::CreateError,
> {
    Mock::new(&sys::cublasLtCreate)
}

/// The mock of [`destroy`](crate::cublaslt::destroy()).
#[inline]
pub fn destroy() -> Mock<
    unsafe extern "C" fn(lightHandle: cublasLtHandle_t) -> cublasStatus_t,
    super::DestroyError,
> {
    Mock::new(&sys::cublasLtDestroy)
}

/// The mock of [`disable_cpu_instructions_set_mask`](crate::cublaslt::disable_cpu_instructions_set_mask()).
#[inline]
pub fn disable_cpu_instructions_set_mask() -> Mock<
    unsafe extern "C" fn(mask: c_uint) -> c_uint,
    crate::LoadError,
> {
    Mock::new(&sys::cublasLtDisableCpuInstructionsSetMask)
}

/// The mock of [`emulation_desc_create`](crate::cublaslt::emulation_desc_create()).
#[inline]
pub fn emulation_desc_create() -> Mock<
    unsafe extern "C" fn(emulationDesc: *mut cublasLtEmulationDesc_t) -> cublasStatus_t,
    super::EmulationDescCreateError,
> {
    Mock::new(&sys::cublasLtEmulationDescCreate)
}

/// The mock of [`emulation_desc_destroy`](crate::cublaslt::emulation_desc_destroy()).
#[inline]
pub fn emulation_desc_destroy() -> Mock<
    unsafe extern "C" fn(emulationDesc: cublasLtEmulationDesc_t) -> cublasStatus_t,
    super::EmulationDescDestroyError,
> {
    Mock::new(&sys::cublasLtEmulationDescDestroy)
}

/// The mock of [`emulation_desc_get_attribute`](crate::cublaslt::emulation_desc_get_attribute()).
#[inline]
pub fn emulation_desc_get_attribute() -> Mock<
    unsafe extern "C" fn(
        emulationDesc: cublasLtEmulationDesc_t,
        attr: cublasLtEmulationDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::EmulationDescGetAttributeError,
> {
    Mock::new(&sys::cublasLtEmulationDescGetAttribute)
}

/// The mock of [`emulation_desc_init_internal`](crate::cublaslt::emulation_desc_init_internal()).
#[inline]
pub fn emulation_desc_init_internal() -> Mock<
    unsafe extern "C" fn(
        emulationDesc: cublasLtEmulationDesc_t,
        size: usize,
    ) -> cublasStatus_t,
    super::EmulationDescInitInternalError,
> {
    Mock::new(&sys::cublasLtEmulationDescInit_internal)
}

/// The mock of [`emulation_desc_set_attribute`](crate::cublaslt::emulation_desc_set_attribute()).
#[inline]
pub fn emulation_desc_set_attribute() -> Mock<
    unsafe extern "C" fn(
        emulationDesc: cublasLtEmulationDesc_t,
        attr: cublasLtEmulationDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
    super::EmulationDescSetAttributeError,
> {
    Mock::new(&sys::cublasLtEmulationDescSetAttribute)
}

/// The mock of [`get_cudart_version`](crate::cublaslt::get_cudart_version()).
#[inline]
pub fn get_cudart_version() -> Mock<unsafe extern "C" fn() -> usize, crate::LoadError> {
    Mock::new(&sys::cublasLtGetCudartVersion)
}

/// The mock of [`get_property`](crate::cublaslt::get_property()).
#[inline]
pub fn get_property() -> Mock<
    unsafe extern "C" fn(
        type_: libraryPropertyType,
        value: *mut c_int,
    ) -> cublasStatus_t,
    super::GetPropertyError,
> {
    Mock::new(&sys::cublasLtGetProperty)
}

/// The mock of [`get_status_name`](crate::cublaslt::get_status_name()).
#[inline]
pub fn get_status_name() -> Mock<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cublasLtGetStatusName)
}

/// The mock of [`get_status_string`](crate::cublaslt::get_status_string()).
#[inline]
pub fn get_status_string() -> Mock<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
    crate::LoadError,
> {
    Mock::new(&sys::cublasLtGetStatusString)
}

/// The mock of [`get_version`](crate::cublaslt::get_version()).
#[inline]
pub fn get_version() -> Mock<unsafe extern "C" fn() -> usize, crate::LoadError> {
    Mock::new(&sys::cublasLtGetVersion)
}

/// The mock of [`grouped_matrix_layout_create`](crate::cublaslt::grouped_matrix_layout_create()).
#[inline]
pub fn grouped_matrix_layout_create() -> Mock<
    unsafe extern "C" fn(
        matLayout: *mut cublasLtMatrixLayout_t,
        type_: cudaDataType,
        groupCount: c_int,
        rows_array: *const c_void,
        cols_array: *const c_void,
        ld_array: *const c_void,
    ) -> cublasStatus_t,
    super::GroupedMatrixLayoutCreateError,
> {
    Mock::new(&sys::cublasLtGroupedMatrixLayoutCreate)
}

/// The mock of [`grouped_matrix_layout_init_internal`](crate::cublaslt::grouped_matrix_layout_init_internal()).
#[inline]
pub fn grouped_matrix_layout_init_internal() -> Mock<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        size: usize,
        type_: cudaDataType,
        groupCount: c_int,
        rows_array: *const c_void,
        cols_array: *const c_void,
        ld_array: *const c_void,
    ) -> cublasStatus_t,
    super::GroupedMatrixLayoutInitInternalError,
> {
    Mock::new(&sys::cublasLtGroupedMatrixLayoutInit_internal)
}

/// The mock of [`heuristics_cache_get_capacity`](crate::cublaslt::heuristics_cache_get_capacity()).
#[inline]
pub fn heuristics_cache_get_capacity() -> Mock<
    unsafe extern "C" fn(capacity: *mut usize) -> cublasStatus_t,
    super::HeuristicsCacheGetCapacityError,
> {
    Mock::new(&sys::cublasLtHeuristicsCacheGetCapacity)
}

/// The mock of [`heuristics_cache_set_capacity`](crate::cublaslt::heuristics_cache_set_capacity()).
#[inline]
pub fn heuristics_cache_set_capacity() -> Mock<
    unsafe extern "C" fn(capacity: usize) -> cublasStatus_t,
    super::HeuristicsCacheSetCapacityError,
> {
    Mock::new(&sys::cublasLtHeuristicsCacheSetCapacity)
}

/// The mock of [`logger_force_disable`](crate::cublaslt::logger_force_disable()).
#[inline]
pub fn logger_force_disable() -> Mock<
    unsafe extern "C" fn() -> cublasStatus_t,
    super::LoggerForceDisableError,
> {
    Mock::new(&sys::cublasLtLoggerForceDisable)
}

/// The mock of [`logger_open_file`](crate::cublaslt::logger_open_file()).
#[inline]
pub fn logger_open_file() -> Mock<
    unsafe extern "C" fn(logFile: *const c_char) -> cublasStatus_t,
    super::LoggerOpenFileError,
> {
    Mock::new(&sys::cublasLtLoggerOpenFile)
}

/// The mock of [`logger_set_callback`](crate::cublaslt::logger_set_callback()).
#[inline]
pub fn logger_set_callback() -> Mock<
    unsafe extern "C" fn(callback: cublasLtLoggerCallback_t) -> cublasStatus_t,
    super::LoggerSetCallbackError,
> {
    Mock::new(&sys::cublasLtLoggerSetCallback)
}

/// The mock of [`logger_set_file`](crate::cublaslt::logger_set_file()).
#[inline]
pub fn logger_set_file() -> Mock<
    unsafe extern "C" fn(file: *mut FILE) -> cublasStatus_t,
    super::LoggerSetFileError,
> {
    Mock::new(&sys::cublasLtLoggerSetFile)
}

/// The mock of [`logger_set_level`](crate::cublaslt::logger_set_level()).
#[inline]
pub fn logger_set_level() -> Mock<
    unsafe extern "C" fn(level: c_int) -> cublasStatus_t,
    super::LoggerSetLevelError,
> {
    Mock::new(&sys::cublasLtLoggerSetLevel)
}

/// The mock of [`logger_set_mask`](crate::cublaslt::logger_set_mask()).
#[inline]
pub fn logger_set_mask() -> Mock<
    unsafe extern "C" fn(mask: c_int) -> cublasStatus_t,
    super::LoggerSetMaskError,
> {
    Mock::new(&sys::cublasLtLoggerSetMask)
}

/// The mock of [`matmul`](crate::cublaslt::matmul()).
#[inline]
pub fn matmul() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        computeDesc: cublasLtMatmulDesc_t,
        alpha: *const c_void,
        A: *const c_void,
        Adesc: cublasLtMatrixLayout_t,
        B: *const c_void,
        Bdesc: cublasLtMatrixLayout_t,
        beta: *const c_void,
        C: *const c_void,
        Cdesc: cublasLtMatrixLayout_t,
        D: *mut c_void,
        Ddesc: cublasLtMatrixLayout_t,
        algo: *const cublasLtMatmulAlgo_t,
        workspace: *mut c_void,
        workspaceSizeInBytes: usize,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::MatmulError,
> {
    Mock::new(&sys::cublasLtMatmul)
}

/// The mock of [`matmul_algo_cap_get_attribute`](crate::cublaslt::matmul_algo_cap_get_attribute()).
#[inline]
pub fn matmul_algo_cap_get_attribute() -> Mock<
    unsafe extern "C" fn(
        algo: *const cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoCapAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::MatmulAlgoCapGetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoCapGetAttribute)
}

/// The mock of [`matmul_algo_check`](crate::cublaslt::matmul_algo_check()).
#[inline]
pub fn matmul_algo_check() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t,
        Bdesc: cublasLtMatrixLayout_t,
        Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t,
        algo: *const cublasLtMatmulAlgo_t,
        result: *mut cublasLtMatmulHeuristicResult_t,
    ) -> cublasStatus_t,
    super::MatmulAlgoCheckError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoCheck)
}

/// The mock of [`matmul_algo_check_for_stream`](crate::cublaslt::matmul_algo_check_for_stream()).
#[inline]
pub fn matmul_algo_check_for_stream() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t,
        Bdesc: cublasLtMatrixLayout_t,
        Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t,
        algo: *const cublasLtMatmulAlgo_t,
        result: *mut cublasLtMatmulHeuristicResult_t,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::MatmulAlgoCheckForStreamError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoCheckForStream)
}

/// The mock of [`matmul_algo_config_get_attribute`](crate::cublaslt::matmul_algo_config_get_attribute()).
#[inline]
pub fn matmul_algo_config_get_attribute() -> Mock<
    unsafe extern "C" fn(
        algo: *const cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::MatmulAlgoConfigGetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoConfigGetAttribute)
}

/// The mock of [`matmul_algo_config_set_attribute`](crate::cublaslt::matmul_algo_config_set_attribute()).
#[inline]
pub fn matmul_algo_config_set_attribute() -> Mock<
    unsafe extern "C" fn(
        algo: *mut cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
    super::MatmulAlgoConfigSetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoConfigSetAttribute)
}

/// The mock of [`matmul_algo_get_heuristic`](crate::cublaslt::matmul_algo_get_heuristic()).
#[inline]
pub fn matmul_algo_get_heuristic() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t,
        Bdesc: cublasLtMatrixLayout_t,
        Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t,
        preference: cublasLtMatmulPreference_t,
        requestedAlgoCount: c_int,
        heuristicResultsArray: *mut cublasLtMatmulHeuristicResult_t,
        returnAlgoCount: *mut c_int,
    ) -> cublasStatus_t,
    super::MatmulAlgoGetHeuristicError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoGetHeuristic)
}

/// The mock of [`matmul_algo_get_heuristic_for_stream`](crate::cublaslt::matmul_algo_get_heuristic_for_stream()).
#[inline]
pub fn matmul_algo_get_heuristic_for_stream() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        operationDesc: cublasLtMatmulDesc_t,
        Adesc: cublasLtMatrixLayout_t,
        Bdesc: cublasLtMatrixLayout_t,
        Cdesc: cublasLtMatrixLayout_t,
        Ddesc: cublasLtMatrixLayout_t,
        preference: cublasLtMatmulPreference_t,
        requestedAlgoCount: c_int,
        heuristicResultsArray: *mut cublasLtMatmulHeuristicResult_t,
        returnAlgoCount: *mut c_int,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::MatmulAlgoGetHeuristicForStreamError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoGetHeuristicForStream)
}

/// The mock of [`matmul_algo_get_ids`](crate::cublaslt::matmul_algo_get_ids()).
#[inline]
pub fn matmul_algo_get_ids() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
        Atype: cudaDataType_t,
        Btype: cudaDataType_t,
        Ctype: cudaDataType_t,
        Dtype: cudaDataType_t,
        requestedAlgoCount: c_int,
        algoIdsArray: *mut c_int,
        returnAlgoCount: *mut c_int,
    ) -> cublasStatus_t,
    super::MatmulAlgoGetIdsError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoGetIds)
}

/// The mock of [`matmul_algo_init`](crate::cublaslt::matmul_algo_init()).
#[inline]
pub fn matmul_algo_init() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
        Atype: cudaDataType_t,
        Btype: cudaDataType_t,
        Ctype: cudaDataType_t,
        Dtype: cudaDataType_t,
        algoId: c_int,
        algo: *mut cublasLtMatmulAlgo_t,
    ) -> cublasStatus_t,
    super::MatmulAlgoInitError,
> {
    Mock::new(&sys::cublasLtMatmulAlgoInit)
}

/// The mock of [`matmul_desc_create`](crate::cublaslt::matmul_desc_create()).
#[inline]
pub fn matmul_desc_create() -> Mock<
    unsafe extern "C" fn(
        matmulDesc: *mut cublasLtMatmulDesc_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t,
    super::MatmulDescCreateError,
> {
    Mock::new(&sys::cublasLtMatmulDescCreate)
}

/// The mock of [`matmul_desc_destroy`](crate::cublaslt::matmul_desc_destroy()).
#[inline]
pub fn matmul_desc_destroy() -> Mock<
    unsafe extern "C" fn(matmulDesc: cublasLtMatmulDesc_t) -> cublasStatus_t,
    super::MatmulDescDestroyError,
> {
    Mock::new(&sys::cublasLtMatmulDescDestroy)
}

/// The mock of [`matmul_desc_get_attribute`](crate::cublaslt::matmul_desc_get_attribute()).
#[inline]
pub fn matmul_desc_get_attribute() -> Mock<
    unsafe extern "C" fn(
        matmulDesc: cublasLtMatmulDesc_t,
        attr: cublasLtMatmulDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::MatmulDescGetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulDescGetAttribute)
}

/// The mock of [`matmul_desc_init_internal`](crate::cublaslt::matmul_desc_init_internal()).
#[inline]
pub fn matmul_desc_init_internal() -> Mock<
    unsafe extern "C" fn(
        matmulDesc: cublasLtMatmulDesc_t,
        size: usize,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t,
    super::MatmulDescInitInternalError,
> {
    Mock::new(&sys::cublasLtMatmulDescInit_internal)
}

/// The mock of [`matmul_desc_set_attribute`](crate::cublaslt::matmul_desc_set_attribute()).
#[inline]
pub fn matmul_desc_set_attribute() -> Mock<
    unsafe extern "C" fn(
        matmulDesc: cublasLtMatmulDesc_t,
        attr: cublasLtMatmulDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
    super::MatmulDescSetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulDescSetAttribute)
}

/// The mock of [`matmul_preference_create`](crate::cublaslt::matmul_preference_create()).
#[inline]
pub fn matmul_preference_create() -> Mock<
    unsafe extern "C" fn(pref: *mut cublasLtMatmulPreference_t) -> cublasStatus_t,
    super::MatmulPreferenceCreateError,
> {
    Mock::new(&sys::cublasLtMatmulPreferenceCreate)
}

/// The mock of [`matmul_preference_destroy`](crate::cublaslt::matmul_preference_destroy()).
#[inline]
pub fn matmul_preference_destroy() -> Mock<
    unsafe extern "C" fn(pref: cublasLtMatmulPreference_t) -> cublasStatus_t,
    super::MatmulPreferenceDestroyError,
> {
    Mock::new(&sys::cublasLtMatmulPreferenceDestroy)
}

/// The mock of [`matmul_preference_get_attribute`](crate::cublaslt::matmul_preference_get_attribute()).
#[inline]
pub fn matmul_preference_get_attribute() -> Mock<
    unsafe extern "C" fn(
        pref: cublasLtMatmulPreference_t,
        attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::MatmulPreferenceGetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulPreferenceGetAttribute)
}

/// The mock of [`matmul_preference_init_internal`](crate::cublaslt::matmul_preference_init_internal()).
#[inline]
pub fn matmul_preference_init_internal() -> Mock<
    unsafe extern "C" fn(
        pref: cublasLtMatmulPreference_t,
        size: usize,
    ) -> cublasStatus_t,
    super::MatmulPreferenceInitInternalError,
> {
    Mock::new(&sys::cublasLtMatmulPreferenceInit_internal)
}

/// The mock of [`matmul_preference_set_attribute`](crate::cublaslt::matmul_preference_set_attribute()).
#[inline]
pub fn matmul_preference_set_attribute() -> Mock<
    unsafe extern "C" fn(
        pref: cublasLtMatmulPreference_t,
        attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
    super::MatmulPreferenceSetAttributeError,
> {
    Mock::new(&sys::cublasLtMatmulPreferenceSetAttribute)
}

/// The mock of [`matrix_layout_create`](crate::cublaslt::matrix_layout_create()).
#[inline]
pub fn matrix_layout_create() -> Mock<
    unsafe extern "C" fn(
        matLayout: *mut cublasLtMatrixLayout_t,
        type_: cudaDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> cublasStatus_t,
    super::MatrixLayoutCreateError,
> {
    Mock::new(&sys::cublasLtMatrixLayoutCreate)
}

/// The mock of [`matrix_layout_destroy`](crate::cublaslt::matrix_layout_destroy()).
#[inline]
pub fn matrix_layout_destroy() -> Mock<
    unsafe extern "C" fn(matLayout: cublasLtMatrixLayout_t) -> cublasStatus_t,
    super::MatrixLayoutDestroyError,
> {
    Mock::new(&sys::cublasLtMatrixLayoutDestroy)
}

/// The mock of [`matrix_layout_get_attribute`](crate::cublaslt::matrix_layout_get_attribute()).
#[inline]
pub fn matrix_layout_get_attribute() -> Mock<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        attr: cublasLtMatrixLayoutAttribute_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::MatrixLayoutGetAttributeError,
> {
    Mock::new(&sys::cublasLtMatrixLayoutGetAttribute)
}

/// The mock of [`matrix_layout_init_internal`](crate::cublaslt::matrix_layout_init_internal()).
#[inline]
pub fn matrix_layout_init_internal() -> Mock<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        size: usize,
        type_: cudaDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> cublasStatus_t,
    super::MatrixLayoutInitInternalError,
> {
    Mock::new(&sys::cublasLtMatrixLayoutInit_internal)
}

/// The mock of [`matrix_layout_set_attribute`](crate::cublaslt::matrix_layout_set_attribute()).
#[inline]
pub fn matrix_layout_set_attribute() -> Mock<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        attr: cublasLtMatrixLayoutAttribute_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
    super::MatrixLayoutSetAttributeError,
> {
    Mock::new(&sys::cublasLtMatrixLayoutSetAttribute)
}

/// The mock of [`matrix_transform`](crate::cublaslt::matrix_transform()).
#[inline]
pub fn matrix_transform() -> Mock<
    unsafe extern "C" fn(
        lightHandle: cublasLtHandle_t,
        transformDesc: cublasLtMatrixTransformDesc_t,
        alpha: *const c_void,
        A: *const c_void,
        Adesc: cublasLtMatrixLayout_t,
        beta: *const c_void,
        B: *const c_void,
        Bdesc: cublasLtMatrixLayout_t,
        C: *mut c_void,
        Cdesc: cublasLtMatrixLayout_t,
        stream: cudaStream_t,
    ) -> cublasStatus_t,
    super::MatrixTransformError,
> {
    Mock::new(&sys::cublasLtMatrixTransform)
}

/// The mock of [`matrix_transform_desc_create`](crate::cublaslt::matrix_transform_desc_create()).
#[inline]
pub fn matrix_transform_desc_create() -> Mock<
    unsafe extern "C" fn(
        transformDesc: *mut cublasLtMatrixTransformDesc_t,
        scaleType: cudaDataType,
    ) -> cublasStatus_t,
    super::MatrixTransformDescCreateError,
> {
    Mock::new(&sys::cublasLtMatrixTransformDescCreate)
}

/// The mock of [`matrix_transform_desc_destroy`](crate::cublaslt::matrix_transform_desc_destroy()).
#[inline]
pub fn matrix_transform_desc_destroy() -> Mock<
    unsafe extern "C" fn(transformDesc: cublasLtMatrixTransformDesc_t) -> cublasStatus_t,
    super::MatrixTransformDescDestroyError,
> {
    Mock::new(&sys::cublasLtMatrixTransformDescDestroy)
}

/// The mock of [`matrix_transform_desc_get_attribute`](crate::cublaslt::matrix_transform_desc_get_attribute()).
#[inline]
pub fn matrix_transform_desc_get_attribute() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cublasLtMatrixTransformDesc_t,
        attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
    super::MatrixTransformDescGetAttributeError,
> {
    Mock::new(&sys::cublasLtMatrixTransformDescGetAttribute)
}

/// The mock of [`matrix_transform_desc_init_internal`](crate::cublaslt::matrix_transform_desc_init_internal()).
#[inline]
pub fn matrix_transform_desc_init_internal() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cublasLtMatrixTransformDesc_t,
        size: usize,
        scaleType: cudaDataType,
    ) -> cublasStatus_t,
    super::MatrixTransformDescInitInternalError,
> {
    Mock::new(&sys::cublasLtMatrixTransformDescInit_internal)
}

/// The mock of [`matrix_transform_desc_set_attribute`](crate::cublaslt::matrix_transform_desc_set_attribute()).
#[inline]
pub fn matrix_transform_desc_set_attribute() -> Mock<
    unsafe extern "C" fn(
        transformDesc: cublasLtMatrixTransformDesc_t,
        attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
    super::MatrixTransformDescSetAttributeError,
> {
    Mock::new(&sys::cublasLtMatrixTransformDescSetAttribute)
}
