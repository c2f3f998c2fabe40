"""Terms as the text that is saved, and back again within limits."""
