- id: overtime
  situation: pay with overtime
  topic: money
  cast: {who: person}
  prefer: true
  quantities: {h: measure 7..48 hour, o: measure 0.5..25 hour, r: money 7..90, k: multiple 1.2..2.5, t: money}
  require: [h > o]
  stories:
    - asks: [t]
      equations: [h*r + o*k*r = t, h*r + o*(k*r) = t]
      text: >-
        {who} earns {r} per hour, and {k:times} that rate for overtime. How much does {who.they} earn for {h} of regular
        work and {o} of overtime?
      example: 40 × 18.50 + 6 × 1.5 × 18.50 = pay
    - asks: [o]
      equations: [h*r + o*k*r = t, h*r + o*(k*r) = t]
      text: >-
        {who} earns {r} per hour, and {k:times} that rate for overtime. {who.they} is paid {t} for {h} of regular work
        and some overtime. How many hours of overtime is that?
      example: 40 × 18 + 1.5 × 18 × x = 882
    - asks: [r]
      equations: [h*r + o*k*r = t, h*r + o*(k*r) = t]
      text: >-
        {who} is paid {t} for {h} of regular work and {o} of overtime. Overtime pays {k:times} the regular rate. What is
        the regular pay per hour?
      example: 40r + 6 × 1.5r = 882

- id: hourly-bill
  situation: a rule, with one value given
  topic: money
  cast: {worker: [plumber, mechanic, repair service]}
  unknowns: [n, t]
  prefer: false
  quantities: {r: money 20..180, b: money 10..200, n: measure 0.25..12 hour, t: money}
  stories:
    - asks: [t]
      equations: [t = r*n + b; n = v]
      quantities: {v: measure 0.25..12 hour}
      text: >-
        A {worker} charges {b} for a visit plus {r} per hour. What is the bill for a job that takes {v}?
      example: C = €45h + €32.50; h = 3 1/2
    - asks: [n]
      equations: [t = r*n + b; t = v]
      quantities: {v: money}
      text: >-
        A {worker} charges {b} for a visit plus {r} per hour. The bill for a job is {v}. How many hours does the job
        take?
      example: C = 45h + 32.50; C = 190

- id: hourly-pay
  situation: unit rate
  topic: money
  cast: {who: person}
  prefer: false
  quantities: {t: money, h: measure 0.5..60 hour, r: money 6..80}
  stories:
    - asks: [r]
      equations: [t/h = r, r*h = t]
      text: >-
        {who} earns {t} for {h} of work. How much does {who.they} earn per hour?
      example: $94.50 / 7 hours = rate
    - asks: [t]
      equations: [r*h = t]
      text: >-
        {who} earns {r} per hour. How much does {who.they} earn for {h} of work?
      example: $13.50 × 7.5 hours
    - asks: [h]
      equations: [t/r = h, r*h = t]
      text: >-
        {who} earns {r} per hour. How many hours must {who.they} work to earn {t}?
      example: $13.50h = $101.25

- id: filling-up
  situation: a price for each unit
  topic: money
  cast: {who: person}
  prefer: false
  units: us
  rounding: cent
  quantities: {g: measure 4..30 gallon, p: money 2..6, t: money}
  stories:
    - asks: [t]
      equations: [g*p = t]
      text: >-
        {who} puts {g} of gas in a car. The gas costs {p} per gallon. How much does {who.they} pay?
      example: 11.4 gal × $3.45

- id: party-budget
  situation: a start and a steady gain, within a limit
  topic: inequalities
  grade: 7
  equations: [r*n + s = t]
  quantities: {r: money 5..150, s: money 100..8000, n: count 10..600, t: money}
  stories:
    - asks: ["n:guest/guests"]
      bound: at most
      text: >-
        A banquet hall charges {s} for the room plus {r} per guest. A club wants to spend at most {t}. What is the
        greatest number of guests that it can invite?
      example: 850 + 27.50g <= 4,000
    - asks: ["n:guest/guests"]
      bound: less than
      text: >-
        A banquet hall charges {s} for the room plus {r} per guest. A club wants to spend less than {t}. What is the
        greatest number of guests that it can invite?
      example: 850 + 27.50g < 4,000
    - asks: ["n:ticket/tickets"]
      bound: at least
      text: >-
        A charity has raised {s}. It sells dinner tickets for {r} each. What is the least number of tickets that it must
        sell to raise at least {t} in all?
      example: 850 + 27.50g >= 4,000
    - asks: ["n:ticket/tickets"]
      bound: more than
      text: >-
        A charity has raised {s}. It sells dinner tickets for {r} each. What is the least number of tickets that it must
        sell to raise more than {t} in all?
      example: 850 + 27.50g > 4,000

- id: base-pay-and-commission
  situation: base pay and commission
  topic: money
  grade: 7
  cast: {who: person}
  quantities: {b: money 100..5000, p: percent 0.01..0.2, s: money 200..500000}
  stories:
    - asks: [s]
      equations: [b + p*s = t]
      bound: at least
      quantities: {t: money}
      text: >-
        {who} is paid {b} plus {p} of {who.their} sales. {who.they} wants to earn at least {t}. How much must {who.they}
        sell?
      example: $200 + 5% × s >= $650
    - asks: [s]
      equations: [b + p*s = t]
      bound: more than
      quantities: {t: money}
      text: >-
        {who} is paid {b} plus {p} of {who.their} sales. {who.they} wants to earn more than {t}. How much must
        {who.they} sell?
      example: $200 + 5% × s > $650
    - asks: [s]
      equations: [b + p*s = c + q*s]
      quantities: {c: money 100..5000, q: percent 0.01..0.2}
      text: >-
        One sales job pays {b} plus {p} of sales. Another pays {c} plus {q} of sales. For what amount of sales do the
        two jobs pay the same?
      example: $900 + 3% × s = $600 + 5% × s

- id: exchange-rate
  situation: an exchange rate
  topic: money
  cast: {who: person}
  prefer: true
  rounding: hundredth
  quantities: {a: money, b: money, c: money, x: money}
  stories:
    - asks: [x]
      equations: [a/b = c/x, b/a = x/c, a/c = b/x, c/a = x/b, x = c*b/a]
      exchange: [[a, c], [b, x]]
      text: >-
        A bank exchanges {a} for {b}. At that rate, how much does {who} get for {c}?
      example: £14/€16 = £91/x

- id: small-change
  situation: part and whole
  topic: money
  cast: {who: person}
  prefer: false
  currency: $
  quantities: {a: measure 5..200 cent, b: measure 5..200 cent, c: measure 5..200 cent, t: measure 1..1500 cent}
  stories:
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        {who} buys a pen for {a}, a pencil for {b} and an eraser for {c}. How many cents does {who.they} spend?
      example: 75¢ + 40¢ + 35¢
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} buys a pen for {a} and a pencil for {b}. How many cents does {who.they} spend?
      example: 75¢ + 40¢
    - asks: [t]
      equations: [a - b = t]
      text: >-
        {who} has {a} and buys a pencil for {b}. How many cents does {who.they} have left?
      example: 75¢ - 40¢
    - asks: [t]
      equations: [a - b - c = t, a - (b + c) = t]
      text: >-
        {who} has {a}. {who.they} buys a pencil for {b} and an eraser for {c}. How many cents does {who.they} have left?
      example: 95¢ - 40¢ - 35¢
    - asks: [t]
      equations: [n*a = t]
      quantities: {n: count 2..12}
      text: >-
        Pencils cost {a} each. How many cents do {n} pencils cost?
      example: 4 × 35¢

- id: fractions-of-money
  situation: fraction of an amount of money
  topic: money
  cast: {who: person, other: person}
  prefer: false
  quantities: {s: share, a: money 4..900, t: money}
  stories:
    - asks: [t]
      equations: [s*u*a = t, s*(u*a) = t]
      quantities: {u: share, saved: money}
      derived: {saved: u*a}
      text: >-
        {who} earns {a} and saves {u} of it. {who.they} puts {s} of those savings toward a trip. How much does
        {who.they} put toward the trip?
      example: 1/3 × 1/2 × €96
    - asks: [t]
      equations: [s*a + u*b = t]
      quantities: {u: share, b: money 4..900, first: money}
      derived: {first: s*a}
      text: >-
        {who} saves {s} of the {a} that {who.they} earns in May, and {u} of the {b} that {who.they} earns in June. How
        much does {who.they} save in all?
      example: 3/4 × £48 + 1/2 × £35
    - asks: [t]
      equations: [s*(a - b) + c = t]
      quantities: {a: money 10..200, b: money 1..30, c: money 1..20, bill: money}
      derived: {bill: a - b}
      text: >-
        A meal costs {a}, and a coupon takes {b} off. {who} pays {s} of the reduced bill and also leaves a {c} tip. How
        much does {who.they} pay?
      example: 1/2 × ($26.50 - $4.50) + $3
