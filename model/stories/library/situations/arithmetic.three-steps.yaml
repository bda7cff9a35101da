# Three or more operations, with and without brackets.

- id: two-sizes-of-box
  situation: two sets of equal groups
  topic: counting
  equations: [n*k - m*j = t]
  cast: {who: person, friend: person, item: item}
  quantities:
    n: count 2..40
    k: count item.per_box
    m: count 2..40
    j: count item.per_box
    t: count
    most: count item.count
  stories:
    - asks: ["t:item"]
      equations: [n*k + m*j = t]
      derived: {most: t}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {friend} has {m:item.box} with {j} in each. How many {item+} do
        they have altogether?
      example: 3 × 8 + 4 × 6
    - asks: ["t:item"]
      derived: {most: n*k}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {friend} has {m:item.box} with {j} in each. How many more {item+}
        does {who} have than {friend}?
      example: 6 × 8 - 4 × 5
    - asks: ["t:item"]
      derived: {most: n*k}
      quantities: {j: count item.share, m: count 2..12}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} gives {j:item} to each of {m} friends. How many {item+}
        are left?
      example: 5 × 12 - 7 × 3
    - asks: ["t:item.box"]
      equations: [a/k + b/j = t]
      quantities: {a: count item.count, b: count item.count}
      derived: {n: a/k, m: b/j}
      text: >-
        {who} packs {a:item}, with {k} in each {item.box}. {friend} packs {b:item}, with {j} in each {item.box}. How
        many {item.box+} do they fill in all?
      example: 24 ÷ 6 + 40 ÷ 8
    - asks: ["t:item.box"]
      equations: [a/k - b/j = t]
      quantities: {a: count item.count, b: count item.count}
      derived: {n: a/k, m: b/j}
      text: >-
        {who} packs {a:item}, with {k} in each {item.box}. {friend} packs {b:item}, with {j} in each {item.box}. How
        many more {item.box+} does {who} fill than {friend}?
      example: 56 ÷ 7 - 30 ÷ 6
    - asks: ["t:item"]
      equations: [n*k + a/m = t]
      quantities: {a: count item.count, m: count 2..12, share: count item.share}
      derived: {share: a/m, most: t}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {friend} shares {a} more {item+} equally among {m} friends,
        including {who}. How many {item+} does {who} have now?
      example: 3 × 8 + 20 ÷ 4
    - asks: ["t:item"]
      equations: [n*k - a/m = t]
      quantities: {a: count item.count, m: count 2..12, share: count}
      derived: {share: a/m, most: n*k}
      text: >-
        {who} has {n:item.box} with {k:item} in each. A project needs {a:item}. {m:words} friends, including {who}, each
        give the same number to make up that total. How many {item+} does {who} have left?
      example: 6 × 8 - 20 ÷ 4
    - asks: ["t:item"]
      equations: [(n + m)*(a + b) = t]
      quantities: {a: count 2..100, b: count 2..100}
      derived: {k: a + b, most: t}
      text: >-
        {who} and {friend} fill {n:item.box} on Monday and {m} on Tuesday. {who} puts {a:item} in each {item.box}, and
        {friend} adds {b} to each. How many {item+} do they pack in all?
      example: (3 + 2) × (4 + 6)
    - asks: ["t:item"]
      equations: [(n + m)*(k - b) = t]
      quantities: {b: count 1..100}
      derived: {most: t}
      text: >-
        {who} has {n:item.box} of {item+}, and {friend} has {m}. Each {item.box} had {k:item}, but they took {b} out of
        each. How many {item+} are still in the {item.box+}?
      example: (3 + 4) × (10 - 2)
    - asks: ["t:item"]
      equations: [(n - m)*(k - b) = t]
      quantities: {b: count 1..100, m: count 1..40}
      derived: {most: n*k}
      require: [n > m + 1]
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} gives away {m:item.box} and takes {b:item} out of each
        of the others. How many {item+} are still in those {item.box+}?
      example: (9 - 4) × (10 - 2)

- id: boxes-then-changes
  situation: equal groups and two changes
  topic: counting
  cast: {who: person, friend: person, item: item}
  quantities:
    n: count 2..40
    k: count item.per_box
    a: count 2..400
    b: count 2..400
    m: count 2..12
    t: count
    most: count item.count
  require: [most <= 600]
  stories:
    - asks: ["t:item"]
      equations: [n*k + a - b = t]
      derived: {most: n*k + a}
      text: >-
        {who} has {a:item} and gets {n:item.box} with {k} in each. Then {who.they} gives away {b:item}. How many {item+}
        does {who} have now?
      example: 4 × 6 + 10 - 7
    - asks: ["t:item"]
      equations: [n*k + a + b = t]
      derived: {most: t}
      text: >-
        {who} has {n:item.box} with {k:item} in each, and {a} extra {item+}. {friend} gives {who.them} {b} more. How
        many {item+} does {who} have now?
      example: 4 × 6 + 10 + 7
    - asks: ["t:item"]
      equations: [n*k - a - b = t, n*k - (a + b) = t]
      derived: {most: n*k}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} gives away {a:item} on Monday and {b} on Tuesday. How
        many {item+} are left?
      example: 6 × 12 - 15 - 20
    - asks: ["t:item"]
      equations: [a - n*k - b = t, a - (n*k + b) = t]
      derived: {most: a}
      text: >-
        {who} has {a:item}. {who.they} fills {n:item.box} with {k} each and gives {b:item} to {friend}. How many loose
        {item+} does {who} have left?
      example: 100 - (6 × 8 + 12)
    - asks: ["t:item"]
      equations: [a + b - n*k = t]
      derived: {most: a + b}
      text: >-
        {who} has {a:item} and gets {b} more. {who.they} fills {n:item.box} with {k:item} each. How many {item+} are not
        packed?
      example: 45 + 30 - 6 × 8
    - asks: ["t:item"]
      equations: [(n*k + a)/m = t]
      derived: {most: n*k + a}
      quantities: {t: count item.share}
      text: >-
        {who} has {n:item.box} with {k:item} in each, and {a} extra {item+}. {who.they} shares them all equally among
        {m} friends. How many {item+} does each friend get?
      example: (4 × 8 + 10) ÷ 6
    - asks: ["t:item"]
      equations: [(n*k - a)/m = t]
      derived: {most: n*k}
      quantities: {t: count item.share}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} keeps {a:item} and shares the rest equally among {m}
        friends. How many {item+} does each friend get?
      example: (5 × 12 - 4) ÷ 7
    - asks: ["t:item"]
      equations: [(a - n*k)/m = t]
      derived: {most: a}
      quantities: {t: count item.share}
      text: >-
        {who} has {a:item} and fills {n:item.box} with {k} each. {who.they} shares the rest equally among {m} friends.
        How many {item+} does each friend get?
      example: (80 - 4 × 8) ÷ 6
    - asks: ["t:item"]
      equations: [(n + m)*k - a = t]
      derived: {most: (n + m)*k}
      quantities: {m: count 2..40, a: count 1..400}
      text: >-
        {who} has {n:item.box} of {item+} and gets {m} more {item.box+}. Each {item.box} holds {k:item}. {who} gives
        away {a:item}. How many {item+} are left?
      example: (3 + 5) × 6 - 10
    - asks: ["t:item"]
      equations: [(n + m)*k + a = t]
      derived: {most: t}
      quantities: {m: count 2..40, a: count 1..400}
      text: >-
        {who} has {n:item.box} of {item+}, and {friend} has {m}. Each {item.box} holds {k:item}. They also have {a:item}
        on a table. How many {item+} do they have in all?
      example: (3 + 5) × 6 + 4
    - asks: ["t:item"]
      equations: [(n - m)*k + a = t]
      derived: {most: n*k}
      require: [n > m]
      quantities: {m: count 1..40}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} gives away {m:item.box} and then gets {a} more {item+}.
        How many {item+} does {who} have now?
      example: (9 - 4) × 6 + 7
    - asks: ["t:item"]
      equations: [(n - m)*k - a = t]
      derived: {most: n*k}
      require: [n > m]
      quantities: {m: count 1..40, a: count 1..30}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} gives away {m:item.box} and then loses {a:item}. How
        many {item+} does {who} have left?
      example: (9 - 4) × 6 - 7
    - asks: ["t:item"]
      equations: [most - n*(a + b) = t]
      derived: {k: a + b}
      text: >-
        {who} has {most:item}. {who.they} puts {a} of them in each of {n:item.box}. Then {who.they} adds {b} more of
        them to each {item.box}. How many {item+} are left over?
      example: 100 - 6 × (4 + 5)
    - asks: ["t:item"]
      equations: [n*k/m + a = t]
      derived: {most: n*k, share: n*k/m}
      quantities: {share: count item.share, a: count 1..400}
      text: >-
        {m:words} friends equally share {n:item.box} with {k:item} in each. One of them, {who}, already had {a:item}.
        How many {item+} does {who} have now?
      example: 4 × 9 ÷ 6 + 5
    - asks: ["t:item"]
      equations: [n*k/m - a = t]
      derived: {most: n*k, share: n*k/m}
      quantities: {share: count item.share}
      text: >-
        {m:words} friends equally share {n:item.box} with {k:item} in each. One of them, {who}, then gives away
        {a:item}. How many {item+} does {who} have left?
      example: 8 × 9 ÷ 6 - 5

- id: pooled-then-changed
  situation: sharing and two changes
  topic: counting
  cast: {who: person, friend: person, third: person, item: item}
  quantities:
    a: count 2..400
    b: count 2..400
    c: count 1..400
    k: count item.per_box
    n: count 2..100
    t: count
    most: count item.count
  stories:
    - asks: ["t:item.box"]
      equations: [(a + b + c)/k = t]
      derived: {most: a + b + c}
      text: >-
        {who} has {a:item}, {friend} has {b}, and {third} has {c}. They pack them all, with {k} in each {item.box}. How
        many {item.box+} do they fill?
      example: (14 + 22 + 18) ÷ 6
    - asks: ["t:item.box"]
      equations: [(a + b - c)/k = t]
      derived: {most: a + b}
      text: >-
        {who} has {a:item}, gets {b} more, and gives away {c}. {who.they} packs the rest, with {k} in each {item.box}.
        How many {item.box+} does {who} fill?
      example: (34 + 22 - 8) ÷ 6
    - asks: ["t:item.box"]
      equations: [(a - b - c)/k = t, (a - (b + c))/k = t]
      derived: {most: a}
      text: >-
        {who} has {a:item} and gives {b} to {friend} and {c} to {third}. {who} packs the rest, with {k} in each
        {item.box}. How many {item.box+} does {who.they} fill?
      example: (70 - 14 - 8) ÷ 6
    - asks: ["t:item"]
      equations: [(a + b)/n + c = t]
      derived: {most: a + b, k: (a + b)/n}
      text: >-
        {who} has {a:item} and gets {b} more. {who.they} packs them all into {n:item.box}, with the same number in each.
        Then {who.they} adds {c} more to each. How many {item+} are in each {item.box} now?
      example: (18 + 12) ÷ 5 + 4
    - asks: ["t:item.box"]
      equations: [(a + b)/k - c = t]
      derived: {most: a + b, n: (a + b)/k}
      text: >-
        {who} has {a:item} and gets {b} more. {who.they} packs them, with {k} in each {item.box}, and gives away
        {c:item.box}. How many {item.box+} are left?
      example: (28 + 20) ÷ 6 - 3
    - asks: ["t:item.box"]
      equations: [(a - b)/k + c = t]
      derived: {most: a, n: (a - b)/k}
      quantities: {c: count 2..30}
      text: >-
        {who} has {a:item} and gives away {b}. {who.they} packs the rest, with {k} in each {item.box}. {friend} brings
        {c} more full {item.box+}. How many full {item.box+} are there now?
      example: (50 - 8) ÷ 6 + 3
    - asks: ["t:item.box"]
      equations: [(a - b)/k - c = t]
      derived: {most: a, n: (a - b)/k}
      text: >-
        {who} has {a:item} and sets aside {b}. {who.they} packs the rest, with {k} in each {item.box}, and gives away
        {c:item.box}. How many {item.box+} are left?
      example: (50 - 8) ÷ 6 - 3
    - asks: ["t:item.box"]
      equations: [c - (a + b)/k = t]
      derived: {most: a + b, n: (a + b)/k}
      quantities: {c: count 3..100}
      prefer: seldom
      text: >-
        {who} has {a:item}, and {friend} has {b}. They have {c} empty {item.box+} and pack {k:item} in each one they
        use. How many {item.box+} stay empty?
      example: 20 - (28 + 20) ÷ 6
    - asks: ["t:item"]
      equations: [(a + b)/(n + c) = t]
      derived: {most: a + b}
      quantities: {n: count 2..20, c: count 2..20}
      text: >-
        {who} has {a:item}, and {friend} has {b}. They share them all equally among {n} girls and {c} boys. How many
        {item+} does each child get?
      example: (28 + 20) ÷ (4 + 2)

- id: shared-then-changed
  situation: sharing and two changes
  topic: counting
  cast: {who: person, friend: person, item: item}
  quantities:
    a: count 4..400
    n: count 2..12
    b: count 2..200
    c: count 1..200
    m: count 2..12
    k: count item.per_box
    share: count 2..100
    t: count
    most: count item.count
  stories:
    - asks: ["t:item"]
      equations: [b + a/n - c = t]
      derived: {share: a/n, most: a}
      quantities: {share: count item.share}
      text: >-
        {who} has {b:item}. {friend} shares {a} more equally among {n} friends, including {who}. Then {who} gives away
        {c}. How many {item+} does {who.they} have now?
      example: 7 + 18 ÷ 3 - 4
    - asks: ["t:item"]
      equations: [b + a/n + c = t]
      derived: {share: a/n, most: a}
      quantities: {share: count item.share}
      text: >-
        {who} has {b:item}. {friend} shares {a} more equally among {n} friends, including {who}. Then {who} finds {c}
        more. How many {item+} does {who.they} have now?
      example: 7 + 18 ÷ 3 + 4
    - asks: ["t:item"]
      equations: [m*a/(b + c) = t]
      derived: {share: a/(b + c), most: a}
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        Each week, a teacher shares {a:item} equally among {b} girls and {c} boys. How many {item+} does each child get
        in {m} weeks?
      example: 48 ÷ (2 + 6) × 3
    - asks: ["t:item"]
      equations: [m*k/(b*n) = t]
      derived: {most: m*k}
      quantities: {m: count 2..40, b: count 2..10}
      text: >-
        A teacher has {m:item.box} with {k:item} in each. They are shared equally among {b} groups of {n} children. How
        many {item+} does each child get?
      example: (6 × 8) ÷ (2 × 3)
    - asks: ["t:item"]
      equations: [(a + b)/(m - c) = t]
      derived: {most: a + b}
      quantities: {m: count 3..30}
      require: [m > c + 1]
      text: >-
        {who} has {a:item}, and {friend} has {b}. They invite {m} guests, but {c} cannot come. The guests who come share
        all the {item+} equally. How many does each guest get?
      example: (9 + 3) ÷ (8 - 4)
    - asks: ["t:item"]
      equations: [(a - b)/(m + n) = t]
      derived: {most: a}
      text: >-
        A teacher has {a:item} and keeps {b}. The rest are shared equally among {m} girls and {n} boys. How many {item+}
        does each child get?
      example: (40 - 4) ÷ (5 + 4)

- id: place-value-packs
  situation: equal groups of three sizes
  topic: work
  cast: {product: [pencil/pencils, marble/marbles, button/buttons]}
  quantities:
    a: count 2..99
    b: count 2..99
    c: count 2..99
    d: count 2..99
    big: count 100..10000
    middle: count 20..1000
    small: count 5..100
    t: count
  require: [big > middle, middle > small]
  stories:
    - asks: ["t:product"]
      equations: [a*big + b*middle + c*small = t]
      text: >-
        A factory ships {a} crates of {big:product}, {b} boxes of {middle}, and {c} bags of {small}. How many {product+}
        does it ship in all?
      example: 4 × 1000 + 3 × 100 + 2 × 10
    - asks: ["t:product"]
      equations: [a*big + b*middle + c*small + d = t]
      text: >-
        A factory has {a} crates of {big:product}, {b} boxes of {middle}, and {c} bags of {small}. It also has {d} loose
        {product+}. How many {product+} does it have in all?
      example: 4 × 1000 + 3 × 100 + 2 × 10 + 7
    - asks: ["t:product"]
      equations: [a*big + c*small + d = t]
      require: [big > small]
      text: >-
        A store has {a} boxes of {big:product} and {c} bags of {small}. It also has {d} loose {product+}. How many
        {product+} does it have in all?
      example: 3 × 100 + 4 × 10 + 7

- id: two-kinds-bought
  situation: cost of two kinds
  topic: money
  cast: {who: person, first: goods, second: goods}
  quantities:
    n: count first.count
    p: money first.price
    m: count second.count
    q: money second.price
    c: money 1..900
    t: money
  require: [n >= 2, m >= 2, n*p + m*q <= 600]
  stories:
    - asks: [t]
      equations: [n*p + m*q = t]
      text: >-
        {who} buys {n:first} for {p} each and {m:second} for {q} each. How much does {who.they} spend in all?
      example: 3 × 2.50 + 2 × 6.75
    - asks: [t]
      equations: [n*p - m*q = t]
      text: >-
        A {first} costs {p}, and a {second} costs {q}. How much more do {n:first} cost than {m:second}?
      example: 4 × 7.25 - 3 × 2.50
    - asks: [t]
      equations: [c - (n*p + m*q) = t, c - n*p - m*q = t]
      text: >-
        {who} has {c}. {who.they} buys {n:first} for {p} each and {m:second} for {q} each. How much money is left?
      example: 50 - (3 × 4 + 2 × 7)
    - asks: [t]
      equations: [n*p + m*q - c = t]
      require: [2*c <= n*p + m*q]
      text: >-
        {who} buys {n:first} for {p} each and {m:second} for {q} each. A coupon takes {c} off the total. How much does
        {who} pay?
      example: 3 × 8 + 2 × 12 - 5
    - asks: [t]
      equations: [n*p + m*q + c = t]
      quantities: {c: money 1..25}
      text: >-
        {who} orders {n:first} for {p} each and {m:second} for {q} each. Delivery costs {c}. What is the total cost?
      example: 3 × 8 + 2 × 12 + 5
    - asks: [t]
      equations: [c - (n*p + q) = t, c - n*p - q = t]
      text: >-
        {who} has {c}. {who.they} buys {n:first} for {p} each and a {second} for {q}. How much money is left?
      example: 30 - (3 × 4.50 + 6.25)
    - asks: [t]
      equations: [(n*p + q)/k = t]
      quantities: {k: count 2..10}
      text: >-
        {k:words} friends buy {n:first} for {p} each and a {second} for {q}. They split the cost equally. How much does
        each friend pay?
      example: (3 × 4.50 + 6.50) ÷ 4
    - asks: [t]
      equations: [(n*p + m*q)/k = t]
      quantities: {k: count 2..10}
      text: >-
        {k:words} friends buy {n:first} for {p} each and {m:second} for {q} each. They split the cost equally. How much
        does each friend pay?
      example: (3 × 4 + 2 × 9) ÷ 5
    - asks: [t]
      equations: [k*(n*p + q) = t]
      quantities: {k: count 2..10}
      require: [n <= 5]
      text: >-
        {k:words} friends each buy {n:first} for {p} apiece and a {second} for {q}. How much do they spend in all?
      example: 4 × (2 × 3 + 5)
    - asks: [t]
      equations: [k*(p + q) - c = t]
      quantities: {k: count 2..10}
      require: [2*c <= k*(p + q)]
      text: >-
        {k:words} friends each buy a {first} for {p} and a {second} for {q}. A coupon takes {c} off their total. How
        much do they pay in all?
      example: 4 × (6.50 + 2.25) - 5
    - asks: [t]
      equations: [k*(p + q) + c = t]
      quantities: {k: count 2..30, c: money 1..30}
      text: >-
        A club orders a {first} for {p} and a {second} for {q} for each of its {k} members. Delivery of the whole order
        costs {c}. What is the total cost?
      example: 4 × (6.50 + 2.25) + 5
    - asks: [t]
      equations: [c - k*(p + q) = t]
      quantities: {k: count 2..10}
      text: >-
        {who} has {c}. For each of {k} friends, {who.they} buys a {first} for {p} and a {second} for {q}. How much money
        is left?
      example: 50 - 3 × (6.50 + 2.25)

- id: three-kinds-bought
  situation: cost of three kinds
  topic: money
  cast: {who: person, first: goods, second: goods, third: goods}
  quantities:
    n: count first.count
    p: money first.price
    m: count second.count
    q: money second.price
    k: count third.count
    r: money third.price
    t: money
  stories:
    - asks: [t]
      equations: [n*p + m*q + k*r = t]
      require: [n >= 2, m >= 2, k >= 2]
      text: >-
        {who} buys {n:first} for {p} each and {m:second} for {q} each. {who.they} also buys {k:third} for {r} each. What
        is the total cost?
      example: 2 × 3 + 4 × 5 + 3 × 12
    - asks: [t]
      equations: [j*(p + q + r) = t]
      quantities: {j: count 2..30}
      text: >-
        Each of {j} customers buys a {first} for {p}, a {second} for {q}, and a {third} for {r}. How much do they spend
        in all?
      example: 4 × (3 + 5 + 12)

- id: adult-and-child-tickets
  situation: cost of two kinds
  topic: tickets
  equations: [n*p + m*q = t]
  cast: {event: event}
  quantities:
    n: count 2..20000
    p: money event.price
    m: count 2..20000
    q: money event.price
    t: money
    sold: count event.count
  derived: {sold: n + m}
  require: [p > q]
  stories:
    - asks: [t]
      text: >-
        For {event}, {n} adult tickets were sold at {p} each. Also, {m} child tickets were sold at {q} each. How much
        money was collected?
      example: 125 × 12 + 86 × 7

- id: two-machines
  situation: two sets of equal groups
  topic: work
  cast: {product: [bottle/bottles, can/cans, jar/jars, box/boxes]}
  quantities: {n: count 2..60, k: count 20..9000, m: count 2..60, j: count 20..9000, t: count}
  stories:
    - asks: ["t:product"]
      equations: [n*k + m*j = t]
      text: >-
        One machine fills {k:product} an hour for {n} hours. Another fills {j} an hour for {m} hours. How many
        {product+} do they fill in all?
      example: 12 × 145 + 8 × 230
    - asks: ["t:product"]
      equations: [n*k - m*j = t]
      text: >-
        One machine fills {k:product} an hour for {n} hours. Another fills {j} an hour for {m} hours. How many more
        {product+} does the first machine fill?
      example: 15 × 240 - 8 × 125

- id: two-sizes-weighed
  situation: two sets of equal groups
  topic: measurement
  equations: [n*k + m*j = t]
  cast: {who: person, stuff: stuff}
  quantities:
    n: count 2..30
    k: measure stuff.per_box
    m: count 2..30
    j: measure stuff.per_box
    t: measure stuff.amount
  require: [k > j]
  stories:
    - asks: [t]
      text: >-
        {who} has {n} large {stuff.box+} of {stuff} that hold {k} each. {who.they} also has {m} small {stuff.box+} that
        hold {j} each. How much {stuff} is that in all?
      example: 3 × 3/4 + 2 × 1/2

- id: pooled-rate
  situation: sharing and equal groups
  topic: money
  cast: {who: person, job: job}
  quantities: {a: money job.pay, b: money 1..400, n: count 2..10, m: count 2..12, t: money}
  require: [a >= 4*n]
  stories:
    - asks: [t]
      equations: [m*(a + b)/n = t]
      require: [b <= a]
      text: >-
        {n:words} friends earn a total of {a} each week by {job.doing}, plus a total of {b} in tips. They share all the
        money equally. How much does each friend get in {m} weeks?
      example: (24 + 16) ÷ 5 × 3
    - asks: [t]
      equations: [m*(a - b)/n = t]
      text: >-
        Each week, {n:words} friends earn a total of {a} by {job.doing} and spend {b} of it. They share the rest
        equally. How much does each friend get in {m} weeks?
      example: (48 - 12) ÷ 4 × 3

- id: pooled-and-boxed
  situation: sharing and a change
  topic: counting
  cast: {who: person, item: item}
  stories:
    - asks: ["t:item"]
      equations: [(a + b)/(n*k) = t]
      quantities: {a: count 4..300, b: count 4..300, n: count 2..8, k: count 2..10, t: count item.per_box}
      text: >-
        {who} has {a:item} and gets {b} more. {who.they} sets out {n} rows of {k:item.box} and puts the same number in
        each. How many {item+} go in each {item.box}?
      example: (24 + 36) ÷ (2 × 3)

- id: more-steps
  situation: equal groups, in steps
  topic: counting
  cast: {who: person}
  stories:
    - asks: ["t:cent/cents"]
      equations: [t = n*a + m*b]
      quantities:
        n: count 2..20
        m: count 2..20
        a: integer 5..99 cents
        b: integer 1..99 cents
        t: integer 1..3000 cents
      text: >-
        {who} buys {n} stickers for {a} each and {m} erasers for {b} each. How many cents does {who.they} spend?
      example: 4 × 25¢ + 3 × 10¢
    - asks: ["t:item"]
      equations: [t = a/(n - k) + b]
      quantities:
        a: count item.count
        n: count 4..30
        k: count 1..12
        b: count 1..100
        t: count
        each: count 2..100
      derived: {each: a/(n - k)}
      cast: {item: item}
      require: [k > 1, n - k > 1]
      text: >-
        A club has {n} children, but {k} are absent. The others share {a:item} equally. One of them, {who}, already had
        {b}. How many {item+} does {who.they} have now?
      example: 36 ÷ (12 - 8) + 5
    - asks: ["x:tile/tiles"]
      equations: [n*k = n*a + n*x]
      quantities: {n: count 2..12, k: count 3..20, a: count 2..19, x: count}
      text: >-
        A wall has {n} rows of {k} tiles. In each row, {a} tiles are blue and the rest are white. How many tiles in each
        row are white?
      example: 9 × 7 = 9 × 5 + 9 × ?
    - asks: ["t:item"]
      equations: [t = n*(a - (b + c))]
      quantities: {n: count 2..12, a: count item.per_box, b: count 2..50, c: count 2..50, t: count}
      cast: {item: item}
      text: >-
        {who} has {n:item.box} with {a:item} in each. From each {item.box}, {who.they} gives {b} to a cousin and {c} to
        a friend. How many {item+} are left in all?
      example: 2 × [15 - (3 + 4)]
    - asks: [t]
      equations: [t = n*a + m*b + k*c]
      quantities:
        n: count 2..9
        m: count 2..9
        k: count 2..9
        a: fraction 0.1..3 pound
        b: fraction 0.1..3 pound
        c: fraction 0.1..3 pound
        t: fraction 0.5..60 pound
      text: >-
        {who} has {n} bags of nuts that weigh {a} each, {m} that weigh {b} each, and {k} that weigh {c} each. What is
        their total weight?
      example: 3 × 1/4 + 2 × 1/2 + 4 × 3/4
    - asks: [t]
      equations: [t = (n*a + m*b)/k]
      quantities:
        n: count 2..9
        m: count 2..9
        k: count 2..18
        a: measure 0.1..2 cup
        b: measure 0.1..2 cup
        t: fraction 0.05..3 cup
      text: >-
        {who} has {n} jars with {a} of water each and {m} jars with {b} each. {who.they} pours all the water equally
        into {k} jars. How much is in each?
      example: (2 × 1/8 + 3 × 1/4) ÷ 5
    - asks: [v]
      equations: [v = l*w*h - a*b*h]
      quantities:
        l: measure 3..40 inch
        w: measure 3..40 inch
        h: measure 1..40 inch
        a: measure 1..30 inch
        b: measure 1..30 inch
        v: volume 1..90000 inch
      require: [a < l, b < w, w <= l, b <= a]
      grade: 5
      text: >-
        A block of wood is {l} long, {w} wide, and {h} high. A hole {a} long and {b} wide is cut through it from top to
        bottom. What volume of wood is left?
      example: 5 × 4 × 3 - 2 × 2 × 3
    - asks: [x]
      equations: [x + x + x = t]
      quantities: {t: measure 6..200 inch, x: measure 2..70 inch}
      text: >-
        A triangular sign has three equal sides. Its perimeter is {t}. How long is each side?
      example: x + x + x = 27
    - asks: ["n:block/blocks"]
      equations: [n = k*s^3 - b]
      quantities: {k: count 2..9, s: count 2..6, b: count 2..200, n: count}
      grade: 6
      text: >-
        {who} builds {k} solid cubes, each with {s} small blocks along every edge. Then {who.they} takes {b} blocks
        away. How many blocks are left?
      example: 2³ × 5 - 10
    - asks: ["n:cube/cubes"]
      equations: [n = t/s^3]
      quantities: {t: count 16..5000, s: count 2..8, n: count 2..60}
      grade: 6
      text: >-
        {who} has {t} small blocks. {who.they} builds solid cubes with {s} blocks along every edge. How many cubes can
        {who} build?
      example: 48 ÷ 2³
