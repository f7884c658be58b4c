"""What is expected of a program: the spec's cases, what the model supplies, and the plan that is made of them."""
