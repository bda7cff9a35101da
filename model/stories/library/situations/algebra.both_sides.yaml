# The unknown on both sides: as one equation, as two lines that cross, and as an inequality.

- id: two-plans
  situation: two plans that cost the same
  topic: money
  equations: [a*x + b = c*x + d]
  may_be_one: [a, c]
  quantities: {y: money}
  derived: {y: a*x + b}
  require: [a > c]
  stories:
    - asks: ["x:plan.use"]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, b: money plan.fee, d: money plan.fee, x: count plan.count}
      text: >-
        {plan} offers two plans. Plan A has a {b} {plan.fee_name} and costs {a} per {plan.use}. Plan B has a {d}
        {plan.fee_name} and costs {c} per {plan.use}. For how many {plan.use+} do the plans cost the same?
      example: 12x + 20 = 8x + 48
    - asks: ["x:month/months"]
      cast: {place: [gym, climbing club, dance studio, swim club]}
      quantities: {a: money 8..120, c: money 5..120, b: money 5..300, d: money 10..400, x: count 2..36}
      text: >-
        One {place} charges {b} to join and {a} per month. Another charges {d} to join and {c} per month. After how many
        months is the total cost the same at both?
      example: 25x + 40 = 15x + 100
    - asks: [x]
      cast: {car: [car, van, moving truck]}
      quantities:
        a: money 0.05..2
        c: money 0.05..2
        b: money 10..150
        d: money 10..200
        x: measure 5..2000 mile/miles
      units: us
      text: >-
        One company rents a {car} for {b} plus {a} per mile. Another charges {d} plus {c} per mile. For how many miles
        is the cost the same?
      example: 0.25x + 30 = 0.15x + 45
    - asks: ["x:minute/minutes"]
      quantities: {a: money 0.02..0.75, c: money 0.01..0.75, b: money 3..70, d: money 5..90, x: count 10..2000}
      text: >-
        One phone plan costs {b} a month plus {a} per minute of calls. Another costs {d} a month plus {c} per minute.
        For how many minutes in a month do the plans cost the same?
      example: 0.10x + 20 = 0.05x + 30
    - asks: [x]
      quantities: {a: money 1..5, c: money 0.5..5, b: money 1..10, d: money 1..15, x: measure 1..40 mile/miles}
      units: us
      text: >-
        One taxi charges {b} plus {a} per mile. Another charges {d} plus {c} per mile. For how many miles is the fare
        the same?
      example: 3x + 2 = 2x + 6
    - asks: [x]
      cast: {worker: [plumber, electrician, mechanic]}
      quantities: {a: money 20..150, c: money 15..150, b: money 15..200, d: money 20..300, x: measure 0.5..20 hour}
      text: >-
        One {worker} charges a {b} service fee plus {a} per hour. Another charges a {d} service fee plus {c} per hour.
        For how many hours of work do they charge the same amount?
      example: 60x + 40 = 45x + 85
    - asks: ["x:thing"]
      cast: {thing: [T-shirt/T-shirts, cap/caps, mug/mugs]}
      quantities: {a: money 2..25, c: money 2..25, b: money 10..500, d: money 15..900, x: count 8..1000}
      text: >-
        One print shop charges a {b} setup fee plus {a} per {thing}. Another charges a {d} setup fee plus {c} per
        {thing}. For how many {thing+} is the cost the same?
      example: 8x + 50 = 6x + 120
    - asks: [x]
      quantities:
        a: percent 0.01..0.3
        c: percent 0.01..0.3
        b: money 100..60000
        d: money 100..80000
        x: money 500..2000000
      text: >-
        One sales job pays {b} plus {a} of sales. Another pays {d} plus {c} of sales. For what amount of sales do the
        jobs pay the same?
      example: 0.08x + 300 = 0.05x + 450
    - asks: ["x:plan.use"]
      equations: [a*x = c*x + d]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count}
      derived: {y: a*x}
      text: >-
        {plan} offers two plans. Plan A costs {a} per {plan.use}, with no fee. Plan B has a {d} {plan.fee_name} and
        costs {c} per {plan.use}. For how many {plan.use+} do the plans cost the same?
      example: 15x = 10x + 40
    - asks: ["x:thing"]
      equations: [a*x = c*x + d]
      cast: {who: person, thing: [candle/candles, T-shirt/T-shirts, birdhouse/birdhouses, mug/mugs]}
      quantities: {a: money 2..80, c: money 0.25..60, d: money 10..10000, x: count 3..3000}
      derived: {y: a*x}
      text: >-
        {who} spends {d} on equipment to make {thing+}. Each {thing} costs {c} to make and sells for {a}. How many
        {thing+} must {who.they} sell to break even?
      example: 12x = 7x + 400
    - asks: [x]
      equations: [a*x = c*x + d]
      quantities: {a: percent 0.01..0.3, c: percent 0.01..0.3, d: money 100..80000, x: money 500..2000000}
      derived: {y: a*x}
      text: >-
        One sales job pays only a commission of {a} of sales. Another pays {d} plus {c} of sales. For what amount of
        sales do the jobs pay the same?
      example: 0.10x = 0.05x + 1000

- id: two-plans-lines
  situation: two plans that cost the same
  topic: money
  equations: [y = a*x + b; y = c*x + d]
  may_be_one: [a, c]
  quantities: {y: money}
  require: [a > c]
  prefer: true
  stories:
    - asks: ["x:plan.use", y]
      labels: [number, cost]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, b: money plan.fee, d: money plan.fee, x: count plan.count}
      text: >-
        {plan} offers two plans. Plan A has a {b} {plan.fee_name} and costs {a} per {plan.use}. Plan B has a {d}
        {plan.fee_name} and costs {c} per {plan.use}. For how many {plan.use+} do the plans cost the same? What is that
        cost?
      example: y = 12x + 20; y = 8x + 48
    - asks: ["x:month/months", y]
      labels: [time, cost]
      cast: {place: [gym, climbing club, dance studio, swim club]}
      quantities: {a: money 8..120, c: money 5..120, b: money 5..300, d: money 10..400, x: count 2..36}
      text: >-
        One {place} charges {b} to join and {a} per month. Another charges {d} to join and {c} per month. After how many
        months is the total cost the same at both? What is that cost?
      example: y = 25x + 40; y = 15x + 100
    - asks: [x, y]
      labels: [distance, cost]
      cast: {car: [car, van, moving truck]}
      quantities:
        a: money 0.05..2
        c: money 0.05..2
        b: money 10..150
        d: money 10..200
        x: measure 5..2000 mile/miles
      units: us
      text: >-
        One company rents a {car} for {b} plus {a} per mile. Another charges {d} plus {c} per mile. For how many miles
        is the cost the same? What is that cost?
      example: y = 0.25x + 30; y = 0.15x + 45
    - asks: ["x:minute/minutes", y]
      labels: [time, cost]
      quantities: {a: money 0.02..0.75, c: money 0.01..0.75, b: money 3..70, d: money 5..90, x: count 10..2000}
      text: >-
        One phone plan costs {b} a month plus {a} per minute of calls. Another costs {d} a month plus {c} per minute.
        For how many minutes in a month do the plans cost the same? What is that cost?
      example: y = 0.10x + 20; y = 0.05x + 30
    - asks: [x, y]
      labels: [distance, fare]
      quantities: {a: money 1..5, c: money 0.5..5, b: money 1..10, d: money 1..15, x: measure 1..40 mile/miles}
      units: us
      text: >-
        One taxi charges {b} plus {a} per mile. Another charges {d} plus {c} per mile. For how many miles is the fare
        the same? What is that fare?
      example: y = 3x + 2; y = 2x + 6
    - asks: [x, y]
      labels: [time, cost]
      cast: {worker: [plumber, electrician, mechanic]}
      quantities: {a: money 20..150, c: money 15..150, b: money 15..200, d: money 20..300, x: measure 0.5..20 hour}
      text: >-
        One {worker} charges a {b} service fee plus {a} per hour. Another charges a {d} service fee plus {c} per hour.
        For how many hours of work do they charge the same amount? What is that amount?
      example: y = 60x + 40; y = 45x + 85
    - asks: ["x:thing", y]
      labels: [number, cost]
      cast: {thing: [T-shirt/T-shirts, cap/caps, mug/mugs]}
      quantities: {a: money 2..25, c: money 2..25, b: money 10..500, d: money 15..900, x: count 8..1000}
      text: >-
        One print shop charges a {b} setup fee plus {a} per {thing}. Another charges a {d} setup fee plus {c} per
        {thing}. For how many {thing+} is the cost the same? What is that cost?
      example: y = 8x + 50; y = 6x + 120
    - asks: [x, y]
      labels: [sales, pay]
      quantities:
        a: percent 0.01..0.3
        c: percent 0.01..0.3
        b: money 100..60000
        d: money 100..80000
        x: money 500..2000000
      text: >-
        One sales job pays {b} plus {a} of sales. Another pays {d} plus {c} of sales. For what amount of sales do the
        jobs pay the same? What is that pay?
      example: y = 0.08x + 300; y = 0.05x + 450
    - asks: ["x:plan.use", y]
      labels: [number, cost]
      equations: [y = a*x; y = c*x + d]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count}
      text: >-
        {plan} offers two plans. Plan A costs {a} per {plan.use}, with no fee. Plan B has a {d} {plan.fee_name} and
        costs {c} per {plan.use}. For how many {plan.use+} do the plans cost the same? What is that cost?
      example: y = 15x; y = 10x + 40
    - asks: ["x:thing", y]
      labels: [number, sales]
      equations: [y = a*x; y = c*x + d]
      cast: {who: person, thing: [candle/candles, T-shirt/T-shirts, birdhouse/birdhouses, mug/mugs]}
      quantities: {a: money 2..80, c: money 0.25..60, d: money 10..10000, x: count 3..3000}
      text: >-
        {who} spends {d} on equipment to make {thing+}. Each {thing} costs {c} to make and sells for {a}. How many
        {thing+} must {who.they} sell to break even? How much money do those sales bring in?
      example: y = 12x; y = 7x + 400

- id: catching-up
  situation: one amount catches up with another
  topic: comparison
  equations: [a*x + b = c*x + d]
  may_be_one: [a, c]
  cast: {who: person, other: person}
  derived: {y: a*x + b}
  require: [a > c]
  stories:
    - asks: ["x:week/weeks"]
      quantities: {a: money 1..150, c: money 1..150, b: money 1..3000, d: money 1..3000, x: count 2..60, y: money}
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and saves {c} each week. After how many weeks will they
        have the same amount?
      example: 15x + 20 = 10x + 60
    - asks: ["x:week/weeks"]
      cast: {item: item}
      quantities:
        a: count 1..40
        c: count 1..40
        b: count item.count
        d: count item.count
        x: count 2..30
        y: count item.count
      prefer: seldom
      text: >-
        {who} has {b:item} and gets {a} more each week. {other} has {d:item} and gets {c} more each week. After how many
        weeks will they have the same number of {item+}?
      example: 5x + 3 = 2x + 18
    - asks: ["x:task.per"]
      cast: {task: task}
      quantities:
        a: count task.rate
        c: count task.rate
        b: count 2..2000
        d: count 2..2000
        x: count 2..20
        y: count task.count
      prefer: seldom
      text: >-
        {who} and {other} are {task.verb+ing} {task+}. So far, {who} has done {b} and {other} has done {d}. {who} does
        {a} per {task.per} and {other} does {c} per {task.per}. In how many {task.per+} will {who} catch up?
      example: 9x + 10 = 6x + 22
    - asks: [x]
      cast: {plant: [bean plant, sunflower, tomato plant, corn plant]}
      quantities:
        a: measure 0.1..6 inch
        c: measure 0.1..6 inch
        b: measure 0.5..40 inch
        d: measure 0.5..40 inch
        x: measure 1..16 week
        y: measure 1..80 inch
      text: >-
        One {plant} is {b} tall and grows {a} per week. Another is {d} tall and grows {c} per week. After how many weeks
        will they be the same height?
      example: 2x + 4 = 1.5x + 7
    - asks: [x]
      quantities:
        a: measure 0.25..60 gallon
        c: measure 0.25..60 gallon
        b: measure 1..5000 gallon
        d: measure 1..5000 gallon
        x: measure 0.5..180 minute
        y: measure 1..20000 gallon
      text: >-
        One tank has {b} of water in it and fills at {a} per minute. Another has {d} and fills at {c} per minute. After
        how many minutes will they have the same amount of water?
      example: 8x + 15 = 4x + 45
    - asks: ["x:day/days"]
      quantities: {a: count 5..80, c: count 5..80, b: count 2..300, d: count 2..400, x: count 2..30, y: count 10..800}
      text: >-
        {who} and {other} are reading the same book. {who} has read {b} pages and reads {a} more each day. {other} has
        read {d} pages and reads {c} more each day. After how many days will they have read the same number of pages?
      example: 30x + 20 = 20x + 70
    - asks: ["x:year/years"]
      quantities:
        a: count 20..5000
        c: count 10..5000
        b: count 400..200000
        d: count 400..200000
        x: count 2..50
        y: count
      text: >-
        One town has {b} people and grows by {a} people a year. Another has {d} people and grows by {c} a year. In how
        many years will their populations be equal?
      example: 300x + 4000 = 100x + 6000
    - asks: [x]
      equations: [a*x = c*x + d]
      quantities:
        a: measure 10..26 foot
        c: measure 8..26 foot
        d: measure 5..300 foot
        x: measure 2..120 second
        y: measure 1..3000 foot
      derived: {y: a*x}
      text: >-
        In a race, {who} gives {other} a head start of {d}. {who} runs {a} per second, and {other} runs {c} per second.
        After how many seconds does {who} catch up?
      example: 12x = 8x + 20
    - asks: ["x:week/weeks"]
      equations: [a*x = c*x + d]
      quantities: {a: money 1..150, c: money 1..150, d: money 1..3000, x: count 2..60, y: money}
      derived: {y: a*x}
      text: >-
        {other} has {d} and saves {c} each week. {who} starts with nothing and saves {a} each week. After how many weeks
        will they have the same amount?
      example: 5x = 2x + 12
    - asks: ["x:week/weeks"]
      equations: [a*x - b = c*x + d]
      quantities: {a: money 1..150, c: money 1..150, b: money 1..1000, d: money 1..3000, x: count 2..60, y: money}
      derived: {y: a*x - b}
      text: >-
        {who}'s account is overdrawn by {b}, and {who.they} deposits {a} each week. {other}'s account has {d}, and
        {other.they} deposits {c} each week. After how many weeks will they have the same amount?
      example: 7x - 4 = 3x + 12
    - asks: ["x:job.use"]
      equations: [a*x - b = c*x + d]
      cast: {job: job}
      quantities: {a: money job.rate, c: money job.rate, b: money 1..80, d: money 1..80, x: count job.count, y: money}
      derived: {y: a*x - b}
      prefer: seldom
      require: [a <= 2*c]
      text: >-
        {who} and {other} earn money by {job.doing}. {who} earns {a} per {job.use} but pays {b} in all for bus fares.
        {other} earns {c} per {job.use} plus a {d} bonus. They work the same number of {job.use+} and end up with the
        same amount. How many {job.use+} does each work?
      example: 15x - 20 = 10x + 30
    - asks: ["x:thing"]
      equations: [a*x - b = c*x - d]
      cast: {thing: [bracelet/bracelets, candle/candles, plant/plants, mug/mugs]}
      quantities: {a: money 1..25, c: money 1..25, b: money 2..600, d: money 2..600, x: count 2..300, y: money}
      derived: {y: a*x - b}
      text: >-
        {who} spends {b} on supplies and sells {thing+} for {a} each. {other} spends {d} on supplies and sells {thing+}
        for {c} each. They sell the same number and make the same profit. How many {thing+} does each sell?
      example: 6x - 25 = 4x - 9
    - asks: ["x:thing"]
      equations: [a*x - b = c*x]
      cast: {thing: [bracelet/bracelets, card/cards, plant/plants, key chain/key chains]}
      quantities: {a: money 1..25, c: money 1..25, b: money 2..600, x: count 2..300, y: money}
      derived: {y: c*x}
      text: >-
        {who} pays {b} for a stand at a fair and earns {a} on each {thing} sold. {other} has a free stand and earns {c}
        on each. They sell the same number and end up with the same amount. How many {thing+} does each sell?
      example: 6x - 24 = 4x

- id: catching-up-lines
  situation: one amount catches up with another
  topic: comparison
  equations: [y = a*x + b; y = c*x + d]
  may_be_one: [a, c]
  cast: {who: person, other: person}
  require: [a > c]
  prefer: true
  stories:
    - asks: ["x:week/weeks", y]
      labels: [time, amount]
      quantities: {a: money 1..150, c: money 1..150, b: money 1..3000, d: money 1..3000, x: count 2..60, y: money}
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and saves {c} each week. After how many weeks will they
        have the same amount? How much will each have then?
      example: y = 15x + 20; y = 10x + 60
    - asks: ["x:week/weeks", "y:item"]
      labels: [time, each has]
      cast: {item: item}
      quantities:
        a: count 1..40
        c: count 1..40
        b: count item.count
        d: count item.count
        x: count 2..30
        y: count item.count
      prefer: seldom
      text: >-
        {who} has {b:item} and gets {a} more each week. {other} has {d:item} and gets {c} more each week. After how many
        weeks will they have the same number of {item+}? How many will each have then?
      example: y = 5x + 3; y = 2x + 18
    - asks: ["x:task.per", "y:task"]
      labels: [time, each has done]
      cast: {task: task}
      quantities:
        a: count task.rate
        c: count task.rate
        b: count 2..2000
        d: count 2..2000
        x: count 2..20
        y: count task.count
      prefer: seldom
      text: >-
        {who} and {other} are {task.verb+ing} {task+}. So far, {who} has done {b} and {other} has done {d}. {who} does
        {a} per {task.per} and {other} does {c} per {task.per}. In how many {task.per+} will {who} catch up? How many
        {task+} will each have done by then?
      example: y = 9x + 10; y = 6x + 22
    - asks: [x, y]
      labels: [time, height]
      cast: {plant: [bean plant, sunflower, tomato plant, corn plant]}
      quantities:
        a: measure 0.1..6 inch
        c: measure 0.1..6 inch
        b: measure 0.5..40 inch
        d: measure 0.5..40 inch
        x: measure 1..16 week
        y: measure 1..80 inch
      text: >-
        One {plant} is {b} tall and grows {a} per week. Another is {d} tall and grows {c} per week. After how many weeks
        will they be the same height? How tall will they be then?
      example: y = 2x + 4; y = 1.5x + 7
    - asks: [x, y]
      labels: [time, water]
      quantities:
        a: measure 0.25..60 gallon
        c: measure 0.25..60 gallon
        b: measure 1..5000 gallon
        d: measure 1..5000 gallon
        x: measure 0.5..180 minute
        y: measure 1..20000 gallon
      text: >-
        One tank has {b} of water in it and fills at {a} per minute. Another has {d} and fills at {c} per minute. After
        how many minutes will they have the same amount of water? How much will each have then?
      example: y = 8x + 15; y = 4x + 45
    - asks: ["x:day/days", "y:page/pages"]
      labels: [time, each has read]
      quantities: {a: count 5..80, c: count 5..80, b: count 2..300, d: count 2..400, x: count 2..30, y: count 10..800}
      text: >-
        {who} and {other} are reading the same book. {who} has read {b} pages and reads {a} more each day. {other} has
        read {d} pages and reads {c} more each day. After how many days will they have read the same number of pages?
        How many pages is that?
      example: y = 30x + 20; y = 20x + 70
    - asks: ["x:year/years", "y:person/people"]
      labels: [time, population]
      quantities:
        a: count 20..5000
        c: count 10..5000
        b: count 400..200000
        d: count 400..200000
        x: count 2..50
        y: count
      text: >-
        One town has {b} people and grows by {a} people a year. Another has {d} people and grows by {c} a year. In how
        many years will their populations be equal? What will each population be then?
      example: y = 300x + 4000; y = 100x + 6000
    - asks: [x, y]
      labels: [time, distance]
      equations: [y = a*x; y = c*x + d]
      quantities:
        a: measure 10..26 foot
        c: measure 8..26 foot
        d: measure 5..300 foot
        x: measure 2..120 second
        y: measure 1..3000 foot
      text: >-
        In a race, {who} gives {other} a head start of {d}. {who} runs {a} per second, and {other} runs {c} per second.
        After how many seconds does {who} catch up? How far has {who} run by then?
      example: y = 6x; y = 4x + 20
    - asks: ["x:week/weeks", y]
      labels: [time, amount]
      equations: [y = a*x; y = c*x + d]
      quantities: {a: money 1..150, c: money 1..150, d: money 1..3000, x: count 2..60, y: money}
      text: >-
        {other} has {d} and saves {c} each week. {who} starts with nothing and saves {a} each week. After how many weeks
        will they have the same amount? How much will each have then?
      example: y = 5x; y = 2x + 12
    - asks: ["x:week/weeks", y]
      labels: [time, amount]
      equations: [y = a*x - b; y = c*x + d]
      quantities: {a: money 1..150, c: money 1..150, b: money 1..1000, d: money 1..3000, x: count 2..60, y: money}
      text: >-
        {who}'s account is overdrawn by {b}, and {who.they} deposits {a} each week. {other}'s account has {d}, and
        {other.they} deposits {c} each week. After how many weeks will they have the same amount? How much will each
        have then?
      example: y = 7x - 4; y = 3x + 12
    - asks: ["x:thing", y]
      labels: [number, profit]
      equations: [y = a*x - b; y = c*x - d]
      cast: {thing: [bracelet/bracelets, card/cards, plant/plants, key chain/key chains]}
      quantities: {a: money 1..25, c: money 1..25, b: money 2..600, d: money 2..600, x: count 2..300, y: money}
      text: >-
        {who} spends {b} on supplies and sells {thing+} for {a} each. {other} spends {d} on supplies and sells {thing+}
        for {c} each. They sell the same number and make the same profit. How many {thing+} does each sell? What is that
        profit?
      example: y = 6x - 25; y = 4x - 9
    - asks: ["x:thing", y]
      labels: [number, amount]
      equations: [y = a*x - b; y = c*x]
      cast: {thing: [bracelet/bracelets, card/cards, plant/plants, key chain/key chains]}
      quantities: {a: money 1..25, c: money 1..25, b: money 2..600, x: count 2..300, y: money}
      text: >-
        {who} pays {b} for a stand at a fair and earns {a} on each {thing} sold. {other} has a free stand and earns {c}
        on each. They sell the same number and end up with the same amount. How many {thing+} does each sell? What is
        that amount?
      example: y = 6x - 24; y = 4x

- id: closing-the-gap
  situation: one amount falls toward another
  topic: comparison
  equations: [b - a*x = c*x + d]
  may_be_one: [a, c]
  cast: {who: person, other: person}
  derived: {y: b - a*x}
  stories:
    - asks: ["x:week/weeks"]
      quantities: {a: money 1..200, c: money 1..200, b: money 5..5000, d: money 1..5000, x: count 2..60, y: money}
      text: >-
        {who} has {b} and spends {a} each week. {other} has {d} and saves {c} each week. After how many weeks will they
        have the same amount?
      example: 200 - 15x = 50 + 10x
    - asks: [x]
      quantities:
        a: measure 0.25..100 gallon
        c: measure 0.25..100 gallon
        b: measure 4..20000 gallon
        d: measure 1..20000 gallon
        x: measure 0.5..240 minute
        y: measure 1..20000 gallon
      text: >-
        One tank has {b} of water in it and drains at {a} per minute. Another has {d} and fills at {c} per minute. After
        how many minutes will they have the same amount of water?
      example: 500 - 20x = 100 + 30x
    - asks: ["x:day/days"]
      cast: {item: item}
      quantities: {a: count 1..30, c: count 1..30, b: count item.count, d: count item.count, x: count 2..30, y: count}
      prefer: seldom
      require: [a <= 20]
      text: >-
        {who} has {b:item} and gives away {a} each day. {other} has {d:item} and gets {c} more each day. After how many
        days will they have the same number of {item+}?
      example: 30 - 2x = 3x + 5
    - asks: [x]
      quantities:
        a: measure 10..600 foot
        c: measure 10..600 foot
        b: measure 100..9000 foot
        d: measure 10..9000 foot
        x: measure 1..60 minute
        y: measure 10..9000 foot
      text: >-
        One hot-air balloon is {b} above the ground and sinks {a} per minute. Another is {d} above the ground and rises
        {c} per minute. After how many minutes are they at the same height?
      example: 1200 - 50x = 300 + 100x
    - asks: [x]
      equations: [b - a*x = d - c*x]
      quantities:
        a: measure 0.1..3 inch
        c: measure 0.1..3 inch
        b: measure 3..20 inch
        d: measure 3..20 inch
        x: measure 0.5..20 hour
        y: measure 0.2..20 inch
      require: [a > c]
      text: >-
        Two candles are lit at the same time. One is {b} tall and burns down {a} per hour. The other is {d} tall and
        burns down {c} per hour. After how many hours are they the same height?
      example: 12 - 2x = 9 - x
    - asks: ["x:day/days"]
      equations: [b - a*x = d - c*x]
      quantities: {a: money 1..100, c: money 1..100, b: money 5..3000, d: money 5..3000, x: count 2..60, y: money}
      require: [a > c]
      text: >-
        {who} has {b} on a gift card and spends {a} of it each day. {other} has {d} on a gift card and spends {c} each
        day. After how many days will the cards have the same balance?
      example: 100 - 8x = 70 - 5x
    - asks: [x]
      equations: [b - a*x = d - c*x]
      quantities:
        a: measure 0.25..200 gallon
        c: measure 0.25..200 gallon
        b: measure 4..30000 gallon
        d: measure 4..30000 gallon
        x: measure 0.5..240 minute
        y: measure 1..30000 gallon
      require: [a > c]
      text: >-
        One tank has {b} of water in it and drains at {a} per minute. Another has {d} and drains at {c} per minute.
        After how many minutes will they have the same amount left?
      example: 800 - 30x = 600 - 20x
    - asks: [x]
      equations: [b - a*x = c*x]
      quantities:
        a: measure 0.25..100 gallon
        c: measure 0.25..100 gallon
        b: measure 4..20000 gallon
        x: measure 0.5..240 minute
        y: measure 1..20000 gallon
      text: >-
        One tank has {b} of water in it and drains at {a} per minute. An empty tank starts to fill at {c} per minute.
        After how many minutes will they have the same amount of water?
      example: 60 - 4x = 2x
    - asks: ["x:week/weeks"]
      equations: [b - a*x = c*x - d]
      quantities: {a: money 1..200, c: money 1..200, b: money 5..5000, d: money 1..1000, x: count 2..60, y: money}
      text: >-
        {who} has {b} in an account and takes out {a} each week. {other}'s account is overdrawn by {d}, and {other} puts
        in {c} each week. After how many weeks will the balances be equal?
      example: 40 - 3x = 5x - 8

- id: closing-the-gap-lines
  situation: one amount falls toward another
  topic: comparison
  equations: [y = b - a*x; y = c*x + d]
  may_be_one: [a, c]
  cast: {who: person, other: person}
  prefer: true
  stories:
    - asks: ["x:week/weeks", y]
      labels: [time, amount]
      quantities: {a: money 1..200, c: money 1..200, b: money 5..5000, d: money 1..5000, x: count 2..60, y: money}
      text: >-
        {who} has {b} and spends {a} each week. {other} has {d} and saves {c} each week. After how many weeks will they
        have the same amount? How much will each have then?
      example: y = 200 - 15x; y = 50 + 10x
    - asks: [x, y]
      labels: [time, water]
      quantities:
        a: measure 0.25..100 gallon
        c: measure 0.25..100 gallon
        b: measure 4..20000 gallon
        d: measure 1..20000 gallon
        x: measure 0.5..240 minute
        y: measure 1..20000 gallon
      text: >-
        One tank has {b} of water in it and drains at {a} per minute. Another has {d} and fills at {c} per minute. After
        how many minutes will they have the same amount of water? How much will each have then?
      example: y = 500 - 20x; y = 100 + 30x
    - asks: ["x:day/days", "y:item"]
      labels: [time, each has]
      cast: {item: item}
      quantities: {a: count 1..30, c: count 1..30, b: count item.count, d: count item.count, x: count 2..30, y: count}
      prefer: seldom
      text: >-
        {who} has {b:item} and gives away {a} each day. {other} has {d:item} and gets {c} more each day. After how many
        days will they have the same number of {item+}? How many will each have then?
      example: y = 30 - 2x; y = 3x + 5
    - asks: [x, y]
      labels: [time, height]
      quantities:
        a: measure 10..600 foot
        c: measure 10..600 foot
        b: measure 100..9000 foot
        d: measure 10..9000 foot
        x: measure 1..60 minute
        y: measure 10..9000 foot
      text: >-
        One hot-air balloon is {b} above the ground and sinks {a} per minute. Another is {d} above the ground and rises
        {c} per minute. After how many minutes are they at the same height? What is that height?
      example: y = 1200 - 50x; y = 300 + 100x
    - asks: [x, y]
      labels: [time, height]
      equations: [y = b - a*x; y = d - c*x]
      quantities:
        a: measure 0.1..3 inch
        c: measure 0.1..3 inch
        b: measure 3..20 inch
        d: measure 3..20 inch
        x: measure 0.5..20 hour
        y: measure 0.2..20 inch
      require: [a > c]
      text: >-
        Two candles are lit at the same time. One is {b} tall and burns down {a} per hour. The other is {d} tall and
        burns down {c} per hour. After how many hours are they the same height? What is that height?
      example: y = 12 - 2x; y = 9 - x
    - asks: ["x:day/days", y]
      labels: [time, balance]
      equations: [y = b - a*x; y = d - c*x]
      quantities: {a: money 1..100, c: money 1..100, b: money 5..3000, d: money 5..3000, x: count 2..60, y: money}
      require: [a > c]
      text: >-
        {who} has {b} on a gift card and spends {a} of it each day. {other} has {d} on a gift card and spends {c} each
        day. After how many days will the cards have the same balance? What is that balance?
      example: y = 100 - 8x; y = 70 - 5x
    - asks: [x, y]
      labels: [time, water]
      equations: [y = b - a*x; y = d - c*x]
      quantities:
        a: measure 0.25..200 gallon
        c: measure 0.25..200 gallon
        b: measure 4..30000 gallon
        d: measure 4..30000 gallon
        x: measure 0.5..240 minute
        y: measure 1..30000 gallon
      require: [a > c]
      text: >-
        One tank has {b} of water in it and drains at {a} per minute. Another has {d} and drains at {c} per minute.
        After how many minutes will they have the same amount left? How much will each have then?
      example: y = 800 - 30x; y = 600 - 20x
    - asks: [x, y]
      labels: [time, water]
      equations: [y = b - a*x; y = c*x]
      quantities:
        a: measure 0.25..100 gallon
        c: measure 0.25..100 gallon
        b: measure 4..20000 gallon
        x: measure 0.5..240 minute
        y: measure 1..20000 gallon
      text: >-
        One tank has {b} of water in it and drains at {a} per minute. An empty tank starts to fill at {c} per minute.
        After how many minutes will they have the same amount of water? How much will each have then?
      example: y = 60 - 4x; y = 2x
    - asks: ["x:week/weeks", y]
      labels: [time, balance]
      equations: [y = b - a*x; y = c*x - d]
      quantities: {a: money 1..200, c: money 1..200, b: money 5..5000, d: money 1..1000, x: count 2..60, y: money}
      text: >-
        {who} has {b} in an account and takes out {a} each week. {other}'s account is overdrawn by {d}, and {other} puts
        in {c} each week. After how many weeks will the balances be equal? What will each balance be then?
      example: y = 40 - 3x; y = 5x - 8

- id: tanks-rounded
  situation: one amount catches up with another
  topic: measurement
  may_be_one: [a, c]
  quantities:
    a: measure 0.5..60 gallon
    c: measure 0.5..60 gallon
    b: measure 1..5000 gallon
    d: measure 1..5000 gallon
    x: measure 0.3..180 minute
  rounding: hundredth
  stories:
    - asks: [x]
      equations: [a*x + b = c*x + d]
      text: >-
        Water flows into one tank at {a} per minute and into another at {c} per minute. The first starts with {b} and
        the second with {d}. After how many minutes do they have the same amount?
      example: 5x + 1 = 2x + 8
    - asks: [x]
      equations: [b - a*x = c*x + d]
      text: >-
        One tank starts with {b} of water and loses {a} per minute. Another starts with {d} and gains {c} per minute.
        After how many minutes do they have the same amount?
      example: 20 - 5x = 2x + 8

- id: equal-packs
  situation: two collections of the same size
  topic: counting
  may_be_one: [a, c]
  cast: {who: person, other: person, item: item}
  quantities:
    a: count 1..20
    c: count 1..20
    b: count 1..100
    d: count 1..150
    x: count item.per_box
    y: count item.count
  stories:
    - asks: ["x:item"]
      equations: [a*x + b = c*x + d]
      derived: {y: a*x + b}
      text: >-
        {who} has {a:item.box} of {item+} and {b} extra. {other} has {c:item.box} and {d} extra. Each {item.box} holds
        the same number, and their totals are equal. How many {item+} are in each {item.box}?
      example: 5x + 3 = 3x + 15
    - asks: ["x:item"]
      equations: [a*x - b = c*x + d]
      derived: {y: a*x - b}
      prefer: seldom
      text: >-
        {who} has {a:item.box} of {item+} and gives away {b:item}. {other} has {c:item.box} and {d} extra. Now they have
        the same number of {item+}. Each full {item.box} holds the same number. How many {item+} are in a full
        {item.box}?
      example: 5x - 6 = 3x + 10
    - asks: ["x:item"]
      equations: [a*x - b = c*x - d]
      derived: {y: a*x - b}
      prefer: seldom
      text: >-
        {who} has {a:item.box} of {item+} and gives away {b:item}. {other} has {c:item.box} and gives away {d:item}. Now
        they have the same number left. Each full {item.box} holds the same number. How many {item+} are in a full
        {item.box}?
      example: 6x - 20 = 4x - 4

- id: equal-bills
  situation: two purchases that cost the same
  topic: money
  may_be_one: [a, c]
  cast: {who: person, other: person, thing: goods}
  quantities: {a: count 1..20, c: count 1..20, b: money 1..100, d: money 1..100, x: money thing.price, y: money}
  stories:
    - asks: [x]
      equations: [a*x + b = c*x + d]
      derived: {y: a*x + b}
      require: [a <= 12, c <= 12]
      text: >-
        {who} buys {a:thing} and spends {b} on other things. {other} buys {c:thing} at the same price and spends {d} on
        other things. Their totals are equal. What does one {thing} cost?
      example: 4x + 7 = 2x + 16
    - asks: [x]
      equations: [a*x - b = c*x + d]
      derived: {y: a*x - b}
      require: [2*b < a*x, a <= 15, c <= 15]
      text: >-
        {who} orders {a:thing} and uses a coupon for {b} off the total. {other} orders {c:thing} at the same price and
        pays {d} for delivery. They pay the same amount. What does one {thing} cost?
      example: 5x - 3 = 3x + 6
    - asks: [x]
      equations: [a*x - b = c*x - d]
      derived: {y: a*x - b}
      require: [2*b < a*x, 2*d < c*x, a <= 15, c <= 15]
      text: >-
        {who} buys {a:thing} and gets {b} off the total. {other} buys {c:thing} at the same price and gets {d} off the
        total. They pay the same amount. What is the price of one {thing} before the discount?
      example: 6x - 10 = 4x - 3
    - asks: [x]
      equations: [b - a*x = d - c*x]
      derived: {y: b - a*x}
      text: >-
        {who} has {b} and buys {a:thing}. {other} has {d} and buys {c:thing} at the same price. Now they have the same
        amount left. What does one {thing} cost?
      example: 50 - 6x = 30 - 2x

- id: tied-scores
  situation: a card with a negative value
  topic: negative numbers
  may_be_one: [a, c]
  cast: {who: person, other: person, card: [red card/red cards, black card/black cards, wild card/wild cards]}
  quantities: {a: count 1..15, c: count 1..15, b: count 1..100, d: count 1..100, x: signed -50..0 point/points}
  stories:
    - asks: [x]
      equations: [a*x + b = c*x + d]
      text: >-
        In a game, all {card+} have the same point value, which may be negative. {who} has {a:card} and a bonus of
        {b:point/points}. {other} has {c:card} and a bonus of {d:point/points}. They are tied. What is the value of one
        {card}?
      example: 5x + 20 = 2x + 8
    - asks: [x]
      equations: [a*x + b = c*x - d]
      text: >-
        In a game, all {card+} have the same point value, which may be negative. {who} has {a:card} and a bonus of
        {b:point/points}. {other} has {c:card} and a penalty of {d:point/points}. They are tied. What is the value of
        one {card}?
      example: 5x + 4 = 2x - 8
    - asks: [x]
      equations: [a*x - b = c*x - d]
      text: >-
        In a game, all {card+} have the same point value, which may be negative. {who} has {a:card} and a penalty of
        {b:point/points}. {other} has {c:card} and a penalty of {d:point/points}. They are tied. What is the value of
        one {card}?
      example: 5x - 2 = 3x - 10
    - asks: [x]
      equations: [a*x + b = c*x]
      text: >-
        In a game, all {card+} have the same point value, which may be negative. {who} has {a:card} and a bonus of
        {b:point/points}. {other} has only {c:card}. They are tied. What is the value of one {card}?
      example: 3x + 4 = x

- id: equal-temperatures
  situation: two temperatures that meet
  topic: measurement
  may_be_one: [a, c]
  quantities:
    a: measure 0.1..12 degree/degrees
    c: measure 0.1..12 degree/degrees
    b: signed -40..100 degree/degrees
    d: signed -40..100 degree/degrees
    x: measure 0.25..60 minute
    y: signed -60..100 degree/degrees
  stories:
    - asks: [x]
      equations: [a*x - b = c*x + d]
      derived: {y: a*x - b}
      require: [b > 0]
      text: >-
        In a lab, one sample is at {b} below zero and warms {a} per minute. Another is at {d} and warms {c} per minute.
        After how many minutes are they at the same temperature?
      example: 4x - 9 = x + 3
    - asks: [x]
      equations: [a*x - b = c*x - d]
      derived: {y: a*x - b}
      require: [b > 0, d > 0]
      text: >-
        In a lab, one sample is at {b} below zero and warms {a} per minute. Another is at {d} below zero and warms {c}
        per minute. After how many minutes are they at the same temperature?
      example: 3x - 14 = x - 6
    - asks: [x]
      equations: ["-a*x + b = c*x - d"]
      derived: {y: -a*x + b}
      require: [d > 0]
      text: >-
        In a lab, one sample is at {b} and cools {a} per minute. Another is at {d} below zero and warms {c} per minute.
        After how many minutes are they at the same temperature?
      example: 5 - 3x = 2x - 15
    - asks: [x]
      equations: ["-a*x + b = -c*x + d"]
      derived: {y: -a*x + b}
      text: >-
        In a lab, one sample is at {b} and cools {a} per minute. Another is at {d} and cools {c} per minute. After how
        many minutes are they at the same temperature?
      example: 10 - 4x = 2 - 2x
    - asks: [x]
      equations: ["-a*x - b = -c*x + d"]
      derived: {y: -a*x - b}
      require: [b > 0]
      text: >-
        In a lab, one sample is at {b} below zero and cools {a} per minute. Another is at {d} and cools {c} per minute.
        After how many minutes are they at the same temperature?
      example: -2x - 3 = 9 - 5x
    - asks: [x]
      equations: ["-a*x - b = c*x - d"]
      derived: {y: -a*x - b}
      require: [b > 0, d > 0]
      text: >-
        In a lab, one sample is at {b} below zero and cools {a} per minute. Another is at {d} below zero and warms {c}
        per minute. After how many minutes are they at the same temperature?
      example: -2x - 3 = x - 12
    - asks: [x]
      equations: ["-a*x - b = -c*x - d"]
      derived: {y: -a*x - b}
      require: [b > 0, d > 0]
      text: >-
        In a lab, one sample is at {b} below zero and cools {a} per minute. Another is at {d} below zero and cools {c}
        per minute. After how many minutes are they at the same temperature?
      example: -3x - 2 = -x - 10

- id: equal-temperatures-lines
  situation: two temperatures that meet
  topic: measurement
  may_be_one: [a, c]
  quantities:
    a: measure 0.1..12 degree/degrees
    c: measure 0.1..12 degree/degrees
    b: signed -40..100 degree/degrees
    d: signed -40..100 degree/degrees
    x: measure 0.25..60 minute
    y: signed -60..100 degree/degrees
  prefer: true
  stories:
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = a*x - b; y = c*x + d]
      require: [b > 0]
      text: >-
        In a lab, one sample is at {b} below zero and warms {a} per minute. Another is at {d} and warms {c} per minute.
        After how many minutes are they at the same temperature? What is that temperature?
      example: y = 4x - 9; y = x + 3
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = a*x - b; y = c*x - d]
      require: [b > 0, d > 0]
      text: >-
        In a lab, one sample is at {b} below zero and warms {a} per minute. Another is at {d} below zero and warms {c}
        per minute. After how many minutes are they at the same temperature? What is that temperature?
      example: y = 3x - 14; y = x - 6
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = -a*x + b; y = c*x - d]
      require: [d > 0]
      text: >-
        In a lab, one sample is at {b} and cools {a} per minute. Another is at {d} below zero and warms {c} per minute.
        After how many minutes are they at the same temperature? What is that temperature?
      example: y = 5 - 3x; y = 2x - 15
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = -a*x + b; y = -c*x + d]
      text: >-
        In a lab, one sample is at {b} and cools {a} per minute. Another is at {d} and cools {c} per minute. After how
        many minutes are they at the same temperature? What is that temperature?
      example: y = 10 - 4x; y = 2 - 2x
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = -a*x - b; y = -c*x + d]
      require: [b > 0]
      text: >-
        In a lab, one sample is at {b} below zero and cools {a} per minute. Another is at {d} and cools {c} per minute.
        After how many minutes are they at the same temperature? What is that temperature?
      example: y = -2x - 3; y = 9 - 5x
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = -a*x - b; y = c*x - d]
      require: [b > 0, d > 0]
      text: >-
        In a lab, one sample is at {b} below zero and cools {a} per minute. Another is at {d} below zero and warms {c}
        per minute. After how many minutes are they at the same temperature? What is that temperature?
      example: y = -2x - 3; y = x - 12
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = -a*x - b; y = -c*x - d]
      require: [b > 0, d > 0]
      text: >-
        In a lab, one sample is at {b} below zero and cools {a} per minute. Another is at {d} below zero and cools {c}
        per minute. After how many minutes are they at the same temperature? What is that temperature?
      example: y = -3x - 2; y = -x - 10

- id: equal-temperatures-earlier
  situation: two temperatures that met earlier
  topic: measurement
  may_be_one: [a, c]
  quantities:
    a: measure 0.1..12 degree/degrees
    c: measure 0.1..12 degree/degrees
    b: signed -40..100 degree/degrees
    d: signed -40..100 degree/degrees
    x: signed -30..-0.1 minute
    y: signed -60..100 degree/degrees
  stories:
    - asks: [x]
      equations: [a*x + b = c*x + d]
      derived: {y: a*x + b}
      text: >-
        At noon, one lab sample is at {b} and warms {a} per minute. Another is at {d} and warms {c} per minute. The
        rates were the same before noon. When were the temperatures equal? Give the time in minutes from noon, with
        earlier times negative.
      example: 3x + 10 = x + 4
    - asks: [x]
      equations: [a*x - b = c*x + d]
      derived: {y: a*x - b}
      require: [b > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and warms {a} per minute. Another is at {d} and warms {c} per
        minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes from
        noon, with earlier times negative.
      example: 2x - 5 = 4x + 3
    - asks: [x]
      equations: [a*x - b = c*x - d]
      derived: {y: a*x - b}
      require: [b > 0, d > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and warms {a} per minute. Another is at {d} below zero and warms
        {c} per minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes
        from noon, with earlier times negative.
      example: 3x - 2 = x - 8
    - asks: [x]
      equations: ["-a*x + b = c*x + d"]
      derived: {y: -a*x + b}
      text: >-
        At noon, one lab sample is at {b} and cools {a} per minute. Another is at {d} and warms {c} per minute. The
        rates were the same before noon. When were the temperatures equal? Give the time in minutes from noon, with
        earlier times negative.
      example: 4 - 2x = 3x + 19
    - asks: [x]
      equations: ["-a*x + b = -c*x + d"]
      derived: {y: -a*x + b}
      text: >-
        At noon, one lab sample is at {b} and cools {a} per minute. Another is at {d} and cools {c} per minute. The
        rates were the same before noon. When were the temperatures equal? Give the time in minutes from noon, with
        earlier times negative.
      example: 4 - 5x = 10 - 2x
    - asks: [x]
      equations: ["-a*x - b = c*x + d"]
      derived: {y: -a*x - b}
      require: [b > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and cools {a} per minute. Another is at {d} and warms {c} per
        minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes from
        noon, with earlier times negative.
      example: -2x - 3 = 3x + 12
    - asks: [x]
      equations: ["-a*x - b = c*x - d"]
      derived: {y: -a*x - b}
      require: [b > 0, d > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and cools {a} per minute. Another is at {d} below zero and warms
        {c} per minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes
        from noon, with earlier times negative.
      example: -2x - 13 = x - 4
    - asks: [x]
      equations: ["-a*x - b = -c*x + d"]
      derived: {y: -a*x - b}
      require: [b > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and cools {a} per minute. Another is at {d} and cools {c} per
        minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes from
        noon, with earlier times negative.
      example: -4x - 3 = 5 - 2x

- id: equal-temperatures-earlier-lines
  situation: two temperatures that met earlier
  topic: measurement
  may_be_one: [a, c]
  quantities:
    a: measure 0.1..12 degree/degrees
    c: measure 0.1..12 degree/degrees
    b: signed -40..100 degree/degrees
    d: signed -40..100 degree/degrees
    x: signed -30..-0.1 minute
    y: signed -60..100 degree/degrees
  prefer: true
  stories:
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = a*x + b; y = c*x + d]
      text: >-
        At noon, one lab sample is at {b} and warms {a} per minute. Another is at {d} and warms {c} per minute. The
        rates were the same before noon. When were the temperatures equal? Give the time in minutes from noon, with
        earlier times negative. Give that temperature too.
      example: y = 3x + 10; y = x + 4
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = a*x - b; y = c*x + d]
      require: [b > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and warms {a} per minute. Another is at {d} and warms {c} per
        minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes from
        noon, with earlier times negative. Give that temperature too.
      example: y = 2x - 5; y = 4x + 3
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = a*x - b; y = c*x - d]
      require: [b > 0, d > 0]
      text: >-
        At noon, one lab sample is at {b} below zero and warms {a} per minute. Another is at {d} below zero and warms
        {c} per minute. The rates were the same before noon. When were the temperatures equal? Give the time in minutes
        from noon, with earlier times negative. Give that temperature too.
      example: y = 3x - 2; y = x - 8
    - asks: [x, y]
      labels: [time, temperature]
      equations: [y = -a*x + b; y = c*x + d]
      text: >-
        At noon, one lab sample is at {b} and cools {a} per minute. Another is at {d} and warms {c} per minute. The
        rates were the same before noon. When were the temperatures equal? Give the time in minutes from noon, with
        earlier times negative. Give that temperature too.
      example: y = 4 - 2x; y = 3x + 19

- id: overtaking
  situation: comparing two amounts that change
  topic: inequalities
  equations: [a*x + b = c*x + d]
  may_be_one: [a, c]
  cast: {who: person, other: person}
  stories:
    - asks: ["x:week/weeks"]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: more than
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and saves {c} each week. What is the least number of
        whole weeks after which {who} has more money than {other}?
      example: 15x + 20 > 10x + 60
    - asks: ["x:week/weeks"]
      equations: [a*x + b = d - c*x]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100, left: number}
      derived: {left: d - c*(x + 1)}
      bound: more than
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and spends {c} each week. What is the least number of
        whole weeks after which {who} has more money than {other}?
      example: 15x + 20 > 200 - 5x
    - asks: ["x:week/weeks"]
      equations: [a*x - b = c*x + d]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: more than
      text: >-
        {who}'s account is overdrawn by {b}, and {who} puts in {a} each week. {other} has {d} and saves {c} each week.
        What is the least number of whole weeks after which {who} has more money than {other}?
      example: 7x - 4 > 3x + 12
    - asks: ["x:week/weeks"]
      equations: [b - a*x = d - c*x]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100, left: number}
      derived: {left: d - c*(x + 1)}
      require: [a < c]
      bound: more than
      text: >-
        {who} has {b} and spends {a} each week. {other} has {d} and spends {c} each week. What is the least number of
        whole weeks after which {who} has more money than {other}?
      example: 100 - 5x > 130 - 10x
    - asks: ["x:thing"]
      equations: [a*x = c*x + d]
      cast: {thing: [candle/candles, T-shirt/T-shirts, mug/mugs]}
      quantities: {a: money 2..80, c: money 0.25..60, d: money 5..10000, x: count 2..3000}
      require: [a > c]
      bound: more than
      text: >-
        {who} spends {d} on equipment to make {thing+}. Each {thing} costs {c} to make and sells for {a}. What is the
        least number of {thing+} that {who.they} must sell to make a profit?
      example: 12x > 7x + 400
    - asks: ["x:thing"]
      equations: [a*x - b = c*x - d]
      cast: {thing: [bracelet/bracelets, card/cards, plant/plants]}
      quantities: {a: money 1..25, c: money 1..25, b: money 2..600, d: money 2..600, x: count 2..300}
      require: [a > c]
      bound: more than
      text: >-
        {who} spends {b} on supplies and sells {thing+} for {a} each. {other} spends {d} and sells them for {c} each.
        Both sell the same number. What is the least number for which {who} ends up with more money than {other}?
      example: 6x - 25 > 4x - 9
    - asks: ["x:week/weeks"]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: at least
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and saves {c} each week. What is the least number of
        whole weeks after which {who} has at least as much money as {other}?
      example: 15x + 20 >= 10x + 60
    - asks: ["x:week/weeks"]
      equations: [a*x + b = d - c*x]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100, left: number}
      derived: {left: d - c*(x + 1)}
      bound: at least
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and spends {c} each week. What is the least number of
        whole weeks after which {who} has at least as much money as {other}?
      example: 15x + 20 >= 200 - 5x
    - asks: ["x:week/weeks"]
      equations: [a*x - b = c*x + d]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: at least
      text: >-
        {who}'s account is overdrawn by {b}, and {who} puts in {a} each week. {other} has {d} and saves {c} each week.
        What is the least number of whole weeks after which {who} has at least as much money as {other}?
      example: 7x - 4 >= 3x + 12
    - asks: ["x:week/weeks"]
      equations: [b - a*x = d - c*x]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100, left: number}
      derived: {left: d - c*(x + 1)}
      require: [a < c]
      bound: at least
      text: >-
        {who} has {b} and spends {a} each week. {other} has {d} and spends {c} each week. What is the least number of
        whole weeks after which {who} has at least as much money as {other}?
      example: 100 - 5x >= 130 - 10x
    - asks: ["x:thing"]
      equations: [a*x = c*x + d]
      cast: {thing: [candle/candles, T-shirt/T-shirts, mug/mugs]}
      quantities: {a: money 2..80, c: money 0.25..60, d: money 5..10000, x: count 2..3000}
      require: [a > c]
      bound: at least
      text: >-
        {who} spends {d} on equipment to make {thing+}. Each {thing} costs {c} to make and sells for {a}. What is the
        least number of {thing+} that {who.they} must sell to cover all the costs?
      example: 12x >= 7x + 400
    - asks: ["x:thing"]
      equations: [a*x - b = c*x - d]
      cast: {thing: [bracelet/bracelets, card/cards, plant/plants]}
      quantities: {a: money 1..25, c: money 1..25, b: money 2..600, d: money 2..600, x: count 2..300}
      require: [a > c]
      bound: at least
      text: >-
        {who} spends {b} on supplies and sells {thing+} for {a} each. {other} spends {d} and sells them for {c} each.
        Both sell the same number. What is the least number for which {who} ends up with at least as much money as
        {other}?
      example: 6x - 25 >= 4x - 9
    - asks: ["x:plan.use"]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count, b: money plan.fee}
      require: [a > c]
      bound: more than
      text: >-
        {plan} offers two plans. Plan A has a {b} {plan.fee_name} and costs {a} per {plan.use}. Plan B has a {d}
        {plan.fee_name} and costs {c} per {plan.use}. What is the least number of {plan.use+} for which Plan B costs
        less than Plan A?
      example: 12x + 20 > 8x + 48
    - asks: ["x:plan.use"]
      equations: [a*x = c*x + d]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count}
      require: [a > c]
      bound: more than
      text: >-
        {plan} offers two plans. Plan A costs {a} per {plan.use}, with no fee. Plan B has a {d} {plan.fee_name} and
        costs {c} per {plan.use}. What is the least number of {plan.use+} for which Plan B costs less than Plan A?
      example: 12x > 8x + 48
    - asks: [x]
      quantities:
        a: money 0.05..3
        c: money 0.05..3
        b: money 10..150
        d: money 10..200
        x: measure 5..2000 mile/miles
      require: [a > c]
      bound: more than
      units: us
      text: >-
        Company A rents a van for {b} plus {a} per mile. Company B charges {d} plus {c} per mile. For what distances
        does Company B charge less than Company A?
      example: 0.25x + 30 > 0.15x + 45
    - asks: ["x:plan.use"]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count, b: money plan.fee}
      require: [a > c]
      bound: at least
      text: >-
        {plan} offers two plans. Plan A has a {b} {plan.fee_name} and costs {a} per {plan.use}. Plan B has a {d}
        {plan.fee_name} and costs {c} per {plan.use}. What is the least number of {plan.use+} for which Plan B costs no
        more than Plan A?
      example: 12x + 20 >= 8x + 48
    - asks: ["x:plan.use"]
      equations: [a*x = c*x + d]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count}
      require: [a > c]
      bound: at least
      text: >-
        {plan} offers two plans. Plan A costs {a} per {plan.use}, with no fee. Plan B has a {d} {plan.fee_name} and
        costs {c} per {plan.use}. What is the least number of {plan.use+} for which Plan B costs no more than Plan A?
      example: 12x >= 8x + 48
    - asks: [x]
      quantities:
        a: money 0.05..3
        c: money 0.05..3
        b: money 10..150
        d: money 10..200
        x: measure 5..2000 mile/miles
      require: [a > c]
      bound: at least
      units: us
      text: >-
        Company A rents a van for {b} plus {a} per mile. Company B charges {d} plus {c} per mile. For what distances
        does Company B charge no more than Company A?
      example: 0.25x + 30 >= 0.15x + 45
    - asks: ["x:plan.use"]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count, b: money plan.fee}
      require: [a > c]
      bound: less than
      text: >-
        {plan} offers two plans. Plan A has a {b} {plan.fee_name} and costs {a} per {plan.use}. Plan B has a {d}
        {plan.fee_name} and costs {c} per {plan.use}. What is the greatest number of {plan.use+} for which Plan A costs
        less than Plan B?
      example: 12x + 20 < 8x + 48
    - asks: ["x:plan.use"]
      equations: [a*x = c*x + d]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count}
      require: [a > c]
      bound: less than
      text: >-
        {plan} offers two plans. Plan A costs {a} per {plan.use}, with no fee. Plan B has a {d} {plan.fee_name} and
        costs {c} per {plan.use}. What is the greatest number of {plan.use+} for which Plan A costs less than Plan B?
      example: 12x < 8x + 48
    - asks: [x]
      quantities:
        a: money 0.05..3
        c: money 0.05..3
        b: money 10..150
        d: money 10..200
        x: measure 5..2000 mile/miles
      require: [a > c]
      bound: less than
      units: us
      text: >-
        Company A rents a van for {b} plus {a} per mile. Company B charges {d} plus {c} per mile. For what distances
        does Company A charge less than Company B?
      example: 0.25x + 30 < 0.15x + 45
    - asks: ["x:plan.use"]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count, b: money plan.fee}
      require: [a > c]
      bound: at most
      text: >-
        {plan} offers two plans. Plan A has a {b} {plan.fee_name} and costs {a} per {plan.use}. Plan B has a {d}
        {plan.fee_name} and costs {c} per {plan.use}. What is the greatest number of {plan.use+} for which Plan A costs
        no more than Plan B?
      example: 12x + 20 <= 8x + 48
    - asks: ["x:plan.use"]
      equations: [a*x = c*x + d]
      cast: {plan: service}
      quantities: {a: money plan.rate, c: money plan.rate, d: money plan.fee, x: count plan.count}
      require: [a > c]
      bound: at most
      text: >-
        {plan} offers two plans. Plan A costs {a} per {plan.use}, with no fee. Plan B has a {d} {plan.fee_name} and
        costs {c} per {plan.use}. What is the greatest number of {plan.use+} for which Plan A costs no more than Plan B?
      example: 12x <= 8x + 48
    - asks: [x]
      quantities:
        a: money 0.05..3
        c: money 0.05..3
        b: money 10..150
        d: money 10..200
        x: measure 5..2000 mile/miles
      require: [a > c]
      bound: at most
      units: us
      text: >-
        Company A rents a van for {b} plus {a} per mile. Company B charges {d} plus {c} per mile. For what distances
        does Company A charge no more than Company B?
      example: 0.25x + 30 <= 0.15x + 45
    - asks: ["x:week/weeks"]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: less than
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and saves {c} each week. What is the greatest number of
        whole weeks after which {who} still has less money than {other}?
      example: 15x + 20 < 10x + 60
    - asks: ["x:week/weeks"]
      equations: [a*x + b = d - c*x]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      bound: less than
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and spends {c} each week. What is the greatest number of
        whole weeks after which {who} still has less money than {other}?
      example: 15x + 20 < 200 - 5x
    - asks: ["x:week/weeks"]
      equations: [a*x - b = c*x + d]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: less than
      text: >-
        {who}'s account is overdrawn by {b}, and {who} puts in {a} each week. {other} has {d} and saves {c} each week.
        What is the greatest number of whole weeks after which {who} still has less money than {other}?
      example: 7x - 4 < 3x + 12
    - asks: ["x:week/weeks"]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: at most
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and saves {c} each week. What is the greatest number of
        whole weeks after which {who} still has no more money than {other}?
      example: 15x + 20 <= 10x + 60
    - asks: ["x:week/weeks"]
      equations: [a*x + b = d - c*x]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      bound: at most
      text: >-
        {who} has {b} and saves {a} each week. {other} has {d} and spends {c} each week. What is the greatest number of
        whole weeks after which {who} still has no more money than {other}?
      example: 15x + 20 <= 200 - 5x
    - asks: ["x:week/weeks"]
      equations: [a*x - b = c*x + d]
      quantities: {a: money 1..200, c: money 1..200, b: money 1..5000, d: money 1..5000, x: count 1..100}
      require: [a > c]
      bound: at most
      text: >-
        {who}'s account is overdrawn by {b}, and {who} puts in {a} each week. {other} has {d} and saves {c} each week.
        What is the greatest number of whole weeks after which {who} still has no more money than {other}?
      example: 7x - 4 <= 3x + 12
