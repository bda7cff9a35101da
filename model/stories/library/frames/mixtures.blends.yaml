# Frames on the topic of mixtures; the stories are model-written.

- id: blend-add-second-solution
  text: >-
    [{who.name} has {a} {unit} of a {s:percent} {solute} solution|A container in {who.name}'s lab holds {a} {unit} of a solution that is {s:percent} {solute}].
    [{who.they} wants to {rel.verb} its strength to {t:percent} by adding a {r:percent} solution|{who.they} will mix in a {r:percent} {solute} solution to get a {t:percent} solution].
    [How many {unit} of the {rel.word} solution should {who.they} add?|Find the number of {unit} that {who.they} must add.]
  equations: "{r}*x + {s}*{a} = {t}*(x + {a})"
  words:
    who: people
    unit: [liters, milliliters, ounces]
    solute: [acid, alcohol, antifreeze, vinegar]
    rel: [{verb: raise, word: stronger, than: ">"}, {verb: lower, word: weaker, than: "<"}]
  numbers:
    r: 0.05..0.9 by 0.05
    s: 0.05..0.9 by 0.05
    a: [2..20, 10..100 by 10, 50..500 by 50]
    x: [2..20, 10..100 by 10, 50..500 by 50]
    t: (r*x + s*a)/(x + a)
    tenths: 1000*t
  require: [r < 1, s < 1, "r {rel.than} t", "t {rel.than} s", x <= 6*a, a <= 6*x]
  whole: [tenths]
  unknowns: {x: "{unit} of the {rel.word} solution"}
  asks: [x]
  units: {x: "{unit}"}

- id: blend-dilute-or-evaporate
  text: >-
    [A {pot} holds {a} {unit} of a {r:percent} {solute} solution|{who.name} has {a} {unit} of a solution that is {r:percent} {solute}].
    [How many {unit} of water must be {rel.done} to make it a {s:percent} solution?|Water is {rel.done} until the solution is {s:percent} {solute}. [How many {unit} of water are {rel.done}?|Find the amount of water that is {rel.done}.]]
  equations: "{r}*{a} = {s}*({a} {rel.sign} x)"
  words:
    who: people
    pot: [tank, pot, container]
    unit: [liters, quarts, ounces, gallons]
    solute: [salt, sugar]
    rel: [{done: added, sign: "+"}, {done: evaporated, sign: "-"}]
  numbers:
    r: [0.02..0.25 by 0.01, 0.05..0.3 by 0.05]
    s: [0.02..0.25 by 0.01, 0.05..0.3 by 0.05]
    a: [2..20, 10..200 by 10]
    x: 0 {rel.sign} (r*a/s - a)
    halves: 2*x
  require: [r <= 0.3, s <= 0.3, x <= 6*a]
  whole: [halves]
  unknowns: {x: "{unit} of water {rel.done}"}
  asks: [x]
  units: {x: "{unit}"}

- id: blend-water-down-drink
  text: >-
    [{who.name} has {a} {unit} of a drink that is {r:percent} {juice} juice|{juice} juice makes up {r:percent} of the {a} {unit} of punch that {who.name} made].
    [{who.they} adds water until the mixture is only {s:percent} juice|{who.they} then dilutes it with water to {s:percent} juice].
    [How many {unit} of water does {who.they} add?|Find the amount of water added.]
  equations: "{s}*(x + {a}) = {r}*{a}"
  words:
    who: people
    unit: [cups, liters, quarts, ounces]
    juice: [orange, apple, grape, lemon]
  numbers:
    r: 0.15..0.9 by 0.05
    s: 0.05..0.6 by 0.05
    a: [2..20, 10..80 by 5]
    x: r*a/s - a
    halves: 2*x
  require: [r < 1, s < r, a > 1, x <= 6*a]
  whole: [halves]
  unknowns: {x: "{unit} of water added"}
  asks: [x]
  units: {x: "{unit}"}

- id: blend-add-pure-metal
  text: >-
    [A {maker} has {a} {unit} of an alloy that is {r:percent} {metal}|A {maker} melts a bar that weighs {a} {unit} and is {r:percent} {metal}].
    [How many {unit} of pure {metal} must be added to make an alloy that is {s:percent} {metal}?|Pure {metal} is added until the alloy is {s:percent} {metal}. [How many {unit} of {metal} are added?|Find the weight of the added {metal}.]]
  equations: "{r}*{a} + x = {s}*({a} + x)"
  words:
    maker: [jeweler, metalworker, sculptor]
    unit: [grams, ounces]
    metal: [gold, silver, copper, tin]
  numbers:
    r: 0.1..0.8 by 0.05
    s: 0.2..0.9 by 0.05
    a: [4..40, 20..500 by 10]
    x: a*(s - r)/(1 - s)
    halves: 2*x
  require: [r < s, s < 1, x <= 5*a]
  whole: [halves]
  unknowns: {x: "{unit} of pure {metal} added"}
  asks: [x]
  units: {x: "{unit}"}

- id: blend-one-unknown-fixed-total
  text: >-
    [{who.name} needs {a} {unit} of a {t:percent} {solute} solution|For an experiment, {who.name} must prepare {a} {unit} of a solution that is {t:percent} {solute}].
    [{who.they} makes it by mixing a {r:percent} solution with a {s:percent} solution|{who.they} combines a {r:percent} solution and a {s:percent} solution to get it].
    [How many {unit} of the {rel.word} solution does {who.they} use?|Find the amount of the {rel.word} solution {who.they} uses.]
  equations: "{r}*x + {s}*({a} - x) = {t}*{a}"
  words:
    who: people
    unit: [liters, milliliters, ounces]
    solute: [acid, alcohol, antifreeze, vinegar]
    rel: [{word: stronger, than: ">"}, {word: weaker, than: "<"}]
  numbers:
    r: 0.05..0.9 by 0.05
    s: 0.05..0.9 by 0.05
    a: [4..30, 10..100 by 10, 100..800 by 50]
    t: [0.1..0.8 by 0.05, 0.1..0.8 by 0.01]
    x: a*(t - s)/(r - s)
    rest: a - x
    halves: 2*x
  require: [r < 1, s < 1, "r {rel.than} s"]
  whole: [halves]
  unknowns: {x: "{unit} of the {rel.word} solution"}
  asks: [x]
  units: {x: "{unit}"}

- id: blend-coffee-two-amounts
  text: >-
    [A shop blends {one} {drink} that costs {a:money} a {unit.one} with {two} {drink} that costs {b:money} a {unit.one}|{who.name} mixes {one} {drink} at {a:money} per {unit.one} and {two} {drink} at {b:money} per {unit.one}].
    [The result is {t} {unit.many} of a blend worth {c:money} a {unit.one}|The blend weighs {t} {unit.many} and is worth {c:money} per {unit.one}].
    [How many {unit.many} of {one} {drink} and of {two} {drink} are used?|Find the amounts of {one} {drink} and {two} {drink} in the blend.]
  equations: "x + y = {t}; {a}*x + {b}*y = {c}*{t}"
  words:
    who: people
    drink: [coffee, tea]
    one: [Kenyan, Indian, imported]
    two: [Brazilian, local, Mexican]
    unit: [{one: pound, many: pounds}, {one: kilogram, many: kilograms}]
  numbers:
    a: [4..20, 3..15 by 0.25]
    b: [2..16, 2..12 by 0.25]
    x: [2..20, 10..80 by 5]
    y: [2..20, 10..80 by 5]
    t: x + y
    c: (a*x + b*y)/t
  require: [a != b]
  unknowns: {x: "{unit.many} of {one} {drink}", y: "{unit.many} of {two} {drink}"}
  asks: [x, y]
  units: {x: "{unit.many}", y: "{unit.many}"}

- id: blend-nuts-to-add
  text: >-
    [A grocer has {n} {unit.many} of {cheap} worth {b:money} a {unit.one}|A bin holds {n} {unit.many} of {cheap} that sell for {b:money} per {unit.one}].
    [{dear} worth {a:money} a {unit.one} are added to make a mix worth {c:money} a {unit.one}|{who.name} stirs in {dear} priced at {a:money} per {unit.one} until the mix is worth {c:money} per {unit.one}].
    [How many {unit.many} of {dear} are added?|Find the weight of the {dear} in the mix.]
  equations: "{a}*x + {b}*{n} = {c}*(x + {n})"
  words:
    who: people
    cheap: [peanuts, raisins, sunflower seeds]
    dear: [cashews, almonds, pecans, walnuts]
    unit: [{one: pound, many: pounds}, {one: kilogram, many: kilograms}]
  numbers:
    a: [4..16, 4..12 by 0.25]
    b: [1..7, 1..6 by 0.25]
    n: [2..20, 10..60 by 5]
    x: [2..20, 10..60 by 5]
    c: (a*x + b*n)/(x + n)
  require: [a > c, c > b, n > 1]
  unknowns: {x: "{unit.many} of {dear}"}
  asks: [x]
  units: {x: "{unit.many}"}

- id: blend-price-per-pound
  text: >-
    [{who.name} mixes {n} {unit.many} of {one} at {a:money} a {unit.one} with {k} {unit.many} of {two} at {b:money} a {unit.one}|A snack mix contains {n} {unit.many} of {one} costing {a:money} per {unit.one} and {k} {unit.many} of {two} costing {b:money} per {unit.one}].
    [What does the mix cost per {unit.one}?|How much is each {unit.one} of the mix worth?|Find the cost per {unit.one} of the mix.]
  equations: "{n}*{a} + {k}*{b} = ({n} + {k})*x"
  words:
    who: people
    one: [almonds, cashews, peanuts, walnuts]
    two: [raisins, pretzels, chocolate chips, dried cherries]
    unit: [{one: pound, many: pounds}, {one: kilogram, many: kilograms}]
  numbers:
    n: [2..12, 5..50 by 5]
    k: [2..12, 5..50 by 5]
    a: [2..14, 2..12 by 0.25]
    b: [2..10, 1..8 by 0.25]
    x: (n*a + k*b)/(n + k)
  require: [a != b]
  unknowns: {x: "cost per {unit.one} of the mix in dollars"}
  asks: [x]
  units: {x: "$"}

- id: blend-resulting-strength
  text: >-
    [{who.name} pours {a} {unit} of a drink that is {p}% {juice} juice into {b} {unit} of a drink that is {q}% {juice} juice|A punch is made from {a} {unit} of a {p}% {juice} juice drink and {b} {unit} of a {q}% {juice} juice drink].
    [What percent of the mixture is juice?|Find the percent of juice in the mixture.]
  equations: "x = ({p}*{a} + {q}*{b})/({a} + {b})"
  words:
    who: people
    unit: [cups, liters, quarts, ounces]
    juice: [orange, apple, grape, mango]
  numbers:
    a: [2..12, 5..60 by 5]
    b: [2..12, 5..60 by 5]
    p: 5..90 by 5
    q: 5..90 by 5
    x: (p*a + q*b)/(a + b)
    tenths: 10*x
  require: [p != q, p < 100, q < 100]
  whole: [tenths]
  unknowns: {x: percent of juice in the mixture}
  asks: [x]
  units: {x: "%"}

- id: blend-two-feeds-protein
  text: >-
    [{one} is {r:percent} protein, and {two} is {s:percent} protein|A farmer has {one} with {r:percent} protein and {two} with {s:percent} protein].
    [They are mixed to make {t} {unit} of {animal} feed that contains {c} {unit} of protein|A mix of the two for {animal} feed weighs {t} {unit} and has {c} {unit} of protein in it].
    [How many {unit} of {one} and of {two} are used?|Find the amounts of {one} and {two} in the feed.]
  equations: "x + y = {t}; {r}*x + {s}*y = {c}"
  words:
    one: [corn, barley, wheat]
    two: [soybean meal, fish meal, sunflower meal]
    animal: [chicken, pig, turkey]
    unit: [pounds, kilograms]
  numbers:
    r: [0.05..0.2 by 0.05, 0.06..0.18 by 0.01]
    s: [0.25..0.65 by 0.05, 0.2..0.5 by 0.02]
    x: [2..20, 10..100 by 5, 50..600 by 50]
    y: [2..20, 10..100 by 5, 50..400 by 50]
    t: x + y
    c: r*x + s*y
  require: [r < s, r <= 0.25, s <= 0.7]
  unknowns: {x: "{unit} of {one}", y: "{unit} of {two}"}
  asks: [x, y]
  units: {x: "{unit}", y: "{unit}"}
