# Products and quotients in which both numbers may be decimals, and moves of the decimal point.

- id: price-by-amount
  situation: price and amount
  topic: money
  equations: [p*w = t]
  cast: {who: person}
  quantities: {t: money 0.2..150, hundredths: count}
  derived: {hundredths: 200*w}
  require: [p >= 0.2, w >= 0.5]
  grade: 5
  stories:
    - asks: [t]
      cast: {stuff: stuff}
      quantities: {p: money stuff.price, w: measure stuff.amount}
      require: [w != 1]
      text: >-
        {stuff} costs {p} per {stuff.unit}. How much does it cost to buy {w}?
      example: 2.5 × 3.40
    - asks: [t]
      cast: {strip: strip}
      quantities: {p: money strip.price, w: measure strip.amount}
      require: [w != 1]
      text: >-
        {who} buys {w} of {strip} at {p} per {strip.unit}. How much does {who.they} pay?
      example: 1.5 × 0.80
    - asks: [p]
      equations: [t/w = p, p*w = t]
      cast: {stuff: stuff}
      quantities: {p: money stuff.price, w: measure stuff.amount}
      require: [w != 1]
      text: >-
        {who} pays {t} for {w} of {stuff}. What is the price per {stuff.unit}?
      example: 8.50 ÷ 2.5
    - asks: [w]
      equations: [t/p = w, p*w = t]
      cast: {stuff: stuff}
      quantities: {p: money stuff.price, w: measure stuff.amount}
      text: >-
        {stuff} costs {p} per {stuff.unit}. {who} spends {t} on it. How many {stuff.unit+} does {who.they} buy?
      example: 5.25 ÷ 1.5

- id: times-the-measure
  situation: times as many
  topic: measurement
  equations: [k*a = t]
  quantities: {k: multiple 1.1..12, hundredths: count}
  derived: {hundredths: 100*k}
  grade: 5
  stories:
    - asks: [t]
      quantities: {a: measure 0.2..20 mile, t: measure 0.3..60 mile}
      text: >-
        The [Pine|Creek] Trail is {a} long. The Ridge Trail is {k} times as long. How long is the Ridge Trail?
      example: 1.5 × 4.27
    - asks: [t]
      quantities: {a: measure 1..30 pound, t: measure 5..130 pound}
      text: >-
        A puppy weighed {a}. Now the dog weighs {k} times as much. How much does the dog weigh now?
      example: 3.2 × 12.6
    - asks: [t]
      quantities: {a: measure 2..36 foot, t: measure 6..120 foot}
      text: >-
        A young tree is {a} tall. An older tree is {k} times as tall. How tall is the older tree?
      example: 2.4 × 35.8
    - asks: ["k:time as long/times as long"]
      equations: [t/a = k, k*a = t]
      quantities: {a: measure 0.2..30 mile, t: measure 0.3..50 mile, k: multiple 1.1..40}
      text: >-
        The Ridge Trail is {t} long. The [Pine|Creek] Trail is {a} long. How many times as long is the Ridge Trail?
      example: 6.3 ÷ 1.8
    - asks: [a]
      equations: [t/k = a, k*a = t]
      quantities: {a: measure 1..40 pound, t: measure 5..130 pound}
      text: >-
        A dog weighs {t}. That is {k} times its weight as a puppy. How much did it weigh as a puppy?
      example: 43.2 ÷ 3.6

- id: weight-by-length
  situation: rate
  topic: building
  equations: [w*a = t]
  cast: {thing: [pipe, chain, cable]}
  quantities: {w: number 0.02..12, a: number 0.1..150, t: number}
  prefer: false
  require: [a != 1]
  grade: 5
  stories:
    - asks: ["t:kilogram/kilograms"]
      units: metric
      quantities: {w: number 0.02..8}
      text: >-
        One meter of {thing} has a mass of {w:kilogram/kilograms}. What is the mass of {a:meter/meters} of this {thing}?
      example: 0.4 × 0.7
    - asks: ["t:pound/pounds"]
      units: us
      text: >-
        One foot of {thing} weighs {w:pound/pounds}. How much does a piece {a:foot/feet} long weigh?
      example: 1.25 × 6.5
    - asks: ["a:meter/meters"]
      equations: [t/w = a, w*a = t]
      units: metric
      text: >-
        One meter of {thing} has a mass of {w:kilogram/kilograms}. A piece of this {thing} has a mass of
        {t:kilogram/kilograms}. How long is the piece?
      example: 0.28 ÷ 0.4

- id: fuel-used
  situation: rate
  topic: road trip
  cast: {vehicle: [car, van]}
  quantities: {g: number 0.2..25, r: number 14..55, t: number 3..800}
  require: [g != 1]
  units: us
  grade: 5
  stories:
    - asks: ["t:mile/miles"]
      equations: [r*g = t]
      text: >-
        A {vehicle} goes {r:mile/miles} on each gallon of gas. How far can it go on {g:gallon/gallons}?
      example: 28.5 × 6.4
    - asks: ["r:mile/miles"]
      equations: [t/g = r]
      text: >-
        A {vehicle} goes {t:mile/miles} on {g:gallon/gallons} of gas. How far does it go on each gallon?
      example: 182.4 ÷ 6.4

- id: small-masses
  situation: equal groups
  topic: measurement
  cast: {thing: [seed/seeds, bead/beads]}
  prefer: false
  quantities: {n: count 2..10000, k: measure 0.001..5 gram, t: measure 0.002..20000 gram, places: count}
  derived: {places: 1000*k}
  units: metric
  grade: 5
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        One {thing} has a mass of {k}. What is the mass of {n} of these {thing+}?
      example: 0.045 × 100
    - asks: [k]
      equations: [t/n = k, n*k = t]
      text: >-
        A pile of {n} identical {thing+} has a mass of {t}. What is the mass of one {thing}?
      example: 3.6 ÷ 100
    - asks: ["n:thing"]
      equations: [t/k = n, t/n = k]
      text: >-
        Each {thing} in a bag has a mass of {k}. Together they have a mass of {t}. How many {thing+} are in the bag?
      example: 4.8 ÷ 0.06
    - asks: [t]
      equations: [t/n = k]
      text: >-
        A bag holds {n} identical {thing+}. Each has a mass of {k}. What is their total mass?
      example: x ÷ 100 = 0.45

- id: many-parts
  situation: equal groups
  topic: work
  cast: {thing: [bolt/bolts, washer/washers, metal part/metal parts]}
  prefer: false
  quantities: {n: count 10..10000, k: measure 1..900 gram, t: measure 10..1000000 gram, places: count}
  derived: {places: 1000*k}
  units: metric
  grade: 5
  stories:
    - asks: [t]
      equations: [n*k = t]
      text: >-
        Each {thing} that a machine makes has a mass of {k}. What is the mass of {n:thing}?
      example: 34.56 × 100
    - asks: [k]
      equations: [t/n = k, n*k = t]
      require: [n <= 1000]
      text: >-
        Together, {n} identical {thing+} have a mass of {t}. What is the mass of one {thing}?
      example: 345.6 ÷ 10

- id: powers-of-ten
  situation: equal groups
  topic: exponents
  quantities: {a: measure 0.001..99 gram, ten: count 10..10, n: count 1..6, t: measure 0.0001..100000000 gram}
  units: metric
  grade: 5
  stories:
    - asks: [t]
      equations: [a*ten^2 = t]
      text: >-
        A box holds {ten} bags, with {ten} beads in each bag. Each bead has a mass of {a}. What is the mass of all the
        beads?
      example: 4.5 × 10^2
    - asks: [t]
      equations: [a*ten^3 = t]
      text: >-
        A crate holds {ten} boxes. Each box holds {ten} bags of {ten} beads. Each bead has a mass of {a}. What is the
        mass of all the beads?
      example: 4.5 × 10^3
    - asks: [t]
      equations: [a*ten^n = t]
      prefer: false
      text: >-
        A machine makes beads that each have a mass of {a}. What is the mass of {ten}{n:power} beads?
      example: 7 × 10^4
    - asks: [a]
      equations: [t/ten^2 = a]
      text: >-
        A box holds {ten} bags, with {ten} identical beads in each bag. All the beads together have a mass of {t}. What
        is the mass of one bead?
      example: 45 ÷ 10^2
    - asks: [a]
      equations: [t/ten^3 = a]
      text: >-
        A crate holds {ten} boxes. Each box holds {ten} bags of {ten} identical beads. All the beads together have a
        mass of {t}. What is the mass of one bead?
      example: 450 ÷ 10^3
