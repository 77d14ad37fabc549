/* Prints a module's records in the form of `spirv-view reflect --json`, for ../it/json.rs. */
#include <math.h>

#include "json.h"

enum { MAX_SPEC_IDS = 256, FOLLOWED_POINTERS = 8 };

/* ---- Types ---- */

static void scalar(const char *name, spvv_scalar it) {
    const uint32_t parts[] = {it.kind, it.width, it.encoding};
    if (!object(name, it.kind > SPVV_SCALAR_BOOL)) return;
    numbers("#Scalar", parts, 3);
    end('}');
}

static void length_spec_ids(const spvv_type *type) {
    uint32_t ids[MAX_SPEC_IDS];
    const uint32_t count = spvv_type_length_spec_ids(type, ids, MAX_SPEC_IDS);
    CHECK(count <= MAX_SPEC_IDS);
    numbers("spec_ids", ids, count);
}

static void described(const char *name, const spvv_type *type, int pointers) {
    static const char *const kinds[] = {"other",
                                        "bool",
                                        "scalar",
                                        "vector",
                                        "matrix",
                                        "other",
                                        "struct",
                                        "image",
                                        "sampled_image",
                                        "sampler",
                                        "acceleration_structure",
                                        "pointer"};
    if (!object(name, type)) return;
    const spvv_type *base = type->base;
    text("kind", kinds[base->kind]);
    number("id", base->id);
    text("name", base->name);
    scalar("scalar", base->scalar);
    number_unless("rows", base->rows, 0);
    number_unless("columns", base->columns, 0);
    begin("arrays", '[');
    for (; type != base; type = type->element) {
        begin(NULL, '{');
        number_unless("length", type->length, 0);
        number_unless("stride", type->stride, 0);
        length_spec_ids(type);
        end('}');
    }
    end(']');
    described("pointee", pointers > 0 ? base->pointee : NULL, pointers - 1);
    number_unless("pointer_stride", base->stride, 0);
    length_spec_ids(base);
    end('}');
}

static void data_type(const spvv_type *type) { described("data_type", type, FOLLOWED_POINTERS); }

static void member(const spvv_member *it) {
    begin(NULL, '{');
    text("name", it->name);
    number("offset", it->offset);
    number("size", it->size);
    number_unless("array_stride", it->array_stride, 0);
    number_unless("matrix_stride", it->matrix_stride, 0);
    boolean("row_major", it->is_row_major);
    data_type(it->type);
    EACH("members", it->type->base->member_count, member(it->type->base->members[i]));
    end('}');
}

static void block(const spvv_block *it) {
    static const char *const rules[] = {"std140", "std430", "relaxed", "scalar"};
    if (!object("block", it)) return;
    number("size", it->size);
    EACH("members", it->member_count, member(it->members[i]));
    if (object("runtime_array", it->runtime_array)) {
        number("offset", it->runtime_array->offset);
        number("stride", it->runtime_array->array_stride);
        end('}');
    }
    number("alignment", spvv_block_alignment(it));
    number("padded_size", spvv_block_padded_size(it));
    EACH("rules", COUNT(rules), if (spvv_block_rules(it) >> i & 1) text(NULL, rules[i]));
    end('}');
}

static void image(const spvv_image *it) {
    if (!object("image", it)) return;
    tagged("dim", "#Dim", it->dim);
    boolean("arrayed", it->is_arrayed);
    boolean("multisampled", it->is_multisampled);
    tagged("format", "#ImageFormat", it->format);
    if (present("depth", it->depth != SPVV_NONE)) boolean("depth", it->depth);
    scalar("sampled_type", it->sampled_type);
    end('}');
}

static void tensor(const spvv_tensor *it) {
    if (!object("tensor", it)) return;
    scalar("scalar", it->scalar);
    number_unless("rank", it->rank, SPVV_NONE);
    if (present("shape", it->shape))
        EACH("shape", it->shape_count, number_unless(NULL, it->shape[i], SPVV_NO_SIZE));
    end('}');
}

/* ---- Variables and constants ---- */

static void access_bits(const char *name, uint32_t bits) {
    begin(name, '{');
    boolean("read", bits & SPVV_ACCESS_READ);
    boolean("write", bits & SPVV_ACCESS_WRITE);
    boolean("atomic", bits & SPVV_ACCESS_ATOMIC);
    end('}');
}

static void begin_named(uint32_t id, const char *name) {
    begin(NULL, '{');
    number("id", id);
    text("name", name);
}

static void binding(const spvv_binding *it) {
    static const char *const classes[] = {"", "CBV", "SRV", "UAV", "sampler"};
    begin_named(it->id, it->name);
    text("type_name", it->type_name);
    number("set", it->set);
    number("binding", it->binding);
    tagged("descriptor_type", "#DescriptorType", (uint32_t)it->descriptor_type);
    number_unless("count", it->count, 0);
    image(it->image);
    number_unless("input_attachment_index", it->input_attachment_index, SPVV_NONE);
    block(it->block);
    data_type(it->type);
    access_bits("declared_access", it->declared_access);
    text("user_type", it->user_type);
    number_unless("counter_buffer", it->counter_buffer ? it->counter_buffer->id : 0, 0);
    text("resource_class", classes[it->resource_class]);
    tensor(it->type->base->tensor);
    end('}');
}

static void push_constant(const spvv_push_constant *it) {
    begin_named(it->id, it->name);
    text("type_name", it->type_name);
    number("offset", it->offset);
    number("size", it->size);
    block(it->block);
    number_unless("bank", it->bank, SPVV_NONE);
    number("base_offset", it->base_offset);
    end('}');
}

static void other_variable(const spvv_other_variable *it) {
    begin_named(it->id, it->name);
    text("type_name", it->type_name);
    tagged("storage_class", "#StorageClass", it->storage_class);
    number_unless("location", it->location, SPVV_NONE);
    number_unless("set", it->set, SPVV_NONE);
    number_unless("binding", it->binding, SPVV_NONE);
    number_unless("offset", it->offset, SPVV_NONE);
    data_type(it->type);
    number_unless("size", spvv_other_variable_size(it), SPVV_NO_SIZE);
    block(it->block);
    end('}');
}

static void addressed_block(const spvv_block *it) {
    begin_named(it->type->id, it->name);
    block(it);
    end('}');
}

static void value(const char *name, spvv_value it, uint32_t width) {
    uint64_t bits;
    memcpy(&bits, &it.real, sizeof bits);
    if (it.kind == SPVV_SCALAR_BOOL) {
        boolean(name, it.integer);
    } else if (it.kind != SPVV_SCALAR_FLOAT) {
        key(name);
        printf(it.kind == SPVV_SCALAR_SIGNED ? "%" PRId64 : "%" PRIu64, it.integer);
    } else if (isfinite(it.real)) {
        tagged(name, width == 32 ? "#f32" : "#f64", bits);
    } else {
        text(name, isnan(it.real) ? "nan" : it.real < 0 ? "-inf" : "inf");
    }
}

static void spec_constant(const spvv_spec_constant *it) {
    begin_named(it->id, it->name);
    number("spec_id", it->spec_id);
    it->scalar.kind == SPVV_SCALAR_BOOL ? text("type", "bool") : scalar("type", it->scalar);
    value("default", it->default_value, it->scalar.width);
    value("value", it->value, it->scalar.width);
    end('}');
}

static void spec_data(const spvv_spec_data *it) {
    begin_named(it->id, it->name);
    number("spec_id", it->spec_id);
    data_type(it->type);
    EACH("default", it->default_count, number(NULL, it->default_bits[i]));
    end('}');
}

/* ---- Entry points ---- */

static void xfb(const spvv_entry_point *entry, uint32_t id, uint32_t member_number) {
    spvv_xfb it;
    if (!object("xfb", spvv_entry_point_xfb(entry, id, member_number, &it))) return;
    number("buffer", it.buffer);
    number("offset", it.offset);
    number_unless("stride", it.stride, SPVV_NONE);
    number("stream", it.stream);
    end('}');
}

static uint32_t access_to(const spvv_use *use, uint32_t member_number) {
    for (uint32_t i = 0; i < use->member_count; i++)
        if (use->members[i] == member_number) return use->member_access[i];
    return member_number == SPVV_NONE ? use->access : 0;
}

static void interface_part(const spvv_entry_point *entry, const spvv_interface_variable *it,
                           const spvv_use *use, uint32_t member_number) {
    static const char *const interpolations[] = {"smooth", "flat", "no_perspective", "per_vertex",
                                                 "explicit"};
    static const char *const samplings[] = {"center", "centroid", "sample"};
    begin_named(it->id, it->name);
    number_unless("location", it->location, SPVV_NONE);
    number("component", it->component);
    if (present("format", it->vk_format)) tagged("format", "#Format", (uint32_t)it->vk_format);
    number("location_count", it->location_count);
    number("index", it->index);
    text("interpolation", interpolations[it->interpolation]);
    text("sampling", samplings[it->sampling]);
    boolean("patch", it->is_patch);
    boolean("per_primitive", it->is_per_primitive);
    text("semantic", it->semantic);
    data_type(it->type);
    EACH("members", it->member_count, interface_part(entry, it->members[i], use, i));
    boolean("per_view", it->is_per_view);
    boolean("passthrough", it->is_passthrough);
    if (present("used", use)) boolean("used", access_to(use, member_number) & SPVV_ACCESS_READ);
    xfb(entry, it->id, member_number);
    end('}');
}

static void built_in(const spvv_entry_point *entry, const spvv_built_in *it, const spvv_use *use) {
    begin_named(it->id, it->name);
    tagged("built_in", "#BuiltIn", it->kind);
    number_unless("member", it->member, SPVV_NONE);
    tagged("storage_class", "#StorageClass", it->storage_class);
    access_bits("access", use->access);
    data_type(it->type);
    xfb(entry, it->id, it->member);
    end('}');
}

static void size_3d(const char *name, const uint32_t size[3]) {
    if (present(name, size[0] | size[1] | size[2])) numbers(name, size, 3);
}

static void kernel_arg(const spvv_kernel_arg *it) {
    static const char *const addresses[] = {"private", "global", "constant", "local"};
    static const char *const accesses[] = {"read_only", "write_only", "read_write"};
    begin(NULL, '{');
    text("name", it->name);
    text("type_name", it->type_name);
    text("address", addresses[it->address]);
    text("access", it->access == SPVV_NONE ? "" : accesses[it->access]);
    boolean("const", it->is_const);
    boolean("restrict", it->is_restrict);
    boolean("volatile", it->is_volatile);
    boolean("pipe", it->is_pipe);
    data_type(it->type);
    number_unless("size", spvv_kernel_arg_size(it), SPVV_NO_SIZE);
    boolean("by_value", it->value_type);
    block(it->block);
    end('}');
}

static void kernel(const spvv_entry_point *entry) {
    const spvv_kernel *it = entry->kernel;
    if (!object("kernel", it)) return;
    EACH("args", it->arg_count, kernel_arg(it->args[i]));
    size_3d("required_workgroup_size", entry->workgroup_size);
    size_3d("workgroup_size_hint", it->workgroup_size_hint);
    text("vec_type_hint", it->vec_type_hint);
    number_unless("subgroup_size", it->subgroup_size, SPVV_NONE);
    end('}');
}

static void mode(const spvv_mode *it) {
    begin(NULL, '{');
    tagged("mode", "#ExecutionMode", it->kind);
    EACH("values", it->value_count, number_unless(NULL, it->values[i], SPVV_NONE));
    end('}');
}

static void variable_use(const spvv_use *it, bool is_binding) {
    begin(NULL, '{');
    number("id", it->id);
    numbers("members", it->members, it->member_count);
    if (is_binding) {
        access_bits("access", it->access);
        boolean("depth_compare", it->is_depth_compared);
        if (present("indices", it->has_indices)) numbers("indices", it->indices, it->index_count);
    }
    end('}');
}

static void sampler_pair(const spvv_sampler_pair *it) {
    begin(NULL, '{');
    number("image", it->image->id);
    number("sampler", it->sampler->id);
    end('}');
}

static void heap_use(const spvv_heap_use *it) {
    begin(NULL, '{');
    if (present("descriptor_type", it->descriptor_type != -1))
        tagged("descriptor_type", "#DescriptorType", (uint32_t)it->descriptor_type);
    data_type(it->type);
    block(it->block);
    image(it->image);
    number_unless("stride", it->stride, SPVV_NONE);
    end('}');
}

static void axis_spec_ids(const spvv_entry_point *entry, uint32_t axis) {
    uint32_t ids[MAX_SPEC_IDS];
    const uint32_t count = spvv_entry_point_workgroup_size_spec_ids(entry, axis, ids, MAX_SPEC_IDS);
    CHECK(count <= MAX_SPEC_IDS);
    numbers(NULL, ids, count);
}

static void used_spec_ids(const spvv_entry_point *entry) {
    uint32_t ids[MAX_SPEC_IDS];
    const uint32_t count = spvv_entry_point_used_spec_ids(entry, ids, MAX_SPEC_IDS);
    CHECK(count <= MAX_SPEC_IDS);
    numbers("used_spec_ids", ids, count);
}

/* Of `count` ids, the place of the one that has `rank` lower ones. The JSON orders uses by id. */
static uint32_t ranked(const spvv_binding *const *bindings, uint32_t count, uint32_t rank) {
    for (uint32_t at = 0;; at++) {
        uint32_t lower = 0;
        for (uint32_t i = 0; i < count; i++) lower += bindings[i]->id < bindings[at]->id;
        if (lower == rank) return at;
    }
}

static void used_bindings(const spvv_binding *const *bindings, uint32_t count) {
    EACH("used_bindings", count, number(NULL, bindings[ranked(bindings, count, i)]->id));
}

static void entry_point(const spvv_entry_usage *uses) {
    const spvv_entry_point *it = uses->entry_point;
    begin(NULL, '{');
    text("name", it->name);
    tagged("stage", "#ExecutionModel", it->stage);
    size_3d("workgroup_size", it->workgroup_size);
    used_bindings(it->bindings, it->binding_count);
    EACH("used_push_constants", it->push_constant_count, number(NULL, it->push_constants[i]->id));
    EACH("inputs", it->input_count, interface_part(it, it->inputs[i], uses->inputs[i], SPVV_NONE));
    EACH("outputs", it->output_count, interface_part(it, it->outputs[i], NULL, SPVV_NONE));
    kernel(it);
    EACH("binding_access", uses->binding_count,
         variable_use(uses->bindings[ranked(it->bindings, it->binding_count, i)], true));
    EACH("built_ins", it->built_in_count, built_in(it, it->built_ins[i], uses->built_ins[i]));
    EACH("execution_modes", it->mode_count, mode(it->modes[i]));
    EACH("used_variables", it->other_variable_count, number(NULL, it->other_variables[i]->id));
    number_unless("workgroup_memory_size", spvv_entry_point_workgroup_memory_size(it),
                  SPVV_NO_SIZE);
    if (present("workgroup_size_spec_ids", it->workgroup_size[0]))
        EACH("workgroup_size_spec_ids", 3, axis_spec_ids(it, i));
    EACH("push_constant_access", uses->push_constant_count,
         variable_use(uses->push_constants[i], false));
    EACH("sampler_pairs", uses->sampler_pair_count, sampler_pair(uses->sampler_pairs[i]));
    EACH("heap_uses", uses->heap_use_count, heap_use(uses->heap_uses[i]));
    used_spec_ids(it);
    end('}');
}

/* ---- The module ---- */

static void source(const spvv_source *it) {
    begin(NULL, '{');
    if (present("language", it->language != SPVV_NONE))
        tagged("language", "#SourceLanguage", it->language);
    number_unless("version", it->version, SPVV_NONE);
    text("file", it->file);
    text("text", it->text);
    end('}');
}

static void graph(const spvv_graph *it) {
    begin(NULL, '{');
    text("name", it->name);
    used_bindings(it->bindings, it->binding_count);
    numbers("inputs", it->inputs, it->input_count);
    numbers("outputs", it->outputs, it->output_count);
    end('}');
}

static void graph_constant(const spvv_graph_constant *it) {
    begin_named(it->id, it->name);
    number("constant_id", it->constant_id);
    tensor(it->type->tensor);
    end('}');
}

int main(int argc, char **argv) {
    spvv_reflection *it;
    spvv_usage *usage;
    spvv_sources *sources;
    spvv_addressed_blocks *addressed;
    spvv_error error;
    CHECK(argc == 2);
    const file code = read_file(argv[1]);
    if (spvv_reflect(code.words, code.size, NULL, &it, &error) != SPVV_OK) {
        fprintf(stderr, "%s\n", error.message);
        free(code.words);
        return 1;
    }
    CHECK(spvv_usage_create(it, &usage, NULL) == SPVV_OK);
    CHECK(spvv_sources_create(it, &sources, NULL) == SPVV_OK);
    CHECK(spvv_addressed_blocks_create(it, &addressed, NULL) == SPVV_OK);
    begin(NULL, '{');
    key("version");
    printf("\"%" PRIu32 ".%" PRIu32 "\"", it->version >> 16, it->version >> 8 & 0xFF);
    EACH("capabilities", it->capability_count, tagged(NULL, "#Capability", it->capabilities[i]));
    EACH("extensions", it->extension_count, text(NULL, it->extensions[i]));
    EACH("bindings", it->binding_count, binding(it->bindings[i]));
    EACH("push_constants", it->push_constant_count, push_constant(it->push_constants[i]));
    EACH("spec_constants", it->spec_constant_count, spec_constant(it->spec_constants[i]));
    EACH("entry_points", usage->entry_point_count, entry_point(usage->entry_points[i]));
    EACH("addressed_blocks", addressed->block_count, addressed_block(addressed->blocks[i]));
    EACH("unbound_variables", it->unbound_variable_count,
         number(NULL, it->unbound_variables[i]->id));
    boolean("uses_descriptor_heaps", it->uses_descriptor_heaps);
    EACH("sources", sources->source_count, source(sources->sources[i]));
    EACH("other_variables", it->other_variable_count, other_variable(it->other_variables[i]));
    EACH("spec_data", it->spec_data_count, spec_data(it->spec_data[i]));
    EACH("graphs", it->graph_count, graph(it->graphs[i]));
    EACH("graph_constants", it->graph_constant_count, graph_constant(it->graph_constants[i]));
    end('}');
    spvv_addressed_blocks_destroy(addressed);
    spvv_sources_destroy(sources);
    spvv_usage_destroy(usage);
    spvv_reflection_destroy(it);
    free(code.words);
    return 0;
}
