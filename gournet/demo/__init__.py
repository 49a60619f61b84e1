"""Sample orchards, to show what the reports look like."""
