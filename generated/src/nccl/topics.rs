// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Items in no group
///
/// # Functions
///
/// [`all_gather`](crate::nccl::all_gather()),
/// [`all_gather_config`](crate::nccl::all_gather_config()),
/// [`all_reduce`](crate::nccl::all_reduce()),
/// [`all_reduce_config`](crate::nccl::all_reduce_config()),
/// [`all_to_all`](crate::nccl::all_to_all()),
/// [`all_to_all_config`](crate::nccl::all_to_all_config()), [`bcast`](crate::nccl::bcast()),
/// [`broadcast`](crate::nccl::broadcast()), [`broadcast_config`](crate::nccl::broadcast_config()),
/// [`comm_abort`](crate::nccl::comm_abort()), [`comm_count`](crate::nccl::comm_count()),
/// [`comm_cu_device`](crate::nccl::comm_cu_device()),
/// [`comm_deregister`](crate::nccl::comm_deregister()),
/// [`comm_destroy`](crate::nccl::comm_destroy()), [`comm_finalize`](crate::nccl::comm_finalize()),
/// [`comm_get_async_error`](crate::nccl::comm_get_async_error()),
/// [`comm_get_unique_id`](crate::nccl::comm_get_unique_id()),
/// [`comm_grow`](crate::nccl::comm_grow()), [`comm_init_all`](crate::nccl::comm_init_all()),
/// [`comm_init_rank`](crate::nccl::comm_init_rank()),
/// [`comm_init_rank_config`](crate::nccl::comm_init_rank_config()),
/// [`comm_init_rank_scalable`](crate::nccl::comm_init_rank_scalable()),
/// [`comm_mem_stats`](crate::nccl::comm_mem_stats()),
/// [`comm_register`](crate::nccl::comm_register()), [`comm_resume`](crate::nccl::comm_resume()),
/// [`comm_revoke`](crate::nccl::comm_revoke()), [`comm_shrink`](crate::nccl::comm_shrink()),
/// [`comm_split`](crate::nccl::comm_split()), [`comm_suspend`](crate::nccl::comm_suspend()),
/// [`comm_user_rank`](crate::nccl::comm_user_rank()),
/// [`comm_window_deregister`](crate::nccl::comm_window_deregister()),
/// [`comm_window_register`](crate::nccl::comm_window_register()), [`gather`](crate::nccl::gather()),
/// [`gather_config`](crate::nccl::gather_config()),
/// [`get_error_string`](crate::nccl::get_error_string()),
/// [`get_last_error`](crate::nccl::get_last_error()),
/// [`get_unique_id`](crate::nccl::get_unique_id()), [`get_version`](crate::nccl::get_version()),
/// [`group_end`](crate::nccl::group_end()),
/// [`group_simulate_end`](crate::nccl::group_simulate_end()),
/// [`group_start`](crate::nccl::group_start()), [`mem_alloc`](crate::nccl::mem_alloc()),
/// [`mem_free`](crate::nccl::mem_free()), [`param_bind`](crate::nccl::param_bind()),
/// [`param_dump_all`](crate::nccl::param_dump_all()), [`param_get`](crate::nccl::param_get()),
/// [`param_get_all_parameter_keys`](crate::nccl::param_get_all_parameter_keys()),
/// [`param_get_i16`](crate::nccl::param_get_i16()), [`param_get_i32`](crate::nccl::param_get_i32()),
/// [`param_get_i64`](crate::nccl::param_get_i64()), [`param_get_i8`](crate::nccl::param_get_i8()),
/// [`param_get_parameter`](crate::nccl::param_get_parameter()),
/// [`param_get_str`](crate::nccl::param_get_str()), [`param_get_u16`](crate::nccl::param_get_u16()),
/// [`param_get_u32`](crate::nccl::param_get_u32()), [`param_get_u64`](crate::nccl::param_get_u64()),
/// [`param_get_u8`](crate::nccl::param_get_u8()), [`put_signal`](crate::nccl::put_signal()),
/// [`recv`](crate::nccl::recv()),
/// [`red_op_create_pre_mul_sum`](crate::nccl::red_op_create_pre_mul_sum()),
/// [`red_op_destroy`](crate::nccl::red_op_destroy()), [`reduce`](crate::nccl::reduce()),
/// [`reduce_config`](crate::nccl::reduce_config()),
/// [`reduce_scatter`](crate::nccl::reduce_scatter()),
/// [`reduce_scatter_config`](crate::nccl::reduce_scatter_config()),
/// [`scatter`](crate::nccl::scatter()), [`scatter_config`](crate::nccl::scatter_config()),
/// [`send`](crate::nccl::send()), [`set_encryption`](crate::nccl::set_encryption()),
/// [`signal`](crate::nccl::signal()), [`wait_signal`](crate::nccl::wait_signal()),
/// [`win_get_user_ptr`](crate::nccl::win_get_user_ptr())
///
/// # Types
///
/// [`CollConfig`](type@super::CollConfig), [`CollConfigV23200`](type@super::CollConfigV23200),
/// [`Comm`](type@super::Comm), [`CommMemStat`](type@super::CommMemStat),
/// [`Config`](type@super::Config), [`ConfigExt`](type@super::ConfigExt),
/// [`ConfigExtKey`](type@super::ConfigExtKey), [`ConfigExtVal`](type@super::ConfigExtVal),
/// [`ConfigV23100`](type@super::ConfigV23100), [`DataType`](type@super::DataType),
/// [`EncryptionConfig`](type@super::EncryptionConfig),
/// [`EncryptionConfigV23200`](type@super::EncryptionConfigV23200),
/// [`EncryptionMode`](type@super::EncryptionMode), [`HostCftMode`](type@super::HostCftMode),
/// [`NvlsHostMode`](type@super::NvlsHostMode), [`ParamHandle`](type@super::ParamHandle),
/// [`RedOp`](type@super::RedOp), [`RedOpDummy`](type@super::RedOpDummy),
/// [`ScalarResidence`](type@super::ScalarResidence), [`SimInfo`](type@super::SimInfo),
/// [`SimInfoV22200`](type@super::SimInfoV22200), [`UniqueId`](type@super::UniqueId),
/// [`WaitSignalDesc`](type@super::WaitSignalDesc), [`Window`](type@super::Window)
pub mod ungrouped {}
