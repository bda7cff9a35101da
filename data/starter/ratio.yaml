# Starter frames on the topic of ratio; the stories are model-written.

- id: recipe-scaling
  text: >-
    A recipe uses {a} cups of flour for {b} {treats}. How many cups of flour are needed for {c}
    {treats}?
  equations: "x/{c} = {a}/{b}"
  words:
    treats: treats
  numbers:
    a: 2..5
    b: [12, 16, 20, 24]
    k: 1.5..5 by 0.5
    c: k*b
    x: k*a
  unknowns: {x: cups of flour}
  asks: [x]

- id: map-scale
  text: >-
    On a map, {b} centimeters stand for {a} kilometers. Two {places} are {c} centimeters apart on
    the map. How many kilometers apart are they really?
  equations: "x/{c} = {a}/{b}"
  words:
    places: [towns, lighthouses, campsites, lakes]
  numbers:
    b: 2..5
    scale: 2..15
    a: scale*b
    c: 6..24
    x: scale*c
  unknowns: {x: real distance in kilometers}
  asks: [x]

- id: fuel-proportion
  text: >-
    {who.name}'s {vehicle} went {a} miles on {b} gallons of gas. At that rate, how far can it go
    on {c} gallons?
  equations: "x/{c} = {a}/{b}"
  words:
    who: people
    vehicle: [car, van, pickup, station wagon]
  numbers:
    b: 2..9
    mileage: 18..36
    a: mileage*b
    c: 3..16
    x: mileage*c
  require: [b != c]
  unknowns: {x: distance in miles}
  asks: [x]

- id: paint-ratio
  text: >-
    {who.name} mixes {first} and {second} paint in the ratio {a} to {b}, making {total} ounces.
    How many ounces of {first} paint does {who.they} use?
  equations: "x + y = {total}; x/y = {a}/{b}"
  words:
    who: people
    first: colors
    second: colors
  numbers:
    a: [2, 4, 8]
    b: [3, 5, 7]
    part: 2..12
    x: a*part
    y: b*part
    total: x + y
  unknowns: {x: ounces of the first color, y: ounces of the second color}
  asks: [x]

- id: profit-ratio
  text: >-
    {who.name} and {friend.name} divide {total:money} from a {event} in the ratio {a} to {b}. How
    much does each of them receive?
  equations: "x + y = {total}; x/y = {a}/{b}"
  words:
    who: people
    friend: people
    event: [yard sale, craft fair, painting job, catering job]
  numbers:
    a: [3, 5, 7]
    b: [2, 4]
    part: 10..90 by 5
    x: a*part
    y: b*part
    total: x + y
  unknowns: {x: dollars for the first person, y: dollars for the second person}
  asks: [x, y]

- id: shelter-ratio
  text: >-
    A shelter has {a} {first} for every {b} {second}, and {total} of these animals in all. How
    many {second} does it have?
  equations: "x + y = {total}; x/y = {a}/{b}"
  words:
    first: [cats, kittens]
    second: [dogs, rabbits, puppies]
  numbers:
    a: [5, 7]
    b: 2..4
    part: 2..12
    x: a*part
    y: b*part
    total: x + y
  unknowns: {x: animals of the first kind, y: animals of the second kind}
  asks: [y]
