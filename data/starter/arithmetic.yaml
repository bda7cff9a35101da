# Starter frames on the topic of arithmetic; the stories are model-written.

- id: packed-fruit
  text: >-
    A farm stand has {a} {box.many} with {b} {fruit} in each {box.one}. How many {fruit} does it
    have in all?
  equations: "x = {a}*{b}"
  words:
    box: containers
    fruit: fruit
  numbers:
    a: 3..25
    b: 6..36
    x: a*b
  unknowns: {x: pieces of fruit in all}
  asks: [x]

- id: hall-seats
  text: >-
    The seats in {place} are arranged in {a} rows of {b}. How many seats are there altogether?
  equations: "x = {a}*{b}"
  words:
    place: [a lecture hall, the school auditorium, a concert tent, a small theater]
  numbers:
    a: 5..30
    b: 8..28
    x: a*b
  unknowns: {x: seats in all}
  asks: [x]

- id: daily-reading
  text: >-
    {who.name} reads {b} pages of a {book} every evening. How many pages will {who.they} read in
    {a} days?
  equations: "x = {a}*{b}"
  words:
    who: people
    book: [novel, biography, mystery, history book]
  numbers:
    a: 3..14
    b: 8..35
    x: a*b
  unknowns: {x: pages read}
  asks: [x]

- id: bus-stop-riders
  text: >-
    A {vehicle} was carrying {a} passengers. At the next stop, {b} people got on and {c} got off.
    How many passengers were on board then?
  equations: "x = {a} + {b} - {c}"
  words:
    vehicle: [bus, tram, streetcar, subway car]
  numbers:
    a: 16..45
    b: 2..18
    c: 2..15
    x: a + b - c
  unknowns: {x: passengers on board after the stop}
  asks: [x]

- id: collection-buy-give
  text: >-
    {who.name} had {a} {things}. {who.they} bought {b} more and then gave {c} to {friend.name}.
    How many {things} does {who.name} have now?
  equations: "x = {a} + {b} - {c}"
  words:
    who: people
    friend: people
    things: collectibles
  numbers:
    a: 20..120
    b: 5..50
    c: 3..40
    x: a + b - c
  unknowns: {x: items in the collection now}
  asks: [x]

- id: bakery-leftovers
  text: >-
    A bakery made {a} {treats} in the morning and {b} in the afternoon. By closing time it had
    sold {c}. How many {treats} were left?
  equations: "x = {a} + {b} - {c}"
  words:
    treats: treats
  numbers:
    a: 60..200
    b: 24..100
    x: 2..45
    c: a + b - x
  unknowns: {x: baked goods left}
  asks: [x]

- id: share-equally
  text: >-
    {who.name} shares {total} {things} equally among {a:words} friends. How many {things} does
    each friend get?
  equations: "{a}*x = {total}"
  words:
    who: people
    things: collectibles
  numbers:
    a: 3..9
    x: 3..25
    total: a*x
  unknowns: {x: items each friend gets}
  asks: [x]

- id: fill-containers
  text: >-
    Each {box.one} holds {a} {fruit}. How many {box.many} does {who.name} need to pack {total}
    {fruit}?
  equations: "{a}*x = {total}"
  words:
    who: people
    box: containers
    fruit: fruit
  numbers:
    a: 6..24
    x: 3..30
    total: a*x
  unknowns: {x: containers needed}
  asks: [x]

- id: gave-away-start
  text: >-
    After giving {a} {things} to {who.their} cousin, {who.name} has {b} left. How many {things}
    did {who.they} have at first?
  equations: "x - {a} = {b}"
  words:
    who: people
    things: collectibles
  numbers:
    a: 3..50
    b: 4..90
    x: a + b
  unknowns: {x: items at first}
  asks: [x]

- id: cut-length-start
  text: >-
    {who.name} cut {a} feet from a roll of {stuff}, and {b} feet remained. How many feet long was
    the roll before the cut?
  equations: "x - {a} = {b}"
  words:
    who: people
    stuff: [wire, ribbon, twine, canvas, netting]
  numbers:
    a: 2..20 by 0.5
    b: 5..60
    x: a + b
  unknowns: {x: starting length in feet}
  asks: [x]

- id: full-and-loose
  text: >-
    {who.name} filled {a} {box.many} with {b} {fruit} each and had {c} {fruit} left over. How many
    {fruit} did {who.they} start with?
  equations: "x = {a}*{b} + {c}"
  words:
    who: people
    box: containers
    fruit: fruit
  numbers:
    a: 3..15
    b: 8..24
    c: 2..7
    x: a*b + c
  unknowns: {x: pieces of fruit at the start}
  asks: [x]

- id: field-trip-riders
  text: >-
    On a trip to the {place}, {a} buses carried {b} students each, and another {c} students went
    by van. How many students made the trip?
  equations: "x = {a}*{b} + {c}"
  words:
    place: [aquarium, planetarium, zoo, state capitol, art museum]
  numbers:
    a: 2..9
    b: 24..52
    c: 4..12
    x: a*b + c
  unknowns: {x: students on the trip}
  asks: [x]

- id: club-total-difference
  text: >-
    The {club} has {total} members, all juniors or seniors. There are {d} more juniors than
    seniors. How many juniors and how many seniors belong to it?
  equations: "x + y = {total}; x - y = {d}"
  words:
    club: [chess club, drama club, school choir, robotics team]
  numbers:
    y: 6..35
    d: 2..14
    x: y + d
    total: x + y
  unknowns: {x: juniors, y: seniors}
  asks: [x, y]

- id: collections-total-multiple
  text: >-
    {who.name} has {k:times} as many {things} as {friend.name}. Together they have {total}. How
    many {things} does {friend.name} have?
  equations: "x + y = {total}; x = {k}*y"
  words:
    who: people
    friend: people
    things: collectibles
  numbers:
    y: 5..60
    k: 2..6
    x: k*y
    total: x + y
  unknowns: {x: items in the larger collection, y: items in the smaller collection}
  asks: [y]

- id: park-multiple-difference
  text: >-
    A park has {k:times} as many {first} as {second}. The {first} outnumber the {second} by {d}.
    How many trees of each kind are there?
  equations: "x = {k}*y; x - y = {d}"
  words:
    first: trees
    second: trees
  numbers:
    y: 6..50
    k: 2..6
    x: k*y
    d: x - y
  unknowns: {x: trees of the more common kind, y: trees of the less common kind}
  asks: [x, y]

- id: bake-sale-multiple-plus
  text: >-
    A bake sale sold {total} {first} and {second} in all. The number of {first} was {d} more than
    {k:times} the number of {second}. How many {second} were sold?
  equations: "x + y = {total}; x = {k}*y + {d}"
  words:
    first: treats
    second: treats
  numbers:
    y: 10..50
    k: 2..4
    d: 2..15
    x: k*y + d
    total: x + y
  unknowns: {x: sales of the more popular treat, y: sales of the less popular treat}
  asks: [y]

- id: tables-two-sizes
  text: >-
    The {total} tables at a {event} seat {seats} guests in all. Large tables seat {a} and small
    tables seat {b}. How many tables of each size are there?
  equations: "x + y = {total}; {a}*x + {b}*y = {seats}"
  words:
    event: [wedding, banquet, reunion, charity dinner]
  numbers:
    x: 3..20
    y: 3..20
    a: [8, 10, 12]
    b: [2, 4, 6]
    total: x + y
    seats: a*x + b*y
  unknowns: {x: large tables, y: small tables}
  asks: [x, y]

- id: quiz-two-values
  text: >-
    A {subject} test has {total} questions worth {points} points altogether. Long questions are
    worth {a} points and short ones {b} points. How many short questions are there?
  equations: "x + y = {total}; {a}*x + {b}*y = {points}"
  words:
    subject: [history, biology, geography, chemistry]
  numbers:
    x: 2..10
    y: 8..30
    a: 5..10
    b: 2..4
    total: x + y
    points: a*x + b*y
  unknowns: {x: long questions, y: short questions}
  asks: [y]

- id: beads-three-colors
  text: >-
    A jar holds {total} beads in three colors. There are {k:times} as many {second} beads as
    {first}, and {d} more {third} beads than {first}. How many are {first}?
  equations: "x + y + z = {total}; y = {k}*x; z = x + {d}"
  words:
    first: colors
    second: colors
    third: colors
  numbers:
    x: 8..60
    k: 2..5
    d: 3..25
    y: k*x
    z: x + d
    total: x + y + z
  unknowns: {x: beads of the first color, y: beads of the second color, z: beads of the third color}
  asks: [x]

- id: three-pickers
  text: >-
    Three friends picked {total} {fruit}. {second.name} picked {k:times} as many as {first.name},
    and {third.name} picked {d} more than {first.name}. How many did each friend pick?
  equations: "x + y + z = {total}; y = {k}*x; z = x + {d}"
  words:
    first: people
    second: people
    third: people
    fruit: fruit
  numbers:
    x: 8..45
    k: 2..4
    d: 2..20
    y: k*x
    z: x + d
    total: x + y + z
  unknowns: {x: fruit the first friend picked, y: fruit the second friend picked, z: fruit the third friend picked}
  asks: [x, y, z]

- id: parcels-in-pairs
  text: >-
    Three {things} are weighed in pairs. The first and second weigh {a} pounds, the second and
    third {b} pounds, and the first and third {c} pounds. How much does each weigh?
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    things: [parcels, suitcases, pumpkins, puppies]
  numbers:
    x: 5..30
    y: 5..30
    z: 5..30
    a: x + y
    b: y + z
    c: x + z
  require: [x != y, y != z, x != z]
  unknowns: {x: first weight in pounds, y: second weight in pounds, z: third weight in pounds}
  asks: [x, y, z]
