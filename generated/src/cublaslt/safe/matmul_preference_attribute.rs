// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Keys, each of which names an attribute and gives its value a type.

use super::{KeySet, c_char, c_long, c_ulong, c_void, typed};

/// Stands for this set of attributes.
#[derive(Debug)]
pub enum Keys {}

impl KeySet for Keys {
    type Id = typed::MatmulPreferenceAttributes;
}

/// How widely to search, among all algorithms by default.
///
/// The key of [`MatmulPreferenceAttributes::SEARCH_MODE`](crate::cublaslt::MatmulPreferenceAttributes::SEARCH_MODE). Its value is a `MatmulSearch`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_SEARCH_MODE")]
#[derive(Clone, Copy, Debug)]
pub struct SearchMode;
attribute!(
    SearchMode = typed::MatmulPreferenceAttributes::SEARCH_MODE, typed::MatmulSearch,
    Settable
);

/// The most workspace that an algorithm may need, in bytes. It is zero by default.
///
/// The key of [`MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct MaxWorkspaceBytes;
attribute!(
    MaxWorkspaceBytes = typed::MatmulPreferenceAttributes::MAX_WORKSPACE_BYTES, u64,
    Settable
);

/// The reduction schemes to allow, all by default.
///
/// The key of [`MatmulPreferenceAttributes::REDUCTION_SCHEME_MASK`](crate::cublaslt::MatmulPreferenceAttributes::REDUCTION_SCHEME_MASK). Its value is a `ReductionScheme`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK")]
#[derive(Clone, Copy, Debug)]
pub struct ReductionSchemeMask;
attribute!(
    ReductionSchemeMask = typed::MatmulPreferenceAttributes::REDUCTION_SCHEME_MASK,
    typed::ReductionScheme, Settable
);

/// The alignment that `A` is sure to have, in bytes. It is 256 by default.
///
/// The key of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_A_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_A_BYTES). Its value is a `u32`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct MinAlignmentABytes;
attribute!(
    MinAlignmentABytes = typed::MatmulPreferenceAttributes::MIN_ALIGNMENT_A_BYTES, u32,
    Settable
);

/// The alignment that `B` is sure to have, in bytes. It is 256 by default.
///
/// The key of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_B_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_B_BYTES). Its value is a `u32`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct MinAlignmentBBytes;
attribute!(
    MinAlignmentBBytes = typed::MatmulPreferenceAttributes::MIN_ALIGNMENT_B_BYTES, u32,
    Settable
);

/// The alignment that `C` is sure to have, in bytes. It is 256 by default.
///
/// The key of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_C_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_C_BYTES). Its value is a `u32`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct MinAlignmentCBytes;
attribute!(
    MinAlignmentCBytes = typed::MatmulPreferenceAttributes::MIN_ALIGNMENT_C_BYTES, u32,
    Settable
);

/// The alignment that `D` is sure to have, in bytes. It is 256 by default.
///
/// The key of [`MatmulPreferenceAttributes::MIN_ALIGNMENT_D_BYTES`](crate::cublaslt::MatmulPreferenceAttributes::MIN_ALIGNMENT_D_BYTES). Its value is a `u32`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES")]
#[derive(Clone, Copy, Debug)]
pub struct MinAlignmentDBytes;
attribute!(
    MinAlignmentDBytes = typed::MatmulPreferenceAttributes::MIN_ALIGNMENT_D_BYTES, u32,
    Settable
);

/// The most waves that an algorithm may take. Zero, the default, sets no limit.
///
/// The key of [`MatmulPreferenceAttributes::MAX_WAVES_COUNT`](crate::cublaslt::MatmulPreferenceAttributes::MAX_WAVES_COUNT). Its value is a `f32`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT")]
#[derive(Clone, Copy, Debug)]
pub struct MaxWavesCount;
attribute!(
    MaxWavesCount = typed::MatmulPreferenceAttributes::MAX_WAVES_COUNT, f32, Settable
);

/// The bits of [`NumericalImplFlags`](crate::cublaslt::NumericalImplFlags) to allow, all by
/// default.
///
/// The key of [`MatmulPreferenceAttributes::IMPL_MASK`](crate::cublaslt::MatmulPreferenceAttributes::IMPL_MASK). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_IMPL_MASK")]
#[derive(Clone, Copy, Debug)]
pub struct ImplMask;
attribute!(ImplMask = typed::MatmulPreferenceAttributes::IMPL_MASK, u64, Settable);

/// The mean inner dimension of a grouped product. It is experimental.
///
/// The key of [`MatmulPreferenceAttributes::GROUPED_AVERAGE_REDUCTION_DIM`](crate::cublaslt::MatmulPreferenceAttributes::GROUPED_AVERAGE_REDUCTION_DIM). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM")]
#[derive(Clone, Copy, Debug)]
pub struct GroupedAverageReductionDim;
attribute!(
    GroupedAverageReductionDim =
    typed::MatmulPreferenceAttributes::GROUPED_AVERAGE_REDUCTION_DIM, u64, Settable
);

/// The mean number of rows in a grouped product's results. It is experimental.
///
/// The key of [`MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_ROWS`](crate::cublaslt::MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_ROWS). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS")]
#[derive(Clone, Copy, Debug)]
pub struct GroupedDescDAverageRows;
attribute!(
    GroupedDescDAverageRows =
    typed::MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_ROWS, u64, Settable
);

/// The mean number of columns in a grouped product's results. It is experimental.
///
/// The key of [`MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_COLS`](crate::cublaslt::MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_COLS). Its value is a `u64`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS")]
#[derive(Clone, Copy, Debug)]
pub struct GroupedDescDAverageCols;
attribute!(
    GroupedDescDAverageCols =
    typed::MatmulPreferenceAttributes::GROUPED_DESC_D_AVERAGE_COLS, u64, Settable
);

/// Non-zero promises that both factors are one matrix, and an algorithm found that way refuses
/// any others. It is experimental.
///
/// The key of [`MatmulPreferenceAttributes::A_EQUALS_B`](crate::cublaslt::MatmulPreferenceAttributes::A_EQUALS_B). Its value is a `bool`, and can be set.
#[doc(alias = "CUBLASLT_MATMUL_PREF_A_EQUALS_B")]
#[derive(Clone, Copy, Debug)]
pub struct AEqualsB;
attribute!(
    AEqualsB = typed::MatmulPreferenceAttributes::A_EQUALS_B, i32 as bool, Settable
);
