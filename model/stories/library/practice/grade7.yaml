- id: rates-of-fractions
  situation: unit rate
  topic: ratio
  equations: [x = a/b]
  quantities: {b: fraction 0.15..0.9 hour, a: fraction 0.1..5 gallon/gallons, x: fraction 0.5..6}
  stories:
    - asks: ["x:acre per hour/acres per hour"]
      quantities: {a: fraction 0.2..5 acre/acres, x: fraction 0.5..8}
      units: us
      text: >-
        A mower cuts {a} of grass in {b}. At that rate, how many acres does it cut per hour?
      example: 3/4 ÷ 1/6
    - asks: ["x:inch per hour/inches per hour"]
      quantities: {a: fraction 0.1..3 inch/inches, x: fraction 0.2..4}
      units: us
      text: >-
        In a storm, {a} of snow falls in {b}. At that rate, how many inches fall per hour?
      example: 5/6 ÷ 2/3
    - asks: [x]
      cast: {who: person}
      quantities: {a: fraction 0.2..5 mile, x: speed 2..6 mile}
      text: >-
        {who} paddles a kayak {a} in {b}. What is {who.their} average speed?
      example: 3/4 ÷ 1/6
    - asks: ["x:cup/cups"]
      cast: {who: person}
      quantities: {b: share, a: fraction 0.2..4 cup/cups}
      units: us
      text: >-
        {who} uses {a} of flour to make {b} of a batch of muffins. How many cups of flour does a whole batch take?
      example: 3/4 ÷ 1/6
    - asks: ["x:gallon per hour/gallons per hour"]
      quantities: {x: fraction 0.2..9}
      units: us
      text: >-
        A pipe leaks {a} of water in {b}. At that rate, how many gallons does it leak per hour?
      example: 3/4 ÷ 1/6
    - asks: ["x:pound per hour/pounds per hour"]
      cast: {who: person}
      quantities: {a: fraction 0.3..5 pound/pounds, x: fraction 1..12}
      units: us
      text: >-
        {who} picks {a} of blueberries in {b}. At that rate, how many pounds does {who.they} pick per hour?
      example: 3/4 ÷ 1/6
    - asks: ["x:foot per hour/feet per hour"]
      cast: {who: person}
      quantities: {a: fraction 0.1..2 foot/feet, x: fraction 0.3..2.5}
      units: us
      text: >-
        {who} knits {a} of a scarf in {b}. At that rate, how many feet does {who.they} knit per hour?
      example: 5/6 ÷ 2/3
    - asks: ["x:foot per minute/feet per minute"]
      quantities: {b: fraction 0.15..0.9 minute, a: fraction 0.1..5 foot/feet, x: fraction 0.5..9}
      units: us
      text: >-
        A caterpillar crawls {a} in {b}. At that rate, how many feet does it crawl per minute?
      example: 3/4 ÷ 1/6
    - asks: ["x:hour/hours"]
      quantities: {b: share, a: fraction 0.2..4 hour}
      topic: soccer
      text: >-
        A groundskeeper takes {a} to mow {b} of a soccer field. At that rate, how many hours does the whole field take?
      example: 3/4 ÷ 1/6
    - asks: ["x:ton per acre/tons per acre"]
      quantities: {b: fraction 0.15..0.9 acre/acres, a: fraction 0.2..5 ton/tons, x: fraction 1..7}
      units: us
      text: >-
        A farmer harvests {a} of hay from {b} of land. How many tons is that per acre?
      example: 3/4 ÷ 1/6
    - asks: ["x:gallon per hour/gallons per hour"]
      quantities: {x: fraction 0.5..9}
      units: us
      text: >-
        A boat's motor burns {a} of fuel in {b}. At that rate, how many gallons does it burn per hour?
      example: 3/4 ÷ 1/6
    - asks: ["x:page per hour/pages per hour"]
      cast: {who: person}
      quantities: {a: fraction 0.2..5 page/pages}
      text: >-
        {who} writes {a} of an essay in {b}. At that rate, how many pages does {who.they} write per hour?
      example: 3/4 ÷ 1/6

- id: prices-changed
  situation: a percent of a price
  topic: percent
  equations: [w + p*w = t]
  quantities: {w: money 20..130, p: percent 0.1..0.5, t: money}
  stories:
    - asks: [t]
      equations: [w - p*w = t]
      quantities: {w: money 30..130}
      topic: soccer
      text: >-
        Soccer cleats are priced at {w}. Club members get {p} off. How much does a member pay?
      example: 80 - 50% × 80
    - asks: [t]
      equations: [w - p*w = t]
      text: >-
        A concert ticket costs {w}. Students get a {p} discount. What does a student ticket cost?
      example: 80 - 50% × 80
    - asks: [t]
      equations: [w - p*w = t]
      cast: {who: person}
      text: >-
        {who} has a coupon for {p} off a backpack that costs {w}. How much does {who.they} pay with the coupon?
      example: 80 - 50% × 80
    - asks: [w]
      equations: [w - p*w = t]
      text: >-
        After a {p} discount, a pair of headphones costs {t}. What was the price before the discount?
      example: x - 30% × x = 56
    - asks: [w]
      equations: [w - p*w = t]
      cast: {who: person}
      text: >-
        {who} uses a {p} coupon and pays {t} for a jacket. What is the price without the coupon?
      example: x - 30% × x = 56
    - asks: [t]
      cast: {who: person}
      quantities: {w: money 18..70, p: percent 0.1..0.25}
      text: >-
        A haircut costs {w}. {who} adds a {p} tip. How much does {who.they} pay in all?
      example: 40 + 10% × 40
    - asks: [t]
      quantities: {p: percent 0.15..0.5}
      text: >-
        A shop pays {w} for a lamp and adds a {p} markup. What does the shop charge for the lamp?
      example: 80 + 50% × 80
    - asks: [t]
      cast: {who: person}
      quantities: {p: percent 0.04..0.09}
      text: >-
        {who} buys art supplies for {w}, plus {p} sales tax. What is the total?
      example: 80 + 6% × 80
    - asks: [t]
      quantities: {p: percent 0.1..0.25}
      text: >-
        A taxi fare is {w}. The passenger tips the driver {p}. How much does the ride cost with the tip?
      example: 40 + 10% × 40
    - asks: [w]
      quantities: {p: percent 0.15..0.5}
      text: >-
        A shop sells a helmet for {t}, after a {p} markup. How much did the shop pay for the helmet?
      example: x + 30% × x = 104
    - asks: [w]
      quantities: {p: percent 0.04..0.09}
      text: >-
        With {p} sales tax, a calculator costs {t}. What is its price before tax?
      example: x + 5% × x = 84
    - asks: [w]
      cast: {who: person}
      quantities: {p: percent 0.05..0.2}
      text: >-
        A ticket website adds a {p} service fee. {who} pays {t} in all for one ticket. What is the price without the
        fee?
      example: x + 5% × x = 84
    - asks: [t]
      equations: [p*w = t]
      cast: {who: person}
      quantities: {p: percent 0.1..0.25}
      text: >-
        A pizza order costs {w}. {who} tips the driver {p}. How much is the tip?
      example: 10% × 40

- id: interest-earned
  situation: simple interest
  topic: interest
  equations: [i = p*r*t]
  quantities: {p: money 200..10000, r: percent 0.02..0.08, t: measure 2..10 year, i: money}
  stories:
    - asks: [i]
      cast: {who: person}
      rounding: cent
      text: >-
        {who} buys a savings bond for {p}. It pays {r} simple interest per year. How much interest does it pay over {t}?
      example: I = 1400 × 5% × 2
    - asks: [i]
      quantities: {p: money 1500..10000}
      rounding: cent
      text: >-
        A college student borrows {p} at {r} simple interest per year and repays it after {t}. How much interest does
        the student pay?
      example: I = 7500 × 6% × 2
    - asks: [i]
      quantities: {p: money 600..10000}
      rounding: cent
      topic: soccer
      text: >-
        A soccer club borrows {p} for new goals. The loan charges {r} simple interest per year. How much interest is due
        after {t}?
      example: I = 1400 × 5% × 2
    - asks: [i]
      cast: {who: person}
      quantities: {p: money 200..2000}
      rounding: cent
      text: >-
        {who} wins {p} in a contest and invests it at {r} simple interest per year. How much interest does it earn in
        {t}?
      example: I = 1400 × 5% × 2
    - asks: [i]
      quantities: {p: money 200..3000}
      rounding: cent
      text: >-
        A family takes a loan of {p} for new furniture, at {r} simple interest per year. How much interest does it pay
        over {t}?
      example: I = 1400 × 5% × 2
    - asks: [i]
      rounding: cent
      text: >-
        A certificate of deposit pays {r} simple interest per year for {t}. How much interest does a deposit of {p}
        earn?
      example: I = 1400 × 5% × 2
    - asks: [i]
      quantities: {p: money 1000..10000}
      rounding: cent
      text: >-
        A farmer borrows {p} to repair a barn. The bank charges {r} simple interest per year. What is the interest for
        {t}?
      example: I = 1400 × 5% × 2
    - asks: [i]
      cast: {who: person}
      quantities: {p: money 200..2000}
      rounding: cent
      text: >-
        {who} lends {p} to a cousin for {t}. They agree on {r} simple interest per year. How much interest does {who}
        receive?
      example: I = 1400 × 5% × 2
    - asks: [p]
      text: >-
        A baker pays {i} in simple interest on a loan over {t}. The rate is {r} per year. How much did the baker borrow?
      example: 280 = p × 5% × 2
    - asks: [p]
      cast: {who: person}
      text: >-
        A bond pays {r} simple interest per year. How much must {who} invest to earn {i} in interest in {t}?
      example: 280 = p × 5% × 2
    - asks: [r]
      text: >-
        A family borrows {p} for {t} and pays {i} in simple interest. What is the yearly interest rate, as a percent?
      example: 280 = 2800 × r × 2
    - asks: [r]
      text: >-
        A bond that costs {p} pays {i} in simple interest over {t}. What is its yearly rate, as a percent?
      example: 280 = 2800 × r × 2
    - asks: [t]
      text: >-
        A shop borrows {p} at {r} simple interest per year. It pays {i} in interest. For how many years did it have the
        loan?
      example: 280 = 2800 × 5% × t
    - asks: [t]
      text: >-
        A scholarship fund invests {p} at {r} simple interest per year. How many years does it take to earn {i}?
      example: 280 = 2800 × 5% × t
    - asks: [i]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      text: >-
        A musician borrows {p} for an instrument, at {r} simple interest per year. What is the total amount owed after
        {t}?
      example: A = 1450(1 + 5% × 2)
    - asks: [i]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      cast: {who: person}
      text: >-
        {who} invests {p} in a bond that pays {r} simple interest per year. What is the total value, with interest,
        after {t}?
      example: A = 1450(1 + 5% × 2)
    - asks: [t]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      text: >-
        A loan of {p} charges {r} simple interest per year. After how many years is the total amount owed {i}?
      example: 2800 + 2800 × 5% × t = 3080
    - asks: [t]
      equations: [i = p*(1 + r*t), i = p + p*r*t]
      cast: {who: person}
      text: >-
        {who} invests {p} in a bond at {r} simple interest per year. In how many years will the bond and its interest be
        worth {i}?
      example: 2800 + 2800 × 5% × t = 3080
    - asks: [p]
      cast: {who: person}
      text: >-
        {who}'s grandmother receives {i} in simple interest from a savings plan over {t}. The plan pays {r} per year.
        How much did she put in?
      example: 280 = p × 5% × 2
    - asks: [r]
      topic: soccer
      text: >-
        A soccer club keeps {p} in the bank for {t} and earns {i} in simple interest. What yearly rate does the bank
        pay, as a percent?
      example: 280 = 2800 × r × 2
    - asks: [t]
      text: >-
        A driver borrows {p} for car repairs, at {r} simple interest per year. The interest comes to {i}. How many years
        does the loan last?
      example: 280 = 2800 × 5% × t
    - asks: [p]
      text: >-
        A theater group repays a loan after {t}, along with {i} in interest. The loan charged {r} simple interest per
        year. What was the principal?
      example: 280 = p × 5% × 2

- id: limits-with-a-start
  situation: a limit
  topic: inequalities
  equations: [a*x + b = t]
  quantities: {x: count 2..60, b: money 5..45, t: money}
  stories:
    - asks: ["x:ride/rides"]
      cast: {who: person}
      quantities: {a: money 2..7, b: money 5..25}
      bound: at most
      text: >-
        A fair charges {b} to enter and {a} for each ride. {who} can spend at most {t}. What is the greatest number of
        rides that {who.they} can take?
      example: 4.5x + 14 <= 50
    - asks: ["x:ball/balls"]
      quantities: {a: money 8..20}
      bound: at most
      topic: soccer
      text: >-
        A soccer coach can spend at most {t}. The coach buys a pump for {b} and some balls for {a} each. What is the
        greatest number of balls that the coach can buy?
      example: 9x + 5 <= 95
    - asks: ["x:car/cars"]
      quantities: {a: money 4..15}
      bound: at least
      topic: soccer
      text: >-
        A soccer team has {b} and earns {a} for each car that it washes. It needs at least {t}. What is the least number
        of cars that it must wash?
      example: 9x + 5 >= 95
    - asks: ["x:page/pages"]
      cast: {who: person}
      quantities: {a: count 5..20, b: count 5..45, t: count}
      bound: at least
      text: >-
        {who} must collect at least {t} signatures and has {b} so far. Each new page holds {a} signatures. What is the
        least number of new pages that {who.they} needs?
      example: 9x + 5 >= 95
    - asks: ["x:box/boxes"]
      quantities: {a: count 4..20, b: count 15..45, t: count}
      bound: at most
      units: us
      text: >-
        A cart and its load may weigh at most {t} pounds. The cart weighs {b} pounds, and each box weighs {a} pounds.
        What is the greatest number of boxes that it can carry?
      example: 8x + 38 <= 130

- id: scale-models
  situation: scale
  topic: ratio
  equations: [a/b = c/x]
  require: [a != c, b > a]
  quantities: {a: number 1..4 inch/inches, b: number 2..50 foot/feet, c: number 2..20 inch/inches}
  stories:
    - asks: [x]
      quantities: {x: number 15..90 foot/feet}
      units: us
      text: >-
        A model boat is built at a scale of {a} to {b}. The model is {c} long. How long is the real boat?
      example: 1/20 = 3/x
    - asks: [x]
      quantities: {x: number 60..900 foot/feet}
      units: us
      text: >-
        An architect's model uses a scale of {a} to {b}. A tower in the model is {c} tall. How tall is the real tower?
      example: 1/20 = 3/x
    - asks: [x]
      cast: {who: person}
      quantities: {x: number 10..100 foot/feet}
      units: us
      text: >-
        {who} draws a garden at a scale of {a} to {b}. A path is {c} long in the drawing. How long is the real path?
      example: 1/20 = 3/x
    - asks: [x]
      quantities: {x: number 25..240 foot/feet}
      units: us
      text: >-
        A model airplane has a scale of {a} to {b}. Its wingspan is {c}. What is the wingspan of the real airplane?
      example: 1/20 = 3/x
    - asks: [x]
      quantities: {x: number 10..45 foot/feet}
      units: us
      text: >-
        A museum poster shows a dinosaur at a scale of {a} to {b}. The dinosaur is {c} long on the poster. How long was
        the real dinosaur?
      example: 3/10 = 6/x
    - asks: [x]
      cast: {who: person}
      quantities: {b: number 2..50 mile/miles, x: number 10..500 mile/miles}
      units: us
      text: >-
        On a road map, {a} stands for {b}. {who} measures a route as {c} long. How long is the real route?
      example: 1/20 = 3/x
    - asks: [x]
      quantities: {b: number 2..50 yard/yards, x: number 50..130 yard/yards}
      topic: soccer
      units: us
      text: >-
        A soccer coach draws the field at a scale of {a} to {b}. The drawing is {c} long. How long is the real field?
      example: 1/20 = 3/x
    - asks: [x]
      quantities:
        a: number 1..4 centimeter/centimeters
        b: number 2..50 meter/meters
        c: number 2..20 centimeter/centimeters
        x: number 20..600 meter/meters
      units: metric
      text: >-
        A drawing of a bridge has a scale of {a} to {b}. The bridge is {c} long in the drawing. How long is the real
        bridge?
      example: 1/20 = 3/x
    - asks: [x]
      quantities:
        a: number 1..4 centimeter/centimeters
        b: number 2..50 meter/meters
        c: number 2..20 centimeter/centimeters
        x: number 30..600 meter/meters
      units: metric
      text: >-
        A zoo map has a scale of {a} to {b}. The lions and the seals are {c} apart on the map. What is the real distance
        between them?
      example: 1/20 = 3/x
    - asks: [x]
      quantities:
        a: number 1..4 centimeter/centimeters
        b: number 2..50 kilometer/kilometers
        c: number 2..20 centimeter/centimeters
        x: number 8..500 kilometer/kilometers
      units: metric
      text: >-
        In an atlas, the scale is {a} to {b}. A lake is {c} long on the page. How long is the real lake?
      example: 1/20 = 3/x
    - asks: [x]
      quantities:
        a: number 1..4 centimeter/centimeters
        b: number 2..50 meter/meters
        c: number 2..20 centimeter/centimeters
        x: number 12..50 meter/meters
      units: metric
      text: >-
        A blueprint of a school uses a scale of {a} to {b}. The gym is {c} long on the blueprint. How long is the real
        gym?
      example: 3/10 = 6/x
    - asks: [x]
      quantities:
        a: number 1..4 centimeter/centimeters
        b: number 2..50 meter/meters
        c: number 2..20 centimeter/centimeters
        x: number 20..110 meter/meters
      units: metric
      text: >-
        A model rocket is made at a scale of {a} to {b}. The model is {c} tall. How tall is the real rocket?
      example: 1/20 = 3/x
    - asks: [x]
      quantities:
        a: number 1..4 centimeter/centimeters
        b: number 2..10 kilometer/kilometers
        c: number 2..20 centimeter/centimeters
        x: number 5..45 kilometer/kilometers
      units: metric
      text: >-
        A park map has a scale of {a} to {b}. A bike trail is {c} long on the map. How long is the real trail?
      example: 3/10 = 6/x

- id: circles-around-us
  situation: circles
  topic: geometry
  equations: [c = p*d]
  quantities: {p: pi}
  stories:
    - asks: [c]
      equations: [c = 2*p*r]
      quantities: {r: measure 3..12 inch, c: measure 6..200 inch}
      text: >-
        The minute hand of a clock is {r} long. How far does its tip travel around the circle in one hour? {p}
      example: C = 2 × 3.14 × 9
    - asks: [c]
      equations: [c = 2*p*r]
      quantities: {r: measure 6..10 yard, c: measure 6..200 yard}
      topic: soccer
      text: >-
        The center circle of a soccer field has a radius of {r}. How long is the line around it? {p}
      example: C = 2 × 3.14 × 9
    - asks: [r]
      equations: [c = 2*p*r]
      quantities: {r: measure 5..20 foot, c: measure 6..200 foot}
      text: >-
        A horse on a carousel travels {c} once around a circle. What is the radius of the circle? {p}
      example: 2 × 3.14 × r = 56.52
    - asks: [c]
      quantities: {d: measure 6..40 foot, c: measure 6..200 foot}
      text: >-
        A round garden is {d} across. How much edging is needed to go around it? {p}
      example: C = 3.14 × 18
    - asks: [c]
      cast: {who: person}
      quantities: {d: measure 6..24 inch, c: measure 6..200 inch}
      text: >-
        {who} glues ribbon around the rim of a drum that is {d} across. How much ribbon does {who.they} need? {p}
      example: C = 3.14 × 18
    - asks: [d]
      quantities: {d: measure 6..40 inch, c: measure 6..200 inch}
      text: >-
        A tape measure around a round tree trunk reads {c}. What is the diameter of the trunk? {p}
      example: 3.14 × d = 56.52
    - asks: [d]
      quantities: {d: measure 6..40 foot, c: measure 6..200 foot}
      text: >-
        A fence around a circular pond is {c} long. What is the diameter of the fenced circle? {p}
      example: 3.14 × d = 56.52
    - asks: [a]
      equations: [a = p*r^2]
      quantities: {r: measure 6..20 foot, a: area 9..3000 foot}
      text: >-
        A goat is tied to a stake in an open field by a rope {r} long. What area of grass can it reach? {p}
      example: A = 3.14 × 9^2
    - asks: [a]
      equations: [a = p*r^2]
      quantities: {r: measure 8..20 mile, a: area 9..3000 mile}
      text: >-
        A radio signal reaches {r} in every direction from a tower. What area does it cover? {p}
      example: A = 3.14 × 9^2
    - asks: [a]
      equations: [a = p*(d/2)^2]
      quantities: {d: measure 8..19 inch, a: area 9..3000 inch}
      text: >-
        A round pizza has a diameter of {d}. What is its area? {p}
      example: A = 3.14 × (38/2)^2
    - asks: [a]
      equations: [a = p*(d/2)^2]
      quantities: {d: measure 7..25 foot, a: area 9..3000 foot}
      text: >-
        A round swimming pool has a diameter of {d}. What is the area of a cover that fits it exactly? {p}
      example: A = 3.14 × (19/2)^2
    - asks: [a]
      equations: [a = 1/2*p*r^2]
      quantities: {r: measure 6..20 foot, a: area 9..3000 foot}
      text: >-
        A stage is a half circle with a radius of {r}. What is the area of the stage? {p}
      example: A = 1/2 × 3.14 × 9^2

- id: angles-in-things
  situation: angles that add up
  topic: geometry
  equations: [x + a = 90]
  quantities: {x: count}
  stories:
    - asks: [x]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A diagonal board splits the right angle at the corner of a gate into two angles. One measures {a}. What is the
        measure of the other?
      example: x + 72 = 90
    - asks: [x]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      topic: soccer
      text: >-
        A soccer player takes a corner kick. The ball's path splits the right angle at the corner, and makes an angle of
        {a} with the goal line. What angle does it make with the sideline?
      example: x + 72 = 90
    - asks: [x]
      equations: [x + a = 180]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A pole leans on level ground. On one side, it makes an angle of {a} with the ground. What angle does it make on
        the opposite side?
      example: x + 121 = 180
    - asks: [x]
      equations: [x + a = 180]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        The blades of a pair of scissors cross like two straight lines. One angle at the crossing measures {a}. What is
        the measure of an angle next to it?
      example: x + 121 = 180
    - asks: [x]
      equations: [x + a + b = 360]
      quantities:
        a: measure 10..170 degree/degrees
        b: measure 10..170 degree/degrees
        x: measure 10..170 degree/degrees
      text: >-
        Three roads meet at one point. Two of the angles between them measure {a} and {b}. What is the measure of the
        third angle?
      example: x + 142 + 129 = 360
    - asks: [x]
      equations: [x + a + b = 180]
      quantities:
        a: measure 10..170 degree/degrees
        b: measure 10..170 degree/degrees
        x: measure 10..170 degree/degrees
      text: >-
        Two beams meet a straight ceiling at the same point, making three angles side by side. Two measure {a} and {b}.
        What is the measure of the third?
      example: x + 72 + 49 = 180
    - asks: [x]
      equations: [x + k*x = 90]
      cast: {who: person}
      quantities: {x: measure 10..170 degree/degrees, k: count 2..9}
      text: >-
        {who} cuts the right angle at the corner of a tile into two angles. One is {k:times} as large as the other. What
        is the measure of the smaller angle?
      example: x + 8x = 90
    - asks: [x]
      equations: [x + k*x = 180]
      quantities: {x: measure 10..170 degree/degrees, k: count 2..9}
      text: >-
        A side street meets a straight avenue and makes two angles. One is {k:times} as large as the other. What is the
        measure of the smaller angle?
      example: x + 8x = 180
    - asks: [x]
      equations: [x + x + a = 90]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A crease splits the square corner of a sheet of paper into two angles. One is {a} larger than the other. What is
        the measure of the smaller angle?
      example: x + (x + 36) = 90
    - asks: [x]
      equations: [x + x + a = 180]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A branch grows from a straight trunk, making one angle above it and one below. One is {a} larger than the other.
        What is the measure of the smaller angle?
      example: x + (x + 36) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b = 180]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A ramp rises from level ground. The angles on its two sides form a straight line, and measure
        ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: (6x + 12) + (3x + 96) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b = 180]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A railroad track crosses a straight road. Two adjacent angles at the crossing measure ({j:coefficient}{x:letter}
        + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: (6x + 12) + (3x + 96) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b = 90]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A path leaves the corner of a rectangular park and splits the corner into two angles. They measure
        ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: (4x + 7) + (3x + 13) = 90
    - asks: [x]
      equations: [j*x + a + k*x + b = 90]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        Two pieces of a picture frame join to form a right angle. Their ends are cut at ({j:coefficient}{x:letter} +
        {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: (4x + 7) + (3x + 13) = 90
    - asks: [x]
      equations: [j*x + a = k*x + b]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        The two straight legs of a folding table cross. The vertical angles above and below the crossing measure
        ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: 6x + 12 = 3x + 36
    - asks: [x]
      equations: [j*x + a = k*x + b]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        Two straight runways cross at an airport. Two opposite angles at the crossing measure ({j:coefficient}{x:letter}
        + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: 6x + 12 = 3x + 36
    - asks: [x]
      equations: [j*x - a + k*x + b = 180]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x - a, v: k*x + b}
      text: >-
        A gate is part of a straight fence. When it is open, it makes angles of ({j:coefficient}{x:letter} - {a})° and
        ({k:coefficient}{x:letter} + {b})° with the line of the fence. What is the value of {x:letter}?
      example: (6x - 12) + (3x + 120) = 180
    - asks: [x]
      equations: [j*x - a = k*x + b]
      quantities: {a: count 1..150, b: count 1..150, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x - a, v: k*x + b}
      text: >-
        Two straight boards cross to brace a barn door. A pair of vertical angles between them measure
        ({j:coefficient}{x:letter} - {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: 6x - 13 = 3x + 53
    - asks: [x]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A flagpole stands at a right angle to the ground. A strut from its foot makes an angle of {a} with the ground.
        What angle does the strut make with the pole?
      example: x + 72 = 90
    - asks: [x]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A beam of light leaves the square corner of a room. It makes an angle of {a} with one wall. What angle does it
        make with the other wall?
      example: x + 72 = 90
    - asks: [x]
      equations: [x + a = 180]
      quantities: {a: measure 10..170 degree/degrees, x: measure 10..170 degree/degrees}
      text: >-
        A door in a straight wall is open at an angle of {a}. What is the angle between the door and the wall on its
        other side?
      example: x + 121 = 180
    - asks: [x]
      equations: [x + a + b = 360]
      quantities:
        a: measure 10..170 degree/degrees
        b: measure 10..170 degree/degrees
        x: measure 10..170 degree/degrees
      text: >-
        A round pie is cut from its center into three pieces. Two of the pieces have angles of {a} and {b}. What is the
        angle of the third piece?
      example: x + 142 + 129 = 360
    - asks: [x]
      equations: [j*x + b = 180]
      quantities: {b: count 1..170, j: count 2..9, u: number 10..170}
      derived: {u: j*x}
      text: >-
        A driveway meets a straight curb. The two angles between them measure ({j:coefficient}{x:letter})° and {b}°.
        What is the value of {x:letter}?
      example: 5x + 75 = 180
    - asks: [x]
      equations: [j*x + b = 180]
      quantities: {b: count 1..170, j: count 2..9, u: number 10..170}
      derived: {u: j*x}
      text: >-
        A lever rises from a flat base, making angles of {b}° on the left and ({j:coefficient}{x:letter})° on the right.
        What is the value of {x:letter}?
      example: 5x + 75 = 180
    - asks: [x]
      equations: [j*x + b = 90]
      quantities: {b: count 1..170, j: count 2..9, u: number 10..170}
      derived: {u: j*x}
      text: >-
        A string from the corner of a rectangular garden splits that corner into angles of ({j:coefficient}{x:letter})°
        and {b}°. What is the value of {x:letter}?
      example: 4x + 34 = 90
    - asks: [x]
      equations: [j*x + a = b]
      quantities: {a: count 1..170, b: count 1..170, j: count 2..9, u: number 10..170}
      derived: {u: j*x + a}
      text: >-
        Two straight searchlight beams cross. One angle at the crossing is {b}°, and the angle opposite it is
        ({j:coefficient}{x:letter} + {a})°. What is the value of {x:letter}?
      example: 5x + 6 = 111
    - asks: [x]
      equations: [j*x - a = b]
      quantities: {a: count 1..170, b: count 1..170, j: count 2..9, u: number 10..170}
      derived: {u: j*x - a}
      text: >-
        Two straight ski tracks cross in the snow. They form vertical angles of ({j:coefficient}{x:letter} - {a})° and
        {b}°. What is the value of {x:letter}?
      example: 5x - 6 = 99
    - asks: [x]
      equations: [j*x + a + k*x + b = 180]
      quantities: {a: count 1..170, b: count 1..170, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        A wiper blade stops partway across a half circle. The angles on its two sides are ({j:coefficient}{x:letter} +
        {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: (6x + 12) + (3x + 96) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b = 90]
      quantities: {a: count 1..170, b: count 1..170, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        The two acute angles at the corner of a quilt block together make a right angle. They measure
        ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: (4x + 7) + (3x + 13) = 90
    - asks: [x]
      equations: [j*x - a = k*x + b]
      quantities: {a: count 1..170, b: count 1..170, k: count 2..9, j: count 2..9, u: number 10..170, v: number 10..170}
      derived: {u: j*x - a, v: k*x + b}
      text: >-
        The two straight sticks of a kite cross. Opposite angles between them measure ({j:coefficient}{x:letter} - {a})°
        and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: 6x - 13 = 3x + 53

- id: chances
  situation: probability
  topic: probability
  equations: [x = a/(a + b + c)]
  quantities: {a: count 2..20, x: share}
  stories:
    - asks: [x]
      equations: [x = a/(a + b)]
      quantities: {b: count 2..20}
      text: >-
        A club has {a} sixth graders and {b} seventh graders. One member is chosen at random. What is the probability
        that it is a sixth grader?
      example: P = 8/(8 + 9)
    - asks: [x]
      equations: [x = a/(a + b)]
      cast: {who: person}
      quantities: {b: count 2..20}
      text: >-
        A cooler holds {a} bottles of juice and {b} bottles of water. {who} takes one without looking. What is the
        probability that it is juice?
      example: P = 8/(8 + 9)
    - asks: [x]
      equations: [x = a/(a + b)]
      quantities: {b: count 2..20}
      topic: soccer
      text: >-
        A soccer coach has {a} yellow vests and {b} green vests, and hands out one at random. What is the probability
        that it is yellow?
      example: P = 8/(8 + 9)
    - asks: [x]
      equations: [x = a/n]
      quantities: {n: count 8..40}
      text: >-
        A playlist has {n} songs, and {a} of them are jazz. One song is played at random. What is the probability that
        it is jazz?
      example: P = 5/20
    - asks: [x]
      equations: [x = a/n]
      cast: {who: person}
      quantities: {n: count 8..40}
      text: >-
        There are {n} rubber ducks in a carnival pond, and {a} of them win a prize. {who} picks one at random. What is
        the probability of winning?
      example: P = 5/20
    - asks: [x]
      equations: [x = a/n]
      cast: {who: person}
      quantities: {n: count 8..40}
      text: >-
        A deck has {n} cards, and {a} of them are wild cards. {who} draws one at random. What is the probability that it
        is a wild card?
      example: P = 5/20
    - asks: [x]
      equations: [x = 1 - a]
      quantities: {a: number 0.6..0.95, x: number}
      text: >-
        The probability that a bus arrives on time is {a}. What is the probability that it does not arrive on time?
      example: P = 1 - 0.7
    - asks: [x]
      equations: [x = 1 - a]
      quantities: {a: number 0.05..0.5, x: number}
      text: >-
        The probability of winning a ring toss game is {a}. What is the probability of not winning?
      example: P = 1 - 0.3
    - asks: [x]
      cast: {who: person}
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A drawer holds {a} black pens, {b} blue pens, and {c} red pens. {who} takes one at random. What is the
        probability that it is black?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      cast: {who: person}
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A shelf has {a} mysteries, {b} biographies, and {c} comic books. {who} picks one at random. What is the
        probability that it is a mystery?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A box has {a} plain bagels, {b} onion bagels, and {c} raisin bagels. One is taken at random. What is the
        probability that it is plain?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A band has {a} drummers, {b} flute players, and {c} trumpet players. One is picked at random. What is the
        probability that it is a drummer?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A tank has {a} goldfish, {b} guppies, and {c} minnows. A net catches one at random. What is the probability that
        it is a goldfish?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      equations: [x = a*b]
      cast: {who: person}
      quantities: {a: share, b: share}
      text: >-
        {who} picks one shirt and one cap at random. The probability of a blue shirt is {a}, and the probability of a
        blue cap is {b}. What is the probability that both are blue?
      example: P = 2/3 × 3/4
    - asks: [x]
      equations: [x = a*b]
      cast: {who: person}
      quantities: {a: share, b: share}
      text: >-
        {who} draws one marble from each of two bags. The probability of green is {a} for the first bag and {b} for the
        second. What is the probability that both are green?
      example: P = 2/3 × 3/4
    - asks: [x]
      equations: [x = a*b]
      cast: {who: person}
      quantities: {a: share, b: share}
      text: >-
        The probability that {who}'s bus is late is {a}. Independently, the probability that the train is late is {b}.
        What is the probability that both are late?
      example: P = 2/3 × 3/4
    - asks: [x]
      equations: [x = a*b]
      cast: {who: person}
      quantities: {a: share, b: share}
      text: >-
        {who} plays two independent carnival games. The probability of winning is {a} for the first and {b} for the
        second. What is the probability of winning both?
      example: P = 2/3 × 3/4
    - asks: [x]
      equations: [a + b + x = 1]
      quantities: {a: number 0.05..0.6, b: number 0.05..0.6, x: number 0.05..0.8}
      topic: soccer
      text: >-
        A soccer team can win, tie, or lose its next game. The probability of a win is {a}, and the probability of a tie
        is {b}. What is the probability of a loss?
      example: 0.36 + 0.45 + p = 1
    - asks: [x]
      equations: [a + b + x = 1]
      quantities: {a: number 0.05..0.6, b: number 0.05..0.6, x: number 0.05..0.8}
      text: >-
        A prize machine gives a sticker, a ring, or a ball. The probability of a sticker is {a}, and the probability of
        a ring is {b}. What is the probability of a ball?
      example: 0.36 + 0.45 + p = 1
    - asks: [x]
      equations: [a + b + x = 1]
      quantities: {a: number 0.05..0.6, b: number 0.05..0.6, x: number 0.05..0.8}
      text: >-
        Each student at a school walks, bikes, or rides the bus. For a student chosen at random, the probability of
        walking is {a}, and of biking is {b}. What is the probability of riding the bus?
      example: 0.36 + 0.45 + p = 1
    - asks: [x]
      equations: [x = a/(a + b)]
      cast: {who: person}
      quantities: {b: count 2..20}
      text: >-
        A basket holds {a} hard-boiled eggs and {b} raw eggs. They look alike, and {who} picks one at random. What is
        the probability that it is hard-boiled?
      example: P = 8/(8 + 9)
    - asks: [x]
      equations: [x = a/(a + b)]
      cast: {who: person}
      quantities: {b: count 2..20}
      text: >-
        A jar has {a} mint candies and {b} lemon candies. {who} takes one without looking. What is the probability that
        it is a mint?
      example: P = 8/(8 + 9)
    - asks: [x]
      equations: [x = a/n]
      quantities: {n: count 8..40}
      text: >-
        A teacher puts the names of {n} students in a hat. Of these students, {a} are left-handed. What is the
        probability that a name drawn at random belongs to one of them?
      example: P = 5/20
    - asks: [x]
      equations: [x = a/n]
      quantities: {n: count 8..40}
      text: >-
        A key ring has {n} keys, and {a} of them open the gym. One key is tried at random. What is the probability that
        it opens the gym?
      example: P = 5/20
    - asks: [x]
      quantities: {b: count 2..20, c: count 2..20}
      topic: soccer
      text: >-
        A soccer team has {a} defenders, {b} midfielders, and {c} forwards. One of them is chosen at random as captain.
        What is the probability that it is a defender?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A seed packet has {a} seeds for white flowers, {b} for pink, and {c} for purple. One seed is planted at random.
        What is the probability of a white flower?
      example: P = 8/(8 + 9 + 4)
    - asks: [x]
      cast: {who: person}
      quantities: {b: count 2..20, c: count 2..20}
      text: >-
        A bin has {a} basketballs, {b} volleyballs, and {c} kickballs. {who} takes one at random. What is the
        probability that it is a basketball?
      example: P = 8/(8 + 9 + 4)

- id: expected-results
  situation: probability
  topic: probability
  equations: [x = p*n]
  quantities: {n: count 40..800, x: count}
  stories:
    - asks: ["x:free throw/free throws"]
      cast: {who: person}
      quantities: {p: number 0.4..0.9}
      text: >-
        The probability that {who} makes a free throw is {p}. How many of the next {n} free throws should {who.they}
        expect to make?
      example: 5/6 × 60
    - asks: ["x:customer/customers"]
      quantities: {p: number 0.05..0.95}
      text: >-
        The probability that a customer at a cafe orders a drink is {p}. How many of the next {n} customers can be
        expected to order one?
      example: 5/6 × 60
    - asks: ["x:box/boxes"]
      quantities: {p: number 0.05..0.45}
      text: >-
        The probability that a cereal box holds a prize is {p}. How many of {n} boxes can be expected to hold a prize?
      example: 1/4 × 180
    - asks: ["x:flight/flights"]
      quantities: {p: number 0.6..0.95}
      text: >-
        The probability that a flight leaves on time is {p}. How many of {n} flights can be expected to leave on time?
      example: 5/6 × 60
