# Frames on the topic of money; the stories are model-written.

- id: hourly-pay
  text: >-
    [{who.name} earns {b:money} an hour at a {place}|A {place} pays {who.name} {b:money} per hour|{who.name} works at a {place} for {b:money} an hour].
    [How much does {who.they} earn for {a} hours of work?|What is {who.their} pay for {a} hours?|Find {who.their} earnings for {a} hours of work.]
  equations: "x = {a}*{b}"
  words:
    who: people
    place: [bookstore, garden center, bakery, bike shop]
  numbers:
    a: [2..12, 10..48]
    b: [8..35, 9..28 by 0.25]
    x: a*b
  require: [a > 1]
  unknowns: {x: earnings in dollars}
  asks: [x]
  units: {x: "$"}

- id: wallet-before-purchase
  text: >-
    [{who.name} spent {a:money} on a {item} and had {b:money} left|After buying a {item} for {a:money}, {who.name} had {b:money} left|Paying {a:money} for a {item} left {who.name} with {b:money}].
    [How much money did {who.they} have before the purchase?|How much money did {who.they} start with?|Find the amount {who.they} had at first.]
  equations: "x - {a} = {b}"
  words:
    who: people
    item: goods
  numbers:
    a: [12..180, 15..90 by 0.25]
    b: [2..150, 1..40 by 0.05]
    x: a + b
  unknowns: {x: dollars before the purchase}
  asks: [x]
  units: {x: "$"}

- id: order-with-shipping
  text: >-
    [{who.name} orders {a} {item.many} at {b:money} each|{who.name} buys {a} {item.many} online for {b:money} apiece].
    [Shipping adds {c:money} to the bill|Delivery of the whole order costs {c:money}].
    [What is the total cost of the order, with delivery?|How much does {who.they} pay in all?|Find the total amount {who.they} pays.]
  equations: "x = {a}*{b} + {c}"
  words:
    who: people
    item: supplies
  numbers:
    a: [2..12, 10..60]
    b: [1..9, 0.5..6 by 0.05]
    c: [2..15, 2.5..10 by 0.25]
    x: a*b + c
  require: [a > 1]
  whole: [a]
  unknowns: {x: total cost in dollars}
  asks: [x]
  units: {x: "$"}

- id: rental-fee-hours
  text: >-
    [Renting a {craft} costs a flat {fee:money} plus {rate:money} per hour|A shop rents out a {craft} for {rate:money} an hour plus a fixed fee of {fee:money}].
    [{who.name} paid {total:money}|{who.name}'s bill came to {total:money}].
    [For how many hours did {who.they} rent it?|How many hours did {who.they} keep the {craft}?]
  equations: "{fee} + {rate}*x = {total}"
  words:
    who: people
    craft: [kayak, canoe, bicycle, paddleboard, rowboat]
  numbers:
    x: 2..12
    fee: 3..30
    rate: [3..25, 3..15 by 0.5]
    total: fee + rate*x
  require: [x <= 24]
  whole: [x]
  unknowns: {x: hours rented}
  asks: [x]
  units: {x: hours}

- id: taxi-fare-miles
  text: >-
    [A taxi charges a base fare of {fee:money} plus {rate:money} for each mile|A taxi ride costs {rate:money} per mile plus a fixed {fee:money}].
    [{who.name}'s ride to the {place} cost {total:money}|{who.name} was charged {total:money} for a ride to the {place}].
    [How many miles long was the ride?|Find the length of the ride in miles.]
  equations: "{fee} + {rate}*x = {total}"
  words:
    who: people
    place: [airport, stadium, train station, harbor]
  numbers:
    x: [2..15, 10..45]
    fee: [2..8, 2..6 by 0.25]
    rate: [2..4, 1.2..3.5 by 0.05]
    total: fee + rate*x
  unknowns: {x: miles ridden}
  asks: [x]
  units: {x: miles}

- id: saving-weeks
  text: >-
    [{who.name} has {start:money} and saves another {rate:money} every week|{who.name} has saved {start:money} so far and adds {rate:money} each week].
    [In how many weeks will {who.they} have exactly {total:money} for a new {item}?|How many more weeks must {who.they} save to buy a {item} that costs {total:money}?]
  equations: "{start} + {rate}*x = {total}"
  words:
    who: people
    item: [guitar, bicycle, camera, telescope]
  numbers:
    x: [2..12, 8..40]
    start: [10..90, 30..300 by 5]
    rate: [4..30, 10..60 by 5]
    total: start + rate*x
  require: [total >= 50]
  whole: [x]
  unknowns: {x: weeks of saving}
  asks: [x]
  units: {x: weeks}

- id: two-membership-plans
  text: >-
    [One {place} charges {a:money} to join and {b:money} per visit|Joining one {place} costs {a:money}, plus {b:money} a visit].
    [Another charges {c:money} to join and {d:money} per visit|Joining another costs {c:money}, plus {d:money} a visit].
    [For how many visits is the total cost the same?|How many visits make the two total costs equal?]
  equations: "{a} + {b}*x = {c} + {d}*x"
  words:
    place: [gym, pool, climbing center, skating rink]
  numbers:
    x: [2..12, 10..40]
    b: [2..15, 2.5..9 by 0.5]
    gap: 1..6
    d: b + gap
    c: [5..30, 10..80 by 5]
    a: c + gap*x
  require: [d > b, a > c]
  whole: [x]
  unknowns: {x: visits at which the costs are equal}
  asks: [x]
  units: {x: visits}

- id: savings-catch-up
  text: >-
    [{who.name} has {a:money} and saves {b:money} a week|{who.name} starts with {a:money} and adds {b:money} each week].
    [{friend.name} has {c:money} and saves {d:money} a week|{friend.name} starts with {c:money} and adds {d:money} each week].
    [After how many weeks will they have equal amounts?|In how many weeks will {friend.name} have exactly as much as {who.name}?]
  equations: "{a} + {b}*x = {c} + {d}*x"
  words:
    who: people
    friend: people
  numbers:
    x: [2..12, 10..30]
    b: 2..30
    gap: 1..15
    d: b + gap
    c: [5..60, 10..200 by 5]
    a: c + gap*x
  require: [d > b, a > c]
  whole: [x]
  unknowns: {x: weeks until the amounts are equal}
  asks: [x]
  units: {x: weeks}

- id: tickets-two-prices
  text: >-
    [{venue} sold {total} tickets for {revenue:money} in all|{venue} took in {revenue:money} from {total} tickets].
    [Adult tickets cost {a:money} and student tickets cost {b:money}|Each adult paid {a:money} and each student paid {b:money}].
    [How many adult tickets were sold?|Find the number of adult tickets sold.]
  equations: "x + y = {total}; {a}*x + {b}*y = {revenue}"
  words:
    venue: [A cinema, A small theater, The science museum]
  numbers:
    x: [2..30, 20..300]
    y: [2..30, 20..300]
    a: [5..25, 5..15 by 0.5]
    b: [2..15, 2..9 by 0.5]
    total: x + y
    revenue: a*x + b*y
  require: [a > b]
  whole: [x, y, total]
  unknowns: {x: adult tickets sold, y: student tickets sold}
  asks: [x]
  units: {x: adult tickets, y: student tickets}

- id: supplies-two-prices
  text: >-
    [{who.name} bought {first.many} at {a:money} each and {second.many} at {b:money} each|{who.name} paid {a:money} apiece for {first.many} and {b:money} apiece for {second.many}].
    [The {total} items cost {cost:money} in all|Altogether {who.they} spent {cost:money} on {total} items].
    [How many {first.many} and how many {second.many} did {who.they} buy?|Find the number of {first.many} and the number of {second.many} bought.]
  equations: "x + y = {total}; {a}*x + {b}*y = {cost}"
  words:
    who: people
    first: supplies
    second: supplies
  numbers:
    x: 2..30
    y: 2..30
    a: [1..8, 0.5..6 by 0.25]
    b: [1..8, 0.5..6 by 0.25]
    total: x + y
    cost: a*x + b*y
  require: [a != b]
  whole: [x, y, total]
  unknowns: {x: items of the first kind, y: items of the second kind}
  asks: [x, y]
  units: {x: "{first.many}", y: "{second.many}"}

- id: bills-two-values
  text: >-
    [The cash box at a {event} contains only {a:money} and {b:money} bills|A {event} took in only {a:money} and {b:money} bills].
    [The {total} bills are worth {value:money} in all|There are {total} bills, totaling {value:money}].
    [How many {a:money} bills are there?|Find the number of {a:money} bills.]
  equations: "x + y = {total}; {a}*x + {b}*y = {value}"
  words:
    event: [yard sale, book fair, car wash, school play]
  numbers:
    x: [2..15, 10..60]
    y: [2..15, 10..90]
    a: [5, 10, 20, 50]
    b: [1, 5, 10]
    total: x + y
    value: a*x + b*y
    a_fits: 100/a
    b_fits: 100/b
  require: [a > b, a <= 100, a != 4, a != 25, b != 4, b != 25]
  whole: [x, y, a, b, total, value, a_fits, b_fits]
  unknowns: {x: bills of the higher value, y: bills of the lower value}
  asks: [x]
  units: {x: bills, y: bills}

- id: two-supply-orders
  text: >-
    [At a store, {a} {first.many} and {b} {second.many} cost {m:money}|A store charges {m:money} for {a} {first.many} and {b} {second.many}].
    At the same prices, [{c} {first.many} and {d} {second.many} cost {n:money}|it costs {n:money} to buy {c} {first.many} and {d} {second.many}].
    [What does one {first.one} cost?|Find the price of one {first.one}.]
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    first: supplies
    second: supplies
  numbers:
    x: [1..8, 0.5..6 by 0.05]
    y: [1..8, 0.5..6 by 0.05]
    a: 2..12
    b: 2..12
    c: 2..12
    d: 2..12
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c, a > 1, b > 1, c > 1, d > 1]
  whole: [a, b, c, d]
  unknowns: {x: price of the first item in dollars, y: price of the second item in dollars}
  asks: [x]
  units: {x: "$", y: "$"}

- id: two-lunch-orders
  text: >-
    [{who.name} paid {m:money} for {a:words} {food.many} and {b:words} drinks|{who.name} bought {a:words} {food.many} and {b:words} drinks for {m:money}].
    At the same prices, [{friend.name} paid {n:money} for {c:words} {food.many} and {d:words} drinks|{c:words} {food.many} and {d:words} drinks cost {friend.name} {n:money}].
    [Find the price per {food.one} and the price per drink.|What does each {food.one} and each drink cost?]
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    who: people
    friend: people
    food: [{one: taco, many: tacos}, {one: sandwich, many: sandwiches}, {one: burrito, many: burritos}, {one: salad, many: salads}]
  numbers:
    x: [3..12, 3..11 by 0.25]
    y: [1..4, 1..4 by 0.25]
    a: 2..8
    b: 2..8
    c: 2..8
    d: 2..8
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c, a > 1, b > 1, c > 1, d > 1]
  whole: [a, b, c, d]
  unknowns: {x: price of the food item in dollars, y: price of a drink in dollars}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: two-group-admissions
  text: >-
    [Admission to the {place} is {m:money} for {a} adults and {b} children|At the {place}, tickets for {a} adults and {b} children cost {m:money}].
    [For {c} adults and {d} children it is {n:money}|A group of {c} adults and {d} children pays {n:money}].
    [How much is admission for one child?|Find the price of one child's ticket.]
  equations: "{a}*x + {b}*y = {m}; {c}*x + {d}*y = {n}"
  words:
    place: [zoo, water park, aquarium, county fair]
  numbers:
    x: [6..45, 8..25 by 0.5]
    y: [2..25, 3..12 by 0.5]
    a: 2..9
    b: 2..15
    c: 2..9
    d: 2..15
    m: a*x + b*y
    n: c*x + d*y
  require: [a*d != b*c, x > y, a > 1, b > 1, c > 1, d > 1]
  whole: [a, b, c, d]
  unknowns: {x: adult admission in dollars, y: child admission in dollars}
  asks: [y]
  units: {x: "$", y: "$"}

- id: furniture-total-difference
  text: >-
    [A {big} and a {small} cost {total:money} together|The total price of a {big} and a {small} is {total:money}].
    [The {big} costs {d:money} more than the {small}|The {small} costs {d:money} less than the {big}].
    [What is the price of the {small}?|How much does the {small} cost?|Find the price of the {small}.]
  equations: "x + y = {total}; x - y = {d}"
  words:
    big: [desk, dresser, table, bookcase]
    small: [chair, lamp, mirror, rug]
  numbers:
    y: 15..200
    d: [10..120, 30..500 by 5]
    x: y + d
    total: x + y
  unknowns: {x: price of the costlier item in dollars, y: price of the cheaper item in dollars}
  asks: [y]
  units: {x: "$", y: "$"}

- id: three-plant-prices
  text: >-
    [{who.name} paid {cost:money} for {total} plants|{who.name} bought {total} plants for {cost:money}]: {a:money} roses, {b:money} ferns, and {c:money} {herb}.
    [There were|{who.they} chose] {k:times} as many {herb} as roses.
    [How many roses did {who.they} buy?|Find the number of roses.]
  equations: "x + y + z = {total}; {a}*x + {b}*y + {c}*z = {cost}; z = {k}*x"
  words:
    who: people
    herb: [daisies, pansies, marigolds, petunias]
  numbers:
    x: 2..15
    y: 2..25
    k: 2..5
    z: k*x
    a: 10..25
    b: 5..9
    c: 1..4
    total: x + y + z
    cost: a*x + b*y + c*z
  require: [a + k*c != b*(1 + k), k > 1]
  whole: [x, y, z, k, total]
  unknowns: {x: roses, y: ferns, z: plants of the cheapest kind}
  asks: [x]
  units: {x: roses, y: ferns, z: "{herb}"}

- id: three-drink-sizes
  text: >-
    [A cafe sold {total} {drinks} for {revenue:money}|A cafe's {total} {drinks} brought in {revenue:money}].
    [A large costs {a:money}, a medium {b:money}, and a small {c:money}|Prices were {c:money} for small, {b:money} for medium, {a:money} for large].
    [It sold|Customers bought] {k:times} as many small as large.
    [How many were medium?|Find how many were medium.]
  equations: "x + y + z = {total}; {a}*x + {b}*y + {c}*z = {revenue}; z = {k}*x"
  words:
    drinks: [smoothies, coffees, lemonades, milkshakes]
  numbers:
    x: 2..50
    y: 2..90
    k: 2..5
    z: k*x
    a: 4.5..8 by 0.25
    b: 3..5.5 by 0.25
    c: 1.5..4 by 0.25
    total: x + y + z
    revenue: a*x + b*y + c*z
  require: [a + k*c != b*(1 + k), a > b, b > c, k > 1]
  whole: [x, y, z, k, total]
  unknowns: {x: large drinks, y: medium drinks, z: small drinks}
  asks: [y]
  units: {x: "large {drinks}", y: "medium {drinks}", z: "small {drinks}"}

- id: three-bill-values
  text: >-
    [{who.name} has {total} bills worth {value:money}|{who.name}'s {total} bills total {value:money}], all {a:money}, {b:money}, or {c:money} bills.
    [There are|{who.they} has] {k:times} as many {c:money} bills as {a:money} bills.
    [How many {a:money} bills are there?|Find the number of {a:money} bills.]
  equations: "x + y + z = {total}; {a}*x + {b}*y + {c}*z = {value}; z = {k}*x"
  words:
    who: people
  numbers:
    x: 2..15
    y: 2..30
    k: 2..6
    z: k*x
    a: [10, 20, 50, 100]
    b: [5, 10, 20]
    c: [1, 5]
    total: x + y + z
    value: a*x + b*y + c*z
    a_fits: 100/a
    b_fits: 100/b
    c_fits: 100/c
  require: [b > c, a + k*c != b*(1 + k), a > b, k > 1, a != 4, a != 25, b != 4, b != 25, c != 4, c != 25]
  whole: [x, y, z, k, a, b, c, total, value, a_fits, b_fits, c_fits]
  unknowns: {x: bills of the highest value, y: bills of the middle value, z: bills of the lowest value}
  asks: [x]
  units: {x: bills, y: bills, z: bills}
