// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Compiles CUDA C++ for a GPU, with NVRTC.

use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::path::Path;

use super::{Error, ErrorKind, Gpu, Module, Result, headers};
use crate::driver::DeviceAttribute;
use crate::nvrtc::{self, safe::Program};

/// How [`Gpu::compile_with`] compiles.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CompileOptions {
    flags: Vec<String>,
    header_names: Vec<String>,
    header_texts: Vec<String>,
    names: Vec<String>,
}

impl CompileOptions {
    /// No options.
    pub fn new() -> Self {
        Self::default()
    }

    /// One of NVRTC's options, such as `--use_fast_math`. `-arch=sm_90a` overrides the GPU's own.
    pub fn flag(mut self, flag: &str) -> Self {
        self.flags.push(flag.to_owned());
        self
    }

    /// Defines a macro.
    pub fn define(self, name: &str, value: impl std::fmt::Display) -> Self {
        self.flag(&format!("-D{name}={value}"))
    }

    /// A folder of headers, which is searched before the toolkit's.
    pub fn include_dir(self, folder: impl AsRef<Path>) -> Self {
        self.flag(&format!("-I{}", folder.as_ref().display()))
    }

    /// A header that is in no file.
    pub fn header(mut self, name: &str, text: &str) -> Self {
        self.header_names.push(name.to_owned());
        self.header_texts.push(text.to_owned());
        self
    }

    /// Lets the module find a kernel or a variable by its C++ name, such as `norm<float>`.
    pub fn instantiate(mut self, name: &str) -> Self {
        self.names.push(name.to_owned());
        self
    }
}

impl Gpu {
    /// Compiles `source` for this GPU, and loads it. It may include the toolkit's headers.
    ///
    /// The compiler's log is in [`Module::log`], or in the error.
    pub fn compile(&self, source: &str) -> Result<Module> {
        self.compile_with(source, &CompileOptions::new())
    }

    /// The same, with options.
    pub fn compile_with(&self, source: &str, options: &CompileOptions) -> Result<Module> {
        let mut flags = options.flags.clone();
        let is_arch = |flag: &String| {
            ["arch", "gpu-architecture"]
                .iter()
                .any(|it| flag.trim_start_matches('-').starts_with(it))
        };
        if !flags.iter().any(is_arch) {
            flags.push(format!("-arch={}", self.architecture()?));
        }
        flags.extend(
            headers::folders()
                .iter()
                .map(|folder| format!("-I{}", folder.display())),
        );

        let (texts, names) = (
            c_strings(&options.header_texts)?,
            c_strings(&options.header_names)?,
        );
        let program = Program::new(
            &c_string(source)?,
            Some(c"source.cu"),
            &borrowed(&texts),
            &borrowed(&names),
        );
        let mut program = program.map_err(Error::of_compiler)?;
        let expressions = c_strings(&options.names)?;
        for name in &expressions {
            program
                .add_name_expression(name)
                .map_err(Error::of_compiler)?;
        }
        let outcome = program.compile(&borrowed(&c_strings(&flags)?));
        let log = program.log().unwrap_or_default();
        outcome.map_err(|error| {
            Error::of_compiler(error)
                .explained(&log)
                .explained(headers::hint(&log))
        })?;

        let mut symbols = HashMap::new();
        for (name, expression) in options.names.iter().zip(&expressions) {
            symbols.insert(
                name.clone(),
                program
                    .lowered_name(expression)
                    .map_err(Error::of_compiler)?,
            );
        }
        let cubin = program.cubin().map_err(Error::of_compiler)?;
        let raw = match cubin.is_empty() {
            true => self
                .load_ptx(&program.ptx().map_err(Error::of_compiler)?)?
                .as_safe()
                .clone(),
            // SAFETY: the compiler has just written it.
            false => unsafe { self.load_raw_image(&cubin) }?,
        };
        Ok(Module::new(raw, log, symbols))
    }

    /// Machine code loads on a driver that is older than NVRTC, and PTX on a GPU that is newer.
    fn architecture(&self) -> Result<String> {
        let major = self
            .device()
            .attribute(DeviceAttribute::COMPUTE_CAPABILITY_MAJOR)?;
        let own = 10 * major
            + self
                .device()
                .attribute(DeviceAttribute::COMPUTE_CAPABILITY_MINOR)?;
        let known = nvrtc::get_supported_archs().map_err(Error::of_compiler)?;
        Ok(
            match known.into_iter().filter(|known| *known <= own).max() {
                Some(older) if older < own => format!("compute_{older}"),
                _ => format!("sm_{own}"),
            },
        )
    }
}

/// An editor may have put a mark before the text, and C's habit puts a NUL after it.
fn c_string(text: &str) -> Result<CString> {
    CString::new(text.trim_start_matches('\u{feff}').trim_end_matches('\0')).map_err(|error| {
        let reason = format!(
            "the text for the compiler has a NUL at byte {}",
            error.nul_position()
        );
        Error::refusal(ErrorKind::Compiler, reason)
    })
}

fn c_strings(texts: &[String]) -> Result<Vec<CString>> {
    texts.iter().map(|text| c_string(text)).collect()
}

fn borrowed(texts: &[CString]) -> Vec<&CStr> {
    texts.iter().map(CString::as_c_str).collect()
}
