//! Randomness for dealing.

use rand::SeedableRng;
use rand::rngs::SmallRng;

/// Seeded by the browser or, if it refuses, by the clock, which is random enough for a game.
pub fn rng() -> SmallRng {
    SmallRng::seed_from_u64(getrandom::u64().unwrap_or_else(|_| super::time::unix_ms()))
}
