// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`create`](crate::cufft::create()).
#[inline]
pub fn create() -> Mock<
    unsafe extern "C" fn(handle: *mut cufftHandle) -> cufftResult,
    super::CreateError,
> {
    Mock::new(&sys::cufftCreate)
}

/// The mock of [`destroy`](crate::cufft::destroy()).
#[inline]
pub fn destroy() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle) -> cufftResult,
    super::DestroyError,
> {
    Mock::new(&sys::cufftDestroy)
}

/// The mock of [`estimate1d`](crate::cufft::estimate1d()).
#[inline]
pub fn estimate1d() -> Mock<
    unsafe extern "C" fn(
        nx: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
    super::Estimate1dError,
> {
    Mock::new(&sys::cufftEstimate1d)
}

/// The mock of [`estimate2d`](crate::cufft::estimate2d()).
#[inline]
pub fn estimate2d() -> Mock<
    unsafe extern "C" fn(
        nx: c_int,
        ny: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
    super::Estimate2dError,
> {
    Mock::new(&sys::cufftEstimate2d)
}

/// The mock of [`estimate3d`](crate::cufft::estimate3d()).
#[inline]
pub fn estimate3d() -> Mock<
    unsafe extern "C" fn(
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
    super::Estimate3dError,
> {
    Mock::new(&sys::cufftEstimate3d)
}

/// The mock of [`estimate_many`](crate::cufft::estimate_many()).
#[inline]
pub fn estimate_many() -> Mock<
    unsafe extern "C" fn(
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
    super::EstimateManyError,
> {
    Mock::new(&sys::cufftEstimateMany)
}

/// The mock of [`exec_c2c`](crate::cufft::exec_c2c()).
#[inline]
pub fn exec_c2c() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftComplex,
        odata: *mut cufftComplex,
        direction: c_int,
    ) -> cufftResult,
    super::ExecC2cError,
> {
    Mock::new(&sys::cufftExecC2C)
}

/// The mock of [`exec_c2r`](crate::cufft::exec_c2r()).
#[inline]
pub fn exec_c2r() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftComplex,
        odata: *mut cufftReal,
    ) -> cufftResult,
    super::ExecC2rError,
> {
    Mock::new(&sys::cufftExecC2R)
}

/// The mock of [`exec_d2z`](crate::cufft::exec_d2z()).
#[inline]
pub fn exec_d2z() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftDoubleReal,
        odata: *mut cufftDoubleComplex,
    ) -> cufftResult,
    super::ExecD2zError,
> {
    Mock::new(&sys::cufftExecD2Z)
}

/// The mock of [`exec_r2c`](crate::cufft::exec_r2c()).
#[inline]
pub fn exec_r2c() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftReal,
        odata: *mut cufftComplex,
    ) -> cufftResult,
    super::ExecR2cError,
> {
    Mock::new(&sys::cufftExecR2C)
}

/// The mock of [`exec_z2d`](crate::cufft::exec_z2d()).
#[inline]
pub fn exec_z2d() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftDoubleComplex,
        odata: *mut cufftDoubleReal,
    ) -> cufftResult,
    super::ExecZ2dError,
> {
    Mock::new(&sys::cufftExecZ2D)
}

/// The mock of [`exec_z2z`](crate::cufft::exec_z2z()).
#[inline]
pub fn exec_z2z() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftDoubleComplex,
        odata: *mut cufftDoubleComplex,
        direction: c_int,
    ) -> cufftResult,
    super::ExecZ2zError,
> {
    Mock::new(&sys::cufftExecZ2Z)
}

/// The mock of [`get_plan_property_int64`](crate::cufft::get_plan_property_int64()).
#[inline]
pub fn get_plan_property_int64() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        property: cufftProperty,
        returnPtrValue: *mut c_longlong,
    ) -> cufftResult,
    super::GetPlanPropertyInt64Error,
> {
    Mock::new(&sys::cufftGetPlanPropertyInt64)
}

/// The mock of [`get_property`](crate::cufft::get_property()).
#[inline]
pub fn get_property() -> Mock<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> cufftResult,
    super::GetPropertyError,
> {
    Mock::new(&sys::cufftGetProperty)
}

/// The mock of [`get_size`](crate::cufft::get_size()).
#[inline]
pub fn get_size() -> Mock<
    unsafe extern "C" fn(handle: cufftHandle, workSize: *mut usize) -> cufftResult,
    super::GetSizeError,
> {
    Mock::new(&sys::cufftGetSize)
}

/// The mock of [`get_size1d`](crate::cufft::get_size1d()).
#[inline]
pub fn get_size1d() -> Mock<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nx: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
    super::GetSize1dError,
> {
    Mock::new(&sys::cufftGetSize1d)
}

/// The mock of [`get_size2d`](crate::cufft::get_size2d()).
#[inline]
pub fn get_size2d() -> Mock<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nx: c_int,
        ny: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
    super::GetSize2dError,
> {
    Mock::new(&sys::cufftGetSize2d)
}

/// The mock of [`get_size3d`](crate::cufft::get_size3d()).
#[inline]
pub fn get_size3d() -> Mock<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
    super::GetSize3dError,
> {
    Mock::new(&sys::cufftGetSize3d)
}

/// The mock of [`get_size_many`](crate::cufft::get_size_many()).
#[inline]
pub fn get_size_many() -> Mock<
    unsafe extern "C" fn(
        handle: cufftHandle,
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        type_: cufftType,
        batch: c_int,
        workArea: *mut usize,
    ) -> cufftResult,
    super::GetSizeManyError,
> {
    Mock::new(&sys::cufftGetSizeMany)
}

/// The mock of [`get_size_many64`](crate::cufft::get_size_many64()).
#[inline]
pub fn get_size_many64() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        type_: cufftType,
        batch: c_longlong,
        workSize: *mut usize,
    ) -> cufftResult,
    super::GetSizeMany64Error,
> {
    Mock::new(&sys::cufftGetSizeMany64)
}

/// The mock of [`get_version`](crate::cufft::get_version()).
#[inline]
pub fn get_version() -> Mock<
    unsafe extern "C" fn(version: *mut c_int) -> cufftResult,
    super::GetVersionError,
> {
    Mock::new(&sys::cufftGetVersion)
}

/// The mock of [`make_plan1d`](crate::cufft::make_plan1d()).
#[inline]
pub fn make_plan1d() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        nx: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
    super::MakePlan1dError,
> {
    Mock::new(&sys::cufftMakePlan1d)
}

/// The mock of [`make_plan2d`](crate::cufft::make_plan2d()).
#[inline]
pub fn make_plan2d() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        nx: c_int,
        ny: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
    super::MakePlan2dError,
> {
    Mock::new(&sys::cufftMakePlan2d)
}

/// The mock of [`make_plan3d`](crate::cufft::make_plan3d()).
#[inline]
pub fn make_plan3d() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
    super::MakePlan3dError,
> {
    Mock::new(&sys::cufftMakePlan3d)
}

/// The mock of [`make_plan_many`](crate::cufft::make_plan_many()).
#[inline]
pub fn make_plan_many() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
    super::MakePlanManyError,
> {
    Mock::new(&sys::cufftMakePlanMany)
}

/// The mock of [`make_plan_many64`](crate::cufft::make_plan_many64()).
#[inline]
pub fn make_plan_many64() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        type_: cufftType,
        batch: c_longlong,
        workSize: *mut usize,
    ) -> cufftResult,
    super::MakePlanMany64Error,
> {
    Mock::new(&sys::cufftMakePlanMany64)
}

/// The mock of [`plan1d`](crate::cufft::plan1d()).
#[inline]
pub fn plan1d() -> Mock<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        nx: c_int,
        type_: cufftType,
        batch: c_int,
    ) -> cufftResult,
    super::Plan1dError,
> {
    Mock::new(&sys::cufftPlan1d)
}

/// The mock of [`plan2d`](crate::cufft::plan2d()).
#[inline]
pub fn plan2d() -> Mock<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        nx: c_int,
        ny: c_int,
        type_: cufftType,
    ) -> cufftResult,
    super::Plan2dError,
> {
    Mock::new(&sys::cufftPlan2d)
}

/// The mock of [`plan3d`](crate::cufft::plan3d()).
#[inline]
pub fn plan3d() -> Mock<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
    ) -> cufftResult,
    super::Plan3dError,
> {
    Mock::new(&sys::cufftPlan3d)
}

/// The mock of [`plan_many`](crate::cufft::plan_many()).
#[inline]
pub fn plan_many() -> Mock<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        rank: c_int,
        n: *mut c_int,
        inembed: *mut c_int,
        istride: c_int,
        idist: c_int,
        onembed: *mut c_int,
        ostride: c_int,
        odist: c_int,
        type_: cufftType,
        batch: c_int,
    ) -> cufftResult,
    super::PlanManyError,
> {
    Mock::new(&sys::cufftPlanMany)
}

/// The mock of [`reset_plan_property`](crate::cufft::reset_plan_property()).
#[inline]
pub fn reset_plan_property() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle, property: cufftProperty) -> cufftResult,
    super::ResetPlanPropertyError,
> {
    Mock::new(&sys::cufftResetPlanProperty)
}

/// The mock of [`set_auto_allocation`](crate::cufft::set_auto_allocation()).
#[inline]
pub fn set_auto_allocation() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle, autoAllocate: c_int) -> cufftResult,
    super::SetAutoAllocationError,
> {
    Mock::new(&sys::cufftSetAutoAllocation)
}

/// The mock of [`set_plan_property_int64`](crate::cufft::set_plan_property_int64()).
#[inline]
pub fn set_plan_property_int64() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        property: cufftProperty,
        inputValueInt: c_longlong,
    ) -> cufftResult,
    super::SetPlanPropertyInt64Error,
> {
    Mock::new(&sys::cufftSetPlanPropertyInt64)
}

/// The mock of [`set_stream`](crate::cufft::set_stream()).
#[inline]
pub fn set_stream() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle, stream: cudaStream_t) -> cufftResult,
    super::SetStreamError,
> {
    Mock::new(&sys::cufftSetStream)
}

/// The mock of [`set_work_area`](crate::cufft::set_work_area()).
#[inline]
pub fn set_work_area() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle, workArea: *mut c_void) -> cufftResult,
    super::SetWorkAreaError,
> {
    Mock::new(&sys::cufftSetWorkArea)
}

/// The mock of [`xt_clear_callback`](crate::cufft::xt_clear_callback()).
#[inline]
pub fn xt_clear_callback() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle, cbType: cufftXtCallbackType) -> cufftResult,
    super::XtClearCallbackError,
> {
    Mock::new(&sys::cufftXtClearCallback)
}

/// The mock of [`xt_exec`](crate::cufft::xt_exec()).
#[inline]
pub fn xt_exec() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut c_void,
        output: *mut c_void,
        direction: c_int,
    ) -> cufftResult,
    super::XtExecError,
> {
    Mock::new(&sys::cufftXtExec)
}

/// The mock of [`xt_exec_descriptor`](crate::cufft::xt_exec_descriptor()).
#[inline]
pub fn xt_exec_descriptor() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult,
    super::XtExecDescriptorError,
> {
    Mock::new(&sys::cufftXtExecDescriptor)
}

/// The mock of [`xt_exec_descriptor_c2c`](crate::cufft::xt_exec_descriptor_c2c()).
#[inline]
pub fn xt_exec_descriptor_c2c() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult,
    super::XtExecDescriptorC2cError,
> {
    Mock::new(&sys::cufftXtExecDescriptorC2C)
}

/// The mock of [`xt_exec_descriptor_c2r`](crate::cufft::xt_exec_descriptor_c2r()).
#[inline]
pub fn xt_exec_descriptor_c2r() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
    super::XtExecDescriptorC2rError,
> {
    Mock::new(&sys::cufftXtExecDescriptorC2R)
}

/// The mock of [`xt_exec_descriptor_d2z`](crate::cufft::xt_exec_descriptor_d2z()).
#[inline]
pub fn xt_exec_descriptor_d2z() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
    super::XtExecDescriptorD2zError,
> {
    Mock::new(&sys::cufftXtExecDescriptorD2Z)
}

/// The mock of [`xt_exec_descriptor_r2c`](crate::cufft::xt_exec_descriptor_r2c()).
#[inline]
pub fn xt_exec_descriptor_r2c() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
    super::XtExecDescriptorR2cError,
> {
    Mock::new(&sys::cufftXtExecDescriptorR2C)
}

/// The mock of [`xt_exec_descriptor_z2d`](crate::cufft::xt_exec_descriptor_z2d()).
#[inline]
pub fn xt_exec_descriptor_z2d() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
    super::XtExecDescriptorZ2dError,
> {
    Mock::new(&sys::cufftXtExecDescriptorZ2D)
}

/// The mock of [`xt_exec_descriptor_z2z`](crate::cufft::xt_exec_descriptor_z2z()).
#[inline]
pub fn xt_exec_descriptor_z2z() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult,
    super::XtExecDescriptorZ2zError,
> {
    Mock::new(&sys::cufftXtExecDescriptorZ2Z)
}

/// The mock of [`xt_free`](crate::cufft::xt_free()).
#[inline]
pub fn xt_free() -> Mock<
    unsafe extern "C" fn(descriptor: *mut cudaLibXtDesc) -> cufftResult,
    super::XtFreeError,
> {
    Mock::new(&sys::cufftXtFree)
}

/// The mock of [`xt_get_size_many`](crate::cufft::xt_get_size_many()).
#[inline]
pub fn xt_get_size_many() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        inputtype: cudaDataType,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        outputtype: cudaDataType,
        batch: c_longlong,
        workSize: *mut usize,
        executiontype: cudaDataType,
    ) -> cufftResult,
    super::XtGetSizeManyError,
> {
    Mock::new(&sys::cufftXtGetSizeMany)
}

/// The mock of [`xt_make_plan_many`](crate::cufft::xt_make_plan_many()).
#[inline]
pub fn xt_make_plan_many() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        rank: c_int,
        n: *mut c_longlong,
        inembed: *mut c_longlong,
        istride: c_longlong,
        idist: c_longlong,
        inputtype: cudaDataType,
        onembed: *mut c_longlong,
        ostride: c_longlong,
        odist: c_longlong,
        outputtype: cudaDataType,
        batch: c_longlong,
        workSize: *mut usize,
        executiontype: cudaDataType,
    ) -> cufftResult,
    super::XtMakePlanManyError,
> {
    Mock::new(&sys::cufftXtMakePlanMany)
}

/// The mock of [`xt_malloc`](crate::cufft::xt_malloc()).
#[inline]
pub fn xt_malloc() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        descriptor: *mut *mut cudaLibXtDesc,
        format: cufftXtSubFormat,
    ) -> cufftResult,
    super::XtMallocError,
> {
    Mock::new(&sys::cufftXtMalloc)
}

/// The mock of [`xt_memcpy`](crate::cufft::xt_memcpy()).
#[inline]
pub fn xt_memcpy() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        dstPointer: *mut c_void,
        srcPointer: *mut c_void,
        type_: cufftXtCopyType,
    ) -> cufftResult,
    super::XtMemcpyError,
> {
    Mock::new(&sys::cufftXtMemcpy)
}

/// The mock of [`xt_query_plan`](crate::cufft::xt_query_plan()).
#[inline]
pub fn xt_query_plan() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        queryStruct: *mut c_void,
        queryType: cufftXtQueryType,
    ) -> cufftResult,
    super::XtQueryPlanError,
> {
    Mock::new(&sys::cufftXtQueryPlan)
}

/// The mock of [`xt_set_callback`](crate::cufft::xt_set_callback()).
#[inline]
pub fn xt_set_callback() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        callback_routine: *mut *mut c_void,
        cbType: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult,
    super::XtSetCallbackError,
> {
    Mock::new(&sys::cufftXtSetCallback)
}

/// The mock of [`xt_set_callback_shared_size`](crate::cufft::xt_set_callback_shared_size()).
#[inline]
pub fn xt_set_callback_shared_size() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        cbType: cufftXtCallbackType,
        sharedSize: usize,
    ) -> cufftResult,
    super::XtSetCallbackSharedSizeError,
> {
    Mock::new(&sys::cufftXtSetCallbackSharedSize)
}

/// The mock of [`xt_set_gpus`](crate::cufft::xt_set_gpus()).
#[inline]
pub fn xt_set_gpus() -> Mock<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nGPUs: c_int,
        whichGPUs: *mut c_int,
    ) -> cufftResult,
    super::XtSetGpusError,
> {
    Mock::new(&sys::cufftXtSetGPUs)
}

/// The mock of [`xt_set_jit_callback`](crate::cufft::xt_set_jit_callback()).
#[inline]
pub fn xt_set_jit_callback() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        lto_callback_symbol_name: *const c_char,
        lto_callback_fatbin: *const c_void,
        lto_callback_fatbin_size: usize,
        type_: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult,
    super::XtSetJitCallbackError,
> {
    Mock::new(&sys::cufftXtSetJITCallback)
}

/// The mock of [`xt_set_work_area`](crate::cufft::xt_set_work_area()).
#[inline]
pub fn xt_set_work_area() -> Mock<
    unsafe extern "C" fn(plan: cufftHandle, workArea: *mut *mut c_void) -> cufftResult,
    super::XtSetWorkAreaError,
> {
    Mock::new(&sys::cufftXtSetWorkArea)
}

/// The mock of [`xt_set_work_area_policy`](crate::cufft::xt_set_work_area_policy()).
#[inline]
pub fn xt_set_work_area_policy() -> Mock<
    unsafe extern "C" fn(
        plan: cufftHandle,
        policy: cufftXtWorkAreaPolicy,
        workSize: *mut usize,
    ) -> cufftResult,
    super::XtSetWorkAreaPolicyError,
> {
    Mock::new(&sys::cufftXtSetWorkAreaPolicy)
}
