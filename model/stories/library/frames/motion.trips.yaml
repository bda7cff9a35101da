# Frames on the topic of motion; the stories are model-written.

- id: road-trip-distance
  text: >-
    [A {v} travels at {a} {u.speed} for {t} hours|For {t} hours, a {v} keeps a steady speed of {a} {u.speed}|A {v} makes a trip in {t} hours at an average speed of {a} {u.speed}].
    [How far does the {v} travel?|How many {u.far} does it cover?|Find the distance that the {v} travels.]
  equations: "x = {a}*{t}"
  words:
    v: [car, bus, truck, train, van]
    u: &road-units
      - {far: miles, speed: miles per hour}
      - {far: kilometers, speed: kilometers per hour}
      - {far: miles, speed: mph}
  numbers:
    a: [15..85, 20..80 by 5]
    t: [2..12, 1.5..8 by 0.5]
    x: a*t
  unknowns: {x: "distance traveled by the {v}"}
  asks: [x]
  units: {x: "{u.far}"}

- id: outing-average-speed
  text: >-
    [{who.name} {go.past} {d} {u.far} in {t} hours|It took {who.name} {t} hours to {go.base} {d} {u.far}|In {t} hours, {who.name} {go.past} a distance of {d} {u.far}].
    [What was {who.their} average speed?|On average, how many {u.far} did {who.they} {go.base} per hour?|Find {who.their} average speed in {u.speed}.]
  equations: "x = {d}/{t}"
  words:
    who: people
    go:
      - {base: bike, past: biked, low: 5, top: 25}
      - {base: drive, past: drove, low: 20, top: 80}
      - {base: hike, past: hiked, low: 1, top: 5}
      - {base: sail, past: sailed, low: 3, top: 15}
    u: *road-units
  numbers:
    x: ["{go.low}..{go.top}", "{go.low}..{go.top} by 0.5"]
    t: 2..9
    d: x*t
  require: ["x >= {go.low}", "x <= {go.top}"]
  unknowns: {x: average speed}
  asks: [x]
  units: {x: "{u.speed}"}

- id: animal-dash-time
  text: >-
    [A {animal} runs at a steady {a} {u} per second|A {animal} covers {a} {u} each second as it runs|A {animal} is running across a field at {a} {u} per second].
    [How many seconds will it take to run {d} {u}?|At this speed, how long does the {animal} need to go {d} {u}?|In how many seconds will it cover {d} {u}?]
  equations: "x = {d}/{a}"
  words:
    animal: [dog, horse, deer, fox, rabbit]
    u: [meters, feet, yards]
  numbers:
    a: 2..16
    x: [2..20, 5..60]
    d: a*x
  unknowns: {x: time spent running}
  asks: [x]
  units: {x: seconds}

- id: crossing-steady-speed
  text: >-
    [A {v} travels {d} {u.far} {where} in {t} hours at a constant speed|At a steady speed, a {v} takes {t} hours to go {d} {u.far} {where}|After {t} hours at a constant speed, a {v} has gone {d} {u.far} {where}].
    [How fast is the {v} moving?|What is its speed in {u.speed}?|Find the speed of the {v}.]
  equations: "{t}*x = {d}"
  words:
    v: [ferry, ship, motorboat, fishing boat]
    where: [along the coast, across a bay, out to sea, toward an island]
    u: *road-units
  numbers:
    x: 3..40
    t: [2..12, 1.5..6 by 0.5]
    d: t*x
  unknowns: {x: "speed of the {v}"}
  asks: [x]
  units: {x: "{u.speed}"}

- id: ride-length-from-time
  text: >-
    [At {a} {u.speed}, it takes {who.name} {t} hours to {go} to the {place}|{who.name} can {go} to the {place} in {t} hours at an average speed of {a} {u.speed}|{who.name} plans to {go} to the {place} at {a} {u.speed}, so the trip will take {t} hours].
    [How long is the route, in {u.far}?|How many {u.far} long is the trip?|Find the distance to the {place}.]
  equations: "x/{a} = {t}"
  words:
    who: people
    go: [bike, cycle, ride a scooter]
    place: [lake, beach, campground, next town]
    u: *road-units
  numbers:
    a: 4..22
    t: [2..8, 1.5..5 by 0.5]
    x: a*t
  unknowns: {x: "distance to the {place}"}
  asks: [x]
  units: {x: "{u.far}"}

- id: vehicles-apart-or-meeting
  text: >-
    [Two {v.many} {way.start} at the same time|At the same moment, two {v.many} {way.start}].
    [One {v.one} travels at {a} {u.speed} and the other at {b} {u.speed}|Their speeds are {a} {u.speed} and {b} {u.speed}|The first averages {a} {u.speed}, while the second averages {b} {u.speed}].
    [After how many hours will they {way.end}?|How long will it take them to {way.end}?|In how many hours will the {v.many} {way.end}?]
  equations: "{a}*x + {b}*x = {d}"
  words:
    v: &vehicles
      - {one: train, many: trains}
      - {one: bus, many: buses}
      - {one: car, many: cars}
      - {one: truck, many: trucks}
    way:
      - {start: leave a town in opposite directions, end: "be {d} {u.far} apart"}
      - {start: "head toward each other from towns {d} {u.far} apart", end: meet}
    u: *road-units
  numbers:
    a: [15..85, 20..80 by 5]
    b: [15..85, 20..80 by 5]
    x: [2..10, 1.5..6 by 0.5]
    d: a*x + b*x
  require: [a != b]
  unknowns: {x: travel time}
  asks: [x]
  units: {x: hours}

- id: friends-meet-on-trail
  text: >-
    [{who.name} and {pal.name} start toward each other at the same time from opposite ends of a {path} {d} {u.far} long|{who.name} and {pal.name} are {d} {u.far} apart on a {path} and set off toward each other at the same moment].
    [{who.name} {go} at {a} {u.speed}, and {pal.name} {go} at {b} {u.speed}|{who.name} {go} {a} {u.far} each hour, while {pal.name} {go} {b} {u.far} each hour].
    [After how many hours do they meet?|How long will it be until they meet?|Find the time that it takes them to meet.]
  equations: "({a} + {b})*x = {d}"
  words:
    who: people
    pal: people
    path: [trail, road, path]
    go: [travels, rides, bikes]
    u: *road-units
  numbers:
    a: 3..22
    b: 3..22
    x: [2..6, 0.5..4 by 0.5]
    d: (a + b)*x
  require: [a != b]
  unknowns: {x: time until they meet}
  asks: [x]
  units: {x: hours}

- id: opposite-ways-speed-gap
  text: >-
    [Two {v.many} leave a city at the same time, one going {way.a} and the other {way.b}|From the same place and at the same time, one {v.one} heads {way.a} and another heads {way.b}].
    [The {way.b}bound {v.one} travels {k} {u.speed} {rel.word} than the {way.a}bound one|The {v.one} going {way.b} is {k} {u.speed} {rel.word} than the other].
    [After {t} hours, they are {d} {u.far} apart|They are {d} {u.far} apart {t} hours later].
    [How fast is the {v.one} going {way.a}?|What is the speed of the {way.a}bound {v.one}?|Find the speed of the {v.one} that goes {way.a}.]
  equations: "{t}*x + {t}*(x {rel.sign} {k}) = {d}"
  words:
    v: *vehicles
    way: [{a: north, b: south}, {a: east, b: west}, {a: west, b: east}, {a: south, b: north}]
    rel: &faster [{word: faster, sign: "+"}, {word: slower, sign: "-"}]
    u: *road-units
  numbers:
    x: 20..80
    k: [2..25, 5..30 by 5]
    other: x {rel.sign} k
    t: 2..9
    d: t*x + t*other
  require: [other >= 10, other <= 120]
  unknowns: {x: "speed of the {way.a}bound {v.one}"}
  asks: [x]
  units: {x: "{u.speed}"}

- id: opposite-ways-speed-multiple
  text: >-
    [A {slow} and a {fast} leave the same place at the same time in opposite directions|Starting together, a {slow} and a {fast} travel in opposite directions along a straight road].
    [The {fast} goes {k:times} as fast as the {slow}|The speed of the {fast} is {k:times} that of the {slow}].
    [After {t} hours, they are {d} {u.far} apart|In {t} hours, the distance between them grows to {d} {u.far}].
    [How fast does the {slow} travel?|What is the speed of the {slow}?|Find the speed of the {slow}.]
  equations: "{t}*x + {t}*{k}*x = {d}"
  words:
    slow: [cyclist, tractor, scooter]
    fast: [car, bus, truck, motorcycle]
    u: *road-units
  numbers:
    x: 5..25
    k: 2..6
    t: 2..6
    quick: k*x
    d: t*x + t*quick
  require: [k >= 2, quick <= 90]
  whole: [k]
  unknowns: {x: "speed of the {slow}"}
  asks: [x]
  units: {x: "{u.speed}"}

- id: meeting-other-speed
  text: >-
    [{who.name} and {pal.name} live {d} {u.far} apart and start to {go.base} toward each other at the same time|At the same time, {who.name} and {pal.name} begin to {go.base} toward each other from towns {d} {u.far} apart].
    [They meet after {t} hours, and {who.name} averages {a} {u.speed}|{who.name} travels at {a} {u.speed}, and the two meet {t} hours later].
    [What is {pal.name}'s average speed?|How fast does {pal.name} travel?|Find {pal.name}'s average speed.]
  equations: "{t}*{a} + {t}*x = {d}"
  words:
    who: people
    pal: people
    go: [{base: drive, low: 20, top: 80}, {base: bike, low: 5, top: 25}, {base: walk, low: 2, top: 5}]
    u: *road-units
  numbers:
    a: "{go.low}..{go.top}"
    x: "{go.low}..{go.top}"
    t: [2..6, 1.5..4 by 0.5]
    d: t*a + t*x
  require: ["a >= {go.low}", "a <= {go.top}", "x >= {go.low}", "x <= {go.top}"]
  unknowns: {x: "{pal.name}'s speed"}
  asks: [x]
  units: {x: "{u.speed}"}

- id: aircraft-pass-both-speeds
  text: >-
    [Two {v.many} take off at the same time from airports {d} {u.far} apart and fly toward each other|Two {v.many} that are {d} {u.far} apart are flying toward each other].
    [They pass each other after {t} hours|In {t} hours, they will pass each other].
    [The first is {k} {u.speed} {rel.word} than the second|The first {v.one} flies {k} {u.speed} {rel.word} than the second].
    [What are the speeds of the first {v.one} and the second?|Find the speed of the first {v.one} and the speed of the second.]
  equations: "{t}*(x + y) = {d}; x = y {rel.sign} {k}"
  words:
    v: [{one: plane, many: planes}, {one: airplane, many: airplanes}, {one: cargo plane, many: cargo planes}]
    rel: *faster
    u: *road-units
  numbers:
    y: 120..600 by 5
    k: 10..120 by 5
    x: y {rel.sign} k
    t: [2..6, 1.5..4 by 0.5]
    d: t*(x + y)
  require: [x >= 80, y >= 80]
  unknowns: {x: "speed of the first {v.one}", y: "speed of the second {v.one}"}
  asks: [x, y]
  units: {x: "{u.speed}", y: "{u.speed}"}

- id: same-direction-gap
  text: >-
    [Two {v.many} leave a {place} at the same time and follow the same straight course|Two {v.many} set out together from a {place} in the same direction].
    [The faster {v.one} travels at {a} {u.speed} and the slower one at {b} {u.speed}|Their speeds are {a} {u.speed} and {b} {u.speed}].
    [After how many hours will they be {d} {u.far} apart?|How long will it take the faster {v.one} to get {d} {u.far} ahead?|In how many hours will the slower {v.one} be {d} {u.far} behind?]
  equations: "{a}*x - {b}*x = {d}"
  words:
    v: [{one: boat, many: boats}, {one: ship, many: ships}, {one: ferry, many: ferries}]
    place: [harbor, port, dock]
    u: *road-units
  numbers:
    b: 3..35
    a: 5..50
    x: 2..12
    d: a*x - b*x
  require: [a > b]
  unknowns: {x: travel time}
  asks: [x]
  units: {x: hours}

- id: catch-up-chaser-time
  text: >-
    [A {slow} leaves a {place} at {a} {u.speed}|Traveling at {a} {u.speed}, a {slow} sets out from a {place}].
    [After {t} hours, a {fast} leaves the same place and follows it at {b} {u.speed}|A {fast} starts from the same {place} {t} hours later and takes the same road at {b} {u.speed}].
    [How many hours does the {fast} need to catch up?|How long after it starts will the {fast} overtake the {slow}?|For how many hours will the {fast} travel before it reaches the {slow}?]
  equations: "{a}*(x + {t}) = {b}*x"
  words:
    slow: [truck, bus, van]
    fast: [car, motorcycle, taxi]
    place: [town, gas station, rest stop]
    u: *road-units
  numbers:
    a: [15..65, 20..60 by 5]
    t: [1..5, 0.5..3 by 0.5]
    x: 2..12
    b: a*(x + t)/x
  require: [b > a, b <= 100]
  whole: [b]
  unknowns: {x: "travel time of the {fast}"}
  asks: [x]
  units: {x: hours}

- id: catch-up-leader-time
  text: >-
    [{who.name} leaves {place} on a bike at {a} {u.speed}|{who.name} starts cycling from {place} at a steady {a} {u.speed}].
    [{pal.name} leaves the same place {t} hours later and follows at {b} {u.speed}|After {t} hours, {pal.name} sets out from there on the same route at {b} {u.speed}].
    [How many hours after {who.name} starts will {pal.name} catch up?|How long will {who.name} have been riding when {pal.name} catches up?]
  equations: "{a}*x = {b}*(x - {t})"
  words:
    who: people
    pal: people
    place: [camp, school, the park, the library]
    u: *road-units
  numbers:
    a: 4..20
    t: [1..4, 0.5..2.5 by 0.5]
    x: 2..10
    chase: x - t
    b: a*x/chase
  require: [b > a, b <= 45]
  whole: [b]
  unknowns: {x: "{who.name}'s riding time"}
  asks: [x]
  units: {x: hours}

- id: race-head-start
  text: >-
    [In a race, {who.name} gives {pal.name} a head start of {d} {u}|At the start of a race, {pal.name} is {d} {u} ahead of {who.name}].
    [{who.name} {go} {a} {u} per second, and {pal.name} {go} {b} {u} per second|Each second, {who.name} {go} {a} {u} while {pal.name} {go} {b} {u}].
    [After how many seconds will {who.name} catch up?|How long will it take {who.name} to catch {pal.name}?|In how many seconds will they be side by side?]
  equations: "{a}*x = {b}*x + {d}"
  words:
    who: people
    pal: people
    go: [runs, skates, bikes]
    u: [meters, yards, feet]
  numbers:
    b: 2..9
    a: 3..11
    x: [2..20, 5..45]
    d: a*x - b*x
  require: [a > b]
  unknowns: {x: time to catch up}
  asks: [x]
  units: {x: seconds}

- id: round-trip-one-way-distance
  text: >-
    [{who.name} {go.past} to a {place} at {a} {u.speed} and returned along the same route at {b} {u.speed}|{who.name} {go.past} to a {place} and back by the same route, averaging {a} {u.speed} going and {b} {u.speed} returning].
    [The total travel time was {t} hours|{who.they} spent {t} hours traveling in all|Not counting stops, the round trip took {t} hours].
    [How far did {who.they} travel each way?|How many {u.far} is the trip one way?|Find the one-way distance to the {place}.]
  equations: "x/{a} + x/{b} = {t}"
  words:
    who: people
    go: [{past: drove, low: 20, top: 75}, {past: biked, low: 5, top: 24}, {past: hiked, low: 2, top: 6}]
    place: [lake, cabin, waterfall, campground]
    u: *road-units
  numbers:
    a: "{go.low}..{go.top}"
    b: "{go.low}..{go.top}"
    t: 2..10
    x: t*a*b/(a + b)
    tenths: 10*x
  require: [a != b, "a >= {go.low}", "b >= {go.low}", "a <= {go.top}", "b <= {go.top}"]
  whole: [tenths]
  unknowns: {x: "distance to the {place}"}
  asks: [x]
  units: {x: "{u.far}"}

- id: faster-trip-saves-time
  text: >-
    [A {v} takes {t} hours longer to reach the {place} at {a} {u.speed} than at {b} {u.speed}|A {v} travels to the {place} at {a} {u.speed}. At {b} {u.speed}, it would arrive {t} hours sooner|By going {b} {u.speed} instead of {a} {u.speed}, a {v} saves {t} hours on its trip to the {place}].
    [How many {u.far} long is the trip?|How far does the {v} have to travel?|Find the distance to the {place}.]
  equations: "x/{a} - x/{b} = {t}"
  words:
    v: [bus, train, truck, car]
    place: [coast, city, border, capital]
    u: *road-units
  numbers:
    a: [15..65, 20..60 by 5]
    b: [20..85, 25..80 by 5]
    t: [1..4, 0.5..2.5 by 0.5]
    x: t*a*b/(b - a)
  require: [b > a, x <= 1200]
  whole: [x]
  unknowns: {x: "distance to the {place}"}
  asks: [x]
  units: {x: "{u.far}"}

- id: out-and-back-outward-time
  text: >-
    [{who.name} {go} to a {place} at {a} {u.speed} and came back the same way at {b} {u.speed}|On the way to a {place}, {who.name} {go} at {a} {u.speed}. {who.they} returned by the same route at {b} {u.speed}].
    [The two trips took {t} hours altogether|{who.their} total travel time was {t} hours].
    [How long did the trip to the {place} take?|How many hours did it take {who.them} to reach the {place}?|Find the time that {who.they} took to get to the {place}.]
  equations: "{a}*x = {b}*({t} - x)"
  words:
    who: people
    go: [biked, cycled, rode]
    place: [farm, park, beach, village]
    u: *road-units
  numbers:
    a: 3..24
    x: [1..6, 0.5..4 by 0.5]
    t: 2..10
    back: t - x
    b: a*x/back
  require: [a != b, b >= 3, b <= 30]
  whole: [b]
  unknowns: {x: "time of the trip to the {place}"}
  asks: [x]
  units: {x: hours}

- id: two-legs-total-distance
  text: >-
    [A {v} traveled at {a} {u.speed} for {s} hours and then at {b} {u.speed} for {t} hours|A {v} spent {s} hours going {a} {u.speed}. For the next {t} hours, it went {b} {u.speed}|Before a stop, a {v} averaged {a} {u.speed} for {s} hours. After the stop, it averaged {b} {u.speed} for {t} hours].
    [How far did it travel in all?|How many {u.far} did the {v} cover altogether?|Find the total distance traveled.]
  equations: "x = {a}*{s} + {b}*{t}"
  words:
    v: [car, bus, truck, train, van]
    u: *road-units
  numbers:
    a: [15..80, 20..80 by 5]
    b: [15..80, 20..80 by 5]
    s: 2..7
    t: 2..7
    x: a*s + b*t
  require: [a != b]
  unknowns: {x: total distance}
  asks: [x]
  units: {x: "{u.far}"}

- id: two-legs-time-of-each
  text: >-
    [{who.name} covered {d} {u.far} in {t} hours, partly {slow} and the rest {fast}|On a trip of {d} {u.far}, {who.name} went first {slow} and then {fast}, traveling for {t} hours in all].
    [{who.they} averaged {a} {u.speed} {slow} and {b} {u.speed} {fast}|{who.their} speed was {a} {u.speed} {slow} and {b} {u.speed} {fast}].
    [How many hours did {who.they} travel {slow}, and how many {fast}?|Find the time spent traveling {slow} and the time spent traveling {fast}.]
  equations: "x + y = {t}; {a}*x + {b}*y = {d}"
  words:
    who: people
    slow: [by bike, by boat, by ferry]
    fast: [by bus, by train, by car]
    u: *road-units
  numbers:
    x: 1..6
    y: 1..8
    a: 4..22
    b: [20..80, 20..80 by 5]
    t: x + y
    d: a*x + b*y
  require: [b > a]
  unknowns: {x: "time traveling {slow}", y: "time traveling {fast}"}
  asks: [x, y]
  units: {x: hours, y: hours}

- id: second-leg-needed-speed
  text: >-
    [{who.name} is driving {d} {u.far} to a {event}|{who.name}'s drive to a {event} is {d} {u.far} long].
    [{who.they} averages {a} {u.speed} for the first {s} hours|So far, {who.they} has driven for {s} hours at {a} {u.speed}].
    [What average speed does {who.they} need to finish the trip in {t} more hours?|How fast must {who.they} drive to cover the rest of the way in {t} hours?]
  equations: "{a}*{s} + {t}*x = {d}"
  words:
    who: people
    event: [wedding, concert, family reunion, festival]
    u: *road-units
  numbers:
    a: [20..75, 20..75 by 5]
    s: 2..6
    t: 2..6
    x: 20..75
    d: a*s + t*x
  require: [x <= 85, x >= 10, s != 1]
  unknowns: {x: speed for the rest of the trip}
  asks: [x]
  units: {x: "{u.speed}"}

- id: downstream-upstream-speeds
  text: >-
    [A {v} travels {a} {u.speed} with the current and {b} {u.speed} against it|On a river, a {v} moves at {a} {u.speed} going downstream but only {b} {u.speed} going upstream|The speed of a {v} is {b} {u.speed} upstream and {a} {u.speed} downstream].
    [What is its speed in still water, and what is the speed of the current?|Find the speed of the {v} in still water and the speed of the current.|How fast would the {v} go in still water, and how fast is the current?]
  equations: "x + y = {a}; x - y = {b}"
  words:
    v: &boats [boat, motorboat, ferry, tour boat, fishing boat]
    u: *road-units
  numbers:
    x: 3..35
    y: 1..8
    a: x + y
    b: x - y
  require: [y <= 12]
  unknowns: {x: "speed of the {v} in still water", y: speed of the current}
  asks: [x, y]
  units: {x: "{u.speed}", y: "{u.speed}"}

- id: same-route-wind-both-ways
  text: >-
    [Flying with the wind, a {v} covers {d} {u.far} in {t} hours|With a tailwind, a {v} takes {t} hours to fly {d} {u.far}].
    [The return flight against the same wind takes {s} hours|Against the same wind, it needs {s} hours to go the same distance].
    [What is the speed of the {v} in still air, and what is the speed of the wind?|Find the speed of the {v} in still air and the speed of the wind.|How fast does the {v} fly in still air, and how fast is the wind?]
  equations: "{t}*(x + y) = {d}; {s}*(x - y) = {d}"
  words:
    v: [plane, cargo plane, airplane, mail plane]
    u: *road-units
  numbers:
    t: [2..8, 1.5..6 by 0.5]
    s: [3..10, 2..7 by 0.5]
    y: [5..60, 10..100 by 5]
    x: y*(s + t)/(s - t)
    d: t*(x + y)
  require: [s > t, x >= 80, x <= 800, y <= 150, x >= 3*y]
  whole: [d]
  unknowns: {x: "speed of the {v} in still air", y: speed of the wind}
  asks: [x, y]
  units: {x: "{u.speed}", y: "{u.speed}"}

- id: equal-times-still-water-speed
  text: >-
    [A river flows at {c} {u.speed}|The current in a river is {c} {u.speed}].
    [A {v} can go {a} {u.far} downstream in the same time that it takes to go {b} {u.far} upstream|It takes a {v} as long to travel {b} {u.far} against the current as {a} {u.far} with the current].
    [What is the speed of the {v} in still water?|How fast does the {v} move in still water?|Find its speed in still water.]
  equations: "{a}/(x + {c}) = {b}/(x - {c})"
  words:
    v: *boats
    u: *road-units
  numbers:
    x: 4..35
    c: 1..8
    hours: [1..6, 0.5..3 by 0.5]
    a: hours*(x + c)
    b: hours*(x - c)
  require: [x > c, a > b, c <= 12]
  unknowns: {x: "speed of the {v} in still water"}
  asks: [x]
  units: {x: "{u.speed}"}

- id: river-return-still-water-speed
  text: >-
    [A {v} takes {t} hours to go downstream to a {place} and {s} hours to come back|The trip downstream to a {place} takes a {v} {t} hours, and the return trip takes {s} hours].
    [The river flows at {c} {u.speed}|The speed of the current is {c} {u.speed}].
    [How fast does the {v} travel in still water?|What would its speed be with no current?|Find the speed of the {v} in still water.]
  equations: "{t}*(x + {c}) = {s}*(x - {c})"
  words:
    v: *boats
    place: [town, bridge, village, campground]
    u: *road-units
  numbers:
    t: [1..8, 1.5..5 by 0.5]
    s: 2..12
    c: 1..8
    x: c*(s + t)/(s - t)
  require: [s > t, x >= 3, x <= 45, c <= 12]
  unknowns: {x: "speed of the {v} in still water"}
  asks: [x]
  units: {x: "{u.speed}"}

- id: with-or-against-current-speed
  text: >-
    [{who.name} can {go} at {a} {u.speed} in still water|In still water, {who.name}'s {boat} moves at {a} {u.speed}].
    [Going {rel.word} the current of a river, {who.they} covers {d} {u.far} in {t} hours|On a river, it takes {who.them} {t} hours to go {d} {u.far} {rel.way}].
    [What is the speed of the current?|How fast does the river flow?|Find the speed of the current.]
  equations: "{t}*({a} {rel.sign} x) = {d}"
  words:
    who: people
    go: [row, paddle]
    boat: [canoe, kayak, rowboat]
    rel: [{word: with, way: downstream, sign: "+"}, {word: against, way: upstream, sign: "-"}]
    u: *road-units
  numbers:
    a: 3..10
    x: [1..5, 0.5..4 by 0.5]
    t: 2..7
    d: t*(a {rel.sign} x)
  require: [x < a, a <= 12]
  unknowns: {x: speed of the current}
  asks: [x]
  units: {x: "{u.speed}"}
