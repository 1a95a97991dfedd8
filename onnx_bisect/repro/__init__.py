"""What was sent: reading its forms, storing it and reducing it."""
