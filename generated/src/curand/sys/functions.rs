// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::curand::LIBRARY;

/// The C form of [`create_generator`](crate::curand::create_generator()).
pub static curandCreateGenerator: Symbol<
    unsafe extern "C" fn(
        generator: *mut curandGenerator_t,
        rng_type: curandRngType_t,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandCreateGenerator", "curandCreateGenerator", None);

/// The C form of [`create_generator_host`](crate::curand::create_generator_host()).
pub static curandCreateGeneratorHost: Symbol<
    unsafe extern "C" fn(
        generator: *mut curandGenerator_t,
        rng_type: curandRngType_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandCreateGeneratorHost",
    "curandCreateGeneratorHost",
    None,
);

/// The C form of [`create_poisson_distribution`](crate::curand::create_poisson_distribution()).
pub static curandCreatePoissonDistribution: Symbol<
    unsafe extern "C" fn(
        lambda: f64,
        discrete_distribution: *mut curandDiscreteDistribution_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandCreatePoissonDistribution",
    "curandCreatePoissonDistribution",
    None,
);

/// The C form of [`destroy_distribution`](crate::curand::destroy_distribution()).
pub static curandDestroyDistribution: Symbol<
    unsafe extern "C" fn(
        discrete_distribution: curandDiscreteDistribution_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandDestroyDistribution",
    "curandDestroyDistribution",
    None,
);

/// The C form of [`destroy_generator`](crate::curand::destroy_generator()).
pub static curandDestroyGenerator: Symbol<
    unsafe extern "C" fn(generator: curandGenerator_t) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandDestroyGenerator", "curandDestroyGenerator", None);

/// The C form of [`generate`](crate::curand::generate()).
pub static curandGenerate: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerate", "curandGenerate", None);

/// The C form of [`generate_binomial`](crate::curand::generate_binomial()).
pub static curandGenerateBinomial: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
        n: c_uint,
        p: f64,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerateBinomial", "curandGenerateBinomial", None);

/// The C form of [`generate_binomial_method`](crate::curand::generate_binomial_method()).
pub static curandGenerateBinomialMethod: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        num: usize,
        n: c_uint,
        p: f64,
        method: curandMethod_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGenerateBinomialMethod",
    "curandGenerateBinomialMethod",
    None,
);

/// The C form of [`generate_log_normal`](crate::curand::generate_log_normal()).
pub static curandGenerateLogNormal: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerateLogNormal", "curandGenerateLogNormal", None);

/// The C form of [`generate_log_normal_double`](crate::curand::generate_log_normal_double()).
pub static curandGenerateLogNormalDouble: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGenerateLogNormalDouble",
    "curandGenerateLogNormalDouble",
    None,
);

/// The C form of [`generate_long_long`](crate::curand::generate_long_long()).
pub static curandGenerateLongLong: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_ulonglong,
        num: usize,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerateLongLong", "curandGenerateLongLong", None);

/// The C form of [`generate_normal`](crate::curand::generate_normal()).
pub static curandGenerateNormal: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerateNormal", "curandGenerateNormal", None);

/// The C form of [`generate_normal_double`](crate::curand::generate_normal_double()).
pub static curandGenerateNormalDouble: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGenerateNormalDouble",
    "curandGenerateNormalDouble",
    None,
);

/// The C form of [`generate_poisson`](crate::curand::generate_poisson()).
pub static curandGeneratePoisson: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        n: usize,
        lambda: f64,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGeneratePoisson", "curandGeneratePoisson", None);

/// The C form of [`generate_poisson_method`](crate::curand::generate_poisson_method()).
pub static curandGeneratePoissonMethod: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut c_uint,
        n: usize,
        lambda: f64,
        method: curandMethod_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGeneratePoissonMethod",
    "curandGeneratePoissonMethod",
    None,
);

/// The C form of [`generate_seeds`](crate::curand::generate_seeds()).
pub static curandGenerateSeeds: Symbol<
    unsafe extern "C" fn(generator: curandGenerator_t) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerateSeeds", "curandGenerateSeeds", None);

/// The C form of [`generate_uniform`](crate::curand::generate_uniform()).
pub static curandGenerateUniform: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f32,
        num: usize,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGenerateUniform", "curandGenerateUniform", None);

/// The C form of [`generate_uniform_double`](crate::curand::generate_uniform_double()).
pub static curandGenerateUniformDouble: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        outputPtr: *mut f64,
        num: usize,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGenerateUniformDouble",
    "curandGenerateUniformDouble",
    None,
);

/// The C form of [`get_direction_vectors32`](crate::curand::get_direction_vectors32()).
pub static curandGetDirectionVectors32: Symbol<
    unsafe extern "C" fn(
        vectors: *mut *mut curandDirectionVectors32_t,
        set: curandDirectionVectorSet_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGetDirectionVectors32",
    "curandGetDirectionVectors32",
    None,
);

/// The C form of [`get_direction_vectors64`](crate::curand::get_direction_vectors64()).
pub static curandGetDirectionVectors64: Symbol<
    unsafe extern "C" fn(
        vectors: *mut *mut curandDirectionVectors64_t,
        set: curandDirectionVectorSet_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGetDirectionVectors64",
    "curandGetDirectionVectors64",
    None,
);

/// The C form of [`get_property`](crate::curand::get_property()).
pub static curandGetProperty: Symbol<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGetProperty", "curandGetProperty", None);

/// The C form of [`get_scramble_constants32`](crate::curand::get_scramble_constants32()).
pub static curandGetScrambleConstants32: Symbol<
    unsafe extern "C" fn(constants: *mut *mut c_uint) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGetScrambleConstants32",
    "curandGetScrambleConstants32",
    None,
);

/// The C form of [`get_scramble_constants64`](crate::curand::get_scramble_constants64()).
pub static curandGetScrambleConstants64: Symbol<
    unsafe extern "C" fn(constants: *mut *mut c_ulonglong) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandGetScrambleConstants64",
    "curandGetScrambleConstants64",
    None,
);

/// The C form of [`get_version`](crate::curand::get_version()).
pub static curandGetVersion: Symbol<
    unsafe extern "C" fn(version: *mut c_int) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandGetVersion", "curandGetVersion", None);

/// The C form of [`set_generator_offset`](crate::curand::set_generator_offset()).
pub static curandSetGeneratorOffset: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        offset: c_ulonglong,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandSetGeneratorOffset", "curandSetGeneratorOffset", None);

/// The C form of [`set_generator_ordering`](crate::curand::set_generator_ordering()).
pub static curandSetGeneratorOrdering: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        order: curandOrdering_t,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandSetGeneratorOrdering",
    "curandSetGeneratorOrdering",
    None,
);

/// The C form of [`set_pseudo_random_generator_seed`](crate::curand::set_pseudo_random_generator_seed()).
pub static curandSetPseudoRandomGeneratorSeed: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        seed: c_ulonglong,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandSetPseudoRandomGeneratorSeed",
    "curandSetPseudoRandomGeneratorSeed",
    None,
);

/// The C form of [`set_quasi_random_generator_dimensions`](crate::curand::set_quasi_random_generator_dimensions()).
pub static curandSetQuasiRandomGeneratorDimensions: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        num_dimensions: c_uint,
    ) -> curandStatus_t,
> = Symbol::new(
    &LIBRARY,
    "curandSetQuasiRandomGeneratorDimensions",
    "curandSetQuasiRandomGeneratorDimensions",
    None,
);

/// The C form of [`set_stream`](crate::curand::set_stream()).
pub static curandSetStream: Symbol<
    unsafe extern "C" fn(
        generator: curandGenerator_t,
        stream: cudaStream_t,
    ) -> curandStatus_t,
> = Symbol::new(&LIBRARY, "curandSetStream", "curandSetStream", None);
