"""Every sentence that a reason can have."""
