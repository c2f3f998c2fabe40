"""Results as a person reads them, and text that is safe to print."""
