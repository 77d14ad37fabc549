# Black-box checks of the release program, with the scripts in ../shared. Sourced by .ci/run.

# This stress case expects `check .` to fail in a folder that holds a valid module. But `check`
# takes folders, so success is right.
KNOWN_STRESS_FAILURE="FAIL mistakes/directory: check .: exit 0, expected 1: '1 file: 1 ok, 0 with warnings, 0 failed'"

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
    local modules=("$scratch/every-opcode" "$shared/reflect" tests/fixtures "$libclc")
    python3 "$shared/disassembly/dis_diff.py" "$program" "${modules[@]}"
    python3 "$shared/disassembly/dis_diff.py" "$program" --raw-id "${modules[@]}"
    python3 "$shared/reflect/compare.py" "$program" "$shared/reflect"
    stress "$program"
}

stress() {
    local report=$scratch/stress
    python3 "$shared/stress/stress.py" "$1" | tee "$report" && return
    # The known failure and the totals must be all that it printed.
    [[ $(<"$report") =~ ^"$KNOWN_STRESS_FAILURE"$'\n'[0-9]+" passed, 1 failed"$ ]]
    echo "That failure is expected: see .ci/acceptance.sh."
}
