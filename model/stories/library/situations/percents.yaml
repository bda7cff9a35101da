- id: percent-of
  situation: percent of a quantity
  topic: percent
  grade: 6
  equations: [p*w = a, a/w = p, a/p = w]
  cast: {who: person}
  stories:
    - asks: ["a:group.member"]
      cast: {group: group, trait: trait}
      quantities: {p: percent 0.02..0.98, w: count group.count, a: count 2..100000}
      text: >-
        There are {w:group.member} {group.in} {group}, and {p} of them {trait}. How many {group.member+} {trait}?
      example: 30% of 60
    - asks: [a]
      cast: {goods: goods}
      quantities: {p: percent 0.05..0.75, w: money goods.price, a: money 0.2..1000}
      rounding: cent
      text: >-
        A {goods} usually costs {w}. It is on sale for {p} off. How much money does the discount save?
      example: 25% of 48
    - asks: [a]
      cast: {goods: goods}
      quantities: {p: percent 0.03..0.105, w: money goods.price, a: money 0.1..200}
      rounding: cent
      text: >-
        {who} buys a {goods} priced at {w}. The sales tax rate is {p}. How much is the tax?
      example: 0.07 × 45
    - asks: [a]
      quantities: {p: percent 0.1..0.25, w: money 8..300, a: money}
      rounding: cent
      text: >-
        A restaurant bill comes to {w}. {who} leaves a {p} tip. How much is the tip?
      example: 18% of 45
    - asks: [a]
      quantities: {p: percent 0.005..0.2, w: money 200..2000000, a: money}
      rounding: cent
      text: >-
        A salesperson earns a {p} commission. How much is the commission on {w} in sales?
      example: 4% of 12000
    - asks: [a]
      quantities: {p: percent 0.02..0.99, w: measure 5..20000 gallon, a: measure 0.5..20000 gallon}
      text: >-
        A tank holds {w} of water when it is full. It is now {p} full. How much water is in the tank?
      example: 35% of 90
    - asks: [a]
      quantities: {p: percent 0.05..0.95, w: measure 1..20 mile, a: measure 0.2..20 mile}
      text: >-
        A trail is {w} long. {who} has hiked {p} of it. How far has {who.they} hiked?
      example: 45% of 12
    - asks: [a]
      quantities: {p: percent 0.3..3, w: money 20..500000, a: money}
      require: [p != 1]
      text: >-
        A fundraiser had a goal of {w}. It raised {p} of its goal. How much money did it raise?
      example: 150% of 40
    - asks: ["w:group.member"]
      cast: {group: group, trait: trait}
      quantities: {p: percent 0.02..0.98, w: count group.count, a: count 2..100000}
      text: >-
        {group.in} {group}, {a:group.member} {trait}. That is {p} of all the {group.member+}. How many {group.member+}
        are there in all?
      example: 18 = 30% of n
    - asks: [w]
      cast: {goods: goods}
      quantities: {p: percent 0.05..0.7, w: money goods.price, a: money}
      text: >-
        {who} saves {a} by buying a {goods} at {p} off. What is its regular price?
      example: 0.25x = 12
    - asks: ["w:page/pages"]
      quantities: {p: percent 0.05..0.95, w: count 24..900, a: count 2..900}
      text: >-
        {who} has read {a:page/pages} of a book. That is {p} of the book. How many pages does the book have?
      example: 40% of x = 96
    - asks: [w]
      quantities: {p: percent 0.01..0.2, w: money 300..2000000, a: money}
      rounding: cent
      text: >-
        A salesperson earns a {p} commission. The commission on one sale is {a}. What is the amount of the sale?
      example: 0.06x = 900
    - asks: [w]
      quantities: {p: percent 0.05..3, w: money 20..500000, a: money}
      require: [p != 1]
      rounding: cent
      text: >-
        A fundraiser has raised {a}, which is {p} of its goal. What is its goal?
      example: 120% of x = 54
    - asks: [w]
      quantities: {p: percent 0.02..0.99, w: measure 3..20000 gallon, a: measure 0.2..20000 gallon}
      rounding: hundredth
      text: >-
        A tank has {a} of water in it and is {p} full. How much water does it hold when it is full?
      example: 35% of x = 4.2
    - asks: [p]
      cast: {group: group, trait: trait}
      quantities: {p: percent 0.02..0.98, w: count group.count, a: count 2..100000}
      letters: [p, percent]
      text: >-
        Of the {w:group.member} {group.in} {group}, {a} {trait}. What percent of the {group.member+} {trait}?
      example: 18 = p × 60

- id: percent-rate
  situation: finding a percent
  topic: percent
  grade: 6
  equations: [x/100*w = a, a/w = x/100, x = a/w*100, w*x = a*100]
  cast: {who: person}
  quantities: {x: number 0.5..99.5}
  rounding: tenth
  prefer: true
  stories:
    - asks: ["x:%/%"]
      cast: {group: group, trait: trait}
      quantities: {w: count group.count, a: count 2..100000}
      text: >-
        Of the {w:group.member} {group.in} {group}, {a} {trait}. What percent of the {group.member+} {trait}?
      example: x/100 = 18/60
    - asks: ["x:%/%"]
      quantities: {w: count 5..120, a: count, x: number 40..99.5}
      text: >-
        {who} answers {a} of the {w} questions on a test correctly. What percent of the questions does {who.they} answer
        correctly?
      example: 17 ÷ 20 × 100
    - asks: ["x:%/%"]
      cast: {goods: goods}
      quantities: {w: money goods.price, a: money, x: number 4..75}
      text: >-
        A {goods} usually costs {w}. A coupon takes {a} off the price. What percent of the price does the coupon take
        off?
      example: x% of 80 = 12
    - asks: ["x:%/%"]
      quantities: {w: money 20..500000, a: money, x: number 5..400}
      text: >-
        A fundraiser had a goal of {w}. It raised {a}. What percent of its goal did it raise?
      example: 450/300 = x/100
    - asks: ["x:%/%"]
      quantities: {w: count 3..30, a: count}
      text: >-
        {who} takes {w} shots in a basketball game and makes {a} of them. What percent of the shots does {who.they}
        make?
      example: 3/8 = x/100
    - asks: ["x:%/%"]
      equations: [x = f*100, x/100 = f]
      quantities: {f: share}
      prefer: false
      text: >-
        {who} answers {f} of the questions on a test correctly. What percent of the questions is that?
      example: 3/4 × 100

- id: percent-off
  situation: percent decrease
  topic: percent
  grade: 6
  equations: [w*(1 - p) = t, w - p*w = t, w = t/(1 - p)]
  cast: {who: person}
  quantities: {p: percent 0.02..0.8}
  prefer: true
  stories:
    - asks: [t]
      cast: {goods: goods}
      quantities: {w: money goods.price, t: money}
      rounding: cent
      text: >-
        A {goods} usually costs {w}. This week it is {p} off. What is the sale price?
      example: 80(1 - 0.25)
    - asks: [t]
      cast: {asset: asset}
      quantities: {w: money asset.price, t: money, p: percent 0.02..0.4}
      rounding: cent
      text: >-
        A {asset} was worth {w} last year. Since then it has lost {p} of its value. What is it worth now?
      example: 18000 - 0.15 × 18000
    - asks: ["t:group.member"]
      cast: {group: group}
      quantities: {w: count group.count, t: count}
      text: >-
        Last year {group} had {w:group.member}. This year it has {p} fewer. How many {group.member+} does it have this
        year?
      example: 200 - 15% of 200
    - asks: [t]
      quantities: {w: money 10..5000, t: money, p: percent 0.02..0.95}
      text: >-
        {who} has {w} in savings and spends {p} of it. How much money is left?
      example: 650(1 - 0.3)
    - asks: [w]
      cast: {goods: goods}
      quantities: {w: money goods.price, t: money}
      rounding: cent
      text: >-
        {who} buys a {goods} on sale for {t}. That is {p} off the regular price. What is the regular price?
      example: x - 0.2x = 48
    - asks: [w]
      cast: {asset: asset}
      quantities: {w: money asset.price, t: money, p: percent 0.02..0.4}
      rounding: cent
      text: >-
        A {asset} lost {p} of its value in a year. It is now worth {t}. What was it worth a year ago?
      example: x(1 - 0.15) = 17000
    - asks: [w]
      quantities: {w: money 10..5000, t: money, p: percent 0.02..0.95}
      text: >-
        {who} spends {p} of {who.their} savings and has {t} left. How much had {who.they} saved?
      example: x - 0.3x = 420
    - asks: [p]
      equations: [w*(1 - p) = t, w - p*w = t]
      cast: {goods: goods}
      quantities: {w: money goods.price, t: money}
      text: >-
        The price of a {goods} is cut from {w} to {t}. What is the percent of the discount?
      example: 80(1 - x) = 60

- id: percent-on
  situation: percent increase
  topic: percent
  grade: 6
  equations: [w*(1 + p) = t, w + p*w = t, w = t/(1 + p)]
  cast: {who: person}
  prefer: true
  stories:
    - asks: [t]
      cast: {goods: goods}
      quantities: {p: percent 0.03..0.105, w: money goods.price, t: money}
      rounding: cent
      text: >-
        A {goods} costs {w} before tax. The sales tax is {p}. What is the total cost with tax?
      example: 45 + 0.08 × 45
    - asks: [t]
      quantities: {p: percent 0.1..0.25, w: money 8..300, t: money}
      rounding: cent
      text: >-
        A restaurant bill is {w}. {who} adds a {p} tip. How much does {who.they} pay in all?
      example: 60(1 + 0.18)
    - asks: [t]
      cast: {goods: goods}
      quantities: {p: percent 0.1..1.5, w: money, t: money goods.price}
      rounding: cent
      text: >-
        A seller buys a {goods} for {w} and marks up the price by {p}. What is the selling price?
      example: 20(1 + 0.6)
    - asks: ["t:person/people"]
      quantities: {p: percent 0.01..0.6, w: count 300..500000, t: count}
      text: >-
        A town had {w} people. Then its population grew by {p}. How many people live there now?
      example: 8000(1 + 5%)
    - asks: [w]
      quantities: {p: percent 0.1..0.25, w: money 8..300, t: money}
      rounding: cent
      text: >-
        {who} pays {t} for a meal, including a {p} tip. What did the meal cost before the tip?
      example: x + 0.15x = 46
    - asks: [w]
      cast: {goods: goods}
      quantities: {p: percent 0.03..0.105, w: money goods.price, t: money}
      rounding: cent
      text: >-
        {who} pays {t} for a {goods}, including {p} sales tax. What is the price before tax?
      example: x + 0.06x = 53
    - asks: ["w:group.member"]
      cast: {group: group}
      quantities: {p: percent 0.02..0.9, w: count group.count, t: count}
      text: >-
        The number of {group.member+} {group.in} {group} grew by {p} this year, to {t}. How many {group.member+} were
        there before?
      example: x(1 + 0.25) = 150
    - asks: [w]
      quantities: {p: percent 0.01..0.9, w: money 50..90000, t: money}
      text: >-
        After a {p} increase, a club's yearly budget is {t}. What was the budget before the increase?
      example: x + 0.4x = 910
    - asks: [p]
      equations: [w*(1 + p) = t, w + p*w = t]
      cast: {goods: goods}
      quantities: {p: percent 0.02..0.9, w: money goods.price, t: money}
      text: >-
        The price of a {goods} rises from {w} to {t}. What is the percent increase?
      example: 40(1 + x) = 50

- id: percent-multiplier-up
  situation: percent increase
  topic: percent
  grade: 7
  equations: [k*w = t, w = t/k]
  cast: {who: person}
  derived: {p: k - 1}
  quantities: {k: number}
  rounding: cent
  stories:
    - asks: [w]
      prefer: true
      cast: {goods: goods}
      quantities: {p: percent 0.03..0.099, w: money goods.price, t: money}
      text: >-
        {who} pays {t} for a {goods}, including {p} sales tax. What is the price before tax?
      example: 1.06x = 53
    - asks: [w]
      quantities: {p: percent 0.1..0.22, w: money 8..300, t: money}
      text: >-
        {who} pays {t} for a meal, including a {p} tip. What did the meal cost before the tip?
      example: 1.2x = 54
    - asks: [w]
      cast: {goods: goods}
      quantities: {p: percent 0.1..0.8, w: money, t: money goods.price}
      text: >-
        A store sells a {goods} for {t}, after a markup of {p}. How much did the store pay for it?
      example: 1.35x = 81
    - asks: [w]
      quantities: {p: percent 0.01..0.15, w: money 15000..150000, t: money}
      text: >-
        After a {p} raise, a worker earns {t} a year. What did the worker earn before the raise?
      example: 1.04x = 46800
    - asks: [t]
      prefer: true
      cast: {goods: goods}
      quantities: {p: percent 0.03..0.099, w: money goods.price, t: money}
      text: >-
        A {goods} costs {w} before tax. The sales tax is {p}. What is the total cost with tax?
      example: 1.08 × 25
    - asks: [t]
      quantities: {p: percent 0.1..0.22, w: money 8..300, t: money}
      text: >-
        A restaurant bill is {w}. {who} adds a {p} tip. How much does {who.they} pay in all?
      example: 1.15 × 40

- id: percent-multiplier-down
  situation: percent decrease
  topic: percent
  grade: 7
  equations: [k*w = t, w = t/k]
  cast: {who: person, goods: goods}
  derived: {p: 1 - k}
  quantities: {k: number, p: percent 0.05..0.45, w: money goods.price, t: money}
  stories:
    - asks: [w]
      text: >-
        {who} pays {t} for a {goods} that is {p} off. What is the regular price?
      example: 0.8x = 48
    - asks: [t]
      prefer: false
      text: >-
        A {goods} usually costs {w}. It is on sale for {p} off. What is the sale price?
      example: 0.75 × 60

- id: percent-change
  situation: percent change
  topic: percent
  grade: 6
  cast: {who: person}
  rounding: tenth
  prefer: true
  quantities: {x: number 0.5..300}
  stories:
    - asks: ["x:%/%"]
      equations: [x = (b - a)/a*100, x/100 = (b - a)/a]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money}
      text: >-
        The price of a {goods} rises from {a} to {b}. What is the percent increase?
      example: (50 - 40)/40 × 100
    - asks: ["x:%/%"]
      equations: [x = (b - a)/a*100, x/100 = (b - a)/a]
      cast: {group: group}
      quantities: {a: count group.count, b: count}
      text: >-
        Last year {group} had {a:group.member}. This year it has {b}. What is the percent increase?
      example: x/100 = (150 - 120)/120
    - asks: ["x:%/%"]
      equations: [x = (a - b)/a*100, x/100 = (a - b)/a]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money}
      text: >-
        The price of a {goods} drops from {a} to {b}. What is the percent decrease?
      example: (80 - 60)/80 × 100
    - asks: ["x:%/%"]
      equations: [x = (b - a)/a*100, x = (a - b)/a*100, x/100 = (b - a)/a, x/100 = (a - b)/a]
      cast: {thing: [rope, ribbon, board]}
      quantities: {a: measure 4..200 inch, b: measure 4..200 inch, x: number 0.2..25}
      text: >-
        {who} estimates that a {thing} is {b} long. Its actual length is {a}. What is the percent error?
      example: (52 - 50)/50 × 100
    - asks: ["x:%/%"]
      equations: [x = (a - b)/a*100, x/100 = (a - b)/a]
      quantities: {a: count 300..500000, b: count, x: number 0.5..50}
      text: >-
        A town's population falls from {a} to {b}. What is the percent decrease?
      example: (2500 - 2000)/2500 × 100
    - asks: ["x:%/%"]
      equations: [x = (b - a)/a*100, x/100 = (b - a)/a]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money, x: signed -80..-0.5}
      text: >-
        The price of a {goods} goes from {a} to {b}. What is the percent change? Use a negative number for a decrease.
      example: (60 - 80)/80 × 100

- id: percent-change-as-decimal
  situation: percent change
  topic: percent
  grade: 6
  prefer: true
  quantities: {x: percent 0.005..3}
  stories:
    - asks: [x]
      equations: [x = (b - a)/a, x*a = b - a]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money}
      text: >-
        The price of a {goods} rises from {a} to {b}. What is the percent increase?
      example: (50 - 40)/40
    - asks: [x]
      equations: [x = (a - b)/a, x*a = a - b]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money}
      text: >-
        The price of a {goods} drops from {a} to {b}. What is the percent decrease?
      example: (80 - 60)/80
    - asks: [x]
      equations: [x = (b - a)/a, x*a = b - a]
      quantities: {a: count 300..500000, b: count}
      text: >-
        A town's population grows from {a} to {b}. What is the percent increase?
      example: (1500 - 1200)/1200

- id: percents-in-turn
  situation: successive percent changes
  topic: percent
  grade: 7
  cast: {who: person, goods: goods}
  prefer: true
  rounding: cent
  quantities: {w: money goods.price, t: money, p: percent 0.05..0.7}
  stories:
    - asks: [t]
      equations: [t = w*(1 - p)*(1 + q)]
      quantities: {q: percent 0.03..0.105}
      text: >-
        A {goods} priced at {w} is on sale for {p} off. A {q} sales tax is added to the sale price. What is the final
        cost?
      example: 80(1 - 0.25)(1 + 0.08)
    - asks: [t]
      equations: [t = w*(1 - p)*(1 + q)]
      quantities: {q: percent 0.105..0.9}
      text: >-
        A store raises the {w} price of a {goods} by {q}. Later it takes {p} off the new price. What is the final price?
      example: 50(1 + 0.2)(1 - 0.2)
    - asks: [t]
      equations: [t = w*(1 - p)*(1 - q)]
      quantities: {q: percent 0.05..0.5}
      text: >-
        A {goods} priced at {w} is on sale for {p} off. A coupon takes {q} off the sale price. What is the final price?
      example: 120(1 - 0.3)(1 - 0.1)
    - asks: [t]
      equations: [t = w*(1 + p)*(1 + q)]
      quantities: {q: percent 0.02..0.5}
      text: >-
        A {goods} cost {w}. Its price rose by {p}, and later the new price rose by {q}. What does it cost now?
      example: 40(1 + 0.1)(1 + 0.05)
    - asks: [t]
      equations: [t = w*j*k]
      quantities: {j: number, k: number, q: percent 0.03..0.1, p: percent 0.05..0.5}
      derived: {p: 1 - j, q: k - 1}
      text: >-
        A {goods} priced at {w} is on sale for {p} off. A {q} sales tax is added to the sale price. What is the final
        cost?
      example: 80 × 0.75 × 1.08
    - asks: [w]
      equations: [t = w*j*k]
      quantities: {j: number, k: number, q: percent 0.03..0.1, p: percent 0.05..0.5}
      derived: {p: 1 - j, q: k - 1}
      text: >-
        A {goods} is on sale for {p} off. With {q} sales tax on the sale price, it costs {t}. What is the regular price
        before tax?
      example: 1.05(0.8x) = 42
    - asks: [t]
      equations: [t = w*j*k]
      quantities: {j: number, k: number, q: percent 0.05..0.3, p: percent 0.05..0.5, w: money goods.price}
      derived: {p: 1 - j, q: 1 - k}
      require: [w >= 15]
      text: >-
        A {goods} priced at {w} is on sale for {p} off. A coupon takes {q} off the sale price. What is the final price?
      example: 120 × 0.7 × 0.9

- id: percent-and-more
  situation: percent with a further amount
  topic: percent
  grade: 7
  cast: {who: person}
  rounding: cent
  stories:
    - asks: [s]
      equations: [f + p*s = t, s = (t - f)/p]
      quantities: {f: money 100..1500, p: percent 0.01..0.25, s: money 200..100000, t: money}
      text: >-
        A salesperson earns {f} a week plus a {p} commission on sales. This week's pay is {t}. What were the sales this
        week?
      example: 300 + 0.05x = 750
    - asks: [t]
      equations: [f + p*s = t]
      quantities: {f: money 100..1500, p: percent 0.01..0.25, s: money 200..100000, t: money}
      require: [f != s]
      text: >-
        A salesperson earns {f} a week plus a {p} commission on sales. What is the pay for a week with {s} in sales?
      example: 400 + 0.06 × 5000
    - asks: [t]
      equations: [t = w + p*w + q*w, t = w*(1 + p + q)]
      quantities: {w: money 8..300, p: percent 0.03..0.105, q: percent 0.1..0.25, t: money}
      prefer: true
      text: >-
        A meal costs {w}. {who} pays {p} tax and a {q} tip, both on the cost of the meal. How much does {who.they} pay
        in all?
      example: 50 + 0.08 × 50 + 0.2 × 50
    - asks: [w]
      equations: [k*w - f = t]
      cast: {goods: goods}
      quantities: {k: number, p: percent 0.05..0.5, w: money goods.price, f: money 1..50, t: money}
      derived: {p: 1 - k}
      require: [f < t]
      text: >-
        A {goods} is on sale for {p} off. After a coupon takes another {f} off the sale price, it costs {t}. What is the
        regular price?
      example: 0.8x - 5 = 35
    - asks: [w]
      equations: [k*w + f = t]
      cast: {goods: goods}
      quantities: {k: number, p: percent 0.03..0.1, w: money goods.price, f: money 2..25, t: money}
      derived: {p: k - 1}
      text: >-
        {who} orders a {goods} and pays {t}. That includes {p} sales tax on its price and an untaxed {f} delivery fee.
        What is its price before tax?
      example: 1.06x + 5 = 58

- id: simple-interest
  situation: simple interest
  topic: interest
  grade: 7
  equations: [i = p*r*t]
  cast: {who: person}
  quantities: {p: money 100..500000, r: percent 0.005..0.15, t: measure 0.25..30 year, i: money}
  letters: [I, i, interest]
  prefer: true
  stories:
    - asks: [i]
      rounding: cent
      quantities: {p: money 100..25000}
      text: >-
        {who} puts {p} in an account that pays {r} simple interest per year. How much interest does it earn in {t}?
      example: I = 500 × 0.04 × 3
    - asks: [i]
      cast: {relative: [aunt, uncle, cousin]}
      quantities: {r: percent 0.02..0.2}
      rounding: cent
      text: >-
        {who}'s {relative} borrows {p} for {t}, at {r} simple interest per year. How much interest is owed?
      example: 8000 × 6% × 5
    - asks: [i]
      cast: {asset: asset}
      quantities: {p: money asset.price, r: percent 0.02..0.15, t: measure 0.5..10 year}
      rounding: cent
      text: >-
        A business borrows {p} to buy a {asset}, at {r} simple interest per year. How much interest does it owe after
        {t}?
      example: 4000 × 0.06 × 3
    - asks: [i]
      cast: {group: group}
      quantities: {p: money 100..8000, r: percent 0.005..0.09, t: measure 0.25..10 year}
      rounding: cent
      text: >-
        {group} puts {p} in an account that pays {r} simple interest per year. How much interest does the money earn in
        {t}?
      example: 600 × 0.03 × 2
    - asks: [p]
      equations: [i = p*r*t, p = i/(r*t)]
      quantities: {p: money 100..25000}
      text: >-
        An account pays {r} simple interest per year. {who}'s deposit earns {i} in {t}. How much was the deposit?
      example: 90 = p × 0.03 × 2
    - asks: [r]
      equations: [i = p*r*t, r = i/(p*t)]
      quantities: {p: money 100..25000}
      text: >-
        {who} deposits {p} and earns {i} in simple interest over {t}. What is the yearly interest rate, as a percent?
      example: 120 = 1000 × r × 3
    - asks: [t]
      equations: [i = p*r*t, t = i/(p*r)]
      quantities: {p: money 100..25000}
      text: >-
        {who} puts {p} in an account that pays {r} simple interest per year. How many years will it take to earn {i} in
        interest?
      example: 150 = 750 × 0.05 × t
    - asks: [i]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      rounding: cent
      quantities: {p: money 100..25000}
      text: >-
        {who} puts {p} in an account that pays {r} simple interest per year. How much is in the account after {t}?
      example: A = 500(1 + 0.04 × 3)
    - asks: [t]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      quantities: {p: money 100..25000}
      text: >-
        {who} puts {p} in an account that pays {r} simple interest per year. After how many years will the account hold
        {i}?
      example: 1000 + 1000 × 0.05 × t = 1200
    - asks: [p]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      quantities: {p: money 100..25000}
      text: >-
        An account pays {r} simple interest per year. After {t}, {who}'s deposit has grown to {i}. How much was the
        deposit?
      example: p(1 + 0.04 × 5) = 600
    - asks: [r]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      quantities: {p: money 100..25000}
      text: >-
        {who} deposits {p} in an account that pays simple interest. After {t} it holds {i}. What is the yearly interest
        rate, as a percent?
      example: 800(1 + 2r) = 880

- id: fraction-on-or-off
  situation: a fraction added or taken off
  topic: fractions
  grade: 7
  cast: {who: person}
  quantities: {p: share}
  prefer: true
  stories:
    - asks: [t]
      equations: [t = w + p*w, t = w*(1 + p)]
      cast: {relative: [aunt, uncle, cousin]}
      quantities: {w: money 8..90, t: money}
      require: [3*p <= 1]
      text: >-
        {who}'s {relative} earns {w} per hour and gets a raise of {p} of that pay. What is the new pay per hour?
      example: 25 + 1/10 × 25
    - asks: [t]
      equations: [t = w - p*w, t = w*(1 - p)]
      cast: {goods: goods}
      quantities: {w: money goods.price, t: money}
      text: >-
        A {goods} usually costs {w}. It is on sale for {p} off. What is the sale price?
      example: 60 - 1/4 × 60
    - asks: ["w:group.member"]
      equations: [t = w + p*w, t = w*(1 + p)]
      cast: {group: group}
      quantities: {w: count group.count, t: count}
      text: >-
        The number of {group.member+} {group.in} {group} grew by {p} this year, to {t}. How many {group.member+} were
        there before?
      example: x + 1/4 x = 50

- id: percent-proportion
  situation: percent of a quantity
  topic: percent
  grade: 6
  equations: [a/w = p/100, a = p/100*w, a*100 = p*w]
  cast: {who: person}
  quantities: {p: number 1..99}
  prefer: true
  stories:
    - asks: ["a:group.member"]
      cast: {group: group, trait: trait}
      quantities: {w: count group.count, a: count 2..100000}
      text: >-
        There are {w:group.member} {group.in} {group}, and {p}% of them {trait}. How many {group.member+} {trait}?
      example: x/80 = 35/100
    - asks: [a]
      cast: {goods: goods}
      quantities: {p: number 5..75, w: money goods.price, a: money 0.2..1000}
      text: >-
        A {goods} usually costs {w}. It is on sale for {p}% off. How much money does the discount save?
      example: 15/100 × 60
    - asks: [a]
      quantities: {p: number 2..300, w: money 20..500000, a: money}
      require: [p != 100]
      text: >-
        A fundraiser has a goal of {w}. It has raised {p}% of its goal. How much money has it raised?
      example: x/450 = 120/100
    - asks: ["w:group.member"]
      cast: {group: group, trait: trait}
      quantities: {w: count group.count, a: count 2..100000}
      text: >-
        {group.in} {group}, {a:group.member} {trait}. That is {p}% of all the {group.member+}. How many {group.member+}
        are there in all?
      example: 24/x = 40/100
    - asks: [w]
      cast: {goods: goods}
      quantities: {p: number 5..70, w: money goods.price, a: money}
      text: >-
        {who} saves {a} by buying a {goods} at {p}% off. What is its regular price?
      example: 9/x = 15/100
    - asks: [w]
      quantities: {p: number 2..300, w: money 20..500000, a: money}
      require: [p != 100]
      text: >-
        A fundraiser has raised {a}, which is {p}% of its goal. What is its goal?
      example: 540/x = 120/100

- id: percent-times-a-hundred
  situation: finding a percent
  topic: percent
  grade: 6
  cast: {who: person}
  prefer: true
  rounding: permille
  asks: [x]
  quantities: {x: percent 0.005..3}
  stories:                                    # the 1 of these patterns is the typed 100%
    - equations: [x = (b - a)/a*1]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money}
      text: >-
        The price of a {goods} rises from {a} to {b}. What is the percent increase?
      example: (15 - 12)/12 × 100%
    - equations: [x = (a - b)/a*1]
      cast: {goods: goods}
      quantities: {a: money goods.price, b: money}
      text: >-
        The price of a {goods} drops from {a} to {b}. What is the percent decrease?
      example: (60 - 40)/60 × 100%
    - equations: [x = (b - a)/a*1]
      quantities: {a: count 200..500000, b: count}
      text: >-
        A town's population grows from {a} to {b}. What is the percent increase?
      example: (1500 - 1200)/1200 × 100%
    - equations: [x = (a - b)/a*1]
      quantities: {a: count 200..500000, b: count}
      text: >-
        A town's population falls from {a} to {b}. What is the percent decrease?
      example: (2500 - 2000)/2500 × 100%
    - equations: [x = a/w*1]
      cast: {group: group, trait: trait}
      quantities: {w: count group.count, a: count 2..100000, x: percent 0.005..0.995}
      text: >-
        Of the {w:group.member} in {group}, {a} {trait}. What percent of the {group.member+} {trait}?
      example: 18/45 × 100%

- id: percent-error
  situation: percent change
  topic: percent
  cast: {who: person}
  grade: 7
  rounding: tenth
  prefer: true
  stories:
    - asks: ["x:%/%"]
      equations: [x = -(b - a)/a*100, x = (-(b - a))/a*100]
      quantities: {a: measure 4..200 inch, b: measure 4..200 inch, x: number 0.2..30}
      text: >-
        {who} estimates that a board is {b} long. Its actual length is {a}. What is the percent error?
      example: "|48 - 50|/50 × 100"
    - asks: ["x:%/%"]
      equations: [x = -(b - a)/a*100, x = (-(b - a))/a*100, x = (b - a)/a*100]
      quantities: {a: count 40..3000, b: count 30..4000, x: number 0.2..40}
      text: >-
        {who} guesses that a jar holds {b} marbles. It really holds {a}. What is the percent error?
      example: "|450 - 500|/500 × 100"

- id: percents-with-more
  situation: percents in turn
  topic: percent
  cast: {who: person}
  grade: 7
  prefer: true
  stories:
    - asks: [t]
      equations: [t = w*j*k]
      quantities: {w: money 8..300, j: number, k: number, p: percent 0.1..0.25, q: percent 0.03..0.099, t: money}
      derived: {p: j - 1, q: k - 1}
      rounding: cent
      text: >-
        A meal costs {w}. The restaurant adds a {p} tip, and then {q} sales tax on that total. What is the final cost?
      example: 40 × 1.15 × 1.08
    - asks: [w]
      equations: [k*(w - c) = t]
      quantities: {w: money 15..400, c: money 2..50, k: number, p: percent 0.03..0.099, t: money}
      derived: {p: k - 1}
      require: [2*c < w]
      text: >-
        {who} uses a {c} coupon on a jacket and then pays {p} sales tax on the rest. The total is {t}. What is the price
        of the jacket before the coupon and the tax?
      example: 1.08(x - 10) = 54
    - asks: [w]
      equations: [w - p*w - c = t]
      quantities: {w: money 15..400, c: money 1..50, p: percent 0.05..0.6, t: money}
      require: [c < t]
      text: >-
        A jacket is on sale for {p} off. A coupon takes {c} off the sale price, and {who} pays {t}. What is the regular
        price?
      example: x - 0.25x - 5 = 40
    - asks: [t]
      equations: [t = w*(1 + r)^n - w]
      quantities: {w: money 50..25000, r: percent 0.005..0.15, n: count 2..40, t: money}
      rounding: cent
      text: >-
        {who} puts {w} in an account that earns {r} interest, compounded once a year. How much interest does it earn in
        {n} years?
      example: 500(1.06)^5 - 500
    - asks: [x]
      equations: [p*a + q*b + r*x = t]
      quantities:
        p: percent 0.05..0.6
        q: percent 0.05..0.6
        r: percent 0.1..0.7
        a: number 50..100
        b: number 50..100
        t: number 50..100
        x: number 40..100
      require: [p + q + r <= 1, p + q + r >= 1]
      text: >-
        Homework counts for {p} of a course grade, quizzes for {q} and the exam for {r}. {who} has {a} on homework and
        {b} on quizzes. What exam score gives a course grade of {t}?
      example: 0.2(90) + 0.3(80) + 0.5x = 85
    - asks: [x]
      equations: [p*x + b = t]
      quantities: {p: percent 0.01..0.25, b: money 100..900, t: money, x: money 200..200000}
      bound: any
      text: >-
        A salesperson earns {b} a week plus a {p} commission on sales. What must the sales be for a week's pay of
        <bound> {t}?
      example: 0.05x + 400 >= 750

- id: more-than-the-whole
  situation: a percent above 100
  topic: percent
  grade: 6
  equations: [p*a = t]
  prefer: false
  quantities: {p: percent 1.01..3}
  stories:
    - asks: ["t:member/members"]
      quantities: {a: count 10..900, t: count}
      text: >-
        A club had {a} members last year. This year it has {p} of that number. How many members does it have this year?
      example: 120% of 45
    - asks: [a]
      quantities: {a: money 20..90000, t: money}
      text: >-
        A class raised {t}, which is {p} of its goal. What was the goal?
      example: 125% of x = $500
    - asks: [a]
      quantities: {a: measure 50..700 pound, t: measure 50..900 pound}
      text: >-
        A calf weighs {t}. That is {p} of its weight at its last checkup. What did it weigh then?
      example: 110% of w = 71.5 kg
    - asks: [t]
      quantities: {a: measure 50..700 pound, t: measure 50..900 pound}
      text: >-
        A calf weighed {a} at its last checkup. Now it weighs {p} of that. What does it weigh now?
      example: 110% of 65 kg

- id: rest-of-a-survey
  situation: percents that make a whole
  topic: percent
  grade: 6
  prefer: true
  quantities: {w: percent 1..1, a: percent 0.01..0.95, x: percent 0.01..0.95}
  stories:
    - asks: [x]
      equations: [w - a - b = x, w - (a + b) = x, a + b + x = w]
      quantities: {b: percent 0.01..0.95}
      text: >-
        A circle graph shows how {w} of the students get to school. It shows that {a} walk and {b} take the bus. What
        percent get there in another way?
      example: 100% - 35% - 28%
    - asks: [x]
      equations: [w - a = x, a + x = w]
      text: >-
        A phone is charged to {w}. A video call uses {a} of the full charge. What percent is left?
      example: 100% - 35%

- id: percent-of-millions
  situation: scientific notation
  topic: exponents
  grade: 8
  quantities: {p: percent 0.01..0.25, a: number 1..9.999, m: integer 4..7, x: count}
  stories:
    - asks: ["x:person/people"]
      equations: [x = p*(a*10^m), x = p*a*10^m]
      text: >-
        A region has {a} × 10{m:power} people, and {p} of them work on farms. How many people work on farms?
      example: 2% of (4.5 × 10^6)
