"""Find the leaves in a photo. One small network does it, whichever model judges them."""
