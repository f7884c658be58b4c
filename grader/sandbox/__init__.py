"""Sandbox: confinement of the compiler and of the students' programs."""
