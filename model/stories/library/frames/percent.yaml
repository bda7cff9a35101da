# Frames on the topic of percent; the stories are model-written.

- id: students-percent-of
  text: >-
    [Of the {total} students at a school, {rate:percent} {habit}|A school has {total} students, and {rate:percent} of them {habit}].
    [How many students is that?|How many students {habit}?|Find the number of students who {habit}.]
  equations: "x = {rate}*{total}"
  words:
    habit: [walk to class, play an instrument, study Spanish, bring their own lunch]
  numbers:
    total: [60..900 by 20, 100..2000 by 50]
    rate: [0.05..0.9 by 0.05, 0.02..0.8 by 0.01]
    x: rate*total
  require: [rate < 1, total > 1]
  whole: [x, total]
  unknowns: {x: students in the group}
  asks: [x]
  units: {x: students}

- id: restaurant-tip
  text: >-
    [{who.name}'s {meal} bill comes to {total:money}|{who.name} gets a bill of {total:money} for {meal}].
    [{who.they} leaves a tip of {rate:percent}|{who.they} tips {rate:percent} of the bill].
    [How much is the tip?|How much money does {who.they} leave as a tip?|Find the amount of the tip.]
  equations: "x = {rate}*{total}"
  words:
    who: people
    meal: [lunch, dinner, breakfast]
  numbers:
    total: [8..160, 10..90 by 0.2]
    rate: [0.1, 0.12, 0.15, 0.18, 0.2, 0.22, 0.25]
    x: rate*total
  require: [rate <= 0.4]
  unknowns: {x: tip in dollars}
  asks: [x]
  units: {x: "$"}

- id: sales-commission
  text: >-
    [{who.name} earns a commission of {rate:percent} on the {wares} {who.they} sells|{who.name} sells {wares} and is paid {rate:percent} of {who.their} sales as commission].
    [What is {who.their} commission on sales of {total:money}?|How much commission does {who.they} earn on {total:money} in sales?|Find {who.their} commission on sales of {total:money}.]
  equations: "x = {rate}*{total}"
  words:
    who: people
    wares: [furniture, appliances, paintings, computers]
  numbers:
    total: [300..5000 by 50, 2000..40000 by 500]
    rate: [0.02..0.2 by 0.01, 0.015..0.12 by 0.005]
    x: rate*total
  require: [rate <= 0.5]
  unknowns: {x: commission in dollars}
  asks: [x]
  units: {x: "$"}

- id: price-before-discount
  text: >-
    [A {item} is on sale for {left:money} after a discount of {rate:percent}|With {rate:percent} off, a {item} costs {left:money}|A store cuts the price of a {item} by {rate:percent}, to {left:money}].
    [What was its price before the discount?|What was the original price?|Find the regular price of the {item}.]
  equations: "x - {rate}*x = {left}"
  words:
    item: goods
  numbers:
    x: [15..150, 40..300 by 5]
    rate: 0.05..0.7 by 0.05
    left: x - rate*x
  require: [rate < 1]
  unknowns: {x: original price in dollars}
  asks: [x]
  units: {x: "$"}

- id: tank-before-loss
  text: >-
    [A {tank} lost {rate:percent} of its water through a leak|A leak drained {rate:percent} of the water from a {tank}].
    [It now contains {left} gallons|There are {left} gallons left].
    [How many gallons did it contain before the leak?|Find the number of gallons it held before the leak.]
  equations: "x - {rate}*x = {left}"
  words:
    tank: [storage tank, cistern, fish pond, fountain]
  numbers:
    x: [40..900 by 20, 500..5000 by 100]
    rate: [0.05..0.75 by 0.05, 0.02..0.4 by 0.01]
    left: x - rate*x
  require: [rate < 1, left > 1]
  unknowns: {x: gallons before the leak}
  asks: [x]
  units: {x: gallons}

- id: attendance-before-drop
  text: >-
    [Attendance at the town {event} fell {rate:percent} from last year, to {left} people|This year {left} people came to the town {event}, {rate:percent} fewer than last year].
    [How many people attended last year?|What was last year's attendance?|Find last year's attendance.]
  equations: "x - {rate}*x = {left}"
  words:
    event: [parade, fair, picnic, music festival]
  numbers:
    x: [100..1000 by 20, 500..9000 by 100]
    rate: 0.02..0.45 by 0.01
    left: x - rate*x
  require: [rate < 1, left > 1]
  whole: [x, left]
  unknowns: {x: attendance last year}
  asks: [x]
  units: {x: people}

- id: two-savings-accounts
  text: >-
    [{who.name} split {total:money} between accounts paying {r:percent} and {s:percent} a year|{who.name} invested {total:money}, part at {r:percent} a year and the rest at {s:percent}].
    [The first year's interest was {interest:money}|In one year {who.they} earned {interest:money} in interest].
    [How much earned {r:percent}, and how much earned {s:percent}?|What amounts were invested at {r:percent} and at {s:percent}?]
  equations: "x + y = {total}; {r}*x + {s}*y = {interest}"
  words:
    who: people
  numbers:
    x: [200..5000 by 100, 1000..20000 by 250]
    y: [200..5000 by 100, 1000..20000 by 250]
    r: 0.01..0.045 by 0.005
    s: 0.05..0.09 by 0.005
    total: x + y
    interest: r*x + s*y
  require: [r < s, s <= 0.2]
  unknowns: {x: dollars at the lower rate, y: dollars at the higher rate}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: two-business-loans
  text: >-
    [A {shop} took two loans totaling {total:money}, one at {r:percent} annual interest and the other at {s:percent}|A {shop} borrowed {total:money}, part at {r:percent} a year and the rest at {s:percent}].
    [Interest for one year is {interest:money}|The first year's interest totals {interest:money}].
    [How much was borrowed at {r:percent}?|Find the amount borrowed at the lower rate.]
  equations: "x + y = {total}; {r}*x + {s}*y = {interest}"
  words:
    shop: [bakery, print shop, dairy, florist]
  numbers:
    x: [1000..20000 by 500, 10000..80000 by 1000]
    y: [1000..20000 by 500, 10000..80000 by 1000]
    r: 0.03..0.075 by 0.005
    s: 0.08..0.14 by 0.005
    total: x + y
    interest: r*x + s*y
  require: [r < s, s <= 0.3]
  unknowns: {x: dollars borrowed at the lower rate, y: dollars borrowed at the higher rate}
  asks: [x]
  units: {x: "$", y: "$"}

- id: seeds-two-rates
  text: >-
    [{who.name} planted {total} {first} and {second} seeds in all|{who.name} sowed a total of {total} {first} and {second} seeds].
    [Of these, {sprouted} came up|Only {sprouted} sprouted]: {r:percent} of the {first} seeds and {s:percent} of the {second} seeds.
    [How many {second} seeds were planted?|Find the number of {second} seeds planted.]
  equations: "x + y = {total}; {r}*x + {s}*y = {sprouted}"
  words:
    who: people
    first: [bean, radish, carrot]
    second: [pea, lettuce, squash]
  numbers:
    x: 20..400 by 10
    y: 20..400 by 10
    r: 0.3..0.7 by 0.05
    s: 0.75..0.95 by 0.05
    total: x + y
    first_up: r*x
    second_up: s*y
    sprouted: r*x + s*y
  require: [r != s, r < 1, s < 1]
  whole: [x, y, total, sprouted, first_up, second_up]
  unknowns: {x: seeds of the first kind, y: seeds of the second kind}
  asks: [y]
  units: {x: "{first} seeds", y: "{second} seeds"}
