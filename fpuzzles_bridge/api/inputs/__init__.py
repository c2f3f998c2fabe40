"""What a caller hands over, read and checked: a source, a built puzzle or a grid."""
