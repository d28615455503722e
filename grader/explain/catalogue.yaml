# Every finding, under the explainer that observes it. Explainers are asked in this order, so the
# simplest accounts come first. catalogue.py describes the keys.

- explainer: source.starter
  findings:
    starter:
      rank: cause
      message: This is still the starter program.
      explanation: Read the statement, then fill in the parts marked TODO.
      makes_needless: &traps [traps.exact, traps.likely, "traps.likely:only_mistake"]

- explainer: repairs.unbuilt
  findings:
    unbuilt: {rank: cause}

- explainer: source.unwritten
  findings:
    unwritten:
      rank: cause
      message: "`{name}` is not written yet, so write it next."
      advice: Read what the statement says of it, and work out the call shown by hand.
      makes_needless: *traps
    unwritten/later:
      rank: guess
      message: "`{name}` is not written yet, but first mend the call shown."
      advice: ""
      makes_needless: [returns-none/always]
  details:
    one-passes: So far, {names} passes.
    some-pass: "So far, these pass: {names}."

- explainer: runtime.memory_errors
  rank: cause
  makes_needless: [runtime.crash, runtime.sanitizers*]
  findings:
    memory-misuse:
      message: "{reason}"
      advice: Just before that line, print the indexes and the sizes that it uses to standard error.
      worded_for: &prints_unseen  # What a program prints under a test suite is not shown.
        judges_itself: &as_the_test_does
          advice: Call your code yourself, just as the test does, and print the values that it uses.
    memory-leak:
      message: "{reason}"
      explanation: >-
        Memory that is allocated must be freed before the program ends, whichever way it goes.
      advice: For each line that allocates memory, find the line that frees it.

- explainer: source.slips
  several: true
  findings:
    slip: {rank: cause}
    slip/guess: {rank: line}
  details: &hides_traps
    hides-traps: {makes_needless: *traps}

- explainer: output.unresponsive
  advice: Print your main variables to standard error after each step, and see which never changes.
  findings:
    no-output:
      message: Your program prints nothing.
      explanation: >-
        Check that the code which prints is reached, and that what it prints has been filled in.
      advice: ""
      worded_for:
        interactive: {message: "Your program prints no answer, apart from any questions that it asks."}
      makes_needless: [*traps, output.garbage, output.prompt, output.formatting, reads-otherwise,
                       missing-answer, output.relations]
    no-output/no-print: &no_print
      rank: cause
      message: Your program prints nothing, as no line of it prints.
      worded_for: {}
      not_for: [judges_itself, returns_value, is_test_code]
      explanation: >-
        Only what is printed counts, so that part is still to be written, or is inside a comment.
      makes_needless: [*traps, output.garbage, output.prompt, output.formatting, reads-otherwise,
                       missing-answer, output.relations, runtime.sanitizers*]
    echo:
      message: Your output is just the input again, unchanged.
      explanation: >-
        Check that the result is really worked out, and that you print the result and not what you
        read.
      not_for: [echoes]  # What is typed is then part of every output.
      makes_needless: [*traps, output.garbage, output.prompt, output.formatting, output.relations,
                       inputs.properties*]
    constant:
      rank: untold  # The failing input says as much.
      makes_needless: [*traps, extra-output/always, wording/prompt, reading.unread,
                       output.relations*, inputs.properties*]

- explainer: runtime.unsteady
  findings:
    unsteady:
      message: Your program prints different things each time that it is run on the same input.
      explanation: >-
        Look for a variable that is used before it is given a value, or for random numbers or the
        time.
      advice: Run it twice on one input, and compare.
      worded_for:
        returns_value: {message: Your function gives different answers to the very same call.}
      makes_needless: [trap, something-else, stray-byte, prompt, extra-output, foreign-words,
                       unread, reads-otherwise, carry-over, source.line*, output.relations*,
                       inputs.properties*]

- explainer: traps.exact
  several: true
  always: true
  rank: cause
  findings:
    trap:
      makes_needless: [&explained_by_a_trap [too-slow, one-turn, runtime.sanitizers,
                       "runtime.sanitizers:with_valgrind", inputs.properties*], traps.likely*]
    trap/large-cases: {makes_needless: *explained_by_a_trap}

- explainer: output.return_values:missing_function
  findings:
    missing-function:
      rank: cause
      message: "{reason}"
      makes_needless: [source.line*, runtime.sanitizers*, inputs.properties*]

- explainer: output.return_values
  rank: cause
  advice: Follow the call shown by hand, and note which line of your function is the last to run.
  findings:
    prints-instead:
      message: "`{name}` prints its result instead of returning it."
      explanation: >-
        What is printed only shows on the screen. The code that calls the function gets what it
        returns.
      advice: ""
    prints-instead/unnamed: Your function prints its result instead of returning it.
    returns-none/always: >-
      `{name}` returns `None`, which is what a function gives when it ends without a `return`.
    returns-none/always/unnamed: >-
      Your function returns `None`, which is what a function gives when it ends without a `return`.
    returns-none/sometimes:
      message: "`{name}` returns `None` for some calls."
      explanation: &some_path >-
        Either it gets to its end without meeting a `return`, or what it returns was never given a
        value.
    returns-none/sometimes/unnamed:
      message: Your function returns `None` for some calls.
      explanation: *some_path
    returns-none/in-place:
      message: "`{name}` returns `None`."
      explanation: &in_place >-
        That is all that `{method}` gives: it changes its list, and makes no new one.
    returns-none/in-place/unnamed:
      message: Your function returns `None`.
      explanation: *in_place
    wrong-type:
      message: Your function returns {value}.
      explanation: Check each `return`.
      makes_needless: [output.relations*]
    wrong-type/bool: Your function returns true or false.
    wrong-type/number: Your function returns a number.
    wrong-type/str: Your function returns a string.
    wrong-type/list: Your function returns a list.
    wrong-type/tuple: Your function returns a tuple.
    wrong-type/dict: Your function returns a dictionary.
    wrong-type/set: Your function returns a set.
    wrong-type/list/bool: Your function returns a list in which each item is true or false.
    wrong-type/list/number: Your function returns a list of numbers.
    wrong-type/list/str: Your function returns a list of strings.
    wrong-type/list/list: Your function returns a list of lists.
    wrong-type/list/tuple: Your function returns a list of tuples.
    wrong-type/list/dict: Your function returns a list of dictionaries.
    wrong-type/list/set: Your function returns a list of sets.
    wrong-exception: >-
      Your function is right to raise an exception, but `{actual}` is not `{expected}`.
    wrong-exception/returned:
      message: Your function returns an exception as if it were an answer.
      explanation: It has to raise it.
    changes-argument:
      message: >-
        Your function changes the list, set or dictionary that it is given, so the caller's own is
        different afterwards.
      advice: ""
    keeps-state:
      message: An earlier call changes what a later one gives, though it should not.
      explanation: >-
        Look for a variable that outlives the call: one outside the function, or one that all
        objects of a class share.
      advice: ""
    keeps-state/own-test:
      message: Your own test, outside your functions, changes what a later call gives.
      explanation: >-
        The test is not the mistake. Look for a variable that outlives a call: one outside the
        function, or one that all objects of a class share.
      replaces: [line]  # The search for the line would blame the test.
  details:
    unchecked-memory: {rank: symptom}  # A build with sanitizers may find the cause.
    wanted/bool: It should return true or false.
    wanted/number: It should return a number.
    wanted/str: It should return a string.
    wanted/list: It should return a list.
    wanted/tuple: It should return a tuple.
    wanted/dict: It should return a dictionary.
    wanted/set: It should return a set.
    wanted/list/bool: It should return a list in which each item is true or false.
    wanted/list/number: It should return a list of numbers.
    wanted/list/str: It should return a list of strings.
    wanted/list/list: It should return a list of lists.
    wanted/list/tuple: It should return a list of tuples.
    wanted/list/dict: It should return a list of dictionaries.
    wanted/list/set: It should return a list of sets.

- explainer: output.garbage
  rank: cause
  advice: Find the print that it comes from, and follow that value back to where it was set.
  findings:
    past-the-alphabet:
      message: Your output has signs where the answer has letters.
      explanation: >-
        They are what lies beyond either end of the alphabet, so check what your arithmetic on a
        letter does once it passes `z` or `a`.
    stray-byte:
      message: Your output has bytes that are not text.
      explanation: >-
        Either it prints a character that was never set, or arithmetic on a character has taken it
        far beyond the letters.
      makes_needless: [&foreign_words [prompt, extra-output, foreign-words], output.relations]
    stray-byte/nul:
      message: Your output has an invisible NUL character, the character whose code is 0.
      explanation: >-
        It may be the 0 that ends a string, an array element that was never set, or a number printed
        as a character.
    stray-byte/eof:
      message: Your output has the byte \xff, which is EOF printed as if it were a character.
      explanation: Check for the end of the input before you store or print what you read.
    stray-byte/backspace:
      message: Your output has an invisible backspace character.
      explanation: >-
        It only hides on a screen what you printed before it, and both count. Leave out what should
        not be there, instead of rubbing it out.
    printed: {makes_needless: *foreign_words}
  details:
    <<: *hides_traps
    rest-wrong-too: {rank: symptom}  # A line that a sanitizer names then says more.

- explainer: output.few_answers:two_answers
  findings:
    two-answers:
      rank: cause
      message: "Your program prints more than one answer: {first} and then {second}."
      explanation: >-
        Look for two conditions that can both be true, or a print that is still reached after an
        answer has been given.
      makes_needless: [*foreign_words, output.relations]

- explainer: output.prompt
  findings:
    prompt:
      rank: cause
      message: Your program prints a prompt, such as {text}.
      explanation: >-
        Nobody is typing here, and everything that you print counts as your answer. Read the input
        without asking for it.
      not_for: [interactive, echoes]
      makes_needless: [output.formatting, source.line*, output.relations]

- explainer: output.formatting
  rank: cause
  findings:
    one-line:
      message: Your output is laid out differently.
      explanation: Lay it out just as the expected output does.
      makes_needless: [source.line*, no-output/on-failures]
    one-line/spaces-for-tabs: Your output has spaces where tabs are expected.
    one-line/tabs-for-spaces: Your output has tabs where spaces are expected.
    one-line/split-word: Your output has spaces between things that should stand together.
    one-line/no-space: Your output lacks the space between one item and the next.
    one-line/no-tab: Your output lacks the tab between one item and the next.
    one-line/many-spaces: Your output has too many spaces between items.
    one-line/few-spaces: Your output has too few spaces between items.
    one-line/many-tabs: Your output has too many tabs between items.
    one-line/few-tabs: Your output has too few tabs between items.
    one-line/no-last-break: Your output does not end its last line with a line break.
    one-line/no-last-empty-line: Your output lacks an empty line at its end.
    one-line/no-break: Your output runs on where a new line should begin.
    one-line/no-empty-line: Your output lacks an empty line.
    one-line/extra-break: Your output begins a new line where the line should go on.
    one-line/extra-empty-line: Your output has an extra empty line.
    one-line/extra-first-empty-line: Your output has an extra empty line at its start.
    one-line/extra-last-empty-line: Your output has an extra empty line at its end.
    one-line/trailing-space: Your output has an extra space at the end of a line.
    one-line/trailing-tab: Your output has an extra tab at the end of a line.
    one-line/no-trailing-space: Your output lacks spaces at a line's end.
    one-line/no-trailing-tab: Your output lacks tabs at a line's end.
    one-line/many-leading-spaces: Your output has too many spaces at the start of a line.
    one-line/few-leading-spaces: Your output has too few spaces at the start of a line.
    letter-case: "Your output differs only in capital and small letters: {actual} for {expected}."
    number-format:
      message: >-
        Your numbers have the right values but are written differently, such as {actual} for
        {expected}.
      explanation: Print them just as the expected output does, and mind the decimals.
      makes_needless: [source.line*, not-whole]
    number-format/padding:
      explanation: Print them just as the expected output does, and mind the zeros in front.
    signed-zero:
      message: Your output has {actual} where the answer has {expected}.
      explanation: >-
        A decimal number keeps its sign even when it is 0, so check how that one is worked out, such
        as which way you subtract.
    symbol/stray: Your output is right, but for a stray {symbol}.
    symbol/for-space: Your output has {symbol} where a space should be.
    symbol/slash-n:
      message: Your output has “/n” where a new line should begin.
      explanation: A line break is written `\n`.
    symbol/misplaced:
      message: Your output is right, except where it has or should have {symbol}.
      explanation: Check what your program does with that character, also when two come in a row.
    extra-output:
      message: Your output has text that is no part of the answer, such as {text}.
      explanation: >-
        Everything that you print counts, so print only the answers. Debug prints do no harm on
        standard error.
      worded_for:
        interactive:
          explanation: >-
            A question that comes just before a read does not count, but all else that you print does.
        echoes:
          explanation: Print just the questions and the answers that the statement shows.
        is_test_code:
          explanation: What your code prints comes out along with what the test code prints.
      makes_needless: [source.line*, output.relations]
    extra-output/always: {}
    wording:
      message: "Your output is worded differently: {actual} for {expected}."
      explanation: Use just the words and signs that the statement gives.
      makes_needless: [source.line*]
    wording/around-numbers: >-
      Your numbers are right, but the text around them is not: {actual} for {expected}.
    wording/full-stop: {message: Your output lacks the full stop at its end., explanation: ""}
    wording/prompt:
      message: "Your program must ask in just these words: {text}."
      explanation: ""
      not_for: [interactive, is_test_code]
    missing-text:
      rank: symptom
      message: Every expected output has {text} in it, and yours never does.
      explanation: Compare your prints with it.
      unless: &any_finding [{}]
      makes_needless: [missing-answer]
  details:
    not-all: {explanation: Some inputs also fail in another way.}
    foreign-words: {}  # It rests on words that are in no answer and no input.
    computed: {rank: symptom}  # Changing the case of letters may be the very task.

- explainer: reading.end_of_input
  always: true  # A trap's hint may not say why the program crashes.
  findings:
    end-of-input:
      rank: cause
      message: Your program tried to read more input than there is.
      explanation: Check how many lines or numbers it reads, and how it knows when to stop.
      advice: &print_what_is_read >-
        Print each value to standard error just after you read it, and compare with the input.
      worded_for:
        returns_value: &given_as_arguments
          message: Your code tries to read input that it is not given.
          explanation: >-
            Unless the statement says that it reads, a function gets its values through its
            parameters. Code outside your functions runs too, when your file is loaded.
          advice: ""
        judges_itself: *given_as_arguments
        is_test_code:
          message: Your code tries to read more input than the test code gives it.
      unless: [{complete: true, but: [trap]}]

- explainer: reading.unread:never_reads
  findings:
    unread/never:
      rank: cause
      message: Your program never reads the input.
      explanation: Everything must come from standard input.
      makes_needless: [reads-otherwise, reading.unread]

- explainer: reading.rearranged
  findings:
    reads-otherwise:
      rank: cause
      message: >-
        Your program would be right if the input came with the value in position {old} moved to
        position {new}.
      explanation: >-
        Check that you read the values in the statement's order, and that you use them that way
        round.
      advice: *print_what_is_read
      makes_needless: [reading.unread]
    reads-otherwise/last-break:
      message: Your program would be right if the input came with one more line break at its end.
      explanation: >-
        Your program only deals with the last value once something follows it, but the input can
        also just end.
    reads-otherwise/value-a-line:
      message: Your program would be right if the input came with each value on a line of its own.
      explanation: >-
        The input has several values on a line, and your program takes a whole line for one value.
    reads-otherwise/one-line:
      message: Your program would be right if the input came with all the values on one line.
      explanation: The input has them on several lines.
    reads-otherwise/lines-exchanged:
      message: >-
        Your program would be right if the input came with its two lines exchanged, so it reads them
        in the wrong order.
      explanation: ""
    reads-otherwise/numbers-exchanged:
      message: >-
        Your program would be right if the input came with the two numbers on a line exchanged.
      explanation: Check which of them comes first, and that you use them that way round.
    reads-otherwise/no-count:
      message: Your program would be right if the input came without its first number.
      explanation: That number says how many follow, and your program takes it for one of them.

- explainer: repairs.crashes
  rank: cause
  unless: [{verdict: [runtime-error], has_place: true}]
  findings:
    repaired-crash: {makes_needless: [source.line*]}
  details: *hides_traps

- explainer: runtime.crash
  rank: cause
  unless: [{verdict: [runtime-error], has_place: true}]
  worded_for: *prints_unseen
  findings:
    known-crash:
      advice: &print_before_the_line >-
        Just before that line, print the values that it uses to standard error.
    crash:
      message: Your program crashes.
      explanation: Read its error message.
    crash-raised:
      message: >-
        Your program stops because it gets to this `{keyword}` of its own, where it should give an
        answer.
      explanation: Check the conditions that lead here, and the values that they test.
      worded_for:
        judges_itself:
          message: Your code gets to this `{keyword}` of its own, which the test does not expect.
    crash-raised/unwritten:
      message: Your program stops here, because this part has not been written yet.
      worded_for: {}
      explanation: ""
    no-output/no-print: *no_print
  details:
    <<: *hides_traps
    sanitized: {replaces: [unsteady]}

- explainer: runtime.looping
  rank: cause
  advice: Print the loop's variables to standard error each time round, and see what repeats.
  unless: [{verdict: [time-limit, output-limit, memory-limit]}]
  worded_for: *prints_unseen
  findings:
    waits:
      message: Your program stands still instead of working.
      explanation: Look for a sleep, or a wait for a key.
      advice: ""
    too-slow:
      message: Your program finishes the smaller inputs but is too slow on the largest.
      explanation: >-
        Look for work that is done again and again, or a loop over every value up to a large number.
      advice: ""
      not_for: [judges_itself]  # The size of a test's input is not known.
      makes_needless: [source.line*]
    reads-for-ever:
      message: >-
        Your program goes on reading after the input has ended, waiting for something that never
        comes.
      explanation: >-
        Check what should end your reading loop, and that it also ends when there is no more input.
    endless-loop:
      message: A loop in your program never ends, even on a small input.
      explanation: >-
        Check that something in the loop changes what its condition tests, in the right direction.
      worded_for:
        judges_itself:
          <<: *as_the_test_does
          message: Your code stays in this loop until the test is stopped.
      makes_needless: [inputs.properties*]
    endless-loop/no-line:
      message: Your program never ends, even on a small input.
      explanation: >-
        Look for a loop whose condition never changes, or a function that calls itself without end.
      worded_for:
        judges_itself:
          <<: *as_the_test_does
          message: Your code is still running when the test is stopped.
    endless-loop/loading: {message: "{reason}", explanation: "", advice: "", worded_for: {}}
    long-loop:
      message: Your program stays in one loop until it is stopped.
      explanation: >-
        Either that loop never ends on this input, or it does far more work than it needs to.

- explainer: inputs.carry_over
  findings:
    carry-over:
      rank: cause
      message: >-
        Your program is right on each problem in this input when it comes alone, but not when they
        come together.
      explanation: &never_reset Is there a list or a counter that you set up once and never reset?
      unless: &any_cause [{rank: cause}]
      makes_needless: [reading.unread, inputs.properties*]

- explainer: output.few_answers:substituted
  unless: [{but: [one-line]}]
  findings:
    opposite:
      message: Your program always prints {actual} for {expected}.
      explanation: Check which way round your condition is.
    opposite/returned: Your function always returns {actual} for {expected}.
    wording:
      rank: cause
      message: Your program always prints {actual} for {expected}.
      explanation: Use just the words that the statement gives.
      makes_needless: [source.line*]
    wording/returned: Your function always returns {actual} for {expected}.

- explainer: output.few_answers:missing_answer
  findings:
    missing-answer:
      rank: cause
      message: The answer here is {answer}, and the word {word} is nowhere in your program.
      explanation: >-
        Check the statement for a case that you have left out, and the text of each print.
      unless: *any_cause

- explainer: reading.unread:fractions
  findings:
    unread/fractions:
      message: Your program makes no use of the digits after the decimal point in the input.
      explanation: Check the type of each variable that such a number is read or copied into.
      advice: *print_what_is_read
      makes_needless: [reading.unread, inputs.properties*]

- explainer: source.line
  findings: &lines
    line: &line
      rank: line
      message: >-
        One small change to this line would make your program pass every case that you can see.
      advice: >-
        Read the line one word and sign at a time, and say aloud what each does on the example shown.
      makes_needless: ["source.line:*", warning/guess, "runtime.sanitizers:with_valgrind"]
      replaces: [slip/guess]
      demotes: [crash*]  # A crash on another line is only what the mistake leads to.
      shortens: [output.relations*]  # Their usual cause may lie elsewhere.
    line/either:
      <<: *line
      message: >-
        One small change, either to this line or to the line {other}, would make your program pass
        every case that you can see.
      explanation: A change to one of them may only make up for a mistake in the other, so check both.
    line/condition:
      message: &wrong_condition The condition on this line is wrong for some inputs.
      explanation: &mendable A change to this line alone would make every case that you can see pass.
      advice: &true_or_false >-
        For the example shown, work out by hand whether the condition is true, and whether it should be.
    line/condition-narrow:
      message: The condition on this line misses a case.
      explanation: It is false for some inputs that need it to be true.
      advice: *true_or_false
    line/condition-wide:
      message: The condition on this line lets too much through.
      explanation: It is true for some inputs that need it to be false.
      advice: *true_or_false
    line/loop:
      message: &wrong_loop The loop on this line does not go through the right values.
      explanation: *mendable
      advice: For the example shown, write down its first turn and its last, and what they should be.
    line/no-turn:
      message: On some inputs the loop on this line does not go round at all, though it needs to.
      advice: *true_or_false
    line/no-input:
      message: This line tries to read after the input has ended, and your program then carries on.
      explanation: A read that fails leaves its variables as they were, so check whether it worked.
      advice: *print_what_is_read
    line/size:
      message: An array that is declared on this line is too small.
      explanation: A string needs one place more than its characters, for the 0 that ends it.
      advice: Count the characters of the longest text that it must hold.
    line/digit:
      message: This line mixes up a digit as a character, such as `'7'`, and as a number, such as `7`.
      explanation: The two are different values. Check the other lines that have a digit too.
      advice: For each digit on the line, look up the type of the variable beside it.
    line/backwards:
      message: The assignment on this line does not change the variable that it should.
      explanation: "`=` copies the value on its right into the variable on its left."
      advice: For the example shown, write down both variables before this line and after it.
    line/index:
      message: &wrong_index An index on this line is not the right one.
      explanation: *mendable
      advice: For the example shown, work out by hand which item it picks, and which it should.
    line/value:
      message: &wrong_value A value on this line is not the right one, or is worked out wrongly.
      explanation: *mendable
      advice: For the example shown, work out by hand each value on the line, and what it should be.
    line/text:
      message: &wrong_text A text or a character on this line is not the right one.
      explanation: *mendable
      advice: Compare it with the statement, letter by letter, and check that it belongs here.
    line/block:
      message: This line does not run at the right times.
      explanation: Check which `if`, `else` or loop it belongs to, and which it should belong to.
      advice: For the example shown, count how often it runs, and how often it should.
    line/needless:
      message: What this line does spoils the answer on some inputs.
      explanation: *mendable
      advice: For the example shown, work out what it changes or prints, and whether it should.
    line/goes-on:
      message: After this line, your program goes on to do something that it should not.
      advice: For the example shown, follow by hand which lines run after this one.
    line/not-reset:
      message: >-
        The variable that gets its first value on this line still holds something old when a later
        loop goes round again.
      explanation: Check how often this line runs, and how often it should.
      advice: Print that variable to standard error at the start of each turn of the loop.
      worded_for: *prints_unseen
    line/dropped-result:
      message: >-
        On this line your function calls itself, and then does nothing with what that call gives
        back.
      explanation: Follow where that answer should go.
    ties:
      rank: cause
      message: >-
        Your program goes wrong when two values that it compares are equal, as `<` and `>` are then
        both false.
      explanation: More than one of its conditions has that gap.
      advice: Work out by hand whether each condition is true or false on the example shown.
      makes_needless: ["source.line:*", inputs.properties*]
    ties/guess: {rank: line}
  details: &line_details
    resets-nothing: {replaces: [carry-over]}
    reads-nothing: {replaces: [unread]}

- explainer: source.line:in_one_function
  unless: *any_cause
  findings:
    line/in-function:
      <<: *line
      message: One small change to this line would make `{name}` pass every case that you can see.
  details:
    condition: *wrong_condition
    loop: *wrong_loop
    index: *wrong_index
    value: *wrong_value
    text: *wrong_text

- explainer: source.line:two_changes
  unless: *any_cause
  findings:
    line/two-changes:
      <<: *line
      message: >-
        Two small changes, one of them to this line, would make your program pass every case that
        you can see.
    line/repeated:
      <<: *line
      message: >-
        The same small change, to this line and to others like it, would make your program pass
        every case that you can see.

- explainer: source.line:borrowed
  unless: *any_cause
  findings: *lines
  details: *line_details

- explainer: reading.unread
  explanation: Check that it is read, and then that it can change the answer.
  advice: *print_what_is_read
  findings:
    unread/after-first-word: >-
      Your program makes no use of anything after the first word or number of the input: it prints
      the same without that.
    unread/after-first-line: >-
      Your program makes no use of anything after the first line of the input: it prints the same
      without that.
    unread/after-second-line: >-
      Your program makes no use of anything after the second line of the input: it prints the same
      without that.
    unread/last-line: >-
      Your program makes no use of the last line of the input: it prints the same without that.
    unread/last-word: >-
      Your program makes no use of the last word or number of the input: it prints the same without
      that.

- explainer: output.relations
  findings:
    value-missing: &value_missing
      message: Whenever your output is wrong, it lacks {value}, and the rest is right.
      explanation: Check what your program does with that one value.
    value-extra:
      <<: *value_missing
      message: Whenever your output is wrong, it also has {value}, and the rest is right.
    zero-missing: &zero_missing
      message: Your output is right, except that a 0 is left out where the answer has one.
      explanation: Check what your program does with a number that is 0.
    no-output/on-failures:
      message: On the inputs that it fails, your program prints no answer at all.
      explanation: Look for a case that none of your conditions covers, or an early return.
    reversed: &reversed
      message: Your output has the right things in reverse order.
      explanation: Check which way round your comparison or your loop goes.
    transposed: Your output has its rows and columns exchanged.
    order: &order
      message: Your output has the right values, but in the wrong order.
      explanation: >-
        Check what you compare to put them in order, and that every one of them gets to its place.
    sign: &sign
      message: Your numbers are right except for their sign.
      explanation: Check the order of a subtraction, and what happens to a minus.
    whole-division: &whole_division
      rank: cause
      message: Your answers have lost the part after the decimal point.
      explanation: >-
        Look for a division of whole numbers, or a variable that can only hold whole numbers.
    not-whole: &not_whole
      message: Your output has decimal numbers where the answer has whole ones.
      explanation: Look for a division, or another step, that gives a decimal number.
    overflow: &overflow
      rank: cause
      message: >-
        The right answer is too large for the type of number that you keep it in, so yours has
        wrapped round.
    last-missing:
      message: Your output is right, but its last item is missing.
      explanation: >-
        Check where your loop stops, and whether something is still waiting to be printed when the
        input ends.
    first-missing:
      message: Your output is right, but its first item is missing.
      explanation: Check where your printing starts.
    last-extra:
      message: Your output is right, but has one item too many at its end.
      explanation: Check where your loop stops, and what you print after it.
    first-extra:
      message: Your output is right, but has one item too many at its start.
      explanation: Check where your loop starts, and what you print before it.
    stops-early:
      message: Your output starts right, but stops too early.
      explanation: Check what should print the rest, and what ends your loop.
    goes-on:
      message: Your output starts with the right answer, but then goes on with more.
      explanation: Check where your printing stops.
    repeats: Your output has the right values, but some of them come more often than they should.
    steps-printed:
      message: Your output ends with the right answer, but other values come before it.
      explanation: Look for a debug print, or a print inside the loop that works the answer out.
    rows-long:
      message: Each line of your output has one item too many at its end.
      explanation: Check where the loop that prints a line stops.
    rows-short:
      message: Each line of your output lacks its last item.
      explanation: Check where the loop that prints a line stops.
    lines-between:
      message: Your output has all the right lines, but other lines stand among them.
      explanation: Look for a debug print, or a print that happens too often.
    too-many-values:
      message: Your program prints several values where the answer is a single one.
      explanation: Check what the statement asks for, and whether your print is inside a loop.

- explainer: output.relations:of_returned_values
  unless: [{name: [crash*]}]
  findings:
    value-missing:
      <<: *value_missing
      message: Whenever your result is wrong, it lacks {value}, and the rest is right.
    value-extra:
      <<: *value_missing
      message: Whenever your result is wrong, it also has {value}, and the rest is right.
    zero-missing:
      <<: *zero_missing
      message: Your result is right, except that a 0 is left out where the answer has one.
    reversed: {<<: *reversed, message: Your result has the right things in reverse order.}
    transposed: Your result has its rows and columns exchanged.
    order: {<<: *order, message: "Your result has the right values, but in the wrong order."}
    sign: *sign
    whole-division: *whole_division
    not-whole:
      <<: *not_whole
      message: Your result has decimal numbers where the answer has whole ones.
    overflow: *overflow
    last-missing:
      message: Your result is right, but its last item is missing.
      explanation: >-
        Check where your loop stops, and whether something is still waiting to be added when the
        input ends.
    first-missing:
      message: Your result is right, but its first item is missing.
      explanation: Check where your loop starts.
    last-extra:
      message: Your result is right, but has one item too many at its end.
      explanation: Check where your loop stops, and what you add after it.
    first-extra:
      message: Your result is right, but has one item too many at its start.
      explanation: Check where your loop starts, and what you add before it.
    stops-early:
      message: Your result starts right, but stops too early.
      explanation: Check that nothing is lost on the way.
    goes-on:
      message: Your result starts with the right answer, but then goes on with more.
      explanation: Check where your loop stops.
    repeats: Your result has the right values, but some of them come more often than they should.

- explainer: output.unresponsive:sometimes_nothing
  findings:
    sometimes-nothing:
      message: On some inputs your program prints no answer.
      explanation: Look for a case that none of your conditions covers, or a loop that never runs.
      unless: [{but: [line]}]

- explainer: traps.likely:beneath_a_slip
  several: true
  findings:
    trap:
      rank: cause
      makes_needless: [*explained_by_a_trap, "traps.likely:only_mistake", traps.likely]

- explainer: traps.likely:only_mistake
  several: true
  always: true
  needs: &one_mistake [{name: [line], confidence: confirmed}, {name: [slip], complete: true}]
  findings: &likely_traps
    trap: {rank: cause, makes_needless: *explained_by_a_trap}
    something-else:
      rank: guess
      message: "Something else is wrong too: that does not account for every wrong answer."

- explainer: traps.likely
  several: true
  unless: *one_mistake
  findings: *likely_traps

- explainer: source.one_turn
  findings:
    one-turn:
      rank: cause
      message: >-
        This loop never goes round a second time, because every way through it meets a `return` or a
        `break`.
      explanation: Check which answers you can give at once, and which only after seeing everything.
      advice: Print the loop's variable to standard error at the start of each turn.
      worded_for: *prints_unseen
      needs: &a_line_nearby [{name: [line], in_span: true}]
    one-turn/guess: {needs: []}  # A change elsewhere that passes may only make up for it.

- explainer: runtime.sanitizers:beside_a_trap
  always: true
  needs: [{name: [trap]}]
  findings:
    memory-error: &memory_error
      rank: cause
      advice: *print_before_the_line
      worded_for: *prints_unseen
      unless: [{rank: cause, same_line: true}]
      replaces: [unread, unsteady]

- explainer: runtime.sanitizers
  makes_needless: ["runtime.sanitizers:with_valgrind"]
  findings:
    memory-error: *memory_error
    memory-error/near-the-line: {needs: *a_line_nearby}
    warning:
      rank: cause
      advice: *print_before_the_line
      worded_for: *prints_unseen
      needs: [{same_line: true}]
    warning/guess: {rank: line, needs: []}

- explainer: runtime.sanitizers:with_valgrind
  findings:
    memory-error: *memory_error

- explainer: inputs.properties
  advice: >-
    Work through the smallest such input by hand, line by line, and see where it goes astray.
  details:
    every: {explanation: "It failed on every such input that was tried, and on no other."}
    some:
      rank: guess
      explanation: It passed some such inputs, and every other input that was tried.
  findings:
    when-empty/input: Your program only fails when the input is empty, or its list is.
    when-empty/list: Your program only fails when it is given an empty list.
    when-empty/tuple: Your program only fails when it is given an empty tuple.
    when-empty/str: Your program only fails when it is given an empty string.
    when-empty/dict: Your program only fails when it is given an empty dictionary.
    when-empty/set: Your program only fails when it is given an empty set.
    when-one/input: Your program only fails when the list in the input has only one item.
    when-one/number: Your program only fails when the number is 1.
    when-one/list: Your program only fails when the list has only one item.
    when-one/tuple: Your program only fails when the tuple has only one item.
    when-one/str: Your program only fails when the string has only one character.
    when-one/dict: Your program only fails when the dictionary has only one item.
    when-one/set: Your program only fails when the set has only one item.
    when-one/row-or-column: Your program only fails when the grid has only one row or one column.
    when-one/row: Your program only fails when the grid has only one row.
    when-one/column: Your program only fails when the grid has only one column.
    when-several: Your program only fails when the input holds more than one problem to solve.
    when-tie/numbers: Your program only fails when two of the numbers are equal.
    when-tie/1-2: Your program only fails when the first and the second number are equal.
    when-tie/1-3: Your program only fails when the first and the third number are equal.
    when-tie/2-3: Your program only fails when the second and the third number are equal.
    when-tie/items: Your program only fails when an item comes more than once.
    when-tie/three-items: Your program only fails when an item comes three times or more.
    when-zero/the-number: Your program only fails when the number is 0.
    when-zero/a-number: Your program only fails when one of the numbers is 0.
    when-negative/the-number: Your program only fails when the number is negative.
    when-negative/a-number: Your program only fails when one of the numbers is negative.
    when-negative/all: Your program only fails when all the numbers are negative.
    when-large/the-number: >-
      Your program only fails when the number is too large for a {value}-bit whole number.
    when-large/a-number: >-
      Your program only fails when one of the numbers is too large for a {value}-bit whole number.
    when-parity/odd: Your program only fails when the number is odd.
    when-parity/even: Your program only fails when the number is even.
    when-multiple: Your program only fails when the number is a multiple of {value}.
    when-multiple/1-2: Your program only fails when the first number is a multiple of the second.
    when-multiple/2-1: Your program only fails when the second number is a multiple of the first.
    when-multiple/not-1-2: >-
      Your program only fails when the first number is not a multiple of the second.
    when-multiple/not-2-1: >-
      Your program only fails when the second number is not a multiple of the first.
    when-order/1-2: Your program only fails when the first number is larger than the second.
    when-order/1-3: Your program only fails when the first number is larger than the third.
    when-order/2-1: Your program only fails when the second number is larger than the first.
    when-order/2-3: Your program only fails when the second number is larger than the third.
    when-order/3-1: Your program only fails when the third number is larger than the first.
    when-order/3-2: Your program only fails when the third number is larger than the second.
    when-not-square: Your program only fails when the grid is not square.
    when-not-square/tall: Your program only fails when the grid has more rows than columns.
    when-not-square/wide: Your program only fails when the grid has fewer rows than columns.

- explainer: inputs.character
  findings:
    when-symbol:
      message: >-
        Your program fails when the input has {symbol} in it, and passes once that is taken out.
      explanation: Check what it does with that character, and with the one that comes next.
      advice: >-
        Make up the shortest input that has that character, and follow your program through it.
      unless: *any_finding

- explainer: output.error_patterns
  unless: *any_finding
  findings:
    wrong-at-edge:
      message: Your output only goes wrong on the edge of the grid.
      explanation: Check what your program does there that it does nowhere else.
    wrong-at-edge/first-row: Your output only goes wrong in the first row of the grid.
    wrong-at-edge/last-row: Your output only goes wrong in the last row of the grid.
    wrong-at-edge/first-column: Your output only goes wrong in the first column of the grid.
    wrong-at-edge/last-column: Your output only goes wrong in the last column of the grid.
    wrong-at-edge/rows: Your output only goes wrong in the first or last row of the grid.
    wrong-at-edge/columns: Your output only goes wrong in the first or last column of the grid.
    one-value:
      message: On the inputs that were tried, only the first number is ever wrong.
      explanation: Look at the lines that work out that one.
    one-value/2: On the inputs that were tried, only the second number is ever wrong.
    one-value/3: On the inputs that were tried, only the third number is ever wrong.
    one-value/4: On the inputs that were tried, only the fourth number is ever wrong.
    one-value/5: On the inputs that were tried, only the fifth number is ever wrong.
    one-value/6: On the inputs that were tried, only the sixth number is ever wrong.
    off-by-one/less:
      message: Whenever your answer is wrong, it is exactly 1 too small.
      explanation: &counting >-
        Check where you start counting, and whether the first and the last should count.
    off-by-one/more:
      message: Whenever your answer is wrong, it is exactly 1 too large.
      explanation: *counting

- explainer: inputs.carry_over:in_the_example
  of_example: true
  findings:
    carry-over/part:
      rank: cause
      message: >-
        Your program is right on this part when it comes alone, but wrong when another comes with
        it.
      explanation: *never_reset
      unless: *any_cause
