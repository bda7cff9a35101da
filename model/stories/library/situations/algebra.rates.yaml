# Travel, work, mixtures and interest.

- id: wind-and-current
  situation: with and against the wind or current
  topic: motion
  unknowns: [p, w]
  quantities: {t: measure 0.25..12 hour, u: measure 0.25..14 hour}
  require: [p > 2*w]
  prefer: true
  stories:
    - asks: [p, w]
      labels: [plane, wind]
      equations: [t*(p + w) = d; t*(p - w) = e, t*p + t*w = d; t*p - t*w = e]
      quantities: {p: speed 80..700 mile, w: speed 3..150 mile, d: measure 50..7000 mile, e: measure 50..7000 mile}
      text: >-
        A plane flies {d} with the wind in {t}. Against the same wind, it flies only {e} in the same time. What are the
        plane's speed in still air and the speed of the wind?
      example: 4(p + w) = 2400; 4(p - w) = 2000
    - asks: [p, w]
      labels: [plane, wind]
      equations: [t*(p + w) = d; u*(p - w) = d, t*p + t*w = d; u*p - u*w = d, p + w = d/t; p - w = d/u]
      quantities: {p: speed 80..700 mile, w: speed 3..150 mile, d: measure 50..7000 mile, e: measure 50..7000 mile}
      text: >-
        A plane flies {d} with the wind in {t}. Against the same wind, the return trip takes {u}. What are the plane's
        speed in still air and the speed of the wind?
      example: 5(p + w) = 3000; 6(p - w) = 3000
    - asks: [p, w]
      labels: [plane, wind]
      equations: [t*(p + w) = d; u*(p - w) = e]
      quantities: {p: speed 80..700 mile, w: speed 3..150 mile, d: measure 50..7000 mile, e: measure 50..7000 mile}
      require: [t != u, d != e]
      text: >-
        A plane flies {d} with the wind in {t}. Against the same wind, it flies {e} in {u}. What are the plane's speed
        in still air and the speed of the wind?
      example: 2(p + w) = 1200; 4(p - w) = 2000
    - asks: [p, w]
      labels: [plane, wind]
      equations: [p + w = d; p - w = e]
      letters: [w, wind]
      quantities: {p: speed 80..700 mile, w: speed 3..150 mile, d: speed 2..850 mile, e: speed 1..700 mile}
      prefer: false
      text: >-
        A plane flies {d} with the wind and {e} against it. What are the plane's speed in still air and the speed of the
        wind?
      example: p + w = 600; p - w = 500
    - asks: [p, w]
      labels: [boat, current]
      equations: [t*(p + w) = d; t*(p - w) = e, t*p + t*w = d; t*p - t*w = e]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile, d: measure 1..300 mile, e: measure 1..300 mile}
      text: >-
        A boat travels {d} downstream in {t}. Going upstream, it travels only {e} in the same time. What are the boat's
        speed in still water and the speed of the current?
      example: 4(p + w) = 48; 4(p - w) = 32
    - asks: [p, w]
      labels: [boat, current]
      equations: [t*(p + w) = d; u*(p - w) = d, t*p + t*w = d; u*p - u*w = d, p + w = d/t; p - w = d/u]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile, d: measure 1..300 mile, e: measure 1..300 mile}
      text: >-
        A boat travels {d} downstream in {t}. Going upstream, the return trip takes {u}. What are the boat's speed in
        still water and the speed of the current?
      example: 2(p + w) = 24; 3(p - w) = 24
    - asks: [p, w]
      labels: [boat, current]
      equations: [t*(p + w) = d; u*(p - w) = e]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile, d: measure 1..300 mile, e: measure 1..300 mile}
      require: [t != u, d != e]
      text: >-
        A boat travels {d} downstream in {t}. Going upstream, it travels {e} in {u}. What are the boat's speed in still
        water and the speed of the current?
      example: 2(p + w) = 24; 4(p - w) = 32
    - asks: [p, w]
      labels: [boat, current]
      equations: [p + w = d; p - w = e]
      letters: [c, current]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile, d: speed 2..850 mile, e: speed 1..700 mile}
      prefer: false
      text: >-
        A boat goes {d} downstream and {e} upstream. What are the boat's speed in still water and the speed of the
        current?
      example: p + w = 12; p - w = 8
    - asks: [p]
      unknowns: [p]
      equations: [t*(p + w) = u*(p - w)]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile}
      text: >-
        A boat takes {t} to go downstream and {u} to come back. The current flows at {w}. What is the boat's speed in
        still water?
      example: 2(x + 3) = 3(x - 3)
    - asks: [p]
      unknowns: [p]
      equations: [t*(p + w) = u*(p - w)]
      quantities: {p: speed 80..700 mile, w: speed 5..150 mile}
      text: >-
        A plane takes {t} to fly to a city with a tailwind of {w}. The flight back against the same wind takes {u}. What
        is the plane's speed in still air?
      example: 4(x + 30) = 5(x - 30)
    - asks: [w]
      unknowns: [w]
      equations: [t*(p + w) = u*(p - w)]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile}
      text: >-
        A boat goes {p} in still water. It takes {t} to go downstream and {u} to come back. How fast is the current?
      example: 2(15 + x) = 3(15 - x)
    - asks: [p]
      unknowns: [p]
      equations: [d/(p + w) = e/(p - w)]
      quantities: {p: speed 2..45 mile, w: speed 0.5..10 mile, d: measure 1..300 mile, e: measure 1..300 mile}
      text: >-
        A river flows at {w}. A boat goes {d} downstream in the same time that it takes to go {e} upstream. What is the
        boat's speed in still water?
      example: 36/(x + 2) = 24/(x - 2)

- id: two-travelers
  situation: distance, rate and time for two
  topic: motion
  cast: {who: person, other: person, car: [car/cars, train/trains, bus/buses, truck/trucks]}
  quantities:
    a: speed 20..85 mile
    b: speed 20..85 mile
    d: measure 5..1500 mile
    t: measure 0.1..14 hour
    h: measure 0.25..8 hour
  stories:
    - asks: [t]
      equations: [a*t + b*t = d, (a + b)*t = d, a*t = d - b*t]
      letters: [t]
      text: >-
        Two {car+} are {d} apart and head toward each other. One goes {a}, and the other goes {b}. After how many hours
        do they meet?
      example: 60t + 40t = 300
    - asks: [t]
      equations: [a*t + b*t = d, (a + b)*t = d]
      letters: [t]
      text: >-
        Two {car+} leave the same place at the same time and go in opposite directions. One goes {a}, and the other goes
        {b}. After how many hours are they {d} apart?
      example: 55t + 65t = 360
    - asks: [t]
      equations: [a*t + b*t = d, (a + b)*t = d]
      letters: [t]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, t: measure 0.1..6 hour}
      text: >-
        {who} and {other} are {d} apart and start to bike toward each other. {who} rides at {a}, and {other} rides at
        {b}. After how many hours do they meet?
      example: 12t + 8t = 50
    - asks: [t]
      equations: [a*t - b*t = d]
      letters: [t]
      text: >-
        Two {car+} leave the same place at the same time and go the same way. One goes {a}, and the other goes {b}.
        After how many hours are they {d} apart?
      example: 65t - 50t = 45
    - asks: [t]
      equations: [a*t = b*(t + h)]
      prefer: true
      text: >-
        A {car} leaves a town at {b}. A second {car} leaves {h} later and follows it at {a}. How long does the second
        {car} take to catch up?
      example: 60t = 40(t + 2)
    - asks: [t]
      equations: [b*t = a*(t - h)]
      prefer: true
      text: >-
        A {car} leaves a town at {b}. A second {car} leaves {h} later and follows it at {a}. How long has the first
        {car} been traveling when the second catches up?
      example: 40t = 60(t - 1)
    - asks: [t]
      equations: [a*t = b*(t + h)]
      quantities: {a: speed 6..20 mile, b: speed 2..16 mile, t: measure 0.1..5 hour, h: measure 0.25..3 hour}
      text: >-
        {other} sets out on a trail at {b}. {who} starts {h} later and follows on a bike at {a}. How long does {who}
        take to catch up?
      example: 12t = 8(t + 1)
    - asks: [t]
      equations: [a*t + b*(t - h) = d]
      require: [t > h]
      text: >-
        Two towns are {d} apart. A {car} leaves one for the other at {a}. Another {car} leaves the second town {h} later
        and heads toward it at {b}. How long after the first {car} leaves do they meet?
      example: 50t + 60(t - 1) = 270
    - asks: [t]
      equations: [a*t = b*(h - t)]
      quantities: {h: measure 1..14 hour}
      text: >-
        A {car} goes to a city at {a} and returns by the same route at {b}. The travel time is {h} in all. How long does
        the trip to the city take?
      example: 60t = 40(5 - t)
    - asks: [a]
      equations: [t*a + t*(a + b) = d, t*(a + a + b) = d]
      quantities: {b: speed 2..30 mile}
      text: >-
        Two {car+} start {d} apart, head toward each other and meet after {t}. One goes {b} faster than the other. How
        fast does the slower one go?
      example: 3x + 3(x + 10) = 330
    - asks: [a]
      equations: [t*a = h*(a + b)]
      quantities: {b: speed 2..35 mile}
      text: >-
        A {car} makes a trip in {t}. Going {b} faster, it would make the trip in {h}. How fast does it go on the slower
        trip?
      example: 5x = 4(x + 10)
    - asks: [d]
      equations: [d/a + d/b = t]
      text: >-
        A {car} goes to a city at {a} and returns by the same route at {b}. The travel time is {t} in all. How far away
        is the city?
      example: x/60 + x/40 = 5
    - asks: [d]
      equations: [d/a + d/b = t]
      quantities: {a: speed 2..5 mile, b: speed 6..20 mile, d: measure 0.5..15 mile, t: measure 0.25..6 hour}
      text: >-
        {who} walks to a bike shop at {a} and rides back the same way at {b}. The travel time is {t} in all. How far
        away is the shop?
      example: x/4 + x/12 = 2
    - asks: [d]
      equations: [d/b - d/a = t, d/b = d/a + t]
      text: >-
        A {car} would take {t} longer to make a trip at {b} than at {a}. What is the distance?
      example: x/40 - x/60 = 1
    - asks: [a]
      equations: [d/a = e/(a + b)]
      quantities: {b: speed 2..35 mile, e: measure 5..1500 mile}
      text: >-
        One {car} goes {d} in the same time that another goes {e}. The second goes {b} faster than the first. How fast
        does the first go?
      example: 200/x = 240/(x + 10)

- id: working-together
  situation: work rates
  topic: work
  cast: {who: person, other: person}
  prefer: true
  rounding: hundredth
  stories:
    - asks: [t]
      equations: [1/a + 1/b = 1/t, t/a + t/b = 1, (1/a + 1/b)*t = 1, 1/a*t + 1/b*t = 1, t = 1/(1/a + 1/b)]
      cast: {chore: [paint a fence, paint a room, weed a garden, clean out a garage]}
      quantities: {a: measure 1..16 hour, b: measure 1..16 hour, t: measure 0.1..16 hour}
      text: >-
        {who} can {chore} in {a}. {other} can do the same job in {b}. How long will the job take if they work together?
      example: 1/3 + 1/6 = 1/t
    - asks: [t]
      equations: [1/a + 1/b = 1/t, t/a + t/b = 1, (1/a + 1/b)*t = 1, 1/a*t + 1/b*t = 1, t = 1/(1/a + 1/b)]
      quantities: {a: measure 1..60 hour, b: measure 1..60 hour, t: measure 0.1..60 hour}
      text: >-
        One pipe can fill a pool in {a}. Another can fill it in {b}. How long does it take to fill the pool with both
        pipes?
      example: 1/3 + 1/6 = 1/t
    - asks: [t]
      equations: [1/a + 1/b = 1/t, t/a + t/b = 1, (1/a + 1/b)*t = 1, 1/a*t + 1/b*t = 1, t = 1/(1/a + 1/b)]
      cast: {chore: [mow a lawn, rake a yard, shovel a driveway, wash a van]}
      quantities: {a: measure 10..180 minute, b: measure 10..180 minute, t: measure 0.1..180 minute}
      require: [a <= 3*b, b <= 3*a]
      text: >-
        {who} can {chore} in {a}, and {other} can do it in {b}. How long will it take them together?
      example: 1/20 + 1/25 = 1/t
    - asks: [t]
      equations: [1/a - 1/b = 1/t, t/a - t/b = 1, (1/a - 1/b)*t = 1, 1/a*t - 1/b*t = 1, t = 1/(1/a - 1/b)]
      quantities: {a: measure 1..90 hour, b: measure 1..90 hour, t: measure 0.1..90 hour}
      text: >-
        A pipe can fill an empty tank in {a}. A drain can empty the full tank in {b}. How long does it take to fill the
        empty tank with the drain open?
      example: 1/4 - 1/6 = 1/t
    - asks: [b]
      equations: [1/a + 1/b = 1/t, t/a + t/b = 1, 1/t - 1/a = 1/b]
      cast: {chore: [paint a fence, paint a room, weed a garden]}
      quantities: {a: measure 1..40 hour, b: measure 1..40 hour, t: measure 0.1..40 hour}
      text: >-
        Together, {who} and {other} can {chore} in {t}. Alone, {who} takes {a}. How long would {other} take alone?
      example: 1/6 + 1/x = 1/2
    - asks: [t]
      equations: [1/a + 1/b + 1/c = 1/t, t/a + t/b + t/c = 1]
      quantities: {a: measure 1..60 hour, b: measure 1..60 hour, t: measure 0.1..60 hour, c: measure 1..60 hour}
      text: >-
        Working alone, three pumps can empty a pond in {a}, {b} and {c}. How long do they take working together?
      example: 1/2 + 1/3 + 1/6 = 1/t
    - asks: [b]
      equations: [1/a + 1/b = 1/t, t/a + t/b = 1]
      quantities: {a: measure 8..240 minute, b: measure 8..240 minute, t: measure 0.1..240 minute}
      text: >-
        Two printers together can finish a job in {t}. The first alone takes {a}. How long would the second take alone?
      example: 1/30 + 1/x = 1/20
    - asks: [a]
      equations: [1/a + 1/(k*a) = 1/t]
      quantities: {k: multiple 2..6, a: measure 1..60 hour, t: measure 1..40 hour}
      text: >-
        Two pipes together fill a pool in {t}. Alone, the small pipe takes {k:times} as long as the large pipe. How long
        does the large pipe take alone?
      example: 1/x + 1/(2x) = 1/4
    - asks: [a]
      equations: [1/a + 1/(a + k) = 1/t]
      quantities: {k: measure 1..30 hour, a: measure 1..60 hour, t: measure 1..40 hour}
      text: >-
        Two pipes together fill a pool in {t}. Alone, the small pipe takes {k} longer than the large pipe. How long does
        the large pipe take alone?
      example: 1/x + 1/(x + 3) = 1/2

- id: inverse-variation
  situation: inverse variation
  topic: work
  equations: [a*b = c*x, x = a*b/c]
  stories:
    - asks: [x]
      cast: {job: [build a wall, paint a school, repair a road]}
      quantities: {a: count 2..60, c: count 2..60, b: measure 2..90 day, x: measure 1..120 day}
      require: [a != c]
      text: >-
        A crew of {a} workers can {job} in {b}. If everyone works at the same rate, how many days would {c} workers
        take?
      example: 6 * 10 = 4x
    - asks: [x]
      quantities: {a: speed 25..80 mile, c: speed 25..80 mile, b: measure 0.5..12 hour, x: measure 0.5..14 hour}
      require: [a != c]
      text: >-
        A drive takes {b} at {a}. How long would the same drive take at {c}?
      example: 60 * 3 = 45x

- id: mixtures
  situation: mixing two strengths
  topic: mixtures
  cast: {stuff: [acid, alcohol]}
  quantities:
    a: percent 0.01..0.95
    b: percent 0.01..0.95
    c: percent 0.01..0.95
    n: measure 1..2000 liter/liters
    x: measure 0.1..2000 liter/liters
    y: measure 0.1..2000 liter/liters
  prefer: true
  stories:
    - asks: [x, y]
      labels: ["{a} solution", "{b} solution"]
      equations: [x + y = n; a*x + b*y = c*n, x + y = n; a*x + b*y = c*(x + y)]
      quantities: {n: measure 0.1..60 liter/liters, x: measure 0.1..200 liter/liters, y: measure 0.1..60 liter/liters}
      require: [a < b]
      text: >-
        A chemist mixes a {a} {stuff} solution with a {b} {stuff} solution to make {n} of a {c} solution. How many
        liters of each does the chemist use?
      example: x + y = 10; 0.2x + 0.5y = 0.32(10)
    - asks: [x, y]
      labels: ["{a} solution", "{b} solution"]
      equations: [x + y = n; a*x + b*y = t]
      quantities:
        n: measure 0.1..60 liter/liters
        x: measure 0.1..200 liter/liters
        y: measure 0.1..60 liter/liters
        t: measure 0.01..2000 liter/liters
      require: [a < b]
      prefer: false
      text: >-
        A chemist mixes a {a} {stuff} solution with a {b} {stuff} solution. The {n} of mixture contain {t} of pure
        {stuff}. How many liters of each solution does the chemist use?
      example: x + y = 10; 0.2x + 0.5y = 3.2
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities: {n: measure 0.1..60 liter/liters, x: measure 0.1..200 liter/liters, y: measure 0.1..60 liter/liters}
      derived: {y: n - x}
      text: >-
        A chemist mixes a {a} {stuff} solution with a {b} {stuff} solution to make {n} of a {c} solution. How many
        liters of the {a} solution does the chemist use?
      example: 0.2x + 0.5(10 - x) = 0.32(10)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      quantities: {n: measure 0.1..60 liter/liters, x: measure 0.1..200 liter/liters, y: measure 0.1..60 liter/liters}
      text: >-
        A chemist has {n} of a {b} {stuff} solution. How many liters of a {a} solution must be added to make a {c}
        solution?
      example: 0.5x + 0.2(10) = 0.3(x + 10)
    - asks: [x]
      equations: [b*n = c*(x + n)]
      quantities: {n: measure 0.1..60 liter/liters, x: measure 0.1..200 liter/liters, y: measure 0.1..60 liter/liters}
      text: >-
        A chemist has {n} of a {b} {stuff} solution. How many liters of water must be added to make a {c} solution?
      example: 0.3(10) = 0.2(x + 10)
    - asks: [x, y]
      labels: ["{a} solution", "{b} solution"]
      equations: [x + y = n; a*x + b*y = c*n, x + y = n; a*x + b*y = c*(x + y)]
      quantities:
        n: measure 61..2000 milliliter/milliliters
        x: measure 5..2000 milliliter/milliliters
        y: measure 5..2000 milliliter/milliliters
      require: [a < b]
      text: >-
        A chemist mixes a {a} {stuff} solution with a {b} {stuff} solution to make {n} of a {c} solution. How many
        milliliters of each does the chemist use?
      example: x + y = 100; 0.2x + 0.5y = 0.32(100)
    - asks: [x, y]
      labels: ["{a} solution", "{b} solution"]
      equations: [x + y = n; a*x + b*y = t]
      quantities:
        n: measure 61..2000 milliliter/milliliters
        x: measure 5..2000 milliliter/milliliters
        y: measure 5..2000 milliliter/milliliters
        t: measure 0.01..2000 milliliter/milliliters
      require: [a < b]
      prefer: false
      text: >-
        A chemist mixes a {a} {stuff} solution with a {b} {stuff} solution. The {n} of mixture contain {t} of pure
        {stuff}. How many milliliters of each solution does the chemist use?
      example: x + y = 100; 0.2x + 0.5y = 32
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities:
        n: measure 61..2000 milliliter/milliliters
        x: measure 5..2000 milliliter/milliliters
        y: measure 5..2000 milliliter/milliliters
      derived: {y: n - x}
      text: >-
        A chemist mixes a {a} {stuff} solution with a {b} {stuff} solution to make {n} of a {c} solution. How many
        milliliters of the {a} solution does the chemist use?
      example: 0.2x + 0.5(100 - x) = 0.32(100)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      quantities:
        n: measure 61..2000 milliliter/milliliters
        x: measure 5..2000 milliliter/milliliters
        y: measure 5..2000 milliliter/milliliters
      text: >-
        A chemist has {n} of a {b} {stuff} solution. How many milliliters of a {a} solution must be added to make a {c}
        solution?
      example: 0.5x + 0.2(100) = 0.3(x + 100)
    - asks: [x]
      equations: [b*n = c*(x + n)]
      quantities:
        n: measure 61..2000 milliliter/milliliters
        x: measure 5..2000 milliliter/milliliters
        y: measure 5..2000 milliliter/milliliters
      text: >-
        A chemist has {n} of a {b} {stuff} solution. How many milliliters of water must be added to make a {c} solution?
      example: 0.3(100) = 0.2(x + 100)
    - asks: [x]
      equations: [a*x + b*(n - x) = t]
      quantities: {t: measure 0.1..100 liter/liters, n: measure 2..200 liter/liters}
      derived: {y: n - x}
      prefer: false
      text: >-
        One drink is {a} juice, and another is {b} juice. They are mixed to make {n} of punch that contain {t} of juice.
        How many liters of the first drink are used?
      example: 0.2x + 0.5(10 - x) = 3.2

- id: blends
  situation: mixing two prices
  topic: mixtures
  cast: {first: [cashews, almonds, walnuts], second: [raisins, peanuts]}
  quantities:
    a: money 1..25
    b: money 1..25
    c: money 1..25
    n: measure 2..200 pound/pounds
    x: measure 0.25..200 pound/pounds
    y: measure 0.25..200 pound/pounds
  prefer: true
  stories:
    - asks: [x, y]
      labels: ["{first}", "{second}"]
      equations: [x + y = n; a*x + b*y = c*n, x + y = n; a*x + b*y = c*(x + y)]
      require: [a > b]
      units: us
      text: >-
        A store mixes {first} worth {a} per pound with {second} worth {b} per pound. It makes {n} of a mix worth {c} per
        pound. How many pounds of each does it use?
      example: x + y = 20; 9x + 4y = 6(20)
    - asks: [x, y]
      labels: ["{first}", "{second}"]
      equations: [x + y = n; a*x + b*y = c*n, x + y = n; a*x + b*y = c*(x + y)]
      quantities:
        a: money 1..25
        b: money 1..25
        c: money 1..25
        n: measure 2..200 kilogram/kilograms
        x: measure 0.25..200 kilogram/kilograms
        y: measure 0.25..200 kilogram/kilograms
      require: [a > b]
      units: metric
      text: >-
        A store mixes {first} worth {a} per kilogram with {second} worth {b} per kilogram. It makes {n} of a mix worth
        {c} per kilogram. How many kilograms of each does it use?
      example: x + y = 20; 9x + 4y = 6(20)
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      derived: {y: n - x}
      units: us
      text: >-
        A shop blends tea worth {a} per pound with tea worth {b} per pound. It makes {n} of a blend worth {c} per pound.
        How many pounds of the {a} tea does it use?
      example: 9x + 4(20 - x) = 6(20)
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities:
        a: money 1..25
        b: money 1..25
        c: money 1..25
        n: measure 2..200 kilogram/kilograms
        x: measure 0.25..200 kilogram/kilograms
        y: measure 0.25..200 kilogram/kilograms
      derived: {y: n - x}
      units: metric
      text: >-
        A shop blends tea worth {a} per kilogram with tea worth {b} per kilogram. It makes {n} of a blend worth {c} per
        kilogram. How many kilograms of the {a} tea does it use?
      example: 9x + 4(20 - x) = 6(20)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      units: us
      text: >-
        A shop has {n} of tea worth {b} per pound. How many pounds of tea worth {a} per pound must it add to make a
        blend worth {c} per pound?
      example: 9x + 4(12) = 6(x + 12)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      quantities:
        a: money 1..25
        b: money 1..25
        c: money 1..25
        n: measure 2..200 kilogram/kilograms
        x: measure 0.25..200 kilogram/kilograms
        y: measure 0.25..200 kilogram/kilograms
      units: metric
      text: >-
        A shop has {n} of tea worth {b} per kilogram. How many kilograms of tea worth {a} per kilogram must it add to
        make a blend worth {c} per kilogram?
      example: 9x + 4(12) = 6(x + 12)

- id: two-investments
  situation: two rates of interest
  topic: interest
  unknowns: [x, y]
  labels: ["at {a}", "at {b}"]
  cast: {who: person}
  quantities:
    a: percent 0.005..0.15
    b: percent 0.005..0.15
    n: money 300..1000000
    t: money
    x: money 50..1000000
    y: money 50..1000000
  prefer: true
  stories:
    - asks: [x, y]
      equations: [x + y = n; a*x + b*y = t]
      quantities: {n: money 300..60000}
      text: >-
        {who} invests {n} in two accounts. One pays {a} simple interest per year, and the other pays {b}. The interest
        for one year is {t}. How much is in each account at the start?
      example: x + y = 10000; 0.05x + 0.08y = 680
    - asks: [x, y]
      equations: [x + y = n; a*x + b*y = t]
      text: >-
        A shop borrows {n} in two loans, one at {a} and one at {b} simple interest per year. It owes {t} in interest for
        the first year. How much is each loan?
      example: x + y = 8000; 4%x + 6%y = 380

- id: same-time-with-a-current
  situation: equal times with and against a current
  topic: motion
  quantities: {a: measure 2..120 mile, b: measure 2..160 mile, c: speed 1..8 mile, x: speed 4..40 mile}
  require: [x > c]
  prefer: true
  stories:
    - asks: [x]
      equations: [a/(x - c) = b/(x + c)]
      text: >-
        A boat goes {a} upstream in the same time that it goes {b} downstream. The current flows at {c}. What is the
        speed of the boat in still water?
      example: 12/(x - 2) = 20/(x + 2)
