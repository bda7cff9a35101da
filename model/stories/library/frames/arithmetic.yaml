# Frames on the topic of arithmetic; the stories are model-written.

- id: packed-fruit
  text: >-
    [A farm stand has|A grocer receives|A market stall displays] {a} {box.many} of {fruit}.
    [Each {box.one} holds {b} {fruit}|There are {b} {fruit} in each {box.one}].
    [How many {fruit} are there in all?|How many {fruit} is that altogether?|Find the total number of {fruit}.]
  equations: "x = {a}*{b}"
  words:
    box: containers
    fruit: fruit
  numbers:
    a: [2..12, 10..80]
    b: [2..12, 10..60]
    x: a*b
  require: [a > 1, b > 1]
  whole: [a, b, x]
  unknowns: {x: pieces of fruit in all}
  asks: [x]
  units: {x: "{fruit}"}

- id: hall-seats
  text: >-
    [The seats in {place} are arranged in {a} rows|There are {a} rows of seats in {place}].
    [Each row has {b} seats|There are {b} seats in every row].
    [How many seats are there altogether?|What is the total number of seats?|Find the total number of seats.]
  equations: "x = {a}*{b}"
  words:
    place: [a lecture hall, the school auditorium, a concert tent, a small theater]
  numbers:
    a: [3..12, 10..45]
    b: [4..12, 10..40]
    x: a*b
  require: [a > 1, b > 1]
  whole: [a, b, x]
  unknowns: {x: seats in all}
  asks: [x]
  units: {x: seats}

- id: daily-reading
  text: >-
    [{who.name} reads {b} pages of a {book} every evening|Each day, {who.name} reads {b} pages of a {book}].
    [How many pages will {who.they} read in {a} days?|At this rate, how many pages does {who.they} read in {a} days?|Find the number of pages {who.they} reads in {a} days.]
  equations: "x = {a}*{b}"
  words:
    who: people
    book: [novel, biography, mystery, history book]
  numbers:
    a: [2..10, 7..30]
    b: [2..15, 10..60]
    x: a*b
  require: [a > 1, b > 1, x <= 1000]
  whole: [a, b, x]
  unknowns: {x: pages read}
  asks: [x]
  units: {x: pages}

- id: bus-stop-riders
  text: >-
    [A {vehicle} was carrying {a} passengers|There were {a} passengers on a {vehicle}].
    [At the next stop, {b} people got on and {c} got off|At the next stop, {c} passengers got off and {b} new ones boarded].
    [How many passengers were on board then?|How many passengers were on the {vehicle} after that stop?]
  equations: "x = {a} + {b} - {c}"
  words:
    vehicle: [bus, tram, streetcar, subway car]
  numbers:
    a: 5..70
    b: 2..30
    c: 2..30
    x: a + b - c
  require: [b > 1, c > 1, c < a, x <= 100]
  whole: [a, b, c, x]
  unknowns: {x: passengers on board after the stop}
  asks: [x]
  units: {x: passengers}

- id: collection-buy-give
  text: >-
    [{who.name} had {a} {things}|{who.name} started with {a} {things}|There were {a} {things} in {who.name}'s collection].
    [{who.they} bought {b} more and then gave {c} to {friend.name}|After buying {b} more, {who.they} gave {c} to {friend.name}].
    [How many {things} does {who.name} have now?|How many {things} is {who.name} left with?]
  equations: "x = {a} + {b} - {c}"
  words:
    who: people
    friend: people
    things: collectibles
  numbers:
    a: [3..30, 20..400]
    b: [2..20, 10..120]
    c: [2..20, 10..100]
    x: a + b - c
  require: [a > 1]
  whole: [a, b, c, x]
  unknowns: {x: items in the collection now}
  asks: [x]
  units: {x: "{things}"}

- id: bakery-leftovers
  text: >-
    [A bakery made {a} {treats} in the morning and {b} in the afternoon|A bakery baked {a} {treats} before noon and {b} more after noon].
    [By closing time it had sold {c}|It sold {c} of them that day].
    [How many {treats} were left?|How many {treats} were not sold?|Find the number of {treats} left over.]
  equations: "x = {a} + {b} - {c}"
  words:
    treats: treats
  numbers:
    a: [12..60, 50..400]
    b: [6..40, 24..200]
    x: [2..20, 10..90]
    c: a + b - x
  require: [a > 1]
  whole: [a, b, c, x]
  unknowns: {x: baked goods left}
  asks: [x]
  units: {x: "{treats}"}

- id: share-equally
  text: >-
    [{who.name} gives away {total} {things}, sharing them equally among {a:words} friends|{who.name} hands out {total} {things} to {a:words} friends, giving each the same number].
    [How many {things} does each friend get?|How many does each friend receive?|Find the number of {things} each friend gets.]
  equations: "{a}*x = {total}"
  words:
    who: people
    things: collectibles
  numbers:
    a: 2..12
    x: [2..12, 10..60]
    total: a*x
  require: [a > 1, total > a]
  whole: [a, x, total]
  unknowns: {x: items each friend gets}
  asks: [x]
  units: {x: "{things}"}

- id: fill-containers
  text: >-
    [{who.name} has {total} {fruit} to pack into {box.many}|{who.name} is packing {total} {fruit} in {box.many}].
    [Each {box.one} holds {a} {fruit}|There is room for {a} {fruit} in each {box.one}].
    [How many {box.many} does {who.they} need?|How many {box.many} will {who.they} fill?|Find the number of {box.many} needed.]
  equations: "{a}*x = {total}"
  words:
    who: people
    box: containers
    fruit: fruit
  numbers:
    a: [3..12, 10..48]
    x: [2..12, 10..60]
    total: a*x
  require: [a > 1]
  whole: [a, x, total]
  unknowns: {x: containers needed}
  asks: [x]
  units: {x: "{box.many}"}

- id: gave-away-start
  text: >-
    [After giving {a} {things} to {who.their} cousin, {who.name} has {b} left|{who.name} gave a cousin {a} of {who.their} {things} and kept the other {b}].
    [How many {things} did {who.name} have at first?|How many {things} did {who.name} start with?|Find the number of {things} {who.name} had at first.]
  equations: "x - {a} = {b}"
  words:
    who: people
    things: collectibles
  numbers:
    a: [2..20, 10..150]
    b: [2..20, 10..300]
    x: a + b
  require: [a > 1]
  whole: [a, b, x]
  unknowns: {x: items at first}
  asks: [x]
  units: {x: "{things}"}

- id: cut-length-start
  text: >-
    [{who.name} cut {a} feet from a roll of {stuff}|{who.name} used {a} feet of {stuff} from a roll].
    [Afterward, {b} feet remained|That left {b} feet on the roll].
    [How many feet of {stuff} were on the roll at first?|Find the original length of the {stuff} in feet.]
  equations: "x - {a} = {b}"
  words:
    who: people
    stuff: [wire, ribbon, twine, canvas, netting]
  numbers:
    a: [2..60, 1.5..20 by 0.5]
    b: [2..150, 2.5..30 by 0.5]
    x: a + b
  require: [a > 1, b > 1]
  unknowns: {x: starting length in feet}
  asks: [x]
  units: {x: feet}

- id: full-and-loose
  text: >-
    [{who.name} filled {a} {box.many} with {b} {fruit} each|{who.name} packed {b} {fruit} into each of {a} {box.many}] and [had {c} {fruit} left over|still had {c} {fruit} to spare].
    [How many {fruit} did {who.they} start with?|How many {fruit} did {who.they} have in all?|Find the total number of {fruit}.]
  equations: "x = {a}*{b} + {c}"
  words:
    who: people
    box: containers
    fruit: fruit
  numbers:
    a: [2..12, 10..40]
    b: [4..12, 10..48]
    c: 2..20
    x: a*b + c
  require: [a > 1, c > 1, c < b]
  whole: [a, b, c, x]
  unknowns: {x: pieces of fruit at the start}
  asks: [x]
  units: {x: "{fruit}"}

- id: field-trip-riders
  text: >-
    [On a trip to the {place}, {a} buses carried {b} students each|A school sent {a} buses to the {place}, each with {b} students on board].
    [Another {c} students went by van|The remaining {c} students on the trip went by car].
    [How many students made the trip?|How many students went in all?|Find the total number of students on the trip.]
  equations: "x = {a}*{b} + {c}"
  words:
    place: [aquarium, planetarium, zoo, state capitol, art museum]
  numbers:
    a: 2..14
    b: 18..60
    c: 2..20
    x: a*b + c
  require: [a > 1, b > 1, b <= 80, c > 1]
  whole: [a, b, c, x]
  unknowns: {x: students on the trip}
  asks: [x]
  units: {x: students}

- id: club-total-difference
  text: >-
    [The {club} has {total} members, all juniors or seniors|The {club} is made up of {total} juniors and seniors in all].
    [There are {d} more juniors than seniors|The juniors outnumber the seniors by {d}].
    [How many juniors and how many seniors are members?|Find the number of juniors and the number of seniors.]
  equations: "x + y = {total}; x - y = {d}"
  words:
    club: [chess club, drama club, school choir, robotics team]
  numbers:
    y: [2..20, 10..60]
    d: 2..25
    x: y + d
    total: x + y
  require: [d > 1]
  whole: [x, y, d, total]
  unknowns: {x: juniors, y: seniors}
  asks: [x, y]
  units: {x: juniors, y: seniors}

- id: collections-total-multiple
  text: >-
    [{who.name} has|{who.name} owns|{who.name} has collected] {k:times} as many {things} as {friend.name}.
    [Together they have {total}|Between them they have {total} {things}].
    [How many {things} does {friend.name} have?|Find the number of {things} {friend.name} has.]
  equations: "x + y = {total}; x = {k}*y"
  words:
    who: people
    friend: people
    things: collectibles
  numbers:
    y: [2..20, 10..150]
    k: 2..9
    x: k*y
    total: x + y
  require: [k > 1]
  whole: [x, y, k, total]
  unknowns: {x: items in the larger collection, y: items in the smaller collection}
  asks: [y]
  units: {x: "{things}", y: "{things}"}

- id: park-multiple-difference
  text: >-
    [A park has {k:times} as many {first} as {second}|In a park, the number of {first} is {k:times} the number of {second}].
    [The {first} outnumber the {second} by {d}|There are {d} more {first} than {second}].
    [How many {first} and how many {second} are there?|Find the number of {first} and the number of {second}.]
  equations: "x = {k}*y; x - y = {d}"
  words:
    first: trees
    second: trees
  numbers:
    y: [2..20, 10..120]
    k: 2..8
    x: k*y
    d: x - y
  require: [k > 1, d > 1]
  whole: [x, y, k, d]
  unknowns: {x: trees of the more common kind, y: trees of the less common kind}
  asks: [x, y]
  units: {x: "{first}", y: "{second}"}

- id: bake-sale-multiple-plus
  text: >-
    [A club sold {total} {first} and {second} in all|Altogether, {total} {first} and {second} were sold at a bake sale].
    [The number of {first} was {d} more than {k:times} the number of {second}|The {first} sold numbered {d} more than {k:times} the {second} sold].
    [How many {second} were sold?|Find the number of {second} sold.]
  equations: "x + y = {total}; x = {k}*y + {d}"
  words:
    first: treats
    second: treats
  numbers:
    y: [3..20, 10..90]
    k: 2..5
    d: 2..30
    x: k*y + d
    total: x + y
  require: [k > 1]
  whole: [x, y, k, d, total]
  unknowns: {x: sales of the more popular treat, y: sales of the less popular treat}
  asks: [y]
  units: {x: "{first}", y: "{second}"}

- id: tables-two-sizes
  text: >-
    [The {total} tables at a {event} seat {seats} guests in all|At a {event}, {seats} guests exactly fill {total} tables].
    [Large tables seat {a} and small tables seat {b}|Each large table seats {a} and each small one {b}].
    [How many large and how many small tables are there?|Find the number of large tables and the number of small tables.]
  equations: "x + y = {total}; {a}*x + {b}*y = {seats}"
  words:
    event: [wedding, banquet, reunion, charity dinner]
  numbers:
    x: 2..30
    y: 2..30
    a: 6..14
    b: 2..8
    total: x + y
    seats: a*x + b*y
  require: [a > b, b > 1]
  whole: [x, y, a, b, total, seats]
  unknowns: {x: large tables, y: small tables}
  asks: [x, y]
  units: {x: large tables, y: small tables}

- id: quiz-two-values
  text: >-
    [A {subject} test has {total} questions worth {points} points altogether|The {total} questions on a {subject} test total {points} points].
    [Long questions are worth {a} points each and short ones {b} each|Each short question is worth {b} points and each long one {a}].
    [How many short questions are there?|Find the number of short questions.]
  equations: "x + y = {total}; {a}*x + {b}*y = {points}"
  words:
    subject: [history, biology, geography, chemistry]
  numbers:
    x: 2..15
    y: 4..45
    a: 4..15
    b: 2..5
    total: x + y
    points: a*x + b*y
  require: [a > b, b > 1]
  whole: [x, y, a, b, total, points]
  unknowns: {x: long questions, y: short questions}
  asks: [y]
  units: {x: long questions, y: short questions}

- id: beads-three-colors
  text: >-
    [A jar holds {total} beads in three colors|A necklace has {total} beads of three colors].
    [There are {k:times} as many {second} beads as {first}|It has {k:times} as many {second} beads as {first}], and {d} more {third} beads than {first}.
    [How many beads are {first}?|Find the number of {first} beads.]
  equations: "x + y + z = {total}; y = {k}*x; z = x + {d}"
  words:
    first: colors
    second: colors
    third: colors
  numbers:
    x: [3..20, 10..80]
    k: 2..6
    d: 2..40
    y: k*x
    z: x + d
    total: x + y + z
  require: [k > 1, d > 1]
  whole: [x, y, z, k, d, total]
  unknowns: {x: beads of the first color, y: beads of the second color, z: beads of the third color}
  asks: [x]
  units: {x: "{first} beads", y: "{second} beads", z: "{third} beads"}

- id: three-pickers
  text: >-
    [Three friends picked {total} {fruit} in all|Together, three friends picked {total} {fruit}].
    {second.name} [picked|gathered] {k:times} as many as {first.name}, and [{third.name} picked {d} more than {first.name}|{first.name} picked {d} fewer than {third.name}].
    [How many did {first.name}, {second.name}, and {third.name} each pick?|Find how many {first.name}, {second.name}, and {third.name} each picked.]
  equations: "x + y + z = {total}; y = {k}*x; z = x + {d}"
  words:
    first: people
    second: people
    third: people
    fruit: fruit
  numbers:
    x: [3..20, 10..90]
    k: 2..5
    d: 2..35
    y: k*x
    z: x + d
    total: x + y + z
  require: [k > 1]
  whole: [x, y, z, k, d, total]
  unknowns: {x: fruit the first friend picked, y: fruit the second friend picked, z: fruit the third friend picked}
  asks: [x, y, z]
  units: {x: "{fruit}", y: "{fruit}", z: "{fruit}"}

- id: parcels-in-pairs
  text: >-
    [Three {things} are weighed in pairs|Someone weighs three {things} in pairs].
    The first and second [weigh|total] {a} pounds, the second and third {b} pounds, and the first and third {c} pounds.
    [How much does each weigh?|Find the three weights in order.]
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    things: [parcels, suitcases, pumpkins, puppies]
  numbers:
    x: 3..40
    y: 3..40
    z: 3..40
    a: x + y
    b: y + z
    c: x + z
  require: [x != y, y != z, x != z, a > 1, b > 1, c > 1]
  unknowns: {x: first weight in pounds, y: second weight in pounds, z: third weight in pounds}
  asks: [x, y, z]
  units: {x: pounds, y: pounds, z: pounds}
