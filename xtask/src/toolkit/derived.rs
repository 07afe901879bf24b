//! Headers that declare, for C, functions that the libraries export and that their own headers hide.
//!
//! They are made from NVIDIA's, and so stay in the cache.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use regex::Regex;

use crate::cache;

/// What C++ has as classes, with the layout that they have there.
const TYPES: &str = "#include <cublas_v2.h>
typedef struct __half { unsigned short bits; } __half;
typedef struct __nv_bfloat16 { unsigned short bits; } __nv_bfloat16;
";

/// Fills `dir` with what the headers in `includes` call for.
pub(super) fn derive(includes: &[PathBuf], dir: PathBuf) -> Result<PathBuf> {
    let find = |name| {
        let path = includes
            .iter()
            .map(|it| it.join(name))
            .find(|it| it.is_file());
        path.map(|it| cache::read_text(&it)).transpose()
    };
    let mut headers = Vec::new();
    if let Some(text) = find("cublas_api.h")? {
        headers.push(("cublas_half.h", [TYPES, &declarations(&text)?].concat()));
    }
    if let Some(text) = find("nvJitLink.h")? {
        headers.extend(with_declarations(&text)?.map(|it| ("nvJitLink.h", it)));
    }
    cache::fill(&dir, &cache::sha256(format!("{headers:?}")), || {
        Ok(headers
            .iter()
            .try_for_each(|(name, text)| fs::write(dir.join(name), text))?)
    })?;
    Ok(dir)
}

/// Older headers of nvJitLink have only inline functions. This declares each for `NVJITLINK_NO_INLINE`, as newer ones do.
fn with_declarations(header: &str) -> Result<Option<String>> {
    let inline = Regex::new(r"(static inline ([^{};]*\))[^{};]*\{[^{}]*\}\s*)#endif")?;
    Ok(inline.is_match(header).then(|| {
        inline
            .replace_all(header, "${1}#else\nextern ${2};\n#endif")
            .into_owned()
    }))
}

/// cuBLAS declares its functions for half precision only for C++, in blocks that have no brace.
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
    fn an_inline_function_gains_a_declaration_unless_it_has_one() {
        let inline = "#ifndef NO_INLINE\nstatic inline int f(\n  int a) // A remark.\n{\n  return f_1(a);\n}\n";
        let declared = format!("{inline}#else\nextern int f(\n  int a);\n#endif\n");
        assert_eq!(with_declarations(&declared).unwrap(), None);
        assert_eq!(
            with_declarations(&format!("{inline}#endif\n")).unwrap(),
            Some(declared)
        );
    }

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
