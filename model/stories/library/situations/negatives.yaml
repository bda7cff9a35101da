- id: signed-rise
  situation: a rise from below zero
  topic: negative numbers
  grade: 6
  equations: [s + c = f]
  cast: {who: person}
  require: [s < 0]
  stories:
    - asks: [f]
      quantities: {s: signed -40..0 degree/degrees, c: measure 0.1..35 degree/degrees, f: signed -40..30 degree/degrees}
      text: >-
        At sunrise the temperature was {s}. By noon it had risen {c}. What was the temperature at noon?
      example: -5 + 12 = x
    - asks: [f]
      cast: {diver: [submarine, whale, sea turtle]}
      quantities: {s: signed -900..-4 foot, c: measure 1..900 foot, f: signed -900..0 foot}
      text: >-
        A {diver} is at an elevation of {s}, relative to sea level. It rises {c}. What is its new elevation?
      example: -45 + 20
    - asks: [f]
      quantities: {s: balance -2000..-1, c: money 2..5000, f: balance}
      text: >-
        {who}'s account balance is {s}. {who.they} deposits {c}. What is the new balance?
      example: -25.50 + 40
    - asks: [f]
      quantities: {s: integer -1000..0 point/points, c: count 1..2000, f: integer -1000..2000 point/points}
      text: >-
        {who} has a score of {s} in a [card|board|quiz] game. Then {who.they} wins {c:point/points}. What is {who.their}
        score now?
      example: -8 + 15
    - asks: [f]
      quantities: {s: signed -280..-10 foot, c: measure 20..9000 foot, f: signed -280..9000 foot}
      text: >-
        A trail starts in a desert valley at an elevation of {s}. It climbs {c}. At what elevation does it end?
      example: -120 + 450
    - asks: [f]
      quantities: {s: signed -20..0 inch, c: measure 0.05..20 inch, f: signed -20..20 inch}
      text: >-
        A gauge in a pond shows how far the water is above or below normal. Today it reads {s}. After a storm, the water
        rises {c}. What is the new reading?
      example: -3/4 + 1/2
    - asks: [s]
      quantities: {s: signed -40..0 degree/degrees, c: measure 0.1..35 degree/degrees, f: signed -40..30 degree/degrees}
      text: >-
        The temperature rose {c} during the morning and reached {f}. What was the temperature at the start of the
        morning?
      example: x + 9 = 2
    - asks: [s]
      quantities: {s: balance -2000..-1, c: money 2..5000, f: balance}
      text: >-
        After {who} deposits {c}, {who.their} account balance is {f}. What was the balance before the deposit?
      example: x + 35 = 10
    - asks: [s]
      quantities: {s: integer -1000..0 point/points, c: count 1..2000, f: integer -1000..2000 point/points}
      text: >-
        {who} wins {c:point/points} in the last round of a game and ends with {f}. What was {who.their} score before
        that round?
      example: x + 14 = -6
    - asks: [s]
      quantities: {s: signed -1500..-15 foot, c: measure 5..1500 foot, f: signed -1500..0 foot}
      text: >-
        A submarine rises {c} to an elevation of {f}, relative to sea level. At what elevation did it start?
      example: x + 30 = -45
    - asks: [s]
      quantities: {s: signed -20..0 inch, c: measure 0.05..20 inch, f: signed -20..20 inch}
      text: >-
        A gauge in a pond shows how far the water is above or below normal. After the water rises {c}, it reads {f}.
        What was the reading before?
      example: x + 3/4 = 1/4
    - asks: [c]
      quantities: {s: signed -40..0 degree/degrees, c: measure 0.1..40 degree/degrees, f: signed -40..30 degree/degrees}
      text: >-
        The temperature went from {s} at sunrise to {f} at noon. How many degrees did it rise?
      example: -7 + x = 5
    - asks: [c]
      equations: [f - s = c]
      quantities: {s: signed -40..0 degree/degrees, c: measure 0.1..40 degree/degrees, f: signed -40..30 degree/degrees}
      text: >-
        On a winter day, the high temperature is {f} and the low is {s}. How many degrees warmer is the high than the
        low?
      example: -3 - (-8)
    - asks: [c]
      equations: [f - s = c]
      quantities: {s: signed -1500..-5 foot, c: measure 1..3000 foot, f: signed 3..1500 foot}
      text: >-
        A gull flies at an elevation of {f}. A whale swims directly below it at an elevation of {s}. How far apart are
        they?
      example: 120 - (-45)
    - asks: [c]
      quantities: {s: balance -2000..-1, c: money 2..5000, f: balance}
      text: >-
        {who}'s account balance was {s}. After a deposit, it is {f}. How much was the deposit?
      example: -20 + x = 35
    - asks: ["c:point/points"]
      equations: [f - s = c]
      cast: {friend: person}
      quantities: {s: integer -1000..0 point/points, c: count 1..2000, f: integer -1000..2000 point/points}
      text: >-
        At the end of a card game, {who} has {f} and {friend} has {s}. How many more points does {who} have than
        {friend}?
      example: 15 - (-10)
    - asks: [c]
      equations: [f - s = c]
      quantities: {s: signed -20..0 inch, c: measure 0.05..30 inch, f: signed -20..20 inch}
      text: >-
        A gauge in a pond shows how far the water is above or below normal. After a storm, the reading went from {s} to
        {f}. How far did the water rise?
      example: 1/2 - (-3/4)
    - asks: [c]
      equations: [f - s = c]
      quantities: {s: signed -1400..-10 foot, c: measure 1..31000 foot, f: signed 900..29100 foot}
      text: >-
        A mountain peak has an elevation of {f}. A valley floor has an elevation of {s}. How much higher is the peak
        than the valley floor?
      example: 14000 - (-282)

- id: signed-fall
  situation: a fall to below zero
  topic: negative numbers
  grade: 6
  equations: [s - c = f]
  cast: {who: person}
  require: [f < 0]
  stories:
    - asks: [f]
      quantities: {s: signed -35..30 degree/degrees, c: measure 0.1..35 degree/degrees, f: signed -45..0 degree/degrees}
      text: >-
        At sunset the temperature was {s}. By midnight it had dropped {c}. What was the temperature at midnight?
      example: 4 - 9
    - asks: [f]
      quantities: {s: balance -500..5000, c: money 2..6000, f: balance -2000..0}
      text: >-
        {who}'s account balance is {s}. A {c} payment is taken out of the account. What is the new balance?
      example: 30 - 45.50
    - asks: [f]
      cast: {diver: [submarine, whale, seal]}
      quantities: {s: signed -1200..-4 foot, c: measure 3..1200 foot, f: signed -1800..0 foot}
      text: >-
        A {diver} is at an elevation of {s}, relative to sea level. It dives {c} deeper. What is its new elevation?
      example: -15 - 20
    - asks: [f]
      quantities: {s: integer -1000..2000 point/points, c: count 1..2000, f: integer -2000..0 point/points}
      text: >-
        {who} has {s} in a [card|board|quiz] game. Then {who.they} loses {c:point/points}. What is {who.their} score
        now?
      example: 12 - 20
    - asks: [f]
      quantities: {s: signed -20..20 inch, c: measure 0.05..12 inch, f: signed -25..0 inch}
      prefer: seldom
      text: >-
        A gauge in a pond shows how far the water is above or below normal. Today it reads {s}. In a dry month, the
        water falls {c}. What is the new reading?
      example: 1/4 - 5/8
    - asks: [s]
      quantities: {s: signed -35..30 degree/degrees, c: measure 0.1..35 degree/degrees, f: signed -45..0 degree/degrees}
      text: >-
        The temperature dropped {c} overnight, to {f}. What was the temperature before the drop?
      example: x - 7 = -3
    - asks: [s]
      quantities: {s: balance -500..5000, c: money 2..6000, f: balance -2000..0}
      text: >-
        After a {c} payment, {who}'s account balance is {f}. What was the balance before the payment?
      example: x - 40 = -12.50
    - asks: [s]
      quantities: {s: integer -1000..2000 point/points, c: count 1..2000, f: integer -2000..0 point/points}
      text: >-
        {who} loses {c:point/points} in the last round of a game and ends with {f}. What was {who.their} score before
        that round?
      example: x - 15 = -22
    - asks: [s]
      quantities: {s: signed -20..20 inch, c: measure 0.05..12 inch, f: signed -25..0 inch}
      prefer: seldom
      text: >-
        A gauge in a pond shows how far the water is above or below normal. After the water falls {c}, it reads {f}.
        What was the reading before?
      example: x - 1/2 = -3/4
    - asks: [c]
      quantities: {s: signed -35..30 degree/degrees, c: measure 0.1..40 degree/degrees, f: signed -45..0 degree/degrees}
      text: >-
        The temperature fell from {s} to {f} overnight. How many degrees did it fall?
      example: 4 - x = -3
    - asks: [c]
      quantities: {s: balance -500..5000, c: money 2..6000, f: balance -2000..0}
      text: >-
        {who}'s account balance was {s}. After one payment, it is {f}. How much was the payment?
      example: 25 - x = -15

- id: signed-change
  situation: adding a negative change
  topic: negative numbers
  grade: 6
  equations: [s + c = f]
  cast: {who: person}
  require: [c < 0]
  stories:
    - asks: [f]
      quantities:
        s: integer -1000..1000 point/points
        c: integer -1000..0 point/points
        f: integer -2000..1000 point/points
      text: >-
        In a card game, {who} scores {s} in the first round and {c} in the second. What is {who.their} total score?
      example: -3 + (-8)
    - asks: [f]
      quantities: {s: signed -30..50 degree/degrees, c: signed -30..0 degree/degrees, f: signed -45..50 degree/degrees}
      text: >-
        The temperature is {s} at sunset. Overnight it changes by {c}. What is the temperature in the morning?
      example: 6.5 + (-9)
    - asks: [f]
      quantities: {s: signed -12..12 inch, c: signed -12..0 inch, f: signed -24..12 inch}
      text: >-
        The water level in a pond changes by {s} one week and by {c} the next week. What is the total change?
      example: -1/2 + (-3/4)
    - asks: [f]
      quantities: {s: balance -9000..9000, c: balance -9000..-15, f: balance}
      text: >-
        A food stand's profit was {s} in May and {c} in June. What was its total profit for those months?
      example: -250 + (-120.50)
    - asks: [f]
      quantities: {s: integer -15..30, c: integer -15..0, f: integer -30..30 yard/yards}
      require: [s != 0]
      text: >-
        In its first two plays, a football team has gains of {s:yard/yards} and {c:yard/yards}. What is the team's net
        gain?
      example: -4 + (-7)
    - asks: [s]
      quantities:
        s: integer -1000..1000 point/points
        c: integer -1000..0 point/points
        f: integer -2000..1000 point/points
      text: >-
        {who} scores {c} in the last round of a card game and ends with {f}. What was {who.their} score before that
        round?
      example: x + (-6) = 10
    - asks: [s]
      quantities: {s: signed -30..50 degree/degrees, c: signed -30..0 degree/degrees, f: signed -45..50 degree/degrees}
      text: >-
        The temperature changes by {c} overnight and ends at {f}. What was the temperature before the change?
      example: x + (-2.5) = -7
    - asks: [c]
      equations: [s + c = f, f - s = c]
      quantities: {s: signed -35..50 degree/degrees, c: signed -35..0 degree/degrees, f: signed -45..50 degree/degrees}
      text: >-
        The temperature goes from {s} at sunset to {f} at midnight. What is the change in temperature? Use a negative
        number for a drop.
      example: -5 + x = -12
    - asks: [c]
      equations: [s + c = f, f - s = c]
      quantities: {s: signed -1500..-10 foot, c: signed -1500..-5 foot, f: signed -1800..0 foot}
      text: >-
        A submarine moves from an elevation of {s} to an elevation of {f}. What is its change in elevation? Use a
        negative number for a descent.
      example: -80 - (-30)
    - asks: [c]
      quantities:
        s: integer -1000..1000 point/points
        c: integer -1000..0 point/points
        f: integer -2000..1000 point/points
      text: >-
        {who} has {s} in a card game. After the next round, {who.they} has {f}. What was {who.their} score for that
        round?
      example: 40 + x = 15
    - asks: [c]
      equations: [s + c = f, f - s = c]
      quantities: {s: signed -20..0 inch, c: signed -12..0 inch, f: signed -25..0 inch}
      text: >-
        A gauge in a pond shows how far the water is above or below normal. The reading goes from {s} to {f}. What is
        the change in level? Use a negative number for a drop.
      example: -3/4 - (-1/4)

- id: signed-removal
  situation: subtracting a negative
  topic: negative numbers
  grade: 6
  equations: [s - c = f]
  cast: {who: person}
  require: [c < 0]
  quantities: {s: integer -500..500 point/points, c: integer -100..0 point/points, f: integer -500..600 point/points}
  stories:
    - asks: [f]
      text: >-
        The cards in {who}'s hand are worth {s} in all. {who.they} discards a card worth {c}. What are the remaining
        cards worth?
      example: -9 - (-4)
    - asks: [s]
      text: >-
        In a game, {who} discards a card worth {c}. The remaining cards are worth {f} in all. What were the cards worth
        before the discard?
      example: x - (-4) = 10
    - asks: [s]
      quantities: {s: signed -40..35 degree/degrees, c: signed -40..0 degree/degrees, f: measure 0.1..40 degree/degrees}
      text: >-
        The day's high temperature was {f} above the day's low of {c}. What was the high temperature?
      example: x - (-3.5) = 12
    - asks: [c]
      quantities: {s: signed -35..35 degree/degrees, c: signed -45..0 degree/degrees, f: measure 0.1..40 degree/degrees}
      text: >-
        The day's high temperature was {s}. That was {f} above the day's low. What was the low temperature?
      example: 5 - x = 12
    - asks: [c]
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards one card, the rest are worth {f}. What
        was the discarded card worth?
      example: -8 - x = -3

- id: signed-rate
  situation: a steady negative change
  topic: negative numbers
  grade: 6
  equations: [r*n = t, t/n = r, t/r = n]
  cast: {who: person}
  require: [r < 0]
  stories:
    - asks: [t]
      quantities: {r: signed -8..0 degree/degrees, n: measure 1.1..12 hour, t: signed -45..0 degree/degrees}
      text: >-
        The temperature changes by {r} each hour for {n}. What is the total change in temperature?
      example: -3 × 4
    - asks: [t]
      quantities: {r: signed -150..-3 foot, n: measure 0.25..60 minute, t: signed -3000..0 foot}
      text: >-
        A submarine's elevation changes by {r} each minute. What is its change in elevation after {n}?
      example: 6 × (-15)
    - asks: [t]
      quantities: {r: balance -200..-1, n: count 2..36, t: balance}
      text: >-
        A monthly fee changes {who}'s account balance by {r} each month. What is the total change after
        {n:month/months}?
      example: 12 × (-9.50)
    - asks: [t]
      quantities: {r: integer -500..0 point/points, n: count 2..20, t: integer -9000..0 point/points}
      text: >-
        In a quiz game, each wrong answer is worth {r}. {who} gives {n} wrong answers. How many points are those answers
        worth in all?
      example: -5 × 7
    - asks: [t]
      quantities: {r: signed -12..0 inch, n: measure 0.1..24 hour, t: signed -80..0 inch}
      text: >-
        The water level in a tank changes by {r} per hour. What is the change in the level after {n}?
      example: -3/4 × 2/3
    - asks: [r]
      quantities: {r: signed -9..0 degree/degrees, n: measure 1.1..14 hour, t: signed -45..0 degree/degrees}
      text: >-
        The temperature changed by {t} over {n}. What was the average change per hour?
      example: -24 ÷ 6
    - asks: [r]
      quantities: {r: signed -200..-2 foot, n: measure 0.25..60 minute, t: signed -3000..0 foot}
      require: [n != 1]
      text: >-
        A submarine's elevation changes by {t} in {n}. What is its average change in elevation per minute?
      example: 5x = -150
    - asks: [r]
      quantities: {r: integer -500..0 point/points, n: count 2..15, t: integer -9000..0 point/points}
      text: >-
        {who} gets the same score in each of {n} rounds of a card game. {who.their} total is {t}. What is the score for
        each round?
      example: 4x = -36
    - asks: [r]
      quantities: {r: balance -900..-1, n: count 2..12, t: balance}
      text: >-
        {n:words} equal payments change {who}'s account balance by {t} in all. What change does each payment make?
      example: -84/7
    - asks: [r]
      quantities: {r: signed -60..0 inch, n: measure 0.1..24 hour, t: signed -80..0 inch}
      require: [n != 1]
      text: >-
        The water level in a tank changes by {t} in {n}. What is the average change per hour?
      example: (2/3)x = -4
    - asks: [n]
      quantities: {r: signed -8..0 degree/degrees, n: measure 0.5..14 hour, t: signed -45..0 degree/degrees}
      text: >-
        The temperature changes by {r} each hour. How many hours does it take to change by {t}?
      example: -24 ÷ -6
    - asks: [n]
      quantities: {r: signed -150..-5 foot, n: measure 1..90 minute, t: signed -3000..-40 foot}
      text: >-
        A submarine's elevation changes by {r} each minute. How many minutes does it take to go from sea level to an
        elevation of {t}?
      example: -15x = -120
    - asks: ["n:wrong answer/wrong answers"]
      quantities: {r: integer -500..0 point/points, n: count 2..25, t: integer -9000..0 point/points}
      text: >-
        In a quiz game, each wrong answer is worth {r}. {who}'s wrong answers are worth {t} in all. How many wrong
        answers did {who.they} give?
      example: -5x = -35
    - asks: [n]
      quantities: {r: signed -12..0 inch, n: measure 0.1..72 hour, t: signed -80..0 inch}
      text: >-
        The water level in a tank changes by {r} per hour. How many hours does it take to change by {t}?
      example: -3/4 ÷ (-1/8)

- id: signed-rate-backward
  situation: a steady change, looking back
  topic: negative numbers
  grade: 7
  equations: [r*n = t, t/n = r, t/r = n]
  cast: {who: person}
  require: [r < 0, n < 0]
  stories:
    - asks: [t]
      quantities: {r: signed -8..0 degree/degrees, n: signed -12..-1 hour, t: measure 0.1..45 degree/degrees}
      text: >-
        The temperature has been changing by {r} each hour. How many degrees warmer was it {n:abs} ago than it is now?
      example: -6 × -4
    - asks: [t]
      quantities: {r: signed -150..-3 foot, n: signed -60..-1 minute, t: measure 1..3000 foot}
      text: >-
        A submarine's elevation has been changing by {r} each minute. How much higher was it {n:abs} ago than it is now?
      example: (-12)(-5)
    - asks: [t]
      quantities: {r: integer -100..0 point/points, n: integer -12..-2, t: integer 1..1200 point/points}
      text: >-
        In a game, each penalty card is worth {r}. {who} gets rid of {n:abs} penalty cards. What is the change in
        {who.their} score?
      example: -5 × (-3)
    - asks: [t]
      quantities: {r: signed -12..0 inch, n: signed -24..0 hour, t: measure 0.01..80 inch}
      text: >-
        The water level in a tank has been changing by {r} per hour. How much higher was the level {n:abs} ago than it
        is now?
      example: -1/2 × (-3/4)
    - asks: [r]
      quantities: {r: integer -100..0 point/points, n: integer -12..-2, t: integer 1..1200 point/points}
      text: >-
        In a game, {who} discards {n:abs} cards of equal value. This raises the total value of {who.their} hand by {t}.
        What is the value of each discarded card?
      example: -4x = 28
    - asks: [r]
      quantities: {r: signed -9..0 degree/degrees, n: signed -14..-1 hour, t: measure 0.1..45 degree/degrees}
      text: >-
        The temperature was {t} warmer {n:abs} ago than it is now. What was the average change per hour? Use a negative
        number for a drop.
      example: 24 ÷ -6
    - asks: [r]
      quantities: {r: signed -200..-2 foot, n: signed -60..-1 minute, t: measure 5..3000 foot}
      text: >-
        A submarine was {t} higher {n:abs} ago than it is now. What was its average change in elevation per minute? Use
        a negative number for a descent.
      example: -2.5x = 75
    - asks: [r]
      quantities: {r: signed -60..0 inch, n: signed -24..0 hour, t: measure 0.05..80 inch}
      text: >-
        The water in a tank was {t} higher {n:abs} ago than it is now. What was the average change in its level per
        hour? Use a negative number for a drop.
      example: -2/3 x = 8

- id: signed-three-changes
  situation: several signed changes
  topic: negative numbers
  grade: 6
  cast: {who: person}
  quantities:
    s: signed -30..30 degree/degrees
    a: measure 0.1..30 degree/degrees
    b: measure 0.1..30 degree/degrees
    f: signed -45..45 degree/degrees
  stories:
    - asks: [f]
      equations: [s + a - b = f]
      require: [s < 0]
      text: >-
        At sunrise the temperature was {s}. It rose {a} by noon, and then fell {b} by midnight. What was the temperature
        at midnight?
      example: -4 + 11 - 9
    - asks: [f]
      equations: [s + a - b = f]
      require: [s < b, f < 0]
      text: >-
        At sunset the temperature was {s}. It fell {b} overnight, and then rose {a} by noon. What was the temperature at
        noon?
      example: 5 - 12 + 3
    - asks: [f]
      equations: [s + a - b = f]
      quantities: {s: balance -900..0, a: money 5..3000, b: money 5..3000, f: balance}
      text: >-
        {who}'s account balance is {s}. {who.they} deposits {a} and then pays a {b} bill from the account. What is the
        new balance?
      example: -20 + 75 - 32.50
    - asks: [f]
      equations: [s + a - b = f]
      quantities: {s: balance 0..3000, a: money 5..3000, b: money 5..3000, f: balance -2000..0}
      text: >-
        {who}'s account balance is {s}. {who.they} pays a {b} bill from the account and then deposits {a}. What is the
        new balance?
      example: 50 - 80 + 15
    - asks: [f]
      equations: [s - a - b = f]
      quantities:
        s: integer -500..500 point/points
        a: count 1..500
        b: count 1..500
        f: integer -1500..-1 point/points
      text: >-
        {who} has {s} in a game. {who.they} loses {a:point/points} in one round and {b:point/points} in the next. What
        is {who.their} score now?
      example: 3 - 8 - 6
    - asks: [f]
      equations: [s - a - b = f]
      require: [f < 0]
      text: >-
        At sunset the temperature was {s}. It fell {a} by midnight and another {b} by dawn. What was the temperature at
        dawn?
      example: -2.5 - 3 - 1.5
    - asks: [f]
      equations: [s + a + b = f]
      quantities:
        s: integer -500..-1 point/points
        a: integer -500..500 point/points
        b: integer -500..500 point/points
        f: integer -1500..1500 point/points
      text: >-
        In three rounds of a card game, {who} scores {s}, {a} and {b}. What is {who.their} total score?
      example: -6 + 10 + (-7)
    - asks: [f]
      equations: [s + a + b = f]
      quantities: {s: signed -12..-0.01 inch, a: signed -12..12 inch, b: signed -12..12 inch, f: signed -36..36 inch}
      text: >-
        Over three weeks, the water level in a pond changes by {s}, {a} and {b}. What is the total change?
      example: -1.5 + 2.25 + (-3)
    - asks: [f]
      equations: [s + a - b = f]
      quantities:
        s: integer -200..200 point/points
        a: integer -50..50 point/points
        b: integer -50..-1 point/points
        f: integer -300..300 point/points
      text: >-
        The cards in {who}'s hand are worth {s} in all. {who.they} draws a card worth {a} and discards one worth {b}.
        What is the hand worth now?
      example: -7 + 5 - (-3)
    - asks: [f]
      equations: [s + a - b = f]
      quantities:
        s: integer -200..200 point/points
        a: integer -100..-1 point/points
        b: count 1..100
        f: integer -400..300 point/points
      text: >-
        {who} has {s} in a card game. {who.they} scores {a} in the next round, and then a penalty takes away
        {b:point/points}. What is {who.their} score now?
      example: 8 + (-5) - 6
    - asks: [f]
      equations: [s - a - b = f]
      quantities:
        s: integer -200..200 point/points
        a: integer -50..-1 point/points
        b: integer -50..50 point/points
        f: integer -300..300 point/points
      text: >-
        The cards in {who}'s hand are worth {s} in all. {who.they} discards one card worth {a} and another worth {b}.
        What is the hand worth now?
      example: -4 - (-9) - 2
    - asks: [f]
      equations: [m*a + n*b = f]
      quantities:
        a: integer 1..500 point/points
        b: integer -500..-1 point/points
        m: count 1..40
        n: count 1..40
        f: integer -9000..9000 point/points
      text: >-
        In a quiz game, a right answer is worth {a} and a wrong answer is worth {b}. {who} gets {m} right and {n} wrong.
        What is {who.their} score?
      example: 4 × (-3) + 5 × 2
    - asks: [f]
      equations: [a*m*n = f]
      quantities: {a: integer -100..-1 point/points, m: count 1..12, n: count 2..12, f: integer -9000..0 point/points}
      text: >-
        Each wrong answer in a quiz game is worth {a}. {who} gives {m:wrong answer/wrong answers} in each of {n} rounds.
        How many points are those answers worth in all?
      example: -2 × 3 × 5
    - asks: [f]
      equations: [a*m*n = f]
      quantities: {a: integer -100..-1 point/points, m: integer -9..-2, n: count 2..12, f: integer 0..9000 point/points}
      text: >-
        Each penalty card in a game is worth {a}. {who} gets rid of {m:abs} penalty cards on each of {n} turns. What is
        the change in {who.their} score?
      example: (-2)(-3)(4)

- id: signed-steady-fall
  situation: a start and a steady fall
  topic: negative numbers
  grade: 7
  equations: [s + r*n = f, (f - s)/r = n]
  cast: {who: person}
  require: [r < 0]
  stories:
    - asks: [n]
      quantities:
        s: signed -30..60 degree/degrees
        r: signed -9..0 degree/degrees
        n: measure 0.5..14 hour
        f: signed -45..60 degree/degrees
      text: >-
        The temperature is {s} and is falling {r:abs} each hour. After how many hours will it be {f}?
      example: -3x + 5 = -16
    - asks: ["n:month/months"]
      quantities: {s: balance -100..2000, r: balance -150..-2, n: count 2..24, f: balance -600..2000}
      text: >-
        {who}'s account balance is {s}. A {r:abs} fee is taken out each month. After how many months will the balance be
        {f}?
      example: -15x + 40 = -35
    - asks: ["n:wrong answer/wrong answers"]
      quantities:
        s: integer -500..2000 point/points
        r: integer -200..0 point/points
        n: count 2..20
        f: integer -3000..2000 point/points
      text: >-
        {who} has {s} in a quiz game. Each wrong answer is worth {r}. After how many wrong answers in a row will
        {who.their} score be {f}?
      example: -4x + 10 = -18
    - asks: [n]
      quantities: {s: signed -40..40 inch, r: signed -6..0 inch, n: measure 1..90 day, f: signed -90..40 inch}
      text: >-
        A gauge in a reservoir shows how far the water is above or below normal. It reads {s} now, and the water falls
        {r:abs} each day. After how many days will it read {f}?
      example: -1/2 x + 3 = -4
    - asks: [f]
      quantities:
        s: signed -30..60 degree/degrees
        r: signed -9..0 degree/degrees
        n: measure 1.1..14 hour
        f: signed -45..60 degree/degrees
      text: >-
        The temperature is {s}. It changes by {r} each hour for {n}. What is the temperature then?
      example: 8 + 5(-3)
    - asks: [f]
      quantities:
        s: signed -1500..-5 foot
        r: signed -150..-2 foot
        n: measure 1.1..60 minute
        f: signed -3000..0 foot
      text: >-
        A submarine is at an elevation of {s}. Its elevation changes by {r} each minute for {n}. What is its new
        elevation?
      example: -20 + 6(-15)
    - asks: [f]
      quantities:
        s: integer -500..2000 point/points
        r: integer -200..0 point/points
        n: count 2..20
        f: integer -3000..2000 point/points
      text: >-
        {who} has {s} in a quiz game. Then {who.they} gives {n} wrong answers, each worth {r}. What is {who.their} score
        now?
      example: 100 + 4(-35)
    - asks: [r]
      equations: [s + r*n = f, (f - s)/n = r]
      quantities:
        s: signed -30..70 degree/degrees
        r: signed -12..0 degree/degrees
        n: measure 0.25..14 hour
        f: signed -45..60 degree/degrees
      require: [n != 1]
      text: >-
        The temperature goes from {s} to {f} in {n}. What is the average change per hour? Use a negative number for a
        drop.
      example: 2x + 15 = 7
    - asks: [r]
      equations: [s + r*n = f, (f - s)/n = r]
      quantities:
        s: integer -500..2000 point/points
        r: integer -200..0 point/points
        n: count 2..15
        f: integer -3000..2000 point/points
      text: >-
        {who} has {s} in a card game. After getting the same score in each of the next {n} rounds, {who.they} has {f}.
        What is the score for each round?
      example: 5x + 12 = -33
    - asks: [r]
      equations: [s + r*n = f, (f - s)/n = r]
      quantities: {s: signed -90..90 inch, r: signed -60..0 inch, n: measure 0.1..30 day, f: signed -90..90 inch}
      require: [n != 1]
      text: >-
        A gauge in a reservoir shows how far the water is above or below normal. In {n}, the reading goes from {s} to
        {f}. What is the average change per day? Use a negative number for a drop.
      example: 0.5x + 9 = 2

- id: signed-steady-loss
  situation: a start and a steady fall
  topic: negative numbers
  grade: 7
  equations: [s - r*n = f]
  cast: {who: person}
  require: [f < 0]
  stories:
    - asks: [n]
      quantities:
        s: signed -30..40 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..14 hour
        f: signed -45..0 degree/degrees
      text: >-
        The temperature is {s} and is falling {r} each hour. After how many hours will it be {f}?
      example: 10 - 4x = -14
    - asks: [n]
      quantities: {s: signed -1500..-5 foot, r: measure 2..150 foot, n: measure 1..90 minute, f: signed -3000..0 foot}
      text: >-
        A submarine is at an elevation of {s}. It descends {r} each minute. After how many minutes will its elevation be
        {f}?
      example: -20 - 15x = -140
    - asks: ["n:month/months"]
      quantities: {s: balance -100..2000, r: money 2..150, n: count 2..24, f: balance -600..0}
      text: >-
        {who}'s account balance is {s}. A {r} fee is taken out each month. After how many months will the balance be
        {f}?
      example: 50 - 12x = -22
    - asks: [n]
      quantities: {s: signed -40..40 inch, r: measure 0.05..6 inch, n: measure 1..90 day, f: signed -90..0 inch}
      text: >-
        A gauge in a reservoir shows how far the water is above or below normal. It reads {s} now, and the water falls
        {r} each day. After how many days will it read {f}?
      example: 3 - 1/2 x = -4
    - asks: [f]
      quantities:
        s: signed -30..40 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 1.1..14 hour
        f: signed -45..0 degree/degrees
      text: >-
        The temperature is {s}. It falls {r} each hour for {n}. What is the temperature then?
      example: 7 - 3 × 5
    - asks: [f]
      quantities: {s: balance -100..3000, r: money 2..500, n: count 2..24, f: balance -2000..0}
      text: >-
        {who}'s account balance is {s}. {who.they} makes {n} payments of {r} each. What is the new balance?
      example: 60 - 4 × 22.50

- id: signed-steady-rise
  situation: a steady rise from below zero
  topic: negative numbers
  grade: 7
  equations: [s + r*n = f]
  cast: {who: person}
  require: [s < 0]
  stories:
    - asks: [n]
      quantities:
        s: signed -40..0 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..12 hour
        f: signed -40..35 degree/degrees
      text: >-
        The temperature is {s} and is rising {r} each hour. After how many hours will it be {f}?
      example: -8 + 3x = 10
    - asks: [n]
      quantities: {s: signed -3000..-20 foot, r: measure 2..150 foot, n: measure 1..90 minute, f: signed -3000..0 foot}
      text: >-
        A submarine is at an elevation of {s}. It rises {r} each minute. After how many minutes will its elevation be
        {f}?
      example: -200 + 25x = -50
    - asks: ["n:week/weeks"]
      quantities: {s: balance -900..0, r: money 2..300, n: count 2..52, f: balance}
      text: >-
        {who}'s account balance is {s}. {who.they} deposits {r} each week. After how many weeks will the balance be {f}?
      example: -45 + 15x = 60
    - asks: [f]
      quantities:
        s: signed -40..0 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 1.1..12 hour
        f: signed -40..35 degree/degrees
      text: >-
        The temperature is {s}. It rises {r} each hour for {n}. What is the temperature then?
      example: -12 + 4 × 2.5
    - asks: [f]
      quantities: {s: balance -2000..0, r: money 2..500, n: count 2..52, f: balance}
      text: >-
        {who}'s account balance is {s}. {who.they} makes {n} deposits of {r} each. What is the new balance?
      example: -90 + 6 × 20

- id: signed-from-below
  situation: a steady change from below zero
  topic: negative numbers
  grade: 7
  equations: [r*n - b = f]
  cast: {who: person}
  stories:
    - asks: [n]
      quantities:
        b: measure 0.5..40 degree/degrees
        r: measure 0.1..9 degree/degrees
        n: measure 0.5..14 hour
        f: signed -40..0 degree/degrees
      text: >-
        The temperature is {b} below zero and is rising {r} each hour. After how many hours will it be {f}?
      example: 3x - 20 = -5
    - asks: [n]
      quantities: {b: measure 20..3000 foot, r: measure 2..150 foot, n: measure 1..90 minute, f: signed -3000..-1 foot}
      text: >-
        A submarine is {b} below sea level. It rises {r} each minute. After how many minutes will its elevation be {f}?
      example: 20x - 300 = -60
    - asks: [n]
      quantities:
        b: measure 0.5..35 degree/degrees
        r: signed -9..-0.1 degree/degrees
        n: measure 0.5..14 hour
        f: signed -50..0 degree/degrees
      text: >-
        The temperature is {b} below zero and is falling {r:abs} each hour. After how many hours will it be {f}?
      example: -3x - 5 = -20
    - asks: [n]
      quantities: {b: measure 5..1500 foot, r: signed -150..-2 foot, n: measure 1..90 minute, f: signed -3000..0 foot}
      text: >-
        A submarine is {b} below sea level. It descends {r:abs} each minute. After how many minutes will its elevation
        be {f}?
      example: -12x - 30 = -150
    - asks: [r]
      quantities: {b: count 1..200, r: integer -200..-1 point/points, n: count 2..15, f: integer -3000..0 point/points}
      text: >-
        {who} gets the same score in each of {n} rounds of a card game. Then a penalty takes away {b:point/points},
        which leaves {f}. What is the score for each round?
      example: 3x - 5 = -20
    - asks: [r]
      quantities:
        b: measure 0.1..35 degree/degrees
        r: signed -15..-0.01 degree/degrees
        n: measure 0.25..14 hour
        f: signed -50..0 degree/degrees
      require: [n != 1]
      text: >-
        The temperature goes from {b} below zero to {f} in {n}. What is the average change per hour? Use a negative
        number for a drop.
      example: 4x - 2.5 = -12.5
    - asks: [r]
      quantities:
        b: measure 0.5..100 foot
        r: signed -80..-0.5 foot
        n: measure 0.1..20 minute
        f: signed -140..0 foot
      require: [n != 1]
      text: >-
        A diver goes from {b} below sea level to an elevation of {f} in {n}. What is the average change in elevation per
        minute? Use a negative number for a descent.
      example: 1/2 x - 4 = -19

- id: signed-discards
  situation: removing equal negative values
  topic: negative numbers
  grade: 7
  cast: {who: person}
  quantities: {s: integer -300..300 point/points, v: integer -60..-1 point/points, f: integer -300..600 point/points}
  stories:
    - asks: [v]
      equations: [s - n*v = f]
      quantities: {n: count 2..12}
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards {n} cards of equal value, the rest are
        worth {f}. What is the value of each discarded card?
      example: 5 - 3x = 26
    - asks: [v]
      equations: [s + n*v = f]
      quantities: {n: integer -12..-2}
      text: >-
        The cards in {who}'s hand are worth {s} in all. After {who.they} discards {n:abs} cards of equal value, the rest
        are worth {f}. What is the value of each discarded card?
      example: -3x + 5 = 26
    - asks: [v]
      equations: [n*v - s = f]
      quantities: {n: integer -12..-2, s: integer 1..300 point/points}
      text: >-
        The cards in {who}'s hand are worth -{s} in all. After {who.they} discards {n:abs} cards of equal value, the
        rest are worth {f}. What is the value of each discarded card?
      example: -3x - 5 = 16
    - asks: [f]
      equations: [s - n*v = f]
      quantities: {n: count 2..12}
      text: >-
        The cards in {who}'s hand are worth {s} in all. {who.they} discards {n} cards that are each worth {v}. What are
        the remaining cards worth?
      example: 6 - 4(-3)
    - asks: [f]
      equations: [s + n*v = f]
      quantities: {n: integer -12..-2}
      text: >-
        The cards in {who}'s hand are worth {s} in all. {who.they} discards {n:abs} cards that are each worth {v}. What
        are the remaining cards worth?
      example: (-4)(-3) + 6

- id: signed-looking-back
  situation: a steady change, looking back
  topic: negative numbers
  grade: 7
  quantities: {s: signed -40..60 degree/degrees, r: signed -15..-0.01 degree/degrees, f: signed -40..70 degree/degrees}
  stories:
    - asks: [r]
      equations: [s + n*r = f]
      quantities: {n: signed -14..-0.2 hour}
      text: >-
        The temperature is {s} now. It was {f} when it was measured {n:abs} ago. What was the average change per hour?
        Use a negative number for a drop.
      example: -1.5x + 4 = 10
    - asks: [r]
      equations: [s - n*r = f]
      quantities: {n: measure 0.2..14 hour}
      text: >-
        The temperature is {s} now. It was {f} when it was measured {n} ago. What was the average change per hour? Use a
        negative number for a drop.
      example: 4 - 2.5x = 19
    - asks: [r]
      equations: [n*r - s = f]
      quantities: {n: signed -14..-0.2 hour, s: measure 0.1..40 degree/degrees}
      text: >-
        The temperature is {s} below zero now. It was {f} when it was measured {n:abs} ago. What was the average change
        per hour? Use a negative number for a drop.
      example: -2.5x - 4 = 6

- id: signed-wild-card
  situation: a score multiplied or divided
  topic: negative numbers
  grade: 7
  cast: {who: person}
  quantities:
    x: integer -500..500 point/points
    b: count 1..200
    k: signed -12..-0.1
    f: integer -2000..2000 point/points
  stories:
    - asks: [x]
      equations: [k*(x + b) = f]
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it {f}. What was the score at first?
      example: -2(x + 3) = 14
    - asks: [x]
      equations: [k*(x - b) = f]
      text: >-
        In a card game, {who} loses {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it {f}. What was the score at first?
      example: -3(x - 4) = 21
    - asks: [x]
      equations: [(x + b)/k = f]
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card divides {who.their} whole score by {k}, which
        makes it {f}. What was the score at first?
      example: (x + 5)/-2 = 4
    - asks: [x]
      equations: [(x - b)/k = f]
      text: >-
        In a card game, {who} loses {b:point/points}. Then a wild card divides {who.their} whole score by {k}, which
        makes it {f}. What was the score at first?
      example: (x - 5)/-3 = 4
    - asks: [x]
      equations: [x/k + b = f]
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        {f}. What was the score at first?
      example: x/-4 + 3 = -2
    - asks: [x]
      equations: [x/k - b = f]
      text: >-
        In a card game, a wild card divides {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends with
        {f}. What was the score at first?
      example: x/-4 - 3 = 2
    - asks: [x]
      equations: [k*x + b = f]
      require: [k > -2, x < 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} wins {b:point/points} and ends with
        {f}. What was the score at first?
      example: -2/3 x + 4 = 10
    - asks: [x]
      equations: [k*x - b = f]
      require: [k > -2, x < 0]
      text: >-
        In a card game, a wild card multiplies {who}'s score by {k}. Then {who.they} loses {b:point/points} and ends
        with {f}. What was the score at first?
      example: -3/4 x - 2 = 7
    - asks: [x]
      equations: [b - x = f]
      require: [x < 0]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. Then {who.they} wins {b:point/points} and
        ends with {f}. What was the score at first?
      example: -x + 7 = 12
    - asks: [x]
      equations: [-x - b = f]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. Then {who.they} loses {b:point/points} and
        ends with {f}. What was the score at first?
      example: -x - 7 = 12
    - asks: [x]
      equations: [-x = f]
      text: >-
        In a card game, a wild card changes {who}'s score to its opposite. The new score is {f}. What was the score at
        first?
      example: -x = 7
    - asks: [x]
      equations: [b - x/n = f]
      quantities: {n: count 2..12}
      require: [x < 0]
      text: >-
        A wild card changes a team's score to its opposite. The score is then shared equally among {n} players. {who}
        adds {b:point/points} to {who.their} share and has {f}. What was the team's score at first?
      example: -x/5 + 2 = 6
    - asks: [x]
      equations: [-x/n - b = f]
      quantities: {n: count 2..12}
      text: >-
        A wild card changes a team's score to its opposite. The score is then shared equally among {n} players. {who}
        loses {b:point/points} from {who.their} share and has {f}. What was the team's score at first?
      example: -x/2 - 3 = 1
    - asks: [x]
      equations: [k*(x + b) = f]
      quantities: {x: signed -99..99 point/points, b: number 0.25..20, f: signed -200..200 point/points}
      text: >-
        In a card game, {who} wins {b:point/points}. Then a wild card multiplies {who.their} whole score by {k}, which
        makes it {f}. What was the score at first?
      example: -4(x + 1.5) = 10
    - asks: [f]
      equations: [k*(x - b) = f]
      text: >-
        {who} has {x} in a card game and then loses {b:point/points}. Next, a wild card multiplies {who.their} whole
        score by {k}. What is the score now?
      example: -3(4 - 9)
    - asks: [f]
      equations: [k*(x + b) = f]
      text: >-
        {who} has {x} in a card game and then wins {b:point/points}. Next, a wild card multiplies {who.their} whole
        score by {k}. What is the score now?
      example: -2(-7 + 3)

- id: signed-equal-rounds
  situation: equal shares of a negative score
  topic: negative numbers
  grade: 7
  cast: {who: person}
  quantities: {x: integer -900..900 point/points, b: count 1..200, n: count 2..12, f: integer -2000..2000 point/points}
  stories:
    - asks: [x]
      equations: [n*(x + b) = f]
      require: [x < 0]
      text: >-
        In each of {n} rounds of a game, {who} gets the same card score plus a bonus of {b:point/points}. {who.their}
        total is {f}. What is the card score in each round?
      example: 3(x + 4) = -18
    - asks: [x]
      equations: [n*(x - b) = f]
      require: [f < 0]
      text: >-
        In each of {n} rounds of a game, {who} gets the same card score and then loses {b:point/points} as a penalty.
        {who.their} total is {f}. What is the card score in each round?
      example: 4(x - 2) = -28
    - asks: [x]
      equations: [x/n + b = f]
      require: [x < 0]
      text: >-
        A team's score is shared equally among its {n} players. {who} adds a bonus of {b:point/points} to {who.their}
        share and has {f}. What is the team's score?
      example: x/4 + 9 = 3
    - asks: [x]
      equations: [x/n - b = f]
      require: [f < 0]
      text: >-
        A team's score is shared equally among its {n} players. {who} loses {b:point/points} from {who.their} share and
        has {f}. What is the team's score?
      example: x/3 - 5 = -9
    - asks: [x]
      equations: [(x + b)/n = f]
      require: [x < 0]
      text: >-
        A team gets a bonus of {b:point/points}. Its score is then shared equally among its {n} players, who each get
        {f}. What was the team's score before the bonus?
      example: (x + 7)/3 = -4
    - asks: [x]
      equations: [(x - b)/n = f]
      require: [f < 0]
      text: >-
        A team loses {b:point/points} as a penalty. Its score is then shared equally among its {n} players, who each get
        {f}. What was the team's score before the penalty?
      example: (x - 6)/4 = -5
    - asks: ["x:wrong answer/wrong answers"]
      equations: [k*(x + b) = f]
      quantities: {k: integer -100..-1 point/points, x: count 2..20, b: count 1..15}
      text: >-
        Each wrong answer in a quiz is worth {k}. {who} gives {b:wrong answer/wrong answers} in the first round and some
        more in the second. Together they are worth {f}. How many wrong answers were in the second round?
      example: -2(x + 3) = -14
    - asks: [x]
      equations: [s - x/k = f, s + (-x)/k = f]
      quantities:
        s: signed -30..60 degree/degrees
        k: measure 2..60 minute
        x: measure 3..400 minute
        f: signed -40..60 degree/degrees
      text: >-
        The temperature is {s}. It falls one degree every {k}. After how many minutes will it be {f}?
      example: 5 - x/3 = -2
    - asks: [x]
      equations: [-x/n = f]
      text: >-
        In a game, a wild card changes a team's score to its opposite. The score is then shared equally among {n}
        players, who each get {f}. What was the team's score before the wild card?
      example: -x/4 = 3
    - asks: [x]
      equations: [n*x + m*x = f]
      quantities: {m: count 2..12}
      require: [x < 0]
      text: >-
        {who} draws {n} cards in one round of a game and {m} in the next. All the cards have the same value, and
        together they are worth {f}. What is each card worth?
      example: 3x + 5x = -40
    - asks: [x]
      equations: [n*x - m*x = f]
      quantities: {m: count 2..15}
      require: [m > n]
      text: >-
        In a game, {who} draws {n} cards and discards {m}. All these cards have the same value, and {who.their} score
        changes by {f}. What is each card worth?
      example: 2x - 7x = 35

- id: signed-fund
  situation: a fund that can go below zero
  topic: negative numbers
  grade: 6
  cast: {group: [a chess club, a drama club, a garden club, a science club, a hiking club]}
  quantities: {s: balance -2000..2000, c: money 3..3000, f: balance -2000..3000}
  stories:
    - asks: [f]
      equations: [s + c = f]
      require: [s < 0]
      text: >-
        {group}'s bank account has a balance of {s}. A {c} donation is deposited. What is the new balance?
      example: -35 + 80
    - asks: [s]
      equations: [s + c = f]
      require: [s < 0]
      text: >-
        After a {c} donation, {group}'s bank account has a balance of {f}. What was the balance before the donation?
      example: x + 50 = 15
    - asks: [c]
      equations: [s + c = f]
      require: [s < 0]
      text: >-
        {group}'s bank account had a balance of {s}. After a donation, the balance is {f}. How much was the donation?
      example: -35 + x = 80
    - asks: [c]
      equations: [f - s = c]
      require: [s < 0]
      prefer: seldom
      text: >-
        The balance in {group}'s bank account was {s} in May and {f} in June. By how much did the balance rise?
      example: 40 - (-25)
    - asks: [f]
      equations: [s + c = f]
      quantities: {c: balance -2000..-3}
      prefer: seldom
      text: >-
        The balance in {group}'s account changed by {s} in May and by {c} in June. What was the total change?
      example: -40 + (-25)

- id: signed-purchase
  situation: a purchase that overdraws an account
  topic: negative numbers
  grade: 6
  cast: {who: person, goods: goods}
  quantities: {s: balance -100..1000, c: money goods.price, f: balance -300..-0.01}
  stories:
    - asks: [f]
      equations: [s - c = f]
      text: >-
        {who}'s account balance is {s}. {who.they} pays {c} from the account for a {goods}. What is the new balance?
      example: 12 - 20
    - asks: [s]
      equations: [s - c = f]
      text: >-
        {who} pays {c} from {who.their} account for a {goods}. The balance is now {f}. What was the balance before?
      example: x - 20 = -8
    - asks: [c]
      equations: [s - c = f]
      text: >-
        {who}'s account balance is {s}. After {who.they} pays for a {goods} from the account, the balance is {f}. How
        much does the {goods} cost?
      example: 12 - x = -8
    - asks: ["n:goods"]
      equations: [s - c*n = f]
      quantities: {n: count goods.count}
      text: >-
        {who}'s account balance is {s}. After {who.they} buys some {goods+} for {c} each, the balance is {f}. How many
        {goods+} does {who.they} buy?
      example: 20 - 8x = -12
    - asks: ["n:goods"]
      equations: [s + r*n = f]
      quantities: {n: count goods.count, r: balance -600..-0.1}
      derived: {c: 0 - r}
      text: >-
        {who}'s account balance is {s}. After {who.they} buys some {goods+} for {r:abs} each, the balance is {f}. How
        many {goods+} does {who.they} buy?
      example: -8x + 20 = -12

- id: signed-stock
  situation: a steady negative change
  topic: negative numbers
  grade: 6
  cast: {shop: shop, goods: goods}
  quantities: {r: integer -30..-2, n: count 2..14, t: integer -400..-4, k: count goods.count}
  derived: {k: 0 - r}
  prefer: seldom
  stories:
    - asks: ["t:goods"]
      equations: [r*n = t]
      text: >-
        At {shop}, the number of {goods+} in stock changes by {r} each day. What is the total change after {n} days?
      example: -6 × 4
    - asks: ["r:goods"]
      equations: [r*n = t, t/n = r]
      text: >-
        At {shop}, the number of {goods+} in stock changed by {t} over {n} days. What was the average change per day?
      example: -24 ÷ 6
    - asks: ["n:day/days"]
      equations: [r*n = t, t/r = n]
      text: >-
        At {shop}, the number of {goods+} in stock changes by {r} each day. After how many days is the total change {t}?
      example: -24 ÷ -6
    - asks: ["t:goods"]
      equations: [r*n = t]
      quantities: {n: integer -14..-2, t: count}
      text: >-
        At {shop}, the number of {goods+} in stock has been changing by {r} each day. How many more were in stock
        {n:abs} days ago than now?
      example: -6 × -4
    - asks: ["r:goods"]
      equations: [r*n = t, t/n = r]
      quantities: {n: integer -14..-2, t: count}
      text: >-
        {shop} had {t} more {goods+} in stock {n:abs} days ago than it has now. What was the average change in stock per
        day? Use a negative number for a decrease.
      example: 24 ÷ -6
    - asks: ["r:goods"]
      equations: [s + r*n = f, (f - s)/n = r]
      quantities: {s: count 4..500, f: count}
      text: >-
        At {shop}, the number of {goods+} in stock went from {s} to {f} in {n} days. What was the average change per
        day? Use a negative number for a decrease.
      example: 2x + 15 = 7
