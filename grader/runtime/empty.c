/* Builds with any flags that a spec can give. If it does not, the machine or the spec is at fault. */
int main(void) { return 0; }
