//! The route in the address bar, and whatever a link has handed to the page.

use leptos::prelude::*;

use crate::platform::{events, page};
use crate::route::{Page, Route};

#[derive(Clone, Copy)]
pub struct Address {
    route: RwSignal<Route>,
    /// Set by a button on one page for the next. It is not in the address, where a reload would repeat it.
    wish_to_play: RwSignal<bool>,
}

impl Address {
    pub fn provide() -> Self {
        let address =
            Self { route: RwSignal::new(Route::parse(&page::fragment())), wish_to_play: RwSignal::new(false) };
        provide_context(address);
        events::on_window("hashchange", move |_| {
            address.route.set(Route::parse(&page::fragment()));
            super::shed(&address.route);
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
        self.route.get().page
    }

    pub fn query(self) -> Option<String> {
        self.route.get().query
    }

    pub fn go_and_play(self, page: Page) {
        self.wish_to_play.set(true);
        go_to(page);
    }

    pub fn take_wish_to_play(self) -> bool {
        std::mem::take(&mut *self.wish_to_play.write())
    }

    /// Takes a link out of the address and the history once it is dealt with, so that a reload does not open it again.
    pub fn clear_query(self) {
        let page = untrack(|| self.page());
        page::replace_fragment(&page.href());
        self.route.set(Route { page, query: None });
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
