name: Catch2
adapter: native.catch2:Catch2
languages: [cpp, c]
recognise: '(?m)^[ \t]*(CATCH_)?(TEMPLATE_\w*)?(TEST_CASE|SCENARIO)(_METHOD)?(_SIG)?\s*\(\s*([^"\n]*,\s*)?[")]'
installer: catch2
summary: 'All tests passed \(.{0,60}assertion'
tools:
  find:
    python: ["{host}", python3]
    cxx: [g++, clang++]
    header: [/usr/local/include/catch2/catch.hpp, /usr/include/catch2/catch.hpp,
             /usr/local/include/catch2/catch_all.hpp, /usr/include/catch2/catch_all.hpp,
             /opt/homebrew/include/catch2/catch_all.hpp, $CONDA_PREFIX/include/catch2/catch_all.hpp]
    include: ["{header}/../.."]
    lib: ["{include}/../lib"]
  # Python runs the build, so both must work in the sandbox. Neither's version is the framework's.
  version: >-
    python -I -S -c 'import subprocess, sys; subprocess.check_output(sys.argv[1:])' {cc} --version
  env: {KATA_TESTS: "{dir}/.tests"}
  run: "{dir}/.tests/program"
  copy:
    .tests/build.py: languages/cpp/suites/build.py
    .extra/events.h: languages/cpp/suites/events.h
    .extra/events.c: languages/cpp/suites/events.c
    .extra/catch2.cpp: languages/cpp/suites/catch2.cpp
    .extra/catch2_main.cpp: languages/cpp/suites/catch2_main.cpp
    .extra/catch2_usual.hpp: languages/cpp/suites/catch2_usual.hpp
  noise: &noise >-
    ^  at extra/|(^[./]*extra/\S+: +(In |(recursively )?required |note:)).*(\n +\d* \|.*)*
  install:
    linux: sudo apt-get install catch2
    macos: brew install catch2
noise: *noise
self_test:
  test_sum.cpp: |
    #include <catch2/catch.hpp>
    TEST_CASE("sum") { REQUIRE(1 + 1 == 2); }
