"""Choose the key terms of a text, and the passages that ask for them."""
