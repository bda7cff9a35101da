- id: equal-groups-around-us
  situation: equal groups
  topic: arithmetic
  equations: [n*k = t]
  quantities: {n: count 2..12, t: count}
  stories:
    - asks: ["t:sticker/stickers"]
      cast: {who: person}
      quantities: {k: count 4..60}
      text: >-
        {who} has {n} sheets of stickers. Each sheet has {k} stickers. How many stickers does {who.they} have?
      example: 8 × 10
    - asks: ["t:student/students"]
      quantities: {k: count 2..10}
      text: >-
        A lunchroom has {n} tables. There are {k} students at each table. How many students are there in all?
      example: 8 × 10
    - asks: ["t:point/points"]
      cast: {who: person}
      quantities: {k: count 2..900}
      text: >-
        In a game, each star is worth {k} points. {who} collects {n} stars. How many points does {who.they} get?
      example: 8 × 10
    - asks: ["t:book/books"]
      quantities: {k: count 6..50}
      text: >-
        A bookcase has {n} shelves. Each shelf holds {k} books. How many books does the bookcase hold?
      example: 8 × 10
    - asks: ["t:passenger/passengers"]
      quantities: {k: count 20..90}
      text: >-
        A train has {n} cars. Each car carries {k} passengers. How many passengers are on the train?
      example: 5 × 40
    - asks: ["t:bead/beads"]
      cast: {who: person}
      quantities: {k: count 6..90}
      text: >-
        {who} makes {n} necklaces. Each necklace has {k} beads. How many beads does {who.they} use?
      example: 8 × 10
    - asks: ["t:ball/balls"]
      quantities: {k: count 3..10}
      topic: soccer
      text: >-
        A soccer coach brings {n} bags to practice. Each bag holds {k} balls. How many balls does the coach bring?
      example: 8 × 10

- id: minutes-of-two-parts
  situation: part and whole
  topic: measurement
  equations: [a + b = t]
  quantities: {a: integer 5..60 minute, b: integer 5..60 minute, t: integer 10..120 minute}
  stories:
    - asks: [t]
      cast: {who: person}
      text: >-
        {who} spends {a} on math homework and {b} on spelling. How long does the homework take in all?
      example: 10 + 20
    - asks: [t]
      text: >-
        A bus ride to the museum takes {a}. The ride back takes {b}. How many minutes do both rides take?
      example: 10 + 20
    - asks: [t]
      quantities: {b: integer 20..60 minute}
      topic: soccer
      text: >-
        A soccer team warms up for {a}. Then it plays for {b}. How many minutes is that in all?
      example: 10 + 20
    - asks: [t]
      cast: {who: person}
      quantities: {a: integer 5..30 minute, b: integer 18..60 minute}
      text: >-
        {who} takes {a} to mix a cake. The cake bakes for {b}. How many minutes is that in all?
      example: 10 + 20
    - asks: [t]
      text: >-
        A class sings for {a}. Then it plays drums for {b}. How long is the music lesson?
      example: 10 + 20
    - asks: [b]
      equations: [a + b = t, t - a = b]
      text: >-
        A puppet show lasts {t}. It started {a} ago. How many minutes are left?
      example: 50 - 25
    - asks: [b]
      equations: [a + b = t, t - a = b]
      quantities: {t: integer 20..60 minute}
      text: >-
        Lunch and recess last {t} altogether. Lunch takes {a}. How long is recess?
      example: 50 - 25
    - asks: [b]
      equations: [a + b = t, t - a = b]
      cast: {who: person}
      text: >-
        {who} spends {t} on two chores. Raking leaves takes {a}. How long does the other chore take?
      example: 50 - 25
    - asks: [b]
      equations: [a + b = t, t - a = b]
      text: >-
        A ferry trip takes {t}. The ferry has been sailing for {a}. How much longer will the trip take?
      example: 50 - 25
    - asks: [b]
      equations: [t - a = b]
      cast: {who: person, friend: person}
      text: >-
        {who} finishes a puzzle in {t}. {friend} finishes it in {a}. How many minutes faster is {friend}?
      example: 50 - 25
    - asks: [b]
      equations: [t - a = b]
      quantities: {t: integer 15..60 minute}
      text: >-
        Walking to the park takes {t}. Biking there takes {a}. How many minutes does biking save?
      example: 50 - 25

- id: minutes-of-three-parts
  situation: part and whole
  topic: measurement
  equations: [a + b + c = t]
  quantities: {a: integer 5..45 minute, b: integer 5..45 minute, c: integer 5..45 minute, t: integer 15..120 minute}
  stories:
    - asks: [t]
      cast: {who: person}
      text: >-
        {who} walks for {a} and rides a bus for {b}. Then {who.they} rides a train for {c}. How long is the whole trip?
      example: 20 + 27 + 25
    - asks: [t]
      text: >-
        A concert has three parts. They last {a}, {b}, and {c}. How long is the concert?
      example: 20 + 27 + 25
    - asks: [t]
      topic: soccer
      text: >-
        At soccer practice, a team runs for {a} and passes for {b}. It shoots for {c}. How long is the practice?
      example: 20 + 27 + 25
    - asks: [t]
      cast: {who: person}
      text: >-
        {who} reads for {a} on Monday and {b} on Tuesday. On Friday, {who.they} reads for {c}. How many minutes is that
        in all?
      example: 20 + 27 + 25
    - asks: [t]
      cast: {who: person}
      text: >-
        {who} builds a birdhouse. Sawing takes {a}, gluing takes {b}, and painting takes {c}. How long does the whole
        job take?
      example: 20 + 27 + 25
    - asks: [c]
      equations: [t - a - b = c]
      text: >-
        An art class lasts {t}. The students draw for {a} and paint for {b}. How many minutes are left?
      example: 72 - 20 - 27
    - asks: [c]
      equations: [t - a - b = c]
      cast: {who: person}
      text: >-
        {who} has {t} before bedtime. A bath takes {a}, and a story takes {b}. How many minutes are left?
      example: 72 - 20 - 27
    - asks: [c]
      equations: [t - a - b = c]
      text: >-
        A hike takes {t}. Going up takes {a}, and a picnic takes {b}. The rest is spent going down. How long does going
        down take?
      example: 72 - 20 - 27
    - asks: [c]
      equations: [t - a - b = c]
      text: >-
        A school party lasts {t}. Games take {a}, and snacks take {b}. How many minutes are left for dancing?
      example: 72 - 20 - 27
    - asks: [c]
      equations: [t - a - b = c]
      cast: {who: person}
      text: >-
        {who} spends {t} on three chores. Sweeping takes {a}, and dusting takes {b}. How long does the third chore take?
      example: 72 - 20 - 27

- id: masses-joined
  situation: join and compare
  topic: measurement
  equations: [a + b = t]
  quantities: {a: measure 2..9 kilogram, t: measure 6..90 kilogram}
  stories:
    - asks: [t]
      quantities: {a: measure 3..30 kilogram, b: measure 3..45 kilogram}
      units: metric
      text: >-
        One suitcase has a mass of {a}. Another has a mass of {b}. What is their total mass?
      example: 23 kg + 15 kg
    - asks: [t]
      quantities: {a: measure 3..45 kilogram, b: measure 3..45 kilogram}
      units: metric
      text: >-
        A farm stand sells {a} of apples and {b} of pears. How much fruit does it sell in all?
      example: 23 kg + 15 kg
    - asks: [t]
      quantities: {a: measure 5..500 liter, b: measure 3..500 liter, t: measure 8..999 liter}
      units: metric
      text: >-
        A dairy sells {a} of milk in the morning. It sells {b} in the afternoon. How much milk does it sell in all?
      example: 23 L + 15 L
    - asks: [t]
      cast: {who: person}
      quantities: {a: measure 50..500 milliliter, b: measure 50..500 milliliter, t: measure 100..999 milliliter}
      units: metric
      text: >-
        {who} mixes {a} of orange juice with {b} of apple juice. How much juice is that in all?
      example: 360 mL + 345 mL
    - asks: [t]
      equations: [a - b = t]
      quantities: {a: measure 3..45 kilogram, b: measure 3..45 kilogram}
      units: metric
      text: >-
        A dog has a mass of {a}. A smaller dog has a mass of {b}. How much heavier is the first dog?
      example: 38 kg - 15 kg
    - asks: [t]
      equations: [a - b = t]
      quantities: {a: measure 10..900 kilogram, b: measure 3..500 kilogram, t: measure 3..900 kilogram}
      units: metric
      text: >-
        A bakery has {a} of flour. It uses {b} in one week. How much flour is left?
      example: 38 kg - 15 kg
    - asks: [t]
      equations: [a - b = t]
      cast: {who: person}
      quantities: {a: measure 10..200 liter, b: measure 3..150 liter, t: measure 3..200 liter}
      units: metric
      text: >-
        A rain barrel has {a} of water in it. {who} uses {b} for the garden. How much water is left?
      example: 38 L - 15 L
    - asks: [t]
      equations: [a - b = t]
      cast: {who: person}
      quantities: {a: measure 200..999 milliliter, b: measure 50..500 milliliter, t: measure 50..900 milliliter}
      units: metric
      text: >-
        A bottle has {a} of water in it. {who} drinks {b}. How much water is left?
      example: 695 mL - 341 mL
    - asks: [t]
      equations: [n*a = t]
      quantities: {n: count 2..10}
      units: metric
      text: >-
        A store has {n} watermelons. Each has a mass of {a}. What is their total mass?
      example: 8 × 5 kg
    - asks: [t]
      equations: [n*a = t]
      cast: {who: person}
      quantities: {a: measure 2..9 liter, t: measure 4..90 liter, n: count 2..10}
      units: metric
      text: >-
        {who} carries {n} buckets of water to a garden. Each bucket holds {a}. How much water does {who.they} carry?
      example: 8 × 5 L
    - asks: [a]
      equations: [t/n = a]
      quantities: {a: measure 2..9 liter, t: measure 4..90 liter, n: count 2..10}
      units: metric
      text: >-
        A cook shares {t} of soup equally among {n} pots. How much soup is in each pot?
      example: 63 L ÷ 7
    - asks: [a]
      equations: [t/n = a]
      quantities: {n: count 2..10}
      units: metric
      text: >-
        A zookeeper shares {t} of fish equally among {n} seals. How much fish does each seal get?
      example: 63 kg ÷ 7

- id: areas-to-cover
  situation: area of a rectangle
  topic: geometry
  equations: [l*w = a]
  require: [l > w, l <= 4*w]
  quantities: {l: measure 6..30 foot, w: measure 2..12 foot, a: area 4..3000 foot}
  stories:
    - asks: [a]
      cast: {who: person}
      quantities: {l: measure 4..14 foot, w: measure 3..12 foot}
      text: >-
        {who} paints a wall that is {l} long and {w} high. What area does {who.they} paint?
      example: A = 9 × 5
    - asks: [a]
      quantities: {l: measure 8..20 foot, w: measure 7..16 foot}
      text: >-
        A bedroom floor is a rectangle {l} long and {w} wide. How much carpet is needed to cover it?
      example: A = 12 × 9
    - asks: [a]
      cast: {who: person}
      quantities: {l: measure 4..45 foot, w: measure 3..30 foot}
      text: >-
        {who} digs a rectangular garden. It is {l} long and {w} wide. What is the area of the garden?
      example: A = 9 × 5
    - asks: [a]
      quantities: {l: measure 4..14 inch, w: measure 3..11 inch, a: area 4..200 inch}
      text: >-
        A photo is {l} long and {w} wide. How much glass is needed to cover it exactly?
      example: A = 9 × 5
    - asks: [a]
      quantities: {l: measure 3..10 foot, w: measure 2..5 foot}
      text: >-
        A bulletin board is {l} wide and {w} tall. How much paper is needed to cover it?
      example: A = 9 × 5
    - asks: [a]
      cast: {who: person}
      quantities: {l: measure 4..9 foot, w: measure 3..8 foot}
      require: [l <= 2*w]
      text: >-
        {who} sews a quilt that is {l} long and {w} wide. What is the area of the quilt?
      example: A = 9 × 5
    - asks: [a]
      quantities: {l: measure 6..45 yard, w: measure 4..30 yard, a: area 4..3000 yard}
      topic: soccer
      text: >-
        A soccer coach marks a rectangle for a passing game. It is {l} long and {w} wide. What is its area?
      example: A = 9 × 5
    - asks: [a]
      quantities: {l: measure 18..45 foot, w: measure 12..30 foot}
      text: >-
        A stage is a rectangle {l} long and {w} wide. What is the area of the stage?
      example: A = 9 × 5
    - asks: ["a:square unit/square units"]
      cast: {who: person}
      quantities: {l: count 3..12, w: count 2..10, a: count}
      text: >-
        {who} covers a rectangle with unit squares. There are {w} rows, with {l} squares in each row. What is the area
        of the rectangle?
      example: A = 9 × 5
    - asks: [a]
      quantities: {l: measure 3..9 foot, w: measure 2..4 foot}
      text: >-
        A table top is a rectangle {l} long and {w} wide. What is the area of the table top?
      example: A = 4 × 2
    - asks: [w]
      text: >-
        A rectangular rug covers {a}. It is {l} long. How wide is the rug?
      example: 10 × w = 70
    - asks: [w]
      quantities: {l: measure 6..40 foot, w: measure 3..12 foot}
      text: >-
        A mural is a rectangle with an area of {a}. It is {l} long. How tall is it?
      example: 10 × w = 70
    - asks: [l]
      cast: {who: person}
      quantities: {l: measure 6..40 foot}
      text: >-
        {who} has enough soil for a rectangular garden of {a}. The garden will be {w} wide. How long will it be?
      example: l × 7 = 70
    - asks: [l]
      quantities: {w: measure 2..6 foot}
      text: >-
        A parade banner is a rectangle {w} tall. Its area is {a}. How long is the banner?
      example: l × 6 = 42
    - asks: [l]
      quantities: {l: measure 10..60 foot, w: measure 3..9 foot}
      text: >-
        A hallway floor is a rectangle that covers {a}. It is {w} wide. How long is the hallway?
      example: l × 7 = 70

- id: borders
  situation: perimeter
  topic: geometry
  equations: [l + w + l + w = p, 2*l + 2*w = p, 2*(l + w) = p]
  quantities: {p: measure 10..200 foot}
  stories:
    - asks: [p]
      cast: {who: person}
      quantities: {l: measure 5..30 inch, w: measure 4..24 inch, p: measure 10..200 inch}
      require: [l > w, l <= 4*w]
      text: >-
        {who} glues ribbon around the edge of a picture. The picture is {l} long and {w} wide. How much ribbon does
        {who.they} use?
      example: P = 11 + 9 + 11 + 9
    - asks: [p]
      cast: {who: person}
      quantities: {l: measure 10..60 yard, w: measure 8..40 yard, p: measure 10..200 yard}
      require: [l > w, l <= 4*w]
      text: >-
        {who} walks once around a rectangular playground. It is {l} long and {w} wide. How far does {who.they} walk?
      example: P = 11 + 9 + 11 + 9
    - asks: [p]
      quantities: {l: measure 4..12 foot, w: measure 3..5 foot}
      require: [l > w, l <= 4*w]
      text: >-
        A teacher puts a border around a bulletin board. The board is {l} wide and {w} tall. How long is the border?
      example: P = 6 + 5 + 6 + 5
    - asks: [p]
      quantities: {l: measure 5..14 foot, w: measure 3..30 foot}
      require: [l > w, l <= 4*w]
      text: >-
        A rectangular sandbox is {l} long and {w} wide. Boards go all around it. What is the total length of the boards?
      example: P = 11 + 9 + 11 + 9
    - asks: [p]
      quantities: {l: measure 10..60 yard, w: measure 6..40 yard, p: measure 10..200 yard}
      require: [l > w, l <= 4*w]
      topic: soccer
      text: >-
        A coach paints a line around a small soccer field. The field is {l} long and {w} wide. How long is the line?
      example: P = 11 + 9 + 11 + 9
    - asks: [p]
      cast: {who: person}
      quantities: {l: measure 8..45 foot, w: measure 6..30 foot}
      require: [l > w, l <= 4*w]
      text: >-
        {who} hangs lights all around a rectangular deck. The deck is {l} long and {w} wide. How long is the string of
        lights?
      example: P = 11 + 9 + 11 + 9
    - asks: [w]
      quantities: {l: measure 5..45 foot, w: measure 3..30 foot}
      require: [l > w, l <= 4*w]
      text: >-
        A fence around a rectangular garden is {p} long. The garden is {l} long. How wide is it?
      example: 2 × 17 + 2 × w = 50
    - asks: [w]
      cast: {who: person}
      quantities: {l: measure 5..30 inch, w: measure 4..24 inch, p: measure 10..200 inch}
      require: [l > w, l <= 4*w]
      text: >-
        {who} bends {p} of wire into a rectangle. The rectangle is {l} long. How wide is it?
      example: 2 × 17 + 2 × w = 50
    - asks: [l]
      quantities: {l: measure 5..30 inch, w: measure 4..24 inch, p: measure 10..200 inch}
      require: [l > w, l <= 4*w]
      text: >-
        It takes {p} of lace to go around a rectangular mat. The mat is {w} wide. How long is it?
      example: 2 × l + 2 × 8 = 50
    - asks: [l]
      quantities: {l: measure 5..45 foot, w: measure 3..30 foot}
      require: [l > w, l <= 4*w]
      text: >-
        A rope goes once around a rectangular play area. The rope is {p} long, and the area is {w} wide. How long is the
        play area?
      example: 2 × l + 2 × 8 = 50
    - asks: [p]
      equations: [a + b + c = p]
      quantities: {a: measure 3..30 foot, b: measure 3..30 foot, c: measure 3..30 foot}
      require: [a + b > c, a + c > b, b + c > a]
      text: >-
        A flower bed has three sides. They are {a}, {b}, and {c} long. How much edging goes all around it?
      example: P = 11 + 9 + 7
    - asks: [p]
      equations: [a + b + c = p]
      cast: {who: person}
      quantities: {p: measure 9..90 inch, a: measure 3..30 inch, b: measure 3..30 inch, c: measure 3..30 inch}
      require: [a + b > c, a + c > b, b + c > a]
      text: >-
        {who} sews trim around a flag with three sides. The sides measure {a}, {b}, and {c}. How much trim does
        {who.they} use?
      example: P = 11 + 9 + 7
    - asks: [c]
      equations: [a + b + c = p]
      cast: {who: person}
      quantities: {p: measure 9..90 inch, a: measure 3..30 inch, b: measure 3..30 inch, c: measure 3..30 inch}
      require: [a + b > c, a + c > b, b + c > a]
      text: >-
        {who} bends {p} of wire into a triangle. Two sides are {a} and {b} long. How long is the third side?
      example: 17 + 8 + n = 37
    - asks: [c]
      equations: [a + b + c = p]
      quantities: {a: measure 3..30 foot, b: measure 3..30 foot, c: measure 3..30 foot}
      require: [a + b > c, a + c > b, b + c > a]
      text: >-
        The distance around a triangular sail is {p}. Two sides measure {a} and {b}. How long is the third side?
      example: 17 + 8 + n = 37
    - asks: [p]
      equations: [4*a = p]
      quantities: {a: measure 3..20 foot}
      text: >-
        A square rabbit pen has sides {a} long. How much fence goes all around it?
      example: P = 4 × 9
    - asks: [a]
      equations: [4*a = p]
      quantities: {p: measure 9..90 inch, a: measure 4..20 inch}
      text: >-
        A square pillow has {p} of cord around its edge. How long is each side of the pillow?
      example: 4 × s = 32
    - asks: [a]
      equations: [4*a = p]
      cast: {who: person}
      quantities: {a: measure 4..20 foot}
      text: >-
        {who} uses {p} of tape to mark a square on the gym floor. How long is each side of the square?
      example: 4 × s = 32
