/* spirv-view: validation, reflection, pipeline layouts, device needs and edits for SPIR-V. C99.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 *     spvv_reflection *r;
 *     spvv_error error;
 *     if (spvv_reflect(code, size_in_bytes, NULL, &r, &error) != SPVV_OK)
 *         return report(error.message);
 *     for (uint32_t i = 0; i < r->binding_count; i++)
 *         add(r->bindings[i]->set, r->bindings[i]->binding, r->bindings[i]->descriptor_type,
 *             r->bindings[i]->count, r->bindings[i]->name);
 *     spvv_reflection_destroy(r);
 *
 * Ownership. An object is what a function creates. It has one `_destroy`, which accepts null. The
 * records that it points to live as long as it does. All but a validator and an editor are
 * read-only, so threads may share them. A struct that has SPVV_NO_COPY goes on past its last field:
 * pass it by the pointer that you got. C++ refuses to copy it. Any other is safe to copy.
 *
 * Values. A text ends in a nul, and a missing one is "". It is the module's own: it should be
 * UTF-8, and is not escaped. A missing number is SPVV_NONE unless a comment says otherwise, and a
 * missing record is null. Sizes, offsets and strides are in bytes. A comment such as
 * `VkFormat` or `SpvDim` names the enum of vulkan_core.h or spirv.h whose numbers a field has.
 *
 * Errors. A function that returns spvv_result fills `error`, which may be null, and on failure
 * nulls its output. Any other function answers a null with null, 0 or false. No module, however
 * damaged, causes anything but an error. If memory runs out, or the library meets a bug of its own,
 * it tells the fatal handler and calls abort(). Nothing throws.
 *
 * Compatibility. Later releases add functions and constants, and append fields to records and
 * options. So lists are arrays of pointers, and the size of a record means nothing to you. A struct
 * marked "Frozen" never changes. The library must be at least as new as this header.
 */
#ifndef SPVV_SPIRV_VIEW_H
#define SPVV_SPIRV_VIEW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Names point into SPIR-V's words, so spirv_view.h needs a little-endian target."
#endif

#if defined(__cplusplus) && (__cplusplus >= 201103L || defined(_MSVC_LANG))
#define SPVV_NO_COPY(name)                                                                         \
    name(const name &) = delete;                                                                   \
    name &operator=(const name &) = delete;
#else
#define SPVV_NO_COPY(name)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---------------------------------------------------------------------------------- */

/* The header's version, as major * 1000000 + minor * 1000 + patch. */
#define SPVV_VERSION 3000u

/* The library's version, in the same form. It must be at least SPVV_VERSION. */
uint32_t spvv_version(void);

#define SPVV_NONE 0xFFFFFFFFu
#define SPVV_NO_SIZE 0xFFFFFFFFFFFFFFFFull

/* A later release may return other codes. */
typedef uint32_t spvv_result;
#define SPVV_OK 0u
#define SPVV_INVALID_ARGUMENT 1u /* A null pointer, a wrong struct_size or an unknown constant. */
#define SPVV_INVALID_MODULE 2u   /* The code is damaged, or is not SPIR-V. */
#define SPVV_LIMIT 3u            /* The work would be out of proportion to the module. */
#define SPVV_NOT_FOUND 4u        /* There is no such slot, name, location, member or constant. */
#define SPVV_BAD_VALUE 5u        /* A value does not suit its use, or one is needed. */
#define SPVV_CONFLICT 6u         /* Stages, layouts or moves do not go together. */
#define SPVV_OTHER 7u
#define SPVV_UNKNOWN 8u     /* The validator cannot judge it, as when it is newer than the library. */
#define SPVV_UNSUPPORTED 9u /* The device, or the API to convert for, lacks something. */

/* Frozen. */
typedef struct spvv_error {
    spvv_result code;
    uint32_t kind;        /* The cause, as a number of docs/errors.md, or 0 if none applies. */
    uint32_t word_offset; /* Where the instruction at fault starts. */
    uint32_t entry_point_position; /* Which of those that you gave has the module at fault. */
    char message[512]; /* One line of UTF-8 for people. A long one is cut at a character. */
} spvv_error;

/* `allocate` returns `size` bytes at a multiple of `alignment`. Any thread may call either. */
typedef void *(*spvv_allocate_fn)(void *user, size_t size, size_t alignment);
typedef void (*spvv_free_fn)(void *user, void *memory, size_t size, size_t alignment);

/* Replaces malloc for the whole process. It fails with SPVV_CONFLICT after the first allocation,
 * or a second time, and with SPVV_OTHER if the library is part of your own Rust code. */
spvv_result spvv_set_allocator(spvv_allocate_fn allocate, spvv_free_fn release, void *user,
                               spvv_error *error);

/* It may log the message and end the process. It must not call this library, or throw. */
typedef void (*spvv_fatal_fn)(void *user, const char *message);

/* Any thread may call `handler` before abort(). Without one, the message goes to perror(). This
 * fails as spvv_set_allocator does, but may come after the first allocation. */
spvv_result spvv_set_fatal_handler(spvv_fatal_fn handler, void *user, spvv_error *error);

/* ---- Validation ------------------------------------------------------------------------------ */

/* Each is the option of spirv-val that has the like name. */
#define SPVV_RELAX_BLOCK_LAYOUT 1u
#define SPVV_RELAX_UNIFORM_BUFFER_STANDARD_LAYOUT 2u
#define SPVV_RELAX_SCALAR_BLOCK_LAYOUT 4u
#define SPVV_RELAX_WORKGROUP_SCALAR_BLOCK_LAYOUT 8u
#define SPVV_RELAX_SKIP_BLOCK_LAYOUT 16u
#define SPVV_RELAX_LOCAL_SIZE_ID 32u
#define SPVV_RELAX_OFFSET_TEXTURE_OPERAND 64u
#define SPVV_RELAX_32_BIT_BITWISE 128u
#define SPVV_RELAX_LOGICAL_POINTER 256u
#define SPVV_RELAX_STRUCT_STORE 512u
#define SPVV_RELAX_BEFORE_HLSL_LEGALIZATION 1024u

#define SPVV_MAX_STRUCT_MEMBERS 1u
#define SPVV_MAX_STRUCT_DEPTH 2u
#define SPVV_MAX_LOCAL_VARIABLES 3u
#define SPVV_MAX_GLOBAL_VARIABLES 4u
#define SPVV_MAX_SWITCH_BRANCHES 5u
#define SPVV_MAX_FUNCTION_ARGUMENTS 6u
#define SPVV_MAX_CONTROL_FLOW_NESTING_DEPTH 7u
#define SPVV_MAX_ACCESS_CHAIN_INDEXES 8u
#define SPVV_MAX_ID_BOUND 9u
#define SPVV_BUFFER_DESCRIPTOR_SIZE 256u
#define SPVV_IMAGE_DESCRIPTOR_SIZE 257u
#define SPVV_SAMPLER_DESCRIPTOR_SIZE 258u
#define SPVV_TENSOR_DESCRIPTOR_SIZE 259u

/* Another value for a universal limit, or the size of a descriptor in a heap. Frozen. */
typedef struct spvv_validate_setting {
    uint32_t kind; /* SPVV_MAX_* or SPVV_*_DESCRIPTOR_SIZE */
    uint32_t value;
    uint32_t alignment; /* Of a descriptor. */
} spvv_validate_setting;

/* Like all options: zero it, set `struct_size` to its size, and then set what you need. Zero or
 * null is the default for each field, and for the whole. Fields that the library is too old to know
 * must be zero. A spvv_device has those that suit it. */
typedef struct spvv_validate_options {
    uint32_t struct_size;
    uint32_t flags;          /* SPVV_RELAX_* */
    const char *environment; /* As for --target-env, such as "vulkan1.3". Or SPIR-V's rules alone. */
    uint32_t setting_count;
    const spvv_validate_setting *settings;
} spvv_validate_options;

/* Only SPVV_OK means valid. An invalid module gives SPVV_INVALID_MODULE, with its first fault. */
spvv_result spvv_validate(const void *code, size_t size, const spvv_validate_options *options,
                          spvv_error *error);

/* An object for one thread at a time. It keeps its memory, so it is the faster way for many. */
typedef struct spvv_validator {
    uint32_t warning_count; /* Of the last run: rules of the specification that spirv-val lacks. */
    SPVV_NO_COPY(spvv_validator)
} spvv_validator;

spvv_result spvv_validator_create(const spvv_validate_options *options, spvv_validator **validator,
                                  spvv_error *error);
spvv_result spvv_validator_run(spvv_validator *validator, const void *code, size_t size,
                               spvv_error *error);

/* Describes one of the warnings as if it were an error. It returns false past the last. */
bool spvv_validator_warning(const spvv_validator *validator, uint32_t index, spvv_error *warning);
void spvv_validator_destroy(spvv_validator *validator);

/* ---- Types ----------------------------------------------------------------------------------- */

#define SPVV_SCALAR_NONE 0u
#define SPVV_SCALAR_BOOL 1u
#define SPVV_SCALAR_SIGNED 2u
#define SPVV_SCALAR_UNSIGNED 3u
#define SPVV_SCALAR_FLOAT 4u

/* The type of a single number or Boolean. Frozen. */
typedef struct spvv_scalar {
    uint32_t kind;     /* SPVV_SCALAR_* */
    uint32_t width;    /* In bits. 0 for a Boolean. */
    uint32_t encoding; /* SpvFPEncoding, for a float that is not IEEE 754's. */
} spvv_scalar;

/* Two more kinds of a value that you give. Its `integer` has the bits that its constant's type
 * stores. With SPVV_VALUE_BYTES plus a number, that type must have that size, or 4 if Boolean. */
#define SPVV_VALUE_BITS 256u
#define SPVV_VALUE_BYTES 65536u

/* The value of a specialization constant. Frozen.
 * Where you give one, it is converted to its constant's type and must fit that. Floats round. */
typedef struct spvv_value {
    uint32_t spec_id;
    uint32_t kind;   /* SPVV_SCALAR_* or SPVV_VALUE_*, which says which field counts. */
    int64_t integer; /* A Boolean as 0 or 1, or an integer. Cast an unsigned one. */
    double real;     /* A float. */
} spvv_value;

typedef struct spvv_image {
    uint32_t dim;             /* SpvDim */
    uint32_t format;          /* SpvImageFormat */
    int32_t vk_format;        /* The same as a VkFormat. 0 if the shader states none. */
    uint32_t depth;           /* 1 for a depth image, 0 for any other, or SPVV_NONE if left open. */
    spvv_scalar sampled_type; /* What reading it gives. */
    bool is_arrayed;
    bool is_multisampled;
} spvv_image;

/* SPV_ARM_tensors */
typedef struct spvv_tensor {
    spvv_scalar scalar; /* Of its elements. */
    uint32_t rank;
    uint32_t shape_count;
    const uint64_t *shape; /* Null if left open. A length without a value is SPVV_NO_SIZE. */
} spvv_tensor;

typedef struct spvv_type spvv_type;

/* A member of a struct. Its place and size are 0 unless the struct has a `block`. */
typedef struct spvv_member {
    const char *name;
    const spvv_type *type;
    uint64_t size;         /* With the padding of an array's last element. 0 for a runtime array. */
    uint32_t offset;       /* In the struct that has this member. */
    uint32_t array_stride; /* Of the outermost array, or 0. */
    uint32_t matrix_stride; /* Of a matrix, or of those in an array, or 0. */
    bool is_row_major;
} spvv_member;

/* The layout in memory of a buffer, of push constants, or of a struct inside one. */
typedef struct spvv_block {
    const char *name; /* The struct's. */
    const spvv_type *type;
    uint64_t size;                    /* Where the last member ends. A runtime array counts as 0. */
    const spvv_member *runtime_array; /* The last member, if it is one. */
    uint32_t member_count;
    const spvv_member *const *members; /* As declared. Their offsets need not ascend. */
    SPVV_NO_COPY(spvv_block)
} spvv_block;

/* A later release may give a kind of its own to what is SPVV_TYPE_OTHER. */
#define SPVV_TYPE_OTHER 0u
#define SPVV_TYPE_BOOL 1u
#define SPVV_TYPE_NUMBER 2u
#define SPVV_TYPE_VECTOR 3u
#define SPVV_TYPE_MATRIX 4u
#define SPVV_TYPE_ARRAY 5u
#define SPVV_TYPE_STRUCT 6u
#define SPVV_TYPE_IMAGE 7u
#define SPVV_TYPE_SAMPLED_IMAGE 8u
#define SPVV_TYPE_SAMPLER 9u
#define SPVV_TYPE_ACCELERATION_STRUCTURE 10u
#define SPVV_TYPE_POINTER 11u

/* An object has one record for each type, however often it is used. Pointees can form cycles, and
 * a few structs can describe billions of nested members, so bound any recursion of your own. */
struct spvv_type {
    uint32_t id;
    uint32_t kind;   /* SPVV_TYPE_* */
    uint32_t opcode; /* The SpvOp that declares an SPVV_TYPE_OTHER, or 0. */
    uint32_t stride; /* From one element of an array, or behind a pointer, to the next, or 0. */
    const char *name;
    const spvv_type *base;    /* What is left without any array level. Never null. */
    const spvv_type *element; /* Of an array. */
    const spvv_type *pointee; /* Null if the pointer is untyped, or its pointee has a fault. */
    const spvv_block *block;  /* Of a struct that has an explicit layout. */
    const spvv_image *image;  /* Of an image, with or without a sampler. */
    const spvv_tensor *tensor;
    uint64_t length;    /* Of an array. 0 for a runtime array. */
    spvv_scalar scalar; /* Of a Boolean or a number, or of the numbers in a vector or a matrix. */
    uint32_t rows;      /* Of a matrix, or the components of a vector, or 0. */
    uint32_t columns;   /* Of a matrix, or 0. */
    uint32_t storage_class; /* The SpvStorageClass that a pointer points into. */
    uint32_t member_count;
    const spvv_member *const *members; /* Of a struct. */
    SPVV_NO_COPY(spvv_type)
};

/* Writes up to `capacity` of the SpecIds that the length of an array or a vector depends on,
 * ascending, and returns how many there are. */
uint32_t spvv_type_length_spec_ids(const spvv_type *type, uint32_t *spec_ids, uint32_t capacity);

/* Writes a text for people, such as "mat4x4<f32>[2]", and returns its length. As with snprintf, it
 * is cut to end in a nul within `capacity` bytes, and `text` may be null if that is 0. */
size_t spvv_type_text(const spvv_type *type, char *text, size_t capacity);

/* Vulkan's extended alignment for a uniform buffer's own `block`, and else its base alignment, or a
 * looser one if the offsets are too tight for that. This and the next two walk the members. */
uint64_t spvv_block_alignment(const spvv_block *block);

/* The size, rounded up to the alignment. */
uint64_t spvv_block_padded_size(const spvv_block *block);

#define SPVV_RULE_STD140 1u
#define SPVV_RULE_STD430 2u
#define SPVV_RULE_RELAXED 4u
#define SPVV_RULE_SCALAR 8u

/* The layout rules that its offsets and strides meet, as SPVV_RULE_* bits. */
uint32_t spvv_block_rules(const spvv_block *block);

/* The size with this many elements in its runtime array. 0 if it has none, or that overflows. */
uint64_t spvv_block_size_for(const spvv_block *block, uint64_t elements);

/* Finds a member, an element or a component by a path such as "lights[2].color". A member may be
 * named by its number. `offset` and `size` may be null, and are 0 on failure. */
spvv_result spvv_block_locate(const spvv_block *block, const char *path, uint64_t *offset,
                              uint64_t *size, spvv_error *error);

/* ---- Variables and constants ----------------------------------------------------------------- */

#define SPVV_ACCESS_READ 1u
#define SPVV_ACCESS_WRITE 2u
#define SPVV_ACCESS_ATOMIC 4u

/* HLSL's register classes: b, t, u and s. */
#define SPVV_CLASS_CBV 1u
#define SPVV_CLASS_SRV 2u
#define SPVV_CLASS_UAV 3u
#define SPVV_CLASS_SAMPLER 4u

/* A variable that takes its value from descriptors. */
typedef struct spvv_binding {
    uint32_t id;
    uint32_t set;
    uint32_t binding;
    int32_t descriptor_type; /* VkDescriptorType */
    uint32_t count;          /* Of descriptors. 0 for a runtime array. */
    uint32_t input_attachment_index;
    uint32_t declared_access; /* The SPVV_ACCESS_* bits that its declaration allows. */
    uint32_t resource_class;  /* SPVV_CLASS_* */
    const char *name;         /* A GLSL block may have only a `type_name`. */
    const char *type_name;
    const char *user_type;   /* HLSL's, such as "structuredbuffer:<float4>". */
    const spvv_type *type;   /* With any array of descriptors. */
    const spvv_block *block; /* Of a uniform or storage buffer. */
    const spvv_image *image; /* Of an image, a texel buffer or an input attachment. */
    const struct spvv_binding *counter_buffer; /* Of an HLSL buffer that has a counter. */
} spvv_binding;

typedef struct spvv_push_constant {
    uint32_t id;
    uint32_t offset;      /* Where its first member starts among all push constants. */
    uint32_t size;        /* From there to the end of its last member. */
    uint32_t base_offset; /* What SPV_NV_push_constant_bank adds to each member's offset, or 0. */
    uint32_t bank;        /* From the same extension. */
    const char *name;
    const char *type_name;
    const spvv_block *block; /* Its offsets count from `base_offset`, not from `offset`. */
} spvv_push_constant;

/* Any other module-scope variable that is not private: a shader record, a ray payload, workgroup
 * memory and so on. */
typedef struct spvv_other_variable {
    uint32_t id;
    uint32_t storage_class; /* SpvStorageClass */
    uint32_t location;
    uint32_t set;
    uint32_t binding;
    uint32_t offset; /* Of one of OpenGL's atomic counters. */
    const char *name;
    const char *type_name;
    const spvv_type *type;   /* Null if it is untyped, or its type has a fault. */
    const spvv_block *block; /* If it has an explicit layout, as a shader record does. */
    SPVV_NO_COPY(spvv_other_variable)
} spvv_other_variable;

/* The size that Vulkan counts against its limits, or SPVV_NO_SIZE for an opaque type. */
uint64_t spvv_other_variable_size(const spvv_other_variable *variable);

typedef struct spvv_spec_constant {
    uint32_t id;
    uint32_t spec_id; /* Several constants may share one. */
    const char *name;
    spvv_scalar scalar;
    uint64_t default_bits; /* The default as its type stores it, in the low bits. */
    spvv_value default_value;
    spvv_value value; /* The one that this reflection used: yours, or else the default. */
} spvv_spec_constant;

/* An array of integers whose bytes a pipeline may choose (SPV_KHR_constant_data). */
typedef struct spvv_spec_data {
    uint32_t id;
    uint32_t spec_id;
    const char *name;
    const spvv_type *type;
    uint32_t default_count;
    const uint64_t *default_bits; /* Each element's, in the low bits. */
} spvv_spec_data;

/* ---- Entry points ---------------------------------------------------------------------------- */

#define SPVV_INTERPOLATION_SMOOTH 0u
#define SPVV_INTERPOLATION_FLAT 1u
#define SPVV_INTERPOLATION_NO_PERSPECTIVE 2u
#define SPVV_INTERPOLATION_PER_VERTEX 3u
#define SPVV_INTERPOLATION_EXPLICIT 4u

#define SPVV_SAMPLING_CENTER 0u
#define SPVV_SAMPLING_CENTROID 1u
#define SPVV_SAMPLING_SAMPLE 2u

/* An input or an output that is not built in, or a member of one. */
typedef struct spvv_interface_variable {
    uint32_t id;             /* The variable's, also for its members. */
    uint32_t location;       /* A block has none if only its members do. */
    uint32_t location_count; /* For one vertex or primitive. */
    uint32_t component;
    uint32_t index;         /* For dual-source blending. */
    int32_t vk_format;      /* The VkFormat of its base type or of one column, or 0. */
    uint32_t interpolation; /* SPVV_INTERPOLATION_* */
    uint32_t sampling;      /* SPVV_SAMPLING_* */
    const char *name;
    const char *semantic; /* HLSL's, such as "TEXCOORD0". */
    const spvv_type *type;
    bool is_patch;
    bool is_per_primitive;
    bool is_per_view;
    bool is_passthrough;
    uint32_t member_count;
    const struct spvv_interface_variable *const *members; /* One level deep. `type` has the rest. */
} spvv_interface_variable;

/* A built-in: a variable, or a member of a block such as gl_PerVertex. */
typedef struct spvv_built_in {
    uint32_t id;
    uint32_t kind;          /* SpvBuiltIn */
    uint32_t member;        /* Its place in the variable's block. */
    uint32_t storage_class; /* SpvStorageClass, which tells an input from an output. */
    const char *name;
    const spvv_type *type; /* Null for a descriptor heap, and if it has a fault. */
} spvv_built_in;

typedef struct spvv_mode {
    uint32_t kind; /* SpvExecutionMode */
    uint32_t value_count;
    const uint32_t *values; /* An id is replaced by its constant's value, or by SPVV_NONE. */
} spvv_mode;

#define SPVV_ADDRESS_PRIVATE 0u
#define SPVV_ADDRESS_GLOBAL 1u
#define SPVV_ADDRESS_CONSTANT 2u
#define SPVV_ADDRESS_LOCAL 3u

typedef struct spvv_kernel_arg {
    uint32_t id;
    uint32_t address; /* SPVV_ADDRESS_* */
    uint32_t access;  /* The SpvAccessQualifier of an image or a pipe. */
    bool is_const;
    bool is_restrict;
    bool is_volatile;
    bool is_pipe;
    const char *name;
    const char *type_name; /* As the source spelled it, if the compiler recorded that. */
    const spvv_type *type;
    const spvv_type *value_type; /* The type whose bytes the host passes. Null for a handle. */
    const spvv_block *block;     /* Of a struct that is passed by value. */
    SPVV_NO_COPY(spvv_kernel_arg)
} spvv_kernel_arg;

/* The size that clSetKernelArg takes, or SPVV_NO_SIZE for local memory and opaque values. */
uint64_t spvv_kernel_arg_size(const spvv_kernel_arg *arg);

/* What OpenCL asks of a kernel. Its required workgroup size is the entry point's. */
typedef struct spvv_kernel {
    uint32_t workgroup_size_hint[3]; /* All 0 if there is none. */
    uint32_t subgroup_size;
    const char *vec_type_hint; /* Such as "float4". */
    uint32_t arg_count;
    const spvv_kernel_arg *const *args;
} spvv_kernel;

/* A shader stage or a kernel. Its lists have what its call tree mentions or its interface lists.
 * From SPIR-V 1.4 that may include variables that it never touches: spvv_usage tells. */
typedef struct spvv_entry_point {
    const char *name;
    uint32_t stage;             /* SpvExecutionModel */
    uint32_t vk_stage;          /* VkShaderStageFlagBits. 0 for a kernel or an unknown model. */
    uint32_t function;          /* Its id. */
    uint32_t workgroup_size[3]; /* All 0 if there is none. */
    const spvv_kernel *kernel;
    uint32_t binding_count;
    const spvv_binding *const *bindings; /* By set and binding. */
    uint32_t push_constant_count;
    const spvv_push_constant *const *push_constants;
    uint32_t input_count;
    const spvv_interface_variable *const *inputs; /* By location and component. */
    uint32_t output_count;
    const spvv_interface_variable *const *outputs;
    uint32_t built_in_count;
    const spvv_built_in *const *built_ins;
    uint32_t other_variable_count;
    const spvv_other_variable *const *other_variables;
    uint32_t mode_count;
    const spvv_mode *const *modes;
    SPVV_NO_COPY(spvv_entry_point)
} spvv_entry_point;

/* The bytes to hold against maxComputeSharedMemorySize, or SPVV_NO_SIZE for a stage without
 * workgroups, and if a variable has no size. */
uint64_t spvv_entry_point_workgroup_memory_size(const spvv_entry_point *entry_point);

/* As spvv_type_length_spec_ids, for axis 0, 1 or 2 of the workgroup size. */
uint32_t spvv_entry_point_workgroup_size_spec_ids(const spvv_entry_point *entry_point,
                                                  uint32_t axis, uint32_t *spec_ids,
                                                  uint32_t capacity);

/* The same, for all that the entry point depends on. It takes a pass over the module. */
uint32_t spvv_entry_point_used_spec_ids(const spvv_entry_point *entry_point, uint32_t *spec_ids,
                                        uint32_t capacity);

/* A place in a transform feedback buffer. Frozen. */
typedef struct spvv_xfb {
    uint32_t buffer;
    uint32_t offset;
    uint32_t stride;
    uint32_t stream;
} spvv_xfb;

/* Whether transform feedback captures the output or built-in with this `id`, and where. `member` is
 * the number of one of its members, or SPVV_NONE. `xfb` may be null. */
bool spvv_entry_point_xfb(const spvv_entry_point *entry_point, uint32_t id, uint32_t member,
                          spvv_xfb *xfb);

/* The entry point of a data graph (SPV_ARM_graph). */
typedef struct spvv_graph {
    const char *name;
    uint32_t binding_count;
    const spvv_binding *const *bindings;
    uint32_t input_count;
    const uint32_t *inputs; /* The ids of variables. */
    uint32_t output_count;
    const uint32_t *outputs;
} spvv_graph;

typedef struct spvv_graph_constant {
    uint32_t id;
    uint32_t constant_id;
    const char *name;
    const spvv_type *type;
} spvv_graph_constant;

/* ---- Reflection ------------------------------------------------------------------------------ */

/* An object: all that a module declares, used or not. */
typedef struct spvv_reflection {
    const uint32_t *words; /* The code, aligned and in native byte order, as a driver takes it. */
    size_t word_count;
    uint32_t version;   /* As in the module's header: 0x00010300 is 1.3. */
    uint32_t generator; /* The tool in the high half, and its version in the low half. */
    uint32_t bound;     /* Every id is below it. */
    bool uses_descriptor_heaps;
    uint32_t capability_count;
    const uint32_t *capabilities; /* SpvCapability */
    uint32_t extension_count;
    const char *const *extensions;
    uint32_t entry_point_count;
    const spvv_entry_point *const *entry_points;
    uint32_t binding_count;
    const spvv_binding *const *bindings; /* By set, binding and id. Several may share a slot. */
    uint32_t push_constant_count;
    const spvv_push_constant *const *push_constants;
    uint32_t spec_constant_count;
    const spvv_spec_constant *const *spec_constants; /* By SpecId. */
    uint32_t spec_data_count;
    const spvv_spec_data *const *spec_data;
    uint32_t other_variable_count;
    const spvv_other_variable *const *other_variables;
    uint32_t unbound_variable_count; /* Those that look like resources, but have no slot. */
    const spvv_other_variable *const *unbound_variables;
    uint32_t graph_count;
    const spvv_graph *const *graphs;
    uint32_t graph_constant_count;
    const spvv_graph_constant *const *graph_constants;
    SPVV_NO_COPY(spvv_reflection)
} spvv_reflection;

/* Keeps a copy of the code, so that you may free or change yours. */
#define SPVV_COPY 1u

typedef struct spvv_reflect_options {
    uint32_t struct_size;
    uint32_t flags; /* SPVV_COPY */
    uint32_t value_count;
    const spvv_value *values; /* As in Vulkan, one whose id the module lacks is ignored. */
} spvv_reflect_options;

/* Reflects `size` bytes of code. Names point into it, so without SPVV_COPY it must stay alive and
 * unchanged until the reflection is destroyed. Misaligned or byte-swapped code is always copied. */
spvv_result spvv_reflect(const void *code, size_t size, const spvv_reflect_options *options,
                         spvv_reflection **reflection, spvv_error *error);
void spvv_reflection_destroy(spvv_reflection *reflection);

/* Fails if the values that it was reflected with make the module invalid, as when an array grows
 * over the next member or a workgroup is empty. No pipeline may then use them. */
spvv_result spvv_check_specialization(const spvv_reflection *reflection, spvv_error *error);

/* Each gives the first match, or null. A binding has its variable's name, or else its block's. */
const spvv_entry_point *spvv_entry_point_named(const spvv_reflection *reflection, const char *name);
const spvv_entry_point *spvv_entry_point_for_vk_stage(const spvv_reflection *reflection,
                                                      uint32_t vk_stage);
const spvv_binding *spvv_binding_named(const spvv_reflection *reflection, const char *name);
const spvv_binding *spvv_binding_at(const spvv_reflection *reflection, uint32_t set,
                                    uint32_t binding);
const spvv_spec_constant *spvv_spec_constant_named(const spvv_reflection *reflection,
                                                   const char *name);

/* A source file, from OpSource or from the debug information. */
typedef struct spvv_source {
    uint32_t language; /* SpvSourceLanguage */
    uint32_t version;  /* The language's, such as 450. */
    const char *file;
    const char *text; /* If it is embedded. */
} spvv_source;

/* An object, which owns its data. */
typedef struct spvv_sources {
    uint32_t source_count;
    const spvv_source *const *sources;
    SPVV_NO_COPY(spvv_sources)
} spvv_sources;

spvv_result spvv_sources_create(const spvv_reflection *reflection, spvv_sources **sources,
                                spvv_error *error);
void spvv_sources_destroy(spvv_sources *sources);

/* An object: each struct that a buffer device address can point to, by id, whether or not a
 * variable leads to it. It borrows its reflection, so destroy it first. */
typedef struct spvv_addressed_blocks {
    uint32_t block_count;
    const spvv_block *const *blocks;
    SPVV_NO_COPY(spvv_addressed_blocks)
} spvv_addressed_blocks;

spvv_result spvv_addressed_blocks_create(const spvv_reflection *reflection,
                                         spvv_addressed_blocks **blocks, spvv_error *error);
void spvv_addressed_blocks_destroy(spvv_addressed_blocks *blocks);

/* ---- Usage ----------------------------------------------------------------------------------- */

/* What an entry point's code does with one variable. Where the code leaves that open, the answer is
 * the wider one: any access, all members and any index. */
typedef struct spvv_use {
    uint32_t id;
    uint32_t access;        /* SPVV_ACCESS_* bits. 0 if it is only declared or measured. */
    bool is_depth_compared; /* For an image or a sampler. */
    uint32_t member_count;
    const uint32_t *members;       /* The numbers of the members that it touches, ascending. */
    const uint32_t *member_access; /* The access to each of those. */
    bool has_indices; /* Whether it is an array, and the code touches no descriptor but these. */
    uint32_t index_count;
    const uint32_t *indices;
} spvv_use;

/* An image and a separate sampler that the code combines. */
typedef struct spvv_sampler_pair {
    const spvv_binding *image;
    const spvv_binding *sampler;
} spvv_sampler_pair;

/* What the code takes from a descriptor heap (SPV_EXT_descriptor_heap). */
typedef struct spvv_heap_use {
    int32_t descriptor_type; /* VkDescriptorType, or -1 for plain data. */
    const spvv_type *type;   /* Null if the code never says a buffer's type. */
    const spvv_block *block;
    const spvv_image *image;
    uint32_t stride; /* Of the heap as the code indexes it. Missing if only the device knows it. */
} spvv_heap_use;

/* The first five lists are in the order of the entry point's own. */
typedef struct spvv_entry_usage {
    const spvv_entry_point *entry_point;
    uint32_t binding_count;
    const spvv_use *const *bindings;
    uint32_t push_constant_count;
    const spvv_use *const *push_constants;
    uint32_t input_count;
    const spvv_use *const *inputs;
    uint32_t output_count;
    const spvv_use *const *outputs;
    uint32_t built_in_count;
    const spvv_use *const *built_ins;
    uint32_t sampler_pair_count;
    const spvv_sampler_pair *const *sampler_pairs;
    uint32_t heap_use_count;
    const spvv_heap_use *const *heap_uses;
} spvv_entry_usage;

/* An object, made in a pass over the functions. It borrows its reflection, so destroy it first. */
typedef struct spvv_usage {
    uint32_t entry_point_count;
    const spvv_entry_usage *const *entry_points; /* In the reflection's order. */
    SPVV_NO_COPY(spvv_usage)
} spvv_usage;

spvv_result spvv_usage_create(const spvv_reflection *reflection, spvv_usage **usage,
                              spvv_error *error);
void spvv_usage_destroy(spvv_usage *usage);

/* ---- Arrays that Vulkan takes ---------------------------------------------------------------- */

/* Each is laid out as the Vulkan struct in its comment, so cast a pointer either way. */

/* VkDescriptorSetLayoutBinding. Frozen. */
typedef struct spvv_vk_binding {
    uint32_t binding;
    int32_t descriptor_type;
    uint32_t descriptor_count;
    uint32_t stage_flags;
    const uint64_t *immutable_samplers;
} spvv_vk_binding;

/* VkMutableDescriptorTypeListEXT. Frozen. */
typedef struct spvv_vk_mutable_types {
    uint32_t descriptor_type_count;
    const int32_t *descriptor_types;
} spvv_vk_mutable_types;

/* VkPushConstantRange. Frozen. */
typedef struct spvv_vk_push_constant_range {
    uint32_t stage_flags;
    uint32_t offset;
    uint32_t size;
} spvv_vk_push_constant_range;

/* VkDescriptorPoolSize. Frozen. */
typedef struct spvv_vk_pool_size {
    int32_t type;
    uint32_t descriptor_count;
} spvv_vk_pool_size;

/* VkVertexInputBindingDescription. Frozen. */
typedef struct spvv_vk_vertex_binding {
    uint32_t binding;
    uint32_t stride;
    int32_t input_rate;
} spvv_vk_vertex_binding;

/* VkVertexInputAttributeDescription. Frozen. */
typedef struct spvv_vk_vertex_attribute {
    uint32_t location;
    uint32_t binding;
    int32_t format;
    uint32_t offset;
} spvv_vk_vertex_attribute;

/* VkSpecializationMapEntry. Frozen. */
typedef struct spvv_vk_specialization_entry {
    uint32_t constant_id;
    uint32_t offset;
    size_t size;
} spvv_vk_specialization_entry;

/* VkSpecializationInfo. Frozen. */
typedef struct spvv_vk_specialization_info {
    uint32_t map_entry_count;
    const spvv_vk_specialization_entry *map_entries;
    size_t data_size;
    const void *data;
} spvv_vk_specialization_info;

/* Writes a value for each map entry, by id, for any call that takes values. `values` needs room for
 * `map_entry_count`. It fails if an entry reaches past the data, or two have one id. */
spvv_result spvv_values_from_vk(const spvv_vk_specialization_info *info, spvv_value *values,
                                spvv_error *error);

/* ---- Pipelines ------------------------------------------------------------------------------- */

/* The objects from here on own their data. Entry points may be of any reflections. */

/* What Vulkan's struct does not say of a binding in a layout. */
typedef struct spvv_layout_binding {
    const char *name;      /* Of its first user, or of that variable's type. */
    bool is_runtime_array; /* Whether a user is one, so that it may want descriptor indexing. */
} spvv_layout_binding;

/* Each array has an element for each binding, in the order of their numbers. */
typedef struct spvv_set_layout {
    uint32_t set;
    uint32_t vk_flags; /* The VkDescriptorSetLayoutCreateFlags that its bindings need. */
    uint32_t binding_count;
    const spvv_vk_binding *vk_bindings;
    const uint32_t *vk_binding_flags; /* VkDescriptorBindingFlags. Null if no binding has any. */
    const spvv_vk_mutable_types *vk_mutable_types; /* Null if no binding is mutable. */
    const spvv_layout_binding *const *bindings;
} spvv_set_layout;

/* An object: a pipeline layout that Vulkan allows. */
typedef struct spvv_layout {
    uint32_t set_count;
    const spvv_set_layout *const *sets; /* From set 0 on, with empty ones in the gaps. */
    uint32_t push_constant_range_count;
    const spvv_vk_push_constant_range *vk_push_constant_ranges;
    SPVV_NO_COPY(spvv_layout)
} spvv_layout;

#define SPVV_SLOT_COUNT 1u             /* The count of a runtime array. */
#define SPVV_SLOT_DYNAMIC 2u           /* A buffer has a dynamic offset. `value` is not read. */
#define SPVV_SLOT_DESCRIPTOR_TYPE 3u   /* Another VkDescriptorType that serves the slot's users. */
#define SPVV_SLOT_FLAGS 4u             /* VkDescriptorBindingFlags to add. */
#define SPVV_SLOT_IMMUTABLE_SAMPLER 5u /* A VkSampler. Give one for each descriptor, in order. */

/* Something that SPIR-V cannot say about a slot. Frozen. */
typedef struct spvv_slot_option {
    uint32_t set;
    uint32_t binding;
    uint32_t kind; /* SPVV_SLOT_* */
    uint64_t value;
} spvv_slot_option;

#define SPVV_LAYOUT_DECLARED 1u     /* A stage gets all that its module declares, used or not. */
#define SPVV_LAYOUT_ALL_STAGES 2u   /* All stages see every binding, and one range. */
#define SPVV_LAYOUT_MUTABLE 4u      /* Types that clash on a slot make a mutable descriptor. */
#define SPVV_LAYOUT_SINGLE_RANGE 8u /* The stages that have push constants share one range. */
#define SPVV_LAYOUT_IGNORE_ABSENT_SLOTS 16u /* A slot option may name what no module declares. */

typedef struct spvv_layout_options {
    uint32_t struct_size;
    uint32_t flags;               /* SPVV_LAYOUT_* */
    uint32_t runtime_array_count; /* For each that no slot option counts. 0 makes that an error. */
    uint32_t slot_option_count;
    const spvv_slot_option *slot_options;
    /* Its sets that have bindings, and its ranges if it has any, are in the result as they are. The
     * entry points must fit them. */
    const spvv_layout *fixed;
} spvv_layout_options;

/* Merges what the entry points use into one layout. */
spvv_result spvv_layout_create(const spvv_entry_point *const *entry_points, uint32_t count,
                               const spvv_layout_options *options, spvv_layout **layout,
                               spvv_error *error);

/* One of your own sets, as you would describe it to Vulkan. Frozen. */
typedef struct spvv_set_description {
    uint32_t set;
    uint32_t binding_count;
    const spvv_vk_binding *vk_bindings;
    const uint32_t *vk_binding_flags;              /* Null, or one for each binding. */
    const spvv_vk_mutable_types *vk_mutable_types; /* Null, or one for each binding. */
} spvv_set_description;

/* Makes a layout of your own sets and ranges, to fix or to check shaders against. */
spvv_result spvv_layout_from_parts(const spvv_set_description *sets, uint32_t set_count,
                                   const spvv_vk_push_constant_range *ranges, uint32_t range_count,
                                   spvv_layout **layout, spvv_error *error);

/* Makes the layout that serves every shader that either serves. */
spvv_result spvv_layout_merge(const spvv_layout *first, const spvv_layout *second,
                              spvv_layout **layout, spvv_error *error);
void spvv_layout_destroy(spvv_layout *layout);

/* How many sets, from set 0 on, stay bound between pipelines of the two layouts. */
uint32_t spvv_layout_compatible_sets(const spvv_layout *first, const spvv_layout *second);

/* Fails with SPVV_CONFLICT unless the entry points fit the layout. */
spvv_result spvv_layout_check(const spvv_layout *layout,
                              const spvv_entry_point *const *entry_points, uint32_t count,
                              spvv_error *error);

#define SPVV_MISFIT_OTHER 0u
#define SPVV_MISFIT_ABSENT_SLOT 1u         /* The layout has no binding there. */
#define SPVV_MISFIT_TYPE 2u                /* Its type does not serve the variable. */
#define SPVV_MISFIT_COUNT 3u               /* It has too few descriptors. */
#define SPVV_MISFIT_INLINE_SIZE 4u         /* Its inline uniform block is too small. */
#define SPVV_MISFIT_STAGE 5u               /* It does not show the binding to the stage. */
#define SPVV_MISFIT_PUSH_CONSTANT_RANGE 6u /* No range of the stage holds the block. */

typedef struct spvv_misfit {
    uint32_t kind;                 /* SPVV_MISFIT_* */
    uint32_t entry_point_position; /* Which of those that you gave. */
    uint32_t id;                   /* The variable's. */
    uint32_t set;
    uint32_t binding;
    const char *name;
    const char *message; /* One line for people. */
} spvv_misfit;

/* An object: every way in which entry points do not fit a layout. It is empty if they fit. */
typedef struct spvv_misfits {
    uint32_t misfit_count;
    const spvv_misfit *const *misfits;
    SPVV_NO_COPY(spvv_misfits)
} spvv_misfits;

spvv_result spvv_misfits_create(const spvv_layout *layout,
                                const spvv_entry_point *const *entry_points, uint32_t count,
                                spvv_misfits **misfits, spvv_error *error);
void spvv_misfits_destroy(spvv_misfits *misfits);

/* An object. For inline uniform blocks, a count is in bytes. */
typedef struct spvv_pool_sizes {
    uint32_t pool_size_count;
    const spvv_vk_pool_size *vk_pool_sizes;
    SPVV_NO_COPY(spvv_pool_sizes)
} spvv_pool_sizes;

/* What a pool needs to allocate one `set`, or with SPVV_NONE every set, `copies` times. */
spvv_result spvv_pool_sizes_create(const spvv_layout *layout, uint32_t set, uint32_t copies,
                                   spvv_pool_sizes **sizes, spvv_error *error);
void spvv_pool_sizes_destroy(spvv_pool_sizes *sizes);

/* An object: a vertex shader's inputs, interleaved in buffer 0 by location, as in a C struct. A
 * matrix has an attribute for each column, and an array one for each element. */
typedef struct spvv_vertex_layout {
    spvv_vk_vertex_binding vk_binding;
    uint32_t attribute_count;
    const spvv_vk_vertex_attribute *vk_attributes;
    const uint32_t *variables; /* The id of each attribute's input. */
    SPVV_NO_COPY(spvv_vertex_layout)
} spvv_vertex_layout;

spvv_result spvv_vertex_layout_create(const spvv_entry_point *entry_point,
                                      spvv_vertex_layout **layout, spvv_error *error);
void spvv_vertex_layout_destroy(spvv_vertex_layout *layout);

/* An object: your values, each encoded at its constant's type. */
typedef struct spvv_specialization_data {
    spvv_vk_specialization_info vk_info; /* It serves every stage whose reflection you gave. */
    SPVV_NO_COPY(spvv_specialization_data)
} spvv_specialization_data;

/* Fails with SPVV_NOT_FOUND if no module has a value's id. */
spvv_result spvv_specialization_data_create(const spvv_reflection *const *reflections,
                                            uint32_t count, const spvv_value *values,
                                            uint32_t value_count, spvv_specialization_data **data,
                                            spvv_error *error);
void spvv_specialization_data_destroy(spvv_specialization_data *data);

#define SPVV_MATCH_EXACT 0u
#define SPVV_MATCH_MAINTENANCE4 1u /* An output vector may be longer than its input. */

/* Fails with SPVV_CONFLICT unless each stage's inputs match the outputs of the stage before it, and
 * their execution modes agree. */
spvv_result spvv_check_stages(const spvv_entry_point *const *entry_points, uint32_t count,
                              uint32_t rules, spvv_error *error);

/* ---- Device needs ---------------------------------------------------------------------------- */

/* One way to meet a requirement. A device must have every part that it names.
 * Versions of Vulkan are numbers such as VK_API_VERSION_1_2. */
typedef struct spvv_alternative {
    uint32_t version; /* The least core version, or 0 if that is 1.0 or there is an `extension`. */
    const char *extension;
    const char *structure; /* The struct that has the `feature` or the `property`. */
    const char *feature;   /* To enable, such as "shaderInt8". */
    const char *property;  /* To test. */
    const char *value;     /* What that must have: "VK_TRUE", one bit, or one value of an enum. */
    /* For a feature. Its struct is an sType, a pNext and an array of VkBool32, so these find it. */
    int32_t structure_type; /* VkStructureType. For VkPhysicalDeviceFeatures, its wrapper's. */
    uint32_t structure_len; /* How many features the struct has. */
    uint32_t feature_index; /* How many of them come before this one. */
    /* What the `extension` depends on, directly or not. Enable each that the device lists. */
    uint32_t dependency_count;
    const char *const *dependencies;
} spvv_alternative;

typedef struct spvv_requirement {
    const char *cause;   /* What in the shader asks for it, for people. */
    const char *message; /* One line with that and the ways to meet it. */
    uint32_t any_of_count;
    const spvv_alternative *const *any_of; /* Any one will do. None, if no device allows it. */
} spvv_requirement;

/* How far a limit must reach: at least `amount`, or at most that if its name starts with "min". */
typedef struct spvv_limit {
    const char *name;      /* Such as "maxPushConstantsSize". */
    const char *structure; /* Such as "VkPhysicalDeviceLimits". */
    const char *cause;
    uint32_t amount_count; /* 1, or 3 for a size in x, y and z. */
    const int64_t *amounts;
    const char *wider_limit; /* Will do instead, with update-after-bind or maintenance7. Or "". */
} spvv_limit;

/* A rule that depends on what else is enabled, on several properties, or on a query of its own. */
typedef struct spvv_condition {
    const char *cause;
    const char *rule; /* What must hold, for people. */
    /* If the rule is about a feature: the ways to enable it, and the extension or feature that asks
     * for it once that is enabled. If `if_enabled` is "", enable it wherever the device has it. */
    const char *if_enabled;
    uint32_t any_of_count;
    const spvv_alternative *const *any_of;
} spvv_condition;

/* What the format of a bound storage image must support, since the shader states none. */
typedef struct spvv_format_feature {
    uint32_t set;
    uint32_t binding;
    const char *name; /* Of a bit in VkFormatFeatureFlags2. */
} spvv_format_feature;

/* An object: what a device must offer to run some entry points. */
typedef struct spvv_needs {
    uint32_t least_version; /* The oldest Vulkan on which some device could, with extensions. */
    uint32_t requirement_count;
    const spvv_requirement *const *requirements;
    uint32_t limit_count;
    const spvv_limit *const *limits;
    uint32_t format_feature_count;
    const spvv_format_feature *const *format_features;
    uint32_t not_in_registry_count; /* What Vulkan forbids, or the library is too old to know. */
    const char *const *not_in_registry;
    uint32_t condition_count;
    const spvv_condition *const *conditions;
    uint32_t enable_if_listed_count; /* Extensions to enable on every device that lists them. */
    const char *const *enable_if_listed;
    SPVV_NO_COPY(spvv_needs)
} spvv_needs;

/* `vulkan_version` is the one that your program uses, or 0. What it has anyway is left out.
 * Give the entry points of all your shaders, since some features are needed only together. */
spvv_result spvv_needs_create(const spvv_entry_point *const *entry_points, uint32_t count,
                              uint32_t vulkan_version, spvv_needs **needs, spvv_error *error);

/* The features for a layout's flags and types, and the limits on its sets and descriptors. */
spvv_result spvv_needs_of_layout(const spvv_layout *layout, uint32_t vulkan_version,
                                 spvv_needs **needs, spvv_error *error);
void spvv_needs_destroy(spvv_needs *needs);

/* VkExtensionProperties. Frozen. */
typedef struct spvv_vk_extension {
    char name[256];
    uint32_t spec_version;
} spvv_vk_extension;

/* Passes `structure`, whose chain is ready, on to Vulkan. */
typedef void (*spvv_query_fn)(void *user, void *structure);

/* An object: the version, extensions, features and limits of a device. */
typedef struct spvv_device {
    uint32_t version; /* The earlier of the instance's and its own. */
    const spvv_validate_options *validate_options; /* With each rule relaxed that it allows. */
    SPVV_NO_COPY(spvv_device)
} spvv_device;

/* Describes a physical device, for an instance of `vulkan_version`. `extensions` are all that the
 * device lists. The two functions call vkGetPhysicalDeviceProperties2 and Features2. */
spvv_result spvv_device_create(uint32_t vulkan_version, const spvv_vk_extension *extensions,
                               uint32_t count, spvv_query_fn get_properties,
                               spvv_query_fn get_features, void *user, spvv_device **device,
                               spvv_error *error);
void spvv_device_destroy(spvv_device *device);

/* What your program enables for its own sake. Give it here and do not chain it yourself, since
 * Vulkan refuses two structs for one feature. A name or a struct that the library is too old to
 * know gives SPVV_NOT_FOUND: add that one to the VkDeviceCreateInfo. */
typedef struct spvv_setup_options {
    uint32_t struct_size;
    uint32_t extension_count;
    const char *const *extensions;
    const void *vk_features; /* A chain of structs of features, such as VkPhysicalDeviceFeatures2. */
} spvv_setup_options;

#define SPVV_NOTE_UNJUDGED 0u /* The description cannot decide a rule, so a shader may not run. */
#define SPVV_NOTE_DUTY 1u     /* A shader runs only if your program does this. */
#define SPVV_NOTE_INFERRED 2u /* The device does not state a feature, but promises it. */

typedef struct spvv_note {
    uint32_t kind; /* SPVV_NOTE_* */
    const char *message;
} spvv_note;

/* An object: what to create a device with. */
typedef struct spvv_setup {
    uint32_t extension_count;
    const char *const *extensions; /* For ppEnabledExtensionNames. None is the instance's. */
    const void *vk_features;       /* For pNext, with pEnabledFeatures left null. It may be null. */
    uint32_t feature_count;
    const char *const *features; /* Their names, for people. */
    uint32_t note_count;
    const spvv_note *const *notes; /* What the check had to assume. */
    SPVV_NO_COPY(spvv_setup)
} spvv_setup;

/* Fails with SPVV_UNSUPPORTED unless the device meets all the needs. */
spvv_result spvv_setup_create(const spvv_needs *const *needs, uint32_t count,
                              const spvv_device *device, const spvv_setup_options *options,
                              spvv_setup **setup, spvv_error *error);
void spvv_setup_destroy(spvv_setup *setup);

/* Describes the device that was created with a setup. Check a later shader against this one. */
spvv_result spvv_device_created_with(const spvv_device *physical, const spvv_setup *setup,
                                     spvv_device **device, spvv_error *error);

typedef struct spvv_lack {
    uint32_t kind; /* As a number of docs/errors.md. */
    const char *message;
} spvv_lack;

/* An object: all that makes spvv_setup_create fail, which one message may not hold. */
typedef struct spvv_lacks {
    uint32_t lack_count;
    const spvv_lack *const *lacks;
    SPVV_NO_COPY(spvv_lacks)
} spvv_lacks;

spvv_result spvv_lacks_create(const spvv_needs *const *needs, uint32_t count,
                              const spvv_device *device, const spvv_setup_options *options,
                              spvv_lacks **lacks, spvv_error *error);
void spvv_lacks_destroy(spvv_lacks *lacks);

/* ---- Hot reload ------------------------------------------------------------------------------ */

/* What a change calls for. docs/hot-reload.md explains each. A later release may add bits. */
#define SPVV_REDO_PIPELINE 1u
#define SPVV_REDO_LAYOUT 2u
#define SPVV_REDO_DESCRIPTORS 4u
#define SPVV_REDO_BUFFERS 8u
#define SPVV_REDO_PUSH_CONSTANTS 16u
#define SPVV_REDO_VERTEX_INPUT 32u
#define SPVV_REDO_ATTACHMENTS 64u
#define SPVV_REDO_STAGES 128u
#define SPVV_REDO_SPECIALIZATION 256u
#define SPVV_REDO_DISPATCH 512u
#define SPVV_REDO_BARRIERS 1024u
#define SPVV_REDO_DEVICE 2048u

typedef struct spvv_change {
    uint32_t remedies; /* SPVV_REDO_* bits. */
    uint32_t old_set;  /* These four are of a binding. */
    uint32_t old_binding;
    uint32_t new_set;
    uint32_t new_binding;
    uint32_t stage;          /* The SpvExecutionModel of the entry point, unless all share it. */
    const char *entry_point; /* Its name. */
    const char *subject;     /* These two are as in the JSON, such as "binding" and "place". */
    const char *aspect;
    const char *name;
    const char *place; /* The rest is for people. */
    const char *old_text;
    const char *new_text;
    const char *message;
} spvv_change;

/* An object: what differs between two versions of a shader. It is empty if they are the same. */
typedef struct spvv_changes {
    uint32_t remedies; /* Those of all the changes. */
    uint32_t change_count;
    const spvv_change *const *changes;
    SPVV_NO_COPY(spvv_changes)
} spvv_changes;

spvv_result spvv_changes_create(const spvv_reflection *before, const spvv_reflection *after,
                                spvv_changes **changes, spvv_error *error);
void spvv_changes_destroy(spvv_changes *changes);

/* ---- Edits ----------------------------------------------------------------------------------- */

/* An object: a new module. An edit never changes its input, and keeps the numbers of ids. */
typedef struct spvv_code {
    const uint32_t *words;
    size_t word_count;
    size_t size; /* In bytes. */
    SPVV_NO_COPY(spvv_code)
} spvv_code;

void spvv_code_destroy(spvv_code *code);

/* Moves one variable if you give its `id` or its `name`, and else what is at `set` and `binding`.
 * If `binding` is SPVV_NONE, the whole set moves and `to_binding` is not read. Frozen. */
typedef struct spvv_move {
    uint32_t set;
    uint32_t binding;
    uint32_t to_set;
    uint32_t to_binding;
    uint32_t id;      /* Or 0. */
    const char *name; /* The variable's, or else its block's. Or null. */
} spvv_move;

/* Moves apply together, so two can swap. A variable's outranks its slot's, and that its set's. */
spvv_result spvv_rebind(const void *code, size_t size, const spvv_move *moves, uint32_t count,
                        spvv_code **edited, spvv_error *error);

/* Parts the variables that clash on a slot, such as HLSL's b0, t0 and s0. The first stays, and the
 * others get the lowest free bindings of their set. */
spvv_result spvv_separate(const spvv_reflection *reflection, spvv_code **edited, spvv_error *error);

/* Gives the indexes in `reflection->words` of a binding's set and number, to patch a copy yourself.
 * It reads all the module's decorations, and fails with SPVV_CONFLICT if either of the two comes
 * from a decoration group or is stated twice. */
spvv_result spvv_binding_word_offsets(const spvv_reflection *reflection,
                                      const spvv_binding *binding, uint32_t *set_offset,
                                      uint32_t *binding_offset, spvv_error *error);

#define SPVV_FREEZE 1u     /* Makes the given constants plain, and folds what depends on them. */
#define SPVV_FREEZE_ALL 2u /* The same for every constant. */
#define SPVV_IGNORE_ABSENT_IDS 4u /* As in Vulkan, a value whose id the module lacks is no error. */

/* Changes the defaults of specialization constants. Freezing fails where spvv_check_specialization
 * would, for the constants that it makes plain. */
spvv_result spvv_specialize(const void *code, size_t size, const spvv_value *values, uint32_t count,
                            uint32_t flags, spvv_code **edited, spvv_error *error);

#define SPVV_STRIP_KEEP_NAMES 1u
#define SPVV_STRIP_NON_SEMANTIC 2u /* Also removes sets that are not for debugging, as clspv's. */

/* Removes debug information. */
spvv_result spvv_strip(const void *code, size_t size, uint32_t flags, spvv_code **edited,
                       spvv_error *error);

/* Removes HLSL's semantics, user types and counter buffers, and the SPV_GOOGLE_* extensions. */
spvv_result spvv_strip_reflection(const void *code, size_t size, spvv_code **edited,
                                  spvv_error *error);

#define SPVV_INPUT 0u
#define SPVV_OUTPUT 1u

/* Moves what starts at `location`, or else the variable that has `name`. Frozen. */
typedef struct spvv_relocation {
    uint32_t side; /* SPVV_INPUT or SPVV_OUTPUT */
    uint32_t location;
    uint32_t to_location;
    const char *name;
} spvv_relocation;

/* Moves apply together, in `entry_point` or, if that is null, in every entry point. */
spvv_result spvv_relocate(const spvv_reflection *reflection, const spvv_entry_point *entry_point,
                          const spvv_relocation *moves, uint32_t count, spvv_code **edited,
                          spvv_error *error);

/* Gives the module of `producer` without the outputs that the next stage has no input for. */
spvv_result spvv_remove_unread_outputs(const spvv_entry_point *producer,
                                       const spvv_entry_point *consumer, spvv_code **edited,
                                       spvv_error *error);

/* Keeps one entry point, with only the functions, variables and capabilities that it needs. */
spvv_result spvv_extract(const spvv_entry_point *entry_point, spvv_code **edited,
                         spvv_error *error);

spvv_result spvv_rename_entry_point(const spvv_entry_point *entry_point, const char *name,
                                    spvv_code **edited, spvv_error *error);

#define SPVV_PRUNE_KEEP_BINDINGS 1u /* Resources and push constants stay, and so does the layout. */

/* Removes dead code, and all that nothing then needs. Specialization constants count as unknown. */
spvv_result spvv_prune(const void *code, size_t size, uint32_t flags, spvv_code **edited,
                       spvv_error *error);

/* An object, which has a copy of an uber-shader and makes small variants of it. */
typedef struct spvv_pruner {
    uint32_t flags; /* SPVV_PRUNE_* */
    SPVV_NO_COPY(spvv_pruner)
} spvv_pruner;

spvv_result spvv_pruner_create(const void *code, size_t size, uint32_t flags, spvv_pruner **pruner,
                               spvv_error *error);

/* Freezes every constant, at its value or else its default, and prunes. The flags are those of
 * spvv_specialize: with SPVV_FREEZE, the constants without values stay open. */
spvv_result spvv_pruner_variant(const spvv_pruner *pruner, const spvv_value *values, uint32_t count,
                                uint32_t flags, spvv_code **edited, spvv_error *error);
void spvv_pruner_destroy(spvv_pruner *pruner);

/* ---- Converting ------------------------------------------------------------------------------ */

/* Frozen. */
typedef struct spvv_module {
    const void *code;
    size_t size;
} spvv_module;

#define SPVV_CONVERT_SPLIT_SAMPLERS 1u /* Each sampler gets the lowest free binding of its set. */
#define SPVV_CONVERT_WEBGPU 2u         /* All that wgpu needs, as docs/wgpu.md says. */

/* Without a choice they stay, but for WebGPU they become a buffer at a free binding of set 0. */
#define SPVV_PUSH_CONSTANTS_KEEP 1u
#define SPVV_PUSH_CONSTANTS_TO_BUFFER 2u   /* They become a buffer at `set` and `binding`. */
#define SPVV_PUSH_CONSTANTS_FROM_BUFFER 3u /* The uniform buffer there becomes them. */

typedef struct spvv_convert_options {
    uint32_t struct_size;
    uint32_t flags;          /* SPVV_CONVERT_* */
    uint32_t push_constants; /* SPVV_PUSH_CONSTANTS_* */
    uint32_t set;
    uint32_t binding;
} spvv_convert_options;

typedef struct spvv_split_sampler {
    const char *name;
    uint32_t set;
    uint32_t image_binding; /* The old one. */
    uint32_t sampler_binding;
    bool compares_depth;
} spvv_split_sampler;

typedef struct spvv_moved_block {
    const char *name;
    uint32_t set;
    uint32_t binding;
    int32_t descriptor_type; /* The VkDescriptorType that it now has, or -1 for push constants. */
    uint64_t size;           /* For every stage, with the padding that WebGPU counts. */
} spvv_moved_block;

/* An object: the new stages, and what the engine must now do differently. */
typedef struct spvv_converted {
    uint32_t module_count;
    const spvv_module *modules; /* In the order that they were given. */
    uint32_t sampler_count;
    const spvv_split_sampler *const *samplers;
    const spvv_moved_block *block;
    uint32_t frozen_spec_id_count; /* Those that WebGPU cannot specialize have their defaults. */
    const uint32_t *frozen_spec_ids;
    SPVV_NO_COPY(spvv_converted)
} spvv_converted;

/* Converts the stages of one pipeline, which get the same slots. SPVV_UNSUPPORTED names what has no
 * form, and the error's `entry_point_position` is the place of its stage. */
spvv_result spvv_convert(const spvv_module *stages, uint32_t count,
                         const spvv_convert_options *options, spvv_converted **converted,
                         spvv_error *error);
void spvv_converted_destroy(spvv_converted *converted);

/* ---- Any other edit -------------------------------------------------------------------------- */

/* An object for one thread at a time, which collects changes to its copy of a module. Each word
 * offset is that of an old instruction, as a cursor gives it, however many changes come before.
 * The first mistake fails spvv_editor_finish. Validate the result: that is not checked. */
typedef struct spvv_editor {
    const uint32_t *words; /* The old module, which suits a cursor. */
    size_t word_count;
    SPVV_NO_COPY(spvv_editor)
} spvv_editor;

spvv_result spvv_editor_create(const void *code, size_t size, spvv_editor **editor,
                               spvv_error *error);

/* Takes an id that the module does not use. On a mistake, this and spvv_editor_declare give 0. */
uint32_t spvv_editor_new_id(spvv_editor *editor);

#define SPVV_BEFORE 0u
#define SPVV_AFTER 1u
#define SPVV_INSTEAD 2u

/* Puts a new instruction at a `place` by an old one. `operands` are all its words but the first.
 * Several at one place keep their order. */
void spvv_editor_insert(spvv_editor *editor, uint32_t place, uint32_t word_offset, uint32_t opcode,
                        const uint32_t *operands, uint32_t count);
void spvv_editor_remove(spvv_editor *editor, uint32_t word_offset);

/* Removes what defines `id`, with its names and decorations, and takes it out of interfaces. The
 * instructions that use it are yours to remove. */
void spvv_editor_remove_id(spvv_editor *editor, uint32_t id);

/* Finds a type, a constant or an import, or adds it or a global variable at the end of its section.
 * `operands` are all but its result, which this returns. A struct or an array that it finds may be in
 * use, so take a new id and insert one that you will decorate. */
uint32_t spvv_editor_declare(spvv_editor *editor, uint32_t opcode, const uint32_t *operands,
                             uint32_t count);

/* Lists a global variable in the entry points that start at `function`, if SPIR-V wants that. */
void spvv_editor_add_to_interface(spvv_editor *editor, uint32_t function, uint32_t variable);

/* Each of these four does nothing if the module has it already, with the same values. To change a
 * value, replace its instruction. `member` may be SPVV_NONE. */
void spvv_editor_add_capability(spvv_editor *editor, uint32_t capability);
void spvv_editor_add_extension(spvv_editor *editor, const char *name);
void spvv_editor_add_mode(spvv_editor *editor, uint32_t function, uint32_t mode,
                          const uint32_t *values, uint32_t count);
void spvv_editor_add_decoration(spvv_editor *editor, uint32_t id, uint32_t member,
                                uint32_t decoration, const uint32_t *values, uint32_t count);

/* Writes the module with the changes so far. */
spvv_result spvv_editor_finish(const spvv_editor *editor, spvv_code **edited, spvv_error *error);
void spvv_editor_destroy(spvv_editor *editor);

/* ---- Instructions ---------------------------------------------------------------------------- */

/* A place in a module. It needs no destroying, and you may copy it. Frozen.
 *
 *     spvv_cursor at;
 *     if (spvv_cursor_init(code, size, &at, &error) == SPVV_OK)
 *         while (spvv_cursor_next(&at))
 *             look(at.opcode, at.words + 1, at.word_count - 1);
 */
typedef struct spvv_cursor {
    const uint32_t *words; /* The whole instruction. At first, the module's header. */
    uint32_t word_count;
    uint32_t opcode;      /* SpvOp */
    uint32_t word_offset; /* From the start of the module. */
    uint32_t words_left;  /* After this instruction. */
} spvv_cursor;

/* Checks that each instruction ends within the module. A cursor cannot copy, so the code must be
 * aligned and in native byte order, as a reflection's `words` are. On failure it has no next. */
spvv_result spvv_cursor_init(const void *code, size_t size, spvv_cursor *cursor, spvv_error *error);

/* Goes to the next instruction, or returns false at the end. */
bool spvv_cursor_next(spvv_cursor *cursor);

/* Each is the option of spirv-dis that has the like name. */
#define SPVV_DIS_RAW_IDS 1u
#define SPVV_DIS_NO_HEADER 2u
#define SPVV_DIS_NO_INDENT 4u
#define SPVV_DIS_OFFSETS 8u
#define SPVV_DIS_COLOR 16u
#define SPVV_DIS_COMMENTS 32u
#define SPVV_DIS_NESTED_INDENT 64u
#define SPVV_DIS_REORDER_BLOCKS 128u
#define SPVV_DIS_HANDLE_UNKNOWN_OPCODES 256u
#define SPVV_DIS_ESCAPE_CONTROLS 512u /* Makes strings safe for a terminal, which it does not. */

/* An object. */
typedef struct spvv_text {
    const char *text;
    size_t size; /* Without the nul. */
    SPVV_NO_COPY(spvv_text)
} spvv_text;

/* Gives the text of spirv-dis. The module need not be valid. */
spvv_result spvv_disassemble(const void *code, size_t size, uint32_t flags, spvv_text **text,
                             spvv_error *error);
void spvv_text_destroy(spvv_text *text);

#ifdef __cplusplus
}
#endif

#endif
