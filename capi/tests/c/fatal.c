/* A failed allocation reaches the handler, whose stack leads back through the library to main. */
#include <execinfo.h>

#include "support.h"

static void *no_memory(void *user, size_t size, size_t alignment) {
    (void)user, (void)size, (void)alignment;
    return NULL;
}

static void no_release(void *user, void *memory, size_t size, size_t alignment) {
    (void)user, (void)memory, (void)size, (void)alignment;
}

static void report(void *caller_of_main, const char *message) {
    void *frames[64];
    int depth = backtrace(frames, (int)COUNT(frames));
    CHECK(strstr(message, "spirv-view: memory allocation of") == message);
    while (depth-- > 0)
        if (frames[depth] == caller_of_main) _Exit(0);
    CHECK(!"the stack ends in the library");
}

int main(void) {
    CHECK(spvv_set_fatal_handler(NULL, NULL, NULL) == SPVV_INVALID_ARGUMENT);
    CHECK(spvv_set_fatal_handler(report, __builtin_return_address(0), NULL) == SPVV_OK);
    CHECK(spvv_set_fatal_handler(report, NULL, NULL) == SPVV_CONFLICT);
    CHECK(spvv_set_allocator(no_memory, no_release, NULL, NULL) == SPVV_OK);
    reflect_file(FIXTURE("vulkan/lit_fragment"));
    return 1;
}
