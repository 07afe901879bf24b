//! The project's chores: fetch a toolkit, render its pages, call the generator, and check the result.

/// As `eprintln!`, but the work goes on if the standard error is closed or full.
#[macro_export]
macro_rules! tell {
    ($($argument:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($argument)*);
    }};
}

pub mod bench;
pub mod cache;
pub mod generate;
pub mod pages;
pub mod paths;
pub mod system;
pub mod tasks;
pub mod toolkit;
