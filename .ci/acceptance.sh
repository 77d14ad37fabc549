# Black-box checks of the release program, with the scripts in ../shared. Sourced by .ci/run.

step_acceptance() {
    if [[ ! -d $shared ]]; then
        not_run "the acceptance commands, since $shared is missing"
        return
    fi
    need_spirv_tools
    need_libclc
    cargo build --release --package spirv-view --features cli
    local program=target/release/spirv-view manifest grammar
    manifest=$(metadata "packages['rspirv2-grammar']['manifest_path']")
    grammar=$(find "$(dirname "$manifest")" -name spirv.core.grammar.json -printf %h -quit)

    python3 "$shared/disassembly/every_opcode.py" "$grammar" "$scratch/every-opcode"
    local modules=("$scratch/every-opcode" "$shared/reflect" "$shared/large" tests/fixtures "$libclc")
    python3 "$shared/disassembly/dis_diff.py" "$program" "${modules[@]}"
    python3 "$shared/disassembly/dis_diff.py" "$program" --raw-id "${modules[@]}"
    python3 "$shared/reflect/compare.py" "$program" "$shared/reflect"
    python3 "$shared/stress/stress.py" "$program"
    for group in program reflection layouts edits {defaults,structs,devices,prune,webgpu}/cases; do
        python3 "$shared/cases/run.py" "$program" "$shared/cases/$group.toml"
    done
    compare_verdicts "$program" "$grammar"
}

# Holds `validate` to spirv-val, on its own tests and on mutants. No valid module may be refused.
compare_verdicts() {
    local program=$1 grammar=$2 judges=$shared/validation
    mkdir "$scratch/archive"
    tar -xf "$judges/spirv-tools-tests.tar.xz" -C "$scratch/archive"
    python3 "$judges/compare.py" "$program" "$scratch/archive" --target-env folder
    python3 "$judges/mutate.py" "$scratch/mutants" "$shared/reflect" --count 500 --seed 1 --grammar "$grammar"
    python3 "$judges/compare.py" "$program" "$scratch/mutants" "$shared/reflect" "$shared/large"
}
