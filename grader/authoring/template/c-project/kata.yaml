submit: [words.c] # The student's file. Its copy in supplied/ is the starter.
build: make words # It runs in a copy of the student's folder, with supplied/ laid over it.
run: ./words
solution: solution # A right answer, with which `check` runs the cases. It is never handed out.
