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
          text: "<Before> after a while, the number of {group.member+} grows by {part}."
          words: {Before: {when: at first}}
          claims: [year]
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> after a while, the number of {group.member+} falls by {part}."
          words: {Before: {when: at first}}
          claims: [year]
    Chosen:
      size: count 2..99999
      rules:
        - is: part*Start
          text: "<Start> of all the {group.member+}, {part} {trait}."
          words: {Start: {when: in all}}
        - is: part*Members
          text: "<Members> now {part} of the {group.member+} {trait}."
    Present:
      size: count 2..99999
      rules:
        - is: part*Chosen
          text: "<Chosen> of those who {trait}, {part} are new this year."
    Early:
      size: count 2..99999
      rules:
        - is: part*Present
          text: "<Present> of those, {part} arrive early."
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
          text: "{group.in} {group}, {few} {trait}, and the other {few2:bare} {trait.other}. so {fraction} of them {trait}."
          derived: {members: few + few2}
          asks: {fraction: "what fraction of the {group.member+} {trait}?"}
          without: {fraction: "{group.in} {group}, {few} {trait}, and the other {few2:bare} {trait.other}."}
        - is: (members - few)/members = fraction
          text: "{group} has {members}, and {few:bare} of them {trait}. so {fraction} of them {trait.other}."
          asks: {fraction: "what fraction of the {group.member+} {trait.other}?"}
          without: {fraction: "{group} has {members}, and {few:bare} of them {trait}."}
        - is: [members*ratio/(ratio + ratio2) = few, ratio/(ratio + ratio2) = few/members, (ratio + ratio2)/ratio = members/few]
          text: "{group} has {members}, and {few:bare} of them {trait}. the ratio of those who {trait} to the others is {ratio} to {ratio2}."
          asks: {few: "how many {group.member+} {trait}?", members: "how many {group.member+} are there in all?"}
          without:
            few: "{group} has {members}. the ratio of those who {trait} to the others is {ratio} to {ratio2}."
            members: "{group.in} {group}, {few} {trait}. the ratio of those who {trait} to the others is {ratio} to {ratio2}."
        - is: Chosen*gift = funds
          text: "<Chosen> each of those who {trait} raises {gift} for charity, or {funds} in all."
          asks: {funds: "how much do they raise in all?"}
          without: {funds: "<Chosen> each of those who {trait} raises {gift} for charity."}
        - is: Present*gift = funds
          text: "<Present> each of those pays {gift} for lunch, or {funds} in all."
          asks: {funds: "how much do they pay in all?"}
          without: {funds: "<Present> each of those pays {gift} for lunch."}
        - is: Members*gift = funds
          text: "<Members> each {group.member} then pays {gift} for an outing, or {funds} in all."
          asks: {funds: "how much do they pay in all?"}
          without: {funds: "<Members> each {group.member} then pays {gift} for an outing."}
        - is: Chosen = few
          text: "<Chosen> that is {few}."
          asks: {few: "how many {group.member+} {trait}?"}
          without: {few: <Chosen>}
        - is: Present = few
          text: "<Present> that is {few}."
          asks: {few: "how many {group.member+} {trait} and are also new this year?"}
          without: {few: <Present>}
        - is: Early = few
          text: "<Early> that is {few}."
          asks: {few: "how many {group.member+} is that?"}
          without: {few: <Early>}
        - is: part*Early = few
          text: "<Early> of those early arrivals, {part} come by bus. that is {few}."
          asks: {few: "how many of those early arrivals come by bus?"}
          without: {few: "<Early> of those early arrivals, {part} come by bus."}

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
          cost: 6
        - is: [Before*(1 - cut), Before - cut*Before]
          text: "<Before> <then> the price is cut by {cut}."
        - is: Before*(1 - cut)
          text: "<Before> in a clearance sale, {cut} is taken off the latest price."
          cost: 11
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

- id: growth
  topic: percent
  cost: 6
  numbers:
    rise: percent 0.005..0.9
    fall: percent 0.005..0.75
    overall: percent 0.001..5
  kinds:
    Year:
      phrase: true
      rules:
        - {is: 1 + rise, text: "rises by {rise}"}
        - {is: 1 - fall, text: "falls by {fall}"}
    Years:
      rules:
        - {is: Year*Year2, text: "the value of a painting <Year> in one year, and then <Year2> in the next."}
        - {is: Year*Year2*Year3, text: "the value of a painting <Year> in one year, <Year2> in the next, and <Year3> in the third."}
    Equation:
      rules:
        - is: [Years - 1 = overall, Years = 1 + overall]
          text: "<Years> over the whole time, it rises by {overall}."
          asks: {overall: "by what percent does it rise over the whole time?"}
          without: {overall: <Years>}
        - is: [1 - Years = overall, Years = 1 - overall]
          text: "<Years> over the whole time, it falls by {overall}."
          asks: {overall: "by what percent does it fall over the whole time?"}
          without: {overall: <Years>}
        - is: Years = overall
          text: "<Years> its final value is {overall} of its original value."
          asks: {overall: "what percent of its original value is its final value?"}
          without: {overall: <Years>}
