- id: soccer
  words: [football, goalkeeper, futbol]
  broader: [sports]
  item:
    - {name: cone/cones, box: bag/bags, per_box: 4..30, count: 2..200}
    - {name: soccer card/soccer cards, box: pack/packs, per_box: 2..50, count: 2..1500}
    - {name: team sticker/team stickers, box: envelope/envelopes, per_box: 2..100, count: 2..3000}
  goods:
    - {name: team sticker/team stickers, price: 0.25..3, count: 2..100}
    - {name: water bottle/water bottles, price: 2..15, count: 2..30}
    - {name: soccer ball/soccer balls, price: 9..45, count: 2..25}
    - {name: jersey/jerseys, price: 15..90, count: 2..30}
    - {name: practice goal/practice goals, price: 60..500, count: 2..8}
  shop:
    - {name: the sports store}
  group:
    - {name: the soccer league, member: player/players, team: team/teams, per_team: 5..20, count: 20..900}
    - {name: the soccer club, member: player/players, team: group/groups, per_team: 2..12, count: 8..120}
  trait:
    - {name: wear red shirts, other: do not wear red shirts}
    - {name: have scored a goal, other: have not scored a goal}
  event:
    - {name: the soccer final, price: 2..45, count: 15..20000}
  service:
    - {name: a soccer camp, fee_name: sign-up fee, use: session/sessions, fee: 10..120, rate: 5..45, count: 2..30}
    - {name: an indoor soccer center, fee_name: booking fee, use: hour/hours, fee: 5..60, rate: 15..90, count: 2..12}
  job:
    - {doing: refereeing, use: game/games, rate: 10..45, count: 2..40}
  activity:
    - {verb: practice dribbling/practices dribbling/practiced dribbling/practicing dribbling, minutes: 5..120}
    - {verb: play soccer/plays soccer/played soccer/playing soccer, minutes: 15..180}
  task:
    - {verb: take/takes/took/taking, name: practice shot/practice shots, per: minute/minutes, rate: 2..10, count: 6..200}
  score:
    - {verb: make/makes/made/making, name: pass/passes, round: game/games, per_round: 5..70, count: 5..900}
  stuff:
    - {name: grass seed, box: bag/bags, unit: pound, per_box: 2..50, amount: 1..400, price: 1.5..8}
  liquid:
    - {name: sports drink, vessel: cooler/coolers, box: jug/jugs, unit: quart, per_box: 0.5..4, amount: 1..60, price: 1..4}
  strip:
    - {name: athletic tape, product: ankle wrap/ankle wraps, unit: yard, per_piece: 0.5..4, amount: 1..60, price: 0.1..1}
  trip:
    - {verb: jog/jogs/jogged/jogging, to: the soccer field, unit: mile, distance: 0.2..8, speed: 3..8}
  rectangle:
    - {name: practice field/practice fields, unit: yard, side: 12..130}
    - {name: team banner/team banners, unit: foot, side: 1..14}
  triangle:
    - {name: pennant/pennants, unit: inch, side: 4..30}
  circle:
    - {name: team badge/team badges, unit: inch, radius: 0.5..3}
  prism:
    - {name: equipment chest/equipment chests, unit: foot, side: 1.5..7}
  cylinder:
    - {name: water cooler/water coolers, unit: inch, radius: 4..10, height: 10..28}
  asset:
    - {name: team van/team vans, price: 8000..60000}
