// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The enumerators and macros.

use super::*;

/// The C form of [`DirectionVectorSet::DIRECTION_VECTORS_32_JOEKUO6`](crate::curand::DirectionVectorSet::DIRECTION_VECTORS_32_JOEKUO6).
pub const CURAND_DIRECTION_VECTORS_32_JOEKUO6: curandDirectionVectorSet = 101;

/// The C form of [`DirectionVectorSet::SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6`](crate::curand::DirectionVectorSet::SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6).
pub const CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: curandDirectionVectorSet = 102;

/// The C form of [`DirectionVectorSet::DIRECTION_VECTORS_64_JOEKUO6`](crate::curand::DirectionVectorSet::DIRECTION_VECTORS_64_JOEKUO6).
pub const CURAND_DIRECTION_VECTORS_64_JOEKUO6: curandDirectionVectorSet = 103;

/// The C form of [`DirectionVectorSet::SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6`](crate::curand::DirectionVectorSet::SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6).
pub const CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: curandDirectionVectorSet = 104;

/// The C form of [`Method::CHOOSE_BEST`](crate::curand::Method::CHOOSE_BEST).
pub const CURAND_CHOOSE_BEST: curandMethod = 0;

/// The C form of [`Method::ITR`](crate::curand::Method::ITR).
pub const CURAND_ITR: curandMethod = 1;

/// The C form of [`Method::KNUTH`](crate::curand::Method::KNUTH).
pub const CURAND_KNUTH: curandMethod = 2;

/// The C form of [`Method::HITR`](crate::curand::Method::HITR).
pub const CURAND_HITR: curandMethod = 3;

/// The C form of [`Method::M1`](crate::curand::Method::M1).
pub const CURAND_M1: curandMethod = 4;

/// The C form of [`Method::M2`](crate::curand::Method::M2).
pub const CURAND_M2: curandMethod = 5;

/// The C form of [`Method::BINARY_SEARCH`](crate::curand::Method::BINARY_SEARCH).
pub const CURAND_BINARY_SEARCH: curandMethod = 6;

/// The C form of [`Method::DISCRETE_GAUSS`](crate::curand::Method::DISCRETE_GAUSS).
pub const CURAND_DISCRETE_GAUSS: curandMethod = 7;

/// The C form of [`Method::REJECTION`](crate::curand::Method::REJECTION).
pub const CURAND_REJECTION: curandMethod = 8;

/// The C form of [`Method::DEVICE_API`](crate::curand::Method::DEVICE_API).
pub const CURAND_DEVICE_API: curandMethod = 9;

/// The C form of [`Method::FAST_REJECTION`](crate::curand::Method::FAST_REJECTION).
pub const CURAND_FAST_REJECTION: curandMethod = 10;

/// The C form of [`Method::_3_RD`](crate::curand::Method::_3_RD).
pub const CURAND_3RD: curandMethod = 11;

/// The C form of [`Method::DEFINITION`](crate::curand::Method::DEFINITION).
pub const CURAND_DEFINITION: curandMethod = 12;

/// The C form of [`Method::POISSON`](crate::curand::Method::POISSON).
pub const CURAND_POISSON: curandMethod = 13;

/// The C form of [`Ordering::PSEUDO_BEST`](crate::curand::Ordering::PSEUDO_BEST).
pub const CURAND_ORDERING_PSEUDO_BEST: curandOrdering = 100;

/// The C form of [`Ordering::PSEUDO_DEFAULT`](crate::curand::Ordering::PSEUDO_DEFAULT).
pub const CURAND_ORDERING_PSEUDO_DEFAULT: curandOrdering = 101;

/// The C form of [`Ordering::PSEUDO_SEEDED`](crate::curand::Ordering::PSEUDO_SEEDED).
pub const CURAND_ORDERING_PSEUDO_SEEDED: curandOrdering = 102;

/// The C form of [`Ordering::PSEUDO_LEGACY`](crate::curand::Ordering::PSEUDO_LEGACY).
pub const CURAND_ORDERING_PSEUDO_LEGACY: curandOrdering = 103;

/// The C form of [`Ordering::PSEUDO_DYNAMIC`](crate::curand::Ordering::PSEUDO_DYNAMIC).
pub const CURAND_ORDERING_PSEUDO_DYNAMIC: curandOrdering = 104;

/// The C form of [`Ordering::QUASI_DEFAULT`](crate::curand::Ordering::QUASI_DEFAULT).
pub const CURAND_ORDERING_QUASI_DEFAULT: curandOrdering = 201;

/// The C form of [`RngType::TEST`](crate::curand::RngType::TEST).
pub const CURAND_RNG_TEST: curandRngType = 0;

/// The C form of [`RngType::PSEUDO_DEFAULT`](crate::curand::RngType::PSEUDO_DEFAULT).
pub const CURAND_RNG_PSEUDO_DEFAULT: curandRngType = 100;

/// The C form of [`RngType::PSEUDO_XORWOW`](crate::curand::RngType::PSEUDO_XORWOW).
pub const CURAND_RNG_PSEUDO_XORWOW: curandRngType = 101;

/// The C form of [`RngType::PSEUDO_MRG32K3A`](crate::curand::RngType::PSEUDO_MRG32K3A).
pub const CURAND_RNG_PSEUDO_MRG32K3A: curandRngType = 121;

/// The C form of [`RngType::PSEUDO_MTGP32`](crate::curand::RngType::PSEUDO_MTGP32).
pub const CURAND_RNG_PSEUDO_MTGP32: curandRngType = 141;

/// The C form of [`RngType::PSEUDO_MT19937`](crate::curand::RngType::PSEUDO_MT19937).
pub const CURAND_RNG_PSEUDO_MT19937: curandRngType = 142;

/// The C form of [`RngType::PSEUDO_PHILOX4_32_10`](crate::curand::RngType::PSEUDO_PHILOX4_32_10).
pub const CURAND_RNG_PSEUDO_PHILOX4_32_10: curandRngType = 161;

/// The C form of [`RngType::QUASI_DEFAULT`](crate::curand::RngType::QUASI_DEFAULT).
pub const CURAND_RNG_QUASI_DEFAULT: curandRngType = 200;

/// The C form of [`RngType::QUASI_SOBOL32`](crate::curand::RngType::QUASI_SOBOL32).
pub const CURAND_RNG_QUASI_SOBOL32: curandRngType = 201;

/// The C form of [`RngType::QUASI_SCRAMBLED_SOBOL32`](crate::curand::RngType::QUASI_SCRAMBLED_SOBOL32).
pub const CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: curandRngType = 202;

/// The C form of [`RngType::QUASI_SOBOL64`](crate::curand::RngType::QUASI_SOBOL64).
pub const CURAND_RNG_QUASI_SOBOL64: curandRngType = 203;

/// The C form of [`RngType::QUASI_SCRAMBLED_SOBOL64`](crate::curand::RngType::QUASI_SCRAMBLED_SOBOL64).
pub const CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: curandRngType = 204;

/// The C form of [`Status::SUCCESS`](crate::curand::Status::SUCCESS).
pub const CURAND_STATUS_SUCCESS: curandStatus = 0;

/// The C form of [`Status::VERSION_MISMATCH`](crate::curand::Status::VERSION_MISMATCH).
pub const CURAND_STATUS_VERSION_MISMATCH: curandStatus = 100;

/// The C form of [`Status::NOT_INITIALIZED`](crate::curand::Status::NOT_INITIALIZED).
pub const CURAND_STATUS_NOT_INITIALIZED: curandStatus = 101;

/// The C form of [`Status::ALLOCATION_FAILED`](crate::curand::Status::ALLOCATION_FAILED).
pub const CURAND_STATUS_ALLOCATION_FAILED: curandStatus = 102;

/// The C form of [`Status::TYPE_ERROR`](crate::curand::Status::TYPE_ERROR).
pub const CURAND_STATUS_TYPE_ERROR: curandStatus = 103;

/// The C form of [`Status::OUT_OF_RANGE`](crate::curand::Status::OUT_OF_RANGE).
pub const CURAND_STATUS_OUT_OF_RANGE: curandStatus = 104;

/// The C form of [`Status::LENGTH_NOT_MULTIPLE`](crate::curand::Status::LENGTH_NOT_MULTIPLE).
pub const CURAND_STATUS_LENGTH_NOT_MULTIPLE: curandStatus = 105;

/// The C form of [`Status::DOUBLE_PRECISION_REQUIRED`](crate::curand::Status::DOUBLE_PRECISION_REQUIRED).
pub const CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: curandStatus = 106;

/// The C form of [`Status::LAUNCH_FAILURE`](crate::curand::Status::LAUNCH_FAILURE).
pub const CURAND_STATUS_LAUNCH_FAILURE: curandStatus = 201;

/// The C form of [`Status::PREEXISTING_FAILURE`](crate::curand::Status::PREEXISTING_FAILURE).
pub const CURAND_STATUS_PREEXISTING_FAILURE: curandStatus = 202;

/// The C form of [`Status::INITIALIZATION_FAILED`](crate::curand::Status::INITIALIZATION_FAILED).
pub const CURAND_STATUS_INITIALIZATION_FAILED: curandStatus = 203;

/// The C form of [`Status::ARCH_MISMATCH`](crate::curand::Status::ARCH_MISMATCH).
pub const CURAND_STATUS_ARCH_MISMATCH: curandStatus = 204;

/// The C form of [`Status::INTERNAL_ERROR`](crate::curand::Status::INTERNAL_ERROR).
pub const CURAND_STATUS_INTERNAL_ERROR: curandStatus = 999;

/// The C form of [`LibraryPropertyType::MAJOR_VERSION`](crate::curand::LibraryPropertyType::MAJOR_VERSION).
pub const MAJOR_VERSION: libraryPropertyType_t = 0;

/// The C form of [`LibraryPropertyType::MINOR_VERSION`](crate::curand::LibraryPropertyType::MINOR_VERSION).
pub const MINOR_VERSION: libraryPropertyType_t = 1;

/// The C form of [`LibraryPropertyType::PATCH_LEVEL`](crate::curand::LibraryPropertyType::PATCH_LEVEL).
pub const PATCH_LEVEL: libraryPropertyType_t = 2;

/// The C form of [`VERSION`](crate::curand::VERSION).
pub const CURAND_VERSION: c_int = 10405;

/// The C form of [`VER_BUILD`](crate::curand::VER_BUILD).
pub const CURAND_VER_BUILD: c_int = 76;

/// The C form of [`VER_MAJOR`](crate::curand::VER_MAJOR).
pub const CURAND_VER_MAJOR: c_int = 10;

/// The C form of [`VER_MINOR`](crate::curand::VER_MINOR).
pub const CURAND_VER_MINOR: c_int = 4;

/// The C form of [`VER_PATCH`](crate::curand::VER_PATCH).
pub const CURAND_VER_PATCH: c_int = 5;
