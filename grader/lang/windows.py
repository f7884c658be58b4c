"""Headers, functions and types that compilers for Windows and DOS add to C, and what standard C has for them."""

NEEDLESS_HEADERS = ("conio.h", "windows.h", "dos.h", "stdafx.h", "pch.h", "tchar.h")
"""A program of a first course does its work without these."""
_LIKELY_OWN_HEADERS = ("io.h", "direct.h", "process.h", "graphics.h", "alloc.h")
_HEADERS = (*NEEDLESS_HEADERS, *_LIKELY_OWN_HEADERS, "bios.h")

_HOLD_THE_WINDOW = ("getch", "getche", "_getch")
_DECORATE = ("clrscr", "gotoxy", "textcolor", "Sleep", "Beep", "SetConsoleOutputCP")
ONLY_FOR_SHOW = (*_HOLD_THE_WINDOW, *_DECORATE)

_READ_WITH_SIZES = ("scanf_s", "fscanf_s", "sscanf_s")
_PRINT_WITH_CHECKS = ("printf_s", "fprintf_s")
STANDARD_WITHOUT_SUFFIX = (*_READ_WITH_SIZES, *_PRINT_WITH_CHECKS)
_COPY_WITH_SIZES = ("strcpy_s", "strcat_s", "strncpy_s", "strncat_s")

_INSTEAD = {
    _HEADERS: "Remove this #include, and the calls that need it, such as getch(), clrscr() or Sleep().",
    (*_HOLD_THE_WINDOW, "_getche"): "Remove it if it only keeps the window open. To read a character, use getchar().",
    (*_DECORATE, "kbhit", "_kbhit"): "Remove the call.",
    _READ_WITH_SIZES: "Use it without the _s, and leave out the size that follows each %s or %c argument.",
    _PRINT_WITH_CHECKS: "Use it without the _s.",
    ("sprintf_s", "_snprintf"): "Use snprintf.",
    ("gets_s",): "Use fgets(text, size, stdin), which keeps the newline.",
    _COPY_WITH_SIZES: "Use it without the _s, and leave out the size of the destination.",
    ("strtok_s",): "Use strtok, and leave out the last argument.",
    ("fopen_s",): "Write file = fopen(name, mode).",
    ("itoa", "_itoa", "ltoa", "_itoa_s"): 'Use snprintf(text, sizeof text, "%d", number).',
    ("strrev", "_strrev"): "Reverse the text with a loop.",
    ("strupr", "strlwr", "_strupr", "_strlwr"): "Call toupper or tolower, from <ctype.h>, on each character.",
    ("stricmp", "strcmpi", "_stricmp", "_strcmpi"): "Compare the characters in a loop, with tolower from <ctype.h>.",
    ("__int64",): "Use long long, with %lld.",
    ("__int32",): "Use int.",
    ("errno_t",): "Use int.",
}
_BY_NAME = {name: advice for names, advice in _INSTEAD.items() for name in names}


def instead_of(name: str, line: str) -> str:
    """What to write in place of a name that only those compilers know. Empty for any other name."""
    if name in _LIKELY_OWN_HEADERS and f'"{name}"' in line:
        return ""
    is_header = name.lower().endswith(".h")  # Windows finds a file in any case
    return _BY_NAME.get(name.lower() if is_header else name, "")
