cases: [{name: any, input: 1, output: 2}]
