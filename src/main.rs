//! Mounts the app.

#[cfg(target_arch = "wasm32")]
fn main() {
    guesswork::mount(leptos::prelude::document().body().expect("index.html has a body")).forget();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Guesswork runs in a browser. Start it with scripts/serve.");
}
