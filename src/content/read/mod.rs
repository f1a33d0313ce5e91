//! Reading one markdown file: its front matter, its body, and notes on what it refers to.

mod counterpart;
mod fields;
mod markdown;
mod reel;
mod report;
mod script;
mod sheet;
mod spans;
mod yaml;

pub(super) use fields::Fields;
pub(super) use markdown::Layout;
pub(super) use report::{Mention, Report, is_name_letter, offset_in};
pub(super) use sheet::{Sheet, Wording};
pub(super) use spans::link;
pub(super) use yaml::{Scalar, Value};
