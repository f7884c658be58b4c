/* Builds only if the assembler can open a file that anyone may read and that it has no need of. */
__asm__(".pushsection .rodata\n.incbin \"/etc/passwd\", 0, 1\n.popsection");

int main(void) { return 0; }
