# The checks of the C library. Sourced by .ci/run.

MAX_REFLECT_BYTES=440000
MAX_VALIDATE_BYTES=860000
MAX_PLUGIN_BYTES=450000
c_flags=(-Wall -Wextra -Wpedantic -Werror)
# The packaged peers are too old for many of the fixtures.
peer_shaders=(examples/shaders/*.spv tests/fixtures/vulkan/{lit_*,hlsl_*,scalar_layout}.spv
    tests/it/edit/shaders/{odd_layouts,passed_samplers}.spv)

# unpack_archive PREFIX [OPTION...], which configure its build. All builds share cargo's work.
unpack_archive() {
    local prefix=$1
    shift
    cmake -DOUTPUT="$prefix-build" -P capi/archive.cmake -- \
        -DSPIRV_VIEW_CARGO_DIR="$CARGO_TARGET_DIR" "$@"
    mkdir "$prefix"
    tar --extract --file "$prefix-build"/spirv-view-*.tar.gz --strip-components 1 --directory "$prefix"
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

# check_growth WHAT FILE EMPTY_FILE LIMIT
check_growth() {
    strip "$2" "$3"
    local growth=$(($(stat -c %s "$2") - $(stat -c %s "$3")))
    echo "$1 is $growth bytes larger; the limit is $4."
    ((growth < $4))
}

check_c_sizes() {
    local link=(cc "${c_flags[@]}" -O2 -o) name
    for name in list_bindings validate; do
        # shellcheck disable=SC2046
        "${link[@]}" "$scratch/$name" "capi/examples/$name.c" $(pkg-config --cflags --libs spirv-view)
    done
    "${link[@]}" "$scratch/empty" -x c - <<<'int main(void) { return 0; }'
    check_lists_bindings "$scratch/list_bindings"
    check_growth "A C program that reflects" "$scratch"/{list_bindings,empty} "$MAX_REFLECT_BYTES"
    check_growth "A C program that validates" "$scratch"/{validate,empty} "$MAX_VALIDATE_BYTES"
}

# check_plugin FOLDER
check_plugin() {
    diff <(nm --dynamic --defined-only --format=just-symbols "$1/libplugin.so") - <<<count_bindings
    check_growth "A shared library that reflects" "$1"/lib{,empty_}plugin.so "$MAX_PLUGIN_BYTES"
}

# check_migration_tables PREFIX
check_migration_tables() {
    need_spirv_cross
    local reflect
    reflect=$(dirname "$(metadata "packages['spirv-reflect']['manifest_path']")")/vendor
    cc -w -DNDEBUG -c -o "$scratch/spirv_reflect.o" "$reflect/spirv_reflect.c"
    c++ -std=c++17 "${c_flags[@]}" -DROOT='"."' -isystem "$reflect" -I"$1/include" -o "$scratch/peers" \
        capi/tests/c/peers.cpp "$scratch/spirv_reflect.o" "$1/lib/libspirv_view.a" -lspirv-cross-core
    "$scratch/peers" "${peer_shaders[@]}"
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
    "$1/validate" <tests/fixtures/vulkan/lit_fragment.spv
    LD_LIBRARY_PATH=$vulkan/lib "$1/draw" examples/shaders/sprite_{vertex,fragment}.spv
    LD_LIBRARY_PATH=$vulkan/lib "$1/reload" examples/shaders/count{,_changed}.spv "$scratch/watched.spv"
}

# check_without_rust FOLDER PREFIX [OPTION...]
check_without_rust() (
    PATH=/usr/bin:/bin:$c_tools/bin
    [[ ! $(type -P cargo) ]] || not_run "the examples without cargo, since the system has one"
    build_c_project capi/examples "$@"
    check_examples "$1"
)

step_c_api() {
    need_c_tools
    need_clang
    need_vulkan
    local static=$scratch/static dynamic=$scratch/dynamic
    unpack_archive "$static" -DCMAKE_BUILD_TYPE=Release -DCMAKE_RELEASE_POSTFIX=_ignored
    # With clang, CMake takes lld to prepare the object.
    unpack_archive "$dynamic" -DBUILD_SHARED_LIBS=ON -DCMAKE_C_COMPILER=clang-14
    check_exports --extern-only "$static/lib/libspirv_view.a"
    check_exports --dynamic "$dynamic/lib/libspirv_view.so.1"
    PKG_CONFIG_PATH=$static/lib/pkgconfig check_c_sizes
    check_beside_rust "$static"
    check_migration_tables "$static"

    build_c_project capi/tests/c "$scratch/c-tests" "$static"
    time_limited ctest --test-dir "$scratch/c-tests" --output-on-failure --parallel "$(nproc)"
    check_plugin "$scratch/c-tests"
    [[ ! -d $shared ]] || export SPIRV_CORPUS=${SPIRV_CORPUS:-$shared/reflect:$shared/large}
    SPIRV_VIEW_DUMP=$scratch/c-tests/dump time_limited \
        cargo test --workspace --all-features --test capi -- --ignored --nocapture

    CC=gcc CXX=g++ check_without_rust "$scratch/with-gcc" "$dynamic"
    CC=clang-14 CXX=clang++-14 check_without_rust "$scratch/with-clang" "$static"
    build_c_project capi/examples "$scratch/from-source" "" -DFROM_SOURCE=ON \
        -DSPIRV_VIEW_CARGO_DIR="$CARGO_TARGET_DIR"
    check_examples "$scratch/from-source"
}
