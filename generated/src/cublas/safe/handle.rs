// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Handle`] and its methods.

use super::*;

/// A live [`Handle`](typed::Handle).
///
/// Unless it is borrowed, [`destroy`](crate::cublas::destroy()) is called when it drops. Dropping
/// never panics, and ignores a failure. Any thread may use it, but only one at a time, so its
/// methods take `&mut self`.
pub struct Handle {
    pub(super) held: resource::Held<Self>,
}

impl Handle {
    /// The handle, for the typed layer. It is live for as long as this is.
    ///
    /// Code that uses it must not destroy it, or leave it in a state in which a safe method could do harm.
    #[inline]
    pub fn handle(&self) -> typed::Handle {
        self.held.handle()
    }

    /// Takes over a handle, and will destroy it.
    ///
    /// # Safety
    ///
    /// The handle must be live, and nothing else may destroy it. Nothing else may use it during a
    /// call of a method, or leave it in a state in which one could do harm.
    #[inline]
    pub unsafe fn adopt(handle: typed::Handle) -> Self {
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
    pub unsafe fn borrow(handle: typed::Handle) -> Self {
        Self {
            held: unsafe { resource::Held::lent(handle, (), None) },
        }
    }

    /// Drops it, and says whether destroying it worked. That is a success if it is borrowed, or still
    /// has other users.
    #[inline]
    pub fn destroy(self) -> Result<(), typed::DestroyError> {
        self.held.destroy()
    }
}

impl Handle {
    /// Creates a handle for the current device and context. That is costly, so make one and keep it
    /// for many calls.
    ///
    /// It calls [`create`](crate::cublas::create()).
    ///
    /// # Errors
    ///
    /// Beside the function's own errors, it gives the code for an invalid argument if the library
    /// gives a handle that stands for none.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias("cublasCreate", "cublasCreate_v2"))]
    #[inline]
    pub unsafe fn new() -> Result<Handle, typed::CreateError> {
        let handle = typed::create()?;
        if handle.is_null() {
            return Err(call::refusal());
        }
        let handle = Handle {
            held: unsafe { resource::Held::own(handle, ()) },
        };
        Ok(handle)
    }

    /// Returns whether a handle's routines may use atomic operations.
    ///
    /// It calls [`get_atomics_mode`](crate::cublas::get_atomics_mode()).
    #[doc(alias = "cublasGetAtomicsMode")]
    #[inline]
    pub fn atomics_mode(
        &mut self,
    ) -> Result<typed::AtomicsMode, typed::GetAtomicsModeError> {
        unsafe { typed::get_atomics_mode(self.handle()) }
    }

    /// Returns which of infinities and NaNs a handle's emulated arithmetic must treat correctly.
    ///
    /// It calls
    /// [`get_emulation_special_values_support`](crate::cublas::get_emulation_special_values_support()).
    #[doc(alias = "cublasGetEmulationSpecialValuesSupport")]
    #[inline]
    pub fn emulation_special_values_support(
        &mut self,
    ) -> Result<
        typed::EmulationSpecialValuesSupport,
        typed::GetEmulationSpecialValuesSupportError,
    > {
        unsafe { typed::get_emulation_special_values_support(self.handle()) }
    }

    /// Returns when a handle emulates floating-point arithmetic.
    ///
    /// It calls [`get_emulation_strategy`](crate::cublas::get_emulation_strategy()).
    #[doc(alias = "cublasGetEmulationStrategy")]
    #[inline]
    pub fn emulation_strategy(
        &mut self,
    ) -> Result<typed::EmulationStrategy, typed::GetEmulationStrategyError> {
        unsafe { typed::get_emulation_strategy(self.handle()) }
    }

    /// Returns the number that is added to the count of mantissa bits that dynamic control works out.
    ///
    /// It calls
    /// [`get_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::get_fixed_point_emulation_mantissa_bit_offset()).
    #[doc(alias = "cublasGetFixedPointEmulationMantissaBitOffset")]
    #[inline]
    pub fn fixed_point_emulation_mantissa_bit_offset(
        &mut self,
    ) -> Result<i32, typed::GetFixedPointEmulationMantissaBitOffsetError> {
        unsafe { typed::get_fixed_point_emulation_mantissa_bit_offset(self.handle()) }
    }

    /// Returns how fixed-point emulation decides the number of mantissa bits to keep.
    ///
    /// It calls
    /// [`get_fixed_point_emulation_mantissa_control`](crate::cublas::get_fixed_point_emulation_mantissa_control()).
    #[doc(alias = "cublasGetFixedPointEmulationMantissaControl")]
    #[inline]
    pub fn fixed_point_emulation_mantissa_control(
        &mut self,
    ) -> Result<
        typed::EmulationMantissaControl,
        typed::GetFixedPointEmulationMantissaControlError,
    > {
        unsafe { typed::get_fixed_point_emulation_mantissa_control(self.handle()) }
    }

    /// Returns the limit on the mantissa bits that fixed-point emulation keeps.
    ///
    /// It calls
    /// [`get_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::get_fixed_point_emulation_max_mantissa_bit_count()).
    #[doc(alias = "cublasGetFixedPointEmulationMaxMantissaBitCount")]
    #[inline]
    pub fn fixed_point_emulation_max_mantissa_bit_count(
        &mut self,
    ) -> Result<i32, typed::GetFixedPointEmulationMaxMantissaBitCountError> {
        unsafe { typed::get_fixed_point_emulation_max_mantissa_bit_count(self.handle()) }
    }

    /// Returns which faster or stricter arithmetic a handle's routines may use.
    ///
    /// It calls [`get_math_mode`](crate::cublas::get_math_mode()).
    #[doc(alias = "cublasGetMathMode")]
    #[inline]
    pub fn math_mode(&mut self) -> Result<typed::Math, typed::GetMathModeError> {
        unsafe { typed::get_math_mode(self.handle()) }
    }

    /// Returns whether a handle expects scalars on the host or the device.
    ///
    /// It calls [`get_pointer_mode`](crate::cublas::get_pointer_mode()).
    #[doc(alias("cublasGetPointerMode", "cublasGetPointerMode_v2"))]
    #[inline]
    pub fn pointer_mode(
        &mut self,
    ) -> Result<typed::PointerMode, typed::GetPointerModeError> {
        unsafe { typed::get_pointer_mode(self.handle()) }
    }

    /// Chooses whether a handle's routines may use atomic operations. That makes some faster, and
    /// lets their rounding vary between runs.
    ///
    /// It calls [`set_atomics_mode`](crate::cublas::set_atomics_mode()).
    #[doc(alias = "cublasSetAtomicsMode")]
    #[inline]
    pub fn set_atomics_mode(
        &mut self,
        mode: typed::AtomicsMode,
    ) -> Result<(), typed::SetAtomicsModeError> {
        unsafe { typed::set_atomics_mode(self.handle(), mode) }
    }

    /// Chooses whether a handle's emulated arithmetic must treat infinities and NaNs correctly.
    ///
    /// It calls
    /// [`set_emulation_special_values_support`](crate::cublas::set_emulation_special_values_support()).
    #[doc(alias = "cublasSetEmulationSpecialValuesSupport")]
    #[inline]
    pub fn set_emulation_special_values_support(
        &mut self,
        mask: typed::EmulationSpecialValuesSupport,
    ) -> Result<(), typed::SetEmulationSpecialValuesSupportError> {
        unsafe { typed::set_emulation_special_values_support(self.handle(), mask) }
    }

    /// Chooses when a handle emulates floating-point arithmetic, where the math mode or the compute
    /// type allows that.
    ///
    /// It calls [`set_emulation_strategy`](crate::cublas::set_emulation_strategy()).
    #[doc(alias = "cublasSetEmulationStrategy")]
    #[inline]
    pub fn set_emulation_strategy(
        &mut self,
        emulation_strategy: typed::EmulationStrategy,
    ) -> Result<(), typed::SetEmulationStrategyError> {
        unsafe { typed::set_emulation_strategy(self.handle(), emulation_strategy) }
    }

    /// Sets a number to add to the count of mantissa bits that dynamic control works out. A negative
    /// one trades accuracy for speed.
    ///
    /// It calls
    /// [`set_fixed_point_emulation_mantissa_bit_offset`](crate::cublas::set_fixed_point_emulation_mantissa_bit_offset()).
    #[doc(alias = "cublasSetFixedPointEmulationMantissaBitOffset")]
    #[inline]
    pub fn set_fixed_point_emulation_mantissa_bit_offset(
        &mut self,
        mantissa_bit_offset: i32,
    ) -> Result<(), typed::SetFixedPointEmulationMantissaBitOffsetError> {
        unsafe {
            typed::set_fixed_point_emulation_mantissa_bit_offset(
                self.handle(),
                mantissa_bit_offset,
            )
        }
    }

    /// Chooses whether fixed-point emulation works out how many mantissa bits to keep, or keeps a set
    /// number.
    ///
    /// It calls
    /// [`set_fixed_point_emulation_mantissa_control`](crate::cublas::set_fixed_point_emulation_mantissa_control()).
    #[doc(alias = "cublasSetFixedPointEmulationMantissaControl")]
    #[inline]
    pub fn set_fixed_point_emulation_mantissa_control(
        &mut self,
        mantissa_control: typed::EmulationMantissaControl,
    ) -> Result<(), typed::SetFixedPointEmulationMantissaControlError> {
        unsafe {
            typed::set_fixed_point_emulation_mantissa_control(
                self.handle(),
                mantissa_control,
            )
        }
    }

    /// Limits the mantissa bits that fixed-point emulation keeps. Under dynamic control, a product
    /// that needs more uses ordinary floating point.
    ///
    /// It calls
    /// [`set_fixed_point_emulation_max_mantissa_bit_count`](crate::cublas::set_fixed_point_emulation_max_mantissa_bit_count()).
    ///
    /// # Parameters
    ///
    /// - `max_mantissa_bit_count`: The limit, which the library may round up. Zero lets it choose.
    #[doc(alias = "cublasSetFixedPointEmulationMaxMantissaBitCount")]
    #[inline]
    pub fn set_fixed_point_emulation_max_mantissa_bit_count(
        &mut self,
        max_mantissa_bit_count: i32,
    ) -> Result<(), typed::SetFixedPointEmulationMaxMantissaBitCountError> {
        unsafe {
            typed::set_fixed_point_emulation_max_mantissa_bit_count(
                self.handle(),
                max_mantissa_bit_count,
            )
        }
    }

    /// Chooses which faster or stricter arithmetic a handle's routines may use, such as TF32 for `f32`
    /// products.
    ///
    /// It calls [`set_math_mode`](crate::cublas::set_math_mode()).
    #[doc(alias = "cublasSetMathMode")]
    #[inline]
    pub fn set_math_mode(
        &mut self,
        mode: typed::Math,
    ) -> Result<(), typed::SetMathModeError> {
        unsafe { typed::set_math_mode(self.handle(), mode) }
    }

    /// Chooses whether a handle's routines find their scalars, and put their scalar results, on the
    /// host or the device. A new handle uses the host.
    ///
    /// It calls [`set_pointer_mode`](crate::cublas::set_pointer_mode()).
    #[doc(alias("cublasSetPointerMode", "cublasSetPointerMode_v2"))]
    #[inline]
    pub fn set_pointer_mode(
        &mut self,
        mode: typed::PointerMode,
    ) -> Result<(), typed::SetPointerModeError> {
        unsafe { typed::set_pointer_mode(self.handle(), mode) }
    }

    /// Tells a handle how many multiprocessors to plan its kernels for, which helps when other work
    /// shares the GPU.
    ///
    /// It calls [`set_sm_count_target`](crate::cublas::set_sm_count_target()).
    ///
    /// # Parameters
    ///
    /// - `sm_count_target`: Zero means all that the device has. It must not be negative.
    #[doc(alias = "cublasSetSmCountTarget")]
    #[inline]
    pub fn set_sm_count_target(
        &mut self,
        sm_count_target: i32,
    ) -> Result<(), typed::SetSmCountTargetError> {
        unsafe { typed::set_sm_count_target(self.handle(), sm_count_target) }
    }

    /// Chooses the stream on which a handle queues its later work. It also puts the handle back on
    /// the library's own workspace, so call [`set_workspace`](crate::cublas::set_workspace()) after
    /// it.
    ///
    /// It calls [`set_stream`](crate::cublas::set_stream()).
    ///
    /// # Parameters
    ///
    /// - `stream_id`: Null means the default stream.
    ///
    /// # Safety
    ///
    /// - `stream_id` must be live, null, or one of its type's constants.
    /// - The handle keeps the stream, which must stay live while the handle queues work on it.
    #[doc(alias("cublasSetStream", "cublasSetStream_v2"))]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream_id: typed::Stream,
    ) -> Result<(), typed::SetStreamError> {
        unsafe { typed::set_stream(self.handle(), stream_id) }
    }

    /// Gives a handle device memory for scratch space, in place of the library's own.
    /// [`set_stream`](crate::cublas::set_stream()) undoes this.
    ///
    /// It calls [`set_workspace`](crate::cublas::set_workspace()).
    ///
    /// # Parameters
    ///
    /// - `workspace`: It must be aligned to 256 bytes.
    /// - `workspace_size_in_bytes`: The size, in bytes. Too little can make routines slow, or make them fail.
    ///
    /// # Safety
    ///
    /// - `workspace` must refer to memory that is live, and large enough for what the call does with it.
    /// - The handle keeps `workspace`, which must stay valid, and unused by anything else, until the work that uses it has ended.
    #[doc(alias("cublasSetWorkspace", "cublasSetWorkspace_v2"))]
    #[inline]
    pub unsafe fn set_workspace(
        &mut self,
        workspace: typed::DevicePtr,
        workspace_size_in_bytes: usize,
    ) -> Result<(), typed::SetWorkspaceError> {
        unsafe {
            typed::set_workspace(self.handle(), workspace, workspace_size_in_bytes)
        }
    }

    /// Returns how many multiprocessors a handle plans its kernels for. Zero means all of them.
    ///
    /// It calls [`get_sm_count_target`](crate::cublas::get_sm_count_target()).
    #[doc(alias = "cublasGetSmCountTarget")]
    #[inline]
    pub fn sm_count_target(&mut self) -> Result<i32, typed::GetSmCountTargetError> {
        unsafe { typed::get_sm_count_target(self.handle()) }
    }

    /// Returns the stream on which a handle queues its work, which is null for the default stream.
    ///
    /// It calls [`get_stream`](crate::cublas::get_stream()).
    #[doc(alias("cublasGetStream", "cublasGetStream_v2"))]
    #[inline]
    pub fn stream(&mut self) -> Result<typed::Stream, typed::GetStreamError> {
        unsafe { typed::get_stream(self.handle()) }
    }

    /// Returns the loaded library's version, as `major * 10000 + minor * 100 + patch`.
    ///
    /// It calls [`get_version`](crate::cublas::get_version()).
    #[doc(alias("cublasGetVersion", "cublasGetVersion_v2"))]
    #[inline]
    pub fn version(&mut self) -> Result<i32, typed::GetVersionError> {
        unsafe { typed::get_version(self.handle()) }
    }
}

impl resource::Resource for Handle {
    type Handle = typed::Handle;
    type Parent = ();
    type Error = typed::DestroyError;
    const IS_SHARED: bool = false;
    const GOES_WITH_PARENT: bool = false;
    #[inline]
    unsafe fn end(
        _handle: typed::Handle,
        _parent: &(),
    ) -> Result<(), typed::DestroyError> {
        unsafe { typed::destroy(_handle) }
    }
}

impl std::fmt::Debug for Handle {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Handle").field(&self.handle()).finish()
    }
}

unsafe impl Send for Handle {}
unsafe impl Sync for Handle {}
