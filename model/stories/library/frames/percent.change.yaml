# Frames on the topic of percent; the stories are model-written.

- id: percent-survey-count
  text: >-
    [{who.name} surveyed {a} {group}|In a survey, {a} {group} answered a question|A total of {a} {group} took part in a poll].
    [Of these, {r:percent} said that they {habit}|The results show that {r:percent} of them {habit}].
    [How many of these {group} {habit}?|Find the number of these {group} who {habit}.]
  equations: "x = {r}*{a}"
  words:
    who: people
    group: [students, adults, shoppers, parents, teachers]
    habit: [own a dog, play an instrument, eat breakfast every day, like to swim, have a library card]
  numbers:
    a: [10..100 by 5, 100..2000 by 20]
    r: [0.05..0.95 by 0.05, 0.02..0.98 by 0.02]
    x: r*a
  require: [r < 1]
  whole: [a, x]
  unknowns: {x: "number of {group} who {habit}"}
  asks: [x]
  units: {x: "{group}"}

- id: percent-sales-tax-amount
  text: >-
    [{who.name} buys a {item} priced at {a:money}|A {item} costs {a:money} before tax|The price tag on a {item} reads {a:money}].
    [The sales tax rate is {r:percent}|The store adds {r:percent} sales tax|A sales tax of {r:percent} is charged].
    [How much is the tax?|Find the amount of the tax.|How much tax is due on the {item}?]
  equations: "x = {r}*{a}"
  words:
    who: people
    item: goods
  numbers:
    a: [8..60, 20..300 by 5]
    r: [0.03..0.1 by 0.01, 0.04..0.095 by 0.005]
    x: r*a
  require: [r <= 0.15]
  unknowns: {x: sales tax in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-of-a-number
  text: >-
    [{who.name} is thinking of a number that is {r:percent} of {a}|{who.name} works out {r:percent} of {a} and writes the number {where}|A number written {where} equals {r:percent} of {a}].
    [What is the number?|Find the number.|What number is it?]
  equations: "x = {r}*{a}"
  words:
    who: people
    where: [on the board, on a card, in a notebook]
  numbers:
    a: [2..100, 100..2000 by 10]
    r: [0.01..0.99 by 0.01, 0.05..0.95 by 0.05, 0.05..2.5 by 0.05]
    x: r*a
  require: [r != 1, r < 5]
  unknowns: {x: the number}
  asks: [x]
  units: {x: ""}

- id: percent-whole-collection
  text: >-
    [{who.name} has {a} {things} {kind}|In {who.name}'s collection there are {a} {things} {kind}].
    [They make up {r:percent} of all {who.their} {things}|That is {r:percent} of the {things} that {who.they} owns].
    [How many {things} does {who.they} have in all?|Find the total number of {things} in {who.their} collection.]
  equations: "{r}*x = {a}"
  words:
    who: people
    things: [stamps, coins, postcards, stickers, comic books]
    kind: [from Mexico, from Japan, from Canada, that are very old]
  numbers:
    x: [10..100 by 5, 100..900 by 20]
    r: [0.05..0.95 by 0.05, 0.02..0.98 by 0.02]
    a: r*x
  require: [r < 1, a >= 2]
  whole: [a, x]
  unknowns: {x: "total number of {things}"}
  asks: [x]
  units: {x: "{things}"}

- id: percent-down-payment-price
  text: >-
    [{who.name} made a {pay} of {a:money} on a {item}|To buy a {item}, {who.name} first paid a {pay} of {a:money}].
    [This was {r:percent} of the price|The {pay} came to {r:percent} of the full price].
    [What was the price of the {item}?|How much did the {item} cost?|Find the full price.]
  equations: "{r}*x = {a}"
  words:
    who: people
    pay: [down payment, deposit]
    item: [piano, sofa, computer, canoe, bicycle]
  numbers:
    x: [100..900 by 10, 500..6000 by 50]
    r: [0.05..0.5 by 0.05, 0.05..0.4 by 0.01]
    a: r*x
  require: [r < 0.8]
  unknowns: {x: "price of the {item} in dollars"}
  asks: [x]
  units: {x: "$"}

- id: percent-task-done
  text: >-
    [{who.name} has {a} {job.many} to {job.base}|{who.name} needs to {job.base} {a} {job.many}].
    [{when}, {who.they} has {job.done} {p}% of them|{who.they} has already {job.done} {p}% of the {job.many}].
    [How many {job.many} has {who.they} {job.done}?|Find the number of {job.many} {who.they} has {job.done}.]
  equations: "x = {p}/100*{a}"
  words:
    who: people
    when: [so far, up to now]
    job:
      - {many: pages, base: read, done: read}
      - {many: tickets, base: sell, done: sold}
      - {many: boxes, base: pack, done: packed}
      - {many: letters, base: deliver, done: delivered}
      - {many: seeds, base: plant, done: planted}
  numbers:
    a: [10..100 by 5, 100..600 by 10]
    p: [5..95 by 5, 2..98 by 2]
    x: p*a/100
  require: [p < 100]
  whole: [a, x]
  unknowns: {x: "number of {job.many} {job.done}"}
  asks: [x]
  units: {x: "{job.many}"}

- id: percent-discount-saved
  text: >-
    [A {item} usually sells for {a:money}|The regular price of a {item} is {a:money}].
    [{who.name} buys it at {p}% off|During a {sale} sale, {who.name} gets a {p}% discount on it|{who.name} has a coupon for {p}% off and uses it on the {item}].
    [How much money does {who.they} save?|Find the amount of the discount.|How many dollars are taken off the price?]
  equations: "x = {p}/100*{a}"
  words:
    who: people
    item: goods
    sale: [spring, holiday, weekend, clearance]
  numbers:
    a: [8..80, 40..400 by 5]
    p: [5..75 by 5, 5..40]
    x: p*a/100
  require: [p <= 90]
  unknowns: {x: discount in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-trip-length
  text: >-
    [{who.name} has {go} {a} {unit} so far|On a trip, {who.name} stops to rest after having {go} {a} {unit}].
    [That is {p}% of the whole route|This distance makes up {p}% of {who.their} route].
    [How many {unit} long is the route?|Find the length of the whole route.|How long is the entire route, in {unit}?]
  equations: "{p}/100*x = {a}"
  words:
    who: people
    go: [driven, biked, traveled, sailed]
    unit: [miles, kilometers]
  numbers:
    x: [5..50, 40..400 by 10]
    p: [5..95 by 5, 10..90 by 10, 4..96 by 4]
    a: p*x/100
  require: [p < 100, a >= 1]
  unknowns: {x: "length of the route in {unit}"}
  asks: [x]
  units: {x: "{unit}"}

- id: percent-find-the-base-number
  text: >-
    [{who.name} takes {p}% of a number and gets {a}|{who.name} writes a number {where} and finds that {p}% of it is {a}|The value of {p}% of a certain number is {a}].
    [What is the number?|Find the number.|What is the original number?]
  equations: "{p}/100*x = {a}"
  words:
    who: people
    where: [on the board, on a card, in a notebook]
  numbers:
    x: [2..100, 100..2000 by 10]
    p: [1..99, 5..95 by 5, 5..250 by 5]
    a: p*x/100
  require: [p != 100]
  unknowns: {x: the number}
  asks: [x]
  units: {x: ""}

- id: percent-rate-in-use
  text: >-
    [A {place.name} has {a} {place.many}|There are {a} {place.many} in a {place.name}].
    [On {day}, {b} of them were {state}|A count on {day} showed that {b} of the {place.many} were {state}].
    [What percent of the {place.many} were {state}?|Find the percent of the {place.many} that were {state}.]
  equations: "x/100*{a} = {b}"
  words:
    place:
      - {name: theater, many: seats}
      - {name: hotel, many: rooms}
      - {name: parking lot, many: spaces}
      - {name: school, many: lockers}
    state: [empty, taken, in use]
    day: [Monday, Tuesday, Thursday, Friday]
  numbers:
    a: [10..100 by 5, 100..900 by 20]
    x: [5..95 by 5, 2..98]
    b: x*a/100
  require: [b < a, b >= 2]
  whole: [a, b]
  unknowns: {x: "percent of the {place.many} that were {state}"}
  asks: [x]
  units: {x: "%"}

- id: percent-tip-rate
  text: >-
    [{who.name}'s bill for {service} was {a:money}|{who.name} was charged {a:money} for {service}].
    [{who.they} added a tip of {b:money}|On top of that, {who.they} left {b:money} as a tip].
    [What percent of the bill was the tip?|Find the tip as a percent of the bill.|What percent tip did {who.they} give?]
  equations: "x/100*{a} = {b}"
  words:
    who: people
    service: [lunch, dinner, a haircut, a taxi ride]
  numbers:
    a: [8..60, 20..150 by 5]
    x: [8..25, 10..30 by 5]
    b: x*a/100
  require: [x <= 35]
  unknowns: {x: tip as a percent of the bill}
  asks: [x]
  units: {x: "%"}

- id: percent-test-grade
  text: >-
    [{who.name} answered {a} of the {b} questions on a {subject} {test} correctly|A {subject} {test} had {b} questions, and {who.name} got {a} of them right|Out of {b} questions on a {subject} {test}, {who.name} got {a} correct].
    [What percent of the questions did {who.they} get right?|Find the percent of the questions that {who.they} answered correctly.]
  equations: "x = {a}/{b}*100"
  words:
    who: people
    subject: [math, science, history, spelling, music]
    test: [test, quiz, exam]
  numbers:
    b: [5..80 by 5, 4..60 by 4, 20..150 by 10]
    x: [30..95 by 5, 30..98, 37.5..87.5 by 12.5]
    a: x*b/100
  require: [a < b]
  whole: [a, b]
  unknowns: {x: percent of the questions answered correctly}
  asks: [x]
  units: {x: "%"}

- id: percent-games-proportion
  text: >-
    [A {sport} team {result.past} {a} of its {b} games {when}|{when}, a {sport} team played {b} games and {result.past} {a} of them].
    [What percent of its games did the team {result.base}?|Find the percent of the games that the team {result.past}.]
  equations: "{a}/{b} = x/100"
  words:
    sport: [soccer, baseball, hockey, basketball]
    when: [last season, last year]
    result: [{past: won, base: win}, {past: lost, base: lose}]
  numbers:
    b: [5..80 by 5, 4..60 by 4, 20..160 by 10]
    x: [5..95 by 5, 4..96 by 4, 12.5..87.5 by 12.5]
    a: x*b/100
  require: [a < b]
  whole: [a, b]
  unknowns: {x: "percent of the games {result.past}"}
  asks: [x]
  units: {x: "%"}

- id: percent-trees-proportion
  text: >-
    [There are {a} trees in a {place}|A {place} has {a} trees|Workers counted {a} trees in a {place}].
    [Of these trees, {p}% are {kind}|{kind} make up {p}% of them].
    [How many {kind} are there?|How many of the trees are {kind}?|Find the number of {kind}.]
  equations: "x/{a} = {p}/100"
  words:
    place: [park, forest, garden, campground]
    kind: trees
  numbers:
    a: [10..100 by 5, 100..1200 by 20]
    p: [5..95 by 5, 2..98 by 2]
    x: p*a/100
  require: [p < 100]
  whole: [a, x]
  unknowns: {x: "number of {kind}"}
  asks: [x]
  units: {x: "{kind}"}

- id: percent-members-whole-proportion
  text: >-
    [{when}, {a} members of a {club} {did}|Exactly {a} members of a {club} {did} {when}].
    [That is {p}% of all the members|They make up {p}% of the {club}].
    [How many members does the {club} have?|Find the total number of members.]
  equations: "{a}/x = {p}/100"
  words:
    when: [last week, on Saturday, yesterday]
    club: [choir, band, chess club, hiking club]
    did: [went on a trip, came to a meeting, helped at a bake sale]
  numbers:
    x: [10..60 by 2, 20..300 by 5]
    p: [5..95 by 5, 4..96 by 4]
    a: p*x/100
  require: [p < 100, a >= 2]
  whole: [a, x]
  unknowns: {x: "number of members of the {club}"}
  asks: [x]
  units: {x: members}

- id: percent-members-last-year
  text: >-
    [The number of {org.many} at a {org.name} {rel.verb} by {r:percent} since last {period}|A {org.name} has {r:percent} {rel.word} {org.many} than it had last {period}].
    [It now has {a} {org.many}|There are {a} {org.many} now].
    [How many {org.many} did it have last {period}?|Find the number of {org.many} last {period}.]
  equations: "x {rel.sign} {r}*x = {a}"
  words:
    org:
      - {name: gym, many: members}
      - {name: school, many: students}
      - {name: factory, many: workers}
      - {name: farm, many: cows}
    period: [year, spring, fall]
    rel: [{verb: has grown, word: more, sign: "+"}, {verb: has dropped, word: fewer, sign: "-"}]
  numbers:
    x: [10..100 by 5, 100..2000 by 20]
    r: [0.05..0.6 by 0.05, 0.02..0.4 by 0.01]
    a: x {rel.sign} r*x
  require: [r < 1, a >= 2]
  whole: [a, x]
  unknowns: {x: "number of {org.many} last {period}"}
  asks: [x]
  units: {x: "{org.many}"}

- id: percent-price-before-tax
  text: >-
    [{who.name} paid {a:money} for a {item}, including {r:percent} sales tax|With a sales tax of {r:percent} added, a {item} costs {a:money}|After {r:percent} sales tax was added to the price of a {item}, {who.name} owed {a:money}].
    [What was the price before tax?|Find the price of the {item} without the tax.|How much did the {item} cost before the tax was added?]
  equations: "x + {r}*x = {a}"
  words:
    who: people
    item: goods
  numbers:
    x: [8..60, 20..400 by 5]
    r: [0.03..0.1 by 0.01, 0.04..0.095 by 0.005]
    a: x + r*x
  require: [r <= 0.15]
  unknowns: {x: price before tax in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-wholesale-cost
  text: >-
    [A {shop} marks up every item by {r:percent} of its cost|To set its prices, a {shop} adds {r:percent} to what it pays for each item].
    [It sells a {item} for {a:money}|The selling price of a {item} is {a:money}].
    [How much did the {shop} pay for the {item}?|Find the cost of the {item} before the markup.]
  equations: "x + {r}*x = {a}"
  words:
    shop: [store, shop, department store]
    item: goods
  numbers:
    x: [5..60, 20..400 by 5]
    r: [0.1..0.9 by 0.05, 0.1..1.5 by 0.1]
    a: x + r*x
  require: [r <= 2]
  unknowns: {x: "cost of the {item} before the markup, in dollars"}
  asks: [x]
  units: {x: "$"}

- id: percent-bill-before-change
  text: >-
    [{who.name}'s monthly {bill} bill {rel.verb} by {r:percent} and is now {a:money}|After a {r:percent} {rel.noun}, {who.name}'s monthly {bill} bill is {a:money}|{who.name} pays {a:money} a month for {bill} after a {rel.noun} of {r:percent}].
    [How much was the bill before the {rel.noun}?|Find the monthly bill before the {rel.noun}.|What did {who.they} pay each month before?]
  equations: "x*(1 {rel.sign} {r}) = {a}"
  words:
    who: people
    bill: [water, gas, internet, electricity]
    rel: [{verb: went up, noun: increase, sign: "+"}, {verb: went down, noun: decrease, sign: "-"}]
  numbers:
    x: [10..90, 40..400 by 5]
    r: [0.05..0.5 by 0.05, 0.02..0.3 by 0.01]
    a: x*(1 {rel.sign} r)
  require: [r < 0.9]
  unknowns: {x: "monthly bill before the {rel.noun}, in dollars"}
  asks: [x]
  units: {x: "$"}

- id: percent-new-ticket-price
  text: >-
    [A {ticket} costs {a:money} now|The current price of a {ticket} is {a:money}].
    [{when}, the price will {rel.verb} by {r:percent}|It will be {r:percent} {rel.word} {when}].
    [What will the new price be?|How much will a {ticket} cost then?|Find the new price.]
  equations: "x = {a} {rel.sign} {r}*{a}"
  words:
    ticket: [bus pass, concert ticket, train ticket, museum pass, season ticket]
    when: [next month, next year, next summer]
    rel: [{verb: rise, word: higher, sign: "+"}, {verb: fall, word: lower, sign: "-"}]
  numbers:
    a: [4..60, 20..500 by 5]
    r: [0.05..0.6 by 0.05, 0.02..0.3 by 0.01]
    x: a {rel.sign} r*a
  require: [r < 0.9]
  unknowns: {x: new price in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-total-with-extra
  text: >-
    [{who.name}'s {meal} costs {a:money}|{who.name} orders {meal} for {a:money}].
    [{who.they} also pays a {r:percent} {extra}|A {extra} of {r:percent} is added to that amount].
    [How much does {who.they} pay in all?|What is the total cost, including the {extra}?|Find the total amount {who.they} pays.]
  equations: "x = {a} + {r}*{a}"
  words:
    who: people
    meal: [lunch, dinner, breakfast]
    extra: [tip, service charge, delivery fee]
  numbers:
    a: [6..60, 10..120 by 0.5]
    r: [0.05..0.25 by 0.05, 0.08..0.22 by 0.01]
    x: a + r*a
  require: [r <= 0.3]
  unknowns: {x: total cost in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-harvest-this-year
  text: >-
    [Last year a farm harvested {a} {unit} of {crop}|A farmer picked {a} {unit} of {crop} last year].
    [This year the harvest was {r:percent} {rel.word}|The harvest {rel.verb} by {r:percent} this year].
    [How many {unit} were harvested this year?|Find this year's harvest in {unit}.]
  equations: "x = {a}*(1 {rel.sign} {r})"
  words:
    unit: [pounds, kilograms, bushels]
    crop: fruit
    rel: [{verb: increased, word: larger, sign: "+"}, {verb: decreased, word: smaller, sign: "-"}]
  numbers:
    a: [10..200 by 5, 200..6000 by 50]
    r: [0.05..0.75 by 0.05, 0.02..0.4 by 0.01]
    x: a*(1 {rel.sign} r)
  require: [r < 1]
  unknowns: {x: "{unit} harvested this year"}
  asks: [x]
  units: {x: "{unit}"}

- id: percent-selling-price
  text: >-
    [{who.name} bought a {item} for {a:money}|{who.name} paid {a:money} for a {item}].
    [Later {who.they} sold it at a {rel.noun} of {r:percent}|{who.they} then sold it for {r:percent} {rel.word} than {who.they} had paid].
    [What was the selling price?|For how much did {who.they} sell the {item}?|Find the selling price.]
  equations: "x = {a}*(1 {rel.sign} {r})"
  words:
    who: people
    item: [guitar, bicycle, camera, painting, desk]
    rel: [{noun: profit, word: more, sign: "+"}, {noun: loss, word: less, sign: "-"}]
  numbers:
    a: [10..100, 50..1500 by 10]
    r: [0.05..0.8 by 0.05, 0.02..0.4 by 0.01]
    x: a*(1 {rel.sign} r)
  require: [r < 1]
  unknowns: {x: selling price in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-stock-left
  text: >-
    [A {shop} had {a} {food} in the morning|When a {shop} opened, it had {a} {food} for sale].
    [By {time}, it had sold {r:percent} of them|Customers bought {r:percent} of the {food} before {time}].
    [How many {food} were left?|How many {food} had not been sold?|Find the number of {food} that remained.]
  equations: "x = {a} - {r}*{a}"
  words:
    shop: [bakery, cafe, market]
    food: treats
    time: [noon, lunch, closing time]
  numbers:
    a: [10..100 by 5, 100..800 by 20]
    r: [0.05..0.95 by 0.05, 0.04..0.96 by 0.04]
    x: a - r*a
  require: [r < 1]
  whole: [a, x]
  unknowns: {x: "number of {food} left"}
  asks: [x]
  units: {x: "{food}"}

- id: percent-increase-in-count
  text: >-
    [The number of {what.many} at a {what.place} rose from {b} last {period} to {a} this {period}|A {what.place} had {b} {what.many} last {period} and {a} this {period}|This {period} a {what.place} had {a} {what.many}, up from {b} last {period}].
    [What was the percent increase?|By what percent did the number of {what.many} increase?|Find the percent of increase.]
  equations: "x = ({a} - {b})/{b}*100"
  words:
    what:
      - {place: museum, many: visitors}
      - {place: shop, many: customers}
      - {place: hotel, many: guests}
      - {place: dance school, many: students}
    period: [week, month, summer]
  numbers:
    b: [4..100 by 2, 100..2000 by 20]
    x: [5..95 by 5, 2..60, 25..150 by 25]
    a: b + x*b/100
  require: [b >= 2]
  whole: [a, b]
  unknowns: {x: percent increase}
  asks: [x]
  units: {x: "%"}

- id: percent-decrease-in-price
  text: >-
    [The price of a {item} was cut from {a:money} to {b:money}|A {item} that usually costs {a:money} is on sale for {b:money}|{who.name} paid {b:money} for a {item} with a regular price of {a:money}].
    [By what percent was the price reduced?|What is the percent decrease in the price?|Find the percent of the discount.]
  equations: "x = ({a} - {b})/{a}*100"
  words:
    who: people
    item: goods
  numbers:
    a: [8..80, 40..500 by 10]
    x: [5..75 by 5, 4..48 by 4]
    b: a - x*a/100
  unknowns: {x: percent decrease}
  asks: [x]
  units: {x: "%"}

- id: percent-commission-find-sales
  text: >-
    [{who.name} sells {ware} and earns {s:money} a {period} plus a {r:percent} commission on {who.their} sales|A store that sells {ware} pays {who.name} {r:percent} of {who.their} sales on top of a salary of {s:money} a {period}].
    [Last {period} {who.they} earned {t:money}. [What were {who.their} total sales?|Find {who.their} sales for that {period}.]|How much must {who.they} sell, in dollars, to earn {t:money} in a {period}?]
  equations: "{s} + {r}*x = {t}"
  words:
    who: people
    ware: [furniture, computers, shoes, jewelry, bicycles]
    period: [week, month]
  numbers:
    s: [100..800 by 25, 500..3000 by 100]
    r: [0.02..0.15 by 0.01, 0.05..0.25 by 0.05]
    x: [200..5000 by 100, 5000..40000 by 500]
    t: s + r*x
  require: [r <= 0.4]
  unknowns: {x: sales in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-commission-find-pay
  text: >-
    [{who.name} is paid a base salary of {s:money} a {period} plus {r:percent} of {who.their} sales|Each {period}, {who.name} gets a {r:percent} commission on sales in addition to a salary of {s:money}].
    [This {period} {who.they} sold {a:money} worth of {ware}|{who.their} sales of {ware} came to {a:money} this {period}].
    [How much did {who.they} earn this {period}?|Find {who.their} total pay for the {period}.]
  equations: "x = {s} + {r}*{a}"
  words:
    who: people
    ware: [furniture, computers, shoes, jewelry, bicycles]
    period: [week, month]
  numbers:
    s: [100..800 by 25, 500..3000 by 100]
    r: [0.02..0.15 by 0.01, 0.05..0.25 by 0.05]
    a: [200..5000 by 50, 5000..40000 by 500]
    x: s + r*a
  require: [r <= 0.4]
  unknowns: {x: total pay in dollars}
  asks: [x]
  units: {x: "$"}

- id: percent-over-hundred-of-last-year
  text: >-
    [This year {who.name} {did.past} {a:money} {did.why}|The amount that {who.name} {did.past} {did.why} this year was {a:money}].
    [That is {k:percent} of what {who.they} {did.past} last year|This comes to {k:percent} of last year's amount].
    [How much did {who.they} {did.base} last year?|Find the amount that {who.they} {did.past} last year.]
  equations: "{k}*x = {a}"
  words:
    who: people
    did:
      - {past: raised, base: raise, why: for charity}
      - {past: earned, base: earn, why: walking dogs}
      - {past: saved, base: save, why: for college}
      - {past: spent, base: spend, why: on books}
  numbers:
    x: [10..200 by 5, 200..3000 by 50]
    k: [1.02..1.3 by 0.01, 1.05..1.95 by 0.05]
    a: k*x
  require: [k > 1, k < 2]
  unknowns: {x: "dollars {did.past} last year"}
  asks: [x]
  units: {x: "$"}

- id: percent-of-regular-price
  text: >-
    [During a {sale} sale, a store charges {k:percent} of its regular prices|At a {sale} sale, every item sells for {k:percent} of its regular price].
    [{who.name} pays {a:money} for a {item}|The sale price of a {item} is {a:money}].
    [What is the regular price of the {item}?|How much does the {item} usually cost?|Find its regular price.]
  equations: "{k}*x = {a}"
  words:
    who: people
    item: goods
    sale: [spring, holiday, weekend, clearance]
  numbers:
    x: [8..80, 40..400 by 5]
    k: [0.4..0.95 by 0.05, 0.6..0.95 by 0.01]
    a: k*x
  require: [k < 1, k >= 0.2]
  unknowns: {x: regular price in dollars}
  asks: [x]
  units: {x: "$"}
