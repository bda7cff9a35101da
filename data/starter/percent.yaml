# Starter frames on the topic of percent; the stories are model-written.

- id: students-percent-of
  text: >-
    Of the {total} students at a school, {p}% {habit}. How many students is that?
  equations: "x = {rate}*{total}"
  words:
    habit: [walk to class, play an instrument, study Spanish, bring their own lunch]
  numbers:
    total: 120..900 by 20
    p: 10..75 by 5
    rate: p/100
    x: rate*total
  whole: [x]
  unknowns: {x: students in the group}
  asks: [x]

- id: restaurant-tip
  text: >-
    {who.name}'s {meal} bill comes to {total:money}, and {who.they} leaves a {p}% tip. How much is
    the tip?
  equations: "x = {rate}*{total}"
  words:
    who: people
    meal: [lunch, dinner, breakfast]
  numbers:
    total: 14..90
    p: [10, 12, 15, 20, 22, 25]
    rate: p/100
    x: rate*total
  unknowns: {x: tip in dollars}
  asks: [x]

- id: sales-commission
  text: >-
    {who.name} earns a commission of {p}% on the {wares} {who.they} sells. What is {who.their}
    commission on sales of {total:money}?
  equations: "x = {rate}*{total}"
  words:
    who: people
    wares: [furniture, appliances, paintings, computers]
  numbers:
    total: 800..9000 by 100
    p: 2..12 by 0.5
    rate: p/100
    x: rate*total
  unknowns: {x: commission in dollars}
  asks: [x]

- id: price-before-discount
  text: >-
    A {item} is on sale for {left:money} after a discount of {p}%. What was its price before the
    sale?
  equations: "x - {rate}*x = {left}"
  words:
    item: goods
  numbers:
    x: 24..150 by 2
    p: 10..45 by 5
    rate: p/100
    left: x - rate*x
  unknowns: {x: original price in dollars}
  asks: [x]

- id: tank-before-loss
  text: >-
    A {tank} lost {p}% of its water through a leak and now contains {left} gallons. How many
    gallons did it contain before the leak?
  equations: "x - {rate}*x = {left}"
  words:
    tank: [storage tank, cistern, fish pond, fountain]
  numbers:
    x: 100..900 by 20
    p: 5..40 by 5
    rate: p/100
    left: x - rate*x
  unknowns: {x: gallons before the leak}
  asks: [x]

- id: attendance-before-drop
  text: >-
    Attendance at the town {event} fell {p}% from last year, to {left} people. How many people
    attended last year?
  equations: "x - {rate}*x = {left}"
  words:
    event: [parade, fair, picnic, music festival]
  numbers:
    x: 300..3000 by 100
    p: 3..30
    rate: p/100
    left: x - rate*x
  unknowns: {x: attendance last year}
  asks: [x]

- id: two-savings-accounts
  text: >-
    {who.name} split {total:money} between accounts paying {p}% and {q}% a year. The first year's
    interest was {interest:money}. How much went into each account?
  equations: "x + y = {total}; {r}*x + {s}*y = {interest}"
  words:
    who: people
  numbers:
    x: 500..9000 by 250
    y: 500..9000 by 250
    p: 2..4.5 by 0.5
    q: 5..8 by 0.5
    r: p/100
    s: q/100
    total: x + y
    interest: r*x + s*y
  unknowns: {x: dollars at the lower rate, y: dollars at the higher rate}
  asks: [x, y]

- id: two-business-loans
  text: >-
    A {shop} took two loans totaling {total:money}, one at {p}% annual interest and the other at
    {q}%. Interest for one year is {interest:money}. How much was borrowed at {p}%?
  equations: "x + y = {total}; {r}*x + {s}*y = {interest}"
  words:
    shop: [bakery, print shop, dairy, florist]
  numbers:
    x: 2000..20000 by 500
    y: 2000..20000 by 500
    p: 4..7
    q: 8..12
    r: p/100
    s: q/100
    total: x + y
    interest: r*x + s*y
  unknowns: {x: dollars borrowed at the lower rate, y: dollars borrowed at the higher rate}
  asks: [x]

- id: seeds-two-rates
  text: >-
    {who.name} planted {total} {first} and {second} seeds, and {sprouted} came up: {p}% of the
    {first} seeds and {q}% of the {second} seeds. How many {second} seeds were planted?
  equations: "x + y = {total}; {r}*x + {s}*y = {sprouted}"
  words:
    who: people
    first: [bean, radish, carrot]
    second: [pea, lettuce, squash]
  numbers:
    x: 20..200 by 20
    y: 20..200 by 20
    p: 50..70 by 5
    q: 75..95 by 5
    r: p/100
    s: q/100
    total: x + y
    sprouted: r*x + s*y
  unknowns: {x: seeds of the first kind, y: seeds of the second kind}
  asks: [y]
