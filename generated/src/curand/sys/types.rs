// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types.

use super::*;

/// The C form of [`Stream`](crate::curand::Stream).
pub type cudaStream_t = *mut CUstream_st;

/// The C form of [`DirectionVectorSet`](crate::curand::DirectionVectorSet).
pub type curandDirectionVectorSet = c_uint;

/// The C form of [`DirectionVectorSet`](crate::curand::DirectionVectorSet).
pub type curandDirectionVectorSet_t = curandDirectionVectorSet;

/// The C form of [`DirectionVectors32`](crate::curand::DirectionVectors32).
pub type curandDirectionVectors32_t = [c_uint; 32];

/// The C form of [`DirectionVectors64`](crate::curand::DirectionVectors64).
pub type curandDirectionVectors64_t = [c_ulonglong; 64];

/// The C form of [`DiscreteDistribution`](crate::curand::DiscreteDistribution).
#[repr(C)]
pub struct curandDiscreteDistribution_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`DiscreteDistribution`](crate::curand::DiscreteDistribution).
pub type curandDiscreteDistribution_t = *mut curandDiscreteDistribution_st;

/// The C form of [`DistributionM2Shift`](crate::curand::DistributionM2Shift).
#[repr(C)]
pub struct curandDistributionM2Shift_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`DistributionM2Shift`](crate::curand::DistributionM2Shift).
pub type curandDistributionM2Shift_t = *mut curandDistributionM2Shift_st;

/// The C form of [`DistributionShift`](crate::curand::DistributionShift).
#[repr(C)]
pub struct curandDistributionShift_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`DistributionShift`](crate::curand::DistributionShift).
pub type curandDistributionShift_t = *mut curandDistributionShift_st;

/// The C form of [`DistributionSt`](crate::curand::DistributionSt).
pub type curandDistribution_st = f64;

/// The C form of [`Distribution`](crate::curand::Distribution).
pub type curandDistribution_t = *mut curandDistribution_st;

/// The C form of [`Generator`](crate::curand::Generator).
#[repr(C)]
pub struct curandGenerator_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Generator`](crate::curand::Generator).
pub type curandGenerator_t = *mut curandGenerator_st;

/// The C form of [`HistogramM2kSt`](crate::curand::HistogramM2kSt).
pub type curandHistogramM2K_st = c_uint;

/// The C form of [`HistogramM2k`](crate::curand::HistogramM2k).
pub type curandHistogramM2K_t = *mut curandHistogramM2K_st;

/// The C form of [`HistogramM2vSt`](crate::curand::HistogramM2vSt).
pub type curandHistogramM2V_st = curandDistribution_st;

/// The C form of [`HistogramM2v`](crate::curand::HistogramM2v).
pub type curandHistogramM2V_t = *mut curandHistogramM2V_st;

/// The C form of [`HistogramM2`](crate::curand::HistogramM2).
#[repr(C)]
pub struct curandHistogramM2_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`HistogramM2`](crate::curand::HistogramM2).
pub type curandHistogramM2_t = *mut curandHistogramM2_st;

/// The C form of [`Method`](crate::curand::Method).
pub type curandMethod = c_uint;

/// The C form of [`Method`](crate::curand::Method).
pub type curandMethod_t = curandMethod;

/// The C form of [`Ordering`](crate::curand::Ordering).
pub type curandOrdering = c_uint;

/// The C form of [`Ordering`](crate::curand::Ordering).
pub type curandOrdering_t = curandOrdering;

/// The C form of [`RngType`](crate::curand::RngType).
pub type curandRngType = c_uint;

/// The C form of [`RngType`](crate::curand::RngType).
pub type curandRngType_t = curandRngType;

/// The C form of [`Status`](crate::curand::Status).
pub type curandStatus = c_uint;

/// The C form of [`Status`](crate::curand::Status).
pub type curandStatus_t = curandStatus;

/// The C form of [`LibraryPropertyType`](crate::curand::LibraryPropertyType).
pub type libraryPropertyType = libraryPropertyType_t;

/// The C form of [`LibraryPropertyType`](crate::curand::LibraryPropertyType).
pub type libraryPropertyType_t = c_uint;
