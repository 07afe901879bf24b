// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// An open file of the C library, for [`logger_set_file()`].
///
/// The C handle `FILE`.
#[doc(alias("FILE", "_IO_FILE"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct File(*mut sys::_IO_FILE);
handle!(File, * mut sys::_IO_FILE);
