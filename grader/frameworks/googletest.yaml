name: GoogleTest
adapter: native.googletest:GoogleTest
languages: [cpp, c]
recognise: '(?m)^[ \t]*((GTEST_)?TEST(_[FP])?|TYPED_TEST(_P)?)\s*\(\s*\w+\s*,\s*\w+\s*\)|^[ \t]*INSTANTIATE_\w+_P\s*\('
installer: googletest
summary: '\[  PASSED  \]|\[       OK \]'
tools:
  find:
    python: ["{host}", python3]
    cxx: [g++, clang++]
    header: [/usr/local/include/gmock/gmock.h, /usr/include/gmock/gmock.h,
             /opt/homebrew/include/gmock/gmock.h, $CONDA_PREFIX/include/gmock/gmock.h]
    include: ["{header}/../.."]
    lib: ["{include}/../lib"]
  # Python runs the build, so both must work in the sandbox. Neither's version is the framework's.
  version: >-
    python -I -S -c 'import subprocess, sys; subprocess.check_output(sys.argv[1:])' {cc} --version
  env: {KATA_TESTS: "{dir}/.tests", TEST_TMPDIR: "{scratch}"}
  run: "{dir}/.tests/program"
  copy:
    .tests/build.py: languages/cpp/suites/build.py
    .extra/events.h: languages/cpp/suites/events.h
    .extra/events.c: languages/cpp/suites/events.c
    .extra/googletest.cpp: languages/cpp/suites/googletest.cpp
  noise: &noise >-
    ^  at extra/|(^[./]*extra/\S+: +(In |(recursively )?required |note:)).*(\n +\d* \|.*)*
  install:
    linux: sudo apt-get install libgtest-dev libgmock-dev
    macos: brew install googletest
noise: *noise
self_test:
  test_sum.cpp: |
    #include <gmock/gmock.h>
    TEST(Sum, OfTwo) { EXPECT_THAT(1 + 1, testing::Eq(2)); }
