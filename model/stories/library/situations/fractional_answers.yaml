# Equations and inequalities whose solutions are fractions such as 2/3, and limits on the unknown alone.

- id: equal-weights
  situation: equal weights, with a fraction for an answer
  topic: measurement
  grade: 6
  prefer: false
  cast: {who: person, friend: person, stuff: [rice, flour, sand, birdseed]}
  quantities:
    a: count 2..30
    c: count 2..30
    b: measure 0.1..100 pound
    d: measure 0.1..200 pound
    x: fraction 0.05..25 pound
  asks: [x]
  stories:
    - equations: [a*x + b = d]
      text: >-
        A box holds {a} identical bags of {stuff}. The box weighs {b} when empty and {d} with the bags in it. How much
        does each bag weigh?
      example: 6x + 1 = 5
    - equations: [a*x - b = d]
      text: >-
        {who} has {a} identical bags of {stuff}. After using {b}, {who.they} has {d} left in all. How much did each bag
        hold at first?
      example: 7x - 2 = 9
    - equations: [d - a*x = b]
      text: >-
        {who} has {d} of {stuff}. After filling {a} identical bags, {who.they} has {b} left. How much is in each bag?
      example: 10 - 3x = 6
    - equations: [a*x + b = c*x + d]
      text: >-
        A scale is balanced. One side has {a} bags of {stuff} and a weight of {b}. The other has {c} bags and a weight
        of {d}. All the bags weigh the same. How much does one bag weigh?
      example: 5x + 2 = 2x + 9
    - equations: [a*x + b = c*x]
      text: >-
        A scale is balanced. One side has {a} bags of {stuff} and a weight of {b}. The other has {c} bags. All the bags
        weigh the same. How much does one bag weigh?
      example: 3x + 4 = 9x
    - equations: [a*x - b = c*x]
      text: >-
        {who} has {a} identical bags of {stuff} and uses {b}. What is left fills exactly {c} of the bags. How much does
        one bag hold?
      example: 9x - 4 = 3x
    - equations: [a*x - b = c*x + d]
      text: >-
        {who} has {a} identical bags of {stuff} and uses {b}. What is left fills {c} of the bags, with {d} to spare. How
        much does one bag hold?
      example: 7x - 3 = 4x + 2
    - equations: [a*x - b = c*x - d]
      derived: {y: a*x - b}
      quantities: {y: number}
      text: >-
        {who} has {a} bags of {stuff} and uses {b}. {friend} has {c} bags of the same size and uses {d}. They have the
        same amount left. How much does one full bag hold?
      example: 9x - 5 = 3x - 1
    - equations: [a*x + b = d]
      bound: any
      text: >-
        {who} packs {a} identical bags of {stuff} in a box that weighs {b} when empty. The packed box must weigh <bound>
        {d}. How much can each bag weigh?
      example: 3x + 5 <= 7
    - equations: [a*x = d]
      bound: any
      text: >-
        {who} fills {a} bags with equal amounts of {stuff}. Together they must hold <bound> {d}. How much can each bag
        hold?
      example: 6x < 4

- id: limit-alone
  situation: a limit on one quantity
  topic: inequalities
  grade: 6
  equations: [x = a]
  bound: any
  asks: [x]
  stories:
    - quantities: {a: measure 36..60 inch, x: measure 36..60 inch}
      prefer: true
      text: >-
        A sign at a fair says that anyone on a ride must be <bound> {a} tall. Write an inequality for the heights
        {x:letter} that are allowed.
      example: x > 48
    - quantities: {a: measure 1..2000 pound, x: measure 1..2000 pound}
      text: >-
        A shipping company has a special rate for loads that weigh <bound> {a}. Write an inequality for the weights
        {x:letter} that get this rate.
      example: x >= 13
    - quantities: {a: money 2..100000, x: money}
      text: >-
        Every item on a store's shelf costs <bound> {a}. Write an inequality for the price {x:letter} of an item on that
        shelf.
      example: p < 4.50
    - quantities: {a: signed -80..0 degree/degrees, x: signed -80..0 degree/degrees}
      text: >-
        A lab sample must be kept at a temperature of <bound> {a}. Write an inequality for the temperatures {x:letter}
        that are allowed.
      example: x < -3
