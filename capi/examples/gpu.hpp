// The Vulkan code of the examples that has nothing to do with shaders. Any validation message is
// fatal.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iterator>
#include <vector>
#include <vulkan/vulkan.h>

[[noreturn]] inline void fail(const char *message) {
    std::fprintf(stderr, "%s\n", message);
    std::_Exit(1);
}

inline void check(VkResult result) {
    if (result < VK_SUCCESS) fail("a Vulkan call failed");
}

// A struct of zeros, apart from its sType.
template <class T> T info(VkStructureType type) {
    T result{};
    result.sType = type;
    return result;
}

// An owner or a status that is known to be good.
template <class T> T must(T result) {
    if (!result) fail(result.message());
    return result;
}

// A file that is missing reads as empty.
inline std::vector<char> read_file(const char *path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

// A Vulkan 1.3 device that destroys what it made, and one command buffer that is being recorded.
class Gpu {
  public:
    static constexpr uint32_t side = 4;
    static constexpr VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;

    struct Buffer {
        VkBuffer handle;
        char *bytes;
    };
    struct Image {
        VkImage handle;
        VkImageView view;
        VkBufferImageCopy whole;
    };

    VkDevice device;
    VkCommandBuffer commands;

    // `choose` sets the features and the extensions, which must outlast this call.
    explicit Gpu(const std::function<void(VkPhysicalDevice, VkDeviceCreateInfo &)> &choose) {
        start_instance();
        start_device(choose);
        auto pool = info<VkCommandPoolCreateInfo>(VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO);
        pool.flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
        auto one =
            info<VkCommandBufferAllocateInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO);
        one.commandPool = make(vkCreateCommandPool, vkDestroyCommandPool, pool);
        one.commandBufferCount = 1;
        check(vkAllocateCommandBuffers(device, &one, &commands));
        begin();
    }

    ~Gpu() {
        for (; !destructors.empty(); destructors.pop_back()) destructors.back()();
    }

    template <class Handle> using Destroy = void(VkDevice, Handle, const VkAllocationCallbacks *);

    template <class Handle> Handle own(Handle handle, Destroy<Handle> *destroy) {
        destructors.push_back([this, handle, destroy] { destroy(device, handle, nullptr); });
        return handle;
    }

    template <class Create, class Handle, class Info>
    Handle make(Create create, Destroy<Handle> *destroy, const Info &description) {
        Handle handle;
        check(create(device, &description, nullptr, &handle));
        return own(handle, destroy);
    }

    Buffer buffer(VkBufferUsageFlags usage, size_t size, const void *contents = nullptr) {
        auto create = info<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
        create.size = size;
        create.usage = usage;
        VkBuffer handle = make(vkCreateBuffer, vkDestroyBuffer, create);
        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(device, handle, &needs);
        VkDeviceMemory memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        void *bytes;
        check(vkBindBufferMemory(device, handle, memory, 0));
        check(vkMapMemory(device, memory, 0, size, 0, &bytes));
        contents ? std::memcpy(bytes, contents, size) : std::memset(bytes, 0, size);
        return {handle, static_cast<char *>(bytes)};
    }

    VkDescriptorImageInfo texture(uint32_t width, const void *texels) {
        Image made = image(VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT, width);
        Buffer from = buffer(VK_BUFFER_USAGE_TRANSFER_SRC_BIT, 4 * width * width, texels);
        vkCmdCopyBufferToImage(commands, from.handle, made.handle, VK_IMAGE_LAYOUT_GENERAL, 1,
                               &made.whole);
        barrier(made.handle, VK_IMAGE_LAYOUT_GENERAL);
        auto nearest = info<VkSamplerCreateInfo>(VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO);
        return {make(vkCreateSampler, vkDestroySampler, nearest), made.view,
                VK_IMAGE_LAYOUT_GENERAL};
    }

    // Completes a pipeline that draws triangle strips.
    VkPipeline pipeline(VkGraphicsPipelineCreateInfo create) {
        auto assembly = info<VkPipelineInputAssemblyStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO);
        assembly.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
        const VkViewport whole{0, 0, side, side, 0, 1};
        const VkPipelineViewportStateCreateInfo viewport{
            VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &whole, 1, &area};
        auto rasterization = info<VkPipelineRasterizationStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO);
        rasterization.lineWidth = 1;
        auto multisample = info<VkPipelineMultisampleStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO);
        multisample.rasterizationSamples = VK_SAMPLE_COUNT_1_BIT;
        VkPipelineColorBlendAttachmentState target{};
        target.colorWriteMask = 0xF;
        auto blend = info<VkPipelineColorBlendStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO);
        blend.attachmentCount = 1;
        blend.pAttachments = &target;
        auto rendering =
            info<VkPipelineRenderingCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO);
        rendering.colorAttachmentCount = 1;
        rendering.pColorAttachmentFormats = &format;
        create.pNext = &rendering;
        create.pInputAssemblyState = &assembly;
        create.pViewportState = &viewport;
        create.pRasterizationState = &rasterization;
        create.pMultisampleState = &multisample;
        create.pColorBlendState = &blend;
        VkPipeline handle;
        check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &create, nullptr, &handle));
        return own(handle, vkDestroyPipeline);
    }

    // Draws with what is bound on a cleared picture, runs all the commands, and gives the pixels.
    const char *draw(uint32_t vertices) {
        Image picture =
            image(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT, side);
        auto target = info<VkRenderingAttachmentInfo>(VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO);
        target.imageView = picture.view;
        target.imageLayout = VK_IMAGE_LAYOUT_GENERAL;
        target.loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR;
        const VkRenderingInfo rendering{
            VK_STRUCTURE_TYPE_RENDERING_INFO, nullptr, 0, area, 1, 0, 1, &target, nullptr, nullptr};
        vkCmdBeginRendering(commands, &rendering);
        vkCmdDraw(commands, vertices, 1, 0, 0);
        vkCmdEndRendering(commands);
        barrier(picture.handle, VK_IMAGE_LAYOUT_GENERAL);
        Buffer pixels = buffer(VK_BUFFER_USAGE_TRANSFER_DST_BIT, 4 * side * side);
        vkCmdCopyImageToBuffer(commands, picture.handle, VK_IMAGE_LAYOUT_GENERAL, pixels.handle, 1,
                               &picture.whole);
        submit();
        return pixels.bytes;
    }

    // Runs the commands so far, waits for them, and starts to record anew.
    void submit() {
        const VkMemoryBarrier to_host{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                                      VK_ACCESS_MEMORY_WRITE_BIT, VK_ACCESS_HOST_READ_BIT};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                             VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host, 0, nullptr, 0, nullptr);
        check(vkEndCommandBuffer(commands));
        auto work = info<VkSubmitInfo>(VK_STRUCTURE_TYPE_SUBMIT_INFO);
        work.commandBufferCount = 1;
        work.pCommandBuffers = &commands;
        VkQueue queue;
        vkGetDeviceQueue(device, 0, 0, &queue);
        check(vkQueueSubmit(queue, 1, &work, VK_NULL_HANDLE));
        check(vkQueueWaitIdle(queue));
        begin();
    }

  private:
    static constexpr VkRect2D area{{0, 0}, {side, side}};

    VkInstance instance;
    VkPhysicalDevice physical;
    std::vector<std::function<void()>> destructors;

    static VKAPI_ATTR VkBool32 VKAPI_CALL
    on_message(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
               const VkDebugUtilsMessengerCallbackDataEXT *data, void *) {
        fail(data->pMessage);
    }

    void start_instance() {
        const char *layer = "VK_LAYER_KHRONOS_validation",
                   *extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
        auto application = info<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
        application.apiVersion = VK_API_VERSION_1_3;
        const VkInstanceCreateInfo create{VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                          nullptr,
                                          0,
                                          &application,
                                          1,
                                          &layer,
                                          1,
                                          &extension};
        if (vkCreateInstance(&create, nullptr, &instance))
            fail("cannot start Vulkan with the validation layer");

        auto listen = info<VkDebugUtilsMessengerCreateInfoEXT>(
            VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT);
        listen.messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                 VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
        listen.messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
        listen.pfnUserCallback = on_message;
        auto start = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
            vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"));
        auto stop = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
            vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"));
        VkDebugUtilsMessengerEXT messenger;
        check(start(instance, &listen, nullptr, &messenger));
        destructors.push_back([this, stop, messenger] {
            stop(instance, messenger, nullptr);
            vkDestroyInstance(instance, nullptr);
        });
    }

    // Takes the first device, and its first family of queues.
    void start_device(const std::function<void(VkPhysicalDevice, VkDeviceCreateInfo &)> &choose) {
        uint32_t count = 1;
        check(vkEnumeratePhysicalDevices(instance, &count, &physical));
        if (count == 0) fail("there is no Vulkan device");
        const float priority = 1;
        const VkDeviceQueueCreateInfo queue{
            VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, 0, 1, &priority};
        auto create = info<VkDeviceCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO);
        choose(physical, create);
        create.queueCreateInfoCount = 1;
        create.pQueueCreateInfos = &queue;
        check(vkCreateDevice(physical, &create, nullptr, &device));
        destructors.push_back([this] { vkDestroyDevice(device, nullptr); });
    }

    VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
        VkPhysicalDeviceMemoryProperties memory;
        vkGetPhysicalDeviceMemoryProperties(physical, &memory);
        for (uint32_t i = 0; i < memory.memoryTypeCount; i++) {
            const VkMemoryAllocateInfo request{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr,
                                               needs.size, i};
            if (needs.memoryTypeBits >> i & 1 &&
                (memory.memoryTypes[i].propertyFlags & flags) == flags)
                return make(vkAllocateMemory, vkFreeMemory, request);
        }
        fail("no type of memory suits");
    }

    Image image(VkImageUsageFlags usage, uint32_t width) {
        auto create = info<VkImageCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO);
        create.imageType = VK_IMAGE_TYPE_2D;
        create.format = format;
        create.extent = {width, width, 1};
        create.mipLevels = create.arrayLayers = 1;
        create.samples = VK_SAMPLE_COUNT_1_BIT;
        create.usage = usage;
        VkImage handle = make(vkCreateImage, vkDestroyImage, create);
        VkMemoryRequirements needs;
        vkGetImageMemoryRequirements(device, handle, &needs);
        check(vkBindImageMemory(device, handle, allocate(needs, 0), 0));
        barrier(handle, VK_IMAGE_LAYOUT_UNDEFINED);
        const VkImageViewCreateInfo view{VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                         nullptr,
                                         0,
                                         handle,
                                         VK_IMAGE_VIEW_TYPE_2D,
                                         format,
                                         {},
                                         {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
        const VkBufferImageCopy whole{
            0, 0, 0, {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, {}, create.extent};
        return {handle, make(vkCreateImageView, vkDestroyImageView, view), whole};
    }

    void barrier(VkImage handle, VkImageLayout from) {
        const VkImageMemoryBarrier all{VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       nullptr,
                                       VK_ACCESS_MEMORY_WRITE_BIT,
                                       VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                       from,
                                       VK_IMAGE_LAYOUT_GENERAL,
                                       0,
                                       0,
                                       handle,
                                       {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
        const VkPipelineStageFlags stages = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(commands, stages, stages, 0, 0, nullptr, 0, nullptr, 1, &all);
    }

    void begin() {
        auto start = info<VkCommandBufferBeginInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO);
        check(vkBeginCommandBuffer(commands, &start));
    }
};
