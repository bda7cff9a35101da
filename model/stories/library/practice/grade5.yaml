- id: shares-between-whole-numbers
  situation: a quotient as a fraction
  topic: fractions
  equations: [a/n = t]
  quantities: {a: integer 2..60 pound, n: count 3..12, t: fraction 0.2..7 mile}
  stories:
    - asks: [t]
      quantities: {a: integer 2..60 mile}
      text: >-
        A relay race is {a} long. Each of {n} runners runs the same distance. How far does each run? Write a fraction or
        a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {t: fraction 0.2..7 pound}
      text: >-
        A group of {n} families picks {a} of berries and shares them equally. How much does each family get? Write a
        fraction or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      cast: {who: person}
      quantities: {a: integer 2..60 gallon, t: fraction 0.2..7 gallon}
      text: >-
        {who} shares {a} of water equally among {n} young trees. How much water does each tree get? Write a fraction or
        a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {a: integer 2..60 hour, t: fraction 0.2..7 hour}
      text: >-
        A booth is open for {a}. The time is split equally among {n} volunteers. How long is each turn? Write a fraction
        or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {t: fraction 0.2..7 pound}
      text: >-
        An art teacher divides {a} of clay equally among {n} tables. How much clay does each table get? Write a fraction
        or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {a: integer 2..60 acre/acres, t: fraction 0.2..7 acre/acres}
      units: us
      text: >-
        A farmer splits {a} of land into {n} equal fields. How large is each field? Write a fraction or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {t: fraction 0.2..2 pound}
      text: >-
        A dog eats {a} of food in {n} days, the same amount each day. How much does it eat each day? Write a fraction or
        a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {a: integer 2..60 mile}
      text: >-
        A crew paves {a} of road in {n} days, the same length each day. How much does it pave each day? Write a fraction
        or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {a: integer 2..60 gallon, t: fraction 0.4..7 gallon}
      topic: soccer
      text: >-
        At a soccer tournament, {n} teams share {a} of sports drink equally. How much does each team get? Write a
        fraction or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {a: integer 2..60 yard, t: fraction 0.5..7 yard}
      text: >-
        A tailor uses {a} of cloth for {n} identical costumes. How much cloth does each costume take? Write a fraction
        or a mixed number.
      example: 5 ÷ 6
    - asks: [t]
      quantities: {t: fraction 1..7 pound}
      text: >-
        A zookeeper divides {a} of fruit equally among {n} apes. How much fruit does each ape get? Write a fraction or a
        mixed number.
      example: 5 ÷ 6

- id: tens-and-hundreds
  situation: equal groups
  topic: measurement
  equations: [n*a = t]
  quantities: {n: count 10..1000, t: money}
  stories:
    - asks: [t]
      quantities: {a: measure 0.1..0.9 millimeter/millimeters, t: measure 1..900 millimeter/millimeters}
      units: metric
      text: >-
        A sheet of card is {a} thick. How thick is a stack of {n} of these sheets?
      example: 10 × 0.8
    - asks: [t]
      quantities: {a: money 0.1..0.9}
      text: >-
        A copy shop charges {a} for each color copy. How much do {n} color copies cost?
      example: 10 × 0.8
    - asks: [t]
      cast: {who: person}
      quantities: {a: measure 0.4..0.95 meter/meters, t: measure 4..950 meter/meters}
      units: metric
      text: >-
        Each of {who}'s steps is {a} long. How far does {who.they} walk in {n} steps?
      example: 10 × 0.8
    - asks: [t]
      quantities:
        n: count 10..100
        a: measure 0.1..6.5 millimeter/millimeters
        t: measure 1..650 millimeter/millimeters
      units: metric
      text: >-
        A tiny insect is {a} long. A poster shows it {n} times as long. How long is the insect on the poster?
      example: 10 × 5.1
    - asks: [t]
      quantities: {a: measure 0.2..2.5 liter/liters, t: measure 1..2500 liter/liters}
      units: metric
      text: >-
        A factory fills {n} bottles. Each bottle holds {a} of juice. How much juice does the factory use?
      example: 100 × 1.9
    - asks: [t]
      quantities: {n: count 10..10, a: measure 1..9 kilometer/kilometers, t: measure 1..90 kilometer/kilometers}
      units: metric
      text: >-
        One loop of a bus route is {a} long. How far does a bus travel in {n} loops?
      example: 10 × 5.1
    - asks: [t]
      quantities: {n: count 10..100, a: measure 1..7 kilogram/kilograms, t: measure 1..900 kilogram/kilograms}
      units: metric
      text: >-
        A brick has a mass of {a}. What is the mass of {n} of these bricks?
      example: 10 × 5.1
    - asks: [a]
      equations: [t/n = a]
      quantities: {a: money 0.1..9}
      text: >-
        A school pays {t} for {n} folders. Each costs the same. What is the cost of one folder?
      example: 515 ÷ 100
    - asks: [a]
      equations: [t/n = a]
      quantities: {n: count 10..100, a: measure 0.2..9 meter/meters, t: measure 1..900 meter/meters}
      units: metric
      text: >-
        A roll has {t} of wire. It is cut into {n} equal pieces. How long is each piece?
      example: 515 ÷ 100
    - asks: [a]
      equations: [t/n = a]
      quantities: {a: measure 1..3 millimeter/millimeters, t: measure 10..300 millimeter/millimeters}
      units: metric
      text: >-
        A stack of {n} identical coins is {t} tall. How thick is one coin?
      example: 19.5 ÷ 10
    - asks: [a]
      equations: [t/n = a]
      quantities: {a: measure 0.3..3 gram/grams, t: measure 3..3000 gram/grams}
      units: metric
      text: >-
        Together, {n} identical paper clips have a mass of {t}. What is the mass of one paper clip?
      example: 19.5 ÷ 10

- id: large-products
  situation: equal groups
  topic: arithmetic
  equations: [n*k = t]
  quantities: {n: count 12..70, t: count}
  stories:
    - asks: ["t:passenger/passengers"]
      quantities: {k: count 24..980}
      text: >-
        A ferry carries {k} passengers on each trip. How many passengers does it carry in {n} full trips?
      example: 24 × 77
    - asks: ["t:page/pages"]
      quantities: {n: count 12..300, k: count 24..600}
      text: >-
        A printer makes {n} copies of a book. The book has {k} pages. How many pages are printed?
      example: 24 × 77
    - asks: ["t:lunch/lunches"]
      quantities: {n: count 12..180, k: count 60..990}
      text: >-
        A school serves {k} lunches each day. How many lunches does it serve in {n} days?
      example: 24 × 77
    - asks: ["t:egg/eggs"]
      quantities: {k: count 40..4000}
      text: >-
        A farm collects {k} eggs each day. How many eggs does it collect in {n} days?
      example: 24 × 77
    - asks: ["t:fan/fans"]
      quantities: {n: count 12..25, k: count 200..4000}
      topic: soccer
      text: >-
        A soccer stadium holds {k} fans. It is full for {n} games. What is the total attendance?
      example: 24 × 2847

- id: grouped-first
  situation: two steps
  topic: arithmetic
  equations: [(m + b - c)/n = t]
  quantities: {n: count 3..9, b: count 2..20, t: count}
  stories:
    - asks: ["t:flower/flowers"]
      equations: [n*(a + b) = t]
      cast: {who: person}
      quantities: {a: count 4..30}
      text: >-
        {who} makes {n} bouquets. Each has {a} daisies and {b} tulips. How many flowers does {who.they} use?
      example: 6 × (12 + 2)
    - asks: ["t:person/people"]
      equations: [n*(a + b) = t]
      quantities: {a: count 4..30}
      require: [a > b]
      text: >-
        A school uses {n} buses for a trip. Each bus carries {a} students and {b} adults. How many people go on the
        trip?
      example: 6 × (12 + 2)
    - asks: ["t:bead/beads"]
      equations: [n*(a + b + c) = t]
      cast: {who: person}
      quantities: {a: count 4..30, c: count 2..9}
      text: >-
        {who} makes {n} necklaces. Each has {a} red beads, {b} blue beads, and {c} gold beads. How many beads does
        {who.they} use?
      example: 7 × (15 + 12 + 3)
    - asks: ["t:pen/pens"]
      equations: [n*(a + b + c) = t]
      quantities: {a: count 4..30, c: count 2..9}
      text: >-
        Each of {n} classrooms gets {a} black pens, {b} blue pens, and {c} red pens. How many pens is that in all?
      example: 7 × (15 + 12 + 3)
    - asks: ["t:seat/seats"]
      equations: [m - (n*a + c*b) = t]
      quantities: {a: count 4..30, c: count 2..9, m: count 20..300}
      text: >-
        A hall has {m} seats. They are used by {n} groups of {a} people and {c} groups of {b} people. How many seats are
        empty?
      example: 150 - (7 × 12 + 3 × 15)
    - asks: ["t:muffin/muffins"]
      equations: [m - (n*a + c*b) = t]
      quantities: {a: count 4..30, c: count 2..9, m: count 20..300}
      text: >-
        A bakery bakes {m} muffins. It sells {n} boxes of {a} and {c} boxes of {b}. How many muffins are left?
      example: 150 - (7 × 12 + 3 × 15)
    - asks: ["t:book/books"]
      quantities: {c: count 2..9, m: count 20..300}
      text: >-
        A class library has {m} books. It gets {b} new books and gives away {c}. The books are split equally among {n}
        shelves. How many go on each shelf?
      example: (96 + 12 - 3) ÷ 7
    - asks: ["t:player/players"]
      quantities: {c: count 2..9, t: count 7..24, m: count 20..300}
      topic: soccer
      text: >-
        A soccer league has {m} players. Then {b} join and {c} leave. The players form {n} equal teams. How many players
        are on each team?
      example: (96 + 12 - 3) ÷ 7

- id: boxes-to-fill
  situation: volume of a prism
  topic: geometry
  equations: [v = l*w*h]
  quantities: {h: measure 1..16 inch, v: volume 8..9000 inch}
  stories:
    - asks: [v]
      quantities: {l: measure 8..30 inch, w: measure 5..16 inch, h: measure 5..16 inch}
      require: [l > w]
      text: >-
        A fish tank is {l} long, {w} wide, and {h} deep. How much space is inside it?
      example: V = 14 × 10 × 9
    - asks: [v]
      quantities: {l: measure 4..16 foot, w: measure 3..12 foot, h: measure 1..2 foot, v: volume 8..400 foot}
      require: [l > w]
      text: >-
        A rectangular sandbox is {l} long, {w} wide, and {h} deep. How much sand is needed to fill it?
      example: V = 7 × 5 × 2
    - asks: [v]
      quantities: {l: measure 8..26 foot, w: measure 5..8 foot, h: measure 5..9 foot, v: volume 8..2000 foot}
      require: [l > w]
      text: >-
        The cargo space of a moving truck is {l} long, {w} wide, and {h} high. What is its volume?
      example: V = 4 1/2 × 2 1/2 × 2 1/4
    - asks: [v]
      quantities: {l: measure 6..16 inch, w: measure 4..12 inch, h: measure 1..4 inch}
      require: [l > w]
      text: >-
        A baking pan is {l} long, {w} wide, and {h} deep. What volume does the pan hold?
      example: V = 7 × 5 × 2
    - asks: [v]
      quantities: {l: measure 4..16 foot, w: measure 2..10 foot, h: measure 1..6 foot, v: volume 8..1000 foot}
      require: [l > w]
      text: >-
        Workers dig a rectangular hole {l} long, {w} wide, and {h} deep. What volume of dirt do they remove?
      example: V = 7 × 5 × 2
    - asks: [v]
      cast: {who: person}
      quantities: {l: measure 4..30 inch, w: measure 2..16 inch}
      require: [l > w]
      text: >-
        {who} fills a box with packing foam. The box is {l} long, {w} wide, and {h} tall. What volume of foam does it
        take?
      example: V = 7 × 5 × 2
    - asks: [v]
      quantities: {l: measure 3..9 inch, w: measure 2..5 inch, h: measure 1..5 inch}
      require: [l > w]
      text: >-
        A block of cheese is a rectangular prism. It measures {l} by {w} by {h}. What is its volume?
      example: V = 7 × 5 × 2
    - asks: [v]
      quantities: {l: measure 4..16 foot, w: measure 3..10 foot, h: measure 6..10 foot, v: volume 8..2000 foot}
      require: [l > w]
      topic: soccer
      text: >-
        A soccer club stores its gear in a room {l} long, {w} wide, and {h} high. What is the volume of the room?
      example: V = 14 × 10 × 9
    - asks: [v]
      cast: {who: person}
      quantities: {l: measure 3..8 foot, w: measure 2..4 foot, h: measure 1..3 foot, v: volume 6..200 foot}
      require: [l > w]
      text: >-
        {who} builds a planter {l} long, {w} wide, and {h} deep. How much soil will fill it?
      example: V = 6 1/2 × 3 1/2 × 2 3/4
    - asks: [v]
      quantities: {l: measure 4..16 inch, w: measure 2..10 inch, h: measure 1..12 inch}
      require: [l > w]
      text: >-
        A sculptor starts with a rectangular block of clay. It is {l} long, {w} wide, and {h} tall. How much clay is
        there?
      example: V = 7 × 5 × 2
    - asks: [h]
      quantities: {l: measure 8..30 inch, w: measure 5..16 inch, h: measure 4..16 inch}
      require: [l > w]
      text: >-
        A rectangular tank holds {v} of water when full. It is {l} long and {w} wide. How deep is it?
      example: 9 × 8 × h = 792
    - asks: [h]
      quantities: {l: measure 4..30 inch, w: measure 2..16 inch}
      require: [l > w, h <= w]
      text: >-
        A shoe box has a volume of {v}. Its bottom measures {l} by {w}. How tall is the box?
      example: 12 × 7 × h = 252
    - asks: [h]
      quantities: {l: measure 6..20 foot, w: measure 4..12 foot, h: measure 7..12 foot, v: volume 8..3000 foot}
      require: [l > w]
      text: >-
        A storage room has a volume of {v}. Its floor is {l} long and {w} wide. How high is the room?
      example: 10 × 4 × h = 400
    - asks: [h]
      quantities: {l: measure 6..30 foot, w: measure 4..16 foot, h: measure 2..6 foot, v: volume 8..3000 foot}
      require: [l > w]
      text: >-
        It takes {v} of water to fill a rectangular pond. The pond is {l} long and {w} wide. How deep is it?
      example: 12 × 7 × h = 252
    - asks: [v]
      equations: [v = b*h]
      quantities: {b: area 12..200 inch}
      require: [b <= 40, h >= 8]
      text: >-
        The bottom of a cereal box has an area of {b}. The box is {h} tall. What is its volume?
      example: V = 30 × 12
    - asks: [h]
      equations: [v = b*h]
      quantities: {b: area 12..200 inch}
      text: >-
        A rectangular block of ice has a volume of {v}. Its base covers {b}. How tall is the block?
      example: 48 × h = 480
    - asks: ["h:layer/layers"]
      equations: [v = b*h]
      cast: {who: person}
      quantities: {h: count 2..12, v: count, b: count 12..80}
      text: >-
        {who} packs {v} cubes into a box and fills it exactly. Each layer has {b} cubes. How many layers are there?
      example: 48 × h = 480
    - asks: ["v:cube/cubes"]
      equations: [v = b*h]
      quantities: {h: count 2..12, v: count, b: count 12..80}
      text: >-
        It takes {b} cubes to cover the bottom of a box. The box holds {h} such layers. How many cubes fill the box?
      example: V = 72 × 10

- id: units-changed
  situation: unit conversion
  topic: measurement
  equations: [a*k = t]
  quantities: {t: number, a: number 1.2..9, k: count 1000..1000}
  stories:
    - asks: ["t:foot/feet"]
      quantities: {a: number 2..18, k: count 3..3}
      topic: soccer
      units: us
      text: >-
        A soccer player stands {a} yards from the goal. One yard is {k} feet. How many feet from the goal is the player?
      example: 3 × 12
    - asks: ["t:inch/inches"]
      cast: {who: person}
      quantities: {a: number 1.5..8, k: count 12..12}
      units: us
      text: >-
        {who} builds a shelf that is {a} feet wide. One foot is {k} inches. How many inches wide is the shelf?
      example: 4 × 12
    - asks: ["t:second/seconds"]
      quantities: {a: number 1.5..9, k: count 60..60}
      text: >-
        A band plays a song for {a} minutes. One minute is {k} seconds. For how many seconds does the band play?
      example: 4.5 × 60
    - asks: ["t:gram/grams"]
      units: metric
      text: >-
        A pumpkin has a mass of {a} kilograms. One kilogram is {k} grams. How many grams is the pumpkin?
      example: 4.5 × 1000
    - asks: ["t:centimeter/centimeters"]
      cast: {who: person}
      quantities: {a: number 1.2..6.5, k: count 100..100}
      units: metric
      text: >-
        {who} throws a beanbag {a} meters. One meter is {k} centimeters. How many centimeters does the beanbag fly?
      example: 3 × 100
    - asks: ["t:milliliter/milliliters"]
      cast: {who: person}
      units: metric
      text: >-
        {who} makes {a} liters of lemonade for a picnic. One liter is {k} milliliters. How many milliliters does
        {who.they} make?
      example: 4.5 × 1000
    - asks: ["t:ounce/ounces"]
      cast: {who: person}
      quantities: {a: number 1.5..12, k: count 16..16}
      units: us
      text: >-
        {who} catches a fish that weighs {a} pounds. One pound is {k} ounces. What is the weight of the fish in ounces?
      example: 5.5 × 16
    - asks: ["a:kilometer/kilometers"]
      equations: [t/k = a]
      topic: soccer
      units: metric
      text: >-
        A soccer player runs {t} meters during a game. There are {k} meters in a kilometer. How many kilometers does the
        player run?
      example: 4500 ÷ 1000
    - asks: ["a:hour/hours"]
      equations: [t/k = a]
      quantities: {a: number 1.5..7, k: count 60..60}
      text: >-
        A flight lasts {t} minutes. One hour is {k} minutes. How many hours is the plane in the air?
      example: 270 ÷ 60
    - asks: ["a:foot/feet"]
      equations: [t/k = a]
      quantities: {a: number 3..15, k: count 12..12}
      units: us
      text: >-
        A sunflower has grown to a height of {t} inches. One foot is {k} inches. What is its height in feet?
      example: 48 ÷ 12
    - asks: ["a:liter/liters"]
      equations: [t/k = a]
      cast: {who: person}
      quantities: {a: number 0.25..3}
      units: metric
      text: >-
        {who} drinks {t} milliliters of water in a day. One liter is {k} milliliters. How many liters does {who.they}
        drink?
      example: 1950 ÷ 1000
    - asks: ["a:meter/meters"]
      equations: [t/k = a]
      quantities: {a: number 1.2..6.5, k: count 100..100}
      units: metric
      text: >-
        A python at the zoo measures {t} centimeters. One meter is {k} centimeters. What is its length in meters?
      example: 550 ÷ 100
    - asks: ["a:pound/pounds"]
      equations: [t/k = a]
      quantities: {a: number 1.5..12, k: count 16..16}
      units: us
      text: >-
        A baker orders {t} ounces of butter. One pound is {k} ounces. How many pounds does the baker order?
      example: 88 ÷ 16
    - asks: ["a:kilogram/kilograms"]
      equations: [t/k = a]
      quantities: {a: number 0.5..7}
      units: metric
      text: >-
        A vet finds that a rabbit has a mass of {t} grams. One kilogram is {k} grams. How many kilograms is the rabbit?
      example: 4500 ÷ 1000
