- id: interest
  topic: money
  cast: {who: person}
  linked:
    role: [savings account, bond fund, college fund, retirement fund]
    size: money 100..200000
    opening: "{who} invests money in <all>."
    introduce: "a {x}"
    name: "the {x}"
    label: "{x}"
    ask_all: "how much does {who} invest in each?"
    ask_some: "what are the amounts in <asked>?"
    ask_one: "how much does {who} invest in <asked>?"
  numbers:
    total: money 200..900000
    interest: money 1..50000
    gap: money 10..100000
    rate: percent 0.005..0.2
    factor: multiple 1.5..10
  kinds:
    Group:
      phrase: true
      rules:
        - {is: x + x2, text: "the {x} and the {x2}"}
        - {is: x + x2 + x3, text: "the {x}, the {x2} and the {x3}"}
    Yield:
      phrase: true
      rules:
        - {is: rate*x, text: "the {x} at {rate}", claims: ["rate of {x}"]}
    Yields:
      phrase: true
      rules:
        - {is: Yield + Yield2, text: <Yield> and <Yield2>}
        - {is: Yield + Yield2 + Yield3, text: "<Yield>, <Yield2> and <Yield3>"}
    Equation:
      rules:
        - {is: Group = total, text: "the amounts in <Group> total {total}."}
        - {is: x = x2 + gap, text: "{who.they} puts {gap} more into the {x} than into the {x2}."}
        - {is: x = factor*x2, text: "{who.they} puts {factor:times} as much into the {x} as into the {x2}."}
        - {is: x = factor*x2 + gap, text: "the amount in the {x} is {gap} more than {factor:times} the amount in the {x2}."}
        - {is: x + gap = factor*x2, text: "the amount in the {x} is {gap} less than {factor:times} the amount in the {x2}."}
        - {is: Yields = interest, text: "in one year, <Yields> earn {interest} in simple interest."}
        - {is: Yield = Yield2, text: "in one year, <Yield> earns the same simple interest as <Yield2>."}
        - {is: Yield = Yield2 + interest, text: "in one year, <Yield> earns {interest} more simple interest than <Yield2>."}

- id: compounding
  topic: money
  cast: {who: person}
  numbers:
    deposit: money 50..200000
    balance: money 50..2000000
    interest: money 1..1000000
    change: money 20..50000
    rate: percent 0.005..0.15
    years: count 2..40 year/years
    months: count 2..480 month/months
  kinds:
    Account:
      rules:
        - is: deposit*(1 + rate)^years
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded yearly, and leaves it for {years}."
          asks: {deposit: "how much does {who} put in?"}
        - is: deposit*(1 + rate/12)^(12*years)
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded monthly, and leaves it for {years}."
        - is: deposit*(1 + rate/12)^months
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded monthly, and leaves it for {months}."
        - is: deposit*(1 + rate/4)^(4*years)
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded four times a year, and leaves it for {years}."
        - is: deposit*(1 + rate/2)^(2*years)
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded twice a year, and leaves it for {years}."
        - is: deposit*(1 + rate/4)^4
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded four times a year, and leaves it for a year."
        - is: deposit*(1 + rate)*(1 + rate2)
          text: "{who} invests {deposit}. the investment grows by {rate} in the first year and by {rate2} in the second."
          asks: {deposit: "how much does {who} invest?"}
        - is: deposit*(1 + rate)*(1 + rate2)*(1 + rate3)
          text: "{who} invests {deposit}. the investment grows by {rate} in the first year, by {rate2} in the second and by {rate3} in the third."
    Equation:
      rules:
        - is: Account = balance
          text: "<Account> at the end of that time, it is worth {balance}."
          asks: {balance: "how much is it worth at the end of that time?"}
          without: {balance: <Account>}
        - is: deposit*(1 + rate)^years - deposit = interest
          text: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded yearly. in {years}, it earns {interest} in interest."
          asks: {interest: "how much interest does it earn in {years}?"}
          without: {interest: "{who} puts {deposit} into an account that pays {rate} interest a year, compounded yearly."}
        - is: Account - change = balance
          text: "<Account> {who.they} then takes out {change}, which leaves {balance}."
          cost: 4
          asks: {balance: "how much is left?"}
          without: {balance: "<Account> {who.they} then takes out {change}."}
