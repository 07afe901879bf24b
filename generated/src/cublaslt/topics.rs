// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// cublasLt.h
///
/// # Functions
///
/// - [`create`](crate::cublaslt::create()): Creates a handle for the current device.
/// - [`destroy`](crate::cublaslt::destroy()): Destroys a handle made by [`create()`].
/// - [`disable_cpu_instructions_set_mask`](crate::cublaslt::disable_cpu_instructions_set_mask()): Forbids the library's host code some CPU instructions, and returns the mask that applied
///   before.
/// - [`emulation_desc_create`](crate::cublaslt::emulation_desc_create()): Creates default settings for emulated floating-point arithmetic.
/// - [`emulation_desc_destroy`](crate::cublaslt::emulation_desc_destroy()): Destroys an emulation descriptor made by [`emulation_desc_create()`].
/// - [`emulation_desc_get_attribute`](crate::cublaslt::emulation_desc_get_attribute()): Reads an attribute of an emulation descriptor.
/// - [`emulation_desc_init_internal`](crate::cublaslt::emulation_desc_init_internal()): Sets up an emulation descriptor in the caller's own memory.
/// - [`emulation_desc_set_attribute`](crate::cublaslt::emulation_desc_set_attribute()): Sets an attribute of an emulation descriptor.
/// - [`get_cudart_version`](crate::cublaslt::get_cudart_version()): Returns the version of the CUDA runtime that cuBLASLt uses.
/// - [`get_property`](crate::cublaslt::get_property()): Returns one part of the loaded library's version.
/// - [`get_status_name`](crate::cublaslt::get_status_name()): Returns the C name of a status code.
/// - [`get_status_string`](crate::cublaslt::get_status_string()): Returns a short description of a status code.
/// - [`get_version`](crate::cublaslt::get_version()): Returns the loaded library's version, as `major * 10000 + minor * 100 + patch`.
/// - [`grouped_matrix_layout_create`](crate::cublaslt::grouped_matrix_layout_create()): Creates a layout for a group of matrices that each have their own shape, which arrays on the
///   device give.
/// - [`grouped_matrix_layout_init_internal`](crate::cublaslt::grouped_matrix_layout_init_internal()): Sets up a grouped layout in the caller's own memory.
/// - [`heuristics_cache_get_capacity`](crate::cublaslt::heuristics_cache_get_capacity()): Returns how many choices of algorithm the library can remember.
/// - [`heuristics_cache_set_capacity`](crate::cublaslt::heuristics_cache_set_capacity()): Sets how many choices of algorithm the library can remember, which saves it choosing again for
///   a repeated product.
/// - [`logger_force_disable`](crate::cublaslt::logger_force_disable()): Turns logging off for the rest of the process.
/// - [`logger_open_file`](crate::cublaslt::logger_open_file()): Sends the log to the file at a path, which it creates if need be.
/// - [`logger_set_callback`](crate::cublaslt::logger_set_callback()): Sets a function that receives each message of the log.
/// - [`logger_set_file`](crate::cublaslt::logger_set_file()): Sends the log to an open C file.
/// - [`logger_set_level`](crate::cublaslt::logger_set_level()): Sets how much is logged.
/// - [`logger_set_mask`](crate::cublaslt::logger_set_mask()): Chooses which kinds of message are logged.
/// - [`matmul`](crate::cublaslt::matmul()): Computes `D = alpha * op(A) * op(B) + beta * C`, and applies the descriptor's epilogue, such
///   as a bias or an activation.
/// - [`matmul_algo_cap_get_attribute`](crate::cublaslt::matmul_algo_cap_get_attribute()): Reads one of the capabilities of an algorithm, such as the tiles that it can use.
/// - [`matmul_algo_check`](crate::cublaslt::matmul_algo_check()): Tests whether an algorithm suits a product on the current device, and returns the workspace
///   that it needs.
/// - [`matmul_algo_check_for_stream`](crate::cublaslt::matmul_algo_check_for_stream()): Tests an algorithm as [`matmul_algo_check()`] does, and allows for the limits of a stream's
///   context.
/// - [`matmul_algo_config_get_attribute`](crate::cublaslt::matmul_algo_config_get_attribute()): Reads one of the settings of an algorithm.
/// - [`matmul_algo_config_set_attribute`](crate::cublaslt::matmul_algo_config_set_attribute()): Changes one of the settings of an algorithm.
/// - [`matmul_algo_get_heuristic`](crate::cublaslt::matmul_algo_get_heuristic()): Suggests algorithms for a product, within the limits of a preference, and returns how many it
///   found.
/// - [`matmul_algo_get_heuristic_for_stream`](crate::cublaslt::matmul_algo_get_heuristic_for_stream()): Suggests algorithms for a product as [`matmul_algo_get_heuristic()`] does, and allows for the
///   limits of a stream's context.
/// - [`matmul_algo_get_ids`](crate::cublaslt::matmul_algo_get_ids()): Lists the identifiers of the algorithms that may work for a combination of types, for
///   [`matmul_algo_init()`].
/// - [`matmul_algo_init`](crate::cublaslt::matmul_algo_init()): Makes an algorithm with default settings from its identifier and the types of a product.
/// - [`matmul_desc_create`](crate::cublaslt::matmul_desc_create()): Creates the descriptor of a matrix product, with no transposes, no epilogue and scalars on the
///   host.
/// - [`matmul_desc_destroy`](crate::cublaslt::matmul_desc_destroy()): Destroys a product's descriptor made by [`matmul_desc_create()`].
/// - [`matmul_desc_get_attribute`](crate::cublaslt::matmul_desc_get_attribute()): Reads an attribute of a product's descriptor.
/// - [`matmul_desc_init_internal`](crate::cublaslt::matmul_desc_init_internal()): Sets up a product's descriptor in the caller's own memory.
/// - [`matmul_desc_set_attribute`](crate::cublaslt::matmul_desc_set_attribute()): Sets an attribute of a product's descriptor.
/// - [`matmul_preference_create`](crate::cublaslt::matmul_preference_create()): Creates a preference for [`matmul_algo_get_heuristic()`].
/// - [`matmul_preference_destroy`](crate::cublaslt::matmul_preference_destroy()): Destroys a search preference made by [`matmul_preference_create()`].
/// - [`matmul_preference_get_attribute`](crate::cublaslt::matmul_preference_get_attribute()): Reads an attribute of a search preference.
/// - [`matmul_preference_init_internal`](crate::cublaslt::matmul_preference_init_internal()): Sets up a search preference in the caller's own memory.
/// - [`matmul_preference_set_attribute`](crate::cublaslt::matmul_preference_set_attribute()): Sets an attribute of a search preference.
/// - [`matrix_layout_create`](crate::cublaslt::matrix_layout_create()): Creates the layout of one column-major matrix.
/// - [`matrix_layout_destroy`](crate::cublaslt::matrix_layout_destroy()): Destroys a matrix layout made by [`matrix_layout_create()`] or
///   [`grouped_matrix_layout_create()`].
/// - [`matrix_layout_get_attribute`](crate::cublaslt::matrix_layout_get_attribute()): Reads an attribute of a matrix layout.
/// - [`matrix_layout_init_internal`](crate::cublaslt::matrix_layout_init_internal()): Sets up a matrix layout in the caller's own memory.
/// - [`matrix_layout_set_attribute`](crate::cublaslt::matrix_layout_set_attribute()): Sets an attribute of a matrix layout.
/// - [`matrix_transform`](crate::cublaslt::matrix_transform()): Computes `C = alpha * op(A) + beta * op(B)`, where each matrix has its own layout.
/// - [`matrix_transform_desc_create`](crate::cublaslt::matrix_transform_desc_create()): Creates a descriptor for [`matrix_transform()`], with no transposes and scalars on the host.
/// - [`matrix_transform_desc_destroy`](crate::cublaslt::matrix_transform_desc_destroy()): Destroys a transform's descriptor made by [`matrix_transform_desc_create()`].
/// - [`matrix_transform_desc_get_attribute`](crate::cublaslt::matrix_transform_desc_get_attribute()): Reads an attribute of a transform's descriptor.
/// - [`matrix_transform_desc_init_internal`](crate::cublaslt::matrix_transform_desc_init_internal()): Sets up a transform's descriptor in the caller's own memory.
/// - [`matrix_transform_desc_set_attribute`](crate::cublaslt::matrix_transform_desc_set_attribute()): Sets an attribute of a transform's descriptor.
///
/// # Types
///
/// - [`BatchMode`](type@super::BatchMode): How the matrices of a batch are found.
/// - [`ClusterShape`](type@super::ClusterShape): The shape, in thread blocks, of the clusters in which an algorithm's kernel runs.
/// - [`EmulationDesc`](type@super::EmulationDesc): Settings for emulating floating-point arithmetic with narrower types.
/// - [`EmulationDescAttributes`](type@super::EmulationDescAttributes): The attributes of an emulation descriptor.
/// - [`EmulationDescOpaque`](type@super::EmulationDescOpaque): The storage behind an emulation descriptor, [`EmulationDesc`].
/// - [`Epilogue`](type@super::Epilogue): What [`matmul()`] does to a product before storing it.
/// - [`Handle`](type@super::Handle): cuBLASLt's state for one device, from [`create()`].
/// - [`IntegerWidth`](type@super::IntegerWidth): The width of the integers in a grouped layout's arrays.
/// - [`LoggerCallback`](type@super::LoggerCallback): A function that receives each message of the log, with its level and the name of the function
///   that it comes from.
/// - [`MatmulAlgo`](type@super::MatmulAlgo): An algorithm for [`matmul()`], with its settings.
/// - [`MatmulAlgoCapAttributes`](type@super::MatmulAlgoCapAttributes): The capabilities of an algorithm, which [`matmul_algo_cap_get_attribute()`] reads.
/// - [`MatmulAlgoConfigAttributes`](type@super::MatmulAlgoConfigAttributes): The settings of an algorithm.
/// - [`MatmulBatchInvarianceFlags`](type@super::MatmulBatchInvarianceFlags): Whether a product's results must stay the same when the size of the batch changes, and which
///   alignment that may rely on.
/// - [`MatmulDesc`](type@super::MatmulDesc): What a matrix product computes: its precision, transposes, epilogue and scale factors.
/// - [`MatmulDescAttributes`](type@super::MatmulDescAttributes): The attributes of a product's descriptor.
/// - [`MatmulDescOpaque`](type@super::MatmulDescOpaque): The storage behind a product's descriptor, [`MatmulDesc`].
/// - [`MatmulHeuristicResult`](type@super::MatmulHeuristicResult): An algorithm that [`matmul_algo_get_heuristic()`] suggests, with what it needs to run.
/// - [`MatmulInnerShape`](type@super::MatmulInnerShape): The shape of the multiply-accumulate step inside an algorithm's kernel.
/// - [`MatmulMatrixScale`](type@super::MatmulMatrixScale): The type of a matrix's scale factors, and how many elements share each one.
/// - [`MatmulPreference`](type@super::MatmulPreference): Limits on the search for an algorithm, such as the size of the workspace.
/// - [`MatmulPreferenceAttributes`](type@super::MatmulPreferenceAttributes): The attributes of a search preference, which narrow or guide what
///   [`matmul_algo_get_heuristic()`] suggests.
/// - [`MatmulPreferenceOpaque`](type@super::MatmulPreferenceOpaque): The storage behind a search preference, [`MatmulPreference`].
/// - [`MatmulSearch`](type@super::MatmulSearch): How widely [`matmul_algo_get_heuristic()`] searches.
/// - [`MatmulStages`](type@super::MatmulStages): How an algorithm buffers its inputs in shared memory.
/// - [`MatmulTile`](type@super::MatmulTile): The size, as rows by columns, of the tiles into which an algorithm divides the result.
/// - [`MatrixLayout`](type@super::MatrixLayout): How a matrix or a batch lies in memory: its element type, shape, order and strides.
/// - [`MatrixLayoutAttribute`](type@super::MatrixLayoutAttribute): The attributes of a matrix layout.
/// - [`MatrixLayoutOpaque`](type@super::MatrixLayoutOpaque): The storage behind a matrix layout, [`MatrixLayout`].
/// - [`MatrixTransformDesc`](type@super::MatrixTransformDesc): The scale type, pointer mode and transposes for [`matrix_transform()`].
/// - [`MatrixTransformDescAttributes`](type@super::MatrixTransformDescAttributes): The attributes of a transform's descriptor.
/// - [`MatrixTransformDescOpaque`](type@super::MatrixTransformDescOpaque): The storage behind a transform's descriptor, [`MatrixTransformDesc`].
/// - [`NumericalImplFlags`](type@super::NumericalImplFlags): Bits that say how an algorithm does its arithmetic: its instructions, its accumulator's type
///   and its inputs' type.
/// - [`Order`](type@super::Order): The order of a matrix's elements in memory, which also decides what its leading dimension
///   measures.
/// - [`PointerMode`](type@super::PointerMode): Where `alpha` and `beta` are, and whether they are scalars or vectors.
/// - [`PointerModeMask`](type@super::PointerModeMask): The pointer modes that an algorithm accepts.
/// - [`ReductionScheme`](type@super::ReductionScheme): How the partial sums are added up when an algorithm splits the inner dimension among thread
///   blocks.
pub mod cublaslt_h {}

/// Items in no group
///
/// # Types
///
/// - [`File`](type@super::File): An open file of the C library, for [`logger_set_file()`].
pub mod ungrouped {}
