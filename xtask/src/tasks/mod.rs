//! One module for each command, with its arguments and its `run`.

pub mod diff;
pub mod doc;
pub mod regen;
pub mod review;
pub mod test;
pub mod verify;
