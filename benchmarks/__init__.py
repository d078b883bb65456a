"""Speed, measured beside a baseline in one run."""
