/* cuDNN: descriptors that are null, blank or at odds with one another, and too little room to work in. */
#include <cudnn.h>

#include "stage.h"

static cudnnHandle_t handle;
/* An operation reads `x` and writes `y`. `channels` has one number for each channel. */
static cudnnTensorDescriptor_t x, y, channels, hidden, spare;
static cudnnFilterDescriptor_t filter;
static cudnnConvolutionDescriptor_t convolution;
static cudnnActivationDescriptor_t activation;
static cudnnPoolingDescriptor_t pooling;
static cudnnLRNDescriptor_t response;
static cudnnOpTensorDescriptor_t arithmetic;
static cudnnReduceTensorDescriptor_t reduction;
static cudnnTensorTransformDescriptor_t transform;
static cudnnSpatialTransformerDescriptor_t sampler;
static cudnnDropoutDescriptor_t dropout;
static cudnnRNNDescriptor_t network;
static cudnnRNNDataDescriptor_t sequences;
static cudnnSeqDataDescriptor_t words;
static cudnnAttnDescriptor_t attention;
static cudnnCTCLossDescriptor_t loss;
static cudnnBackendDescriptor_t part;
/* Zero is a value of nearly every enumeration, so one variable stands for them all. */
static int mode, type = CUDNN_DATA_FLOAT, n = 4, rank = 4, wanted = 1;
static double epsilon = 1e-3;
static size_t room = ROOM;

static cudnnTensorDescriptor_t tensor(int type, int count, int depth, int side) {
    cudnnTensorDescriptor_t made;
    NEED(cudnnCreateTensorDescriptor(&made));
    TRY(cudnnSetTensor4dDescriptor(made, CUDNN_TENSOR_NCHW, type, count, depth, side, side));
    return made;
}

static void create_descriptors(void) {
    cudnnTensorDescriptor_t *tensors[] = {&x, &y, &channels, &hidden, &spare};
    for (int i = 0; i < COUNT(tensors); i++) NEED(cudnnCreateTensorDescriptor(tensors[i]));
    NEED(cudnnCreateFilterDescriptor(&filter));
    NEED(cudnnCreateConvolutionDescriptor(&convolution));
    NEED(cudnnCreateActivationDescriptor(&activation));
    NEED(cudnnCreatePoolingDescriptor(&pooling));
    NEED(cudnnCreateLRNDescriptor(&response));
    NEED(cudnnCreateOpTensorDescriptor(&arithmetic));
    NEED(cudnnCreateReduceTensorDescriptor(&reduction));
    NEED(cudnnCreateTensorTransformDescriptor(&transform));
    NEED(cudnnCreateSpatialTransformerDescriptor(&sampler));
    NEED(cudnnCreateDropoutDescriptor(&dropout));
    NEED(cudnnCreateRNNDescriptor(&network));
    NEED(cudnnCreateRNNDataDescriptor(&sequences));
    NEED(cudnnCreateSeqDataDescriptor(&words));
    NEED(cudnnCreateAttnDescriptor(&attention));
    NEED(cudnnCreateCTCLossDescriptor(&loss));
}

/* Unless a variable is spoilt, this leaves descriptors that suit one another. */
static void describe(void) {
    int ns[16] = {n, n, n, n}, strides[16] = {64, 16, 4, 1}, ones[16] = {[0 ... 15] = 1}, zeros[16] = {0};
    int layers[] = {1, n, n}, layer_strides[] = {16, 4, 1}, axes[] = {0, 1, 2, 3}, shape[] = {n, n, 1, n}, unit = n - 3;
    CALL(cudnnSetTensor4dDescriptor(x, mode, type, n, n, n, n));
    CALL(cudnnSetTensor4dDescriptor(channels, mode, type, 1, n, 1, 1));
    CALL(cudnnSetTensor4dDescriptorEx(y, type, n, n, n, n, 64, 16, 4, 1));
    CALL(cudnnSetTensorNdDescriptor(spare, type, rank, ns, strides));
    CALL(cudnnSetTensorNdDescriptor(hidden, type, 3, layers, layer_strides));
    CALL(cudnnSetTensorNdDescriptorEx(spare, mode, type, rank, ns));
    CALL(cudnnSetFilterNdDescriptor(filter, type, mode, rank, ns));
    CALL(cudnnSetFilter4dDescriptor(filter, type, mode, n, n, 3, 3));
    CALL(cudnnSetConvolutionNdDescriptor(convolution, rank - 2, ones, ones, ones, mode, type));
    CALL(cudnnSetConvolution2dDescriptor(convolution, 1, 1, unit, unit, 1, 1, mode, type));
    CALL(cudnnSetConvolutionMathType(convolution, mode));
    CALL(cudnnSetConvolutionGroupCount(convolution, unit));
    CALL(cudnnSetConvolutionReorderType(convolution, mode));
    CALL(cudnnSetActivationDescriptor(activation, mode + CUDNN_ACTIVATION_RELU, mode, 0));
    CALL(cudnnSetActivationDescriptorSwishBeta(activation, 1));
    CALL(cudnnSetPoolingNdDescriptor(pooling, mode, mode, rank - 2, ones, zeros, ones));
    CALL(cudnnSetPooling2dDescriptor(pooling, mode, mode, unit, unit, 0, 0, 1, 1));
    CALL(cudnnSetLRNDescriptor(response, unit, 1, 1, 1));
    CALL(cudnnSetOpTensorDescriptor(arithmetic, mode, type, mode));
    CALL(cudnnSetReduceTensorDescriptor(reduction, mode, type, mode, mode, mode));
    CALL(cudnnSetTensorTransformDescriptor(transform, rank, mode, zeros, zeros, NULL, mode));
    CALL(cudnnSetSpatialTransformerNdDescriptor(sampler, mode, type, rank, ns));
    CALL(cudnnSetRNNDescriptor_v8(network, mode, mode, mode, mode, mode, type, type, mode, n, n, n, 1, NULL, 0));
    CALL(cudnnRNNSetClip_v8(network, mode, mode, 0, unit));
    CALL(cudnnRNNSetClip_v9(network, mode, 0, unit));
    CALL(cudnnSetRNNDataDescriptor(sequences, type, mode, n, n, n, ns, NULL));
    CALL(cudnnSetSeqDataDescriptor(words, type, rank, shape, (void *)axes, 4, ns, NULL));
    CALL(cudnnSetAttnDescriptor(attention, mode, 1, 1, type, type, mode, NULL, NULL, n, n, n, n, n, n, n, n, n, n, 1));
    CALL(cudnnSetCTCLossDescriptor(loss, type));
    CALL(cudnnSetCTCLossDescriptorEx(loss, type, mode, mode));
    CALL(cudnnSetCTCLossDescriptor_v8(loss, type, mode, mode, n));
    CALL(cudnnSetCTCLossDescriptor_v9(loss, type, mode, mode, n));
}

static void inspect(void) {
    void *o = answer;
    CALL(cudnnGetTensor4dDescriptor(x, o, o, o, o, o, o, o, o, o));
    CALL(cudnnGetTensorNdDescriptor(x, rank, o, o, o, o));
    CALL(cudnnGetTensorSizeInBytes(x, o));
    CALL(cudnnGetFilter4dDescriptor(filter, o, o, o, o, o, o));
    CALL(cudnnGetFilterNdDescriptor(filter, rank, o, o, o, o));
    CALL(cudnnGetFilterSizeInBytes(filter, o));
    CALL(cudnnGetConvolution2dDescriptor(convolution, o, o, o, o, o, o, o, o));
    CALL(cudnnGetConvolutionNdDescriptor(convolution, rank, o, o, o, o, o, o));
    CALL(cudnnGetConvolutionMathType(convolution, o));
    CALL(cudnnGetConvolutionGroupCount(convolution, o));
    CALL(cudnnGetConvolutionReorderType(convolution, o));
    CALL(cudnnGetConvolution2dForwardOutputDim(convolution, x, filter, o, o, o, o));
    CALL(cudnnGetConvolutionNdForwardOutputDim(convolution, x, filter, rank, o));
    CALL(cudnnGetActivationDescriptor(activation, o, o, o));
    CALL(cudnnGetActivationDescriptorSwishBeta(activation, o));
    CALL(cudnnGetPooling2dDescriptor(pooling, o, o, o, o, o, o, o, o));
    CALL(cudnnGetPoolingNdDescriptor(pooling, rank, o, o, o, o, o, o));
    CALL(cudnnGetPooling2dForwardOutputDim(pooling, x, o, o, o, o));
    CALL(cudnnGetPoolingNdForwardOutputDim(pooling, x, rank, o));
    CALL(cudnnGetLRNDescriptor(response, o, o, o, o));
    CALL(cudnnGetOpTensorDescriptor(arithmetic, o, o, o));
    CALL(cudnnGetReduceTensorDescriptor(reduction, o, o, o, o, o));
    CALL(cudnnGetTensorTransformDescriptor(transform, rank, o, o, o, o, o));
    CALL(cudnnInitTransformDest(transform, x, spare, o));
    CALL(cudnnDeriveBNTensorDescriptor(spare, x, mode));
    CALL(cudnnDeriveNormTensorDescriptor(spare, spare, x, mode, wanted));
    CALL(cudnnDropoutGetReserveSpaceSize(x, o));
    CALL(cudnnGetRNNDescriptor_v8(network, o, o, o, o, o, o, o, o, o, o, o, o, o, o));
    CALL(cudnnRNNGetClip_v8(network, o, o, o, o));
    CALL(cudnnRNNGetClip_v9(network, o, o, o));
    CALL(cudnnGetRNNDataDescriptor(sequences, o, o, o, o, o, rank, o, o));
    CALL(cudnnGetSeqDataDescriptor(words, o, o, rank, o, o, o, 1, o, o));
    CALL(cudnnGetAttnDescriptor(attention, o, o, o, o, o, o, o, o, o, o, o, o, o, o, o, o, o, o, o));
    CALL(cudnnGetCTCLossDescriptor(loss, o));
    CALL(cudnnGetCTCLossDescriptorEx(loss, o, o, o));
    CALL(cudnnGetCTCLossDescriptor_v8(loss, o, o, o, o));
    CALL(cudnnGetCTCLossDescriptor_v9(loss, o, o, o, o));
}

static void layers(void) {
    void *f = factor;
    CALL(cudnnTransformTensor(handle, f, x, a, f, y, b));
    CALL(cudnnTransformTensorEx(handle, transform, f, x, a, f, y, b));
    CALL(cudnnTransformFilter(handle, transform, f, filter, a, f, filter, b));
    CALL(cudnnAddTensor(handle, f, x, a, f, y, b));
    CALL(cudnnOpTensor(handle, arithmetic, f, x, a, f, x, b, f, y, c));
    CALL(cudnnSetTensor(handle, y, b, f));
    CALL(cudnnScaleTensor(handle, y, b, f));
    CALL(cudnnGetReductionIndicesSize(handle, reduction, y, channels, answer));
    CALL(cudnnGetReductionWorkspaceSize(handle, reduction, y, channels, answer));
    CALL(cudnnReduceTensor(handle, reduction, NULL, 0, scratch, room, f, y, a, f, channels, b));
    CALL(cudnnSoftmaxForward(handle, mode, mode, f, x, a, f, y, b));
    CALL(cudnnSoftmaxBackward(handle, mode, mode, f, y, a, y, b, f, x, c));
    CALL(cudnnPoolingForward(handle, pooling, f, x, a, f, y, b));
    CALL(cudnnPoolingBackward(handle, pooling, f, y, a, y, b, x, c, f, x, d));
    CALL(cudnnActivationForward(handle, activation, f, x, a, f, y, b));
    CALL(cudnnActivationBackward(handle, activation, f, y, a, y, b, x, c, f, x, d));
    CALL(cudnnLRNCrossChannelForward(handle, response, mode, f, x, a, f, y, b));
    CALL(cudnnLRNCrossChannelBackward(handle, response, mode, f, y, a, y, b, x, c, f, x, d));
    CALL(cudnnDivisiveNormalizationForward(handle, response, mode, f, x, a, b, c, scratch, f, y, d));
    CALL(cudnnDivisiveNormalizationBackward(handle, response, mode, f, x, a, a, b, c, scratch, f, y, d, d));
    CALL(cudnnSpatialTfGridGeneratorForward(handle, sampler, a, b));
    CALL(cudnnSpatialTfGridGeneratorBackward(handle, sampler, a, b));
    CALL(cudnnSpatialTfSamplerForward(handle, sampler, f, x, a, b, f, y, c));
    CALL(cudnnSpatialTfSamplerBackward(handle, sampler, f, x, a, f, x, b, f, y, c, a, f, d));
    CALL(cudnnDropoutGetStatesSize(handle, answer));
    CALL(cudnnSetDropoutDescriptor(dropout, handle, epsilon, scratch, room, 1));
    CALL(cudnnRestoreDropoutDescriptor(dropout, handle, epsilon, scratch, room, 1));
    CALL(cudnnGetDropoutDescriptor(dropout, handle, answer, answer, answer));
    CALL(cudnnDropoutForward(handle, dropout, x, a, y, b, c, room));
    CALL(cudnnDropoutBackward(handle, dropout, y, a, x, b, c, room));
}

static void normalisations(void) {
    void *f = factor, *o = answer;
    cudnnTensorDescriptor_t p = channels;
    int spatial = mode + 1;
    CALL(cudnnBatchNormalizationForwardInference(handle, spatial, f, f, x, a, y, b, p, c, c, c, c, epsilon));
    CALL(cudnnBatchNormalizationForwardTraining(handle, spatial, f, f, x, a, y, b, p, c, c, 1, d, d, epsilon, d, d));
    CALL(cudnnBatchNormalizationBackward(handle, spatial, f, f, f, f, x, a, y, b, x, c, p, a, d, d, epsilon, a, a));
    CALL(cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(handle, spatial, mode, x, y, y, p, activation, o));
    CALL(cudnnGetBatchNormalizationBackwardExWorkspaceSize(handle, spatial, mode, x, y, y, y, x, p, activation, o));
    CALL(cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, spatial, mode, activation, x, o));
    CALL(cudnnBatchNormalizationForwardTrainingEx(handle, spatial, mode, f, f, x, a, y, a, y, b, p, c, c, 1, d, d,
                                                  epsilon, d, d, activation, scratch, room, scratch, room));
    CALL(cudnnBatchNormalizationBackwardEx(handle, spatial, mode, f, f, f, f, x, a, y, a, y, b, y, c, x, c, p, a, a, d, d,
                                           epsilon, a, a, activation, scratch, room, scratch, room));
    CALL(cudnnNormalizationForwardInference(handle, spatial, mode, mode, f, f, x, a, p, c, c, p, c, c, y, a, activation,
                                            y, b, epsilon, wanted));
    CALL(cudnnGetNormalizationForwardTrainingWorkspaceSize(handle, spatial, mode, mode, x, y, y, p, activation, p, o, wanted));
    CALL(cudnnGetNormalizationBackwardWorkspaceSize(handle, spatial, mode, mode, x, y, y, y, x, p, activation, p, o, wanted));
    CALL(cudnnGetNormalizationTrainingReserveSpaceSize(handle, spatial, mode, mode, activation, x, o, wanted));
    CALL(cudnnNormalizationForwardTraining(handle, spatial, mode, mode, f, f, x, a, p, c, c, 1, p, d, d, epsilon, d, d,
                                           activation, y, a, y, b, scratch, room, scratch, room, wanted));
    CALL(cudnnNormalizationBackward(handle, spatial, mode, mode, f, f, f, f, x, a, y, a, y, b, y, c, x, c, p, a, a, d, d,
                                    epsilon, p, a, a, activation, scratch, room, scratch, room, wanted));
}

static void convolutions(void) {
    void *f = factor, *o = answer;
    CALL(cudnnGetConvolutionForwardWorkspaceSize(handle, x, filter, convolution, y, mode, o));
    CALL(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, filter, y, convolution, x, mode, o));
    CALL(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, x, y, convolution, filter, mode, o));
    CALL(cudnnConvolutionForward(handle, f, x, a, filter, b, convolution, mode, scratch, room, f, y, c));
    CALL(cudnnConvolutionBackwardData(handle, f, filter, a, y, b, convolution, mode, scratch, room, f, x, c));
    CALL(cudnnConvolutionBackwardFilter(handle, f, x, a, y, b, convolution, mode, scratch, room, f, filter, c));
    CALL(cudnnConvolutionBackwardBias(handle, f, y, a, f, channels, b));
    CALL(cudnnConvolutionBiasActivationForward(handle, f, x, a, filter, b, convolution, mode, scratch, room, f, y, c,
                                               channels, b, activation, y, d));
    CALL(cudnnIm2Col(handle, x, a, filter, convolution, b));
    CALL(cudnnReorderFilterAndBias(handle, filter, mode, a, b, 1, c, d));
}

static void searches(void) {
    void *o = answer;
    int found;
    CALL(cudnnGetConvolutionForwardAlgorithmMaxCount(handle, o));
    CALL(cudnnGetConvolutionBackwardDataAlgorithmMaxCount(handle, o));
    CALL(cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(handle, o));
    CALL(cudnnGetConvolutionForwardAlgorithm_v7(handle, x, filter, convolution, y, wanted, &found, o));
    CALL(cudnnGetConvolutionBackwardDataAlgorithm_v7(handle, filter, y, convolution, x, wanted, &found, o));
    CALL(cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle, x, y, convolution, filter, wanted, &found, o));
    CALL(cudnnFindConvolutionForwardAlgorithm(handle, x, filter, convolution, y, wanted, &found, o));
    CALL(cudnnFindConvolutionBackwardDataAlgorithm(handle, filter, y, convolution, x, wanted, &found, o));
    CALL(cudnnFindConvolutionBackwardFilterAlgorithm(handle, x, y, convolution, filter, wanted, &found, o));
    CALL(cudnnFindConvolutionForwardAlgorithmEx(handle, x, a, filter, b, convolution, y, c, wanted, &found, o, scratch, room));
    CALL(cudnnFindConvolutionBackwardDataAlgorithmEx(handle, filter, a, y, b, convolution, x, c, wanted, &found, o, scratch, room));
    CALL(cudnnFindConvolutionBackwardFilterAlgorithmEx(handle, x, a, y, b, convolution, filter, c, wanted, &found, o, scratch, room));
}

/* On the device, the length of each sequence. */
static void *lengths;

static void recurrences(void) {
    void *o = answer;
    cudnnTensorDescriptor_t h = hidden;
    int zeros[16] = {0}, ones[16] = {[0 ... 15] = 1}, fours[] = {4, 4, 4, 4};
    CALL(cudnnBuildRNNDynamic(handle, network, n));
    CALL(cudnnGetRNNWeightSpaceSize(handle, network, o));
    CALL(cudnnGetRNNTempSpaceSizes(handle, network, mode, sequences, o, o));
    CALL(cudnnGetRNNWeightParams(handle, network, mode, room, a, mode, spare, o, spare, o));
    CALL(cudnnRNNForward(handle, network, mode, lengths, sequences, a, sequences, b, h, NULL, NULL, h, NULL, NULL,
                         room, c, room, scratch, 0, NULL));
    CALL(cudnnRNNBackwardData_v8(handle, network, lengths, sequences, a, a, sequences, b, h, NULL, NULL, NULL, h, NULL,
                                 NULL, NULL, room, c, room, scratch, room, d));
    CALL(cudnnRNNBackwardWeights_v8(handle, network, mode, lengths, sequences, a, h, NULL, sequences, b, room, c, room,
                                    scratch, room, d));
    CALL(cudnnGetMultiHeadAttnBuffers(handle, attention, o, o, o));
    CALL(cudnnGetMultiHeadAttnWeights(handle, attention, mode, room, a, spare, o));
    CALL(cudnnMultiHeadAttnForward(handle, attention, -1, zeros, fours, lengths, lengths, words, a, NULL, words, a, words,
                                   a, words, b, room, c, room, scratch, room, d));
    CALL(cudnnMultiHeadAttnBackwardData(handle, attention, zeros, fours, lengths, lengths, words, a, words, b, a, words,
                                        b, a, words, b, a, room, c, room, scratch, room, d));
    CALL(cudnnMultiHeadAttnBackwardWeights(handle, attention, mode, words, a, words, a, words, a, words, a, room, c, b,
                                           room, scratch, room, d));
    CALL(cudnnGetCTCLossWorkspaceSize(handle, h, h, ones, ones, ones, mode, loss, o));
    CALL(cudnnGetCTCLossWorkspaceSize_v8(handle, mode, loss, h, h, o));
    CALL(cudnnCTCLoss(handle, h, a, ones, ones, ones, b, h, c, mode, loss, scratch, room));
    CALL(cudnnCTCLoss_v8(handle, mode, loss, h, a, lengths, lengths, lengths, b, y, c, room, scratch));
}

static void operations(void) {
    layers();
    normalisations();
    convolutions();
    recurrences();
}

static void manage(void) {
    CALL(cudnnCreate(answer));
    CALL(cudnnSetStream(handle, stream));
    CALL(cudnnGetStream(handle, answer));
    CALL(cudnnQueryRuntimeError(handle, answer, mode + CUDNN_ERRQUERY_BLOCKING, NULL));
}

static void misuse_the_part(void) {
    int64_t found, number = -1;
    CALL(cudnnBackendGetAttribute(part, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, 1, &found, answer));
    CALL(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_DOUBLE, 1, &number));
    CALL(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, 1, &number));
    CALL(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, 99, host));
    CALL(cudnnBackendSetAttribute(part, CUDNN_ATTR_ENGINE_OPERATION_GRAPH, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &part));
    CALL(cudnnBackendSetAttribute(part, UNKNOWN, UNKNOWN, -1, NULL));
    CALL(cudnnBackendFinalize(part));
    CALL(cudnnBackendExecute(handle, part, part));
    CALL(cudnnBackendPopulateCudaGraph(handle, part, part, NULL));
    CALL(cudnnBackendUpdateCudaGraph(handle, part, part, NULL));
}

static void backend(void) {
    int64_t one = 1, alignment = 16;
    for (int kind = 0; kind < 48; kind++) {
        if (TRY(cudnnBackendCreateDescriptor(kind, &part)) == 0) misuse_the_part();
    }
    NEED(cudnnBackendCreateDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, &part));
    NEED(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, 1, &type));
    NEED(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, 1, &one));
    NEED(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_STRIDES, CUDNN_TYPE_INT64, 1, &one));
    NEED(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, 1, &one));
    NEED(cudnnBackendSetAttribute(part, CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, 1, &alignment));
    NEED(cudnnBackendFinalize(part));
    CALL(cudnnBackendGetAttribute(part, CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_FLOAT, 1, &one, answer));
    CALL(cudnnBackendGetAttribute(part, CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_TYPE_INT64, 1, &one, answer));
    misuse_the_part();
}

static void fusions(int create) {
    cudnnFusedOpsConstParamPack_t constants = NULL;
    cudnnFusedOpsVariantParamPack_t variables = NULL;
    cudnnFusedOpsPlan_t plan = NULL;
    CALL(cudnnCreateFusedOpsConstParamPack(answer, UNKNOWN));
    CALL(cudnnCreateFusedOpsVariantParamPack(answer, UNKNOWN));
    CALL(cudnnCreateFusedOpsPlan(answer, UNKNOWN));
    if (create) {
        TRY(cudnnCreateFusedOpsConstParamPack(&constants, 0));
        TRY(cudnnCreateFusedOpsVariantParamPack(&variables, 0));
        TRY(cudnnCreateFusedOpsPlan(&plan, 0));
    }
    CALL(cudnnSetFusedOpsConstParamPackAttribute(constants, UNKNOWN, host));
    CALL(cudnnGetFusedOpsConstParamPackAttribute(constants, UNKNOWN, host, answer));
    CALL(cudnnSetFusedOpsVariantParamPackAttribute(variables, UNKNOWN, host));
    CALL(cudnnGetFusedOpsVariantParamPackAttribute(variables, UNKNOWN, host));
    CALL(cudnnMakeFusedOpsPlan(handle, plan, constants, answer));
    CALL(cudnnFusedOpsExecute(handle, plan, variables));
}

/* cuDNN loads its parts on demand, which each forked process would otherwise do again. */
static void load_without_a_device(void) {
    hide_the_devices();
    TRY(cudnnOpsVersionCheck());
    TRY(cudnnCnnVersionCheck());
    TRY(cudnnAdvVersionCheck());
}

static void start(void) {
    int fours[] = {4, 4, 4, 4};
    use_the_device();
    NEED(cudaMalloc(&lengths, sizeof fours));
    NEED(cudaMemcpy(lengths, fours, sizeof fours, cudaMemcpyHostToDevice));
    NEED(cudnnCreate(&handle));
    NEED(cudnnSetStream(handle, stream));
    create_descriptors();
    describe();
}

MISTAKE(no_visible_device_and_null_descriptors) {
    load_without_a_device();
    manner = APART;
    manage();
    describe();
    inspect();
    operations();
    searches();
    misuse_the_part();
    fusions(0);
    CALL(cudnnCreate(NULL));
    CALL(cudnnDestroy(NULL));
    CALL(cudnnGetProperty(UNKNOWN, answer));
    CALL(cudnnGetCallback(NULL, NULL, NULL));
    CALL(cudnnBackendCreateDescriptor(UNKNOWN, answer));
    CALL(cudnnBackendCreateDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, NULL));
    CALL(cudnnBackendDestroyDescriptor(NULL));
#define CREATE_AND_DESTROY(Kind) (CALL(cudnnCreate##Kind##Descriptor(NULL)), CALL(cudnnDestroy##Kind##Descriptor(NULL)))
    CREATE_AND_DESTROY(Tensor), CREATE_AND_DESTROY(Filter), CREATE_AND_DESTROY(Convolution);
    CREATE_AND_DESTROY(Activation), CREATE_AND_DESTROY(Pooling), CREATE_AND_DESTROY(LRN), CREATE_AND_DESTROY(OpTensor);
    CREATE_AND_DESTROY(ReduceTensor), CREATE_AND_DESTROY(TensorTransform), CREATE_AND_DESTROY(SpatialTransformer);
    CREATE_AND_DESTROY(Dropout), CREATE_AND_DESTROY(RNN), CREATE_AND_DESTROY(RNNData), CREATE_AND_DESTROY(SeqData);
    CREATE_AND_DESTROY(Attn), CREATE_AND_DESTROY(CTCLoss);
}

MISTAKE(bad_descriptions) {
    load_without_a_device();
    create_descriptors();
    WITH(manner, APART, inspect());
    describe();
    manner = APART;
    WITH(n, 0, describe());
    WITH(n, -1, describe());
    WITH(rank, 0, (describe(), inspect()));
    WITH(rank, 12, (describe(), inspect()));
    WITH(mode, UNKNOWN, (describe(), inspect()));
    WITH(type, UNKNOWN, describe());
    WITH(type, CUDNN_DATA_INT8x32, describe());
    WITH(answer, NULL, inspect());
    WITH(x, tensor(type, 4, 5, 1), inspect());
    CALL(cudnnSetTensor4dDescriptor(x, mode, type, 1 << 20, 1 << 20, 1 << 20, 1 << 20));
    CALL(cudnnSetFilter4dDescriptor(filter, type, mode, 1 << 20, 1 << 20, 1 << 20, 1 << 20));
}

MISTAKE(tensors_that_disagree) {
    start();
    WITH(y, tensor(type, 3, 5, 2), (operations(), searches()));
    WITH(y, tensor(CUDNN_DATA_DOUBLE, 4, 4, 4), (operations(), searches()));
    WITH(x, tensor(CUDNN_DATA_INT32, 4, 4, 4), WITH(y, x, (operations(), searches())));
    create_descriptors();
    operations();
}

MISTAKE(bad_modes_and_numbers) {
    start();
    WITH(wanted, -1, (searches(), normalisations()));
    WITH(epsilon, -1, (layers(), normalisations()));
    WITH(mode, UNKNOWN, (operations(), manage()));
    WITH(mode, 1, normalisations());
    WITH(a, NULL, WITH(factor, NULL, (layers(), normalisations(), convolutions())));
}

MISTAKE(too_little_room) {
    start();
    room = 1;
    operations();
    for (mode = 1; mode < 8; mode++) convolutions();
}

MISTAKE(graph_parts_that_are_not_ready) {
    start();
    backend();
    fusions(1);
}

MISTAKE(during_captures) {
    start();
    in_captures(operations);
    in_captures(manage);
    WITH(manner, IN_A_CAPTURE, searches());
}

MISTAKE(after_a_trap) {
    start();
    trap();
    operations();
    searches();
    manage();
    CALL(cudnnDestroy(handle));
}

MISTAKE(handle_of_another_context) {
    start();
    change_context();
    operations();
    manage();
}
