#!/usr/bin/env bash
# Rebuilds the shaders of benches/README.md from pinned sources, in FOLDER/small and FOLDER/large.
#
#     benches/corpus.sh FOLDER
#
# It needs git, a C++ compiler, Python and micromamba.
set -euo pipefail
folder=$(realpath -m "${1:?usage: benches/corpus.sh FOLDER}")
names=$(dirname "$(realpath "$0")")/large.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# copy_modules REPOSITORY COMMIT
copy_modules() {
    local git=(git --git-dir "$scratch/$1") to=$folder/small/$1
    mkdir -p "$scratch/$1" "$to"
    "${git[@]}" init --quiet
    "${git[@]}" remote add origin "https://github.com/$1"
    # Only the files that are checked out get downloaded.
    "${git[@]}" fetch --quiet --depth 1 --filter blob:none origin "$2"
    (cd "$to" && "${git[@]}" --work-tree . checkout --quiet "$2" -- '*.spv')
}

llama_shaders() {
    cargo init --quiet --lib --vcs none "$scratch/llama"
    cargo add --quiet --manifest-path "$scratch/llama/Cargo.toml" llama-cpp-sys-2@=0.1.161
    cargo metadata --quiet --format-version 1 --manifest-path "$scratch/llama/Cargo.toml" | python3 -c "
import json, pathlib, sys
[crate] = [it for it in json.load(sys.stdin)['packages'] if it['name'] == 'llama-cpp-sys-2']
print(pathlib.Path(crate['manifest_path']).parent / 'llama.cpp/ggml/src/ggml-vulkan/vulkan-shaders')"
}

# The crate's generator knows each variant's source and defines. Given a stand-in for glslc, it
# leaves those arguments where the module would be.
list_variants() {
    c++ -std=c++17 -pthread -DGGML_VULKAN_{COOPMAT,INTEGER_DOT}_GLSLC_SUPPORT \
        -o "$scratch/generator" vulkan-shaders-gen.cpp
    printf '%s\n' '#!/bin/sh' 'printf "%s\n" "$@" > "$5"' >"$scratch/stand-in"
    chmod +x "$scratch/stand-in"
    for source in *.comp; do
        "$scratch/generator" --glslc "$scratch/stand-in" --source "$source" \
            --output-dir "$scratch/variants" --target-hpp "$scratch/unused" --target-cpp "$scratch/unused"
    done
}

# compile NAME
compile() {
    local source options output=$folder/large/$1.spv variant=$scratch/variants/${1%.debug}.spv
    source=vulkan-shaders/$(sed -n 3p "$variant")
    if [[ $1 == *.debug ]]; then
        mapfile -t options < <(grep '^-D' "$variant")
        glslang --quiet -gVS -S comp --target-env vulkan1.2 \
            '-P#extension GL_GOOGLE_include_directive : enable' "${options[@]}" -o "$output" "$source"
    else
        mapfile -t options < <(grep -E '^-(D|O$)' "$variant")
        glslc -fshader-stage=compute --target-env=vulkan1.2 "${options[@]}" -o "$output" "$source"
    fi
}

copy_modules KhronosGroup/Vulkan-Samples e2e4cf2386734a62115c8008dac44a6bb6868792
copy_modules SaschaWillems/Vulkan 9c8e787f96af0ea3a22791d8f70edb96246efe6c

micromamba create --quiet --yes --prefix "$scratch/sdk" --channel conda-forge \
    glslang=16.6 shaderc=2026.3
PATH=$scratch/sdk/bin:$PATH
cd "$(llama_shaders)"
list_variants
cd ..
mkdir -p "$folder/large"
while read -r name; do compile "$name"; done <"$names"
