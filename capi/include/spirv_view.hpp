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
#define SPVV_OBJECT(name)                                                                          \
    void operator()(name *it) const noexcept { name##_destroy(it); }
    SPVV_OBJECT(spvv_addressed_blocks)
    SPVV_OBJECT(spvv_changes)
    SPVV_OBJECT(spvv_code)
    SPVV_OBJECT(spvv_converted)
    SPVV_OBJECT(spvv_device)
    SPVV_OBJECT(spvv_editor)
    SPVV_OBJECT(spvv_lacks)
    SPVV_OBJECT(spvv_layout)
    SPVV_OBJECT(spvv_misfits)
    SPVV_OBJECT(spvv_needs)
    SPVV_OBJECT(spvv_pool_sizes)
    SPVV_OBJECT(spvv_pruner)
    SPVV_OBJECT(spvv_reflection)
    SPVV_OBJECT(spvv_setup)
    SPVV_OBJECT(spvv_sources)
    SPVV_OBJECT(spvv_specialization_data)
    SPVV_OBJECT(spvv_text)
    SPVV_OBJECT(spvv_usage)
    SPVV_OBJECT(spvv_validator)
    SPVV_OBJECT(spvv_vertex_layout)
#undef SPVV_OBJECT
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

// Borrows a list of pointers to records, and gives references.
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

// Selects a temporary that frees its code, such as a vector. A view of code does not.
template <class C>
using IfOwning = std::enable_if_t<!std::is_trivially_destructible_v<C>, int>;

// Becomes a pointer to whichever of Vulkan's structs a function takes.
struct AnyPointer {
    template <class T> operator T *() const noexcept { return static_cast<T *>(pointer); }
    void *pointer;
};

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
SPVV_RANGE(changes, change_count)
SPVV_RANGE(conditions, condition_count)
SPVV_RANGE(default_bits, default_count)
SPVV_RANGE(dependencies, dependency_count)
SPVV_RANGE(enable_if_listed, enable_if_listed_count)
SPVV_RANGE(entry_points, entry_point_count)
SPVV_RANGE(extensions, extension_count)
SPVV_RANGE(features, feature_count)
SPVV_RANGE(format_features, format_feature_count)
SPVV_RANGE(frozen_spec_ids, frozen_spec_id_count)
SPVV_RANGE(graph_constants, graph_constant_count)
SPVV_RANGE(graphs, graph_count)
SPVV_RANGE(heap_uses, heap_use_count)
SPVV_RANGE(inputs, input_count)
SPVV_RANGE(lacks, lack_count)
SPVV_RANGE(limits, limit_count)
SPVV_RANGE(members, member_count)
SPVV_RANGE(misfits, misfit_count)
SPVV_RANGE(modes, mode_count)
SPVV_RANGE(modules, module_count)
SPVV_RANGE(not_in_registry, not_in_registry_count)
SPVV_RANGE(notes, note_count)
SPVV_RANGE(other_variables, other_variable_count)
SPVV_RANGE(outputs, output_count)
SPVV_RANGE(push_constants, push_constant_count)
SPVV_RANGE(requirements, requirement_count)
SPVV_RANGE(sampler_pairs, sampler_pair_count)
SPVV_RANGE(samplers, sampler_count)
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
    Code(const spvv_module &stage) noexcept : Code(stage.code, stage.size) {}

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

// ---- Validation ---------------------------------------------------------------------------------

inline Status validate(Code code, const spvv_validate_options *options) noexcept {
    return detail::check(spvv_validate, code.data, code.size, options);
}

// `environment` is as for --target-env, such as "vulkan1.3", and `flags` are SPVV_RELAX_* bits.
inline Status validate(Code code, const char *environment = nullptr, uint32_t flags = 0) noexcept {
    const spvv_validate_options options{sizeof options, flags, environment, 0, nullptr};
    return validate(code, &options);
}

inline Status validate(Code code, std::nullptr_t) noexcept { return validate(code); }

inline Result<spvv_validator> create_validator(const spvv_validate_options *options) noexcept {
    return detail::create<spvv_validator>(spvv_validator_create, options);
}

inline Status validate(Owner<spvv_validator> &validator, Code code) noexcept {
    return detail::check(spvv_validator_run, validator.get(), code.data, code.size);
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

// ---- Devices and hot reload ---------------------------------------------------------------------

// create_device(physical, VK_API_VERSION_1_3, listed, vkGetPhysicalDeviceProperties2,
// vkGetPhysicalDeviceFeatures2), where `listed` is a container of its VkExtensionProperties.
template <class Physical, class Listed, class GetProperties, class GetFeatures>
Result<spvv_device> create_device(Physical physical, uint32_t vulkan_version, const Listed &listed,
                                  GetProperties get_properties, GetFeatures get_features) noexcept {
    struct Queries {
        Physical physical;
        GetProperties properties;
        GetFeatures features;
    } queries{physical, get_properties, get_features};
    const spvv_query_fn ask_properties = [](void *user, void *structure) {
        auto &own = *static_cast<Queries *>(user);
        own.properties(own.physical, detail::AnyPointer{structure});
    };
    const spvv_query_fn ask_features = [](void *user, void *structure) {
        auto &own = *static_cast<Queries *>(user);
        own.features(own.physical, detail::AnyPointer{structure});
    };
    return detail::create<spvv_device>(spvv_device_create, vulkan_version,
                                       as<spvv_vk_extension>(std::data(listed)),
                                       static_cast<uint32_t>(std::size(listed)), ask_properties,
                                       ask_features, static_cast<void *>(&queries));
}

// These two set `struct_size` for you.
inline Result<spvv_setup> create_setup(Span<const spvv_needs *> needs, Ref<spvv_device> device,
                                       spvv_setup_options own = {}) noexcept {
    own.struct_size = sizeof own;
    return detail::create<spvv_setup>(spvv_setup_create, needs.data(), needs.size(), device.pointer,
                                      &own);
}

inline Result<spvv_lacks> create_lacks(Span<const spvv_needs *> needs, Ref<spvv_device> device,
                                       spvv_setup_options own = {}) noexcept {
    own.struct_size = sizeof own;
    return detail::create<spvv_lacks>(spvv_lacks_create, needs.data(), needs.size(), device.pointer,
                                      &own);
}

inline Result<spvv_device> created_with(Ref<spvv_device> physical, Ref<spvv_setup> setup) noexcept {
    return detail::create<spvv_device>(spvv_device_created_with, physical.pointer, setup.pointer);
}

inline Result<spvv_changes> create_changes(Ref<spvv_reflection> before,
                                           Ref<spvv_reflection> after) noexcept {
    return detail::create<spvv_changes>(spvv_changes_create, before.pointer, after.pointer);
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

inline Result<spvv_code> prune(Code code, uint32_t flags = 0) noexcept {
    return detail::create<spvv_code>(spvv_prune, code.data, code.size, flags);
}

inline Result<spvv_pruner> create_pruner(Code code, uint32_t flags = 0) noexcept {
    return detail::create<spvv_pruner>(spvv_pruner_create, code.data, code.size, flags);
}

inline Result<spvv_code> variant(Ref<spvv_pruner> of, Span<spvv_value> constants,
                                 uint32_t flags = 0) noexcept {
    return detail::create<spvv_code>(spvv_pruner_variant, of.pointer, constants.data(),
                                     constants.size(), flags);
}

// Borrows the code: convert({stage(vertex), stage(fragment)}, SPVV_CONVERT_WEBGPU)
inline spvv_module stage(Code code) noexcept { return {code.data, code.size}; }
template <class C, detail::IfOwning<C> = 0> spvv_module stage(C &&) = delete;

inline Result<spvv_converted> convert(Span<spvv_module> stages, uint32_t flags,
                                      uint32_t push_constant_choice = 0, uint32_t set = 0,
                                      uint32_t binding = 0) noexcept {
    const spvv_convert_options options{sizeof options, flags, push_constant_choice, set, binding};
    return detail::create<spvv_converted>(spvv_convert, stages.data(), stages.size(), &options);
}

// It is false if the code is no module. finish() reports that too, or else the first mistake.
class Editor : public Result<spvv_editor> {
  public:
    using Words = Span<uint32_t>;

    explicit Editor(Code code) noexcept
        : Result(detail::create<spvv_editor>(spvv_editor_create, code.data, code.size)) {}

    // The old module, for Instructions.
    Code code() const noexcept {
        return get() ? Code(get()->words, 4 * get()->word_count) : Code(nullptr, 0);
    }

    uint32_t new_id() noexcept { return spvv_editor_new_id(get()); }
    void insert(uint32_t place, const spvv_cursor &at, uint32_t opcode, Words operands) noexcept {
        spvv_editor_insert(get(), place, at.word_offset, opcode, operands.data(), operands.size());
    }
    void remove(const spvv_cursor &at) noexcept { spvv_editor_remove(get(), at.word_offset); }
    void remove_id(uint32_t id) noexcept { spvv_editor_remove_id(get(), id); }
    uint32_t declare(uint32_t opcode, Words operands) noexcept {
        return spvv_editor_declare(get(), opcode, operands.data(), operands.size());
    }
    void add_to_interface(uint32_t function, uint32_t variable) noexcept {
        spvv_editor_add_to_interface(get(), function, variable);
    }
    void add_capability(uint32_t kind) noexcept { spvv_editor_add_capability(get(), kind); }
    void add_extension(const char *text) noexcept { spvv_editor_add_extension(get(), text); }
    void add_mode(uint32_t function, uint32_t mode, Words given = {}) noexcept {
        spvv_editor_add_mode(get(), function, mode, given.data(), given.size());
    }
    void add_decoration(uint32_t id, uint32_t kind, Words given = {},
                        uint32_t member = SPVV_NONE) noexcept {
        spvv_editor_add_decoration(get(), id, member, kind, given.data(), given.size());
    }

    Result<spvv_code> finish() const noexcept {
        if (!get()) return {nullptr, error()};
        return detail::create<spvv_code>(spvv_editor_finish, get());
    }
};

// ---- Instructions -------------------------------------------------------------------------------

inline Result<spvv_text> disassemble(Code code, uint32_t flags = 0) noexcept {
    return detail::create<spvv_text>(spvv_disassemble, code.data, code.size, flags);
}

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
    template <class C, detail::IfOwning<C> = 0> explicit Instructions(C &&) = delete;
    iterator begin() const noexcept { return ++iterator{start_, false}; }
    sentinel end() const noexcept { return {}; }

  private:
    Instructions(Code code, spvv_cursor start) noexcept
        : Status(detail::check(spvv_cursor_init, code.data, code.size, &start)), start_(start) {}

    spvv_cursor start_;
};

} // namespace spvv

#endif
