### The `society` library.
