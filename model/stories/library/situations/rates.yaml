- id: fee-and-rate
  situation: fee and rate
  topic: money
  equations: [r*n + f = t, t - r*n = f, t - f = r*n, (t - f)/r = n]
  cast: {who: person, plan: service}
  quantities: {r: money plan.rate, f: money plan.fee, n: count plan.count, t: money}
  stories:
    - asks: ["n:plan.use"]
      text: >-
        {plan} charges a {f} {plan.fee_name} plus {r} [per|for each] {plan.use}. {who} pays {t} in all.
        How many {plan.use+} does {who.they} pay for?
      example: 12x + 25 = 97
    - asks: [r]
      equations: [r*n + f = t, (t - f)/n = r]
      text: >-
        {who} pays {plan} {t} for {n:plan.use}. That includes a {f} {plan.fee_name}.
        What is the price of one {plan.use}?
      example: 6x + 25 = 97
    - asks: ["n:plan.use"]
      equations: [r*n + f = t]
      bound: at most
      text: >-
        {plan} charges a {f} {plan.fee_name} plus {r} per {plan.use}. {who} can spend at most {t}.
        What is the greatest number of {plan.use+} that {who.they} can pay for?
      example: 15 + 8x <= 55
