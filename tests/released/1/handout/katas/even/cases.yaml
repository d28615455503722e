cases:
  - name: any
    points: 1
    large: false
    input: |
      1
    output: '2'
