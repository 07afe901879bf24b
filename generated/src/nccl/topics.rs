// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// Items in no group
///
/// # Functions
///
/// - [`all_gather`](crate::nccl::all_gather()): Joins the data of all ranks in order of rank, and gives every rank the whole.
/// - [`all_gather_config`](crate::nccl::all_gather_config()): Like [`all_gather()`], with settings for this one call.
/// - [`all_reduce`](crate::nccl::all_reduce()): Combines the data of all ranks element by element, and gives every rank the result.
/// - [`all_reduce_config`](crate::nccl::all_reduce_config()): Like [`all_reduce()`], with settings for this one call.
/// - [`all_to_all`](crate::nccl::all_to_all()): Has every rank send a separate block to each rank, and receive one from each.
/// - [`all_to_all_config`](crate::nccl::all_to_all_config()): Like [`all_to_all()`], with settings for this one call.
/// - [`bcast`](crate::nccl::bcast()): Copies one rank's buffer over that of every other rank.
/// - [`broadcast`](crate::nccl::broadcast()): Copies one rank's data to every rank.
/// - [`broadcast_config`](crate::nccl::broadcast_config()): Like [`broadcast()`], with settings for this one call.
/// - [`comm_abort`](crate::nccl::comm_abort()): Stops whatever a communicator still has running on the GPU, and releases the communicator.
/// - [`comm_count`](crate::nccl::comm_count()): Returns how many ranks a communicator connects.
/// - [`comm_cu_device`](crate::nccl::comm_cu_device()): Returns the number of the CUDA device that a communicator uses.
/// - [`comm_deregister`](crate::nccl::comm_deregister()): Ends a buffer's registration with a communicator.
/// - [`comm_destroy`](crate::nccl::comm_destroy()): Releases this rank's communicator.
/// - [`comm_finalize`](crate::nccl::comm_finalize()): Completes a communicator's outstanding work and frees what it shares with other ranks.
/// - [`comm_get_async_error`](crate::nccl::comm_get_async_error()): Returns a communicator's state: success, [`Status::IN_PROGRESS`], or an error that arose in
///   the background.
/// - [`comm_get_unique_id`](crate::nccl::comm_get_unique_id()): Makes the id with which new ranks join a communicator through [`comm_grow()`].
/// - [`comm_grow`](crate::nccl::comm_grow()): Makes a larger communicator from an existing one's ranks and some new ones.
/// - [`comm_init_all`](crate::nccl::comm_init_all()): Connects several GPUs of this process, and makes a communicator for each.
/// - [`comm_init_rank`](crate::nccl::comm_init_rank()): Joins the current device to a set of ranks, and returns its communicator.
/// - [`comm_init_rank_config`](crate::nccl::comm_init_rank_config()): Like [`comm_init_rank()`], with settings for the communicator.
/// - [`comm_init_rank_scalable`](crate::nccl::comm_init_rank_scalable()): Like [`comm_init_rank_config()`], but with several ids, which lets a large job start faster.
/// - [`comm_mem_stats`](crate::nccl::comm_mem_stats()): Returns one figure about a communicator's GPU memory.
/// - [`comm_register`](crate::nccl::comm_register()): Registers a device buffer with a communicator, so that transfers can use it without an
///   intermediate copy.
/// - [`comm_resume`](crate::nccl::comm_resume()): Restores what [`comm_suspend()`] gave up, so that the communicator can be used again.
/// - [`comm_revoke`](crate::nccl::comm_revoke()): Halts a communicator's running work without releasing it.
/// - [`comm_shrink`](crate::nccl::comm_shrink()): Makes a communicator that leaves out some of an existing one's ranks, and renumbers the rest
///   without gaps.
/// - [`comm_split`](crate::nccl::comm_split()): Divides a communicator's ranks into sets, and makes a new communicator for each set.
/// - [`comm_suspend`](crate::nccl::comm_suspend()): Makes a communicator give up resources for a while.
/// - [`comm_user_rank`](crate::nccl::comm_user_rank()): Returns the caller's rank in a communicator, counted from 0.
/// - [`comm_window_deregister`](crate::nccl::comm_window_deregister()): Releases a window from [`comm_window_register()`].
/// - [`comm_window_register`](crate::nccl::comm_window_register()): Registers a device buffer as a window that the communicator's other ranks can reach.
/// - [`gather`](crate::nccl::gather()): Joins the data of all ranks in order of rank, and gives one rank the whole.
/// - [`gather_config`](crate::nccl::gather_config()): Like [`gather()`], with settings for this one call.
/// - [`get_error_string`](crate::nccl::get_error_string()): Returns a short description of an NCCL status code.
/// - [`get_last_error`](crate::nccl::get_last_error()): Returns NCCL's message about its most recent failure, which says more than the status code
///   does.
/// - [`get_unique_id`](crate::nccl::get_unique_id()): Makes the id by which the ranks of a new communicator find each other.
/// - [`get_version`](crate::nccl::get_version()): Returns the loaded library's version as one number: 10,000 times the major number, plus 100
///   times the minor, plus the patch.
/// - [`group_end`](crate::nccl::group_end()): Closes a group, and starts the calls that it collected.
/// - [`group_simulate_end`](crate::nccl::group_simulate_end()): Closes a group without running its work, and estimates how long that would have taken.
/// - [`group_start`](crate::nccl::group_start()): Opens a group, so that this thread's NCCL calls are collected until [`group_end()`].
/// - [`mem_alloc`](crate::nccl::mem_alloc()): Allocates device memory that suits all of NCCL's optimisations, such as registered buffers.
/// - [`mem_free`](crate::nccl::mem_free()): Frees memory from [`mem_alloc()`].
/// - [`param_bind`](crate::nccl::param_bind()): Finds one of NCCL's run-time parameters by name.
/// - [`param_dump_all`](crate::nccl::param_dump_all()): Prints NCCL's documented run-time parameters, or all of them if the environment has `NCCL_PARAM_DUMP_ALL=true`.
/// - [`param_get`](crate::nccl::param_get()): Copies the bytes of a run-time parameter's value into a buffer, and returns how many there
///   are.
/// - [`param_get_all_parameter_keys`](crate::nccl::param_get_all_parameter_keys()): Returns a table of the names of NCCL's documented run-time parameters, and its length.
/// - [`param_get_i16`](crate::nccl::param_get_i16()): Returns the value of a run-time parameter whose type is a signed 16-bit integer.
/// - [`param_get_i32`](crate::nccl::param_get_i32()): Returns the value of a run-time parameter whose type is a signed 32-bit integer.
/// - [`param_get_i64`](crate::nccl::param_get_i64()): Returns the value of a run-time parameter whose type is a signed 64-bit integer.
/// - [`param_get_i8`](crate::nccl::param_get_i8()): Returns the value of a run-time parameter whose type is a signed 8-bit integer.
/// - [`param_get_parameter`](crate::nccl::param_get_parameter()): Finds a run-time parameter of any type by name, and returns its value as text.
/// - [`param_get_str`](crate::nccl::param_get_str()): Returns the value of a run-time parameter whose type is a string.
/// - [`param_get_u16`](crate::nccl::param_get_u16()): Returns the value of a run-time parameter whose type is an unsigned 16-bit integer.
/// - [`param_get_u32`](crate::nccl::param_get_u32()): Returns the value of a run-time parameter whose type is an unsigned 32-bit integer.
/// - [`param_get_u64`](crate::nccl::param_get_u64()): Returns the value of a run-time parameter whose type is an unsigned 64-bit integer.
/// - [`param_get_u8`](crate::nccl::param_get_u8()): Returns the value of a run-time parameter whose type is an unsigned 8-bit integer.
/// - [`put_signal`](crate::nccl::put_signal()): Writes data into another rank's window, and then signals that rank.
/// - [`recv`](crate::nccl::recv()): Receives data from one rank, which must call [`send()`] with a matching count and type.
/// - [`red_op_create_pre_mul_sum`](crate::nccl::red_op_create_pre_mul_sum()): Makes a reduction that scales each rank's data by that rank's factor, and then sums.
/// - [`red_op_destroy`](crate::nccl::red_op_destroy()): Releases a reduction from [`red_op_create_pre_mul_sum()`].
/// - [`reduce`](crate::nccl::reduce()): Combines the data of all ranks element by element, and gives one rank the result.
/// - [`reduce_config`](crate::nccl::reduce_config()): Like [`reduce()`], with settings for this one call.
/// - [`reduce_scatter`](crate::nccl::reduce_scatter()): Combines the data of all ranks element by element, and deals the result out in equal blocks,
///   in order of rank.
/// - [`reduce_scatter_config`](crate::nccl::reduce_scatter_config()): Like [`reduce_scatter()`], with settings for this one call.
/// - [`scatter`](crate::nccl::scatter()): Deals one rank's data out in equal blocks, in order of rank.
/// - [`scatter_config`](crate::nccl::scatter_config()): Like [`scatter()`], with settings for this one call.
/// - [`send`](crate::nccl::send()): Sends data to one rank, which must call [`recv()`] with a matching count and type.
/// - [`set_encryption`](crate::nccl::set_encryption()): Chooses whether this process encrypts NCCL's TCP connections, and with which key.
/// - [`signal`](crate::nccl::signal()): Signals another rank, with no data.
/// - [`wait_signal`](crate::nccl::wait_signal()): Makes a stream wait for signals that other ranks send with [`signal()`] or [`put_signal()`].
/// - [`win_get_user_ptr`](crate::nccl::win_get_user_ptr()): Returns the address of the buffer that this rank registered as a window.
///
/// # Types
///
/// - [`CollConfig`](type@super::CollConfig): Settings for one collective call, such as [`all_reduce_config()`].
/// - [`Comm`](type@super::Comm): A handle to a communicator: one GPU's membership in a set of ranks that exchange data.
/// - [`CommMemStat`](type@super::CommMemStat): A figure that [`comm_mem_stats()`] can report.
/// - [`Config`](type@super::Config): Settings for a new communicator.
/// - [`ConfigExt`](type@super::ConfigExt): One option in a linked list of options for another vendor's build of NCCL, which a
///   [`CollConfig`] points to.
/// - [`ConfigExtKey`](type@super::ConfigExtKey): Identifies a vendor's option, by a number for the vendor and one for the option.
/// - [`ConfigExtVal`](type@super::ConfigExtVal): The value of a vendor's option: an integer, a string or a pointer.
/// - [`DataType`](type@super::DataType): The type of the elements that an operation moves or combines.
/// - [`EncryptionConfig`](type@super::EncryptionConfig): Settings for [`set_encryption()`].
/// - [`EncryptionMode`](type@super::EncryptionMode): Whether NCCL's TCP connections are unencrypted, or encrypted with a key that was shared
///   beforehand.
/// - [`HostCftMode`](type@super::HostCftMode): The values of the setting `hostCftMode` in [`Config`], which turns CFT on or off for the
///   host's calls.
/// - [`NvlsHostMode`](type@super::NvlsHostMode): The values of the setting `nvlsHostMode` in [`Config`], which turns off some or all of the
///   host's uses of NVLink SHARP.
/// - [`ParamHandle`](type@super::ParamHandle): A handle to one of NCCL's run-time parameters, from [`param_bind()`].
/// - [`RedOp`](type@super::RedOp): How a reduction combines the ranks' elements: in a built-in way, or in one from
///   [`red_op_create_pre_mul_sum()`].
/// - [`RedOpDummy`](type@super::RedOpDummy): A placeholder with which the header fixes the size of [`RedOp`].
/// - [`ScalarResidence`](type@super::ScalarResidence): Where the factor of [`red_op_create_pre_mul_sum()`] is, and so when it is read.
/// - [`SimInfo`](type@super::SimInfo): The estimate that [`group_simulate_end()`] fills in.
/// - [`UniqueId`](type@super::UniqueId): The 128 opaque bytes by which the ranks of a new communicator find each other.
/// - [`WaitSignalDesc`](type@super::WaitSignalDesc): Tells [`wait_signal()`] which signals to expect from one rank.
/// - [`Window`](type@super::Window): A handle to a device buffer that other ranks can reach.
///
/// [`CollConfigV23200`](type@super::CollConfigV23200), [`ConfigV23100`](type@super::ConfigV23100),
/// [`EncryptionConfigV23200`](type@super::EncryptionConfigV23200),
/// [`SimInfoV22200`](type@super::SimInfoV22200)
pub mod ungrouped {}
