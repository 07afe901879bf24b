//! Tells the library's own headers from those of the system and of other libraries.

use std::path::{Path, PathBuf};

use crate::config::ApiConfig;

/// Headers of the C library, which some libraries include between quotes.
const STANDARD: [&str; 22] = [
    "assert.h",
    "ctype.h",
    "errno.h",
    "fcntl.h",
    "float.h",
    "inttypes.h",
    "limits.h",
    "math.h",
    "pthread.h",
    "setjmp.h",
    "signal.h",
    "stdarg.h",
    "stdbool.h",
    "stddef.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "time.h",
    "types.h",
    "unistd.h",
    "wchar.h",
];

/// A file that the preprocessor has entered.
#[derive(Clone, Default)]
pub(super) struct File {
    pub path: PathBuf,
    /// What the `#include` has between its quotes or its angle brackets.
    pub written: String,
    pub is_quoted: bool,
    /// Whether it lies in one of the compiler's own folders.
    pub is_installed: bool,
    pub is_own: bool,
}

/// Whether `file`, which `includer` brings in, declares things of this API.
pub(super) fn is_own(api: &ApiConfig, file: &File, includer: &File) -> bool {
    let is_among = |names: &[String]| names.iter().any(|name| file.path.ends_with(name));
    let lists = [&api.headers, &api.optional_headers, &api.documented_headers];
    // A bare name such as `time.h` also ends the path of `bits/time.h`.
    let is_named = |name: &String| {
        file.path.ends_with(name)
            && (file.is_quoted || Path::new(name).ends_with(&file.written) || !file.is_installed)
    };
    if lists.into_iter().flatten().any(is_named) {
        return true;
    }
    if let Some(patterns) = &api.own_headers {
        let path = file.path.to_string_lossy().replace('\\', "/");
        let mut endings = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        return endings.any(|ending| patterns.matches(ending));
    }
    if !includer.is_own || is_among(&api.preincludes) || is_among(&api.headers_of_others) {
        return false;
    }
    let folder = includer.path.parent().unwrap_or(Path::new(""));
    let is_near = file.path.starts_with(folder);
    if !file.is_installed {
        return is_near || file.is_quoted;
    }
    // The compiler's folders hold many libraries, so there the names must show that it belongs.
    let stem = includer.path.with_extension("");
    let is_named_after =
        (file.path.as_os_str().as_encoded_bytes()).starts_with(stem.as_os_str().as_encoded_bytes());
    let is_standard = STANDARD.contains(&file.written.trim_start_matches("sys/"))
        && !includer.written.contains('/');
    is_near && (is_named_after || includer.written.contains('/') || file.is_quoted && !is_standard)
}
