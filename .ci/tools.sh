# Each `need_` function installs a tool if it is missing. Sourced by .ci/run.

cache=$(realpath -m "${SPIRV_VIEW_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/spirv-view-ci}")
vulkan=$cache/vulkan
c_tools=$cache/c-tools
powerpc=/usr/powerpc-linux-gnu
libclc=/usr/lib/clc/spirv64-mesa3d-.spv

# conda_environment FOLDER PACKAGE=VERSION...
conda_environment() {
    local folder=$1
    shift
    # The list is written last, so an interrupted or outdated install is made again.
    [[ -f $folder/packages.txt && $(<"$folder/packages.txt") == "$*" ]] && return
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@"
    echo "$*" >"$folder/packages.txt"
}

debian_packages() {
    apt-get update --quiet
    DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "$@"
}

# has_cargo_tool NAME VERSION
has_cargo_tool() {
    PATH=$cache/cargo/bin:$PATH
    [[ $("$1" --version 2>/dev/null) == "$1 $2" ]]
}

# install_cargo_tool NAME VERSION
install_cargo_tool() {
    # Optimizing these tools takes longer than it saves.
    CARGO_TARGET_DIR=$scratch/tools cargo install --locked --debug --root "$cache/cargo" "$1@$2"
    hash -r
}

need_spirv_tools() {
    conda_environment "$cache/sdk" spirv-tools=2026.4 glslang=16.6
    PATH=$cache/sdk/bin:$PATH
}

need_vulkan() {
    conda_environment "$vulkan" \
        mesa-lavapipe=26.2.3 vulkan-validation-layers=1.4.341.0 libvulkan-loader=1.4.357.0
}

need_c_tools() {
    conda_environment "$c_tools" cmake=4.4.3 vulkan-headers=1.3.231.1
    PATH=$PATH:$c_tools/bin
    hash cc c++ make pkg-config valgrind 2>/dev/null || debian_packages g++ make pkg-config valgrind
}

need_mingw() {
    hash x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++ 2>/dev/null ||
        debian_packages g++-mingw-w64-x86-64-win32
}

need_clang() {
    hash clang-14 ld.lld-14 2>/dev/null || debian_packages clang-14 lld-14
}

need_spirv_cross() {
    [[ -f /usr/include/spirv_cross/spirv_cross.hpp ]] || debian_packages libspirv-cross-c-shared-dev
}

need_emulators() {
    local packages=(qemu-user g++-aarch64-linux-gnu wine64 wine wasi-libc libclang-rt-14-dev-wasm32)
    dpkg --status "${packages[@]}" &>/dev/null || debian_packages "${packages[@]}"
    hash node 2>/dev/null || debian_packages nodejs
}

need_libclc() {
    [[ -f $libclc ]] || debian_packages libclc-15
}

# The oldest Rust that Cargo.toml promises. Its source lets cargo build `std` for other targets.
need_oldest_rust() {
    local version
    version=$(metadata "packages['spirv-view']['rust_version']")
    conda_environment "$cache/oldest-rust" "rust=$version" "rust-src=$version"
    PATH=$cache/oldest-rust/bin:$PATH
    rustc --version | grep -F "rustc $version."
    # Two compilers in one folder would each rebuild the other's work.
    CARGO_TARGET_DIR=$PWD/target/oldest-rust
}

# need_rust_for TARGET...
need_rust_for() {
    local version packages
    version=$(metadata "packages['spirv-view']['rust_version']")
    packages=("${@/#/rust-std-}")
    conda_environment "$cache/cross-rust" "rust=$version" "${packages[@]/%/=$version}"
    PATH=$cache/cross-rust/bin:$PATH
    CARGO_TARGET_DIR=$PWD/target/oldest-rust
}

need_powerpc() {
    command -v qemu-ppc >/dev/null && command -v powerpc-linux-gnu-gcc >/dev/null &&
        [[ -f $powerpc/lib/libc.so ]] && return
    debian_packages qemu-user gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
}

need_cargo_fuzz() {
    command -v c++ >/dev/null || debian_packages g++
    has_cargo_tool cargo-fuzz 0.13.2 || install_cargo_tool cargo-fuzz 0.13.2
}

need_cargo_public_api() {
    has_cargo_tool cargo-public-api 0.52.0 && return
    pkg-config --exists openssl || debian_packages pkg-config libssl-dev
    install_cargo_tool cargo-public-api 0.52.0
}
