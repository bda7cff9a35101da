# Stories that quote the typed expressions. See "Formulas" in docs/situations.md.

- id: formula-reaches-a-level
  form: a formula and a number
  situation: a formula reaches a value
  topic: science
  asks: [x]
  rounding: hundredth
  quantities: {x: fraction 0.05..120 minute, level: signed -150..300}
  stories:
    - quantities: {x: fraction 1..48 month, level: signed 0..0}
      topic: money
      prefer: true
      currency: $
      text: >-
        A new [factory|hotel|software company]'s monthly profit, in thousands of dollars, is modeled by <left>, where
        <x> is the number of months since it opened. After how many months is the profit <when><right>?
      example: 2x^2 - 5x - 3 = 0
    - text: >-
        The temperature of a lab sample, in degrees, is modeled by <left>, where <x> is the number of minutes since a
        test began. After how many minutes is the temperature <when><right> degrees?
      example: x^2 - 8x = -15
    - quantities: {x: signed -12..0}
      prefer: false
      text: >-
        The temperature at a weather station, in degrees, is modeled by <left>. Here <x> is the time in hours from
        midnight, and is negative before midnight. At what value of <x> is the temperature <when><right> degrees?
      example: x^2 + 7x + 12 = 0
    - quantities: {x: signed -120..-12.001}
      prefer: false
      text: >-
        The temperature of a lab sample, in degrees, is modeled by <left>. Here <x> is the time in minutes from noon,
        and is negative before noon. At what value of <x> is the temperature <when><right> degrees?
      example: 6 - 2(x + 1) = 40
    - bound: any
      rounding: ""
      quantities: {x: signed -120..120}
      text: >-
        The temperature of a lab sample, in degrees, is modeled by <left>. Here <x> is the time in minutes from noon,
        and is negative before noon. For which values of <x> is the temperature <compared> <right> degrees?
      example: (x - 2)/3 >= -1

- id: formula-meets-another
  form: two formulas
  situation: two formulas are compared
  topic: science
  asks: [x]
  rounding: hundredth
  quantities: {x: fraction 0.05..120 minute, level: signed -150..300}
  stories:
    - text: >-
        After <x> minutes of a lab test, the temperature of sample A is <left> degrees, and that of sample B is <right>
        degrees. After how many minutes are the two temperatures <when>equal?
      example: 3(x - 4) = -2(x + 1)
    - quantities: {x: signed -120..0}
      prefer: false
      text: >-
        The temperatures of two lab samples, in degrees, are modeled by <left> and <right>. Here <x> is the time in
        minutes from noon, and is negative before noon. At what value of <x> are the temperatures <when>equal?
      example: 5 - (x + 3) = 2x + 8
    - bound: any
      rounding: ""
      quantities: {x: signed -120..120}
      text: >-
        The temperature of sample A, in degrees, is modeled by <left>, and that of sample B by <right>. Here <x> is the
        time in minutes from noon, and is negative before noon. For which values of <x> is the temperature of A
        <compared> that of B?
      example: 2x + 7 >= 5x + 13

- id: formula-of-two-lines
  form: two lines
  situation: where two lines cross
  topic: geometry
  asks: [x, y]
  labels: [x, y]
  quantities: {x: signed -100..100, y: signed -200..200}
  stories:
    - text: >-
        On the coordinate grid of a town map, one straight road follows the line <first>, and another follows the line
        <second>. What are the coordinates of the point where they cross?
      example: y = 2x + 7; y = -3x - 8
    - text: >-
        On a radar screen, one ship sails along the line <first>, and another along the line <second>. What are the
        coordinates of the point where their routes cross?
      example: x + 2y = 1; y = -2
