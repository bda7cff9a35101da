- id: points
  topic: negative numbers
  cost: 16
  linked:
    role: person
    size: integer -500..500 point/points
    opening: "in a card game, a player's score can be positive or negative."
    name: "{x}"
    label: "{x}"
    ask_all: "what is each player's score?"
    ask_some: "what are the scores of <asked>?"
    ask_one: "what is <asked>'s score?"
  numbers:
    total: count 1..2000
    gap: count 1..500 point/points
    factor: multiple 2..12
    part: share
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "{x} and {x2}"}
        - {is: x + x2 + x3, text: "{x}, {x2} and {x3}"}
        - {is: x + x2 + x3 + x4, text: "{x}, {x2}, {x3} and {x4}"}
        - {is: x + x2 + x3 + x4 + x5, text: "{x}, {x2}, {x3}, {x4} and {x5}"}
    Score:
      phrase: true
      rules:
        - {is: x, text: "{x}'s score"}
        - {is: factor*x, text: "{factor:times} {x}'s score"}
        - {is: part*x, text: "{part} of {x}'s score", cost: 1}
    Weighted:
      phrase: true
      rules:
        - {is: factor*x + factor2*x2, text: "the sum of {factor:times} {x}'s score and {factor2:times} {x2}'s", cost: 3}
        - {is: x + factor*x2, text: "the sum of {x}'s score and {factor:times} {x2}'s", cost: 3}
        - {is: part*x + factor*x2, text: "the sum of {part} of {x}'s score and {factor:times} {x2}'s", cost: 3}
    Total:
      phrase: true
      rules:
        - {is: Score}
        - {is: Weighted}
        - {is: Group, text: the combined score of <Group>}
    Equation:
      rules:
        - {is: x = x2 - gap, text: "{x}'s score is {gap} lower than {x2}'s.", cost: -2}
        - {is: Group = total, text: "the scores of <Group> add up to {total}."}
        - {is: Group = -total, text: "the scores of <Group> add up to -{total}."}
        - {is: Group = 0, text: "the scores of <Group> add up to zero."}
        - {is: Total = Total2, text: <Total> equals <Total2>.}
        - {is: Total = Total2 + gap, text: "<Total> is {gap} higher than <Total2>."}
        - {is: x + gap = Total, text: "{x}'s score is {gap} lower than <Total>.", cost: -1}
        - {is: Weighted = total, text: "<Weighted> is {total}."}
        - {is: Weighted = -total, text: "<Weighted> is -{total}."}

- id: temperature
  topic: negative numbers
  cost: 10
  numbers:
    degrees: measure 0.5..45 degree/degrees
    change: measure 1..35 degree/degrees
    hourly: measure 0.5..8 degree/degrees
    hours: count 2..12 hour/hours
    reading: signed -45..45 degree/degrees
    span: count 1..12 hour/hours
    trend: signed -8..8 degree/degrees
  kinds:
    Before:
      size: signed -45..45
      rules:
        - {is: -degrees, text: "at a weather station, the temperature is -{degrees} Celsius."}
        - is: reading
          text: "at a weather station, the temperature is {reading} Celsius."
          asks: {reading: "what was the temperature at midnight?"}
          without: {reading: "a weather station records the temperature at midnight."}
        - {is: After}
    After:
      size: signed -45..45
      rules:
        - is: Before + change
          text: "<Before> <then> the temperature rises by {change}."
          asks: {change: "by how many degrees does the temperature rise?"}
          without: {change: "<Before> <then> the temperature rises."}
          claims: [rise]
        - is: Before - change
          text: "<Before> <then> the temperature falls by {change}."
          asks: {change: "by how many degrees does the temperature fall?"}
          without: {change: "<Before> <then> the temperature falls."}
          claims: [fall]
        - is: Before + change + change2
          text: "<Before> <then> the temperature rises by {change}, and then by another {change2}."
          claims: [rise]
        - is: Before - change - change2
          text: "<Before> <then> the temperature falls by {change}, and then by another {change2}."
          claims: [fall]
        - is: Before + hours*hourly
          text: "<Before> <then> the temperature rises by {hourly} an hour for {hours}."
          asks: {hours: "for how many hours does the temperature rise?", hourly: "by how many degrees does the temperature rise each hour?"}
          without:
            hours: "<Before> <then> the temperature rises by {hourly} an hour for a while."
            hourly: "<Before> <then> the temperature rises at a steady rate for {hours}."
          claims: [rise]
        - is: Before - hours*hourly
          text: "<Before> <then> the temperature falls by {hourly} an hour for {hours}."
          asks: {hours: "for how many hours does the temperature fall?", hourly: "by how many degrees does the temperature fall each hour?"}
          without:
            hours: "<Before> <then> the temperature falls by {hourly} an hour for a while."
            hourly: "<Before> <then> the temperature falls at a steady rate for {hours}."
          claims: [fall]
    Swing:
      phrase: true
      rules:
        - {is: degrees - degrees2, text: "from {degrees2} to {degrees} Celsius"}
        - {is: degrees + degrees2, text: "from -{degrees2} to {degrees} Celsius"}
        - {is: -degrees - degrees2, text: "from {degrees2} to -{degrees} Celsius"}
    Period:
      phrase: true
      size: count 2..20
      rules:
        - {is: span - span2, text: "between {span2} after sunrise and {span} after sunrise"}
        - {is: span + span2, text: "between {span2} before sunrise and {span} after sunrise"}
    Equation:
      rules:
        - is: Swing/Period = trend
          text: "<Period>, the temperature goes <Swing>. that is a mean change of {trend} per hour."
          cost: 8
          asks: {trend: "what is the mean change in temperature per hour?"}
          without: {trend: "<Period>, the temperature goes <Swing>."}
        - is: After = reading
          text: "<After> the temperature is now {reading} Celsius."
          asks: {reading: "what is the temperature now?"}
          without: {reading: <After>}
        - is: After = -degrees
          text: "<After> the temperature is now -{degrees} Celsius."
