clause = { $clause }
