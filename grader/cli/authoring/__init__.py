"""Authoring: starting a spec from a model solution, and holding a spec against what it rests on."""
