/* NVML getters asked for missing features or in the wrong state. */
#include <nvml.h>
#include <unistd.h>

#include "stage.h"

static unsigned value, other;

static nvmlDevice_t gpu(void) {
    nvmlDevice_t found;
    NEED(nvmlInit_v2());
    NEED(nvmlDeviceGetHandleByIndex_v2(0, &found));
    return found;
}

MISTAKE(fans_enumerated_unchecked) {
    TRY(nvmlDeviceGetFanSpeed_v2(gpu(), 0, &value));
    TRY(nvmlDeviceGetTargetFanSpeed(gpu(), 0, &value));
    TRY(nvmlDeviceGetMinMaxFanSpeed(gpu(), &value, &other));
}

MISTAKE(whole_gpu_taken_for_mig_device) {
    nvmlDevice_t parent;
    nvmlDeviceAttributes_t attributes;
    TRY(nvmlDeviceGetGpuInstanceId(gpu(), &value));
    TRY(nvmlDeviceGetDeviceHandleFromMigDeviceHandle(gpu(), &parent));
    TRY(nvmlDeviceGetAttributes_v2(gpu(), &attributes));
}

MISTAKE(mig_profiles_read_with_mig_off) {
    nvmlGpuInstanceProfileInfo_t profile;
    nvmlGpuInstance_t instance;
    TRY(nvmlDeviceGetGpuInstanceProfileInfo(gpu(), NVML_GPU_INSTANCE_PROFILE_1_SLICE, &profile));
    TRY(nvmlDeviceGetGpuInstanceById(gpu(), 1, &instance));
}

MISTAKE(exporter_written_for_older_cards) {
    nvmlEnableState_t state, fallback;
    nvmlEccErrorCounts_t counts;
    TRY(nvmlDeviceGetRetiredPagesPendingStatus(gpu(), &state));
    TRY(nvmlDeviceGetAutoBoostedClocksEnabled(gpu(), &state, &fallback));
    TRY(nvmlDeviceGetDetailedEccErrors(gpu(), NVML_MEMORY_ERROR_TYPE_CORRECTED, NVML_VOLATILE_ECC, &counts));
}

MISTAKE(link_past_the_last) {
    nvmlEnableState_t state;
    nvmlPciInfo_t remote;
    TRY(nvmlDeviceGetNvLinkState(gpu(), 99, &state));
    TRY(nvmlDeviceGetNvLinkRemotePciInfo_v2(gpu(), 18, &remote));
}

MISTAKE(versions_of_newer_structs_forgotten) {
    nvmlTemperature_t heat = {0};
    nvmlGpuFabricInfoV_t fabric = {0};
    nvmlPciInfoExt_t bus = {0};
    nvmlGpmSupport_t support = {0};
    nvmlProcessDetailList_t processes = {0};
    nvmlClockOffset_t offset = {0};
    TRY(nvmlDeviceGetTemperatureV(gpu(), &heat));
    TRY(nvmlDeviceGetGpuFabricInfoV(gpu(), &fabric));
    TRY(nvmlDeviceGetPciInfoExt(gpu(), &bus));
    TRY(nvmlGpmQueryDeviceSupport(gpu(), &support));
    TRY(nvmlDeviceGetRunningProcessDetailList(gpu(), &processes));
    TRY(nvmlDeviceGetClockOffsets(gpu(), &offset));
}

MISTAKE(samples_asked_from_the_future) {
    nvmlProcessUtilizationSample_t uses[64];
    nvmlSample_t samples[256];
    nvmlValueType_t type;
    value = 64;
    other = 256;
    TRY(nvmlDeviceGetProcessUtilization(gpu(), uses, &value, 1ull << 62));
    TRY(nvmlDeviceGetSamples(gpu(), NVML_TOTAL_POWER_SAMPLES, 1ull << 62, &type, &other, samples));
}

MISTAKE(clocks_for_unlisted_memory_clock) {
    unsigned clocks[512];
    value = 512;
    TRY(nvmlDeviceGetSupportedGraphicsClocks(gpu(), 1234, &value, clocks));
    TRY(nvmlDeviceGetMinMaxClockOfPState(gpu(), NVML_CLOCK_SM, NVML_PSTATE_12, &value, &other));
}

MISTAKE(gpu_compared_with_itself) {
    nvmlGpuTopologyLevel_t level;
    TRY(nvmlDeviceGetTopologyCommonAncestor(gpu(), gpu(), &level));
}

MISTAKE(virtual_gpus_assumed) {
    char name[64];
    value = 0;
    TRY(nvmlDeviceGetSupportedVgpus(gpu(), &value, NULL));
    value = sizeof name;
    TRY(nvmlVgpuTypeGetName(1, name, &value));
}

MISTAKE(system_described_before_init) {
    char text[96];
    TRY(nvmlSystemGetDriverVersion(text, sizeof text));
    TRY(nvmlSystemGetProcessName(getpid(), text, sizeof text));
    TRY(nvmlShutdown());
}

MISTAKE(cuda_ordinal_used_as_handle) {
    unsigned long mask[4];
    gpu();
    TRY(nvmlDeviceGetNumaNodeId(NULL, &value));
    TRY(nvmlDeviceGetMemoryAffinity(NULL, 4, mask, NVML_AFFINITY_SCOPE_NODE));
}

MISTAKE(name_of_finished_process) {
    char text[96];
    gpu();
    TRY(nvmlSystemGetProcessName(99999999, text, sizeof text));
}

MISTAKE(short_buffers_for_board_strings) {
    char text[96];
    TRY(nvmlDeviceGetVbiosVersion(gpu(), text, 4));
    TRY(nvmlDeviceGetBoardPartNumber(gpu(), text, 4));
}
