- id: linear-equations
  name: Writing linear equations
  code: HSA-CED.A.1
  other_codes: [HSA-REI.B.3]
  words: solve algebra one variable consecutive integers ages
  description: Name an unknown, write one equation for related amounts, and solve it.
  situations: [consecutive, related-amounts, total-and-comparison, ages-one-unknown, own-age,
    perimeter-with-related-sides, sides-of-a-triangle, two-kinds-one-unknown, parts-of-a-whole, two-prices-one-unknown,
    one-equation-to-write]
  easy:
    x: 8..30
    k: 2..4
    b: 3..9
    except: [two-prices-one-unknown]
    equations: ["x + (x + 1) + (x + 2) = {3*x + 3}", "x + ({k}x + {b}) = {x + k*x + b}",
      "x + ({k}x - {b}) = {x + k*x - b}", "2x + 2(x + {b}) = {4*x + 2*b}"]
  medium:
    x: 6..24
    k: 2..4
    b: 3..9
    equations: ["2x + 2({k}x + {b}) = {2*x + 2*k*x + 2*b}", "2x + 2({k}x - {b}) = {2*x + 2*k*x - 2*b}",
      "x + {k}x + (x + {b}) = {2*x + k*x + b}", "x + {k}x + (x - {b}) = {2*x + k*x - b}",
      "{k}(x + {b}) + 5x = {k*(x + b) + 5*x}"]
    except: [two-prices-one-unknown.9]
  hard:
    - {x: 7..14, k m: 3 2 | 4 2 | 4 3 | 5 3, b: = x*(k - m)/(m - 1), whole: [b],
        equations: ["{k}x + {b} = {m}(x + {b})"]}
    - {a: 8..15, c: 4..9, x: 25..140, n: 80..250 by 10, equations: ["{a}x + {c}({n} - x) = {a*x + c*(n - x)}"],
        require: [a > c, n > x + 20]}
    - {a: 1 over 2 3 4, b: fraction 3 5 8, x: 60..360 by 60, t: = x - a*x - b*x, whole: [t],
        equations: ["x - {a}*x - {b}*x = {t}"]}

- id: linear-inequalities
  name: Multistep inequalities
  code: HSA-CED.A.1
  other_codes: [HSA-REI.B.3]
  words: solve algebra linear variables both sides
  description: Write and solve an inequality that has parentheses or the unknown on both sides.
  situations: [overtaking, limit-on-equal-sums, limits-with-brackets, missing-value, limit-on-a-pooled-share,
    limits-on-groups]
  easy:
    a: 3..8
    b: 2..6
    x: 8..20
    equations: ["{a}(x + {b}) <= {a*(x + b)}", "{a}(x - {b}) >= {a*(x - b)}", "{a}(x - {b}) <= {a*(x - b)}",
      "{a}(x + {b}) >= {a*(x + b)}", "2x + 2(x + {b}) <= {4*x + 2*b}"]
  medium:
    a: 8..20
    c: 4..14
    x: 4..12
    b: 10..50 by 5
    require: [a > c]
    equations: ["{a}x + {b} > {c}x + {b + (a - c)*x}", "{a}x + {b} >= {c}x + {b + (a - c)*x}",
      "{a}x > {c}x + {(a - c)*x}", "{a}x + {b} < {c}x + {b + (a - c)*x}"]
  hard:
    - {a: 9..25, c: 4..15, b: 10..50 by 5, d: 80..240 by 10, u: = 4*(d - b)/(a - c), whole: [u], require: [a > c + 2],
        equations: ["{a}x + {b} > {c}x + {d}", "{a}x + {b} <= {c}x + {d}", "{a}x + {b} >= {c}x + {d}",
        "{a}x + {b} < {c}x + {d}"]}
    - {a: 9..25, c: 4..15, b: 10..50 by 5, d: 80..240 by 10, u: = 4*(d - b)/(a + c), whole: [u],
        equations: ["{a}x + {b} > {d} - {c}x", "{a}x + {b} >= {d} - {c}x"]}
    - {a: 9..25, c: 4..15, b: 10..50 by 5, d: 80..240 by 10, u: = 4*(d + b)/(a - c), whole: [u], require: [a > c + 2],
        equations: ["{a}x - {b} >= {c}x + {d}"]}

- id: distance-rate-time
  name: Distance, rate and time
  code: HSA-CED.A.1
  words: motion speed travel equations wind current
  description: Write an equation for two travelers, or for a trip with and against a current.
  situations: [two-travelers, wind-and-current, two-on-the-move]
  easy:
    - {a: 50..70 by 5, b: 40..60 by 5, t: 2..6, equations: ["{a}t + {b}t = {(a + b)*t}", "{a}t - {b}t = {(a - b)*t}"],
        require: [a > b]}
    - {a: 10..18, b: 6..12, t: 2..4, equations: ["{a}t + {b}t = {(a + b)*t}", "{a}t - {b}t = {(a - b)*t}"],
        require: [a > b]}
  medium:
    - {a b: 60 40 | 60 45 | 60 50 | 75 50 | 75 60, equations: ["{a}t = {b}(t + 1)", "{a}t = {b}(t + 2)"]}
    - {a b: 12 8 | 15 10 | 12 9 | 15 12 | 18 12 | 20 15, equations: ["{a}t = {b}(t + 1)", "{a}t = {b}(t + 2)"]}
    - {x: 40..60 by 5, b: 5..15 by 5, t: 2..4, equations: ["{t}x + {t}(x + {b}) = {t*(2*x + b)}"]}
    - {x: 8..15, b: 2..5, t: 2..4, equations: ["{t}x + {t}(x + {b}) = {t*(2*x + b)}"]}
    - {a: 45..60 by 5, b: 50..70 by 5, t: 3..5, equations: ["{a}t + {b}(t - 1) = {a*t + b*t - b}"]}
    - {a: 8..14, b: 10..16, t: 2..4, equations: ["{a}t + {b}(t - 1) = {a*t + b*t - b}"]}
  hard:
    - {p: 300..550 by 25, w: 20..60 by 10, t: 2..5, equations: ["{t}(p + w) = {t*(p + w)}; {t}(p - w) = {t*(p - w)}"]}
    - {p: 5..24, w: 2..4, t: 2..3, u: 3..5, equations: ["{t}(p + w) = {t*(p + w)}; {u}(p - w) = {u*(p - w)}"]}
    - {a b: 60 40 | 60 30 | 45 30 | 75 50 | 60 45 | 12 8 | 15 10 | 18 12, n: 3..7, t: = b*n/(a + b), whole: [t],
        equations: ["{a}t = {b}({n} - t)"]}
    - {p: 5..16, w: 2..4, t: 2..3, equations: ["{t}(p + w) = {t*(p + w)}; {t}(p - w) = {t*(p - w)}"]}
    - {w: 2..5, t u: 2 4 | 2 5 | 2 3 | 3 4 | 3 5 | 4 5, equations: ["{t}(x + {w}) = {u}(x - {w})"]}

- id: work-rates
  name: Working together
  code: HSA-CED.A.1
  other_codes: [HSA-REI.A.2]
  words: work rates rational equations pipes
  description: Add the rates of two workers or pipes to find how long a job takes.
  situations: [working-together, shared-jobs]
  easy:
    a b: 3 6 | 4 12 | 6 12 | 10 15 | 20 30 | 12 24 | 30 60 | 15 30 | 5 20 | 9 18 | 40 60 | 20 60 | 30 45 | 8 24 | 21 28 | 18 36 | 24 48 | 10 40 | 12 36 | 15 60
    equations: ["1/{a} + 1/{b} = 1/t"]
  medium:
    - {a b: 2 3 | 4 6 | 6 9 | 8 12 | 2 6 | 3 12 | 6 10 | 9 15 | 10 30 | 12 20 | 25 100 | 24 40 | 36 45 | 45 90 | 30 50 | 12 18, equations: ["1/{a} + 1/{b} = 1/t"]}
    - {a b: 4 6 | 3 4 | 6 9 | 4 5 | 6 8 | 8 12 | 2 3, equations: ["1/{a} - 1/{b} = 1/t"]}
  hard:
    - {a t: 6 2 | 12 4 | 6 4 | 10 6 | 30 20 | 60 20 | 45 30 | 30 12 | 12 3 | 40 24 | 15 6 | 20 12 | 9 6 | 50 30,
        equations: ["1/{a} + 1/x = 1/{t}"]}
    - {a b c: 4 6 12 | 6 10 15 | 6 9 18 | 8 12 24 | 10 12 15, equations: ["1/{a} + 1/{b} + 1/{c} = 1/t"]}
    - {k t: 2 4 | 2 6 | 3 6 | 3 3 | 2 8 | 4 8, equations: ["1/x + 1/({k}x) = 1/{t}"]}

- id: modeling-with-systems
  name: Modeling with systems of equations
  code: HSA-REI.C.6
  other_codes: [HSA-CED.A.2, HSA-CED.A.3]
  words: solve algebra linear simultaneous elimination substitution coins tickets
  description: Write and solve a system for tickets, coins, prices or investments.
  situations: [count-and-value, two-purchases, coins, two-investments, price-comparison, value-and-comparison,
    two-plans-lines]
  easy:
    - {x: 20..120 by 5, y: 15..90 by 5, a: 6..15, b: 3..8, equations: ["x + y = {x + y}; {a}x + {b}y = {a*x + b*y}"],
        require: [a > b], except: [two-purchases]}
    - {x: 4..15, y: 3..12, a: 5..15, b: 2..10, equations: ["x + y = {x + y}; {a}x + {b}y = {a*x + b*y}"],
        require: [a > b], except: [two-purchases]}
  medium:
    - {x: 6..25, y: 5..20, a b: 0.05 0.1 | 0.1 0.25 | 0.05 0.25,
        equations: ["x + y = {x + y}; {a}x + {b}y = {a*x + b*y}"], situations: [coins]}
    - x: 6..18
      y: 3..10
      a: 2..5
      b: 3..7
      c: 4..9
      d: 2..6
      equations: ["{a}x + {b}y = {a*x + b*y}; {c}x + {d}y = {c*x + d*y}"]
      require: [a*d != b*c, x > y]
    - {y: 15..60 by 5, k: 2..3, a: 7..14, b: 4..6, equations: ["{a}x + {b}y = {a*k*y + b*y}; x = {k}y"]}
  hard:
    - x: 3.5..12.5 by 0.25
      y: 1.5..6.5 by 0.25
      a: 2..5
      b: 3..7
      c: 4..9
      d: 2..6
      equations: ["{a}x + {b}y = {a*x + b*y}; {c}x + {d}y = {c*x + d*y}", "{a}x + {b}y = {a*x + b*y}; x = y + {x - y}"]
      require: [a*d != b*c, x > y]
    - {x: 2000..8000 by 500, y: 1000..7000 by 500, a: 2..5, b: 6..8,
        equations: ["x + y = {x + y}; {a}% × x + {b}% × y = {(a*x + b*y)/100}"]}

- id: mixtures
  name: Mixtures
  code: HSA-CED.A.3
  words: solutions blends concentration percent systems equations
  description: Find how much of each ingredient gives a mixture of a certain strength or price.
  situations: [mixtures, blends, blends-by-price, blends-by-strength]
  whole: [m]
  except: [blends.2, blends.4, blends.6, mixtures.6, mixtures.3, mixtures.9, mixtures.10]
  easy:
    a: 7..14
    require: [x != y]
    b: 3..6
    x: 4..20 by 2
    y: 4..20 by 2
    m: = (a*x + b*y)/(x + y)
    situations: [blends, blends-by-price]
    equations: ["x + y = {x + y}; {a}x + {b}y = {m}({x + y})", "{a}x + {b}({y}) = {m}(x + {y})",
      "{a}x + {b}({x + y} - x) = {m}({x + y})"]
  medium:
    - a: 10..30 by 10
      b: 40..70 by 10
      x: 2..14 by 2
      y: 2..14 by 2
      m: = (a*x + b*y)/(x + y)
      equations: ["x + y = {x + y}; {a}% × x + {b}% × y = {m}% × {x + y}",
        "{a}% × x + {b}% × ({x + y} - x) = {m}% × {x + y}"]
    - a: 10..30 by 10
      b: 40..70 by 10
      x: 40..300 by 20
      y: 40..300 by 20
      m: = (a*x + b*y)/(x + y)
      equations: ["x + y = {x + y}; {a}% × x + {b}% × y = {m}% × {x + y}",
        "{a}% × x + {b}% × ({x + y} - x) = {m}% × {x + y}"]
  hard:
    - a: 5..35 by 5
      b: 40..80 by 5
      x: 2..16
      y: 3..16
      m: = (a*x + b*y)/(x + y)
      equations: ["{b}% × x + {a}% × {x} = {m}% × (x + {x})", "x + y = {x + y}; {a}% × x + {b}% × y = {m}% × {x + y}"]
    - a: 5..35 by 5
      b: 40..80 by 5
      x: 50..400 by 50
      y: 50..400 by 50
      m: = (a*x + b*y)/(x + y)
      equations: ["{b}% × x + {a}% × {x} = {m}% × (x + {x})", "x + y = {x + y}; {a}% × x + {b}% × y = {m}% × {x + y}"]
    - {b: 20..60 by 5, x: 2..12, y: 4..20, m: = b*y/(x + y), equations: ["{b}% × {y} = {m}% × (x + {y})"]}

- id: quadratic-areas
  name: Quadratic equations with area
  code: HSA-REI.B.4b
  other_codes: [HSA-CED.A.1]
  words: solve algebra factoring rectangles
  description: Write a quadratic equation for an area, solve it, and keep the root that makes sense.
  situations: [area-with-related-sides, changed-rectangles, triangles-with-related-sides, areas-to-solve]
  easy: {x: 4..12, b: 2..7, k: 2..3, equations: ["x(x + {b}) = {x*(x + b)}", "x(x - {b}) = {x*(x + b)}",
    "x({k}x) = {k*x*x}"]}
  medium:
    x: 4..12
    a: 2..4
    b: 3..7
    equations: ["x({a}x + {b}) = {x*(a*x + b)}", "(x + {a})(x + {b}) = {(x + a)*(x + b)}",
      "x({a}x - {b}) = {x*(a*x - b)}", "1/2 × x(x + {2*a}) = {x*(x + 2*a)/2}"]
    require: [a*x - b > x]
  hard:
    x: 1..4
    a: 10..20
    b: 6..14
    s: 7..14
    equations: ["({a} + 2x)({b} + 2x) = {(a + 2*x)*(b + 2*x)}", "({a} - 2x)({b} - 2x) = {(a - 2*x)*(b - 2*x)}",
      "(x + {b - 3})(x - {x + 1}) = {(s + b - 3)*(s - x - 1)}", "({a} + x)({b} + x) = {(a + x + 1)*(b + x + 1)}"]
    require: [a > b, b > 2*x + 2]

- id: projectiles
  name: Quadratic equations with falling objects
  code: HSA-REI.B.4b
  other_codes: [HSA-CED.A.1]
  words: solve algebra projectile motion height gravity functions
  description: Use a height formula to find how high an object is, or when it lands.
  situations: [thrown-in-feet, heights-in-flight]
  numbers: {g: 16}
  easy:
    - {t: 2..6, equations: &falls ["-{g}t^2 + {g*t*t} = 0", "{g}t^2 = {g*t*t}", "-{g}t^2 + {g*t}t = 0"]}
    - {t: 1.5..5.5 by 0.5, equations: *falls}
  medium:
    - {t: 2..6, equations: ["-{g}t^2 + {g*t}t = 0"]}
    - {t: 2 2 3 4 5 1.5 2.5, h: 20..56 by 4, equations: ["-{g}t^2 + {g*t*t + h} = {h}"]}
    - {t: 2..4, s: 1..3, h: 3..8, equations: ["h = -{g}({t})^2 + {g*(t + s)}({t}) + {h}"]}
  hard:
    t: 2 3 4 5 6 2.5 3.5
    s: 1 1 2 3 1.5
    equations: ["-{g}t^2 + {g*(t - s)}t + {g*t*s} = 0", "-{g}t^2 - {g*s}t + {g*t*(t + s)} = 0",
      "-{g}t^2 + {g*(t + s)}t = {g*t*s}"]
    require: [t > s]

- id: exponential-growth
  name: Exponential growth
  code: HSF-LE.A.2
  other_codes: [HSF-LE.A.1c]
  words: compound interest doubling percent functions
  description: Find an amount that doubles, triples or grows by the same percent in each period.
  situations: [repeated-multiplying, percent-growth, growing-by-factors, growing-by-percents]
  easy: {a: 20..200 by 10, t: 5..7, equations: ["y = {a} × 2^{t}", "y = {a} × 3^{t - 1}", "{a} × 2^t = {a*2^t}"]}
  medium:
    - {a: 500..5000 by 500, r: 2..8, t: 2..6, equations: ["y = {a}(1 + {r}%)^{t}"]}
    - {a: 12000..240000 by 4000, r: 2..5, t: 3..8, equations: ["y = {a}(1 + {r}%)^{t}"]}
    - {a: 80..400 by 20, r: 10..25 by 5, t: 2..5, equations: ["y = {a}(1 + {r}%)^{t}"]}
  hard:
    - {a: 1000..8000 by 500, r: 3 4 6 8, n: 2 4 12, t: 3..10, equations: ["A = {a}(1 + {r}%/{n})^({n} × {t})"]}
    - {a: 50..400 by 50, d: 3..8, n: 3..6, equations: ["y = {a} × 2^({d*n}/{d})"]}
    - {a: 1500..45000 by 500, r: 2.5 3.5 4.5, t: 6..15, equations: ["y = {a}(1 + {r}%)^{t}"]}

- id: exponential-decay
  name: Exponential decay
  code: HSF-LE.A.2
  other_codes: [HSF-LE.A.1c]
  words: depreciation half life percent functions
  description: Find an amount that halves, or loses the same percent, in each period.
  situations: [half-life, percent-decay, shrinking-amounts]
  except: [half-life.2]
  easy:
    - {b: 2..16, t: 3..5, equations: ["y = {b*2^t}(1/2)^{t}"]}
    - {a: 200..900 by 100, r: 10 20 25, t: 2..3, equations: ["y = {a}(1 - {r}%)^{t}"]}
  medium:
    - {a: 12000..36000 by 2000, r: 10 12 15 20, t: 2..5, equations: ["y = {a}(1 - {r}%)^{t}"]}
    - {a: 200..1200 by 100, r: 15 20 25 30, t: 3..5, equations: ["y = {a}(1 - {r}%)^{t}"]}
    - {a: 8000..60000 by 2000, r: 2..4, t: 4..10, equations: ["y = {a}(1 - {r}%)^{t}"]}
  hard:
    - {b: 5..40 by 5, d: 4..12, n: 3..5, equations: ["y = {b*2^n}(1/2)^({d*n}/{d})", "{b*2^n}(1/2)^t = {b}"]}
    - {a: 14500..42500 by 500, r: 8.5 11 12.5 14 18, t: 5..9, equations: ["y = {a}(1 - {r}%)^{t}"]}
    - {a: 250..950 by 50, r: 12 18 22 35, t: 4..6, equations: ["y = {a}(1 - {r}%)^{t}"]}

- id: arithmetic-sequences
  name: Arithmetic sequences
  code: HSF-BF.A.2
  words: patterns nth term common difference linear
  description: Find a term of a sequence that changes by the same amount each time, or which term has a value.
  situations: [arithmetic-sequence, steady-steps]
  easy: {a: 10..30, d: 2..6, n: 6..12, equations: ["x = {a} + ({n} - 1) × {d}", "x = {a + d*n} - ({n} - 1) × {d}"]}
  medium:
    - {a: 12..35, d: 2..7, n: 13..25, equations: ["x = {a} + ({n} - 1) × {d}", "{a} + (n - 1) × {d} = {a + (n - 1)*d}"]}
    - {a: 35000..55000 by 1000, d: 800..2500 by 100, n: 6..15, equations: ["x = {a} + ({n} - 1) × {d}"]}
  hard:
    a: 12..35
    d: 2..6
    n: 12..30
    equations: ["{a} + (n - 1) × {d} = {a + (n - 1)*d}", "{a} + ({n} - 1) × d = {a + (n - 1)*d}",
      "a + ({n} - 1) × {d} = {a + (n - 1)*d}"]
