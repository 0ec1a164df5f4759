//! The daily words, a month at a time.

use leptos::prelude::*;

use crate::engine::Named;
use crate::engine::daily::Diary;
use crate::engine::date::Month;
use crate::engine::saved::Outcome;
use crate::platform::time;
use crate::ui::html::{El, el};
use crate::ui::parts::{icon_button, table};

pub fn calendar(diary: Diary) -> El {
    let months_back = RwSignal::new(0_usize);
    let month = move || time::today().month().earlier(months_back.get());
    let first = diary.first_day().map(|date| date.month());
    let heading = el(".month").children([
        icon_button("back", "Previous month", move || months_back.set(months_back.get() + 1))
            .off_if(move || first.is_none_or(|first| month() <= first)),
        el("h3").live_text(move || format!("{} {}", month().name(), month().year())),
        icon_button("next", "Next month", move || months_back.set(months_back.get() - 1))
            .off_if(move || months_back.get() == 0),
    ]);
    el(".calendar")
        .child(heading)
        .live_children(move || [weeks(&diary, month())])
        .child(el("p.quiet").text("✓ won   + won with help   × missed"))
}

fn weeks(diary: &Diary, month: Month) -> El {
    let cell = |place: u32| {
        let day = (place + 1).saturating_sub(month.days_before());
        if !(1..=month.days()).contains(&day) {
            return el("td");
        }
        let cell = el("td").text(&day.to_string());
        let cell = if month.day(day) == time::today() { cell.attr("aria-current", "date") } else { cell };
        let Some(record) = diary.on(month.day(day)) else { return cell };
        let (look, words) = match record.outcome {
            Outcome::Won if record.assisted => ("assisted", "Won with help"),
            Outcome::Won => ("won", "Won"),
            other => ("missed", other.name()),
        };
        cell.attr("data-day", look).child(el("span.unseen").text(&format!(": {words}")))
    };
    let week = |week: u32| el("tr").children((7 * week..7 * week + 7).map(cell));
    let body = el("tbody").children((0..(month.days_before() + month.days()).div_ceil(7)).map(week));
    table("Daily words", &["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"], body)
}
