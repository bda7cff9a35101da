# Frames on the topic of fractions; the stories are model-written.
# Numerators are drawn from formulas such as `b - 1`, so that the fractions come out in lowest terms.

- id: fraction-whole-group
  text: >-
    [In a {group}, {a}/{b} of the students {do}|Of all the students in a {group}, {a}/{b} {do}].
    [There are {c} students who {do}|That comes to {c} students].
    [How many students are in the {group}?|Find the total number of students in the {group}.]
  equations: "{a}/{b}*x = {c}"
  words:
    group: [club, school band, summer camp, choir]
    do: [wear glasses, ride the bus, play soccer, have a pet, speak Spanish]
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    share: [2..10, 2..25]
    x: b*share
    c: a*x/b
  require: [a < b, c >= 2]
  whole: [a, b, c, x]
  unknowns: {x: "number of students in the {group}"}
  asks: [x]
  units: {x: students}

- id: fraction-money-at-first
  text: >-
    [{who.name} spent {a}/{b} of {who.their} {money} on a {item}|{who.name} used {a}/{b} of {who.their} {money} to buy a {item}].
    [The {item} cost {c:money}|{who.they} paid {c:money} for it].
    [How much {money} did {who.they} have before buying it?|Find the amount of {money} {who.they} had at first.]
  equations: "{a}*x/{b} = {c}"
  words:
    who: people
    money: [money, birthday money, prize money]
    item: [book, game, hat, backpack, skateboard]
  numbers:
    b: [2..10, 12]
    a: [b - 1, (b - 1)/2, (b + 1)/2]
    share: [2..10, 2..30]
    x: b*share
    c: a*x/b
  require: [a < b]
  whole: [a, b]
  unknowns: {x: dollars at first}
  asks: [x]
  units: {x: "$"}

- id: fraction-part-of-set
  text: >-
    [{who.name} has {c} {things}|There are {c} {things} in {who.name}'s {box}].
    [Of these, {a}/{b} are {color}|Exactly {a}/{b} of the {things} are {color}].
    [How many {color} {things} does {who.they} have?|How many of the {things} are {color}?|Find the number of {color} {things}.]
  equations: "x = {a}/{b}*{c}"
  words:
    who: people
    things: [marbles, beads, buttons, balloons, blocks]
    box: [bag, box, drawer]
    color: colors
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    share: [2..10, 2..50]
    c: b*share
    x: a*c/b
  require: [a < b]
  whole: [a, b, c, x]
  unknowns: {x: "number of {color} {things}"}
  asks: [x]
  units: {x: "{things}"}

- id: fraction-compare-collections
  text: >-
    [{who.name} has {d} {things}|{who.name} has collected {d} {things}].
    [That is {c} {rel.word} than {a}/{b} of the number that {other.name} has|This number is {c} {rel.plain} than {a}/{b} of the number of {things} {other.name} owns].
    [How many {things} does {other.name} have?|Find the number of {things} that {other.name} has.]
  equations: "{a}/{b}*x {rel.sign} {c} = {d}"
  words:
    who: people
    other: people
    things: collectibles
    rel: [{word: more, plain: more, sign: "+"}, {word: fewer, plain: less, sign: "-"}]
  numbers:
    b: [2..6, 2..10]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    share: [2..10, 2..30]
    x: b*share
    part: a*x/b
    c: [1..10, 1..30]
    d: part {rel.sign} c
  require: [a < b]
  whole: [a, b, c, d, x, part]
  unknowns: {x: "number of {things} that {other.name} has"}
  asks: [x]
  units: {x: "{things}"}

- id: fraction-tank-capacity
  text: >-
    [A {tank} was {a}/{b} full of water|Water filled {a}/{b} of a {tank}].
    [After {who.name} {rel.verb} {c} {unit}, there were {d} {unit} in it|{who.name} {rel.verb} {c} {unit}, and then the {tank} contained {d} {unit}].
    [How many {unit} does the {tank} hold when it is full?|Find the capacity of the {tank}.]
  equations: "{a}/{b}*x {rel.sign} {c} = {d}"
  words:
    who: people
    tank: [tank, barrel, tub, fish tank]
    unit: [gallons, liters]
    rel: [{verb: added, sign: "+"}, {verb: poured in, sign: "+"}, {verb: drained, sign: "-"}, {verb: took out, sign: "-"}]
  numbers:
    b: [2..6, 8, 10]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    share: [2..10, 2..30]
    x: b*share
    c: [1..10, 2..40]
    d: a*x/b {rel.sign} c
  require: [a < b, d <= x, d > 1]
  whole: [a, b]
  unknowns: {x: "capacity of the {tank} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: fraction-two-days-reading
  text: >-
    [{who.name} read 1/{a} of a {book} on {days.first} and 1/{b} of it on {days.second}|On {days.first} {who.name} read 1/{a} of the pages in a {book}, and on {days.second} {who.they} read another 1/{b} of the {book}].
    [{who.they} read {c} pages in the two days|Altogether that was {c} pages].
    [How many pages does the {book} have?|Find the number of pages in the whole {book}.]
  equations: "x/{a} + x/{b} = {c}"
  words:
    who: people
    book: [book, story, play, report]
    days: [{first: Monday, second: Tuesday}, {first: Saturday, second: Sunday}, {first: Thursday, second: Friday}]
  numbers:
    a: 2..8
    b: [3..10, 12]
    x: [6..60 by 2, 12..360 by 12, 20..400 by 20]
    first: x/a
    second: x/b
    c: first + second
  require: [a >= 2, b >= 2, a != b]
  whole: [a, b, c, x, first, second]
  unknowns: {x: "number of pages in the {book}"}
  asks: [x]
  units: {x: pages}

- id: fraction-two-kinds-of-flowers
  text: >-
    [In a {place}, 1/{a} of the flowers are {one} and 1/{b} are {two}|{one} make up 1/{a} of the flowers in a {place}, and {two} make up 1/{b} of the flowers].
    [There are {c} more {one} than {two}|The {one} outnumber the {two} by {c}|The {place} has {c} fewer {two} than {one}].
    [How many flowers are in the {place}?|Find the total number of flowers.]
  equations: "x/{a} - x/{b} = {c}"
  words:
    place: [garden, park, greenhouse, flower shop]
    one: [roses, tulips, daisies]
    two: [lilies, violets, sunflowers]
  numbers:
    a: 2..6
    b: [3..10, 12]
    x: [6..60 by 2, 12..360 by 12, 20..400 by 20]
    first: x/a
    second: x/b
    c: first - second
  require: [a >= 2, b > a, c >= 2]
  whole: [a, b, c, x, first, second]
  unknowns: {x: total number of flowers}
  asks: [x]
  units: {x: flowers}

- id: fraction-given-away
  text: >-
    [{who.name} baked some {food} and gave 1/{a} of them to {whom}|{who.name} gave {whom} 1/{a} of the {food} that {who.they} had baked].
    [{who.they} had {c} {food} left|{who.they} kept the remaining {c} {food}].
    [How many {food} did {who.they} bake?|Find the number of {food} {who.they} baked.]
  equations: "x - x/{a} = {c}"
  words:
    who: people
    food: treats
    whom: [a neighbor, a friend, a teacher, a cousin]
  numbers:
    a: [2..6, 2..12]
    given: [2..10, 2..25]
    x: a*given
    part: x/a
    c: x - part
  require: [a >= 2, c >= 2]
  whole: [a, c, x, part]
  unknowns: {x: "number of {food} baked"}
  asks: [x]
  units: {x: "{food}"}

- id: fraction-two-expenses
  text: >-
    [{who.name} spent 1/{a} of {who.their} {pay} on {one} and 1/{b} of the same {pay} on {two}|Out of {who.name}'s whole {pay}, 1/{a} went to {one} and 1/{b} went to {two}].
    [{who.they} had {c:money} of it left|{who.they} saved the remaining {c:money}].
    [How much was {who.their} {pay}?|Find the amount of {who.their} {pay}.]
  equations: "x - x/{a} - x/{b} = {c}"
  words:
    who: people
    pay: [paycheck, prize, bonus]
    one: [food, clothes, gifts]
    two: [books, games, movies]
  numbers:
    a: 2..6
    b: [3..10, 12]
    x: [12..120 by 6, 20..900 by 20, 60..2400 by 60]
    c: x - x/a - x/b
  require: [a >= 2, b >= 2, a != b]
  whole: [a, b]
  unknowns: {x: "amount of the {pay} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: fraction-amount-at-start
  text: >-
    [{who.name} had some {food} in a {jar}|A {jar} in {who.name}'s kitchen held some {food}].
    [After {who.they} {rel.verb} {a}/{b} of a {unit.one}, the {jar} held {c}/{d} of a {unit.one}|{who.they} {rel.verb} {a}/{b} of a {unit.one}, and then there was {c}/{d} of a {unit.one} in the {jar}].
    [How much {food} was in the {jar} at first?|Find the amount of {food} in the {jar} at the start.]
  equations: "x {rel.sign} {a}/{b} = {c}/{d}"
  words:
    who: people
    food: [flour, sugar, rice, honey]
    jar: [jar, bowl, container]
    unit: [{one: cup, many: cups}, {one: pound, many: pounds}, {one: kilogram, many: kilograms}]
    rel: [{verb: added, sign: "+", back: "-"}, {verb: took out, sign: "-", back: "+"}]
  numbers:
    b: [2..6, 8, 10]
    a: [1, b - 1, (b - 1)/2]
    d: [2..6, 8, 10, 12]
    c: [1, d - 1, (d + 1)/2]
    x: c/d {rel.back} a/b
  require: [a < b, c < d]
  whole: [a, b, c, d]
  unknowns: {x: "{unit.many} of {food} at first"}
  asks: [x]
  units: {x: "{unit.many}"}

- id: fraction-two-distances
  text: >-
    [{who.name} {go.past} {a}/{b} of a {unit.one} in the morning and {c}/{d} of a {unit.one} in the afternoon|First {who.name} {go.past} {a}/{b} of a {unit.one}, and after a rest {who.they} {go.past} another {c}/{d} of a {unit.one}].
    [How far did {who.they} {go.base} in all?|Find the total distance {who.they} {go.past}.|How many {unit.many} did {who.they} {go.base} altogether?]
  equations: "x = {a}/{b} + {c}/{d}"
  words:
    who: people
    go: [{past: walked, base: walk}, {past: ran, base: run}, {past: swam, base: swim}, {past: skated, base: skate}]
    unit: [{one: mile, many: miles}, {one: kilometer, many: kilometers}]
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    d: [2..10, 12]
    c: [1, d - 1, (d - 1)/2, (d + 1)/2]
    x: a/b + c/d
  require: [a < b, c < d]
  whole: [a, b, c, d]
  unknowns: {x: "total distance in {unit.many}"}
  asks: [x]
  units: {x: "{unit.many}"}

- id: fraction-drink-now
  text: >-
    [{who.name}'s {jug} held {a}/{b} of a {unit.one} of {drink}|{who.name} had {a}/{b} of a {unit.one} of {drink} in a {jug}].
    [Then {who.they} {rel.verb} {c}/{d} of a {unit.one}|Later, {c}/{d} of a {unit.one} was {rel.verb}].
    [How much {drink} is in the {jug} now?|Find the amount of {drink} that is now in the {jug}.]
  equations: "x = {a}/{b} {rel.sign} {c}/{d}"
  words:
    who: people
    jug: [jug, pitcher, pot]
    drink: [milk, juice, water, lemonade]
    unit: [{one: liter, many: liters}, {one: quart, many: quarts}, {one: gallon, many: gallons}]
    rel: [{verb: added, sign: "+"}, {verb: poured out, sign: "-"}, {verb: used, sign: "-"}]
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b + 1)/2]
    d: [2..10, 12]
    c: [1, d - 1, (d - 1)/2]
    x: a/b {rel.sign} c/d
  require: [a < b, c < d]
  whole: [a, b, c, d]
  unknowns: {x: "{unit.many} of {drink} now"}
  asks: [x]
  units: {x: "{unit.many}"}

- id: fraction-length-difference
  text: >-
    [A {one} {thing} is {a}/{b} of a {unit.one} long, and a {two} {thing} is {c}/{d} of a {unit.one} long|{who.name} has a {one} {thing} that measures {a}/{b} of a {unit.one} and a {two} one that measures {c}/{d} of a {unit.one}].
    [How much longer is the {one} {thing} than the {two} one?|How much shorter is the {two} {thing} than the {one} one?|Find the difference between the two lengths.]
  equations: "x = {a}/{b} - {c}/{d}"
  words:
    who: people
    one: colors
    two: colors
    thing: [ribbon, string, wire, rope]
    unit: [{one: yard, many: yards}, {one: meter, many: meters}, {one: foot, many: feet}]
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b + 1)/2]
    d: [2..10, 12]
    c: [1, d - 1, (d - 1)/2]
    x: a/b - c/d
  require: [a < b, c < d]
  whole: [a, b, c, d]
  unknowns: {x: "difference in length in {unit.many}"}
  asks: [x]
  units: {x: "{unit.many}"}

- id: fraction-of-a-fraction
  text: >-
    [{who.name} uses {c}/{d} of {who.their} {land} to grow vegetables|Vegetables cover {c}/{d} of {who.name}'s {land}].
    [{who.they} plants {crop} in {a}/{b} of that part|{crop} take up {a}/{b} of the vegetable section].
    [What fraction of the whole {land} is planted with {crop}?|Find the fraction of the whole {land} that is used for {crop}.]
  equations: "x = {a}/{b}*{c}/{d}"
  words:
    who: people
    land: [garden, field, yard, farm]
    crop: [carrots, beans, potatoes, onions, peas]
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    d: [2..10, 12]
    c: [1, d - 1, (d - 1)/2, (d + 1)/2]
    x: a*c/(b*d)
  require: [a < b, c < d]
  whole: [a, b, c, d]
  unknowns: {x: "fraction of the {land} planted with {crop}"}
  asks: [x]
  units: {x: ""}

- id: fraction-of-a-recipe
  text: >-
    [A recipe for {food} calls for {c}/{d} of a cup of {part}|A full batch of {food} takes {c}/{d} of a cup of {part}].
    [{who.name} is making only {a}/{b} of a batch|{who.name} wants to make {a}/{b} of the recipe].
    [How much {part} does {who.they} need?|What fraction of a cup of {part} should {who.they} use?|Find the amount of {part} {who.they} needs.]
  equations: "x = {a}/{b}*{c}/{d}"
  words:
    who: people
    food: treats
    part: [sugar, milk, oil, butter]
  numbers:
    b: [2..6, 8]
    a: [1, b - 1, (b - 1)/2]
    d: [2..4, 8]
    c: [1, d - 1]
    x: a*c/(b*d)
  require: [a < b, c < d]
  whole: [a, b, c, d]
  unknowns: {x: "cups of {part}"}
  asks: [x]
  units: {x: cups}

- id: fraction-divide-into-bags
  text: >-
    [{who.name} has {a}/{b} of a {unit} of {food}|{who.name} bought {a}/{b} of a {unit} of {food}].
    [{who.they} packs the whole amount into {bag.many} that each hold {c}/{d} of a {unit}|{who.they} puts {c}/{d} of a {unit} into each {bag.one} until nothing is left].
    [How many {bag.many} does {who.they} fill?|Find the number of {bag.many} {who.they} fills.]
  equations: "x = ({a}/{b})/({c}/{d})"
  words:
    who: people
    unit: [pound, kilogram]
    food: [raisins, tea, seeds, nuts, pepper]
    bag: [{one: bag, many: bags}, {one: jar, many: jars}, {one: packet, many: packets}]
  numbers:
    b: [2..6, 8, 10]
    a: [1, b - 1, (b + 1)/2]
    d: [4..12, 15, 16, 20]
    c: [1, 1, (d - 1)/3, (d + 1)/3, (d - 1)/5]
    x: a*d/(b*c)
  require: [a < b, c < d, x >= 2]
  whole: [a, b, c, d, x]
  unknowns: {x: "number of {bag.many}"}
  asks: [x]
  units: {x: "{bag.many}"}

- id: fraction-divide-unit-rate
  text: >-
    [{who.name} {go.does} {a}/{b} of a {unit.one} in {c}/{d} of an hour|It takes {who.name} {c}/{d} of an hour to {go.base} {a}/{b} of a {unit.one}].
    [At this rate, how many {unit.many} does {who.they} {go.base} in an hour?|What is {who.their} average speed in {unit.many} per hour?|Find {who.their} average speed in {unit.many} per hour.]
  equations: "x = ({a}/{b})/({c}/{d})"
  words:
    who: people
    go: [{does: walks, base: walk}, {does: hikes, base: hike}, {does: paddles, base: paddle}, {does: rows, base: row}]
    unit: [{one: mile, many: miles}, {one: kilometer, many: kilometers}]
  numbers:
    b: [2..10, 12]
    a: [1, b - 1, (b - 1)/2, (b + 1)/2]
    d: [2..6, 8, 10, 12]
    c: [1, d - 1, (d - 1)/2]
    x: a*d/(b*c)
  require: [a < b, c < d, x >= 0.5, x <= 6]
  whole: [a, b, c, d]
  unknowns: {x: "speed in {unit.many} per hour"}
  asks: [x]
  units: {x: "{unit.many} per hour"}

- id: fraction-two-parts-of-a-number
  text: >-
    [{who.name} {rel.verb} 1/{b} of a number {rel.to} 1/{a} of the same number and gets {c}|When 1/{b} of a number is {rel.done} {rel.to} 1/{a} of that number, the result is {c}|{who.name} thinks of a number and notices that 1/{a} of it {rel.word} 1/{b} of it equals {c}].
    [What is the number?|Find the number.]
  equations: "x/{a} {rel.sign} x/{b} = {c}"
  words:
    who: people
    rel:
      - {verb: adds, done: added, to: to, word: plus, sign: "+"}
      - {verb: subtracts, done: subtracted, to: from, word: minus, sign: "-"}
  numbers:
    a: 2..10
    b: 2..12
    share: [1..4, 1..12]
    x: a*b*share
    c: x/a {rel.sign} x/b
  require: [a >= 2, b >= 2, a != b]
  whole: [a, b]
  unknowns: {x: the number}
  asks: [x]
  units: {x: ""}
