"""What terms come to on a full or partial filling."""
