# Starter frames on the topic of money; the stories are model-written.

- id: hourly-pay
  text: >-
    {who.name} earns {b:money} an hour at a {place}. How much does {who.they} earn for {a} hours
    of work?
  equations: "x = {a}*{b}"
  words:
    who: people
    place: [bookstore, garden center, bakery, bike shop]
  numbers:
    a: 3..40
    b: 12..24 by 0.25
    x: a*b
  unknowns: {x: earnings in dollars}
  asks: [x]

- id: wallet-before-purchase
  text: >-
    {who.name} spent {a:money} on a {item} and came home with {b:money}. How much money did
    {who.they} have before the purchase?
  equations: "x - {a} = {b}"
  words:
    who: people
    item: goods
  numbers:
    a: 20..80 by 0.5
    b: 3..60
    x: a + b
  unknowns: {x: dollars before the purchase}
  asks: [x]

- id: order-with-shipping
  text: >-
    {who.name} orders {a} {item.many} at {b:money} each. Shipping adds {c:money} to the bill. What
    is the total cost of the order?
  equations: "x = {a}*{b} + {c}"
  words:
    who: people
    item: supplies
  numbers:
    a: 3..24
    b: 1..5 by 0.25
    c: 3..9
    x: a*b + c
  unknowns: {x: total cost in dollars}
  asks: [x]

- id: rental-fee-hours
  text: >-
    Renting a {craft} costs {fee:money} plus {rate:money} per hour. {who.name} paid {total:money}.
    For how many hours did {who.they} rent it?
  equations: "{fee} + {rate}*x = {total}"
  words:
    who: people
    craft: [kayak, canoe, bicycle, paddleboard, rowboat]
  numbers:
    x: 2..8
    fee: 5..20
    rate: 4..15 by 0.5
    total: fee + rate*x
  unknowns: {x: hours rented}
  asks: [x]

- id: taxi-fare-miles
  text: >-
    A taxi charges a base fare of {fee:money} and {rate:money} for each mile. If {who.name}'s ride
    to the {place} cost {total:money}, how many miles long was it?
  equations: "{fee} + {rate}*x = {total}"
  words:
    who: people
    place: [airport, stadium, train station, harbor]
  numbers:
    x: 3..25
    fee: 2..6 by 0.5
    rate: 1.5..3.5 by 0.25
    total: fee + rate*x
  unknowns: {x: miles ridden}
  asks: [x]

- id: saving-weeks
  text: >-
    {who.name} has {start:money} and saves another {rate:money} every week. In how many weeks will
    {who.they} have exactly {total:money} for a new {item}?
  equations: "{start} + {rate}*x = {total}"
  words:
    who: people
    item: [guitar, bicycle, camera, telescope]
  numbers:
    x: 4..20
    start: 30..120 by 5
    rate: 8..30
    total: start + rate*x
  unknowns: {x: weeks of saving}
  asks: [x]

- id: two-membership-plans
  text: >-
    One {place} charges {a:money} to join and {b:money} per visit. Another charges {c:money} to
    join and {d:money} per visit. For how many visits is the total cost the same?
  equations: "{a} + {b}*x = {c} + {d}*x"
  words:
    place: [gym, pool, climbing center, skating rink]
  numbers:
    x: 4..20
    b: 3..9
    gap: 1..4
    d: b + gap
    c: 10..40 by 5
    a: c + gap*x
  unknowns: {x: visits at which the costs are equal}
  asks: [x]

- id: savings-catch-up
  text: >-
    {who.name} has {a:money} and saves {b:money} a week. {friend.name} has {c:money} and saves
    {d:money} a week. After how many weeks will they have equal amounts?
  equations: "{a} + {b}*x = {c} + {d}*x"
  words:
    who: people
    friend: people
  numbers:
    x: 3..16
    b: 3..15
    gap: 2..8
    d: b + gap
    c: 10..80 by 5
    a: c + gap*x
  unknowns: {x: weeks until the amounts are equal}
  asks: [x]

- id: tickets-two-prices
  text: >-
    {venue} sold {total} tickets for {revenue:money}. Adult tickets cost {a:money} and student
    tickets cost {b:money}. How many adult tickets were sold?
  equations: "x + y = {total}; {a}*x + {b}*y = {revenue}"
  words:
    venue: [A cinema, A small theater, The science museum]
  numbers:
    x: 10..90
    y: 10..90
    a: 5..15 by 0.5
    b: [2, 3, 4.5]
    total: x + y
    revenue: a*x + b*y
  unknowns: {x: adult tickets sold, y: student tickets sold}
  asks: [x]

- id: supplies-two-prices
  text: >-
    {who.name} spent {cost:money} on {first.many} at {a:money} each and {second.many} at {b:money}
    each, buying {total} items in all. How many of each did {who.they} buy?
  equations: "x + y = {total}; {a}*x + {b}*y = {cost}"
  words:
    who: people
    first: supplies
    second: supplies
  numbers:
    x: 2..15
    y: 2..15
    a: 1..5 by 0.25
    b: 1..5 by 0.25
    total: x + y
    cost: a*x + b*y
  require: [a != b]
  unknowns: {x: items of the first kind, y: items of the second kind}
  asks: [x, y]

- id: bills-two-values
  text: >-
    The cash box at a {event} contains only {a:money} bills and {b:money} bills. Its {total} bills
    are worth {value:money}. How many {a:money} bills are in the box?
  equations: "x + y = {total}; {a}*x + {b}*y = {value}"
  words:
    event: [yard sale, book fair, car wash, school play]
  numbers:
    x: 3..40
    y: 3..40
    a: [10, 20]
    b: [1, 5]
    total: x + y
    value: a*x + b*y
  unknowns: {x: bills of the higher value, y: bills of the lower value}
  asks: [x]

- id: two-supply-orders
  text: >-
    A store sells {a} {first.many} and {b} {second.many} for {m:money}, or {c} {first.many} and
    {d} {second.many} for {n:money}, with no discounts. What does one {first.one} cost?
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    first: supplies
    second: supplies
  numbers:
    x: 1..5 by 0.25
    y: 1..5 by 0.25
    a: 2..9
    b: 2..9
    c: 2..9
    d: 2..9
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c]
  unknowns: {x: price of the first item in dollars, y: price of the second item in dollars}
  asks: [x]

- id: two-lunch-orders
  text: >-
    {who.name} paid {m:money} for {a:words} {food} and {b:words} drinks. {friend.name} paid
    {n:money} for {c:words} {food} and {d:words} drinks. Find the price of each item.
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    who: people
    friend: people
    food: [tacos, sandwiches, burritos, salads]
  numbers:
    x: 4..9 by 0.5
    y: 1..3 by 0.25
    a: 2..6
    b: 2..6
    c: 2..6
    d: 2..6
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c]
  unknowns: {x: price of the food item in dollars, y: price of a drink in dollars}
  asks: [x, y]

- id: two-group-admissions
  text: >-
    Admission to the {place} is {m:money} for {a} adults and {b} children. For {c} adults and {d}
    children it is {n:money}. How much is admission for one child?
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    place: [zoo, water park, aquarium, county fair]
  numbers:
    x: 12..28
    y: 4..11
    a: 2..6
    b: 2..9
    c: 2..6
    d: 2..9
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c]
  unknowns: {x: adult admission in dollars, y: child admission in dollars}
  asks: [y]

- id: furniture-total-difference
  text: >-
    A {big} and a {small} cost {total:money} together. The {big} costs {d:money} more than the
    {small}. What is the price of the {small}?
  equations: "x + y = {total}; x - y = {d}"
  words:
    big: [desk, dresser, table, bookcase]
    small: [chair, lamp, mirror, rug]
  numbers:
    y: 25..95
    d: 30..200 by 5
    x: y + d
    total: x + y
  unknowns: {x: price of the costlier item in dollars, y: price of the cheaper item in dollars}
  asks: [y]

- id: three-plant-prices
  text: >-
    {who.name} paid {cost:money} for {total} plants: {a:money} roses, {b:money} ferns, and
    {c:money} {herb}. {who.they} bought {k:times} as many {herb} as roses. How many roses did
    {who.they} buy?
  equations: "x + y + z = {total}; {a}*x + {b}*y + {c}*z = {cost}; z = {k}*x"
  words:
    who: people
    herb: [daisies, pansies, marigolds, petunias]
  numbers:
    x: 2..10
    y: 2..15
    k: 2..4
    z: k*x
    a: 10..18
    b: 5..9
    c: 2..4
    total: x + y + z
    cost: a*x + b*y + c*z
  require: [a + k*c != b*(1 + k)]
  unknowns: {x: roses, y: ferns, z: plants of the cheapest kind}
  asks: [x]

- id: three-drink-sizes
  text: >-
    A cafe sold {total} {drinks} for {revenue:money}. A large costs {a:money}, a medium {b:money},
    and a small {c:money}. It sold {k:times} as many small as large. How many were medium?
  equations: "x + y + z = {total}; {a}*x + {b}*y + {c}*z = {revenue}; z = {k}*x"
  words:
    drinks: [smoothies, coffees, lemonades, milkshakes]
  numbers:
    x: 5..30
    y: 5..50
    k: 2..4
    z: k*x
    a: 5..7 by 0.5
    b: [3.5, 4, 4.5]
    c: [2, 2.5, 3]
    total: x + y + z
    revenue: a*x + b*y + c*z
  require: [a + k*c != b*(1 + k)]
  unknowns: {x: large drinks, y: medium drinks, z: small drinks}
  asks: [y]

- id: three-bill-values
  text: >-
    {who.name} has {total} bills worth {value:money}, all {a:money}, {b:money}, or {c:money}
    bills. There are {k:times} as many {c:money} bills as {a:money} bills. How many {a:money}
    bills are there?
  equations: "x + y + z = {total}; {a}*x + {b}*y + {c}*z = {value}; z = {k}*x"
  words:
    who: people
  numbers:
    x: 2..9
    y: 2..15
    k: 2..5
    z: k*x
    a: [20, 50]
    b: [5, 10]
    c: [1, 5]
    total: x + y + z
    value: a*x + b*y + c*z
  require: [b > c, a + k*c != b*(1 + k)]
  unknowns: {x: bills of the highest value, y: bills of the middle value, z: bills of the lowest value}
  asks: [x]
