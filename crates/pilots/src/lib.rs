//! Computer players of Spacewar, and duels between them.
