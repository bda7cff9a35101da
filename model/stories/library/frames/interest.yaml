# Frames on the topic of interest; the stories are model-written.

- id: simple-interest-amount-of-interest
  text: >-
    [{who.name} {deal.does} {p:money} at {r:percent} simple interest per year|At an annual simple interest rate of {r:percent}, {who.name} {deal.does} {p:money}].
    [How much interest will {who.they} {deal.get} in {n} years?|After {n} years, how much interest will {who.they} have {deal.got}?|The money is {deal.done} for {n} years. Find the interest {deal.got}.]
  equations: "x = {p}*{r}*{n}"
  words:
    who: people
    deal: &deals
      - {does: invests, did: invested, do: invest, done: invested, get: earn, got: earned}
      - {does: borrows, did: borrowed, do: borrow, done: borrowed, get: pay, got: paid}
      - {does: deposits, did: deposited, do: deposit, done: deposited, get: earn, got: earned}
      - {does: lends, did: lent, do: lend, done: lent, get: receive, got: received}
  numbers:
    p: [50..1000 by 50, 500..30000 by 500]
    r: [0.01..0.15 by 0.01, 0.015..0.095 by 0.005]
    n: 2..12
    x: p*r*n
  require: [r <= 0.3, n <= 40]
  unknowns: {x: interest in dollars}
  asks: [x]
  units: {x: "$"}

- id: simple-interest-principal
  text: >-
    [{who.name} {deal.did} some money at {r:percent} simple interest per year|{who.name} {deal.did} a sum of money at an annual simple interest rate of {r:percent}].
    [Over {n} years, {who.they} {deal.got} {i:money} in interest|The interest for {n} years came to {i:money}].
    [How much did {who.they} {deal.do}?|What was the principal?|Find the amount {who.they} {deal.did}.]
  equations: "x*{r}*{n} = {i}"
  words:
    who: people
    deal: *deals
  numbers:
    x: [50..1000 by 50, 500..30000 by 500]
    r: [0.01..0.15 by 0.01, 0.015..0.095 by 0.005]
    n: 2..12
    i: x*r*n
  require: [r <= 0.3, n <= 40]
  unknowns: {x: principal in dollars}
  asks: [x]
  units: {x: "$"}

- id: simple-interest-rate-in-percent
  text: >-
    [{who.name} {deal.did} {p:money} for {n} years and {deal.got} {i:money} in simple interest|In {n} years, {who.name} {deal.got} {i:money} in simple interest on the {p:money} {who.they} had {deal.done}].
    [What was the annual interest rate, in percent?|What percent interest did {who.they} {deal.get} per year?|Find the yearly interest rate as a percent.]
  equations: "{p}*x/100*{n} = {i}"
  words:
    who: people
    deal: *deals
  numbers:
    p: [100..1000 by 50, 500..25000 by 500]
    x: [1..15, 1.5..9.5 by 0.5]
    n: 2..10
    i: p*x/100*n
  require: [x <= 30, n <= 40]
  unknowns: {x: annual interest rate in percent}
  asks: [x]
  units: {x: "%"}

- id: simple-interest-years
  text: >-
    [{who.name} puts {p:money} into a {account} that pays {r:percent} simple interest per year|A {account} pays simple interest at {r:percent} a year, and {who.name} invests {p:money} in it].
    [How many years will it take to earn {i:money} in interest?|After how many years will the interest add up to {i:money}?|{who.they} wants to earn {i:money} in interest. Find the number of years this will take.]
  equations: "{p}*{r}*x = {i}"
  words:
    who: people
    account: [savings account, bond, college fund, bank account]
  numbers:
    p: [100..1000 by 50, 500..25000 by 500]
    r: [0.01..0.12 by 0.01, 0.015..0.095 by 0.005]
    x: 2..20
    i: p*r*x
  require: [r <= 0.3, x <= 60]
  unknowns: {x: number of years}
  asks: [x]
  units: {x: years}

- id: loan-total-repaid
  text: >-
    [To buy a {item}, {who.name} borrows {p:money} for {n} years at {r:percent} simple interest per year|A {lender} lends {who.name} {p:money} for {n} years and charges simple interest at an annual rate of {r:percent}].
    [How much must {who.they} repay in all?|Including interest, what will {who.they} owe at the end of the loan?|Find the total amount {who.they} has to pay back.]
  equations: "{form}"
  words:
    who: people
    item: [car, piano, boat, motorcycle, trailer]
    lender: [bank, credit union, loan company]
    form: ["x = {p} + {p}*{r}*{n}", "x = {p}*(1 + {r}*{n})"]
  numbers:
    p: [200..2000 by 100, 1000..30000 by 500]
    r: [0.02..0.15 by 0.01, 0.025..0.095 by 0.005]
    n: 2..10
    x: p + p*r*n
  require: [r <= 0.3, n <= 30]
  unknowns: {x: total repaid in dollars}
  asks: [x]
  units: {x: "$"}

- id: deposit-from-balance-after-a-year
  text: >-
    [{who.name} put some money into a {account} that pays {r:percent} simple interest per year|{who.name} opened a {account} with a single deposit, at an annual simple interest rate of {r:percent}].
    [After one year, the balance was {t:money}|A year later, the deposit and its interest came to {t:money}].
    [How much did {who.they} deposit?|What was the original deposit?|Find the amount {who.they} put in.]
  equations: "{form}"
  words:
    who: people
    account: [savings account, college fund, bank account, retirement account]
    form: ["x + {r}*x = {t}", "x*(1 + {r}) = {t}"]
  numbers:
    x: [50..1000 by 50, 500..25000 by 250]
    r: [0.01..0.12 by 0.01, 0.015..0.095 by 0.005]
    t: x + r*x
  require: [r <= 0.3]
  unknowns: {x: original deposit in dollars}
  asks: [x]
  units: {x: "$"}

- id: years-to-reach-a-balance
  text: >-
    [A deposit of {p:money} in a {account} earns {r:percent} simple interest each year|{who.name} keeps {p:money} in a {account} paying simple interest at {r:percent} per year].
    [In how many years will the balance reach {t:money}?|How many years will it take for the money to grow to {t:money}?|The goal is a balance of {t:money}. Find the number of years needed.]
  equations: "{p} + {p}*{r}*x = {t}"
  words:
    who: people
    account: [savings account, college fund, bank account, trust fund]
  numbers:
    p: [100..1000 by 50, 500..20000 by 500]
    r: [0.01..0.12 by 0.01, 0.015..0.085 by 0.005]
    x: 2..25
    t: p + p*r*x
  require: [r <= 0.3, x <= 60]
  unknowns: {x: number of years}
  asks: [x]
  units: {x: years}

- id: two-accounts-total-and-interest
  text: >-
    [{who.name} invested {t:money}, part in a {first} paying {r:percent} a year and the rest in a {second} paying {s:percent} a year|{who.name} split {t:money} between a {first} at {r:percent} annual interest and a {second} at {s:percent} annual interest].
    [The total interest for the first year was {i:money}|After one year, the two had earned {i:money} in simple interest].
    [How much did {who.they} put in the {first}, and how much in the {second}?|Find the amount invested in the {first} and the amount invested in the {second}.]
  equations: "x + y = {t}; {r}*x + {s}*y = {i}"
  words:
    who: people
    first: [savings account, bank account, credit union account]
    second: [bond, fund, retirement account]
  numbers:
    x: [100..2000 by 100, 1000..30000 by 500]
    y: [100..2000 by 100, 1000..30000 by 500]
    r: [0.01..0.12 by 0.01, 0.015..0.095 by 0.005]
    s: 0.02..0.15 by 0.01
    t: x + y
    i: r*x + s*y
  require: [r != s, r <= 0.3, s <= 0.3]
  unknowns: {x: "dollars in the {first}", y: "dollars in the {second}"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: two-loans-one-unknown
  text: >-
    [{who.name} borrowed a total of {t:money} from a {first} and a {second}|To {goal}, {who.name} took loans from a {first} and a {second} that totaled {t:money}].
    [The {first} charges {r:percent} simple interest per year, and the {second} charges {s:percent}|The annual simple interest rate is {r:percent} on the loan from the {first} and {s:percent} on the other loan].
    [The interest for one year is {i:money} in all|Together the loans cost {i:money} a year in interest].
    [How much did {who.they} borrow from the {first}?|Find the amount borrowed from the {first}.]
  equations: "{r}*x + {s}*({t} - x) = {i}"
  words:
    who: people
    goal: [pay for college, open a shop, buy a car, fix a roof]
    first: [bank, credit union, loan company]
    second: [relative, friend, business partner]
  numbers:
    x: [100..2000 by 100, 1000..30000 by 500]
    rest: [100..2000 by 100, 1000..30000 by 500]
    r: [0.02..0.15 by 0.01, 0.025..0.095 by 0.005]
    s: 0.01..0.12 by 0.01
    t: x + rest
    i: r*x + s*rest
  require: [r != s, r <= 0.3, s <= 0.3, x < t]
  unknowns: {x: "dollars borrowed from the {first}"}
  asks: [x]
  units: {x: "$"}

- id: two-investments-equal-interest
  text: >-
    [{who.name} divides {t:money} between a {first} that pays {r:percent} and a {second} that pays {s:percent} simple interest per year|Part of {who.name}'s {t:money} is in a {first} at {r:percent} annual interest, and the rest is in a {second} at {s:percent}].
    [Both earn the same amount of interest in a year|The yearly interest from the {first} equals the yearly interest from the {second}].
    [How much is invested in the {first}?|Find the amount in the {first}.]
  equations: "{r}*x = {s}*({t} - x)"
  words:
    who: people
    first: [savings account, bank account, college fund]
    second: [bond, retirement fund, credit union account]
  numbers:
    r: 0.01..0.12 by 0.01
    s: 0.02..0.15 by 0.01
    scale: [5000..50000 by 5000, 50000..400000 by 25000]
    x: s*scale
    t: (r + s)*scale
  require: [r != s, r <= 0.3, s <= 0.3, x < t]
  unknowns: {x: "dollars in the {first}"}
  asks: [x]
  units: {x: "$"}

- id: second-investment-differs-by-amount
  text: >-
    [{who.name} invests some money in a {first} at {r:percent} and {d:money} {rel.word} than that in a {second} at {s:percent}|{who.name} has {d:money} {rel.word} in a {second} paying {s:percent} than in a {first} paying {r:percent}].
    [Together they earn {i:money} in simple interest each year|The total simple interest for one year is {i:money}].
    [How much is invested in the {first}?|Find the amount in the {first}.]
  equations: "{r}*x + {s}*(x {rel.sign} {d}) = {i}"
  words:
    who: people
    first: [savings account, bank account, college fund]
    second: [bond, retirement fund, credit union account]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers:
    x: [200..2000 by 100, 1000..25000 by 500]
    d: [50..1000 by 50, 500..8000 by 500]
    other: x {rel.sign} d
    r: [0.01..0.12 by 0.01, 0.015..0.085 by 0.005]
    s: 0.02..0.15 by 0.01
    i: r*x + s*other
  require: [r != s, r <= 0.3, s <= 0.3]
  unknowns: {x: "dollars in the {first}"}
  asks: [x]
  units: {x: "$"}

- id: two-investments-multiple
  text: >-
    [A {owner} has money in a {first} earning {r:percent} a year and {k:times} as much in a {second} earning {s:percent} a year|A {owner} keeps {k:times} as much money in a {second} at {s:percent} annual interest as in a {first} at {r:percent}].
    [The two pay {i:money} in interest in one year|The combined simple interest for a year is {i:money}].
    [How much is in the {first}, and how much is in the {second}?|Find the amount in the {first} and the amount in the {second}.]
  equations: "y = {k}*x; {r}*x + {s}*y = {i}"
  words:
    owner: [club, family, school, charity, company]
    first: [savings account, bank account, credit union account]
    second: [bond, fund, certificate of deposit]
  numbers:
    x: [100..2000 by 100, 1000..20000 by 500]
    k: 2..5
    y: k*x
    r: [0.01..0.12 by 0.01, 0.015..0.085 by 0.005]
    s: 0.02..0.14 by 0.01
    i: r*x + s*y
  require: [r != s, r <= 0.3, s <= 0.3, k > 1]
  unknowns: {x: "dollars in the {first}", y: "dollars in the {second}"}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: three-accounts-total-interest-difference
  text: >-
    [{who.name} invests {t:money} in three {kind.many} that pay {r:percent}, {s:percent}, and {u:percent} a year, in that order|A total of {t:money} is split among three {kind.many}. The first pays {r:percent} a year, the second {s:percent}, and the third {u:percent}].
    [The third {kind.one} holds {d:money} {rel.word} than the first|There is {d:money} {rel.word} in the third {kind.one} than in the first].
    [One year's interest totals {i:money}|Together they earn {i:money} in a year].
    [How much is in the first, second, and third {kind.many}?|Find the amounts in the first, second, and third {kind.many}.]
  equations: "x + y + z = {t}; {r}*x + {s}*y + {u}*z = {i}; z = x {rel.sign} {d}"
  words:
    who: people
    kind: [{one: account, many: accounts}, {one: fund, many: funds}, {one: savings plan, many: savings plans}]
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
  numbers:
    x: [200..2000 by 100, 1000..20000 by 500]
    y: [200..2000 by 100, 1000..20000 by 500]
    d: [100..1000 by 100, 1000..6000 by 500]
    z: x {rel.sign} d
    r: 0.01..0.08 by 0.01
    s: 0.02..0.1 by 0.01
    u: 0.03..0.14 by 0.01
    t: x + y + z
    i: r*x + s*y + u*z
  require: [r != s, s != u, r != u, r + u != 2*s, r <= 0.3, s <= 0.3, u <= 0.3]
  unknowns: {x: "dollars in the first {kind.one}", y: "dollars in the second {kind.one}", z: "dollars in the third {kind.one}"}
  asks: [x, y, z]
  units: {x: "$", y: "$", z: "$"}

- id: two-years-compounded
  text: >-
    [{who.name} puts {ask.sum} into a {account} that pays {r:percent} interest, compounded annually|A {account} earns {r:percent} interest, compounded once a year. {who.name} deposits {ask.sum} in it].
    [{ask.first}|{ask.second}]
  equations: "{ask.equation}"
  words:
    who: people
    account: [savings account, college fund, bank account, retirement account]
    ask:
      - sum: "{p:money}"
        first: "What will the balance be after two years?"
        second: "Find the balance at the end of two years."
        equation: "x = {p}*(1 + {r})^2"
        x: "p*(1 + r)*(1 + r)"
        meaning: balance after two years
      - sum: some money
        first: "After two years, the balance is {t:money}. How much did {who.they} put in?"
        second: "Two years later, the money has grown to {t:money}. Find the original deposit."
        equation: "x*(1 + {r})^2 = {t}"
        x: "1*p"
        meaning: original deposit
  numbers:
    p: [100..2000 by 100, 1000..25000 by 500]
    r: 0.01..0.12 by 0.01
    t: p*(1 + r)*(1 + r)
    x: "{ask.x}"
  require: [r <= 0.3]
  unknowns: {x: "{ask.meaning} in dollars"}
  asks: [x]
  units: {x: "$"}
