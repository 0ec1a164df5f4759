//! Tables.

use crate::engine::saved::Results;
use crate::engine::{Slot, seconds};
use crate::ui::html::{El, el};

pub fn table(label: &str, headings: &[&str], body: El) -> El {
    let head = el("thead").child(el("tr").children(headings.iter().map(|heading| el("th").text(heading))));
    el("table").attr("aria-label", label).children([head, body])
}

pub fn table_row(cells: &[&str]) -> El {
    el("tr").children(cells.iter().map(|cell| el("td").text(cell)))
}

pub fn best_table(results: &Results, level: &str, slot: Slot) -> El {
    let best = slot.best_ten(results.records(), level);
    if best.is_empty() {
        return el("p").text("No wins here yet. A timed win with no hint goes on this table.");
    }
    let rows = best.iter().zip(1_u32..).map(|(record, place)| {
        let figure = if slot == Slot::Smileys { record.tally.count } else { record.tally.score };
        table_row(&[&place.to_string(), &seconds(record.tally.ms), &figure.to_string()])
    });
    table(
        "Best ten",
        &["Place", "Time", if slot == Slot::Smileys { "Flips" } else { "Score" }],
        el("tbody").children(rows),
    )
}
