- id: square-and-cube-roots
  name: Square roots and cube roots
  code: 8.EE.A.2
  words: radicals perfect squares cubes
  description: Solve x² = p and x³ = p to find the side of a square or the edge of a cube.
  situations: [roots, sides-from-areas]
  except: [roots.4]
  easy:
    - {x: 3..12, equations: ["x^2 = {x*x}"]}
    - {x: 2..5, equations: ["x^3 = {x*x*x}"]}
  medium: [{x: 9..25, equations: ["x^2 = {x*x}"]}, {x: 4..10, equations: ["x^3 = {x*x*x}"]}]
  hard:
    - {x: 4..14, n: 3..8, b: 11..40, equations: ["{n}x^2 = {n*x*x}", "x^2 + {b} = {x*x + b}", "6x^2 = {6*x*x}"]}
    - {x: 8..12, equations: ["x^3 = {x*x*x}"]}

- id: scientific-notation
  name: Scientific notation
  code: 8.EE.A.4
  words: powers ten exponents large small numbers
  description: Multiply, divide, add and subtract numbers in scientific notation.
  situations: [scientific-notation, very-large-and-small]
  easy: {a: 2..4, b: 2..4, m: 4..7, n: 2..4, require: [a*b < 10],
    equations: &product_and_quotient ["({a} × 10^{m})({b} × 10^{n})", "({a*b} × 10^{m + n})/({b} × 10^{m})"]}
  medium: {a: 1.2..4.8 by 0.2, b: 2..8, m: 4..7, n: 2..4, require: [a*b < 10], equations: *product_and_quotient}
  hard:
    - {a: 2.2..8.8 by 0.1, b: 3..9, m: 4..7, n: 2..4, equations: ["({a} × 10^{m})({b} × 10^{n})",
        "({b} × 10^-{n})({a} × 10^{m})"]}
    - {a: 2.2..8.8 by 0.1, c: 1.2..9.5 by 0.1, m: 5..8, equations: ["{a} × 10^{m} + {c} × 10^{m - 1}",
        "{a} × 10^{m + 1} - {c} × 10^{m}"]}

- id: variables-on-both-sides
  name: Equations with variables on both sides
  code: 8.EE.C.7b
  words: solve algebra linear multistep unknown
  description: Find when two plans, or two changing amounts, come out the same.
  situations: [two-plans, catching-up, closing-the-gap, equal-packs, equal-bills]
  require: [a > c]
  easy: {a: 3..9, c: 2..6, x: 3..10, b: 2..15, equations: ["{a}x + {b} = {c}x + {b + (a - c)*x}",
    "{a}x = {c}x + {(a - c)*x}"]}
  medium:
    a: 8..30
    c: 5..20
    x: 4..12
    b: 10..60 by 5
    equations: ["{a}x + {b} = {c}x + {b + (a - c)*x}", "{b + (a + c)*x} - {a}x = {b} + {c}x",
      "{a}x - {b} = {c}x + {(a - c)*x - b}"]
  hard:
    - {a: 2.5..12.5 by 0.25, c: 1.5..9.5 by 0.5, x: 4..20 by 4, b: 5..30 by 5,
        equations: ["{a}x + {b} = {c}x + {b + (a - c)*x}"]}
    - {a: 0.2..0.5 by 0.05, c: 0.1..0.3 by 0.05, x: 100..300 by 20, b: 20..40 by 5,
        equations: ["{a}x + {b} = {c}x + {b + (a - c)*x}"]}
    - {a: 9..30, c: 4..18, x: 5..14, b: 20..90 by 10, equations: ["{b + a*x} - {a}x = {b + c*x} - {c}x",
        "{a}x - {b + (a - c)*x} = {c}x - {b}"]}

- id: multistep-equations
  name: Multistep equations
  code: 8.EE.C.7b
  words: solve algebra linear distributive property combining like terms
  description: Expand parentheses and combine like terms to solve an equation.
  situations: [combining-like-terms, like-terms, total-and-comparison, two-prices-one-unknown, prices-with-brackets,
    several-steps, two-kinds-one-unknown, perimeter-with-related-sides, kits-with-brackets, one-equation-to-write]
  easy:
    a: 3..8
    c: 2..6
    x: 4..14
    b: 3..12
    equations: ["{a}x + {c}x + {b} = {(a + c)*x + b}", "{a}x + {c}x - {b} = {(a + c)*x - b}",
      "x + (x + {b}) = {2*x + b}", "x + {c}x = {x + c*x}"]
  medium:
    a: 3..6
    c: 2..7
    x: 6..16
    b: 2..5
    equations: ["{a}(x + {b}) + {c}x = {a*(x + b) + c*x}", "{a}(x + {b}) + {c} = {a*(x + b) + c}",
      "{a}(x - {b}) - {c} = {a*(x - b) - c}", "2x + 2(x + {b}) = {4*x + 2*b}",
      "{a}(x - {b}) + {c}x = {a*(x - b) + c*x}"]
  hard:
    - a: 4..8
      c: 2..5
      x: 7..18
      b: 2..5
      equations: ["{a}(x + {b}) = {c}x + {a*(x + b) - c*x}", "{a}(x - {b}) = {c}x + {a*(x - b) - c*x}",
        "{c}({a}x + {b}) = {c*(a*x + b)}"]
      require: [a > c]
    - {a: 7..14, c: 3..8, x: 10..60, n: 30..120 by 10, equations: ["{a}x + {c}({n} - x) = {a*x + c*(n - x)}"],
        require: [a > c, n > x + 5]}

- id: systems-of-equations
  name: Systems of equations
  code: 8.EE.C.8c
  words: solve algebra linear simultaneous two unknowns variables substitution elimination
  description: Write and solve two linear equations in two unknowns.
  situations: [sum-and-difference, total-with-a-multiple, count-and-value, legs-and-wheels, two-purchases,
    price-comparison, value-and-comparison]
  easy:
    x: 12..45
    y: 5..24
    k: 2..5
    equations: ["x + y = {x + y}; x - y = {x - y}", "x + y = {k*y + y}; x = {k}y"]
    require: [x > y + 2]
    except: [two-purchases, count-and-value.14]
  medium:
    - {x: 4..30, y: 5..30, a: 4..12, b: 2..7, equations: ["x + y = {x + y}; {a}x + {b}y = {a*x + b*y}"],
        require: [a > b], except: [two-purchases]}
    - {y: 6..25, k: 2..4, b: 3..9, equations: ["x + y = {k*y + b + y}; x = {k}y + {b}"]}
    - {x: 6..20, y: 5..18, equations: ["x + y = {x + y}; 2x + 4y = {2*x + 4*y}"], situations: [legs-and-wheels]}
  hard:
    x: 4..15
    y: 2..9
    a: 2..5
    b: 2..7
    c: 2..8
    d: 3..6
    equations: ["{a}x + {b}y = {a*x + b*y}; {c}x + {d}y = {c*x + d*y}", "{a}x + {b}y = {a*x + b*y}; x = y + {x - y}"]
    require: [a*d != b*c, x > y]

- id: rate-of-change
  name: Rate of change
  code: 8.F.B.4
  words: slope linear functions two points
  description: Find a steady rate of change from two moments.
  situations: [rate-of-change, steady-changes]
  numbers: {d: = c + n}
  except: [rate-of-change.5]
  easy:
    - {m: 2..15, a: 10..60 by 5, c: 2..4, n: 2..5, equations: ["m = ({a + m*n} - {a})/({d} - {c})"]}
    - {m: 2..15, b: 3..10, c: 2..4, n: 2..5, equations: ["m = ({b + m*d} - {b + m*c})/({d} - {c})"]}
  medium:
    - {m: 12..65, b: 10..60 by 5, c: 2..5, n: 3..7, equations: ["m = ({b + m*d} - {b + m*c})/({d} - {c})"]}
    - {m: 2..12, a: 10..60, c: 2..5, n: 3..7, equations: ["m = ({a} - {a + m*n})/({d} - {c})"]}
  hard:
    m: 1.5..8.5 by 0.5
    a: 6..50
    c: 2..5
    n: 2..6 by 2
    equations: ["m = ({a + m*n} - {a})/({d} - {c})", "m = ({a} - {a + m*n})/({d} - {c})"]

- id: linear-functions
  name: Linear functions
  code: 8.F.B.4
  other_codes: [HSF-IF.A.2]
  words: models slope intercept evaluate initial value
  description: Use a starting value and a steady rate to find an output, or the input that gives one.
  situations: [linear-function, fee-and-rate, signed-steady-loss, signed-steady-rise, start-and-gain, start-and-loss,
    linear-models]
  easy: {a: 2..15, b: 5..40 by 5, x: 3..9, equations: ["y = {a}x + {b}; x = {x}"]}
  medium:
    a: 4..25
    b: 15..90 by 5
    x: 4..12
    equations: ["y = {a}x + {b}; x = {x}", "y = -{a}x + {a*x + b}; x = {x}", "y = {a}x - {b}; x = {x + 8}",
      "y = {a}x + {b}; y = {a*x + b}"]
  hard:
    a: 1.5..12.5 by 0.5
    b: 12..60
    x: 6..18
    equations: ["y = {a}x + {b}; y = {a*x + b}", "y = -{a}x + {20*a + b}; x = {x}", "y = {a}x - {b}; x = {x + 12}",
      "y = {a}x + {b}; x = {x}"]

- id: triangle-angles
  name: Angles of a triangle
  code: 8.G.A.5
  words: geometry sum interior equations
  description: Use the sum of a triangle's angles to find an unknown angle.
  situations: [angle-facts.4, angle-facts.9, angle-facts.20, angle-facts.21, angle-facts.22, angle-facts.23,
    angle-facts.24, angle-facts.25, angle-expressions.19, angle-expressions.20, angle-expressions.23,
    angle-expressions.24, angle-expressions.28, angle-expressions.29, triangles-in-things]
  easy: {a: 25..85, b: 24..76 by 2, equations: ["x + {a} + {b} = 180", "2x + {b} = 180"]}
  medium:
    x: 20..45
    k: 2..3
    a: 5..25 by 5
    except: [angle-expressions]
    equations: ["x + {k}x + {180 - x - k*x} = 180", "x + {k}x + (x + {180 - 2*x - k*x}) = 180",
      "x + (x + {a}) + (x + {180 - 3*x - a}) = 180", "x + {k}x + (x - {2*x + k*x - 180}) = 180"]
  hard:
    x: 10..20
    a: 2..5
    c: 2..4
    e: 2..6
    b: 4..20
    r: = 180 - (a + c + e)*x
    equations: ["({a}x + {b}) + ({c}x + {r - b}) + {e}x = 180", "({a}x + {r + b}) + ({c}x - {b}) + {e}x = 180",
      "{a}x + {c}x + {r + e*x} = 180", "{a}x + {c}x = {a*x + c*x}", "({a}x + {b}) + {c}x = {a*x + b + c*x}"]

- id: pythagorean-theorem
  name: The Pythagorean theorem
  code: 8.G.B.7
  words: geometry pythagoras right triangles hypotenuse legs diagonal
  description: Find the hypotenuse or a leg of a right triangle.
  situations: [hypotenuse, leg, right-triangles-around-us]
  easy:
    a b: 3 4 | 6 8 | 9 12 | 5 12 | 12 16 | 8 15 | 15 20 | 30 40 | 60 80 | 18 24 | 10 24 | 45 60 | 90 120 | 21 28
    equations: ["{a}^2 + {b}^2 = c^2"]
  medium:
    a c: 6 10 | 8 10 | 5 13 | 12 13 | 9 15 | 12 15 | 8 17 | 15 17 | 7 25 | 24 25 | 16 20 | 10 26 | 30 50 | 60 100 | 40 50 | 12 20 | 24 26 | 18 30 | 24 30 | 15 25 | 20 25 | 27 45
    equations: ["{a}^2 + b^2 = {c}^2"]
  hard:
    - {a: 4..14, b: 9..24, equations: ["{a}^2 + {b}^2 = c^2"], require: [b > a]}
    - {a: 4..9, c: 12..26, equations: ["{a}^2 + b^2 = {c}^2"]}

- id: round-solids
  name: Volume of cylinders, cones and spheres
  code: 8.G.C.9
  words: geometry pi solids
  description: Use the formulas for the volume of a cylinder, a cone and a sphere, with 3.14 for π.
  situations: [round-solids, round-solids-rounded, round-containers]
  except: [round-solids.8, round-solids.9, round-solids.10, round-solids.11, round-solids.12, round-solids.13,
    round-solids.14]
  easy: {r: 2..6, h: 5..15, equations: ["V = 3.14 × {r}^2 × {h}", "V = 3.14 × ({2*r}/2)^2 × {h}"]}
  medium: {r: 2..9, h: 6..18 by 3, equations: ["V = 1/3 × 3.14 × {r}^2 × {h}", "V = 3.14 × ({2*r}/2)^2 × {h}"]}
  hard:
    r: 3..12
    h: 5..15
    equations: ["V = 4/3 × 3.14 × {r}^3", "3.14 × {r}^2 × h = {3.14*r*r*h}", "V = 2/3 × 3.14 × {r}^3",
      "V = 1/3 × 3.14 × {r}^2 × {h}"]
