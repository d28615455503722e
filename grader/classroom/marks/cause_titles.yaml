# For staff, the title of each finding that names a mistake. Students who share such a finding share
# a cause. Any other finding gives only a line or a symptom, so its programs are grouped by what
# they answer.

starter: Handed in the starter unchanged
rule-broken: Breaks one of the kata's rules
tests-refused: Wrote tests that a right program fails
missed-trap: Wrote tests that miss a wrong program

# How the answer is written.
one-line: Puts answers on one line that belong on several
letter-case: Has the wrong capitals
number-format: Writes numbers in the wrong format
signed-zero: Prints a zero with a minus sign
wording: Words the answer differently
extra-output: Prints extra text
prompt: Prints a prompt
symbol: Prints the wrong symbol
stray-byte: Prints a stray character
prints-none: Prints the result of a function that returns nothing
prints-object: Prints an object in place of its contents
not-a-number: Prints a value that is not a number
past-the-alphabet: Goes past the end of the alphabet
two-answers: Prints two answers in place of one
missing-text: Leaves out part of the answer's text
missing-answer: Never gives one of the answers
no-output: Prints nothing
sometimes-nothing: Prints nothing for some inputs
echo: Prints the input unchanged
reversed: Gives the answer backwards
transposed: Swaps rows and columns
order: Gives the answers in the wrong order
sign: Gets the sign wrong
opposite: Gives the opposite answer
whole-division: Divides whole numbers and loses the fraction
not-whole: Gives a fraction where a whole number is wanted
overflow: Overflows a whole number
first-missing: Leaves out the first value
last-missing: Leaves out the last value
first-extra: Has an extra value at the start
last-extra: Has an extra value at the end
steps-printed: Prints each step and not just the result
lines-between: Prints blank lines between answers

# Reading the input.
end-of-input: Reads past the end of the input
unread: Does not read all of the input
reads-otherwise: Reads the input in the wrong layout
reads-for-ever: Goes on reading after the input has ended
carry-over: Carries a value over from one problem to the next

# Crashes and memory.
crash-index: Uses an index that is out of range
crash-key: Looks up a key that is not there
crash-missing: Looks for a value that is not there
crash-empty: Takes a value from an empty collection
crash-size: Makes or unpacks a collection of the wrong size
crash-changed: Changes a collection while looping over it
crash-immutable: Changes a value that cannot be changed
crash-name: Uses a name that is misspelt or not defined
crash-unset: Uses a variable before it is set
crash-attribute: Uses a method or a field that does not exist
crash-import: Imports a module that is not there
crash-file: Opens a file that is not there
crash-none: Uses a null or None as a value
crash-type: Uses a value of the wrong type
crash-text: Mixes text and numbers
crash-float: Uses a fraction where a whole number is needed
crash-arguments: Calls a function with the wrong arguments
crash-reading: Reads text as a number
crash-format: Uses a format that does not fit its values
crash-zero: Divides by zero
crash-recursion: Recurses without end
crash-memory: Uses memory that is not its own
crash-return: Ends a function without returning a value
out-of-bounds: Goes outside an array
uninitialised: Uses a variable that was never set
array-size: Sizes an array before its size is known
no-return: Has a function that does not always return a value
returns-local: Returns the address of a local variable
sets-the-pointer: Sets a pointer in place of what it points to
wrong-format: Gives printf or scanf the wrong format
memory-misuse: Misuses memory
memory-leak: Leaks memory

# Loops and time.
endless-loop: Has a loop that never ends
too-slow: Is right but too slow
waits: Waits or sleeps until it is stopped
one-turn: Has a loop that never goes round twice
ties: Overlooks equal values

# Functions.
unwritten: Has left a function unwritten
missing-function: Has not written a function that is asked for
prints-instead: Prints a result in place of returning it
returns-none: Returns nothing
wrong-type: Returns the wrong type
wrong-exception: Raises the wrong exception
changes-argument: Changes its argument
keeps-state: Keeps a value from one call to the next

# Slips of the language.
misspelt-name: Misspells a name
misspelt-method: Misspells a special method's name
missing-self: Leaves out `self.` or `this.`
missing-new: Makes an object without `new`
missing-import: Leaves out an import
missing-range: Loops over a number without `range`
other-language: Writes something as another language does
wrong-bracket: Uses the wrong kind of bracket
number-for-text: Uses a number as text
float-division: Uses `/` where a whole number is needed
value-as-index: Uses a value as an index
index-as-value: Uses an index as a value
is-for-equals: Compares values with `is`
shared-list: Makes every row the same list
same-list: Takes a second name for a copy of a list
shared-default: Shares a default argument between calls
text-for-number: Uses text as a number
or-with-a-value: Puts a bare value after `or`
changed-while-looping: Changes a list while looping over it
negative-index: Lets a negative index wrap round
power: Uses `^` for a power
not-stored: Does not store a result
after-the-loop: Has a line after a loop that belongs inside it
scanf-address: Gives scanf a value and not its address
scanf-character: Reads a space or a line break as a character
scanf-text: Has text in scanf's format
string-comparison: Compares strings with `==`
assignment-in-condition: Writes `=` for `==`
empty-body: Has a `;` straight after a condition or a loop
whole-abs: Takes `abs` of a fraction as a whole number
chained-comparison: Chains two comparisons
fall-through: Leaves `break` out of a `switch`
redirect: Reads from a file in place of the input
void-main: Has a `main` that returns no status
leftover-line: Reads the rest of a line in place of the next
two-scanners: Reads the input with two scanners
misspelt-length: Misspells `length`
never-called: Names a function without calling it
sorts-as-text: Sorts numbers as text
reads-a-code: Reads a character's code in place of a number
