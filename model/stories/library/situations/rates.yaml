- id: fee-and-rate
  situation: fee and rate
  topic: money
  equations: [r*n + f = t, t - r*n = f, t - f = r*n, (t - f)/r = n]
  cast: {who: person, plan: service}
  quantities: {r: money plan.rate, f: money plan.fee, n: count plan.count, t: money}
  stories:
    - asks: ["n:plan.use"]
      text: >-
        {plan} charges a {f} {plan.fee_name} plus {r} [per|for each] {plan.use}. {who} pays {t} in all. How many
        {plan.use+} does {who.they} pay for?
      example: 12x + 25 = 97
    - asks: [r]
      equations: [r*n + f = t, (t - f)/n = r]
      text: >-
        {plan} charges {who} {t} for {n:plan.use}. That includes a {f} {plan.fee_name}. What is the charge per
        {plan.use}?
      example: 6x + 25 = 97
    - asks: ["n:plan.use"]
      equations: [r*n + f = t]
      bound: at most
      text: >-
        {plan} charges a {f} {plan.fee_name} plus {r} per {plan.use}. {who} can spend at most {t}. What is the greatest
        whole number of {plan.use+} that {who.they} can pay for?
      example: 15 + 8x <= 55
    - asks: [t]
      equations: [r*n + f = t]
      text: >-
        {plan} charges a {f} {plan.fee_name} plus {r} per {plan.use}. What is the total cost for {n:plan.use}?
      example: 25 + 12 × 6
    - asks: [f]
      equations: [r*n + f = t]
      letters: [b]
      text: >-
        {plan} charges {r} per {plan.use}, plus a {plan.fee_name}. {who} pays {t} in all for {n:plan.use}. How much is
        the {plan.fee_name}?
      example: 12 × 6 + x = 97

- id: purchase-and-extra
  situation: equal prices and one more cost
  topic: money
  equations: [n*p + e = t, t - e = n*p]
  cast: {who: person, goods: goods}
  quantities: {n: count goods.count, p: money goods.price, t: money}
  stories:
    - asks: [p]
      cast: {extra: goods, shop: shop}
      quantities: {e: money extra.price}
      text: >-
        {who} buys {n:goods} and a {extra} at {shop}. The {extra} costs {e}, and the total is {t}. How much does each
        {goods} cost?
      example: 4x + 6 = 38
    - asks: ["n:goods"]
      quantities: {e: money 2..25}
      require: [2*e < t]
      text: >-
        {who} orders {goods+} for {p} each. Delivery costs {e} for the whole order, and the total is {t}. How many
        {goods+} does {who.they} order?
      example: 7.50x + 4.99 = 49.99
    - asks: [p]
      equations: [n*p + e = t, t - n*p = e]
      quantities: {e: money 0.1..500}
      text: >-
        {who} has {t}. After buying {n:goods}, all at the same price, {who.they} has {e} left. How much does each
        {goods} cost?
      example: 3x + 8 = 50
    - asks: ["n:goods"]
      equations: [t - n*p = e]
      cast: {shop: shop}
      quantities: {e: money 0.1..500}
      text: >-
        {who} takes {t} to {shop} and buys {goods+} for {p} each. {who.they} has {e} left. How many {goods+} does
        {who.they} buy?
      example: 50 - 6x = 8

- id: start-and-gain
  situation: a start and a steady gain
  topic: arithmetic
  equations: [r*n + s = t, t - s = r*n]
  cast: {who: person}
  stories:
    - asks: ["n:week/weeks"]
      quantities: {s: money 3..2000, r: money 2..150, n: count 2..52, t: money}
      text: >-
        {who} has {s} and saves {r} each week. After how many weeks will {who.they} have {t}?
      example: 15x + 40 = 175
    - asks: ["n:job.use"]
      cast: {job: job}
      quantities: {s: money 3..900, r: money job.rate, n: count job.count, t: money}
      text: >-
        {who} has saved {s} and earns {r} per {job.use} by {job.doing}. How many {job.use+} will it take to have {t} in
        all?
      example: 12x + 30 = 126
    - asks: ["r:item"]
      cast: {item: item}
      quantities: {s: count, r: count item.per_box, n: count 2..40, t: count item.count}
      require: [s < r]
      text: >-
        {who} has {t:item}. {who.they} fills {n:item.box} with the same number in each and has {s} left over. How many
        {item+} are in each {item.box}?
      example: 5x + 3 = 43
    - asks: ["n:task.per"]
      cast: {task: task}
      quantities: {s: count, r: count task.rate, n: count task.time, t: count task.count}
      prefer: seldom
      text: >-
        {who} {task.verb+ed} {s:task} earlier. Now {who.they} {task.verb+} {r:task} each {task.per}. How many more
        {task.per+} will it take to reach {t:task}?
      example: 4x + 10 = 58
    - asks: ["n:week/weeks"]
      cast: {plant: [bean plant, sunflower, tomato plant]}
      quantities: {s: measure 0.5..40 inch, r: measure 0.2..6 inch, n: count 2..20, t: measure 2..90 inch}
      text: >-
        A {plant} is {s} tall and grows {r} each week. After how many weeks will it be {t} tall?
      example: 1.5x + 4 = 13
    - asks: [n]
      quantities:
        s: measure 0.5..3000 gallon
        r: measure 0.2..30 gallon
        n: measure 1.5..180 minute
        t: measure 3..9000 gallon
      text: >-
        A tank contains {s} of water. A hose adds {r} each minute. After how many minutes will the tank contain {t}?
      example: 8x + 20 = 140
    - asks: [n]
      quantities: {s: money 1..10, r: money 0.5..8, n: measure 1.5..24 hour, t: money}
      text: >-
        A parking garage charges {s} to enter, plus {r} per hour. A driver pays {t}. For how many hours was the car
        parked?
      example: 2.5x + 3 = 23
    - asks: [r]
      cast: {load: [bag of rice/bags of rice, can of paint/cans of paint, bag of flour/bags of flour]}
      quantities: {s: measure 1..30 pound, r: measure 1..50 pound, n: count 2..40, t: measure 4..900 pound}
      text: >-
        An empty crate weighs {s}. With {n} identical {load+} inside, it weighs {t}. How much does one {load} weigh?
      example: 6x + 2 = 29
    - asks: [r]
      equations: [r*n + s = t, t - r*n = s]
      cast: {tape: strip}
      quantities: {s: measure tape, r: measure tape.per_piece, n: count 2..30, t: measure tape.amount}
      text: >-
        {who} has {t} of {tape}. After cutting off {n} equal pieces, {who.they} has {s} left. How long is each piece?
      example: 4x + 1 1/2 = 10 1/2
    - asks: ["r:student/students"]
      quantities: {s: count 2..30, r: count 18..60, n: count 2..15, t: count}
      text: >-
        On a field trip, {s} students ride in cars. The rest fill {n} buses, with the same number on each. There are {t}
        students in all. How many ride on each bus?
      example: 6x + 7 = 331
    - asks: [r]
      cast: {relative: [aunt, uncle, neighbor]}
      quantities: {s: measure 1..20 year, r: integer 6..17 year, n: count 2..6, t: integer 22..75 year}
      text: >-
        {who}'s {relative} is {t} old. That is {s} more than {n:times} {who}'s age. How old is {who}?
      example: 2x + 5 = 33
    - asks: ["r:score"]
      cast: {score: score}
      quantities: {s: count, r: count score.count, n: count 2..6, t: count score.count}
      require: [2*s < t]
      text: >-
        This year {who} {score.verb+ed} {t:score}. That is {s} more than {n:times} as many as last year. How many did
        {who.they} {score.verb} last year?
      example: 3x + 4 = 25
    - asks: ["n:day/days"]
      quantities: {s: count 4..600, r: count 5..80, n: count 2..40, t: count 50..900}
      text: >-
        {who} has read {s:page/pages} of a book with {t} pages. {who.they} reads {r} pages each day. How many more days
        will it take to finish?
      example: 20x + 45 = 285
    - asks: [n]
      cast: {trip: [trip, journey]}
      quantities: {s: measure 5..600 mile, r: speed 30..75 mile, n: measure 1.1..11 hour, t: measure 40..1200 mile}
      text: >-
        A family has driven {s} of a {trip} that is {t} long. They drive the rest at {r}. How many more hours does it
        take?
      example: 55x + 40 = 260
    - asks: ["n:ticket/tickets"]
      cast: {event: event}
      quantities: {s: money 20..9000, r: money event.price, n: count event.count, t: money}
      text: >-
        The organizers of {event} get a {s} donation and sell tickets for {r} each. They take in {t} in all. How many
        tickets do they sell?
      example: 8x + 250 = 1850
    - asks: [r]
      cast: {thing: [sofa, computer, piano]}
      quantities: {s: money 30..2000, r: money 15..600, n: count 3..48, t: money 300..5000}
      text: >-
        {who}'s family buys a {thing} for {t}. They pay {s} now and the rest in {n} equal monthly payments. How much is
        each payment?
      example: 12x + 500 = 3500
    - asks: ["n:dog/dogs"]
      quantities: {r: share, s: count 2..60, n: count 6..200, t: count, k: count}
      derived: {k: r*n}
      require: [t <= n]
      text: >-
        A shelter found homes for {r} of its dogs last week and for {s} more this week. That makes {t} dogs with new
        homes. How many dogs did it have at first?
      example: (2/3)x + 4 = 16
    - asks: [n]
      quantities: {r: share, s: money 3..20, n: money, t: money, k: money 12..200}
      derived: {k: r*n}
      require: [t <= n]
      text: >-
        {who} spends {r} of {who.their} savings on a jacket and {s} on lunch. {who.they} spends {t} in all. How much had
        {who.they} saved?
      example: 3/4 x + 5 = 35
    - asks: [n]
      quantities: {r: share, s: measure 0.1..9 mile, n: measure 0.5..24 mile, t: measure 0.5..22 mile}
      text: >-
        {who} hikes {t} on Sunday. That is {s} more than {r} of the distance that {who.they} hiked on Saturday. How far
        did {who.they} hike on Saturday?
      example: 1/2 x + 3 = 10

- id: equal-amounts-less
  situation: equal amounts, less one more
  topic: arithmetic
  equations: [n*p - d = t, n*p = t + d]
  cast: {who: person}
  stories:
    - asks: [p]
      cast: {goods: goods}
      quantities: {n: count goods.count, p: money goods.price, d: money 0.5..100, t: money}
      require: [d < t]
      text: >-
        {who} buys {n:goods}, all at the same price. After a coupon takes {d} off the total, {who.they} pays {t}. What
        is the price of one {goods} without the coupon?
      example: 4x - 5 = 43
    - asks: ["n:goods"]
      cast: {goods: goods}
      quantities: {n: count goods.count, p: money goods.price, d: money 5..100, t: money}
      text: >-
        {goods+} cost {p} each. {who} buys some, uses a {d} gift card, and pays the remaining {t} in cash. How many
        {goods+} does {who.they} buy?
      example: 9x - 10 = 44
    - asks: ["n:job.use"]
      cast: {job: job}
      quantities: {n: count job.count, p: money job.rate, d: money, t: money}
      text: >-
        {who} earns {p} per {job.use} by {job.doing}. After spending {d} of the pay, {who.they} has {t} of it left. For
        how many {job.use+} was {who.they} paid?
      example: 12x - 15 = 81
    - asks: ["p:item"]
      cast: {item: item}
      quantities: {n: count 2..20, p: count item.per_box, d: count, t: count item.count}
      text: >-
        {who} has {n:item.box} with the same number of {item+} in each. After giving away {d:item}, {who.they} has {t}
        left. How many {item+} were in each {item.box}?
      example: 3x - 7 = 29
    - asks: ["n:ticket/tickets"]
      cast: {event: event}
      quantities: {n: count event.count, p: money event.price, d: money 20..90000, t: money}
      text: >-
        Tickets to {event} cost {p} each. After paying {d} in expenses, the organizers have a profit of {t}. How many
        tickets were sold?
      example: 6x - 150 = 570
    - asks: [p]
      cast: {relative: [aunt, uncle, neighbor]}
      quantities: {d: measure 1..20 year, p: integer 6..17 year, n: count 2..6, t: integer 20..75 year}
      text: >-
        {who}'s {relative} is {t} old. That is {d} less than {n:times} {who}'s age. How old is {who}?
      example: 3x - 4 = 32
    - asks: [p]
      cast: {stuff: stuff}
      quantities: {n: count 2..15, p: measure stuff.per_box, d: measure stuff, t: measure stuff.amount}
      text: >-
        {who} buys {n:stuff.box} of {stuff}, all of the same weight. After using {d}, {who.they} has {t} left. How much
        {stuff} was in each {stuff.box}?
      example: 5x - 1.5 = 11
    - asks: [n]
      quantities:
        p: measure 0.2..15 gallon
        n: measure 1.5..90 minute
        d: measure 0.2..50 gallon
        t: measure 0.5..90 gallon
      text: >-
        A hose fills an empty barrel at {p} per minute. {who} turns it off and uses {d} of the water, which leaves {t}.
        For how many minutes did the hose run?
      example: 2.5x - 4 = 16
    - asks: [n]
      quantities: {p: share, n: money 8..300, d: money, t: money}
      text: >-
        {who} gets some birthday money and takes {p} of it to a fair. After spending {d} there, {who.they} brings {t}
        home. How much birthday money did {who.they} get?
      example: 2/3 x - 4 = 10
    - asks: [n]
      quantities: {p: share, d: measure 0.1..9 mile, n: measure 0.5..24 mile, t: measure 0.2..22 mile}
      text: >-
        On Sunday, {who} hikes {t}. That is {d} less than {p} of the distance that {who.they} hiked on Saturday. How far
        did {who.they} hike on Saturday?
      example: 3/4 x - 1/2 = 4
    - asks: ["p:score"]
      cast: {score: score}
      quantities: {d: count, p: count score.count, n: count 2..8, t: count score.count}
      text: >-
        This year {who} {score.verb+ed} {t:score}. That is {d} fewer than {n:times} as many as last year. How many did
        {who.they} {score.verb} last year?
      example: 2x - 3 = 15

- id: start-and-loss
  situation: a start and a steady loss
  topic: arithmetic
  equations: [s - r*n = t, s - t = r*n]
  cast: {who: person}
  stories:
    - asks: [n]
      quantities:
        s: measure 4..20000 gallon
        r: measure 0.1..150 gallon
        n: measure 1.5..240 minute
        t: measure 0.5..20000 gallon
      text: >-
        A tank contains {s} of water and drains at {r} per minute. After how many minutes will {t} be left?
      example: 120 - 8x = 40
    - asks: [n]
      quantities: {s: measure 3..16 inch, r: measure 0.1..2 inch, n: measure 1.5..24 hour, t: measure 0.3..16 inch}
      text: >-
        A candle is {s} tall. It gets {r} shorter each hour that it burns. After how many hours will it be {t} tall?
      example: 12 - 1.5x = 3
    - asks: ["n:week/weeks"]
      cast: {relative: [aunt, uncle, grandmother]}
      quantities: {s: money 15..1500, r: money 2..100, n: count 2..40, t: money}
      text: >-
        {who} owes {who.their} {relative} {s} and pays back {r} each week. After how many weeks will {who.they} owe {t}?
      example: 200 - 15x = 80
    - asks: ["r:item"]
      cast: {item: item}
      quantities: {s: count item.count, r: count item.share, n: count 2..15, t: count}
      text: >-
        {who} has {s:item} and gives the same number to each of {n} friends. {who.they} has {t} left. How many {item+}
        does each friend get?
      example: 60 - 4x = 12
    - asks: ["n:tape.product"]
      cast: {tape: strip}
      quantities: {s: measure tape.amount, r: measure tape.per_piece, n: count 2..50, t: measure tape}
      text: >-
        {who} has {s} of {tape} and uses {r} for each {tape.product}. {who.they} ends up with {t} left. How many
        {tape.product+} does {who.they} make?
      example: 20 - 3/4 x = 8
    - asks: [n]
      quantities:
        s: measure 200..9000 foot
        r: measure 15..600 foot
        n: measure 1.5..45 minute
        t: measure 20..9000 foot
      text: >-
        A hot-air balloon is {s} above the ground and descends {r} each minute. After how many minutes will it be {t}
        above the ground?
      example: 3000 - 250x = 1000
    - asks: ["n:ride/rides"]
      quantities: {s: money 8..150, r: money 0.75..5, n: count 2..60, t: money}
      text: >-
        {who}'s bus card has {s} on it. Each ride costs {r}. After how many rides will {t} be left on the card?
      example: 25 - 2.75x = 3

- id: share-and-more
  situation: an equal share, and more or less
  topic: arithmetic
  cast: {who: person}
  quantities: {n: count 2..12}
  stories:
    - asks: [x]
      equations: [x/n + b = t]
      quantities: {x: money 10..500, b: money 1..15, t: money, k: money 5..60}
      derived: {k: x/n}
      require: [2*b < k]
      text: >-
        {n:words} friends split a restaurant bill equally. {who} pays {who.their} share and adds a {b} tip, for a total
        of {t}. How much is the whole bill?
      example: x/4 + 3 = 15
    - asks: ["x:item"]
      equations: [x/n + b = t]
      cast: {item: item}
      quantities: {x: count item.count, b: count, t: count item.count, share: count item.share}
      prefer: seldom
      derived: {share: t - b}
      text: >-
        {who} and some friends, {n} people in all, share some {item+} equally. {who} already had {b} and now has {t}.
        How many {item+} were shared?
      example: x/3 + 5 = 12
    - asks: [x]
      equations: [x/n + b = t]
      quantities: {x: money 10..2000, b: money 2..900, t: money}
      text: >-
        {n:words} friends share the money from a yard sale equally. {who} adds {who.their} share to {b} in savings and
        now has {t}. How much money did the sale make?
      example: x/5 + 20 = 65
    - asks: [x]
      equations: [x/n + b = t]
      quantities: {x: measure 1..20 quart, b: measure 0.1..6 quart, t: measure 0.3..12 quart}
      prefer: seldom
      text: >-
        {who} pours a jug of water equally into {n} pots, and then adds {b} to one pot. That pot now holds {t}. How much
        water was in the jug?
      example: x/4 + 0.5 = 3
    - asks: [x]
      equations: [x/n + b = t]
      quantities: {n: speed 8..20 mile, x: measure 3..90 mile, b: measure 0.2..3 hour, t: measure 0.5..7 hour}
      text: >-
        {who} rides a bike at {n} and stops for {b} along the way. The whole outing takes {t}. How far does {who.they}
        ride?
      example: x/12 + 2 = 5
    - asks: ["x:item"]
      equations: [x/n - b = t]
      cast: {item: item}
      quantities: {x: count item.count, b: count, t: count item.per_box}
      prefer: seldom
      text: >-
        {who} packs some {item+} equally into {n:item.box}. After {who.they} takes {b} out of one {item.box}, it has {t}
        left. How many {item+} did {who} pack?
      example: x/4 - 2 = 6
    - asks: [x]
      equations: [x/n - b = t]
      quantities: {x: money 12..1500, b: money, t: money}
      text: >-
        {n:words} friends share the money from a car wash equally. {who} spends {b} of {who.their} share and has {t}
        left. How much money did the car wash make?
      example: x/3 - 8 = 22
    - asks: [x]
      equations: [x/n - b = t]
      quantities: {x: measure 2..300 foot, b: measure 0.1..20 foot, t: measure 0.3..90 foot}
      text: >-
        {who} cuts a rope into {n} equal pieces and trims {b} off one of them. That piece is now {t} long. How long was
        the rope?
      example: x/5 - 1.5 = 2
    - asks: [x]
      equations: [b - x/n = t]
      quantities: {x: money 6..500, b: money 5..300, t: money}
      text: >-
        {who} has {b}. After paying an equal share of a bill that is split among {n} friends, {who.they} has {t} left.
        How much is the whole bill?
      example: 20 - x/4 = 8
    - asks: ["x:item"]
      equations: [(x + b)/n = t]
      cast: {item: item}
      quantities: {x: count item.count, b: count, t: count item.per_box}
      text: >-
        {who} has some {item+} and gets {b} more. {who.they} packs them all into {n:item.box}, with {t} in each. How
        many {item+} did {who.they} have at first?
      example: (x + 6)/4 = 9
    - asks: [x]
      equations: [(x + b)/n = t]
      quantities: {x: money 10..500, b: money, t: money 5..70}
      require: [3*b <= x, 12*b >= x]
      text: >-
        {n:words} friends add a {b} tip to a restaurant bill and split the total equally. Each pays {t}. How much was
        the bill before the tip?
      example: (x + 8)/4 = 14
    - asks: [x]
      equations: [(x + b)/n = t]
      quantities: {x: money 8..1500, b: money 3..300, t: money}
      text: >-
        {n:words} friends earn money at a bake sale and get a {b} prize as well. They share it all equally, and each
        gets {t}. How much did they earn before the prize?
      example: (x + 30)/5 = 22
    - asks: ["x:item"]
      equations: [(x - b)/n = t]
      cast: {item: item}
      quantities: {x: count item.count, b: count, t: count item.share}
      text: >-
        {who} has some {item+} and keeps {b}. {who.they} shares the rest equally among {n} friends, who get {t} each.
        How many {item+} did {who.they} have at first?
      example: (x - 4)/3 = 7
    - asks: [x]
      equations: [(x - b)/n = t]
      quantities: {x: money 12..500, b: money 2..50, t: money 3..70}
      require: [2*b < x]
      text: >-
        {n:words} friends use a {b} coupon on a restaurant bill and split the rest equally. Each pays {t}. How much was
        the bill before the coupon?
      example: (x - 10)/4 = 12.50
    - asks: [x]
      equations: [(x - b)/n = t]
      cast: {tape: [ribbon, string, wire]}
      quantities: {x: measure 2..300 foot, b: measure 0.1..50 foot, t: measure 0.2..40 foot}
      text: >-
        {who} cuts {b} off a roll of {tape}. {who.they} cuts the rest into {n} pieces that are each {t} long. How much
        {tape} was on the roll?
      example: (x - 1.5)/6 = 2
    - asks: ["t:item"]
      equations: [(x - b)/n = t]
      cast: {item: item}
      quantities: {x: count item.count, b: count, t: count item.share}
      text: >-
        {who} has {x:item} and keeps {b}. {who.they} shares the rest equally among {n} friends. How many {item+} does
        each friend get?
      example: (40 - 4)/6 = x
    - asks: ["b:item"]
      equations: [(x - b)/n = t]
      cast: {item: item}
      quantities: {x: count item.count, b: count, t: count item.share}
      text: >-
        {who} has {x:item} and keeps some. {who.they} shares the rest equally among {n} friends, who get {t} each. How
        many {item+} does {who.they} keep?
      example: (50 - x)/4 = 9

- id: equal-sums
  situation: equal groups of a sum
  topic: arithmetic
  equations: [n*(x + b) = t]
  cast: {who: person}
  stories:
    - asks: [x]
      cast: {event: event}
      quantities: {n: count 2..12, x: money event.price, b: money 1..9, t: money}
      text: >-
        {n:words} friends go to {event}. Each buys a ticket and a {b} snack. They spend {t} in all. How much does one
        ticket cost?
      example: 4(x + 3) = 48
    - asks: [x]
      cast: {goods: goods}
      quantities: {n: count 2..15, x: money goods.price, b: money 0.5..6, t: money}
      require: [b < x]
      text: >-
        {who} orders {n:goods} and pays a {b} delivery fee on each one. The total is {t}. What is the price of one
        {goods} without the fee?
      example: 5(x + 2) = 60
    - asks: ["x:item"]
      cast: {item: item}
      quantities: {n: count 2..20, x: count 2..500, b: count, t: count item.count, k: count item.per_box}
      derived: {k: x + b}
      text: >-
        {who} has {n:item.box} with the same number of {item+} in each. After adding {b} to each {item.box}, {who.they}
        has {t:item} in all. How many were in each {item.box} at first?
      example: 3(x + 4) = 36
    - asks: [x]
      quantities:
        n: count 2..12
        x: measure 8..90 minute
        b: measure 3..25 minute
        t: measure 20..1400 minute
        half_minutes: count
      derived: {half_minutes: 2*b}
      text: >-
        At each practice, {who} warms up for {b} and then runs for a set time. {n:words} practices take {t} in all. How
        long does {who.they} run at each practice?
      example: 5(x + 10) = 200
    - asks: [x]
      quantities: {n: money 6..30, x: measure 1..9 hour, b: measure 1..9 hour, t: money}
      text: >-
        {who} earns {n} per hour and works {b} on Saturday. {who.they} also works on Sunday, and earns {t} for the
        weekend. How many hours does {who.they} work on Sunday?
      example: 12(x + 3) = 96
    - asks: [x]
      quantities: {n: measure 4..60 foot, x: measure 4..100 foot, b: measure 0.5..40 foot, t: area 6..9000 foot}
      require: [x >= n]
      text: >-
        A rectangular garden is {n} wide. After it is made {b} longer, its area is {t}. How long was the garden before?
      example: 6(x + 2) = 54
    - asks: [x]
      cast: {stuff: stuff}
      quantities: {n: money stuff.price, x: measure stuff.amount, b: measure stuff.amount, t: money}
      require: [x <= 12, b <= 12]
      text: >-
        {stuff} costs {n} per {stuff.unit}. {who} buys {b} on Monday and some more on Friday, and spends {t} in all. How
        much {stuff} does {who.they} buy on Friday?
      example: 2.5(x + 4) = 25
    - asks: [x]
      quantities: {n: share, x: money 1..500, b: money 2..200, t: money 2..300}
      text: >-
        {who} adds {b} to {who.their} savings. Then {who.they} spends {n} of the total on a gift that costs {t}. How
        much had {who.they} saved at first?
      example: 1/2(x + 6) = 10
    - asks: [x]
      quantities: {n: count 2..14, x: measure 0.2..5 mile, b: measure 0.2..3 mile, t: measure 1..90 mile}
      require: [x <= 3]
      text: >-
        In each workout, {who} jogs {b} and then walks one lap of a park. {n:words} workouts cover {t} in all. How long
        is one lap?
      example: 3(x + 1.5) = 12
    - asks: ["x:goods"]
      cast: {goods: goods}
      quantities: {n: money goods.price, x: count goods.count, b: count 1..10, t: money}
      require: [x <= 10, b > 1]
      text: >-
        {who} buys {b:goods} and later buys some more. They cost {n} each, and {who.they} pays {t} in all. How many
        {goods+} does {who.they} buy the second time?
      example: 4(x + 2) = 32

- id: equal-differences
  situation: equal groups of a difference
  topic: arithmetic
  equations: [n*(x - b) = t]
  cast: {who: person}
  stories:
    - asks: [x]
      cast: {goods: goods}
      quantities: {n: count goods.count, x: money goods.price, b: money 0.1..100, t: money}
      require: [3*b <= 2*x]
      text: >-
        {goods+} are on sale for {b} off each. {who} buys {n} and pays {t}. What is the regular price of one {goods}?
      example: 3(x - 2) = 24
    - asks: [x]
      cast: {event: event}
      quantities: {n: count 3..60, x: money event.price, b: money 0.25..20, t: money}
      require: [2*b <= x]
      text: >-
        A group gets {b} off each ticket to {event}. It pays {t} for {n} tickets. What is the regular price of a ticket?
      example: 6(x - 1.50) = 45
    - asks: ["x:item"]
      cast: {item: item}
      quantities: {n: count 2..20, x: count item.per_box, b: count, t: count item.count}
      text: >-
        {who} has {n:item.box} with the same number of {item+} in each. After taking {b} from each {item.box},
        {who.they} has {t:item} left in the {item.box+}. How many were in each at first?
      example: 4(x - 3) = 36
    - asks: [x]
      cast: {rental: [bike, kayak, scooter]}
      quantities: {n: money 2..25, x: measure 2..12 hour, b: measure 0.25..3 hour, t: money, half_hours: count}
      require: [b != 1]
      derived: {half_hours: 2*b}
      text: >-
        A {rental} costs {n} per hour to rent, but there is no charge for the first {b}. {who} pays {t}. For how many
        hours does {who.they} have the {rental}?
      example: 5(x - 2) = 30
    - asks: [x]
      quantities: {n: share, x: money 6..400, b: money 1..200, t: money}
      text: >-
        {who} spends {b} of {who.their} birthday money and saves {n} of the rest. {who.they} saves {t}. How much
        birthday money did {who.they} get?
      example: 2/3(x - 6) = 10
    - asks: ["x:muffin/muffins"]
      quantities: {n: money 0.25..5, x: count 6..150, b: count 1..30, t: money}
      text: >-
        {who} bakes muffins and sells all but {b} of them for {n} each. {who.they} takes in {t}. How many muffins did
        {who.they} bake?
      example: 1.5(x - 4) = 30
    - asks: [b]
      cast: {goods: goods}
      quantities: {n: count goods.count, x: money goods.price, b: money 0.1..100, t: money}
      require: [4*b <= 3*x]
      text: >-
        A {goods} usually costs {x}. At a sale, {who} buys {n} for {t} in all. How much is the discount on each {goods}?
      example: 4(15 - x) = 48

- id: combining-like-terms
  situation: like terms
  topic: arithmetic
  cast: {who: person}
  stories:
    - asks: [x]
      equations: [a*x + b*x + c = t]
      may_be_one: [b]
      cast: {friend: person, goods: goods}
      quantities: {a: count 2..15, b: count 1..15, c: money 2..25, x: money goods.price, t: money}
      text: >-
        {who} buys {a:goods} and {friend} buys {b}, all at the same price. With {c} for delivery, their order costs {t}.
        How much does one {goods} cost?
      example: 3x + 2x + 5 = 45
    - asks: ["x:week/weeks"]
      equations: [a*x + b*x + c = t]
      may_be_one: [b]
      cast: {friend: person}
      quantities: {a: money 1..80, b: money 0.5..80, c: money 2..500, x: count 2..52, t: money}
      text: >-
        {who} and {friend} have {c} in a jar. Each week, {who} adds {a} and {friend} adds {b}. After how many weeks will
        the jar hold {t}?
      example: 8x + 5x + 20 = 150
    - asks: [x]
      equations: [a*x + b*x - c = t]
      may_be_one: [b]
      cast: {friend: person, goods: goods}
      quantities: {a: count 2..15, b: count 1..15, c: money 1..50, x: money goods.price, t: money}
      text: >-
        {who} buys {a:goods} and {friend} buys {b}, all at the same price. After a {c} coupon, they pay {t} in all. What
        is the price of one {goods} without the coupon?
      example: 4x + 2x - 6 = 42
    - asks: ["x:week/weeks"]
      equations: [a*x - b*x + c = t]
      may_be_one: [b]
      quantities: {a: money 2..200, b: money 1..200, c: money 1..900, x: count 2..52, t: money}
      text: >-
        {who} has {c}. Each week {who.they} earns {a} and spends {b}. After how many weeks will {who.they} have {t}?
      example: 9x - 4x + 10 = 45
    - asks: ["x:craft"]
      equations: [a*x - b*x - c = t]
      may_be_one: [b]
      cast: {craft: [bracelet/bracelets, candle/candles, key chain/key chains]}
      quantities: {a: money 2..25, b: money 0.2..20, c: money 2..150, x: count 2..200, t: money}
      text: >-
        {who} sells {craft+} for {a} each, and each one costs {b} to make. After a {c} booth fee, the profit is {t}. How
        many {craft+} does {who.they} make and sell?
      example: 7x - 2x - 15 = 60
    - asks: ["x:craft"]
      equations: [a*x - b*x = t]
      may_be_one: [b]
      cast: {craft: [bracelet/bracelets, candle/candles, key chain/key chains]}
      quantities: {a: money 2..25, b: money 0.2..20, x: count 2..200, t: money}
      text: >-
        {who} sells {craft+} for {a} each, and each one costs {b} to make. How many must {who.they} make and sell for a
        profit of {t}?
      example: 8x - 3x = 45
    - asks: [x]
      equations: [a*x + b*x = t]
      quantities:
        a: measure 0.2..25 gallon
        b: measure 0.2..25 gallon
        x: measure 1.5..200 minute
        t: measure 2..9000 gallon
      text: >-
        One hose pours {a} of water per minute, and another pours {b} per minute. How many minutes do they take together
        to pour {t}?
      example: 2.5x + 1.5x = 30
    - asks: [x]
      equations: [a*x + b*x = t]
      quantities: {a: share, b: share, x: money 15..900, t: money}
      require: [a + b < 1]
      text: >-
        {who} spends {a} of {who.their} savings on clothes and {b} of the savings on books. {who.they} spends {t} in
        all. How much had {who.they} saved?
      example: 1/2 x + 1/4 x = 18
    - asks: [x]
      equations: [x - a*x = t]
      quantities: {a: share, x: money 5..2000, t: money}
      text: >-
        {who} spends {a} of {who.their} savings and has {t} left. How much had {who.they} saved?
      example: x - 1/4 x = 18

- id: total-and-comparison
  situation: a total and a comparison
  topic: comparison
  cast: {who: person, friend: person, item: item}
  quantities: {x: count 2..5000, t: count item.count, a: count, k: count 2..12}
  stories:
    - asks: ["x:item"]
      equations: [x + x + a = t]
      require: [a > 1]
      text: >-
        {who} has {a} more {item+} than {friend}. Together they have {t}. How many {item+} does {friend} have?
      example: x + (x + 6) = 40
    - asks: ["x:item"]
      equations: [x + x - a = t]
      require: [a > 1, x > a]
      text: >-
        {who} has {a} fewer {item+} than {friend}. Together they have {t}. How many {item+} does {friend} have?
      example: x + (x - 5) = 31
    - asks: ["x:item"]
      equations: [x + k*x = t]
      text: >-
        {who} has {k:times} as many {item+} as {friend}. Together they have {t}. How many {item+} does {friend} have?
      example: x + 3x = 48
    - asks: ["x:item"]
      equations: [x + k*x + a = t]
      text: >-
        {who} has {a} more than {k:times} as many {item+} as {friend}. Together they have {t}. How many {item+} does
        {friend} have?
      example: x + (2x + 3) = 36
    - asks: ["x:item"]
      equations: [x + k*x - a = t]
      require: [k*x > a]
      text: >-
        {who} has {a} fewer than {k:times} as many {item+} as {friend}. Together they have {t}. How many {item+} does
        {friend} have?
      example: x + (3x - 4) = 44
    - asks: ["x:item"]
      equations: [x + k*x + m*x = t]
      cast: {third: person}
      quantities: {m: count 2..12}
      text: >-
        {who} has {k:times} as many {item+} as {friend}. {third} has {m:times} as many as {friend}. Together the friends
        have {t}. How many {item+} does {friend} have?
      example: x + 2x + 3x = 72
    - asks: ["x:item"]
      equations: [x + k*x + x + a = t]
      cast: {third: person}
      text: >-
        {who} has {k:times} as many {item+} as {friend}. {third} has {a} more than {friend}. Together the friends have
        {t}. How many {item+} does {friend} have?
      example: x + 2x + (x + 5) = 45
    - asks: ["x:item"]
      equations: [x + k*x + x - a = t]
      cast: {third: person}
      require: [x > a]
      text: >-
        {who} has {k:times} as many {item+} as {friend}. {third} has {a} fewer than {friend}. Together the friends have
        {t}. How many {item+} does {friend} have?
      example: x + 3x + (x - 4) = 51
    - asks: ["x:item"]
      equations: [k*x - x = t]
      text: >-
        {who} has {k:times} as many {item+} as {friend}. That is {t} more than {friend} has. How many {item+} does
        {friend} have?
      example: 4x - x = 27

- id: two-pieces
  situation: a total and a comparison
  topic: measurement
  cast: {who: person, cord: [rope, ribbon, wire]}
  quantities: {x: measure 0.5..150 foot, a: measure 0.2..100 foot, t: measure 2..300 foot}
  stories:
    - asks: [x]
      equations: [x + x + a = t]
      text: >-
        {who} cuts a {cord} that is {t} long into two pieces. One piece is {a} longer than the other. How long is the
        shorter piece?
      example: x + (x + 2.5) = 12.5
    - asks: [x]
      equations: [x + x - a = t]
      require: [x > a]
      text: >-
        {who} cuts a {cord} that is {t} long into two pieces. One piece is {a} shorter than the other. How long is the
        longer piece?
      example: x + (x - 1.5) = 10
    - asks: [x]
      equations: [x + k*x = t]
      quantities: {k: multiple 1.1..12}
      text: >-
        {who} cuts a {cord} that is {t} long into two pieces. One piece is {k:times} as long as the other. How long is
        the shorter piece?
      example: x + 4x = 12

- id: rule-and-value
  situation: a rule, with one value given
  topic: arithmetic
  cast: {who: person}
  unknowns: [n, t]
  stories:
    - asks: [t]
      equations: [t = r*n; n = v]
      cast: {vehicle: [train, truck, car]}
      quantities: {r: speed 25..75 mile, v: measure 0.25..14 hour, n: measure 0.25..14 hour, t: measure 5..1100 mile}
      letters: [d]
      text: >-
        A {vehicle} travels at a steady {r}. How far does it go in {v}?
      example: d = 65t; t = 3
    - asks: [n]
      equations: [t = r*n; t = v]
      cast: {vehicle: [train, truck, car]}
      quantities: {r: speed 25..75 mile, v: measure 5..1100 mile, n: measure 0.25..14 hour, t: measure 5..1100 mile}
      letters: [d]
      text: >-
        A {vehicle} travels at a steady {r}. How many hours does it take to go {v}?
      example: d = 60t; d = 210
    - asks: [t]
      equations: [t = r*n; n = v]
      cast: {goods: goods}
      quantities: {r: money goods.price, v: count goods.count, n: count, t: money}
      text: >-
        {goods+} cost {r} each. What is the cost of {v:goods}?
      example: y = 2.5x; x = 8
    - asks: ["n:goods"]
      equations: [t = r*n; t = v]
      cast: {goods: goods}
      quantities: {r: money goods.price, v: money, n: count goods.count, t: money}
      text: >-
        {goods+} cost {r} each. How many can {who} buy for {v}?
      example: y = 4x; y = 36
    - asks: [t]
      equations: [t = n + b; n = v]
      quantities: {b: integer 1..25 year, v: integer 2..60 year, n: count, t: integer 2..85 year}
      text: >-
        {who}'s cousin is {b} older than {who}. How old is the cousin when {who} is {v} old?
      example: y = x + 7; x = 12
    - asks: [n]
      equations: [t = n + b; t = v]
      quantities: {b: integer 1..25 year, v: integer 2..85 year, t: count, n: integer 2..60 year}
      text: >-
        {who}'s cousin is {b} older than {who}. How old is {who} when the cousin is {v} old?
      example: y = x + 7; y = 22
    - asks: [t]
      equations: [t = n - b; n = v]
      quantities: {b: integer 1..15 year, v: integer 2..60 year, n: count, t: integer 1..60 year}
      text: >-
        {who}'s cousin is {b} younger than {who}. How old is the cousin when {who} is {v} old?
      example: y = x - 3; x = 12
    - asks: [t]
      equations: [t = r*n + b; n = v]
      cast: {plan: service}
      quantities: {r: money plan.rate, b: money plan.fee, v: count plan.count, n: count, t: money}
      text: >-
        {plan} charges a {b} {plan.fee_name} plus {r} per {plan.use}. What is the total cost for {v:plan.use}?
      example: y = 12x + 25; x = 6
    - asks: ["n:plan.use"]
      equations: [t = r*n + b; t = v]
      cast: {plan: service}
      quantities: {r: money plan.rate, b: money plan.fee, v: money, n: count plan.count, t: money}
      text: >-
        {plan} charges a {b} {plan.fee_name} plus {r} per {plan.use}. {who} pays {v} in all. How many {plan.use+} does
        {who.they} pay for?
      example: y = 12x + 25; y = 97

- id: several-steps
  situation: equal amounts in several steps
  topic: arithmetic
  cast: {who: person}
  stories:
    - asks: ["n:message/messages"]
      equations: [r*n + s = t]
      quantities: {s: money 3..60, r: money 0.02..0.5, n: count 8..1500, t: money}
      text: >-
        A phone plan costs {s} a month plus {r} for each text message. {who}'s bill for one month is {t}. How many
        messages does the bill cover?
      example: 0.1x + 20 = 35
    - asks: [n]
      equations: [r*n + s = t]
      quantities:
        s: measure 0.5..60 gallon
        r: measure 0.2..12 gallon
        n: measure 1.1..60 minute
        t: measure 2..120 gallon
      rounding: hundredth
      text: >-
        A tub contains {s} of water. A faucet adds {r} each minute. After how many minutes will the tub contain {t}?
      example: 3x + 2 = 9
    - asks: [n]
      equations: [r*n - s = t]
      quantities: {s: measure 0.2..60 foot, r: count 2..15, n: measure 0.5..40 foot, t: measure 0.5..300 foot}
      rounding: hundredth
      text: >-
        {who} has {r} ribbons of equal length. After using {s} of ribbon, {who.they} has {t} left in all. How long was
        each ribbon?
      example: 3x - 2 = 9
    - asks: [x]
      equations: [a*x/b + c = t]
      quantities: {a: count 2..11, b: count 3..12, c: money 1..8, x: money 5..500, t: money}
      require: [a < b, t <= x]
      text: >-
        {who} spends {a}/{b} of {who.their} savings on a gift and {c} on a card. {who.they} spends {t} in all. How much
        had {who.they} saved?
      example: 2x/3 + 4 = 20
    - asks: [x]
      equations: [a*x/b + c = t]
      quantities: {a: count 2..9, b: count 2..12, c: money 1..25, x: money 4..35, t: money}
      require: [a != b]
      text: >-
        {b:words} friends share the cost of {a} identical pizzas equally. {who} also spends {c} on other food, and pays
        {t} in all. How much does one pizza cost?
      example: 3x/4 + 10 = 19
    - asks: [x]
      equations: [a*x/b - c = t]
      quantities: {a: count 2..11, b: count 3..12, c: money, x: money 5..500, t: money}
      require: [a < b]
      text: >-
        {who} takes {a}/{b} of {who.their} savings to a fair. After spending {c} there, {who.they} brings {t} home. How
        much had {who.they} saved?
      example: 3x/4 - 1 = 5
    - asks: [x]
      equations: [n*(k*x + b) = t]
      cast: {goods: goods}
      quantities:
        n: count 2..12
        k: count 2..4
        b: money 1..9
        x: money goods.price
        t: money
        bought: count goods.count
      derived: {bought: n*k}
      require: [k <= 3]
      text: >-
        {n:words} friends each buy {k} {goods+} and a {b} snack. They spend {t} in all. How much does one {goods} cost?
      example: 2(3x + 4) = 38
    - asks: [x]
      equations: [n*(k*x - b) = t]
      cast: {goods: goods}
      quantities:
        n: count 2..12
        k: count 2..5
        b: money 1..25
        x: money goods.price
        t: money
        bought: count goods.count
      derived: {bought: n*k}
      text: >-
        {n:words} friends each buy {k} {goods+}, and each friend uses one {b} coupon. They pay {t} in all. What is the
        price of one {goods} without a coupon?
      example: 3(2x - 1) = 27
    - asks: [x]
      equations: [n*(x + b) + c = t]
      cast: {event: event}
      quantities: {n: count 2..8, b: money 1..9, c: money 2..25, x: money event.price, t: money}
      text: >-
        {n:words} friends each buy a ticket to {event} and a {b} snack. They also pay {c} in all for parking. The total
        is {t}. How much does one ticket cost?
      example: 2(x + 3) + 4 = 20
    - asks: [x]
      equations: [n*(x - b) - c = t]
      cast: {goods: goods}
      quantities: {n: count goods.count, b: money, c: money 1..50, x: money goods.price, t: money}
      require: [3*b <= 2*x]
      text: >-
        {who} buys {n:goods} on sale for {b} off each. After a coupon takes {c} off the total, {who.they} pays {t}. What
        is the regular price of one {goods}?
      example: 4(x - 2) - 3 = 17
    - asks: [x]
      equations: [(k*x + b)/n = t]
      quantities: {n: count 2..12, k: count 2..9, b: money 1..12, x: money 4..35, t: money}
      text: >-
        {n:words} friends order {k} identical pizzas and pay {b} for delivery. They split the total equally, and each
        pays {t}. How much does one pizza cost?
      example: (2x + 3)/5 = 7
    - asks: [x]
      equations: [(k*x - b)/n = t]
      quantities: {n: count 2..12, k: count 2..9, b: money 1..15, x: money 4..35, t: money}
      text: >-
        {n:words} friends order {k} identical pizzas and use a {b} coupon. They split the rest equally, and each pays
        {t}. What is the price of one pizza without the coupon?
      example: (3x - 1)/4 = 5
    - asks: [x]
      equations: [n*x + m*p = t]
      cast: {goods: goods, other: goods}
      quantities: {n: count goods.count, m: count other.count, p: money other.price, x: money goods.price, t: money}
      text: >-
        {who} buys {n:goods} and {m:other}, and spends {t} in all. Each {other} costs {p}. How much does each {goods}
        cost?
      example: 3x + 2(8) = 40
    - asks: [x]
      equations: [a*x + b + c*x + d = t]
      cast: {friend: person, goods: goods}
      quantities: {a: count 2..15, c: count 1..15, b: money 1..20, d: money 1..20, x: money goods.price, t: money}
      may_be_one: [c]
      text: >-
        {who} orders {a:goods} and pays {b} for delivery. {friend} orders {c} at the same price and pays {d} for
        delivery. Together they pay {t}. How much does one {goods} cost?
      example: 2x + 3 + 3x + 2 = 40
    - asks: ["x:item"]
      equations: [x + x + a + x + b = t]
      cast: {friend: person, third: person, item: item}
      quantities: {a: count 2..900, b: count, x: count 2..5000, t: count item.count}
      text: >-
        {who} has {a} more {item+} than {friend}, and {third} has {b} more than {friend}. Together they have {t}. How
        many {item+} does {friend} have?
      example: x + x + 2 + x + 4 = 48

- id: fuel-for-a-trip
  situation: a rate and a price
  topic: motion
  cast: {who: person}
  grade: 6
  rounding: cent
  stories:
    - asks: [t]
      equations: [t = d/r*p, t = (d/r)*p]
      quantities: {d: number 40..3000, r: number 12..60, p: money 2..6, t: money}
      units: us
      require: [d >= 3*r]
      text: >-
        {who} drives {d:mile/miles} in a car that goes {r:mile/miles} per gallon. Gas costs {p} per gallon. How much
        does the gas for the trip cost?
      example: 350 / 28 × 3.50

- id: used-up
  situation: a start and a steady loss
  topic: arithmetic
  equations: [s - r*n = 0]
  cast: {who: person}
  grade: 7
  prefer: true
  stories:
    - asks: [n]
      quantities: {s: measure 10..20000 gallon, r: measure 0.5..150 gallon, n: measure 2..240 minute}
      text: >-
        A tank has {s} of water in it and drains at {r} per minute. After how many minutes is it empty?
      example: 24 - 3t = 0
    - asks: [n]
      quantities: {s: measure 3..16 inch, r: measure 0.1..2 inch, n: measure 2..30 hour}
      text: >-
        A candle is {s} tall. It gets {r} shorter each hour that it burns. After how many hours has it burned down
        completely?
      example: 12 - 1.5t = 0
    - asks: ["n:week/weeks"]
      quantities: {s: money 15..3000, r: money 2..150, n: count 2..52}
      text: >-
        {who} owes {s} and pays back {r} each week. After how many weeks is the debt paid off?
      example: 400 - 25x = 0

- id: average-speed
  situation: average speed
  topic: motion
  grade: 6
  stories:
    - asks: [v]
      equations: [v = (a + b)/(s + t)]
      quantities:
        a: measure 10..600 mile
        b: measure 10..600 mile
        s: measure 0.5..9 hour
        t: measure 0.5..9 hour
        v: speed 25..75 mile
        first: speed 20..80 mile
        second: speed 20..80 mile
      derived: {first: a/s, second: b/t}
      text: >-
        A car travels {a} in {s}, and then {b} in {t}. What is its average speed for the whole trip?
      example: (120 + 90)/(2 + 1.5)
    - asks: [d]
      equations: [d = u*s + v*t]
      quantities:
        u: speed 30..75 mile
        v: speed 30..75 mile
        s: measure 0.5..6 hour
        t: measure 0.5..6 hour
        d: measure 20..900 mile
      letters: [d]
      text: >-
        A car travels at {u} for {s}, and then at {v} for {t}. How far does it go in all?
      example: 60(2.5) + 45(1.5)
