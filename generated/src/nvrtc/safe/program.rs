// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Program`] and its methods.

use super::*;

/// A live [`Program`](typed::Program).
///
/// Unless it is borrowed, [`destroy_program`](crate::nvrtc::destroy_program()) is called when it
/// drops. Dropping never panics, and ignores a failure. Any thread may use it, but only one at a
/// time, so its methods take `&mut self`.
pub struct Program {
    pub(super) held: resource::Held<Self>,
}

impl Program {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Program {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::Program) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, ()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. Nothing else
    /// may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn borrow(handle: typed::Program) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyProgramError> {
        self.held.destroy()
    }
}

impl Program {
    /// Creates a program from CUDA C++ source and any headers held in memory, ready for
    /// [`compile_program`](crate::nvrtc::compile_program()).
    ///
    /// It calls [`create_program`](crate::nvrtc::create_program()).
    ///
    /// # Parameters
    ///
    /// - `src`: The source text.
    /// - `name`: The program's name. If absent or empty, it is `default_program`.
    /// - `headers`: The text of each header.
    /// - `include_names`: For each header, the exact name under which the source includes it.
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "nvrtcCreateProgram")]
    #[inline]
    pub fn new(
        src: &CStr,
        name: Option<&CStr>,
        headers: &[&CStr],
        include_names: &[&CStr],
    ) -> Result<Program, typed::CreateProgramError> {
        let prog = typed::create_program(src, name, headers, include_names)?;
        if prog.is_null() {
            return Err(call::refusal());
        }
        let prog = Program {
            held: unsafe { resource::Held::own(prog, ()) },
        };
        Ok(prog)
    }

    /// Registers a kernel or a device variable whose mangled name will be wanted. Call it before
    /// compiling, and afterwards give exactly the same text to
    /// [`get_lowered_name`](crate::nvrtc::get_lowered_name()).
    ///
    /// It calls [`add_name_expression`](crate::nvrtc::add_name_expression()).
    ///
    /// # Parameters
    ///
    /// - `name_expression`: A C++ constant expression for the address of a kernel, or of a variable in device or constant
    ///   memory.
    #[doc(alias = "nvrtcAddNameExpression")]
    #[inline]
    pub fn add_name_expression(
        &mut self,
        name_expression: &CStr,
    ) -> Result<(), typed::AddNameExpressionError> {
        unsafe { typed::add_name_expression(self.handle(), name_expression) }
    }

    /// Compiles a program's source with the given options. Errors and warnings go to the log that
    /// [`get_program_log`](crate::nvrtc::get_program_log()) returns.
    ///
    /// It calls [`compile_program`](crate::nvrtc::compile_program()).
    ///
    /// # Parameters
    ///
    /// - `options`: The compiler options, one to a string. There may be none.
    ///
    /// # Safety
    ///
    /// - Each precompiled header that the options can select must be as this NVRTC wrote it, until the call returns.
    #[doc(alias = "nvrtcCompileProgram")]
    #[inline]
    pub unsafe fn compile_unchecked(
        &mut self,
        options: &[&CStr],
    ) -> Result<(), typed::CompileProgramError> {
        unsafe { typed::compile_program(self.handle(), options) }
    }

    /// Returns the machine code (cubin) from a program's last compilation. There is none if `-arch`
    /// named a virtual architecture. Tile code is left out;
    /// [`get_tile_ir`](crate::nvrtc::get_tile_ir()) returns that.
    ///
    /// It calls [`get_cubin`](crate::nvrtc::get_cubin()).
    #[doc(alias = "nvrtcGetCUBIN")]
    #[inline]
    pub fn cubin(&mut self) -> Result<Vec<u8>, typed::GetCubinError> {
        unsafe { typed::get_cubin(self.handle()) }
    }

    /// Returns the size of the machine code (cubin) from a program's last compilation.
    ///
    /// It calls [`get_cubin_size`](crate::nvrtc::get_cubin_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes. It is zero if `-arch` named a virtual architecture.
    #[doc(alias = "nvrtcGetCUBINSize")]
    #[inline]
    pub fn cubin_size(&mut self) -> Result<usize, typed::GetCubinSizeError> {
        unsafe { typed::get_cubin_size(self.handle()) }
    }

    /// Returns the compiler's messages from a program's last compilation. Even a successful one can
    /// leave warnings.
    ///
    /// It calls [`get_program_log`](crate::nvrtc::get_program_log()).
    #[doc(alias = "nvrtcGetProgramLog")]
    #[inline]
    pub fn log(&mut self) -> Result<String, typed::GetProgramLogError> {
        unsafe { typed::get_program_log(self.handle()) }
    }

    /// Returns the size of the compiler's messages from a program's last compilation.
    ///
    /// It calls [`get_program_log_size`](crate::nvrtc::get_program_log_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes, counting the terminating zero.
    #[doc(alias = "nvrtcGetProgramLogSize")]
    #[inline]
    pub fn log_size(&mut self) -> Result<usize, typed::GetProgramLogSizeError> {
        unsafe { typed::get_program_log_size(self.handle()) }
    }

    /// Returns the mangled name of a kernel or a device variable in a compiled program.
    ///
    /// It calls [`get_lowered_name`](crate::nvrtc::get_lowered_name()).
    ///
    /// # Parameters
    ///
    /// - `name_expression`: Exactly the text that was given to
    ///   [`add_name_expression`](crate::nvrtc::add_name_expression()) before compiling.
    #[doc(alias = "nvrtcGetLoweredName")]
    #[inline]
    pub fn lowered_name(
        &mut self,
        name_expression: &CStr,
    ) -> Result<String, typed::GetLoweredNameError> {
        unsafe { typed::get_lowered_name(self.handle(), name_expression) }
    }

    /// Returns the intermediate code for link-time optimisation from a program's last compilation. It
    /// exists only with the `-dlto` option.
    ///
    /// It calls [`get_ltoir`](crate::nvrtc::get_ltoir()).
    #[doc(alias = "nvrtcGetLTOIR")]
    #[inline]
    pub fn ltoir(&mut self) -> Result<Vec<u8>, typed::GetLtoirError> {
        unsafe { typed::get_ltoir(self.handle()) }
    }

    /// Returns the size of the code for link-time optimisation from a program's last compilation.
    ///
    /// It calls [`get_ltoir_size`](crate::nvrtc::get_ltoir_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes. It is zero without the `-dlto` option.
    #[doc(alias = "nvrtcGetLTOIRSize")]
    #[inline]
    pub fn ltoir_size(&mut self) -> Result<usize, typed::GetLtoirSizeError> {
        unsafe { typed::get_ltoir_size(self.handle()) }
    }

    /// Returns the OptiX intermediate code from a program's last compilation. There is none if the
    /// options ruled it out.
    ///
    /// It calls [`get_optix_ir`](crate::nvrtc::get_optix_ir()).
    #[doc(alias = "nvrtcGetOptiXIR")]
    #[inline]
    pub fn optix_ir(&mut self) -> Result<Vec<u8>, typed::GetOptixIrError> {
        unsafe { typed::get_optix_ir(self.handle()) }
    }

    /// Returns the size of the OptiX intermediate code from a program's last compilation.
    ///
    /// It calls [`get_optix_ir_size`](crate::nvrtc::get_optix_ir_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes. It is zero if the options ruled such code out.
    #[doc(alias = "nvrtcGetOptiXIRSize")]
    #[inline]
    pub fn optix_ir_size(&mut self) -> Result<usize, typed::GetOptixIrSizeError> {
        unsafe { typed::get_optix_ir_size(self.handle()) }
    }

    /// Succeeds if a program's last compilation made a precompiled header, and otherwise says why
    /// not. If the heap ran out, enlarge it with
    /// [`set_pch_heap_size`](crate::nvrtc::set_pch_heap_size()) and compile a new program.
    ///
    /// It calls [`get_pch_create_status`](crate::nvrtc::get_pch_create_status()).
    #[doc(alias = "nvrtcGetPCHCreateStatus")]
    #[inline]
    pub fn pch_create_status(&mut self) -> Result<(), typed::GetPchCreateStatusError> {
        unsafe { typed::get_pch_create_status(self.handle()) }
    }

    /// Returns how large a heap a program's precompiled header needs. The figure is valid only if
    /// [`get_pch_create_status`](crate::nvrtc::get_pch_create_status()) reported success or an
    /// exhausted heap.
    ///
    /// It calls [`get_pch_heap_size_required`](crate::nvrtc::get_pch_heap_size_required()).
    ///
    /// # Returns
    ///
    /// The size, in bytes.
    #[doc(alias = "nvrtcGetPCHHeapSizeRequired")]
    #[inline]
    pub fn pch_heap_size_required(
        &mut self,
    ) -> Result<usize, typed::GetPchHeapSizeRequiredError> {
        unsafe { typed::get_pch_heap_size_required(self.handle()) }
    }

    /// Returns the PTX assembly text from a program's last compilation.
    ///
    /// It calls [`get_ptx`](crate::nvrtc::get_ptx()).
    #[doc(alias = "nvrtcGetPTX")]
    #[inline]
    pub fn ptx(&mut self) -> Result<String, typed::GetPtxError> {
        unsafe { typed::get_ptx(self.handle()) }
    }

    /// Returns the size of the PTX text from a program's last compilation.
    ///
    /// It calls [`get_ptx_size`](crate::nvrtc::get_ptx_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes, counting the terminating zero.
    #[doc(alias = "nvrtcGetPTXSize")]
    #[inline]
    pub fn ptx_size(&mut self) -> Result<usize, typed::GetPtxSizeError> {
        unsafe { typed::get_ptx_size(self.handle()) }
    }

    /// Returns the intermediate code (Tile IR) that a program's last compilation made for its tile
    /// code.
    ///
    /// It calls [`get_tile_ir`](crate::nvrtc::get_tile_ir()).
    #[doc(alias = "nvrtcGetTileIR")]
    #[inline]
    pub fn tile_ir(&mut self) -> Result<Vec<u8>, typed::GetTileIrError> {
        unsafe { typed::get_tile_ir(self.handle()) }
    }

    /// Returns the size of the Tile IR from a program's last compilation.
    ///
    /// It calls [`get_tile_ir_size`](crate::nvrtc::get_tile_ir_size()).
    ///
    /// # Returns
    ///
    /// The size, in bytes.
    #[doc(alias = "nvrtcGetTileIRSize")]
    #[inline]
    pub fn tile_ir_size(&mut self) -> Result<usize, typed::GetTileIrSizeError> {
        unsafe { typed::get_tile_ir_size(self.handle()) }
    }
}

impl resource::Resource for Program {
    type Handle = typed::Program;
    type Parent = ();
    type Error = typed::DestroyProgramError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Program,
        _parent: &(),
    ) -> Result<(), typed::DestroyProgramError> {
        unsafe { typed::destroy_program(&mut { _handle }) }
    }
}

impl std::fmt::Debug for Program {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Program").field(&self.handle()).finish()
    }
}

unsafe impl Send for Program {}
unsafe impl Sync for Program {}
