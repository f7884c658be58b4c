"""Which files are sources, by their names."""

from grader.lang.languages import LANGUAGES, Language

UNITS = tuple(suffix for language in LANGUAGES.values() for suffix in language.suffixes)
HEADERS = (".h", ".hpp", ".hh")
INCLUDED = (*HEADERS, ".inc")
"""Files that are of use only where a source includes them."""
OF_OTHER_CODE = (".inc", ".def", ".tpp")
ANY_SOURCES = tuple(f"*{suffix}" for suffix in UNITS)
"""In a spec, each stands for sources under names of the student's choice."""


def is_unit(name: str) -> bool:
    """Whether the compiler is given this file, and does not only come to it through an #include."""
    return name.endswith(UNITS)


def is_header(name: str) -> bool:
    return name.endswith(HEADERS)


def is_source(name: str) -> bool:
    return is_unit(name) or is_header(name)


def has_any_sources(sources: tuple[str, ...]) -> bool:
    return any(source in ANY_SOURCES for source in sources)


def stem_of(name: str) -> str:
    return name.rpartition(".")[0]


def named_for(source: str, language: Language) -> str:
    """The name of a source of the spec, if it is written in this language."""
    return stem_of(source) + language.suffix if is_unit(source) and not source.endswith(language.suffixes) else source
