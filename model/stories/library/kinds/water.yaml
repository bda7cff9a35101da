# Water comes in any amount, so this tells long products and quotients that suit no counted thing.

- id: water
  topic: measurement
  cost: 16
  numbers:
    amount: measure 1..2000000 gallon
    total: measure 0.5..5000000 gallon
    rate: measure 5..20000 gallon
    hours: measure 0.25..200 hour
    daily: measure 0.5..24 hour
    days: count 2..365 day/days
    pumps: count 2..12 pump/pumps
    trucks: count 2..60 truck/trucks
    per_truck: measure 100..9000 gallon
    fields: count 2..60 field/fields
    sprinklers: count 2..40 sprinkler/sprinklers
    part: part 0.01..0.99
    rise: percent 0.01..0.9
    fraction: share
  kinds:
    Start:
      size: measure 1..5000000
      rules:
        - is: amount
          text: "a farm's tank holds {amount} of water."
          asks: {amount: "how much water did the tank hold at first?"}
          without: {amount: "a farm's tank holds some water."}
        - is: rate*hours
          text: "a pump runs water into a farm's empty tank at {rate} per hour for {hours}."
          claims: [pump]
          asks: {hours: "for how many hours does the pump run?", rate: "how much water does the pump deliver per hour?"}
          without:
            hours: "a pump runs water into a farm's empty tank at {rate} per hour for a while."
            rate: "a pump runs water into a farm's empty tank at a steady rate for {hours}."
        - is: pumps*rate*hours
          text: "{pumps} run water into a farm's empty tank for {hours}, each at {rate} per hour."
          claims: [pump]
          asks: {hours: "for how many hours do the pumps run?", rate: "how much water does each pump deliver per hour?"}
          without:
            hours: "{pumps} run water into a farm's empty tank for a while, each at {rate} per hour."
            rate: "{pumps} run water into a farm's empty tank for {hours}, all at the same steady rate."
        - is: pumps*rate*daily*days
          text: "{pumps} run water into a farm's empty tank for {daily} a day, each at {rate} per hour. they do so for {days}."
          claims: [pump]
        - is: amount/hours*hours2
          text: "a pump delivers {amount} of water in {hours}. at that rate, it runs water into a farm's empty tank for {hours2}."
          derived: {rate: amount/hours}
          claims: [pump]
          asks: {hours2: "for how many hours does it run water into the tank?"}
          without: {hours2: "a pump delivers {amount} of water in {hours}. at that rate, it runs water into a farm's empty tank for a while."}
        - is: (rate + rate2)*hours
          text: "two pumps run water into a farm's empty tank for {hours}, one at {rate} per hour and the other at {rate2} per hour."
          claims: [pump]
          asks: {hours: "for how many hours do the pumps run?", rate2: "how much water does the second pump deliver per hour?"}
          without:
            hours: "two pumps run water into a farm's empty tank for a while, one at {rate} per hour and the other at {rate2} per hour."
            rate2: "two pumps run water into a farm's empty tank for {hours}. the first delivers {rate} per hour."
        - is: (rate - rate2)*hours
          text: "for {hours}, a pump runs water into a farm's empty tank at {rate} per hour, while {rate2} per hour drain out."
          claims: [pump]
          asks: {hours: "for how many hours does the pump run?"}
          without: {hours: "for a while, a pump runs water into a farm's empty tank at {rate} per hour, while {rate2} per hour drain out."}
    Before:
      rules: [{is: Start}, {is: Tank}]
    Tank:
      size: measure 0.5..5000000
      rules:
        - is: Before + amount
          text: "<Before> <then> rain adds {amount}."
          asks: {amount: "how much water does the rain add?"}
          without: {amount: "<Before> <then> rain adds more water."}
        - {is: Before + amount, text: "<Before> <then> a neighbor supplies another {amount}.", cost: 1}
        - {is: Before + trucks*per_truck, text: "<Before> <then> {trucks} bring {per_truck} each."}
        - is: Before + rate*hours
          text: "<Before> <then> a well adds {rate} per hour for {hours}."
          asks: {hours: "for how many hours does the well add water?"}
          without: {hours: "<Before> <then> a well adds {rate} per hour for a while."}
        - is: Before - amount
          text: "<Before> <then> the farmer uses {amount} for the crops."
          asks: {amount: "how much water does the farmer use for the crops?"}
          without: {amount: "<Before> <then> the farmer uses some of the water for the crops."}
        - {is: Before - amount, text: "<Before> <then> the farmer uses {amount} for the animals.", cost: 1}
        - is: Before - rate*hours
          text: "<Before> <then> a sprinkler uses {rate} per hour for {hours}."
          asks: {hours: "for how many hours does the sprinkler run?"}
          without: {hours: "<Before> <then> a sprinkler uses {rate} per hour for a while."}
        - {is: Before - fields*amount, text: "<Before> <then> the farmer uses {amount} on each of {fields}."}
        - {is: Before - sprinklers*rate*hours, text: "<Before> <then> {sprinklers} run for {hours}, each using {rate} per hour."}
        - {is: Before + days*trucks*per_truck, text: "<Before> <then> {trucks} bring {per_truck} each, every day for {days}."}
        - {is: [Before*(1 - part), Before - part*Before], text: "<Before> <then> {part} of the water in the tank leaks out."}
        - {is: [Before*(1 + rise), Before + rise*Before], text: "<Before> <then> a storm increases the amount in the tank by {rise}."}
        - {is: part*Before, text: "<Before> after a dry spell, only {part} of that water is left.", cost: 3}
    Equation:
      rules:
        - is: Before = total
          text: "<Before> the tank now holds {total}."
          asks: {total: "how much water does the tank hold now?"}
          without: {total: <Before>}
        - is: Before/fields = total
          text: "<Before> all the water in the tank is then divided equally among {fields}, and each gets {total}."
          asks: {total: "how much water does each field get?"}
          without: {total: "<Before> all the water in the tank is then divided equally among {fields}."}
        - is: Before/rate = hours
          text: "<Before> a drain then empties the tank in {hours}, at {rate} per hour."
          asks: {hours: "how many hours does it take to empty the tank?"}
          without: {hours: "<Before> a drain then empties the tank at {rate} per hour."}
        - is: Before/hours = rate
          text: "<Before> a drain then empties the tank in {hours}, at {rate} per hour."
          asks: {rate: "how much water drains out per hour?"}
          without: {rate: "<Before> a drain then empties the tank in {hours}, at a steady rate."}
        - is: Before/(rate + rate2) = hours
          text: "<Before> two drains then empty the tank in {hours}, one at {rate} per hour and the other at {rate2} per hour."
          asks: {hours: "how many hours does it take to empty the tank?"}
          without: {hours: "<Before> two drains then empty the tank, one at {rate} per hour and the other at {rate2} per hour."}
        - is: Before/fields/days = total
          text: "<Before> all the water in the tank is then divided equally among {fields} over {days}, so that each gets {total} a day."
          asks: {total: "how much water does each field get per day?"}
          without: {total: "<Before> all the water in the tank is then divided equally among {fields}, with the same amount each day for {days}."}
        - is: Before/amount = fraction
          text: "<Before> when full, the tank holds {amount}, so it is now {fraction} full."
          asks: {fraction: "what fraction of the tank is full now?"}
          without: {fraction: "<Before> when full, the tank holds {amount}."}

- id: hoses
  topic: work
  cost: 4
  linked:
    role: [red hose, green hose, black hose, yellow hose]
    size: measure 0.5..100 hour
    opening: "a pool can be filled by <all>."
    introduce: "a {x}"
    name: "the {x}"
    label: "{x}"
    ask_all: "how many hours does each hose need to fill the pool alone?"
    ask_some: "how many hours do <asked> each need to fill the pool alone?"
    ask_one: "how many hours does <asked> need to fill the pool alone?"
  numbers:
    hours: measure 0.25..100 hour
    factor: multiple 1.1..10
    sprinklers: count 2..40 sprinkler/sprinklers
    part: part 0.01..0.99
  kinds:
    Together:
      phrase: true
      rules:
        - {is: 1/x + 1/x2, text: "the {x} and the {x2} together"}
        - {is: 1/x + 1/x2 + 1/x3, text: "the {x}, the {x2} and the {x3} together"}
    Run:
      phrase: true
      rules:
        - {is: hours/x, text: "the {x} runs for {hours}"}
    Equation:
      rules:
        - {is: x = x2 + hours, text: "alone, the {x} needs {hours} longer than the {x2}."}
        - {is: x = x2 - hours, text: "alone, the {x} needs {hours} less than the {x2}.", cost: -1}
        - {is: x = factor*x2, text: "alone, the {x} needs {factor:times} as long as the {x2}."}
        - {is: x = part*x2, text: "alone, the {x} needs {part} as long as the {x2}."}
        - {is: [Together = 1/hours, Together*hours = 1, 1/Together = hours], text: "<Together> fill it in {hours}."}
        - {is: Together = part, text: "<Together> fill {part} of it in an hour."}
        - {is: hours/x + hours/x2 = 1, text: "the {x} and the {x2} together fill it in {hours}."}
        - {is: Run + Run2 = 1, text: "it is exactly filled if <Run> and <Run2>."}
        - {is: Run + Run2 = part, text: "if <Run> and <Run2>, {part} of it is filled."}
