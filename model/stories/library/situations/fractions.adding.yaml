# Adding and subtracting fractions and mixed numbers. The stories of measures in arithmetic.adding take them too.

- id: food-eaten
  situation: parts of one whole
  topic: fractions
  cast: {who: person, friend: person, food: [pizza, pie, pan of cornbread, watermelon, loaf of bread]}
  quantities: {a: share, b: share, c: share, t: share}
  stories:
    - asks: [t]
      equations: [a + b = t]
      cast: {food: [pizza, small pie, sandwich, melon]}
      text: >-
        {who} eats {a} of a {food}. {friend} eats {b} of the same {food}. What fraction of the {food} do they eat in
        all?
      example: 3/8 + 2/8
    - asks: [b]
      equations: [t - a = b]
      text: >-
        After a party, {t} of a {food} is left. {who}'s family then eats {a} of the whole {food}. What fraction of the
        {food} is left now?
      example: 7/8 - 3/8
    - asks: [b]
      equations: [1 - a = b, a + b = 1]
      text: >-
        {who}'s family eats {a} of a {food}. What fraction of the {food} is left?
      example: 1 - 3/8
    - asks: [c]
      equations: [1 - a - b = c, 1 - (a + b) = c, a + b + c = 1]
      text: >-
        A family eats {a} of a {food} at lunch and {b} of it at dinner. What fraction of the {food} is left?
      example: 1 - 1/4 - 1/3
    - asks: [b]
      equations: [n/n - a = b]
      quantities: {n: count 2..16, eaten: count}
      derived: {eaten: a*n}
      text: >-
        A {food} is cut into {n} equal pieces. A family eats {a} of it. What fraction of the {food} is left?
      example: 8/8 - 3/8
    - asks: ["k:piece/pieces"]
      equations: [a + k/n = t]
      quantities: {n: count 2..16, k: count, eaten: count}
      derived: {eaten: a*n}
      text: >-
        A {food} is cut into {n} equal pieces. A family eats {a} of it at lunch and some more at dinner. In all, they
        eat {t} of it. How many pieces do they eat at dinner?
      example: 3/8 + x/8 = 7/8
    - asks: ["k:piece/pieces"]
      equations: [t - k/n = b]
      quantities: {n: count 2..16, k: count, eaten: count}
      derived: {eaten: t*n}
      text: >-
        A {food} was cut into {n} equal pieces. Before dinner, {t} of it was left. After dinner, {b} of it was left. How
        many pieces were eaten at dinner?
      example: 7/8 - x/8 = 3/8

- id: job-done
  situation: parts of one whole
  topic: fractions
  cast: {who: person, friend: person, thing: [fence, wall, mural, porch]}
  quantities: {a: share, b: share, c: share, t: share}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} paints {a} of a {thing} on Saturday and {b} of it on Sunday. What fraction of the {thing} is painted?
      example: 1/3 + 1/4
    - asks: [b]
      equations: [a + b = t, t - a = b]
      text: >-
        {who} and {friend} have painted {t} of a {thing}. {who} painted {a} of the {thing}. What fraction of the {thing}
        did {friend} paint?
      example: 1/3 + x = 5/6
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        {who} paints {a} of a {thing} on Friday, {b} on Saturday, and {c} on Sunday. What fraction of the {thing} is
        painted?
      example: 1/4 + 1/3 + 1/6
    - asks: [b]
      equations: [1 - a = b, a + b = 1]
      text: >-
        {who} has painted {a} of a {thing}. What fraction of the {thing} is left to paint?
      example: 2/5 + x = 1
    - asks: [a]
      equations: [1 - a = b]
      text: >-
        {who} still has {b} of a {thing} left to paint. What fraction of the {thing} is already painted?
      example: 1 - x = 2/5

- id: book-read
  situation: parts of one whole
  topic: fractions
  cast: {who: person, friend: person}
  quantities: {a: share, b: share, t: share}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} read {a} of a book last week and {b} of it this week. What fraction of the book has {who.they} read?
      example: 2/5 + 3/10
    - asks: [b]
      equations: [t - a = b]
      text: >-
        {who} has read {t} of a book. {friend} has read {a} of the same book. How much more of the book has {who} read
        than {friend}?
      example: 3/4 - 2/5

- id: garden-shares
  situation: parts of one whole
  topic: fractions
  cast: {crop: [tomatoes, beans, carrots], other: [corn, peppers, lettuce]}
  quantities: {a: share, b: share, c: share, t: share}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        In a garden, {a} of the space is for {crop} and {b} is for {other}. What fraction of the garden is for these two
        crops?
      example: 1/6 + 3/6
    - asks: [c]
      equations: [1 - a - b = c, 1 - (a + b) = c, a + b + c = 1]
      text: >-
        In a garden, {a} of the space is for {crop} and {b} is for {other}. The rest is for flowers. What fraction of
        the garden is for flowers?
      example: 1 - (2/5 + 1/4)

- id: share-of-members
  situation: parts of one whole
  topic: fractions
  equations: [1 - a = b]
  cast: {group: group, trait: trait}
  quantities: {a: share, b: share}
  stories:
    - asks: [b]
      text: >-
        {group.in} {group}, {a} of the {group.member+} {trait}. What fraction of the {group.member+} {trait.other}?
      example: 1 - 3/5

- id: recipe-amounts
  situation: join and compare
  topic: fractions
  cast: {who: person, first: [flour, oatmeal], second: [sugar, milk, raisins]}
  quantities:
    a: fraction 0.1..6 cup
    b: fraction 0.1..6 cup
    c: fraction 0.1..6 cup
    t: fraction 0.04..12 cup
    spoonfuls: count
    more_spoonfuls: count
  derived: {spoonfuls: 24*a, more_spoonfuls: 24*b}
  units: us
  require: [a <= 6]
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} puts {a} of {first} and {b} of {second} in a bowl. How much is that in all?
      example: 2/3 + 3/4
    - asks: [t]
      equations: [a - b = t]
      cast: {second: [sugar, milk]}
      text: >-
        A recipe calls for {a} of {first} and {b} of {second}. How much more {first} than {second} does it call for?
      example: 2 1/4 - 2/3
    - asks: [t]
      equations: [a - b = t, b + t = a]
      text: >-
        A recipe calls for {a} of {first}. {who} has only {b}. How much more does {who.they} need?
      example: 3/4 + x = 2 1/2
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        {who} makes trail mix with {a} of peanuts, {b} of raisins, and {c} of cereal. How much trail mix does {who.they}
        make?
      example: 1/2 + 3/4 + 1/3

- id: hours-spent
  situation: join and compare
  topic: fractions
  cast: {who: person, first: activity}
  quantities:
    a: fraction 0.15..5 hour
    b: fraction 0.15..5 hour
    t: fraction 0.05..10 hour
    twelfths: count
    more_twelfths: count
    minutes: count first.minutes
    more_minutes: count first.minutes
  derived: {minutes: 60*a, more_minutes: 60*b, twelfths: 12*a, more_twelfths: 12*b}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} {first.verb+ed} for {a} on Saturday and {b} on Sunday. How many hours is that in all?
      example: 1 1/2 + 3/4
    - asks: [t]
      equations: [a - b = t]
      text: >-
        {who} {first.verb+ed} for {a} on Saturday and {b} on Sunday. How much more time did {who.they} spend on
        Saturday?
      example: 1 1/4 - 2/3

- id: two-walks
  situation: join and compare
  topic: fractions
  equations: [a - b = t]
  cast: {who: person, friend: person, go: [walk/walks/walked, run/runs/ran, hike/hikes/hiked]}
  quantities: {a: measure 0.08..14 mile, b: measure 0.08..14 mile, t: measure 0.01..25 mile}
  stories:
    - asks: [t]
      equations: [a + b = t]
      text: >-
        {who} {go+ed} {a} in the morning and {b} in the afternoon. How far did {who.they} {go} in all?
      example: 5/6 + 7/8
    - asks: [t]
      text: >-
        {who} {go+ed} {a}. {friend} {go+ed} {b}. How much farther did {who} {go} than {friend}?
      example: 3 1/5 - 1 7/10
    - asks: [a]
      text: >-
        {who} {go+ed} {b} along a trail and still has {t} to go. How long is the trail?
      example: x - 1/4 = 2/3
    - asks: [b]
      text: >-
        A trail is {a} long. {who} has {t} left to {go}. How far has {who.they} gone?
      example: 7/8 - x = 1/4
    - asks: [b]
      equations: [a + b = t]
      text: >-
        {who} {go+ed} to a park and then {a} more to a lake. {who.they} {go+ed} {t} in all. How far was it to the park?
      example: x + 2/5 = 9/10

- id: tenths-and-hundredths
  situation: join and compare
  topic: fractions
  cast: {who: person, friend: person, go: [walk/walks, run/runs]}
  quantities: {a: share, b: count 1..99, c: count 1..99, h: count 100..100, t: fraction 0.01..2 kilometer/kilometers}
  units: metric
  stories:
    - asks: [t]
      equations: [a + b/h = t]
      text: >-
        {who} {go+} {a} of a kilometer to a park. Then {who.they} {go+} {b}/{h} of a kilometer to the library. How far
        does {who} {go} in all?
      example: 3/10 + 45/100
    - asks: [t]
      equations: [c/h + b/h = t]
      text: >-
        {who} {go+} {c}/{h} of a kilometer to a park. Then {who.they} {go+} {b}/{h} of a kilometer to the library. How
        far does {who} {go} in all?
      example: 23/100 + 45/100
    - asks: [t]
      equations: [a - b/h = t]
      text: >-
        {who} {go+} {a} of a kilometer. {friend} {go+} {b}/{h} of a kilometer. How much farther does {who} {go}?
      example: 7/10 - 25/100
    - asks: [t]
      equations: [b/h - a = t]
      text: >-
        {who} {go+} {b}/{h} of a kilometer. {friend} {go+} {a} of a kilometer. How much farther does {who} {go}?
      example: 85/100 - 3/10

- id: equal-shares-of-food
  situation: equivalent fractions
  last_grade: 5
  topic: fractions
  equations: [a/b = c/d]
  cast: {who: person, friend: person, food: [pizza/pizzas, pie/pies, cake/cakes]}
  quantities: {a: count 1..24, b: count 2..24, c: count 1..24, d: count 2..24}
  require: [a < b, b != d]
  letters: [n]
  stories:
    - asks: ["c:slice/slices"]
      text: >-
        Two {food+} are the same size. One is cut into {b} equal slices, and the other into {d}. How many slices of the
        second {food} equal {a:slice/slices} of the first?
      example: 3/4 = x/8
    - asks: ["d:slice/slices"]
      require: [c >= 2]
      text: >-
        Two {food+} are the same size. The first is cut into {b} equal slices. The second is cut so that
        {c:slice/slices} of it equal {a:slice/slices} of the first. Into how many equal slices is the second {food} cut?
      example: 2/3 = 4/x

- id: equal-shares-shaded
  situation: equivalent fractions
  last_grade: 5
  topic: fractions
  equations: [a/b = c/d]
  cast: {who: person, friend: person}
  quantities: {a: count 1..100, b: count 2..100, c: count 1..100, d: count 2..100}
  require: [a < b, b != d]
  stories:
    - asks: ["c:part/parts"]
      text: >-
        {who} colors {a}/{b} of a poster. {friend}'s poster is divided into {d} equal parts. How many parts must
        {friend} color to cover the same fraction?
      example: 3/10 = x/100
    - asks: ["d:part/parts"]
      text: >-
        {who} colors {c:part/parts} of a poster that is divided into equal parts. That is {a}/{b} of the poster. How
        many parts does the poster have?
      example: 3/5 = 12/x
