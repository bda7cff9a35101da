- id: video games
  words: [videogames, gaming, gamer, computer games, esports, console, minecraft, arcade, hobbies, technology]
  broader: [games, entertainment]
  item:
    - {name: video game/video games, box: box/boxes, per_box: 2..30, count: 2..80}
    - {name: arcade token/arcade tokens, box: cup/cups, per_box: 5..100, count: 2..5000, share: 1..60}
    - {name: game sticker/game stickers, box: pack/packs, per_box: 2..50, count: 2..3000, share: 1..60}
  goods:
    - {name: game sticker/game stickers, price: 0.25..3, count: 2..50}
    - {name: charging cable/charging cables, price: 3..18, count: 2..15}
    - {name: video game/video games, price: 5..70, count: 2..15}
    - {name: controller/controllers, price: 15..80, count: 2..12}
    - {name: game console/game consoles, price: 150..600, count: 2..8}
  shop:
    - {name: the video game store}
  group:
    - {name: a gaming club, in: in, member: player/players, team: team/teams, per_team: 2..8, count: 6..120}
    - {name: an online league, in: in, member: player/players, team: team/teams, per_team: 2..12, count: 24..20000}
  trait:
    - {name: like racing games, other: do not like racing games}
    - {name: use a headset, other: do not use a headset}
  event:
    - {name: a video game tournament, price: 3..60, count: 15..15000}
  service:
    - {name: a gaming lounge, fee_name: entry fee, use: hour/hours, fee: 2..20, rate: 2..12, count: 2..12}
    - {name: an online game service, fee_name: sign-up fee, use: month/months, fee: 3..40, rate: 3..20, count: 2..36}
  job:
    - {doing: testing video games, use: hour/hours, rate: 8..25, count: 2..80, pay: 8..900}
  activity:
    - {verb: play video games/plays video games/played video games/playing video games, minutes: 5..180}
    - {verb: design game levels/designs game levels/designed game levels/designing game levels, minutes: 10..180}
  task:
    - {verb: collect/collects/collected/collecting, name: gold coin/gold coins, per: minute/minutes, rate: 2..100, count: 6..5000, time: 2..45}
    - {verb: complete/completes/completed/completing, name: level/levels, per: hour/hours, rate: 2..15, count: 4..120, time: 2..10}
  score:
    - {verb: score/scores/scored/scoring, name: point/points, round: level/levels, per_round: 5..10000, count: 10..500000}
    - {verb: collect/collects/collected/collecting, name: gem/gems, round: level/levels, per_round: 2..100, count: 4..3000}
    - {verb: earn/earns/earned/earning, name: star/stars, round: race/races, per_round: 1..5, count: 2..150}
  stuff:
    - {name: popcorn, box: bag/bags, unit: ounce, per_box: 1..10, amount: 2..80, price: 0.2..1}
  liquid:
    - {name: fruit punch, vessel: jug/jugs, box: glass/glasses, unit: cup, per_box: 0.5..2, amount: 2..16, price: 0.15..1}
  strip:
    - {name: cable, product: charging cord/charging cords, unit: foot, per_piece: 2..10, amount: 4..200, price: 0.1..1.2}
  trip:
    - {verb: bike/bikes/biked/biking, to: the arcade, unit: mile, distance: 0.3..10, speed: 6..15}
    - {verb: travel/travels/traveled/traveling, to: the gaming convention, unit: mile, distance: 3..250, speed: 20..65}
  rectangle:
    - {name: computer screen/computer screens, unit: inch, side: 7..32}
    - {name: game room/game rooms, unit: foot, side: 8..45}
  triangle:
    - {name: game sticker/game stickers, unit: inch, side: 1..6}
  circle:
    - {name: mouse pad/mouse pads, unit: inch, radius: 3..5}
    - {name: game room rug/game room rugs, unit: foot, radius: 1.5..6}
  prism:
    - {name: game console/game consoles, unit: inch, side: 6..16, height: 2..5}
    - {name: arcade cabinet/arcade cabinets, unit: foot, side: 2..4, height: 5..7}
  cylinder:
    - {name: token cup/token cups, unit: inch, radius: 1..3, height: 3..7}
  asset:
    - {name: gaming computer/gaming computers, price: 500..5000}
    - {name: arcade machine/arcade machines, price: 1000..15000}
- id: board games
  words: [boardgames, chess, checkers, dice, domino, dominoes, card games, cards, game night, puzzles, tabletop, hobbies]
  broader: [games, entertainment]
  item:
    - {name: game piece/game pieces, box: bag/bags, per_box: 2..60, count: 2..2000, share: 1..25}
    - {name: playing card/playing cards, box: box/boxes, per_box: 10..200, count: 2..10000, share: 1..60}
    - {name: domino/dominoes, box: tin/tins, per_box: 10..91, count: 2..1200, share: 1..25}
  goods:
    - {name: game token/game tokens, price: 0.1..1.5, count: 2..50}
    - {name: deck of cards/decks of cards, price: 1..9, count: 2..40}
    - {name: puzzle/puzzles, price: 5..28, count: 2..15}
    - {name: board game/board games, price: 8..65, count: 2..12}
    - {name: chess set/chess sets, price: 12..180, count: 2..12}
  shop:
    - {name: the game store}
  group:
    - {name: a board game club, in: in, member: player/players, team: group/groups, per_team: 2..8, count: 6..120}
    - {name: a chess league, in: in, member: player/players, team: team/teams, per_team: 4..12, count: 20..1000}
  trait:
    - {name: like word games, other: do not like word games}
    - {name: like to go first, other: do not like to go first}
  event:
    - {name: a board game festival, price: 2..45, count: 15..10000}
  service:
    - {name: a board game cafe, fee_name: table fee, use: hour/hours, fee: 2..15, rate: 2..10, count: 2..8}
    - {name: a chess coach, fee_name: sign-up fee, use: lesson/lessons, fee: 5..50, rate: 10..60, count: 2..30}
  job:
    - {doing: teaching chess, use: lesson/lessons, rate: 8..35, count: 2..40, pay: 8..900}
    - {doing: working at the game store, use: hour/hours, rate: 8..20, count: 2..80, pay: 8..900}
  activity:
    - {verb: play chess/plays chess/played chess/playing chess, minutes: 5..180}
    - {verb: play board games/plays board games/played board games/playing board games, minutes: 15..240}
  task:
    - {verb: sort/sorts/sorted/sorting, name: game card/game cards, per: minute/minutes, rate: 5..60, count: 10..1500, time: 2..45}
    - {verb: solve/solves/solved/solving, name: chess puzzle/chess puzzles, per: day/days, rate: 2..40, count: 4..1200, time: 2..60}
  score:
    - {verb: score/scores/scored/scoring, name: point/points, round: round/rounds, per_round: 2..150, count: 4..2000}
    - {verb: collect/collects/collected/collecting, name: token/tokens, round: game/games, per_round: 2..12, count: 4..200}
  stuff:
    - {name: snack mix, box: bag/bags, unit: ounce, per_box: 2..24, amount: 2..80, price: 0.15..0.8}
  liquid:
    - {name: apple juice, vessel: jug/jugs, box: glass/glasses, unit: cup, per_box: 0.5..2, amount: 2..16, price: 0.2..1}
  strip:
    - {name: felt, product: game mat/game mats, unit: foot, per_piece: 1..6, amount: 2..90, price: 1..6}
  trip:
    - {verb: walk/walks/walked/walking, to: game night, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the chess tournament, unit: mile, distance: 2..250, speed: 20..65}
  rectangle:
    - {name: game board/game boards, unit: inch, side: 6..36}
    - {name: game table/game tables, unit: foot, side: 2..9}
  triangle:
    - {name: game tile/game tiles, unit: inch, side: 1..5}
    - {name: game board/game boards, unit: inch, side: 6..24}
  circle:
    - {name: spinner/spinners, unit: inch, radius: 1..7}
    - {name: game table/game tables, unit: foot, radius: 1.5..3.5}
  prism:
    - {name: game box/game boxes, unit: inch, side: 4..18, height: 1.5..5}
    - {name: game cabinet/game cabinets, unit: foot, side: 1..6, height: 2..7}
  cylinder:
    - {name: dice cup/dice cups, unit: inch, radius: 1..2.5, height: 3..6}
  asset:
    - {name: game table/game tables, price: 200..5000}
- id: toys
  words: [toy store, marbles, blocks, lego, dolls, teddy bears, stuffed animals, action figures, toy cars, kites, hobbies]
  broader: [games]
  item:
    - {name: marble/marbles, box: bag/bags, per_box: 2..100, count: 2..5000, share: 1..60}
    - {name: toy car/toy cars, box: case/cases, per_box: 2..48, count: 2..600, share: 1..12}
    - {name: building block/building blocks, box: bin/bins, per_box: 10..1000, count: 2..50000, share: 1..60}
    - {name: stuffed animal/stuffed animals, box: box/boxes, per_box: 2..20, count: 2..60, share: 1..4}
  goods:
    - {name: bouncy ball/bouncy balls, price: 0.1..2, count: 2..50}
    - {name: toy car/toy cars, price: 1..8, count: 2..50}
    - {name: yo-yo/yo-yos, price: 2..15, count: 2..20}
    - {name: teddy bear/teddy bears, price: 6..40, count: 2..12}
    - {name: dollhouse/dollhouses, price: 30..250, count: 2..8}
  shop:
    - {name: the toy store}
  group:
    - {name: a toy charity, in: at, member: volunteer/volunteers, team: team/teams, per_team: 2..10, count: 6..150}
    - {name: a toy factory, in: at, member: worker/workers, team: team/teams, per_team: 3..25, count: 20..1500}
  trait:
    - {name: collect toy cars, other: do not collect toy cars}
    - {name: own a kite, other: do not own a kite}
  event:
    - {name: a toy fair, price: 2..30, count: 15..12000}
  service:
    - {name: a toy library, fee_name: membership fee, use: toy/toys, fee: 5..60, rate: 0.5..6, count: 2..50}
    - {name: a play center, fee_name: entry fee, use: hour/hours, fee: 2..15, rate: 2..12, count: 2..8}
  job:
    - {doing: fixing toys, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: working at the toy store, use: hour/hours, rate: 8..20, count: 2..80, pay: 8..900}
  activity:
    - {verb: build with blocks/builds with blocks/built with blocks/building with blocks, minutes: 5..150}
    - {verb: fly a kite/flies a kite/flew a kite/flying a kite, minutes: 5..120}
  task:
    - {verb: stack/stacks/stacked/stacking, name: block/blocks, per: minute/minutes, rate: 2..30, count: 6..600, time: 2..45}
    - {verb: wrap/wraps/wrapped/wrapping, name: toy/toys, per: hour/hours, rate: 4..30, count: 6..300, time: 2..10}
  score:
    - {verb: win/wins/won/winning, name: marble/marbles, round: game/games, per_round: 2..20, count: 4..300}
    - {verb: collect/collects/collected/collecting, name: toy/toys, round: toy drive/toy drives, per_round: 5..300, count: 10..2500}
  stuff:
    - {name: play dough, box: tub/tubs, unit: ounce, per_box: 1..48, amount: 2..80, price: 0.1..0.8}
    - {name: play sand, box: bag/bags, unit: pound, per_box: 2..50, amount: 2..100, price: 0.1..1.5}
  liquid:
    - {name: bubble mix, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..4, amount: 2..32, price: 0.2..2}
  strip:
    - {name: string, product: puppet/puppets, unit: foot, per_piece: 2..10, amount: 3..300, price: 0.02..0.3}
    - {name: ribbon, product: kite tail/kite tails, unit: yard, per_piece: 1..8, amount: 2..150, price: 0.2..2}
  trip:
    - {verb: walk/walks/walked/walking, to: the toy store, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the toy museum, unit: mile, distance: 2..150, speed: 15..60}
  rectangle:
    - {name: play mat/play mats, unit: foot, side: 2..10}
    - {name: puzzle/puzzles, unit: inch, side: 5..40}
  triangle:
    - {name: kite/kites, unit: inch, side: 10..60}
    - {name: toy boat sail/toy boat sails, unit: inch, side: 2..18}
  circle:
    - {name: flying disc/flying discs, unit: inch, radius: 3..6}
    - {name: toy train track/toy train tracks, unit: foot, radius: 1..5}
  prism:
    - {name: toy chest/toy chests, unit: inch, side: 14..48, height: 12..28}
    - {name: wooden block/wooden blocks, unit: inch, side: 1..8, height: 1..6, stretch: 8}
  cylinder:
    - {name: toy drum/toy drums, unit: inch, radius: 2..7, height: 3..10}
  asset:
    - {name: ride-on toy car/ride-on toy cars, price: 150..900}
    - {name: delivery van/delivery vans, price: 10000..60000}
