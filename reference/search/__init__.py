"""The search for the winningest seed. It is the answer to the bonus, and never goes into a kit."""
