"""Work on the characters and words of a text, which needs no grammar."""
