# Frames on the topic of averages; the stories are model-written.

- id: average-third-score
  text: >-
    [{who.name} scored {a} and {b} on {who.their} first two {subject} {test.many}|{who.name}'s scores on two {subject} {test.many} were {a} and {b}].
    [What must {who.they} score on the third {test.one} to have an average of exactly {m}?|After a third {test.one}, {who.their} mean score was {m}. [What was the third score?|Find {who.their} score on the third {test.one}.]]
  equations: "({a} + {b} + x)/3 = {m}"
  words:
    who: people
    subject: [math, science, history, spelling]
    test: [{one: test, many: tests}, {one: quiz, many: quizzes}, {one: exam, many: exams}]
  numbers:
    m: [6..20, 60..95, 70..92]
    a: [4..20, 55..100]
    b: [4..20, 55..100]
    x: 3*m - a - b
  require: [a <= 100, b <= 100, x <= 100, x <= 2*m, 2*x >= m, 2*a >= m, 2*b >= m]
  whole: [a, b, x]
  unknowns: {x: "score on the third {test.one}"}
  asks: [x]
  units: {x: points}

- id: average-fifth-day
  text: >-
    [Over five days, a {shop} sold an average of {m} {food} a day|The mean number of {food} that a {shop} sold per day over five days was {m}].
    [On the first four days it sold {a}, {b}, {c}, and {d}|The sales for the first four days were {a}, {b}, {c}, and {d} {food}].
    [How many {food} did it sell on the fifth day?|Find the number of {food} sold on the last day.]
  equations: "({a} + {b} + {c} + {d} + x)/5 = {m}"
  words:
    shop: [bakery, cafe, food truck]
    food: treats
  numbers:
    a: [3..25, 20..120]
    b: [3..25, 20..120]
    c: [3..25, 20..120]
    d: [3..25, 20..120]
    m: [5..25, 20..100]
    x: 5*m - a - b - c - d
  require: [x <= 3*m, 4*x >= m, 4*a >= m, 4*b >= m, 4*c >= m, 4*d >= m, d >= 2]
  whole: [a, b, c, d, x]
  unknowns: {x: "number of {food} sold on the fifth day"}
  asks: [x]
  units: {x: "{food}"}

- id: average-other-of-two
  text: >-
    [Two {thing.many} have an average weight of {m} {unit}|The mean weight of two {thing.many} is {m} {unit}].
    [The first {thing.one} weighs {a} {unit}|The weight of the first {thing.one} is {a} {unit}].
    [How much does the second {thing.one} weigh?|Find the weight of the other {thing.one}.]
  equations: "(x + {a})/2 = {m}"
  words:
    thing:
      - {one: dog, many: dogs}
      - {one: pumpkin, many: pumpkins}
      - {one: package, many: packages}
      - {one: crate, many: crates}
    unit: [pounds, kilograms]
  numbers:
    a: [2..20, 10..90]
    x: [2..20, 10..90]
    m: (x + a)/2
  require: [x != a]
  unknowns: {x: "weight of the second {thing.one} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: average-of-three-lengths
  text: >-
    [{who.name} measured three {things} and found heights of {a}, {b}, and {c} {unit}|Three {things} are {a}, {b}, and {c} {unit} tall|The heights of {who.name}'s three {things} are {a}, {b}, and {c} {unit}].
    [What is their average height?|Find the mean height of the {things}.|How tall are the {things} on average?]
  equations: "x = ({a} + {b} + {c})/3"
  words:
    who: people
    things: [sunflowers, tomato plants, bean plants, young trees]
    unit: [inches, centimeters]
  numbers:
    a: [2..20, 15..95]
    b: [2..20, 15..95]
    x: [3..20, 15..90]
    c: 3*x - a - b
  require: [a != b, c > 1, c <= 150, 3*a >= x, 3*b >= x, 3*c >= x]
  unknowns: {x: "mean height in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: average-of-four-amounts
  text: >-
    [In four {period.many}, {who.name} {did.past} {a:money}, {b:money}, {c:money}, and {d:money}|The amounts that {who.name} {did.past} in each of the last four {period.many} were {a:money}, {b:money}, {c:money}, and {d:money}].
    [On average, how much did {who.they} {did.base} per {period.one}?|Find the mean amount {who.they} {did.past} per {period.one}.|What is the average of these amounts?]
  equations: "x = ({a} + {b} + {c} + {d})/4"
  words:
    who: people
    period: [{one: day, many: days}, {one: week, many: weeks}, {one: month, many: months}]
    did: [{past: earned, base: earn}, {past: saved, base: save}, {past: spent, base: spend}]
  numbers:
    a: [2..30, 20..200]
    b: [2..30, 20..200]
    c: [2..30, 20..200]
    d: [2..30, 20..200]
    x: (a + b + c + d)/4
  require: [4*a >= x, 4*b >= x, 4*c >= x, 4*d >= x]
  unknowns: {x: "mean amount per {period.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: average-of-two-classes
  text: >-
    [On a {subject} test, a {group} of {n} students averaged {a} points, and a {group} of {k} students averaged {b} points|The mean score on a {subject} test was {a} for a {group} of {n} students and {b} for another {group} of {k} students].
    [What was the average score of all the students together?|Find the mean score of all these students.]
  equations: "x = ({n}*{a} + {k}*{b})/({n} + {k})"
  words:
    subject: [math, science, history, reading]
    group: [class, group]
  numbers:
    n: [4..35, 10..30 by 5]
    k: [4..35, 10..30 by 5]
    a: 50..98
    x: 55..95
    b: (x*(n + k) - n*a)/k
  require: [a != b, a <= 100, b <= 100, 2*b >= a, n >= 2, k >= 2]
  whole: [n, k]
  unknowns: {x: mean score of all the students}
  asks: [x]
  units: {x: points}

- id: average-weighted-final
  text: >-
    [In {who.name}'s {subject} class, {work} count for {r:percent} of the grade and the final exam counts for {s:percent}|{who.name}'s {subject} grade is a weighted average: {r:percent} for {work} and {s:percent} for the final exam].
    [{who.their} average on {work} is {a}|{who.they} has a score of {a} for {work}].
    [What must {who.they} score on the final exam to get a grade of exactly {m}?|What final exam score will give {who.them} an overall grade of exactly {m}?]
  equations: "{r}*{a} + {s}*x = {m}"
  words:
    who: people
    subject: [math, science, history, Spanish]
    work: [quizzes, projects, unit tests]
  numbers:
    r: 0.4..0.85 by 0.05
    s: 1 - r
    a: 55..98
    x: 55..100
    m: r*a + s*x
  require: [r + s <= 1, r + s >= 1, a <= 100, x <= 100, a != x]
  whole: [m]
  unknowns: {x: score on the final exam}
  asks: [x]
  units: {x: points}

- id: average-after-next-game
  text: >-
    [{who.name} averaged {a} points in {who.their} first {n} {game} games|After {n} {game} games, {who.name}'s average was {a} points a game].
    [The next game {rel.verb} {who.their} average to {m} points over all {k} games|With the next game, {who.their} average for the {k} games {rel.went} to {m} points].
    [How many points did {who.they} score in that last game?|Find {who.their} score in the last game.]
  equations: "({n}*{a} + x)/{k} = {m}"
  words:
    who: people
    game: [basketball, card, trivia, video]
    rel: [{verb: raised, went: rose, sign: "+", than: ">"}, {verb: lowered, went: fell, sign: "-", than: "<"}]
  numbers:
    n: [2..9, 2..19]
    k: n + 1
    a: [5..30, 10..90]
    step: 1..4
    m: a {rel.sign} step
    x: k*m - n*a
    before: n*a
  require: [k - n <= 1, k - n >= 1, n >= 2, "m {rel.than} a", x <= 3*a]
  whole: [n, k, x, before]
  unknowns: {x: points in the last game}
  asks: [x]
  units: {x: points}

- id: average-new-mean-weight
  text: >-
    [The {n} {box.many} on a {cart} have an average weight of {a} {unit}|A {cart} carries {n} {box.many} with a mean weight of {a} {unit}].
    [A {box.one} weighing {b} {unit} is {rel.done}|{who.name} {rel.does} a {box.one} that weighs {b} {unit}].
    [What is the average weight of the {box.many} on the {cart} now?|Find the new mean weight of the {box.many} on the {cart}.]
  equations: "x = ({n}*{a} {rel.sign} {b})/({n} {rel.sign} 1)"
  words:
    who: people
    box: [{one: box, many: boxes}, {one: crate, many: crates}, {one: package, many: packages}]
    cart: [truck, cart, boat]
    unit: [pounds, kilograms]
    rel: [{done: added, does: adds, sign: "+"}, {done: removed, does: removes, sign: "-"}]
  numbers:
    n: [3..9, 3..20]
    a: [4..20, 10..60]
    x: [4..20, 10..60]
    b: 0 {rel.sign} (x*(n {rel.sign} 1) - n*a)
  require: [n >= 3, a != b, b <= 3*a, 4*b >= a]
  whole: [n]
  unknowns: {x: "new mean weight in {unit}"}
  asks: [x]
  units: {x: "{unit}"}
