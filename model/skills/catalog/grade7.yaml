- id: unit-rates-with-fractions
  name: Unit rates with fractions
  code: 7.RP.A.1
  words: complex ratios per speed
  description: Find a rate for one whole unit when both amounts are fractions.
  equations: ["{a} ÷ {b}"]
  situations: [unit-rate, fraction-by-fraction.5, rates-of-fractions]
  numbers: {t: = 12*a/b}
  whole: [t]
  easy: {a: fraction 2 3 4 5 8, b: 1 over 2 3 4 6}
  medium:
    - {a: fraction 2 3 4 6 8, b: fraction 3 4 6 8, require: [b > 1/3]}
    - {a: mixed 1..2 over 2 4, b: 1 over 2 3 4}
  hard: {a: mixed 1..4 over 2 3 4, b: fraction 3 4 5 6, require: [b > 1/3]}

- id: proportions
  name: Proportions
  code: 7.RP.A.2
  words: ratios relationships rates solve cross
  description: Write and solve a proportion for prices, recipes, speeds and shadows.
  equations: ["{a*m}/{b*m} = {a*k}/x"]
  situations: [proportion, ratios-scaled]
  except: [proportion.2, proportion.3, proportion.5, proportion.6, proportion.17, proportion.18]
  require: [k != m]
  easy: {a b: 2 3 | 2 5 | 3 4 | 3 5 | 4 5 | 2 7 | 2 9 | 3 7 | 3 8 | 4 7 | 5 8 | 3 10 | 5 12, m: 1, k: 3..6}
  medium:
    - {a: 1..4, b: 2..9, m: 2..4, k: 3..9, except: &in_lowest_terms [proportion.11, proportion.12, ratios-scaled.6]}
    - {a: 1, b: 12..60, m: 2..4, k: 3..9, except: &of_counts [proportion.12, proportion.13, proportion.15,
        ratios-scaled.1, ratios-scaled.2, ratios-scaled.3, ratios-scaled.5, ratios-scaled.6]}
  hard:
    - {a: 2..5, b: 3..11, m: 3..6, k: 4..13, except: *in_lowest_terms}
    - {a: 1, b: 1.25..14.75 by 0.25, m: 3..8, k: 5..14, except: *of_counts}

- id: tax-tip-discount
  name: Tax, tips, discounts and markups
  code: 7.RP.A.3
  words: percent sales price money
  description: Find a price after a percent is added or taken off, or the price before it.
  situations: [percent-off.1, percent-off.5, percent-on.1, percent-on.2, percent-on.3, percent-on.5, percent-on.6,
    percent-of.2, percent-of.3, percent-of.4, percent-of.5, percents-in-turn, percent-and-more, prices-changed]
  easy:
    - {w: 20..90 by 10, p: 10 20 25 50, equations: ["{w} - {p}% × {w}", "{w} + {p}% × {w}", "{p}% × {w}"]}
    - {w: 20..90 by 10, p: 5 6 8, equations: ["{p}% × {w}", "{w} + {p}% × {w}"]}
  medium:
    - {w: 24..96 by 2, p: 15 20 25 30 35 40, equations: ["{w} + {p}% × {w}", "{w} - {p}% × {w}"]}
    - {w: 18..85, p: 6 7 8, equations: ["{w} + {p}% × {w}"]}
    - {w: 300..600 by 50, p: 3..8, s: 2000..9000 by 500, equations: ["{w} + {p}% × {s}"]}
  hard:
    w: 20..120 by 10
    p: 15 20 25 30
    q: 5 6 8
    equations: ["x - {p}% × x = {w - p*w/100}", "x + {p}% × x = {w + p*w/100}", "x + {q}% × x = {w + q*w/100}",
      "{w}(1 - {p}%)(1 + {q}%)", "{w} + {q}% × {w} + {p}% × {w}"]

- id: percent-change
  name: Percent increase and decrease
  code: 7.RP.A.3
  words: change error
  description: Find the percent by which an amount changes, or the amount after the change.
  situations: [percent-change, percent-off.2, percent-off.3, percent-off.6, percent-on.4, percent-on.7, percent-on.8]
  equations: ["({w + d} - {w})/{w} × 100", "({w} - {w - d})/{w} × 100", "{w} + {p}% × {w}", "{w} - {p}% × {w}"]
  numbers: {d: = p*w/100}
  whole: [d]
  easy: [{w: 20..200 by 10, p: 10 20 25 50}, {w: 1000..8000 by 1000, p: 10 20}]
  medium: [{w: 20..240 by 5, p: 5 15 30 35 40}, {w: 1200..9600 by 400, p: 5 15}]
  hard:
    - {w: 25..450 by 25, p: 4 6 8 12 16 24}
    - {w: 120..960 by 20, p: 5 15 20 25, equations: ["x + {p}% × x = {w + d}"]}
    - {w: 2000..24000 by 1000, p: 8 12 15, equations: ["x - {p}% × x = {w - d}", "({w} - {w - d})/{w} × 100"]}

- id: simple-interest
  name: Simple interest
  code: 7.RP.A.3
  words: percent money principal loans savings
  description: Use I = Prt to find the interest, the balance, the principal, the rate or the time.
  situations: [simple-interest, interest-earned]
  easy: {p: 200..2000 by 100, r: 2..6, t: 2..5, equations: ["I = {p} × {r}% × {t}"]}
  medium:
    - {p: 1500..9500 by 500, r: 2.5 3.5 4.5 6 7 8, t: 2..6, equations: ["I = {p} × {r}% × {t}"]}
    - {p: 250..1950 by 50, r: 2..6, t: 2..6, equations: ["A = {p}(1 + {r}% × {t})"]}
  hard:
    p: 400..4000 by 200
    r: 2..7
    t: 2..8
    equations: ["{p*r*t/100} = p × {r}% × {t}", "{p*r*t/100} = {p} × r × {t}", "{p*r*t/100} = {p} × {r}% × t",
      "{p} + {p} × {r}% × t = {p + p*r*t/100}"]

- id: add-subtract-signed
  name: Adding and subtracting negative numbers
  code: 7.NS.A.1
  other_codes: [7.NS.A.3]
  words: integers signed rational positive temperature elevation
  description: Add and subtract positive and negative numbers, such as temperatures, heights and balances.
  situations: [signed-rise, signed-fall, signed-change, signed-removal, signed-three-changes, signed-fund,
    signed-purchase]
  easy: {a: 2..15, b: 3..18, equations: ["-{a} + {b}", "{a} - {a + b}", "-{a} - {b}"]}
  medium: {a: 6..45, b: 8..60, equations: ["-{a} + (-{b})", "{a} - (-{b})", "-{a} - (-{b})", "-{a} + {b}",
    "-{a} - {b}"]}
  hard:
    - {a: 4..25, b: 6..30, c: 3..20, equations: ["-{a} + {b} - {c}", "{a} - {a + b} + {c}"]}
    - {a: 2.5..24.5 by 0.5, b: 3.5..28.5 by 0.5, equations: ["-{a} + {b}", "{a} - {a + b}", "{a} - (-{b})"]}

- id: multiply-divide-signed
  name: Multiplying and dividing negative numbers
  code: 7.NS.A.2
  other_codes: [7.NS.A.3]
  words: integers signed rational positive
  description: Multiply and divide positive and negative numbers, such as a steady change over time.
  situations: [signed-rate, signed-rate-backward, signed-stock]
  easy: {a: 2..9, b: 3..9, equations: ["-{a} × {b}", "-{a*b} ÷ {b}"]}
  medium: {a: 4..18, b: 4..12, equations: ["{b} × (-{a})", "-{a*b} ÷ {b}", "-{a*b} ÷ (-{a})"]}
  hard:
    - {a: 1.5..12.5 by 0.5, b: 3..12, equations: ["{b} × (-{a})", "-{a*b} ÷ {b}", "-{a*b} ÷ (-{a})"]}
    - {a: 3..15, b: 3..9, equations: ["-{a} × (-{b})"]}

- id: two-step-equations
  name: Two-step equations
  code: 7.EE.B.4a
  words: solve algebra linear
  description: Write and solve an equation of the form px + q = r.
  situations: [fee-and-rate, purchase-and-extra, start-and-gain, equal-amounts-less, start-and-loss, share-and-more,
    boxes-and-more]
  easy: {a: 2..9, x: 3..12, b: 3..20, equations: ["{a}x + {b} = {a*x + b}", "{a}x - {b} = {a*x - b}"]}
  medium:
    - {a: 6..25, x: 4..15, b: 10..60 by 5, equations: ["{a}x + {b} = {a*x + b}", "{a}x - {b} = {a*x - b}",
        "{a*x + b} - {a}x = {b}"]}
    - {a: 3..6, x: 6..18, b: 2..9, equations: ["x/{a} + {b} = {x + b}"]}
  hard:
    - {a: 1.5..12.5 by 0.25, x: 4..14, b: 3..20, equations: ["{a}x + {b} = {a*x + b}", "{a*x + b} - {a}x = {b}"]}
    - {a: 3..8, x: 3.25..14.75 by 0.25, b: 2..12, equations: ["{a}x + {b} = {a*x + b}", "{a}x - {b} = {a*x - b}"]}
    - {a: fraction 3 4 5, x: 12..60, b: 3..9, t: = a*x, whole: [t], equations: ["{a}*x + {b} = {t + b}"]}

- id: equations-with-parentheses
  name: Equations with parentheses
  code: 7.EE.B.4a
  words: solve algebra linear distributive property brackets
  description: Write and solve an equation of the form p(x + q) = r.
  equations: ["{a}(x + {b}) = {a*(x + b)}", "{a}(x - {b}) = {a*(x - b)}"]
  situations: [equal-sums, equal-differences, two-kinds-in-each]
  require: [x > b + 1]
  easy: {a: 2..6, x: 5..12, b: 2..5}
  medium: {a: 4..12, x: 9..28, b: 2..10}
  hard: [{a: 3..8, x: 6.5..18.5 by 0.25, b: 1.5..4.5 by 0.25}, {a: 1.5..8.5 by 0.5, x: 6..24, b: 2..6}]

- id: two-step-inequalities
  name: Two-step inequalities
  code: 7.EE.B.4b
  words: solve algebra linear at least most budget
  description: Write and solve an inequality such as px + q ≤ r, and say what its solution means.
  situations: [budget, fee-and-rate, limit-after-a-cost, limit-on-a-loss, limits-with-a-start]
  except: [budget.16, budget.17, limit-on-a-loss.7, limit-on-a-loss.8, limit-on-a-loss.9, limit-on-a-loss.10,
    limit-on-a-loss.11, limit-on-a-loss.12, limit-on-a-loss.13, limit-on-a-loss.14]
  easy:
    a: 3..15
    x: 4..12
    b: 5..40 by 5
    t: = (a*x + b)/5
    whole: [t]
    equations: ["{a}x + {b} <= {5*t}", "{a}x + {b} >= {5*t}"]
  medium:
    - {a: 4..18, b: 6..45, t: 60..200 by 10, u: = 4*(t - b)/a, whole: [u], require: [t > b + 3*a],
        equations: ["{a}x + {b} <= {t}", "{a}x + {b} >= {t}", "{a}x + {b} > {t}"]}
    - {a: 4..18, b: 6..45, t: 60..200 by 10, u: = 4*(t + b)/a, whole: [u], equations: ["{a}x - {b} >= {t}"]}
  hard:
    - {a: 2.5..12.5 by 0.25, b: 5..20, t: 40..100 by 5, u: = 10*(t - b)/a, whole: [u], equations: ["{a}x + {b} <= {t}",
        "{a}x + {b} < {t}", "{a}x + {b} >= {t}"]}
    - {a: 2.5..12.5 by 0.25, b: 5..40, t: 40..100 by 5, u: = 10*(t + b)/a, whole: [u], equations: ["{a}x - {b} > {t}"]}
    - {a: 8..35, b: 20..100 by 10, t: 200..500 by 25, u: = 4*(t - b)/a, whole: [u], equations: ["{t} - {a}x >= {b}",
        "{t} - {a}x < {b}"]}

- id: scale-drawings
  name: Scale drawings and maps
  code: 7.G.A.1
  words: geometry proportion ratios factor plans
  description: Use a scale to go between a drawing and the real thing.
  situations: [proportion.5, proportion.6, map-in-inches, scale-models]
  equations: ["{a}/{b} = {c}/x"]
  easy: {a: 1, b: 3 4 5 6 8 10 20 25 50, c: 3..12}
  medium: {a: 2 3, b: 5 7 9 10 15 25 35, k: 2..7, c: = a*k}
  hard: {a: 1 2 2 4, b: 3 5 6 10 15 30, c: 2.5..15.5 by 0.5, x: = 4*b*c/a, whole: [x]}

- id: circles
  name: Circumference and area of circles
  code: 7.G.B.4
  words: geometry pi radius diameter
  description: Use the formulas for a circle's circumference and area, with 3.14 for π.
  situations: [circle-area, circumference, circles-around-us]
  easy: {r: 3..12, equations: ["C = 2 × 3.14 × {r}", "C = 3.14 × {2*r}", "A = 3.14 × {r}^2"]}
  medium: {r: 6..20, equations: ["A = 3.14 × {r}^2", "A = 3.14 × ({2*r}/2)^2", "C = 2 × 3.14 × {r}",
    "C = 3.14 × {r + 10}"]}
  hard:
    r: 3..12
    s: 2..4
    equations: ["3.14 × d = {6.28*r}", "2 × 3.14 × r = {6.28*r}", "A = 1/2 × 3.14 × {r}^2",
      "A = 3.14 × {r + s}^2 - 3.14 × {r}^2", "A = 3.14 × ({2*r + 6}/2)^2"]

- id: angle-equations
  name: Angle relationships
  code: 7.G.B.5
  words: geometry complementary supplementary vertical equations
  description: Write and solve an equation for complementary, supplementary or vertical angles.
  situations: [angle-facts, angle-expressions, angles-in-things]
  except: [angle-facts.4, angle-facts.9, angle-expressions.29]
  easy: {a: 18..72, b: 25..60, equations: ["x + {a} = 90", "x + {a + b} = 180", "x + {a} + {b} = 180",
    "x + {a - 10} + {b - 15} = 90", "x + {a + 70} + {b + 80} = 360"]}
  medium:
    - {k: 2 4 5 8, a: 10..40 by 2, equations: ["x + {k}x = 90", "x + {k}x = 180", "x + (x + {a}) = 90",
        "x + (x + {a}) = 180"]}
    - {k: 2..6, x: 8..25, a: 5..30, equations: ["{k}x + {a} = {k*x + a}", "{k}x + {180 - k*x} = 180",
        "{k}x + {90 - k*x} = 90", "{k}x - {a} = {k*x - a}"], situations: [angle-expressions, angles-in-things]}
  hard:
    a: 3..6
    c: 2..4
    x: 8..22
    b: 4..25
    require: [a > c]
    situations: [angle-expressions, angles-in-things]
    equations: ["({a}x + {b}) + ({c}x + {180 - a*x - c*x - b}) = 180",
      "({a}x + {b}) + ({c}x + {90 - a*x - c*x - b}) = 90", "{a}x + {b} = {c}x + {a*x + b - c*x}",
      "({a}x - {b}) + ({c}x + {180 - a*x - c*x + b}) = 180", "{a}x - {b} = {c}x + {a*x - b - c*x}"]

- id: probability
  name: Probability
  code: 7.SP.C.7
  other_codes: [7.SP.C.6, 7.SP.C.8]
  words: chance likely predictions expected statistics
  description: Find the probability of an event, and predict how often it will happen.
  situations: [probability, expected-count, chances]
  easy:
    - {a: 2..9, b: 3..12, equations: ["P = {a}/({a} + {b})"]}
    - {a: 2..7, n: 8 10 12 20 25, equations: ["P = {a}/{n}"]}
    - {p: 0.1..0.9 by 0.05, equations: ["P = 1 - {p}"]}
  medium:
    - {a: 2..9, b: 3..12, c: 4..10, equations: ["P = {a}/({a} + {b} + {c})"]}
    - {p: fraction 3 4 5 6 8, n: 60..360 by 60, t: = p*n, whole: [t], equations: ["{p} × {n}"],
        situations: [expected-count, expected-results]}
    - {p: 0.6..0.95 by 0.05, n: 100..400 by 20, equations: ["{p} × {n}"], situations: [expected-count,
        expected-results]}
  hard:
    - {a: fraction 2 3 4, b: fraction 4 5 6 8, equations: ["P = {a} × {b}"], situations: [probability, chances]}
    - {a: 0.12..0.45 by 0.01, b: 0.15..0.45 by 0.05, equations: ["{a} + {b} + p = 1"]}
    - {p: fraction 8 10 12, n: 120..720 by 40, t: = p*n, whole: [t], equations: ["{p} × {n}"],
        situations: [expected-count, expected-results]}
