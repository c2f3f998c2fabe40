"""Where a puzzle comes from: pasted links, the network, files and lists."""
