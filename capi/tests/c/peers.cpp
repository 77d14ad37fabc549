// Holds the tables "From SPIRV-Cross" and "From SPIRV-Reflect" of docs/c-api.md to those libraries.
// Each function here is a row that takes more than a change of name.
//
//     peers FILE...
#include <algorithm>
#include <iostream>
#include <set>
#include <spirv_cross/spirv_cross.hpp>
#include <spirv_reflect.h>
#include <spirv_view.hpp>

#include "support.h"

static const char *current;
static int differences;

template <class Theirs, class Ours> void compare(const char *row, Theirs theirs, Ours ours) {
    if (theirs == static_cast<Theirs>(ours)) return;
    std::cerr << current << ": " << row << " is " << theirs << ", and ours " << ours << '\n';
    differences++;
}

// ---- SPIRV-Cross --------------------------------------------------------------------------------

static void compare_types(const spirv_cross::Compiler &cross, uint32_t id, const spvv_type &whole) {
    const spirv_cross::SPIRType &theirs = cross.get_type(id);
    std::vector<uint64_t> lengths;
    for (const spvv_type *level = &whole; level->element; level = level->element)
        lengths.insert(lengths.begin(), level->length);
    compare("array.size()", theirs.array.size(), lengths.size());
    for (size_t level = 0; level < std::min(lengths.size(), theirs.array.size()); level++)
        if (theirs.array_size_literal[level]) compare("array", theirs.array[level], lengths[level]);

    const spvv_type &ours = *whole.base;
    if (ours.scalar.kind != SPVV_SCALAR_NONE) {
        compare("vecsize", theirs.vecsize, std::max(ours.rows, 1u));
        compare("columns", theirs.columns, std::max(ours.columns, 1u));
        compare("width", theirs.width, std::max(ours.scalar.width, 1u));
    }
    for (uint32_t number = 0; number < ours.member_count; number++) {
        const spvv_member &member = *ours.members[number];
        compare("get_member_name", cross.get_member_name(theirs.self, number), member.name);
        compare_types(cross, theirs.member_types[number], *member.type);
        if (!ours.block) continue;
        compare("offset", cross.type_struct_member_offset(theirs, number), member.offset);
    }
}

static void compare_sizes(const spirv_cross::Compiler &cross, const spvv_block &block) {
    const spirv_cross::SPIRType &theirs = cross.get_type(block.type->id);
    compare("get_declared_struct_size", cross.get_declared_struct_size(theirs), block.size);
    compare("with 3 elements", cross.get_declared_struct_size_runtime_array(theirs, 3),
            block.runtime_array ? spvv_block_size_for(&block, 3) : block.size);
}

// It tells by the source language, or else by whether two storage buffers share a type.
static bool names_storage_variables(const spvv_reflection &shader,
                                    const spirv_cross::ShaderResources &all) {
    const auto sources = spvv::create_sources(shader);
    for (const spvv_source &source : spvv::sources(*sources)) {
        const uint32_t essl = 1, glsl = 2, hlsl = 5;
        if (source.language == essl || source.language == glsl) return false;
        if (source.language == hlsl) return true;
    }
    std::set<uint32_t> types;
    for (const spirv_cross::Resource &buffer : all.storage_buffers)
        if (!types.insert(buffer.base_type_id).second) return true;
    return false;
}

static void compare_with_cross(const spvv_reflection &shader) {
    const spirv_cross::Compiler cross(shader.words, shader.word_count);
    const spirv_cross::ShaderResources all = cross.get_shader_resources();
    const bool names_variables = names_storage_variables(shader, all);
    for (const auto *list : {&all.uniform_buffers, &all.storage_buffers, &all.sampled_images,
                             &all.separate_images, &all.separate_samplers, &all.storage_images}) {
        for (const spirv_cross::Resource &theirs : *list) {
            const auto bindings = spvv::bindings(shader);
            const auto is_it = [&](const spvv_binding &ours) { return ours.id == theirs.id; };
            const auto ours = std::find_if(bindings.begin(), bindings.end(), is_it);
            if (ours == bindings.end()) continue;
            const bool has_block_name = list == &all.uniform_buffers ||
                                        (list == &all.storage_buffers && !names_variables);
            const char *name = has_block_name ? ours->type_name : ours->name;
            if (*name) compare("Resource::name", theirs.name, name);
            compare("get_name", cross.get_name(theirs.id), ours->name);
            compare_types(cross, ours->type->id, *ours->type);
            if (ours->block) compare_sizes(cross, *ours->block);
        }
    }
    for (const spvv_spec_constant &constant : spvv::spec_constants(shader)) {
        const uint32_t width = cross.get_type(cross.get_constant(constant.id).constant_type).width;
        compare("width", width, std::max(constant.scalar.width, 1u));
    }
}

// ---- SPIRV-Reflect ------------------------------------------------------------------------------

static uint64_t rounded_to_16(uint64_t size) { return (size + 15) / 16 * 16; }

// Old versions take that for granted, though HLSL's packoffset may order the members otherwise.
static bool ends_with_last_member(const spvv_block &block) {
    const spvv_member *last = block.member_count ? block.members[block.member_count - 1] : nullptr;
    return last && last->offset + last->size == block.size;
}

static uint32_t resource_type(const spvv_binding &binding) {
    if (binding.descriptor_type == SPV_REFLECT_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
        return SPV_REFLECT_RESOURCE_FLAG_SAMPLER | SPV_REFLECT_RESOURCE_FLAG_SRV;
    if (binding.descriptor_type == SPV_REFLECT_DESCRIPTOR_TYPE_INPUT_ATTACHMENT) return 0;
    const uint32_t flags[] = {0, SPV_REFLECT_RESOURCE_FLAG_CBV, SPV_REFLECT_RESOURCE_FLAG_SRV,
                              SPV_REFLECT_RESOURCE_FLAG_UAV, SPV_REFLECT_RESOURCE_FLAG_SAMPLER};
    return flags[binding.resource_class];
}

static void compare_with_reflect(const spvv_reflection &shader) {
    SpvReflectShaderModule theirs;
    if (spvReflectCreateShaderModule(4 * shader.word_count, shader.words, &theirs)) return;
    for (uint32_t i = 0; i < theirs.descriptor_binding_count; i++) {
        const SpvReflectDescriptorBinding &it = theirs.descriptor_bindings[i];
        for (const spvv_binding &ours : spvv::bindings(shader)) {
            if (ours.id != it.spirv_id) continue;
            // It sees NonWritable only on a member.
            const bool may_miss_it = ours.block && ours.resource_class == SPVV_CLASS_SRV &&
                                     it.resource_type == SPV_REFLECT_RESOURCE_FLAG_UAV;
            if (!may_miss_it)
                compare("resource_type", uint32_t(it.resource_type), resource_type(ours));
            const bool is_uniform = ours.resource_class == SPVV_CLASS_CBV;
            if (ours.block && ends_with_last_member(*ours.block))
                compare("block.size", it.block.size, is_uniform ? rounded_to_16(ours.block->size) : 0);
        }
    }
    for (uint32_t i = 0; i < theirs.push_constant_block_count; i++) {
        const SpvReflectBlockVariable &it = theirs.push_constant_blocks[i];
        for (const spvv_push_constant &ours : spvv::push_constants(shader))
            if (ours.id == it.spirv_id && it.padded_size != ours.block->size)
                compare("padded_size", it.padded_size, rounded_to_16(ours.block->size));
    }
    spvReflectDestroyShaderModule(&theirs);
}

int main(int argc, char **argv) {
    CHECK(argc > 1);
    for (int i = 1; i < argc; i++) {
        const spvv::Owner<spvv_reflection> shader(reflect_file(current = argv[i]));
        try {
            compare_with_cross(*shader);
        } catch (const spirv_cross::CompilerError &error) {
            std::cerr << current << ": SPIRV-Cross refuses it: " << error.what() << '\n';
        }
        compare_with_reflect(*shader);
    }
    return differences != 0;
}
