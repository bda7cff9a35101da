# Frames on the topic of tickets; the stories are model-written.

- id: show-adult-and-reduced-counts
  text: >-
    [Tickets to a {event} cost {a:money} for adults and {b:money} for {low.many}|For a {event}, adult tickets were {a:money} each and {low.one} tickets were {b:money} each].
    [In all, {n} tickets were sold for {t:money}|The sale of {n} tickets brought in {t:money}|The box office collected {t:money} from {n} tickets].
    [How many adult tickets and how many {low.one} tickets were sold?|Find the number of adult tickets and the number of {low.one} tickets sold.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    event: [school play, concert, basketball game, magic show, movie]
    low: [{one: student, many: students}, {one: child, many: children}, {one: senior, many: seniors}]
  numbers:
    x: [2..30, 20..600]
    y: [2..30, 20..600]
    b: [1..15, 1.5..10 by 0.5]
    gap: [1..15, 0.5..6 by 0.5]
    a: b + gap
    n: x + y
    t: a*x + b*y
  require: [a > b]
  whole: [x, y, n]
  unknowns: {x: number of adult tickets, y: "number of {low.one} tickets"}
  asks: [x, y]
  units: {x: adult tickets, y: "{low.one} tickets"}

- id: outing-number-of-children
  text: >-
    [A group of {n} people paid {t:money} to get into a {place}|Admission to a {place} came to {t:money} for a group of {n} people|{who.name} spent {t:money} on {place} tickets for {n} people].
    [The price was {b:money} for each {low.one} and {a:money} for each adult|Adults were charged {a:money} each and {low.many} {b:money} each].
    [How many {low.many} were in the group?|How many of the people were {low.many}?|Find the number of {low.many} in the group.]
  equations: "x + y = {n}; {b}*x + {a}*y = {t}"
  words:
    who: people
    place: [zoo, museum, water park, aquarium, circus]
    low: [{one: child, many: children}, {one: student, many: students}, {one: teenager, many: teenagers}]
  numbers:
    x: [2..12, 10..60]
    y: 2..20
    b: [2..25, 2.5..12 by 0.5]
    gap: 1..15
    a: b + gap
    n: x + y
    t: b*x + a*y
  require: [a > b]
  whole: [x, y, n]
  unknowns: {x: "number of {low.many}", y: number of adults}
  asks: [x]
  units: {x: "{low.many}", y: adults}

- id: advance-and-door-one-unknown
  text: >-
    [Tickets for a {event} cost {a:money} {early} and {b:money} at the door|A {event} ticket was {a:money} if bought {early} and {b:money} if bought at the door].
    [The organizers sold {n} tickets and took in {t:money}|A total of {t:money} was collected from the {n} tickets sold].
    [How many tickets were sold {early}?|How many of the tickets were bought {early}?|Find the number of tickets sold {early}.]
  equations: "{a}*x + {b}*({n} - x) = {t}"
  words:
    event: [dance, concert, talent show, dinner, science fair]
    early: [in advance, online, ahead of time]
  numbers:
    x: [2..30, 20..400]
    rest: [2..30, 20..400]
    n: x + rest
    a: [2..30, 2.5..12 by 0.5]
    gap: 1..10
    b: a + gap
    t: a*x + b*rest
  require: [b > a, x < n]
  whole: [x, rest, n]
  unknowns: {x: "number of tickets sold {early}"}
  asks: [x]
  units: {x: tickets}

- id: sold-out-premium-seats
  text: >-
    [A {place} has {n} seats. The {dear} seats cost {a:money} each, and the rest cost {b:money} each|Of the {n} seats in a {place}, some are {dear} seats priced at {a:money}, and all the others are priced at {b:money}].
    [A sold-out show brings in {t:money}|When every seat is sold, ticket sales total {t:money}].
    [How many {dear} seats are there?|Find the number of {dear} seats.]
  equations: "{a}*x + {b}*({n} - x) = {t}"
  words:
    place: [theater, concert hall, auditorium, circus tent]
    dear: [front, premium, reserved, floor]
  numbers:
    x: [10..60, 20..600 by 10]
    rest: [10..90, 40..1200 by 10]
    n: x + rest
    b: [3..20, 10..60 by 5]
    gap: [1..15, 5..40 by 5]
    a: b + gap
    t: a*x + b*rest
  require: [a > b, x < n]
  whole: [x, rest, n]
  unknowns: {x: "number of {dear} seats"}
  asks: [x]
  units: {x: seats}

- id: ticket-counts-multiple-and-takings
  text: >-
    [A {place} charges {a:money} for a {low} ticket and {b:money} for an adult ticket|At a {place}, {low} tickets cost {a:money} and adult tickets cost {b:money}].
    [On {day} it sold {k:times} as many {low} tickets as adult tickets and took in {t:money}|Sales on {day} totaled {t:money}, and the number of {low} tickets sold was {k:times} the number of adult tickets].
    [How many {low} tickets and how many adult tickets were sold?|Find the number of {low} tickets and the number of adult tickets sold.]
  equations: "x = {k}*y; {a}*x + {b}*y = {t}"
  words:
    place: [zoo, museum, movie theater, swimming pool, skating rink]
    low: [child, student, youth]
    day: [Monday, Friday, Saturday, Sunday]
  numbers:
    y: [2..25, 20..250]
    k: 2..6
    x: k*y
    a: [1..15, 1.5..10 by 0.5]
    gap: 1..12
    b: a + gap
    t: a*x + b*y
  require: [b > a, k > 1]
  whole: [x, y]
  unknowns: {x: "number of {low} tickets", y: number of adult tickets}
  asks: [x, y]
  units: {x: "{low} tickets", y: adult tickets}

- id: ticket-counts-difference-and-takings
  text: >-
    [A {event} raised {t:money} from adult tickets at {a:money} each and {low} tickets at {b:money} each|Adult tickets to a {event} were {a:money}, and {low} tickets were {b:money}. Ticket sales came to {t:money}].
    [There were {d} {rel.word} adult tickets sold than {low} tickets|The number of adult tickets sold was {d} {rel.than} than the number of {low} tickets].
    [How many adult tickets and how many {low} tickets were sold?|Find the number of adult tickets and the number of {low} tickets sold.]
  equations: "x = y {rel.sign} {d}; {a}*x + {b}*y = {t}"
  words:
    event: [band concert, school play, soccer game, pancake breakfast]
    low: [student, child, senior]
    rel: [{word: more, than: greater, sign: "+"}, {word: fewer, than: less, sign: "-"}]
  numbers:
    y: [3..30, 20..400]
    d: [2..20, 10..120]
    x: y {rel.sign} d
    b: [1..12, 1.5..9 by 0.5]
    gap: 1..10
    a: b + gap
    t: a*x + b*y
  require: [a > b, d >= 2]
  whole: [x, y, d]
  unknowns: {x: number of adult tickets, y: "number of {low} tickets"}
  asks: [x, y]
  units: {x: adult tickets, y: "{low} tickets"}

- id: fares-difference-one-unknown
  text: >-
    [A {kind.cheap} ticket on a {ride} costs {a:money}, and a {kind.dear} ticket costs {b:money}|A {ride} company sells {kind.cheap} tickets for {a:money} and {kind.dear} tickets for {b:money}].
    [One morning, {d} {rel.word} {kind.dear} tickets than {kind.cheap} tickets were sold, for a total of {t:money}|An agent collected {t:money} by selling {d} {rel.word} {kind.dear} tickets than {kind.cheap} tickets].
    [How many {kind.cheap} tickets were sold?|Find the number of {kind.cheap} tickets sold.]
  equations: "{a}*x + {b}*(x {rel.sign} {d}) = {t}"
  words:
    ride: [ferry, train, bus]
    kind: [{cheap: one-way, dear: round-trip}, {cheap: regular, dear: first-class}, {cheap: child, dear: adult}]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    x: [3..25, 20..150]
    d: [2..12, 10..50]
    dearer: x {rel.sign} d
    a: [2..30, 1.5..12 by 0.5]
    gap: 1..20
    b: a + gap
    t: a*x + b*dearer
  require: [b > a, d >= 2]
  whole: [x, d, dearer]
  unknowns: {x: "number of {kind.cheap} tickets"}
  asks: [x]
  units: {x: "{kind.cheap} tickets"}

- id: passes-multiple-one-unknown
  text: >-
    [A {place} sells day passes for {b:money} and {long} passes for {a:money}|At a {place}, a {long} pass costs {a:money} and a day pass costs {b:money}].
    [It took in {t:money} by selling {k:times} as many day passes as {long} passes|Yesterday the number of day passes sold was {k:times} the number of {long} passes, and sales totaled {t:money}].
    [How many {long} passes were sold?|Find the number of {long} passes sold.]
  equations: "{a}*x + {b}*{k}*x = {t}"
  words:
    place: [water park, pool, zoo, skating rink, state park]
    long: [weekly, monthly, season]
  numbers:
    x: [2..20, 15..120]
    k: 2..8
    daily: k*x
    b: 2..20
    gap: [3..20, 10..80 by 5]
    a: b + gap
    t: a*x + b*daily
  require: [a > b, k > 1]
  whole: [x, daily]
  unknowns: {x: "number of {long} passes"}
  asks: [x]
  units: {x: "{long} passes"}

- id: remaining-ticket-count-from-takings
  text: >-
    [A {event} brought in {t:money} from ticket sales|Ticket sales for a {event} totaled {t:money}].
    [There were {n} adult tickets sold at {a:money} each, and the rest of the money came from {low} tickets at {b:money} each|Besides {n} adult tickets at {a:money} each, only {low} tickets costing {b:money} each were sold].
    [How many {low} tickets were sold?|Find the number of {low} tickets sold.]
  equations: "{n}*{a} + {b}*x = {t}"
  words:
    event: [puppet show, football game, school concert, dance show]
    low: [student, child, senior]
  numbers:
    x: [2..30, 20..400]
    n: [2..30, 20..300]
    b: [2..12, 1.5..9 by 0.5]
    gap: 1..10
    a: b + gap
    t: n*a + b*x
  require: [a > b, n >= 2]
  whole: [x, n]
  unknowns: {x: "number of {low} tickets"}
  asks: [x]
  units: {x: "{low} tickets"}

- id: two-nights-ticket-prices
  text: >-
    [On {first}, a {seller} sold {a} adult tickets and {b} {low} tickets for {m:money}|A {seller} took in {m:money} on {first} from {a} adult tickets and {b} {low} tickets].
    [On {second}, at the same prices, it sold {c} adult tickets and {d} {low} tickets for {n:money}|At the same prices, {c} adult tickets and {d} {low} tickets brought in {n:money} on {second}].
    [What is the price of an adult ticket, and what is the price of a {low} ticket?|Find the cost of one adult ticket and the cost of one {low} ticket.]
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    seller: [theater, drama club, museum, choir]
    low: [student, child, senior]
    first: [Wednesday, Thursday, Friday]
    second: [Saturday, Sunday]
  numbers:
    y: [2..15, 2..10 by 0.5]
    gap: 1..12
    x: y + gap
    a: [2..15, 10..150]
    b: [2..15, 10..150]
    c: [2..15, 10..150]
    d: [2..15, 10..150]
    m: a*x + b*y
    n: c*x + d*y
  require: [x > y, a*d != b*c, a >= 2, b >= 2, c >= 2, d >= 2]
  whole: [a, b, c, d]
  unknowns: {x: price of an adult ticket in dollars, y: "price of a {low} ticket in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: three-ticket-kinds-with-multiple
  text: >-
    [Tickets to a {event} cost {a:money} for adults, {b:money} for {mid.many}, and {c:money} for children|A {event} charged adults {a:money}, {mid.many} {b:money}, and children {c:money}].
    [In all, {n} tickets were sold for {t:money}|The {n} tickets sold brought in {t:money}].
    [There were {k:times} as many adult tickets as child tickets|Adults bought {k:times} as many tickets as children did].
    [How many adult, {mid.one}, and child tickets were sold?|Find the numbers of adult, {mid.one}, and child tickets sold.]
  equations: "x + y + z = {n}; {a}*x + {b}*y + {c}*z = {t}; x = {k}*z"
  words:
    event: [fair, circus, festival, dog show]
    mid: [{one: student, many: students}, {one: senior, many: seniors}, {one: teen, many: teens}]
  numbers:
    z: [2..20, 20..200]
    k: 2..5
    x: k*z
    y: [2..30, 20..300]
    c: 1..10
    b: 2..15
    a: 3..25
    n: x + y + z
    t: a*x + b*y + c*z
  require: [a > b, b > c, k > 1, a*k + c != b*(k + 1)]
  whole: [x, y, z, n]
  unknowns: {x: number of adult tickets, y: "number of {mid.one} tickets", z: number of child tickets}
  asks: [x, y, z]
  units: {x: adult tickets, y: "{mid.one} tickets", z: child tickets}

- id: three-seat-sections-with-difference
  text: >-
    [A {place} sold {n} tickets for a total of {t:money}|A {place} collected {t:money} from the sale of {n} tickets].
    [{seat.top} seats cost {a:money}, {seat.mid} seats {b:money}, and {seat.low} seats {c:money}|The prices were {a:money} for {seat.top} seats, {b:money} for {seat.mid} seats, and {c:money} for {seat.low} seats].
    [It sold {d} {rel.word} {seat.mid} seats than {seat.top} seats|There were {d} {rel.word} {seat.mid} seats sold than {seat.top} seats].
    [How many {seat.top}, {seat.mid}, and {seat.low} seats were sold?|Find the numbers of {seat.top}, {seat.mid}, and {seat.low} seats sold.]
  equations: "x + y + z = {n}; {a}*x + {b}*y + {c}*z = {t}; y = x {rel.sign} {d}"
  words:
    place: [theater, concert hall, stadium, arena]
    seat: [{top: front, mid: middle, low: back}, {top: box, mid: floor, low: balcony}, {top: premium, mid: standard, low: economy}]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    x: [4..40, 20..400 by 5]
    d: [2..20, 10..150 by 5]
    y: x {rel.sign} d
    z: [4..40, 20..500 by 5]
    c: [2..15, 10..40 by 5]
    b: [3..20, 15..60 by 5]
    a: [4..30, 20..100 by 5]
    n: x + y + z
    t: a*x + b*y + c*z
  require: [a > b, b > c, d >= 2]
  whole: [x, y, z, n, d]
  unknowns: {x: "number of {seat.top} seats sold", y: "number of {seat.mid} seats sold", z: "number of {seat.low} seats sold"}
  asks: [x, y, z]
  units: {x: "{seat.top} seats", y: "{seat.mid} seats", z: "{seat.low} seats"}

- id: three-sellers-ticket-counts
  text: >-
    [{who.name}, {other.name}, and {third.name} sold {n} tickets for a {event}|Between them, {who.name}, {other.name}, and {third.name} sold a total of {n} {event} tickets].
    [{other.name} sold {k:times} as many as {who.name}, and {third.name} sold {d} {rel.word} than {who.name}|{third.name} sold {d} {rel.word} than {who.name}, while {other.name} sold {k:times} as many as {who.name}].
    [How many tickets did {who.name}, {other.name}, and {third.name} each sell?|Find the numbers of tickets sold by {who.name}, {other.name}, and {third.name}.]
  equations: "x + y + z = {n}; y = {k}*x; z = x {rel.sign} {d}"
  words:
    who: people
    other: people
    third: people
    event: [raffle, school play, carnival, concert]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    x: [2..20, 15..80]
    k: 2..5
    d: 1..25
    y: k*x
    z: x {rel.sign} d
    n: x + y + z
  require: [k > 1]
  whole: [x, y, z, n, d]
  unknowns: {x: "tickets sold by {who.name}", y: "tickets sold by {other.name}", z: "tickets sold by {third.name}"}
  asks: [x, y, z]
  units: {x: tickets, y: tickets, z: tickets}

- id: four-admission-kinds
  text: >-
    [A {place} charges {a:money} for adults, {b:money} for seniors, {c:money} for {mid}, and {e:money} for children|At a {place}, adults pay {a:money}, seniors {b:money}, {mid} {c:money}, and children {e:money}].
    [One day, {n} visitors paid {t:money}|It collected {t:money} from {n} visitors].
    [There were {k:times} as many adults as seniors and {d} {rel.word} children than {mid}|They included {d} {rel.word} children than {mid} and {k:times} as many adults as seniors].
    [How many adults, seniors, {mid}, and children came?|Find the numbers of adults, seniors, {mid}, and children.]
  equations: "x + y + z + w = {n}; {a}*x + {b}*y + {c}*z + {e}*w = {t}; x = {k}*y; w = z {rel.sign} {d}"
  words:
    place: [zoo, museum, aquarium, castle]
    mid: [students, teens]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    y: [2..20, 15..90]
    k: 2..5
    x: k*y
    z: [4..25, 20..150]
    d: 2..30
    w: z {rel.sign} d
    e: 1..8
    c: 2..12
    b: 3..18
    a: 5..28
    n: x + y + z + w
    t: a*x + b*y + c*z + e*w
  require: [a > b, a > c, b > e, c > e, k > 1, d >= 2, 2*(a*k + b) != (k + 1)*(c + e)]
  whole: [x, y, z, w, n, d]
  unknowns: {x: number of adults, y: number of seniors, z: "number of {mid}", w: number of children}
  asks: [x, y, z, w]
  units: {x: adults, y: seniors, z: "{mid}", w: children}
