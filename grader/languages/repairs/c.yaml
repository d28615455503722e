like: c_and_cpp.yaml
check: >-
  cc -std=gnu11 -fsyntax-only -w -Wno-error=implicit-function-declaration -Wno-error=implicit-int
  -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type
  -I{includes}
imports:
  '#include <stdio.h>': FILE EOF NULL stdin stdout stderr printf scanf
  '#include <stdlib.h>': size_t RAND_MAX EXIT_SUCCESS EXIT_FAILURE
  '#include <stdbool.h>': bool true false
  '#include <limits.h>': INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN CHAR_MAX CHAR_MIN
  '#include <float.h>': FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON
  '#include <math.h>': M_PI INFINITY
  '#include <stdint.h>': int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t

errors:
  - id: other-language
    error: '''(?:True|False|TRUE|FALSE|boolean)'''
    message: C writes `true`, `false` and `bool`, after the line `#include <stdbool.h>`.
  - id: other-language
    error: '''(?:string|String)''(?: undeclared|$|;)'
    match: '\b[sS]tring +(?P<name>\w+)'
    repair: 'char \g<name>[100]'
    message: "C has no type for strings: text is kept in an array, as in `{new}`."
  - id: other-language
    error: '''(?:cout|cin|System|iostream)''|iostream: No such'
    message: This line is not C, which reads with `scanf` and prints with `printf`, from `<stdio.h>`.
  - id: other-language
    error: expected expression
    match: '[-+*/=<>(,] *(?P<here>(?P<type>int|char|float|double|long)) *[(''\w](?<![a-z_])'
    where: line
    repair: '(\g<type>)'
    message: To change a value's type, C puts the type in brackets, as in `{new} x`.
  - id: missing-struct
    error: '{undeclared}|must use ''struct'' tag to refer to type ''(?P<name4>\w+)'''
    given: '\bstruct +{name}\b'
    match: '(?<!struct )\b{name}\b'
    where: line
    repair: 'struct \g<name>'
    message: In C this type is written `{new}`.
