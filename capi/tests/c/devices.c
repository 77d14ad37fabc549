/* The device check, against a made-up device that answers in Vulkan's own structs. */
#include <vulkan/vulkan_core.h>

#include "support.h"

static void *in_chain(const void *chain, VkStructureType type) {
    VkBaseOutStructure *link = (VkBaseOutStructure *)chain;
    while (link && link->sType != type) link = link->pNext;
    return link;
}

static void get_properties(void *user, void *structure) {
    VkPhysicalDeviceProperties *core = &((VkPhysicalDeviceProperties2 *)structure)->properties;
    (void)user;
    core->apiVersion = VK_API_VERSION_1_1;
    memset(&core->limits, 1, sizeof core->limits);
}

static void get_features(void *has_int64, void *structure) {
    VkPhysicalDevice8BitStorageFeatures *bytes =
        in_chain(structure, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES);
    VkPhysicalDeviceScalarBlockLayoutFeatures *scalar =
        in_chain(structure, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES);
    CHECK(bytes && scalar);
    bytes->storageBuffer8BitAccess = scalar->scalarBlockLayout = VK_TRUE;
    ((VkPhysicalDeviceFeatures2 *)structure)->features.shaderInt64 = *(VkBool32 *)has_int64;
    ((VkPhysicalDeviceFeatures2 *)structure)->features.wideLines = VK_TRUE;
}

static spvv_device *describe(VkBool32 has_int64) {
    const VkExtensionProperties listed[] = {{"VK_KHR_8bit_storage", 1},
                                            {"VK_EXT_scalar_block_layout", 1},
                                            {"VK_KHR_maintenance4", 1}};
    spvv_device *device;
    CHECK(spvv_device_create(VK_API_VERSION_1_3, (const spvv_vk_extension *)listed, COUNT(listed),
                             get_properties, get_features, &has_int64, &device, NULL) == SPVV_OK);
    return device;
}

static bool has(const char *const *names, uint32_t count, const char *wanted) {
    while (count-- > 0)
        if (same(names[count], wanted)) return true;
    return false;
}

static void a_setup_has_the_features_of_shaders_and_program(const spvv_needs *needs) {
    spvv_device *physical = describe(VK_TRUE), *created;
    CHECK(physical->version == VK_API_VERSION_1_1);
    CHECK(same(physical->validate_options->environment, "vulkan1.1"));
    CHECK(physical->validate_options->flags & SPVV_RELAX_SCALAR_BLOCK_LAYOUT);

    VkPhysicalDeviceFeatures2 own = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    const char *extension = "VK_KHR_maintenance4";
    const spvv_setup_options options = {sizeof options, 1, &extension, &own};
    spvv_setup *setup;
    own.features.wideLines = VK_TRUE;
    CHECK(spvv_setup_create(&needs, 1, physical, &options, &setup, NULL) == SPVV_OK);
    CHECK(has(setup->extensions, setup->extension_count, "VK_KHR_8bit_storage"));
    CHECK(has(setup->extensions, setup->extension_count, extension));
    CHECK(has(setup->features, setup->feature_count, "shaderInt64") && setup->note_count == 0);
    const VkPhysicalDeviceFeatures2 *core = in_chain(setup->vk_features, own.sType);
    const VkPhysicalDevice8BitStorageFeatures *bytes =
        in_chain(setup->vk_features, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES);
    CHECK(core->features.shaderInt64 && core->features.wideLines && !core->features.shaderInt16);
    CHECK(bytes->storageBuffer8BitAccess && !bytes->storagePushConstant8);

    CHECK(spvv_device_created_with(physical, setup, &created, NULL) == SPVV_OK);
    CHECK(!(created->validate_options->flags & SPVV_RELAX_SCALAR_BLOCK_LAYOUT));
    spvv_setup_destroy(setup);
    own.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO;
    CHECK(spvv_setup_create(&needs, 1, created, &options, &setup, NULL) == SPVV_NOT_FOUND);
    spvv_device_destroy(created);
    spvv_device_destroy(physical);
}

static void what_a_device_lacks_is_named(const spvv_needs *needs) {
    spvv_device *device = describe(VK_FALSE);
    spvv_setup *setup;
    spvv_lacks *lacks;
    spvv_error error;
    CHECK(spvv_setup_create(&needs, 1, device, NULL, &setup, &error) == SPVV_UNSUPPORTED);
    CHECK(!setup && error.kind == 802 && strstr(error.message, "shaderInt64"));
    CHECK(spvv_lacks_create(&needs, 1, device, NULL, &lacks, NULL) == SPVV_OK);
    CHECK(lacks->lack_count == 1 && strstr(lacks->lacks[0]->message, "shaderInt64"));
    spvv_lacks_destroy(lacks);
    CHECK(spvv_setup_create(&needs, 1, NULL, NULL, &setup, NULL) == SPVV_INVALID_ARGUMENT);
    spvv_device_destroy(device);
}

int main(void) {
    spvv_reflection *shader = reflect_file(ROOT "/examples/shaders/count.spv");
    spvv_needs *needs;
    CHECK(spvv_needs_create(shader->entry_points, 1, 0, &needs, NULL) == SPVV_OK);
    spvv_reflection_destroy(shader);
    a_setup_has_the_features_of_shaders_and_program(needs);
    what_a_device_lacks_is_named(needs);
    spvv_needs_destroy(needs);
    return 0;
}
