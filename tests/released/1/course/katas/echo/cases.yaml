cases: [{name: any, input: 4, output: 4}]
