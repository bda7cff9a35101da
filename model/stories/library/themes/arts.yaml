- id: music
  words: [band, orchestra, choir, songs, singing, piano, guitar, drums, violin, concert, instruments, musician, art and music]
  broader: [arts, entertainment]
  item:
    - {name: guitar pick/guitar picks, box: bag/bags, per_box: 2..100, count: 2..3000, share: 1..25}
    - {name: songbook/songbooks, box: box/boxes, per_box: 2..40, count: 2..120, share: 1..12}
    - {name: concert flyer/concert flyers, box: box/boxes, per_box: 10..500, count: 10..20000}
  goods:
    - {name: guitar pick/guitar picks, price: 0.1..2, count: 2..50}
    - {name: harmonica/harmonicas, price: 3..20, count: 2..15}
    - {name: songbook/songbooks, price: 5..30, count: 2..15}
    - {name: ukulele/ukuleles, price: 25..120, count: 2..4}
    - {name: guitar/guitars, price: 80..900, count: 2..3}
  shop:
    - {name: the music store}
  group:
    - {name: a marching band, in: in, member: musician/musicians, team: row/rows, per_team: 3..16, count: 18..300}
    - {name: a choir, in: in, member: singer/singers, team: group/groups, per_team: 2..20, count: 10..150}
    - {name: a music school, in: at, member: student/students, team: class/classes, per_team: 4..25, count: 30..900}
  trait:
    - {name: take piano lessons, other: do not take piano lessons}
    - {name: practice every day, other: do not practice every day}
  event:
    - {name: a concert, price: 3..120, count: 15..30000}
  service:
    - {name: a piano teacher, fee_name: sign-up fee, use: lesson/lessons, fee: 5..60, rate: 12..70, count: 2..40}
    - {name: a recording studio, fee_name: setup fee, use: hour/hours, fee: 10..150, rate: 15..120, count: 2..30}
  job:
    - {doing: teaching guitar, use: lesson/lessons, rate: 8..40, count: 2..50, pay: 8..900}
    - {doing: playing in a band, use: show/shows, rate: 20..150, count: 2..20, pay: 20..900}
  activity:
    - {verb: practice the piano/practices the piano/practiced the piano/practicing the piano, minutes: 5..150}
    - {verb: listen to music/listens to music/listened to music/listening to music, minutes: 3..180}
  task:
    - {verb: tune/tunes/tuned/tuning, name: guitar/guitars, per: hour/hours, rate: 3..15, count: 4..60, time: 2..10}
  score:
    - {verb: play/plays/played/playing, name: song/songs, round: concert/concerts, per_round: 2..25, count: 4..500}
  liquid:
    - {name: water, vessel: cooler/coolers, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 2..40, price: 0.2..2}
  strip:
    - {name: audio cable, product: speaker cord/speaker cords, unit: foot, per_piece: 5..50, amount: 10..400, price: 0.3..2.5}
  trip:
    - {verb: walk/walks/walked/walking, to: band practice, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the music festival, unit: mile, distance: 5..400, speed: 25..65}
  rectangle:
    - {name: concert stage/concert stages, unit: foot, side: 8..80}
    - {name: concert poster/concert posters, unit: inch, side: 8..40}
  triangle:
    - {name: band pennant/band pennants, unit: inch, side: 4..30, stretch: 8}
    - {name: sound panel/sound panels, unit: foot, side: 1..6}
  circle:
    - {name: cymbal/cymbals, unit: inch, radius: 3..12}
    - {name: stage/stages, unit: foot, radius: 5..25}
  prism:
    - {name: speaker/speakers, unit: inch, side: 4..24, height: 5..40}
    - {name: practice room/practice rooms, unit: foot, side: 6..20, height: 7..12}
  cylinder:
    - {name: drum/drums, unit: inch, radius: 5..14, height: 4..24}
  asset:
    - {name: piano/pianos, price: 1000..60000}
    - {name: sound system/sound systems, price: 400..20000}
- id: painting
  words: [paint, painter, artist, drawing, art class, mural, canvas, gallery, watercolors, sketching, art and music]
  broader: [arts]
  item:
    - {name: paintbrush/paintbrushes, box: jar/jars, per_box: 2..30, count: 2..600, share: 1..12}
    - {name: tube of paint/tubes of paint, box: box/boxes, per_box: 3..48, count: 2..1200, share: 1..12}
    - {name: colored pencil/colored pencils, box: tin/tins, per_box: 6..72, count: 2..5000, share: 1..25}
  goods:
    - {name: colored pencil/colored pencils, price: 0.2..2.5, count: 2..50}
    - {name: paintbrush/paintbrushes, price: 1..12, count: 2..50}
    - {name: sketchbook/sketchbooks, price: 3..20, count: 2..15}
    - {name: canvas/canvases, price: 4..45, count: 2..15}
    - {name: easel/easels, price: 20..250, count: 2..12}
  shop:
    - {name: the art store}
  group:
    - {name: an art club, in: in, member: member/members, team: group/groups, per_team: 2..10, count: 6..120}
    - {name: an art school, in: at, member: student/students, team: class/classes, per_team: 6..28, count: 30..1200}
  trait:
    - {name: use watercolors, other: do not use watercolors}
    - {name: like painting portraits, other: do not like painting portraits}
  event:
    - {name: an art show, price: 2..30, count: 15..6000}
  service:
    - {name: an art studio, fee_name: supply fee, use: class/classes, fee: 5..60, rate: 8..50, count: 2..30}
    - {name: a mural painter, fee_name: design fee, use: hour/hours, fee: 25..300, rate: 20..90, count: 2..80}
  job:
    - {doing: helping at an art studio, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: painting fences, use: hour/hours, rate: 7..22, count: 2..60, pay: 7..900}
  activity:
    - {verb: paint/paints/painted/painting, minutes: 10..240}
    - {verb: sketch/sketches/sketched/sketching, minutes: 5..120}
  task:
    - {verb: paint/paints/painted/painting, name: tile/tiles, per: hour/hours, rate: 2..20, count: 4..300, time: 2..10}
    - {verb: draw/draws/drew/drawing, name: sketch/sketches, per: day/days, rate: 2..12, count: 4..300, time: 2..60}
  score:
    - {verb: finish/finishes/finished/finishing, name: sketch/sketches, round: art class/art classes, per_round: 1..8, count: 2..120}
    - {verb: sell/sells/sold/selling, name: print/prints, round: month/months, per_round: 2..60, count: 4..600}
  stuff:
    - {name: plaster, box: bag/bags, unit: pound, per_box: 1..50, amount: 0.5..60, price: 0.5..3}
  liquid:
    - {name: blue paint, vessel: bucket/buckets, box: jar/jars, unit: cup, per_box: 0.25..4, amount: 2..80, price: 1..8}
  strip:
    - {name: wood trim, product: picture frame/picture frames, unit: foot, per_piece: 2..14, amount: 4..300, price: 0.5..6}
    - {name: linen, product: painting/paintings, unit: yard, per_piece: 0.25..3, amount: 1..60, price: 4..20}
  trip:
    - {verb: walk/walks/walked/walking, to: the art studio, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the art museum, unit: mile, distance: 1..120, speed: 15..60}
  rectangle:
    - {name: painting/paintings, unit: inch, side: 4..72}
    - {name: mural/murals, unit: foot, side: 3..60, stretch: 8}
  triangle:
    - {name: stencil/stencils, unit: inch, side: 1..16}
    - {name: mural panel/mural panels, unit: foot, side: 2..16}
  circle:
    - {name: canvas/canvases, unit: inch, radius: 2..18}
    - {name: mural/murals, unit: foot, radius: 2..12}
  prism:
    - {name: paint box/paint boxes, unit: inch, side: 4..20, height: 1.5..8}
    - {name: art cabinet/art cabinets, unit: foot, side: 1.5..6, height: 2..7}
  cylinder:
    - {name: paint can/paint cans, unit: inch, radius: 1.5..6, height: 3..15}
  asset:
    - {name: large printer/large printers, price: 300..9000}
- id: crafts
  words: [crafting, arts and crafts, beads, bracelets, jewelry, knitting, origami, scrapbook, quilting, pottery, hobbies]
  broader: [arts]
  item:
    - {name: bead/beads, box: bag/bags, per_box: 5..500, count: 2..50000, share: 1..60}
    - {name: button/buttons, box: jar/jars, per_box: 4..200, count: 2..5000, share: 1..60}
    - {name: bracelet/bracelets, box: box/boxes, per_box: 2..24, count: 2..400, share: 1..12}
  goods:
    - {name: sheet of felt/sheets of felt, price: 0.2..2, count: 2..50}
    - {name: glue stick/glue sticks, price: 0.5..3, count: 2..50}
    - {name: ball of yarn/balls of yarn, price: 2..12, count: 2..20}
    - {name: bead kit/bead kits, price: 6..40, count: 2..12}
    - {name: sewing machine/sewing machines, price: 70..500, count: 2..8}
  shop:
    - {name: the craft store}
  group:
    - {name: a craft club, in: in, member: member/members, team: group/groups, per_team: 2..10, count: 6..120}
    - {name: a craft camp, in: at, member: camper/campers, team: group/groups, per_team: 4..20, count: 20..400}
  trait:
    - {name: know how to knit, other: do not know how to knit}
    - {name: make their own jewelry, other: do not make their own jewelry}
  event:
    - {name: a craft fair, price: 1..18, count: 15..6000}
  service:
    - {name: a pottery studio, fee_name: supply fee, use: hour/hours, fee: 4..40, rate: 4..25, count: 2..30}
    - {name: a knitting teacher, fee_name: supply fee, use: lesson/lessons, fee: 5..40, rate: 8..40, count: 2..20}
  job:
    - {doing: helping at a craft camp, use: hour/hours, rate: 7..18, count: 2..80, pay: 7..900}
  activity:
    - {verb: knit/knits/knitted/knitting, minutes: 5..180}
    - {verb: make bracelets/makes bracelets/made bracelets/making bracelets, minutes: 10..150}
  task:
    - {verb: string/strings/strung/stringing, name: bead/beads, per: minute/minutes, rate: 3..30, count: 10..1500, time: 2..45}
    - {verb: fold/folds/folded/folding, name: paper crane/paper cranes, per: hour/hours, rate: 4..30, count: 6..1000, time: 2..10}
  score:
    - {verb: make/makes/made/making, name: bracelet/bracelets, round: craft class/craft classes, per_round: 2..10, count: 4..200}
    - {verb: sell/sells/sold/selling, name: key chain/key chains, round: week/weeks, per_round: 3..90, count: 6..900}
  stuff:
    - {name: clay, box: bag/bags, unit: pound, per_box: 0.5..25, amount: 0.25..60, price: 0.6..6}
    - {name: glitter, box: jar/jars, unit: ounce, per_box: 0.25..16, amount: 2..32, price: 0.4..4}
  liquid:
    - {name: glue, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..2, amount: 1..16, price: 1..5}
    - {name: melted wax, vessel: pot/pots, box: candle mold/candle molds, unit: cup, per_box: 0.25..3, amount: 1..32, price: 1..5}
  strip:
    - {name: ribbon, product: bow/bows, unit: yard, per_piece: 0.125..3, amount: 0.5..150, price: 0.2..4}
    - {name: cord, product: bracelet/bracelets, unit: inch, per_piece: 6..36, amount: 12..240, price: 0.01..0.1}
    - {name: fabric, product: tote bag/tote bags, unit: yard, per_piece: 0.25..2, amount: 0.5..60, price: 3..20}
  trip:
    - {verb: walk/walks/walked/walking, to: the craft store, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the craft fair, unit: mile, distance: 1..100, speed: 15..60}
  rectangle:
    - {name: scrapbook page/scrapbook pages, unit: inch, side: 4..14}
    - {name: quilt/quilts, unit: foot, side: 2..9}
  triangle:
    - {name: quilt patch/quilt patches, unit: inch, side: 1..14}
  circle:
    - {name: embroidery hoop/embroidery hoops, unit: inch, radius: 1.5..8}
    - {name: braided rug/braided rugs, unit: foot, radius: 1..6}
  prism:
    - {name: jewelry box/jewelry boxes, unit: inch, side: 3..14, height: 2..8}
    - {name: craft chest/craft chests, unit: foot, side: 1..4, height: 1..3}
  cylinder:
    - {name: candle/candles, unit: inch, radius: 0.5..4, height: 2..14}
  asset:
    - {name: pottery kiln/pottery kilns, price: 600..9000}
- id: movies
  words: [film, cinema, movie theater, movie night, popcorn, hollywood, filmmaking, animation, cartoons]
  broader: [arts, entertainment]
  item:
    - {name: movie poster/movie posters, box: tube/tubes, per_box: 2..25, count: 2..100, share: 1..4}
    - {name: movie card/movie cards, box: box/boxes, per_box: 2..100, count: 2..5000, share: 1..60}
    - {name: movie sticker/movie stickers, box: pack/packs, per_box: 2..50, count: 2..3000, share: 1..60}
  goods:
    - {name: candy bar/candy bars, price: 0.75..5, count: 2..50}
    - {name: bag of popcorn/bags of popcorn, price: 2..10, count: 2..20}
    - {name: movie ticket/movie tickets, price: 5..20, count: 2..25}
    - {name: movie poster/movie posters, price: 5..35, count: 2..15}
    - {name: movie box set/movie box sets, price: 10..100, count: 2..12}
  shop:
    - {name: the movie theater}
  group:
    - {name: a film club, in: in, member: member/members, team: crew/crews, per_team: 2..12, count: 6..120}
    - {name: a film school, in: at, member: student/students, team: class/classes, per_team: 6..30, count: 24..600}
  trait:
    - {name: like comedies, other: do not like comedies}
    - {name: like scary movies, other: do not like scary movies}
  event:
    - {name: a movie premiere, price: 4..60, count: 15..3000}
    - {name: an outdoor movie night, price: 1..15, count: 15..2000}
  service:
    - {name: a streaming service, fee_name: sign-up fee, use: movie/movies, fee: 2..25, rate: 1..8, count: 2..60}
    - {name: a camera rental shop, fee_name: insurance fee, use: day/days, fee: 5..75, rate: 10..150, count: 2..21}
  job:
    - {doing: working at the movie theater, use: hour/hours, rate: 8..20, count: 2..80, pay: 8..900}
    - {doing: editing videos, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
  activity:
    - {verb: watch movies/watches movies/watched movies/watching movies, minutes: 30..300}
    - {verb: edit videos/edits videos/edited videos/editing videos, minutes: 5..180}
  task:
    - {verb: sell/sells/sold/selling, name: movie ticket/movie tickets, per: minute/minutes, rate: 2..4, count: 6..600, time: 2..45}
    - {verb: draw/draws/drew/drawing, name: animation frame/animation frames, per: hour/hours, rate: 2..20, count: 6..1500, time: 2..10}
  score:
    - {verb: film/films/filmed/filming, name: scene/scenes, round: week/weeks, per_round: 2..10, count: 4..150}
    - {verb: sell/sells/sold/selling, name: ticket/tickets, round: shift/shifts, per_round: 8..400, count: 16..12000}
  stuff:
    - {name: popcorn, box: tub/tubs, unit: ounce, per_box: 1.5..12, amount: 2..80, price: 0.3..1}
    - {name: candy, box: bag/bags, unit: pound, per_box: 0.125..5, amount: 0.25..20, price: 3..14}
  liquid:
    - {name: fruit punch, vessel: dispenser/dispensers, box: bottle/bottles, unit: quart, per_box: 0.25..1, amount: 2..24, price: 1..6}
  strip:
    - {name: ribbon, product: award/awards, unit: foot, per_piece: 1..3, amount: 2..100, price: 0.1..1}
  trip:
    - {verb: walk/walks/walked/walking, to: the movie theater, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the film festival, unit: mile, distance: 2..250, speed: 20..65}
  rectangle:
    - {name: movie screen/movie screens, unit: foot, side: 5..70}
    - {name: movie poster/movie posters, unit: inch, side: 8..48}
  triangle:
    - {name: film festival flag/film festival flags, unit: inch, side: 5..36}
  circle:
    - {name: film reel/film reels, unit: inch, radius: 2..8}
    - {name: lobby rug/lobby rugs, unit: foot, radius: 2..10}
  prism:
    - {name: popcorn box/popcorn boxes, unit: inch, side: 2..7, height: 5..10}
    - {name: ticket booth/ticket booths, unit: foot, side: 4..10, height: 7..11}
  cylinder:
    - {name: popcorn tub/popcorn tubs, unit: inch, radius: 2.5..5, height: 5..10}
  asset:
    - {name: movie projector/movie projectors, price: 500..80000}
    - {name: video camera/video cameras, price: 300..15000}
- id: theater
  words: [theatre, drama, plays, acting, actors, stage, musicals, broadway, costumes, talent show]
  broader: [arts, entertainment]
  item:
    - {name: theater program/theater programs, box: box/boxes, per_box: 10..300, count: 5..10000}
    - {name: paper mask/paper masks, box: bin/bins, per_box: 2..30, count: 2..200, share: 1..4}
  goods:
    - {name: fake mustache/fake mustaches, price: 0.5..4, count: 2..40}
    - {name: mask/masks, price: 2..20, count: 2..20}
    - {name: wig/wigs, price: 8..50, count: 2..8}
    - {name: costume/costumes, price: 15..150, count: 2..25}
  shop:
    - {name: the costume shop}
  group:
    - {name: a drama club, in: in, member: member/members, team: group/groups, per_team: 2..12, count: 8..120}
    - {name: an acting school, in: at, member: student/students, team: class/classes, per_team: 6..25, count: 24..800}
  trait:
    - {name: like musicals, other: do not like musicals}
    - {name: prefer comedies, other: do not prefer comedies}
  event:
    - {name: a spring musical, price: 3..60, count: 15..5000}
    - {name: a talent show, price: 1..15, count: 15..1200}
  service:
    - {name: an acting school, fee_name: sign-up fee, use: class/classes, fee: 10..80, rate: 8..50, count: 2..36}
    - {name: a community theater, fee_name: cleaning fee, use: hour/hours, fee: 20..200, rate: 20..150, count: 2..30}
  job:
    - {doing: handing out theater programs, use: show/shows, rate: 10..60, count: 2..40, pay: 10..900}
    - {doing: painting scenery, use: hour/hours, rate: 7..20, count: 2..60, pay: 7..900}
  activity:
    - {verb: rehearse/rehearses/rehearsed/rehearsing, minutes: 10..240}
    - {verb: practice lines/practices lines/practiced lines/practicing lines, minutes: 5..120}
  task:
    - {verb: memorize/memorizes/memorized/memorizing, name: line of a play/lines of a play, per: day/days, rate: 2..40, count: 6..600, time: 2..60}
    - {verb: fold/folds/folded/folding, name: program/programs, per: minute/minutes, rate: 2..15, count: 10..1200, time: 2..45}
  score:
    - {verb: sing/sings/sang/singing, name: song/songs, round: show/shows, per_round: 2..12, count: 4..200}
    - {verb: learn/learns/learned/learning, name: line of a play/lines of a play, round: rehearsal/rehearsals, per_round: 2..40, count: 4..600}
  stuff:
    - {name: modeling clay, box: tub/tubs, unit: pound, per_box: 0.5..10, amount: 0.25..25, price: 2..9}
  liquid:
    - {name: scenery paint, vessel: bucket/buckets, box: can/cans, unit: quart, per_box: 0.5..4, amount: 2..20, price: 5..20}
  strip:
    - {name: fabric, product: costume/costumes, unit: yard, per_piece: 0.5..8, amount: 1..200, price: 3..25}
  trip:
    - {verb: walk/walks/walked/walking, to: rehearsal, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the theater, unit: mile, distance: 1..150, speed: 15..60}
  rectangle:
    - {name: stage/stages, unit: foot, side: 8..70}
    - {name: show poster/show posters, unit: inch, side: 8..40}
  triangle:
    - {name: scenery panel/scenery panels, unit: foot, side: 2..18}
  circle:
    - {name: stage platform/stage platforms, unit: foot, radius: 2..20}
    - {name: prop shield/prop shields, unit: inch, radius: 6..18}
  prism:
    - {name: costume trunk/costume trunks, unit: inch, side: 14..48, height: 12..30}
    - {name: dressing room/dressing rooms, unit: foot, side: 6..20, height: 7..12}
  cylinder:
    - {name: hatbox/hatboxes, unit: inch, radius: 4..11, height: 4..14}
    - {name: stage column/stage columns, unit: foot, radius: 0.5..2, height: 5..18}
  asset:
    - {name: lighting system/lighting systems, price: 1500..60000}
