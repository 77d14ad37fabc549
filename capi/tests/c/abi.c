/* Compiles only if the header says what abi.txt records. It is built for 64 and for 32 bits. */
#include <spirv_view.h>

#define BY_WIDTH(wide, narrow) (sizeof(void *) == 8 ? (wide) : (narrow))
#define HAS_TYPE(value, ...) __builtin_types_compatible_p(__typeof__(value), __VA_ARGS__)

#define CONSTANT(name, value) _Static_assert((name) == (value), #name);
#define FIELD(record, wide, narrow, name, ...)                                                     \
    _Static_assert(offsetof(record, name) == BY_WIDTH(wide, narrow), #record "." #name);           \
    _Static_assert(HAS_TYPE(((record *)0)->name, __VA_ARGS__), #record "." #name);
#define FROZEN(record, wide, narrow, fields)                                                       \
    _Static_assert(sizeof(record) == BY_WIDTH(wide, narrow), #record);
#define FUNCTION(name, ...) _Static_assert(HAS_TYPE(&name, __VA_ARGS__), #name);
#define TYPEDEF(name, ...) _Static_assert(HAS_TYPE(name, __VA_ARGS__), #name);
#include "../../abi.txt"

#include <vulkan/vulkan_core.h>

#define LIKE(ours, theirs)                                                                         \
    _Static_assert(sizeof(ours) == sizeof(theirs) && _Alignof(ours) == _Alignof(theirs), #ours);
#define SAME(ours, our_field, theirs, their_field)                                                 \
    _Static_assert(offsetof(ours, our_field) == offsetof(theirs, their_field) &&                   \
                       sizeof((ours *)0)->our_field == sizeof((theirs *)0)->their_field,           \
                   #ours "." #our_field);

LIKE(spvv_vk_binding, VkDescriptorSetLayoutBinding)
SAME(spvv_vk_binding, binding, VkDescriptorSetLayoutBinding, binding)
SAME(spvv_vk_binding, descriptor_type, VkDescriptorSetLayoutBinding, descriptorType)
SAME(spvv_vk_binding, descriptor_count, VkDescriptorSetLayoutBinding, descriptorCount)
SAME(spvv_vk_binding, stage_flags, VkDescriptorSetLayoutBinding, stageFlags)
SAME(spvv_vk_binding, immutable_samplers, VkDescriptorSetLayoutBinding, pImmutableSamplers)
LIKE(uint64_t, VkSampler)

LIKE(spvv_vk_mutable_types, VkMutableDescriptorTypeListEXT)
SAME(spvv_vk_mutable_types, descriptor_type_count, VkMutableDescriptorTypeListEXT,
     descriptorTypeCount)
SAME(spvv_vk_mutable_types, descriptor_types, VkMutableDescriptorTypeListEXT, pDescriptorTypes)

LIKE(spvv_vk_push_constant_range, VkPushConstantRange)
SAME(spvv_vk_push_constant_range, stage_flags, VkPushConstantRange, stageFlags)
SAME(spvv_vk_push_constant_range, offset, VkPushConstantRange, offset)
SAME(spvv_vk_push_constant_range, size, VkPushConstantRange, size)

LIKE(spvv_vk_pool_size, VkDescriptorPoolSize)
SAME(spvv_vk_pool_size, type, VkDescriptorPoolSize, type)
SAME(spvv_vk_pool_size, descriptor_count, VkDescriptorPoolSize, descriptorCount)

LIKE(spvv_vk_vertex_binding, VkVertexInputBindingDescription)
SAME(spvv_vk_vertex_binding, binding, VkVertexInputBindingDescription, binding)
SAME(spvv_vk_vertex_binding, stride, VkVertexInputBindingDescription, stride)
SAME(spvv_vk_vertex_binding, input_rate, VkVertexInputBindingDescription, inputRate)

LIKE(spvv_vk_vertex_attribute, VkVertexInputAttributeDescription)
SAME(spvv_vk_vertex_attribute, location, VkVertexInputAttributeDescription, location)
SAME(spvv_vk_vertex_attribute, binding, VkVertexInputAttributeDescription, binding)
SAME(spvv_vk_vertex_attribute, format, VkVertexInputAttributeDescription, format)
SAME(spvv_vk_vertex_attribute, offset, VkVertexInputAttributeDescription, offset)

LIKE(spvv_vk_specialization_entry, VkSpecializationMapEntry)
SAME(spvv_vk_specialization_entry, constant_id, VkSpecializationMapEntry, constantID)
SAME(spvv_vk_specialization_entry, offset, VkSpecializationMapEntry, offset)
SAME(spvv_vk_specialization_entry, size, VkSpecializationMapEntry, size)

LIKE(spvv_vk_specialization_info, VkSpecializationInfo)
SAME(spvv_vk_specialization_info, map_entry_count, VkSpecializationInfo, mapEntryCount)
SAME(spvv_vk_specialization_info, map_entries, VkSpecializationInfo, pMapEntries)
SAME(spvv_vk_specialization_info, data_size, VkSpecializationInfo, dataSize)
SAME(spvv_vk_specialization_info, data, VkSpecializationInfo, pData)

LIKE(spvv_vk_extension, VkExtensionProperties)
SAME(spvv_vk_extension, name, VkExtensionProperties, extensionName)
SAME(spvv_vk_extension, spec_version, VkExtensionProperties, specVersion)
