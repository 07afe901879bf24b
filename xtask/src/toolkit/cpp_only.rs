//! cuBLAS declares its functions for half precision only for C++, although they have C's linkage.
//!
//! This copies those declarations into a header that C can read, in the cache.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use regex::Regex;

use crate::cache;

/// What C++ has as classes, with the layout that they have there.
const TYPES: &str = "#include <cublas_v2.h>
typedef struct __half { unsigned short bits; } __half;
typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;
";

/// Fills `dir` with `cublas_half.h`, if `include` has cuBLAS.
pub(super) fn derive(include: &Path, dir: PathBuf) -> Result<PathBuf> {
    let text = cache::read_text(&include.join("cublas_api.h")).unwrap_or_default();
    let header = [TYPES, &declarations(&text)?].concat();
    cache::fill(&dir, &cache::sha256(&header), || match text.is_empty() {
        true => Ok(()),
        false => Ok(fs::write(dir.join("cublas_half.h"), &header)?),
    })?;
    Ok(dir)
}

/// Each block for C++ that has no brace, and so holds nothing but declarations.
fn declarations(header: &str) -> Result<String> {
    let block = Regex::new(r"(?mR)^#if defined\(__cplusplus\)$([^{}#]*)^#endif")?;
    Ok(block
        .captures_iter(header)
        .map(|it| it[1].to_owned())
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_blocks_of_declarations_are_taken() {
        let blocks = [
            "extern \"C\" {",
            "int f(__half *x);",
            "}\ninline int g() { return 1; }",
        ];
        let header = blocks
            .map(|it| format!("#if defined(__cplusplus)\n{it}\n#endif /* C++ */\nint h(void);\n"));
        for text in [header.concat(), header.concat().replace('\n', "\r\n")] {
            assert_eq!(declarations(&text).unwrap().trim(), "int f(__half *x);");
        }
    }
}
