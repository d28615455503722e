submit: [src/main/java/Account.java] # The student's file. Its copy in supplied/ is the starter.
tests: [src/test] # Each JUnit test is a case, so no cases.yaml is needed.
hidden_tests: [private/FinalTest.java] # Students see only whether these pass.
weights: {"*tooMuch*": 2} # Other tests are worth 1 point.
solution: solution # A right answer, with which `check` runs the tests. It is never handed out.
