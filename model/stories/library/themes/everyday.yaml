- id: school
  words: [classroom, class, school supplies, homework, teacher, back to school, education]
  broader: [everyday]
  item:
    - {name: pencil/pencils, box: box/boxes, per_box: 2..48, count: 2..3000, share: 1..25}
    - {name: crayon/crayons, box: box/boxes, per_box: 4..64, count: 2..2000, share: 1..25}
    - {name: paper clip/paper clips, box: box/boxes, per_box: 10..500, count: 2..50000}
    - {name: notebook/notebooks, box: box/boxes, per_box: 2..20, count: 2..600, share: 1..12}
  goods:
    - {name: eraser/erasers, price: 0.1..1.5, count: 2..50}
    - {name: notebook/notebooks, price: 1..7, count: 2..50}
    - {name: calculator/calculators, price: 5..30, count: 2..10}
    - {name: backpack/backpacks, price: 15..70, count: 2..8}
    - {name: desk/desks, price: 70..350, count: 2..25}
  shop:
    - {name: the school supply store}
  group:
    - {name: a class, in: in, member: student/students, team: group/groups, per_team: 2..8, count: 12..36}
    - {name: a school, in: at, member: student/students, team: class/classes, per_team: 15..32, count: 90..2000}
    - {name: an after-school club, in: in, member: student/students, team: team/teams, per_team: 2..12, count: 8..150}
  trait:
    - {name: ride the bus, other: do not ride the bus}
    - {name: bring lunch from home, other: do not bring lunch from home}
  event:
    - {name: a school play, price: 2..15, count: 15..1200}
  service:
    - {name: a math tutor, fee_name: sign-up fee, use: lesson/lessons, fee: 5..50, rate: 10..50, count: 2..30}
    - {name: an after-school program, fee_name: sign-up fee, use: day/days, fee: 5..50, rate: 3..20, count: 2..60}
  job:
    - {doing: tutoring, use: hour/hours, rate: 5..25, count: 2..40, pay: 2..900}
  activity:
    - {verb: do homework/does homework/did homework/doing homework, minutes: 5..150}
    - {verb: study spelling/studies spelling/studied spelling/studying spelling, minutes: 5..60}
  task:
    - {verb: solve/solves/solved/solving, name: math problem/math problems, per: minute/minutes, rate: 2..10, count: 6..150, time: 2..45}
    - {verb: type/types/typed/typing, name: word/words, per: minute/minutes, rate: 10..70, count: 30..3000, time: 2..45}
  score:
    - {verb: earn/earns/earned/earning, name: point/points, round: spelling game/spelling games, per_round: 5..100, count: 10..1200}
  stuff:
    - {name: clay, box: tub/tubs, unit: pound, per_box: 0.25..10, amount: 0.25..60, price: 1..6}
  liquid:
    - {name: glue, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..1, amount: 1..16, price: 1..5}
    - {name: hand soap, vessel: jug/jugs, box: bottle/bottles, unit: quart, per_box: 0.25..1, amount: 1..20, price: 2..8}
  strip:
    - {name: yarn, product: name tag/name tags, unit: yard, per_piece: 0.5..1, amount: 1..60, price: 0.05..0.5}
    - {name: poster paper, product: banner/banners, unit: foot, per_piece: 2..12, amount: 4..200, price: 0.1..1}
  trip:
    - {verb: walk/walks/walked/walking, to: school, unit: mile, distance: 0.2..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: school, unit: mile, distance: 1..25, speed: 12..40}
  rectangle:
    - {name: classroom/classrooms, unit: foot, side: 15..45}
    - {name: bulletin board/bulletin boards, unit: foot, side: 2..14}
    - {name: poster/posters, unit: inch, side: 8..40}
  triangle:
    - {name: school pennant/school pennants, unit: inch, side: 4..30, stretch: 8}
  circle:
    - {name: clock face/clock faces, unit: inch, radius: 3..12}
  prism:
    - {name: supply box/supply boxes, unit: inch, side: 4..24, height: 3..16}
  cylinder:
    - {name: pencil cup/pencil cups, unit: inch, radius: 1..3, height: 3..7}
  asset:
    - {name: school bus/school buses, price: 30000..150000}

- id: library
  words: [books, reading, librarian, book fair, bookstore, book club, education]
  broader: [everyday]
  item:
    - {name: book/books, box: box/boxes, per_box: 2..40, count: 2..3000, share: 1..12}
    - {name: bookmark/bookmarks, box: pack/packs, per_box: 2..100, count: 2..5000, share: 1..12}
    - {name: magazine/magazines, box: box/boxes, per_box: 2..30, count: 2..500, share: 1..12}
  goods:
    - {name: bookmark/bookmarks, price: 0.25..3, count: 2..50}
    - {name: comic book/comic books, price: 2..8, count: 2..20}
    - {name: chapter book/chapter books, price: 4..18, count: 2..25}
    - {name: dictionary/dictionaries, price: 12..50, count: 2..12}
    - {name: bookcase/bookcases, price: 50..400, count: 2..8}
  shop:
    - {name: the bookstore}
  group:
    - {name: a book club, in: in, member: member/members, team: group/groups, per_team: 2..8, count: 6..60}
    - {name: a summer reading program, in: in, member: reader/readers, team: team/teams, per_team: 3..20, count: 20..1500}
  trait:
    - {name: like mystery books, other: do not like mystery books}
    - {name: have a library card, other: do not have a library card}
  event:
    - {name: a library puppet show, price: 1..12, count: 15..300}
  service:
    - {name: an online book club, fee_name: sign-up fee, use: book/books, fee: 2..30, rate: 2..15, count: 2..30}
    - {name: a writing teacher, fee_name: sign-up fee, use: lesson/lessons, fee: 5..50, rate: 5..30, count: 2..20}
  job:
    - {doing: shelving books, use: hour/hours, rate: 6..16, count: 2..50, pay: 6..900}
  activity:
    - {verb: read/reads/read/reading, minutes: 5..180}
    - {verb: listen to an audiobook/listens to an audiobook/listened to an audiobook/listening to an audiobook, minutes: 10..120}
  task:
    - {verb: read/reads/read/reading, name: page/pages, per: day/days, rate: 5..80, count: 10..1000, time: 2..60}
    - {verb: shelve/shelves/shelved/shelving, name: book/books, per: minute/minutes, rate: 2..6, count: 6..400, time: 2..45}
  score:
    - {verb: read/reads/read/reading, name: book/books, round: month/months, per_round: 2..15, count: 4..150}
  strip:
    - {name: ribbon, product: bookmark/bookmarks, unit: foot, per_piece: 0.5..1.5, amount: 1..90, price: 0.1..1}
    - {name: clear plastic, product: book cover/book covers, unit: yard, per_piece: 0.25..1, amount: 0.5..50, price: 0.5..4}
  liquid:
    - {name: glue, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..1, amount: 1..16, price: 3..12}
  trip:
    - {verb: walk/walks/walked/walking, to: the library, unit: mile, distance: 0.2..3, speed: 2..4}
    - {verb: bike/bikes/biked/biking, to: the library, unit: mile, distance: 0.5..12, speed: 5..15}
  rectangle:
    - {name: reading room/reading rooms, unit: foot, side: 10..80}
    - {name: book cover/book covers, unit: inch, side: 4..14}
  triangle:
    - {name: reading corner/reading corners, unit: foot, side: 4..20}
  circle:
    - {name: reading rug/reading rugs, unit: foot, radius: 2..8}
  prism:
    - {name: book bin/book bins, unit: inch, side: 8..30, height: 6..20}
  cylinder:
    - {name: reading stool/reading stools, unit: inch, radius: 5..10, height: 10..24}
  asset:
    - {name: bookmobile/bookmobiles, price: 30000..250000}

- id: birthday party
  words: [birthday, party, parties, balloons, presents, gifts, celebrations, holidays]
  broader: [everyday]
  item:
    - {name: balloon/balloons, box: bag/bags, per_box: 2..50, count: 2..1000, share: 1..25}
    - {name: party favor/party favors, box: bag/bags, per_box: 2..12, count: 2..300, share: 1..12}
    - {name: candle/candles, box: box/boxes, per_box: 4..36, count: 2..200}
    - {name: sticker/stickers, box: gift bag/gift bags, per_box: 2..50, count: 2..3000, share: 1..60}
  goods:
    - {name: balloon/balloons, price: 0.1..3, count: 2..50}
    - {name: party hat/party hats, price: 0.5..4, count: 2..50}
    - {name: party game/party games, price: 5..25, count: 2..10}
    - {name: birthday cake/birthday cakes, price: 12..60, count: 2..4}
    - {name: karaoke machine/karaoke machines, price: 50..250, count: 2..3}
  shop:
    - {name: the party store}
  group:
    - {name: a party-planning club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 6..60}
  trait:
    - {name: wear party hats, other: do not wear party hats}
    - {name: want chocolate cake, other: do not want chocolate cake}
  event:
    - {name: a magic show, price: 3..20, count: 10..300}
  service:
    - {name: a bowling alley, fee_name: party fee, use: guest/guests, fee: 10..80, rate: 3..18, count: 4..40}
    - {name: a party store, fee_name: delivery fee, use: balloon/balloons, fee: 2..25, rate: 1..6, count: 4..40}
  job:
    - {doing: painting faces, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
  activity:
    - {verb: play party games/plays party games/played party games/playing party games, minutes: 10..120}
    - {verb: make party decorations/makes party decorations/made party decorations/making party decorations, minutes: 10..150}
  task:
    - {verb: blow up/blows up/blew up/blowing up, name: balloon/balloons, per: minute/minutes, rate: 2..4, count: 6..120, time: 2..45}
    - {verb: wrap/wraps/wrapped/wrapping, name: gift/gifts, per: hour/hours, rate: 3..15, count: 6..60, time: 2..10}
  score:
    - {verb: score/scores/scored/scoring, name: point/points, round: party game/party games, per_round: 2..30, count: 4..200}
  stuff:
    - {name: candy, box: bag/bags, unit: pound, per_box: 0.25..3, amount: 0.25..20, price: 2..12}
    - {name: frosting, box: tub/tubs, unit: ounce, per_box: 4..16, amount: 4..80, price: 0.1..0.5}
  liquid:
    - {name: fruit punch, vessel: punch bowl/punch bowls, box: glass/glasses, unit: cup, per_box: 0.5..2, amount: 4..60, price: 0.15..1.5}
    - {name: lemonade, vessel: cooler/coolers, box: pitcher/pitchers, unit: quart, per_box: 1..3, amount: 2..40, price: 0.75..4}
  strip:
    - {name: ribbon, product: bow/bows, unit: yard, per_piece: 0.25..3, amount: 0.5..60, price: 0.25..4}
    - {name: wrapping paper, product: gift bag/gift bags, unit: foot, per_piece: 1..6, amount: 2..100, price: 0.15..1}
  trip:
    - {verb: bike/bikes/biked/biking, to: the party, unit: mile, distance: 0.5..10, speed: 5..15}
    - {verb: travel/travels/traveled/traveling, to: the party, unit: mile, distance: 2..150, speed: 20..65}
  rectangle:
    - {name: sheet cake/sheet cakes, unit: inch, side: 8..24}
    - {name: birthday banner/birthday banners, unit: foot, side: 1..10, stretch: 8}
  triangle:
    - {name: party flag/party flags, unit: inch, side: 3..18}
  circle:
    - {name: cake plate/cake plates, unit: inch, radius: 3..10}
  prism:
    - {name: gift box/gift boxes, unit: inch, side: 2..24, height: 2..18}
  cylinder:
    - {name: birthday cake/birthday cakes, unit: inch, radius: 3..8, height: 2..8}
  asset:
    - {name: bounce house/bounce houses, price: 1000..8000}

- id: amusement park
  words: [theme park, carnival, roller coaster, rides, ferris wheel, arcade, vacation]
  broader: [everyday, summer]
  item:
    - {name: prize ticket/prize tickets, box: bag/bags, per_box: 5..100, count: 2..10000, share: 1..60}
    - {name: game token/game tokens, box: cup/cups, per_box: 2..50, count: 2..1000, share: 1..60}
    - {name: toy ring/toy rings, box: bag/bags, per_box: 2..12, count: 2..100, share: 1..12}
  goods:
    - {name: game token/game tokens, price: 0.25..1, count: 2..50}
    - {name: snow cone/snow cones, price: 2..7, count: 2..20}
    - {name: stuffed bear/stuffed bears, price: 6..30, count: 2..12}
    - {name: park T-shirt/park T-shirts, price: 12..35, count: 2..25}
    - {name: season pass/season passes, price: 70..350, count: 2..5}
  shop:
    - {name: the amusement park}
  group:
    - {name: a roller coaster club, in: in, member: member/members, team: group/groups, per_team: 2..12, count: 12..400}
  trait:
    - {name: like roller coasters, other: do not like roller coasters}
    - {name: have won a prize, other: have not won a prize}
  event:
    - {name: a carnival, price: 2..40, count: 20..30000}
  service:
    - {name: an amusement park, fee_name: entry fee, use: ride/rides, fee: 4..50, rate: 1..8, count: 2..30}
    - {name: a go-kart track, fee_name: entry fee, use: race/races, fee: 2..25, rate: 3..20, count: 2..12}
  job:
    - {doing: working at a carnival, use: hour/hours, rate: 7..18, count: 2..50, pay: 7..900}
  activity:
    - {verb: go on rides/goes on rides/went on rides/going on rides, minutes: 15..180}
    - {verb: play carnival games/plays carnival games/played carnival games/playing carnival games, minutes: 10..120}
  task:
    - {verb: sell/sells/sold/selling, name: ride ticket/ride tickets, per: minute/minutes, rate: 2..12, count: 6..900, time: 2..45}
    - {verb: make/makes/made/making, name: snow cone/snow cones, per: hour/hours, rate: 10..60, count: 20..400, time: 2..10}
  score:
    - {verb: win/wins/won/winning, name: ticket/tickets, round: game/games, per_round: 2..60, count: 4..1500}
  stuff:
    - {name: fudge, box: box/boxes, unit: pound, per_box: 0.25..2, amount: 0.25..12, price: 6..20}
    - {name: popcorn, box: bag/bags, unit: ounce, per_box: 1..12, amount: 2..80, price: 0.25..1}
  liquid:
    - {name: lemonade, vessel: cooler/coolers, box: bottle/bottles, unit: cup, per_box: 1..4, amount: 8..160, price: 0.5..4}
  strip:
    - {name: ribbon, product: prize bow/prize bows, unit: yard, per_piece: 0.5..2, amount: 1..150, price: 0.25..3}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the amusement park, unit: mile, distance: 3..250, speed: 20..65}
    - {verb: fly/flies/flew/flying, to: the theme park, unit: mile, distance: 200..2500, speed: 250..600}
  rectangle:
    - {name: picnic area/picnic areas, unit: yard, side: 8..40}
    - {name: carnival banner/carnival banners, unit: foot, side: 2..20, stretch: 8}
  triangle:
    - {name: carnival flag/carnival flags, unit: inch, side: 4..36}
  circle:
    - {name: merry-go-round/merry-go-rounds, unit: foot, radius: 5..30}
    - {name: prize wheel/prize wheels, unit: inch, radius: 6..30}
  prism:
    - {name: ticket booth/ticket booths, unit: foot, side: 4..10, height: 7..11}
  cylinder:
    - {name: dunk tank/dunk tanks, unit: foot, radius: 2..4, height: 3..6}
  asset:
    - {name: carnival ride/carnival rides, price: 20000..500000}

- id: road trip
  words: [cars, driving, highway, sightseeing, maps, car trip, vacation, transportation]
  broader: [travel]
  item:
    - {name: postcard/postcards, box: envelope/envelopes, per_box: 2..20, count: 2..300, share: 1..12}
    - {name: photo/photos, box: album/albums, per_box: 10..200, count: 2..5000, share: 1..25}
    - {name: cracker/crackers, box: bag/bags, per_box: 4..40, count: 2..400, share: 1..25}
  goods:
    - {name: postcard/postcards, price: 0.25..3, count: 2..50}
    - {name: key chain/key chains, price: 2..10, count: 2..20}
    - {name: road map/road maps, price: 4..15, count: 2..10}
    - {name: travel pillow/travel pillows, price: 8..35, count: 2..8}
    - {name: suitcase/suitcases, price: 40..300, count: 2..6}
  shop:
    - {name: the travel store}
  group:
    - {name: a tour group, in: in, member: traveler/travelers, team: team/teams, per_team: 2..10, count: 12..56}
    - {name: a travel club, in: in, member: member/members, team: group/groups, per_team: 3..20, count: 15..400}
  trait:
    - {name: have seen the Grand Canyon, other: have not seen the Grand Canyon}
    - {name: bring a camera, other: do not bring a camera}
  event:
    - {name: a cave tour, price: 4..35, count: 10..1500}
  service:
    - {name: a parking garage, fee_name: entry fee, use: hour/hours, fee: 2..10, rate: 1..8, count: 2..12}
    - {name: a bike rental shop, fee_name: booking fee, use: hour/hours, fee: 2..25, rate: 3..15, count: 2..10}
    - {name: a roadside campground, fee_name: booking fee, use: night/nights, fee: 3..30, rate: 12..60, count: 2..14}
  job:
    - {doing: washing cars, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
  activity:
    - {verb: play travel games/plays travel games/played travel games/playing travel games, minutes: 5..90}
    - {verb: read travel books/reads travel books/read travel books/reading travel books, minutes: 10..120}
  task:
    - {verb: write/writes/wrote/writing, name: postcard/postcards, per: hour/hours, rate: 3..12, count: 6..48, time: 2..10}
    - {verb: take/takes/took/taking, name: photo/photos, per: day/days, rate: 5..100, count: 10..1500, time: 2..60}
  score:
    - {verb: take/takes/took/taking, name: photo/photos, round: trip/trips, per_round: 4..80, count: 8..900}
  stuff:
    - {name: trail mix, box: bag/bags, unit: pound, per_box: 0.25..2, amount: 0.25..15, price: 3..12}
    - {name: ice, box: bag/bags, unit: pound, per_box: 2..20, amount: 2..80, price: 0.2..0.8}
  liquid:
    - {name: iced tea, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 1..3, amount: 4..32, price: 0.25..2}
    - {name: drinking water, vessel: cooler/coolers, box: jug/jugs, unit: gallon, per_box: 0.25..1, amount: 2..10, price: 0.75..3}
  strip:
    - {name: cord, product: key chain/key chains, unit: yard, per_piece: 0.25..2, amount: 1..30, price: 0.5..3}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the national park, unit: mile, distance: 10..1200, speed: 30..75}
    - {verb: travel/travels/traveled/traveling, to: the city, unit: mile, distance: 5..600, speed: 25..65}
  rectangle:
    - {name: billboard/billboards, unit: foot, side: 10..48}
    - {name: road map/road maps, unit: inch, side: 8..40}
  triangle:
    - {name: road sign/road signs, unit: inch, side: 18..48}
  circle:
    - {name: steering wheel/steering wheels, unit: inch, radius: 6..9}
    - {name: roundabout/roundabouts, unit: yard, radius: 5..30}
  prism:
    - {name: suitcase/suitcases, unit: inch, side: 12..32, height: 6..14}
  cylinder:
    - {name: travel mug/travel mugs, unit: inch, radius: 1..2, height: 4..10}
  asset:
    - {name: minivan/minivans, price: 8000..55000}
    - {name: motor home/motor homes, price: 25000..180000}

- id: trains
  words: [train, railroad, railway, subway, model trains, locomotive, transportation]
  broader: [travel]
  item:
    - {name: track piece/track pieces, box: box/boxes, per_box: 4..60, count: 2..2000, share: 1..60}
    - {name: toy train car/toy train cars, box: box/boxes, per_box: 2..12, count: 2..200, share: 1..4}
    - {name: train postcard/train postcards, box: pack/packs, per_box: 2..50, count: 2..3000, share: 1..12}
  goods:
    - {name: train sticker/train stickers, price: 0.25..2, count: 2..50}
    - {name: train whistle/train whistles, price: 2..10, count: 2..20}
    - {name: model train car/model train cars, price: 6..40, count: 2..12}
    - {name: model train engine/model train engines, price: 30..180, count: 2..8}
    - {name: train set/train sets, price: 50..500, count: 2..5}
  shop:
    - {name: the model train shop}
  group:
    - {name: a railroad company, in: at, member: worker/workers, team: crew/crews, per_team: 4..25, count: 20..600}
    - {name: a model train club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..120}
  trait:
    - {name: have ridden a subway, other: have not ridden a subway}
    - {name: like window seats, other: do not like window seats}
  event:
    - {name: a model train show, price: 2..20, count: 15..6000}
  service:
    - {name: a subway system, fee_name: card fee, use: ride/rides, fee: 2..10, rate: 1.5..8, count: 2..60}
    - {name: a train museum, fee_name: membership fee, use: visit/visits, fee: 10..50, rate: 2..15, count: 2..20}
  job:
    - {doing: helping at the train museum, use: hour/hours, rate: 7..18, count: 2..50, pay: 7..900}
  activity:
    - {verb: play with model trains/plays with model trains/played with model trains/playing with model trains, minutes: 10..120}
  task:
    - {verb: connect/connects/connected/connecting, name: track piece/track pieces, per: minute/minutes, rate: 2..10, count: 6..300, time: 2..45}
    - {verb: paint/paints/painted/painting, name: model train car/model train cars, per: day/days, rate: 2..8, count: 4..60, time: 2..60}
  score:
    - {verb: build/builds/built/building, name: model train car/model train cars, round: month/months, per_round: 2..10, count: 4..80}
  stuff:
    - {name: modeling clay, box: tub/tubs, unit: pound, per_box: 0.25..5, amount: 0.25..25, price: 2..12}
  liquid:
    - {name: model paint, vessel: can/cans, box: jar/jars, unit: cup, per_box: 0.25..1, amount: 1..8, price: 4..15}
  strip:
    - {name: wire, product: model tree/model trees, unit: foot, per_piece: 0.25..3, amount: 0.5..50, price: 0.1..1}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the city, unit: mile, distance: 5..900, speed: 25..150}
    - {verb: travel/travels/traveled/traveling, to: the lake, unit: mile, distance: 2..80, speed: 8..40}
  rectangle:
    - {name: model train table/model train tables, unit: foot, side: 3..12}
  triangle:
    - {name: signal flag/signal flags, unit: inch, side: 6..24}
  circle:
    - {name: model train track/model train tracks, unit: inch, radius: 9..48}
    - {name: station clock/station clocks, unit: inch, radius: 6..30}
  prism:
    - {name: freight crate/freight crates, unit: foot, side: 2..10, height: 2..8}
  cylinder:
    - {name: railroad water tank/railroad water tanks, unit: foot, radius: 5..15, height: 8..24}
  asset:
    - {name: train car/train cars, price: 40000..900000}

- id: beach
  words: [seaside, sand, sandcastle, surfing, shore, seashells, vacation]
  broader: [summer, outdoors, travel]
  item:
    - {name: seashell/seashells, box: bucket/buckets, per_box: 3..60, count: 2..2000, share: 1..60}
    - {name: pebble/pebbles, box: jar/jars, per_box: 5..100, count: 2..5000, share: 1..60}
    - {name: sand toy/sand toys, box: bag/bags, per_box: 2..12, count: 2..100, share: 1..4}
  goods:
    - {name: ice pop/ice pops, price: 0.5..3, count: 2..40}
    - {name: beach ball/beach balls, price: 2..10, count: 2..20}
    - {name: beach towel/beach towels, price: 6..30, count: 2..12}
    - {name: beach umbrella/beach umbrellas, price: 18..90, count: 2..10}
    - {name: surfboard/surfboards, price: 100..700, count: 2..5}
  shop:
    - {name: the beach shop}
  group:
    - {name: a beach camp, in: at, member: camper/campers, team: group/groups, per_team: 3..15, count: 12..300}
    - {name: a beach club, in: in, member: member/members, team: team/teams, per_team: 2..8, count: 8..200}
  trait:
    - {name: wear sun hats, other: do not wear sun hats}
    - {name: know how to surf, other: do not know how to surf}
  event:
    - {name: a beach festival, price: 2..30, count: 20..10000}
  service:
    - {name: a surfboard rental shop, fee_name: booking fee, use: hour/hours, fee: 2..25, rate: 3..20, count: 2..10}
    - {name: a surf school, fee_name: sign-up fee, use: lesson/lessons, fee: 10..50, rate: 15..70, count: 2..15}
  job:
    - {doing: selling ice pops, use: hour/hours, rate: 6..16, count: 2..40, pay: 6..900}
  activity:
    - {verb: swim/swims/swam/swimming, minutes: 5..90}
    - {verb: work on a sandcastle/works on a sandcastle/worked on a sandcastle/working on a sandcastle, minutes: 10..150}
  task:
    - {verb: collect/collects/collected/collecting, name: seashell/seashells, per: minute/minutes, rate: 2..10, count: 6..300, time: 2..45}
  score:
    - {verb: catch/catches/caught/catching, name: wave/waves, round: surf lesson/surf lessons, per_round: 2..20, count: 4..200}
  stuff:
    - {name: saltwater taffy, box: box/boxes, unit: pound, per_box: 0.25..3, amount: 0.25..12, price: 5..15}
    - {name: colored sand, box: bag/bags, unit: pound, per_box: 0.5..10, amount: 0.5..15, price: 0.5..4}
  liquid:
    - {name: lemonade, vessel: cooler/coolers, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 2..40, price: 1..4}
  strip:
    - {name: cord, product: shell necklace/shell necklaces, unit: foot, per_piece: 1.5..3, amount: 3..90, price: 0.1..1}
    - {name: ribbon, product: kite tail/kite tails, unit: yard, per_piece: 0.5..6, amount: 1..60, price: 0.25..3}
  trip:
    - {verb: bike/bikes/biked/biking, to: the beach, unit: mile, distance: 0.5..20, speed: 5..15}
    - {verb: travel/travels/traveled/traveling, to: the beach, unit: mile, distance: 5..400, speed: 25..70}
  rectangle:
    - {name: beach blanket/beach blankets, unit: foot, side: 3..10}
    - {name: swimming area/swimming areas, unit: yard, side: 10..150, stretch: 8}
  triangle:
    - {name: beach flag/beach flags, unit: inch, side: 6..40}
  circle:
    - {name: beach mat/beach mats, unit: inch, radius: 18..40}
  prism:
    - {name: beach cooler/beach coolers, unit: inch, side: 10..36, height: 8..20}
  cylinder:
    - {name: sand bucket/sand buckets, unit: inch, radius: 3..7, height: 5..14}
  asset:
    - {name: lifeguard boat/lifeguard boats, price: 8000..80000}

- id: winter
  words: [snow, sledding, skiing, ice skating, snowman, snowboarding, seasons, holidays, weather]
  broader: [outdoors]
  item:
    - {name: snowman sticker/snowman stickers, box: pack/packs, per_box: 2..50, count: 2..300, share: 1..60}
    - {name: paper snowflake/paper snowflakes, box: box/boxes, per_box: 2..100, count: 2..3000, share: 1..25}
    - {name: candy cane/candy canes, box: box/boxes, per_box: 4..48, count: 2..2000, share: 1..12}
  goods:
    - {name: candy cane/candy canes, price: 0.1..1.5, count: 2..50}
    - {name: snow globe/snow globes, price: 3..20, count: 2..15}
    - {name: scarf/scarves, price: 6..30, count: 2..12}
    - {name: sled/sleds, price: 12..80, count: 2..12}
    - {name: snowboard/snowboards, price: 100..550, count: 2..5}
  shop:
    - {name: the winter sports store}
  group:
    - {name: a ski club, in: in, member: member/members, team: group/groups, per_team: 2..12, count: 8..200}
    - {name: a winter camp, in: at, member: camper/campers, team: team/teams, per_team: 3..15, count: 15..400}
  trait:
    - {name: wear scarves, other: do not wear scarves}
    - {name: know how to ice skate, other: do not know how to ice skate}
  event:
    - {name: an ice show, price: 4..50, count: 20..10000}
  service:
    - {name: an ice rink, fee_name: skate rental fee, use: hour/hours, fee: 2..10, rate: 2..15, count: 2..6}
    - {name: a ski school, fee_name: sign-up fee, use: lesson/lessons, fee: 10..60, rate: 15..80, count: 2..15}
  job:
    - {doing: shoveling snow, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
  activity:
    - {verb: shovel snow/shovels snow/shoveled snow/shoveling snow, minutes: 10..120}
    - {verb: skate/skates/skated/skating, minutes: 10..150}
  task:
    - {verb: make/makes/made/making, name: snowball/snowballs, per: minute/minutes, rate: 2..8, count: 6..200, time: 2..45}
    - {verb: cut out/cuts out/cut out/cutting out, name: paper snowflake/paper snowflakes, per: hour/hours, rate: 5..30, count: 10..200, time: 2..10}
  score:
    - {verb: skate/skates/skated/skating, name: lap/laps, round: practice/practices, per_round: 4..50, count: 8..600}
  stuff:
    - {name: sidewalk salt, box: bag/bags, unit: pound, per_box: 2..50, amount: 1..200, price: 0.2..1.5}
    - {name: cocoa mix, box: tin/tins, unit: pound, per_box: 0.25..3, amount: 0.25..20, price: 3..12}
  liquid:
    - {name: hot cocoa, vessel: pot/pots, box: mug/mugs, unit: cup, per_box: 0.5..2, amount: 2..48, price: 0.25..3}
    - {name: soup, vessel: pot/pots, box: jar/jars, unit: quart, per_box: 0.25..2, amount: 1..20, price: 3..10}
  strip:
    - {name: fleece, product: scarf/scarves, unit: yard, per_piece: 0.25..2, amount: 0.5..40, price: 3..14}
    - {name: rope, product: sled handle/sled handles, unit: foot, per_piece: 2..8, amount: 4..100, price: 0.15..1}
  trip:
    - {verb: ski/skis/skied/skiing, to: the cabin, unit: mile, distance: 0.5..15, speed: 3..10}
    - {verb: travel/travels/traveled/traveling, to: the ski hill, unit: mile, distance: 5..250, speed: 20..60}
  rectangle:
    - {name: backyard ice rink/backyard ice rinks, unit: foot, side: 10..60}
    - {name: skating rink/skating rinks, unit: yard, side: 12..70}
  triangle:
    - {name: ski flag/ski flags, unit: inch, side: 5..24}
  circle:
    - {name: snow saucer/snow saucers, unit: inch, radius: 10..18}
    - {name: skating pond/skating ponds, unit: yard, radius: 4..50}
  prism:
    - {name: snow block/snow blocks, unit: inch, side: 4..24, height: 4..16}
  cylinder:
    - {name: cocoa tin/cocoa tins, unit: inch, radius: 1.5..4, height: 3..9}
  asset:
    - {name: snowmobile/snowmobiles, price: 3000..18000}

- id: clothes
  words: [clothing, fashion, shirts, outfits, sewing, laundry, shopping]
  broader: [everyday]
  item:
    - {name: button/buttons, box: jar/jars, per_box: 4..200, count: 2..10000, share: 1..60}
    - {name: T-shirt/T-shirts, box: box/boxes, per_box: 2..40, count: 2..60}
    - {name: hair clip/hair clips, box: box/boxes, per_box: 2..20, count: 2..150, share: 1..12}
  goods:
    - {name: button/buttons, price: 0.1..1.5, count: 2..50}
    - {name: headband/headbands, price: 1..8, count: 2..30}
    - {name: T-shirt/T-shirts, price: 5..25, count: 2..25}
    - {name: sweater/sweaters, price: 15..70, count: 2..12}
    - {name: winter coat/winter coats, price: 45..300, count: 2..6}
  shop:
    - {name: the clothing store}
  group:
    - {name: a sewing club, in: in, member: member/members, team: group/groups, per_team: 2..8, count: 8..80}
    - {name: a clothing charity, in: at, member: volunteer/volunteers, team: team/teams, per_team: 2..15, count: 10..300}
  trait:
    - {name: wear jeans, other: do not wear jeans}
    - {name: know how to knit, other: do not know how to knit}
  event:
    - {name: a fashion show, price: 3..40, count: 15..1500}
  service:
    - {name: a T-shirt printer, fee_name: setup fee, use: shirt/shirts, fee: 5..50, rate: 3..18, count: 2..200}
    - {name: a sewing teacher, fee_name: supply fee, use: lesson/lessons, fee: 2..40, rate: 5..30, count: 2..20}
  job:
    - {doing: folding laundry, use: hour/hours, rate: 4..15, count: 2..30, pay: 2..900}
  activity:
    - {verb: sew/sews/sewed/sewing, minutes: 10..180}
    - {verb: fold laundry/folds laundry/folded laundry/folding laundry, minutes: 5..60}
  task:
    - {verb: fold/folds/folded/folding, name: shirt/shirts, per: minute/minutes, rate: 2..6, count: 6..200, time: 2..45}
    - {verb: sew on/sews on/sewed on/sewing on, name: button/buttons, per: hour/hours, rate: 5..25, count: 10..150, time: 2..10}
  score:
    - {verb: sell/sells/sold/selling, name: T-shirt/T-shirts, round: week/weeks, per_round: 3..60, count: 6..600}
  stuff:
    - {name: wool, box: bag/bags, unit: pound, per_box: 0.25..5, amount: 0.25..10, price: 6..30}
  liquid:
    - {name: fabric dye, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..2, amount: 1..16, price: 2..7}
    - {name: laundry soap, vessel: jug/jugs, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 1..10, price: 2..8}
  strip:
    - {name: fabric, product: shirt/shirts, unit: yard, per_piece: 0.75..3, amount: 1..100, price: 2..18}
    - {name: ribbon, product: hair bow/hair bows, unit: yard, per_piece: 0.25..1.5, amount: 0.5..40, price: 0.25..4}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the mall, unit: mile, distance: 1..40, speed: 12..45}
    - {verb: walk/walks/walked/walking, to: the clothing store, unit: mile, distance: 0.2..3, speed: 2..4}
  rectangle:
    - {name: cloth patch/cloth patches, unit: inch, side: 2..12}
    - {name: fitting room/fitting rooms, unit: foot, side: 3..12}
  triangle:
    - {name: bandanna/bandannas, unit: inch, side: 10..32}
  circle:
    - {name: jacket patch/jacket patches, unit: inch, radius: 1..6}
  prism:
    - {name: shoebox/shoeboxes, unit: inch, side: 6..15, height: 4..7}
    - {name: closet/closets, unit: foot, side: 3..10, height: 7..10}
  cylinder:
    - {name: hatbox/hatboxes, unit: inch, radius: 5..11, height: 4..14}
  asset:
    - {name: sewing machine/sewing machines, price: 200..4000}
