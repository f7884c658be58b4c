"""What is said about each kind of edit: a message that names the slip, and a hint that teaches.

A message holds nothing of one program, so the class page can count it. In a hint, `{old}` is the code that the edit
is about. Neither gives the edit itself away.
"""

_CONDITIONS = {
    "bound": ("a comparison is off at its boundary", "Think about `{old}` when the two sides are equal."),
    "comparison": ("a comparison uses the wrong operator", "Work out for which values `{old}` should be true."),
    "reversed-condition": ("a condition is the wrong way round", "Work out when `{old}` should be true."),
    "chained-comparison": (
        "two comparisons are chained",
        "In `{old}`, C compares the 0 or 1 of the first comparison with what follows. Each needs its own two sides.",
    ),
    "strings-compared": (
        "strings are compared with == or !=",
        "`{old}` compares where the two are kept, and not their letters. That takes strcmp, from <string.h>.",
    ),
    "comparison-for-assignment": ("== stands where a value should be assigned", "`{old}` changes nothing."),
    "forgotten-value": ("a condition leaves out a value", "Besides `{old}`, one more value must be treated alike."),
    "end-of-input": (
        "the end of the input is not noticed",
        "When nothing is left to read, getchar and scanf return EOF, and fgets NULL. Test for that first.",
    ),
    "and-or": ("&& and || are mixed up", "In `{old}`, must both sides be true, or is one enough?"),
    "needless-test": ("a condition has a test too many", "Think about what `{old}` lets in or shuts out."),
    "test-of-a-constant": (
        "a constant stands alone in a condition",
        "In `{old}`, each side of || or && is a test of its own, and any number but 0 is true.",
    ),
    "and-before-or": ("&& binds before ||", "Without brackets, `{old}` is not grouped as it reads."),
    "assignment-in-condition": ("a single = in a condition assigns; == compares", "`{old}` changes the variable."),
    "assigned-last": (
        "the result of a comparison is assigned",
        "In `{old}`, C compares first, and then assigns that 0 or 1. Brackets change the order.",
    ),
}
_VALUES = {
    "operator": ("a calculation uses the wrong operator", "Check `{old}` by hand."),
    "variable": ("the wrong variable is used", "Is `{old}` the one that is meant here?"),
    "result-unused": ("a result is worked out and then dropped", "Nothing keeps the value of `{old}`."),
    "constant": ("a constant has the wrong value", "Check `{old}` by hand, on a small example."),
    "step-too-late": ("a value is used before it is stepped", "`{old}` gives the old value, and then changes it."),
    "step-too-early": (
        "a value is stepped before it is used",
        "`{old}` changes the variable, and gives the new value.",
    ),
    "brackets": ("a calculation lacks brackets", "Check in which order C works out `{old}`."),
    "no-power": ("^ is no power in C", "In `{old}` it combines the bits of two numbers."),
    "whole-division": (
        "a division of whole numbers drops the fraction",
        "In `{old}` both sides of the / are whole, and so is its result, wherever that is kept.",
    ),
    "narrow-type": ("a type cannot hold all that it must", "Think about which values `{old}` can take."),
    "whole-type": ("a variable for whole numbers must hold a fraction", "An int drops all that follows the point."),
    "swapped": ("two things stand in each other's place", "Check the order in `{old}`."),
    "off-by-one": ("a value is off by one", "Check `{old}` by hand, on a small example."),
    "needless-term": ("a calculation has a term too many", "Is `{old}` needed here?"),
    "added-not-replaced": ("a variable keeps its old value as a part of the new", "Check what `{old}` starts from."),
    "reversed-assignment": (
        "the two signs of an operator are swapped",
        "`{old}` is a plain assignment, and then a sign.",
    ),
    "replaced-not-added": (
        "a variable is replaced in each round, when it should build up",
        "What `{old}` held from the earlier rounds is lost here.",
    ),
    "replaced-not-changed": (
        "a value is replaced, when it should be added to",
        "What `{old}` held before is lost here.",
    ),
    "function": ("the wrong function is called", "Look up what `{old}` does."),
    "called-again": (
        "a function is called again where its earlier result is meant",
        "Each `{old}` does the work anew, and can give another result.",
    ),
    "needless-cast": ("a cast changes a value that should stay", "Check what `{old}` gives."),
    "digit-or-number": ("a digit and a number are mixed up", "The character '7' is not the number 7, but its code."),
    "sum-for-mean": ("a sum is printed where a mean is due", "`{old}` has only been added up."),
    "starting-extreme": (
        "the search for a largest or smallest value has a bad start",
        "`{old}` itself wins if no value of the input beats it.",
    ),
    "fixed-value": ("a constant stands where the value depends on the input", "`{old}` is not right for every input."),
}
_FORMATS = {
    "text": ("it prints the wrong text", "Compare {old} with the examples."),
    "file-mode": (
        "a file is opened in the wrong mode",
        '"r" reads a file, "w" writes it anew, and "a" adds to its end.',
    ),
    "line-break": ("a line break is missing or out of place", "Compare the lines that this prints with the examples."),
    "spacing": ("a space is missing or out of place", "Compare what this prints with the examples."),
    "space-after-scanf": (
        "a format of scanf ends in white space",
        "With {old}, scanf reads on until something that is no white space is typed.",
    ),
    "text-in-scanf": (
        "a format of scanf does not fit the input",
        "All in {old} that is no % code must stand in the input too, or scanf stops there.",
    ),
    "leftover-enter": (
        "the Enter of an earlier input is read as the next input",
        "scanf leaves the line break behind, and %c, getchar and fgets do not skip it.",
    ),
    "word-for-line": ("only a word is read where a whole line is meant", "%s stops at the first space."),
    "missing-address": ("scanf needs an address here", "It is given the value of `{old}`, and cannot store into that."),
    "format-code": ("a % code does not fit its value", "Compare each code in {old} with the type of its argument."),
    "address-printed": ("an address is printed in place of a value", "Unlike scanf, printf takes the value itself."),
    "extra-value": ("it prints a value that is not asked for", "The examples do not show `{old}`."),
    "decimals": ("a number is printed with other decimals", "Compare the precision in {old} with the examples."),
    "width": ("a number is printed with another width", "Compare its leading zeros and spaces with the examples."),
}
_STRUCTURE = {
    "extra-statement": ("a statement does not belong here", "Think about what `{old}` does to the result."),
    "while-for-if": ("a loop stands where one test is meant", "`while` repeats for as long as its condition holds."),
    "if-for-while": ("one test stands where a loop is meant", "`if` does its work once at the most."),
    "tested-too-late": ("a loop runs once even when it should not", "`do` tests its condition after each round."),
    "tested-too-early": ("a loop must run once before its test", "`while` tests its condition before the first round."),
    "break-or-continue": (
        "break and continue are mixed up",
        "`break` leaves the loop; `continue` begins its next round.",
    ),
    "extra-else": ("an else shuts out something that must still happen", "It is skipped whenever the `if` holds."),
    "missing-else": ("an else is missing", "This also runs when the `if` above it has held."),
    "else-of-another-if": (
        "an else belongs to another if than it seems to",
        "However it is indented, it goes with the nearest `if` that has none.",
    ),
    "stray-semicolon": (
        "a semicolon cuts off the body of an if or a loop",
        "It is the whole body of this `{old}`, and what follows it does not belong to it.",
    ),
    "missing-braces": (
        "braces are missing",
        "Without them only the first statement belongs to this `{old}`, however the next are indented.",
    ),
    "too-early": ("a statement comes too early", "Think about what must have happened before `{old}` is done."),
    "too-late": ("a statement comes too late", "Think about what needs `{old}` to have been done."),
    "outside-the-loop": ("a statement stands outside the loop that needs it", "`{old}` is not done in each round."),
    "inside-the-loop": ("a statement stands inside a loop, and should not", "`{old}` is done in every round."),
    "outside-the-if": ("a statement stands outside the if that it belongs to", "`{old}` is done in every case."),
    "inside-the-if": ("a statement stands inside an if, and should not", "`{old}` is only done in some cases."),
}
_ADDITIONS = {
    "skipped-step": ("continue skips the step of its loop", "The last statement of the loop is then not reached."),
    "missing-line-break": ("a line break is missing", "Nothing ends the line after this."),
    "missing-space": ("a space is missing", "What is printed here runs into what comes next."),
    "missing-return": ("it goes on where it should return", "After this, the rest of the function still runs."),
    "missing-break": ("a break is missing", "After this it goes on, into the next case or the next round."),
    "missing-continue": ("it goes on with a round that should be over", "After this, the rest of the loop still runs."),
    "missing-step": ("a variable is not stepped", "`{old}` should change here."),
    "missing-update": ("the best value so far is not kept", "`{old}` is compared in each round, and never changes."),
    "missing-read": ("the next input is not read", "The loop goes on with the value that it had."),
    "never-read": ("a value is never read from the input", "`{old}` is used next, and nothing has put a value in it."),
    "missing-call": ("a function is not called", "`{old}` is used next, and should get its value from one."),
    "missing-seed": ("srand is never called", "So rand gives the same numbers in every run, whatever `{old}` is."),
    "missing-output": ("something is not printed", "It is due after this."),
    "returned-not-printed": (
        "a result is returned from main, and not printed",
        "What main returns is the exit status. `{old}` never reaches the screen.",
    ),
    "missing-reset": ("a variable does not start afresh", "Here `{old}` still holds its value from before."),
    "missing-result": ("a function ends without returning its result", "Its caller gets a value by chance."),
    "missing-terminator": ("a string is not ended", "After its last character, a string needs a '\\0'."),
    "kept-newline": ("the line break stays in the text that is read", "fgets keeps the '\\n' at the end of the line."),
    "last-one-left": (
        "the last item is not dealt with",
        "The loop ends before it has done for it what it does for the others.",
    ),
    "no-initial-value": ("a variable has no initial value", "`{old}` starts with whatever was in memory."),
    "hidden-variable": (
        "a new variable hides the one that is meant",
        "With a type before it, this `{old}` is a second variable, and the outer one does not change.",
    ),
}

SLIPS = _CONDITIONS | _VALUES | _FORMATS | _STRUCTURE | _ADDITIONS
