//! Clocks and timers. Every timer belongs to the reactive owner that set it, and ends with it.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::callback::lend;
use crate::engine::date::Date;

// web-sys squeezes timer ids into an i32, and the controlled clocks of browser tests use larger ones.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, ms: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(callback: &Function, ms: u32) -> f64;
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(id: f64);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &Function) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(id: f64);
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// The date where the player is.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::nearest(now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// Rounded up. The browser knows whether the clocks change tonight.
pub fn minutes_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let midnight =
        js_sys::Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    ((midnight.get_time() - now.get_time()) as u32).div_ceil(60_000)
}

/// Milliseconds from some moment in the past. Setting the device's clock does not move it.
pub fn steady_ms() -> i64 {
    performance_now() as i64
}

pub fn every(ms: u32, action: impl Fn() + 'static) {
    schedule(Box::new(move |_| action()), set_interval, ms, clear_interval);
}

pub fn after(ms: u32, action: impl Fn() + 'static) {
    schedule(Box::new(move |_| action()), set_timeout, ms, clear_timeout);
}

/// Runs `action` once the page as it now stands is on the screen.
pub fn after_paint(action: impl Fn() + Clone + 'static) {
    // A frame callback comes just before a paint, so it takes a second one to come after it.
    next_frame(move || {
        let action = action.clone();
        next_frame(move || after(0, action.clone()));
    });
}

fn next_frame(action: impl Fn() + 'static) {
    schedule(Box::new(move |_| action()), |callback, _| request_frame(callback), 0, cancel_frame);
}

fn schedule(action: Box<dyn FnMut(JsValue)>, set: fn(&Function, u32) -> f64, ms: u32, clear: fn(f64)) {
    lend(action, &|callback| {
        let id = set(callback, ms);
        Box::new(move |_| clear(id))
    });
}
