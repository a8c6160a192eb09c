"""What compiled code is written in: its vocabulary, its loader and the packed board."""
