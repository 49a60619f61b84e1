"""Find files, wait until they are whole, and record them."""
