# Frames on the topic of quadratics; the stories are model-written.

- id: square-side-from-area
  text: >-
    [A square {plot} has an area of {a} square {u}|The area of a square {plot} is {a} square {u}|{who.name}'s square {plot} covers {a} square {u}].
    [How long is each side?|Find the length of one side.|What is the side length of the {plot}?]
  equations: "{form}"
  words:
    who: people
    plot: [garden, patio, lawn, deck, room]
    u: [feet, meters, yards]
    form: ["x^2 = {a}", "x^2 - {a} = 0"]
  numbers: {x: [2..15, 2..40, 1.5..9.5], a: x^2}
  unknowns: {x: "length of a side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: square-array-rows
  text: >-
    [{who.name} arranges {a} {things} in equal rows|{who.name} has {a} {things} and sets them all out in equal rows].
    [There are as many rows as there are {things} in each row|The number of {things} in each row equals the number of rows].
    [How many rows are there?|Find the number of rows.|How many rows does {who.they} make?]
  equations: "x^2 = {a}"
  words:
    who: people
    things: [chairs, tiles, coins, plants, stamps]
  numbers: {x: 2..30, a: x^2}
  require: [x >= 2]
  whole: [x, a]
  unknowns: {x: number of rows}
  asks: [x]
  units: {x: rows}

- id: equal-squares-side
  text: >-
    [{who.name} covers {b} square {u} with {a} identical square {things}, without gaps or overlaps|{who.name} has {a} square {things} of the same size. Their total area is {b} square {u}].
    [How long is each side of one of the {things}?|Find the side length of each square.|What is the side length of each of the {things}?]
  equations: "{a}*x^2 = {b}"
  words:
    who: people
    things: [tiles, patches, cards, photos]
    u: [inches, centimeters]
  numbers: {x: 2..20, a: [2..9, 2..50], b: a*x^2}
  require: [a >= 2]
  whole: [a]
  unknowns: {x: "length of a side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: number-square-offset
  text: >-
    [When the square of a positive number is {rel.changed} by {a}, the result is {b}|{who.name} squares a positive number and then {rel.verb} {a}. The result is {b}|The number that is {a} {rel.word} than the square of a certain positive number is {b}].
    [Find the positive number.|What number was squared?]
  equations: "x^2 {rel.sign} {a} = {b}"
  words:
    who: people
    rel:
      - {changed: increased, verb: adds, word: more, sign: "+"}
      - {changed: decreased, verb: subtracts, word: less, sign: "-"}
  numbers: {x: 2..20, a: 1..60, b: "x^2 {rel.sign} a"}
  signed: [b]
  unknowns: {x: the positive number}
  asks: [x]
  units: {x: ""}

- id: square-array-left-over
  text: >-
    [{who.name} has {b} {things} and wants to lay them out in a solid square|{who.name} tries to arrange {b} {things} in a solid square].
    {rel.text}.
    [How many {things} are in each row of the full square?|Find the number of {things} along each side of the full square.]
  equations: "x^2 {rel.sign} {a} = {b}"
  words:
    who: people
    things: [tiles, coins, buttons, blocks, stickers]
    rel:
      - {text: "When the square is complete, {who.they} has {a} {things} left over", sign: "+"}
      - {text: "To complete it, {who.they} needs {a} more", sign: "-"}
  numbers: {x: 3..25, a: 1..30, b: "x^2 {rel.sign} a"}
  require: [x >= 2, b > a]
  whole: [x, a, b]
  unknowns: {x: "number of {things} in each row"}
  asks: [x]
  units: {x: "{things}"}

- id: square-resized-side
  text: >-
    [Each side of a square {plot} is {rel.changed} by {a} {u}|{who.name} makes each side of a square {plot} {a} {u} {rel.word}].
    [The new square has an area of {b} square {u}|The {plot} now covers {b} square {u}|Its area is then {b} square {u}].
    [How long was each side at first?|Find the original side length.|What was the side length before the change?]
  equations: "(x {rel.sign} {a})^2 = {b}"
  words:
    who: people
    plot: [garden, patio, pen, lawn]
    u: [feet, meters, yards]
    rel: [{changed: increased, word: longer, sign: "+"}, {changed: decreased, word: shorter, sign: "-"}]
  numbers: {x: 2..30, a: 1..12, side: "x {rel.sign} a", b: side^2}
  unknowns: {x: "original side length in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: cube-edge-from-volume
  text: >-
    [A {box} in the shape of a cube has a volume of {a} cubic {u}|The volume of a cube-shaped {box} is {a} cubic {u}|A cube-shaped {box} takes up {a} cubic {u} of space].
    [How long is each edge?|Find the length of one edge.|What is the edge length of the {box}?]
  equations: "x^3 = {a}"
  words:
    box: [box, block, package, container]
    u: [inches, centimeters]
  numbers: {x: [2..10, 2..30], a: x^3}
  unknowns: {x: "length of an edge in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: rectangle-area-side-gap
  text: >-
    [The {rel.other} of a {shape} is {a} {u} {rel.word} than its {rel.side}|A {shape} has a {rel.other} that is {a} {u} {rel.word} than its {rel.side}].
    [Its area is {b} square {u}. Find the {rel.side}.|If it covers {b} square {u}, how {rel.adj} is it?|The area is {b} square {u}. What is the {rel.side} of the {shape}?]
  equations: "x*(x {rel.sign} {a}) = {b}"
  words:
    shape: [rectangle, rectangular floor, rectangular pool, rectangular field]
    u: [feet, meters, yards]
    rel:
      - {word: more, sign: "+", side: width, other: length, adj: wide}
      - {word: less, sign: "-", side: length, other: width, adj: long}
  numbers: {x: [2..15, 2..50], a: 1..20, other: "x {rel.sign} a", b: x*other}
  unknowns: {x: "{rel.side} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: seats-rows-gap
  text: >-
    [A {hall} has {b} seats in equal rows|The {b} seats in a {hall} are arranged in rows of equal length].
    [The number of seats in each row is {a} {rel.word} than the number of rows|If the number of rows is {rel.changed} by {a}, the result is the number of seats in each row].
    [How many rows does the {hall} have?|Find the number of rows in the {hall}.]
  equations: "{form} = {b}"
  words:
    hall: [theater, lecture hall, concert hall, meeting room]
    rel: [{word: more, changed: increased, sign: "+"}, {word: less, changed: decreased, sign: "-"}]
    form: ["x*(x {rel.sign} {a})", "x^2 {rel.sign} {a}*x"]
  numbers: {x: 3..35, a: 1..15, seats: "x {rel.sign} a", b: x*seats}
  require: [x >= 2, seats >= 2]
  whole: [x, a, b, seats]
  unknowns: {x: number of rows}
  asks: [x]
  units: {x: rows}

- id: rectangle-shorter-side
  text: >-
    [The length and the width of a rectangular {plot} add up to {a} {u}|The sum of the length and the width of a rectangular {plot} is {a} {u}].
    [Its area is {b} square {u}|The {plot} covers {b} square {u}].
    [How long is its shorter side?|Find the length of the shorter side.]
  equations: "x*({a} - x) = {b}"
  words:
    plot: [garden, patio, field, room, lawn]
    u: [feet, meters, yards]
  numbers: {x: [2..12, 2..40], a: [5..30, 5..100], b: x*(a - x)}
  require: [2*x < a]
  unknowns: {x: "shorter side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: number-square-and-multiple
  text: >-
    [When {a:times} a positive number is {rel.done} its square, the result is {b}|The square of a positive number, {rel.changed} by {a:times} the number, equals {b}|{who.name} squares a positive number, {rel.verb} {a:times} the original number, and gets {b}].
    [Find the number.|What is the number?]
  equations: "x^2 {rel.sign} {a}*x = {b}"
  words:
    who: people
    rel:
      - {done: added to, changed: increased, verb: adds, sign: "+"}
      - {done: subtracted from, changed: decreased, verb: subtracts, sign: "-"}
  numbers: {x: 1..20, a: 2..15, b: "x^2 {rel.sign} a*x"}
  require: [a > 1]
  unknowns: {x: the positive number}
  asks: [x]
  units: {x: ""}

- id: picture-area-standard-form
  text: >-
    [{who.name} has a rectangular {thing} with an area of {b} square {u}|{who.name}'s rectangular {thing} covers {b} square {u}].
    [Its height is {a} {u} {rel.word} than its width|The {thing} is {a} {u} {rel.adj} than it is wide].
    [How wide is the {thing}?|Find its width.|What is the width of the {thing}?]
  equations: "x^2 {rel.sign} {a}*x - {b} = 0"
  words:
    who: people
    thing: [photo, painting, mirror, poster, card]
    u: [inches, centimeters]
    rel: [{word: more, adj: taller, sign: "+"}, {word: less, adj: shorter, sign: "-"}]
  numbers: {x: [2..12, 2..36], a: 1..14, height: "x {rel.sign} a", b: x*height}
  unknowns: {x: "width in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: numbers-apart-standard-form
  text: >-
    [Two positive numbers differ by {a}|One positive number exceeds another by {a}|{who.name} picks two positive numbers whose difference is {a}].
    [Their product is {b}. Find the {rel.which} number.|If their product is {b}, what is the {rel.which} number?|Multiplying them gives {b}. What is the {rel.which} of the numbers?]
  equations: "x^2 {rel.sign} {a}*x - {b} = 0"
  words:
    who: people
    rel: [{which: smaller, sign: "+"}, {which: larger, sign: "-"}]
  numbers: {x: [1..10, 1..30], a: 1..15, other: "x {rel.sign} a", b: x*other}
  unknowns: {x: "the {rel.which} number"}
  asks: [x]
  units: {x: ""}

- id: sum-product-standard-form
  text: >-
    [Two numbers have a sum of {a} and a product of {b}|The product of two numbers is {b}, and their sum is {a}|{who.name} thinks of two numbers. Adding them gives {a}, and multiplying them gives {b}].
    [Find the {rel.which} number.|What is the {rel.which} of the numbers?]
  equations: "x^2 - {a}*x + {b} = 0"
  words:
    who: people
    rel: [{which: smaller, order: "<"}, {which: larger, order: ">"}]
  numbers: {x: [1..9, 1..25], a: [3..15, 3..45], b: x*(a - x)}
  require: ["2*x {rel.order} a"]
  unknowns: {x: "the {rel.which} number"}
  asks: [x]
  units: {x: ""}

- id: rectangle-sides-standard-form
  text: >-
    [A rectangular {thing} has an area of {b} square {u}|{who.name} cuts out a rectangular {thing} that covers {b} square {u}].
    [Its length and width add up to {a} {u}|Half of its perimeter is {a} {u}].
    [How long is its {rel.which} side?|Find the length of the {rel.which} side.]
  equations: "x^2 - {a}*x + {b} = 0"
  words:
    who: people
    thing: [card, label, sign, patch]
    u: [inches, centimeters]
    rel: [{which: shorter, order: "<"}, {which: longer, order: ">"}]
  numbers: {x: [1..9, 2..30], a: [3..15, 5..50], b: x*(a - x)}
  require: ["2*x {rel.order} a"]
  unknowns: {x: "{rel.which} side in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: rectangle-area-multiple-offset
  text: >-
    [The length of a rectangular {plot} is {b} {u} {rel.word} than {a:times} its width|A rectangular {plot} has a length that is {b} {u} {rel.word} than {a:times} its width].
    [Its area is {c} square {u}. Find the width.|If the {plot} covers {c} square {u}, how wide is it?|The area is {c} square {u}. What is the width of the {plot}?]
  equations: "{form}"
  words:
    plot: [garden, deck, stage, flower bed]
    u: [feet, meters, yards]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
    form: ["{a}*x^2 {rel.sign} {b}*x - {c} = 0", "{a}*x^2 {rel.sign} {b}*x = {c}", "x*({a}*x {rel.sign} {b}) = {c}"]
  numbers: {x: [1..8, 2..20], a: 2..6, b: 1..15, length: "a*x {rel.sign} b", c: x*length}
  require: [a > 1, length > x]
  unknowns: {x: "width in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: square-equals-multiple
  text: >-
    [The square of a {kind} number equals {a:times} the number|{who.name} gets the same result whether {who.they} squares a certain {kind} number or multiplies it by {a}|A {kind} number multiplied by itself is equal to {a:times} the number].
    [Find the number.|What is the number?]
  equations: "{form}"
  words:
    who: people
    kind: [positive, nonzero]
    form: ["x^2 = {a}*x", "x^2 - {a}*x = 0"]
  numbers: {x: 2..30, a: x}
  require: [a > 1]
  unknowns: {x: "the {kind} number"}
  asks: [x]
  units: {x: ""}

- id: square-becomes-rectangle
  text: >-
    [{who.name} changes a square {plot} into a rectangle by making it {a} {u} longer and {b} {u} {rel.word}|A square {plot} becomes a rectangle when its length is increased by {a} {u} and its width is {rel.changed} by {b} {u}].
    [The new area is {c} square {u}|The {plot} then covers {c} square {u}].
    [How long was each side of the square?|Find the side length of the original square.]
  equations: "(x + {a})*(x {rel.sign} {b}) = {c}"
  words:
    who: people
    plot: [garden, patio, pen, lawn]
    u: [feet, meters, yards]
    rel: [{word: wider, changed: increased, sign: "+"}, {word: narrower, changed: decreased, sign: "-"}]
  numbers: {x: 2..25, a: 1..12, b: 1..10, width: "x {rel.sign} b", c: (x + a)*width}
  require: [x + a > width]
  unknowns: {x: "side of the square in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: product-and-sum-system
  text: >-
    [The product of two numbers is {a}, and their sum is {b}|Two numbers add up to {b}. When they are multiplied, the result is {a}|{who.name} writes down two numbers with a product of {a} and a sum of {b}].
    [Find the {rel.first} number and the {rel.second} number.|What is the {rel.first} number, and what is the {rel.second}?]
  equations: "x*y = {a}; x + y = {b}"
  words:
    who: people
    rel: [{first: larger, second: smaller, order: ">"}, {first: smaller, second: larger, order: "<"}]
  numbers: {x: [1..12, 1..40], y: [1..12, 1..40], a: x*y, b: x + y}
  require: ["x {rel.order} y"]
  unknowns: {x: "the {rel.first} number", y: "the {rel.second} number"}
  asks: [x, y]
  units: {x: "", y: ""}

- id: area-and-gap-system
  text: >-
    [A rectangular {plot} covers {a} square {u}|The area of a rectangular {plot} is {a} square {u}].
    [Its length exceeds its width by {b} {u}|It is {b} {u} longer than it is wide|The length is {b} {u} more than the width].
    [Find its length and width.|How long and how wide is the {plot}?]
  equations: "x*y = {a}; {gap}"
  words:
    plot: [playground, pool, garden, floor, roof]
    u: [feet, meters, yards]
    gap: ["x - y = {b}", "x = y + {b}"]
  numbers: {y: [2..12, 2..40], b: 1..20, x: y + b, a: x*y}
  unknowns: {x: "length in {u}", y: "width in {u}"}
  asks: [x, y]
  units: {x: "{u}", y: "{u}"}

- id: thrown-ball-lands
  text: >-
    [{who.name} throws a {ball} upward from a {place}|A {ball} is tossed upward from a {place}].
    Its height above the ground in {u.name} [is|equals] {h} plus {v} times the time in seconds, minus {g} times the square of the time.
    [After how many seconds does it hit the ground?|How many seconds does it take to reach the ground?|Find the number of seconds until it lands.]
  equations: "{form} = 0"
  words:
    who: people
    ball: [ball, tennis ball, beanbag]
    place: [tower, platform, balcony]
    u:
      - {name: feet, g: 16, least: 16, most: 16.1, v: 8..96 by 8}
      - {name: meters, g: 5, least: 4.9, most: 5, v: 5..30}
      - {name: meters, g: 4.9, least: 4.9, most: 5, v: 4.9..29.4 by 4.9}
    form: ["-{g}*x^2 + {v}*x + {h}", "{h} + {v}*x - {g}*x^2"]
  numbers: {g: "{u.g}", v: "{u.v}", x: 2..7, h: g*x^2 - v*x}
  require: ["g >= {u.least}", "g <= {u.most}", h <= 20*g]
  unknowns: {x: seconds until it lands}
  asks: [x]
  units: {x: seconds}

- id: launched-ball-reaches-height
  text: >-
    [A {ball} is launched straight up from the ground|{who.name} launches a {ball} straight up from the ground].
    Its height in {u.name} [is|equals] {v} times the time in seconds, minus {g} times the square of the time.
    [After how many seconds is it {h} {u.name} high on the way {rel.way}?|How many seconds after the launch does it pass a height of {h} {u.name} on its way {rel.way}?]
  equations: "{form} = {h}"
  words:
    who: people
    ball: [ball, toy rocket, tennis ball]
    u:
      - {name: feet, g: 16, least: 16, most: 16.1, v: 32..160 by 8}
      - {name: meters, g: 5, least: 4.9, most: 5, v: 10..50 by 5}
    rel: [{way: up, order: "<"}, {way: down, order: ">"}]
    form: ["-{g}*x^2 + {v}*x", "{v}*x - {g}*x^2"]
  numbers: {g: "{u.g}", v: "{u.v}", x: 1..8, h: v*x - g*x^2}
  require: ["g >= {u.least}", "g <= {u.most}", "2*g*x {rel.order} v"]
  unknowns: {x: seconds after the launch}
  asks: [x]
  units: {x: seconds}

- id: path-around-garden
  text: >-
    [A rectangular {plot} measures {a} {u} by {b} {u}. A {path} of uniform width surrounds it|{who.name} builds a {path} of uniform width around a rectangular {plot} that measures {a} {u} by {b} {u}].
    [Together, the {plot} and the {path} cover {c} square {u}|The total area of the {plot} and the {path} is {c} square {u}].
    [How wide is the {path}?|Find the width of the {path}.]
  equations: "({a} + 2*x)*({b} + 2*x) = {c}"
  words:
    who: people
    plot: [garden, pool, lawn, pond]
    path: [path, walkway, border]
    u: [feet, meters]
  numbers: {x: [1..5, 0.5..4 by 0.5], a: 4..40, b: 4..40, c: (a + 2*x)*(b + 2*x)}
  require: [x < a, x < b]
  unknowns: {x: "width of the {path} in {u}"}
  asks: [x]
  units: {x: "{u}"}

- id: margin-inside-sheet
  text: >-
    [A rectangular {sheet} measures {a} {u} by {b} {u}|{who.name} designs a rectangular {sheet} with sides of {a} {u} and {b} {u}].
    [A picture fills it except for a {edge} of uniform width on all sides. The picture covers {c} square {u}|This includes a {edge} of uniform width on all sides, which leaves {c} square {u} for the picture].
    [How wide is the {edge}?|Find the width of the {edge}.]
  equations: "({a} - 2*x)*({b} - 2*x) = {c}"
  words:
    who: people
    sheet: [poster, page, card, sign]
    edge: [border, margin]
    u: [inches, centimeters]
  numbers: {x: 1..6, a: 6..50, b: 6..50, across: a - 2*x, down: b - 2*x, c: across*down}
  unknowns: {x: "width of the {edge} in {u}"}
  asks: [x]
  units: {x: "{u}"}
