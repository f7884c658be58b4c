"""Programs in C++: that they run as under g++, the faults of their own, and their repairs."""

import json
import re
import shutil
import sys
import zipfile

import pytest
from helpers import CLASS, PROGRAMS, ROOT, grade, needs, results_in, write

from grader.cache import open_cache
from grader.cases.supply import plan_with_model
from grader.lang.includes import included_first
from grader.lang.mangling import plain_name, whole_parameters
from grader.lang.statements import parse
from grader.spec.load import load_spec

PLAYLIST = (ROOT / "specs/playlist/model/playlist.cpp").read_text()
HEAD = "#include <iostream>\nusing namespace std;\n"


def changed(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new, 1)
    return source


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


@pytest.fixture(scope="module")
def planned(tmp_path_factory, bench):
    def plan(model, **keys):
        spec = {"model": "model", "programs": {"p": {"points": 100, "sources": list(model), **keys}}}
        files = {f"model/{name}": text for name, text in model.items()}
        folder = write(tmp_path_factory.mktemp("cpp"), files | {"s.yaml": json.dumps(spec)})
        return plan_with_model(load_spec(str(folder / "s.yaml")), open_cache(), lambda: bench.machine)

    return plan


@pytest.fixture(scope="module")
def playlist(bench, mark):
    assignment = plan_with_model(load_spec("playlist"), open_cache(), lambda: bench.machine)
    return lambda source, name="playlist.cpp": mark({name: source}, assignment).programs["playlist"]


@pytest.mark.parametrize(
    ("edits", "message", "on"),
    [
        (("getline(cin >> ws,", "getline(cin,"), "the Enter of an earlier input", "getline("),
        (("getline(cin >> ws, title)", "cin >> title"), "only a word is read", "cin >> title"),
        (("> &songs, const string", "> songs, const string"), "an & is missing", "void add"),
        (("i + 1 < songs.size()", "i < songs.size() - 1"), "a size cannot go below zero", "for (size_t"),
        (("<< fixed ", ""), "setprecision counts all digits", '"Minutes'),
        (("song.seconds % 60", "song.seconds / 60"), "the wrong operator", "out << song"),
    ],
)
def test_a_slip_gets_its_line_and_costs_one_slip(playlist, edits, message, on):
    source = changed(PLAYLIST, *edits)
    result = playlist(source)
    first = result.findings[0]
    assert message in first.message and first.edit
    assert (first.line, result.score) == (line_of(source, on), 75)


@pytest.mark.parametrize(
    ("edits", "message", "on"),
    [
        (("using namespace std;", ""), "`string` needs `std::`", "string title;"),
        (("#include <iomanip>", ""), "needs #include <iomanip>", '"Minutes'),
        (("cin >> seconds", "cin << seconds"), "`<<` stands where `>>` is needed", "cin << seconds"),
        (("songs.size(); i++", "songs.size; i++"), "`size` is named, and not called", "for (size_t"),
        (("int seconds;\n};", "int seconds;\n}"), "a semicolon is missing", "}\n\nostream"),
    ],
)
def test_a_program_that_does_not_build_is_repaired(playlist, edits, message, on):
    source = changed(PLAYLIST, *edits)
    result = playlist(source)
    first = result.findings[0]
    assert message in first.message and "builds and is right" in first.hint
    assert (first.line, result.verdict, result.repair_gain) == (line_of(source, on), "no-build", 75)


def test_a_page_of_template_errors_is_one_sentence_at_the_students_line(playlist):
    sorting = "    sort(songs.begin(), songs.end());\n"
    source = changed(
        PLAYLIST,
        "#include <iomanip>",
        "#include <algorithm>\n#include <iomanip>",
        "    int total",
        f"{sorting}    int total",
    )
    (finding,) = playlist(source).findings
    assert (finding.message, finding.line) == (
        "the library cannot do this with values of these types",
        line_of(source, sorting),
    )
    assert "/usr" not in finding.quote and len(finding.quote) < 200


@pytest.mark.parametrize(
    ("line", "verdict", "message"),
    [
        ("songs.reserve(9); total = songs[count].seconds * 0;", "memory", "an index is outside `songs`"),
        ('string s = "ab"; total = s[5] * 0;', "memory", "an index is outside `s`"),
        ("int *a = new int[3]; delete a;", "memory", "an array from new[] is given back with a plain delete"),
        ("int *a = new int(3); delete a; count = *a;", "memory", "memory is used after it was freed"),
        ("int *a = new int[3]; a = nullptr;", "correct", "it leaks 1 block of memory"),
    ],
)
def test_a_fault_of_memory_is_found_at_its_line_though_the_output_is_right(playlist, line, verdict, message):
    source = changed(PLAYLIST, "int total = 0;\n", f"int total = 0;\n{line}\n")
    result = playlist(source)
    (finding,) = (each for each in result.findings if each.id != "warning")
    assert (result.verdict, finding.line) == (verdict, line_of(source, line))
    assert finding.message.startswith(message) and finding.command.startswith("g++ ")


ADDING = HEAD + 'int main() {\nint a, b;\ncin >> a >> b;\ncout << "Sum " << a + b << endl;\n}\n'
PAIRS = [{"stdin": each} for each in ("1 2", "30 4", "-5 5", "7 70")]


@pytest.fixture(scope="module")
def adding(planned, mark):
    assignment = planned({"p.cpp": ADDING}, cases=PAIRS)
    return lambda source, name="p.cpp", **options: mark({name: source}, assignment, **options).programs["p"]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ('a = stoi("x");', "a text that is no number is turned into one, and nothing catches the exception"),
        ("throw 3;", "an exception is thrown, and nothing catches it"),
    ],
)
def test_an_uncaught_exception_is_told_where_it_is_thrown(adding, statement, message):
    result = adding(changed(ADDING, "cout", f"{statement}\ncout"), repairs=False)
    assert (result.verdict, result.findings[0].line) == ("wrong", 6)
    assert message in result.findings[0].message


def test_a_program_that_calls_malloc_is_searched(adding):
    source = "#include <cstdlib>\n" + changed(ADDING, "a + b", "a - b", "int a,", "free(malloc(4)); int a,")
    assert adding(source).findings[0].edit


def test_a_missing_line_break_is_told_at_the_line_that_lacks_it(planned, mark):
    model = changed(ADDING, "cout", 'cout << "Product " << a * b << endl;\ncout')
    source = changed(model, "a * b << endl", "a * b")
    (finding,) = mark({"p.cpp": source}, planned({"p.cpp": model}, cases=PAIRS)).programs["p"].findings
    assert (finding.message, finding.line) == ("a line break is missing", line_of(source, '"Product'))


def test_a_failed_cin_is_told_where_it_fails(planned, mark):
    model = HEAD + 'int main() {\nstring name; int n;\ncin >> name >> n;\nwhile (n--) cout << name << "\\n";\n}\n'
    source = HEAD + 'int main() {\nint a = 0, n = 0;\ncin >> a >> n;\nfor (; n > 0; n--) cout << a << "\\n";\n}\n'
    assignment = planned({"p.cpp": model}, cases=[{"stdin": each} for each in ("ab 2", "c 3", "xyz 1")])
    finding = mark({"p.cpp": source}, assignment).programs["p"].findings[0]
    assert finding.line == 5 and "cin fails" in finding.hint


def test_static_objects_are_made_afresh_for_each_run_of_the_search(adding):
    source = changed(
        ADDING,
        "int main", "#include <vector>\nstruct Log { vector<int> all; Log() { all.push_back(0); } } kept;\nint main",
        "cout <<", "ios::sync_with_stdio(false); kept.all.push_back(a); cout <<",
        "a + b", "kept.all[1] - b",
    )  # fmt: skip
    result = adding(source)
    assert result.score == 75 and "kept.all[1] + b" in result.findings[0].edit


@pytest.mark.parametrize("name", ["p.cc", "P (1).cxx", "p.cpp.txt", "p.c"])
def test_a_source_may_have_any_suffix_that_g_plus_plus_takes(adding, name):
    assert adding(ADDING, name).verdict == "correct"


def test_work_in_c_is_named_as_such(adding):
    result = adding('#include <stdio.h>\nint main() { puts("Sum 3"); }', "p.c")
    assert (result.verdict, result.findings[0].look) == ("missing", "p.c is C, and this assignment is in C++")


COPYING = """#include <fstream>
#include <iostream>
int main() {
    std::ifstream in("in.txt");
    std::ofstream out("out.txt");
    int n, sum = 0;
    while (in >> n) {
        sum += n;
        out << sum << "\\n";
    }
}
"""


def test_files_are_read_and_written_through_fstream_in_the_search_too(planned, mark):
    cases = [{"files": {"in.txt": each}} for each in ("1\n2\n", "5\n6\n7\n", "40\n")]
    source = changed(COPYING, "(in >> n) {", "(!in.eof()) {\n        in >> n;")
    result = mark({"p.cpp": source}, planned({"p.cpp": COPYING}, cases=cases)).programs["p"]
    assert (result.score, result.findings[0].line) == (75, 8)
    assert result.findings[0].message == "the loop goes on once more after the input has ended"


STACK = {
    "stack.cpp": """#include "stack.h"
Stack::Stack(int room) : items(new int[room]), used{0} {}
Stack::~Stack() { delete[] items; }
void Stack::push(int item) { items[used++] = item; }
void Stack::push(int item, int times) {
    if (times > 0) {
        push(item);
        push(item, times - 1);
    }
}
int Stack::pop() { return items[--used]; }
void drain(Stack &stack, int &sum) {
    while (stack.size() > 0) sum += stack.pop();
}
""",
    "stack.h": """#ifndef STACK_H
#define STACK_H
class Stack {
  public:
    explicit Stack(int room);
    ~Stack();
    void push(int item);
    void push(int item, int times);
    int pop();
    int size() const { return used; }
  private:
    int *items;
    int used;
};
void drain(Stack &stack, int &sum);
#endif
""",
}
STACK_CASES = [
    "Stack s(4); s.push(3); s.push(8); cout << s.size() << endl;",
    "Stack s(9); s.push(5, 4); std::cout << s.size() << ' ' << s.pop() << '\\n';",
    "Stack s(2); cout << s.size() << endl;",
    'Stack s(5); s.push(2, 3); int sum = 0; drain(s, sum); printf("%d\\n", sum);',
]


@pytest.fixture(scope="module")
def stack(planned, mark):
    constraints = {"recursive": ["push"], "banned": ["vector"]}
    cases = [{"code": each} for each in STACK_CASES]
    assignment = planned(STACK, cases=cases, leaks="fault", constraints=constraints)

    def marked(*edits):
        files = dict(STACK)
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert any(old in text for text in files.values()), old
            files = {name: text.replace(old, new) for name, text in files.items()}
        return mark(files, assignment).programs["p"]

    return marked


@pytest.mark.parametrize(
    ("edits", "verdict", "score", "message", "place"),
    [
        (("{ delete[] items; }", "{}"), "memory", 80, "it leaks", ("stack.cpp", 2)),
        (("return used;", "return used + 1;"), "wrong", 75, "", ("stack.h", 10)),
        (("int &sum", "int sum"), "wrong", 75, "an & is missing", ("stack.cpp", 12)),
        (("int Stack::pop()", "int pop()"), "no-build", 0, "`pop` is defined without its class", ("stack.cpp", 11)),
        (("if (times > 0)", "while (times-- > 0)", "push(item, times - 1);", ""), "contract", 80, "push",
         ("stack.cpp", 5)),
        (("int used;", "int used; std::vector<int> more;", "class", "#include <vector>\nclass"),
         "contract", 80, "`vector`", ("stack.h", 14)),
        (("int Stack::pop() { return items[--used]; }", ""), "wrong", 50, "pop", (None, None)),
    ],
    ids=["leak", "in a header", "reference", "no class", "no recursion", "banned", "undefined"],
)  # fmt: skip
def test_a_class_in_several_files_is_graded_by_code(stack, edits, verdict, score, message, place):
    result = stack(*edits)
    (first, *others) = (each for each in result.findings if each.verdict != "correct")
    assert (result.verdict, result.score, (first.file, first.line), others) == (verdict, score, place, [])
    assert message in first.message


def test_sources_of_any_names_are_put_together_by_their_methods(planned, mark):
    main = HEAD + '#include "stack.h"\nint main() { Stack s(3); s.push(7); cout << s.pop(); }'
    assignment = planned({"main.cpp": main} | STACK, sources=["*.cpp"], cases=[{"stdin": ""}])
    files = {
        "lab.cpp": main,
        "old/stack.cpp": STACK["stack.cpp"],
        "mine.cc": STACK["stack.cpp"],
        "stack.h": STACK["stack.h"],
    }
    result = mark(files, assignment).programs["p"]
    assert (result.verdict, len(result.sources)) == ("correct", 3)


def test_a_precompiled_header_lets_no_program_build_that_lacks_an_include(adding, bench):
    assert [adding(f"{ADDING}// {number}").verdict for number in range(4)] == ["correct"] * 4
    assert list(bench.machine.scratch.glob(".*.gch"))
    assert adding(ADDING.replace("#include <iostream>", "") + "#include <iostream>\n").verdict == "no-build"


@pytest.mark.parametrize(
    ("source", "first"),
    [
        ('// mine\n#include <vector>\n#include "own.h"\nint n;\n#include <map>\n', {"vector", "iostream"}),
        ("#define _GLIBCXX_DEBUG\n#include <iostream>\n", set()),
        ("#if 0\n#include <iostream>\n#endif\n", set()),
    ],
)
def test_only_what_is_included_before_all_else_may_be_precompiled(source, first):
    header = "#ifndef OWN\n#define OWN\n#include <iostream>\n#endif\n"
    assert included_first("p.cpp", (("p.cpp", source), ("own.h", header))) == first


@pytest.mark.parametrize(
    ("symbol", "name", "count"),
    [
        ("_Z7rolldiev", "rolldie", 0),
        ("_ZL4areaii", "area", 2),
        ("_Z4nameB5cxx11d", "name", None),
        ("_ZNK5Stack4sizeEv", "size", 0),
        ("_ZN5StackD2Ev", "~Stack", 0),
        ("_ZplRK8FractionS1_", "operator+", None),
        ("_ZNSt6vectorIiSaIiEE5clearEv", "_ZNSt6vectorIiSaIiEE5clearEv", None),
        ("main", "main", None),
    ],
)
def test_a_symbol_gives_its_plain_name(symbol, name, count):
    assert (plain_name(symbol), whole_parameters(symbol)) == (name, count)


def test_the_reader_takes_in_the_statements_of_the_labelled_programs():
    paths = [*PROGRAMS.glob("cpp/class/ok-*/*.cpp"), *PROGRAMS.glob("cpp/blind/*/model/*.cpp")]
    units = [parse(path.name, path.read_text(errors="replace")) for path in paths]
    unread = [unit.text_of(each) for unit in units for each in unit.statements() if each.kind == "unread"]
    assert len(units) > 30 and [each for each in unread if not each.startswith("using")] == []


def test_words_of_c_plus_plus_are_still_names_in_c():
    unit = parse("p.c", "int delete(int class) { int new = class, this = new * 2; new++; return delete(this); }")
    assert [each.kind for each in unit.statements()] == ["block", "declaration", "expression", "return"]


def test_without_g_plus_plus_only_that_work_gets_an_error_and_no_zero(tmp_path):
    compiler = '#!/bin/sh\ncase "$*" in *.cpp*) echo "error: no cc1plus" >&2; exit 1;; esac\nexec gcc "$@"\n'
    spec = {"languages": ["c", "c++"], "programs": {"p": {"points": 10, "cases": [{"transcript": "hi"}]}}}
    files = {
        "class/a/p.c": '#include <stdio.h>\nint main() { puts("hi"); }',
        "class/b/p.cpp": HEAD + 'int main() { cout << "hi"; }',
    }
    write(tmp_path, files | {"s.yaml": json.dumps(spec), "cc": compiler})
    (tmp_path / "cc").chmod(0o755)
    grade("class", "--spec", "s.yaml", "--no-sandbox", cwd=tmp_path, env={"CC": str(tmp_path / "cc")})
    results = results_in(tmp_path / "reports")
    assert (results["a"]["score"], results["b"]["score"]) == (10, None)
    assert "install g++" in results["b"]["look"][0]


def test_bounded_inputs_leave_out_what_hangs_on_rounding(planned):
    printing = "cout << fixed << setprecision(1) << n / 4.0;"
    model = HEAD + f"#include <iomanip>\nint main() {{ int n; cin >> n; if (n > 30) n = 1; {printing} }}"
    cases = planned({"p.cpp": model}, inputs=["<0 to 40>"]).plans["p"].cases
    numbers = [int(case.given_text) for case in cases]
    assert 30 in numbers and all(number % 2 == 0 and number <= 30 for number in numbers)


def test_the_kit_and_gradescope_take_c_plus_plus(tmp_path):
    assert grade("kit", "--spec", "playlist", "--out", "kit.pyz", cwd=tmp_path).returncode == 0
    example = ROOT / "specs/playlist/examples/wrong/getline-after-read"
    said = grade(example, command=[sys.executable, "-I", "kit.pyz"], cwd=tmp_path).stdout
    assert re.search(r"playlist.cpp:\d+: the Enter of an earlier input", said)
    assert grade("gradescope", "--spec", "playlist", "--out", "gs.zip", cwd=tmp_path).returncode == 0
    assert "packages=(g++ gcc)" in zipfile.ZipFile(tmp_path / "gs.zip").read("setup.sh").decode()


def test_one_overload_that_loops_is_put_before_a_person(stack):
    result = stack("{ items[used++] = item; }", "{ for (int n = 1; n--;) items[used++] = item; }")
    assert (result.score, [each.line for each in result.findings if each.look]) == (100, [4])


def test_columns_of_another_width_are_a_matter_of_form(planned, mark):
    model = (
        HEAD
        + """#include <iomanip>
int main() { string name; int n; getline(cin, name); cin >> n; cout << left << setw(20) << name << 2 * n << endl; }"""
    )
    cases = [{"input": each} for each in (["Tea", 2], ["Green tea", 30], ["Old brown pot", 7])]
    result = mark({"p.cpp": changed(model, "(20)", "(18)")}, planned({"p.cpp": model}, cases=cases)).programs["p"]
    assert result.verdict == "format"


def test_to_add_to_a_file_that_is_due_anew_is_wrong(planned, mark):
    cases = [{"files": {"in.txt": "1 2"}}, {"files": {"in.txt": "5 6 7", "out.txt": "Old sums\n"}}]
    source = changed(COPYING, '"out.txt"', '"out.txt", std::ios::app')
    assert mark({"p.cpp": source}, planned({"p.cpp": COPYING}, cases=cases)).programs["p"].verdict == "wrong"


def test_a_menu_on_several_lines_is_a_matter_of_form():
    folder = PROGRAMS / "cpp/blind/grid-game"
    assert "prog  format " in grade("check", folder / "class/s08", "--spec", folder / "spec.yaml").stdout


def test_the_same_program_gets_the_same_mark(adding):
    slip = changed(ADDING, "a + b", "a - b")
    with_std = changed(slip, "using namespace std;", "", "cin", "std::cin", "cout", "std::cout", "endl", "std::endl")
    with_more = f"/* {'so long ' * 5000} */\n{slip}template <class T> struct Unused {{ T get() {{ return T(); }} }};\n"
    assert [adding(each).score for each in (slip, with_std, with_more)] == [75] * 3


def test_a_static_constructor_is_confined_too(adding, tmp_path):
    target = tmp_path / "made.txt"
    source = changed(ADDING, "int main", f'#include <fstream>\nofstream early("{target}");\nint main')
    assert adding(source).cases_passed == len(PAIRS) and not target.exists()


def test_the_lab_gives_a_class_in_c_plus_plus_the_marks_of_its_twins(tmp_path):
    for name in ("specs", "reference"):
        shutil.copytree(ROOT / name, tmp_path / "course" / name)
    spec = tmp_path / "course/specs/craps-lab.yaml"
    spec.write_text(f"{spec.read_text()}languages: [c, c++]\n")
    names = ("ok-do-while", "twelve-forgotten-in-craps", "answer-buffer-one-byte")
    for name in names:
        shutil.copytree(CLASS / name, tmp_path / "class" / f"{name}-c")
        shutil.copytree(PROGRAMS / "cpp/class" / name, tmp_path / "class" / f"{name}-cpp")
    assert grade("class", "--spec", spec, cwd=tmp_path).returncode == 0
    scores = {id: each["score"] for id, each in results_in(tmp_path / "reports").items()}
    assert [scores[f"{name}-cpp"] for name in names] == [scores[f"{name}-c"] for name in names] == [100, 88, 94]


@needs("clang-19")
def test_clang_searches_and_sees_recursion_in_a_program_with_strings(tmp_path):
    model = HEAD + 'string rep(int n) {\nreturn n > 0 ? string("ab") + rep(n - 1) : "";\n}\n'
    model += "int main() { int n; cin >> n; cout << rep(n) << endl; }\n"
    program = {"points": 100, "sources": ["p.cpp"], "constraints": {"recursive": ["rep"]}}
    spec = {"model": "model", "programs": {"p": program | {"cases": [{"stdin": each} for each in "1345"]}}}
    files = {"s.yaml": json.dumps(spec), "model/p.cpp": model, "class/right/p.cpp": model}
    write(tmp_path, files | {"class/slip/p.cpp": changed(model, "n > 0", "n >= 0")})
    grade(tmp_path / "class", "--spec", tmp_path / "s.yaml", "--out", tmp_path / "out", env={"CC": "clang-19"})
    assert {id: each["score"] for id, each in results_in(tmp_path / "out").items()} == {"right": 100, "slip": 75}


def test_a_slip_is_told_though_mending_it_lays_another_fault_bare(playlist):
    source = changed(PLAYLIST, "> &songs, const string", "> songs, const string", "i + 1 < songs", "i < songs")
    first = playlist(source).findings[0]
    assert ("an & is missing" in first.message, first.line) == (True, line_of(source, "void add"))
