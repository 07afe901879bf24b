// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

/// Bundled Headers Installation
///
/// # Functions
///
/// - [`get_bundled_headers_info`](crate::nvrtc::get_bundled_headers_info())
/// - [`install_bundled_headers`](crate::nvrtc::install_bundled_headers())
/// - [`remove_bundled_headers`](crate::nvrtc::remove_bundled_headers())
///
/// # Types
///
/// - [`BundledHeadersInfo`](type@super::BundledHeadersInfo)
/// - [`InstallHeadersFlags`](type@super::InstallHeadersFlags)
pub mod bundled_headers_installation {}

/// Compilation
///
/// # Functions
///
/// - [`add_name_expression`](crate::nvrtc::add_name_expression())
/// - [`compile_program`](crate::nvrtc::compile_program())
/// - [`create_program`](crate::nvrtc::create_program())
/// - [`destroy_program`](crate::nvrtc::destroy_program())
/// - [`get_cubin`](crate::nvrtc::get_cubin())
/// - [`get_cubin_size`](crate::nvrtc::get_cubin_size())
/// - [`get_ltoir`](crate::nvrtc::get_ltoir())
/// - [`get_ltoir_size`](crate::nvrtc::get_ltoir_size())
/// - [`get_lowered_name`](crate::nvrtc::get_lowered_name())
/// - [`get_optix_ir`](crate::nvrtc::get_optix_ir())
/// - [`get_optix_ir_size`](crate::nvrtc::get_optix_ir_size())
/// - [`get_ptx`](crate::nvrtc::get_ptx())
/// - [`get_ptx_size`](crate::nvrtc::get_ptx_size())
/// - [`get_program_log`](crate::nvrtc::get_program_log())
/// - [`get_program_log_size`](crate::nvrtc::get_program_log_size())
/// - [`get_tile_ir`](crate::nvrtc::get_tile_ir())
/// - [`get_tile_ir_size`](crate::nvrtc::get_tile_ir_size())
/// - [`set_flow_callback`](crate::nvrtc::set_flow_callback())
///
/// # Types
///
/// - [`Program`](type@super::Program)
pub mod compilation {}

/// Error Handling
///
/// # Functions
///
/// - [`get_error_string`](crate::nvrtc::get_error_string())
pub mod error_handling {}

/// General Information Query
///
/// # Functions
///
/// - [`get_num_supported_archs`](crate::nvrtc::get_num_supported_archs())
/// - [`get_supported_archs`](crate::nvrtc::get_supported_archs())
/// - [`version`](crate::nvrtc::version())
pub mod general_information_query {}

/// Precompiled header (PCH) (CUDA 12.8+)
///
/// # Functions
///
/// - [`get_pch_create_status`](crate::nvrtc::get_pch_create_status())
/// - [`get_pch_heap_size`](crate::nvrtc::get_pch_heap_size())
/// - [`get_pch_heap_size_required`](crate::nvrtc::get_pch_heap_size_required())
/// - [`set_pch_heap_size`](crate::nvrtc::set_pch_heap_size())
pub mod precompiled_header_pch_cuda_12_8 {}
