// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Host API

use super::*;

/// Makes a generator that runs on the GPU and writes to device memory. It starts at offset 0,
/// with seed 0 or, if it is quasirandom, with one dimension.
///
/// Free the result with [`destroy_generator()`].
///
/// # Parameters
///
/// - `generator` is the return value
///
/// # Errors
///
/// [`CreateGeneratorError`] has `VersionMismatch`, `NotInitialized`, `AllocationFailed`,
/// `TypeError`, `DoublePrecisionRequired`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # In C
///
/// ```c
/// curandStatus_t curandCreateGenerator(
///     curandGenerator_t *generator,
///     curandRngType_t rng_type);
/// ```
///
/// [`sys::curandCreateGenerator`](static@sys::curandCreateGenerator) is the raw function.
#[doc(alias = "curandCreateGenerator")]
#[inline]
pub fn create_generator(rng_type: RngType) -> Result<Generator, CreateGeneratorError> {
    let mut generator = Generator::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandCreateGenerator,
            (call::pointer(&mut generator), rng_type.as_raw()),
        )
    };
    call::check(returned, generator)
}

/// Why [`create_generator()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateGeneratorError {
    /// The library's version is not the one that was expected.
    /// `CURAND_STATUS_VERSION_MISMATCH` (100): documented.
    VersionMismatch,
    /// The handle does not refer to a generator or a distribution that was created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): observed, not documented.
    /// Seen with curand 10.4: mistake libraries/curand/no_visible_device_and_null_generators.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The kind of generator is not a valid one.
    /// `CURAND_STATUS_TYPE_ERROR` (103): documented.
    TypeError,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): from an override.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): documented.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateGeneratorError, "curandCreateGenerator", [100, 101, 102, 103, 106, 202, 203,
    204, 999]
);

/// Makes a generator that runs on the CPU. Every output address that it is given must be in host
/// memory.
///
/// Free the result with [`destroy_generator()`].
///
/// # Parameters
///
/// - `generator` is the return value
///
/// # Errors
///
/// [`CreateGeneratorHostError`] has `VersionMismatch`, `NotInitialized`, `AllocationFailed`,
/// `TypeError`, `InitializationFailed`, `InternalError`.
///
/// # In C
///
/// ```c
/// curandStatus_t curandCreateGeneratorHost(
///     curandGenerator_t *generator,
///     curandRngType_t rng_type);
/// ```
///
/// [`sys::curandCreateGeneratorHost`](static@sys::curandCreateGeneratorHost) is the raw function.
#[doc(alias = "curandCreateGeneratorHost")]
#[inline]
pub fn create_generator_host(
    rng_type: RngType,
) -> Result<Generator, CreateGeneratorHostError> {
    let mut generator = Generator::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandCreateGeneratorHost,
            (call::pointer(&mut generator), rng_type.as_raw()),
        )
    };
    call::check(returned, generator)
}

/// Why [`create_generator_host()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreateGeneratorHostError {
    /// The library's version is not the one that was expected.
    /// `CURAND_STATUS_VERSION_MISMATCH` (100): documented.
    VersionMismatch,
    /// The handle does not refer to a generator or a distribution that was created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): observed, not documented.
    /// Seen with curand 10.4: mistake libraries/curand/no_visible_device_and_null_generators.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The kind of generator is not a valid one.
    /// `CURAND_STATUS_TYPE_ERROR` (103): documented.
    TypeError,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): documented.
    InitializationFailed,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreateGeneratorHostError, "curandCreateGeneratorHost", [100, 101, 102, 103, 203, 999]
);

/// Builds a table in device memory from which kernels can draw Poisson-distributed numbers. A
/// mean above 2000 is approximated by a normal distribution.
///
/// Free the result with [`destroy_distribution()`].
///
/// # Parameters
///
/// - `lambda`: The mean, which must be above 0 and at most 400,000.
/// - `discrete_distribution` is the return value
///
/// # Errors
///
/// [`CreatePoissonDistributionError`] has `NotInitialized`, `AllocationFailed`, `OutOfRange`,
/// `DoublePrecisionRequired`, `PreexistingFailure`, `InitializationFailed`, `ArchMismatch`,
/// `InternalError`.
///
/// # Safety
///
/// - C must write no more than one value to `discrete_distribution`, as is usual in this API.
///
/// # In C
///
/// ```c
/// curandStatus_t curandCreatePoissonDistribution(
///     double lambda,
///     curandDiscreteDistribution_t *discrete_distribution);
/// ```
///
/// [`sys::curandCreatePoissonDistribution`](static@sys::curandCreatePoissonDistribution) is the raw function.
#[doc(alias = "curandCreatePoissonDistribution")]
#[inline]
pub unsafe fn create_poisson_distribution(
    lambda: f64,
) -> Result<DiscreteDistribution, CreatePoissonDistributionError> {
    let mut discrete_distribution = DiscreteDistribution::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandCreatePoissonDistribution,
            (lambda, call::pointer(&mut discrete_distribution)),
        )
    };
    call::check(returned, discrete_distribution)
}

/// Why [`create_poisson_distribution()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum CreatePoissonDistributionError {
    /// There is nowhere to write the handle.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The mean is not above 0, or is above 400,000.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): documented.
    DoublePrecisionRequired,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): documented.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    CreatePoissonDistributionError, "curandCreatePoissonDistribution", [101, 102, 104,
    106, 202, 203, 204, 999]
);

/// Releases a table that [`create_poisson_distribution()`] built.
///
/// # Errors
///
/// [`DestroyDistributionError`] has `NotInitialized`.
///
/// # Safety
///
/// - `discrete_distribution` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # In C
///
/// ```c
/// curandStatus_t curandDestroyDistribution(
///     curandDiscreteDistribution_t discrete_distribution);
/// ```
///
/// [`sys::curandDestroyDistribution`](static@sys::curandDestroyDistribution) is the raw function.
#[doc(alias = "curandDestroyDistribution")]
#[inline]
pub unsafe fn destroy_distribution(
    discrete_distribution: DiscreteDistribution,
) -> Result<(), DestroyDistributionError> {
    unsafe {
        call::run(&sys::curandDestroyDistribution, (discrete_distribution.as_raw(),))
    }
}

/// Why [`destroy_distribution()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyDistributionError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyDistributionError, "curandDestroyDistribution", [101]);

/// Releases a generator and the memory that holds its state.
///
/// # Errors
///
/// [`DestroyGeneratorError`] has `NotInitialized`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandDestroyGenerator(curandGenerator_t generator);
/// ```
///
/// [`sys::curandDestroyGenerator`](static@sys::curandDestroyGenerator) is the raw function.
#[doc(alias = "curandDestroyGenerator")]
#[inline]
pub unsafe fn destroy_generator(
    generator: Generator,
) -> Result<(), DestroyGeneratorError> {
    unsafe { call::run(&sys::curandDestroyGenerator, (generator.as_raw(),)) }
}

/// Why [`destroy_generator()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DestroyGeneratorError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DestroyGeneratorError, "curandDestroyGenerator", [101]);

/// Fills a buffer with 32-bit words of random bits. A 64-bit quasirandom generator needs
/// [`generate_long_long()`] instead.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `num` elements: on the device, or on the host if the generator runs there.
/// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
///
/// # Errors
///
/// [`GenerateError`] has `NotInitialized`, `AllocationFailed`, `TypeError`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerate(
///     curandGenerator_t generator,
///     unsigned int *outputPtr,
///     size_t num);
/// ```
///
/// [`sys::curandGenerate`](static@sys::curandGenerate) is the raw function.
#[doc(alias = "curandGenerate")]
#[inline]
pub unsafe fn generate(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<u32>,
    num: usize,
) -> Result<(), GenerateError> {
    unsafe {
        call::run(
            &sys::curandGenerate,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), num),
        )
    }
}

/// Why [`generate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): documented.
    TypeError,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateError, "curandGenerate", [101, 102, 103, 105, 106, 201, 202, 203, 204, 999]
);

/// Fills a buffer with 32-bit counts from a binomial distribution. The header declares it without
/// any documentation.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `num` elements.
/// - `num`: How many elements to write.
///
/// # Errors
///
/// [`GenerateBinomialError`] has `NotInitialized`, `AllocationFailed`, `TypeError`, `OutOfRange`,
/// `LengthNotMultiple`, `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`,
/// `InitializationFailed`, `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateBinomial(
///     curandGenerator_t generator,
///     unsigned int *outputPtr,
///     size_t num,
///     unsigned int n,
///     double p);
/// ```
///
/// [`sys::curandGenerateBinomial`](static@sys::curandGenerateBinomial) is the raw function.
#[doc(alias = "curandGenerateBinomial")]
#[inline]
pub unsafe fn generate_binomial(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<u32>,
    num: usize,
    n: u32,
    p: f64,
) -> Result<(), GenerateBinomialError> {
    unsafe {
        call::run(
            &sys::curandGenerateBinomial,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), num, n, p),
        )
    }
}

/// Why [`generate_binomial()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateBinomialError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): from an override.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): from an override.
    AllocationFailed,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): from an override.
    TypeError,
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): from an override.
    OutOfRange,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): from an override.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): from an override.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): from an override.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateBinomialError, "curandGenerateBinomial", [101, 102, 103, 104, 105, 106, 201,
    202, 203, 204, 999]
);

/// Like [`generate_binomial()`], with a choice of algorithm. NVIDIA means it for cuRAND's own
/// use.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `num` elements.
/// - `num`: How many elements to write.
///
/// # Errors
///
/// [`GenerateBinomialMethodError`] has `NotInitialized`, `AllocationFailed`, `TypeError`,
/// `OutOfRange`, `LengthNotMultiple`, `DoublePrecisionRequired`, `LaunchFailure`,
/// `PreexistingFailure`, `InitializationFailed`, `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateBinomialMethod(
///     curandGenerator_t generator,
///     unsigned int *outputPtr,
///     size_t num,
///     unsigned int n,
///     double p,
///     curandMethod_t method);
/// ```
///
/// [`sys::curandGenerateBinomialMethod`](static@sys::curandGenerateBinomialMethod) is the raw function.
#[doc(alias = "curandGenerateBinomialMethod")]
#[inline]
pub unsafe fn generate_binomial_method(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<u32>,
    num: usize,
    n: u32,
    p: f64,
    method: Method,
) -> Result<(), GenerateBinomialMethodError> {
    unsafe {
        call::run(
            &sys::curandGenerateBinomialMethod,
            (
                generator.as_raw(),
                output_ptr.as_mut_ptr().cast(),
                num,
                n,
                p,
                method.as_raw(),
            ),
        )
    }
}

/// Why [`generate_binomial_method()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateBinomialMethodError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): from an override.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): from an override.
    AllocationFailed,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): from an override.
    TypeError,
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): from an override.
    OutOfRange,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): from an override.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): from an override.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): from an override.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateBinomialMethodError, "curandGenerateBinomialMethod", [101, 102, 103, 104,
    105, 106, 201, 202, 203, 204, 999]
);

/// Fills a buffer with single-precision numbers whose logarithms are normally distributed.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `n` elements: on the device, or on the host if the generator runs there.
/// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
///   quasirandom one's dimensions.
/// - `mean`: The mean of the results' natural logarithms.
/// - `stddev`: The standard deviation of the results' natural logarithms.
///
/// # Errors
///
/// [`GenerateLogNormalError`] has `NotInitialized`, `AllocationFailed`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateLogNormal(
///     curandGenerator_t generator,
///     float *outputPtr,
///     size_t n,
///     float mean,
///     float stddev);
/// ```
///
/// [`sys::curandGenerateLogNormal`](static@sys::curandGenerateLogNormal) is the raw function.
#[doc(alias = "curandGenerateLogNormal")]
#[inline]
pub unsafe fn generate_log_normal(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<f32>,
    n: usize,
    mean: f32,
    stddev: f32,
) -> Result<(), GenerateLogNormalError> {
    unsafe {
        call::run(
            &sys::curandGenerateLogNormal,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), n, mean, stddev),
        )
    }
}

/// Why [`generate_log_normal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateLogNormalError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The count is odd for a pseudorandom generator, or not divisible by a quasirandom one's
    /// dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateLogNormalError, "curandGenerateLogNormal", [101, 102, 105, 106, 201, 202,
    203, 204, 999]
);

/// Fills a buffer with double-precision numbers whose logarithms are normally distributed.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `n` elements: on the device, or on the host if the generator runs there.
/// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
///   quasirandom one's dimensions.
/// - `mean`: The mean of the results' natural logarithms.
/// - `stddev`: The standard deviation of the results' natural logarithms.
///
/// # Errors
///
/// [`GenerateLogNormalDoubleError`] has `NotInitialized`, `AllocationFailed`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateLogNormalDouble(
///     curandGenerator_t generator,
///     double *outputPtr,
///     size_t n,
///     double mean,
///     double stddev);
/// ```
///
/// [`sys::curandGenerateLogNormalDouble`](static@sys::curandGenerateLogNormalDouble) is the raw function.
#[doc(alias = "curandGenerateLogNormalDouble")]
#[inline]
pub unsafe fn generate_log_normal_double(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<f64>,
    n: usize,
    mean: f64,
    stddev: f64,
) -> Result<(), GenerateLogNormalDoubleError> {
    unsafe {
        call::run(
            &sys::curandGenerateLogNormalDouble,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), n, mean, stddev),
        )
    }
}

/// Why [`generate_log_normal_double()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateLogNormalDoubleError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The count is odd for a pseudorandom generator, or not divisible by a quasirandom one's
    /// dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): documented.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateLogNormalDoubleError, "curandGenerateLogNormalDouble", [101, 102, 105, 106,
    201, 202, 203, 204, 999]
);

/// Fills a buffer with 64-bit words of random bits. Only the 64-bit quasirandom generators can do
/// so.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `num` elements: on the device, or on the host if the generator runs there.
/// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
///
/// # Errors
///
/// [`GenerateLongLongError`] has `NotInitialized`, `AllocationFailed`, `TypeError`,
/// `LengthNotMultiple`, `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`,
/// `InitializationFailed`, `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateLongLong(
///     curandGenerator_t generator,
///     unsigned long long *outputPtr,
///     size_t num);
/// ```
///
/// [`sys::curandGenerateLongLong`](static@sys::curandGenerateLongLong) is the raw function.
#[doc(alias = "curandGenerateLongLong")]
#[inline]
pub unsafe fn generate_long_long(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<u64>,
    num: usize,
) -> Result<(), GenerateLongLongError> {
    unsafe {
        call::run(
            &sys::curandGenerateLongLong,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), num),
        )
    }
}

/// Why [`generate_long_long()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateLongLongError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): from an override.
    AllocationFailed,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): documented.
    TypeError,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateLongLongError, "curandGenerateLongLong", [101, 102, 103, 105, 106, 201, 202,
    203, 204, 999]
);

/// Fills a buffer with single-precision numbers from a normal distribution.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `n` elements: on the device, or on the host if the generator runs there.
/// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
///   quasirandom one's dimensions.
///
/// # Errors
///
/// [`GenerateNormalError`] has `NotInitialized`, `AllocationFailed`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateNormal(
///     curandGenerator_t generator,
///     float *outputPtr,
///     size_t n,
///     float mean,
///     float stddev);
/// ```
///
/// [`sys::curandGenerateNormal`](static@sys::curandGenerateNormal) is the raw function.
#[doc(alias = "curandGenerateNormal")]
#[inline]
pub unsafe fn generate_normal(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<f32>,
    n: usize,
    mean: f32,
    stddev: f32,
) -> Result<(), GenerateNormalError> {
    unsafe {
        call::run(
            &sys::curandGenerateNormal,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), n, mean, stddev),
        )
    }
}

/// Why [`generate_normal()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateNormalError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The count is odd for a pseudorandom generator, or not divisible by a quasirandom one's
    /// dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateNormalError, "curandGenerateNormal", [101, 102, 105, 106, 201, 202, 203, 204,
    999]
);

/// Fills a buffer with double-precision numbers from a normal distribution.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `n` elements: on the device, or on the host if the generator runs there.
/// - `n`: How many elements to write. It must be even for a pseudorandom generator, and divisible by a
///   quasirandom one's dimensions.
///
/// # Errors
///
/// [`GenerateNormalDoubleError`] has `NotInitialized`, `AllocationFailed`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateNormalDouble(
///     curandGenerator_t generator,
///     double *outputPtr,
///     size_t n,
///     double mean,
///     double stddev);
/// ```
///
/// [`sys::curandGenerateNormalDouble`](static@sys::curandGenerateNormalDouble) is the raw function.
#[doc(alias = "curandGenerateNormalDouble")]
#[inline]
pub unsafe fn generate_normal_double(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<f64>,
    n: usize,
    mean: f64,
    stddev: f64,
) -> Result<(), GenerateNormalDoubleError> {
    unsafe {
        call::run(
            &sys::curandGenerateNormalDouble,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), n, mean, stddev),
        )
    }
}

/// Why [`generate_normal_double()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateNormalDoubleError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The count is odd for a pseudorandom generator, or not divisible by a quasirandom one's
    /// dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): documented.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateNormalDoubleError, "curandGenerateNormalDouble", [101, 102, 105, 106, 201,
    202, 203, 204, 999]
);

/// Fills a buffer with 32-bit counts from a Poisson distribution.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `n` elements: on the device, or on the host if the generator runs there.
/// - `n`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
/// - `lambda`: The mean, which must be above 0 and at most 400,000.
///
/// # Errors
///
/// [`GeneratePoissonError`] has `NotInitialized`, `AllocationFailed`, `TypeError`, `OutOfRange`,
/// `LengthNotMultiple`, `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`,
/// `InitializationFailed`, `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGeneratePoisson(
///     curandGenerator_t generator,
///     unsigned int *outputPtr,
///     size_t n,
///     double lambda);
/// ```
///
/// [`sys::curandGeneratePoisson`](static@sys::curandGeneratePoisson) is the raw function.
#[doc(alias = "curandGeneratePoisson")]
#[inline]
pub unsafe fn generate_poisson(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<u32>,
    n: usize,
    lambda: f64,
) -> Result<(), GeneratePoissonError> {
    unsafe {
        call::run(
            &sys::curandGeneratePoisson,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), n, lambda),
        )
    }
}

/// Why [`generate_poisson()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GeneratePoissonError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): from an override.
    TypeError,
    /// The mean is not above 0, or is above 400,000.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): documented.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GeneratePoissonError, "curandGeneratePoisson", [101, 102, 103, 104, 105, 106, 201,
    202, 203, 204, 999]
);

/// Like [`generate_poisson()`], with a choice of algorithm. NVIDIA means it for cuRAND's own use.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `n` elements: on the device, or on the host if the generator runs there.
/// - `n`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
///
/// # Errors
///
/// [`GeneratePoissonMethodError`] has `NotInitialized`, `AllocationFailed`, `TypeError`,
/// `OutOfRange`, `LengthNotMultiple`, `DoublePrecisionRequired`, `LaunchFailure`,
/// `PreexistingFailure`, `InitializationFailed`, `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGeneratePoissonMethod(
///     curandGenerator_t generator,
///     unsigned int *outputPtr,
///     size_t n,
///     double lambda,
///     curandMethod_t method);
/// ```
///
/// [`sys::curandGeneratePoissonMethod`](static@sys::curandGeneratePoissonMethod) is the raw function.
#[doc(alias = "curandGeneratePoissonMethod")]
#[inline]
pub unsafe fn generate_poisson_method(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<u32>,
    n: usize,
    lambda: f64,
    method: Method,
) -> Result<(), GeneratePoissonMethodError> {
    unsafe {
        call::run(
            &sys::curandGeneratePoissonMethod,
            (
                generator.as_raw(),
                output_ptr.as_mut_ptr().cast(),
                n,
                lambda,
                method.as_raw(),
            ),
        )
    }
}

/// Why [`generate_poisson_method()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GeneratePoissonMethodError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): from an override.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): from an override.
    AllocationFailed,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): from an override.
    TypeError,
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): from an override.
    OutOfRange,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): from an override.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): from an override.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): from an override.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): observed, not documented.
    /// Seen with curand 10.4: mistake libraries/curand/generators_on_the_device and 2 more.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GeneratePoissonMethodError, "curandGeneratePoissonMethod", [101, 102, 103, 104, 105,
    106, 201, 202, 203, 204, 999]
);

/// Computes a generator's initial state now. The first draw would otherwise do so, so this only
/// moves that cost, for example out of a timed section.
///
/// # Errors
///
/// [`GenerateSeedsError`] has `NotInitialized`, `AllocationFailed`, `DoublePrecisionRequired`,
/// `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`, `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateSeeds(curandGenerator_t generator);
/// ```
///
/// [`sys::curandGenerateSeeds`](static@sys::curandGenerateSeeds) is the raw function.
#[doc(alias = "curandGenerateSeeds")]
#[inline]
pub unsafe fn generate_seeds(generator: Generator) -> Result<(), GenerateSeedsError> {
    unsafe { call::run(&sys::curandGenerateSeeds, (generator.as_raw(),)) }
}

/// Why [`generate_seeds()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateSeedsError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateSeedsError, "curandGenerateSeeds", [101, 102, 106, 201, 202, 203, 204, 999]
);

/// Fills a buffer with single-precision numbers that are spread evenly from 0 to 1. A result can
/// be 1, but never 0.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `num` elements: on the device, or on the host if the generator runs there.
/// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
///
/// # Errors
///
/// [`GenerateUniformError`] has `NotInitialized`, `AllocationFailed`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateUniform(
///     curandGenerator_t generator,
///     float *outputPtr,
///     size_t num);
/// ```
///
/// [`sys::curandGenerateUniform`](static@sys::curandGenerateUniform) is the raw function.
#[doc(alias = "curandGenerateUniform")]
#[inline]
pub unsafe fn generate_uniform(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<f32>,
    num: usize,
) -> Result<(), GenerateUniformError> {
    unsafe {
        call::run(
            &sys::curandGenerateUniform,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), num),
        )
    }
}

/// Why [`generate_uniform()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateUniformError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): from an override.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateUniformError, "curandGenerateUniform", [101, 102, 105, 106, 201, 202, 203,
    204, 999]
);

/// Fills a buffer with double-precision numbers that are spread evenly from 0 to 1. A result can
/// be 1, but never 0.
///
/// A generator on the GPU queues the work on its stream, and the call may return before it is
/// done. One on the host has finished when the call returns.
///
/// # Parameters
///
/// - `output_ptr` (`outputPtr` in C): Room for `num` elements: on the device, or on the host if the generator runs there.
/// - `num`: How many elements to write. It must be divisible by a quasirandom generator's dimensions.
///
/// # Errors
///
/// [`GenerateUniformDoubleError`] has `NotInitialized`, `AllocationFailed`, `LengthNotMultiple`,
/// `DoublePrecisionRequired`, `LaunchFailure`, `PreexistingFailure`, `InitializationFailed`,
/// `ArchMismatch`, `InternalError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `output_ptr` must refer to memory that is live, and large enough for what the call does with it.
/// - The work goes on after the call returns. For a generator that runs on the host, an address is the host's.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGenerateUniformDouble(
///     curandGenerator_t generator,
///     double *outputPtr,
///     size_t num);
/// ```
///
/// [`sys::curandGenerateUniformDouble`](static@sys::curandGenerateUniformDouble) is the raw function.
#[doc(alias = "curandGenerateUniformDouble")]
#[inline]
pub unsafe fn generate_uniform_double(
    generator: Generator,
    output_ptr: crate::DevicePtrTo<f64>,
    num: usize,
) -> Result<(), GenerateUniformDoubleError> {
    unsafe {
        call::run(
            &sys::curandGenerateUniformDouble,
            (generator.as_raw(), output_ptr.as_mut_ptr().cast(), num),
        )
    }
}

/// Why [`generate_uniform_double()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GenerateUniformDoubleError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// cuRAND could not get the memory that it needed.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_ALLOCATION_FAILED` (102): documented.
    AllocationFailed,
    /// The count is not divisible by a quasirandom generator's dimensions.
    /// `CURAND_STATUS_LENGTH_NOT_MULTIPLE` (105): documented.
    LengthNotMultiple,
    /// The generator or the distribution needs double precision, which the GPU lacks.
    /// `CURAND_STATUS_DOUBLE_PRECISION_REQUIRED` (106): documented.
    DoublePrecisionRequired,
    /// A kernel could not be launched, as when the stream is not valid.
    /// `CURAND_STATUS_LAUNCH_FAILURE` (201): documented.
    LaunchFailure,
    /// Earlier work on the GPU left an error.
    /// `CURAND_STATUS_PREEXISTING_FAILURE` (202): documented.
    PreexistingFailure,
    /// CUDA could not be set up, for example because there is no usable GPU.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INITIALIZATION_FAILED` (203): from an override.
    InitializationFailed,
    /// The GPU cannot run this generator or distribution.
    /// `CURAND_STATUS_ARCH_MISMATCH` (204): from an override.
    ArchMismatch,
    /// Something went wrong inside cuRAND itself.
    /// Memory ran out, or CUDA or cuRAND could not set up what the call needs.
    /// `CURAND_STATUS_INTERNAL_ERROR` (999): from an override.
    InternalError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GenerateUniformDoubleError, "curandGenerateUniformDouble", [101, 102, 105, 106, 201,
    202, 203, 204, 999]
);

/// Returns the address of cuRAND's table of 32-bit direction vectors for Sobol sequences. It is
/// in host memory, and has 32 vectors for each of 20,000 dimensions.
///
/// # Parameters
///
/// - `vectors` is the return value
/// - `set`: One of the two 32-bit sets, plain or scrambled.
///
/// # Errors
///
/// [`GetDirectionVectors32Error`] has `OutOfRange`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGetDirectionVectors32(
///     curandDirectionVectors32_t *vectors[],
///     curandDirectionVectorSet_t set);
/// ```
///
/// [`sys::curandGetDirectionVectors32`](static@sys::curandGetDirectionVectors32) is the raw function.
#[doc(alias = "curandGetDirectionVectors32")]
#[inline]
pub unsafe fn get_direction_vectors32(
    set: DirectionVectorSet,
) -> Result<*mut DirectionVectors32, GetDirectionVectors32Error> {
    let mut vectors = <*mut DirectionVectors32>::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandGetDirectionVectors32,
            (call::pointer(&mut vectors), set.as_raw()),
        )
    };
    call::check(returned, vectors)
}

/// Why [`get_direction_vectors32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDirectionVectors32Error {
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDirectionVectors32Error, "curandGetDirectionVectors32", [104]);

/// Returns the address of cuRAND's table of 64-bit direction vectors for Sobol sequences. It is
/// in host memory, and has 64 vectors for each of 20,000 dimensions.
///
/// # Parameters
///
/// - `vectors` is the return value
/// - `set`: One of the two 64-bit sets, plain or scrambled.
///
/// # Errors
///
/// [`GetDirectionVectors64Error`] has `OutOfRange`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGetDirectionVectors64(
///     curandDirectionVectors64_t *vectors[],
///     curandDirectionVectorSet_t set);
/// ```
///
/// [`sys::curandGetDirectionVectors64`](static@sys::curandGetDirectionVectors64) is the raw function.
#[doc(alias = "curandGetDirectionVectors64")]
#[inline]
pub unsafe fn get_direction_vectors64(
    set: DirectionVectorSet,
) -> Result<*mut DirectionVectors64, GetDirectionVectors64Error> {
    let mut vectors = <*mut DirectionVectors64>::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandGetDirectionVectors64,
            (call::pointer(&mut vectors), set.as_raw()),
        )
    };
    call::check(returned, vectors)
}

/// Why [`get_direction_vectors64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetDirectionVectors64Error {
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetDirectionVectors64Error, "curandGetDirectionVectors64", [104]);

/// Returns the major, minor or patch number of the cuRAND library that is loaded.
///
/// # Parameters
///
/// - `value` is the return value
///
/// # Errors
///
/// [`GetPropertyError`] has `OutOfRange`.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGetProperty(libraryPropertyType type, int *value);
/// ```
///
/// [`sys::curandGetProperty`](static@sys::curandGetProperty) is the raw function.
#[doc(alias = "curandGetProperty")]
#[inline]
pub fn get_property(type_: LibraryPropertyType) -> Result<i32, GetPropertyError> {
    let mut value = i32::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandGetProperty,
            (type_.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`get_property()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetPropertyError {
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetPropertyError, "curandGetProperty", [104]);

/// Returns the address of cuRAND's table of 32-bit constants for scrambling Sobol sequences. It
/// is in host memory, and has one constant for each dimension.
///
/// # Parameters
///
/// - `constants` is the return value
///
/// # Errors
///
/// [`GetScrambleConstants32Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGetScrambleConstants32(unsigned int **constants);
/// ```
///
/// [`sys::curandGetScrambleConstants32`](static@sys::curandGetScrambleConstants32) is the raw function.
#[doc(alias = "curandGetScrambleConstants32")]
#[inline]
pub unsafe fn get_scramble_constants32() -> Result<
    *mut u32,
    GetScrambleConstants32Error,
> {
    let mut constants = <*mut u32>::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandGetScrambleConstants32,
            (call::pointer(&mut constants),),
        )
    };
    call::check(returned, constants)
}

/// Why [`get_scramble_constants32()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetScrambleConstants32Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetScrambleConstants32Error, "curandGetScrambleConstants32", []);

/// Returns the address of cuRAND's table of 64-bit constants for scrambling Sobol sequences. It
/// is in host memory, and has one constant for each dimension.
///
/// # Parameters
///
/// - `constants` is the return value
///
/// # Errors
///
/// [`GetScrambleConstants64Error`]. No code is known for it, so any failure is `Other`.
///
/// # Safety
///
/// - No argument shows a hazard, but what the call does has not been checked. It must not invalidate anything that is still in use.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGetScrambleConstants64(unsigned long long **constants);
/// ```
///
/// [`sys::curandGetScrambleConstants64`](static@sys::curandGetScrambleConstants64) is the raw function.
#[doc(alias = "curandGetScrambleConstants64")]
#[inline]
pub unsafe fn get_scramble_constants64() -> Result<
    *mut u64,
    GetScrambleConstants64Error,
> {
    let mut constants = <*mut u64>::default();
    let returned = unsafe {
        call::invoke(
            &sys::curandGetScrambleConstants64,
            (call::pointer(&mut constants),),
        )
    };
    call::check(returned, constants)
}

/// Why [`get_scramble_constants64()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetScrambleConstants64Error {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetScrambleConstants64Error, "curandGetScrambleConstants64", []);

/// Returns the loaded library's version as one number: 1000 times the major number, plus 100
/// times the minor, plus the patch.
///
/// # Parameters
///
/// - `version` is the return value
///
/// # Errors
///
/// [`GetVersionError`]. No code is known for it, so any failure is `Other`.
///
/// # In C
///
/// ```c
/// curandStatus_t curandGetVersion(int *version);
/// ```
///
/// [`sys::curandGetVersion`](static@sys::curandGetVersion) is the raw function.
#[doc(alias = "curandGetVersion")]
#[inline]
pub fn get_version() -> Result<i32, GetVersionError> {
    let mut version = i32::default();
    let returned = unsafe {
        call::invoke(&sys::curandGetVersion, (call::pointer(&mut version),))
    };
    call::check(returned, version)
}

/// Why [`get_version()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GetVersionError {
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GetVersionError, "curandGetVersion", []);

/// Moves a generator to a position in its sequence.
///
/// # Parameters
///
/// - `offset`: The position, counted from the start of the sequence.
///
/// # Errors
///
/// [`SetGeneratorOffsetError`] has `NotInitialized`, `TypeError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandSetGeneratorOffset(
///     curandGenerator_t generator,
///     unsigned long long offset);
/// ```
///
/// [`sys::curandSetGeneratorOffset`](static@sys::curandSetGeneratorOffset) is the raw function.
#[doc(alias = "curandSetGeneratorOffset")]
#[inline]
pub unsafe fn set_generator_offset(
    generator: Generator,
    offset: u64,
) -> Result<(), SetGeneratorOffsetError> {
    unsafe { call::run(&sys::curandSetGeneratorOffset, (generator.as_raw(), offset)) }
}

/// Why [`set_generator_offset()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetGeneratorOffsetError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): observed, not documented.
    /// Seen with curand 10.4: mistake libraries/curand/generators_on_the_device and 1 more.
    TypeError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetGeneratorOffsetError, "curandSetGeneratorOffset", [101, 103]);

/// Chooses how a generator's results are arranged in memory.
///
/// # Parameters
///
/// - `order`: An ordering of the generator's own family, pseudorandom or quasirandom.
///
/// # Errors
///
/// [`SetGeneratorOrderingError`] has `NotInitialized`, `OutOfRange`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandSetGeneratorOrdering(
///     curandGenerator_t generator,
///     curandOrdering_t order);
/// ```
///
/// [`sys::curandSetGeneratorOrdering`](static@sys::curandSetGeneratorOrdering) is the raw function.
#[doc(alias = "curandSetGeneratorOrdering")]
#[inline]
pub unsafe fn set_generator_ordering(
    generator: Generator,
    order: Ordering,
) -> Result<(), SetGeneratorOrderingError> {
    unsafe {
        call::run(&sys::curandSetGeneratorOrdering, (generator.as_raw(), order.as_raw()))
    }
}

/// Why [`set_generator_ordering()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetGeneratorOrderingError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetGeneratorOrderingError, "curandSetGeneratorOrdering", [101, 104]);

/// Seeds a pseudorandom generator, with any value. A quasirandom one has no seed, and refuses.
///
/// # Errors
///
/// [`SetPseudoRandomGeneratorSeedError`] has `NotInitialized`, `TypeError`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandSetPseudoRandomGeneratorSeed(
///     curandGenerator_t generator,
///     unsigned long long seed);
/// ```
///
/// [`sys::curandSetPseudoRandomGeneratorSeed`](static@sys::curandSetPseudoRandomGeneratorSeed) is the raw function.
#[doc(alias = "curandSetPseudoRandomGeneratorSeed")]
#[inline]
pub unsafe fn set_pseudo_random_generator_seed(
    generator: Generator,
    seed: u64,
) -> Result<(), SetPseudoRandomGeneratorSeedError> {
    unsafe {
        call::run(&sys::curandSetPseudoRandomGeneratorSeed, (generator.as_raw(), seed))
    }
}

/// Why [`set_pseudo_random_generator_seed()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetPseudoRandomGeneratorSeedError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): documented.
    TypeError,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetPseudoRandomGeneratorSeedError, "curandSetPseudoRandomGeneratorSeed", [101, 103]
);

/// Sets how many coordinates each point of a quasirandom generator has.
///
/// # Parameters
///
/// - `num_dimensions`: From 1 to 20,000.
///
/// # Errors
///
/// [`SetQuasiRandomGeneratorDimensionsError`] has `NotInitialized`, `TypeError`, `OutOfRange`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandSetQuasiRandomGeneratorDimensions(
///     curandGenerator_t generator,
///     unsigned int num_dimensions);
/// ```
///
/// [`sys::curandSetQuasiRandomGeneratorDimensions`](static@sys::curandSetQuasiRandomGeneratorDimensions) is the raw function.
#[doc(alias = "curandSetQuasiRandomGeneratorDimensions")]
#[inline]
pub unsafe fn set_quasi_random_generator_dimensions(
    generator: Generator,
    num_dimensions: u32,
) -> Result<(), SetQuasiRandomGeneratorDimensionsError> {
    unsafe {
        call::run(
            &sys::curandSetQuasiRandomGeneratorDimensions,
            (generator.as_raw(), num_dimensions),
        )
    }
}

/// Why [`set_quasi_random_generator_dimensions()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetQuasiRandomGeneratorDimensionsError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// This kind of generator does not support the call.
    /// `CURAND_STATUS_TYPE_ERROR` (103): documented.
    TypeError,
    /// An argument has a value that the call does not accept.
    /// `CURAND_STATUS_OUT_OF_RANGE` (104): documented.
    OutOfRange,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    SetQuasiRandomGeneratorDimensionsError, "curandSetQuasiRandomGeneratorDimensions",
    [101, 103, 104]
);

/// Chooses the stream on which a generator queues its work from now on. At first that is the
/// default stream.
///
/// # Errors
///
/// [`SetStreamError`] has `NotInitialized`.
///
/// # Safety
///
/// - `generator` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The generator keeps the stream, which must stay live while the generator queues work on it.
/// - No other thread may use the generator during the call, and its context must be current.
///
/// # In C
///
/// ```c
/// curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream);
/// ```
///
/// [`sys::curandSetStream`](static@sys::curandSetStream) is the raw function.
#[doc(alias = "curandSetStream")]
#[inline]
pub unsafe fn set_stream(
    generator: Generator,
    stream: Stream,
) -> Result<(), SetStreamError> {
    unsafe { call::run(&sys::curandSetStream, (generator.as_raw(), stream.as_raw())) }
}

/// Why [`set_stream()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum SetStreamError {
    /// The handle is null, or was never created.
    /// `CURAND_STATUS_NOT_INITIALIZED` (101): documented.
    NotInitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(SetStreamError, "curandSetStream", [101]);

/// Names a table of Joe and Kuo's direction vectors for Sobol sequences: 32-bit or 64-bit, and
/// plain or scrambled.
///
/// The C enum `curandDirectionVectorSet`.
#[doc(alias("curandDirectionVectorSet", "curandDirectionVectorSet_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct DirectionVectorSet(u32);
impl DirectionVectorSet {
    /// `CURAND_DIRECTION_VECTORS_32_JOEKUO6` in C.
    #[doc(alias = "CURAND_DIRECTION_VECTORS_32_JOEKUO6")]
    pub const DIRECTION_VECTORS_32_JOEKUO6: Self = Self(101);
    /// `CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6` in C.
    #[doc(alias = "CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6")]
    pub const SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: Self = Self(102);
    /// `CURAND_DIRECTION_VECTORS_64_JOEKUO6` in C.
    #[doc(alias = "CURAND_DIRECTION_VECTORS_64_JOEKUO6")]
    pub const DIRECTION_VECTORS_64_JOEKUO6: Self = Self(103);
    /// `CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6` in C.
    #[doc(alias = "CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6")]
    pub const SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: Self = Self(104);
}
enumeration!(
    DirectionVectorSet, u32, [DIRECTION_VECTORS_32_JOEKUO6 = 101,
    SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102, DIRECTION_VECTORS_64_JOEKUO6 = 103,
    SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104]
);

/// How a generator arranges its results in memory, which trades speed against reproducibility.
///
/// The C enum `curandOrdering`.
#[doc(alias("curandOrdering", "curandOrdering_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct Ordering(u32);
impl Ordering {
    /// The pseudorandom ordering that cuRAND judges best.
    ///
    /// `CURAND_ORDERING_PSEUDO_BEST` in C.
    #[doc(alias = "CURAND_ORDERING_PSEUDO_BEST")]
    pub const PSEUDO_BEST: Self = Self(100);
    /// What a pseudorandom generator starts with. It equals [`Ordering::PSEUDO_BEST`].
    ///
    /// `CURAND_ORDERING_PSEUDO_DEFAULT` in C.
    #[doc(alias = "CURAND_ORDERING_PSEUDO_DEFAULT")]
    pub const PSEUDO_DEFAULT: Self = Self(101);
    /// Sets up faster, at some cost in statistical quality.
    ///
    /// `CURAND_ORDERING_PSEUDO_SEEDED` in C.
    #[doc(alias = "CURAND_ORDERING_PSEUDO_SEEDED")]
    pub const PSEUDO_SEEDED: Self = Self(102);
    /// Gives a sequence that does not change between releases of cuRAND.
    ///
    /// `CURAND_ORDERING_PSEUDO_LEGACY` in C.
    #[doc(alias = "CURAND_ORDERING_PSEUDO_LEGACY")]
    pub const PSEUDO_LEGACY: Self = Self(103);
    /// Tuned for speed on the GPU in use, so the sequence can differ between GPUs.
    ///
    /// `CURAND_ORDERING_PSEUDO_DYNAMIC` in C.
    #[doc(alias = "CURAND_ORDERING_PSEUDO_DYNAMIC")]
    pub const PSEUDO_DYNAMIC: Self = Self(104);
    /// The one ordering for quasirandom generators: all of one dimension's results, then all of the
    /// next's.
    ///
    /// `CURAND_ORDERING_QUASI_DEFAULT` in C.
    #[doc(alias = "CURAND_ORDERING_QUASI_DEFAULT")]
    pub const QUASI_DEFAULT: Self = Self(201);
}
enumeration!(
    Ordering, u32, [PSEUDO_BEST = 100, PSEUDO_DEFAULT = 101, PSEUDO_SEEDED = 102,
    PSEUDO_LEGACY = 103, PSEUDO_DYNAMIC = 104, QUASI_DEFAULT = 201]
);

/// The algorithm of a generator. Pseudorandom ones imitate independent draws, and quasirandom
/// ones cover a space of some dimensions evenly.
///
/// The C enum `curandRngType`.
#[doc(alias("curandRngType", "curandRngType_t"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct RngType(u32);
impl RngType {
    /// `CURAND_RNG_TEST` in C.
    #[doc(alias = "CURAND_RNG_TEST")]
    pub const TEST: Self = Self(0);
    /// Stands for [`RngType::PSEUDO_XORWOW`].
    ///
    /// `CURAND_RNG_PSEUDO_DEFAULT` in C.
    #[doc(alias = "CURAND_RNG_PSEUDO_DEFAULT")]
    pub const PSEUDO_DEFAULT: Self = Self(100);
    /// `CURAND_RNG_PSEUDO_XORWOW` in C.
    #[doc(alias = "CURAND_RNG_PSEUDO_XORWOW")]
    pub const PSEUDO_XORWOW: Self = Self(101);
    /// `CURAND_RNG_PSEUDO_MRG32K3A` in C.
    #[doc(alias = "CURAND_RNG_PSEUDO_MRG32K3A")]
    pub const PSEUDO_MRG32K3A: Self = Self(121);
    /// `CURAND_RNG_PSEUDO_MTGP32` in C.
    #[doc(alias = "CURAND_RNG_PSEUDO_MTGP32")]
    pub const PSEUDO_MTGP32: Self = Self(141);
    /// `CURAND_RNG_PSEUDO_MT19937` in C.
    #[doc(alias = "CURAND_RNG_PSEUDO_MT19937")]
    pub const PSEUDO_MT19937: Self = Self(142);
    /// `CURAND_RNG_PSEUDO_PHILOX4_32_10` in C.
    #[doc(alias = "CURAND_RNG_PSEUDO_PHILOX4_32_10")]
    pub const PSEUDO_PHILOX4_32_10: Self = Self(161);
    /// Stands for [`RngType::QUASI_SOBOL32`].
    ///
    /// `CURAND_RNG_QUASI_DEFAULT` in C.
    #[doc(alias = "CURAND_RNG_QUASI_DEFAULT")]
    pub const QUASI_DEFAULT: Self = Self(200);
    /// `CURAND_RNG_QUASI_SOBOL32` in C.
    #[doc(alias = "CURAND_RNG_QUASI_SOBOL32")]
    pub const QUASI_SOBOL32: Self = Self(201);
    /// `CURAND_RNG_QUASI_SCRAMBLED_SOBOL32` in C.
    #[doc(alias = "CURAND_RNG_QUASI_SCRAMBLED_SOBOL32")]
    pub const QUASI_SCRAMBLED_SOBOL32: Self = Self(202);
    /// `CURAND_RNG_QUASI_SOBOL64` in C.
    #[doc(alias = "CURAND_RNG_QUASI_SOBOL64")]
    pub const QUASI_SOBOL64: Self = Self(203);
    /// `CURAND_RNG_QUASI_SCRAMBLED_SOBOL64` in C.
    #[doc(alias = "CURAND_RNG_QUASI_SCRAMBLED_SOBOL64")]
    pub const QUASI_SCRAMBLED_SOBOL64: Self = Self(204);
}
enumeration!(
    RngType, u32, [TEST = 0, PSEUDO_DEFAULT = 100, PSEUDO_XORWOW = 101, PSEUDO_MRG32K3A =
    121, PSEUDO_MTGP32 = 141, PSEUDO_MT19937 = 142, PSEUDO_PHILOX4_32_10 = 161,
    QUASI_DEFAULT = 200, QUASI_SOBOL32 = 201, QUASI_SCRAMBLED_SOBOL32 = 202,
    QUASI_SOBOL64 = 203, QUASI_SCRAMBLED_SOBOL64 = 204]
);

/// `CURAND_VERSION` in C.
#[doc(alias = "CURAND_VERSION")]
pub const VERSION: i32 = 10405;

/// `CURAND_VER_BUILD` in C.
#[doc(alias = "CURAND_VER_BUILD")]
pub const VER_BUILD: i32 = 76;

/// `CURAND_VER_MAJOR` in C.
#[doc(alias = "CURAND_VER_MAJOR")]
pub const VER_MAJOR: i32 = 10;

/// `CURAND_VER_MINOR` in C.
#[doc(alias = "CURAND_VER_MINOR")]
pub const VER_MINOR: i32 = 4;

/// `CURAND_VER_PATCH` in C.
#[doc(alias = "CURAND_VER_PATCH")]
pub const VER_PATCH: i32 = 5;
