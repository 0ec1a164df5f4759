//! `localStorage`, which may be missing, blocked or full.

use leptos::prelude::window;

/// The browser refused.
pub struct Refused;

fn local() -> Result<web_sys::Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

pub fn get(key: &str) -> Result<Option<String>, Refused> {
    local()?.get_item(key).map_err(|_| Refused)
}

pub fn set(key: &str, value: &str) -> Result<(), Refused> {
    local()?.set_item(key, value).map_err(|_| Refused)
}

pub fn remove(key: &str) -> Result<(), Refused> {
    local()?.remove_item(key).map_err(|_| Refused)
}

pub fn keys() -> Result<Vec<String>, Refused> {
    let storage = local()?;
    Ok((0..storage.length().map_err(|_| Refused)?).filter_map(|index| storage.key(index).ok()?).collect())
}
