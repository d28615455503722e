like: ../javascript/explain.yaml
mutants:
  rewrite: {'\bconst (?!enum\b)(?=[\w\[{])': 'let ', '\A(#!.*)?': "// @ts-nocheck\n"}

repairs: ""
