- id: sides-from-areas
  situation: the side of a square or a cube
  topic: geometry
  equations: [x^2 = s]
  quantities: {s: area 9..4000 foot}
  stories:
    - asks: [x]
      quantities: {x: measure 10..30 foot, s: area 9..1000 foot}
      text: >-
        A square dance floor covers {s}. How long is each side of the floor?
      example: x^2 = 81
    - asks: [x]
      cast: {who: person}
      quantities: {x: measure 4..12 foot, s: area 9..1000 foot}
      text: >-
        {who} paints a square mural with an area of {s}. How tall is the mural?
      example: x^2 = 81
    - asks: [x]
      quantities: {x: measure 10..30 inch, s: area 9..1000 inch}
      text: >-
        A square chessboard has an area of {s}. How wide is the board?
      example: x^2 = 441
    - asks: [x]
      quantities: {x: measure 8..25 yard, s: area 9..1000 yard}
      topic: soccer
      text: >-
        A soccer coach marks a square of {s} for a passing drill. How long is each side?
      example: x^2 = 81
    - asks: ["x:dancer/dancers"]
      quantities: {x: count 4..16, s: count}
      text: >-
        In a parade, {s} dancers stand in a solid square formation. How many dancers are along each side?
      example: x^2 = 81
    - asks: ["x:tile/tiles"]
      cast: {who: person}
      quantities: {x: count 6..25, s: count}
      text: >-
        {who} uses {s} identical square tiles to make one large square. How many tiles are along each edge?
      example: x^2 = 81
    - asks: [x]
      quantities: {x: measure 4..10 foot, s: area 9..1000 foot}
      text: >-
        A square picnic blanket covers {s}. What is the length of each edge?
      example: x^2 = 81
    - asks: [x]
      equations: [x^3 = s]
      quantities: {x: measure 2..12 inch, s: volume 8..1800 inch}
      text: >-
        A cube of ice has a volume of {s}. How long is each edge of the cube?
      example: x^3 = 125
    - asks: ["x:block/blocks"]
      equations: [x^3 = s]
      cast: {who: person}
      quantities: {x: count 3..10, s: count}
      text: >-
        {who} builds a solid cube from {s} identical small blocks. How many blocks are along each edge?
      example: x^3 = 125
    - asks: [x]
      equations: [x^3 = s]
      quantities: {x: measure 2..4 foot, s: volume 8..1800 foot}
      text: >-
        It takes {s} of soil to fill a cube-shaped planter. How deep is the planter?
      example: x^3 = 27/64
    - asks: [x]
      equations: [x^3 = s]
      quantities: {x: measure 3..8 inch, s: volume 8..1800 inch}
      text: >-
        A cube-shaped candle is made of {s} of wax. How tall is the candle?
      example: x^3 = 125
    - asks: [x]
      equations: [n*x^2 = s]
      quantities: {x: measure 4..20 foot, n: count 2..9}
      text: >-
        A community garden has {n} identical square plots that cover {s} in all. How long is a side of one plot?
      example: 6x^2 = 600
    - asks: [x]
      equations: [n*x^2 = s]
      quantities: {x: measure 4..20 inch, s: area 9..4000 inch, n: count 2..9}
      text: >-
        A window has {n} identical square panes. Together they have {s} of glass. How wide is each pane?
      example: 6x^2 = 600
    - asks: [x]
      equations: [n*x^2 = s]
      quantities: {x: measure 4..9 foot, n: count 2..9}
      text: >-
        A gym has {n} identical square mats, which cover {s} in all. How long is each side of a mat?
      example: 7x^2 = 252
    - asks: [x]
      equations: [6*x^2 = s]
      quantities: {x: measure 3..20 inch, s: area 9..4000 inch}
      text: >-
        It takes exactly {s} of paper to cover every face of a cube. How long is each edge?
      example: 6x^2 = 600
    - asks: [x]
      equations: [6*x^2 = s]
      cast: {who: person}
      quantities: {x: measure 3..6 foot}
      text: >-
        {who} paints every face of a cube-shaped stage prop, covering {s}. How tall is the prop?
      example: 6x^2 = 216
    - asks: [x]
      equations: [x^2 + a = s]
      quantities: {x: measure 8..20 foot, a: area 9..60 foot}
      text: >-
        A square bedroom and its closet cover {s} altogether. The closet covers {a}. How long is each side of the
        bedroom?
      example: x^2 + 12 = 112
    - asks: [x]
      equations: [x^2 + a = s]
      quantities: {x: measure 6..20 foot, a: area 9..60 foot}
      text: >-
        A square deck and its steps cover {s}. The steps cover {a}. How wide is the deck?
      example: x^2 + 12 = 112

- id: very-large-and-small
  situation: scientific notation
  topic: exponents
  equations: [x = a*10^m*b*10^n]
  quantities:
    a: number 1..9.999
    b: number 1..9.999
    m: integer -15..30
    n: integer -15..30
    x: number
    first: number 10000..5000000
    second: number 100..900000
  stories:
    - asks: ["x:calculation/calculations"]
      quantities: {first: number 1000000..9900000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A computer does {a} × 10{m:power} calculations per second. How many calculations does it do in {b} × 10{n:power}
        seconds?
      example: (2 × 10^6)(4 × 10^3)
    - asks: ["x:liter/liters"]
      quantities: {first: number 10000..9000000}
      derived: {first: a*10^m, second: b*10^n}
      units: metric
      text: >-
        A river carries {a} × 10{m:power} liters of water past a bridge each second. How much water passes in {b} ×
        10{n:power} seconds?
      example: (2 × 10^6)(4 × 10^3)
    - asks: ["x:ant/ants"]
      quantities: {second: number 100..90000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A forest has {b} × 10{n:power} ant colonies, with {a} × 10{m:power} ants in each. How many ants is that in all?
      example: (2 × 10^6)(4 × 10^3)
    - asks: ["x:pixel/pixels"]
      quantities: {first: number 1000000..50000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        Each frame of a video has {a} × 10{m:power} pixels. How many pixels are in {b} × 10{n:power} frames?
      example: (2 × 10^6)(4 × 10^3)
    - asks: ["x:red cell/red cells"]
      quantities: {first: number 4000000..6000000}
      derived: {first: a*10^m, second: b*10^n}
      units: metric
      text: >-
        Each microliter of a blood sample has {a} × 10{m:power} red cells. How many red cells are in {b} × 10{n:power}
        microliters?
      example: (4.3 × 10^6)(8 × 10^3)
    - asks: ["x:kilogram/kilograms"]
      quantities: {first: number 10000..50000000, second: number 100..900}
      derived: {first: a*10^m, second: b*10^n}
      units: metric
      text: >-
        Each of a region's {a} × 10{m:power} people throws away {b} × 10{n:power} kilograms of trash a year. How much
        trash is that in a year?
      example: (7.2 × 10^5)(6 × 10^2)
    - asks: ["x:bottle/bottles"]
      quantities: {second: number 100..4000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A factory fills {a} × 10{m:power} bottles each day. How many bottles does it fill in {b} × 10{n:power} days?
      example: (2 × 10^6)(4 × 10^3)
    - asks: ["x:gram/grams"]
      quantities: {first: number 100000..900000000, second: number 0.0001..0.009}
      derived: {first: a*10^m, second: b*10^n}
      units: metric
      text: >-
        A grain of sand has a mass of {b} × 10{n:power} grams. What is the mass of {a} × 10{m:power} such grains?
      example: (8 × 10^-3)(4.3 × 10^6)
    - asks: ["x:time as many/times as many"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 5000000..1400000000, second: number 10000..9000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A country has {a} × 10{m:power} people, and one of its towns has {b} × 10{n:power}. How many times as many
        people does the country have as the town?
      example: (9 × 10^7)/(3 × 10^4)
    - asks: ["x:second/seconds"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 1000000..900000000000, second: number 10000..900000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A download has {a} × 10{m:power} bytes. It arrives at {b} × 10{n:power} bytes per second. How many seconds does
        it take?
      example: (9 × 10^7)/(3 × 10^4)
    - asks: ["x:day/days"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {x: number 50..5000, first: number 1000000..9000000000000, second: number 10000..900000000}
      derived: {first: a*10^m, second: b*10^n}
      units: metric
      text: >-
        A reservoir holds {a} × 10{m:power} liters of water. A town uses {b} × 10{n:power} liters each day. How many
        days would the water last?
      example: (9 × 10^7)/(3 × 10^4)
    - asks: ["x:dollar per person/dollars per person"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {x: number 50..9000, first: number 1000000..9000000000000, second: number 10000..90000000}
      derived: {first: a*10^m, second: b*10^n}
      currency: $
      text: >-
        A government spends {a} × 10{m:power} dollars a year on its {b} × 10{n:power} people. How many dollars is that
        per person?
      example: (9 × 10^7)/(3 × 10^4)
    - asks: ["x:hour/hours"]
      equations: [x = a*10^m/(b*10^n)]
      quantities: {first: number 1000000..9000000000, second: number 10000..90000}
      derived: {first: a*10^m, second: b*10^n}
      units: metric
      text: >-
        A spacecraft must travel {a} × 10{m:power} kilometers. It moves at {b} × 10{n:power} kilometers per hour. How
        many hours does the trip take?
      example: (9 × 10^7)/(3 × 10^4)
    - asks: ["x:view/views"]
      equations: [x = a*10^m + b*10^n]
      quantities: {first: number 10000..2000000000, second: number 1000..2000000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A video got {a} × 10{m:power} views in its first year and {b} × 10{n:power} views in its second. How many views
        is that in all?
      example: 7.1 × 10^5 + 6.5 × 10^4
    - asks: ["x:person/people"]
      equations: [x = a*10^m + b*10^n]
      quantities: {first: number 100000..90000000, second: number 10000..90000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        One region has {a} × 10{m:power} people, and its neighbor has {b} × 10{n:power}. What is their combined
        population?
      example: 7.1 × 10^5 + 6.5 × 10^4
    - asks: ["x:byte/bytes"]
      equations: [x = a*10^m - b*10^n]
      quantities: {first: number 1000000..90000000000, second: number 10000..90000000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A memory card has {a} × 10{m:power} bytes free. A file takes up {b} × 10{n:power} bytes. How many bytes are free
        after the file is saved?
      example: 7.1 × 10^6 - 6.5 × 10^5
    - asks: ["x:tree/trees"]
      equations: [x = a*10^m - b*10^n]
      quantities: {first: number 1000000..9000000000, second: number 10000..900000000}
      derived: {first: a*10^m, second: b*10^n}
      text: >-
        A forest had {a} × 10{m:power} trees. Fires destroyed {b} × 10{n:power} of them. How many trees are left?
      example: 7.1 × 10^6 - 6.5 × 10^5

- id: steady-changes
  situation: slope as a rate of change
  topic: measurement
  equations: [m = (b - a)/(d - c)]
  quantities: {a: count 5..900, b: count 5..900, c: count 2..6, d: count 3..14, m: count 5..65}
  stories:
    - asks: ["m:page per day/pages per day"]
      cast: {who: person}
      quantities: {m: number 5..65}
      require: [d > c, b > a, a > m*c]
      text: >-
        {who} is partway through a book and keeps reading at a steady rate. After {c} days {who.they} is on page {a},
        and after {d} days {who.they} is on page {b}. What is the rate of change, in pages per day?
      example: m = (80 - 50)/(5 - 3)
    - asks: ["m:dollar per hour/dollars per hour"]
      quantities: {a: money, b: money, m: number 3..30}
      require: [d > c, b > a, a >= m*c]
      text: >-
        Renting a kayak costs {a} for {c} hours and {b} for {d} hours. The cost is a linear function of the time. What
        is its rate of change?
      example: m = (80 - 50)/(5 - 3)
    - asks: ["m:foot per minute/feet per minute"]
      quantities: {a: number 20..900 foot/feet, b: number 20..900 foot/feet, m: number 8..70}
      require: [d > c, b > a, a >= m*c]
      units: us
      text: >-
        A hot-air balloon rises steadily. It is {a} high after {c} minutes and {b} high after {d} minutes. What is the
        rate of change of its height?
      example: m = (80 - 50)/(5 - 3)
    - asks: ["m:member per month/members per month"]
      quantities: {m: count 2..40}
      require: [d > c, b > a, a >= m*c]
      topic: soccer
      text: >-
        A soccer club grows steadily. It has {a} members after {c} months and {b} members after {d} months. What is the
        rate of change of its membership?
      example: m = (80 - 50)/(5 - 3)
    - asks: ["m:dollar per mile/dollars per mile"]
      quantities: {a: money, b: money, m: number 1.5..5}
      require: [d > c, b > a, a >= m*c, a <= m*c + 12]
      units: us
      text: >-
        A taxi ride of {c} miles costs {a}, and a ride of {d} miles costs {b}. The fare is a linear function of the
        distance. What is its rate of change?
      example: m = (24 - 16)/(5 - 3)
    - asks: ["m:pound per month/pounds per month"]
      quantities: {a: number 5..40 pound/pounds, b: number 8..90 pound/pounds, m: number 1.5..9}
      require: [d > c, b > a]
      units: us
      text: >-
        A puppy weighs {a} at {c} months old and {b} at {d} months old. What is the average rate of change of its
        weight?
      example: m = (50 - 32)/(6 - 2)
    - asks: ["m:centimeter per hour/centimeters per hour"]
      quantities: {a: number 5..90 centimeter/centimeters, b: number 5..120 centimeter/centimeters, m: number 1..7}
      require: [d > c, b > a, a >= m*c]
      units: metric
      text: >-
        Snow falls at a steady rate. It is {a} deep after {c} hours and {b} deep after {d} hours. What is the rate of
        change of its depth?
      example: m = (50 - 32)/(6 - 2)
    - asks: ["m:degree per minute/degrees per minute"]
      quantities: {a: number 15..70, b: number 20..99, m: number 2..12}
      require: [d > c, b > a, a >= m*c]
      text: >-
        A pot of water is heated steadily. It is at {a}°C after {c} minutes and {b}°C after {d} minutes. What is the
        rate of change of its temperature?
      example: m = (50 - 32)/(6 - 2)
    - asks: ["m:ticket per day/tickets per day"]
      require: [d > c, b > a, a >= m*c]
      text: >-
        Tickets to a play sell at a steady rate. After {c} days, {a} have been sold, and after {d} days, {b} have been
        sold. What is the rate of change of the number sold?
      example: m = (80 - 50)/(5 - 3)
    - asks: ["m:dollar per lesson/dollars per lesson"]
      quantities: {a: money, b: money, m: number 8..65}
      require: [d > c, b > a, a > m*c]
      text: >-
        With a sign-up fee, {c} guitar lessons cost {a} and {d} lessons cost {b}. The cost is linear. What is its rate
        of change?
      example: m = (84 - 54)/(5 - 3)
    - asks: ["m:point per level/points per level"]
      cast: {who: person}
      require: [d > c, b > a, a >= m*c]
      text: >-
        In a video game, each level adds the same number of points. {who} has {a} points after level {c} and {b} points
        after level {d}. What is the rate of change of the score?
      example: m = (80 - 50)/(5 - 3)
    - asks: ["m:centimeter per hour/centimeters per hour"]
      quantities: {a: number 8..40 centimeter/centimeters, b: number 2..40 centimeter/centimeters, m: signed -4..-0.5}
      require: [d > c, b < a]
      units: metric
      text: >-
        A candle burns steadily. It is {a} tall after {c} hours and {b} tall after {d} hours. What is the rate of change
        of its height?
      example: m = (15 - 25)/(7 - 2)
    - asks: ["m:dollar per week/dollars per week"]
      cast: {who: person}
      quantities: {a: money, b: money, m: signed -30..-1}
      require: [d > c, b < a]
      text: >-
        {who} spends the same amount from a gift card each week. The balance is {a} after {c} weeks and {b} after {d}
        weeks. What is the rate of change of the balance?
      example: m = (58 - 82)/(8 - 5)
    - asks: ["m:meter per second/meters per second"]
      quantities: {a: number 10..300 meter/meters, b: number 5..300 meter/meters, m: signed -6..-1}
      require: [d > c, b < a]
      units: metric
      text: >-
        A drone descends steadily. It is {a} high after {c} seconds and {b} high after {d} seconds. What is the rate of
        change of its height?
      example: m = (32 - 50)/(6 - 2)
    - asks: ["m:pound per day/pounds per day"]
      quantities: {a: number 10..200 pound/pounds, b: number 5..200 pound/pounds, m: signed -12..-1}
      require: [d > c, b < a]
      units: us
      text: >-
        A bin has {a} of horse feed after {c} days and {b} after {d} days. The feed is used at a steady rate. What is
        the rate of change of the amount in the bin?
      example: m = (58 - 82)/(8 - 5)
    - asks: ["m:mile per hour/miles per hour"]
      quantities: {a: number 10..150 mile/miles, b: number 5..150 mile/miles, m: signed -12..-3}
      require: [d > c, b < a]
      units: us
      text: >-
        A sailboat heads for a harbor at a steady speed. It is {a} away after {c} hours and {b} away after {d} hours.
        What is the rate of change of its distance from the harbor?
      example: m = (58 - 82)/(8 - 5)

- id: linear-models
  situation: a linear function at a given input
  topic: money
  equations: [y = a*x + b; x = n]
  unknowns: [x, y]
  quantities: {a: number 2..25, b: number 5..90, x: count 2..30, y: money}
  stories:
    - asks: [y]
      cast: {who: person}
      quantities: {a: money 2..25, b: money 5..90, n: count 2..20}
      text: >-
        {who} starts with {b} in savings and adds {a} each week. The total is a linear function of the number of weeks.
        What is the total after {n} weeks?
      example: y = 15x + 35; x = 9
    - asks: [y]
      quantities: {a: money 8..25, b: money 10..90, n: count 2..20}
      topic: soccer
      text: >-
        A shop charges a {b} design fee and {a} for each soccer jersey. The cost is a linear function of the number of
        jerseys. What is the cost of {n} jerseys?
      example: y = 15x + 35; x = 9
    - asks: [y]
      quantities: {n: count 2..20, y: number 5..400 gallon/gallons}
      units: us
      text: >-
        The function y = {a}x + {b} gives the gallons of water in a pool x minutes after a pump starts. How much water
        is in the pool after {n} minutes?
      example: y = 15x + 35; x = 9
    - asks: [y]
      quantities: {n: count 2..20, y: number 5..400 foot/feet}
      units: us
      text: >-
        A climber's height in feet after x minutes is given by y = {a}x + {b}. How high is the climber after {n}
        minutes?
      example: y = 15x + 35; x = 9
    - asks: [y]
      quantities: {n: count 2..20}
      currency: $
      text: >-
        The function y = {a}x + {b} gives the cost in dollars of a party for x guests. What is the cost for {n} guests?
      example: y = 15x + 35; x = 9
    - asks: ["y:page/pages"]
      cast: {who: person}
      quantities: {a: count 5..25, b: count 5..90, n: count 2..20, y: count}
      text: >-
        {who} has read {b} pages of a book and will read {a} more each day. How many pages will {who.they} have read
        after {n} days?
      example: y = 15x + 35; x = 9
    - asks: [y]
      quantities: {a: money 2..5, b: money 3..15, n: count 2..20}
      text: >-
        A delivery service charges {b} plus {a} for each package. The charge is a linear function of the number of
        packages. What is the charge for {n} packages?
      example: y = 4x + 10; x = 5
    - asks: [y]
      quantities: {a: number 1..5, b: number 5..40, n: count 2..20, y: number 5..90 centimeter/centimeters}
      require: [n <= 12]
      units: metric
      text: >-
        The depth of snow in centimeters, x hours after midnight, is y = {a}x + {b}. How deep is the snow {n} hours
        after midnight?
      example: y = 4x + 10; x = 5
    - asks: ["y:stamp/stamps"]
      cast: {who: person}
      quantities: {a: count 2..25, b: count 5..90, n: count 2..20, y: count}
      text: >-
        {who}'s collection starts with {b} stamps and grows by {a} stamps each month. How many stamps will it have after
        {n} months?
      example: y = 15x + 35; x = 9
    - asks: [y]
      quantities: {a: money 5..15, b: money 5..25, n: count 2..9}
      text: >-
        A bike shop's rental price is linear. It starts at {b} and rises by {a} for each hour. What is the price for {n}
        hours?
      example: y = 15x + 5; x = 3
    - asks: [y]
      equations: [y = b - a*x; x = n]
      cast: {who: person}
      quantities: {a: money 2..25, b: money 40..500, n: count 2..20}
      text: >-
        {who} owes {b} and pays back {a} each week. The amount owed is a linear function of time. How much does
        {who.they} owe after {n} weeks?
      example: y = -16x + 144; x = 4
    - asks: [y]
      equations: [y = b - a*x; x = n]
      quantities: {b: number 40..500, n: count 2..20, y: number 5..400 meter/meters}
      require: [a <= 8]
      units: metric
      text: >-
        A parachutist's height in meters after x seconds is y = -{a}x + {b}. How high is the parachutist after {n}
        seconds?
      example: y = -7.5x + 210; x = 12
    - asks: ["x:week/weeks"]
      equations: [y = a*x + b; y = t]
      cast: {who: person}
      quantities: {a: money 2..25, b: money 5..90, t: money}
      text: >-
        {who}'s savings start at {b} and grow by {a} each week. After how many weeks do they reach {t}?
      example: y = 16x + 80; y = 144
    - asks: ["x:minute/minutes"]
      equations: [y = a*x + b; y = t]
      quantities: {y: number, t: number}
      units: metric
      text: >-
        The function y = {a}x + {b} gives a balloon's height in meters after x minutes. When is the balloon {t} meters
        high?
      example: y = 16x + 80; y = 144
    - asks: ["x:poster/posters"]
      equations: [y = a*x + b; y = t]
      quantities: {y: number, t: money}
      currency: $
      text: >-
        The cost in dollars of printing x posters is y = {a}x + {b}. How many posters can be printed for exactly {t}?
      example: y = 16x + 80; y = 144

- id: triangles-in-things
  situation: angles that add up
  topic: geometry
  equations: [x + a + b = 180]
  quantities: {a: measure 5..150 degree/degrees, x: measure 10..130 degree/degrees}
  stories:
    - asks: [x]
      quantities: {b: measure 15..120 degree/degrees}
      text: >-
        Three straight roads enclose a triangular park. Two of its corners have angles of {a} and {b}. What is the angle
        at the third corner?
      example: x + 79 + 48 = 180
    - asks: [x]
      quantities: {b: measure 15..120 degree/degrees}
      topic: soccer
      text: >-
        Three soccer players stand at the corners of a triangle. The angles at two of the players are {a} and {b}. What
        is the angle at the third player?
      example: x + 79 + 48 = 180
    - asks: [x]
      quantities: {a: measure 20..60 degree/degrees, b: measure 20..60 degree/degrees}
      text: >-
        The two sides of a roof meet a level beam at angles of {a} and {b}, forming a triangle. What is the angle at the
        peak?
      example: x + 33 + 60 = 180
    - asks: [x]
      quantities: {b: measure 15..120 degree/degrees}
      text: >-
        A sailboat race follows a triangular course. The interior angles at two buoys are {a} and {b}. What is the
        interior angle at the third buoy?
      example: x + 79 + 48 = 180
    - asks: [x]
      cast: {who: person}
      quantities: {b: measure 15..120 degree/degrees}
      text: >-
        {who} cuts a triangle of stained glass with angles of {a} and {b}. What is the measure of its third angle?
      example: x + 79 + 48 = 180
    - asks: [x]
      quantities: {b: measure 15..120 degree/degrees}
      text: >-
        On a star chart, three stars form a triangle. Two of its angles measure {a} and {b}. What does the third angle
        measure?
      example: x + 79 + 48 = 180
    - asks: [x]
      quantities: {b: measure 15..120 degree/degrees}
      text: >-
        Three steel beams in a bridge form a triangle. An engineer measures two angles as {a} and {b}. What is the
        remaining angle?
      example: x + 79 + 48 = 180
    - asks: [x]
      equations: [2*x + a = 180]
      quantities: {a: measure 50..100 degree/degrees}
      text: >-
        The front of a tent is an isosceles triangle. The angle at the top is {a}. What is the measure of each angle at
        the ground?
      example: 2x + 60 = 180
    - asks: [x]
      equations: [2*x + a = 180]
      quantities: {a: measure 30..50 degree/degrees}
      text: >-
        The two equal legs of a stepladder meet at an angle of {a}. What angle does each leg make with the level floor,
        inside the triangle?
      example: 2x + 48 = 180
    - asks: [x]
      equations: [2*x + a = 180]
      quantities: {a: measure 20..45 degree/degrees}
      text: >-
        A pennant is an isosceles triangle with an angle of {a} at its tip. What is the measure of each of the two equal
        angles?
      example: 2x + 26 = 180
    - asks: [x]
      equations: [x + k*x + a = 180]
      quantities: {a: measure 30..110 degree/degrees, k: count 2..5}
      text: >-
        One corner of a triangular sail measures {a}. The second corner is {k:times} as large as the third. What is the
        measure of the third corner?
      example: x + 3x + 52 = 180
    - asks: [x]
      equations: [x + k*x + a = 180]
      quantities: {a: measure 30..110 degree/degrees, k: count 2..5}
      text: >-
        In triangle ABC, angle C measures {a}, and angle B is {k:times} as large as angle A. What is the measure of
        angle A?
      example: x + 3x + 52 = 180
    - asks: [x]
      equations: [x + k*x + a = 180]
      quantities: {a: measure 30..110 degree/degrees, k: count 2..5}
      text: >-
        A triangular shelf has one angle of {a}. One of its other angles is {k:times} as large as the last. What is the
        measure of the last angle?
      example: x + 3x + 52 = 180
    - asks: [x]
      equations: [x + k*x + x + a = 180]
      quantities: {k: count 2..5}
      text: >-
        A triangular garden has corners A, B, and C. Angle B is {k:times} as large as angle A, and angle C is {a} larger
        than angle A. What is the measure of angle A?
      example: x + 3x + (x + 20) = 180
    - asks: [x]
      equations: [x + k*x + x + a = 180]
      quantities: {k: count 2..5}
      text: >-
        In a triangular window, one angle is {k:times} as large as the smallest angle. Another is {a} larger than the
        smallest. What is the measure of the smallest angle?
      example: x + 3x + (x + 20) = 180
    - asks: [x]
      equations: [x + k*x + x - a = 180]
      quantities: {k: count 2..5}
      require: [x > a + 9]
      text: >-
        Three trails form a triangle. The angle at the lake is {k:times} the angle at the camp. The angle at the cave is
        {a} less than the angle at the camp. What is the angle at the camp?
      example: x + 3x + (x - 20) = 180
    - asks: [x]
      equations: [x + x + a + x + b = 180]
      quantities: {b: measure 5..120 degree/degrees}
      text: >-
        In a triangular tile, one angle is {a} larger than the smallest angle, and another is {b} larger than the
        smallest. What is the measure of the smallest angle?
      example: x + (x + 5) + (x + 79) = 180
    - asks: [x]
      equations: [x + x + a + x + b = 180]
      quantities: {b: measure 5..120 degree/degrees}
      text: >-
        In triangle PQR, angle Q is {a} larger than angle P, and angle R is {b} larger than angle P. What is the measure
        of angle P?
      example: x + (x + 5) + (x + 79) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b + m*x = 180]
      quantities:
        a: count 1..120
        b: count 1..120
        x: count
        k: count 2..9
        j: count 2..9
        m: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A roof truss is a triangle with angles of ({j:coefficient}{x:letter} + {a})°, ({k:coefficient}{x:letter} +
        {b})°, and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (5x + 19) + (4x + 40) + 2x = 180
    - asks: [x]
      equations: [j*x + a + k*x + b + m*x = 180]
      quantities:
        a: count 1..120
        b: count 1..120
        x: count
        k: count 2..9
        j: count 2..9
        m: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A surveyor marks a triangular lot. Its angles measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} + {b})°, and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (5x + 19) + (4x + 40) + 2x = 180
    - asks: [x]
      equations: [j*x + a + k*x - b + m*x = 180]
      quantities:
        a: count 1..120
        b: count 1..120
        x: count
        k: count 2..9
        j: count 2..9
        m: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x - b}
      text: >-
        Three tubes of a bicycle frame form a triangle. Its angles are ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} - {b})°, and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (5x + 24) + (2x - 20) + 4x = 180
    - asks: [x]
      equations: [j*x + a + k*x - b + m*x = 180]
      quantities:
        a: count 1..120
        b: count 1..120
        x: count
        k: count 2..9
        j: count 2..9
        m: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x - b}
      text: >-
        A pilot flies a triangular route. Its interior angles are ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} - {b})°, and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (5x + 24) + (2x - 20) + 4x = 180
    - asks: [x]
      equations: [j*x + k*x + a = 180]
      cast: {who: person}
      quantities: {a: count 20..120, x: count, k: count 2..9, j: count 2..9, u: number 15..130, v: number 15..130}
      derived: {u: j*x, v: k*x}
      text: >-
        {who} designs a triangular logo with one angle of {a}°. The other angles are ({j:coefficient}{x:letter})° and
        ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 5x + 2x + 68 = 180
    - asks: [x]
      equations: [j*x + k*x = a]
      quantities: {a: count 60..160, x: count, k: count 2..9, j: count 2..9, u: number 15..130, v: number 15..130}
      derived: {u: j*x, v: k*x}
      text: >-
        An exterior angle of a triangle measures {a}°. The two remote interior angles measure
        ({j:coefficient}{x:letter})° and ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 5x + 2x = 112
    - asks: [x]
      equations: [j*x + a + k*x = b]
      quantities:
        a: count 1..120
        b: count 60..160
        x: count
        k: count 2..9
        j: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x}
      text: >-
        One side of a triangular park is extended, forming an exterior angle of {b}°. The remote interior angles are
        ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (5x + 20) + 2x = 132
    - asks: [x]
      equations: [j*x + a + k*x = b]
      quantities:
        a: count 1..120
        b: count 60..160
        x: count
        k: count 2..9
        j: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x}
      text: >-
        In triangle ABC, angle A is ({j:coefficient}{x:letter} + {a})° and angle B is ({k:coefficient}{x:letter})°. The
        exterior angle at C is {b}°. What is the value of {x:letter}?
      example: (5x + 20) + 2x = 132
    - asks: [x]
      equations: [j*x + a + k*x + b + m*x = 180]
      quantities:
        a: count 1..120
        b: count 1..120
        x: count
        k: count 2..9
        j: count 2..9
        m: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A quilt patch is a triangle. The angles at its corners are ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} + {b})°, and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (5x + 19) + (4x + 40) + 2x = 180
    - asks: [x]
      equations: [j*x + a + k*x - b + m*x = 180]
      quantities:
        a: count 1..120
        b: count 1..120
        x: count
        k: count 2..9
        j: count 2..9
        m: count 2..9
        u: number 15..130
        v: number 15..130
      derived: {u: j*x + a, v: k*x - b}
      text: >-
        Three islands lie at the corners of a triangle on a chart. The angles at the islands are
        ({j:coefficient}{x:letter} + {a})°, ({k:coefficient}{x:letter} - {b})°, and ({m:coefficient}{x:letter})°. What
        is the value of {x:letter}?
      example: (5x + 24) + (2x - 20) + 4x = 180
    - asks: [x]
      equations: [j*x + k*x + a = 180]
      quantities: {a: count 20..120, x: count, k: count 2..9, j: count 2..9, u: number 15..130, v: number 15..130}
      derived: {u: j*x, v: k*x}
      text: >-
        A shelf bracket is a triangle. Two of its angles are ({j:coefficient}{x:letter})° and
        ({k:coefficient}{x:letter})°, and the third is {a}°. What is the value of {x:letter}?
      example: 5x + 2x + 68 = 180
    - asks: [x]
      equations: [j*x + k*x + a = 180]
      quantities: {a: count 20..120, x: count, k: count 2..9, j: count 2..9, u: number 15..130, v: number 15..130}
      derived: {u: j*x, v: k*x}
      text: >-
        A hang glider's wing is a triangle with a nose angle of {a}°. Its other two angles are
        ({j:coefficient}{x:letter})° and ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 5x + 2x + 68 = 180
    - asks: [x]
      equations: [j*x + k*x = a]
      quantities: {a: count 60..160, x: count, k: count 2..9, j: count 2..9, u: number 15..130, v: number 15..130}
      derived: {u: j*x, v: k*x}
      text: >-
        A triangular wedge rests on a level floor. One exterior angle, between the wedge and the floor, is {a}°. The
        remote interior angles are ({j:coefficient}{x:letter})° and ({k:coefficient}{x:letter})°. What is the value of
        {x:letter}?
      example: 5x + 2x = 112
    - asks: [x]
      equations: [x + k*x + x - a = 180]
      quantities: {k: count 2..5}
      require: [x > a + 9]
      text: >-
        In triangle DEF, angle E is {k:times} as large as angle D, and angle F is {a} smaller than angle D. What is the
        measure of angle D?
      example: x + 3x + (x - 20) = 180
    - asks: [x]
      equations: [x + k*x + x + a = 180]
      cast: {who: person}
      quantities: {k: count 2..5}
      text: >-
        {who} draws a triangular flag. The top angle is {k:times} the angle at the tip. The bottom angle is {a} more
        than the angle at the tip. What is the angle at the tip?
      example: x + 3x + (x + 20) = 180
    - asks: [x]
      equations: [x + x + a + x + b = 180]
      quantities: {b: measure 5..120 degree/degrees}
      text: >-
        Three towns form a triangle. The angle at Ashby is {a} more than the angle at Corwin, and the angle at Belton is
        {b} more than the angle at Corwin. What is the angle at Corwin?
      example: x + (x + 5) + (x + 79) = 180

- id: right-triangles-around-us
  situation: the Pythagorean theorem
  topic: geometry
  equations: [a^2 + b^2 = c^2]
  rounding: tenth
  quantities: {a: measure 3..12 foot, b: measure 12..80 inch, c: measure 5..170 foot}
  stories:
    - asks: [c]
      quantities: {a: measure 9..45 inch, c: measure 9..100 inch}
      require: [a < b, b <= 2*a]
      text: >-
        A screen is {b} wide and {a} tall. How long is its diagonal?
      example: 21^2 + 28^2 = c^2
    - asks: [c]
      quantities: {a: measure 5..60 yard, b: measure 8..80 yard, c: measure 5..100 yard}
      require: [a < b]
      topic: soccer
      text: >-
        A soccer player runs {b} along the sideline, turns at a right angle, and runs {a} across the field. How far is
        the player from the starting point?
      example: 21^2 + 28^2 = c^2
    - asks: [c]
      quantities: {a: measure 3..6 foot, b: measure 4..16 foot}
      require: [a < b]
      text: >-
        A rectangular gate is {b} wide and {a} tall. How long is a brace that joins opposite corners?
      example: 6^2 + 11^2 = c^2
    - asks: [c]
      quantities: {a: measure 3..15 foot, b: measure 4..30 foot}
      require: [a < b]
      text: >-
        A sail is a right triangle. Its bottom edge is {a} long, and its upright edge is {b} long. How long is the
        slanted edge?
      example: 10^2 + 22^2 = c^2
    - asks: [c]
      quantities: {a: measure 3..45 mile, b: measure 4..60 mile, c: measure 5..100 mile}
      require: [a < b]
      text: >-
        Two cyclists leave the same corner. One rides {a} due north, and the other rides {b} due east. How far apart are
        they?
      example: 21^2 + 28^2 = c^2
    - asks: [c]
      quantities: {a: measure 5..40 foot, b: measure 20..130 foot}
      require: [a < b]
      text: >-
        A zip line runs straight from a platform {a} high to a point on level ground {b} from the platform's base. How
        long is the zip line?
      example: 21^2 + 28^2 = c^2
    - asks: [c]
      quantities: {a: measure 20..300 foot, b: measure 20..400 foot, c: measure 20..500 foot}
      require: [a < b]
      text: >-
        A drone flies {a} straight up and then {b} horizontally. How far is it from where it took off?
      example: 21^2 + 28^2 = c^2
    - asks: [c]
      quantities: {a: measure 3..10 foot, b: measure 4..16 foot}
      require: [a < b]
      text: >-
        The top of a straight slide is {a} above level ground. Its lower end is {b} from the point right under the top.
        How long is the slide?
      example: 9^2 + 12^2 = c^2
    - asks: [b]
      quantities: {a: measure 5..30 foot, b: measure 8..60 foot}
      require: [a < b]
      text: >-
        A cable {c} long runs from the top of an upright pole to level ground, {a} from its base. How tall is the pole?
      example: 30^2 + b^2 = 50^2
    - asks: [a]
      quantities: {b: measure 8..30 foot}
      require: [a < b]
      text: >-
        A conveyor belt {c} long slopes up to a loft. It spans a horizontal distance of {b}. How high does it rise?
      example: 8^2 + b^2 = 10^2
    - asks: [b]
      quantities: {a: measure 9..45 inch, c: measure 9..100 inch}
      require: [a < b, b <= 2*a]
      text: >-
        A monitor has a diagonal of {c} and a height of {a}. How wide is it?
      example: 30^2 + b^2 = 50^2
    - asks: [a]
      quantities: {a: measure 3..60 mile, b: measure 4..90 mile, c: measure 5..110 mile}
      require: [a < b]
      text: >-
        A helicopter flies {b} due west and then due south. It lands {c} from its start, in a straight line. How far
        south did it fly?
      example: 8^2 + b^2 = 10^2
    - asks: [b]
      quantities: {a: measure 5..60 yard, b: measure 8..80 yard, c: measure 5..100 yard}
      require: [a < b]
      text: >-
        A straight path {c} long joins opposite corners of a rectangular lawn. The lawn is {a} wide. How long is the
        lawn?
      example: 30^2 + b^2 = 50^2
    - asks: [b]
      quantities: {a: measure 3..15 foot, b: measure 4..30 foot}
      require: [a < b]
      text: >-
        A sail is a right triangle whose longest edge is {c}. Its bottom edge is {a} long. How long is its third edge?
      example: 7^2 + b^2 = 24^2
    - asks: [a]
      quantities: {b: measure 6..40 foot}
      require: [a < b]
      text: >-
        A boat is tied to a dock by a tight rope {c} long. The boat is {b} from the dock, measured along the water. How
        much higher is the rope's end at the dock than at the boat?
      example: 8^2 + b^2 = 10^2

- id: round-containers
  situation: "the volume of a cylinder, cone or sphere"
  topic: geometry
  equations: [v = p*r^2*h]
  quantities: {p: pi, v: volume 1..99999 inch}
  stories:
    - asks: [v]
      quantities: {r: measure 1..4 inch, h: measure 3..12 inch}
      text: >-
        A candle is a cylinder with a radius of {r} and a height of {h}. How much wax is in the candle? {p}
      example: V = 3.14 × 5^2 × 11
    - asks: [v]
      quantities: {r: measure 3..12 foot, h: measure 10..50 foot, v: volume 1..99999 foot}
      text: >-
        A farm's grain bin is a cylinder {h} tall, with a radius of {r}. How much grain can it hold? {p}
      example: V = 3.14 × 5^2 × 11
    - asks: [v]
      quantities: {r: measure 3..6 inch, h: measure 2..7 inch}
      text: >-
        A round cake is {h} tall and has a radius of {r}. What is the volume of the cake? {p}
      example: V = 3.14 × 4^2 × 7
    - asks: [v]
      quantities: {r: measure 5..8 inch, h: measure 12..20 inch}
      topic: soccer
      text: >-
        A soccer team's water cooler is a cylinder with a radius of {r} and a height of {h}. How much water can it hold?
        {p}
      example: V = 3.14 × 5^2 × 14
    - asks: [v]
      quantities: {r: measure 3..9 inch, h: measure 8..30 inch}
      text: >-
        A log is a cylinder {h} long, with a radius of {r}. What is the volume of the wood? {p}
      example: V = 3.14 × 5^2 × 11
    - asks: [h]
      quantities: {r: measure 2..6 inch, h: measure 4..20 inch}
      text: >-
        A cylindrical vase holds {v} of water when full. Its radius is {r}. How tall is the vase? {p}
      example: 3.14 × 9^2 × h = 2797.74
    - asks: [h]
      quantities: {r: measure 5..12 foot, h: measure 3..6 foot, v: volume 1..99999 foot}
      text: >-
        A round pool with a flat bottom holds {v} of water. Its radius is {r}. How deep is the water? {p}
      example: 3.14 × 12^2 × h = 2712.96
    - asks: [v]
      equations: [v = p*(d/2)^2*h]
      quantities: {d: measure 8..14 inch, h: measure 8..14 inch}
      text: >-
        A soup pot is a cylinder {d} in diameter and {h} deep. How much soup can it hold? {p}
      example: V = 3.14 × (10/2)^2 × 11
    - asks: [v]
      equations: [v = p*(d/2)^2*h]
      quantities: {d: measure 3..8 foot, h: measure 8..40 foot, v: volume 1..99999 foot}
      text: >-
        Workers dig a cylindrical well {d} in diameter and {h} deep. What volume of earth do they remove? {p}
      example: V = 3.14 × (6/2)^2 × 14
    - asks: [v]
      equations: [v = p*(d/2)^2*h]
      quantities: {d: measure 10..18 inch, h: measure 5..18 inch}
      text: >-
        A drum is a cylinder with a diameter of {d} and a height of {h}. What volume of air is inside it? {p}
      example: V = 3.14 × (10/2)^2 × 11
    - asks: [v]
      equations: [v = p*(d/2)^2*h]
      quantities: {d: measure 3..6 inch, h: measure 6..12 inch}
      text: >-
        An oatmeal container is a cylinder {h} tall and {d} in diameter. What is its volume? {p}
      example: V = 3.14 × (8/2)^2 × 18
    - asks: [v]
      equations: [v = 1/3*p*r^2*h]
      quantities: {r: measure 1..2 inch, h: measure 3..7 inch}
      rounding: tenth
      text: >-
        A paper cup is a cone with a radius of {r} and a depth of {h}. How much water can it hold? {p}
      example: V = 1/3 × 3.14 × 5^2 × 14
    - asks: [v]
      equations: [v = 1/3*p*r^2*h]
      quantities: {r: measure 2..4 inch, h: measure 6..12 inch}
      rounding: tenth
      text: >-
        A party hat is a cone {h} tall, with a radius of {r}. How much space is inside it? {p}
      example: V = 1/3 × 3.14 × 2^2 × 6
    - asks: [v]
      equations: [v = 1/3*p*r^2*h]
      quantities: {r: measure 5..9 foot, h: measure 8..18 foot, v: volume 1..99999 foot}
      rounding: tenth
      text: >-
        A cone-shaped tent has a radius of {r} and is {h} tall at the center. What is its volume? {p}
      example: V = 1/3 × 3.14 × 8^2 × 15
    - asks: [v]
      equations: [v = 1/3*p*r^2*h]
      cast: {who: person}
      quantities: {r: measure 4..12 inch, h: measure 5..18 inch}
      rounding: tenth
      text: >-
        {who} builds a model volcano shaped like a cone. Its radius is {r}, and its height is {h}. What is its volume?
        {p}
      example: V = 1/3 × 3.14 × 8^2 × 15
    - asks: [v]
      equations: [v = 4/3*p*r^3]
      quantities: {r: measure 6..12 inch}
      rounding: tenth
      text: >-
        A beach ball has a radius of {r}. How much air does it hold? {p}
      example: V = 4/3 × 3.14 × 9^3
    - asks: [v]
      equations: [v = 4/3*p*r^3]
      quantities: {r: measure 3.5..4.5 inch}
      rounding: tenth
      topic: soccer
      text: >-
        A soccer ball is a sphere with a radius of {r}. What is its volume? {p}
      example: V = 4/3 × 3.14 × 9^3
    - asks: [v]
      equations: [v = 4/3*p*r^3]
      cast: {who: person}
      quantities: {r: measure 5..12 inch}
      rounding: tenth
      text: >-
        {who} rolls a ball of snow with a radius of {r}. How much snow is in the ball? {p}
      example: V = 4/3 × 3.14 × 9^3
    - asks: [v]
      equations: [v = 2/3*p*r^3]
      quantities: {r: measure 5..30 foot, v: volume 1..99999 foot}
      rounding: tenth
      text: >-
        A greenhouse dome is a hemisphere with a radius of {r}. What is the volume of the dome? {p}
      example: V = 2/3 × 3.14 × 9^3
