name: Unity
adapter: native.unity:Unity
languages: [c, cpp]
recognise: '(?m)(^|[;{])[ \t]*RUN_TEST\w*\s*\(|#\s*include\s*["<](.*/)?unity(_fixture)?\.h[\s\S]*(\bvoid\s+(test|spec|should)\w*\s*\(\s*(void\s*)?\)\s*\{|^TEST\s*\()'
rank: 40  # Its fixtures have a TEST like GoogleTest's.
summary: ' Tests .{0,60} Failures .{0,60} Ignored'
tools:
  find:
    python: ["{host}", python3]
  # Python runs the build, so both must work in the sandbox. Neither's version is the framework's.
  version: >-
    python -I -S -c 'import subprocess, sys; subprocess.check_output(sys.argv[1:])' {cc} --version
  env: {KATA_TESTS: "{dir}/.tests"}
  run: "{dir}/.tests/program"
  copy:
    .tests/build.py: languages/cpp/suites/build.py
    .extra/events.h: languages/cpp/suites/events.h
    .extra/events.c: languages/cpp/suites/events.c
    .extra/unity_harness.c: languages/cpp/suites/unity_harness.c
    .extra/unity_defaults.c: languages/cpp/suites/unity_defaults.c
noise: '^  at extra/'
