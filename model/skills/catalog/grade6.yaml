- id: unit-rates
  name: Unit rates and unit prices
  code: 6.RP.A.2
  other_codes: [6.RP.A.3b]
  words: ratios per speed
  description: Find how much there is for one, such as the price of one item or the miles in one hour.
  equations: ["{r*n} ÷ {n}"]
  situations: [unit-rate, cost-of-several.2, price-by-amount.3, fuel-used.2, pages-a-day.2, truck-routes.2,
    factory-days.2, rates-for-one]
  easy:
    - {r: 3..12, n: 3..8}
    - {r: 20..60 by 5, n: 2..6, except: &by_weight [unit-rate.4, price-by-amount]}
  medium:
    - {r: 22..68, n: 3..12, except: *by_weight}
    - {r: 1.5..8.5 by 0.5, n: 3..8}
  hard:
    - {r: 1.15..6.95 by 0.05, n: 4..12}
    - {r: 12.5..62.5 by 0.5, n: 3..12, except: *by_weight}

- id: equivalent-ratios
  name: Equivalent ratios
  code: 6.RP.A.3
  words: rates tables missing value scaling
  description: Scale a ratio or a rate up to find a missing amount.
  equations: ["{a}/{b} = {a*k}/x"]
  situations: [proportion, ratios-scaled]
  except: [proportion.2, proportion.5, proportion.6, proportion.14, proportion.17, proportion.18]
  easy:
    - {a b: &ratios 2 3 | 2 5 | 3 4 | 3 5 | 4 5 | 2 7 | 2 9 | 3 7 | 3 8 | 4 7 | 5 6 | 5 8 | 4 9 | 3 10, k: 2..4}
    - {a: 2..4, r: 10..30 by 5, b: = a*r, k: 2..4, except: &of_counts [proportion.3, proportion.12, proportion.13,
        ratios-scaled.1, ratios-scaled.2, ratios-scaled.3, ratios-scaled.5, ratios-scaled.6]}
  medium:
    - {a b: *ratios, k: 5..8, except: [proportion.3]}
    - {a: 2..5, r: 8..32, b: = a*r, k: 3..5, except: *of_counts}
  hard:
    - {a b: *ratios, k: 9..12, except: [proportion.3, proportion.13]}
    - {a: 2 4 6, r: 6..32, b: = a*r, k: 1.5 2.5 3.5, except: *of_counts}

- id: percent-of-a-number
  name: Percent of a number
  code: 6.RP.A.3c
  words: finding part amount
  description: Find the part, when the whole and the percent are known.
  equations: ["{p}% of {w}"]
  situations: [percent-of, percents-of-groups]
  numbers: {t: = p*w/100}
  whole: [t]
  except: [percent-of.8]
  easy: {p: 10 20 25 50, w: 20..200 by 4}
  medium: {p: 5 15 30 40 60 75 80, w: 20..300 by 5}
  hard: [{p: 6 8 12 18 35 45 65 85, w: 20..450 by 5}, {p: 110 120 125 150, w: 200..900 by 50}]

- id: percent-whole-or-rate
  name: Finding the whole or the percent
  code: 6.RP.A.3c
  words: what part
  description: Find the whole from a part and its percent, or the percent that a part is of the whole.
  equations: ["{p}% of x = {t}", "x/100 = {t}/{w}"]
  situations: [percent-of, percent-rate, percents-of-groups]
  numbers: {t: = p*w/100}
  whole: [t]
  except: [percent-of.13, percent-rate.4]
  require: [w != 100]
  easy: {p: 10 20 25 50, w: 20..120 by 4}
  medium: {p: 30 40 60 70 75 80 90, w: 20..200 by 5}
  hard: {p: 12 15 35 45 55 65 85, w: 20..400 by 5}

- id: divide-fractions
  name: Dividing fractions
  code: 6.NS.A.1
  words: mixed numbers
  description: Divide a fraction or a mixed number by a fraction.
  equations: ["{a} ÷ {b}"]
  situations: [fraction-by-fraction, fractions-in-wholes, equal-pieces, laps, weight-in-boxes, liquid-in-cups, batches,
    small-rectangle]
  easy: {b: fraction 3 4 6 8, n: 2..8, a: = n*b}
  medium: {a: fraction 2 3 4 5 6 8, b: fraction 3 4 5 8, t: = 12*a/b, whole: [t]}
  hard:
    - {b: fraction 3 4 8, n: 5..14, a: = n*b, require: [b > 1/3]}
    - {a: mixed 1..4 over 2 3 4, b: fraction 3 4 5 8, t: = 12*a/b, whole: [t], require: [b > 1/3]}

- id: decimal-operations
  name: Operations with decimals
  code: 6.NS.B.3
  words: add subtract multiply divide multistep
  description: Add, subtract, multiply and divide decimals of several digits, in one or two steps.
  situations: [two-prices, pocket-money, lab-masses, race-times, price-by-amount, times-the-measure, weight-by-length,
    fuel-used, cost-of-several, weighed-and-paid, several-and-one, measured-steps, cut-and-left, mixed-and-poured,
    daily-distances, earnings-split, savings-grow]
  except: [weight-by-length.2]
  easy: {a: 8.15..34.95 by 0.01, b: 2.2..14.8 by 0.1, n: 3..9, equations: ["{a} + {b}", "{a + b} - {b}", "{n} × {a}"]}
  medium: {a: 1.5..6.5 by 0.1, b: 2.4..28.6 by 0.2, equations: ["{a} × {b}", "{a*b} ÷ {a}"]}
  hard:
    a: 1.5..4.5 by 0.5
    b: 1.2..6.8 by 0.2
    c: 1.25..8.75 by 0.05
    n: 3..8
    equations: ["{a} × {b} + {c}", "40 - {a} × {b}", "{n} × {c} + {b}", "({n*b + c} - {c}) ÷ {n}", "{n} × ({b} + {c})"]

- id: exponents
  name: Exponents
  code: 6.EE.A.1
  words: powers squares cubes expressions
  description: Write and evaluate expressions with whole-number exponents.
  situations: [whole-powers, cube-measures, powers-around-us]
  easy:
    - {a: 4..15, equations: ["{a}^2"]}
    - {a: 2..9, equations: ["{a}^3"]}
    - {n: 3..7, equations: ["2^{n}"]}
  medium:
    - {a: 4..12, b: 3..9, equations: ["{a}^2 + {b}", "{a}^2 - {b}", "{b} × {a}^2"]}
    - {a: 3..5, n: 3..6, equations: ["{a}^{n}"]}
    - {a: 7..14, equations: ["{a}^3"]}
  hard:
    - {a: 8..16, b: 3..7, equations: ["{a}^2 + {b}^2", "{a}^2 - {b}^2"]}
    - {a: 3..9, b: 4..6, equations: ["{a} × 2^{b}", "{a} × {b}^3"]}

- id: one-step-add-subtract
  name: One-step equations with adding and subtracting
  code: 6.EE.B.7
  words: solve algebra
  description: Write and solve an equation such as x + 7 = 20.
  equations: ["x + {b} = {x + b}", "x - {b} = {x}"]
  situations: [join-items, separate-items, parts-of-a-group, ticket-counts, two-prices, pocket-money, savings-grow,
    weights-added, liquids-added, lengths-added, minutes-spent, plant-growth, two-walks, recipe-amounts]
  easy: {x: 8..45, b: 6..29}
  medium: [{x: 48..260, b: 27..145}, {x: 4.25..24.75 by 0.25, b: 2.5..12.5 by 0.25}]
  hard: [{x: 3.15..28.95 by 0.05, b: 2.4..14.8 by 0.1}, {x: mixed 1..4 over 2 4 8, b: mixed 1..2 over 2 4}]

- id: one-step-multiply-divide
  name: One-step equations with multiplying and dividing
  code: 6.EE.B.7
  words: solve algebra
  description: Write and solve an equation such as 6x = 42.
  equations: ["{a}x = {a*x}", "x/{a} = {x}"]
  situations: [packed-items, shared-items, equal-teams, garden-rows, steady-task, times-as-many, times-the-price,
    cost-of-several, money-shared, pages-a-day, minutes-a-day, weight-in-boxes, liquid-in-cups, equal-pieces, laps,
    price-by-amount, fraction-of-members, batches]
  easy: {a: 3..9, x: 4..12}
  medium: [{a: 6..15, x: 12..28}, {a: 3..8, x: 2.5..12.5 by 0.5}]
  hard:
    - {a: 4..12, x: 1.25..14.75 by 0.05}
    - {a: 1.25..6.5 by 0.25, x: 4..16, equations: ["{a}x = {a*x}"]}
    - {a: fraction 3 4 5 8, x: 8..60, t: = a*x, whole: [t], equations: ["{a}*x = {t}"]}

- id: one-step-inequalities
  name: One-step inequalities
  code: 6.EE.B.8
  other_codes: [6.EE.B.5]
  words: solve algebra at least most
  description: Write an inequality for a limit, and find which values meet it.
  situations: [limit-on-a-sum, limit-on-a-difference, limit-on-a-product, limit-on-a-share, simple-limits]
  except: [limit-on-a-sum.9, limit-on-a-sum.10, limit-on-a-sum.11, limit-on-a-sum.12, limit-on-a-difference.5,
    limit-on-a-difference.6, limit-on-a-difference.7, limit-on-a-difference.8, limit-on-a-product.17,
    limit-on-a-product.18, limit-on-a-product.19, limit-on-a-product.20, limit-on-a-share.5, limit-on-a-share.6,
    limit-on-a-share.7, limit-on-a-share.8]
  easy: {t: 20..60 by 5, b: 6..18, equations: ["x + {b} >= {t}", "x + {b} <= {t}", "x - {b} >= {t}", "x - {b} <= {t}"]}
  medium: {a: 3..12, x: 5..20, equations: ["{a}x <= {a*x}", "{a}x >= {a*x}", "x/{a} <= {x}", "x/{a} >= {x}"]}
  hard:
    - {a: 4 5 6 8 12 15, t: 50..200 by 10, u: = 4*t/a, whole: [u], equations: ["{a}x <= {t}", "{a}x >= {t}",
        "{a}x < {t}", "{a}x > {t}"]}
    - {b: 4.25..18.75 by 0.25, t: 25..60 by 5, equations: ["x + {b} < {t}", "x - {b} > {t}", "x + {b} >= {t}"]}

- id: polygon-area
  name: Area of triangles, parallelograms and trapezoids
  code: 6.G.A.1
  words: geometry polygons quadrilaterals
  description: Find the area of a triangle, a parallelogram or a trapezoid, or a missing base or height.
  situations: [triangle-area, parallelogram-area, trapezoid-area, joined-areas, slanted-areas]
  except: [triangle-area.5, parallelogram-area.3]
  easy: {b: 4..16 by 2, h: 3..14, equations: ["A = 1/2 × {b} × {h}", "A = {b} × {h}"]}
  medium:
    - {b: 7..25, h: 5..15, equations: ["A = {b} × {h} ÷ 2"]}
    - {b: 6..16, h: 3.5..14.5 by 0.5, equations: ["A = {b} × {h}"]}
    - {b: 4..10, c: 8..18, h: 4..10 by 2, equations: ["A = ({b} + {c}) × {h} ÷ 2"], require: [c > b]}
  hard:
    b: 6..18 by 2
    c: 4..22 by 2
    h: 3..12
    equations: ["1/2 × {b} × h = {b*h/2}", "{b} × h = {b*h}", "1/2 × ({b} + {c}) × h = {(b + c)*h/2}",
      "A = ({b} + {c}) × {h} ÷ 2"]

- id: volume-and-surface-area
  name: Surface area and volume of prisms
  code: 6.G.A.4
  other_codes: [6.G.A.2, 7.G.B.6]
  words: geometry boxes cubes nets
  description: Find the surface area of a box or a cube, and the volume of a box whose edges are not whole numbers.
  situations: [prism-surface, prism-volume, cube-measures, solid-blocks, box-space.1, boxes-to-fill, surfaces-to-cover]
  require: [l > w]
  easy:
    - {l: 4..9, w: 3..6, h: 3..7, equations: ["S = 2({l} × {w} + {l} × {h} + {w} × {h})", "S = 6 × {l}^2"]}
    - {l: 4..8 by 2, w: 2..5, h: mixed 1..4 over 2, equations: ["V = {l} × {w} × {h}"]}
  medium:
    - {l: 8..15, w: 4..10, h: 3..12, equations: ["S = 2({l} × {w} + {l} × {h} + {w} × {h})", "S = 6 × {l}^2"]}
    - {l: 4..10, w: mixed 2..4 over 2, h: mixed 1..4 over 2 4, equations: ["V = {l} × {w} × {h}"]}
  hard:
    - {l: 8..16, w: 4..10, h: 2.5..7.5 by 0.5, equations: ["S = 2({l} × {w} + {l} × {h} + {w} × {h})", "S = 6 × {h}^2"]}
    - {l: mixed 3..6 over 2, w: mixed 2..3 over 2, h: mixed 1..3 over 2 4, equations: ["V = {l} × {w} × {h}"]}

- id: mean
  name: The mean
  code: 6.SP.B.5c
  words: average statistics data
  description: Find the mean of some values, or the value that gives a certain mean.
  situations: [mean.4, mean.5, mean.6, mean.8, mean.9, mean.10, mean.11, mean.13, mean.14, mean.15, mean.16, mean.18,
    missing-value, means-of-records]
  whole: [m]
  easy:
    - {a: 4..20, b: 4..20, c: 4..20, m: = (a + b + c)/3, equations: ["({a} + {b} + {c})/3"]}
    - {a: 70..98, b: 70..98, c: 70..98, m: = (a + b + c)/3, equations: ["({a} + {b} + {c})/3"]}
    - {a: 5..24, b: 5..24, c: 5..24, d: 5..24, m: = (a + b + c + d)/4, equations: ["({a} + {b} + {c} + {d})/4"]}
  medium:
    - {a: 68..99, b: 68..99, c: 68..99, d: 68..99, m: = (a + b + c + d)/4, equations: ["({a} + {b} + {c} + {d})/4"]}
    - a: 12..45
      b: 12..45
      c: 12..45
      d: 12..45
      e: 12..45
      m: = (a + b + c + d + e)/5
      equations: ["({a} + {b} + {c} + {d} + {e})/5"]
  hard:
    - {a: 72..96, b: 72..96, c: 72..96, m: 80..90, x: = 4*m - a - b - c, require: [x > 70, x < 100],
        equations: ["({a} + {b} + {c} + x)/4 = {m}"]}
    - {a: 8..30, b: 8..30, m: 12..24, x: = 3*m - a - b, require: [x > 6, x < 36],
        equations: ["({a} + {b} + x)/3 = {m}"]}
    - {a: 8..30, b: 8..30, c: 8..30, m: 12..24, x: = 4*m - a - b - c, require: [x > 6, x < 36],
        equations: ["({a} + {b} + {c} + x)/4 = {m}"]}
