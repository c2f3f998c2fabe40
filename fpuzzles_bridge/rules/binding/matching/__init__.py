"""Which figures each claim gets."""
