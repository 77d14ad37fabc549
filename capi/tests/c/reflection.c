/* Reflection, beyond the values that dump.c prints: options, ownership, lookups and the cursor. */
#include "support.h"

enum { VERTEX_BIT = 1, FRAGMENT_BIT = 16, OP_CAPABILITY = 17, OP_FUNCTION_END = 56 };

static bool is_within(const void *pointer, file code) {
    return (uintptr_t)pointer - (uintptr_t)code.words < code.size;
}

static void names_point_into_the_code_unless_it_is_copied(void) {
    const file code = read_file(FIXTURE("vulkan/lit_fragment"));
    spvv_reflect_options options = {0};
    spvv_reflection *borrowed, *copied;
    spvv_error error;
    CHECK(spvv_reflect(code.words, code.size, &options, &borrowed, &error) == SPVV_OK);
    CHECK(error.code == SPVV_OK && same(error.message, ""));
    CHECK(borrowed->words == code.words && is_within(borrowed->bindings[0]->name, code));
    CHECK(borrowed->word_count * 4 == code.size && borrowed->version == code.words[1]);
    CHECK(borrowed->generator == code.words[2] && borrowed->bound == code.words[3]);
    spvv_reflection_destroy(borrowed);

    options.struct_size = sizeof options;
    options.flags = SPVV_COPY;
    CHECK(spvv_reflect(code.words, code.size, &options, &copied, NULL) == SPVV_OK);
    free(code.words);
    CHECK(same(copied->bindings[0]->name, "camera"));
    spvv_reflection_destroy(copied);
}

static void misaligned_and_byte_swapped_code_is_copied(void) {
    const file code = read_file(FIXTURE("vulkan/lit_fragment"));
    for (size_t shift = 0; shift < 4; shift++) {
        for (size_t swap = shift ? 0 : 3; swap <= 3; swap += 3) {
            char *bytes = malloc(code.size + shift);
            spvv_reflection *it;
            spvv_cursor cursor;
            for (size_t i = 0; i < code.size; i++)
                bytes[shift + i] = ((char *)code.words)[i ^ swap];
            CHECK(spvv_reflect(bytes + shift, code.size, NULL, &it, NULL) == SPVV_OK);
            CHECK(spvv_cursor_init(bytes + shift, code.size, &cursor, NULL) ==
                  SPVV_INVALID_ARGUMENT);
            CHECK(!spvv_cursor_next(&cursor));
            free(bytes);
            CHECK(!memcmp(it->words, code.words, code.size) &&
                  same(it->bindings[2]->name, "albedo"));
            spvv_reflection_destroy(it);
        }
    }
    free(code.words);
}

static void lookups_give_the_one_record_of_each_thing(void) {
    spvv_reflection *it = reflect_file(FIXTURE("vulkan/lit_fragment"));
    const spvv_entry_point *entry = spvv_entry_point_named(it, "main");
    CHECK(entry == it->entry_points[0] && entry == spvv_entry_point_for_vk_stage(it, FRAGMENT_BIT));
    CHECK(!spvv_entry_point_for_vk_stage(it, VERTEX_BIT) && !spvv_entry_point_named(it, "mai"));
    CHECK(spvv_binding_named(it, "scene") == it->bindings[1] &&
          entry->bindings[1] == it->bindings[1]);
    CHECK(spvv_binding_named(it, "Scene") == spvv_binding_at(it, 0, 1));
    CHECK(!spvv_binding_at(it, 1, 1) && !spvv_binding_named(it, "") &&
          !spvv_binding_named(it, "\xFF"));
    CHECK(spvv_spec_constant_named(it, "LIGHT_COUNT")->default_bits == 4);
    char text[8];
    CHECK(spvv_type_text(entry->inputs[0]->type, NULL, 0) == strlen("vec3<f32>"));
    CHECK(spvv_type_text(entry->inputs[0]->type, text, sizeof text) == 9 && same(text, "vec3<f3"));
    CHECK(entry->inputs[0]->type == it->bindings[0]->block->members[2]->type);
    spvv_reflection_destroy(it);
}

static void values_change_lengths_and_places(void) {
    const file code = read_file(FIXTURE("vulkan/lit_fragment"));
    spvv_value values[] = {{0, SPVV_SCALAR_SIGNED, 6, 0}, {99, SPVV_SCALAR_BOOL, 1, 0}};
    const spvv_reflect_options options = {sizeof options, 0, COUNT(values), values};
    spvv_reflection *it;
    spvv_error error;
    uint64_t offset, size;
    CHECK(spvv_reflect(code.words, code.size, &options, &it, NULL) == SPVV_OK);
    const spvv_block *scene = spvv_binding_named(it, "scene")->block;
    CHECK(scene->size == 16 + 6 * 32 && it->spec_constants[0]->value.integer == 6);
    CHECK(spvv_type_length_spec_ids(scene->members[1]->type, NULL, 0) == 1);
    CHECK(spvv_block_locate(scene, "lights[5].color", &offset, &size, NULL) == SPVV_OK);
    CHECK(offset == 16 + 5 * 32 + 16 && size == 16);
    CHECK(spvv_block_locate(scene, "lights[6]", &offset, NULL, &error) == SPVV_NOT_FOUND);
    CHECK(offset == 0 && error.kind == 503 && error.word_offset == SPVV_NONE);
    CHECK(spvv_block_locate(scene, "lights[", NULL, NULL, NULL) == SPVV_BAD_VALUE);
    CHECK(spvv_block_size_for(scene, 3) == 0);
    spvv_reflection_destroy(it);

    values[0].integer = INT64_MAX;
    CHECK(spvv_reflect(code.words, code.size, &options, &it, NULL) == SPVV_BAD_VALUE && !it);
    values[1].spec_id = 0;
    CHECK(spvv_reflect(code.words, code.size, &options, &it, NULL) == SPVV_CONFLICT);
    values[0].kind = SPVV_SCALAR_NONE;
    CHECK(spvv_reflect(code.words, code.size, &options, &it, NULL) == SPVV_INVALID_ARGUMENT);
    free(code.words);
}

static void a_runtime_array_gives_sizes(void) {
    spvv_reflection *it = reflect_file(ROOT "/tests/it/edit/shaders/registers.spv");
    CHECK(spvv_block_size_for(spvv_binding_named(it, "palette")->block, 3) == 48);
    spvv_reflection_destroy(it);
}

static void a_pointer_leads_back_to_its_own_struct(void) {
    spvv_reflection *it = reflect_file(FIXTURE("vulkan/buffer_references"));
    spvv_addressed_blocks *addressed;
    uint32_t cycles = 0;
    CHECK(spvv_addressed_blocks_create(it, &addressed, NULL) == SPVV_OK);
    for (uint32_t i = 0; i < addressed->block_count; i++) {
        const spvv_block *block = addressed->blocks[i];
        for (uint32_t j = 0; j < block->member_count; j++)
            cycles += block->members[j]->type->pointee == block->type;
    }
    CHECK(cycles > 0);
    spvv_addressed_blocks_destroy(addressed);
    spvv_reflection_destroy(it);
}

static void the_cursor_meets_every_word_once(void) {
    const file code = read_file(FIXTURE("vulkan/lit_vertex"));
    spvv_cursor at;
    uint32_t next = 5;
    CHECK(spvv_cursor_init(code.words, code.size, &at, NULL) == SPVV_OK);
    while (spvv_cursor_next(&at)) {
        CHECK(at.word_offset == next && at.words == code.words + next);
        CHECK((at.word_count << 16 | at.opcode) == code.words[next]);
        CHECK(next > 5 || at.opcode == OP_CAPABILITY);
        next += at.word_count;
    }
    CHECK(next * 4 == code.size && at.opcode == OP_FUNCTION_END && !spvv_cursor_next(&at));
    free(code.words);
}

int main(void) {
    CHECK(spvv_version() == SPVV_VERSION);
    names_point_into_the_code_unless_it_is_copied();
    misaligned_and_byte_swapped_code_is_copied();
    lookups_give_the_one_record_of_each_thing();
    values_change_lengths_and_places();
    a_runtime_array_gives_sizes();
    a_pointer_leads_back_to_its_own_struct();
    the_cursor_meets_every_word_once();
    return 0;
}
