# Systems of two and three equations about counts, prices and comparisons.

- id: sum-and-difference
  situation: a total and a difference
  topic: comparison
  unknowns: [x, y]
  equations:
    - x + y = s; x - y = d
    - x + y = s; x = y + d
    - x + y = s; y = x - d
    - x + y = s; y - x = -d
    - y = s - x; x - y = d
    - y = s - x; x = y + d
    - y = s - x; y = x - d
    - y = s - x; y - x = -d
    - x = s - y; x - y = d
    - x = s - y; x = y + d
    - x = s - y; y = x - d
    - x = s - y; y - x = -d
  cast: {who: person, other: person}
  stories:
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      cast: {item: item}
      quantities: {s: count item.count, d: count, x: count, y: count}
      text: >-
        {who} and {other} have {s:item} in all. {who} has {d} more than {other}. How many {item+} does each have?
      example: x + y = 30; x - y = 6
    - asks: ["x:score", "y:score"]
      labels: ["{who}", "{other}"]
      cast: {score: score}
      quantities: {s: count score.count, d: count, x: count, y: count}
      text: >-
        Together, {who} and {other} {score.verb+ed} {s:score}. {other} {score.verb+ed} {d} fewer than {who}. How many
        {score+} did each of them {score.verb}?
      example: x + y = 15; x - y = 3
    - asks: [x, y]
      labels: ["{who}", "{other}"]
      quantities: {s: money 5..5000, d: money, x: money, y: money}
      text: >-
        {who} and {other} have saved {s} altogether. {who} has saved {d} more than {other}. How much has each saved?
      example: x + y = 85.5; x - y = 12.5
    - asks: [x, y]
      labels: [longer piece, shorter piece]
      cast: {strip: strip}
      quantities: {s: measure strip.amount, d: measure strip, x: measure strip, y: measure strip}
      text: >-
        {who} cuts {s} of {strip} into two pieces. One piece is {d} longer than the other. How long is the longer piece,
        and how long is the shorter piece?
      example: x + y = 20; x = y + 4
    - asks: ["x:point/points", "y:point/points"]
      labels: [winning team, losing team]
      quantities: {s: count 30..230, d: count 1..50, x: count 10..140, y: count 10..130}
      text: >-
        Two basketball teams score {s} points in all. One team wins by {d:point/points}. How many points does each team
        score?
      example: x + y = 110; x - y = 14
    - asks: ["x:student/students", "y:student/students"]
      labels: [ride the bus, do not]
      quantities: {s: count 100..3000, d: count, x: count, y: count}
      text: >-
        A school has {s} students. The number who ride the bus is {d} more than the number who do not. How many ride the
        bus, and how many do not?
      example: x + y = 540; x - y = 30
    - asks: ["x:vote/votes", "y:vote/votes"]
      labels: [winner, loser]
      quantities: {s: count 200..5000000, d: count, x: count, y: count}
      text: >-
        Two candidates for mayor get {s} votes in all. The winner gets {d} more than the loser. How many votes does each
        get?
      example: x + y = 5400; x - y = 300
    - asks: ["x:item"]
      cast: {item: item}
      quantities: {s: count item.count, d: count, x: count, y: count}
      require: [d > 1]
      text: >-
        {who} has {d} more {item+} than {other}. Together they have {s}. How many {item+} does {who} have?
      example: x + y = 30; x - y = 6
    - asks: [y]
      quantities: {s: money 10..300, d: money, x: money 8..200, y: money 4..60}
      text: >-
        A jacket and a shirt cost {s} together. The jacket costs {d} more than the shirt. What does the shirt cost?
      example: x + y = 64; x - y = 12

- id: count-and-value
  situation: a count and a total value
  topic: money
  unknowns: [x, y]
  equations: [x + y = n; a*x + b*y = t, y = n - x; a*x + b*y = t, x = n - y; a*x + b*y = t]
  may_be_one: [b]
  cast: {who: person}
  quantities: {n: count, x: count, y: count, t: money}
  stories:
    - asks: ["x:adult ticket/adult tickets", "y:child ticket/child tickets"]
      cast: {show: event}
      quantities: {a: money show.price, b: money show.price, n: count show.count}
      require: [a > b]
      text: >-
        Tickets to {show} cost {a} for adults and {b} for children. In all, {n} tickets are sold for {t}. How many of
        each kind are sold?
      example: x + y = 200; 8x + 5y = 1300
    - asks: ["x:first", "y:second"]
      cast: {first: goods, second: goods}
      quantities:
        a: money first.price
        b: money second.price
        n: count 3..25
        x: count first.count
        y: count second.count
      text: >-
        {who} buys {first+} for {a} each and {second+} for {b} each. {who.they} pays {t} for {n} items in all. How many
        of each does {who.they} buy?
      example: x + y = 12; 10x + 3y = 64
    - asks: ["x:first", "y:second"]
      cast:
        first: [hot dog/hot dogs, taco/tacos, sandwich/sandwiches]
        second: [drink/drinks, pretzel/pretzels, cookie/cookies]
      quantities: {a: money 1.5..10, b: money 0.5..5, n: count 10..900}
      require: [a > b]
      text: >-
        A snack stand sells {first+} for {a} each and {second+} for {b} each. One day it sells {n} of these items for
        {t}. How many of each does it sell?
      example: x + y = 60; 3x + 2y = 145
    - asks: ["x:adult/adults", "y:child/children"]
      cast: {place: [zoo, museum, water park, aquarium]}
      quantities: {a: money 3..70, b: money 1..60, n: count 3..60}
      require: [a > b]
      text: >-
        A group of {n} people pays {t} to visit a {place}. Admission is {a} for an adult and {b} for a child. How many
        adults and how many children are in the group?
      example: x + y = 7; 12x + 8y = 68
    - asks: ["x:question/questions", "y:question/questions"]
      labels: [short answer, multiple choice]
      quantities: {a: count 2..12, b: count 1..6, n: count 8..80, t: count 20..250}
      require: [a > b]
      text: >-
        A test has {n} questions and is worth {t} points. Short-answer questions are worth {a} points each, and
        multiple-choice questions are worth {b:point/points} each. How many of each kind are there?
      example: x + y = 20; 5x + 2y = 64
    - asks: ["x:bus/buses", "y:van/vans"]
      quantities: {a: count 20..70, b: count 5..15, n: count 3..30, t: count}
      text: >-
        A school fills {n} vehicles with {t} students for a trip. Each bus holds {a} students, and each van holds {b}.
        How many buses and how many vans are used?
      example: x + y = 8; 40x + 10y = 170
    - asks: ["x:large table/large tables", "y:small table/small tables"]
      quantities: {a: count 4..12, b: count 2..8, n: count 5..60, t: count}
      require: [a > b, a != 11, a != 9, a != 7]
      text: >-
        A restaurant has {n} tables and seats {t} people. Each large table seats {a}, and each small table seats {b}.
        How many of each size are there?
      example: x + y = 15; 6x + 4y = 72
    - asks: [x, y]
      labels: ["{first}", "{second}"]
      cast: {first: [cashews, almonds, walnuts], second: [raisins, peanuts]}
      quantities:
        a: money 3..20
        b: money 1..12
        n: measure 2..100 pound/pounds
        x: measure 0.25..100 pound/pounds
        y: measure 0.25..100 pound/pounds
      require: [a > b]
      units: us
      text: >-
        A store mixes {first} that cost {a} per pound with {second} that cost {b} per pound. The mix weighs {n} and
        costs {t}. How many pounds of each are in it?
      example: x + y = 10; 6x + 3.5y = 45
    - asks: ["x:stamp/stamps", "y:stamp/stamps"]
      labels: ["at {a}", "at {b}"]
      quantities: {a: money 0.02..2, b: money 0.01..1.5, n: count 3..300}
      require: [a > b, b < 1]
      text: >-
        {who} buys {n} stamps for {t}. Some cost {a} each, and the rest cost {b} each. How many of each kind does
        {who.they} buy?
      example: x + y = 30; 0.5x + 0.35y = 12
    - asks: [x, y]
      labels: [tutoring, babysitting]
      quantities: {a: money 8..30, b: money 7..25, n: measure 4..60 hour, x: measure 1..50 hour, y: measure 1..50 hour}
      require: [a > b]
      text: >-
        {who} earns {a} per hour tutoring and {b} per hour babysitting. One week {who.they} works {n} and earns {t}. How
        many hours does {who.they} work at each job?
      example: x + y = 20; 15x + 10y = 240
    - asks: [x, y]
      labels: [highways, back roads]
      quantities:
        a: speed 40..75 mile
        b: speed 20..55 mile
        n: measure 1..14 hour
        x: measure 0.25..14 hour
        y: measure 0.25..14 hour
        t: measure 10..1000 mile
      require: [a > b]
      text: >-
        A truck covers {t} in {n}. It goes {a} on highways and {b} on back roads. How long does it spend on each kind of
        road?
      example: x + y = 5; 60x + 40y = 260
    - asks: ["x:large box/large boxes", "y:small box/small boxes"]
      quantities: {a: measure 10..100 pound, b: measure 3..60 pound, n: count 10..300, t: measure 50..20000 pound}
      require: [a > b]
      text: >-
        A truck carries {n} boxes that weigh {t} in all. Each large box weighs {a}, and each small box weighs {b}. How
        many of each size are there?
      example: x + y = 110; 55x + 30y = 4550
    - asks: ["x:phone/phones", "y:tablet/tablets"]
      quantities: {a: money 90..1500, b: money 60..1200, n: count 5..500}
      text: >-
        A store sells phones for {a} each and tablets for {b} each. One week it sells {n} of these devices for {t}. How
        many of each does it sell?
      example: x + y = 30; 400x + 250y = 9000
    - asks: ["x:question/questions", "y:question/questions"]
      labels: [right, wrong]
      equations: [x + y = n; a*x - b*y = t]
      may_be_one: [a, b]
      quantities: {a: count 1..20, b: count 1..10, n: count 5..120, t: count}
      text: >-
        A quiz gives {a:point/points} for each right answer and takes away {b:point/points} for each wrong one. {who}
        answers {n} questions and scores {t:point/points}. How many does {who.they} get right, and how many wrong?
      example: x + y = 25; 4x - y = 70
    - asks: ["x:hit/hits", "y:miss/misses"]
      equations: [x + y = n; a*x - b*y = t]
      quantities: {a: count 2..100, b: count 1..50, n: count 4..60, t: count}
      text: >-
        In a ring toss game, a hit wins {a} points and a miss loses {b:point/points}. After {n} throws, {who} has
        {t:point/points}. How many hits and how many misses does {who.they} have?
      example: x + y = 12; 5x - 2y = 25

- id: legs-and-wheels
  situation: heads and legs
  topic: farm
  unknowns: [x, y]
  quantities: {n: count 4..500, t: count, x: count, y: count}
  prefer: true
  stories:
    - asks: ["x:bird", "y:beast"]
      equations: [x + y = n; 2*x + 4*y = t]
      cast: {bird: [chicken/chickens, duck/ducks, turkey/turkeys], beast: [cow/cows, pig/pigs, goat/goats]}
      text: >-
        A farm has {bird+} and {beast+}. There are {n} animals with {t} legs in all. How many of each are there?
      example: x + y = 20; 2x + 4y = 56
    - asks: ["x:motorcycle/motorcycles", "y:car/cars"]
      equations: [x + y = n; 2*x + 4*y = t]
      text: >-
        A parking lot has {n} vehicles, all motorcycles or cars. They have {t} wheels on the ground. How many of each
        are there?
      example: x + y = 30; 2x + 4y = 100
    - asks: ["x:bicycle/bicycles", "y:tricycle/tricycles"]
      equations: [x + y = n; 2*x + 3*y = t]
      quantities: {n: count 4..120}
      text: >-
        A shop has {n} bicycles and tricycles in all. Together they have {t} wheels. How many of each are there?
      example: x + y = 15; 2x + 3y = 36
    - asks: ["x:two-point basket/two-point baskets", "y:three-point basket/three-point baskets"]
      equations: [x + y = n; 2*x + 3*y = t]
      quantities: {n: count 4..55}
      text: >-
        A basketball team makes {n} baskets for {t} points. Each basket is worth two or three points. How many of each
        kind does the team make?
      example: x + y = 15; 2x + 3y = 36

- id: coins
  situation: two kinds of coin
  topic: coins
  unknowns: [x, y]
  cast: {who: person}
  quantities: {x: count 1..400, y: count 1..400}
  prefer: true
  stories:
    - asks: ["x:nickel/nickels", "y:dime/dimes"]
      equations: [x + y = n; 0.05*x + 0.10*y = t]
      quantities: {t: money, n: count}
      currency: $
      text: >-
        {who} has {n} coins, all nickels and dimes. They are worth {t}. How many of each does {who.they} have?
      example: x + y = 20; 0.05x + 0.10y = 1.40
    - asks: ["x:nickel/nickels", "y:dime/dimes"]
      equations: [0.05*x + 0.10*y = t; x - y = d, 0.05*x + 0.10*y = t; x = y + d, 0.05*x + 0.10*y = t; y = x - d]
      quantities: {t: money, d: count}
      currency: $
      text: >-
        {who} has {t} in nickels and dimes. The number of nickels is {d} more than the number of dimes. How many of each
        does {who.they} have?
      example: x = y + 4; 0.05x + 0.10y = 1.40
    - asks: ["x:nickel/nickels", "y:dime/dimes"]
      equations: [0.05*x + 0.10*y = t; y - x = d, 0.05*x + 0.10*y = t; y = x + d, 0.05*x + 0.10*y = t; x = y - d]
      quantities: {t: money, d: count}
      currency: $
      text: >-
        {who} has {t} in nickels and dimes. The number of dimes is {d} more than the number of nickels. How many of each
        does {who.they} have?
      example: y = x + 4; 0.05x + 0.10y = 1.60
    - asks: ["x:dime/dimes"]
      unknowns: [x]
      equations: [0.10*x + 0.05*(n - x) = t]
      quantities: {t: money, n: count}
      derived: {y: n - x}
      currency: $
      text: >-
        {who} has {n} coins, all nickels and dimes. They are worth {t}. How many dimes does {who.they} have?
      example: 0.10x + 0.05(20 - x) = 1.40
    - asks: ["x:nickel/nickels", "y:dime/dimes"]
      equations: [x + y = n; 5*x + 10*y = t]
      quantities: {t: count, n: count}
      require: [t < 1000]
      text: >-
        {who} has {n} coins, all nickels and dimes. They are worth {t} cents. How many of each does {who.they} have?
      example: x + y = 20; 5x + 10y = 140
    - asks: ["x:dime/dimes"]
      unknowns: [x]
      equations: [10*x + 5*(n - x) = t]
      quantities: {t: count, n: count}
      derived: {y: n - x}
      text: >-
        {who} has {n} coins, all nickels and dimes. They are worth {t} cents. How many dimes does {who.they} have?
      example: 10x + 5(20 - x) = 140
    - asks: ["x:dime/dimes", "y:quarter/quarters"]
      equations: [x + y = n; 0.10*x + 0.25*y = t]
      quantities: {t: money, n: count}
      currency: $
      text: >-
        {who} has {n} coins, all dimes and quarters. They are worth {t}. How many of each does {who.they} have?
      example: x + y = 20; 0.10x + 0.25y = 3.20
    - asks: ["x:dime/dimes", "y:quarter/quarters"]
      equations: [0.10*x + 0.25*y = t; x - y = d, 0.10*x + 0.25*y = t; x = y + d, 0.10*x + 0.25*y = t; y = x - d]
      quantities: {t: money, d: count}
      currency: $
      text: >-
        {who} has {t} in dimes and quarters. The number of dimes is {d} more than the number of quarters. How many of
        each does {who.they} have?
      example: x = y + 4; 0.10x + 0.25y = 3.20
    - asks: ["x:dime/dimes", "y:quarter/quarters"]
      equations: [0.10*x + 0.25*y = t; y - x = d, 0.10*x + 0.25*y = t; y = x + d, 0.10*x + 0.25*y = t; x = y - d]
      quantities: {t: money, d: count}
      currency: $
      text: >-
        {who} has {t} in dimes and quarters. The number of quarters is {d} more than the number of dimes. How many of
        each does {who.they} have?
      example: y = x + 4; 0.10x + 0.25y = 3.80
    - asks: ["x:quarter/quarters"]
      unknowns: [x]
      equations: [0.25*x + 0.10*(n - x) = t]
      quantities: {t: money, n: count}
      derived: {y: n - x}
      currency: $
      text: >-
        {who} has {n} coins, all dimes and quarters. They are worth {t}. How many quarters does {who.they} have?
      example: 0.25x + 0.10(20 - x) = 3.20
    - asks: ["x:dime/dimes", "y:quarter/quarters"]
      equations: [x + y = n; 10*x + 25*y = t]
      quantities: {t: count, n: count}
      text: >-
        {who} has {n} coins, all dimes and quarters. They are worth {t} cents. How many of each does {who.they} have?
      example: x + y = 20; 10x + 25y = 320
    - asks: ["x:quarter/quarters"]
      unknowns: [x]
      equations: [25*x + 10*(n - x) = t]
      quantities: {t: count, n: count}
      derived: {y: n - x}
      text: >-
        {who} has {n} coins, all dimes and quarters. They are worth {t} cents. How many quarters does {who.they} have?
      example: 25x + 10(20 - x) = 320
    - asks: ["x:nickel/nickels", "y:quarter/quarters"]
      equations: [x + y = n; 0.05*x + 0.25*y = t]
      quantities: {t: money, n: count}
      currency: $
      text: >-
        {who} has {n} coins, all nickels and quarters. They are worth {t}. How many of each does {who.they} have?
      example: x + y = 20; 0.05x + 0.25y = 2.60
    - asks: ["x:nickel/nickels", "y:quarter/quarters"]
      equations: [0.05*x + 0.25*y = t; x - y = d, 0.05*x + 0.25*y = t; x = y + d, 0.05*x + 0.25*y = t; y = x - d]
      quantities: {t: money, d: count}
      currency: $
      text: >-
        {who} has {t} in nickels and quarters. The number of nickels is {d} more than the number of quarters. How many
        of each does {who.they} have?
      example: x = y + 4; 0.05x + 0.25y = 2.60
    - asks: ["x:nickel/nickels", "y:quarter/quarters"]
      equations: [0.05*x + 0.25*y = t; y - x = d, 0.05*x + 0.25*y = t; y = x + d, 0.05*x + 0.25*y = t; x = y - d]
      quantities: {t: money, d: count}
      currency: $
      text: >-
        {who} has {t} in nickels and quarters. The number of quarters is {d} more than the number of nickels. How many
        of each does {who.they} have?
      example: y = x + 4; 0.05x + 0.25y = 3.40
    - asks: ["x:quarter/quarters"]
      unknowns: [x]
      equations: [0.25*x + 0.05*(n - x) = t]
      quantities: {t: money, n: count}
      derived: {y: n - x}
      currency: $
      text: >-
        {who} has {n} coins, all nickels and quarters. They are worth {t}. How many quarters does {who.they} have?
      example: 0.25x + 0.05(20 - x) = 2.60
    - asks: ["x:nickel/nickels", "y:quarter/quarters"]
      equations: [x + y = n; 5*x + 25*y = t]
      quantities: {t: count, n: count}
      text: >-
        {who} has {n} coins, all nickels and quarters. They are worth {t} cents. How many of each does {who.they} have?
      example: x + y = 20; 5x + 25y = 260
    - asks: ["x:quarter/quarters"]
      unknowns: [x]
      equations: [25*x + 5*(n - x) = t]
      quantities: {t: count, n: count}
      derived: {y: n - x}
      text: >-
        {who} has {n} coins, all nickels and quarters. They are worth {t} cents. How many quarters does {who.they} have?
      example: 25x + 5(20 - x) = 260

- id: total-with-a-multiple
  situation: a total and a comparison
  topic: comparison
  unknowns: [x, y]
  cast: {who: person, other: person}
  quantities: {k: multiple 1.5..12}
  require: [x != y]
  stories:
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      equations:
        - x + y = s; x = k*y
        - x + y = s; x - k*y = 0
        - x + y = s; y = x/k
        - x = s - y; x = k*y
        - x = s - y; x - k*y = 0
        - x = s - y; y = x/k
      cast: {item: item}
      quantities: {s: count item.count, x: count, y: count}
      text: >-
        {who} and {other} have {s:item} in all. {who} has {k:times} as many as {other}. How many {item+} does each have?
      example: x + y = 36; x = 3y
    - asks: [x, y]
      labels: ["{who}", "{other}"]
      equations:
        - x + y = s; x = k*y
        - x + y = s; x - k*y = 0
        - x + y = s; y = x/k
        - x = s - y; x = k*y
        - x = s - y; x - k*y = 0
        - x = s - y; y = x/k
      quantities: {s: money 4..50000, x: money, y: money}
      text: >-
        {who} and {other} raise {s} for a charity. {who} raises {k:times} as much as {other}. How much does each raise?
      example: x + y = 36; x = 3y
    - asks: [x, y]
      labels: [longer piece, shorter piece]
      equations:
        - x + y = s; x = k*y
        - x + y = s; x - k*y = 0
        - x + y = s; y = x/k
        - x = s - y; x = k*y
        - x = s - y; x - k*y = 0
        - x = s - y; y = x/k
      cast: {strip: strip}
      quantities: {s: measure strip.amount, x: measure strip, y: measure strip}
      require: [x > y]
      text: >-
        {who} cuts {s} of {strip} into two pieces. The length of one piece is {k:times} the length of the other. How
        long is the longer piece, and how long is the shorter piece?
      example: x + y = 36; x = 3y
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      equations: [x + y = s; x = k*y + d, x + y = s; x - k*y = d, x = s - y; x = k*y + d, x = s - y; x - k*y = d]
      cast: {item: item}
      quantities: {s: count item.count, x: count, y: count, d: count}
      text: >-
        {who} and {other} have {s:item} in all. {who} has {d} more than {k:times} as many as {other}. How many {item+}
        does each have?
      example: x + y = 35; x = 2y + 5
    - asks: [x, y]
      labels: ["{who}", "{other}"]
      equations: [x + y = s; x = k*y + d, x + y = s; x - k*y = d, x = s - y; x = k*y + d, x = s - y; x - k*y = d]
      quantities: {s: money 4..50000, x: money, y: money, d: money}
      text: >-
        {who} and {other} raise {s} for a charity. {who} raises {d} more than {k:times} as much as {other}. How much
        does each raise?
      example: x + y = 35; x = 2y + 5
    - asks: [x, y]
      labels: [longer piece, shorter piece]
      equations: [x + y = s; x = k*y + d, x + y = s; x - k*y = d, x = s - y; x = k*y + d, x = s - y; x - k*y = d]
      cast: {strip: strip}
      quantities: {s: measure strip.amount, x: measure strip, y: measure strip, d: measure strip}
      require: [x > y]
      text: >-
        {who} cuts {s} of {strip} into two pieces. The length of one piece is {d} more than {k:times} the length of the
        other. How long is the longer piece, and how long is the shorter piece?
      example: x + y = 35; x = 2y + 5
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      equations:
        - x + y = s; x = k*y - d
        - x + y = s; k*y - x = d
        - x + y = s; x - k*y = -d
        - x = s - y; x = k*y - d
        - x = s - y; k*y - x = d
        - x = s - y; x - k*y = -d
      cast: {item: item}
      quantities: {s: count item.count, x: count, y: count, d: count}
      text: >-
        {who} and {other} have {s:item} in all. {who} has {d} fewer than {k:times} as many as {other}. How many {item+}
        does each have?
      example: x + y = 31; x = 2y - 5
    - asks: [x, y]
      labels: ["{who}", "{other}"]
      equations:
        - x + y = s; x = k*y - d
        - x + y = s; k*y - x = d
        - x + y = s; x - k*y = -d
        - x = s - y; x = k*y - d
        - x = s - y; k*y - x = d
        - x = s - y; x - k*y = -d
      quantities: {s: money 4..50000, x: money, y: money, d: money}
      text: >-
        {who} and {other} raise {s} for a charity. {who} raises {d} less than {k:times} as much as {other}. How much
        does each raise?
      example: x + y = 31; x = 2y - 5
    - asks: [x, y]
      labels: [longer piece, shorter piece]
      equations:
        - x + y = s; x = k*y - d
        - x + y = s; k*y - x = d
        - x + y = s; x - k*y = -d
        - x = s - y; x = k*y - d
        - x = s - y; k*y - x = d
        - x = s - y; x - k*y = -d
      cast: {strip: strip}
      quantities: {s: measure strip.amount, x: measure strip, y: measure strip, d: measure strip}
      require: [x > y]
      text: >-
        {who} cuts {s} of {strip} into two pieces. The length of one piece is {d} less than {k:times} the length of the
        other. How long is the longer piece, and how long is the shorter piece?
      example: x + y = 31; x = 2y - 5
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      equations: [x = k*y; x - y = g, x = k*y; x = y + g, x = k*y; y = x - g, x = k*y; y - x = -g]
      cast: {item: item}
      quantities: {g: count, x: count item.count, y: count}
      text: >-
        {who} has {g:item} more than {other}. {who} also has {k:times} as many as {other}. How many {item+} does each
        have?
      example: x - y = 12; x = 3y
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      equations: [x = k*y + d; x - y = g, x = k*y + d; x = y + g, x = k*y + d; y = x - g, x = k*y + d; y - x = -g]
      cast: {item: item}
      quantities: {g: count, x: count item.count, y: count, d: count}
      text: >-
        {who} has {g:item} more than {other}. {who} also has {d} more than {k:times} as many as {other}. How many
        {item+} does each have?
      example: x - y = 12; x = 2y + 5
    - asks: ["x:item", "y:item"]
      labels: ["{who}", "{other}"]
      equations: [x = k*y - d; x - y = g, x = k*y - d; x = y + g, x = k*y - d; y = x - g, x = k*y - d; y - x = -g]
      cast: {item: item}
      quantities: {g: count, x: count item.count, y: count, d: count}
      text: >-
        {who} has {g:item} more than {other}. {who} also has {d} fewer than {k:times} as many as {other}. How many
        {item+} does each have?
      example: x - y = 4; x = 2y - 5

- id: two-purchases
  situation: two purchases of the same two things
  topic: money
  unknowns: [x, y]
  labels: ["{first}", "{second}"]
  equations: [a*x + b*y = s; c*x + d*y = t, a*x + b*y = s; d*y = t - c*x]
  may_be_one: [a, b, c, d]
  cast: {who: person, other: person}
  quantities: {a: count 1..20, b: count 1..20, c: count 1..20, d: count 1..20, s: money, t: money}
  require: [a*b*c*d > 1]
  stories:
    - asks: [x, y]
      cast: {first: goods, second: goods}
      quantities: {x: money first.price, y: money second.price}
      require: [a*b > 1, c*d > 1]
      text: >-
        {who} buys {a:first} and {b:second} for {s}. At the same prices, {other} buys {c:first} and {d:second} for {t}.
        What does each item cost?
      example: 3x + 2y = 46; 2x + 5y = 38
    - asks: [x, y]
      cast:
        first: [taco/tacos, muffin/muffins, bagel/bagels, hot dog/hot dogs]
        second: [drink/drinks, smoothie/smoothies, fruit cup/fruit cups]
      quantities: {x: money 1..8, y: money 0.75..8}
      text: >-
        At a cafe, {who} pays {s} for {a:first} and {b:second}. {other} pays {t} for {c:first} and {d:second}. What is
        the price of one {first} and of one {second}?
      example: 2x + y = 8; x + 3y = 9
    - asks: [x, y]
      cast: {first: [adult ticket/adult tickets], second: [child ticket/child tickets], show: event}
      quantities: {x: money show.price, y: money show.price}
      require: [x > y, a*b > 1, c*d > 1]
      text: >-
        One group pays {s} for {a:first} and {b:second} to {show}. Another pays {t} for {c:first} and {d:second}. What
        does each kind of ticket cost?
      example: 2x + 3y = 48; 4x + y = 56
    - asks: [x, y]
      cast: {first: [adult ticket/adult tickets], second: [student ticket/student tickets]}
      quantities: {a: count 8..500, b: count 8..500, c: count 8..500, d: count 8..500, x: money 2..40, y: money 1..30}
      require: [x > y]
      text: >-
        On Friday, a school play takes in {s} from {a:first} and {b:second}. On Saturday, it takes in {t} from {c:first}
        and {d:second}. What does each kind of ticket cost?
      example: 30x + 20y = 340; 25x + 40y = 400
    - asks: [x, y]
      cast: {first: [shrub/shrubs, rosebush/rosebushes], second: [apple tree/apple trees, maple tree/maple trees]}
      quantities: {x: money 6..60, y: money 15..250}
      require: [y > x, a*b > 1, c*d > 1]
      text: >-
        A garden center charges {s} for {a:first} and {b:second}. It charges {t} for {c:first} and {d:second}. What does
        each plant cost?
      example: 4x + 3y = 120; 2x + 5y = 130
    - asks: ["x:student/students", "y:student/students"]
      cast: {first: [bus/buses], second: [van/vans]}
      quantities: {x: count 18..70, y: count 5..16, s: count, t: count}
      text: >-
        One school fills {a:first} and {b:second} with {s} students. Another fills {c:first} and {d:second} with {t}
        students. How many students does each kind of vehicle hold?
      example: 2x + 5y = 130; 3x + 2y = 140
    - asks: [x, y]
      cast: {first: [large box/large boxes], second: [small box/small boxes]}
      quantities:
        x: measure 2..150 pound
        y: measure 0.5..100 pound
        s: measure 1..9000 pound
        t: measure 1..9000 pound
      require: [x > y, a*b > 1, c*d > 1]
      text: >-
        A shipment of {a:first} and {b:second} weighs {s}. A shipment of {c:first} and {d:second} weighs {t}. Boxes of
        the same size weigh the same. How much does each size of box weigh?
      example: 3x + 2y = 19; x + 4y = 13
    - asks: ["x:point/points", "y:point/points"]
      cast: {first: [red card/red cards], second: [black card/black cards]}
      quantities: {x: integer -30..100, y: integer -30..0, s: integer, t: integer}
      text: >-
        In a game, each color of card has its own point value, which may be negative. {who} scores {s} with {a:first}
        and {b:second}. {other} scores {t} with {c:first} and {d:second}. What is each color worth?
      example: 2x + 3y = 4; x + 4y = -3
    - asks: ["x:first", "y:second"]
      cast: {first: [bracelet/bracelets], second: [necklace/necklaces]}
      quantities:
        a: count 2..60
        b: count 2..90
        s: count
        c: money 1..25
        d: money 2..40
        x: count 2..60
        y: count 2..60
      require: [a < b, c < d, a > 4]
      labels: []
      text: >-
        A bracelet takes {a} beads and sells for {c}. A necklace takes {b} beads and sells for {d}. {who} uses {s} beads
        and sells everything for {t}. How many of each does {who.they} make?
      example: 10x + 30y = 200; 4x + 9y = 65

- id: purchase-and-comparison
  situation: a purchase and a comparison of prices
  topic: money
  unknowns: [x, y]
  labels: ["{first}", "{second}"]
  may_be_one: [a, b, c, d]
  cast:
    who: person
    first: [notebook/notebooks, sketchbook/sketchbooks, binder/binders]
    second: [pen/pens, folder/folders, ruler/rulers]
  quantities:
    a: count 1..20
    b: count 1..20
    c: count 1..20
    d: count 1..20
    s: money
    x: money 0.5..12
    y: money 0.25..10
  require: [a*b*c*d > 1]
  prefer: seldom
  stories:
    - asks: [x, y]
      equations:
        - a*x + b*y = s; c*x - d*y = t
        - a*x + b*y = s; c*x = d*y + t
        - a*x + b*y = s; d*y = c*x - t
        - a*x + b*y = s; d*y - c*x = -t
      quantities: {t: money}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. The cost of {c:first} is {t} more than the cost of {d:second}. What
        does each item cost?
      example: 3x + 2y = 32; 2x - 3y = 17
    - asks: [x, y]
      equations: [a*x + b*y = s; c*x = d*y, a*x + b*y = s; c*x - d*y = 0]
      text: >-
        {who} pays {s} for {a:first} and {b:second}. The cost of {c:first} equals the cost of {d:second}. What does each
        item cost?
      example: 3x + 2y = 34; x = 5y
    - asks: [x, y]
      equations:
        - a*x - b*y = s; c*x - d*y = t
        - a*x - b*y = s; c*x = d*y + t
        - a*x - b*y = s; d*y = c*x - t
        - a*x - b*y = s; d*y - c*x = -t
      quantities: {t: money}
      text: >-
        At a store, the cost of {a:first} is {s} more than the cost of {b:second}. The cost of {c:first} is {t} more
        than the cost of {d:second}. What does each item cost?
      example: 3x - 2y = 26; 2x - 3y = 14
    - asks: [x, y]
      equations:
        - a*x - b*y = s; c*x - d*y = -t
        - a*x - b*y = s; d*y - c*x = t
        - a*x - b*y = s; d*y = c*x + t
        - a*x - b*y = s; c*x = d*y - t
      quantities: {t: money}
      text: >-
        At a store, the cost of {a:first} is {s} more than the cost of {b:second}. The cost of {c:first} is {t} less
        than the cost of {d:second}. What does each item cost?
      example: 3x - 2y = 26; x - 7y = -4
    - asks: [x, y]
      equations: [a*x - b*y = s; c*x = d*y]
      text: >-
        At a store, the cost of {a:first} is {s} more than the cost of {b:second}. The cost of {c:first} equals the cost
        of {d:second}. What does each item cost?
      example: 3x - 2y = 26; x = 5y
    - asks: [x, y]
      equations:
        - a*x + b*y = s; c*x - d*y = t
        - a*x + b*y = s; c*x = d*y + t
        - a*x + b*y = s; d*y = c*x - t
        - a*x + b*y = s; d*y - c*x = -t
      cast: {first: goods, second: goods}
      quantities: {x: money first.price, y: money second.price, t: money}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. The cost of {c:first} is {t} more than the cost of {d:second}. What
        does each item cost?
      example: 3x + 2y = 32; 2x - 3y = 17
    - asks: [x, y]
      equations: [a*x + b*y = s; c*x = d*y, a*x + b*y = s; c*x - d*y = 0]
      cast: {first: goods, second: goods}
      quantities: {x: money first.price, y: money second.price}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. The cost of {c:first} equals the cost of {d:second}. What does each
        item cost?
      example: 3x + 2y = 34; x = 5y
    - asks: [x, y]
      equations:
        - a*x - b*y = s; c*x - d*y = t
        - a*x - b*y = s; c*x = d*y + t
        - a*x - b*y = s; d*y = c*x - t
        - a*x - b*y = s; d*y - c*x = -t
      cast: {first: goods, second: goods}
      quantities: {x: money first.price, y: money second.price, t: money}
      text: >-
        At a store, the cost of {a:first} is {s} more than the cost of {b:second}. The cost of {c:first} is {t} more
        than the cost of {d:second}. What does each item cost?
      example: 3x - 2y = 26; 2x - 3y = 14
    - asks: [x, y]
      equations:
        - a*x - b*y = s; c*x - d*y = -t
        - a*x - b*y = s; d*y - c*x = t
        - a*x - b*y = s; d*y = c*x + t
        - a*x - b*y = s; c*x = d*y - t
      cast: {first: goods, second: goods}
      quantities: {x: money first.price, y: money second.price, t: money}
      text: >-
        At a store, the cost of {a:first} is {s} more than the cost of {b:second}. The cost of {c:first} is {t} less
        than the cost of {d:second}. What does each item cost?
      example: 3x - 2y = 26; x - 7y = -4
    - asks: [x, y]
      equations: [a*x - b*y = s; c*x = d*y]
      cast: {first: goods, second: goods}
      quantities: {x: money first.price, y: money second.price}
      text: >-
        At a store, the cost of {a:first} is {s} more than the cost of {b:second}. The cost of {c:first} equals the cost
        of {d:second}. What does each item cost?
      example: 3x - 2y = 26; x = 5y

- id: cards-won-and-lost
  situation: two scores from the same two values
  topic: negative numbers
  unknowns: [x, y]
  labels: [red card, black card]
  may_be_one: [a, b, c, d]
  cast: {who: person, other: person, first: [red card/red cards], second: [black card/black cards]}
  quantities:
    a: count 1..15
    b: count 1..15
    c: count 1..15
    d: count 1..15
    s: integer
    t: integer
    x: integer -30..50
    y: integer -30..50
  stories:
    - asks: ["x:point/points", "y:point/points"]
      equations: [a*x + b*y = s; c*x - d*y = t]
      require: [x*y <= 0]
      text: >-
        In a game, each color of card has a value, which may be negative. Drawing a card adds its value, and discarding
        one subtracts it. {who} draws {a:first} and {b:second}, scoring {s}. {other} draws {c:first} and discards
        {d:second}, scoring {t}. What is each color worth?
      example: 2x + 3y = 4; 3x - y = 17
    - asks: ["x:point/points", "y:point/points"]
      equations: [a*x - b*y = s; c*x - d*y = t]
      require: [x*y <= 0]
      text: >-
        In a game, each color of card has a value, which may be negative. Drawing a card adds its value, and discarding
        one subtracts it. {who} draws {a:first} and discards {b:second}, scoring {s}. {other} draws {c:first} and
        discards {d:second}, scoring {t}. What is each color worth?
      example: 2x - 3y = 16; 3x - y = 17

- id: value-and-comparison
  situation: a total value and a comparison of counts
  topic: tickets
  unknowns: [x, y]
  may_be_one: [b]
  cast: {who: person, show: event}
  quantities: {a: money show.price, b: money show.price, t: money, x: count, y: count, sold: count show.count}
  derived: {sold: x + y}
  require: [a > b]
  stories:
    - asks: ["x:adult ticket/adult tickets", "y:child ticket/child tickets"]
      equations: [a*x + b*y = t; x = k*y]
      quantities: {k: multiple 1.5..10}
      text: >-
        Tickets to {show} cost {a} for adults and {b} for children. Sales total {t}. There are {k:times} as many adult
        tickets sold as child tickets. How many of each kind are sold?
      example: 8x + 5y = 580; x = 3y
    - asks: ["x:adult ticket/adult tickets", "y:child ticket/child tickets"]
      equations: [a*x + b*y = t; x = y + d, a*x + b*y = t; x - y = d, a*x + b*y = t; y = x - d]
      quantities: {d: count}
      text: >-
        Tickets to {show} cost {a} for adults and {b} for children. Sales total {t}. The number of adult tickets sold is
        {d} more than the number of child tickets. How many of each kind are sold?
      example: 8x + 5y = 580; x = y + 40
    - asks: ["x:adult ticket/adult tickets", "y:child ticket/child tickets"]
      equations: [a*x + b*y = t; y = k*x]
      quantities: {k: multiple 1.5..10}
      text: >-
        Tickets to {show} cost {a} for adults and {b} for children. Sales total {t}. There are {k:times} as many child
        tickets sold as adult tickets. How many of each kind are sold?
      example: 8x + 5y = 460; y = 3x
    - asks: ["x:adult ticket/adult tickets", "y:child ticket/child tickets"]
      equations: [a*x + b*y = t; y = x + d, a*x + b*y = t; y - x = d, a*x + b*y = t; x = y - d]
      quantities: {d: count}
      text: >-
        Tickets to {show} cost {a} for adults and {b} for children. Sales total {t}. The number of child tickets sold is
        {d} more than the number of adult tickets. How many of each kind are sold?
      example: 8x + 5y = 460; y = x + 40

- id: price-comparison
  situation: a purchase and how two prices compare
  topic: money
  unknowns: [x, y]
  labels: ["{first}", "{second}"]
  may_be_one: [a, b]
  cast:
    who: person
    first: [sandwich/sandwiches, salad/salads, burrito/burritos]
    second: [drink/drinks, muffin/muffins, cookie/cookies]
  quantities: {a: count 1..20, b: count 1..20, s: money, x: money 2..15, y: money 0.5..7}
  require: [a*b > 1]
  stories:
    - asks: [x, y]
      equations:
        - a*x + b*y = s; x - y = d
        - a*x + b*y = s; x = y + d
        - a*x + b*y = s; y = x - d
        - a*x + b*y = s; y - x = -d
      quantities: {d: money}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {d} more than a {second}. What is the price of one
        {first} and of one {second}?
      example: 3x + 2y = 22; x = y + 4
    - asks: [x, y]
      equations: [a*x + b*y = s; x = k*y]
      quantities: {k: multiple 1.5..10}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {k:times} as much as a {second}. What is the price
        of one {first} and of one {second}?
      example: 3x + 2y = 22; x = 3y
    - asks: [x, y]
      equations: [a*x + b*y = s; x = k*y + d]
      quantities: {k: multiple 1.5..10, d: money}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {d} more than {k:times} as much as a {second}. What
        is the price of one {first} and of one {second}?
      example: 3x + 2y = 19; x = 2y + 1
    - asks: [x, y]
      equations: [a*x + b*y = s; x = k*y - d]
      quantities: {k: multiple 1.5..10, d: money}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {d} less than {k:times} as much as a {second}. What
        is the price of one {first} and of one {second}?
      example: 3x + 2y = 19; x = 3y - 1

- id: named-people
  situation: people of two kinds, by their typed names
  topic: money
  unknowns: [x, y]
  cast: {first: unknown x, second: unknown y}
  quantities: {x: count, y: count, n: count}
  named: people
  stories:
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; a*x + b*y = t]
      may_be_one: [b]
      cast: {place: [museum, zoo, concert, play, fair]}
      quantities: {a: money 1..150, b: money 0.5..150, t: money}
      require: [a > b]
      text: >-
        Tickets for a {place} cost {a} for {first+} and {b} for {second+}. A total of {n} {first+} and {second+} pay
        {t}. How many {first+} and how many {second+} are there?
      example: adults + children = 40; 5*adults + 3*children = 180
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x - y = d, x + y = n; x = y + d, x + y = n; y = x - d]
      quantities: {d: count}
      text: >-
        There are {n} {first+} and {second+} at a fair. The number of {first+} is {d} more than the number of {second+}.
        How many of each are there?
      example: boys + girls = 30; girls - boys = 4
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x = k*y]
      quantities: {k: multiple}
      text: >-
        There are {n} {first+} and {second+} at a fair. The number of {first+} is {k:times} the number of {second+}. How
        many of each are there?
      example: boys + girls = 30; girls = 2*boys
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x = k*y + d]
      quantities: {k: multiple, d: count}
      text: >-
        There are {n} {first+} and {second+} at a fair. The number of {first+} is {d} more than {k:times} the number of
        {second+}. How many of each are there?
      example: boys + girls = 33; girls = 2*boys + 3
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x = k*y - d]
      quantities: {k: multiple, d: count}
      text: >-
        There are {n} {first+} and {second+} at a fair. The number of {first+} is {d} less than {k:times} the number of
        {second+}. How many of each are there?
      example: boys + girls = 27; girls = 2*boys - 3
    - asks: [x, y]
      labels: ["{first} ticket", "{second} ticket"]
      equations: [a*x + b*y = s; c*x + d*y = t]
      may_be_one: [a, b, c, d]
      quantities: {a: count, b: count, c: count, d: count, s: money, t: money, x: money 1..200, y: money 1..200}
      text: >-
        Tickets for {a:first} and {b:second} cost {s}. Tickets for {c:first} and {d:second} cost {t}. What does each
        kind of ticket cost?
      example: 2*adult + 3*child = 48; 4*adult + child = 56
    - asks: ["x:first"]
      unknowns: [x]
      equations: [a*x + b = t]
      cast: {second: [field trip, museum visit]}
      quantities: {a: money 1..100, b: money 5..2000, t: money}
      text: >-
        A {second} costs {b} for the bus plus {a} for each {first}. The total is {t}. How many {first+} go?
      example: 4*students + 20 = 120

- id: named-things
  situation: things of two kinds, by their typed names
  topic: money
  unknowns: [x, y]
  cast: {who: person, other: person, first: unknown x, second: unknown y}
  quantities: {x: count, y: count, n: count}
  named: things
  stories:
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; a*x + b*y = t]
      may_be_one: [b]
      quantities: {a: money, b: money, t: money}
      text: >-
        {first+} cost {a} each, and {second+} cost {b} each. {who} buys {n} of them in all for {t}. How many of each
        does {who.they} buy?
      example: pens + pencils = 12; 2*pens + 0.5*pencils = 15
    - asks: [x, y]
      labels: ["{first}", "{second}"]
      equations: [a*x + b*y = s; c*x + d*y = t]
      may_be_one: [a, b, c, d]
      quantities: {a: count, b: count, c: count, d: count, s: money, t: money, x: money, y: money}
      require: [a*b > 1, c*d > 1]
      text: >-
        {who} buys {a:first} and {b:second} for {s}. At the same prices, {other} buys {c:first} and {d:second} for {t}.
        What is the price of one {first} and of one {second}?
      example: 3*apples + 2*oranges = 7; apples + 4*oranges = 9
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x - y = d, x + y = n; x = y + d, x + y = n; y = x - d]
      quantities: {d: count}
      text: >-
        {who} counts {n} {first+} and {second+} in all. The number of {first+} is {d} more than the number of {second+}.
        How many of each are there?
      example: cats + dogs = 30; cats - dogs = 4
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x = k*y]
      quantities: {k: multiple}
      text: >-
        {who} counts {n} {first+} and {second+} in all. The number of {first+} is {k:times} the number of {second+}. How
        many of each are there?
      example: cats + dogs = 30; cats = 2*dogs
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x = k*y + d]
      quantities: {k: multiple, d: count}
      text: >-
        {who} counts {n} {first+} and {second+} in all. The number of {first+} is {d} more than {k:times} the number of
        {second+}. How many of each are there?
      example: cats + dogs = 33; cats = 2*dogs + 3
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; x = k*y - d]
      quantities: {k: multiple, d: count}
      text: >-
        {who} counts {n} {first+} and {second+} in all. The number of {first+} is {d} less than {k:times} the number of
        {second+}. How many of each are there?
      example: cats + dogs = 27; cats = 2*dogs - 3
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; 2*x + 4*y = t]
      cast:
        first: unknown x chickens ducks hens turkeys birds
        second: unknown y cows pigs goats horses rabbits dogs cats
      quantities: {t: count}
      prefer: true
      text: >-
        A farm has {first+} and {second+}. There are {n} animals with {t} legs in all. How many of each are there?
      example: chickens + cows = 20; 2*chickens + 4*cows = 56
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; 2*x + 4*y = t]
      cast: {first: unknown x bikes bicycles motorcycles scooters, second: unknown y cars vans trucks wagons}
      quantities: {t: count}
      prefer: true
      text: >-
        {who} counts {n} {first+} and {second+} in all, with {t} wheels on the ground. How many of each are there?
      example: bikes + cars = 20; 2*bikes + 4*cars = 56
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; 2*x + 3*y = t]
      cast: {first: unknown x bikes bicycles scooters, second: unknown y trikes tricycles}
      quantities: {t: count}
      prefer: true
      text: >-
        {who} counts {n} {first+} and {second+} in all, with {t} wheels. How many of each are there?
      example: bikes + trikes = 20; 2*bikes + 3*trikes = 46
    - asks: ["x:first", "y:second"]
      equations: [x + y = n; a*x + b*y = t]
      cast: {first: unknown x buses vans, second: unknown y vans cars}
      quantities: {a: count 6..80, b: count 3..20, t: count}
      require: [a > b]
      prefer: true
      text: >-
        A school fills {n} vehicles with {t} students. Each {first} holds {a} students, and each {second} holds {b}. How
        many {first+} and how many {second+} are used?
      example: buses + vans = 8; 40*buses + 10*vans = 170

- id: three-shares
  situation: three amounts with a total
  topic: comparison
  unknowns: [x, y, z]
  labels: ["{who}", "{other}", "{third}"]
  cast: {who: person, other: person, third: person, item: item}
  quantities: {s: count item.count, x: count, y: count, z: count}
  stories:
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = a*x; z = b*x]
      quantities: {a: multiple 1.5..12, b: multiple 1.5..12}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a:times} as many as {who}. {third} has {b:times}
        as many as {who}. How many {item+} does each have?
      example: x + y + z = 60; y = 2x; z = 3x
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = a*x; z = b*y]
      quantities: {a: multiple 1.5..12, b: multiple 1.5..12}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a:times} as many as {who}. {third} has {b:times}
        as many as {other}. How many {item+} does each have?
      example: x + y + z = 90; y = 2x; z = 3y
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = a*x; z = x + b, x + y + z = s; y = a*x; z - x = b]
      quantities: {a: multiple 1.5..12, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a:times} as many as {who}. {third} has {b} more
        than {who}. How many {item+} does each have?
      example: x + y + z = 43; y = 2x; z = x + 3
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = a*x; z = y + b, x + y + z = s; y = a*x; z - y = b]
      quantities: {a: multiple 1.5..12, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a:times} as many as {who}. {third} has {b} more
        than {other}. How many {item+} does each have?
      example: x + y + z = 53; y = 2x; z = y + 3
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = a*x; z = x - b]
      quantities: {a: multiple 1.5..12, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a:times} as many as {who}. {third} has {b} fewer
        than {who}. How many {item+} does each have?
      example: x + y + z = 37; y = 2x; z = x - 3
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = a*x; z = y - b]
      quantities: {a: multiple 1.5..12, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a:times} as many as {who}. {third} has {b} fewer
        than {other}. How many {item+} does each have?
      example: x + y + z = 47; y = 2x; z = y - 3
    - asks: ["x:item", "y:item", "z:item"]
      equations:
        - x + y + z = s; y = x + a; z = x + b
        - x + y + z = s; y = x + a; z - x = b
        - x + y + z = s; y - x = a; z = x + b
        - x + y + z = s; y - x = a; z - x = b
      quantities: {a: count, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} more than
        {who}. How many {item+} does each have?
      example: x + y + z = 35; y = x + 2; z = x + 3
    - asks: ["x:item", "y:item", "z:item"]
      equations:
        - x + y + z = s; y = x + a; z = y + b
        - x + y + z = s; y = x + a; z - y = b
        - x + y + z = s; y - x = a; z = y + b
        - x + y + z = s; y - x = a; z - y = b
      quantities: {a: count, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} more than
        {other}. How many {item+} does each have?
      example: x + y + z = 37; y = x + 2; z = y + 3
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = x + a; z = x - b, x + y + z = s; y - x = a; z = x - b]
      quantities: {a: count, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} fewer than
        {who}. How many {item+} does each have?
      example: x + y + z = 29; y = x + 2; z = x - 3
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = x + a; z = b*y, x + y + z = s; y - x = a; z = b*y]
      quantities: {a: count, b: multiple 1.5..12}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b:times} as many
        as {other}. How many {item+} does each have?
      example: x + y + z = 58; y = x + 2; z = 3y
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; y = x + a; z = y - b, x + y + z = s; y - x = a; z = y - b]
      quantities: {a: count, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {other} has {a} more than {who}. {third} has {b} fewer than
        {other}. How many {item+} does each have?
      example: x + y + z = 31; y = x + 2; z = y - 3
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y = s; y + z = a; x + z = b]
      quantities: {a: count, b: count}
      text: >-
        Together, {who} and {other} have {s:item}. {other} and {third} have {a}, and {who} and {third} have {b}. How
        many {item+} does each have?
      example: x + y = 25; y + z = 35; x + z = 30
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; x + y = a; y + z = b]
      quantities: {a: count, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {who} and {other} have {a} together, and {other} and {third}
        have {b} together. How many {item+} does each have?
      example: x + y + z = 45; x + y = 25; y + z = 35
    - asks: ["x:item", "y:item", "z:item"]
      equations: [x + y + z = s; x + y - z = a; x - y = b, x + y + z = s; x + y - z = a; x = y + b]
      quantities: {a: count, b: count}
      text: >-
        {who}, {other} and {third} have {s:item} in all. {who} and {other} together have {a} more than {third}. {who}
        has {b} more than {other}. How many {item+} does each have?
      example: x + y + z = 45; x + y - z = 5; x - y = 3

- id: three-prices
  situation: three kinds of thing
  topic: tickets
  unknowns: [x, y, z]
  stories:
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; x = k*y]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: multiple
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of adult tickets is {k:times} the number of student tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 960; x = 2y
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; x = y + k]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: count
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of adult tickets is {k} more than the number of student tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 960; x = y + 30
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; y = k*x]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: multiple
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of student tickets is {k:times} the number of adult tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 810; y = 2x
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; y = x + k]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: count
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of student tickets is {k} more than the number of adult tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 810; y = x + 30
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; x = k*z]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: multiple
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of adult tickets is {k:times} the number of child tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 960; x = 2z
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; x = z + k]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: count
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of adult tickets is {k} more than the number of child tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 960; x = z + 30
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; z = k*x]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: multiple
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of child tickets is {k:times} the number of adult tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 750; z = 2x
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; z = x + k]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: count
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of child tickets is {k} more than the number of adult tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 750; z = x + 30
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; y = k*z]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: multiple
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of student tickets is {k:times} the number of child tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 810; y = 2z
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; y = z + k]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: count
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of student tickets is {k} more than the number of child tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 810; y = z + 30
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; z = k*y]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: multiple
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of child tickets is {k:times} the number of student tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 750; z = 2y
    - asks: ["x:adult ticket/adult tickets", "y:student ticket/student tickets", "z:child ticket/child tickets"]
      equations: [x + y + z = n; a*x + b*y + c*z = t; z = y + k]
      may_be_one: [c]
      cast: {show: event}
      quantities:
        n: count show.count
        a: money show.price
        b: money 1..100
        c: money 1..100
        t: money
        x: count
        y: count
        z: count
        k: count
      require: [a > b, b > c]
      text: >-
        Tickets to {show} cost {a} for adults, {b} for students and {c} for children. In all, {n} tickets are sold for
        {t}. The number of child tickets is {k} more than the number of student tickets. How many of each kind are sold?
      example: x + y + z = 120; 11x + 6y + 4z = 750; z = y + 30
    - asks: [x, y, z]
      labels: ["{first}", "{second}", "{last}"]
      equations: [a*x + b*y + c*z = s; d*x + e*y + f*z = t; g*x + h*y + i*z = u]
      may_be_one: [a, b, c, d, e, f, g, h, i]
      cast:
        who: person
        other: person
        third: person
        first: [taco/tacos, bagel/bagels]
        second: [drink/drinks, smoothie/smoothies]
        last: [muffin/muffins, fruit cup/fruit cups]
      quantities:
        a: count 1..15
        b: count 1..15
        c: count 1..15
        d: count 1..15
        e: count 1..15
        f: count 1..15
        g: count 1..15
        h: count 1..15
        i: count 1..15
        s: money
        t: money
        u: money
        x: money 0.5..12
        y: money 0.5..12
        z: money 0.5..12
      text: >-
        {who} pays {s} for {a:first}, {b:second} and {c:last}. {other} pays {t} for {d:first}, {e:second} and {f:last}.
        {third} pays {u} for {g:first}, {h:second} and {i:last}. What does each item cost?
      example: x + y + z = 9; 2x + y + 3z = 17; x + 2y + z = 12

- id: purchase-and-price-gap
  situation: a purchase and a comparison of prices
  topic: money
  unknowns: [x, y]
  labels: ["{first}", "{second}"]
  may_be_one: [a, b]
  cast: {who: person, first: goods, second: goods}
  quantities: {a: count 1..12, b: count 1..12, s: money, t: money}
  require: [a*b > 1]
  stories:
    - asks: [x, y]
      equations: [a*x + b*y = s; x - y = t, a*x + b*y = s; x = y + t, a*x + b*y = s; y = x - t]
      quantities: {x: money first.price, y: money second.price}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {t} more than a {second}. What does each item cost?
      example: 2x + y = 11; x - y = 1
    - asks: [x, y]
      equations: [a*x + b*y = s; c*y - x = t, a*x + b*y = s; x = c*y - t]
      quantities: {x: money first.price, y: money second.price, c: count 2..6}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {t} less than {c:times} the price of a {second}.
        What does each item cost?
      example: y = 3x - 2; 2x + y = 18
    - asks: [x, y]
      equations: [a*x + b*y = s; x - c*y = t, a*x + b*y = s; x = c*y + t]
      quantities: {x: money first.price, y: money second.price, c: count 2..6}
      text: >-
        {who} pays {s} for {a:first} and {b:second}. A {first} costs {t} more than {c:times} the price of a {second}.
        What does each item cost?
      example: y = 2x + 1; 3x + 2y = 30

- id: coins-one-unknown
  situation: coins
  topic: money
  cast: {who: person}
  quantities: {k: count 2..60, t: money, x: count 2..200}
  currency: $
  prefer: true
  stories:
    - asks: ["x:quarter/quarters"]
      equations: [0.25*x + 0.1*(x + k) = t]
      text: >-
        {who} has {t} in quarters and dimes. There are {k} more dimes than quarters. How many quarters does {who.they}
        have?
      example: 0.25q + 0.10(q + 5) = 4.00
    - asks: ["x:dime/dimes"]
      equations: [0.1*x + 0.25*(x + k) = t]
      text: >-
        {who} has {t} in dimes and quarters. There are {k} more quarters than dimes. How many dimes does {who.they}
        have?
      example: 0.10d + 0.25(d + 2) = 4.00
    - asks: ["x:nickel/nickels"]
      equations: [0.05*x + 0.1*(x + k) = t]
      text: >-
        {who} has {t} in nickels and dimes. There are {k} more dimes than nickels. How many nickels does {who.they}
        have?
      example: 0.05n + 0.10(n + 3) = 1.80
