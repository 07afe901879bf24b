// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`create_generator`](crate::curand::create_generator()).
#[inline]
pub fn create_generator() -> Mock<
    unsafe extern "C" fn(
        generator: *mut curandGenerator_t,
        rng_type: curandRngType_t,
    ) -> curandStatus_t,
    super::CreateGeneratorError,
> {
    Mock::new(&sys::curandCreateGenerator)
}

/// The mock of [`create_generator_host`](crate::curand::create_generator_host()).
#[inline]
pub fn create_generator_host() -> Mock<
    unsafe extern "C" fn(
        generator: *mut curandGenerator_t,
        rng_type: curandRngType_t,
    ) -> curandStatus_t,
    super::CreateGeneratorHostError,
> {
    Mock::new(&sys::curandCreateGeneratorHost)
}

/// The mock of [`create_poisson_distribution`](crate::curand::create_poisson_distribution()).
#[inline]
pub fn create_poisson_distribution() -> Mock<
    unsafe extern "C" fn(
        lambda: f64,
        discrete_distribution: *mut curandDiscreteDistribution_t,
    ) -> curandStatus_t,
    super::CreatePoissonDistributionError,
> {
    Mock::new(&sys::curandCreatePoissonDistribution)
}

/// The mock of [`destroy_distribution`](crate::curand::destroy_distribution()).
#[inline]
pub fn destroy_distribution() -> Mock<
    unsafe extern "C" fn(
        discrete_distribution: curandDiscreteDistribution_t,
    ) -> curandStatus_t,
    super::DestroyDistributionError,
> {
    Mock::new(&sys::curandDestroyDistribution)
}

/// The mock of [`destroy_generator`](crate::curand::destroy_generator()).
#[inline]
pub fn destroy_generator() -> Mock<
    unsafe extern "C" fn(generator: curandGenerator_t) -> curandStatus_t,
    super::DestroyGeneratorError,
> {
    Mock::new(&sys::curandDestroyGenerator)
}

/// The mock of [`generate`](crate::curand::generate()).
#[inline]
pub fn generate() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
    ) -> curandStatus_t,
    super::GenerateError,
> {
    Mock::new(&sys::curandGenerate)
}

/// The mock of [`generate_binomial`](crate::curand::generate_binomial()).
#[inline]
pub fn generate_binomial() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
        n: c_uint,
        p: f64,
    ) -> curandStatus_t,
    super::GenerateBinomialError,
> {
    Mock::new(&sys::curandGenerateBinomial)
}

/// The mock of [`generate_binomial_method`](crate::curand::generate_binomial_method()).
#[inline]
pub fn generate_binomial_method() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
        n: c_uint,
        p: f64,
        method: curandMethod_t,
    ) -> curandStatus_t,
    super::GenerateBinomialMethodError,
> {
    Mock::new(&sys::curandGenerateBinomialMethod)
}

/// The mock of [`generate_log_normal`](crate::curand::generate_log_normal()).
#[inline]
pub fn generate_log_normal() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> curandStatus_t,
    super::GenerateLogNormalError,
> {
    Mock::new(&sys::curandGenerateLogNormal)
}

/// The mock of [`generate_log_normal_double`](crate::curand::generate_log_normal_double()).
#[inline]
pub fn generate_log_normal_double() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> curandStatus_t,
    super::GenerateLogNormalDoubleError,
> {
    Mock::new(&sys::curandGenerateLogNormalDouble)
}

/// The mock of [`generate_long_long`](crate::curand::generate_long_long()).
#[inline]
pub fn generate_long_long() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_ulonglong,
        num: usize,
    ) -> curandStatus_t,
    super::GenerateLongLongError,
> {
    Mock::new(&sys::curandGenerateLongLong)
}

/// The mock of [`generate_normal`](crate::curand::generate_normal()).
#[inline]
pub fn generate_normal() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> curandStatus_t,
    super::GenerateNormalError,
> {
    Mock::new(&sys::curandGenerateNormal)
}

/// The mock of [`generate_normal_double`](crate::curand::generate_normal_double()).
#[inline]
pub fn generate_normal_double() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> curandStatus_t,
    super::GenerateNormalDoubleError,
> {
    Mock::new(&sys::curandGenerateNormalDouble)
}

/// The mock of [`generate_poisson`](crate::curand::generate_poisson()).
#[inline]
pub fn generate_poisson() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        n: usize,
        lambda: f64,
    ) -> curandStatus_t,
    super::GeneratePoissonError,
> {
    Mock::new(&sys::curandGeneratePoisson)
}

/// The mock of [`generate_poisson_method`](crate::curand::generate_poisson_method()).
#[inline]
pub fn generate_poisson_method() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        n: usize,
        lambda: f64,
        method: curandMethod_t,
    ) -> curandStatus_t,
    super::GeneratePoissonMethodError,
> {
    Mock::new(&sys::curandGeneratePoissonMethod)
}

/// The mock of [`generate_seeds`](crate::curand::generate_seeds()).
#[inline]
pub fn generate_seeds() -> Mock<
    unsafe extern "C" fn(generator: curandGenerator_t) -> curandStatus_t,
    super::GenerateSeedsError,
> {
    Mock::new(&sys::curandGenerateSeeds)
}

/// The mock of [`generate_uniform`](crate::curand::generate_uniform()).
#[inline]
pub fn generate_uniform() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        num: usize,
    ) -> curandStatus_t,
    super::GenerateUniformError,
> {
    Mock::new(&sys::curandGenerateUniform)
}

/// The mock of [`generate_uniform_double`](crate::curand::generate_uniform_double()).
#[inline]
pub fn generate_uniform_double() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        num: usize,
    ) -> curandStatus_t,
    super::GenerateUniformDoubleError,
> {
    Mock::new(&sys::curandGenerateUniformDouble)
}

/// The mock of [`get_direction_vectors32`](crate::curand::get_direction_vectors32()).
#[inline]
pub fn get_direction_vectors32() -> Mock<
    unsafe extern "C" fn(
        vectors: *mut *mut curandDirectionVectors32_t,
        set: curandDirectionVectorSet_t,
    ) -> curandStatus_t,
    super::GetDirectionVectors32Error,
> {
    Mock::new(&sys::curandGetDirectionVectors32)
}

/// The mock of [`get_direction_vectors64`](crate::curand::get_direction_vectors64()).
#[inline]
pub fn get_direction_vectors64() -> Mock<
    unsafe extern "C" fn(
        vectors: *mut *mut curandDirectionVectors64_t,
        set: curandDirectionVectorSet_t,
    ) -> curandStatus_t,
    super::GetDirectionVectors64Error,
> {
    Mock::new(&sys::curandGetDirectionVectors64)
}

/// The mock of [`get_property`](crate::curand::get_property()).
#[inline]
pub fn get_property() -> Mock<
    unsafe extern "C" fn(
        type_: libraryPropertyType,
        value: *mut c_int,
    ) -> curandStatus_t,
    super::GetPropertyError,
> {
    Mock::new(&sys::curandGetProperty)
}

/// The mock of [`get_scramble_constants32`](crate::curand::get_scramble_constants32()).
#[inline]
pub fn get_scramble_constants32() -> Mock<
    unsafe extern "C" fn(constants: *mut *mut c_uint) -> curandStatus_t,
    super::GetScrambleConstants32Error,
> {
    Mock::new(&sys::curandGetScrambleConstants32)
}

/// The mock of [`get_scramble_constants64`](crate::curand::get_scramble_constants64()).
#[inline]
pub fn get_scramble_constants64() -> Mock<
    unsafe extern "C" fn(constants: *mut *mut c_ulonglong) -> curandStatus_t,
    super::GetScrambleConstants64Error,
> {
    Mock::new(&sys::curandGetScrambleConstants64)
}

/// The mock of [`get_version`](crate::curand::get_version()).
#[inline]
pub fn get_version() -> Mock<
    unsafe extern "C" fn(version: *mut c_int) -> curandStatus_t,
    super::GetVersionError,
> {
    Mock::new(&sys::curandGetVersion)
}

/// The mock of [`set_generator_offset`](crate::curand::set_generator_offset()).
#[inline]
pub fn set_generator_offset() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        offset: c_ulonglong,
    ) -> curandStatus_t,
    super::SetGeneratorOffsetError,
> {
    Mock::new(&sys::curandSetGeneratorOffset)
}

/// The mock of [`set_generator_ordering`](crate::curand::set_generator_ordering()).
#[inline]
pub fn set_generator_ordering() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        order: curandOrdering_t,
    ) -> curandStatus_t,
    super::SetGeneratorOrderingError,
> {
    Mock::new(&sys::curandSetGeneratorOrdering)
}

/// The mock of [`set_pseudo_random_generator_seed`](crate::curand::set_pseudo_random_generator_seed()).
#[inline]
pub fn set_pseudo_random_generator_seed() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        seed: c_ulonglong,
    ) -> curandStatus_t,
    super::SetPseudoRandomGeneratorSeedError,
> {
    Mock::new(&sys::curandSetPseudoRandomGeneratorSeed)
}

/// The mock of [`set_quasi_random_generator_dimensions`](crate::curand::set_quasi_random_generator_dimensions()).
#[inline]
pub fn set_quasi_random_generator_dimensions() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        num_dimensions: c_uint,
    ) -> curandStatus_t,
    super::SetQuasiRandomGeneratorDimensionsError,
> {
    Mock::new(&sys::curandSetQuasiRandomGeneratorDimensions)
}

/// The mock of [`set_stream`](crate::curand::set_stream()).
#[inline]
pub fn set_stream() -> Mock<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        stream: cudaStream_t,
    ) -> curandStatus_t,
    super::SetStreamError,
> {
    Mock::new(&sys::curandSetStream)
}
