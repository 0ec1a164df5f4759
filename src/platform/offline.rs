//! The service worker, through offline.js.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::device::when_true;

#[wasm_bindgen(module = "/src/platform/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = awaitUpdate)]
    fn await_update() -> Promise;
    /// Reloads the page into the new release.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
}

/// Makes the site work offline, and calls `ready` when a later release has been fetched whole.
pub fn when_update_is_ready(ready: impl Fn() + 'static) {
    when_true(&await_update(), ready);
}
