- id: proportion
  situation: proportion
  topic: ratio
  grade: 6
  equations: [a/b = c/x, b/a = x/c, a/c = b/x, c/a = x/b, a*x = b*c, x = b*c/a]
  regrouped: [a/c = b/x, c/a = x/b, a*x = b*c]
  cast: {who: person}
  require: [a != c, a != b]
  stories:
    - asks: [x]
      cast: {goods: goods}
      quantities: {a: count goods.count, b: money, c: count goods.count, x: money, u: number goods.price}
      derived: {u: b/a}
      require: [a > 1, c > 1, b <= 120, x <= 200]
      text: >-
        {who} pays {b} for {a:goods}. At that price, how much would {c:goods} cost?
      example: 3/12 = 5/x
    - asks: ["x:goods"]
      cast: {goods: goods}
      quantities: {a: money, b: count goods.count, c: money, x: count goods.count, u: number goods.price}
      derived: {u: a/b}
      require: [a <= 120, c <= 200]
      text: >-
        {who} pays {a} for {b:goods}. At that price, how many {goods+} can {who.they} buy for {c}?
      example: 12/3 = 20/x
    - asks: [x]
      equations: [a/b = c/x, b/a = x/c]
      cast: {first: [raisins, nuts, sugar], second: [flour, oatmeal]}
      quantities: {a: measure 0.2..8 cup, b: measure 0.5..12 cup, c: measure 0.2..40 cup, x: measure 0.5..60 cup}
      require: [b > a, b <= 6*a]
      text: >-
        A recipe uses {a} of {first} for every {b} of {second}. How much {second} is needed for {c} of {first}?
      example: 2/3 = 8/x
    - asks: [x]
      cast: {food: [muffins, pancakes, rolls, biscuits]}
      quantities:
        a: count 4..60
        b: measure 0.5..12 cup
        c: count 4..200
        x: measure 0.25..40 cup
        u: measure 0.07..0.4 cup
      derived: {u: b/a}
      text: >-
        A recipe for {a} {food} uses {b} of flour. How much flour is needed for {c} {food}?
      example: 12/2 = 30/x
    - asks: [x]
      equations: [a/b = c/x, b/a = x/c]
      units: metric
      quantities: {a: number 0.2..5, b: measure 2..300 mile, c: number 0.5..40, x: measure 2..2500 mile}
      require: [b > a]
      text: >-
        The scale of a map is {a:centimeter/centimeters} to {b}. Two towns are {c:centimeter/centimeters} apart on the
        map. How far apart are the real towns?
      example: 1/15 = 6/x
    - asks: [x]
      equations: [a/b = c/x, b/a = x/c]
      units: metric
      quantities: {a: number 0.2..6, b: measure 1..30 foot, c: number 1..30, x: measure 6..150 foot}
      text: >-
        A floor plan has a scale of {a:centimeter/centimeters} to {b}. A wall is {c:centimeter/centimeters} long on the
        plan. How long is the real wall?
      example: 2/5 = 8/x
    - asks: [x]
      cast: {tall: [tree, flagpole]}
      quantities:
        a: measure 1..18 foot
        b: measure 3..12 foot
        c: measure 4..150 foot
        x: measure 14..90 foot
        u: number 0.3..4
      derived: {u: b/a}
      text: >-
        A post that is {b} tall casts a shadow {a} long. At the same time, a {tall} casts a shadow {c} long. How tall is
        the {tall}?
      example: 6/4 = x/20
    - asks: [x]
      cast: {vehicle: [train, truck, bus]}
      quantities:
        a: measure 0.25..12 hour
        b: measure 5..900 mile
        c: measure 0.25..14 hour
        x: measure 5..1100 mile
        u: speed 25..75 mile
      derived: {u: b/a}
      letters: [d]
      text: >-
        A {vehicle} travels {b} in {a}. At the same speed, how far does it travel in {c}?
      example: 150/3 = x/5
    - asks: [x]
      quantities:
        a: measure 2..90 mile
        b: measure 0.25..6 hour
        c: measure 2..120 mile
        x: measure 0.25..9 hour
        u: speed 6..22 mile
      derived: {u: a/b}
      letters: [t, h]
      text: >-
        A cyclist rides {a} in {b}. At the same speed, how long does it take to ride {c}?
      example: 24/2 = 60/x
    - asks: ["x:task"]
      cast: {task: task}
      quantities: {a: count task.time, b: count task.count, c: count task.time, x: count task.count, u: number task.rate}
      derived: {u: b/a}
      text: >-
        {who} {task.verb+} {b:task} in {a:task.per}. At that rate, how many {task+} can {who.they} {task.verb} in
        {c:task.per}?
      example: 12/3 = x/7
    - asks: ["x:group.member"]
      cast: {group: group, trait: trait}
      quantities: {a: count 2..25, b: count 2..24, c: count group.count, x: count}
      require: [b < a, c > a]
      text: >-
        {group.in} {group}, {b} out of every {a} {group.member+} {trait}. There are {c:group.member}. How many of them
        {trait}?
      example: 3/5 = x/40
    - asks: ["x:item"]
      equations: [a/b = c/x, b/a = x/c]
      cast: {friend: person, item: item}
      quantities: {a: count 1..30, b: count 1..30, c: count item.count, x: count item.count}
      require: [c > a]
      text: >-
        The ratio of {who}'s {item+} to {friend}'s is {a} to {b}. {who} has {c:item}. How many {item+} does {friend}
        have?
      example: 4/7 = 20/x
    - asks: [x]
      cast: {color: [white, yellow, red]}
      quantities: {a: measure 0.1..40 cup, b: measure 0.1..40 cup, c: measure 0.1..100 cup, x: measure 0.1..100 cup}
      require: [a <= 6*b, b <= 6*a]
      text: >-
        {who} mixes {a} of blue paint with {b} of {color} paint. To make the same shade, how much {color} paint should
        be mixed with {c} of blue paint?
      example: 5/4 = 7/x
    - asks: [x]
      cast: {picture: [drawing, poster, photo]}
      quantities: {a: measure 1..40 inch, b: measure 2..60 inch, c: measure 1..70 inch, x: measure 1..100 inch}
      require: [b > a, b <= 4*a]
      rounding: hundredth
      text: >-
        A {picture} is {a} wide and {b} long. A scale copy of it is {c} wide. How long is the copy?
      example: 3/7 = 10/x
    - asks: [x]
      cast: {stuff: stuff}
      quantities: {a: measure stuff.amount, b: money, c: measure stuff.amount, x: money, u: number stuff.price}
      derived: {u: b/a}
      rounding: cent
      prefer: seldom
      require: [b <= 120, x <= 200]
      text: >-
        {who} pays {b} for {a} of {stuff}. At that price, how much would {c} cost?
      example: 2.5/8 = 4/x
    - asks: ["x:part/parts"]
      quantities: {a: measure 2..90 minute, b: count 10..20000, c: measure 2..480 minute, x: count 10..100000}
      require: [b > a]
      text: >-
        A machine makes {b:part/parts} in {a}. At that rate, how many parts does it make in {c}?
      example: 450/6 = x/14
    - asks: ["x:bulb/bulbs"]
      quantities: {a: count 20..1000, b: count, c: count 200..100000, x: count}
      require: [5*b <= a, c > a]
      text: >-
        An inspector finds {b:faulty bulb/faulty bulbs} in a random sample of {a} light bulbs. How many faulty bulbs
        should be expected in a shipment of {c}?
      example: 3/200 = x/5000
    - asks: ["x:student/students"]
      cast: {habit: [walk to school, have a pet, play an instrument]}
      quantities: {a: count 20..200, b: count 2..200, c: count 150..4000, x: count}
      require: [b < a, c > 2*a]
      text: >-
        In a random sample of {a} students, {b} said that they {habit}. The school has {c} students. What is the best
        estimate of how many of them {habit}?
      example: 18/50 = x/600

- id: proportion-of-a-fraction
  situation: proportion
  topic: ratio
  grade: 6
  equations: [x/c = r, x = r*c]
  cast: {who: person}
  stories:
    - asks: [x]
      cast: {picture: [drawing, photo, logo]}
      quantities: {c: measure 1..24 inch, r: number 0.2..4, x: measure 0.5..60 inch}
      require: [r != 1]
      text: >-
        A {picture} is {c} wide. {who} makes a copy with a scale factor of {r}. How wide is the copy?
      example: x/12 = 1.5

- id: unit-rate
  situation: unit rate
  topic: ratio
  grade: 6
  equations: [x = a/b, b*x = a, a/b = x/1, b/a = 1/x]
  cast: {who: person}
  stories:
    - asks: [x]
      cast: {trip: trip}
      quantities: {a: measure trip.distance, b: measure 0.1..0.9 hour, x: speed trip.speed}
      text: >-
        {who} {trip.verb+} {a} in {b}. What is {who.their} speed in {trip.unit+} per hour?
      example: x = (1/2) ÷ (1/4)
    - asks: [x]
      quantities: {a: measure 0.1..12 gallon, b: measure 0.1..0.9 minute, x: measure 0.3..15 gallon}
      prefer: seldom
      text: >-
        A hose pours {a} of water in {b}. At that rate, how much water does it pour in one minute?
      example: 3/4 ÷ 1/2
    - asks: [x]
      quantities: {a: measure 0.1..6 gallon, b: share, x: measure 0.25..12 gallon}
      text: >-
        {who} uses {a} of paint to cover {b} of a fence. How much paint does the whole fence take?
      example: 2/3 ÷ 1/4
    - asks: [x]
      cast: {stuff: stuff}
      quantities: {a: money, b: measure stuff.amount, x: money stuff.price}
      require: [b != 1]
      text: >-
        {who} pays {a} for {b} of {stuff}. What is the price per {stuff.unit}?
      example: 7.5/3 = x/1
    - asks: [x]
      cast: {vehicle: [train, truck, bus]}
      quantities: {a: measure 20..900 mile, b: measure 1.1..12 hour, x: speed 25..75 mile}
      text: >-
        A {vehicle} travels {a} in {b} at a steady speed. What is its speed?
      example: 180/3 = x/1
    - asks: ["x:mile per gallon/miles per gallon"]
      quantities: {a: number 40..700, b: number 2..25, x: number 15..55}
      text: >-
        A car travels {a:mile/miles} on {b:gallon/gallons} of gas. How many miles per gallon does it get?
      example: 336/12
    - asks: ["x:word per minute/words per minute"]
      quantities: {a: count 40..3000, b: measure 1.5..45 minute, x: number 15..80}
      text: >-
        {who} types {a:word/words} in {b}. How many words does {who.they} type per minute?
      example: 240/5 = x/1

- id: ratio-shares
  situation: sharing in a ratio
  topic: ratio
  grade: 6
  equations: [a*x + b*x = t, (a + b)*x = t, x = t/(a + b)]
  cast: {who: person}
  quantities: {a: count 2..15, b: count 2..15}
  require: [a != b]
  stories:
    - asks: ["x:item"]
      cast: {friend: person, item: item}
      quantities: {t: count item.count, x: count item.per_box}
      text: >-
        {who} fills {a:item.box} with {item+}, and {friend} fills {b}. Every {item.box} holds the same number, and they
        use {t:item} in all. How many {item+} are in each {item.box}?
      example: 3x + 5x = 64
    - asks: [x]
      quantities: {t: measure 2..100 cup, x: measure 0.25..15 cup}
      text: >-
        {who} mixes {a} parts juice with {b} parts water to make {t} of punch. How much liquid is in one part?
      example: 2x + 3x = 40
    - asks: ["x:bracelet/bracelets"]
      cast: {color: [red, blue, green]}
      quantities: {t: count, x: count 2..40}
      text: >-
        Each bracelet has {a} {color} beads and {b} white beads. {who} uses {t} beads in all. How many bracelets does
        {who.they} make?
      example: 4x + 7x = 132
    - asks: [x]
      quantities: {t: money, x: money 6..40}
      require: [a <= 10, b <= 10]
      text: >-
        {who} works {a:hour/hours} on Saturday and {b:hour/hours} on Sunday, at the same hourly pay. {who.they} earns
        {t} in all. What is the pay per hour?
      example: 5x + 3x = 120
    - asks: [x]
      equations: [a*x + b*x + c*x = t, (a + b + c)*x = t]
      quantities: {c: count 2..15, t: measure 9..3000 pound, x: measure 1..300 pound}
      require: [a <= b, a <= c]
      text: >-
        A concrete mix is {a} parts cement, {b} parts sand and {c} parts gravel by weight. A batch weighs {t}. How much
        does one part weigh?
      example: 2x + 3x + 4x = 72
    - asks: [x]
      equations: [x = a/(a + b)*t, x/t = a/(a + b)]
      cast: {friend: person}
      quantities: {t: money 5..5000, x: money}
      text: >-
        {who} and {friend} share {t} in the ratio {a} to {b}. How much does {who} get?
      example: 3/(3 + 5) × 64

- id: expected-count
  situation: probability
  topic: probability
  grade: 7
  equations: [x = p*n, x/n = p]
  stories:
    - asks: ["x:time/times"]
      cast: {who: person, color: [red, blue, green]}
      quantities: {p: number 0.05..0.9, n: count 20..1000, x: count 2..900}
      text: >-
        The probability that a spinner lands on {color} is {p}. {who} spins it {n} times. How many times should
        {who.they} expect it to land on {color}?
      example: 1/4 × 200
    - asks: ["x:seed/seeds"]
      cast: {plant: [bean, sunflower, tomato]}
      quantities: {p: number 0.5..0.98, n: count 20..5000, x: count}
      text: >-
        The probability that a {plant} seed sprouts is {p}. A gardener plants {n} of these seeds. How many can be
        expected to sprout?
      example: 0.85 × 400
    - asks: ["x:time/times"]
      cast: {who: person, color: [red, yellow, green]}
      quantities: {p: number 0.05..0.9, n: count 20..400, x: count 2..900}
      text: >-
        {who} draws a marble from a bag and puts it back, {n} times. The probability of drawing {color} is {p} each
        time. How many times should {who.they} expect to draw {color}?
      example: 1/6 × 300

- id: probability
  situation: probability
  topic: probability
  grade: 7
  cast: {who: person}
  letters: [P, p, probability]
  stories:
    - asks: [x]
      equations: [x = a/(a + b)]
      quantities: {a: count 1..60, b: count 1..60, x: share}
      text: >-
        A bag holds {a:red marble/red marbles} and {b:blue marble/blue marbles}. {who} picks one at random. What is the
        probability that it is red?
      example: P = 3/(3 + 5)
    - asks: [x]
      equations: [x = a/(a + b + c)]
      quantities: {a: count 1..60, b: count 1..60, c: count 1..60, x: share}
      text: >-
        A bag holds {a:red tile/red tiles}, {b:blue tile/blue tiles} and {c:green tile/green tiles}. {who} picks one at
        random. What is the probability that it is red?
      example: P = 4/(4 + 6 + 10)
    - asks: [x]
      equations: [x = a/n]
      quantities: {a: count 1..40, n: count 8..1000, x: share}
      require: [2*a <= n]
      text: >-
        A box holds {n} raffle tickets, and {who} bought {a} of them. One ticket is drawn at random. What is the
        probability that {who} wins?
      example: P = 5/20
    - asks: [x]
      equations: [x = 1 - a, x + a = 1]
      cast: {weather: [rain, snow, fog]}
      quantities: {a: number 0.01..0.99, x: number}
      text: >-
        The probability of {weather} tomorrow is {a}. What is the probability that there is no {weather} tomorrow?
      example: P = 1 - 0.35
    - asks: [x]
      equations: [x = a*b]
      quantities: {a: share, b: share, x: share}
      text: >-
        {who} spins two spinners. The probability of red is {a} on the first and {b} on the second. What is the
        probability that both land on red?
      example: P = 1/2 × 1/6
    - asks: [x]
      equations: [a + b + x = 1, x = 1 - a - b, x = 1 - (a + b)]
      quantities: {a: number 0.01..0.99, b: number 0.01..0.99, x: number}
      text: >-
        A spinner can land only on red, blue or green. The probability of red is {a}, and the probability of blue is
        {b}. What is the probability of green?
      example: 0.2 + 0.45 + p = 1
    - asks: [x]
      equations: [x = a/n]
      quantities: {a: count 1..11, n: count 3..12, x: share}
      text: >-
        A spinner has {n} equal sections, with a star on {a} of them. {who} spins it once. What is the probability that
        it lands on a star?
      example: P = 2/6

- id: map-ratio
  situation: scale
  topic: ratio
  grade: 7
  equations: [1/k = c/x, k/1 = x/c]
  prefer: true
  stories:
    - asks: ["x:centimeter/centimeters"]
      units: metric
      quantities: {k: count 1000..1000000, c: number 1..40, x: number}
      text: >-
        A map is drawn at a scale of one to {k}. A path is {c:centimeter/centimeters} long on the map. How many
        centimeters long is the real path?
      example: 1/50000 = 4/x

- id: map-in-inches
  situation: scale
  topic: ratio
  grade: 7
  equations: [a/b = c/x, b/a = x/c]
  units: us
  require: [a != c, b > a]
  stories:
    - asks: ["x:mile/miles"]
      quantities: {a: number 0.2..3, b: number 2..300, c: number 0.5..24, x: number 2..2500}
      text: >-
        The scale of a map is {a:inch/inches} to {b:mile/miles}. Two towns are {c:inch/inches} apart on the map. How
        many miles apart are the real towns?
      example: 1/15 = 6/x
    - asks: ["x:foot/feet"]
      quantities: {a: number 0.2..4, b: number 1..30, c: number 1..30, x: number 6..150}
      text: >-
        A floor plan has a scale of {a:inch/inches} to {b:foot/feet}. A wall is {c:inch/inches} long on the plan. How
        many feet long is the real wall?
      example: 2/5 = 8/x
    - asks: ["c:inch/inches"]
      prefer: false
      quantities: {a: number 0.2..4, b: number 1..30, c: number 1..30, x: number 6..150}
      text: >-
        A floor plan has a scale of {a:inch/inches} to {b:foot/feet}. A wall is really {x:foot/feet} long. How many
        inches long is it on the plan?
      example: 2/15 = x/60
    - asks: ["c:inch/inches"]
      prefer: false
      quantities: {a: number 0.2..3, b: number 2..300, c: number 0.5..24, x: number 2..2500}
      text: >-
        The scale of a map is {a:inch/inches} to {b:mile/miles}. Two towns are really {x:mile/miles} apart. How many
        inches apart are they on the map?
      example: 2/150 = x/600

- id: proportion-with-a-difference
  situation: a proportion with related amounts
  topic: ratio
  grade: 7
  cast: {who: person, friend: person}
  quantities: {a: count 1..60, b: count 1..60, c: count 1..200, d: count 1..40, x: count 1..400}
  stories:
    - asks: ["x:marble/marbles"]
      equations: [(x + d)/x = a/b, x/(x + d) = b/a, a/(x + d) = b/x, (x + d)/a = x/b]
      text: >-
        The ratio of {who}'s marbles to {friend}'s is {a} to {b}. {who} has {d:more marble/more marbles} than {friend}.
        How many marbles does {friend} have?
      example: 5/(x + 2) = 3/x
    - asks: ["x:marble/marbles"]
      equations: [(x - d)/x = a/b, x/(x - d) = b/a, a/(x - d) = b/x, (x - d)/a = x/b]
      text: >-
        The ratio of {who}'s marbles to {friend}'s is {a} to {b}. {who} has {d:fewer marble/fewer marbles} than {friend}.
        How many marbles does {friend} have?
      example: (x - 4)/3 = x/5
    - asks: ["x:marble/marbles"]
      equations: [(x + d)/c = a/b, c/(x + d) = b/a]
      text: >-
        {friend} has {c:marble/marbles}. After {who} wins {d:marble/marbles} from someone else, the ratio of {who}'s
        marbles to {friend}'s is {a} to {b}. How many did {who} have at first?
      example: 3/8 = 12/(x + 2)
    - asks: ["x:marble/marbles"]
      equations: [(x - d)/c = a/b, c/(x - d) = b/a]
      text: >-
        {friend} has {c:marble/marbles}. After {who} loses {d:marble/marbles}, the ratio of {who}'s marbles to
        {friend}'s is {a} to {b}. How many did {who} have at first?
      example: 4/(x - 1) = 2/3

- id: winning-streak
  situation: a part and its whole grow alike
  topic: fractions
  grade: 8
  quantities: {a: count 2..60, b: count 3..90, s: part, x: count 2..30}
  require: [b > a]
  stories:
    - asks: ["x:game/games"]
      equations: [(a + x)/(b + x) = s, a + x = s*(b + x)]
      text: >-
        A team has won {a} of its {b} games. How many more games must it win in a row to have won exactly {s} of all its
        games?
      example: (x + 6)/(x + 16) = 75%
    - asks: ["x:game/games"]
      equations: [(a + x)/(b + x) = p/q]
      quantities: {p: count 1..9, q: count 2..10}
      text: >-
        A team has won {a} of its {b} games. How many more games must it win in a row to have won exactly {p} out of
        every {q} games that it has played?
      example: (x + 6)/(x + 16) = 3/4
