# The languages that the grader knows. docs/languages.md describes the keys.
format: 1
ignore: [".*", "#*", __pycache__, __MACOSX, node_modules, venv, bin, obj, target, "cmake-build-*"]

languages:
  python:
    name: Python
    endings: [.py]
    find:
      python: ["{host}", "$(python3 -c 'import sys; print(sys.executable)')", python3]
    version: python -S -V
    # -S leaves out installed packages, so that a mark is the same on every machine, and it starts
    # faster. It also leaves out exit() and quit(), which the build puts back.
    build: python -I -S .compile.py {main}
    run: python -S -B -X utf8 {main}c
    env: {PYTHONHASHSEED: 0}
    files:
      .compile.py: |
        import sys, marshal, _ast, _frozen_importlib_external as bytecode
        name = sys.argv[1]
        try:
            with open(name, "rb") as file:
                tree = compile(file.read(), name, "exec", _ast.PyCF_ONLY_AST)
            prelude = "__builtins__.exit = __builtins__.quit = __import__('sys').exit"
            prelude = prelude.replace("__builtins__", "__import__('builtins')")
            futures = [n for n, node in enumerate(tree.body, 1)
                       if getattr(node, "module", "") == "__future__"]
            first = tree.body[0] if tree.body else None
            docstring = isinstance(first, _ast.Expr) and isinstance(first.value, _ast.Constant)
            place = max([docstring, *futures])
            tree.body[place:place] = compile(prelude, name, "exec", _ast.PyCF_ONLY_AST).body
            code = compile(tree, name, "exec")
        except (SyntaxError, ValueError) as error:
            sys.excepthook(type(error), error.with_traceback(None), None)
            sys.exit(1)
        with open(name + "c", "wb") as file:
            file.write(bytecode.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    memory_allowance: 24
    entry: '\binput\s*\(|\bstdin\b|__main__|\bopen\(0|fileinput'
    imports: '^\s*(import\s.*|from\s+\S+)'
    out_of_memory: '\bMemoryError\b'
    end_of_input: '\bEOFError\b'
    install:
      linux: sudo apt-get install python3
      macos: brew install python
      windows: winget install Python.Python.3.13
    self_test: print(input())

  c:
    name: C
    endings: [.c]
    headers: [.h]
    find:
      gcc: [gcc, clang]
    version: gcc --version
    build: gcc -O2 -std=gnu17 {sources} -o program -lm
    run: ./program
    memory_allowance: 8
    entry: '\bmain\s*\('
    imports: '^\s*#\s*include\s*".*"'
    self_test: |
      #include <stdio.h>
      int main(void) { char line[9]; return !fgets(line, 9, stdin) || puts(line) < 0; }

  cpp:
    name: C++
    endings: [.cpp, .cc, .cxx]
    headers: [.h, .hpp]
    find:
      g++: [g++, clang++]
    version: g++ --version
    build: g++ -O2 -std=gnu++20 {sources} -o program
    run: ./program
    memory_allowance: 8
    entry: '\bmain\s*\('
    imports: '^\s*#\s*include\s*".*"'

  java:
    name: Java
    endings: [.java]
    reads: [/etc/java-*]
    version: javac -version
    build: javac -encoding UTF-8 -d . {sources}
    run: java -XX:+UseSerialGC -XX:-UsePerfData -cp {dir} Main
    time_factor: 2
    memory_allowance: 150

  javascript:
    name: JavaScript
    endings: [.js]
    version: node --version
    run: node {main}
    time_factor: 2
    memory_allowance: 100
