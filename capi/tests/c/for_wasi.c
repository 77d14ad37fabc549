/* The library takes its memory from memalign, which wasi-libc lacks. */
#define _POSIX_C_SOURCE 200112L
#include <stdlib.h>

void *memalign(size_t alignment, size_t size) {
    void *memory;
    return posix_memalign(&memory, alignment, size) ? NULL : memory;
}
