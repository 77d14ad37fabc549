// Each part of spirv_view.hpp, built without exceptions or RTTI.
#include <algorithm>
#include <iostream>
#include <spirv_view.hpp>
#include <string>
#include <vector>

#include "support.h"

static std::vector<uint32_t> words_of(const char *path) {
    const file code = read_file(path);
    std::vector<uint32_t> words(code.words, code.words + code.size / 4);
    free(code.words);
    return words;
}

static void *no_memory(void *, size_t, size_t) { return nullptr; }
static void no_release(void *, void *, size_t, size_t) {}

static_assert(!std::is_copy_constructible_v<spvv::Result<spvv_reflection>>);
// So `for (auto entry : spvv::entry_points(*shader))` does not compile.
static_assert(!std::is_copy_constructible_v<spvv_entry_point>);
static_assert(!std::is_copy_assignable_v<spvv_reflection>);
static_assert(std::is_copy_constructible_v<spvv_binding>);
// A walk would outlast a temporary.
static_assert(!std::is_constructible_v<spvv::Instructions, spvv::Result<spvv_code>>);
static_assert(!std::is_constructible_v<spvv::Instructions, std::vector<uint32_t>>);
static_assert(std::is_constructible_v<spvv::Instructions, std::vector<uint32_t> &>);
static_assert(std::is_constructible_v<spvv::Instructions, std::string_view>);
static_assert(sizeof(spvv::Owner<spvv_reflection>) == sizeof(void *));

// docs/c-api.md starts with this.
bool print_bindings(const std::vector<uint32_t> &code) {
    auto shader = spvv::reflect(code);
    if (!shader) {
        std::cerr << shader.message() << '\n';
        return false;
    }
    for (const spvv_binding &binding : spvv::bindings(*shader)) {
        std::cout << binding.set << '.' << binding.binding << ' ';
        std::cout << spvv::display_name(binding) << '\n';
    }
    return true;
}

static void owners_and_ranges() {
    const std::vector<uint32_t> code = words_of(FIXTURE("vulkan/lit_fragment"));
    const auto borrowed = spvv::reflect(code, {spvv::value(0, 2)});
    CHECK(borrowed && borrowed->words == code.data());
    CHECK(spvv::spec_constant_named(borrowed, "LIGHT_COUNT")->value.integer == 2);
    CHECK(spvv_set_allocator(no_memory, no_release, nullptr, nullptr) == SPVV_CONFLICT);

    // The temporary is copied.
    const spvv::Owner<spvv_reflection> kept =
        spvv::reflect(words_of(FIXTURE("vulkan/lit_fragment")));
    std::string names;
    for (const spvv_binding &binding : spvv::bindings(*kept)) names += spvv::name(binding);
    CHECK(names == "camerascenealbedo" && spvv::capabilities(*kept)[0] == 1);
    CHECK(spvv::extensions(*kept).empty() &&
          spvv::type_name(*spvv::binding_at(kept, 0, 1)) == "Scene");
    const auto members = spvv::members(*spvv::binding_named(kept, "camera")->block);
    CHECK(std::count_if(members.begin(), members.end(), [](auto &it) { return it.size == 64; }) ==
          2);

    uint64_t offset;
    CHECK(spvv::locate(spvv::bindings(*kept)[0].block, "eye", &offset) && offset == 128);
    const auto usage = spvv::create_usage(kept);
    const auto uses = spvv::bindings(spvv::entry_points(*usage)[0]);
    CHECK(uses.size() == 3 && !spvv::indices(uses[2]));
    CHECK(spvv::sources(*spvv::create_sources(kept))[0].version == 450);
    CHECK(spvv::blocks(*spvv::create_addressed_blocks(kept)).empty());

    size_t words = 5;
    for (const spvv_cursor &at : spvv::Instructions(code)) words += at.word_count;
    CHECK(words == code.size());
}

static void a_failure_passes_down_a_chain_of_calls() {
    const auto shader = spvv::reflect(std::string("not SPIR-V"));
    CHECK(!shader && shader.error().code == SPVV_INVALID_MODULE && *shader.message());
    const auto layout = spvv::create_layout({spvv::entry_point_named(shader, "main")});
    CHECK(!layout && !spvv::create_pool_sizes(layout) && !spvv::check(layout, {}));
    const spvv::Instructions none({"", 1});
    CHECK(!none && !(none.begin() != none.end()));
}

static void pipelines_and_edits() {
    const auto vertex = spvv::reflect(words_of(FIXTURE("vulkan/lit_vertex")));
    const auto fragment = spvv::reflect(words_of(FIXTURE("vulkan/lit_fragment")));
    const spvv_entry_point *stages[] = {spvv::entry_point_for_vk_stage(vertex, 1),
                                        *fragment->entry_points};
    const auto layout = spvv::create_layout(stages);
    const auto empty = spvv::layout_from_parts({});
    CHECK(spvv::check_stages(stages) && spvv::check(layout, spvv::entry_points(*vertex)));
    CHECK(spvv::misfits(*spvv::create_misfits(empty, stages)).size() == 5);
    CHECK(spvv::sets(*spvv::merge(layout, empty)).size() == 2);
    CHECK(spvv::vk_pool_sizes(*spvv::create_pool_sizes(layout, 1, 8))[0].descriptor_count == 8);
    CHECK(spvv::vk_attributes(*spvv::create_vertex_layout(stages[0])).size() == 3);
    CHECK(spvv::create_specialization_data({fragment.get()}, {spvv::value(0, 3u)}));
    CHECK(!spvv::create_specialization_data({fragment.get()}, {spvv::value(0, 0.5f)}));
    CHECK(spvv::create_specialization_data({fragment.get()},
                                           {spvv::value_named(fragment, "LIGHT_COUNT", 2)}));
    CHECK(!spvv::create_specialization_data({fragment.get()},
                                            {spvv::value_named(fragment, "LIGHTS", 2)}));
    CHECK(spvv::requirements(*spvv::needs_of_layout(layout)).empty());
    CHECK(!spvv::limits(*spvv::needs_of_layout(layout)).empty());
    CHECK(!spvv::limits(*spvv::create_needs(stages)).empty());
    CHECK(spvv::conditions(*spvv::create_needs(stages)).empty());
    CHECK(!spvv::enable_if_listed(*spvv::create_needs(stages)).empty());

    const auto moved = spvv::rebind(spvv::separate(fragment), {spvv::move_named("albedo", 2, 0)});
    const auto frozen = spvv::specialize(moved, {spvv::value(0, 1)}, SPVV_FREEZE);
    const auto plain = spvv::reflect(spvv::strip(spvv::strip_reflection(frozen)));
    CHECK(spvv::spec_constants(*plain).empty() &&
          spvv::name(*spvv::binding_at(plain, 2, 0)).empty());
    CHECK(spvv::relocate(vertex, nullptr, {{SPVV_INPUT, 0, 5, nullptr}}));
    CHECK(spvv::remove_unread_outputs(stages[0], stages[1]) && spvv::extract(*stages[0]));
    CHECK(spvv::rename_entry_point(stages[0], "other"));
}

// docs/c-api.md shows this too.
spvv::Result<spvv_code> round_to_even(spvv::Code code, const spvv_entry_point &entry) {
    spvv::Editor editor(code);
    editor.add_extension("SPV_KHR_float_controls");
    editor.add_capability(4467);                 // RoundingModeRTE
    editor.add_mode(entry.function, 4462, {32}); // RoundingModeRTE, for 32 bits
    return editor.finish();
}

static void loading_and_editing() {
    const std::vector<uint32_t> code = words_of(FIXTURE("vulkan/lit_fragment"));
    const auto shader = spvv::reflect(code);
    auto validator = spvv::create_validator(nullptr);
    CHECK(spvv::validate(code) && spvv::validate(code, nullptr) && spvv::validate(validator, code));
    CHECK(!spvv::validate(code, "opencl2.0"));
    const auto rounded = round_to_even(code, **shader->entry_points);
    CHECK(spvv::validate(rounded, "vulkan1.3"));
    CHECK(strstr(spvv::disassemble(rounded)->text, "RoundingModeRTE 32"));
    CHECK(round_to_even({"", 1}, **shader->entry_points).error().code == SPVV_INVALID_MODULE);

    spvv::Editor editor(code);
    for (const spvv_cursor &at : spvv::Instructions(editor.code()))
        if (at.opcode == 5) editor.remove(at);
    editor.add_decoration(editor.declare(43, {editor.declare(21, {32, 0}), 77}), 0);
    const auto nameless = spvv::reflect(editor.finish());
    CHECK(!spvv::binding_named(nameless, "albedo") && editor.new_id() >= nameless->bound);
    CHECK(!spvv::changes(*spvv::create_changes(shader, nameless)).empty());

    const auto pruner = spvv::create_pruner(code);
    CHECK(spvv::variant(pruner, {spvv::value(0, 1)})->size < spvv::prune(code)->size);
    const auto converted = spvv::convert({spvv::stage(code)}, SPVV_CONVERT_WEBGPU);
    CHECK(spvv::samplers(*converted).size() == 1 && spvv::validate(spvv::modules(*converted)[0]));

    // A copy of a binding serves as well as the record.
    const spvv_binding copy = spvv::bindings(*shader)[0];
    CHECK(spvv_binding_word_offsets(shader.get(), &copy, nullptr, nullptr, nullptr) == SPVV_OK);
}

int main() {
    CHECK(print_bindings(words_of(FIXTURE("vulkan/lit_vertex"))) && !print_bindings({1, 2}));
    owners_and_ranges();
    a_failure_passes_down_a_chain_of_calls();
    pipelines_and_edits();
    loading_and_editing();
}
