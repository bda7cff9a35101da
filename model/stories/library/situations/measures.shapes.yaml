# Area and perimeter of rectangles, volume of boxes, and angles that are added.

- id: rectangle-floor
  situation: area of a rectangle
  topic: geometry
  cast: {shape: rectangle}
  quantities: {l: measure shape.side, w: measure shape.side, a: area shape}
  require: [l > w, l <= 6*w]
  letters: [A, area, l, w]
  stories:
    - asks: [a]
      equations: [l*w = a]
      text: >-
        A rectangular {shape} is {l} long and {w} wide. What is its area?
      example: A = 12 × 8
    - asks: [w]
      equations: [l*w = a, a/l = w]
      derived: {hundredths: 600*w}
      quantities: {hundredths: count}
      text: >-
        A rectangular {shape} has an area of {a}. It is {l} long. How wide is it?
      example: 12 × w = 96
    - asks: [l]
      equations: [l*w = a, a/w = l]
      derived: {hundredths: 600*l}
      quantities: {hundredths: count}
      text: >-
        A rectangular {shape} has an area of {a}. It is {w} wide. How long is it?
      example: 96 ÷ 8

- id: small-rectangle
  situation: area of a rectangle
  topic: geometry
  cast: {shape: [mat, poster, tabletop, sign]}
  quantities: {l: measure 0.2..3 yard, w: measure 0.15..2 yard, a: area 0.02..6 yard}
  require: [l > w, l <= 5*w]
  letters: [A, area]
  grade: 5
  stories:
    - asks: [a]
      equations: [l*w = a]
      text: >-
        A rectangular {shape} is {l} long and {w} wide. What is its area?
      example: 3/4 × 2/3
    - asks: [l]
      equations: [a/w = l, l*w = a]
      text: >-
        A rectangular {shape} has an area of {a}. It is {w} wide. How long is it?
      example: 1/2 ÷ 2/3

- id: rectangle-of-land
  situation: area of a rectangle
  topic: geometry
  equations: [l*w = a]
  cast: {shape: [park, field, parking lot]}
  quantities: {l: measure 20..900 yard, w: measure 12..600 yard, a: area 1..600000 yard}
  require: [l > w, l <= 10*w]
  letters: [A, area]
  stories:
    - asks: [a]
      text: >-
        A rectangular {shape} is {l} long and {w} wide. What is its area?
      example: 245 × 68

- id: rectangle-of-paper
  situation: area of a rectangle
  topic: geometry
  equations: [l*w = a]
  cast: {shape: [sticker, label, tile]}
  quantities: {l: measure 0.5..8 inch, w: measure 0.3..8 inch, a: area 0.1..64 inch}
  require: [l > w, l <= 6*w]
  letters: [A, area]
  stories:
    - asks: [a]
      text: >-
        A rectangular {shape} is {l} long and {w} wide. What is its area?
      example: 5 cm × 3 cm

- id: rectangle-edge
  situation: perimeter of a rectangle
  topic: geometry
  equations: [2*l + 2*w = p, 2*(l + w) = p, l + w + l + w = p]
  cast: {who: person, shape: rectangle}
  quantities: {l: measure shape.side, w: measure shape.side, p: measure shape}
  require: [l > w, l <= 8*w]
  letters: [P, perimeter]
  prefer: true
  stories:
    - asks: [p]
      text: >-
        A rectangular {shape} is {l} long and {w} wide. What is its perimeter?
      example: 2 × 12 + 2 × 8
    - asks: [p]
      text: >-
        {who} measures a rectangular {shape}. It is {l} long and {w} wide. What is the distance around it?
      example: 9 + 5 + 9 + 5
    - asks: [w]
      text: >-
        A rectangular {shape} has a perimeter of {p}. It is {l} long. How wide is it?
      example: 2 × 12 + 2w = 40
    - asks: [l]
      text: >-
        The perimeter of a rectangular {shape} is {p}. It is {w} wide. How long is it?
      example: 2(l + 8) = 40
    - asks: [w]
      equations: [(p - 2*l)/2 = w, p/2 - l = w]
      text: >-
        The perimeter of a rectangular {shape} is {p}. Its length is {l}. What is its width?
      example: (40 - 2 × 12) ÷ 2

- id: fence-around
  situation: perimeter of a rectangle
  topic: geometry
  equations: [2*l + 2*w = p, 2*(l + w) = p, l + w + l + w = p]
  cast: {who: person, shape: [garden, dog run, chicken pen]}
  quantities: {l: measure 4..80 foot, w: measure 3..60 foot, p: measure 10..300 foot}
  require: [l > w, l <= 8*w]
  letters: [P, perimeter]
  prefer: true
  stories:
    - asks: [p]
      text: >-
        {who} puts a fence all around a rectangular {shape}. The {shape} is {l} long and {w} wide. How long is the
        fence?
      example: P = 2(15 + 9)

- id: square-sides
  situation: square
  topic: geometry
  cast: {shape: [tile, card, picture]}
  quantities: {s: measure 1..14 inch, p: measure 1..80 inch, a: area 1..400 inch}
  stories:
    - asks: [p]
      equations: [4*s = p, s + s + s + s = p]
      letters: [P, perimeter]
      text: >-
        Each side of a square {shape} is {s} long. What is its perimeter?
      example: P = 4 × 9
    - asks: [s]
      equations: [4*s = p, p/4 = s]
      letters: [s, side]
      text: >-
        A square {shape} has a perimeter of {p}. How long is each side?
      example: 4s = 36
    - asks: [a]
      equations: [s*s = a, s^2 = a]
      letters: [A, area]
      text: >-
        Each side of a square {shape} is {s} long. What is its area?
      example: 9 × 9

- id: square-ground
  situation: square
  topic: geometry
  equations: [s*s = a, s^2 = a]
  cast: {shape: [garden, patio, lawn]}
  quantities: {s: measure 8..120 foot, p: measure 1..480 foot, a: area 1..15000 foot}
  stories:
    - asks: [p]
      equations: [4*s = p, s + s + s + s = p]
      letters: [P, perimeter]
      text: >-
        A square {shape} is {s} long on each side. What is the distance around it?
      example: 25 + 25 + 25 + 25
    - asks: [a]
      letters: [A, area]
      text: >-
        A square {shape} is {s} long on each side. What is its area?
      example: 15 × 15
    - asks: [a]
      letters: [A, area]
      cast: {shape: [rug, tabletop, window]}
      quantities: {s: measure 0.3..2.5 yard, a: area 0.01..7 yard}
      text: >-
        A square {shape} is {s} long on each side. What is its area?
      example: 3/4 × 3/4

- id: sides-added
  situation: perimeter
  topic: geometry
  cast: {shape: triangle}
  quantities: {a: measure shape.side, b: measure shape.side, c: measure shape.side, p: measure shape}
  require: [a + b > c, a + c > b, b + c > a]
  letters: [P, perimeter]
  stories:
    - asks: [p]
      equations: [a + b + c = p]
      text: >-
        A triangular {shape} has sides of {a}, {b}, and {c}. What is its perimeter?
      example: P = 8 + 11 + 13
    - asks: [c]
      equations: [a + b + c = p, p - a - b = c, p - (a + b) = c]
      text: >-
        A triangular {shape} has a perimeter of {p}. Two of its sides are {a} and {b} long. How long is the third side?
      example: 8 + 11 + x = 32

- id: four-sides-added
  situation: perimeter
  topic: geometry
  equations: [a + b + c + d = p]
  cast: {shape: [garden, patio, lawn]}
  quantities:
    a: measure 5..150 foot
    b: measure 5..150 foot
    c: measure 5..150 foot
    d: measure 5..150 foot
    p: measure 20..600 foot
  require: [2*a < p, 2*b < p, 2*c < p, 2*d < p]
  letters: [P, perimeter]
  stories:
    - asks: [p]
      text: >-
        The four sides of a {shape} are {a}, {b}, {c}, and {d} long. What is its perimeter?
      example: P = 12 + 15 + 9 + 20
    - asks: [d]
      text: >-
        A {shape} with four sides has a perimeter of {p}. Three of the sides are {a}, {b}, and {c} long. How long is the
        fourth side?
      example: 12 + 15 + 9 + x = 56

- id: joined-rectangles
  situation: composite area
  topic: geometry
  cast: {shape: [patio, deck, garden, room]}
  quantities:
    l: measure 3..60 foot
    w: measure 1..60 foot
    m: measure 1..60 foot
    v: measure 1..60 foot
    a: area 1..7200 foot
  letters: [A, area]
  require: [l >= w, m >= v, l <= 6*w, m <= 6*v]
  stories:
    - asks: [a]
      equations: [l*w + m*v = a]
      text: >-
        A {shape} is made of two rectangles that do not overlap. One is {l} by {w}. The other is {m} by {v}. What is the
        total area?
      example: A = 8 × 5 + 4 × 3
    - asks: [a]
      equations: [l*w - m*v = a]
      require: [l > m, w > v, l >= 7]
      quantities: {m: measure 2..16 foot}
      text: >-
        A rectangular floor is {l} by {w}. A rug on it is {m} by {v}. What area of the floor is not covered?
      example: A = 12 × 10 - 4 × 3

- id: box-space
  situation: volume of a prism
  topic: geometry
  cast: {shape: prism}
  quantities: {l: measure shape.side, w: measure shape.side, h: measure shape.height, v: volume shape, b: area shape.side}
  letters: [V, v, volume]
  grade: 5
  stories:
    - asks: [v]
      equations: [l*w*h = v]
      require: [l >= w]
      text: >-
        A {shape} is {l} long, {w} wide, and {h} high. What is its volume?
      example: V = 8 × 5 × 4
    - asks: [h]
      equations: [l*w*h = v, v/(l*w) = h, v/l/w = h]
      require: [l >= w]
      letters: [V, v, volume, h, height]
      text: >-
        A {shape} has a volume of {v}. It is {l} long and {w} wide. How high is it?
      example: 8 × 5 × h = 160
    - asks: [v]
      equations: [b*h = v]
      require: [2*b >= h*h, b <= 12*h*h, b >= 6]
      prefer: false
      text: >-
        The base of a {shape} has an area of {b}. The {shape} is {h} high. What is its volume?
      example: V = 40 × 6
    - asks: [h]
      equations: [b*h = v, v/b = h]
      require: [2*b >= h*h, b <= 12*h*h, b >= 6]
      prefer: false
      text: >-
        A {shape} has a volume of {v}. Its base has an area of {b}. How high is it?
      example: 40 × h = 240

- id: blocks-of-cubes
  situation: volume of a prism
  topic: geometry
  equations: [l*w*h = v]
  cast: {who: person}
  quantities: {l: count 2..12, w: count 2..12, h: count 2..12, v: count}
  letters: [V, v, volume]
  grade: 5
  stories:
    - asks: ["v:cube/cubes"]
      require: [l >= w]
      text: >-
        {who} builds a solid block from small cubes. It is {l} cubes long, {w} cubes wide, and {h} cubes high. How many
        cubes does {who.they} use?
      example: 4 × 3 × 5

- id: solid-blocks
  situation: volume of a prism
  topic: geometry
  quantities:
    l: measure 0.25..40 inch
    w: measure 0.25..40 inch
    h: measure 0.25..40 inch
    m: measure 1..40 inch
    u: measure 1..40 inch
    k: measure 1..40 inch
    v: volume 0.01..130000 inch
  letters: [V, v, volume]
  grade: 5
  stories:
    - asks: [v]
      equations: [l*w*h = v]
      require: [l >= w, l <= 8*w, h <= 10*w, l <= 16*h]
      text: >-
        A block of wood is {l} long, {w} wide, and {h} high. What is its volume?
      example: V = 2 1/2 × 1 1/2 × 3/4
    - asks: [v]
      equations: [l*l*l = v, l^3 = v]
      text: >-
        A block of wood is a cube with edges {l} long. What is its volume?
      example: 6 × 6 × 6
    - asks: [v]
      equations: [l*w*h + m*u*k = v]
      text: >-
        A sculpture is made of two rectangular blocks. One is {l} by {w} by {h}. The other is {m} by {u} by {k}. What is
        the total volume?
      example: 6 × 4 × 2 + 3 × 4 × 5

- id: angles-joined
  situation: adding angles
  topic: geometry
  equations: [a + b = t]
  cast: {who: person}
  quantities:
    a: integer 10..170 degree/degrees
    b: integer 10..170 degree/degrees
    c: integer 10..170 degree/degrees
    t: integer 20..180 degree/degrees
  grade: 4
  letters: [angle]
  stories:
    - asks: [t]
      text: >-
        A ray splits an angle into two smaller angles. They measure {a} and {b}. What is the measure of the whole angle?
      example: 35 + 48
    - asks: [b]
      text: >-
        An angle of {t} is split into two smaller angles. One measures {a}. What is the measure of the other?
      example: 35 + x = 120
    - asks: [b]
      equations: [a + b = 90, 90 - a = b]
      prefer: true
      text: >-
        A right angle is split into two smaller angles. One measures {a}. What is the measure of the other?
      example: 35 + x = 90
    - asks: [b]
      equations: [a + b = 180, 180 - a = b]
      prefer: true
      text: >-
        Two angles together form a straight line. One measures {a}. What is the measure of the other?
      example: x + 115 = 180
    - asks: [c]
      equations: [a + b + c = 180, 180 - a - b = c, 180 - (a + b) = c]
      prefer: true
      text: >-
        Three angles together form a straight line. Two of them measure {a} and {b}. What is the measure of the third?
      example: 45 + 60 + x = 180
    - asks: [b]
      equations: [a + b = 360, 360 - a = b]
      prefer: true
      quantities: {a: integer 10..350 degree/degrees, b: integer 10..350 degree/degrees}
      text: >-
        {who} turns a dial {a}. How many more degrees must {who.they} turn it to complete one full turn?
      example: 360 - 135

- id: equal-sides
  situation: the perimeter of a shape with equal sides
  topic: geometry
  equations: [p = n*s]
  letters: [P, perimeter]
  prefer: false
  cast: {shape: [flower bed, garden, patio]}
  quantities: {n: count 3..8, s: measure 2..30 foot, p: measure 6..240 foot}
  stories:
    - asks: [p]
      text: >-
        A {shape} has {n} equal sides. Each side is {s} long. What is its perimeter?
      example: P = 6 × 7
