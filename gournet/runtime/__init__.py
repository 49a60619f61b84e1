"""What any part needs to run: settings, the home folder, errors, logs, loops and progress."""
