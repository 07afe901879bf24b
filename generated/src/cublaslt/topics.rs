// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// cublasLt.h
///
/// # Functions
///
/// [`create`](crate::cublaslt::create()), [`destroy`](crate::cublaslt::destroy()),
/// [`disable_cpu_instructions_set_mask`](crate::cublaslt::disable_cpu_instructions_set_mask()),
/// [`emulation_desc_create`](crate::cublaslt::emulation_desc_create()),
/// [`emulation_desc_destroy`](crate::cublaslt::emulation_desc_destroy()),
/// [`emulation_desc_get_attribute`](crate::cublaslt::emulation_desc_get_attribute()),
/// [`emulation_desc_init_internal`](crate::cublaslt::emulation_desc_init_internal()),
/// [`emulation_desc_set_attribute`](crate::cublaslt::emulation_desc_set_attribute()),
/// [`get_cudart_version`](crate::cublaslt::get_cudart_version()),
/// [`get_property`](crate::cublaslt::get_property()),
/// [`get_status_name`](crate::cublaslt::get_status_name()),
/// [`get_status_string`](crate::cublaslt::get_status_string()),
/// [`get_version`](crate::cublaslt::get_version()),
/// [`grouped_matrix_layout_create`](crate::cublaslt::grouped_matrix_layout_create()),
/// [`grouped_matrix_layout_init_internal`](crate::cublaslt::grouped_matrix_layout_init_internal()),
/// [`heuristics_cache_get_capacity`](crate::cublaslt::heuristics_cache_get_capacity()),
/// [`heuristics_cache_set_capacity`](crate::cublaslt::heuristics_cache_set_capacity()),
/// [`logger_force_disable`](crate::cublaslt::logger_force_disable()),
/// [`logger_open_file`](crate::cublaslt::logger_open_file()),
/// [`logger_set_callback`](crate::cublaslt::logger_set_callback()),
/// [`logger_set_file`](crate::cublaslt::logger_set_file()),
/// [`logger_set_level`](crate::cublaslt::logger_set_level()),
/// [`logger_set_mask`](crate::cublaslt::logger_set_mask()), [`matmul`](crate::cublaslt::matmul()),
/// [`matmul_algo_cap_get_attribute`](crate::cublaslt::matmul_algo_cap_get_attribute()),
/// [`matmul_algo_check`](crate::cublaslt::matmul_algo_check()),
/// [`matmul_algo_check_for_stream`](crate::cublaslt::matmul_algo_check_for_stream()),
/// [`matmul_algo_config_get_attribute`](crate::cublaslt::matmul_algo_config_get_attribute()),
/// [`matmul_algo_config_set_attribute`](crate::cublaslt::matmul_algo_config_set_attribute()),
/// [`matmul_algo_get_heuristic`](crate::cublaslt::matmul_algo_get_heuristic()),
/// [`matmul_algo_get_heuristic_for_stream`](crate::cublaslt::matmul_algo_get_heuristic_for_stream()),
/// [`matmul_algo_get_ids`](crate::cublaslt::matmul_algo_get_ids()),
/// [`matmul_algo_init`](crate::cublaslt::matmul_algo_init()),
/// [`matmul_desc_create`](crate::cublaslt::matmul_desc_create()),
/// [`matmul_desc_destroy`](crate::cublaslt::matmul_desc_destroy()),
/// [`matmul_desc_get_attribute`](crate::cublaslt::matmul_desc_get_attribute()),
/// [`matmul_desc_init_internal`](crate::cublaslt::matmul_desc_init_internal()),
/// [`matmul_desc_set_attribute`](crate::cublaslt::matmul_desc_set_attribute()),
/// [`matmul_preference_create`](crate::cublaslt::matmul_preference_create()),
/// [`matmul_preference_destroy`](crate::cublaslt::matmul_preference_destroy()),
/// [`matmul_preference_get_attribute`](crate::cublaslt::matmul_preference_get_attribute()),
/// [`matmul_preference_init_internal`](crate::cublaslt::matmul_preference_init_internal()),
/// [`matmul_preference_set_attribute`](crate::cublaslt::matmul_preference_set_attribute()),
/// [`matrix_layout_create`](crate::cublaslt::matrix_layout_create()),
/// [`matrix_layout_destroy`](crate::cublaslt::matrix_layout_destroy()),
/// [`matrix_layout_get_attribute`](crate::cublaslt::matrix_layout_get_attribute()),
/// [`matrix_layout_init_internal`](crate::cublaslt::matrix_layout_init_internal()),
/// [`matrix_layout_set_attribute`](crate::cublaslt::matrix_layout_set_attribute()),
/// [`matrix_transform`](crate::cublaslt::matrix_transform()),
/// [`matrix_transform_desc_create`](crate::cublaslt::matrix_transform_desc_create()),
/// [`matrix_transform_desc_destroy`](crate::cublaslt::matrix_transform_desc_destroy()),
/// [`matrix_transform_desc_get_attribute`](crate::cublaslt::matrix_transform_desc_get_attribute()),
/// [`matrix_transform_desc_init_internal`](crate::cublaslt::matrix_transform_desc_init_internal()),
/// [`matrix_transform_desc_set_attribute`](crate::cublaslt::matrix_transform_desc_set_attribute())
///
/// # Types
///
/// [`BatchMode`](type@super::BatchMode), [`ClusterShape`](type@super::ClusterShape),
/// [`EmulationDesc`](type@super::EmulationDesc),
/// [`EmulationDescAttributes`](type@super::EmulationDescAttributes),
/// [`EmulationDescOpaque`](type@super::EmulationDescOpaque), [`Epilogue`](type@super::Epilogue),
/// [`Handle`](type@super::Handle), [`IntegerWidth`](type@super::IntegerWidth),
/// [`LoggerCallback`](type@super::LoggerCallback), [`MatmulAlgo`](type@super::MatmulAlgo),
/// [`MatmulAlgoCapAttributes`](type@super::MatmulAlgoCapAttributes),
/// [`MatmulAlgoConfigAttributes`](type@super::MatmulAlgoConfigAttributes),
/// [`MatmulBatchInvarianceFlags`](type@super::MatmulBatchInvarianceFlags),
/// [`MatmulDesc`](type@super::MatmulDesc),
/// [`MatmulDescAttributes`](type@super::MatmulDescAttributes),
/// [`MatmulDescOpaque`](type@super::MatmulDescOpaque),
/// [`MatmulHeuristicResult`](type@super::MatmulHeuristicResult),
/// [`MatmulInnerShape`](type@super::MatmulInnerShape),
/// [`MatmulMatrixScale`](type@super::MatmulMatrixScale),
/// [`MatmulPreference`](type@super::MatmulPreference),
/// [`MatmulPreferenceAttributes`](type@super::MatmulPreferenceAttributes),
/// [`MatmulPreferenceOpaque`](type@super::MatmulPreferenceOpaque),
/// [`MatmulSearch`](type@super::MatmulSearch), [`MatmulStages`](type@super::MatmulStages),
/// [`MatmulTile`](type@super::MatmulTile), [`MatrixLayout`](type@super::MatrixLayout),
/// [`MatrixLayoutAttribute`](type@super::MatrixLayoutAttribute),
/// [`MatrixLayoutOpaque`](type@super::MatrixLayoutOpaque),
/// [`MatrixTransformDesc`](type@super::MatrixTransformDesc),
/// [`MatrixTransformDescAttributes`](type@super::MatrixTransformDescAttributes),
/// [`MatrixTransformDescOpaque`](type@super::MatrixTransformDescOpaque),
/// [`NumericalImplFlags`](type@super::NumericalImplFlags), [`Order`](type@super::Order),
/// [`PointerMode`](type@super::PointerMode), [`PointerModeMask`](type@super::PointerModeMask),
/// [`ReductionScheme`](type@super::ReductionScheme)
pub mod cublaslt_h {}

/// Items in no group
///
/// # Types
///
/// [`File`](type@super::File)
pub mod ungrouped {}
