//! The only code that touches storage, audio, dialogs, the address bar, time and entropy.

pub mod audio;
pub mod entropy;
pub mod events;
pub mod json;
pub mod page;
pub mod storage;
pub mod time;

use leptos::prelude::*;
use leptos::reactive::owner::WeakOwner;

/// The reactive owner at the time of asking, for a callback that comes later. It does not keep the owner alive.
struct ThisOwner(Option<WeakOwner>);

impl ThisOwner {
    fn new() -> Self {
        Self(Owner::current().map(|owner| owner.downgrade()))
    }

    /// Does nothing if the owner has gone.
    fn run(&self, action: Box<dyn FnOnce() + '_>) {
        if let Some(owner) = self.0.as_ref().and_then(WeakOwner::upgrade) {
            owner.with(|| untrack(action));
        }
    }
}

/// Lets a request that the browser may refuse run on, with no unhandled rejection if it does.
fn in_background(request: Result<js_sys::Promise, wasm_bindgen::JsValue>) {
    if let Ok(promise) = request {
        spawn(async move {
            let _ = wasm_bindgen_futures::JsFuture::from(promise).await;
        });
    }
}

/// Runs `task` alongside the page. It has no owner, so after an `await` it must use `try_` on any signal.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: std::pin::Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    leptos::task::spawn_local(task);
}
