# Multiplying and dividing in one step, with the unknown in any place.

- id: packed-items
  situation: equal groups
  topic: counting
  cast: {who: person, item: item}
  quantities: {n: count 2..30, k: count item.per_box, t: count item.count}
  require: [t <= 400]
  stories:
    - asks: ["t:item"]
      equations: [n*k = t]
      text: >-
        {who} has {n:item.box} of {item+}. There are {k:item} in each {item.box}. How many {item+} does {who} have in
        all?
      example: 6 × 8
    - asks: ["k:item"]
      equations: [t/n = k, n*k = t]
      text: >-
        {who} puts {t:item} into {n:item.box}, with the same number in each. How many {item+} are in each {item.box}?
      example: 48 ÷ 6
    - asks: ["n:item.box"]
      equations: [t/k = n, n*k = t, t/n = k]
      text: >-
        {who} has {t:item}. {who.they} puts {k} in each {item.box}. How many {item.box+} does {who} fill?
      example: 48 ÷ 8
    - asks: ["t:item"]
      equations: [t/k = n]
      text: >-
        {who} packs some {item+}, with {k} in each {item.box}. {who.they} fills {n:item.box}, and none are left over.
        How many {item+} does {who} pack?
      example: x ÷ 8 = 6

- id: shared-items
  situation: sharing
  topic: counting
  equations: [t/n = k]
  cast: {who: person, item: item}
  quantities: {n: count 2..12, k: count item.share, t: count item.count}
  require: [t <= 400]
  stories:
    - asks: ["k:item"]
      text: >-
        {n:words} friends share {t:item} equally. How many {item+} does each friend get?
      example: 56 ÷ 7
    - asks: ["n:friend/friends"]
      equations: [t/n = k, n*k = t]
      text: >-
        {who} gives away {t:item}. Each friend gets {k:item}. How many friends get {item+}?
      example: 56 ÷ x = 8
    - asks: ["t:item"]
      text: >-
        {n:words} friends share some {item+} equally. Each friend gets {k:item}. How many {item+} did they share?
      example: x ÷ 7 = 8
    - asks: ["t:item"]
      equations: [n*k = t]
      text: >-
        {who} gives {k:item} to each of {n} friends. How many {item+} does {who.they} give away?
      example: 7 × 4

- id: equal-teams
  situation: equal groups
  topic: counting
  cast: {group: group}
  quantities: {n: count 2..150, k: count group.per_team, t: count group.count}
  require: [n <= 80]
  stories:
    - asks: ["t:group.member"]
      equations: [n*k = t]
      text: >-
        {group.in} {group}, the {group.member+} form {n:group.team}. Each {group.team} has {k:group.member}. How many
        {group.member+} are there in all?
      example: 14 × 6
    - asks: ["n:group.team"]
      equations: [t/k = n, n*k = t]
      text: >-
        {group} has {t:group.member}. They form {group.team+} of {k}. How many {group.team+} are there?
      example: 84 ÷ 6
    - asks: ["k:group.member"]
      equations: [t/n = k, n*k = t]
      text: >-
        {group} has {t:group.member}. They split into {n} equal {group.team+}. How many {group.member+} does each
        {group.team} have?
      example: 9 × x = 72

- id: garden-rows
  situation: array
  topic: gardening
  cast: {thing: [tree/trees, tulip/tulips, tomato plant/tomato plants, rose bush/rose bushes]}
  quantities: {n: count 2..40, k: count 2..50, t: count}
  stories:
    - asks: ["t:thing"]
      equations: [n*k = t]
      text: >-
        A garden has {n} rows of {thing+}. Each row has {k:thing}. How many {thing+} are there in all?
      example: 7 × 9
    - asks: ["k:thing"]
      equations: [t/n = k, n*k = t]
      text: >-
        A gardener plants {t:thing} in {n} equal rows. How many {thing+} are in each row?
      example: 63 ÷ 7
    - asks: ["n:row/rows"]
      equations: [t/k = n, n*k = t, t/n = k]
      text: >-
        A gardener plants {t:thing} in rows of {k}. How many rows are there?
      example: x × 9 = 63

- id: rows-of-items
  situation: array
  topic: counting
  equations: [n*k = t]
  cast: {who: person, item: item}
  quantities: {n: count 2..10, k: count 2..12, t: count item.count}
  stories:
    - asks: ["t:item"]
      text: >-
        {who} lays out {item+} in {n} rows, with {k} in each row. How many {item+} does {who.they} lay out?
      example: 4 × 6

- id: score-per-round
  situation: equal groups
  topic: counting
  equations: [n*k = t]
  cast: {who: person, score: score}
  quantities: {n: count 2..15, k: count score.per_round, t: count score.count}
  require: [k <= 500]
  stories:
    - asks: ["t:score"]
      text: >-
        {who} {score.verb+ed} {k:score} per {score.round} for {n:score.round}. How many {score+} did {who.they}
        {score.verb} in all?
      example: 5 × 12

- id: steady-task
  situation: equal groups
  topic: work
  cast: {who: person, task: task}
  quantities: {n: count task.time, k: count task.rate, t: count task.count}
  stories:
    - asks: ["t:task"]
      equations: [n*k = t]
      text: >-
        {who} {task.verb+} {k:task} each {task.per}. How many {task+} does {who.they} {task.verb} in {n:task.per}?
      example: 4 × 15
    - asks: ["n:task.per"]
      equations: [t/k = n, n*k = t]
      text: >-
        {who} {task.verb+} {k:task} each {task.per}. How many {task.per+} does {who.they} need to {task.verb} {t:task}?
      example: 60 ÷ 4

- id: times-as-many
  situation: times as many
  topic: comparison
  cast: {who: person, friend: person, item: item}
  quantities: {k: count 2..12, a: count 2..150, t: count item.count}
  require: [t <= 400]
  grade: 4
  stories:
    - asks: ["t:item"]
      equations: [k*a = t]
      text: >-
        {who} has {a:item}. {friend} has {k} times as many. How many {item+} does {friend} have?
      example: 4 × 9
    - asks: ["a:item"]
      equations: [k*a = t, t/k = a]
      text: >-
        {friend} has {t:item}. That is {k} times as many as {who} has. How many {item+} does {who} have?
      example: 4x = 36
    - asks: ["k:time as many/times as many"]
      equations: [k*a = t, t/a = k]
      text: >-
        {friend} has {t:item}, and {who} has {a}. How many times as many {item+} does {friend} have as {who}?
      example: 36 = x × 9

- id: times-the-price
  situation: times as many
  topic: money
  cast: {first: goods, second: goods}
  quantities: {k: count 2..12, a: money first.price, t: money second.price}
  grade: 4
  stories:
    - asks: [t]
      equations: [k*a = t]
      text: >-
        A {first} costs {a}. A {second} costs {k:times} as much. How much does the {second} cost?
      example: 3 × $6
    - asks: [a]
      equations: [k*a = t, t/k = a]
      text: >-
        A {second} costs {t}. That is {k} times as much as a {first}. How much does the {first} cost?
      example: 3x = 18

- id: times-the-people
  situation: times as many
  topic: counting
  quantities: {k: count 2..100, a: count 300..2000000, t: count 5000..10000000}
  grade: 4
  stories:
    - asks: ["t:person/people"]
      equations: [k*a = t]
      quantities: {a: count 300..90000}
      text: >-
        A town has {a} people. A nearby city has {k} times as many. How many people live in the city?
      example: 6 × 4,527
    - asks: ["a:person/people"]
      equations: [k*a = t, t/k = a]
      quantities: {a: count 300..90000}
      text: >-
        A city has {t} people. That is {k} times as many as a nearby town has. How many people live in the town?
      example: 70,000 ÷ 10

- id: cost-of-several
  situation: equal groups
  topic: money
  cast: {who: person, shop: shop, goods: goods}
  quantities: {n: count goods.count, p: money goods.price, t: money}
  require: [n >= 2, t <= 500]
  stories:
    - asks: [t]
      equations: [n*p = t]
      text: >-
        At {shop}, a {goods} costs {p}. How much do {n:goods} cost?
      example: 6 × 2.75
    - asks: [p]
      equations: [t/n = p, n*p = t]
      text: >-
        {who} pays {t} for {n:goods}. Each costs the same. How much does one {goods} cost?
      example: 16.50 ÷ 6
    - asks: ["n:goods"]
      equations: [t/p = n, n*p = t, t/n = p]
      text: >-
        {who} spends {t} on {goods+}. Each one costs {p}. How many {goods+} does {who} buy?
      example: 16.50 ÷ 2.75

- id: pay-for-work
  situation: equal groups
  topic: money
  equations: [n*p = t]
  cast: {who: person, job: job}
  quantities: {n: count job.count, p: money job.rate, t: money}
  stories:
    - asks: [t]
      text: >-
        {who} earns {p} per {job.use} by {job.doing}. How much does {who.they} earn for {n:job.use}?
      example: 12 × 8.50

- id: ticket-sales
  situation: equal groups
  topic: tickets
  cast: {event: event}
  quantities: {n: count event.count, p: money event.price, t: money}
  stories:
    - asks: [t]
      equations: [n*p = t]
      text: >-
        A ticket to {event} costs {p}. How much money comes in from selling {n} tickets?
      example: 348 × 12
    - asks: ["n:ticket/tickets"]
      equations: [t/p = n, n*p = t]
      text: >-
        Ticket sales for {event} came to {t}. Each ticket cost {p}. How many tickets were sold?
      example: 4176 ÷ 12

- id: money-shared
  situation: sharing
  topic: money
  equations: [t/n = p]
  cast: {job: job}
  quantities: {n: count 2..10, p: money job.pay, t: money 12..900}
  stories:
    - asks: [p]
      text: >-
        {n:words} friends earn a total of {t} by {job.doing}. They share the money equally. How much does each friend
        get?
      example: 29 ÷ 4
    - asks: [t]
      text: >-
        {n:words} friends equally share the money they earned by {job.doing}. Each friend gets {p}. How much did they
        earn in all?
      example: x ÷ 4 = 7.25

- id: equal-payments
  situation: equal groups
  topic: money
  cast: {thing: [piano, used car, boat]}
  quantities: {n: count 3..60, p: money 40..2500, t: money 1500..30000}
  stories:
    - asks: [t]
      equations: [n*p = t]
      text: >-
        A family pays for a {thing} in {n} equal payments of {p}. How much does the family pay in all?
      example: 24 × $315
    - asks: [p]
      equations: [t/n = p, n*p = t]
      text: >-
        A {thing} costs {t}. A family pays for it in {n} equal payments. How much is each payment?
      example: $7,560 ÷ 24

- id: packed-in-bulk
  situation: equal groups
  topic: counting
  cast: {item: item}
  quantities: {n: count 10..500, k: count item.per_box, t: count item.count}
  require: [t >= 150]
  stories:
    - asks: ["t:item"]
      equations: [n*k = t]
      text: >-
        Volunteers fill {n:item.box} with {item+}. They put {k:item} in each {item.box}. How many {item+} do they pack?
      example: 46 × 24
    - asks: ["n:item.box"]
      equations: [t/k = n, n*k = t, t/n = k]
      prefer: seldom
      text: >-
        Volunteers pack {t:item}, with {k} in each {item.box}. How many {item.box+} do they fill?
      example: 1104 ÷ 24

- id: factory-days
  situation: equal groups
  topic: work
  cast:
    product: [pencil/pencils, bottle/bottles, crayon/crayons, battery/batteries, toy car/toy cars, notebook/notebooks]
  quantities: {n: count 2..365, k: count 100..1000000, t: count}
  stories:
    - asks: ["t:product"]
      equations: [n*k = t]
      text: >-
        A factory makes {k:product} each day. How many {product+} does it make in {n} days?
      example: 3,254 × 7
    - asks: ["k:product"]
      equations: [t/n = k, n*k = t]
      text: >-
        A factory made {t:product} in {n} days. It made the same number each day. How many {product+} did it make each
        day?
      example: 22,778 ÷ 7
    - asks: ["n:day/days"]
      equations: [t/k = n, n*k = t, t/n = k]
      text: >-
        A factory makes {k:product} each day. How many days does it take to make {t:product}?
      example: 9,000 ÷ 450

- id: factory-boxes
  situation: equal groups
  topic: work
  cast: {product: [marble/marbles, crayon/crayons, battery/batteries, button/buttons, pencil/pencils]}
  quantities: {n: count 12..100000, k: count 2..1000, t: count 100..100000000}
  stories:
    - asks: ["t:product"]
      equations: [n*k = t]
      text: >-
        A factory ships {n} boxes of {product+}. Each box holds {k:product}. How many {product+} does it ship?
      example: 426 × 135
    - asks: ["n:box/boxes"]
      equations: [t/k = n, n*k = t, t/n = k]
      text: >-
        A factory packs {t:product} into boxes of {k}. How many boxes does it fill?
      example: 8,736 ÷ 42
    - asks: ["t:product"]
      equations: [t/k = n]
      text: >-
        A factory packs all its {product+} into boxes of {k}. It fills exactly {n} boxes. How many {product+} does it
        pack?
      example: x ÷ 24 = 135

- id: stadium-seats
  situation: array
  topic: tickets
  quantities: {n: count 4..80, k: count 60..2500, t: count 500..90000}
  stories:
    - asks: ["t:seat/seats"]
      equations: [n*k = t]
      text: >-
        A stadium has {n} sections. Each section has {k} seats. How many seats does the stadium have?
      example: 36 × 425
    - asks: ["k:seat/seats"]
      equations: [t/n = k, n*k = t]
      text: >-
        A stadium has {t} seats in {n} equal sections. How many seats are in each section?
      example: 15,300 ÷ 36

- id: books-for-schools
  situation: sharing
  topic: library
  quantities: {n: count 2..99, k: count 15..5000, t: count 100..200000}
  stories:
    - asks: ["k:book/books"]
      equations: [t/n = k]
      text: >-
        A charity shares {t} books equally among {n} schools. How many books does each school get?
      example: 936 ÷ 4
    - asks: ["t:book/books"]
      equations: [t/n = k, n*k = t]
      text: >-
        A charity shares its books equally among {n} schools. Each school gets {k} books. How many books does the
        charity give away?
      example: x ÷ 4 = 234

- id: pages-a-day
  situation: equal groups
  topic: library
  cast: {who: person}
  quantities: {n: count 2..31, k: count 5..80, t: count 30..900}
  stories:
    - asks: ["t:page/pages"]
      equations: [n*k = t]
      text: >-
        {who} reads {k} pages every day. How many pages does {who.they} read in {n} days?
      example: 14 × 25
    - asks: ["k:page/pages"]
      equations: [t/n = k]
      text: >-
        {who} reads a book of {t} pages in {n} days. {who.they} reads the same number of pages each day. How many pages
        is that per day?
      example: 252 ÷ 9

- id: minutes-a-day
  situation: equal groups
  topic: measurement
  cast: {who: person, activity: activity}
  quantities: {n: count 2..14, k: integer activity.minutes, t: integer 10..2000 minute}
  require: [k <= 120, k >= 10]
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        {who} {activity.verb+} for {k} each day. How many minutes is that in {n} days?
      example: 5 × 30
    - asks: [k]
      equations: [t/n = k, n*k = t]
      prefer: seldom
      text: >-
        {who} {activity.verb+ed} for a total of {t} over {n} days. {who.they} spent the same time each day. How many
        minutes was that per day?
      example: 150 min ÷ 5

- id: weight-in-boxes
  situation: equal groups
  topic: measurement
  cast: {who: person, stuff: stuff}
  quantities: {n: count 2..100, k: measure stuff.per_box, t: measure stuff.amount}
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        Each {stuff.box} holds {k} of {stuff}. How many {stuff.unit+} of {stuff} are in {n:stuff.box}?
      example: 6 × 2.5
    - asks: [k]
      equations: [t/n = k, n*k = t]
      derived: {hundredths: 100*k}
      quantities: {hundredths: count}
      text: >-
        {who} divides {t} of {stuff} equally among {n:stuff.box}. How much {stuff} goes in each {stuff.box}?
      example: 7.5 ÷ 6
    - asks: ["n:stuff.box"]
      equations: [t/k = n, n*k = t]
      text: >-
        {who} has {t} of {stuff}. {who.they} puts {k} in each {stuff.box}. How many {stuff.box+} can {who} fill?
      example: 6 ÷ 3/4
    - asks: [t]
      equations: [t/n = k]
      text: >-
        {who} divides some {stuff} equally among {n:stuff.box}. Each {stuff.box} gets {k}. How much {stuff} was there in
        all?
      example: x ÷ 6 = 1.25

- id: liquid-in-cups
  situation: equal groups
  topic: measurement
  cast: {who: person, liquid: liquid}
  quantities: {n: count 2..100, k: measure liquid.per_box, t: measure liquid.amount}
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        {who} fills {n:liquid.box} with {liquid}. Each {liquid.box} holds {k}. How many {liquid.unit+} of {liquid} does
        {who} use?
      example: 8 × 3/4
    - asks: [k]
      equations: [t/n = k, n*k = t]
      derived: {hundredths: 100*k}
      quantities: {hundredths: count}
      text: >-
        {who} pours {t} of {liquid} equally into {n:liquid.box}. How much {liquid} is in each {liquid.box}?
      example: 4.5 ÷ 6
    - asks: ["n:liquid.box"]
      equations: [t/k = n, n*k = t, t/n = k]
      text: >-
        A {liquid.vessel} holds {t} of {liquid}. Each {liquid.box} holds {k}. How many {liquid.box+} can be filled from
        the {liquid.vessel}?
      example: 4 ÷ 1/2

- id: water-shared
  situation: equal groups
  topic: measurement
  quantities: {n: count 2..40, k: measure 1..300 gallon, t: measure 2..6000 gallon, tenths: count}
  derived: {tenths: 20*k}
  stories:
    - asks: [k]
      equations: [t/n = k, n*k = t]
      quantities: {k: measure 1..15 gallon}
      text: >-
        A gardener shares {t} of water equally among {n} trees. How much water does each tree get?
      example: 36 L ÷ 4
    - asks: [t]
      equations: [n*k = t]
      quantities: {k: measure 15..300 gallon}
      text: >-
        A farmer fills {n} tanks with {k} of water each. How much water does the farmer use?
      example: 6 × 150 L

- id: equal-pieces
  situation: equal groups
  topic: measurement
  cast: {who: person, strip: strip}
  quantities: {n: count 2..100, k: measure strip.per_piece, t: measure strip.amount}
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        {who} needs {k} of {strip} for each {strip.product}. How much {strip} does {who.they} need for
        {n:strip.product}?
      example: 5 × 2/3
    - asks: [k]
      equations: [t/n = k, n*k = t]
      quantities: {k: measure strip, n: count 2..30}
      require: [20*k >= 1]
      text: >-
        {who} cuts {t} of {strip} into {n} equal pieces. How long is each piece?
      example: 8.4 ÷ 7
    - asks: ["n:strip.product"]
      equations: [t/k = n, n*k = t]
      text: >-
        {who} has {t} of {strip}. Each {strip.product} takes {k}. How many {strip.product+} can {who.they} make?
      example: 7.5 ÷ 1.25
    - asks: ["n:piece/pieces"]
      equations: [t/k = n, t/n = k]
      quantities: {k: measure strip}
      require: [20*k >= 1]
      text: >-
        {who} cuts {t} of {strip} into pieces that are each {k} long. How many pieces does {who.they} get?
      example: 3/4 ÷ 1/8
    - asks: [t]
      equations: [t/k = n]
      quantities: {k: measure strip}
      require: [20*k >= 1]
      prefer: seldom
      text: >-
        {who} cuts some {strip} into {n} pieces, with none left over. Each piece is {k} long. How much {strip} did
        {who.they} start with?
      example: x ÷ 1/4 = 12

- id: laps
  situation: equal groups
  topic: running
  cast: {who: person, go: [walk/walks, run/runs, jog/jogs]}
  quantities: {n: count 2..20, k: measure 0.1..3 mile, t: measure 0.3..14 mile}
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        A path around a park is {k} long. {who} {go+} around it {n} times. How far does {who.they} {go}?
      example: 7 × 0.25
    - asks: ["n:lap/laps"]
      equations: [t/k = n, n*k = t]
      text: >-
        One lap of a path is {k}. How many laps must {who} {go} to cover {t}?
      example: 3 ÷ 1/4

- id: truck-routes
  situation: equal groups
  topic: motion
  quantities: {n: count 2..60, k: measure 60..650 mile, t: measure 50..40000 mile}
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        A truck driver drives {k} each day. How far does the driver go in {n} days?
      example: 12 × 186.5
    - asks: [k]
      equations: [t/n = k, n*k = t]
      derived: {tenths: 10*k}
      quantities: {tenths: count}
      text: >-
        A truck driver covers {t} in {n} days, going the same distance each day. How far does the driver go each day?
      example: 1435 km ÷ 7

- id: groups-of-one
  situation: equal groups
  topic: counting
  cast: {who: person, thing: [vase/vases, jar/jars, pot/pots]}
  quantities: {n: count 2..20, one: count 1..1, t: count}
  stories:
    - asks: ["t:flower/flowers"]
      equations: [n*one = t]
      text: >-
        {who} has {n:thing} and puts {one} flower in each. How many flowers does {who.they} use?
      example: 8 × 1
    - asks: ["t:thing"]
      equations: [n/one = t]
      text: >-
        {who} has {n} flowers and puts {one} flower in each {thing}. How many {thing+} does {who.they} use?
      example: 8 ÷ 1
    - asks: ["one:flower/flowers"]
      equations: [n/n = one]
      text: >-
        {who} puts {n} flowers into {n:thing}, with the same number in each. How many flowers are in each {thing}?
      example: 8 ÷ 8
    - asks: ["none:point/points"]
      equations: [t/n = none]
      quantities: {none: integer 0..0, t: integer 0..0}
      text: >-
        In {n} turns of a game, {who} scores {t} points in all. {who.they} scores the same on each turn. How many points
        is that per turn?
      example: 0 ÷ 5
    - asks: ["t:point/points"]
      equations: [n*none = t]
      quantities: {none: integer 0..0, t: integer}
      text: >-
        {who} takes {n} turns in a game and scores {none} points on each turn. How many points does {who.they} score in
        all?
      example: 7 × 0
