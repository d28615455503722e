# CodeRunner's question types, by their names in an export. A type that is not here needs its
# prototype in the same export.
types:
  c_function: {language: c, code: "{testcode}", strict: true}
  c_program: {language: c, strict: true}
  cpp_function: {language: cpp, code: "{extra}\n{testcode}", strict: true}
  cpp_program: {language: cpp, strict: true}
  java_class: {language: java, code: "{testcode}"}
  java_method: {language: java, code: "{testcode}"}
  java_program: {language: java}
  nodejs: {language: javascript, code: "{testcode}"}
  pascal_program: {language: pascal}
  python3: {language: python, code: "{testcode}"}
  python3_w_input: {language: python, code: "{testcode}", echoes: true}
  python3_cosc121:
    language: python
    code: "{testcode}"
    echoes: true
    left_out: pylint, and its limits on globals, constants and a function's length
    # What its template parameters change. `forbid` and `require` take the parameter's value.
    parameters:
      usestandardinput: {echoes: false}
      runextra: {code: "{extra}\n{testcode}"}
      notest: {code: "{extra}"}
      stripmain: {}
      stripmainifpresent: {}
      isfunction: {}
      proscribedconstructs: forbid
      proscribedfunctions: forbid
      requiredconstructs: require
      requiredfunctioncalls: require
  multilanguage: {choices: "c,cpp,java,python3"}

# For kata.yaml, where a whole program's input is echoed.
echo_settings: {prompts: echo}

# `frame` is a template that does no more than run the answer and then the tests' code, which is
# its group `body`. `imports` are the lines that may come before it, and that the tests' code has.
# Where a student chooses the language, the sample answer's is the first whose `sign` it holds.
languages:
  javascript:
    names: [nodejs, javascript]
    comment: "//.*"
    frame: 'ANSWER(?P<body>.*)'
    sign: '\bconsole\.log\b'
  java:
    names: [java]
    comment: "//.*"
    frame: '(ANSWER\s*public class \w+ \{|public class \w+ \{\s*ANSWER)\s*public static void main\(String\[\] \w+\) \{\s*(\w+ \w+ = new \w+\(\);\s*\w+\.runTests\(\);\s*\}\s*public void runTests\(\) \{)?(?P<body>.*)\}\s*\}'
    imports: 'import java\.(io|math|util)\.[\w*]+;'
    file: '\bpublic\s+(?:final\s+)?class\s+(\w+)'
    sign: '\bpublic\s+static\s+void\s+main\b'
  cpp:
    names: [cpp, c++]
    comment: "//.*"
    frame: &c_frame 'ANSWER\s*int main\((void)?\)\s*\{(?P<body>.*?)(return 0;\s*)?\}'
    imports: '#include ?<[\w.]+>|using namespace std;'
    sign: '#include\s*<\w+>|\bstd::'
  c:
    names: [c]
    comment: "//.*"
    frame: *c_frame
    imports: '#include ?<[\w.]+>'
    sign: '#include\s*<\w+\.h>'
  pascal:
    names: [pascal]
    comment: "//.*"
    sign: '(?i)^end\.'
  python:
    names: [python3]
    comment: "#.*"
    frame: 'ANSWER(?P<body>.*)'
    imports: '(import|from) .*'
    needs_imports: true
    echo: '(\w+) = input\ndef input\(prompt ?= ?(''''|"")\):\n\s+(\w+) = \1\(prompt\)\n\s+print\(\3\)\n\s+return \3\n'
    echo_module: {file: echo_input.py, line: import echo_input}
    sign: '\bprint\(|^def |^import \w+$'
