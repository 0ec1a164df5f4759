//! The only code that touches storage, audio, dialogs, the address bar, time and entropy.

pub mod audio;
mod callback;
pub mod entropy;
pub mod events;
pub mod json;
pub mod page;
pub mod storage;
pub mod time;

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
