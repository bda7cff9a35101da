# Starter frames on the topic of work; the stories are model-written.

- id: two-painters
  text: >-
    {who.name} can {job} in {a} hours, while {friend.name} needs {b} hours. How many hours will
    the job take if they work together?
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    who: people
    friend: people
    job: [paint a fence, weed the garden, tile a hallway, clear out the garage]
  numbers:
    a: 2..12
    b: 3..15
    x: a*b/(a + b)
    tenths: 10*x
  require: [a != b]
  whole: [tenths]
  unknowns: {x: hours working together}
  asks: [x]

- id: two-pumps
  text: >-
    One pump empties a {tank} in {a} minutes, and a smaller pump does it in {b} minutes. How many
    minutes do both pumps need when they run at once?
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    tank: [pond, tank, flooded cellar, wading pool]
  numbers:
    a: 10..60 by 10
    b: 15..120 by 15
    x: a*b/(a + b)
    tenths: 10*x
  require: [a < b]
  whole: [tenths]
  unknowns: {x: minutes with both pumps}
  asks: [x]

- id: two-machines
  text: >-
    A new machine {job} in {a} hours. The old machine takes {b} hours. With both running, how long
    does the same job take?
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    job: [labels a batch of jars, prints an order of posters, sorts a load of mail, fills a shipment of bottles]
  numbers:
    a: 2..12
    k: [1.5, 3, 4, 2]
    b: k*a
    x: a*b/(a + b)
    tenths: 10*x
  whole: [b, tenths]
  unknowns: {x: hours with both machines}
  asks: [x]

- id: two-packers
  text: >-
    {who.name} makes {a} {things} an hour and {friend.name} makes {b} an hour. Working side by
    side, how many hours do they need to make {total}?
  equations: "{a}*x + {b}*x = {total}"
  words:
    who: people
    friend: people
    things: [bracelets, paper lanterns, greeting cards, candles]
  numbers:
    a: 4..18
    b: 4..18
    x: 2..8
    total: a*x + b*x
  require: [a != b]
  unknowns: {x: hours of work}
  asks: [x]
