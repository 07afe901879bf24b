// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Host API
///
/// Fills buffers with random numbers, by calls from the host. Make a generator with
/// [`create_generator()`], draw from it with functions such as [`generate_uniform()`], and
/// release it with [`destroy_generator()`].
///
/// # Functions
///
/// - [`create_generator`](crate::curand::create_generator()): Makes a generator that runs on the GPU and writes to device memory.
/// - [`create_generator_host`](crate::curand::create_generator_host()): Makes a generator that runs on the CPU.
/// - [`create_poisson_distribution`](crate::curand::create_poisson_distribution()): Builds a table in device memory from which kernels can draw Poisson-distributed numbers.
/// - [`destroy_distribution`](crate::curand::destroy_distribution()): Releases a table that [`create_poisson_distribution()`] built.
/// - [`destroy_generator`](crate::curand::destroy_generator()): Releases a generator and the memory that holds its state.
/// - [`generate`](crate::curand::generate()): Fills a buffer with 32-bit words of random bits.
/// - [`generate_binomial`](crate::curand::generate_binomial()): Fills a buffer with 32-bit counts from a binomial distribution.
/// - [`generate_binomial_method`](crate::curand::generate_binomial_method()): Like [`generate_binomial()`], with a choice of algorithm.
/// - [`generate_log_normal`](crate::curand::generate_log_normal()): Fills a buffer with single-precision numbers whose logarithms are normally distributed.
/// - [`generate_log_normal_double`](crate::curand::generate_log_normal_double()): Fills a buffer with double-precision numbers whose logarithms are normally distributed.
/// - [`generate_long_long`](crate::curand::generate_long_long()): Fills a buffer with 64-bit words of random bits.
/// - [`generate_normal`](crate::curand::generate_normal()): Fills a buffer with single-precision numbers from a normal distribution.
/// - [`generate_normal_double`](crate::curand::generate_normal_double()): Fills a buffer with double-precision numbers from a normal distribution.
/// - [`generate_poisson`](crate::curand::generate_poisson()): Fills a buffer with 32-bit counts from a Poisson distribution.
/// - [`generate_poisson_method`](crate::curand::generate_poisson_method()): Like [`generate_poisson()`], with a choice of algorithm.
/// - [`generate_seeds`](crate::curand::generate_seeds()): Computes a generator's initial state now.
/// - [`generate_uniform`](crate::curand::generate_uniform()): Fills a buffer with single-precision numbers that are spread evenly from 0 to 1.
/// - [`generate_uniform_double`](crate::curand::generate_uniform_double()): Fills a buffer with double-precision numbers that are spread evenly from 0 to 1.
/// - [`get_direction_vectors32`](crate::curand::get_direction_vectors32()): Returns the address of cuRAND's table of 32-bit direction vectors for Sobol sequences.
/// - [`get_direction_vectors64`](crate::curand::get_direction_vectors64()): Returns the address of cuRAND's table of 64-bit direction vectors for Sobol sequences.
/// - [`get_property`](crate::curand::get_property()): Returns the major, minor or patch number of the cuRAND library that is loaded.
/// - [`get_scramble_constants32`](crate::curand::get_scramble_constants32()): Returns the address of cuRAND's table of 32-bit constants for scrambling Sobol sequences.
/// - [`get_scramble_constants64`](crate::curand::get_scramble_constants64()): Returns the address of cuRAND's table of 64-bit constants for scrambling Sobol sequences.
/// - [`get_version`](crate::curand::get_version()): Returns the loaded library's version as one number: 1000 times the major number, plus 100
///   times the minor, plus the patch.
/// - [`set_generator_offset`](crate::curand::set_generator_offset()): Moves a generator to a position in its sequence.
/// - [`set_generator_ordering`](crate::curand::set_generator_ordering()): Chooses how a generator's results are arranged in memory.
/// - [`set_pseudo_random_generator_seed`](crate::curand::set_pseudo_random_generator_seed()): Seeds a pseudorandom generator, with any value.
/// - [`set_quasi_random_generator_dimensions`](crate::curand::set_quasi_random_generator_dimensions()): Sets how many coordinates each point of a quasirandom generator has.
/// - [`set_stream`](crate::curand::set_stream()): Chooses the stream on which a generator queues its work from now on.
///
/// # Types
///
/// - [`DirectionVectorSet`](type@super::DirectionVectorSet): Names a table of Joe and Kuo's direction vectors for Sobol sequences: 32-bit or 64-bit, and
///   plain or scrambled.
/// - [`Ordering`](type@super::Ordering): How a generator arranges its results in memory, which trades speed against reproducibility.
/// - [`RngType`](type@super::RngType): The algorithm of a generator.
pub mod host_api {}

/// Items in no group
///
/// # Types
///
/// - [`DirectionVectors32`](type@super::DirectionVectors32): The 32 direction vectors of one dimension of a 32-bit Sobol sequence.
/// - [`DirectionVectors64`](type@super::DirectionVectors64): The 64 direction vectors of one dimension of a 64-bit Sobol sequence.
/// - [`DiscreteDistribution`](type@super::DiscreteDistribution): A handle to a table in device memory from which kernels draw discrete numbers.
/// - [`DistributionM2Shift`](type@super::DistributionM2Shift): A handle to the part of a discrete distribution that cuRAND's M2 method draws from.
/// - [`DistributionShift`](type@super::DistributionShift): A handle to a part of cuRAND's own description of a discrete distribution.
/// - [`Generator`](type@super::Generator): A handle to a random number generator, with its algorithm, state and stream.
/// - [`HistogramM2`](type@super::HistogramM2): A handle to the histogram that cuRAND's M2 method draws from.
/// - [`Method`](type@super::Method): An algorithm for drawing from a discrete distribution.
///
/// [`DistributionSt`](type@super::DistributionSt), [`Distribution`](type@super::Distribution),
/// [`HistogramM2kSt`](type@super::HistogramM2kSt), [`HistogramM2k`](type@super::HistogramM2k),
/// [`HistogramM2vSt`](type@super::HistogramM2vSt), [`HistogramM2v`](type@super::HistogramM2v)
pub mod ungrouped {}
