// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::cufft::LIBRARY;

/// The C form of [`create`](crate::cufft::create()).
pub static cufftCreate: Symbol<
    unsafe extern "C" fn(handle: *mut cufftHandle) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftCreate", "cufftCreate", None);

/// The C form of [`destroy`](crate::cufft::destroy()).
pub static cufftDestroy: Symbol<
    unsafe extern "C" fn(plan: cufftHandle) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftDestroy", "cufftDestroy", None);

/// The C form of [`estimate1d`](crate::cufft::estimate1d()).
pub static cufftEstimate1d: Symbol<
    unsafe extern "C" fn(
        nx: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftEstimate1d", "cufftEstimate1d", None);

/// The C form of [`estimate2d`](crate::cufft::estimate2d()).
pub static cufftEstimate2d: Symbol<
    unsafe extern "C" fn(
        nx: c_int,
        ny: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftEstimate2d", "cufftEstimate2d", None);

/// The C form of [`estimate3d`](crate::cufft::estimate3d()).
pub static cufftEstimate3d: Symbol<
    unsafe extern "C" fn(
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftEstimate3d", "cufftEstimate3d", None);

/// The C form of [`estimate_many`](crate::cufft::estimate_many()).
pub static cufftEstimateMany: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftEstimateMany", "cufftEstimateMany", None);

/// The C form of [`exec_c2c`](crate::cufft::exec_c2c()).
pub static cufftExecC2C: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftComplex,
        odata: *mut cufftComplex,
        direction: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftExecC2C", "cufftExecC2C", None);

/// The C form of [`exec_c2r`](crate::cufft::exec_c2r()).
pub static cufftExecC2R: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftComplex,
        odata: *mut cufftReal,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftExecC2R", "cufftExecC2R", None);

/// The C form of [`exec_d2z`](crate::cufft::exec_d2z()).
pub static cufftExecD2Z: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftDoubleReal,
        odata: *mut cufftDoubleComplex,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftExecD2Z", "cufftExecD2Z", None);

/// The C form of [`exec_r2c`](crate::cufft::exec_r2c()).
pub static cufftExecR2C: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftReal,
        odata: *mut cufftComplex,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftExecR2C", "cufftExecR2C", None);

/// The C form of [`exec_z2d`](crate::cufft::exec_z2d()).
pub static cufftExecZ2D: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftDoubleComplex,
        odata: *mut cufftDoubleReal,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftExecZ2D", "cufftExecZ2D", None);

/// The C form of [`exec_z2z`](crate::cufft::exec_z2z()).
pub static cufftExecZ2Z: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        idata: *mut cufftDoubleComplex,
        odata: *mut cufftDoubleComplex,
        direction: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftExecZ2Z", "cufftExecZ2Z", None);

/// The C form of [`get_plan_property_int64`](crate::cufft::get_plan_property_int64()).
pub static cufftGetPlanPropertyInt64: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        property: cufftProperty,
        returnPtrValue: *mut c_longlong,
    ) -> cufftResult,
> = Symbol::new(
    &LIBRARY,
    "cufftGetPlanPropertyInt64",
    "cufftGetPlanPropertyInt64",
    None,
);

/// The C form of [`get_property`](crate::cufft::get_property()).
pub static cufftGetProperty: Symbol<
    unsafe extern "C" fn(type_: libraryPropertyType, value: *mut c_int) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftGetProperty", "cufftGetProperty", None);

/// The C form of [`get_size`](crate::cufft::get_size()).
pub static cufftGetSize: Symbol<
    unsafe extern "C" fn(handle: cufftHandle, workSize: *mut usize) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftGetSize", "cufftGetSize", None);

/// The C form of [`get_size1d`](crate::cufft::get_size1d()).
pub static cufftGetSize1d: Symbol<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nx: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftGetSize1d", "cufftGetSize1d", None);

/// The C form of [`get_size2d`](crate::cufft::get_size2d()).
pub static cufftGetSize2d: Symbol<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nx: c_int,
        ny: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftGetSize2d", "cufftGetSize2d", None);

/// The C form of [`get_size3d`](crate::cufft::get_size3d()).
pub static cufftGetSize3d: Symbol<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftGetSize3d", "cufftGetSize3d", None);

/// The C form of [`get_size_many`](crate::cufft::get_size_many()).
pub static cufftGetSizeMany: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftGetSizeMany", "cufftGetSizeMany", None);

/// The C form of [`get_size_many64`](crate::cufft::get_size_many64()).
pub static cufftGetSizeMany64: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftGetSizeMany64", "cufftGetSizeMany64", None);

/// The C form of [`get_version`](crate::cufft::get_version()).
pub static cufftGetVersion: Symbol<
    unsafe extern "C" fn(version: *mut c_int) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftGetVersion", "cufftGetVersion", None);

/// The C form of [`make_plan1d`](crate::cufft::make_plan1d()).
pub static cufftMakePlan1d: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        nx: c_int,
        type_: cufftType,
        batch: c_int,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftMakePlan1d", "cufftMakePlan1d", None);

/// The C form of [`make_plan2d`](crate::cufft::make_plan2d()).
pub static cufftMakePlan2d: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        nx: c_int,
        ny: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftMakePlan2d", "cufftMakePlan2d", None);

/// The C form of [`make_plan3d`](crate::cufft::make_plan3d()).
pub static cufftMakePlan3d: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftMakePlan3d", "cufftMakePlan3d", None);

/// The C form of [`make_plan_many`](crate::cufft::make_plan_many()).
pub static cufftMakePlanMany: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftMakePlanMany", "cufftMakePlanMany", None);

/// The C form of [`make_plan_many64`](crate::cufft::make_plan_many64()).
pub static cufftMakePlanMany64: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftMakePlanMany64", "cufftMakePlanMany64", None);

/// The C form of [`plan1d`](crate::cufft::plan1d()).
pub static cufftPlan1d: Symbol<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        nx: c_int,
        type_: cufftType,
        batch: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftPlan1d", "cufftPlan1d", None);

/// The C form of [`plan2d`](crate::cufft::plan2d()).
pub static cufftPlan2d: Symbol<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        nx: c_int,
        ny: c_int,
        type_: cufftType,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftPlan2d", "cufftPlan2d", None);

/// The C form of [`plan3d`](crate::cufft::plan3d()).
pub static cufftPlan3d: Symbol<
    unsafe extern "C" fn(
        plan: *mut cufftHandle,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: cufftType,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftPlan3d", "cufftPlan3d", None);

/// The C form of [`plan_many`](crate::cufft::plan_many()).
pub static cufftPlanMany: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftPlanMany", "cufftPlanMany", None);

/// The C form of [`reset_plan_property`](crate::cufft::reset_plan_property()).
pub static cufftResetPlanProperty: Symbol<
    unsafe extern "C" fn(plan: cufftHandle, property: cufftProperty) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftResetPlanProperty", "cufftResetPlanProperty", None);

/// The C form of [`set_auto_allocation`](crate::cufft::set_auto_allocation()).
pub static cufftSetAutoAllocation: Symbol<
    unsafe extern "C" fn(plan: cufftHandle, autoAllocate: c_int) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftSetAutoAllocation", "cufftSetAutoAllocation", None);

/// The C form of [`set_plan_property_int64`](crate::cufft::set_plan_property_int64()).
pub static cufftSetPlanPropertyInt64: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        property: cufftProperty,
        inputValueInt: c_longlong,
    ) -> cufftResult,
> = Symbol::new(
    &LIBRARY,
    "cufftSetPlanPropertyInt64",
    "cufftSetPlanPropertyInt64",
    None,
);

/// The C form of [`set_stream`](crate::cufft::set_stream()).
pub static cufftSetStream: Symbol<
    unsafe extern "C" fn(plan: cufftHandle, stream: cudaStream_t) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftSetStream", "cufftSetStream", None);

/// The C form of [`set_work_area`](crate::cufft::set_work_area()).
pub static cufftSetWorkArea: Symbol<
    unsafe extern "C" fn(plan: cufftHandle, workArea: *mut c_void) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftSetWorkArea", "cufftSetWorkArea", None);

/// The C form of [`xt_clear_callback`](crate::cufft::xt_clear_callback()).
pub static cufftXtClearCallback: Symbol<
    unsafe extern "C" fn(plan: cufftHandle, cbType: cufftXtCallbackType) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtClearCallback", "cufftXtClearCallback", None);

/// The C form of [`xt_exec`](crate::cufft::xt_exec()).
pub static cufftXtExec: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut c_void,
        output: *mut c_void,
        direction: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExec", "cufftXtExec", None);

/// The C form of [`xt_exec_descriptor`](crate::cufft::xt_exec_descriptor()).
pub static cufftXtExecDescriptor: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptor", "cufftXtExecDescriptor", None);

/// The C form of [`xt_exec_descriptor_c2c`](crate::cufft::xt_exec_descriptor_c2c()).
pub static cufftXtExecDescriptorC2C: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptorC2C", "cufftXtExecDescriptorC2C", None);

/// The C form of [`xt_exec_descriptor_c2r`](crate::cufft::xt_exec_descriptor_c2r()).
pub static cufftXtExecDescriptorC2R: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptorC2R", "cufftXtExecDescriptorC2R", None);

/// The C form of [`xt_exec_descriptor_d2z`](crate::cufft::xt_exec_descriptor_d2z()).
pub static cufftXtExecDescriptorD2Z: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptorD2Z", "cufftXtExecDescriptorD2Z", None);

/// The C form of [`xt_exec_descriptor_r2c`](crate::cufft::xt_exec_descriptor_r2c()).
pub static cufftXtExecDescriptorR2C: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptorR2C", "cufftXtExecDescriptorR2C", None);

/// The C form of [`xt_exec_descriptor_z2d`](crate::cufft::xt_exec_descriptor_z2d()).
pub static cufftXtExecDescriptorZ2D: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptorZ2D", "cufftXtExecDescriptorZ2D", None);

/// The C form of [`xt_exec_descriptor_z2z`](crate::cufft::xt_exec_descriptor_z2z()).
pub static cufftXtExecDescriptorZ2Z: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        input: *mut cudaLibXtDesc,
        output: *mut cudaLibXtDesc,
        direction: c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtExecDescriptorZ2Z", "cufftXtExecDescriptorZ2Z", None);

/// The C form of [`xt_free`](crate::cufft::xt_free()).
pub static cufftXtFree: Symbol<
    unsafe extern "C" fn(descriptor: *mut cudaLibXtDesc) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtFree", "cufftXtFree", None);

/// The C form of [`xt_get_size_many`](crate::cufft::xt_get_size_many()).
pub static cufftXtGetSizeMany: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftXtGetSizeMany", "cufftXtGetSizeMany", None);

/// The C form of [`xt_make_plan_many`](crate::cufft::xt_make_plan_many()).
pub static cufftXtMakePlanMany: Symbol<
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
> = Symbol::new(&LIBRARY, "cufftXtMakePlanMany", "cufftXtMakePlanMany", None);

/// The C form of [`xt_malloc`](crate::cufft::xt_malloc()).
pub static cufftXtMalloc: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        descriptor: *mut *mut cudaLibXtDesc,
        format: cufftXtSubFormat,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtMalloc", "cufftXtMalloc", None);

/// The C form of [`xt_memcpy`](crate::cufft::xt_memcpy()).
pub static cufftXtMemcpy: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        dstPointer: *mut c_void,
        srcPointer: *mut c_void,
        type_: cufftXtCopyType,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtMemcpy", "cufftXtMemcpy", None);

/// The C form of [`xt_query_plan`](crate::cufft::xt_query_plan()).
pub static cufftXtQueryPlan: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        queryStruct: *mut c_void,
        queryType: cufftXtQueryType,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtQueryPlan", "cufftXtQueryPlan", None);

/// The C form of [`xt_set_callback`](crate::cufft::xt_set_callback()).
pub static cufftXtSetCallback: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        callback_routine: *mut *mut c_void,
        cbType: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtSetCallback", "cufftXtSetCallback", None);

/// The C form of [`xt_set_callback_shared_size`](crate::cufft::xt_set_callback_shared_size()).
pub static cufftXtSetCallbackSharedSize: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        cbType: cufftXtCallbackType,
        sharedSize: usize,
    ) -> cufftResult,
> = Symbol::new(
    &LIBRARY,
    "cufftXtSetCallbackSharedSize",
    "cufftXtSetCallbackSharedSize",
    None,
);

/// The C form of [`xt_set_gpus`](crate::cufft::xt_set_gpus()).
pub static cufftXtSetGPUs: Symbol<
    unsafe extern "C" fn(
        handle: cufftHandle,
        nGPUs: c_int,
        whichGPUs: *mut c_int,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtSetGPUs", "cufftXtSetGPUs", None);

/// The C form of [`xt_set_jit_callback`](crate::cufft::xt_set_jit_callback()).
pub static cufftXtSetJITCallback: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        lto_callback_symbol_name: *const c_char,
        lto_callback_fatbin: *const c_void,
        lto_callback_fatbin_size: usize,
        type_: cufftXtCallbackType,
        caller_info: *mut *mut c_void,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtSetJITCallback", "cufftXtSetJITCallback", None);

/// The C form of [`xt_set_work_area`](crate::cufft::xt_set_work_area()).
pub static cufftXtSetWorkArea: Symbol<
    unsafe extern "C" fn(plan: cufftHandle, workArea: *mut *mut c_void) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtSetWorkArea", "cufftXtSetWorkArea", None);

/// The C form of [`xt_set_work_area_policy`](crate::cufft::xt_set_work_area_policy()).
pub static cufftXtSetWorkAreaPolicy: Symbol<
    unsafe extern "C" fn(
        plan: cufftHandle,
        policy: cufftXtWorkAreaPolicy,
        workSize: *mut usize,
    ) -> cufftResult,
> = Symbol::new(&LIBRARY, "cufftXtSetWorkAreaPolicy", "cufftXtSetWorkAreaPolicy", None);
