### The quest, in Spanish.
