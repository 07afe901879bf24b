//! The types that C has and [`Scalar`](super::Scalar) lacks. Each is known by its name.

use super::Type;

/// The signed and the unsigned integer of 128 bits.
pub(crate) const INT128: [&str; 2] = ["__int128", "unsigned __int128"];

/// What the compiler has behind `va_list`, and the record of which that is an array.
pub(crate) const VA_LIST: &str = "__builtin_va_list";
pub(crate) const VA_LIST_TAG: &str = "__va_list_tag";

/// Ends the name of a complex type, as in `double _Complex`.
pub(crate) const COMPLEX: &str = " _Complex";

/// The floating-point types that Rust lacks.
pub(crate) const ODD_FLOATS: [&str; 8] = [
    "long double",
    "_Float16",
    "_Float64x",
    "_Float128",
    "__float80",
    "__float128",
    "__fp16",
    "__bf16",
];

impl Type {
    /// Whether it is signed, if it is an integer of 128 bits.
    pub(crate) fn int128_is_signed(&self) -> Option<bool> {
        let Self::Named(name) = self else {
            return None;
        };
        INT128.contains(&name.as_str()).then(|| name == INT128[0])
    }
}
