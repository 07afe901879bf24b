// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::cublaslt::LIBRARY;

/// The C form of [`create`](crate::cublaslt::create()).
pub static cublasLtCreate: Symbol<
    unsafe extern "C" fn(lightHandle: *mut cublasLtHandle_t) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtCreate", "cublasLtCreate", None);

/// The C form of [`destroy`](crate::cublaslt::destroy()).
pub static cublasLtDestroy: Symbol<
    unsafe extern "C" fn(lightHandle: cublasLtHandle_t) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtDestroy", "cublasLtDestroy", None);

/// The C form of [`disable_cpu_instructions_set_mask`](crate::cublaslt::disable_cpu_instructions_set_mask()).
pub static cublasLtDisableCpuInstructionsSetMask: Symbol<
    unsafe extern "C" fn(mask: c_uint) -> c_uint,
> = Symbol::new(
    &LIBRARY,
    "cublasLtDisableCpuInstructionsSetMask",
    "cublasLtDisableCpuInstructionsSetMask",
    None,
);

/// The C form of [`emulation_desc_create`](crate::cublaslt::emulation_desc_create()).
pub static cublasLtEmulationDescCreate: Symbol<
    unsafe extern "C" fn(emulationDesc: *mut cublasLtEmulationDesc_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtEmulationDescCreate",
    "cublasLtEmulationDescCreate",
    None,
);

/// The C form of [`emulation_desc_destroy`](crate::cublaslt::emulation_desc_destroy()).
pub static cublasLtEmulationDescDestroy: Symbol<
    unsafe extern "C" fn(emulationDesc: cublasLtEmulationDesc_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtEmulationDescDestroy",
    "cublasLtEmulationDescDestroy",
    None,
);

/// The C form of [`emulation_desc_get_attribute`](crate::cublaslt::emulation_desc_get_attribute()).
pub static cublasLtEmulationDescGetAttribute: Symbol<
    unsafe extern "C" fn(
        emulationDesc: cublasLtEmulationDesc_t,
        attr: cublasLtEmulationDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtEmulationDescGetAttribute",
    "cublasLtEmulationDescGetAttribute",
    None,
);

/// The C form of [`emulation_desc_init_internal`](crate::cublaslt::emulation_desc_init_internal()).
pub static cublasLtEmulationDescInit_internal: Symbol<
    unsafe extern "C" fn(
        emulationDesc: cublasLtEmulationDesc_t,
        size: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtEmulationDescInit_internal",
    "cublasLtEmulationDescInit_internal",
    None,
);

/// The C form of [`emulation_desc_set_attribute`](crate::cublaslt::emulation_desc_set_attribute()).
pub static cublasLtEmulationDescSetAttribute: Symbol<
    unsafe extern "C" fn(
        emulationDesc: cublasLtEmulationDesc_t,
        attr: cublasLtEmulationDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtEmulationDescSetAttribute",
    "cublasLtEmulationDescSetAttribute",
    None,
);

/// The C form of [`get_cudart_version`](crate::cublaslt::get_cudart_version()).
pub static cublasLtGetCudartVersion: Symbol<unsafe extern "C" fn() -> usize> = Symbol::new(
    &LIBRARY,
    "cublasLtGetCudartVersion",
    "cublasLtGetCudartVersion",
    None,
);

/// The C form of [`get_property`](crate::cublaslt::get_property()).
pub static cublasLtGetProperty: Symbol<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtGetProperty", "cublasLtGetProperty", None);

/// The C form of [`get_status_name`](crate::cublaslt::get_status_name()).
pub static cublasLtGetStatusName: Symbol<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cublasLtGetStatusName", "cublasLtGetStatusName", None);

/// The C form of [`get_status_string`](crate::cublaslt::get_status_string()).
pub static cublasLtGetStatusString: Symbol<
    unsafe extern "C" fn(status: cublasStatus_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "cublasLtGetStatusString", "cublasLtGetStatusString", None);

/// The C form of [`get_version`](crate::cublaslt::get_version()).
pub static cublasLtGetVersion: Symbol<unsafe extern "C" fn() -> usize> = Symbol::new(
    &LIBRARY,
    "cublasLtGetVersion",
    "cublasLtGetVersion",
    None,
);

/// The C form of [`grouped_matrix_layout_create`](crate::cublaslt::grouped_matrix_layout_create()).
pub static cublasLtGroupedMatrixLayoutCreate: Symbol<
    unsafe extern "C" fn(
        matLayout: *mut cublasLtMatrixLayout_t,
        type_: cudaDataType,
        groupCount: c_int,
        rows_array: *const c_void,
        cols_array: *const c_void,
        ld_array: *const c_void,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtGroupedMatrixLayoutCreate",
    "cublasLtGroupedMatrixLayoutCreate",
    None,
);

/// The C form of [`grouped_matrix_layout_init_internal`](crate::cublaslt::grouped_matrix_layout_init_internal()).
pub static cublasLtGroupedMatrixLayoutInit_internal: Symbol<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        size: usize,
        type_: cudaDataType,
        groupCount: c_int,
        rows_array: *const c_void,
        cols_array: *const c_void,
        ld_array: *const c_void,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtGroupedMatrixLayoutInit_internal",
    "cublasLtGroupedMatrixLayoutInit_internal",
    None,
);

/// The C form of [`heuristics_cache_get_capacity`](crate::cublaslt::heuristics_cache_get_capacity()).
pub static cublasLtHeuristicsCacheGetCapacity: Symbol<
    unsafe extern "C" fn(capacity: *mut usize) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtHeuristicsCacheGetCapacity",
    "cublasLtHeuristicsCacheGetCapacity",
    None,
);

/// The C form of [`heuristics_cache_set_capacity`](crate::cublaslt::heuristics_cache_set_capacity()).
pub static cublasLtHeuristicsCacheSetCapacity: Symbol<
    unsafe extern "C" fn(capacity: usize) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtHeuristicsCacheSetCapacity",
    "cublasLtHeuristicsCacheSetCapacity",
    None,
);

/// The C form of [`logger_force_disable`](crate::cublaslt::logger_force_disable()).
pub static cublasLtLoggerForceDisable: Symbol<
    unsafe extern "C" fn() -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtLoggerForceDisable",
    "cublasLtLoggerForceDisable",
    None,
);

/// The C form of [`logger_open_file`](crate::cublaslt::logger_open_file()).
pub static cublasLtLoggerOpenFile: Symbol<
    unsafe extern "C" fn(logFile: *const c_char) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtLoggerOpenFile", "cublasLtLoggerOpenFile", None);

/// The C form of [`logger_set_callback`](crate::cublaslt::logger_set_callback()).
pub static cublasLtLoggerSetCallback: Symbol<
    unsafe extern "C" fn(callback: cublasLtLoggerCallback_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtLoggerSetCallback",
    "cublasLtLoggerSetCallback",
    None,
);

/// The C form of [`logger_set_file`](crate::cublaslt::logger_set_file()).
pub static cublasLtLoggerSetFile: Symbol<
    unsafe extern "C" fn(file: *mut FILE) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtLoggerSetFile", "cublasLtLoggerSetFile", None);

/// The C form of [`logger_set_level`](crate::cublaslt::logger_set_level()).
pub static cublasLtLoggerSetLevel: Symbol<
    unsafe extern "C" fn(level: c_int) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtLoggerSetLevel", "cublasLtLoggerSetLevel", None);

/// The C form of [`logger_set_mask`](crate::cublaslt::logger_set_mask()).
pub static cublasLtLoggerSetMask: Symbol<
    unsafe extern "C" fn(mask: c_int) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtLoggerSetMask", "cublasLtLoggerSetMask", None);

/// The C form of [`matmul`](crate::cublaslt::matmul()).
pub static cublasLtMatmul: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasLtMatmul", "cublasLtMatmul", None);

/// The C form of [`matmul_algo_cap_get_attribute`](crate::cublaslt::matmul_algo_cap_get_attribute()).
pub static cublasLtMatmulAlgoCapGetAttribute: Symbol<
    unsafe extern "C" fn(
        algo: *const cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoCapAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulAlgoCapGetAttribute",
    "cublasLtMatmulAlgoCapGetAttribute",
    None,
);

/// The C form of [`matmul_algo_check`](crate::cublaslt::matmul_algo_check()).
pub static cublasLtMatmulAlgoCheck: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasLtMatmulAlgoCheck", "cublasLtMatmulAlgoCheck", None);

/// The C form of [`matmul_algo_check_for_stream`](crate::cublaslt::matmul_algo_check_for_stream()).
pub static cublasLtMatmulAlgoCheckForStream: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulAlgoCheckForStream",
    "cublasLtMatmulAlgoCheckForStream",
    None,
);

/// The C form of [`matmul_algo_config_get_attribute`](crate::cublaslt::matmul_algo_config_get_attribute()).
pub static cublasLtMatmulAlgoConfigGetAttribute: Symbol<
    unsafe extern "C" fn(
        algo: *const cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulAlgoConfigGetAttribute",
    "cublasLtMatmulAlgoConfigGetAttribute",
    None,
);

/// The C form of [`matmul_algo_config_set_attribute`](crate::cublaslt::matmul_algo_config_set_attribute()).
pub static cublasLtMatmulAlgoConfigSetAttribute: Symbol<
    unsafe extern "C" fn(
        algo: *mut cublasLtMatmulAlgo_t,
        attr: cublasLtMatmulAlgoConfigAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulAlgoConfigSetAttribute",
    "cublasLtMatmulAlgoConfigSetAttribute",
    None,
);

/// The C form of [`matmul_algo_get_heuristic`](crate::cublaslt::matmul_algo_get_heuristic()).
pub static cublasLtMatmulAlgoGetHeuristic: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulAlgoGetHeuristic",
    "cublasLtMatmulAlgoGetHeuristic",
    None,
);

/// The C form of [`matmul_algo_get_heuristic_for_stream`](crate::cublaslt::matmul_algo_get_heuristic_for_stream()).
pub static cublasLtMatmulAlgoGetHeuristicForStream: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulAlgoGetHeuristicForStream",
    "cublasLtMatmulAlgoGetHeuristicForStream",
    None,
);

/// The C form of [`matmul_algo_get_ids`](crate::cublaslt::matmul_algo_get_ids()).
pub static cublasLtMatmulAlgoGetIds: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasLtMatmulAlgoGetIds", "cublasLtMatmulAlgoGetIds", None);

/// The C form of [`matmul_algo_init`](crate::cublaslt::matmul_algo_init()).
pub static cublasLtMatmulAlgoInit: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasLtMatmulAlgoInit", "cublasLtMatmulAlgoInit", None);

/// The C form of [`matmul_desc_create`](crate::cublaslt::matmul_desc_create()).
pub static cublasLtMatmulDescCreate: Symbol<
    unsafe extern "C" fn(
        matmulDesc: *mut cublasLtMatmulDesc_t,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t,
> = Symbol::new(&LIBRARY, "cublasLtMatmulDescCreate", "cublasLtMatmulDescCreate", None);

/// The C form of [`matmul_desc_destroy`](crate::cublaslt::matmul_desc_destroy()).
pub static cublasLtMatmulDescDestroy: Symbol<
    unsafe extern "C" fn(matmulDesc: cublasLtMatmulDesc_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulDescDestroy",
    "cublasLtMatmulDescDestroy",
    None,
);

/// The C form of [`matmul_desc_get_attribute`](crate::cublaslt::matmul_desc_get_attribute()).
pub static cublasLtMatmulDescGetAttribute: Symbol<
    unsafe extern "C" fn(
        matmulDesc: cublasLtMatmulDesc_t,
        attr: cublasLtMatmulDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulDescGetAttribute",
    "cublasLtMatmulDescGetAttribute",
    None,
);

/// The C form of [`matmul_desc_init_internal`](crate::cublaslt::matmul_desc_init_internal()).
pub static cublasLtMatmulDescInit_internal: Symbol<
    unsafe extern "C" fn(
        matmulDesc: cublasLtMatmulDesc_t,
        size: usize,
        computeType: cublasComputeType_t,
        scaleType: cudaDataType_t,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulDescInit_internal",
    "cublasLtMatmulDescInit_internal",
    None,
);

/// The C form of [`matmul_desc_set_attribute`](crate::cublaslt::matmul_desc_set_attribute()).
pub static cublasLtMatmulDescSetAttribute: Symbol<
    unsafe extern "C" fn(
        matmulDesc: cublasLtMatmulDesc_t,
        attr: cublasLtMatmulDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulDescSetAttribute",
    "cublasLtMatmulDescSetAttribute",
    None,
);

/// The C form of [`matmul_preference_create`](crate::cublaslt::matmul_preference_create()).
pub static cublasLtMatmulPreferenceCreate: Symbol<
    unsafe extern "C" fn(pref: *mut cublasLtMatmulPreference_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulPreferenceCreate",
    "cublasLtMatmulPreferenceCreate",
    None,
);

/// The C form of [`matmul_preference_destroy`](crate::cublaslt::matmul_preference_destroy()).
pub static cublasLtMatmulPreferenceDestroy: Symbol<
    unsafe extern "C" fn(pref: cublasLtMatmulPreference_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulPreferenceDestroy",
    "cublasLtMatmulPreferenceDestroy",
    None,
);

/// The C form of [`matmul_preference_get_attribute`](crate::cublaslt::matmul_preference_get_attribute()).
pub static cublasLtMatmulPreferenceGetAttribute: Symbol<
    unsafe extern "C" fn(
        pref: cublasLtMatmulPreference_t,
        attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulPreferenceGetAttribute",
    "cublasLtMatmulPreferenceGetAttribute",
    None,
);

/// The C form of [`matmul_preference_init_internal`](crate::cublaslt::matmul_preference_init_internal()).
pub static cublasLtMatmulPreferenceInit_internal: Symbol<
    unsafe extern "C" fn(pref: cublasLtMatmulPreference_t, size: usize) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulPreferenceInit_internal",
    "cublasLtMatmulPreferenceInit_internal",
    None,
);

/// The C form of [`matmul_preference_set_attribute`](crate::cublaslt::matmul_preference_set_attribute()).
pub static cublasLtMatmulPreferenceSetAttribute: Symbol<
    unsafe extern "C" fn(
        pref: cublasLtMatmulPreference_t,
        attr: cublasLtMatmulPreferenceAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatmulPreferenceSetAttribute",
    "cublasLtMatmulPreferenceSetAttribute",
    None,
);

/// The C form of [`matrix_layout_create`](crate::cublaslt::matrix_layout_create()).
pub static cublasLtMatrixLayoutCreate: Symbol<
    unsafe extern "C" fn(
        matLayout: *mut cublasLtMatrixLayout_t,
        type_: cudaDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixLayoutCreate",
    "cublasLtMatrixLayoutCreate",
    None,
);

/// The C form of [`matrix_layout_destroy`](crate::cublaslt::matrix_layout_destroy()).
pub static cublasLtMatrixLayoutDestroy: Symbol<
    unsafe extern "C" fn(matLayout: cublasLtMatrixLayout_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixLayoutDestroy",
    "cublasLtMatrixLayoutDestroy",
    None,
);

/// The C form of [`matrix_layout_get_attribute`](crate::cublaslt::matrix_layout_get_attribute()).
pub static cublasLtMatrixLayoutGetAttribute: Symbol<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        attr: cublasLtMatrixLayoutAttribute_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixLayoutGetAttribute",
    "cublasLtMatrixLayoutGetAttribute",
    None,
);

/// The C form of [`matrix_layout_init_internal`](crate::cublaslt::matrix_layout_init_internal()).
pub static cublasLtMatrixLayoutInit_internal: Symbol<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        size: usize,
        type_: cudaDataType,
        rows: u64,
        cols: u64,
        ld: i64,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixLayoutInit_internal",
    "cublasLtMatrixLayoutInit_internal",
    None,
);

/// The C form of [`matrix_layout_set_attribute`](crate::cublaslt::matrix_layout_set_attribute()).
pub static cublasLtMatrixLayoutSetAttribute: Symbol<
    unsafe extern "C" fn(
        matLayout: cublasLtMatrixLayout_t,
        attr: cublasLtMatrixLayoutAttribute_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixLayoutSetAttribute",
    "cublasLtMatrixLayoutSetAttribute",
    None,
);

/// The C form of [`matrix_transform`](crate::cublaslt::matrix_transform()).
pub static cublasLtMatrixTransform: Symbol<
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
> = Symbol::new(&LIBRARY, "cublasLtMatrixTransform", "cublasLtMatrixTransform", None);

/// The C form of [`matrix_transform_desc_create`](crate::cublaslt::matrix_transform_desc_create()).
pub static cublasLtMatrixTransformDescCreate: Symbol<
    unsafe extern "C" fn(
        transformDesc: *mut cublasLtMatrixTransformDesc_t,
        scaleType: cudaDataType,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixTransformDescCreate",
    "cublasLtMatrixTransformDescCreate",
    None,
);

/// The C form of [`matrix_transform_desc_destroy`](crate::cublaslt::matrix_transform_desc_destroy()).
pub static cublasLtMatrixTransformDescDestroy: Symbol<
    unsafe extern "C" fn(transformDesc: cublasLtMatrixTransformDesc_t) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixTransformDescDestroy",
    "cublasLtMatrixTransformDescDestroy",
    None,
);

/// The C form of [`matrix_transform_desc_get_attribute`](crate::cublaslt::matrix_transform_desc_get_attribute()).
pub static cublasLtMatrixTransformDescGetAttribute: Symbol<
    unsafe extern "C" fn(
        transformDesc: cublasLtMatrixTransformDesc_t,
        attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *mut c_void,
        sizeInBytes: usize,
        sizeWritten: *mut usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixTransformDescGetAttribute",
    "cublasLtMatrixTransformDescGetAttribute",
    None,
);

/// The C form of [`matrix_transform_desc_init_internal`](crate::cublaslt::matrix_transform_desc_init_internal()).
pub static cublasLtMatrixTransformDescInit_internal: Symbol<
    unsafe extern "C" fn(
        transformDesc: cublasLtMatrixTransformDesc_t,
        size: usize,
        scaleType: cudaDataType,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixTransformDescInit_internal",
    "cublasLtMatrixTransformDescInit_internal",
    None,
);

/// The C form of [`matrix_transform_desc_set_attribute`](crate::cublaslt::matrix_transform_desc_set_attribute()).
pub static cublasLtMatrixTransformDescSetAttribute: Symbol<
    unsafe extern "C" fn(
        transformDesc: cublasLtMatrixTransformDesc_t,
        attr: cublasLtMatrixTransformDescAttributes_t,
        buf: *const c_void,
        sizeInBytes: usize,
    ) -> cublasStatus_t,
> = Symbol::new(
    &LIBRARY,
    "cublasLtMatrixTransformDescSetAttribute",
    "cublasLtMatrixTransformDescSetAttribute",
    None,
);
