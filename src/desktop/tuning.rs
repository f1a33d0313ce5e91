//! The values of `content/tuning/desktop.toml`, which explains each.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tuning {
    pub matter: String,
    pub seconds_per_minute: f32,
    pub latest_minute: u32,
    pub latest_minute_on_last_day: u32,
    pub notice_seconds: f32,
    pub crowded_notice_seconds: f32,
    pub placement_seconds: f32,
    pub pinned: Vec<String>,
}
