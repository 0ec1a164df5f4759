//! The play clock. It measures elapsed time; its ticks only repaint, and notice when time is up.

use leptos::prelude::*;

use super::{AnyGame, attention, effect, memo};
use crate::engine::Millis;
use crate::engine::saved::RoundId;
use crate::platform::{events, time};

const TICK_MS: u32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    state: RwSignal<State>,
    tick: RwSignal<bool>,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The round that the player started or resumed on this visit. Any other is paused.
    resumed: Option<RoundId>,
    /// While it runs: the moment at which play time was, or will be, zero.
    zero: Option<i64>,
    /// What is left of a preview. It is never saved, so a reload grants no second look.
    lead_in: Millis,
}

impl Clock {
    pub(super) fn new() -> Self {
        Self { state: RwSignal::default(), tick: RwSignal::new(false) }
    }
}

impl AnyGame {
    /// Whether the board should be covered: the round is paused, or the player cannot be looking at it.
    pub fn is_paused(self) -> bool {
        self.is_clocked()
            && self.is_playing()
            && (self.clock().state.get().resumed != self.round_id() || attention::is_elsewhere())
    }

    /// Whether the cards are on show before the clock starts.
    pub fn is_previewing(self) -> bool {
        self.clock().tick.track();
        self.is_playing() && self.signed_time() < 0
    }

    /// Changes with every tick.
    pub fn play_time(self) -> Millis {
        self.clock().tick.track();
        self.signed_time().clamp(0, Millis::MAX.into()) as Millis
    }

    pub fn pause(self) {
        self.stop_clock();
        self.clock().state.write().resumed = None;
    }

    pub fn resume(self) {
        self.clock().state.write().resumed = self.round_id();
    }

    /// A new round runs at once, after `lead_in` of preview.
    pub(super) fn reset_clock(self, lead_in: Millis) {
        self.clock().state.set(State { resumed: self.round_id(), zero: None, lead_in });
    }

    pub(super) fn run_clock(self) {
        let running = memo(move || self.is_playing() && !self.is_paused());
        effect(move || {
            self.track_round();
            if running.get() {
                let zero = time::steady_ms() - untrack(|| self.signed_time());
                self.clock().state.write().zero = Some(zero);
                time::every(TICK_MS, move || {
                    self.clock().tick.set(true);
                    self.end_if_time_is_up();
                });
                on_cleanup(move || self.stop_clock());
            }
        });
        // Effects may never run again in a page that is closing.
        events::on_window("pagehide", move |_| self.pause());
    }

    /// Saves the time played. A clock that was not running writes nothing.
    fn stop_clock(self) {
        untrack(|| {
            let state = self.clock().state;
            if let State { resumed: Some(round), zero: Some(_), .. } = state.get() {
                let (now, played) = (self.signed_time(), self.play_time());
                state.set(State { resumed: Some(round), zero: None, lead_in: (-now).max(0) as Millis });
                self.save_time(round, played);
            }
        });
    }

    /// Negative during a preview.
    fn signed_time(self) -> i64 {
        let saved = i64::from(self.ticket().map_or(0, |ticket| ticket.ms));
        let state = self.clock().state.get();
        match state.zero {
            _ if state.resumed != self.round_id() || !self.is_playing() => saved,
            // Another tab may have played on, and time never goes back.
            Some(zero) if saved > 0 => (time::steady_ms() - zero).max(saved),
            Some(zero) => time::steady_ms() - zero,
            None => saved - i64::from(state.lead_in),
        }
    }
}
