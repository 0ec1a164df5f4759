//! Listeners that end with their reactive owner.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

use super::callback::lend;

/// Listens on the window, where key, storage and visibility events all arrive.
pub fn on_window(name: &'static str, handler: impl Fn(Event) + 'static) {
    listen(window().into(), name, Box::new(handler));
}

pub fn listen(target: EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) {
    lend(Box::new(move |event| handler(event.unchecked_into())), &|function| {
        let _ = target.add_event_listener_with_callback(name, function);
        let target = target.clone();
        Box::new(move |function| drop(target.remove_event_listener_with_callback(name, function)))
    });
}
