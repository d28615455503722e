cases:
  - name: n30
    points: 1
    large: false
    input: |
      30
    output: |
      31
  - name: n31
    points: 1
    large: false
    input: |
      31
    output: |
      32
  - name: n32
    points: 1
    large: false
    input: |
      32
    output: |
      33
  - name: n33
    points: 1
    large: false
    input: |
      33
    output: |
      34
  - name: n34
    points: 1
    large: false
    input: |
      34
    output: |
      35
  - name: n35
    points: 1
    large: false
    input: |
      35
    output: |
      36
  - name: n36
    points: 1
    large: false
    input: |
      36
    output: |
      37
  - name: n37
    points: 1
    large: false
    input: |
      37
    output: |
      38
  - name: n38
    points: 1
    large: false
    input: |
      38
    output: |
      39
  - name: n39
    points: 1
    large: false
    input: |
      39
    output: |
      40
  - name: n40
    points: 1
    large: false
    input: |
      40
    output: |
      41
  - name: n41
    points: 1
    large: false
    input: |
      41
    output: |
      42
  - name: n42
    points: 1
    large: false
    input: |
      42
    output: |
      43
  - name: n43
    points: 1
    large: false
    input: |
      43
    output: |
      44
  - name: n44
    points: 1
    large: false
    input: |
      44
    output: |
      45
  - name: n45
    points: 1
    large: false
    input: |
      45
    output: |
      46
  - name: n46
    points: 1
    large: false
    input: |
      46
    output: |
      47
  - name: n47
    points: 1
    large: false
    input: |
      47
    output: |
      48
  - name: n48
    points: 1
    large: false
    input: |
      48
    output: |
      49
  - name: n49
    points: 1
    large: false
    input: |
      49
    output: |
      50
  - name: n50
    points: 1
    large: false
    input: |
      50
    output: |
      51
  - name: n51
    points: 1
    large: false
    input: |
      51
    output: |
      52
  - name: n52
    points: 1
    large: false
    input: |
      52
    output: |
      53
  - name: n53
    points: 1
    large: false
    input: |
      53
    output: |
      54
  - name: n54
    points: 1
    large: false
    input: |
      54
    output: |
      55
  - name: n55
    points: 1
    large: false
    input: |
      55
    output: |
      56
  - name: n56
    points: 1
    large: false
    input: |
      56
    output: |
      57
  - name: n57
    points: 1
    large: false
    input: |
      57
    output: |
      58
  - name: n58
    points: 1
    large: false
    input: |
      58
    output: |
      59
  - name: n59
    points: 1
    large: false
    input: |
      59
    output: |
      60
