# A game's cards give a reason for any step, so this goes after the settings in which steps have their own reasons.

- id: game
  topic: negative numbers
  cast: {who: person, other: person}
  cost: 24
  numbers:
    x: integer -200..500 point/points
    start: count 1..500 point/points
    points: count 1..500 point/points
    tokens: count 2..20 token/tokens
    each: count 2..100 point/points
    score: integer -5000..5000 point/points
    factor: count 2..12
    part: part 0.1..0.9
  kinds:
    Before:
      size: integer -5000..5000
      rules:
        - is: x
          text: ""
          claims: [own start=unknown]
          asks: {x: "what is <whose> score at the start of the round?"}
        - {is: start, text: "{who} starts a round with {start}.", claims: [own start=known]}
        - {is: -start, text: "{who} starts a round with -{start}.", claims: [own start=known]}
        - {is: Turn}
    Turn:
      size: integer -5000..5000
      rules:
        - is: Before + points
          text: "<Before> <then> {who.they} wins {points}."
          asks: {points: "how many points does {who} win on the spin?"}
          without: {points: "<Before> <then> {who.they} spins a wheel and wins some points."}
        - {is: Before + points, text: "<Before> <then> {who.they} gets a bonus of {points}.", cost: 1}
        - is: Before - points
          text: "<Before> <then> {who.they} loses {points}."
          asks: {points: "how many points does {who} lose on the spin?"}
          without: {points: "<Before> <then> {who.they} spins a wheel and loses some points."}
        - {is: Before - points, text: "<Before> <then> {who.they} pays a penalty of {points}.", cost: 1}
        - is: Before + tokens*each
          text: "<Before> <then> {who.they} collects {tokens} worth {each} each."
          asks: {tokens: "how many tokens does {who} collect?"}
        - is: Before - tokens*each
          text: "<Before> <then> {who.they} buys {tokens:bare} hints for {each} each."
        - {is: factor*Before, text: "<Before> <then> {who.they} draws a card that multiplies {who.their} score by {factor}."}
        - {is: Before/factor, text: "<Before> <then> {who.they} draws a card that divides {who.their} score by {factor}."}
        - {is: part*Before, text: "<Before> <then> {who.they} draws a card that changes {who.their} score to {part} of what it was.", cost: 3}
        - {is: -factor*Before, text: "<Before> <then> {who.they} draws a card that multiplies {who.their} score by -{factor}."}
    Equation:
      rules:
        - is: Turn = score
          text: "in a card game, <Turn> {who.they} ends the round with {score}."
          claims: [own start=known]
          asks: {score: "what is {who}'s score now?"}
          without: {score: "in a card game, <Turn>"}
        - is: Turn = -points
          text: "in a card game, <Turn> {who.they} ends the round with -{points}."
          claims: [own start=known]
        - is: Turn = score
          text: "{who} plays a round of a card game in which a score can be negative. <Turn> {who.they} ends the round with {score}."
          claims: [own start=unknown]
          words: {Turn: {whose: "{who}'s"}}
        - is: Turn = -points
          text: "{who} plays a round of a card game in which a score can be negative. <Turn> {who.they} ends the round with -{points}."
          claims: [own start=unknown]
          words: {Turn: {whose: "{who}'s"}}
        - is: Turn = x
          text: "{who} plays a round of a card game in which a score can be negative. <Turn> {who.they} ends up with the score that {who.they} started with."
          claims: [own start=unknown]
          words: {Turn: {whose: "{who}'s"}}
          asks: {x: "what is {who}'s score at the start of the round?"}
        - is: Turn = Turn2
          text: "in a card game in which a score can be negative, {who} and {other} start a round with the same score. <Turn> <Turn2> the two end the round tied."
          others: [Turn2]
          claims: [own start=unknown, other's own start=unknown]
          words: {Turn: {whose: "each player's"}, Turn2: {whose: "each player's"}}

- id: cards
  topic: negative numbers
  cost: 22
  linked:
    role: [red card/red cards, blue card/blue cards, green card/green cards, black card/black cards]
    size: integer -500..500 point/points
    fewest: 1
    opening: "in a game, each color of card has a value, which may be negative."
    name: "a {x}"
    label: "{x}"
    ask_all: "what is a card of each color worth?"
    ask_some: "what are the values of <asked>?"
    ask_one: "what is <asked> worth?"
  numbers:
    n: count 2..20 x
    sets: count 2..12
    total: count 1..5000 point/points
    gap: count 1..1000 point/points
    factor: multiple 2..12
    part: share
  kinds:
    Cards:
      phrase: true
      rules:
        - {is: x, text: "one {x}"}
        - {is: n*x, text: "{n}"}
    Hand:
      phrase: true
      rules:
        - {is: Cards}
        - {is: Cards + Cards2, text: <Cards> and <Cards2>}
        - {is: Cards + Cards2 + Cards3, text: "<Cards>, <Cards2> and <Cards3>"}
        - {is: sets*(x + x2), text: "{sets:x} and {sets:x2}"}
    Score:
      phrase: true
      rules:
        - {is: Hand, text: a hand of <Hand>}
        - {is: Hand + gap, text: "a hand of <Hand> with a bonus of {gap}", cost: 2}
        - {is: Hand - gap, text: "a hand of <Hand> with a penalty of {gap}", cost: 2}
    Equation:
      rules:
        - {is: x = x2 + gap, text: "a {x} is worth {gap} more than a {x2}."}
        - {is: x = x2 - gap, text: "a {x} is worth {gap} less than a {x2}.", cost: -1}
        - {is: x = factor*x2, text: "the value of a {x} is {factor:times} that of a {x2}."}
        - {is: x = part*x2, text: "the value of a {x} is {part} of that of a {x2}."}
        - {is: Score = total, text: "<Score> scores {total}."}
        - {is: Score = -total, text: "<Score> scores -{total}."}
        - {is: Score = 0, text: "<Score> scores nothing."}
        - {is: Score = Score2, text: <Score> ties with <Score2>., may_repeat: true}
        - {is: Score = Score2 + gap, text: "<Score> scores {gap} more than <Score2>.", may_repeat: true}
