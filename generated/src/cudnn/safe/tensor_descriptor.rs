// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`TensorDescriptor`] and its methods.

use super::*;

/// A live [`TensorDescriptor`](typed::TensorDescriptor).
///
/// Unless it is borrowed,
/// [`destroy_tensor_descriptor`](crate::cudnn::destroy_tensor_descriptor()) is called when it
/// drops. Dropping never panics, and ignores a failure. Any thread may use it, but only one at a
/// time, so its methods take `&mut self`.
pub struct TensorDescriptor {
    pub(super) held: resource::Held<Self>,
}

impl TensorDescriptor {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::TensorDescriptor {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::TensorDescriptor) -> Self {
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
    pub unsafe fn borrow(handle: typed::TensorDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyTensorDescriptorError> {
        self.held.destroy()
    }
}

impl TensorDescriptor {
    /// Creates a descriptor for a tensor. Fill it in with
    /// [`set_tensor4d_descriptor`](crate::cudnn::set_tensor4d_descriptor()) or
    /// [`set_tensor_nd_descriptor`](crate::cudnn::set_tensor_nd_descriptor()).
    ///
    /// It calls [`create_tensor_descriptor`](crate::cudnn::create_tensor_descriptor()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cudnnCreateTensorDescriptor")]
    #[inline]
    pub fn new() -> Result<TensorDescriptor, typed::CreateTensorDescriptorError> {
        let tensor_desc = typed::create_tensor_descriptor()?;
        if tensor_desc.is_null() {
            return Err(call::refusal());
        }
        let tensor_desc = TensorDescriptor {
            held: unsafe { resource::Held::own(tensor_desc, ()) },
        };
        Ok(tensor_desc)
    }

    /// Returns the element type, sizes and strides of a tensor with four dimensions.
    ///
    /// It calls [`get_tensor4d_descriptor`](crate::cudnn::get_tensor4d_descriptor()).
    #[doc(alias = "cudnnGetTensor4dDescriptor")]
    #[inline]
    pub fn get_4d(
        &mut self,
    ) -> Result<GetTensor4dDescriptorOutput, typed::GetTensor4dDescriptorError> {
        let typed::GetTensor4dDescriptorOutput {
            data_type,
            n,
            c,
            h,
            w,
            n_stride,
            c_stride,
            stride,
            w_stride,
        } = unsafe { typed::get_tensor4d_descriptor(self.handle()) }?;
        Ok(GetTensor4dDescriptorOutput {
            data_type,
            n,
            c,
            h,
            w,
            n_stride,
            c_stride,
            stride,
            w_stride,
        })
    }

    /// Returns a tensor's element type and its number of dimensions, and writes as many of its sizes
    /// and strides as fit. Room for [`DIM_MAX`](crate::cudnn::DIM_MAX) of each is always enough.
    ///
    /// It calls [`get_tensor_nd_descriptor`](crate::cudnn::get_tensor_nd_descriptor()).
    ///
    /// # Safety
    ///
    /// - Each array must have room for all of the descriptor's dimensions.
    #[doc(alias = "cudnnGetTensorNdDescriptor")]
    #[inline]
    pub unsafe fn get_nd(
        &mut self,
        dim_a: &mut [i32],
        stride_a: &mut [i32],
    ) -> Result<GetTensorNdDescriptorOutput, typed::GetTensorNdDescriptorError> {
        let (data_type, nb_dims) = unsafe {
            typed::get_tensor_nd_descriptor(self.handle(), dim_a, stride_a)
        }?;
        Ok(GetTensorNdDescriptorOutput {
            data_type,
            nb_dims,
        })
    }

    /// Describes a packed batch of images by its layout, element type and four sizes. The sizes are
    /// given in the same order whatever the layout.
    ///
    /// It calls [`set_tensor4d_descriptor`](crate::cudnn::set_tensor4d_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `n`: How many images there are.
    /// - `c`: How many channels each has.
    /// - `h`: The height.
    /// - `w`: The width.
    #[doc(alias = "cudnnSetTensor4dDescriptor")]
    #[inline]
    pub fn set_4d(
        &mut self,
        format: typed::TensorFormat,
        data_type: typed::DataType,
        n: i32,
        c: i32,
        h: i32,
        w: i32,
    ) -> Result<(), typed::SetTensor4dDescriptorError> {
        unsafe {
            typed::set_tensor4d_descriptor(self.handle(), format, data_type, n, c, h, w)
        }
    }

    /// Describes a batch of images by its element type, four sizes and four strides. The strides
    /// count elements and not bytes.
    ///
    /// It calls [`set_tensor4d_descriptor_ex`](crate::cudnn::set_tensor4d_descriptor_ex()).
    #[doc(alias = "cudnnSetTensor4dDescriptorEx")]
    #[inline]
    pub fn set_4d_ex(
        &mut self,
        data_type: typed::DataType,
        n: i32,
        c: i32,
        h: i32,
        w: i32,
        n_stride: i32,
        c_stride: i32,
        h_stride: i32,
        w_stride: i32,
    ) -> Result<(), typed::SetTensor4dDescriptorExError> {
        unsafe {
            typed::set_tensor4d_descriptor_ex(
                self.handle(),
                data_type,
                n,
                c,
                h,
                w,
                n_stride,
                c_stride,
                h_stride,
                w_stride,
            )
        }
    }

    /// Describes a tensor by its element type and by a size and a stride for each dimension, of which
    /// there can be up to [`DIM_MAX`](crate::cudnn::DIM_MAX). Most operations want at least four, so
    /// pad a smaller shape with ones.
    ///
    /// It calls [`set_tensor_nd_descriptor`](crate::cudnn::set_tensor_nd_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `stride_a`: The step along each dimension, in elements.
    #[doc(alias = "cudnnSetTensorNdDescriptor")]
    #[inline]
    pub fn set_nd(
        &mut self,
        data_type: typed::DataType,
        dim_a: &[i32],
        stride_a: &[i32],
    ) -> Result<(), typed::SetTensorNdDescriptorError> {
        unsafe {
            typed::set_tensor_nd_descriptor(self.handle(), data_type, dim_a, stride_a)
        }
    }

    /// Describes a packed tensor by its layout, element type and sizes, from which cuDNN works out
    /// the strides.
    ///
    /// It calls [`set_tensor_nd_descriptor_ex`](crate::cudnn::set_tensor_nd_descriptor_ex()).
    ///
    /// # Parameters
    ///
    /// - `dim_a`: The sizes: batch, channels and then the spatial ones, whatever the layout.
    ///
    /// # Safety
    ///
    /// - There must be at most 8 dimensions.
    #[doc(alias = "cudnnSetTensorNdDescriptorEx")]
    #[inline]
    pub unsafe fn set_nd_ex(
        &mut self,
        format: typed::TensorFormat,
        data_type: typed::DataType,
        dim_a: &[i32],
    ) -> Result<(), typed::SetTensorNdDescriptorExError> {
        unsafe {
            typed::set_tensor_nd_descriptor_ex(self.handle(), format, data_type, dim_a)
        }
    }

    /// Returns how many bytes of memory a tensor with this description takes.
    ///
    /// It calls [`get_tensor_size_in_bytes`](crate::cudnn::get_tensor_size_in_bytes()).
    ///
    /// # Returns
    ///
    /// In bytes.
    #[doc(alias = "cudnnGetTensorSizeInBytes")]
    #[inline]
    pub fn size_in_bytes(&mut self) -> Result<usize, typed::GetTensorSizeInBytesError> {
        unsafe { typed::get_tensor_size_in_bytes(self.handle()) }
    }
}

/// What [`TensorDescriptor::get_4d()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetTensor4dDescriptorOutput {
    /// `dataType` in C.
    pub data_type: typed::DataType,
    /// `n` in C.
    pub n: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
    /// `nStride` in C.
    pub n_stride: i32,
    /// `cStride` in C.
    pub c_stride: i32,
    /// `hStride` in C.
    pub stride: i32,
    /// `wStride` in C.
    pub w_stride: i32,
}

/// What [`TensorDescriptor::get_nd()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetTensorNdDescriptorOutput {
    /// `dataType` in C.
    pub data_type: typed::DataType,
    /// `nbDims` in C.
    pub nb_dims: i32,
}

impl resource::Resource for TensorDescriptor {
    type Handle = typed::TensorDescriptor;
    type Parent = ();
    type Error = typed::DestroyTensorDescriptorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::TensorDescriptor,
        _parent: &(),
    ) -> Result<(), typed::DestroyTensorDescriptorError> {
        unsafe { typed::destroy_tensor_descriptor(_handle) }
    }
}

impl std::fmt::Debug for TensorDescriptor {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("TensorDescriptor").field(&self.handle()).finish()
    }
}

unsafe impl Send for TensorDescriptor {}
unsafe impl Sync for TensorDescriptor {}
