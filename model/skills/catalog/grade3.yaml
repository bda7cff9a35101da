- id: multiplication-facts
  name: Multiplying within 100
  code: 3.OA.A.3
  other_codes: [3.OA.A.1, 3.OA.C.7]
  words: times tables facts equal groups arrays whole numbers
  description: Find the total of equal groups or rows, with the facts up to 10 × 10.
  equations: ["{a} × {b}"]
  situations: [packed-items, shared-items, equal-teams, garden-rows, rows-of-items, score-per-round, steady-task,
    cost-of-several, pages-a-day, minutes-a-day, pay-for-work, equal-groups-around-us]
  easy: {a: 2..9, b: 2 3 5 10}
  medium: {a: 3..9, b: 3 4 6}
  hard: {a: 4..9, b: 6..9}

- id: division-facts
  name: Dividing within 100
  code: 3.OA.A.3
  other_codes: [3.OA.A.2, 3.OA.C.7]
  words: sharing facts equal groups whole numbers
  description: Share a total equally, or find how many equal groups it makes, with the facts up to 10 × 10.
  equations: ["{a*b} ÷ {b}"]
  situations: &sharing [packed-items, shared-items, equal-teams, garden-rows, steady-task, cost-of-several,
    money-shared, pages-a-day, minutes-a-day]
  easy: {a: 3..9, b: 2 3 5 10}
  medium: {a: 3..9, b: 3 4 6}
  hard: {a: 4..9, b: 6..9}

- id: missing-factors
  name: Missing numbers in multiplication and division
  code: 3.OA.A.4
  other_codes: [3.OA.B.6]
  words: unknown factor fact families
  description: Find the unknown number in a multiplication or division fact.
  equations: ["{b} × n = {a*b}", "n ÷ {b} = {a}", "{a*b} ÷ n = {b}"]
  situations: *sharing
  easy: {a: 3..9, b: 2 5 10}
  medium: {a: 3..9, b: 3 4 6}
  hard: {a: 4..9, b: 6..9}

- id: two-step-problems
  name: Two-step problems with the four operations
  code: 3.OA.D.8
  words: mixed whole numbers
  description: Use two operations, one after the other, on small whole numbers.
  situations: [boxes-and-more, teams-and-more, items-come-and-go, gathered-and-shared, two-kinds-in-each,
    several-and-one, earned-and-spent, earnings-split, pages-left, shared-by-children, passengers, money-in-and-out]
  easy:
    - {a: 2..5, b: 2 4 5 10, c: 3..9, equations: ["{a} × {b} + {c}", "{a} × {b} - {c}"], require: [a*b > c + 2]}
    - {a: 20..50, b: 10..30, c: 5..19, equations: ["{a} + {b} - {c}"]}
  medium:
    a: 3..8
    b: 4..9
    c: 5..20
    equations: ["{a} × {b} + {c}", "{a} × {b} - {c}", "({a*b + c} - {c}) ÷ {b}", "({a*b - c} + {c}) ÷ {b}"]
    require: [a*b > c + 4]
  hard:
    a: 4..9
    b: 6..9
    c: 6..28
    m: 50..100 by 10
    equations: ["{m} - {a} × {b}", "{a*b} ÷ {b} + {c}", "({a*b + c} - {c}) ÷ {b}", "({a*b - c} + {c}) ÷ {b}"]
    require: [m > a*b + 2, a*b > c + 4]

- id: add-subtract-to-1000
  name: Adding and subtracting within 1,000
  code: 3.NBT.A.2
  words: three digit whole numbers regrouping
  description: Add and subtract numbers of two and three digits, with regrouping in the harder problems.
  situations: [join-items, separate-items, compare-scores, parts-of-a-group, ticket-counts]
  easy: {a: 120..450 by 10, b: 20..95 by 5, equations: ["{a} + {b}", "{a + b} - {b}"]}
  medium: {a: 125..480, b: 106..390, equations: ["{a} + {b}", "{a + b} - {b}"]}
  hard: {a: 157..589, b: 126..399, equations: ["{a} + n = {a + b}", "{a + b} - n = {b}", "n - {b} = {a}"]}

- id: multiples-of-ten
  name: Multiplying by multiples of 10
  code: 3.NBT.A.3
  words: tens whole numbers
  description: Multiply a one-digit number by 10, 20, 30 and so on up to 90.
  equations: ["{a} × {b}"]
  situations: [packed-items, shared-items, garden-rows, score-per-round, steady-task, cost-of-several, pages-a-day,
    minutes-a-day, pay-for-work, water-shared, equal-groups-around-us]
  easy: {a: 2..6, b: 10..40 by 10}
  medium: {a: 3..8, b: 30..60 by 10}
  hard: {a: 6..9, b: 40..90 by 10}

- id: minutes
  name: Time in minutes
  code: 3.MD.A.1
  words: elapsed intervals measure
  description: Add and subtract lengths of time in minutes.
  situations: [minutes-spent, minutes-in-parts, minutes-of-two-parts, minutes-of-three-parts]
  easy: {a: 10..35 by 5, b: 10..30 by 5, equations: ["{a} + {b}", "{a + b} - {b}"]}
  medium: {a: 12..48, b: 11..39, equations: ["{a} + {b}", "{a + b} - {b}", "{a} + n = {a + b}"]}
  hard: {a: 12..38, b: 11..29, c: 10..35 by 5, equations: ["{a} + {b} + {c}", "{a + b + c} - {a} - {b}"]}

- id: mass-and-liquid-volume
  name: Mass and liquid volume
  code: 3.MD.A.2
  words: measure grams kilograms liters weight capacity metric
  description: Solve one-step problems about kilograms, liters and milliliters.
  situations: [weights-added, liquids-added, tank-water, truck-loads, weight-in-boxes, liquid-in-cups, water-shared,
    masses-joined]
  easy:
    a: 11..30
    b: 3..15
    equations: ["{a} kg + {b} kg", "{a + b} kg - {b} kg", "{a} L + {b} L", "{a + b} L - {b} L"]
  medium:
    - {a: 2..9, b: 2..5, equations: ["{a} × {b} kg", "{a} × {b} L"]}
    - {a: 120..480 by 10, b: 105..395 by 5, equations: ["{a} mL + {b} mL", "{a + b} L - {b} L", "{a + b} kg - {b} kg"]}
  hard:
    - {a: 3..9, b: 4..9, equations: ["{a*b} kg ÷ {b}", "{a*b} L ÷ {b}", "{a*b} kg ÷ {a} kg"]}
    - {a: 157..489, b: 126..399, equations: ["{a + b} mL - {b} mL", "{a + b} kg - {b} kg", "{a} L + {b} L"]}

- id: rectangle-area
  name: Area of rectangles
  code: 3.MD.C.7
  words: square units geometry measure
  description: Multiply the sides of a rectangle to find its area, and add the areas of two rectangles.
  situations: [rectangle-floor, rectangle-of-paper, square-sides.3, square-ground.2, joined-rectangles, areas-to-cover]
  require: [l > w]
  easy: {l: 3..9, w: 2..5, equations: ["A = {l} × {w}"]}
  medium: {l: 6..10, w: 4..9, equations: ["A = {l} × {w}", "A = {l} × {l}"]}
  hard:
    - {l: 7..12, w: 4..9, equations: ["{l} × w = {l*w}", "l × {w} = {l*w}", "A = {l} × {w}"]}
    - {l: 6..10, w: 5..9, m: 3..5, v: 2..4, equations: ["A = {l} × {w} + {m} × {v}"], require: [m > v]}

- id: perimeter
  name: Perimeter
  code: 3.MD.D.8
  words: geometry polygons distance around measure
  description: Find the distance around a shape, or a missing side from the perimeter.
  situations: [rectangle-edge, fence-around, square-sides.1, square-sides.2, square-ground.1, sides-added,
    four-sides-added, borders]
  require: [l > w, l < w + c, c < l + w]
  easy:
    l: 5..12
    w: 3..9
    c: 4..10
    equations: ["P = {l} + {w} + {l} + {w}", "P = {l} + {w} + {c}", "P = 4 × {w}"]
  medium:
    l: 11..25
    w: 6..18
    c: 8..20
    d: 9..22
    equations: ["P = {l} + {w} + {l} + {w}", "P = {l} + {w} + {c} + {d}", "P = {l} + {w} + {c}"]
  hard:
    l: 9..20
    w: 5..10
    c: 6..18
    d: 7..16
    equations: ["{l} + {w} + n = {l + w + c}", "{l} + {w} + {c} + n = {l + w + c + d}", "4 × s = {4*w}",
      "2 × {l} + 2 × w = {2*l + 2*w}", "2 × l + 2 × {w} = {2*l + 2*w}"]
