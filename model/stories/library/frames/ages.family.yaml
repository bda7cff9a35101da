# Frames on the topic of ages; the stories are model-written.

- id: age-now-from-other-time
  text: >-
    [{who.name}'s {kin} {rel.be} {b} years old {a} years {rel.when}|{who.name} says that {a} years {rel.when}, {who.their} {kin} {rel.be} {b} years old|{who.name} has a {kin} who {rel.be} {b} years old {a} years {rel.when}].
    [How old is the {kin} now?|What is the {kin}'s age today?|Find the {kin}'s present age.]
  equations: "x {rel.sign} {a} = {b}"
  words:
    who: people
    kin: [cousin, brother, sister, neighbor, friend]
    rel: &when
      - {when: from now, be: will be, sign: "+"}
      - {when: ago, be: was, sign: "-"}
  numbers:
    x: [3..20, 10..70]
    a: [2..12, 2..30]
    b: x {rel.sign} a
  require: [x <= 95, b <= 100]
  whole: [x, a, b]
  unknowns: {x: "the {kin}'s age now"}
  asks: [x]
  units: {x: years}

- id: sibling-older-or-younger
  text: >-
    [{who.name} is {b} years old, which makes {who.them} {a} years {rel.word} than {who.their} {kin}|{who.name} is {a} years {rel.word} than {who.their} {kin}. {who.name} is {b} years old|At age {b}, {who.name} is {a} years {rel.word} than {who.their} {kin}].
    [How old is the {kin}?|What is the {kin}'s age?|Find the age of the {kin}.]
  equations: "x {rel.sign} {a} = {b}"
  words:
    who: people
    kin: &peers [brother, sister, cousin, neighbor]
    rel: &older [{word: older, sign: "+"}, {word: younger, sign: "-"}]
  numbers:
    x: [2..20, 10..60]
    a: 1..16
    b: x {rel.sign} a
  require: [a <= 22, b >= 2, b <= 95, x <= 95]
  whole: [x, a, b]
  unknowns: {x: "the {kin}'s age"}
  asks: [x]
  units: {x: years}

- id: adult-age-is-multiple
  text: >-
    [{who.name}'s {kin} is {b} years old, which is {k:times} {who.name}'s age|At {b} years old, {who.name}'s {kin} is {k:times} as old as {who.name}|{who.name}'s {kin} is {k:times} as old as {who.name}. The {kin} is {b} years old].
    [How old is {who.name}?|What is {who.name}'s age?|Find {who.name}'s age.]
  equations: "{k}*x = {b}"
  words:
    who: people
    kin: &adults [aunt, uncle, teacher, coach, neighbor]
  numbers:
    x: 4..25
    k: 2..9
    b: k*x
  require: [k >= 2, b >= 18, b <= 80, x >= 3]
  whole: [x, k, b]
  unknowns: {x: "{who.name}'s age"}
  asks: [x]
  units: {x: years}

- id: parent-age-multiple-and-more
  text: >-
    [{who.name}'s {kin} is {b} years old. That is {a} years {rel.word} than {k:times} {who.name}'s age|The age of {who.name}'s {kin} is {a} years {rel.word} than {k:times} {who.name}'s age. The {kin} is {b}|If you multiply {who.name}'s age by {k} and then {rel.verb} {a}, you get the age of {who.their} {kin}, who is {b}].
    [How old is {who.name}?|What is {who.name}'s age?|Find {who.name}'s age.]
  equations: "{k}*x {rel.sign} {a} = {b}"
  words:
    who: people
    kin: &parents [mother, father, mom, dad]
    rel: &more [{word: more, verb: add, sign: "+"}, {word: less, verb: subtract, sign: "-"}]
  numbers:
    x: 3..30
    k: 2..8
    a: 1..15
    b: k*x {rel.sign} a
  require: [k >= 2, b - x >= 18, b - x <= 48, b <= 95]
  whole: [x, k, a, b]
  unknowns: {x: "{who.name}'s age"}
  asks: [x]
  units: {x: years}

- id: grandparent-age-computed
  text: >-
    [{who.name} is {b} years old|{who.name} just turned {b}|Today {who.name} is celebrating turning {b}].
    [{who.their} {kin}'s age is {a} years {rel.word} than {k:times} {who.name}'s age|To get the age of {who.their} {kin}, multiply {who.name}'s age by {k} and then {rel.verb} {a}].
    [How old is the {kin}?|What is the {kin}'s age?|Find the age of {who.name}'s {kin}.]
  equations: "x = {k}*{b} {rel.sign} {a}"
  words:
    who: people
    kin: [grandmother, grandfather, grandma, grandpa]
    rel: *more
  numbers:
    b: 5..25
    k: 3..12
    a: 1..15
    x: k*b {rel.sign} a
  require: [k >= 2, x - b >= 40, x - b <= 75, x <= 100]
  whole: [x, k, a, b]
  unknowns: {x: "the {kin}'s age"}
  asks: [x]
  units: {x: years}

- id: own-age-future-and-past
  text: >-
    [In {a} years, {who.name}'s {kin.one} will be {k:times} as old as {kin.they} was {b} years ago|{who.name} has a {kin.one} whose age {a} years from now will be {k:times} {kin.their} age {b} years ago].
    [How old is the {kin.one} now?|What is the {kin.one}'s age today?|Find the {kin.one}'s present age.]
  equations: "x + {a} = {k}*(x - {b})"
  words:
    who: people
    kin: &relatives
      - {one: sister, they: she, their: her}
      - {one: brother, they: he, their: his}
      - {one: niece, they: she, their: her}
      - {one: nephew, they: he, their: his}
  numbers:
    x: [4..20, 10..50]
    b: 1..15
    k: 2..6
    past: x - b
    a: k*past - x
  require: [k >= 2, a <= 40, x + a <= 100]
  whole: [x, a, b, k]
  unknowns: {x: "the {kin.one}'s age now"}
  asks: [x]
  units: {x: years}

- id: own-age-will-multiply
  text: >-
    [In {a} years, {who.name}'s {kin.one} will be {k:times} as old as {kin.they} is now|{who.name}'s {kin.one} will reach {k:times} {kin.their} present age in {a} years|{who.name} has a {kin.one} whose age {a} years from now will be {k:times} what it is today].
    [How old is the {kin.one} now?|What is the {kin.one}'s age today?|Find the {kin.one}'s current age.]
  equations: "x + {a} = {k}*x"
  words:
    who: people
    kin: *relatives
  numbers:
    x: [2..12, 2..30]
    k: 2..6
    a: k*x - x
  require: [k >= 2, x + a <= 90]
  whole: [x, a, k]
  unknowns: {x: "the {kin.one}'s age now"}
  asks: [x]
  units: {x: years}

- id: parent-multiple-now-and-then
  text: >-
    [{who.name}'s {kin} is {k:times} as old as {who.name}|Today, the age of {who.name}'s {kin} is {k:times} {who.name}'s age].
    [The {kin} {rel.be} {m:times} as old as {who.name} {t} years {rel.when}|Exactly {t} years {rel.when}, the {kin}'s age {rel.be} {m:times} {who.name}'s].
    [How old is {who.name} now?|What is {who.name}'s age today?|Find {who.name}'s present age.]
  equations: "{k}*x {rel.sign} {t} = {m}*(x {rel.sign} {t})"
  words:
    who: people
    kin: *parents
    rel: *when
  numbers:
    k: 2..7
    m: 2..7
    x: 4..30
    t: 0 {rel.sign} x*(k - m)/(m - 1)
    then: x {rel.sign} t
    gap: k*x - x
  require: [k >= 2, m >= 2, k != m, gap >= 18, gap <= 48, t <= 35]
  whole: [x, k, m, t]
  unknowns: {x: "{who.name}'s age now"}
  asks: [x]
  units: {x: years}

- id: years-until-multiple
  text: >-
    [{who.name} is {b} years old, and {who.their} {kin} is {a}|{who.name}'s {kin} is {a} years old, while {who.name} is {b}|Today {who.name} is {b} and {who.their} {kin} is {a}].
    [{rel.ask} the {kin} {rel.be} {k:times} as old as {who.name}?|{rel.ask} the {kin}'s age {rel.be} {k:times} {who.name}'s age?]
  equations: "{a} {rel.sign} x = {k}*({b} {rel.sign} x)"
  words:
    who: people
    kin: [mother, father, aunt, uncle]
    rel:
      - {ask: In how many years will, be: be, sign: "+"}
      - {ask: How many years ago was, be: exactly, sign: "-"}
  numbers:
    b: 2..30
    x: 1..22
    k: 2..7
    then: b {rel.sign} x
    gap: k*then - then
    a: b + gap
  require: [k >= 2, a - b >= 18, a - b <= 48, a <= 95]
  whole: [x, a, b, k]
  unknowns: {x: "number of years"}
  asks: [x]
  units: {x: years}

- id: sibling-sum-one-unknown
  text: >-
    [{who.name}'s {kin} is {d} years {rel.word} than {who.name}|{who.name} has a {kin} who is {d} years {rel.word} than {who.they} is].
    [The sum of their ages is {total}|Their ages add up to {total}|Their combined age is {total} years].
    [How old is {who.name}?|What is {who.name}'s age?|Find {who.name}'s age.]
  equations: "x + (x {rel.sign} {d}) = {total}"
  words:
    who: people
    kin: *peers
    rel: *older
  numbers:
    x: [3..20, 10..60]
    d: 1..14
    other: x {rel.sign} d
    total: x + other
  require: [d <= 22, x <= 95, other <= 95]
  whole: [x, d, total]
  unknowns: {x: "{who.name}'s age"}
  asks: [x]
  units: {x: years}

- id: owner-and-pet-sum
  text: >-
    [{who.name} is {k:times} as old as {who.their} {pet}|{who.name}'s age is {k:times} the age of {who.their} {pet}].
    [Their ages total {total} years|Adding their ages gives {total}|The sum of their ages is {total} years].
    [How old is the {pet}?|What is the age of the {pet}?|Find the {pet}'s age.]
  equations: "x + {k}*x = {total}"
  words:
    who: people
    pet: [dog, cat, turtle, parrot, horse]
  numbers:
    x: 2..16
    k: 2..9
    total: x + k*x
  require: [k >= 2, x <= 20, k*x >= 5, k*x <= 90]
  whole: [x, k, total]
  unknowns: {x: "the {pet}'s age"}
  asks: [x]
  units: {x: years}

- id: age-sum-at-other-time
  text: >-
    [{who.name} is {d} years older than {who.their} {kin}|{who.name}'s {kin} is {d} years younger than {who.name}|{who.name} was born {d} years before {who.their} {kin}].
    [The sum of their ages {t} years {rel.when} {rel.be} {total}|Exactly {t} years {rel.when}, their combined age {rel.be} {total} years].
    [How old is the {kin} now?|What is the {kin}'s age today?|Find the {kin}'s present age.]
  equations: "(x {rel.sign} {t}) + (x + {d} {rel.sign} {t}) = {total}"
  words:
    who: people
    kin: *peers
    rel: *when
  numbers:
    x: [3..20, 10..50]
    d: 1..14
    t: 2..15
    then: x {rel.sign} t
    total: 2*then + d
  require: [d <= 22, x + d <= 95, then + d <= 100]
  whole: [x, d, t, total]
  unknowns: {x: "the {kin}'s age now"}
  asks: [x]
  units: {x: years}

- id: age-gap-multiple-at-other-time
  text: >-
    [{who.name} is {d} years older than {who.their} {kin}|{who.name} was {d} years old on the day that {who.their} {kin} was born].
    [{who.name} {rel.be} {k:times} as old as the {kin} {t} years {rel.when}|Exactly {t} years {rel.when}, {who.name}'s age {rel.be} {k:times} the {kin}'s age].
    [How old are {who.name} and the {kin} now?|Find the present ages of {who.name} and the {kin}.|What is {who.name}'s age today, and what is the {kin}'s?]
  equations: "x = y + {d}; x {rel.sign} {t} = {k}*(y {rel.sign} {t})"
  words:
    who: people
    kin: [cousin, neighbor, niece, nephew]
    rel: *when
  numbers:
    y: 2..30
    t: 2..15
    k: 2..6
    then: y {rel.sign} t
    d: k*then - then
    x: y + d
  require: [k >= 2, d >= 3, d <= 45, x <= 95]
  whole: [x, y, d, t, k]
  unknowns: {x: "{who.name}'s age now", y: "the {kin}'s age now"}
  asks: [x, y]
  units: {x: years, y: years}

- id: family-sum-multiple-at-other-time
  text: >-
    [The ages of a {old.one} and {old.their} {young} add up to {total}|A {old.one} and {old.their} {young} have a combined age of {total} years].
    [The {old.one} {rel.be} {k:times} as old as the {young} {t} years {rel.when}|Exactly {t} years {rel.when}, the {old.one}'s age {rel.be} {k:times} the {young}'s age].
    [How old are the {old.one} and the {young} now?|Find the present ages of the {old.one} and the {young}.|How old is the {old.one} today, and how old is the {young}?]
  equations: "x + y = {total}; x {rel.sign} {t} = {k}*(y {rel.sign} {t})"
  words:
    old: [{one: mother, their: her}, {one: father, their: his}, {one: woman, their: her}, {one: man, their: his}]
    young: [son, daughter]
    rel: *when
  numbers:
    y: 2..35
    t: 2..15
    k: 2..7
    then: y {rel.sign} t
    gap: k*then - then
    x: y + gap
    total: x + y
  require: [k >= 2, x - y >= 18, x - y <= 46, x <= 95]
  whole: [x, y, t, k, total]
  unknowns: {x: "the {old.one}'s age now", y: "the {young}'s age now"}
  asks: [x, y]
  units: {x: years, y: years}

- id: age-sum-multiple-and-more
  text: >-
    [The age of {who.name}'s {kin} is {a} years {rel.word} than {k:times} {who.name}'s age|If you multiply {who.name}'s age by {k} and then {rel.verb} {a}, you get the age of {who.their} {kin}].
    [Their ages add up to {total}|The sum of their ages is {total}|Their combined age is {total} years].
    [How old is the {kin}, and how old is {who.name}?|Find the ages of the {kin} and {who.name}.]
  equations: "x + y = {total}; x = {k}*y {rel.sign} {a}"
  words:
    who: people
    kin: *adults
    rel: *more
  numbers:
    y: 5..25
    k: 2..6
    a: 1..12
    x: k*y {rel.sign} a
    total: x + y
  require: [k >= 2, x >= 18, x <= 80, x > y, y >= 3]
  whole: [x, y, k, a, total]
  unknowns: {x: "the {kin}'s age", y: "{who.name}'s age"}
  asks: [x, y]
  units: {x: years, y: years}

- id: siblings-age-product
  text: >-
    [{who.name}'s {kin} is {d} years {rel.word} than {who.name}|{who.name} has a {kin} who is {d} years {rel.word} than {who.they} is].
    [The product of their ages is {p}|Multiplying their ages gives {p}|When their ages are multiplied, the result is {p}].
    [How old is {who.name}?|What is {who.name}'s age?|Find {who.name}'s age.]
  equations: "x*(x {rel.sign} {d}) = {p}"
  words:
    who: people
    kin: *peers
    rel: *older
  numbers:
    x: 3..25
    d: 1..12
    other: x {rel.sign} d
    p: x*other
  require: [d <= 22, x <= 90, other <= 90]
  whole: [x, d, p]
  unknowns: {x: "{who.name}'s age"}
  asks: [x]
  units: {x: years}

- id: three-relatives-two-gaps
  text: >-
    [{who.name}, {pal.name}, and {third.name} are {kin} whose ages add up to {total}|The ages of three {kin}, {who.name}, {pal.name}, and {third.name}, total {total} years].
    [{pal.name} is {a} years older than {who.name}, and {third.name} is {b} years {rel.word} than {who.name}|{who.name} is {a} years younger than {pal.name}, while {third.name} is {b} years {rel.word} than {who.name}].
    [How old is {who.name}?|What is {who.name}'s age?|Find {who.name}'s age.]
  equations: "x + (x + {a}) + (x {rel.sign} {b}) = {total}"
  words:
    who: people
    pal: people
    third: people
    kin: [cousins, siblings, neighbors, friends]
    rel: *older
  numbers:
    x: [3..18, 10..45]
    a: 1..10
    b: 1..10
    last: x {rel.sign} b
    total: 2*x + a + last
  require: [a <= 18, b <= 18, x + a <= 95, last <= 95]
  whole: [x, a, b, total]
  unknowns: {x: "{who.name}'s age"}
  asks: [x]
  units: {x: years}

- id: three-generations
  text: >-
    [{who.name}'s {mid} is {k:times} as old as {who.name}, and {who.name}'s {old} is {d} years older than the {mid}|The age of {who.name}'s {mid} is {k:times} {who.name}'s age. The {mid} is {d} years younger than {who.name}'s {old}].
    [The three ages add up to {total}|The sum of all their ages is {total}|Their combined age is {total} years].
    [How old are {who.name}, the {mid}, and the {old}?|Find the ages of {who.name}, the {mid}, and the {old}.]
  equations: "x + y + z = {total}; y = {k}*x; z = y + {d}"
  words:
    who: people
    mid: [mother, father, aunt, uncle]
    old: [grandmother, grandfather, grandma, grandpa]
  numbers:
    x: 3..25
    k: 2..9
    d: 19..38
    y: k*x
    z: y + d
    total: x + y + z
  require: [k >= 2, y - x >= 18, y - x <= 45, d >= 18, d <= 45, z <= 100]
  whole: [x, y, z, k, d, total]
  unknowns: {x: "{who.name}'s age", y: "the {mid}'s age", z: "the {old}'s age"}
  asks: [x, y, z]
  units: {x: years, y: years, z: years}
