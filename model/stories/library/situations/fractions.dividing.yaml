# Dividing fractions, dividing by them, and divisions whose answer is a fraction.

- id: wholes-shared
  situation: a quotient as a fraction
  topic: fractions
  equations: [a/n = t]
  cast: {who: person}
  quantities: {a: count 1..40, n: count 2..12}
  grade: 5
  stories:
    - asks: [t]
      cast: {food: [pizza/pizzas, sandwich/sandwiches, granola bar/granola bars]}
      quantities: {t: share}
      text: >-
        {n:words} friends share {a:food} equally. What fraction of a {food} does each friend get?
      example: 3 ÷ 4
    - asks: [t]
      cast: {strip: strip}
      quantities: {a: integer strip.amount, t: fraction strip, n: count 2..20}
      require: [a < n]
      text: >-
        {who} cuts {a} of {strip} into {n} equal pieces. How long is each piece? Give the answer as a fraction.
      example: 5 ÷ 8
    - asks: [t]
      cast: {stuff: stuff}
      quantities: {a: integer stuff.amount, t: fraction stuff, n: count 2..30}
      require: [a < n]
      text: >-
        {who} divides {a} of {stuff} equally among {n:stuff.box}. What fraction of a {stuff.unit} goes in each
        {stuff.box}?
      example: 2 ÷ 9

- id: fraction-shared
  situation: a fraction divided by a whole number
  topic: fractions
  equations: [a/n = t]
  cast: {who: person}
  quantities: {n: count 2..12}
  stories:
    - asks: [t]
      cast: {food: [pizza, pan of brownies, cake, watermelon]}
      quantities: {a: share, t: share}
      require: [n <= 32*a]
      text: >-
        {n:words} friends equally share {a} of a {food}. What fraction of the whole {food} does each friend get?
      example: 1/3 ÷ 4
    - asks: [t]
      quantities: {a: share, t: share}
      text: >-
        {who} uses {a} of a garden for vegetables. {who.they} splits that part into {n} equal beds. What fraction of the
        whole garden is each bed?
      example: 1/2 ÷ 3
    - asks: [t]
      quantities: {a: share, t: share}
      text: >-
        {who} has {a} of a book left to read. {who.they} will read an equal amount on each of {n} days. What fraction of
        the whole book is that per day?
      example: 1/4 ÷ 5
    - asks: [t]
      cast: {snack: [trail mix, grapes, cheese, cherries]}
      quantities: {a: measure 0.1..8 pound, t: measure 0.06..1 pound}
      text: >-
        {n:words} friends equally share {a} of {snack}. How much does each friend get?
      example: 3/4 ÷ 6
    - asks: [t]
      quantities: {a: measure 0.2..30 mile, t: measure 0.12..6 mile}
      text: >-
        {n:words} runners each run an equal part of a relay that is {a} long. How far does each runner run?
      example: 2 1/2 ÷ 4
    - asks: ["n:friend/friends"]
      equations: [u/v/n = p/q]
      quantities: {u: count 1..11, v: count 2..12, p: count 1..9, q: count 4..48}
      require: [u < v]
      text: >-
        Some friends equally share {u}/{v} of a pizza. Each gets {p}/{q} of the whole pizza. How many friends are there?
      example: 1/2 ÷ x = 1/8
    - asks: [a]
      equations: [a/n = p/q]
      quantities: {a: share, p: count 1..9, q: count 4..48}
      text: >-
        {n:words} friends equally share what is left of a cake. Each gets {p}/{q} of the whole cake. What fraction of
        the cake was left?
      example: x ÷ 4 = 1/12
    - asks: [t]
      equations: [(a - b)/n = t]
      cast: {snack: [trail mix, grapes, cheese, cherries]}
      quantities: {a: measure 0.3..8 pound, b: measure 0.05..6 pound, t: measure 0.03..1 pound}
      text: >-
        {who} has {a} of {snack} and sets aside {b}. {n:words} friends share the rest equally. How much does each friend
        get?
      example: (3/4 - 1/2) ÷ 2
    - asks: [t]
      equations: [(a + b)/n = t]
      quantities: {a: measure 0.1..5 pound, b: measure 0.1..5 pound, t: measure 0.03..1 pound}
      text: >-
        {who} mixes {a} of nuts with {b} of raisins. {n:words} friends share the mix equally. How much does each friend
        get?
      example: (1/2 + 1/4) ÷ 6

- id: fractions-in-wholes
  situation: a whole number divided by a fraction
  topic: fractions
  equations: [a/s = n]
  cast: {who: person}
  quantities: {s: share, n: count 2..200}
  stories:
    - asks: ["n:piece/pieces"]
      equations: [a/s = n, a/n = s]
      cast: {food: [pizza/pizzas, pie/pies, melon/melons, cake/cakes]}
      quantities: {a: count 1..20, each: count 2..16}
      derived: {each: 1/s}
      text: >-
        For a party, {who} cuts {a:food} into equal pieces. Each piece is {s} of a {food}. How many pieces are there?
      example: 4 ÷ 1/3
    - asks: [s]
      cast: {food: [pizza/pizzas, pie/pies, melon/melons, cake/cakes]}
      quantities: {a: count 2..20, each: count 2..16}
      derived: {each: 1/s}
      text: >-
        {who} cuts {a:food} into {n} equal pieces in all. What fraction of a {food} is each piece?
      example: 4 ÷ x = 12
    - asks: ["n:day/days"]
      quantities: {a: count 1..40, s: share 0.2..0.9}
      text: >-
        {who} has {a:can/cans} of pet food. A [cat|puppy] eats {s} of a can each day. How many days will the food last?
      example: 6 ÷ 2/3
    - asks: ["n:serving/servings"]
      equations: [a/k = n]
      cast: {snack: [trail mix, grapes, cheese, cherries]}
      quantities: {a: measure 0.3..20 pound, k: measure 0.06..0.75 pound}
      text: >-
        {who} has {a} of {snack}. One serving is {k}. How many servings does {who} have?
      example: 5 ÷ 1/4
    - asks: ["n:sign/signs"]
      equations: [a/k = n]
      quantities: {a: measure 0.5..30 mile, k: measure 0.05..0.9 mile, n: count 2..40}
      text: >-
        A trail is {a} long. There is a sign after every {k}, with the last one at the end. How many signs are there?
      example: 3 ÷ 1/5

- id: fraction-by-fraction
  situation: dividing by a fraction
  topic: fractions
  equations: [a/k = n]
  cast: {who: person, friend: person}
  grade: 5
  stories:
    - asks: ["n:batch/batches"]
      quantities: {a: fraction 0.2..12 pound, k: fraction 0.1..3 pound, n: fraction 1.01..20, parts: count}
      derived: {parts: 840*k}
      require: [1 > k]
      text: >-
        One batch of [granola|snack mix] takes {k} of nuts. {who} uses {a} of nuts. How many batches does {who.they}
        make?
      example: 3/4 ÷ 2/3
    - asks: [s]
      equations: [a/k = s]
      cast: {food: [butter, cheese, berries]}
      quantities: {a: measure 0.05..4 pound, k: fraction 0.1..1.9 pound, s: share}
      require: [k != 1]
      text: >-
        A recipe calls for {k} of {food}. {who} has only {a}. What fraction of the recipe can {who.they} make?
      example: 1/2 ÷ 3/4
    - asks: [s]
      equations: [a/k = s]
      quantities: {a: measure 0.05..12 mile, k: fraction 0.2..12 mile, s: share}
      prefer: false
      text: >-
        A trail is {k} long. {who} has walked {a} of it. What fraction of the trail has {who.they} walked?
      example: 2/5 ÷ 2/3
    - asks: ["n:time as far/times as far"]
      quantities: {a: measure 0.2..12 mile, k: measure 0.1..8 mile, n: multiple 1.01..20}
      text: >-
        {who} walks {a}, and {friend} walks {k}. How many times as far as {friend} does {who} walk?
      example: 2 1/2 ÷ 3/4
    - asks: [t]
      equations: [a/s = t, s*t = a]
      quantities: {a: measure 0.1..20 gallon, s: share, t: measure 0.4..6 gallon}
      text: >-
        {who} pours {a} of water into an empty [pail|bucket]. That fills {s} of it. How much water does it hold when
        full?
      example: 3/4 ÷ 2/3
    - asks: [t]
      equations: [a/s = t, s*t = a]
      quantities: {a: measure 0.1..20 mile, s: share, t: measure 0.3..25 mile}
      text: >-
        {who} has hiked {a}. That is {s} of the whole trail. How long is the trail?
      example: 1 1/2 ÷ 3/5

- id: shared-as-mixed-number
  situation: a quotient as a fraction
  topic: fractions
  equations: [a/n = t]
  cast: {who: person}
  quantities: {n: count 3..12}
  require: [a > n, a <= 50]
  grade: 5
  stories:
    - asks: [t]
      cast: {strip: strip}
      quantities: {a: integer strip.amount, t: fraction strip}
      text: >-
        {who} cuts {a} of {strip} into {n} equal pieces. How long is each piece?
      example: 7 ÷ 3
    - asks: [t]
      cast: {stuff: stuff}
      quantities: {a: integer stuff.amount, t: fraction stuff.per_box}
      text: >-
        {who} divides {a} of {stuff} equally among {n:stuff.box}. How much {stuff} goes in each {stuff.box}?
      example: 25 ÷ 6
