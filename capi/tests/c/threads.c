/* Threads share one reflection, and take their memory from an allocator that counts. */
#define _POSIX_C_SOURCE 200112L
#include <pthread.h>

#include "support.h"

typedef struct tally {
    pthread_mutex_t lock;
    size_t calls, bytes;
} tally;

static void count(tally *it, size_t bytes) {
    pthread_mutex_lock(&it->lock);
    it->calls++;
    it->bytes += bytes;
    pthread_mutex_unlock(&it->lock);
}

static void *allocate(void *user, size_t size, size_t alignment) {
    void *memory;
    CHECK(size > 0 && !posix_memalign(&memory, alignment < 8 ? 8 : alignment, size));
    count(user, size);
    return memory;
}

static void release(void *user, void *memory, size_t size, size_t alignment) {
    CHECK((uintptr_t)memory % alignment == 0);
    count(user, 0 - size);
    free(memory);
}

static void *use(void *shared) {
    const spvv_reflection *shader = shared;
    for (int round = 0; round < 50; round++) {
        spvv_usage *usage;
        spvv_layout *layout;
        spvv_needs *needs;
        spvv_code *edited;
        uint64_t offset;
        const spvv_block *scene = spvv_binding_named(shader, "scene")->block;
        CHECK(!spvv_block_locate(scene, "lights[1]", &offset, NULL, NULL) && offset == 48);
        CHECK(spvv_block_locate(scene, "shadows", NULL, NULL, NULL) == SPVV_NOT_FOUND);
        CHECK(spvv_block_padded_size(scene) == 144);
        CHECK(!spvv_usage_create(shader, &usage, NULL));
        CHECK(usage->entry_points[0]->bindings[2]->access == SPVV_ACCESS_READ);
        CHECK(!spvv_layout_create(shader->entry_points, 1, NULL, &layout, NULL));
        CHECK(!spvv_needs_create(shader->entry_points, 1, 0, &needs, NULL));
        CHECK(!spvv_extract(shader->entry_points[0], &edited, NULL));
        spvv_code_destroy(edited);
        spvv_needs_destroy(needs);
        spvv_layout_destroy(layout);
        spvv_usage_destroy(usage);
    }
    return NULL;
}

int main(void) {
    tally counted = {PTHREAD_MUTEX_INITIALIZER, 0, 0};
    pthread_t threads[4];
    CHECK(spvv_set_allocator(allocate, NULL, &counted, NULL) == SPVV_INVALID_ARGUMENT);
    CHECK(spvv_set_allocator(allocate, release, &counted, NULL) == SPVV_OK);
    CHECK(spvv_set_allocator(allocate, release, NULL, NULL) == SPVV_CONFLICT);
    spvv_reflection *shader = reflect_file(FIXTURE("vulkan/lit_fragment"));
    CHECK(counted.bytes > 0);
    for (uint32_t i = 0; i < COUNT(threads); i++)
        CHECK(!pthread_create(threads + i, NULL, use, shader));
    for (uint32_t i = 0; i < COUNT(threads); i++) CHECK(!pthread_join(threads[i], NULL));
    spvv_reflection_destroy(shader);
    CHECK(counted.calls > 1000 && counted.bytes == 0);
    return 0;
}
