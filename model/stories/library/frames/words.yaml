# Shared word lists for frames and scenes; the lists and the stories that use them are model-written.
people:
  - {name: Amara, they: she, their: her, them: her}
  - {name: Beatriz, they: she, their: her, them: her}
  - {name: Chloe, they: she, their: her, them: her}
  - {name: Divya, they: she, their: her, them: her}
  - {name: Elena, they: she, their: her, them: her}
  - {name: Farah, they: she, their: her, them: her}
  - {name: Grace, they: she, their: her, them: her}
  - {name: Hana, they: she, their: her, them: her}
  - {name: Ingrid, they: she, their: her, them: her}
  - {name: Keisha, they: she, their: her, them: her}
  - {name: Mei, they: she, their: her, them: her}
  - {name: Noor, they: she, their: her, them: her}
  - {name: Andre, they: he, their: his, them: him}
  - {name: Boris, they: he, their: his, them: him}
  - {name: Caleb, they: he, their: his, them: him}
  - {name: Diego, they: he, their: his, them: him}
  - {name: Emeka, they: he, their: his, them: him}
  - {name: Felix, they: he, their: his, them: him}
  - {name: Hiro, they: he, their: his, them: him}
  - {name: Idris, they: he, their: his, them: him}
  - {name: Kwame, they: he, their: his, them: him}
  - {name: Liam, they: he, their: his, them: him}
  - {name: Omar, they: he, their: his, them: him}
  - {name: Ravi, they: he, their: his, them: him}
collectibles: [stamps, marbles, postcards, stickers, seashells, buttons, comic books, trading cards]
treats: [muffins, bagels, cookies, scones, cupcakes, pretzels, rolls]
fruit: [apples, pears, peaches, oranges, plums, mangoes, lemons]
trees: [maples, oaks, pines, birches, cedars, willows]
colors: [red, blue, green, yellow, purple, white]
supplies:
  - {one: notebook, many: notebooks}
  - {one: marker, many: markers}
  - {one: folder, many: folders}
  - {one: ruler, many: rulers}
  - {one: paintbrush, many: paintbrushes}
  - {one: pen, many: pens}
containers:
  - {one: box, many: boxes}
  - {one: crate, many: crates}
  - {one: basket, many: baskets}
  - {one: bag, many: bags}
  - {one: carton, many: cartons}
goods: [jacket, backpack, lamp, tent, skateboard, helmet, blender]
