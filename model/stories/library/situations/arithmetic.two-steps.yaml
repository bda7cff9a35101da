# Two operations, at least one of which multiplies or divides.

- id: boxes-and-more
  situation: equal groups and a change
  topic: counting
  equations: [n*k + c = t]
  cast: {who: person, friend: person, item: item}
  quantities: {n: count 2..30, k: count item.per_box, c: count 2..300, t: count, packed: count item.count}
  derived: {packed: n*k}
  require: [packed <= 400]
  stories:
    - asks: ["t:item"]
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} also has {c} extra {item+}. How many {item+} does {who}
        have in all?
      example: 4 × 6 + 5
    - asks: ["t:item"]
      quantities: {c: count 1..300}
      text: >-
        {who} has {c:item}. {friend} gives {who.them} {n:item.box} with {k:item} in each. How many {item+} does {who}
        have now?
      example: 18 + 3 × 8
    - asks: ["t:item"]
      equations: [n*k - c = t]
      quantities: {c: count 1..400}
      text: >-
        {who} has {n:item.box} with {k:item} in each. {who.they} gives {c:item} to {friend}. How many {item+} does {who}
        have left?
      example: 5 × 8 - 12
    - asks: ["t:item"]
      equations: [c - n*k = t]
      quantities: {c: count item.count}
      require: [c <= 500]
      text: >-
        {who} has {c:item}. {who.they} fills {n:item.box} with {k:item} each. How many {item+} are not packed yet?
      example: 50 - 4 × 8
    - asks: ["k:item"]
      text: >-
        {who} has {t:item}. {who.they} keeps {c} out and puts the rest equally into {n:item.box}. How many {item+} are
        in each {item.box}?
      example: 4x + 5 = 29
    - asks: ["c:item"]
      equations: [n*k + c = t, t - n*k = c]
      text: >-
        {who} needs {t:item}. {who.they} has {n:item.box} with {k:item} in each. How many more {item+} does {who} need?
      example: 4 × 6 + x = 40
    - asks: ["c:item"]
      equations: [n*k - c = t]
      text: >-
        {who} had {n:item.box} with {k:item} in each. After giving some away, {who.they} has {t:item} left. How many did
        {who} give away?
      example: 5 × 8 - x = 28
    - asks: ["k:item"]
      equations: [n*k - c = t]
      text: >-
        {who} had {n:item.box} with the same number of {item+} in each. After giving away {c:item}, {who.they} has {t}
        left. How many were in each {item.box}?
      example: 5x - 12 = 28
    - asks: ["t:item"]
      equations: [t - n*k = c]
      text: >-
        {who} fills {n:item.box} with {k:item} each and has {c:item} left. How many {item+} did {who.they} start with?
      example: x - 4 × 8 = 18

- id: teams-and-more
  situation: equal groups and a change
  topic: counting
  cast: {group: group}
  quantities: {n: count 2..100, k: count group.per_team, c: count 2..100, t: count, members: count group.count}
  derived: {members: n*k}
  stories:
    - asks: ["t:group.member"]
      equations: [n*k + c = t]
      text: >-
        {group} has {n:group.team} of {k:group.member}. Then {c} more {group.member+} join. How many {group.member+} are
        there now?
      example: 8 × 6 + 4
    - asks: ["t:group.member"]
      equations: [n*k - c = t]
      require: [2*c <= members]
      text: >-
        {group} has {n:group.team} of {k:group.member}. Today {c:group.member} are absent. How many {group.member+} are
        present?
      example: 8 × 6 - 5

- id: seats-in-rows
  situation: array and a change
  topic: tickets
  quantities: {n: count 3..80, k: count 5..90, c: count 2..5000, t: count 2..8000}
  stories:
    - asks: ["t:seat/seats"]
      equations: [n*k - c = t]
      text: >-
        A theater has {n} rows of {k} seats. People are sitting in {c} of the seats. How many seats are empty?
      example: 24 × 18 - 157
    - asks: ["t:seat/seats"]
      equations: [n*k + c = t]
      quantities: {c: count 10..600}
      text: >-
        A theater has {n} rows of {k} seats on its main floor. It also has {c} seats in its balcony. How many seats are
        there in all?
      example: 24 × 18 + 60

- id: pages-left
  situation: equal groups and a change
  topic: library
  cast: {who: person}
  quantities: {n: count 2..21, k: count 5..60, c: count 30..800, t: count}
  stories:
    - asks: ["t:page/pages"]
      equations: [c - n*k = t]
      text: >-
        A book has {c} pages. {who} reads {k} pages a day for {n} days. How many pages are left to read?
      example: 250 - 6 × 25
    - asks: ["n:day/days"]
      equations: [c - n*k = t, (c - t)/k = n]
      text: >-
        A book has {c} pages. {who} reads {k} pages a day. After how many days will {who.they} have {t:page/pages} left?
      example: 250 - 25x = 100
    - asks: ["n:day/days"]
      equations: [(c - t)/k = n]
      text: >-
        A book has {c} pages, and {who} has read {t} of them. {who.they} will read {k} pages a day. How many days will
        it take to finish?
      example: (250 - 70) ÷ 20

- id: factory-stock
  situation: equal groups and a change
  topic: work
  cast: {product: [pencil/pencils, bottle/bottles, toy car/toy cars, notebook/notebooks]}
  quantities: {n: count 2..99, k: count 100..100000, c: count 10..10000000, t: count}
  stories:
    - asks: ["t:product"]
      equations: [n*k + c = t]
      text: >-
        A factory has {c:product} in stock. It makes {k} more each day for {n} days. How many {product+} does it have
        then?
      example: 1,250 × 6 + 875
    - asks: ["t:product"]
      equations: [n*k - c = t]
      text: >-
        A factory makes {k:product} a day for {n} days. Then it ships {c} of them. How many {product+} are left?
      example: 1,250 × 6 - 875
    - asks: ["t:product"]
      equations: [c - n*k = t]
      text: >-
        A factory has an order for {c:product}. It makes {k} a day for {n} days. How many more {product+} must it make?
      example: 10,000 - 12 × 450

- id: stock-shared-out
  situation: sharing and a change
  topic: library
  quantities: {a: count 100..500000, n: count 2..60, b: count 5..50000, each: count 20..50000, t: count}
  derived: {each: a/n}
  stories:
    - asks: ["t:book/books"]
      equations: [a/n + b = t]
      text: >-
        A charity shares {a} books equally among {n} schools. One of the schools already had {b} books. How many books
        does that school have now?
      example: 1200 ÷ 4 + 350
    - asks: ["t:book/books"]
      equations: [a/n - b = t]
      text: >-
        A charity shares {a} books equally among {n} schools. One school lends out {b} of its new books. How many of
        them are left?
      example: 1200 ÷ 4 - 125
    - asks: ["t:book/books"]
      equations: [b - a/n = t]
      text: >-
        A school needs {b} books. A charity shares {a} books equally among {n} schools, including this one. How many
        more books does the school need?
      example: 4,500 - 1,200 ÷ 3

- id: weighed-and-paid
  situation: price and amount
  topic: money
  cast: {who: person, stuff: stuff}
  quantities: {w: measure stuff.amount, p: money stuff.price, t: money, cost: money 0.5..100}
  derived: {cost: w*p}
  require: [w != 1]
  grade: 5
  stories:
    - asks: [t]
      equations: [w*p + q = t]
      cast: {goods: goods}
      quantities: {q: money goods.price}
      text: >-
        {who} buys {w} of {stuff} at {p} per {stuff.unit}. {who.they} also buys a {goods} for {q}. How much does {who}
        spend in all?
      example: 2.5 × 1.2 + 3.4
    - asks: [t]
      equations: [m - w*p = t]
      quantities: {m: money 1..200}
      text: >-
        {who} has {m}. {who.they} buys {w} of {stuff} at {p} per {stuff.unit}. How much money is left?
      example: 20 - 2.5 × 3.20
    - asks: [t]
      equations: [w*p - m = t]
      quantities: {m: money}
      require: [2*m <= cost]
      text: >-
        {who} buys {w} of {stuff} at {p} per {stuff.unit}. A coupon takes {m} off the total. How much does {who.they}
        pay?
      example: 4.5 × 3.20 - 2

- id: several-and-one
  situation: cost of several
  topic: money
  equations: [n*p - m = t]
  cast: {who: person, goods: goods}
  quantities: {n: count goods.count, p: money goods.price, t: money, m: money 1..600}
  require: [n >= 2, n*p <= 500]
  stories:
    - asks: [t]
      equations: [n*p + q = t]
      cast: {other: goods}
      quantities: {q: money other.price}
      text: >-
        {who} buys {n:goods} for {p} each and a {other} for {q}. How much does {who.they} spend in all?
      example: 3 × 4.50 + 12.25
    - asks: [t]
      equations: [m - n*p = t]
      text: >-
        {who} has {m}. {who.they} buys {n:goods} for {p} each. How much money does {who} have left?
      example: 20 - 3 × 4.25
    - asks: [t]
      require: [2*m <= n*p]
      text: >-
        {who} buys {n:goods} for {p} each. A coupon takes {m} off the total. How much does {who} pay?
      example: 4 × 6.50 - 5
    - asks: [t]
      text: >-
        {who} wants {n:goods} that cost {p} each. {who.they} has only {m}. How much more money does {who} need?
      example: 6 × 8 - 30
    - asks: [t]
      equations: [n*(p + q) = t]
      cast: {other: goods}
      quantities: {q: money other.price, n: count 2..12}
      require: [p + q <= 60]
      text: >-
        {n:words} friends each buy a {goods} for {p} and a {other} for {q}. How much do they spend in all?
      example: 4 × (3.50 + 2.25)
    - asks: [t]
      equations: [n*(p - m) = t]
      quantities: {m: money}
      require: [2*m <= p]
      text: >-
        A {goods} usually costs {p}. Today each one is {m} off. How much do {n:goods} cost today?
      example: 5 × (12 - 3)
    - asks: ["n:goods"]
      equations: [(m - q)/p = n]
      cast: {other: goods}
      quantities: {q: money other.price}
      require: [n <= 12]
      text: >-
        {who} has {m} and buys a {other} for {q}. {who.they} spends the rest on {goods+} that cost {p} each. How many
        {goods+} does {who} buy?
      example: (50 - 14) ÷ 6
    - asks: [p]
      equations: [(m - t)/n = p, m - n*p = t]
      text: >-
        {who} had {m}. After buying {n:goods} at the same price, {who.they} has {t} left. How much did each {goods}
        cost?
      example: (20 - 6.50) ÷ 3
    - asks: [t]
      equations: [m/n*k = t]
      quantities: {k: count goods.count}
      derived: {p: m/n}
      require: [k >= 2, k != n]
      text: >-
        A store sells {n:goods} for {m}. At that price, how much do {k:goods} cost?
      example: 24 ÷ 4 × 7

- id: earned-and-spent
  situation: equal groups and a change
  topic: money
  cast: {who: person, job: job}
  quantities: {n: count job.count, p: money job.rate, c: money 1..900, t: money}
  stories:
    - asks: [t]
      equations: [n*p + c = t]
      text: >-
        {who} has saved {c}. {who.they} earns {p} per {job.use} by {job.doing}. How much money will {who} have after
        {n:job.use}?
      example: 6 × 12 + 45
    - asks: [t]
      equations: [(a + b)*p = t]
      quantities: {a: count job.count, b: count job.count}
      text: >-
        {who} earns {p} per {job.use} by {job.doing}. {who.they} works {a:job.use} in May and {b} in June. How much does
        {who} earn in all?
      example: (4 + 3) × 9

- id: earnings-split
  situation: sharing and a change
  topic: money
  cast: {who: person, job: job}
  quantities: {n: count 2..10, a: money job.pay, b: money 1..400, t: money, each: money}
  require: [a >= 10]
  stories:
    - asks: [t]
      equations: [(a + b)/n = t]
      text: >-
        {n:words} friends earn money together by {job.doing}. The group makes {a} on Saturday and {b} on Sunday. They
        share the money equally. How much does each friend get?
      example: (24.50 + 31) ÷ 3
    - asks: [t]
      equations: [(a - b)/n = t]
      require: [b <= 60]
      text: >-
        {n:words} friends earn a total of {a} by {job.doing}. They spend {b} on snacks and share the rest equally. How
        much does each friend get?
      example: (85 - 13) ÷ 4
    - asks: [t]
      equations: [a/n + b = t]
      derived: {each: a/n}
      text: >-
        {n:words} friends equally share {a} that they earned by {job.doing}. One of them, {who}, already had {b}. How
        much does {who} have now?
      example: 48 ÷ 4 + 5
    - asks: [t]
      equations: [a/n - b = t]
      derived: {each: a/n}
      text: >-
        {n:words} friends equally share {a} that they earned by {job.doing}. One of them, {who}, then spends {b}. How
        much of {who.their} share is left?
      example: 48 ÷ 4 - 5
    - asks: [t]
      equations: [b - a/n = t]
      derived: {each: a/n}
      quantities: {each: money 3..40}
      text: >-
        {who} has {b}. {n:words} friends, including {who}, split a {a} [lunch|dinner] bill equally. How much money does
        {who} have left?
      example: 20 - 36 ÷ 4

- id: two-kinds-in-each
  situation: equal groups of two kinds
  topic: counting
  equations: [n*(a + b) = t]
  cast: {who: person, item: item}
  quantities: {n: count 2..40, a: count 2..100, b: count 2..100, t: count item.count, each: count item.per_box}
  stories:
    - asks: ["t:item"]
      derived: {each: a + b}
      text: >-
        {who} puts {a:item} in each of {n:item.box}. Then {who.they} adds {b} more to each {item.box}. How many {item+}
        does {who} use in all?
      example: 6 × (4 + 5)
    - asks: ["t:item"]
      equations: [(a + b)*each = t]
      require: [a + b <= 40]
      text: >-
        {who} has {a:item.box} of {item+} and gets {b} more {item.box+}. Each {item.box} holds {each:item}. How many
        {item+} does {who} have now?
      example: (3 + 4) × 8
    - asks: ["t:item"]
      equations: [n*(each - b) = t]
      quantities: {b: count 1..100}
      text: >-
        {who} has {n:item.box} with {each:item} in each. {who.they} takes {b:item} out of every {item.box}. How many
        {item+} are still packed?
      example: 5 × (12 - 3)
    - asks: ["t:item"]
      equations: [(n - b)*each = t]
      quantities: {b: count 1..100}
      text: >-
        {who} has {n:item.box} with {each:item} in each. {who.they} gives away {b:item.box}. How many {item+} does {who}
        have left?
      example: (9 - 2) × 6
    - asks: ["b:item"]
      derived: {each: a + b}
      text: >-
        {who} has {n:item.box} with {a:item} in each. {who.they} adds the same number to each {item.box}, and now has
        {t:item} in all. How many did {who} add to each {item.box}?
      example: 6 × (4 + x) = 54

- id: two-shifts
  situation: equal groups of two kinds
  topic: work
  cast: {product: [chair/chairs, bike/bikes, lamp/lamps, backpack/backpacks]}
  quantities: {n: count 2..365, a: count 5..50000, b: count 2..50000, t: count}
  stories:
    - asks: ["t:product"]
      equations: [n*(a + b) = t]
      require: [a + b >= 40]
      text: >-
        A factory makes {a:product} every morning and {b} every afternoon. How many {product+} does it make in {n} days?
      example: 3 × (18,932 + 921)
    - asks: ["t:product"]
      equations: [n*(a - b) = t]
      require: [a >= 30]
      text: >-
        Each day, a factory makes {a:product} and ships {b} of them. It stores the rest. How many {product+} does it
        store in {n} days?
      example: 15 × (240 - 35)
    - asks: ["t:product"]
      equations: [(a + b)/n = t]
      require: [a + b >= 100]
      text: >-
        A factory makes {a:product} one week and {b} the next. It sends them in equal numbers to {n} stores. How many
        {product+} does each store get?
      example: (1,250 + 874) ÷ 6
    - asks: ["t:product"]
      equations: [(a - b)/n = t]
      require: [a >= 100]
      text: >-
        A factory makes {a:product} and keeps {b} in stock. It sends the rest in equal numbers to {n} stores. How many
        {product+} does each store get?
      example: (2,400 - 150) ÷ 25

- id: gathered-and-shared
  situation: sharing and a change
  topic: counting
  equations: [(a + b)/n = t]
  cast: {who: person, friend: person, item: item}
  quantities:
    a: count 2..400
    b: count 2..400
    n: count 2..12
    k: count item.per_box
    t: count 2..100
    most: count item.count
  stories:
    - asks: ["t:item.box"]
      equations: [(a + b)/k = t]
      derived: {most: a + b}
      text: >-
        {who} has {a:item}, and {friend} has {b}. They pack all of them, with {k} in each {item.box}. How many
        {item.box+} do they fill?
      example: (26 + 22) ÷ 6
    - asks: ["t:item"]
      derived: {most: a + b}
      quantities: {t: count item.share}
      text: >-
        {who} has {a:item} and gets {b} more. {who.they} shares them all equally among {n} friends. How many {item+}
        does each friend get?
      example: (19 + 17) ÷ 4
    - asks: ["t:item"]
      equations: [(a - b)/n = t]
      derived: {most: a}
      quantities: {b: count 1..400, t: count item.share}
      text: >-
        {who} has {a:item} and keeps {b} of them. {who.they} shares the rest equally among {n} friends. How many {item+}
        does each friend get?
      example: (50 - 8) ÷ 6
    - asks: ["t:item.box"]
      equations: [(a - b)/k = t]
      derived: {most: a}
      text: >-
        {who} has {a:item} and gives {b} to {friend}. {who} packs the rest, with {k} in each {item.box}. How many
        {item.box+} does {who.they} fill?
      example: (64 - 16) ÷ 8
    - asks: ["t:item"]
      equations: [a/n + b = t]
      derived: {most: a, share: a/n}
      quantities: {share: count item.share, t: count}
      prefer: seldom
      text: >-
        {who} has {b:item}. {friend} shares {a} more {item+} equally among {n} friends, including {who}. How many
        {item+} does {who} have now?
      example: 36 ÷ 4 + 7
    - asks: ["t:item"]
      equations: [a/n - b = t]
      derived: {most: a, k: a/n}
      quantities: {b: count 1..100, t: count}
      text: >-
        {who} packs {a:item} equally into {n:item.box}. Then {who.they} takes {b:item} out of one {item.box}. How many
        {item+} are left in that {item.box}?
      example: 54 ÷ 6 - 2
    - asks: ["t:item.box"]
      equations: [a/k + b = t]
      derived: {most: a, filled: a/k}
      quantities: {filled: count 2..100, b: count 2..40}
      text: >-
        {who} already has {b} full {item.box+} of {item+}. {who.they} packs {a} more {item+}, with {k} in each
        {item.box}. How many full {item.box+} are there now?
      example: 42 ÷ 6 + 3
    - asks: ["t:item.box"]
      equations: [b - a/k = t]
      derived: {most: a, filled: a/k}
      quantities: {filled: count 2..100, b: count 2..100, t: count}
      text: >-
        {who} has {b} empty {item.box+}. {who.they} packs {a:item}, with {k} in each {item.box}. How many {item.box+}
        are still empty?
      example: 12 - 40 ÷ 8
    - asks: ["n:friend/friends"]
      equations: [a/n + b = t]
      derived: {most: a, share: a/n}
      quantities: {share: count item.share}
      prefer: seldom
      text: >-
        {who} had {b:item}. Then some friends, including {who}, shared {a} more equally. Now {who} has {t:item}. How
        many friends shared the {item+}?
      example: 36 ÷ x + 2 = 8
    - asks: ["a:item"]
      derived: {most: a + b}
      quantities: {t: count item.share}
      text: >-
        {who} had some {item+} and got {b} more. {who.they} gave them all to {n} friends, and each friend got {t}. How
        many {item+} did {who} have at first?
      example: (x + 17) ÷ 4 = 9
    - asks: ["a:item"]
      equations: [(a - b)/n = t]
      derived: {most: a}
      quantities: {t: count item.share}
      text: >-
        {who} kept {b:item} and shared the rest equally among {n} friends. Each friend got {t:item}. How many {item+}
        did {who} have at first?
      example: (x - 8) ÷ 6 = 7
    - asks: ["t:necklace/necklaces"]
      equations: [most/(a + b) = t]
      derived: {k: a + b}
      prefer: seldom
      quantities: {most: count 10..2000, k: count 6..60, t: count 2..30}
      text: >-
        {who} uses {most} beads to make necklaces. Each necklace has {a} red beads and {b} blue beads. How many
        necklaces does {who.they} make?
      example: 72 ÷ (5 + 3)

- id: shared-by-children
  situation: sharing
  topic: school
  cast: {item: item}
  quantities: {m: count item.count, a: count 2..35, b: count 2..30, t: count 2..100}
  stories:
    - asks: ["t:item"]
      equations: [m/(a + b) = t]
      text: >-
        A teacher shares {m:item} equally among {a} girls and {b} boys. How many {item+} does each child get?
      example: 96 ÷ (7 + 5)
    - asks: ["t:item"]
      equations: [m/(a - b) = t]
      text: >-
        A club has {a} children, but {b} are absent today. The children who came share {m:item} equally. How many
        {item+} does each child get?
      example: 60 ÷ (14 - 2)

- id: groups-of-groups
  situation: equal groups, twice
  topic: counting
  equations: [a*b*k = t]
  cast: {who: person, item: item}
  quantities: {a: count 2..30, b: count 2..40, k: count item.per_box, t: count item.count}
  stories:
    - asks: ["t:item"]
      text: >-
        A storeroom has {a} shelves. Each shelf holds {b:item.box}, with {k:item} in each {item.box}. How many {item+}
        are there in all?
      example: 3 × 4 × 6
    - asks: ["t:item"]
      quantities: {a: count 2..10, b: count 2..10}
      text: >-
        {a:words} friends each have {b:item.box} of {item+}. Each {item.box} holds {k:item}. How many {item+} do the
        friends have in all?
      example: 2 × 5 × 8
    - asks: ["k:item"]
      equations: [t/a/b = k, t/(a*b) = k, a*b*k = t]
      quantities: {a: count 2..12, share: count item.share}
      prefer: seldom
      derived: {share: b*k}
      text: >-
        {a:words} friends share {t:item} equally. Each friend puts that share equally into {b:item.box}. How many
        {item+} are in each {item.box}?
      example: 96 ÷ 4 ÷ 3
    - asks: ["s:item"]
      equations: [b*k/a = s]
      quantities: {s: count item.share, a: count 2..12}
      derived: {t: b*k}
      require: [t <= 400]
      text: >-
        {who} has {b:item.box} with {k:item} in each. {who.they} shares the {item+} equally among {a} friends. How many
        {item+} does each friend get?
      example: 4 × 9 ÷ 6
    - asks: ["s:item.box"]
      equations: [b*k/j = s, b*k = j*s]
      quantities: {s: count 2..100, j: count item.per_box}
      derived: {t: b*k}
      require: [j != k]
      text: >-
        {who} has {b:item.box} with {k:item} in each. {who.they} repacks them with {j} in each {item.box}. How many
        {item.box+} does {who} fill now?
      example: 6 × 8 ÷ 12

- id: cartons-on-trucks
  situation: equal groups, twice
  topic: work
  cast: {product: [can/cans, bottle/bottles, jar/jars, book/books]}
  quantities: {a: count 2..60, b: count 10..900, k: count 4..200, t: count}
  stories:
    - asks: ["t:product"]
      equations: [a*b*k = t]
      text: >-
        A company loads {a} trucks with {b} boxes each. Every box holds {k:product}. How many {product+} are on the
        trucks?
      example: 4 × 125 × 24
    - asks: ["t:product"]
      equations: [b*k/a = t]
      text: >-
        A warehouse has {b} boxes with {k:product} in each. It shares the {product+} equally among {a} stores. How many
        {product+} does each store get?
      example: 125 × 24 ÷ 6
    - asks: ["b:box/boxes"]
      equations: [t/k/a = b, t/(k*a) = b]
      text: >-
        A factory packs {t:product} into boxes of {k}. It loads the boxes equally onto {a} trucks. How many boxes go on
        each truck?
      example: 3600 ÷ 12 ÷ 5

- id: cost-of-packs
  situation: equal groups, twice
  topic: money
  equations: [a*b*p = t]
  cast: {who: person, job: job}
  quantities: {a: count 2..12, b: count job.count, p: money job.rate, t: money}
  prefer: seldom
  stories:
    - asks: [t]
      require: [b <= 20, p >= 6]
      text: >-
        {who} earns {p} per {job.use} by {job.doing}. {who.they} works {b:job.use} each week. How much does {who} earn
        in {a} weeks?
      example: 4 × 3 × 8.50

- id: measured-steps
  situation: equal groups and a change
  topic: measurement
  cast: {who: person, stuff: stuff}
  quantities:
    n: count 2..40
    k: measure stuff.per_box
    c: measure stuff.amount
    t: measure stuff
    packed: measure stuff.amount
  derived: {packed: n*k}
  stories:
    - asks: [t]
      equations: [n*k + c = t]
      text: >-
        {who} has {c} of {stuff}. {who.they} buys {n:stuff.box} of it that hold {k} each. How much {stuff} does {who}
        have now?
      example: 3 × 2.5 + 1.25
    - asks: [t]
      equations: [n*k - c = t]
      text: >-
        {who} buys {n:stuff.box} of {stuff} that hold {k} each. {who.they} uses {c}. How much {stuff} is left?
      example: 4 × 1 1/2 - 2 1/4
    - asks: [t]
      equations: [c - n*k = t]
      text: >-
        {who} has {c} of {stuff}. {who.they} fills {n:stuff.box} with {k} each. How much {stuff} is left over?
      example: 10 - 4 × 1.75
    - asks: [t]
      equations: [n*k/j = t]
      quantities: {j: count 2..12, hundredths: count}
      derived: {hundredths: 600*t}
      require: [j != n]
      text: >-
        {who} has {n:stuff.box} of {stuff} that hold {k} each. {who.they} divides it all into {j} equal parts. How much
        does each part weigh?
      example: 3 × 2.5 ÷ 5

- id: cut-and-left
  situation: equal groups and a change
  topic: measurement
  cast: {who: person, strip: strip}
  quantities: {n: count 2..40, k: measure strip.per_piece, c: measure strip.amount, t: measure strip}
  stories:
    - asks: [t]
      equations: [c - n*k = t]
      text: >-
        {who} has {c} of {strip}. {who.they} uses {k} for each of {n:strip.product}. How much {strip} is left?
      example: 5 - 3 × 3/4
    - asks: [t]
      equations: [n*k + c = t]
      prefer: seldom
      text: >-
        {who} uses {k} of {strip} for each of {n:strip.product}. {who.they} has {c} left. How much {strip} did {who}
        start with?
      example: 4 × 2/3 + 1/2
    - asks: ["n:piece/pieces"]
      equations: [(c - t)/k = n]
      text: >-
        {who} has {c} of {strip} and sets aside {t}. {who.they} cuts the rest into pieces that are each {k} long. How
        many pieces does {who} get?
      example: (10 - 2.5) ÷ 1.5
    - asks: [t]
      equations: [(c - d)/n = t]
      quantities: {d: measure strip}
      require: [20*t >= 1]
      text: >-
        {who} has {c} of {strip} and uses {d}. {who.they} cuts the rest into {n} equal pieces. How long is each piece?
      example: (8.5 - 1.3) ÷ 4

- id: mixed-and-poured
  situation: sharing and a change
  topic: measurement
  cast: {who: person, juice: [apple juice, orange juice, grape juice]}
  quantities: {a: measure 0.1..20 quart, b: measure 0.1..20 quart, n: count 2..40, t: measure 0.1..3 quart}
  stories:
    - asks: [t]
      equations: [(a + b)/n = t]
      text: >-
        {who} mixes {a} of {juice} with {b} of lemonade. {who.they} pours the drink equally into {n} bottles. How much
        is in each bottle?
      example: (1.5 + 2.1) ÷ 4
    - asks: ["n:bottle/bottles"]
      equations: [(a + b)/t = n]
      require: [t <= 2]
      text: >-
        {who} mixes {a} of {juice} with {b} of lemonade. {who.they} pours {t} of the drink into each bottle. How many
        bottles does {who} fill?
      example: (1 1/2 + 3/4) ÷ 1/4

- id: daily-distances
  situation: equal groups of two kinds
  topic: running
  cast: {who: person, go: [walk/walks, run/runs, bike/bikes]}
  quantities: {n: count 2..30, a: measure 0.1..8 mile, b: measure 0.1..8 mile, t: measure 0.2..400 mile}
  stories:
    - asks: [t]
      equations: [n*(a + b) = t]
      text: >-
        {who} {go+} {a} every morning and {b} every evening. How far does {who.they} {go} in {n} days?
      example: 5 × (1.5 + 0.75)
    - asks: [t]
      equations: [n*(a - b) = t]
      cast: {friend: person}
      text: >-
        Each day, {who} {go+} {a} and {friend} {go+} {b}. How much farther does {who} {go} than {friend} in {n} days?
      example: 4 × (2 1/2 - 3/4)
    - asks: [t]
      equations: [n*a + b = t]
      require: [a != b]
      text: >-
        {who} {go+} {a} a day for {n} days. The next day, {who.they} {go+} {b}. How far does {who} {go} in all?
      example: 4 × 1.5 + 3.2

- id: daily-minutes
  situation: equal groups of two kinds
  topic: measurement
  equations: [n*(a + b) = t]
  cast: {who: person, first: activity, second: activity}
  quantities: {n: count 2..14, a: integer first.minutes, b: integer second.minutes, t: integer 10..3000 minute}
  stories:
    - asks: [t]
      text: >-
        Each day, {who} {first.verb+} for {a} and {second.verb+} for {b}. How many minutes is that in {n} days?
      example: 5 × (20 + 15)
