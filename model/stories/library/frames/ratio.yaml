# Frames on the topic of ratio; the stories are model-written.

- id: recipe-scaling
  text: >-
    [A recipe uses {a} cups of flour for {b} {treats}|It takes {a} cups of flour to make {b} {treats}].
    [How many cups of flour are needed for {c} {treats}?|At that rate, how many cups of flour do {c} {treats} take?|Find the number of cups of flour needed for {c} {treats}.]
  equations: "x/{c} = {a}/{b}"
  words:
    treats: treats
  numbers:
    a: [2..6, 1.5..4.5 by 0.5]
    b: [8, 10, 12, 16, 18, 20, 24, 30, 36]
    k: [2..10, 0.5..5 by 0.5]
    c: k*b
    x: k*a
  require: [a > 1, b > a, c > 1, b != c]
  whole: [b, c]
  unknowns: {x: cups of flour}
  asks: [x]
  units: {x: cups}

- id: map-scale
  text: >-
    [On a map, {b} centimeters stand for {a} kilometers|A map uses {b} centimeters to show {a} kilometers].
    [Two {places} are {c} centimeters apart on the map|The map distance between two {places} is {c} centimeters].
    [How many kilometers apart are they really?|Find the real distance between them in kilometers.]
  equations: "x/{c} = {a}/{b}"
  words:
    places: [towns, lighthouses, campsites, lakes]
  numbers:
    b: 2..8
    scale: [2..15, 5..60 by 5]
    a: scale*b
    c: [2..35, 2.5..15 by 0.5]
    x: scale*c
  require: [a > 1, b > 1, c > 1, b != c]
  unknowns: {x: real distance in kilometers}
  asks: [x]
  units: {x: kilometers}

- id: fuel-proportion
  text: >-
    [{who.name}'s {vehicle} went {a} miles on {b} gallons of gas|{who.name}'s {vehicle} used {b} gallons of gas to travel {a} miles].
    [At that rate, how far can it go on {c} gallons?|How many miles can it travel on {c} gallons at the same rate?|Find how far it can go on {c} gallons at that rate.]
  equations: "x/{c} = {a}/{b}"
  words:
    who: people
    vehicle: [car, van, pickup, station wagon]
  numbers:
    b: 2..16
    mileage: 14..42
    a: mileage*b
    c: 2..25
    x: mileage*c
  require: [b != c, b > 1, c > 1, a >= 8*b, a <= 70*b]
  unknowns: {x: distance in miles}
  asks: [x]
  units: {x: miles}

- id: paint-ratio
  text: >-
    [{who.name} mixes {first} and {second} paint in the ratio {a} to {b}|{who.name} uses {a} parts {first} paint to {b} parts {second} paint].
    [The mixture comes to {total} ounces|This makes {total} ounces in all].
    [How many ounces of {first} paint does {who.they} use?|Find the number of ounces of {first} paint used.]
  equations: "x + y = {total}; x/y = {a}/{b}"
  words:
    who: people
    first: colors
    second: colors
  numbers:
    a: 2..9
    b: 2..9
    part: 2..20
    x: a*part
    y: b*part
    total: x + y
  require: [a != b, a > 1, b > 1, total > 1]
  whole: [a, b]
  unknowns: {x: ounces of the first color, y: ounces of the second color}
  asks: [x]
  units: {x: ounces, y: ounces}

- id: profit-ratio
  text: >-
    [{who.name} and {friend.name} earn a total of {total:money} from a {event}|A {event} brings {who.name} and {friend.name} {total:money} in all].
    [The ratio of {who.name}'s share to {friend.name}'s is {a} to {b}|They split it in the ratio {a} to {b}, in that order].
    [How much do {who.name} and {friend.name} each receive?|Find {who.name}'s share and {friend.name}'s share.]
  equations: "x + y = {total}; x/y = {a}/{b}"
  words:
    who: people
    friend: people
    event: [yard sale, craft fair, painting job, catering job]
  numbers:
    a: 1..9
    b: 2..9
    part: [5..60, 10..200 by 5]
    x: a*part
    y: b*part
    total: x + y
  require: [a != b]
  whole: [a, b]
  unknowns: {x: dollars for the first person, y: dollars for the second person}
  asks: [x, y]
  units: {x: "$", y: "$"}

- id: shelter-ratio
  text: >-
    [A shelter has {a} {first} for every {b} {second}|At a shelter, the ratio of {first} to {second} is {a} to {b}].
    [There are {total} of these animals in all|The {first} and {second} number {total} altogether].
    [How many {second} does the shelter have?|How many {second} are there?|Find the number of {second}.]
  equations: "x + y = {total}; x/y = {a}/{b}"
  words:
    first: [cats, kittens]
    second: [dogs, rabbits, puppies]
  numbers:
    a: 2..9
    b: 2..9
    part: 2..20
    x: a*part
    y: b*part
    total: x + y
  require: [a != b, a > 1, b > 1]
  whole: [x, y, a, b, total]
  unknowns: {x: animals of the first kind, y: animals of the second kind}
  asks: [y]
  units: {x: "{first}", y: "{second}"}
