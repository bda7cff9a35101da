# A weight need not be whole, so these tell the systems that have no story about counts or prices.

- id: weights
  topic: measurement
  cost: 14
  linked:
    role: &crates [red crate/red crates, blue crate/blue crates, green crate/green crates, white crate/white crates]
    size: measure 0.5..2000 pound
    fewest: 1
    opening: &opening "at a depot, all crates of the same color weigh the same."
    name: "a {x}"
    label: "{x}"
    ask_all: "how much does a crate of each color weigh?"
    ask_some: "what are the weights of <asked>?"
    ask_one: "how much does <asked> weigh?"
  numbers: &numbers
    n: count 2..200 x
    sets: count 2..60
    bags: count 2..60 bag/bags
    per_bag: measure 1..100 pound
    total: measure 1..80000 pound
    gap: measure 0.1..5000 pound
    factor: multiple 1.1..20
    part: part 0.02..0.95
  kinds: &kinds
    Crates:
      phrase: true
      rules:
        - {is: x, text: "one {x}"}
        - {is: n*x, text: "{n}"}
    Pile:
      phrase: true
      rules:
        - {is: Crates}
        - {is: Crates + Crates2, text: <Crates> and <Crates2>}
        - {is: Crates + Crates2 + Crates3, text: "<Crates>, <Crates2> and <Crates3>"}
        - {is: sets*(x + x2), text: "{sets:x} and {sets:x2}"}
    Load:
      phrase: true
      rules:
        - {is: Pile}
        - {is: Pile + gap, text: "<Pile> together with {gap} of sand", cost: 2}
        - {is: Pile + bags*per_bag, text: "<Pile> together with {bags} of sand that weigh {per_bag} each", cost: 2}
        - {is: bags*per_bag, text: "{bags} of sand that weigh {per_bag} each"}
    Share:
      phrase: true
      rules:
        - {is: x, text: "the weight of a {x}"}
        - {is: part*x, text: "{part} of the weight of a {x}"}
        - {is: factor*x, text: "{factor:times} the weight of a {x}"}
    Weight:
      phrase: true
      rules:
        - {is: Load, text: the total weight of <Load>}
        - {is: Share}
        - {is: part*Pile, text: "{part} of the total weight of <Pile>"}
        - {is: Share + Share2, text: the sum of <Share> and <Share2>, cost: 6}
    Equation:
      rules:
        - {is: x = total, text: "a {x} weighs {total}.", claims: ["stated {x}"], cost: -9}
        - {is: x = x2 + gap, text: "a {x} weighs {gap} more than a {x2}."}
        - {is: x = x2 - gap, text: "a {x} weighs {gap} less than a {x2}.", cost: -1}
        - {is: x = factor*x2, text: "a {x} weighs {factor:times} as much as a {x2}."}
        - {is: x = part*x2, text: "a {x} weighs {part} as much as a {x2}."}
        - is: Weight = total
          text: "<Weight> is {total}."
          asks: {total: "what is <Weight>?"}
        - {is: Weight = Weight2, text: <Weight> equals <Weight2>., may_repeat: true}
        - {is: Weight = Weight2 + gap, text: "<Weight> is {gap} more than <Weight2>.", may_repeat: true}

# The same words, for answers that no decimal can give.
- id: weights-in-fractions
  topic: measurement
  cost: 26
  linked:
    role: *crates
    size: fraction 0.5..200 pound
    fewest: 1
    opening: *opening
    name: "a {x}"
    label: "{x}"
    ask_all: "how much does a crate of each color weigh?"
    ask_some: "what are the weights of <asked>?"
    ask_one: "how much does <asked> weigh?"
  numbers: *numbers
  kinds: *kinds
