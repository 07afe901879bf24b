// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Host API
///
/// # Functions
///
/// [`create_generator`](crate::curand::create_generator()),
/// [`create_generator_host`](crate::curand::create_generator_host()),
/// [`create_poisson_distribution`](crate::curand::create_poisson_distribution()),
/// [`destroy_distribution`](crate::curand::destroy_distribution()),
/// [`destroy_generator`](crate::curand::destroy_generator()),
/// [`generate`](crate::curand::generate()),
/// [`generate_binomial`](crate::curand::generate_binomial()),
/// [`generate_binomial_method`](crate::curand::generate_binomial_method()),
/// [`generate_log_normal`](crate::curand::generate_log_normal()),
/// [`generate_log_normal_double`](crate::curand::generate_log_normal_double()),
/// [`generate_long_long`](crate::curand::generate_long_long()),
/// [`generate_normal`](crate::curand::generate_normal()),
/// [`generate_normal_double`](crate::curand::generate_normal_double()),
/// [`generate_poisson`](crate::curand::generate_poisson()),
/// [`generate_poisson_method`](crate::curand::generate_poisson_method()),
/// [`generate_seeds`](crate::curand::generate_seeds()),
/// [`generate_uniform`](crate::curand::generate_uniform()),
/// [`generate_uniform_double`](crate::curand::generate_uniform_double()),
/// [`get_direction_vectors32`](crate::curand::get_direction_vectors32()),
/// [`get_direction_vectors64`](crate::curand::get_direction_vectors64()),
/// [`get_property`](crate::curand::get_property()),
/// [`get_scramble_constants32`](crate::curand::get_scramble_constants32()),
/// [`get_scramble_constants64`](crate::curand::get_scramble_constants64()),
/// [`get_version`](crate::curand::get_version()),
/// [`set_generator_offset`](crate::curand::set_generator_offset()),
/// [`set_generator_ordering`](crate::curand::set_generator_ordering()),
/// [`set_pseudo_random_generator_seed`](crate::curand::set_pseudo_random_generator_seed()),
/// [`set_quasi_random_generator_dimensions`](crate::curand::set_quasi_random_generator_dimensions()),
/// [`set_stream`](crate::curand::set_stream())
///
/// # Types
///
/// [`DirectionVectorSet`](type@super::DirectionVectorSet), [`Ordering`](type@super::Ordering),
/// [`RngType`](type@super::RngType)
pub mod host_api {}

/// Items in no group
///
/// # Types
///
/// [`DirectionVectors32`](type@super::DirectionVectors32),
/// [`DirectionVectors64`](type@super::DirectionVectors64),
/// [`DiscreteDistribution`](type@super::DiscreteDistribution),
/// [`DistributionSt`](type@super::DistributionSt), [`Distribution`](type@super::Distribution),
/// [`DistributionM2Shift`](type@super::DistributionM2Shift),
/// [`DistributionShift`](type@super::DistributionShift), [`Generator`](type@super::Generator),
/// [`HistogramM2`](type@super::HistogramM2), [`HistogramM2kSt`](type@super::HistogramM2kSt),
/// [`HistogramM2k`](type@super::HistogramM2k), [`HistogramM2vSt`](type@super::HistogramM2vSt),
/// [`HistogramM2v`](type@super::HistogramM2v), [`Method`](type@super::Method)
pub mod ungrouped {}
