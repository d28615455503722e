cases:
  - {name: warmest in the middle, group: warmest, call: "warmest([3, 8, 5])", returns: 8}
  - {name: warmest first, group: warmest, call: "warmest([21, 4, 17, 9])", returns: 21}
  - {name: warmest last, group: warmest, call: "warmest([6, 2, 11])", returns: 11}
  - {name: a frosty week, group: warmest, call: "warmest([-7, -2, -9, -4])", returns: -2}
  - {name: warmest of one day, group: warmest, call: "warmest([-5])", returns: -5}

  - {name: a half degree, group: average, call: "average([3, 4])", returns: 3.5}
  - {name: a whole average, group: average, call: "average([10, 20, 60])", returns: 30}
  - {name: around freezing, group: average, call: "average([-6, 0, 2, 1])", returns: -0.75}
  - {name: average of one day, group: average, call: "average([7])", returns: 7}

  - {name: one at the limit, group: count above, call: "count_above([3, 8, 5], 5)", returns: 1}
  - {name: all are above, group: count above, call: "count_above([9, 9, 12], 0)", returns: 3}
  - {name: none is above, group: count above, call: "count_above([1, -2], 30)", returns: 0}
  - {name: a cold limit, group: count above, call: "count_above([-1, -8, -3, -4], -4)", returns: 2}

  - {name: up and down, group: changes, call: "changes([3, 8, 5])", returns: [5, -3]}
  - {name: a steady day, group: changes, call: "changes([4, 4, -2, 1])", returns: [0, -6, 3]}
  - {name: two days, group: changes, call: "changes([-3, 9])", returns: [12]}
  - {name: no changes, group: changes, call: "changes([12])", returns: []}
