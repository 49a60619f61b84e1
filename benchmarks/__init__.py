"""Commands that measure what the docs state. Run them from the checkout, with -m."""
