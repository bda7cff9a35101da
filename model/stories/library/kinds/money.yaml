- id: money
  topic: money
  cast: {who: person, other: person, shop: shop, job: job, stuff: stuff, liquid: liquid, strip: strip, same: goods}
  fresh: {g: goods, h: goods}
  numbers:
    x1: money same.price
    x2: count 2..60 week/weeks
    x3: count 2..200 g
    x4: money g.price
    x5: money stuff.price
    n: count g.count g
    n2: count h.count h
    more: count 1..100 g
    many: count same.count same
    price: money g.price
    price2: money h.price
    tens: money 0.1..30
    off: money 0.05..200
    weight: measure stuff.amount
    by_weight: money stuff.price
    volume: measure liquid.amount
    by_volume: money liquid.price
    length: measure strip.amount
    by_length: money strip.price
    packs: count 2..20 pack/packs
    per_pack: count 2..50 g
    discount: part 0.05..0.75
    tax: percent 0.02..0.15
    part: part 0.02..0.95
    commission: percent 0.01..0.2
    sales: money 200..200000
    salary: money 200..6000
    fee: money 1..60
    coupon: money 0.5..50
    total: money 0.1..50000
    each: money 1.5..500
    spent: money 1..3000
    cash: money 1..3000
    gift: money 1..300
    paid: count 5..200
    friends: count 2..12 friend/friends
    months: count 2..24 payment/payments
    weeks: count 2..60 week/weeks
    weekly: money 1..150
    shifts: count job.count job.use
    extra: count 1..40 job.use
    wage: money job.rate
    factor: multiple 1.5..10
  kinds:
    Purchase:
      phrase: true
      size: money
      rules:
        - is: price
          text: "a {g} for {price}"
        - is: n*price
          text: "{n} [at|for] {price} each"
          asks: {n: "how many {g+} does {who} buy?"}
        - is: weight*by_weight
          text: "{weight} of {stuff} at {by_weight} per {stuff.unit}"
          claims: [stuff]
          cost: 1
          asks: {weight: "how many {stuff.unit+} of {stuff} does {who} buy?"}
        - is: length*by_length
          text: "{length} of {strip} at {by_length} per {strip.unit}"
          claims: [strip]
          cost: 2
          asks: {length: "how many {strip.unit+} of {strip} does {who} buy?"}
        - is: volume*by_volume
          text: "{volume} of {liquid} at {by_volume} per {liquid.unit}"
          claims: [liquid]
          cost: 2
          asks: {volume: "how many {liquid.unit+} of {liquid} does {who} buy?"}
        - is: price*(1 - discount)
          text: "a {g} at {discount} off its regular price of {price}"
          asks: {price: "what is the regular price of the {g}?"}
          without: {price: "a {g} at {discount} off its regular price"}
        - is: n*price*(1 - discount)
          text: "{n} at {discount} off their regular price of {price} each"
          derived: {total: price*(1 - discount)}
          asks: {n: "how many {g+} does {who} buy?", price: "what is the regular price of one {g}?"}
          without: {price: "{n} at {discount} off their regular price"}
        - is: n*(price - off)
          text: "{n} that are each marked down by {off} from {price}"
          derived: {total: price - 2*off + 0.1}
          asks: {n: "how many {g+} does {who} buy?", price: "what is the regular price of one {g}?"}
          without: {price: "{n} that are each marked down by {off} from their regular price"}
        - is: packs*per_pack*price
          text: "{packs} of {per_pack} at {price} per {g}"
          derived: {tens: 12*price}
          asks: {packs: "how many packs of {g+} does {who} buy?"}
    # These go last in a list. Otherwise the price of the next thing would seem to be theirs too.
    Unpriced:
      phrase: true
      size: money
      rules:
        - is: x4
          text: "a {g}"
          asks: {x4: "what is the price of the {g}?"}
        - is: n*x4
          text: "{n}"
          asks: {x4: "what is the price of one {g}?"}
        - is: many*x1
          text: "{many}"
          claims: [own same]
          cost: 5
          asks: {x1: "what is the price of one {same}?"}
        - is: weight*x5
          text: "{weight} of {stuff}"
          claims: [stuff]
          cost: 3
          asks: {x5: "what is the price of one {stuff.unit} of {stuff}?"}
    Purchases:
      phrase: true
      rules:
        - {is: Last}
        - {is: Purchase + Last, text: <Purchase> and <Last>}
        - {is: Purchase + Purchase2 + Last, text: "<Purchase>, <Purchase2>, and <Last>"}
        - {is: Purchase + Purchase2 + Purchase3 + Last, text: "<Purchase>, <Purchase2>, <Purchase3>, and <Last>"}
    Last:
      phrase: true
      rules: [{is: Purchase}, {is: Unpriced}]
    People:
      phrase: true
      size: count 2..60
      rules:
        - {is: friends, text: "{friends:bare} people"}
        - {is: friends + friends2, text: "{friends:bare} boys and {friends2:bare} girls", cost: 2}
    Order:
      size: money 0.5..50000
      rules:
        - is: Purchases
          text: "{who} buys <Purchases>."
        - is: friends*(price + price2)
          text: "{who} buys a {g} and a {h} for each of {friends}. a {g} costs {price}, and a {h} costs {price2}."
          claims: [friends]
          asks: {price2: "what is the price of one {h}?"}
          without: {price2: "{who} buys a {g} and a {h} for each of {friends}. a {g} costs {price}."}
        - is: (n + more)*price
          text: "{who} orders {n} at {price} each, and then adds {more:bare} more to the order."
          asks: {n: "how many {g+} does {who} order at first?", more: "how many {g+} does {who} add to the order?", price: "what is the price of one {g}?"}
          without: {price: "{who} orders {n}, and then adds {more:bare} more to the order."}
        - is: (n - more)*price
          text: "{who} picks out {n} at {price} each, but puts {more:bare} of them back before paying."
          asks: {n: "how many {g+} does {who} pick out at first?", more: "how many {g+} does {who} put back?", price: "what is the price of one {g}?"}
          without: {price: "{who} picks out {n}, but puts {more:bare} of them back before paying."}
        - is: total/n*more
          text: "{shop} sells {n} for {total}. {who} buys {more} at the same price per {g}."
          derived: {price: total/n}
          asks: {more: "how many {g+} does {who} buy?"}
        - is: x3*price + x3*price2
          text: "{who} buys equal numbers of {g+} and {h+}. a {g} costs {price}, and a {h} costs {price2}."
          derived: {n: x3, n2: x3}
          asks: {x3: "how many {g+} does {who} buy?"}
    Reduced:
      size: money 0.5..50000
      rules:
        - is: Order
        - is: Reduced - coupon
          text: "<Reduced> <then> {who.they} uses a coupon for {coupon} off the total."
          asks: {coupon: "what is the value of the coupon?"}
          without: {coupon: "<Reduced> <then> {who.they} uses a coupon that takes some money off the total."}
        - is: [Reduced*(1 - discount), Reduced - discount*Reduced]
          text: "<Reduced> <then> the store takes {discount} off the total."
          asks: {discount: "what percent does the store take off?"}
          without: {discount: "<Reduced> <then> the store takes a percent off the total."}
    Bill:
      size: money 0.5..50000
      rules:
        - is: Reduced
        - is: [Reduced*(1 + tax), Reduced + tax*Reduced]
          text: "<Reduced> then a {tax} sales tax is added."
          asks: {tax: "what is the tax rate, as a percent?"}
          without: {tax: "<Reduced> then sales tax is added."}
        - is: Bill + fee
          text: "<Bill> a delivery fee of {fee} is added at the end."
          asks: {fee: "what is the delivery fee?"}
          without: {fee: "<Bill> a delivery fee is added at the end."}
    Income:
      size: money 1..20000
      rules:
        - is: shifts*wage
          text: "{who.they} earns {wage} per {job.use} by {job.doing}, and is paid for {shifts}."
          claims: [job]
          asks: {shifts: "for how many {job.use+} does {who} get paid?", wage: "how much does {who} earn per {job.use}?"}
          without: {wage: "{who.they} earns a fixed amount per {job.use} by {job.doing}, and is paid for {shifts}."}
        - is: (shifts + extra)*wage
          text: "{who.they} earns {wage} per {job.use} by {job.doing}. {who.they} is paid for {shifts} one month and {extra} the next."
          claims: [job]
          asks: {extra: "for how many {job.use+} does {who} get paid in the second month?"}
        - is: weeks*shifts*wage
          text: "{who.they} earns {wage} per {job.use} by {job.doing}, and is paid for {shifts} a week for {weeks}."
          derived: {friends: shifts}
          claims: [job]
          asks: {weeks: "for how many weeks does {who} work?"}
        - is: n*price
          text: "{who.they} sells {n} for {price} each."
          asks: {n: "how many {g+} does {who} sell?", price: "how much does {who} charge for each {g}?"}
          without: {price: "{who.they} sells {n}, all at the same price."}
    Earnings:
      size: money 1..50000
      rules:
        - is: Income
        - is: commission*sales
          text: "{who.they} earns a commission of {commission} on sales of {sales}."
          cost: 2
          asks: {sales: "what is the amount of the sales?"}
          without: {sales: "{who.they} earns a commission of {commission} on {who.their} sales."}
        - is: Earnings + gift
          text: "<Earnings> {who.they} also earns {gift} by doing chores."
          asks: {gift: "how much does {who} earn by doing chores?"}
        - is: Income + Income2
          text: "<Income> <Income2>"
        - is: salary + commission*sales
          text: "this month, {who} earns a salary of {salary}, plus a commission of {commission} on {who.their} sales. {who.their} sales are {sales}."
          asks: {sales: "what are {who}'s sales this month?"}
          without: {sales: "this month, {who} earns a salary of {salary}, plus a commission of {commission} on {who.their} sales."}
        - is: salary + commission*(sales - sales2)
          text: "this month, {who} earns a salary of {salary}, plus {commission} of the amount by which {who.their} sales exceed {sales2}. {who.their} sales are {sales}."
          increasing: [sales2, sales]
          asks: {sales: "what are {who}'s sales this month?"}
          without: {sales: "this month, {who} earns a salary of {salary}, plus {commission} of the amount by which {who.their} sales exceed {sales2}."}
    Savings:
      size: money 0.05..20000
      rules:
        - is: cash
          text: "{who} has {cash}."
          asks: {cash: "how much money did {who} have at first?"}
        - is: Wallet
    Wallet:
      size: money 0.05..20000
      rules:
        - is: Savings - Purchases
          text: "<Savings> <then> {who.they} buys <Purchases>."
        - is: Savings - fee
          text: "<Savings> <then> {who.they} spends {fee} on lunch."
          derived: {tens: fee}
          asks: {fee: "how much does {who} spend on lunch?"}
        - is: Savings - cash
          text: "<Savings> <then> {who.they} spends {cash} on a trip."
          derived: {sales: 5*cash}
          cost: 2
          asks: {cash: "how much does {who} spend on the trip?"}
        - is: Savings + gift
          text: "<Savings> <then> {who.they} gets {gift} as a birthday gift."
          asks: {gift: "how much money is the birthday gift?"}
        - is: Savings + cash
          text: "<Savings> <then> {who.they} earns {cash} at a summer job."
          derived: {sales: 5*cash}
          cost: 1
          asks: {cash: "how much does {who} earn at the summer job?"}
        - is: Savings + Income
          text: "<Savings> <then> <Income>"
          cost: 1
        - is: Savings + weeks*weekly
          text: "<Savings> <then> {who.they} saves another {weekly} each week for {weeks}."
          claims: [weeks]
          asks: {weeks: "for how many weeks does {who} save?", weekly: "how much does {who} save each week?"}
          without:
            weeks: "<Savings> <then> {who.they} saves another {weekly} each week for a number of weeks."
            weekly: "<Savings> <then> {who.they} saves the same amount each week for {weeks}."
        - is: Savings - weeks*weekly
          text: "<Savings> <then> {who.they} spends {weekly} each week for {weeks}."
          claims: [weeks]
          cost: 2
          asks: {weeks: "for how many weeks does {who} spend money at that rate?", weekly: "how much does {who} spend each week?"}
          without:
            weeks: "<Savings> <then> {who.they} spends {weekly} each week for a number of weeks."
            weekly: "<Savings> <then> {who.they} spends the same amount each week for {weeks}."
        - is: [Savings*(1 - part), Savings - part*Savings]
          text: "<Savings> <then> {who.they} spends {part} of all the money that {who.they} has on gifts."
        - is: [Savings*(1 - part), Savings - part*Savings]
          text: "<Savings> <then> {who.they} gives {part} of the money that {who.they} has at that point to charity."
        - is: [cash - part*cash - part2*cash, cash*(1 - part - part2)]
          text: "{who} has {cash}. {who.they} spends {part} of it on books and {part2} of it on games."
          derived: {spent: part*cash, spent2: part2*cash}
          asks: {cash: "how much money did {who} have at first?"}
        - is: [cash - part*cash - part2*cash - part3*cash, cash*(1 - part - part2 - part3)]
          text: "{who} has {cash}. {who.they} spends {part} of it on books, {part2} of it on games and {part3} of it on snacks."
          derived: {spent: part*cash, spent2: part2*cash, spent3: part3*cash}
          asks: {cash: "how much money did {who} have at first?"}
    Saver:
      rules:
        - is: cash + weekly*x2
          text: "{who} has {cash} and saves {weekly} more each week."
          asks: {x2: "after how many weeks will they have the same amount of money?"}
        - is: cash - weekly*x2
          text: "{who} has {cash} and spends {weekly} of it each week."
          derived: {total: cash - weekly*x2}
          asks: {x2: "after how many weeks will they have the same amount of money?"}
        - is: weekly*x2
          text: "{who} has no money yet, but saves {weekly} each week."
          asks: {x2: "after how many weeks will they have the same amount of money?"}
    Equation:
      rules:
        - is: Bill = total
          text: "<Bill> the total cost is {total}."
          asks: {total: "[what is the total cost|how much does {who} pay]?"}
          without: {total: <Bill>}
        - is: Bill/People = each
          text: "<Bill> the cost is split equally among <People>, and each person pays {each}."
          claims: [friends]
          asks: {each: "how much does each person pay?"}
          without: {each: "<Bill> the cost is split equally among <People>."}
        - is: Bill/friends + fee = total
          text: "<Bill> {who.they} is one of {friends} who split the cost equally. {who.they} also pays {fee} for parking, and so spends {total} in all."
          claims: [friends]
          asks: {total: "how much does {who} spend in the end?"}
          without: {total: "<Bill> {who.they} is one of {friends} who split the cost equally. {who.they} also pays {fee} for parking."}
        - is: cash - Bill/friends = total
          text: "<Bill> {who.they} is one of {friends} who split the cost equally. {who.they} had {cash}, and has {total} left after paying {who.their} share."
          claims: [friends]
          asks: {total: "how much of it is left after {who} pays {who.their} share?"}
          without: {total: "<Bill> {who.they} is one of {friends} who split the cost equally. {who.they} had {cash} before."}
        - is: Bill/months = cash
          text: "<Bill> {who.they} pays the whole cost in {months:bare} equal payments of {cash}."
          derived: {sales: 20*cash}
          asks: {cash: "how much is each payment?", months: "how many payments does {who} make?"}
          without:
            cash: "<Bill> {who.they} pays the whole cost in {months:bare} equal payments."
            months: "<Bill> {who.they} pays the whole cost in equal payments of {cash}."
        - is: cash - Bill = total
          text: "<Bill> {who.they} hands the cashier {cash} and gets {total} in change."
          derived: {paid: cash, months: cash/5, tens: 1.5*total}
          asks: {total: "how much change does {who} get?"}
          without: {total: "<Bill> {who.they} hands the cashier {cash}."}
        - is: tax*Reduced = total
          text: "<Reduced> the sales tax is {tax} of the cost, and comes to {total}."
          asks: {total: "how much is the sales tax?"}
          without: {total: "<Reduced> the sales tax is {tax} of the cost."}
        - is: part*Bill = total
          text: "<Bill> {who.their} parents pay {part} of the final bill, which means that they pay {total}."
          asks: {total: "how much do {who}'s parents pay?"}
          without: {total: "<Bill> {who.their} parents pay {part} of the final bill."}
        - is: Wallet = total
          text: "<Wallet> {who.they} [now has|ends up with] {total}."
          asks: {total: "how much money does {who} have [now|in the end]?"}
          without: {total: <Wallet>}
        - is: Wallet/price = n
          text: "<Wallet> with the money that {who.they} now has, {who.they} can buy exactly {n} at {price} each."
          asks: {n: "how many {g+} can {who} buy with the money that {who.they} now has?"}
          without: {n: "<Wallet> {g+} cost {price} each."}
        - is: Wallet/friends = total
          text: "<Wallet> {who.they} divides all the money that {who.they} now has equally among {friends:bare} charities. each charity gets {total}."
          cost: 3
          asks: {total: "how much does each charity get?"}
          without: {total: "<Wallet> {who.they} divides all the money that {who.they} now has equally among {friends:bare} charities."}
        - is: Earnings = total
          text: "<Earnings> {who.they} earns {total} in all."
          asks: {total: "how much does {who} earn in all?"}
          without: {total: <Earnings>}
        - is: Earnings - Purchases = total
          text: "<Earnings> with this money, {who.they} buys <Purchases>. {who.they} has {total} of it left."
          asks: {total: "how much of the money is left?"}
          without: {total: "<Earnings> with this money, {who.they} buys <Purchases>."}
        - is: Earnings/price = n
          text: "<Earnings> all this money is exactly enough for {n} at {price} each."
          asks: {n: "how many {g+} can {who} buy with all this money?"}
          without: {n: "<Earnings> {g+} cost {price} each."}
        - is: part*Earnings = total
          text: "<Earnings> {who.they} saves {total}, which is {part} of all that {who.they} earns."
          asks: {total: "how much does {who} save?"}
          without: {total: "<Earnings> {who.they} saves {part} of all that {who.they} earns."}
        - is: Bill = Bill2
          text: "<Bill> <Bill2> {who} and {other} pay the same amount."
          others: [Bill2]
          cost: 12
        - is: [Bill - Bill2 = total, Bill = Bill2 + total]
          text: "<Bill> <Bill2> {who} pays {total} more than {other}."
          others: [Bill2]
          cost: 6
          asks: {total: "how much more does {who} pay than {other}?"}
          without: {total: <Bill> <Bill2>}
        - is: Bill = factor*Bill2
          text: "<Bill> <Bill2> {who} pays {factor:times} as much as {other}."
          others: [Bill2]
          cost: 6
        - is: [Earnings - Earnings2 = total, Earnings = Earnings2 + total]
          text: "<Earnings> <Earnings2> {who} earns {total} more than {other}."
          others: [Earnings2]
          cost: 6
          asks: {total: "how much more does {who} earn than {other}?"}
          without: {total: <Earnings> <Earnings2>}
        - is: Saver = Saver2
          text: <Saver> <Saver2>
          others: [Saver2]
        - is: Bill = total
          limit: upper
          text: "<Bill> the total cost must be <limit> {total}."
        - is: Wallet = total
          limit: lower
          text: "<Wallet> {who.they} wants to end up with <limit> {total}."
        - is: Earnings = total
          limit: lower
          text: "<Earnings> {who.they} wants to earn <limit> {total} in all."
