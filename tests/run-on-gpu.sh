#!/usr/bin/env bash
# Runs every example on this machine's GPU, plainly and under compute-sanitizer, and then the
# tests of real errors, of the safe layer and of the `gpu` module. Those of cuBLAS and the other
# libraries need them, and python3 with PyTorch.
#
#   tests/run-on-gpu.sh                 build, then run
#   tests/run-on-gpu.sh --build DIR     only build, into DIR
#   tests/run-on-gpu.sh --run DIR       only run what is in DIR, on a machine that needs no cargo
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
examples=$(basename -s .rs "$here"/examples/*.rs "$here"/examples/inference)
programs=${2:-$here/../target/gpu}

if [ "${1:-}" != --run ]; then
    mkdir -p "$programs"
    cargo build --manifest-path "$here/Cargo.toml" --examples --test gpu --test gpu_safe --test gpu_layer \
        --message-format json-render-diagnostics |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p' |
        while read -r program; do
            name=$(basename "$program")
            strip -o "$programs/${name%%-*}" "$program"
        done
fi
[ "${1:-}" != --build ] || exit 0

failed=0
run() {
    if "$@"; then echo "ok: $*"; else echo "FAILED: $*" && failed=1; fi
}
sanitized() {
    # A program may provoke an error code on purpose; each checks its own.
    CUDA_TYPED_TEST_GPU=sanitizer run compute-sanitizer --report-api-errors no "$@"
}
for example in $examples; do
    run "$programs/$example"
    sanitized --error-exitcode 1 "$programs/$example"
done
weights=$(mktemp -d)
run python3 "$here/examples/llama/weights.py" "$weights"
run "$programs/llama" "$weights"
sanitized --error-exitcode 1 "$programs/llama" "$weights"
run "$programs/gpu" --ignored --nocapture

# Streams that shared a queue of the hardware would wait for one another.
export CUDA_TYPED_TEST_GPU=1 CUDA_DEVICE_MAX_CONNECTIONS=32
for tests in gpu_safe gpu_layer; do
    run "$programs/$tests" --include-ignored --nocapture --test-threads 1 --skip simulator::
    sanitized --error-exitcode 1 "$programs/$tests" --include-ignored --test-threads 1 --skip simulator:: --skip kernel_traps
done
# The sanitizer reports the trap, which is meant.
sanitized "$programs/gpu_layer" kernel_traps
exit $failed
