"""A program's own lines as the preprocessor leaves them: with macros expanded, and no skipped parts."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from grader.errors import GraderError
from grader.files import Files
from grader.lang.flags import as_units, compiler_with_flags
from grader.lang.preprocessing import with_markers, without_skipped_parts
from grader.run.builds import Build, Builder, Job
from grader.run.launch import launch
from grader.run.scratch import work_folder
from grader.text import as_text

_SYSTEM_INCLUDE = re.compile(r"\s*#\s*include\s*<[^>]*>")
_OWN_LINE_DIRECTIVE = re.compile(r"(?m)^[ \t]*#[ \t]*(?:line\b|\d|pragma[ \t]+\w+[ \t]+system_header).*")
_MARKER = re.compile(r'# (\d{1,7}) "(?:\./)?(.*)"([ \d]*)')
_FROM_A_SYSTEM_HEADER = "3"


def expanded(builder: Builder, job: Job, built: Build, kept: Collection[str]) -> Files:
    """The job's files, each line in its place. The library's own macros of the `kept` names are not expanded."""
    files = tuple((name, _without_macros(text, kept)) for name, text in job.files)
    lines: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for output in _preprocessed(builder, job, built, files):
        for name, of_unit in _lines_by_file(output).items():
            lines[name] |= of_unit
    return tuple(
        (name, "\n".join(lines[name].get(number, "") for number in range(1, text.count("\n") + 2)))
        for name, text in job.files
    )


def _without_macros(source: str, names: Collection[str]) -> str:
    """The source, with these names made plain after each of the library's headers. `isdigit` is a macro, for one."""
    undefined = "".join(f"\n#undef {name}" for name in sorted(names))
    lines = _OWN_LINE_DIRECTIVE.sub("", source).split("\n")
    return "\n".join(
        f"{line}{undefined}\n#line {number + 1}"
        if _SYSTEM_INCLUDE.match(line) and line.count("/*") == line.count("*/")
        else line
        for number, line in enumerate(lines, 1)
    )


def _lines_by_file(output: str) -> dict[str, dict[int, str]]:
    """What a macro of the library has put into a line is left out, where the preprocessor marks it."""
    lines: defaultdict[str, defaultdict[int, str]] = defaultdict(lambda: defaultdict(str))
    file, number, is_the_librarys = "", 0, False
    for text in output.split("\n"):
        if marker := _MARKER.fullmatch(text):
            file, number, is_the_librarys = marker[2], int(marker[1]), _FROM_A_SYSTEM_HEADER in marker[3]
            continue
        if text.strip() and not text.lstrip().startswith("#"):
            lines[file][number] += f" {_only_brackets(text) if is_the_librarys else text}"
        number += 1
    return {name: dict(of_file) for name, of_file in lines.items()}


def _only_brackets(text: str) -> str:
    return " ".join(re.findall(r"[(){}]", re.sub(r'"(?:\\.|[^"\\])*"', "", text)))


def as_compiled(builder: Builder, job: Job, built: Build, sources: Files) -> Files:
    """These sources of the job, with whatever #if leaves out of this build blanked."""
    labels = {name: str(at) for at, (name, _) in enumerate(sources)}
    marked = tuple((name, with_markers(text, labels[name]) if name in labels else text) for name, text in job.files)
    if marked == job.files:
        return sources
    output = "".join(_preprocessed(builder, job, built, marked))
    return tuple((name, without_skipped_parts(text, labels[name], output)) for name, text in sources)


def _preprocessed(builder: Builder, job: Job, built: Build, files: Files) -> Iterator[str]:
    """The preprocessor's output for each unit of the job, with these files in the place of its own."""
    command = [*compiler_with_flags(builder.toolchain, job.language, job.flags), "-w", "-I.", *built.dialect, "-E"]
    with work_folder(job.folder, builder.launcher.sandbox, files) as folder:
        for unit in job.units:
            finished = launch(builder.launcher, [*command, *as_units(job.language, [unit]), "-o", ".expanded"], folder)
            if finished.status:
                raise GraderError(f"the preprocessor failed on a program that builds: {finished.output.strip()[:200]}")
            yield as_text((folder / ".expanded").read_bytes())
