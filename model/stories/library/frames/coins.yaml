# Frames on the topic of coins; the stories are model-written.

- id: two-coins-count-and-dollars
  text: >-
    [{who.name} has {n} coins in a {holder}, all {pair.low} and {pair.high}|A {holder} holds only {pair.low} and {pair.high}, {n} coins in all|{who.name} empties a {holder} and counts {n} coins, a mix of {pair.low} and {pair.high}].
    [The coins are worth {t:money}|Their total value is {t:money}|Together they add up to {t:money}].
    [How many {pair.low} and how many {pair.high} are there?|Find the number of {pair.low} and the number of {pair.high}.]
  equations: "x + y = {n}; {pair.a}*x + {pair.b}*y = {t}"
  words:
    who: people
    holder: [jar, piggy bank, purse, box]
    pair: &dollars
      - {low: nickels, high: dimes, a: "0.05", b: "0.1"}
      - {low: dimes, high: quarters, a: "0.1", b: "0.25"}
      - {low: nickels, high: quarters, a: "0.05", b: "0.25"}
      - {low: pennies, high: nickels, a: "0.01", b: "0.05"}
      - {low: pennies, high: dimes, a: "0.01", b: "0.1"}
      - {low: quarters, high: half dollars, a: "0.25", b: "0.5"}
  numbers:
    x: [2..20, 10..120]
    y: [2..20, 10..120]
    n: x + y
    t: "{pair.a}*x + {pair.b}*y"
  whole: [x, y, n]
  unknowns: {x: "number of {pair.low}", y: "number of {pair.high}"}
  asks: [x, y]
  units: {x: "{pair.low}", y: "{pair.high}"}

- id: two-coins-count-and-cents
  text: >-
    [{who.name} paid {t} cents for a {item} using only {pair.low} and {pair.high}|{who.name} bought a {item} for exactly {t} cents in {pair.low} and {pair.high}].
    [{who.they} used {n} coins|The clerk counted {n} coins in all|The payment was made up of {n} coins].
    [How many {pair.low} and how many {pair.high} did {who.they} use?|Find the number of {pair.low} and the number of {pair.high} used.]
  equations: "x + y = {n}; {pair.a}*x + {pair.b}*y = {t}"
  words:
    who: people
    item: [snack, notebook, drink, toy, card]
    pair: &cents
      - {low: nickels, high: dimes, a: "5", b: "10"}
      - {low: dimes, high: quarters, a: "10", b: "25"}
      - {low: nickels, high: quarters, a: "5", b: "25"}
  numbers:
    x: [2..12, 5..50]
    y: [2..12, 5..50]
    n: x + y
    t: "{pair.a}*x + {pair.b}*y"
  whole: [x, y, n, t]
  unknowns: {x: "number of {pair.low}", y: "number of {pair.high}"}
  asks: [x, y]
  units: {x: "{pair.low}", y: "{pair.high}"}

- id: machine-coins-one-unknown
  text: >-
    [A {machine} contains {n} coins worth {t:money}|{who.name} collects {t:money} from a {machine} and counts {n} coins|The {n} coins in a {machine} have a total value of {t:money}].
    [Some are {pair.high}, and the rest are {pair.low}|There are only {pair.low} and {pair.high}].
    [How many of the coins are {pair.high}?|How many {pair.high} are there?|Find the number of {pair.high}.]
  equations: "{pair.b}*x + {pair.a}*({n} - x) = {t}"
  words:
    who: people
    machine: [cash register, tip jar, donation box, cash drawer]
    pair: *dollars
  numbers:
    x: [2..20, 10..150]
    rest: [2..20, 10..150]
    n: x + rest
    t: "{pair.b}*x + {pair.a}*rest"
  require: [x < n]
  whole: [x, rest, n]
  unknowns: {x: "number of {pair.high}"}
  asks: [x]
  units: {x: "{pair.high}"}

- id: two-coins-difference-in-dollars
  text: >-
    [{who.name} has saved {t:money} in {pair.low} and {pair.high}|The {pair.low} and {pair.high} in {who.name}'s {holder} are worth {t:money} in all].
    [{who.they} has {d} {rel.word} {pair.low} than {pair.high}|The number of {pair.low} is {d} {rel.than} than the number of {pair.high}].
    [How many {pair.low} and how many {pair.high} does {who.they} have?|Find the number of {pair.low} and the number of {pair.high}.]
  equations: "x = y {rel.sign} {d}; {pair.a}*x + {pair.b}*y = {t}"
  words:
    who: people
    holder: [jar, piggy bank, drawer, backpack]
    pair: *dollars
    rel: [{word: more, than: more, sign: "+"}, {word: fewer, than: less, sign: "-"}]
  numbers:
    y: [2..20, 10..90]
    d: [2..10, 5..30]
    x: y {rel.sign} d
    t: "{pair.a}*x + {pair.b}*y"
  require: [d >= 2]
  whole: [x, y, d]
  unknowns: {x: "number of {pair.low}", y: "number of {pair.high}"}
  asks: [x, y]
  units: {x: "{pair.low}", y: "{pair.high}"}

- id: coin-difference-in-cents-one-unknown
  text: >-
    [{who.name} finds some {pair.low} and {pair.high} in a {holder}|A {holder} holds a mix of {pair.low} and {pair.high}].
    [There are {d} {rel.word} {pair.high} than {pair.low}, and the coins are worth {t} cents in all|The coins add up to {t} cents, with {d} {rel.word} {pair.high} than {pair.low}].
    [How many {pair.low} are there?|How many of the coins are {pair.low}?|Find the number of {pair.low}.]
  equations: "{pair.a}*x + {pair.b}*(x {rel.sign} {d}) = {t}"
  words:
    who: people
    holder: [drawer, coat pocket, cup, purse]
    pair: *cents
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    x: [2..15, 10..50]
    d: 2..15
    others: x {rel.sign} d
    t: "{pair.a}*x + {pair.b}*others"
  require: [d >= 2]
  whole: [x, d, others, t]
  unknowns: {x: "number of {pair.low}"}
  asks: [x]
  units: {x: "{pair.low}"}

- id: two-coins-multiple-in-dollars
  text: >-
    [{who.name} has {k:times} as many {pair.high} as {pair.low}|In {who.name}'s {holder}, the number of {pair.high} is {k:times} the number of {pair.low}].
    [These coins are worth {t:money} altogether|The total value of these coins is {t:money}].
    [How many {pair.low} and how many {pair.high} does {who.they} have?|Find the number of {pair.low} and the number of {pair.high}.]
  equations: "y = {k}*x; {pair.a}*x + {pair.b}*y = {t}"
  words:
    who: people
    holder: [coin jar, piggy bank, purse, desk]
    pair: *dollars
  numbers:
    x: [2..15, 10..60]
    k: 2..6
    y: k*x
    t: "{pair.a}*x + {pair.b}*y"
  require: [k > 1]
  whole: [x, y]
  unknowns: {x: "number of {pair.low}", y: "number of {pair.high}"}
  asks: [x, y]
  units: {x: "{pair.low}", y: "{pair.high}"}

- id: equal-numbers-of-two-coins
  text: >-
    [{who.name} has the same number of {pair.low} as {pair.high}|A {holder} contains equal numbers of {pair.low} and {pair.high}].
    [If these coins are worth {t:money} in all, how many {pair.low} are there?|Together they make {t:money}. How many of the coins are {pair.low}?|Their combined value is {t:money}. Find the number of {pair.low}.]
  equations: "{pair.a}*x + {pair.b}*x = {t}"
  words:
    who: people
    holder: [jar, bag, cash box, bowl]
    pair: *dollars
  numbers:
    x: [2..20, 15..120]
    t: "{pair.a}*x + {pair.b}*x"
  whole: [x]
  unknowns: {x: "number of {pair.low}"}
  asks: [x]
  units: {x: "{pair.low}"}

- id: three-coins-count-value-difference
  text: >-
    [{who.name} has {n} coins worth {t:money}, all nickels, dimes, and quarters|A {holder} holds {t:money} in nickels, dimes, and quarters, {n} coins in all].
    [There are {d} {rel.word} dimes than nickels|The number of dimes is {d} {rel.than} than the number of nickels].
    [How many nickels, dimes, and quarters are there?|Find the numbers of nickels, dimes, and quarters.]
  equations: "x + y + z = {n}; 0.05*x + 0.1*y + 0.25*z = {t}; y = x {rel.sign} {d}"
  words:
    who: people
    holder: [parking meter, vending machine, jar, piggy bank]
    rel: [{word: more, than: more, sign: "+"}, {word: fewer, than: less, sign: "-"}]
  numbers:
    x: [2..15, 10..70]
    d: 2..15
    y: x {rel.sign} d
    z: [2..15, 10..70]
    n: x + y + z
    t: 0.05*x + 0.1*y + 0.25*z
  require: [d >= 2]
  whole: [x, y, z, n, d]
  unknowns: {x: number of nickels, y: number of dimes, z: number of quarters}
  asks: [x, y, z]
  units: {x: nickels, y: dimes, z: quarters}

- id: three-coins-linked-in-cents
  text: >-
    [{who.name} has {t} cents in nickels, dimes, and quarters|The nickels, dimes, and quarters in {who.name}'s {holder} add up to {t} cents].
    [{who.they} has {k:times} as many dimes as nickels and {d} {rel.word} quarters than nickels|There are {d} {rel.word} quarters than nickels, and the number of dimes is {k:times} the number of nickels].
    [How many nickels, dimes, and quarters does {who.they} have?|Find the numbers of nickels, dimes, and quarters.]
  equations: "5*x + 10*y + 25*z = {t}; y = {k}*x; z = x {rel.sign} {d}"
  words:
    who: people
    holder: [jar, purse, drawer, piggy bank]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    x: [2..10, 5..30]
    k: 2..5
    d: 2..10
    y: k*x
    z: x {rel.sign} d
    t: 5*x + 10*y + 25*z
  require: [k > 1, d >= 2]
  whole: [x, y, z, d, t]
  unknowns: {x: number of nickels, y: number of dimes, z: number of quarters}
  asks: [x, y, z]
  units: {x: nickels, y: dimes, z: quarters}

- id: cash-drawer-two-bills
  text: >-
    [A {worker} has {n} bills, some worth {pair.low} dollars each and the rest worth {pair.high} dollars each|A {worker} counts a stack of {n} bills, all {pair.low}-dollar bills and {pair.high}-dollar bills].
    [The total is {t:money}|Altogether the bills are worth {t:money}].
    [How many {pair.low}-dollar bills and how many {pair.high}-dollar bills are there?|Find the number of {pair.low}-dollar bills and the number of {pair.high}-dollar bills.]
  equations: "x + y = {n}; {pair.a}*x + {pair.b}*y = {t}"
  words:
    worker: [cashier, bank teller, store owner, waiter]
    pair:
      - {low: five, high: ten, a: "5", b: "10"}
      - {low: five, high: twenty, a: "5", b: "20"}
      - {low: ten, high: twenty, a: "10", b: "20"}
      - {low: twenty, high: fifty, a: "20", b: "50"}
      - {low: ten, high: fifty, a: "10", b: "50"}
  numbers:
    x: [2..20, 10..90]
    y: [2..20, 10..90]
    n: x + y
    t: "{pair.a}*x + {pair.b}*y"
  whole: [x, y, n, t]
  unknowns: {x: "number of {pair.low}-dollar bills", y: "number of {pair.high}-dollar bills"}
  asks: [x, y]
  units: {x: "{pair.low}-dollar bills", y: "{pair.high}-dollar bills"}

- id: stamps-two-values-in-dollars
  text: >-
    [{who.name} bought {n} stamps for {t:money}|At the post office, {who.name} spent {t:money} on a total of {n} stamps].
    [The {first} stamps cost {a:cents} each, and the rest were {second} stamps at {b:cents} each|Some were {first} stamps worth {a:cents} each, and the others were {second} stamps worth {b:cents} each].
    [How many {first} stamps and how many {second} stamps did {who.they} buy?|Find the number of {first} stamps and the number of {second} stamps.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    who: people
    first: [bird, flag, flower, train]
    second: [ship, tree, star, butterfly]
  numbers:
    x: [2..20, 10..80]
    y: [2..20, 10..80]
    a: [0.02..0.8 by 0.01, 0.05..0.95 by 0.05]
    b: [0.02..0.8 by 0.01, 0.05..0.95 by 0.05]
    n: x + y
    t: a*x + b*y
    acents: 100*a
    bcents: 100*b
  require: [a != b, a < 1, b < 1, a > 0.01, b > 0.01]
  whole: [x, y, n, acents, bcents]
  unknowns: {x: "number of {first} stamps", y: "number of {second} stamps"}
  asks: [x, y]
  units: {x: "{first} stamps", y: "{second} stamps"}

- id: stamps-difference-in-cents
  text: >-
    [{who.name} has {first} stamps worth {a} cents each and {second} stamps worth {b} cents each|In {who.name}'s {holder}, each {first} stamp is worth {a} cents and each {second} stamp is worth {b} cents].
    [There are {d} {rel.word} {second} stamps than {first} stamps, and their total value is {t} cents|Together these stamps are worth {t} cents, and {who.they} has {d} {rel.word} {second} stamps than {first} stamps].
    [How many {first} stamps does {who.they} have?|Find the number of {first} stamps.]
  equations: "{a}*x + {b}*(x {rel.sign} {d}) = {t}"
  words:
    who: people
    holder: [album, collection, desk drawer]
    first: colors
    second: colors
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers:
    x: [2..15, 10..40]
    d: 2..15
    others: x {rel.sign} d
    a: [2..20, 5..75]
    b: [2..20, 5..75]
    t: a*x + b*others
  require: [a != b, d >= 2]
  whole: [x, d, others, a, b, t]
  unknowns: {x: "number of {first} stamps"}
  asks: [x]
  units: {x: "{first} stamps"}
