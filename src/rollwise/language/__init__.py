"""What players read, in their own language. See docs/translating.md."""
