- id: area
  topic: geometry
  cast: {flat: rectangle}
  cost: 3
  numbers:
    side: measure flat.side
    small: measure flat
    area: area flat
    around: measure flat
    parts: count 2..12
    part: part 0.1..0.9
  kinds:
    Whole:
      rules:
        - is: side*side2
          text: "a rectangular {flat} measures {side} by {side2}."
          asks: {side2: "how long is the other side of the {flat}?"}
          without: {side2: "one side of a rectangular {flat} measures {side}."}
    Equation:
      rules:
        - is: side*side2 - small*small2 = area
          text: "a rectangular {flat} measures {side} by {side2}. a rectangular section of it, {small} by {small2}, is marked off. the rest has an area of {area}."
          derived: {around: side - small, around2: side2 - small2}
          asks: {area: "what is the area of the rest of the {flat}?"}
          without: {area: "a rectangular {flat} measures {side} by {side2}. a rectangular section of it, {small} by {small2}, is marked off."}
        - is: Whole/parts = area
          text: "<Whole> it is divided into {parts} equal sections, each with an area of {area}."
          asks: {area: "what is the area of each section?"}
          without: {area: "<Whole> it is divided into {parts} equal sections."}
        - is: part*Whole = area
          text: "<Whole> a section that covers {part} of it has an area of {area}."
          asks: {area: "what is the area of that section?"}
          without: {area: "<Whole> a section covers {part} of it."}
        - is: side*side2 + side3*side4 = area
          text: "one rectangular {flat} measures {side} by {side2}, and another measures {side3} by {side4}. their total area is {area}."
          asks: {area: "what is their total area?"}
          without: {area: "one rectangular {flat} measures {side} by {side2}, and another measures {side3} by {side4}."}
        - is: [side*side2 = side3*side4, side*side2/side3 = side4]
          text: "two rectangular {flat+} have the same area. one measures {side} by {side2}, and the other measures {side3} by {side4}."
          asks: {side4: "how long is its other side?"}
          without: {side4: "two rectangular {flat+} have the same area. the first measures {side} by {side2}. one side of the second measures {side3}."}
        - is: (side + small)*(side2 + small2) = area
          text: "a rectangular {flat} is planned to be {side} long and {side2} wide. the plan is changed to make it {small} longer and {small2} wider, for an area of {area}."
          increasing: [small2, side2, side]
          asks: {area: "what is its new area?"}
          without: {area: "a rectangular {flat} is planned to be {side} long and {side2} wide. the plan is changed to make it {small} longer and {small2} wider."}
        - is: side*(side2 + small) = area
          text: "a rectangular {flat} is planned to be {side} long and {side2} wide. the plan is changed to make it {small} wider, for an area of {area}."
          increasing: [small, side2, side]
          derived: {around: side - side2 - small}
          cost: 3
          asks: {area: "what is its new area?", side2: "how wide was it in the first plan?"}
          without:
            area: "a rectangular {flat} is planned to be {side} long and {side2} wide. the plan is changed to make it {small} wider."
            side2: "a rectangular {flat} is planned to be {side} long. the plan is changed to make it {small} wider, for an area of {area}."
        - is: [2*side + 2*(side + small) = around, 2*(side + side + small) = around]
          text: "a rectangular {flat} is {side} wide, and {small} longer than that. its perimeter is {around}."
          derived: {side2: side + small}
          asks: {side: "how wide is it?"}
          without: {side: "a rectangular {flat} is {small} longer than it is wide. its perimeter is {around}."}

- id: seating
  topic: counting
  cost: 6
  linked:
    role: [number of rows, number of chairs in each row]
    size: count 2..60
    opening: "the chairs in a hall stand in equal rows."
    name: "the {x}"
    label: "{x}"
    ask_all: "what are <asked>?"
    ask_some: "what are <asked>?"
    ask_one: "what is <asked>?"
  numbers:
    chairs: count 12..3000 chair/chairs
    gap: count 1..30
    factor: multiple 2..10
  kinds:
    Change:
      phrase: true
      size: count 2..90
      rules:
        - {is: x + gap, text: "the {x} were {gap} more"}
        - {is: x - gap, text: "the {x} were {gap} less"}
    Equation:
      rules:
        - {is: [x*x2 = chairs, chairs/x = x2], text: "there are {chairs} in all."}
        - {is: x = x2 + gap, text: "the {x} is {gap} more than the {x2}."}
        - {is: x = factor*x2, text: "the {x} is {factor:times} the {x2}."}
        - {is: x = factor*x2 + gap, text: "the {x} is {gap} more than {factor:times} the {x2}."}
        - {is: x + gap = factor*x2, text: "the {x} is {gap} less than {factor:times} the {x2}."}
        - {is: Change*x = chairs, text: "if <Change>, with the same {x}, there would be {chairs}."}
        - {is: Change*Change2 = chairs, text: "if <Change> and <Change2>, there would be {chairs}."}

- id: squares
  topic: geometry
  cost: 6
  linked:
    role: [lawn, playground, courtyard, garden]
    size: measure 2..300 foot
    opening: "a park has <all>."
    introduce: "a square {x}"
    name: "the {x}"
    label: "{x}"
    ask_all: "how long is a side of each?"
    ask_some: "how long are the sides of <asked>?"
    ask_one: "how long is a side of <asked>?"
  numbers:
    gap: measure 0.5..200 foot
    area: area 1..200000 foot
    factor: multiple 1.1..12
    part: part 0.1..0.9
  kinds:
    Equation:
      rules:
        - {is: x = x2 + gap, text: "a side of the {x} is {gap} longer than a side of the {x2}."}
        - {is: x = x2 - gap, text: "a side of the {x} is {gap} shorter than a side of the {x2}.", cost: -1}
        - {is: x = factor*x2, text: "a side of the {x} is {factor:times} as long as a side of the {x2}."}
        - {is: x = part*x2, text: "a side of the {x} is {part} as long as a side of the {x2}."}
        - {is: x = factor*x2 + gap, text: "a side of the {x} is {gap} more than {factor:times} a side of the {x2}."}
        - {is: x + gap = factor*x2, text: "a side of the {x} is {gap} less than {factor:times} a side of the {x2}."}
        - {is: x^2 = area, text: "the {x} has an area of {area}."}
        - {is: x^2 + x2^2 = area, text: "the {x} and the {x2} have a total area of {area}."}
        - {is: x^2 + x2^2 + x3^2 = area, text: "the {x}, the {x2} and the {x3} have a total area of {area}."}
        - {is: x^2 = x2^2 + area, text: "the area of the {x} is {area} more than that of the {x2}."}
        - {is: x^2 = factor*x2^2, text: "the area of the {x} is {factor:times} that of the {x2}."}
        - {is: x^2 = factor*x2^2 + area, text: "the area of the {x} is {area} more than {factor:times} that of the {x2}."}
        - {is: x^2 + area = factor*x2^2, text: "the area of the {x} is {area} less than {factor:times} that of the {x2}."}
        - {is: x^2 = x2^2 + x3^2, text: "the {x} has the same area as the {x2} and the {x3} together."}
