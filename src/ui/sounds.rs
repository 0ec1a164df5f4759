//! The sound effects, each a few synthesised notes.

use web_sys::OscillatorType::{Sine, Square, Triangle};

use crate::engine::Status;
use crate::platform::audio::{self, Tune};
use crate::store::settings::SOUND;

pub const START: Tune = Tune { wave: Sine, volume: 0.16, step_ms: 60, notes: &[67, 72] };
pub const HIT: Tune = Tune { wave: Sine, volume: 0.2, step_ms: 70, notes: &[76, 81] };
pub const MISS: Tune = Tune { wave: Square, volume: 0.06, step_ms: 30, notes: &[74, 55, 48] };
const WIN: Tune = Tune { wave: Triangle, volume: 0.22, step_ms: 100, notes: &[72, 76, 79, 84, 0, 81, 84] };
const LOSS: Tune = Tune { wave: Triangle, volume: 0.2, step_ms: 190, notes: &[67, 64, 62, 60] };

pub fn play(tune: &Tune) {
    if SOUND.is_on() {
        audio::play(tune);
    }
}

/// The sound of a move: `ordinary`, unless the move ended the game.
pub fn play_move(status: Status, ordinary: &Tune) {
    play(match status {
        Status::Won => &WIN,
        Status::Lost | Status::Drawn => &LOSS,
        Status::Playing => ordinary,
    });
}
