- id: triangle-area
  situation: area of a triangle
  topic: geometry
  grade: 6
  equations: [a = 1/2*b*h, a = b*h/2, a = 0.5*b*h]
  quantities: {b: measure shape.side, h: measure shape.side, a: area shape}
  prefer: true
  require: [b <= 6*h, h <= 6*b]
  stories:
    - asks: [a]
      cast: {shape: triangle}
      text: >-
        A triangular {shape} has a base of {b} and a height of {h}. What is its area?
      example: A = 1/2 × 10 × 6
    - asks: [a]
      cast: {who: person, thing: [sign, stage prop]}
      quantities: {b: measure 1..14 foot, h: measure 1..12 foot, a: area 0.5..200 foot}
      text: >-
        {who} paints one side of a triangular {thing}. Its base is {b} and its height is {h}. What area does {who.they}
        paint?
      example: (8 × 5)/2
    - asks: [a]
      quantities: {b: measure 25..900 yard, h: measure 25..900 yard, a: area 1..900000 yard}
      text: >-
        A park is shaped like a right triangle. The sides that meet at the right angle are {b} and {h} long. What is the
        area of the park?
      example: A = 0.5(120)(80)
    - asks: [h]
      letters: [h]
      cast: {shape: triangle}
      text: >-
        A triangular {shape} has an area of {a} and a base of {b}. What is its height?
      example: 24 = 1/2 × 8 × h
    - asks: [b]
      letters: [b]
      cast: {shape: triangle}
      text: >-
        A triangular {shape} has an area of {a} and a height of {h}. How long is its base?
      example: 6b/2 = 30

- id: parallelogram-area
  situation: area of a parallelogram
  topic: geometry
  grade: 6
  equations: [a = b*h]
  cast: {thing: [tile, quilt patch, window pane]}
  quantities: {b: measure 2..24 inch, h: measure 1.5..24 inch, a: area 1..600 inch}
  require: [b <= 5*h, h <= 3*b]
  stories:
    - asks: [a]
      letters: [A]
      text: >-
        A {thing} is shaped like a parallelogram, with a base of {b} and a height of {h}. What is its area?
      example: A = 9 × 4.5
    - asks: [h]
      letters: [h]
      text: >-
        A {thing} is shaped like a parallelogram, with an area of {a} and a base of {b}. What is its height?
      example: 8h = 52
    - asks: [b]
      letters: [b]
      text: >-
        A {thing} is shaped like a parallelogram, with an area of {a} and a height of {h}. How long is its base?
      example: 5b = 60

- id: trapezoid-area
  situation: area of a trapezoid
  topic: geometry
  grade: 6
  equations: [a = 1/2*(b + c)*h, a = (b + c)*h/2, a = 0.5*(b + c)*h]
  cast: {thing: [garden, patio, deck, stage]}
  quantities: {b: measure 3..90 foot, c: measure 3..90 foot, h: measure 2..70 foot, a: area 1..9000 foot}
  require: [b != c]
  prefer: true
  stories:
    - asks: [a]
      cast: {thing: [garden, patio, deck]}
      text: >-
        A {thing} is shaped like a trapezoid. Its parallel sides are {b} and {c} long, and they are {h} apart. What is
        its area?
      example: A = 1/2(6 + 10) × 4
    - asks: [a]
      cast: {thing: [tile, paper shape, quilt patch]}
      quantities: {b: measure 0.5..20 inch, c: measure 0.5..20 inch, h: measure 0.5..20 inch, a: area 0.2..400 inch}
      text: >-
        A {thing} is a trapezoid with bases of {b} and {c} and a height of {h}. What is its area?
      example: (5 + 9)/2 × 3
    - asks: [h]
      text: >-
        A {thing} is a trapezoid with an area of {a}. Its parallel sides are {b} and {c} long. How far apart are they?
      example: 48 = 1/2(5 + 11)h
    - asks: [b]
      text: >-
        A {thing} is a trapezoid with an area of {a}. Its parallel sides are {h} apart, and one is {c} long. How long is
        the other?
      example: 40 = 1/2(b + 6)(5)

- id: joined-areas
  situation: area of joined shapes
  topic: geometry
  grade: 6
  quantities:
    w: measure 6..60 foot
    v: measure 5..30 foot
    h: measure 2..20 foot
    b: measure 2..40 foot
    a: area 1..9000 foot
  prefer: true
  stories:
    - asks: [a]
      equations: [a = w*v + 1/2*w*h, a = w*v + w*h/2, a = w*v + 0.5*w*h]
      text: >-
        The end wall of a barn is a rectangle with a triangle on top. The rectangle is {w} wide and {v} high. The
        triangle is just as wide and {h} high. What is the area of the wall?
      example: 12 × 8 + 1/2 × 12 × 5
    - asks: [a]
      equations: [a = w*v + 1/2*b*h, a = w*v + b*h/2, a = w*v + 0.5*b*h]
      quantities: {w: measure 3..60 foot, v: measure 3..60 foot}
      text: >-
        A patio is made of a rectangle and a triangle. The rectangle is {w} by {v}. The triangle has a base of {b} and a
        height of {h}. What is the area of the patio?
      example: 10 × 6 + 1/2 × 4 × 3

- id: circle-area
  situation: area of a circle
  topic: geometry
  grade: 7
  quantities: {p: pi, r: measure disc.radius, a: area disc, d: measure disc}
  prefer: true
  stories:
    - asks: [a]
      equations: [a = p*r^2, a = p*r*r]
      cast: {disc: circle}
      text: >-
        A circular {disc} has a radius of {r}. What is its area? {p}
      example: A = 3.14 × 5^2
    - asks: [a]
      equations: [a = p*r^2, a = p*r*r]
      quantities: {r: measure 4..80 foot, a: area 1..30000 foot}
      text: >-
        A sprinkler waters a circle of grass with a radius of {r}. What area does it water? {p}
      example: 22/7 × 14^2
    - asks: [a]
      equations: [a = p*(d/2)^2, a = p*d^2/4]
      derived: {r: d/2}
      cast: {disc: circle}
      text: >-
        A circular {disc} has a diameter of {d}. What is its area? {p}
      example: A = 3.14 × (12/2)^2
    - asks: [r]
      equations: [a = p*r^2]
      rounding: hundredth
      cast: {disc: circle}
      text: >-
        A circular {disc} has an area of {a}. What is its radius? {p}
      example: 3.14r^2 = 78.5
    - asks: [a]
      equations: [a = 1/2*p*r^2, a = p*r^2/2, a = 0.5*p*r^2]
      cast: {thing: [stage, patio, flower bed]}
      quantities: {r: measure 2..40 foot, a: area 1..9000 foot}
      letters: [A, area]
      text: >-
        A {thing} is a half circle with a radius of {r}. What is its area? {p}
      example: 1/2 × 3.14 × 4^2
    - asks: [a]
      equations: [a = p*r^2 - p*s^2, a = p*(r^2 - s^2)]
      quantities: {r: measure 3..90 foot, s: measure 2..90 foot, a: area 1..30000 foot}
      text: >-
        A path forms a ring around a circular pond. The pond's radius is {s}, and the outer edge of the path has a
        radius of {r}. What is the area of the path? {p}
      example: 3.14 × 8^2 - 3.14 × 5^2
    - asks: [r]
      equations: [k*p = p*r^2]
      quantities: {k: number}
      cast: {disc: circle}
      text: >-
        A circular {disc} has an area of {k}π square {disc.unit+}. What is its radius? {p}
      example: πr^2 = 49π

- id: circumference
  situation: circumference
  topic: geometry
  grade: 7
  quantities: {p: pi, r: measure disc.radius, c: measure disc, d: measure disc}
  prefer: true
  stories:
    - asks: [c]
      equations: [c = 2*p*r]
      cast: {disc: circle}
      text: >-
        A circular {disc} has a radius of {r}. What is its circumference? {p}
      example: C = 2 × 3.14 × 6
    - asks: [c]
      equations: [c = 2*p*r]
      quantities: {r: measure 15..250 foot, c: measure 1..2000 foot}
      text: >-
        A Ferris wheel has a radius of {r}. How far does a rider travel in one full circle? {p}
      example: 2 × 22/7 × 35
    - asks: [c]
      equations: [c = p*d]
      derived: {r: d/2}
      cast: {disc: circle}
      text: >-
        A circular {disc} has a diameter of {d}. What is the distance around it? {p}
      example: C = 3.14 × 12
    - asks: [c]
      equations: [c = p*d]
      quantities: {d: measure 12..30 inch, c: measure 1..100 inch}
      text: >-
        A bicycle wheel has a diameter of {d}. How far does it roll in one full turn? {p}
      example: 3.14 × 26
    - asks: [d]
      equations: [c = p*d, d = c/p]
      derived: {r: d/2}
      rounding: hundredth
      cast: {disc: circle}
      text: >-
        A circular {disc} has a circumference of {c}. What is its diameter? {p}
      example: 3.14d = 31.4
    - asks: [r]
      equations: [c = 2*p*r, r = c/(2*p)]
      rounding: hundredth
      cast: {disc: circle}
      text: >-
        A circular {disc} has a circumference of {c}. What is its radius? {p}
      example: 2 × 3.14 × r = 62.8
    - asks: [r]
      equations: [k*p = 2*p*r]
      quantities: {k: number}
      cast: {disc: circle}
      text: >-
        A circular {disc} has a circumference of {k}π {disc.unit+}. What is its radius? {p}
      example: 2πr = 18π
    - asks: [d]
      equations: [k*p = p*d]
      quantities: {k: number}
      derived: {r: d/2}
      cast: {disc: circle}
      text: >-
        A circular {disc} has a circumference of {k}π {disc.unit+}. What is its diameter? {p}
      example: πd = 12π

- id: prism-surface
  situation: surface area of a prism
  topic: geometry
  grade: 6
  equations: [a = 2*(l*w + l*h + w*h), a = 2*l*w + 2*l*h + 2*w*h]
  quantities: {l: measure box.side, w: measure box.side, h: measure box.height, a: area box}
  prefer: true
  require: [l >= w]
  stories:
    - asks: [a]
      cast: {box: prism}
      text: >-
        A {box} is a rectangular prism {l} long, {w} wide and {h} high. What is its total surface area?
      example: 2(5 × 4 + 5 × 3 + 4 × 3)
    - asks: [a]
      cast: {who: person}
      quantities: {l: measure 0.5..24 inch, w: measure 0.5..24 inch, h: measure 0.5..24 inch, a: area 1..4000 inch}
      text: >-
        {who} paints all the faces of a wooden block. It is {l} long, {w} wide and {h} high. What area does {who.they}
        paint?
      example: 2(10)(6) + 2(10)(4) + 2(6)(4)
    - asks: [h]
      cast: {box: prism}
      text: >-
        A {box} is a rectangular prism {l} long and {w} wide. Its total surface area is {a}. How high is it?
      example: 2(5 × 4 + 5h + 4h) = 94
    - asks: [a]
      equations: [a = 2*l^2 + 4*l*h, a = 2*l*l + 4*l*h]
      quantities: {l: measure 1..40 inch, h: measure 1..40 inch, a: area 1..12000 inch}
      text: >-
        A closed box has a square base with sides of {l}, and it is {h} high. What is its total surface area?
      example: 2(4^2) + 4(4 × 7)
    - asks: [a]
      equations:
        - a = l^2 + 4*(1/2)*l*h
        - a = l*l + 4*(1/2)*l*h
        - a = l^2 + 4*l*h/2
        - a = l*l + 4*l*h/2
        - a = l^2 + 4*0.5*l*h
      quantities: {l: measure 1..40 inch, h: measure 1..40 inch, a: area 1..12000 inch}
      require: [2*h > l]
      text: >-
        A model pyramid has a square base with sides of {l}. Each triangular face has a height of {h}. What is its total
        surface area, including the base?
      example: 6^2 + 4 × 1/2 × 6 × 5

- id: prism-volume
  situation: volume of a prism
  topic: geometry
  grade: 6
  quantities: {l: measure box.side, w: measure box.side, h: measure box.height, v: volume box}
  letters: [V, v, h]
  stories:
    - asks: [v]
      equations: [v = l*w*h]
      require: [l >= w]
      cast: {box: prism}
      text: >-
        A {box} is a rectangular prism {l} long, {w} wide and {h} high. What is its volume?
      example: V = 2 1/2 × 2 × 1 1/2
    - asks: [h]
      equations: [v = l*w*h, h = v/(l*w)]
      require: [l >= w]
      cast: {box: prism}
      text: >-
        A {box} is a rectangular prism with a volume of {v}. It is {l} long and {w} wide. How high is it?
      example: 8 × 5 × h = 180
    - asks: [v]
      equations: [v = 1/2*w*h*l, v = w*h*l/2, v = 0.5*w*h*l]
      quantities: {l: measure 6..20 foot, w: measure 4..14 foot, h: measure 3..9 foot, v: volume 1..3000 foot}
      prefer: true
      text: >-
        A tent is a triangular prism {l} long. Each triangular end has a base of {w} and a height of {h}. What is the
        volume of the tent?
      example: V = 1/2 × 6 × 4 × 10
    - asks: [v]
      equations: [v = 1/2*w*h*l, v = w*h*l/2, v = 0.5*w*h*l]
      quantities: {l: measure 1..24 inch, w: measure 0.6..16 inch, h: measure 0.6..16 inch, v: volume 0.2..5000 inch}
      prefer: true
      text: >-
        A wooden block is a triangular prism {l} long. Each triangular end has a base of {w} and a height of {h}. What
        is the volume of the block?
      example: V = 0.5 × 3 × 4 × 12

- id: cube-measures
  situation: measures of a cube
  topic: geometry
  grade: 6
  cast: {box: [gift box, wooden block]}
  quantities: {s: measure 0.25..30 inch, v: volume 0.01..30000 inch, a: area 0.1..6000 inch}
  prefer: true
  stories:
    - asks: [v]
      equations: [v = s^3, v = s*s*s]
      text: >-
        A {box} is a cube with edges {s} long. What is its volume?
      example: V = 4^3
    - asks: [v]
      equations: [v = s^3, v = s*s*s]
      cast: {box: [box, planter]}
      quantities: {s: measure 0.5..6 foot, v: volume 0.01..300 foot}
      text: >-
        A {box} is shaped like a cube. Each edge measures {s}. What is its volume?
      example: (1/2)^3
    - asks: [a]
      equations: [a = 6*s^2, a = 6*s*s]
      text: >-
        A {box} is a cube with edges {s} long. What is its total surface area?
      example: SA = 6 × 5^2
    - asks: [s]
      equations: [a = 6*s^2]
      text: >-
        A {box} is a cube with a total surface area of {a}. How long is each edge?
      example: 6s^2 = 150

- id: whole-powers
  situation: repeated multiplication
  topic: exponents
  grade: 6
  cast: {who: person}
  prefer: true
  stories:
    - asks: [a]
      equations: [a = s^2]
      cast: {shape: [patio, garden, deck]}
      quantities: {s: measure 5..100 foot, a: area 1..30000 foot}
      text: >-
        A square {shape} has sides {s} long. What is its area?
      example: 7^2
    - asks: [a]
      equations: [a = s^2]
      cast: {shape: [tile, sticker]}
      quantities: {s: measure 0.3..12 inch, a: area 0.01..150 inch}
      text: >-
        A square {shape} has sides {s} long. What is its area?
      example: (3/4)^2
    - asks: ["x:cell/cells"]
      equations: [x = b^n]
      quantities: {b: count 2..2, n: count 2..20, x: count}
      text: >-
        A dish holds one cell. Every hour, each cell splits into {b} cells. How many cells are there after
        {n:hour/hours}?
      example: 2^5
    - asks: ["x:person/people"]
      equations: [x = b^n]
      quantities: {b: count 2..10, n: count 3..10, x: count 4..2000000}
      text: >-
        In the first round of a chain message, {who} sends it to {b} people. In each later round, everyone who just got
        it sends it to {b} new people. How many people get it in round {n}?
      example: 3^4
    - asks: ["x:code/codes"]
      equations: [x = b^n]
      quantities: {b: count 4..26, n: count 3..8, x: count}
      text: >-
        A lock has {n} dials, and each dial has {b} symbols. How many different codes are possible?
      example: 10^4
    - asks: ["x:tile/tiles"]
      equations: [x = s^2 + b]
      quantities: {s: count 2..30, b: count 1..100, x: count}
      text: >-
        {who} lays tiles in a square with {s} tiles along each side, and has {b} left over. How many tiles are there in
        all?
      example: 5^2 + 3
    - asks: ["x:chair/chairs"]
      equations: [x = s^2 - b]
      quantities: {s: count 3..30, b: count 2..900, x: count}
      text: >-
        Chairs are set out in a square of {s} rows, with {s} in each row. People sit in {b} of the chairs. How many
        chairs are empty?
      example: 8^2 - 5
    - asks: [a]
      equations: [a = n*s^2]
      quantities: {n: count 2..12, s: measure 2..20 foot, a: area 1..5000 foot}
      prefer: false
      text: >-
        {who} digs {n} square garden beds. Each has sides {s} long. What is their total area?
      example: 3 × 4^2
    - asks: [a]
      equations: [a = s^2 + t^2]
      quantities: {s: measure 2..15 foot, t: measure 2..15 foot, a: area 1..500 foot}
      text: >-
        One square rug has sides {s} long, and another has sides {t} long. What is their total area?
      example: 3^2 + 4^2
    - asks: [a]
      equations: [a = s^2 - t^2]
      quantities: {s: measure 8..150 foot, t: measure 4..40 foot, a: area 1..30000 foot}
      text: >-
        A square courtyard has sides {s} long. It is all grass except for a square patio with sides {t} long. What is
        the area of the grass?
      example: 10^2 - 4^2
    - asks: ["a:block/blocks"]
      equations: [a = s^3 + n*b]
      quantities: {s: count 2..8, n: count 2..12, b: count 2..20, a: count}
      text: >-
        {who} builds a solid cube of small blocks, with {s} blocks along each edge. {who.they} also builds {n} towers of
        {b} blocks each. How many blocks does {who.they} use?
      example: 2^3 + 4 × 5
    - asks: ["a:tile/tiles"]
      equations: [a = n*s^2 + b]
      quantities: {s: count 2..10, n: count 2..20, b: count 1..100, a: count}
      text: >-
        {who} makes {n} square coasters, each with {s} rows of {s} tiles, and has {b:tile/tiles} left over. How many
        tiles did {who.they} start with?
      example: 3 + 2^2 × 5
    - asks: ["x:cell/cells"]
      equations: [x = s*b^n]
      quantities: {s: count 2..900, b: count 2..2, n: count 3..15, x: count}
      prefer: false
      text: >-
        A dish holds {s} cells. Every hour, each cell splits into {b} cells. How many cells are there after
        {n:hour/hours}?
      example: 5 × 2^3
    - asks: [v]
      equations: [v = n*s^3]
      quantities: {n: count 2..30, s: measure 0.4..10 inch, v: volume 0.1..30000 inch}
      prefer: false
      text: >-
        {who} has {n} wooden cubes. Each has edges {s} long. What is their total volume?
      example: 2 × 3^3

- id: circle-in-a-shape
  situation: area of joined shapes
  topic: geometry
  quantities: {p: pi, s: measure 4..90 foot, w: measure 4..90 foot, r: measure 1..40 foot, a: area 1..9000 foot}
  grade: 7
  prefer: true
  stories:
    - asks: [a]
      equations: [a = s^2 - p*r^2, a = s*s - p*r^2]
      require: [2*r <= s]
      text: >-
        A square garden has sides {s} long. A circular pond in it has a radius of {r}, and the rest is grass. What is
        the area of the grass? {p}
      example: A = 10² - 3.14(5)²
    - asks: [a]
      equations: [a = s*w - p*r^2]
      require: [w <= s, 2*r <= w]
      text: >-
        A rectangular yard is {s} long and {w} wide. A circular pool in it has a radius of {r}. What area of the yard is
        left around the pool? {p}
      example: 20 × 12 - 3.14 × 4²
    - asks: [a]
      equations: [a = s*w + 1/2*p*r^2, a = s*w + p*r^2/2]
      require: [2*r <= w, w <= 2*r]
      text: >-
        A patio is a rectangle, {s} by {w}, with a half circle on one end. The half circle has a radius of {r}. What is
        the area of the patio? {p}
      example: 10 × 6 + 1/2 × 3.14 × 3²

- id: parts-of-shapes
  situation: area of joined shapes
  topic: geometry
  quantities:
    l: measure 2..60 inch
    w: measure 2..60 inch
    b: measure 1..60 inch
    h: measure 1..60 inch
    a: area 1..20000 inch
  grade: 6
  prefer: true
  stories:
    - asks: [a]
      equations: [a = l*w - 1/2*b*h, a = l*w - b*h/2]
      require: [w <= l, b <= l, h <= w]
      text: >-
        A rectangular sheet of metal is {l} long and {w} wide. A triangle with a base of {b} and a height of {h} is cut
        out of it. What area is left?
      example: A = 12 × 8 - 1/2 × 4 × 3
    - asks: [a]
      equations: [a = 2*1/2*b*h]
      letters: [A, area]
      prefer: false
      text: >-
        A quilt block is made of 2 identical triangles. Each has a base of {b} and a height of {h}. What is the area of
        the block?
      example: A = 2 × (1/2 × 6 × 4)
    - asks: [v]
      equations: [v = 1/2*(b + l)*h*w]
      quantities: {v: volume 1..90000 inch}
      require: [b < l, h <= w]
      text: >-
        A prism is {w} long. Its ends are trapezoids with bases of {b} and {l} and a height of {h}. What is its volume?
      example: V = 1/2(4 + 6)(3)(10)
    - asks: [a]
      equations: [a = 2*1/2*b*h + b*l + h*l + w*l, a = b*h + b*l + h*l + w*l, a = 2*1/2*b*h + (b + h + w)*l]
      require: [b*b + h*h <= w*w, b*b + h*h >= w*w]
      text: >-
        A wedge is a triangular prism {l} long. Each end is a right triangle with legs of {b} and {h} and a third side
        of {w}. What is the surface area of the wedge?
      example: SA = 2(1/2 × 3 × 4) + 3 × 10 + 4 × 10 + 5 × 10
    - asks: ["n:cube/cubes"]
      equations: [n = l*w*h/b^3]
      quantities:
        b: measure 0.2..6 inch
        l: measure 1..60 inch
        w: measure 1..60 inch
        h: measure 0.5..60 inch
        n: count
        along: count
        across: count
        up: count
      derived: {along: l/b, across: w/b, up: h/b}
      require: [w <= l]
      text: >-
        A box is {l} long, {w} wide and {h} high. How many cubes with edges of {b} fill it?
      example: 3 × 2 × 1 1/2 ÷ (1/2)³

- id: round-parts
  situation: parts of round shapes
  topic: geometry
  quantities: {p: pi}
  grade: 7
  prefer: true
  stories:
    - asks: [a]
      equations: [a = f*p*r^2]
      quantities: {f: share 0.25..0.25, r: measure 3..90 foot, a: area 1..9000 foot}
      text: >-
        A sprinkler in the corner of a lawn waters {f} of a circle with a radius of {r}. What area does it water? {p}
      example: 1/4 × 3.14 × 8²
    - asks: [v]
      equations: [v = p*r^2*h + 1/3*p*r^2*b]
      quantities: {r: measure 2..25 foot, h: measure 5..90 foot, b: measure 1..25 foot, v: volume 1..900000 foot}
      text: >-
        A silo is a cylinder with a cone on top. Both have a radius of {r}. The cylinder is {h} high, and the cone is
        {b} high. What is the total volume? {p}
      example: V = π(2)²(6) + 1/3 π(2)²(3)
    - asks: [r]
      equations: [1/3*p*r^2*h = k*p]
      quantities: {r: measure 1..40 centimeter/centimeters, h: measure 1..90 centimeter/centimeters, k: number}
      units: metric
      text: >-
        A cone has a volume of {k}π cubic centimeters and a height of {h}. What is its radius? {p}
      example: 1/3 π r²(9) = 48π
    - asks: [t]
      equations: [t = p*d*n]
      quantities: {d: measure 12..29 inch, n: count 5..1000, t: measure 1..900000 inch}
      text: >-
        A bicycle wheel has a diameter of {d}. How far does it roll in {n} full turns? {p}
      example: 3.14 × 26 × 100

- id: partly-full-cylinder
  situation: part of a cylinder's volume
  topic: geometry
  grade: 8
  prefer: true
  quantities: {p: pi, s: part, r: measure 1..30 foot, h: measure 2..50 foot, v: volume 1..150000 foot}
  stories:
    - asks: [v]
      equations: [v = s*p*r^2*h]
      require: [s != 1/3]
      text: >-
        A cylindrical tank has a radius of {r} and a height of {h}. It is {s} full. What is the volume of the water in
        it? {p}
      example: V = 75% × π × 4² × 10
