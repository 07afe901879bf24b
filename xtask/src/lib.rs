//! The project's chores: fetch a toolkit, render its pages, call the generator, and check the result.

pub mod cache;
pub mod pages;
pub mod paths;
pub mod system;
pub mod toolkit;
pub mod verify;
