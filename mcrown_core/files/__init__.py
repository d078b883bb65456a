"""Files that appear whole, and tables as people save them."""
