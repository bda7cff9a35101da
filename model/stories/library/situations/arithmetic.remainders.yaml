# Divisions that leave something over. From a hundred on, a remainder is the usual answer.

- id: leftovers
  situation: division with a remainder
  topic: counting
  equations: [t/k = x]
  cast: {who: person}
  quantities: {t: count 3..99, k: count 2..12, x: number}
  unknowns: [x]
  remainder: [t, k]
  grade: 4
  last_grade: 4
  stories:
    - asks: ["x:item.box", "x:item"]
      cast: {item: item}
      quantities: {t: count item.count, k: count item.per_box}
      require: [t < 100]
      labels: [filled, left over]
      text: >-
        {who} has {t:item}. {who.they} puts {k} in each {item.box}. How many {item.box+} can {who} fill, and how many
        {item+} are left over?
      example: 29 ÷ 4
    - asks: ["x:item", "x:item"]
      cast: {item: item}
      quantities: {t: count item.count, x: number item.share}
      require: [t < 100]
      labels: [each friend, left over]
      text: >-
        {k:words} friends share {t:item} equally. Each takes as many as possible. How many {item+} does each friend get,
        and how many are left over?
      example: 38 ÷ 5
    - asks: ["x:group.team", "x:group.member"]
      cast: {group: group}
      quantities: {t: count group.count, k: count group.per_team}
      require: [t < 100]
      labels: [full, left over]
      text: >-
        {group} has {t:group.member}. They form {group.team+} of {k}. How many full {group.team+} can they form, and how
        many {group.member+} are left over?
      example: 47 ÷ 6
    - asks: ["x:row/rows", "x:chair/chairs"]
      quantities: {k: count 3..25}
      labels: [full, left over]
      text: >-
        {who} sets out {t} chairs in rows of {k}. How many full rows can {who.they} make, and how many chairs are left
        over?
      example: 75 ÷ 8
    - asks: ["x:page/pages", "x:photo/photos"]
      labels: [filled, left over]
      text: >-
        {who} has {t} photos. Each page of an album holds {k} photos. How many pages can {who} fill, and how many photos
        are left over?
      example: 53 ÷ 6
    - asks: ["x:necklace/necklaces", "x:bead/beads"]
      quantities: {k: count 8..49}
      labels: [made, left over]
      text: >-
        {who} has {t} beads. Each necklace takes {k} beads. How many necklaces can {who} make, and how many beads are
        left over?
      example: 95 ÷ 14

- id: large-leftovers
  situation: division with a remainder
  topic: work
  equations: [t/k = x]
  quantities: {t: count 100..10000000, k: count 2..1000, x: number}
  unknowns: [x]
  remainder: [t, k]
  prefer: true
  require: [t >= 100]
  stories:
    - asks: ["x:item.box", "x:item"]
      cast: {item: item}
      quantities: {t: count item.count, k: count item.per_box}
      labels: [filled, left over]
      text: >-
        Volunteers pack {t:item}, with {k} in each {item.box}. How many {item.box+} can they fill, and how many {item+}
        are left over?
      example: 457 ÷ 6
    - asks: ["x:box/boxes", "x:product"]
      cast: {product: [marble/marbles, crayon/crayons, battery/batteries, candle/candles]}
      labels: [filled, left over]
      text: >-
        A factory packs {t:product} into boxes of {k}. How many boxes can it fill, and how many {product+} are left
        over?
      example: 7,835 ÷ 24
    - asks: ["x:book/books", "x:book/books"]
      quantities: {t: count 100..100000, k: count 2..99}
      require: [x >= 10]
      labels: [each school, left over]
      text: >-
        A charity shares {t} books equally among {k} schools, giving each as many as it can. How many books does each
        school get, and how many are left over?
      example: 2,519 ÷ 7
    - asks: ["x:row/rows", "x:tree/trees"]
      quantities: {t: count 100..9999, k: count 8..99}
      require: [x <= 200]
      labels: [full, left over]
      text: >-
        A farmer has {t} young trees to plant in rows of {k}. How many full rows can the farmer plant, and how many
        trees are left over?
      example: 865 ÷ 32
    - asks: ["x:group.team", "x:group.member"]
      cast: {group: group}
      quantities: {t: count group.count, k: count group.per_team}
      labels: [full, left over]
      require: [x <= 60]
      text: >-
        {group} has {t:group.member}. They form {group.team+} of {k}. How many full {group.team+} can they form, and how
        many {group.member+} are left over?
      example: 218 ÷ 8

- id: groups-and-leftovers
  situation: division with a remainder
  topic: counting
  cast: {who: person, item: item}
  quantities: {t: count item.count, k: count item.per_box, n: count 2..200, r: count}
  require: [r < k]
  stories:
    - asks: ["n:item.box"]
      equations: [n*k + r = t, (t - r)/k = n]
      require: [t <= 400]
      text: >-
        {who} packs {t:item}, with {k} in each {item.box}. {who.they} has {r:item} left over. How many {item.box+} did
        {who} fill?
      example: 29 = 4x + 1
    - asks: ["r:item"]
      equations: [n*k + r = t, t - n*k = r]
      require: [t <= 400]
      text: >-
        {who} has {t:item}. {who.they} fills {n:item.box} with {k:item} each. How many {item+} are left over?
      example: 29 = 4 × 7 + r
