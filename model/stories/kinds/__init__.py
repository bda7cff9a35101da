"""Stories for equations that no written situation fits, composed by giving each node a kind of quantity.

`naming` and `rearranging` prepare the equations. `composer` tells each node by the rules of a `grammar`, which
`patterns` matches, as `drafts`. `linking` does so for each equation of a system. `finishing` turns a draft into a
situation's story, and `search` has it cast and worded. `refitting` offers the rearranged equations to the written
situations too. See docs/situations.md.
"""
