# Frames on the topic of geometry; the stories are model-written.

- id: rectangle-length-multiple
  text: >-
    [A rectangular {plot} is {k:times} as long as it is wide|The length of a rectangular {plot} is {k:times} its width].
    [Its perimeter is {p} {u}|A fence that goes all the way around it is {p} {u} long|The distance around it is {p} {u}].
    [Find its length and width.|How long and how wide is the {plot}?|What are the length and the width of the {plot}?]
  equations: "{form} = {p}; x = {k}*y"
  words:
    plot: [garden, field, yard, playground, parking lot]
    u: [feet, meters]
    form: ["2*x + 2*y", "2*(x + y)"]
  numbers: {y: 2..60, k: 2..6, x: k*y, p: 2*x + 2*y}
  require: [k > 1]
  unknowns: {x: "length in {u}", y: "width in {u}"}
  asks: [x, y]
  units: {x: "{u}", y: "{u}"}

- id: rectangle-length-multiple-offset
  text: >-
    [The perimeter of a {shape} is {p} {u}|A {shape} has a perimeter of {p} {u}|A {shape} measures {p} {u} around the edge].
    [Its length is {d} {u} {rel.word} than {k:times} its width|The length of the {shape} is {d} {u} {rel.word} than {k:times} the width].
    [Find the length and the width.|What are its length and width?|How long and how wide is it?]
  equations: "{form} = {p}; x = {k}*y {rel.sign} {d}"
  words:
    shape: [rectangle, rectangular sign, rectangular banner, rectangular mat]
    u: [inches, centimeters]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
    form: ["2*x + 2*y", "2*(x + y)"]
  numbers: {y: 2..50, k: 2..5, d: 1..20, x: "k*y {rel.sign} d", p: 2*x + 2*y}
  require: [k > 1, x > y]
  unknowns: {x: "length in {u}", y: "width in {u}"}
  asks: [x, y]
  units: {x: "{u}", y: "{u}"}

- id: walk-around-rectangle
  text: >-
    [{who.name} walks once around the edge of a rectangular {plot}, a distance of {p} {u}|{who.name} measures a rectangular {plot} and finds that its perimeter is {p} {u}].
    [The {plot} is {d} {u} longer than it is wide|The length exceeds the width by {d} {u}|Its length is {d} {u} greater than its width].
    [Find the length and the width of the {plot}.|How long and how wide is the {plot}?]
  equations: "2*(x + y) = {p}; {gap}"
  words:
    who: people
    plot: [park, lawn, field, pool, garden]
    u: [feet, meters, yards]
    gap: ["x = y + {d}", "x - y = {d}"]
  numbers: {y: 3..90, d: 1..40, x: y + d, p: 2*(x + y)}
  unknowns: {x: "length in {u}", y: "width in {u}"}
  asks: [x, y]
  units: {x: "{u}", y: "{u}"}

- id: fence-one-unknown
  text: >-
    [{who.name} uses {p} {u} of fencing to enclose a rectangular {plot}|The fence around {who.name}'s rectangular {plot} is {p} {u} long|{who.name} has a rectangular {plot} with a perimeter of {p} {u}].
    [Its {rel.other} is {d} {u} {rel.word} than its {rel.side}|The {rel.other} of the {plot} measures {d} {u} {rel.word} than the {rel.side}].
    [How {rel.adj} is the {plot}?|Find the {rel.side} of the {plot}.|What is its {rel.side}?]
  equations: "2*x + 2*(x {rel.sign} {d}) = {p}"
  words:
    who: people
    plot: [garden, dog pen, pasture, flower bed]
    u: [feet, meters, yards]
    rel:
      - {word: more, sign: "+", side: width, other: length, adj: wide}
      - {word: less, sign: "-", side: length, other: width, adj: long}
  numbers: {x: 2..70, d: 1..25, other: "x {rel.sign} d", p: 2*x + 2*other}
  unknowns: {x: "{rel.side} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: rectangle-width-from-multiple
  text: >-
    [The length of a rectangular {thing} is {d} {u} {rel.word} than {k:times} its width|A rectangular {thing} has a length that is {d} {u} {rel.word} than {k:times} its width].
    [If the perimeter is {p} {u}, how wide is the {thing}?|Its perimeter is {p} {u}. Find the width.|Its sides add up to {p} {u}. What is its width?]
  equations: "2*x + 2*({k}*x {rel.sign} {d}) = {p}"
  words:
    thing: [deck, patio, stage, room, pool]
    u: [feet, meters]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers: {x: 2..35, k: 2..4, d: 1..15, length: "k*x {rel.sign} d", p: 2*x + 2*length}
  require: [k > 1, length > x]
  unknowns: {x: "width in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: ribbon-missing-side
  text: >-
    [{who.name} glues {p} {u} of ribbon around the edge of a rectangular {thing}, with no overlap|It takes exactly {p} {u} of ribbon to go around {who.name}'s rectangular {thing}|{who.name} makes a rectangular {thing} with a perimeter of {p} {u}].
    [The {thing} is {a} {u} {rel.given}|It measures {a} {u} in {rel.other}].
    [How {rel.adj} is it?|Find the {rel.side} of the {thing}.|What is its {rel.side}?]
  equations: "2*(x + {a}) = {p}"
  words:
    who: people
    thing: [poster, card, picture, sign]
    u: [inches, centimeters]
    rel:
      - {given: wide, other: width, adj: long, side: length, order: ">"}
      - {given: long, other: length, adj: wide, side: width, order: "<"}
  numbers: {x: 2..50, a: 2..50, p: 2*(x + a)}
  require: ["x {rel.order} a"]
  unknowns: {x: "{rel.side} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: perimeter-missing-side
  text: >-
    [A rectangular {plot} has a perimeter of {p} {u} and a {rel.other} of {a} {u}|The {rel.other} of a rectangular {plot} is {a} {u}, and the distance around it is {p} {u}|The perimeter of a rectangular {plot} is {p} {u}. Its {rel.other} is {a} {u}].
    [Find its {rel.side}.|How {rel.adj} is the {plot}?|What is the {rel.side} of the {plot}?]
  equations: "2*x + 2*{a} = {p}"
  words:
    plot: [court, lawn, field, roof, patio]
    u: [feet, meters, yards]
    rel:
      - {other: width, adj: long, side: length, order: ">"}
      - {other: length, adj: wide, side: width, order: "<"}
  numbers: {x: 2..80, a: 2..80, p: 2*x + 2*a}
  require: ["x {rel.order} a"]
  unknowns: {x: "{rel.side} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: regular-figure-side
  text: >-
    [{who.name} bends {p} {u} of wire into a {shape.name}, using all of it|{who.name} draws a {shape.name} with a perimeter of {p} {u}|The perimeter of a {shape.name} that {who.name} cut from paper is {p} {u}].
    [How long is each side?|Find the length of one side.|What is the side length of the {shape.name}?]
  equations: "{shape.sides}*x = {p}"
  words:
    who: people
    u: [inches, centimeters]
    shape:
      - {name: square, sides: 4}
      - {name: rhombus, sides: 4}
      - {name: equilateral triangle, sides: 3}
      - {name: regular pentagon, sides: 5}
      - {name: regular hexagon, sides: 6}
  numbers: {x: [2..40, 2..40, 1.5..20 by 0.5], p: "{shape.sides}*x"}
  unknowns: {x: "length of a side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: isosceles-equal-sides
  text: >-
    [A {thing} is shaped like an isosceles triangle with a base of {b} {u}|A triangular {thing} has a base of {b} {u}, and its other sides are equal in length].
    [Its perimeter is {p} {u}|The distance around it is {p} {u}|All its sides together measure {p} {u}].
    [How long is each of the equal sides?|Find the length of each of the equal sides.]
  equations: "2*x + {b} = {p}"
  words:
    thing: [flag, sign, tile, window]
    u: [inches, centimeters]
  numbers: {x: 3..60, b: 2..50, p: 2*x + b}
  require: [2*x > b, x != b]
  unknowns: {x: "length of each equal side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: triangle-shortest-side
  text: >-
    [The perimeter of a {shape} is {p} {u}|The sides of a {shape} add up to {p} {u}].
    [One side is {k:times} as long as the shortest side, and another is {d} {u} longer than the shortest side|One side is {d} {u} longer than the shortest side. The remaining side is {k:times} the length of the shortest side].
    [How long is the shortest side?|Find the length of the shortest side.]
  equations: "{form} = {p}"
  words:
    shape: [triangle, triangular garden, triangular park, triangular lawn]
    u: [feet, meters, yards]
    form: ["x + {k}*x + (x + {d})", "x + {k}*x + x + {d}"]
  numbers: {x: 2..40, k: [2, 2, 3], d: 1..30, p: x + k*x + x + d}
  require: [k > 1, k*x < 2*x + d, d < k*x]
  unknowns: {x: "shortest side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: triangle-sides-three-unknowns
  text: >-
    [A {shape} has a perimeter of {p} {u}|The distance around a {shape} is {p} {u}].
    [The second side is {k:times} as long as the first|The length of the second side is {k:times} that of the first],
    and the third side [is|measures] {d} {u} {rel.word} than the second.
    [Find the lengths of the first, second, and third sides.|How long is each side?]
  equations: "x + y + z = {p}; y = {k}*x; z = y {rel.sign} {d}"
  words:
    shape: [triangle, triangular flag, triangular sign, triangular tile]
    u: [inches, centimeters]
    rel: [{word: longer, sign: "+"}, {word: shorter, sign: "-"}]
  numbers: {x: 2..30, k: 2..4, d: 1..15, y: k*x, z: "y {rel.sign} d", p: x + y + z}
  require: [k > 1, d < x, x + z > y]
  unknowns: {x: "first side in {u}", y: "second side in {u}", z: "third side in {u}"}
  asks: [x, y, z]
  units: {x: "{u}", y: "{u}", z: "{u}"}

- id: area-missing-side
  text: >-
    [A rectangular {thing} covers {b} square {u}|The area of a rectangular {thing} is {b} square {u}].
    [It is {a} {u} {rel.given}. How {rel.adj} is it?|If its {rel.other} is {a} {u}, what is its {rel.side}?|The {rel.other} measures {a} {u}. Find the {rel.side}.]
  equations: "{a}*x = {b}"
  words:
    thing: [floor, garden, patio, lawn, stage]
    u: [feet, meters, yards]
    rel:
      - {given: wide, other: width, adj: long, side: length, order: ">"}
      - {given: long, other: length, adj: wide, side: width, order: "<"}
  numbers: {x: 2..40, a: [2..30, 2..30, 2.5..12 by 0.5], b: a*x}
  require: ["x {rel.order} a"]
  unknowns: {x: "{rel.side} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: triangle-area-missing-measure
  text: >-
    [A {shape} has an area of {b} square {u} and a {rel.given} of {a} {u}|The {rel.given} of a {shape} is {a} {u}, and its area is {b} square {u}|The area of a {shape} is {b} square {u}. Its {rel.given} measures {a} {u}].
    [Find its {rel.asked}.|What is the {rel.asked} of the {shape}?]
  equations: "{a}*x/2 = {b}"
  words:
    shape: [triangle, triangular tile, triangular sign, triangular window]
    u: [inches, centimeters]
    rel: [{given: base, asked: height}, {given: height, asked: base}]
  numbers: {x: 2..40, a: 2..40, b: a*x/2}
  unknowns: {x: "{rel.asked} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: triangular-sail-height
  text: >-
    [{who.name} makes a triangular {thing} with an area of {b} square {u}|{who.name}'s triangular {thing} contains {b} square {u} of cloth].
    [Its base is {a} {u} long. What is its height?|If the base measures {a} {u}, how tall is the {thing}?|The {thing} has a base of {a} {u}. Find its height.]
  equations: "1/2*{a}*x = {b}"
  words:
    who: people
    thing: [sail, banner, curtain]
    u: [feet, meters]
  numbers: {x: 2..28, a: 2..20, b: a*x/2}
  unknowns: {x: "height in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: right-triangle-plot-leg
  text: >-
    [A {plot} in the shape of a right triangle covers {b} square {u}|A {plot} forms a right triangle with an area of {b} square {u}].
    [One leg of the triangle is {a} {u} long. How long is the other leg?|If one leg measures {a} {u}, what is the length of the other leg?|The length of one leg is {a} {u}. Find the length of the other leg.]
  equations: "0.5*{a}*x = {b}"
  words:
    plot: [garden, lawn, patio, park]
    u: [feet, meters, yards]
  numbers: {x: 2..60, a: 2..50, b: a*x/2}
  unknowns: {x: "length of the other leg in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: trapezoid-height
  text: >-
    [A {thing} is shaped like a trapezoid with bases of {a} {u} and {b} {u}|The parallel sides of a {thing} shaped like a trapezoid measure {a} {u} and {b} {u}].
    [Its area is {area} square {u}. Find its height.|If it covers {area} square {u}, what is its height?|The {thing} has an area of {area} square {u}. What is the height of the trapezoid?]
  equations: "{form} = {area}"
  words:
    thing: [window, tile, sign, mirror]
    u: [inches, centimeters]
    form: ["({a} + {b})*x/2", "1/2*({a} + {b})*x", "0.5*({a} + {b})*x", "({a} + {b})/2*x"]
  numbers: {x: 2..30, a: 2..35, b: 2..35, area: (a + b)*x/2}
  require: [a != b]
  unknowns: {x: "height in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: trapezoid-other-base
  text: >-
    [{who.name} draws a trapezoid with an area of {area} square {u} and a height of {h} {u}|The trapezoid in {who.name}'s design is {h} {u} high and covers {area} square {u}].
    [One base is {a} {u} long. How long is the other base?|If one base measures {a} {u}, what is the length of the other?|The length of one base is {a} {u}. Find the length of the other base.]
  equations: "{form} = {area}"
  words:
    who: people
    u: [inches, centimeters]
    form: ["{h}*(x + {a})/2", "1/2*{h}*(x + {a})", "0.5*{h}*(x + {a})"]
  numbers: {x: 2..30, a: 2..30, h: 2..20, area: h*(x + a)/2}
  require: [x != a]
  unknowns: {x: "length of the other base in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: box-height-from-volume
  text: >-
    [A rectangular {box} is {a} {u} long and {b} {u} wide|The bottom of a rectangular {box} measures {a} {u} by {b} {u}].
    [Its volume is {v} cubic {u}|It holds {v} cubic {u} when full|It takes {v} cubic {u} of sand to fill it].
    [How {dim.adj} is the {box}?|Find its {dim.noun}.|What is the {dim.noun} of the {box}?]
  equations: "{a}*{b}*x = {v}"
  words:
    box: [box, tank, bin, container]
    u: [inches, centimeters]
    dim: [{adj: tall, noun: height}, {adj: deep, noun: depth}]
  numbers: {x: 2..25, a: 3..40, b: 2..25, v: a*b*x}
  require: [a >= b]
  unknowns: {x: "{dim.noun} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: circle-from-circumference
  text: >-
    [The circumference of a circular {thing} is {c} {u}|A circular {thing} measures {c} {u} around the edge|The distance around a circular {thing} is {c} {u}].
    [Using {q} for pi, what is its {part.name}?|Use {q} for pi. Find the {part.name} of the {thing}.|If pi is taken as {q}, what is the {part.name} of the {thing}?]
  equations: "{part.factor}{q}*x = {c}"
  words:
    thing: [pond, pool, garden, fountain, stage]
    u: [feet, meters, yards]
    part: [{name: diameter, factor: ""}, {name: radius, factor: "2*"}]
  numbers: {q: 3.14, x: 2..50, c: "{part.factor}q*x"}
  require: [q >= 3.14, q <= 3.1416]
  unknowns: {x: "{part.name} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: cylinder-height-from-volume
  text: >-
    [A cylindrical {can} has a radius of {r} {u} and a volume of {v} cubic {u}|A {can} in the shape of a cylinder holds {v} cubic {u}. Its radius is {r} {u}].
    [Using {q} for pi, how tall is the {can}?|Use {q} for pi. Find the height of the {can}.|If pi is taken as {q}, what is its height?]
  equations: "{q}*{r}^2*x = {v}"
  words:
    can: [can, jar, vase, container]
    u: [inches, centimeters]
  numbers: {q: 3.14, r: 2..10, x: 2..25, v: q*r^2*x}
  require: [q >= 3.14, q <= 3.1416]
  unknowns: {x: "height in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: angle-pair-multiple-offset
  text: >-
    [Two angles are {pair.fact}|{who.name} draws two angles that are {pair.fact}].
    [The larger angle measures {d} degrees {rel.word} than {k:times} the smaller|The measure of the larger one is {d} degrees {rel.word} than {k:times} the measure of the smaller].
    [Find the measure of the smaller angle.|How many degrees does the smaller angle measure?|What is the measure of the smaller angle?]
  equations: "{form} = {pair.total}"
  words:
    who: people
    pair: [{fact: complementary, total: 90}, {fact: supplementary, total: 180}]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
    form: ["x + ({k}*x {rel.sign} {d})", "x + {k}*x {rel.sign} {d}"]
  numbers: {x: 5..80, k: 2..8, d: "0 {rel.sign} ({pair.total} - x - k*x)"}
  require: [k > 1, "2*x < {pair.total}", d < 90]
  unknowns: {x: smaller angle in degrees}
  asks: [x]
  units: {x: degrees}

- id: angle-pair-two-unknowns
  text: >-
    [Two angles are {pair.fact}, and|{who.name} measures two {pair.fact} angles and finds that|In a pair of {pair.fact} angles,]
    {link.text}.
    [Find the measures of the larger and the smaller angle.|What is the measure of each angle?|How many degrees does each angle measure?]
  equations: "x + y = {pair.total}; {link.equation}"
  words:
    who: people
    pair: [{fact: complementary, total: 90}, {fact: supplementary, total: 180}]
    link:
      - {text: "one is {d} degrees larger than the other", equation: "x = y + {d}", d: x - y}
      - {text: "one is {d} degrees smaller than the other", equation: "y = x - {d}", d: x - y}
      - {text: "their measures differ by {d} degrees", equation: "x - y = {d}", d: x - y}
      - {text: "one is {d:times} as large as the other", equation: "x = {d}*y", d: x/y}
  numbers: {y: 5..88, x: "{pair.total} - y", d: "{link.d}", doubled: 2*d}
  require: [x > y]
  whole: [doubled]
  unknowns: {x: larger angle in degrees, y: smaller angle in degrees}
  asks: [x, y]
  units: {x: degrees, y: degrees}

- id: supplement-against-complement
  text: >-
    [The supplement of an angle is|An angle has a supplement that measures|{who.name} draws an angle whose supplement is]
    {d} degrees {rel.word} than {k:times} its complement.
    [Find the measure of the angle.|What is the measure of the angle?|How many degrees does the angle measure?]
  equations: "180 - x = {k}*(90 - x) {rel.sign} {d}"
  words:
    who: people
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers: {x: 5..85, k: 2..7, d: "0 {rel.sign} (180 - x - k*(90 - x))"}
  require: [k > 1, x < 90, d < 90]
  unknowns: {x: angle in degrees}
  asks: [x]
  units: {x: degrees}

- id: triangle-angle-ratio-part
  text: >-
    [The angles of a {shape} are in the ratio {a} to {b} to {c}|In a {shape}, the ratio of the angle measures is {a} to {b} to {c}|{who.name} finds that the angles of a {shape} have the ratio {a} to {b} to {c}].
    [How many degrees does one part of the ratio represent?|Find the number of degrees in one part of the ratio.]
  equations: "{a}*x + {b}*x + {c}*x = 180"
  words:
    who: people
    shape: [triangle, triangular sail, triangular garden, triangular tile]
  numbers: {x: [5, 6, 9, 10, 12, 15, 18, 20], a: 2..9, b: 2..13, c: 180/x - a - b}
  require: [a != c]
  whole: [a, b, c]
  unknowns: {x: degrees in one part of the ratio}
  asks: [x]
  units: {x: degrees}

- id: triangle-first-angle
  text: >-
    [In a {shape}, the second angle is {k:times} as large as the first|The second angle of a {shape} measures {k:times} as much as the first][. The|, and the]
    third angle [is|measures] {third.text}.
    [Find the measure of the first angle.|How many degrees does the first angle measure?|What is the measure of the first angle?]
  equations: "x + {k}*x + {third.term} = 180"
  words:
    shape: [triangle, triangular park, triangular window, triangular flag]
    third:
      - {text: "{d:times} the first", term: "{d}*x", d: last/x, least: 1}
      - {text: "{d} degrees more than the first", term: "(x + {d})", d: last - x, least: 0}
      - {text: "{d} degrees less than the first", term: "(x - {d})", d: x - last, least: 0}
  numbers: {x: 10..55, k: 2..6, last: 180 - x - k*x, d: "{third.d}"}
  require: [k > 1, "d > {third.least}"]
  whole: [d]
  unknowns: {x: first angle in degrees}
  asks: [x]
  units: {x: degrees}

- id: polygon-missing-angle
  text: >-
    [A {shape.name} has angles of {shape.given} degrees|{who.name} measures all but one of the angles of a {shape.name} and gets {shape.given} degrees|{who.name} draws a {shape.name} with angles that measure {shape.given} degrees].
    [Find the measure of the remaining angle.|How many degrees does the remaining angle measure?|What is the measure of the missing angle?]
  equations: "x + {shape.terms} = {shape.total}"
  words:
    who: people
    shape:
      - {name: triangle, given: "{a} and {b}", terms: "{a} + {b}", total: 180, known: a + b, span: 15..110}
      - {name: triangular tile, given: "{a} and {b}", terms: "{a} + {b}", total: 180, known: a + b, span: 15..110}
      - {name: quadrilateral, given: "{a}, {b}, and {c}", terms: "{a} + {b} + {c}", total: 360, known: a + b + c, span: 45..140}
  numbers: {a: "{shape.span}", b: "{shape.span}", c: "{shape.span}", x: "{shape.total} - ({shape.known})"}
  require: [x < 180, a < 180, b < 180, c < 180]
  unknowns: {x: remaining angle in degrees}
  asks: [x]
  units: {x: degrees}

- id: diagonal-path-length
  text: >-
    [A rectangular {plot} measures {a} {u} by {b} {u}|The sides of a rectangular {plot} are {a} {u} and {b} {u} long].
    [{who.name} walks straight from one corner to the opposite corner. How far does {who.they} walk?|{who.name} stretches a rope between opposite corners. How long is the rope?|Find the length of its diagonal.]
  equations: "x^2 = {a}^2 + {b}^2"
  words:
    who: people
    plot: [field, lawn, garden, playground, patio]
    u: [feet, meters, yards]
  numbers: {m: [2, 2, 3, 4], n: 1..3, k: [1..3, 1..10], a: k*(m^2 - n^2), b: 2*k*m*n, x: k*(m^2 + n^2)}
  require: [a != b]
  unknowns: {x: "diagonal distance in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: cable-height-on-pole
  text: >-
    [A {line} {b} {u} long is stretched tight from the top of a vertical {pole} to a point on level ground {a} {u} from its base|A straight {line} runs from the top of a vertical {pole} to the level ground, {a} {u} from its base. The {line} is {b} {u} long].
    [How tall is the {pole}?|Find the height of the {pole}.|What is the height of the {pole}?]
  equations: "x^2 + {a}^2 = {b}^2"
  words:
    line: [wire, cable, rope]
    pole: [pole, tower, post, mast]
    u: [feet, meters]
  numbers: {m: [2, 2, 3, 4], n: 1..3, k: [1..2, 1..5], a: k*(m^2 - n^2), x: 2*k*m*n, b: k*(m^2 + n^2)}
  unknowns: {x: "height of the {pole} in {u}"}
  asks: [x]
  units: {x: "{u}"}
