"""Values, errors, settings and observations, which every other layer uses."""
