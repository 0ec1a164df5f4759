//! The route in the address bar, and whatever a link has handed to the page.

use leptos::prelude::*;

use crate::platform::{events, page};
use crate::route::{Page, Route};

#[derive(Clone, Copy)]
pub struct Address(RwSignal<Route>);

impl Address {
    pub fn provide() -> Self {
        let address = Self(RwSignal::new(Route::parse(&page::fragment())));
        provide_context(address);
        events::on_window("hashchange", move |_| {
            address.0.set(Route::parse(&page::fragment()));
            // As after a real page load, reading starts again from the top.
            window().scroll_to_with_x_and_y(0.0, 0.0);
            page::focus_soon("main h1");
        });
        address
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn page(self) -> Page {
        self.0.get().page
    }

    pub fn query(self) -> Option<String> {
        self.0.get().query
    }

    /// Takes a link out of the address and the history once it is dealt with, so that a reload does not open it again.
    pub fn clear_query(self) {
        let page = untrack(|| self.page());
        page::replace_fragment(&page.href());
        self.0.set(Route { page, query: None });
    }
}

pub fn go_to(page: Page) {
    page::set_fragment(&page.href());
}

/// A whole address, to send to someone else.
pub fn link_to(page: Page, query: Option<&str>) -> String {
    format!(
        "{}{}{}{}",
        page::site_address(),
        page.href(),
        if query.is_some() { "?" } else { "" },
        query.unwrap_or_default()
    )
}
