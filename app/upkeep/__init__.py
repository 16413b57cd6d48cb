"""What is done about calls once they are over."""
