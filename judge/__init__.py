"""A judge for solutions of the two contest problems. See docs/judge.md."""
