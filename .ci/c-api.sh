# The checks of the C library. Sourced by .ci/run.

MAX_C_GROWTH_BYTES=400000
c_flags=(-Wall -Wextra -Wpedantic -Werror)

# install_c_library PREFIX [OPTION...], by the README's commands. All builds share cargo's work.
install_c_library() {
    local prefix=$1
    shift
    cmake -S capi -B "$prefix-build" -DSPIRV_VIEW_CARGO_DIR="$CARGO_TARGET_DIR" "$@"
    cmake --build "$prefix-build"
    cmake --install "$prefix-build" --prefix "$prefix"
}

# build_c_project SOURCE FOLDER PREFIX [OPTION...]
build_c_project() {
    local source=$1 folder=$2 prefix=$3
    shift 3
    CFLAGS=${c_flags[*]} CXXFLAGS=${c_flags[*]} cmake -S "$source" -B "$folder" \
        -DCMAKE_PREFIX_PATH="$prefix;$c_tools;$vulkan" "$@"
    cmake --build "$folder" --parallel "$(nproc)"
}

# The global symbols of a library, which are the arguments for nm, must be the recorded functions.
check_exports() {
    diff <(sed -En 's/^FUNCTION\((\w+),.*/\1/p' capi/abi.txt | sort) \
        <(nm --defined-only --format=just-symbols "$@" | grep -v -e : -e '^$' | sort)
}

# check_lists_bindings PROGRAM
check_lists_bindings() {
    diff <("$1" tests/fixtures/vulkan/lit_fragment.spv) - <<<$'0.0 camera\n0.1 scene\n1.0 albedo'
}

check_c_size() {
    local link=(cc "${c_flags[@]}" -O2 -s -o)
    # shellcheck disable=SC2046
    "${link[@]}" "$scratch/list" capi/examples/list_bindings.c $(pkg-config --cflags --libs spirv-view)
    "${link[@]}" "$scratch/empty" -x c - <<<'int main(void) { return 0; }'
    check_lists_bindings "$scratch/list"
    local growth=$(($(stat -c %s "$scratch/list") - $(stat -c %s "$scratch/empty")))
    echo "Reflecting adds $growth bytes to a C program; the limit is $MAX_C_GROWTH_BYTES."
    ((growth < MAX_C_GROWTH_BYTES))
}

# check_beside_rust PREFIX
check_beside_rust() {
    local ours=$1/lib/libspirv_view.a other=$scratch/libother.a
    rustc --edition 2024 -D warnings -O --crate-type staticlib -o "$other" capi/tests/c/other_library.rs
    local link=(cc "${c_flags[@]}" -I"$1/include" -o "$scratch/both" capi/tests/c/beside_rust.c)
    "${link[@]}" "$ours" "$other"
    "$scratch/both"
    "${link[@]}" "$other" "$ours"
    "$scratch/both"
}

# check_examples FOLDER
check_examples() {
    check_lists_bindings "$1/list_bindings"
    LD_LIBRARY_PATH=$vulkan/lib "$1/draw" examples/shaders/sprite_{vertex,fragment}.spv
}

step_c_api() {
    need_c_tools
    need_vulkan
    local static=$scratch/static dynamic=$scratch/dynamic
    install_c_library "$static" -DCMAKE_INSTALL_LIBDIR=lib
    install_c_library "$dynamic" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=ON
    check_exports --extern-only "$static/lib/libspirv_view.a"
    check_exports --dynamic "$dynamic/lib/libspirv_view.so.1"
    PKG_CONFIG_PATH=$static/lib/pkgconfig check_c_size
    check_beside_rust "$static"

    build_c_project capi/tests/c "$scratch/c-tests" "$static"
    time_limited ctest --test-dir "$scratch/c-tests" --output-on-failure --parallel "$(nproc)"
    [[ ! -d $shared ]] || export SPIRV_CORPUS=${SPIRV_CORPUS:-$shared/reflect:$shared/large}
    SPIRV_VIEW_DUMP=$scratch/c-tests/dump time_limited \
        cargo test --workspace --all-features --test capi -- --ignored --nocapture

    build_c_project capi/examples "$scratch/installed" "$dynamic"
    check_examples "$scratch/installed"
    build_c_project capi/examples "$scratch/from-source" "" -DFROM_SOURCE=ON \
        -DSPIRV_VIEW_CARGO_DIR="$CARGO_TARGET_DIR"
    check_examples "$scratch/from-source"
}

# Builds the archive for the systems that cannot run here.
step_c_targets() {
    local targets=(x86_64-pc-windows-msvc aarch64-linux-android)
    need_rust_for "${targets[@]}"
    for target in "${targets[@]}"; do
        cargo rustc --locked --package spirv-view-capi --crate-type staticlib --profile capi \
            --features runtime --target "$target" -- -D warnings
        ls -l "$CARGO_TARGET_DIR/$target"/capi/*spirv_view_capi.[al]*
    done
}
