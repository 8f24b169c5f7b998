"""What a wake-word detector hears."""
