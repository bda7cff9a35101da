# Frames on the topic of arithmetic; the stories are model-written.

# One step: adding and subtracting

- id: basket-before-picking
  text: >-
    [{who.name} had some {fruit} in a {box}|There were some {fruit} in {who.name}'s {box}|{who.name} started with a {box} of {fruit}].
    [{who.they} picked {a} more, and then {who.they} had {b}|After picking {a} more, {who.they} had {b} {fruit} in all|When {who.they} put in {a} more {fruit}, the {box} held {b}].
    [How many {fruit} did {who.they} have at first?|How many {fruit} were in the {box} to begin with?|Find the number of {fruit} {who.they} started with.]
  equations: "x + {a} = {b}"
  words:
    who: people
    fruit: fruit
    box: [basket, bucket, crate, box]
  numbers: {x: 2..70, a: 1..50, b: x + a}
  require: [x >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {fruit} at first"}
  asks: [x]
  units: {x: "{fruit}"}

- id: two-colors-missing-part
  text: >-
    [A {box} holds {b} {things}|There are {b} {things} in a {box}|{who.name} keeps {b} {things} in a {box}].
    [Of these, {a} are {first} and the rest are {second}|All of them are {second} except for {a} {first} ones|Some are {second}, and the other {a} are {first}].
    [How many {things} are {second}?|How many {second} {things} are in the {box}?|Find the number of {second} {things}.]
  equations: "x + {a} = {b}"
  words:
    who: people
    box: [jar, bag, box, drawer]
    things: [marbles, beads, buttons, balloons, blocks, crayons]
    first: colors
    second: colors
  numbers: {x: 2..90, a: 2..90, b: x + a}
  require: [a >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {second} {things}"}
  asks: [x]
  units: {x: "{things}"}

- id: distance-still-needed
  text: >-
    [{who.name} wants to {go.verb} {b} {unit} this {period}|{who.name}'s goal is to {go.verb} {b} {unit} this {period}|This {period}, {who.name} plans to {go.verb} a total of {b} {unit}].
    [So far {who.they} has {go.done} {a} {unit}|{who.they} has already {go.done} {a} {unit}].
    [How many more {unit} does {who.they} need to {go.verb}?|How much farther must {who.they} {go.verb} to reach the goal?|Find the remaining distance.]
  equations: "x + {a} = {b}"
  words:
    who: people
    go: [{verb: run, done: run}, {verb: walk, done: walked}, {verb: hike, done: hiked}, {verb: bike, done: biked}]
    unit: [miles, kilometers]
    period: [week, month, summer]
  numbers: {x: [1..40, 0.5..20 by 0.1], a: [1..40, 0.5..20 by 0.25], b: x + a}
  unknowns: {x: "{unit} still to go"}
  asks: [x]
  units: {x: "{unit}"}

- id: plant-height-last-measured
  text: >-
    [A {plant} in {place} is now {b} {unit} tall|Today a {plant} in {place} stands {b} {unit} tall|The height of a {plant} in {place} is now {b} {unit}].
    [It has grown {a} {unit} since {when}|That is {a} {unit} taller than it was in {when}|Since {when}, its height has increased by {a} {unit}].
    [How tall was it in {when}?|What was the height of the {plant} in {when}?|Find its height in {when}.]
  equations: "x + {a} = {b}"
  words:
    plant: [sunflower, bean plant, tomato plant, young tree]
    place: [the garden, the school yard, a greenhouse]
    unit: [inches, centimeters]
    when: [April, May, June]
  numbers: {x: [2..60, 2..40 by 0.5], a: [1..30, 0.5..15 by 0.1], b: x + a}
  unknowns: {x: "height in {when} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: animals-before-some-left
  text: >-
    [Some {herd.many} were {herd.where}|There were some {herd.many} {herd.where}|{who.name} saw some {herd.many} {herd.where}].
    [After {a} of them {herd.went}, there were {b} left|Then {a} {herd.many} {herd.went}, and {b} stayed|When {a} of them {herd.went}, {b} {herd.many} remained].
    [How many {herd.many} were there at first?|How many {herd.many} were {herd.where} to begin with?|Find the number of {herd.many} at the start.]
  equations: "x - {a} = {b}"
  words:
    who: people
    herd:
      - {many: birds, where: in a tree, went: flew away}
      - {many: ducks, where: on a pond, went: swam away}
      - {many: frogs, where: beside a stream, went: hopped away}
      - {many: rabbits, where: in a field, went: ran off}
      - {many: bees, where: in a garden, went: flew off}
  numbers: {a: 1..40, b: 2..50, x: a + b}
  require: [b >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {herd.many} at first"}
  asks: [x]
  units: {x: "{herd.many}"}

- id: baking-supply-at-first
  text: >-
    [{who.name} took {a} {unit} of {food} from a bag to make {dish}|To make {dish}, {who.name} used {a} {unit} of {food} from a bag|{who.name} opened a bag of {food} and used {a} {unit} for {dish}].
    [{who.they} had {b} {unit} left|Afterward, the bag still held {b} {unit}|That left {b} {unit} in the bag].
    [How much {food} was in the bag at first?|How many {unit} of {food} did the bag hold before?|Find the amount of {food} that was in the bag at the start.]
  equations: "x - {a} = {b}"
  words:
    who: people
    food: [flour, sugar, cornmeal]
    dish: [muffins, pancakes, bread, cookies]
    unit: [cups, pounds, ounces]
  numbers: {a: [1..20, 0.25..6 by 0.25], b: [1..30, 0.5..12 by 0.25], x: a + b}
  unknowns: {x: "{unit} of {food} at first"}
  asks: [x]
  units: {x: "{unit}"}

- id: score-of-the-other-player
  text: >-
    [In a {game}, {who.name} scored {b} points|{who.name} finished a {game} with {b} points|{who.name}'s score in a {game} was {b} points].
    [That was {a} {rel.word} than {pal.name} scored|{who.name} got {a} {rel.word} points than {pal.name}|{pal.name} also played, and {who.name} had {a} {rel.word} points than {pal.name} did].
    [How many points did {pal.name} score?|What was {pal.name}'s score?|Find {pal.name}'s score.]
  equations: "x {rel.sign} {a} = {b}"
  words:
    who: people
    pal: people
    game: [card game, video game, word game, board game]
    rel: [{word: fewer, sign: "-"}, {word: more, sign: "+"}]
  numbers: {x: [3..30, 20..500], a: [1..15, 5..120], b: "x {rel.sign} a"}
  whole: [x, a, b]
  unknowns: {x: "points scored by {pal.name}"}
  asks: [x]
  units: {x: points}

- id: how-many-went-missing
  text: >-
    [{who.name} had {a} {things}|{who.name} took {a} {things} to school|In the morning, {who.name} had {a} {things}].
    [{who.they} {act.past} some of them and now has {b} left|After {who.they} {act.past} some, {who.they} had only {b} left|Later {who.they} {act.past} some, leaving {who.them} with {b}].
    [How many {things} did {who.they} {act.verb}?|Find the number of {things} {who.they} {act.past}.]
  equations: "{a} - x = {b}"
  words:
    who: people
    things: [marbles, stickers, pencils, crayons, cards, erasers]
    act: [{verb: lose, past: lost}, {verb: donate, past: donated}, {verb: sell, past: sold}]
  numbers: {x: 2..45, b: 1..55, a: x + b}
  whole: [x, a, b]
  unknowns: {x: "number of {things} {act.past}"}
  asks: [x]
  units: {x: "{things}"}

- id: liquid-poured-out
  text: >-
    [A {tank} held {a} {unit} of water|{who.name} filled a {tank} with {a} {unit} of water|There was water in a {tank}, {a} {unit} in all].
    [After some {out}, it held {b} {unit}|Some of the water {out}, leaving {b} {unit}|Then some water {out}, and only {b} {unit} remained].
    [How much water {out}?|How many {unit} of water {out}?|Find the amount of water that {out}.]
  equations: "{a} - x = {b}"
  words:
    who: people
    tank: [tank, barrel, tub]
    unit: [liters, gallons]
    out: [leaked out, was used, was drained, spilled]
  numbers: {x: [1..50, 0.5..20 by 0.1], b: [1..60, 0.5..30 by 0.5], a: x + b}
  unknowns: {x: "{unit} of water that {out}"}
  asks: [x]
  units: {x: "{unit}"}

- id: shop-stock-change
  text: >-
    [{shop} had {a} {things} on Monday|On Monday there were {a} {things} at {shop}|{shop} began the week with {a} {things}].
    [After {rel.doing}, it had {b}|During the week it {rel.did}, and then it had {b} {things}|By Friday it had {b} {things}, because it {rel.did}].
    [How many {things} did it {rel.verb}?|How many {things} were {rel.done}?|Find the number of {things} {rel.done}.]
  equations: "{a} {rel.sign} x = {b}"
  words:
    shop: [a toy store, a gift shop, a museum shop]
    things: [kites, puzzles, dolls, posters, games]
    rel:
      - {doing: selling some of them, did: sold some, verb: sell, done: sold, sign: "-"}
      - {doing: receiving some more, did: received some more, verb: receive, done: received, sign: "+"}
  numbers: {a: [5..30, 20..400], x: [2..20, 10..200], b: "a {rel.sign} x"}
  require: [a >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {things} {rel.done}"}
  asks: [x]
  units: {x: "{things}"}

- id: found-together
  text: >-
    [{who.name} found {a} {find.many} {find.where}, and {pal.name} found {b}|{who.name} and {pal.name} looked for {find.many} {find.where}. {who.name} collected {a} and {pal.name} collected {b}|While walking {find.where}, {who.name} picked up {a} {find.many} and {pal.name} picked up {b}].
    [How many {find.many} did they find altogether?|How many {find.many} did they collect in all?|Find the total number of {find.many} they collected.]
  equations: "x = {a} + {b}"
  words:
    who: people
    pal: people
    find:
      - {many: shells, where: on the beach}
      - {many: acorns, where: in the park}
      - {many: pinecones, where: in the woods}
      - {many: stones, where: by the river}
  numbers: {a: [1..20, 10..99], b: [1..20, 10..99], x: a + b}
  whole: [x, a, b]
  unknowns: {x: "number of {find.many} in all"}
  asks: [x]
  units: {x: "{find.many}"}

- id: two-foods-total-weight
  text: >-
    [At {place}, {who.name} bought {a} {unit} of {first} and {b} {unit} of {second}|{who.name} came home from {place} with {a} {unit} of {first} and {b} {unit} of {second}|{who.name} weighed some {first} and some {second} at {place}. The {first} weighed {a} {unit}, and the {second} weighed {b} {unit}].
    [How much did the food weigh altogether?|What was the total weight of the {first} and {second}?|How many {unit} of food was that in all?]
  equations: "x = {a} + {b}"
  words:
    who: people
    place: [the market, a farm stand, the grocery store]
    first: fruit
    second: [carrots, potatoes, onions, beans]
    unit: [pounds, kilograms]
  numbers: {a: [1..20, 0.2..9 by 0.1], b: [1..20, 0.25..9 by 0.05], x: a + b}
  unknowns: {x: "total weight in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: visitors-next-day
  text: >-
    [On {days.first}, {a} people visited {place}|{place} had {a} visitors on {days.first}|There were {a} visitors at {place} on {days.first}].
    [On {days.second} it had {b} {rel.word} visitors than that|It had {b} {rel.word} visitors on {days.second} than on {days.first}|The next day, {b} {rel.word} people came than on {days.first}].
    [How many people visited on {days.second}?|How many visitors were there on {days.second}?|Find the number of visitors on {days.second}.]
  equations: "x = {a} {rel.sign} {b}"
  words:
    place: [the zoo, a museum, the library, the county fair, an aquarium]
    days: [{first: Friday, second: Saturday}, {first: Saturday, second: Sunday}, {first: Monday, second: Tuesday}]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {a: [15..200, 100..5000], b: [2..90, 20..900], x: "a {rel.sign} b"}
  require: [a >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of visitors on {days.second}"}
  asks: [x]
  units: {x: visitors}

- id: treats-after-one-change
  text: >-
    [{who.name} baked {a} {treats}|{who.name} had {a} {treats} on a tray|{who.name} made {a} {treats} for a party].
    [Then {who.they} {rel.did}|Later {who.they} {rel.did}|That afternoon {who.they} {rel.did}].
    [How many {treats} does {who.they} have {rel.now}?|How many {treats} did {who.they} have then?|Find the number of {treats} {who.they} has {rel.now}.]
  equations: "x = {a} {rel.sign} {b}"
  words:
    who: people
    treats: treats
    rel:
      - {did: "gave {b} of them to a neighbor", now: left, sign: "-"}
      - {did: "sold {b} of them", now: left, sign: "-"}
      - {did: "baked {b} more", now: in all, sign: "+"}
  numbers: {a: [3..20, 12..96], b: [1..12, 6..60], x: "a {rel.sign} b"}
  require: [a >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {treats} at the end"}
  asks: [x]
  units: {x: "{treats}"}

- id: how-much-longer
  text: >-
    [A {first} {thing} is {a} {unit} long, and a {second} {thing} is {b} {unit} long|{who.name} has a {first} {thing} that measures {a} {unit} and a {second} one that measures {b} {unit}|The length of a {second} {thing} is {b} {unit}, while that of a {first} {thing} is {a} {unit}].
    [How much longer is the {first} {thing} than the {second} one?|How many {unit} shorter is the {second} {thing}?|Find the difference between the two lengths.]
  equations: "x = {a} - {b}"
  words:
    who: people
    thing: [ribbon, rope, string, wire]
    first: colors
    second: colors
    unit: [inches, feet, meters, centimeters]
  numbers: {b: [2..50, 0.5..20 by 0.1], x: [1..40, 0.25..12 by 0.25], a: b + x}
  unknowns: {x: "difference in length in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: pages-remaining
  text: >-
    [{who.name} is reading a {book} that has {a} pages|{who.name}'s {book} is {a} pages long|{who.name} borrowed a {book} with {a} pages].
    [{who.they} has read {b} pages so far|{who.they} has already finished {b} of the pages|So far {who.they} has gotten through {b} pages].
    [How many pages does {who.they} have left to read?|How many more pages must {who.they} read to finish it?|Find the number of pages remaining.]
  equations: "x = {a} - {b}"
  words:
    who: people
    book: [book, novel, storybook, science book]
  numbers: {b: [2..30, 20..300], x: [3..30, 20..300], a: b + x}
  whole: [x, a, b]
  unknowns: {x: number of pages left to read}
  asks: [x]
  units: {x: pages}

# One step: multiplying and dividing

- id: equal-rows-size
  text: >-
    [{who.name} planted {b} {plants} in {a} equal rows|In {who.name}'s garden, {b} {plants} grow in {a} rows, with the same number in each row|{who.name} has {a} equal rows of {plants}, with {b} {plants} altogether].
    [How many {plants} are in each row?|How many {plants} does one row have?|Find the number of {plants} in each row.]
  equations: "{a}*x = {b}"
  words:
    who: people
    plants: [tulips, roses, sunflowers, cabbages, trees, bushes]
  numbers: {a: 2..20, x: 2..40, b: a*x}
  require: [a >= 2, x >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {plants} in each row"}
  asks: [x]
  units: {x: "{plants}"}

- id: packs-needed-exactly
  text: >-
    [{things} come in {pack.many} of {a}|Each {pack.one} of {things} contains {a} {things}|A store sells {things} in {pack.many} with {a} in each].
    [{who.name} needs {b} {things} for {event}|For {event}, {who.name} wants exactly {b} {things}].
    [How many {pack.many} should {who.they} buy?|How many {pack.many} does {who.they} need?|Find the number of {pack.many} {who.they} must buy.]
  equations: "{a}*x = {b}"
  words:
    who: people
    things: [cups, plates, balloons, napkins, candles]
    pack: [{one: pack, many: packs}, {one: box, many: boxes}, {one: bag, many: bags}]
    event: [a party, a picnic, the school fair]
  numbers: {a: [2..12, 10..50], x: 2..20, b: a*x}
  require: [a >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {pack.many} to buy"}
  asks: [x]
  units: {x: "{pack.many}"}

- id: weight-of-one-item
  text: >-
    [Together, {a} identical {thing.many} weigh {b} {unit}|{who.name} puts {a} identical {thing.many} on a scale, and it shows {b} {unit}|The total weight of {a} equally heavy {thing.many} is {b} {unit}].
    [How much does each {thing.one} weigh?|What is the weight of one {thing.one}?|Find the weight of a single {thing.one}.]
  equations: "{a}*x = {b}"
  words:
    who: people
    thing: [{one: box, many: boxes}, {one: package, many: packages}, {one: block, many: blocks}, {one: crate, many: crates}]
    unit: [pounds, kilograms]
  numbers: {a: 2..16, x: [2..30, 0.5..12 by 0.1, 0.25..8 by 0.25], b: a*x}
  require: [a >= 2]
  whole: [a]
  unknowns: {x: "weight of one {thing.one} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: total-before-sharing
  text: >-
    [{who.name} shared a bag of {things} equally among {a} {folks.many}|A bag of {things} was divided equally among {a} {folks.many}|{who.name} handed out all the {things} in a bag to {a} {folks.many}].
    [Each {folks.one} got {b} {things}|Every {folks.one} received {b}|That came to {b} {things} for each {folks.one}].
    [How many {things} were in the bag?|How many {things} were shared in all?|Find the number of {things} the bag held at first.]
  equations: "x/{a} = {b}"
  words:
    who: people
    things: [grapes, stickers, marbles, cherries, crackers]
    folks: [{one: friend, many: friends}, {one: child, many: children}, {one: student, many: students}, {one: cousin, many: cousins}]
  numbers: {a: [2..10, 5..25], b: 2..25, x: a*b}
  require: [a >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {things} in the bag"}
  asks: [x]
  units: {x: "{things}"}

- id: length-before-equal-cuts
  text: >-
    [{who.name} cut a {thing} into {a} equal pieces|A {thing} was cut into {a} pieces of the same length|For a project, {who.name} divided a {thing} into {a} equal parts].
    [Each one was {b} {unit} long|Each of them measured {b} {unit}|The length of each was {b} {unit}].
    [How long was the {thing} before it was cut?|What was the length of the whole {thing}?|Find the original length of the {thing}.]
  equations: "x/{a} = {b}"
  words:
    who: people
    thing: [rope, ribbon, wire, string]
    unit: [inches, feet, centimeters, meters]
  numbers: {a: 2..15, b: [2..25, 0.5..12 by 0.1, 0.25..6 by 0.25], x: a*b}
  require: [a >= 2]
  whole: [a]
  unknowns: {x: "original length in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: people-before-grouping
  text: >-
    [The {folks} at {place} were split into {team} of {a}|At {place}, all the {folks} formed {team} with {a} {folks} in each|A leader at {place} put the {folks} into {team} of {a}].
    [This made exactly {b} {team}|There were {b} {team}, and nobody was left over|They filled {b} {team} exactly].
    [How many {folks} were there?|How many {folks} were at {place} altogether?|Find the total number of {folks}.]
  equations: "x/{a} = {b}"
  words:
    folks: [children, students, players, volunteers]
    place: [the summer camp, the sports day, the park]
    team: [teams, groups]
  numbers: {a: 2..15, b: 2..30, x: a*b}
  require: [a >= 2, b >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {folks}"}
  asks: [x]
  units: {x: "{folks}"}

- id: number-of-sharers
  text: >-
    [{who.name} divided {a} {things} equally among some {folks.many}|Some {folks.many} shared {a} {things} equally|{who.name} had {a} {things} and gave them all to some {folks.many}].
    [Each {folks.one} got {b} {things}|Every {folks.one} ended up with {b}|Each of the {folks.many} received {b}].
    [How many {folks.many} were there?|How many {folks.many} got {things}?|Find the number of {folks.many}.]
  equations: "{a}/x = {b}"
  words:
    who: people
    things: [pencils, stickers, strawberries, cards, beads]
    folks: [{one: friend, many: friends}, {one: child, many: children}, {one: student, many: students}]
  numbers: {x: [2..10, 5..30], b: 2..20, a: x*b}
  require: [x >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {folks.many}"}
  asks: [x]
  units: {x: "{folks.many}"}

- id: size-of-each-stack
  text: >-
    [{who.name} sorted {a} {things} into {pile.many} of equal size|{who.name} had {a} {things} and arranged them all in equal {pile.many}|There were {a} {things} on a table, and {who.name} put them into equal {pile.many}].
    [{who.they} made {b} {pile.many}|{who.they} ended up with {b} {pile.many}|This gave exactly {b} {pile.many}].
    [How many {things} were in each {pile.one}?|How many {things} did {who.they} put in each {pile.one}?|Find the number of {things} in one {pile.one}.]
  equations: "{a}/x = {b}"
  words:
    who: people
    things: [coins, cards, books, blocks, envelopes]
    pile: [{one: pile, many: piles}, {one: stack, many: stacks}, {one: group, many: groups}]
  numbers: {x: 2..25, b: 2..16, a: x*b}
  require: [x >= 2, b >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {things} in each {pile.one}"}
  asks: [x]
  units: {x: "{things}"}

- id: jugs-filled-equally
  text: >-
    [{who.name} poured {a} {unit} of {drink} equally into some {jug.many}|At a farm, {a} {unit} of {drink} went into {jug.many} of the same size|{who.name} used {a} {unit} of {drink} to fill some {jug.many}].
    [Each {jug.one} got {b} {unit}|Every {jug.one} then held {b} {unit}|That came to {b} {unit} per {jug.one}].
    [How many {jug.many} were there?|How many {jug.many} were used?|Find the number of {jug.many}.]
  equations: "{a}/x = {b}"
  words:
    who: people
    drink: [milk, juice, cider, water]
    jug: [{one: jug, many: jugs}, {one: container, many: containers}, {one: can, many: cans}]
    unit: [liters, quarts]
  numbers: {x: 2..30, b: [2..12, 0.5..6 by 0.25], a: x*b}
  require: [x >= 2]
  whole: [x]
  unknowns: {x: "number of {jug.many}"}
  asks: [x]
  units: {x: "{jug.many}"}

- id: holders-times-contents
  text: >-
    [{who.name} has {a} {set.many} with {b} {set.things} {set.at} each|{who.name} filled {a} {set.many}, putting {b} {set.things} {set.at} each one|There are {b} {set.things} {set.at} each of {who.name}'s {a} {set.many}].
    [How many {set.things} does {who.they} have in all?|How many {set.things} is that altogether?|Find the total number of {set.things}.]
  equations: "x = {a}*{b}"
  words:
    who: people
    set:
      - {many: shelves, things: books, at: "on"}
      - {many: vases, things: flowers, at: in}
      - {many: trays, things: cookies, at: "on"}
      - {many: albums, things: photos, at: in}
      - {many: jars, things: marbles, at: in}
  numbers: {a: 2..15, b: [2..12, 6..40], x: a*b}
  require: [a >= 2, b >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {set.things} in all"}
  asks: [x]
  units: {x: "{set.things}"}

- id: feed-over-days
  text: >-
    [{place} uses {a} {unit} of {feed} each day|The animals at {place} eat {a} {unit} of {feed} a day|Every day, {place} goes through {a} {unit} of {feed}].
    [How many {unit} of {feed} are needed for {b} days?|How much {feed} is that in {b} days?|Find the amount of {feed} needed for {b} days.]
  equations: "x = {a}*{b}"
  words:
    place: [a farm, a zoo, a ranch]
    feed: [hay, grain, corn, food]
    unit: [pounds, kilograms]
  numbers: {a: [2..120, 1.5..25 by 0.1], b: 2..31, x: a*b}
  require: [b >= 2]
  whole: [b]
  unknowns: {x: "{unit} of {feed} needed"}
  asks: [x]
  units: {x: "{unit}"}

- id: times-as-many-one-step
  text: >-
    [{who.name} has {a} {things}|{who.name} has collected {a} {things}|There are {a} {things} in {who.name}'s collection].
    [{rel.big} has {b:times} as many {things} as {rel.small}|{rel.big}'s collection has {b:times} as many as {rel.small}'s].
    [How many {things} does {pal.name} have?|How many {things} are in {pal.name}'s collection?|Find the number of {things} that {pal.name} has.]
  equations: "x = {a}{rel.op}{b}"
  words:
    who: people
    pal: people
    things: collectibles
    rel: [{big: "{pal.name}", small: "{who.name}", op: "*"}, {big: "{who.name}", small: "{pal.name}", op: "/"}]
  numbers: {a: [2..30, 12..150], b: 2..10, x: "a{rel.op}b"}
  require: [a >= 2, b >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {things} {pal.name} has"}
  asks: [x]
  units: {x: "{things}"}

- id: supplies-per-table
  text: >-
    [A teacher has {a} {item.many} to share equally among {b} {group.many}|There are {a} {item.many} for {b} {group.many}, and each {group.one} is to get the same number|{who.name} is dividing {a} {item.many} evenly among {b} {group.many}].
    [How many {item.many} will each {group.one} get?|How many {item.many} go to each {group.one}?|Find the number of {item.many} for each {group.one}.]
  equations: "x = {a}/{b}"
  words:
    who: people
    item: supplies
    group: [{one: student, many: students}, {one: team, many: teams}, {one: class, many: classes}, {one: group, many: groups}]
  numbers: {b: [2..10, 5..28], x: [2..12, 5..35], a: b*x}
  require: [b >= 2]
  whole: [x, a, b]
  unknowns: {x: "number of {item.many} for each {group.one}"}
  asks: [x]
  units: {x: "{item.many}"}

- id: pieces-from-a-roll
  text: >-
    [{who.name} has {a} {unit} of {stuff}|{who.name} bought a roll with {a} {unit} of {stuff}|{who.name}'s roll of {stuff} is {a} {unit} long].
    [{who.they} needs {b} {unit} for each {craft.one}|Making a {craft.one} takes {b} {unit}|Each {craft.one} that {who.they} makes uses {b} {unit} of it].
    [How many {craft.many} can {who.they} make?|For how many {craft.many} does {who.they} have enough {stuff}?|Find the number of {craft.many} {who.they} can make.]
  equations: "x = {a}/{b}"
  words:
    who: people
    stuff: [ribbon, fabric, lace]
    craft: [{one: costume, many: costumes}, {one: banner, many: banners}, {one: decoration, many: decorations}]
    unit: [feet, yards, meters]
  numbers: {b: [2..9, 0.5..5 by 0.25, 0.4..3 by 0.1], x: 2..30, a: b*x}
  whole: [x]
  unknowns: {x: "number of {craft.many}"}
  asks: [x]
  units: {x: "{craft.many}"}

# Several steps

- id: drive-three-classes
  text: >-
    [For a school drive, {who.name} collected {a} {things} {when.first}, {b} {when.second}, and {c} {when.third}|A class brought in {a} {things} {when.first} and {b} {when.second}. It added {c} more {when.third}|Volunteers gathered {a} {things} {when.first}. They gathered {b} more {when.second} and another {c} {when.third}].
    [How many {things} were collected in all?|How many {things} is that altogether?|Find the total number of {things}.]
  equations: "x = {a} + {b} + {c}"
  words:
    who: people
    things: [cans, books, bottles, toys, coats]
    when:
      - {first: on Monday, second: on Tuesday, third: on Wednesday}
      - {first: in March, second: in April, third: in May}
      - {first: in the fall, second: in the winter, third: in the spring}
  numbers: {a: [2..20, 10..250], b: [2..20, 10..250], c: [2..20, 10..250], x: a + b + c}
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} in all"}
  asks: [x]
  units: {x: "{things}"}

- id: won-then-changed
  text: >-
    [{who.name} went to {place} with {a} {things}|{who.name} had {a} {things} on arriving at {place}|At {place}, {who.name} started with {a} {things}].
    [{who.they} won {b} more and then {rel.did}|After winning {b} more, {who.they} {rel.did}|First {who.they} won {b} {things}, and later {who.they} {rel.did}].
    [How many {things} did {who.they} have then?|How many {things} did {who.they} end up with?|Find the number of {things} {who.they} had at the end.]
  equations: "x = {a} + {b} {rel.sign} {c}"
  words:
    who: people
    place: [the arcade, the fair, a carnival]
    things: [tickets, tokens]
    rel:
      - {did: "used {c} to get a prize", sign: "-"}
      - {did: "lost {c}", sign: "-"}
      - {did: "got {c} from a friend", sign: "+"}
  numbers: {a: 2..90, b: 2..60, c: 2..60, x: "a + b {rel.sign} c"}
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} at the end"}
  asks: [x]
  units: {x: "{things}"}

- id: harvest-given-then-changed
  text: >-
    [{who.name} picked {a} {crop}|{who.name} had {a} {crop} from the garden|{who.name} brought home {a} {crop} from a farm].
    [{who.they} gave {b} to {whom} and then {rel.did}|After giving {b} of them to {whom}, {who.they} {rel.did}|First {who.they} gave {whom} {b} {crop}. Later {who.they} {rel.did}].
    [How many {crop} does {who.they} have {rel.now}?|How many {crop} did {who.they} have after that?|Find the number of {crop} {who.they} has {rel.now}.]
  equations: "x = {a} - {b} {rel.sign} {c}"
  words:
    who: people
    crop: [tomatoes, carrots, peppers, apples, cucumbers]
    whom: [a neighbor, a friend, a teacher]
    rel:
      - {did: "used {c} for a salad", now: left, sign: "-"}
      - {did: "sold {c}", now: left, sign: "-"}
      - {did: "picked {c} more", now: now, sign: "+"}
  numbers: {b: 1..35, rest: 3..70, a: b + rest, c: 1..20, kept: a - b, x: "a - b {rel.sign} c"}
  whole: [x, a, b, c, kept]
  unknowns: {x: "number of {crop} at the end"}
  asks: [x]
  units: {x: "{crop}"}

- id: length-after-two-cuts
  text: >-
    [{who.name} had {a} {unit} of {stuff}|{who.name} bought {a} {unit} of {stuff}|{who.name} started with a piece of {stuff} {a} {unit} long].
    [{who.they} cut off {b} {unit} and then another {c} {unit}|{who.they} used {b} {unit} for a project and gave {c} {unit} to a friend|{who.they} used {b} {unit} on Monday and {c} {unit} on Tuesday].
    [How much {stuff} was left?|How many {unit} of {stuff} remained?|Find the length of the remaining {stuff}.]
  equations: "x = {a} - {b} - {c}"
  words:
    who: people
    stuff: [rope, wire, ribbon, yarn, tape]
    unit: [feet, meters, yards, inches]
  numbers: {b: [1..25, 0.5..9 by 0.1], c: [1..25, 0.5..9 by 0.25], x: [1..50, 0.5..15 by 0.5], a: b + c + x}
  unknowns: {x: "{unit} of {stuff} left"}
  asks: [x]
  units: {x: "{unit}"}

- id: packs-then-change
  text: >-
    [{who.name} bought {a} {pack.many} of {things} with {b} in each {pack.one}|{who.name} got {a} {pack.many} that each held {b} {things}|There are {b} {things} in a {pack.one}, and {who.name} bought {a} {pack.many}].
    [Then {who.they} {rel.did}|Later {who.they} {rel.did}|The next day {who.they} {rel.did}].
    [How many {things} does {who.they} have {rel.now}?|How many {things} did {who.they} have after that?|Find the number of {things} {who.they} has {rel.now}.]
  equations: "x = {a}*{b} {rel.sign} {c}"
  words:
    who: people
    things: [stickers, crayons, cards, pencils, balloons]
    pack: [{one: pack, many: packs}, {one: box, many: boxes}, {one: bag, many: bags}]
    rel:
      - {did: "got {c} more {things} from a friend", now: in all, sign: "+"}
      - {did: "gave away {c} {things}", now: left, sign: "-"}
  numbers: {a: 2..12, b: 2..30, c: 1..40, x: "a*b {rel.sign} c"}
  require: [a >= 2, b >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} at the end"}
  asks: [x]
  units: {x: "{things}"}

- id: rows-of-chairs-adjusted
  text: >-
    [For {event}, workers set up {a} rows of {b} chairs|The chairs for {event} were placed in {a} rows, with {b} in each row|{who.name} put {b} chairs in each of {a} rows for {event}].
    [Then {c} chairs were {rel.done}|Later, a helper {rel.did}|Before it began, someone {rel.did}].
    [How many chairs were there then?|How many chairs were there in the end?|Find the final number of chairs.]
  equations: "x = {a}*{b} {rel.sign} {c}"
  words:
    who: people
    event: [a concert, a school play, a wedding, a meeting]
    rel:
      - {done: added at the back, did: "brought in {c} more chairs", sign: "+"}
      - {done: taken away, did: "removed {c} of the chairs", sign: "-"}
  numbers: {a: 2..25, b: 3..30, c: 2..40, x: "a*b {rel.sign} c"}
  require: [a >= 2, b >= 2, c >= 2]
  whole: [x, a, b, c]
  unknowns: {x: number of chairs in the end}
  asks: [x]
  units: {x: chairs}

- id: left-after-equal-gifts
  text: >-
    [{who.name} had {a} {things}|{who.name} brought {a} {things} to school|{who.name} started with a bag of {a} {things}].
    [{who.they} gave {c} {things} to each of {b} {folks}|{who.they} handed {b} {folks} {c} {things} each|Then {b} {folks} each got {c} of them].
    [How many {things} did {who.name} have left?|How many {things} did {who.name} still have?|Find the number of {things} {who.name} had left.]
  equations: "x = {a} - {b}*{c}"
  words:
    who: people
    things: [stickers, marbles, shells, cookies, beads]
    folks: [friends, classmates, teammates]
  numbers: {b: 2..15, c: 2..15, x: 1..60, a: b*c + x}
  require: [b >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} left"}
  asks: [x]
  units: {x: "{things}"}

- id: water-after-buckets
  text: >-
    [A {tank} held {a} {unit} of water|{who.name} had a {tank} with {a} {unit} of water in it|At first, a {tank} contained {a} {unit} of water].
    [{who.name} {rel.did} {b} full buckets of {c} {unit} each|Using a bucket that holds {c} {unit}, {who.name} {rel.did} {b} full buckets|Then {b} buckets of water, each holding {c} {unit}, were {rel.done}].
    [How much water was in the {tank} then?|How many {unit} of water did the {tank} hold afterward?|Find the amount of water in the {tank} now.]
  equations: "x = {a} {rel.sign} {b}*{c}"
  words:
    who: people
    tank: [tank, barrel, tub, trough]
    unit: [liters, quarts]
    rel: [{did: took out, done: taken out, sign: "-"}, {did: poured in, done: poured in, sign: "+"}]
  numbers: {a: 10..250, b: 2..15, c: [2..15, 1.5..9.5 by 0.5], x: "a {rel.sign} b*c"}
  require: [b >= 2]
  whole: [b]
  unknowns: {x: "{unit} of water at the end"}
  asks: [x]
  units: {x: "{unit}"}

- id: pooled-then-packed
  text: >-
    [{who.name} picked {a} {fruit}, and {pal.name} picked {b}|{who.name} and {pal.name} went to an orchard. One picked {a} {fruit}, and the other picked {b}|{who.name} had {a} {fruit}, and {pal.name} brought {b} more].
    [They put all the {fruit} into {c} {box.many}, with the same number in each|Together they divided all the fruit equally among {c} {box.many}|All of the {fruit} were packed evenly into {c} {box.many}].
    [How many {fruit} went into each {box.one}?|How many {fruit} did each {box.one} hold?|Find the number of {fruit} in each {box.one}.]
  equations: "x = ({a} + {b})/{c}"
  words:
    who: people
    pal: people
    fruit: fruit
    box: containers
  numbers: {c: 2..12, x: 2..30, a: [2..20, 10..150], b: c*x - a}
  require: [c >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {fruit} in each {box.one}"}
  asks: [x]
  units: {x: "{fruit}"}

- id: kept-some-shared-rest
  text: >-
    [{who.name} made {a} {things}|{who.name} had {a} {things}|Over the weekend, {who.name} made {a} {things}].
    [{who.they} kept {b} and shared the rest equally among {c} {folks.many}|After setting {b} aside, {who.they} divided the remaining {things} evenly among {c} {folks.many}|{who.they} saved {b} of them and gave all the others to {c} {folks.many} in equal shares].
    [How many {things} did each {folks.one} get?|How many {things} were given to each {folks.one}?|Find the number of {things} each {folks.one} received.]
  equations: "x = ({a} - {b})/{c}"
  words:
    who: people
    things: [cookies, bracelets, muffins, bookmarks, candles]
    folks: [{one: friend, many: friends}, {one: neighbor, many: neighbors}, {one: cousin, many: cousins}]
  numbers: {c: 2..12, x: 2..16, b: 1..30, a: c*x + b}
  require: [c >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} for each {folks.one}"}
  asks: [x]
  units: {x: "{things}"}

- id: teams-after-change
  text: >-
    [At first, {a} {folks} signed up for {event}|{event} began with {a} {folks}|There were {a} {folks} on the list for {event}].
    [Then {b} {rel.did}|Later, {b} {rel.did}].
    [The {rel.which} was split into teams of {c}|The coach put the {rel.which} into teams with {c} {folks} each].
    [How many teams were there?|How many teams were formed?|Find the number of teams.]
  equations: "x = ({a} {rel.sign} {b})/{c}"
  words:
    folks: [students, children, players]
    event: [a tournament, a sports camp, a field day]
    rel: [{did: more joined, which: whole group, sign: "+"}, {did: of them dropped out, which: remaining group, sign: "-"}]
  numbers: {c: 2..12, x: 2..20, b: 1..30, a: "c*x - (0 {rel.sign} b)"}
  require: [a >= 2, c >= 2, x >= 2]
  whole: [x, a, b, c]
  unknowns: {x: number of teams}
  asks: [x]
  units: {x: teams}

- id: two-kinds-in-each
  text: >-
    [{who.name} is making {a} {set.many}|{who.name} wants to put together {a} {set.many}|{who.name} has an order for {a} {set.many}].
    [Each {set.one} needs {b} {set.first} and {c} {set.second}|{who.they} puts {b} {set.first} and {c} {set.second} in every {set.one}|It takes {b} {set.first} and {c} {set.second} to make each one].
    [How many {set.all} does {who.they} need in all?|How many {set.all} will {who.they} use altogether?|Find the total number of {set.all} needed.]
  equations: "x = {a}*({b} + {c})"
  words:
    who: people
    set:
      - {one: bouquet, many: bouquets, first: roses, second: daisies, all: flowers}
      - {one: fruit basket, many: fruit baskets, first: apples, second: pears, all: pieces of fruit}
      - {one: snack box, many: snack boxes, first: crackers, second: pretzels, all: snacks}
      - {one: party bag, many: party bags, first: balls, second: whistles, all: toys}
  numbers: {a: 2..30, b: 1..15, c: 1..15, x: a*(b + c)}
  require: [a >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {set.all} in all"}
  asks: [x]
  units: {x: "{set.all}"}

- id: each-box-changed
  text: >-
    [{who.name} had {a} {box.many} with {b} {things} in each|Each of {who.name}'s {a} {box.many} held {b} {things}|{who.name} packed {b} {things} into each of {a} {box.many}].
    [{who.they} {rel.did} each {box.one}|Then {who.they} {rel.did} every {box.one}].
    [How many {things} are in the {box.many} now altogether?|How many {things} do the {box.many} now hold in all?|Find the total number of {things} now in the {box.many}.]
  equations: "x = {a}*({b} {rel.sign} {c})"
  words:
    who: people
    box: containers
    things: [oranges, candles, toys, potatoes, balls]
    rel:
      - {did: "took {c} {things} out of", sign: "-"}
      - {did: "removed {c} {things} from", sign: "-"}
      - {did: "added {c} more {things} to", sign: "+"}
  numbers: {a: 2..16, b: 3..40, c: 1..14, each: "b {rel.sign} c", x: a*each}
  require: [a >= 2]
  whole: [x, a, b, c, each]
  unknowns: {x: "total number of {things} in the {box.many}"}
  asks: [x]
  units: {x: "{things}"}

- id: groups-of-groups
  text: >-
    [{set.owner} has {a} {set.outers}, and each {set.outer} has {b} {set.inners}|There are {a} {set.outers} in {set.owner}, with {b} {set.inners} per {set.outer}|Each of the {a} {set.outers} in {set.owner} has {b} {set.inners}].
    [Every {set.inner} holds {c} {set.things}|Each {set.inner} is filled with {c} {set.things}|There are {c} {set.things} per {set.inner}].
    [How many {set.things} are there in all?|How many {set.things} is that altogether?|Find the total number of {set.things}.]
  equations: "x = {a}*{b}*{c}"
  words:
    set:
      - {owner: a library, outer: bookcase, outers: bookcases, inner: shelf, inners: shelves, things: books}
      - {owner: a warehouse, outer: crate, outers: crates, inner: box, inners: boxes, things: pencils}
      - {owner: a bakery, outer: rack, outers: racks, inner: tray, inners: trays, things: rolls}
      - {owner: a greenhouse, outer: table, outers: tables, inner: tray, inners: trays, things: plants}
      - {owner: a stamp collection, outer: album, outers: albums, inner: page, inners: pages, things: stamps}
  numbers: {a: 2..15, b: 2..12, c: 2..36, x: a*b*c}
  require: [a >= 2, b >= 2, c >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {set.things} in all"}
  asks: [x]
  units: {x: "{set.things}"}

- id: packs-shared-out
  text: >-
    [{who.name} bought {a} {pack.many} of {things} with {b} in each {pack.one}|{who.name} opened {a} {pack.many} that each held {b} {things}|{who.name} had {a} {pack.many} of {b} {things} each].
    [{who.they} shared all the {things} equally among {c} {folks.many}|The {things} were divided evenly among {c} {folks.many}|{who.they} gave all the {things} to {c} {folks.many}, the same number to each].
    [How many {things} did each {folks.one} get?|How many {things} went to each {folks.one}?|Find the number of {things} each {folks.one} received.]
  equations: "x = {a}*{b}/{c}"
  words:
    who: people
    things: [crayons, markers, crackers, stickers, beads]
    pack: [{one: pack, many: packs}, {one: box, many: boxes}, {one: bag, many: bags}]
    folks: [{one: child, many: children}, {one: friend, many: friends}, {one: student, many: students}]
  numbers: {a: 2..12, b: 4..40, c: 2..24, x: a*b/c}
  require: [a >= 2, b >= 2, c >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} for each {folks.one}"}
  asks: [x]
  units: {x: "{things}"}

- id: two-pack-sizes-total
  text: >-
    [{shop} received {a} {first} with {b} {things} in each and {c} {second} with {d} in each|{shop} has {a} {first} of {b} {things} each. It also has {c} {second} of {d} {things} each|At {shop}, {a} {first} hold {b} {things} each, and {c} {second} hold {d} {things} each].
    [How many {things} are there in all?|How many {things} is that altogether?|Find the total number of {things}.]
  equations: "x = {a}*{b} + {c}*{d}"
  words:
    shop: [a market, a school kitchen, a grocery store, a restaurant]
    things: [apples, oranges, onions, potatoes, lemons]
    first: [boxes, crates, cartons]
    second: [bags, baskets, sacks]
  numbers: {a: 2..20, b: 2..48, c: 2..20, d: 2..30, x: a*b + c*d}
  require: [a >= 2, c >= 2]
  whole: [x, a, b, c, d]
  unknowns: {x: "number of {things} in all"}
  asks: [x]
  units: {x: "{things}"}

- id: vehicles-and-extra-riders
  text: >-
    [A total of {c} {folks} went to {place}|On a trip to {place} there were {c} {folks}|A group of {c} {folks} traveled to {place}].
    [Of these, {b} went by car, and the rest were divided equally among {a} buses|They rode in {a} buses, with the same number on each, except for {b} who went by car|While {b} of them rode in cars, the others split evenly into {a} buses].
    [How many {folks} were on each bus?|How many {folks} did each bus carry?|Find the number of {folks} on each bus.]
  equations: "{a}*x + {b} = {c}"
  words:
    folks: [students, campers, tourists, fans]
    place: [the zoo, a museum, the beach, a stadium]
  numbers: {a: 2..12, x: 6..55, b: 2..30, c: a*x + b}
  require: [a >= 2, b >= 2, x >= 2, x <= 80]
  whole: [x, a, b, c]
  unknowns: {x: "number of {folks} on each bus"}
  asks: [x]
  units: {x: "{folks}"}

- id: batches-then-change
  text: >-
    [{who.name} baked some trays of {treats}, with {a} on each tray|{who.name} made several full trays of {treats}. Each tray held {a}|Each of {who.name}'s trays holds {a} {treats}, and {who.they} baked several full trays].
    [After {who.they} {rel.did}, {who.they} had {c} {treats} {rel.now}|Then {who.they} {rel.did} and had {c} {treats} {rel.now}|{who.they} {rel.did}, ending up with {c} {treats}].
    [How many trays did {who.they} bake?|How many trays of {treats} were baked?|Find the number of trays {who.they} baked.]
  equations: "{a}*x {rel.sign} {b} = {c}"
  words:
    who: people
    treats: treats
    rel:
      - {did: "sold {b} {treats}", now: left, sign: "-"}
      - {did: "gave away {b} {treats}", now: left, sign: "-"}
      - {did: "bought {b} more {treats}", now: in all, sign: "+"}
  numbers: {a: 2..24, x: 2..15, b: 1..40, c: "a*x {rel.sign} b"}
  require: [a >= 2, x >= 2]
  whole: [x, a, b, c]
  unknowns: {x: number of trays baked}
  asks: [x]
  units: {x: trays}

- id: pack-size-after-use
  text: >-
    [{who.name} bought {a} identical {pack.many} of {item.many}|{who.name} had {a} {pack.many} with the same number of {item.many} in each|{who.name} got {a} equal {pack.many} of {item.many} for {place}].
    [After {who.they} {act} {b} {item.many}, {who.they} had {c} left|{who.they} {act} {b} of the {item.many} and kept the remaining {c}|{who.they} {act} {b} {item.many}, which left {c}].
    [How many {item.many} were in each {pack.one} at first?|How many {item.many} came in each {pack.one}?|Find the number of {item.many} in a full {pack.one}.]
  equations: "{a}*x - {b} = {c}"
  words:
    who: people
    item: supplies
    pack: [{one: pack, many: packs}, {one: box, many: boxes}]
    place: [school, the art club, a summer camp]
    act: [gave away, handed out, donated]
  numbers: {a: 2..12, x: 2..30, b: 1..50, c: a*x - b}
  require: [a >= 2, x >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {item.many} in a full {pack.one}"}
  asks: [x]
  units: {x: "{item.many}"}

- id: days-of-using-supply
  text: >-
    [{place} had {a} {unit} of {food}|{place} bought {a} {unit} of {food}|{place} started with a supply of {a} {unit} of {food}].
    [It used {b} {unit} each day until it had {c} {unit} left|After using {b} {unit} a day for some days, it had {c} {unit} remaining|The cooks used {b} {unit} every day, and now the supply is down to {c} {unit}].
    [For how many days was the {food} used?|How many days did that take?|Find the number of days that passed.]
  equations: "{a} - {b}*x = {c}"
  words:
    place: [a restaurant, a school cafeteria, a camp kitchen, a cafe]
    food: [rice, flour, sugar, pasta]
    unit: [pounds, kilograms]
  numbers: {b: [2..25, 0.5..9.5 by 0.5], x: 2..25, c: 1..80, a: b*x + c}
  require: [x >= 2]
  whole: [x]
  unknowns: {x: number of days}
  asks: [x]
  units: {x: days}

- id: equal-gifts-size
  text: >-
    [{who.name} had {a} {things}|{who.name} owned a collection of {a} {things}|There were {a} {things} in {who.name}'s collection].
    [After giving the same number to each of {b} {folks.many}, {who.they} had {c} left|{who.they} gave {b} {folks.many} an equal number each and kept the remaining {c}|{who.they} kept {c} and shared the rest equally among {b} {folks.many}].
    [How many {things} did each {folks.one} get?|How many {things} did {who.name} give to each {folks.one}?|Find the number of {things} each {folks.one} received.]
  equations: "{a} - {b}*x = {c}"
  words:
    who: people
    things: collectibles
    folks: [{one: friend, many: friends}, {one: cousin, many: cousins}, {one: classmate, many: classmates}]
  numbers: {b: 2..12, x: 2..25, c: 1..70, a: b*x + c}
  require: [b >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} for each {folks.one}"}
  asks: [x]
  units: {x: "{things}"}

- id: share-then-change
  text: >-
    [{who.name} was one of {a} {folks} who shared a bag of {things} equally|A bag of {things} was divided equally among {a} {folks}, including {who.name}].
    [After {who.name} {rel.did}, {who.they} had {c} {rel.now}|{who.name} then {rel.did} and had {c} {rel.now}|Later {who.name} {rel.did}, ending up with {c}].
    [How many {things} were in the bag at first?|How many {things} did the {folks} share?|Find the number of {things} in the full bag.]
  equations: "x/{a} {rel.sign} {b} = {c}"
  words:
    who: people
    folks: [friends, children, cousins, campers]
    things: [grapes, cherries, crackers, peanuts, pretzels]
    rel:
      - {did: "got {b} more {things} from home", now: in all, sign: "+"}
      - {did: "ate {b} of {who.their} {things}", now: left, sign: "-"}
  numbers: {a: 2..12, b: 1..15, c: 2..35, share: "c - (0 {rel.sign} b)", x: a*share}
  require: [a >= 2]
  whole: [x, a, b, c, share]
  unknowns: {x: "number of {things} in the bag"}
  asks: [x]
  units: {x: "{things}"}

- id: one-group-changed
  text: >-
    [The {folks} at {place} were divided into {a} equal groups|A teacher split the {folks} at {place} into {a} groups of the same size].
    [Then {b} {rel.did} one of the groups, so that it had {c} {folks}|After {b} {rel.did} one group, that group had {c} {folks}].
    [How many {folks} were there in all at first?|How many {folks} were divided into groups at the start?|Find the total number of {folks} at the start.]
  equations: "x/{a} {rel.sign} {b} = {c}"
  words:
    folks: [students, children, dancers, singers]
    place: [a workshop, a summer camp, a festival]
    rel: [{did: newcomers joined, sign: "+"}, {did: "{folks} left", sign: "-"}]
  numbers: {a: 2..12, b: 1..10, c: 3..35, size: "c - (0 {rel.sign} b)", x: a*size}
  require: [a >= 2, size >= 2]
  whole: [x, a, b, c, size]
  unknowns: {x: "number of {folks} at the start"}
  asks: [x]
  units: {x: "{folks}"}

- id: change-then-fill-pages
  text: >-
    [{who.name} had some {things} and {rel.did}|{who.name} collects {things}. Last week {who.they} {rel.did}].
    [{who.they} then put {rel.which} into an album, {b} to a page, and filled exactly {c} pages|With {b} on each page, {rel.which} filled exactly {c} pages of an album].
    [How many {things} did {who.they} have at first?|How many {things} did {who.they} start with?|Find the number of {things} {who.they} had to begin with.]
  equations: "(x {rel.sign} {a})/{b} = {c}"
  words:
    who: people
    things: [stamps, photos, stickers, postcards, cards]
    rel:
      - {did: "got {a} more", which: "all {who.their} {things}", sign: "+"}
      - {did: "gave away {a} of them", which: "the remaining {things}", sign: "-"}
  numbers: {b: 2..12, c: 2..25, a: 1..40, x: "b*c - (0 {rel.sign} a)"}
  require: [b >= 2, x >= 2]
  whole: [x, a, b, c]
  unknowns: {x: "number of {things} at first"}
  asks: [x]
  units: {x: "{things}"}

- id: change-then-divide-weight
  text: >-
    [A {seller} had some {food} and {rel.did}|A {seller} started the day with a bin of {food} and {rel.did}].
    [{rel.which} were then divided equally among {b} bags, and each bag weighed {c} {unit}|Then {rel.which} filled exactly {b} bags, with {c} {unit} in each].
    [How many {unit} of {food} did the {seller} have at first?|What was the weight of the {food} at the start?|Find the weight of the {food} the {seller} started with.]
  equations: "(x {rel.sign} {a})/{b} = {c}"
  words:
    seller: [farmer, grocer, shopkeeper]
    food: [potatoes, onions, beans, nuts, apples]
    unit: [pounds, kilograms]
    rel:
      - {did: "added {a} {unit} more", which: "all the {food}", sign: "+"}
      - {did: "sold {a} {unit}", which: "the remaining {food}", sign: "-"}
  numbers: {b: 2..20, c: [2..25, 1.5..9.5 by 0.5], a: [1..40, 0.5..12 by 0.5], x: "b*c - (0 {rel.sign} a)"}
  require: [b >= 2]
  whole: [b]
  unknowns: {x: "{unit} of {food} at first"}
  asks: [x]
  units: {x: "{unit}"}

- id: each-holder-before-change
  text: >-
    [{who.name} had {a} {set.many} with the same number of {set.things} in each|Each of {who.name}'s {a} {set.many} held the same number of {set.things}].
    [After {who.they} {rel.did} each {set.one}, the {set.many} held {c} {set.things} in all|{who.they} {rel.did} every {set.one}. Then there were {c} {set.things} in the {set.many} altogether].
    [How many {set.things} were in each {set.one} at first?|How many {set.things} did each {set.one} hold to begin with?|Find the original number of {set.things} in each {set.one}.]
  equations: "{a}*(x {rel.sign} {b}) = {c}"
  words:
    who: people
    set:
      - {one: vase, many: vases, things: flowers}
      - {one: jar, many: jars, things: buttons}
      - {one: basket, many: baskets, things: eggs}
      - {one: gift bag, many: gift bags, things: stickers}
      - {one: cup, many: cups, things: pencils}
    rel: [{did: "added {b} {set.things} to", sign: "+"}, {did: "took {b} {set.things} out of", sign: "-"}]
  numbers: {a: 2..15, x: 2..30, b: 1..12, each: "x {rel.sign} b", c: a*each}
  require: [a >= 2]
  whole: [x, a, b, c, each]
  unknowns: {x: "number of {set.things} in each {set.one} at first"}
  asks: [x]
  units: {x: "{set.things}"}

- id: usual-daily-distance
  text: >-
    [{who.name} usually {go.does} the same distance every day|{who.name} has a usual route that {who.they} {go.does} each day].
    [For {a} days, {who.they} {go.did} {b} {unit} {rel.word} than usual each day and covered {c} {unit} in all|By going {b} {unit} {rel.word} than usual each day, {who.they} {go.did} a total of {c} {unit} in {a} days].
    [How far does {who.they} usually {go.verb} in a day?|What is {who.their} usual daily distance?|Find the number of {unit} {who.they} usually {go.does} each day.]
  equations: "{a}*(x {rel.sign} {b}) = {c}"
  words:
    who: people
    go: [{verb: run, does: runs, did: ran}, {verb: walk, does: walks, did: walked}, {verb: bike, does: bikes, did: biked}]
    unit: [miles, kilometers]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers: {a: 2..14, x: [2..12, 1.5..9 by 0.5], b: [1..6, 0.5..3 by 0.25], daily: "x {rel.sign} b", c: a*daily}
  require: [a >= 2, x <= 30, daily <= 30]
  whole: [a]
  unknowns: {x: "usual daily distance in {unit}"}
  asks: [x]
  units: {x: "{unit}"}
