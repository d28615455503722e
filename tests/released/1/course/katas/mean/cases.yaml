format: 1
cases:
  - {name: sample, input: 1 2, output: Mean 1.5, group: plain, points: 2}
  - {name: from files, input_file: data/a.in, output_file: data/a.out, group: plain}
  - {name: large, input: 7 7 7, large: true, group: plain}
  - {name: own flags, input: 1 1 2, output: Mean 1.3, validator_args: [float_tolerance, "0.1"]}
  - {name: negative, input: -4 -6, group: signs}
  - {name: secret, input: -90 11, group: signs, hidden: true, points: 0.5}
