#!/bin/sh
# Runs each fuzz target for a time, from the fixtures and whatever earlier runs left in fuzz/corpus.
#
#     fuzz/run.sh SECONDS [TARGET...]
#
# SEED changes the fixed seed, and SANITIZER the sanitizer.
# A finding stops the run, and is saved in fuzz/artifacts.
set -eu
seconds=${1:?usage: fuzz/run.sh SECONDS [TARGET...]}
shift
cd "$(dirname "$0")/.."

for target in ${*:-$(cargo +nightly fuzz list)}; do
    # Only the C API has unsafe code for a sanitizer to watch. Elsewhere one would only cost time.
    [ "$target" = capi ] && sanitizer=address || sanitizer=none
    echo "Fuzzing $target for $seconds seconds"
    cargo +nightly fuzz run --sanitizer "${SANITIZER:-$sanitizer}" --debug-assertions \
        --codegen-units 16 "$target" -- \
        -max_total_time="$seconds" -seed="${SEED:-1}" -max_len=8192 \
        -timeout=20 -rss_limit_mb=1024 -verbosity=0 -print_funcs=0 -print_final_stats=1
done
