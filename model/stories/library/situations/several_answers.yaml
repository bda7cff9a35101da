# Equations that each give one answer of the same story, and a slope of any sign.

- id: shares-of-two-kinds
  situation: each part as a fraction of the whole
  topic: fractions
  cast: {who: person, item: item}
  quantities: {a: count item.count, b: count item.count, x: share, y: share}
  stories:
    - asks: [x, y]
      equations: [x = a/(a + b); y = b/(a + b)]
      labels: [large, small]
      text: >-
        {who} has {a} large {item+} and {b} small ones. What fraction of the {item+} are large, and what fraction are
        small?
      example: x = 12/(12 + 18); y = 18/(12 + 18)

- id: shared-in-a-ratio
  situation: an amount is shared in a ratio
  topic: ratio
  cast: {who: person, other: person, third: person}
  quantities: {a: count 1..30, b: count 1..30, t: money 2..100000, x: money, y: money}
  stories:
    - asks: [x, y]
      equations: [x = t*a/(a + b); y = t*b/(a + b)]
      labels: ["{who}", "{other}"]
      text: >-
        {who} and {other} share a prize of {t} in the ratio {a} to {b}. How much does each get?
      example: x = 60*2/(2 + 3); y = 60*3/(2 + 3)
    - asks: [x, y, z]
      equations: [x = t*a/(a + b + c); y = t*b/(a + b + c); z = t*c/(a + b + c)]
      quantities: {c: count 1..30, z: money}
      labels: ["{who}", "{other}", "{third}"]
      text: >-
        {who}, {other} and {third} share a prize of {t} in the ratio {a} to {b} to {c}. How much does each get?
      example: x = 90*2/(2 + 3 + 4); y = 90*3/(2 + 3 + 4); z = 90*4/(2 + 3 + 4)

- id: slope-of-a-road
  situation: the slope through two points
  topic: geometry
  equations: [m = (b - a)/(d - c)]
  prefer: false
  rounding: hundredth
  quantities: {a: signed -100..100, b: signed -100..100, c: signed -100..100, d: signed -100..100, m: signed -200..200}
  stories:
    - asks: [m]
      grade: 8
      text: >-
        On the coordinate grid of a town map, a straight road passes through the points ({c}, {a}) and ({d}, {b}). What
        is the slope of the road's line?
      example: m = (-3 - 2)/(-8 - (-2))
