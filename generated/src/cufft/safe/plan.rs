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

    /// It calls [`plan1d`](crate::cufft::plan1d()).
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

    /// It calls [`plan2d`](crate::cufft::plan2d()).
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

    /// It calls [`plan3d`](crate::cufft::plan3d()).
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

    /// It calls [`plan_many`](crate::cufft::plan_many()).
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

    /// It calls [`exec_c2c`](crate::cufft::exec_c2c()).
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

    /// It calls [`exec_c2r`](crate::cufft::exec_c2r()).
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

    /// It calls [`exec_d2z`](crate::cufft::exec_d2z()).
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

    /// It calls [`exec_r2c`](crate::cufft::exec_r2c()).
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

    /// It calls [`exec_z2d`](crate::cufft::exec_z2d()).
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

    /// It calls [`exec_z2z`](crate::cufft::exec_z2z()).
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

    /// It calls [`make_plan1d`](crate::cufft::make_plan1d()).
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

    /// It calls [`make_plan2d`](crate::cufft::make_plan2d()).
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

    /// It calls [`make_plan3d`](crate::cufft::make_plan3d()).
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

    /// It calls [`make_plan_many`](crate::cufft::make_plan_many()).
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

    /// It calls [`make_plan_many64`](crate::cufft::make_plan_many64()).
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

    /// It calls [`get_plan_property_int64`](crate::cufft::get_plan_property_int64()).
    #[doc(alias = "cufftGetPlanPropertyInt64")]
    #[inline]
    pub fn property_int64(
        &mut self,
        property: typed::Property,
    ) -> Result<i64, typed::GetPlanPropertyInt64Error> {
        unsafe { typed::get_plan_property_int64(self.handle(), property) }
    }

    /// It calls [`reset_plan_property`](crate::cufft::reset_plan_property()).
    #[doc(alias = "cufftResetPlanProperty")]
    #[inline]
    pub fn reset_property(
        &mut self,
        property: typed::Property,
    ) -> Result<(), typed::ResetPlanPropertyError> {
        unsafe { typed::reset_plan_property(self.handle(), property) }
    }

    /// It calls [`set_auto_allocation`](crate::cufft::set_auto_allocation()).
    #[doc(alias = "cufftSetAutoAllocation")]
    #[inline]
    pub fn set_auto_allocation(
        &mut self,
        auto_allocate: bool,
    ) -> Result<(), typed::SetAutoAllocationError> {
        unsafe { typed::set_auto_allocation(self.handle(), auto_allocate) }
    }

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

    /// It calls [`set_work_area`](crate::cufft::set_work_area()).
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

    /// It calls [`xt_exec`](crate::cufft::xt_exec()).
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
