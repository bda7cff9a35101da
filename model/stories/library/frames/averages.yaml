# Frames on the topic of averages; the stories are model-written.

- id: needed-test-score
  text: >-
    [{who.name} scored {a}, {b}, and {c} on three {subject} tests|{who.name}'s first three {subject} test scores were {a}, {b}, and {c}].
    [What score on the fourth test will make {who.their} average exactly {mean}?|What must {who.they} score on the fourth test to average exactly {mean}?|Find the fourth score that gives {who.them} a mean of {mean}.]
  equations: "({a} + {b} + {c} + x)/4 = {mean}"
  words:
    who: people
    subject: [algebra, French, physics, history]
  numbers:
    a: 50..100
    b: 50..100
    c: 50..100
    mean: 60..95
    x: 4*mean - a - b - c
  require: [x >= 40, x <= 100, a <= 100, b <= 100, c <= 100]
  whole: [a, b, c, x]
  unknowns: {x: fourth test score}
  asks: [x]
  units: {x: points}

- id: missing-game-score
  text: >-
    [A {team} basketball team averaged {mean} points over four games|Over four games, a {team} basketball team's mean score was {mean} points].
    [It scored {a}, {b}, and {c} in the first three|Its first three scores were {a}, {b}, and {c}].
    [How many points did it score in the last game?|Find its score in the fourth game.]
  equations: "({a} + {b} + {c} + x)/4 = {mean}"
  words:
    team: [college, high school, city league]
  numbers:
    a: 35..105
    b: 35..105
    c: 35..105
    mean: 45..95
    x: 4*mean - a - b - c
  require: [x >= 30, x <= 120]
  whole: [a, b, c, x]
  unknowns: {x: points in the last game}
  asks: [x]
  units: {x: points}

- id: last-day-distance
  text: >-
    [On the first three days of a trip, {who.name} {verb.past} {a}, {b}, and {c} miles|{who.name} {verb.past} {a} miles on Monday, {b} on Tuesday, and {c} on Wednesday].
    [How far must {who.they} {verb.base} on the fourth day to average {mean} miles a day?|How many miles must {who.they} {verb.base} the next day for a four-day average of {mean} miles?]
  equations: "({a} + {b} + {c} + x)/4 = {mean}"
  words:
    who: people
    verb: [{past: hiked, base: hike}, {past: paddled, base: paddle}, {past: skied, base: ski}]
  numbers:
    a: 3..24
    b: 3..24
    c: 3..24
    mean: [6..20, 6..18 by 0.5]
    x: 4*mean - a - b - c
  require: [x >= 2, x <= 28, a > 1, mean > 1]
  unknowns: {x: miles on the fourth day}
  asks: [x]
  units: {x: miles}
