- id: interest
  topic: money
  cast: {who: person}
  linked:
    role: [savings account, bond fund, college fund, retirement fund]
    size: money 100..200000
    opening: "{who} invests money in <all>."
    introduce: "a {x}"
    name: "the {x}"
    label: "{x}"
    ask_all: "how much does {who} invest in each?"
    ask_some: "what are the amounts in <asked>?"
    ask_one: "how much does {who} invest in <asked>?"
  numbers:
    total: money 200..900000
    interest: money 1..50000
    gap: money 10..100000
    rate: percent 0.005..0.2
    factor: multiple 1.5..10
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "the {x} and the {x2}"}
        - {is: x + x2 + x3, text: "the {x}, the {x2} and the {x3}"}
    Yield:
      phrase: true
      rules:
        - {is: rate*x, text: "the {x} at {rate}", claims: ["rate of {x}"]}
    Yields:
      phrase: true
      rules:
        - {is: Yield + Yield2, text: <Yield> and <Yield2>}
        - {is: Yield + Yield2 + Yield3, text: "<Yield>, <Yield2> and <Yield3>"}
    Equation:
      rules:
        - {is: Group = total, text: "the amounts in <Group> total {total}."}
        - {is: x = x2 + gap, text: "{who.they} puts {gap} more into the {x} than into the {x2}."}
        - {is: x = factor*x2, text: "{who.they} puts {factor:times} as much into the {x} as into the {x2}."}
        - {is: x = factor*x2 + gap, text: "the amount in the {x} is {gap} more than {factor:times} the amount in the {x2}."}
        - {is: x + gap = factor*x2, text: "the amount in the {x} is {gap} less than {factor:times} the amount in the {x2}."}
        - {is: Yields = interest, text: "in one year, <Yields> earn {interest} in simple interest."}
        - {is: Yield = Yield2, text: "in one year, <Yield> earns the same simple interest as <Yield2>."}
        - {is: Yield = Yield2 + interest, text: "in one year, <Yield> earns {interest} more simple interest than <Yield2>."}
