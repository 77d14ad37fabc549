/* A shared library of an engine's, which only reflects. Without REFLECTS it is the same, but empty. */
#include <spirv_view.h>

uint32_t count_bindings(const void *code, size_t size) {
#ifdef REFLECTS
    spvv_reflection *shader;
    if (spvv_reflect(code, size, NULL, &shader, NULL) != SPVV_OK) return 0;
    const uint32_t count = shader->binding_count;
    spvv_reflection_destroy(shader);
    return count;
#else
    return code && size;
#endif
}
