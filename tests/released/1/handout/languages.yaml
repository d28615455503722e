format: 1
ignore: [drafts]
languages:
  # These lean on the names of the helper files that came with the grader.
  python: {time_factor: 2, build: "python -S -O .compile.py {main}"}
  c99:
    like: c
    build: cc -std=c99 @.extra/flags {sources} -lm
  snake:
    name: Snake
    endings: [.snake]
    headers: [.skin]
    find: {python: ["{host}"]}
    version: python -V
    files: {.copy.py: "import shutil, sys; shutil.copy(sys.argv[1], 'built.py')"}
    warm: .warm
    prepare: python -c "import os; os.mkdir('.warm')"
    build: ["python .copy.py {main}"]
    run: python {dir}/built.py
    env: {HEAP: "{memory-8}", STACK: "{stack}", WORK: "{scratch}"}
    reads: [/etc/hostname]
    time_factor: 3
    memory_allowance: 40
    stack_limit: 16
    entry: input
    imports: '^import .*'
    out_of_memory: MemoryError
    end_of_input: EOFError
    noise: ^Traceback
    install: {linux: Ask., macos: Ask., windows: Ask.}
    self_test: print(input())
