// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The code that the generated modules share.

#![allow(dead_code, unused_macros, reason = "an API need not use every shape")]
pub(crate) mod call;
pub(crate) mod error;
pub(crate) mod loader;
mod once;
mod places;
#[macro_use]
pub(crate) mod newtype;
pub(crate) mod owned;
pub(crate) mod pod;
#[macro_use]
pub(crate) mod status;
pub(crate) mod symbol;
#[cfg(feature = "testing")]
pub(crate) mod testing;
#[macro_use]
mod typed_address;
#[cfg(feature = "safe")]
#[macro_use]
pub(crate) mod attribute;
#[cfg(feature = "safe")]
pub(crate) mod bounds;
#[cfg(feature = "safe")]
pub(crate) mod closure;
#[cfg(feature = "safe")]
pub(crate) mod resource;
