- id: times-as-much
  situation: times as many
  topic: arithmetic
  equations: [k*a = t, t/k = a]
  quantities: {k: count 2..9, a: count 2..60, t: count}
  stories:
    - asks: ["t:page/pages"]
      equations: [k*a = t]
      cast: {who: person}
      text: >-
        {who} read {a} pages on Monday. On Saturday, {who.they} read {k} times as many pages. How many pages did
        {who.they} read on Saturday?
      example: 5 × 10
    - asks: ["t:goal/goals"]
      equations: [k*a = t]
      cast: {who: person}
      quantities: {a: count 2..12, t: count 4..50}
      topic: soccer
      text: >-
        {who} scored {a} goals this soccer season. The whole team scored {k} times as many. How many goals did the team
        score?
      example: 5 × 10
    - asks: ["t:fish/fish"]
      equations: [k*a = t]
      text: >-
        A small tank has {a} fish. A large tank has {k} times as many. How many fish are in the large tank?
      example: 5 × 10
    - asks: ["t:year/years"]
      equations: [k*a = t]
      cast: {who: person}
      quantities: {a: count 4..12, t: count 28..80}
      text: >-
        {who} is {a} years old. A neighbor is {k} times as old. How old is the neighbor?
      example: 5 × 10
    - asks: ["t:point/points"]
      equations: [k*a = t]
      cast: {who: person, friend: person}
      text: >-
        {who} scores {a} points in a game. {friend} scores {k} times as many. How many points does {friend} score?
      example: 5 × 10
    - asks: ["t:bird/birds"]
      equations: [k*a = t]
      cast: {who: person}
      text: >-
        {who} counts {a} birds in the park. At the lake, {who.they} counts {k} times as many. How many birds does
        {who.they} count at the lake?
      example: 5 × 10
    - asks: ["t:floor/floors"]
      equations: [k*a = t]
      quantities: {a: count 2..12, t: count 6..70}
      text: >-
        An apartment building has {a} floors. An office tower has {k} times as many. How many floors does the tower
        have?
      example: 5 × 10
    - asks: ["a:can/cans"]
      cast: {who: person}
      text: >-
        A class collects {t} cans. That is {k} times as many as {who} collects. How many cans does {who} collect?
      example: 9 × n = 108
    - asks: ["a:seat/seats"]
      quantities: {a: count 12..50}
      text: >-
        A ferry has {t} seats. That is {k} times as many seats as a bus has. How many seats does the bus have?
      example: 9 × n = 108
    - asks: ["a:step/steps"]
      text: >-
        A lighthouse has {t} steps. That is {k} times as many steps as a lookout tower has. How many steps does the
        tower have?
      example: 9 × n = 108
    - asks: ["a:fan/fans"]
      topic: soccer
      text: >-
        A soccer final draws {t} fans. That is {k} times as many as came to the first game. How many fans came to the
        first game?
      example: 9 × n = 108
    - asks: ["a:piece/pieces"]
      quantities: {a: count 12..60}
      text: >-
        A large puzzle has {t} pieces. It has {k} times as many pieces as a small puzzle. How many pieces does the small
        puzzle have?
      example: 9 × n = 108
    - asks: ["a:apple/apples"]
      text: >-
        An old tree gives {t} apples. That is {k} times as many as a young tree gives. How many apples does the young
        tree give?
      example: 9 × n = 108
    - asks: ["a:jump/jumps"]
      cast: {who: person, friend: person}
      text: >-
        {who} makes {t} jumps with a jump rope. That is {k} times as many as {friend} makes. How many jumps does
        {friend} make?
      example: 9 × n = 108

- id: same-part-of-a-whole
  situation: equivalent fractions
  topic: fractions
  equations: [a/b = c/d]
  require: [a < b, b != d]
  quantities: {a: count 1..11, b: count 2..12, c: count 1..99, d: count 4..12}
  stories:
    - asks: ["c:square/squares"]
      cast: {who: person}
      text: >-
        A chocolate bar has {d} equal squares. {who} eats {a}/{b} of the bar. How many squares does {who.they} eat?
      example: 1/3 = n/12
    - asks: ["c:plot/plots"]
      text: >-
        A garden is split into {d} equal plots. Beans grow in {a}/{b} of the garden. How many plots have beans?
      example: 1/3 = n/12
    - asks: ["c:square/squares"]
      cast: {who: person}
      quantities: {d: count 8..100}
      text: >-
        A grid has {d} equal squares. {who} shades {a}/{b} of the grid. How many squares does {who.they} shade?
      example: 1/3 = n/12
    - asks: ["c:section/sections"]
      cast: {who: person}
      text: >-
        A trail is marked in {d} equal sections. {who} has hiked {a}/{b} of the trail. How many sections has {who.they}
        hiked?
      example: 1/3 = n/12
    - asks: ["c:patch/patches"]
      quantities: {d: count 8..100}
      text: >-
        A quilt is made of {d} equal patches, and {a}/{b} of the quilt is blue. How many patches are blue?
      example: 1/3 = n/12
    - asks: ["c:pane/panes"]
      cast: {who: person}
      text: >-
        A window has {d} equal panes. {who} has washed {a}/{b} of the window. How many panes has {who.they} washed?
      example: 1/3 = n/12
    - asks: ["c:strip/strips"]
      topic: soccer
      text: >-
        A soccer field is mowed in {d} equal strips. So far, {a}/{b} of the field is mowed. How many strips are mowed?
      example: 1/3 = n/12
    - asks: ["c:piece/pieces"]
      cast: {who: person, friend: person}
      text: >-
        {who} eats {a}/{b} of a melon. {friend} cuts a melon of the same size into {d} equal pieces. How many pieces
        must {friend} eat to match {who}?
      example: 1/3 = n/12
    - asks: ["c:part/parts"]
      cast: {who: person}
      text: >-
        A spinner has {d} equal parts. {who} wants {a}/{b} of the spinner to be red. How many parts should {who.they}
        color red?
      example: 1/3 = n/12
    - asks: ["c:tile/tiles"]
      quantities: {d: count 8..100}
      text: >-
        A floor has {d} equal tiles. A rug covers exactly {a}/{b} of the floor. How many tiles does the rug cover?
      example: 1/3 = n/12
    - asks: ["c:part/parts"]
      cast: {who: person}
      quantities: {folds: count 2..6}
      derived: {folds: d/b}
      text: >-
        {who} folds a paper strip into {b} equal parts and shades {a}. Then {who.they} folds it again to make {d} equal
        parts. How many of these are shaded?
      example: 1/3 = n/12
    - asks: ["c:piece/pieces"]
      text: >-
        A pan of cornbread is cut into {d} equal pieces. A family eats {a}/{b} of it. How many pieces does the family
        eat?
      example: 1/3 = n/12
    - asks: ["d:slice/slices"]
      cast: {who: person}
      quantities: {c: count 2..99}
      text: >-
        {who} eats {c} equal slices of an orange. That is {a}/{b} of the orange. How many slices did the whole orange
        have?
      example: 3/5 = 6/n
    - asks: ["d:section/sections"]
      cast: {who: person}
      quantities: {c: count 2..99}
      text: >-
        A fence has sections of equal length. {who} paints {c} sections, which is {a}/{b} of the fence. How many
        sections does the fence have?
      example: 3/5 = 6/n
    - asks: ["d:lap/laps"]
      cast: {who: person}
      quantities: {c: count 2..99}
      text: >-
        {who} has run {c} laps of a race. That is {a}/{b} of the race. How many laps are in the whole race?
      example: 3/5 = 6/n
    - asks: ["d:square/squares"]
      quantities: {c: count 2..99, d: count 8..100}
      text: >-
        A game board is made of equal squares. The {c} green squares cover {a}/{b} of the board. How many squares does
        the board have?
      example: 3/5 = 6/n
    - asks: ["d:stripe/stripes"]
      quantities: {c: count 2..99}
      text: >-
        A flag has equal stripes. The {c} yellow stripes make up {a}/{b} of the flag. How many stripes does the flag
        have?
      example: 3/5 = 6/n
    - asks: ["d:piece/pieces"]
      cast: {who: person}
      quantities: {c: count 2..99}
      text: >-
        A ribbon is cut into equal pieces. {who} uses {c} pieces, which is {a}/{b} of the ribbon. Into how many pieces
        was the ribbon cut?
      example: 3/5 = 6/n
    - asks: ["d:row/rows"]
      quantities: {c: count 2..99}
      text: >-
        A field has rows of equal size. Corn fills {c} rows, which is {a}/{b} of the field. How many rows does the field
        have?
      example: 3/5 = 6/n

- id: turns-and-openings
  situation: adding angles
  topic: geometry
  equations: [a + b = t]
  quantities: {a: integer 10..170 degree/degrees, b: integer 10..170 degree/degrees}
  stories:
    - asks: [t]
      cast: {who: person}
      quantities: {t: integer 30..130 degree/degrees}
      text: >-
        A door is open {a}. {who} pushes it open another {b}. How many degrees is the door open now?
      example: 50 + 45
    - asks: [t]
      quantities: {t: integer 20..175 degree/degrees}
      text: >-
        A sprinkler turns {a} and pauses. Then it turns {b} more in the same direction. How many degrees does it turn in
        all?
      example: 50 + 45
    - asks: [t]
      cast: {who: person}
      quantities: {t: integer 20..175 degree/degrees}
      text: >-
        {who} lays two tiles side by side with their corners touching. The corners measure {a} and {b}. What angle do
        they make together?
      example: 50 + 45
    - asks: [t]
      quantities: {t: integer 20..175 degree/degrees}
      text: >-
        A robot turns {a} to the left. Then it turns {b} more to the left. How many degrees has it turned in all?
      example: 50 + 45
    - asks: [t]
      quantities:
        a: integer 20..70 degree/degrees
        b: integer 20..70 degree/degrees
        t: integer 20..175 degree/degrees
      text: >-
        Two slices of pizza lie side by side. Their tips have angles of {a} and {b}. What angle do the tips make
        together?
      example: 50 + 45
    - asks: [b]
      quantities: {t: integer 20..175 degree/degrees}
      text: >-
        A paper fan is open {a}. How many more degrees must it open to make an angle of {t}?
      example: 50 + n = 95
    - asks: [b]
      cast: {who: person}
      quantities: {t: integer 80..140 degree/degrees}
      text: >-
        A laptop is open {a}. {who} opens it wider, to {t}. By how many degrees does the screen move?
      example: 50 + n = 95
    - asks: [b]
      quantities: {t: integer 20..175 degree/degrees}
      text: >-
        A camera must turn {t} to face a gate. It has turned {a} so far. How many more degrees must it turn?
      example: 50 + n = 95
    - asks: [b]
      cast: {who: person}
      quantities: {t: integer 20..175 degree/degrees}
      text: >-
        {who} cuts a paper corner of {t} into two angles. One angle measures {a}. What does the other angle measure?
      example: 50 + n = 95
    - asks: [b]
      equations: [a + b = 90]
      topic: soccer
      text: >-
        A chalk line splits the square corner of a soccer field into two angles. One measures {a}. What does the other
        measure?
      example: 50 + n = 90
    - asks: [b]
      equations: [a + b = 90]
      cast: {who: person}
      text: >-
        {who} cuts through the square corner of a board, making two angles. One is {a}. What is the other angle?
      example: 50 + n = 90
    - asks: [b]
      equations: [a + b = 180]
      text: >-
        A book is open {a}. How many more degrees must it open to lie flat, in a straight angle?
      example: 50 + n = 180
    - asks: [b]
      equations: [a + b = 180]
      text: >-
        A skater wants to make a half turn. The skater has turned {a} so far. How many more degrees are needed?
      example: 50 + n = 180
    - asks: [c]
      equations: [a + b + c = 180]
      quantities: {c: integer 10..170 degree/degrees}
      text: >-
        A window is a half circle made of three wedges of glass. Two wedges have angles of {a} and {b}. What is the
        angle of the third wedge?
      example: 52 + 81 + n = 180
    - asks: [c]
      equations: [a + b + c = 180]
      quantities: {c: integer 10..170 degree/degrees}
      text: >-
        A gate swings through a half turn in three pushes. The first push moves it {a}, and the second moves it {b}. How
        far does the third push move it?
      example: 52 + 81 + n = 180
    - asks: [c]
      equations: [a + b + c = 90]
      quantities: {c: integer 10..170 degree/degrees}
      text: >-
        A drawbridge rises through a right angle in three stages. It rises {a} and then {b}. How many degrees does it
        rise in the last stage?
      example: 30 + 34 + n = 90
    - asks: [c]
      equations: [a + b + c = 90]
      quantities: {c: integer 10..170 degree/degrees}
      text: >-
        The square corner of a quilt is made of three pieces. Two have angles of {a} and {b}. What is the angle of the
        third piece?
      example: 30 + 34 + n = 90
    - asks: [c]
      equations: [a + b + c = 360]
      quantities: {c: integer 10..170 degree/degrees}
      text: >-
        A round spinner is split into three sections from its center. Two have angles of {a} and {b}. What is the angle
        of the third section?
      example: 149 + 129 + n = 360
    - asks: [c]
      equations: [a + b + c = 360]
      quantities: {c: integer 10..170 degree/degrees}
      text: >-
        A Ferris wheel turns {a} and stops. Then it turns {b} more. How many more degrees will complete one full turn?
      example: 149 + 129 + n = 360

- id: fractions-repeated
  situation: equal groups
  topic: fractions
  equations: [n*a = t]
  quantities: {n: count 2..12, t: fraction 0.2..12 mile}
  stories:
    - asks: [t]
      cast: {who: person}
      quantities: {a: fraction 0.2..0.9 mile}
      text: >-
        {who} walks {a} to school each morning. How far does {who.they} walk in {n} mornings?
      example: 8 × 1/5
    - asks: [t]
      quantities: {a: fraction 0.1..0.9 pound, t: fraction 0.2..12 pound}
      text: >-
        A cook makes {n} meat pies. Each pie takes {a} of meat. How much meat does the cook need?
      example: 8 × 1/5
    - asks: [t]
      cast: {who: person}
      quantities: {a: fraction 0.1..0.9 inch, t: fraction 0.2..12 inch}
      text: >-
        {who} stacks {n} books. Each book is {a} thick. How tall is the stack?
      example: 8 × 1/5
    - asks: [t]
      quantities: {a: fraction 0.1..0.9 mile}
      text: >-
        A relay team has {n} runners. Each runner runs {a}. How long is the whole race?
      example: 8 × 1/5
    - asks: [t]
      cast: {who: person}
      quantities: {a: fraction 0.1..0.9 gallon, t: fraction 0.2..12 gallon}
      text: >-
        {who} waters {n} plants. Each plant gets {a} of water. How much water does {who.they} use?
      example: 8 × 1/5
    - asks: [t]
      quantities: {a: fraction 0.25..0.9 hour, t: fraction 0.2..12 hour}
      topic: soccer
      text: >-
        A soccer tournament has {n} games. Each game lasts {a}. How many hours of soccer is that?
      example: 4 × 7/8

- id: money-at-stands
  situation: buying
  topic: money
  equations: [a + b = t]
  quantities: {t: money}
  stories:
    - asks: [t]
      cast: {who: person}
      quantities: {a: money 3..13, b: money 1..5}
      text: >-
        {who} buys a sandwich for {a} and a drink for {b}. How much does the lunch cost?
      example: 8.5 + 1.25
    - asks: [t]
      quantities: {a: money 1..13, b: money 1..13}
      text: >-
        A bake sale makes {a} on muffins and {b} on cookies. How much does it make in all?
      example: 8.5 + 1.25
    - asks: [t]
      cast: {who: person}
      quantities: {a: money 1..13, b: money 1..13}
      text: >-
        {who} finds {a} in a piggy bank and {b} in a wallet. How much money is that altogether?
      example: 8.5 + 1.25
    - asks: [t]
      equations: [m - a = t]
      cast: {who: person}
      quantities: {a: money 1..13, m: money 5..50}
      text: >-
        A gift card has {m} on it. {who} uses it to buy a book for {a}. How much is left on the card?
      example: 9.75 - 1.25
    - asks: [t]
      equations: [m - a = t]
      cast: {who: person}
      quantities: {a: money 1..13, m: money 5..50}
      text: >-
        {who} brings {m} to a fair and spends {a} on rides. How much money does {who.they} have left?
      example: 9.75 - 1.25
    - asks: [t]
      equations: [m - a = t]
      cast: {who: person, friend: person}
      quantities: {a: money 1..13, m: money 5..50}
      text: >-
        {who} has {m}, and {friend} has {a}. How much more money does {who} have?
      example: 9.75 - 1.25
    - asks: [t]
      equations: [m - (a + b) = t]
      cast: {who: person}
      quantities: {a: money 1..13, b: money 1..13, m: money 5..50}
      text: >-
        {who} brings {m} to a book fair. {who.they} buys a book for {a} and a poster for {b}. How much money is left?
      example: 20 - (6.9 + 5.25)
    - asks: [t]
      equations: [m - (a + b) = t]
      quantities: {a: money 1..13, b: money 1..13, m: money 5..50}
      text: >-
        A class has {m} for a party. It spends {a} on juice and {b} on napkins. How much money is left?
      example: 20 - (6.9 + 5.25)
    - asks: [t]
      equations: [m - n*b = t]
      cast: {who: person}
      quantities: {b: money 1..13, m: money 5..50, n: count 2..6}
      text: >-
        {who} has {m} and buys {n} bus tickets for {b} each. How much money does {who.they} have left?
      example: 20 - 3 × 5.25
    - asks: [t]
      equations: [m - n*b = t]
      quantities: {b: money 1..13, m: money 5..50, n: count 2..6}
      topic: soccer
      text: >-
        A soccer coach has {m}. The coach buys {n} bags of oranges for {b} each. How much money is left?
      example: 20 - 3 × 5.25
    - asks: [t]
      equations: [n*b + a = t]
      cast: {who: person}
      quantities: {a: money 1..13, b: money 1..13, n: count 2..6}
      text: >-
        Bowling costs {b} for each game, and renting shoes costs {a}. {who} rents shoes and plays {n} games. How much
        does {who.they} pay?
      example: 3 × 5.25 + 6.9
    - asks: [t]
      equations: [n*b + a = t]
      cast: {who: person}
      quantities: {a: money 1..13, b: money 1..13, n: count 2..6}
      text: >-
        {who} buys {n} packs of seeds for {b} each and a flowerpot for {a}. What is the total cost?
      example: 3 × 5.25 + 6.9
    - asks: [t]
      equations: [m + a - b = t]
      cast: {who: person}
      quantities: {a: money 1..13, b: money 1..13, m: money 5..50}
      text: >-
        {who} has {m} in a savings jar. {who.they} adds {a} and later takes out {b}. How much money is in the jar now?
      example: 20 + 6.9 - 5.25

- id: remainders-in-the-story
  situation: division with a remainder
  topic: arithmetic
  equations: [x = a/b]
  unknowns: [x]
  remainder: [a, b]
  quantities: {a: count 10..1300, b: count 3..9, x: number}
  stories:
    - asks: ["x:page/pages", "x:photo/photos"]
      cast: {who: person}
      quantities: {a: count 10..600}
      labels: [filled, left over]
      text: >-
        {who} has {a} photos for an album. Each page holds {b} photos. How many pages can {who.they} fill, and how many
        photos are left over?
      example: 39 ÷ 7
    - asks: ["x:bouquet/bouquets", "x:rose/roses"]
      labels: [made, left over]
      text: >-
        A florist has {a} roses. Each bouquet takes {b} roses. How many bouquets can be made, and how many roses are
        left over?
      example: 39 ÷ 7
    - asks: ["x:bag/bags", "x:roll/rolls"]
      labels: [filled, left over]
      text: >-
        A bakery bakes {a} rolls and puts {b} in each bag. How many bags does it fill, and how many rolls are left over?
      example: 39 ÷ 7
    - asks: ["x:prize/prizes", "x:ticket/tickets"]
      cast: {who: person}
      quantities: {a: count 10..400}
      labels: [bought, left over]
      text: >-
        {who} wins {a} tickets at a fair. Each prize costs {b} tickets. How many prizes can {who.they} get, and how many
        tickets are left over?
      example: 39 ÷ 7
    - asks: ["x:pencil/pencils", "x:pencil/pencils"]
      quantities: {a: count 60..1300}
      labels: [each class, left over]
      text: >-
        A school shares {a} pencils equally among {b} classes, giving each as many as it can. How many does each class
        get, and how many are left over?
      example: 139 ÷ 6
    - asks: ["x:basket/baskets", "x:peach/peaches"]
      labels: [filled, left over]
      text: >-
        A farmer picks {a} peaches. Each basket holds {b} peaches. How many baskets can be filled, and how many peaches
        are left over?
      example: 39 ÷ 7
    - asks: ["x:pack/packs", "x:battery/batteries"]
      quantities: {a: count 40..1300}
      labels: [full, left over]
      text: >-
        A machine seals {a} batteries in packs of {b}. How many full packs does it make, and how many batteries are left
        over?
      example: 139 ÷ 6
