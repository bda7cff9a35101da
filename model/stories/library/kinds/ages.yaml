- id: ages
  topic: ages
  cost: 14
  linked:
    role: person
    size: count 2..75 year/years
    fewest: 1
    name: "{x}"
    label: "{x}"
    ask_all: "how old is each person now?"
    ask_some: "how old are <asked> now?"
    ask_one: "how old is <asked> now?"
  numbers:
    total: count 2..6000
    gap: count 1..999
    years: count 1..50 year/years
    factor: multiple 1.5..12
    part: share
    ratio: count 1..20
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "{x} and {x2}"}
        - {is: x + x2 + x3, text: "{x}, {x2} and {x3}"}
        - {is: x + x2 + x3 + x4, text: "{x}, {x2}, {x3} and {x4}"}
    Age:
      phrase: true
      size: count 1..95
      rules:
        - {is: x, text: "{x}'s current age"}
        - {is: x + years, text: "{x}'s age {years} from now"}
        - {is: x - years, text: "{x}'s age {years} ago"}
    Term:
      phrase: true
      rules:
        - {is: Age}
        - {is: factor*Age, text: "{factor:times} <Age>"}
        - {is: part*Age, text: "{part} of <Age>"}
        - {is: [Age^2, Age*Age], text: the square of <Age>}
    Total:
      phrase: true
      rules:
        - {is: Term}
        - {is: Group, text: the sum of the current ages of <Group>}
        - {is: factor*Group, text: "{factor:times} the sum of the current ages of <Group>"}
        - {is: x*x2, text: "the product of {x}'s and {x2}'s current ages"}
        - {is: x^2 + x2^2, text: "the sum of the squares of {x}'s and {x2}'s current ages"}
        - {is: x^2 + x2^2 + x3^2, text: "the sum of the squares of {x}'s, {x2}'s and {x3}'s current ages"}
        - {is: Age*Age2, text: the product of <Age> and <Age2>, may_repeat: true}
        - {is: Term + Term2, text: the sum of <Term> and <Term2>, may_repeat: true, cost: 2}
    Equation:
      rules:
        - {is: x = x2 + years, text: "{x} is {years} older than {x2}."}
        - {is: x = x2 - years, text: "{x} is {years} younger than {x2}.", cost: -1}
        - {is: x = factor*x2, text: "{x} is {factor:times} as old as {x2}."}
        - {is: x = part*x2, text: "{x} is {part} as old as {x2}."}
        - {is: x = factor*x2 + years, text: "{x}'s age is {years} more than {factor:times} {x2}'s."}
        - {is: x + years = factor*x2, text: "{x}'s age is {years} less than {factor:times} {x2}'s."}
        - {is: Group = total, text: "the ages of <Group> add up to {total}."}
        - {is: x = years, text: "{x} is {years} old.", claims: ["stated {x}"], cost: -9}
        - is: x + years = factor*(x2 + years)
          text: "in {years}, {x} will be {factor:times} as old as {x2} will be."
        - is: x - years = factor*(x2 - years)
          text: "{years} ago, {x} was {factor:times} as old as {x2} was."
          derived: {gap: x2 - years}
        - {is: Total = total, text: "<Total> is {total}.", cost: 2}
        - {is: Total = Total2, text: <Total> equals <Total2>., may_repeat: true}
        - {is: Total = Total2 + gap, text: "<Total> is {gap} more than <Total2>.", may_repeat: true}
        - {is: Age/Age2 = ratio/ratio2, text: "the ratio of <Age> to <Age2> is {ratio} to {ratio2}.", may_repeat: true}
        - {is: Age/Age2 = part, text: "<Age> is {part} of <Age2>.", may_repeat: true}
        - {is: Age/Age2 = factor, text: "<Age> is {factor:times} <Age2>.", may_repeat: true}
