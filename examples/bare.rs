//! A bare Leptos page of 26 buttons: the yardstick that scripts/bench times a visit against.

#[cfg(target_arch = "wasm32")]
fn main() {
    use leptos::prelude::*;

    leptos::mount::mount_to_body(|| {
        let tried = RwSignal::new(String::new());
        let key = move |letter: char| {
            view! {
                <button class:tried=move || tried.read().contains(letter) on:click=move |_| tried.write().push(letter)>
                    {letter}
                </button>
            }
        };
        view! { <p>{move || tried.get()}</p> {('A'..='Z').map(key).collect_view()} }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This page runs in a browser. scripts/bench builds it.");
}
