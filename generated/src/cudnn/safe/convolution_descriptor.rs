// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`ConvolutionDescriptor`] and its methods.

use super::*;

/// A live [`ConvolutionDescriptor`](typed::ConvolutionDescriptor).
///
/// Unless it is borrowed,
/// [`destroy_convolution_descriptor`](crate::cudnn::destroy_convolution_descriptor()) is called
/// when it drops. Dropping never panics, and ignores a failure. Any thread may use it, but only
/// one at a time, so its methods take `&mut self`.
pub struct ConvolutionDescriptor {
    pub(super) held: resource::Held<Self>,
}

impl ConvolutionDescriptor {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::ConvolutionDescriptor {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::ConvolutionDescriptor) -> Self {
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
    pub unsafe fn borrow(handle: typed::ConvolutionDescriptor) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyConvolutionDescriptorError> {
        self.held.destroy()
    }
}

impl ConvolutionDescriptor {
    /// Creates a descriptor for a convolution. Fill it in with
    /// [`set_convolution2d_descriptor`](crate::cudnn::set_convolution2d_descriptor()) or
    /// [`set_convolution_nd_descriptor`](crate::cudnn::set_convolution_nd_descriptor()).
    ///
    /// It calls [`create_convolution_descriptor`](crate::cudnn::create_convolution_descriptor()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    #[doc(alias = "cudnnCreateConvolutionDescriptor")]
    #[deprecated]
    #[inline]
    pub fn new() -> Result<
        ConvolutionDescriptor,
        typed::CreateConvolutionDescriptorError,
    > {
        let conv_desc = typed::create_convolution_descriptor()?;
        if conv_desc.is_null() {
            return Err(call::refusal());
        }
        let conv_desc = ConvolutionDescriptor {
            held: unsafe { resource::Held::own(conv_desc, ()) },
        };
        Ok(conv_desc)
    }

    /// Returns the four sizes of what a 2D convolution gives for an input and a filter. Describe the
    /// output tensor with them.
    ///
    /// It calls
    /// [`get_convolution2d_forward_output_dim`](crate::cudnn::get_convolution2d_forward_output_dim()).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, since the library divides by the strides.
    #[doc(alias = "cudnnGetConvolution2dForwardOutputDim")]
    #[deprecated]
    #[inline]
    pub unsafe fn forward_output_dim_2d(
        &mut self,
        input_tensor_desc: &mut TensorDescriptor,
        filter_desc: &mut FilterDescriptor,
    ) -> Result<
        GetConvolution2dForwardOutputDimOutput,
        typed::GetConvolution2dForwardOutputDimError,
    > {
        let typed::GetConvolution2dForwardOutputDimOutput { n, c, h, w } = unsafe {
            typed::get_convolution2d_forward_output_dim(
                self.handle(),
                input_tensor_desc.handle(),
                filter_desc.handle(),
            )
        }?;
        Ok(GetConvolution2dForwardOutputDimOutput {
            n,
            c,
            h,
            w,
        })
    }

    /// Returns a 2D convolution's padding, strides, dilation, mode and compute type.
    ///
    /// It calls [`get_convolution2d_descriptor`](crate::cudnn::get_convolution2d_descriptor()).
    #[doc(alias = "cudnnGetConvolution2dDescriptor")]
    #[deprecated]
    #[inline]
    pub fn get_2d(
        &mut self,
    ) -> Result<
        GetConvolution2dDescriptorOutput,
        typed::GetConvolution2dDescriptorError,
    > {
        let typed::GetConvolution2dDescriptorOutput {
            pad_h,
            pad_w,
            u,
            v,
            dilation_h,
            dilation_w,
            mode,
            compute_type,
        } = unsafe { typed::get_convolution2d_descriptor(self.handle()) }?;
        Ok(GetConvolution2dDescriptorOutput {
            pad_h,
            pad_w,
            u,
            v,
            dilation_h,
            dilation_w,
            mode,
            compute_type,
        })
    }

    /// Returns a convolution's number of spatial dimensions, mode and compute type, and writes out
    /// its padding, strides and dilation.
    ///
    /// It calls [`get_convolution_nd_descriptor`](crate::cudnn::get_convolution_nd_descriptor()).
    #[doc(alias = "cudnnGetConvolutionNdDescriptor")]
    #[deprecated]
    #[inline]
    pub fn get_nd(
        &mut self,
        pad_a: &mut [i32],
        stride_a: &mut [i32],
        dilation_a: &mut [i32],
    ) -> Result<
        GetConvolutionNdDescriptorOutput,
        typed::GetConvolutionNdDescriptorError,
    > {
        let typed::GetConvolutionNdDescriptorOutput {
            array_length,
            mode,
            compute_type,
        } = unsafe {
            typed::get_convolution_nd_descriptor(
                self.handle(),
                pad_a,
                stride_a,
                dilation_a,
            )
        }?;
        Ok(GetConvolutionNdDescriptorOutput {
            array_length,
            mode,
            compute_type,
        })
    }

    /// Returns how many groups a convolution's channels are split into.
    ///
    /// It calls [`get_convolution_group_count`](crate::cudnn::get_convolution_group_count()).
    #[doc(alias = "cudnnGetConvolutionGroupCount")]
    #[deprecated]
    #[inline]
    pub fn group_count(&mut self) -> Result<i32, typed::GetConvolutionGroupCountError> {
        unsafe { typed::get_convolution_group_count(self.handle()) }
    }

    /// Returns a convolution's setting for the use of Tensor Cores.
    ///
    /// It calls [`get_convolution_math_type`](crate::cudnn::get_convolution_math_type()).
    #[doc(alias = "cudnnGetConvolutionMathType")]
    #[deprecated]
    #[inline]
    pub fn math_type(
        &mut self,
    ) -> Result<typed::MathType, typed::GetConvolutionMathTypeError> {
        unsafe { typed::get_convolution_math_type(self.handle()) }
    }

    /// Sets a 2D convolution's padding, strides and dilation, whether it flips the kernel, and the
    /// type that it computes in.
    ///
    /// It calls [`set_convolution2d_descriptor`](crate::cudnn::set_convolution2d_descriptor()).
    ///
    /// # Parameters
    ///
    /// - `pad_h`: How many rows of zeros go above the input, and as many below.
    /// - `pad_w`: How many columns of zeros go on each side of the input.
    /// - `u`: The stride down the rows.
    /// - `v`: The stride across the columns.
    /// - `dilation_h`: The spacing of the kernel's rows, which is 1 for no dilation.
    /// - `dilation_w`: The spacing of the kernel's columns, which is 1 for no dilation.
    #[doc(alias = "cudnnSetConvolution2dDescriptor")]
    #[deprecated]
    #[inline]
    pub fn set_2d(
        &mut self,
        pad_h: i32,
        pad_w: i32,
        u: i32,
        v: i32,
        dilation_h: i32,
        dilation_w: i32,
        mode: typed::ConvolutionMode,
        compute_type: typed::DataType,
    ) -> Result<(), typed::SetConvolution2dDescriptorError> {
        unsafe {
            typed::set_convolution2d_descriptor(
                self.handle(),
                pad_h,
                pad_w,
                u,
                v,
                dilation_h,
                dilation_w,
                mode,
                compute_type,
            )
        }
    }

    /// Splits a convolution's channels into groups that are convolved separately. A new descriptor
    /// has one group.
    ///
    /// It calls [`set_convolution_group_count`](crate::cudnn::set_convolution_group_count()).
    #[doc(alias = "cudnnSetConvolutionGroupCount")]
    #[deprecated]
    #[inline]
    pub fn set_group_count(
        &mut self,
        group_count: i32,
    ) -> Result<(), typed::SetConvolutionGroupCountError> {
        unsafe { typed::set_convolution_group_count(self.handle(), group_count) }
    }

    /// Chooses whether a convolution may use Tensor Cores, and whether it may lower its precision to
    /// do so.
    ///
    /// It calls [`set_convolution_math_type`](crate::cudnn::set_convolution_math_type()).
    #[doc(alias = "cudnnSetConvolutionMathType")]
    #[deprecated]
    #[inline]
    pub fn set_math_type(
        &mut self,
        math_type: typed::MathType,
    ) -> Result<(), typed::SetConvolutionMathTypeError> {
        unsafe { typed::set_convolution_math_type(self.handle(), math_type) }
    }

    /// Sets a convolution's mode and compute type, with a padding, a stride and a dilation for each
    /// spatial dimension.
    ///
    /// It calls [`set_convolution_nd_descriptor`](crate::cudnn::set_convolution_nd_descriptor()).
    #[doc(alias = "cudnnSetConvolutionNdDescriptor")]
    #[deprecated]
    #[inline]
    pub fn set_nd(
        &mut self,
        pad_a: &[i32],
        filter_stride_a: &[i32],
        dilation_a: &[i32],
        mode: typed::ConvolutionMode,
        compute_type: typed::DataType,
    ) -> Result<(), typed::SetConvolutionNdDescriptorError> {
        unsafe {
            typed::set_convolution_nd_descriptor(
                self.handle(),
                pad_a,
                filter_stride_a,
                dilation_a,
                mode,
                compute_type,
            )
        }
    }
}

/// What [`ConvolutionDescriptor::forward_output_dim_2d()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetConvolution2dForwardOutputDimOutput {
    /// `n` in C.
    pub n: i32,
    /// `c` in C.
    pub c: i32,
    /// `h` in C.
    pub h: i32,
    /// `w` in C.
    pub w: i32,
}

/// What [`ConvolutionDescriptor::get_2d()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetConvolution2dDescriptorOutput {
    /// `pad_h` in C.
    pub pad_h: i32,
    /// `pad_w` in C.
    pub pad_w: i32,
    /// `u` in C.
    pub u: i32,
    /// `v` in C.
    pub v: i32,
    /// `dilation_h` in C.
    pub dilation_h: i32,
    /// `dilation_w` in C.
    pub dilation_w: i32,
    /// `mode` in C.
    pub mode: typed::ConvolutionMode,
    /// `computeType` in C.
    pub compute_type: typed::DataType,
}

/// What [`ConvolutionDescriptor::get_nd()`] gives back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GetConvolutionNdDescriptorOutput {
    /// `arrayLength` in C.
    pub array_length: i32,
    /// `mode` in C.
    pub mode: typed::ConvolutionMode,
    /// `computeType` in C.
    pub compute_type: typed::DataType,
}

impl resource::Resource for ConvolutionDescriptor {
    type Handle = typed::ConvolutionDescriptor;
    type Parent = ();
    type Error = typed::DestroyConvolutionDescriptorError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::ConvolutionDescriptor,
        _parent: &(),
    ) -> Result<(), typed::DestroyConvolutionDescriptorError> {
        unsafe { typed::destroy_convolution_descriptor(_handle) }
    }
}

impl std::fmt::Debug for ConvolutionDescriptor {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ConvolutionDescriptor").field(&self.handle()).finish()
    }
}

unsafe impl Send for ConvolutionDescriptor {}
unsafe impl Sync for ConvolutionDescriptor {}
