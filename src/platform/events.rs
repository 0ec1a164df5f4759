//! Listeners that end with their reactive owner.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

/// Listens on the window, where key, storage and visibility events all arrive.
pub fn on_window(name: &'static str, handler: impl Fn(Event) + 'static) {
    listen(window().into(), name, Box::new(handler));
}

pub fn listen(target: EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) {
    // Like an element's own handlers, it runs in its owner and so can reach context.
    let owner = super::ThisOwner::new();
    let closure = Closure::<dyn Fn(Event)>::new(move |event| owner.run(Box::new(|| handler(event))));
    if target.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref()).is_ok() {
        // Cleaning an owner drops what is stored in it.
        StoredValue::new_local(Listener { target, name, closure });
    }
}

struct Listener {
    target: EventTarget,
    name: &'static str,
    closure: Closure<dyn Fn(Event)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback(self.name, self.closure.as_ref().unchecked_ref());
    }
}
