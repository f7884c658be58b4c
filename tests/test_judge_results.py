"""Results against wording. A program is a function from its input to its screen, in the spec's notation."""

import codecs
from dataclasses import replace
from random import Random

import pytest

from grader.judge.compare import Standard, Trial
from grader.judge.parting import differing_lines
from grader.judge.ways import Judge
from grader.run.recording import Recording
from grader.spec.plan import Plan
from grader.spec.transcript import parse_transcript
from grader.spec.values import Case, Meaning

NUMBERS = [3, 8, 12, 5, 7, 20, 9, 14, 11, 6, 4, 15]
PAIRS = [(3, 6), (10, 4), (7, 7), (2, 9), (15, 1), (8, 12), (30, 5), (6, 21)]
TEXTS = ["Good Day, Sam!", "the cat is out", "Zebra", "Mind  the gap.", "owl, fig", "No way?", "quiz Night", "up we go"]
FORMAT, WRONG, ASK, WRONG_FOR_NOW = ("format", False), ("wrong", False), ("format", True), ("wrong", True)


def trials(model, program, inputs, samples=(), status=lambda given: None, as_argument=False):
    meaning = Meaning("results")
    standard = Standard(meaning, strict=False)

    def trial(given):
        expected = parse_transcript(model(given))
        text = " ".join(map(str, given)) if isinstance(given, tuple) else str(given)
        case = Case("", typed=expected.typed, expected=expected, exit_status=status(given))
        if not expected.typed:
            case = replace(case, args=(text,)) if as_argument else replace(case, stdin=text + "\n")
        return Trial(case, Recording(parse_transcript(program(given)), "exit", status(given) or 0), standard)

    cases, others = [trial(each) for each in inputs], [trial(each) for each in samples]
    plan = Plan(tuple(each.case for each in cases), samples=tuple(each.case for each in others))
    return Judge(standard, plan.worded).read(cases, others)


def judged(model, program, inputs=NUMBERS, **how):
    """The worst match, and whether a person is asked to look."""
    all_trials = trials(model, program, inputs, **how)
    worst = min((each.match for each in all_trials), key=["wrong", "format", "same"].index)
    if worst == "wrong":
        return worst, any(each.may_be_misread for each in all_trials)
    return worst, any(each.phrases for each in all_trials)


def mean(form):
    return lambda pair: form.format(*pair, mean=sum(pair) / 2, sum=sum(pair), half=sum(pair) // 2)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("The mean is {mean}\n", FORMAT),
        ("The average is {mean}\n", ASK),
        ("Mean: not {mean}\n", ASK),
        ("Mean of {0} and {1}: {mean}\n", FORMAT),
        ("== Lab 3 ==\nGive 2 numbers: Mean {mean}\nBye!\n", FORMAT),
        ("({0} + {1}) / 2 = {mean}\n", ASK),
        ("Mean: {mean:.3f}\n", FORMAT),
        ("Mean: {half}\n", WRONG),
        ("Mean: {half:.1f}\n", WRONG),
        ("The mean is {sum}\n", WRONG),
        ("The average is {sum}\n", WRONG_FOR_NOW),
        ("Mean of {0} and {1}\n", WRONG),
        ("{0} {1} {mean}\n", ASK),
        ("Sum {sum}\nMean: {mean}\n", ASK),
    ],
)
def test_a_result_may_be_put_in_any_words(form, expected):
    assert judged(mean("Mean: {mean}\n"), mean(form), PAIRS) == expected


def parity(even, odd, form="{word}\n"):
    return lambda n: form.format(n=n, word=odd if n % 2 else even)


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (parity("even", "odd", "Number? {word}\n"), FORMAT),
        (parity("Even", "ODD", "{n} is an {word} number.\n"), FORMAT),
        (parity("even", "odd", "Even or odd? It is {word}\n"), ASK),
        (parity("yes", "no"), ASK),
        (parity("odd", "even"), WRONG),
        (parity("odd", "even", "Even or odd? It is {word}\n"), WRONG_FOR_NOW),
        (parity("even", "even"), WRONG),
        (parity("yes", "yes"), WRONG_FOR_NOW),
        (parity("even\nodd", "odd"), WRONG),
    ],
)
def test_words_that_follow_from_the_input_are_results(program, expected):
    assert judged(parity("even", "odd"), program) == expected


def test_own_words_on_too_few_inputs_are_shown_to_a_person():
    assert judged(parity("even", "odd"), parity("yes", "no"), [4, 7]) == ASK


def test_samples_make_own_words_believable_and_cost_nothing():
    def program(n):
        return "what?\n" if n == 15 else parity("yes", "no")(n)

    assert judged(parity("even", "odd"), program, [2, 13], samples=NUMBERS) == ASK


def test_own_words_fail_only_the_cases_in_which_they_are_wrong():
    def program(n):
        return "yes\n" if n % 2 == 0 or n == 9 else "no\n"

    assert [each.case.stdin for each in trials(parity("even", "odd"), program, NUMBERS) if each.match == "wrong"] == [
        "9\n"
    ]


@pytest.mark.parametrize(
    ("even", "odd", "expected"),
    [
        ("Passed", "Failed", FORMAT),
        ("pas", "fail", FORMAT),
        ("fail", "pass", WRONG),
        ("You failed", "You passed", WRONG),
    ],
)
def test_a_misspelt_result_is_the_same_result_and_an_exchanged_one_is_not(even, odd, expected):
    assert judged(parity("pass", "fail"), parity(even, odd)) == expected


@pytest.mark.parametrize(
    ("yes", "no", "expected"),
    [
        ("is a prime number", "isn\u2019t a prime number", FORMAT),
        ("is prime", "is composite", ASK),
        ("is not prime", "is prime", WRONG),
        ("is not a prime number", "is not a prime number", WRONG),
    ],
)
def test_a_negation_is_a_result(yes, no, expected):
    form = "{n} {word}\n"
    assert judged(parity("is prime", "is not prime", form), parity(yes, no, form)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [("It is {square}. Again? ", FORMAT), ("It is {other}. Again? ", WRONG), ("Again? ", WRONG)],
)
def test_a_result_counts_on_the_line_of_a_prompt(line, expected):
    def program(text):
        return lambda n: f"Number? [[{n}]]\n" + text.format(square=n * n, other=n + 1000) + "[[n]]\n"

    assert judged(program("That is {square}. Again? "), program(line)) == expected


def test_a_person_looks_at_a_remark_that_only_some_inputs_bring():
    def program(remark):
        return lambda n: (
            (f"Month: [[{n}]]\n{remark}" if n > 12 else "") + f"Month: [[{n % 12}]]\nQuarter {n % 12 // 3}\n"
        )

    assert judged(program(""), program("Use 1 to 12.\n")) == ASK


def test_any_complaint_will_do_where_the_status_tells_of_misuse():
    def program(complaint):
        return lambda n: complaint if n > 12 else f"{n * n}\n"

    own = program("Give 1 number.\nFor example: ./square 5\n")
    assert judged(program("Usage: ./square N\n"), own, status=lambda n: int(n > 12)) == ASK


@pytest.mark.parametrize(
    ("due", "printed", "match"),
    [
        ("98.600000", "98.599998", "format"),
        ("98.600000", "98.590000", "wrong"),
        ("2.67", "2.66", "wrong"),
        ("2.67", "2.666667", "format"),
        ("2.67", "3", "wrong"),
        ("-nan", "nan", "format"),
        ("inf", "-inf", "wrong"),
        ("1234567", "1,234,567", "format"),
        ("0.5", ".5", "format"),
        ("0.5", "5", "wrong"),
        ("1500.0", "1.5e+03", "format"),
    ],
)
def test_a_number_is_its_value(due, printed, match):
    def program(text):
        return lambda n: f"{text if n == 3 else n * 2}\n"

    assert judged(program(due), program(printed))[0] == match


def divisors(form, joint, first=2, beyond=0):
    return lambda n: form.format(joint.join(str(d) for d in range(first, n + beyond) if n % d == 0), n=n)


@pytest.mark.parametrize("joint", [" ", ", ", "\n"])
@pytest.mark.parametrize("form", ["{}\n", "Number: {}\n", "Divisors of {n}: {}.\n"])
def test_one_value_too_many_in_a_list_is_no_echo_and_no_wording(form, joint):
    model = divisors("{}\n", " ")
    assert judged(model, divisors(form, joint))[0] in ("format", "same")
    assert judged(model, divisors(form, joint, first=1)) in (WRONG, WRONG_FOR_NOW, ASK)
    assert judged(model, divisors(form, joint, beyond=1))[0] == "wrong"


def test_a_result_that_is_always_among_the_input_is_still_a_result():
    def program(form, choose):
        return lambda pair: form.format(*pair, chosen=choose(pair))

    model = program("Max: {chosen}\n", max)
    assert judged(model, program("Of {0} and {1} the larger is {chosen}\n", max), PAIRS) == ASK
    assert judged(model, program("Of {0} and {1} the larger is {chosen}\n", min), PAIRS)[0] == "wrong"


def test_an_echo_may_be_left_out_but_not_spoilt():
    def program(form):
        return lambda n: form.format(n=n, square=n * n)

    model = program("The square of {n} is {square}\n")
    assert judged(model, program("Square: {square}\n")) == FORMAT
    assert judged(model, program("The square of 0 is {square}\n"))[0] == "wrong"
    assert judged(model, program("0 squared makes {square}\n")) != FORMAT


def test_the_labels_of_two_results_may_not_be_exchanged():
    def program(form):
        return lambda pair: form.format(sum(pair), pair[0] * pair[1])

    model = program("Sum: {}\nProduct: {}\n")
    assert judged(model, program("The sum is {}, the product is {}\n"), PAIRS) == FORMAT
    assert judged(model, program("The product is {}, the sum is {}\n"), PAIRS)[0] == "wrong"


def pyramid(margin, cell=lambda row: "*", prompt=""):
    return lambda n: prompt + "".join(" " * margin(n - row) + cell(row) * row + "\n" for row in range(1, n + 1))


@pytest.mark.parametrize("cell", [lambda row: "*", lambda row: f"{row % 10} ", lambda row: "x"])
def test_the_indentation_of_a_picture_is_a_result(cell):
    model = pyramid(lambda free: free, cell)
    assert judged(model, pyramid(lambda free: 0, cell))[0] == "wrong"
    assert judged(model, pyramid(lambda free: free, cell, "=== Pyramid ===\n-----\n")) == FORMAT


@pytest.mark.parametrize(
    ("cell", "step", "expected"), [(4, 4, FORMAT), (3, 3, FORMAT), (2, 1, WRONG_FOR_NOW), (2, 0, WRONG)]
)
def test_an_indent_is_measured_in_the_programs_own_cells(cell, step, expected):
    model = pyramid(lambda free: 2 * free, lambda row: f"{row:2}")
    program = pyramid(lambda free: step * free, lambda row: f"{row:{cell}}")
    assert judged(model, program, range(1, 9)) == expected


@pytest.mark.parametrize("cell", [lambda row: "*", lambda row: f"{row % 10} "])
def test_a_picture_may_have_a_margin_or_follow_a_prompt_on_piped_input(cell):
    model = pyramid(lambda free: free, cell)
    assert judged(model, pyramid(lambda free: free, cell, prompt="Rows (1 to 20): "))[0] == "format"
    assert judged(model, pyramid(lambda free: free, cell, prompt="Linhas? (>= 2): "))[0] == "format"
    assert judged(model, pyramid(lambda free: free + 2, cell)) == FORMAT


def test_the_lines_of_a_grid_are_a_result():
    def grid(prompt="", end="\n"):
        return lambda n: prompt + "".join(" ".join(str(r + c) for c in range(n)) + end for r in range(n))

    assert judged(grid(), grid("Size (>= 2): "))[0] == "format"
    assert judged(grid(), grid(end=" "))[0] == "wrong"


def cipher(form, change=lambda text: text):
    return lambda text: f"Text: [[{text}]]\n" + form.format(change(codecs.encode(text, "rot13")), plain=text)


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (cipher('The coded text is "{}".\n'), "format"),
        (cipher("Plain: {plain}\nSecret: {}\n"), "format"),
        (cipher("Coded: {}\n", str.lower), "wrong"),
        (cipher("Coded: {}\n", lambda text: text.replace(",", "")), "wrong"),
        (cipher("Coded: {}\n", lambda text: text.rstrip("!?.")), "wrong"),
        (cipher("Coded: {}\n", lambda text: " ".join(text.split())), "wrong"),
        (cipher("Coded: {plain}\n"), "wrong"),
    ],
)
def test_text_that_is_worked_out_counts_with_its_capitals_and_marks(program, expected):
    assert judged(cipher("Coded: {}\n"), program, TEXTS)[0] == expected


def test_input_that_is_only_copied_keeps_its_zeros():
    assert judged(lambda text: f"{int(text)}\n", lambda text: f"{text}\n", ["0042", "7", "0900"])[0] == "wrong"


def test_with_few_cases_other_words_are_shown_to_a_person():
    assert judged(mean("Mean: {mean}\n"), mean("Average: {mean}\n"), PAIRS[:3]) == ASK
    assert judged(mean("Mean: {mean}\n"), mean("MEAN = {mean}\n"), PAIRS[:3]) == FORMAT


def test_where_nothing_changes_every_word_and_number_counts():
    assert judged(lambda n: "Pi is 3.14\n", lambda n: "pi is: 3.14\n") == FORMAT
    assert judged(lambda n: "Pi is 3.14\n", lambda n: "Pi is 3.15\n")[0] == "wrong"


@pytest.mark.parametrize("seed", range(30))
def test_any_one_wrong_result_fails_its_case_and_no_other(seed):
    chance = Random(seed)
    forms = ["{n} x {k} = {result}", "Step {k}: {result}", "{result}", "{k} times {n} is {result}!", "{k}. {result}"]
    due, own = chance.sample(forms, 2)
    spoilt = chance.choice(NUMBERS), chance.randint(1, 3)

    def table(form, spoilt=None):
        def lines(n):
            return "".join(form.format(n=n, k=k, result=n * k + ((n, k) == spoilt)) + "\n" for k in range(1, n + 1))

        return lines

    inputs = chance.sample(NUMBERS, len(NUMBERS))
    failed = [each.case.stdin for each in trials(table(due), table(own, spoilt), inputs) if each.match == "wrong"]
    assert failed == [f"{spoilt[0]}\n"]


def test_spaces_in_place_of_what_should_be_removed_are_wrong():
    def without_o(filler, joint=" "):
        return lambda text: joint.join(word.replace("o", filler) for word in text.split()) + "\n"

    texts = ["two owls", "go on", "red fox", "a lone crow", "zoo open"]
    assert judged(without_o(""), without_o(" "), texts)[0] == "wrong"
    assert judged(without_o(""), without_o("", ", "), texts)[0] == "format"


@pytest.mark.parametrize(
    ("form", "more", "expected"),
    [("{row:2} | {bar}", 0, "format"), ("Bar {row}: {bar} ({size})", 0, "format"), ("Bar {row}: {bar}", 1, "wrong")],
)
def test_a_bar_beside_its_label_is_a_result(form, more, expected):
    def chart(form, more=0):
        def lines(pair):
            bars = [(row, size, "*" * (size + more * (row == 2))) for row, size in enumerate(pair, 1)]
            return "".join(form.format(row=row, size=size, bar=bar) + "\n" for row, size, bar in bars)

        return lines

    assert judged(chart("Row {row}: {bar}"), chart(form, more), PAIRS)[0] == expected


@pytest.mark.parametrize(("heading", "joint"), [("", " "), ("Counting from 1 to {}\n", "\n")])
def test_words_and_numbers_may_make_one_list(heading, joint):
    def fizz(heading, joint, five=5):
        def word(k):
            return "Fizz" * (k % 3 == 0) + "Buzz" * (k % five == 0) or str(k)

        return lambda n: f"Limit: [[{n}]]\n" + heading.format(n) + joint.join(map(word, range(1, n + 1)))

    assert judged(fizz("", "\n"), fizz(heading, joint)) == (ASK if heading else FORMAT)
    assert judged(fizz("", "\n"), fizz(heading, joint, five=10))[0] == "wrong"


def test_the_letter_of_a_grade_is_told_from_an_article():
    def graded(form, letters="ABCD"):
        return lambda n: form.format(letters[n % 4])

    assert judged(graded("Grade: {}\n"), graded("You get a grade of {}.\n")) == ASK
    assert judged(graded("Grade: {}\n"), graded("Grade: {}\n", "BACD"))[0] == "wrong"


SCRAPS = ["1", "-2.5", "nan", "FF0", "1,000", "**", "yes", "no", "a", " ", "\n", ": ", ". ", "?", "\0", "é", "9" * 250]


@pytest.mark.parametrize("seed", range(6))
def test_no_output_makes_the_judge_fail_and_the_models_own_is_never_wrong(seed):
    def scribbles(salt):
        return lambda n: "".join(Random(f"{seed} {salt} {n}").choices(SCRAPS, k=n))

    assert judged(scribbles("model"), scribbles("student"))[0] == "wrong"
    assert judged(scribbles("model"), lambda n: scribbles("model")(n) + "\n\n")[0] != "wrong"


@pytest.mark.parametrize("mode", ["words", "numbers"])
@pytest.mark.parametrize(
    ("printed", "match"),
    [("that is 9! Again? ", "format"), ("It is 1003. Again? ", "wrong"), ("Again? ", "wrong")],
)
def test_a_result_before_a_question_counts_in_the_other_meanings_too(mode, printed, match):
    expected, actual = (parse_transcript(f"[[3]]\n{line}[[n]]\n") for line in ("That is 9. Again? ", printed))
    case = Case("", typed=expected.typed, expected=expected)
    standard = Standard(Meaning(mode), strict=False)
    (trial,) = Judge(standard, (case,)).read([Trial(case, Recording(actual, "exit"), standard)])
    assert trial.match == match


def test_a_prompt_for_each_piped_line_is_no_result():
    def stock(prompt):
        return lambda pair: f"{prompt * (pair[0] % 3 + 1)}left: {pair[0] * pair[1]}\n{prompt}"

    assert judged(stock(""), stock("> "), PAIRS) == FORMAT


def test_the_separators_in_an_echo_are_no_result():
    def date(echo, mark):
        def program(pair):
            day, month = pair
            said = f"{day}/{month} is " * echo
            return f"{said}valid\nNext: {day + 1}{mark}{month}\n" if day < month else f"{said}not valid\n"

        return program

    assert judged(date(True, "/"), date(False, "-"), PAIRS)[0] == "format"


def test_a_unit_that_looks_hexadecimal_is_a_unit_and_a_plural_is_wording():
    assert judged(lambda n: f"Heat: {n * 9}\n", lambda n: f"{n * 9}F\n") == ASK
    assert judged(lambda n: f"{n % 3} day{'s' * (n % 3 != 1)}\n", lambda n: f"{n % 3} days\n") == FORMAT


def test_the_telling_word_of_a_phrase_counts_in_any_order():
    model = parity("The first is larger.", "The second is larger.")
    assert judged(model, parity("LARGER: first", "LARGER: second")) == ASK
    assert judged(model, parity("LARGER -> second", "LARGER -> first")) in (ASK, WRONG_FOR_NOW)


def test_samples_on_which_a_program_departs_do_not_unsay_a_result_of_the_cases():
    def model(n):
        return "It is empty\n" if n == 3 or n > 99 else f"{n * n}\n"

    def program(n):
        return "It is emtpy!\n" if n == 3 else "" if n > 99 else f"{n * n}\n"

    assert judged(model, program, samples=range(100, 110)) == FORMAT


def test_a_numbered_prompt_for_each_value_of_a_typed_line_is_no_result():
    def total(form):
        return lambda pair: form.format(*pair, sum=sum(pair))

    model, program = "Numbers: [[{0} {1}]]\nSum {sum}\n", "Number 1: [[{0} {1}]]\nNumber 2: Total {sum}\n"
    assert judged(total(model), total(program), PAIRS) == ASK


def test_a_person_looks_at_another_letter_among_the_models_own():
    def grade(letters):
        return lambda n: f"Grade: {letters[n % 3]}\n"

    assert judged(grade("ABF"), grade("ABD")) == ASK


def test_a_person_looks_at_the_parts_of_a_statement_in_another_order():
    assert judged(mean("{sum} at {mean}\n"), mean("{mean} notes: {sum}\n"), PAIRS) == ASK


def test_a_person_looks_at_results_that_only_spaces_part():
    assert judged(mean("{sum}{half}\n"), mean("{sum} {half}\n"), PAIRS) == WRONG_FOR_NOW


def test_a_result_that_is_given_too_often_is_still_right_where_it_is_due():
    def model(n):
        return f"The size is {'small' if n < 5 else 'medium' if n < 12 else 'large'}.\n"

    def program(n):
        return f"It has a {'small' if n < 12 else 'large'} size\n"

    wrong = [int(each.case.stdin) for each in trials(model, program, NUMBERS) if each.match == "wrong"]
    assert sorted(wrong) == [5, 6, 7, 8, 9, 11]


def picture_tool(result):
    complaints = {"absent": "Cannot open it\n", "empty": "Nothing inside\n", "other": "Wrong kind\n"}
    return lambda name: complaints.get(name.removesuffix(".dat")) or result.format(len(name), 3 * len(name))


PICTURES = ["absent.dat", "empty.dat", "other.dat", "a.dat", "dot.dat", "small.dat"]


@pytest.mark.parametrize("how", [{"status": lambda name: int(name in PICTURES[:3])}, {"as_argument": True}])
def test_several_messages_that_each_come_once_are_not_taken_for_a_cipher(how):
    model = picture_tool("Turned {} by {} pixels\n")
    assert judged(model, picture_tool("Turned {} x {} pixels\n"), PICTURES, **how) == ASK
    assert judged(model, picture_tool("Turned {1} by {0} pixels\n"), PICTURES, **how)[0] == "wrong"


def test_a_plural_that_follows_the_count_is_no_result():
    def model(n):
        return f"You get {n // 4} {'coin' if n // 4 == 1 else 'coins'}\n"

    assert judged(model, lambda n: f"You get {n // 4} coins\n") == FORMAT
    assert judged(model, lambda n: f"You get {n // 5} coins\n") == WRONG


def squares(heading, power=2):
    return lambda n: heading + "".join(f"{k} {k**power}\n" for k in range(5, n)) if n > 5 else "Too few\n"


def test_the_heading_of_a_table_is_wording_even_if_some_inputs_have_no_table():
    model = squares("Number Square\n")
    assert judged(model, squares("")) == judged(model, squares("Side Area\n")) == ASK
    assert judged(model, squares("Number Square\n", power=3)) == WRONG


def test_initials_that_are_put_in_capitals_must_be_so():
    names = ["ann lee", "bo ray", "cy dunn", "di fox", "ed gray", "flo hart", "gus ives", "hal jones"]

    def initials(form, case):
        return lambda name: form.format(case("".join(word[0] for word in name.split())))

    model = initials("Initials: {}\n", str.upper)
    assert judged(model, initials("You are {}\n", str.upper), names) == FORMAT
    assert judged(model, initials("Initials: {}\n", str.lower), names)[0] == "wrong"


def test_a_fixed_number_on_a_line_of_its_own_is_wording():
    assert judged(lambda n: f"Lab 4\nDouble: {2 * n}\n", lambda n: f"Double: {2 * n}\n") == FORMAT


def test_a_person_looks_if_a_whole_line_of_echoes_is_left_out():
    assert judged(lambda n: f"You gave {n}\nDouble: {2 * n}\n", lambda n: f"Double: {2 * n}\n") == ASK


def report(form):
    def program(pair):
        low, high = sorted(pair)
        return form.format(*pair, low=low, high=high, sum=low + high, tie="yes" if low == high else "no")

    return program


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("low {low}, high {high}, sum {sum}, tie {tie}\n", FORMAT),
        ("Tie: {tie}\nSum: {sum}\nHigh: {high}\nLow: {low}\n", ASK),
        ("{0} and {1} make {sum}. They go from {low} to {high}, tie {tie}\n", ASK),
        ("Low: {high}\nHigh: {low}\nSum: {sum}\nTie: {tie}\n", WRONG),
        ("High: {low}\nLow: {high}\nSum: {sum}\nTie: {tie}\n", WRONG),
        ("{0} and {1} make {sum}. They go from {low} to {sum}, tie {tie}\n", WRONG_FOR_NOW),
        ("Sum: {sum}\nHigh: {high}\nLow: {low}\n", WRONG_FOR_NOW),
    ],
)
def test_results_may_come_in_another_order_but_not_under_each_others_labels(form, expected):
    model = report("Low: {low}\nHigh: {high}\nSum: {sum}\nTie: {tie}\n")
    assert judged(model, report(form), PAIRS) == expected


def test_silence_may_stand_for_no_among_other_results_but_not_alone():
    def square(yes, no, rest="Square: {}\n"):
        return lambda n: rest.format(n * n) + (no if n % 2 else yes)

    assert judged(square("Even: yes\n", "Even: no\n"), square("What an even one!\n", "")) == ASK
    assert judged(square("even\n", "odd\n", ""), square("even\n", "", ""))[0] == "wrong"


def test_the_columns_of_a_table_may_change_places_with_their_headings():
    def table(heading, row):
        return lambda n: heading + "".join(row.format(n * k, n + k * k) for k in range(2, n))

    model = table("Cost Gain\n", "{} {}\n")
    assert judged(model, table("Gain Cost\n", "{1} {0}\n")) == ASK
    assert judged(model, table("Cost Gain\n", "{1} {0}\n")) == WRONG


def test_the_order_of_words_in_a_list_is_a_result():
    def kinds(order):
        return lambda n: "".join("even\n" if k % 2 else "odd\n" for k in order(range(n)))

    assert judged(kinds(list), kinds(reversed)) == WRONG


def test_a_program_that_stops_reading_is_wrong_however_it_is_worded():
    def twice(label, again):
        return lambda n: f"N: [[{n}]]\n{label} {n * n}\n" + again

    assert judged(twice("Square", "Again? [[n]]\n"), twice("It makes", ""))[0] == "wrong"


def test_a_person_looks_at_a_message_that_comes_more_often_than_its_prompt_explains():
    def menu(remark):
        return lambda n: "".join(f"N: [[{k}]]\n{k * n}\n{remark * (k > 0)}" for k in range(n))

    assert judged(menu(""), menu("Unknown choice\n")) == ASK


def test_a_result_may_stand_before_a_comma_in_a_prompt():
    def guess(high, low):
        return lambda n: f"Guess: [[{n}]]\n{high if n > 10 else low}, try again: [[10]]\nRight\n"

    assert judged(guess("Too high", "Too low"), guess("too high", "too low")) == FORMAT
    assert judged(guess("Too high", "Too low"), guess("Too low", "Too high")) == WRONG


def test_a_person_looks_at_a_result_that_runs_into_the_next_prompt():
    def again(joint):
        return lambda n: f"N: [[{n}]]\n{parity('even', 'odd', '{word}')(n)}{joint}Again? [[n]]\n"

    assert judged(again("\n"), again("")) in (ASK, WRONG_FOR_NOW)


def test_a_count_that_begins_too_early_is_wrong():
    def count(first):
        return lambda n: "".join(f"{k}\n" for k in range(first, n + 1))

    assert judged(count(1), count(0)) == WRONG


def test_a_time_of_day_is_no_repeated_prompt():
    def clock(minute):
        return lambda n: f"{n // 12:02}:{n // 12:02}:{minute(n):02}\n"

    assert judged(clock(lambda n: 3 * n), clock(lambda n: 2 * n)) == WRONG


def test_only_a_further_line_whose_values_vary_is_called_a_trace():
    def traces(line):
        runs = trials(lambda n: f"Square {n * n}\n", lambda n: f"{line(n)}Square {n * n}\n", NUMBERS)
        return {phrase.is_trace for trial in runs for phrase in trial.phrases}

    assert traces(lambda n: f"half {n // 2}\n") == {True}
    assert traces(lambda n: f"{n} is large\n" * (n > 10)) == {False}


def test_the_lines_that_differ_are_those_of_the_first_wrong_result():
    def table(banner, last):
        return lambda n: f"{banner}Square {n * n}\n{last(n)}"

    model = table("", lambda n: f"Cube {n**3}\n")
    for last in (lambda n: f"Cube {n**4}\n", lambda n: ""):
        assert differing_lines(trials(model, table("Hello\nLab 2\n", last), NUMBERS)[0]) == (1, 3)
