"""The two problems: their cases, their rules, and the mistakes that are made in them."""
