# How courses lay out their projects. Each value is a regular expression, and conventions.py says
# what it is matched against.

tests:
  named: '(^|/)(tests?|__tests__|specs?)/|(^|[/._-])(tests?|spec)s?[^/]*$|[a-z0-9](Tests?|Tester|Spec|IT)\.\w+$'
  folder: '(?i)^(.*/)?((hidden|private|secret|public|visible|unit)[_-]?)?(tests?|__tests__|specs?)([_-](hidden|private|secret|public|visible))?(?=/)'
  hidden: '(^|[/._-])(?i:hidden|private|secret)([/._-]|(?i:tests?)|$)|Hidden|(Private|Secret)Tests?\.'
  # What makes a file a test, whatever its name.
  certain: '^\s*import\s+(static\s+)?(org\.junit|junit\.framework)\b|^\s*(TEST(_[FP])?|TEST_CASE(_METHOD)?|SCENARIO|RUN_TEST)\s*\('
  # What does so in a file that is named as a test.
  likely: '^\s*(async\s+)?def\s+test|\bTestCase\s*\)|^\s*[xf]?(describe|test|it)(\.\w+)*\s*[(`]'
  doctest: '^\s*>>> '
  unsupported:
    TestNG: '^\s*import\s+(static\s+)?org\.testng\b'
    Mocha: '''(mocha|chai)''|"(mocha|chai)"'
    Vitest: '''vitest''|"vitest"'
    Check: '#\s*include\s*<check\.h>'
    Criterion: '#\s*include\s*<criterion/'
    CUnit: '#\s*include\s*.CUnit/'
    Boost.Test: '#\s*include\s*<boost/test/'
    NUnit or xUnit: '^using (NUnit|Xunit)\b'

# An Exercism exercise skips all but its first test, for the student to switch on one by one.
skips:
  - {find: '^[ \t]*@(Disabled|Ignore)\b(\("[^"\n]*"\))?[ \t]*', put: ''}
  - {find: '\bx(test|it|describe)(?=[ \t]*[(.])', put: '\1'}
  - {find: '\b(test|it|describe)\.skip\b', put: '\1', may_be_optional: true}
  - {find: '\bTEST_IGNORE\(\);([ \t]*//.*)?', put: ''}
  - {find: '^#[ \t]*if(def[ \t]+|[ \t]+defined[ \t(]*)EXERCISM_RUN_ALL_TESTS\b\)?', put: '#if 1'}
  - {find: '^[ \t]*@(unittest|pytest\.mark)\.skip\b(?!.*extra)(\(.*\))?[ \t]*$', put: ''}

files:
  project: '(^|/)(pom\.xml|build\.gradle(\.kts)?|package\.json|(GNUm|[Mm])akefile|CMakeLists\.txt|pyproject\.toml|run_autograder)$'
  no_part: '^([^/]+/)(?:[^/]+\.dist-info/|bin/(?:activate|flask|pip)$)|^(examples/).*\b(?:CMakeLists\.txt|pom\.xml|package\.json|Makefile)$'
  other_library: '(^|/)(?!junit|hamcrest|assertj)[^/]*\.(jar|class)$'
  makefile: '^(GNUm|[Mm])akefile$'
  solution_folder: '(?i)^(\w+[_-])?(solutions?|soln|sol|answers?|reference)([_-]\w+)?/'
  starter_folder: '(?i)^(starter|skeleton|template|stubs?|handout|student)([_-]?(code|files))?/'
  solution_ending: '(?i)[._-]?(solution|solved|soln|answer|reference)(?=\.\w+$)|[._-](sol|ref|key)(?=\.\w+$)'
  revealing: '(?i:solution|(^|[/._-])(soln?|solved|answers?|reference|oracle)[/._-])|(^|/)(Ref|Reference|Staff)[A-Z]'
  source_folder: '^(src|app)/'
  source_tree: '^(src/main/\w+)(/.*)?$'
  library: '(^|/)(test-framework|tmc|vendor|third[_-]party|external|jh61b)/|(^|/)(unity(_\w+)?\.[ch]|catch(_amalgamated)?\.[ch]pp)$'
  always_supplied: '\.jar$|(^|/)(resources|fixtures|__snapshots__|__mocks__)/|(^|/)(conftest\.py|__init__\.py|pytest\.ini)$|^(package\.json|jest\.config\.\w+)$'
  never_supplied: '(^|/)(gradle/|gradlew|mvnw|run_tests\.py$|RunTests\.java$|tests?-main\.cpp$|(eslint|babel)\.config\.)|\.(o|class|pyc|exe)$|(^|/)(a\.out|autograder\.zip)$'
  statement: '(?i)^(docs?/)?(readme|instructions|assignment|description|index)(\.(md|markdown|txt|rst|adoc))?$'
  licence: '(?i)^(licen[cs]e|copying|notice)[^/]*$'
  document: '(?i)\.(png|jpe?g|gif|svg|webp|pdf)$'

code:
  unfinished: '(?i:\b(todo|fixme|your (code|solution|answer|implementation)|not (yet )?implemented|implement (me|this|the function))\b)|NotImplementedError|UnsupportedOperationException'
  read_only: '(?i)\b(do not|don''t|should not|must not|need not|no need to) (need to )?(modify|edit|change|alter) (anything in )?this (file|class|header)'
  function_body: '\)[\w\s]{0,40}\{'
  solution_begins: '(?i)^\W*(begin solution|solution begins?)\W*$'
  solution_ends: '(?i)^\W*(end solution|solution ends?)\W*$'
  package_used: '^\s*import\s+(?:static\s+)?((?:[a-z]\w*\.)+)[A-Z*][\w.*]*;'
  package_declared: '^\s*package\s+([\w.]+);'
  package_supplied: '^(javax?|jdk|sun|com\.sun|junit|org\.(junit|hamcrest|assertj|opentest4j|apiguardian|w3c|xml))\.'
  test_target: '^(tests?|check)[ \t]*:(?!=)'
  make_variable: '^(\w+)[ \t]*[:?]?=[ \t]*([\w./-]+)[ \t]*$'
  program_target: '^([\w-]+)[ \t]*:(?!=).*(?:\n\t.*){0,9}?\n\t.*\s-o\s*(?:\1|\$@)(?!\S)'
  own_flags: '^[^#\n]*\s-(D\w|l(?!m\b)\w|include\b)'
  plain_run: '\A(\./[\w./-]+|(python3?|node|ruby|java( -cp \S+)?) [\w./-]+)\Z'
  uploaded: '/autograder/submission/([\w./-]+\.\w+)'

# Where a project names what it depends on, and the names that the grader supplies or never needs.
dependencies:
  - file: '^pom\.xml$'
    find: '<(?:dependency|parent)>(?:\s*<groupId>[^<]*</groupId>)?\s*<artifactId>([^<]*)'
    supplied: &java 'junit.*|hamcrest.*|assertj-core|opentest4j|apiguardian-api'
  - file: '^build\.gradle(\.kts)?$'
    find: '^\s*\w*(?:[iI]mplementation|[cC]ompile|api)\w*\b[^\n:]*(?::\s*["''][^"''\n]*["''],\s*name:\s*["'']|:)([\w.-]+)'
    supplied: *java
  - file: '^package\.json$'
    within: '"(?:devD|d)ependencies"\s*:\s*\{[^{}]*'
    find: '"([^"\n]+)"\s*:\s*"'
    supplied: 'jest|expect|@jest/.*|@types/.*|.*babel.*|core-js|.*eslint.*|prettier|globals'
    only_if_imported: true
  - file: '^requirements\.txt$'
    find: '^([A-Za-z][\w.-]*)'
    supplied: 'pytest|gradescope.utils|flake8|pylint|pycodestyle|black|ruff|mypy'
    packages: true

# What a build does besides running the tests, which the kata does not do.
build_steps:
  file: '^(pom\.xml|build\.gradle(\.kts)?|package\.json|(GNUm|[Mm])akefile|CMakeLists\.txt|run_autograder|requirements\.txt|\.github/(classroom|workflows)/.*)$'
  points: '"points"\s*:\s*[1-9]|max-score:'
  steps:
    a style check: '(?i)checkstyle|\bpmd\b|spotbugs|spotless|flake8|pylint|pycodestyle|cpplint|clang-tidy|"(pre)?test"\s*:[^\n]*eslint'
    a measure of test coverage: '(?i)jacoco|pitest|--cov\b|--coverage'
    failing on a compiler's warning: '-Werror\b'
    a macro that the build defines: '[\s=(]-D(?!UNITY_|EXERCISM_|N?DEBUG\b|CMAKE_|_)[A-Z][A-Z\d_]+\b'
    a run under Valgrind: '\bvalgrind\b'
    code that a build plugin generates: '(?i)lombok|antlr|protobuf|annotationProcessor'
