// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The items of this API by topic, as its reference groups them.

use super::*;

/// cudnn_adv.h
///
/// Layers for sequences: recurrent networks, the CTC loss, and a deprecated form of multi-head
/// attention.
///
/// # Functions
///
/// - [`adv_version_check`](crate::cudnn::adv_version_check()): Checks that the sub-library of sequence layers is from the same release as the parts of cuDNN
///   that it relies on.
/// - [`build_rnn_dynamic`](crate::cudnn::build_rnn_dynamic()): Compiles the kernels of a network that uses [`RnnAlgo::PERSIST_DYNAMIC`].
/// - [`ctc_loss`](crate::cudnn::ctc_loss()): Computes the connectionist temporal classification (CTC) loss of each sample in a batch, and
///   its gradient, with the labels on the host.
/// - [`ctc_loss_v8`](crate::cudnn::ctc_loss_v8()): Computes the CTC loss of each sample in a batch, and its gradient, with the labels and lengths
///   on the device.
/// - [`create_attn_descriptor`](crate::cudnn::create_attn_descriptor()): Creates a descriptor for a multi-head attention layer.
/// - [`create_ctc_loss_descriptor`](crate::cudnn::create_ctc_loss_descriptor()): Creates a descriptor for a CTC loss.
/// - [`create_rnn_data_descriptor`](crate::cudnn::create_rnn_data_descriptor()): Creates a descriptor for a recurrent network's sequences.
/// - [`create_rnn_descriptor`](crate::cudnn::create_rnn_descriptor()): Creates a descriptor for a recurrent network.
/// - [`create_seq_data_descriptor`](crate::cudnn::create_seq_data_descriptor()): Creates a descriptor for an attention layer's sequences.
/// - [`destroy_attn_descriptor`](crate::cudnn::destroy_attn_descriptor()): Destroys a descriptor made by [`create_attn_descriptor()`].
/// - [`destroy_ctc_loss_descriptor`](crate::cudnn::destroy_ctc_loss_descriptor()): Destroys a descriptor made by [`create_ctc_loss_descriptor()`].
/// - [`destroy_rnn_data_descriptor`](crate::cudnn::destroy_rnn_data_descriptor()): Destroys a descriptor made by [`create_rnn_data_descriptor()`].
/// - [`destroy_rnn_descriptor`](crate::cudnn::destroy_rnn_descriptor()): Destroys a descriptor made by [`create_rnn_descriptor()`].
/// - [`destroy_seq_data_descriptor`](crate::cudnn::destroy_seq_data_descriptor()): Destroys a descriptor made by [`create_seq_data_descriptor()`].
/// - [`get_attn_descriptor`](crate::cudnn::get_attn_descriptor()): Returns the settings that [`set_attn_descriptor()`] stored.
/// - [`get_ctc_loss_descriptor`](crate::cudnn::get_ctc_loss_descriptor()): Returns the type that a CTC loss computes in.
/// - [`get_ctc_loss_descriptor_ex`](crate::cudnn::get_ctc_loss_descriptor_ex()): Returns a CTC loss's compute type, normalisation and treatment of NaN.
/// - [`get_ctc_loss_descriptor_v8`](crate::cudnn::get_ctc_loss_descriptor_v8()): Returns a CTC loss's compute type, normalisation, treatment of NaN and longest label.
/// - [`get_ctc_loss_descriptor_v9`](crate::cudnn::get_ctc_loss_descriptor_v9()): Returns the settings that [`set_ctc_loss_descriptor_v9()`] stored.
/// - [`get_ctc_loss_workspace_size`](crate::cudnn::get_ctc_loss_workspace_size()): Returns how many bytes of workspace [`ctc_loss()`] needs for these labels.
/// - [`get_ctc_loss_workspace_size_v8`](crate::cudnn::get_ctc_loss_workspace_size_v8()): Returns how many bytes of workspace [`ctc_loss_v8()`] needs.
/// - [`get_multi_head_attn_buffers`](crate::cudnn::get_multi_head_attn_buffers()): Returns how many bytes an attention layer needs in training for its weights, its workspace and
///   its reserve space.
/// - [`get_multi_head_attn_weights`](crate::cudnn::get_multi_head_attn_weights()): Returns the address of one group of weights or biases within an attention layer's buffer, and
///   writes its shape to a descriptor.
/// - [`get_rnn_data_descriptor`](crate::cudnn::get_rnn_data_descriptor()): Returns the element type, layout and sizes of a batch of sequences, and writes out each one's
///   length.
/// - [`get_rnn_descriptor_v8`](crate::cudnn::get_rnn_descriptor_v8()): Returns the settings that [`set_rnn_descriptor_v8()`] stored.
/// - [`get_rnn_temp_space_sizes`](crate::cudnn::get_rnn_temp_space_sizes()): Returns the sizes, in bytes, of a recurrent network's workspace and then of its reserve space.
/// - [`get_rnn_weight_params`](crate::cudnn::get_rnn_weight_params()): Finds one weight matrix and its bias within a recurrent network's buffer of weights.
/// - [`get_rnn_weight_space_size`](crate::cudnn::get_rnn_weight_space_size()): Returns how many bytes the one buffer that holds all of a recurrent network's weights and
///   biases needs.
/// - [`get_seq_data_descriptor`](crate::cudnn::get_seq_data_descriptor()): Returns the element type of attention's sequences, with their numbers of axes and of lengths,
///   and writes out the sizes, axes and lengths.
/// - [`multi_head_attn_backward_data`](crate::cudnn::multi_head_attn_backward_data()): Computes the gradients of an attention layer's queries, keys and values.
/// - [`multi_head_attn_backward_weights`](crate::cudnn::multi_head_attn_backward_weights()): Computes the gradients of an attention layer's weights and biases.
/// - [`multi_head_attn_forward`](crate::cudnn::multi_head_attn_forward()): Runs a multi-head attention layer on queries, keys and values.
/// - [`rnn_backward_data_v8`](crate::cudnn::rnn_backward_data_v8()): Computes the gradients of a recurrent network's input and starting states.
/// - [`rnn_backward_weights_v8`](crate::cudnn::rnn_backward_weights_v8()): Computes the gradients of a recurrent network's weights and biases.
/// - [`rnn_forward`](crate::cudnn::rnn_forward()): Runs a recurrent network over a batch of sequences.
/// - [`rnn_get_clip_v8`](crate::cudnn::rnn_get_clip_v8()): Returns how an LSTM's cell state is clamped, with the treatment of NaN.
/// - [`rnn_get_clip_v9`](crate::cudnn::rnn_get_clip_v9()): Returns whether an LSTM's cell state is clamped, and the lower and upper limits.
/// - [`rnn_set_clip_v8`](crate::cudnn::rnn_set_clip_v8()): Sets the limits on an LSTM's cell state, with a treatment of NaN.
/// - [`rnn_set_clip_v9`](crate::cudnn::rnn_set_clip_v9()): Turns the clamping of an LSTM's cell state on or off, and sets its limits.
/// - [`set_attn_descriptor`](crate::cudnn::set_attn_descriptor()): Defines a multi-head attention layer: its heads, vector and projection sizes, precision,
///   dropout and largest inputs.
/// - [`set_ctc_loss_descriptor`](crate::cudnn::set_ctc_loss_descriptor()): Sets the type that a CTC loss computes in.
/// - [`set_ctc_loss_descriptor_ex`](crate::cudnn::set_ctc_loss_descriptor_ex()): Sets a CTC loss's compute type, normalisation and treatment of NaN.
/// - [`set_ctc_loss_descriptor_v8`](crate::cudnn::set_ctc_loss_descriptor_v8()): Sets a CTC loss's compute type, normalisation, treatment of NaN and longest label.
/// - [`set_ctc_loss_descriptor_v9`](crate::cudnn::set_ctc_loss_descriptor_v9()): Sets a CTC loss's compute type, whether it applies a softmax first, what gradient an
///   impossible sample gets, and how long a label can be.
/// - [`set_rnn_data_descriptor`](crate::cudnn::set_rnn_data_descriptor()): Describes a batch of sequences for a recurrent network: their element type, layout, lengths
///   and vector size.
/// - [`set_rnn_descriptor_v8`](crate::cudnn::set_rnn_descriptor_v8()): Defines a recurrent network: its cell, direction, sizes, depth, precision and algorithm.
/// - [`set_seq_data_descriptor`](crate::cudnn::set_seq_data_descriptor()): Describes a batch of sequences for multi-head attention: their element type, sizes, order of
///   axes and lengths.
///
/// # Types
///
/// - [`AttnDescriptor`](type@super::AttnDescriptor): The structure of a multi-head attention layer, without its weights.
/// - [`DirectionMode`](type@super::DirectionMode): Whether a recurrent network reads each sequence forwards only, or both ways.
/// - [`ForwardMode`](type@super::ForwardMode): Whether [`rnn_forward()`] is for inference, or must also save what a backward pass needs.
/// - [`LossNormalizationMode`](type@super::LossNormalizationMode): Whether a CTC loss is given probabilities, or raw scores to which it applies a softmax.
/// - [`MultiHeadAttnWeightKind`](type@super::MultiHeadAttnWeightKind): Chooses the weights or the biases of one of attention's four projections, for
///   [`get_multi_head_attn_weights()`].
/// - [`RnnAlgo`](type@super::RnnAlgo): The method that runs a recurrent network.
/// - [`RnnBiasMode`](type@super::RnnBiasMode): Whether a recurrent cell has a bias on its input, on its recurrent part, on both or on
///   neither.
/// - [`RnnClipMode`](type@super::RnnClipMode): Whether an LSTM's cell state is clamped, for [`rnn_set_clip_v9()`].
/// - [`RnnDataDescriptor`](type@super::RnnDataDescriptor): The layout and lengths of a batch of sequences that go into or come out of a recurrent
///   network.
/// - [`RnnDataLayout`](type@super::RnnDataLayout): How a batch of sequences lies in memory: by time step or by sequence, and padded to one length
///   or packed.
/// - [`RnnDescriptor`](type@super::RnnDescriptor): The structure of a recurrent network, without its weights.
/// - [`RnnInputMode`](type@super::RnnInputMode): Whether a recurrent network's first layer multiplies its input by weights, or takes it as it
///   is.
/// - [`RnnMode`](type@super::RnnMode): The cell of a recurrent network: a plain one with ReLU or tanh, an LSTM or a GRU.
/// - [`SeqDataAxis`](type@super::SeqDataAxis): One of the four axes of attention's data: time, batch, beam or vector.
/// - [`SeqDataDescriptor`](type@super::SeqDataDescriptor): The layout and lengths of a batch of sequences for multi-head attention.
/// - [`WgradMode`](type@super::WgradMode): Whether the weights' gradients are added to their buffer, or replace what it holds.
pub mod cudnn_adv_h {}

/// cudnn_cnn.h
///
/// Convolutions and their gradients, the choice of an algorithm for them, and some fixed fusions.
/// Nearly all of it is deprecated in favour of the backend API.
///
/// # Functions
///
/// - [`cnn_version_check`](crate::cudnn::cnn_version_check()): Checks that the sub-library of convolutions is from the same release as the rest of cuDNN.
/// - [`convolution_backward_bias`](crate::cudnn::convolution_backward_bias()): Computes the gradient of a convolution's bias, by summing `dy` over everything but its
///   channels.
/// - [`convolution_backward_data`](crate::cudnn::convolution_backward_data()): Computes the gradient at a convolution's input, from its filter and the gradient at its
///   output.
/// - [`convolution_backward_filter`](crate::cudnn::convolution_backward_filter()): Computes the gradient of a convolution's weights, from its input and the gradient at its
///   output.
/// - [`convolution_bias_activation_forward`](crate::cudnn::convolution_bias_activation_forward()): Convolves `x` with the filter `w`, adds a bias and a second tensor `z`, and applies an
///   activation, all in one call.
/// - [`convolution_forward`](crate::cudnn::convolution_forward()): Convolves `x` with the filter `w`, and stores `alpha` times the result plus `beta` times the
///   old `y` in `y`.
/// - [`create_convolution_descriptor`](crate::cudnn::create_convolution_descriptor()): Creates a descriptor for a convolution.
/// - [`create_fused_ops_const_param_pack`](crate::cudnn::create_fused_ops_const_param_pack()): Creates an empty set of the settings that a fusion's plan is built from, such as its tensors'
///   descriptors.
/// - [`create_fused_ops_plan`](crate::cudnn::create_fused_ops_plan()): Creates an empty plan for one kind of fusion, which [`make_fused_ops_plan()`] completes.
/// - [`create_fused_ops_variant_param_pack`](crate::cudnn::create_fused_ops_variant_param_pack()): Creates an empty set of the addresses and numbers that may differ each time a fusion runs.
/// - [`destroy_convolution_descriptor`](crate::cudnn::destroy_convolution_descriptor()): Destroys a descriptor made by [`create_convolution_descriptor()`].
/// - [`destroy_fused_ops_const_param_pack`](crate::cudnn::destroy_fused_ops_const_param_pack()): Destroys a pack made by [`create_fused_ops_const_param_pack()`].
/// - [`destroy_fused_ops_plan`](crate::cudnn::destroy_fused_ops_plan()): Destroys a plan made by [`create_fused_ops_plan()`].
/// - [`destroy_fused_ops_variant_param_pack`](crate::cudnn::destroy_fused_ops_variant_param_pack()): Destroys a pack made by [`create_fused_ops_variant_param_pack()`].
/// - [`find_convolution_backward_data_algorithm`](crate::cudnn::find_convolution_backward_data_algorithm()): Times the algorithms of [`convolution_backward_data()`] on memory that it allocates itself.
/// - [`find_convolution_backward_data_algorithm_ex`](crate::cudnn::find_convolution_backward_data_algorithm_ex()): Times the algorithms of [`convolution_backward_data()`] on your own buffers, overwriting `dx`.
/// - [`find_convolution_backward_filter_algorithm`](crate::cudnn::find_convolution_backward_filter_algorithm()): Times the algorithms of [`convolution_backward_filter()`] on memory that it allocates itself.
/// - [`find_convolution_backward_filter_algorithm_ex`](crate::cudnn::find_convolution_backward_filter_algorithm_ex()): Times the algorithms of [`convolution_backward_filter()`] on your own buffers, overwriting `dw`.
/// - [`find_convolution_forward_algorithm`](crate::cudnn::find_convolution_forward_algorithm()): Times the algorithms of [`convolution_forward()`] on memory that it allocates itself.
/// - [`find_convolution_forward_algorithm_ex`](crate::cudnn::find_convolution_forward_algorithm_ex()): Times the algorithms of [`convolution_forward()`] on your own buffers, overwriting `y`.
/// - [`fused_ops_execute`](crate::cudnn::fused_ops_execute()): Runs a plan that [`make_fused_ops_plan()`] prepared, on the memory that a variant pack names.
/// - [`get_convolution2d_descriptor`](crate::cudnn::get_convolution2d_descriptor()): Returns a 2D convolution's padding, strides, dilation, mode and compute type.
/// - [`get_convolution2d_forward_output_dim`](crate::cudnn::get_convolution2d_forward_output_dim()): Returns the four sizes of what a 2D convolution gives for an input and a filter.
/// - [`get_convolution_backward_data_algorithm_max_count`](crate::cudnn::get_convolution_backward_data_algorithm_max_count()): Returns the most results that a search among the algorithms of [`convolution_backward_data()`]
///   can give.
/// - [`get_convolution_backward_data_algorithm_v7`](crate::cudnn::get_convolution_backward_data_algorithm_v7()): Ranks the algorithms of [`convolution_backward_data()`] by an estimate of their speed, without
///   running them.
/// - [`get_convolution_backward_data_workspace_size`](crate::cudnn::get_convolution_backward_data_workspace_size()): Returns how many bytes of workspace [`convolution_backward_data()`] needs with one algorithm.
/// - [`get_convolution_backward_filter_algorithm_max_count`](crate::cudnn::get_convolution_backward_filter_algorithm_max_count()): Returns the most results that a search among the algorithms of
///   [`convolution_backward_filter()`] can give.
/// - [`get_convolution_backward_filter_algorithm_v7`](crate::cudnn::get_convolution_backward_filter_algorithm_v7()): Ranks the algorithms of [`convolution_backward_filter()`] by an estimate of their speed,
///   without running them.
/// - [`get_convolution_backward_filter_workspace_size`](crate::cudnn::get_convolution_backward_filter_workspace_size()): Returns how many bytes of workspace [`convolution_backward_filter()`] needs with one
///   algorithm.
/// - [`get_convolution_forward_algorithm_max_count`](crate::cudnn::get_convolution_forward_algorithm_max_count()): Returns the most results that a search among the algorithms of [`convolution_forward()`] can
///   give.
/// - [`get_convolution_forward_algorithm_v7`](crate::cudnn::get_convolution_forward_algorithm_v7()): Ranks the algorithms of [`convolution_forward()`] by an estimate of their speed, without
///   running them.
/// - [`get_convolution_forward_workspace_size`](crate::cudnn::get_convolution_forward_workspace_size()): Returns how many bytes of workspace [`convolution_forward()`] needs with one algorithm.
/// - [`get_convolution_group_count`](crate::cudnn::get_convolution_group_count()): Returns how many groups a convolution's channels are split into.
/// - [`get_convolution_math_type`](crate::cudnn::get_convolution_math_type()): Returns a convolution's setting for the use of Tensor Cores.
/// - [`get_convolution_nd_descriptor`](crate::cudnn::get_convolution_nd_descriptor()): Returns a convolution's number of spatial dimensions, mode and compute type, and writes out
///   its padding, strides and dilation.
/// - [`get_convolution_nd_forward_output_dim`](crate::cudnn::get_convolution_nd_forward_output_dim()): Works out the shape that a convolution gives for an input and a filter.
/// - [`get_convolution_reorder_type`](crate::cudnn::get_convolution_reorder_type()): Returns whether a convolution rearranges its weights itself.
/// - [`get_folded_conv_backward_data_descriptors`](crate::cudnn::get_folded_conv_backward_data_descriptors()): Fills in the descriptors and transforms with which the input gradient of a strided convolution
///   can be computed on folded tensors.
/// - [`get_fused_ops_const_param_pack_attribute`](crate::cudnn::get_fused_ops_const_param_pack_attribute()): Reads one of the settings that a fusion's plan is built from, and returns true if it is null.
/// - [`get_fused_ops_variant_param_pack_attribute`](crate::cudnn::get_fused_ops_variant_param_pack_attribute()): Reads back an address or a number that is stored for a fusion's run.
/// - [`im2_col`](crate::cudnn::im2_col()): Lays out each patch of the input that a filter would cover as a column of a matrix, so that
///   the convolution becomes a matrix product.
/// - [`make_fused_ops_plan`](crate::cudnn::make_fused_ops_plan()): Prepares a fusion's plan from its fixed settings, and returns how many bytes of workspace it
///   needs.
/// - [`reorder_filter_and_bias`](crate::cudnn::reorder_filter_and_bias()): Rearranges weights of the type [`DataType::INT8X32`], and optionally a bias, ahead of time, so
///   that each convolution need not do it.
/// - [`set_convolution2d_descriptor`](crate::cudnn::set_convolution2d_descriptor()): Sets a 2D convolution's padding, strides and dilation, whether it flips the kernel, and the
///   type that it computes in.
/// - [`set_convolution_group_count`](crate::cudnn::set_convolution_group_count()): Splits a convolution's channels into groups that are convolved separately.
/// - [`set_convolution_math_type`](crate::cudnn::set_convolution_math_type()): Chooses whether a convolution may use Tensor Cores, and whether it may lower its precision to
///   do so.
/// - [`set_convolution_nd_descriptor`](crate::cudnn::set_convolution_nd_descriptor()): Sets a convolution's mode and compute type, with a padding, a stride and a dilation for each
///   spatial dimension.
/// - [`set_convolution_reorder_type`](crate::cudnn::set_convolution_reorder_type()): Says whether a convolution should rearrange its weights itself, or is given ones that
///   [`reorder_filter_and_bias()`] has prepared.
/// - [`set_fused_ops_const_param_pack_attribute`](crate::cudnn::set_fused_ops_const_param_pack_attribute()): Stores one of the settings that a fusion's plan is built from.
/// - [`set_fused_ops_variant_param_pack_attribute`](crate::cudnn::set_fused_ops_variant_param_pack_attribute()): Stores an address or a number for the next run of a fusion.
///
/// # Types
///
/// - [`ConvolutionBwdDataAlgoPerf`](type@super::ConvolutionBwdDataAlgoPerf): What a search found out about one algorithm of [`convolution_backward_data()`].
/// - [`ConvolutionBwdDataAlgoPerfStruct`](type@super::ConvolutionBwdDataAlgoPerfStruct): What a search found out about one algorithm of [`convolution_backward_data()`].
/// - [`ConvolutionBwdFilterAlgoPerf`](type@super::ConvolutionBwdFilterAlgoPerf): What a search found out about one algorithm of [`convolution_backward_filter()`].
/// - [`ConvolutionBwdFilterAlgoPerfStruct`](type@super::ConvolutionBwdFilterAlgoPerfStruct): What a search found out about one algorithm of [`convolution_backward_filter()`].
/// - [`ConvolutionDescriptor`](type@super::ConvolutionDescriptor): The padding, strides, dilation, groups and precision of a convolution.
/// - [`ConvolutionFwdAlgoPerf`](type@super::ConvolutionFwdAlgoPerf): What a search found out about one algorithm of [`convolution_forward()`].
/// - [`ConvolutionFwdAlgoPerfStruct`](type@super::ConvolutionFwdAlgoPerfStruct): What a search found out about one algorithm of [`convolution_forward()`].
/// - [`FusedOps`](type@super::FusedOps): One of the fixed chains of operations that [`fused_ops_execute()`] runs as a unit.
/// - [`FusedOpsConstParamLabel`](type@super::FusedOpsConstParamLabel): Names a setting that is fixed when a fusion's plan is made, for
///   [`set_fused_ops_const_param_pack_attribute()`].
/// - [`FusedOpsConstParamPack`](type@super::FusedOpsConstParamPack): The settings that a fusion's plan is built from.
/// - [`FusedOpsPlan`](type@super::FusedOpsPlan): A fusion's plan, which [`make_fused_ops_plan()`] prepares and [`fused_ops_execute()`] runs.
/// - [`FusedOpsPointerPlaceHolder`](type@super::FusedOpsPointerPlaceHolder): Tells a fusion's plan whether an address that comes later will be null, and otherwise how it
///   will be aligned.
/// - [`FusedOpsVariantParamLabel`](type@super::FusedOpsVariantParamLabel): Names an address or a number that may differ on each run of a fusion, for
///   [`set_fused_ops_variant_param_pack_attribute()`].
/// - [`FusedOpsVariantParamPack`](type@super::FusedOpsVariantParamPack): The addresses and numbers for one run of a fusion.
pub mod cudnn_cnn_h {}

/// cudnn_gnn_ops.h
///
/// Aggregation and attention for graph neural networks, over a [`GnnCscGraph`]. These functions
/// take a stream and no handle, and need compute capability 8.0 or higher.
///
/// # Functions
///
/// - [`gnn_agg_hg_basis_post_backward`](crate::cudnn::gnn_agg_hg_basis_post_backward()): Computes the gradients of [`gnn_agg_hg_basis_post_forward()`] for the features, the basis
///   weights or both.
/// - [`gnn_agg_hg_basis_post_forward`](crate::cudnn::gnn_agg_hg_basis_post_forward()): Sums each node's incoming features separately for each type of edge, and mixes those sums with
///   a matrix of basis weights.
/// - [`gnn_agg_simple_backward`](crate::cudnn::gnn_agg_simple_backward()): Computes the gradients of [`gnn_agg_simple_forward()`] for its features.
/// - [`gnn_agg_simple_forward`](crate::cudnn::gnn_agg_simple_forward()): Gives each destination node the sum, mean, maximum or minimum of the features of its
///   neighbours, of its incoming edges, or of both.
/// - [`gnn_mha_gat_backward`](crate::cudnn::gnn_mha_gat_backward()): Computes the gradients of [`gnn_mha_gat_forward()`] for its features and weights.
/// - [`gnn_mha_gat_forward`](crate::cudnn::gnn_mha_gat_forward()): Runs a graph attention (GAT) layer, in which each destination node takes a weighted sum of its
///   neighbours' features for each head.
/// - [`gnn_mha_gat_v2_backward`](crate::cudnn::gnn_mha_gat_v2_backward()): Computes the gradients of [`gnn_mha_gat_v2_forward()`] for its features and weights.
/// - [`gnn_mha_gat_v2_forward`](crate::cudnn::gnn_mha_gat_v2_forward()): Runs a GATv2 layer, a form of graph attention that applies the activation to each edge's
///   combined features before it weights them.
/// - [`gnn_mha_simple_backward`](crate::cudnn::gnn_mha_simple_backward()): Computes the gradients of [`gnn_mha_simple_forward()`] for its keys, queries and values, and
///   optionally for its other inputs.
/// - [`gnn_mha_simple_forward`](crate::cudnn::gnn_mha_simple_forward()): Runs dot-product attention along a graph's edges, with queries from the destination nodes, and
///   keys and values from their neighbours.
///
/// # Types
///
/// - [`GnnActivationOp`](type@super::GnnActivationOp): The activation in a graph attention layer's scoring of edges.
/// - [`GnnAggOp`](type@super::GnnAggOp): How a node combines its neighbours' features: by sum, mean, maximum or minimum.
/// - [`GnnCscGraph`](type@super::GnnCscGraph): A graph in compressed sparse column form, which lists the sources of each destination node.
/// - [`GnnMhaParams`](type@super::GnnMhaParams): The settings that the attention layers for graphs share.
pub mod cudnn_gnn_ops_h {}

/// cudnn_graph.h
///
/// The core of cuDNN: the handle, versions, error messages, logging and the backend API. Start
/// with [`create()`], and build a computation from descriptors that
/// [`backend_create_descriptor()`] makes.
///
/// # Functions
///
/// - [`backend_create_descriptor`](crate::cudnn::backend_create_descriptor()): Creates an empty backend descriptor of one kind, such as a tensor, an operation or a plan.
/// - [`backend_destroy_descriptor`](crate::cudnn::backend_destroy_descriptor()): Destroys a descriptor made by [`backend_create_descriptor()`].
/// - [`backend_execute`](crate::cudnn::backend_execute()): Runs a finalised execution plan on the handle's stream.
/// - [`backend_finalize`](crate::cudnn::backend_finalize()): Checks a backend descriptor's attributes and freezes them, after which it can be read and
///   used.
/// - [`backend_get_attribute`](crate::cudnn::backend_get_attribute()): Reads one attribute of a finalised backend descriptor into an array, and returns a count of
///   its values.
/// - [`backend_initialize`](crate::cudnn::backend_initialize()): Sets up a backend descriptor afresh in memory that it already has.
/// - [`backend_populate_cuda_graph`](crate::cudnn::backend_populate_cuda_graph()): Puts an execution plan's work into a CUDA graph, without capturing a stream.
/// - [`backend_set_attribute`](crate::cudnn::backend_set_attribute()): Gives a value to one attribute of a backend descriptor, which must not have been finalised
///   yet.
/// - [`backend_update_cuda_graph`](crate::cudnn::backend_update_cuda_graph()): Points a CUDA graph that [`backend_populate_cuda_graph()`] filled at the addresses in another
///   variant pack.
/// - [`create`](crate::cudnn::create()): Creates a handle, which most of cuDNN's computations need.
/// - [`destroy`](crate::cudnn::destroy()): Releases a handle from [`create()`].
/// - [`get_callback`](crate::cudnn::get_callback()): Returns the logging callback, its user data and its mask, as [`set_callback()`] left them.
/// - [`get_cudart_version`](crate::cudnn::get_cudart_version()): Returns the version of the CUDA runtime that is built into cuDNN.
/// - [`get_error_string`](crate::cudnn::get_error_string()): Returns a short text for a status code.
/// - [`get_execution_plan_workspace_size`](crate::cudnn::get_execution_plan_workspace_size()): Returns how many bytes of workspace a plan needs when it runs with a particular variant pack.
/// - [`get_last_error_string`](crate::cudnn::get_last_error_string()): Copies cuDNN's explanation of the calling thread's latest failure into a buffer.
/// - [`get_max_device_version`](crate::cudnn::get_max_device_version()): Returns the highest compute capability that this build of cuDNN knows, as one number in which 9.0
///   is 900.
/// - [`get_property`](crate::cudnn::get_property()): Returns the major, minor or patch number of the loaded library's version.
/// - [`get_stream`](crate::cudnn::get_stream()): Returns the stream on which a handle queues its work, which is null for the default stream.
/// - [`get_version`](crate::cudnn::get_version()): Returns the version of the loaded library as one number, in which 9.29.0 is 92900.
/// - [`graph_version_check`](crate::cudnn::graph_version_check()): Checks that the core sub-library is from the same release as the parts of cuDNN that it relies
///   on.
/// - [`query_runtime_error`](crate::cudnn::query_runtime_error()): Reports whether a kernel of batch normalisation, in its persistent mode, met a numerical
///   overflow.
/// - [`set_callback`](crate::cudnn::set_callback()): Sends cuDNN's log messages to a function of yours, and chooses which ones.
/// - [`set_stream`](crate::cudnn::set_stream()): Chooses the stream on which a handle queues its later work.
///
/// # Types
///
/// - [`ActivationMode`](type@super::ActivationMode): The function that an activation descriptor applies, such as ReLU, sigmoid or tanh.
/// - [`BackendAttributeName`](type@super::BackendAttributeName): Names an attribute of a backend descriptor, for [`backend_set_attribute()`] and
///   [`backend_get_attribute()`].
/// - [`BackendAttributeType`](type@super::BackendAttributeType): Says what type the values of a backend attribute have, since they are passed through an
///   untyped pointer.
/// - [`BackendBehaviorNote`](type@super::BackendBehaviorNote): Something that an engine needs or can do, such as compiling at run time or filling a CUDA
///   graph.
/// - [`BackendDescriptor`](type@super::BackendDescriptor): A handle to any object of the backend API, such as a tensor, an operation, a graph of
///   operations or a plan.
/// - [`BackendDescriptorType`](type@super::BackendDescriptorType): The kind of object that [`backend_create_descriptor()`] makes, which decides the attributes
///   that it has.
/// - [`BackendHeurMode`](type@super::BackendHeurMode): How the backend API ranks the engines for a graph of operations.
/// - [`BackendKnobType`](type@super::BackendKnobType): A setting by which an engine can be tuned, such as the size of its tiles.
/// - [`BackendLayoutType`](type@super::BackendLayoutType): The memory layout that an engine works best with for a tensor.
/// - [`BackendNormFwdPhase`](type@super::BackendNormFwdPhase): Whether a backend normalisation is for inference or for training.
/// - [`BackendNormMode`](type@super::BackendNormMode): The kind of a backend normalisation, such as layer, batch or RMS.
/// - [`BackendNumericalNote`](type@super::BackendNumericalNote): A trait of an engine that affects its results, such as lowered precision or a lack of
///   determinism.
/// - [`BackendOperationGraphMode`](type@super::BackendOperationGraphMode): A hint about the pattern that a graph of operations follows.
/// - [`BackendReshapeMode`](type@super::BackendReshapeMode): Whether a reshape only views the same memory differently, or may move elements.
/// - [`BackendTensorReordering`](type@super::BackendTensorReordering): A special arrangement of a tensor's elements in blocks, which some engines require.
/// - [`BnFinalizeStatsMode`](type@super::BnFinalizeStatsMode): Whether the step that turns a batch normalisation's statistics into a scale and a bias is for
///   training or for inference.
/// - [`Callback`](type@super::Callback): A function that receives cuDNN's log messages, once [`set_callback()`] has installed it.
/// - [`ConvolutionMode`](type@super::ConvolutionMode): Whether a convolution flips its kernel.
/// - [`CtcGradMode`](type@super::CtcGradMode): What a CTC loss does with the gradient of a sample whose labels cannot fit in its time steps.
/// - [`CudaGraphRetention`](type@super::CudaGraphRetention): Whether a CUDA graph that was recorded from a plan keeps the plan's code and constants alive.
/// - [`CudnnDebug`](type@super::CudnnDebug): The circumstances of a log message, as the callback of [`set_callback()`] receives them.
/// - [`DataType`](type@super::DataType): The type of a tensor's elements, or the type that an operation computes in.
/// - [`DebugStruct`](type@super::DebugStruct): The circumstances of a log message, as the callback of [`set_callback()`] receives them.
/// - [`ErrQueryMode`](type@super::ErrQueryMode): Whether [`query_runtime_error()`] reads the error at once, checks that the stream has
///   finished, or waits for it.
/// - [`Fraction`](type@super::Fraction): A ratio of two integers, with which resampling can have strides, paddings and windows that are
///   not whole.
/// - [`FractionStruct`](type@super::FractionStruct): A ratio of two integers, with which resampling can have strides, paddings and windows that are
///   not whole.
/// - [`GenStatsMode`](type@super::GenStatsMode): Which statistics a backend operation gathers for each channel.
/// - [`Handle`](type@super::Handle): cuDNN's state for one device, with the stream that its work goes to.
/// - [`MathType`](type@super::MathType): Whether an operation may use Tensor Cores.
/// - [`MoeGroupedMatmulMode`](type@super::MoeGroupedMatmulMode): Whether the grouped matrix product of a mixture of experts gathers its tokens, scatters its
///   results, or does neither.
/// - [`NanPropagation`](type@super::NanPropagation): Whether a NaN among the inputs of a comparison, such as a maximum, must reach the result.
/// - [`PaddingMode`](type@super::PaddingMode): What resampling finds beyond a tensor's edge: zero, negative infinity or the nearest element.
/// - [`PointwiseMode`](type@super::PointwiseMode): What a backend operation does to each element: arithmetic, an activation or its gradient, a
///   comparison, logic or a selection.
/// - [`ReduceTensorOp`](type@super::ReduceTensorOp): How a reduction combines elements, such as by their sum, maximum or norm.
/// - [`ReorderType`](type@super::ReorderType): Whether a convolution rearranges its weights itself, or is given them already rearranged.
/// - [`ResampleMode`](type@super::ResampleMode): How a backend operation changes an image's size: by interpolation or by pooling.
/// - [`RngDistribution`](type@super::RngDistribution): The distribution from which a backend operation draws random numbers.
/// - [`RuntimeTag`](type@super::RuntimeTag): A placeholder for an argument that [`query_runtime_error()`] does not use.
/// - [`Severity`](type@super::Severity): How serious a log message is.
/// - [`SignalMode`](type@super::SignalMode): Whether a backend operation sets a flag in device memory, or waits for one.
/// - [`TensorFormat`](type@super::TensorFormat): The order in which a tensor's batch, channels, rows and columns lie in memory.
pub mod cudnn_graph_h {}

/// cudnn_ops.h
///
/// Tensor and filter descriptors, and the simpler layers: arithmetic, activation, softmax,
/// pooling, normalisation, dropout and spatial transformers.
///
/// # Functions
///
/// - [`activation_backward`](crate::cudnn::activation_backward()): Computes the gradient at an activation's input, from the forward pass's tensors and the
///   gradient at its output.
/// - [`activation_forward`](crate::cudnn::activation_forward()): Applies an activation function to each element of `x`, and blends the result into `y`.
/// - [`add_tensor`](crate::cudnn::add_tensor()): Adds one tensor to another, as for a bias: `C = alpha * A + beta * C`.
/// - [`batch_normalization_backward`](crate::cudnn::batch_normalization_backward()): Computes the gradients of a batch normalisation's input, scale and bias.
/// - [`batch_normalization_forward_inference`](crate::cudnn::batch_normalization_forward_inference()): Normalises a batch with a mean and a variance that were gathered in training, and then applies
///   a scale and a bias.
/// - [`batch_normalization_forward_training`](crate::cudnn::batch_normalization_forward_training()): Normalises a batch with its own mean and variance, applies a scale and a bias, and updates the
///   running statistics that inference uses.
/// - [`create_activation_descriptor`](crate::cudnn::create_activation_descriptor()): Creates a descriptor for an activation function.
/// - [`create_dropout_descriptor`](crate::cudnn::create_dropout_descriptor()): Creates a descriptor for dropout.
/// - [`create_filter_descriptor`](crate::cudnn::create_filter_descriptor()): Creates a descriptor for a convolution's weights.
/// - [`create_lrn_descriptor`](crate::cudnn::create_lrn_descriptor()): Creates a descriptor for a local response normalisation.
/// - [`create_op_tensor_descriptor`](crate::cudnn::create_op_tensor_descriptor()): Creates a descriptor for an operation on elements.
/// - [`create_pooling_descriptor`](crate::cudnn::create_pooling_descriptor()): Creates a descriptor for a pooling.
/// - [`create_reduce_tensor_descriptor`](crate::cudnn::create_reduce_tensor_descriptor()): Creates a descriptor for a reduction.
/// - [`create_spatial_transformer_descriptor`](crate::cudnn::create_spatial_transformer_descriptor()): Creates a descriptor for a spatial transformer.
/// - [`create_tensor_descriptor`](crate::cudnn::create_tensor_descriptor()): Creates a descriptor for a tensor.
/// - [`create_tensor_transform_descriptor`](crate::cudnn::create_tensor_transform_descriptor()): Creates a descriptor for a change of layout.
/// - [`derive_bn_tensor_descriptor`](crate::cudnn::derive_bn_tensor_descriptor()): Fills in the descriptor that a batch normalisation's scale, bias, mean and variance share, to
///   suit an input and a mode.
/// - [`derive_norm_tensor_descriptor`](crate::cudnn::derive_norm_tensor_descriptor()): Fills in two descriptors to suit a normalisation's input and mode: one for its scale and bias,
///   and one for its mean and variance.
/// - [`destroy_activation_descriptor`](crate::cudnn::destroy_activation_descriptor()): Destroys a descriptor made by [`create_activation_descriptor()`].
/// - [`destroy_dropout_descriptor`](crate::cudnn::destroy_dropout_descriptor()): Destroys a descriptor made by [`create_dropout_descriptor()`].
/// - [`destroy_filter_descriptor`](crate::cudnn::destroy_filter_descriptor()): Destroys a descriptor made by [`create_filter_descriptor()`].
/// - [`destroy_lrn_descriptor`](crate::cudnn::destroy_lrn_descriptor()): Destroys a descriptor made by [`create_lrn_descriptor()`].
/// - [`destroy_op_tensor_descriptor`](crate::cudnn::destroy_op_tensor_descriptor()): Destroys a descriptor made by [`create_op_tensor_descriptor()`].
/// - [`destroy_pooling_descriptor`](crate::cudnn::destroy_pooling_descriptor()): Destroys a descriptor made by [`create_pooling_descriptor()`].
/// - [`destroy_reduce_tensor_descriptor`](crate::cudnn::destroy_reduce_tensor_descriptor()): Destroys a descriptor made by [`create_reduce_tensor_descriptor()`].
/// - [`destroy_spatial_transformer_descriptor`](crate::cudnn::destroy_spatial_transformer_descriptor()): Destroys a descriptor made by [`create_spatial_transformer_descriptor()`].
/// - [`destroy_tensor_descriptor`](crate::cudnn::destroy_tensor_descriptor()): Destroys a descriptor made by [`create_tensor_descriptor()`].
/// - [`destroy_tensor_transform_descriptor`](crate::cudnn::destroy_tensor_transform_descriptor()): Destroys a descriptor made by [`create_tensor_transform_descriptor()`].
/// - [`divisive_normalization_backward`](crate::cudnn::divisive_normalization_backward()): Computes the gradients of [`divisive_normalization_forward()`] for its input and, if wanted,
///   its means.
/// - [`divisive_normalization_forward`](crate::cudnn::divisive_normalization_forward()): Normalises each element of `x` by the variation in the spatial window around it, and blends
///   the result into `y`.
/// - [`dropout_backward`](crate::cudnn::dropout_backward()): Passes a gradient back through the mask that [`dropout_forward()`] drew.
/// - [`dropout_forward`](crate::cudnn::dropout_forward()): Copies `x` to `y` with a random share of the elements made zero, and the rest scaled up to
///   make up for them.
/// - [`dropout_get_reserve_space_size`](crate::cudnn::dropout_get_reserve_space_size()): Returns how many bytes dropout needs to remember, for the backward pass, which elements of a
///   tensor it dropped.
/// - [`dropout_get_states_size`](crate::cudnn::dropout_get_states_size()): Returns how many bytes of device memory dropout's random number generators need, for
///   [`set_dropout_descriptor()`].
/// - [`get_activation_descriptor`](crate::cudnn::get_activation_descriptor()): Returns the function, treatment of NaN and coefficient that [`set_activation_descriptor()`]
///   chose.
/// - [`get_activation_descriptor_swish_beta`](crate::cudnn::get_activation_descriptor_swish_beta()): Returns the factor `b` of the swish activation, `x * sigmoid(b * x)`.
/// - [`get_batch_normalization_backward_ex_workspace_size`](crate::cudnn::get_batch_normalization_backward_ex_workspace_size()): Returns how many bytes of workspace `cudnnBatchNormalizationBackwardEx` needs.
/// - [`get_batch_normalization_forward_training_ex_workspace_size`](crate::cudnn::get_batch_normalization_forward_training_ex_workspace_size()): Returns how many bytes of workspace `cudnnBatchNormalizationForwardTrainingEx` needs.
/// - [`get_batch_normalization_training_ex_reserve_space_size`](crate::cudnn::get_batch_normalization_training_ex_reserve_space_size()): Returns how many bytes `cudnnBatchNormalizationForwardTrainingEx` needs for what it hands on
///   to the backward pass.
/// - [`get_dropout_descriptor`](crate::cudnn::get_dropout_descriptor()): Returns a dropout descriptor's rate, the address of its generators, and their seed.
/// - [`get_filter4d_descriptor`](crate::cudnn::get_filter4d_descriptor()): Returns the element type, layout and four sizes of a 2D convolution's weights.
/// - [`get_filter_nd_descriptor`](crate::cudnn::get_filter_nd_descriptor()): Returns a filter's element type, layout and number of dimensions, and writes as many of its
///   sizes as fit.
/// - [`get_filter_size_in_bytes`](crate::cudnn::get_filter_size_in_bytes()): Returns how many bytes of memory a filter with this description takes.
/// - [`get_lrn_descriptor`](crate::cudnn::get_lrn_descriptor()): Returns the window's width and the three constants of a local response normalisation.
/// - [`get_normalization_backward_workspace_size`](crate::cudnn::get_normalization_backward_workspace_size()): Returns how many bytes of workspace `cudnnNormalizationBackward` needs.
/// - [`get_normalization_forward_training_workspace_size`](crate::cudnn::get_normalization_forward_training_workspace_size()): Returns how many bytes of workspace `cudnnNormalizationForwardTraining` needs.
/// - [`get_normalization_training_reserve_space_size`](crate::cudnn::get_normalization_training_reserve_space_size()): Returns how many bytes `cudnnNormalizationForwardTraining` needs for what it hands on to the
///   backward pass.
/// - [`get_op_tensor_descriptor`](crate::cudnn::get_op_tensor_descriptor()): Returns the operation, compute type and treatment of NaN that [`set_op_tensor_descriptor()`]
///   chose.
/// - [`get_pooling2d_descriptor`](crate::cudnn::get_pooling2d_descriptor()): Returns the kind of a 2D pooling and its treatment of NaN, with its window, padding and
///   strides.
/// - [`get_pooling2d_forward_output_dim`](crate::cudnn::get_pooling2d_forward_output_dim()): Returns the four sizes of what a 2D pooling gives for an input.
/// - [`get_pooling_nd_descriptor`](crate::cudnn::get_pooling_nd_descriptor()): Returns a pooling's kind, treatment of NaN and number of spatial dimensions, and writes out
///   its window, padding and strides.
/// - [`get_pooling_nd_forward_output_dim`](crate::cudnn::get_pooling_nd_forward_output_dim()): Works out the shape that a pooling gives for an input.
/// - [`get_reduce_tensor_descriptor`](crate::cudnn::get_reduce_tensor_descriptor()): Returns the settings that [`set_reduce_tensor_descriptor()`] stored.
/// - [`get_reduction_indices_size`](crate::cudnn::get_reduction_indices_size()): Returns how many bytes [`reduce_tensor()`] needs for the indices that it reports.
/// - [`get_reduction_workspace_size`](crate::cudnn::get_reduction_workspace_size()): Returns how many bytes of workspace [`reduce_tensor()`] needs.
/// - [`get_tensor4d_descriptor`](crate::cudnn::get_tensor4d_descriptor()): Returns the element type, sizes and strides of a tensor with four dimensions.
/// - [`get_tensor_nd_descriptor`](crate::cudnn::get_tensor_nd_descriptor()): Returns a tensor's element type and its number of dimensions, and writes as many of its sizes
///   and strides as fit.
/// - [`get_tensor_size_in_bytes`](crate::cudnn::get_tensor_size_in_bytes()): Returns how many bytes of memory a tensor with this description takes.
/// - [`get_tensor_transform_descriptor`](crate::cudnn::get_tensor_transform_descriptor()): Returns a transform's target layout and direction, and writes out its padding and folding.
/// - [`init_transform_dest`](crate::cudnn::init_transform_dest()): Fills in a descriptor for the tensor that a transform would produce from a source, and returns
///   that tensor's size in bytes.
/// - [`lrn_cross_channel_backward`](crate::cudnn::lrn_cross_channel_backward()): Computes the gradient at the input of [`lrn_cross_channel_forward()`], from that call's
///   tensors and the gradient at its output.
/// - [`lrn_cross_channel_forward`](crate::cudnn::lrn_cross_channel_forward()): Normalises each element of `x` by the squares of its neighbours in nearby channels, and blends
///   the result into `y`.
/// - [`normalization_forward_inference`](crate::cudnn::normalization_forward_inference()): Normalises a tensor with a mean and a variance that were gathered in training, and then
///   applies a scale and a bias.
/// - [`op_tensor`](crate::cudnn::op_tensor()): Combines two scaled tensors element by element, and adds the result to `beta` times `C`.
/// - [`ops_version_check`](crate::cudnn::ops_version_check()): Checks that the sub-library of basic layers is from the same release as the parts of cuDNN
///   that it relies on.
/// - [`pooling_backward`](crate::cudnn::pooling_backward()): Computes the gradient at a pooling's input, from the forward pass's tensors and the gradient
///   at its output.
/// - [`pooling_forward`](crate::cudnn::pooling_forward()): Takes the maximum or the mean of each window of `x`, and blends the result into `y`.
/// - [`reduce_tensor`](crate::cudnn::reduce_tensor()): Reduces `A` along each dimension whose size in `C` is 1, for example to a sum or a maximum,
///   and blends the result into `C`.
/// - [`restore_dropout_descriptor`](crate::cudnn::restore_dropout_descriptor()): Sets up a dropout descriptor with generators that were seeded earlier, so that their sequence
///   carries on where it stopped.
/// - [`scale_tensor`](crate::cudnn::scale_tensor()): Multiplies a tensor by `alpha`, in place.
/// - [`set_activation_descriptor`](crate::cudnn::set_activation_descriptor()): Chooses an activation function and how it treats NaN.
/// - [`set_activation_descriptor_swish_beta`](crate::cudnn::set_activation_descriptor_swish_beta()): Sets the factor `b` of the swish activation, `x * sigmoid(b * x)`.
/// - [`set_dropout_descriptor`](crate::cudnn::set_dropout_descriptor()): Sets the rate of dropout, and seeds its random number generators in device memory that you
///   provide.
/// - [`set_filter4d_descriptor`](crate::cudnn::set_filter4d_descriptor()): Describes the weights of a 2D convolution by their element type, layout and four sizes.
/// - [`set_filter_nd_descriptor`](crate::cudnn::set_filter_nd_descriptor()): Describes a convolution's weights by their element type, layout and a list of sizes.
/// - [`set_lrn_descriptor`](crate::cudnn::set_lrn_descriptor()): Sets the window and the three constants of a local response normalisation.
/// - [`set_op_tensor_descriptor`](crate::cudnn::set_op_tensor_descriptor()): Chooses the operation that [`op_tensor()`] applies, the type that it computes in, and how it
///   treats NaN.
/// - [`set_pooling2d_descriptor`](crate::cudnn::set_pooling2d_descriptor()): Sets the kind of a 2D pooling, with its window, padding and strides.
/// - [`set_pooling_nd_descriptor`](crate::cudnn::set_pooling_nd_descriptor()): Sets the kind of a pooling, with a window size, a padding and a stride for each spatial
///   dimension.
/// - [`set_reduce_tensor_descriptor`](crate::cudnn::set_reduce_tensor_descriptor()): Chooses the reduction that [`reduce_tensor()`] applies, the type that it computes in, and
///   whether it reports where each minimum or maximum lies.
/// - [`set_spatial_transformer_nd_descriptor`](crate::cudnn::set_spatial_transformer_nd_descriptor()): Sets a spatial transformer's sampler, element type and output shape.
/// - [`set_tensor`](crate::cudnn::set_tensor()): Writes one value to every element of a tensor on the device.
/// - [`set_tensor4d_descriptor`](crate::cudnn::set_tensor4d_descriptor()): Describes a packed batch of images by its layout, element type and four sizes.
/// - [`set_tensor4d_descriptor_ex`](crate::cudnn::set_tensor4d_descriptor_ex()): Describes a batch of images by its element type, four sizes and four strides.
/// - [`set_tensor_nd_descriptor`](crate::cudnn::set_tensor_nd_descriptor()): Describes a tensor by its element type and by a size and a stride for each dimension, of which
///   there can be up to [`DIM_MAX`].
/// - [`set_tensor_nd_descriptor_ex`](crate::cudnn::set_tensor_nd_descriptor_ex()): Describes a packed tensor by its layout, element type and sizes, from which cuDNN works out
///   the strides.
/// - [`set_tensor_transform_descriptor`](crate::cudnn::set_tensor_transform_descriptor()): Sets a transform's target layout, its padding and its folding, for [`transform_tensor_ex()`]
///   or [`transform_filter()`].
/// - [`softmax_backward`](crate::cudnn::softmax_backward()): Computes the gradient at a softmax's input, from its output `y` and the gradient `dy` there.
/// - [`softmax_forward`](crate::cudnn::softmax_forward()): Computes the softmax of `x`, or its logarithm, and blends it into `y`.
/// - [`spatial_tf_grid_generator_backward`](crate::cudnn::spatial_tf_grid_generator_backward()): Computes the gradient of a spatial transformer's affine matrices from that of its grid.
/// - [`spatial_tf_grid_generator_forward`](crate::cudnn::spatial_tf_grid_generator_forward()): Turns an affine transform for each image into a grid of coordinates, at which
///   [`spatial_tf_sampler_forward()`] reads.
/// - [`spatial_tf_sampler_backward`](crate::cudnn::spatial_tf_sampler_backward()): Computes the gradients of [`spatial_tf_sampler_forward()`] for both its images and its grid.
/// - [`spatial_tf_sampler_forward`](crate::cudnn::spatial_tf_sampler_forward()): Interpolates the images in `x` at a grid's coordinates, and blends the result into `y`.
/// - [`transform_filter`](crate::cudnn::transform_filter()): Copies a convolution's weights into another layout, scaling them and padding or folding them
///   as a transform descriptor says.
/// - [`transform_tensor`](crate::cudnn::transform_tensor()): Copies a tensor into another of the same shape, whose layout may differ: `y = alpha * x + beta *
///   y`.
/// - [`transform_tensor_ex`](crate::cudnn::transform_tensor_ex()): Copies a tensor into another, scaling it and padding, folding or unfolding it as a transform
///   descriptor says.
///
/// # Types
///
/// - [`ActivationDescriptor`](type@super::ActivationDescriptor): An activation function and its coefficients.
/// - [`BatchNormMode`](type@super::BatchNormMode): Whether batch normalisation keeps statistics for each channel, or for each element of a
///   sample.
/// - [`BatchNormOps`](type@super::BatchNormOps): What follows a batch normalisation in the same call: nothing, an activation, or an addition
///   and then an activation.
/// - [`ConvolutionBwdDataAlgo`](type@super::ConvolutionBwdDataAlgo): A method for [`convolution_backward_data()`].
/// - [`ConvolutionBwdFilterAlgo`](type@super::ConvolutionBwdFilterAlgo): A method for [`convolution_backward_filter()`].
/// - [`ConvolutionFwdAlgo`](type@super::ConvolutionFwdAlgo): A method for [`convolution_forward()`].
/// - [`CtcLossAlgo`](type@super::CtcLossAlgo): Whether a CTC loss must give exactly the same result on each run.
/// - [`CtcLossDescriptor`](type@super::CtcLossDescriptor): The settings of a connectionist temporal classification (CTC) loss.
/// - [`Determinism`](type@super::Determinism): Whether an algorithm gives exactly the same result each time that it has the same input.
/// - [`DivNormMode`](type@super::DivNormMode): Where divisive normalisation gets its means.
/// - [`DropoutDescriptor`](type@super::DropoutDescriptor): A rate of dropout, with the address of its random number generators.
/// - [`FilterDescriptor`](type@super::FilterDescriptor): The element type, layout and sizes of a convolution's weights, without their data.
/// - [`FoldingDirection`](type@super::FoldingDirection): Whether a transform folds spatial positions into channels, or undoes that.
/// - [`IndicesType`](type@super::IndicesType): The width of the unsigned indices that a reduction reports.
/// - [`LrnDescriptor`](type@super::LrnDescriptor): The window and constants of a local response normalisation, or of a divisive one.
/// - [`LrnMode`](type@super::LrnMode): The axis along which local response normalisation works.
/// - [`NormAlgo`](type@super::NormAlgo): Whether a normalisation uses the ordinary kernels or the persistent ones.
/// - [`NormMode`](type@super::NormMode): Whether a normalisation keeps statistics for each channel, or for each element of a sample.
/// - [`NormOps`](type@super::NormOps): What follows a normalisation in the same call: nothing, an activation, or an addition and then
///   an activation.
/// - [`OpTensorDescriptor`](type@super::OpTensorDescriptor): The settings of [`op_tensor()`].
/// - [`OpTensorOp`](type@super::OpTensorOp): The operation that [`op_tensor()`] applies to each element.
/// - [`PoolingDescriptor`](type@super::PoolingDescriptor): The kind, window, padding and strides of a pooling.
/// - [`PoolingMode`](type@super::PoolingMode): Whether pooling takes a window's maximum or its mean, and whether padding counts towards the
///   mean.
/// - [`ReduceTensorDescriptor`](type@super::ReduceTensorDescriptor): The settings of [`reduce_tensor()`].
/// - [`ReduceTensorIndices`](type@super::ReduceTensorIndices): Whether a reduction also reports where it found each minimum or maximum.
/// - [`SamplerType`](type@super::SamplerType): How a spatial transformer interpolates between pixels.
/// - [`SoftmaxAlgorithm`](type@super::SoftmaxAlgorithm): Which form of softmax is computed.
/// - [`SoftmaxMode`](type@super::SoftmaxMode): Which elements a softmax makes sum to one.
/// - [`SpatialTransformerDescriptor`](type@super::SpatialTransformerDescriptor): The sampler and output shape of a spatial transformer, which warps images.
/// - [`TensorDescriptor`](type@super::TensorDescriptor): The element type, sizes and strides of a tensor, without its data.
/// - [`TensorTransformDescriptor`](type@super::TensorTransformDescriptor): A change of a tensor's layout, with any padding and folding.
pub mod cudnn_ops_h {}

/// cudnn_subquadratic_ops.h
///
/// Causal convolutions along a sequence, computed directly or by FFT. They take a stream and no
/// handle, and do not work on Windows.
///
/// # Functions
///
/// - [`b2b_causal_conv1d_backward`](crate::cudnn::b2b_causal_conv1d_backward()): Computes the gradients of [`b2b_causal_conv1d_forward()`] for its input, both filters and the
///   skip bias.
/// - [`b2b_causal_conv1d_forward`](crate::cudnn::b2b_causal_conv1d_forward()): Runs a Hyena-SE block in one call: a causal convolution that projects, a gate, a second one
///   that mixes, and a last gate.
/// - [`causal_conv1d_backward`](crate::cudnn::causal_conv1d_backward()): Computes the gradients of [`causal_conv1d_forward()`].
/// - [`causal_conv1d_forward`](crate::cudnn::causal_conv1d_forward()): Convolves each channel of a sequence with a filter of its own that sees no later step, adds a
///   bias, and optionally applies SiLU.
/// - [`causal_conv1d_nwh_backward`](crate::cudnn::causal_conv1d_nwh_backward()): Computes the gradients of [`causal_conv1d_nwh_forward()`].
/// - [`causal_conv1d_nwh_forward`](crate::cudnn::causal_conv1d_nwh_forward()): Does what [`causal_conv1d_forward()`] does, for tensors that are packed as batch, time and
///   channel.
/// - [`fft_causal_conv1d_backward`](crate::cudnn::fft_causal_conv1d_backward()): Computes the gradients of [`fft_causal_conv1d_forward()`] for its input and weights, under the
///   same limits on sizes and alignment.
/// - [`fft_causal_conv1d_forward`](crate::cudnn::fft_causal_conv1d_forward()): Convolves each channel of a sequence with a causal filter of its own, by FFTs over tiles.
/// - [`long_fft_causal_conv1d_backward`](crate::cudnn::long_fft_causal_conv1d_backward()): Computes the gradients of [`long_fft_causal_conv1d_forward()`] for its input and weights, from
///   the reserve space that it filled.
/// - [`long_fft_causal_conv1d_forward`](crate::cudnn::long_fft_causal_conv1d_forward()): Convolves each channel of a sequence with a causal filter as long as the sequence, by one FFT
///   over all of it.
/// - [`long_fft_causal_conv1d_get_buffer_sizes`](crate::cudnn::long_fft_causal_conv1d_get_buffer_sizes()): Returns the sizes, in bytes, of the workspace and then of the reserve space that
///   [`long_fft_causal_conv1d_forward()`] and its backward call need.
/// - [`subquadratic_ops_version_check`](crate::cudnn::subquadratic_ops_version_check()): Checks that the sub-library of causal convolutions is from the same release as the rest of
///   cuDNN.
///
/// # Types
///
/// - [`CausalConv1dActivation`](type@super::CausalConv1dActivation): Whether a causal convolution ends with SiLU or with no activation.
pub mod cudnn_subquadratic_ops_h {}

/// cudnn_version.h
///
/// The version of the headers that the bindings were made from. [`get_version()`] gives that of
/// the library in use.
pub mod cudnn_version_h {}
