# A game's file adds to the built-in voice of the same name.
calm = I am tolerably well
