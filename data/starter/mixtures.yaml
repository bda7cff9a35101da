# Starter frames on the topic of mixtures; the stories are model-written.

- id: two-solutions
  text: >-
    {who.name} combines {p}% and {q}% {solute} solutions to make {total} liters at a strength of
    {m}%. How many liters of each does {who.they} use?
  equations: "x + y = {total}; {r}*x + {s}*y = {t}*{total}"
  words:
    who: people
    solute: [acid, alcohol, glycerin, antifreeze]
  numbers:
    x: 2..20 by 2
    y: 2..20 by 2
    p: 5..30 by 5
    q: 40..80 by 5
    total: x + y
    m: (p*x + q*y)/total
    r: p/100
    s: q/100
    t: m/100
  whole: [m]
  unknowns: {x: liters of the weaker solution, y: liters of the stronger solution}
  asks: [x, y]

- id: two-alloys
  text: >-
    A foundry melts an alloy that is {p}% {metal} with one that is {q}% {metal}, making {total}
    kilograms that are {m}% {metal}. How many kilograms of the first alloy are used?
  equations: "x + y = {total}; {r}*x + {s}*y = {t}*{total}"
  words:
    metal: [copper, zinc, nickel, tin]
  numbers:
    x: 10..100 by 10
    y: 10..100 by 10
    p: 10..40 by 5
    q: 50..90 by 5
    total: x + y
    m: (p*x + q*y)/total
    r: p/100
    s: q/100
    t: m/100
  whole: [m]
  unknowns: {x: kilograms of the first alloy, y: kilograms of the second alloy}
  asks: [x]

- id: two-juice-drinks
  text: >-
    One drink is {p}% {juice} juice and another is {q}%. Blending them gives {total} quarts of
    punch that is {m}% {juice} juice. How many quarts of the stronger drink are in it?
  equations: "x + y = {total}; {r}*x + {s}*y = {t}*{total}"
  words:
    juice: [grape, apple, mango, cranberry]
  numbers:
    x: 2..12
    y: 2..12
    p: 5..30 by 5
    q: 40..90 by 10
    total: x + y
    m: (p*x + q*y)/total
    r: p/100
    s: q/100
    t: m/100
  whole: [m]
  unknowns: {x: quarts of the weaker drink, y: quarts of the stronger drink}
  asks: [y]

- id: snack-mix-cost
  text: >-
    A grocer mixes {first} at {a:money} a pound with {second} at {b:money} a pound. The {total}
    pounds of mix are worth {cost:money}. How many pounds of {first} are used?
  equations: "x + y = {total}; {a}*x + {b}*y = {cost}"
  words:
    first: [pecans, almonds, walnuts]
    second: [raisins, oats, banana chips]
  numbers:
    x: 3..25
    y: 3..30
    a: 7..12 by 0.5
    b: 2..5 by 0.5
    total: x + y
    cost: a*x + b*y
  unknowns: {x: pounds of nuts, y: pounds of the cheaper ingredient}
  asks: [x]

- id: soil-total-multiple
  text: >-
    A potting mix uses {k:times} as much soil as {extra} and nothing else. How many pounds of each
    are in {total} pounds of the mix?
  equations: "x + y = {total}; x = {k}*y"
  words:
    extra: [sand, compost, bark, peat]
  numbers:
    y: 3..30
    k: 2..6
    x: k*y
    total: x + y
  unknowns: {x: pounds of soil, y: pounds of the other ingredient}
  asks: [x, y]
