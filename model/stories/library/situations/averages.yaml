- id: mean
  situation: mean
  topic: averages
  grade: 6
  cast: {who: person}
  prefer: true
  rounding: hundredth
  stories:
    - asks: ["x:score"]
      equations: [x = (a + b)/n]
      require: [n >= 2, n <= 2]
      cast: {score: score}
      quantities: {a: count score.per_round, b: count score.per_round, n: count, x: number}
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a} and {b} {score+}. What is the mean number of {score+} per
        {score.round}?
      example: (4 + 8)/2
    - asks: [x]
      equations: [x = (a + b)/n]
      require: [n >= 2, n <= 2]
      quantities: {a: measure 0.1..70 pound, b: measure 0.1..70 pound, n: count 2..5, x: measure 0.1..70 pound}
      text: >-
        {n:words} packages weigh {a} and {b}. What is their mean weight?
      example: (2.5 + 3.5)/2
    - asks: [x]
      equations: [x = (a + b)/n]
      require: [n >= 2, n <= 2, a < 0]
      quantities:
        a: signed -40..40 degree/degrees
        b: signed -40..40 degree/degrees
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare} and {b:bare} degrees. What was the mean low temperature?
      example: (-4 + 2)/2
    - asks: [x]
      equations: [x = (a + b + c)/n]
      require: [n >= 3, n <= 3]
      quantities: {a: count 50..100, b: count 50..100, c: count 50..100, n: count, x: number}
      text: >-
        {who}'s scores on {n:words} tests are {a}, {b} and {c}. What is the mean score?
      example: (82 + 90 + 77)/3
    - asks: ["x:score"]
      equations: [x = (a + b + c)/n]
      require: [n >= 3, n <= 3]
      cast: {score: score}
      quantities: {a: count score.per_round, b: count score.per_round, c: count score.per_round, n: count, x: number}
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a}, {b} and {c} {score+}. What is the mean number of
        {score+} per {score.round}?
      example: (4 + 8 + 6)/3
    - asks: [x]
      equations: [x = (a + b + c)/n]
      require: [n >= 3, n <= 3]
      quantities:
        a: measure 0.1..70 pound
        b: measure 0.1..70 pound
        c: measure 0.1..70 pound
        n: count 2..5
        x: measure 0.1..70 pound
      text: >-
        {n:words} packages weigh {a}, {b} and {c}. What is their mean weight?
      example: (2.5 + 3.5 + 1.5)/3
    - asks: [x]
      equations: [x = (a + b + c)/n]
      require: [n >= 3, n <= 3, a < 0]
      quantities:
        a: signed -40..40 degree/degrees
        b: signed -40..40 degree/degrees
        c: signed -40..40 degree/degrees
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare} and {c:bare} degrees. What was the mean low
        temperature?
      example: (-4 + 2 + (-7))/3
    - asks: ["x:visitor/visitors"]
      equations: [x = (a + b + c)/n]
      require: [n >= 3, n <= 3]
      quantities: {a: count 40..9000, b: count 40..9000, c: count 40..9000, n: count, x: number}
      text: >-
        On {n:words} days, a museum had {a}, {b} and {c} visitors. What was the mean number of visitors per day?
      example: (120 + 150 + 180)/3
    - asks: [x]
      equations: [x = (a + b + c + d)/n]
      require: [n >= 4, n <= 4]
      quantities: {a: count 50..100, b: count 50..100, c: count 50..100, d: count 50..100, n: count, x: number}
      text: >-
        {who}'s scores on {n:words} tests are {a}, {b}, {c} and {d}. What is the mean score?
      example: (82 + 90 + 77 + 95)/4
    - asks: ["x:score"]
      equations: [x = (a + b + c + d)/n]
      require: [n >= 4, n <= 4]
      cast: {score: score}
      quantities:
        a: count score.per_round
        b: count score.per_round
        c: count score.per_round
        d: count score.per_round
        n: count
        x: number
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a}, {b}, {c} and {d} {score+}. What is the mean number of
        {score+} per {score.round}?
      example: (4 + 8 + 6 + 10)/4
    - asks: [x]
      equations: [x = (a + b + c + d)/n]
      require: [n >= 4, n <= 4]
      quantities:
        a: measure 0.1..70 pound
        b: measure 0.1..70 pound
        c: measure 0.1..70 pound
        d: measure 0.1..70 pound
        n: count 2..5
        x: measure 0.1..70 pound
      text: >-
        {n:words} packages weigh {a}, {b}, {c} and {d}. What is their mean weight?
      example: (2.5 + 3.5 + 1.5 + 4.5)/4
    - asks: [x]
      equations: [x = (a + b + c + d)/n]
      require: [n >= 4, n <= 4, a < 0]
      quantities:
        a: signed -40..40 degree/degrees
        b: signed -40..40 degree/degrees
        c: signed -40..40 degree/degrees
        d: signed -40..40 degree/degrees
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare} and {d:bare} degrees. What was the mean
        low temperature?
      example: (-4 + 2 + (-7) + (-3))/4
    - asks: ["x:visitor/visitors"]
      equations: [x = (a + b + c + d)/n]
      require: [n >= 4, n <= 4]
      quantities: {a: count 40..9000, b: count 40..9000, c: count 40..9000, d: count 40..9000, n: count, x: number}
      text: >-
        On {n:words} days, a museum had {a}, {b}, {c} and {d} visitors. What was the mean number of visitors per day?
      example: (120 + 150 + 180 + 210)/4
    - asks: [x]
      equations: [x = (a + b + c + d + e)/n]
      require: [n >= 5, n <= 5]
      quantities:
        a: count 50..100
        b: count 50..100
        c: count 50..100
        d: count 50..100
        e: count 50..100
        n: count
        x: number
      text: >-
        {who}'s scores on {n:words} tests are {a}, {b}, {c}, {d} and {e}. What is the mean score?
      example: (82 + 90 + 77 + 95 + 86)/5
    - asks: ["x:score"]
      equations: [x = (a + b + c + d + e)/n]
      require: [n >= 5, n <= 5]
      cast: {score: score}
      quantities:
        a: count score.per_round
        b: count score.per_round
        c: count score.per_round
        d: count score.per_round
        e: count score.per_round
        n: count
        x: number
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, {d} and {e} {score+}. What is the mean number
        of {score+} per {score.round}?
      example: (4 + 8 + 6 + 10 + 7)/5
    - asks: [x]
      equations: [x = (a + b + c + d + e)/n]
      require: [n >= 5, n <= 5]
      quantities:
        a: measure 0.1..70 pound
        b: measure 0.1..70 pound
        c: measure 0.1..70 pound
        d: measure 0.1..70 pound
        e: measure 0.1..70 pound
        n: count 2..5
        x: measure 0.1..70 pound
      text: >-
        {n:words} packages weigh {a}, {b}, {c}, {d} and {e}. What is their mean weight?
      example: (2.5 + 3.5 + 1.5 + 4.5 + 3)/5
    - asks: [x]
      equations: [x = (a + b + c + d + e)/n]
      require: [n >= 5, n <= 5, a < 0]
      quantities:
        a: signed -40..40 degree/degrees
        b: signed -40..40 degree/degrees
        c: signed -40..40 degree/degrees
        d: signed -40..40 degree/degrees
        e: signed -40..40 degree/degrees
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare}, {d:bare} and {e:bare} degrees. What
        was the mean low temperature?
      example: (-4 + 2 + (-7) + (-3) + (-8))/5
    - asks: ["x:visitor/visitors"]
      equations: [x = (a + b + c + d + e)/n]
      require: [n >= 5, n <= 5]
      quantities:
        a: count 40..9000
        b: count 40..9000
        c: count 40..9000
        d: count 40..9000
        e: count 40..9000
        n: count
        x: number
      text: >-
        On {n:words} days, a museum had {a}, {b}, {c}, {d} and {e} visitors. What was the mean number of visitors per
        day?
      example: (120 + 150 + 180 + 210 + 140)/5
    - asks: [x]
      equations: [x = (a + b + c + d + e + f)/n]
      require: [n >= 6, n <= 6]
      quantities:
        a: count 50..100
        b: count 50..100
        c: count 50..100
        d: count 50..100
        e: count 50..100
        f: count 50..100
        n: count
        x: number
      text: >-
        {who}'s scores on {n:words} tests are {a}, {b}, {c}, {d}, {e} and {f}. What is the mean score?
      example: (82 + 90 + 77 + 95 + 86 + 80)/6
    - asks: ["x:score"]
      equations: [x = (a + b + c + d + e + f)/n]
      require: [n >= 6, n <= 6]
      cast: {score: score}
      quantities:
        a: count 1..60
        b: count 1..60
        c: count 1..60
        d: count 1..60
        e: count 1..60
        f: count 1..60
        n: count
        x: number score.per_round
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, {d}, {e} and {f} {score+}. What is the mean
        number of {score+} per {score.round}?
      example: (4 + 8 + 6 + 10 + 7 + 1)/6
    - asks: ["x:score"]
      equations: [x = (a + b + c + d + e + f + g)/n]
      require: [n >= 7, n <= 7]
      cast: {score: score}
      quantities:
        a: count 1..60
        b: count 1..60
        c: count 1..60
        d: count 1..60
        e: count 1..60
        f: count 1..60
        g: count 1..60
        n: count
        x: number score.per_round
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, {d}, {e}, {f} and {g} {score+}. What is the
        mean number of {score+} per {score.round}?
      example: (4 + 8 + 6 + 10 + 7 + 1 + 13)/7
    - asks: ["x:score"]
      equations: [x = (a + b + c + d + e + f + g + h)/n]
      require: [n >= 8, n <= 8]
      cast: {score: score}
      quantities:
        a: count 1..60
        b: count 1..60
        c: count 1..60
        d: count 1..60
        e: count 1..60
        f: count 1..60
        g: count 1..60
        h: count 1..60
        n: count
        x: number score.per_round
      text: >-
        In {n:words} {score.round+}, {who} {score.verb+ed} {a}, {b}, {c}, {d}, {e}, {f}, {g} and {h} {score+}. What is
        the mean number of {score+} per {score.round}?
      example: (4 + 8 + 6 + 10 + 7 + 1 + 13 + 7)/8

- id: missing-value
  situation: a missing value, from the mean
  topic: averages
  grade: 6
  cast: {who: person}
  prefer: true
  stories:
    - asks: [x]
      equations: [(a + x)/n = m]
      require: [n >= 2, n <= 2]
      quantities: {a: count 40..100, n: count, m: number 50..100, x: count 40..100}
      text: >-
        {who} has scored {a} on {who.their} first test. What score on the next test will make the mean of the {n:words}
        tests exactly {m}?
      example: (82 + x)/2 = 86
    - asks: [x]
      equations: [(a + b + x)/n = m]
      require: [n >= 3, n <= 3]
      quantities: {a: count 40..100, b: count 40..100, n: count, m: number 50..100, x: count 40..100}
      text: >-
        {who} has scored {a} and {b} on {who.their} tests so far. What score on the next test will make the mean of all
        {n:words} tests exactly {m}?
      example: (82 + 90 + x)/3 = 86
    - asks: ["x:score"]
      equations: [(a + b + x)/n = m]
      require: [n >= 3, n <= 3]
      cast: {score: score}
      quantities: {a: count score.per_round, b: count score.per_round, n: count, m: number, x: count score.per_round}
      text: >-
        Over {n:words} {score.round+}, {who} {score.verb+ed} a mean of {m:score} per {score.round}. In the first two
        {score.round+}, {who.they} {score.verb+ed} {a} and {b} {score+}. How many did {who.they} {score.verb} in the
        last {score.round}?
      example: (4 + 8 + x)/3 = 7
    - asks: [x]
      equations: [(a + b + x)/n = m]
      require: [n >= 3, n <= 3]
      quantities:
        a: measure 0.1..60 pound
        b: measure 0.1..60 pound
        n: count
        m: measure 0.1..60 pound
        x: measure 0.1..60 pound
      text: >-
        The mean weight of {n:words} packages is {m}. Two of them weigh {a} and {b}. How much does the third package
        weigh?
      example: (2.5 + 3.5 + x)/3 = 3.2
    - asks: [x]
      equations: [(a + b + x)/n = m]
      require: [n >= 3, n <= 3]
      bound: at least
      quantities: {a: count 40..100, b: count 40..100, n: count, m: number 50..100, x: count 40..100}
      text: >-
        {who} has scored {a} and {b} on {who.their} tests so far. {who.they} wants a mean of at least {m} for all
        {n:words} tests. What is the lowest score that {who.they} can get on the last test?
      example: (82 + 90 + x)/3 >= 86
    - asks: [x]
      equations: [(a + b + c + x)/n = m]
      require: [n >= 4, n <= 4]
      quantities: {a: count 40..100, b: count 40..100, c: count 40..100, n: count, m: number 50..100, x: count 40..100}
      text: >-
        {who} has scored {a}, {b} and {c} on {who.their} tests so far. What score on the next test will make the mean of
        all {n:words} tests exactly {m}?
      example: (82 + 90 + 77 + x)/4 = 86
    - asks: ["x:score"]
      equations: [(a + b + c + x)/n = m]
      require: [n >= 4, n <= 4]
      cast: {score: score}
      quantities:
        a: count score.per_round
        b: count score.per_round
        c: count score.per_round
        n: count
        m: number
        x: count score.per_round
      text: >-
        Over {n:words} {score.round+}, {who} {score.verb+ed} a mean of {m:score} per {score.round}. In the first three
        {score.round+}, {who.they} {score.verb+ed} {a}, {b} and {c} {score+}. How many did {who.they} {score.verb} in
        the last {score.round}?
      example: (4 + 8 + 6 + x)/4 = 7
    - asks: [x]
      equations: [(a + b + c + x)/n = m]
      require: [n >= 4, n <= 4]
      quantities:
        a: measure 0.1..60 pound
        b: measure 0.1..60 pound
        c: measure 0.1..60 pound
        n: count
        m: measure 0.1..60 pound
        x: measure 0.1..60 pound
      text: >-
        The mean weight of {n:words} packages is {m}. All but one have been weighed, at {a}, {b} and {c}. How much does
        the last package weigh?
      example: (2.5 + 3.5 + 1.5 + x)/4 = 3.2
    - asks: [x]
      equations: [(a + b + c + x)/n = m]
      require: [n >= 4, n <= 4]
      bound: at least
      quantities: {a: count 40..100, b: count 40..100, c: count 40..100, n: count, m: number 50..100, x: count 40..100}
      text: >-
        {who} has scored {a}, {b} and {c} on {who.their} tests so far. {who.they} wants a mean of at least {m} for all
        {n:words} tests. What is the lowest score that {who.they} can get on the last test?
      example: (82 + 90 + 77 + x)/4 >= 86
    - asks: [x]
      equations: [(a + b + c + d + x)/n = m]
      require: [n >= 5, n <= 5]
      quantities:
        a: count 40..100
        b: count 40..100
        c: count 40..100
        d: count 40..100
        n: count
        m: number 50..100
        x: count 40..100
      text: >-
        {who} has scored {a}, {b}, {c} and {d} on {who.their} tests so far. What score on the next test will make the
        mean of all {n:words} tests exactly {m}?
      example: (82 + 90 + 77 + 95 + x)/5 = 86
    - asks: ["x:score"]
      equations: [(a + b + c + d + x)/n = m]
      require: [n >= 5, n <= 5]
      cast: {score: score}
      quantities:
        a: count score.per_round
        b: count score.per_round
        c: count score.per_round
        d: count score.per_round
        n: count
        m: number
        x: count score.per_round
      text: >-
        Over {n:words} {score.round+}, {who} {score.verb+ed} a mean of {m:score} per {score.round}. In the first four
        {score.round+}, {who.they} {score.verb+ed} {a}, {b}, {c} and {d} {score+}. How many did {who.they} {score.verb}
        in the last {score.round}?
      example: (4 + 8 + 6 + 10 + x)/5 = 7
    - asks: [x]
      equations: [(a + b + c + d + x)/n = m]
      require: [n >= 5, n <= 5]
      quantities:
        a: measure 0.1..60 pound
        b: measure 0.1..60 pound
        c: measure 0.1..60 pound
        d: measure 0.1..60 pound
        n: count
        m: measure 0.1..60 pound
        x: measure 0.1..60 pound
      text: >-
        The mean weight of {n:words} packages is {m}. All but one have been weighed, at {a}, {b}, {c} and {d}. How much
        does the last package weigh?
      example: (2.5 + 3.5 + 1.5 + 4.5 + x)/5 = 3.2
    - asks: [x]
      equations: [(a + b + c + d + x)/n = m]
      require: [n >= 5, n <= 5]
      bound: at least
      quantities:
        a: count 40..100
        b: count 40..100
        c: count 40..100
        d: count 40..100
        n: count
        m: number 50..100
        x: count 40..100
      text: >-
        {who} has scored {a}, {b}, {c} and {d} on {who.their} tests so far. {who.they} wants a mean of at least {m} for
        all {n:words} tests. What is the lowest score that {who.they} can get on the last test?
      example: (82 + 90 + 77 + 95 + x)/5 >= 86
    - asks: [x]
      equations: [(a + b + c + d + e + x)/n = m]
      require: [n >= 6, n <= 6]
      quantities:
        a: count 40..100
        b: count 40..100
        c: count 40..100
        d: count 40..100
        e: count 40..100
        n: count
        m: number 50..100
        x: count 40..100
      text: >-
        {who} has scored {a}, {b}, {c}, {d} and {e} on {who.their} tests so far. What score on the next test will make
        the mean of all {n:words} tests exactly {m}?
      example: (82 + 90 + 77 + 95 + 86 + x)/6 = 86
    - asks: ["x:score"]
      equations: [(a + b + c + d + e + x)/n = m]
      require: [n >= 6, n <= 6]
      cast: {score: score}
      quantities:
        a: count score.per_round
        b: count score.per_round
        c: count score.per_round
        d: count score.per_round
        e: count score.per_round
        n: count
        m: number
        x: count score.per_round
      text: >-
        Over {n:words} {score.round+}, {who} {score.verb+ed} a mean of {m:score} per {score.round}. In the first five
        {score.round+}, {who.they} {score.verb+ed} {a}, {b}, {c}, {d} and {e} {score+}. How many did {who.they}
        {score.verb} in the last {score.round}?
      example: (4 + 8 + 6 + 10 + 7 + x)/6 = 7

- id: mean-below-zero
  situation: mean
  topic: averages
  grade: 7
  prefer: true
  rounding: hundredth
  stories:
    - asks: [x]
      equations: [x = (a + b - c)/n]
      require: [n >= 3, n <= 3, a < 0]
      quantities: {a: signed -40..40, b: signed -40..40, c: number 0.1..40, n: count, x: signed -40..40 degree/degrees}
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare} and -{c:bare} degrees. What was the mean low
        temperature?
      example: (-4 + 2 - 7)/3
    - asks: [x]
      equations: [x = (a - b - c)/n]
      require: [n >= 3, n <= 3, a < 0]
      quantities: {a: signed -40..40, b: number 0.1..40, c: number 0.1..40, n: count, x: signed -40..40 degree/degrees}
      text: >-
        The low temperatures on {n:words} days were {a:bare}, -{b:bare} and -{c:bare} degrees. What was the mean low
        temperature?
      example: (-4 - 7 - 3)/3
    - asks: [x]
      equations: [x = (a + b + c - d)/n]
      require: [n >= 4, n <= 4, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: signed -40..40
        d: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare} and -{d:bare} degrees. What was the
        mean low temperature?
      example: (-4 + 2 + 6 - 7)/4
    - asks: [x]
      equations: [x = (a + b - c - d)/n]
      require: [n >= 4, n <= 4, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: number 0.1..40
        d: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, -{c:bare} and -{d:bare} degrees. What was the
        mean low temperature?
      example: (-4 + 2 - 7 - 3)/4
    - asks: [x]
      equations: [x = (a - b - c - d)/n]
      require: [n >= 4, n <= 4, a < 0]
      quantities:
        a: signed -40..40
        b: number 0.1..40
        c: number 0.1..40
        d: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, -{b:bare}, -{c:bare} and -{d:bare} degrees. What was the
        mean low temperature?
      example: (-4 - 7 - 3 - 9)/4
    - asks: [x]
      equations: [x = (a + b + c + d - e)/n]
      require: [n >= 5, n <= 5, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: signed -40..40
        d: signed -40..40
        e: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare}, {d:bare} and -{e:bare} degrees. What
        was the mean low temperature?
      example: (-4 + 2 + 6 + 1 - 7)/5
    - asks: [x]
      equations: [x = (a + b + c - d - e)/n]
      require: [n >= 5, n <= 5, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: signed -40..40
        d: number 0.1..40
        e: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare}, -{d:bare} and -{e:bare} degrees. What
        was the mean low temperature?
      example: (-4 + 2 + 6 - 7 - 3)/5
    - asks: [x]
      equations: [x = (a + b - c - d - e)/n]
      require: [n >= 5, n <= 5, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: number 0.1..40
        d: number 0.1..40
        e: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, -{c:bare}, -{d:bare} and -{e:bare} degrees. What
        was the mean low temperature?
      example: (-4 + 2 - 7 - 3 - 9)/5
    - asks: [x]
      equations: [x = (a - b - c - d - e)/n]
      require: [n >= 5, n <= 5, a < 0]
      quantities:
        a: signed -40..40
        b: number 0.1..40
        c: number 0.1..40
        d: number 0.1..40
        e: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, -{b:bare}, -{c:bare}, -{d:bare} and -{e:bare} degrees.
        What was the mean low temperature?
      example: (-4 - 7 - 3 - 9 - 8)/5
    - asks: [x]
      equations: [x = (a + b + c + d - e - f)/n]
      require: [n >= 6, n <= 6, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: signed -40..40
        d: signed -40..40
        e: number 0.1..40
        f: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare}, {d:bare}, -{e:bare} and -{f:bare}
        degrees. What was the mean low temperature?
      example: (-4 + 2 + 6 + 1 - 7 - 3)/6
    - asks: [x]
      equations: [x = (a + b + c - d - e - f)/n]
      require: [n >= 6, n <= 6, a < 0]
      quantities:
        a: signed -40..40
        b: signed -40..40
        c: signed -40..40
        d: number 0.1..40
        e: number 0.1..40
        f: number 0.1..40
        n: count
        x: signed -40..40 degree/degrees
      text: >-
        The low temperatures on {n:words} days were {a:bare}, {b:bare}, {c:bare}, -{d:bare}, -{e:bare} and -{f:bare}
        degrees. What was the mean low temperature?
      example: (-4 + 2 + 6 - 7 - 3 - 9)/6

- id: mean-with-a-zero
  situation: mean
  topic: averages
  quantities: {a: count 1..9, b: count 1..9, c: count 1..9, d: count 1..9, e: count 1..9, m: number}
  grade: 6
  stories:
    - asks: ["m:goal/goals"]
      equations: [m = (a + b + c + d + 0)/5]
      text: >-
        In five games, a soccer team scored {a}, {b}, 0, {c} and {d} goals. What is the mean number of goals per game?
      example: (2 + 4 + 1 + 3 + 0)/5
    - asks: ["m:goal/goals"]
      equations: [m = (a + b + c + d + e + 0)/6]
      text: >-
        In six games, a soccer team scored {a}, {b}, {c}, 0, {d} and {e} goals. What is the mean number of goals per
        game?
      example: (2 + 4 + 1 + 3 + 0 + 2)/6
