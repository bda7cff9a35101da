# Frames on the topic of numbers; the stories are model-written.

- id: scaled-number-plus
  text: >-
    [{who.name} picks a number, multiplies it by {a}, and adds {b}|{who.name} multiplies a secret number by {a} and then adds {b}].
    [The result is {total}|{who.they} ends up with {total}|This gives {total}].
    [What number did {who.they} start with?|What was the original number?|Find the starting number.]
  equations: "{b} + {a}*x = {total}"
  words:
    who: people
  numbers:
    x: [2..15, 10..120]
    a: 2..15
    b: [1..20, 10..150]
    total: b + a*x
  unknowns: {x: the number picked}
  asks: [x]
  units: {x: ""}

- id: product-of-two-apart
  text: >-
    [{who.name} multiplies a positive number by the number that is {d} greater|{who.name} multiplies two positive numbers that differ by {d}].
    [The product is {product}|The result is {product}].
    [What is the smaller number?|Find the smaller of the two numbers.]
  equations: "x*(x + {d}) = {product}"
  words:
    who: people
  numbers:
    x: [2..15, 10..45]
    d: 1..20
    product: x*(x + d)
  unknowns: {x: the smaller number}
  asks: [x]
  units: {x: ""}

- id: sum-and-difference
  text: >-
    [{who.name} writes down two numbers|{who.name} is thinking of two numbers].
    [They add up to {total} and differ by {d}|Their sum is {total} and their difference is {d}|One is {d} more than the other, and their sum is {total}].
    [What are the larger number and the smaller number?|Find the two numbers, larger first.]
  equations: "x + y = {total}; x - y = {d}"
  words:
    who: people
  numbers:
    y: [1..20, 10..300]
    d: [1..20, 10..120]
    x: y + d
    total: x + y
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]
  units: {x: "", y: ""}

- id: sum-and-multiple
  text: >-
    [Two numbers on a {surface} have a sum of {total}|The two numbers written on a {surface} add up to {total}].
    [One of them is {k:times} the other|The larger is {k:times} the smaller].
    [Find the larger number.|What is the larger number?]
  equations: "x + y = {total}; x = {k}*y"
  words:
    surface: [whiteboard, card, worksheet, chalkboard]
  numbers:
    y: [2..20, 10..150]
    k: 2..12
    x: k*y
    total: x + y
  require: [k > 1]
  whole: [k]
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x]
  units: {x: "", y: ""}

- id: difference-and-multiple
  text: >-
    [{who.name} is thinking of|{who.name} writes down|{who.name} picks] two positive numbers.
    [The larger is {k:times} the smaller, and their difference is {d}|They differ by {d}, and one is {k:times} the other].
    [What is the smaller number?|Find the smaller number.]
  equations: "x = {k}*y; x - y = {d}"
  words:
    who: people
  numbers:
    y: [2..20, 10..120]
    k: 2..12
    x: k*y
    d: x - y
  require: [k > 1]
  whole: [k]
  unknowns: {x: the larger number, y: the smaller number}
  asks: [y]
  units: {x: "", y: ""}

- id: sum-multiple-plus
  text: >-
    [The two numbers in {who.name}'s puzzle total {total}|{who.name} picks two numbers whose sum is {total}].
    [The larger is {d} more than {k:times} the smaller|The larger exceeds {k:times} the smaller by {d}].
    [Find the larger number and the smaller number.|What are the two numbers, larger first?]
  equations: "x + y = {total}; x = {k}*y + {d}"
  words:
    who: people
  numbers:
    y: [2..20, 10..100]
    k: 2..9
    d: 1..40
    x: k*y + d
    total: x + y
  require: [k > 1]
  whole: [k]
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]
  units: {x: "", y: ""}

- id: consecutive-integers
  text: >-
    [{who.name} adds three consecutive whole numbers and gets {total}|{who.name} writes down three consecutive integers whose sum is {total}].
    [What are the three numbers, from least to greatest?|Find the three numbers in increasing order.]
  equations: "x + y + z = {total}; y = x + 1; z = y + 1"
  words:
    who: people
  numbers:
    x: [1..40, 20..500]
    y: x + 1
    z: y + 1
    total: x + y + z
  whole: [x, y, z, total]
  unknowns: {x: the smallest number, y: the middle number, z: the largest number}
  asks: [x, y, z]
  units: {x: "", y: "", z: ""}

- id: consecutive-lockers
  text: >-
    [Three {things} in a row are numbered consecutively|Three neighboring {things} have consecutive numbers].
    [Their numbers add up to {total}|The sum of the three numbers is {total}].
    [What is the highest of the three numbers?|Find the largest of the three numbers.]
  equations: "x + y + z = {total}; y = x + 1; z = y + 1"
  words:
    things: [lockers, mailboxes, parking spaces, cabins]
  numbers:
    x: [1..50, 30..500]
    y: x + 1
    z: y + 1
    total: x + y + z
  whole: [x, y, z, total]
  unknowns: {x: the lowest number, y: the middle number, z: the highest number}
  asks: [z]
  units: {x: "", y: "", z: ""}

- id: pairwise-sums
  text: >-
    [{who.name} chooses|{who.name} writes down|{who.name} thinks of] three numbers.
    [The first and second total {a}|The first two sum to {a}]. [The second and third add up to {b}|The last two total {b}].
    [The first and third total {c}|The first plus the third is {c}].
    [What is the first number?|Find the first number.]
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    who: people
  numbers:
    x: [1..20, 10..120]
    y: [1..20, 10..120]
    z: [1..20, 10..120]
    a: x + y
    b: y + z
    c: x + z
  require: [x != y, y != z, x != z]
  unknowns: {x: the first number, y: the second number, z: the third number}
  asks: [x]
  units: {x: "", y: "", z: ""}
