- id: one-equation-to-write
  situation: related amounts
  topic: arithmetic
  equations: [a*x + c*(n - x) = t]
  quantities: {x: count}
  stories:
    - asks: ["x:large pizza/large pizzas"]
      quantities: {a: money 10..15, c: money 5..9, n: count 30..250, t: money}
      require: [n > x, a >= c + 2]
      text: >-
        A shop sells {n} pizzas for {t} in all. Large pizzas cost {a}, and small ones cost {c}. How many large pizzas
        does it sell?
      example: 14x + 7(160 - x) = 1330
    - asks: ["x:scarf/scarves"]
      quantities: {a: money 5..15, c: money 2..9, n: count 30..250, t: money}
      require: [n > x]
      topic: soccer
      text: >-
        A soccer club sells {n} items and takes in {t}. Scarves cost {a} each, and flags cost {c} each. How many scarves
        does it sell?
      example: 14x + 7(160 - x) = 1330
    - asks: ["x:truck/trucks"]
      quantities: {a: money 5..15, c: money 2..9, n: count 30..250, t: money}
      require: [n > x, a <= 2*c]
      text: >-
        A car wash charges {a} for a truck and {c} for a car. It washes {n} vehicles and earns {t}. How many trucks does
        it wash?
      example: 14x + 7(160 - x) = 1330
    - asks: ["x:year/years"]
      equations: [k*x + b = m*(x + b)]
      quantities: {x: count 4..20, k: count 2..6, m: count 2..4, b: count 2..30}
      text: >-
        An oak is now {k:times} as old as a maple. In {b} years, the oak will be {m:times} as old as the maple. How old
        is the maple now?
      example: 5x + 13 = 3(x + 13)
    - asks: ["x:card/cards"]
      equations: [k*x + b = m*(x + b)]
      cast: {who: person, friend: person}
      quantities: {x: count 4..20, k: count 2..6, m: count 2..4, b: count 2..30}
      text: >-
        {friend} has {k:times} as many cards as {who}. If each gets {b} more cards, {friend} will have {m:times} as many
        as {who}. How many cards does {who} have now?
      example: 5x + 13 = 3(x + 13)
    - asks: ["x:member/members"]
      equations: [k*x + b = m*(x + b)]
      quantities: {x: count 4..20, k: count 2..6, m: count 2..4, b: count 2..30}
      text: >-
        A choir has {k:times} as many members as a band. After {b} people join each group, the choir has {m:times} as
        many as the band. How many members did the band have at first?
      example: 5x + 13 = 3(x + 13)
    - asks: ["x:page/pages"]
      equations: [x - a*x - b*x = t]
      cast: {who: person}
      quantities: {a: share, t: count 5..300, b: share}
      text: >-
        {who} reads {a} of a book on Saturday and {b} of the book on Sunday. There are {t} pages left. How many pages
        does the book have?
      example: x - 1/3*x - 1/5*x = 84
    - asks: ["x:student/students"]
      equations: [x - a*x - b*x = t]
      quantities: {a: share, t: count 5..300, b: share}
      text: >-
        At a school, {a} of the students walk and {b} of the students bike. The other {t} ride the bus. How many
        students are there?
      example: x - 1/3*x - 1/5*x = 84
    - asks: ["x:tree/trees"]
      equations: [x - a*x - b*x = t]
      quantities: {a: share, t: count 5..300, b: share}
      text: >-
        In an orchard, {a} of the trees are apple trees and {b} are pear trees. The other {t} are plum trees. How many
        trees are there in all?
      example: x - 1/3*x - 1/5*x = 84
    - asks: ["x:point/points"]
      equations: [x + k*x + x + b = t]
      cast: {who: person, friend: person}
      quantities: {x: count 5..30, t: count 5..300, k: count 2..6, b: count 2..12}
      text: >-
        In a game, {friend} scores {k:times} as many points as {who}. A third player scores {b} more than {who}. The
        three score {t} in all. How many points does {who} score?
      example: x + 4x + (x + 6) = 90
    - asks: ["x:goal/goals"]
      equations: [x + k*x + x - b = t]
      quantities: {x: count 5..30, t: count 10..90, k: count 2..6, b: count 2..12}
      require: [x > b + 1]
      topic: soccer
      text: >-
        A soccer team's forwards scored {k:times} as many goals as its midfielders. Its defenders scored {b} fewer than
        the midfielders. These were all of its {t} goals. How many did the midfielders score?
      example: x + 4x + (x - 6) = 78
    - asks: [x]
      equations: [2*x + 2*(k*x + b) = t]
      quantities: {x: measure 5..30 foot, t: measure 20..300 foot, k: count 2..6, b: measure 2..12 foot}
      text: >-
        It takes {t} of fence to enclose a rectangular dog run. Its length is {b} more than {k:times} its width. How
        wide is the dog run?
      example: 2x + 2(4x + 6) = 152
    - asks: [x]
      equations: [2*x + 2*(k*x - b) = t]
      quantities: {x: measure 5..30 foot, t: measure 20..300 foot, k: count 2..6, b: measure 2..12 foot}
      text: >-
        A rectangular pool has a perimeter of {t}. The pool's length is {b} less than {k:times} its width. How wide is
        the pool?
      example: 2x + 2(4x - 6) = 128

- id: limits-on-groups
  situation: a limit
  topic: inequalities
  equations: [n*(x + b) = t]
  quantities: {n: count 3..9, x: money 6..25, b: money 2..6, t: money}
  stories:
    - asks: [x]
      bound: at most
      topic: soccer
      text: >-
        A coach buys {n} soccer jerseys and pays {b} extra to print a name on each. The total must be at most {t}. What
        can one jersey cost before printing?
      example: 6(x + 5) <= 78
    - asks: [x]
      cast: {who: person}
      bound: at most
      text: >-
        {who} orders {n} concert tickets. Each has a {b} service fee. {who.they} can spend at most {t}. What can one
        ticket cost before the fee?
      example: 6(x + 5) <= 78
    - asks: [x]
      cast: {who: person}
      bound: at most
      text: >-
        {who} mails {n} identical gifts, paying {b} in postage for each. The budget is at most {t}. What can each gift
        cost?
      example: 6(x + 5) <= 78
    - asks: [x]
      cast: {who: person}
      bound: at least
      text: >-
        {who} will work {n} hours and gets a bonus of {b} per hour on top of the hourly wage. What must the wage be for
        {who.them} to earn at least {t}?
      example: 6(x + 5) >= 78
    - asks: ["x:page/pages"]
      cast: {who: person}
      quantities: {x: count 6..25, b: count 2..6, t: count}
      bound: at least
      text: >-
        On each of {n} days, {who} reads {b} pages on the bus and a fixed number at home. {who.they} must read at least
        {t} pages. What is the least number of pages that {who.they} must read at home each day?
      example: 6(x + 5) >= 78
    - asks: [x]
      equations: [n*(x - b) = t]
      bound: at least
      text: >-
        A club sells {n} framed photos and pays a print shop {b} for each. What must the selling price be for a profit
        of at least {t}?
      example: 6(x - 5) >= 18
    - asks: [x]
      equations: [n*(x - b) = t]
      bound: at most
      text: >-
        A family of {n} has a coupon for {b} off each museum ticket. The family can spend at most {t}. What can the
        regular ticket price be?
      example: 6(x - 5) <= 18
    - asks: [x]
      equations: [n*(x - b) = t]
      cast: {who: person}
      bound: at least
      text: >-
        {who} mows {n} lawns and spends {b} on gas for each. What must {who.they} charge per lawn to keep at least {t}?
      example: 6(x - 5) >= 18

- id: two-on-the-move
  situation: "distance, rate and time for two"
  topic: motion
  equations: [a*t + b*t = d]
  quantities: {t: measure 1..8 hour}
  stories:
    - asks: [t]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, d: measure 2..1500 mile}
      text: >-
        Two boats leave a dock together and sail in opposite directions, at {a} and {b}. After how many hours are they
        {d} apart?
      example: 16t + 12t = 84
    - asks: [t]
      cast: {who: person, friend: person}
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, d: measure 2..1500 mile}
      text: >-
        {who} and {friend} live {d} apart. They start driving toward each other at the same time, at {a} and {b}. How
        long do they drive before they meet?
      example: 65t + 55t = 240
    - asks: [t]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, d: measure 2..1500 mile}
      text: >-
        Two snowplows start at opposite ends of a road {d} long and drive toward each other. One goes {a}, and the other
        goes {b}. How long do they take to meet?
      example: 16t + 12t = 84
    - asks: [t]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, d: measure 2..1500 mile}
      topic: soccer
      text: >-
        After a soccer tournament, two team buses leave together, one going east at {a} and one going west at {b}. In
        how many hours are they {d} apart?
      example: 65t + 55t = 240
    - asks: [t]
      quantities: {a: speed 20..55 mile, b: speed 20..55 mile, d: measure 2..1500 mile}
      text: >-
        Two homing pigeons are released together and fly in opposite directions. One flies at {a}, and the other at {b}.
        When are they {d} apart?
      example: 65t + 55t = 240
    - asks: [t]
      equations: [a*t - b*t = d]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, d: measure 2..1500 mile}
      text: >-
        A truck is {d} ahead of a car on a highway. The truck goes {b}, and the car follows at {a}. How long does the
        car take to catch up?
      example: 65t - 55t = 20
    - asks: [t]
      equations: [a*t - b*t = d]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, d: measure 2..1500 mile}
      text: >-
        Two cyclists start a long race together. One rides at {a}, and the other at {b}. After how many hours does the
        faster one lead by {d}?
      example: 17t - 9t = 24
    - asks: [t]
      equations: [a*t - b*t = d]
      quantities: {a: speed 10..30 mile, b: speed 6..20 mile, d: measure 2..1500 mile}
      text: >-
        A patrol boat going {a} follows a barge going {b}. The barge is {d} ahead. How long does the patrol boat take to
        reach it?
      example: 17t - 9t = 24
    - asks: [t]
      equations: [a*t = b*(t + h)]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, h: measure 1..8 hour}
      text: >-
        A cargo ship leaves a port at {b}. A ferry leaves {h} later on the same route at {a}. How long does the ferry
        take to catch up?
      example: 15t = 12(t + 1)
    - asks: [t]
      equations: [a*t = b*(t + h)]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, h: measure 1..8 hour}
      topic: soccer
      text: >-
        A soccer team's bus leaves for a tournament at {b}. The coach leaves {h} later and follows at {a}. How long does
        the coach drive before catching up?
      example: 75t = 50(t + 1)
    - asks: [a]
      equations: [t*a + t*(a + b) = d]
      quantities: {a: speed 30..75 mile, b: speed 2..20 mile, d: measure 2..1500 mile}
      text: >-
        Two trains leave a station together in opposite directions. The express goes {b} faster than the local. After
        {t} they are {d} apart. How fast is the local train?
      example: 2x + 2(x + 10) = 240
    - asks: [a]
      equations: [t*a + t*(a + b) = d]
      cast: {who: person, friend: person}
      quantities: {a: speed 6..20 mile, b: speed 2..8 mile, d: measure 2..1500 mile}
      text: >-
        {who} and {friend} bike toward each other from towns {d} apart and meet after {t}. {friend} rides {b} faster
        than {who}. How fast does {who} ride?
      example: 2x + 2(x + 5) = 66
    - asks: [a]
      equations: [t*a + t*(a + b) = d]
      quantities: {a: speed 6..20 mile, b: speed 2..10 mile, d: measure 2..1500 mile}
      text: >-
        Two ships leave a harbor together, one heading north and one south. One is {b} faster than the other. After {t}
        they are {d} apart. How fast is the slower ship?
      example: 2x + 2(x + 5) = 66
    - asks: [t]
      equations: [a*t + b*(t - h) = d]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, d: measure 2..1500 mile, h: measure 1..8 hour}
      require: [t > h]
      text: >-
        A van leaves a warehouse heading north at {a}. A truck leaves {h} later heading south at {b}. How long after the
        van leaves are they {d} apart?
      example: 60t + 65(t - 1) = 310
    - asks: [t]
      equations: [a*t + b*(t - h) = d]
      cast: {who: person, friend: person}
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, d: measure 2..1500 mile, h: measure 1..8 hour}
      require: [t > h]
      text: >-
        {who} starts biking at {a} toward a camp {d} away. {friend} leaves the camp {h} later and bikes toward {who} at
        {b}. How long has {who} ridden when they meet?
      example: 14t + 13(t - 1) = 68
    - asks: [t]
      equations: [a*t = b*(h - t)]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, h: measure 1..8 hour}
      text: >-
        A tour boat sails to an island at {a} and returns along the same route at {b}. It sails for {h} in all. How long
        does the trip to the island take?
      example: 12t = 8(5 - t)
    - asks: [t]
      equations: [a*t = b*(h - t)]
      cast: {who: person}
      quantities: {a: speed 30..75 mile, b: speed 30..75 mile, h: measure 1..8 hour}
      text: >-
        {who} drives to a lake at {a} and drives home on the same road at {b}. The driving takes {h} in all. How long is
        the drive to the lake?
      example: 60t = 40(5 - t)
    - asks: [p]
      equations: [t*(p + w) = u*(p - w)]
      cast: {who: person}
      quantities: {u: measure 1..8 hour, p: speed 3..9 mile, w: speed 1..4 mile}
      require: [p > 2*w]
      text: >-
        {who} paddles downstream for {t} and needs {u} to paddle back. The river flows at {w}. How fast does {who.they}
        paddle in still water?
      example: 3(x + 2) = 4(x - 2)
    - asks: [p]
      equations: [t*(p + w) = u*(p - w)]
      quantities: {u: measure 1..8 hour, p: speed 9..20 mile, w: speed 2..5 mile}
      require: [p > 2*w]
      text: >-
        A cyclist rides to a town in {t} with the wind, and back in {u} against it. The wind adds or takes away {w}.
        What is the cyclist's speed with no wind?
      example: 3(x + 2) = 4(x - 2)
    - asks: [p, w]
      equations: [t*(p + w) = d; u*(p - w) = e]
      quantities:
        d: measure 2..1500 mile
        u: measure 1..8 hour
        p: speed 3..9 mile
        w: speed 1..4 mile
        e: measure 2..200 mile
      require: [p > 2*w]
      unknowns: [p, w]
      labels: [crew, current]
      text: >-
        A rowing crew covers {d} in {t} with the current, and {e} in {u} against it. What are the crew's speed in still
        water and the speed of the current?
      example: 2(p + w) = 28; 2(p - w) = 16
    - asks: [p, w]
      equations: [t*(p + w) = d; u*(p - w) = e]
      quantities:
        d: measure 2..1500 mile
        u: measure 1..8 hour
        p: speed 15..45 mile
        w: speed 2..12 mile
        e: measure 2..200 mile
      require: [p > 2*w]
      unknowns: [p, w]
      labels: [goose, wind]
      text: >-
        A goose flies {d} in {t} with the wind, and {e} in {u} against the same wind. What are its speed in still air
        and the speed of the wind?
      example: 2(p + w) = 40; 4(p - w) = 56
    - asks: [p, w]
      equations: [t*(p + w) = d; u*(p - w) = e]
      quantities:
        d: measure 2..1500 mile
        u: measure 1..8 hour
        p: speed 8..18 mile
        w: speed 1..4 mile
        e: measure 2..200 mile
      require: [p > 2*w]
      unknowns: [p, w]
      labels: [riverboat, river]
      text: >-
        A riverboat goes {e} upstream in {u}, and {d} downstream in {t}. What are its speed in still water and the speed
        of the river?
      example: 2(p + w) = 40; 4(p - w) = 56
    - asks: [t]
      equations: [a*t = b*(t + h)]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, h: measure 1..8 hour}
      text: >-
        A freight train leaves a station at {b}. A passenger train leaves {h} later on a parallel track at {a}. How long
        does it take the passenger train to catch up?
      example: 75t = 50(t + 1)
    - asks: [t]
      equations: [a*t = b*(t + h)]
      cast: {who: person, friend: person}
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, h: measure 1..8 hour}
      text: >-
        {who} leaves camp by bike at {b}. {friend} notices a forgotten map and sets out {h} later at {a}. How long does
        {friend} ride before reaching {who}?
      example: 15t = 12(t + 1)
    - asks: [a]
      equations: [t*a + t*(a + b) = d]
      quantities: {a: speed 30..75 mile, b: speed 2..20 mile, d: measure 2..1500 mile}
      text: >-
        A car and a bus leave cities {d} apart at the same time and drive toward each other. The car goes {b} faster
        than the bus. They meet after {t}. How fast is the bus?
      example: 2x + 2(x + 10) = 240
    - asks: [t]
      equations: [a*t + b*(t - h) = d]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, d: measure 2..1500 mile, h: measure 1..8 hour}
      require: [t > h]
      text: >-
        A fishing boat leaves a port heading west at {a}. A tugboat leaves {h} later heading east at {b}. How long after
        the fishing boat leaves are they {d} apart?
      example: 14t + 13(t - 1) = 68
    - asks: [t]
      equations: [a*t + b*(t - h) = d]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, d: measure 2..1500 mile, h: measure 1..8 hour}
      require: [t > h]
      text: >-
        A train leaves one city at {a} for another city {d} away. A second train starts from the other end {h} later at
        {b}. How long has the first train traveled when they pass?
      example: 60t + 65(t - 1) = 310
    - asks: [t]
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, d: measure 2..1500 mile}
      text: >-
        Two cyclists start at the same spot on a long rail trail and ride opposite ways. Their speeds are {a} and {b}.
        How long does it take them to be {d} apart?
      example: 16t + 12t = 84
    - asks: [t]
      equations: [a*t - b*t = d]
      quantities: {a: speed 40..75 mile, b: speed 40..75 mile, d: measure 2..1500 mile}
      text: >-
        A camper van and a motorcycle leave a rest stop together, going the same way. The motorcycle goes {a}, and the
        van goes {b}. When is the motorcycle {d} ahead?
      example: 65t - 55t = 20
    - asks: [t]
      equations: [a*t = b*(h - t)]
      cast: {who: person}
      quantities: {a: speed 6..20 mile, b: speed 6..20 mile, h: measure 1..8 hour}
      text: >-
        {who} bikes out along a canal at {a} and returns the same way at {b}. The whole ride takes {h}. How many hours
        does the ride out take?
      example: 12t = 8(5 - t)

- id: shared-jobs
  situation: work rates
  topic: work
  equations: [1/a + 1/b = 1/t]
  rounding: hundredth
  quantities: {a: measure 10..100 minute, t: measure 4..90 minute}
  stories:
    - asks: [t]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        One snowplow can clear a town's streets in {a}. A second can do it in {b}. How long do they take working
        together?
      example: 1/20 + 1/30 = 1/t
    - asks: [t]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        A new machine can fill an order of bottles in {a}, and an old machine can fill it in {b}. How long does the
        order take with both machines running?
      example: 1/20 + 1/30 = 1/t
    - asks: [t]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        One crew can pick all the apples in an orchard in {a}. Another crew needs {b}. How long do the crews take
        together?
      example: 1/20 + 1/30 = 1/t
    - asks: [t]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        An experienced worker can tile a floor in {a}. A trainee would need {b}. How long does the job take if both work
        on it?
      example: 1/20 + 1/30 = 1/t
    - asks: [t]
      quantities: {a: measure 2..30 day, b: measure 2..60 day, t: measure 1..30 day}
      text: >-
        One team of builders can put up a wall in {a}, and another can do it in {b}. How long does it take if both teams
        work together?
      example: 1/30 + 1/45 = 1/t
    - asks: [t]
      quantities: {a: measure 2..30 day, b: measure 2..60 day, t: measure 1..30 day}
      text: >-
        A supply of hay would feed a horse for {a} or a pony for {b}. How long does it last if they share it?
      example: 1/30 + 1/45 = 1/t
    - asks: [b]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        Two harvesters can cut a field in {t} together. The first would take {a} alone. How long would the second take
        alone?
      example: 1/6 + 1/x = 1/4
    - asks: [b]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        With both of its inlets open, a tank fills in {t}. With only the first open, it fills in {a}. How long does it
        take with only the second open?
      example: 1/6 + 1/x = 1/4
    - asks: [b]
      quantities: {a: measure 2..30 day, b: measure 2..60 day, t: measure 1..30 day}
      text: >-
        Two artists can paint a mural together in {t}. One of them would need {a} alone. How long would the other need
        alone?
      example: 1/6 + 1/x = 1/4
    - asks: [t]
      cast: {who: person, friend: person}
      quantities: {b: measure 10..120 minute}
      topic: soccer
      text: >-
        {who} can paint the lines on a soccer field in {a}. {friend} can do it in {b}. How long do they take working
        together?
      example: 1/30 + 1/45 = 1/t
    - asks: [t]
      quantities: {b: measure 10..120 minute}
      units: metric
      text: >-
        One copier can print a stack of programs in {a}. Another takes {b}. How long does the job take if both copiers
        are used?
      example: 1/30 + 1/45 = 1/t
    - asks: [t]
      cast: {who: person, friend: person}
      quantities: {b: measure 10..120 minute}
      text: >-
        {who} can wash the dishes after a banquet in {a}, and {friend} can wash them in {b}. How long do they take
        together?
      example: 1/30 + 1/45 = 1/t
    - asks: [t]
      quantities: {b: measure 10..120 minute}
      text: >-
        One hose fills a wading pool in {a}, and another fills it in {b}. How long do both hoses take together?
      example: 1/30 + 1/45 = 1/t
    - asks: [t]
      cast: {who: person, friend: person}
      quantities: {b: measure 10..120 minute}
      text: >-
        {who} can deliver a bundle of flyers in {a}. {friend} needs {b}. How long does it take if they share the work?
      example: 1/30 + 1/45 = 1/t
    - asks: [b]
      cast: {who: person, friend: person}
      quantities: {b: measure 10..120 minute}
      text: >-
        {who} and {friend} can set up the chairs for a concert in {t}. Alone, {who} needs {a}. How long does {friend}
        need alone?
      example: 1/50 + 1/x = 1/30
    - asks: [b]
      quantities: {b: measure 10..120 minute}
      text: >-
        Two robots can sort a load of packages in {t}. One of them takes {a} by itself. How long does the other take by
        itself?
      example: 1/50 + 1/x = 1/30
    - asks: [t]
      equations: [1/a + 1/b + 1/c = 1/t]
      quantities: {a: measure 2..30 hour, b: measure 2..30 hour, c: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        Three painters would need {a}, {b}, and {c} to paint a hall alone. How long do they need if all three work
        together?
      example: 1/8 + 1/12 + 1/24 = 1/t
    - asks: [a]
      equations: [1/a + 1/(k*a) = 1/t]
      quantities: {a: measure 2..24 hour, t: measure 1..12 hour, k: multiple 2..4}
      text: >-
        A carpenter and an apprentice build a deck together in {t}. Alone, the apprentice would take {k:times} as long
        as the carpenter. How long would the carpenter take alone?
      example: 1/x + 1/(2x) = 1/4
    - asks: [a]
      equations: [1/a + 1/(k*a) = 1/t]
      quantities: {a: measure 2..24 hour, t: measure 1..12 hour, k: multiple 2..4}
      text: >-
        Two mowers cut a golf course in {t} together. The small mower alone takes {k:times} as long as the large one.
        How long does the large mower take alone?
      example: 1/x + 1/(2x) = 1/4
    - asks: [t]
      cast: {who: person, friend: person}
      quantities: {b: measure 10..120 minute}
      text: >-
        {who} can shelve a cart of library books in {a}. {friend} can shelve it in {b}. How long does the cart take if
        they both work?
      example: 1/30 + 1/45 = 1/t
    - asks: [t]
      quantities: {b: measure 10..120 minute}
      text: >-
        One cook can peel a sack of potatoes in {a}, and another can peel it in {b}. How long does it take both cooks?
      example: 1/30 + 1/45 = 1/t
    - asks: [b]
      quantities: {b: measure 10..120 minute}
      require: [b > a]
      text: >-
        Two pumps drain a flooded basement in {t}. The larger pump alone would take {a}. How long would the smaller take
        alone?
      example: 1/50 + 1/x = 1/30
    - asks: [b]
      cast: {who: person, friend: person}
      quantities: {b: measure 10..120 minute}
      text: >-
        {who} and {friend} can wrap a pile of gifts in {t}. Working alone, {who} would take {a}. How long would {friend}
        take?
      example: 1/50 + 1/x = 1/30
    - asks: [b]
      quantities: {a: measure 2..24 hour, b: measure 2..30 hour, t: measure 1..30 hour}
      text: >-
        Two mechanics can rebuild an engine in {t}. One of them could do it alone in {a}. How long would the other need?
      example: 1/6 + 1/x = 1/4

- id: blends-by-price
  situation: mixing two prices
  topic: mixtures
  equations: [x + y = n; a*x + b*y = c*n]
  require: [a > b]
  quantities: {a: money 5..20, b: money 2..9, c: money, n: measure 2..60 pound/pounds, x: measure 1..60 pound/pounds}
  stories:
    - asks: [x, y]
      quantities: {y: measure 1..60 pound/pounds}
      labels: [dark, light]
      units: us
      text: >-
        A cafe mixes dark coffee at {a} per pound with light coffee at {b} per pound. It wants {n} of a blend worth {c}
        per pound. How many pounds of each should it use?
      example: x + y = 32; 14x + 6y = 11(32)
    - asks: [x, y]
      quantities: {y: measure 1..60 pound/pounds}
      labels: [chocolates, mints]
      units: us
      text: >-
        A candy shop makes {n} of a mix worth {c} per pound. It uses chocolates worth {a} per pound and mints worth {b}
        per pound. How many pounds of each does it use?
      example: x + y = 32; 14x + 6y = 11(32)
    - asks: [x, y]
      quantities: {y: measure 1..60 pound/pounds}
      labels: [clover, grass]
      units: us
      text: >-
        Clover seed costs {a} per pound, and grass seed costs {b} per pound. A gardener wants {n} of a mixture that
        costs {c} per pound. How many pounds of each are needed?
      example: x + y = 32; 14x + 6y = 11(32)
    - asks: [x, y]
      quantities: {y: measure 1..60 pound/pounds}
      labels: [berries, melon]
      units: us
      text: >-
        A deli makes {n} of fruit salad that costs {c} per pound. It uses berries at {a} per pound and melon at {b} per
        pound. How many pounds of each are in the salad?
      example: x + y = 32; 14x + 6y = 11(32)
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities: {y: measure 1..60 pound/pounds}
      derived: {y: n - x}
      units: us
      text: >-
        A bakery makes {n} of granola worth {c} per pound. It uses only pecans at {a} per pound and toasted oats at {b}
        per pound. How many pounds of pecans does it use?
      example: 14x + 6(32 - x) = 11(32)
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities: {y: measure 1..60 pound/pounds}
      derived: {y: n - x}
      units: us
      text: >-
        A pizzeria mixes aged cheese at {a} per pound with mozzarella at {b} per pound. It makes {n} of a blend that
        costs {c} per pound. How many pounds of aged cheese does it use?
      example: 14x + 6(32 - x) = 11(32)
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities: {y: measure 1..60 pound/pounds}
      derived: {y: n - x}
      units: us
      text: >-
        A pet store wants {n} of food worth {c} per pound. It mixes a premium food worth {a} per pound with a basic food
        worth {b} per pound. How much premium food does it need?
      example: 14x + 6(32 - x) = 11(32)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      cast: {who: person}
      units: us
      text: >-
        {who} has {n} of pretzels that cost {b} per pound. How many pounds of cashews at {a} per pound must be added to
        make a mix that costs {c} per pound?
      example: 14x + 6(12) = 11(x + 12)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      units: us
      text: >-
        A grocer has {n} of brown rice worth {b} per pound. How much wild rice worth {a} per pound should be mixed in to
        get a blend worth {c} per pound?
      example: 14x + 6(12) = 11(x + 12)
    - asks: [x, y]
      quantities: {y: measure 1..60 pound/pounds}
      labels: [lamb, chicken]
      units: us
      text: >-
        A butcher makes {n} of sausage worth {c} per pound. It is a mix of lamb at {a} per pound and chicken at {b} per
        pound. How many pounds of each are used?
      example: x + y = 32; 14x + 6y = 11(32)
    - asks: [x, y]
      quantities: {y: measure 1..60 pound/pounds}
      labels: [mango, peanuts]
      topic: soccer
      units: us
      text: >-
        A soccer club sells a snack mix worth {c} per pound. It makes {n} from dried mango at {a} per pound and peanuts
        at {b} per pound. How many pounds of each does it use?
      example: x + y = 32; 14x + 6y = 11(32)
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities: {y: measure 1..60 pound/pounds}
      derived: {y: n - x}
      units: us
      text: >-
        A candle maker melts beeswax costing {a} per pound with soy wax costing {b} per pound. The batch weighs {n} and
        costs {c} per pound. How many pounds of beeswax are in it?
      example: 14x + 6(32 - x) = 11(32)
    - asks: [x]
      equations: [a*x + b*n = c*(x + n)]
      units: us
      text: >-
        A market has {n} of green olives worth {b} per pound. How many pounds of black olives worth {a} per pound will
        bring the value of the mix to {c} per pound?
      example: 14x + 6(12) = 11(x + 12)

- id: blends-by-strength
  situation: mixing two strengths
  topic: mixtures
  equations: [x + y = n; a*x + b*y = c*n]
  quantities: {b: percent 0.3..0.8, c: percent 0.05..0.8, n: measure 2..30 liter/liters, x: measure 1..30 liter/liters}
  stories:
    - asks: [x, y]
      cast: {who: person}
      quantities: {a: percent 0.05..0.4, y: measure 1..30 liter/liters}
      require: [a < b]
      labels: ["{a} drink", "{b} drink"]
      units: metric
      text: >-
        One drink is {a} juice, and another is {b} juice. {who} mixes them to make {n} of punch that is {c} juice. How
        many liters of each does {who.they} use?
      example: x + y = 8; 30% × x + 50% × y = 35% × 8
    - asks: [x, y]
      quantities: {a: percent 0.05..0.4, y: measure 1..30 liter/liters}
      require: [a < b]
      labels: ["{a} mix", "{b} mix"]
      units: metric
      text: >-
        A mechanic needs {n} of coolant that is {c} antifreeze. The shop has a {a} mix and a {b} mix. How many liters of
        each should be combined?
      example: x + y = 8; 30% × x + 50% × y = 35% × 8
    - asks: [x, y]
      quantities:
        a: percent 0.05..0.4
        n: measure 20..700 gram/grams
        x: measure 10..500 gram/grams
        y: measure 10..500 gram/grams
      require: [a < b]
      labels: ["{a} alloy", "{b} alloy"]
      units: metric
      text: >-
        A jeweler melts an alloy that is {a} silver with one that is {b} silver. The result is {n} of an alloy that is
        {c} silver. How many grams of each are used?
      example: x + y = 200; 10% × x + 50% × y = 26% × 200
    - asks: [x, y]
      quantities:
        a: percent 0.05..0.4
        n: measure 20..700 kilogram/kilograms
        x: measure 10..500 kilogram/kilograms
        y: measure 10..500 kilogram/kilograms
      require: [a < b]
      labels: ["{a} feed", "{b} feed"]
      units: metric
      text: >-
        A farmer mixes feed that is {a} corn with feed that is {b} corn to get {n} that is {c} corn. How many kilograms
        of each feed are used?
      example: x + y = 200; 10% × x + 50% × y = 26% × 200
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities:
        a: percent 0.05..0.4
        n: measure 2..30 kilogram/kilograms
        x: measure 1..30 kilogram/kilograms
        y: measure 1..30 liter/liters
      require: [a < b]
      derived: {y: n - x}
      units: metric
      text: >-
        One trail mix is {a} nuts, and another is {b} nuts. They are combined into {n} of a mix that is {c} nuts. How
        many kilograms of the {a} mix are used?
      example: 30% × x + 50% × (8 - x) = 35% × 8
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      cast: {who: person}
      quantities: {a: percent 0.05..0.4, y: measure 1..30 liter/liters}
      require: [a < b]
      derived: {y: n - x}
      units: metric
      text: >-
        {who} wants {n} of a cleaner that is {c} vinegar. {who.they} mixes a {a} cleaner with a {b} cleaner. How many
        liters of the {a} cleaner are needed?
      example: 30% × x + 50% × (8 - x) = 35% × 8
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities:
        a: percent 0.05..0.4
        n: measure 20..700 kilogram/kilograms
        x: measure 10..500 kilogram/kilograms
        y: measure 10..500 kilogram/kilograms
      require: [a < b]
      derived: {y: n - x}
      units: metric
      text: >-
        A landscaper blends soil that is {a} sand with soil that is {b} sand. The blend has a mass of {n} and is {c}
        sand. How much of the {a} soil is used?
      example: 10% × x + 50% × (200 - x) = 26% × 200
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities:
        a: percent 0.05..0.4
        n: measure 20..700 gram/grams
        x: measure 10..500 gram/grams
        y: measure 10..500 gram/grams
      require: [a < b]
      derived: {y: n - x}
      units: metric
      text: >-
        A baker melts chocolate that is {a} cocoa with chocolate that is {b} cocoa. This makes {n} that is {c} cocoa.
        How many grams of the {a} chocolate are used?
      example: 10% × x + 50% × (200 - x) = 26% × 200
    - asks: [x]
      equations: [b*x + a*n = c*(x + n)]
      quantities: {a: percent 0.05..0.4}
      require: [a < b]
      units: metric
      text: >-
        A bowl holds {n} of punch that is {a} juice. How many liters of a drink that is {b} juice must be added to make
        the punch {c} juice?
      example: 55% × x + 25% × 10 = 35% × (x + 10)
    - asks: [x]
      equations: [b*x + a*n = c*(x + n)]
      quantities: {a: percent 0.05..0.4}
      require: [a < b]
      units: metric
      text: >-
        A truck's radiator has {n} of a {a} antifreeze mix in it, with room for more. How many liters of a {b} mix must
        be added to reach {c} antifreeze?
      example: 55% × x + 25% × 10 = 35% × (x + 10)
    - asks: [x]
      equations: [b*x + a*n = c*(x + n)]
      quantities: {a: percent 0.05..0.4, n: measure 20..500 kilogram/kilograms, x: measure 10..500 kilogram/kilograms}
      require: [a < b]
      units: metric
      text: >-
        A foundry has {n} of an alloy that is {a} copper. How many kilograms of an alloy that is {b} copper must be
        added to make an alloy that is {c} copper?
      example: 80% × x + 20% × 100 = 65% × (x + 100)
    - asks: [x]
      equations: [b*x + a*n = c*(x + n)]
      cast: {who: person}
      quantities: {a: percent 0.05..0.4, n: measure 20..500 gram/grams, x: measure 10..500 gram/grams}
      require: [a < b]
      units: metric
      text: >-
        {who} has {n} of birdseed that is {a} sunflower seeds. How much of a mix that is {b} sunflower seeds must be
        added to reach {c}?
      example: 80% × x + 20% × 100 = 65% × (x + 100)
    - asks: [x]
      equations: [b*n = c*(x + n)]
      quantities: {b: percent 0.2..0.8}
      units: metric
      text: >-
        A cooler holds {n} of a drink that is {b} lemon juice. How many liters of water must be added to make it {c}
        lemon juice?
      example: 50% × 19 = 38% × (x + 19)
    - asks: [x]
      equations: [b*n = c*(x + n)]
      quantities: {b: percent 0.2..0.8}
      units: metric
      text: >-
        An art class has {n} of a mixture that is {b} glue. How much water should it add to thin the mixture to {c}
        glue?
      example: 50% × 19 = 38% × (x + 19)
    - asks: [x, y]
      quantities: {a: percent 0.05..0.4, y: measure 1..30 liter/liters}
      require: [a < b]
      labels: ["{a} paint", "{b} paint"]
      units: metric
      text: >-
        A painter has one paint that is {a} blue and another that is {b} blue. A job needs {n} of paint that is {c}
        blue. How many liters of each should be mixed?
      example: x + y = 8; 30% × x + 50% × y = 35% × 8
    - asks: [x, y]
      quantities:
        a: percent 0.05..0.4
        n: measure 2..30 kilogram/kilograms
        x: measure 1..30 kilogram/kilograms
        y: measure 1..30 kilogram/kilograms
      require: [a < b]
      labels: ["{a} mix", "{b} mix"]
      topic: soccer
      units: metric
      text: >-
        A groundskeeper needs {n} of seed that is {c} ryegrass for a soccer field. One mix is {a} ryegrass, and another
        is {b}. How many kilograms of each are needed?
      example: x + y = 8; 30% × x + 50% × y = 35% × 8
    - asks: [x, y]
      quantities:
        a: percent 0.05..0.4
        n: measure 20..700 milliliter/milliliters
        x: measure 10..500 milliliter/milliliters
        y: measure 10..500 milliliter/milliliters
      require: [a < b]
      labels: ["{a} dressing", "{b} dressing"]
      units: metric
      text: >-
        A cook combines a dressing that is {a} oil with one that is {b} oil, making {n} that is {c} oil. How many
        milliliters of each are used?
      example: x + y = 200; 10% × x + 50% × y = 26% × 200
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities:
        a: percent 0.05..0.4
        n: measure 20..700 kilogram/kilograms
        x: measure 10..500 kilogram/kilograms
        y: measure 10..500 kilogram/kilograms
      require: [a < b]
      derived: {y: n - x}
      units: metric
      text: >-
        A paper mill needs {n} of pulp that is {c} recycled. It mixes pulp that is {a} recycled with pulp that is {b}
        recycled. How much of the {a} pulp does it use?
      example: 10% × x + 50% × (200 - x) = 26% × 200
    - asks: [x]
      equations: [a*x + b*(n - x) = c*n]
      quantities: {a: percent 0.05..0.4, y: measure 1..30 liter/liters}
      require: [a < b]
      derived: {y: n - x}
      units: metric
      text: >-
        A smoothie shop blends a base that is {a} yogurt with one that is {b} yogurt. It makes {n} that is {c} yogurt.
        How many liters of the {a} base does it use?
      example: 30% × x + 50% × (8 - x) = 35% × 8

- id: areas-to-solve
  situation: a rectangle with related sides
  topic: geometry
  equations: [(a - 2*x)*(b - 2*x) = s]
  quantities: {x: measure 3..30 foot, s: area 9..1500 foot}
  stories:
    - asks: [x]
      equations: [x*(x + b) = s]
      quantities: {b: measure 1..20 foot}
      text: >-
        A rectangular rug is {b} longer than it is wide. It covers {s}. How wide is the rug?
      example: x(x + 5) = 150
    - asks: [x]
      equations: [x*(x + b) = s]
      quantities: {x: measure 4..20 inch, b: measure 1..9 inch, s: area 9..900 inch}
      text: >-
        A poster's height is {b} more than its width. Its area is {s}. How wide is the poster?
      example: x(x + 5) = 150
    - asks: [x]
      equations: [x*(x + b) = s]
      quantities: {x: measure 6..30 yard, b: measure 1..9 yard, s: area 9..900 yard}
      topic: soccer
      text: >-
        A soccer coach marks a rectangle of {s} for a drill. It is {b} longer than it is wide. How wide is it?
      example: x(x + 5) = 150
    - asks: [x]
      equations: [x*(x - b) = s]
      quantities: {b: measure 1..20 foot}
      require: [x > b]
      text: >-
        The floor of a rectangular shed covers {s}. Its width is {b} less than its length. How long is the shed?
      example: x(x - 5) = 150
    - asks: [x]
      equations: [x*(x - b) = s]
      quantities: {x: measure 4..20 inch, b: measure 1..9 inch, s: area 9..900 inch}
      require: [x > b]
      text: >-
        A rectangular tray has an area of {s}. It is {b} narrower than it is long. How long is the tray?
      example: x(x - 5) = 150
    - asks: [x]
      equations: [x*(k*x) = s]
      quantities: {x: measure 3..8 foot, k: count 2..4}
      text: >-
        A parade banner is {k:times} as long as it is tall. It is made of {s} of cloth. How tall is the banner?
      example: x(2x) = 72
    - asks: [x]
      equations: [x*(k*x) = s]
      quantities: {x: measure 6..20 foot, k: count 2..4}
      text: >-
        A rectangular greenhouse is {k:times} as long as it is wide. Its floor covers {s}. How wide is the greenhouse?
      example: x(2x) = 200
    - asks: [x]
      equations: [x*(k*x + b) = s]
      quantities: {b: measure 1..20 foot, k: count 2..4}
      text: >-
        A rectangular dock covers {s}. Its length is {b} more than {k:times} its width. How wide is the dock?
      example: x(4x + 6) = 304
    - asks: [x]
      equations: [x*(k*x + b) = s]
      quantities: {b: measure 1..20 foot, k: count 2..4}
      text: >-
        A mural covers {s} of a wall. Its length is {b} more than {k:times} its height. How tall is the mural?
      example: x(4x + 6) = 304
    - asks: [x]
      equations: [x*(k*x - b) = s]
      cast: {who: person}
      quantities: {b: measure 1..20 foot, k: count 2..4}
      require: [k*x > b]
      text: >-
        {who} plans a rectangular vegetable bed of {s}. Its length will be {b} less than {k:times} its width. How wide
        will it be?
      example: x(4x - 6) = 208
    - asks: [x]
      equations: [(a + 2*x)*(b + 2*x) = s]
      cast: {who: person}
      quantities: {x: measure 1..4 inch, a: measure 6..24 inch, b: measure 4..20 inch, s: area 9..1500 inch}
      require: [a > b]
      text: >-
        A photo measures {a} by {b}. {who} centers it on a board, with an equal margin on all sides. The board's area is
        {s}. How wide is the margin?
      example: (19 + 2x)(9 + 2x) = 375
    - asks: [x]
      equations: [(a + 2*x)*(b + 2*x) = s]
      quantities: {x: measure 1..5 foot, a: measure 6..30 foot, b: measure 1..20 foot}
      require: [a > b]
      text: >-
        A rectangular fountain is {a} by {b}. A flower bed of even width surrounds it. The fountain and the bed together
        cover {s}. How wide is the bed?
      example: (19 + 2x)(9 + 2x) = 375
    - asks: [x]
      quantities: {x: measure 1..4 inch, a: measure 6..24 inch, b: measure 4..20 inch, s: area 9..1500 inch}
      require: [a > b, 2*x < b]
      text: >-
        A sheet of cardboard is {a} by {b}. Equal squares are cut from its corners, and the sides are folded up to make
        a box. The bottom covers {s}. How tall is the box?
      example: (19 - 2x)(9 - 2x) = 39
    - asks: [x]
      quantities: {x: measure 1..3 inch, a: measure 6..24 inch, b: measure 4..20 inch, s: area 9..1500 inch}
      require: [a > b, 2*x < b]
      text: >-
        A poster is {a} by {b}. It has a blank margin of equal width on all sides, and the printed part covers {s}. How
        wide is the margin?
      example: (19 - 2x)(9 - 2x) = 39
    - asks: [x]
      quantities: {x: measure 1..4 foot, a: measure 6..30 foot, b: measure 1..20 foot}
      require: [a > b, 2*x < b]
      text: >-
        A rectangular yard is {a} by {b}. A walk of even width is built just inside its edge, leaving {s} of grass. How
        wide is the walk?
      example: (19 - 2x)(9 - 2x) = 39
    - asks: [x]
      equations: [(a + x)*(b + x) = s]
      quantities: {x: measure 1..6 foot, a: measure 6..30 foot, b: measure 1..20 foot}
      require: [a > b]
      text: >-
        A chicken pen is {a} long and {b} wide. A farmer adds the same amount to its length and its width, so that it
        covers {s}. How much is added to each?
      example: (19 + x)(9 + x) = 299
    - asks: [x]
      equations: [(a + x)*(b + x) = s]
      quantities: {x: measure 1..6 foot, a: measure 6..30 foot, b: measure 1..20 foot}
      require: [a > b]
      text: >-
        A stage is {a} by {b}. For a show, both dimensions are extended by the same length, giving an area of {s}. By
        how much is each extended?
      example: (19 + x)(9 + x) = 299

- id: heights-in-flight
  situation: a falling or thrown object
  topic: quadratics
  equations: [h - g*t^2 = k]
  quantities: {g: number 16..16, t: measure 0.5..9 second}
  stories:
    - asks: [t]
      equations: [h - g*t^2 = 0]
      quantities: {h: measure 16..150 foot/feet}
      units: us
      text: >-
        A pinecone falls from a branch {h} high. Its height in feet after t seconds is -{g}t² + {h:bare}. When does it
        reach the ground?
      example: "-16t^2 + 144 = 0"
    - asks: [t]
      equations: [h - g*t^2 = 0]
      quantities: {h: measure 1..600 foot/feet}
      units: us
      text: >-
        A sandbag drops from a hot-air balloon hovering at {h}. Its height in feet after t seconds is -{g}t² + {h:bare}.
        How long does it take to land?
      example: "-16t^2 + 400 = 0"
    - asks: [t]
      equations: [h - g*t^2 = 0]
      quantities: {h: measure 16..150 foot/feet}
      units: us
      text: >-
        A gull drops a clam onto rocks {h} below. The clam's height in feet after t seconds is -{g}t² + {h:bare}. When
        does it hit the rocks?
      example: "-16t^2 + 144 = 0"
    - asks: [t]
      equations: [g*t^2 = h]
      quantities: {h: measure 1..600 foot/feet}
      units: us
      text: >-
        A pebble is dropped into a dry well {h} deep. It falls {g}t² feet in t seconds. How long does it take to reach
        the bottom?
      example: 16t^2 = 400
    - asks: [t]
      equations: [g*t^2 = h]
      quantities: {h: measure 60..300 foot/feet}
      units: us
      text: >-
        On a drop tower ride, a car falls {g}t² feet in t seconds. How long does a free fall of {h} last?
      example: 16t^2 = 144
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      quantities: {v: number 30..80}
      topic: soccer
      units: us
      text: >-
        A soccer ball is kicked up from the ground. Its height in feet after t seconds is -{g}t² + {v}t. How long is it
        in the air?
      example: "-16t^2 + 80t = 0"
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      quantities: {v: number 45..100}
      units: us
      text: >-
        A golf ball is hit from level ground. Its height in feet after t seconds is -{g}t² + {v}t. When does it land?
      example: "-16t^2 + 80t = 0"
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      quantities: {v: number 16..40}
      units: us
      text: >-
        A dolphin leaps from the sea. Its height in feet above the water after t seconds is -{g}t² + {v}t. After how
        many seconds does it enter the water again?
      example: "-16t^2 + 32t = 0"
    - asks: [t]
      quantities: {h: measure 1..600 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        A bolt falls from a crane {h} high. Its height in feet after t seconds is -{g}t² + {h:bare}. When does it pass a
        floor that is {k} above the ground?
      example: "-16t^2 + 440 = 40"
    - asks: [t]
      quantities: {h: measure 1..600 foot/feet, k: measure 1..600 foot/feet}
      require: [h <= 200]
      units: us
      text: >-
        A stunt performer steps off a platform {h} high. Her height in feet after t seconds is -{g}t² + {h:bare}. When
        does she reach a net {k} above the ground?
      example: "-16t^2 + 196 = 52"
    - asks: [t]
      quantities: {h: measure 1..600 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        An icicle breaks off a tower {h} above the street. Its height in feet after t seconds is -{g}t² + {h:bare}. When
        is it {k} above the street?
      example: "-16t^2 + 440 = 40"
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      quantities: {v: number 8..130, h: measure 3..8 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        A baseball is hit from a height of {h}. Its height in feet after t seconds is -{g}t² + {v}t + {h:bare}. How high
        is it after {t}?
      example: h = -16(4)^2 + 96(4) + 6
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      quantities: {v: number 8..130, h: measure 3..8 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        An arrow is shot upward from {h} above the ground. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. What is its height after {t}?
      example: h = -16(4)^2 + 96(4) + 6
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      quantities: {v: number 8..130, h: measure 3..8 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        A launcher fires a T-shirt toward the stands. The shirt's height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. How high is the shirt after {t}?
      example: h = -16(4)^2 + 96(4) + 6
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      quantities: {v: number 8..64, h: measure 16..200 foot/feet}
      units: us
      text: >-
        A ball is thrown upward from a roof {h} high. Its height in feet after t seconds is -{g}t² + {v}t + {h:bare}. It
        misses the roof on the way down. When does it hit the ground?
      example: "-16t^2 + 64t + 192 = 0"
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      quantities: {v: number 8..130, h: measure 16..300 foot/feet}
      units: us
      text: >-
        A catapult launches a pumpkin from a ledge {h} high. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. When does it hit the ground?
      example: "-16t^2 + 64t + 192 = 0"
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      quantities: {v: number 8..130, h: measure 16..150 foot/feet}
      units: us
      text: >-
        A flare is fired from a deck {h} above the water. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. When does it fall into the water?
      example: "-16t^2 + 32t + 48 = 0"
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      cast: {who: person}
      quantities: {v: number 8..64, h: measure 1..600 foot/feet}
      units: us
      text: >-
        {who} tosses a rock upward from the rim of a canyon {h} deep. Its height in feet above the canyon floor after t
        seconds is -{g}t² + {v}t + {h:bare}. When does it land on the floor?
      example: "-16t^2 + 64t + 192 = 0"
    - asks: [t]
      equations: [h - v*t - g*t^2 = 0]
      quantities: {v: number 8..130, h: measure 1..600 foot/feet}
      units: us
      text: >-
        A supply pack is thrown down from a helicopter {h} high. Its height in feet after t seconds is -{g}t² - {v}t +
        {h:bare}. When does it reach the ground?
      example: "-16t^2 - 32t + 384 = 0"
    - asks: [t]
      equations: [v*t - g*t^2 = k]
      quantities: {v: number 30..80, k: measure 1..600 foot/feet}
      require: [2*g*t <= v]
      topic: soccer
      units: us
      text: >-
        A goalkeeper kicks a soccer ball from the ground. Its height in feet after t seconds is -{g}t² + {v}t. When does
        it first reach a height of {k}?
      example: "-16t^2 + 64t = 48"
    - asks: [t]
      equations: [v*t - g*t^2 = k]
      quantities: {v: number 60..200, k: measure 1..600 foot/feet}
      require: [2*g*t <= v]
      units: us
      text: >-
        A firework is launched from the ground. Its height in feet after t seconds is -{g}t² + {v}t. It bursts on the
        way up, at a height of {k}. When does it burst?
      example: "-16t^2 + 144t = 320"
    - asks: [t]
      equations: [v*t - g*t^2 = k]
      quantities: {v: number 8..130, k: measure 1..600 foot/feet}
      require: [2*g*t <= v]
      units: us
      text: >-
        A fountain shoots water straight up. A drop's height in feet after t seconds is -{g}t² + {v}t. When does the
        drop first reach {k}?
      example: "-16t^2 + 64t = 48"
    - asks: [t]
      equations: [h - g*t^2 = 0]
      quantities: {h: measure 16..200 foot/feet}
      units: us
      text: >-
        In a science contest, a padded egg is dropped from {h} up. Its height in feet after t seconds is -{g}t² +
        {h:bare}. How long is its fall?
      example: "-16t^2 + 144 = 0"
    - asks: [t]
      equations: [h - g*t^2 = 0]
      quantities: {h: measure 1..600 foot/feet}
      units: us
      text: >-
        A coin slips off a bridge {h} above a river. Its height in feet after t seconds is -{g}t² + {h:bare}. When does
        it splash into the river?
      example: "-16t^2 + 400 = 0"
    - asks: [t]
      equations: [g*t^2 = h]
      quantities: {h: measure 1..600 foot/feet}
      units: us
      text: >-
        A skydiver falls about {g}t² feet in the first t seconds of a jump. How long does it take to fall {h}?
      example: 16t^2 = 400
    - asks: [t]
      equations: [g*t^2 = h]
      quantities: {h: measure 1..600 foot/feet}
      units: us
      text: >-
        Water going over a waterfall drops {g}t² feet in t seconds. The waterfall is {h} high. How long does the water
        take to reach the bottom?
      example: 16t^2 = 400
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      quantities: {v: number 30..130}
      units: us
      text: >-
        A bottle rocket lifts off from a field. Its height in feet after t seconds is -{g}t² + {v}t. How long does its
        flight last?
      example: "-16t^2 + 80t = 0"
    - asks: [t]
      equations: [v*t - g*t^2 = 0]
      quantities: {v: number 16..30}
      units: us
      text: >-
        A gymnast bounces off a trampoline. Her height in feet above it after t seconds is -{g}t² + {v}t. When does she
        land on it again?
      example: "-16t^2 + 24t = 0"
    - asks: [t]
      quantities: {h: measure 30..200 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        A squirrel drops an acorn from a height of {h}. Its height in feet after t seconds is -{g}t² + {h:bare}. When
        does it pass a branch {k} high?
      example: "-16t^2 + 144 = 44"
    - asks: [t]
      quantities: {h: measure 1..600 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        A bungee jumper drops from a bridge {h} high. Until the cord tightens, his height in feet after t seconds is
        -{g}t² + {h:bare}. It tightens at a height of {k}. When is that?
      example: "-16t^2 + 144 = 44"
    - asks: [t]
      quantities: {h: measure 1..600 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        A rock breaks off a cliff {h} above a beach. Its height in feet after t seconds is -{g}t² + {h:bare}. When does
        it hit a ledge {k} above the beach?
      example: "-16t^2 + 144 = 44"
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      quantities: {v: number 30..80, h: measure 3..8 foot/feet, k: measure 1..600 foot/feet}
      topic: soccer
      units: us
      text: >-
        A goalkeeper punts a soccer ball from a height of {h}. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. How high is the ball after {t}?
      example: h = -16(2)^2 + 80(2) + 3
    - asks: [k]
      equations: [k = v*t - g*t^2 + h]
      cast: {who: person}
      quantities: {v: number 8..130, h: measure 3..8 foot/feet, k: measure 1..600 foot/feet}
      units: us
      text: >-
        {who} hits a tennis ball straight up from a height of {h}. Its height in feet after t seconds is -{g}t² + {v}t +
        {h:bare}. What is its height after {t}?
      example: h = -16(4)^2 + 96(4) + 6
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      quantities: {v: number 8..130, h: measure 16..300 foot/feet}
      units: us
      text: >-
        A golfer hits a ball from a hilltop {h} above a flat fairway. Its height in feet above the fairway after t
        seconds is -{g}t² + {v}t + {h:bare}. When does it land?
      example: "-16t^2 + 8t + 168 = 0"
    - asks: [t]
      equations: [v*t - g*t^2 + h = 0]
      quantities: {v: number 8..130, h: measure 1..600 foot/feet}
      units: us
      text: >-
        A volcano throws a rock upward from a vent {h} above a plain. Its height in feet after t seconds is -{g}t² +
        {v}t + {h:bare}. When does it land on the plain?
      example: "-16t^2 + 8t + 168 = 0"
    - asks: [t]
      equations: [h - v*t - g*t^2 = 0]
      cast: {who: person}
      quantities: {v: number 8..64, h: measure 1..600 foot/feet}
      units: us
      text: >-
        {who} throws a pebble straight down from a cliff {h} above the sea. Its height in feet after t seconds is -{g}t²
        - {v}t + {h:bare}. When does it reach the water?
      example: "-16t^2 - 48t + 364 = 0"
    - asks: [t]
      equations: [v*t - g*t^2 = k]
      quantities: {v: number 8..130, k: measure 1..600 foot/feet}
      require: [2*g*t <= v]
      units: us
      text: >-
        A machine shoots a softball straight up from the ground. Its height in feet after t seconds is -{g}t² + {v}t.
        When is it first {k} high?
      example: "-16t^2 + 104t = 168"

- id: growing-by-factors
  situation: doubling and tripling
  topic: exponents
  equations: [y = a*2^t]
  quantities: {a: count 10..500, y: count, t: count 3..8}
  stories:
    - asks: ["y:plant/plants"]
      text: >-
        A pond has {a} duckweed plants. The number doubles every week. How many plants are there after {t} weeks?
      example: y = 140 × 2^6
    - asks: ["y:user/users"]
      text: >-
        A new app has {a} users. The number of users doubles each month. How many users does it have after {t} months?
      example: y = 140 × 2^6
    - asks: ["y:point/points"]
      text: >-
        A bonus in a video game starts at {a} points and doubles with each level cleared. What is the bonus after {t}
        levels are cleared?
      example: y = 140 × 2^6
    - asks: ["y:follower/followers"]
      topic: soccer
      text: >-
        A soccer club's page has {a} followers. The number doubles every month. How many followers does it have after
        {t} months?
      example: y = 140 × 2^6
    - asks: ["t:day/days"]
      text: >-
        So far, {a} people have heard some news. The number doubles each day. After how many days have {y} people heard
        it?
      example: 140 × 2^t = 8960
    - asks: ["t:round/rounds"]
      quantities: {a: money 10..500, y: money}
      text: >-
        A quiz show prize starts at {a} and doubles after each round. After how many rounds is it {y}?
      example: 140 × 2^t = 8960
    - asks: ["y:fruit fly/fruit flies"]
      equations: [y = a*3^t]
      require: [t <= 5]
      text: >-
        A lab starts with {a} fruit flies. The population triples every week. How many fruit flies are there after {t}
        weeks?
      example: y = 140 × 3^5
    - asks: ["y:weed/weeds"]
      equations: [y = a*3^t]
      text: >-
        A field has {a} weeds of a new kind. Their number triples each year. How many are there after {t} years?
      example: y = 140 × 3^5
    - asks: ["y:signature/signatures"]
      equations: [y = a*3^t]
      text: >-
        An online petition has {a} signatures. The total triples each day. How many signatures does it have after {t}
        days?
      example: y = 140 × 3^5
    - asks: ["y:rabbit/rabbits"]
      equations: [y = a*2^(t/h)]
      quantities: {t: count 6..60, h: count 2..9}
      text: >-
        A park has {a} rabbits. The population doubles every {h} months. How many rabbits are there after {t} months?
      example: y = 350 × 2^(18/6)
    - asks: ["y:yeast cell/yeast cells"]
      equations: [y = a*2^(t/h)]
      quantities: {t: count 6..60, h: count 2..9}
      text: >-
        A sample has {a} yeast cells. The number doubles every {h} hours. How many cells are there after {t} hours?
      example: y = 350 × 2^(18/6)
    - asks: [y]
      equations: [y = a*2^(t/h)]
      quantities: {a: money 50..500, y: money, t: count 6..60, h: count 5..9}
      text: >-
        A rare stamp is worth {a}. Its value doubles every {h} years. What will it be worth in {t} years?
      example: y = 350 × 2^(18/6)

- id: growing-by-percents
  situation: growth by a percent
  topic: money
  equations: [y = a*(1 + r)^t]
  quantities: {a: count 80..9000, r: percent 0.02..0.25, t: count 2..15, y: count}
  stories:
    - asks: ["y:deer/deer"]
      quantities: {r: percent 0.02..0.2}
      rounding: whole
      text: >-
        A forest has {a} deer. The herd grows by {r} each year. How many deer will there be after {t} years?
      example: y = 3500(1 + 8%)^5
    - asks: ["y:student/students"]
      quantities: {a: count 400..45000, r: percent 0.02..0.06}
      rounding: whole
      text: >-
        A college has {a} students. Enrollment rises by {r} each year. How many students will it have after {t} years?
      example: y = 26000(1 + 3.5%)^6
    - asks: ["y:player/players"]
      quantities: {a: count 80..5000}
      rounding: whole
      topic: soccer
      text: >-
        A youth soccer league has {a} players and grows by {r} each year. How many players will it have after {t} years?
      example: y = 3500(1 + 8%)^5
    - asks: ["y:electric car/electric cars"]
      quantities: {a: count 200..90000}
      rounding: whole
      text: >-
        A city has {a} electric cars. The number increases by {r} each year. How many will there be after {t} years?
      example: y = 3500(1 + 8%)^5
    - asks: ["y:visitor/visitors"]
      quantities: {a: count 1000..250000, r: percent 0.02..0.1}
      rounding: whole
      text: >-
        A website had {a} visitors this month. The number grows by {r} each month. How many visitors will it have {t}
        months from now?
      example: y = 3500(1 + 8%)^5
    - asks: [y]
      quantities: {a: money 25000..90000, r: percent 0.02..0.05, y: money}
      rounding: cent
      text: >-
        A job pays {a} a year, with a {r} raise every year. What is the salary after {t} raises?
      example: y = 26000(1 + 3.5%)^6
    - asks: [y]
      quantities: {a: money 600..2500, r: percent 0.02..0.06, y: money}
      rounding: cent
      text: >-
        The monthly rent for an apartment is {a}. It goes up by {r} each year. What will the rent be after {t} years?
      example: y = 1500(1 + 6%)^2
    - asks: [y]
      quantities: {a: money 1000..90000, r: percent 0.02..0.1, y: money}
      rounding: cent
      text: >-
        A painting is valued at {a}. Its value increases by {r} each year. What will its value be after {t} years?
      example: y = 3500(1 + 8%)^5
    - asks: [y]
      equations: [y = a*(1 + r/n)^(n*t)]
      quantities: {a: money 500..9000, r: percent 0.02..0.09, y: money, n: count 2..12}
      rounding: cent
      text: >-
        A student borrows {a} at an annual rate of {r}, compounded {n:times} a year, and makes no payments. How much is
        owed after {t} years?
      example: A = 7500(1 + 8%/4)^(4 × 3)
    - asks: [y]
      equations: [y = a*(1 + r/n)^(n*t)]
      quantities: {a: money 500..9000, r: percent 0.02..0.09, y: money, n: count 2..12}
      rounding: cent
      text: >-
        A family puts {a} in a college fund. It earns {r} a year, compounded {n:times} a year. What is the fund worth
        after {t} years?
      example: A = 7500(1 + 8%/4)^(4 × 3)
    - asks: ["y:sea otter/sea otters"]
      quantities: {r: percent 0.02..0.15}
      rounding: whole
      text: >-
        A protected bay has {a} sea otters. Their number increases by {r} each year. How many will there be after {t}
        years?
      example: y = 3500(1 + 8%)^5
    - asks: ["y:customer/customers"]
      rounding: whole
      text: >-
        A meal delivery company has {a} customers and expects {r} growth each month. How many customers does it expect
        after {t} months?
      example: y = 3500(1 + 8%)^5
    - asks: ["y:solar panel/solar panels"]
      quantities: {a: count 200..90000}
      rounding: whole
      text: >-
        A county has {a} solar panels. The number rises by {r} a year. How many will it have after {t} years?
      example: y = 3500(1 + 8%)^5
    - asks: ["y:runner/runners"]
      quantities: {a: count 200..20000, r: percent 0.02..0.15}
      rounding: whole
      text: >-
        This year's city race has {a} runners. The field grows by {r} each year. How many runners will it have {t} years
        from now?
      example: y = 3500(1 + 8%)^5

- id: shrinking-amounts
  situation: decay by a percent
  topic: exponents
  equations: [y = a*(1 - r)^t]
  quantities: {a: count 200..60000, t: count 2..10, y: count}
  stories:
    - asks: ["y:fish/fish"]
      quantities: {r: percent 0.02..0.25}
      rounding: whole
      text: >-
        A lake has {a} fish. The population decreases by {r} each year. How many fish will there be after {t} years?
      example: y = 800(1 - 20%)^2
    - asks: ["y:subscriber/subscribers"]
      quantities: {a: count 2000..60000, r: percent 0.02..0.2}
      rounding: whole
      text: >-
        A magazine has {a} subscribers and loses {r} of them each year. How many subscribers will it have after {t}
        years?
      example: y = 24000(1 - 20%)^2
    - asks: ["y:bacterium/bacteria"]
      quantities: {r: percent 0.1..0.4}
      rounding: whole
      text: >-
        A dish has {a} bacteria. A treatment kills {r} of the remaining bacteria each hour. How many are left after {t}
        hours?
      example: y = 800(1 - 20%)^2
    - asks: ["y:player/players"]
      quantities: {r: percent 0.05..0.3}
      rounding: whole
      text: >-
        An online game has {a} active players. The number falls by {r} each month. How many active players will it have
        after {t} months?
      example: y = 800(1 - 20%)^2
    - asks: [y]
      quantities: {a: number 200..1200 liter/liters, r: percent 0.02..0.35, y: number 1..1200 liter/liters}
      rounding: tenth
      units: metric
      text: >-
        A leaking tank holds {a} of water. Each day it loses {r} of the water that is left. How much remains after {t}
        days?
      example: y = 800(1 - 20%)^2
    - asks: [y]
      quantities: {a: number 80..300 milligram/milligrams, r: percent 0.1..0.2, y: number 1..300 milligram/milligrams}
      rounding: tenth
      units: metric
      text: >-
        A large coffee puts {a} of caffeine in a person's body. The amount falls by {r} each hour. How much remains
        after {t} hours?
      example: y = 200(1 - 10%)^2
    - asks: [y]
      quantities: {a: money 14000..60000, r: percent 0.08..0.2, y: money}
      rounding: cent
      text: >-
        A farmer buys a tractor for {a}. It depreciates by {r} each year. What is its value after {t} years?
      example: y = 24000(1 - 20%)^2
    - asks: [y]
      quantities: {a: money 200..1200, r: percent 0.1..0.3, y: money}
      rounding: cent
      text: >-
        A sofa is priced at {a}. Each week that it does not sell, the store cuts its current price by {r}. What is the
        price after {t} cuts?
      example: y = 800(1 - 20%)^2
    - asks: ["y:card/cards"]
      equations: [y = a*(1/2)^t]
      quantities: {a: count 16..200, t: count 3..6, y: count 2..500}
      text: >-
        A pile has {a} cards. In each turn of a game, half of the pile is removed. How many cards are left after {t}
        turns?
      example: y = 128(1/2)^5
    - asks: [y]
      equations: [y = a*(1/2)^t]
      quantities: {a: number 40..400 centimeter/centimeters, t: count 3..6, y: number 1..99 centimeter/centimeters}
      topic: soccer
      units: metric
      text: >-
        A soccer ball is dropped from a height of {a}. Each bounce reaches half of the height before it. How high does
        it rise on bounce number {t}?
      example: y = 240(1/2)^4
    - asks: [y]
      equations: [y = a*(1/2)^t]
      cast: {who: person}
      quantities:
        a: number 40..900 square centimeter/square centimeters
        t: count 3..6
        y: number 1..99 square centimeter/square centimeters
      units: metric
      text: >-
        A sheet of paper has an area of {a}. {who} folds it in half {t} times. What area does the folded sheet cover?
      example: y = 240(1/2)^4
    - asks: ["t:round/rounds"]
      equations: [y = a*(1/2)^t]
      quantities: {a: count 40..1300, t: count 3..6, y: count 2..500}
      text: >-
        A contest starts with {a} entries. The judges keep half of the entries in each round. After how many rounds are
        {y} left?
      example: 280(1/2)^t = 35
    - asks: [y]
      equations: [y = a*(1/2)^(t/h)]
      quantities:
        a: number 40..1300 milligram/milligrams
        t: count 8..60
        y: number 1..99 milligram/milligrams
        h: count 2..12
      units: metric
      text: >-
        A medicine has a half-life of {h} hours in the body. How much of a dose of {a} remains after {t} hours?
      example: y = 280(1/2)^(30/10)
    - asks: [y]
      equations: [y = a*(1/2)^(t/h)]
      quantities: {a: number 40..1300 gram/grams, t: count 8..60, y: number 1..99 gram/grams, h: count 2..12}
      units: metric
      text: >-
        A pond contains {a} of a chemical. Half of it breaks down every {h} days. How much remains after {t} days?
      example: y = 280(1/2)^(30/10)

- id: steady-steps
  situation: an arithmetic sequence
  topic: arithmetic
  equations: [y = a + (n - 1)*d]
  quantities: {a: count 5..40, d: count 2..7, n: count 5..30, y: count}
  stories:
    - asks: ["y:push-up/push-ups"]
      cast: {who: person}
      quantities: {d: count 2..3, y: count 10..70}
      text: >-
        {who} does {a} push-ups on the first day of a challenge, and {d} more each day than the day before. How many
        does {who.they} do on day {n}?
      example: x = 11 + (6 - 1) × 2
    - asks: ["y:tile/tiles"]
      text: >-
        The first figure in a pattern has {a} tiles. Each figure has {d} more tiles than the one before. How many tiles
        are in figure {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: ["y:minute/minutes"]
      cast: {who: person}
      quantities: {y: count 10..90}
      text: >-
        {who} jogs for {a} minutes on the first run of a training plan. Each run is {d} minutes longer than the last.
        How long is run number {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: ["y:juggle/juggles"]
      cast: {who: person}
      topic: soccer
      text: >-
        At the first soccer practice, {who} does {a} juggles. At each practice {who.they} does {d} more than at the one
        before. How many does {who.they} do at practice {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: ["y:coin/coins"]
      text: >-
        The first level of a video game has {a} coins. Each level has {d} more coins than the previous level. How many
        coins are in level {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: ["y:stone/stones"]
      text: >-
        A round patio is laid in rings. The first ring has {a} stones, and each ring has {d} more than the ring inside
        it. How many stones are in ring {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: ["y:stitch/stitches"]
      text: >-
        The first row of a knitted shawl has {a} stitches. Each row has {d} more stitches than the last. How many
        stitches are in row {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: [y]
      quantities: {a: money 10..40, d: money 2..7, y: money}
      text: >-
        A crew charges {a} to wash the windows on the first floor. Each floor costs {d} more than the floor below. What
        does floor {n} cost?
      example: x = 22 + (6 - 1) × 5
    - asks: [n]
      labels: [figure]
      text: >-
        The first figure in a pattern is made of {a} toothpicks. Each figure uses {d} more than the one before. Which
        figure uses {y} toothpicks?
      example: 24 + (n - 1) × 5 = 84
    - asks: [n]
      cast: {who: person}
      require: [y <= 120]
      labels: [day]
      text: >-
        {who} reads {a} pages on the first day of a vacation, and {d} more each day than the day before. On which day
        does {who.they} read {y} pages?
      example: 24 + (n - 1) × 5 = 84
    - asks: [n]
      labels: [row]
      text: >-
        A fan-shaped garden has {a} plants in its first row. Each row has {d} more plants than the row before. Which row
        has {y} plants?
      example: 24 + (n - 1) × 5 = 84
    - asks: ["d:loaf/loaves"]
      text: >-
        A new bakery sells {a} loaves on its first day and {y} loaves on day {n}. Sales rise by the same number each
        day. What is that daily increase?
      example: 24 + (13 - 1) × d = 84
    - asks: ["d:point/points"]
      text: >-
        The first question in a quiz game is worth {a} points, and question {n} is worth {y}. The values form an
        arithmetic sequence. What is the common difference?
      example: 24 + (13 - 1) × d = 84
    - asks: ["d:bead/beads"]
      text: >-
        The first strand of a curtain has {a} beads, and strand {n} has {y}. The number of beads rises by the same
        amount from strand to strand. What is that amount?
      example: 24 + (13 - 1) × d = 84
    - asks: ["a:visitor/visitors"]
      text: >-
        Each day, an exhibit has {d} more visitors than the day before. On day {n} it has {y} visitors. How many did it
        have on the first day?
      example: a + (13 - 1) × 5 = 84
    - asks: ["a:member/members"]
      text: >-
        A club gains {d} members each month. In month {n}, it has {y} members. How many members did it have in month 1?
      example: a + (13 - 1) × 5 = 84
    - asks: ["y:brick/bricks"]
      equations: [y = a - (n - 1)*d]
      quantities: {a: count 20..120}
      text: >-
        The bottom row of a brick wall has {a} bricks. Each row has {d} fewer than the row below. How many bricks are in
        row {n}, counting from the bottom?
      example: x = 52 - (6 - 1) × 5
    - asks: ["y:singer/singers"]
      equations: [y = a - (n - 1)*d]
      quantities: {a: count 20..120}
      text: >-
        A contest has {a} singers in its first round. Each round has {d} fewer singers than the round before. How many
        singers are in round {n}?
      example: x = 52 - (6 - 1) × 5
    - asks: [n]
      cast: {who: person}
      labels: [round]
      text: >-
        {who} scores {a} points in the first round of a game, and {d} more in each round than in the one before. In
        which round does {who.they} score {y} points?
      example: 24 + (n - 1) × 5 = 84
    - asks: ["d:seat/seats"]
      topic: soccer
      text: >-
        In a soccer stadium, the first row of a corner section has {a} seats, and row {n} has {y}. The number of seats
        rises by the same amount from row to row. How many more seats does each row have than the row before it?
      example: 24 + (13 - 1) × d = 84
    - asks: ["a:log/logs"]
      quantities: {d: count 2..3}
      text: >-
        Each layer in a pile of logs has {d} more logs than the layer above it. Layer {n}, counting from the top, has
        {y} logs. How many logs are in the top layer?
      example: a + (14 - 1) × 2 = 39
    - asks: ["a:dot/dots"]
      text: >-
        Each figure in a dot pattern has {d} more dots than the one before. Figure {n} has {y} dots. How many dots are
        in the first figure?
      example: a + (13 - 1) × 5 = 84
    - asks: ["y:light/lights"]
      text: >-
        The top ring of a light display has {a} lights. Each ring below has {d} more lights than the one above. How many
        lights are in ring {n}?
      example: x = 22 + (6 - 1) × 5
    - asks: ["y:box/boxes"]
      text: >-
        A new worker packs {a} boxes on the first day, and {d} more each day than the day before. How many boxes does
        the worker pack on day {n}?
      example: x = 22 + (6 - 1) × 5
