/* Each edit, judged by reflecting its result. */
#include "support.h"

static spvv_code *edited;
static spvv_reflection *after;
static spvv_error error;

/* Whether an edit succeeded. If so, `after` is the reflection of what it wrote to `edited`. */
static bool gives(spvv_result result) {
    const spvv_reflect_options options = {sizeof options, SPVV_COPY, 0, NULL};
    if (result != SPVV_OK) return false;
    spvv_reflection_destroy(after);
    CHECK(edited->size == edited->word_count * 4);
    CHECK(spvv_reflect(edited->words, edited->size, &options, &after, NULL) == SPVV_OK);
    spvv_code_destroy(edited);
    return true;
}

#define CODE(reflection) (reflection)->words, (reflection)->word_count * 4

static void bindings_move_by_set_slot_name_or_id(const spvv_reflection *fragment) {
    spvv_move moves[] = {
        {0, SPVV_NONE, 4, 0, 0, NULL}, {1, 0, 2, 3, 0, NULL}, {0, 0, 5, 6, 0, "scene"}};
    CHECK(gives(spvv_rebind(CODE(fragment), moves, 3, &edited, NULL)));
    CHECK(same(spvv_binding_at(after, 4, 0)->name, "camera"));
    CHECK(same(spvv_binding_at(after, 2, 3)->name, "albedo"));
    CHECK(same(spvv_binding_at(after, 5, 6)->name, "scene"));
    moves[1].id = fragment->bindings[0]->id;
    CHECK(gives(spvv_rebind(CODE(fragment), moves + 1, 1, &edited, NULL)));
    CHECK(same(spvv_binding_at(after, 2, 3)->name, "camera"));
    moves[2].name = "scenery";
    CHECK(spvv_rebind(CODE(fragment), moves + 2, 1, &edited, &error) == SPVV_NOT_FOUND && !edited);
    CHECK(error.kind == 610 && strstr(error.message, "albedo"));
    moves[2].id = 1;
    CHECK(spvv_rebind(CODE(fragment), moves + 2, 1, &edited, NULL) == SPVV_INVALID_ARGUMENT);
}

static void word_offsets_hold_the_slot(const spvv_reflection *fragment) {
    spvv_reflection *grouped = reflect_file(FIXTURE("vulkan/decoration_groups"));
    uint32_t set, binding;
    CHECK(spvv_binding_word_offsets(fragment, fragment->bindings[2], &set, &binding, NULL) ==
          SPVV_OK);
    CHECK(fragment->words[set] == 1 && fragment->words[binding] == 0);
    CHECK(fragment->words[binding - 2] == fragment->bindings[2]->id);
    CHECK(spvv_binding_word_offsets(grouped, grouped->bindings[0], &set, NULL, NULL) ==
          SPVV_CONFLICT);
    CHECK(spvv_binding_word_offsets(fragment, grouped->bindings[0], NULL, NULL, NULL) ==
          SPVV_INVALID_ARGUMENT);
    spvv_reflection_destroy(grouped);
}

static void constants_change_or_freeze(const spvv_reflection *fragment) {
    const spvv_value two = {0, SPVV_SCALAR_SIGNED, 2, 0};
    CHECK(gives(spvv_specialize(CODE(fragment), &two, 1, 0, &edited, NULL)));
    CHECK(after->spec_constants[0]->default_bits == 2);
    CHECK(gives(spvv_specialize(CODE(fragment), &two, 1, SPVV_FREEZE, &edited, NULL)));
    CHECK(after->spec_constant_count == 0 && after->bindings[1]->block->size == 16 + 2 * 32);
    CHECK(gives(spvv_specialize(CODE(fragment), NULL, 0, SPVV_FREEZE, &edited, NULL)));
    CHECK(after->spec_constant_count == 1);
    CHECK(gives(spvv_specialize(CODE(fragment), NULL, 0, SPVV_FREEZE_ALL, &edited, NULL)));
    CHECK(after->spec_constant_count == 0);
}

static void values_come_as_vulkan_holds_them(const spvv_reflection *fragment) {
    const int32_t data[] = {7, 3};
    spvv_vk_specialization_entry entries[] = {{99, 0, 4}, {0, 4, 4}};
    const spvv_vk_specialization_info info = {COUNT(entries), entries, sizeof data, data};
    spvv_value values[COUNT(entries)];
    CHECK(spvv_values_from_vk(&info, values, NULL) == SPVV_OK);
    CHECK(spvv_specialize(CODE(fragment), values, 2, 0, &edited, NULL) == SPVV_NOT_FOUND);
    CHECK(gives(spvv_specialize(CODE(fragment), values, 2, SPVV_IGNORE_ABSENT_IDS, &edited, NULL)));
    CHECK(after->spec_constants[0]->default_bits == 3);
    entries[1].size = 2;
    CHECK(spvv_values_from_vk(&info, values, NULL) == SPVV_OK);
    CHECK(spvv_specialize(CODE(fragment), values, 1, 0, &edited, NULL) == SPVV_BAD_VALUE);
    values[0].kind = SPVV_VALUE_BITS;
    values[0].integer = 5;
    CHECK(gives(spvv_specialize(CODE(fragment), values, 1, 0, &edited, NULL)));
    CHECK(after->spec_constants[0]->default_bits == 5);
    entries[1].size = 5;
    CHECK(spvv_values_from_vk(&info, values, &error) == SPVV_BAD_VALUE && error.kind == 732);
    CHECK(spvv_values_from_vk(&info, NULL, NULL) == SPVV_INVALID_ARGUMENT);
}

static void an_empty_workgroup_is_found_and_not_frozen(void) {
    spvv_reflection *sized = reflect_file(FIXTURE("vulkan/local_size_id"));
    const spvv_value zero = {0, SPVV_SCALAR_UNSIGNED, 0, 0};
    CHECK(spvv_check_specialization(sized, NULL) == SPVV_OK);
    CHECK(gives(spvv_specialize(CODE(sized), &zero, 1, 0, &edited, NULL)));
    CHECK(spvv_check_specialization(after, &error) == SPVV_BAD_VALUE && error.kind == 414);
    CHECK(spvv_specialize(CODE(sized), &zero, 1, SPVV_FREEZE, &edited, NULL) == SPVV_BAD_VALUE);
    spvv_reflection_destroy(sized);
}

static void stripping_may_keep_names(const spvv_reflection *fragment) {
    CHECK(gives(spvv_strip(CODE(fragment), 0, &edited, NULL)) &&
          same(after->bindings[0]->name, ""));
    CHECK(gives(spvv_strip(CODE(fragment), SPVV_STRIP_KEEP_NAMES, &edited, NULL)));
    CHECK(same(after->bindings[0]->name, "camera") && after->word_count < fragment->word_count);
}

static void hlsl_loses_its_clashes_and_its_semantics(void) {
    spvv_reflection *hlsl = reflect_file(ROOT "/tests/it/edit/shaders/registers.spv");
    spvv_layout *layout;
    CHECK(spvv_layout_create(hlsl->entry_points, 1, NULL, &layout, NULL) == SPVV_CONFLICT);
    CHECK(gives(spvv_separate(hlsl, &edited, NULL)));
    CHECK(spvv_layout_create(after->entry_points, 1, NULL, &layout, NULL) == SPVV_OK);
    spvv_layout_destroy(layout);
    CHECK(hlsl->extension_count == 1 && gives(spvv_strip_reflection(CODE(hlsl), &edited, NULL)));
    CHECK(after->extension_count == 0 && same(after->entry_points[0]->inputs[0]->semantic, ""));
    spvv_reflection_destroy(hlsl);
}

static void inputs_and_outputs_move_or_go(const spvv_reflection *fragment) {
    spvv_reflection *vertex = reflect_file(FIXTURE("vulkan/lit_vertex"));
    spvv_reflection *white = reflect_file(ROOT "/examples/shaders/white.spv");
    const spvv_relocation moves[] = {{SPVV_INPUT, 0, 7, NULL}, {SPVV_OUTPUT, 0, 9, "surface_uv"}};
    CHECK(gives(spvv_relocate(vertex, vertex->entry_points[0], moves, 2, &edited, NULL)));
    CHECK(after->entry_points[0]->inputs[2]->location == 7);
    CHECK(after->entry_points[0]->outputs[2]->location == 9);
    CHECK(spvv_relocate(vertex, fragment->entry_points[0], moves, 2, &edited, NULL) ==
          SPVV_INVALID_ARGUMENT);
    CHECK(gives(
        spvv_remove_unread_outputs(*vertex->entry_points, *white->entry_points, &edited, NULL)));
    CHECK(after->entry_points[0]->output_count == 0);
    spvv_reflection_destroy(white);
    spvv_reflection_destroy(vertex);
}

static void an_entry_point_is_extracted_and_renamed(void) {
    spvv_reflection *all = reflect_file(FIXTURE("vulkan/ray_stages"));
    CHECK(gives(spvv_extract(all->entry_points[1], &edited, NULL)) &&
          after->entry_point_count == 1);
    CHECK(gives(spvv_rename_entry_point(after->entry_points[0], "only", &edited, NULL)));
    CHECK(spvv_entry_point_named(after, "only")->vk_stage == all->entry_points[1]->vk_stage);
    spvv_reflection_destroy(all);
}

int main(void) {
    spvv_reflection *fragment = reflect_file(FIXTURE("vulkan/lit_fragment"));
    bindings_move_by_set_slot_name_or_id(fragment);
    word_offsets_hold_the_slot(fragment);
    constants_change_or_freeze(fragment);
    values_come_as_vulkan_holds_them(fragment);
    an_empty_workgroup_is_found_and_not_frozen();
    stripping_may_keep_names(fragment);
    hlsl_loses_its_clashes_and_its_semantics();
    inputs_and_outputs_move_or_go(fragment);
    an_entry_point_is_extracted_and_renamed();
    spvv_reflection_destroy(fragment);
    spvv_reflection_destroy(after);
    return 0;
}
