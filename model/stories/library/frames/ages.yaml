# Frames on the topic of ages; the stories are model-written.

- id: ages-total-difference
  text: >-
    [{who.name} is {d} years older than {who.their} {relative}|{who.name}'s {relative} is {d} years younger than {who.they} is].
    [Their ages add up to {total}|The sum of their ages is {total}|Their combined age is {total} years].
    [How old is {who.name}?|What is {who.name}'s age?|Find {who.name}'s age.]
  equations: "x + y = {total}; x - y = {d}"
  words:
    who: people
    relative: [brother, sister, cousin, neighbor]
  numbers:
    y: [2..18, 10..70]
    d: 2..15
    x: y + d
    total: x + y
  require: [d > 1, d <= 25, x < 100]
  whole: [x, y, d, total]
  unknowns: {x: age of the older person, y: age of the younger person}
  asks: [x]
  units: {x: years, y: years}

- id: ages-total-multiple
  text: >-
    [{who.name}'s {relative} is {k:times} as old as {who.name}|The age of {who.name}'s {relative} is {k:times} {who.name}'s age].
    [Their combined age is {total} years|Their ages add up to {total}|The sum of their ages is {total}].
    [How old is the {relative}, and how old is {who.name}?|Find the {relative}'s age and {who.name}'s age.]
  equations: "x + y = {total}; x = {k}*y"
  words:
    who: people
    relative: [aunt, uncle, piano teacher, coach]
  numbers:
    y: 5..25
    k: 2..8
    x: k*y
    total: x + y
  require: [k > 1, x >= 24, x <= 75]
  whole: [x, y, k, total]
  unknowns: {x: age of the adult, y: age of the child}
  asks: [x, y]
  units: {x: years, y: years}

- id: ages-multiple-difference
  text: >-
    [{who.name} was {d} years old when {who.their} {child} was born|{who.name} is {d} years older than {who.their} {child}].
    [Now {who.name} is {k:times} as old as the {child}|Today {who.their} age is {k:times} the {child}'s age].
    [How old is the {child} now?|What is the {child}'s present age?|Find the {child}'s present age.]
  equations: "x = {k}*y; x - y = {d}"
  words:
    who: people
    child: [son, daughter, niece, nephew]
  numbers:
    y: [3..15, 10..42]
    k: 2..9
    x: k*y
    d: x - y
  require: [d >= 20, d <= 44, y > 1]
  whole: [x, y, k, d]
  unknowns: {x: age of the adult, y: age of the child}
  asks: [y]
  units: {x: years, y: years}

- id: parent-future-multiple
  text: >-
    [{who.name}'s {parent} is {k:times} as old as {who.name}|The age of {who.name}'s {parent} is {k:times} {who.name}'s age].
    [In {t} years|{t:words} years from now], the {parent} will be [only|] {m:times} as old as {who.name}.
    [How old is {who.name} today?|Find {who.name}'s present age.]
  equations: "x = {k}*y; x + {t} = {m}*(y + {t})"
  words:
    who: people
    parent: [mother, father]
  numbers:
    y: 3..20
    k: 3..9
    m: [2, 2, 3, 4]
    x: k*y
    t: (x - m*y)/(m - 1)
  require: [t >= 2, k > m, x - y >= 20, x - y <= 42]
  whole: [x, y, k, m, t]
  unknowns: {x: age of the parent now, y: age of the child now}
  asks: [y]
  units: {x: years, y: years}

- id: trees-future-multiple
  text: >-
    [A {first} tree is {k:times} as old as a {second} tree|A {first} tree's age is {k:times} a {second} tree's age].
    [In {t} years|{t:words} years from now], the {first} will be {m:times} as old as the {second}.
    [How old are the {first} and the {second} now?|Find the present ages of the {first} and the {second}.]
  equations: "x = {k}*y; x + {t} = {m}*(y + {t})"
  words:
    first: [walnut, chestnut, cedar]
    second: [cherry, birch, maple]
  numbers:
    y: 2..30
    k: 3..9
    m: 2..4
    x: k*y
    t: (x - m*y)/(m - 1)
  require: [t >= 2, t <= 60, k > m, x <= 250]
  whole: [x, y, k, m, t]
  unknowns: {x: age of the older tree now, y: age of the younger tree now}
  asks: [x, y]
  units: {x: years, y: years}

- id: pet-future-multiple
  text: >-
    [Today {who.name} is {k:times} as old as {who.their} {pet}|{who.name}'s age is now {k:times} the age of {who.their} {pet}].
    [{t:words} years from now|In {t} years], {who.name} will be {m:times} as old as the {pet}.
    [Find {who.name}'s present age.|How old is {who.name} now?]
  equations: "x = {k}*y; x + {t} = {m}*(y + {t})"
  words:
    who: people
    pet: [cat, parrot, tortoise, pony]
  numbers:
    y: 2..12
    k: 3..9
    m: 2..5
    x: k*y
    t: (x - m*y)/(m - 1)
  require: [t <= 10, t >= 2, k > m, y + t <= 20, x <= 80]
  whole: [x, y, k, m, t]
  unknowns: {x: age of the owner now, y: age of the pet now}
  asks: [x]
  units: {x: years, y: years}

- id: cousins-consecutive
  text: >-
    [The ages of {who.name}'s three {relatives.many} are consecutive whole numbers|{who.name} has three {relatives.many} whose ages are consecutive whole numbers].
    [The three ages add up to {total}|The sum of the three ages is {total}].
    [How old is the youngest {relatives.one}?|Find the age of the youngest {relatives.one}.]
  equations: "x + y + z = {total}; y = x + 1; z = y + 1"
  words:
    who: people
    relatives: [{one: cousin, many: cousins}, {one: niece, many: nieces}, {one: nephew, many: nephews}, {one: grandchild, many: grandchildren}]
  numbers:
    x: 2..32
    y: x + 1
    z: y + 1
    total: x + y + z
  require: [z <= 45]
  whole: [x, y, z, total]
  unknowns: {x: youngest age, y: middle age, z: oldest age}
  asks: [x]
  units: {x: years, y: years, z: years}

- id: three-ages-total
  text: >-
    [{second.name} is {k:times} as old as {first.name}|{second.name}'s age is {k:times} {first.name}'s age], and [{third.name} is {d} years older than {first.name}|{first.name} is {d} years younger than {third.name}].
    [The three ages total {total}|The sum of the three ages is {total}].
    [How old is {third.name}?|Find {third.name}'s age.]
  equations: "x + y + z = {total}; y = {k}*x; z = x + {d}"
  words:
    first: people
    second: people
    third: people
  numbers:
    x: 2..25
    k: 2..5
    d: 2..20
    y: k*x
    z: x + d
    total: x + y + z
  require: [k > 1, d > 1, y <= 90, z <= 90]
  whole: [x, y, z, k, d, total]
  unknowns: {x: age of the youngest person, y: age that is a multiple of the youngest, z: age that is some years above the youngest}
  asks: [z]
  units: {x: years, y: years, z: years}

- id: ages-in-pairs
  text: >-
    [The ages of {first.name} and {second.name} total {a}|{first.name}'s and {second.name}'s ages add up to {a}].
    [Those of {second.name} and {third.name} total {b}|{second.name}'s and {third.name}'s total {b}], and {first.name}'s and {third.name}'s total {c}.
    [How old are {first.name}, {second.name}, and {third.name}?|Find the ages of {first.name}, {second.name}, and {third.name}.]
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    first: people
    second: people
    third: people
  numbers:
    x: [3..18, 10..70]
    y: [3..18, 10..70]
    z: [3..18, 10..70]
    a: x + y
    b: y + z
    c: x + z
  require: [x != y, y != z, x != z, x < 100, y < 100, z < 100]
  whole: [x, y, z, a, b, c]
  unknowns: {x: age of the first person, y: age of the second person, z: age of the third person}
  asks: [x, y, z]
  units: {x: years, y: years, z: years}
