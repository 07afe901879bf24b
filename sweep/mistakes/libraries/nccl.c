/* NCCL, with one rank. No call waits for another, and every identifier is this process's own. */
#include <nccl.h>

#include "stage.h"

static ncclComm_t world;
static int type = ncclFloat, operation = ncclSum, root;

/* NCCL gets the loopback interface and nothing else. */
__attribute__((constructor)) static void stay_local(void) {
    const char *settings[][2] = {
        {"NCCL_SOCKET_IFNAME", "=lo"}, {"NCCL_NET", "Socket"}, {"NCCL_IB_DISABLE", "1"}, {"NCCL_RAS_ENABLE", "0"},
        {"NCCL_NET_PLUGIN", "none"}, {"NCCL_TUNER_PLUGIN", "none"}, {"NCCL_PROFILER_PLUGIN", "none"},
        {"NCCL_ENV_PLUGIN", "none"}, {"NCCL_MNNVL_ENABLE", "0"}, {"NCCL_NVLS_ENABLE", "0"},
    };
    for (int i = 0; i < COUNT(settings); i++) setenv(settings[i][0], settings[i][1], 1);
    unsetenv("NCCL_COMM_ID");
}

static ncclUniqueId identifier(void) {
    ncclUniqueId made;
    NEED(ncclGetUniqueId(&made));
    return made;
}

static void start(void) {
    use_the_device();
    NEED(ncclCommInitRank(&world, 1, identifier(), 0));
}

static void join(int ranks, int rank, ncclConfig_t *config) {
    ncclUniqueId id = identifier();
    CALL(ncclCommInitRankScalable(answer, ranks, rank, 1, &id, config));
    CALL(ncclCommInitRankConfig(answer, ranks, identifier(), rank, config));
    if (!config) CALL(ncclCommInitRank(answer, ranks, identifier(), rank));
}

static void collectives(void) {
    CALL(ncclReduce(a, b, 8, type, operation, root, world, stream));
    CALL(ncclBcast(a, 8, type, root, world, stream));
    CALL(ncclBroadcast(a, b, 8, type, root, world, stream));
    CALL(ncclAllReduce(a, b, 8, type, operation, world, stream));
    CALL(ncclReduceScatter(a, b, 8, type, operation, world, stream));
    CALL(ncclAllGather(a, b, 8, type, world, stream));
    CALL(ncclAlltoAll(a, b, 8, type, world, stream));
    CALL(ncclGather(a, b, 8, type, root, world, stream));
    CALL(ncclScatter(a, b, 8, type, root, world, stream));
}

/* NCCL refuses a message to oneself that has no counterpart in the same group. */
static void messages(void) {
    CALL(ncclSend(a, 8, type, root, world, stream));
    CALL(ncclRecv(b, 8, type, root, world, stream));
}

static void queries(void) {
    CALL(ncclCommCount(world, answer));
    CALL(ncclCommCuDevice(world, answer));
    CALL(ncclCommUserRank(world, answer));
    CALL(ncclCommGetAsyncError(world, answer));
}

static void resources(void) {
    CALL(ncclMemAlloc(answer, 4096));
    CALL(ncclCommRegister(world, a, 4096, answer));
    CALL(ncclCommWindowRegister(world, a, 4096, answer, NCCL_WIN_COLL_SYMMETRIC));
    CALL(ncclRedOpCreatePreMulSum(answer, factor, type, ncclScalarHostImmediate, world));
    CALL(ncclRedOpDestroy(ncclSum, world));
    CALL(ncclRedOpDestroy(UNKNOWN, world));
}

static void end(void) {
    CALL(ncclCommFinalize(world));
    CALL(ncclCommDestroy(world));
}

MISTAKE(no_visible_device_and_no_communicator) {
    hide_the_devices();
    manner = APART;
    collectives();
    messages();
    queries();
    resources();
    end();
    join(1, 0, NULL);
    CALL(ncclCommInitAll(answer, 1, NULL));
    CALL(ncclCommAbort(world));
    CALL(ncclCommSplit(world, 0, 0, answer, NULL));
    CALL(ncclCommShrink(world, &root, 1, answer, NULL, 0));
    CALL(ncclCommDeregister(world, host));
    CALL(ncclCommWindowDeregister(world, answer));
    CALL(ncclMemFree(host));
    CALL(ncclGetVersion(NULL));
    CALL(ncclGetUniqueId(NULL));
    CALL(ncclGroupEnd());
    CALL(ncclGroupSimulateEnd(NULL));
    setenv("NCCL_SOCKET_IFNAME", "=absent", 1);
    CALL(ncclGetUniqueId(answer));
}

MISTAKE(communicators_that_cannot_be_made) {
    int absent[] = {99};
    ncclConfig_t blank = {0}, odd = NCCL_CONFIG_INITIALIZER, unconnected = NCCL_CONFIG_INITIALIZER;
    odd.blocking = UNKNOWN;
    unconnected.netName = "absent";
    use_the_device();
    join(0, 0, NULL);
    join(1, 1, NULL);
    join(1, -1, NULL);
    CALL(ncclCommInitAll(answer, -1, NULL));
    CALL(ncclCommInitAll(answer, 1, absent));
    CALL(ncclCommInitAll(NULL, 1, NULL));
    CALL(ncclMemAlloc(answer, TOO_MUCH));
    CALL(ncclMemFree(host));
    join(1, 0, &blank);
    join(1, 0, &odd);
    unsetenv("NCCL_NET");
    join(1, 0, &unconnected);
}

MISTAKE(bad_arguments) {
    ncclConfig_t blank = {0};
    ncclSimInfo_t estimate = {0};
    start();
    WITH(type, UNKNOWN, (collectives(), messages(), resources()));
    WITH(operation, -1, collectives());
    WITH(operation, ncclNumOps + 1, collectives());
    WITH(root, 5, (collectives(), messages()));
    WITH(answer, NULL, queries());
    CALL(ncclCommDeregister(world, host));
    CALL(ncclCommWindowRegister(world, NULL, 0, answer, UNKNOWN));
    CALL(ncclCommShrink(world, NULL, 0, answer, NULL, 0));
    CALL(ncclGroupStart());
    WITH(type, UNKNOWN, collectives());
    CALL(ncclGroupEnd());
    CALL(ncclGroupStart());
    CALL(ncclGroupSimulateEnd(&estimate));
    CALL(ncclCommSplit(world, 0, 0, answer, &blank));
    WITH(a, NULL, collectives());
}

MISTAKE(calls_in_the_wrong_order) {
    ncclConfig_t hurried = NCCL_CONFIG_INITIALIZER;
    ncclComm_t early;
    hurried.blocking = 0;
    start();
    messages();
    CALL(ncclGroupStart());
    CALL(ncclSend(a, 8, type, 0, world, stream));
    CALL(ncclGroupEnd());
    CALL(ncclCommFinalize(world));
    end();
    if (TRY(ncclCommInitRankConfig(&early, 1, identifier(), 0, &hurried)) == ncclInProgress) {
        WITH(world, early, (queries(), collectives(), resources(), end()));
    }
    /* Exit handlers would run under the thread that is still making the communicator. */
    _exit(0);
}

MISTAKE(in_captures_and_after_a_trap) {
    start();
    in_captures(collectives);
    in_captures(resources);
    trap();
    collectives();
    messages();
    resources();
    CALL(ncclMemFree(a));
    join(1, 0, NULL);
    CALL(ncclCommInitAll(answer, 1, NULL));
    CALL(ncclCommSplit(world, 0, 0, answer, NULL));
    end();
}
