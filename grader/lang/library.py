"""The names of standard C and C++ that a first course uses, by their header."""

_NAMES = {
    "stdio.h": "printf scanf puts putchar getchar fgets fputs fprintf fscanf sprintf snprintf sscanf fopen fclose "
    "fflush fgetc fputc getc putc ungetc fread fwrite feof perror rewind fseek ftell EOF FILE NULL stdin stdout stderr",
    "stdlib.h": "malloc calloc realloc free exit atoi atol atof strtol strtod abs labs rand srand qsort bsearch system "
    "RAND_MAX EXIT_SUCCESS EXIT_FAILURE size_t",
    "string.h": "strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok strcspn "
    "memset memcpy",
    "math.h": "sqrt pow fabs floor ceil round fmod exp log log10 sin cos tan atan hypot M_PI INFINITY",
    "ctype.h": "isalpha isdigit isalnum isspace isupper islower ispunct toupper tolower",
    "limits.h": "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN CHAR_MAX CHAR_BIT",
    "float.h": "FLT_MAX FLT_MIN DBL_MAX DBL_MIN FLT_EPSILON DBL_EPSILON",
    "stdbool.h": "bool true false",
    "stdint.h": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
    "time.h": "time time_t clock clock_t CLOCKS_PER_SEC",
    "assert.h": "assert",
    "errno.h": "errno",
    "stdarg.h": "va_list va_start va_arg va_end",
}
HEADERS = tuple(_NAMES)
HEADER_OF = {name: header for header, names in _NAMES.items() for name in names.split()}
STANDARD_HEADERS = (
    *HEADERS,
    *("complex.h", "fcntl.h", "inttypes.h", "locale.h", "setjmp.h", "signal.h", "stddef.h", "strings.h"),
    *("unistd.h", "wchar.h", "wctype.h"),
)

_IN_STD = {
    "iostream": "cout cin cerr clog endl flush ws fixed scientific defaultfloat showpoint left right boolalpha hex dec "
    "ios streamsize istream ostream",
    "string": "string getline to_string stoi stol stoll stod stof",
    "iomanip": "setw setprecision setfill",
    "fstream": "ifstream ofstream fstream",
    "sstream": "stringstream istringstream ostringstream",
    "algorithm": "sort reverse max min find count max_element min_element fill transform remove unique",
    "numeric": "accumulate",
    "utility": "swap pair make_pair move",
    "limits": "numeric_limits",
    "stdexcept": "exception runtime_error logic_error invalid_argument out_of_range domain_error overflow_error "
    "underflow_error length_error",
    "memory": "unique_ptr shared_ptr make_unique make_shared",
    **{name: name for name in ("vector", "array", "list", "deque", "map", "set", "stack", "queue", "unordered_map")},
}
CPP_HEADERS = (*_IN_STD, *(f"c{header.removesuffix('.h')}" for header in HEADERS))
HEADER_IN_STD = {name: header for header, names in _IN_STD.items() for name in names.split()}
"""For the names that need `std::`, or a `using`."""
INPUT_STREAMS = ("istream", "ifstream", "istringstream", "stringstream", "fstream")
OUTPUT_STREAMS = ("ostream", "ofstream", "ostringstream", "stringstream", "fstream")
METHODS_IN_STD = frozenset(
    "size length empty at front back begin end push_back pop_back insert erase clear resize substr find npos "  # noqa: SIM905
    "ignore get peek eof fail good is_open close".split()
)
