// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Loads PTX as a library.

use std::ffi::CString;

use super::module_ptx::{is_ptx, unmarked};
use super::{Context, Library};
use crate::CallError;
use crate::driver::{self, LibraryLoadDataError, Status};

impl Context {
    /// Loads `ptx` as a library. The driver may wait until a kernel is needed to compile it.
    ///
    /// # Errors
    ///
    /// Those of [`library_load_data`](driver::library_load_data). Text that has a NUL in it, or that
    /// the driver could take for a binary image, is `InvalidPtx`.
    pub fn library_from_ptx(&self, ptx: &str) -> Result<Library, LibraryLoadDataError> {
        let ptx = unmarked(ptx).trim_end_matches('\0');
        let Some(ptx) = CString::new(ptx).ok().filter(|_| is_ptx(ptx)) else {
            return Err(LibraryLoadDataError::from_status(Status::INVALID_PTX));
        };
        let _entered = self.enter::<LibraryLoadDataError>()?;
        // SAFETY: it is text that ends in a NUL. With no option, the driver keeps a copy of it.
        unsafe {
            let library =
                driver::library_load_data(ptx.as_ptr().cast(), &[], &mut [], &[], &mut []);
            library.map(|library| Library::adopt(self, library))
        }
    }
}
