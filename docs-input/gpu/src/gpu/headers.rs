//! Finds the toolkit's headers, such as `cuda_fp16.h`, which NVRTC does not do for itself.

use std::path::PathBuf;

/// The folders of the toolkit that NVRTC came from, or else of the one that the environment names.
pub(super) fn folders() -> Vec<PathBuf> {
    let library = nvrtc_file().and_then(|file| file.canonicalize().ok());
    let near = library
        .iter()
        .flat_map(|file| file.ancestors().skip(2).take(2))
        .map(PathBuf::from);
    let named = ["CUDA_HOME", "CUDA_PATH"]
        .into_iter()
        .filter_map(std::env::var_os)
        .map(PathBuf::from);
    // Before CUDA 13, pip gave each package a folder. Since then, CCCL has a folder of its own.
    let parts = [
        "include",
        "include/cccl",
        "cuda_runtime/include",
        "cuda_nvcc/include",
        "cuda_cccl/include",
    ];
    let mut toolkits = (near.chain(named).chain([PathBuf::from("/usr/local/cuda")])).map(|root| {
        Vec::from_iter(
            parts
                .iter()
                .map(|part| root.join(part))
                .filter(|it| it.is_dir()),
        )
    });
    let toolkit =
        toolkits.find(|folders| folders.iter().any(|it| it.join("cuda_fp16.h").is_file()));
    toolkit.unwrap_or_default()
}

/// What to add to the log of a compilation that failed.
pub(super) fn hint(log: &str) -> &'static str {
    match log.contains("open source file") && folders().is_empty() {
        true => {
            "no toolkit's headers were found; set CUDA_HOME, or use `CompileOptions::include_dir`"
        }
        false => "",
    }
}

#[cfg(unix)]
fn nvrtc_file() -> Option<PathBuf> {
    use std::ffi::{CStr, OsStr, c_int, c_void};
    use std::os::unix::ffi::OsStrExt;

    unsafe extern "C" {
        /// It fills in four pointers, of which the first is the name of the file.
        fn dladdr(address: *const c_void, info: *mut [*const c_void; 4]) -> c_int;
    }
    let (function, mut info) = (
        crate::nvrtc::sys::nvrtcVersion.get().ok()?,
        [std::ptr::null(); 4],
    );
    // SAFETY: there is room for the answer, whose name lives as long as the library.
    let name = unsafe {
        let is_known = dladdr(function as *const c_void, &mut info) != 0 && !info[0].is_null();
        is_known.then(|| CStr::from_ptr(info[0].cast()))?
    };
    Some(OsStr::from_bytes(name.to_bytes()).into())
}

/// On Windows, the toolkit's installer sets `CUDA_PATH`.
#[cfg(not(unix))]
fn nvrtc_file() -> Option<PathBuf> {
    None
}
