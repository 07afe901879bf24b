// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Compilation

use super::*;

/// Registers a kernel or a device variable whose mangled name will be wanted. Call it before
/// compiling, and afterwards give exactly the same text to [`get_lowered_name()`].
///
/// # Parameters
///
/// - `name_expression`: A C++ constant expression for the address of a kernel, or of a variable in device or constant
///   memory.
///
/// # Errors
///
/// [`AddNameExpressionError`] has `InvalidInput`, `InvalidProgram`,
/// `NoNameExpressionsAfterCompilation`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_lowered_name()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcAddNameExpression(
///     nvrtcProgram prog,
///     const char *name_expression);
/// ```
///
/// [`sys::nvrtcAddNameExpression`](static@sys::nvrtcAddNameExpression) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcAddNameExpression")]
#[inline]
pub unsafe fn add_name_expression(
    prog: Program,
    name_expression: &CStr,
) -> Result<(), AddNameExpressionError> {
    unsafe {
        call::run(
            &sys::nvrtcAddNameExpression,
            (prog.as_raw(), call::pointer(name_expression)),
        )
    }
}

/// Why [`add_name_expression()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum AddNameExpressionError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// The program has been compiled already.
    /// `NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION` (8): documented.
    NoNameExpressionsAfterCompilation,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(AddNameExpressionError, "nvrtcAddNameExpression", [3, 4, 8]);

/// Compiles a program's source with the given options. Errors and warnings go to the log that
/// [`get_program_log()`] returns.
///
/// It blocks until the compiler has finished, and needs no GPU.
///
/// # Parameters
///
/// - `numOptions` is the length of `options`
/// - `options`: The compiler options, one to a string. There may be none.
///
/// # Errors
///
/// [`CompileProgramError`] has `OutOfMemory`, `InvalidInput`, `InvalidProgram`, `InvalidOption`,
/// `Compilation`, `BuiltinOperationFailure`, `NameExpressionNotValid`, `InternalError`,
/// `TimeFileWriteFailed`, `Cancelled`, `TimeTraceFileWriteFailed`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
/// - Each precompiled header that the options can select must be as this NVRTC wrote it, until the call returns.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::nvrtc::{self, CompileProgramError, Owned};
///
/// let source = cr#"extern "C" __global__ void clear(float *x) { x[threadIdx.x] = 0; }"#;
/// // SAFETY: the program is live until its owner drops.
/// unsafe {
///     let program = Owned::new(nvrtc::create_program(source, None, &[], &[])?);
///     match nvrtc::compile_program(*program, &[c"--std=c++17"]) {
///         Ok(()) => println!("{}", nvrtc::get_ptx(*program)?),
///         Err(CompileProgramError::Compilation) => println!("{}", nvrtc::get_program_log(*program)?),
///         Err(other) => return Err(other.into()),
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcCompileProgram(
///     nvrtcProgram prog,
///     int numOptions,
///     const char *const *options);
/// ```
///
/// [`sys::nvrtcCompileProgram`](static@sys::nvrtcCompileProgram) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcCompileProgram")]
#[inline]
pub unsafe fn compile_program(
    prog: Program,
    options: &[&CStr],
) -> Result<(), CompileProgramError> {
    let num_options = call::length::<_, CompileProgramError>(&[Some(options.len())])?;
    let options = call::strings(options);
    unsafe {
        call::run(
            &sys::nvrtcCompileProgram,
            (prog.as_raw(), num_options, call::pointer(options.as_slice())),
        )
    }
}

/// Why [`compile_program()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CompileProgramError {
    /// NVRTC could not allocate the memory that it needed.
    /// The compiler itself failed, or could not load its built-in headers.
    /// `NVRTC_ERROR_OUT_OF_MEMORY` (1): documented.
    OutOfMemory,
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// A compiler option was not accepted.
    /// An option or the source is wrong. [`get_program_log()`] says how.
    /// `NVRTC_ERROR_INVALID_OPTION` (5): documented.
    InvalidOption,
    /// The source did not compile.
    /// An option or the source is wrong. [`get_program_log()`] says how.
    /// `NVRTC_ERROR_COMPILATION` (6): documented.
    Compilation,
    /// An operation on NVRTC's built-in files failed, such as reading, unpacking or removing the
    /// bundled headers.
    /// The compiler itself failed, or could not load its built-in headers.
    /// `NVRTC_ERROR_BUILTIN_OPERATION_FAILURE` (7): documented.
    BuiltinOperationFailure,
    /// The name was not added before compiling, or stands for no kernel or variable.
    /// `NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID` (10): from an override.
    NameExpressionNotValid,
    /// Something went wrong inside NVRTC itself.
    /// The compiler itself failed, or could not load its built-in headers.
    /// `NVRTC_ERROR_INTERNAL_ERROR` (11): from an override.
    InternalError,
    /// The file of compilation timings could not be written.
    /// The file of timings that an option asked for could not be written.
    /// `NVRTC_ERROR_TIME_FILE_WRITE_FAILED` (12): documented.
    TimeFileWriteFailed,
    /// The callback of [`set_flow_callback()`] stopped it.
    /// `NVRTC_ERROR_CANCELLED` (16): documented.
    Cancelled,
    /// The compilation's time trace file could not be written.
    /// The file of timings that an option asked for could not be written.
    /// `NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED` (17): from an override.
    TimeTraceFileWriteFailed,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CompileProgramError, "nvrtcCompileProgram", [1, 3, 4, 5, 6, 7, 10, 11, 12, 16, 17]
);

/// Creates a program from CUDA C++ source and any headers held in memory, ready for
/// [`compile_program()`].
///
/// Free the result with [`destroy_program()`].
///
/// # Parameters
///
/// - `prog` is the return value
/// - `src`: The source text.
/// - `name`: The program's name. If absent or empty, it is `default_program`.
/// - `numHeaders` is the length of `headers` and `include_names`, which must be equal
/// - `headers`: The text of each header.
/// - `include_names` (`includeNames` in C): For each header, the exact name under which the source includes it.
///
/// # Errors
///
/// [`CreateProgramError`] has `OutOfMemory`, `ProgramCreationFailure`, `InvalidInput`,
/// `InvalidProgram`.
///
/// # Examples
///
/// ```no_run
/// use cuda_typed::nvrtc::{self, Owned};
///
/// let source = cr#"#include "scale.h"
///     extern "C" __global__ void scale(float *x) { x[threadIdx.x] *= FACTOR; }"#;
/// let program = nvrtc::create_program(source, Some(c"scale.cu"), &[c"#define FACTOR 2"], &[c"scale.h"])?;
/// // SAFETY: nothing else destroys it.
/// let program = unsafe { Owned::new(program) };
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # See also
///
/// [`destroy_program()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcCreateProgram(
///     nvrtcProgram *prog,
///     const char *src,
///     const char *name,
///     int numHeaders,
///     const char *const *headers,
///     const char *const *includeNames);
/// ```
///
/// [`sys::nvrtcCreateProgram`](static@sys::nvrtcCreateProgram) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcCreateProgram")]
#[inline]
pub fn create_program(
    src: &CStr,
    name: Option<&CStr>,
    headers: &[&CStr],
    include_names: &[&CStr],
) -> Result<Program, CreateProgramError> {
    let num_headers = call::length::<
        _,
        CreateProgramError,
    >(&[Some(headers.len()), Some(include_names.len())])?;
    let headers = call::strings(headers);
    let include_names = call::strings(include_names);
    let mut prog = Program::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcCreateProgram,
            (
                call::pointer(&mut prog),
                call::pointer(src),
                call::pointer(name),
                num_headers,
                call::pointer(headers.as_slice()),
                call::pointer(include_names.as_slice()),
            ),
        )
    };
    call::check(returned, prog)
}

/// Why [`create_program()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateProgramError {
    /// NVRTC could not allocate the memory that it needed.
    /// The program could not be made.
    /// `NVRTC_ERROR_OUT_OF_MEMORY` (1): documented.
    OutOfMemory,
    /// The program could not be created.
    /// The program could not be made.
    /// `NVRTC_ERROR_PROGRAM_CREATION_FAILURE` (2): documented.
    ProgramCreationFailure,
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(CreateProgramError, "nvrtcCreateProgram", [1, 2, 3, 4]);

/// Destroys a program made by [`create_program()`].
///
/// # Errors
///
/// [`DestroyProgramError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - Each handle in `prog` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`create_program()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog);
/// ```
///
/// [`sys::nvrtcDestroyProgram`](static@sys::nvrtcDestroyProgram) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcDestroyProgram")]
#[inline]
pub unsafe fn destroy_program(prog: &mut Program) -> Result<(), DestroyProgramError> {
    unsafe { call::run(&sys::nvrtcDestroyProgram, (call::pointer(prog),)) }
}

/// Why [`destroy_program()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyProgramError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): from an override.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyProgramError, "nvrtcDestroyProgram", [3, 4]);

/// Returns the machine code (cubin) from a program's last compilation. There is none if `-arch`
/// named a virtual architecture. Tile code is left out; [`get_tile_ir()`] returns that.
///
/// # Parameters
///
/// - `cubin` is the return value
///
/// # Errors
///
/// [`GetCubinError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_cubin_size()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin);
/// ```
///
/// [`sys::nvrtcGetCUBIN`](static@sys::nvrtcGetCUBIN) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetCUBIN")]
#[inline]
pub unsafe fn get_cubin(prog: Program) -> Result<Vec<u8>, GetCubinError> {
    let mut filled = 0;
    let returned: Result<_, GetCubinSizeError> = unsafe {
        call::invoke(&sys::nvrtcGetCUBINSize, (prog.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetCubinError>(returned)?;
    let room = call::Room::new(filled);
    let mut cubin = room.buffer::<u8, GetCubinError>()?;
    let returned: Result<_, GetCubinError> = unsafe {
        call::invoke(&sys::nvrtcGetCUBIN, (prog.as_raw(), cubin.as_mut_ptr().cast()))
    };
    call::status(returned)?;
    Ok(cubin)
}

/// Why [`get_cubin()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCubinError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetCubinError, "nvrtcGetCUBIN", [3, 4]);

/// Returns the size of the machine code (cubin) from a program's last compilation.
///
/// # Parameters
///
/// - `cubinSizeRet` is the return value: The size, in bytes. It is zero if `-arch` named a virtual architecture.
///
/// # Errors
///
/// [`GetCubinSizeError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_cubin()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, size_t *cubinSizeRet);
/// ```
///
/// [`sys::nvrtcGetCUBINSize`](static@sys::nvrtcGetCUBINSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetCUBINSize")]
#[inline]
pub unsafe fn get_cubin_size(prog: Program) -> Result<usize, GetCubinSizeError> {
    let mut cubin_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetCUBINSize,
            (prog.as_raw(), call::pointer(&mut cubin_size)),
        )
    };
    call::check(returned, cubin_size)
}

/// Why [`get_cubin_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetCubinSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetCubinSizeError, "nvrtcGetCUBINSize", [3, 4]);

/// Returns the intermediate code for link-time optimisation from a program's last compilation. It
/// exists only with the `-dlto` option.
///
/// # Parameters
///
/// - `LTOIR` is the return value
///
/// # Errors
///
/// [`GetLtoirError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_ltoir_size()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetLTOIR(nvrtcProgram prog, char *LTOIR);
/// ```
///
/// [`sys::nvrtcGetLTOIR`](static@sys::nvrtcGetLTOIR) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetLTOIR")]
#[inline]
pub unsafe fn get_ltoir(prog: Program) -> Result<Vec<u8>, GetLtoirError> {
    let mut filled = 0;
    let returned: Result<_, GetLtoirSizeError> = unsafe {
        call::invoke(&sys::nvrtcGetLTOIRSize, (prog.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetLtoirError>(returned)?;
    let room = call::Room::new(filled);
    let mut ltoir = room.buffer::<u8, GetLtoirError>()?;
    let returned: Result<_, GetLtoirError> = unsafe {
        call::invoke(&sys::nvrtcGetLTOIR, (prog.as_raw(), ltoir.as_mut_ptr().cast()))
    };
    call::status(returned)?;
    Ok(ltoir)
}

/// Why [`get_ltoir()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLtoirError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLtoirError, "nvrtcGetLTOIR", [3, 4]);

/// Returns the size of the code for link-time optimisation from a program's last compilation.
///
/// # Parameters
///
/// - `LTOIRSizeRet` is the return value: The size, in bytes. It is zero without the `-dlto` option.
///
/// # Errors
///
/// [`GetLtoirSizeError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_ltoir()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram prog, size_t *LTOIRSizeRet);
/// ```
///
/// [`sys::nvrtcGetLTOIRSize`](static@sys::nvrtcGetLTOIRSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetLTOIRSize")]
#[inline]
pub unsafe fn get_ltoir_size(prog: Program) -> Result<usize, GetLtoirSizeError> {
    let mut ltoir_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetLTOIRSize,
            (prog.as_raw(), call::pointer(&mut ltoir_size)),
        )
    };
    call::check(returned, ltoir_size)
}

/// Why [`get_ltoir_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLtoirSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLtoirSizeError, "nvrtcGetLTOIRSize", [3, 4]);

/// Returns the mangled name of a kernel or a device variable in a compiled program.
///
/// # Parameters
///
/// - `name_expression`: Exactly the text that was given to [`add_name_expression()`] before compiling.
/// - `lowered_name` is copied into the return value
///
/// # Errors
///
/// [`GetLoweredNameError`] has `InvalidInput`, `InvalidProgram`, `NoLoweredNamesBeforeCompilation`,
/// `NameExpressionNotValid`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`add_name_expression()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetLoweredName(
///     nvrtcProgram prog,
///     const char *name_expression,
///     const char **lowered_name);
/// ```
///
/// [`sys::nvrtcGetLoweredName`](static@sys::nvrtcGetLoweredName) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetLoweredName")]
#[inline]
pub unsafe fn get_lowered_name(
    prog: Program,
    name_expression: &CStr,
) -> Result<String, GetLoweredNameError> {
    let mut lowered_name = std::ptr::null::<c_char>();
    let returned: Result<_, GetLoweredNameError> = unsafe {
        call::invoke(
            &sys::nvrtcGetLoweredName,
            (
                prog.as_raw(),
                call::pointer(name_expression),
                call::pointer(&mut lowered_name),
            ),
        )
    };
    call::status(returned)?;
    Ok(unsafe { call::copy_string(lowered_name) }.unwrap_or_default())
}

/// Why [`get_lowered_name()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetLoweredNameError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// The program has not been compiled yet.
    /// `NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION` (9): documented.
    NoLoweredNamesBeforeCompilation,
    /// The name was not added before compiling, or stands for no kernel or variable.
    /// `NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID` (10): documented.
    NameExpressionNotValid,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetLoweredNameError, "nvrtcGetLoweredName", [3, 4, 9, 10]);

/// Returns the OptiX intermediate code from a program's last compilation. There is none if the
/// options ruled it out.
///
/// # Parameters
///
/// - `optixir` is the return value
///
/// # Errors
///
/// [`GetOptixIrError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_optix_ir_size()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetOptiXIR(nvrtcProgram prog, char *optixir);
/// ```
///
/// [`sys::nvrtcGetOptiXIR`](static@sys::nvrtcGetOptiXIR) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetOptiXIR")]
#[inline]
pub unsafe fn get_optix_ir(prog: Program) -> Result<Vec<u8>, GetOptixIrError> {
    let mut filled = 0;
    let returned: Result<_, GetOptixIrSizeError> = unsafe {
        call::invoke(&sys::nvrtcGetOptiXIRSize, (prog.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetOptixIrError>(returned)?;
    let room = call::Room::new(filled);
    let mut optixir = room.buffer::<u8, GetOptixIrError>()?;
    let returned: Result<_, GetOptixIrError> = unsafe {
        call::invoke(&sys::nvrtcGetOptiXIR, (prog.as_raw(), optixir.as_mut_ptr().cast()))
    };
    call::status(returned)?;
    Ok(optixir)
}

/// Why [`get_optix_ir()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetOptixIrError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetOptixIrError, "nvrtcGetOptiXIR", [3, 4]);

/// Returns the size of the OptiX intermediate code from a program's last compilation.
///
/// # Parameters
///
/// - `optixirSizeRet` is the return value: The size, in bytes. It is zero if the options ruled such code out.
///
/// # Errors
///
/// [`GetOptixIrSizeError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_optix_ir()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram prog, size_t *optixirSizeRet);
/// ```
///
/// [`sys::nvrtcGetOptiXIRSize`](static@sys::nvrtcGetOptiXIRSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetOptiXIRSize")]
#[inline]
pub unsafe fn get_optix_ir_size(prog: Program) -> Result<usize, GetOptixIrSizeError> {
    let mut optixir_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetOptiXIRSize,
            (prog.as_raw(), call::pointer(&mut optixir_size)),
        )
    };
    call::check(returned, optixir_size)
}

/// Why [`get_optix_ir_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetOptixIrSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetOptixIrSizeError, "nvrtcGetOptiXIRSize", [3, 4]);

/// Returns the PTX assembly text from a program's last compilation.
///
/// # Parameters
///
/// - `ptx` is the return value
///
/// # Errors
///
/// [`GetPtxError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_ptx_size()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx);
/// ```
///
/// [`sys::nvrtcGetPTX`](static@sys::nvrtcGetPTX) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetPTX")]
#[inline]
pub unsafe fn get_ptx(prog: Program) -> Result<String, GetPtxError> {
    let mut filled = 0;
    let returned: Result<_, GetPtxSizeError> = unsafe {
        call::invoke(&sys::nvrtcGetPTXSize, (prog.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetPtxError>(returned)?;
    let room = call::Room::new(filled);
    let mut ptx = room.buffer::<u8, GetPtxError>()?;
    let returned: Result<_, GetPtxError> = unsafe {
        call::invoke(&sys::nvrtcGetPTX, (prog.as_raw(), ptx.as_mut_ptr().cast()))
    };
    call::status(returned)?;
    Ok(call::into_text(&ptx))
}

/// Why [`get_ptx()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPtxError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPtxError, "nvrtcGetPTX", [3, 4]);

/// Returns the size of the PTX text from a program's last compilation.
///
/// # Parameters
///
/// - `ptxSizeRet` is the return value: The size, in bytes, counting the terminating zero.
///
/// # Errors
///
/// [`GetPtxSizeError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_ptx()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet);
/// ```
///
/// [`sys::nvrtcGetPTXSize`](static@sys::nvrtcGetPTXSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetPTXSize")]
#[inline]
pub unsafe fn get_ptx_size(prog: Program) -> Result<usize, GetPtxSizeError> {
    let mut ptx_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetPTXSize,
            (prog.as_raw(), call::pointer(&mut ptx_size)),
        )
    };
    call::check(returned, ptx_size)
}

/// Why [`get_ptx_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPtxSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPtxSizeError, "nvrtcGetPTXSize", [3, 4]);

/// Returns the compiler's messages from a program's last compilation. Even a successful one can
/// leave warnings.
///
/// # Parameters
///
/// - `log` is the return value
///
/// # Errors
///
/// [`GetProgramLogError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_program_log_size()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log);
/// ```
///
/// [`sys::nvrtcGetProgramLog`](static@sys::nvrtcGetProgramLog) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetProgramLog")]
#[inline]
pub unsafe fn get_program_log(prog: Program) -> Result<String, GetProgramLogError> {
    let mut filled = 0;
    let returned: Result<_, GetProgramLogSizeError> = unsafe {
        call::invoke(&sys::nvrtcGetProgramLogSize, (prog.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetProgramLogError>(returned)?;
    let room = call::Room::new(filled);
    let mut log = room.buffer::<u8, GetProgramLogError>()?;
    let returned: Result<_, GetProgramLogError> = unsafe {
        call::invoke(&sys::nvrtcGetProgramLog, (prog.as_raw(), log.as_mut_ptr().cast()))
    };
    call::status(returned)?;
    Ok(call::into_text(&log))
}

/// Why [`get_program_log()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetProgramLogError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetProgramLogError, "nvrtcGetProgramLog", [3, 4]);

/// Returns the size of the compiler's messages from a program's last compilation.
///
/// # Parameters
///
/// - `logSizeRet` is the return value: The size, in bytes, counting the terminating zero.
///
/// # Errors
///
/// [`GetProgramLogSizeError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_program_log()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, size_t *logSizeRet);
/// ```
///
/// [`sys::nvrtcGetProgramLogSize`](static@sys::nvrtcGetProgramLogSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetProgramLogSize")]
#[inline]
pub unsafe fn get_program_log_size(
    prog: Program,
) -> Result<usize, GetProgramLogSizeError> {
    let mut log_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetProgramLogSize,
            (prog.as_raw(), call::pointer(&mut log_size)),
        )
    };
    call::check(returned, log_size)
}

/// Why [`get_program_log_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetProgramLogSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetProgramLogSizeError, "nvrtcGetProgramLogSize", [3, 4]);

/// Returns the intermediate code (Tile IR) that a program's last compilation made for its tile
/// code.
///
/// # Parameters
///
/// - `TileIR` is the return value
///
/// # Errors
///
/// [`GetTileIrError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_tile_ir_size()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetTileIR(nvrtcProgram prog, char *TileIR);
/// ```
///
/// [`sys::nvrtcGetTileIR`](static@sys::nvrtcGetTileIR) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetTileIR")]
#[inline]
pub unsafe fn get_tile_ir(prog: Program) -> Result<Vec<u8>, GetTileIrError> {
    let mut filled = 0;
    let returned: Result<_, GetTileIrSizeError> = unsafe {
        call::invoke(&sys::nvrtcGetTileIRSize, (prog.as_raw(), &raw mut filled))
    };
    call::companion::<_, GetTileIrError>(returned)?;
    let room = call::Room::new(filled);
    let mut tile_ir = room.buffer::<u8, GetTileIrError>()?;
    let returned: Result<_, GetTileIrError> = unsafe {
        call::invoke(&sys::nvrtcGetTileIR, (prog.as_raw(), tile_ir.as_mut_ptr().cast()))
    };
    call::status(returned)?;
    Ok(tile_ir)
}

/// Why [`get_tile_ir()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTileIrError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetTileIrError, "nvrtcGetTileIR", [3, 4]);

/// Returns the size of the Tile IR from a program's last compilation.
///
/// # Parameters
///
/// - `TileIRSizeRet` is the return value: The size, in bytes.
///
/// # Errors
///
/// [`GetTileIrSizeError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - No other thread may use `prog` during the call.
///
/// # See also
///
/// [`get_tile_ir()`]
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcGetTileIRSize(nvrtcProgram prog, size_t *TileIRSizeRet);
/// ```
///
/// [`sys::nvrtcGetTileIRSize`](static@sys::nvrtcGetTileIRSize) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcGetTileIRSize")]
#[inline]
pub unsafe fn get_tile_ir_size(prog: Program) -> Result<usize, GetTileIrSizeError> {
    let mut tile_ir_size = usize::default();
    let returned = unsafe {
        call::invoke(
            &sys::nvrtcGetTileIRSize,
            (prog.as_raw(), call::pointer(&mut tile_ir_size)),
        )
    };
    call::check(returned, tile_ir_size)
}

/// Why [`get_tile_ir_size()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetTileIrSizeError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetTileIrSizeError, "nvrtcGetTileIRSize", [3, 4]);

/// Installs a callback that [`compile_program()`] consults as it runs, so that it can be
/// cancelled.
///
/// # Parameters
///
/// - `callback`: Returns 0 to go on or 1 to cancel, and after one 1 must return 1 for the rest of that
///   compilation. It must be thread-safe, and must not call NVRTC, libNVVM or the PTX APIs.
/// - `payload`, a raw pointer because it is opaque user data: The callback's first argument. Its second is always null.
///
/// # Errors
///
/// [`SetFlowCallbackError`] has `InvalidInput`, `InvalidProgram`.
///
/// # Safety
///
/// - `prog` must be live, and not null.
/// - `callback` must be sound to call from any thread, for as long as the library keeps it.
/// - `payload` must be what the callback expects, on any thread, for as long as the library may call it.
/// - No other thread may use `prog` during the call.
/// - `callback` must not call NVRTC, libNVVM or the PTX compiler. It must return 0 or 1, and after a 1 only 1 until that compilation ends.
///
/// # In C
///
/// ```c
/// nvrtcResult nvrtcSetFlowCallback(
///     nvrtcProgram prog,
///     int (*callback)(void *, void *),
///     void *payload);
/// ```
///
/// [`sys::nvrtcSetFlowCallback`](static@sys::nvrtcSetFlowCallback) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias = "nvrtcSetFlowCallback")]
#[inline]
pub unsafe fn set_flow_callback(
    prog: Program,
    callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> i32>,
    payload: *mut c_void,
) -> Result<(), SetFlowCallbackError> {
    unsafe {
        call::run(
            &sys::nvrtcSetFlowCallback,
            (prog.as_raw(), call::twin(callback), payload),
        )
    }
}

/// Why [`set_flow_callback()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetFlowCallbackError {
    /// An argument is null or out of range.
    /// `NVRTC_ERROR_INVALID_INPUT` (3): documented.
    InvalidInput,
    /// The program's handle is null.
    /// `NVRTC_ERROR_INVALID_PROGRAM` (4): documented.
    InvalidProgram,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetFlowCallbackError, "nvrtcSetFlowCallback", [3, 4]);

/// A handle to one unit of CUDA C++ source and the results of compiling it. Make it with
/// [`create_program()`], compile it with [`compile_program()`] and release it with
/// [`destroy_program()`].
///
/// The C handle `nvrtcProgram`.
#[doc(alias("nvrtcProgram", "_nvrtcProgram"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Program(*mut sys::_nvrtcProgram);
handle!(Program, * mut sys::_nvrtcProgram);
