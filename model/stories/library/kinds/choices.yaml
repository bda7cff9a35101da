- id: choices
  topic: probability
  cost: 6
  numbers:
    a: count 2..12
    ways: count 8..999999 sandwich/sandwiches
  kinds:
    Menu:
      rules:
        - is: a*a2*a3
          text: "a café offers {a} kinds of bread, {a2} fillings and {a3} sauces."
        - is: a*a2*a3*a4
          text: "a café offers {a} kinds of bread, {a2} fillings, {a3} cheeses and {a4} sauces."
        - is: a*a2*a3*a4*a5
          text: "a café offers {a} kinds of bread, {a2} fillings, {a3} cheeses, {a4} vegetables and {a5} sauces."
    Equation:
      rules:
        - is: Menu = ways
          text: "<Menu> with one of each, it can make {ways:bare} different sandwiches."
          asks: {ways: "how many different sandwiches can it make with one of each?"}
          without: {ways: <Menu>}
