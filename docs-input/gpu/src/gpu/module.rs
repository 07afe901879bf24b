//! Loaded code.

use std::collections::HashMap;
use std::ffi::CString;
use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use super::users::{self, Users};
use super::{Error, Gpu, Result};
use crate::driver::safe;

/// Kernels and global variables, loaded on a GPU. A clone is the same module.
///
/// Its kernels and the buffers of its globals keep it alive. The last drop waits for the streams
/// that have run it.
#[derive(Clone)]
pub struct Module(Arc<Loaded>);

struct Loaded {
    /// This is `None` only while it drops.
    raw: Option<safe::Module>,
    users: Users,
    log: String,
    /// The symbol of each C++ name that was asked for when it was compiled.
    symbols: HashMap<String, String>,
}

impl Gpu {
    /// Compiles and loads PTX. Text that the driver could take for a binary image is refused.
    pub fn load_ptx(&self, ptx: &str) -> Result<Module> {
        let mut log = String::new();
        match self.context().module_from_ptx(ptx, &mut log) {
            Ok(raw) => Ok(Module::new(raw, log, HashMap::new())),
            Err(error) => Err(Error::from(error).explained(&log)),
        }
    }

    /// Loads a cubin or a fatbin.
    ///
    /// # Safety
    ///
    /// It must be whole, as a compiler wrote it, since the driver trusts the lengths in it.
    pub unsafe fn load_image(&self, image: &[u8]) -> Result<Module> {
        // SAFETY: the caller vouches for it.
        Ok(Module::new(
            unsafe { self.load_raw_image(image) }?,
            String::new(),
            HashMap::new(),
        ))
    }

    /// # Safety
    ///
    /// As for [`load_image`](Self::load_image).
    pub(super) unsafe fn load_raw_image(&self, image: &[u8]) -> Result<safe::Module> {
        // `include_bytes!` gives no alignment, and what is no image is read as text, up to a NUL.
        let mut words = vec![0_u128; image.len() / size_of::<u128>() + 2];
        // SAFETY: there is room for it, and the caller vouches for what it holds.
        unsafe {
            words
                .as_mut_ptr()
                .cast::<u8>()
                .copy_from(image.as_ptr(), image.len());
            Ok(self.context().module_load_data(words.as_ptr().cast())?)
        }
    }
}

impl Module {
    pub(super) fn new(raw: safe::Module, log: String, symbols: HashMap<String, String>) -> Self {
        Self(Arc::new(Loaded {
            raw: Some(raw),
            users: Users::default(),
            log,
            symbols,
        }))
    }

    /// What the compiler said, such as its warnings.
    pub fn log(&self) -> &str {
        &self.0.log
    }

    /// The module of the safe layer.
    pub fn as_safe(&self) -> &safe::Module {
        self.0.raw.as_ref().expect("it has not dropped")
    }

    /// A name with a NUL in it becomes the empty one, which nothing has.
    pub(super) fn symbol(&self, name: &str) -> CString {
        CString::new(self.0.symbols.get(name).map_or(name, String::as_str)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn users(&self) -> &Users {
        &self.0.users
    }
}

/// Takes a module of the safe layer, which may be borrowed from another library.
impl From<safe::Module> for Module {
    fn from(raw: safe::Module) -> Self {
        Self::new(raw, String::new(), HashMap::new())
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        users::drop_after(self.users.take(), self.raw.take());
    }
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Module {}

impl Debug for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.as_safe(), f)
    }
}
