# Changing a measure to a smaller or a larger unit. Each text states the factor.

- id: feet-and-inches
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.5..30, k: count 12..12, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:inch/inches"]
      equations: [a*k = t]
      letters: [inches, in, i]
      text: >-
        A rope is {a:foot/feet} long. There are {k} inches in a foot. How many inches long is the rope?
      example: 3 × 12
    - asks: ["a:foot/feet"]
      equations: [t/k = a]
      letters: [feet, ft]
      text: >-
        A rope is {t:inch/inches} long. There are {k} inches in a foot. How many feet long is the rope?
      example: 36 ÷ 12
    - asks: ["a:foot/feet"]
      equations: [t/k = a]
      letters: [feet, ft]
      quantities: {a: fraction 0.5..30}
      prefer: false
      text: >-
        A rope is {t:inch/inches} long. There are {k} inches in a foot. How many feet long is the rope?
      example: 25 ÷ 12

- id: yards-and-feet
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..100, k: count 3..3, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:foot/feet"]
      equations: [a*k = t]
      letters: [feet, ft]
      text: >-
        A garden path is {a:yard/yards} long. There are {k} feet in a yard. How many feet long is the path?
      example: 8 × 3
    - asks: ["a:yard/yards"]
      equations: [t/k = a]
      letters: [yards, yd]
      text: >-
        A garden path is {t:foot/feet} long. There are {k} feet in a yard. How many yards long is the path?
      example: 24 ÷ 3
    - asks: ["a:yard/yards"]
      equations: [t/k = a]
      letters: [yards, yd]
      quantities: {a: fraction 1..100}
      prefer: false
      text: >-
        A garden path is {t:foot/feet} long. There are {k} feet in a yard. How many yards long is the path?
      example: 7 ÷ 3

- id: yards-and-inches
  situation: unit conversion
  topic: measurement
  cast: {who: person}
  quantities: {a: number 0.25..12, k: count 36..36, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:inch/inches"]
      equations: [a*k = t]
      letters: [inches, in]
      text: >-
        {who} has {a:yard/yards} of fabric. There are {k} inches in a yard. How many inches of fabric is that?
      example: 4 × 36
    - asks: ["a:yard/yards"]
      equations: [t/k = a]
      letters: [yards, yd]
      text: >-
        {who} has {t:inch/inches} of fabric. There are {k} inches in a yard. How many yards of fabric is that?
      example: 144 ÷ 36
    - asks: ["a:yard/yards"]
      equations: [t/k = a]
      letters: [yards, yd]
      quantities: {a: fraction 0.25..12}
      prefer: false
      text: >-
        {who} has {t:inch/inches} of fabric. There are {k} inches in a yard. How many yards of fabric is that?
      example: 73 ÷ 36

- id: miles-and-feet
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.1..15, k: count 5280..5280, t: count}
  require: [a != 1]
  grade: 4
  units: us
  prefer: true
  stories:
    - asks: ["t:foot/feet"]
      equations: [a*k = t]
      letters: [feet, ft]
      text: >-
        A trail is {a:mile/miles} long. There are {k} feet in a mile. How many feet long is the trail?
      example: 2 × 5280
    - asks: ["a:mile/miles"]
      equations: [t/k = a]
      letters: [miles, mi]
      text: >-
        A trail is {t:foot/feet} long. There are {k} feet in a mile. How many miles long is the trail?
      example: 10560 ÷ 5280

- id: pounds-and-ounces
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.25..20, k: count 16..16, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:ounce/ounces"]
      equations: [a*k = t]
      letters: [ounces, oz]
      text: >-
        A bag of apples weighs {a:pound/pounds}. There are {k} ounces in a pound. How many ounces does it weigh?
      example: 5 × 16
    - asks: ["a:pound/pounds"]
      equations: [t/k = a]
      letters: [pounds, lb]
      text: >-
        A bag of apples weighs {t:ounce/ounces}. There are {k} ounces in a pound. How many pounds does it weigh?
      example: 80 ÷ 16
    - asks: ["a:pound/pounds"]
      equations: [t/k = a]
      letters: [pounds, lb]
      quantities: {a: fraction 0.25..20}
      prefer: false
      text: >-
        A bag of apples weighs {t:ounce/ounces}. There are {k} ounces in a pound. How many pounds does it weigh?
      example: 33 ÷ 16

- id: tons-and-pounds
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..20, k: count 2000..2000, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:pound/pounds"]
      equations: [a*k = t]
      letters: [pounds, lb]
      text: >-
        A truck weighs {a:ton/tons}. There are {k} pounds in a ton. How many pounds does it weigh?
      example: 3 × 2000
    - asks: ["a:ton/tons"]
      equations: [t/k = a]
      letters: [tons]
      text: >-
        A truck weighs {t:pound/pounds}. There are {k} pounds in a ton. How many tons does it weigh?
      example: 6000 ÷ 2000

- id: gallons-and-quarts
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..15, k: count 4..4, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:quart/quarts"]
      equations: [a*k = t]
      letters: [quarts, qt]
      text: >-
        A cooler holds {a:gallon/gallons} of water. There are {k} quarts in a gallon. How many quarts does it hold?
      example: 5 × 4
    - asks: ["a:gallon/gallons"]
      equations: [t/k = a]
      letters: [gallons, gal]
      text: >-
        A cooler holds {t:quart/quarts} of water. There are {k} quarts in a gallon. How many gallons does it hold?
      example: 20 ÷ 4

- id: kilometers-and-meters
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.1..42, k: count 1000..1000, t: number}
  require: [a != 1]
  grade: 4
  units: metric
  stories:
    - asks: ["t:meter/meters"]
      equations: [a*k = t]
      letters: [meters, m]
      text: >-
        A race is {a:kilometer/kilometers} long. There are {k} meters in a kilometer. How many meters long is the race?
      example: 2.5 × 1000
    - asks: ["a:kilometer/kilometers"]
      equations: [t/k = a]
      letters: [kilometers, km]
      text: >-
        A race is {t:meter/meters} long. There are {k} meters in a kilometer. How many kilometers long is the race?
      example: 2500 ÷ 1000

- id: kilograms-and-grams
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.05..25, k: count 1000..1000, t: number}
  require: [a != 1]
  grade: 4
  units: metric
  stories:
    - asks: ["t:gram/grams"]
      equations: [a*k = t]
      letters: [grams, g]
      text: >-
        A package has a mass of {a:kilogram/kilograms}. There are {k} grams in a kilogram. What is its mass in grams?
      example: 3.2 × 1000
    - asks: ["a:kilogram/kilograms"]
      equations: [t/k = a]
      letters: [kilograms, kg]
      text: >-
        A package has a mass of {t:gram/grams}. There are {k} grams in a kilogram. What is its mass in kilograms?
      example: 3200 ÷ 1000

- id: liters-and-milliliters
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.2..12, k: count 1000..1000, t: number}
  require: [a != 1]
  grade: 4
  units: metric
  stories:
    - asks: ["t:milliliter/milliliters"]
      equations: [a*k = t]
      letters: [milliliters, mL]
      text: >-
        A pot has {a:liter/liters} of soup in it. There are {k} milliliters in a liter. How many milliliters of soup is
        that?
      example: 1.5 × 1000
    - asks: ["a:liter/liters"]
      equations: [t/k = a]
      letters: [liters, L]
      text: >-
        A pot has {t:milliliter/milliliters} of soup in it. There are {k} milliliters in a liter. How many liters of
        soup is that?
      example: 1500 ÷ 1000

- id: meters-and-centimeters
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.1..30, k: count 100..100, t: number}
  require: [a != 1]
  grade: 4
  units: metric
  stories:
    - asks: ["t:centimeter/centimeters"]
      equations: [a*k = t]
      letters: [centimeters, cm]
      text: >-
        A ribbon is {a:meter/meters} long. There are {k} centimeters in a meter. How many centimeters long is the
        ribbon?
      example: 4.5 × 100
    - asks: ["a:meter/meters"]
      equations: [t/k = a]
      letters: [meters, m]
      text: >-
        A ribbon is {t:centimeter/centimeters} long. There are {k} centimeters in a meter. How many meters long is the
        ribbon?
      example: 450 ÷ 100

- id: centimeters-and-millimeters
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..30, k: count 10..10, t: number}
  require: [a != 1]
  grade: 4
  units: metric
  stories:
    - asks: ["t:millimeter/millimeters"]
      equations: [a*k = t]
      letters: [millimeters, mm]
      text: >-
        A leaf is {a:centimeter/centimeters} long. There are {k} millimeters in a centimeter. How many millimeters long
        is the leaf?
      example: 7.4 × 10
    - asks: ["a:centimeter/centimeters"]
      equations: [t/k = a]
      letters: [centimeters, cm]
      text: >-
        A leaf is {t:millimeter/millimeters} long. There are {k} millimeters in a centimeter. How many centimeters long
        is the leaf?
      example: 74 ÷ 10

- id: hours-and-minutes
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.25..12, k: count 60..60, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:minute/minutes"]
      equations: [a*k = t]
      letters: [minutes, min]
      text: >-
        A train trip takes {a:hour/hours}. There are {k} minutes in a hour. How many minutes does the trip take?
      example: 3 × 60
    - asks: ["a:hour/hours"]
      equations: [t/k = a]
      letters: [hours, hr]
      text: >-
        A train trip takes {t:minute/minutes}. There are {k} minutes in a hour. How many hours does the trip take?
      example: 180 ÷ 60
    - asks: ["a:hour/hours"]
      equations: [t/k = a]
      letters: [hours, hr]
      quantities: {a: fraction 0.25..12}
      prefer: false
      text: >-
        A train trip takes {t:minute/minutes}. There are {k} minutes in a hour. How many hours does the trip take?
      example: 121 ÷ 60

- id: minutes-and-seconds
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..10, k: count 60..60, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:second/seconds"]
      equations: [a*k = t]
      letters: [seconds, sec]
      text: >-
        A song lasts {a:minute/minutes}. There are {k} seconds in a minute. How many seconds does the song last?
      example: 4 × 60
    - asks: ["a:minute/minutes"]
      equations: [t/k = a]
      letters: [minutes, min]
      text: >-
        A song lasts {t:second/seconds}. There are {k} seconds in a minute. How many minutes does the song last?
      example: 240 ÷ 60
    - asks: ["a:minute/minutes"]
      equations: [t/k = a]
      letters: [minutes, min]
      quantities: {a: fraction 1..10}
      prefer: false
      text: >-
        A song lasts {t:second/seconds}. There are {k} seconds in a minute. How many minutes does the song last?
      example: 121 ÷ 60

- id: days-and-hours
  situation: unit conversion
  topic: measurement
  quantities: {a: number 2..14, k: count 24..24, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:hour/hours"]
      equations: [a*k = t]
      letters: [hours, hr]
      text: >-
        A boat trip takes {a:day/days}. There are {k} hours in a day. How many hours does the trip take?
      example: 5 × 24
    - asks: ["a:day/days"]
      equations: [t/k = a]
      letters: [days]
      text: >-
        A boat trip takes {t:hour/hours}. There are {k} hours in a day. How many days does the trip take?
      example: 120 ÷ 24
    - asks: ["a:day/days"]
      equations: [t/k = a]
      letters: [days]
      quantities: {a: fraction 2..14}
      prefer: false
      text: >-
        A boat trip takes {t:hour/hours}. There are {k} hours in a day. How many days does the trip take?
      example: 49 ÷ 24

- id: weeks-and-days
  situation: unit conversion
  topic: measurement
  quantities: {a: number 2..12, k: count 7..7, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:day/days"]
      equations: [a*k = t]
      letters: [days]
      text: >-
        A summer camp lasts {a:week/weeks}. There are {k} days in a week. How many days does the camp last?
      example: 6 × 7
    - asks: ["a:week/weeks"]
      equations: [t/k = a]
      letters: [weeks]
      text: >-
        A summer camp lasts {t:day/days}. There are {k} days in a week. How many weeks does the camp last?
      example: 42 ÷ 7

- id: mixed-units
  situation: unit conversion
  topic: measurement
  equations: [a*k + b = t]
  quantities: {a: count, b: count, t: count}
  require: [b < k]
  grade: 4
  stories:
    - asks: ["t:inch/inches"]
      cast: {who: person}
      quantities: {a: count 4..5, k: count 12..12}
      units: us
      prefer: true
      letters: [inches]
      text: >-
        {who} is {a:foot/feet} {b:inch/inches} tall. There are {k} inches in a foot. How tall is {who} in inches?
      example: 4 × 12 + 7
    - asks: ["t:minute/minutes"]
      quantities: {a: count 1..9, k: count 60..60}
      prefer: true
      letters: [minutes]
      text: >-
        A bus trip takes {a:hour/hours} and {b:minute/minutes}. There are {k} minutes in an hour. How many minutes does
        the trip take?
      example: 2 × 60 + 15
    - asks: ["t:ounce/ounces"]
      quantities: {a: count 3..16, k: count 16..16}
      units: us
      prefer: true
      letters: [ounces]
      text: >-
        A cat weighs {a:pound/pounds} {b:ounce/ounces}. There are {k} ounces in a pound. How many ounces does the cat
        weigh?
      example: 7 × 16 + 5
    - asks: ["t:meter/meters"]
      quantities: {a: count 1..30, k: count 1000..1000}
      units: metric
      letters: [meters]
      text: >-
        A trail is {a:kilometer/kilometers} {b:meter/meters} long. There are {k} meters in a kilometer. How many meters
        long is the trail?
      example: 3 × 1000 + 250
    - asks: ["t:centimeter/centimeters"]
      quantities: {a: count 1..30, k: count 100..100}
      units: metric
      letters: [centimeters]
      text: >-
        A rope is {a:meter/meters} {b:centimeter/centimeters} long. There are {k} centimeters in a meter. How many
        centimeters long is the rope?
      example: 2 × 100 + 45

- id: quarts-and-cups
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1.5..12, k: number 4..4, t: number}
  require: [a != 1]
  units: us
  grade: 4
  prefer: seldom
  stories:
    - asks: ["t:cup/cups"]
      equations: [a*k = t]
      letters: [cups]
      text: >-
        A pot holds {a:quart/quarts} of soup. There are {k} cups in a quart. How many cups does it hold?
      example: 3 × 4
    - asks: ["a:quart/quarts"]
      equations: [t/k = a]
      letters: [quarts]
      text: >-
        A pot holds {t:cup/cups} of soup. There are {k} cups in a quart. How many quarts does it hold?
      example: 12 ÷ 4

- id: quarts-and-pints
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1.5..12, k: number 2..2, t: number}
  require: [a != 1]
  units: us
  grade: 4
  prefer: seldom
  stories:
    - asks: ["t:pint/pints"]
      equations: [a*k = t]
      letters: [pints]
      text: >-
        A pot holds {a:quart/quarts} of soup. There are {k} pints in a quart. How many pints does it hold?
      example: 3 × 2
    - asks: ["a:quart/quarts"]
      equations: [t/k = a]
      letters: [quarts]
      text: >-
        A pot holds {t:pint/pints} of soup. There are {k} pints in a quart. How many quarts does it hold?
      example: 6 ÷ 2

- id: pints-and-cups
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1.5..16, k: number 2..2, t: number}
  require: [a != 1]
  units: us
  grade: 4
  prefer: seldom
  stories:
    - asks: ["t:cup/cups"]
      equations: [a*k = t]
      letters: [cups]
      text: >-
        A pot holds {a:pint/pints} of soup. There are {k} cups in a pint. How many cups does it hold?
      example: 3 × 2
    - asks: ["a:pint/pints"]
      equations: [t/k = a]
      letters: [pints]
      text: >-
        A pot holds {t:cup/cups} of soup. There are {k} cups in a pint. How many pints does it hold?
      example: 6 ÷ 2

- id: gallons-and-pints
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1.5..6, k: number 8..8, t: number}
  require: [a != 1]
  units: us
  grade: 4
  prefer: seldom
  stories:
    - asks: ["t:pint/pints"]
      equations: [a*k = t]
      letters: [pints]
      text: >-
        A pot holds {a:gallon/gallons} of soup. There are {k} pints in a gallon. How many pints does it hold?
      example: 3 × 8
    - asks: ["a:gallon/gallons"]
      equations: [t/k = a]
      letters: [gallons]
      text: >-
        A pot holds {t:pint/pints} of soup. There are {k} pints in a gallon. How many gallons does it hold?
      example: 24 ÷ 8

- id: gallons-and-cups
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1.5..6, k: number 16..16, t: number}
  require: [a != 1]
  units: us
  grade: 4
  prefer: seldom
  stories:
    - asks: ["t:cup/cups"]
      equations: [a*k = t]
      letters: [cups]
      text: >-
        A pot holds {a:gallon/gallons} of soup. There are {k} cups in a gallon. How many cups does it hold?
      example: 3 × 16
    - asks: ["a:gallon/gallons"]
      equations: [t/k = a]
      letters: [gallons]
      text: >-
        A pot holds {t:cup/cups} of soup. There are {k} cups in a gallon. How many gallons does it hold?
      example: 48 ÷ 16

- id: meters-and-millimeters
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.1..6, k: number 1000..1000, t: number}
  require: [a != 1]
  units: metric
  grade: 4
  stories:
    - asks: ["t:millimeter/millimeters"]
      equations: [a*k = t]
      letters: [millimeters]
      text: >-
        A board is {a:meter/meters} long. There are {k} millimeters in a meter. How many millimeters long is the board?
      example: 2 × 1000
    - asks: ["a:meter/meters"]
      equations: [t/k = a]
      letters: [meters]
      text: >-
        A board is {t:millimeter/millimeters} long. There are {k} millimeters in a meter. How many meters long is the
        board?
      example: 2000 ÷ 1000

- id: years-and-months
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1.5..18, k: number 12..12, t: number}
  require: [a != 1]
  grade: 4
  prefer: seldom
  stories:
    - asks: ["t:month/months"]
      equations: [a*k = t]
      letters: [months]
      text: >-
        A dog is {a:year/years} old. There are {k} months in a year. How many months old is the dog?
      example: 3 × 12
    - asks: ["a:year/years"]
      equations: [t/k = a]
      letters: [years]
      text: >-
        A dog is {t:month/months} old. There are {k} months in a year. How many years old is the dog?
      example: 36 ÷ 12

- id: inches-and-centimeters
  situation: unit conversion
  topic: measurement
  quantities: {a: number 2..96, k: number 2.54..2.54, t: number}
  require: [a != 1]
  grade: 5
  prefer: true
  stories:
    - asks: ["t:centimeter/centimeters"]
      equations: [a*k = t]
      letters: [centimeters]
      text: >-
        A board is {a:inch/inches} long. There are {k} centimeters in an inch. How many centimeters long is the board?
      example: 10 × 2.54
    - asks: ["a:inch/inches"]
      equations: [t/k = a]
      letters: [inches]
      text: >-
        A board is {t:centimeter/centimeters} long. There are {k} centimeters in an inch. How many inches long is the
        board?
      example: 25.4 ÷ 2.54

- id: miles-and-kilometers
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..500, k: number 1.609..1.609, t: number}
  require: [a != 1]
  grade: 5
  prefer: true
  rounding: hundredth
  stories:
    - asks: ["t:kilometer/kilometers"]
      equations: [a*k = t]
      letters: [kilometers]
      text: >-
        A bike route is {a:mile/miles} long. Use {k} kilometers for one mile. How many kilometers long is the route?
      example: 10 × 1.609
    - asks: ["a:mile/miles"]
      equations: [t/k = a]
      letters: [miles]
      text: >-
        A bike route is {t:kilometer/kilometers} long. Use {k} kilometers for one mile. How many miles long is the
        route?
      example: 16.09 ÷ 1.609

- id: miles-and-kilometers-roughly
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..500, k: number 1.61..1.61, t: number}
  require: [a != 1]
  grade: 5
  prefer: true
  rounding: hundredth
  stories:
    - asks: ["t:kilometer/kilometers"]
      equations: [a*k = t]
      letters: [kilometers]
      text: >-
        A bike route is {a:mile/miles} long. Use {k} kilometers for one mile. How many kilometers long is the route?
      example: 10 × 1.61
    - asks: ["a:mile/miles"]
      equations: [t/k = a]
      letters: [miles]
      text: >-
        A bike route is {t:kilometer/kilometers} long. Use {k} kilometers for one mile. How many miles long is the
        route?
      example: 16.1 ÷ 1.61

- id: kilograms-and-pounds
  situation: unit conversion
  topic: measurement
  quantities: {a: number 2..70, k: number 2.2..2.2, t: number}
  require: [a != 1]
  grade: 6
  stories:
    - asks: ["t:pound/pounds"]
      equations: [a*k = t]
      letters: [pounds]
      text: >-
        A dog weighs {a:kilogram/kilograms}. Use {k} pounds for one kilogram. How many pounds does the dog weigh?
      example: 10 × 2.2
    - asks: ["a:kilogram/kilograms"]
      equations: [t/k = a]
      letters: [kilograms]
      text: >-
        A dog weighs {t:pound/pounds}. Use {k} pounds for one kilogram. How many kilograms does the dog weigh?
      example: 22.0 ÷ 2.2

- id: speed-in-other-units
  situation: unit conversion
  topic: measurement
  grade: 6
  prefer: true
  rounding: tenth
  stories:
    - asks: ["b:foot per second/feet per second"]
      equations: [b = a*f/s, b = a*(f/s), b = a*f*(1/s)]
      quantities: {f: count 5280..5280, s: count 3600..3600, a: number 5..200, b: number}
      units: us
      text: >-
        A train travels at {a:mile per hour/miles per hour}. There are {f} feet in a mile and {s} seconds in an hour.
        What is its speed in feet per second?
      example: 45 × 5280 / 3600
    - asks: ["a:mile per hour/miles per hour"]
      equations: [a = b*s/f, a = b*(s/f)]
      quantities: {f: count 5280..5280, s: count 3600..3600, a: number 5..200, b: number}
      units: us
      text: >-
        A train travels at {b:foot per second/feet per second}. There are {f} feet in a mile and {s} seconds in an hour.
        What is its speed in miles per hour?
      example: 88 × 3600 / 5280
    - asks: ["b:foot per second/feet per second"]
      equations: [b = a*f/k/k, b = a*f/(k*k)]
      quantities: {f: count 5280..5280, k: count 60..60, a: number 5..200, b: number}
      units: us
      text: >-
        A train travels at {a:mile per hour/miles per hour}. There are {f} feet in a mile, {k} minutes in an hour and
        {k} seconds in a minute. What is its speed in feet per second?
      example: 45 × 5280 / 60 / 60
    - asks: ["b:foot per minute/feet per minute"]
      equations: [b = a*f/k]
      quantities: {f: count 5280..5280, k: count 60..60, a: number 2..33, b: number}
      units: us
      text: >-
        A cyclist rides at {a:mile per hour/miles per hour}. There are {f} feet in a mile and {k} minutes in an hour.
        What is the speed in feet per minute?
      example: 12 × 5280 / 60
    - asks: ["b:meter per second/meters per second"]
      equations: [b = a*f/s, b = a*(f/s), b = a*f*(1/s)]
      quantities: {f: count 1000..1000, s: count 3600..3600, a: number 8..330, b: number}
      units: metric
      text: >-
        A train travels at {a:kilometer per hour/kilometers per hour}. There are {f} meters in a kilometer and {s}
        seconds in an hour. What is its speed in meters per second?
      example: 72 × 1000 / 3600
    - asks: ["a:kilometer per hour/kilometers per hour"]
      equations: [a = b*s/f, a = b*(s/f)]
      quantities: {f: count 1000..1000, s: count 3600..3600, a: number 8..330, b: number}
      units: metric
      text: >-
        A train travels at {b:meter per second/meters per second}. There are {f} meters in a kilometer and {s} seconds
        in an hour. What is its speed in kilometers per hour?
      example: 25 × 3600 / 1000
    - asks: ["b:meter per second/meters per second"]
      equations: [b = a*f/k/k, b = a*f/(k*k)]
      quantities: {f: count 1000..1000, k: count 60..60, a: number 8..330, b: number}
      units: metric
      text: >-
        A train travels at {a:kilometer per hour/kilometers per hour}. There are {f} meters in a kilometer, {k} minutes
        in an hour and {k} seconds in a minute. What is its speed in meters per second?
      example: 72 × 1000 / 60 / 60
    - asks: ["b:meter per minute/meters per minute"]
      equations: [b = a*f/k]
      quantities: {f: count 1000..1000, k: count 60..60, a: number 2..55, b: number}
      units: metric
      text: >-
        A cyclist rides at {a:kilometer per hour/kilometers per hour}. There are {f} meters in a kilometer and {k}
        minutes in an hour. What is the speed in meters per minute?
      example: 12 × 1000 / 60

- id: two-conversions
  situation: unit conversion
  topic: measurement
  quantities: {t: count}
  grade: 6
  prefer: true
  stories:
    - asks: ["t:second/seconds"]
      equations: [t = a*k*k]
      quantities: {a: number 1.5..24, k: count 60..60}
      text: >-
        A battery lasts {a:hour/hours}. There are {k} minutes in an hour and {k} seconds in a minute. How many seconds
        does it last?
      example: 24 × 60 × 60
    - asks: ["t:minute/minutes"]
      equations: [t = a*d*k]
      quantities: {a: number 1.5..30, d: count 24..24, k: count 60..60}
      text: >-
        A voyage takes {a:day/days}. There are {d} hours in a day and {k} minutes in an hour. How many minutes does it
        take?
      example: 3 × 24 × 60
    - asks: ["t:second/seconds"]
      equations: [t = a*d*k*k]
      quantities: {a: number 1.5..30, d: count 24..24, k: count 60..60}
      text: >-
        A voyage takes {a:day/days}. A day has {d} hours, an hour has {k} minutes, and a minute has {k} seconds. How
        many seconds does the voyage take?
      example: 3 × 24 × 60 × 60

- id: converted-and-used
  situation: unit conversion
  topic: measurement
  equations: [a*k - b = t]
  cast: {who: person}
  quantities: {b: count 2..9000, t: count}
  grade: 4
  stories:
    - asks: ["t:gram/grams"]
      quantities: {k: count 1000..1000, a: count 2..10}
      units: metric
      text: >-
        {who} has {a:kilogram/kilograms} of flour and uses {b:gram/grams}. There are {k} grams in a kilogram. How many
        grams are left?
      example: 3 × 1000 - 450
    - asks: ["t:inch/inches"]
      quantities: {k: count 12..12, a: count 2..12}
      units: us
      text: >-
        A board is {a:foot/feet} long. {who} cuts off {b:inch/inches}. There are {k} inches in a foot. How many inches
        long is the board now?
      example: 4 × 12 - 15
    - asks: ["t:minute/minutes"]
      quantities: {k: count 60..60, a: count 2..4}
      text: >-
        A movie lasts {a:hour/hours}. {who} has watched {b:minute/minutes} of it. There are {k} minutes in an hour. How
        many minutes are left?
      example: 2 × 60 - 45
