// Written by doxybind. Do not edit: change the configuration and generate it again.

//! An address in another memory space, with the type of its elements.

macro_rules! typed_address {
    ($(#[$docs:meta])* $name:ident, $untyped:ident) => {
        $(#[$docs])*
        #[repr(transparent)]
        pub struct $name<T>($untyped, std::marker::PhantomData<fn() -> T>);

        impl $untyped {
            /// This address, as that of elements of `T`.
            #[inline]
            pub const fn to<T>(self) -> $name<T> {
                $name(self, std::marker::PhantomData)
            }
        }

        impl<T> $name<T> {
            /// The null address.
            pub const NULL: Self = $untyped::NULL.to();

            /// The address that a pointer holds.
            #[inline]
            pub fn from_ptr(pointer: *const T) -> Self {
                $untyped::from_ptr(pointer).to()
            }

            /// The address alone.
            #[inline]
            pub const fn untyped(self) -> $untyped {
                self.0
            }

            /// The address `count` elements further on.
            #[inline]
            #[must_use]
            pub const fn wrapping_add(self, count: usize) -> Self {
                self.0.byte_add(count.wrapping_mul(size_of::<T>())).to()
            }

            /// As a pointer, for a function that takes an address in either space.
            #[inline]
            pub fn as_ptr(self) -> *const T {
                self.0.as_ptr().cast()
            }

            /// As a pointer, for a function that writes to either space.
            #[inline]
            pub fn as_mut_ptr(self) -> *mut T {
                self.0.as_mut_ptr().cast()
            }
        }

        // Deriving these would ask the same of `T`.
        impl<T> Copy for $name<T> {}
        impl<T> Eq for $name<T> {}

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<T> std::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(&self.0, f)
            }
        }

        // SAFETY: it is a `u64`.
        unsafe impl<T: 'static> crate::Pod for $name<T> {}
    };
}
