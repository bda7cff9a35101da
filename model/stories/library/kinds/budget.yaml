- id: budget
  topic: money
  cast: {group: [a sports club, a drama club, a youth orchestra, a scout troop, a science club], event: event}
  cost: 4
  numbers:
    funds: money 100..2000000
    sum: money 20..500000
    tickets: count event.count ticket/tickets
    ticket: money event.price
    members: count 8..400 member/members
    dues: money 2..200
    months: count 2..36 month/months
    rent: money 50..5000
    part: part 0.02..0.9
    projects: count 2..12
    more: count 2..20
    riders: count 4..60 member/members
    fare: money 100..3000
    saving: money 0.5..50
    x: count event.count ticket/tickets
    per_guest: money 0.5..20
  kinds:
    Before:
      size: money 100..2000000
      rules:
        - is: funds
          text: "{group} has {funds} in its account."
          asks: {funds: "how much money was in the account at first?"}
        - is: Funds
    Funds:
      size: money 1..2000000
      rules:
        - is: Before + sum
          text: "<Before> <then> it receives a donation of {sum}."
          asks: {sum: "what is the amount of the donation?"}
          without: {sum: "<Before> <then> it receives a donation."}
        - is: Before + sum
          text: "<Before> <then> it raises {sum} at a fair."
          asks: {sum: "how much does it raise at the fair?"}
        - is: Before - sum
          text: "<Before> <then> it spends {sum} on equipment."
          asks: {sum: "how much does it spend on equipment?"}
        - is: Before - sum
          text: "<Before> <then> it spends {sum} on travel."
          asks: {sum: "how much does it spend on travel?"}
        - is: Before + members*dues
          text: "<Before> <then> it collects {dues} from each of its {members}."
          asks: {dues: "how much does it collect from each member?", members: "how many members does it have?"}
          without:
            dues: "<Before> <then> it collects the same amount from each of its {members}."
            members: "<Before> <then> it collects {dues} from each of its members."
        - is: Before + tickets*ticket
          text: "<Before> <then> it raises money by selling {tickets} at {ticket} each."
          asks: {tickets: "how many tickets does it sell?"}
        - is: Before - months*rent
          text: "<Before> <then> it pays {rent} a month in rent for {months}."
          asks: {months: "for how many months does it pay rent?", rent: "what is the monthly rent?"}
          without:
            months: "<Before> <then> it pays {rent} a month in rent for a number of months."
            rent: "<Before> <then> it pays the same rent each month for {months}."
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> <then> it spends {part} of all its money on repairs."
        - is: [funds - part*funds - part2*funds, funds*(1 - part - part2)]
          text: "{group} has {funds} in its account. it spends {part} of this money on rent and {part2} of it on supplies."
          asks: {funds: "how much money was in the account at first?"}
    Equation:
      rules:
        - is: Funds = funds
          text: "<Funds> the account now holds {funds}."
          asks: {funds: "how much money is in the account now?"}
          without: {funds: <Funds>}
        - is: Funds/projects = sum
          text: "<Funds> all the money in the account is then divided equally among {projects} projects, and each gets {sum}."
          asks: {sum: "how much does each project get?"}
          without: {sum: "<Funds> all the money in the account is then divided equally among {projects} projects."}
        - is: [ticket*x = sum + per_guest*x, ticket*x - sum = per_guest*x, ticket*x - per_guest*x = sum, (ticket - per_guest)*x = sum]
          text: "it costs {sum} to put on {event}, plus {per_guest} for each ticket sold. tickets sell for {ticket} each."
          asks: {x: "how many tickets must be sold to cover the costs exactly?"}
        - is: [ticket*x - per_guest*x - sum = funds, ticket*x - (sum + per_guest*x) = funds]
          text: "it costs {sum} to put on {event}, plus {per_guest} for each ticket sold. tickets sell for {ticket} each."
          asks: {x: "how many tickets must be sold to make a profit of exactly {funds}?"}
        - is:
            - fare/riders - fare/(riders + more) = saving
            - fare/riders - saving = fare/(riders + more)
            - fare/riders = fare/(riders + more) + saving
          text: "{group} rents a bus for {fare}, and the {riders} who go share the cost equally. if {more} more went, each would pay {saving} less."
          derived: {dues: fare/riders}
          asks: {riders: "how many members go?"}
          without: {riders: "{group} rents a bus for {fare}, and the members who go share the cost equally. if {more} more went, each would pay {saving} less."}
        - is: tickets*ticket - sum = funds
          text: "it costs {sum} to put on {event}. the organizers sell {tickets} at {ticket} each, and make a profit of {funds}."
          asks: {funds: "what is their profit?", tickets: "how many tickets do they sell?"}
          without: {funds: "it costs {sum} to put on {event}. the organizers sell {tickets} at {ticket} each."}
