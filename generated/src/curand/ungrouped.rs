// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Items in no group

use super::*;

/// The 32 direction vectors of one dimension of a 32-bit Sobol sequence.
///
/// The C type `curandDirectionVectors32_t`.
#[doc(alias = "curandDirectionVectors32_t")]
pub type DirectionVectors32 = [u32; 32];

/// The 64 direction vectors of one dimension of a 64-bit Sobol sequence.
///
/// The C type `curandDirectionVectors64_t`.
#[doc(alias = "curandDirectionVectors64_t")]
pub type DirectionVectors64 = [u64; 64];

/// A handle to a table in device memory from which kernels draw discrete numbers. Make it with
/// [`create_poisson_distribution()`] and release it with [`destroy_distribution()`].
///
/// The C handle `curandDiscreteDistribution_t`.
#[doc(alias("curandDiscreteDistribution_t", "curandDiscreteDistribution_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DiscreteDistribution(*mut sys::curandDiscreteDistribution_st);
handle!(DiscreteDistribution, * mut sys::curandDiscreteDistribution_st);

/// The C type `curandDistribution_st`.
#[doc(alias = "curandDistribution_st")]
pub type DistributionSt = f64;

/// The C type `curandDistribution_t`.
#[doc(alias = "curandDistribution_t")]
pub type Distribution = *mut DistributionSt;

/// A handle to the part of a discrete distribution that cuRAND's M2 method draws from. No
/// function here takes or gives one.
///
/// The C handle `curandDistributionM2Shift_t`.
#[doc(alias("curandDistributionM2Shift_t", "curandDistributionM2Shift_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DistributionM2Shift(*mut sys::curandDistributionM2Shift_st);
handle!(DistributionM2Shift, * mut sys::curandDistributionM2Shift_st);

/// A handle to a part of cuRAND's own description of a discrete distribution. No function here
/// takes or gives one.
///
/// The C handle `curandDistributionShift_t`.
#[doc(alias("curandDistributionShift_t", "curandDistributionShift_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct DistributionShift(*mut sys::curandDistributionShift_st);
handle!(DistributionShift, * mut sys::curandDistributionShift_st);

/// A handle to a random number generator, with its algorithm, state and stream. Make it with
/// [`create_generator()`] or [`create_generator_host()`], and release it with
/// [`destroy_generator()`].
///
/// The C handle `curandGenerator_t`.
#[doc(alias("curandGenerator_t", "curandGenerator_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct Generator(*mut sys::curandGenerator_st);
handle!(Generator, * mut sys::curandGenerator_st);

/// A handle to the histogram that cuRAND's M2 method draws from. No function here takes or gives
/// one.
///
/// The C handle `curandHistogramM2_t`.
#[doc(alias("curandHistogramM2_t", "curandHistogramM2_st"))]
#[derive(Default, PartialEq, Hash, Debug)]
#[repr(transparent)]
pub struct HistogramM2(*mut sys::curandHistogramM2_st);
handle!(HistogramM2, * mut sys::curandHistogramM2_st);

/// The C type `curandHistogramM2K_st`.
#[doc(alias = "curandHistogramM2K_st")]
pub type HistogramM2kSt = u32;

/// The C type `curandHistogramM2K_t`.
#[doc(alias = "curandHistogramM2K_t")]
pub type HistogramM2k = *mut HistogramM2kSt;

/// The C type `curandHistogramM2V_st`, which is another name for `DistributionSt`.
#[doc(alias = "curandHistogramM2V_st")]
pub type HistogramM2vSt = DistributionSt;

/// The C type `curandHistogramM2V_t`.
#[doc(alias = "curandHistogramM2V_t")]
pub type HistogramM2v = *mut HistogramM2vSt;

/// An algorithm for drawing from a discrete distribution. Only functions that are meant for
/// cuRAND's own use take one.
///
/// The C enum `curandMethod`.
#[doc(alias("curandMethod", "curandMethod_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Method(u32);
impl Method {
    /// `CURAND_CHOOSE_BEST` in C.
    #[doc(alias = "CURAND_CHOOSE_BEST")]
    pub const CHOOSE_BEST: Self = Self(0);
    /// `CURAND_ITR` in C.
    #[doc(alias = "CURAND_ITR")]
    pub const ITR: Self = Self(1);
    /// `CURAND_KNUTH` in C.
    #[doc(alias = "CURAND_KNUTH")]
    pub const KNUTH: Self = Self(2);
    /// `CURAND_HITR` in C.
    #[doc(alias = "CURAND_HITR")]
    pub const HITR: Self = Self(3);
    /// `CURAND_M1` in C.
    #[doc(alias = "CURAND_M1")]
    pub const M1: Self = Self(4);
    /// `CURAND_M2` in C.
    #[doc(alias = "CURAND_M2")]
    pub const M2: Self = Self(5);
    /// `CURAND_BINARY_SEARCH` in C.
    #[doc(alias = "CURAND_BINARY_SEARCH")]
    pub const BINARY_SEARCH: Self = Self(6);
    /// `CURAND_DISCRETE_GAUSS` in C.
    #[doc(alias = "CURAND_DISCRETE_GAUSS")]
    pub const DISCRETE_GAUSS: Self = Self(7);
    /// `CURAND_REJECTION` in C.
    #[doc(alias = "CURAND_REJECTION")]
    pub const REJECTION: Self = Self(8);
    /// `CURAND_DEVICE_API` in C.
    #[doc(alias = "CURAND_DEVICE_API")]
    pub const DEVICE_API: Self = Self(9);
    /// `CURAND_FAST_REJECTION` in C.
    #[doc(alias = "CURAND_FAST_REJECTION")]
    pub const FAST_REJECTION: Self = Self(10);
    /// `CURAND_3RD` in C.
    #[doc(alias = "CURAND_3RD")]
    pub const _3_RD: Self = Self(11);
    /// `CURAND_DEFINITION` in C.
    #[doc(alias = "CURAND_DEFINITION")]
    pub const DEFINITION: Self = Self(12);
    /// `CURAND_POISSON` in C.
    #[doc(alias = "CURAND_POISSON")]
    pub const POISSON: Self = Self(13);
}
enumeration!(
    Method, u32, [CHOOSE_BEST = 0, ITR = 1, KNUTH = 2, HITR = 3, M1 = 4, M2 = 5,
    BINARY_SEARCH = 6, DISCRETE_GAUSS = 7, REJECTION = 8, DEVICE_API = 9, FAST_REJECTION
    = 10, _3_RD = 11, DEFINITION = 12, POISSON = 13]
);
