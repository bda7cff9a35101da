# Frames on the topic of work; the stories are model-written.

- id: two-painters
  text: >-
    [{who.name} can {job} in {a} hours|Working alone, {who.name} takes {a} hours to {job}].
    [{friend.name} needs {b} hours for the same job|{friend.name} can do it alone in {b} hours].
    [How many hours will the job take if they work together?|Working together, how many hours do they need?]
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    who: people
    friend: people
    job: [paint a fence, weed the garden, tile a hallway, clear out the garage]
  numbers:
    a: 2..20
    b: 2..30
    x: a*b/(a + b)
    tenths: 10*x
  require: [a != b, a > 1, b > 1]
  whole: [tenths]
  unknowns: {x: hours working together}
  asks: [x]
  units: {x: hours}

- id: two-pumps
  text: >-
    [One pump empties a {tank} in {a} minutes|A large pump can drain a {tank} in {a} minutes].
    [A smaller pump does it in {b} minutes|A smaller pump alone takes {b} minutes].
    [How many minutes do both pumps need when they run at once?|How many minutes does it take with both pumps running?]
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    tank: [pond, tank, flooded cellar, wading pool]
  numbers:
    a: [6..60, 10..120 by 5]
    b: [10..90, 15..240 by 15]
    x: a*b/(a + b)
    tenths: 10*x
  require: [a < b, a > 1]
  whole: [tenths]
  unknowns: {x: minutes with both pumps}
  asks: [x]
  units: {x: minutes}

- id: two-machines
  text: >-
    [A new machine {job} in {a} hours|Running alone, a new machine {job} in {a} hours].
    [The old machine takes {b} hours|An older machine needs {b} hours for this job].
    [With both running, how long does the same job take?|How many hours do the two machines need together?]
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    job: [labels a batch of jars, prints an order of posters, sorts a load of mail, fills a shipment of bottles]
  numbers:
    a: 2..24
    k: [1.25, 1.5, 2, 2.5, 3, 4, 5]
    b: k*a
    x: a*b/(a + b)
    tenths: 10*x
  require: [a > 1, b > a, b <= 72]
  whole: [b, tenths]
  unknowns: {x: hours with both machines}
  asks: [x]
  units: {x: hours}

- id: two-packers
  text: >-
    [{who.name} makes {a} {things} an hour and {friend.name} makes {b} an hour|In one hour, {who.name} can make {a} {things} and {friend.name} can make {b}].
    [Working side by side, how many hours do they need to make {total} in all?|How many hours will it take them to make {total} {things} together?]
  equations: "{a}*x + {b}*x = {total}"
  words:
    who: people
    friend: people
    things: [bracelets, paper lanterns, greeting cards, candles]
  numbers:
    a: 2..30
    b: 2..30
    x: 2..12
    total: a*x + b*x
  require: [a != b, a > 1, total > 1]
  whole: [a, b, total]
  unknowns: {x: hours of work}
  asks: [x]
  units: {x: hours}
