# Multiplying by a fraction or a mixed number.

- id: fraction-of-members
  situation: fraction of a number
  topic: fractions
  equations: [s*n = t]
  cast: {group: group, trait: trait}
  quantities: {s: share, n: count group.count, t: count 2..100000}
  stories:
    - asks: ["t:group.member"]
      text: >-
        {group} has {n:group.member}, and {s} of them {trait}. How many {group.member+} {trait}?
      example: 3/4 × 24
    - asks: ["n:group.member"]
      equations: [s*n = t, t/s = n]
      grade: 6
      text: >-
        {group.in} {group}, {t:group.member} {trait}. That is {s} of all the {group.member+}. How many {group.member+}
        are there in all?
      example: 3/4 x = 18
    - asks: ["t:group.member"]
      equations: [n - s*n = t, (1 - s)*n = t]
      text: >-
        {group} has {n:group.member}, and {s} of them {trait}. How many {group.member+} {trait.other}?
      example: 30 - 2/5 × 30
    - asks: [s]
      text: >-
        {group} has {n:group.member}, and {t} of them {trait}. What fraction of the {group.member+} {trait}?
      example: x × 24 = 18

- id: fraction-of-items
  situation: fraction of a number
  topic: fractions
  equations: [s*n = t]
  cast: {who: person, friend: person, item: item}
  quantities: {s: share, n: count item.count, t: count}
  require: [n <= 400]
  stories:
    - asks: ["t:item"]
      text: >-
        {who} has {n:item} and gives {s} of them to {friend}. How many {item+} does {friend} get?
      example: 2/3 × 18
    - asks: ["t:item"]
      text: >-
        {friend} has {n:item}. {who} has {s} as many. How many {item+} does {who} have?
      example: 1/4 × 36
    - asks: ["t:item"]
      equations: [n - s*n = t, (1 - s)*n = t]
      text: >-
        {who} has {n:item} and gives away {s} of them. How many {item+} are left?
      example: (1 - 1/4) × 36
    - asks: ["t:item"]
      equations: [s*(a + b) = t]
      quantities: {a: count 2..400, b: count 2..400}
      derived: {n: a + b}
      text: >-
        {who} has {a:item} and gets {b} more. {who.they} gives {s} of all the {item+} to {friend}. How many {item+} does
        {friend} get?
      example: 1/2 × (14 + 10)
    - asks: ["t:item"]
      equations: [s*(n - b) = t]
      quantities: {b: count}
      text: >-
        {who} has {n:item} and sets aside {b}. {who.they} gives {s} of the rest to {friend}. How many {item+} does
        {friend} get?
      example: 1/3 × (30 - 6)
    - asks: ["t:item"]
      equations: [s*n + b = t]
      quantities: {b: count 1..300}
      text: >-
        {friend} has {b:item}. {who} has {n:item} and gives {s} of them to {friend}. How many {item+} does {friend} have
        now?
      example: 2/3 × 18 + 5
    - asks: ["t:item"]
      equations: [s*n - b = t]
      quantities: {b: count 1..20}
      text: >-
        {who} has {n:item} and gives {s} of them to {friend}. {friend} then loses {b:item}. How many of those {item+}
        does {friend} have left?
      example: 2/3 × 18 - 5
    - asks: ["t:item"]
      equations: [s*r*n = t]
      quantities: {r: share, given: count}
      derived: {given: s*n}
      text: >-
        {who} has {n:item} and gives {s} of them to {friend}. {friend} gives away {r} of that share. How many {item+}
        does {friend} give away?
      example: 1/2 × 2/3 × 24

- id: fraction-of-tickets
  situation: fraction of a number
  topic: fractions
  equations: [s*n = t]
  cast: {event: event}
  quantities: {s: share, n: count event.count, t: count}
  stories:
    - asks: ["t:ticket/tickets"]
      text: >-
        For {event}, {n} tickets were sold, and {s} of them were sold online. How many tickets were sold online?
      example: 3/5 × 450

- id: fraction-of-money
  situation: fraction of a number
  topic: fractions
  equations: [s*n = t]
  cast: {who: person, job: job}
  quantities: {s: share, n: money job.pay, t: money}
  stories:
    - asks: [t]
      text: >-
        {who} earns {n} by {job.doing} and saves {s} of it. How much does {who.they} save?
      example: 2/5 × 45

- id: fraction-of-amount
  situation: fraction of a measure
  topic: fractions
  equations: [s*a = t]
  cast: {who: person, friend: person}
  quantities: {s: share}
  stories:
    - asks: [t]
      cast: {stuff: stuff}
      quantities: {a: measure stuff.amount, t: measure stuff}
      text: >-
        {who} has {a} of {stuff} and uses {s} of it. How much {stuff} does {who.they} use?
      example: 2/3 × 3/4
    - asks: [t]
      cast: {strip: strip}
      quantities: {a: measure strip.amount, t: measure strip}
      text: >-
        {who} has {a} of {strip} and gives {s} of it to {friend}. How much {strip} does {friend} get?
      example: 1/2 × 3/5
    - asks: [t]
      cast: {liquid: liquid}
      quantities: {a: measure liquid.amount, t: measure liquid}
      text: >-
        A {liquid.vessel} has {a} of {liquid} in it. {who} empties out {s} of the {liquid}. How much does {who.they}
        empty out?
      example: 3/4 × 2 1/2
    - asks: [t]
      cast: {trip: trip}
      quantities: {a: measure trip.distance, t: measure trip}
      text: >-
        The trip to {trip.to} is {a} long. {who} has gone {s} of the way. How far has {who.they} gone?
      example: 2/3 × 9/10
    - asks: [t]
      cast: {food: [flour, sugar, milk, rice]}
      quantities: {a: fraction 0.2..6 cup, t: fraction 0.06..6 cup, spoonfuls: count, parts: count}
      derived: {spoonfuls: 24*a, parts: 12*s}
      units: us
      text: >-
        A recipe calls for {a} of {food}. {who} makes {s} of the recipe. How much {food} does {who.they} need?
      example: 1/2 × 3/4
    - asks: [t]
      cast: {first: activity}
      quantities: {a: fraction 0.3..6 hour, t: fraction 0.08..6 hour, minutes: count first.minutes, free_minutes: count}
      derived: {minutes: 60*t, free_minutes: 60*a}
      text: >-
        {who} has {a} of free time and spends {s} of it {first.verb+ing}. How much time is that, in hours?
      example: 1/3 × 3/4
    - asks: [t]
      quantities: {a: measure 0.2..10 mile, t: measure 0.03..10 mile}
      text: >-
        {who} walks {a}. {friend} walks {s} as far as {who}. How far does {friend} walk?
      example: 3/5 × 7/8
    - asks: [t]
      cast: {first: activity}
      quantities: {a: integer first.minutes, t: integer 2..300 minute}
      text: >-
        {who} {first.verb+} for {a}. {friend} {first.verb+} for {s} of that time. For how many minutes does {friend}
        {first.verb}?
      example: 2/3 × 45
    - asks: [t]
      equations: [a - s*a = t, (1 - s)*a = t]
      cast: {stuff: stuff}
      quantities: {a: measure stuff.amount, t: measure stuff}
      text: >-
        {who} has {a} of {stuff} and uses {s} of it. How much {stuff} is left?
      example: 6 - 1/4 × 6
    - asks: [t]
      equations: [s*(a + b) = t]
      cast: {stuff: stuff}
      quantities: {a: measure stuff.amount, b: measure stuff.amount, t: measure stuff}
      text: >-
        {who} has {a} of {stuff} and buys {b} more. {who.they} uses {s} of all the {stuff}. How much does {who} use?
      example: 1/2 × (3/4 + 1/2)
    - asks: [t]
      equations: [s*(a - b) = t]
      cast: {strip: strip}
      quantities: {a: measure strip.amount, b: measure strip, t: measure strip}
      text: >-
        {who} has {a} of {strip} and cuts off {b}. {who.they} gives {s} of the rest to {friend}. How much {strip} does
        {friend} get?
      example: 1/2 × (3/4 - 1/3)
    - asks: [t]
      equations: [s*a + b = t]
      cast: {strip: strip}
      quantities: {a: measure strip.amount, b: measure strip, t: measure strip.amount}
      text: >-
        {friend} has {b} of {strip}. {who} has {a} and gives {s} of it to {friend}. How much {strip} does {friend} have
        now?
      example: 1/2 × 3/4 + 1/4

- id: fraction-of-a-fraction
  situation: fraction of a fraction
  topic: fractions
  equations: [b*a = t]
  cast: {who: person}
  quantities: {a: share, b: share, t: share}
  stories:
    - asks: [t]
      cast: {food: [pizza, pie, pan of lasagna]}
      require: [2*t <= 1]
      text: >-
        After dinner, {a} of a {food} is left. The next day, {who} eats {b} of what is left. What fraction of the whole
        {food} does {who.they} eat that day?
      example: 1/2 × 3/4
    - asks: [t]
      cast: {flower: [roses, tulips, daisies]}
      text: >-
        Flowers fill {a} of {who}'s garden. {flower} fill {b} of that flower space. What fraction of the whole garden do
        the {flower} fill?
      example: 2/3 × 4/5
    - asks: [t]
      cast: {group: group, trait: trait}
      text: >-
        {group.in} {group}, {a} of the {group.member+} {trait}. Of those, {b} are new this year. What fraction of all
        the {group.member+} are new and {trait}?
      example: 3/4 × 2/5
    - asks: [t]
      cast: {thing: [fence, mural, wall]}
      text: >-
        {who} has to paint {a} of a {thing}. So far, {who.they} has painted {b} of that part. What fraction of the whole
        {thing} has {who} painted?
      example: 5/6 × 1/3
    - asks: [t]
      text: >-
        On a shelf, {a} of the books are fiction. Of the fiction books, {b} are mysteries. What fraction of all the
        books are mysteries?
      example: 3/8 × 2/3
    - asks: [t]
      text: >-
        At a shelter, {a} of the animals are dogs. Of the dogs, {b} are puppies. What fraction of all the animals are
        puppies?
      example: 3/5 × 1/2
    - asks: [t]
      cast: {job: job}
      text: >-
        {who} saves {a} of the money {who.they} earns by {job.doing}. {who.they} sets aside {b} of those savings for a
        trip. What fraction of the earnings is for the trip?
      example: 4/5 × 1/4
    - asks: [t]
      equations: [a*b*c = t]
      quantities: {c: share}
      text: >-
        At a shelter, {a} of the animals are dogs, and {b} of the dogs are puppies. Of the puppies, {c} are brown. What
        fraction of all the animals are brown puppies?
      example: 1/2 × 2/3 × 3/4

- id: fraction-of-many
  situation: fraction of a number
  topic: fractions
  equations: [s*n = t]
  quantities: {s: share, n: count 500..5000000, t: count}
  stories:
    - asks: ["t:person/people"]
      text: >-
        In an election, {n} people voted. Of the voters, {s} voted by mail. How many people voted by mail?
      example: 3/4 × 12,000

- id: batches
  situation: scaling
  topic: fractions
  cast: {who: person, food: [flour, sugar, milk, rice]}
  quantities: {a: fraction 0.1..5 cup, t: fraction 0.2..40 cup, spoonfuls: count}
  derived: {spoonfuls: 24*a}
  units: us
  grade: 4
  stories:
    - asks: [t]
      equations: [n*a = t]
      quantities: {n: multiple 1.25..12, quarters: count}
      derived: {quarters: 12*n}
      text: >-
        One batch of a recipe takes {a} of {food}. How much {food} does {who} need for {n} batches?
      example: 4 × 2/3
    - asks: ["n:batch/batches"]
      equations: [t/a = n]
      quantities: {n: count 2..24}
      text: >-
        {who} has {t} of {food}. One batch of a recipe takes {a}. How many batches can {who} make?
      example: 4 1/2 ÷ 3/4

- id: daily-fraction
  situation: equal groups
  topic: fractions
  equations: [n*a = t]
  cast: {who: person}
  quantities: {n: count 2..30}
  stories:
    - asks: [t]
      cast: {pet: [puppy, dog]}
      quantities: {a: measure 0.1..2 pound, t: measure 0.2..60 pound}
      text: >-
        {who}'s {pet} eats {a} of food each day. How much food does it eat in {n} days?
      example: 7 × 3/8
    - asks: [t]
      cast: {first: activity}
      quantities: {a: fraction 0.15..3 hour, t: fraction 0.3..60 hour, minutes: count first.minutes}
      derived: {minutes: 60*a}
      text: >-
        {who} {first.verb+} for {a} each day. How many hours is that in {n} days?
      example: 5 × 3/4
    - asks: ["t:pizza/pizzas"]
      quantities: {a: share 0.08..0.67, t: fraction}
      text: >-
        At a party, each of {n} guests eats {a} of a pizza. How much pizza do they eat in all?
      example: 6 × 3/8

- id: hours-at-a-pace
  situation: rate
  topic: fractions
  equations: [r*h = t]
  cast: {who: person, trip: trip}
  quantities: {r: measure trip.speed, h: fraction 0.2..8 hour, t: measure trip.distance, minutes: count}
  derived: {minutes: 60*h}
  require: [h > 1]
  grade: 5
  stories:
    - asks: [t]
      text: >-
        {who} {trip.verb+} {r} each hour. At that pace, how far does {who.they} go in {h}?
      example: 2 1/2 × 1 1/3
