# Runs the C tests on other systems, by emulation. Sourced by .ci/run.

# run_c_tests PROGRAM, with the arrays `compile`, `libraries` and `run`. Threads and signals are left out.
run_c_tests() {
    local name
    for name in devices editor edits errors loading pipelines reflection; do
        "${compile[@]}" -std=c99 "${c_flags[@]}" -DROOT="\"$PWD\"" -Icapi/include \
            -idirafter "$c_tools/include" -o "$1" "capi/tests/c/$name.c" "${libraries[@]}"
        time_limited "${run[@]}" "$1"
        echo "$name passes as $(basename "$1")."
    done
}

# cargo_archive TARGET
cargo_archive() {
    cargo rustc --locked --package spirv-view-capi --crate-type staticlib --profile capi \
        --features runtime --config capi/cmake/cargo.toml --target "$1"
}

check_aarch64() {
    unpack_archive "$scratch/aarch64" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
        -DSPIRV_VIEW_RUST_TARGET=aarch64-unknown-linux-gnu
    local compile=(aarch64-linux-gnu-gcc) libraries=("$scratch/aarch64/lib/libspirv_view.a")
    local run=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
    run_c_tests "$scratch/on-aarch64"
}

check_windows() {
    local target=x86_64-pc-windows-msvc
    cargo_archive "$target"
    local compile=(x86_64-w64-mingw32-gcc) run=(env WINEDEBUG=-all WINEPREFIX="$cache/wine" wine)
    local libraries=("$CARGO_TARGET_DIR/$target/capi/spirv_view_capi.lib" capi/tests/c/for_mingw.c)
    run_c_tests "$scratch/on-windows.exe"
}

check_wasm() {
    local target=wasm32-unknown-unknown
    cargo_archive "$target"
    local linker
    linker=$(rustc --print sysroot)/lib/rustlib/$(rustc --print host-tuple)/bin/gcc-ld/wasm-ld
    local compile=(clang-14 --target=wasm32-wasi --sysroot=/usr -fuse-ld="$linker"
        -Wl,-z,stack-size=1048576)
    local libraries=("$CARGO_TARGET_DIR/$target/capi/libspirv_view_capi.a" capi/tests/c/for_wasi.c)
    local run=(node --no-warnings .ci/run-wasi.mjs)
    run_c_tests "$scratch/on.wasm"
}

step_c_targets() {
    need_c_tools
    need_clang
    need_mingw
    need_emulators
    need_rust_for aarch64-unknown-linux-gnu x86_64-pc-windows-msvc wasm32-unknown-unknown
    check_aarch64
    check_windows
    check_wasm
}
