/* What Microsoft's runtime has and MinGW's lacks, so that MinGW can link the archive for MSVC. */
#include <stdlib.h>

__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");

void __CxxFrameHandler3(void) { abort(); }
