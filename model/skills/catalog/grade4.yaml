- id: times-as-many
  name: Multiplicative comparison
  code: 4.OA.A.2
  other_codes: [4.OA.A.1]
  words: times as many much
  description: Multiply or divide when one amount is some times as many as another.
  situations: [times-as-many, times-the-price, times-the-people, times-the-measure, times-as-much]
  easy: {k: 2..6, a: 4..10, equations: ["{k} × {a}"]}
  medium: {k: 3..9, a: 6..15, equations: ["{k} × {a}", "{k} × n = {k*a}"]}
  hard: {k: 3..9, a: 12..35, equations: ["{k} × n = {k*a}", "{k*a} ÷ {k}"]}

- id: multistep-problems
  name: Multistep problems with whole numbers
  code: 4.OA.A.3
  words: four operations mixed two three step
  description: Combine two or three operations on whole numbers.
  situations: [boxes-and-more, teams-and-more, seats-in-rows, pages-left, several-and-one, earned-and-spent,
    earnings-split, gathered-and-shared, two-sizes-of-box, boxes-then-changes, pooled-then-changed, two-kinds-bought,
    two-machines, adult-and-child-tickets, factory-stock, groups-of-groups]
  easy:
    a: 3..8
    b: 12..25
    c: 11..35
    equations: ["{a} × {b} + {c}", "{a} × {b} - {c}", "({a*b + c} - {c}) ÷ {a}"]
    require: [a*b > c + 10]
  medium:
    a: 4..9
    b: 14..48
    c: 25..95
    m: 200..500 by 50
    equations: ["{m} - {a} × {b}", "({a*b - c} + {c}) ÷ {a}", "{a} × {b} - {c}", "{a*b} ÷ {a} + {c}"]
    require: [m > a*b + 10, a*b > c + 20]
  hard:
    a: 4..12
    b: 12..36
    c: 3..9
    d: 8..25
    e: 11..45
    equations: ["{a} × {b} + {c} × {d}", "{a} × {b} - {c} × {d}", "{a} × {b} - {d} - {e}",
      "({c*b + d - e} + {e} - {d}) ÷ {c}"]
    require: [a*b > c*d + 10, a*b > d + e + 10]

- id: add-subtract-large-numbers
  name: Adding and subtracting large numbers
  code: 4.NBT.B.4
  words: multi digit whole thousands regrouping
  description: Add and subtract whole numbers of four to six digits.
  equations: ["{a} + {b}", "{a + b} - {b}"]
  situations: [library-books, population, factory-output, fundraising, flight-distances, ticket-counts, truck-loads]
  require: [a > b]
  easy: {a: 1200..5400 by 10, b: 1100..3500 by 5}
  medium: {a: 12000..58000, b: 3000..29000}
  hard: {a: 120000..580000, b: 28000..290000, equations: ["{a} + {b}", "{a + b} - {b}", "{a + b} - n = {a}",
    "{b} + n = {a + b}"]}

- id: multiply-by-one-or-two-digits
  name: Multiplying by one or two digits
  code: 4.NBT.B.5
  words: multi digit whole numbers long
  description: Multiply up to four digits by one digit, and two digits by two digits.
  equations: ["{a} × {b}"]
  situations: [packed-items, packed-in-bulk, equal-teams, garden-rows, cost-of-several, pay-for-work, ticket-sales,
    equal-payments, factory-days, factory-boxes, stadium-seats, pages-a-day, minutes-a-day, truck-routes, steady-task,
    books-for-schools, water-shared, equal-groups-around-us]
  easy: {a: 3..9, b: 13..68}
  medium: [{a: 3..9, b: 112..689}, {a: 3..8, b: 1025..4850}]
  hard: {a: 12..36, b: 23..75}

- id: divide-by-one-digit
  name: Dividing by one digit
  code: 4.NBT.B.6
  words: long whole numbers sharing
  description: Divide a number of up to four digits by a one-digit number, with nothing left over.
  equations: ["{a*b} ÷ {b}"]
  situations: [packed-items, shared-items, packed-in-bulk, equal-teams, garden-rows, money-shared, ticket-sales,
    equal-payments, factory-days, factory-boxes, stadium-seats, books-for-schools, pages-a-day, truck-routes,
    minutes-a-day, water-shared]
  easy: {a: 12..32, b: 2..6, require: [a*b < 100]}
  medium: {a: 24..140, b: 3..8, require: [a*b > 100, a*b < 1000]}
  hard: {a: 135..890, b: 4..9, require: [a*b > 1000]}

- id: remainders
  name: Division with remainders
  code: 4.NBT.B.6
  other_codes: [4.OA.A.3]
  words: left over leftovers long whole numbers
  description: Divide by a one-digit number, and say what the quotient and the remainder mean.
  equations: ["{q*b + r} ÷ {b}"]
  situations: [leftovers, large-leftovers, remainders-in-the-story]
  numbers: {r: 1..8}
  require: [r < b]
  easy: {q: 3..9, b: 3..8}
  medium: {q: 11..28, b: 3..8}
  hard: {q: 32..140, b: 4..9}

- id: equivalent-fractions
  name: Equivalent fractions
  code: 4.NF.A.1
  other_codes: [3.NF.A.3b]
  words: equal missing numerator denominator
  description: Find the missing numerator or denominator of a fraction that equals another.
  situations: [equal-shares-of-food, equal-shares-shaded, same-part-of-a-whole]
  easy:
    - {a b d: 1 2 4 | 1 2 6 | 1 2 8 | 1 2 10 | 1 2 12 | 1 3 6 | 1 3 12 | 1 4 8 | 1 4 12 | 1 5 10 | 1 6 12,
        equations: &missing_top ["{a}/{b} = n/{d}"]}
    - {a b d: 2 3 6 | 3 4 8 | 2 5 10 | 1 3 9 | 2 3 9 | 2 3 12, equations: *missing_top}
  medium:
    - {a b d: 2 3 6 | 2 3 9 | 2 3 12 | 3 4 8 | 3 4 12 | 2 5 10 | 3 5 10 | 4 5 10 | 5 6 12, equations: *missing_top}
    - {a b d: 3 10 100 | 7 10 100 | 9 10 100 | 2 4 12 | 3 6 12 | 4 6 12 | 2 6 12 | 2 4 8, equations: *missing_top}
  hard:
    - {a b d: 2 3 6 | 2 3 9 | 2 3 12 | 3 4 8 | 3 4 12 | 2 5 10 | 3 5 10 | 4 5 10 | 5 6 12 | 1 3 12 | 1 4 12,
        equations: ["{a}/{b} = {a*d/b}/n"]}
    - {a b d: 1 4 100 | 3 4 100 | 2 5 100 | 3 5 100 | 4 5 100, equations: *missing_top}
    - {a b d: 6 8 4 | 4 6 9 | 2 4 10 | 3 6 8 | 6 8 12 | 2 8 12 | 2 6 9 | 2 4 6, equations: *missing_top}

- id: add-like-fractions
  name: Adding fractions with like denominators
  code: 4.NF.B.3d
  other_codes: [4.NF.B.3c]
  words: same common mixed numbers
  description: Add fractions and mixed numbers that have the same denominator.
  situations: &sums [food-eaten, job-done, book-read, garden-shares, recipe-amounts, hours-spent, two-walks,
    weights-added, liquids-added, lengths-added, distance-parts, plant-growth, rainfall]
  easy: {d: 4 5 6 8 10, a: 1..5, b: 1..5, equations: ["{a}/{d} + {b}/{d}"], require: [a + b < d]}
  medium: {d: 5 6 8 10 12, a: 2..9, b: 2..7, equations: ["{a}/{d} + {b}/{d}"], require: [a < d, b < d]}
  hard: {d: 3 4 5 8 10, a: mixed 1..4 over d, b: mixed 1..3 over d, equations: ["{a} + {b}"]}

- id: subtract-like-fractions
  name: Subtracting fractions with like denominators
  code: 4.NF.B.3d
  other_codes: [4.NF.B.3c]
  words: same common mixed numbers
  description: Subtract fractions and mixed numbers that have the same denominator.
  situations: *sums
  require: [a > b]
  easy: {d: 4 5 6 8 10, a: 2..9, b: 1..5, equations: ["{a}/{d} - {b}/{d}"], require: [a < d]}
  medium:
    - {d: 8 10 12, a: 5..11, b: 2..7, equations: ["{a}/{d} - {b}/{d}"], require: [a < d]}
    - {b: fraction 5 6 8 10 12, equations: ["1 - {b}"]}
  hard: {d: 3 4 5 8 10, a: mixed 3..6 over d, b: mixed 1..2 over d, equations: ["{a} - {b}"]}

- id: fraction-times-whole
  name: Multiplying a fraction by a whole number
  code: 4.NF.B.4c
  words: equal groups
  description: Find the total of several equal groups, each of which is a fraction.
  equations: ["{n} × {a}"]
  situations: [batches, daily-fraction, weight-in-boxes, liquid-in-cups, equal-pieces, laps, fractions-repeated]
  easy: {n: 2..9, a: 1 over 2 3 4 5 8}
  medium: {n: 2..6, a: fraction 3 4 5 8, require: [a > 1/3]}
  hard: {n: 6..12, a: fraction 4 5 6 8 10, require: [a > 1/3]}

- id: convert-to-smaller-units
  name: Converting to smaller units
  code: 4.MD.A.1
  other_codes: [4.MD.A.2]
  words: measure metric customary length weight time
  description: Change a measurement from a larger unit to a smaller one.
  situations: [feet-and-inches, yards-and-feet, yards-and-inches, pounds-and-ounces, tons-and-pounds,
    gallons-and-quarts, kilometers-and-meters, kilograms-and-grams, liters-and-milliliters, meters-and-centimeters,
    centimeters-and-millimeters, hours-and-minutes, minutes-and-seconds, days-and-hours, weeks-and-days, mixed-units,
    units-changed]
  easy: {a: 2..6, k: 3 4 7 10 12 16 24 36 60 100 1000 2000, equations: ["{a} × {k}"]}
  medium: {a: 5..12, k: 3 4 7 10 12 16 24 36 60 100 1000 2000, equations: ["{a} × {k}"]}
  hard:
    - {a: 2..7, k: 12 16 60, b: 3..45, equations: ["{a} × {k} + {b}"], require: [b < k]}
    - {a: 2..7, k: 100 1000, b: 25..750 by 25, equations: ["{a} × {k} + {b}"], require: [b < k]}
    - {a: 7..15, k: 12 16 24 36 60, equations: ["{a} × {k}"]}

- id: money
  name: Money
  code: 4.MD.A.2
  words: dollars cents change prices shopping
  description: Add prices, find change, and find the cost of several items.
  situations: [two-prices, pocket-money, savings-grow, shopping-list, money-after-shopping, money-in-and-out,
    cost-of-several, several-and-one, money-at-stands]
  easy: {a: 2..12 by 0.25, b: 1..8 by 0.25, equations: ["${a} + ${b}", "${a + b} - ${b}"]}
  medium:
    a: 2..9 by 0.05
    b: 2..12 by 0.25
    m: 10 20
    n: 2..5
    equations: ["${m} - ${a}", "{n} × ${b}", "${a} + ${b}", "${m} - ${b}"]
  hard:
    a: 2..9 by 0.05
    b: 2..8 by 0.25
    m: 20 30 50
    n: 2..4
    equations: ["${m} - (${a} + ${b})", "${m} - {n} × ${b}", "{n} × ${b} + ${a}", "${m} + ${a} - ${b}"]
    require: [m > n*b]

- id: area-and-perimeter
  name: Area and perimeter of rectangles
  code: 4.MD.A.3
  words: formulas missing side geometry measure
  description: Use the formulas for a rectangle's area and perimeter, also to find a missing side.
  situations: [rectangle-floor, rectangle-of-land, rectangle-of-paper, rectangle-edge, fence-around, areas-to-cover,
    borders]
  require: [l > w]
  easy: {l: 8..15, w: 3..9, equations: ["A = {l} × {w}", "P = 2 × {l} + 2 × {w}"]}
  medium: {l: 14..45, w: 11..25, equations: ["A = {l} × {w}", "P = 2 × ({l} + {w})"]}
  hard: {l: 11..28, w: 4..9, equations: ["l × {w} = {l*w}", "{l} × w = {l*w}", "2 × {l} + 2 × w = {2*l + 2*w}",
    "2 × (l + {w}) = {2*l + 2*w}"]}

- id: adding-angles
  name: Adding and subtracting angles
  code: 4.MD.C.7
  words: degrees geometry measure missing
  description: Find a whole angle from its parts, or a missing part.
  situations: [angles-joined, angle-facts.6, angle-facts.8, turns-and-openings]
  easy: {a: 20..70 by 5, b: 15..60 by 5, equations: ["{a} + {b}", "{a} + n = {a + b}", "{a} + n = 90", "{a} + n = 180"]}
  medium: {a: 22..78, b: 23..85, equations: ["{a} + {b}", "{a} + n = {a + b}", "{a} + n = 90", "{a + b} + n = 180"]}
  hard:
    - {a: 28..75, b: 33..82, equations: ["{a} + {b} + n = 180", "{a + b} + n = 180"]}
    - {a: 18..35, b: 21..39, equations: ["{a} + {b} + n = 90"]}
    - {a: 95..155, b: 105..145, equations: ["{a} + {b} + n = 360", "360 - {a}"]}
