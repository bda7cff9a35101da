"""The mistakes that pupils make. Most are other equations, which the solver turns into a wrong answer."""
