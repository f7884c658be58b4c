"""Headers, functions and types that compilers for Windows and DOS add to C, and what standard C has for them."""

_HEADERS = "conio.h windows.h dos.h io.h direct.h process.h tchar.h graphics.h bios.h alloc.h stdafx.h pch.h"
_INSTEAD = {
    _HEADERS: "Remove this #include, and the calls that need it, such as getch(), clrscr() or Sleep().",
    "getch getche _getch _getche": "Remove it if it only keeps the window open. To read a character, use getchar().",
    "clrscr gotoxy textcolor kbhit _kbhit Sleep Beep SetConsoleOutputCP": "Remove the call.",
    "scanf_s fscanf_s sscanf_s": "Use it without the _s, and leave out the size that follows each %s or %c argument.",
    "printf_s fprintf_s": "Use it without the _s.",
    "sprintf_s _snprintf": "Use snprintf.",
    "gets_s": "Use fgets(text, size, stdin), which keeps the newline.",
    "strcpy_s strcat_s strncpy_s strncat_s": "Use it without the _s, and leave out the size of the destination.",
    "strtok_s": "Use strtok, and leave out the last argument.",
    "fopen_s": "Write file = fopen(name, mode).",
    "itoa _itoa ltoa _itoa_s": 'Use snprintf(text, sizeof text, "%d", number).',
    "strrev _strrev": "Reverse the text with a loop.",
    "strupr strlwr _strupr _strlwr": "Call toupper or tolower, from <ctype.h>, on each character.",
    "stricmp strcmpi _stricmp _strcmpi": "Compare the characters in a loop, with tolower from <ctype.h>.",
    "__int64": "Use long long, with %lld.",
    "__int32": "Use int.",
    "errno_t": "Use int.",
}
_LIKELY_OWN_HEADERS = ("io.h", "direct.h", "process.h", "graphics.h", "alloc.h")
_BY_NAME = {name: advice for names, advice in _INSTEAD.items() for name in names.split()}


def instead_of(name: str, line: str) -> str:
    """What to write in place of a name that only those compilers know. Empty for any other name."""
    if name in _LIKELY_OWN_HEADERS and f'"{name}"' in line:
        return ""
    is_header = name.lower().endswith(".h")  # Windows finds a file in any case
    return _BY_NAME.get(name.lower() if is_header else name, "")
