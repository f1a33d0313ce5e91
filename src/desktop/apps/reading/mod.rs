//! What MalNews, Wax and Files share: a trail of pages to go back along, and the parts of a reader.

mod rules;
mod view;

pub use rules::{Trail, is_search, search, sought_paragraph};
pub use view::{
    Pager, back_button, correction, dateline, place_row, results, score, snippet, unread_dot,
};

/// A window narrower than this shows one pane at a time.
pub const TWO_PANES_WIDTH: f32 = 600.0;
