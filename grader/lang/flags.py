"""The compiler's command line: the flags that we pin, those of the spec, and those of each kind of build."""

import re
from collections.abc import Collection, Sequence
from typing import Literal

from grader.files import Files
from grader.lang.compiler import MACOS, Toolchain
from grader.lang.languages import LANGUAGES, C, Language, language_of
from grader.lang.suffixes import is_unit

Kind = Literal["checked", "checked-with-libraries", "checked-with-zeros", "plain", "traced", "screened", "ordinary"]
"""All are modules for the host, but for `ordinary`, which is an executable."""
UNSANITIZED: tuple[Kind, ...] = ("plain", "traced", "screened", "ordinary")
Unset = Literal["", "pattern", "zero", "named"]
"""How variables that were never set are made to show: by a filler in a run, or by the compiler's analyser."""

SANITIZE = ("-fsanitize=address,undefined",)
TRACE_CMP = "-fsanitize-coverage=trace-cmp"
ORDINARY_OBJECT = ".ordinary.o"
"""The copy of the toolchain's `ordinary.o` in a build's folder."""
WITHOUT_PLUGIN = "-fno-use-linker-plugin"
COMMON_FLAGS = (
    *("-fno-stack-clash-protection", "-fmax-errors=10", "-fno-diagnostics-show-caret", "-fno-caret-diagnostics"),
    *(WITHOUT_PLUGIN, "-fno-canonical-system-headers"),
)
"""For every build, where the compiler takes them."""
LENIENT_FLAGS = (
    *("-fpermissive", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int"),
    *("-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", "-Wno-error=return-type"),
    *("-Wno-error=incompatible-function-pointer-types", "-Wno-error=return-mismatch"),
)
"""They keep as warnings what newer compilers refuse and gcc 12 only warns of."""
QUICK_FLAGS = ("--param=asan-use-after-return=0", "-fira-algorithm=priority")
"""They save gcc time. The first leaves out what the sanitizer's options turn off anyway."""
CHECKS_BY_CALL = "--param=asan-instrumentation-with-call-threshold=0"
"""The same checks of memory, which are then quicker to compile and slower to run."""
_OWN_CALLS_ONLY = "-finstrument-functions-exclude-file-list=/c++/"
"""The library's templates are built with the program, and their recursion is not the student's."""
_CALLS_THAT_ARE_LEFT = "-finstrument-functions-after-inlining"
"""Without it, clang wants the address of functions that the library only has inline, and the module does not load."""
OPTIONAL_FLAGS = (
    _OWN_CALLS_ONLY,
    _CALLS_THAT_ARE_LEFT,
    *QUICK_FLAGS,
    CHECKS_BY_CALL,
    *COMMON_FLAGS,
    *LENIENT_FLAGS,
    "-ftrivial-auto-var-init=zero",
    "-ftrivial-auto-var-init=pattern",
    TRACE_CMP,
    "-fsanitize-coverage=trace-pc",
    "-gz=none",
    "-fmax-errors=0",
    "-ferror-limit=0",
    "-fanalyzer",
    "-fdiagnostics-plain-output",
)
PINNED_FLAGS = (
    "-gdwarf-4",  # with version 5, binutils 2.40 puts the code of an included file down to the file that includes it
    *("-fsigned-char", "-O0", "-g1", "-Wall", "-fPIC", "-pipe", "-fno-omit-frame-pointer"),
    *("-fno-stack-protector", "-U_FORTIFY_SOURCE", "-D_FORTIFY_SOURCE=0", "-fdiagnostics-color=never"),
)
# No mark should hang on the first three, which are harmless in practice. ASan tells the last one better.
_SANITIZER_FLAGS = (
    *SANITIZE,
    "-fno-sanitize-recover=all",
    "-fno-sanitize=shift-base,vla-bound,nonnull-attribute,object-size",
)
_TRACING_FLAGS = ("-fsanitize-coverage=trace-pc", "-fsanitize-coverage=trace-cmp")
_REPLACED_WHILE_SCREENING = ("exit", "atexit", "malloc", "calloc", "realloc", "free", "fopen", "fclose")
"""runtime/screening.c and runtime/surroundings.c have these."""
_SCREENED_HEADER, _SCREENED_SCRIPT = "screened.hpp", "screened.ld"
"""These files of runtime/ do the like for a language with a support library."""
_WRAP_COMPARISONS = "-Wl," + ",".join(
    f"--wrap=__sanitizer_cov_trace_{form}{size}" for form in ("cmp", "const_cmp") for size in (1, 2, 4, 8)
)
"""They go to runtime/comparisons.c."""
_STRICT_FLAGS = {"-Werror", "-pedantic-errors"}

# Linking without the C library is several times quicker, and the host has it loaded anyway.
_LIBRARY_FLAGS: dict[Kind, tuple[str, ...]] = {
    "checked": ("-nostdlib", "-Wl,--build-id=none,-z,noseparate-code,-z,norelro"),  # fewer parts load faster
    "checked-with-libraries": ("-nodefaultlibs", "-lc", "-lgcc"),
    "checked-with-zeros": ("-nodefaultlibs", "-lc", "-lgcc"),
    "plain": ("-Wl,--no-undefined", "-lm"),
    "traced": ("-lm",),
    "screened": ("-nostdlib", "-lgcc"),
}
_STARTING_CODE = "-nodefaultlibs"
"""Objects with destructors need the files that `-nostdlib` would leave out too."""
C23_NAMES = (
    *("-Dbool=_Bool", "-Dtrue=1", "-Dfalse=0", "-Dnullptr=((void*)0)", "-Dconstexpr=const"),
    *("-Dstatic_assert=_Static_assert", "-Dalignof=_Alignof", "-Dalignas=_Alignas"),
)
"""What C23, the default of gcc 15, has without a header. They are tried second, since older C may define them."""
_C23_WORD = re.compile(r"\b(?:bool|true|false|nullptr|constexpr|static_assert|alignof|alignas)\b")
_UNSET_BOOL = re.compile(r"(?m)(?:^|[;{])\s*bool\s+(?:\w+\s*=[^,;]{1,80},\s*)*\w+\s*(?:;|,\s*\w+\s*[=,;])")
_WARNING_FLAG = re.compile(r"-W(?!error)([\w-]+)")


def is_strict(spec_flags: Sequence[str]) -> bool:
    """Whether the spec wants warnings to stop a build."""
    return not _STRICT_FLAGS.isdisjoint(spec_flags)


def library_flags(spec_flags: Sequence[str]) -> list[str]:
    """Those that name a library, or a folder of libraries."""
    return [flag for flag in spec_flags if flag.startswith(("-l", "-L"))]


def without_libraries(spec_flags: Sequence[str]) -> list[str]:
    return [flag for flag in spec_flags if not library_flags([flag])]


def folders_in(spec_flags: Sequence[str]) -> list[str]:
    """The folders of this machine in which these flags have the compiler look."""
    return [flag[2:] for flag in spec_flags if flag.startswith(("-I/", "-L/"))]


def loader_flags(spec_flags: Sequence[str]) -> list[str]:
    """Those for a module that does nothing but load the spec's libraries. None if the host has them all."""
    libraries = [flag for flag in library_flags(spec_flags) if flag not in ("-lm", "-lc")]
    if MACOS or not libraries:  # without a sandbox, the program loads them itself
        return []
    return ["-shared", "-fPIC", "-Wl,--no-as-needed", *libraries, *_run_paths(libraries)]


def _run_paths(libraries: Sequence[str]) -> list[str]:
    return [f"-Wl,-rpath,{folder}" for folder in folders_in(libraries)]


def language_flags(language: Language, spec_flags: Sequence[str]) -> list[str]:
    """Our standard, and then the spec's flags, but for a standard of another language."""
    kept = (flag for flag in without_libraries(spec_flags) if _language_of_standard(flag) in (None, language))
    return [language.standard, *kept]


def _language_of_standard(flag: str) -> Language | None:
    return LANGUAGES["c++" if "++" in flag else "c"] if flag.startswith("-std=") else None


def compiler_with_flags(toolchain: Toolchain, language: Language, spec_flags: Sequence[str]) -> list[str]:
    """How every command begins. The spec's flags come last, so that they win over ours."""
    lenient = LENIENT_FLAGS if language is C and not is_strict(spec_flags) else ()
    optional = toolchain.supported(*COMMON_FLAGS, *lenient)
    return [*toolchain.compiler.command, *PINNED_FLAGS, *optional, *language_flags(language, spec_flags)]


def as_units(language: Language, paths: Sequence[str]) -> list[str]:
    """The words that have the compiler take these files for the language, whatever their suffixes."""
    are_plain = all(path.endswith(language.suffixes) for path in paths)
    return list(paths) if are_plain else ["-x", language.key, *paths, "-x", "none"]


def kind_flags(toolchain: Toolchain, language: Language, kind: Kind, sanitizers: bool, trace_blocks: bool) -> list[str]:
    """The flags that make a build plain, checked, traced or screened."""
    # An unset variable is zero in the plain build, as it is by luck for most students, and garbage in the other.
    if kind == "plain":
        return list(toolchain.supported("-ftrivial-auto-var-init=zero"))
    if kind == "ordinary":
        return []
    if kind == "traced":  # runtime/tracing.c has the hooks
        renamed = "-Dprintf=grade_traced_printf" if language is C else "-fno-builtin-printf"
        return [*toolchain.supported("-ftrivial-auto-var-init=zero", *_TRACING_FLAGS), renamed]
    if kind == "screened":
        replaced = [f"-D{name}=grade_{name}" for name in _REPLACED_WHILE_SCREENING if language is C]
        optional = toolchain.supported("-ftrivial-auto-var-init=zero", "-fmax-errors=0", "-ferror-limit=0")
        return ["-w", "-O0", "-g0", "-fno-asynchronous-unwind-tables", *optional, *replaced]
    flags = [*_SANITIZER_FLAGS, *toolchain.supported(*QUICK_FLAGS)] if sanitizers else []
    if sanitizers and language.check_flags:
        flags += (*language.check_flags, *toolchain.supported(CHECKS_BY_CALL))
    filling = "zero" if kind == "checked-with-zeros" else "pattern"
    filler = toolchain.supported(f"-ftrivial-auto-var-init={filling}")
    if filler:
        flags += filler
        flags += toolchain.supported("-fsanitize-coverage=trace-cmp")
    if trace_blocks or (filler and toolchain.traces_comparisons_only_with_blocks):
        flags += toolchain.supported("-fsanitize-coverage=trace-pc")
    return flags


def support_files(language: Language, kind: Kind) -> tuple[str, ...]:
    """Those of runtime/ that a build needs in its folder, with a dot before their names."""
    return (_SCREENED_HEADER, _SCREENED_SCRIPT) if kind == "screened" and language.support else ()


def call_tracing_flags(toolchain: Toolchain, language: Language) -> tuple[str, ...]:
    """Those with which each function calls a hook as it begins and ends."""
    for_clang = toolchain.supported(_CALLS_THAT_ARE_LEFT) if language.support else ()
    return for_clang or ("-finstrument-functions", *toolchain.supported(_OWN_CALLS_ONLY))


def support_flags(toolchain: Toolchain, language: Language, kind: Kind, files: Files) -> list[str]:
    """Those with which a build uses the language's support."""
    if kind == "traced" and language.support and not MACOS:
        return ["-Wl,--wrap=printf"]
    if not support_files(language, kind):
        return []
    with_files = ["-DGRADE_FILES"] if any("fstream" in text for _, text in files) else []
    tracing = toolchain.supported(_CALLS_THAT_ARE_LEFT) or ("-finstrument-functions",)
    return [*with_files, *tracing, "-include", f".{_SCREENED_HEADER}", f"-Wl,-T,.{_SCREENED_SCRIPT}"]


def link_flags(
    toolchain: Toolchain, language: Language, kind: Kind, sanitizers: bool, spec_flags: Sequence[str]
) -> list[str]:
    """The flags that make a module for the host, or an executable, with the libraries that the spec names."""
    libraries = library_flags(spec_flags)
    is_bare = not MACOS and "-nostdlib" in _LIBRARY_FLAGS.get(kind, ())
    libraries += () if is_bare else language.libraries
    if language.has_overloads and not MACOS:
        libraries.append("-Wl,--no-demangle")
    if kind == "ordinary":
        return [ORDINARY_OBJECT, "-rdynamic", *libraries, *_run_paths(libraries), "-lm", "-ldl"]
    if MACOS:
        host = "host-sanitized" if kind not in UNSANITIZED and sanitizers else "host"
        return ["-bundle", "-bundle_loader", str(toolchain.folder / host), *libraries]
    wrapping = () if kind in UNSANITIZED else (_WRAP_COMPARISONS,)
    own = (_STARTING_CODE if flag == "-nostdlib" and language.support else flag for flag in _LIBRARY_FLAGS[kind])
    return ["-shared", "-Wl,-Bsymbolic", *wrapping, *libraries, *own]


def analyser_flags(toolchain: Toolchain, language: Language) -> tuple[str, ...]:
    """The flags that turn on the compiler's static analyser. gcc's is for C alone, and its optimiser must do."""
    flags = toolchain.supported("-fanalyzer", "-fdiagnostics-plain-output")
    if "-fanalyzer" not in flags and toolchain.compiler.family == "clang":
        return ("--analyze", "--analyzer-output", "text")
    return flags if language is C else ("-Og", "-g0")


def may_have_bool(files: Files, spec_flags: Sequence[str]) -> bool:
    """Whether C's bool is to be sought in debugging data with types, which takes a twentieth of the compiler's time."""
    texts = (*(text for _, text in files), *spec_flags)
    return language_of(dict(files)) is C and any("bool" in text.lower() for text in texts)


def declares_unset_bool(files: Files) -> bool:
    """The same question for C++, whose debugging data would be far larger, and always names bool."""
    return language_of(dict(files)) is not C and any(_UNSET_BOOL.search(text) for _, text in files)


def may_be_c23(files: Files, spec_flags: Sequence[str]) -> bool:
    names_a_standard = any(flag.startswith(("-std=", "-ansi")) for flag in spec_flags)
    is_c = language_of(dict(files)) is C
    return is_c and not names_a_standard and any(_C23_WORD.search(text) for _, text in files)


def leniency_for(error_flags: Collection[str], spec_flags: Sequence[str]) -> list[str]:
    """The flags that turn these errors back into warnings, apart from those that the spec made errors."""
    warnings = filter(None, map(_WARNING_FLAG.fullmatch, sorted(error_flags)))
    return [f"-Wno-error={warning[1]}" for warning in warnings if f"-Werror={warning[1]}" not in spec_flags]


def command_by_hand(
    compiler: str,
    language: Language,
    name: str,
    units: Sequence[str],
    spec_flags: Sequence[str],
    checks: bool,
    unset: Unset,
) -> list[str]:
    """How a student builds the program: perhaps with the checks of memory, and with unset variables made to show."""
    analysing = "--analyze" if compiler == "clang" else "-fanalyzer" if language is C else "-Og"
    showing = {"": (), "named": (analysing,)}.get(unset, (f"-ftrivial-auto-var-init={unset}",))
    checking = ("-g", *SANITIZE, *(flag for flag in language.check_flags if flag.startswith("-D"))) if checks else ()
    flags = ["-Wall", *checking, *showing]
    libraries = dict.fromkeys([*library_flags(spec_flags), *(["-lm"] if language is C else [])])
    flags += [flag for flag in language_flags(language, spec_flags)[1:] if flag not in flags]
    taken_for = [] if all(is_unit(each) for each in units) else ["-x", language.key]
    return [language.commands[compiler == "clang"], *flags, *taken_for, *units, "-o", name, *libraries]
