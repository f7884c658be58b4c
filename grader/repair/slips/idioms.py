"""Statements that print and read, in the manner of the program that they are added to."""

from grader.lang.literals import quoted
from grader.lang.tree import Type, Variable
from grader.repair.slips.formats import code_for
from grader.repair.slips.site import Site


def printing_text(text: str, site: Site) -> str:
    return f"{site.of_std('cout')} << {quoted(text)};" if site.has_streams else f"printf({quoted(text)});"


def printing_line_of(value: str, type: Type, site: Site) -> str:
    if site.has_streams:
        return f"{site.of_std('cout')} << ({value}) << {site.of_std('endl')};"
    return f'printf("%{code_for(type)}\\n", {value});'


def reading(variable: Variable, site: Site) -> str:
    if site.has_streams:
        return f"{site.of_std('cin')} >> {variable.name.text};"
    return f'scanf("%{code_for(variable.type, to_read=True)}", &{variable.name.text});'
