### The lines of en/lines.ftl, in Spanish.

clause = { $clause }
