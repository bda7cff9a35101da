# Frames on the topic of numbers; the stories are model-written.

- id: two-consecutive-sum
  text: >-
    [The sum of two {run.name} is {t}|Two {run.name} add up to {t}|When {who.name} adds two {run.name}, the result is {t}].
    [Find the {which} integer.|What is the {which} of the integers?]
  equations: "{form} = {t}"
  words:
    who: people
    which: [smaller, lesser]
    run:
      - {name: consecutive integers, step: 1, span: 1..120, check: x}
      - {name: consecutive even integers, step: 2, span: 2..120 by 2, check: x/2}
      - {name: consecutive odd integers, step: 2, span: 1..119 by 2, check: (x + 1)/2}
    form: ["x + (x + {run.step})", "x + x + {run.step}"]
  numbers: {x: "{run.span}", parity: "{run.check}", t: "2*x + {run.step}"}
  whole: [x, t, parity]
  signed: [x, t, parity]
  unknowns: {x: the smaller integer}
  asks: [x]
  units: {x: ""}

- id: consecutive-pages-sum
  text: >-
    [{who.name} reads {run.count} pages in a row in a {book}|{who.name} copies {run.count} consecutive pages of a {book}].
    [The page numbers add up to {t}|The sum of the page numbers is {t}].
    [What is the number of the first of these pages?|Find the number of the first of these pages.]
  equations: "{run.sum} = {t}"
  words:
    who: people
    book: [book, magazine, textbook, cookbook]
    run:
      - {count: two, sum: x + (x + 1)}
      - {count: three, sum: x + (x + 1) + (x + 2)}
      - {count: four, sum: x + (x + 1) + (x + 2) + (x + 3)}
  numbers: {x: [2..30, 2..250], t: "{run.sum}"}
  whole: [x, t]
  unknowns: {x: number of the first page}
  asks: [x]
  units: {x: ""}

- id: three-consecutive-sum
  text: >-
    [The sum of three {run.name} is {t}|Three {run.name} have a total of {t}|{who.name} adds three {run.name} and gets {t}].
    [Find the {which} of them.|What is the {which} of the integers?]
  equations: "{form} = {t}"
  words:
    who: people
    which: [smallest, least]
    run:
      - {name: consecutive integers, second: 1, third: 2, span: 1..120, check: x}
      - {name: consecutive even integers, second: 2, third: 4, span: 2..120 by 2, check: x/2}
      - {name: consecutive odd integers, second: 2, third: 4, span: 1..119 by 2, check: (x + 1)/2}
    form: ["x + (x + {run.second}) + (x + {run.third})", "x + x + {run.second} + x + {run.third}"]
  numbers: {x: "{run.span}", parity: "{run.check}", t: "3*x + {run.second} + {run.third}"}
  whole: [x, t, parity]
  signed: [x, t, parity]
  unknowns: {x: the smallest integer}
  asks: [x]
  units: {x: ""}

- id: four-consecutive-sum
  text: >-
    [The sum of four {run.name} is {t}|Four {run.name} add up to {t}|{who.name} lists four {run.name} whose sum is {t}].
    [Find the {which} of them.|What is the {which} of the integers?]
  equations: "{run.sum} = {t}"
  words:
    who: people
    which: [smallest, least]
    run:
      - {name: consecutive integers, sum: x + (x + 1) + (x + 2) + (x + 3), span: 1..100, check: x}
      - {name: consecutive even integers, sum: x + (x + 2) + (x + 4) + (x + 6), span: 2..100 by 2, check: x/2}
      - {name: consecutive odd integers, sum: x + (x + 2) + (x + 4) + (x + 6), span: 1..99 by 2, check: (x + 1)/2}
  numbers: {x: "{run.span}", parity: "{run.check}", t: "{run.sum}"}
  whole: [x, t, parity]
  signed: [x, t, parity]
  unknowns: {x: the smallest integer}
  asks: [x]
  units: {x: ""}

- id: house-numbers-three-unknowns
  text: >-
    [Three {things} in a row are numbered with {run.name}|The numbers on three neighboring {things} are {run.name}].
    [The numbers add up to {t}|The sum of these numbers is {t}].
    [Find the numbers, from smallest to largest.|What are the numbers of the {things}, from least to greatest?]
  equations: "x + y + z = {t}; y = x + {run.step}; {last}"
  words:
    things: [houses, shops, mailboxes, hotel rooms]
    run:
      - {name: consecutive integers, step: 1, third: 2, span: 1..200, check: x}
      - {name: consecutive even integers, step: 2, third: 4, span: 2..200 by 2, check: x/2}
      - {name: consecutive odd integers, step: 2, third: 4, span: 1..199 by 2, check: (x + 1)/2}
    last: ["z = y + {run.step}", "z = x + {run.third}"]
  numbers: {x: "{run.span}", parity: "{run.check}", y: "x + {run.step}", z: "y + {run.step}", t: x + y + z}
  whole: [x, y, z, t, parity]
  unknowns: {x: the smallest number, y: the middle number, z: the largest number}
  asks: [x, y, z]
  units: {x: "", y: "", z: ""}

- id: consecutive-product
  text: >-
    [The product of two {run.name} is {t}|Two {run.name} have a product of {t}|{who.name} multiplies two {run.name} and gets {t}].
    [Find the {which} integer.|What is the {which} of the integers?]
  equations: "x*(x + {run.step}) = {t}"
  words:
    who: people
    which: [smaller, lesser]
    run:
      - {name: consecutive positive integers, step: 1, span: 1..40, check: x}
      - {name: consecutive positive even integers, step: 2, span: 2..40 by 2, check: x/2}
      - {name: consecutive positive odd integers, step: 2, span: 1..39 by 2, check: (x + 1)/2}
  numbers: {x: "{run.span}", parity: "{run.check}", t: "x*(x + {run.step})"}
  whole: [x, t, parity]
  unknowns: {x: the smaller integer}
  asks: [x]
  units: {x: ""}

- id: consecutive-squares-sum
  text: >-
    [The sum of the squares of two {run.name} is {t}|{who.name} squares two {run.name} and adds the results to get {t}|The squares of two {run.name} add up to {t}].
    [Find the smaller integer.|What is the smaller of the integers?]
  equations: "x^2 + (x + {run.step})^2 = {t}"
  words:
    who: people
    run:
      - {name: consecutive positive integers, step: 1, span: 1..25, check: x}
      - {name: consecutive positive even integers, step: 2, span: 2..24 by 2, check: x/2}
      - {name: consecutive positive odd integers, step: 2, span: 1..25 by 2, check: (x + 1)/2}
  numbers: {x: "{run.span}", parity: "{run.check}", t: "x^2 + (x + {run.step})^2"}
  whole: [x, t, parity]
  unknowns: {x: the smaller integer}
  asks: [x]
  units: {x: ""}

- id: consecutive-smallest-against-largest
  text: >-
    [Of three {run.name},|{who.name} writes three {run.name} such that|There are three {run.name} for which]
    {k:times} the smallest [is|equals] {d} {rel.word} than the largest.
    [Find the smallest integer.|What is the smallest of the integers?]
  equations: "{k}*x = {form} {rel.sign} {d}"
  words:
    who: people
    run:
      - {name: consecutive integers, third: 2, span: -12..40, check: x}
      - {name: consecutive even integers, third: 4, span: -12..40 by 2, check: x/2}
      - {name: consecutive odd integers, third: 4, span: -11..39 by 2, check: (x + 1)/2}
    rel: [{word: more, sign: "+"}, {word: greater, sign: "+"}, {word: less, sign: "-"}]
    form: ["(x + {run.third})", "x + {run.third}"]
  numbers: {x: "{run.span}", parity: "{run.check}", k: 2..5, d: "0 {rel.sign} (k*x - x - {run.third})"}
  require: [k > 1]
  whole: [x, k, d, parity]
  signed: [x, parity]
  unknowns: {x: the smallest integer}
  asks: [x]
  units: {x: ""}

- id: consecutive-weighted-sum
  text: >-
    [{who.name} picks two {run.name}|{who.name} is thinking of two {run.name}].
    [The sum of the smaller and {k:times} the larger is {t}|When {k:times} the larger is added to the smaller, the result is {t}|The smaller, increased by {k:times} the larger, equals {t}].
    [Find the smaller integer.|What is the smaller integer?]
  equations: "x + {k}*(x + {run.step}) = {t}"
  words:
    who: people
    run:
      - {name: consecutive integers, step: 1, span: 1..50, check: x}
      - {name: consecutive even integers, step: 2, span: 2..50 by 2, check: x/2}
      - {name: consecutive odd integers, step: 2, span: 1..49 by 2, check: (x + 1)/2}
  numbers: {x: "{run.span}", parity: "{run.check}", k: 2..7, t: "x + k*(x + {run.step})"}
  require: [k > 1]
  whole: [x, k, t, parity]
  signed: [x, t, parity]
  unknowns: {x: the smaller integer}
  asks: [x]
  units: {x: ""}

- id: digits-reversed-change
  text: >-
    [The sum of the digits of a two-digit number is {s}|The digits of a two-digit number add up to {s}|{who.name}'s {label} is a two-digit number whose digits have a sum of {s}].
    [When the digits are reversed, the new number is {d} {rel.word} than the original|Reversing the digits {rel.verb} the number by {d}].
    [Find the tens digit and the ones digit of the original number.|What are the tens digit and the ones digit of the original number?]
  equations: "x + y = {s}; {form}"
  words:
    who: people
    label: [locker number, house number, jersey number]
    rel:
      - {word: more, verb: increases, sign: "+", difference: (10*y + x) - (10*x + y)}
      - {word: less, verb: decreases, sign: "-", difference: (10*x + y) - (10*y + x)}
    form: ["10*y + x = 10*x + y {rel.sign} {d}", "{rel.difference} = {d}"]
  numbers: {x: 1..9, y: 1..9, s: x + y, d: "{rel.difference}"}
  require: [x <= 9, y <= 9]
  whole: [x, y, s, d]
  unknowns: {x: the tens digit, y: the ones digit}
  asks: [x, y]
  units: {x: "", y: ""}

- id: digits-multiple-reversed
  text: >-
    [In a two-digit number, the {rel.big} digit is {k:times} the {rel.small} digit|{who.name}'s {label} is a two-digit number whose {rel.big} digit is {k:times} its {rel.small} digit].
    [If the digits are reversed, the number {rel.verb} by {d}|The number with the digits reversed is {d} {rel.word} than the original].
    [Find the tens digit and the ones digit of the original number.|What are the original tens digit and ones digit?]
  equations: "{rel.high} = {k}*{rel.low}; 10*y + x = 10*x + y {rel.sign} {d}"
  words:
    who: people
    label: [seat number, room number, bus number]
    rel:
      - {big: ones, small: tens, high: y, low: x, word: more, verb: increases, sign: "+"}
      - {big: tens, small: ones, high: x, low: y, word: less, verb: decreases, sign: "-"}
  numbers: {x: 1..9, y: 1..9, k: "{rel.high}/{rel.low}", d: "9*({rel.high} - {rel.low})"}
  require: [x <= 9, y <= 9, k > 1]
  whole: [x, y, k, d]
  unknowns: {x: the tens digit, y: the ones digit}
  asks: [x, y]
  units: {x: "", y: ""}

- id: two-numbers-sum-and-gap
  text: >-
    [The sum of two numbers is {s}|Two numbers add up to {s}|{who.name} adds two numbers and gets {s}][. The|, and the]
    {gap.text}.
    [Find the larger number and the smaller number.|What are the two numbers?|Find both numbers.]
  equations: "x + y = {s}; {gap.equation}"
  words:
    who: people
    gap:
      - {text: "difference between them is {d}", equation: "x - y = {d}"}
      - {text: "result of subtracting the smaller from the larger is {d}", equation: "x - y = {d}"}
      - {text: "larger exceeds the smaller by {d}", equation: "x = y + {d}"}
      - {text: "larger is {d} more than the smaller", equation: "x = y + {d}"}
      - {text: "smaller is {d} less than the larger", equation: "y = x - {d}"}
  numbers: {y: [1..20, 1..150], d: [1..12, 1..70], x: y + d, s: x + y}
  signed: [x, y, s]
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]
  units: {x: "", y: ""}

- id: one-number-multiple-offset
  text: >-
    [The larger of two numbers is {d} {rel.word} than {k:times} the smaller|{who.name} thinks of two numbers. The larger equals {k:times} the smaller, {rel.changed} by {d}].
    [Their {op.noun} is {t}. Find both numbers.|If their {op.noun} is {t}, what are the numbers?|The numbers {op.verb} {t}. Find the larger number and the smaller number.]
  equations: "x = {k}*y {rel.sign} {d}; x {op.sign} y = {t}"
  words:
    who: people
    rel: [{word: more, changed: increased, sign: "+"}, {word: less, changed: decreased, sign: "-"}]
    op: [{noun: sum, verb: add up to, sign: "+"}, {noun: difference, verb: differ by, sign: "-"}]
  numbers: {y: [1..15, 1..50], k: 2..7, d: 1..20, x: "k*y {rel.sign} d", t: "x {op.sign} y"}
  require: [k > 1, x > y]
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]
  units: {x: "", y: ""}

- id: smaller-number-from-sum
  text: >-
    [One number is {link.text} another|{who.name} writes two numbers. One is {link.text} the other].
    [Their sum is {t}. Find the smaller number.|If the numbers add up to {t}, what is the smaller number?|Together they total {t}. What is the smaller of the numbers?]
  equations: "x + {link.term} = {t}"
  words:
    who: people
    link:
      - {text: "{k:times}", term: "{k}*x", larger: k*x}
      - {text: "{d} more than", term: "(x + {d})", larger: x + d}
      - {text: "{d} more than {k:times}", term: "({k}*x + {d})", larger: k*x + d}
      - {text: "{d} less than {k:times}", term: "({k}*x - {d})", larger: k*x - d}
  numbers: {x: [1..15, 1..70], k: 2..8, d: 1..25, larger: "{link.larger}", t: x + larger}
  require: [k > 1, larger > x]
  unknowns: {x: the smaller number}
  asks: [x]
  units: {x: ""}

- id: two-numbers-quotient
  text: >-
    [The {op.noun} of two positive numbers is {t}|Two positive numbers {op.verb} {t}|{who.name} chooses two positive numbers that {op.verb} {t}].
    [When the larger is divided by the smaller, the quotient is exactly {k}|Dividing the larger by the smaller gives {k}|The quotient of the larger and the smaller is {k}].
    [Find the larger number and the smaller number.|What are the two numbers?]
  equations: "x {op.sign} y = {t}; x/y = {k}"
  words:
    who: people
    op: [{noun: sum, verb: add up to, sign: "+"}, {noun: difference, verb: differ by, sign: "-"}]
  numbers: {y: 2..40, k: 2..12, x: k*y, t: "x {op.sign} y"}
  require: [k > 1]
  unknowns: {x: the larger number, y: the smaller number}
  asks: [x, y]
  units: {x: "", y: ""}

- id: two-numbers-two-combinations
  text: >-
    [{who.name} is thinking of two numbers|There are two numbers written on the {board}].
    [The sum of {a:times} the first and {b:times} the second is {s}|Adding {a:times} the first to {b:times} the second gives {s}].
    [When {d:times} the second is {rel.done} {c:times} the first, the result is {t}|{c:times} the first, {rel.changed} by {d:times} the second, equals {t}].
    [Find the first and the second number.|What are the two numbers?]
  equations: "{a}*x + {b}*y = {s}; {c}*x {rel.sign} {d}*y = {t}"
  words:
    who: people
    board: [board, card, page]
    rel: [{done: added to, changed: increased, sign: "+"}, {done: subtracted from, changed: decreased, sign: "-"}]
  numbers: {x: 1..20, y: 1..20, a: 2..7, b: 2..7, c: 2..7, d: 2..7, s: a*x + b*y, t: "c*x {rel.sign} d*y"}
  require: [a > 1, b > 1, c > 1, d > 1, "b*c != 0 {rel.sign} a*d"]
  signed: [x, y, s, t]
  unknowns: {x: the first number, y: the second number}
  asks: [x, y]
  units: {x: "", y: ""}

- id: three-numbers-related
  text: >-
    [The sum of three numbers is {t}|Three numbers add up to {t}|{who.name} splits {t} into three parts].
    The second [is|equals] {k:times} the first[. The|, and the] third is {d} {rel.word} than the {base.name}.
    [Find the first, the second, and the third.|What are the three numbers?]
  equations: "x + y + z = {t}; y = {k}*x; z = {base.unknown} {rel.sign} {d}"
  words:
    who: people
    rel: [{word: more, sign: "+"}, {word: less, sign: "-"}]
    base: [{name: first, unknown: x}, {name: second, unknown: y}]
  numbers: {x: 2..50, k: 2..6, d: 1..25, y: k*x, z: "{base.unknown} {rel.sign} d", t: x + y + z}
  require: [k > 1]
  unknowns: {x: the first number, y: the second number, z: the third number}
  asks: [x, y, z]
  units: {x: "", y: "", z: ""}

- id: number-and-reciprocal
  text: >-
    [The sum of a number and its reciprocal is {a}/{b}|When a number is added to its reciprocal, the result is {a}/{b}|{who.name} adds a number to its reciprocal and gets {a}/{b}].
    [The number is {rel.word} than its reciprocal. Find the number.|If the number is {rel.word} than its reciprocal, what is the number?]
  equations: "x + 1/x = {a}/{b}"
  words:
    who: people
    rel: [{word: greater, order: ">"}, {word: less, order: "<"}]
  numbers: {m: [1, 1, 2, 4, 5], n: [1, 3, 7, 9], x: [m/n, n/m], a: m^2 + n^2, b: m*n}
  require: ["x {rel.order} 1", b > 1]
  whole: [a, b]
  unknowns: {x: the number}
  asks: [x]
  units: {x: ""}

- id: reciprocals-of-multiples
  text: >-
    [One positive number is {k:times} another|The larger of two positive numbers is {k:times} the smaller|{who.name} picks two positive numbers, one {k:times} the other].
    [The sum of their reciprocals is {a}/{b}|Their reciprocals add up to {a}/{b}].
    [Find the smaller number.|What is the smaller of the numbers?]
  equations: "1/x + 1/({k}*x) = {a}/{b}"
  words:
    who: people
  numbers: {x: 2..16, k: 2..5, a: [1, 1, k + 1], b: a*k*x/(k + 1)}
  require: [k > 1, b > 1, a != b]
  whole: [a, b]
  unknowns: {x: the smaller number}
  asks: [x]
  units: {x: ""}

- id: fraction-both-changed
  text: >-
    [The denominator of a fraction is {d} more than its numerator|In a certain fraction, the denominator exceeds the numerator by {d}|{who.name} writes a fraction whose numerator is {d} less than its denominator].
    [If {c} is {rel.done} both the numerator and the denominator, the result equals {a}/{b}|When both are {rel.changed} by {c}, the new fraction is equal to {a}/{b}].
    [Find the original numerator.|What is the numerator of the original fraction?]
  equations: "(x {rel.sign} {c})/(x + {d} {rel.sign} {c}) = {a}/{b}"
  words:
    who: people
    rel:
      - {done: added to, changed: increased, sign: "+", back: "-"}
      - {done: subtracted from, changed: decreased, sign: "-", back: "+"}
  numbers: {a: 1..5, b: [a + 1, 2*a + 1], m: 1..7, c: 1..9, d: m*(b - a), x: "m*a {rel.back} c", top: "x {rel.sign} c"}
  require: [a < b]
  whole: [x, a, b, c, d]
  unknowns: {x: the original numerator}
  asks: [x]
  units: {x: ""}

- id: fraction-terms-from-value
  text: >-
    [A fraction is equivalent to {a}/{b}|{who.name} writes a fraction that is equal to {a}/{b}|The value of a fraction is {a}/{b}].
    {link.text}.
    [Find the numerator and the denominator.|What are the numerator and the denominator of this fraction?]
  equations: "x/y = {a}/{b}; {link.equation}"
  words:
    who: people
    link:
      - {text: "The sum of its numerator and denominator is {t}", equation: "x + y = {t}", t: x + y}
      - {text: "Its denominator exceeds its numerator by {t}", equation: "y - x = {t}", t: y - x}
      - {text: "Its denominator is {t} more than its numerator", equation: "y = x + {t}", t: y - x}
  numbers: {a: 1..7, b: [a + 1, 2*a + 1, 3*a - 1], m: 2..15, x: m*a, y: m*b, t: "{link.t}"}
  require: [b > 1, a != b]
  whole: [x, y, a, b, t]
  unknowns: {x: the numerator, y: the denominator}
  asks: [x, y]
  units: {x: "", y: ""}
