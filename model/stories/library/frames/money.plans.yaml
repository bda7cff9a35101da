# Frames on the topic of money; the stories are model-written.

- id: change-after-several-items
  text: >-
    [{who.name} buys {a} {item.many} for {b:money} each|At the {shop}, {who.name} picks out {a} {item.many} priced at {b:money} apiece|One {item.one} costs {b:money}. {who.name} buys {a} of them]
    [and pays with {p:money}|and hands the cashier {p:money}|and gives the clerk {p:money}].
    [How much change does {who.they} get?|How much money should {who.they} get back?|Find {who.their} change.]
  equations: "x = {p} - {a}*{b}"
  words:
    who: people
    item: supplies
    shop: [school store, corner store, art shop, bookstore]
  numbers:
    a: 2..12
    b: [1..9, 0.25..8 by 0.05]
    p: [5, 10, 20, 30, 40, 50, 100]
    x: p - a*b
  require: [a >= 2, x < a*b + 20]
  whole: [a]
  unknowns: {x: change in dollars}
  asks: [x]
  units: {x: "$"}

- id: produce-bill-two-kinds
  text: >-
    [{who.name} bought {a} {mass.many} of {first} at {b:money} per {mass.one} and {c} {mass.many} of {second} at {d:money} per {mass.one}|At a market, {first} cost {b:money} a {mass.one} and {second} cost {d:money} a {mass.one}. {who.name} bought {a} {mass.many} of {first} and {c} {mass.many} of {second}].
    [How much did {who.they} spend in all?|What was the total cost?|Find the total amount {who.they} paid.]
  equations: "x = {a}*{b} + {c}*{d}"
  words:
    who: people
    first: fruit
    second: [carrots, tomatoes, onions, potatoes, beans]
    mass: [{one: pound, many: pounds}, {one: kilogram, many: kilograms}, {one: bag, many: bags}]
  numbers:
    a: 2..15
    b: [2..8, 0.5..6 by 0.05]
    c: 2..15
    d: [2..8, 0.5..6 by 0.05]
    x: a*b + c*d
  whole: [a, c]
  unknowns: {x: total cost in dollars}
  asks: [x]
  units: {x: "$"}

- id: price-from-change
  text: >-
    [{who.name} paid for {a} identical {item} with {p:money} and got {c:money} in change|{who.name} took {p:money} to the {shop}. After buying {a} {item} at the same price each, {who.they} had {c:money} left|When {who.name} bought {a} equally priced {item}, {who.they} gave the cashier {p:money} and received {c:money} back].
    [How much did each one cost?|What was the price of each?|Find the cost of one of the {item}.]
  equations: "{p} - {a}*x = {c}"
  words:
    who: people
    item: [notebooks, magazines, plants, puzzles, candles, towels]
    shop: [mall, market, store]
  numbers:
    x: [2..20, 1..15 by 0.25]
    a: 2..12
    p: [10, 20, 25, 30, 40, 50, 60, 100]
    c: p - a*x
  require: [a >= 2, c < a*x + 20]
  whole: [a]
  unknowns: {x: price of one item in dollars}
  asks: [x]
  units: {x: "$"}

- id: pack-price-per-item
  text: >-
    [A {pack} of {a} {item.many} costs {t:money}|{who.name} pays {t:money} for a {pack} of {a} {item.many}|A store sells {item.many} at {t:money} for a {pack} of {a}].
    [What is the cost per {item.one}?|At this rate, how much does one {item.one} cost?|Find the price per {item.one}.]
  equations: "{a}*x = {t}"
  words:
    who: people
    item: supplies
    pack: [pack, box, set, case]
  numbers:
    x: [1..12, 0.2..6 by 0.05]
    a: [2..12, 10..60]
    t: a*x
  require: [a >= 2]
  whole: [a]
  unknowns: {x: "price of one {item.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: unit-price-by-measure
  text: >-
    [{who.name} spent {t:money} on {a} {stuff.many} of {stuff.name}|The bill for {a} {stuff.many} of {stuff.name} came to {t:money}|A store charged {who.name} {t:money} for {a} {stuff.many} of {stuff.name}].
    [What was the price per {stuff.one}?|How much did one {stuff.one} of {stuff.name} cost?|Find the unit price in dollars per {stuff.one}.]
  equations: "x = {t}/{a}"
  words:
    who: people
    stuff:
      - {name: cheese, one: pound, many: pounds}
      - {name: fabric, one: yard, many: yards}
      - {name: juice, one: gallon, many: gallons}
      - {name: rope, one: meter, many: meters}
      - {name: rice, one: kilogram, many: kilograms}
  numbers:
    x: [2..15, 1..12 by 0.1]
    a: [2..30, 1.5..9.5]
    t: a*x
  require: [a != 1]
  unknowns: {x: "price per {stuff.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: online-order-adjusted-total
  text: >-
    [{who.name} ordered {a} {item.many} online, all at the same price|{who.name} bought {a} identical {item.many} from a website|An online store sold {who.name} {a} {item.many} of the same kind].
    [After {rel.after}, the total was {t:money}|With {rel.using}, {who.they} paid {t:money}|The order came to {t:money} after {rel.after}].
    [What was the listed price of one {item.one}?|At what price was each {item.one} listed?|Find the listed price of each {item.one}.]
  equations: "{a}*x {rel.sign} {b} = {t}"
  words:
    who: people
    item: [{one: shirt, many: shirts}, {one: book, many: books}, {one: poster, many: posters}, {one: game, many: games}, {one: mug, many: mugs}]
    rel:
      - {sign: "+", after: "{b:money} was added for shipping", using: "a {b:money} delivery fee for the whole order"}
      - {sign: "-", after: "{b:money} was taken off the bill", using: "a coupon for {b:money} off the whole order"}
  numbers:
    x: [2..45, 4..30 by 0.25]
    a: 2..15
    b: [1..25, 2.5..12 by 0.5]
    t: a*x {rel.sign} b
  require: [a >= 2, b < a*x]
  whole: [a]
  unknowns: {x: "listed price of one {item.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: second-item-price-from-receipt
  text: >-
    [{who.name} spent {t:money} on {a} {food.many} and {b} {drink}|{who.name} bought {a} {food.many} and {b} {drink} for a total of {t:money}|A receipt for {a} {food.many} and {b} {drink} shows a total of {t:money}].
    [The {drink} cost {c:money} each|Each of the {drink} was {c:money}].
    [How much did each {food.one} cost?|What was the price of one {food.one}?|Find the cost of a {food.one}.]
  equations: "{a}*x + {b}*{c} = {t}"
  words:
    who: people
    food: [{one: sandwich, many: sandwiches}, {one: salad, many: salads}, {one: pizza, many: pizzas}, {one: burger, many: burgers}]
    drink: [drinks, juices, cookies, muffins]
  numbers:
    x: [3..18, 3..14 by 0.25]
    a: 2..12
    b: 2..12
    c: [1..6, 0.75..5 by 0.25]
    t: a*x + b*c
  require: [b >= 2]
  whole: [a, b]
  unknowns: {x: "price of one {food.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: overtime-regular-wage
  text: >-
    [A {place} pays {k:times} the regular hourly wage for overtime|At the {place} where {who.name} works, an hour of overtime pays {k:times} as much as a regular hour].
    [{who.name} earned {t:money} for {a} regular hours and {b} hours of overtime|Last week {who.name} worked {a} regular hours plus {b} hours of overtime and was paid {t:money}].
    [What is {who.their} regular hourly wage?|How much does {who.they} earn for one regular hour?|Find {who.their} regular pay per hour.]
  equations: "{a}*x + {b}*{k}*x = {t}"
  words:
    who: people
    place: [factory, warehouse, hospital, hotel, supermarket]
  numbers:
    x: [8..40, 9..30 by 0.5]
    a: [40, 20..40]
    b: 2..20
    k: [1.5, 2]
    t: a*x + b*k*x
  require: [k > 1, k <= 3, a >= 2, a + b <= 80]
  unknowns: {x: regular hourly wage in dollars}
  asks: [x]
  units: {x: "$"}

- id: overtime-hours-from-paycheck
  text: >-
    [{who.name} earns {r:money} an hour for the first {h} hours of the week and {s:money} for each hour of overtime|As a {job}, {who.name} is paid {r:money} per hour for a {h}-hour week and {s:money} per hour for overtime].
    [Last week {who.they} earned {t:money}|{who.their} pay for one week came to {t:money}].
    [How many hours of overtime did {who.they} work?|Find the number of overtime hours {who.they} worked that week.]
  equations: "{h}*{r} + {s}*x = {t}"
  words:
    who: people
    job: [cook, mechanic, driver, nurse, cashier]
  numbers:
    x: 1..20
    h: [40, 30..40]
    r: 8..36
    extra: 2..20 by 0.5
    s: r + extra
    t: h*r + s*x
  require: [s > r, s <= 2*r, h + x <= 80]
  whole: [h]
  unknowns: {x: hours of overtime}
  asks: [x]
  units: {x: hours}

- id: wage-hours-with-tips-or-deduction
  text: >-
    [{who.name} makes {r:money} an hour at a {place}|A {place} pays {who.name} {r:money} per hour|{who.name} has a job at a {place} that pays {r:money} for each hour].
    [Last week {who.they} took home {t:money}, {rel.late}|{rel.early}, {who.their} pay for the week came to {t:money}].
    [How many hours did {who.they} work?|Find the number of hours {who.they} worked that week.]
  equations: "{r}*x {rel.sign} {b} = {t}"
  words:
    who: people
    place: [cafe, restaurant, car wash, hotel]
    rel:
      - {sign: "+", late: "including {b:money} in tips", early: "with a {b:money} bonus added"}
      - {sign: "-", late: "after {b:money} was taken out for taxes", early: "after {b:money} was deducted for a uniform"}
  numbers:
    x: 3..45
    r: [6..25, 7..22 by 0.25]
    b: [2..20, 10..90]
    t: r*x {rel.sign} b
  require: [2*b < r*x, x <= 70]
  unknowns: {x: hours worked}
  asks: [x]
  units: {x: hours}

- id: repair-visit-hours
  text: >-
    [A {worker} charges {b:money} for a visit plus {a:money} for each hour of work|A {worker}'s rate is {a:money} an hour, on top of a {b:money} service fee|Hiring a {worker} costs {a:money} per hour plus a flat fee of {b:money}].
    [{who.name}'s bill came to {t:money}. How many hours did the job take?|If {who.name} was charged {t:money}, how many hours did the {worker} work?|The total for one job was {t:money}. Find the number of hours worked.]
  equations: "{a}*x + {b} = {t}"
  words:
    who: people
    worker: [plumber, electrician, gardener, painter, carpenter]
  numbers:
    x: [2..16, 1.5..8.5]
    a: [10..40, 25..120 by 5]
    b: [5..40, 20..150 by 5]
    t: a*x + b
  unknowns: {x: hours worked}
  asks: [x]
  units: {x: hours}

- id: party-charge-per-guest
  text: >-
    [A {place} charges {b:money} for a party room plus a fixed amount for each guest|A party at a {place} costs {b:money} for the room, and there is also a charge for each guest].
    [{who.name} paid {t:money} for a party with {n} guests|With {n} guests, {who.name}'s {event} party cost {t:money} in all].
    [What is the charge per guest?|How much does the {place} charge for each guest?|Find the charge for one guest, not counting the room.]
  equations: "{b} + {n}*x = {t}"
  words:
    who: people
    place: [bowling alley, skating rink, restaurant, museum, water park]
    event: [birthday, graduation, team]
  numbers:
    x: [2..35, 3..20 by 0.25]
    n: [3..20, 15..90]
    b: [10..50, 40..400 by 10]
    t: b + n*x
  require: [n >= 2]
  whole: [n]
  unknowns: {x: charge per guest in dollars}
  asks: [x]
  units: {x: "$"}

- id: gift-card-purchases-made
  text: >-
    [{who.name} got a {a:money} gift card and used it only for {item}, which cost {b:money} each|{who.name} had {a:money} on a prepaid card and bought some {item} with it at {b:money} apiece|Starting with {a:money} on a gift card, {who.name} used it to buy {item} for {b:money} each].
    [Now {c:money} is left on the card|The balance on the card is now {c:money}|The card still has {c:money} on it].
    [How many {item} did {who.they} buy?|Find the number of {item} {who.they} bought.]
  equations: "{a} - {b}*x = {c}"
  words:
    who: people
    item: [smoothies, movies, books, games, lunches]
  numbers:
    x: 2..20
    b: [2..15, 2..12 by 0.25]
    a: [10..60, 20..250 by 5]
    c: a - b*x
  whole: [x]
  unknowns: {x: "number of {item} bought"}
  asks: [x]
  units: {x: "{item}"}

- id: steady-deposit-or-withdrawal
  text: >-
    [{who.name} had {a:money} in a bank account|{who.name}'s savings account started with {a:money}].
    [{who.they} {rel.did} the same amount every {time.one}, and after {n} {time.many} the balance was {c:money}|Each {time.one} for {n} {time.many}, {who.they} {rel.plain} an equal amount, ending with a balance of {c:money}].
    [How much did {who.they} {rel.do} each {time.one}?|Find the amount {who.they} {rel.did} per {time.one}.]
  equations: "{a} {rel.sign} {n}*x = {c}"
  words:
    who: people
    time: [{one: week, many: weeks}, {one: month, many: months}, {one: day, many: days}]
    rel:
      - {sign: "+", did: deposited, do: deposit, plain: put in}
      - {sign: "-", did: withdrew, do: withdraw, plain: took out}
  numbers:
    x: [2..30, 10..150 by 5]
    n: 2..24
    a: [10..120, 100..3000 by 25]
    c: a {rel.sign} n*x
  require: [n >= 2]
  whole: [n]
  unknowns: {x: "dollars {rel.did} each {time.one}"}
  asks: [x]
  units: {x: "$"}

- id: chore-earnings-less-spending
  text: >-
    [{who.name} earns {a:money} for each {job.one} {who.they} {job.does}|{who.name} {job.does} {job.many} for {a:money} each].
    [After spending {b:money} of {who.their} earnings on a {item}, {who.they} has {c:money} of them left|{who.they} used {b:money} of the money {who.they} made to buy a {item} and saved the remaining {c:money}].
    [How many {job.many} did {who.they} {job.do}?|Find the number of {job.many} {who.they} {job.did}.]
  equations: "{a}*x - {b} = {c}"
  words:
    who: people
    item: [gift, book, game, backpack, hat]
    job:
      - {one: lawn, many: lawns, does: mows, do: mow, did: mowed}
      - {one: car, many: cars, does: washes, do: wash, did: washed}
      - {one: dog, many: dogs, does: walks, do: walk, did: walked}
      - {one: window, many: windows, does: cleans, do: clean, did: cleaned}
  numbers:
    x: 2..30
    a: [2..30, 3..15 by 0.5]
    b: [2..20, 10..80]
    c: a*x - b
  whole: [x]
  unknowns: {x: "number of {job.many}"}
  asks: [x]
  units: {x: "{job.many}"}

- id: each-price-changed-total
  text: >-
    [{rel.story}|{rel.other}].
    [{who.name} then paid {t:money} for {a} of them|At the new price, {a} {item.many} cost {who.name} {t:money}|{who.name} bought {a} at the new price and spent {t:money}].
    [What was the original price of one {item.one}?|How much did a {item.one} cost before the change?|Find the original price of each {item.one}.]
  equations: "{a}*(x {rel.sign} {b}) = {t}"
  words:
    who: people
    item: [{one: shirt, many: shirts}, {one: towel, many: towels}, {one: plant, many: plants}, {one: puzzle, many: puzzles}, {one: cap, many: caps}]
    rel:
      - {sign: "-", story: "a store cut the price of its {item.many} by {b:money} each", other: "for a sale, each {item.one} was marked down by {b:money}"}
      - {sign: "+", story: "a store raised the price of its {item.many} by {b:money} each", other: "the price of a {item.one} went up by {b:money}"}
  numbers:
    x: [3..45, 4..25 by 0.25]
    b: [1..12, 0.5..5 by 0.25]
    a: 2..15
    t: a*(x {rel.sign} b)
  require: [b < x, a >= 2]
  whole: [a]
  unknowns: {x: "original price of one {item.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: shared-bill-before-adjustment
  text: >-
    [A group of {n} {group} ate at a {place} and {rel.did}|After a meal at a {place}, {n} {group} {rel.did}].
    [They split the final cost equally, and each paid {s:money}|When the final cost was shared evenly, it came to {s:money} per person].
    [How much was the bill before the {rel.noun}?|What did the meal cost without the {rel.noun}?|Find the amount of the bill before the {rel.noun}.]
  equations: "(x {rel.sign} {b})/{n} = {s}"
  words:
    group: [friends, cousins, coworkers, teammates]
    place: [restaurant, diner, cafe, pizza shop]
    rel:
      - {sign: "+", did: "added a {b:money} tip to their bill", noun: tip}
      - {sign: "-", did: "used a coupon for {b:money} off their bill", noun: coupon}
  numbers:
    n: 2..12
    s: [3..40, 5..30 by 0.25]
    b: 2..30
    x: n*s - (0 {rel.sign} b)
  require: [n >= 2, 2*b <= x]
  whole: [n]
  unknowns: {x: "bill before the {rel.noun} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: shared-cost-from-one-share
  text: >-
    [The cost of {thing} was split equally among {n} {group}|A group of {n} {group} shared the cost of {thing} evenly].
    [Each of them paid {s:money}. What was the total cost?|If each share was {s:money}, what was the full cost?|{who.name}'s share came to {s:money}. Find the total cost.]
  equations: "x/{n} = {s}"
  words:
    who: people
    thing: [a gift, a meal, a taxi ride, a picnic, a boat rental]
    group: [friends, neighbors, classmates, cousins]
  numbers:
    n: 2..15
    s: [2..60, 3..25 by 0.25]
    x: n*s
  require: [n >= 2]
  whole: [n]
  unknowns: {x: total cost in dollars}
  asks: [x]
  units: {x: "$"}

- id: rival-rentals-equal-cost
  text: >-
    [One shop rents a {thing} for {b:money} plus {a:money} per {time.one}|At one store, renting a {thing} costs {a:money} for each {time.one} plus a {b:money} fee].
    [Another charges {d:money} plus {c:money} per {time.one}|Its competitor has a {d:money} fee and a rate of {c:money} a {time.one}].
    [For how many {time.many} do the two rentals cost the same?|How many {time.many} must a rental last for the total costs to be equal?|Find the number of {time.many} for which both charge the same amount.]
  equations: "{a}*x + {b} = {c}*x + {d}"
  words:
    thing: [bike, scooter, canoe, camera, trailer]
    time: [{one: hour, many: hours}, {one: day, many: days}]
  numbers:
    x: 2..15
    a: [2..40, 2..15 by 0.5]
    c: [2..40, 2..15 by 0.5]
    b: [2..20, 10..90]
    d: a*x + b - c*x
  require: [a != c, d <= 150]
  whole: [x]
  unknowns: {x: "number of {time.many}"}
  asks: [x]
  units: {x: "{time.many}"}

- id: usage-plans-in-cents
  text: >-
    [{first} costs {b:money} a month plus {a:cents} per {use.one}|Under {first}, a customer pays {a:cents} for each {use.one} and a monthly fee of {b:money}].
    [{second} costs {d:money} a month plus {c:cents} per {use.one}|With {second}, the monthly fee is {d:money} and each {use.one} costs {c:cents}].
    [For how many {use.many} in a month do the plans cost the same?|How many {use.many} a month would make the two bills equal?|Find the number of {use.many} per month for which the costs are equal.]
  equations: "{b} + {a}*x = {d} + {c}*x"
  words:
    first: [Plan A, the basic plan, the old plan]
    second: [Plan B, the family plan, the new plan]
    use: [{one: minute, many: minutes}, {one: text message, many: text messages}, {one: call, many: calls}, {one: printed page, many: printed pages}]
  numbers:
    x: [10..100 by 5, 50..800 by 50]
    a: [0.02..0.3 by 0.01, 0.1..0.75 by 0.05]
    c: [0.02..0.3 by 0.01, 0.1..0.75 by 0.05]
    b: 3..60
    d: b + a*x - c*x
  require: [a != c, a < 1, c < 1, a > 0.01, c > 0.01, d <= 120]
  whole: [x]
  unknowns: {x: "number of {use.many} in a month"}
  asks: [x]
  units: {x: "{use.many}"}

- id: membership-against-single-visits
  text: >-
    [Members of a {place} pay a yearly fee of {b:money} plus {a:money} per {visit.one}|For {b:money} a year, {who.name} can join a {place} and pay only {a:money} for each {visit.one}].
    [Nonmembers pay {c:money} per {visit.one}|Without a membership, each {visit.one} costs {c:money}].
    [For how many {visit.many} in a year is the cost the same either way?|How many {visit.many} a year would make the total cost equal with and without a membership?|Find the number of {visit.many} per year for which both choices cost the same.]
  equations: "{a}*x + {b} = {c}*x"
  words:
    who: people
    place: [gym, swimming club, tennis club, dance studio, skating club]
    visit: [{one: visit, many: visits}, {one: class, many: classes}, {one: lesson, many: lessons}]
  numbers:
    x: 2..40
    a: [2..20, 1.5..12 by 0.5]
    gap: [1..12, 0.5..5 by 0.5]
    c: a + gap
    b: gap*x
  require: [c > a]
  whole: [x]
  unknowns: {x: "number of {visit.many} in a year"}
  asks: [x]
  units: {x: "{visit.many}"}

- id: saver-meets-saver-or-spender
  text: >-
    [{who.name} has {a:money} and saves {b:money} every {time.one}|Starting with {a:money}, {who.name} adds {b:money} to {who.their} savings each {time.one}].
    [{other.name} has {c:money} and {rel.does} {d:money} every {time.one}|Meanwhile, {other.name} starts with {c:money} and {rel.does} {d:money} per {time.one}].
    [After how many {time.many} will they have the same amount of money?|In how many {time.many} will their amounts be equal?|Find the number of {time.many} until they have equal amounts.]
  equations: "{a} + {b}*x = {c} {rel.sign} {d}*x"
  words:
    who: people
    other: people
    time: [{one: week, many: weeks}, {one: month, many: months}, {one: day, many: days}]
    rel: [{sign: "-", does: spends}, {sign: "-", does: uses up}, {sign: "+", does: puts away}]
  numbers:
    x: 2..24
    a: [2..40, 20..400 by 5]
    b: [2..20, 10..60 by 5]
    d: [2..20, 10..60 by 5]
    c: a + b*x - (0 {rel.sign} d)*x
  require: [a != c]
  whole: [x]
  unknowns: {x: "number of {time.many}"}
  asks: [x]
  units: {x: "{time.many}"}

- id: two-debts-paid-down
  text: >-
    [{who.name} owes {a:money} on a {item} and pays off {b:money} each {time.one}|{who.name} is repaying an interest-free loan of {a:money} at {b:money} per {time.one}].
    [{other.name} owes {c:money} and pays off {d:money} each {time.one}|At the same time, {other.name} is paying {d:money} a {time.one} toward a debt of {c:money}].
    [After how many {time.many} will they owe the same amount?|In how many {time.many} will their remaining debts be equal?|Find the number of {time.many} until both owe the same amount.]
  equations: "{a} - {b}*x = {c} - {d}*x"
  words:
    who: people
    other: people
    item: [bike, phone, guitar, laptop, camera]
    time: [{one: week, many: weeks}, {one: month, many: months}]
  numbers:
    x: 2..20
    b: [2..20, 10..80 by 5]
    d: [2..20, 10..80 by 5]
    a: [20..150, 100..1500 by 10]
    left: a - b*x
    c: left + d*x
  require: [b != d]
  whole: [x]
  unknowns: {x: "number of {time.many}"}
  asks: [x]
  units: {x: "{time.many}"}

- id: short-or-left-over-price
  text: >-
    [{who.name} is {b:money} short of the money needed for {a} {item.many}|To buy {a} {item.many}, {who.name} would need {b:money} more than {who.they} has].
    [If {who.they} buys {c} {item.many} instead, {who.they} will {rel.will}|{who.they} could choose {c} {item.many} instead, and then {who.they} would {rel.will}].
    [How much does one {item.one} cost?|What is the price of each {item.one}?|Find the cost of one {item.one}.]
  equations: "{a}*x - {b} = {c}*x {rel.sign} {d}"
  words:
    who: people
    item: [{one: book, many: books}, {one: plant, many: plants}, {one: poster, many: posters}, {one: notebook, many: notebooks}, {one: puzzle, many: puzzles}]
    rel:
      - {sign: "+", will: "have {d:money} left over"}
      - {sign: "+", will: "have {d:money} to spare"}
      - {sign: "-", will: "still be {d:money} short"}
  numbers:
    x: [2..25, 1.5..12 by 0.5]
    c: 2..12
    gap: 1..8
    a: c + gap
    d: 1..25
    cash: c*x {rel.sign} d
    b: a*x - cash
  require: [a > c]
  whole: [a, c, gap]
  unknowns: {x: "price of one {item.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: same-money-two-products
  text: >-
    [A {first.one} costs {b:money} {rel.word} than a {second.one}|The price of a {first.one} is {b:money} {rel.level} than the price of a {second.one}].
    [{who.name} can buy {a} {first.many} for exactly the same amount as {c} {second.many}|Buying {a} {first.many} costs the same as buying {c} {second.many}].
    [How much does a {second.one} cost?|What is the price of one {second.one}?|Find the cost of one {second.one}.]
  equations: "{a}*(x {rel.sign} {b}) = {c}*x"
  words:
    who: people
    first: [{one: scarf, many: scarves}, {one: mug, many: mugs}, {one: puzzle, many: puzzles}, {one: book, many: books}]
    second: [{one: cap, many: caps}, {one: candle, many: candles}, {one: poster, many: posters}, {one: kite, many: kites}]
    rel: [{word: more, level: higher, sign: "+"}, {word: less, level: lower, sign: "-"}]
  numbers:
    x: [2..30, 1.5..15 by 0.5]
    a: 2..12
    c: 2..15
    b: 0 {rel.sign} (c*x/a - x)
  require: [a != c, b <= 40]
  whole: [a, c]
  unknowns: {x: "price of one {second.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: discount-and-surcharge-equal-bills
  text: >-
    [{who.name} bought {a} {item.many}, each at {b:money} below the regular price|With a coupon for {b:money} off each {item.one}, {who.name} bought {a} {item.many}].
    [{other.name} bought {c} of the same {item.many}, each at {d:money} {rel.word} the regular price|At another store, {other.name} paid {d:money} {rel.than} the regular price for each of {c} such {item.many}].
    [They spent the same amount|Their totals were equal].
    [What is the regular price of a {item.one}?|Find the regular price of one {item.one}.]
  equations: "{a}*(x - {b}) = {c}*(x {rel.sign} {d})"
  words:
    who: people
    other: people
    item: [{one: shirt, many: shirts}, {one: book, many: books}, {one: game, many: games}, {one: towel, many: towels}]
    rel: [{word: above, than: more than, sign: "+"}, {word: below, than: less than, sign: "-"}]
  numbers:
    x: 4..45
    a: 2..12
    c: 2..12
    b: 1..12
    sale: x - b
    d: 0 {rel.sign} (a*sale/c - x)
  require: [a != c, d < x, c >= 2]
  whole: [a, c]
  unknowns: {x: "regular price of one {item.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: workshop-break-even
  text: >-
    [{who.name} spends {f:money} on equipment to make {item.many}, and the materials for each one cost {v:money}|A small business that makes {item.many} has fixed costs of {f:money}, plus {v:money} for every {item.one} made].
    [Each {item.one} sells for {p:money}|The {item.many} are sold at {p:money} apiece].
    [How many {item.many} must be made and sold to break even?|For how many {item.many} will the income equal the total cost?|Find the number of {item.many} that must be sold to break even.]
  equations: "{p}*x = {f} + {v}*x"
  words:
    who: people
    item: [{one: candle, many: candles}, {one: shirt, many: shirts}, {one: birdhouse, many: birdhouses}, {one: necklace, many: necklaces}, {one: basket, many: baskets}]
  numbers:
    x: [4..40, 20..600 by 10]
    v: [1..25, 0.5..10 by 0.25]
    margin: [1..25, 1..10 by 0.25]
    p: v + margin
    f: margin*x
  require: [p > v]
  whole: [x]
  unknowns: {x: "number of {item.many} sold"}
  asks: [x]
  units: {x: "{item.many}"}

- id: stall-profit-target
  text: >-
    [A {group} pays {f:money} to rent a booth at a fair|Renting a table at a market costs a {group} {f:money}].
    [It sells {item} for {p:money} each, and each one costs {v:money} to make|The {group} makes {item} at a cost of {v:money} apiece and sells them at {p:money} apiece].
    [How many {item} must it sell to make a profit of {g:money}?|To earn a profit of {g:money}, how many {item} does it need to sell?|Its goal is a profit of {g:money}. Find the number of {item} it must sell.]
  equations: "{p}*x - {v}*x - {f} = {g}"
  words:
    group: [club, class, team, band]
    item: [pies, bracelets, calendars, candles, cakes]
  numbers:
    x: [5..40, 20..300 by 5]
    v: [1..10, 0.5..6 by 0.5]
    margin: [1..12, 1..8 by 0.5]
    p: v + margin
    f: [5..30, 20..300 by 10]
    g: margin*x - f
  require: [p > v]
  whole: [x]
  unknowns: {x: "number of {item} sold"}
  asks: [x]
  units: {x: "{item}"}

- id: two-shoppers-fix-two-prices
  text: >-
    [{who.name} paid {m:money} for {a} {first.many} and {b} {second.many}|At a {shop}, {who.name} bought {a} {first.many} and {b} {second.many} for {m:money}].
    [At the same prices, {other.name} paid {n:money} for {c} {first.many} and {d} {second.many}|{other.name} bought {c} {first.many} and {d} {second.many} at the same prices and spent {n:money}].
    [What is the price of one {first.one}, and what is the price of one {second.one}?|How much does each {first.one} and each {second.one} cost?|Find the cost of a {first.one} and the cost of a {second.one}.]
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    who: people
    other: people
    shop: [gift shop, market, fair, museum shop]
    first: [{one: mug, many: mugs}, {one: book, many: books}, {one: cap, many: caps}, {one: shirt, many: shirts}]
    second: [{one: poster, many: posters}, {one: candle, many: candles}, {one: puzzle, many: puzzles}, {one: map, many: maps}]
  numbers:
    x: [2..30, 2..15 by 0.25]
    y: [1..25, 1..12 by 0.25]
    a: 2..12
    b: 2..12
    c: 2..12
    d: 2..12
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c]
  whole: [a, b, c, d]
  unknowns: {x: "price of one {first.one} in dollars", y: "price of one {second.one} in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: snack-orders-one-single-item
  text: >-
    [At a {shop}, one {first.one} and {b} {second.many} cost {m:money}|A {shop} charges {m:money} for one {first.one} and {b} {second.many}].
    [An order of {c} {first.many} and {d} {second.many} costs {n:money}|For {c} {first.many} and {d} {second.many}, the total is {n:money}].
    [What is the price of a {first.one}, and what is the price of a {second.one}?|Find the cost of one {first.one} and the cost of one {second.one}.]
  equations: "x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    shop: [cafe, snack bar, food truck, cafeteria]
    first: [{one: sandwich, many: sandwiches}, {one: salad, many: salads}, {one: burger, many: burgers}, {one: taco, many: tacos}]
    second: [{one: drink, many: drinks}, {one: muffin, many: muffins}, {one: pretzel, many: pretzels}, {one: bagel, many: bagels}]
  numbers:
    x: [2..14, 1.5..10 by 0.25]
    y: [1..7, 0.75..5 by 0.25]
    b: 2..8
    c: 2..10
    d: 2..10
    m: x + b*y
    n: c*x + d*y
  require: [d != b*c]
  whole: [b, c, d]
  unknowns: {x: "price of one {first.one} in dollars", y: "price of one {second.one} in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: garden-orders-crossed-singles
  text: >-
    [{who.name} pays {m:money} for {a} {first.many} and one {second.one}|At a garden store, {a} {first.many} and one {second.one} cost {m:money} together].
    [At the same prices, one {first.one} and {b} {second.many} cost {n:money}|The same store charges {n:money} for one {first.one} and {b} {second.many}].
    [How much does a {first.one} cost, and how much does a {second.one} cost?|Find the price of one {first.one} and the price of one {second.one}.]
  equations: "{a}*x + y = {m}; x + {b}*y = {n}"
  words:
    who: people
    first: [{one: rose, many: roses}, {one: fern, many: ferns}, {one: tulip, many: tulips}, {one: bush, many: bushes}]
    second: [{one: pot, many: pots}, {one: vase, many: vases}, {one: basket, many: baskets}, {one: bucket, many: buckets}]
  numbers:
    x: [1..20, 1.5..10 by 0.5]
    y: [2..25, 1.5..12 by 0.5]
    a: 2..12
    b: 2..9
    m: a*x + y
    n: x + b*y
  require: [a*b != 1]
  whole: [a, b]
  unknowns: {x: "price of one {first.one} in dollars", y: "price of one {second.one} in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: team-gear-price-difference
  text: >-
    [A {buyer} bought {a} {first.many} and {b} {second.many} for {t:money}|A {buyer} spent {t:money} on {a} {first.many} and {b} {second.many}|An order of {a} {first.many} and {b} {second.many} cost a {buyer} {t:money}].
    [Each {first.one} cost {d:money} {rel.word} than each {second.one}|The price of a {first.one} was {d:money} {rel.level} than that of a {second.one}].
    [What was the price of a {first.one}, and what was the price of a {second.one}?|Find the cost of one {first.one} and the cost of one {second.one}.]
  equations: "{a}*x + {b}*y = {t}; {rel.equation}"
  words:
    buyer: [coach, school, club, camp]
    first: [{one: bat, many: bats}, {one: helmet, many: helmets}, {one: racket, many: rackets}, {one: shirt, many: shirts}]
    second: [{one: ball, many: balls}, {one: cap, many: caps}, {one: bag, many: bags}, {one: net, many: nets}]
    rel:
      - {word: more, level: higher, sign: "+", equation: "x - y = {d}"}
      - {word: more, level: higher, sign: "+", equation: "x = y + {d}"}
      - {word: less, level: lower, sign: "-", equation: "x = y - {d}"}
  numbers:
    y: [2..45, 3..20 by 0.5]
    d: 1..25
    x: y {rel.sign} d
    a: 2..20
    b: 2..20
    t: a*x + b*y
  whole: [a, b]
  unknowns: {x: "price of one {first.one} in dollars", y: "price of one {second.one} in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: furnishing-price-multiple
  text: >-
    [A {buyer} paid {t:money} for {a} {cheap.many} and {b} {dear.many}|A {buyer} ordered {a} {cheap.many} and {b} {dear.many} at a total cost of {t:money}].
    [A {dear.one} costs {k:times} as much as a {cheap.one}|The price of each {dear.one} is {k:times} the price of a {cheap.one}].
    [How much does a {cheap.one} cost, and how much does a {dear.one} cost?|Find the price of one {cheap.one} and the price of one {dear.one}.]
  equations: "{a}*x + {b}*y = {t}; y = {k}*x"
  words:
    buyer: [library, school, hotel, office]
    cheap: [{one: chair, many: chairs}, {one: lamp, many: lamps}, {one: stool, many: stools}, {one: clock, many: clocks}]
    dear: [{one: table, many: tables}, {one: desk, many: desks}, {one: rug, many: rugs}, {one: cabinet, many: cabinets}]
  numbers:
    x: [4..30, 15..120 by 5]
    k: 2..6
    y: k*x
    a: 2..24
    b: 2..12
    t: a*x + b*y
  require: [k > 1]
  whole: [a, b]
  unknowns: {x: "price of one {cheap.one} in dollars", y: "price of one {dear.one} in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: clothing-one-price-from-difference
  text: >-
    [A {second.one} costs {d:money} {rel.word} than a {first.one}|At a clothing store, {second.many} sell for {d:money} {rel.word} each than {first.many}].
    [{who.name} buys {a} {first.many} and {b} {second.many} for {t:money}|The total for {a} {first.many} and {b} {second.many} is {t:money}|{who.name} spends {t:money} on {a} {first.many} and {b} {second.many}].
    [How much does one {first.one} cost?|What is the price of a {first.one}?|Find the cost of each {first.one}.]
  equations: "{a}*x + {b}*(x {rel.sign} {d}) = {t}"
  words:
    who: people
    first: [{one: shirt, many: shirts}, {one: hat, many: hats}, {one: belt, many: belts}]
    second: [{one: sweater, many: sweaters}, {one: tie, many: ties}, {one: vest, many: vests}, {one: scarf, many: scarves}]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers:
    x: [3..45, 5..25 by 0.5]
    d: 1..20
    price: x {rel.sign} d
    a: 2..10
    b: 2..10
    t: a*x + b*price
  whole: [a, b]
  unknowns: {x: "price of one {first.one} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: three-prices-from-pairs
  text: >-
    [A {first} and a {second} cost {a:money} together|A store charges {a:money} for one {first} and one {second}].
    [A {second} and a {third} cost {b:money}, and a {first} and a {third} cost {c:money}|The total is {b:money} for a {second} and a {third}, and {c:money} for a {first} and a {third}].
    [What are the prices of a {first}, a {second}, and a {third}?|Find the price of the {first}, the {second}, and the {third}.]
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    first: [book, game, puzzle, kite]
    second: [hat, scarf, shirt, belt]
    third: [lamp, clock, mug, vase]
  numbers:
    x: [2..40, 3..20 by 0.5]
    y: 2..40
    z: 2..40
    a: x + y
    b: y + z
    c: x + z
  unknowns: {x: "price of a {first} in dollars", y: "price of a {second} in dollars", z: "price of a {third} in dollars"}
  asks: [x, y, z]
  units: {x: "$", y: "$", z: "$"}

- id: three-receipts-three-prices
  text: >-
    [One customer pays {m:money} for {a} {first}, {b} {second}, and {c} {third}|At a bakery, {a} {first}, {b} {second}, and {c} {third} cost {m:money}].
    [An order of {d} {first}, {e} {second}, and {f} {third} costs {n:money}|It takes {n:money} to buy {d} {first}, {e} {second}, and {f} {third}].
    [For {g} {first}, {h} {second}, and {k} {third}, the total is {p:money}|Finally, {g} {first}, {h} {second}, and {k} {third} come to {p:money}].
    [Find the unit prices of {first}, {second}, and {third}.|What are the unit prices of {first}, {second}, and {third}?]
  equations: "{a}*x + {b}*y + {c}*z = {m}; {d}*x + {e}*y + {f}*z = {n}; {g}*x + {h}*y + {k}*z = {p}"
  words:
    first: [muffins, scones, cupcakes]
    second: [bagels, rolls, pretzels]
    third: [pies, cakes, tarts]
  numbers:
    x: [1..8, 1..5 by 0.25]
    y: [1..6, 0.5..4 by 0.25]
    z: 2..15
    a: 2..9
    b: 2..9
    c: 2..9
    d: 2..9
    e: 2..9
    f: 2..9
    g: 2..9
    h: 2..9
    k: 2..9
    m: a*x + b*y + c*z
    n: d*x + e*y + f*z
    p: g*x + h*y + k*z
  require: [a*(e*k - f*h) + c*(d*h - e*g) != b*(d*k - f*g)]
  whole: [a, b, c, d, e, f, g, h, k]
  unknowns: {x: "unit price of {first} in dollars", y: "unit price of {second} in dollars", z: "unit price of {third} in dollars"}
  asks: [x, y, z]
  units: {x: "$", y: "$", z: "$"}

- id: four-purchases-linked-prices
  text: >-
    [{who.name} spent {t:money} on a {first}, a {second}, a {third}, and a {fourth}|A {first}, a {second}, a {third}, and a {fourth} cost {t:money} in all].
    [The {second} cost {k:times} as much as the {first}|The price of the {second} was {k:times} that of the {first}].
    [The {third} cost {a:money} {rel.word} than the {first}, and the {fourth} cost {b:money} more than the {second}|The {third} was {a:money} {rel.word} than the {first}, while the {fourth} was {b:money} more than the {second}].
    [What did the {first}, {second}, {third}, and {fourth} each cost?|Find the prices of the {first}, {second}, {third}, and {fourth}.]
  equations: "x + y + z + w = {t}; y = {k}*x; z = x {rel.sign} {a}; w = y + {b}"
  words:
    who: people
    first: [hat, cap, belt]
    second: [shirt, sweater, backpack]
    third: [scarf, book, wallet]
    fourth: [jacket, coat, watch]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers:
    x: 3..30
    k: 2..5
    a: 1..15
    b: 2..40
    y: k*x
    z: x {rel.sign} a
    w: y + b
    t: x + y + z + w
  require: [k > 1]
  unknowns: {x: "price of the {first} in dollars", y: "price of the {second} in dollars", z: "price of the {third} in dollars", w: "price of the {fourth} in dollars"}
  asks: [x, y, z, w]
  units: {x: "$", y: "$", z: "$", w: "$"}

- id: fee-and-rate-from-two-bills
  text: >-
    [A {service.name} charges a fixed fee plus a set amount per {service.one}|The bill from a {service.name} is made up of a fixed fee and a charge for each {service.one}].
    [{who.name} paid {m:money} for {a} {service.many}, and {other.name} paid {n:money} for {b} {service.many}|The total is {m:money} for {a} {service.many} and {n:money} for {b} {service.many}].
    [What is the fixed fee, and what is the charge per {service.one}?|Find the fixed fee and the charge for each {service.one}.]
  equations: "x + {a}*y = {m}; x + {b}*y = {n}"
  words:
    who: people
    other: people
    service:
      - {name: taxi company, one: mile, many: miles}
      - {name: bike rental shop, one: hour, many: hours}
      - {name: campground, one: night, many: nights}
      - {name: shipping company, one: pound, many: pounds}
      - {name: print shop, one: poster, many: posters}
  numbers:
    x: [2..30, 2..10 by 0.5]
    y: [2..12, 0.5..6 by 0.25]
    a: 2..15
    b: 2..24
    m: x + a*y
    n: x + b*y
  require: [a != b]
  whole: [a, b]
  unknowns: {x: fixed fee in dollars, y: "charge per {service.one} in dollars"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: allowance-then-extra-charge
  text: >-
    [A {service.name} charges {f:money} for the first {m} {service.many} and {r:money} for each additional {service.one}|At a {service.name}, a price of {f:money} covers up to {m} {service.many}, and every {service.one} after that costs {r:money}].
    [{who.name} paid {t:money}|{who.name}'s bill came to {t:money}].
    [For how many {service.many} in all did {who.they} pay?|Find the total number of {service.many} {who.they} paid for.]
  equations: "{f} + {r}*(x - {m}) = {t}"
  words:
    who: people
    service:
      - {name: parking garage, one: hour, many: hours}
      - {name: shipping company, one: pound, many: pounds}
      - {name: photo studio, one: photo, many: photos}
      - {name: taxi company, one: mile, many: miles}
  numbers:
    m: 2..10
    extra: 1..20
    x: m + extra
    f: 3..30
    r: [1..8, 0.5..5 by 0.25]
    t: f + r*extra
  require: [x > m, m >= 2]
  whole: [x, m, extra]
  unknowns: {x: "total number of {service.many}"}
  asks: [x]
  units: {x: "{service.many}"}

- id: two-jobs-hours-split
  text: >-
    [{who.name} earns {a:money} an hour at a {first} and {b:money} an hour at a {second}|{who.name} has two jobs. A {first} pays {who.them} {a:money} per hour, and a {second} pays {who.them} {b:money} per hour].
    [Last week {who.they} worked {n} hours in all and earned {t:money}|In one week {who.they} made {t:money} for a total of {n} hours].
    [How many hours did {who.they} work at the {first}, and how many at the {second}?|Find the number of hours {who.they} worked at the {first} and at the {second}.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    who: people
    first: [library, bakery, bookstore, farm]
    second: [cafe, pool, supermarket, theater]
  numbers:
    x: 2..30
    y: 2..30
    a: [6..28, 7..20 by 0.5]
    b: 6..28
    n: x + y
    t: a*x + b*y
  require: [a != b, n <= 70]
  unknowns: {x: "hours worked at the {first}", y: "hours worked at the {second}"}
  asks: [x, y]
  units: {x: hours, y: hours}
