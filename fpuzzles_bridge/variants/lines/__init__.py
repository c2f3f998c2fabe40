"""Rules along lines, thermometers and arrows."""
