// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`FilterDescriptor`] and its methods.

use super::*;

/// A live [`FilterDescriptor`](typed::FilterDescriptor).
///
/// Unless it is borrowed,
/// [`destroy_filter_descriptor`](crate::cudnn::destroy_filter_descriptor()) is called when it
/// drops. Dropping never panics, and ignores a failure. Any thread may use it, but only one at a
/// time, so its methods take `&mut self`.
pub struct FilterDescriptor {
    pub(super) held: resource::Held<Self>,
}

impl FilterDescriptor {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::FilterDescriptor {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::FilterDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::own(handle, ()) },
        }
    }

    /// Uses a handle that something else owns.
    ///
    /// # Safety
    ///
    /// The handle must stay live for as long as this, or anything made from it, does. Nothing else
    /// may use it during a call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn borrow(handle: typed::FilterDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyFilterDescriptorError> {
        self.held.destroy()
    }
}

impl FilterDescriptor {
    /// Creates a descriptor for a convolution's weights. Fill it in with
    /// [`set_filter4d_descriptor`](crate::cudnn::set_filter4d_descriptor()) or
    /// [`set_filter_nd_descriptor`](crate::cudnn::set_filter_nd_descriptor()).
    ///
    /// It calls [`create_filter_descriptor`](crate::cudnn::create_filter_descriptor()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cudnnCreateFilterDescriptor")]
    #[deprecated]
    #[inline]
    pub fn new() -> Result<FilterDescriptor, typed::CreateFilterDescriptorError> {
        let filter_desc = typed::create_filter_descriptor()?;
        if filter_desc.is_null() {
            return Err(call::refusal());
        }
        let filter_desc = FilterDescriptor {
            held: unsafe { resource::Held::own(filter_desc, ()) },
        };
        Ok(filter_desc)
    }

    /// Returns the element type, layout and four sizes of a 2D convolution's weights.
    ///
    /// It calls [`get_filter4d_descriptor`](crate::cudnn::get_filter4d_descriptor()).
    #[doc(alias = "cudnnGetFilter4dDescriptor")]
    #[deprecated]
    #[inline]
    pub fn get_4d(
        &mut self,
    ) -> Result<GetFilter4dDescriptorOutput, typed::GetFilter4dDescriptorError> {
        let typed::GetFilter4dDescriptorOutput { data_type, format, k, c, h, w } = unsafe {
            typed::get_filter4d_descriptor(self.handle())
        }?;
        Ok(GetFilter4dDescriptorOutput {
            data_type,
            format,
            k,
            c,
            h,
            w,
        })
    }

    /// Returns a filter's element type, layout and number of dimensions, and writes as many of its
    /// sizes as fit.
    ///
    /// It calls [`get_filter_nd_descriptor`](crate::cudnn::get_filter_nd_descriptor()).
    ///
    /// # Safety
    ///
    /// - Each array must have room for all of the descriptor's dimensions.
    #[doc(alias = "cudnnGetFilterNdDescriptor")]
    #[deprecated]
    #[inline]
    pub unsafe fn get_nd(
        &mut self,
        filter_dim_a: &mut [i32],
    ) -> Result<GetFilterNdDescriptorOutput, typed::GetFilterNdDescriptorError> {
        let typed::GetFilterNdDescriptorOutput { data_type, format, nb_dims } = unsafe {
            typed::get_filter_nd_descriptor(self.handle(), filter_dim_a)
        }?;
        Ok(GetFilterNdDescriptorOutput {
            data_type,
            format,
            nb_dims,
        })
    }

    /// Describes the weights of a 2D convolution by their element type, layout and four sizes.
    ///
    /// It calls [`set_filter4d_descriptor`](crate::cudnn::set_filter4d_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `k`: How many channels the output has.
    /// - `c`: How many channels the input has, divided by the number of groups.
    /// - `h`: The kernel's height.
    /// - `w`: The kernel's width.
    #[doc(alias = "cudnnSetFilter4dDescriptor")]
    #[deprecated]
    #[inline]
    pub fn set_4d(
        &mut self,
        data_type: typed::DataType,
        format: typed::TensorFormat,
        k: i32,
        c: i32,
        h: i32,
        w: i32,
    ) -> Result<(), typed::SetFilter4dDescriptorError> {
        unsafe {
            typed::set_filter4d_descriptor(self.handle(), data_type, format, k, c, h, w)
        }
    }

    /// Describes a convolution's weights by their element type, layout and a list of sizes.
    ///
    /// It calls [`set_filter_nd_descriptor`](crate::cudnn::set_filter_nd_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `filter_dim_a`: The output channels, the input channels of one group, and then the kernel's spatial sizes.
    #[doc(alias = "cudnnSetFilterNdDescriptor")]
    #[deprecated]
    #[inline]
    pub fn set_nd(
        &mut self,
        data_type: typed::DataType,
        format: typed::TensorFormat,
        filter_dim_a: &[i32],
    ) -> Result<(), typed::SetFilterNdDescriptorError> {
        unsafe {
            typed::set_filter_nd_descriptor(
                self.handle(),
                data_type,
                format,
                filter_dim_a,
            )
        }
    }

    /// Returns how many bytes of memory a filter with this description takes.
    ///
    /// It calls [`get_filter_size_in_bytes`](crate::cudnn::get_filter_size_in_bytes()).
    ///
    /// # Returns
    ///
    /// In bytes.
    #[doc(alias = "cudnnGetFilterSizeInBytes")]
    #[deprecated]
    #[inline]
    pub fn size_in_bytes(&mut self) -> Result<usize, typed::GetFilterSizeInBytesError> {
        unsafe { typed::get_filter_size_in_bytes(self.handle()) }
    }
}

/// What [`FilterDescriptor::get_4d()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetFilter4dDescriptorOutput {
    /// `dataType` in C.
    pub data_type: typed::DataType,
    /// `format` in C.
    pub format: typed::TensorFormat,
    /// `k` in C.
    pub k: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
}

/// What [`FilterDescriptor::get_nd()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetFilterNdDescriptorOutput {
    /// `dataType` in C.
    pub data_type: typed::DataType,
    /// `format` in C.
    pub format: typed::TensorFormat,
    /// `nbDims` in C.
    pub nb_dims: i32,
}

impl resource::Resource for FilterDescriptor {
    type Handle = typed::FilterDescriptor;
    type Parent = ();
    type Error = typed::DestroyFilterDescriptorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::FilterDescriptor,
        _parent: &(),
    ) -> Result<(), typed::DestroyFilterDescriptorError> {
        unsafe { typed::destroy_filter_descriptor(_handle) }
    }
}

impl std::fmt::Debug for FilterDescriptor {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("FilterDescriptor").field(&self.handle()).finish()
    }
}

unsafe impl Send for FilterDescriptor {}
unsafe impl Sync for FilterDescriptor {}
