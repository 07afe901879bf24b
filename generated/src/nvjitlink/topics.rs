// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Linking
///
/// # Functions
///
/// [`add_data`](crate::nvjitlink::add_data()), [`add_file`](crate::nvjitlink::add_file()),
/// [`complete`](crate::nvjitlink::complete()), [`create`](crate::nvjitlink::create()),
/// [`destroy`](crate::nvjitlink::destroy()), [`get_error_log`](crate::nvjitlink::get_error_log()),
/// [`get_error_log_size`](crate::nvjitlink::get_error_log_size()),
/// [`get_info_log`](crate::nvjitlink::get_info_log()),
/// [`get_info_log_size`](crate::nvjitlink::get_info_log_size()),
/// [`get_linked_cubin`](crate::nvjitlink::get_linked_cubin()),
/// [`get_linked_cubin_size`](crate::nvjitlink::get_linked_cubin_size()),
/// [`get_linked_ltoir`](crate::nvjitlink::get_linked_ltoir()),
/// [`get_linked_ltoir_size`](crate::nvjitlink::get_linked_ltoir_size()),
/// [`get_linked_ptx`](crate::nvjitlink::get_linked_ptx()),
/// [`get_linked_ptx_size`](crate::nvjitlink::get_linked_ptx_size()),
/// [`version`](crate::nvjitlink::version())
///
/// # Types
///
/// [`Handle`](type@super::Handle), [`InputType`](type@super::InputType)
pub mod linking {}
