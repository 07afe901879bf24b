// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Complex`](crate::cufft::Complex).
pub type cuComplex = cuFloatComplex;

/// The C form of [`DoubleComplex`](crate::cufft::DoubleComplex).
pub type cuDoubleComplex = double2;

/// The C form of [`FloatComplex`](crate::cufft::FloatComplex).
pub type cuFloatComplex = float2;

/// The C form of [`DataType`](crate::cufft::DataType).
pub type cudaDataType = cudaDataType_t;

/// The C form of [`DataType`](crate::cufft::DataType).
pub type cudaDataType_t = c_uint;

/// The C form of [`LibXtCopyType`](crate::cufft::LibXtCopyType).
pub type cudaLibXtCopyType = cudaXtCopyType_t;

/// The C form of [`LibXtDesc`](crate::cufft::LibXtDesc).
pub type cudaLibXtDesc = cudaLibXtDesc_t;

/// The C form of [`LibXtDesc`](crate::cufft::LibXtDesc).
#[repr(C)]
pub struct cudaLibXtDesc_t {
    /// At offset 0.
    pub version: c_int,
    /// At offset 8.
    pub descriptor: *mut cudaXtDesc,
    /// At offset 16.
    pub library: libFormat,
    /// At offset 20.
    pub subFormat: c_int,
    /// At offset 24.
    pub libDescriptor: *mut c_void,
}
copy!(cudaLibXtDesc_t);
layout!(
    cudaLibXtDesc_t, size = 32, align = 8, descriptor = 8, library = 16, subFormat = 20,
    libDescriptor = 24
);

/// The C form of [`Stream`](crate::cufft::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`LibXtCopyType`](crate::cufft::LibXtCopyType).
pub type cudaXtCopyType_t = c_uint;

/// The C form of [`XtDesc`](crate::cufft::XtDesc).
pub type cudaXtDesc = cudaXtDesc_t;

/// The C form of [`XtDesc`](crate::cufft::XtDesc).
#[repr(C)]
pub struct cudaXtDesc_t {
    /// At offset 0.
    pub version: c_int,
    /// At offset 4.
    pub nGPUs: c_int,
    /// At offset 8.
    pub GPUs: [c_int; 64],
    /// At offset 264.
    pub data: [*mut c_void; 64],
    /// At offset 776.
    pub size: [usize; 64],
    /// At offset 1288.
    pub cudaXtState: *mut c_void,
}
copy!(cudaXtDesc_t);
layout!(
    cudaXtDesc_t, size = 1296, align = 8, nGPUs = 4, GPUs = 8, data = 264, size = 776,
    cudaXtState = 1288
);

/// The C form of [`CallbackLoadC`](crate::cufft::CallbackLoadC).
pub type cufftCallbackLoadC = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: usize,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftComplex,
>;

/// The C form of [`CallbackLoadD`](crate::cufft::CallbackLoadD).
pub type cufftCallbackLoadD = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: usize,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftDoubleReal,
>;

/// The C form of [`CallbackLoadR`](crate::cufft::CallbackLoadR).
pub type cufftCallbackLoadR = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: usize,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftReal,
>;

/// The C form of [`CallbackLoadZ`](crate::cufft::CallbackLoadZ).
pub type cufftCallbackLoadZ = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: usize,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftDoubleComplex,
>;

/// The C form of [`CallbackStoreC`](crate::cufft::CallbackStoreC).
pub type cufftCallbackStoreC = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: usize,
        element: cufftComplex,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`CallbackStoreD`](crate::cufft::CallbackStoreD).
pub type cufftCallbackStoreD = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: usize,
        element: cufftDoubleReal,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`CallbackStoreR`](crate::cufft::CallbackStoreR).
pub type cufftCallbackStoreR = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: usize,
        element: cufftReal,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`CallbackStoreZ`](crate::cufft::CallbackStoreZ).
pub type cufftCallbackStoreZ = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: usize,
        element: cufftDoubleComplex,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`Compatibility`](crate::cufft::Compatibility).
pub type cufftCompatibility = cufftCompatibility_t;

/// The C form of [`Compatibility`](crate::cufft::Compatibility).
pub type cufftCompatibility_t = c_uint;

/// The C form of [`Float2`](crate::cufft::Float2).
pub type cufftComplex = cuComplex;

/// The C form of [`Double2`](crate::cufft::Double2).
pub type cufftDoubleComplex = cuDoubleComplex;

/// The C form of [`DoubleReal`](crate::cufft::DoubleReal).
pub type cufftDoubleReal = f64;

/// The C form of [`Handle`](crate::cufft::Handle).
pub type cufftHandle = c_int;

/// The C form of [`JitCallbackLoadC`](crate::cufft::JitCallbackLoadC).
pub type cufftJITCallbackLoadC = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: c_ulonglong,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftComplex,
>;

/// The C form of [`JitCallbackLoadD`](crate::cufft::JitCallbackLoadD).
pub type cufftJITCallbackLoadD = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: c_ulonglong,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftDoubleReal,
>;

/// The C form of [`JitCallbackLoadR`](crate::cufft::JitCallbackLoadR).
pub type cufftJITCallbackLoadR = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: c_ulonglong,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftReal,
>;

/// The C form of [`JitCallbackLoadZ`](crate::cufft::JitCallbackLoadZ).
pub type cufftJITCallbackLoadZ = Option<
    unsafe extern "C" fn(
        dataIn: *mut c_void,
        offset: c_ulonglong,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ) -> cufftDoubleComplex,
>;

/// The C form of [`JitCallbackStoreC`](crate::cufft::JitCallbackStoreC).
pub type cufftJITCallbackStoreC = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: c_ulonglong,
        element: cufftComplex,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`JitCallbackStoreD`](crate::cufft::JitCallbackStoreD).
pub type cufftJITCallbackStoreD = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: c_ulonglong,
        element: cufftDoubleReal,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`JitCallbackStoreR`](crate::cufft::JitCallbackStoreR).
pub type cufftJITCallbackStoreR = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: c_ulonglong,
        element: cufftReal,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`JitCallbackStoreZ`](crate::cufft::JitCallbackStoreZ).
pub type cufftJITCallbackStoreZ = Option<
    unsafe extern "C" fn(
        dataOut: *mut c_void,
        offset: c_ulonglong,
        element: cufftDoubleComplex,
        callerInfo: *mut c_void,
        sharedPointer: *mut c_void,
    ),
>;

/// The C form of [`Property`](crate::cufft::Property).
pub type cufftProperty = cufftProperty_t;

/// The C form of [`Property`](crate::cufft::Property).
pub type cufftProperty_t = c_uint;

/// The C form of [`Real`](crate::cufft::Real).
pub type cufftReal = f32;

/// The C form of [`Status`](crate::cufft::Status).
pub type cufftResult = cufftResult_t;

/// The C form of [`Status`](crate::cufft::Status).
pub type cufftResult_t = c_uint;

/// The C form of [`Type`](crate::cufft::Type).
pub type cufftType = cufftType_t;

/// The C form of [`Type`](crate::cufft::Type).
pub type cufftType_t = c_uint;

/// The C form of [`Xt1dFactors`](crate::cufft::Xt1dFactors).
pub type cufftXt1dFactors = cufftXt1dFactors_t;

/// The C form of [`Xt1dFactors`](crate::cufft::Xt1dFactors).
#[repr(C)]
pub struct cufftXt1dFactors_t {
    /// At offset 0.
    pub size: c_longlong,
    /// At offset 8.
    pub stringCount: c_longlong,
    /// At offset 16.
    pub stringLength: c_longlong,
    /// At offset 24.
    pub substringLength: c_longlong,
    /// At offset 32.
    pub factor1: c_longlong,
    /// At offset 40.
    pub factor2: c_longlong,
    /// At offset 48.
    pub stringMask: c_longlong,
    /// At offset 56.
    pub substringMask: c_longlong,
    /// At offset 64.
    pub factor1Mask: c_longlong,
    /// At offset 72.
    pub factor2Mask: c_longlong,
    /// At offset 80.
    pub stringShift: c_int,
    /// At offset 84.
    pub substringShift: c_int,
    /// At offset 88.
    pub factor1Shift: c_int,
    /// At offset 92.
    pub factor2Shift: c_int,
}
copy!(cufftXt1dFactors_t);
layout!(
    cufftXt1dFactors_t, size = 96, align = 8, stringCount = 8, stringLength = 16,
    substringLength = 24, factor1 = 32, factor2 = 40, stringMask = 48, substringMask =
    56, factor1Mask = 64, factor2Mask = 72, stringShift = 80, substringShift = 84,
    factor1Shift = 88, factor2Shift = 92
);

/// The C form of [`XtCallbackType`](crate::cufft::XtCallbackType).
pub type cufftXtCallbackType = cufftXtCallbackType_t;

/// The C form of [`XtCallbackType`](crate::cufft::XtCallbackType).
pub type cufftXtCallbackType_t = c_uint;

/// The C form of [`XtCopyType`](crate::cufft::XtCopyType).
pub type cufftXtCopyType = cufftXtCopyType_t;

/// The C form of [`XtCopyType`](crate::cufft::XtCopyType).
pub type cufftXtCopyType_t = c_uint;

/// The C form of [`XtQueryType`](crate::cufft::XtQueryType).
pub type cufftXtQueryType = cufftXtQueryType_t;

/// The C form of [`XtQueryType`](crate::cufft::XtQueryType).
pub type cufftXtQueryType_t = c_uint;

/// The C form of [`XtSubFormat`](crate::cufft::XtSubFormat).
pub type cufftXtSubFormat = cufftXtSubFormat_t;

/// The C form of [`XtSubFormat`](crate::cufft::XtSubFormat).
pub type cufftXtSubFormat_t = c_uint;

/// The C form of [`XtWorkAreaPolicy`](crate::cufft::XtWorkAreaPolicy).
pub type cufftXtWorkAreaPolicy = cufftXtWorkAreaPolicy_t;

/// The C form of [`XtWorkAreaPolicy`](crate::cufft::XtWorkAreaPolicy).
pub type cufftXtWorkAreaPolicy_t = c_uint;

/// The C form of [`LibFormat`](crate::cufft::LibFormat).
pub type libFormat = libFormat_t;

/// The C form of [`LibFormat`](crate::cufft::LibFormat).
pub type libFormat_t = c_uint;

/// The C form of [`LibraryPropertyType`](crate::cufft::LibraryPropertyType).
pub type libraryPropertyType = libraryPropertyType_t;

/// The C form of [`LibraryPropertyType`](crate::cufft::LibraryPropertyType).
pub type libraryPropertyType_t = c_uint;
