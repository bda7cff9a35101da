- id: people
  topic: counting
  cast: {item: item}
  linked:
    role: person
    size: count item.count item
    name: "{x}"
    label: "{x}"
    ask_all: "how many {item+} does each person have?"
    ask_some: "how many {item+} do <asked> each have?"
    ask_one: "how many {item+} does <asked> have?"
  numbers:
    total: count 2..3000 item
    gap: count 1..2000 item
    factor: multiple 1.1..20
    part: part 0.02..0.95
    ratio: count 1..30 item
    heads: count 2..5
    rise: percent 0.05..0.9
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "{x} and {x2}"}
        - {is: x + x2 + x3, text: "{x}, {x2} and {x3}"}
        - {is: x + x2 + x3 + x4, text: "{x}, {x2}, {x3} and {x4}"}
        - {is: x + x2 + x3 + x4 + x5, text: "{x}, {x2}, {x3}, {x4} and {x5}"}
    Owner:
      phrase: true
      rules:
        - {is: x, text: "{x} has"}
        - {is: Group, text: <Group> together have}
    Other:
      phrase: true
      rules:
        - {is: x, text: "{x}"}
        - {is: Group, text: <Group> together}
    Multiple:
      phrase: true
      rules:
        - {is: factor*Other, text: "{factor:times} as many {item+} as <Other>"}
        - {is: part*Other, text: "{part} as many {item+} as <Other>"}
    Change:
      phrase: true
      size: count 1..200000
      rules:
        - {is: x + gap, text: "{x} got {gap:bare} more {item#gap}"}
        - {is: x - gap, text: "{x} lost {gap}"}
    Changes:
      phrase: true
      rules:
        - {is: Change + Change2, text: <Change> and <Change2>}
    Equation:
      rules:
        - {is: x = total, text: "{x} has {total}.", claims: ["stated {x}"]}
        - is: Group = total
          text: "<Group> have {total} [altogether|in all]."
          asks: {total: "how many {item+} do <Group> have altogether?"}
        - {is: Group/heads = total, text: "<Group> have an average of {total} each.", counts: {heads: Group}}
        - {is: x = (1 + rise)*x2, text: "{x} has {rise} more {item+} than {x2}."}
        - {is: x = (1 - rise)*x2, text: "{x} has {rise} fewer {item+} than {x2}."}
        - {is: x/x2 = factor, text: "{x} has {factor:times} as many {item+} as {x2}."}
        - {is: Owner = Other, text: "<Owner> the same number of {item+} as <Other>."}
        - {is: Owner = Other + gap, text: "<Owner> {gap:bare} more {item#gap} than <Other>."}
        - {is: Owner = Other - gap, text: "<Owner> {gap:bare} fewer {item#gap} than <Other>.", cost: -1}
        - {is: Owner = Multiple, text: <Owner> <Multiple>.}
        - {is: Owner = Multiple + gap, text: "<Owner> {gap:bare} more than <Multiple>."}
        - {is: Owner + gap = Multiple, text: "<Owner> {gap:bare} fewer than <Multiple>."}
        - is: [ratio2*x = ratio*x2, x/x2 = ratio/ratio2]
          text: "for every {ratio} that {x} has, {x2} has {ratio2:bare}."
          cost: 1
        - is: x - gap = x2 + gap
          text: "if {x} gave {x2} {gap}, they would have the same number."
        - is: x + gap = factor*(x2 - gap)
          text: "if {x2} gave {x} {gap}, {x} would have {factor:times} as many as {x2}."
          derived: {total: x2 - gap + 1}
        - is: x - gap = factor*(x2 + gap)
          text: "if {x} gave {x2} {gap}, {x} would have {factor:times} as many as {x2}."
        - is: x + gap = factor*(x2 + gap)
          text: "if {x} and {x2} each got {gap:bare} more, {x} would have {factor:times} as many as {x2}."
        - is: x - gap = factor*(x2 - gap)
          text: "if {x} and {x2} each lost {gap}, {x} would have {factor:times} as many as {x2}."
          derived: {total: x2 - gap + 1}
        - is: Change = Change2
          text: "if <Change> and <Change2>, they would have the same number."
        - is: Change = factor*Change2
          text: "if <Change> and <Change2>, {Change} would have {factor:times} as many as {Change2}."
        - is: [ratio2*Change = ratio*Change2, Change/Change2 = ratio/ratio2]
          text: "if <Change> and <Change2>, the ratio of {Change}'s {item+} to {Change2}'s would be {ratio:bare} to {ratio2:bare}."
        - is: x + gap + x2 + gap2 = total
          text: "if {x} got {gap:bare} more {item#gap} and {x2} got {gap2:bare} more, they would have {total:bare} altogether."
        - is: x - gap + x2 - gap2 = total
          text: "if {x} lost {gap} and {x2} lost {gap2:bare}, they would have {total:bare} altogether."
          derived: {gap3: x - gap, gap4: x2 - gap2}
        - is: part*x + part2*x2 = total
          text: "{part} of {x}'s {item+} and {part2} of {x2}'s together make {total}."
          derived: {gap: part*x, gap2: part2*x2}
        - is: part*x = part2*x2
          text: "{part} of {x}'s {item+} is the same number as {part2} of {x2}'s."
          derived: {gap: part*x}
        - is: part*x = part2*x2 + gap
          text: "{part} of {x}'s {item+} is {gap:bare} more than {part2} of {x2}'s."
          derived: {gap2: part*x}

- id: savings
  topic: money
  cost: 4
  linked:
    role: person
    size: money 0.5..100000
    name: "{x}"
    label: "{x}"
    ask_all: "how much money does each person have?"
    ask_some: "how much money do <asked> each have?"
    ask_one: "how much money does <asked> have?"
  numbers:
    total: money 1..500000
    gap: money 0.05..100000
    factor: multiple 1.1..20
    part: part 0.02..0.95
    ratio: count 1..30
    heads: count 2..5
    rise: percent 0.05..0.9
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "{x} and {x2}"}
        - {is: x + x2 + x3, text: "{x}, {x2} and {x3}"}
        - {is: x + x2 + x3 + x4, text: "{x}, {x2}, {x3} and {x4}"}
    Owner:
      phrase: true
      rules:
        - {is: x, text: "{x} has"}
        - {is: Group, text: <Group> together have}
    Other:
      phrase: true
      rules:
        - {is: x, text: "{x}"}
        - {is: Group, text: <Group> together}
    Multiple:
      phrase: true
      rules:
        - {is: factor*Other, text: "{factor:times} as much money as <Other>"}
        - {is: part*Other, text: "{part} as much money as <Other>"}
    Change:
      phrase: true
      size: money
      rules:
        - {is: x + gap, text: "{x} earned another {gap}"}
        - {is: x - gap, text: "{x} spent {gap}"}
        - {is: [x*(1 - part), x - part*x], text: "{x} spent {part} of {x.their} money"}
    Equation:
      rules:
        - {is: x = total, text: "{x} has {total}.", claims: ["stated {x}"]}
        - {is: Group = total, text: "<Group> have {total} [altogether|in all]."}
        - {is: Group/heads = total, text: "<Group> have an average of {total} each.", counts: {heads: Group}}
        - {is: x = (1 + rise)*x2, text: "{x} has {rise} more money than {x2}."}
        - {is: x = (1 - rise)*x2, text: "{x} has {rise} less money than {x2}."}
        - {is: Owner = Other, text: "<Owner> the same amount of money as <Other>."}
        - {is: Owner = Other + gap, text: "<Owner> {gap} more than <Other>."}
        - {is: Owner = Other - gap, text: "<Owner> {gap} less than <Other>.", cost: -1}
        - {is: Owner = Multiple, text: <Owner> <Multiple>.}
        - {is: Owner = Multiple + gap, text: "<Owner> {gap} more than <Multiple>."}
        - {is: Owner + gap = Multiple, text: "<Owner> {gap} less than <Multiple>."}
        - is: [ratio2*x = ratio*x2, x/x2 = ratio/ratio2]
          text: "the ratio of {x}'s money to {x2}'s is {ratio} to {ratio2}."
        - is: x - gap = x2 + gap
          text: "if {x} gave {x2} {gap}, they would have the same amount."
        - is: x + gap = factor*(x2 - gap)
          text: "if {x2} gave {x} {gap}, {x} would have {factor:times} as much as {x2}."
          derived: {gap2: x2 - gap}
        - is: Change = Change2
          text: "if <Change> and <Change2>, they would have the same amount."
        - is: Change = factor*Change2
          text: "if <Change> and <Change2>, {Change} would have {factor:times} as much as {Change2}."
        - is: part*x + part2*x2 = total
          text: "if {x} spent {part} of {x.their} money and {x2} spent {part2} of {x2.their} money, they would spend {total} altogether."
        - is: part*x = part2*x2
          text: "{part} of {x}'s money is the same amount as {part2} of {x2}'s."
        - is: part*x = part2*x2 + gap
          text: "{part} of {x}'s money is {gap} more than {part2} of {x2}'s."
