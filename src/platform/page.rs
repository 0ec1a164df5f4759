//! The document around the app: its address, its root element, focus and alert boxes.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{events, time};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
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

pub fn focus_soon(selector: &'static str) {
    soon(selector, |element| drop(element.focus()));
}

pub fn scroll_to_end_soon(selector: &'static str) {
    soon(selector, |element| element.set_scroll_top(element.scroll_height()));
}

/// Acts on an element once the view has caught up with the change that is being made.
fn soon(selector: &'static str, act: fn(HtmlElement)) {
    super::spawn(async move {
        // One turn for the parts that change, and one for the parts inside those.
        leptos::task::tick().await;
        leptos::task::tick().await;
        find(selector).map(act);
    });
}

/// An alert box stops all drawing, so it waits until the page shows what it is about.
pub fn alert_after_paint(message: impl Fn() -> String + Clone + 'static) {
    time::after_paint(move || gloo_dialogs::alert(&message()));
}
