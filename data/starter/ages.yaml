# Starter frames on the topic of ages; the stories are model-written.

- id: ages-total-difference
  text: >-
    {who.name} is {d} years older than {who.their} {relative}, and their ages add up to {total}.
    How old is {who.name}?
  equations: "x + y = {total}; x - y = {d}"
  words:
    who: people
    relative: [brother, sister, cousin, neighbor]
  numbers:
    y: 4..35
    d: 2..12
    x: y + d
    total: x + y
  unknowns: {x: age of the older person, y: age of the younger person}
  asks: [x]

- id: ages-total-multiple
  text: >-
    {who.name}'s {relative} is {k:times} as old as {who.they} is. Their combined age is {total}
    years. How old is each of them?
  equations: "x + y = {total}; x = {k}*y"
  words:
    who: people
    relative: [aunt, uncle, piano teacher, coach]
  numbers:
    y: 7..18
    k: 2..5
    x: k*y
    total: x + y
  require: [x >= 24, x <= 70]
  unknowns: {x: age of the adult, y: age of the child}
  asks: [x, y]

- id: ages-multiple-difference
  text: >-
    {who.name} was {d} years old when {who.their} {child} was born. Now {who.name} is {k:times} as
    old as the {child}. How old is the {child} now?
  equations: "x = {k}*y; x - y = {d}"
  words:
    who: people
    child: [son, daughter, niece, nephew]
  numbers:
    y: 4..30
    k: 2..6
    x: k*y
    d: x - y
  require: [d >= 21, d <= 42]
  unknowns: {x: age of the adult, y: age of the child}
  asks: [y]

- id: parent-future-multiple
  text: >-
    {who.name}'s {parent} is {k:times} as old as {who.name}. In {t} years, the {parent} will be
    only {m:times} as old. How old is {who.name} today?
  equations: "x = {k}*y; x + {t} = {m}*(y + {t})"
  words:
    who: people
    parent: [mother, father]
  numbers:
    y: 5..15
    k: 3..6
    m: [2, 3]
    x: k*y
    t: (x - m*y)/(m - 1)
  require: [t >= 2, x - y >= 20, x - y <= 42]
  whole: [t]
  unknowns: {x: age of the parent now, y: age of the child now}
  asks: [y]

- id: trees-future-multiple
  text: >-
    A {first} tree is {k:times} as old as a {second} tree. In {t} years it will be {m:times} as
    old as the {second}. What is the age of each tree now?
  equations: "x = {k}*y; x + {t} = {m}*(y + {t})"
  words:
    first: [walnut, chestnut, cedar]
    second: [cherry, birch, maple]
  numbers:
    y: 3..20
    k: 3..8
    m: [2, 3]
    x: k*y
    t: (x - m*y)/(m - 1)
  require: [t >= 2, t <= 50]
  whole: [t]
  unknowns: {x: age of the older tree now, y: age of the younger tree now}
  asks: [x, y]

- id: pet-future-multiple
  text: >-
    Today {who.name} is {k:times} as old as {who.their} {pet}. {t:words} years from now,
    {who.they} will be {m:times} as old as the {pet}. Find {who.name}'s present age.
  equations: "x = {k}*y; x + {t} = {m}*(y + {t})"
  words:
    who: people
    pet: [cat, parrot, tortoise, pony]
  numbers:
    y: 2..8
    k: 3..7
    m: [2, 3]
    x: k*y
    t: (x - m*y)/(m - 1)
  require: [t >= 2, t <= 10]
  whole: [t]
  unknowns: {x: age of the owner now, y: age of the pet now}
  asks: [x]

- id: cousins-consecutive
  text: >-
    {who.name}'s three {relatives} have ages that are consecutive whole numbers with a sum of
    {total}. How old is the youngest?
  equations: "x + y + z = {total}; y = x + 1; z = y + 1"
  words:
    who: people
    relatives: [cousins, nieces, nephews, grandchildren]
  numbers:
    x: 2..24
    y: x + 1
    z: y + 1
    total: x + y + z
  unknowns: {x: youngest age, y: middle age, z: oldest age}
  asks: [x]

- id: three-ages-total
  text: >-
    {second.name} is {k:times} as old as {first.name}, and {third.name} is {d} years older than
    {first.name}. The three ages total {total}. How old is {third.name}?
  equations: "x + y + z = {total}; y = {k}*x; z = x + {d}"
  words:
    first: people
    second: people
    third: people
  numbers:
    x: 4..18
    k: 2..4
    d: 2..12
    y: k*x
    z: x + d
    total: x + y + z
  unknowns: {x: age of the youngest person, y: age that is a multiple of the youngest, z: age that is some years above the youngest}
  asks: [z]

- id: ages-in-pairs
  text: >-
    The ages of {first.name} and {second.name} total {a}. Those of {second.name} and {third.name}
    total {b}, and those of {first.name} and {third.name} total {c}. How old is each person?
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    first: people
    second: people
    third: people
  numbers:
    x: 6..45
    y: 6..45
    z: 6..45
    a: x + y
    b: y + z
    c: x + z
  require: [x != y, y != z, x != z]
  unknowns: {x: age of the first person, y: age of the second person, z: age of the third person}
  asks: [x, y, z]
