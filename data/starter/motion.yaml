# Starter frames on the topic of motion; the stories are model-written.

- id: steady-travel-time
  text: >-
    A {vehicle} travels at a steady {a} miles per hour. How many hours does it take to cover
    {total} miles?
  equations: "{a}*x = {total}"
  words:
    vehicle: [freight train, truck, bus, delivery van]
  numbers:
    a: 35..65
    x: 2..9 by 0.5
    total: a*x
  unknowns: {x: hours of travel}
  asks: [x]

- id: cyclists-meet
  text: >-
    {who.name} and {friend.name} are {d} miles apart and start cycling toward each other at {a}
    and {b} miles per hour. After how many hours do they meet?
  equations: "{a}*x + {b}*x = {d}"
  words:
    who: people
    friend: people
  numbers:
    a: 8..18
    b: 8..18
    x: 1.5..4 by 0.5
    d: a*x + b*x
  require: [a != b]
  unknowns: {x: hours until they meet}
  asks: [x]

- id: boats-separate
  text: >-
    Two {boats} leave an island at noon, one heading north at {a} kilometers per hour and the
    other south at {b}. In how many hours will they be {d} kilometers apart?
  equations: "{a}*x + {b}*x = {d}"
  words:
    boats: [ferries, fishing boats, yachts, cargo ships]
  numbers:
    a: 14..35
    b: 14..35
    x: 2..8
    d: a*x + b*x
  require: [a != b]
  unknowns: {x: hours until they are that far apart}
  asks: [x]

- id: balloons-same-height
  text: >-
    A {first} balloon {a} feet up is rising {b} feet per second. A {second} balloon {c} feet up is
    rising {d} feet per second. In how many seconds will they be level?
  equations: "{a} + {b}*x = {c} + {d}*x"
  words:
    first: colors
    second: colors
  numbers:
    x: 5..40
    b: 2..6
    gap: 1..5
    d: b + gap
    c: 20..150 by 10
    a: c + gap*x
  unknowns: {x: seconds until the heights are equal}
  asks: [x]

- id: river-current
  text: >-
    A {boat} goes {d} miles downstream in {a} hours and {e} miles upstream in {b} hours. Find its
    speed in still water and the speed of the current.
  equations: "{a}*(x + y) = {d}; {b}*(x - y) = {e}"
  words:
    boat: [motorboat, barge, riverboat, tugboat]
  numbers:
    x: 8..20
    y: 1..4
    a: 2..5
    b: 2..6
    d: a*(x + y)
    e: b*(x - y)
  unknowns: {x: speed in still water in miles per hour, y: speed of the current in miles per hour}
  asks: [x, y]

- id: plane-and-wind
  text: >-
    A {plane} flies {d} miles in {a} hours with the wind, but only {e} miles in {b} hours against
    it. What is the speed of the wind?
  equations: "{a}*(x + y) = {d}; {b}*(x - y) = {e}"
  words:
    plane: [small plane, seaplane, mail plane, helicopter]
  numbers:
    x: 110..180 by 5
    y: 10..35 by 5
    a: 2..4
    b: 2..4
    d: a*(x + y)
    e: b*(x - y)
  require: [d > e]
  unknowns: {x: speed in still air in miles per hour, y: wind speed in miles per hour}
  asks: [y]

- id: paddling-with-current
  text: >-
    {who.name} paddles {d} kilometers downstream in {a} hours, then {e} kilometers upstream in {b}
    hours. How fast does {who.they} paddle in still water?
  equations: "{a}*(x + y) = {d}; {b}*(x - y) = {e}"
  words:
    who: people
  numbers:
    x: 4..8 by 0.5
    y: 1..3 by 0.5
    a: 2..4
    b: 2..5
    d: a*(x + y)
    e: b*(x - y)
  unknowns: {x: speed in still water in kilometers per hour, y: speed of the current in kilometers per hour}
  asks: [x]
