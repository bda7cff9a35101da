# Frames on the topic of mixtures; the stories are model-written.

- id: two-solutions
  text: >-
    [{who.name} combines {r:percent} and {s:percent} {solute} solutions|{who.name} mixes {solute} solutions of {r:percent} and {s:percent}] [to make {total} liters at a strength of {t:percent}|and gets {total} liters of {t:percent} solution].
    [How many liters of the weaker solution and how many of the stronger does {who.they} use?|Find the liters of {r:percent} solution and of {s:percent} solution used.]
  equations: "x + y = {total}; {r}*x + {s}*y = {t}*{total}"
  words:
    who: people
    solute: [acid, alcohol, glycerin, antifreeze]
  numbers:
    x: [1..20, 5..60 by 5]
    y: [1..20, 5..60 by 5]
    r: 0.05..0.35 by 0.05
    s: 0.4..0.9 by 0.05
    total: x + y
    t: (r*x + s*y)/total
    points: 100*t
  require: [r < t, t < s, s < 1, total > 1]
  whole: [points]
  unknowns: {x: liters of the weaker solution, y: liters of the stronger solution}
  asks: [x, y]
  units: {x: liters, y: liters}

- id: two-alloys
  text: >-
    [A foundry melts an alloy that is {r:percent} {metal} with one that is {s:percent} {metal}|An alloy containing {r:percent} {metal} is melted with another containing {s:percent} {metal}].
    [This makes {total} kilograms that are {t:percent} {metal}|The resulting {total} kilograms are {t:percent} {metal}].
    [How many kilograms of the first alloy are used?|Find the mass of the first alloy used.]
  equations: "x + y = {total}; {r}*x + {s}*y = {t}*{total}"
  words:
    metal: [copper, zinc, nickel, tin]
  numbers:
    x: [2..30, 10..200 by 10]
    y: [2..30, 10..200 by 10]
    r: 0.05..0.45 by 0.05
    s: 0.5..0.95 by 0.05
    total: x + y
    t: (r*x + s*y)/total
    points: 100*t
  require: [r < t, t < s, s < 1, total > 1]
  whole: [points]
  unknowns: {x: kilograms of the first alloy, y: kilograms of the second alloy}
  asks: [x]
  units: {x: kilograms, y: kilograms}

- id: two-juice-drinks
  text: >-
    [One drink is {r:percent} {juice} juice and another is {s:percent}|Two drinks contain {r:percent} and {s:percent} {juice} juice].
    [Blending them gives {total} quarts of punch that is {t:percent} {juice} juice|They are mixed to make {total} quarts with {t:percent} {juice} juice].
    [How many quarts of the stronger drink are used?|Find how many quarts of the {s:percent} drink are used.]
  equations: "x + y = {total}; {r}*x + {s}*y = {t}*{total}"
  words:
    juice: [grape, apple, mango, cranberry]
  numbers:
    x: 1..24
    y: 1..24
    r: 0.05..0.35 by 0.05
    s: 0.4..0.9 by 0.05
    total: x + y
    t: (r*x + s*y)/total
    points: 100*t
  require: [r < t, t < s, s < 1, total > 1]
  whole: [points]
  unknowns: {x: quarts of the weaker drink, y: quarts of the stronger drink}
  asks: [y]
  units: {x: quarts, y: quarts}

- id: snack-mix-cost
  text: >-
    [A grocer mixes {first} at {a:money} a pound with {second} at {b:money} a pound|A mix combines {first} worth {a:money} per pound and {second} worth {b:money} per pound].
    [The {total} pounds of mix are worth {cost:money}|The mix weighs {total} pounds and is worth {cost:money}].
    [How many pounds of {first} are used?|Find the weight of the {first}.]
  equations: "x + y = {total}; {a}*x + {b}*y = {cost}"
  words:
    first: [pecans, almonds, walnuts]
    second: [raisins, oats, banana chips]
  numbers:
    x: [2..15, 10..60]
    y: [2..15, 10..60]
    a: [6..15, 6..14 by 0.25]
    b: [2..5, 1.5..5.5 by 0.25]
    total: x + y
    cost: a*x + b*y
  require: [a > b, total > 1]
  unknowns: {x: pounds of nuts, y: pounds of the cheaper ingredient}
  asks: [x]
  units: {x: pounds, y: pounds}

- id: soil-total-multiple
  text: >-
    [A potting mix uses {k:times} as much soil as {extra} by weight, and nothing else|A mix of only soil and {extra} has {k:times} as much soil as {extra} by weight].
    [How many pounds of soil and of {extra} are in {total} pounds of the mix?|Find the weights of soil and {extra} in {total} pounds of the mix.]
  equations: "x + y = {total}; x = {k}*y"
  words:
    extra: [sand, compost, bark, peat]
  numbers:
    y: [2..15, 10..80]
    k: 2..9
    x: k*y
    total: x + y
  require: [k > 1, total > 1]
  whole: [k]
  unknowns: {x: pounds of soil, y: pounds of the other ingredient}
  asks: [x, y]
  units: {x: pounds, y: pounds}
