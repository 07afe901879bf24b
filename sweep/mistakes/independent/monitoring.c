/* Mistakes made through the getters of NVML. */
#include <nvml.h>
#include <unistd.h>

#include "stage.h"

static nvmlDevice_t gpu(void) {
    nvmlDevice_t found;
    NEED(nvmlInit_v2());
    NEED(nvmlDeviceGetHandleByIndex_v2(0, &found));
    return found;
}

MISTAKE(counted_before_init) {
    unsigned count;
    TRY(nvmlDeviceGetCount_v2(&count));
}

MISTAKE(handle_used_after_shutdown) {
    nvmlMemory_t use;
    nvmlDevice_t device = gpu();
    NEED(nvmlShutdown());
    TRY(nvmlDeviceGetMemoryInfo(device, &use));
}

MISTAKE(index_equal_to_count) {
    unsigned count;
    nvmlDevice_t device;
    NEED(nvmlInit_v2());
    NEED(nvmlDeviceGetCount_v2(&count));
    TRY(nvmlDeviceGetHandleByIndex_v2(count, &device));
}

MISTAKE(uuid_from_stale_settings) {
    nvmlDevice_t device;
    NEED(nvmlInit_v2());
    TRY(nvmlDeviceGetHandleByUUID("GPU-12345678-1234-1234-1234-123456789abc", &device));
}

MISTAKE(name_buffer_sized_as_pointer) {
    char *name = malloc(96);
    unsigned size = sizeof name;
    TRY(nvmlDeviceGetName(gpu(), name, size));
}

MISTAKE(fan_of_a_fanless_card) {
    unsigned speed;
    TRY(nvmlDeviceGetFanSpeed(gpu(), &speed));
}

MISTAKE(struct_version_left_zero) {
    nvmlMemory_v2_t use = {0};
    TRY(nvmlDeviceGetMemoryInfo_v2(gpu(), &use));
}

MISTAKE(mig_instance_assumed) {
    nvmlDevice_t part;
    TRY(nvmlDeviceGetMigDeviceHandleByIndex(gpu(), 0, &part));
}

MISTAKE(accounting_assumed_on) {
    nvmlAccountingStats_t stats;
    TRY(nvmlDeviceGetAccountingStats(gpu(), getpid(), &stats));
}

MISTAKE(clock_list_without_room) {
    unsigned count = 0, clocks[64];
    TRY(nvmlDeviceGetSupportedMemoryClocks(gpu(), &count, clocks));
}
