# Exponential growth and decay, sequences, rates of change and scientific notation.

- id: percent-growth
  situation: growth by a percent
  topic: money
  equations: [y = a*(1 + r)^t]
  cast: {who: person}
  prefer: true
  stories:
    - asks: [y]
      quantities: {a: money 50..25000, r: percent 0.0025..0.12, t: count 2..45, y: money}
      rounding: cent
      text: >-
        {who} puts {a} in an account that earns {r} interest, compounded once a year. How much is in the account after
        {t} years?
      example: y = 500(1.04)^3
    - asks: ["y:person/people"]
      cast: {place: [town, county]}
      quantities: {a: count 500..5000000, r: percent 0.002..0.1, t: count 2..40, y: count}
      rounding: whole
      text: >-
        A {place} has {a} people. Its population grows by {r} each year. What will the population be after {t} years?
      example: y = 12000(1 + 0.03)^5
    - asks: [y]
      quantities: {a: money 60000..2000000, r: percent 0.005..0.12, t: count 2..30, y: money}
      rounding: cent
      text: >-
        A house is worth {a}. Its value grows by {r} each year. What will it be worth after {t} years?
      example: y = 200000(1.05)^10
    - asks: [y]
      cast: {thing: [comic book, trading card, coin]}
      quantities: {a: money 5..5000, r: percent 0.02..0.3, t: count 2..20, y: money}
      rounding: cent
      text: >-
        A rare {thing} is worth {a}. Its value grows by {r} each year. What will it be worth after {t} years?
      example: y = 80(1.15)^4
    - asks: ["y:follower/followers"]
      quantities: {a: count 10..50000, r: percent 0.1..0.95, t: count 2..14, y: count 10..5000000}
      rounding: whole
      text: >-
        A video channel has {a} followers. The number grows by {r} each month. How many followers will it have after {t}
        months?
      example: y = 200(1.5)^4
    - asks: [y]
      equations: [y = a*(1 + r/n)^(n*t)]
      quantities: {a: money 50..25000, r: percent 0.0025..0.15, n: count 2..365, t: count 1..45, y: money}
      rounding: cent
      text: >-
        {who} puts {a} in an account with an annual interest rate of {r}, compounded {n:times} a year. How much is in
        the account after {t:year/years}?
      example: A = 1000(1 + 0.06/12)^(12*5)
    - asks: [y]
      equations: [y = a*(1 + r/12)^t]
      quantities: {a: money 50..25000, r: percent 0.0025..0.15, t: count 2..480, y: money}
      rounding: cent
      text: >-
        {who} puts {a} in an account with an annual interest rate of {r}, compounded monthly. How much is in the account
        after {t} months?
      example: A = 1000(1 + 0.06/12)^60
    - asks: [y]
      equations: [y = a*(1 + r/4)^t]
      quantities: {a: money 50..25000, r: percent 0.0025..0.15, t: count 2..160, y: money}
      rounding: cent
      text: >-
        {who} puts {a} in an account with an annual interest rate of {r}, compounded four times a year. How much is in
        the account after interest has been added {t} times?
      example: A = 1000(1 + 0.06/4)^20
    - asks: [y]
      equations: [y = a*(1 + r/2)^t]
      quantities: {a: money 50..25000, r: percent 0.0025..0.15, t: count 2..80, y: money}
      rounding: cent
      text: >-
        {who} puts {a} in an account with an annual interest rate of {r}, compounded twice a year. How much is in the
        account after interest has been added {t} times?
      example: A = 1200(1 + 0.05/2)^6
    - asks: [y]
      quantities: {a: measure 1..60 inch, r: percent 0.02..0.6, t: count 2..12, y: measure 1..240 inch}
      rounding: hundredth
      text: >-
        A vine is {a} long. Its length grows by {r} each week. How long will it be after {t} weeks?
      example: y = 2(1.2)^5
    - asks: [a]
      quantities: {a: money 50..25000, r: percent 0.0025..0.12, t: count 2..45, y: money}
      rounding: cent
      text: >-
        An account earns {r} interest, compounded once a year. How much must {who} put in now to have {y} after {t}
        years?
      example: x(1.05)^2 = 2205
    - asks: ["t:year/years"]
      quantities: {a: money 50..500000, r: percent 0.0025..0.25, t: count 2..45, y: money}
      text: >-
        An investment of {a} grows by {r} each year. After how many years is it worth {y}?
      example: 1000(1.1)^t = 1331
    - asks: [r]
      quantities: {a: money 50..500000, r: percent 0.0025..0.3, t: count 2..10, y: money}
      text: >-
        An investment grows from {a} to {y} in {t} years. It grows by the same percent each year. What is that percent?
      example: 1000(1 + r)^2 = 1210

- id: percent-decay
  situation: decay by a percent
  topic: money
  equations: [y = a*(1 - r)^t]
  prefer: true
  stories:
    - asks: [y]
      cast: {thing: asset}
      quantities: {a: money thing.price, r: percent 0.02..0.35, t: count 2..15, y: money}
      rounding: cent
      text: >-
        A {thing} is worth {a}. It loses {r} of its value each year. What will it be worth after {t} years?
      example: y = 20000(1 - 0.15)^4
    - asks: [y]
      quantities: {a: money 5000..90000, r: percent 0.04..0.3, t: count 2..15, y: money}
      rounding: cent
      text: >-
        A car costs {a}. Its value drops by {r} each year. What is it worth after {t} years?
      example: y = 25000(0.88)^3
    - asks: [y]
      cast: {thing: [laptop, phone, camera]}
      quantities: {a: money 150..3000, r: percent 0.08..0.45, t: count 2..8, y: money}
      rounding: cent
      text: >-
        A {thing} costs {a}. It loses {r} of its value each year. What is it worth after {t} years?
      example: y = 800(0.75)^3
    - asks: ["y:person/people"]
      quantities: {a: count 500..900000, r: percent 0.002..0.08, t: count 2..40, y: count}
      rounding: whole
      text: >-
        A town has {a} people. Its population falls by {r} each year. What will the population be after {t} years?
      example: y = 15000(0.98)^10
    - asks: [y]
      quantities:
        a: measure 10..1000 milligram/milligrams
        r: percent 0.05..0.75
        t: count 2..24
        y: measure 0.5..1000 milligram/milligrams
      rounding: tenth
      text: >-
        A patient has {a} of medicine in the blood. The amount drops by {r} each hour. How much is left after {t} hours?
      example: y = 200(0.8)^3
    - asks: ["t:year/years"]
      cast: {thing: asset}
      quantities: {a: money thing.price, r: percent 0.02..0.5, t: count 2..15, y: money}
      text: >-
        A {thing} is worth {a} and loses {r} of its value each year. After how many years is it worth {y}?
      example: 20000(0.8)^t = 12800

- id: repeated-multiplying
  situation: doubling and tripling
  topic: exponents
  cast: {who: person}
  quantities: {a: count 2..100000, y: count 2..100000000000, t: count 2..30}
  prefer: true
  stories:
    - asks: ["y:bacterium/bacteria"]
      equations: [y = a*2^t]
      require: [t > 2]
      text: >-
        A lab dish has {a} bacteria. The number doubles every hour. How many bacteria are there after {t} hours?
      example: y = 100 * 2^5
    - asks: ["y:view/views"]
      equations: [y = a*2^t]
      quantities: {y: count 2..50000000}
      require: [t > 2, a >= 10]
      text: >-
        A video has {a} views. The number of views doubles every day. How many views does it have after {t} days?
      example: y = 50 * 2^6
    - asks: ["t:hour/hours"]
      equations: [y = a*2^t]
      text: >-
        A lab dish has {a} bacteria. The number doubles every hour. After how many hours are there {y} bacteria?
      example: 100 * 2^t = 3200
    - asks: ["t:year/years"]
      equations: [y = a*2^t]
      cast: {beast: [rabbits, mice, frogs]}
      quantities: {a: count 4..2000, y: count 8..200000}
      text: >-
        An island has {a} {beast}. The population doubles every year. After how many years are there {y} {beast}?
      example: 10 * 2^t = 320
    - asks: ["t:hour/hours"]
      equations: [y = 2^t]
      text: >-
        A lab dish starts with one cell. The number of cells doubles every hour. After how many hours are there {y}
        cells?
      example: 2^t = 32
    - asks: ["a:bacterium/bacteria"]
      equations: [y = a*2^t]
      require: [t > 2]
      text: >-
        The number of bacteria in a lab dish doubles every hour. After {t} hours there are {y}. How many were there at
        the start?
      example: x * 2^5 = 3200
    - asks: ["y:bacterium/bacteria"]
      equations: [y = a*2^(t/h)]
      quantities: {h: count 2..24, t: count 2..200}
      text: >-
        A lab dish has {a} bacteria. The number doubles every {h} hours. How many bacteria are there after {t} hours?
      example: y = 100 * 2^(12/3)
    - asks: ["t:hour/hours"]
      equations: [y = a*2^(t/h)]
      quantities: {h: count 2..24, t: count 2..200}
      text: >-
        A lab dish has {a} bacteria. The number doubles every {h} hours. After how many hours are there {y} bacteria?
      example: 100 * 2^(t/3) = 3200
    - asks: ["y:bacterium/bacteria"]
      equations: [y = a*3^t]
      require: [t > 2]
      text: >-
        A lab dish has {a} bacteria. The number triples every hour. How many bacteria are there after {t} hours?
      example: y = 100 * 3^5
    - asks: ["y:view/views"]
      equations: [y = a*3^t]
      quantities: {y: count 2..50000000}
      require: [t > 2, a >= 10]
      text: >-
        A video has {a} views. The number of views triples every day. How many views does it have after {t} days?
      example: y = 50 * 3^6
    - asks: ["t:hour/hours"]
      equations: [y = a*3^t]
      text: >-
        A lab dish has {a} bacteria. The number triples every hour. After how many hours are there {y} bacteria?
      example: 100 * 3^t = 24300
    - asks: ["t:year/years"]
      equations: [y = a*3^t]
      cast: {beast: [rabbits, mice, frogs]}
      quantities: {a: count 4..2000, y: count 8..200000}
      text: >-
        An island has {a} {beast}. The population triples every year. After how many years are there {y} {beast}?
      example: 10 * 3^t = 2430
    - asks: ["t:hour/hours"]
      equations: [y = 3^t]
      text: >-
        A lab dish starts with one cell. The number of cells triples every hour. After how many hours are there {y}
        cells?
      example: 3^t = 243
    - asks: ["a:bacterium/bacteria"]
      equations: [y = a*3^t]
      require: [t > 2]
      text: >-
        The number of bacteria in a lab dish triples every hour. After {t} hours there are {y}. How many were there at
        the start?
      example: x * 3^5 = 24300
    - asks: ["y:bacterium/bacteria"]
      equations: [y = a*3^(t/h)]
      quantities: {h: count 2..24, t: count 2..200}
      text: >-
        A lab dish has {a} bacteria. The number triples every {h} hours. How many bacteria are there after {t} hours?
      example: y = 100 * 3^(12/3)
    - asks: ["t:hour/hours"]
      equations: [y = a*3^(t/h)]
      quantities: {h: count 2..24, t: count 2..200}
      text: >-
        A lab dish has {a} bacteria. The number triples every {h} hours. After how many hours are there {y} bacteria?
      example: 100 * 3^(t/3) = 24300
    - asks: ["y:bacterium/bacteria"]
      equations: [y = a*k^t]
      quantities: {k: count 4..10}
      require: [t > 2]
      text: >-
        A lab dish has {a} bacteria. Every day, the number grows to {k:times} what it was. How many bacteria are there
        after {t} days?
      example: y = 20 * 4^5
    - asks: ["t:day/days"]
      equations: [y = a*k^t]
      quantities: {k: count 4..10}
      text: >-
        A lab dish has {a} bacteria. Every day, the number grows to {k:times} what it was. After how many days are there
        {y} bacteria?
      example: 20 * 4^t = 1280
    - asks: [t]
      labels: [round]
      equations: [y = k^t]
      quantities: {k: count 2..10, y: count 4..1000000}
      text: >-
        In the first round of a message chain, {k} people get a message. In each later round, {k:times} as many get it
        as in the round before. In which round do {y} people get it?
      example: 5^x = 625
    - asks: ["y:person/people"]
      equations: [y = a*k^(t - 1)]
      quantities: {k: multiple 1.5..10, y: count 4..5000000}
      text: >-
        On the first day, {a} people share a video. Each day after that, {k:times} as many people share it as the day
        before. How many people share it on day {t}?
      example: y = 3 * 2^(6 - 1)

- id: half-life
  situation: halving
  topic: exponents
  quantities: {a: measure 1..100000 gram/grams, y: measure 0.001..100000 gram/grams, t: count 2..20}
  prefer: true
  stories:
    - asks: [y]
      equations: [y = a*0.5^t, y = a*(1/2)^t]
      cast: {time: [day/days, year/years, hour/hours]}
      text: >-
        A lab has {a} of a radioactive substance. Half of what is left decays each {time}. How much is left after {t}
        {time+}?
      example: y = 800(0.5)^3
    - asks: ["y:player/players"]
      equations: [y = a*0.5^t, y = a*(1/2)^t]
      quantities: {a: count 8..1024, y: count 2..512}
      text: >-
        A tournament starts with {a} players. In each round, half of the players are knocked out. How many players are
        left after {t} rounds?
      example: y = 64(1/2)^4
    - asks: [y]
      equations: [y = a*0.5^(t/h), y = a*(1/2)^(t/h)]
      quantities: {h: count 2..30000, t: count 2..200000}
      rounding: hundredth
      text: >-
        A radioactive substance has a half-life of {h} years. How much of a sample of {a} is left after {t} years?
      example: y = 200(1/2)^(24/8)
    - asks: ["t:day/days"]
      equations: [y = a*0.5^t, y = a*(1/2)^t]
      text: >-
        A lab has {a} of a radioactive substance. Half of what is left decays each day. After how many days will the lab
        have {y} left?
      example: 800(0.5)^t = 50
    - asks: [y]
      equations: [y = a*r^t]
      quantities: {r: share 0.3..0.9, a: measure 2..100 foot, y: measure 0.1..100 foot, t: count 2..8}
      rounding: hundredth
      text: >-
        A ball is dropped from a height of {a}. Each bounce reaches {r} of the height before it. How high does the ball
        rise on bounce number {t}?
      example: y = 81(2/3)^3

- id: arithmetic-sequence
  situation: an arithmetic sequence
  topic: arithmetic
  equations: [y = a + (n - 1)*d]
  cast: {who: person}
  prefer: true
  stories:
    - asks: ["y:seat/seats"]
      quantities: {a: count 6..60, d: count 1..8, n: count 3..50, y: count 8..200}
      text: >-
        The first row of a theater has {a} seats. Each row has {d} more than the row before it. How many seats are in
        row {n}?
      example: x = 20 + (15 - 1)*2
    - asks: [y]
      quantities: {a: money 1..500, d: money 0.25..100, n: count 3..60, y: money}
      text: >-
        {who} saves {a} in the first week. Each week after that, {who.they} saves {d} more than the week before. How
        much does {who.they} save in week {n}?
      example: x = 5 + (12 - 1)*3
    - asks: [y]
      quantities: {a: money 15000..150000, d: money 200..10000, n: count 3..35, y: money}
      text: >-
        A job pays {a} in the first year, with a raise of {d} each year after that. What does it pay in year {n}?
      example: x = 40000 + (10 - 1)*1500
    - asks: [n]
      labels: [row]
      quantities: {a: count 6..60, d: count 1..8, n: count 3..50, y: count 8..200}
      text: >-
        The first row of a theater has {a} seats. Each row has {d} more than the row before it. Which row has {y} seats?
      example: 20 + (n - 1)*2 = 48
    - asks: [n]
      labels: [week]
      quantities: {a: money 1..500, d: money 0.25..100, n: count 3..60, y: money}
      text: >-
        {who} saves {a} in the first week. Each week after that, {who.they} saves {d} more than the week before. In
        which week does {who.they} save {y}?
      example: 5 + (n - 1)*3 = 50
    - asks: ["d:seat/seats"]
      quantities: {a: count 4..60, d: count 1..8, n: count 3..50, y: count 8..200}
      text: >-
        A theater has {a} seats in the first row and {y} seats in row {n}. The number of seats goes up by the same
        amount from each row to the next. What is that amount?
      example: 20 + (15 - 1)d = 48
    - asks: ["a:seat/seats"]
      quantities: {a: count 4..60, d: count 1..8, n: count 3..50, y: count 8..200}
      text: >-
        Each row of a theater has {d} more seats than the row before it. Row {n} has {y} seats. How many seats are in
        the first row?
      example: a + (15 - 1)*2 = 48
    - asks: ["y:can/cans"]
      equations: [y = a - (n - 1)*d]
      quantities: {a: count 6..120, d: count 1..8, n: count 3..25, y: count}
      text: >-
        A store display has {a} cans in its bottom layer. Each layer has {d} fewer than the one below it. How many cans
        are in layer {n}, counting from the bottom?
      example: x = 30 - (8 - 1)*2
    - asks: [y]
      equations: [y = a + (n - 1)*(-d), y = a - (n - 1)*d]
      quantities: {a: money 10..5000, d: money 1..300, n: count 3..52, y: money}
      text: >-
        In the first week, the balance on a gift card is {a}. Each week after that, it is {d} less than the week before.
        What is the balance in week {n}?
      example: a = 100 + (10 - 1)(-5)
    - asks: ["y:seat/seats"]
      equations: [y = n/2*(a + b)]
      quantities: {a: count 1..60, b: count 8..200, n: count 4..60, y: count, step: count}
      derived: {step: (b - a)/(n - 1)}
      require: [a < b]
      text: >-
        A theater has {n} rows, with {a} seats in the first and {b} in the last. The number of seats goes up by the same
        amount from each row to the next. How many seats are there in all?
      example: S = 10/2 * (20 + 38)

- id: rate-of-change
  situation: slope as a rate of change
  topic: measurement
  equations: [m = (b - a)/(d - c)]
  cast: {who: person}
  require: [d > c]
  prefer: true
  stories:
    - asks: [m]
      quantities: {a: measure 1..60 inch, b: measure 1..80 inch, c: count 1..16, d: count 2..20, m: measure 0.1..6 inch}
      require: [a >= m*c]
      text: >-
        A plant is {a} tall after {c:week/weeks} and {b} tall after {d} weeks. It grows at a steady rate. How much does
        it grow per week?
      example: m = (14 - 6)/(5 - 1)
    - asks: [m]
      quantities: {a: money 5..10000, b: money 5..20000, c: count 1..50, d: count 2..60, m: money 2..500}
      require: [a >= m*c]
      text: >-
        {who} saves the same amount each week. After {c:week/weeks} {who.they} has {a}, and after {d} weeks {who.they}
        has {b}. How much does {who.they} save per week?
      example: m = (250 - 100)/(8 - 2)
    - asks: [m]
      quantities:
        a: measure 10..900 mile
        b: measure 10..1200 mile
        c: measure 0.5..12 hour
        d: measure 1..14 hour
        m: speed 20..90 mile
      require: [a >= m*c]
      text: >-
        A train moves at a steady speed. It is {a} from a station after {c} and {b} from it after {d}. What is its
        speed?
      example: m = (300 - 120)/(5 - 2)
    - asks: [m]
      quantities:
        a: measure 1..20000 gallon/gallons
        b: measure 1..20000 gallon/gallons
        c: count 1..120
        d: count 2..180
        m: signed -300..300 gallon per minute/gallons per minute
      require: [a != b]
      units: us
      text: >-
        A tank has {a} of water after {c:minute/minutes} and {b} after {d} minutes. What is the average rate of change
        of the amount of water?
      example: m = (20 - 50)/(8 - 2)
    - asks: [m]
      quantities:
        a: measure 1..20000 liter/liters
        b: measure 1..20000 liter/liters
        c: count 1..120
        d: count 2..180
        m: signed -300..300 liter per minute/liters per minute
      require: [a != b]
      units: metric
      text: >-
        A tank has {a} of water after {c:minute/minutes} and {b} after {d} minutes. What is the average rate of change
        of the amount of water?
      example: m = (20 - 50)/(8 - 2)
    - asks: [m]
      quantities:
        a: signed -40..110 degree/degrees
        b: signed -40..110 degree/degrees
        c: count 1..11
        d: count 2..11
        m: signed -6..4 degree per hour/degrees per hour
      prefer: seldom
      text: >-
        The temperature is {a} at {c} p.m. and {b} at {d} p.m. What is the average rate of change of the temperature?
      example: m = (-4 - 8)/(5 - 1)
    - asks: [m]
      quantities:
        a: signed -40..110 degree/degrees
        b: signed -40..110 degree/degrees
        c: integer -11..0 hour
        d: integer 1..11 hour
        m: signed -10..10 degree per hour/degrees per hour
      require: [c < 0, d > 0]
      text: >-
        The temperature is {a} at {c:abs} before noon and {b} at {d} after noon. What is the average rate of change of
        the temperature?
      example: m = (5 - (-3))/(2 - (-2))
    - asks: [m]
      equations: [m = (b - a)/(d - 0)]
      quantities:
        a: measure 1..20000 gallon/gallons
        b: measure 1..20000 gallon/gallons
        d: count 2..180
        m: signed -300..300 gallon per minute/gallons per minute
      units: us
      text: >-
        A tank starts with {a} of water. After {d} minutes it has {b}. What is the average rate of change of the amount
        of water?
      example: m = (35 - 5)/(6 - 0)
    - asks: [m]
      equations: [m = (b - a)/(d - 0)]
      quantities:
        a: measure 1..20000 liter/liters
        b: measure 1..20000 liter/liters
        d: count 2..180
        m: signed -300..300 liter per minute/liters per minute
      units: metric
      text: >-
        A tank starts with {a} of water. After {d} minutes it has {b}. What is the average rate of change of the amount
        of water?
      example: m = (35 - 5)/(6 - 0)
    - asks: [b]
      quantities: {a: measure 1..60 inch, b: measure 1..80 inch, c: count 1..16, d: count 2..20, m: measure 0.1..6 inch}
      require: [a >= m*c]
      text: >-
        A plant grows {m} per week. It is {a} tall after {c:week/weeks}. How tall is it after {d} weeks?
      example: (y - 6)/(5 - 1) = 2

- id: linear-function
  situation: a linear function at a given input
  topic: money
  unknowns: [x, y]
  cast: {who: person}
  stories:
    - asks: [y]
      equations: [y = a*x + b; x = n]
      cast: {plan: service}
      quantities: {a: money plan.rate, b: money plan.fee, n: count plan.count, x: count, y: money}
      text: >-
        {plan} charges a {b} {plan.fee_name} plus {a} per {plan.use}. What is the total cost for {n:plan.use}?
      example: y = 12x + 25; x = 6
    - asks: [y]
      equations: [y = a*x + b; x = n]
      quantities:
        a: measure 0.1..6 inch
        b: measure 0.5..40 inch
        n: measure 1..16 week
        x: number
        y: measure 1..80 inch
      text: >-
        A plant is {b} tall and grows {a} per week. How tall will it be after {n}?
      example: y = 2x + 3; x = 4
    - asks: [y]
      equations: [y = b - a*x; x = n]
      quantities:
        a: measure 0.25..100 gallon
        b: measure 4..20000 gallon
        n: measure 1..240 minute
        x: number
        y: measure 0.5..20000 gallon
      text: >-
        A tank has {b} of water in it and drains at {a} per minute. How much is left after {n}?
      example: y = -5x + 80; x = 6
    - asks: [y]
      equations: [y = a*x - b; x = n]
      quantities: {a: money 1..60, b: money 1..1000, n: count 2..300, x: count, y: money}
      text: >-
        {who} spends {b} on supplies and sells bracelets for {a} each. What is the profit on {n} bracelets?
      example: y = 8x - 20; x = 6
    - asks: ["x:plan.use"]
      equations: [y = a*x + b; y = t]
      cast: {plan: service}
      quantities: {a: money plan.rate, b: money plan.fee, x: count plan.count, t: money, y: money}
      text: >-
        {plan} charges a {b} {plan.fee_name} plus {a} per {plan.use}. For how many {plan.use+} is the total cost {t}?
      example: y = 12x + 25; y = 97
    - asks: [y]
      unknowns: [y]
      equations: [y = b - a*n]
      quantities:
        a: measure 0.25..100 gallon
        b: measure 4..20000 gallon
        n: measure 2..240 minute
        y: measure 0.5..20000 gallon
      text: >-
        A tank has {b} of water in it and drains at {a} per minute. How much is left after {n}?
      example: y = -5(6) + 80
    - asks: [y]
      unknowns: [y]
      equations: [y = k*c + b]
      quantities:
        k: number 1.8..1.8
        b: number 32..32
        c: signed -60..250 degree Celsius/degrees Celsius
        y: signed -80..500 degree Fahrenheit/degrees Fahrenheit
      prefer: true
      text: >-
        To change a Celsius temperature to Fahrenheit, multiply it by {k} and add {b}. What is {c} in degrees
        Fahrenheit?
      example: F = 9/5 * 20 + 32
    - asks: [c]
      unknowns: [c]
      equations: [y = k*c + b]
      quantities:
        k: number 1.8..1.8
        b: number 32..32
        c: signed -60..250 degree Celsius/degrees Celsius
        y: signed -80..500 degree Fahrenheit/degrees Fahrenheit
      prefer: true
      text: >-
        To change a Celsius temperature to Fahrenheit, multiply it by {k} and add {b}. What Celsius temperature is {y}?
      example: 1.8C + 32 = 77

- id: scientific-notation
  situation: scientific notation
  topic: exponents
  quantities: {a: number 1..9.999, b: number 1..9.999, m: integer -15..30, n: integer -15..30}
  derived: {first: a*10^m}
  prefer: true
  stories:
    - asks: ["x:meter/meters"]
      equations: [x = a*10^m*b*10^n]
      quantities: {first: number 299000000..300000000, second: number 10..100000000, x: number}
      derived: {second: b*10^n}
      text: >-
        Light travels about {a} × 10{m:power} meters per second. At that speed, how far does it travel in {b} ×
        10{n:power} seconds?
      example: (3 × 10^8)(5 × 10^2)
    - asks: ["x:kilometer/kilometers"]
      equations: [x = a*10^m*b*10^n]
      quantities: {first: number 10000..600000, second: number 10..400000, x: number}
      derived: {second: b*10^n}
      text: >-
        A space probe travels {a} × 10{m:power} kilometers per hour. How far does it travel in {b} × 10{n:power} hours?
      example: (4 × 10^4)(2 × 10^3)
    - asks: ["x:bacterium/bacteria"]
      equations: [x = a*10^m*b*10^n]
      quantities: {first: number 100..100000000000, second: number 10..1000000, x: count}
      derived: {second: b*10^n}
      text: >-
        A water sample has {a} × 10{m:power} bacteria per liter. How many bacteria are in {b} × 10{n:power} liters of
        this water?
      example: (2 × 10^6)(3 × 10^3)
    - asks: ["x:byte/bytes"]
      equations: [x = a*10^m*b*10^n]
      quantities: {first: number 1000..100000000000, second: number 100..10000000000, x: count}
      derived: {second: b*10^n}
      text: >-
        A data center stores {b} × 10{n:power} files of {a} × 10{m:power} bytes each. How many bytes is that in all?
      example: (2 × 10^6)(3 × 10^5)
    - asks: ["x:gram/grams"]
      equations: [x = a*10^m*b*10^n]
      quantities: {first: number 0.000001..0.9, second: number 100..100000000000, x: number}
      derived: {second: b*10^n}
      text: >-
        A seed has a mass of {a} × 10{m:power} grams. What is the mass of {b} × 10{n:power} such seeds?
      example: (2 × 10^-3)(4 × 10^6)
    - asks: ["x:second/seconds"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 300000000..100000000000000000, second: number 299000000..300000000, x: number}
      derived: {second: b*10^n}
      text: >-
        Light travels about {b} × 10{n:power} meters per second. At that speed, how many seconds does it take to travel
        {a} × 10{m:power} meters?
      example: (1.5 × 10^11)/(3 × 10^8)
    - asks: ["x:file/files"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 100000..1000000000000000, second: number 100..100000000000, x: count 2..100000000000}
      derived: {second: b*10^n}
      text: >-
        A drive holds {a} × 10{m:power} bytes. How many files of {b} × 10{n:power} bytes each can it hold?
      example: (8 × 10^9)/(2 × 10^6)
    - asks: ["x:person per square kilometer/people per square kilometer"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 100000..1500000000, second: number 100..17000000, x: number 2..2000}
      derived: {second: b*10^n}
      text: >-
        A country has {a} × 10{m:power} people and an area of {b} × 10{n:power} square kilometers. How many people is
        that per square kilometer?
      example: (6 × 10^7)/(3 × 10^5)
    - asks: ["x:seed/seeds"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 1..1000000, second: number 0.000001..0.9, x: count}
      derived: {second: b*10^n}
      text: >-
        A batch of seeds has a mass of {a} × 10{m:power} grams. Each seed has a mass of {b} × 10{n:power} grams. How
        many seeds are in the batch?
      example: (6 × 10^2)/(3 × 10^-3)
    - asks: ["x:bacterium/bacteria"]
      equations: [x = a*10^m + b*10^n]
      quantities: {first: number 100..1000000000000, second: number 100..1000000000000, x: count}
      derived: {second: b*10^n}
      text: >-
        One lab dish has {a} × 10{m:power} bacteria, and another has {b} × 10{n:power}. How many bacteria are there in
        all?
      example: 3.2 × 10^6 + 4.5 × 10^5
    - asks: ["x:kilometer/kilometers"]
      equations: [x = a*10^m - b*10^n]
      quantities: {first: number 1000..30000000000, second: number 1000..30000000000, x: number}
      derived: {second: b*10^n}
      text: >-
        One spacecraft is {a} × 10{m:power} kilometers from Earth, and another is {b} × 10{n:power} kilometers from
        Earth. How much farther from Earth is the first?
      example: 2.3 × 10^8 - 1.5 × 10^8
    - asks: ["x:byte/bytes"]
      equations: [x = a*10^m*k]
      quantities: {first: number 1000..10000000000, k: count 2..100000, x: count}
      text: >-
        A file takes up {a} × 10{m:power} bytes. How many bytes do {k} files of this size take up?
      example: x = 6 × 10^5 × 40
    - asks: ["x:gram/grams"]
      equations: [x = a*10^m*k]
      quantities: {first: number 0.000001..0.9, k: count 11..10000000, x: number}
      text: >-
        A seed has a mass of {a} × 10{m:power} grams. What is the mass of {k} such seeds?
      example: x = 6 × 10^-4 × 500

- id: to-celsius
  situation: a temperature formula
  topic: measurement
  quantities:
    k: share 0.555..0.556
    b: number 32..32
    c: signed -60..250 degree Celsius/degrees Celsius
    f: signed -80..500 degree Fahrenheit/degrees Fahrenheit
  prefer: true
  rounding: tenth
  stories:
    - asks: [c]
      equations: [c = k*(f - b)]
      text: >-
        To change a Fahrenheit temperature to Celsius, subtract {b} and then multiply by {k}. What is {f} in degrees
        Celsius?
      example: C = 5/9(68 - 32)
    - asks: [f]
      equations: [c = k*(f - b)]
      text: >-
        To change a Fahrenheit temperature to Celsius, subtract {b} and then multiply by {k}. What Fahrenheit
        temperature is {c}?
      example: 20 = 5/9(F - 32)

- id: value-of-a-line
  situation: a linear function at a given input
  topic: measurement
  equations: [y = a*n + b, y = b + a*n]
  cast: {who: person}
  letters: [y, f, g, C, T]
  grade: 6
  ordered: true
  stories:
    - asks: [y]
      quantities: {a: money 3..150, b: money 5..3000, n: count 2..52, y: money}
      text: >-
        {who} has saved {b} and adds {a} each week. How much will {who.they} have after {n:week/weeks}?
      example: y = 12(5) + 35
    - asks: [y]
      quantities: {a: measure 0.2..4 inch, b: measure 1..30 inch, n: measure 2..16 week, y: measure 1..70 inch}
      text: >-
        A plant is {b} tall and grows {a} per week. How tall will it be after {n}?
      example: y = 1.5(8) + 4.2
    - asks: [y]
      quantities:
        a: measure 0.5..60 gallon
        b: measure 5..5000 gallon
        n: measure 2..90 minute
        y: measure 1..9000 gallon
      text: >-
        A tank has {b} of water in it. A hose adds {a} per minute. How much water is in the tank after {n}?
      example: y = 4(15) + 52
    - asks: [y]
      quantities: {a: money 1..4, b: money 2..8, n: number 2..30, y: money}
      units: us
      text: >-
        A taxi charges {b} plus {a} per mile. What is the fare for a ride of {n:mile/miles}?
      example: y = 2.5(8) + 4
    - asks: [y]
      quantities: {a: money 0.1..1.5, b: money 15..90, n: number 10..600, y: money}
      units: us
      text: >-
        Renting a van costs {b} plus {a} per mile. What is the cost of driving it {n:mile/miles}?
      example: y = 0.8(15) + 52
    - asks: [y]
      quantities: {a: money plan.rate, b: money plan.fee, n: count plan.count, y: money}
      cast: {plan: service}
      text: >-
        {plan} charges a {b} {plan.fee_name} plus {a} per {plan.use}. What is the total cost for {n:plan.use}?
      example: C = 15 + 4(6)

- id: falling-sequence
  situation: an arithmetic sequence
  topic: arithmetic
  equations: [y = a - (n - 1)*d]
  prefer: true
  stories:
    - asks: [n]
      quantities: {a: count 6..120, d: count 1..8, n: count 3..25, y: count}
      labels: [layer]
      text: >-
        A store display has {a} cans in its bottom layer. Each layer has {d} fewer than the one below it. Which layer,
        counting from the bottom, has {y:can/cans}?
      example: 100 - 5(n - 1) = 35

- id: scientific-distances
  situation: scientific notation
  topic: exponents
  quantities: {a: number 1..9.999, b: number 1..9.999, m: integer -15..30, n: integer -15..30}
  derived: {first: a*10^m}
  prefer: true
  stories:
    - asks: ["x:meter/meters"]
      equations: [x = a*10^m*k]
      quantities: {first: number 299000000..300000000, k: count 2..20000, x: number}
      text: >-
        Light travels about {a} × 10{m:power} meters per second. At that speed, how far does it travel in {k} seconds?
      example: (3 × 10^8) × 500
    - asks: ["x:second/seconds"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 300000..6000000000, second: number 299000..300000, x: number}
      derived: {second: b*10^n}
      text: >-
        Light travels about {b} × 10{n:power} kilometers per second. At that speed, how many seconds does it take to
        travel {a} × 10{m:power} kilometers?
      example: (1.5 × 10^8)/(3 × 10^5)
    - asks: ["x:time as many/times as many"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 100000..40000000, second: number 1000..5000000, x: number 2..9000}
      derived: {second: b*10^n}
      require: [second <= 90000]
      text: >-
        A city has {a} × 10{m:power} people, and a smaller town has {b} × 10{n:power}. How many times as many people
        does the city have?
      example: (6 × 10^6) ÷ (2 × 10^3)

- id: scientific-sizes
  situation: scientific notation
  topic: exponents
  quantities: {a: number 1..9.999, b: number 1..9.999, m: integer -15..30, n: integer -15..30}
  derived: {first: a*10^m}
  prefer: true
  stories:
    - asks: ["x:gram/grams"]
      equations: [x = a*10^m + b*10^n]
      quantities: {first: number 0.0000001..0.9, second: number 0.0000001..0.9, x: number}
      derived: {second: b*10^n}
      text: >-
        One lab sample has a mass of {a} × 10{m:power} grams, and another has a mass of {b} × 10{n:power} grams. What is
        their total mass?
      example: 2.5 × 10^-3 + 3 × 10^-4
    - asks: ["x:time as long/times as long"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 0.0005..0.05, second: number 0.0000003..0.00002, x: number}
      derived: {second: b*10^n}
      text: >-
        An insect is {a} × 10{m:power} meters long, and a bacterium is {b} × 10{n:power} meters long. How many times as
        long is the insect?
      example: (6 × 10^-3)/(2 × 10^-6)
    - asks: ["x:time as many/times as many"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 6000000000..9000000000, second: number 1000000..1500000000, x: number}
      derived: {second: b*10^n}
      text: >-
        The world has about {a} × 10{m:power} people. One country has about {b} × 10{n:power}. How many times as many
        people does the world have?
      example: (8 × 10^9)/(4 × 10^7)
    - asks: ["x:person/people"]
      equations: [x = a*10^m - k]
      quantities: {first: number 100000..30000000, k: count 20000..30000000, x: count}
      text: >-
        One city has {a} × 10{m:power} people, and another has {k}. How many more people live in the first city?
      example: 1.2 × 10^6 - 850,000

- id: times-as-large-rounded
  situation: scientific notation
  topic: exponents
  quantities: {a: number 1..9.999, b: number 1..9.999, m: integer 2..15, n: integer 2..15}
  derived: {first: a*10^m, second: b*10^n}
  rounding: tenth
  prefer: false
  stories:
    - asks: ["x:time as many/times as many"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 1000..100000000000000, second: number 100..100000000000000, x: number 1.1..9000}
      text: >-
        One lab dish has {a} × 10{m:exponent} bacteria, and another has {b} × 10{n:exponent}. About how many times as
        many does the first dish have?
      example: (7 × 10^9)/(3 × 10^8)

- id: growth-asked-backward
  situation: repeated multiplication
  topic: exponents
  grade: 9
  stories:
    - asks: [t]
      equations: [y = a*(1/2)^(t/h), y = a*0.5^(t/h)]
      quantities:
        a: measure 2..5000 gram
        y: measure 0.1..5000 gram
        h: measure 2..9000 year
        t: measure 2..90000 year
      units: metric
      text: >-
        A radioactive substance has a half-life of {h}. After how many years will a sample of {a} have decayed to {y}?
      example: 400 · (1/2)^(t/5) = 50
    - asks: [t]
      equations: [y = a*2^(t/h)]
      quantities: {a: count 10..90000, y: count, h: measure 2..24 hour, t: measure 2..200 hour}
      text: >-
        A lab dish has {a} bacteria. The number doubles every {h}. After how many hours are there {y} bacteria?
      example: 50 · 2^(t/3) = 800
    - asks: [n]
      equations: [y = a*k^(n - 1)]
      quantities: {a: count 2..500, k: count 2..6, y: count, n: count 3..20}
      labels: [day]
      text: >-
        On the first day, {a} people share a video. Each day after that, {k:times} as many people share it as the day
        before. On which day do {y} people share it?
      example: 2 · 3^(n - 1) = 162
