/* Lists a shader's bindings.
 *
 *     cc list_bindings.c $(pkg-config --cflags --libs spirv-view) -Wl,--gc-sections
 */
#include <spirv_view.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static uint32_t code[1 << 22];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    const size_t size = file ? fread(code, 1, sizeof code, file) : 0;
    if (!file || !feof(file) || fclose(file)) {
        fputs("Give the path of a readable .spv file of under 16 MiB.\n", stderr);
        return 2;
    }

    spvv_reflection *shader;
    spvv_error error;
    if (spvv_reflect(code, size, NULL, &shader, &error) != SPVV_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        const spvv_binding *it = shader->bindings[i];
        const char *name = *it->name ? it->name : it->type_name;
        printf("%u.%u %s\n", (unsigned)it->set, (unsigned)it->binding, name);
    }
    spvv_reflection_destroy(shader);
    return 0;
}
