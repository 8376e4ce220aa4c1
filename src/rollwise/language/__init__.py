"""What players read, in their own language. See docs/messages.md."""
