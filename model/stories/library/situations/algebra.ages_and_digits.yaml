# Ages, consecutive numbers, digits, and other amounts that are told in terms of one another.

- id: ages
  situation: ages now and at another time
  topic: ages
  unknowns: [x, y]
  labels: ["{elder}", "{who}"]
  cast: {who: person, elder: [father, mother, uncle, aunt]}
  quantities:
    x: count 19..85
    y: count 1..50
    gap: count 17..50
    k: multiple 1.5..12
    j: multiple 1.5..15
    a: count 1..40
    b: count 1..40
    s: count
    d: count
  derived: {gap: x - y}
  prefer: true
  stories:
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x = j*y]
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as old as
        {who} will be. How old is {who}'s {elder} now, and how old is {who}?
      example: x = 3y; x + 12 = 2(y + 12)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x - a = k*(y - a); x = j*y]
      require: [y > a]
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old as
        {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x = 3y; x - 4 = 4(y - 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x + y = s]
      text: >-
        The ages of {who} and {who.their} {elder} add up to {s} years. In {a:year/years}, {who.their} {elder} will be
        {k:times} as old as {who} will be. How old is {who}'s {elder} now, and how old is {who}?
      example: x + y = 50; x + 5 = 3(y + 5)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x - a = k*(y - a); x + y = s]
      require: [y > a]
      text: >-
        The ages of {who} and {who.their} {elder} add up to {s} years. {a:year/years} ago, {who.their} {elder} was
        {k:times} as old as {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x + y = 50; x - 5 = 7(y - 5)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x - y = d, x + a = k*(y + a); x = y + d, x + a = k*(y + a); y = x - d]
      text: >-
        {who}'s {elder} is {d} years older than {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as old
        as {who} will be. How old is {who}'s {elder} now, and how old is {who}?
      example: x = y + 30; x + 5 = 3(y + 5)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x - a = k*(y - a); x - y = d, x - a = k*(y - a); x = y + d, x - a = k*(y - a); y = x - d]
      require: [y > a]
      text: >-
        {who}'s {elder} is {d} years older than {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old as
        {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x = y + 30; x - 5 = 7(y - 5)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x - b = j*(y - b)]
      require: [y > b]
      text: >-
        In {a:year/years}, {who}'s {elder} will be {k:times} as old as {who} will be. {b:year/years} ago, {who.their}
        {elder} was {j:times} as old as {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x + 5 = 3(y + 5); x - 5 = 7(y - 5)

- id: ages-of-siblings
  situation: ages now and at another time
  topic: ages
  unknowns: [x, y]
  labels: ["{elder}", "{who}"]
  cast: {who: person, elder: [brother, sister, cousin]}
  quantities:
    x: count 2..60
    y: count 1..50
    gap: count 1..16
    k: multiple 1.5..12
    j: multiple 1.5..15
    a: count 1..30
    b: count 1..30
    s: count
    d: count
  derived: {gap: x - y}
  prefer: true
  stories:
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x = j*y]
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as old as
        {who} will be. How old is {who}'s {elder} now, and how old is {who}?
      example: x = 3y; x + 4 = 2(y + 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x - a = k*(y - a); x = j*y]
      require: [y > a]
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old as
        {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x = 2y; x - 4 = 3(y - 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x + y = s]
      text: >-
        The ages of {who} and {who.their} {elder} add up to {s} years. In {a:year/years}, {who.their} {elder} will be
        {k:times} as old as {who} will be. How old is {who}'s {elder} now, and how old is {who}?
      example: x + y = 16; x + 4 = 2(y + 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x - a = k*(y - a); x + y = s]
      require: [y > a]
      text: >-
        The ages of {who} and {who.their} {elder} add up to {s} years. {a:year/years} ago, {who.their} {elder} was
        {k:times} as old as {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x + y = 24; x - 4 = 3(y - 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x - y = d, x + a = k*(y + a); x = y + d, x + a = k*(y + a); y = x - d]
      text: >-
        {who}'s {elder} is {d:year/years} older than {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as
        old as {who} will be. How old is {who}'s {elder} now, and how old is {who}?
      example: x = y + 8; x + 4 = 2(y + 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x - a = k*(y - a); x - y = d, x - a = k*(y - a); x = y + d, x - a = k*(y - a); y = x - d]
      require: [y > a]
      text: >-
        {who}'s {elder} is {d:year/years} older than {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old
        as {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x = y + 8; x - 4 = 3(y - 4)
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + a = k*(y + a); x - b = j*(y - b)]
      require: [y > b]
      text: >-
        In {a:year/years}, {who}'s {elder} will be {k:times} as old as {who} will be. {b:year/years} ago, {who.their}
        {elder} was {j:times} as old as {who} was. How old is {who}'s {elder} now, and how old is {who}?
      example: x + 4 = 2(y + 4); x - 2 = 5(y - 2)

- id: ages-with-a-total
  situation: two ages with a total
  topic: ages
  unknowns: [x, y]
  labels: ["{elder}", "{who}"]
  cast: {who: person, elder: [father, mother, uncle, aunt]}
  quantities: {x: count 22..70, y: count 2..30, gap: count 20..45, k: multiple 2..12, s: count, d: count 1..45}
  derived: {gap: x - y}
  stories:
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + y = s; x = k*y]
      text: >-
        {who}'s {elder} is {k:times} as old as {who}. Their ages add up to {s}. How old is {who}'s {elder}, and how old
        is {who}?
      example: x + y = 48; x = 3y
    - asks: ["x:year/years", "y:year/years"]
      equations: [x + y = s; x = k*y + d]
      text: >-
        {who}'s {elder} is {d:year/years} older than {k:times} {who}'s age. Their ages add up to {s}. How old is {who}'s
        {elder}, and how old is {who}?
      example: x + y = 52; x = 3y + 4

- id: ages-one-unknown
  situation: ages now and at another time
  topic: ages
  cast: {who: person, elder: [father, mother, uncle, aunt]}
  quantities:
    x: count 1..45
    gap: count 17..50
    k: multiple 1.5..12
    j: multiple 1.5..12
    a: count 1..40
    d: count
    b: count 2..70
    s: count
  prefer: true
  stories:
    - asks: ["x:year/years"]
      equations: [j*x + a = k*(x + a)]
      derived: {gap: j*x - x}
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as old as
        {who} will be. How old is {who} now?
      example: 3x + 12 = 2(x + 12)
    - asks: ["x:year/years"]
      equations: [j*x - a = k*(x - a)]
      derived: {gap: j*x - x}
      require: [x > a]
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old as
        {who} was. How old is {who} now?
      example: 3x - 4 = 4(x - 4)
    - asks: ["x:year/years"]
      equations: [x + d + a = k*(x + a)]
      derived: {gap: d}
      text: >-
        {who}'s {elder} is {d:year/years} older than {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as
        old as {who} will be. How old is {who} now?
      example: x + 30 + 5 = 3(x + 5)
    - asks: ["x:year/years"]
      equations: [x + d - a = k*(x - a)]
      derived: {gap: d}
      require: [x > a]
      text: >-
        {who}'s {elder} is {d:year/years} older than {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old
        as {who} was. How old is {who} now?
      example: x + 30 - 5 = 7(x - 5)
    - asks: ["x:year/years"]
      equations: [b + x = k*(a + x)]
      derived: {gap: b - a}
      text: >-
        {who} is {a:year/years} old, and {who.their} {elder} is {b}. In how many years will {who.their} {elder} be
        {k:times} as old as {who}?
      example: 40 + x = 3(10 + x)
    - asks: ["x:year/years"]
      equations: [b - x = k*(a - x)]
      derived: {gap: b - a}
      require: [x < a]
      text: >-
        {who} is {a:year/years} old, and {who.their} {elder} is {b}. How many years ago was {who.their} {elder}
        {k:times} as old as {who}?
      example: 40 - x = 7(10 - x)
    - asks: ["x:year/years"]
      equations: [x + a + j*x + a = s]
      derived: {gap: j*x - x}
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. In {a:year/years}, their ages will add up to {s}. How old is {who}
        now?
      example: x + 5 + 3x + 5 = 58

- id: sibling-ages-one-unknown
  situation: ages now and at another time
  topic: ages
  cast: {who: person, elder: [brother, sister, cousin]}
  quantities:
    x: count 1..45
    gap: count 1..16
    k: multiple 1.5..12
    j: multiple 1.5..12
    a: count 1..40
    d: count
    b: count 2..70
    s: count
  prefer: true
  stories:
    - asks: ["x:year/years"]
      equations: [j*x + a = k*(x + a)]
      derived: {gap: j*x - x}
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as old as
        {who} will be. How old is {who} now?
      example: 3x + 4 = 2(x + 4)
    - asks: ["x:year/years"]
      equations: [j*x - a = k*(x - a)]
      derived: {gap: j*x - x}
      require: [x > a]
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old as
        {who} was. How old is {who} now?
      example: 2x - 4 = 3(x - 4)
    - asks: ["x:year/years"]
      equations: [x + d + a = k*(x + a)]
      derived: {gap: d}
      text: >-
        {who}'s {elder} is {d:year/years} older than {who}. In {a:year/years}, {who.their} {elder} will be {k:times} as
        old as {who} will be. How old is {who} now?
      example: x + 8 + 4 = 2(x + 4)
    - asks: ["x:year/years"]
      equations: [x + d - a = k*(x - a)]
      derived: {gap: d}
      require: [x > a]
      text: >-
        {who}'s {elder} is {d:year/years} older than {who}. {a:year/years} ago, {who.their} {elder} was {k:times} as old
        as {who} was. How old is {who} now?
      example: x + 8 - 4 = 3(x - 4)
    - asks: ["x:year/years"]
      equations: [b + x = k*(a + x)]
      derived: {gap: b - a}
      text: >-
        {who} is {a:year/years} old, and {who.their} {elder} is {b}. In how many years will {who.their} {elder} be
        {k:times} as old as {who}?
      example: 12 + x = 2(4 + x)
    - asks: ["x:year/years"]
      equations: [b - x = k*(a - x)]
      derived: {gap: b - a}
      require: [x < a]
      text: >-
        {who} is {a:year/years} old, and {who.their} {elder} is {b}. How many years ago was {who.their} {elder}
        {k:times} as old as {who}?
      example: 12 - x = 5(4 - x)
    - asks: ["x:year/years"]
      equations: [x + a + j*x + a = s]
      derived: {gap: j*x - x}
      text: >-
        {who}'s {elder} is {j:times} as old as {who}. In {a:year/years}, their ages will add up to {s}. How old is {who}
        now?
      example: x + 5 + 3x + 5 = 26

- id: own-age
  situation: one age at two times
  topic: ages
  cast: {who: person}
  quantities: {x: count 2..70, k: multiple 1.5..10, a: count 1..50, b: count 1..30}
  stories:
    - asks: ["x:year/years"]
      equations: [x + a = k*(x - b)]
      text: >-
        In {a:year/years}, {who} will be {k:times} as old as {who.they} was {b:year/years} ago. How old is {who} now?
      example: x + 12 = 3(x - 4)
    - asks: ["x:year/years"]
      equations: [x + a = k*x]
      text: >-
        In {a:year/years}, {who} will be {k:times} as old as {who.they} is now. How old is {who} now?
      example: x + 24 = 3x

- id: consecutive
  situation: consecutive numbers
  topic: numbers
  cast: {who: person}
  quantities: {s: count, x: count 1..2000}
  prefer: true
  stories:
    - asks: [x]
      equations: [x + (x + 1) = s]
      text: >-
        two lockers in a row have consecutive numbers that add up to {s}. What is the lower locker number?
      example: x + (x + 1) = 41
    - asks: [x]
      equations: [x + (x + 1) = s]
      quantities: {x: count 1..900}
      text: >-
        {who} reads two consecutive pages of a book. The page numbers add up to {s}. What is the number of the first of
        these pages?
      example: x + (x + 1) = 41
    - asks: [x]
      equations: [x + (x + 2) = s]
      quantities: {x: count 1..9000}
      text: >-
        House numbers on one side of a street go up by two. The numbers of two houses in a row add up to {s}. What is
        the lower of these house numbers?
      example: x + (x + 2) = 44
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) = s]
      text: >-
        three lockers in a row have consecutive numbers that add up to {s}. What is the lowest locker number?
      example: x + (x + 1) + (x + 2) = 63
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) = s]
      quantities: {x: count 1..900}
      text: >-
        {who} reads three consecutive pages of a book. The page numbers add up to {s}. What is the number of the first
        of these pages?
      example: x + (x + 1) + (x + 2) = 63
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) = s]
      quantities: {x: count 1..100000}
      text: >-
        {who} buys three raffle tickets with consecutive numbers. The numbers add up to {s}. What is the lowest ticket
        number?
      example: x + (x + 1) + (x + 2) = 63
    - asks: ["x:year/years"]
      equations: [x + (x + 1) + (x + 2) = s]
      quantities: {x: count 2..25}
      text: >-
        The ages of three cousins are consecutive whole numbers that add up to {s}. How old is the youngest?
      example: x + (x + 1) + (x + 2) = 36
    - asks: [x]
      equations: [x + (x + 2) + (x + 4) = s]
      quantities: {x: count 1..9000}
      text: >-
        House numbers on one side of a street go up by two. The numbers of three houses in a row add up to {s}. What is
        the lowest of these house numbers?
      example: x + (x + 2) + (x + 4) = 69
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) + (x + 3) = s]
      text: >-
        four lockers in a row have consecutive numbers that add up to {s}. What is the lowest locker number?
      example: x + (x + 1) + (x + 2) + (x + 3) = 86
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) + (x + 3) = s]
      quantities: {x: count 1..900}
      text: >-
        {who} reads four consecutive pages of a book. The page numbers add up to {s}. What is the number of the first of
        these pages?
      example: x + (x + 1) + (x + 2) + (x + 3) = 86
    - asks: [x]
      equations: [x + (x + 2) + (x + 4) + (x + 6) = s]
      quantities: {x: count 1..9000}
      text: >-
        House numbers on one side of a street go up by two. The numbers of four houses in a row add up to {s}. What is
        the lowest of these house numbers?
      example: x + (x + 2) + (x + 4) + (x + 6) = 96
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) + (x + 3) + (x + 4) = s]
      text: >-
        five lockers in a row have consecutive numbers that add up to {s}. What is the lowest locker number?
      example: x + (x + 1) + (x + 2) + (x + 3) + (x + 4) = 110
    - asks: [x]
      equations: [x + (x + 1) + (x + 2) + (x + 3) + (x + 4) = s]
      quantities: {x: count 1..900}
      text: >-
        {who} reads five consecutive pages of a book. The page numbers add up to {s}. What is the number of the first of
        these pages?
      example: x + (x + 1) + (x + 2) + (x + 3) + (x + 4) = 110
    - asks: [x]
      equations: [(x - 1) + x + (x + 1) = s]
      text: >-
        Three lockers in a row have consecutive numbers that add up to {s}. What is the number of the middle locker?
      example: (x - 1) + x + (x + 1) = 63
    - asks: [x]
      equations: [x*(x + 1) = s, x^2 + x = s, x^2 + x - s = 0]
      prefer: false
      text: >-
        Two lockers next to each other have consecutive numbers. The product of the numbers is {s}. What is the lower
        locker number?
      example: x(x + 1) = 132

- id: related-amounts
  situation: amounts told in terms of one another
  topic: comparison
  cast: {who: person, other: person, third: person, item: item}
  quantities:
    s: count item.count
    x: count
    k: multiple 1.5..12
    j: multiple 1.5..12
    a: count
    b: count
    least: count
  stories:
    - asks: ["x:item"]
      equations: [x + k*x + a = s]
      derived: {least: k*x + a}
      text: >-
        {who} has {a} more than {k:times} as many {item+} as {other}. Together they have {s:item}. How many {item+} does
        {other} have?
      example: x + (2x + 3) = 33
    - asks: ["x:item"]
      equations: [x + k*x - a = s]
      derived: {least: k*x - a}
      text: >-
        {who} has {a} fewer than {k:times} as many {item+} as {other}. Together they have {s:item}. How many {item+}
        does {other} have?
      example: x + (2x - 3) = 27
    - asks: ["x:item"]
      equations: [x + x + a + x + b = s]
      derived: {least: x + b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} more than
        {who}. How many {item+} does {who} have?
      example: x + (x + 3) + (x + 5) = 38
    - asks: ["x:item"]
      equations: [x + x + a + x - b = s]
      derived: {least: x - b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} fewer than
        {who}. How many {item+} does {who} have?
      example: x + (x + 3) + (x - 5) = 28
    - asks: ["x:item"]
      equations: [x + k*x + x + b = s]
      derived: {least: x + b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {k:times} as many as {who}. {third} has {b} more
        than {who}. How many {item+} does {who} have?
      example: x + (2x) + (x + 5) = 45
    - asks: ["x:item"]
      equations: [x + k*x + x - b = s]
      derived: {least: x - b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {k:times} as many as {who}. {third} has {b} fewer
        than {who}. How many {item+} does {who} have?
      example: x + (2x) + (x - 5) = 35
    - asks: ["x:item"]
      equations: [x + k*x + j*x = s]
      derived: {least: j*x}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {k:times} as many as {who}. {third} has {j:times}
        as many as {who}. How many {item+} does {who} have?
      example: x + (2x) + (3x) = 60
    - asks: ["x:item"]
      equations: [x + k*x + j*x + b = s]
      derived: {least: j*x + b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {k:times} as many as {who}. {third} has {b} more
        than {j:times} as many as {who}. How many {item+} does {who} have?
      example: x + (2x) + (3x + 5) = 65
    - asks: ["x:item"]
      equations: [x + k*x + j*x - b = s]
      derived: {least: j*x - b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {k:times} as many as {who}. {third} has {b} fewer
        than {j:times} as many as {who}. How many {item+} does {who} have?
      example: x + (2x) + (3x - 5) = 55
    - asks: ["x:item"]
      equations: [x + x + a + j*x + b = s]
      derived: {least: j*x + b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} more than
        {j:times} as many as {who}. How many {item+} does {who} have?
      example: x + (x + 3) + (3x + 5) = 58
    - asks: ["x:item"]
      equations: [x + x + a + j*x - b = s]
      derived: {least: j*x - b}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} fewer than
        {j:times} as many as {who}. How many {item+} does {who} have?
      example: x + (x + 3) + (3x - 5) = 48

- id: digits
  situation: the digits of a number
  topic: numbers
  unknowns: [t, u]
  labels: [tens digit, ones digit]
  cast: {thing: [locker, house, jersey, bus]}
  quantities: {t: count 1..9, u: count 1..9, s: count, d: count, k: multiple}
  prefer: true
  stories:
    - asks: [t, u]
      equations:
        - t + u = s; 10*u + t = 10*t + u + d
        - t + u = s; 10*u + t - (10*t + u) = d
        - t + u = s; 10*t + u = 10*u + t - d
      text: >-
        The digits of a two-digit {thing} number add up to {s}. Reversing the digits makes the number {d} greater. What
        are the tens digit and the ones digit?
      example: t + u = 9; 10u + t = 10t + u + 27
    - asks: [t, u]
      equations:
        - t + u = s; 10*u + t = 10*t + u - d
        - t + u = s; 10*t + u - (10*u + t) = d
        - t + u = s; 10*t + u = 10*u + t + d
      text: >-
        The digits of a two-digit {thing} number add up to {s}. Reversing the digits makes the number {d} less. What are
        the tens digit and the ones digit?
      example: t + u = 9; 10u + t = 10t + u - 27
    - asks: [t, u]
      equations:
        - u = k*t; 10*u + t = 10*t + u + d
        - u = k*t; 10*u + t - (10*t + u) = d
        - u = k*t; 10*t + u = 10*u + t - d
      text: >-
        In a two-digit {thing} number, the ones digit is {k:times} the tens digit. Reversing the digits makes the number
        {d} greater. What are the tens digit and the ones digit?
      example: u = 2t; 10u + t = 10t + u + 27
    - asks: [t, u]
      equations:
        - t = k*u; 10*u + t = 10*t + u - d
        - t = k*u; 10*t + u - (10*u + t) = d
        - t = k*u; 10*t + u = 10*u + t + d
      text: >-
        In a two-digit {thing} number, the tens digit is {k:times} the ones digit. Reversing the digits makes the number
        {d} less. What are the tens digit and the ones digit?
      example: t = 2u; 10u + t = 10t + u - 27
    - asks: [t, u]
      equations: [t + u = s; 10*t + u = k*(t + u)]
      text: >-
        The digits of a two-digit {thing} number add up to {s}. The number is {k:times} the sum of its digits. What are
        the tens digit and the ones digit?
      example: t + u = 9; 10t + u = 4(t + u)
