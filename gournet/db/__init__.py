"""The only record of files, photos, predictions and labels, and the only place with SQL."""
