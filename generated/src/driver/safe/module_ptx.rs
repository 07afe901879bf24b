// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Loads PTX, which unlike a binary image has no lengths for the driver to trust.

use super::{Context, Module};
use crate::CallError;
use crate::driver::{self, ModuleLoadDataExError, Status};

/// Whether `text` starts as PTX does, and so as no binary image can.
pub(super) fn is_ptx(text: &str) -> bool {
    text.starts_with(['/', '.', ' ', '\t', '\r', '\n']) && text.contains(".version")
}

/// `text` as the driver takes it, without the mark that an editor may have put before it.
pub(super) fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

impl Context {
    /// Compiles `ptx` into a module, and appends the compiler's messages to `log`.
    ///
    /// # Errors
    ///
    /// Those of [`module_load_data_ex`](driver::module_load_data_ex). Text that has a NUL in it, or
    /// that the driver could take for a binary image, is `InvalidPtx`.
    pub fn module_from_ptx(
        &self,
        ptx: &str,
        log: &mut String,
    ) -> Result<Module, ModuleLoadDataExError> {
        let ptx = unmarked(ptx);
        if !is_ptx(ptx) {
            log.push_str("PTX starts with a comment or a directive, and has a `.version`\n");
            return Err(ModuleLoadDataExError::from_status(Status::INVALID_PTX));
        }
        let _entered = self.enter::<ModuleLoadDataExError>()?;
        // SAFETY: it is text, and the module is new in this context.
        unsafe { driver::module_load_ptx(ptx, log).map(|module| Module::adopt(self, module)) }
    }
}
