//! The project's chores: fetch a toolkit, render its pages, call the generator, and check the result.

pub mod bench;
pub mod cache;
pub mod generate;
pub mod pages;
pub mod paths;
pub mod system;
pub mod tasks;
pub mod toolkit;
pub mod verify;
