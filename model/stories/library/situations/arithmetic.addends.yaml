# Three or more amounts that are added or taken away.

- id: several-scores
  situation: part and whole
  topic: counting
  cast: {who: person, score: score}
  quantities:
    a: count score.per_round
    b: count score.per_round
    c: count score.per_round
    d: count score.per_round
    e: count score.per_round
    t: count
  stories:
    - asks: ["t:score"]
      equations: [a + b + c = t]
      text: >-
        {who} {score.verb+ed} {a:score} in the first {score.round}, {b} in the second, and {c} in the third. How many
        {score+} is that in all?
      example: 12 + 18 + 9
    - asks: ["t:score"]
      equations: [a + b + c + d = t]
      text: >-
        In four {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, and {d:score}. How many {score+} did {who.they}
        {score.verb} in all?
      example: 12 + 18 + 9 + 15
    - asks: ["t:score"]
      equations: [a + b + c + d + e = t]
      text: >-
        In five {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, {d}, and {e:score}. How many {score+} did
        {who.they} {score.verb} in all?
      example: 12 + 18 + 9 + 15 + 7
    - asks: ["t:score"]
      equations: [a + b + c + d + e + f = t]
      quantities: {f: count score.per_round}
      text: >-
        In six {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, {d}, {e}, and {f:score}. How many {score+} did
        {who.they} {score.verb} in all?
      example: 12 + 18 + 9 + 15 + 7 + 11

- id: repeated-amount
  situation: equal groups
  topic: measurement
  cast: {who: person, strip: strip}
  quantities: {k: measure strip.per_piece, t: measure strip.amount}
  prefer: true
  stories:
    - asks: [t]
      equations: [k + k + k = t]
      text: >-
        {who} cuts three pieces of {strip}. Each is {k} long. What is their total length?
      example: 1/4 + 1/4 + 1/4
    - asks: [t]
      equations: [k + k + k + k + k = t]
      text: >-
        {who} cuts five pieces of {strip}. Each is {k} long. What is their total length?
      example: 2/3 + 2/3 + 2/3 + 2/3 + 2/3

- id: repeated-share
  situation: equal groups
  topic: fractions
  cast: {who: person}
  quantities: {k: share, t: share}
  prefer: true
  stories:
    - asks: [t]
      equations: [k + k + k = t]
      text: >-
        {who} reads {k} of a book on Monday, {k} on Tuesday, and {k} on Wednesday. What fraction of the book has
        {who.they} read?
      example: 1/8 + 1/8 + 1/8
    - asks: [t]
      equations: [k + k + k + k = t]
      text: >-
        {who} reads {k} of a book on each of four days. What fraction of the book has {who.they} read?
      example: 1/5 + 1/5 + 1/5 + 1/5
    - asks: [t]
      equations: [k + k + k + k + k = t]
      text: >-
        {who} reads {k} of a book on each of five days. What fraction of the book has {who.they} read?
      example: 1/6 + 1/6 + 1/6 + 1/6 + 1/6

- id: three-friends
  situation: part and whole
  topic: counting
  cast: {who: person, friend: person, third: person, item: item}
  quantities: {a: count 2..300, b: count 2..300, c: count 2..300, t: count item.count}
  stories:
    - asks: ["t:item"]
      equations: [a + b + c = t]
      text: >-
        {who} has {a:item}, {friend} has {b}, and {third} has {c}. How many {item+} do they have altogether?
      example: 34 + 27 + 45
    - asks: ["c:item"]
      equations: [a + b + c = t, t - a - b = c, t - (a + b) = c]
      text: >-
        {who}, {friend}, and {third} have {t:item} in all. {who} has {a}, and {friend} has {b}. How many {item+} does
        {third} have?
      example: 34 + 27 + x = 106

- id: visitors
  situation: part and whole
  topic: counting
  cast: {place: [park, nature center, zoo, museum]}
  quantities: {a: count 100..2000000, b: count 100..2000000, c: count 100..2000000, d: count 100..2000000, t: count}
  stories:
    - asks: ["t:visitor/visitors"]
      equations: [a + b + c = t]
      text: >-
        A {place} had {a} visitors in June, {b} in July, and {c} in August. How many visitors did it have in all?
      example: 12,450 + 9,875 + 14,302
    - asks: ["t:visitor/visitors"]
      equations: [a + b + c + d = t]
      text: >-
        A {place} had {a} visitors in spring and {b} in summer. It had {c} in fall and {d} in winter. How many visitors
        came that year?
      example: 1245 + 987 + 1430 + 866
    - asks: ["c:visitor/visitors"]
      equations: [a + b + c = t, t - a - b = c, t - (a + b) = c]
      text: >-
        A {place} hopes for {t} visitors this summer. It had {a} in June and {b} in July. How many more visitors does it
        need?
      example: 50,000 - 18,250 - 21,400

- id: items-come-and-go
  situation: join and separate
  topic: counting
  equations: [a + b - c = t]
  cast: {who: person, friend: person, third: person, item: item}
  quantities:
    a: count 2..400
    b: count 2..400
    c: count 2..400
    d: count 2..400
    t: count 1..400
    most: count item.count
  stories:
    - asks: ["t:item"]
      derived: {most: a + b}
      text: >-
        {who} has {a:item} and gets {b} more. Then {who.they} gives {c} to {friend}. How many {item+} does {who} have
        now?
      example: 45 + 28 - 19
    - asks: ["t:item"]
      equations: [a - b - c = t, a - (b + c) = t]
      derived: {most: a}
      text: >-
        {who} has {a:item}. {who.they} gives {b} to {friend} and {c} to {third}. How many {item+} does {who} have left?
      example: 80 - 24 - 17
    - asks: ["a:item"]
      derived: {most: a + b}
      text: >-
        {who} had some {item+}. {who.they} got {b} more and then gave away {c}. Now {who} has {t:item}. How many did
        {who.they} have at first?
      example: x + 28 - 19 = 54
    - asks: ["c:item"]
      derived: {most: a + b}
      text: >-
        {who} had {a:item} and got {b} more. Then {who.they} gave some away. Now {who} has {t:item}. How many did
        {who.they} give away?
      example: 45 + 28 - x = 54
    - asks: ["a:item"]
      equations: [a - b - c = t, a - (b + c) = t]
      derived: {most: a}
      text: >-
        {who} gave {b:item} to {friend} and {c} to {third}. Now {who} has {t:item} left. How many did {who.they} have at
        first?
      example: x - 24 - 17 = 39
    - asks: ["c:item"]
      equations: [a - b - c = t, a - (b + c) = t]
      derived: {most: a}
      text: >-
        {who} had {a:item}. {who.they} gave {b} to {friend} and some to {third}. Now {who} has {t:item} left. How many
        did {third} get?
      example: 80 - 24 - x = 39
    - asks: ["t:item"]
      equations: [a + b + c - d = t]
      derived: {most: a + b + c}
      text: >-
        {who} has {a:item}. {friend} gives {who.them} {b} more, and {third} gives {who.them} {c} more. Then {who} gives
        away {d}. How many {item+} does {who.they} have now?
      example: 25 + 14 + 18 - 20
    - asks: ["t:item"]
      equations: [a + b = c + t]
      derived: {most: a + b}
      text: >-
        {who} has {a:item} and gets {b} more. {friend} has {c:item}. How many more does {friend} need to have as many as
        {who}?
      example: 25 + 14 = 18 + x

- id: passengers
  situation: join and separate
  topic: trains
  quantities: {a: count 10..900, b: count 2..600, c: count 2..600, d: count 2..600, t: count 2..1000, after: count}
  cast: {vehicle: [train, ferry]}
  stories:
    - asks: ["t:passenger/passengers"]
      equations: [a - b + c = t]
      derived: {after: a - b}
      text: >-
        A {vehicle} has {a} passengers. At the next stop, {b} get off and {c} get on. How many passengers are on the
        {vehicle} now?
      example: 245 - 68 + 93
    - asks: ["t:passenger/passengers"]
      equations: [a - b + c - d = t]
      derived: {after: a - b}
      text: >-
        A {vehicle} has {a} passengers. At one stop, {b} get off and {c} get on. At the next stop, {d} get off. How many
        passengers are left?
      example: 245 - 68 + 93 - 40

- id: warehouse-stock
  situation: join and separate
  topic: work
  equations: [a + b - c = t]
  cast: {product: [box/boxes, book/books, can/cans, bottle/bottles]}
  quantities: {a: count 200..10000000, b: count 10..10000000, c: count 10..10000000, d: count 10..10000000, t: count}
  stories:
    - asks: ["t:product"]
      text: >-
        A warehouse has {a:product}. It receives {b} more and then ships {c}. How many {product+} does it have now?
      example: 12,500 + 4,380 - 6,275
    - asks: ["t:product"]
      equations: [a - b - c = t, a - (b + c) = t]
      text: >-
        A warehouse has {a:product}. It ships {b} on Monday and {c} on Tuesday. How many {product+} are left?
      example: 1000 - 345 - 278
    - asks: ["t:product"]
      equations: [a - b - c - d = t, a - (b + c + d) = t]
      text: >-
        A warehouse has {a:product}. It ships three orders, of {b}, {c}, and {d:product}. How many {product+} are left?
      example: 1000 - 345 - 278 - 96
    - asks: ["c:product"]
      text: >-
        A warehouse had {a:product} and received {b} more. After shipping an order, it has {t} left. How many {product+}
        did it ship?
      example: 1250 + 480 - x = 900
    - asks: ["c:product"]
      equations: [a - b - c = t]
      text: >-
        A warehouse had {a:product}. It shipped {b} on Monday and some more on Tuesday. Now it has {t} left. How many
        did it ship on Tuesday?
      example: 1250 - 480 - x = 300

- id: two-totals-compared
  situation: compare
  topic: tickets
  equations: [(a + b) - (c + d) = t, a + b - c - d = t]
  cast: {event: event, who: person, friend: person}
  quantities: {a: count 2..400, b: count 2..400, c: count 2..400, d: count 2..400, t: count, sold: count event.count}
  derived: {sold: a + b}
  stories:
    - asks: ["t:ticket/tickets"]
      text: >-
        {who} sold {a} adult tickets and {b} child tickets for {event}. {friend} sold {c} adult tickets and {d} child
        tickets. How many more tickets did {who} sell?
      example: (45 + 38) - (29 + 31)

- id: shopping-list
  situation: part and whole
  topic: money
  equations: [a + b + c = t]
  cast: {who: person, first: goods, second: goods, third: goods}
  quantities: {a: money first.price, b: money second.price, c: money third.price, t: money}
  stories:
    - asks: [t]
      text: >-
        {who} buys a {first} for {a}, a {second} for {b}, and a {third} for {c}. What is the total cost?
      example: 3.25 + 12.99 + 6.50
    - asks: [c]
      text: >-
        {who} pays {t} for a {first}, a {second}, and a {third}. The {first} costs {a}, and the {second} costs {b}. How
        much does the {third} cost?
      example: 3.25 + 12.99 + x = 22.74

- id: money-after-shopping
  situation: separate
  topic: money
  cast: {who: person, first: goods, second: goods}
  quantities: {a: money first.price, b: money second.price, m: money 1..600, t: money}
  stories:
    - asks: [t]
      equations: [m - a - b = t, m - (a + b) = t]
      text: >-
        {who} has {m}. {who.they} buys a {first} for {a} and a {second} for {b}. How much money is left?
      example: 20 - (4.75 + 8.50)
    - asks: [t]
      equations: [a + b - m = t]
      require: [2*m <= a + b]
      text: >-
        {who} buys a {first} for {a} and a {second} for {b}. {who.they} has a coupon for {m} off. How much does {who}
        pay?
      example: 14.50 + 8.25 - 5
    - asks: [t]
      equations: [m - (a - d) = t]
      quantities: {d: money}
      require: [2*d <= a]
      text: >-
        A {first} usually costs {a}, but today it is {d} off. {who} has {m} and buys one. How much money does {who.they}
        have left?
      example: 50 - (24 - 5)

- id: money-in-and-out
  situation: join and separate
  topic: money
  cast: {who: person, job: job, goods: goods}
  quantities: {a: money 1..900, b: money job.pay, p: money goods.price, c: money job.pay, t: money}
  stories:
    - asks: [t]
      equations: [a + b - p = t]
      text: >-
        {who} has {a} and earns {b} by {job.doing}. Then {who.they} buys a {goods} for {p}. How much money does {who}
        have now?
      example: 42.50 + 15 - 18.75
    - asks: [t]
      equations: [a + b + c = t]
      quantities: {a: money 2..200}
      text: >-
        By {job.doing}, {who} earned {a} in May, {b} in June, and {c} in July. How much did {who.they} earn in all?
      example: 24.50 + 18 + 31.25
    - asks: [t]
      equations: [a + b + c + d = t]
      quantities: {a: money 2..200, d: money 2..200}
      text: >-
        In four weeks of {job.doing}, {who} earned {a}, {b}, {c}, and {d}. How much did {who.they} earn in all?
      example: 24.50 + 18 + 31.25 + 9

- id: school-budget
  situation: separate
  topic: money
  equations: [m - a - b = t, m - (a + b) = t]
  quantities: {m: money 300..2000000, a: money 50..1000000, b: money 50..1000000, t: money}
  stories:
    - asks: [t]
      text: >-
        A school has {m} to spend. It spends {a} on books and {b} on supplies. How much money is left?
      example: $5,000 - $1,250 - $2,375

- id: three-shipments
  situation: part and whole
  topic: work
  cast: {product: [book/books, can/cans, bottle/bottles]}
  quantities:
    a: count 2..100000000
    b: count 2..100000000
    c: count 2..100000000
    d: count 2..100000000
    t: count 300..400000000
  stories:
    - asks: ["t:product"]
      equations: [a + b + c = t]
      text: >-
        A warehouse ships {a:product} on Monday, {b} on Tuesday, and {c} on Wednesday. How many {product+} does it ship
        in all?
      example: 345 + 1,289 + 76
    - asks: ["t:product"]
      equations: [a + b + c + d = t]
      text: >-
        A warehouse fills four orders, for {a}, {b}, {c}, and {d:product}. How many {product+} does it send out in all?
      example: 4,000 + 300 + 20 + 6

- id: three-distances
  situation: part and whole
  topic: running
  cast: {who: person, go: [walk/walks/walked, run/runs/ran, hike/hikes/hiked]}
  quantities:
    a: measure 0.1..13 mile
    b: measure 0.1..13 mile
    c: measure 0.1..13 mile
    d: measure 0.1..13 mile
    t: measure 0.2..50 mile
  stories:
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        {who} {go+ed} {a} on Monday, {b} on Wednesday, and {c} on Friday. How far did {who.they} {go} in all?
      example: 1/2 + 3/4 + 1 1/8
    - asks: [t]
      equations: [a + b + c + d = t]
      text: >-
        On four days, {who} {go+ed} {a}, {b}, {c}, and {d}. How far did {who.they} {go} in all?
      example: 1.2 + 0.75 + 2.5 + 3
    - asks: [c]
      equations: [a + b + c = t, t - a - b = c, t - (a + b) = c]
      text: >-
        {who} wants to {go} {t} this week. {who.they} {go+ed} {a} on Monday and {b} on Tuesday. How much farther must
        {who} {go}?
      example: 10 - 2.5 - 3.75

- id: amounts-used
  situation: join and separate
  topic: measurement
  cast: {who: person, stuff: stuff}
  quantities: {a: measure stuff.amount, b: measure stuff, c: measure stuff, t: measure stuff}
  stories:
    - asks: [t]
      equations: [a + b + c = t]
      quantities: {a: measure stuff, t: measure stuff.amount}
      text: >-
        {who} uses {a} of {stuff} in May, {b} in June, and {c} in July. How much {stuff} does {who.they} use in all?
      example: 1.25 + 3.5 + 0.875
    - asks: [t]
      equations: [a - b - c = t, a - (b + c) = t]
      text: >-
        {who} has {a} of {stuff}. {who.they} uses {b} one day and {c} the next. How much {stuff} is left?
      example: 5 - 1 1/4 - 2 1/2
    - asks: [t]
      equations: [a - b + c = t]
      require: [a > b]
      text: >-
        {who} has {a} of {stuff} and uses {b}. Then {who.they} buys {c} more. How much {stuff} does {who} have now?
      example: 3/4 - 1/3 + 1/2

- id: poured-in-and-out
  situation: join and separate
  topic: measurement
  cast: {who: person, liquid: liquid}
  quantities: {a: measure liquid, b: measure liquid, c: measure liquid, t: measure liquid, most: measure liquid.amount}
  stories:
    - asks: [t]
      equations: [a + b - c = t]
      derived: {most: a + b}
      text: >-
        A {liquid.vessel} has {a} of {liquid} in it. {who} adds {b} and later empties out {c}. How much {liquid} is
        left?
      example: 2.5 + 1.75 - 3.2
    - asks: [t]
      equations: [a - b - c = t, a - (b + c) = t]
      derived: {most: a}
      text: >-
        A {liquid.vessel} has {a} of {liquid} in it. {who} empties out {b} and then {c} more. How much {liquid} is left?
      example: 1000 mL - 250 mL - 375 mL

- id: pieces-cut
  situation: join and separate
  topic: measurement
  cast: {who: person, strip: strip}
  quantities: {a: measure strip, b: measure strip, c: measure strip, t: measure strip.amount}
  require: [t <= 400, t <= 20*a, t <= 20*b]
  stories:
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        {who} has three pieces of {strip}. They are {a}, {b}, and {c} long. What is their total length?
      example: 45 cm + 38 cm + 62 cm
    - asks: [c]
      equations: [t - a - b = c, t - (a + b) = c]
      text: >-
        {who} has {t} of {strip}. {who.they} cuts off one piece {a} long and another {b} long. How much {strip} is left?
      example: 7/8 - 1/4 - 1/8

- id: minutes-in-parts
  situation: part and whole
  topic: measurement
  cast: {who: person, first: activity, second: activity}
  quantities: {a: integer first.minutes, b: integer second.minutes, c: integer 2..120 minute, t: integer 10..400 minute}
  stories:
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        {who} {first.verb+ed} for {a} and rested for {c}. Then {who.they} {second.verb+ed} for {b}. How many minutes did
        all this take?
      example: 25 + 15 + 30
    - asks: [c]
      equations: [t - a - b = c, t - (a + b) = c, a + b + c = t]
      text: >-
        {who} has {t} of free time. {who.they} {first.verb+} for {a} and {second.verb+} for {b}. How many minutes are
        left?
      example: 90 - 25 - 30
