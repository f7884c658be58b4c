"""Score: from outcomes and causes to points."""
