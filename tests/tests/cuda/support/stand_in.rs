//! Builds the stand-in libraries, gives them to the crate, and controls them for the current thread.

use std::ffi::{CStr, CString, c_char, c_int};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use cuda_typed::LoadError;
use test_support::succeeds;

/// Builds `fixtures/stand-in/<name>.c` as the library `out`.
pub fn compile(name: &str, flags: &[&str], out: &Path) {
    let source = super::repository(&format!("tests/fixtures/stand-in/{name}.c"));
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-g", "-Wall"])
        .args(flags)
        .arg(source)
        .arg("-o")
        .arg(out);
    succeeds(cc);
}

/// The controls of one stand-in. They are described in stand_in.h.
pub struct StandIn(libloading::Library);

macro_rules! stand_ins {
    ($($api:ident),*) => {$(
        /// The stand-in that serves this API in this process.
        pub fn $api() -> &'static StandIn {
            static LOADED: OnceLock<StandIn> = OnceLock::new();
            LOADED.get_or_init(|| StandIn::load(stringify!($api), |path| unsafe { cuda_typed::$api::load_from(path) }))
        }
    )*};
}

stand_ins!(driver, runtime, nvrtc, nvml);

impl StandIn {
    fn load(name: &str, load_from: fn(&Path) -> Result<(), LoadError>) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let path = folder.path().join(format!("lib{name}.so"));
        compile(name, &[], &path);
        load_from(&path).unwrap();
        Self(unsafe { libloading::Library::new(path.as_os_str()) }.unwrap())
    }

    fn control<F: Copy>(&self, name: &str) -> F {
        *unsafe { self.0.get(name) }.unwrap()
    }

    /// The calls since this was last asked, each as `symbol(arguments)`.
    pub fn calls(&self) -> Vec<String> {
        let mut record = vec![0; 1 << 14];
        self.control::<extern "C" fn(*mut u8)>("stand_in_take_calls")(record.as_mut_ptr());
        let record = CStr::from_bytes_until_nul(&record)
            .unwrap()
            .to_string_lossy();
        record.lines().skip(1).map(str::to_owned).collect()
    }

    pub fn fail_with(&self, status: c_int) {
        self.control::<extern "C" fn(c_int)>("stand_in_fail_with")(status);
    }

    pub fn answer(&self, values: &[usize]) {
        assert!((1..=8).contains(&values.len()));
        self.control::<extern "C" fn(*const usize, usize)>("stand_in_answer")(
            values.as_ptr(),
            values.len(),
        );
    }

    pub fn claim(&self, count: usize) {
        self.control::<extern "C" fn(usize)>("stand_in_claim")(count);
    }

    pub fn say(&self, text: impl Into<Vec<u8>>) {
        let text = CString::new(text).unwrap();
        self.control::<extern "C" fn(*const c_char)>("stand_in_say")(text.as_ptr());
    }
}
