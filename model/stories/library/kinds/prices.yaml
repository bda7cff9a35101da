- id: prices
  topic: money
  cast: {shop: shop}
  fresh: {g: goods}
  cost: 3
  linked:
    role: goods
    size: money x.price
    fewest: 1
    opening: "at {shop},"
    name: "a {x}"
    label: "{x}"
    ask_all: "what is the price of each item?"
    ask_some: "what are the prices of <asked>?"
    ask_one: "what is the price of <asked>?"
  numbers:
    n: count x.count x
    sets: count 2..30
    price: money g.price
    total: money 0.1..50000
    gap: money 0.01..5000
    factor: multiple 1.1..20
    part: part 0.02..0.95
  kinds:
    Goods:
      phrase: true
      rules:
        - {is: x, text: "one {x}"}
        - {is: n*x, text: "{n}"}
    Basket:
      phrase: true
      rules:
        - {is: Goods}
        - {is: Goods + Goods2, text: <Goods> and <Goods2>}
        - {is: Goods + Goods2 + Goods3, text: "<Goods>, <Goods2> and <Goods3>"}
        - {is: Goods + Goods2 + Goods3 + Goods4, text: "<Goods>, <Goods2>, <Goods3> and <Goods4>"}
        - {is: sets*(x + x2), text: "{sets:x} and {sets:x2}"}
    Cart:
      phrase: true
      rules:
        - {is: Basket}
        - {is: Basket + price, text: "<Basket> along with a {price} {g}", cost: 3}
    Equation:
      rules:
        - {is: x = total, text: "a {x} costs {total}.", claims: ["stated {x}"], cost: -3}
        - {is: x = x2, text: "a {x} costs the same as a {x2}."}
        - {is: x = x2 + gap, text: "a {x} costs {gap} more than a {x2}."}
        - {is: x = x2 - gap, text: "a {x} costs {gap} less than a {x2}.", cost: -1}
        - {is: x = factor*x2, text: "a {x} costs {factor:times} as much as a {x2}."}
        - {is: x = part*x2, text: "a {x} costs {part} as much as a {x2}."}
        - {is: x = factor*x2 + gap, text: "a {x} costs {gap} more than {factor:times} the price of a {x2}."}
        - {is: x + gap = factor*x2, text: "a {x} costs {gap} less than {factor:times} the price of a {x2}."}
        - {is: x = part*x2 + gap, text: "a {x} costs {gap} more than {part} of the price of a {x2}."}
        - {is: x + gap = part*x2, text: "a {x} costs {gap} less than {part} of the price of a {x2}."}
        - is: Cart = total
          text: "it costs {total} to buy <Cart>."
          asks: {total: "how much does it cost to buy <Cart>?"}
        - {is: Cart = Cart2, text: "it costs the same to buy <Cart> as to buy <Cart2>.", may_repeat: true, cost: 2}
        - {is: Basket = Cart + gap, text: "it costs {gap} more to buy <Basket> than to buy <Cart>.", may_repeat: true, cost: 3}

- id: sales
  topic: money
  cast: {shop: shop}
  cost: 2
  linked:
    role: goods
    size: count 1..3000 x
    opening: "last week, {shop} sold <all>."
    name: "{x+}"
    ask_all: "how many of each did it sell?"
    ask_some: "what were the numbers of <asked> sold?"
    ask_one: "how many <asked> did it sell?"
  numbers:
    price: money x.price
    total: money 1..500000
    things: count 2..9000
    gap: count 1..3000
    few: count 2..3000
    factor: multiple 1.1..20
    part: part 0.02..0.95
    ratio: count 1..30
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "{x+} and {x2+}"}
        - {is: x + x2 + x3, text: "{x+}, {x2+} and {x3+}"}
        - {is: x + x2 + x3 + x4, text: "{x+}, {x2+}, {x3+} and {x4+}"}
    Sale:
      phrase: true
      rules:
        - {is: price*x, text: "the {x+} at {price} each", claims: ["price of {x}"]}
    Sales:
      phrase: true
      rules:
        - {is: Sale}
        - {is: Sale + Sale2, text: <Sale> and <Sale2>}
        - {is: Sale + Sale2 + Sale3, text: "<Sale>, <Sale2> and <Sale3>"}
    Equation:
      rules:
        - {is: x = things, text: "it sold {things:x}.", claims: ["stated {x}"]}
        - {is: Group = things, text: "it sold a total of {things} <Group>."}
        - {is: x = x2, text: "it sold the same number of {x+} as {x2+}."}
        - {is: x = x2 + few, text: "it sold {few} more {x+} than {x2+}."}
        - {is: x = x2 - few, text: "it sold {few} fewer {x+} than {x2+}.", cost: -1}
        - {is: x = x2 + 1, text: "the number of {x+} was 1 more than the number of {x2+}."}
        - {is: x = factor*x2, text: "it sold {factor:times} as many {x+} as {x2+}."}
        - {is: x = part*x2, text: "it sold {part} as many {x+} as {x2+}."}
        - {is: x = factor*x2 + gap, text: "the number of {x+} was {gap} more than {factor:times} the number of {x2+}."}
        - {is: x + gap = factor*x2, text: "the number of {x+} was {gap} less than {factor:times} the number of {x2+}."}
        - {is: [ratio2*x = ratio*x2, x/x2 = ratio/ratio2], text: "it sold {ratio:x} for every {ratio2:x2}.", cost: 3}
        - is: Sales = total
          text: "it took in a total of {total} for <Sales>."
          asks: {total: "how much did it take in for <Sales>?"}
        - {is: Sales = Sales2, text: "it took in as much for <Sales> as for <Sales2>."}
        - {is: Sales = Sales2 + total, text: "it took in {total} more for <Sales> than for <Sales2>."}
