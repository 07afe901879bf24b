// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`PoolingDescriptor`] and its methods.

use super::*;

/// A live [`PoolingDescriptor`](typed::PoolingDescriptor).
///
/// Unless it is borrowed,
/// [`destroy_pooling_descriptor`](crate::cudnn::destroy_pooling_descriptor()) is called when it
/// drops. Dropping never panics, and ignores a failure. Any thread may use it, but only one at a
/// time, so its methods take `&mut self`.
pub struct PoolingDescriptor {
    pub(super) held: resource::Held<Self>,
}

impl PoolingDescriptor {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::PoolingDescriptor {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::PoolingDescriptor) -> Self {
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
    pub unsafe fn borrow(handle: typed::PoolingDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyPoolingDescriptorError> {
        self.held.destroy()
    }
}

impl PoolingDescriptor {
    /// Creates a descriptor for a pooling. Fill it in with
    /// [`set_pooling2d_descriptor`](crate::cudnn::set_pooling2d_descriptor()) or
    /// [`set_pooling_nd_descriptor`](crate::cudnn::set_pooling_nd_descriptor()).
    ///
    /// It calls [`create_pooling_descriptor`](crate::cudnn::create_pooling_descriptor()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cudnnCreatePoolingDescriptor")]
    #[deprecated]
    #[inline]
    pub fn new() -> Result<PoolingDescriptor, typed::CreatePoolingDescriptorError> {
        let pooling_desc = typed::create_pooling_descriptor()?;
        if pooling_desc.is_null() {
            return Err(call::refusal());
        }
        let pooling_desc = PoolingDescriptor {
            held: unsafe { resource::Held::own(pooling_desc, ()) },
        };
        Ok(pooling_desc)
    }

    /// Returns the kind of a 2D pooling and its treatment of NaN, with its window, padding and
    /// strides.
    ///
    /// It calls [`get_pooling2d_descriptor`](crate::cudnn::get_pooling2d_descriptor()).
    #[doc(alias = "cudnnGetPooling2dDescriptor")]
    #[deprecated]
    #[inline]
    pub fn get_2d(
        &mut self,
    ) -> Result<GetPooling2dDescriptorOutput, typed::GetPooling2dDescriptorError> {
        let typed::GetPooling2dDescriptorOutput {
            mode,
            maxpooling_nan_opt,
            window_height,
            window_width,
            vertical_padding,
            horizontal_padding,
            vertical_stride,
            horizontal_stride,
        } = unsafe { typed::get_pooling2d_descriptor(self.handle()) }?;
        Ok(GetPooling2dDescriptorOutput {
            mode,
            maxpooling_nan_opt,
            window_height,
            window_width,
            vertical_padding,
            horizontal_padding,
            vertical_stride,
            horizontal_stride,
        })
    }

    /// Sets the kind of a 2D pooling, with its window, padding and strides.
    ///
    /// It calls [`set_pooling2d_descriptor`](crate::cudnn::set_pooling2d_descriptor()).
    #[doc(alias = "cudnnSetPooling2dDescriptor")]
    #[deprecated]
    #[inline]
    pub fn set_2d(
        &mut self,
        mode: typed::PoolingMode,
        maxpooling_nan_opt: typed::NanPropagation,
        window_height: i32,
        window_width: i32,
        vertical_padding: i32,
        horizontal_padding: i32,
        vertical_stride: i32,
        horizontal_stride: i32,
    ) -> Result<(), typed::SetPooling2dDescriptorError> {
        unsafe {
            typed::set_pooling2d_descriptor(
                self.handle(),
                mode,
                maxpooling_nan_opt,
                window_height,
                window_width,
                vertical_padding,
                horizontal_padding,
                vertical_stride,
                horizontal_stride,
            )
        }
    }
}

/// What [`PoolingDescriptor::get_2d()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetPooling2dDescriptorOutput {
    /// `mode` in C.
    pub mode: typed::PoolingMode,
    /// `maxpoolingNanOpt` in C.
    pub maxpooling_nan_opt: typed::NanPropagation,
    /// `windowHeight` in C.
    pub window_height: i32,
    /// `windowWidth` in C.
    pub window_width: i32,
    /// `verticalPadding` in C.
    pub vertical_padding: i32,
    /// `horizontalPadding` in C.
    pub horizontal_padding: i32,
    /// `verticalStride` in C.
    pub vertical_stride: i32,
    /// `horizontalStride` in C.
    pub horizontal_stride: i32,
}

impl resource::Resource for PoolingDescriptor {
    type Handle = typed::PoolingDescriptor;
    type Parent = ();
    type Error = typed::DestroyPoolingDescriptorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::PoolingDescriptor,
        _parent: &(),
    ) -> Result<(), typed::DestroyPoolingDescriptorError> {
        unsafe { typed::destroy_pooling_descriptor(_handle) }
    }
}

impl std::fmt::Debug for PoolingDescriptor {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("PoolingDescriptor").field(&self.handle()).finish()
    }
}

unsafe impl Send for PoolingDescriptor {}
unsafe impl Sync for PoolingDescriptor {}
