# Perimeters, angles, the Pythagorean theorem, roots and round solids.

- id: perimeter-with-related-sides
  situation: a perimeter with sides in terms of one another
  topic: geometry
  cast: {shape: rectangle}
  quantities: {x: measure shape.side, y: measure shape.side, a: measure shape, p: measure shape, k: multiple 1.5..8}
  require: [y > x]
  prefer: true
  stories:
    - asks: [x]
      equations: [2*x + 2*(x + a) = p, 2*(x + x + a) = p, x + x + x + a + x + a = p]
      derived: {y: x + a}
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {a} more than its width. What is its width?
      example: 2x + 2(x + 3) = 38
    - asks: [y, x]
      labels: [length, width]
      equations:
        - 2*x + 2*y = p; y = x + a
        - 2*x + 2*y = p; y - x = a
        - 2*x + 2*y = p; x = y - a
        - 2*(x + y) = p; y = x + a
        - 2*(x + y) = p; y - x = a
        - 2*(x + y) = p; x = y - a
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {a} more than its width. What are its length and
        width?
      example: 2l + 2w = 38; l = w + 3
    - asks: [x]
      equations: [2*x + 2*(k*x) = p, 2*(x + k*x) = p, x + x + k*x + k*x = p]
      derived: {y: k*x}
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {k:times} its width. What is its width?
      example: 2x + 2(2x) = 48
    - asks: [y, x]
      labels: [length, width]
      equations: [2*x + 2*y = p; y = k*x, 2*(x + y) = p; y = k*x]
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {k:times} its width. What are its length and width?
      example: 2l + 2w = 48; l = 2w
    - asks: [x]
      equations: [2*x + 2*(k*x + a) = p, 2*(x + k*x + a) = p, x + x + k*x + a + k*x + a = p]
      derived: {y: k*x + a}
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {a} more than {k:times} its width. What is its
        width?
      example: 2x + 2(2x + 3) = 54
    - asks: [y, x]
      labels: [length, width]
      equations: [2*x + 2*y = p; y = k*x + a, 2*(x + y) = p; y = k*x + a]
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {a} more than {k:times} its width. What are its
        length and width?
      example: 2l + 2w = 54; l = 2w + 3
    - asks: [x]
      equations: [2*x + 2*(k*x - a) = p, 2*(x + k*x - a) = p, x + x + k*x - a + k*x - a = p]
      derived: {y: k*x - a}
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {a} less than {k:times} its width. What is its
        width?
      example: 2x + 2(2x - 3) = 42
    - asks: [y, x]
      labels: [length, width]
      equations: [2*x + 2*y = p; y = k*x - a, 2*(x + y) = p; y = k*x - a]
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its length is {a} less than {k:times} its width. What are its
        length and width?
      example: 2l + 2w = 42; l = 2w - 3
    - asks: [y]
      equations: [2*y + 2*(y - a) = p, 2*(y + y - a) = p]
      derived: {x: y - a}
      text: >-
        A rectangular {shape} has a perimeter of {p}. Its width is {a} less than its length. What is its length?
      example: 2x + 2(x - 3) = 38
    - asks: [y, x]
      labels: [length, width]
      equations: [x*y = s; 2*x + 2*y = p, x*y = s; 2*(x + y) = p]
      quantities: {s: area shape}
      text: >-
        A rectangular {shape} has an area of {s} and a perimeter of {p}. It is longer than it is wide. What are its
        length and width?
      example: xy = 40; 2x + 2y = 26
    - asks: [y, x]
      labels: [length, width]
      equations: [x*y = s; x + y = p]
      quantities: {s: area shape}
      text: >-
        A rectangular {shape} has an area of {s}. Its length and width add up to {p}. If it is longer than it is wide,
        what are its length and width?
      example: xy = 40; x + y = 13

- id: sides-of-a-triangle
  situation: a triangle's perimeter
  topic: geometry
  cast: {shape: triangle}
  quantities:
    x: measure shape.side
    y: measure shape.side
    z: measure shape.side
    a: measure shape
    b: measure shape
    p: measure shape
    k: multiple 1.5..5
  require: [x + y > z, x + z > y, y + z > x]
  stories:
    - asks: [x]
      equations: [x + x + a + x + b = p]
      derived: {y: x + a, z: x + b}
      text: >-
        A triangular {shape} has a perimeter of {p}. The second side is {a} longer than the first, and the third is {b}
        longer than the first. How long is the first side?
      example: x + (x + 3) + (x + 5) = 44
    - asks: [x]
      equations: [x + k*x + x + a = p]
      derived: {y: k*x, z: x + a}
      text: >-
        A triangular {shape} has a perimeter of {p}. The second side is {k:times} as long as the first, and the third is
        {a} longer than the first. How long is the first side?
      example: x + (2x) + (x + 3) = 51
    - asks: [x]
      equations: [x + x + a + x - b = p]
      derived: {y: x + a, z: x - b}
      text: >-
        A triangular {shape} has a perimeter of {p}. The second side is {a} longer than the first, and the third is {b}
        shorter than the first. How long is the first side?
      example: x + (x + 3) + (x - 5) = 34
    - asks: [x]
      equations: [x + x + a + k*x - b = p]
      derived: {y: x + a, z: k*x - b}
      text: >-
        A triangular {shape} has a perimeter of {p}. The second side is {a} longer than the first. The third is {b} less
        than {k:times} the first. How long is the first side?
      example: x + (x + 3) + (2x - 5) = 46
    - asks: [x]
      equations: [x + x + x + a = p, 2*x + x + a = p]
      derived: {y: x, z: x + a}
      text: >-
        A triangular {shape} has a perimeter of {p}. Two sides are equal, and the third is {a} longer than each of them.
        How long is each of the equal sides?
      example: x + (x) + (x + 3) = 39
    - asks: [x]
      equations: [x + k*x + k*x = p]
      derived: {y: k*x, z: k*x}
      text: >-
        A triangular {shape} has a perimeter of {p}. Each of its two equal sides is {k:times} as long as the base. How
        long is the base?
      example: x + (2x) + (2x) = 60
    - asks: [x]
      equations: [x + 2*(x + a) = p]
      derived: {y: x + a, z: x + a}
      text: >-
        A triangular {shape} has a perimeter of {p}. Each of its two equal sides is {a} longer than the base. How long
        is the base?
      example: x + 2(x + 3) = 30

- id: equal-perimeters
  situation: two shapes with the same perimeter
  topic: geometry
  quantities: {x: measure 1..60 inch, a: measure 0.5..30 inch}
  stories:
    - asks: [x]
      equations: [4*x = 3*(x + a)]
      text: >-
        Two wires of the same length are bent into a square and an equilateral triangle. Each side of the triangle is
        {a} longer than a side of the square. How long is a side of the square?
      example: 4x = 3(x + 2)

- id: two-angles
  situation: two angles with a known sum
  topic: geometry
  unknowns: [x, y]
  labels: [larger angle, smaller angle]
  quantities:
    x: measure 1..179 degree/degrees
    y: measure 1..179 degree/degrees
    d: measure 1..178 degree/degrees
    k: multiple
  require: [x > y]
  prefer: true
  stories:
    - asks: [x, y]
      equations: [x + y = 90; x - y = d, x + y = 90; x = y + d, x + y = 90; y = x - d]
      text: >-
        Two angles are complementary. The measure of the larger is {d} more than the measure of the smaller. What is the
        measure of each angle?
      example: x + y = 90; x - y = 20
    - asks: [x, y]
      equations: [x + y = 90; x = k*y]
      text: >-
        Two angles are complementary. The measure of the larger is {k:times} the measure of the smaller. What is the
        measure of each angle?
      example: x + y = 90; x = 2y
    - asks: [x, y]
      equations: [x + y = 90; x = k*y + d]
      text: >-
        Two angles are complementary. The measure of the larger is {d} more than {k:times} the measure of the smaller.
        What is the measure of each angle?
      example: x + y = 90; x = 2y + 15
    - asks: [x, y]
      equations: [x + y = 90; x = k*y - d]
      text: >-
        Two angles are complementary. The measure of the larger is {d} less than {k:times} the measure of the smaller.
        What is the measure of each angle?
      example: x + y = 90; x = 2y - 15
    - asks: [x, y]
      equations: [x + y = 180; x - y = d, x + y = 180; x = y + d, x + y = 180; y = x - d]
      text: >-
        Two angles are supplementary. The measure of the larger is {d} more than the measure of the smaller. What is the
        measure of each angle?
      example: x + y = 180; x - y = 20
    - asks: [x, y]
      equations: [x + y = 180; x = k*y]
      text: >-
        Two angles are supplementary. The measure of the larger is {k:times} the measure of the smaller. What is the
        measure of each angle?
      example: x + y = 180; x = 2y
    - asks: [x, y]
      equations: [x + y = 180; x = k*y + d]
      text: >-
        Two angles are supplementary. The measure of the larger is {d} more than {k:times} the measure of the smaller.
        What is the measure of each angle?
      example: x + y = 180; x = 2y + 15
    - asks: [x, y]
      equations: [x + y = 180; x = k*y - d]
      text: >-
        Two angles are supplementary. The measure of the larger is {d} less than {k:times} the measure of the smaller.
        What is the measure of each angle?
      example: x + y = 180; x = 2y - 15
    - asks: [x, y, z]
      unknowns: [x, y, z]
      labels: [first angle, second angle, third angle]
      equations: [x + y + z = 180; x = k*y; z = y + d]
      quantities: {z: measure 1..179 degree/degrees}
      text: >-
        In a triangle, the first angle is {k:times} as large as the second. The third angle is {d} larger than the
        second. What is the measure of each angle?
      example: x + y + z = 180; y = 2x; z = x + 20
    - asks: [x, y, z]
      unknowns: [x, y, z]
      labels: [first angle, second angle, third angle]
      equations: [x + y + z = 180; x = k*y; z = j*y]
      quantities: {z: measure 1..179 degree/degrees, j: multiple}
      text: >-
        In a triangle, the first angle is {k:times} as large as the second, and the third is {j:times} as large as the
        second. What is the measure of each angle?
      example: x + y + z = 180; y = 2x; z = 3x

- id: hypotenuse
  situation: the Pythagorean theorem
  topic: geometry
  equations: [a^2 + b^2 = c^2, c = (a^2 + b^2)^(1/2)]
  cast: {who: person}
  prefer: true
  rounding: tenth
  stories:
    - asks: [c]
      cast: {shape: rectangle}
      quantities: {a: measure shape.side, b: measure shape.side, c: measure shape}
      require: [a >= b, a < 5*b]
      text: >-
        A rectangular {shape} is {a} long and {b} wide. How long is its diagonal?
      example: 6^2 + 8^2 = c^2
    - asks: [c]
      quantities: {a: measure 2..14 foot, b: measure 6..38 foot, c: measure 6..40 foot}
      require: [b >= 2*a]
      text: >-
        The foot of a ladder is on level ground, {a} from a wall. Its top touches the wall {b} above the ground. How
        long is the ladder?
      example: 5^2 + 12^2 = c^2
    - asks: [c]
      cast: {boat: [ship, boat, ferry]}
      quantities: {a: measure 1..400 mile, b: measure 1..400 mile, c: measure 1..600 mile}
      text: >-
        A {boat} sails {a} [north|south] and then {b} [east|west]. How far is it from its starting point, in a straight
        line?
      example: c^2 = 9^2 + 7^2
    - asks: [c]
      quantities: {a: measure 10..500 yard, b: measure 10..500 yard, c: measure 10..800 yard}
      require: [a >= b, a < 5*b]
      text: >-
        A rectangular park is {a} long and {b} wide. {who} walks straight across it from one corner to the opposite
        corner. How far does {who.they} walk?
      example: c = sqrt(30^2 + 40^2)
    - asks: [c]
      quantities: {a: measure 6..120 foot, b: measure 3..80 foot, c: measure 6..150 foot}
      require: [a >= b]
      text: >-
        A straight wire runs from the top of a vertical pole to a stake in level ground. The pole is {a} tall, and the
        stake is {b} from its base. How long is the wire?
      example: 15^2 + 8^2 = x^2

- id: leg
  situation: the Pythagorean theorem
  topic: geometry
  equations: [a^2 + x^2 = c^2, x^2 = c^2 - a^2, x = (c^2 - a^2)^(1/2)]
  cast: {who: person}
  prefer: true
  rounding: tenth
  stories:
    - asks: [x]
      quantities: {a: measure 2..20 foot, x: measure 5..40 foot, c: measure 6..40 foot}
      require: [3*x >= 4*a]
      text: >-
        A ladder {c} long leans against a wall. Its foot is on level ground, {a} from the wall. How high up the wall
        does it reach?
      example: 5^2 + b^2 = 13^2
    - asks: [x]
      quantities: {x: measure 2..20 foot, a: measure 5..40 foot, c: measure 6..40 foot}
      require: [3*a >= 4*x]
      text: >-
        A ladder {c} long stands on level ground and reaches {a} up a wall. How far is its foot from the wall?
      example: a^2 + 12^2 = 13^2
    - asks: [x]
      cast: {shape: rectangle}
      quantities: {a: measure shape.side, x: measure shape.side, c: measure shape}
      require: [a > x]
      text: >-
        A rectangular {shape} is {a} long, and its diagonal is {c} long. How wide is it?
      example: x^2 + 15^2 = 17^2
    - asks: [x]
      cast: {shape: rectangle}
      quantities: {a: measure shape.side, x: measure shape.side, c: measure shape}
      require: [a < x]
      text: >-
        A rectangular {shape} is {a} wide, and its diagonal is {c} long. What is its length?
      example: x^2 = 10^2 - 6^2
    - asks: [x]
      quantities: {a: measure 10..400 foot, x: measure 15..400 foot, c: measure 25..500 foot}
      text: >-
        A kite is tied to a stake in level ground by a straight string {c} long. The kite is directly above a spot {a}
        from the stake. How high is the kite?
      example: 60^2 + h^2 = 100^2

- id: distance-on-a-map
  situation: the distance between two points
  topic: geometry
  equations: [d = ((p - q)^2 + (r - s)^2)^(1/2), d^2 = (p - q)^2 + (r - s)^2]
  cast: {first: [library, school, museum], second: [park, pool, stadium]}
  quantities: {p: integer -50..50, q: integer -50..50, r: integer -50..50, s: integer -50..50, d: measure 0.5..80 mile}
  prefer: true
  rounding: tenth
  stories:
    - asks: [d]
      quantities: {d: measure 0.5..80 kilometer/kilometers}
      text: >-
        On a map grid, the {first} is at ({q}, {s}) and the {second} is at ({p}, {r}). Each unit is one kilometer. How
        far apart are they in a straight line?
      example: d = sqrt((7 - 1)^2 + (10 - 2)^2)

- id: diagonal-of-a-box
  situation: the Pythagorean theorem
  topic: geometry
  equations: [d^2 = a^2 + b^2 + c^2, d = (a^2 + b^2 + c^2)^(1/2)]
  cast: {box: prism}
  quantities: {a: measure box.side, b: measure box.side, c: measure box.height, d: measure box}
  require: [a >= b]
  rounding: tenth
  stories:
    - asks: [d]
      text: >-
        A {box} is {a} long, {b} wide and {c} high. How far is it from a bottom corner to the opposite top corner?
      example: d^2 = 3^2 + 4^2 + 12^2

- id: roots
  situation: the side of a square or a cube
  topic: geometry
  prefer: true
  rounding: tenth
  stories:
    - asks: [x]
      equations: [x^2 = s, x*x = s, x = s^(1/2), x^2 - s = 0]
      cast: {shape: [garden, flower bed, platform, mural, tarp]}
      quantities: {x: measure 3..40 foot, s: area 1..2000 foot}
      text: >-
        A square {shape} has an area of {s}. How long is each side?
      example: x^2 = 144
    - asks: [x]
      equations: [x^2 = s, x*x = s, x = s^(1/2), x^2 - s = 0]
      cast: {shape: [tile, photo, napkin, mirror]}
      quantities: {x: measure 1..24 inch, s: area 1..600 inch}
      text: >-
        A square {shape} has an area of {s}. What is the length of one side?
      example: x^2 = 50
    - asks: [x]
      equations: [x^2 = s, x*x = s, x = s^(1/2), x^2 - s = 0]
      cast: {shape: [field, park, parking lot]}
      quantities: {x: measure 20..1500 yard, s: area 400..2250000 yard}
      text: >-
        A square {shape} covers {s}. How long is each side?
      example: x = sqrt(2500)
    - asks: [x]
      equations: [x^2 = s, x = s^(1/2)]
      quantities: {x: measure 0.2..1.5 inch, s: area 0.01..3 inch}
      rounding: ""
      text: >-
        A square sticker has an area of {s}. How long is each side?
      example: x^2 = 9/16
    - asks: ["x:chair/chairs"]
      equations: [x^2 = s, x*x = s, x = s^(1/2)]
      quantities: {x: count 4..40, s: count}
      rounding: ""
      text: >-
        A hall has {s} chairs in equal rows. The number of rows equals the number of chairs in each row. How many chairs
        are in each row?
      example: x^2 = 81
    - asks: [x]
      equations: [x^3 = s, x = s^(1/3), x^3 - s = 0]
      cast: {shape: [gift box, block, storage bin]}
      quantities: {x: measure 1..30 inch, s: volume 1..27000 inch}
      text: >-
        A cube-shaped {shape} has a volume of {s}. How long is each edge?
      example: x^3 = 64
    - asks: [x]
      equations: [x^3 = s, x = s^(1/3), x^3 - s = 0]
      cast: {shape: [crate, water tank]}
      quantities: {x: measure 2..12 foot, s: volume 1..2000 foot}
      text: >-
        A {shape} in the shape of a cube has a volume of {s}. How tall is it?
      example: x^3 = 27
    - asks: [x]
      equations: [x^3 = s, x = s^(1/3)]
      quantities: {x: measure 0.1..1 inch, s: volume 0.001..1 inch}
      rounding: ""
      text: >-
        A cube-shaped bead has a volume of {s}. How long is each edge?
      example: x^3 = 8/27
    - asks: [x]
      equations: [n*x^2 = s, n*x^2 - s = 0]
      quantities: {n: count 2..60, x: measure 1..24 inch, s: area 2..30000 inch}
      text: >-
        A design is made of {n} square tiles of the same size. It covers {s}. How long is a side of one tile?
      example: 3x^2 = 75
    - asks: [x]
      equations: [6*x^2 = s]
      quantities: {x: measure 1..40 inch, s: area 6..10000 inch}
      text: >-
        A cube-shaped box has a surface area of {s}. How long is each edge?
      example: 6x^2 = 150
    - asks: [x]
      equations: [x^2 = a + s]
      quantities: {x: measure 3..60 foot, a: area 4..2000 foot, s: area 4..2000 foot}
      text: >-
        Two gardens cover {a} and {s}. They are replaced by one square garden with the same total area. How long is each
        side of the new garden?
      example: x^2 = 36 + 64
    - asks: [x]
      equations: [x^2 + x^2 = c^2, 2*x^2 = c^2]
      quantities: {x: measure 2..60 inch, c: measure 2..90 inch}
      text: >-
        The diagonal of a square tile is {c} long. How long is each side?
      example: x^2 + x^2 = 10^2
    - asks: [x]
      equations: [x^2 + a = s]
      quantities: {x: measure 4..40 foot, a: area 4..800 foot, s: area 10..2400 foot}
      text: >-
        A square patio and a flower bed cover {s} in all. The flower bed covers {a}. How long is each side of the patio?
      example: x^2 + 11 = 60
    - asks: [x]
      equations: [x^2 - a = s]
      quantities: {x: measure 4..60 foot, a: area 2..800 foot, s: area 10..3600 foot}
      text: >-
        A square yard is all grass except for a pond that covers {a}. The grass covers {s}. How long is each side of the
        yard?
      example: x^2 - 9 = 55
    - asks: [x]
      equations: [(x + a)^2 = s]
      quantities: {x: measure 2..60 foot, a: measure 1..20 foot, s: area 9..6400 foot}
      text: >-
        Each side of a square garden is made {a} longer. The new square has an area of {s}. How long was each side at
        first?
      example: (x + 3)^2 = 64
    - asks: [x]
      equations: [(x - a)^2 = s]
      quantities: {x: measure 4..60 foot, a: measure 1..20 foot, s: area 4..3600 foot}
      require: [x > a]
      text: >-
        Each side of a square garden is made {a} shorter. The new square has an area of {s}. How long was each side at
        first?
      example: (x - 3)^2 = 49

- id: round-solids
  situation: the volume of a cylinder, cone or sphere
  topic: geometry
  quantities: {p: pi}
  prefer: true
  stories:
    - asks: [v]
      equations: [v = p*r^2*h, v = p*r*r*h]
      cast: {can: cylinder}
      quantities: {r: measure can.radius, h: measure can.height, v: volume can}
      text: >-
        A cylindrical {can} has a radius of {r} and a height of {h}. What is its volume? {p}
      example: V = 3.14 * 3^2 * 10
    - asks: [v]
      equations: [v = p*r^2*h, v = p*r*r*h]
      quantities: {r: measure 1..60 foot, h: measure 1..80 foot, v: volume 0.001..1000000000 foot}
      text: >-
        A water tank is a cylinder with a radius of {r} and a height of {h}. What is the volume of the tank? {p}
      example: V = 3.14 * 3^2 * 5
    - asks: [h]
      equations: [p*r^2*h = v*p]
      cast: {can: cylinder}
      quantities: {r: measure can.radius, h: measure can.height, v: volume can}
      text: >-
        A cylindrical {can} has a volume of {v:bare}π cubic {can.unit+} and a radius of {r}. What is its height? {p}
      example: π * 3^2 * h = 90π
    - asks: [r]
      equations: [p*r^2*h = v*p]
      cast: {can: cylinder}
      quantities: {r: measure can.radius, h: measure can.height, v: volume can}
      text: >-
        A cylindrical {can} has a volume of {v:bare}π cubic {can.unit+} and a height of {h}. What is its radius? {p}
      example: π * r^2 * 10 = 90π
    - asks: [r]
      equations: [4/3*p*r^3 = v*p]
      cast: {ball: [ball, globe]}
      quantities: {r: measure 1..30 centimeter/centimeters, v: number}
      text: >-
        A {ball} is a sphere with a volume of {v}π cubic centimeters. What is its radius? {p}
      example: 4/3 π r^3 = 36π
    - asks: [h]
      equations: [1/3*p*r^2*h = v*p]
      quantities: {r: measure 1..30 centimeter/centimeters, h: measure 3..60 centimeter/centimeters, v: number}
      text: >-
        A container shaped like a cone has a volume of {v}π cubic centimeters and a radius of {r}. What is its height?
        {p}
      example: 1/3 π 5^2 h = 100π
    - asks: [v]
      equations: [v = p*(d/2)^2*h]
      cast: {can: cylinder}
      quantities: {r: measure can.radius, h: measure can.height, v: volume can, d: measure can}
      derived: {r: d/2}
      text: >-
        A cylindrical {can} has a diameter of {d} and a height of {h}. What is its volume? {p}
      example: V = 3.14 * (8/2)^2 * 10
    - asks: [v]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      cast: {cone: [funnel, candle, glass ornament]}
      quantities: {r: measure 0.75..6 inch, h: measure 2..16 inch, v: volume 0.001..1000000000 inch}
      require: [h >= r]
      text: >-
        A {cone} is shaped like a cone, with a radius of {r} and a height of {h}. What is its volume? {p}
      example: V = 1/3 * 3.14 * 3^2 * 8
    - asks: [v]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      cast: {heap: [sand, gravel, road salt]}
      quantities: {r: measure 2..60 foot, h: measure 1..50 foot, v: volume 0.001..1000000000 foot}
      require: [h <= r]
      text: >-
        A pile of {heap} is shaped like a cone, with a radius of {r} and a height of {h}. What is its volume? {p}
      example: V = 1/3 * 3.14 * 6^2 * 5
    - asks: [v]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      quantities: {r: measure 3..20 foot, h: measure 6..45 foot, v: volume 0.001..1000000000 foot}
      require: [h > r]
      text: >-
        The roof of a tower is a cone with a radius of {r} and a height of {h}. What is the volume of the cone? {p}
      example: V = 1/3 * 3.14 * 6^2 * 15
    - asks: [v]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      cast: {ball: [rubber ball, globe, paper lantern]}
      quantities: {r: measure 2..14 inch, v: volume 0.001..1000000000 inch}
      text: >-
        A {ball} is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 * 3.14 * 6^3
    - asks: [v]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      quantities: {r: measure 0.25..2 inch, v: volume 0.001..1000000000 inch}
      text: >-
        A glass ball is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 * 3.14 * 1.5^3
    - asks: [v]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      quantities: {r: measure 4..50 foot, v: volume 0.001..1000000000 foot}
      text: >-
        A storage tank is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 * 3.14 * 15^3
    - asks: [v]
      equations: [v = 2/3*p*r^3, v = 1/2*4/3*p*r^3]
      quantities: {r: measure 2..14 inch, v: volume 0.001..1000000000 inch}
      text: >-
        The inside of a bowl is half of a sphere with a radius of {r}. What volume does the bowl hold? {p}
      example: V = 2/3 * 3.14 * 6^3

- id: round-solids-rounded
  situation: the volume of a cylinder, cone or sphere
  topic: geometry
  quantities: {p: pi}
  prefer: true
  rounding: tenth
  stories:
    - asks: [h]
      equations: [v = p*r^2*h]
      cast: {can: cylinder}
      quantities: {r: measure can.radius, h: measure can.height, v: volume can}
      text: >-
        A cylindrical {can} has a volume of {v} and a radius of {r}. What is its height? {p}
      example: 3.14 * 3^2 * h = 282.6
    - asks: [r]
      equations: [v = p*r^2*h]
      cast: {can: cylinder}
      quantities: {r: measure can.radius, h: measure can.height, v: volume can}
      text: >-
        A cylindrical {can} has a volume of {v} and a height of {h}. What is its radius? {p}
      example: 3.14 * r^2 * 10 = 282.6
    - asks: [v]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      cast: {cone: [funnel, candle, party hat]}
      quantities: {r: measure 0.75..6 inch, h: measure 2..16 inch, v: volume 0.001..1000000000 inch}
      require: [h >= r]
      text: >-
        A {cone} is shaped like a cone, with a radius of {r} and a height of {h}. What is its volume? {p}
      example: V = 1/3 * 3.14 * 3^2 * 8
    - asks: [v]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      cast: {heap: [sand, gravel, road salt]}
      quantities: {r: measure 2..60 foot, h: measure 1..50 foot, v: volume 0.001..1000000000 foot}
      require: [h <= r]
      text: >-
        A pile of {heap} is shaped like a cone, with a radius of {r} and a height of {h}. What is its volume? {p}
      example: V = 1/3 * 3.14 * 6^2 * 5
    - asks: [v]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      quantities: {r: measure 3..20 foot, h: measure 6..45 foot, v: volume 0.001..1000000000 foot}
      require: [h > r]
      text: >-
        The roof of a tower is a cone with a radius of {r} and a height of {h}. What is the volume of the cone? {p}
      example: V = 1/3 * 3.14 * 6^2 * 15
    - asks: [h]
      equations: [v = 1/3*p*r^2*h, v = p*r^2*h/3, v = 1/3*p*r*r*h]
      quantities: {r: measure 1..12 inch, h: measure 2..30 inch, v: volume 0.001..1000000000 inch}
      text: >-
        A container shaped like a cone has a volume of {v} and a radius of {r}. What is its height? {p}
      example: 1/3 * 3.14 * 3^2 * h = 75.36
    - asks: [v]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      cast: {ball: [rubber ball, globe, paper lantern]}
      quantities: {r: measure 2..14 inch, v: volume 0.001..1000000000 inch}
      text: >-
        A {ball} is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 * 3.14 * 6^3
    - asks: [v]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      quantities: {r: measure 0.25..2 inch, v: volume 0.001..1000000000 inch}
      text: >-
        A glass ball is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 * 3.14 * 1.5^3
    - asks: [v]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      quantities: {r: measure 4..50 foot, v: volume 0.001..1000000000 foot}
      text: >-
        A storage tank is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 * 3.14 * 15^3
    - asks: [r]
      equations: [v = 4/3*p*r^3, v = 4*p*r^3/3]
      quantities: {r: measure 1..15 inch, v: volume 0.001..1000000000 inch}
      text: >-
        A ball is a sphere with a volume of {v}. What is its radius? {p}
      example: 4/3 * 3.14 * r^3 = 113.04
    - asks: [v]
      equations: [v = 2/3*p*r^3, v = 1/2*4/3*p*r^3]
      quantities: {r: measure 2..9 inch, v: volume 0.001..1000000000 inch}
      text: >-
        The inside of a bowl is half of a sphere with a radius of {r}. What volume does the bowl hold? {p}
      example: V = 2/3 * 3.14 * 6^3
