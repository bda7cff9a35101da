# Frames on the topic of geometry; the stories are model-written.

- id: garden-area-width
  text: >-
    [A rectangular {plot} is {d} meters longer than it is wide|The length of a rectangular {plot} is {d} meters more than its width].
    [It covers {area} square meters|Its area is {area} square meters].
    [How wide is it?|What is its width?|Find the width of the {plot}.]
  equations: "x*(x + {d}) = {area}"
  words:
    plot: [garden, patio, playground, courtyard]
  numbers:
    x: [2..12, 8..40]
    d: 2..20
    area: x*(x + d)
  require: [d > 1]
  unknowns: {x: width in meters}
  asks: [x]
  units: {x: meters}

- id: poster-area-width
  text: >-
    [The height of a rectangular {sheet} exceeds its width by {d} inches|A rectangular {sheet} is {d} inches taller than it is wide].
    [Its area is {area} square inches|It has an area of {area} square inches].
    [What is its width?|How wide is the {sheet}?|Find its width.]
  equations: "x*(x + {d}) = {area}"
  words:
    sheet: [poster, mirror, window, painting]
  numbers:
    x: 8..48
    d: 2..24
    area: x*(x + d)
  require: [d > 1]
  unknowns: {x: width in inches}
  asks: [x]
  units: {x: inches}

- id: planting-rows
  text: >-
    [{who.name} plants {total} {trees} in equal rows|{who.name} has {total} {trees} growing in equal rows].
    [The number of trees in each row is {d} more than the number of rows|The number of rows is {d} less than the number of trees in each row].
    [How many rows are there?|Find the number of rows.]
  equations: "x*(x + {d}) = {total}"
  words:
    who: people
    trees: trees
  numbers:
    x: [2..12, 8..30]
    d: 1..15
    total: x*(x + d)
  require: [x > 1]
  whole: [x, d, total]
  unknowns: {x: rows of trees}
  asks: [x]
  units: {x: rows}

- id: fence-length-width
  text: >-
    [It takes {p} feet of fencing to enclose a rectangular {pen}|The fence around a rectangular {pen} is {p} feet long].
    [The {pen} is {d} feet longer than it is wide|The {pen}'s length is {d} feet more than its width].
    [Find its length and width.|What are its length and width?]
  equations: "2*x + 2*y = {p}; x = y + {d}"
  words:
    pen: [dog run, chicken yard, vegetable patch, goat pen]
  numbers:
    y: [4..20, 10..90]
    d: 2..40
    x: y + d
    p: 2*x + 2*y
  require: [d > 1]
  unknowns: {x: length in feet, y: width in feet}
  asks: [x, y]
  units: {x: feet, y: feet}

- id: trim-length-width
  text: >-
    [{who.name} sews {p} inches of trim around the edge of a rectangular {cloth}|{who.name} needs {p} inches of trim to go once around a rectangular {cloth}].
    [The {cloth} is {d} inches longer than it is wide|The {cloth}'s width is {d} inches less than its length].
    [How wide is the {cloth}?|Find its width.]
  equations: "2*x + 2*y = {p}; x = y + {d}"
  words:
    who: people
    cloth: [quilt, tablecloth, banner, blanket]
  numbers:
    y: 20..85
    d: 2..40
    x: y + d
    p: 2*x + 2*y
  require: [d > 1]
  unknowns: {x: length in inches, y: width in inches}
  asks: [y]
  units: {x: inches, y: inches}

- id: field-length-width
  text: >-
    [One lap around the edge of a rectangular {field} is {p} meters|A rectangular {field} has a perimeter of {p} meters].
    [The {field}'s width is {d} meters less than its length|The {field} is {d} meters longer than it is wide].
    [What is its length?|How long is the {field}?|Find its length.]
  equations: "2*x + 2*y = {p}; x = y + {d}"
  words:
    field: [field, parking lot, plaza, lawn]
  numbers:
    y: 12..150
    d: [2..20, 10..80]
    x: y + d
    p: 2*x + 2*y
  require: [d > 1]
  unknowns: {x: length in meters, y: width in meters}
  asks: [x]
  units: {x: meters, y: meters}

- id: board-two-pieces
  text: >-
    [{who.name} cuts a {stick} {total} inches long into two pieces|A {stick} measuring {total} inches is cut into two pieces].
    [The longer piece is {d} inches more than {k:times} the length of the shorter|The longer piece measures {d} inches more than {k:times} the shorter].
    [How long are the longer and shorter pieces?|Find the longer length and the shorter length.]
  equations: "x + y = {total}; x = {k}*y + {d}"
  words:
    who: people
    stick: [board, pipe, rope, dowel]
  numbers:
    y: 4..40
    k: 2..5
    d: 2..18
    x: k*y + d
    total: x + y
  require: [k > 1, d > 1]
  whole: [k]
  unknowns: {x: longer piece in inches, y: shorter piece in inches}
  asks: [x, y]
  units: {x: inches, y: inches}

- id: supplementary-multiple
  text: >-
    [{who.name} draws two angles that add up to {total} degrees|The sum of two angles in {who.name}'s drawing is {total} degrees].
    [One is {k:times} as large as the other|The larger angle is {k:times} the smaller].
    [How many degrees is the smaller angle?|What is the measure of the smaller angle?|Find the smaller angle.]
  equations: "x + y = {total}; x = {k}*y"
  words:
    who: people
  numbers:
    total: [90, 180, 30..180 by 5]
    k: 2..11
    y: total/(k + 1)
    x: k*y
  require: [k > 1, total <= 360]
  whole: [x, y, k]
  unknowns: {x: larger angle in degrees, y: smaller angle in degrees}
  asks: [y]
  units: {x: degrees, y: degrees}

- id: triangle-three-angles
  text: >-
    [In a triangular {thing}, the second angle is {k:times} the first|The second angle of a triangular {thing} is {k:times} as large as the first].
    [The third is {d} degrees larger than the first|The third angle exceeds the first by {d} degrees].
    [Find the first, second, and third angles.|What are the three angles, in order?]
  equations: "x + y + z = 180; y = {k}*x; z = x + {d}"
  words:
    thing: [sail, tile, flag, flower bed]
  numbers:
    x: 12..44
    k: 2..6
    y: k*x
    z: 180 - x - y
    d: z - x
  require: [d >= 2, k > 1]
  whole: [k]
  unknowns: {x: first angle in degrees, y: second angle in degrees, z: third angle in degrees}
  asks: [x, y, z]
  units: {x: degrees, y: degrees, z: degrees}
