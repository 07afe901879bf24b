//! Programs written against the release. They must compile and pass as they are, so change one only
//! to follow a deliberate correction, or to add what a new release promises.

#![allow(
    deprecated,
    clippy::all,
    reason = "a new warning is no break, and must not force an edit"
)]

#[allow(dead_code, reason = "their `main` needs a GPU, so it is only compiled")]
mod examples {
    mod compile_and_watch;
    mod cudarc_interop;
    mod device_query;
    mod evicting_allocator;
    mod graph_replay;
    mod memory_pool;
    mod pinned_streams;
    mod runtime_api;
    mod vector_add;
    mod virtual_memory;
}

/// Compiles only if each of the types has all the traits.
macro_rules! implement {
    ($($ty:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn implements<T: $($bounds)+>() {}
            $(implements::<$ty>();)+
        };
    };
}

/// Compiles only if a struct has these public fields. Without `..` it may have no other, since it is
/// taken apart and built again.
macro_rules! fields {
    ($name:ident { $($field:ident: $ty:ty),+ }) => {
        const _: fn($name) -> $name = |$name { $($field),+ }| {
            $(let $field: $ty = $field;)+
            $name { $($field),+ }
        };
    };
    ($name:ident { $($field:ident: $ty:ty,)+ .. }) => {
        const _: fn($name) = |$name { $($field,)+ .. }| {
            $(crate::has_type::<$ty>($field);)+
        };
    };
}

/// Compiles only if an enum has these variants and no other, in this order, which `as` and `Ord` show.
macro_rules! variants {
    ($name:ident: $($variant:ident),+) => {
        const _: fn($name) = |value| match value {
            $($name::$variant => {})+
        };
        const _: () = {
            let (all, mut index) = ([$($name::$variant),+], 0);
            while index < all.len() {
                assert!(all[index] as usize == index);
                index += 1;
            }
        };
    };
}

mod library {
    mod diff;
    mod generating;
    mod model;
    mod types;
}
mod support;

/// The traits that the compiler gives by itself, and that a new private field can take away.
trait Auto: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe {}
impl<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe> Auto for T {}

/// What all of the library's plain data has.
trait Data: Auto + Clone + std::fmt::Debug + PartialEq + 'static {}
impl<T: Auto + Clone + std::fmt::Debug + PartialEq + 'static> Data for T {}

/// Compiles only if the value has the type that the caller names.
fn has_type<T>(_: T) {}
