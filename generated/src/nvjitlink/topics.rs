// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Linking
///
/// Links device code at run time. Make a linker with [`create()`], add inputs with [`add_data()`]
/// or [`add_file()`], and call [`complete()`]. Fetch the result with [`get_linked_cubin()`], then
/// call [`destroy()`].
///
/// # Functions
///
/// - [`add_data`](crate::nvjitlink::add_data()): Gives a linker one input from host memory.
/// - [`add_file`](crate::nvjitlink::add_file()): Gives a linker one input from a file.
/// - [`complete`](crate::nvjitlink::complete()): Links the inputs that were added, compiling any that still need it.
/// - [`create`](crate::nvjitlink::create()): Makes a linker with the given options, ready for inputs.
/// - [`destroy`](crate::nvjitlink::destroy()): Releases a linker with its results and logs, and makes the handle null.
/// - [`get_error_log`](crate::nvjitlink::get_error_log()): Returns a linker's error messages.
/// - [`get_error_log_size`](crate::nvjitlink::get_error_log_size()): Returns the size of a linker's error messages.
/// - [`get_info_log`](crate::nvjitlink::get_info_log()): Returns a linker's other messages, such as those that `-verbose` and `-time` ask for.
/// - [`get_info_log_size`](crate::nvjitlink::get_info_log_size()): Returns the size of the text that [`get_info_log()`] gives.
/// - [`get_linked_cubin`](crate::nvjitlink::get_linked_cubin()): Returns the machine code (cubin) that [`complete()`] made, ready to load as a module.
/// - [`get_linked_cubin_size`](crate::nvjitlink::get_linked_cubin_size()): Returns the size of the machine code (cubin) that [`complete()`] made.
/// - [`get_linked_ltoir`](crate::nvjitlink::get_linked_ltoir()): Returns the linked program as intermediate code for link-time optimisation, wrapped in
///   NVIDIA's container.
/// - [`get_linked_ltoir_size`](crate::nvjitlink::get_linked_ltoir_size()): Returns the size of the code that [`get_linked_ltoir()`] gives.
/// - [`get_linked_ptx`](crate::nvjitlink::get_linked_ptx()): Returns the linked program as PTX text.
/// - [`get_linked_ptx_size`](crate::nvjitlink::get_linked_ptx_size()): Returns the size of the text that [`get_linked_ptx()`] gives.
/// - [`version`](crate::nvjitlink::version()): Returns nvJitLink's own version, as a major and a minor number.
///
/// # Types
///
/// - [`Handle`](type@super::Handle): A handle to one link, with its options, inputs and results.
/// - [`InputType`](type@super::InputType): The format of an input to the linker.
pub mod linking {}
