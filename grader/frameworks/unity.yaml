name: Unity
adapter: native.unity:Unity
languages: [c, cpp]
recognise: '(?m)(^|[;{])[ \t]*RUN_TEST\w*\s*\(|#\s*include\s*["<](.*/)?unity(_fixture)?\.h[\s\S]*(\bvoid\s+(test|spec|should)\w*\s*\(\s*(void\s*)?\)\s*\{|^TEST\s*\()'
rank: 40  # Its fixtures have a TEST like GoogleTest's.
tools:
  find:
    python: ["{host}", python3]
  # The build is a script, so Python must run in the sandbox too.
  version: python -I -S -c 'import os, sys; os.execv(sys.argv[1], sys.argv[1:])' {cc} --version
  env: {KATA_TESTS: "{dir}/.tests"}
  run: "{dir}/.tests/program"
  copy:
    .tests/build.py: languages/cpp/suites/build.py
    .extra/events.h: languages/cpp/suites/events.h
    .extra/events.c: languages/cpp/suites/events.c
    .extra/unity_harness.c: languages/cpp/suites/unity_harness.c
    .extra/unity_defaults.c: languages/cpp/suites/unity_defaults.c
noise: '^  at extra/'
