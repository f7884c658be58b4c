"""The bundled assignments' references. The engine loads them by the paths that their specs give."""
