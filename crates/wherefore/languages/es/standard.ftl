### The standard library, in Spanish.
