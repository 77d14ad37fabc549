/* Validates a module from standard input for Vulkan 1.3. */
#include <spirv_view.h>
#include <stdio.h>

int main(void) {
    static uint32_t words[1 << 22];
    const size_t size = fread(words, 1, sizeof words, stdin);
    const spvv_validate_options options = {sizeof options, 0, "vulkan1.3", 0, NULL};
    spvv_error error;
    if (!feof(stdin)) return fputs("the module is longer than 16 MiB\n", stderr), 2;
    if (spvv_validate(words, size, &options, &error) == SPVV_OK) return 0;
    fprintf(stderr, "%s\n", error.message);
    return 1;
}
