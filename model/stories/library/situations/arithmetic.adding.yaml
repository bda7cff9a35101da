# Adding and subtracting in one step, with the unknown in any place.

- id: join-items
  situation: join
  topic: counting
  equations: [a + b = t]
  cast: {who: person, friend: person, item: item}
  quantities: {a: count 2..400, b: count 2..400, t: count item.count}
  require: [t <= 400]
  stories:
    - asks: ["t:item"]
      text: >-
        {who} has {a:item}. {friend} gives {who.them} {b} more. How many {item+} does {who} have now?
      example: 27 + 15
    - asks: ["t:item"]
      text: >-
        {who} has {a:item}, and {friend} has {b:item}. How many {item+} do they have [in all|altogether]?
      example: 46 + 38
    - asks: ["b:item"]
      text: >-
        {who} had {a:item}. Then {friend} gave {who.them} some more. Now {who} has {t:item}. How many {item+} did
        {friend} give {who.them}?
      example: 27 + x = 42
    - asks: ["a:item"]
      text: >-
        {who} had some {item+}. {friend} gave {who.them} {b} more. Now {who} has {t:item}. How many {item+} did
        {who.they} have at first?
      example: x + 15 = 42
    - asks: ["b:item"]
      equations: [a + b = t, t - a = b]
      text: >-
        {who} needs {t:item}. {who.they} has {a} so far. How many more {item+} does {who} need?
      example: 36 + x = 60

- id: separate-items
  situation: separate
  topic: counting
  equations: [t - a = b]
  cast: {who: person, friend: person, item: item}
  quantities: {t: count item.count, a: count 1..400, b: count 1..400}
  require: [t <= 400]
  stories:
    - asks: ["b:item"]
      text: >-
        {who} has {t:item}. {who.they} gives {a} of them to {friend}. How many {item+} does {who} have left?
      example: 52 - 17
    - asks: ["a:item"]
      text: >-
        {who} had {t:item} and gave some to {friend}. Now {who} has {b:item} left. How many {item+} did {friend} get?
      example: 52 - x = 35
    - asks: ["t:item"]
      text: >-
        {who} gave {a:item} to {friend}. Now {who} has {b:item} left. How many {item+} did {who.they} have at first?
      example: x - 17 = 35

- id: compare-scores
  situation: compare
  topic: comparison
  cast: {who: person, friend: person, score: score}
  quantities: {big: count score.count, small: count score.count, d: count 2..100000}
  stories:
    - asks: ["d:score"]
      equations: [big - small = d, small + d = big]
      text: >-
        This year, {who} {score.verb+ed} {big:score} and {friend} {score.verb+ed} {small:score}. How many more {score+}
        did {who} {score.verb} than {friend}?
      example: 73 - 48
    - asks: ["big:score"]
      equations: [small + d = big, big - d = small]
      text: >-
        This year, {who} {score.verb+ed} {small:score}. {friend} {score.verb+ed} {d} more {score+} than {who}. How many
        {score+} did {friend} {score.verb}?
      example: 48 + 25
    - asks: ["small:score"]
      equations: [big - d = small]
      text: >-
        This year, {who} {score.verb+ed} {big:score}. {friend} {score.verb+ed} {d} fewer {score+} than {who}. How many
        {score+} did {friend} {score.verb}?
      example: 73 - 25

- id: parts-of-a-group
  situation: part and whole
  topic: counting
  equations: [a + b = t]
  cast: {group: group, trait: trait}
  quantities: {a: count 2..100000, b: count 2..100000, t: count group.count}
  stories:
    - asks: ["t:group.member"]
      text: >-
        {group.in} {group}, {a:group.member} {trait}. The other {b} {trait.other}. How many {group.member+} are there in
        all?
      example: 135 + 87
    - asks: ["b:group.member"]
      equations: [t - a = b, a + b = t]
      text: >-
        {group} has {t:group.member}. Of these, {a} {trait}. How many {group.member+} {trait.other}?
      example: 222 - 135
    - asks: ["a:group.member"]
      text: >-
        After {b} new {group.member+} join, {group} has {t:group.member}. How many {group.member+} were there before?
      example: x + 18 = 143

- id: ticket-counts
  situation: part and whole
  topic: tickets
  equations: [t - a = b]
  cast: {event: event}
  quantities: {a: count 10..100000, b: count 10..100000, t: count event.count}
  stories:
    - asks: ["t:ticket/tickets"]
      equations: [a + b = t]
      text: >-
        For {event}, {a} adult tickets and {b} child tickets were sold. How many tickets were sold in all?
      example: 456 + 378
    - asks: ["b:ticket/tickets"]
      equations: [t - a = b, a + b = t]
      text: >-
        There were {t} tickets for {event}. So far, {a} have been sold. How many tickets are left?
      example: 1000 - 463
    - asks: ["a:ticket/tickets"]
      text: >-
        On Monday, there were {t} tickets for {event}. By Friday, only {b} were left. How many tickets were sold in that
        time?
      example: 800 - x = 245
    - asks: ["t:ticket/tickets"]
      text: >-
        So far, {a} tickets to {event} have been sold. There are {b} tickets left. How many tickets were there at first?
      example: x - 348 = 276

- id: library-books
  situation: join and separate
  topic: library
  equations: [t - a = b]
  quantities: {a: count 2..200000, b: count 50..500000, t: count 150..500000}
  stories:
    - asks: ["t:book/books"]
      equations: [a + b = t]
      require: [b >= 2*a]
      text: >-
        A library has {b:book/books}. It [buys|gets] {a} more. How many books does the library have now?
      example: 4382 + 1759
    - asks: ["b:book/books"]
      text: >-
        A library owns {t:book/books}. Of these, {a} are checked out. How many books are still in the library?
      example: 6004 - 2378
    - asks: ["a:book/books"]
      text: >-
        A library had {t:book/books}. After a book sale, it has {b:book/books} left. How many books did it sell?
      example: 5000 - x = 3250

- id: population
  situation: join and compare
  topic: counting
  equations: [a + b = t]
  quantities: {a: count 20..30000000, b: count 500..30000000, t: count 1000..30000000}
  cast: {place: [county, region]}
  stories:
    - asks: ["t:person/people"]
      require: [b >= a]
      text: >-
        Ten years ago, {b} people lived in a {place}. Since then, the population has grown by {a}. How many people live
        there now?
      example: 245,678 + 38,409
    - asks: ["t:person/people"]
      quantities: {a: count 1000..10000000, b: count 1000..10000000}
      text: >-
        [Lake|Pine] County has {a} people. [Hill|River] County has {b} people. How many people live in the two counties
        altogether?
      example: 345,120 + 289,764
    - asks: ["a:person/people"]
      equations: [t - b = a, b + a = t]
      text: >-
        The population of [Fairview|Oakdale] is {t}. The population of [Milton|Westport] is {b}. How many more people
        live in the larger place?
      example: 700,000 - 284,516
    - asks: ["a:person/people"]
      equations: [b + a = t]
      require: [a <= b]
      text: >-
        The population of a {place} grew from {b} to {t}. By how many people did it grow?
      example: 48,250 + x = 61,000

- id: factory-output
  situation: join and separate
  topic: work
  equations: [a + b = t]
  cast: {product: [pencil/pencils, bottle/bottles, crayon/crayons, battery/batteries, button/buttons, marble/marbles]}
  quantities: {a: count 100..1000000000, b: count 100..1000000000, t: count 900..1000000000}
  stories:
    - asks: ["t:product"]
      require: [a <= 20*b, b <= 20*a]
      text: >-
        A factory made {a:product} in [March|April] and {b:product} in [May|June]. How many {product+} did it make in
        the two months?
      example: 128,450 + 97,615
    - asks: ["b:product"]
      equations: [t - a = b]
      quantities: {a: count 2..1000000000, b: count 2..1000000000}
      text: >-
        A factory made {t:product}. It shipped {a} of them to stores. How many {product+} are left?
      example: 90,000 - 34,567
    - asks: ["t:product"]
      equations: [t - a = b]
      text: >-
        A factory shipped {a:product} to stores. It has {b:product} left. How many {product+} did it have before?
      example: x - 12,500 = 48,300
    - asks: ["a:product"]
      equations: [t - a = b]
      text: >-
        A warehouse had {t:product}. After filling some orders, it has {b:product} left. How many {product+} did it send
        out?
      example: 75,000 - x = 28,400
    - asks: ["b:product"]
      quantities: {a: count 2..1000000000, b: count 2..1000000000}
      text: >-
        A factory has an order for {t:product}. It has made {a} so far. How many more {product+} must it make?
      example: x + 3,450 = 10,000
    - asks: ["t:product"]
      quantities: {b: count 1..1000000000}
      require: [a >= b]
      text: >-
        A warehouse has {a:product}. It gets {b} more. How many {product+} does the warehouse have now?
      example: 1,245 + 38

- id: fundraising
  situation: join and separate
  topic: money
  equations: [t - a = b]
  cast: {cause: [a new playground, a new library, a sports field, an animal shelter]}
  quantities: {a: money 50..5000000, b: money 50..5000000, t: money 1000..5000000}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        A town raised {a} for {cause} last year. This year it raised {b}. How much has it raised in all?
      example: $12,450 + $8,975
    - asks: [b]
      equations: [t - a = b, a + b = t]
      text: >-
        A town needs {t} for {cause}. It has raised {a}. How much more money does it need?
      example: $25,000 - $17,340
    - asks: [a]
      text: >-
        A town had {t} for {cause}. After paying the builders, it has {b} left. How much did it pay them?
      example: $9,000 - x = $2,750
    - asks: [t]
      text: >-
        A town spent {a} of the money it had saved for {cause}. It has {b} left. How much had it saved?
      example: x - $1,250 = $3,400

- id: two-prices
  situation: part and whole
  topic: money
  cast: {who: person, shop: shop, first: goods, second: goods}
  quantities: {a: money first.price, b: money second.price, t: money}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        At {shop}, {who} buys a {first} for {a} and a {second} for {b}. How much does {who.they} spend in all?
      example: 4.75 + 12.50
    - asks: [b]
      equations: [a + b = t, t - a = b]
      text: >-
        {who} pays {t} for a {first} and a {second}. The {first} costs {a}. How much does the {second} cost?
      example: 4.75 + x = 17.25
    - asks: [t]
      equations: [a - b = t]
      text: >-
        At {shop}, a {first} costs {a} and a {second} costs {b}. How much more does the {first} cost?
      example: 12.50 - 4.75

- id: pocket-money
  situation: join and separate
  topic: money
  equations: [t - p = left]
  cast: {who: person, goods: goods}
  quantities: {t: money 0.5..600, p: money goods.price, left: money}
  stories:
    - asks: [left]
      text: >-
        {who} has {t}. {who.they} buys a {goods} for {p}. How much money does {who} have left?
      example: 20 - 13.45
    - asks: [p]
      text: >-
        {who} had {t}. After buying a {goods}, {who.they} has {left} left. How much did the {goods} cost?
      example: 20 - x = 6.55
    - asks: [t]
      text: >-
        {who} buys a {goods} for {p} and has {left} left. How much money did {who.they} have at first?
      example: x - 13.45 = 6.55
    - asks: [left]
      equations: [t + left = p, p - t = left]
      text: >-
        {who} wants a {goods} that costs {p}. {who.they} has saved {t}. How much more money does {who} need?
      example: 8.25 + x = 15

- id: savings-grow
  situation: join
  topic: money
  equations: [a + b = t]
  cast: {who: person, job: job}
  quantities: {a: money 0.5..900, b: money job.pay, t: money}
  stories:
    - asks: [t]
      text: >-
        {who} has saved {a}. {who.they} earns {b} more by {job.doing}. How much money does {who} have now?
      example: 36.40 + 18.75
    - asks: [a]
      text: >-
        {who} earns {b} by {job.doing}. Now {who.they} has {t}. How much money did {who} have before?
      example: x + 18.75 = 55.15

- id: weights-added
  situation: join and separate
  topic: measurement
  equations: [t - a = b]
  cast: {who: person, stuff: stuff}
  quantities: {a: measure stuff, b: measure stuff, t: measure stuff.amount}
  require: [t <= 40*a, t <= 40*b]
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} has {a} of {stuff} and buys {b} more. How many {stuff.unit+} of {stuff} does {who.they} have now?
      example: 2.5 kg + 1.75 kg
    - asks: [b]
      text: >-
        {who} has {t} of {stuff} and uses {a}. How many {stuff.unit+} of {stuff} are left?
      example: 5 1/4 - 2 3/4
    - asks: [a]
      text: >-
        {who} had {t} of {stuff}. After using some, {who.they} has {b} left. How many {stuff.unit+} did {who} use?
      example: 8.5 - x = 3.25
    - asks: [t]
      text: >-
        {who} used {a} of {stuff} and has {b} left. How many {stuff.unit+} of {stuff} did {who.they} have at first?
      example: x - 1 1/2 = 2 3/4
    - asks: [b]
      equations: [a + b = t]
      text: >-
        {who} needs {t} of {stuff} but has only {a}. How many more {stuff.unit+} does {who.they} need?
      example: 1 1/4 + x = 3

- id: liquids-added
  situation: join and separate
  topic: measurement
  equations: [a + b = t]
  cast: {who: person, liquid: liquid}
  quantities: {a: measure liquid, b: measure liquid, t: measure liquid.amount}
  require: [t <= 40*a, t <= 40*b]
  stories:
    - asks: [t]
      text: >-
        A {liquid.vessel} has {a} of {liquid} in it. {who} pours in {b} more. How many {liquid.unit+} are in the
        {liquid.vessel} now?
      example: 350 mL + 475 mL
    - asks: [b]
      equations: [t - a = b]
      text: >-
        A {liquid.vessel} has {t} of {liquid} in it. {who} empties out {a}. How many {liquid.unit+} are left?
      example: 4.5 - 1.75
    - asks: [a]
      text: >-
        {who} adds {b} of {liquid} to a {liquid.vessel}. Now it has {t} in it. How many {liquid.unit+} were in the
        {liquid.vessel} before?
      example: x + 1.5 = 4.25
    - asks: [a]
      equations: [t - a = b]
      text: >-
        A {liquid.vessel} had {t} of {liquid} in it. Now it has {b} in it. How many {liquid.unit+} were used?
      example: 6 - x = 2 1/4

- id: lengths-added
  situation: join and separate
  topic: measurement
  equations: [t - a = b]
  cast: {who: person, strip: strip}
  quantities: {a: measure strip, b: measure strip, t: measure strip.amount}
  require: [t <= 500, t <= 40*a]
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} has two pieces of {strip}. One is {a} long, and the other is {b} long. What is their total length?
      example: 2 1/3 + 1 3/4
    - asks: [b]
      text: >-
        A piece of {strip} is {t} long. {who} cuts off {a}. How long is the piece that is left?
      example: 7/8 - 1/4
    - asks: [t]
      text: >-
        {who} cuts {a} from a piece of {strip}. The rest is {b} long. How long was the piece at first?
      example: x - 2.4 = 5.85
    - asks: [a]
      text: >-
        A piece of {strip} was {t} long. {who} cut some off, and now it is {b} long. How long is the part that was cut
        off?
      example: 3 1/2 - x = 1 1/4

- id: distance-parts
  situation: part and whole
  topic: motion
  cast: {who: person, trip: trip}
  quantities: {a: measure trip, b: measure trip, t: measure trip.distance}
  require: [t <= 30*a, t <= 30*b]
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        On the way to {trip.to}, {who} has gone {a}. {who.they} still has {b} to go. How long is the whole trip?
      example: 1.8 + 2.45
    - asks: [b]
      equations: [t - a = b, a + b = t]
      text: >-
        The trip to {trip.to} is {t} long. {who} has gone {a} so far. How much farther does {who.they} have to go?
      example: 6.2 - 3.75

- id: flight-distances
  situation: join and compare
  topic: motion
  quantities: {a: integer 100..9000 mile, b: integer 100..9000 mile, t: integer 200..16000 mile}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        A plane flies {a} on Monday and {b} on Tuesday. How far does it fly in all?
      example: 2475 + 1846
    - asks: [b]
      equations: [t - a = b]
      text: >-
        A pilot flew {t} this week and {a} last week. How much farther did the pilot fly this week?
      example: 3452 km - 1879 km

- id: minutes-spent
  situation: join and compare
  topic: measurement
  cast: {who: person, friend: person, first: activity}
  quantities: {a: integer first.minutes, b: integer first.minutes, t: integer 1..600 minute}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} {first.verb+ed} for {a} on Saturday and {b} on Sunday. How many minutes is that in all?
      example: 45 min + 35 min
    - asks: [t]
      equations: [a - b = t]
      text: >-
        {who} {first.verb+ed} for {a}. {friend} {first.verb+ed} for {b}. How many more minutes did {who} spend than
        {friend}?
      example: 55 - 38
    - asks: [b]
      equations: [a + b = t, t - a = b]
      require: [a > 1]
      text: >-
        {who} plans to {first.verb} for {t} today. So far, {a} have gone by. How many minutes are left?
      example: 25 + x = 60

- id: days-left
  situation: separate
  topic: measurement
  equations: [t - a = b, a + b = t]
  cast: {who: person}
  quantities: {a: integer 2..180 day, b: integer 2..180 day, t: integer 5..200 day}
  prefer: false
  stories:
    - asks: [b]
      text: >-
        {who}'s family is on a trip that lasts {t}. So far, {a} have passed. How many days are left?
      example: 14 days - 5 days

- id: cents-in-hand
  situation: join and separate
  topic: money
  cast: {who: person}
  quantities: {a: integer 5..99 cent, b: integer 1..99 cent, t: integer 5..199 cent}
  prefer: false
  units: us
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} has {a} in one pocket and {b} in the other. How much money is that in all?
      example: 35 cents + 20 cents
    - asks: [b]
      equations: [t - a = b]
      text: >-
        {who} has {t} and buys a sticker for {a}. How much money is left?
      example: 90 cents - 35 cents

- id: rainfall
  situation: join and compare
  topic: measurement
  quantities: {a: measure 0.01..6 inch, b: measure 0.01..6 inch, t: measure 0.01..12 inch}
  derived: {places: 1200*t, more_places: 1200*a}
  stories:
    - asks: [t]
      equations: [a + b = t]
      quantities: {places: count, more_places: count}
      text: >-
        On Monday, {a} of rain fell. On Tuesday, {b} of rain fell. How much rain fell on the two days?
      example: 0.45 + 0.8
    - asks: [b]
      equations: [t - a = b]
      quantities: {places: count, more_places: count}
      text: >-
        A town got {t} of rain in May and {a} in June. How much more rain did it get in May?
      example: 1.2 - 0.85

- id: plant-growth
  situation: join and separate
  topic: gardening
  cast: {plant: [bean plant, sunflower, young plant, corn plant]}
  quantities: {a: measure 0.2..60 inch, b: measure 0.05..30 inch, t: measure 0.3..70 inch}
  require: [t >= 2]
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        A {plant} was {a} tall. Then it grew {b}. How tall is it now?
      example: 12.6 cm + 3.85 cm
    - asks: [b]
      equations: [a + b = t, t - a = b]
      text: >-
        A {plant} grew from {a} tall to {t} tall. How much did it grow?
      example: 4 1/2 + x = 7 1/4
    - asks: [a]
      equations: [a + b = t, t - b = a]
      text: >-
        A {plant} grew {b} this month. Now it is {t} tall. How tall was it before?
      example: x + 3/8 = 2 1/2

- id: lab-masses
  situation: join and separate
  topic: science fair
  equations: [t - a = b]
  prefer: false
  cast: {who: person, powder: [salt, sugar, sand, baking soda]}
  quantities: {a: measure 0.001..999 gram, b: measure 0.001..999 gram, t: measure 0.002..2000 gram}
  units: metric
  derived: {places: 1000*a, more_places: 1000*b}
  stories:
    - asks: [t]
      equations: [a + b = t]
      quantities: {places: count, more_places: count}
      text: >-
        For an experiment, {who} measures {a} of {powder}. Then {who.they} adds {b} more. What is the total mass of the
        {powder}?
      example: 0.375 + 1.208
    - asks: [b]
      quantities: {places: count, more_places: count}
      text: >-
        A dish holds {t} of {powder}. {who} uses {a} in an experiment. How much {powder} is left?
      example: 5.003 - 2.47
    - asks: [a]
      quantities: {places: count, more_places: count}
      text: >-
        A dish held {t} of {powder}. After an experiment, it holds {b}. How much {powder} was used?
      example: 1 - x = 0.36
    - asks: [t]
      quantities: {places: count, more_places: count}
      text: >-
        {who} takes {a} of {powder} from a dish. That leaves {b}. How much {powder} was in the dish at first?
      example: x - 0.07 = 0.45
    - asks: [b]
      equations: [a + b = t]
      quantities: {places: count, more_places: count}
      text: >-
        An experiment calls for {t} of {powder}. {who} has measured {a}. How much more {powder} is needed?
      example: 0.35 + x = 1

- id: race-times
  situation: compare
  topic: running
  cast: {who: person, friend: person}
  quantities: {a: measure 8..200 second, b: measure 8..200 second, t: measure 0.01..400 second}
  require: [a <= 2*b, b <= 2*a]
  stories:
    - asks: [t]
      equations: [a - b = t]
      text: >-
        {who} ran a race in {a}. {friend} ran it in {b}. How many seconds faster was {friend}?
      example: 14.32 - 13.87
    - asks: [t]
      equations: [a + b = t]
      text: >-
        In a relay, {who} runs for {a}. Then {friend} runs for {b}. What is their total time?
      example: 32.45 + 34.8

- id: truck-loads
  situation: join and separate
  topic: measurement
  cast: {load: [sand, gravel, apples, potatoes]}
  quantities: {a: measure 20..40000 pound, b: measure 20..40000 pound, t: measure 200..45000 pound}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        A truck carries {a} of {load}. Workers load {b} more. How much does the whole load weigh?
      example: 1250 kg + 875 kg
    - asks: [b]
      equations: [t - a = b]
      text: >-
        A truck carries {t} of {load}. It drops off {a}. How much does the rest of the load weigh?
      example: 1500.5 - 624.75

- id: tank-water
  situation: join and separate
  topic: measurement
  quantities: {a: measure 2..20000 gallon, b: measure 2..20000 gallon, t: measure 20..30000 gallon}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        A tank has {a} of water in it. A pump adds {b}. How much water is in the tank now?
      example: 245 L + 178 L
    - asks: [b]
      equations: [t - a = b]
      text: >-
        A tank has {t} of water in it. A farmer uses {a}. How much water is left?
      example: 500 L - 165 L
