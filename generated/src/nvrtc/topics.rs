// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Bundled Headers Installation
///
/// Unpacks the CUDA and CCCL headers that ship inside NVRTC, so that programs compile without a
/// CUDA Toolkit. Check for them with [`get_bundled_headers_info()`], and write them to a
/// directory with [`install_bundled_headers()`]. Then give that directory and its `cccl`
/// subdirectory to [`compile_program()`] as include paths. [`remove_bundled_headers()`] deletes
/// them again.
///
/// # Functions
///
/// - [`get_bundled_headers_info`](crate::nvrtc::get_bundled_headers_info()): Returns whether NVRTC carries bundled headers, with their size and version, without unpacking
///   them.
/// - [`install_bundled_headers`](crate::nvrtc::install_bundled_headers()): Unpacks the CUDA and CCCL headers that ship inside NVRTC into a directory.
/// - [`remove_bundled_headers`](crate::nvrtc::remove_bundled_headers()): Deletes everything in a directory of installed headers, even files that NVRTC did not put
///   there.
///
/// # Types
///
/// - [`BundledHeadersInfo`](type@super::BundledHeadersInfo): A description of the headers that ship inside NVRTC, from [`get_bundled_headers_info()`].
///
/// [`InstallHeadersFlags`](type@super::InstallHeadersFlags)
pub mod bundled_headers_installation {}

/// Compilation
///
/// Compiles CUDA C++ source at run time. Make a program with [`create_program()`], compile it
/// with [`compile_program()`], and read any messages with [`get_program_log()`]. Fetch the code
/// with [`get_ptx()`] or [`get_cubin()`], then call [`destroy_program()`]. To learn a kernel's
/// mangled name, call [`add_name_expression()`] before compiling and [`get_lowered_name()`]
/// after.
///
/// # Functions
///
/// - [`add_name_expression`](crate::nvrtc::add_name_expression()): Registers a kernel or a device variable whose mangled name will be wanted.
/// - [`compile_program`](crate::nvrtc::compile_program()): Compiles a program's source with the given options.
/// - [`create_program`](crate::nvrtc::create_program()): Creates a program from CUDA C++ source and any headers held in memory, ready for
///   [`compile_program()`].
/// - [`destroy_program`](crate::nvrtc::destroy_program()): Destroys a program made by [`create_program()`].
/// - [`get_cubin`](crate::nvrtc::get_cubin()): Returns the machine code (cubin) from a program's last compilation.
/// - [`get_cubin_size`](crate::nvrtc::get_cubin_size()): Returns the size of the machine code (cubin) from a program's last compilation.
/// - [`get_ltoir`](crate::nvrtc::get_ltoir()): Returns the intermediate code for link-time optimisation from a program's last compilation.
/// - [`get_ltoir_size`](crate::nvrtc::get_ltoir_size()): Returns the size of the code for link-time optimisation from a program's last compilation.
/// - [`get_lowered_name`](crate::nvrtc::get_lowered_name()): Returns the mangled name of a kernel or a device variable in a compiled program.
/// - [`get_optix_ir`](crate::nvrtc::get_optix_ir()): Returns the OptiX intermediate code from a program's last compilation.
/// - [`get_optix_ir_size`](crate::nvrtc::get_optix_ir_size()): Returns the size of the OptiX intermediate code from a program's last compilation.
/// - [`get_ptx`](crate::nvrtc::get_ptx()): Returns the PTX assembly text from a program's last compilation.
/// - [`get_ptx_size`](crate::nvrtc::get_ptx_size()): Returns the size of the PTX text from a program's last compilation.
/// - [`get_program_log`](crate::nvrtc::get_program_log()): Returns the compiler's messages from a program's last compilation.
/// - [`get_program_log_size`](crate::nvrtc::get_program_log_size()): Returns the size of the compiler's messages from a program's last compilation.
/// - [`get_tile_ir`](crate::nvrtc::get_tile_ir()): Returns the intermediate code (Tile IR) that a program's last compilation made for its tile
///   code.
/// - [`get_tile_ir_size`](crate::nvrtc::get_tile_ir_size()): Returns the size of the Tile IR from a program's last compilation.
/// - [`set_flow_callback`](crate::nvrtc::set_flow_callback()): Installs a callback that [`compile_program()`] consults as it runs, so that it can be
///   cancelled.
///
/// # Types
///
/// - [`Program`](type@super::Program): A handle to one unit of CUDA C++ source and the results of compiling it.
pub mod compilation {}

/// Error Handling
///
/// Turns NVRTC's status codes into text, with [`get_error_string()`]. For the compiler's own
/// messages about the source, use [`get_program_log()`].
///
/// # Functions
///
/// - [`get_error_string`](crate::nvrtc::get_error_string()): Returns the name of an NVRTC status code, or `NVRTC_ERROR unknown` for one that it does not
///   know.
pub mod error_handling {}

/// General Information Query
///
/// Describes the NVRTC library itself. [`version()`] gives its version, and
/// [`get_supported_archs()`] lists the GPU architectures that it can compile for.
///
/// # Functions
///
/// - [`get_num_supported_archs`](crate::nvrtc::get_num_supported_archs()): Returns how many GPU architectures NVRTC can compile for.
/// - [`get_supported_archs`](crate::nvrtc::get_supported_archs()): Lists the GPU architectures that NVRTC can compile for, lowest first.
/// - [`version`](crate::nvrtc::version()): Returns NVRTC's own version, as a major and a minor number.
pub mod general_information_query {}

/// Precompiled header (PCH) (CUDA 12.8+)
///
/// Supports precompiled headers, which options of [`compile_program()`] turn on from CUDA 12.8.
/// After compiling, [`get_pch_create_status()`] tells whether one was made. If the heap for them
/// ran out, pass the result of [`get_pch_heap_size_required()`] to [`set_pch_heap_size()`], then
/// compile a new program.
///
/// # Functions
///
/// - [`get_pch_create_status`](crate::nvrtc::get_pch_create_status()): Succeeds if a program's last compilation made a precompiled header, and otherwise says why
///   not.
/// - [`get_pch_heap_size`](crate::nvrtc::get_pch_heap_size()): Returns how large the heap for precompiled headers is at present.
/// - [`get_pch_heap_size_required`](crate::nvrtc::get_pch_heap_size_required()): Returns how large a heap a program's precompiled header needs.
/// - [`set_pch_heap_size`](crate::nvrtc::set_pch_heap_size()): Resizes the heap for precompiled headers, freeing and replacing any that already exists.
pub mod precompiled_header_pch_cuda_12_8 {}
