/* Bad bytes, null pointers, wrong sizes, and modules that ask for too much. */
#include "support.h"

static spvv_error error;

static bool is_invalid_argument(spvv_result result) {
    return result == SPVV_INVALID_ARGUMENT && error.code == result && *error.message;
}

/* The `call` writes to `out`, which starts as a wild pointer. */
#define REFUSED(type, call)                                                                        \
    do {                                                                                           \
        type *out = (type *)&error;                                                                \
        CHECK(is_invalid_argument(call) && !out);                                                  \
    } while (0)

static void null_pointers_are_errors(void) {
    const spvv_entry_point *const no_entry[] = {NULL};
    spvv_cursor at;
    REFUSED(spvv_reflection, spvv_reflect(NULL, 20, NULL, &out, &error));
    REFUSED(spvv_sources, spvv_sources_create(NULL, &out, &error));
    REFUSED(spvv_addressed_blocks, spvv_addressed_blocks_create(NULL, &out, &error));
    REFUSED(spvv_usage, spvv_usage_create(NULL, &out, &error));
    REFUSED(spvv_layout, spvv_layout_create(NULL, 1, NULL, &out, &error));
    REFUSED(spvv_layout, spvv_layout_create(no_entry, 1, NULL, &out, &error));
    REFUSED(spvv_layout, spvv_layout_from_parts(NULL, 1, NULL, 0, &out, &error));
    REFUSED(spvv_layout, spvv_layout_from_parts(NULL, 0, NULL, 1, &out, &error));
    REFUSED(spvv_layout, spvv_layout_merge(NULL, NULL, &out, &error));
    REFUSED(spvv_misfits, spvv_misfits_create(NULL, NULL, 0, &out, &error));
    REFUSED(spvv_pool_sizes, spvv_pool_sizes_create(NULL, 0, 1, &out, &error));
    REFUSED(spvv_vertex_layout, spvv_vertex_layout_create(NULL, &out, &error));
    REFUSED(spvv_specialization_data,
            spvv_specialization_data_create(NULL, 1, NULL, 0, &out, &error));
    REFUSED(spvv_specialization_data,
            spvv_specialization_data_create(NULL, 0, NULL, 1, &out, &error));
    REFUSED(spvv_needs, spvv_needs_create(no_entry, 1, 0, &out, &error));
    REFUSED(spvv_code, spvv_rebind(NULL, 20, NULL, 0, &out, &error));
    REFUSED(spvv_code, spvv_rebind("", 1, NULL, 1, &out, &error));
    REFUSED(spvv_code, spvv_separate(NULL, &out, &error));
    REFUSED(spvv_code, spvv_specialize(NULL, 20, NULL, 0, 0, &out, &error));
    REFUSED(spvv_code, spvv_strip(NULL, 20, 0, &out, &error));
    REFUSED(spvv_code, spvv_strip_reflection(NULL, 20, &out, &error));
    REFUSED(spvv_code, spvv_relocate(NULL, NULL, NULL, 0, &out, &error));
    REFUSED(spvv_code, spvv_remove_unread_outputs(NULL, NULL, &out, &error));
    REFUSED(spvv_code, spvv_extract(NULL, &out, &error));
    REFUSED(spvv_code, spvv_rename_entry_point(NULL, NULL, &out, &error));
    CHECK(is_invalid_argument(spvv_reflect("", 1, NULL, NULL, &error)));
    CHECK(is_invalid_argument(spvv_block_locate(NULL, "a", NULL, NULL, &error)));
    CHECK(is_invalid_argument(spvv_layout_check(NULL, NULL, 0, &error)));
    CHECK(is_invalid_argument(spvv_check_stages(NULL, 2, 0, &error)));
    CHECK(is_invalid_argument(spvv_binding_word_offsets(NULL, NULL, NULL, NULL, &error)));
    CHECK(is_invalid_argument(spvv_cursor_init(NULL, 20, &at, &error)) && !spvv_cursor_next(&at));
    CHECK(is_invalid_argument(spvv_cursor_init("", 1, NULL, &error)));
    CHECK(is_invalid_argument(spvv_set_allocator(NULL, NULL, NULL, &error)));
}

static void other_functions_take_null(void) {
    CHECK(!spvv_entry_point_named(NULL, NULL) && !spvv_entry_point_for_vk_stage(NULL, 1));
    CHECK(!spvv_binding_named(NULL, "a") && !spvv_binding_at(NULL, 0, 0));
    CHECK(!spvv_spec_constant_named(NULL, "a") && !spvv_type_length_spec_ids(NULL, NULL, 1));
    CHECK(!spvv_block_alignment(NULL) && !spvv_block_padded_size(NULL) && !spvv_block_rules(NULL));
    CHECK(!spvv_block_size_for(NULL, 1) && !spvv_other_variable_size(NULL));
    CHECK(!spvv_kernel_arg_size(NULL) && !spvv_entry_point_workgroup_memory_size(NULL));
    CHECK(!spvv_entry_point_workgroup_size_spec_ids(NULL, 0, NULL, 1) &&
          !spvv_entry_point_xfb(NULL, 1, 0, NULL));
    CHECK(!spvv_entry_point_used_spec_ids(NULL, NULL, 1));
    CHECK(!spvv_layout_compatible_sets(NULL, NULL) && !spvv_cursor_next(NULL));
    spvv_addressed_blocks_destroy(NULL);
    spvv_code_destroy(NULL);
    spvv_layout_destroy(NULL);
    spvv_misfits_destroy(NULL);
    spvv_needs_destroy(NULL);
    spvv_pool_sizes_destroy(NULL);
    spvv_reflection_destroy(NULL);
    spvv_sources_destroy(NULL);
    spvv_specialization_data_destroy(NULL);
    spvv_usage_destroy(NULL);
    spvv_vertex_layout_destroy(NULL);
}

static void options_may_be_longer_if_the_rest_is_zero(file code) {
    struct {
        spvv_reflect_options known;
        uint64_t later;
    } options;
    spvv_reflection *it;
    memset(&options, 0, sizeof options);
    options.known.struct_size = sizeof options;
    CHECK(spvv_reflect(code.words, code.size, &options.known, &it, NULL) == SPVV_OK);
    spvv_reflection_destroy(it);

    options.later = options.known.flags = SPVV_COPY;
    const uint32_t sizes[] = {sizeof options, 0, 4, sizeof options.known - 1, SPVV_NONE};
    for (uint32_t i = 0; i < COUNT(sizes); i++) {
        options.known.struct_size = sizes[i];
        REFUSED(spvv_reflection, spvv_reflect(code.words, code.size, &options.known, &out, &error));
    }
    options.known.struct_size = sizeof options.known;
    options.known.flags = 1u << 31;
    REFUSED(spvv_reflection, spvv_reflect(code.words, code.size, &options.known, &out, &error));
    REFUSED(spvv_reflection, spvv_reflect(code.words, SIZE_MAX, NULL, &out, &error));
}

static void a_cut_module_is_an_error_or_a_module(file code) {
    uint32_t refused = 0;
    for (size_t size = 0; size < code.size; size++) {
        void *cut = memcpy(malloc(size + !size), code.words, size);
        spvv_reflection *it;
        if (spvv_reflect(cut, size, NULL, &it, &error) != SPVV_OK) {
            CHECK(!it && error.code == SPVV_INVALID_MODULE && error.word_offset <= size / 4);
            refused++;
        }
        spvv_reflection_destroy(it);
        free(cut);
    }
    CHECK(refused > code.size - 8);
}

static void an_error_says_what_and_where(file code) {
    const char source[] = "#version 450\nvoid main() {}\n";
    spvv_reflection *it;
    CHECK(spvv_reflect(source, sizeof source - 1, NULL, &it, &error) == SPVV_INVALID_MODULE);
    CHECK(error.kind == 103 && strstr(error.message, "GLSL"));
    CHECK(spvv_reflect(code.words, 4 * 6, NULL, &it, &error) == SPVV_INVALID_MODULE);
    CHECK(error.kind == 113 && error.word_offset == 5 && error.entry_point_position == SPVV_NONE);
}

/* ---- Modules that are built here ---- */

static uint32_t words[1 << 18], length;

static void add(uint32_t opcode, const uint32_t *operands, uint32_t count) {
    CHECK(length + count < COUNT(words));
    words[length++] = (count + 1) << 16 | opcode;
    memcpy(words + length, operands, count * sizeof *operands);
    length += count;
}

#define ADD(opcode, ...) add(opcode, (uint32_t[]){__VA_ARGS__}, COUNT(((uint32_t[]){__VA_ARGS__})))

enum { OP_ENTRY_POINT = 15, OP_TYPE_VOID = 19, OP_TYPE_FLOAT = 22, OP_TYPE_STRUCT = 30 };
enum { OP_TYPE_POINTER = 32, OP_TYPE_FUNCTION = 33, OP_FUNCTION = 54, OP_VARIABLE = 59 };
enum { OP_LABEL = 248, OP_RETURN = 253, OP_FUNCTION_END = 56, INPUT = 1, WORKGROUP = 4 };
enum { VOID = 1, SIGNATURE, MAIN, LABEL, POINTER, VARIABLE, FLOAT };

static void start_module(uint32_t entry_points) {
    const uint32_t header[] = {0x07230203, 0x00010400, 0, SPVV_NONE, 0};
    memcpy(words, header, sizeof header);
    length = COUNT(header);
    for (uint32_t i = 0; i < entry_points; i++) ADD(OP_ENTRY_POINT, 0, MAIN, 'a', VARIABLE);
    ADD(OP_TYPE_VOID, VOID);
    ADD(OP_TYPE_FUNCTION, SIGNATURE, VOID);
    ADD(OP_TYPE_FLOAT, FLOAT, 32);
}

static spvv_result reflect_variable(uint32_t storage_class, uint32_t type, spvv_reflection **it) {
    ADD(OP_TYPE_POINTER, POINTER, storage_class, type);
    ADD(OP_VARIABLE, POINTER, VARIABLE, storage_class);
    ADD(OP_FUNCTION, VOID, MAIN, 0, SIGNATURE);
    ADD(OP_LABEL, LABEL);
    words[length++] = 1 << 16 | OP_RETURN;
    words[length++] = 1 << 16 | OP_FUNCTION_END;
    return spvv_reflect(words, length * 4, NULL, it, &error);
}

static void nested_structs_and_pointer_chains_take_one_record_each(void) {
    enum { LEVELS = 200, POINTERS = 50000, HIGH_ID = 1 << 30 };
    spvv_reflection *it;
    uint32_t type = FLOAT, depth = 0;
    start_module(1);
    for (uint32_t i = 0; i < POINTERS; i++, type++) ADD(OP_TYPE_POINTER, type + 1, WORKGROUP, type);
    for (uint32_t i = 0; i < LEVELS; type = HIGH_ID + i++)
        ADD(OP_TYPE_STRUCT, HIGH_ID + i, type, type);
    CHECK(reflect_variable(WORKGROUP, type, &it) == SPVV_OK);
    for (const spvv_type *at = it->other_variables[0]->type; at->id != FLOAT; depth++) {
        CHECK(at->pointee || at->members[0]->type == at->members[1]->type);
        at = at->pointee ? at->pointee : at->members[0]->type;
    }
    CHECK(depth == LEVELS + POINTERS);
    spvv_reflection_destroy(it);
}

static void entry_points_that_share_a_huge_block_meet_the_limit(void) {
    static uint32_t operands[16000] = {FLOAT + 1};
    spvv_reflection *it;
    for (uint32_t i = 1; i < COUNT(operands); i++) operands[i] = FLOAT;
    start_module(20000);
    add(OP_TYPE_STRUCT, operands, COUNT(operands));
    CHECK(reflect_variable(INPUT, FLOAT + 1, &it) == SPVV_LIMIT && !it);
}

static void entry_points_that_share_a_huge_name_meet_the_limit(void) {
    enum { OP_NAME = 5 };
    static uint32_t operands[60000] = {VARIABLE};
    spvv_reflection *it;
    memset(operands + 1, 'a', sizeof operands - 8);
    start_module(20000);
    add(OP_NAME, operands, COUNT(operands));
    CHECK(reflect_variable(INPUT, FLOAT, &it) == SPVV_LIMIT && !it);
}

/* The message lists the names that there are, and each is made of three-byte characters. */
static void a_long_message_is_cut_at_a_character(void) {
    enum { OP_NAME = 5, OP_TYPE_SAMPLER = 26, OP_DECORATE = 71, BINDING = 33, SET = 34 };
    uint32_t name[50] = {0};
    spvv_code *edited;
    size_t lengths = 0;
    for (size_t i = 0; i < 60; i++) memcpy((char *)(name + 1) + 3 * i, "\xE2\x82\xAC", 3);
    start_module(0);
    ADD(OP_TYPE_SAMPLER, 10);
    ADD(OP_TYPE_POINTER, POINTER, 0, 10);
    for (name[0] = 20; name[0] < 26; name[0]++, ((char *)name)[6]++) {
        add(OP_NAME, name, 1 + 46);
        ADD(OP_DECORATE, name[0], SET, 0);
        ADD(OP_DECORATE, name[0], BINDING, name[0]);
        ADD(OP_VARIABLE, POINTER, name[0], 0);
    }
    for (const char *sought = "abc"; *sought; sought++) {
        const spvv_move move = {0, 0, 0, 0, 0, sought};
        CHECK(spvv_rebind(words, length * 4, &move, 1, &edited, &error) == SPVV_NOT_FOUND);
        const size_t end = strlen(error.message);
        CHECK(error.message[end - 1] == '\xAC');
        lengths += end;
    }
    CHECK(lengths == 509 + 510 + 511);
}

int main(void) {
    const file code = read_file(FIXTURE("vulkan/lit_vertex"));
    null_pointers_are_errors();
    other_functions_take_null();
    options_may_be_longer_if_the_rest_is_zero(code);
    a_cut_module_is_an_error_or_a_module(code);
    an_error_says_what_and_where(code);
    nested_structs_and_pointer_chains_take_one_record_each();
    entry_points_that_share_a_huge_block_meet_the_limit();
    entry_points_that_share_a_huge_name_meet_the_limit();
    a_long_message_is_cut_at_a_character();
    free(code.words);
    return 0;
}
