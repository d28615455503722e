like: c_and_cpp.yaml
# With `-I`, it gets our own <bits/stdc++.h>, which is the quicker.
check: cc -std=gnu++2a -fsyntax-only -w -I .extra -I{includes}
tries: 10
words:
  - cout cin cerr endl std vector iostream algorithm iomanip namespace using bool auto getline
  - push_back pop_back size length begin end empty substr first second insert erase public private
imports:
  '#include <iostream>': cout cin cerr endl getline
  '#include <vector>': vector
  '#include <string>': string stoi stod to_string
  '#include <algorithm>': sort reverse min max find count swap max_element min_element unique fill
  '#include <numeric>': accumulate iota gcd lcm
  '#include <cmath>': sqrt pow fabs floor ceil round log sin cos tan hypot M_PI
  '#include <iomanip>': setw setprecision setfill
  '#include <climits>': INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN
  '#include <cstdio>': printf scanf puts getchar putchar EOF
  '#include <cstdlib>': abs malloc free rand exit atoi
  '#include <cstring>': strlen strcmp strcpy memset
  '#include <cctype>': isdigit isalpha isupper islower toupper tolower
  '#include <{name}>': map set queue stack deque list array unordered_map unordered_set
  '#include <queue>': priority_queue
  '#include <sstream>': stringstream istringstream ostringstream
  '#include <fstream>': ifstream ofstream

errors:
  - id: missing-namespace
    error: '{undeclared}'
    given: '\A(?![\s\S]*using +namespace +std)'
    match: '(?<![\w:.<])(?=c(?:out|in|err)\b|endl|string|vector|map|set|getline|sort|min|max|pair|swap){name}\b'
    where: line
    repair: 'std::\g<name>'
    message: "`{name}` belongs to the standard library, so it is written `{new}`."
    explanation: Or put the line `using namespace std;` after your `#include` lines.
  - id: missing-namespace
    error: '(?:error:|identifier|name|named) ''(?P<name>cout|cin|endl|string|vector|map|set)'''
    given: '\A(?![\s\S]*using +namespace +std)'
    message: "`{name}` belongs to the standard library, so it is written `std::{name}`."
    explanation: It also needs its header, such as `#include <iostream>` for `cout` and `cin`.
  - id: wrong-arrows
    match: '\b(?P<stream>cout|cerr)\b(?P<here>[^;\n]*>>[^;\n]*)'
    repair: ' << 1'
    message: "`{stream}` prints with `<<` before each value, and not with `>>`."
  - {id: wrong-arrows, match: '\bcin\b(?P<here>[^;\n]*<<[^;\n]*)', repair: '', message: "`cin` reads with `>>` before each variable, and not with `<<`."}
  - id: wrong-arrows
    match: '\bcin\b.*(?P<here>>> *(?:std::)?endl)'
    repair: ''
    message: "`endl` is only for printing, so leave it out when you read with `cin`."
  - id: wrong-arrows
    error: '{syntax}|no match for|invalid operands|overloaded function'
    match: '(?<=<<)[ \t]*(?P<before>{operand})(?P<here>[ \t]*[,<]?[ \t]*)(?<!\w(?=\w))(?P<after>(?:std::)?{operand})'
    repair: ' << '
    message: Each value to print needs its own `<<`, so write one between `{before}` and `{after}`.
  - id: character-quotes
    error: 'pointer and integer|from ''const char ?\*'' to .*char|const char ?\[2\]'
    match: '"(?P<letter>\\?[^"\n])"'
    where: line
    raw: true
    repair: '''\g<letter>'''
    message: "One character goes in single quotes: write `{new}`, as `{here}` is a string."
  - id: never-called
    error: 'member function|overloaded function|\(\w+::\)\('
    match: '(?:\.|->)(?P<here>(?P<name>\w+))\b(?! *\()'
    where: line
    repair: '\g<name>()'
    message: "`{name}` is a function, so it needs round brackets: write `{new}`."
  - {id: other-language, error: '{undeclared}', match: '\b(?:True|TRUE)\b', repair: 'true', message: &written "{language} writes `{new}`, not `{here}`."}
  - {id: other-language, error: '{undeclared}', match: '\b(?:False|FALSE)\b', repair: 'false', message: *written}
  - {id: other-language, error: '{undeclared}', match: '\bboolean\b', repair: bool, message: *written}
  - {id: other-language, error: '{undeclared}', match: '\b(?:null|None)\b', repair: nullptr, message: *written}
  - {id: other-language, error: no member named, match: '(?<=\.)(?:append|add|push)\b', repair: push_back, message: *written}
  - {id: other-language, error: no member named, match: '(?<=\.)(?:length|len)\b(?:\(\))?', repair: size(), message: *written}
  - {id: other-language, match: '\bthis\.', repair: 'this->', message: *written}
  - {id: other-language, match: '\bvoid(?= +main\b)', repair: int, message: "`main` must be declared `int main`, and not `void main`."}
  - {id: other-language, match: '\b(?P<type>\w+)\[\] +(?P<name>\w+)', repair: '\g<type> \g<name>[]', message: *written}
  - id: private-member
    error: '(?P<name>\w+)(?:\([^()\n]*\))?(?: const)?'' is (?:a )?private'
    message: "`{name}` is private, so only its own class may use it."
    explanation: Members of a `class` are private unless they come after `public:`.
