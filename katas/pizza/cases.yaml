cases:
  - name: sample
    group: asking again
    input: "0\n5\n2"
    output: "That will not work.\nPizzas: 2\nLeft over: 6"
  - {name: one slice, group: sharing, input: "1\n1", output: "Pizzas: 1\nLeft over: 7"}
  - {name: exactly two pizzas, group: sharing, input: "4\n4", output: "Pizzas: 2\nLeft over: 0"}
  - {name: one slice too many, group: sharing, input: "3\n3", output: "Pizzas: 2\nLeft over: 7"}
  - {name: nearly three pizzas, group: sharing, input: "11\n2", output: "Pizzas: 3\nLeft over: 2"}
  - {name: a full house, group: sharing, input: "50\n3", output: "Pizzas: 19\nLeft over: 2"}
  - name: one guest too many
    group: asking again
    input: "51\n6\n1"
    output: "That will not work.\nPizzas: 1\nLeft over: 2"
  - name: three tries
    group: asking again
    input: "-4\n80\n2\n7"
    output: "That will not work.\nThat will not work.\nPizzas: 2\nLeft over: 2"
