/* The least program with a comparison, to see whether the compiler reports it. */
int is_less(int left, int right) { return left < right; }
