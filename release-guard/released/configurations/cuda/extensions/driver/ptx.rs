//! Loads PTX, and keeps what the compiler said.

use std::ffi::{CString, c_char};

use super::{JitOption, Module, ModuleLoadDataExError, Status};
use crate::CallError;

/// The driver cuts a longer log off.
const LOG_BYTES: usize = 1 << 16;

/// Compiles `ptx` into the current context, and appends the compiler's messages to `log`.
///
/// `log` is written whether or not the PTX loads.
///
/// # Errors
///
/// Those of [`module_load_data_ex`](super::module_load_data_ex). Text with a NUL in it is
/// `InvalidPtx`.
///
/// # Safety
///
/// `ptx` must be meant as PTX. The driver takes anything that starts like a binary image for one,
/// and trusts the lengths in it.
pub unsafe fn module_load_ptx(
    ptx: &str,
    log: &mut String,
) -> Result<Module, ModuleLoadDataExError> {
    let Ok(ptx) = CString::new(ptx.trim_end_matches('\0')) else {
        log.push_str("the PTX has a NUL in it\n");
        return Err(ModuleLoadDataExError::from_status(Status::INVALID_PTX));
    };
    let [mut errors, mut notes] = [(); 2].map(|()| vec![0 as c_char; LOG_BYTES]);
    let options = [
        JitOption::ERROR_LOG_BUFFER,
        JitOption::ERROR_LOG_BUFFER_SIZE_BYTES,
        JitOption::INFO_LOG_BUFFER,
        JitOption::INFO_LOG_BUFFER_SIZE_BYTES,
    ];
    // A number is passed in the place of a pointer.
    let size = std::ptr::without_provenance_mut(LOG_BYTES);
    let (errors_at, notes_at) = (errors.as_mut_ptr().cast(), notes.as_mut_ptr().cast());
    let mut values = [errors_at, size, notes_at, size];
    // SAFETY: the text ends in a NUL, and each value is what its option calls for.
    let module = unsafe { super::module_load_data_ex(ptx.as_ptr().cast(), &options, &mut values) };
    for messages in [crate::text(&errors), crate::text(&notes)] {
        log.extend(messages.lines().flat_map(|line| [line, "\n"]));
    }
    module
}
