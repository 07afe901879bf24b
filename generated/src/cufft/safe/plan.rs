// Written by doxybind. Do not edit: change the configuration and generate it again.

//! [`Plan`] and its methods.

use super::*;

/// A live [`Handle`](typed::Handle).
///
/// Unless it is borrowed, [`destroy`](crate::cufft::destroy()) is called when it drops. Dropping
/// never panics, and ignores a failure. Any thread may use it, but only one at a time, so its
/// methods take `&mut self`.
pub struct Plan {
    pub(super) held: resource::Held<Self>,
}

impl Plan {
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

impl Plan {
    /// Makes an empty plan. Give it any settings, and then a transform with a function such as
    /// [`make_plan1d`](crate::cufft::make_plan1d()) or
    /// [`make_plan_many`](crate::cufft::make_plan_many()).
    ///
    /// It calls [`create`](crate::cufft::create()).
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "cufftCreate")]
    #[inline]
    pub unsafe fn new() -> Result<Plan, typed::CreateError> {
        let handle = typed::create()?;
        let handle = Plan {
            held: unsafe { resource::Held::own(handle, ()) },
        };
        Ok(handle)
    }

    /// Makes a plan for a batch of one-dimensional transforms, and allocates its work area.
    ///
    /// It calls [`plan1d`](crate::cufft::plan1d()).
    ///
    /// # Parameters
    ///
    /// - `nx`: The length of each transform, in elements.
    /// - `batch`: How many transforms one execution does.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "cufftPlan1d")]
    #[inline]
    pub unsafe fn plan1d(
        nx: i32,
        type_: typed::Type,
        batch: i32,
    ) -> Result<Plan, typed::Plan1dError> {
        let plan = unsafe { typed::plan1d(nx, type_, batch) }?;
        let plan = Plan {
            held: unsafe { resource::Held::own(plan, ()) },
        };
        Ok(plan)
    }

    /// Makes a plan for a two-dimensional transform, and allocates its work area.
    ///
    /// It calls [`plan2d`](crate::cufft::plan2d()).
    ///
    /// # Parameters
    ///
    /// - `nx`: The length of the outermost dimension, in elements.
    /// - `ny`: The length of the innermost dimension, whose elements are adjacent.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "cufftPlan2d")]
    #[inline]
    pub unsafe fn plan2d(
        nx: i32,
        ny: i32,
        type_: typed::Type,
    ) -> Result<Plan, typed::Plan2dError> {
        let plan = unsafe { typed::plan2d(nx, ny, type_) }?;
        let plan = Plan {
            held: unsafe { resource::Held::own(plan, ()) },
        };
        Ok(plan)
    }

    /// Makes a plan for a three-dimensional transform, and allocates its work area.
    ///
    /// It calls [`plan3d`](crate::cufft::plan3d()).
    ///
    /// # Parameters
    ///
    /// - `nx`: The length of the outermost dimension, in elements.
    /// - `ny`: The length of the middle dimension, in elements.
    /// - `nz`: The length of the innermost dimension, whose elements are adjacent.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "cufftPlan3d")]
    #[inline]
    pub unsafe fn plan3d(
        nx: i32,
        ny: i32,
        nz: i32,
        type_: typed::Type,
    ) -> Result<Plan, typed::Plan3dError> {
        let plan = unsafe { typed::plan3d(nx, ny, nz, type_) }?;
        let plan = Plan {
            held: unsafe { resource::Held::own(plan, ()) },
        };
        Ok(plan)
    }

    /// Makes a plan for a batch of transforms of up to three dimensions, whose data may be strided or
    /// padded, and allocates its work area.
    ///
    /// It calls [`plan_many`](crate::cufft::plan_many()).
    ///
    /// # Parameters
    ///
    /// - `n`: The length of each of one to three dimensions, in elements, outermost first.
    /// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
    ///   packed, and strides and distances are ignored.
    /// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
    /// - `idist`: The step from one transform's input to the next one's, in elements.
    /// - `onembed`: The output's dimensions as stored, padding included.
    /// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
    /// - `odist`: The step from one transform's output to the next one's, in elements.
    /// - `batch`: How many transforms one execution does.
    ///
    /// # Safety
    ///
    /// - The context that is current must stay live for as long as the result does, and must be current whenever that is used or dropped.
    #[doc(alias = "cufftPlanMany")]
    #[inline]
    pub unsafe fn plan_many(
        n: &[i32],
        inembed: Option<&[i32]>,
        istride: i32,
        idist: i32,
        onembed: Option<&[i32]>,
        ostride: i32,
        odist: i32,
        type_: typed::Type,
        batch: i32,
    ) -> Result<Plan, typed::PlanManyError> {
        let plan = unsafe {
            typed::plan_many(
                n,
                inembed,
                istride,
                idist,
                onembed,
                ostride,
                odist,
                type_,
                batch,
            )
        }?;
        let plan = Plan {
            held: unsafe { resource::Held::own(plan, ()) },
        };
        Ok(plan)
    }

    /// Runs a plan from complex to complex numbers, in single precision. The result is not
    /// normalised.
    ///
    /// It calls [`exec_c2c`](crate::cufft::exec_c2c()).
    ///
    /// # Parameters
    ///
    /// - `odata`: Room for the whole batch's results. It may be the input's address, for a transform in place.
    /// - `direction`: [`FORWARD`](crate::cufft::FORWARD) or [`INVERSE`](crate::cufft::INVERSE).
    ///
    /// # Safety
    ///
    /// - `idata` must refer to memory that is live, and large enough for what the call does with it.
    /// - `odata` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftExecC2C")]
    #[inline]
    pub unsafe fn exec_c2c(
        &mut self,
        idata: crate::DevicePtrTo<typed::Float2>,
        odata: crate::DevicePtrTo<typed::Float2>,
        direction: i32,
    ) -> Result<(), typed::ExecC2cError> {
        unsafe { typed::exec_c2c(self.handle(), idata, odata, direction) }
    }

    /// Runs a plan's inverse transform from complex to real numbers, in single precision. The result
    /// is not normalised, and the input may be overwritten even out of place.
    ///
    /// It calls [`exec_c2r`](crate::cufft::exec_c2r()).
    ///
    /// # Parameters
    ///
    /// - `idata`: Half of a conjugate-symmetric spectrum, with `n / 2 + 1` elements in an innermost dimension of
    ///   length `n`.
    /// - `odata`: Room for the whole batch's results, aligned as a complex number is. It may be the input's
    ///   address, for a transform in place.
    ///
    /// # Safety
    ///
    /// - `idata` must refer to memory that is live, and large enough for what the call does with it.
    /// - `odata` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftExecC2R")]
    #[inline]
    pub unsafe fn exec_c2r(
        &mut self,
        idata: crate::DevicePtrTo<typed::Float2>,
        odata: crate::DevicePtrTo<typed::Real>,
    ) -> Result<(), typed::ExecC2rError> {
        unsafe { typed::exec_c2r(self.handle(), idata, odata) }
    }

    /// Runs a plan's forward transform from real to complex numbers, in double precision. The result
    /// is not normalised, and leaves out the half that follows by symmetry.
    ///
    /// It calls [`exec_d2z`](crate::cufft::exec_d2z()).
    ///
    /// # Parameters
    ///
    /// - `idata`: The real numbers, aligned as a complex number is.
    /// - `odata`: Room for the whole batch's results, with `n / 2 + 1` elements in an innermost dimension of
    ///   length `n`. It may be the input's address, if the input is padded to that size.
    ///
    /// # Safety
    ///
    /// - `idata` must refer to memory that is live, and large enough for what the call does with it.
    /// - `odata` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftExecD2Z")]
    #[inline]
    pub unsafe fn exec_d2z(
        &mut self,
        idata: crate::DevicePtrTo<typed::DoubleReal>,
        odata: crate::DevicePtrTo<typed::Double2>,
    ) -> Result<(), typed::ExecD2zError> {
        unsafe { typed::exec_d2z(self.handle(), idata, odata) }
    }

    /// Runs a plan's forward transform from real to complex numbers, in single precision. The result
    /// is not normalised, and leaves out the half that follows by symmetry.
    ///
    /// It calls [`exec_r2c`](crate::cufft::exec_r2c()).
    ///
    /// # Parameters
    ///
    /// - `idata`: The real numbers, aligned as a complex number is.
    /// - `odata`: Room for the whole batch's results, with `n / 2 + 1` elements in an innermost dimension of
    ///   length `n`. It may be the input's address, if the input is padded to that size.
    ///
    /// # Safety
    ///
    /// - `idata` must refer to memory that is live, and large enough for what the call does with it.
    /// - `odata` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftExecR2C")]
    #[inline]
    pub unsafe fn exec_r2c(
        &mut self,
        idata: crate::DevicePtrTo<typed::Real>,
        odata: crate::DevicePtrTo<typed::Float2>,
    ) -> Result<(), typed::ExecR2cError> {
        unsafe { typed::exec_r2c(self.handle(), idata, odata) }
    }

    /// Runs a plan's inverse transform from complex to real numbers, in double precision. The result
    /// is not normalised, and the input may be overwritten even out of place.
    ///
    /// It calls [`exec_z2d`](crate::cufft::exec_z2d()).
    ///
    /// # Parameters
    ///
    /// - `idata`: Half of a conjugate-symmetric spectrum, with `n / 2 + 1` elements in an innermost dimension of
    ///   length `n`.
    /// - `odata`: Room for the whole batch's results, aligned as a complex number is. It may be the input's
    ///   address, for a transform in place.
    ///
    /// # Safety
    ///
    /// - `idata` must refer to memory that is live, and large enough for what the call does with it.
    /// - `odata` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftExecZ2D")]
    #[inline]
    pub unsafe fn exec_z2d(
        &mut self,
        idata: crate::DevicePtrTo<typed::Double2>,
        odata: crate::DevicePtrTo<typed::DoubleReal>,
    ) -> Result<(), typed::ExecZ2dError> {
        unsafe { typed::exec_z2d(self.handle(), idata, odata) }
    }

    /// Runs a plan from complex to complex numbers, in double precision. The result is not
    /// normalised.
    ///
    /// It calls [`exec_z2z`](crate::cufft::exec_z2z()).
    ///
    /// # Parameters
    ///
    /// - `odata`: Room for the whole batch's results. It may be the input's address, for a transform in place.
    /// - `direction`: [`FORWARD`](crate::cufft::FORWARD) or [`INVERSE`](crate::cufft::INVERSE).
    ///
    /// # Safety
    ///
    /// - `idata` must refer to memory that is live, and large enough for what the call does with it.
    /// - `odata` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftExecZ2Z")]
    #[inline]
    pub unsafe fn exec_z2z(
        &mut self,
        idata: crate::DevicePtrTo<typed::Double2>,
        odata: crate::DevicePtrTo<typed::Double2>,
        direction: i32,
    ) -> Result<(), typed::ExecZ2zError> {
        unsafe { typed::exec_z2z(self.handle(), idata, odata, direction) }
    }

    /// Sets up an empty plan from [`create`](crate::cufft::create()) for a batch of one-dimensional
    /// transforms. A plan can be set up only once.
    ///
    /// It calls [`make_plan1d`](crate::cufft::make_plan1d()).
    ///
    /// # Parameters
    ///
    /// - `nx`: The length of each transform, in elements.
    /// - `batch`: How many transforms one execution does.
    /// - `work_size`: Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
    ///   which is one unless [`xt_set_gpus`](crate::cufft::xt_set_gpus()) was called.
    ///
    /// # Safety
    ///
    /// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
    #[doc(alias = "cufftMakePlan1d")]
    #[inline]
    pub unsafe fn make_plan1d(
        &mut self,
        nx: i32,
        type_: typed::Type,
        batch: i32,
        work_size: &mut [usize],
    ) -> Result<(), typed::MakePlan1dError> {
        unsafe { typed::make_plan1d(self.handle(), nx, type_, batch, work_size) }
    }

    /// Sets up an empty plan from [`create`](crate::cufft::create()) for a two-dimensional transform.
    /// A plan can be set up only once.
    ///
    /// It calls [`make_plan2d`](crate::cufft::make_plan2d()).
    ///
    /// # Parameters
    ///
    /// - `nx`: The length of the outermost dimension, in elements.
    /// - `ny`: The length of the innermost dimension, whose elements are adjacent.
    /// - `work_size`: Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
    ///   which is one unless [`xt_set_gpus`](crate::cufft::xt_set_gpus()) was called.
    ///
    /// # Safety
    ///
    /// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
    #[doc(alias = "cufftMakePlan2d")]
    #[inline]
    pub unsafe fn make_plan2d(
        &mut self,
        nx: i32,
        ny: i32,
        type_: typed::Type,
        work_size: &mut [usize],
    ) -> Result<(), typed::MakePlan2dError> {
        unsafe { typed::make_plan2d(self.handle(), nx, ny, type_, work_size) }
    }

    /// Sets up an empty plan from [`create`](crate::cufft::create()) for a three-dimensional
    /// transform. A plan can be set up only once.
    ///
    /// It calls [`make_plan3d`](crate::cufft::make_plan3d()).
    ///
    /// # Parameters
    ///
    /// - `nx`: The length of the outermost dimension, in elements.
    /// - `ny`: The length of the middle dimension, in elements.
    /// - `nz`: The length of the innermost dimension, whose elements are adjacent.
    /// - `work_size`: Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
    ///   which is one unless [`xt_set_gpus`](crate::cufft::xt_set_gpus()) was called.
    ///
    /// # Safety
    ///
    /// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
    #[doc(alias = "cufftMakePlan3d")]
    #[inline]
    pub unsafe fn make_plan3d(
        &mut self,
        nx: i32,
        ny: i32,
        nz: i32,
        type_: typed::Type,
        work_size: &mut [usize],
    ) -> Result<(), typed::MakePlan3dError> {
        unsafe { typed::make_plan3d(self.handle(), nx, ny, nz, type_, work_size) }
    }

    /// Sets up an empty plan from [`create`](crate::cufft::create()) for a batch of transforms of up
    /// to three dimensions, whose data may be strided or padded. A plan can be set up only once.
    ///
    /// It calls [`make_plan_many`](crate::cufft::make_plan_many()).
    ///
    /// # Parameters
    ///
    /// - `n`: The length of each of one to three dimensions, in elements, outermost first.
    /// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
    ///   packed, and strides and distances are ignored.
    /// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
    /// - `idist`: The step from one transform's input to the next one's, in elements.
    /// - `onembed`: The output's dimensions as stored, padding included.
    /// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
    /// - `odist`: The step from one transform's output to the next one's, in elements.
    /// - `batch`: How many transforms one execution does.
    /// - `work_size`: Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
    ///   which is one unless [`xt_set_gpus`](crate::cufft::xt_set_gpus()) was called.
    ///
    /// # Safety
    ///
    /// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
    #[doc(alias = "cufftMakePlanMany")]
    #[inline]
    pub unsafe fn make_plan_many(
        &mut self,
        n: &[i32],
        inembed: Option<&[i32]>,
        istride: i32,
        idist: i32,
        onembed: Option<&[i32]>,
        ostride: i32,
        odist: i32,
        type_: typed::Type,
        batch: i32,
        work_size: &mut [usize],
    ) -> Result<(), typed::MakePlanManyError> {
        unsafe {
            typed::make_plan_many(
                self.handle(),
                n,
                inembed,
                istride,
                idist,
                onembed,
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        }
    }

    /// Like [`make_plan_many`](crate::cufft::make_plan_many()), with 64-bit lengths and strides for
    /// very large transforms.
    ///
    /// It calls [`make_plan_many64`](crate::cufft::make_plan_many64()).
    ///
    /// # Parameters
    ///
    /// - `n`: The length of each of one to three dimensions, in elements, outermost first.
    /// - `inembed`: The input's dimensions as stored, padding included. With neither this nor `onembed`, data is
    ///   packed, and strides and distances are ignored.
    /// - `istride`: The step between neighbours in the input's innermost dimension, in elements.
    /// - `idist`: The step from one transform's input to the next one's, in elements.
    /// - `onembed`: The output's dimensions as stored, padding included.
    /// - `ostride`: The step between neighbours in the output's innermost dimension, in elements.
    /// - `odist`: The step from one transform's output to the next one's, in elements.
    /// - `batch`: How many transforms one execution does.
    /// - `work_size`: Receives the work area's size in bytes. It must have an element for each of the plan's GPUs,
    ///   which is one unless [`xt_set_gpus`](crate::cufft::xt_set_gpus()) was called.
    ///
    /// # Safety
    ///
    /// - `work_size` must have as many elements as the function reads or writes, which cannot be checked.
    #[doc(alias = "cufftMakePlanMany64")]
    #[inline]
    pub unsafe fn make_plan_many64(
        &mut self,
        n: &[i64],
        inembed: Option<&[i64]>,
        istride: i64,
        idist: i64,
        onembed: Option<&[i64]>,
        ostride: i64,
        odist: i64,
        type_: typed::Type,
        batch: i64,
        work_size: &mut [usize],
    ) -> Result<(), typed::MakePlanMany64Error> {
        unsafe {
            typed::make_plan_many64(
                self.handle(),
                n,
                inembed,
                istride,
                idist,
                onembed,
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        }
    }

    /// Returns the value of one of a plan's settings.
    ///
    /// It calls [`get_plan_property_int64`](crate::cufft::get_plan_property_int64()).
    #[doc(alias = "cufftGetPlanPropertyInt64")]
    #[inline]
    pub fn property_int64(
        &mut self,
        property: typed::Property,
    ) -> Result<i64, typed::GetPlanPropertyInt64Error> {
        unsafe { typed::get_plan_property_int64(self.handle(), property) }
    }

    /// Puts one of a plan's settings back to its default.
    ///
    /// It calls [`reset_plan_property`](crate::cufft::reset_plan_property()).
    #[doc(alias = "cufftResetPlanProperty")]
    #[inline]
    pub fn reset_property(
        &mut self,
        property: typed::Property,
    ) -> Result<(), typed::ResetPlanPropertyError> {
        unsafe { typed::reset_plan_property(self.handle(), property) }
    }

    /// Chooses whether setting up a plan also allocates its work area, as it does by default. Call it
    /// before the plan is set up, and if it is off, supply an area with
    /// [`set_work_area`](crate::cufft::set_work_area()).
    ///
    /// It calls [`set_auto_allocation`](crate::cufft::set_auto_allocation()).
    #[doc(alias = "cufftSetAutoAllocation")]
    #[inline]
    pub fn set_auto_allocation(
        &mut self,
        auto_allocate: bool,
    ) -> Result<(), typed::SetAutoAllocationError> {
        unsafe { typed::set_auto_allocation(self.handle(), auto_allocate) }
    }

    /// Changes one of a plan's settings. Those that affect planning must be given before the plan is
    /// set up.
    ///
    /// It calls [`set_plan_property_int64`](crate::cufft::set_plan_property_int64()).
    #[doc(alias = "cufftSetPlanPropertyInt64")]
    #[inline]
    pub fn set_property_int64(
        &mut self,
        property: typed::Property,
        input_value_int: i64,
    ) -> Result<(), typed::SetPlanPropertyInt64Error> {
        unsafe {
            typed::set_plan_property_int64(self.handle(), property, input_value_int)
        }
    }

    /// Chooses the stream on which a plan's transforms are queued from now on. At first that is the
    /// default stream.
    ///
    /// It calls [`set_stream`](crate::cufft::set_stream()).
    ///
    /// # Safety
    ///
    /// - `stream` must be live, null, or one of its type's constants.
    /// - The plan keeps the stream, which must stay live while the plan queues work on it.
    #[doc(alias = "cufftSetStream")]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream: typed::Stream,
    ) -> Result<(), typed::SetStreamError> {
        unsafe { typed::set_stream(self.handle(), stream) }
    }

    /// Gives a plan scratch memory of the caller's, and frees any that cuFFT had allocated for that
    /// purpose.
    ///
    /// It calls [`set_work_area`](crate::cufft::set_work_area()).
    ///
    /// # Parameters
    ///
    /// - `work_area`: Device memory of at least the size that [`get_size`](crate::cufft::get_size()) reports.
    ///   Transforms that run at the same time must not share it.
    ///
    /// # Safety
    ///
    /// - `work_area` must refer to memory that is live, and large enough for what the call does with it.
    /// - The plan keeps the work area, which must stay valid, and unused by anything else, while the plan's work runs.
    #[doc(alias = "cufftSetWorkArea")]
    #[inline]
    pub unsafe fn set_work_area(
        &mut self,
        work_area: typed::DevicePtr,
    ) -> Result<(), typed::SetWorkAreaError> {
        unsafe { typed::set_work_area(self.handle(), work_area) }
    }

    /// Runs a plan of any element type and precision. The result is not normalised.
    ///
    /// It calls [`xt_exec`](crate::cufft::xt_exec()).
    ///
    /// # Parameters
    ///
    /// - `output`: Room for the whole batch's results. It may be the input's address, for a transform in place.
    /// - `direction`: [`FORWARD`](crate::cufft::FORWARD) or [`INVERSE`](crate::cufft::INVERSE). It is ignored where
    ///   the input or the output is real.
    ///
    /// # Safety
    ///
    /// - `input` must refer to memory that is live, and large enough for what the call does with it.
    /// - `output` must refer to memory that is live, and large enough for what the call does with it.
    /// - The work goes on after the call returns, and its memory must stay valid, and free of conflicting access, until then. Each address must be aligned as a complex number is. A transform from complex to real overwrites its input.
    #[doc(alias = "cufftXtExec")]
    #[inline]
    pub unsafe fn xt_exec(
        &mut self,
        input: typed::DevicePtr,
        output: typed::DevicePtr,
        direction: i32,
    ) -> Result<(), typed::XtExecError> {
        unsafe { typed::xt_exec(self.handle(), input, output, direction) }
    }
}

impl resource::Resource for Plan {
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

impl std::fmt::Debug for Plan {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Plan").field(&self.handle()).finish()
    }
}

unsafe impl Send for Plan {}
unsafe impl Sync for Plan {}
