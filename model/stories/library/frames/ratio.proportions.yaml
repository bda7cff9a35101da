# Frames on the topic of ratio; the stories are model-written.

- id: proportion-cost-of-more
  text: >-
    [A store sells {c} {item.many} for {b:money}|{who.name} paid {b:money} for {c} {item.many}|The price of {c} {item.many} is {b:money}].
    [At this rate, how much would {a} {item.many} cost?|What is the cost of {a} {item.many} at the same price per {item.one}?|Find the cost of {a} {item.many} at the same rate.]
  equations: "x/{a} = {b}/{c}"
  words:
    who: people
    item: supplies
  numbers:
    c: [2..12, 2..24]
    a: [2..20, 2..60]
    each: [0.25..4 by 0.25, 1..9]
    b: each*c
    x: a*b/c
  require: [a != c, c >= 2, b/c <= 15, b/c >= 0.1]
  whole: [a, c]
  unknowns: {x: "cost of the {item.many} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: proportion-shadow-height
  text: >-
    [A {short} that is {b} feet tall casts a shadow {c} feet long|The shadow of a {b}-foot {short} is {c} feet long].
    [At the same time, a nearby {tall} casts a shadow {a} feet long|At that moment, the shadow of a {tall} next to it measures {a} feet].
    [How tall is the {tall}?|Find the height of the {tall}.|What is the height of the {tall} in feet?]
  equations: "x/{a} = {b}/{c}"
  words:
    short: [post, sign, statue, bush]
    tall: [tree, flagpole, tower, building]
  numbers:
    b: 2..12
    c: 2..16
    scale: [2..12, 1.5..5 by 0.5]
    a: c*scale
    x: a*b/c
  require: [a > c, b <= 5*c, c <= 5*b, x >= 8]
  unknowns: {x: "height of the {tall} in feet"}
  asks: [x]
  units: {x: feet}

- id: proportion-time-for-job
  text: >-
    [A machine {job.does} {b} {job.many} in {c} {time}|It takes a machine {c} {time} to {job.base} {b} {job.many}].
    [At this rate, how many {time} will it take to {job.base} {a} {job.many}?|How many {time} does it need for {a} {job.many} at the same rate?|Find the number of {time} it needs to {job.base} {a} {job.many} at that rate.]
  equations: "{a}/x = {b}/{c}"
  words:
    job:
      - {does: fills, base: fill, many: bottles}
      - {does: prints, base: print, many: posters}
      - {does: wraps, base: wrap, many: packages}
      - {does: makes, base: make, many: toys}
    time: [minutes, hours]
  numbers:
    c: 2..15
    x: [2..20, 2..60]
    b: [2..30, 10..300 by 5]
    a: b*x/c
  require: [a != b]
  whole: [a, b]
  unknowns: {x: "time in {time}"}
  asks: [x]
  units: {x: "{time}"}

- id: proportion-ratio-second-group
  text: >-
    [At a {place}, the ratio of {pair.one} to {pair.two} is {b} to {c}|A {place} has {b} {pair.one} for every {c} {pair.two}].
    [There are {a} {pair.one}. [How many {pair.two} are there?|Find the number of {pair.two}.]|If the {place} has {a} {pair.one}, how many {pair.two} does it have?]
  equations: "{a}/x = {b}/{c}"
  words:
    place: [farm, ranch, county fair]
    pair:
      - {one: goats, two: pigs}
      - {one: ducks, two: chickens}
      - {one: cows, two: horses}
      - {one: hens, two: turkeys}
  numbers:
    b: 2..9
    c: [b + 1, b - 1, 2*b - 1, 2*b + 1]
    share: [2..10, 2..30]
    a: b*share
    x: a*c/b
  require: [b != c, a > b, c >= 2]
  whole: [a, b, c, x]
  unknowns: {x: "number of {pair.two}"}
  asks: [x]
  units: {x: "{pair.two}"}

- id: proportion-recipe-two-ingredients
  text: >-
    [A {dish} recipe uses {b} cups of {one} for every {c} cups of {two}|To make {dish} batter, {who.name} mixes {one} and {two} in the ratio {b} to {c} by volume].
    [How many cups of {one} are needed for {a} cups of {two}?|If {a} cups of {two} go into the bowl, how many cups of {one} should be added?]
  equations: "x/{a} = {b}/{c}"
  words:
    who: people
    dish: [pancake, muffin, waffle]
    one: [flour, oats, cornmeal]
    two: [milk, water, yogurt]
  numbers:
    c: 2..7
    b: [c + 1, c - 1, 2*c - 1, 2*c + 1]
    scale: [2..6, 1.5..3.5 by 0.5]
    a: c*scale
    x: a*b/c
  require: [a != c, b != c, a > 1, b <= 5*c, c <= 3*b]
  whole: [b, c]
  unknowns: {x: "cups of {one}"}
  asks: [x]
  units: {x: cups}

- id: proportion-length-on-map
  text: >-
    [On a map, a length of {b} {unit.small} stands for {c} {unit.big}|A map uses {b} {unit.small} to show a distance of {c} {unit.big}].
    [Two {places} are really {a} {unit.big} apart|The actual distance between two {places} is {a} {unit.big}].
    [How many {unit.small} apart are they on the map?|Find the distance between them on the map.]
  equations: "{b}/{c} = x/{a}"
  words:
    unit: [{small: inches, big: miles}, {small: centimeters, big: kilometers}]
    places: [towns, lakes, airports, farms]
  numbers:
    b: 1..6
    c: [3..20, 10..150 by 5]
    x: [2..24, 1.5..12 by 0.5]
    a: x*c/b
  require: [a != c, x <= 40, b <= 12]
  whole: [a]
  unknowns: {x: "distance on the map in {unit.small}"}
  asks: [x]
  units: {x: "{unit.small}"}

- id: proportion-resized-picture
  text: >-
    [A {picture} is {b} {unit} wide and {c} {unit} tall|{who.name} has a {picture} with a width of {b} {unit} and a height of {c} {unit}].
    [A {rel.word} copy with the same shape is {a} {unit} wide|It is {rel.verb} in proportion so that its width becomes {a} {unit}].
    [What is the new height?|Find the new height in {unit}.]
  equations: "{b}/{c} = {a}/x"
  words:
    who: people
    picture: [photo, drawing, picture, design]
    unit: [inches, centimeters]
    rel: [{word: larger, verb: enlarged, than: ">"}, {word: smaller, verb: reduced, than: "<"}]
  numbers:
    b: [2..12, 4..40 by 2]
    c: [2..12, 4..40 by 2]
    a: [2..20, 4..60 by 2]
    x: a*c/b
    halves: 2*x
  require: ["a {rel.than} b", b != c, b <= 3*c, c <= 3*b]
  whole: [halves]
  unknowns: {x: "new height in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: proportion-sample-prediction
  text: >-
    [In a sample of {c} {things}, an inspector found a flaw in {b}|A factory tested {c} {things}, and {b} of them failed the test].
    [At this rate, how many faulty {things} would you expect in a {lot} of {a}?|Based on this result, how many of the {a} {things} in a {lot} are expected to be faulty?]
  equations: "{b}/{c} = x/{a}"
  words:
    things: [light bulbs, batteries, phones, watches, toys]
    lot: [shipment, batch, order]
  numbers:
    c: [10..100 by 5, 100..500 by 50]
    b: [2..6, 2..15]
    scale: [2..12, 10..60 by 10]
    a: c*scale
    x: a*b/c
  require: [3*b <= c, a > c]
  whole: [a, b, c, x]
  unknowns: {x: "expected number of faulty {things}"}
  asks: [x]
  units: {x: "{things}"}

- id: proportion-unit-rate
  text: >-
    [{who.name} {job.past} {a} {job.many} in {b} {job.time}|It took {who.name} {b} {job.time} to {job.base} {a} {job.many}].
    [On average, how many {job.many} did {who.they} {job.base} per {job.per}?|Find the unit rate in {job.many} per {job.per}.|What was {who.their} rate in {job.many} per {job.per}?]
  equations: "x = {a}/{b}"
  words:
    who: people
    job:
      - {past: typed, base: type, many: words, time: minutes, per: minute}
      - {past: read, base: read, many: pages, time: hours, per: hour}
      - {past: packed, base: pack, many: boxes, time: hours, per: hour}
      - {past: sold, base: sell, many: tickets, time: days, per: day}
  numbers:
    b: 2..12
    x: [3..20, 10..70]
    a: b*x
  require: [b >= 2, x >= 2, x <= 100]
  whole: [a]
  unknowns: {x: "{job.many} per {job.per}"}
  asks: [x]
  units: {x: "{job.many} per {job.per}"}

- id: ratio-value-of-one-share
  text: >-
    [{who.name} and {other.name} split {t:money} {source} into equal shares|A sum of {t:money} {source} is divided into equal shares for {who.name} and {other.name}].
    [{who.name} gets {a} shares, and {other.name} gets the other {b}|{who.name} takes {a} of the shares, which leaves {b} for {other.name}].
    [How much is each share worth?|Find the value of a single share.]
  equations: "{a}*x + {b}*x = {t}"
  words:
    who: people
    other: people
    source: [from a yard sale, in prize money, from a bake sale, in profits]
  numbers:
    a: 2..9
    b: 2..12
    x: [2..30, 10..300 by 5]
    t: a*x + b*x
  require: [a != b]
  whole: [a, b]
  unknowns: {x: value of one share in dollars}
  asks: [x]
  units: {x: "$"}

- id: ratio-size-of-three-parts
  text: >-
    [A {mix.name} is made of {a} parts {mix.one}, {b} parts {mix.two}, and {c} parts {mix.three}|For a {mix.name}, {who.name} combines {a} parts {mix.one} with {b} parts {mix.two} and {c} parts {mix.three}].
    [All the parts weigh the same, and the whole batch weighs {t} {unit}|The parts are equal in weight and make {t} {unit} in all].
    [How many {unit} does each part weigh?|Find the weight of a single part.]
  equations: "{a}*x + {b}*x + {c}*x = {t}"
  words:
    who: people
    mix:
      - {name: snack mix, one: peanuts, two: raisins, three: cereal}
      - {name: potting mix, one: soil, two: sand, three: compost}
      - {name: chicken feed, one: corn, two: wheat, three: oats}
    unit: [pounds, ounces, kilograms]
  numbers:
    a: 2..9
    b: 2..7
    c: 2..6
    x: [2..10, 2..25]
    t: (a + b + c)*x
  require: [a != b, b != c]
  whole: [a, b, c]
  unknowns: {x: "weight of one part in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: ratio-cut-into-two-pieces
  text: >-
    [{who.name} cuts a {thing} that is {t} {unit} long into two pieces|A {thing} measuring {t} {unit} is cut into two pieces].
    [The ratio of the longer piece to the shorter piece is {a} to {b}|Their lengths are in the ratio {a} to {b}].
    [How long are the longer piece and the shorter piece?|Find the lengths of the longer piece and the shorter piece.]
  equations: "x/y = {a}/{b}; x + y = {t}"
  words:
    who: people
    thing: [rope, ribbon, wire, string]
    unit: [inches, feet, centimeters]
  numbers:
    b: 2..7
    a: [b + 1, 2*b - 1, 2*b + 1, 3*b - 1]
    share: [2..10, 2..25]
    t: (a + b)*share
    x: t*a/(a + b)
    y: t - x
  require: [a > b]
  whole: [a, b]
  unknowns: {x: "length of the longer piece in {unit}", y: "length of the shorter piece in {unit}"}
  asks: [x, y]
  units: {x: "{unit}", y: "{unit}"}

- id: ratio-with-difference
  text: >-
    [The ratio of {one} to {two} in a {place} is {a} to {b}|A {place} has {a} {one} for every {b} {two}].
    [There are {d} more {one} than {two}|The {one} outnumber the {two} by {d}|The {place} has {d} fewer {two} than {one}].
    [How many {one} and how many {two} are there?|Find the number of {one} and the number of {two}.]
  equations: "x/y = {a}/{b}; x - y = {d}"
  words:
    one: fruit
    two: fruit
    place: [market, grocery store, fruit shop, cafeteria]
  numbers:
    b: 2..7
    a: [b + 1, 2*b - 1, 2*b + 1, 3*b - 1]
    share: [2..10, 2..30]
    d: (a - b)*share
    x: d*a/(a - b)
    y: x - d
  require: [a > b, b >= 2, d >= 2]
  whole: [a, b, d, x, y]
  unknowns: {x: "number of {one}", y: "number of {two}"}
  asks: [x, y]
  units: {x: "{one}", y: "{two}"}

- id: inverse-proportion-workers
  text: >-
    [A crew of {b} workers can {job} in {c} {time}|It takes {b} workers {c} {time} to {job}].
    [Everyone works at the same rate|All workers are equally fast].
    [How many {time} would {a} workers need?|How long would the job take with {a} workers?|Find the number of {time} that {a} workers would take.]
  equations: "{a}*x = {b}*{c}"
  words:
    job: [paint a house, build a fence, dig a ditch, repair a road, pick a crop]
    time: [hours, days]
  numbers:
    b: [2..10, 2..30]
    c: [2..12, 2..40]
    a: [2..10, 2..30]
    x: b*c/a
    halves: 2*x
  require: [a != b, a >= 2, b >= 2]
  whole: [a, b, halves]
  unknowns: {x: "time in {time}"}
  asks: [x]
  units: {x: "{time}"}

- id: inverse-proportion-rows
  text: >-
    [{who.name} arranges some {things} in {b} rows of {c}|{who.name}'s {things} fill {b} rows with {c} in each row].
    [{who.they} then rearranges all of them into {a} equal rows|Next, the same {things} are laid out in {a} equal rows].
    [How many {things} are in each row now?|Find the number of {things} in each new row.]
  equations: "{a}*x = {b}*{c}"
  words:
    who: people
    things: [tiles, coins, stamps, blocks, photos]
  numbers:
    b: 2..20
    c: [2..12, 2..40]
    a: 2..20
    x: b*c/a
  require: [a != b, a >= 2, b >= 2, c >= 2, x >= 2]
  whole: [a, b, c, x]
  unknowns: {x: "number of {things} in each new row"}
  asks: [x]
  units: {x: "{things}"}

- id: ratio-after-a-change
  text: >-
    [A {box} holds some {one} {things} and {b} {two} {things}|{who.name} has a {box} with {b} {two} {things} and some {one} ones].
    [After {a} {one} {things} are {rel.done}, the ratio of {one} to {two} is {c} to {d}|If {a} {one} {things} are {rel.done}, the ratio of {one} {things} to {two} {things} becomes {c} to {d}].
    [How many {one} {things} were there at first?|Find the original number of {one} {things}.]
  equations: "(x {rel.sign} {a})/{b} = {c}/{d}"
  words:
    who: people
    box: [bag, jar, box]
    things: [marbles, beads, buttons, blocks]
    one: colors
    two: colors
    rel: [{done: added, sign: "+", back: "-"}, {done: removed, sign: "-", back: "+"}]
  numbers:
    d: 2..9
    c: [1, d - 1, d + 1, 2*d - 1, 2*d + 1]
    share: [2..5, 2..12]
    b: d*share
    a: [2..9, 2..20]
    after: b*c/d
    x: after {rel.back} a
  require: [a >= 2, x >= 2, b >= 2]
  whole: [a, b, c, d, x, after]
  unknowns: {x: "number of {one} {things} at first"}
  asks: [x]
  units: {x: "{things}"}

- id: ratio-part-to-whole
  text: >-
    [A {group} is made up of some {pair.one} and {a} {pair.two}|In a {group} there are {a} {pair.two}, and the rest are {pair.one}].
    [The ratio of {pair.one} to all members is {b} to {c}|The {pair.one} make up {b}/{c} of the {group}].
    [How many {pair.one} are in the {group}?|Find the number of {pair.one}.]
  equations: "x/(x + {a}) = {b}/{c}"
  words:
    group: [choir, band, club, tour group]
    pair:
      - {one: girls, two: boys}
      - {one: children, two: adults}
      - {one: students, two: teachers}
      - {one: men, two: women}
  numbers:
    c: 3..10
    b: [1, c - 1, (c - 1)/2, (c + 1)/2]
    share: [2..8, 2..20]
    a: (c - b)*share
    x: a*b/(c - b)
  require: [b < c, a >= 2, x >= 2]
  whole: [a, b, c, x]
  unknowns: {x: "number of {pair.one}"}
  asks: [x]
  units: {x: "{pair.one}"}

- id: ratio-of-two-savings
  text: >-
    [{other.name} has {did} {a:money} {rel.word} than {who.name}|The amount {other.name} has {did} is {a:money} {rel.word} than the amount {who.name} has {did}].
    [The ratio of {who.name}'s amount to {other.name}'s is {b} to {c}|{who.name}'s total and {other.name}'s total are in the ratio {b} to {c}].
    [How much has {who.name} {did}?|Find the amount that {who.name} has {did}.]
  equations: "x/(x {rel.sign} {a}) = {b}/{c}"
  words:
    who: people
    other: people
    did: [saved, earned, raised, spent]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers:
    b: 2..9
    c: ["b {rel.sign} 1", "b {rel.sign} (b - 1)", "b {rel.sign} (b + 1)/2"]
    share: [2..12, 5..60 by 5]
    x: b*share
    a: 0 {rel.sign} x*(c - b)/b
  require: [b != c]
  whole: [b, c]
  unknowns: {x: "dollars that {who.name} has {did}"}
  asks: [x]
  units: {x: "$"}
