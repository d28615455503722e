name: pytest
adapter: python:Python
languages: python
also: [unittest, doctest]
settings: [conftest.py, pytest.ini]
packages: pytest
provides: [gradescope-utils, gradescope_utils]
forks: true
summary: '\bpassed in [\d.{%].{0,60}s\b'
tools:
  run: python -S -B -X utf8 -W ignore::kata_start.Started {dir}/.tests/kata_pytest.py
  copy:
    .tests/kata_pytest.py: languages/python/suites/with_pytest.py
    .tests/kata_unittest.py: languages/python/suites/with_unittest.py
    .tests/kata_doctest.py: languages/python/suites/with_doctest.py
    .tests/kata_harness.py: languages/python/suites/harness.py
    .tests/kata_loading.py: languages/python/suites/loading.py
    .tests/kata_defeat.py: languages/python/suites/defeat.py
    .tests/kata_gradescope.py: languages/python/suites/gradescope.py
    .tests/kata_top_level.py: languages/python/top_level.py
noise: '^ \+ {4,}(where|and) |^\s*Use -v to get more diff|use ''-vv'' to show|^Diff is \d+ characters long'
student_tests: |
  import {module}


  def test_first():
      # TODO: {comment}
      pass
imports_only: |
  import {module}
  def test_import():
      assert [name for name in vars({module}) if not name.startswith("__")]
