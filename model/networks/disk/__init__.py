"""DISK (Cao et al., COLING 2022), with one file for each part of the paper.

The summarizer assigns a problem's text to a latent domain. The matcher retrieves an instance that suits the equations
and the domain. The sketch provider refines that instance into a sketch, and the generator writes a new text from the
sketch and the equations. `network.py` joins them.

    Equation 1   summarizer.py  Summarizer.forward           H, the encoded text
    Equation 2   summarizer.py  GlobalAttention              h_a, the text's summary
    Equation 3   summarizer.py  Summarizer.domain_variables  D~, the K domain variables
    Equation 4   summarizer.py  orthogonality_loss           L_D
    Equation 5   summarizer.py  Summarizer.domain_logits     beta, the weights of the domains
    Equation 6   matcher.py     Matcher.queries, .keys       gamma, how a symbol matches a word
    Equation 7   matcher.py     Matcher.queries, .keys       s_em, how the equations match an instance
    Equation 8   matcher.py     Matcher.queries, .keys       r, how the domain matches an instance
    Equation 9   matcher.py     Matcher.forward              s, the score of an instance
    Equation 10  losses.py      matching_loss                L_M
    Equation 11  sketch.py      DomainGate                   U', the gated instance
    Equation 12  sketch.py      GraphReasoner                S^L, the graph's nodes
    Equation 13  sketch.py      GraphToText                  U~, the sketch
    Equation 14  sketch.py      MathTokenContext.attention   G and C-bar, the equations' attention to the graph
    Equation 15  sketch.py      MathTokenContext.forward     C~, the equations in the graph's context
    Equation 16  generator.py   DecoderLayer                 H', the attention to the sketch
    Equation 17  losses.py      generation_loss              L_G
    Equation 18  network.py     Disk.forward                 the terms of the total loss

`equation_encoder.py` is the paper's Encoder_E. The other files are not in the paper: `domain_prior.py` helps to choose
among the K texts, `stepper.py` runs the generator one piece at a time, `copying.py` lets it copy from the sketch, and
`edit.py` is disk-edit.
"""
