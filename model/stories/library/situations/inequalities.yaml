- id: limit-on-a-sum
  situation: a limit on a sum
  topic: inequalities
  grade: 6
  equations: [x + b = t]
  cast: {who: person}
  stories:
    - asks: [x]
      bound: at least
      quantities: {x: money, b: money 1..5000, t: money 3..9000}
      text: >-
        {who} has saved {b} and wants to have at least {t}. How much more money must {who.they} save?
      example: x + 15 >= 40
    - asks: [x]
      bound: more than
      quantities: {x: money, b: money 1..5000, t: money 3..9000}
      text: >-
        {who} has saved {b} and wants to have more than {t}. How much more money must {who.they} save?
      example: x + 15 > 40
    - asks: ["x:point/points"]
      bound: at least
      quantities: {x: count, b: count, t: count 3..5000}
      text: >-
        {who} has {b:point/points} and needs a total of at least {t} to win a prize. What is the least number of points
        that {who.they} still needs?
      example: x + 7 >= 12
    - asks: ["x:point/points"]
      bound: more than
      quantities: {x: count, b: count, t: count 3..5000}
      text: >-
        {who} has {b:point/points} and needs a total of more than {t} to win a prize. What is the least number of points
        that {who.they} still needs?
      example: x + 7 > 12
    - asks: [x]
      bound: at most
      cast: {bag: [suitcase, box]}
      quantities: {x: measure 0.05..90 pound, b: measure 0.2..90 pound, t: measure 2..100 pound}
      text: >-
        A packed {bag} must weigh at most {t}. It weighs {b} so far. How much weight can be added?
      example: x + 12 <= 50
    - asks: [x]
      bound: less than
      cast: {bag: [suitcase, box]}
      quantities: {x: measure 0.05..90 pound, b: measure 0.2..90 pound, t: measure 2..100 pound}
      text: >-
        A packed {bag} must weigh less than {t}. It weighs {b} so far. How much weight can be added?
      example: x + 12 < 50
    - asks: [x]
      bound: at most
      quantities: {x: money, b: money, t: money 5..2000}
      text: >-
        {who} wants to spend at most {t} on a shopping trip and has already spent {b}. How much more can {who.they}
        spend?
      example: x + 8.50 <= 200
    - asks: [x]
      bound: less than
      quantities: {x: money, b: money, t: money 5..2000}
      text: >-
        {who} wants to spend less than {t} on a shopping trip and has already spent {b}. How much more can {who.they}
        spend?
      example: x + 8.50 < 200
    - asks: [x]
      bound: at least
      quantities: {x: signed -40..0 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..35 degree/degrees}
      text: >-
        The temperature rose {b} during the morning. It was then at least {t}. What could the temperature have been
        before it rose?
      example: x + 9 >= 2
    - asks: [x]
      bound: more than
      quantities: {x: signed -40..0 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..35 degree/degrees}
      text: >-
        The temperature rose {b} during the morning. It was then above {t}. What could the temperature have been before
        it rose?
      example: x + 9 > 2
    - asks: [x]
      bound: at most
      quantities: {x: signed -40..0 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..35 degree/degrees}
      text: >-
        The temperature rose {b} during the morning. It was then at most {t}. What could the temperature have been
        before it rose?
      example: x + 9 <= 2
    - asks: [x]
      bound: less than
      quantities: {x: signed -40..0 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..35 degree/degrees}
      text: >-
        The temperature rose {b} during the morning. It was then below {t}. What could the temperature have been before
        it rose?
      example: x + 9 < 2
    - asks: ["x:item"]
      bound: at least
      cast: {item: item}
      quantities: {x: count, b: count, t: count item.count}
      text: >-
        {who} has {b:item} and needs at least {t} in all. What is the least number that {who.they} still needs?
      example: x + 12 >= 30
    - asks: ["x:item"]
      bound: more than
      cast: {item: item}
      quantities: {x: count, b: count, t: count item.count}
      prefer: seldom
      text: >-
        {who} has {b:item} and wants to have more than {t} in all. What is the least number that {who.they} still needs?
      example: x + 12 > 30
    - asks: ["x:group.member"]
      bound: at most
      cast: {group: group}
      quantities: {x: count, b: count group.count, t: count group.count}
      text: >-
        {group} has {b:group.member} and has room for at most {t}. What is the greatest number of {group.member+} that
        can still join?
      example: x + 12 <= 30
    - asks: ["x:group.member"]
      bound: less than
      cast: {group: group}
      quantities: {x: count, b: count group.count, t: count group.count}
      text: >-
        {group} has {b:group.member} and must have fewer than {t}. What is the greatest number of {group.member+} that
        can still join?
      example: x + 12 < 30

- id: limit-on-a-difference
  situation: a limit on what is left
  topic: inequalities
  grade: 6
  equations: [x - b = t]
  cast: {who: person}
  stories:
    - asks: [x]
      bound: at least
      quantities: {x: money, b: money 1..300, t: money 0.5..5000}
      text: >-
        After spending {b} on a gift, {who} has at least {t} left. How much money could {who.they} have had at first?
      example: x - 12 >= 30
    - asks: [x]
      bound: more than
      quantities: {x: money, b: money 1..300, t: money 0.5..5000}
      text: >-
        After spending {b} on a gift, {who} has more than {t} left. How much money could {who.they} have had at first?
      example: x - 12 > 30
    - asks: [x]
      bound: at most
      cast: {goods: goods}
      quantities: {x: money goods.price, b: money 0.5..100, t: money}
      text: >-
        {who} has a coupon for {b} off a {goods} and wants to pay at most {t}. What can the price be before the coupon?
      example: x - 5 <= 20
    - asks: [x]
      bound: less than
      cast: {goods: goods}
      quantities: {x: money goods.price, b: money 0.5..100, t: money}
      text: >-
        {who} has a coupon for {b} off a {goods} and wants to pay less than {t}. What can the price be before the
        coupon?
      example: x - 5 < 20
    - asks: [x]
      bound: at least
      quantities: {x: signed -35..35 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..0 degree/degrees}
      text: >-
        The temperature dropped {b} overnight. It was then at least {t}. What could the temperature have been before the
        drop?
      example: x - 6 >= -2
    - asks: [x]
      bound: more than
      quantities: {x: signed -35..35 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..0 degree/degrees}
      text: >-
        The temperature dropped {b} overnight. It was then above {t}. What could the temperature have been before the
        drop?
      example: x - 6 > -2
    - asks: [x]
      bound: at most
      quantities: {x: signed -35..35 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..0 degree/degrees}
      text: >-
        The temperature dropped {b} overnight. It was then at most {t}. What could the temperature have been before the
        drop?
      example: x - 6 <= -2
    - asks: [x]
      bound: less than
      quantities: {x: signed -35..35 degree/degrees, b: measure 0.1..35 degree/degrees, t: signed -40..0 degree/degrees}
      text: >-
        The temperature dropped {b} overnight. It was then below {t}. What could the temperature have been before the
        drop?
      example: x - 6 < -2
    - asks: [x]
      bound: at most
      equations: [b - x = t]
      quantities: {x: money, b: money 3..5000, t: money}
      text: >-
        {who} has {b} and wants to keep at least {t}. How much can {who.they} spend?
      example: 50 - x >= 20
    - asks: [x]
      bound: less than
      equations: [b - x = t]
      quantities: {x: money, b: money 3..5000, t: money}
      text: >-
        {who} has {b} and wants to keep more than {t}. How much can {who.they} spend?
      example: 50 - x > 20
    - asks: [x]
      bound: at least
      equations: [b - x = t]
      quantities: {x: money, b: money 3..5000, t: money}
      text: >-
        {who} owes {b} and wants to owe at most {t}. How much must {who.they} pay back?
      example: 50 - x <= 20
    - asks: [x]
      bound: more than
      equations: [b - x = t]
      quantities: {x: money, b: money 3..5000, t: money}
      text: >-
        {who} owes {b} and wants to owe less than {t}. How much must {who.they} pay back?
      example: 50 - x < 20

- id: limit-on-a-product
  situation: a limit on equal amounts
  topic: inequalities
  grade: 6
  equations: [r*n = t]
  cast: {who: person}
  stories:
    - asks: ["n:goods"]
      bound: at most
      cast: {goods: goods}
      quantities: {r: money goods.price, n: count goods.count, t: money}
      text: >-
        {goods+} cost {r} each. {who} wants to spend at most {t}. What is the greatest number of {goods+} that
        {who.they} can buy?
      example: 6x <= 45
    - asks: ["n:goods"]
      bound: less than
      cast: {goods: goods}
      quantities: {r: money goods.price, n: count goods.count, t: money}
      text: >-
        {goods+} cost {r} each. {who} wants to spend less than {t}. What is the greatest number of {goods+} that
        {who.they} can buy?
      example: 6x < 45
    - asks: ["n:box/boxes"]
      bound: at most
      quantities: {r: measure 10..150 pound, n: count 4..90, t: measure 300..6000 pound}
      text: >-
        The load on a freight elevator must be at most {t}. Each box weighs {r}. What is the greatest number of boxes
        that it can carry?
      example: 40x <= 1000
    - asks: ["n:box/boxes"]
      bound: less than
      quantities: {r: measure 10..150 pound, n: count 4..90, t: measure 300..6000 pound}
      text: >-
        The load on a freight elevator must be less than {t}. Each box weighs {r}. What is the greatest number of boxes
        that it can carry?
      example: 40x < 1000
    - asks: ["n:job.use"]
      bound: at least
      cast: {job: job}
      quantities: {r: money job.rate, n: count job.count, t: money}
      text: >-
        {who} earns {r} per {job.use} by {job.doing} and wants to earn at least {t}. What is the least whole number of
        {job.use+} needed?
      example: 12x >= 100
    - asks: ["n:job.use"]
      bound: more than
      cast: {job: job}
      quantities: {r: money job.rate, n: count job.count, t: money}
      text: >-
        {who} earns {r} per {job.use} by {job.doing} and wants to earn more than {t}. What is the least whole number of
        {job.use+} needed?
      example: 12x > 100
    - asks: ["n:item.box"]
      bound: at least
      cast: {item: item}
      quantities: {r: count item.per_box, n: count 2..90, t: count item.count}
      text: >-
        {item+} come in {item.box+} of {r}. {who} needs at least {t:item}. What is the least number of {item.box+} that
        {who.they} must get?
      example: 8x >= 60
    - asks: ["n:item.box"]
      bound: more than
      cast: {item: item}
      quantities: {r: count item.per_box, n: count 2..90, t: count item.count}
      text: >-
        {item+} come in {item.box+} of {r}. {who} needs more than {t:item}. What is the least number of {item.box+} that
        {who.they} must get?
      example: 8x > 60
    - asks: [n]
      bound: at least
      quantities: {r: part 0.05..0.9, n: money 3..9000, t: money}
      text: >-
        {who} saves {r} of all the money that {who.they} earns. {who.they} wants to save at least {t}. How much must
        {who.they} earn?
      example: 2/3 x >= 12
    - asks: [n]
      bound: more than
      quantities: {r: part 0.05..0.9, n: money 3..9000, t: money}
      text: >-
        {who} saves {r} of all the money that {who.they} earns. {who.they} wants to save more than {t}. How much must
        {who.they} earn?
      example: 2/3 x > 12
    - asks: [n]
      bound: at most
      quantities: {r: part 0.05..0.9, n: money 3..600, t: money}
      text: >-
        {who} will pay {r} of the cost of a gift and wants to pay at most {t}. How much can the gift cost?
      example: 1/4 x <= 12
    - asks: [n]
      bound: less than
      quantities: {r: part 0.05..0.9, n: money 3..600, t: money}
      text: >-
        {who} will pay {r} of the cost of a gift and wants to pay less than {t}. How much can the gift cost?
      example: 1/4 x < 12
    - asks: [n]
      bound: at least
      quantities: {r: signed -9..-0.1 degree/degrees, n: measure 0.5..16 hour, t: signed -45..0 degree/degrees}
      text: >-
        The temperature is now zero degrees and changes by {r} each hour. After how many hours will it be {t} or colder?
        Give all the possible times as an inequality.
      example: -3x <= -12
    - asks: [n]
      bound: more than
      quantities: {r: signed -9..-0.1 degree/degrees, n: measure 0.5..16 hour, t: signed -45..0 degree/degrees}
      text: >-
        The temperature is now zero degrees and changes by {r} each hour. After how many hours will it be below {t}?
        Give all the possible times as an inequality.
      example: -3x < -12
    - asks: [n]
      bound: at most
      quantities: {r: signed -150..-1 foot, n: measure 1..90 minute, t: signed -3000..-5 foot}
      text: >-
        A submarine starts at sea level, and its elevation changes by {r} each minute. Its elevation must stay at or
        above {t}. For how many minutes can it dive?
      example: -5x >= -40
    - asks: [n]
      bound: less than
      quantities: {r: signed -150..-1 foot, n: measure 1..90 minute, t: signed -3000..-5 foot}
      text: >-
        A submarine starts at sea level, and its elevation changes by {r} each minute. Its elevation must stay above
        {t}. For how many minutes can it dive?
      example: -5x > -40
    - asks: [r]
      bound: at most
      quantities: {r: signed -200..-0.1 point/points, n: count 2..15, t: signed -2000..0 point/points}
      text: >-
        {who} gets the same score in each of {n} rounds of a card game. {who.their} total is at most {t}. What could the
        score for each round be?
      example: 4x <= -20
    - asks: [r]
      bound: less than
      quantities: {r: signed -200..-0.1 point/points, n: count 2..15, t: signed -2000..0 point/points}
      text: >-
        {who} gets the same score in each of {n} rounds of a card game. {who.their} total is less than {t}. What could
        the score for each round be?
      example: 4x < -20
    - asks: [r]
      bound: at least
      quantities: {r: signed -200..-0.1 point/points, n: count 2..15, t: signed -2000..0 point/points}
      text: >-
        {who} gets the same score in each of {n} rounds of a card game. {who.their} total is at least {t}. What could
        the score for each round be?
      example: 4x >= -20
    - asks: [r]
      bound: more than
      quantities: {r: signed -200..-0.1 point/points, n: count 2..15, t: signed -2000..0 point/points}
      text: >-
        {who} gets the same score in each of {n} rounds of a card game. {who.their} total is more than {t}. What could
        the score for each round be?
      example: 4x > -20

- id: limit-on-a-share
  situation: a limit on an equal share
  topic: inequalities
  grade: 6
  equations: [x/n = t]
  cast: {who: person}
  quantities: {n: count 2..15}
  stories:
    - asks: [x]
      bound: at most
      quantities: {x: money, t: money 1..150}
      text: >-
        {n:words} friends will split the cost of a gift equally. Each wants to pay at most {t}. How much can the gift
        cost?
      example: x/4 <= 15
    - asks: [x]
      bound: less than
      quantities: {x: money, t: money 1..150}
      text: >-
        {n:words} friends will split the cost of a gift equally. Each wants to pay less than {t}. How much can the gift
        cost?
      example: x/4 < 15
    - asks: [x]
      bound: at least
      quantities: {x: money, t: money 1..500}
      text: >-
        {n:words} friends will share the money from a yard sale equally. Each wants to get at least {t}. How much money
        must the sale make?
      example: x/5 >= 20
    - asks: [x]
      bound: more than
      quantities: {x: money, t: money 1..500}
      text: >-
        {n:words} friends will share the money from a yard sale equally. Each wants to get more than {t}. How much money
        must the sale make?
      example: x/5 > 20
    - asks: [x]
      bound: at most
      quantities: {t: signed -200..-0.1 point/points, n: count 2..15, x: signed -2000..0 point/points}
      text: >-
        In a card game, a team's score is shared equally among its {n} players. Each player's share is at most {t}. What
        could the team's score be?
      example: x/4 <= -3
    - asks: [x]
      bound: less than
      quantities: {t: signed -200..-0.1 point/points, n: count 2..15, x: signed -2000..0 point/points}
      text: >-
        In a card game, a team's score is shared equally among its {n} players. Each player's share is less than {t}.
        What could the team's score be?
      example: x/4 < -3
    - asks: [x]
      bound: at least
      quantities: {t: signed -200..-0.1 point/points, n: count 2..15, x: signed -2000..0 point/points}
      text: >-
        In a card game, a team's score is shared equally among its {n} players. Each player's share is at least {t}.
        What could the team's score be?
      example: x/4 >= -3
    - asks: [x]
      bound: more than
      quantities: {t: signed -200..-0.1 point/points, n: count 2..15, x: signed -2000..0 point/points}
      text: >-
        In a card game, a team's score is shared equally among its {n} players. Each player's share is more than {t}.
        What could the team's score be?
      example: x/4 > -3
    - asks: [x]
      bound: at most
      equations: [x/n + b = t]
      quantities: {x: money 6..600, b: money 1..15, t: money}
      text: >-
        {n:words} friends will split a restaurant bill equally. {who} will add a {b} tip to {who.their} share and wants
        to pay at most {t}. How much can the whole bill be?
      example: x/4 + 3 <= 15
    - asks: [x]
      bound: less than
      equations: [x/n + b = t]
      quantities: {x: money 6..600, b: money 1..15, t: money}
      text: >-
        {n:words} friends will split a restaurant bill equally. {who} will add a {b} tip to {who.their} share and wants
        to pay less than {t}. How much can the whole bill be?
      example: x/4 + 3 < 15
    - asks: [x]
      bound: at least
      equations: [x/n + b = t]
      quantities: {x: money 4..2000, b: money 1..900, t: money}
      text: >-
        {n:words} friends will share the money from a yard sale equally. {who} already has {b} and wants to have at
        least {t}. How much money must the sale make?
      example: x/3 + 10 >= 25
    - asks: [x]
      bound: more than
      equations: [x/n + b = t]
      quantities: {x: money 4..2000, b: money 1..900, t: money}
      text: >-
        {n:words} friends will share the money from a yard sale equally. {who} already has {b} and wants to have more
        than {t}. How much money must the sale make?
      example: x/3 + 10 > 25
    - asks: [x]
      bound: at most
      equations: [x/n - b = t]
      quantities: {x: money 6..600, b: money 1..50, t: money}
      text: >-
        {n:words} friends will split a bill equally. {who} has a {b} gift card for {who.their} share and wants to pay at
        most {t} in cash. How much can the whole bill be?
      example: x/4 - 2 <= 10
    - asks: [x]
      bound: less than
      equations: [x/n - b = t]
      quantities: {x: money 6..600, b: money 1..50, t: money}
      text: >-
        {n:words} friends will split a bill equally. {who} has a {b} gift card for {who.their} share and wants to pay
        less than {t} in cash. How much can the whole bill be?
      example: x/4 - 2 < 10
    - asks: [x]
      bound: at least
      equations: [x/n - b = t]
      quantities: {x: money 6..2000, b: money 1..200, t: money}
      text: >-
        {n:words} friends will share the money from a car wash equally. {who} must repay {b} from {who.their} share and
        wants at least {t} left. How much money must the car wash make?
      example: x/4 - 5 >= 10
    - asks: [x]
      bound: more than
      equations: [x/n - b = t]
      quantities: {x: money 6..2000, b: money 1..200, t: money}
      text: >-
        {n:words} friends will share the money from a car wash equally. {who} must repay {b} from {who.their} share and
        wants more than {t} left. How much money must the car wash make?
      example: x/4 - 5 > 10

- id: budget
  situation: a start and a steady gain, within a limit
  topic: inequalities
  grade: 7
  equations: [r*n + s = t]
  cast: {who: person}
  stories:
    - asks: ["n:plan.use"]
      bound: less than
      cast: {plan: service}
      quantities: {r: money plan.rate, s: money plan.fee, n: count plan.count, t: money}
      text: >-
        {plan} charges a {s} {plan.fee_name} plus {r} per {plan.use}. {who} wants to spend less than {t}. What is the
        greatest whole number of {plan.use+} that {who.they} can pay for?
      example: 15 + 8x < 60
    - asks: ["n:goods"]
      bound: at most
      cast: {goods: goods}
      quantities: {r: money goods.price, s: money 1..25, n: count goods.count, t: money}
      text: >-
        {who} orders {goods+} for {r} each, plus {s} for delivery. {who.they} wants to spend at most {t}. What is the
        greatest number of {goods+} that {who.they} can order?
      example: 4x + 6 <= 40
    - asks: ["n:goods"]
      bound: less than
      cast: {goods: goods}
      quantities: {r: money goods.price, s: money 1..25, n: count goods.count, t: money}
      text: >-
        {who} orders {goods+} for {r} each, plus {s} for delivery. {who.they} wants to spend less than {t}. What is the
        greatest number of {goods+} that {who.they} can order?
      example: 4x + 6 < 40
    - asks: ["n:ride/rides"]
      bound: at most
      quantities: {r: money 0.5..8, s: money 2..35, n: count 2..30, t: money}
      text: >-
        A fair charges {s} to get in and {r} for each ride. {who} plans to spend at most {t}. What is the greatest
        number of rides that {who.they} can go on?
      example: 2.50x + 12 <= 30
    - asks: ["n:ride/rides"]
      bound: less than
      quantities: {r: money 0.5..8, s: money 2..35, n: count 2..30, t: money}
      text: >-
        A fair charges {s} to get in and {r} for each ride. {who} plans to spend less than {t}. What is the greatest
        number of rides that {who.they} can go on?
      example: 2.50x + 12 < 30
    - asks: ["n:box/boxes"]
      bound: at most
      quantities: {r: measure 10..120 pound, s: measure 110..260 pound, n: count 2..60, t: measure 400..5000 pound}
      text: >-
        The load on an elevator must be at most {t}. A worker who weighs {s} rides with boxes that weigh {r} each. What
        is the greatest number of boxes that can go along?
      example: 45x + 180 <= 1200
    - asks: ["n:box/boxes"]
      bound: less than
      quantities: {r: measure 10..120 pound, s: measure 110..260 pound, n: count 2..60, t: measure 400..5000 pound}
      text: >-
        The load on an elevator must be less than {t}. A worker who weighs {s} rides with boxes that weigh {r} each.
        What is the greatest number of boxes that can go along?
      example: 45x + 180 < 1200
    - asks: ["n:week/weeks"]
      bound: at least
      quantities: {r: money 2..200, s: money 1..3000, n: count 2..60, t: money}
      text: >-
        {who} has {s} and saves {r} each week. What is the least number of weeks after which {who.they} will have at
        least {t}?
      example: 15x + 40 >= 200
    - asks: ["n:week/weeks"]
      bound: more than
      quantities: {r: money 2..200, s: money 1..3000, n: count 2..60, t: money}
      text: >-
        {who} has {s} and saves {r} each week. What is the least number of weeks after which {who.they} will have more
        than {t}?
      example: 15x + 40 > 200
    - asks: ["n:sale/sales"]
      bound: at least
      quantities: {r: money 1..50, s: money 30..200, n: count 2..60, t: money}
      text: >-
        A salesperson earns {s} a day plus {r} for each sale. What is the least number of sales needed to earn at least
        {t} in a day?
      example: 3x + 50 >= 100
    - asks: ["n:sale/sales"]
      bound: more than
      quantities: {r: money 1..50, s: money 30..200, n: count 2..60, t: money}
      text: >-
        A salesperson earns {s} a day plus {r} for each sale. What is the least number of sales needed to earn more than
        {t} in a day?
      example: 3x + 50 > 100
    - asks: ["n:job.use"]
      bound: at least
      cast: {job: job}
      quantities: {r: money job.rate, s: money 2..900, n: count job.count, t: money}
      text: >-
        {who} has {s} and earns {r} per {job.use} by {job.doing}. What is the least whole number of {job.use+} that
        {who.they} needs in order to have at least {t}?
      example: 12x + 20 >= 150
    - asks: ["n:job.use"]
      bound: more than
      cast: {job: job}
      quantities: {r: money job.rate, s: money 2..900, n: count job.count, t: money}
      text: >-
        {who} has {s} and earns {r} per {job.use} by {job.doing}. What is the least whole number of {job.use+} that
        {who.they} needs in order to have more than {t}?
      example: 12x + 20 > 150
    - asks: [n]
      bound: at least
      quantities: {r: measure 0.1..6 inch, s: measure 0.5..40 inch, n: measure 1..30 week, t: measure 1..90 inch}
      text: >-
        A sunflower is {s} tall and grows {r} each week. After how many weeks will it be at least {t} tall? Give all the
        possible times as an inequality.
      example: 1/2 x + 3 >= 7
    - asks: [n]
      bound: more than
      quantities: {r: measure 0.1..6 inch, s: measure 0.5..40 inch, n: measure 1..30 week, t: measure 1..90 inch}
      text: >-
        A plant is {s} tall and grows {r} each week. After how many weeks will it be more than {t} tall? Give all the
        possible times as an inequality.
      example: 1/2 x + 3 > 7
    - asks: [n]
      bound: at most
      quantities:
        r: measure 0.1..8 gallon
        s: measure 0.5..50 gallon
        n: measure 1..90 minute
        t: measure 2..90 gallon
      text: >-
        A tub contains {s} of water, and a faucet adds {r} each minute. The tub must contain at most {t}. For how many
        minutes can the faucet run?
      example: 1/2 x + 3 <= 7
    - asks: [n]
      bound: less than
      quantities:
        r: measure 0.1..8 gallon
        s: measure 0.5..50 gallon
        n: measure 1..90 minute
        t: measure 2..90 gallon
      text: >-
        A tub contains {s} of water, and a faucet adds {r} each minute. The tub must contain less than {t}. For how many
        minutes can the faucet run?
      example: 1/2 x + 3 < 7

- id: limit-after-a-cost
  situation: equal amounts less a cost, within a limit
  topic: inequalities
  grade: 7
  equations: [r*n - d = t]
  cast: {who: person}
  stories:
    - asks: ["n:craft"]
      bound: at least
      cast: {craft: [bracelet/bracelets, candle/candles, key chain/key chains]}
      quantities: {r: money 0.5..25, d: money 2..500, n: count 2..300, t: money}
      text: >-
        {who} spends {d} on supplies and sells {craft+} for {r} each. What is the least number that {who.they} must sell
        for a profit of at least {t}?
      example: 5x - 20 >= 100
    - asks: ["n:craft"]
      bound: more than
      cast: {craft: [bracelet/bracelets, candle/candles, key chain/key chains]}
      quantities: {r: money 0.5..25, d: money 2..500, n: count 2..300, t: money}
      text: >-
        {who} spends {d} on supplies and sells {craft+} for {r} each. What is the least number that {who.they} must sell
        for a profit of more than {t}?
      example: 5x - 20 > 100
    - asks: ["n:ticket/tickets"]
      bound: at least
      cast: {event: event}
      quantities: {r: money event.price, d: money 40..90000, n: count event.count, t: money}
      text: >-
        Tickets to {event} cost {r} each, and expenses are {d}. What is the least number of tickets that must be sold
        for a profit of at least {t}?
      example: 8x - 300 >= 1000
    - asks: ["n:ticket/tickets"]
      bound: more than
      cast: {event: event}
      quantities: {r: money event.price, d: money 40..90000, n: count event.count, t: money}
      text: >-
        Tickets to {event} cost {r} each, and expenses are {d}. What is the least number of tickets that must be sold
        for a profit of more than {t}?
      example: 8x - 300 > 1000
    - asks: ["n:goods"]
      bound: at most
      cast: {goods: goods}
      quantities: {r: money goods.price, d: money 1..100, n: count goods.count, t: money}
      text: >-
        {goods+} cost {r} each. {who} has a coupon for {d} off the total and wants to pay at most {t}. What is the
        greatest number of {goods+} that {who.they} can buy?
      example: 6x - 5 <= 40
    - asks: ["n:goods"]
      bound: less than
      cast: {goods: goods}
      quantities: {r: money goods.price, d: money 1..100, n: count goods.count, t: money}
      text: >-
        {goods+} cost {r} each. {who} has a coupon for {d} off the total and wants to pay less than {t}. What is the
        greatest number of {goods+} that {who.they} can buy?
      example: 6x - 5 < 40

- id: limit-on-a-loss
  situation: a start and a steady loss, within a limit
  topic: inequalities
  grade: 7
  equations: [s - r*n = t]
  cast: {who: person}
  stories:
    - asks: ["n:week/weeks"]
      bound: at most
      quantities: {s: money 10..9000, r: money 1..300, n: count 2..60, t: money}
      text: >-
        {who} has {s} in savings and takes out {r} each week. {who.they} wants to keep at least {t}. What is the
        greatest number of weeks that {who.they} can do this?
      example: 500 - 25x >= 200
    - asks: ["n:week/weeks"]
      bound: less than
      quantities: {s: money 10..9000, r: money 1..300, n: count 2..60, t: money}
      text: >-
        {who} has {s} in savings and takes out {r} each week. {who.they} wants to keep more than {t}. What is the
        greatest number of weeks that {who.they} can do this?
      example: 500 - 25x > 200
    - asks: ["n:goods"]
      bound: at most
      cast: {goods: goods}
      quantities: {s: money, r: money goods.price, n: count goods.count, t: money}
      text: >-
        {who} has {s} and wants to have at least {t} left after shopping. {goods+} cost {r} each. What is the greatest
        number that {who.they} can buy?
      example: 50 - 6x >= 10
    - asks: ["n:goods"]
      bound: less than
      cast: {goods: goods}
      quantities: {s: money, r: money goods.price, n: count goods.count, t: money}
      text: >-
        {who} has {s} and wants to have more than {t} left after shopping. {goods+} cost {r} each. What is the greatest
        number that {who.they} can buy?
      example: 50 - 6x > 10
    - asks: ["n:week/weeks"]
      bound: at least
      quantities: {s: money 10..3000, r: money 1..200, n: count 2..60, t: money, k: number}
      derived: {k: t - r}
      text: >-
        {who} owes {s} and pays back {r} each week. What is the least number of weeks after which {who.they} will owe at
        most {t}?
      example: 200 - 15x <= 50
    - asks: ["n:week/weeks"]
      bound: more than
      quantities: {s: money 10..3000, r: money 1..200, n: count 2..60, t: money, k: number}
      derived: {k: t - r}
      text: >-
        {who} owes {s} and pays back {r} each week. What is the least number of weeks after which {who.they} will owe
        less than {t}?
      example: 200 - 15x < 50
    - asks: [n]
      bound: at least
      quantities:
        s: signed -30..60 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r} each hour. After how many hours will it be {t} or colder? Give all the
        possible times as an inequality.
      example: 10 - 3x <= -5
    - asks: [n]
      bound: more than
      quantities:
        s: signed -30..60 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r} each hour. After how many hours will it be below {t}? Give all the
        possible times as an inequality.
      example: 10 - 3x < -5
    - asks: [n]
      bound: at most
      quantities:
        s: signed -30..60 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r} each hour. For how many hours will it stay at or above {t}? Give all
        the possible times as an inequality.
      example: 10 - 3x >= 1
    - asks: [n]
      bound: less than
      quantities:
        s: signed -30..60 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r} each hour. For how many hours will it stay above {t}? Give all the
        possible times as an inequality.
      example: 10 - 3x > 1
    - asks: [n]
      bound: at least
      equations: [s + r*n = t]
      quantities:
        s: signed -30..60 degree/degrees
        r: signed -9..-0.1 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r:abs} each hour. After how many hours will it be {t} or colder? Give all
        the possible times as an inequality.
      example: -2x + 5 <= -9
    - asks: [n]
      bound: more than
      equations: [s + r*n = t]
      quantities:
        s: signed -30..60 degree/degrees
        r: signed -9..-0.1 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r:abs} each hour. After how many hours will it be below {t}? Give all the
        possible times as an inequality.
      example: -2x + 5 < -9
    - asks: [n]
      bound: at most
      equations: [s + r*n = t]
      quantities:
        s: signed -30..60 degree/degrees
        r: signed -9..-0.1 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r:abs} each hour. For how many hours will it stay at or above {t}? Give
        all the possible times as an inequality.
      example: -2x + 5 >= -9
    - asks: [n]
      bound: less than
      equations: [s + r*n = t]
      quantities:
        s: signed -30..60 degree/degrees
        r: signed -9..-0.1 degree/degrees
        n: measure 0.5..16 hour
        t: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r:abs} each hour. For how many hours will it stay above {t}? Give all the
        possible times as an inequality.
      example: -2x + 5 > -9

- id: limit-on-equal-sums
  situation: equal groups of a sum, within a limit
  topic: inequalities
  grade: 7
  cast: {who: person}
  quantities: {n: count 2..15, x: money, b: money, t: money}
  stories:
    - asks: [x]
      bound: at most
      equations: [n*(x + b) = t]
      quantities: {x: money 2..45, b: money 0.5..8}
      text: >-
        {n:words} friends will each buy the same meal and a {b} drink. They want to spend at most {t} in all. How much
        can one meal cost?
      example: 4(x + 3) <= 60
    - asks: [x]
      bound: less than
      equations: [n*(x + b) = t]
      quantities: {x: money 2..45, b: money 0.5..8}
      text: >-
        {n:words} friends will each buy the same meal and a {b} drink. They want to spend less than {t} in all. How much
        can one meal cost?
      example: 4(x + 3) < 60
    - asks: [x]
      bound: at least
      equations: [n*(x + b) = t]
      quantities: {x: measure 3..90 minute, b: measure 1..25 minute, t: measure 8..1500 minute}
      text: >-
        At each of {n} practices, {who} warms up for {b} and then runs for a set time. {who.they} wants at least {t} of
        exercise in all. How long must each run be?
      example: 5(x + 10) >= 200
    - asks: [x]
      bound: more than
      equations: [n*(x + b) = t]
      quantities: {x: measure 3..90 minute, b: measure 1..25 minute, t: measure 8..1500 minute}
      text: >-
        At each of {n} practices, {who} warms up for {b} and then runs for a set time. {who.they} wants more than {t} of
        exercise in all. How long must each run be?
      example: 5(x + 10) > 200
    - asks: [x]
      bound: at most
      equations: [n*(x - b) = t]
      cast: {goods: goods}
      quantities: {x: money goods.price}
      text: >-
        {who} buys {n} identical {goods+} and gets {b} off each. {who.they} wants to pay at most {t} in all. What can
        the regular price of one {goods} be?
      example: 3(x - 2) <= 30
    - asks: [x]
      bound: less than
      equations: [n*(x - b) = t]
      cast: {goods: goods}
      quantities: {x: money goods.price}
      text: >-
        {who} buys {n} identical {goods+} and gets {b} off each. {who.they} wants to pay less than {t} in all. What can
        the regular price of one {goods} be?
      example: 3(x - 2) < 30
    - asks: [x]
      bound: at least
      equations: [n*(x - b) = t]
      quantities: {n: count 2..200, x: money 2..40}
      text: >-
        {who} will sell {n} candles at one price. Each costs {b} to make. What must the price be for a total profit of
        at least {t}?
      example: 6(x - 2) >= 48
    - asks: [x]
      bound: more than
      equations: [n*(x - b) = t]
      quantities: {n: count 2..200, x: money 2..40}
      text: >-
        {who} will sell {n} candles at one price. Each costs {b} to make. What must the price be for a total profit of
        more than {t}?
      example: 6(x - 2) > 48

- id: limit-on-a-score
  situation: a multiplied score, within a limit
  topic: inequalities
  grade: 7
  cast: {who: person}
  quantities: {x: signed -500..500 point/points, b: count 1..200, t: signed -2000..2000 point/points}
  stories:
    - asks: [x]
      bound: at most
      equations: [k*x = t]
      quantities: {k: signed -12..-0.1}
      require: [x < 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. The new score is at least {t}. What could the score
        have been at first?
      example: -3x >= 12
    - asks: [x]
      bound: less than
      equations: [k*x = t]
      quantities: {k: signed -12..-0.1}
      require: [x < 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. The new score is more than {t}. What could the
        score have been at first?
      example: -3x > 12
    - asks: [x]
      bound: at least
      equations: [k*x = t]
      quantities: {k: signed -12..-0.1}
      require: [x < 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. The new score is at most {t}. What could the score
        have been at first?
      example: -3x <= 12
    - asks: [x]
      bound: more than
      equations: [k*x = t]
      quantities: {k: signed -12..-0.1}
      require: [x < 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. The new score is less than {t}. What could the
        score have been at first?
      example: -3x < 12
    - asks: [x]
      bound: at most
      equations: [x/k = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. The new score is at least {t}. What could the score
        have been at first?
      example: x/-3 >= 4
    - asks: [x]
      bound: less than
      equations: [x/k = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. The new score is more than {t}. What could the score
        have been at first?
      example: x/-3 > 4
    - asks: [x]
      bound: at least
      equations: [x/k = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. The new score is at most {t}. What could the score
        have been at first?
      example: x/-3 <= 4
    - asks: [x]
      bound: more than
      equations: [x/k = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. The new score is less than {t}. What could the score
        have been at first?
      example: x/-3 < 4
    - asks: [x]
      bound: at most
      equations: [k*x + b = t]
      quantities: {k: signed -12..-0.1}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        at least {t}. What could the score have been at first?
      example: -2x + 5 >= 13
    - asks: [x]
      bound: less than
      equations: [k*x + b = t]
      quantities: {k: signed -12..-0.1}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        more than {t}. What could the score have been at first?
      example: -2x + 5 > 13
    - asks: [x]
      bound: at least
      equations: [k*x + b = t]
      quantities: {k: signed -12..-0.1}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        at most {t}. What could the score have been at first?
      example: -2x + 5 <= 13
    - asks: [x]
      bound: more than
      equations: [k*x + b = t]
      quantities: {k: signed -12..-0.1}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        less than {t}. What could the score have been at first?
      example: -2x + 5 < 13
    - asks: [x]
      bound: at most
      equations: [k*x - b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with at least {t}. What could the score have been at first?
      example: -2x - 5 >= 13
    - asks: [x]
      bound: less than
      equations: [k*x - b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with more than {t}. What could the score have been at first?
      example: -2x - 5 > 13
    - asks: [x]
      bound: at least
      equations: [k*x - b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with at most {t}. What could the score have been at first?
      example: -2x - 5 <= 13
    - asks: [x]
      bound: more than
      equations: [k*x - b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with less than {t}. What could the score have been at first?
      example: -2x - 5 < 13
    - asks: [x]
      bound: at most
      equations: [s - k*x = t]
      quantities: {k: count 2..12, s: integer -300..300 point/points}
      require: [x <= 0]
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards {k} cards of equal value, the rest are
        worth at least {t}. What could each discarded card be worth?
      example: 5 - 2x >= 13
    - asks: [x]
      bound: less than
      equations: [s - k*x = t]
      quantities: {k: count 2..12, s: integer -300..300 point/points}
      require: [x <= 0]
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards {k} cards of equal value, the rest are
        worth more than {t}. What could each discarded card be worth?
      example: 5 - 2x > 13
    - asks: [x]
      bound: at least
      equations: [s - k*x = t]
      quantities: {k: count 2..12, s: integer -300..300 point/points}
      require: [x <= 0]
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards {k} cards of equal value, the rest are
        worth at most {t}. What could each discarded card be worth?
      example: 5 - 2x <= 13
    - asks: [x]
      bound: more than
      equations: [s - k*x = t]
      quantities: {k: count 2..12, s: integer -300..300 point/points}
      require: [x <= 0]
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards {k} cards of equal value, the rest are
        worth less than {t}. What could each discarded card be worth?
      example: 5 - 2x < 13
    - asks: [x]
      bound: at most
      equations: [k*x + b = t]
      quantities: {k: multiple 1.1..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        at most {t}. What could the score have been at first?
      example: 3x + 10 <= 1
    - asks: [x]
      bound: less than
      equations: [k*x + b = t]
      quantities: {k: multiple 1.1..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        less than {t}. What could the score have been at first?
      example: 3x + 10 < 1
    - asks: [x]
      bound: at least
      equations: [k*x + b = t]
      quantities: {k: multiple 1.1..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        at least {t}. What could the score have been at first?
      example: 3x + 10 >= 1
    - asks: [x]
      bound: more than
      equations: [k*x + b = t]
      quantities: {k: multiple 1.1..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        more than {t}. What could the score have been at first?
      example: 3x + 10 > 1
    - asks: [x]
      bound: at most
      equations: [k*x - b = t]
      quantities: {k: multiple 1.1..12}
      require: [t <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with at most {t}. What could the score have been at first?
      example: 3x - 4 <= -19
    - asks: [x]
      bound: less than
      equations: [k*x - b = t]
      quantities: {k: multiple 1.1..12}
      require: [t <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with less than {t}. What could the score have been at first?
      example: 3x - 4 < -19
    - asks: [x]
      bound: at least
      equations: [k*x - b = t]
      quantities: {k: multiple 1.1..12}
      require: [t <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with at least {t}. What could the score have been at first?
      example: 3x - 4 >= -19
    - asks: [x]
      bound: more than
      equations: [k*x - b = t]
      quantities: {k: multiple 1.1..12}
      require: [t <= 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with more than {t}. What could the score have been at first?
      example: 3x - 4 > -19
    - asks: [x]
      bound: at most
      equations: [-x = t]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. The new score is at least {t}. What could the
        score have been at first?
      example: -x >= 3
    - asks: [x]
      bound: less than
      equations: [-x = t]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. The new score is more than {t}. What could
        the score have been at first?
      example: -x > 3
    - asks: [x]
      bound: at least
      equations: [-x = t]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. The new score is at most {t}. What could the
        score have been at first?
      example: -x <= 3
    - asks: [x]
      bound: more than
      equations: [-x = t]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. The new score is less than {t}. What could
        the score have been at first?
      example: -x < 3
    - asks: [x]
      bound: at most
      equations: [b - x = t]
      require: [x*t <= 0]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. Then {who.they} wins {b:point/points} and
        ends with at least {t}. What could the score have been at first?
      example: 8 - x >= 12
    - asks: [x]
      bound: less than
      equations: [b - x = t]
      require: [x*t <= 0]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. Then {who.they} wins {b:point/points} and
        ends with more than {t}. What could the score have been at first?
      example: 8 - x > 12
    - asks: [x]
      bound: at least
      equations: [b - x = t]
      require: [x*t <= 0]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. Then {who.they} wins {b:point/points} and
        ends with at most {t}. What could the score have been at first?
      example: 8 - x <= 12
    - asks: [x]
      bound: more than
      equations: [b - x = t]
      require: [x*t <= 0]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. Then {who.they} wins {b:point/points} and
        ends with less than {t}. What could the score have been at first?
      example: 8 - x < 12
    - asks: [x]
      bound: at most
      equations: [x/k + b = t]
      quantities: {k: count 2..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with at
        most {t}. What could the score have been at first?
      example: x/2 + 5 <= 2
    - asks: [x]
      bound: less than
      equations: [x/k + b = t]
      quantities: {k: count 2..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        less than {t}. What could the score have been at first?
      example: x/2 + 5 < 2
    - asks: [x]
      bound: at least
      equations: [x/k + b = t]
      quantities: {k: count 2..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with at
        least {t}. What could the score have been at first?
      example: x/2 + 5 >= 2
    - asks: [x]
      bound: more than
      equations: [x/k + b = t]
      quantities: {k: count 2..12}
      require: [x <= 0]
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        more than {t}. What could the score have been at first?
      example: x/2 + 5 > 2
    - asks: [x]
      bound: at most
      equations: [x/k + b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with at
        least {t}. What could the score have been at first?
      example: x/-2 + 1 >= 4
    - asks: [x]
      bound: less than
      equations: [x/k + b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        more than {t}. What could the score have been at first?
      example: x/-2 + 1 > 4
    - asks: [x]
      bound: at least
      equations: [x/k + b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with at
        most {t}. What could the score have been at first?
      example: x/-2 + 1 <= 4
    - asks: [x]
      bound: more than
      equations: [x/k + b = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        less than {t}. What could the score have been at first?
      example: x/-2 + 1 < 4
    - asks: [x]
      bound: at most
      equations: [k*(x - b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} loses {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it at least {t}. What could the score have been at first?
      example: -2(x - 3) >= 10
    - asks: [x]
      bound: less than
      equations: [k*(x - b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} loses {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it more than {t}. What could the score have been at first?
      example: -2(x - 3) > 10
    - asks: [x]
      bound: at least
      equations: [k*(x - b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} loses {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it at most {t}. What could the score have been at first?
      example: -2(x - 3) <= 10
    - asks: [x]
      bound: more than
      equations: [k*(x - b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} loses {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it less than {t}. What could the score have been at first?
      example: -2(x - 3) < 10
    - asks: [x]
      bound: at most
      equations: [k*(x + b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it at least {t}. What could the score have been at first?
      example: -2(x + 3) >= 10
    - asks: [x]
      bound: less than
      equations: [k*(x + b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it more than {t}. What could the score have been at first?
      example: -2(x + 3) > 10
    - asks: [x]
      bound: at least
      equations: [k*(x + b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it at most {t}. What could the score have been at first?
      example: -2(x + 3) <= 10
    - asks: [x]
      bound: more than
      equations: [k*(x + b) = t]
      quantities: {k: signed -12..-0.1}
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it less than {t}. What could the score have been at first?
      example: -2(x + 3) < 10

- id: limit-on-a-pooled-share
  situation: a limit on an equal share
  topic: inequalities
  grade: 7
  equations: [(x + b)/n = t]
  quantities: {n: count 2..12, x: money 4..2000, b: money 1..300, t: money}
  stories:
    - asks: [x]
      bound: at most
      text: >-
        {n:words} friends will split the cost of a gift and {b} for wrapping and shipping equally. Each wants to pay at
        most {t}. How much can the gift cost?
      example: (x + 4)/2 <= 10
    - asks: [x]
      bound: less than
      text: >-
        {n:words} friends will split the cost of a gift and {b} for wrapping and shipping equally. Each wants to pay
        less than {t}. How much can the gift cost?
      example: (x + 4)/2 < 10
    - asks: [x]
      bound: at least
      text: >-
        {n:words} friends will share a {b} prize and their bake sale money equally. Each wants to get at least {t}. How
        much must the bake sale make?
      example: (x + 4)/2 >= 10
    - asks: [x]
      bound: more than
      text: >-
        {n:words} friends will share a {b} prize and their bake sale money equally. Each wants to get more than {t}. How
        much must the bake sale make?
      example: (x + 4)/2 > 10

- id: two-kinds-within-a-limit
  situation: two kinds, within a limit
  topic: inequalities
  equations: [k*p + r*n = t]
  cast: {who: person}
  quantities: {t: money}
  grade: 7
  stories:
    - asks: ["n:student ticket/student tickets"]
      quantities: {k: count 2..400, p: money 4..40, r: money 2..25, n: count 2..900}
      bound: at least
      require: [r < p]
      text: >-
        A school play has sold {k} adult tickets at {p} each. Student tickets cost {r} each. What is the least number of
        student tickets needed for total sales of at least {t}?
      example: 5(10) + 8y >= 210
    - asks: ["n:hour/hours"]
      quantities: {k: count 2..40, p: money 7..25, r: money 7..25, n: count 2..40}
      bound: at least
      text: >-
        {who} works {k} hours at a store for {p} per hour. Babysitting pays {r} per hour. What is the least whole number
        of hours that {who.they} must babysit to earn at least {t} in all?
      example: 12(8) + 15y >= 246
    - asks: ["n:student ticket/student tickets"]
      quantities: {k: count 2..400, p: money 4..40, r: money 2..25, n: count 2..900}
      bound: more than
      require: [r < p]
      text: >-
        A school play has sold {k} adult tickets at {p} each. Student tickets cost {r} each. What is the least number of
        student tickets needed for total sales of more than {t}?
      example: 5(10) + 8y > 210
    - asks: ["n:hour/hours"]
      quantities: {k: count 2..40, p: money 7..25, r: money 7..25, n: count 2..40}
      bound: more than
      text: >-
        {who} works {k} hours at a store for {p} per hour. Babysitting pays {r} per hour. What is the least whole number
        of hours that {who.they} must babysit to earn more than {t} in all?
      example: 12(8) + 15y > 246
    - asks: ["n:pizza/pizzas"]
      quantities: {k: count 2..30, p: money 2..12, r: money 7..25, n: count 2..30}
      bound: at most
      text: >-
        A club can spend at most {t} on a party. It buys {k} salads at {p} each. Pizzas cost {r} each. What is the
        greatest number of pizzas that it can buy?
      example: 12(8) + 15y <= 246
    - asks: ["n:pizza/pizzas"]
      quantities: {k: count 2..30, p: money 2..12, r: money 7..25, n: count 2..30}
      bound: less than
      text: >-
        A club must spend less than {t} on a party. It buys {k} salads at {p} each. Pizzas cost {r} each. What is the
        greatest number of pizzas that it can buy?
      example: 12(8) + 15y < 246
