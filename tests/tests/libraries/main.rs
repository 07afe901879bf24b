//! Binds other people's libraries, and installs the command and the crate as a user would.

mod cupti;
mod debian;
mod installing;
mod packages;
mod project;
mod proposed;
