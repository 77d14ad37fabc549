/* The little patches that engines make, judged by validating and disassembling the result. */
#include "support.h"

enum { OP_NAME = 5, OP_TYPE_FLOAT = 22, OP_TYPE_POINTER = 32, OP_CONSTANT = 43, OP_VARIABLE = 59 };
enum { OP_STORE = 62, OP_COPY_OBJECT = 83, OP_RETURN = 253, OUTPUT = 3, LOCATION = 30 };

static spvv_editor *open_editor(const char *path) {
    file code = read_file(path);
    spvv_editor *editor;
    CHECK(spvv_editor_create(code.words, code.size, &editor, NULL) == SPVV_OK);
    free(code.words);
    return editor;
}

static spvv_cursor first(const spvv_editor *editor, uint32_t opcode) {
    spvv_cursor at;
    CHECK(spvv_cursor_init(editor->words, 4 * editor->word_count, &at, NULL) == SPVV_OK);
    while (at.opcode != opcode) CHECK(spvv_cursor_next(&at));
    return at;
}

/* How often a text occurs in the result, which must be valid. */
static uint32_t occurrences(const spvv_editor *editor, const char *wanted) {
    const spvv_validate_options options = {sizeof options, 0, "vulkan1.3", 0, NULL};
    spvv_code *edited;
    spvv_text *text;
    uint32_t count = 0;
    CHECK(spvv_editor_finish(editor, &edited, NULL) == SPVV_OK);
    CHECK(spvv_validate(edited->words, edited->size, &options, NULL) == SPVV_OK);
    CHECK(spvv_disassemble(edited->words, edited->size, 0, &text, NULL) == SPVV_OK);
    for (const char *at = text->text; (at = strstr(at, wanted)); at++) count++;
    spvv_text_destroy(text);
    spvv_code_destroy(edited);
    return count;
}

static void a_mode_comes_with_its_capability_once(void) {
    spvv_editor *editor = open_editor(ROOT "/examples/shaders/count.spv");
    const uint32_t function = first(editor, 54).words[2], width = 32;
    for (int round = 0; round < 2; round++) {
        spvv_editor_add_capability(editor, 4467);
        spvv_editor_add_extension(editor, "SPV_KHR_float_controls");
        spvv_editor_add_mode(editor, function, 4462, &width, 1);
    }
    CHECK(occurrences(editor, "OpCapability RoundingModeRTE") == 1);
    CHECK(occurrences(editor, "OpExtension \"SPV_KHR_float_controls\"") == 1);
    CHECK(occurrences(editor, "OpExecutionMode %main RoundingModeRTE 32") == 1);
    spvv_editor_destroy(editor);
}

static void an_output_is_added_and_removed(void) {
    spvv_editor *editor = open_editor(ROOT "/examples/shaders/white.spv");
    const uint32_t width = 32, location = 7, end = first(editor, OP_RETURN).word_offset;
    const uint32_t real = spvv_editor_declare(editor, OP_TYPE_FLOAT, &width, 1);
    const uint32_t half = spvv_editor_declare(editor, OP_CONSTANT, (uint32_t[]){real, 0x3F000000}, 2);
    const uint32_t type = spvv_editor_declare(editor, OP_TYPE_POINTER, (uint32_t[]){OUTPUT, real}, 2);
    const uint32_t output = spvv_editor_declare(editor, OP_VARIABLE, (uint32_t[]){type, OUTPUT}, 2);
    CHECK(real == first(editor, OP_TYPE_FLOAT).words[1]);
    spvv_editor_add_decoration(editor, output, SPVV_NONE, LOCATION, &location, 1);
    spvv_editor_add_to_interface(editor, first(editor, 54).words[2], output);
    const uint32_t copy = spvv_editor_new_id(editor);
    spvv_editor_insert(editor, SPVV_BEFORE, end, OP_COPY_OBJECT, (uint32_t[]){real, copy, half}, 3);
    spvv_editor_insert(editor, SPVV_BEFORE, end, OP_STORE, (uint32_t[]){output, copy}, 2);
    CHECK(occurrences(editor, "Location 7") == 1 && occurrences(editor, "OpStore") == 2);

    const spvv_cursor store = first(editor, OP_STORE), name = first(editor, OP_NAME);
    spvv_editor_remove(editor, store.word_offset);
    spvv_editor_remove_id(editor, store.words[1]);
    spvv_editor_insert(editor, SPVV_INSTEAD, name.word_offset, OP_NAME, (uint32_t[]){half, 'h'}, 2);
    CHECK(occurrences(editor, "Location") == 1 && occurrences(editor, "OpCopyObject %float %h") == 1);
    spvv_editor_destroy(editor);
}

static void the_first_mistake_fails_the_end(void) {
    spvv_editor *editor = open_editor(ROOT "/examples/shaders/white.spv");
    spvv_code *edited;
    spvv_error error;
    spvv_editor_remove(editor, 6);
    spvv_editor_add_extension(editor, NULL);
    CHECK(spvv_editor_finish(editor, &edited, &error) == SPVV_INVALID_ARGUMENT && !edited);
    CHECK(strstr(error.message, "no instruction starts"));
    spvv_editor_destroy(editor);

    editor = open_editor(ROOT "/examples/shaders/white.spv");
    CHECK(spvv_editor_declare(editor, OP_STORE, NULL, 0) == 0 && spvv_editor_new_id(NULL) == 0);
    CHECK(spvv_editor_finish(editor, &edited, &error) && error.kind == 623);
    spvv_editor_destroy(editor);

    editor = open_editor(ROOT "/examples/shaders/white.spv");
    spvv_editor_remove_id(editor, 9999);
    CHECK(spvv_editor_finish(editor, &edited, &error) && strstr(error.message, "nothing defines"));
    spvv_editor_destroy(editor);
}

int main(void) {
    a_mode_comes_with_its_capability_once();
    an_output_is_added_and_removed();
    the_first_mistake_fails_the_end();
    return 0;
}
