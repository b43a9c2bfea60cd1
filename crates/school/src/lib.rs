//! Spacewar's flight school: short lessons that check their own goals.
