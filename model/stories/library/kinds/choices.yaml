- id: choices
  topic: probability
  cost: 6
  numbers:
    a: count 2..12
    tiles: count 2..60
    chance: share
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
        - is: [1 - tiles/(tiles + tiles2 + tiles3) = chance, (tiles2 + tiles3)/(tiles + tiles2 + tiles3) = chance]
          text: "a bag holds {tiles} red, {tiles2} blue and {tiles3} green tiles. a tile drawn at random is not red with a probability of {chance}."
          asks: {chance: "what is the probability that a tile drawn at random is not red?"}
          without: {chance: "a bag holds {tiles} red, {tiles2} blue and {tiles3} green tiles."}
        - is: tiles/(tiles + tiles2 + tiles3) = chance
          text: "a bag holds {tiles} red, {tiles2} blue and {tiles3} green tiles. a tile drawn at random is red with a probability of {chance}."
          asks: {chance: "what is the probability that a tile drawn at random is red?"}
          without: {chance: "a bag holds {tiles} red, {tiles2} blue and {tiles3} green tiles."}
        - is: Menu = ways
          text: "<Menu> with one of each, it can make {ways:bare} different sandwiches."
          asks: {ways: "how many different sandwiches can it make with one of each?"}
          without: {ways: <Menu>}
