//! Clocks and timers. Every timer belongs to the reactive owner that set it, and ends with it.

use std::time::Duration;

use leptos::prelude::*;

pub fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds from some moment in the past. Setting the device's clock does not move it.
pub fn steady_ms() -> i64 {
    window().performance().map_or(0.0, |performance| performance.now()) as i64
}

/// Runs `action` again and again, until its owner is cleaned up.
pub fn every(ms: u32, action: impl Fn() + 'static) {
    fn boxed(ms: u32, action: Box<dyn Fn()>) {
        if let Ok(timer) = set_interval_with_handle(move || untrack(&action), Duration::from_millis(ms.into())) {
            on_cleanup(move || timer.clear());
        }
    }
    boxed(ms, Box::new(action));
}

/// Runs `action` once, unless its owner is cleaned up first.
pub fn after(ms: u32, action: impl FnOnce() + 'static) {
    fn boxed(ms: u32, action: Box<dyn FnOnce()>) {
        if let Ok(timer) = set_timeout_with_handle(in_this_owner(action), Duration::from_millis(ms.into())) {
            on_cleanup(move || timer.clear());
        }
    }
    boxed(ms, Box::new(action));
}

/// Runs `action` once the page as it now stands is on the screen.
pub fn after_paint(action: impl FnOnce() + 'static) {
    // A frame callback comes just before a paint, so it takes a second one to come after it.
    next_frame(Box::new(|| next_frame(Box::new(|| after(0, action)))));
}

fn next_frame(action: Box<dyn FnOnce()>) {
    if let Ok(frame) = request_animation_frame_with_handle(in_this_owner(action)) {
        on_cleanup(move || frame.cancel());
    }
}

/// So that a timer set by a timer has an owner too.
fn in_this_owner(action: Box<dyn FnOnce()>) -> impl FnOnce() {
    let owner = super::ThisOwner::new();
    move || owner.run(action)
}
