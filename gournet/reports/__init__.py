"""Statistics, the daily reports and their schedule, e-mail and exports."""
