"""One thin module for each declared job. Only the runner imports them."""
