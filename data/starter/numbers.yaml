# Starter frames on the topic of numbers; the stories are model-written.

- id: scaled-number-plus
  text: >-
    {who.name} picks a number, multiplies it by {a}, and adds {b}. The result is {total}. What
    number did {who.they} pick?
  equations: "{b} + {a}*x = {total}"
  words:
    who: people
  numbers:
    x: 2..40
    a: 2..12
    b: 2..50
    total: b + a*x
  unknowns: {x: the number picked}
  asks: [x]

- id: product-of-two-apart
  text: >-
    {who.name} multiplies a positive number by the number that is {d} greater and gets {product}.
    What is the smaller number?
  equations: "x*(x + {d}) = {product}"
  words:
    who: people
  numbers:
    x: 3..25
    d: 2..12
    product: x*(x + d)
  unknowns: {x: the smaller number}
  asks: [x]

- id: sum-and-difference
  text: >-
    {who.name} writes down two numbers that add up to {total} and differ by {d}. What are the two
    numbers?
  equations: "x + y = {total}; x - y = {d}"
  words:
    who: people
  numbers:
    y: 4..90
    d: 2..40
    x: y + d
    total: x + y
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]

- id: sum-and-multiple
  text: >-
    Two numbers on a {surface} have a sum of {total}. One of them is {k:times} the other. Find the
    larger number.
  equations: "x + y = {total}; x = {k}*y"
  words:
    surface: [whiteboard, card, worksheet, chalkboard]
  numbers:
    y: 3..60
    k: 2..9
    x: k*y
    total: x + y
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x]

- id: difference-and-multiple
  text: >-
    {who.name} is thinking of two numbers. The larger is {k:times} the smaller, and their
    difference is {d}. What is the smaller number?
  equations: "x = {k}*y; x - y = {d}"
  words:
    who: people
  numbers:
    y: 3..40
    k: 3..9
    x: k*y
    d: x - y
  unknowns: {x: the larger number, y: the smaller number}
  asks: [y]

- id: sum-multiple-plus
  text: >-
    The two numbers in {who.name}'s puzzle total {total}. The larger is {d} more than {k:times}
    the smaller. Find both numbers.
  equations: "x + y = {total}; x = {k}*y + {d}"
  words:
    who: people
  numbers:
    y: 3..40
    k: 2..6
    d: 1..20
    x: k*y + d
    total: x + y
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]

- id: consecutive-integers
  text: >-
    {who.name} adds three consecutive whole numbers and gets {total}. What are the three numbers?
  equations: "x + y + z = {total}; y = x + 1; z = y + 1"
  words:
    who: people
  numbers:
    x: 4..150
    y: x + 1
    z: y + 1
    total: x + y + z
  unknowns: {x: the smallest number, y: the middle number, z: the largest number}
  asks: [x, y, z]

- id: consecutive-lockers
  text: >-
    Three {things} in a row are numbered consecutively, and their numbers add up to {total}. What
    is the highest of the three numbers?
  equations: "x + y + z = {total}; y = x + 1; z = y + 1"
  words:
    things: [lockers, mailboxes, parking spaces, cabins]
  numbers:
    x: 10..200
    y: x + 1
    z: y + 1
    total: x + y + z
  unknowns: {x: the lowest number, y: the middle number, z: the highest number}
  asks: [z]

- id: pairwise-sums
  text: >-
    {who.name} chooses three numbers. The first and second add to {a}, the second and third to
    {b}, and the first and third to {c}. What is the first number?
  equations: "x + y = {a}; y + z = {b}; x + z = {c}"
  words:
    who: people
  numbers:
    x: 2..50
    y: 2..50
    z: 2..50
    a: x + y
    b: y + z
    c: x + z
  require: [x != y, y != z, x != z]
  unknowns: {x: the first number, y: the second number, z: the third number}
  asks: [x]
