"""What all drills share: reading data, drawing it, and turning working into marked parts."""
