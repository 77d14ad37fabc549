// Draws a textured rectangle off screen, and checks its pixels. Every slot, offset and format comes
// from reflection. It needs Vulkan 1.3 and the validation layer.
//
//     draw examples/shaders/sprite_vertex.spv examples/shaders/sprite_fragment.spv
#include <spirv_view.hpp>

#include "gpu.hpp"

using spvv::as;

struct Program {
    spvv::Owner<spvv_reflection> vs, fs;
    std::vector<const spvv_entry_point *> stages;
    spvv::Owner<spvv_layout> layout;
    std::vector<VkDescriptorSetLayout> sets;
};

// clang-format off
VkPipelineLayout load(Gpu &gpu, const char *vertex_path, const char *fragment_path,
                      Program &program) {
    // Reflect each stage, and merge what their entry points use.
    program.vs = must(spvv::reflect(read_file(vertex_path)));
    program.fs = must(spvv::reflect(read_file(fragment_path)));
    program.stages = {spvv::entry_point_named(program.vs, "main"),
                      spvv::entry_point_named(program.fs, "main")};
    program.layout = must(spvv::create_layout(program.stages));
    const spvv_layout &merged = *program.layout;

    // Create a layout for each descriptor set.
    for (const spvv_set_layout &set : spvv::sets(merged)) {
        VkDescriptorSetLayoutCreateInfo info{};
        info.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO;
        info.flags = set.vk_flags;
        info.bindingCount = set.binding_count;
        info.pBindings = as<VkDescriptorSetLayoutBinding>(set.vk_bindings);
        program.sets.push_back(
            gpu.make(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout, info));
    }

    // Create the pipeline layout from those and the push constants.
    VkPipelineLayoutCreateInfo info{};
    info.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO;
    info.setLayoutCount = merged.set_count;
    info.pSetLayouts = program.sets.data();
    info.pushConstantRangeCount = merged.push_constant_range_count;
    info.pPushConstantRanges = as<VkPushConstantRange>(merged.vk_push_constant_ranges);
    return gpu.make(vkCreatePipelineLayout, vkDestroyPipelineLayout, info);
}
// clang-format on

template <class R> const R &found(const R *record) {
    if (!record) fail("these are not the sprite shaders");
    return *record;
}

VkPipeline pipeline(Gpu &gpu, const Program &p, VkPipelineLayout layout) {
    (void)must(spvv::check_stages(p.stages));
    const spvv_reflection *shaders[] = {p.vs.get(), p.fs.get()};
    const uint32_t light = found(spvv::spec_constant_named(p.fs, "LIGHT")).spec_id;
    const auto constants = must(spvv::create_specialization_data(shaders, {spvv::value(light, 2)}));
    VkPipelineShaderStageCreateInfo stages[2];
    for (size_t i = 0; i < 2; i++) {
        const VkShaderModuleCreateInfo code{VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0,
                                            shaders[i]->word_count * 4, shaders[i]->words};
        stages[i] = info<VkPipelineShaderStageCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO);
        stages[i].stage = static_cast<VkShaderStageFlagBits>(p.stages[i]->vk_stage);
        stages[i].module = gpu.make(vkCreateShaderModule, vkDestroyShaderModule, code);
        stages[i].pName = p.stages[i]->name;
        stages[i].pSpecializationInfo = as<VkSpecializationInfo>(&constants->vk_info);
    }
    const auto vertex = must(spvv::create_vertex_layout(p.stages[0]));
    const VkPipelineVertexInputStateCreateInfo input{
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        nullptr,
        0,
        1,
        as<VkVertexInputBindingDescription>(&vertex->vk_binding),
        vertex->attribute_count,
        as<VkVertexInputAttributeDescription>(vertex->vk_attributes)};
    auto create =
        info<VkGraphicsPipelineCreateInfo>(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO);
    create.stageCount = 2;
    create.pStages = stages;
    create.pVertexInputState = &input;
    create.layout = layout;
    return gpu.pipeline(create);
}

// Writes one member of a block, wherever the shader put it.
void fill(char *contents, const spvv_block *block, const char *path, std::vector<float> value) {
    uint64_t offset, size;
    (void)must(spvv::locate(block, path, &offset, &size));
    if (size != value.size() * sizeof(float)) fail("a member has another size");
    std::memcpy(contents + offset, value.data(), size);
}

void bind_resources(Gpu &gpu, const Program &p, VkPipelineLayout layout) {
    const auto sizes = must(spvv::create_pool_sizes(p.layout));
    const uint32_t count = p.layout->set_count;
    const VkDescriptorPoolCreateInfo pool{
        VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, count, sizes->pool_size_count,
        as<VkDescriptorPoolSize>(sizes->vk_pool_sizes)};
    const VkDescriptorSetAllocateInfo request{
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr,
        gpu.make(vkCreateDescriptorPool, vkDestroyDescriptorPool, pool), count, p.sets.data()};
    std::vector<VkDescriptorSet> sets(count);
    check(vkAllocateDescriptorSets(gpu.device, &request, sets.data()));

    const spvv_binding &scene = found(spvv::binding_named(p.vs, "scene"));
    const Gpu::Buffer uniforms =
        gpu.buffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, found(scene.block).size);
    fill(uniforms.bytes, scene.block, "transform",
         {.5, 0, 0, 0, 0, .5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    fill(uniforms.bytes, scene.block, "lights[2].color", {1, .5, .25});
    const uint8_t texels[][4] = {{200, 0, 0, 0}, {0, 200, 0, 0}, {0, 0, 200, 0}, {40, 80, 120, 0}};
    const VkDescriptorBufferInfo buffer{uniforms.handle, 0, VK_WHOLE_SIZE};
    const VkDescriptorImageInfo image = gpu.texture(2, texels);
    for (const spvv_binding *it : {&scene, &found(spvv::binding_named(p.fs, "albedo"))}) {
        const VkWriteDescriptorSet write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         nullptr,
                                         sets[it->set],
                                         it->binding,
                                         0,
                                         1,
                                         static_cast<VkDescriptorType>(it->descriptor_type),
                                         &image,
                                         &buffer,
                                         nullptr};
        vkUpdateDescriptorSets(gpu.device, 1, &write, 0, nullptr);
    }
    vkCmdBindDescriptorSets(gpu.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, count,
                            sets.data(), 0, nullptr);
}

void push(Gpu &gpu, VkPipelineLayout layout, const spvv_entry_point &stage, const char *path,
          std::vector<float> value) {
    for (const spvv_push_constant &it : spvv::push_constants(stage)) {
        std::vector<char> contents(it.block->size);
        fill(contents.data(), it.block, path, value);
        vkCmdPushConstants(gpu.commands, layout, stage.vk_stage, it.offset, it.size,
                           &contents[it.offset]);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) fail("usage: draw VERTEX.spv FRAGMENT.spv");
    auto features = info<VkPhysicalDeviceVulkan13Features>(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
    features.dynamicRendering = VK_TRUE;
    Gpu gpu([&](VkPhysicalDevice, VkDeviceCreateInfo &create) { create.pNext = &features; });
    Program program;
    VkPipelineLayout layout = load(gpu, argv[1], argv[2], program);
    vkCmdBindPipeline(gpu.commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                      pipeline(gpu, program, layout));
    bind_resources(gpu, program, layout);
    push(gpu, layout, *program.stages[0], "shift", {.5, -.5});
    push(gpu, layout, *program.stages[1], "opacity", {.2f});

    // A strip of two triangles. Each vertex is a position and a corner of the texture.
    const float corners[][5] = {
        {-1, -1, 0, 0, 0}, {1, -1, 0, 1, 0}, {-1, 1, 0, 0, 1}, {1, 1, 0, 1, 1}};
    const Gpu::Buffer vertices =
        gpu.buffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, sizeof corners, corners);
    const VkDeviceSize start = 0;
    vkCmdBindVertexBuffers(gpu.commands, 0, 1, &vertices.handle, &start);

    const uint8_t expected[Gpu::side][Gpu::side][4] = {
        {{}, {}, {200, 0, 0, 51}, {0, 100, 0, 51}},
        {{}, {}, {0, 0, 50, 51}, {40, 40, 30, 51}},
    };
    if (std::memcmp(gpu.draw(4), expected, sizeof expected)) fail("the pixels are wrong");
    std::puts("The lit texture fills the top right quarter.");
}
