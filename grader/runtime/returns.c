/* Asks the compiler which type GRADE_CALL has. It is compiled after a student's file, and the assertion that fails tells. */
#define GRADE_TELL(type, answer) _Static_assert(!__builtin_types_compatible_p(__typeof__(GRADE_CALL), type), answer)

GRADE_TELL(_Bool, "returns unsigned of 8 bits");
GRADE_TELL(char, "returns signed of 8 bits");
GRADE_TELL(signed char, "returns signed of 8 bits");
GRADE_TELL(unsigned char, "returns unsigned of 8 bits");
GRADE_TELL(short, "returns signed of 16 bits");
GRADE_TELL(unsigned short, "returns unsigned of 16 bits");
