"""Specs: the YAML description of an assignment, validated once on loading."""
