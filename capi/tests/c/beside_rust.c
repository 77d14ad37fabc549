/* Calls both our library and other_library.rs. */
#include <spirv_view.h>

bool other_library_unwinds(void);

int main(void) {
    spvv_reflection *reflection;
    const spvv_result result = spvv_reflect("text", 4, NULL, &reflection, NULL);
    return result == SPVV_INVALID_MODULE && other_library_unwinds() ? 0 : 1;
}
