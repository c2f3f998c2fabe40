"""The vocabulary and all that is compiled from it: tokens, patterns, trees and frames."""
