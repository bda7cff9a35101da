# Frames on the topic of counting; the stories are model-written.

- id: farm-heads-and-legs
  text: >-
    [A farmer keeps only {birds} and {beasts}|There are {birds} and {beasts} in a field|On a farm, {who.name} sees some {birds} and {beasts}].
    [Together they have {n} heads and {t} legs|The {n} animals have {t} legs in all|A count of the animals shows {t} legs and {n} heads].
    [How many {birds} and how many {beasts} are there?|Find the number of {birds} and the number of {beasts}.]
  equations: "x + y = {n}; 2*x + 4*y = {t}"
  words:
    who: people
    birds: [chickens, ducks, geese, turkeys]
    beasts: [cows, pigs, goats, rabbits, horses]
  numbers: {x: [2..20, 2..80], y: [2..20, 2..60], n: x + y, t: 2*x + 4*y}
  require: [x >= 2, y >= 2]
  whole: [x, y, n, t]
  unknowns: {x: "number of {birds}", y: "number of {beasts}"}
  asks: [x, y]
  units: {x: "{birds}", y: "{beasts}"}

- id: legs-one-unknown
  text: >-
    [{who.name} counts {n} animals at a {place}, all of them {kind.first} or {kind.second}|A {place} has {n} animals, which are all {kind.first} or {kind.second}].
    [They have {t} legs altogether|The total number of legs is {t}].
    [How many {kind.first} are there?|Find the number of {kind.first}.|How many of the animals are {kind.first}?]
  equations: "{kind.a}*x + {kind.b}*({n} - x) = {t}"
  words:
    who: people
    place: [farm, petting zoo, ranch]
    kind:
      - {first: hens, second: goats, a: 2, b: 4}
      - {first: ducks, second: ponies, a: 2, b: 4}
      - {first: pigs, second: chickens, a: 4, b: 2}
      - {first: rabbits, second: geese, a: 4, b: 2}
  numbers: {x: 2..50, n: 5..100, rest: n - x, t: "{kind.a}*x + {kind.b}*rest"}
  whole: [x, n, t, rest]
  unknowns: {x: "number of {kind.first}"}
  asks: [x]
  units: {x: "{kind.first}"}

- id: vehicles-and-wheels
  text: >-
    [A {kind.place} has {n} {kind.first} and {kind.second} in all|At a {kind.place}, {who.name} counts a total of {n} {kind.first} and {kind.second}].
    [Together they have {t} wheels|There are {t} wheels on them altogether].
    [How many {kind.first} and how many {kind.second} are there?|Find the number of {kind.first} and the number of {kind.second}.]
  equations: "x + y = {n}; {kind.a}*x + {kind.b}*y = {t}"
  words:
    who: people
    kind:
      - {place: bike shop, first: bicycles, second: tricycles, a: 2, b: 3}
      - {place: playground, first: tricycles, second: bicycles, a: 3, b: 2}
      - {place: parking lot, first: cars, second: motorcycles, a: 4, b: 2}
      - {place: toy store, first: tricycles, second: wagons, a: 3, b: 4}
  numbers: {x: 2..50, y: 2..40, n: x + y, t: "{kind.a}*x + {kind.b}*y"}
  whole: [x, y, n, t]
  unknowns: {x: "number of {kind.first}", y: "number of {kind.second}"}
  asks: [x, y]
  units: {x: "{kind.first}", y: "{kind.second}"}

- id: baskets-two-and-three
  text: >-
    [In a basketball {game}, {who.name}'s team made {n} baskets for a total of {t} points|{who.name}'s team scored {t} points on {n} baskets in a basketball {game}].
    [Each basket was worth either {a} or {b} points|Some baskets were worth {a} points and the rest were worth {b} points].
    [How many baskets worth {a} points and how many worth {b} points did the team make?|Find the number of baskets worth {a} points and the number worth {b} points.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    who: people
    game: [game, tournament, final]
  numbers: {a: [2, 2, 3], b: 5 - a, x: 2..35, y: 2..20, n: x + y, t: a*x + b*y}
  require: [a >= 2, a <= 3, b >= 2, b <= 3, a != b]
  whole: [x, y, a, b, n, t]
  unknowns: {x: number of baskets of the first kind, y: number of baskets of the second kind}
  asks: [x, y]
  units: {x: baskets, y: baskets}

- id: test-two-question-values
  text: >-
    [A {subject} test has {n} questions and is worth {t} points|{who.name} takes a {subject} test with {n} questions worth a total of {t} points].
    [Each {first} question is worth {a} points, and each {second} question is worth {b} points. There are no other questions|It has only {first} questions, worth {a} points each, and {second} questions, worth {b} points each].
    [How many {first} questions and how many {second} questions are there?|Find the number of {first} questions and the number of {second} questions.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    who: people
    subject: [science, history, reading, geography]
    first: [multiple-choice, matching, vocabulary]
    second: [short-answer, essay, written]
  numbers: {x: 2..35, y: 2..25, a: 1..6, b: 2..12, n: x + y, t: a*x + b*y}
  require: [a < b]
  whole: [x, y, n]
  unknowns: {x: "number of {first} questions", y: "number of {second} questions"}
  asks: [x, y]
  units: {x: questions, y: questions}

- id: quiz-right-and-wrong
  text: >-
    [In a {quiz}, a right answer earns {a} points and a wrong answer loses {b} points|A {quiz} gives {a} points for each right answer and takes away {b} points for each wrong one].
    [{who.name} answered {n} questions and scored {t} points|After answering {n} questions, {who.name} had {t} points].
    [How many answers were right, and how many were wrong?|Find the number of right answers and the number of wrong answers.]
  equations: "x + y = {n}; {a}*x - {b}*y = {t}"
  words:
    who: people
    quiz: [quiz, math contest, trivia game, science contest]
  numbers: {x: 3..45, y: 1..20, a: 2..10, b: 1..5, n: x + y, t: a*x - b*y}
  whole: [x, y, n]
  unknowns: {x: number of right answers, y: number of wrong answers}
  asks: [x, y]
  units: {x: answers, y: answers}

- id: contest-right-answers
  text: >-
    [{who.name} answers all {n} questions in a {quiz} and scores {t} points|In a {quiz}, {who.name} gets {t} points after answering {n} questions].
    [Each correct answer is worth {a} points, and each incorrect answer costs {b} points|Players gain {a} points for a correct answer and lose {b} points for an incorrect one].
    [How many questions does {who.they} answer correctly?|Find the number of correct answers.]
  equations: "{a}*x - {b}*({n} - x) = {t}"
  words:
    who: people
    quiz: [quiz show, history contest, trivia game, school competition]
  numbers: {x: 3..50, n: 5..60, wrong: n - x, a: 2..10, b: 1..5, t: a*x - b*wrong}
  whole: [x, n, wrong]
  unknowns: {x: number of correct answers}
  asks: [x]
  units: {x: questions}

- id: buses-and-vans
  text: >-
    [A school uses {n} vehicles, all buses or vans, to take {t} {riders} to a {place}|For a trip to a {place}, {t} {riders} ride in a total of {n} buses and vans].
    [Each bus carries {a} {riders} and each van carries {b}|Every vehicle is full, with {a} {riders} on each bus and {b} in each van].
    [How many buses and how many vans are used?|Find the number of buses and the number of vans.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    riders: [students, children, passengers]
    place: [museum, zoo, concert, camp]
  numbers: {x: 1..12, y: 1..15, a: 18..60, b: 5..15, n: x + y, t: a*x + b*y}
  require: [a > b, a >= 12, a <= 90, b >= 4, b <= 20]
  whole: [x, y, a, b, n, t]
  unknowns: {x: number of buses, y: number of vans}
  asks: [x, y]
  units: {x: buses, y: vans}

- id: tables-and-seats
  text: >-
    [A {place} has {n} tables, which seat {t} people in all|The {n} tables in a {place} have a total of {t} seats].
    [Some are {size.first} tables that seat {a} people each, and the rest are {size.second} tables that seat {b} each|Each table is either {size.first}, with {a} seats, or {size.second}, with {b} seats].
    [How many {size.first} tables and how many {size.second} tables are there?|Find the number of {size.first} tables and the number of {size.second} tables.]
  equations: "x + y = {n}; {a}*x + {b}*y = {t}"
  words:
    place: [restaurant, cafeteria, library, banquet hall]
    size:
      - {first: small, second: large, order: "<"}
      - {first: large, second: small, order: ">"}
      - {first: round, second: rectangular, order: "!="}
  numbers: {x: 2..30, y: 2..30, a: 2..12, b: 2..12, n: x + y, t: a*x + b*y}
  require: ["a {size.order} b", a >= 2, b >= 2, a <= 24, b <= 24]
  whole: [x, y, a, b, n, t]
  unknowns: {x: "number of {size.first} tables", y: "number of {size.second} tables"}
  asks: [x, y]
  units: {x: tables, y: tables}

- id: basketball-three-kinds
  text: >-
    [In a basketball {game}, a team made {n} shots for {t} points|{who.name}'s team scored {t} points by making {n} shots in a basketball {game}].
    [The team made {d} {rel.word} two-pointers than free throws|There were {d} {rel.word} two-pointers than free throws].
    [How many free throws, two-pointers, and three-pointers did the team make?|Find the numbers of free throws, two-pointers, and three-pointers.]
  equations: "x + y + z = {n}; x + 2*y + 3*z = {t}; y = x {rel.sign} {d}"
  words:
    who: people
    game: [game, tournament, final]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {x: 2..25, d: 1..20, y: "x {rel.sign} d", z: 1..15, n: x + y + z, t: x + 2*y + 3*z}
  whole: [x, y, z, d, n, t]
  unknowns: {x: number of free throws, y: number of two-pointers, z: number of three-pointers}
  asks: [x, y, z]
  units: {x: free throws, y: two-pointers, z: three-pointers}

- id: boxes-three-sizes
  text: >-
    [{who.name} packs {t} {treats} into {n} full {box.many}|A bakery fills {n} {box.many} with {t} {treats}].
    [A small {box.one} holds {a}, a medium one holds {b}, and a large one holds {c}|Small {box.many} hold {a} each, medium ones {b}, and large ones {c}].
    [There are {k:times} as many small {box.many} as large ones|The number of small {box.many} is {k:times} the number of large ones].
    [How many small, medium, and large {box.many} are there?|Find the numbers of small, medium, and large {box.many}.]
  equations: "x + y + z = {n}; {a}*x + {b}*y + {c}*z = {t}; x = {k}*z"
  words:
    who: people
    treats: treats
    box: containers
  numbers: {z: 1..12, k: 2..4, x: k*z, y: 2..25, a: 2..8, b: 3..16, c: 4..30, n: x + y + z, t: a*x + b*y + c*z}
  require: [k > 1, a < b, b < c, k*a + c != (k + 1)*b]
  whole: [x, y, z, a, b, c, k, n, t]
  unknowns: {x: "number of small {box.many}", y: "number of medium {box.many}", z: "number of large {box.many}"}
  asks: [x, y, z]
  units: {x: "{box.many}", y: "{box.many}", z: "{box.many}"}

- id: farm-four-kinds
  text: >-
    [A farm has {n} {bird}, {fowl}, {beast}, and {herd} in all, with a total of {t} legs|{who.name} counts {n} heads and {t} legs among the {bird}, {fowl}, {beast}, and {herd} on a farm].
    [There are {k:times} as many {bird} as {fowl} and {d} {rel.word} {beast} than {herd}|The number of {bird} is {k:times} the number of {fowl}, and there are {d} {rel.word} {beast} than {herd}].
    [How many {bird}, {fowl}, {beast}, and {herd} are there?|Find the numbers of {bird}, {fowl}, {beast}, and {herd}.]
  equations: "x + y + z + w = {n}; 2*x + 2*y + 4*z + 4*w = {t}; x = {k}*y; z = w {rel.sign} {d}"
  words:
    who: people
    bird: [chickens, hens, turkeys]
    fowl: [ducks, geese, pigeons]
    beast: [pigs, goats, rabbits]
    herd: [cows, horses, donkeys]
    rel: [{word: more, sign: "+"}, {word: fewer, sign: "-"}]
  numbers: {y: 2..20, k: 2..5, x: k*y, w: 2..25, d: 1..12, z: "w {rel.sign} d", n: x + y + z + w, t: 2*x + 2*y + 4*z + 4*w}
  require: [k > 1]
  whole: [x, y, z, w, k, d, n, t]
  unknowns: {x: "number of {bird}", y: "number of {fowl}", z: "number of {beast}", w: "number of {herd}"}
  asks: [x, y, z, w]
  units: {x: "{bird}", y: "{fowl}", z: "{beast}", w: "{herd}"}
