# Frames on the topic of measurement; the stories are model-written.

- id: equal-pieces-and-leftover
  text: >-
    [{who.name} has a {thing} that is {total} {u} long. {who.they} cuts off {n} equal pieces and has {r} {u} left|After cutting {n} pieces of equal length from a {thing} {total} {u} long, {who.name} has {r} {u} left over|A {thing} measures {total} {u}. {who.name} cuts {n} equal pieces from it, leaving {r} {u}].
    [How long is each of the equal pieces?|What is the length of each piece that was cut off?|Find the length of each equal piece.]
  equations: "{n}*x + {r} = {total}"
  words:
    who: people
    thing: [board, rope, ribbon, wire, pipe]
    u: [inches, centimeters]
  numbers:
    n: 2..12
    x: [2..30, 1.5..12 by 0.5]
    r: 1..20
    total: n*x + r
  require: [n >= 2]
  whole: [n]
  unknowns: {x: length of each equal piece}
  asks: [x]
  units: {x: "{u}"}

- id: cut-in-three-related-pieces
  text: >-
    [A {thing} {total} {u} long is cut into three pieces|{who.name} cuts {total} {u} of {thing} into three pieces].
    [The second piece is {k:times} as long as the first, and the third is {d} {u} {rel.word} than the first|Compared with the first piece, the second is {k:times} as long and the third is {d} {u} {rel.word}].
    [How long is the first piece?|What is the length of the first piece?|Find the length of the first piece.]
  equations: "x + {k}*x + (x {rel.sign} {d}) = {total}"
  words:
    who: people
    thing: [rope, ribbon, wire, pipe, cable]
    u: [inches, centimeters, feet]
    rel: [{word: longer, sign: "+"}, {word: shorter, sign: "-"}]
  numbers:
    x: 2..30
    k: 2..5
    d: 1..15
    third: x {rel.sign} d
    total: x + k*x + third
  require: [k >= 2]
  whole: [k]
  unknowns: {x: length of the first piece}
  asks: [x]
  units: {x: "{u}"}

- id: pieces-cut-from-roll
  text: >-
    [{who.name} needs pieces of {thing} that are each {a} {u} long. {who.they} has {total} {u} of {thing}|A roll holds {total} {u} of {thing}. {who.name} cuts all of it into pieces {a} {u} long|{who.name} divides {total} {u} of {thing} into pieces that measure {a} {u} each].
    [How many pieces can {who.they} get?|How many pieces will that make?|Find the number of pieces that {who.they} can make.]
  equations: "x = {total}/{a}"
  words:
    who: people
    thing: [ribbon, string, wire, tape, yarn]
    u: [inches, feet, meters, yards]
  numbers:
    a: [2..15, 0.25..4 by 0.25]
    x: 2..40
    total: a*x
  require: [x >= 2]
  whole: [x]
  unknowns: {x: number of pieces}
  asks: [x]
  units: {x: pieces}

- id: packed-weight-item-count
  text: >-
    [An empty {box} weighs {b} {u}, and each {item.one} packed in it weighs {a} {u}|Some {item.many} weighing {a} {u} each are packed in a {box} that weighs {b} {u} when empty].
    [The full {box} weighs {total} {u}|Together, the {box} and the {item.many} weigh {total} {u}|With the {item.many} inside, it weighs {total} {u}].
    [How many {item.many} are in the {box}?|How many {item.many} does it hold?|Find the number of {item.many} in the {box}.]
  equations: "{a}*x + {b} = {total}"
  words:
    box: [crate, trunk, bin]
    item:
      - {one: brick, many: bricks}
      - {one: melon, many: melons}
      - {one: pumpkin, many: pumpkins}
      - {one: bag of rice, many: bags of rice}
    u: [pounds, kilograms]
  numbers:
    a: [2..10, 1.5..6 by 0.5]
    b: 2..25
    x: 2..30
    total: a*x + b
  require: [x >= 2]
  whole: [x]
  unknowns: {x: "number of {item.many}"}
  asks: [x]
  units: {x: "{item.many}"}

- id: two-weights-on-scale
  text: >-
    [A {first} and a {second} weigh {total} {u} together|{who.name} puts a {first} and a {second} on a scale, and it reads {total} {u}].
    [The {first} is {d} {u} {rel.word} than the {second}|The {first} weighs {d} {u} {rel.amount} than the {second}].
    [How much does the {first} weigh, and how much does the {second} weigh?|Find the weights of the {first} and the {second}.]
  equations: "x + y = {total}; x = y {rel.sign} {d}"
  words:
    who: people
    first: [suitcase, trunk, crate]
    second: [backpack, box, package]
    u: [pounds, kilograms]
    rel: [{word: heavier, amount: more, sign: "+"}, {word: lighter, amount: less, sign: "-"}]
  numbers:
    y: 2..45
    d: 1..25
    x: y {rel.sign} d
    total: x + y
  unknowns: {x: "weight of the {first}", y: "weight of the {second}"}
  asks: [x, y]
  units: {x: "{u}", y: "{u}"}

- id: tank-reaches-amount
  text: >-
    [A {tank} holds {a} {u} of water right now|The amount of water in a {tank} is {a} {u}|A {tank} starts with {a} {u} of water].
    [Water {rel.flows} at {b} {u} per {time.one}|Every {time.one}, a pump {rel.does} {b} {u}].
    [After how many {time.many} will it contain {c} {u}?|How long will it take for the amount to {rel.move} to {c} {u}?|In how many {time.many} will the {tank} have {c} {u} in it?]
  equations: "{a} {rel.sign} {b}*x = {c}"
  words:
    tank: [tank, pool, pond, water tank]
    u: [gallons, liters]
    time: &short-times [{one: minute, many: minutes}, {one: hour, many: hours}]
    rel:
      - {flows: flows in, does: adds, move: rise, sign: "+"}
      - {flows: drains out, does: removes, move: fall, sign: "-"}
  numbers:
    a: [5..100, 50..900 by 10]
    b: 2..30
    x: 2..30
    c: a {rel.sign} b*x
  unknowns: {x: time needed}
  asks: [x]
  units: {x: "{time.many}"}

- id: one-tank-fills-one-drains
  text: >-
    [One {tank.one} contains {a} {u} of water and is being filled at {b} {u} per {time.one}|A {tank.one} with {a} {u} of water in it gains {b} {u} every {time.one}].
    [Another contains {c} {u} and is draining at {d} {u} per {time.one}|At the same time, a second {tank.one} with {c} {u} loses {d} {u} every {time.one}].
    [After how many {time.many} will they contain the same amount?|How long will it be until the two {tank.many} have equal amounts of water?]
  equations: "{a} + {b}*x = {c} - {d}*x"
  words:
    tank: [{one: tank, many: tanks}, {one: pool, many: pools}, {one: pond, many: ponds}]
    u: [gallons, liters]
    time: *short-times
  numbers:
    a: [2..40, 20..300 by 10]
    b: [2..9, 2..25]
    d: [2..9, 2..25]
    x: 2..25
    level: a + b*x
    c: level + d*x
  unknowns: {x: time until the amounts are equal}
  asks: [x]
  units: {x: "{time.many}"}

- id: candles-burn-to-same-height
  text: >-
    [A {first} candle is {a} {u} tall and burns down {b} {u} per hour. A {second} candle is {c} {u} tall and burns down {d} {u} per hour|A {first} candle {a} {u} tall loses {b} {u} each hour as it burns, while a {second} candle {c} {u} tall loses {d} {u} each hour].
    [If they are lit together, after how many hours will they be the same height?|Both are lit at the same time. How long will it take for their heights to be equal?]
  equations: "{a} - {b}*x = {c} - {d}*x"
  words:
    first: colors
    second: colors
    u: [inches, centimeters]
  numbers:
    b: [1..5, 0.5..3 by 0.25]
    d: [1..4, 0.25..2 by 0.25]
    x: 2..10
    a: 6..36
    height: a - b*x
    c: height + d*x
  require: [b != d, a <= 50, c <= 50]
  unknowns: {x: time until the heights are equal}
  asks: [x]
  units: {x: hours}

- id: plant-growth-rate
  text: >-
    [{who.name}'s {plant} was {a} {u} tall when {who.they} planted it|{who.name} planted a {plant} that measured {a} {u} in height].
    [After {t} {time.many} of steady growth, it was {b} {u} tall|It grew at a constant rate and reached {b} {u} in {t} {time.many}].
    [How many {u} did it grow each {time.one}?|How much did the {plant} grow per {time.one}?|Find its growth per {time.one}.]
  equations: "{a} + {t}*x = {b}"
  words:
    who: people
    plant: [sunflower, tomato plant, bean plant, bamboo plant]
    u: [inches, centimeters]
    time: [{one: week, many: weeks}, {one: month, many: months}]
  numbers:
    a: 2..24
    t: 2..12
    x: [1..9, 0.5..5 by 0.5]
    b: a + t*x
  require: [b <= 150]
  unknowns: {x: "growth per {time.one}"}
  asks: [x]
  units: {x: "{u} per {time.one}"}

- id: balance-scale-both-pans
  text: >-
    [One pan of a balance holds {a} {item.many} and a weight of {b} {u}. The other holds {c} {item.many} and a weight of {d} {u}|{who.name} puts {a} {item.many} and {b} {u} of sand on one side of a scale, and {c} {item.many} and {d} {u} of sand on the other].
    [The {item.many} are identical, and the sides balance|The sides balance, and all the {item.many} weigh the same].
    [How much does each {item.one} weigh?|What is the weight of one {item.one}?|Find the weight of a single {item.one}.]
  equations: "{a}*x + {b} = {c}*x + {d}"
  words:
    who: people
    item:
      - {one: block, many: blocks}
      - {one: cube, many: cubes}
      - {one: ball, many: balls}
      - {one: bolt, many: bolts}
    u: [grams, ounces]
  numbers:
    a: 2..12
    c: 1..10
    x: [1..12, 2..30]
    b: 1..40
    d: a*x + b - c*x
  require: [a != c]
  whole: [a, c]
  unknowns: {x: "weight of one {item.one}"}
  asks: [x]
  units: {x: "{u}"}

- id: recipe-batches-leftover
  text: >-
    [{who.name} has {a} cups of {food}, and each batch of {treat} uses {b} cups|A recipe calls for {b} cups of {food} per batch of {treat}. {who.name} starts with {a} cups].
    [How many cups will be left after {who.they} makes {n} batches?|If {who.they} bakes {n} batches, how much {food} will remain?|{who.they} bakes {n} batches. Find the amount of {food} that is left.]
  equations: "x = {a} - {n}*{b}"
  words:
    who: people
    food: [flour, sugar, milk]
    treat: treats
  numbers:
    n: 2..9
    b: [2..5, 0.5..3.5 by 0.25]
    a: 4..45
    x: a - n*b
  require: [b <= 8]
  whole: [n]
  unknowns: {x: "amount of {food} left"}
  asks: [x]
  units: {x: cups}

- id: recipe-fraction-of-supply
  text: >-
    [{who.name} used {a}/{b} of {who.their} {food} to make {dish}. That came to {c} {u}|To make {dish}, {who.name} measured out {c} {u} of {food}, which was {a}/{b} of what {who.they} had|The {c} {u} of {food} that {who.name} used for {dish} came to {a}/{b} of {who.their} supply].
    [How much {food} did {who.they} have at first?|How many {u} of {food} did {who.they} start with?|Find the amount of {food} that {who.they} had before.]
  equations: "{a}/{b}*x = {c}"
  words:
    who: people
    food: [flour, milk, sugar]
    dish: [pancakes, waffles, muffins, cakes]
    u: [cups, ounces]
  numbers:
    b: [3, 4, 5, 8]
    a: [1, 2, 3, 5, 7]
    c: 2..24
    x: c*b/a
  require: [a < b, 2*a != b, b <= 12]
  whole: [a, b]
  unknowns: {x: "amount of {food} at first"}
  asks: [x]
  units: {x: "{u}"}

- id: temperature-before-change
  text: >-
    [The temperature {place} {rel.past} {a} degrees and reached {b} degrees {scale}|After a {rel.noun} of {a} degrees, the temperature {place} was {b} degrees {scale}|A thermometer {place} read {b} degrees {scale} after the temperature {rel.past} by {a} degrees].
    [What was the temperature before the {rel.noun}?|What was the starting temperature?|Find the temperature before the change.]
  equations: "x {rel.sign} {a} = {b}"
  words:
    place: &cold-places [on a mountain, at a ski resort, at a weather station, outside a cabin]
    scale: &scales [Fahrenheit, Celsius]
    rel: &rise [{past: rose, noun: rise, sign: "+"}, {past: fell, noun: drop, sign: "-"}]
  numbers:
    b: [1..10, 1..25]
    a: 2..25
    x: b - (0 {rel.sign} a)
  require: [x >= -45, x <= 42, b <= 42, a <= 45]
  signed: [x]
  unknowns: {x: starting temperature}
  asks: [x]
  units: {x: "degrees {scale}"}

- id: temperature-ends-below-zero
  text: >-
    [Between {span.start} and {span.end}, the temperature {place} {rel.past} {a} degrees|The temperature {place} {rel.past} by {a} degrees from {span.start} to {span.end}].
    [At {span.end}, it was -{b} degrees {scale}|The reading at {span.end} was -{b} degrees {scale}].
    [What was the temperature at {span.start}?|What did the thermometer read at {span.start}?|Find the temperature at {span.start}.]
  equations: "x {rel.sign} {a} = -{b}"
  words:
    span: [{start: sunrise, end: noon}, {start: noon, end: sunset}, {start: sunset, end: midnight}, {start: midnight, end: dawn}]
    place: *cold-places
    scale: *scales
    rel: *rise
  numbers:
    b: 1..25
    a: 2..22
    x: 0 - b - (0 {rel.sign} a)
  require: [x >= -55, x <= 35, b <= 55, a <= 45]
  signed: [x]
  unknowns: {x: "temperature at {span.start}"}
  asks: [x]
  units: {x: "degrees {scale}"}

- id: cold-front-new-temperature
  text: >-
    [At {when}, the temperature {place} was {a} degrees {scale}|A thermometer {place} showed {a} degrees {scale} at {when}].
    [Then it dropped {b} degrees|Over the next few hours, the temperature fell by {b} degrees|A cold wind then lowered the temperature by {b} degrees].
    [What was the new temperature?|What was the temperature after the drop?|Find the new temperature.]
  equations: "x = {a} - {b}"
  words:
    when: [noon, sunset, midnight, dusk]
    place: *cold-places
    scale: *scales
  numbers:
    a: 1..20
    b: 2..30
    x: a - b
  require: [a <= 42, b <= 45]
  signed: [x]
  unknowns: {x: new temperature}
  asks: [x]
  units: {x: "degrees {scale}"}

- id: below-sea-level-new-elevation
  text: >-
    [A {who} is at an elevation of -{a} {u} in a desert valley|In a valley below sea level, a {who} starts at an elevation of -{a} {u}].
    [The {who} then {rel.does} {b} {u} in elevation|The next part of the route {rel.leads} by {b} {u}].
    [What is the {who}'s new elevation?|At what elevation does the {who} end up?|Find the {who}'s final elevation.]
  equations: "x = -{a} {rel.sign} {b}"
  words:
    who: [hiker, cyclist, ranger, scientist]
    u: [feet, meters]
    rel: [{does: gains, leads: rises, sign: "+"}, {does: loses, leads: drops, sign: "-"}]
  numbers:
    a: [2..25, 10..200]
    b: [2..25, 10..300]
    x: 0 - a {rel.sign} b
  require: [a <= 400, x >= -400]
  signed: [x]
  unknowns: {x: final elevation}
  asks: [x]
  units: {x: "{u}"}

- id: dive-change-per-minute
  text: >-
    [Starting at sea level, a {diver} descends at a steady rate and reaches an elevation of -{b} {u} in {a} minutes|A {diver} takes {a} minutes to go from the surface of the sea to an elevation of -{b} {u} at a constant rate].
    [What is the change in elevation per minute?|What signed number gives the change in elevation each minute?|Find the {diver}'s change in elevation per minute.]
  equations: "{a}*x = -{b}"
  words:
    diver: &divers [diver, submarine, seal, sea turtle]
    u: [feet, meters]
  numbers:
    a: 2..12
    x: -25..-2
    b: 0 - a*x
  require: [x >= -100]
  signed: [x]
  unknowns: {x: "change in elevation per minute"}
  asks: [x]
  units: {x: "{u} per minute"}

- id: average-change-total-change
  text: >-
    [Over {a} {time.many}, the water level of a {water} changed by an average of -{b} {u} per {time.one}|The average change in the water level of a {water} was -{b} {u} per {time.one} for {a} {time.many}].
    [What was the total change in the water level?|What signed number gives the change over the whole period?|Find the total change in the level.]
  equations: "x/{a} = -{b}"
  words:
    water: [lake, river, pond, reservoir]
    u: [inches, centimeters]
    time: [{one: day, many: days}, {one: week, many: weeks}, {one: month, many: months}]
  numbers:
    a: 2..15
    b: [1..12, 0.5..5 by 0.5]
    x: 0 - a*b
  require: [a >= 2]
  whole: [a]
  signed: [x]
  unknowns: {x: total change in the water level}
  asks: [x]
  units: {x: "{u}"}

- id: game-same-score-each-round
  text: >-
    [{who.name} had {b} points in a {game}|In a {game}, {who.name}'s score stood at {b} points].
    [{who.their} score then changed by the same amount in each of {a} {turn}s and ended at {c} points|After {a} more {turn}s, each with the same result, {who.they} had {c} points].
    [What was the change in {who.their} score per {turn}?|What signed number gives {who.their} score for each of those {turn}s?|Find the change in {who.their} score for each of those {turn}s.]
  equations: "{a}*x + {b} = {c}"
  words:
    who: people
    game: &games [card game, board game, video game, trivia game]
    turn: [round, turn]
  numbers:
    a: 2..10
    x: -15..-1
    c: [1..20, 5..100]
    b: c - a*x
  require: [a >= 2, x != 0]
  whole: [a, b, c, x]
  signed: [x]
  unknowns: {x: "change in score per {turn}"}
  asks: [x]
  units: {x: points}

- id: game-penalties-below-zero
  text: >-
    [{who.name} had {a} points in a {game} and then lost {b} points for each {slip.one}|In a {game}, each {slip.one} costs {b} points. {who.name} started with {a} points and earned no more].
    [{who.their} final score was -{c}|{who.they} finished with a score of -{c}].
    [How many {slip.many} did {who.they} {slip.verb}?|Find the number of {slip.many}.]
  equations: "{a} - {b}*x = -{c}"
  words:
    who: people
    game: *games
    slip:
      - {one: mistake, many: mistakes, verb: make}
      - {one: wrong answer, many: wrong answers, verb: give}
      - {one: penalty, many: penalties, verb: get}
  numbers:
    a: [2..30, 10..100 by 5]
    b: [2..12, 5..25 by 5]
    x: 2..15
    c: b*x - a
  whole: [a, b, c, x]
  unknowns: {x: "number of {slip.many}"}
  asks: [x]
  units: {x: "{slip.many}"}

- id: warming-from-below-zero
  text: >-
    [A frozen {thing} in a lab is at -{a} degrees {scale}|In a science experiment, a {thing} starts at a temperature of -{a} degrees {scale}].
    [It is warmed at {b} degrees per {time.one}|Its temperature rises {b} degrees every {time.one}|A heater raises its temperature by {b} degrees each {time.one}].
    [After how many {time.many} will it reach {c} degrees?|How long will it take to warm up to {c} degrees?|In how many {time.many} will its temperature be {c} degrees?]
  equations: "-{a} + {b}*x = {c}"
  words:
    thing: [sample, mixture, soil sample, solution]
    scale: *scales
    time: *short-times
  numbers:
    a: [1..20, 5..60]
    b: 2..12
    x: 2..15
    c: b*x - a
  require: [a <= 200, c <= 100]
  unknowns: {x: time needed}
  asks: [x]
  units: {x: "{time.many}"}

- id: overdrawn-balance-before-payments
  text: >-
    [{who.name} made {n} {rel.noun}s of {a:money} each, and then the balance of {who.their} {account} was -{b} dollars|After {n} {rel.noun}s of {a:money} each, {who.name}'s {account} showed a balance of -{b} dollars].
    [What was the balance before the {rel.noun}s?|What was {who.their} starting balance?|Find the balance before the {rel.noun}s.]
  equations: "x {rel.sign} {n}*{a} = -{b}"
  words:
    who: people
    account: [bank account, checking account, account]
    rel: [{noun: deposit, sign: "+"}, {noun: withdrawal, sign: "-"}]
  numbers:
    n: 2..8
    a: [2..20, 5..50 by 5]
    b: [2..20, 5..90]
    x: 0 - b - (0 {rel.sign} n*a)
  require: [n >= 2]
  whole: [n]
  signed: [x]
  unknowns: {x: starting balance}
  asks: [x]
  units: {x: "$"}

- id: sinking-time-to-elevation
  text: >-
    [A {thing} is lowered from the surface of the sea, and its elevation changes by -{a} {u} each {time.one}|Starting at sea level, a {thing} sinks so that its elevation changes at a rate of -{a} {u} per {time.one}].
    [After how many {time.many} will it be at -{b} {u}?|How long will it take to reach an elevation of -{b} {u}?|In how many {time.many} will its elevation be -{b} {u}?]
  equations: "-{a}*x = -{b}"
  words:
    thing: [camera, probe, net, cage]
    u: [feet, meters]
    time: [{one: minute, many: minutes}, {one: second, many: seconds}]
  numbers:
    a: 2..12
    x: 2..30
    b: a*x
  unknowns: {x: time needed}
  asks: [x]
  units: {x: "{time.many}"}

- id: diver-change-between-elevations
  text: >-
    [A {diver} moves from an elevation of -{a} {u} to an elevation of -{b} {u}|A {diver} was at -{a} {u} relative to sea level and is now at -{b} {u}|The elevation of a {diver} goes from -{a} {u} to -{b} {u}].
    [What is the change in elevation?|What signed number describes the change in elevation?|Find the {diver}'s change in elevation.]
  equations: "-{a} + x = -{b}"
  words:
    diver: *divers
    u: [feet, meters]
  numbers:
    a: [2..25, 10..120]
    b: [2..25, 10..120]
    x: a - b
  require: [a != b]
  signed: [x]
  unknowns: {x: change in elevation}
  asks: [x]
  units: {x: "{u}"}
