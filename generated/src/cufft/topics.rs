// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Items in no group
///
/// # Functions
///
/// [`create`](crate::cufft::create()), [`destroy`](crate::cufft::destroy()),
/// [`estimate1d`](crate::cufft::estimate1d()), [`estimate2d`](crate::cufft::estimate2d()),
/// [`estimate3d`](crate::cufft::estimate3d()), [`estimate_many`](crate::cufft::estimate_many()),
/// [`exec_c2c`](crate::cufft::exec_c2c()), [`exec_c2r`](crate::cufft::exec_c2r()),
/// [`exec_d2z`](crate::cufft::exec_d2z()), [`exec_r2c`](crate::cufft::exec_r2c()),
/// [`exec_z2d`](crate::cufft::exec_z2d()), [`exec_z2z`](crate::cufft::exec_z2z()),
/// [`get_plan_property_int64`](crate::cufft::get_plan_property_int64()),
/// [`get_property`](crate::cufft::get_property()), [`get_size`](crate::cufft::get_size()),
/// [`get_size1d`](crate::cufft::get_size1d()), [`get_size2d`](crate::cufft::get_size2d()),
/// [`get_size3d`](crate::cufft::get_size3d()), [`get_size_many`](crate::cufft::get_size_many()),
/// [`get_size_many64`](crate::cufft::get_size_many64()),
/// [`get_version`](crate::cufft::get_version()), [`make_plan1d`](crate::cufft::make_plan1d()),
/// [`make_plan2d`](crate::cufft::make_plan2d()), [`make_plan3d`](crate::cufft::make_plan3d()),
/// [`make_plan_many`](crate::cufft::make_plan_many()),
/// [`make_plan_many64`](crate::cufft::make_plan_many64()), [`plan1d`](crate::cufft::plan1d()),
/// [`plan2d`](crate::cufft::plan2d()), [`plan3d`](crate::cufft::plan3d()),
/// [`plan_many`](crate::cufft::plan_many()),
/// [`reset_plan_property`](crate::cufft::reset_plan_property()),
/// [`set_auto_allocation`](crate::cufft::set_auto_allocation()),
/// [`set_plan_property_int64`](crate::cufft::set_plan_property_int64()),
/// [`set_stream`](crate::cufft::set_stream()), [`set_work_area`](crate::cufft::set_work_area()),
/// [`xt_clear_callback`](crate::cufft::xt_clear_callback()), [`xt_exec`](crate::cufft::xt_exec()),
/// [`xt_exec_descriptor`](crate::cufft::xt_exec_descriptor()),
/// [`xt_exec_descriptor_c2c`](crate::cufft::xt_exec_descriptor_c2c()),
/// [`xt_exec_descriptor_c2r`](crate::cufft::xt_exec_descriptor_c2r()),
/// [`xt_exec_descriptor_d2z`](crate::cufft::xt_exec_descriptor_d2z()),
/// [`xt_exec_descriptor_r2c`](crate::cufft::xt_exec_descriptor_r2c()),
/// [`xt_exec_descriptor_z2d`](crate::cufft::xt_exec_descriptor_z2d()),
/// [`xt_exec_descriptor_z2z`](crate::cufft::xt_exec_descriptor_z2z()),
/// [`xt_free`](crate::cufft::xt_free()), [`xt_get_size_many`](crate::cufft::xt_get_size_many()),
/// [`xt_make_plan_many`](crate::cufft::xt_make_plan_many()),
/// [`xt_malloc`](crate::cufft::xt_malloc()), [`xt_memcpy`](crate::cufft::xt_memcpy()),
/// [`xt_query_plan`](crate::cufft::xt_query_plan()),
/// [`xt_set_callback`](crate::cufft::xt_set_callback()),
/// [`xt_set_callback_shared_size`](crate::cufft::xt_set_callback_shared_size()),
/// [`xt_set_gpus`](crate::cufft::xt_set_gpus()),
/// [`xt_set_jit_callback`](crate::cufft::xt_set_jit_callback()),
/// [`xt_set_work_area`](crate::cufft::xt_set_work_area()),
/// [`xt_set_work_area_policy`](crate::cufft::xt_set_work_area_policy())
///
/// # Types
///
/// [`CallbackLoadC`](type@super::CallbackLoadC), [`CallbackLoadD`](type@super::CallbackLoadD),
/// [`CallbackLoadR`](type@super::CallbackLoadR), [`CallbackLoadZ`](type@super::CallbackLoadZ),
/// [`CallbackStoreC`](type@super::CallbackStoreC), [`CallbackStoreD`](type@super::CallbackStoreD),
/// [`CallbackStoreR`](type@super::CallbackStoreR), [`CallbackStoreZ`](type@super::CallbackStoreZ),
/// [`Compatibility`](type@super::Compatibility), [`Complex`](type@super::Complex),
/// [`DoubleComplex`](type@super::DoubleComplex), [`DoubleReal`](type@super::DoubleReal),
/// [`FloatComplex`](type@super::FloatComplex), [`Handle`](type@super::Handle),
/// [`JitCallbackLoadC`](type@super::JitCallbackLoadC),
/// [`JitCallbackLoadD`](type@super::JitCallbackLoadD),
/// [`JitCallbackLoadR`](type@super::JitCallbackLoadR),
/// [`JitCallbackLoadZ`](type@super::JitCallbackLoadZ),
/// [`JitCallbackStoreC`](type@super::JitCallbackStoreC),
/// [`JitCallbackStoreD`](type@super::JitCallbackStoreD),
/// [`JitCallbackStoreR`](type@super::JitCallbackStoreR),
/// [`JitCallbackStoreZ`](type@super::JitCallbackStoreZ), [`LibFormat`](type@super::LibFormat),
/// [`LibXtCopyType`](type@super::LibXtCopyType), [`LibXtDesc`](type@super::LibXtDesc),
/// [`Property`](type@super::Property), [`Real`](type@super::Real), [`Type`](type@super::Type),
/// [`Xt1dFactors`](type@super::Xt1dFactors), [`XtCallbackType`](type@super::XtCallbackType),
/// [`XtCopyType`](type@super::XtCopyType), [`XtDesc`](type@super::XtDesc),
/// [`XtQueryType`](type@super::XtQueryType), [`XtSubFormat`](type@super::XtSubFormat),
/// [`XtWorkAreaPolicy`](type@super::XtWorkAreaPolicy)
pub mod ungrouped {}
