//! Compiles without precompiled headers, whose contents the compiler trusts.

use std::ffi::CStr;

use super::Program;
use crate::CallError;
use crate::nvrtc::{self, CompileProgramError, Status};

impl Program {
    /// Compiles the program with these options. [`log`](Self::log) then has the compiler's messages.
    ///
    /// # Errors
    ///
    /// Those of [`compile_program`](nvrtc::compile_program). An option about precompiled headers is
    /// `InvalidOption`, since a damaged one crashes the compiler; `compile_unchecked` takes those.
    #[doc(alias = "nvrtcCompileProgram")]
    pub fn compile(&mut self, options: &[&CStr]) -> Result<(), CompileProgramError> {
        if options.iter().any(|option| names_pch(option.to_bytes())) {
            return Err(CompileProgramError::from_status(Status::INVALID_OPTION));
        }
        // SAFETY: the program is live, no other thread has it, and no header is precompiled.
        unsafe { nvrtc::compile_program(self.handle(), options) }
    }
}

/// Whether a flag in `option` has `pch` in its name. A path or a macro may have it.
fn names_pch(option: &[u8]) -> bool {
    let words = option.split(|byte| byte.is_ascii_whitespace() || b"=,\"'".contains(byte));
    let mut flags = words.filter(|word| match word {
        [b'-', b'D' | b'I' | b'U', ..] => false,
        _ => word.starts_with(b"-"),
    });
    flags.any(|flag| {
        flag.windows(3)
            .any(|part| part.eq_ignore_ascii_case(b"pch"))
    })
}
