#!/usr/bin/env bash
# Runs every example on this machine's GPU, plainly and under compute-sanitizer, and then the
# tests of real errors and of the safe layer.
#
#   tests/run-on-gpu.sh                 build, then run
#   tests/run-on-gpu.sh --build DIR     only build, into DIR
#   tests/run-on-gpu.sh --run DIR       only run what is in DIR, on a machine that needs no cargo
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
examples=$(basename -s .rs "$here"/examples/*.rs)
programs=${2:-$here/../target/gpu}

if [ "${1:-}" != --run ]; then
    mkdir -p "$programs"
    cargo build --manifest-path "$here/Cargo.toml" --examples --test gpu --test gpu_safe --message-format json-render-diagnostics |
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
for example in $examples; do
    run "$programs/$example"
    # An example may provoke an error code on purpose; each checks its own.
    run compute-sanitizer --error-exitcode 1 --report-api-errors no "$programs/$example"
done
run "$programs/gpu" --ignored --nocapture
run "$programs/gpu_safe" --ignored --nocapture --test-threads 1
exit $failed
