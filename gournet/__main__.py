"""`python -m gournet`."""

from gournet.cli.main import main

if __name__ == "__main__":
    main()
