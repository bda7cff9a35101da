- id: expressions-with-parentheses
  name: Expressions with parentheses
  code: 5.OA.A.2
  other_codes: [5.OA.A.1]
  words: order of operations brackets numerical pemdas
  description: Write and evaluate an expression in which one step must come before another.
  situations: [two-kinds-in-each, several-and-one, earned-and-spent, daily-minutes, gathered-and-shared,
    earnings-split, shared-by-children, pooled-then-changed, two-kinds-bought, three-kinds-bought, pooled-rate,
    money-after-shopping, grouped-first]
  easy:
    - {n: 3..8, a: 6..15, b: 2..9, equations: ["{n} × ({a} + {b})", "{n} × ({a} - {b})"], require: [a > b + 1]}
    - {n: 3..6, a: 6..12, b: 11..25, equations: ["({n*a - b} + {b}) ÷ {n}"], require: [n*a > b + 10]}
  medium:
    - {n: 4..9, a: 12..30, b: 4..18, equations: ["{n} × ({a} + {b})", "({n*a + b} - {b}) ÷ {n}"]}
    - {n: 4..9, a: 12..30, b: 35..85, equations: ["({n*a - b} + {b}) ÷ {n}"], require: [n*a > b + 30]}
    - {n: 3..6, a: 11..16, b: 9..15, equations: ["{n*(a + b)} ÷ ({a} + {b})"]}
  hard:
    n: 3..8
    a: 9..24
    b: 4..15
    c: 2..6
    m: 100 150 200
    equations: ["{m} - ({n} × {b} + {c} × {a})", "({n*a + c - b} + {b} - {c}) ÷ {n}", "({n*a + b} - {b}) ÷ {n} × {c}",
      "{n} × ({a} + {b} + {c})"]
    require: [m > n*b + c*a]

- id: powers-of-ten
  name: Multiplying and dividing by 10, 100 and 1,000
  code: 5.NBT.A.2
  words: powers ten decimals place value
  description: Multiply and divide decimals by powers of ten.
  situations: [small-masses, many-parts, cost-of-several, weight-in-boxes, equal-pieces, laps, tens-and-hundreds]
  easy: {a: 0.2..6.5 by 0.1, k: 10 10 100, equations: ["{k} × {a}"]}
  medium: {a: 0.25..8.95 by 0.05, k: 10 100, equations: ["{k} × {a}", "{a*k} ÷ {k}"]}
  hard: {a: 0.12..4.98 by 0.01, k: 10 100 100 1000, equations: ["{k} × {a}", "{a*k} ÷ {k}"]}

- id: multi-digit-multiplication
  name: Multiplying large numbers
  code: 5.NBT.B.5
  words: multi digit whole long
  description: Multiply whole numbers of several digits.
  equations: ["{a} × {b}"]
  situations: [packed-in-bulk, ticket-sales, equal-payments, factory-days, factory-boxes, stadium-seats, truck-routes,
    books-for-schools, rectangle-of-land, pages-a-day, water-shared, large-products]
  easy: {a: 12..36, b: 24..95}
  medium: {a: 12..48, b: 112..485}
  hard: [{a: 24..68, b: 236..975}, {a: 12..36, b: 1125..3850}, {a: 112..275, b: 124..460}]

- id: divide-by-two-digits
  name: Dividing by two digits
  code: 5.NBT.B.6
  words: long whole numbers multi digit
  description: Divide a number of up to four digits by a two-digit number.
  equations: ["{a*b} ÷ {b}"]
  situations: [packed-items, packed-in-bulk, equal-teams, ticket-sales, equal-payments, factory-days, factory-boxes,
    stadium-seats, books-for-schools, pages-a-day, truck-routes, steady-task, garden-rows]
  require: [a*b < 10000]
  easy: {a: 6..24, b: 11 12 15 20 25}
  medium: {a: 21..65, b: 12..36}
  hard: {a: 104..385, b: 14..48}

- id: add-subtract-decimals
  name: Adding and subtracting decimals
  code: 5.NBT.B.7
  words: tenths hundredths
  description: Add and subtract decimals to hundredths.
  equations: ["{a} + {b}", "{a + b} - {b}"]
  situations: [two-prices, pocket-money, savings-grow, weights-added, liquids-added, lengths-added, distance-parts,
    rainfall, plant-growth, lab-masses, race-times, two-walks]
  easy: {a: 1.2..8.9 by 0.1, b: 0.4..4.8 by 0.1}
  medium: {a: 2.15..14.95 by 0.05, b: 1.12..6.98 by 0.01}
  hard:
    a: 5.2..24.8 by 0.1
    b: 1.26..9.89 by 0.01
    equations: ["{a + b} - {a}", "{b} + n = {a + 10}", "{a + 10} - n = {b}", "n - {b} = {a}"]

- id: multiply-decimals
  name: Multiplying decimals
  code: 5.NBT.B.7
  words: tenths hundredths
  description: Multiply a decimal by a whole number or by another decimal.
  equations: ["{a} × {b}"]
  situations: &decimals [price-by-amount, times-the-measure, weight-by-length, fuel-used, cost-of-several,
    weight-in-boxes, liquid-in-cups, equal-pieces, laps, rectangle-floor, small-rectangle]
  except: [times-the-measure.2, weight-by-length.2]
  easy: {a: 3..9, b: 0.4..4.8 by 0.1}
  medium: {a: 4..15, b: 1.25..9.75 by 0.05}
  hard: {a: 1.2..4.8 by 0.1, b: 2.4..12.8 by 0.2}

- id: divide-decimals
  name: Dividing decimals
  code: 5.NBT.B.7
  words: tenths hundredths
  description: Divide a decimal by a whole number, or by another decimal.
  situations: *decimals
  except: [times-the-measure.4]
  easy: {a: 2..8, b: 0.4..4.8 by 0.1, equations: ["{a*b} ÷ {a}"]}
  medium: {a: 3..9, b: 1.25..9.75 by 0.05, equations: ["{a*b} ÷ {a}"]}
  hard: {a: 4..24, b: 0.25 0.4 0.6 0.75 0.8 1.2 1.25 1.5 2.5 3.5, except: [fuel-used], equations: ["{a*b} ÷ {b}"]}

- id: add-unlike-fractions
  name: Adding fractions with unlike denominators
  code: 5.NF.A.2
  other_codes: [5.NF.A.1]
  words: different mixed numbers
  description: Add fractions and mixed numbers by finding a common denominator.
  equations: ["{a} + {b}"]
  situations: &sums [food-eaten, job-done, book-read, garden-shares, recipe-amounts, hours-spent, two-walks,
    weights-added, liquids-added, lengths-added, distance-parts, plant-growth, rainfall]
  easy: {d e: 2 4 | 2 6 | 2 8 | 3 6 | 4 8 | 5 10 | 2 10, a: fraction d, b: fraction e, require: [a + b < 1]}
  medium: {d e: 2 3 | 3 4 | 2 5 | 4 5 | 3 5 | 4 6 | 3 8, a: fraction d, b: fraction e}
  hard: {d e: 2 3 | 3 4 | 2 5 | 4 6 | 8 4 | 3 8 | 4 10, a: mixed 1..4 over d, b: mixed 1..3 over e}

- id: subtract-unlike-fractions
  name: Subtracting fractions with unlike denominators
  code: 5.NF.A.2
  other_codes: [5.NF.A.1]
  words: different mixed numbers
  description: Subtract fractions and mixed numbers by finding a common denominator.
  equations: ["{a} - {b}"]
  situations: *sums
  require: [a > b]
  easy: {d e: 4 2 | 6 2 | 8 2 | 6 3 | 3 6 | 8 4 | 4 8 | 10 5 | 2 8, a: fraction d, b: fraction e}
  medium: {d e: 3 2 | 4 3 | 3 4 | 5 2 | 5 4 | 5 3 | 6 4 | 8 3, a: fraction d, b: fraction e}
  hard: {d e: 2 3 | 3 4 | 4 3 | 2 5 | 4 6 | 8 4 | 4 2, a: mixed 3..6 over d, b: mixed 1..2 over e}

- id: fractions-as-division
  name: Fractions as division
  code: 5.NF.B.3
  words: sharing quotient whole numbers
  description: Share whole things equally, where each share is a fraction or a mixed number.
  equations: ["{a} ÷ {n}"]
  situations: [wholes-shared, shared-as-mixed-number, shares-between-whole-numbers]
  easy: {a: 2..5, n: 3..8, require: [a < n]}
  medium: [{a: 3..9, n: 5 6 8 10 12, require: [a < n]}, {q: 1..2, r: 1..3, n: 3..5, a: = q*n + r, require: [r < n]}]
  hard: {q: 2..6, r: 1..7, n: 3 4 5 6 8, a: = q*n + r, require: [r < n]}

- id: fraction-of-a-number
  name: Finding a fraction of a number
  code: 5.NF.B.4a
  words: multiply whole set amount
  description: Find a fraction of a group or of an amount.
  equations: ["{s} × {n}"]
  situations: [fraction-of-members, fraction-of-items, fraction-of-tickets, fraction-of-money, fraction-of-amount]
  numbers: {t: = s*n}
  whole: [t]
  easy: {s: 1 over 2 3 4 5 6, n: 12..40, except: [fraction-of-tickets]}
  medium: {s: fraction 3 4 5 8, n: 15..64, require: [s > 1/3]}
  hard: {s: fraction 5 6 8 10 12, n: 48..240, require: [s > 1/4]}

- id: multiply-fractions
  name: Multiplying fractions and mixed numbers
  code: 5.NF.B.6
  other_codes: [5.NF.B.4b]
  words: of
  description: Multiply a fraction by a fraction or by a mixed number.
  equations: ["{a} × {b}"]
  situations: [fraction-of-amount, fraction-of-a-fraction, small-rectangle, hours-at-a-pace, times-the-measure, batches]
  except: [times-the-measure.2, batches.1]
  easy: {a: 1 over 2 3 4, b: fraction 2 3 4 5}
  medium: {a: fraction 3 4 5, b: fraction 4 5 6 8 10, require: [a > 1/3, b > 1/3]}
  hard: [{a: fraction 2 3 4 5, b: mixed 1..4 over 2 3 4}, {a: mixed 1..2 over 2 4, b: mixed 2..4 over 2 3}]

- id: divide-unit-fractions
  name: Dividing with unit fractions
  code: 5.NF.B.7c
  words: whole numbers
  description: Divide a unit fraction by a whole number, and a whole number by a unit fraction.
  equations: ["{n} ÷ {a}", "{a} ÷ {n}"]
  situations: [fraction-shared, fractions-in-wholes, equal-pieces, laps, weight-in-boxes, liquid-in-cups, batches]
  easy: {n: 2..4, a: 1 over 2 3 4}
  medium: {n: 3..6, a: 1 over 3 4 5 6}
  hard:
    - {n: 5..12, a: 1 over 4 5 6 8 10, equations: ["{n} ÷ {a}"]}
    - {n: 4..8, a: 1 over 3 4 5 6, equations: ["{a} ÷ {n}"]}

- id: convert-units
  name: Converting units
  code: 5.MD.A.1
  words: measure metric customary length weight time
  description: Change a measurement to a larger or a smaller unit of the same system.
  situations: [feet-and-inches, yards-and-feet, yards-and-inches, miles-and-feet, pounds-and-ounces, tons-and-pounds,
    gallons-and-quarts, kilometers-and-meters, kilograms-and-grams, liters-and-milliliters, meters-and-centimeters,
    centimeters-and-millimeters, hours-and-minutes, minutes-and-seconds, days-and-hours, weeks-and-days, units-changed]
  equations: ["{a} × {k}", "{a*k} ÷ {k}"]
  easy: {a: 2..9, k: 3 4 7 10 12 60 100 1000}
  medium: [{a: 4..15, k: 12 16 24 36 60 2000}, {a: 1.5..8.5 by 0.5, k: 10 100 1000 1000}]
  hard: [{a: 0.25..6.75 by 0.05, k: 100 1000 1000}, {a: 1.5..6.5 by 0.5, k: 12 16 24 60 2000}]

- id: prism-volume
  name: Volume of rectangular prisms
  code: 5.MD.C.5
  words: boxes cubes cubic units geometry measure
  description: Find the volume of a box or of two joined blocks, or a missing edge.
  situations: [box-space.1, box-space.2, blocks-of-cubes, solid-blocks, prism-volume, boxes-to-fill]
  require: [l > w]
  easy: {l: 4..8, w: 2..5, h: 2..6, equations: ["V = {l} × {w} × {h}"]}
  medium:
    - {l: 8..16, w: 4..10, h: 3..12, equations: ["V = {l} × {w} × {h}"]}
    - {b: 24 30 36 40 48 60 72, h: 4..12, equations: ["V = {b} × {h}"], situations: [box-space, boxes-to-fill]}
  hard:
    - {l: 6..15, w: 4..9, h: 3..12, equations: ["{l} × {w} × h = {l*w*h}"]}
    - {b: 24 36 45 48 54 72, h: 4..12, equations: ["{b} × h = {b*h}"], situations: [box-space, boxes-to-fill]}
    - {l: 7..12, w: 4..8, h: 2..6, a: 5..9, b: 2..5, c: 3..10, equations: ["V = {l} × {w} × {h} + {a} × {b} × {c}"]}
