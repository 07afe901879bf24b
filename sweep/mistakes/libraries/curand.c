/* cuRAND: each kind of generator is asked for what only another kind has. */
#include <curand.h>

#include "stage.h"

/* MT19937 is left out, since it takes seconds to seed. */
static const curandRngType_t kinds[] = {
    CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_MTGP32,
    CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64,
};
static curandGenerator_t generator;
static size_t count = 12;
static double mean = 4, chance = 0.5;
static int method = CURAND_CHOOSE_BEST;

static void distributions(void) {
    CALL(curandGeneratePoisson(generator, a, count, mean));
    CALL(curandGeneratePoissonMethod(generator, a, count, mean, method));
}

static void generate(void) {
    CALL(curandGenerateSeeds(generator));
    CALL(curandGenerate(generator, a, count));
    CALL(curandGenerateLongLong(generator, a, count));
    CALL(curandGenerateUniform(generator, a, count));
    CALL(curandGenerateUniformDouble(generator, a, count));
    CALL(curandGenerateNormal(generator, a, count, mean, chance));
    CALL(curandGenerateNormalDouble(generator, a, count, mean, chance));
    CALL(curandGenerateLogNormal(generator, a, count, mean, chance));
    CALL(curandGenerateLogNormalDouble(generator, a, count, mean, chance));
    distributions();
}

static void configure(void) {
    CALL(curandSetStream(generator, stream));
    CALL(curandSetPseudoRandomGeneratorSeed(generator, 1));
    CALL(curandSetGeneratorOffset(generator, 1));
    CALL(curandSetGeneratorOrdering(generator, UNKNOWN));
    CALL(curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_SEEDED));
    CALL(curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_DYNAMIC));
    CALL(curandSetGeneratorOrdering(generator, CURAND_ORDERING_QUASI_DEFAULT));
    CALL(curandSetQuasiRandomGeneratorDimensions(generator, 0));
    CALL(curandSetQuasiRandomGeneratorDimensions(generator, 20001));
    CALL(curandSetQuasiRandomGeneratorDimensions(generator, 3));
}

static void misuse(void) {
    configure();
    WITH(count, 7, generate());
    WITH(mean, -1, distributions());
}

static void create(void) {
    for (int i = 0; i < COUNT(kinds); i++) CALL(curandCreateGenerator(answer, kinds[i]));
    CALL(curandCreatePoissonDistribution(mean, answer));
}

static curandGenerator_t on_the_stream(curandRngType_t kind) {
    curandGenerator_t made;
    NEED(curandCreateGenerator(&made, kind));
    NEED(curandSetStream(made, stream));
    return made;
}

MISTAKE(no_visible_device_and_null_generators) {
    hide_the_devices();
    create();
    manner = APART;
    misuse();
    CALL(curandDestroyGenerator(NULL));
    CALL(curandDestroyDistribution(NULL));
    CALL(curandCreateGenerator(NULL, kinds[0]));
    CALL(curandCreateGenerator(answer, UNKNOWN));
    CALL(curandCreateGeneratorHost(NULL, kinds[0]));
    CALL(curandCreateGeneratorHost(answer, CURAND_RNG_TEST));
    CALL(curandCreatePoissonDistribution(mean, NULL));
    CALL(curandGetVersion(NULL));
    CALL(curandGetProperty(UNKNOWN, answer));
    CALL(curandGetDirectionVectors32(answer, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
    CALL(curandGetDirectionVectors64(answer, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    CALL(curandGetScrambleConstants32(NULL));
    CALL(curandGetScrambleConstants64(NULL));
    if (TRY(curandCreateGenerator(&generator, kinds[0])) == 0) generate();
}

MISTAKE(generators_on_the_host) {
    hide_the_devices();
    for (int i = 0; i < COUNT(kinds); i++) {
        if (TRY(curandCreateGeneratorHost(&generator, kinds[i]))) continue;
        configure();
        WITH(manner, APART, WITH(count, 7, generate()));
        WITH(manner, APART, WITH(mean, -1, distributions()));
    }
}

MISTAKE(generators_on_the_device) {
    use_the_device();
    CALL(curandCreateGenerator(answer, UNKNOWN));
    CALL(curandCreatePoissonDistribution(-1, answer));
    CALL(curandCreatePoissonDistribution(1e6, answer));
    for (int i = 0; i < COUNT(kinds); i++) WITH(generator, on_the_stream(kinds[i]), misuse());
    generator = on_the_stream(kinds[0]);
    WITH(method, CURAND_3RD, distributions());
    WITH(method, UNKNOWN, distributions());
    /* An error that the program left uncollected. */
    cudaSetDevice(-1);
    TRY(curandGenerateUniform(generator, a, count));
}

MISTAKE(in_captures_and_after_a_trap) {
    curandDiscreteDistribution_t distribution;
    use_the_device();
    NEED(curandCreatePoissonDistribution(mean, &distribution));
    curandGenerator_t used[] = {on_the_stream(kinds[0]), on_the_stream(kinds[3]), on_the_stream(kinds[5])};
    curandGenerator_t unused = on_the_stream(kinds[0]);
    in_captures(create);
    for (int i = 0; i < COUNT(used); i++) WITH(generator, used[i], (in_captures(generate), generate(), in_captures(generate)));
    trap();
    create();
    WITH(generator, unused, generate());
    for (int i = 0; i < COUNT(used); i++) {
        WITH(generator, used[i], (generate(), configure()));
        CALL(curandDestroyGenerator(used[i]));
    }
    CALL(curandDestroyDistribution(distribution));
}
