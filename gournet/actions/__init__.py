"""One function for each thing that a user does. Commands and pages both call these."""
