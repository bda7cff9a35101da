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
      text: >-
        A rope is {a:foot/feet} long. There are {k} inches in a foot. How many inches long is the rope?
      example: 3 × 12
    - asks: ["a:foot/feet"]
      equations: [t/k = a]
      text: >-
        A rope is {t:inch/inches} long. There are {k} inches in a foot. How many feet long is the rope?
      example: 36 ÷ 12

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
      text: >-
        A garden path is {a:yard/yards} long. There are {k} feet in a yard. How many feet long is the path?
      example: 8 × 3
    - asks: ["a:yard/yards"]
      equations: [t/k = a]
      text: >-
        A garden path is {t:foot/feet} long. There are {k} feet in a yard. How many yards long is the path?
      example: 24 ÷ 3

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
      text: >-
        {who} has {a:yard/yards} of fabric. There are {k} inches in a yard. How many inches of fabric is that?
      example: 4 × 36
    - asks: ["a:yard/yards"]
      equations: [t/k = a]
      text: >-
        {who} has {t:inch/inches} of fabric. There are {k} inches in a yard. How many yards of fabric is that?
      example: 144 ÷ 36

- id: miles-and-feet
  situation: unit conversion
  topic: measurement
  quantities: {a: number 0.1..15, k: count 5280..5280, t: count}
  require: [a != 1]
  grade: 4
  units: us
  stories:
    - asks: ["t:foot/feet"]
      equations: [a*k = t]
      text: >-
        A trail is {a:mile/miles} long. There are {k} feet in a mile. How many feet long is the trail?
      example: 2 × 5280
    - asks: ["a:mile/miles"]
      equations: [t/k = a]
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
      text: >-
        A bag of apples weighs {a:pound/pounds}. There are {k} ounces in a pound. How many ounces does it weigh?
      example: 5 × 16
    - asks: ["a:pound/pounds"]
      equations: [t/k = a]
      text: >-
        A bag of apples weighs {t:ounce/ounces}. There are {k} ounces in a pound. How many pounds does it weigh?
      example: 80 ÷ 16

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
      text: >-
        A truck weighs {a:ton/tons}. There are {k} pounds in a ton. How many pounds does it weigh?
      example: 3 × 2000
    - asks: ["a:ton/tons"]
      equations: [t/k = a]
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
      text: >-
        A cooler holds {a:gallon/gallons} of water. There are {k} quarts in a gallon. How many quarts does it hold?
      example: 5 × 4
    - asks: ["a:gallon/gallons"]
      equations: [t/k = a]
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
      text: >-
        A race is {a:kilometer/kilometers} long. There are {k} meters in a kilometer. How many meters long is the race?
      example: 2.5 × 1000
    - asks: ["a:kilometer/kilometers"]
      equations: [t/k = a]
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
      text: >-
        A package has a mass of {a:kilogram/kilograms}. There are {k} grams in a kilogram. What is its mass in grams?
      example: 3.2 × 1000
    - asks: ["a:kilogram/kilograms"]
      equations: [t/k = a]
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
      text: >-
        A pot has {a:liter/liters} of soup in it. There are {k} milliliters in a liter. How many milliliters of soup is
        that?
      example: 1.5 × 1000
    - asks: ["a:liter/liters"]
      equations: [t/k = a]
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
      text: >-
        A ribbon is {a:meter/meters} long. There are {k} centimeters in a meter. How many centimeters long is the
        ribbon?
      example: 4.5 × 100
    - asks: ["a:meter/meters"]
      equations: [t/k = a]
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
      text: >-
        A leaf is {a:centimeter/centimeters} long. There are {k} millimeters in a centimeter. How many millimeters long
        is the leaf?
      example: 7.4 × 10
    - asks: ["a:centimeter/centimeters"]
      equations: [t/k = a]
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
      text: >-
        A train trip takes {a:hour/hours}. There are {k} minutes in a hour. How many minutes does the trip take?
      example: 3 × 60
    - asks: ["a:hour/hours"]
      equations: [t/k = a]
      text: >-
        A train trip takes {t:minute/minutes}. There are {k} minutes in a hour. How many hours does the trip take?
      example: 180 ÷ 60

- id: minutes-and-seconds
  situation: unit conversion
  topic: measurement
  quantities: {a: number 1..10, k: count 60..60, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:second/seconds"]
      equations: [a*k = t]
      text: >-
        A song lasts {a:minute/minutes}. There are {k} seconds in a minute. How many seconds does the song last?
      example: 4 × 60
    - asks: ["a:minute/minutes"]
      equations: [t/k = a]
      text: >-
        A song lasts {t:second/seconds}. There are {k} seconds in a minute. How many minutes does the song last?
      example: 240 ÷ 60

- id: days-and-hours
  situation: unit conversion
  topic: measurement
  quantities: {a: number 2..14, k: count 24..24, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:hour/hours"]
      equations: [a*k = t]
      text: >-
        A boat trip takes {a:day/days}. There are {k} hours in a day. How many hours does the trip take?
      example: 5 × 24
    - asks: ["a:day/days"]
      equations: [t/k = a]
      text: >-
        A boat trip takes {t:hour/hours}. There are {k} hours in a day. How many days does the trip take?
      example: 120 ÷ 24

- id: weeks-and-days
  situation: unit conversion
  topic: measurement
  quantities: {a: number 2..12, k: count 7..7, t: count}
  require: [a != 1]
  grade: 4
  stories:
    - asks: ["t:day/days"]
      equations: [a*k = t]
      text: >-
        A summer camp lasts {a:week/weeks}. There are {k} days in a week. How many days does the camp last?
      example: 6 × 7
    - asks: ["a:week/weeks"]
      equations: [t/k = a]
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
      text: >-
        {who} is {a:foot/feet} {b:inch/inches} tall. There are {k} inches in a foot. How tall is {who} in inches?
      example: 4 × 12 + 7
    - asks: ["t:minute/minutes"]
      quantities: {a: count 1..9, k: count 60..60}
      text: >-
        A bus trip takes {a:hour/hours} and {b:minute/minutes}. There are {k} minutes in an hour. How many minutes does
        the trip take?
      example: 2 × 60 + 15
    - asks: ["t:ounce/ounces"]
      quantities: {a: count 3..16, k: count 16..16}
      units: us
      text: >-
        A cat weighs {a:pound/pounds} {b:ounce/ounces}. There are {k} ounces in a pound. How many ounces does the cat
        weigh?
      example: 7 × 16 + 5
    - asks: ["t:meter/meters"]
      quantities: {a: count 1..30, k: count 1000..1000}
      units: metric
      text: >-
        A trail is {a:kilometer/kilometers} {b:meter/meters} long. There are {k} meters in a kilometer. How many meters
        long is the trail?
      example: 3 × 1000 + 250
    - asks: ["t:centimeter/centimeters"]
      quantities: {a: count 1..30, k: count 100..100}
      units: metric
      text: >-
        A rope is {a:meter/meters} {b:centimeter/centimeters} long. There are {k} centimeters in a meter. How many
        centimeters long is the rope?
      example: 2 × 100 + 45
