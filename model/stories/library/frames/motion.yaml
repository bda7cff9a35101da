# Frames on the topic of motion; the stories are model-written.

- id: steady-travel-time
  text: >-
    [A {vehicle} travels at a steady {a} miles per hour|A {vehicle} keeps a constant speed of {a} miles per hour|A {vehicle} averages {a} miles per hour].
    [How many hours does it take to cover {total} miles?|In how many hours will it travel {total} miles?|Find the time in hours it needs to go {total} miles.]
  equations: "{a}*x = {total}"
  words:
    vehicle: [freight train, truck, bus, delivery van]
  numbers:
    a: 25..70
    x: [2..14, 1.5..9 by 0.5]
    total: a*x
  require: [a > 1, a <= 85, total > 1]
  unknowns: {x: hours of travel}
  asks: [x]
  units: {x: hours}

- id: cyclists-meet
  text: >-
    [{who.name} and {friend.name} are {d} miles apart|A road {d} miles long separates {who.name} and {friend.name}].
    [They start cycling toward each other at the same time, at {a} and {b} miles per hour|Leaving at the same moment, they cycle toward each other at {a} and {b} miles per hour].
    [After how many hours do they meet?|How many hours pass before they meet?]
  equations: "{a}*x + {b}*x = {d}"
  words:
    who: people
    friend: people
  numbers:
    a: 6..22
    b: 6..22
    x: [2..6, 0.5..4.5 by 0.5]
    d: a*x + b*x
  require: [a != b, a <= 30, b <= 30, b > 1, d > 1]
  unknowns: {x: hours until they meet}
  asks: [x]
  units: {x: hours}

- id: boats-separate
  text: >-
    [Two {boats} leave an island at noon|Two {boats} set out from the same buoy together].
    [One heads north at {a} kilometers per hour and the other south at {b} kilometers per hour|They sail in opposite directions at {a} and {b} kilometers per hour].
    [In how many hours will they be {d} kilometers apart?|After how many hours are they {d} kilometers apart?]
  equations: "{a}*x + {b}*x = {d}"
  words:
    boats: [ferries, fishing boats, yachts, cargo ships]
  numbers:
    a: 10..42
    b: 10..42
    x: [2..12, 1.5..6 by 0.5]
    d: a*x + b*x
  require: [a != b, a > 1, b > 1, a <= 70, b <= 70, d > 1]
  unknowns: {x: hours until they are that far apart}
  asks: [x]
  units: {x: hours}

- id: balloons-same-height
  text: >-
    [A {first} balloon {a} feet up is rising {b} feet per second|A {first} balloon, now {a} feet high, climbs {b} feet each second].
    [A {second} balloon {c} feet up is rising {d} feet per second|A {second} one, now {c} feet high, climbs {d} feet each second].
    [In how many seconds will they be level?|After how many seconds are their heights equal?]
  equations: "{a} + {b}*x = {c} + {d}*x"
  words:
    first: colors
    second: colors
  numbers:
    x: [3..20, 10..90]
    b: 2..9
    gap: 1..6
    d: b + gap
    c: [5..60, 20..400 by 10]
    a: c + gap*x
  require: [d > b, a > c, b > 1, c > 1]
  unknowns: {x: seconds until the heights are equal}
  asks: [x]
  units: {x: seconds}

- id: river-current
  text: >-
    [A {boat} goes {d} miles downstream in {a} hours and {e} miles upstream in {b} hours|A {boat} takes {a} hours to go {d} miles with the current and {b} hours to go {e} miles against it].
    [Find its speed in still water and the speed of the current.|What are its speed in still water and the speed of the current?]
  equations: "{a}*(x + y) = {d}; {b}*(x - y) = {e}"
  words:
    boat: [motorboat, barge, riverboat, tugboat]
  numbers:
    x: 6..25
    y: 1..6
    a: 2..8
    b: 2..9
    d: a*(x + y)
    e: b*(x - y)
  require: [x > y, a > 1, b > 1, e > 1]
  unknowns: {x: speed in still water in miles per hour, y: speed of the current in miles per hour}
  asks: [x, y]
  units: {x: miles per hour, y: miles per hour}

- id: plane-and-wind
  text: >-
    [A {plane} flies {d} miles in {a} hours with the wind|With a tailwind, a {plane} covers {d} miles in {a} hours].
    [Against the same wind, it flies {e} miles in {b} hours|It needs {b} hours to fly {e} miles against the same wind].
    [What is the speed of the wind?|How fast is the wind blowing?|Find the wind speed.]
  equations: "{a}*(x + y) = {d}; {b}*(x - y) = {e}"
  words:
    plane: [small plane, seaplane, mail plane, helicopter]
  numbers:
    x: [90..190, 90..200 by 5]
    y: [4..40, 5..45 by 5]
    a: 2..5
    b: 2..5
    d: a*(x + y)
    e: b*(x - y)
  require: [x > y, a > 1, b > 1, e > 1]
  unknowns: {x: speed in still air in miles per hour, y: wind speed in miles per hour}
  asks: [y]
  units: {x: miles per hour, y: miles per hour}

- id: paddling-with-current
  text: >-
    [{who.name} paddles {d} kilometers downstream in {a} hours|It takes {who.name} {a} hours to paddle {d} kilometers downstream].
    [With the same effort, {who.they} goes {e} kilometers upstream in {b} hours|Paddling just as hard, {who.they} needs {b} hours for {e} kilometers upstream].
    [How fast does {who.they} paddle in still water?|Find {who.their} speed in still water.]
  equations: "{a}*(x + y) = {d}; {b}*(x - y) = {e}"
  words:
    who: people
  numbers:
    x: [3..10, 3.5..9 by 0.5]
    y: [1..4, 0.5..3.5 by 0.5]
    a: 2..6
    b: 2..7
    d: a*(x + y)
    e: b*(x - y)
  require: [x > y, x <= 15, a > 1, b > 1, d > 1, e > 1]
  unknowns: {x: speed in still water in kilometers per hour, y: speed of the current in kilometers per hour}
  asks: [x]
  units: {x: kilometers per hour, y: kilometers per hour}
