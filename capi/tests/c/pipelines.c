/* Layouts, their fit, what else a pipeline takes, and what it needs from a device. */
#include <vulkan/vulkan_core.h>

#include "support.h"

static spvv_reflection *vertex, *fragment;
static const spvv_entry_point *stages[2];
static spvv_error error;

static void stages_merge_into_vulkans_arrays(void) {
    spvv_layout *layout;
    spvv_pool_sizes *sizes;
    CHECK(spvv_layout_create(stages, 2, NULL, &layout, NULL) == SPVV_OK);
    CHECK(layout->set_count == 2 && layout->sets[0]->binding_count == 2);
    const spvv_set_layout *set = layout->sets[0];
    CHECK(set->vk_bindings[0].stage_flags ==
          (VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT));
    CHECK(set->vk_bindings[1].descriptor_type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
    CHECK(!set->vk_flags && !set->vk_binding_flags && !set->vk_mutable_types);
    CHECK(same(set->bindings[1]->name, "scene") && !set->vk_bindings[1].immutable_samplers);
    CHECK(layout->push_constant_range_count == 1 && layout->vk_push_constant_ranges->size == 64);
    CHECK(spvv_layout_check(layout, stages, 2, NULL) == SPVV_OK);

    CHECK(spvv_pool_sizes_create(layout, 0, 3, &sizes, NULL) == SPVV_OK);
    CHECK(sizes->pool_size_count == 1 && sizes->vk_pool_sizes->descriptor_count == 6);
    spvv_pool_sizes_destroy(sizes);
    CHECK(spvv_pool_sizes_create(layout, SPVV_NONE, 1, &sizes, NULL) == SPVV_OK);
    CHECK(sizes->pool_size_count == 2);
    spvv_pool_sizes_destroy(sizes);
    CHECK(spvv_pool_sizes_create(layout, 2, 1, &sizes, NULL) == SPVV_NOT_FOUND);
    spvv_layout_destroy(layout);
}

static void options_say_what_shaders_cannot(void) {
    spvv_slot_option slots[] = {
        {0, 0, SPVV_SLOT_DYNAMIC, 0},
        {1, 0, SPVV_SLOT_FLAGS, VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT},
        {1, 0, SPVV_SLOT_IMMUTABLE_SAMPLER, 0x123456789},
        {0, 1, SPVV_SLOT_DESCRIPTOR_TYPE, VK_DESCRIPTOR_TYPE_INLINE_UNIFORM_BLOCK},
    };
    const spvv_layout_options options = {sizeof options, SPVV_LAYOUT_ALL_STAGES, 0, 4, slots, NULL};
    spvv_layout *layout;
    CHECK(spvv_layout_create(stages, 2, &options, &layout, NULL) == SPVV_OK);
    const spvv_set_layout *buffers = layout->sets[0], *images = layout->sets[1];
    CHECK(buffers->vk_bindings[0].descriptor_type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC);
    CHECK(buffers->vk_bindings[1].descriptor_count == 144);
    CHECK(images->vk_flags == VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT);
    CHECK(images->vk_binding_flags[0] == VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT);
    CHECK(images->vk_bindings->immutable_samplers[0] == 0x123456789);
    CHECK(images->vk_bindings->stage_flags == VK_SHADER_STAGE_ALL);
    spvv_layout_destroy(layout);

    slots[0].binding = 9;
    CHECK(spvv_layout_create(stages, 2, &options, &layout, NULL) == SPVV_NOT_FOUND);
    slots[0] = slots[3];
    CHECK(spvv_layout_create(stages, 2, &options, &layout, NULL) == SPVV_CONFLICT);
    slots[0].kind = 0;
    CHECK(spvv_layout_create(stages, 2, &options, &layout, NULL) == SPVV_INVALID_ARGUMENT);
}

static void a_kernel_has_no_layout(void) {
    spvv_reflection *kernels = reflect_file(FIXTURE("opencl/arguments"));
    spvv_layout *layout;
    CHECK(spvv_layout_create(kernels->entry_points, 1, NULL, &layout, NULL) == SPVV_BAD_VALUE);
    spvv_reflection_destroy(kernels);
}

static void a_runtime_array_needs_a_count(void) {
    spvv_reflection *shader = reflect_file(FIXTURE("vulkan/descriptor_arrays"));
    const spvv_layout_options options = {sizeof options, 0, 4096, 0, NULL, NULL};
    spvv_layout *layout;
    uint32_t open = 0;
    CHECK(spvv_layout_create(shader->entry_points, 1, NULL, &layout, &error) == SPVV_BAD_VALUE);
    CHECK(error.kind == 707);
    CHECK(spvv_layout_create(shader->entry_points, 1, &options, &layout, NULL) == SPVV_OK);
    spvv_reflection_destroy(shader);
    for (uint32_t i = 0; i < layout->set_count; i++) {
        const spvv_set_layout *set = layout->sets[i];
        for (uint32_t j = 0; j < set->binding_count; j++) {
            CHECK(set->bindings[j]->is_runtime_array ==
                  (set->vk_bindings[j].descriptor_count == 4096));
            open += set->bindings[j]->is_runtime_array;
        }
    }
    CHECK(open > 0);
    spvv_layout_destroy(layout);
}

static void shaders_are_held_against_an_engines_layout(void) {
    const int32_t types[] = {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER};
    const spvv_vk_mutable_types lists[] = {{0, NULL}, {2, types}};
    spvv_vk_binding bindings[] = {
        {0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1, VK_SHADER_STAGE_ALL_GRAPHICS, NULL},
        {1, VK_DESCRIPTOR_TYPE_MUTABLE_EXT, 1, VK_SHADER_STAGE_FRAGMENT_BIT, NULL},
    };
    const spvv_set_description set = {0, 2, bindings, NULL, lists};
    const spvv_vk_push_constant_range range = {VK_SHADER_STAGE_VERTEX_BIT, 0, 128};
    spvv_layout *own, *whole, *merged;
    spvv_misfits *misfits;
    CHECK(spvv_layout_from_parts(&set, 1, &range, 1, &own, NULL) == SPVV_OK);
    CHECK(own->sets[0]->vk_mutable_types[1].descriptor_type_count == 2);
    CHECK(spvv_layout_check(own, stages, 2, &error) == SPVV_CONFLICT && error.kind == 721);
    CHECK(spvv_misfits_create(own, stages, 2, &misfits, NULL) == SPVV_OK);
    const spvv_misfit *misfit = misfits->misfits[0];
    CHECK(misfits->misfit_count == 1 && misfit->kind == SPVV_MISFIT_ABSENT_SLOT);
    CHECK(misfit->entry_point_position == 1 && misfit->set == 1 && same(misfit->name, "albedo"));
    spvv_misfits_destroy(misfits);

    const spvv_layout_options options = {sizeof options, 0, 0, 0, NULL, own};
    CHECK(spvv_layout_create(stages, 2, &options, &whole, NULL) == SPVV_OK);
    CHECK(whole->set_count == 2 && spvv_layout_compatible_sets(own, whole) == 1);
    CHECK(spvv_layout_merge(own, whole, &merged, NULL) == SPVV_OK);
    CHECK(spvv_layout_compatible_sets(merged, whole) == 2);
    spvv_layout_destroy(merged);
    spvv_layout_destroy(whole);
    spvv_layout_destroy(own);

    bindings[1].binding = 0;
    CHECK(spvv_layout_from_parts(&set, 1, NULL, 0, &own, NULL) == SPVV_BAD_VALUE);
    bindings[1].descriptor_type = -7;
    CHECK(spvv_layout_from_parts(&set, 1, NULL, 0, &own, NULL) == SPVV_INVALID_ARGUMENT);
}

static void vertex_input_and_constants_come_as_vulkan_takes_them(void) {
    const spvv_reflection *const shaders[] = {vertex, fragment};
    spvv_value value = {0, SPVV_SCALAR_UNSIGNED, 7, 0};
    spvv_vertex_layout *input;
    spvv_specialization_data *data;
    CHECK(spvv_vertex_layout_create(stages[0], &input, NULL) == SPVV_OK);
    CHECK(input->vk_binding.stride == 32 && input->attribute_count == 3);
    CHECK(input->vk_attributes[2].format == VK_FORMAT_R32G32_SFLOAT &&
          input->vk_attributes[2].offset == 24);
    CHECK(input->variables[2] == stages[0]->inputs[2]->id);
    spvv_vertex_layout_destroy(input);
    CHECK(spvv_vertex_layout_create(stages[1], &input, NULL) == SPVV_BAD_VALUE);

    CHECK(spvv_specialization_data_create(shaders, 2, &value, 1, &data, NULL) == SPVV_OK);
    CHECK(data->vk_info.map_entry_count == 1 && data->vk_info.map_entries->size == 4);
    CHECK(data->vk_info.data_size == 4 && !memcmp(data->vk_info.data, "\7\0\0", 4));
    spvv_specialization_data_destroy(data);
    value.spec_id = 5;
    CHECK(spvv_specialization_data_create(shaders, 2, &value, 1, &data, NULL) == SPVV_NOT_FOUND);
}

static void stages_must_match(void) {
    spvv_reflection *other = reflect_file(FIXTURE("vulkan/interpolation"));
    const spvv_entry_point *const odd[] = {stages[0], other->entry_points[0]};
    CHECK(spvv_check_stages(stages, 2, SPVV_MATCH_EXACT, NULL) == SPVV_OK);
    CHECK(spvv_check_stages(odd, 2, SPVV_MATCH_MAINTENANCE4, NULL) == SPVV_CONFLICT);
    CHECK(spvv_check_stages(stages, 2, 9, NULL) == SPVV_INVALID_ARGUMENT);
    spvv_reflection_destroy(other);
}

static void needs_name_features_by_their_place_and_limits(void) {
    spvv_reflection *shader = reflect_file(FIXTURE("vulkan/geometry"));
    const spvv_entry_point *const entries[] = {stages[0], shader->entry_points[0]};
    spvv_needs *needs;
    uint32_t found = 0;
    CHECK(spvv_needs_create(entries, 2, 13, &needs, NULL) == SPVV_INVALID_ARGUMENT);
    CHECK(spvv_needs_create(entries, 2, VK_API_VERSION_1_3, &needs, NULL) == SPVV_OK);
    spvv_reflection_destroy(shader);
    for (uint32_t i = 0; i < needs->requirement_count; i++) {
        const spvv_alternative *way = needs->requirements[i]->any_of[0];
        if (!same(way->feature, "geometryShader")) continue;
        CHECK(strstr(needs->requirements[i]->message, "geometryShader (for "));
        CHECK(way->feature_index * 4 == offsetof(VkPhysicalDeviceFeatures, geometryShader));
        CHECK(way->structure_len * 4 == sizeof(VkPhysicalDeviceFeatures));
        found += way->structure_type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
    }
    for (uint32_t i = 0; i < needs->limit_count; i++)
        found += same(needs->limits[i]->name, "maxPushConstantsSize") &&
                 *needs->limits[i]->amounts == 64;
    CHECK(found == 2 && VK_API_VERSION_MAJOR(needs->least_version) == 1);
    spvv_needs_destroy(needs);
}

/* The way to meet a requirement through this feature, or null. */
static const spvv_alternative *way_through(const spvv_needs *needs, const char *feature) {
    for (uint32_t i = 0; i < needs->requirement_count; i++)
        if (same(needs->requirements[i]->any_of[0]->feature, feature))
            return needs->requirements[i]->any_of[0];
    return NULL;
}

static void needs_name_all_that_must_be_enabled(void) {
    spvv_reflection *shaders[] = {reflect_file(FIXTURE("../it/needs/shaders/device_scope")),
                                  reflect_file(FIXTURE("../it/needs/shaders/memory_model")),
                                  reflect_file(FIXTURE("vulkan/ray_generation"))};
    const spvv_entry_point *entries[3];
    spvv_needs *alone, *together;
    for (int i = 0; i < 3; i++) entries[i] = shaders[i]->entry_points[0];
    CHECK(spvv_needs_create(entries, 1, VK_API_VERSION_1_3, &alone, NULL) == SPVV_OK);
    CHECK(spvv_needs_create(entries, 3, VK_API_VERSION_1_3, &together, NULL) == SPVV_OK);
    CHECK(alone->requirement_count == 0 && alone->condition_count == 1);
    CHECK(same(alone->conditions[0]->if_enabled, "vulkanMemoryModel"));
    CHECK(same(alone->conditions[0]->any_of[0]->feature, "vulkanMemoryModelDeviceScope"));
    CHECK(same(alone->enable_if_listed[0], "VK_KHR_portability_subset"));
    CHECK(way_through(together, "vulkanMemoryModelDeviceScope"));
    const spvv_alternative *rays = way_through(together, "rayTracingPipeline");
    CHECK(rays && rays->dependency_count == 2);
    CHECK(same(rays->dependencies[1], "VK_KHR_deferred_host_operations"));
    spvv_needs_destroy(alone);
    spvv_needs_destroy(together);
    for (int i = 0; i < 3; i++) spvv_reflection_destroy(shaders[i]);
}

int main(void) {
    vertex = reflect_file(FIXTURE("vulkan/lit_vertex"));
    fragment = reflect_file(FIXTURE("vulkan/lit_fragment"));
    stages[0] = vertex->entry_points[0];
    stages[1] = fragment->entry_points[0];
    stages_merge_into_vulkans_arrays();
    options_say_what_shaders_cannot();
    a_kernel_has_no_layout();
    a_runtime_array_needs_a_count();
    shaders_are_held_against_an_engines_layout();
    vertex_input_and_constants_come_as_vulkan_takes_them();
    stages_must_match();
    needs_name_features_by_their_place_and_limits();
    needs_name_all_that_must_be_enabled();
    spvv_reflection_destroy(vertex);
    spvv_reflection_destroy(fragment);
    return 0;
}
