# Frames on the topic of comparison; the stories are model-written.

# One unknown

- id: compare-heavier-animal
  text: >-
    [A {first} at {place} weighs {t} {unit}|At {place}, a {first} is found to weigh {t} {unit}|The weight of a {first} at {place} is {t} {unit}].
    [It is {d} {unit} {rel.word} than a {second} there|That is {d} {unit} {rel.more} than the weight of a {second} there|A {second} is weighed too, and the {first} is {rel.word} by {d} {unit}].
    [How much does the {second} weigh?|What is the weight of the {second}?|Find the weight of the {second}.]
  equations: "x {rel.sign} {d} = {t}"
  words:
    first: [goat, lamb, dog]
    second: [pig, sheep, calf]
    place: [a farm, a ranch, the county fair]
    unit: [pounds, kilograms]
    rel: [{word: heavier, more: more, sign: "+"}, {word: lighter, more: less, sign: "-"}]
  numbers: {x: [15..120, 15..70 by 0.5], d: [1..40, 0.5..15 by 0.1], t: "x {rel.sign} d"}
  require: [t >= 5, x >= 5]
  unknowns: {x: "weight of the {second} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: compare-times-as-tall
  text: >-
    [A {big} is {t} {unit} tall|The height of a {big} is {t} {unit}|A {big} in town stands {t} {unit} high].
    [It is {k:times} as tall as a nearby {small}|That is {k:times} the height of the {small} next to it|The {big} is {k:times} as high as a {small} across the street].
    [How tall is the {small}?|What is the height of the {small}?|Find the height of the {small}.]
  equations: "{k}*x = {t}"
  words:
    big: [tower, building, crane, hotel]
    small: [tree, flagpole, statue, house]
    unit: [feet, meters]
  numbers: {x: [4..40, 4..20 by 0.5], k: 2..12, t: k*x}
  require: [k > 1]
  unknowns: {x: "height of the {small} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: compare-known-is-multiple-plus
  text: >-
    [{who.name} {act.did} {t} {act.things} {when}|{when}, {who.name} {act.did} a total of {t} {act.things}].
    [That is {d} {rel.word} than {k:times} as many as {pal.name} {act.did}|This was {d} {rel.word} than {k:times} the number that {pal.name} {act.did}|{who.name}'s total was {d} {rel.word} than {k:times} {pal.name}'s total].
    [How many {act.things} did {pal.name} {act.verb}?|Find the number of {act.things} {pal.name} {act.did}.]
  equations: "{k}*x {rel.sign} {d} = {t}"
  words:
    who: people
    pal: people
    act:
      - {verb: sell, did: sold, things: tickets}
      - {verb: read, did: read, things: pages}
      - {verb: take, did: took, things: photos}
      - {verb: collect, did: collected, things: cans}
    when: [last week, on Saturday, last month]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {x: [2..20, 10..80], k: 2..9, d: 1..30, t: "k*x {rel.sign} d"}
  require: [k >= 2]
  whole: [x, k, d, t]
  unknowns: {x: "number of {act.things} {pal.name} {act.did}"}
  asks: [x]
  units: {x: "{act.things}"}

- id: compare-unknown-is-multiple-plus
  text: >-
    [{place} has {a} {first}|There are {a} {first} at {place}|{who.name} counted {a} {first} at {place}].
    [The number of {second} there is {d} {rel.word} than {k:times} the number of {first}|It has {d} {rel.few} than {k:times} as many {second} as {first}].
    [How many {second} are there?|How many {second} does it have?|Find the number of {second}.]
  equations: "x = {k}*{a} {rel.sign} {d}"
  words:
    who: people
    place: [a farm, a ranch, a petting zoo]
    first: [cows, horses, pigs, goats]
    second: [chickens, ducks, rabbits, turkeys]
    rel: [{word: more, few: more, sign: "+"}, {word: less, few: fewer, sign: "-"}]
  numbers: {a: 2..60, k: 2..9, d: 1..30, x: "k*a {rel.sign} d"}
  require: [k >= 2, a >= 2]
  whole: [x, k, d, a]
  unknowns: {x: "number of {second}"}
  asks: [x]
  units: {x: "{second}"}

- id: compare-total-with-multiple
  text: >-
    [{who.name} and {pal.name} {act.did} {t} {act.things} altogether|Between them, {who.name} and {pal.name} {act.did} {t} {act.things}|A total of {t} {act.things} were {act.done} by {who.name} and {pal.name}].
    [{who.name} {act.did} {k:times} as many as {pal.name}|{who.name}'s number was {k:times} {pal.name}'s|{who.name} {act.did} {k:times} as many {act.things} as {pal.name} did].
    [How many {act.things} did {pal.name} {act.verb}?|Find the number of {act.things} {pal.name} {act.did}.]
  equations: "x + {k}*x = {t}"
  words:
    who: people
    pal: people
    act:
      - {verb: pick, did: picked, done: picked, things: strawberries}
      - {verb: plant, did: planted, done: planted, things: seeds}
      - {verb: deliver, did: delivered, done: delivered, things: newspapers}
      - {verb: make, did: made, done: made, things: bracelets}
      - {verb: wash, did: washed, done: washed, things: dishes}
  numbers: {x: [2..15, 10..60], k: 2..9, t: x + k*x}
  require: [k >= 2]
  whole: [x, k, t]
  unknowns: {x: "number of {act.things} {pal.name} {act.did}"}
  asks: [x]
  units: {x: "{act.things}"}

- id: compare-contents-and-container
  text: >-
    [A {box} and the {stuff} in it weigh {t} {unit} together|A {box} filled with {stuff} has a total weight of {t} {unit}|{who.name} weighs a {box} full of {stuff}, and the scale shows {t} {unit}].
    [The {stuff} alone is {k:times} as heavy as the empty {box}|The weight of the {stuff} is {k:times} the weight of the {box} itself].
    [How much does the empty {box} weigh?|What is the weight of the {box} without the {stuff}?|Find the weight of the empty {box}.]
  equations: "x + {k}*x = {t}"
  words:
    who: people
    box: [bucket, barrel, crate, bin]
    stuff: [sand, grain, soil, fruit]
    unit: [pounds, kilograms]
  numbers: {x: [1..20, 0.5..9 by 0.1], k: 2..15, t: x + k*x}
  require: [k > 1]
  unknowns: {x: "weight of the empty {box} in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: compare-votes-total-difference
  text: >-
    [In an election for {post}, {who.name} and {pal.name} received {t} votes in all|{who.name} and {pal.name} ran for {post} and got {t} votes between them|All {t} votes for {post} went to either {who.name} or {pal.name}].
    [{who.name} got {d} {rel.word} votes than {pal.name}|{who.name} {rel.verb} by {d} votes|{who.name} finished {d} votes {rel.place} {pal.name}].
    [How many votes did {pal.name} get?|How many votes went to {pal.name}?|Find the number of votes for {pal.name}.]
  equations: "x + (x {rel.sign} {d}) = {t}"
  words:
    who: people
    pal: people
    post: [class president, team captain, club secretary, school treasurer]
    rel: [{word: more, verb: won, place: ahead of, sign: "+"}, {word: fewer, verb: lost, place: behind, sign: "-"}]
  numbers: {x: [3..30, 20..400], d: [1..15, 5..90], other: "x {rel.sign} d", t: x + other}
  whole: [x, d, t, other]
  unknowns: {x: "number of votes for {pal.name}"}
  asks: [x]
  units: {x: votes}

- id: compare-two-days-distance
  text: >-
    [{who.name} {go.did} a total of {t} {unit} on {days.first} and {days.second}|Over two days, {days.first} and {days.second}, {who.name} {go.did} {t} {unit}].
    [On {days.second} {who.they} went {d} {unit} {rel.word} than on {days.first}|{days.second}'s distance was {d} {unit} {rel.long} than {days.first}'s].
    [How far did {who.they} {go.verb} on {days.first}?|How many {unit} did {who.they} cover on {days.first}?|Find the distance for {days.first}.]
  equations: "x + (x {rel.sign} {d}) = {t}"
  words:
    who: people
    go: [{verb: bike, did: biked}, {verb: hike, did: hiked}, {verb: paddle, did: paddled}]
    days: [{first: Saturday, second: Sunday}, {first: Monday, second: Tuesday}, {first: Thursday, second: Friday}]
    unit: [miles, kilometers]
    rel: [{word: farther, long: longer, sign: "+"}, {word: less, long: shorter, sign: "-"}]
  numbers: {x: [2..25, 2..15 by 0.1], d: [1..12, 0.5..6 by 0.5], other: "x {rel.sign} d", t: x + other}
  unknowns: {x: "{unit} covered on {days.first}"}
  asks: [x]
  units: {x: "{unit}"}

- id: compare-total-multiple-offset
  text: >-
    [{set.place} has {t} {set.first} and {set.second} in all|Altogether there are {t} {set.first} and {set.second} in {set.place}|The {set.first} and {set.second} in {set.place} number {t} in total].
    [The number of {set.second} is {d} {rel.word} than {k:times} the number of {set.first}|There are {d} {rel.few} than {k:times} as many {set.second} as {set.first}].
    [How many {set.first} are there?|How many of them are {set.first}?|Find the number of {set.first}.]
  equations: "x + ({k}*x {rel.sign} {d}) = {t}"
  words:
    set:
      - {place: a parking lot, first: trucks, second: cars}
      - {place: a garden, first: roses, second: tulips}
      - {place: an animal shelter, first: dogs, second: cats}
      - {place: a choir, first: boys, second: girls}
      - {place: a library, first: magazines, second: books}
    rel: [{word: less, few: fewer, sign: "-"}, {word: more, few: more, sign: "+"}]
  numbers: {x: 2..45, k: 2..6, d: 1..25, other: "k*x {rel.sign} d", t: x + other}
  require: [k >= 2, x >= 2, other >= 2]
  whole: [x, k, d, t, other]
  unknowns: {x: "number of {set.first}"}
  asks: [x]
  units: {x: "{set.first}"}

- id: compare-study-minutes
  text: >-
    [{who.name} spent {t} minutes in all on {first} and {second} homework|{who.name}'s {first} and {second} homework took {t} minutes altogether].
    [The {second} homework took {d} minutes {rel.word} than {k:times} as long as the {first} homework|{who.their} time on {second} was {d} minutes {rel.word} than {k:times} {who.their} time on {first}].
    [How many minutes did {who.they} spend on {first}?|How long did the {first} homework take?|Find the time {who.they} spent on {first}.]
  equations: "x + ({k}*x {rel.sign} {d}) = {t}"
  words:
    who: people
    first: [spelling, history, music, reading]
    second: [math, science, writing]
    rel: [{word: less, sign: "-"}, {word: more, sign: "+"}]
  numbers: {x: 4..45, k: 2..5, d: 1..25, other: "k*x {rel.sign} d", t: x + other}
  require: [k > 1, t <= 360]
  unknowns: {x: "minutes spent on {first}"}
  asks: [x]
  units: {x: minutes}

- id: compare-gap-with-multiple
  text: >-
    [{who.name} has {k:times} as many {things} as {pal.name}|{who.name}'s collection has {k:times} as many {things} as {pal.name}'s|The number of {things} {who.name} owns is {k:times} the number {pal.name} owns].
    [{who.name} has {d} more than {pal.name}|{pal.name} has {d} fewer than {who.name}|{pal.name} would need {d} more to catch up].
    [How many {things} does {pal.name} have?|How many {things} belong to {pal.name}?|Find the number of {things} {pal.name} has.]
  equations: "{k}*x - x = {d}"
  words:
    who: people
    pal: people
    things: collectibles
  numbers: {x: [2..15, 10..70], k: 2..9, d: k*x - x}
  require: [k >= 2]
  whole: [x, k, d]
  unknowns: {x: "number of {things} {pal.name} has"}
  asks: [x]
  units: {x: "{things}"}

- id: compare-give-to-be-equal
  text: >-
    [{who.name} has {a} {things}, and {pal.name} has {b}|{pal.name} has only {b} {things}, while {who.name} has {a}|{who.name} and {pal.name} have {a} and {b} {things}, respectively].
    [How many {things} must {who.name} give {pal.name} so that they have the same number?|How many should {pal.name} get from {who.name} for them to have equally many?|They want equal shares. How many {things} should {who.name} hand to {pal.name}?]
  equations: "{a} - x = {b} + x"
  words:
    who: people
    pal: people
    things: [marbles, cards, stickers, blocks, beads, coins]
  numbers: {b: [2..20, 10..120], x: [1..10, 5..50], a: b + 2*x}
  whole: [x, a, b]
  unknowns: {x: "number of {things} to give"}
  asks: [x]
  units: {x: "{things}"}

- id: compare-multiple-then-equal
  text: >-
    [The {set.big} has {k:times} as many {set.things} as the {set.small}|{who.name} counts {k:times} as many {set.things} {set.at} the {set.big} as {set.at} the {set.small}].
    [If {who.name} moves {d} {set.things} from the {set.big} to the {set.small}, both will have the same number|Moving {d} {set.things} from the {set.big} to the {set.small} would make the numbers equal].
    [How many {set.things} are {set.at} the {set.small} now?|How many {set.things} does the {set.small} have before the move?|Find the number of {set.things} {set.at} the {set.small} before the move.]
  equations: "{k}*x - {d} = x + {d}"
  words:
    who: people
    set:
      - {big: top shelf, small: bottom shelf, things: books, at: "on"}
      - {big: red box, small: blue box, things: pencils, at: in}
      - {big: first basket, small: second basket, things: apples, at: in}
      - {big: glass jar, small: tin can, things: coins, at: in}
  numbers: {x: 2..40, k: 2..7, d: (k*x - x)/2}
  require: [k >= 2]
  whole: [x, k, d]
  unknowns: {x: "number of {set.things} {set.at} the {set.small} before the move"}
  asks: [x]
  units: {x: "{set.things}"}

- id: compare-give-to-be-multiple
  text: >-
    [{who.name} has {a} {things}, and {pal.name} has {b}|In a game, {who.name} holds {a} {things} and {pal.name} holds {b}].
    [How many {things} must {pal.name} give {who.name} so that {who.name} has {k:times} as many as {pal.name}?|{pal.name} passes some to {who.name}, who then has {k:times} as many as {pal.name}. How many {things} does {pal.name} pass?|After getting some from {pal.name}, {who.name} has {k:times} as many as {pal.name} has left. Find the number of {things} that changed hands.]
  equations: "{a} + x = {k}*({b} - x)"
  words:
    who: people
    pal: people
    things: [tokens, cards, marbles, counters, tiles]
  numbers: {k: 2..6, x: 2..25, b: 4..60, rest: b - x, a: k*rest - x}
  require: [k >= 2]
  whole: [x, a, b, k, rest]
  unknowns: {x: "number of {things} given"}
  asks: [x]
  units: {x: "{things}"}

- id: compare-three-against-first
  text: >-
    [{who.name}, {pal.name}, and {third.name} {act.did} {t} {act.things} in all|Together, {who.name}, {pal.name}, and {third.name} {act.did} {t} {act.things}].
    [{pal.name} {act.did} {k:times} as many as {who.name}, and {third.name} {act.did} {d} {rel.word} than {who.name}|{third.name} {act.did} {d} {rel.word} {act.things} than {who.name}, while {pal.name}'s number was {k:times} {who.name}'s].
    [How many {act.things} did {who.name} {act.verb}?|Find the number of {act.things} {who.name} {act.did}.]
  equations: "x + {k}*x + (x {rel.sign} {d}) = {t}"
  words:
    who: people
    pal: people
    third: people
    act:
      - {verb: score, did: scored, things: points}
      - {verb: sell, did: sold, things: tickets}
      - {verb: find, did: found, things: shells}
      - {verb: bake, did: baked, things: cookies}
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {x: 2..50, k: 2..6, d: 1..25, last: "x {rel.sign} d", t: x + k*x + last}
  require: [k >= 2]
  whole: [x, k, d, t, last]
  unknowns: {x: "number of {act.things} {who.name} {act.did}"}
  asks: [x]
  units: {x: "{act.things}"}

- id: compare-three-two-multiples
  text: >-
    [A {box} holds {t} {things}, each of them {first}, {second}, or {third}|{who.name} has a {box} of {first}, {second}, and {third} {things}, {t} in all].
    [There are {k:times} as many {second} {things} as {first} ones and {m:times} as many {third} {things} as {first} ones|The number of {second} {things} is {k:times} the number of {first} ones, and the number of {third} {things} is {m:times} the number of {first} ones].
    [How many {things} are {first}?|How many {first} {things} are in the {box}?|Find the number of {first} {things}.]
  equations: "x + {k}*x + {m}*x = {t}"
  words:
    who: people
    box: [box, bag, jar]
    things: [beads, marbles, buttons, blocks]
    first: colors
    second: colors
    third: colors
  numbers: {x: 2..40, k: 2..6, m: 2..9, t: x + k*x + m*x}
  require: [k >= 2, m >= 2]
  whole: [x, k, m, t]
  unknowns: {x: "number of {first} {things}"}
  asks: [x]
  units: {x: "{things}"}

# Two unknowns

- id: compare-two-schools
  text: >-
    [{first} School and {second} School have {t} {things} altogether|There are {t} {things} in all at {first} School and {second} School].
    [{first} has {d} {rel.word} {things} than {second}|The number at {first} is {d} {rel.less} than the number at {second}].
    [How many {things} does {first} have, and how many does {second} have?|How many {things} are at each school?|Find the number of {things} at each school.]
  equations: "x + y = {t}; x = y {rel.sign} {d}"
  words:
    first: [Lakeside, Hillside, Central]
    second: [Riverside, Westside, Valley]
    things: [students, computers, desks, lockers]
    rel: [{word: more, less: greater, sign: "+"}, {word: fewer, less: less, sign: "-"}]
  numbers: {y: [10..80, 50..600], d: [2..20, 10..150], x: "y {rel.sign} d", t: x + y}
  require: [x >= 5, y >= 5]
  whole: [x, y, d, t]
  unknowns: {x: "number of {things} at {first}", y: "number of {things} at {second}"}
  asks: [x, y]
  units: {x: "{things}", y: "{things}"}

- id: compare-two-bags-weight
  text: >-
    [A {first} and a {second} weigh {t} {unit} together|{who.name}'s {first} and {second} have a combined weight of {t} {unit}|{who.name} puts a {first} and a {second} on a scale, which shows {t} {unit}].
    [The {first} is {d} {unit} heavier than the {second}|The {second} weighs {d} {unit} less than the {first}|The {first} is the heavier one, by {d} {unit}].
    [How much does each weigh?|What is the weight of the {first}, and what is the weight of the {second}?|Find the weights of the {first} and the {second}.]
  equations: "x + y = {t}; x - y = {d}"
  words:
    who: people
    first: [suitcase, trunk, crate]
    second: [backpack, box, tent]
    unit: [pounds, kilograms]
  numbers: {y: [2..30, 1..20 by 0.1], d: [1..30, 0.5..15 by 0.5], x: y + d, t: x + y}
  unknowns: {x: "weight of the {first} in {unit}", y: "weight of the {second} in {unit}"}
  asks: [x, y]
  units: {x: "{unit}", y: "{unit}"}

- id: compare-audience-multiple
  text: >-
    [A total of {t} {pair.first} and {pair.second} came to {event}|{event} was attended by {t} people, all of them {pair.first} or {pair.second}|There were {t} {pair.first} and {pair.second} at {event}].
    [There were {k:times} as many {pair.first} as {pair.second}|The number of {pair.first} was {k:times} the number of {pair.second}].
    [How many {pair.first} and how many {pair.second} were there?|How many {pair.first} came, and how many {pair.second}?|Find the number of {pair.first} and the number of {pair.second}.]
  equations: "x + y = {t}; x = {k}*y"
  words:
    pair: [{first: children, second: adults}, {first: students, second: teachers}, {first: girls, second: boys}, {first: boys, second: girls}]
    event: [a concert, a picnic, a science fair, a talent show]
  numbers: {y: [2..20, 10..120], k: 2..12, x: k*y, t: x + y}
  require: [k >= 2, y >= 2]
  whole: [x, y, k, t]
  unknowns: {x: "number of {pair.first}", y: "number of {pair.second}"}
  asks: [x, y]
  units: {x: "{pair.first}", y: "{pair.second}"}

- id: compare-two-sales-offset
  text: >-
    [{when}, a cafe sold {t} {first} and {second} in all|A snack bar sold a total of {t} {first} and {second} {when}|Customers at a diner bought {t} {first} and {second} altogether {when}].
    [The number of {first} was {d} {rel.word} than {k:times} the number of {second}|They included {d} {rel.few} than {k:times} as many {first} as {second}].
    [How many {first} and how many {second} were sold?|How many of each were sold?|Find the number of {first} and the number of {second} sold.]
  equations: "x + y = {t}; x = {k}*y {rel.sign} {d}"
  words:
    first: [sandwiches, burgers, tacos]
    second: [salads, pizzas, wraps]
    when: [on Friday, yesterday, last weekend]
    rel: [{word: more, few: more, sign: "+"}, {word: less, few: fewer, sign: "-"}]
  numbers: {y: [2..20, 10..90], k: 2..6, d: 1..30, x: "k*y {rel.sign} d", t: x + y}
  require: [k >= 2, x >= 2]
  whole: [x, y, k, d, t]
  unknowns: {x: "number of {first} sold", y: "number of {second} sold"}
  asks: [x, y]
  units: {x: "{first}", y: "{second}"}

- id: compare-two-people-offset
  text: >-
    [{who.name} and {pal.name} have {t} {things} between them|Together, {who.name} and {pal.name} own {t} {things}|When {who.name} and {pal.name} put their {things} together, they count {t}].
    [{who.name} has {d} {rel.word} than {k:times} as many as {pal.name}|The number {who.name} has is {d} {rel.less} than {k:times} the number {pal.name} has].
    [How many {things} does {who.name} have?|How many of the {things} are {who.name}'s?|Find the number of {things} {who.name} has.]
  equations: "x + y = {t}; x = {k}*y {rel.sign} {d}"
  words:
    who: people
    pal: people
    things: collectibles
    rel: [{word: more, less: more, sign: "+"}, {word: fewer, less: less, sign: "-"}]
  numbers: {y: [2..20, 10..100], k: 2..7, d: 1..35, x: "k*y {rel.sign} d", t: x + y}
  require: [k >= 2]
  whole: [x, y, k, d, t]
  unknowns: {x: "number of {things} {who.name} has", y: "number of {things} {pal.name} has"}
  asks: [x]
  units: {x: "{things}", y: "{things}"}

- id: compare-two-trails
  text: >-
    [The {first} {path} is {d} {unit} longer than the {second} {path}|The {second} {path} is {d} {unit} shorter than the {first} {path}|The lengths of the {first} {path} and the {second} {path} differ by {d} {unit}].
    [The {first} {path} is {k:times} as long as the {second} {path}|The length of the {first} {path} is {k:times} that of the {second} {path}].
    [How long is the {first} {path}, and how long is the {second} {path}?|What are the lengths of the {first} {path} and the {second} {path}?|Find the length of the {first} {path} and of the {second} {path}.]
  equations: "x - y = {d}; x = {k}*y"
  words:
    first: [mountain, forest, canyon]
    second: [lake, river, valley]
    path: [trail, road, route]
    unit: [miles, kilometers]
  numbers: {y: [1..25, 0.5..12 by 0.1], k: 2..8, x: k*y, d: x - y}
  require: [k > 1]
  unknowns: {x: "length of the {first} {path} in {unit}", y: "length of the {second} {path} in {unit}"}
  asks: [x, y]
  units: {x: "{unit}", y: "{unit}"}

- id: compare-gap-and-offset
  text: >-
    [{place} has {g} more {first} than {second}|In {place}, the {first} outnumber the {second} by {g}|{place} has {g} fewer {second} than {first}].
    [The number of {first} is {d} {rel.word} than {k:times} the number of {second}|It has {d} {rel.few} than {k:times} as many {first} as {second}].
    [How many {first} and how many {second} are there?|Find the number of {first} and the number of {second}.]
  equations: "x - y = {g}; x = {k}*y {rel.sign} {d}"
  words:
    place: [a park, a nature reserve, a tree farm]
    first: trees
    second: trees
    rel: [{word: more, few: more, sign: "+"}, {word: less, few: fewer, sign: "-"}]
  numbers: {y: [2..20, 10..80], k: 2..6, d: 1..30, x: "k*y {rel.sign} d", g: x - y}
  require: [k >= 2]
  whole: [x, y, k, d, g]
  unknowns: {x: "number of {first}", y: "number of {second}"}
  asks: [x, y]
  units: {x: "{first}", y: "{second}"}

- id: compare-total-then-equal
  text: >-
    [{who.name} and {pal.name} have {t} {things} altogether|{who.name} and {pal.name} have a total of {t} {things}|Between them, {who.name} and {pal.name} own {t} {things}].
    [If {rel.giver} gives {d} to {rel.taker}, they will have the same number|They would have equally many if {rel.taker} got {d} from {rel.giver}].
    [How many {things} does each have now?|How many does {who.name} have now, and how many does {pal.name} have?|Find the number of {things} each of them has now.]
  equations: "x + y = {t}; x {rel.own} {d} = y {rel.other} {d}"
  words:
    who: people
    pal: people
    things: collectibles
    rel:
      - {giver: "{who.name}", taker: "{pal.name}", own: "-", other: "+"}
      - {giver: "{pal.name}", taker: "{who.name}", own: "+", other: "-"}
  numbers: {y: [2..25, 15..120], d: 1..25, half: "y {rel.other} d", x: "half {rel.other} d", t: x + y}
  whole: [x, y, d, t, half]
  unknowns: {x: "number of {things} {who.name} has", y: "number of {things} {pal.name} has"}
  asks: [x, y]
  units: {x: "{things}", y: "{things}"}

- id: compare-pour-to-be-equal
  text: >-
    [A {first} {tank} holds {k:times} as much {liquid} as a {second} {tank}|The amount of {liquid} in a {first} {tank} is {k:times} the amount in a {second} one].
    [If {who.name} pours {d} {unit} from the {first} {tank} into the {second} one, they will hold equal amounts|Moving {d} {unit} from the {first} {tank} to the {second} one would leave the same amount in both].
    [How much {liquid} is in each {tank} now?|How many {unit} are now in the {first} {tank}, and how many in the {second} one?|Find the amount now in each {tank}.]
  equations: "x = {k}*y; x - {d} = y + {d}"
  words:
    who: people
    first: colors
    second: colors
    tank: [tank, barrel, drum]
    liquid: [water, oil, syrup]
    unit: [liters, gallons]
  numbers: {y: [2..40, 1..15 by 0.5], k: 2..7, x: k*y, d: (x - y)/2}
  require: [k > 1]
  unknowns: {x: "{unit} in the {first} {tank}", y: "{unit} in the {second} {tank}"}
  asks: [x, y]
  units: {x: "{unit}", y: "{unit}"}

- id: compare-two-possible-gifts
  text: >-
    [{who.name} and {pal.name} each have some {things}|{who.name} and {pal.name} are comparing their {things}].
    [If {who.name} gave {pal.name} {a}, they would have the same number|They would have equally many if {pal.name} got {a} from {who.name}].
    [If instead {pal.name} gave {who.name} {b}, {who.name} would have {k:times} as many as {pal.name}|By getting {b} from {pal.name} instead, {who.name} would have {k:times} as many as {pal.name}].
    [How many {things} does each have?|Find the number of {things} each of them has.]
  equations: "x - {a} = y + {a}; x + {b} = {k}*(y - {b})"
  words:
    who: people
    pal: people
    things: [marbles, coins, stamps, cards, shells]
  numbers: {a: 1..20, b: 1..20, k: 2..5, rest: (2*a + 2*b)/(k - 1), y: rest + b, x: y + 2*a}
  require: [k >= 2]
  whole: [x, y, a, b, k, rest]
  unknowns: {x: "number of {things} {who.name} has", y: "number of {things} {pal.name} has"}
  asks: [x, y]
  units: {x: "{things}", y: "{things}"}

# Three unknowns

- id: compare-three-people-chain
  text: >-
    [{who.name}, {pal.name}, and {third.name} have {t} {things} altogether|Among them, {who.name}, {pal.name}, and {third.name} own {t} {things}].
    [{pal.name} has {d} {rel.word} than {who.name}, and {third.name} has {k:times} as many as {pal.name}|{third.name} has {k:times} as many as {pal.name}, who has {d} {rel.word} than {who.name}].
    [How many {things} does each have?|How many do {who.name}, {pal.name}, and {third.name} each have?|Find the number of {things} each person has.]
  equations: "x + y + z = {t}; y = x {rel.sign} {d}; z = {k}*y"
  words:
    who: people
    pal: people
    third: people
    things: collectibles
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {x: [2..20, 10..70], d: 1..25, k: 2..6, y: "x {rel.sign} d", z: k*y, t: x + y + z}
  require: [k >= 2]
  whole: [x, y, z, d, k, t]
  unknowns: {x: "number of {things} {who.name} has", y: "number of {things} {pal.name} has", z: "number of {things} {third.name} has"}
  asks: [x, y, z]
  units: {x: "{things}", y: "{things}", z: "{things}"}

- id: compare-three-grades
  text: >-
    [The {set.first}, {set.second}, and {set.third} grades collected {t} {things} in all|In a school drive, {t} {things} were brought in by the {set.first}, {set.second}, and {set.third} grades].
    [The {set.second} grade collected {a} more than the {set.first} grade, and the {set.third} grade collected {b} {rel.word} than the {set.first} grade|Compared with the {set.first} grade, the {set.second} grade had {a} more and the {set.third} grade had {b} {rel.word}].
    [How many {things} did each grade collect?|Find the number of {things} collected by each grade.]
  equations: "x + y + z = {t}; y = x + {a}; z = x {rel.sign} {b}"
  words:
    set: [{first: third, second: fourth, third: fifth}, {first: fourth, second: fifth, third: sixth}, {first: sixth, second: seventh, third: eighth}]
    things: [cans, books, toys, bottles]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {x: [5..40, 30..300], a: [1..15, 5..70], b: [1..15, 5..70], y: x + a, z: "x {rel.sign} b", t: x + y + z}
  whole: [x, y, z, a, b, t]
  unknowns: {x: "{things} from the {set.first} grade", y: "{things} from the {set.second} grade", z: "{things} from the {set.third} grade"}
  asks: [x, y, z]
  units: {x: "{things}", y: "{things}", z: "{things}"}

- id: compare-three-sizes-weight
  text: >-
    [A small, a medium, and a large {thing.one} weigh {t} {unit} together|{who.name} has a small, a medium, and a large {thing.one} with a total weight of {t} {unit}].
    [The medium one is {k:times} as heavy as the small one, and the large one is {m:times} as heavy as the medium one|The large {thing.one} weighs {m:times} as much as the medium one, which weighs {k:times} as much as the small one].
    [How much does each {thing.one} weigh?|What are the weights of the small, medium, and large {thing.many}?|Find the weight of each {thing.one}.]
  equations: "x + y + z = {t}; y = {k}*x; z = {m}*y"
  words:
    who: people
    thing: [{one: pumpkin, many: pumpkins}, {one: rock, many: rocks}, {one: package, many: packages}, {one: crate, many: crates}]
    unit: [pounds, kilograms]
  numbers: {x: [1..12, 0.5..6 by 0.5], k: 2..5, m: 2..4, y: k*x, z: m*y, t: x + y + z}
  require: [k > 1, m > 1]
  unknowns: {x: "weight of the small {thing.one} in {unit}", y: "weight of the medium {thing.one} in {unit}", z: "weight of the large {thing.one} in {unit}"}
  asks: [x, y, z]
  units: {x: "{unit}", y: "{unit}", z: "{unit}"}

- id: compare-three-kinds-to-first
  text: >-
    [{set.place} has {t} {set.first}, {set.second}, and {set.third} in all|Altogether there are {t} {set.first}, {set.second}, and {set.third} in {set.place}].
    [It has {k:times} as many {set.second} as {set.first} and {d} {rel.word} {set.third} than {set.first}|The number of {set.second} is {k:times} the number of {set.first}, and the number of {set.third} is {d} {rel.less} than the number of {set.first}].
    [How many of each kind are there?|How many {set.first}, how many {set.second}, and how many {set.third} are there?|Find the number of each kind.]
  equations: "x + y + z = {t}; y = {k}*x; z = x {rel.sign} {d}"
  words:
    set:
      - {place: a flower shop, first: lilies, second: roses, third: tulips}
      - {place: a pet store, first: rabbits, second: hamsters, third: parrots}
      - {place: a fruit stand, first: pears, second: apples, third: oranges}
      - {place: a gym, first: footballs, second: basketballs, third: volleyballs}
    rel: [{word: more, less: more, sign: "+"}, {word: fewer, less: less, sign: "-"}]
  numbers: {x: 2..45, k: 2..6, d: 1..25, y: k*x, z: "x {rel.sign} d", t: x + y + z}
  require: [k >= 2]
  whole: [x, y, z, k, d, t]
  unknowns: {x: "number of {set.first}", y: "number of {set.second}", z: "number of {set.third}"}
  asks: [x, y, z]
  units: {x: "{set.first}", y: "{set.second}", z: "{set.third}"}
