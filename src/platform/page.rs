//! The document around the app: its address, its root element, focus and alert boxes.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

use super::{device, events, time};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn set_fragment(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Changes the address without a step in the history.
pub fn replace_fragment(fragment: &str) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

/// The address up to its fragment.
pub fn site_address() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find(['?', '#']).unwrap_or(address.len()));
    address
}

/// Sets an attribute of `<html>`, where the style sheets look for the theme and the page.
pub fn mark_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Whether the system asks for a dark theme, kept up to date.
pub fn prefers_dark() -> RwSignal<bool> {
    let dark = RwSignal::new(false);
    if let Ok(Some(query)) = window().match_media("(prefers-color-scheme: dark)") {
        dark.set(query.matches());
        events::listen(query.clone().into(), "change", Box::new(move |_| dark.set(query.matches())));
    }
    dark
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Focuses the first visible match, once the view has caught up with the change that is being made.
pub fn focus_soon(selector: &str) {
    device::focus_on(selector);
}

/// Scrolls an element to its end in the next frame, and again whenever its size changes. One element at a time.
pub fn keep_at_end(selector: &str) {
    device::keep_at_end(selector);
}

/// Runs `action` once the page as it now stands is drawn. It, its layout and its painting each get a task.
/// A key or a touch runs it early, so what must wait for the paint takes [`time::after_paint`].
pub fn after_frame(action: impl Fn() + 'static) {
    device::when_settled(&device::frame_drawn(), move |_| action());
}

/// An alert box stops all drawing, so it waits until the page shows what it is about.
pub fn alert_after_paint(message: impl Fn() -> String + Clone + 'static) {
    time::after_paint(move || gloo_dialogs::alert(&message()));
}
