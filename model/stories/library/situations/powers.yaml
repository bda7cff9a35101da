# Powers and roots in arithmetic, and the laws of exponents.

- id: squares-in-steps
  situation: a square within several steps
  topic: exponents
  grade: 5
  cast: {who: person}
  quantities:
    a: measure 1..60 foot
    b: measure 1..40 foot
    s: measure 1..80 foot
    x: area 1..20000 foot
    c: area 1..5000 foot
    n: count 2..12
  stories:
    - asks: [x]
      equations: [x = (a + b)^2]
      cast: {shape: [garden, patio, deck]}
      text: >-
        A square {shape} has sides {a} long. {who} makes each side {b} longer. What is the area of the new square?
      example: (2 + 3)^2
    - asks: [x]
      equations: [x = (a - b)^2]
      require: [a > b]
      text: >-
        A square piece of carpet has sides {a} long. {who} trims it so that each side is {b} shorter. What is the area
        of the new square?
      example: (9 - 4)^2
    - asks: [x]
      equations: [x = n*(a + b)^2]
      text: >-
        {who} has {n} square garden beds with sides {a} long. {who.they} makes every side {b} longer. What is the total
        area of the beds now?
      example: 3 × (2 + 4)^2
    - asks: [x]
      equations: [x = n*(a - b)^2]
      require: [a > b]
      text: >-
        {who} has {n} square tarps with sides {a} long. {who.they} trims them so that every side is {b} shorter. What is
        the total area of the tarps now?
      example: 2 × (7 - 3)^2
    - asks: [x]
      equations: [x = (a + b)^2/n]
      text: >-
        A square garden has sides {a} long. {who} makes each side {b} longer, and then splits the garden into {n} equal
        plots. What is the area of each plot?
      example: (5 + 3)^2 ÷ 4
    - asks: [x]
      equations: [x = (a - b)^2/n]
      require: [a > b]
      text: >-
        A square tarp has sides {a} long. {who} trims it so that each side is {b} shorter, and then cuts it into {n}
        equal pieces. What is the area of each piece?
      example: (10 - 4)^2 ÷ 3
    - asks: [x]
      equations: [x = (a + b)^2 + c]
      text: >-
        A square garden has sides {a} long. {who} makes each side {b} longer, and also digs a flower bed of {c}. What is
        the total area of the garden and the bed?
      example: 6 + (2 + 3)^2
    - asks: [x]
      equations: [x = (a - b)^2 + c]
      require: [a > b]
      text: >-
        A square rug has sides {a} long. {who} trims it so that each side is {b} shorter, and lays it beside a mat that
        covers {c}. What area do the two cover?
      example: 6 + (8 - 3)^2
    - asks: [x]
      equations: [x = (a + b)^2 - c]
      text: >-
        A square lawn has sides {a} long. {who} makes each side {b} longer, and then paves {c} of it. What area of lawn
        is left?
      example: (4 + 5)^2 - 12
    - asks: [x]
      equations: [x = (a - b)^2 - c]
      require: [a > b]
      text: >-
        A square tarp has sides {a} long. {who} trims it so that each side is {b} shorter, and then cuts out a piece of
        {c}. What area is left?
      example: (9 - 3)^2 - 5
    - asks: [x]
      equations: [x = c - s^2]
      require: [c >= 1.5*s^2]
      text: >-
        A yard has an area of {c}. It is all grass except for a square patio with sides {s} long. What is the area of
        the grass?
      example: 100 - 6^2
    - asks: [x]
      equations: [x = c - n*s^2]
      text: >-
        A yard has an area of {c}. It is all grass except for {n} square flower beds with sides {s} long. What is the
        area of the grass?
      example: 100 - 3 × 4^2
    - asks: [x]
      equations: [x = s^2/n]
      text: >-
        A square garden with sides {s} long is split into {n} equal plots. What is the area of each plot?
      example: 8^2 ÷ 4
    - asks: [x]
      equations: [x = s^2 + a*b]
      text: >-
        {who} has a square rug with sides {s} long, and a rectangular rug that measures {a} by {b}. What is their total
        area?
      example: 5^2 + 3 × 4
    - asks: [x]
      equations: [x = s^2 - a*b]
      require: [a < s, b < s]
      text: >-
        A square yard has sides {s} long. It is all grass except for a rectangular sandbox that measures {a} by {b}.
        What is the area of the grass?
      example: 9^2 - 3 × 4
    - asks: [x]
      equations: [x = n*s^2 - c]
      text: >-
        {who} has {n} square garden beds with sides {s} long. {who.they} has planted {c} so far. What area is left to
        plant?
      example: 2 × 5^2 - 8

- id: cubes-in-steps
  situation: a cube within several steps
  topic: exponents
  grade: 6
  cast: {who: person}
  quantities: {s: count 2..12, t: count 2..12, b: count 2..1000, n: count 2..20, x: count}
  asks: ["x:block/blocks"]
  stories:
    - equations: [x = s^3 - b]
      text: >-
        {who} builds a solid cube of small blocks, with {s} blocks along each edge. Then {who.they} takes {b} blocks
        away. How many blocks are left?
      example: 4^3 - 10
    - equations: [x = s^3 + b]
      text: >-
        {who} builds a solid cube of small blocks, with {s} blocks along each edge, and has {b} blocks left over. How
        many blocks does {who.they} have in all?
      example: 3^3 + 8
    - equations: [x = b - s^3]
      text: >-
        {who} has {b} small blocks and builds a solid cube with {s} blocks along each edge. How many blocks are left
        over?
      example: 50 - 3^3
    - equations: [x = s^3 + t^2]
      text: >-
        {who} builds a solid cube of small blocks, with {s} along each edge, and a flat square with {t} along each side.
        How many blocks does {who.they} use?
      example: 2^3 + 5^2
    - equations: [x = s^3 - t^2]
      text: >-
        {who} takes apart a solid cube that has {s} small blocks along each edge. {who.they} uses some to lay a flat
        square with {t} along each side. How many blocks are left?
      example: 4^3 - 5^2
    - equations: [x = s^3*t^2]
      text: >-
        {who} sets out {t} rows of {t} cubes. Each cube is solid and made of small blocks, with {s} along each edge. How
        many small blocks are there in all?
      example: 2^3 × 3^2
    - equations: [x = s^3/n]
      text: >-
        {who} takes apart a solid cube that has {s} small blocks along each edge. {who.they} sorts the blocks into {n}
        equal piles. How many blocks are in each pile?
      example: 4^3 ÷ 8
    - equations: [x = (s + t)^3]
      text: >-
        A solid cube has {s} small blocks along each edge. {who} builds a cube with {t} more blocks along each edge. How
        many blocks are in the larger cube?
      example: (2 + 3)^3

- id: laws-of-exponents
  situation: multiplying and dividing powers
  topic: exponents
  grade: 6
  quantities: {a: count 2..12, b: count 2..12, m: integer 2..15, n: integer 2..15, x: count 1..1000000000000}
  stories:
    - asks: ["x:file/files"]
      equations: [x = a^m*b^n]
      prefer: false
      text: >-
        A computer has {a}{m:exponent} folders. Each folder holds {b}{n:exponent} files. How many files are there in
        all?
      example: 3^2 × 3^4
    - asks: ["x:seed/seeds"]
      equations: [x = a^m/b^n]
      text: >-
        A farm packs {a}{m:exponent} seeds equally into {b}{n:exponent} bags. How many seeds are in each bag?
      example: 5^7 ÷ 5^4
    - asks: [x]
      equations: [x = a^m/b^n]
      quantities: {x: fraction 0.005..0.99 gram/grams}
      text: >-
        A batch of {b}{n:exponent} identical seeds has a mass of {a}{m:exponent} grams. What is the mass of one seed?
      example: 2^4 ÷ 2^7
    - asks: [x]
      equations: [x = a^m*b^n]
      quantities: {n: integer -8..-1, x: fraction 0.005..100000 gram/grams}
      text: >-
        One seed has a mass of {b}{n:exponent} grams. What is the mass of {a}{m:exponent} such seeds?
      example: 2^5 × 2^-3
    - asks: ["x:cell/cells"]
      equations: [x = a^m + b^n]
      prefer: false
      text: >-
        One lab dish holds {a}{m:exponent} cells, and another holds {b}{n:exponent}. How many cells are there in all?
      example: 2^4 + 3^2
    - asks: ["x:cell/cells"]
      equations: [x = a^m - b^n]
      prefer: false
      text: >-
        One lab dish holds {a}{m:exponent} cells, and another holds {b}{n:exponent}. How many more cells are in the
        first dish?
      example: 3^4 - 2^5
    - asks: ["x:pixel/pixels"]
      equations: [x = (a^m)^2]
      text: >-
        A square image has {a}{m:exponent} pixels along each side. How many pixels does it have in all?
      example: (2^5)^2
    - asks: ["x:block/blocks"]
      equations: [x = (a^m)^3]
      text: >-
        In a video game, a solid cube has {a}{m:exponent} blocks along each edge. How many blocks are in the cube?
      example: (3^2)^3
    - asks: ["x:code/codes"]
      equations: [x = (a^m)^n]
      quantities: {n: count 4..8}
      text: >-
        A lock has {n} dials, and each dial has {a}{m:exponent} settings. How many different codes are possible?
      example: (2^3)^4
    - asks: [x]
      equations: [x = a^n]
      quantities: {a: count 2..9, n: integer -7..-1, x: fraction 0.005..0.5 gram/grams}
      text: >-
        A seed has a mass of {a}{n:exponent} grams. What is its mass, written as a fraction?
      example: 4^-2
    - asks: [x]
      equations: [x = a*10^n]
      quantities: {a: number 1..9.999, n: integer -4..-2, x: measure 0.0001..0.1 gram/grams}
      text: >-
        A tiny seed has a mass of {a} × 10{n:power} grams. What is its mass in standard form?
      example: 4 × 10^-4
    - asks: ["x:byte/bytes"]
      equations: [x = a*10^m/k]
      quantities: {a: number 1..9.999, m: integer 4..13, k: count 2..100000, x: count 100..10000000000000}
      text: >-
        A folder takes up {a} × 10{m:power} bytes. It holds {k} files of the same size. How many bytes does each file
        take up?
      example: (8 × 10^7) ÷ 200
    - asks: ["t:hour/hours"]
      equations: [y = 2^(t + h)]
      quantities: {y: count 8..2000000, h: count 1..10, t: count 1..20}
      text: >-
        A single cell was put in a dish {h:hour/hours} ago. The number of cells doubles every hour. How many hours from
        now will there be {y} cells?
      example: 2^(x + 1) = 32
    - asks: ["t:hour/hours"]
      equations: [y = 3^(t + h)]
      quantities: {y: count 8..2000000, h: count 1..10, t: count 1..20}
      text: >-
        A single cell was put in a dish {h:hour/hours} ago. The number of cells triples every hour. How many hours from
        now will there be {y} cells?
      example: 3^(x + 2) = 243

- id: roots-in-steps
  situation: a square root within several steps
  topic: geometry
  grade: 8
  rounding: tenth
  cast: {who: person}
  quantities: {a: area 1..2500 foot, b: area 1..2500 foot, s: measure 1..60 foot, x: measure 0.5..300 foot}
  stories:
    - asks: [x]
      equations: [x = a^(1/2) + b^(1/2)]
      text: >-
        Two square rugs have areas of {a} and {b}. They lie side by side along a wall. What length of the wall do they
        take up?
      example: √49 + √16
    - asks: [x]
      equations: [x = a^(1/2) - b^(1/2)]
      text: >-
        Two square rugs have areas of {a} and {b}. How much longer is a side of the larger rug?
      example: √81 - √25
    - asks: [x]
      equations: [x = (a + b)^(1/2)]
      text: >-
        Two gardens cover {a} and {b}. They are replaced by one square garden with the same total area. How long is each
        side of the new garden?
      example: √(36 + 64)
    - asks: [x]
      equations: [x = n*a^(1/2)]
      quantities: {n: count 2..12}
      text: >-
        {who} lays {n} square mats side by side in a row. Each has an area of {a}. How long is the row?
      example: 3√16
    - asks: [a]
      equations: [s = a^(1/2)]
      text: >-
        A square patio has sides {s} long. What is its area?
      example: √x = 9
    - asks: [a]
      equations: [s = n*a^(1/2)]
      quantities: {n: count 2..12}
      text: >-
        {who} lays {n} identical square mats side by side in a row that is {s} long. What is the area of one mat?
      example: 3√x = 12
    - asks: [a]
      equations: [s = (a + b)^(1/2)]
      text: >-
        After {who} adds {b} to a garden, it is a square with sides {s} long. What was its area before?
      example: √(x + 5) = 4
    - asks: [a]
      equations: [s = (a - b)^(1/2)]
      text: >-
        After {who} paves {b} of a lawn, the rest is a square with sides {s} long. What was the area of the lawn before?
      example: √(x - 7) = 5
