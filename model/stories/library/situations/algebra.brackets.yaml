# Equations in one unknown with brackets, fractions or like terms.

- id: packs-with-brackets
  situation: equal groups that each gain or lose some
  topic: counting
  cast: {who: person, other: person, item: item}
  quantities: {a: count 2..20, b: count 1..30, x: count item.per_box, each: count item.per_box, y: count item.count}
  prefer: seldom
  stories:
    - asks: ["x:item"]
      equations: [a*(x + b) = d*x]
      may_be_one: [d]
      quantities: {d: count 1..20}
      derived: {each: x + b, y: a*(x + b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each. Now
        {who} has as many {item+} as {other}, who has {d:item.box}. How many {item+} were in each {item.box} at first?
      example: 4(x + 2) = 5x
    - asks: ["x:item"]
      equations: [a*(x + b) = d*x + e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: count 1..150}
      derived: {each: x + b, y: a*(x + b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each. Now
        {who} has as many {item+} as {other}, who has {d:item.box} and {e} extra. How many {item+} were in each
        {item.box} at first?
      example: 4(x + 3) = 2x + 28
    - asks: ["x:item"]
      equations: [a*(x + b) = d*x - e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: count 1..150}
      derived: {each: x + b, y: a*(x + b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        {other} has {d:item.box} and gives away a total of {e:item}. Now their totals are equal. How many {item+} were
        in each {item.box} at first?
      example: 4(x + 3) = 6x - 4
    - asks: ["x:item"]
      equations: [a*(x + b) = d*(x + e)]
      quantities: {d: count 1..20, e: count 1..30}
      derived: {each: x + b, y: a*(x + b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        {other} has {d:item.box} and adds {e} to each. Now their totals are equal. How many {item+} were in each
        {item.box} at first?
      example: 4(x + 3) = 2(x + 14)
    - asks: ["x:item"]
      equations: [a*(x + b) = d*(x - e)]
      quantities: {d: count 1..20, e: count 1..30}
      derived: {each: x + b, y: a*(x + b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        {other} has {d:item.box} and gives away {e} from each. Now their totals are equal. How many {item+} were in each
        {item.box} at first?
      example: 3(x + 2) = 5(x - 2)
    - asks: ["x:item"]
      equations: [a*(x + b) + c = t]
      quantities: {c: count 1..100, t: count 1..5000}
      derived: {each: x + b, y: a*(x + b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then a friend gives {who.them} {c} more. Now {who.they} has {t:item}. How many {item+} were in each {item.box}
        at first?
      example: 4(x + 3) + 5 = 49
    - asks: ["x:item"]
      equations: [a*(x + b) + c = d*x]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20}
      derived: {each: x + b, y: a*(x + b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then a friend gives {who.them} {c} more. Now {who} has as many {item+} as {other}, who has {d:item.box}. How
        many {item+} were in each {item.box} at first?
      example: 4(x + 3) + 4 = 6x
    - asks: ["x:item"]
      equations: [a*(x + b) + c = d*x + e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x + b, y: a*(x + b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then a friend gives {who.them} {c} more. Now {who} has as many {item+} as {other}, who has {d:item.box} and {e}
        extra. How many {item+} were in each {item.box} at first?
      example: 4(x + 3) + 5 = 2x + 33
    - asks: ["x:item"]
      equations: [a*(x + b) + c = d*x - e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x + b, y: a*(x + b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then a friend gives {who.them} {c} more. {other} has {d:item.box} and gives away a total of {e:item}. Now their
        totals are equal. How many {item+} were in each {item.box} at first?
      example: 4(x + 2) + 5 = 6x - 3
    - asks: ["x:item"]
      equations: [a*(x + b) - c = t]
      quantities: {c: count 1..100, t: count 1..5000}
      derived: {each: x + b, y: a*(x + b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then {who.they} gives a friend {c:item}. Now {who.they} has {t:item}. How many {item+} were in each {item.box}
        at first?
      example: 4(x + 3) - 5 = 39
    - asks: ["x:item"]
      equations: [a*(x + b) - c = d*x]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20}
      derived: {each: x + b, y: a*(x + b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then {who.they} gives a friend {c:item}. Now {who} has as many {item+} as {other}, who has {d:item.box}. How
        many {item+} were in each {item.box} at first?
      example: 4(x + 3) - 4 = 5x
    - asks: ["x:item"]
      equations: [a*(x + b) - c = d*x + e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x + b, y: a*(x + b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then {who.they} gives a friend {c:item}. Now {who} has as many {item+} as {other}, who has {d:item.box} and {e}
        extra. How many {item+} were in each {item.box} at first?
      example: 4(x + 3) - 5 = 2x + 23
    - asks: ["x:item"]
      equations: [a*(x + b) - c = d*x - e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x + b, y: a*(x + b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and adds {b:item} to each.
        Then {who.they} gives a friend {c:item}. {other} has {d:item.box} and gives away a total of {e:item}. Now their
        totals are equal. How many {item+} were in each {item.box} at first?
      example: 4(x + 2) - 5 = 5x - 5
    - asks: ["x:item"]
      equations: [a*(x - b) = d*x]
      may_be_one: [d]
      quantities: {d: count 1..20}
      derived: {each: x - b, y: a*(x - b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Now {who} has as many {item+} as {other}, who has {d:item.box}. How many {item+} were in each {item.box}
        at first?
      example: 4(x - 2) = 3x
    - asks: ["x:item"]
      equations: [a*(x - b) = d*x + e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: count 1..150}
      derived: {each: x - b, y: a*(x - b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Now {who} has as many {item+} as {other}, who has {d:item.box} and {e} extra. How many {item+} were in
        each {item.box} at first?
      example: 4(x - 3) = 2x + 4
    - asks: ["x:item"]
      equations: [a*(x - b) = d*x - e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: count 1..150}
      derived: {each: x - b, y: a*(x - b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. {other} has {d:item.box} and gives away a total of {e:item}. Now their totals are equal. How many {item+}
        were in each {item.box} at first?
      example: 4(x - 3) = 3x - 4
    - asks: ["x:item"]
      equations: [a*(x - b) = d*(x - e)]
      quantities: {d: count 1..20, e: count 1..30}
      derived: {each: x - b, y: a*(x - b)}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. {other} has {d:item.box} and gives away {e} from each. Now their totals are equal. How many {item+} were
        in each {item.box} at first?
      example: 4(x - 3) = 5(x - 4)
    - asks: ["x:item"]
      equations: [a*(x - b) + c = t]
      quantities: {c: count 1..100, t: count 1..5000}
      derived: {each: x - b, y: a*(x - b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then a friend gives {who.them} {c} more. Now {who.they} has {t:item}. How many {item+} were in each
        {item.box} at first?
      example: 4(x - 3) + 5 = 25
    - asks: ["x:item"]
      equations: [a*(x - b) + c = d*x]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20}
      derived: {each: x - b, y: a*(x - b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then a friend gives {who.them} {c} more. Now {who} has as many {item+} as {other}, who has {d:item.box}.
        How many {item+} were in each {item.box} at first?
      example: 4(x - 3) + 4 = 3x
    - asks: ["x:item"]
      equations: [a*(x - b) + c = d*x + e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x - b, y: a*(x - b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then a friend gives {who.them} {c} more. Now {who} has as many {item+} as {other}, who has {d:item.box}
        and {e} extra. How many {item+} were in each {item.box} at first?
      example: 4(x - 3) + 5 = 2x + 9
    - asks: ["x:item"]
      equations: [a*(x - b) + c = d*x - e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x - b, y: a*(x - b) + c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then a friend gives {who.them} {c} more. {other} has {d:item.box} and gives away a total of {e:item}. Now
        their totals are equal. How many {item+} were in each {item.box} at first?
      example: 4(x - 3) + 5 = 5x - 15
    - asks: ["x:item"]
      equations: [a*(x - b) - c = t]
      quantities: {c: count 1..100, t: count 1..5000}
      derived: {each: x - b, y: a*(x - b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then {who.they} loses a total of {c:item}. Now {who.they} has {t:item}. How many {item+} were in each
        {item.box} at first?
      example: 4(x - 3) - 5 = 15
    - asks: ["x:item"]
      equations: [a*(x - b) - c = d*x]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20}
      derived: {each: x - b, y: a*(x - b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then {who.they} loses a total of {c:item}. Now {who} has as many {item+} as {other}, who has {d:item.box}.
        How many {item+} were in each {item.box} at first?
      example: 4(x - 3) - 4 = 2x
    - asks: ["x:item"]
      equations: [a*(x - b) - c = d*x + e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x - b, y: a*(x - b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then {who.they} loses a total of {c:item}. Now {who} has as many {item+} as {other}, who has {d:item.box}
        and {e} extra. How many {item+} were in each {item.box} at first?
      example: 4(x - 2) - 5 = 2x + 3
    - asks: ["x:item"]
      equations: [a*(x - b) - c = d*x - e]
      may_be_one: [d]
      quantities: {c: count 1..100, d: count 1..20, e: count 1..150}
      derived: {each: x - b, y: a*(x - b) - c}
      text: >-
        All the {item.box+} start with the same number of {item+}. {who} has {a:item.box} and gives away {b:item} from
        each. Then {who.they} loses a total of {c:item}. {other} has {d:item.box} and gives away a total of {e:item}.
        Now their totals are equal. How many {item+} were in each {item.box} at first?
      example: 4(x - 3) - 5 = 3x - 9

- id: prices-with-brackets
  situation: a price that is raised or cut
  topic: money
  cast:
    who: person
    other: person
    thing: [book/books, mug/mugs, scarf/scarves, puzzle/puzzles, picture frame/picture frames]
  quantities: {a: count 2..20, b: money 0.1..30, x: money 4..45, y: money}
  stories:
    - asks: [x]
      equations: [a*(x + b) = d*x]
      may_be_one: [d]
      quantities: {d: count 1..20}
      derived: {y: a*(x + b)}
      require: [3*b < 2*x, b <= 6]
      text: >-
        {who} orders {a:thing} and pays {b} extra for each to be gift wrapped. The total is the same as for {d:thing} at
        the regular price. What is the regular price of one {thing}?
      example: 4(x + 2) = 5x
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: money 1..30}
      derived: {y: a*(x + b)}
      require: [3*b < 2*x, b <= 6]
      text: >-
        {who} orders {a:thing} and pays {b} extra for each to be gift wrapped. {other} pays the same total for {d:thing}
        at the regular price and a {e} gift card. What is the regular price of one {thing}?
      example: 4(x + 3) = 2x + 28
    - asks: [x]
      equations: [a*(x + b) = d*x - e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: money 1..30}
      derived: {y: a*(x + b)}
      require: [3*b < 2*x, b <= 6]
      text: >-
        {who} orders {a:thing} and pays {b} extra for each to be gift wrapped. {other} pays the same total for {d:thing}
        at the regular price, with {e} off the order. What is the regular price of one {thing}?
      example: 4(x + 3) = 6x - 4
    - asks: [x]
      equations: [a*(x + b) + c = t]
      quantities: {c: money 1..30, t: money}
      derived: {y: a*(x + b) + c}
      require: [3*b < 2*x, b <= 6]
      text: >-
        {who} orders {a:thing} and pays {b} extra for each to be gift wrapped. Shipping is {c}. The total is {t}. What
        is the regular price of one {thing}?
      example: 4(x + 3) + 5 = 49
    - asks: [x]
      equations: [a*(x + b) - c = t]
      quantities: {c: money 1..30, t: money}
      derived: {y: a*(x + b) - c}
      require: [3*b < 2*x, b <= 6]
      text: >-
        {who} orders {a:thing} and pays {b} extra for each to be gift wrapped. A coupon takes {c} off the order. The
        total is {t}. What is the regular price of one {thing}?
      example: 4(x + 3) - 5 = 39
    - asks: [x]
      equations: [a*(x - b) = d*x]
      may_be_one: [d]
      quantities: {d: count 1..20}
      derived: {y: a*(x - b)}
      require: [3*b < 2*x]
      text: >-
        {who} orders {a:thing} on sale at {b} off each. The total is the same as for {d:thing} at the regular price.
        What is the regular price of one {thing}?
      example: 4(x - 2) = 3x
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: money 1..30}
      derived: {y: a*(x - b)}
      require: [3*b < 2*x]
      text: >-
        {who} orders {a:thing} on sale at {b} off each. {other} pays the same total for {d:thing} at the regular price
        and a {e} gift card. What is the regular price of one {thing}?
      example: 4(x - 3) = 2x + 4
    - asks: [x]
      equations: [a*(x - b) = d*x - e]
      may_be_one: [d]
      quantities: {d: count 1..20, e: money 1..30}
      derived: {y: a*(x - b)}
      require: [3*b < 2*x]
      text: >-
        {who} orders {a:thing} on sale at {b} off each. {other} pays the same total for {d:thing} at the regular price,
        with {e} off the order. What is the regular price of one {thing}?
      example: 4(x - 3) = 3x - 4
    - asks: [x]
      equations: [a*(x - b) + c = t]
      quantities: {c: money 1..30, t: money}
      derived: {y: a*(x - b) + c}
      require: [3*b < 2*x]
      text: >-
        {who} orders {a:thing} on sale at {b} off each. Shipping is {c}. The total is {t}. What is the regular price of
        one {thing}?
      example: 4(x - 3) + 5 = 25
    - asks: [x]
      equations: [a*(x - b) - c = t]
      quantities: {c: money 1..30, t: money}
      derived: {y: a*(x - b) - c}
      require: [3*b < 2*x]
      text: >-
        {who} orders {a:thing} on sale at {b} off each. A coupon takes {c} off the order. The total is {t}. What is the
        regular price of one {thing}?
      example: 4(x - 3) - 5 = 15

- id: cards-with-brackets
  situation: a card with a negative value
  topic: negative numbers
  cast: {who: person, other: person}
  quantities: {a: count 2..15, b: count 1..30, x: signed -50..0 point/points}
  stories:
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      may_be_one: [d]
      quantities: {e: count 1..100, d: count 1..15}
      text: >-
        In a game, a blue card is worth {b:point/points} more than a red card, and values may be negative. {who} has {a}
        blue cards and is tied with {other}, who has {d:red card/red cards} and a bonus of {e:point/points}. What is a
        red card worth?
      example: 3(x + 4) = x + 2
    - asks: [x]
      equations: [a*(x + b) = d*x - e]
      may_be_one: [d]
      quantities: {e: count 1..100, d: count 1..15}
      text: >-
        In a game, a blue card is worth {b:point/points} more than a red card, and values may be negative. {who} has {a}
        blue cards and is tied with {other}, who has {d:red card/red cards} and a penalty of {e:point/points}. What is a
        red card worth?
      example: 2(x + 1) = x - 3
    - asks: [x]
      equations: [a*(x + b) + e = t]
      quantities: {e: count 1..100, t: integer -200..200}
      text: >-
        In a game, a blue card is worth {b:point/points} more than a red card, and values may be negative. {who} has {a}
        blue cards and a bonus of {e:point/points}, for a score of {t}. What is a red card worth?
      example: 3(x + 5) + 4 = 13
    - asks: [x]
      equations: [a*(x + b) - e = t]
      quantities: {e: count 1..100, t: integer -200..200}
      text: >-
        In a game, a blue card is worth {b:point/points} more than a red card, and values may be negative. {who} has {a}
        blue cards and a penalty of {e:point/points}, for a score of {t}. What is a red card worth?
      example: 3(x + 5) - 4 = 5
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      may_be_one: [d]
      quantities: {e: count 1..100, d: count 1..15}
      text: >-
        In a game, a blue card is worth {b:point/points} less than a red card, and values may be negative. {who} has {a}
        blue cards and is tied with {other}, who has {d:red card/red cards} and a bonus of {e:point/points}. What is a
        red card worth?
      example: 2(x - 3) = 5x + 6
    - asks: [x]
      equations: [a*(x - b) = d*x - e]
      may_be_one: [d]
      quantities: {e: count 1..100, d: count 1..15}
      text: >-
        In a game, a blue card is worth {b:point/points} less than a red card, and values may be negative. {who} has {a}
        blue cards and is tied with {other}, who has {d:red card/red cards} and a penalty of {e:point/points}. What is a
        red card worth?
      example: 2(x - 3) = 4x - 2

- id: kits-with-brackets
  situation: equal kits of several things
  topic: money
  cast: {who: person, other: person, thing: [notebook/notebooks, toy/toys, puzzle/puzzles]}
  quantities: {a: count 2..30, k: count 2..10, b: money 0.25..15, x: money 0.25..12, y: money}
  prefer: seldom
  stories:
    - asks: [x]
      equations: [a*(k*x + b) = t]
      quantities: {t: money}
      derived: {y: t}
      require: [k*x + b <= 40]
      text: >-
        {who} makes {a} gift bags for {t} in all. Each has {k:thing} and {b} worth of candy. What does one {thing} cost?
      example: 3(2x + 4) = 30
    - asks: [x]
      equations: [a*(k*x - b) = t]
      quantities: {t: money}
      derived: {y: t}
      text: >-
        {who} buys {a} packs of {k:thing} for {t} in all. Each pack costs {b} less than its {thing+} would cost
        separately. What does one {thing} cost separately?
      example: 3(4x - 2) = 30
    - asks: [x]
      equations: [a*(k*x + b) = d*x + e]
      may_be_one: [d]
      quantities: {d: count 1..40, e: money 1..50}
      derived: {y: a*(k*x + b)}
      text: >-
        {who} buys {a} gift bags, each with {k:thing} and {b} worth of candy. {other} pays the same total for {d:thing}
        and {e} worth of fruit. What is the regular price of one {thing}?
      example: 3(2x + 1) = 4x + 9
    - asks: [x]
      equations: [a*(k*x + b) = d*x - e]
      may_be_one: [d]
      quantities: {d: count 1..40, e: money 1..50}
      derived: {y: a*(k*x + b)}
      text: >-
        {who} buys {a} gift bags, each with {k:thing} and {b} worth of candy. {other} pays the same total for {d:thing},
        with {e} off the bill. What is the regular price of one {thing}?
      example: 2(2x + 1) = 7x - 4
    - asks: [x]
      equations: [a*(k*x - b) = d*x + e]
      may_be_one: [d]
      quantities: {d: count 1..40, e: money 1..50}
      derived: {y: a*(k*x - b)}
      text: >-
        {who} buys {a} sets of {k:thing} and gets {b} off each set. {other} pays the same total for {d:thing} and {e}
        worth of fruit. What is the regular price of one {thing}?
      example: 3(2x - 1) = 4x + 5
    - asks: [x]
      equations: [a*(k*x - b) = d*x - e]
      may_be_one: [d]
      quantities: {d: count 1..40, e: money 1..50}
      derived: {y: a*(k*x - b)}
      text: >-
        {who} buys {a} sets of {k:thing} and gets {b} off each set. {other} pays the same total for {d:thing}, with {e}
        off the bill. What is the regular price of one {thing}?
      example: 4(2x - 3) = 6x - 4

- id: two-prices-one-unknown
  situation: two prices that differ by a known amount
  topic: money
  may_be_one: [c]
  cast: {who: person}
  quantities: {a: count 2..300, c: count 1..300, b: money 0.25..40, t: money}
  stories:
    - asks: [x]
      equations: [a*(x + b) + c*x = t]
      cast: {show: event}
      quantities: {x: money show.price, high: money show.price}
      derived: {high: x + b}
      text: >-
        For {show}, an adult ticket costs {b} more than a child ticket. A group pays {t} for {a} adult tickets and
        {c:child ticket/child tickets}. What does a child ticket cost?
      example: 3(x + 4) + 2x = 52
    - asks: [x]
      equations: [a*(x - b) + c*x = t]
      cast: {show: event}
      quantities: {x: money show.price, low: money show.price}
      derived: {low: x - b}
      text: >-
        For {show}, a child ticket costs {b} less than an adult ticket. A group pays {t} for {c:adult ticket/adult
        tickets} and {a} child tickets. What does an adult ticket cost?
      example: 3(x - 2) + 4x = 50
    - asks: [x]
      equations: [a*(x + b) - c*x = t]
      quantities: {x: money 2..25, b: money 0.5..12, a: count 2..20, c: count 1..20}
      text: >-
        A large pizza costs {b} more than a small one. The cost of {a} large pizzas is {t} more than the cost of
        {c:small pizza/small pizzas}. What does a small pizza cost?
      example: 5(x + 2) - 3x = 22
    - asks: [x]
      equations: [a*(x - b) - c*x = t]
      quantities: {x: money 4..30, low: money 2..25, a: count 2..20, c: count 1..20}
      derived: {low: x - b}
      text: >-
        A small pizza costs {b} less than a large one. The cost of {a} small pizzas is {t} more than the cost of
        {c:large pizza/large pizzas}. What does a large pizza cost?
      example: 5(x - 2) - 3x = 12
    - asks: [x]
      equations: [c*x - a*(x + b) = t]
      quantities: {x: money 2..25, b: money 0.5..12, a: count 2..20, c: count 1..20}
      text: >-
        A large pizza costs {b} more than a small one. The cost of {c:small pizza/small pizzas} is {t} more than the
        cost of {a} large pizzas. What does a small pizza cost?
      example: 7x - 2(x + 3) = 24
    - asks: [x]
      equations: [c*x - a*(x - b) = t]
      quantities: {x: money 4..30, low: money 2..25, a: count 2..20, c: count 1..20}
      derived: {low: x - b}
      text: >-
        A small pizza costs {b} less than a large one. The cost of {c:large pizza/large pizzas} is {t} more than the
        cost of {a} small pizzas. What does a large pizza cost?
      example: 5x - 2(x - 3) = 30
    - asks: [x]
      equations: [a*(x + b) + c*(x - d) = t]
      quantities: {x: money 4..30, d: money 0.5..12, b: money 0.5..12, low: money 2..25, a: count 2..20, c: count 1..20}
      derived: {low: x - d}
      text: >-
        A large pizza costs {b} more than a medium one, and a small pizza costs {d} less than a medium one. {who} pays
        {t} for {a} large pizzas and {c:small pizza/small pizzas}. What does a medium pizza cost?
      example: 2(x + 3) + 3(x - 2) = 45
    - asks: [x]
      equations: [a*(x + b) + c*(x + d) = t]
      quantities: {x: money 2..25, d: money 0.5..12, b: money 0.5..15, a: count 2..20, c: count 1..20}
      require: [b > d]
      text: >-
        A large pizza costs {b} more than a small one, and a medium pizza costs {d} more than a small one. {who} pays
        {t} for {a} large pizzas and {c:medium pizza/medium pizzas}. What does a small pizza cost?
      example: 2(x + 5) + 3(x + 2) = 56
    - asks: ["x:dear"]
      equations: [p*x + q*(x + k) = t]
      cast: {dear: goods, cheap: goods}
      quantities:
        p: money dear.price
        q: money cheap.price
        x: count dear.count
        k: count 1..30
        others: count cheap.count
        things: count 3..20
      derived: {others: x + k, things: 2*x + k}
      require: [p != q]
      text: >-
        {who} spends {t} on {dear+} at {p} each and {cheap+} at {q} each. The number of {cheap+} is {k} more than the
        number of {dear+}. How many {dear+} does {who.they} buy?
      example: 8x + 5(x + 3) = 67

- id: two-kinds-one-unknown
  situation: two kinds with a known total
  topic: money
  equations: [a*x + b*(n - x) = t]
  cast: {who: person}
  quantities: {rest: count, t: money}
  derived: {rest: n - x}
  stories:
    - asks: ["x:adult ticket/adult tickets"]
      cast: {show: event}
      quantities: {a: money show.price, b: money show.price, n: count show.count, x: count}
      require: [a > b]
      text: >-
        Tickets to {show} cost {a} for adults and {b} for children. Selling {n} tickets brings in {t}. How many adult
        tickets are sold?
      example: 8x + 5(100 - x) = 680
    - asks: ["x:child ticket/child tickets"]
      cast: {show: event}
      quantities: {a: money show.price, b: money show.price, n: count show.count, x: count}
      require: [a < b]
      text: >-
        Tickets to {show} cost {a} for children and {b} for adults. Selling {n} tickets brings in {t}. How many child
        tickets are sold?
      example: 5x + 8(100 - x) = 680
    - asks: ["x:first"]
      cast: {first: goods, second: goods}
      quantities:
        a: money first.price
        b: money second.price
        n: count 3..25
        x: count first.count
        rest: count second.count
      text: >-
        {who} buys {first+} for {a} each and {second+} for {b} each. {who.they} pays {t} for {n} items in all. How many
        {first+} does {who.they} buy?
      example: 3x + 12(10 - x) = 66
    - asks: ["x:stamp/stamps"]
      quantities: {a: money 0.01..2, b: money 0.01..2, n: count 3..200, x: count}
      text: >-
        {who} buys {n} stamps for {t}. Some cost {a} each, and the rest cost {b} each. How many of the {a} stamps does
        {who.they} buy?
      example: 0.25x + 0.10(30 - x) = 5.25
    - asks: ["x:question/questions"]
      quantities: {a: count 2..10, b: count 2..10, n: count 5..80, x: count, t: count 10..250}
      text: >-
        A test has {n} questions and is worth {t} points. Some questions are worth {a} points each, and the rest are
        worth {b} points each. How many are worth {a} points?
      example: 5x + 2(20 - x) = 64
    - asks: [x]
      quantities: {a: percent 0.005..0.15, b: percent 0.005..0.15, n: money 200..60000, x: money, rest: money}
      text: >-
        {who} invests {n}, part at {a} simple interest per year and the rest at {b}. The interest for one year is {t}.
        How much is invested at {a}?
      example: 0.05x + 0.08(10000 - x) = 680
    - asks: [x]
      quantities:
        a: speed 20..75 mile
        b: speed 20..75 mile
        n: measure 1..14 hour
        x: measure 0.25..14 hour
        rest: number
        t: measure 10..1000 mile
      text: >-
        A bus covers {t} in {n}. It goes {a} for part of the time and {b} for the rest. For how long does it go {a}?
      example: 60x + 40(5 - x) = 260
    - asks: ["x:question/questions"]
      equations: [a*x - b*(n - x) = t]
      may_be_one: [b]
      quantities: {a: count 2..20, b: count 1..10, n: count 5..100, x: count, t: count}
      text: >-
        A quiz gives {a} points for each right answer and takes away {b:point/points} for each wrong one. {who} answers
        {n} questions and scores {t} points. How many questions does {who.they} get right?
      example: 4x - 2(25 - x) = 70

- id: like-terms
  situation: several amounts of the same unknown
  topic: money
  may_be_one: [a, b]
  cast: {who: person, other: person, thing: goods}
  quantities: {a: count 1..20, b: count 1..20, x: money thing.price, t: money}
  stories:
    - asks: [x]
      equations: [a*x + b*x = t]
      text: >-
        {who} buys {a:thing} and {other} buys {b} at the same price. Together they spend {t}. What does one {thing}
        cost?
      example: 3x + 5x = 48
    - asks: [x]
      equations: [a*x + b*x + c = t]
      quantities: {c: money 1..30, bought: count thing.count}
      require: [a + b > 2]
      derived: {bought: a + b}
      text: >-
        {who} orders {a:thing}, and {other} adds {b} more to the same order. With {c} for delivery, the total is {t}.
        What does one {thing} cost?
      example: 3x + 5x + 4 = 52
    - asks: [x]
      equations: [a*x + b*x - c = t]
      quantities: {c: money 1..40, bought: count thing.count}
      require: [c < t]
      derived: {bought: a + b}
      text: >-
        {who} picks out {a:thing}, and {other} picks out {b} more. After a coupon for {c} off the total, they pay {t}.
        What is the price of one {thing}?
      example: 3x + 5x - 4 = 44
    - asks: [x]
      equations: [a*x - b*x = t]
      text: >-
        {who} buys {a:thing} and {other} buys {b} at the same price. {who} spends {t} more than {other}. What does one
        {thing} cost?
      example: 7x - 3x = 24
    - asks: [x]
      equations: [a*x - b*x + c = t]
      cast: {thing: [book/books, shirt/shirts, mug/mugs]}
      quantities: {c: money 1..30, x: money 3..40}
      require: [a > b]
      text: >-
        {who} orders {a:thing} and pays {c} for shipping. {who} then returns {b:thing} for a refund. In the
        end, the order costs {t}. What does one {thing} cost?
      example: 7x - 3x + 5 = 29
    - asks: [x]
      equations: [a*x - b*x - c = t]
      quantities: {c: money 1..100}
      text: >-
        {who} sells {a:thing} at a yard sale and {other} sells {b}, all at the same price. After spending {c}, {who}
        still has {t} more from the sale than {other}. What is the price of one {thing}?
      example: 7x - 3x - 5 = 19

- id: fractions-of-a-whole
  situation: fractions of an unknown whole
  topic: fractions
  cast: {who: person, other: person}
  quantities: {a: count 2..12, b: count 2..12, first: count, second: count}
  derived: {first: x/a, second: x/b}
  stories:
    - asks: ["x:item"]
      equations: [x/a + x/b = c]
      cast: {item: item}
      quantities: {c: count, x: count item.count}
      require: [a*b > a + b]
      text: >-
        {who} gives 1/{a} of {who.their} {item+} to {other} and 1/{b} of them to a neighbor. That is {c:item} in all.
        How many {item+} did {who} have at first?
      example: x/2 + x/3 = 25
    - asks: ["x:page/pages"]
      equations: [x/a + x/b = c]
      quantities: {c: count, x: count 16..900}
      require: [a*b > a + b]
      text: >-
        {who} reads 1/{a} of a book on Saturday and 1/{b} of the book on Sunday. That is {c} pages in all. How many
        pages does the book have?
      example: x/4 + x/5 = 90
    - asks: [x]
      equations: [x/a + x/b = c]
      quantities: {c: money, x: money 5..3000, first: money, second: money}
      require: [a*b > a + b]
      text: >-
        {who} spends 1/{a} of {who.their} savings on a gift and 1/{b} of the savings on books. Together these cost {c}.
        How much had {who.they} saved?
      example: x/3 + x/4 = 10.5
    - asks: ["x:group.member"]
      equations: [x - x/a - x/b = c, x/a + x/b + c = x]
      cast: {group: group}
      quantities: {c: count, x: count group.count}
      text: >-
        {group.in} {group}, 1/{a} of the {group.member+} vote for a picnic and 1/{b} vote for a pizza party. The other
        {c} vote for a movie. How many {group.member+} are there?
      example: x - x/2 - x/3 = 10
    - asks: [x]
      equations: [x - x/a - x/b = c, x/a + x/b + c = x]
      quantities: {c: money, x: money 5..3000, first: money, second: money}
      text: >-
        {who} spends 1/{a} of {who.their} savings on a gift and 1/{b} of the savings on books. {who} has {c} left. How
        much had {who.they} saved?
      example: x - x/4 - x/3 = 50
    - asks: ["x:page/pages"]
      equations: [x/a - x/b = c, x/a = x/b + c, x/a - c = x/b]
      quantities: {c: count, x: count 12..900}
      text: >-
        {who} has read 1/{a} of a book, and {other} has read 1/{b} of the same book. {who} is {c:page/pages} ahead. How
        many pages does the book have?
      example: x/3 - x/4 = 10
    - asks: ["x:page/pages"]
      equations: [x/a + c = x/b + d]
      quantities: {c: count, d: count, x: count 12..900}
      require: [x/a + c <= x]
      text: >-
        {who} reads 1/{a} of a book and then {c:more page/more pages}. {other} reads 1/{b} of the same book and then
        {d:more page/more pages}. Now they have read the same amount. How many pages does the book have?
      example: x/2 + 3 = x/3 + 8
    - asks: ["x:page/pages"]
      equations: [x/a - c = x/b + d]
      quantities: {c: count, d: count, x: count 12..900}
      text: >-
        {who} is {c:page/pages} short of having read 1/{a} of a book. {other} has read {d:page/pages} more than 1/{b} of
        the same book. They have read the same amount. How many pages does the book have?
      example: x/2 - 3 = x/3 + 2

- id: parts-of-a-whole
  situation: parts of an unknown whole
  topic: money
  cast: {who: person, other: person}
  quantities: {p: part, q: part, c: money, x: money 4..10000, first: money}
  derived: {first: p*x}
  stories:
    - asks: [x]
      equations: [p*x + q*x = c]
      require: [p + q < 1]
      text: >-
        {who} spends {p} of {who.their} savings on a gift and {q} of the savings on clothes. Together these cost {c}.
        How much had {who.they} saved?
      example: 1/2 x + 1/3 x = 25
    - asks: [x]
      equations: [x - p*x - q*x = c, p*x + q*x + c = x]
      text: >-
        {who} spends {p} of {who.their} savings on a gift and {q} of the savings on clothes. {who} has {c} left. How
        much had {who.they} saved?
      example: x - 1/4 x - 2/5 x = 70
    - asks: [x]
      equations: [p*x - q*x = c, p*x = q*x + c, p*x - c = q*x]
      text: >-
        {who} and {other} earn the same amount. {who} saves {p} of it, and {other} saves {q} of it. {who} saves {c} more
        than {other}. How much does each earn?
      example: 3/4 x - 1/2 x = 12
    - asks: [x]
      equations: [p*x + c = q*x + d]
      quantities: {d: money}
      prefer: seldom
      text: >-
        {who} has saved {c}, and {other} has saved {d}. They each get the same amount of birthday money. {who} saves {p}
        of it, and {other} saves {q} of it. Now their savings are equal. How much birthday money did each get?
      example: 1/2 x + 3 = 1/4 x + 8
    - asks: [x]
      equations: [p*x - c = q*x + d]
      quantities: {d: money}
      prefer: seldom
      text: >-
        {who} and {other} earn the same amount. {who} saves {p} of it, then spends {c} of those savings. {other} saves
        {q} of it, plus a gift of {d}. Now their savings are equal. How much did each earn?
      example: 2/3 x - 4 = 1/2 x + 1
    - asks: [x]
      equations: [p*(x + c) = k*x - d]
      may_be_one: [k]
      quantities: {d: money, k: count 1..10, x: money 2..60}
      text: >-
        A bill covers one ticket and {c} worth of snacks. {who} pays {p} of that whole bill. {other} buys
        {k:ticket/tickets} and gets {d} off the total. {who} and {other} pay the same amount. What is the regular price
        of one ticket?
      example: 1/2 (x + 8) = 2x - 5
    - asks: [x]
      equations: [p*(k*x + c) = t]
      quantities: {t: money, k: count 2..12, x: money 2..60}
      text: >-
        A bill is for {k} tickets and {c} worth of snacks. {who}'s share is {p} of the bill, so {who.they} pays {t}.
        What does one ticket cost?
      example: 1/2 (4x + 6) = 13

- id: shared-bills
  situation: two bills shared equally
  topic: money
  quantities: {a: money 1..60, b: count 2..12, d: count 2..12, x: money 6..200, share: money}
  stories:
    - asks: [x]
      equations: [(x + a)/b = (x + c)/d]
      quantities: {c: money 1..60}
      derived: {share: (x + a)/b}
      text: >-
        Two groups each rent a boat for the same price. One group of {b} friends also buys {a} worth of snacks, and the
        other group of {d} buys {c} worth. Each group splits its bill equally, and everyone pays the same. What is the
        price of a boat rental?
      example: (x + 4)/3 = (x + 12)/5
    - asks: [x]
      equations: [(x + a)/b = (x - c)/d]
      quantities: {c: money 1..60}
      derived: {share: (x + a)/b}
      text: >-
        Two groups each rent a boat at the same price. One group of {b} friends pays a {a} late fee, and the other group
        of {d} gets {c} off. Each group splits its bill equally, and everyone pays the same. What is the price of a boat
        rental?
      example: (x + 6)/4 = (x - 2)/2
    - asks: [x]
      equations: [(k*x + a)/b = t]
      quantities: {k: count 2..12, t: money, x: money 4..30}
      derived: {share: t}
      text: >-
        A group of {b} friends orders {k} pizzas and {a} worth of drinks. They split the bill equally, and each pays
        {t}. What does one pizza cost?
      example: (2x + 6)/4 = 9
    - asks: [x]
      equations: [(k*x - a)/b = t]
      quantities: {k: count 2..12, t: money, x: money 4..30}
      derived: {share: t}
      text: >-
        A group of {b} friends orders {k} pizzas and uses a coupon for {a} off. They split the bill equally, and each
        pays {t}. What is the price of one pizza?
      example: (3x - 6)/4 = 6

- id: two-orders
  situation: two orders with the same total
  topic: money
  may_be_one: [a, b, d]
  cast: {who: person, other: person, thing: [notebook/notebooks, sketchbook/sketchbooks, binder/binders, plant/plants]}
  quantities: {a: count 1..20, b: count 1..20, d: count 1..20, c: money 1..40, e: money 1..60, x: money 1..12, y: money}
  stories:
    - asks: [x]
      equations: [a*x + b*x + c = d*x + e]
      derived: {y: a*x + b*x + c}
      text: >-
        {who} buys {a:thing} on Monday and {b} on Tuesday. {who} also spends {c} on other things. {other} buys {d:thing}
        and spends {e} on other things. They spend the same amount. What is the regular price of one {thing}?
      example: 4x + 2x + 5 = 2x + 37
    - asks: [x]
      equations: [a*x + b*x + c = d*x - e]
      derived: {y: a*x + b*x + c}
      text: >-
        {who} buys {a:thing} on Monday and {b} on Tuesday. {who} also spends {c} on other things. {other} buys {d:thing}
        and gets a discount of {e} in all. They spend the same amount. What is the regular price of one {thing}?
      example: 3x + 2x + 5 = 6x - 3
    - asks: [x]
      equations: [a*x + b*x - c = d*x + e]
      derived: {y: a*x + b*x - c}
      text: >-
        {who} buys {a:thing} on Monday and {b} on Tuesday. {who} also gets a discount of {c} in all. {other} buys
        {d:thing} and spends {e} on other things. They spend the same amount. What is the regular price of one {thing}?
      example: 4x + 3x - 5 = 2x + 35
    - asks: [x]
      equations: [a*x - b*x + c = d*x + e]
      derived: {y: a*x - b*x + c}
      require: [a > b]
      text: >-
        {who} buys {a:thing} and returns {b} for a refund. {who} also spends {c} on other things. {other} buys {d:thing}
        and spends {e} on other things. They spend the same amount. What is the regular price of one {thing}?
      example: 8x - 3x + 4 = 2x + 19
    - asks: [x]
      equations: [a*x - b*x + c = d*x - e]
      derived: {y: a*x - b*x + c}
      require: [a > b]
      text: >-
        {who} buys {a:thing} and returns {b} for a refund. {who} also spends {c} on other things. {other} buys {d:thing}
        and gets a discount of {e} in all. They spend the same amount. What is the regular price of one {thing}?
      example: 8x - 3x + 4 = 7x - 6
    - asks: [x]
      equations: [a*x - b*x - c = d*x + e]
      derived: {y: a*x - b*x - c}
      require: [a > b]
      text: >-
        {who} buys {a:thing} and returns {b} for a refund. {who} also gets a discount of {c} in all. {other} buys
        {d:thing} and spends {e} on other things. They spend the same amount. What is the regular price of one {thing}?
      example: 8x - 3x - 4 = 2x + 11

- id: change-with-brackets
  situation: what is left after a purchase
  topic: money
  cast: {who: person, thing: [book/books, mug/mugs, puzzle/puzzles, plant/plants]}
  quantities: {a: count 2..20, b: money 0.25..15, m: money, t: money, x: money 2..45}
  stories:
    - asks: [x]
      equations: [m - a*(x - b) = t]
      require: [x > b]
      text: >-
        {who} has {m} and buys {a:thing} on sale at {b} off each. {who} has {t} left. What is the regular price of one
        {thing}?
      example: 50 - 3(x - 2) = 35
    - asks: [x]
      equations: [m - a*(x + b) = t]
      require: [x > b]
      text: >-
        {who} has {m} and buys {a:thing}, each with a {b} gift bag. {who} has {t} left. What does one {thing} cost
        without the bag?
      example: 40 - 2(x + 1) = 24
    - asks: [x]
      equations: [a*(k*x + b) = d*(x + e)]
      cast: {thing: [toy/toys, puzzle/puzzles, book/books]}
      quantities: {k: count 2..10, d: count 2..20, e: money 0.25..15, x: money 1..25}
      text: >-
        {who} makes {a} gift bags, each with {k:thing} and {b} worth of candy. A friend makes {d} gift bags, each with
        one {thing} and {e} worth of candy. They spend the same amount. If every {thing} has the same price, what is
        that price?
      example: 4(2x + 1) = 3(x + 8)
    - asks: [x]
      equations: [a*(k*x + b) = d*(j*x + e)]
      cast: {thing: [toy/toys, puzzle/puzzles, book/books]}
      quantities: {k: count 2..10, j: count 2..10, d: count 2..20, e: money 0.25..15, x: money 1..25}
      text: >-
        {who} makes {a} gift bags, each with {k:thing} and {b} worth of candy. A friend makes {d} gift bags, each with
        {j:thing} and {e} worth of candy. They spend the same amount. If every {thing} has the same price, what is that
        price?
      example: 2(4x + 1) = 2(2x + 7)

- id: shares-of-equal-pay
  situation: shares of the same amount
  topic: money
  cast: {who: person, other: person}
  quantities: {a: count 2..12, b: count 2..12, p: count 2..11, c: money, d: money, x: money 4..3000}
  stories:
    - asks: [x]
      equations: [x/a + c = x - d]
      text: >-
        {who} and {other} earn the same amount. {who} saves 1/{a} of it, plus a gift of {c}. {other} spends {d} and
        saves the rest. They save the same amount. How much did each earn?
      example: x/4 + 3 = x - 6
    - asks: [x]
      equations: [p*x/a + c = x/b + d]
      require: [p < a]
      text: >-
        {who} and {other} earn the same amount. {who} saves {p}/{a} of it, plus a gift of {c}. {other} saves 1/{b} of
        it, plus a gift of {d}. They save the same amount. How much did each earn?
      example: 3x/4 + 2 = x/2 + 5
    - asks: [x]
      equations: [p*x/a + x/b = c]
      require: [p/a + 1/b < 1]
      text: >-
        {who} spends {p}/{a} of {who.their} savings on clothes and 1/{b} of the savings on books. Together these cost
        {c}. How much had {who.they} saved?
      example: 2x/3 + x/4 = 22
    - asks: [x]
      equations: [(x + c)/a = x - d]
      quantities: {x: money 4..40}
      text: >-
        A pizza and {c} worth of drinks are paid for equally by {a:words} friends. Each pays {d} less than the price of
        the pizza. What does the pizza cost?
      example: (x + 3)/2 = x - 1

- id: limits-with-brackets
  situation: a limit on a total
  topic: inequalities
  cast: {who: person, other: person}
  stories:
    - asks: [x]
      equations: [2*x + 2*(x + a) = t, 2*(x + x + a) = t]
      cast: {shape: rectangle}
      quantities: {x: measure shape.side, y: measure shape.side, a: measure shape, t: measure shape}
      derived: {y: x + a}
      bound: at most
      text: >-
        The length of a rectangular {shape} is to be {a} more than its width. Its perimeter must be at most {t}. How
        wide can it be?
      example: 2x + 2(x + 5) <= 70
    - asks: ["x:lunch/lunches"]
      equations: [a*x + b*x = t]
      quantities: {a: money 1..8, b: money 2..15, t: money, x: count 2..100}
      require: [a < b]
      bound: at most
      text: >-
        A lunch is a {b} sandwich and a {a} drink. {who} wants to spend at most {t}. What is the greatest number of
        lunches that {who.they} can buy?
      example: 3x + 5x <= 64
    - asks: ["x:plant/plants"]
      equations: [a*x - b = c*x]
      may_be_one: [c]
      quantities: {a: money 2..25, c: money 1..25, b: money 2..600, x: count 2..300}
      require: [a > c]
      bound: at most
      text: >-
        {who} pays {b} for a stand at a fair and earns {a} on each plant sold. {other} has a free stand and earns {c} on
        each. Both sell the same number. What is the greatest number for which {who} ends up with no more than {other}?
      example: 6x - 10 <= 4x
    - asks: [x]
      equations: [a*(x + b) = c*x + d]
      may_be_one: [c]
      quantities: {a: count 2..12, c: count 1..12, b: money 0.5..6, d: money 1..40, x: money 3..45}
      require: [a > c]
      bound: at most
      text: >-
        {who} buys {a} tickets and pays a {b} fee on each. {other} buys {c:ticket/tickets} at the same price, with no
        fee, and spends {d} on snacks. For what ticket prices does {who} spend no more than {other}?
      example: 3(x + 2) <= 2x + 10
    - asks: [x]
      equations: [2*x + 2*(x + a) = t, 2*(x + x + a) = t]
      cast: {shape: rectangle}
      quantities: {x: measure shape.side, y: measure shape.side, a: measure shape, t: measure shape}
      derived: {y: x + a}
      bound: less than
      text: >-
        The length of a rectangular {shape} is to be {a} more than its width. Its perimeter must be less than {t}. What
        widths are possible?
      example: 2x + 2(x + 5) < 70
    - asks: ["x:lunch/lunches"]
      equations: [a*x + b*x = t]
      quantities: {a: money 1..8, b: money 2..15, t: money, x: count 2..100}
      require: [a < b]
      bound: less than
      text: >-
        A lunch is a {b} sandwich and a {a} drink. {who} wants to spend less than {t}. What is the greatest number of
        lunches that {who.they} can buy?
      example: 3x + 5x < 64
    - asks: ["x:plant/plants"]
      equations: [a*x - b = c*x]
      may_be_one: [c]
      quantities: {a: money 2..25, c: money 1..25, b: money 2..600, x: count 2..300}
      require: [a > c]
      bound: less than
      text: >-
        {who} pays {b} for a stand at a fair and earns {a} on each plant sold. {other} has a free stand and earns {c} on
        each. Both sell the same number. What is the greatest number for which {who} ends up with less than {other}?
      example: 6x - 10 < 4x
    - asks: [x]
      equations: [a*(x + b) = c*x + d]
      may_be_one: [c]
      quantities: {a: count 2..12, c: count 1..12, b: money 0.5..6, d: money 1..40, x: money 3..45}
      require: [a > c]
      bound: less than
      text: >-
        {who} buys {a} tickets and pays a {b} fee on each. {other} buys {c:ticket/tickets} at the same price, with no
        fee, and spends {d} on snacks. For what ticket prices does {who} spend less than {other}?
      example: 3(x + 2) < 2x + 10
    - asks: [x]
      equations: [2*x + 2*(x + a) = t, 2*(x + x + a) = t]
      cast: {shape: rectangle}
      quantities: {x: measure shape.side, y: measure shape.side, a: measure shape, t: measure shape}
      derived: {y: x + a}
      bound: at least
      text: >-
        The length of a rectangular {shape} is to be {a} more than its width. Its perimeter must be at least {t}. What
        widths are possible?
      example: 2x + 2(x + 5) >= 70
    - asks: ["x:lunch/lunches"]
      equations: [a*x + b*x = t]
      quantities: {a: money 1..8, b: money 2..15, t: money, x: count 2..100}
      require: [a < b]
      bound: at least
      text: >-
        A lunch is a {b} sandwich and a {a} drink. A cafe wants to take in at least {t} from lunches. What is the least
        number of lunches that it must sell?
      example: 3x + 5x >= 64
    - asks: ["x:plant/plants"]
      equations: [a*x - b = c*x]
      may_be_one: [c]
      quantities: {a: money 2..25, c: money 1..25, b: money 2..600, x: count 2..300}
      require: [a > c]
      bound: at least
      text: >-
        {who} pays {b} for a stand at a fair and earns {a} on each plant sold. {other} has a free stand and earns {c} on
        each. Both sell the same number. What is the least number for which {who} ends up with at least as much as
        {other}?
      example: 6x - 10 >= 4x
    - asks: [x]
      equations: [a*(x + b) = c*x + d]
      may_be_one: [c]
      quantities: {a: count 2..12, c: count 1..12, b: money 0.5..6, d: money 1..40, x: money 3..45}
      require: [a > c]
      bound: at least
      text: >-
        {who} buys {a} tickets and pays a {b} fee on each. {other} buys {c:ticket/tickets} at the same price, with no
        fee, and spends {d} on snacks. For what ticket prices does {who} spend at least as much as {other}?
      example: 3(x + 2) >= 2x + 10
    - asks: [x]
      equations: [2*x + 2*(x + a) = t, 2*(x + x + a) = t]
      cast: {shape: rectangle}
      quantities: {x: measure shape.side, y: measure shape.side, a: measure shape, t: measure shape}
      derived: {y: x + a}
      bound: more than
      text: >-
        The length of a rectangular {shape} is to be {a} more than its width. Its perimeter must be more than {t}. What
        widths are possible?
      example: 2x + 2(x + 5) > 70
    - asks: ["x:lunch/lunches"]
      equations: [a*x + b*x = t]
      quantities: {a: money 1..8, b: money 2..15, t: money, x: count 2..100}
      require: [a < b]
      bound: more than
      text: >-
        A lunch is a {b} sandwich and a {a} drink. A cafe wants to take in more than {t} from lunches. What is the least
        number of lunches that it must sell?
      example: 3x + 5x > 64
    - asks: ["x:plant/plants"]
      equations: [a*x - b = c*x]
      may_be_one: [c]
      quantities: {a: money 2..25, c: money 1..25, b: money 2..600, x: count 2..300}
      require: [a > c]
      bound: more than
      text: >-
        {who} pays {b} for a stand at a fair and earns {a} on each plant sold. {other} has a free stand and earns {c} on
        each. Both sell the same number. What is the least number for which {who} ends up with more than {other}?
      example: 6x - 10 > 4x
    - asks: [x]
      equations: [a*(x + b) = c*x + d]
      may_be_one: [c]
      quantities: {a: count 2..12, c: count 1..12, b: money 0.5..6, d: money 1..40, x: money 3..45}
      require: [a > c]
      bound: more than
      text: >-
        {who} buys {a} tickets and pays a {b} fee on each. {other} buys {c:ticket/tickets} at the same price, with no
        fee, and spends {d} on snacks. For what ticket prices does {who} spend more than {other}?
      example: 3(x + 2) > 2x + 10

- id: tickets-with-brackets
  situation: a price that is raised or cut
  topic: money
  cast: {who: person, other: person}
  quantities: {a: count 2..15, d: count 2..15, b: money 1..20, x: money 4..90}
  grade: 7
  stories:
    - asks: [x]
      equations: [a*(x + b) = d*(x - e)]
      quantities: {e: money 1..12}
      require: [2*e < x]
      text: >-
        At a concert, a front seat costs {b} more than a regular seat. A balcony seat costs {e} less than a regular
        seat. The cost of {a} front seats equals the cost of {d} balcony seats. What does a regular seat cost?
      example: 4(x + 2) = 6(x - 1)
    - asks: [x]
      equations: [a*(x + b) = d*(x + e)]
      quantities: {e: money 0.5..20}
      require: [b <= 6]
      text: >-
        One group buys {a} tickets and adds a {b} snack to each. Another buys {d} tickets at the same price and adds a
        {e} snack pack to each. The groups spend the same amount. What does one ticket cost?
      example: 4(x + 3) = 3(x + 7)
    - asks: [x]
      equations: [a*(x - b) = d*(x - e)]
      quantities: {e: money 1..20}
      require: [3*e < 2*x, 3*b < 2*x]
      text: >-
        {who} buys {a} shirts at {b} off each. {other} buys {d} of the same shirts at {e} off each. They spend the same
        amount. What is the regular price of a shirt?
      example: 4(x - 3) = 5(x - 5)
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      quantities: {e: money 1..60}
      require: [b <= 8, e >= 3]
      text: >-
        One group buys {a} tickets and a {b} snack for each ticket. Another buys {d} tickets at the same price and pays
        {e} for parking. The groups spend the same amount. What does one ticket cost?
      example: 4(x + 5) = 5x + 8
    - asks: [x]
      equations: [a*(x + b) = d*x - e]
      quantities: {e: money 1..40}
      require: [b <= 8]
      text: >-
        One group buys {a} tickets and a {b} snack for each ticket. Another buys {d} tickets at the same price and gets
        {e} off the total. The groups spend the same amount. What does one ticket cost?
      example: 3(x + 4) = 5x - 6
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      quantities: {e: money 1..40}
      require: [2*b < x, e >= 3]
      text: >-
        One group buys {a} tickets and gets {b} off each. Another buys {d} tickets at the regular price and pays {e} for
        parking. The groups spend the same amount. What is the regular price of a ticket?
      example: 3(x - 4) = 2x + 5
    - asks: [x]
      equations: [a*(x + b) + c = t]
      quantities: {c: money 1..40, t: money}
      require: [b <= 8]
      text: >-
        A group of {a} friends goes to a show. Each buys a ticket and a {b} snack. Parking costs {c}, and they spend {t}
        in all. What does one ticket cost?
      example: 4(x + 3) + 5 = 49

- id: equal-shares-of-two-bills
  situation: equal shares of two bills
  topic: money
  quantities: {a: count 2..12, d: count 2..12, b: money 2..40, e: money 2..40, x: money 20..300}
  grade: 8
  stories:
    - asks: [x]
      equations: [(x + b)/a = (x - e)/d]
      text: >-
        Two groups have the same restaurant bill. One adds a {b} tip and splits the total {a} ways. The other uses a {e}
        coupon and splits the rest {d} ways. Everyone pays the same amount. How much is each bill?
      example: (x + 6)/4 = (x - 3)/3
    - asks: [x]
      equations: [(x + b)/a = (x - e)/d]
      quantities: {x: measure 2..200 foot, b: measure 0.5..60 foot, e: measure 0.5..60 foot}
      text: >-
        A red rope is {b} longer than a white rope, and a blue rope is {e} shorter than the white one. The red rope is
        cut into {a} equal pieces and the blue into {d}. All the pieces are the same length. How long is the white rope?
      example: (x + 3)/4 = (x - 1)/2

- id: ticket-limits-with-brackets
  situation: comparing two purchases
  topic: inequalities
  quantities: {a: count 2..15, d: count 2..15, b: money 1..20, e: money 3..40, x: money 4..90}
  require: [a > d]
  grade: 8
  stories:
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      bound: less than
      require: [2*b < x]
      text: >-
        One group buys {a} tickets and gets {b} off each. Another buys {d} tickets at the regular price and pays {e} for
        parking. For what regular prices does the first group spend less than the second?
      example: 3(x - 2) < 2x + 9
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      bound: at most
      require: [2*b < x]
      text: >-
        One group buys {a} tickets and gets {b} off each. Another buys {d} tickets at the regular price and pays {e} for
        parking. For what regular prices does the first group spend no more than the second?
      example: 3(x - 2) <= 2x + 9
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      bound: more than
      require: [2*b < x]
      text: >-
        One group buys {a} tickets and gets {b} off each. Another buys {d} tickets at the regular price and pays {e} for
        parking. For what regular prices does the first group spend more than the second?
      example: 3(x - 2) > 2x + 9
    - asks: [x]
      equations: [a*(x - b) = d*x + e]
      bound: at least
      require: [2*b < x]
      text: >-
        One group buys {a} tickets and gets {b} off each. Another buys {d} tickets at the regular price and pays {e} for
        parking. For what regular prices does the first group spend at least as much as the second?
      example: 3(x - 2) >= 2x + 9
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      bound: less than
      require: [b <= 8]
      text: >-
        One group buys {a} tickets and a {b} snack for each ticket. Another buys {d} tickets at the same price and pays
        {e} for parking. For what ticket prices does the first group spend less than the second?
      example: 4(x + 2) < 2x + 30
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      bound: at most
      require: [b <= 8]
      text: >-
        One group buys {a} tickets and a {b} snack for each ticket. Another buys {d} tickets at the same price and pays
        {e} for parking. For what ticket prices does the first group spend no more than the second?
      example: 4(x + 2) <= 2x + 30
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      bound: more than
      require: [b <= 8]
      text: >-
        One group buys {a} tickets and a {b} snack for each ticket. Another buys {d} tickets at the same price and pays
        {e} for parking. For what ticket prices does the first group spend more than the second?
      example: 4(x + 2) > 2x + 30
    - asks: [x]
      equations: [a*(x + b) = d*x + e]
      bound: at least
      require: [b <= 8]
      text: >-
        One group buys {a} tickets and a {b} snack for each ticket. Another buys {d} tickets at the same price and pays
        {e} for parking. For what ticket prices does the first group spend at least as much as the second?
      example: 4(x + 2) >= 2x + 30
