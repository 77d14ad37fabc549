/* What the C and C++ tests share. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <spirv_view.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof(array)[0]))
#define FIXTURE(name) ROOT "/tests/fixtures/" name ".spv"

static inline void fail(const char *path, int line, const char *condition) {
    fprintf(stderr, "%s:%d: not true: %s\n", path, line, condition);
    exit(1);
}

static inline bool same(const char *one, const char *other) { return strcmp(one, other) == 0; }

/* Its block is exactly as long, so that a sanitizer sees a read past its end. */
typedef struct file {
    uint32_t *words;
    size_t size;
} file;

static inline file read_file(const char *path) {
    FILE *stream = fopen(path, "rb");
    file result;
    CHECK(stream && fseek(stream, 0, SEEK_END) == 0);
    result.size = (size_t)ftell(stream);
    result.words = (uint32_t *)malloc(result.size);
    rewind(stream);
    CHECK(fread(result.words, 1, result.size, stream) == result.size);
    fclose(stream);
    return result;
}

static inline spvv_reflection *reflect_file(const char *path) {
    const spvv_reflect_options options = {sizeof options, SPVV_COPY, 0, NULL};
    file code = read_file(path);
    spvv_reflection *reflection;
    CHECK(spvv_reflect(code.words, code.size, &options, &reflection, NULL) == SPVV_OK);
    free(code.words);
    return reflection;
}

#endif
