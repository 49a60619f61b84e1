"""The rules. Pure and typed: nothing here knows a database, a file, a page or a command."""
