- id: rates-for-one
  situation: unit rate
  topic: ratio
  equations: [x = a/b]
  quantities: {b: count 2..12, a: money}
  stories:
    - asks: [x]
      cast: {who: person}
      quantities: {x: money 8..30}
      text: >-
        {who} earns {a} for {b} hours of work. How much does {who.they} earn per hour?
      example: 54 ÷ 6
    - asks: ["x:page per minute/pages per minute"]
      quantities: {a: count, x: number 8..65}
      text: >-
        A printer prints {a} pages in {b} minutes. How many pages does it print per minute?
      example: 54 ÷ 6
    - asks: [x]
      quantities: {b: count 4..12, x: money 1..4}
      text: >-
        A pack of {b} juice bottles costs {a}. What is the price per bottle?
      example: 17.5 ÷ 7
    - asks: ["x:student per bus/students per bus"]
      quantities: {a: count, x: count 25..60}
      text: >-
        A school puts {a} students on {b} buses, with the same number on each. How many students are there per bus?
      example: 250 ÷ 5
    - asks: [x]
      cast: {who: person}
      quantities: {b: measure 2..6 hour, a: measure 10..200 mile, x: speed 7..18 mile}
      text: >-
        {who} bikes {a} in {b}. What is {who.their} average speed?
      example: 54 ÷ 6
    - asks: ["x:gallon per minute/gallons per minute"]
      quantities: {a: number, x: number 2..40}
      units: us
      text: >-
        A pump moves {a} gallons of water in {b} minutes. How many gallons does it move per minute?
      example: 54 ÷ 6
    - asks: [x]
      quantities: {x: money 8..40}
      topic: soccer
      text: >-
        A soccer club pays {a} for {b} balls. What is the cost per ball?
      example: 54 ÷ 6
    - asks: [x]
      quantities: {b: measure 2..12 pound/pounds, x: money 1..7}
      units: us
      text: >-
        A bag with {b} of apples costs {a}. What is the price per pound?
      example: 27 ÷ 6

- id: ratios-scaled
  situation: proportion
  topic: ratio
  equations: [a/b = c/x]
  quantities: {a: count 2..9, b: count 3..15, c: count 4..120, x: count 4..200}
  stories:
    - asks: ["x:student/students"]
      quantities: {b: count 7..40, x: count 10..300}
      require: [c > a, b > 2*a]
      text: >-
        A field trip needs {a} adults for every {b} students. How many students can go with {c} adults?
      example: 3/10 = 9/x
    - asks: ["x:blue bead/blue beads"]
      require: [c > a]
      text: >-
        A necklace has {a} red beads for every {b} blue beads. It has {c} red beads. How many blue beads does it have?
      example: 3/10 = 9/x
    - asks: ["x:shot/shots"]
      require: [c > a, b > 2*a]
      topic: soccer
      text: >-
        A soccer team scores {a} goals for every {b} shots. At that rate, how many shots does it take to score {c}
        goals?
      example: 3/10 = 9/x
    - asks: ["x:ticket/tickets"]
      quantities: {b: count 3..120, x: count 4..900}
      require: [c > a, b > a]
      text: >-
        An arcade gives {b} tickets for every {a} games won. How many tickets does it give for {c} games won?
      example: 3/10 = 9/x
    - asks: ["x:tulip/tulips"]
      require: [c > a]
      text: >-
        A gardener plants {a} daffodils for every {b} tulips. How many tulips are planted with {c} daffodils?
      example: 3/10 = 9/x
    - asks: ["x:cat/cats"]
      quantities: {c: count 4..60, x: count 4..90}
      require: [c > a]
      text: >-
        At a shelter, the ratio of dogs to cats is {a} to {b}. There are {c} dogs. How many cats are there?
      example: 3/10 = 9/x
    - asks: ["x:page/pages"]
      cast: {who: person}
      quantities: {b: count 10..130, c: count 3..14, x: count 20..700}
      require: [c > a]
      text: >-
        {who} reads {b} pages every {a} days. At that rate, how many pages does {who.they} read in {c} days?
      example: 3/10 = 9/x
    - asks: [x]
      quantities: {b: money 1..200, x: money, u: number 1..12}
      require: [c > a]
      derived: {u: b/a}
      text: >-
        A print shop charges {b} for {a} posters. At that rate, what do {c} posters cost?
      example: 3/10 = 9/x
    - asks: [x]
      cast: {who: person}
      quantities: {a: count 2..30, b: money 16..400, c: count 3..40, x: money, u: number 8..25}
      require: [c > a]
      derived: {u: b/a}
      text: >-
        {who} earns {b} for {a} hours of work. At that rate, how much does {who.they} earn for {c} hours?
      example: 3/75 = 6/x
    - asks: ["x:mile/miles"]
      quantities: {a: count 2..12, b: number 30..500, c: count 3..20, x: number, u: number 15..45}
      require: [c > a]
      derived: {u: b/a}
      units: us
      text: >-
        A car goes {b} miles on {a} gallons of gas. At that rate, how far can it go on {c} gallons?
      example: 3/75 = 6/x

- id: percents-of-groups
  situation: percent of a number
  topic: percent
  equations: [t = p*w]
  quantities: {p: percent 0.05..0.95, w: count 20..500, t: count 2..500}
  stories:
    - asks: ["t:seat/seats"]
      quantities: {w: count 40..500}
      text: >-
        A theater has {w} seats, and {p} of them are taken. How many seats are taken?
      example: 50% of 124
    - asks: ["t:game/games"]
      quantities: {p: percent 0.2..0.9, w: count 20..60}
      topic: soccer
      text: >-
        A soccer team plays {w} games and wins {p} of them. How many games does it win?
      example: 25% of 28
    - asks: ["t:tree/trees"]
      text: >-
        An orchard has {w} trees, and {p} of them are pear trees. How many pear trees are there?
      example: 50% of 124
    - asks: ["t:student/students"]
      text: >-
        In a survey of {w} students, {p} chose pizza as their favorite lunch. How many students chose pizza?
      example: 50% of 124
    - asks: [t]
      cast: {who: person}
      quantities: {w: money 20..500, t: money}
      text: >-
        {who} earns {w} and puts {p} of it in the bank. How much does {who.they} put in the bank?
      example: 50% of 124
    - asks: ["t:page/pages"]
      cast: {who: person}
      quantities: {w: count 80..500}
      text: >-
        A book has {w} pages. {who} has read {p} of it. How many pages has {who.they} read?
      example: 50% of 124
    - asks: ["t:ticket/tickets"]
      quantities: {p: percent 1.05..1.6, w: count 100..900, t: count}
      text: >-
        A club hoped to sell {w} tickets. It sold {p} of that number. How many tickets did it sell?
      example: 150% of 800
    - asks: ["w:student/students"]
      require: [p <= 0.5]
      text: >-
        In one grade, {t} students play in the band. That is {p} of the grade. How many students are in the grade?
      example: 50% of x = 58
    - asks: ["w:space/spaces"]
      text: >-
        There are {t} cars in a parking lot, and they fill {p} of the spaces. How many spaces does the lot have?
      example: 50% of x = 58
    - asks: ["w:shot/shots"]
      quantities: {p: percent 0.1..0.45}
      require: [t <= 40, w <= 150]
      topic: soccer
      text: >-
        A soccer player scored on {p} of her shots this season. She scored {t} goals. How many shots did she take?
      example: 10% of x = 8

- id: powers-around-us
  situation: repeated multiplication
  topic: exponents
  equations: [x = b^n]
  quantities: {x: count}
  stories:
    - asks: ["x:musician/musicians"]
      equations: [x = s^2]
      quantities: {s: count 4..12}
      text: >-
        A marching band forms a square with {s} musicians along each side and no gaps. How many musicians are there?
      example: 10^2
    - asks: ["x:square/squares"]
      equations: [x = s^2]
      quantities: {s: count 4..15}
      text: >-
        A square game board has {s} small squares along each side. How many small squares does it have?
      example: 10^2
    - asks: ["x:tree/trees"]
      equations: [x = s^2]
      quantities: {s: count 4..15}
      text: >-
        An orchard is planted as a full square, with {s} trees along each side. How many trees are in the orchard?
      example: 10^2
    - asks: ["x:cube/cubes"]
      equations: [x = s^3]
      cast: {who: person}
      quantities: {s: count 3..9}
      text: >-
        {who} builds a solid cube from sugar cubes, with {s} along each edge. How many sugar cubes does {who.they} use?
      example: 8^3
    - asks: ["x:crate/crates"]
      equations: [x = s^3]
      quantities: {s: count 3..6}
      text: >-
        Cube-shaped crates are stacked into one large cube, {s} crates along each edge. How many crates are in the
        stack?
      example: 4^3
    - asks: ["x:layer/layers"]
      quantities: {b: count 2..2, n: count 3..7}
      text: >-
        Each time a sheet of paper is folded, the number of layers is multiplied by {b}. How many layers does one sheet
        have after {n} folds?
      example: 2^6
    - asks: ["x:twig/twigs"]
      cast: {who: person}
      quantities: {b: count 2..5, n: count 3..7}
      text: >-
        {who} draws a tree. In the first step, the trunk splits into {b} twigs. In each later step, every new twig
        splits the same way. How many new twigs are drawn in step {n}?
      example: 2^6
    - asks: ["x:way/ways"]
      quantities: {b: count 2..5, n: count 3..7}
      text: >-
        A quiz has {n} questions, and each has {b} choices. In how many different ways can all the questions be
        answered?
      example: 2^6
    - asks: ["x:point/points"]
      quantities: {b: count 2..5, n: count 3..7}
      text: >-
        The first level of a game is worth {b} points. Each level is worth {b} times as much as the one before. How much
        is level {n} worth?
      example: 2^6
    - asks: ["x:plant/plants"]
      equations: [x = s^2 + b]
      cast: {who: person}
      quantities: {s: count 4..15, b: count 3..9}
      text: >-
        {who} plants a full square of seedlings, {s} along each side. {who.they} puts {b} more in pots. How many plants
        are there in all?
      example: 10^2 + 9
    - asks: ["x:chocolate/chocolates"]
      equations: [x = s^2 - b]
      cast: {who: person}
      quantities: {s: count 4..8, b: count 3..9}
      text: >-
        A square box holds chocolates in full rows, {s} along each side. {who} eats {b} of them. How many chocolates are
        left?
      example: 6^2 - 7
    - asks: ["x:patch/patches"]
      equations: [x = b*s^2]
      cast: {who: person}
      quantities: {s: count 4..15, b: count 3..9}
      text: >-
        {who} sews {b} square quilts. Each has {s} patches along each side. How many patches does {who.they} use?
      example: 9 × 10^2
    - asks: ["x:brownie/brownies"]
      equations: [x = b*s^2]
      quantities: {s: count 4..7, b: count 3..9}
      text: >-
        A baker has {b} square pans of brownies. Each is cut with {s} brownies along each side. How many brownies are
        there?
      example: 7 × 6^2
    - asks: ["x:tile/tiles"]
      equations: [x = s^2 + t^2]
      cast: {who: person}
      quantities: {s: count 4..16, t: count 2..9}
      text: >-
        {who} makes two square mosaics. One has {s} tiles along each side, and the other has {t}. How many tiles does
        {who.they} use?
      example: 14^2 + 6^2
    - asks: [x]
      equations: [x = s^2 + t^2]
      quantities: {s: measure 8..40 foot, t: measure 3..20 foot, x: area 9..3000 foot}
      text: >-
        A square lawn has sides {s} long. A square flower bed beside it has sides {t} long. What area do they cover
        together?
      example: 14^2 + 6^2
    - asks: [x]
      equations: [x = s^2 - t^2]
      cast: {who: person}
      quantities: {s: measure 6..20 inch, t: measure 3..9 inch, x: area 9..400 inch}
      text: >-
        A square card has sides {s} long. {who} cuts out a square with sides {t} long. What area of card is left?
      example: 14^2 - 6^2
    - asks: [x]
      equations: [x = s^2 - t^2]
      quantities: {s: measure 8..20 foot, t: measure 3..9 foot, x: area 9..400 foot}
      text: >-
        A square room has sides {s} long. A square rug in it has sides {t} long. What area of the floor is not covered?
      example: 14^2 - 6^2
    - asks: ["x:lily pad/lily pads"]
      equations: [x = t*b^n]
      quantities: {t: count 2..9, b: count 2..2, n: count 3..7}
      text: >-
        A pond has {t} lily pads. Each week, the number is multiplied by {b}. How many lily pads are there after {n}
        weeks?
      example: 9 × 2^5
    - asks: [x]
      equations: [x = t*b^n]
      quantities: {t: money 2..9, b: count 2..2, n: count 3..7, x: money}
      text: >-
        A quiz show prize starts at {t}. Each right answer multiplies it by {b}. What is the prize after {n} right
        answers?
      example: 9 × 2^5
    - asks: ["x:block/blocks"]
      equations: [x = t*s^3]
      cast: {who: person}
      quantities: {s: count 3..6, t: count 2..9}
      text: >-
        {who} builds {t} solid cubes from small blocks. Each has {s} blocks along each edge. How many blocks does
        {who.they} use?
      example: 9 × 5^3
    - asks: ["x:seat/seats"]
      equations: [x = s^2 + t^2]
      quantities: {s: count 4..16, t: count 2..9}
      text: >-
        A hall has two square blocks of seats. One has {s} seats along each side, and the other has {t}. How many seats
        are in the hall?
      example: 14^2 + 6^2
    - asks: ["x:tile/tiles"]
      equations: [x = s^2 - t^2]
      quantities: {s: count 6..16, t: count 2..9}
      text: >-
        A square floor has {s} tiles along each side. A square of tiles, {t} along each side, is black. The rest are
        white. How many tiles are white?
      example: 14^2 - 6^2
    - asks: ["x:rabbit/rabbits"]
      equations: [x = t*b^n]
      quantities: {t: count 4..9, b: count 2..2, n: count 3..7}
      text: >-
        An island has {t} rabbits. Each year, there are {b:times} as many as the year before. How many rabbits are there
        after {n} years?
      example: 9 × 2^5
    - asks: [x]
      equations: [x = t*s^3]
      quantities: {s: measure 3..8 inch, t: count 2..9, x: volume 9..9000 inch}
      text: >-
        A chef freezes {t} cubes of ice for a display. Each has edges {s} long. What is the total volume of the ice?
      example: 9 × 5^3

- id: simple-limits
  situation: a limit
  topic: inequalities
  equations: [a*x = t]
  quantities: {x: count, t: count 15..300}
  stories:
    - asks: ["x:person/people"]
      equations: [x + b = t]
      quantities: {b: count 5..40, t: count 15..80}
      bound: at most
      text: >-
        A bus can carry at most {t} people. There are {b} on board. What is the greatest number of people who can still
        get on?
      example: x + 18 <= 50
    - asks: ["x:can/cans"]
      equations: [x + b = t]
      cast: {who: person}
      quantities: {b: count 5..40, t: count 15..80}
      bound: at least
      text: >-
        {who} wants to collect at least {t} cans and has {b} so far. What is the least number of cans that {who.they}
        still needs?
      example: x + 18 >= 50
    - asks: ["x:player/players"]
      equations: [x + b = t]
      quantities: {b: count 5..40, t: count 15..80}
      bound: at least
      topic: soccer
      text: >-
        A soccer camp needs at least {t} players. So far, {b} have signed up. What is the least number of players who
        must still sign up?
      example: x + 18 >= 50
    - asks: ["x:song/songs"]
      equations: [x + b = t]
      quantities: {b: count 5..40, t: count 15..80}
      bound: at most
      text: >-
        A playlist can have at most {t} songs. It has {b} now. What is the greatest number of songs that can be added?
      example: x + 18 <= 50
    - asks: ["x:box/boxes"]
      quantities: {a: count 3..15}
      bound: at most
      units: us
      text: >-
        A cart can carry at most {t} pounds. Each box weighs {a} pounds. What is the greatest number of boxes that it
        can carry?
      example: 9x <= 162
    - asks: ["x:day/days"]
      cast: {who: person}
      quantities: {a: count 3..15}
      bound: at least
      text: >-
        {who} wants to read at least {t} pages and reads {a} pages a day. What is the least number of days that this
        takes?
      example: 9x >= 162
    - asks: ["x:table/tables"]
      quantities: {a: count 4..12}
      bound: at least
      text: >-
        A hall must seat at least {t} guests. Each table seats {a}. What is the least number of tables needed?
      example: 9x >= 162
    - asks: ["x:ride/rides"]
      cast: {who: person}
      quantities: {a: count 2..8}
      bound: at most
      text: >-
        {who} can use at most {t} tickets at a fair. Each ride takes {a} tickets. What is the greatest number of rides
        that {who.they} can go on?
      example: 8x <= 180
    - asks: ["x:car/cars"]
      quantities: {t: money, a: money 4..15}
      bound: at least
      text: >-
        A club charges {a} to wash a car. It wants to raise at least {t}. What is the least number of cars that it must
        wash?
      example: 9x >= 162
    - asks: ["x:act/acts"]
      quantities: {a: count 3..15}
      bound: at most
      text: >-
        A talent show can last at most {t} minutes. Each act takes {a} minutes. What is the greatest number of acts that
        fit?
      example: 9x <= 162

- id: slanted-areas
  situation: area of a polygon
  topic: geometry
  equations: [a = 1/2*b*h, a = b*h/2]
  require: [b <= 4*h, h <= 3*b]
  quantities: {b: measure 4..25 foot, h: measure 3..15 foot, a: area 4..600 foot}
  stories:
    - asks: [a]
      require: [b <= 2*h]
      text: >-
        A sail is a triangle with a base of {b} and a height of {h}. How much cloth is in the sail?
      example: A = 1/2 × 16 × 9
    - asks: [a]
      quantities: {b: measure 4..10 foot, h: measure 3..7 foot}
      text: >-
        The front of a tent is a triangle. It is {b} wide at the ground and {h} tall. What is its area?
      example: A = 8 × 6 ÷ 2
    - asks: [a]
      text: >-
        A flower bed fills a corner of a yard. It is a right triangle with legs of {b} and {h}. What is its area?
      example: A = 1/2 × 16 × 9
    - asks: [a]
      cast: {who: person}
      quantities: {b: measure 4..25 inch, h: measure 3..15 inch, a: area 4..600 inch}
      text: >-
        {who} cuts a triangle of felt with a base of {b} and a height of {h}. How much felt is in the triangle?
      example: A = 1/2 × 16 × 9
    - asks: [a]
      quantities: {b: measure 12..30 foot}
      text: >-
        The top of a barn's end wall is a triangle with a base of {b} and a height of {h}. What area must be painted to
        cover it?
      example: A = 1/2 × 16 × 9
    - asks: [h]
      text: >-
        A triangular sail is made of {a} of cloth. Its base is {b} long. How tall is the sail?
      example: 1/2 × 18 × h = 81
    - asks: [a]
      equations: [a = b*h]
      quantities: {b: measure 7..10 foot, h: measure 12..20 foot}
      text: >-
        A parking space is a parallelogram with a base of {b} and a height of {h}. What is its area?
      example: A = 16 × 9
    - asks: [a]
      equations: [a = b*h]
      text: >-
        A garden is a parallelogram. Two opposite sides are each {b} long, and they are {h} apart. What is the area of
        the garden?
      example: A = 16 × 9
    - asks: [a]
      equations: [a = b*h]
      quantities: {b: measure 4..18 inch, h: measure 3..12 inch, a: area 4..600 inch}
      topic: soccer
      text: >-
        A soccer team's logo is a parallelogram with a base of {b} and a height of {h}. What area does the logo cover?
      example: A = 16 × 9
    - asks: [a]
      equations: [a = b*h]
      cast: {who: person}
      text: >-
        {who} paints a parallelogram on a playground. Its base is {b} and its height is {h}. What area does {who.they}
        paint?
      example: A = 16 × 9
    - asks: [h]
      equations: [a = b*h]
      text: >-
        A lawn is a parallelogram that covers {a}. Its base is {b} long. What is the height of the parallelogram?
      example: 18 × h = 162
    - asks: [a]
      equations: [a = (b + c)*h/2, a = 1/2*(b + c)*h]
      quantities: {c: measure 4..25 foot}
      text: >-
        A stage is a trapezoid. Its front edge is {c} long, and its parallel back edge is {b} long. They are {h} apart.
        What is its area?
      example: A = (4 + 12) × 10 ÷ 2
    - asks: [a]
      equations: [a = (b + c)*h/2, a = 1/2*(b + c)*h]
      quantities: {c: measure 4..25 foot}
      text: >-
        One face of a roof is a trapezoid with bases of {b} and {c} and a height of {h}. What area must be covered with
        shingles?
      example: A = (4 + 12) × 10 ÷ 2
    - asks: [h]
      equations: [a = (b + c)*h/2, a = 1/2*(b + c)*h]
      quantities: {b: measure 4..25 inch, h: measure 3..15 inch, c: measure 4..25 inch, a: area 4..600 inch}
      text: >-
        A sign is a trapezoid with bases of {b} and {c}. Its area is {a}. What is its height?
      example: 1/2 × (18 + 16) × h = 153

- id: surfaces-to-cover
  situation: surface area of a prism
  topic: geometry
  equations: [a = 2*(l*w + l*h + w*h)]
  quantities: {a: area 20..2000 inch}
  stories:
    - asks: [a]
      cast: {who: person}
      quantities: {l: measure 4..20 inch, w: measure 3..12 inch, h: measure 2..14 inch}
      text: >-
        {who} wraps a box that is {l} long, {w} wide, and {h} tall. How much paper covers it exactly, with no overlap?
      example: S = 2(7 × 6 + 7 × 3 + 6 × 3)
    - asks: [a]
      quantities: {l: measure 4..20 inch, w: measure 3..12 inch, h: measure 2..14 inch}
      text: >-
        A net folds into a closed box that measures {l} by {w} by {h}. What is the surface area of the box?
      example: S = 2(7 × 6 + 7 × 3 + 6 × 3)
    - asks: [a]
      quantities: {l: measure 4..8 foot, w: measure 2..5 foot, h: measure 2..5 foot, a: area 20..400 foot}
      text: >-
        A closed plywood crate is {l} long, {w} wide, and {h} high. What is its surface area?
      example: S = 2(6 × 4 + 6 × 5 + 4 × 5)
    - asks: [a]
      quantities: {l: measure 10..20 inch, w: measure 8..16 inch, h: measure 2..7 inch}
      text: >-
        A cushion is a rectangular prism {l} long, {w} wide, and {h} thick. How much fabric covers all of its faces?
      example: S = 2(14 × 10 + 14 × 5.5 + 10 × 5.5)
    - asks: [a]
      equations: [a = 6*s^2]
      cast: {who: person}
      quantities: {s: measure 2..16 inch}
      text: >-
        {who} covers every face of a cube with foil. Each edge is {s} long. What area does the foil cover?
      example: S = 6 × 7^2

- id: means-of-records
  situation: the mean
  topic: averages
  equations: [x = (a + b + c + d + e)/5]
  quantities: {a: count 4..45, b: count 4..45, x: number}
  stories:
    - asks: ["x:point/points"]
      equations: [x = (a + b + c)/3]
      cast: {who: person}
      quantities: {a: count 4..30, b: count 4..30, c: count 4..30}
      text: >-
        In three basketball games, {who} scores {a}, {b}, and {c} points. What is the mean number of points per game?
      example: (12 + 20 + 19)/3
    - asks: ["x:minute/minutes"]
      equations: [x = (a + b + c)/3]
      cast: {who: person}
      quantities: {a: count 4..30, b: count 4..30, c: count 4..30}
      text: >-
        On three mornings, {who} waits {a}, {b}, and {c} minutes for the bus. What is the mean waiting time?
      example: (12 + 20 + 19)/3
    - asks: ["x:year/years"]
      equations: [x = (a + b + c)/3]
      quantities: {a: count 4..30, b: count 4..30, c: count 4..30}
      text: >-
        Three cousins are {a}, {b}, and {c} years old. What is their mean age?
      example: (12 + 20 + 19)/3
    - asks: ["x:shot/shots"]
      equations: [x = (a + b + c + d)/4]
      quantities: {a: count 4..30, b: count 4..30, c: count 4..30, d: count 4..45}
      topic: soccer
      text: >-
        In four games, a soccer team takes {a}, {b}, {c}, and {d} shots. What is the mean number of shots per game?
      example: (21 + 20 + 17 + 14)/4
    - asks: ["x:bird/birds"]
      equations: [x = (a + b + c + d)/4]
      cast: {who: person}
      quantities: {a: count 4..30, b: count 4..30, c: count 4..30, d: count 4..45}
      text: >-
        On four walks, {who} counts {a}, {b}, {c}, and {d} birds. What is the mean number of birds per walk?
      example: (21 + 20 + 17 + 14)/4
    - asks: ["x:point/points"]
      equations: [x = (a + b + c + d)/4]
      cast: {who: person}
      quantities: {a: count 60..100, b: count 60..100, c: count 60..100, d: count 60..100}
      text: >-
        {who} bowls four games and scores {a}, {b}, {c}, and {d} points. What is the mean score?
      example: (92 + 94 + 70 + 84)/4
    - asks: ["x:sandwich/sandwiches"]
      equations: [x = (a + b + c + d)/4]
      quantities: {a: count 20..100, b: count 20..100, c: count 20..100, d: count 20..100}
      text: >-
        On four days, a cafe sells {a}, {b}, {c}, and {d} sandwiches. What is the mean number sold per day?
      example: (92 + 94 + 70 + 84)/4
    - asks: ["x:page/pages"]
      cast: {who: person}
      quantities: {c: count 4..45, d: count 4..45, e: count 4..45}
      text: >-
        On five evenings, {who} reads {a}, {b}, {c}, {d}, and {e} pages. What is the mean number of pages per evening?
      example: (36 + 38 + 14 + 28 + 44)/5
    - asks: ["x:book/books"]
      quantities: {c: count 4..45, d: count 4..45, e: count 4..45}
      text: >-
        Five classes donate {a}, {b}, {c}, {d}, and {e} books. What is the mean number of books per class?
      example: (36 + 38 + 14 + 28 + 44)/5
    - asks: ["x:minute/minutes"]
      quantities: {c: count 4..45, d: count 4..45, e: count 4..45}
      text: >-
        Five students take {a}, {b}, {c}, {d}, and {e} minutes to get to school. What is their mean travel time?
      example: (36 + 38 + 14 + 28 + 44)/5
    - asks: ["x:tomato/tomatoes"]
      quantities: {c: count 4..45, d: count 4..45, e: count 4..45}
      text: >-
        Five plants give {a}, {b}, {c}, {d}, and {e} tomatoes. What is the mean number of tomatoes per plant?
      example: (36 + 38 + 14 + 28 + 44)/5
    - asks: ["x:point/points"]
      equations: [(a + b + x)/3 = m]
      cast: {who: person}
      quantities: {x: count 4..45, m: count 4..45}
      text: >-
        {who} scored {a} and {b} points in two basketball games. How many points in the third game will make the mean
        exactly {m}?
      example: (16 + 24 + x)/3 = 19
    - asks: ["x:year/years"]
      equations: [(a + b + x)/3 = m]
      quantities: {x: count 4..45, m: count 4..45}
      text: >-
        The mean age of three cousins is {m}. Two of them are {a} and {b} years old. How old is the third?
      example: (16 + 24 + x)/3 = 19
    - asks: ["x:fish/fish"]
      equations: [(a + b + x)/3 = m]
      quantities: {x: count 4..45, m: count 4..45}
      text: >-
        Three tanks hold a mean of {m} fish. Two of the tanks hold {a} and {b} fish. How many fish are in the third
        tank?
      example: (16 + 24 + x)/3 = 19
    - asks: ["x:minute/minutes"]
      equations: [(a + b + c + x)/4 = m]
      cast: {who: person}
      quantities: {c: count 4..45, x: count 4..45, m: count 4..45}
      text: >-
        {who} practiced piano for {a}, {b}, and {c} minutes on three days. How long must {who.they} practice on the
        fourth day for a mean of {m} minutes?
      example: (20 + 21 + 9 + x)/4 = 16
    - asks: ["x:lap/laps"]
      equations: [(a + b + c + x)/4 = m]
      quantities: {c: count 4..45, x: count 4..45, m: count 4..45}
      text: >-
        Four swimmers swam a mean of {m} laps. Three of them swam {a}, {b}, and {c} laps. How many laps did the fourth
        swim?
      example: (20 + 21 + 9 + x)/4 = 16
    - asks: ["x:box/boxes"]
      equations: [(a + b + c + x)/4 = m]
      quantities: {c: count 4..45, x: count 4..45, m: count 4..45}
      text: >-
        Four scouts sold a mean of {m} boxes of cookies. Three of them sold {a}, {b}, and {c} boxes. How many boxes did
        the fourth sell?
      example: (20 + 21 + 9 + x)/4 = 16
