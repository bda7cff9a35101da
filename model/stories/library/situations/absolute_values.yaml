# Distances from zero. The parser reads |-8| as -(-8).

- id: distance-from-zero
  situation: absolute value
  topic: negative numbers
  grade: 6
  cast: {who: person}
  quantities: {s: signed -900..-1 foot, t: signed -900..-1 foot, h: measure 1..900 foot, x: measure 0.1..2000 foot}
  asks: [x]
  stories:
    - equations: [x = -s]
      text: >-
        A [whale|submarine|sea turtle] is at an elevation of {s}, relative to sea level. How far is it from the surface?
      example: "|-80|"
    - equations: [x = -s]
      quantities: {s: balance -5000..-0.5, x: money}
      text: >-
        {who}'s account balance is {s}. How much does {who.they} owe the bank?
      example: "|-8.50|"
    - equations: [x = -(s - h)]
      text: >-
        A fish swims at an elevation of {s}. A gull flies directly above it at an elevation of {h}. How far apart are
        they?
      example: "|-8 - 5|"
    - equations: [x = -(s - t)]
      text: >-
        A whale is at an elevation of {s}. A turtle swims directly above it at an elevation of {t}. How far apart are
        they?
      example: "|-18 - (-5)|"
    - equations: [x = -s - t]
      quantities: {s: balance -5000..-0.5, t: balance -5000..-0.5, x: money}
      text: >-
        {who} has two accounts, with balances of {s} and {t}. How much does {who.they} owe in all?
      example: "|-8| + |-5|"
