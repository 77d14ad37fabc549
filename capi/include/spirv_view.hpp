// spirv-view for C++17: owners and ranges over spirv_view.h, which documents each call.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
//     auto shader = spvv::reflect(code);
//     if (!shader) return report(shader.message());
//     for (const spvv_binding &binding : spvv::bindings(*shader))
//         add(binding.set, binding.binding, binding.descriptor_type, spvv::display_name(binding));
//
// Nothing here throws, allocates or needs RTTI. A C function that is not wrapped takes the address
// of a record, or an owner's get().
#ifndef SPVV_SPIRV_VIEW_HPP
#define SPVV_SPIRV_VIEW_HPP

#include "spirv_view.h"

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>

namespace spvv {

// ---- Owners -------------------------------------------------------------------------------------

struct Destroy {
    void operator()(spvv_addressed_blocks *it) const noexcept { spvv_addressed_blocks_destroy(it); }
    void operator()(spvv_code *it) const noexcept { spvv_code_destroy(it); }
    void operator()(spvv_layout *it) const noexcept { spvv_layout_destroy(it); }
    void operator()(spvv_misfits *it) const noexcept { spvv_misfits_destroy(it); }
    void operator()(spvv_needs *it) const noexcept { spvv_needs_destroy(it); }
    void operator()(spvv_pool_sizes *it) const noexcept { spvv_pool_sizes_destroy(it); }
    void operator()(spvv_reflection *it) const noexcept { spvv_reflection_destroy(it); }
    void operator()(spvv_sources *it) const noexcept { spvv_sources_destroy(it); }
    void operator()(spvv_specialization_data *it) const noexcept {
        spvv_specialization_data_destroy(it);
    }
    void operator()(spvv_usage *it) const noexcept { spvv_usage_destroy(it); }
    void operator()(spvv_vertex_layout *it) const noexcept { spvv_vertex_layout_destroy(it); }
};

// Owns an object, such as an Owner<spvv_reflection>. It can be moved, but not copied.
template <class T> using Owner = std::unique_ptr<T, Destroy>;

// The outcome of a check. It is true on success.
class [[nodiscard]] Status {
  public:
    explicit Status(const spvv_error &outcome) noexcept : error_(outcome) {}
    explicit operator bool() const noexcept { return error_.code == SPVV_OK; }
    const spvv_error &error() const noexcept { return error_; }
    const char *message() const noexcept { return error_.message; }

  private:
    spvv_error error_;
};

// An owner that is null on failure, and then says why. Move it into an Owner to keep it.
template <class T> class [[nodiscard]] Result : public Owner<T> {
  public:
    Result(T *object, const spvv_error &outcome) noexcept : Owner<T>(object), error_(outcome) {}
    const spvv_error &error() const noexcept { return error_; }
    const char *message() const noexcept { return error_.message; }

  private:
    spvv_error error_;
};

// ---- Ranges -------------------------------------------------------------------------------------

// Borrows an array. As an argument, it also takes a container or a list in braces.
template <class T> class Span {
  public:
    Span() noexcept = default;
    Span(const T *first, uint32_t count) noexcept : data_(first), size_(count) {}
    Span(const std::initializer_list<T> &items) noexcept
        : Span(std::data(items), static_cast<uint32_t>(items.size())) {}
    template <class C, class = std::enable_if_t<std::is_convertible_v<
                           decltype(std::data(std::declval<const C &>())), const T *>>>
    Span(const C &items) noexcept
        : Span(std::data(items), static_cast<uint32_t>(std::size(items))) {}

    const T *data() const noexcept { return data_; }
    uint32_t size() const noexcept { return size_; }
    bool empty() const noexcept { return size_ == 0; }
    const T *begin() const noexcept { return data_; }
    const T *end() const noexcept { return data_ + size_; }
    const T &operator[](uint32_t index) const noexcept { return data_[index]; }

  private:
    const T *data_ = nullptr;
    uint32_t size_ = 0;
};

// Borrows a list of pointers to records, and gives references. Do not copy a record.
template <class R> class Records {
  public:
    struct iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = R;
        using difference_type = std::ptrdiff_t;
        using pointer = const R *;
        using reference = const R &;

        const R &operator*() const noexcept { return **at; }
        const R *operator->() const noexcept { return *at; }
        iterator &operator++() noexcept {
            ++at;
            return *this;
        }
        iterator operator++(int) noexcept { return {at++}; }
        bool operator==(iterator other) const noexcept { return at == other.at; }
        bool operator!=(iterator other) const noexcept { return at != other.at; }

        const R *const *at = nullptr;
    };

    Records(const R *const *first, uint32_t count) noexcept : pointers_(first, count) {}

    // With size(), this lets a list of entry points be an argument.
    const R *const *data() const noexcept { return pointers_.data(); }
    uint32_t size() const noexcept { return pointers_.size(); }
    bool empty() const noexcept { return pointers_.empty(); }
    iterator begin() const noexcept { return {pointers_.begin()}; }
    iterator end() const noexcept { return {pointers_.end()}; }
    const R &operator[](uint32_t index) const noexcept { return *pointers_[index]; }

  private:
    Span<const R *> pointers_;
};

namespace detail {

template <class T> Span<T> range(const T *items, uint32_t count) noexcept { return {items, count}; }
template <class R, class = std::enable_if_t<std::is_class_v<R>>>
Records<R> range(const R *const *items, uint32_t count) noexcept {
    return {items, count};
}

template <class T, class Function, class... Arguments>
Result<T> create(Function function, Arguments... arguments) noexcept {
    T *object = nullptr;
    spvv_error outcome;
    function(arguments..., &object, &outcome);
    return {object, outcome};
}

template <class Function, class... Arguments>
Status check(Function function, Arguments... arguments) noexcept {
    spvv_error outcome;
    function(arguments..., &outcome);
    return Status(outcome);
}

} // namespace detail

// Each list has a function of its name, which takes any record that has such a list:
// bindings(reflection), bindings(entry_point), members(block) and so on.
#define SPVV_RANGE(list, count)                                                                    \
    template <class R>                                                                             \
    auto list(const R &record) noexcept -> decltype(detail::range(record.list, record.count)) {    \
        return detail::range(record.list, record.count);                                           \
    }
SPVV_RANGE(amounts, amount_count)
SPVV_RANGE(any_of, any_of_count)
SPVV_RANGE(args, arg_count)
SPVV_RANGE(bindings, binding_count)
SPVV_RANGE(blocks, block_count)
SPVV_RANGE(built_ins, built_in_count)
SPVV_RANGE(capabilities, capability_count)
SPVV_RANGE(conditions, condition_count)
SPVV_RANGE(default_bits, default_count)
SPVV_RANGE(dependencies, dependency_count)
SPVV_RANGE(enable_if_listed, enable_if_listed_count)
SPVV_RANGE(entry_points, entry_point_count)
SPVV_RANGE(extensions, extension_count)
SPVV_RANGE(format_features, format_feature_count)
SPVV_RANGE(graph_constants, graph_constant_count)
SPVV_RANGE(graphs, graph_count)
SPVV_RANGE(heap_uses, heap_use_count)
SPVV_RANGE(inputs, input_count)
SPVV_RANGE(limits, limit_count)
SPVV_RANGE(members, member_count)
SPVV_RANGE(misfits, misfit_count)
SPVV_RANGE(modes, mode_count)
SPVV_RANGE(not_in_registry, not_in_registry_count)
SPVV_RANGE(other_variables, other_variable_count)
SPVV_RANGE(outputs, output_count)
SPVV_RANGE(push_constants, push_constant_count)
SPVV_RANGE(requirements, requirement_count)
SPVV_RANGE(sampler_pairs, sampler_pair_count)
SPVV_RANGE(sets, set_count)
SPVV_RANGE(sources, source_count)
SPVV_RANGE(spec_constants, spec_constant_count)
SPVV_RANGE(spec_data, spec_data_count)
SPVV_RANGE(unbound_variables, unbound_variable_count)
SPVV_RANGE(values, value_count)
SPVV_RANGE(vk_attributes, attribute_count)
SPVV_RANGE(vk_bindings, binding_count)
SPVV_RANGE(vk_pool_sizes, pool_size_count)
SPVV_RANGE(vk_push_constant_ranges, push_constant_range_count)
#undef SPVV_RANGE

// These two give nothing where the module leaves the list open, so that it cannot pass for empty.
inline std::optional<Span<uint32_t>> indices(const spvv_use &use) noexcept {
    if (!use.has_indices) return std::nullopt;
    return Span<uint32_t>(use.indices, use.index_count);
}

inline std::optional<Span<uint64_t>> shape(const spvv_tensor &tensor) noexcept {
    if (!tensor.shape) return std::nullopt;
    return Span<uint64_t>(tensor.shape, tensor.shape_count);
}

template <class R> auto name(const R &record) noexcept -> decltype(std::string_view(record.name)) {
    return record.name;
}

template <class R>
auto type_name(const R &record) noexcept -> decltype(std::string_view(record.type_name)) {
    return record.type_name;
}

// A variable's name, or else that of its type, which is all that a GLSL block may have.
template <class R>
auto display_name(const R &record) noexcept -> decltype(std::string_view(record.type_name)) {
    return *record.name ? record.name : record.type_name;
}

// Casts between an spvv_vk_ struct and Vulkan's: as<VkPushConstantRange>(ranges).
template <class To, class From> const To *as(const From *items) noexcept {
    static_assert(sizeof(To) == sizeof(From) && alignof(To) == alignof(From),
                  "not the same struct");
    return reinterpret_cast<const To *>(items);
}

// ---- Arguments ----------------------------------------------------------------------------------

// A record or an object, by reference, pointer or owner. A null one gives an error, or a null.
template <class T> struct Ref {
    Ref(const T &record) noexcept : pointer(&record) {}
    Ref(const T *record) noexcept : pointer(record) {}
    Ref(const Owner<T> &owner) noexcept : pointer(owner.get()) {}
    // What the call returns could point into an owner that is about to go.
    Ref(const Owner<T> &&) = delete;

    const T *pointer;
};

// A module: a container of bytes or words, an edit's result, or a pointer and a size in bytes.
struct Code {
    Code(const void *first, size_t bytes) noexcept : data(first), size(bytes) {}
    template <class C, class Item = std::remove_pointer_t<decltype(std::data(std::declval<C &>()))>,
              class = std::enable_if_t<sizeof(Item) == 1 || sizeof(Item) == 4>>
    Code(C &&items) noexcept
        : data(std::data(items)), size(std::size(items) * sizeof(Item)),
          is_temporary(!std::is_lvalue_reference_v<C>) {}
    Code(const Owner<spvv_code> &edited) noexcept
        : data(edited ? edited->words : nullptr), size(edited ? edited->size : 0) {}
    Code(Owner<spvv_code> &&edited) noexcept : Code(edited) { is_temporary = true; }

    const void *data;
    size_t size;
    bool is_temporary = false;
};

using EntryPoints = Span<const spvv_entry_point *>;

// The value of a specialization constant, from a bool, an integer or a float.
template <class T> spvv_value value(uint32_t spec_id, T given) noexcept {
    static_assert(std::is_arithmetic_v<T>, "a constant is a bool, an integer or a float");
    if constexpr (std::is_floating_point_v<T>) {
        return {spec_id, SPVV_SCALAR_FLOAT, 0, static_cast<double>(given)};
    } else {
        const uint32_t integer = std::is_signed_v<T> ? SPVV_SCALAR_SIGNED : SPVV_SCALAR_UNSIGNED;
        const uint32_t kind = std::is_same_v<T, bool> ? SPVV_SCALAR_BOOL : integer;
        return {spec_id, kind, static_cast<int64_t>(given), 0};
    }
}

// A value as its constant's type stores it, such as the bits of a float.
inline spvv_value value_bits(uint32_t spec_id, uint64_t bits) noexcept {
    return {spec_id, SPVV_VALUE_BITS, static_cast<int64_t>(bits), 0};
}

// `out` needs room for a value for each map entry.
inline Status values_from_vk(Ref<spvv_vk_specialization_info> info, spvv_value *out) noexcept {
    return detail::check(spvv_values_from_vk, info.pointer, out);
}

// Like value(), for a constant by its name. If there is none, any call refuses the value.
template <class T>
spvv_value value_named(Ref<spvv_reflection> in, const char *text, T given) noexcept {
    const spvv_spec_constant *found = spvv_spec_constant_named(in.pointer, text);
    return found ? value(found->spec_id, given) : spvv_value{SPVV_NONE, SPVV_SCALAR_NONE, 0, 0};
}

inline spvv_move move_named(const char *text, uint32_t to_set, uint32_t to_binding) noexcept {
    return {0, 0, to_set, to_binding, 0, text};
}

// ---- Reflection ---------------------------------------------------------------------------------

// The code must outlast the reflection, unless it is a temporary or `flags` has SPVV_COPY.
inline Result<spvv_reflection> reflect(Code code, Span<spvv_value> constants = {},
                                       uint32_t flags = 0) noexcept {
    spvv_reflect_options options{};
    options.struct_size = sizeof options;
    options.flags = flags | (code.is_temporary ? SPVV_COPY : 0);
    options.value_count = constants.size();
    options.values = constants.data();
    return detail::create<spvv_reflection>(spvv_reflect, code.data, code.size, &options);
}

inline const spvv_entry_point *entry_point_named(Ref<spvv_reflection> in,
                                                 const char *text) noexcept {
    return spvv_entry_point_named(in.pointer, text);
}

inline const spvv_entry_point *entry_point_for_vk_stage(Ref<spvv_reflection> in,
                                                        uint32_t vk_stage) noexcept {
    return spvv_entry_point_for_vk_stage(in.pointer, vk_stage);
}

inline const spvv_binding *binding_named(Ref<spvv_reflection> in, const char *text) noexcept {
    return spvv_binding_named(in.pointer, text);
}

inline const spvv_binding *binding_at(Ref<spvv_reflection> in, uint32_t set,
                                      uint32_t binding) noexcept {
    return spvv_binding_at(in.pointer, set, binding);
}

inline const spvv_spec_constant *spec_constant_named(Ref<spvv_reflection> in,
                                                     const char *text) noexcept {
    return spvv_spec_constant_named(in.pointer, text);
}

inline Status check_specialization(Ref<spvv_reflection> of) noexcept {
    return detail::check(spvv_check_specialization, of.pointer);
}

inline Status locate(Ref<spvv_block> block, const char *path, uint64_t *offset,
                     uint64_t *size = nullptr) noexcept {
    return detail::check(spvv_block_locate, block.pointer, path, offset, size);
}

inline Result<spvv_usage> create_usage(Ref<spvv_reflection> of) noexcept {
    return detail::create<spvv_usage>(spvv_usage_create, of.pointer);
}

inline Result<spvv_sources> create_sources(Ref<spvv_reflection> of) noexcept {
    return detail::create<spvv_sources>(spvv_sources_create, of.pointer);
}

inline Result<spvv_addressed_blocks> create_addressed_blocks(Ref<spvv_reflection> of) noexcept {
    return detail::create<spvv_addressed_blocks>(spvv_addressed_blocks_create, of.pointer);
}

// ---- Pipelines ----------------------------------------------------------------------------------

// It sets `struct_size` for you.
inline Result<spvv_layout> create_layout(EntryPoints stages,
                                         spvv_layout_options options = {}) noexcept {
    options.struct_size = sizeof options;
    return detail::create<spvv_layout>(spvv_layout_create, stages.data(), stages.size(), &options);
}

inline Result<spvv_layout>
layout_from_parts(Span<spvv_set_description> own_sets,
                  Span<spvv_vk_push_constant_range> ranges = {}) noexcept {
    return detail::create<spvv_layout>(spvv_layout_from_parts, own_sets.data(), own_sets.size(),
                                       ranges.data(), ranges.size());
}

inline Result<spvv_layout> merge(Ref<spvv_layout> first, Ref<spvv_layout> second) noexcept {
    return detail::create<spvv_layout>(spvv_layout_merge, first.pointer, second.pointer);
}

inline Status check(Ref<spvv_layout> layout, EntryPoints stages) noexcept {
    return detail::check(spvv_layout_check, layout.pointer, stages.data(), stages.size());
}

inline Result<spvv_misfits> create_misfits(Ref<spvv_layout> layout, EntryPoints stages) noexcept {
    return detail::create<spvv_misfits>(spvv_misfits_create, layout.pointer, stages.data(),
                                        stages.size());
}

inline Result<spvv_pool_sizes> create_pool_sizes(Ref<spvv_layout> layout, uint32_t set = SPVV_NONE,
                                                 uint32_t copies = 1) noexcept {
    return detail::create<spvv_pool_sizes>(spvv_pool_sizes_create, layout.pointer, set, copies);
}

inline Result<spvv_vertex_layout> create_vertex_layout(Ref<spvv_entry_point> stage) noexcept {
    return detail::create<spvv_vertex_layout>(spvv_vertex_layout_create, stage.pointer);
}

inline Result<spvv_specialization_data>
create_specialization_data(Span<const spvv_reflection *> shaders,
                           Span<spvv_value> constants) noexcept {
    return detail::create<spvv_specialization_data>(spvv_specialization_data_create, shaders.data(),
                                                    shaders.size(), constants.data(),
                                                    constants.size());
}

inline Status check_stages(EntryPoints stages, uint32_t rules = SPVV_MATCH_EXACT) noexcept {
    return detail::check(spvv_check_stages, stages.data(), stages.size(), rules);
}

inline Result<spvv_needs> create_needs(EntryPoints stages, uint32_t vulkan_version = 0) noexcept {
    return detail::create<spvv_needs>(spvv_needs_create, stages.data(), stages.size(),
                                      vulkan_version);
}

inline Result<spvv_needs> needs_of_layout(Ref<spvv_layout> layout,
                                          uint32_t vulkan_version = 0) noexcept {
    return detail::create<spvv_needs>(spvv_needs_of_layout, layout.pointer, vulkan_version);
}

// ---- Edits --------------------------------------------------------------------------------------

inline Result<spvv_code> rebind(Code code, Span<spvv_move> moves) noexcept {
    return detail::create<spvv_code>(spvv_rebind, code.data, code.size, moves.data(), moves.size());
}

inline Result<spvv_code> separate(Ref<spvv_reflection> in) noexcept {
    return detail::create<spvv_code>(spvv_separate, in.pointer);
}

inline Result<spvv_code> specialize(Code code, Span<spvv_value> constants,
                                    uint32_t flags = 0) noexcept {
    return detail::create<spvv_code>(spvv_specialize, code.data, code.size, constants.data(),
                                     constants.size(), flags);
}

inline Result<spvv_code> strip(Code code, uint32_t flags = 0) noexcept {
    return detail::create<spvv_code>(spvv_strip, code.data, code.size, flags);
}

inline Result<spvv_code> strip_reflection(Code code) noexcept {
    return detail::create<spvv_code>(spvv_strip_reflection, code.data, code.size);
}

inline Result<spvv_code> relocate(Ref<spvv_reflection> in, const spvv_entry_point *only,
                                  Span<spvv_relocation> moves) noexcept {
    return detail::create<spvv_code>(spvv_relocate, in.pointer, only, moves.data(), moves.size());
}

inline Result<spvv_code> remove_unread_outputs(Ref<spvv_entry_point> producer,
                                               Ref<spvv_entry_point> consumer) noexcept {
    return detail::create<spvv_code>(spvv_remove_unread_outputs, producer.pointer,
                                     consumer.pointer);
}

inline Result<spvv_code> extract(Ref<spvv_entry_point> stage) noexcept {
    return detail::create<spvv_code>(spvv_extract, stage.pointer);
}

inline Result<spvv_code> rename_entry_point(Ref<spvv_entry_point> stage,
                                            const char *text) noexcept {
    return detail::create<spvv_code>(spvv_rename_entry_point, stage.pointer, text);
}

// ---- Instructions -------------------------------------------------------------------------------

// for (const spvv_cursor &at : spvv::Instructions(code)). It is false, and empty, on failure.
class Instructions : public Status {
  public:
    struct sentinel {};
    struct iterator {
        const spvv_cursor &operator*() const noexcept { return at; }
        iterator &operator++() noexcept {
            is_valid = spvv_cursor_next(&at);
            return *this;
        }
        bool operator!=(sentinel) const noexcept { return is_valid; }

        spvv_cursor at;
        bool is_valid;
    };

    // The code must outlast the walk.
    explicit Instructions(Code code) noexcept : Instructions(code, spvv_cursor{}) {}
    iterator begin() const noexcept { return ++iterator{start_, false}; }
    sentinel end() const noexcept { return {}; }

  private:
    Instructions(Code code, spvv_cursor start) noexcept
        : Status(detail::check(spvv_cursor_init, code.data, code.size, &start)), start_(start) {}

    spvv_cursor start_;
};

} // namespace spvv

#endif
