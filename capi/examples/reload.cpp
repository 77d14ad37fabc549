// A loader's whole job: it validates a shader, creates a device for it, prunes a variant, runs that,
// and reloads the file when it changes. It needs Vulkan 1.3 and the validation layer.
//
//     reload examples/shaders/count.spv examples/shaders/count_changed.spv SCRATCH.spv
#include <optional>
#include <spirv_view.hpp>
#include <string>

#include "gpu.hpp"

using spvv::as;

// A pruned variant, with the layout that it alone needs.
struct Shader {
    spvv::Owner<spvv_reflection> reflection;
    spvv::Owner<spvv_layout> layout;
    spvv::Owner<spvv_needs> own_needs, layout_needs;

    std::vector<const spvv_needs *> needs() const { return {own_needs.get(), layout_needs.get()}; }
};

template <class Outcome> std::nullopt_t refuse(const Outcome &outcome) {
    std::printf("refused: %s\n", outcome.message());
    return std::nullopt;
}

// This program has one buffer to give, so pruning must have left no other binding.
bool suits_the_host(const spvv_entry_point &entry) {
    const auto used = spvv::bindings(entry);
    return entry.vk_stage == VK_SHADER_STAGE_COMPUTE_BIT && spvv::push_constants(entry).empty() &&
           used.size() == 1 && used[0].set == 0 && spvv::name(used[0]) == "result" &&
           used[0].descriptor_type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

std::optional<Shader> load(const char *path, const spvv_device &device) {
    const std::vector<char> code = read_file(path);
    if (auto valid = spvv::validate(code, device.validate_options); !valid) return refuse(valid);

    // A failure leaves a null, which every later call refuses, so not each needs a check.
    const auto whole = spvv::reflect(code);
    const auto pruner = spvv::create_pruner(code);
    auto variant = spvv::variant(pruner, {spvv::value_named(whole, "SQUARES", true),
                                          spvv::value_named(whole, "ADDS_NOISE", false)});
    if (!variant) return refuse(variant);
    auto reflection = spvv::reflect(std::move(variant));
    const spvv_entry_point *entry = spvv::entry_point_named(reflection, "main");
    auto layout = spvv::create_layout({entry});
    if (!layout) return refuse(layout);
    if (!suits_the_host(*entry)) {
        std::puts("refused: the variant must use the buffer `result` in set 0, and nothing else");
        return std::nullopt;
    }
    Shader shader{std::move(reflection), std::move(layout), spvv::create_needs({entry}), nullptr};
    shader.layout_needs = spvv::needs_of_layout(shader.layout);
    return shader;
}

spvv::Owner<spvv_device> describe(VkPhysicalDevice physical) {
    uint32_t count;
    check(vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, nullptr));
    std::vector<VkExtensionProperties> listed(count);
    check(vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, listed.data()));
    return must(spvv::create_device(physical, VK_API_VERSION_1_3, listed,
                                    vkGetPhysicalDeviceProperties2, vkGetPhysicalDeviceFeatures2));
}

// A compute pipeline that writes a few bytes, and that follows its file.
class Counter {
  public:
    Counter(Gpu &gpu, Shader first)
        : gpu_(gpu), shader_(std::move(first)),
          result_(gpu.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, count)) {
        redo(~0u);
    }

    // Keeps the old pipeline unless the new shader is valid, and runs on the device as it was created.
    void reload(const char *path, const spvv_device &device) {
        std::optional<Shader> next = load(path, device);
        if (!next) return;
        if (auto fits = spvv::create_setup(next->needs(), device); !fits) return void(refuse(fits));
        const auto changes = must(spvv::create_changes(shader_.reflection, next->reflection));
        for (const spvv_change &change : spvv::changes(*changes)) std::puts(change.message);
        shader_ = std::move(*next);
        redo(changes->remedies);
    }

    std::string run() {
        const VkPipelineBindPoint compute = VK_PIPELINE_BIND_POINT_COMPUTE;
        std::memset(result_.bytes, 0, count);
        vkCmdBindPipeline(gpu_.commands, compute, pipeline_);
        vkCmdBindDescriptorSets(gpu_.commands, compute, layout_, 0, 1, &set_, 0, nullptr);
        vkCmdDispatch(gpu_.commands, workgroups_, 1, 1);
        gpu_.submit();
        return {result_.bytes, count};
    }

  private:
    static constexpr uint32_t count = 4;

    Gpu &gpu_;
    Shader shader_;
    Gpu::Buffer result_;
    VkDescriptorSet set_;
    VkPipelineLayout layout_;
    VkPipeline pipeline_;
    uint32_t workgroups_;

    void redo(uint32_t remedies) {
        const spvv_entry_point &entry = *spvv::entry_point_named(shader_.reflection, "main");
        if (remedies & SPVV_REDO_LAYOUT) make_layout();
        // A new layout comes with a new set here, which starts empty.
        if (remedies & (SPVV_REDO_LAYOUT | SPVV_REDO_DESCRIPTORS)) write_descriptors(entry);
        if (remedies & SPVV_REDO_PIPELINE) make_pipeline(entry);
        if (remedies & SPVV_REDO_DISPATCH) workgroups_ = count / entry.workgroup_size[0];
    }

    void make_layout() {
        const spvv_set_layout &set = spvv::sets(*shader_.layout)[0];
        auto bindings = info<VkDescriptorSetLayoutCreateInfo>(
            VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
        bindings.bindingCount = set.binding_count;
        bindings.pBindings = as<VkDescriptorSetLayoutBinding>(set.vk_bindings);
        const VkDescriptorSetLayout of_set =
            gpu_.make(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout, bindings);

        auto sets = info<VkPipelineLayoutCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
        sets.setLayoutCount = 1;
        sets.pSetLayouts = &of_set;
        layout_ = gpu_.make(vkCreatePipelineLayout, vkDestroyPipelineLayout, sets);

        const auto sizes = must(spvv::create_pool_sizes(shader_.layout));
        auto pool = info<VkDescriptorPoolCreateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO);
        pool.maxSets = 1;
        pool.poolSizeCount = sizes->pool_size_count;
        pool.pPoolSizes = as<VkDescriptorPoolSize>(sizes->vk_pool_sizes);
        const VkDescriptorSetAllocateInfo one{
            VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr,
            gpu_.make(vkCreateDescriptorPool, vkDestroyDescriptorPool, pool), 1, &of_set};
        check(vkAllocateDescriptorSets(gpu_.device, &one, &set_));
    }

    void write_descriptors(const spvv_entry_point &entry) {
        const VkDescriptorBufferInfo buffer{result_.handle, 0, VK_WHOLE_SIZE};
        for (const spvv_binding &binding : spvv::bindings(entry)) {
            auto write = info<VkWriteDescriptorSet>(VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET);
            write.dstSet = set_;
            write.dstBinding = binding.binding;
            write.descriptorCount = 1;
            write.descriptorType = static_cast<VkDescriptorType>(binding.descriptor_type);
            write.pBufferInfo = &buffer;
            vkUpdateDescriptorSets(gpu_.device, 1, &write, 0, nullptr);
        }
    }

    void make_pipeline(const spvv_entry_point &entry) {
        auto code = info<VkShaderModuleCreateInfo>(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
        code.codeSize = 4 * shader_.reflection->word_count;
        code.pCode = shader_.reflection->words;
        auto create =
            info<VkComputePipelineCreateInfo>(VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO);
        create.stage.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
        create.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
        create.stage.module = gpu_.make(vkCreateShaderModule, vkDestroyShaderModule, code);
        create.stage.pName = entry.name;
        create.layout = layout_;
        check(vkCreateComputePipelines(gpu_.device, VK_NULL_HANDLE, 1, &create, nullptr,
                                       &pipeline_));
        gpu_.own(pipeline_, vkDestroyPipeline);
    }
};

int main(int argc, char **argv) {
    if (argc != 4) fail("usage: reload FIRST.spv CHANGED.spv SCRATCH.spv");
    const char *watched = argv[3];
    const auto save = [&](const std::vector<char> &code, size_t size) {
        std::ofstream(watched, std::ios::binary).write(code.data(), std::streamsize(size));
    };
    const std::vector<char> first = read_file(argv[1]), changed = read_file(argv[2]);
    save(first, first.size());

    std::optional<Shader> shader;
    spvv::Owner<spvv_setup> setup;
    spvv::Owner<spvv_device> created;
    Gpu gpu([&](VkPhysicalDevice physical, VkDeviceCreateInfo &create) {
        const spvv::Owner<spvv_device> device = describe(physical);
        if (!(shader = load(watched, *device))) fail("cannot load the first shader");
        setup = must(spvv::create_setup(shader->needs(), device));
        create.pNext = setup->vk_features;
        create.enabledExtensionCount = setup->extension_count;
        create.ppEnabledExtensionNames = setup->extensions;
        created = must(spvv::created_with(device, setup));
    });
    for (const char *feature : spvv::features(*setup)) std::printf("enabled %s\n", feature);

    Counter counter(gpu, std::move(*shader));
    const std::string from_one{1, 4, 9, 16}, from_five{25, 36, 49, 64};
    if (counter.run() != from_one) fail("the first shader gave wrong numbers");

    // The compiler has not yet written the last instruction.
    save(changed, changed.size() - 4);
    counter.reload(watched, *created);
    if (counter.run() != from_one) fail("a broken file did not keep the old pipeline");

    save(changed, changed.size());
    counter.reload(watched, *created);
    if (counter.run() != from_five) fail("the changed shader gave wrong numbers");
    std::puts("The changed file runs, and the broken one kept the old pipeline.");
}
