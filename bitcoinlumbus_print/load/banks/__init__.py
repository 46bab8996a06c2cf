"""Someone's question bank in, a new card file out."""
