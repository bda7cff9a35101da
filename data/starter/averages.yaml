# Starter frames on the topic of averages; the stories are model-written.

- id: needed-test-score
  text: >-
    {who.name} scored {a}, {b}, and {c} on three {subject} tests. What score on the fourth test
    will make {who.their} average exactly {mean}?
  equations: "({a} + {b} + {c} + x)/4 = {mean}"
  words:
    who: people
    subject: [algebra, French, physics, history]
  numbers:
    a: 68..98
    b: 68..98
    c: 68..98
    mean: 76..92
    x: 4*mean - a - b - c
  require: [x >= 60, x <= 100]
  unknowns: {x: fourth test score}
  asks: [x]

- id: missing-game-score
  text: >-
    A {team} basketball team averaged {mean} points over four games. It scored {a}, {b}, and {c}
    in the first three. How many points did it score in the last game?
  equations: "({a} + {b} + {c} + x)/4 = {mean}"
  words:
    team: [college, high school, city league]
  numbers:
    a: 45..85
    b: 45..85
    c: 45..85
    mean: 55..75
    x: 4*mean - a - b - c
  require: [x >= 40, x <= 95]
  unknowns: {x: points in the last game}
  asks: [x]

- id: last-day-distance
  text: >-
    On the first three days of a trip, {who.name} {verb.past} {a}, {b}, and {c} miles. How far
    must {who.they} {verb.base} on the fourth day to average {mean} miles a day?
  equations: "({a} + {b} + {c} + x)/4 = {mean}"
  words:
    who: people
    verb: [{past: hiked, base: hike}, {past: paddled, base: paddle}, {past: skied, base: ski}]
  numbers:
    a: 6..18
    b: 6..18
    c: 6..18
    mean: 9..15
    x: 4*mean - a - b - c
  require: [x >= 4, x <= 22]
  unknowns: {x: miles on the fourth day}
  asks: [x]
