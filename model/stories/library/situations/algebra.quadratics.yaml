# Quadratic equations: areas, rows, borders, and falling objects.

- id: area-with-related-sides
  situation: an area with sides in terms of one another
  topic: quadratics
  cast: {shape: rectangle}
  quantities: {x: measure shape.side, y: measure shape.side, a: measure shape, s: area shape, k: multiple 1.5..8}
  require: [y > x]
  prefer: true
  rounding: hundredth
  stories:
    - asks: [x]
      equations: [x*(x + a) = s, x^2 + a*x = s, x^2 + a*x - s = 0]
      derived: {y: x + a}
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {a} more than its width. What is its width?
      example: x(x + 3) = 88
    - asks: [y, x]
      labels: [length, width]
      equations: [x*y = s; y = x + a, x*y = s; y - x = a, x*y = s; x = y - a]
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {a} more than its width. What are its length and width?
      example: l*w = 88; l = w + 3
    - asks: [x]
      equations: [x*(k*x) = s, k*x^2 = s, k*x^2 - s = 0]
      derived: {y: k*x}
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {k:times} its width. What is its width?
      example: x(2x) = 128
    - asks: [y, x]
      labels: [length, width]
      equations: [x*y = s; y = k*x]
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {k:times} its width. What are its length and width?
      example: l*w = 128; l = 2w
    - asks: [x]
      equations: [x*(k*x + a) = s, k*x^2 + a*x = s, k*x^2 + a*x - s = 0]
      derived: {y: k*x + a}
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {a} more than {k:times} its width. What is its width?
      example: x(2x + 3) = 152
    - asks: [y, x]
      labels: [length, width]
      equations: [x*y = s; y = k*x + a]
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {a} more than {k:times} its width. What are its length
        and width?
      example: l*w = 152; l = 2w + 3
    - asks: [x]
      equations: [x*(k*x - a) = s, k*x^2 - a*x = s, k*x^2 - a*x - s = 0]
      derived: {y: k*x - a}
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {a} less than {k:times} its width. What is its width?
      example: x(2x - 3) = 104
    - asks: [y, x]
      labels: [length, width]
      equations: [x*y = s; y = k*x - a]
      text: >-
        A rectangular {shape} has an area of {s}. Its length is {a} less than {k:times} its width. What are its length
        and width?
      example: l*w = 104; l = 2w - 3
    - asks: [y]
      equations: [y*(y - a) = s, y^2 - a*y = s, y^2 - a*y - s = 0, y^2 = a*y + s, a*y - y^2 + s = 0]
      derived: {x: y - a}
      text: >-
        A rectangular {shape} has an area of {s}. Its width is {a} less than its length. What is its length?
      example: x(x - 3) = 40
    - asks: [x]
      equations: [x*(a - x) = s, a*x - x^2 = s, x^2 - a*x + s = 0, x^2 + s = a*x, a*x - x^2 - s = 0]
      derived: {y: a - x}
      text: >-
        The length and width of a rectangular {shape} add up to {a}. Its area is {s}. How long is its shorter side?
      example: x(13 - x) = 40

- id: rows-and-columns-differ
  situation: rows with a related number in each
  topic: quadratics
  cast: {thing: [chair/chairs, apple tree/apple trees, tomato plant/tomato plants]}
  quantities: {x: count 2..60, y: count 2..80, a: count 1..30, s: count 12..3000, k: multiple 2..5}
  stories:
    - asks: ["x:row/rows"]
      equations: [x*(x + a) = s, x^2 + a*x = s, x^2 + a*x - s = 0]
      derived: {y: x + a}
      text: >-
        There are {s:thing} in equal rows. The number of {thing+} in each row is {a} more than the number of rows. How
        many rows are there?
      example: x^2 + 3x = 40
    - asks: ["x:row/rows"]
      equations: [x*(x - a) = s, x^2 - a*x = s, x^2 - a*x - s = 0]
      derived: {y: x - a}
      text: >-
        There are {s:thing} in equal rows. The number of {thing+} in each row is {a} less than the number of rows. How
        many rows are there?
      example: x^2 - 4x - 96 = 0
    - asks: ["x:row/rows"]
      equations: [x*(k*x + a) = s, k*x^2 + a*x = s, k*x^2 + a*x - s = 0]
      derived: {y: k*x + a}
      text: >-
        There are {s:thing} in equal rows. The number of {thing+} in each row is {a} more than {k:times} the number of
        rows. How many rows are there?
      example: x(2x + 3) = 90
    - asks: ["x:team/teams"]
      equations: [x*(x - 1)/2 = s, 1/2*x*(x - 1) = s]
      quantities: {s: count 3..500}
      text: >-
        In a league, each pair of teams plays exactly one game. There are {s} games in all. How many teams are in the
        league?
      example: n(n - 1)/2 = 45

- id: changed-rectangles
  situation: a rectangle that is enlarged or trimmed
  topic: geometry
  cast: {shape: [garden, patio, deck]}
  quantities: {x: measure 1..60 foot, a: measure 1..60 foot, b: measure 1..60 foot, s: area 4..8000 foot}
  prefer: true
  rounding: hundredth
  stories:
    - asks: [x]
      equations: [(x + a)*(x + b) = s]
      quantities: {x: measure 3..60 foot}
      text: >-
        A square {shape} is made {a} longer in one direction and {b} longer in the other. The new rectangle has an area
        of {s}. How long was each side of the square?
      example: (x + 2)(x + 5) = 70
    - asks: [x]
      equations: [(x + a)*(x + b) = s]
      require: [a > b, b > 3]
      text: >-
        A rectangular {shape} is {a} long and {b} wide. Its length and width are increased by the same amount, so that
        its area is {s}. By how much is each increased?
      example: (x + 8)(x + 10) = 168
    - asks: [x]
      equations: [(x + a)*(x - b) = s]
      require: [x > b]
      text: >-
        A square {shape} is made {a} longer in one direction and {b} shorter in the other. The new rectangle has an area
        of {s}. How long was each side of the square?
      example: (x + 4)(x - 2) = 72
    - asks: [x]
      equations: [(x - a)*(x - b) = s]
      require: [x > a, x > b]
      text: >-
        A square {shape} is made {a} shorter in one direction and {b} shorter in the other. The new rectangle has an
        area of {s}. How long was each side of the square?
      example: (x - 4)(x - 2) = 48
    - asks: [x]
      equations: [(a + 2*x)*(b + 2*x) = s]
      cast: {shape: [garden, pool, lawn]}
      quantities: {x: measure 1..12 foot, a: measure 6..120 foot, b: measure 4..100 foot, s: area 30..20000 foot}
      require: [a >= b]
      text: >-
        A rectangular {shape} is {a} long and {b} wide. A path of uniform width runs all around it. Together they cover
        {s}. How wide is the path?
      example: (12 + 2x)(8 + 2x) = 192
    - asks: [x]
      equations: [(a + 2*x)*(b + 2*x) = s]
      quantities: {x: measure 0.25..5 inch, a: measure 4..40 inch, b: measure 3..36 inch, s: area 12..2500 inch}
      require: [a >= b]
      text: >-
        A picture is {a} long and {b} wide. It has a frame of uniform width all around it. The picture and frame
        together cover {s}. How wide is the frame?
      example: (10 + 2x)(8 + 2x) = 120
    - asks: [x]
      equations: [(a - 2*x)*(b - 2*x) = s]
      quantities: {x: measure 0.5..8 foot, a: measure 8..50 foot, b: measure 6..40 foot}
      require: [a >= b, 2*x < b]
      text: >-
        A rectangular room is {a} long and {b} wide. A rug covers {s}, leaving a strip of floor of uniform width all
        around it. How wide is the strip?
      example: (20 - 2x)(15 - 2x) = 176
    - asks: [x]
      equations: [x*(a - 2*x) = s, a*x - 2*x^2 = s]
      quantities: {a: measure 12..400 foot, x: measure 2..100 foot, s: area 10..20000 foot}
      require: [4*x <= a]
      text: >-
        A farmer uses {a} of fence for three sides of a rectangular pen, with a barn wall as the fourth. The pen covers
        {s}, and the side opposite the wall is at least twice as long as each of the other two. How long is each side
        that meets the wall?
      example: x(40 - 2x) = 200

- id: triangles-with-related-sides
  situation: a triangle with sides in terms of one another
  topic: geometry
  cast: {shape: triangle}
  quantities:
    x: measure shape.side
    y: measure shape.side
    a: measure shape
    b: measure shape
    s: area shape
    c: measure shape
    k: multiple 1.5..5
  prefer: true
  stories:
    - asks: [x]
      equations: [1/2*x*(x + a) = s, x*(x + a)/2 = s, 0.5*x*(x + a) = s]
      derived: {y: x + a}
      text: >-
        A triangular {shape} has an area of {s}. Its height is {a} more than its base. How long is its base?
      example: 1/2 x(x + 4) = 48
    - asks: [x]
      equations: [1/2*x*(x - a) = s, x*(x - a)/2 = s, 0.5*x*(x - a) = s]
      derived: {y: x - a}
      text: >-
        A triangular {shape} has an area of {s}. Its height is {a} less than its base. How long is its base?
      example: 1/2 x(x - 4) = 48
    - asks: [x]
      equations: [x^2 + (x + a)^2 = c^2]
      derived: {y: x + a}
      text: >-
        A {shape} is shaped like a right triangle whose longest side is {c}. One leg is {a} longer than the other. How
        long is the shorter leg?
      example: x^2 + (x + 7)^2 = 13^2
    - asks: [x]
      equations: [x^2 + (x + a)^2 = (x + b)^2]
      derived: {y: x + a}
      text: >-
        A {shape} is shaped like a right triangle. The longer leg is {a} longer than the shorter leg, and the hypotenuse
        is {b} longer than the shorter leg. How long is the shorter leg?
      example: x^2 + (x + 7)^2 = (x + 8)^2
    - asks: [x]
      equations: [x^2 + (x + a)^2 = s]
      cast: {shape: [garden/gardens, patio/patios]}
      quantities:
        x: measure 2..50 foot
        y: measure 2..60 foot
        a: measure 1..30 foot
        s: area 8..6000 foot
        b: number
        c: number
      derived: {y: x + a}
      text: >-
        Two square {shape+} cover {s} in all. The sides of one are {a} longer than the sides of the other. How long is a
        side of the smaller one?
      example: x^2 + (x + 2)^2 = 100

- id: thrown-in-feet
  situation: a falling or thrown object
  topic: quadratics
  cast: {ball: [ball, water balloon, beanbag]}
  quantities:
    g: number 16..16
    v: number 4..200
    h: measure 1..1500 foot/feet
    k: measure 1..1500 foot/feet
    t: measure 0.2..20 second
  prefer: true
  rounding: hundredth
  stories:
    - asks: [t]
      equations: [h - g*t^2 = 0, g*t^2 - h = 0]
      text: >-
        A stone is dropped from a height of {h}. Its height in feet after t seconds is -{g}t² + {h:bare}. After how many
        seconds does it hit the ground?
      example: -16t^2 + 144 = 0
    - asks: [t]
      equations: [g*t^2 = h]
      letters: [t]
      text: >-
        A stone dropped from a cliff falls {g}t² feet in t seconds. How long does it take to fall {h}?
      example: 16t^2 = 144
    - asks: [t]
      equations: [h - g*t^2 = k]
      text: >-
        A stone is dropped from a height of {h}. Its height in feet after t seconds is -{g}t² + {h:bare}. After how many
        seconds is it {k} above the ground?
      example: -16t^2 + 160 = 16
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      cast: {ball: [ball, toy rocket]}
      text: >-
        A {ball} is launched straight up from the ground. Its height in feet after t seconds is -{g}t² + {v}t. After how
        many seconds does it land?
      example: -16t^2 + 64t = 0
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      cast: {ball: [ball, toy rocket]}
      text: >-
        A {ball} is launched upward from a height of {h}. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. After how many seconds does it hit the ground?
      example: -16t^2 + 32t + 48 = 0
    - asks: [t]
      equations: [h - v*t - g*t^2 = 0]
      text: >-
        A stone is thrown down from a height of {h}. Its height in feet after t seconds is -{g}t² - {v}t + {h:bare}.
        After how many seconds does it hit the ground?
      example: -16t^2 - 16t + 96 = 0
    - asks: [t]
      equations: [v*t - g*t^2 = k]
      require: [2*g*t <= v]
      text: >-
        A toy rocket is launched straight up from the ground. Its height in feet after t seconds is -{g}t² + {v}t. After
        how many seconds does it first reach a height of {k}?
      example: -16t^2 + 64t = 48
    - asks: [t]
      equations: [v*t - g*t^2 + h = k]
      require: [2*g*t <= v]
      text: >-
        A toy rocket is launched upward from a height of {h}. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. After how many seconds does it first reach a height of {k}?
      example: -16t^2 + 64t + 5 = 53
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      text: >-
        A toy rocket is launched upward from a height of {h}. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. How high is it after {t}?
      example: h = -16(2)^2 + 64(2) + 5
    - asks: [k]
      equations: [k = v*t - g*t^2]
      text: >-
        A toy rocket is launched straight up from the ground. Its height in feet after t seconds is -{g}t² + {v}t. How
        high is it after {t}?
      example: h = -16(2)^2 + 64(2)
    - asks: [k]
      equations: [k = h - g*t^2]
      text: >-
        A stone is dropped from a height of {h}. Its height in feet after t seconds is -{g}t² + {h:bare}. How high is it
        after {t}?
      example: h = -16(2)^2 + 100
    - asks: [h]
      equations: [h = g*t^2]
      letters: [d]
      prefer: false
      text: >-
        A stone dropped from a cliff falls {g}t² feet in t seconds. How far does it fall in {t}?
      example: d = 16(3)^2

- id: thrown-in-meters
  situation: a falling or thrown object
  topic: quadratics
  cast: {ball: [ball, water balloon, beanbag]}
  quantities:
    g: number 4.9..5
    v: number 1..60
    h: measure 0.5..450 meter/meters
    k: measure 0.5..450 meter/meters
    t: measure 0.2..20 second
  prefer: true
  rounding: hundredth
  stories:
    - asks: [t]
      equations: [h - g*t^2 = 0, g*t^2 - h = 0]
      text: >-
        A stone is dropped from a height of {h}. Its height in meters after t seconds is -{g}t² + {h:bare}. After how
        many seconds does it hit the ground?
      example: -5t^2 + 45 = 0
    - asks: [t]
      equations: [g*t^2 = h]
      letters: [t]
      text: >-
        A stone dropped from a cliff falls {g}t² meters in t seconds. How long does it take to fall {h}?
      example: 5t^2 = 45
    - asks: [t]
      equations: [h - g*t^2 = k]
      text: >-
        A stone is dropped from a height of {h}. Its height in meters after t seconds is -{g}t² + {h:bare}. After how
        many seconds is it {k} above the ground?
      example: -5t^2 + 50 = 5
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      cast: {ball: [ball, toy rocket]}
      text: >-
        A {ball} is launched straight up from the ground. Its height in meters after t seconds is -{g}t² + {v}t. After
        how many seconds does it land?
      example: -5t^2 + 20t = 0
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      cast: {ball: [ball, toy rocket]}
      text: >-
        A {ball} is launched upward from a height of {h}. Its height in meters after t seconds is -{g}t² + {v}t +
        {h:bare}. After how many seconds does it hit the ground?
      example: -5t^2 + 10t + 15 = 0
    - asks: [t]
      equations: [h - v*t - g*t^2 = 0]
      text: >-
        A stone is thrown down from a height of {h}. Its height in meters after t seconds is -{g}t² - {v}t + {h:bare}.
        After how many seconds does it hit the ground?
      example: -5t^2 - 5t + 30 = 0
    - asks: [t]
      equations: [v*t - g*t^2 = k]
      require: [2*g*t <= v]
      text: >-
        A toy rocket is launched straight up from the ground. Its height in meters after t seconds is -{g}t² + {v}t.
        After how many seconds does it first reach a height of {k}?
      example: -5t^2 + 20t = 15
    - asks: [t]
      equations: [v*t - g*t^2 + h = k]
      require: [2*g*t <= v]
      text: >-
        A toy rocket is launched upward from a height of {h}. Its height in meters after t seconds is -{g}t² + {v}t +
        {h:bare}. After how many seconds does it first reach a height of {k}?
      example: -5t^2 + 20t + 5 = 20
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      text: >-
        A toy rocket is launched upward from a height of {h}. Its height in meters after t seconds is -{g}t² + {v}t +
        {h:bare}. How high is it after {t}?
      example: h = -5(2)^2 + 20(2) + 5
    - asks: [k]
      equations: [k = v*t - g*t^2]
      text: >-
        A toy rocket is launched straight up from the ground. Its height in meters after t seconds is -{g}t² + {v}t. How
        high is it after {t}?
      example: h = -5(2)^2 + 20(2)
    - asks: [k]
      equations: [k = h - g*t^2]
      text: >-
        A stone is dropped from a height of {h}. Its height in meters after t seconds is -{g}t² + {h:bare}. How high is
        it after {t}?
      example: h = -5(2)^2 + 100
    - asks: [h]
      equations: [h = g*t^2]
      letters: [d]
      prefer: false
      text: >-
        A stone dropped from a cliff falls {g}t² meters in t seconds. How far does it fall in {t}?
      example: d = 5(3)^2

- id: added-areas
  situation: an area made of parts
  topic: geometry
  quantities:
    x: measure 2..60 foot
    a: measure 1..30 foot
    b: area 2..600 foot
    s: area 10..8000 foot
    k: multiple 2..5
  rounding: hundredth
  stories:
    - asks: [x]
      equations: [x^2 + a*x + b = s]
      text: >-
        A square patio is made {a} longer in one direction. Then a landing of {b} is added, so that the whole area is
        {s}. How long was each side of the square?
      example: x^2 + 7x + 10 = 40
    - asks: [x]
      equations: [(k*x + a)*(x + b) = s]
      quantities: {b: measure 1..30 foot}
      text: >-
        A garden is {k:times} as long as it is wide. After {a} is added to its length and {b} to its width, its area is
        {s}. How wide was it at first?
      example: (2x + 1)(x + 2) = 35
    - asks: [x]
      equations: [k*x*(x + a) = s]
      text: >-
        A square garden is made {k:times} as long in one direction and {a} longer in the other. Its area is now {s}. How
        long was each side of the square?
      example: 2x(x + 3) = 56

- id: curved-paths
  situation: a height given by a quadratic formula
  topic: quadratics
  quantities: {k: number 0.001..4, a: number 0.1..30, s: number 0.5..60, x: measure 0.3..120 foot/feet}
  rounding: hundredth
  stories:
    - asks: [x]
      equations: [a*x - x^2 + s = 0]
      text: >-
        Water sprays from a fountain. At a horizontal distance of x feet, its height in feet is -x² + {a}x + {s}. At
        what horizontal distance does it reach the ground?
      example: -x^2 + 6x + 8 = 0
    - asks: [x]
      equations: [a*x - x^2 = 0]
      text: >-
        Water sprays from a sprinkler on the ground. At a horizontal distance of x feet, its height in feet is -x² +
        {a}x. How far from the sprinkler does it land?
      example: -x^2 + 6x = 0
    - asks: [x]
      equations: [x^2 - a*x = 0]
      quantities: {x: measure 1..30 second}
      text: >-
        A dolphin dives from the surface. After x seconds, its elevation in feet is x² - {a}x. After how many seconds is
        it back at the surface?
      example: x^2 - 6x = 0
    - asks: [x]
      equations: [x^2 - a*x + s = 0]
      quantities: {x: fraction 0.25..20 second, k: number 0.1..10}
      require: [2*x <= a]
      text: >-
        A seabird dives for a fish. After x seconds, its height above the water in feet is x² - {a}x + {s}. After how
        many seconds does it first touch the water?
      example: x^2 - 7x + 6 = 0
    - asks: [x]
      equations: [a*x - k*x^2 + s = 0]
      text: >-
        Water sprays from a fountain. At a horizontal distance of x feet, its height in feet is -{k}x² + {a}x + {s}. At
        what horizontal distance does it reach the ground?
      example: -2x^2 + 6x + 8 = 0
    - asks: [x]
      equations: [a*x - k*x^2 = 0]
      text: >-
        Water sprays from a sprinkler on the ground. At a horizontal distance of x feet, its height in feet is -{k}x² +
        {a}x. How far from the sprinkler does it land?
      example: -2x^2 + 6x = 0
    - asks: [x]
      equations: [k*x^2 - a*x = 0]
      quantities: {x: measure 1..30 second}
      text: >-
        A dolphin dives from the surface. After x seconds, its elevation in feet is {k}x² - {a}x. After how many seconds
        is it back at the surface?
      example: 2x^2 - 6x = 0
    - asks: [x]
      equations: [k*x^2 - a*x + s = 0]
      quantities: {x: fraction 0.25..20 second, k: number 0.1..10}
      require: [2*k*x <= a]
      text: >-
        A seabird dives for a fish. After x seconds, its height above the water in feet is {k}x² - {a}x + {s}. After how
        many seconds does it first touch the water?
      example: 2x^2 - 7x + 6 = 0

- id: quadratic-at-an-input
  situation: a quadratic formula at a given input
  topic: science
  grade: 8
  asks: [y]
  may_be_one: [k]
  quantities:
    k: number 0.1..12
    a: number 0.1..60
    s: number 0.1..100
    n: measure 0.5..60 minute
    y: signed -100..300 degree/degrees
  prefer: false
  stories:
    - equations: [y = k*n^2 + a*n + s]
      text: >-
        The temperature of a lab sample, in degrees, is modeled by {k:coefficient}t² + {a}t + {s}, where t is the number
        of minutes since a test began. What is its temperature after {n}?
      example: y = 2(3)^2 + 4(3) + 1
    - equations: [y = k*n^2 + a*n - s]
      text: >-
        The temperature of a lab sample, in degrees, is modeled by {k:coefficient}t² + {a}t - {s}, where t is the number
        of minutes since a test began. What is its temperature after {n}?
      example: y = 2(3)^2 + 4(3) - 1
    - equations: [y = k*n^2 - a*n + s]
      text: >-
        The temperature of a lab sample, in degrees, is modeled by {k:coefficient}t² - {a}t + {s}, where t is the number
        of minutes since a test began. What is its temperature after {n}?
      example: y = 2(3)^2 - 4(3) + 1
    - equations: [y = k*n^2 - a*n - s]
      text: >-
        The temperature of a lab sample, in degrees, is modeled by {k:coefficient}t² - {a}t - {s}, where t is the number
        of minutes since a test began. What is its temperature after {n}?
      example: y = 2(5)^2 - 4(5) - 1
    - equations: [y = k*n^2 + a*n]
      text: >-
        The temperature of a lab sample, in degrees, is modeled by {k:coefficient}t² + {a}t, where t is the number of
        minutes since a test began. What is its temperature after {n}?
      example: y = 5^2 + 3(5)
    - equations: [y = k*n^2 - a*n]
      text: >-
        The temperature of a lab sample, in degrees, is modeled by {k:coefficient}t² - {a}t, where t is the number of
        minutes since a test began. What is its temperature after {n}?
      example: y = 5^2 - 3(5)

- id: quadratic-models
  situation: a quadratic model
  topic: money
  grade: 9
  stories:
    - asks: ["x:price cut/price cuts"]
      equations: [(p - x)*(n + k*x) = t]
      quantities: {p: money 4..90, n: count 20..5000, k: count 2..500, t: money, x: count 1..40}
      currency: $
      text: >-
        At {p} a ticket, a theater sells {n} tickets. Each price cut of one dollar sells {k} more tickets. How many such
        cuts are needed for ticket sales of {t}?
      example: (20 - x)(100 + 10x) = 2250
    - asks: ["n:team/teams"]
      equations: [n*(n - 1)/2 = t]
      quantities: {n: count 4..30, t: count}
      prefer: true
      text: >-
        In a league, each pair of teams plays exactly one game. There are {t} games in all. How many teams are in the
        league?
      example: n(n - 1)/2 = 45
    - asks: [y]
      equations: [y = -a*n^2 + b*n - c]
      quantities: {a: number 0.1..50, b: number 5..9000, c: number 10..90000, n: money 2..200, y: money}
      text: >-
        A shop's daily profit at a price p is modeled by -{a}p² + {b}p - {c}. What is the profit at a price of {n}?
      example: P = -2(15)² + 60(15) - 100
    - asks: [x]
      equations: [x^2 + (k*x + b)^2 = c^2]
      quantities: {k: count 2..4, b: measure 1..30 foot, c: measure 5..90 foot, x: measure 2..60 foot}
      text: >-
        The diagonal of a rectangular garden is {c} long. Its length is {b} more than {k:times} its width. How wide is
        the garden?
      example: x² + (2x + 2)² = 13²
    - asks: [x]
      equations: [1/2*x^2 = a, 0.5*x^2 = a, x^2/2 = a]
      quantities: {a: area 2..900 inch, x: measure 2..40 inch}
      text: >-
        A flag is a right triangle with two equal legs. Its area is {a}. How long is each leg?
      example: 0.5x² = 32
    - asks: [x]
      equations: [h*(x - c)^2 = v]
      quantities: {h: measure 1..10 inch, c: measure 2..20 inch, v: volume 4..9000 inch, x: measure 5..60 inch}
      require: [x > c, c <= 2*h, c >= 2*h]
      text: >-
        A square sheet of cardboard is folded into an open box {h} high. The sides of its square base are {c} shorter
        than the sides of the sheet. The box holds {v}. How long is a side of the sheet?
      example: 4(x - 8)² = 144
