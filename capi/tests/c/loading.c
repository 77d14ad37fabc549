/* Validation, disassembly, pruning, converting and hot reload. */
#include "support.h"

#define SAMPLE(name) ROOT "/tests/it/edit/shaders/" name ".spv"

static spvv_error error;

static void a_module_is_valid_invalid_or_unknown(void) {
    file code = read_file(FIXTURE("vulkan/scalar_layout"));
    const spvv_validate_setting few_members = {SPVV_MAX_STRUCT_MEMBERS, 2, 0};
    spvv_validate_options options = {sizeof options, 0, "vulkan1.2", 0, NULL};
    CHECK(spvv_validate(code.words, code.size, NULL, NULL) == SPVV_OK);
    CHECK(spvv_validate(code.words, code.size, &options, &error) == SPVV_INVALID_MODULE);
    CHECK(error.kind == 1015 && (code.words[error.word_offset] & 0xFFFF) == 28);
    options.flags = SPVV_RELAX_SCALAR_BLOCK_LAYOUT;
    CHECK(spvv_validate(code.words, code.size, &options, NULL) == SPVV_OK);

    spvv_validator *validator;
    CHECK(spvv_validator_create(&options, &validator, NULL) == SPVV_OK);
    CHECK(spvv_validator_run(validator, code.words, code.size - 4, NULL) == SPVV_INVALID_MODULE);
    CHECK(spvv_validator_run(validator, code.words, code.size, NULL) == SPVV_OK);
    CHECK(validator->warning_count == 0 && !spvv_validator_warning(validator, 0, &error));
    code.words[6] = 99999;
    CHECK(spvv_validator_run(validator, code.words, code.size, NULL) == SPVV_UNKNOWN);
    code.words[6] = 1;
    CHECK(spvv_validator_run(NULL, code.words, code.size, NULL) == SPVV_INVALID_ARGUMENT);
    spvv_validator_destroy(validator);

    options.setting_count = 1;
    options.settings = &few_members;
    CHECK(spvv_validate(code.words, code.size, &options, &error) && error.kind == 1006);
    options.environment = "vulkan";
    CHECK(spvv_validate(code.words, code.size, &options, NULL) == SPVV_INVALID_ARGUMENT);
    free(code.words);
}

static void a_warning_reads_like_an_error(void) {
    file code = read_file(SAMPLE("odd_numbers"));
    spvv_validator *validator;
    spvv_cursor at;
    CHECK(spvv_cursor_init(code.words, code.size, &at, NULL) == SPVV_OK);
    while (spvv_cursor_next(&at) && at.opcode != 251) continue;
    /* Two cases of the switch get one value. */
    code.words[at.word_offset + 5] = code.words[at.word_offset + 3];
    CHECK(spvv_validator_create(NULL, &validator, NULL) == SPVV_OK);
    CHECK(!spvv_validator_run(validator, code.words, code.size, NULL) && validator->warning_count);
    CHECK(spvv_validator_warning(validator, 0, &error) && error.word_offset == at.word_offset);
    spvv_validator_destroy(validator);
    free(code.words);
}

static void disassembly_is_one_text(void) {
    const uint32_t words[] = {0x07230203, 0x10000, 0, 2, 0, 0x20011, 1, 0x20013, 1};
    const uint32_t flags = SPVV_DIS_NO_HEADER | SPVV_DIS_NO_INDENT;
    spvv_text *text;
    CHECK(spvv_disassemble(words, sizeof words, flags, &text, NULL) == SPVV_OK);
    CHECK(same(text->text, "OpCapability Shader\n%void = OpTypeVoid\n"));
    CHECK(text->size == strlen(text->text));
    spvv_text_destroy(text);
    CHECK(spvv_disassemble(words, sizeof words - 4, 0, &text, NULL) == SPVV_INVALID_MODULE && !text);
}

/* Destroys the code, and gives how many bindings and open constants it had. */
static uint32_t tens_and_ones(spvv_code *edited) {
    spvv_reflection *after;
    CHECK(spvv_reflect(edited->words, edited->size, NULL, &after, NULL) == SPVV_OK);
    const uint32_t counts = 10 * after->binding_count + after->spec_constant_count;
    spvv_reflection_destroy(after);
    spvv_code_destroy(edited);
    return counts;
}

static void a_pruner_outlasts_its_code(void) {
    file code = read_file(ROOT "/examples/shaders/count.spv");
    const spvv_value quiet = {1, SPVV_SCALAR_BOOL, 0, 0}, absent = {9, SPVV_SCALAR_BOOL, 0, 0};
    spvv_pruner *pruner, *keeper;
    spvv_code *edited;
    CHECK(!spvv_prune(code.words, code.size, 0, &edited, NULL) && tens_and_ones(edited) == 22);
    CHECK(!spvv_pruner_create(code.words, code.size, 0, &pruner, NULL));
    CHECK(!spvv_pruner_create(code.words, code.size, SPVV_PRUNE_KEEP_BINDINGS, &keeper, NULL));
    free(code.words);
    CHECK(!spvv_pruner_variant(pruner, &quiet, 1, 0, &edited, NULL) && tens_and_ones(edited) == 10);
    CHECK(!spvv_pruner_variant(keeper, &quiet, 1, SPVV_FREEZE, &edited, NULL));
    CHECK(tens_and_ones(edited) == 21);
    CHECK(spvv_pruner_variant(pruner, &absent, 1, 0, &edited, NULL) == SPVV_NOT_FOUND);
    spvv_pruner_destroy(pruner);
    spvv_pruner_destroy(keeper);
}

static void stages_convert_together(void) {
    file files[] = {read_file(SAMPLE("passed_samplers")), read_file(SAMPLE("odd_layouts")),
                    read_file(SAMPLE("odd_numbers")), read_file(FIXTURE("vulkan/ray_stages"))};
    spvv_module stages[COUNT(files)];
    for (uint32_t i = 0; i < COUNT(files); i++)
        stages[i] = (spvv_module){files[i].words, files[i].size};
    spvv_convert_options options = {sizeof options, SPVV_CONVERT_WEBGPU,
                                    SPVV_PUSH_CONSTANTS_TO_BUFFER, 2, 1};
    spvv_converted *it;
    CHECK(spvv_convert(stages, 4, &options, &it, &error) == SPVV_UNSUPPORTED && !it);
    CHECK(error.entry_point_position == 3 && strstr(error.message, "stage"));
    CHECK(spvv_convert(stages, 3, &options, &it, NULL) == SPVV_OK);
    for (uint32_t i = 0; i < COUNT(files); i++) free(files[i].words);

    const spvv_split_sampler *shadow = it->samplers[2];
    CHECK(it->sampler_count == 4 && same(shadow->name, "shadow") && shadow->compares_depth);
    CHECK(shadow->set == 1 && shadow->image_binding == 0 && shadow->sampler_binding == 1);
    CHECK(it->block->set == 2 && it->block->descriptor_type == 7 && it->block->size == 16);
    CHECK(it->frozen_spec_id_count == 2 && it->frozen_spec_ids[1] == 2 && it->module_count == 3);
    CHECK(spvv_validate(it->modules[1].code, it->modules[1].size, NULL, NULL) == SPVV_OK);
    spvv_converted_destroy(it);
}

static void changes_say_what_to_redo(void) {
    spvv_reflection *before = reflect_file(ROOT "/examples/shaders/count.spv");
    spvv_reflection *after = reflect_file(ROOT "/examples/shaders/count_changed.spv");
    spvv_changes *none, *some;
    CHECK(!spvv_changes_create(before, before, &none, NULL) && !none->remedies);
    CHECK(!spvv_changes_create(before, after, &some, NULL));
    spvv_reflection_destroy(before);
    spvv_reflection_destroy(after);
    CHECK(some->remedies & SPVV_REDO_DISPATCH && !(some->remedies & SPVV_REDO_DEVICE));
    uint32_t moves = 0;
    for (uint32_t i = 0; i < some->change_count; i++) {
        const spvv_change *it = some->changes[i];
        if (!same(it->subject, "binding") || !same(it->aspect, "place")) continue;
        CHECK(same(it->name, "result") && it->old_binding == 0 && it->new_binding == 2);
        moves += (it->remedies & SPVV_REDO_DESCRIPTORS) != 0;
    }
    CHECK(moves == 1);
    spvv_changes_destroy(none);
    spvv_changes_destroy(some);
}

int main(void) {
    a_module_is_valid_invalid_or_unknown();
    a_warning_reads_like_an_error();
    disassembly_is_one_text();
    a_pruner_outlasts_its_code();
    stages_convert_together();
    changes_say_what_to_redo();
    return 0;
}
