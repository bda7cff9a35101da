# Starter frames on the topic of geometry; the stories are model-written.

- id: garden-area-width
  text: >-
    A rectangular {plot} is {d} meters longer than it is wide and covers {area} square meters. How
    wide is it?
  equations: "x*(x + {d}) = {area}"
  words:
    plot: [garden, patio, playground, courtyard]
  numbers:
    x: 4..25
    d: 2..12
    area: x*(x + d)
  unknowns: {x: width in meters}
  asks: [x]

- id: poster-area-width
  text: >-
    The height of a rectangular {sheet} exceeds its width by {d} inches. If its area is {area}
    square inches, what is its width?
  equations: "x*(x + {d}) = {area}"
  words:
    sheet: [poster, mirror, window, painting]
  numbers:
    x: 10..36
    d: 2..18
    area: x*(x + d)
  unknowns: {x: width in inches}
  asks: [x]

- id: planting-rows
  text: >-
    {who.name} plants {total} {trees} in equal rows. The number of trees in each row is {d} more
    than the number of rows. How many rows are there?
  equations: "x*(x + {d}) = {total}"
  words:
    who: people
    trees: trees
  numbers:
    x: 3..15
    d: 2..9
    total: x*(x + d)
  unknowns: {x: rows of trees}
  asks: [x]

- id: fence-length-width
  text: >-
    It takes {p} feet of fencing to enclose a rectangular {pen} whose length is {d} feet more than
    its width. Find the length and the width.
  equations: "2*x + 2*y = {p}; x = y + {d}"
  words:
    pen: [dog run, chicken yard, vegetable patch, goat pen]
  numbers:
    y: 6..40
    d: 2..25
    x: y + d
    p: 2*x + 2*y
  unknowns: {x: length in feet, y: width in feet}
  asks: [x, y]

- id: trim-length-width
  text: >-
    {who.name} sews {p} inches of trim around the edge of a rectangular {cloth}. It is {d} inches
    longer than it is wide. How wide is the {cloth}?
  equations: "2*x + 2*y = {p}; x = y + {d}"
  words:
    who: people
    cloth: [quilt, tablecloth, banner, blanket]
  numbers:
    y: 30..70
    d: 6..30
    x: y + d
    p: 2*x + 2*y
  unknowns: {x: length in inches, y: width in inches}
  asks: [y]

- id: field-length-width
  text: >-
    One lap around the edge of a rectangular {field} is {p} meters. Its width is {d} meters less
    than its length. What is its length?
  equations: "2*x + 2*y = {p}; x = y + {d}"
  words:
    field: [field, parking lot, plaza, lawn]
  numbers:
    y: 25..80
    d: 10..50
    x: y + d
    p: 2*x + 2*y
  unknowns: {x: length in meters, y: width in meters}
  asks: [x]

- id: board-two-pieces
  text: >-
    {who.name} cuts a {stick} {total} inches long into two pieces. The longer piece is {d} inches
    more than {k:times} the length of the shorter. How long is each piece?
  equations: "x + y = {total}; x = {k}*y + {d}"
  words:
    who: people
    stick: [board, pipe, rope, dowel]
  numbers:
    y: 6..24
    k: 2..4
    d: 2..10
    x: k*y + d
    total: x + y
  unknowns: {x: longer piece in inches, y: shorter piece in inches}
  asks: [x, y]

- id: supplementary-multiple
  text: >-
    {who.name} draws two angles that add up to {total} degrees. One is {k:times} as large as the
    other. How many degrees is the smaller angle?
  equations: "x + y = {total}; x = {k}*y"
  words:
    who: people
  numbers:
    total: [90, 180]
    k: [2, 3, 4, 5, 8, 9]
    y: total/(k + 1)
    x: k*y
  unknowns: {x: larger angle in degrees, y: smaller angle in degrees}
  asks: [y]

- id: triangle-three-angles
  text: >-
    In a triangular {thing}, the second angle is {k:times} the first, and the third is {d} degrees
    larger than the first. Find all three angles.
  equations: "x + y + z = 180; y = {k}*x; z = x + {d}"
  words:
    thing: [sail, tile, flag, flower bed]
  numbers:
    x: 20..42
    k: 2..4
    y: k*x
    z: 180 - x - y
    d: z - x
  require: [d >= 2]
  unknowns: {x: first angle in degrees, y: second angle in degrees, z: third angle in degrees}
  asks: [x, y, z]
