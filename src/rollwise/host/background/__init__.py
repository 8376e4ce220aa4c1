"""Work that the host schedules for itself."""
