//! A function lent to the browser for as long as the reactive owner that lent it lasts.

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Takes a function back from the browser.
type Recall = Box<dyn Fn(&Function)>;

struct Loan {
    closure: Closure<dyn FnMut(JsValue)>,
    recall: Recall,
}

impl Drop for Loan {
    fn drop(&mut self) {
        (self.recall)(self.closure.as_ref().unchecked_ref());
    }
}

/// `register` hands the function to the browser and returns the way to take it back.
/// Like an element's own handlers, `action` runs in its owner, and so can reach context and set timers.
pub(super) fn lend(mut action: Box<dyn FnMut(JsValue)>, register: &dyn Fn(&Function) -> Recall) {
    let owner = Owner::current().map(|owner| owner.downgrade());
    let closure = Closure::new(move |argument| {
        if let Some(owner) = owner.as_ref().and_then(|owner| owner.upgrade()) {
            owner.with(|| untrack(|| action(argument)));
        }
    });
    let recall = register(closure.as_ref().unchecked_ref());
    // Cleaning an owner drops what is stored in it.
    StoredValue::new_local(Loan { closure, recall });
}
