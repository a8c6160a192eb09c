"""What `fmt` does."""
