- id: members
  topic: counting
  cast: {group: group, trait: trait}
  numbers:
    members: count group.count group.member
    few: count 2..9999 group.member
    teams: count 2..60 group.team
    per_team: count group.per_team group.member
    part: part 0.02..0.95
    fraction: share
    ratio: count 1..20
    gift: money 2..100
    funds: money 20..500000
  kinds:
    Start:
      size: count group.count
      rules:
        - is: members
          text: "{group} has {members}."
          asks: {members: "how many {group.member+} does {group} have <when>?"}
        - is: teams*per_team
          text: "{group} has {teams} of {per_team} each."
          claims: [teams]
          asks: {teams: "how many {group.team+} does {group} have <when>?"}
    Before:
      rules: [{is: Start}, {is: Members}]
    Members:
      size: count group.count
      rules:
        - is: Before + few
          text: "<Before> then {few:bare} more {group.member+} join."
          words: {Before: {when: at first}}
          asks: {few: "how many {group.member+} join?"}
          without: {few: "<Before> then more {group.member+} join."}
          claims: [join]
        - is: Before - few
          text: "<Before> later, {few} leave."
          words: {Before: {when: at first}}
          asks: {few: "how many {group.member+} leave?"}
          without: {few: "<Before> later, some {group.member+} leave."}
          claims: [leave]
        - is: [Before*(1 + part), Before + part*Before]
          text: "<Before> the next year, the number of {group.member+} grows by {part}."
          words: {Before: {when: at first}}
          claims: [year]
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> the next year, the number of {group.member+} falls by {part}."
          words: {Before: {when: at first}}
          claims: [year]
    Chosen:
      size: count 2..99999
      rules:
        - is: part*Start
          text: "<Start> of all the {group.member+}, {part} {trait}."
          words: {Start: {when: in all}}
        - is: part*Members
          text: "<Members> of the {group.member+} that it has after that, {part} {trait}."
    Volunteers:
      size: count 2..99999
      rules:
        - is: part*Chosen
          text: "<Chosen> of those who {trait}, {part} volunteer at a fundraiser."
    Sellers:
      size: count 2..99999
      rules:
        - is: part*Volunteers
          text: "<Volunteers> of those volunteers, {part} sell snacks."
    Equation:
      rules:
        - is: Members = members
          text: "<Members> there are now {members}."
          asks: {members: "how many {group.member+} are there now?"}
          without: {members: <Members>}
        - is: Members/per_team = teams
          text: "<Members> all the {group.member+} then form {teams} of {per_team:bare}."
          claims: [teams]
          asks: {teams: "how many {group.team+} are there?", per_team: "how many {group.member+} are in each {group.team}?"}
          without:
            teams: "<Members> all the {group.member+} then form {group.team+} of {per_team:bare}."
            per_team: "<Members> all the {group.member+} then form {teams} of equal size."
        - is: Members/teams = per_team
          text: "<Members> all the {group.member+} then form {teams} of {per_team:bare}."
          claims: [teams]
          asks: {per_team: "how many {group.member+} are in each {group.team}?"}
          without: {per_team: "<Members> all the {group.member+} then form {teams} of equal size."}
        - is: few/Start = fraction
          text: "<Start> of all the {group.member+}, {few:bare} {trait}. that is {fraction} of them."
          asks: {fraction: "what fraction of the {group.member+} {trait}?"}
          without: {fraction: "<Start> of all the {group.member+}, {few:bare} {trait}."}
          cost: 4
        - is: few/(few + few2) = fraction
          text: "in {group}, {few} {trait}, and the other {few2:bare} {trait.other}. so {fraction} of them {trait}."
          derived: {members: few + few2}
          asks: {fraction: "what fraction of the {group.member+} {trait}?"}
          without: {fraction: "in {group}, {few} {trait}, and the other {few2:bare} {trait.other}."}
        - is: (members - few)/members = fraction
          text: "{group} has {members}, and {few:bare} of them {trait}. so {fraction} of them {trait.other}."
          asks: {fraction: "what fraction of the {group.member+} {trait.other}?"}
          without: {fraction: "{group} has {members}, and {few:bare} of them {trait}."}
        - is: [members*ratio/(ratio + ratio2) = few, ratio/(ratio + ratio2) = few/members, (ratio + ratio2)/ratio = members/few]
          text: "{group} has {members}, and {few:bare} of them {trait}. the ratio of those who {trait} to the others is {ratio} to {ratio2}."
          asks: {few: "how many {group.member+} {trait}?", members: "how many {group.member+} are there in all?"}
          without:
            few: "{group} has {members}. the ratio of those who {trait} to the others is {ratio} to {ratio2}."
            members: "in {group}, {few} {trait}. the ratio of those who {trait} to the others is {ratio} to {ratio2}."
        - is: Chosen*gift = funds
          text: "<Chosen> each of those who {trait} raises {gift} for charity, or {funds} in all."
          asks: {funds: "how much do they raise in all?"}
          without: {funds: "<Chosen> each of those who {trait} raises {gift} for charity."}
        - is: Volunteers*gift = funds
          text: "<Volunteers> each of those volunteers raises {gift}, or {funds} in all."
          asks: {funds: "how much do they raise in all?"}
          without: {funds: "<Volunteers> each of those volunteers raises {gift}."}
        - is: Members*gift = funds
          text: "<Members> each {group.member} then pays {gift} for an outing, or {funds} in all."
          asks: {funds: "how much do they pay in all?"}
          without: {funds: "<Members> each {group.member} then pays {gift} for an outing."}
        - is: Chosen = few
          text: "<Chosen> that is {few}."
          asks: {few: "how many {group.member+} {trait}?"}
          without: {few: <Chosen>}
        - is: Volunteers = few
          text: "<Volunteers> there are {few:bare} such volunteers."
          asks: {few: "how many such volunteers are there?"}
          without: {few: <Volunteers>}
        - is: Sellers = few
          text: "<Sellers> that makes {few:bare} snack sellers."
          asks: {few: "how many of those volunteers sell snacks?"}
          without: {few: <Sellers>}
        - is: part*Sellers = few
          text: "<Sellers> of the snack sellers, {part} work in the morning. that is {few}."
          asks: {few: "how many snack sellers work in the morning?"}
          without: {few: "<Sellers> of the snack sellers, {part} work in the morning."}

- id: price
  topic: money
  cast: {shop: shop, g: goods}
  numbers:
    price: money g.price
    now: money 0.1..2000
    change: money 0.05..100
    rise: percent 0.01..0.6
    cut: part 0.05..0.75
  kinds:
    Before:
      size: money
      rules:
        - is: price
          text: "at {shop}, a {g} costs {price}."
          asks: {price: "what was the original price?"}
          without: {price: "{shop} changes the price of a {g}."}
        - is: Price
    Price:
      size: money g.price
      rules:
        - is: [Before*(1 + rise), Before + rise*Before]
          text: "<Before> <then> the price goes up by {rise}."
        - is: Before*(1 + rise)
          text: "<Before> a year later, the price goes up by {rise} of what it is by then."
          cost: 2
        - is: [Before*(1 - cut), Before - cut*Before]
          text: "<Before> <then> the price is cut by {cut}."
        - is: Before*(1 - cut)
          text: "<Before> in a clearance sale, {cut} is taken off the latest price."
          cost: 2
        - is: Before + change
          text: "<Before> <then> the price is raised by {change}."
          cost: 6
        - is: Before - change
          text: "<Before> <then> the price is lowered by {change}."
          cost: 6
    Equation:
      rules:
        - is: Price = now
          text: "<Price> the final price is {now}."
          asks: {now: "what is the final price?"}
          without: {now: <Price>}

- id: budget
  topic: money
  cast: {group: group, event: event}
  cost: 4
  numbers:
    funds: money 100..2000000
    sum: money 20..500000
    tickets: count event.count ticket/tickets
    ticket: money event.price
    members: count group.count group.member
    dues: money 2..200
    months: count 2..36 month/months
    rent: money 50..5000
    part: part 0.02..0.9
    projects: count 2..12
    x: count event.count ticket/tickets
    per_guest: money 0.5..20
  kinds:
    Before:
      size: money 100..2000000
      rules:
        - is: funds
          text: "{group} has {funds} in its account."
          asks: {funds: "how much money is in the account at first?"}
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
          asks: {dues: "how much does it collect from each {group.member}?", members: "how many {group.member+} does it have?"}
          without:
            dues: "<Before> <then> it collects the same amount from each of its {members}."
            members: "<Before> <then> it collects {dues} from each of its {group.member+}."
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
          asks: {funds: "how much money is in the account at first?"}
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
        - is: tickets*ticket - sum = funds
          text: "it costs {sum} to put on {event}. the organizers sell {tickets} at {ticket} each, and make a profit of {funds}."
          asks: {funds: "what is their profit?", tickets: "how many tickets do they sell?"}
          without: {funds: "it costs {sum} to put on {event}. the organizers sell {tickets} at {ticket} each."}
