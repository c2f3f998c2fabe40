"""What keeps a drawing, a setting, a title or a word from being dropped unnoticed."""
